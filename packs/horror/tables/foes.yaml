# Foes, what they do, and what to face them with. <foe> never takes a pronoun, and a verb in braces agrees with it.

# `edge` counts in the hero's next attack: -1 is harder, +1 is an opening.
tactic:
  extend: true
  entries:
    # Anything that moves and fights
    - {text: "<foe> {is} nearer each time you blink, and your eyes are starting to water", when: combat, edge: -1, weight: 3}
    - {text: "<foe> {backs} out of the light, and the breathing goes on from a different side", when: combat, edge: -1, weight: 3}
    - {text: "<foe> {bends} in a place where there is no joint, and your aim is all wrong", when: combat, edge: -1, weight: 3}
    - {text: "<foe> {begins} to copy your movements, a little before you make them", when: combat, edge: -1, weight: 3}
    - {text: "<foe> {goes} for your light instead of you", when: combat, edge: -1, weight: 3}
    - {text: "<foe> {freezes} at the sound of a far-off bell, and will until the last stroke", when: combat, edge: +1, weight: 3}
    - {text: "<foe> {shies} from a scrap of old iron underfoot, which you could reach", when: combat, edge: +1, weight: 3}
    - {text: "<foe> {catches} sight of a reflection, and cannot look away", when: combat, edge: +1, weight: 3}
    - {text: "<foe> {stoops} to a drop of your blood, forgetting the rest of you", when: combat, edge: +1, weight: 3}
    - {text: "<foe> {herds} you, without hurry, towards somewhere that has been got ready", when: combat, weight: 3}

    # Speaks and has hands
    - {text: "<foe> {asks} you to stop, in the voice of <npc>", when: person, edge: -1, weight: 3}
    - {text: "<foe> {repeats} the last thing that you said to someone who died", when: person, edge: -1, weight: 3}
    - {text: "<foe> {plucks} a hair from your head, and {starts} tying knots in it", when: person, edge: -1, weight: 3}
    - {text: "<foe> {surfaces} for a moment, someone ordinary and terrified, and {says}, “Now, quickly”", when: person, edge: +1, weight: 3}
    - {text: "<foe> {breaks} off to say the words that must be said before a killing", when: person, edge: +1, weight: 3}
    - {text: "<foe> {promises} that it hurts only at first, and {holds} out a hand", when: person, weight: 3}

    # Animals and speechless monsters
    - {text: "<foe> {cries} like a baby, and your arm will not come down", when: beast, edge: -1, weight: 3}
    - {text: "<foe> {rises} upright, and {seems} more at ease that way", when: beast, edge: -1, weight: 3}
    - {text: "<foe> {cringes} at a whistle that you cannot hear", when: beast, edge: +1, weight: 3}

    # The walking dead, and things that were made
    - {text: "<foe> {folds} you in something meant as an embrace", when: mindless, edge: -1, weight: 3}
    - {text: "<foe> {stops} to go through the motions of some old household task", when: mindless, edge: +1, weight: 3}
    - {text: "<foe> {gapes} at a seam, and you see the scrap of writing inside", when: mindless, edge: +1, weight: 3}

    # Other kinds of fight
    - {text: "<foe> {drops} from sight, and {is} next seen standing still, well ahead of you", when: chase, edge: -1, weight: 3}
    - {text: "<foe> {remarks} how like the last one you are, and how well the last one argued", when: social, edge: -1, weight: 3}
    - {text: "<foe> {passes} so close that you smell wet earth, and {stops}, and {listens}", when: stealth, edge: -1, weight: 3}
    - {text: "<foe> {eases} just when you think of giving in, as if to show how pleasant that would be", when: explore, edge: -1, weight: 3}

morale:
  extend: true
  entries:
    - {text: "<foe> {wakes}, as it seems, and {asks} you what year it is", when: person, weight: 3,
       thread: "What had hold of <foe>?"}
    - {text: "<foe> {kneels}, not to you, but to something just behind you", when: person, weight: 3}
    - {text: "<foe> {begs} you to finish it, before the one who gave the order finds out", when: person, weight: 3,
       thread: "Whom did <foe> fear more than death?"}
    - {text: "<foe> {steps} back into the dark, saying that you have to sleep some time", when: person, weight: 3}
    - {text: "<foe> {offers} you a true name, to be used once, in return for being let go", when: person, weight: 3}
    - {text: "<foe> {drags} away towards a house, and you hear a door opened and someone saying, “There you are”", when: beast, weight: 3,
       thread: "Who keeps <foe>?"}
    - {text: "<foe> {lies} down, and {looks} up at you with eyes that you have seen in a human face", when: beast, weight: 3}
    - {text: "<foe> {pours} away down a hole that you would have said was too small for a rat", when: beast, weight: 3}
    - {text: "<foe> {lies} down neatly, as if for burial, and {waits} to be covered", when: mindless, weight: 3}
    - {text: "<foe> {drops} all at once, and what was inside goes past your ear, looking for somewhere else", when: mindless, weight: 3,
       thread: "Where did the thing inside <foe> go?"}

