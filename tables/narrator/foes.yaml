# What foes do of their own accord, under `/rules foes active`. An entry is a clause in the present tense with no full
# stop. <foe> is the foe's name and never takes a pronoun; a verb in braces is made plural for a band. `when` says
# which foes or fights the entry suits.

# A foe's next move, shown after an exchange. `edge` counts in the hero's next attack: -1 is harder, +1 is an opening.
tactic:
  # Anything that moves and fights: no hands, speech or weapon
  - {text: "<foe> {circles} to your blind side", when: combat, edge: -1}
  - {text: "<foe> {crowds} in so close that you have no room to strike", when: combat, edge: -1}
  - {text: "<foe> {drives} you back towards a place where you could not turn round", when: combat, edge: -1}
  - {text: "<foe> {backs} into a gap that you could only enter head first", when: combat, edge: -1}
  - {text: "<foe> {comes} at you out of the light, so that you must squint or shift", when: combat, edge: -1}
  - {text: "<foe> {slips} behind <ally>, where any blow of yours could hit the wrong target", when: combat, edge: -1}
  - {text: "<foe> {starts} to dodge before you move: you have used that attack once too often", when: combat, edge: -1}
  - {text: "<foe> {snags} your clothing and {pulls}; something will have to tear", when: combat, edge: -1}
  - {text: "<foe> {gets} above you and {waits} for you to come up", when: combat, edge: -1}
  - {text: "<foe> {lunges} too far and {ends} up facing the wrong way", when: combat, edge: +1}
  - {text: "<foe> {gets} tangled for a moment, long enough for one good blow or a head start", when: combat, edge: +1}
  - {text: "<foe> {turns} towards a noise that you have not heard yet", when: combat, edge: +1}
  - {text: "<foe> {keeps} one side turned from you, and now you see the old damage there", when: combat, edge: +1}
  - {text: "<foe> {draws} back for one huge blow, wide open to anyone who dares stay close", when: combat, edge: +1}
  - {text: "<foe> {moves} under something heavy that is barely held up", when: combat, edge: +1}
  - {text: "<foe> {moves} to cut off the way you came, leaving the way ahead unguarded", when: combat}
  - {text: "<foe> {breaks} off from you and {turns} towards <ally>", when: combat}
  - {text: "<foe> {gives} way a little too easily, always in the same direction", when: combat}
  - {text: "<foe> {stops} short at some boundary that you cannot see", when: combat}
  - {text: "<foe> {knocks} something out of your pocket, and it comes to rest between you", when: combat}

  # Speaks and has hands, but may be unarmed
  - {text: "<foe> {flings} a handful of grit at your eyes", when: person, edge: -1}
  - {text: "<foe> {catches} your wrist and {starts} to turn it the wrong way", when: person, edge: -1}
  - {text: "<foe> {asks} whether you know where <npc> is right now", when: person, edge: -1}
  - {text: "<foe> {gets} a hand to your <gear> and {tugs}", when: person, edge: -1}
  - {text: "<foe> {drags} the nearest heavy thing between you and {dares} you to come round it", when: person, edge: -1}
  - {text: "<foe> {looks} past your shoulder and {says} “Now”", when: person, edge: -1}
  - {text: "<foe> {claims} to know something about “<thread>” that a corpse could not tell you", when: person, edge: -1}
  - {text: "<foe> {reaches} slowly into a pocket and {advises} you to stay where you are", when: person, edge: -1}
  - {text: "<foe> {stops} to tell you, in some detail, how this is going to end", when: person, edge: +1}
  - {text: "<foe> {doubles} over, winded, and {holds} up a hand for a moment's grace", when: person, edge: +1}
  - {text: "<foe> {gets} a clear look at your face and {falters}: “They never said it was you”", when: person, edge: +1}
  - {text: "<foe> {drops} something small and {scrambles} after it as if you were not there", when: person, edge: +1}
  - {text: "<foe> {shouts} for help, {listens}, and {shouts} again less confidently", when: person, edge: +1}
  - {text: "<foe> {steps} back and {offers} to let you walk away, if you leave your <gear>", when: person}
  - {text: "<foe> {asks} what you are getting for this, and {offers} to double it", when: person}
  - {text: "<foe> {tells} <ally> that there is still time to change sides", when: person}
  - {text: "<foe> {pulls} out a written message and {starts} to destroy it", when: person}
  - {text: "<foe> {offers} to put everything down and settle this with bare hands", when: person}

  # A person with a weapon, which may be a blade or a gun
  - {text: "<foe> {levels} a weapon at your throat and {tells} you to kneel", when: armed, edge: -1}
  - {text: "<foe> {takes} aim at <ally> and {watches} to see what you do", when: armed, edge: -1}
  - {text: "<foe> {produces} a second weapon, smaller and better cared for", when: armed, edge: -1}
  - {text: "<foe> {covers} the only gap you could come through, and {waits}", when: armed, edge: -1}
  - {text: "<foe> {shifts} aim from your chest to your knee: someone wants you alive", when: armed, edge: -1}
  - {text: "<foe> {fumbles} a weapon, and it skids to a stop halfway between you", when: armed, edge: +1}
  - {text: "<foe> {changes} to the other hand, and {is} plainly worse with it", when: armed, edge: +1}
  - {text: "<foe> {catches} a weapon on a strap and {looks} down to free it", when: armed, edge: +1}
  - {text: "<foe> {offers} to lay down arms on a count of three, if you will, and {starts} counting", when: armed}
  - {text: "<foe> {turns} a weapon so that you can see it: you know who used to carry that", when: armed}

  # Shoots or throws
  - {text: "<foe> {puts} a shot into your cover, which will not take many more", when: ranged, edge: -1}
  - {text: "<foe> {falls} back, leaving you a long stretch with nothing to hide behind", when: ranged, edge: -1}
  - {text: "<foe> {goes} quiet, and then a shot comes from somewhere else entirely", when: ranged, edge: -1}
  - {text: "<foe> {gropes} for more ammunition; you have about three breaths", when: ranged, edge: +1}
  - {text: "<foe> {leans} far out of cover, aiming at the place you have just left", when: ranged, edge: +1}
  - {text: "<foe> {aims} well above you, at something that could come down", when: ranged}

  # Carries a shield
  - {text: "<foe> {tucks} in behind a shield and {walks} you backwards", when: shield, edge: -1}
  - {text: "<foe> {pins} your arm under the rim of a shield and {leans} on it", when: shield, edge: -1}
  - {text: "<foe> {lifts} a shield too high to see you past it", when: shield, edge: +1}
  - {text: "<foe> {thrusts} a shield so close that you could take hold of the edge", when: shield}

  # Wears armour, or grows it
  - {text: "<foe> {turns} so that only the thickest armour faces you", when: armour, edge: -1}
  - {text: "<foe> {stops} dodging and {comes} straight on, trusting to armour", when: armour, edge: -1}
  - {text: "<foe> {twists}, and a gap three fingers wide opens in the armour", when: armour, edge: +1}
  - {text: "<foe> {labours} under all that armour; you could get clear, if you went now", when: armour}

  # Several acting as one, people or animals
  - {text: "<foe> {fans} out until you cannot watch both ends of the line", when: band, edge: -1}
  - {text: "<foe> {comes} at you in turns, so that only you are getting tired", when: band, edge: -1}
  - {text: "<foe> {pours} into the gap between you and <ally>", when: band, edge: -1}
  - {text: "<foe> {closes} ranks round the smallest of the group", when: band, edge: -1}
  - {text: "<foe> {rushes} the same narrow gap all at once and {jams} there", when: band, edge: +1}
  - {text: "<foe> {hangs} back, leaving the boldest alone in front of you", when: band, edge: +1}
  - {text: "<foe> {waits} on one at the back, who has yet to join in", when: band}
  - {text: "<foe> {splits} up, half staying with you and half making off the way you came", when: band}

  # Any animal or speechless monster
  - {text: "<foe> {sinks} out of sight, and everything nearby goes still", when: beast, edge: -1}
  - {text: "<foe> {clamps} on to your <gear> and {starts} to drag it off, with you attached", when: beast, edge: -1}
  - {text: "<foe> {darts} in and out, learning exactly how far you can reach", when: beast, edge: -1}
  - {text: "<foe> {tastes} blood and {begins} to thrash at everything in reach", when: beast, edge: -1}
  - {text: "<foe> {goes} low and very still, aimed at your legs", when: beast, edge: -1}
  - {text: "<foe> {rears} up to frighten you, showing a soft underside", when: beast, edge: +1}
  - {text: "<foe> {savages} something that you dropped, taking it for part of you", when: beast, edge: +1}
  - {text: "<foe> {flinches} from a glint of light, and you see how to make another", when: beast, edge: +1}
  - {text: "<foe> {hesitates} at a distant whistle, like something that once had a keeper", when: beast, edge: +1}
  - {text: "<foe> {keeps} between you and something small that is moving in the shadows", when: beast}
  - {text: "<foe> {turns}, and you see the barb that has been festering there for weeks", when: beast}
  - {text: "<foe> {follows} every swing of your bag, and {seems} to want that more than you", when: beast}

  # Zombies, golems, robots
  - {text: "<foe> {takes} hold of you and simply {does} not let go", when: mindless, edge: -1}
  - {text: "<foe> {comes} straight through the thing you were sheltering behind", when: mindless, edge: -1}
  - {text: "<foe> {sheds} a piece, and the piece keeps coming", when: mindless, edge: -1}
  - {text: "<foe> {begins} the same three movements again, and you know which comes next", when: mindless, edge: +1}
  - {text: "<foe> {batters} away at the spot where you were a moment ago", when: mindless, edge: +1}
  - {text: "<foe> {turns} towards whatever made the last loud noise", when: mindless}

  # Whoever is in front, on foot or in a vehicle
  - {text: "<foe> {finds} another burst of speed; matching it will leave you nothing in reserve", when: chase, edge: -1}
  - {text: "<foe> {forces} the chase into a gap that narrows as it goes", when: chase, edge: -1}
  - {text: "<foe> {vanishes} down a side way that may come out ahead of you", when: chase, edge: -1}
  - {text: "<foe> {clears} an obstacle without slowing; you can risk the same or take the long way",
     when: chase, edge: -1}
  - {text: "<foe> {takes} a turn too wide, and the inside line is yours if you dare", when: chase, edge: +1}
  - {text: "<foe> {clips} something in passing and {starts} to drag to one side", when: chase, edge: +1}
  - {text: "<foe> {loses} sight of you and {slows} to look about", when: chase, edge: +1}
  - {text: "<foe> {draws} level, almost close enough to touch", when: chase}
  - {text: "<foe> {bowls} over a bystander, who does not get up", when: chase}
  - {text: "<foe> {swerves} wide of a stretch that looks perfectly safe to you", when: chase}

  # An argument, a trial, a haggle
  - {text: "<foe> {repeats} your own words back to you, and they sound much worse", when: social, edge: -1}
  - {text: "<foe> {asks} for a plain yes or no, and either will cost you", when: social, edge: -1}
  - {text: "<foe> {proposes} sending for <npc>, who may remember things differently", when: social, edge: -1}
  - {text: "<foe> {says} nothing at all, and {leaves} you to fill the silence", when: social, edge: -1}
  - {text: "<foe> {makes} ready to leave: you have time for one more sentence", when: social, edge: -1}
  - {text: "<foe> {lets} slip a detail that you never mentioned", when: social, edge: +1}
  - {text: "<foe> {goes} too far, and {hurries} on in the hope that you missed it", when: social, edge: +1}
  - {text: "<foe> {asks} you to keep your voice down", when: social, edge: +1}
  - {text: "<foe> {checks} the time again, and clearly {needs} this over sooner than you do", when: social, edge: +1}
  - {text: "<foe> {offers} you half of what you want, provided that you take it now", when: social}
  - {text: "<foe> {turns} to <ally> and {asks} “Is that true?”", when: social}
  - {text: "<foe> {hints} that this would go better if you forgot about “<thread>”", when: social}

  # The foe is searching or watching
  - {text: "<foe> {stops} dead and {listens}, just as your leg begins to cramp", when: stealth, edge: -1}
  - {text: "<foe> {starts} on the hiding places one by one; yours is the third", when: stealth, edge: -1}
  - {text: "<foe> {finds} a mark that you left, and {casts} about for the next", when: stealth, edge: -1}
  - {text: "<foe> {settles} down in full view of the way you meant to go", when: stealth, edge: -1}
  - {text: "<foe> {goes} to look into a noise that, for once, was not you", when: stealth, edge: +1}
  - {text: "<foe> {stops} within arm's reach, facing the other way", when: stealth, edge: +1}
  - {text: "<foe> {drifts} away from you and towards the place where <ally> is hiding", when: stealth}
  - {text: "<foe> {keeps} going back to check one spot, and it is not the one you came for", when: stealth}

  # A thing with no mind: a storm, a bridge, a cliff, a fire, a fever, a vault door
  - {text: "<foe> {leaves} your hands shaking; you can stop to steady them or go on clumsily", when: explore, edge: -1}
  - {text: "<foe> {undoes} your last piece of work, and the same trick will not serve twice", when: explore, edge: -1}
  - {text: "<foe> {proves} worse than you were told, and you are going to need help or a better idea",
     when: explore, edge: -1}
  - {text: "<foe> {wears} you down until your eyes swim; you can rest them or go on by feel", when: explore, edge: -1}
  - {text: "<foe> {eats} through your supplies; there is enough for one good try or two poor ones",
     when: explore, edge: -1}
  - {text: "<foe> {gives} you a moment's respite, enough to rest or to push on, but not both", when: explore, edge: +1}
  - {text: "<foe> {turns} out to have a pattern, and the easy part is about to come round again",
     when: explore, edge: +1}
  - {text: "<foe> {brings} back a piece of old advice, from someone you did not listen to then",
     when: explore, edge: +1}
  - {text: "<foe> {shows} the first small sign of yielding, to the thing you tried by accident",
     when: explore, edge: +1}
  - {text: "<foe> {begins} to tell on <ally>, who insists that nothing is wrong", when: explore}
  - {text: "<foe> {leaves} you one last chance to back off and find help", when: explore}
  - {text: "<foe> {has} one odd feature that suggests foul play; looking into it would cost you time", when: explore}

