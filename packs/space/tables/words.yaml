# The words of the spacelanes. Each new class lies inside a built-in one, so that the built-in topics read it too.
topic-words:
  extend: true
  VEHICLE: STARSHIP, crawler, loader, sled
  STARSHIP: ship, starship, spaceship, spacecraft, vessel, craft, freighter, hauler, tug, tanker, liner, shuttle, lander,
    cutter, corvette, frigate, cruiser, destroyer, warship, gunship, gunboat, dreadnought, interceptor, starfighter,
    dropship, transport, yacht, barge, pinnace, picket, bogey, patrol boat
  MACHINE: STARDRIVE, POWER-PLANT, AIR-PLANT, SHIP-TAG, coolant pump, radiator, antenna, docking clamp, printer
  STARDRIVE: drive, jump drive, hyperdrive, warp drive, stardrive, ftl, ftl drive, jump coil
  POWER-PLANT: reactor, reactor core, core, containment, fusion plant, power plant
  AIR-PLANT: life support, support, scrubber, air plant, air recycler
  ROBOT: SHIP-MIND
  SHIP-MIND: ai, ship mind, shipmind, station mind, ship computer, mind
  ARMOUR: PRESSURE-SUIT, SHIP-SCREEN
  SHIP-SCREEN: shields, deflector, point defence, point defense
  PRESSURE-SUIT: suit, spacesuit, space suit, vacc suit, vac suit, pressure suit, eva suit, hardsuit, visor, faceplate
  RADIO: MAYDAY
  MAYDAY: mayday, sos, distress call, distress signal, distress beacon
  WORLD: LANDFALL, STAR-SYSTEM, comet
  LANDFALL: planet, world, moon, planetoid
  ROOM: compartment, module, hydroponics, engineering, concourse
  SETTLEMENT: spaceport, starport, orbital, hab, shipyard, depot, refinery
  LAW: INSPECTOR
  INSPECTOR: customs, customs officer, inspector, port authority
  WORKER: spacer, docker, deckhand, loadmaster, purser, dockmaster, salvager, rigger
  COMPUTER: slate, datapad
  MONEY: scrip, credit, cred
  SHIP-TAG: transponder
  STAR-SYSTEM: star system, solar system, nebula
  DOOR: AIR-LOCK
  AIR-LOCK: airlock, air lock
  OBJECT: HULL-PLATE
  HULL-PLATE: hull, bulkhead, plating
  DOCUMENT: SHIP-PAPER, SHIP-LOG
  SHIP-PAPER: manifest, registry, registration
  SHIP-LOG: log, flight log, flight recorder, recorder, black box