bestiary:
  extend: true
  # The dead
  drowned bride: Still Expecting to Be Met (3), stamina 10, medium weapon, +cold, -grieving
  revenant: One Name Left on the List (4), stamina 16, medium weapon, +relentless, -single-minded
  poltergeist: Tantrum with Nobody in It (3), stamina 8, medium weapon, +unseen, -childish
  bog body: Two Thousand Years of Grievance (3), stamina 14, medium weapon, natural light armour, -slow
  grey nurse: Doing Her Rounds Regardless (3), stamina 9, light weapon, +silent, -punctual
  cold children: Wanting One More to Play (2), stamina 8, light weapon, many, +quick, -rule-bound

  # The living
  parish council: Unanimous Since 1640 (3), stamina 12, light weapon, many, +respectable, -elderly
  high priest: Kindest Man in the Village (4), stamina 10, medium weapon, +persuasive, -certain
  resurrectionist: Doctor Who Was So Nearly Right (3), stamina 8, medium weapon, +precise, -obsessed
  sleepwalkers: Neighbours with Their Eyes Shut (2), stamina 9, light weapon, +fearless, -clumsy
  mummers: Nobody Under the Costumes (3), stamina 12, medium weapon, +masked, -scripted

  # Things that pass for something else
  fetch: Yourself on a Better Day (4), stamina 12, medium weapon, +familiar, -reversed
  changeling: Such a Good Child Lately (2), stamina 6, light weapon, +sly, -iron-shy
  lodger: Forty Years Inside the Walls (3), stamina 10, medium weapon, +boneless, -half-blind
  scarecrow: One Field Nearer Each Morning (3), stamina 10, medium weapon, +fearless, -flammable
  waxworks: More Lifelike Every Night (2), stamina 12, light weapon, +still, -meltable

  # Beasts, and older things
  church grim: First One Buried in the Yard (4), stamina 14, heavy weapon, +tireless, -tethered
  well crawler: Long in the Arm (3), stamina 12, medium weapon, +grasping, -light-shy
  harvest god: Owed a Year's Rent (6), stamina 30, heavy weapon, natural light armour, +ancient, -seasonal

  # Contests: cliché fights only
  hungry house: One More Room than Yesterday (4)
  possession: Guest Trying All the Handles (4)
  sleeplessness: Third Night of Sitting Up (3)

armoury:
  extend: true
  Poker: light weapon +iron
  Candlestick: light weapon +silver +blunt
  Cut-throat razor: light weapon +small +sharp
  Stake and mallet: light weapon +final -two-handed
  Sexton's spade: medium weapon +digs -unwieldy
  Sickle: medium weapon +hooked -rusty
  Wood axe: medium weapon +splintering -heavy
  Service revolver: medium weapon +ranged -noisy
  Rock-salt shotgun: medium weapon +ranged +salted -two-handed -noisy
  Scythe: heavy weapon +long -two-handed -unwieldy
  Coffin-nail knife: magic light weapon +small +iron
  Oilskin coat: light armour +waterproof -stiff
  Dead man's waistcoat: magic light armour +overlooked
  Storm lantern: item +steady -obvious
  Bag of salt: item +warding
  Holy water: item +blessed -scarce
  Planchette: item +talkative -indiscreet
  Hand mirror: item +truthful -fragile
  Box camera: item +unblinking -slow
  Hagstone: item +small +revealing
  Handbell: item +consecrated -noisy

# What a foe is, by the last word of its name. Anything else is taken for a person.
foe-things:
  extend: true
  entries: [house, possession, sleeplessness, haunting, nightmare, madness, ritual, rite, séance, seance, cellar, crypt]

foe-beasts:
  extend: true
  entries: [grim, crawler, hare, rook, shuck, thing]

foe-mindless:
  extend: true
  entries: [body, sleepwalker, poltergeist, portrait, shroud, shadow]