# The foe's nerve has gone and it is out of the fight, leaving the hero something to decide. `thread` opens a thread.
morale:
  # One person or a band
  - {text: "<foe> {kneels} and {asks} what you do with prisoners", when: person}
  - {text: "<foe> {gives} up, saying that the pay was for frightening you and no more", when: person,
     thread: "Who paid <foe>?"}
  - {text: "<foe> {bolts}, leaving a trail that will be easy to follow for about an hour", when: person}
  - {text: "<foe> {throws} a fistful of money one way and {runs} the other", when: person}
  - {text: "<foe> {yields}, and {offers} what may be the truth about “<thread>” for a head start", when: person}
  - {text: "<foe> {stops} fighting and {asks}, after a decent pause, whether you are hiring", when: person}
  - {text: "<foe> {tears} free and {runs}, leaving you holding a coat with a key sewn into the hem", when: person,
     thread: "What does the key from <foe> open?"}
  - {text: "<foe> {surrenders}, and {begs} to be tied up so that it looks convincing", when: person}
  - {text: "<foe> {sinks} down and {asks} you for something to stop the bleeding", when: person}
  - {text: "<foe> {gives} in, pleading that someone is holding a child hostage to see this done", when: person,
     thread: "Who has a hold over <foe>?"}
  - {text: "<foe> {backs} off, offering to tell everyone that you died here", when: person}
  - {text: "<foe> {surrenders} to <ally>, and {refuses} to deal with you at all", when: person}
  - {text: "<foe> {calls} a halt and {offers} to show you a way in that nobody watches", when: person}
  - {text: "<foe> {runs} off shouting a name; you could be gone before anyone answers to it", when: person}
  - {text: "<foe> {yields}, and {claims} that <npc> will pay well for a live prisoner", when: person,
     thread: "What does <npc> want with <foe>?"}
  - {text: "<foe> {holds} out a family keepsake as a pledge never to cross you again", when: person}
  - {text: "<foe> {flees}, dropping a list of names; yours is not the last", when: person,
     thread: "Who else is on the list that <foe> dropped?"}
  - {text: "<foe> {falls} over and {plays} dead, not very well", when: person}
  - {text: "<foe> {gives} up and {urges} you to be somewhere else by nightfall, and to take a passenger", when: person}
  - {text: "<foe> {scrambles} into a hiding place with one way out, and {asks} for terms from inside", when: person}

  # Animals and speechless monsters
  - {text: "<foe> {breaks} away towards a lair, leaving a thread of blood to follow", when: beast}
  - {text: "<foe> {goes} low and still, and {lets} you come close enough to kill or to help", when: beast}
  - {text: "<foe> {flees}, abandoning some earlier prey, which is still alive", when: beast}
  - {text: "<foe> {bolts}, and a marker tag comes away in your hand", when: beast, thread: "Who set <foe> loose?"}
  - {text: "<foe> {draws} off to a safe distance and {trails} you from there, hoping for scraps", when: beast}
  - {text: "<foe> {turns} and {makes} off, straight towards the nearest place where people live", when: beast}
  - {text: "<foe> {retreats}, and something very young is left behind, looking at you", when: beast}
  - {text: "<foe> {vanishes} through an opening that you had not noticed, just big enough for you", when: beast}

  # Zombies, golems, robots
  - {text: "<foe> {locks} rigid in the middle of a blow, harmless for now and nearly intact", when: mindless}
  - {text: "<foe> {turns} away as if called, and {sets} off, slowly enough to follow", when: mindless}
  - {text: "<foe> {goes} slack, then {faces} you and {waits}, as though for an order", when: mindless}
  - {text: "<foe> {collapses}, and something small in the remains goes on pulsing", when: mindless}

  # Whoever is in front
  - {text: "<foe> {misjudges} a turn and {crashes}; you could stop and see how badly", when: chase}
  - {text: "<foe> {slows} and {stops}, spent, leaving you to choose how near to go", when: chase}
  - {text: "<foe> {pulls} up short, more afraid of what lies ahead than of losing to you", when: chase}
  - {text: "<foe> {tries} too tight a gap and {sticks} fast, at your mercy if you care to stop", when: chase}

  # An argument, a trial, a haggle
  - {text: "<foe> {gives} way on everything, asking only that you tell people it was close", when: social}
  - {text: "<foe> {concedes}, and quietly {offers} you more still to leave one question unasked", when: social}
  - {text: "<foe> {walks} out, leaving you the last word and some notes you were not meant to see", when: social}
  - {text: "<foe> {admits} to having been told to refuse you, and {waits} to see if you ask by whom", when: social}
  - {text: "<foe> {backs} down and {invites} you to eat, where everyone will see you together", when: social}

  # The foe was searching or watching
  - {text: "<foe> {gives} up and {heads} home, and would be easy to follow", when: stealth}
  - {text: "<foe> {takes} fright and {hurries} off, leaving unguarded a way that you had ruled out", when: stealth}
  - {text: "<foe> {stops} looking and {settles} down to rest, right beside something you could use", when: stealth}

