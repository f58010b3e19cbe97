# Ready-made foes: `/fight ogre` looks the name up here. Each line is a stat line, as typed at the prompt.
# A foe with both a cliché and stamina suits either kind of fight, and a group shares one pool.
bestiary:
  # From the rulebook: stamina fights only
  goblins: stamina 6, light weapon
  orc: stamina 6, medium weapon
  street thugs: stamina 9, light weapon
  soldiers: stamina 12, medium weapon, light armour
  ogre: stamina 12, heavy weapon
  cyborg: stamina 20, heavy weapon, medium armour
  great dragon: stamina 36, heavy weapon, medium armour

  # Fantasy
  bandits: Unlicensed Toll Collectors (2), stamina 9, medium weapon, -greedy
  basilisk: Undefeated at Staring Contests (4), stamina 14, heavy weapon, natural light armour, -sluggish
  black knight: Sworn Enemy of Through Traffic (4), stamina 14, medium weapon, medium armour, shield, -proud
  cave troll: Damp and Enormous Appetite (4), stamina 16, heavy weapon, natural light armour, -dim
  dragon: Hoarder with Heartburn (5), stamina 24, heavy weapon, natural light armour, +winged, -vain
  duellist: Collector of Small Insults (4), stamina 10, medium weapon, +quick, -vain
  giant: Landscape with a Temper (5), stamina 24, heavy weapon, +towering, -slow
  golem: Masonry Under Orders (4), stamina 16, heavy weapon, natural medium armour, -literal
  griffin: Worst Half of Two Predators (4), stamina 14, medium weapon, +winged
  harpies: Airborne Hecklers (2), stamina 8, light weapon, +winged, -quarrelsome
  kobolds: Small Engineers of Spite (1), stamina 4, light weapon, +cunning, -cowardly
  lich: Scholar Long Past the Deadline (6), stamina 22, heavy weapon, +patient, -brittle
  minotaur: Horned Local Guide (4), stamina 16, heavy weapon, -headlong
  necromancer: Employer of the Departed (4), stamina 8, medium weapon, +prepared, -frail
  skeletons: Veterans with Nothing Left to Lose (2), stamina 6, medium weapon, +tireless, -brittle
  town guards: Paid by the Hour (2), stamina 9, medium weapon, light armour, -bored
  witch: Neighbour Best Not Crossed (4), stamina 8, medium weapon, +sly
  wyvern: Dragon Without the Conversation (4), stamina 18, heavy weapon, natural light armour, +winged

  # Modern and crime
  assassin: Punctual Stranger (5), stamina 10, medium weapon, +silent
  bikers: Thunder in Matching Jackets (3), stamina 12, medium weapon, +fast, -loud
  bodyguard: Wall in a Good Suit (3), stamina 12, medium weapon, light armour, +alert
  bouncer: Keeper of the List (2), stamina 9, light weapon, +burly
  brawler: Loudest Voice at Closing Time (1), stamina 6, light weapon, -drunk
  crime boss: Respected Local Benefactor (4), stamina 10, medium weapon, +connected, -suspicious
  detective: Raincoat with a Long Memory (3), stamina 9, medium weapon, +observant, -weary
  enforcer: Final Reminder (3), stamina 12, medium weapon, +menacing
  mercenaries: Loyal Until Friday (3), stamina 14, medium weapon, light armour, +drilled
  mugger: Alleyway Opportunist (1), stamina 4, light weapon, -jumpy
  police: Long Arm of the Night Shift (3), stamina 12, medium weapon, light armour
  sniper: Glint on a Far Roof (4), stamina 6, heavy weapon, +hidden
  spy: Suspiciously Fit Cultural Attaché (4), stamina 9, light weapon, +charming

  # Horror
  cultists: Neighbours in Matching Robes (2), stamina 9, light weapon, +fanatical
  demon: Author of the Small Print (5), stamina 24, heavy weapon, natural light armour, -oathbound
  ghost: Tenant Who Will Not Leave (3), stamina 8, light weapon, +insubstantial, -grieving
  ghouls: Graveyard Gourmets (3), stamina 10, medium weapon, -ravenous
  haunted doll: Never Where You Left It (2), stamina 4, light weapon, +small
  masked killer: Unhurried Pedestrian (4), stamina 18, medium weapon, +relentless
  mummy: Royalty Woken Early (4), stamina 16, medium weapon, +dreadful, -flammable
  nameless horror: Far Too Many of Everything (6), stamina 32, heavy weapon, +maddening
  vampire: Old Money with a Thirst (5), stamina 18, medium weapon, +mesmerising, -arrogant
  werewolf: Monthly Inconvenience (4), stamina 16, heavy weapon, +fast, -frenzied
  zombies: Queue That Bites (2), stamina 14, light weapon, +tireless, -slow

  # Western
  bounty hunter: Avid Reader of Posters (4), stamina 12, medium weapon, +dogged
  card sharp: Owner of the Fifth Ace (2), stamina 6, light weapon, +nimble
  gunslinger: Friend to Undertakers (5), stamina 9, medium weapon, +quick, -proud
  outlaws: Unscheduled Stop on the Railway (3), stamina 12, medium weapon, -quarrelsome
  posse: Shopkeepers with a Rope (2), stamina 12, medium weapon, +mounted, -hasty
  rustlers: Moonlight Cattle Dealers (2), stamina 8, medium weapon, +mounted
  sheriff: Tin Star Near Retirement (3), stamina 10, medium weapon, +steady

  # The sea
  drowned crew: Still Owed Their Wages (3), stamina 14, medium weapon, +tireless, -waterlogged
  kraken: Reason the Chart Ends Here (6), stamina 34, heavy weapon, +vast
  pirate captain: Large Hat with a Reputation (4), stamina 12, medium weapon, +daring, -greedy
  pirates: Uninvited Cargo Inspectors (3), stamina 12, medium weapon, -unruly
  press gang: Persuasive Naval Recruiters (2), stamina 9, light weapon, +burly
  sea serpent: Three Humps and an Appetite (5), stamina 24, heavy weapon, natural light armour
  sirens: Close Harmony on Sharp Rocks (3), stamina 8, light weapon, +beguiling
  smugglers: Honest Fisherfolk After Dark (2), stamina 8, light weapon, +slippery

  # Science fiction
  alien hunter: Tourist Seeking Trophies (5), stamina 18, heavy weapon, light armour, +camouflaged
  android: Almost Convincing Colleague (4), stamina 14, medium weapon, +precise, -literal
  drone swarm: Angry Cloud Under Warranty (3), stamina 9, light weapon, +flying, -noisy
  hive queen: Devoted Mother of Millions (6), stamina 28, heavy weapon, natural medium armour, -bloated
  mutants: Pride of the Exclusion Zone (2), stamina 10, medium weapon, +hardy
  rogue computer: Calm Voice That Knows Best (5), stamina 12, medium weapon, +omnipresent, -immobile
  security robot: Polite for Ten More Seconds (2), stamina 8, medium weapon, medium armour, -predictable
  shock troopers: Identical Helmets in a Hurry (3), stamina 14, medium weapon, medium armour
  void raiders: Salvagers Who Cannot Wait (3), stamina 12, medium weapon, light armour, -reckless
  war machine: Defence Budget on Legs (5), stamina 26, heavy weapon, heavy armour, -lumbering

  # Animals
  bear: Rightful Owner of Your Supper (4), stamina 14, heavy weapon, +strong
  boar: Grudge with Tusks (2), stamina 8, medium weapon, -headlong
  crocodile: Log with Ambitions (3), stamina 12, heavy weapon, natural light armour, +patient
  dogs: Teeth Behind the Gate (2), stamina 6, light weapon, +keen-nosed
  giant spider: Weaver Expecting Company (3), stamina 10, medium weapon, +venomous
  rats: Carpet That Moves (1), stamina 5, light weapon, +swarming
  shark: Fin with a Single Idea (3), stamina 12, heavy weapon, +fast
  snake: Short Fuse in Long Grass (2), stamina 3, medium weapon, +venomous
  tiger: Stripes You Saw Too Late (4), stamina 12, heavy weapon, +silent
  wolf: Lean and Patient Follower (2), stamina 5, light weapon, +swift
  wolves: Hungry Family Business (3), stamina 9, medium weapon, +tireless

  # Hazards and contests: cliché fights only. Try `/fight tribunal #social`.
  angry mob: Public Opinion with Torches (3)
  avalanche: Mountain in a Hurry (5)
  blaze: Guest That Eats the House (4)
  bureaucracy: Wrong Window Again (4)
  desert: Same Horizon as Yesterday (4)
  fever: Three Bad Nights (3)
  haggler: Practically Giving It Away (2)
  labyrinth: That Same Corner Again (3)
  rapids: River with Teeth (3)
  rotten bridge: More Gap Than Plank (2)
  sheer cliff: Long Way Down (3)
  storm: Sky with a Grievance (4)
  tribunal: Three Minds Already Made Up (4)
  vault door: Pride of the Locksmith (3)
