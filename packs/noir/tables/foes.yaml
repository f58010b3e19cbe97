# The city's foes, and what they carry. <foe> never takes a pronoun, and a verb in braces is made plural for a band.

tactic:
  extend: true
  entries:
    - {text: "<foe> {yanks} your coat down over your arms", when: person, edge: -1, weight: 3}
    - {text: "<foe> {smashes} the nearest light, having first noted where you are", when: person, edge: -1, weight: 3}
    - {text: "<foe> {flicks} a lit cigarette at your eyes and {comes} in behind it", when: person, edge: -1, weight: 3}
    - {text: "<foe> {shows} you a police badge, and it may be real", when: person, edge: -1, weight: 3}
    - {text: "<foe> {recites} your home address, and which window is the bedroom", when: person, edge: -1, weight: 3}
    - {text: "<foe> {goes} to work on your kidneys, in the manner of the precinct basement", when: person, edge: -1, weight: 3}
    - {text: "<foe> {remarks} that it was <npc> who said where you would be", when: person, edge: -1, weight: 3}
    - {text: "<foe> {stands} on your foot and {keeps} standing there", when: person, edge: -1, weight: 3}
    - {text: "<foe> {stops} to pick up a hat, which was expensive", when: person, edge: +1, weight: 3}
    - {text: "<foe> {hears} a siren, and {turns} to judge how far off it is", when: person, edge: +1, weight: 3}
    - {text: "<foe> {drops} the left before every swing, as some trainer must once have pointed out", when: person, edge: +1, weight: 3}
    - {text: "<foe> {pulls} a punch, under orders to leave you able to talk", when: person, edge: +1, weight: 3}
    - {text: "<foe> {starts} coughing, forty a day coming due all at once", when: person, edge: +1, weight: 3}
    - {text: "<foe> {skids} on new leather soles and {grabs} at the air", when: person, edge: +1, weight: 3}
    - {text: "<foe> {says} that it is nothing personal, and that dropping “<thread>” would end it now", when: person, weight: 3}
    - {text: "<foe> {asks} where you put it, and {does} not say what", when: person, weight: 3}
    - {text: "<foe> {offers} to split the fee, if you will lie down and stay down", when: person, weight: 3}
    - {text: "<foe> {whistles}, and somewhere a car starts", when: person, weight: 3}
    - {text: "<foe> {holds} a weapon low and close, where no passer-by would see it", when: armed, edge: -1, weight: 3}
    - {text: "<foe> {snags} a weapon in a coat lining, and {tugs}", when: armed, edge: +1, weight: 3}
    - {text: "<foe> {tosses} a cheap knife at your feet, for the police to find beside you", when: armed, weight: 3}
    - {text: "<foe> {waits} for a passing train to cover the next shot", when: ranged, edge: +1, weight: 3}
    - {text: "<foe> {counts} your shots aloud", when: ranged, edge: -1, weight: 3}
    - {text: "<foe> {sends} one round behind you to hold your arms", when: band and person, edge: -1, weight: 3}
    - {text: "<foe> {jumps} the lights just ahead of a streetcar", when: chase, edge: -1, weight: 3}
    - {text: "<foe> {gets} caught in the crowd from the late show", when: chase, edge: +1, weight: 3}
    - {text: "<foe> {mentions} the date on which your licence comes up for renewal", when: social, edge: -1, weight: 3}
    - {text: "<foe> {denies} something that you have not yet brought up", when: social, edge: +1, weight: 3}

morale:
  extend: true
  entries:
    - {text: "<foe> {says} that twenty dollars does not cover this, and {offers} you the number that was to be rung afterwards",
       when: person, weight: 3, thread: "Who was waiting for the call from <foe>?"}
    - {text: "<foe> {sits} down, {finds} a cigarette, and {asks} whether you have a light and what you want to know", when: person, weight: 3}
    - {text: "<foe> {asks} for a lawyer, by name, and it is a name far above this class of work", when: person, weight: 3,
       thread: "Who pays for the lawyer that <foe> asked for?"}
    - {text: "<foe> {runs} for a waiting car, which pulls away early; you could catch either one", when: person, weight: 3}
    - {text: "<foe> {begs} you not to call the police, since it was the police who arranged this", when: person, weight: 3,
       thread: "Which policeman sent <foe>?"}
    - {text: "<foe> {gives} up, and {hands} over the photograph of you that came with the job; <npc> is in it too", when: person, weight: 3}
    - {text: "<foe> {pleads} parole, and will tell you anything that keeps this off the books", when: person, weight: 3}
    - {text: "<foe> {gets} away, leaving you an overcoat with a hotel key in the pocket", when: person, weight: 3}
    - {text: "<foe> {asks} for the fare out of town, and {offers} a name for it", when: person, weight: 3}
    - {text: "<foe> {backs} off with open hands, and {advises} you not to start your car", when: person, weight: 3}
    - {text: "<foe> {sends} the stenographer out, and {asks} what you would settle for", when: social, weight: 3}