# What a foe is, by the last word of its name. Words are singular, but for irregular plurals and “rapids”.
# Anything else is taken for a person.
foe-things: [abyss, airlock, airship, alarm, ascent, asteroid, avalanche, barricade, barrier, blaze, blizzard, blockade,
  boat, bog, bomb, boulder, bridge, bureaucracy, canyon, car, catacomb, cave, cave-in, cavern, chasm, cipher, cliff,
  climb, cloud, code, cold, collapse, crag, crater, crevasse, crossing, current, curse, cyclone, dam, dark, darkness,
  debris, deluge, descent, desert, disease, door, downpour, drought, dune, dungeon, earthquake, engine, epidemic,
  eruption, exhaustion, explosion, famine, fence, fever, field, fire, firewall, flame, flood, fog, forest, frost, gale,
  gas, gate, glacier, gorge, hail, hatch, heat, heatwave, hill, hunger, hurricane, ice, iceberg, illness, infection,
  inferno, jungle, labyrinth, ladder, lake, landslide, lava, ledge, lightning, lock, maelstrom, marsh, maze, mine,
  minefield, mire, mist, moat, monsoon, moor, mountain, mud, mudslide, nebula, night, ocean, padlock, pass, path, peak,
  pit, plague, poison, portcullis, pox, precipice, puzzle, quake, quicksand, radiation, rain, rapids, ravine, reactor,
  reef, riddle, ridge, riptide, river, road, rockfall, rockslide, roof, rope, rubble, ruin, safe, sandstorm, sea, shaft,
  ship, sickness, sinkhole, slope, smoke, snare, snow, snowstorm, squall, stair, storm, summit, surf, swamp, tempest,
  thicket, thirst, thunderstorm, tide, tornado, torrent, tower, trail, train, trap, truck, tsunami, tundra, tunnel,
  typhoon, vacuum, van, vault, volcano, vortex, wagon, wall, wasteland, water, waterfall, wave, whirlpool, wilderness,
  wildfire, wind, winter, wood, wreck]

