# The words of the journal, the book and Lonelog that are in no template.
# A phrases.yaml of your own needs only the keys that you change. Keep the {names} in braces, in any order.
# A phrase with "one" and "other" follows a number, {count}. It may also have forms such as "0" or "2-4".

answers:
  yes-and: Yes, and…
  "yes": "Yes"
  yes-but: Yes, but…
  no-but: No, but…
  "no": "No"
  no-and: No, and…

roll:
  world: world
  versus: "{asker} vs {opponent}"
  unaware: unaware
  roller: "{who} rolls"
  coin: a coin says {who} rolls
  dice: {one: 1 die, other: "{count} dice"}
  best: "{dice}, keep best"
  worst: "{dice}, keep worst"
  helps: "{who} helps:"
  threw: threw a {faces} again
  and-a: and a
  attack: "{who} attacks {foe}"
  defend: "{who} defends against {foe}"
  at-stake: "{count} stamina at stake"
  double: it strikes twice as hard
  graze: it is only a graze
  help-on-yes: And…
  help-on-no: Still…
  tactic: tactic {edge}
  outnumbered: outnumbered {edge}
  strike: "{foe} strikes"
  strikes: "{foe} strike"
  defends: "{who} defends"
  misses: The blow misses.

narrator:
  event: "The story turns:"
  consequence: "It comes back:"
  interrupted: "But first:"
  altered: "Not as expected:"
  clock: "{about} runs out:"
  tactic: "Next:"
  morale: "Morale breaks:"
  question: "To begin:"
  opening: The story begins.
  fate: "What became of {about}:"
  next-attack: "{edge} to your next attack"
  gives-up: the fight goes out of them
  calm: "Instead: all is as expected."
  epilogue: Epilogue
  averted: "One thing that was feared never came to pass: {outcome}"
  earlier: "Earlier:"
  rules: "From here on: {rules}."

odds:
  likely: likely
  unlikely: unlikely
  very likely: very likely
  very unlikely: very unlikely
  certain: certain
  nearly certain: nearly certain
  almost certain: almost certain
  sure thing: sure thing
  has to be: has to be
  somewhat likely: somewhat likely
  probably: probably
  even odds: even odds
  unsure: unsure
  somewhat unlikely: somewhat unlikely
  doubtful: doubtful
  small chance: small chance
  no way: no way
  nearly impossible: nearly impossible
  impossible: impossible

# Names that are typed in English, as the journal says them.
terms:
  # Rules, their values, and template sets
  chart: chart
  ladder: ladder
  evens: evens
  two-dice: two-dice
  twist-dice: twist-dice
  conditions: conditions
  pvp: pvp
  highest: highest
  agreed: agreed
  coin: coin
  combat: combat
  dice: dice
  stamina: stamina
  style: style
  standard: standard
  gritty: gritty
  heroic: heroic
  narrator: narrator
  wild: wild
  foes: foes
  passive: passive
  active: active
  "on": "on"
  "off": "off"
  compact: compact
  # Kinds of fight
  chase: chase
  social: social
  stealth: stealth
  explore: explore
  # Tags that have rules, and gear with no name
  small: small
  ranged: ranged
  two-handed: two-handed
  light weapon: light weapon
  medium weapon: medium weapon
  heavy weapon: heavy weapon
  light armour: light armour
  medium armour: medium armour
  heavy armour: heavy armour
  shield: shield
  item: item
  # An imported Iron Vault roll
  miss: miss
  weak hit: weak hit
  strong hit: strong hit
  match: match
  # Tables
  name: name
  stranger: stranger
  place: place
  find: find
  twist: twist
  event: event

sheet:
  stamina: stamina {amount}
  gear: "{magic} {natural} {size} {kind}"
  magic: magic
  natural: natural
  light: light
  medium: medium
  heavy: heavy
  weapon: weapon
  armour: armour
  shield: shield
  item: item
  minor: minor
  moderate: moderate
  major: major

# For when a table of conditions has nothing left to give.
conditions:
  worn-down: worn down
  badly-hurt: badly hurt
  hurt: hurt

# How a foe's name shows that it is many, until you say so with /many or /one.
many:
  endings: [s, men, folk, people, mice, geese, children, police]
  but-not-endings: [ss, us, is, "'s"]
  but-not-words: [
    mr, mrs, ms, miss, dr, doctor, sir, lord, lady, king, queen, captain, sergeant, father, mother, brother, sister,
    agnes, amos, andreas, ares, atlas, carlos, carmen, chaos, charles, cyclops, dolores, douglas, elias, giles, hades,
    hans, hercules, hermes, ines, jacques, james, jonas, jones, jules, lars, lucas, marcos, mars, matthias, miles,
    moses, nicholas, nils, piers, rhys, silas, thomas, tobias, ulysses, xerxes, omen, specimen, norfolk,
  ]
  # In "Captain of the Guards", the words before these decide.
  stop-at: [of, with, from, in]

and: and
or: or
scene: Scene {number}
session: Session {number}
thread: thread
date: "{day} {month} {year}"
months: {
  1: January, 2: February, 3: March, 4: April, 5: May, 6: June,
  7: July, 8: August, 9: September, 10: October, 11: November, 12: December,
}

book:
  lang: en
  sessions: Sessions {first}–{last}
  scenes: Scenes {first}–{last}
  contents: Contents
  cover: Cover
  notes: Notes
  back: Back to the text
  appendix: Appendix
  cast: Cast
  threads: Threads
  clocks: Clocks
  outcomes: Outcomes rolled
  open: open
  closed: closed
  player: player character
  retired: has left the story
  kept: kept
  picture: picture
  pack: "Played with the pack {name}."
  # These take no capital inside a title that is made from a campaign's name.
  small-words: [a, an, and, at, by, for, in, of, "on", or, the, to]

# A whole fight, in a digest.
digest:
  won: The fight with {foes} is won.
  lost: The fight with {foes} is lost.
  drawn: The fight with {foes} is a draw.
  ended: The fight with {foes} is broken off.
  unfinished: The fight with {foes} goes on.

# The signs and the words before a colon are Lonelog's own. Other tools need them as they are.
lonelog:
  date: "Date: {date}"
  note: "(note: {words})"
  instead: "(retcon: instead of the result above)"
  keep: keep {face}
  defending: defending
  prompt-words: "tbl: Prompt words -> {result}"
  idea: "tbl: Idea -> {result}"
  narration: "=> {label} {text}"
  harm: => {who} takes {count} harm
  fight-begins: => A fight begins.
  fight-grows: => The fight grows.
  fight-ends: {0: "=> The fight is {result}.", one: "=> The fight is {result} after 1 round.", other: "=> The fight is {result} after {count} rounds."}
  won: won
  lost: lost
  drawn: a draw
  ended: broken off
  rested: "@ {who} rests"
  activated: "(note: the story follows {who})"
  clock-outcome: "(note: when it fills, {outcome})"
  clock-dropped: "(note: the clock {name} no longer runs)"
  setting-changed: "(house: {name} is {value})"
  templates-chosen: "(note: the journal is in the {name} style)"
  pack-on: "(note: the pack {name} is on)"
  pack-off: "(note: the pack {name} is off)"
  shuffled: "(note: the deck {name} is shuffled)"
  renamed: now called {name}
  stamina: Stamina
  gear: Gear
  carried: Carried
  traits: Traits
  flaw: "{name} (flaw)"
  points: FU points {count}
  unhurt: unhurt
  out: out
  retired: leaves the story
  many: many
  single: one
