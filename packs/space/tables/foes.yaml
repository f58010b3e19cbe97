# Foes and gear. <foe> never takes a pronoun, and a verb in braces is made plural for a band.

tactic:
  extend: true
  entries:
    - {text: "<foe> {gets} a hand to your air hose and {starts} to twist", when: person, edge: -1, weight: 3}
    - {text: "<foe> {turns} a suit lamp full in your eyes", when: person, edge: -1, weight: 3}
    - {text: "<foe> {seals} up and {reaches} for a lever painted in yellow and black", when: person, edge: -1, weight: 3}
    - {text: "<foe> {floods} your comm with a howl that you can feel in your teeth", when: person, edge: -1, weight: 3}
    - {text: "<foe> {stops} to slap a patch on a hissing sleeve", when: person, edge: +1, weight: 3}
    - {text: "<foe> {misjudges} the gravity and {sails} past you, clutching at nothing", when: person, edge: +1, weight: 3}
    - {text: "<foe> {calls} for orders, and {has} to wait out the lag", when: person, edge: +1, weight: 3}
    - {text: "<foe> {quotes} exactly what you owe, and {offers} to make it go away", when: person, weight: 3}
    - {text: "<foe> {backs} up against an oxygen tank, and {invites} you to try", when: armed, edge: -1, weight: 3}
    - {text: "<foe> {thumbs} a weapon from the shipboard setting to the other one", when: armed, edge: -1, weight: 3}
    - {text: "<foe> {shakes} a weapon that has chosen this moment to ask for a thumbprint", when: armed, edge: +1, weight: 3}
    - {text: "<foe> {sends} a thumb-sized drone round your cover to look", when: ranged, edge: -1, weight: 3}
    - {text: "<foe> {stands} rigid while overheated armour blows off steam", when: armour, edge: +1, weight: 3}
    - {text: "<foe> {goes} silent and {moves} as one, on a channel that you cannot hear", when: band and person, edge: -1, weight: 3}
    - {text: "<foe> {pours} into a duct, and the scrabbling goes over your head and behind you", when: beast, edge: -1, weight: 3}
    - {text: "<foe> {spits} something that starts to soften your seals", when: beast, edge: -1, weight: 3}
    - {text: "<foe> {turns} aside to gnaw at the warmth of a power cable", when: beast, edge: +1, weight: 3}
    - {text: "<foe> {thanks} you for your patience and {unfolds} a second cutting arm", when: mindless, edge: -1, weight: 3}
    - {text: "<foe> {halts} at a painted safety line and {waits} for clearance to cross", when: mindless, edge: +1, weight: 3}
    - {text: "<foe> {cuts} all power and {drops} off your scope", when: chase, edge: -1, weight: 3}
    - {text: "<foe> {runs} too hot, and must ease off or melt something", when: chase, edge: +1, weight: 3}
    - {text: "<foe> {brings} up your credit record and {reads} out the best parts", when: social, edge: -1, weight: 3}
    - {text: "<foe> {cites} a port regulation that you happen to know was repealed", when: social, edge: +1, weight: 3}
    - {text: "<foe> {switches} to heat vision, and you are the warmest thing here", when: stealth, edge: -1, weight: 3}
    - {text: "<foe> {sets} off so many alarms that you cannot tell which one matters", when: explore, edge: -1, weight: 3}
    - {text: "<foe> {begins} to match a drill that you once slept through most of", when: explore, edge: +1, weight: 3}

morale:
  extend: true
  entries:
    - {text: "<foe> {claims} rescue under the distress law, which obliges you to provide air and meals", when: person, weight: 3}
    - {text: "<foe> {checks} the contract, {finds} no hazard pay in it, and {stops}", when: person, weight: 3}
    - {text: "<foe> {dives} through a pressure door and {watches} you through the port, one hand on the controls", when: person, weight: 3}
    - {text: "<foe> {yields}, and {offers} a berth number and the code to the ship in it", when: person, weight: 3,
       thread: "What is aboard the ship that <foe> gave up?"}
    - {text: "<foe> {gives} up, {shows} you an air gauge in the red, and {asks} whether you have a spare bottle", when: person, weight: 3}
    - {text: "<foe> {surrenders}, and {begs} to be reported dead, since that cancels the debt", when: person, weight: 3}
    - {text: "<foe> {squeezes} away down a duct, in the direction of the air plant", when: beast, weight: 3}
    - {text: "<foe> {curls} up tight, showing a laboratory's tag and a number in the hundreds", when: beast, weight: 3,
       thread: "Which laboratory tagged <foe>?"}
    - {text: "<foe> {drops} to factory settings and {asks} for the name of the new owner", when: mindless, weight: 3}
    - {text: "<foe> {dumps} a cargo pod to get clear, and the pod is signalling", when: chase, weight: 3}
    - {text: "<foe> {stops} the recording and {asks} what you really want", when: social, weight: 3}

