# The classes of words that topics use. Nouns are in the singular. A class may include others.
topic-words:
  # People
  PERSON: MAN, WOMAN, GUARD, LAW, CRIMINAL, KILLER, SPY, MAGE, PRIEST, CULTIST, NOBLE, LEADER, MERCHANT, HEALER,
    SCHOLAR, FIGHTER, WORKER, KIN, LOVER, FRIEND, ENEMY, PRISONER, CHILD, WITNESS, TRAVELLER, LOCAL, GUIDE, GROUP,
    keeper, person, people, folk, figure, human, npc, individual, victim, target, client, patron, contact, owner,
    occupant, customer, guest, visitor, suspect, caller, driver, rider, hero, pc, character, others, elder, beggar,
    drunk, hermit, host, employer, wielder, passenger, patient, student, newcomer, boarder, stowaway, applicant,
    candidate, employee, member, recruit, speaker, author, writer, sender, courier, gambler, player, performer,
    roommate, tenant, coach, mourner, survivor, opposition, fellow, folks, protagonist, veteran, teen, senior,
    associate, representative, emissary, diplomat, delegate, spokesman, herald, steward, chancellor, vizier, advisor,
    adviser, councillor, councilor, regent, operative, runner, handler, benefactor, sponsor, youngster, adult,
    oldster, pensioner, invalid, cripple, madman, lunatic, fool, idiot, loner, recluse, vagrant, tramp, hobo,
    squatter, straggler, hitchhiker, castaway, exile, outcast, deserter, defector, volunteer, defender, challenger,
    competitor, contestant, bidder, recipient, successor, predecessor, founder, creator, maker, inventor, builder,
    buyer, listener, watcher, observer, spectator, viewer, reader, fan, admirer, stalker, suitor, chaperone, lodger,
    flatmate, cellmate, classmate, schoolmate, shipmate, coworker, workmate, neighbour, drinker, diner, shopper,
    commuter, pedestrian, motorist, cyclist, hiker, camper, diver, climber, sleeper, dreamer, mortal, superhero,
    supervillain, vigilante, sidekick, antagonist, copycat, accomplice, intern, trainee, novice, rookie, cadet,
    freshman, pupil, prefect, bully, nerd, jock, cheerleader, athlete, boxer, wrestler, racer, jockey, referee,
    umpire, promoter, producer, publisher, editor, critic, celebrity, influencer, blogger, streamer, presenter,
    announcer, interpreter, negotiator, go between, middleman, intermediary, mediator, creditor, debtor, investor,
    donor, shareholder, defendant, plaintiff, juror, accuser, petitioner, supplicant, claimant, pretender, usurper,
    courtier, consort, firstborn, bastard, eldest, widower, teammate, opponent, asset, source, anthropologist,
    saviour, savior, rescuer, protector, liaison, agent, operator, dispatcher, controller, examiner, interviewer,
    interrogator, torturer, executioner, hangman, tax collector, taxman, debt collector, ACCOMPLICE, SHAM-PERSON,
    NOVICE, OUTCAST, PLAYER, PROPRIETOR, HIRER
  MAN: man, boy, guy, father, dad, brother, son, uncle, husband, king, prince, duke, baron, lord, emperor, monk,
    gentleman, boyfriend, nephew, grandfather, lawman, barman, doorman, watchman, policeman, nobleman, fisherman,
    huntsman, swordsman, gunman, sir, count, abbot, lad, waiter, butler, men, gent, bloke, chap, dude, fella, papa,
    pa, daddy, grandpa, granddad, stepfather, stepson, grandson, godfather, widower, bridegroom, bachelor, earl,
    marquis, viscount, vicomte, sultan, sheikh, tsar, czar, pharaoh, shogun, friar, mister, mr, headman, headmaster,
    alderman, councilman, salesman, businessman, postman, mailman, milkman, fireman, ferryman, boatman, bargeman,
    coachman, footman, helmsman, crewman, strongman, frenchman, englishman, schoolboy, stableboy, cowboy, paperboy,
    valet, landlord, fiance, don, patriarch
  WOMAN: woman, girl, lady, mother, mom, mum, sister, daughter, aunt, wife, queen, princess, duchess, baroness,
    empress, nun, priestess, witch, sorceress, maid, barmaid, waitress, girlfriend, niece, grandmother, widow,
    countess, mistress, crone, hag, maiden, bride, women, mama, ma, mommy, grandma, granny, gran, nana, auntie,
    stepmother, stepdaughter, granddaughter, godmother, dame, damsel, lass, gal, madam, madame, mrs, miss, ms, abbess,
    prioress, seeress, enchantress, huntress, actress, hostess, heiress, governess, seamstress, laundress, stewardess,
    headmistress, postmistress, landlady, noblewoman, businesswoman, policewoman, washerwoman, fishwife, herbwife,
    midwife, housewife, schoolgirl, housemaid, chambermaid, handmaiden, shieldmaiden, nursemaid, fiancee, matriarch,
    matron, dowager, spinster, geisha, concubine, marchioness, heroine
  GUARD: guard, sentry, sentinel, watchman, lookout, patrol, bouncer, bodyguard, doorman, gatekeeper, jailer, jailor,
    warden, security, escort, guardsman, garrison, picket, doorkeeper, night watchman, security guard, gaoler,
    turnkey, custodian, minder, patrolman, outrider, border guard, tollkeeper, yojimbo
  LAW: police, cop, policeman, officer, sheriff, deputy, detective, constable, marshal, lawman, inspector,
    investigator, authorities, fed, fbi, magistrate, judge, inquisitor, militia, official, city watch, bounty hunter,
    commissioner, superintendent, prosecutor, district attorney, bailiff, reeve, gendarme, customs, customs officer,
    posse, lawspeaker, swat, cia, kgb, gestapo, interpol, bureaucrat, regulator, auditor, inquisition,
    law enforcement, private eye, pinkerton, watchmen
  CRIMINAL: thief, bandit, robber, burglar, pirate, smuggler, outlaw, criminal, thug, gangster, raider, brigand,
    crook, pickpocket, mobster, slaver, poacher, rogue, highwayman, looter, mugger, ganger, dealer, fugitive, goon,
    con artist, marauder, scavenger, ruffian, hacker, bookie, loan shark, forger, blackmailer, swindler, conman,
    fraudster, rustler, bootlegger, racketeer, hoodlum, biker, buccaneer, corsair, privateer, reaver, cutthroat,
    cutpurse, footpad, desperado, terrorist, hijacker, trafficker, mutineer, vandal, cannibal, grave robber, kingpin,
    crime boss, yakuza, triad, scav, netrunner, decker, safecracker, shoplifter
  KILLER: killer, murderer, assassin, culprit, hitman, perpetrator, kidnapper, arsonist, villain, mastermind,
    poisoner, shooter, sniper, strangler, slasher, bomber, serial killer, abductor
  SPY: spy, traitor, informant, informer, mole, agent, infiltrator, snitch, double agent, saboteur, impostor,
    imposter, spymaster, turncoat, collaborator, sleeper agent, leaker, whistleblower
  MAGE: mage, wizard, witch, sorcerer, sorceress, warlock, necromancer, magician, shaman, druid, psychic, seer,
    spellcaster, caster, enchanter, alchemist, telepath, conjurer, magic user, oracle, mystic, archmage, illusionist,
    summoner, diviner, soothsayer, fortune teller, astrologer, occultist, exorcist, hedge witch, wise woman, seeress,
    psion, esper, pyromancer, onmyoji, runesmith, witch doctor
  PRIEST: priest, priestess, cleric, monk, nun, bishop, abbot, acolyte, preacher, prophet, paladin, pilgrim, chaplain,
    missionary, vicar, pastor, minister, reverend, parson, curate, deacon, rabbi, imam, friar, abbess, cardinal, pope,
    archbishop, confessor, saint, guru, lama, hierophant, high priest, templar, crusader, anchorite, cellarer, sexton,
    padre, clergy, clergyman, holy man, holy woman
  CULTIST: cultist, worshiper, worshipper, zealot, fanatic, believer, rebel, heretic, disciple, initiate, devotee,
    convert, revolutionary, insurgent, partisan, guerrilla, separatist, loyalist, anarchist, radical, activist,
    protester, striker, conspirator
  NOBLE: noble, nobleman, king, queen, prince, princess, duke, duchess, baron, baroness, lord, lady, count, countess,
    emperor, empress, royalty, heir, aristocrat, senator, politician, ambassador, celebrity, earl, marquis, viscount,
    vicomte, sultan, sheikh, tsar, pharaoh, shogun, daimyo, satrap, khan, thane, laird, monarch, sovereign, heiress,
    dowager, noblewoman, gentry, nobility, president, congressman, consul, tribune, alderman, councilman, magnate,
    tycoon, millionaire, socialite
  LEADER: leader, boss, chief, chieftain, captain, commander, mayor, governor, general, master, ruler, warlord,
    sergeant, lieutenant, manager, director, foreman, elite, jarl, overseer, ceo, admiral, colonel, corporal,
    centurion, commodore, skipper, first mate, quartermaster, bosun, boatswain, headman, ringleader, figurehead,
    principal, headmaster, headmistress, dean, supervisor, superior, executive, exec, chairman, administrator,
    viceroy, castellan, seneschal, guildmaster, harbourmaster, harbormaster, dockmaster, stationmaster, ringmaster,
    sensei, shifu, alpha, sire, tyrant, dictator, despot, xo, matriarch, patriarch
  MERCHANT: merchant, trader, shopkeeper, vendor, peddler, innkeeper, bartender, barkeep, barman, barmaid, fence,
    buyer, seller, broker, banker, landlord, landlady, collector, fixer, clerk, storekeeper, quartermaster, pedlar,
    hawker, tinker, grocer, fishmonger, pawnbroker, moneylender, auctioneer, salesman, saleswoman, cashier, teller,
    supplier, importer, proprietor, publican, tavernkeeper, barkeeper, hotelier, concierge, bookseller, antiquarian,
    assayer, florist, realtor, businessman, businesswoman, caravaneer, junk dealer, arms dealer
  HEALER: healer, doctor, medic, nurse, physician, surgeon, herbalist, apothecary, midwife, coroner, vet, doc,
    paramedic, pharmacist, chemist, pathologist, psychiatrist, therapist, dentist, infirmarian, herbwife, ripperdoc,
    bonesetter, sawbones, veterinarian, orderly, counsellor, counselor, medical examiner
  SCHOLAR: scholar, sage, scientist, professor, librarian, expert, researcher, historian, scribe, teacher, archivist,
    engineer, technician, lawyer, journalist, reporter, mentor, archaeologist, specialist, translator, tutor,
    schoolteacher, lecturer, instructor, academic, philosopher, astronomer, botanist, biologist, geologist, physicist,
    linguist, cartographer, surveyor, architect, curator, chronicler, loremaster, poet, novelist, solicitor,
    barrister, attorney, notary, accountant, analyst, sysop, admin, photographer, skald, storyteller
  FIGHTER: soldier, warrior, knight, mercenary, fighter, archer, marine, trooper, stormtrooper, veteran, gunman,
    swordsman, barbarian, champion, sniper, gladiator, samurai, troop, adventurer, duelist, gunslinger, viking,
    legionnaire, cavalry, infantry, commando, enforcer, brute, merc, sellsword, ninja, horseman, bowman, spearman,
    jedi, gunner, warband, war party, ronin, sapper, pikeman, lancer, dragoon, musketeer, grenadier, rifleman,
    crossbowman, berserker, huscarl, housecarl, hoplite, legion, auxiliary, conscript, paratrooper, wingman,
    swordswoman, shieldmaiden, duellist, fencer, brawler, bruiser, hired gun, gunfighter, man at arms, retainer,
    reinforcement, slayer, monster hunter, witch hunter
  WORKER: servant, maid, butler, cook, farmer, smith, blacksmith, miner, sailor, fisherman, worker, labourer, laborer,
    mechanic, pilot, waiter, waitress, porter, janitor, receptionist, secretary, employee, apprentice, assistant,
    shepherd, bard, artist, musician, singer, dancer, ferryman, stablehand, miller, minion, henchman, underling,
    lackey, squire, crewman, actor, courtesan, baker, butcher, tailor, carpenter, mason, hunter, woodcutter,
    lumberjack, trucker, cabbie, chauffeur, gardener, groom, housekeeper, nanny, prostitute, entertainer, jester,
    minstrel, tanner, weaver, potter, brewer, jeweller, jeweler, gravedigger, undertaker, caretaker, dockworker,
    rancher, cowboy, prospector, operator, attendant, craftsman, artisan, locksmith, armourer, armorer, gunsmith,
    boatman, coachman, stableboy, chef, barista, cleaner, programmer, torchbearer, bearer, digger, rower, oarsman,
    deckhand, helmsman, copilot, steward, stewardess, conductor, cabby, carter, teamster, drover, herder, goatherd,
    swineherd, herdsman, forester, falconer, gamekeeper, beekeeper, farmhand, ranch hand, ploughman, serf, thrall,
    laundress, seamstress, cobbler, cooper, fletcher, glassblower, clockmaker, goldsmith, shipwright, plumber,
    electrician, repairman, handyman, painter, sculptor, fiddler, piper, drummer, guitarist, bassist, pianist, busker,
    juggler, acrobat, clown, puppeteer, comedian, stagehand, roadie, dj, actress, caterer, taster, scullion, valet,
    footman, page boy, bellhop, barber, hairdresser, postman, mailman, firefighter, lifeguard, gondolier, bargeman,
    docker, stevedore, longshoreman, whaler, logger, astronaut, spacer, typist, babysitter, governess, maidservant,
    manservant, lamplighter, ratcatcher, chimney sweep, usher, croupier, lighthouse keeper, groundskeeper,
    delivery driver, taxi driver
  KIN: relative, family, kin, father, mother, dad, mom, mum, parent, brother, sister, sibling, son, daughter, uncle,
    aunt, cousin, nephew, niece, grandfather, grandmother, twin, ancestor, descendant, papa, mama, pa, ma, grandma,
    grandpa, granny, grandparent, grandchild, grandson, granddaughter, stepmother, stepfather, stepbrother,
    stepsister, in law, kinsman, kinfolk, offspring, godfather, godmother, auntie, next of kin, half brother,
    half sister, kinswoman, stepson, stepdaughter
  LOVER: lover, wife, husband, spouse, girlfriend, boyfriend, fiance, fiancee, mistress, sweetheart, ex, bride, widow,
    betrothed, beloved, paramour, suitor, consort, bridegroom, old flame, love interest
  FRIEND: friend, ally, companion, partner, comrade, colleague, teammate, buddy, acquaintance, supporter, follower,
    hireling, sidekick, crewmate, pal, confidant, confidante, best friend, bestie, roomie, shipmate, bandmate,
    squadmate, backer
  ENEMY: enemy, foe, rival, opponent, attacker, pursuer, hostile, adversary, assailant, intruder, invader, nemesis,
    captor, ambusher, bad guy, archenemy, assaulter, aggressor, besieger, tormentor, opposition, baddie, stalker,
    bogey
  PRISONER: prisoner, captive, hostage, slave, inmate, convict
  CHILD: child, children, kid, baby, boy, girl, orphan, urchin, teenager, youth, infant, toddler, newborn, schoolboy,
    schoolgirl, foundling, waif, brat, youngling
  WITNESS: witness, bystander, onlooker, eyewitness, passerby
  TRAVELLER: traveller, traveler, stranger, wanderer, refugee, nomad, messenger, courier, outsider, foreigner,
    explorer, tourist, drifter, envoy, caravan, wayfarer, voyager, vagabond, migrant, immigrant, emigrant, pioneer,
    backpacker, offworlder, rambler
  LOCAL: local, villager, townsfolk, townspeople, citizen, peasant, resident, native, inhabitant, settler, colonist,
    neighbour, neighbor, civilian, commoner, survivor, islander, townsman, tribesman, clansman, countryman,
    parishioner, homesteader, dweller, denizen, populace
  GUIDE: guide, scout, tracker, ranger, hunter, navigator, trapper, huntsman
  GROUP: group, gang, crew, team, party, band, cult, guild, clan, tribe, faction, army, order, company, corporation,
    corp, council, crowd, mob, mafia, syndicate, government, empire, organisation, organization, staff, squad,
    resistance, rebellion, society, military, agency, conspiracy, civilization, civilisation, coven, cabal,
    brotherhood, sect, cartel, alliance, federation, navy, league, union, megacorp, department, platoon, expedition,
    audience, court, jury, household, population, force, horde, side, committee, board, senate, parliament, congress,
    ministry, bureau, regime, administration, management, dynasty, clergy, congregation, choir, orchestra, troupe,
    circus, class, club, fraternity, fellowship, posse, unit, regiment, battalion, brigade, vanguard, rearguard,
    retinue, entourage, delegation, procession, tong, firm, business, foundation, institute, press, media, coalition,
    confederacy, republic, hegemony, dominion, collective, commune, enclave, search party, landing party,
    boarding party, high command, hq

  # Creatures
  CREATURE: ANIMAL, MOUNT, MONSTER, UNDEAD, SPIRIT, FOLK, ROBOT, GOD, creature, entity, lifeform, thing, SHIFTER,
    FIEND, HUNTING-BEAST, WATER-BEAST, CRAWLER, FARM-BEAST, GUARD-DOG
  ANIMAL: animal, dog, hound, cat, wolf, bear, boar, rat, snake, serpent, spider, bird, crow, raven, hawk, eagle, owl,
    bat, deer, fox, lion, tiger, panther, shark, fish, insect, bug, scorpion, crocodile, alligator, ape, monkey, goat,
    sheep, cow, cattle, pig, rabbit, wildlife, predator, prey, pet, vermin, mouse, mice, lizard, whale, bee, wasp,
    ant, frog, toad, elk, stag, game, livestock, vulture, falcon, gull, parrot, chicken, hare, squirrel, badger,
    otter, weasel, coyote, hyena, jackal, leopard, cougar, lynx, bison, buffalo, elephant, mammoth, rhino, gorilla,
    bull, eel, squid, octopus, crab, turtle, leech, centipede, beetle, moth, maggot, rodent, reptile, dinosaur,
    raptor, cub, puppy, kitten, herd, flock, swarm, critter, fauna, warg, direwolf, sparrow, pigeon, dove, magpie,
    jackdaw, rook, heron, stork, crane, swan, goose, geese, hen, rooster, cock, turkey, pheasant, canary, songbird,
    seagull, albatross, penguin, wren, robin, lamb, ewe, calf, sow, piglet, hog, reindeer, moose, caribou, antelope,
    gazelle, zebra, giraffe, hippo, llama, yak, beaver, hedgehog, ferret, stoat, mink, raccoon, skunk, possum,
    hamster, walrus, dolphin, orca, salmon, trout, herring, carp, pike, piranha, jellyfish, lobster, shrimp, clam,
    oyster, snail, slug, newt, salamander, gecko, viper, adder, cobra, python, rattlesnake, tortoise, mosquito, flea,
    tick, locust, cockroach, roach, butterfly, firefly, hornet, termite, grub, larva, caterpillar, mantis, tarantula,
    baboon, chimp, jaguar, cheetah, wildcat, wolverine, dingo, mastiff, terrier, mutt, pup, tomcat, bloodhound,
    watchdog, hatchling, brood, hive
  MOUNT: horse, mount, pony, mule, donkey, camel, steed, ox, oxen, mare, stallion, colt, foal, gelding, warhorse,
    packhorse, nag, burro, pack animal
  MONSTER: monster, beast, dragon, troll, ogre, giant, demon, devil, fiend, horror, abomination, werewolf, weretiger,
    medusa, hydra, basilisk, wyvern, griffin, harpy, minotaur, kraken, chimera, manticore, gargoyle, mimic, slime,
    ooze, worm, wyrm, mutant, xenomorph, shapeshifter, shapechanger, doppelganger, elemental, imp, owlbear, guardian,
    tentacle, aberration, succubus, drake, leviathan, parasite, cyclops, sphinx, shoggoth, behemoth, monstrosity,
    hellhound, naga, gorgon, cockatrice, treant, yeti, wendigo, lycanthrope, blob, deep one, titan, changeling,
    skinwalker, beholder, kaiju, boss monster, wandering monster, griffon, gryphon, hippogriff, roc, phoenix, unicorn,
    pegasus, wurm, sandworm, sea serpent, sea monster, bugbear, boogeyman, bogeyman, cryptid, bigfoot, sasquatch,
    chupacabra, oni, yokai, kappa, tengu, kelpie, selkie, grue, gremlin, homunculus, shambler, crawler, lurker,
    myconid, spawn, hellspawn, eldritch horror, old one, elder thing, nightgaunt, byakhee, mi go, alien lifeform,
    bioweapon, ettin, jotun, frost giant, lamia, incubus, scarecrow, bloater, clicker
  UNDEAD: undead, zombie, skeleton, vampire, ghoul, lich, mummy, wight, revenant, walker, draugr, zed, ghast,
    barrow wight, walking dead, living dead, nosferatu, biter, jiangshi
  SPIRIT: ghost, spirit, wraith, spectre, specter, phantom, shade, apparition, poltergeist, banshee, nymph, dryad,
    fairy, faerie, fae, fey, djinn, genie, angel, sprite, kami, kitsune, tanuki, pooka, brownie, pixie, leprechaun,
    sylph, undine, wisp, will o wisp, presence, soul, haunt, ancestor spirit, guardian spirit, valkyrie, muse, seraph,
    jinn, efreet, huldra, nixie
  FOLK: goblin, orc, elf, dwarf, gnome, halfling, kobold, gnoll, hobgoblin, bugbear, lizardman, lizardfolk, centaur,
    alien, merfolk, mermaid, drow, humanoid, vampire, demon, giant, troll, ogre, ghost, spirit, dragon, android, ai,
    god, goddess, clone, cyborg, mutant, fairy, nymph, medusa, lich, elves, dwarves, ratman, beastman, troglodyte,
    satyr, faun, tiefling, ork, martian, elven, elvish, dwarven, orcish, tanuki, kitsune, pooka, brownie, pixie, fae,
    fey, faerie, angel, djinn, genie, kami, tengu, oni, myconid, catfolk, birdfolk, frogfolk, ratfolk, fishman,
    snakeman, serpentfolk, dragonborn, hobbit, half elf, half orc, ogress, giantess, werewolf, synth, replicant,
    hologram, xeno, sphinx, devil, imp, goblinoid
  ROBOT: robot, droid, android, drone, golem, construct, automaton, ai, mech, bot, cyborg, turret, synth, replicant,
    sentry gun, war machine, nanite, autopilot, ship computer, clockwork soldier
  GOD: god, goddess, deity, demigod, divinity, fates, norn, pantheon, patron deity

  # Things
  OBJECT: DOOR, WINDOW, LOCK, KEY, CONTAINER, VEHICLE, DOCUMENT, MAP, WEAPON, AMMO, ARMOUR, MACHINE, COMPUTER, RADIO,
    ALARM, TRAP, TREASURE, MONEY, RELIC, POTION, FOOD, WATER, DRINK, MEDICINE, GEAR, LIGHT, CLOTHES, SHRINE, BARRIER,
    CROSSING, CLIMB, BODY, TRACKS, MARKING, PLANT, FURNITURE, FUEL, BONDS, FIRE, EXPLOSIVE, object, item, stuff,
    package, parcel, cargo, goods, shipment, stone, rock, liquid, substance, egg, ice, floor, ceiling, roof, ground,
    SUBSTANCE, doll, toy, instrument, card, token, figurine, statuette, sculpture, portrait, picture, clock, board,
    plank, beam, pipe, cable, valve, wheel, tire, tyre, sail, mast, hull, wing, anchor, rigging, saddle, cup, goblet,
    bowl, pot, cauldron, plate, brazier, anvil, oven, stove, boulder, branch, web, cocoon, shard, fragment, sphere,
    cube, disk, disc, chip, implant, sample, specimen, prototype, gift, trophy, trinket, souvenir, prize, bundle,
    screen, monitor, antenna, satellite, probe, buoy, tombstone, gravestone, poster, notice, horn, whistle, drum,
    BODYPART, HOUSEHOLD, sign, signboard, plaque, milestone, landmark, marker, stake, post, plinth, slab, brick, tile,
    pebble, log, timber, lumber, driftwood, straw, hay, leaf, feather, fur, pelt, skin, antler, tusk, fang, wool,
    cloth, silk, fabric, rag, thread, string, cord, ribbon, wax, chalk, clay, coal, ingot, scrap, junk, trash,
    rubbish, garbage, litter, freight, luggage, baggage, payload, contraband, merchandise, ware, bait, lure, offering,
    keepsake, memento, flower pot, wreath, garland, bouquet, axle, brake, rudder, tiller, oar, paddle, keel, bulkhead,
    hinge, knob, nail, screw, cog, filter, hose, tube, nozzle, gutter, dam, sluice, aqueduct, windlass, pulley, ramp,
    gangplank, tether, harness, rein, bridle, leash, horseshoe, plough, plow, wheelbarrow, wheelchair, stretcher,
    gurney, parachute, balloon, kite, ball, dice, deck of cards, chessboard, puppet, mannequin, effigy, piano, guitar,
    violin, fiddle, flute, harp, lute, trumpet, organ, gong, amp, microphone, television, tv, projector, film,
    negative, polaroid, cassette, cartridge case, flash drive, usb, hard drive, data chip, datachip, memory card,
    core, module, capsule, canister, cylinder, spore, seed, seedling, sapling, stump, meteor, meteorite, comet, moon,
    sun, star, iceberg, snowdrift, puddle, shadow, reflection, smoke, steam, fume, vapour, vapor, spark, ember, crack,
    leak, breach, dent, gallows, noose, stocks, pyre, well, grille, partition, wallpaper, floorboard, rafter, archway,
    arch, spire, battlement, rampart, parapet, drawbridge, mooring, scaffold, stage, podium, pulpit, pew, cigarette,
    cigar, tobacco, match, matchbook, lighter, perfume, soap, dye, glue, FREIGHT, FOOTING, STOPPER, DEFLECTOR, SPOUT,
    DRUMS, MAINS, LIKENESS, SKY-LIGHT, YIELD, MISSIVE, DOOR-KEY, FUMES, GRAVE-PLACE, SEED-STOCK
  DOOR: door, gate, hatch, doorway, entrance, portcullis, trapdoor, airlock, gateway, grate, portal, manhole, postern,
    back door, side door, front door, blast door, turnstile, cellar door, opening, exit
  WINDOW: window, skylight, vent, shutter, chimney, duct, porthole, ventilation shaft, air duct, air vent, grating,
    windowpane, arrow slit, hatchway, chute, dumbwaiter, flue
  LOCK: lock, padlock, latch, keypad, bolt, seal
  KEY: key, keycard, password, passcode, code, combination, pass, badge, permit, invitation, ticket, credentials, id,
    warrant, clearance, passport, passkey, passphrase, access code, pin code, watchword, licence, license, visa,
    papers, identification, safe conduct, authorisation, authorization, override
  CONTAINER: grave, chest, box, crate, safe, barrel, bag, sack, pouch, purse, backpack, pack, drawer, cabinet, locker,
    cupboard, wardrobe, trunk, coffin, sarcophagus, urn, jar, case, briefcase, suitcase, container, strongbox, coffer,
    wallet, pocket, satchel, envelope, casket, closet, cache, stash, fridge, glovebox, glove box, cashbox, lockbox,
    footlocker, toolbox, saddlebag, knapsack, rucksack, handbag, duffel, holdall, keg, cask, hamper, carton, tin, vat,
    silo, dresser, sideboard, reliquary, compartment, holster, quiver, sheath, scabbard, cargo container, cryopod,
    till, cash register
  VEHICLE: vehicle, ship, boat, car, truck, van, wagon, cart, carriage, train, bus, taxi, cab, plane, helicopter,
    shuttle, starship, spaceship, freighter, ferry, raft, canoe, bike, motorcycle, airship, vessel, craft, speeder,
    rover, pod, transport, barge, jeep, submarine, tank, cruiser, ride, coach, fleet, convoy, yacht, galleon, frigate,
    destroyer, corvette, warship, longship, skiff, rowboat, lifeboat, dropship, spacecraft, aircraft, jet, chopper,
    tram, subway, sled, chariot, stagecoach, ambulance, limo, sedan, pickup, tractor, bicycle, hauler, gunship,
    escape pod, sloop, schooner, brigantine, clipper, cutter, galley, longboat, dinghy, gondola, trawler, tug, tanker,
    liner, steamer, steamboat, riverboat, houseboat, speedboat, kayak, flagship, battleship, dreadnought, carrier,
    gunboat, u boat, sub, interceptor, starfighter, fighter jet, biplane, airplane, aeroplane, glider, zeppelin,
    blimp, autogyro, rocket, lander, ufo, saucer, hovercraft, skimmer, buggy, motorbike, scooter, lorry, rig, trailer,
    camper van, rv, humvee, apc, snowcat, snowmobile, sledge, sleigh, handcart, rickshaw, palanquin, locomotive,
    railcar, boxcar, streetcar, automobile, auto, squad car, police car, getaway car, hearse, bulldozer, forklift,
    flotilla, armada, squadron
  DOCUMENT: book, letter, note, journal, diary, scroll, tome, document, paper, record, file, log, ledger, message,
    report, manuscript, grimoire, spellbook, newspaper, contract, email, data, photo, photograph, recording, tape,
    footage, notebook, manifest, page, datapad, text, list, logbook, video, receipt, manual, handbook, guidebook,
    codex, bible, scripture, sutra, almanac, encyclopedia, dossier, folder, memo, telegram, postcard, dispatch,
    missive, voicemail, text message, post it, pamphlet, leaflet, flyer, brochure, article, headline, obituary,
    thesis, essay, homework, poem, charter, deed, decree, edict, writ, summons, petition, certificate, diploma,
    register, registry, roster, timetable, schedule, itinerary, inventory, invoice, bill, cheque, menu, recipe,
    formula, instructions, orders, transcript, statement, testimony, confession, autopsy report, parchment, tablet,
    scrapbook, album, sketch, drawing, download, website, paperwork, correspondence, last will, testament,
    wanted poster
  MAP: map, chart, blueprint, directions, coordinates, signpost, floor plan, schematic
  WEAPON: weapon, sword, knife, dagger, axe, bow, crossbow, spear, club, mace, blade, gun, pistol, rifle, shotgun,
    revolver, blaster, firearm, hammer, cannon, laser, handgun, machete, katana, musket, sidearm, rapier, javelin,
    halberd, scimitar, sabre, saber, lightsaber, phaser, carbine, taser, baton, whip, sling, longsword, greatsword,
    flail, cudgel, hatchet, flamethrower, catapult, ballista, lance, harpoon, trident, glaive, warhammer, battleaxe,
    tomahawk, cutlass, broadsword, shortsword, stiletto, dirk, switchblade, cleaver, sickle, scythe, quarterstaff,
    longbow, slingshot, blowgun, dart, shuriken, flintlock, derringer, smg, machine gun, minigun, railgun, bazooka,
    launcher, mortar, artillery, howitzer, flamer, chainsaw, baseball bat, nightstick, brass knuckles, stun gun,
    murder weapon, trebuchet, battering ram, arms, armament
  AMMO: ammo, ammunition, bullet, arrow, shell, round, cartridge, magazine, clip
  EXPLOSIVE: bomb, explosive, grenade, dynamite, gunpowder, missile, torpedo, detonator, firework, nuke, warhead, c4,
    ied, fuse, molotov, powder keg, depth charge, demolition charge
  ARMOUR: armour, armor, shield, helmet, mail, vest, breastplate, spacesuit, suit, chainmail, cuirass, gauntlet,
    greave, buckler, helm, kevlar, exosuit, vacc suit, gas mask, hazmat suit, shielding, deflector
  MACHINE: machine, device, engine, generator, reactor, mechanism, lever, switch, button, pump, elevator, lift, motor,
    drive, hyperdrive, system, sensor, scanner, power, electricity, gadget, machinery, controls, panel, technology,
    tech, thruster, clock, life support, winch, teleporter, contraption, turbine, transformer, centrifuge, compressor,
    scrubber, recycler, fabricator, replicator, autodoc, transponder, radar, sonar, periscope, telescope, microscope,
    navigation, nav, jump drive, warp drive, ftl, stardrive, cloaking device, tractor beam, escalator, conveyor,
    vending machine, atm, jukebox, apparatus, circuit, wiring, fuse box, grid, power plant, clockwork, ignition,
    alternator, cyberware, cyberdeck, prosthetic, software, program, app, hardware, translator
  COMPUTER: computer, terminal, console, laptop, server, network, database, mainframe, firewall, workstation,
    internet, wifi, intranet, databank, datacore, matrix, node, black box
  RADIO: radio, phone, telephone, comms, comm, communicator, transmitter, signal, beacon, cellphone, reception,
    transmission, intercom, broadcast, smartphone, walkie talkie, comlink, commlink, earpiece, headset, pager,
    telegraph, receiver, wireless, uplink, frequency, landline, payphone
  ALARM: alarm, camera, ward, surveillance, cctv, security system, detector, siren, bell, searchlight, motion sensor,
    burglar alarm, klaxon, security camera, metal detector, wiretap
  TRAP: trap, tripwire, snare, pitfall, booby trap, pressure plate, landmine, deadfall, bear trap, spike trap,
    pit trap, minefield, caltrop
  TREASURE: treasure, loot, gem, jewel, jewelry, jewellery, valuables, riches, hoard, diamond, necklace, ring, crown,
    pearl, salvage, painting, bracelet, ruby, booty, spoils, ore, locket, emerald, sapphire, opal, amber, jade, ivory,
    gemstone, brooch, earring, tiara, circlet, torc, signet, artwork, masterpiece, bullion, plunder, fortune, wealth,
    tribute, inheritance, dowry, spice
  MONEY: money, coin, gold, silver, cash, credit, fund, savings, dollar, payroll, wage, salary, pension, allowance,
    banknote, currency, credstick, crypto, doubloon, ducat, florin, shilling, penny, gp, cred, funding, budget,
    treasury, loan
  RELIC: relic, artifact, artefact, amulet, talisman, idol, orb, wand, crystal, charm, pendant, medallion, mask,
    chalice, sceptre, scepter, skull, rod, heirloom, magic item, runestone, fetish, totem pole, grail, phylactery,
    ofuda, icon, crucifix, rosary, holy symbol, magic sword, crystal ball, macguffin
  POTION: potion, elixir, vial, flask, drug, serum, pill, poison, venom, syringe, bottle, tonic, tincture, draught,
    philtre, brew, concoction, sedative, stimulant, stim, narcotic, opium, morphine, cocaine, toxin, tranquiliser,
    tranquilizer, injection
  FOOD: food, meal, ration, provisions, supplies, supply, bread, meat, fruit, berry, stew, grain, soup, dinner,
    breakfast, forage, flour, rice, wheat, rye, barley, oat, corn, bean, potato, turnip, carrot, cabbage, onion,
    apple, vegetable, nut, cheese, butter, milk, honey, jam, sugar, bacon, sausage, ham, beef, venison, jerky, roast,
    pie, cake, bun, biscuit, cookie, loaf, crust, porridge, broth, noodle, sandwich, pizza, burger, snack, candy,
    chocolate, sweets, lunch, supper, leftovers, groceries, canned food, fodder, harvest
  WATER: water, spring, stream, fountain, pool, pond, oasis, creek, waterfall, wellspring, waterhole, cistern,
    drinking water, fresh water, borehole, reservoir, brook, rivulet, geyser, hot spring, well water, fishpond, well
  DRINK: drink, ale, beer, wine, whiskey, whisky, liquor, coffee, tea, booze, alcohol, rum, mead, brandy, gin, vodka,
    bourbon, sake, cider, champagne, cocktail, moonshine, grog, juice, soda, lemonade, espresso, cocoa
  MEDICINE: medicine, medkit, bandage, antidote, cure, remedy, herb, first aid, antibiotics, vaccine, salve,
    treatment, healing, painkiller, healing potion, medical supplies, medication, meds, insulin, aspirin, penicillin,
    poultice, ointment, splint, stitches, tourniquet, antivenom, inhaler, medpack, stimpack, first aid kit,
    disinfectant
  GEAR: gear, tool, equipment, rope, kit, crowbar, lockpick, shovel, pickaxe, hook, pole, net, tent, blanket, compass,
    binoculars, part, toolkit, wire, belongings, possessions, material, component, ingredient, bedroll, mirror, stick,
    wrench, spanner, screwdriver, pliers, drill, chisel, mallet, spade, hoe, rake, pitchfork, grapple, grappling hook,
    piton, tarp, tape, duct tape, flint, tinder, tinderbox, canteen, waterskin, spyglass, sextant, spare part,
    bolt cutters, welder, blowtorch, fishing rod, sleeping bag, ski, snowshoe, respirator
  LIGHT: light, torch, lantern, lamp, candle, flashlight, glow, flare, streetlight, streetlamp, headlight, spotlight,
    floodlight, lighting, bulb, glowstick, sconce, torchlight, firelight
  CLOTHES: clothes, clothing, cloak, coat, robe, uniform, disguise, boot, hat, dress, costume, glove, outfit, jacket,
    hood, shirt, trousers, pants, skirt, gown, tunic, cape, shawl, scarf, veil, apron, belt, girdle, sash, sleeve,
    shoe, sandal, slipper, sock, wig, livery, garment, attire, tuxedo, kimono, habit, overalls, raincoat, sweater,
    cardigan
  SHRINE: altar, shrine, statue, monument, obelisk, monolith, totem, throne, pillar, standing stone, pedestal, cairn,
    menhir, dolmen, stone circle, memorial, column, bust, font
  BARRIER: wall, fence, barricade, barrier, obstacle, rubble, roadblock, checkpoint, blockade, palisade, force field,
    bars, debris, hedge, hedgerow, stockade, cordon, embankment, railing, barbed wire, rockfall, landslide, cave in,
    forcefield
  CROSSING: bridge, ford, crossing, walkway, catwalk, causeway, footbridge, overpass, viaduct, trestle, skybridge,
    gangway, stepping stones, rope bridge, weir
  CLIMB: ladder, stairs, staircase, stairway, steps, handhold, foothold, ledge, vine, drainpipe, fire escape, balcony,
    scaffolding, stairwell, stair, rung, trellis, ivy, rope ladder, lift shaft
  BODY: body, corpse, remains, bone, carcass, cadaver, casualty, dead body, ashes, severed head
  TRACKS: track, footprint, print, trail, spoor, scent, hoofprint, blood, bloodstain, pawprint, bootprint, handprint,
    tyre track, tire track, rut, drag mark, dropping
  MARKING: marking, mark, symbol, rune, inscription, carving, writing, glyph, sigil, mural, tattoo, graffiti,
    insignia, emblem, crest, logo, label, scar, engraving, banner, flag, language, script, handwriting, signature,
    brand, serial number, number plate, licence plate, hieroglyph, pictogram, diagram, pentagram, cipher, heraldry,
    coat of arms, birthmark, lettering, words, fresco, mosaic, pattern
  PLANT: plant, tree, flower, mushroom, fungus, moss, bush, vegetation, crop, root, oak, pine, willow, yew, birch,
    rose, lily, orchid, weed, nettle, thorn, bramble, briar, reed, fern, grass, cactus, seaweed, kelp, algae, lichen,
    toadstool, blossom, shrub, undergrowth, foliage, canopy, nightshade, wolfsbane, monkshood, mandrake
  FURNITURE: furniture, table, desk, bed, chair, shelf, bookshelf, bookcase, rug, carpet, curtain, tapestry,
    chandelier, bench, counter, fireplace, sofa, couch, armchair, stool, seat, cot, bunk, hammock, workbench, lectern,
    mantel, mantelpiece, hearth, nightstand, blinds, drapes
  FUEL: fuel, gas, petrol, gasoline, oil, battery, firewood, wood, charge, oxygen, air, energy, diesel, kerosene,
    propane, propellant, reaction mass, power cell, fuel cell, charcoal, kindling
  BONDS: manacles, chain, shackle, handcuff, cuff, bonds, restraints, bindings, knot, collar, cage
  FIRE: fire, flame, blaze, campfire, explosion, bonfire, wildfire, inferno, embers, fireball

  SUBSTANCE: blood, poison, oil, acid, slime, powder, dust, ash, gas, mould, mold, paint, ink, goo, residue, chemical,
    venom, mud, sand, salt, lava, fluid, stain, iron, steel, metal, copper, bronze, brass, glass, plastic, tar, sap,
    resin, sludge, sewage, soot, rust, grease, ichor, ectoplasm, mercury, sulphur, sulfur, foam

  # Places
  PLACE: SETTLEMENT, BUILDING, ROOM, WILDS, WAY, RIVER, CAVE, RUIN, WORLD, DROP, place, area, location, site, spot,
    region, destination, territory, neighbourhood, neighborhood, district, land, coast, shore, border, market, square,
    dock, harbour, harbor, graveyard, cemetery, garden, park, field, scene, perimeter, zone, quarter, slum, suburb,
    plaza, pier, wharf, crossroads, frontier, battlefield, arena, orchard, quarry, surface, orbit, vicinity,
    surroundings, interior, rendezvous, address, atmosphere, hex, province, horizon, distance, outskirts, downtown,
    uptown, waterfront, quay, jetty, marina, berth, landing pad, runway, airstrip, airfield, platform, parking lot,
    car park, junkyard, scrapyard, dump, landfill, playground, fairground, racetrack, churchyard, vineyard,
    plantation, pasture, paddock, farmland, allotment, grounds, property, premises, venue, parish, county, shire,
    barony, duchy, domain, homeland, turf, front line, trench, no man's land, crime scene, meeting place,
    hiding place, haven, refuge, shelter, campground, underground, underworld, afterlife, otherworld, dimension, void,
    space, hyperspace, nebula, star system, subsector, shoreline, coastline, riverbank, bottom, far side, other side,
    centre, center, corner, ghetto, undercity, sprawl, VOLCANO
  SETTLEMENT: town, village, city, settlement, hamlet, camp, outpost, colony, port, capital, station, encampment,
    community, campsite, township, metropolis, borough, hometown, steading, arcology, habitat, space station,
    outstation, waystation, downport, highport, shantytown, boomtown, ghost town
  BUILDING: INN, SHOP, TEMPLE, FORT, HOME, building, tower, warehouse, factory, lab, laboratory, library, hospital,
    school, bank, museum, prison, jail, barn, mill, stable, facility, office, lighthouse, structure, morgue, clinic,
    garage, hangar, university, theatre, theater, compound, complex, precinct, shed, asylum, gatehouse, watchtower,
    windmill, granary, brewery, guildhall, courthouse, embassy, arena, stadium, mall, supermarket, gym, gallery,
    observatory, academy, college, archive, orphanage, refinery, depot, airport, spaceport, starport, shipyard,
    bathhouse, pyramid, mausoleum, police station, gas station, safehouse, safe house, infirmary, sanatorium,
    skyscraper, dome, greenhouse, boathouse, farmstead, outhouse, smokehouse, slaughterhouse, storehouse, longhouse,
    hall of records, town hall, city hall, post office, fire station, train station, bus station, lockup, gaol,
    penitentiary, workhouse, hospice, daycare, nursery, kindergarten, campus, dorm, cinema, opera, zoo, aquarium,
    amphitheatre, colosseum, pavilion, pagoda, ziggurat, belfry, bell tower, clock tower, sawmill, foundry,
    distillery, tannery, power station, laundromat, studio, consulate, dojo, clubhouse, tenement, apartment block,
    high rise, lazaretto, tollhouse, guardhouse, outbuilding, kennel, coop
  INN: inn, tavern, bar, pub, hotel, motel, saloon, cantina, restaurant, diner, cafe, nightclub, lodging, brothel,
    casino, teahouse, alehouse, taproom, roadhouse, hostel, guesthouse, boarding house, coffee shop, coffeehouse,
    cafeteria, speakeasy, caravanserai, mead hall, bistro
  SHOP: shop, store, market, smithy, forge, stall, pharmacy, bazaar, trading post, workshop, marketplace, bookshop,
    bookstore, bakery, grocery, pawnshop, drugstore, boutique, emporium, kiosk, booth, dealership, general store,
    black market
  TEMPLE: temple, church, chapel, monastery, cathedral, abbey, sanctuary, convent, priory, nunnery, mosque, synagogue,
    basilica, cloister, hermitage
  FORT: castle, fort, fortress, keep, stronghold, palace, base, bunker, citadel, barracks, headquarters, hideout,
    lair, den, nest, bastion, redoubt, milecastle, hillfort, outwork, hideaway, warren, roost, eyrie
  HOME: house, home, hut, cabin, cottage, apartment, flat, mansion, manor, farm, farmhouse, estate, shack, villa,
    homestead, residence, penthouse, bungalow, townhouse, lodgings, vicarage, rectory, chateau, ranch, hovel,
    dwelling, croft, yurt, trailer home, condo
  ROOM: room, chamber, hall, cellar, basement, attic, kitchen, bedroom, cell, vault, courtyard, study, lobby,
    storeroom, armory, armoury, deck, bay, cockpit, bathroom, level, alcove, quarters, pantry, parlour, parlor,
    lounge, foyer, gallery, antechamber, sanctum, brig, medbay, sickbay, cargo hold, engine room, throne room,
    dormitory, office, suite, rooftop, yard, loft, stateroom, guardroom, classroom, ballroom, boardroom, dining room,
    living room, drawing room, back room, waiting room, locker room, control room, server room, mess hall, larder,
    scullery, latrine, restroom, washroom, hayloft, porch, veranda, terrace, patio, conservatory, nave, vestry,
    vestibule, atrium, auditorium, backstage, hangar bay, loading bay, docking bay, cargo bay, bilge, cubicle,
    crawlspace, oubliette, niche
  WILDS: forest, woods, jungle, swamp, marsh, desert, mountain, hill, valley, plain, wilderness, wasteland, tundra,
    moor, clearing, grove, island, terrain, bog, glacier, mountainside, meadow, grassland, steppe, savanna, highland,
    foothill, ridge, peak, summit, plateau, volcano, dune, beach, reef, thicket, glade, fen, badlands, countryside,
    wild, wilds, waste, woodland, rainforest, heath, prairie, mesa, butte, crag, crater, mound, knoll, hillside,
    hilltop, hollow, glen, dell, vale, lowland, wetland, marshland, mire, quagmire, mudflat, salt flat, scrub,
    outback, isle, islet, atoll, cay, archipelago, peninsula, headland, ice field, icefield, treeline, landscape
  WAY: road, path, route, passage, passageway, corridor, hallway, tunnel, street, alley, highway, way, pass, shortcut,
    lane, fork, junction, railroad, railway, footpath, pathway, towpath, avenue, boulevard, alleyway, sidewalk,
    driveway, motorway, freeway, underpass, culvert, conduit, crawlway, detour, cutoff, turnoff, trade route, course
  RIVER: river, lake, sea, ocean, canal, moat, current, tide, lagoon, cove, inlet, fjord, estuary, delta, strait,
    channel, gulf, rapids, shallows, shoal, whirlpool, waterway, loch, surf, wave
  CAVE: cave, cavern, mine, sewer, dungeon, crypt, tomb, catacomb, burrow, grotto, barrow, mineshaft, labyrinth, maze,
    undercroft, ossuary, necropolis, underdark, sinkhole
  RUIN: ruin, wreck, wreckage, derelict, shipwreck, ruins, hulk, crash site
  WORLD: planet, world, asteroid, kingdom, country, realm, nation, sector, galaxy, continent, homeworld, gas giant,
    planetoid, universe, earth
  DROP: cliff, chasm, pit, ravine, canyon, gorge, shaft, hole, drop, gap, crevasse, slope, ditch, abyss, precipice,
    rift, fissure, gully, crevice, cleft, escarpment

  # Everything else
  MATTER: STORY, PLAN, JOB, JOURNEY, SPELL, FIGHT, EVENT, DANGER, WEATHER, SOUND, WOUND, ILLNESS, CLUE, PRICE, TRICK,
    VISION, situation, effect, damage, problem, idea, death, murder, crime, theft, disappearance, accident, secret,
    choice, name, smell, voice, face, reward, pay, payment, reaction, response, answer, result, outcome, process,
    procedure, operation, experiment, test, investigation, research, search, negotiation, conversation, interrogation,
    relationship, marriage, feud, alliance, truce, treaty, agreement, transformation, change, phenomenon, anomaly,
    incident, crash, explosion, earthquake, tremor, outbreak, invasion, escape, rescue, robbery, kidnapping, ambush,
    motive, goal, purpose, timing, delay, law, rule, custom, religion, puzzle, riddle, mystery, condition, feeling,
    repair, exchange, transaction, delivery, meeting, encounter, scene, TIMESPAN, TALK, truth, reason, cause, fault,
    excuse, explanation, meaning, intention, decision, verdict, sentence, punishment, pardon, vote, election,
    succession, coronation, coup, mutiny, uprising, revolt, revolution, protest, scandal, affair, romance, engagement,
    betrothal, divorce, friendship, rivalry, grudge, quarrel, dispute, debt, favour, favor, boon, blessing, oath, vow,
    pledge, promise, pact, bargain, ceasefire, peace, bond, loyalty, respect, reputation, honour, honor, morale, mood,
    temper, nerve, courage, luck, fate, destiny, anger, grief, guilt, faith, belief, tradition, taboo, ban, curfew,
    quarantine, lockdown, embargo, policy, permission, access, cover, identity, nickname, title, rank, status,
    position, role, skill, ability, talent, strength, weakness, health, sanity, mind, appetite, thirst, hunger, birth,
    pregnancy, surgery, autopsy, diagnosis, scan, reading, analysis, survey, inspection, audit, exam, quiz, lesson,
    training, practice, rehearsal, tryout, audition, interview, appointment, date, arrival, departure, absence,
    discovery, invention, project, programme, campaign, career, promotion, scholarship, grade, score, wager, bid,
    sale, purchase, profit, loss, shortage, famine, drought, blackout, outage, malfunction, glitch, failure, error,
    mistake, eruption, blast, impact, collision, disaster, catastrophe, emergency, crisis, apocalypse, massacre,
    killing, shooting, stabbing, poisoning, mugging, burglary, arson, blackmail, betrayal, treason, hanging,
    sacrifice, burial, evacuation, evac, extraction, resupply, handover, link, connection, similarity, difference,
    coincidence, loophole, flaw, advantage, opportunity, chance, option, alternative, solution, method, technique,
    style, design, colour, color, shape, size, weight, temperature, pressure, gravity, speed, range, visibility,
    interference, traffic, stench, odour, odor, silence, darkness, history, future, origin, lineage, bloodline,
    legacy, economy, politics, culture, number, amount, deadline, countdown, timer, TRANSFER, GOOD-LUCK, ACCORD,
    REPUTE, INQUIRY, INVOCATION, FORETELLING, BALLOT, COUNTDOWN, AIR-CURRENT, THE-WEATHER, NIGHTFALL, DAYBREAK,
    GAME-SCENE, VENTURE, PRETENCE, EARNINGS, WET-WEATHER, WILD-WEATHER, THICK-AIR, PHANTASM, MISDEED, SUMMONS, MENACE,
    CREEPING-HARM, SET-OF-WATER, COLD-SNAP, FINDINGS, WORKING-ON-MIND, ALIBI-GIVEN, STANDING-OFFER, FIXED-TIME
  STORY: story, rumour, rumor, legend, tale, news, gossip, information, info, intel, claim, prophecy, myth, tip,
    alibi, lore, account, theory, warning, fable, saga, ballad, superstition, hearsay, version, cover story,
    allegation, prediction, forecast
  PLAN: plan, attempt, bluff, distraction, diversion, gambit, scheme, tactic, threat, bribe, offer, argument,
    strategy, effort, approach, plea, request, plot, ploy, manoeuvre, maneuver, feint, stunt, countermeasure
  JOB: job, work, mission, quest, task, bounty, assignment, errand, heist, deal, gig, commission, duty, chore, hunt,
    stakeout, caper
  JOURNEY: journey, trip, voyage, travel, trek, flight, march, night, day, watch, walk, hike, descent, climb, landing,
    jump, evening, morning, rest, pilgrimage, cruise, takeoff, docking, reentry, transit
  SPELL: spell, magic, ritual, curse, enchantment, sorcery, hex, rite, witchcraft, aura, summoning, spellfire,
    counterspell, cantrip, incantation, glamour, geas, jinx, divination, scrying, exorcism, seance, miracle, teleport,
    possession, superpower, powers, mana
  FIGHT: fight, battle, war, attack, combat, brawl, siege, duel, raid, assault, struggle, shot, blow, strike, chase,
    riot, fighting, conflict, skirmish, shootout, gunfight, firefight, dogfight, melee, clash, scuffle, bout, rematch,
    holmgang, bombardment, barrage, volley, broadside, airstrike, pursuit, standoff, showdown, offensive, onslaught
  EVENT: festival, feast, ceremony, wedding, funeral, meeting, celebration, auction, trial, ball, gathering,
    tournament, show, execution, fair, performance, event, banquet, masquerade, gala, dance, prom, concert, recital,
    parade, carnival, fete, picnic, tourney, joust, contest, competition, race, hearing, conference, assembly, rally,
    vigil, service, mass, initiation, exhibition, premiere, market day
  DANGER: danger, threat, hazard, trouble, risk, peril, complication, encounter, radiation
  WEATHER: weather, storm, rain, snow, fog, wind, blizzard, mist, sandstorm, thunder, flood, sky, heat, cloud, squall,
    gale, breeze, hurricane, typhoon, tornado, monsoon, downpour, drizzle, hail, sleet, frost, thaw, lightning,
    thunderstorm, snowstorm, dust storm, ion storm, solar flare, heatwave, haze, smog, avalanche, eclipse, aurora,
    sunshine, sunlight, moonlight, daylight, climate
  SOUND: sound, noise, scream, cry, footstep, music, howl, whisper, shout, gunshot, knocking, singing, chanting,
    growl, voice, roar, moan, groan, hum, buzzing, scratching, laughter, crying, screaming, gunfire, bang, rumble,
    song, distress call, distress signal, call, tapping, banging, humming, ticking, creaking, rustling, splash, thud,
    echo, wail, shriek, screech, barking, chant, drumming, melody, tune, lullaby, sobbing, ringing, beep
  WOUND: wound, injury, cut, bite, bleeding, burn, leg, arm, ankle, pain, fracture, bruise, gash, sprain, concussion,
    frostbite, bullet wound, stab wound, broken bone
  ILLNESS: disease, illness, sickness, plague, infection, fever, virus, contagion, corruption, blight, rash, flu, pox,
    cholera, rabies, cancer, tumour, gangrene, scurvy, epidemic, pandemic, madness, addiction, hangover, allergy,
    mutation, symptom, radiation sickness
  CLUE: clue, evidence, proof, lead, hint, sign, trace, fingerprint, indication, dna, paper trail, forensics,
    giveaway, smoking gun
  PRICE: price, cost, fee, toll, fare, ransom, rent, tax, levy, tariff, tithe, mortgage, deposit, stakes, asking price
  TRICK: trick, ruse, lie, setup, set up, hoax, scam, decoy, illusion, forgery, deception, con, trap, front, cover up,
    bluff, red herring, prank, sham, fraud, frame up, charade, counterfeit, mirage
  VISION: dream, vision, nightmare, omen, hallucination, premonition, flashback, memory, portent, daydream, trance,
    deja vu, hunch
  BODYPART: hand, finger, thumb, foot, feet, toe, knee, leg, arm, ankle, wrist, shoulder, rib, neck, throat, head,
    face, eye, ear, nose, mouth, tooth, teeth, tongue, hair, beard, heart, lung, liver, stomach, spine, brain, vein,
    claw, tail, paw, hoof, beak, limb
  HOUSEHOLD: spoon, fork, mug, teapot, kettle, pan, dish, tray, jug, pitcher, basin, bucket, tub, bathtub, toilet,
    shower, broom, mop, brush, comb, razor, scissors, needle, pin, hairpin, umbrella, cane, crutch, towel, pillow,
    cushion, mattress, sheet, quilt, tablecloth, napkin, handkerchief, vase, ashtray, thermos, pen, pencil, quill,
    typewriter, printer, photocopier, microwave, freezer, dryer, washing machine, heater, radiator, boiler, furnace,
    doorbell, mailbox, wastebasket, bin, dumpster, basket, cradle, crib, pram, spectacles, glasses, goggles,
    wristwatch, pocket watch, hourglass, calendar, loom, spindle, laundry
  TIMESPAN: time, moment, minute, hour, week, weekend, month, year, decade, century, season, summer, autumn, winter,
    dawn, dusk, noon, midnight, afternoon, sunrise, sunset, nightfall, shift, holiday, birthday, anniversary, monday,
    tuesday, wednesday, thursday, friday, saturday, sunday
  TALK: speech, sermon, lecture, joke, compliment, apology, question, remark, comment, suggestion, proposal, advice,
    ultimatum, accusation, complaint, announcement, greeting, prayer, debate, discussion, briefing, counteroffer,
    terms, phone call, gesture

  # Other words, by their sense
  SOMEONE: PERSON, CREATURE, me, us, him, her, them, you, anyone, someone, anybody, somebody, everyone
  ME: me, us, you
  ANYONE: anyone, anybody, someone, somebody, people
  ANYTHING: anything, something, stuff
  IT: it, this, that, them, OBJECT
  HARM: attack, fight, strike, charge, assault, lunge, swing, pounce, bite, stab, punch, kick, lash out, fight back,
    retaliate, counterattack, engage, rush, maul, tackle, slash, start a fight
  SLAY: kill, murder, slay, assassinate, execute, finish off, strangle, behead, sacrifice
  FLEE: flee, run, run away, run off, retreat, bolt, withdraw, scatter, back off, fall back, take off, rout, fly away,
    fly off, drive off, turn tail, break and run
  NOTICE: notice, see, spot, hear, detect, sense, smell, glimpse, observe, overhear, catch sight
  TELL: tell, reveal, say, explain, share, answer, confess, admit, divulge, disclose, spill, inform, mention,
    describe, open up, come clean
  AGREE: agree, accept, consent, comply, cooperate, go along, say yes, play along, relent, go for, approve, give in
  HELP: help, aid, assist, support, back up, lend a hand, help out, cover for, vouch
  ARRIVE: arrive, come, show up, turn up, appear, come by, visit, get here, enter, come in, walk in, land, emerge
  MEND: fix, repair, mend, patch, restore, rebuild, restart, jury rig, patch up, salvage, reactivate
  PERSUADE: persuade, convince, talk into, sway, reason with, win over, negotiate, coax, talk down, talk my way
  FOOL: fool, trick, deceive, bluff, con, mislead, dupe, outwit, impersonate, pass as, pass for
  WRECK: destroy, break, smash, shatter, wreck, burn, sabotage, demolish, ruin, blow up, cut, burn down, damage,
    crush, sink
  GOOD: good, nice, pleasant, decent, fine, excellent, great, favourable, favorable
  MATERIAL: metal, metallic, wood, wooden, stone, iron, steel, glass, gold, golden, silver, bronze, brass, copper,
    bone, plastic, leather, crystal, organic, concrete, marble
  NUMBER: one, two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, dozen, hundred, couple, few
  TIME: minute, hour, day, week, month, year, night, nightfall, dark, dawn, morning, sunset, sunrise, midnight,
    tomorrow, tonight, today, yesterday
  DIRECTION: north, south, east, west, left, right, up, down, upstream, downstream, uphill, downhill, straight, back,
    ahead, deeper, further, farther, forward, inland

  # Words that lead up to what is really asked: "Does he seem to be hurt?" is "Is he hurt?".
  THEN-IS: seem, seem to be, seem like, look like, look to be, appear, appear to be, sound like, become, remain,
    turn out to be, end up
  THEN-DO: try to, attempt to, manage to, going to, about to, seem to, appear to, decide to, choose to, begin to,
    start to, continue to, happen to, likely to, willing to, agree to, get to, ready to, prepared to, offer to,
    come to, here to, there to, stop to, turn to, move to, want to, plan to, intend to, dare to, try and, keep,
    continue, start, begin, end up
  THEN-NOT: fail to, refuse to, unable to, unwilling to, stop
  THEN-CAN: able to, possible to, succeed in, find a way to, have time to, manage to
  THEN-HAS: have, have got, carry, own, possess, contain, pack, include, wear, wield
  THEN-THERE: find, see, spot, notice, discover, locate, encounter, meet, detect, uncover, come across, come upon,
    run into, sense, stumble upon, stumble across, turn up, dig up, pick up
  THEN-ADJECTIVE: get, feel, grow, act, stay, sound, look, prove
  STEAL-PAST: sneak, creep, tiptoe, slink, skulk, sidle, slip past, slip by, slip in, slip into, slip inside,
    slip through, slip out, slip behind, slip around, slip aboard, steal past, crawl past, move silently,
    move quietly, stealth
  GET-THERE: get, make it
  UNNOTICED: unseen, unnoticed, undetected, unobserved, unheard, unspotted, undiscovered, unchallenged, stealthily,
    silently
  CAUGHT-OUT: seen, spotted, noticed, heard, detected, caught, discovered, observed
  GO-UP: climb, scale, clamber, scramble up, scramble over, shin up, shimmy up, ascend, free climb, get on top,
    get onto
  GO-DOWN: climb down, descend, rappel, abseil, scramble down, slide down, clamber down, shimmy down, lower myself,
    lower ourselves, lower himself, lower herself
  SPRING-OVER: leap, vault, hurdle, jump across, jump over, jump to, jump onto, jump down, jump from, jump off,
    swing across, swing over, swing to, make the jump, make the leap, clear the gap
  FORCE-OPEN: pry, prise, jimmy, crowbar, force open, break open, break down, kick in, kick down, kick open, bash,
    bash in, bash down, batter down, bust open, bust down, smash open, wrench open, lever open, shoulder open
  BLOCK-UP: barricade, spike, wedge, board up, fortify, seal off, block off, wall off, brace, reinforce, shore up,
    weld shut
  PUT-RIGHT: fix, repair, mend, patch, rebuild, jury rig, patch up, overhaul, rewire, refit, reassemble, reforge,
    weld, solder, unjam, unclog, recalibrate, splice, glue, darn, debug, restring, realign, reconnect
  FASHION: build, craft, construct, improvise, fashion, rig, rig up, assemble, whittle, carve, sew, weave, fabricate,
    cobble, cobble together, put together, fletch, invent, macgyver, knit, manufacture
  CONCOCT: brew, cook, bake, distil, distill, concoct, synthesize, synthesise, mix, roast, whip up
  BREAK-SYSTEM: hack, jack in, jack into, log in, log into, log on, slice into, override, reprogram, spoof, download,
    upload, brute force, tap into, patch into, decrypt
  SWITCH-OFF: disable, deactivate, turn off, shut down, shut off, switch off, power down, unplug, disconnect,
    neutralize, neutralise, short out, cut the power, kill the lights
  UNDO-SPELL: dispel, exorcise, exorcize, banish, unbind, counterspell, cleanse, uncurse, disenchant
  BRING-DOWN: destroy, smash, shatter, demolish, blow up, burn down, sabotage, knock down, tear down, cut down,
    chop down, topple, cut through, burn through, blast through, smash through, chop through, saw through,
    hack through, blast, sever, melt
  TALK-ROUND: persuade, convince, sway, reason with, win over, coax, cajole, dissuade, talk round, plead with,
    appeal to, sweet talk, fast talk, lobby, talk sense, prevail on, wheedle
  TAKE-IN: fool, trick, deceive, bluff, con, mislead, dupe, outwit, outsmart, hoodwink, swindle, scam, bamboozle,
    play dumb, play dead, sell the lie
  GO-AS: impersonate, pass as, pass for, pose as, blend in, blend into, mingle, fit in, masquerade, disguise,
    go undercover
  DRAW-OFF: distract, lure, divert, bait, draw off, draw away, lead away, sidetrack, create a distraction,
    create a diversion, cause a distraction, make a distraction, buy time, buy some time, play for time
  BROWBEAT: intimidate, cow, browbeat, bully, blackmail, coerce, stare down, face down, lean on, strong arm,
    scare off, scare away, frighten off, frighten away, overawe, pressure
  SOOTHE: soothe, pacify, placate, appease, reassure, console, comfort, mollify, talk down, de escalate, deescalate,
    smooth things over, keep the peace, mediate
  ENDEAR: charm, seduce, woo, flatter, impress, befriend, make friends, make a good impression, chat up, butter up,
    hit it off
  DECIPHER: decipher, translate, decode, transcribe
  PUZZLE-OUT: figure out, work out, solve, deduce, puzzle out, piece together, make sense of, calculate, determine,
    unravel, interpret, infer, diagnose, guess
  LOOK-INTO: research, look up, read up, ask around, gather information, dig up dirt, canvass, find out more,
    learn more
  GET-HOLD: obtain, acquire, procure, get hold of, get ahold of, requisition, scrounge, borrow, wangle,
    get my hands on, get our hands on
  GO-AHEAD: warrant, permit, permission, licence, license, clearance, approval, extension, loan, grant, visa, funding,
    parole, bail, pardon, authorisation, authorization, ahead, invitation, invite, pension, scholarship, raise,
    refund, appointment, audience, interview, advance
  POSTING: job, gig, part, role, promotion, contract, position, post, commission, apprenticeship, internship, billing
  DOCTOR: heal, treat, stabilize, stabilise, revive, bandage, resuscitate, stitch, suture, splint, nurse, tend,
    cauterize, cauterise, stanch, staunch, operate on, stop the bleeding, set the bone
  BEAR-UP: endure, withstand, tough it out, bear the pain, stand the pain, push through, power through, soldier on,
    stay conscious, hold my breath, hold his breath, hold her breath, keep warm, stay warm, weather the storm,
    ride out
  CONTEST: race, match, game, contest, competition, tournament, prize, bet, wager, election, debate, case, round,
    hand, final, championship, joust, bout, cup, trophy, medal, argument, league, title, auction, bid, pot, vote,
    lottery, award
  EXAM: test, exam, examination, trial, audition, interview, inspection, quiz, class, course, initiation, check,
    maths, math, physical, assessment, finals, tryout, muster, scan, screening
  PUT-ON: sing, dance, perform, recite, juggle, entertain, busk, serenade, preach
  GET-WORD: contact, radio, hail, signal, get word, send word, get in touch, get a message, send a message,
    get a signal, send a signal, get a call, transmit, flag down, call for help, call home, call out, send a distress
  TO-ASSAIL: attack, assault, assail, lunge, pounce, stab, punch, maul, slash, lash out, strike out, swing at,
    swipe at, lunge at, charge at, leap at, leap on, jump on, jump at, spring at, fly at, rush at, run at, come at,
    set upon, lay into, tear into, wade in, slap, headbutt, claw, gore, trample, savage, beat up, rough up, clobber,
    pummel, throttle, choke, dive at, swoop on, start a fight, pick a fight, throw a punch, take a swing,
    come to blows, resort to violence, use force, use violence, get physical, get violent, turn violent, turn hostile,
    go on the attack, initiate combat, start swinging
  TO-STAND-FAST: fight back, hit back, strike back, counterattack, counter attack, fight on, keep fighting,
    put up a fight, put up resistance, resist arrest, make a stand, make a last stand, stand and fight,
    stay and fight, turn and fight, hold the line, stand firm, stand fast, hold firm, hold fast, dig in,
    fight to the death, fight to the end, go down fighting, rally
  TO-SHOOT: shoot, open fire, return fire, fire back, fire on, fire upon, fire at, fire into, fire first, fire a shot,
    take a shot, take the shot, take another shot, pull the trigger, snipe, strafe, bombard, blast, loose an arrow,
    let fly, lay down fire
  TO-RUN-OFF: flee, run away, run off, retreat, scatter, rout, fly away, fly off, swim away, swim off, ride off,
    ride away, drive off, drive away, speed off, speed away, turn tail, break and run, turn and run, cut and run,
    run for it, make a run, make a break, make a dash, leg it, take flight, scarper, scram, skedaddle, scurry away,
    scurry off, scuttle away, scuttle off, slink away, slink off, dart away, dash off, run for cover, run and hide,
    break ranks, break morale, lose morale, beat a retreat, hightail it, bug out, skip town, chicken out
  TO-GIVE-GROUND: back off, back away, fall back, pull back, withdraw, disengage, give ground, step back, draw back,
    shrink back, recoil, break off, shy away
  TO-GET-AWAY: escape, get away, break free, break out, break loose, slip away, slip out, slip free, get free,
    get loose, get clear, make it out, make it away, sneak out, sneak away, sneak off, wriggle free, wriggle out,
    pull free, work free, abscond, make a getaway, get out alive
  TO-GIVE-UP: surrender, capitulate, back down, stand down, come quietly, come peacefully, go quietly, beg for mercy,
    plead for mercy, ask for quarter, throw in the towel, admit defeat, concede defeat, tap out, bend the knee,
    wave a white flag, grovel
  TO-CHASE: chase, pursue, give chase, come after, go after, run after, ride after, set off after, take off after,
    hunt down, run down, hound, keep up the chase, continue the chase, continue the pursuit
  TO-TAIL: tail, stalk, shadow, trail
  TO-SEARCH: search, ransack, rummage, rifle through, comb, scour, look around, look round, look inside, look in,
    look under, look behind, look through, poke around, poke about, sniff around, snoop, nose around, root around,
    check inside, check under, check behind, peek, peer inside
  TO-SEEK: look for, search for, hunt for, seek, come looking, go looking, cast about for, scan for
  TO-STEAL: steal, rob, pickpocket, pilfer, filch, nick, swipe, pocket, purloin, shoplift, burgle, mug, rustle, poach,
    palm, make off with, run off with, walk off with, make away with, embezzle, skim, hijack
  TO-CAPTURE: capture, kidnap, abduct, imprison, enslave, restrain, recapture, take prisoner, take prisoners,
    take hostage, take hostages, take captives, carry off, drag off, drag away, haul off, tie up, round up, ensnare,
    shanghai
  TO-TURN-UP: arrive, show up, turn up, get here, come by, drop by, stop by, drop in, come round, come over, roll up,
    pull up, put in an appearance, make an appearance, make it here
  TO-NEAR: approach, come closer, come nearer, come near, come close, come any closer, get closer, get nearer,
    move closer, step closer, edge closer, creep closer, draw near, draw closer, draw nearer, close in, come toward,
    come towards, walk up, walk over, come up to, come forward, step forward, move in on, bear down on, come this way,
    come our way, come my way, head this way, head our way, head my way
  TO-ENTER: enter, come in, come inside, go in, go inside, walk in, step in, step inside, head inside, burst in,
    barge in, storm in, rush in, venture in, venture inside, crawl in, climb in
  TO-COME-BACK: come back, come home, get back, get home, return home, reappear, resurface, come again, make it back,
    show up again, turn up again
  TO-DEPART: depart, go away, go home, head home, walk away, walk off, walk out, move on, move off, move along,
    wander off, wander away, head off, head out, set out, ride out, ride on, storm off, storm out, stomp off,
    clear off, clear out, pack up, move out, step out, go out, exit, break camp, strike camp, leave town,
    check out of, evacuate
  TO-JOURNEY: head, travel, journey, march, ride, sail, fly, walk, drive, trek, hike, hurry, rush, proceed, wander,
    venture, migrate, steer, row, crawl, go, move
  TO-PRESS-ON: keep going, keep moving, keep walking, keep running, keep driving, keep riding, keep marching,
    carry on, press on, push on, march on, walk on, drive on, go on, continue on, forge ahead, soldier on, push ahead,
    press ahead, go further, go farther, go deeper
  TO-GO-PAST: pass by, go by, go past, walk by, walk past, ride by, ride past, drive by, drive past, fly by, fly past,
    fly over, sail by, sail past, run past, run by, move past, march past, hurry past, rush past, pass through
  TO-CONCEAL: hide, conceal, stash, stow, cache, hoard, stockpile, squirrel away, tuck away, smuggle
  TO-SNEAK: sneak, creep, tiptoe, slink, skulk, infiltrate, slip past, slip by, slip in, slip through, slip inside,
    steal past, go unnoticed, go unseen, go undetected, avoid detection, avoid notice, blend in, move silently
  TO-HAUL: haul, lug, drag, tow, transport, cart, tote, heave, hoist
  TO-HURL: throw, hurl, toss, fling, lob, chuck
  TO-DISCARD: discard, dump, ditch, jettison, throw away, throw out, toss away, toss aside, cast aside, get rid of,
    dispose of, throw overboard
  TO-SMASH: destroy, smash, shatter, wreck, demolish, trash, vandalise, vandalize, deface, tear up, tear down,
    tear apart, rip up, rip apart, knock down, pull down, shred, crush, blow up
  TO-EAT: eat, devour, gobble, consume, munch, nibble, swallow, taste, wolf down, feast on, dine, take a bite, tuck in
  TO-DRINK: drink, sip, quaff, gulp, swig, imbibe, take a sip, take a drink, take a swig
  TO-DROP-OFF: fall asleep, go to sleep, go to bed, doze, doze off, nod off, drift off, nap, take a nap,
    go back to sleep, fall back asleep, turn in for, bed down, hibernate
  TO-WAKE: wake, wake up, awake, awaken, waken, regain consciousness
  TO-FAINT: faint, pass out, black out, swoon, keel over, lose consciousness, fall unconscious
  TO-DIE: die, perish, bleed out, bleed to death, pass away, drop dead, fall dead, get killed, starve to death,
    freeze to death, burn to death, suffocate
  TO-PANIC: panic, freak out, lose it, lose control, go to pieces, crack under pressure, get hysterical,
    have a meltdown, lose their heads, lose his head, lose her head, lose his nerve, lose her nerve, lose their nerve
  TO-CRAFT: build, construct, craft, forge, carve, sew, weave, knit, brew, assemble, erect, sculpt, manufacture,
    whittle
  TO-PERFORM: sing, perform, recite, juggle, busk, play music, play a song, play a tune, take the stage, go on stage,
    put on a show
  TO-PRAY: pray, worship, chant, meditate, say a prayer, make an offering, leave an offering, make a sacrifice
  TO-CRY-OUT: scream, shriek, screech, yelp, squeal, cry out, wail, yell, shout
  TO-CALL-LOUD: bark, howl, roar, bay, crow, caw, squawk, neigh, whinny, bray, bleat, bellow, hoot, chirp, meow, yowl,
    yap, honk, trumpet, whine, whimper
  TO-BRISTLE: growl, snarl, hiss, bristle, raise its hackles, bare its teeth, bare its fangs, bare their teeth,
    bare his teeth, show its teeth, rear up
  TO-SET-SAIL: sail, set sail, cast off, weigh anchor, put to sea, leave port, leave harbour, leave harbor,
    leave orbit, leave dock, lift off, blast off, undock, get under way, get underway, shove off, ship out
  TO-BERTH: dock, berth, moor, anchor, drop anchor, touch down, put in at, make port, make landfall, come ashore,
    go ashore, enter orbit
  TO-TIDY: clean, wash, scrub, tidy, mop, polish, clean up, tidy up, wipe down, launder
  COMPASS-WAY: north, south, east, west, northeast, northwest, southeast, southwest, northward, southward, eastward,
    westward, upstream, downstream, upriver, downriver, uphill, downhill, inland, left, upstairs, downstairs,
    underground, downtown, uptown
  BODY-PART: hand, arm, wrist, shoulder, throat, neck, leg, ankle, foot, hair, sleeve, collar, face, cheek, head
  FREIGHT: package, parcel, cargo, shipment, goods, crate, mail, payroll, consignment
  FOOTING: rope, ice, floor, branch, roof, beam, plank, cable, ground, ceiling, timber, floorboard, tether, rafter,
    piton
  STOPPER: hull, seal, dam, bulkhead, levee, weld
  DEFLECTOR: force field, deflector, forcefield
  SPOUT: faucet, pipe, pump, hose, waterwheel
  DRUMS: drum, horn, whistle
  MAINS: power, electricity
  LIKENESS: portrait, mirror, doll, puppet, mannequin, scarecrow, painting
  SKY-LIGHT: moon
  YIELD: harvest, crop
  MISSIVE: message, email, signal, telegram
  DOOR-KEY: key
  FUMES: smoke, dust, fume
  ACCORD: truce, treaty, agreement, alliance, peace, ceasefire, pact, deal, bargain, marriage, relationship,
    friendship, promise, oath
  REPUTE: word, secret, scandal, truth, reputation, fame
  INQUIRY: test, scan, search, research, investigation, autopsy, analysis
  INVOCATION: prayer, blessing, incantation, exorcism, counterspell, cantrip
  FORETELLING: prophecy, prediction, warning, curse, prayer
  BALLOT: vote, motion, law, proposal, petition, application, verdict, election
  COUNTDOWN: time, clock, timer, countdown, deadline
  AIR-CURRENT: wind, breeze
  THE-WEATHER: weather, sky
  NIGHTFALL: night, darkness, dusk, sun, evening
  DAYBREAK: sun, dawn, morning
  GAME-SCENE: scene, chapter, session
  VENTURE: idea, ambush, escape, rescue, robbery, experiment, operation
  PRETENCE: cover, identity, cover story, pretence, pretense, charade
  EARNINGS: bounty, reward, pay, wage, debt
  POWERS-UP: function, operate, turn on, switch on, come on, power up, power on, boot, boot up, reboot, restart,
    start up, fire up, spin up, spool up, warm up, turn over, come online, come back online, come back on, kick in,
    activate, reactivate, recharge, initialise, initialize, roar to life, spring to life, hum to life
  BREAKS-DOWN: break down, malfunction, fail, stall, overheat, glitch, glitch out, short, short out, short circuit,
    act up, play up, seize up, conk out, pack up, give out, cut out, burn out, overload, sputter, splutter, fry,
    freeze up, lock up, go haywire, go on the fritz, blow a fuse, misjump, stop working
  SHUTS-DOWN: shut down, shut off, switch off, turn off, power down, power off, deactivate, go offline, go dead,
    wind down, disengage, reset
  COMES-OPEN: open, open up, unlock, unseal, unlatch, swing open, slide open, come open, pop open, fly open,
    creak open, burst open, budge, yield, come unlocked
  COMES-APART: break, snap, crack, shatter, splinter, split, tear, rip, burst, rupture, fracture, fray, part, bend,
    bent, buckle, chip, smash, break apart, break off, break open, break in two, break in half, fall apart,
    come apart, fall to pieces, disintegrate, get broken, get damaged, get destroyed, take damage, puncture, pop,
    unravel, wear out, wear through, crack open, split open
  FALLS-IN: collapse, cave in, fall in, fall down, give way, crumble, topple, topple over, come down,
    come crashing down, tumble down, subside, implode, sag
  CATCHES-FIRE: burn, catch fire, catch alight, catch light, ignite, kindle, go up in flames, go up in smoke,
    burst into flames, combust, burn down, burn up, smoulder, smolder, scorch
  BLOWS-UP: explode, blow up, detonate, erupt, blow apart, self destruct, go boom, melt down, go critical
  GIVES-LIGHT: glow, shine, shone, glimmer, gleam, glitter, sparkle, shimmer, flash, blink, pulse, pulsate, flare,
    light up, glint, twinkle, give off light, emit light, shed light, fluoresce, spark, brighten
  MAKES-NOISE: creak, squeak, squeal, groan, rattle, clang, clank, clatter, crunch, rustle, screech, grind, jingle,
    clink, bang, thud, splash, crackle, make noise, make a noise, make a sound, make any noise, make any sound,
    make much noise, make a racket
  HUMS: hum, buzz, tick, click, beep, bleep, ping, whir, whirr, chime, ring, whistle, hiss, vibrate, throb, rumble,
    drone, resonate, toll, whine
  STIRS: move, stir, shift, twitch, rotate, spin, spun, swing, swung, sway, slide, slid, wobble, tilt, roll, swivel,
    wriggle, writhe, squirm, quiver, levitate, hover, retract, extend, unfold, drift, lurch, jerk
  ALTERS: change, transform, morph, mutate, alter, shift shape, change shape, change form, change colour,
    change color, darken, blacken, discolour, discolor, warp, shrink, shrank, evolve
  VANISHES: vanish, disappear, fade away, dissipate, evaporate, dematerialise, dematerialize, wink out, disperse,
    turn to dust, go missing
  RUNS-TO: lead, go, run, head, connect, come out, open onto, open into, open out, link, join, wind, flow, pass,
    cross, extend, stretch, empty, let out, end up
  SETS-DOWN: say, mention, tell, state, describe, explain, record, list, name, identify, refer to, talk about,
    speak of, discuss, specify, detail, note, report, concern, deal with, relate to, warn, instruct, include,
    document, cite, quote, outline, spell out, read
  POINTS-AT: point, implicate, incriminate, indicate, suggest, imply, prove, confirm, establish, link, tie, connect,
    trace back, lead back, hint, back up, corroborate, rule out, exonerate, narrow down, narrow it down
  COMES-OFF: work, succeed, pay off, work out, pan out, come off, do the trick, do the job, bear fruit, take effect,
    have the desired effect, have the intended effect, get results, go through
  GOES-AWRY: fail, backfire, fall through, fall flat, flop, fizzle, fizzle out, come to nothing, go awry, miscarry
  WINDS-UP: end, stop, finish, cease, conclude, subside, die down, die away, die out, wind up, wrap up,
    come to an end, peter out, abate, break up, go away, let up, fall silent, go quiet, go silent, tail off
  CARRIES-ON: continue, persist, go on, carry on, keep going, drag on, endure, linger, rage on, resume
  GETS-WORSE: worsen, get worse, escalate, intensify, deteriorate, get out of hand, get out of control, spiral,
    turn violent, turn ugly, turn nasty, get ugly, get violent, boil over, come to blows, get bigger, grow worse,
    go from bad, make things worse, make it worse, make matters worse
  WET-WEATHER: rain, drizzle, downpour, shower, sleet, hail, rainstorm, monsoon, cloudburst
  WILD-WEATHER: storm, thunderstorm, thunder, lightning, gale, hurricane, typhoon, tornado, tempest, squall, cyclone,
    sandstorm, dust storm, ion storm
  THICK-AIR: fog, mist, haze, smog, murk
  GOOD-LUCK: luck
  TRANSFER: download, upload, transfer, decryption
  ACCOMPLICE: accomplice, conspirator, co conspirator, accessory, collaborator, plotter, confederate
  SHAM-PERSON: fraud, impostor, imposter, charlatan, phony, phoney, quack, pretender, lookalike, body double,
    stand in, impersonator, swindler, grifter, poser
  NOVICE: novice, rookie, amateur, beginner, greenhorn, newbie, trainee, cadet, freshman, intern, tenderfoot
  OUTCAST: outcast, exile, deserter, runaway, escapee, pariah, renegade, defector, castaway, vagrant, vagabond
  PLAYER: bard, artist, musician, singer, dancer, actor, actress, performer, entertainer, jester, minstrel, poet,
    painter, acrobat, juggler, fiddler, storyteller
  PROPRIETOR: owner, proprietor, landlord, landlady, host, hostess, tenant, occupant
  HIRER: client, employer, patron, benefactor, sponsor, contact, handler, buyer, backer
  SHIFTER: shapeshifter, shapechanger, shape shifter, werewolf, weretiger, wererat, werebear, lycanthrope,
    doppelganger, changeling, skinwalker, mimic, kitsune, selkie, kelpie
  FIEND: demon, devil, fiend, imp, succubus, incubus, daemon, oni, hellspawn
  PHANTASM: illusion, hologram, mirage, projection, glamour, simulation, trick of the light
  MISDEED: crime, murder, robbery, mugging, theft, burglary, kidnapping, abduction, heist, assassination, homicide,
    hijacking, extortion, shakedown, break in, hold up, stickup, lynching
  SUMMONS: request, plea, invitation, summons, recall, call for help, cry for help, distress call, distress signal,
    sos, mayday, appeal
  MENACE: warning, ultimatum, death threat, ransom note, ransom demand
  TURNED-COAT: undercover, working against, spying, informing, playing both sides, selling to both sides,
    working for both sides, working both sides, two timing, treacherous, disloyal, traitorous, wearing a wire,
    a plant, a rat, a turncoat
  ON-THE-TAKE: corrupt, crooked, bribed, bought, bought off, paid off, on the take, on the payroll, bent,
    in the pocket, taking bribes, skimming, embezzling
  NOT-GENUINE: fake, forged, counterfeit, faked, phony, phoney, bogus, doctored, falsified, fabricated, fraudulent,
    paste
  A-FAKE: fake, forgery, replica, copy, imitation, counterfeit, knockoff, duplicate, reproduction, prop, dummy,
    facsimile
  BEWITCHED: possessed, bewitched, charmed, enthralled, hypnotized, hypnotised, brainwashed, mind controlled,
    ensorcelled, entranced, mesmerized, mesmerised, dominated, compelled, indoctrinated, spellbound
  UNCANNY: magic, magical, enchanted, supernatural, arcane, mystical, mystic, sorcerous, otherworldly, paranormal,
    eldritch, imbued, warded, psionic, occult
  LINKED: related, connected, linked, tied, associated, relevant, correlated
  BY-DEED: killed, murdered, slain, attacked, taken, kidnapped, abducted, stolen, destroyed, ruined, caused, done,
    captured, bitten, burned, burnt, poisoned, shot, stabbed, drowned, raided, sacked, eaten, started, summoned,
    ambushed, robbed, wrecked, cursed, betrayed
  BY-CRAFT: made, built, created, crafted, forged, designed, dug, carved, painted, constructed, raised, manufactured,
    drawn
  PLAIN-COLOUR: red, blue, yellow, purple, black, white, grey, gray, brown, pink, orange, crimson, scarlet, violet,
    green
  STUFF: mithril, mithral, adamantine, adamantium, obsidian, ivory, jade, granite, clay, titanium, platinum, tin,
    ceramic, silk, nickel, aluminium, aluminum, cold iron, brick
  TO-PERCEIVE: notice, spot, see, detect, glimpse, perceive, espy, spy, sight, discern, sense, catch sight of,
    pick up on, take notice of, take note of, lay eyes on, become aware of, catch a glimpse of, get a look at
  TO-WATCH: watch, observe, monitor, surveil, spy on, keep an eye on, keep tabs on, keep watch on, stake out, scry on,
    watch over
  TO-LOOK-AT: look at, stare at, glance at, glare at, gaze at, peer at, leer at, squint at, look over at, size up,
    ogle, scrutinise, scrutinize, make eye contact
  TO-FIND-OUT: find out, hear about, learn of, learn about, get wind of, get word of, get to hear, come to know,
    catch wind of
  TO-RECOGNISE: recognise, recognize, reconize, identify
  TO-RECALL: remember, recall, recollect, think back
  TO-GRASP: understand, comprehend, grasp, fathom, make sense of, get the point, get the hint, take the hint,
    get the joke, get the gist, catch my drift
  TO-SUPPOSE: think, assume, reckon, presume, suppose, imagine, conclude, figure
  TO-DECIPHER: translate, decipher, decode, transcribe, puzzle out
  SPOKEN-TONGUE: language, tongue, dialect, lingo, cant, common, english, french, spanish, german, latin, greek,
    russian, chinese, japanese, arabic, italian, elvish, elven, dwarvish, dwarven, orcish, draconic, basic, standard,
    galactic, morse, binary, sign language
  KNOWN-FACTS: information, info, intel, news, answer, knowledge, insight, gossip, rumour, rumor, detail, tip, dirt,
    lead, idea
  TO-CRAVE: want, desire, crave, covet, long for, yearn for, wish for, hope for, hanker after, lust after
  TO-DEMAND: want, demand, expect, require, ask for, ask, insist on, request, hold out for, angle for
  RECOMPENSE: payment, pay, bribe, cut, share, toll, fee, tribute, ransom, reward, compensation, deposit, commission,
    percentage, tip, tax, raise, advance, collateral, interest, kickback
  TO-CHOOSE: choose, select, opt for, single out, settle on, decide on, plump for, nominate
  TO-RECONSIDER: reconsider, rethink, back out, think better of, have second thoughts, get cold feet, think again,
    chicken out, backtrack, waver
  TO-DISCLOSE: tell, reveal, divulge, disclose, impart, confide, recount, relate, describe, explain, elaborate,
    clarify, specify, brief, fill in, open up, spell out, go into detail
  TO-CONFESS: confess, admit, own up, come clean, fess up, plead guilty, take the blame, take responsibility,
    take the fall
  TO-CONVERSE: talk to, talk with, speak to, speak with, chat with, chat to, converse with, confer with,
    strike up a conversation
  TO-INQUIRE: ask, inquire, enquire, ask about, ask after, ask around, query, grill, demand to know
  TO-MENACE: threaten, menace, bully, browbeat, lean on, strong arm, warn off
  TO-DERIDE: insult, mock, taunt, tease, ridicule, jeer, sneer, scoff, belittle, humiliate, heckle, goad, provoke,
    deride, make fun of, laugh at, swear at, curse at, spit at, talk down to, patronise, patronize, badmouth
  TO-REBUKE: scold, rebuke, reprimand, lecture, berate, criticise, criticize, chastise, admonish, chide, reproach,
    tell off, chew out, dress down
  TO-COMMEND: praise, compliment, congratulate, flatter, commend, applaud, cheer, clap, speak well of, speak highly of
  TO-GRUMBLE: complain, grumble, whine, gripe, grouse, moan about, make a fuss, kick up a fuss, make a scene,
    cause a scene
  TO-INFORM-ON: snitch, squeal, tattle, rat on, rat out, grass on, inform on, tell on, tip off, blow the whistle,
    denounce
  TO-GOSSIP: gossip, blab, blabber, spread the word, spread the news, spread rumours, spread rumors, run his mouth,
    run her mouth
  TO-PROCLAIM: announce, proclaim, declare, publish, publicise, publicize, go public, make a speech, give a speech,
    make an announcement, preach
  TO-CONSOLE: comfort, console, reassure, soothe, encourage, cheer up, sympathise, sympathize, commiserate
  TO-FORBID: forbid, forbade, forbidden, ban, prohibit, veto, outlaw, rule out, overrule
  TO-ASSIST: help, aid, assist, lend a hand, help out, pitch in, chip in, cooperate, collaborate, oblige,
    pull strings, be of help
  TO-BACK: side with, stand by, stand with, stand up for, stick up for, stick by, ally with, rally to, rally behind,
    throw in with, endorse, support, back up
  TO-ASSENT: agree, accept, consent, go along, say yes, play along, relent, approve, give in, acquiesce, concur,
    concede, budge, sign off, assent
  TO-DECLINE: refuse, decline, reject, say no, turn down, balk, baulk, demur, spurn, rebuff
  TO-PERMIT: allow, permit, authorise, authorize, tolerate, condone, put up with, give permission, grant permission
  TO-COME-ALONG: join, come along, come with, go with, accompany, tag along, travel with, team up, sign on, sign up,
    ride with, sail with, enlist, join up, join forces, band together
  TO-HAND-OVER: hand over, part with, turn over, relinquish, cough up, fork over, donate, bestow, bequeath, give away
  TO-REMUNERATE: pay, pay up, pay back, reimburse, compensate, refund, settle up, pay out
  TO-FUND: fund, finance, sponsor, bankroll, invest, subsidise, subsidize, underwrite
  TO-SWINDLE: overcharge, swindle, fleece, rip off, shortchange, short change, stiff, scam, gouge, lowball, defraud,
    bilk
  TO-PENALISE: punish, discipline, penalise, penalize, flog, demote, suspend, bench, make an example of
  TO-CAST-OUT: expel, banish, exile, evict, disown, excommunicate, deport, kick out, throw out, cast out
  BARGAIN-TERMS: deal, offer, terms, proposal, proposition, bargain, arrangement, compromise, condition, contract,
    counteroffer
  PEACE-TERMS: truce, parley, parlay, ceasefire, peace, treaty, armistice, alliance
  MADE-OFF: steal, rob, pocket, pilfer, swipe, embezzle, skim, pinch, nick, filch, make off with, run off with,
    walk off with
  FALSIFIED: fake, forge, stage, fabricate, falsify, counterfeit, make up, make it up, make it all up
  MEDDLED: sabotage, tamper, meddle, interfere with, mess with, fiddle with, tinker with, rig, loosen, disable, blunt
  MEDDLED-WITH: blunted, loosened, reprogrammed, resealed, got at, filed through, sawn through, unscrewed
  GONE-OVER: searched, ransacked, tossed, rifled, turned over, gone through, rummaged, picked over, picked clean,
    stripped, plundered, scavenged, pillaged, burgled, burglarized
  TIDIED-UP: cleaned, washed, tidied, scrubbed, wiped, swept, mopped, bleached, cleaned up, wiped down, wiped clean,
    repainted
  TAKEN-OUT: erased, deleted, redacted, censored, torn out, ripped out, cut out, scraped off, scratched out,
    filed off, crossed out, blacked out, painted over, scratched off, rubbed out, purged
  LIVED-IN: slept in, lived in, used recently, used lately, visited, camped in, occupied recently, recently used
  ARRANGED: arrange, orchestrate, engineer, mastermind, organize, organise, commission, instigate, premeditate
  PASSED-ON: leak, blab, squeal, tip off, inform on, let it slip, tattle, go to the police, go to the press
  MEANS-HARM: hostile, aggressive, unfriendly, threatening, belligerent, antagonistic, menacing, combative,
    confrontational, aggro, bellicose, warlike, on the warpath, out to get, spoiling for a fight, itching for a fight,
    ill disposed, openly hostile
  AFFABLE: friendly, nice, welcoming, hospitable, pleasant, approachable, receptive, amiable, amicable, affable,
    cordial, genial, agreeable, sociable, neighbourly, neighborly, well disposed, good natured, likeable, likable,
    personable, friendlier, nicer, chummy
  STANDOFFISH: aloof, standoffish, frosty, unwelcoming, inhospitable, surly, gruff, curt, brusque, dismissive,
    unpleasant, antisocial, prickly, sullen
  KINDLY: kind, kindly, kind hearted, kindhearted, compassionate, merciful, gentle, caring, sympathetic, lenient,
    humane, soft hearted, tender, empathetic, understanding, good hearted, sweet, forgiving
  PITILESS: cruel, ruthless, merciless, heartless, callous, pitiless, sadistic, brutal, harsh, unkind, cold blooded,
    cold hearted, unsympathetic, nasty, spiteful, abusive, tyrannical, unforgiving
  STAUNCH: trustworthy, reliable, dependable, honourable, honorable, trusty, principled, upright, scrupulous,
    on the level, above board, on the up and, to be trusted, reputable, ethical, incorruptible, trustable
  SHIFTY: untrustworthy, shady, treacherous, unreliable, dodgy, sketchy, crooked, two faced, duplicitous,
    unscrupulous, dishonourable, dishonorable, slippery, underhanded, sleazy, disreputable, flaky
  WICKED: evil, wicked, malevolent, malicious, sinister, villainous, depraved, vile, diabolical, immoral, amoral,
    malign, awful, horrible, terrible, rotten
  FEARFUL: afraid, scared, frightened, terrified, fearful, intimidated, panicked, panicking, panicky, spooked,
    petrified, horrified, cowed, freaked out, scared stiff, in a panic, hysterical, daunted
  ON-EDGE: nervous, anxious, uneasy, jumpy, jittery, tense, on edge, edgy, restless, agitated, skittish, twitchy,
    fidgety, flustered, unsettled, unnerved, rattled, uncomfortable, apprehensive, ill at ease, antsy
  IRATE: angry, mad, furious, annoyed, irritated, enraged, pissed, pissed off, livid, irate, outraged, fuming,
    seething, incensed, displeased, frustrated, exasperated, indignant, angered, vexed, peeved, ticked off, raging,
    wrathful, fed up, riled, riled up, angrier, provoked
  GLAD: happy, glad, content, contented, cheerful, delighted, joyful, cheery, jolly, merry, overjoyed, elated,
    thrilled, ecstatic, upbeat, relieved, happier, in high spirits, in good spirits, jovial
  DOWNCAST: sad, unhappy, upset, depressed, miserable, heartbroken, distraught, gloomy, melancholy, devastated,
    dejected, glum, sorrowful, tearful, distressed, despondent, grief stricken, in tears, in mourning, morose,
    bereaved, demoralised, demoralized, disheartened, discouraged
  BRAINY: intelligent, smart, clever, cunning, wise, bright, brilliant, brainy, crafty, wily, quick witted,
    sharp witted, resourceful, smarter, cleverer, witty, ingenious
  ADEPT: skilled, skilful, skillful, competent, capable, experienced, talented, proficient, professional, qualified,
    adept, gifted, seasoned, well trained, accomplished, practised, practiced, efficient
  WOUNDED: hurt, injured, wounded, harmed, maimed, in pain, limping, crippled, lame, bloodied, bruised, battered,
    burned, burnt, scratched, mauled, concussed, in bad shape, in a bad way
  AILING: sick, ill, diseased, feverish, unwell, ailing, sickly, poorly, nauseous, nauseated, queasy, seasick,
    under the weather, bedridden, pale, unhealthy, coughing, in poor health
  SOZZLED: drunk, intoxicated, tipsy, wasted, stoned, inebriated, hammered, plastered, sloshed, tanked, high, buzzed,
    drunken, under the influence, on drugs, in his cups, in her cups
  HUNTING-BEAST: predator, wolf, bear, lion, tiger, panther, leopard, jaguar, cougar, hyena, jackal, coyote, boar,
    warg, direwolf, raptor, dinosaur, gorilla, wild animal, wild beast, wild dog, big cat, polar bear
  WATER-BEAST: shark, crocodile, alligator, piranha, jellyfish, barracuda, gator, croc, sea serpent, sea monster, orca
  CRAWLER: rat, mouse, mice, vermin, rodent, insect, spider, snake, scorpion, centipede, leech, wasp, hornet, ant,
    flea, louse, lice, mosquito, slug, maggot, cockroach, roach, termite, weevil, locust, pest, viper, bat, bedbug
  FARM-BEAST: livestock, cattle, cow, sheep, goat, pig, chicken, hen, poultry, lamb, calf, goose, geese, llama
  GUARD-DOG: dog, hound, guard dog, watchdog, mastiff, bloodhound, sniffer dog, attack dog, watch dog
  FASTENED: locked, locked up, locked tight, locked shut, sealed, sealed shut, sealed tight, bolted, bolted shut,
    barred, latched, padlocked, chained, chained shut, fastened, secured, deadbolted, under lock and key
  UNFASTENED: unlocked, unbolted, unbarred, unlatched, unsecured, unsealed, left unlocked, on the latch
  OBSTRUCTED: blocked, blocked off, blocked up, barricaded, obstructed, caved in, impassable, snowed in, snowed under,
    walled off, walled up, bricked up, choked, clogged, closed off, blockaded, filled in, silted up, uncrossable,
    unpassable
  PASSABLE: passable, crossable, navigable, fordable, swimmable, wadeable, traversable, walkable, driveable, drivable,
    unblocked, unobstructed
  UNDER-WATCH: guarded, well guarded, patrolled, defended, well defended, manned, garrisoned, policed, under guard,
    well protected, supervised, staffed
  UNWATCHED: unguarded, unattended, undefended, unprotected, unmanned, unwatched, unsupervised, unpatrolled,
    left unguarded, left unattended, lightly guarded, poorly guarded, poorly defended, lightly defended
  TENANTED: occupied, inhabited, lived in, populated, settled, crewed, tenanted, peopled
  UNTENANTED: abandoned, deserted, uninhabited, vacant, unoccupied, derelict, disused, forsaken, desolate, lifeless,
    unpopulated, evacuated, vacated
  IN-DISREPAIR: broken, damaged, destroyed, ruined, wrecked, smashed, cracked, cracked through, shattered, busted,
    crushed, dented, bent, chipped, snapped, splintered, mangled, warped, buckled, fractured, split, harmed, trashed,
    totalled, totaled, crippled, melted, in pieces, beyond repair, in bad shape, in bad condition, in poor condition,
    in disrepair, vandalised, vandalized
  UNSCATHED: intact, undamaged, unbroken, unharmed, unscathed, whole, in one piece, in good condition, in good shape,
    in good repair, in decent shape, in decent condition, well preserved, preserved, in good order
  CHARRED: burned, burnt, burned down, burnt down, burned out, burnt out, scorched, charred, singed, blackened, gutted
  RICKETY: breakable, flimsy, fragile, weak, weakened, rotten, rotted, rotting, unstable, rickety, brittle, wobbly,
    shaky, unsteady, crumbling, crumbly, frail, frayed, fraying, precarious, unsound, falling apart, ramshackle,
    sagging, delicate
  STOUT: sturdy, solid, strong, stable, reinforced, sound, structurally sound, robust, durable, firm, steady, stout,
    unbreakable, indestructible, well built, bulletproof, thick
  PERILOUS: dangerous, risky, hazardous, unsafe, deadly, treacherous, perilous, harmful, lethal, dicey, suicidal,
    life threatening
  SIZEABLE: big, large, huge, vast, enormous, massive, giant, gigantic, immense, colossal, sizeable, sizable,
    extensive, bigger, larger, oversized, substantial
  UNDERSIZED: small, tiny, little, smaller, compact, miniature, minuscule, pocket sized
  AGE-OLD: old, ancient, antique, older, archaic, age old, centuries old, prehistoric, antiquated, old fashioned,
    vintage, primeval, historic, primordial
  SWELTERING: hot, warm, hotter, warmer, boiling, scorching, sweltering, stifling, scalding, searing, baking, heated,
    red hot, humid, muggy, tropical
  WINTRY: cold, colder, freezing, cool, cooler, chilly, frigid, frosty, ice cold, bitterly cold, freezing cold,
    stone cold, unheated, draughty, drafty
  SODDEN: wet, damp, soaked, soaking, soaking wet, sodden, soggy, drenched, moist, dripping, waterlogged,
    soaked through, water damaged
  GRIMY: dirty, filthy, grimy, squalid, messy, untidy, cluttered, grubby, soiled, greasy, unwashed, mucky, sooty,
    disorganised, disorganized, in disarray
  OUTLANDISH: strange, weird, odd, unusual, suspicious, peculiar, bizarre, abnormal, anomalous, fishy, uncanny,
    irregular, out of place, out of the ordinary, sketchy, dodgy, unconventional
  UNNERVING: creepy, eerie, spooky, sinister, ominous, scary, frightening, terrifying, unsettling, disturbing,
    menacing, foreboding, forbidding, horrifying, grim, gruesome, grisly, horrific, macabre, unnerving
  HUE: red, blue, green, yellow, black, white, purple, violet, orange, pink, brown, grey, gray, crimson, scarlet,
    amber, turquoise, azure, indigo, colourful, colorful, multicoloured, multicolored, brightly coloured,
    brightly colored
  NAMED-TONGUE: english, latin, greek, french, german, spanish, russian, chinese, japanese, arabic, italian, hebrew,
    elvish, elven, dwarvish, dwarven, orcish, draconic, infernal, abyssal, celestial, sylvan, norse, sanskrit, aramaic
  STOWED: hidden, kept, stored, stashed, buried, located, lying, sitting, left, held, locked, tucked, concealed,
    hanging, stowed, packed, somewhere, back, to be found
  CALLED-OFF: cancelled, canceled, called off, postponed, scrapped, scrubbed, aborted, suspended, rescheduled,
    put off, on hold, shelved, withdrawn, adjourned
  SET-OF-WATER: tide, current
  COLD-SNAP: frost, cold snap, hail
  FINDINGS: result, lab result, test result, lab report, ballistics, forensics, toxicology, tox screen
  WORKING-ON-MIND: memory wipe, mind wipe, mindwipe, hypnosis, compulsion, conditioning, brainwashing
  CREEPING-HARM: rot, rash, stain, taint, mildew
  ALIBI-GIVEN: alibi
  OTHER-MINIONS: hired muscle
  OTHER-LAW: law enforcement
  OTHER-ROBBERS: claim jumper, bandit camp
  OTHER-TRAVELLERS: new face, new arrival
  OTHER-PREDATORS: dangerous animal, dangerous wildlife
  OTHER-KIN: next of kin
  OTHER-CREATURE: guardian beast
  OTHER-UNDEAD: walking dead, living dead
  OTHER-ROBOT: sentry gun
  OTHER-ANIMALS: animal life
  OTHER-ROAD: game trail, side passage, side street, side road, side tunnel
  OTHER-CAVE: underground chamber, underground passage, underground tunnel
  OTHER-FORT: secret base, secret hideout, secret lair, hidden base, hidden hideout, hidden lair
  OTHER-WORLD: gas giant, habitable moon, asteroid belt, asteroid field, star system, space station
  OTHER-KEY: key ring
  OTHER-DOCUMENT: diary entry
  GRAVE-PLACE: grave, coffin, sarcophagus, casket, burial pit
  VOLCANO: volcano, caldera
  STANDING-OFFER: bounty, offer, reward
  SEED-STOCK: seed, seedling, seed corn
  FIXED-TIME: date, deadline, appointment