foe-beasts: [adder, alligator, anaconda, animal, ant, ape, baboon, badger, barracuda, basilisk, bat, bear, beast, bee,
  beetle, behemoth, bird, bison, boa, boar, buffalo, bug, bull, camel, cat, centipede, cheetah, chimera, cobra,
  cockatrice, cockroach, condor, cougar, cow, coyote, crab, creature, croc, crocodile, crow, deer, dingo, dinosaur, dog,
  dragon, drake, eagle, eel, elephant, elk, falcon, fish, flock, fly, fox, frog, gator, geese, goat, goose, gorilla,
  griffin, griffon, grizzly, grub, gryphon, gull, hawk, hellhound, herd, hippo, hippogriff, hippopotamus, hog, hornet,
  horror, horse, hound, hydra, hyena, insect, jackal, jaguar, jellyfish, kraken, leech, leopard, leviathan, lion,
  lioness, lizard, lobster, locust, lynx, maggot, mammoth, manticore, mantis, mastiff, mice, mole, mongrel, monkey,
  monster, moose, mosquito, moth, mouse, mule, octopus, orca, ostrich, owl, ox, oxen, pack, panther, parasite, phoenix,
  pig, piranha, predator, pterodactyl, pterosaur, puma, python, ram, raptor, rat, rattlesnake, raven, rex, rhino,
  rhinoceros, roc, rottweiler, salamander, sandworm, scarab, scorpion, serpent, shark, slug, snake, spider, squid, stag,
  stallion, stingray, swan, t-rex, tarantula, tentacle, termite, tick, tiger, tigress, toad, triceratops, turtle,
  tyrannosaur, tyrannosaurus, unicorn, velociraptor, viper, vulture, walrus, warg, warthog, wasp, weasel, werewolf,
  werewolves, whale, wildcat, wolf, wolfhound, wolverine, wolves, worm, wyrm, wyvern]

foe-mindless: [armour, automaton, blob, bot, cadaver, colossus, construct, corpse, dead, doll, droid, drone, dummy,
  effigy, elemental, fungus, gargoyle, golem, husk, idol, juggernaut, machine, mannequin, marionette, mech, mould,
  mummy, nanite, ooze, plant, probe, puppet, robot, scarecrow, servitor, shambler, skeleton, slime, statue, swarm, tank,
  turret, undead, vine, waxwork, zombie]