bestiary:
  extend: true
  thug: Paid by the Bruise (2), stamina 6, light weapon
  bagman: Punctual on the First of the Month (2), stamina 6, light weapon, +connected, -short-winded
  bent cops: Best That Money Can Buy (3), stamina 12, medium weapon, +official, -greedy
  blackmailer: Keeper of Other People's Letters (3), stamina 5, light weapon, +prepared, -cowardly
  chauffeur: Hired for More Than Driving (3), stamina 10, light weapon, +discreet
  dock gang: Hooks and a Grievance (2), stamina 12, medium weapon, +burly, -slow
  ex-boxer: Eleven Rounds Too Many (3), stamina 14, light weapon, +tough, -punchy
  heiress: Never Once Been Told No (3), stamina 5, light weapon, +plausible, -reckless
  hoods: Three Hats in a Parked Car (2), stamina 9, medium weapon, -loud
  house detective: Soft Shoes on the Sixth Floor (2), stamina 8, light weapon, +watchful, -bribable
  jealous husband: Home a Day Early (1), stamina 6, medium weapon, -drunk
  kid gunman: Nineteen and Something to Prove (2), stamina 5, medium weapon, +quick, -touchy
  loan shark: Six for Five by Friday (3), stamina 8, light weapon, +patient
  orderlies: White Coats and Wet Towels (2), stamina 10, light weapon, +practised
  out-of-town man: Return Ticket in the Hatband (5), stamina 10, medium weapon, +unhurried
  police captain: Thirty Years of Knowing Where It Is Buried (4), stamina 12, medium weapon, +feared, -proud
  racketeer: Produce and Allied Interests (4), stamina 10, medium weapon, +connected, -vain
  razor man: Barber by Training (3), stamina 7, medium weapon, +quick, -twitchy
  strikebreakers: Five Dollars a Day and Lunch (2), stamina 12, light weapon, -disloyal
  vice squad: In Without Knocking (3), stamina 12, light weapon, +official, -bribable
  dobermann: Night Staff at the Big House (3), stamina 7, medium weapon, +silent
  wheelman: No Lights and No Plates (4), stamina 8, medium weapon, +fast, -nervy

  # These are for cliché fights only, as in `/fight grand jury #social`.
  district attorney: Running for Governor (4)
  grand jury: Twenty-Three Citizens and a Stenographer (4)
  mouthpiece: Writ Already Typed (4)
  third degree: One Lamp and Three Shifts (4)
  bender: Just the One (3)

armoury:
  extend: true
  Blackjack: light weapon +small +quiet
  Roll of nickels: light weapon +innocent
  Straight razor: light weapon +small +sharp
  Switchblade: light weapon +small +quick
  Ice pick: light weapon +small +quiet
  Nightstick: light weapon +blunt
  Handbag pistol: light weapon +small +ranged -noisy
  Cargo hook: medium weapon +barbed -obvious
  Tyre iron: medium weapon +blunt -heavy
  Snub revolver: medium weapon +small +ranged -noisy
  Service revolver: medium weapon +ranged -noisy
  Army automatic: medium weapon +ranged -noisy -heavy
  Sawn-off shotgun: heavy weapon +ranged -noisy -two-handed
  Tommy gun: heavy weapon +ranged -noisy -obvious
  Heavy overcoat: light armour +warm -cumbersome
  Steel vest: medium armour -heavy -stifling
  Press camera: item +convincing -obvious
  Celluloid strip: item +small +quiet
  Hip flask: item +persuasive
  Deputy's badge: item +official -expired
  Wire recorder: item +exact -heavy
  Business cards: item +various

foe-things:
  extend: true
  entries: [bender, hangover, dragnet, roadblock, strongbox, harbour, undertow]

foe-beasts:
  extend: true
  entries: [dobermann, doberman, alsatian, bloodhound, greyhound, watchdog]