bestiary:
  extend: true
  # People
  repo crew: Here About the Arrears (3), stamina 12, light weapon, light armour, +methodical
  claim jumpers: First Here by Their Own Clock (2), stamina 9, medium weapon, -greedy
  boarders: Guests Who Bring Their Own Door (3), stamina 12, medium weapon, light armour, +drilled
  dock toughs: Unofficial Handling Charge (2), stamina 9, light weapon, +burly
  company marines: Shareholder Value in Armour (4), stamina 16, medium weapon, medium armour, -expensive
  mutineers: Committee with a Wrench (2), stamina 10, light weapon, -quarrelsome
  skip tracer: Always One Port Behind (4), stamina 12, medium weapon, +dogged
  castaway: Nine Years Without a Conversation (2), stamina 6, medium weapon, +cunning, -starved
  corsair captain: Admiral of One Ship (4), stamina 12, medium weapon, light armour, +daring, -vain
  # Machines
  cargo loader: Four Tonnes of Mistaken Identity (3), stamina 16, heavy weapon, light armour, -slow
  sentry gun: Still Fighting the Last War (3), stamina 6, heavy weapon, light armour, -immobile
  autosurgeon: Certain That You Need It (3), stamina 8, medium weapon, +precise
  empty suit: Shift That Never Ended (2), stamina 9, light weapon, light armour, +tireless
  breaker drones: Unable to Tell Wreck from Ship (3), stamina 10, medium weapon, +flying, -predictable
  # Things that live out here
  hull lice: Small Appetite for Rivets (1), stamina 5, light weapon, +swarming
  duct stalker: Noise Behind the Grille (4), stamina 14, heavy weapon, +silent
  ice borer: Reason the Mine Closed (5), stamina 24, heavy weapon, natural light armour, -blind
  # Hazards and contests, for cliché fights only
  hull breach: Everything Leaving at Once (4)
  solar flare: Eight Minutes' Notice (4)
  debris field: Somebody Else's Bad Day (3)
  decaying orbit: Arithmetic with a Deadline (4)
  customs inspector: Owner of a Very Small Torch (3)

armoury:
  extend: true
  Pipe wrench: light weapon +handy
  Shock baton: light weapon +stunning
  Flechette pistol: light weapon +ranged +hull-safe
  Flare pistol: light weapon +ranged +bright -slow
  Line thrower: light weapon +ranged +entangling -slow
  Rivet gun: medium weapon +handy -noisy
  Cutting torch: medium weapon +searing -obvious
  Boarding axe: medium weapon +hooked -heavy
  Laser carbine: medium weapon +ranged +recoilless -two-handed
  Mining laser: heavy weapon +ranged -two-handed -overheating
  Coil rifle: heavy weapon +ranged +piercing -two-handed -obvious
  Patched vacuum suit: light armour +sealed -cumbersome
  Pressure liner: light armour +discreet -stifling
  Hardsuit: medium armour +sealed -heavy -cumbersome
  Salvage frame: heavy armour +strong -slow -noisy -obvious
  Hatch cover: shield +broad -heavy
  Magnetic boots: item +sure-footed -noisy
  Thruster pack: item +fast -thirsty
  Patch kit: item +airtight
  Hand scanner: item +sensitive -fragile
  Override key: item +small -illegal

foe-things:
  extend: true
  entries: [breach, bulkhead, decompression, derelict, flare, hulk, leak, meltdown, orbit, re-entry, singularity]

foe-beasts:
  extend: true
  entries: [borer, lice, lifeform, louse, mite, organism, specimen, stalker]

foe-mindless:
  extend: true
  entries: [autosurgeon, crawler, gun, loader, missile, satellite, suit, torpedo]
