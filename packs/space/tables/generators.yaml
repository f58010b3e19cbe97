# Names, strangers, places, finds and twists. The small tables keep their built-in names, because the open topics
# draw on them too. An entry that follows "a" or "an" carries the article itself.

name:
  - text: <name-given> <name-family>
    weight: 5
  - <name-given> “<name-nickname>” <name-family>

name-given: [Adaeze, Anouk, Bao, Benedikt, Cosima, Dagny, Dov, Efosa, Esperanza, Farid, Halima, Ignace, Imre, Jun, Kalinda,
  Kwabena, Lucan, Maelle, Marisol, Nasrin, Nilo, Odile, Oyelaran, Pilar, Priyam, Rangi, Renske, Sunniva, Tamsin, Teodor,
  Thuy, Ulises, Vesna, Wen, Yevgenia, Zoltan]

name-family: [Achterberg, Adeyemi, Baptiste, Bergstrom, Castellanos, Chaudhry, Dacosta, Dragomir, Eze, Fontaine, Galanis,
  Haddad, Ibarra, Ishikawa, Jaramillo, Kowalczyk, Lindqvist, Mbeki-Ross, Nakagawa, Novak, Okonjo, Oyama, Petrakis, Quispe,
  Rahimi, Sandoval, Sato-Reyes, Tan, Tuilagi, Umarov, Varga, Whitlock, Xiang, Yilmaz, Zhou]

name-nickname: [Ballast, Bilge, Burn, Chief, Coldstart, Deadweight, Decimal, Drift, Dry Dock, Fumes, Gasket, Gimbal, Half-Share,
  Lag, Last Call, Mayday, Overdraft, Patch, Perigee, Redline, Rivets, Spares, Static, Tether, Two Suns]

stranger:
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-want>
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-secret>

stranger-manner: [a jump-sick, a station-born, a newly thawed, a sleepless, a blacklisted, a courteous, an unlicensed,
  a superstitious, a long-boned, a homesick, a laid-off, a talkative, an unflappable, a sun-starved, a deadpan, a devout,
  an overqualified, a twice-wrecked, a cheerful, an indentured, a watchful, a planet-bred, a hard-drinking, an elderly,
  a very young]

stranger-trade: [tug pilot, loadmaster, ice miner, hull welder, purser, ship's cook, air-plant engineer, navigator,
  customs clerk, salvage diver, freight broker, medic, loss adjuster, algae farmer, traffic controller, suit fitter,
  union steward, mail courier, surveyor, gunner, dock chaplain, cold-sleep nurse, ship breaker, debt collector,
  counsellor to ships' minds, prospector, xenobiologist, envoy]

stranger-mark:
  - a collar-ring callus
  - eyes reddened for good by one bad airlock
  - a leased arm
  - five ships' names tattooed on one wrist, four struck through
  - leg braces for the gravity
  - a seedling in a breast pocket
  - a navy coat stripped of its badges
  - a dose badge taped over
  - a habit of letting go of cups in mid-air
  - a tan that stops at the visor line
  - a cat in a home-made pressure bag
  - a secondhand voice box
  - a helmet always within reach
  - a company number behind one ear
  - three watches on three ports' time
  - frost-scarred fingertips
  - a small drone that finishes sentences
  - a pebble on a string
  - hair cut with a vacuum hose
  - an accent that died out a century ago
  - boots that click on the deck
  - a lingering smell of coolant
  - a whisper learned on short air
  - a roll of tape worn as a bracelet
  - a dislike of windows

stranger-want:
  - needs to be off this side of the system before the mail boat docks
  - is three payments from owning a ship, and has missed two
  - wants a ship's mind smuggled out before its refit
  - is looking for a sister who shipped out on a hull that was never registered
  - has coordinates to sell, and only one copy
  - wants to stand in rain, once
  - needs one more signature to get a wreck reopened
  - is raising a crew for a job that no insurer will touch
  - wants a casket carried, and kept upright
  - is trying to catch up with a message before it is delivered
  - needs a witness to a salvage claim, by tonight
  - wants to buy your ship, and will not say why that one
  - is collecting for the families of a lost freighter
  - will work any passage that leads outward
  - needs medicine that is legal one jump from here
  - wants to meet a grandchild who is now the older of the two
  - is hunting the captain who did not stop
  - needs a pilot who can dock without lights
  - wants a second opinion on a signal
  - has a strike to win, and four days of food
  - is looking for the rest of a crew who were sold separately
  - wants ashes put into one particular sun
  - needs somewhere to keep six hens
  - means to get home, to a station that is no longer listed
  - wants to know who else has had the same dream since the last jump

stranger-secret:
  - is flying on a dead twin's ticket
  - shut a pressure door with someone on the other side
  - carries a ship's mind in a hearing aid
  - reports on crews to the bank
  - has taken a lifetime's dose, and has about a year
  - knows where a missing liner is parked
  - owns a tenth of the company, and is seeing how it treats people
  - deserted from a war that has not been heard of here yet
  - has been wintering in cold sleep to outlast a warrant
  - sells flight plans to raiders
  - was the only one to come back from a survey, and was not on it when it left
  - signed off a batch of bad seals
  - has never once been outside
  - is one of several, and has met two of the others
  - waters the oxygen figures for a station of nine thousand
  - is worth more in insurance than in wages, and has noticed
  - has been answering a signal from outside the charts
  - once crewed your ship, and left something in its walls
  - is heir to a throne that is forty light years off and on fire
  - has a child living in the ducts
  - forged the survey that a whole colony was founded on
  - is paid to see that one cargo never arrives
  - takes orders from a captain who died years ago
  - has a lifeboat provisioned and ready, and knows the date
  - bought your debt last week

place:
  - <place-look> <place-kind> <place-setting>, where <place-event>
  - <place-look> <place-kind> that <place-feature>, where <place-event>

place-look: [a mothballed, a half-built, a bankrupt, a much-patched, a spotless, an overcrowded, an unlisted, a frost-furred,
  a family-run, an automated, a war-surplus, a slowly tumbling, a once-luxurious, a quarantined, a worker-owned, a scorched,
  a leaking, a brand-new, a blacked-out, a repossessed, a hand-painted, a sweltering, an ancient, a fortified, a tiny]

place-kind: [fuel depot, breaker's yard, ore refinery, relay station, customs post, greenhouse ring, hospital ship,
  prison hulk, ice mine, listening post, cold-sleep warehouse, free port, survey camp, monastery, casino liner, dry dock,
  colony ship, seed vault, gun platform, spacers' hostel, container market, observatory, terraforming plant, embassy,
  lifeboat station, algae farm]

place-setting:
  - in the gap of a planet's rings
  - on the night side of a scorched moon
  - bolted to a comet
  - at the last jump point on the chart
  - skimming the clouds of a gas giant
  - among the wrecks of an old battle
  - under a kilometre of ice
  - in orbit round a dead star
  - halfway up a broken space lift
  - inside a hollowed asteroid
  - on a lane that the freighters no longer use
  - in the shadow of something that nobody built
  - just outside the customs limit
  - above a world that forbids landing
  - on the rim of a crater full of fog
  - between two suns, with no night
  - a light year from anything
  - on the line between two navies
  - in the dust of a world still forming
  - lashed to a dozen dead freighters
  - on a salt flat under three moons
  - in the tail of a slow convoy
  - at the bottom of an airless canyon
  - beside a beacon that counts down
  - on an orbit that comes near people every nine years

place-feature:
  - spins a little too fast
  - is run by a mind that was meant for a warship
  - charges for air by the breath
  - has one more deck outside than inside
  - keeps the calendar of a planet that is gone
  - smells of cabbage and hot wiring
  - belongs to three banks at once
  - is held together with cargo straps
  - has the only tree in the system
  - goes dark for an hour whenever the patrol passes
  - loses a kilometre of orbit a day
  - was welded together from both sides' wrecks
  - has not had a supply ship in two years
  - admits nobody without a gift of water
  - rings like a bell at every sunrise
  - has declared itself a nation
  - is listed as destroyed
  - is flooded to the knee, for the shielding
  - moves whenever the rent is due
  - has every window painted over
  - is heated by something that nobody will show you
  - still sends its daily report to a fallen empire
  - was built for people a good deal taller
  - elects its captain weekly
  - has a bullet hole preserved under glass

place-event:
  - a ship is being auctioned with its crew looking on
  - everyone is wearing a suit, with the helmet to hand
  - the fans have just stopped
  - a lifeboat has come in, and nobody wants to open it
  - two crews are marrying, all at once
  - the water ration was halved this morning
  - an inspector is expected, and things are being hidden
  - a ship's mind is on trial
  - the mail has come, for the first time in a year
  - your ship's name is already on the arrivals board
  - the dockers are voting on a strike
  - one section is being welded shut
  - a body is being given to the recycler, with hymns
  - a warship has docked, and nobody has come out
  - the children have a game about something in the vents
  - fuel is suspiciously cheap
  - every dish is pointed at the same empty patch of sky
  - a crate of oranges is under armed guard
  - the new owners are counting heads
  - a flare has everyone crammed into one shelter
  - someone is knocking on the outside
  - the last shift is packing to leave
  - a recruiter is buying all the drinks
  - the clocks have all jumped by the same nine minutes
  - a pilot is about to try something for a bet

find:
  - <find-state> <find-object>, <find-spot>
  - <find-state> <find-object> <find-oddity>
  - <find-state> <find-object> <find-oddity>, <find-spot>

find-state: [a frosted, a scorched, a much-mended, a factory-sealed, a navy-issue, a home-printed, an obsolete, a sun-bleached,
  a pitted, a gold-plated, a counterfeit, a greasy, a hand-engraved, a faintly radioactive, a dented, a miniature,
  an expensive, a taped-up, a company-issue, a half-melted, a spotless, a pawn-ticketed, a colony-made, a cracked, an antique]

find-object: [flight recorder, suit glove, data chip, captain's key, star sextant, air bottle, dose badge, seed tin,
  claim beacon, helmet, memory core, sample jar, flare pistol, music player, pilot's ticket, toy rocket, override card,
  hand scanner, ship's nameplate, drinking bulb, torque wrench, message capsule, artificial eye, prayer wheel, survey drone,
  medical injector]

find-oddity:
  - marked with your ship's number
  - from a liner that was lost with all hands
  - that ticks when pointed at one particular star
  - with real soil in the seams
  - made for a hand with more fingers
  - that is always four degrees warmer than the room
  - with a jump plot scratched on the back
  - under a customs seal from a port that does not exist
  - dated nine years from now
  - with a tally of two hundred and six days cut into it
  - that whispers a call sign every hour
  - labelled “Do not return to the company”
  - with a tracer glued inside
  - that weighs three times what it should
  - with a child's drawing of a tree stuck to it
  - bearing an evidence tag from a closed inquiry
  - that asks, politely, to be put back
  - with a neat hole right through it
  - signed by an entire crew
  - that no scanner can see
  - wrapped in the deed to a small moon
  - with something green growing out of it
  - showing tooth marks
  - that smells of the sea
  - with a bank's reward notice tied to it

find-spot:
  - stuck against an air intake
  - taped behind a panel
  - frozen into a block of dirty ice
  - drifting at the end of a tether
  - in the boot of an empty suit
  - under the mattress of a cold-sleep casket
  - in a crate marked as dried peas
  - wedging a pressure door open
  - at the bottom of a water tank
  - in the grip of a dead repair drone
  - among the offerings at a dockside shrine
  - in a lifeboat's ration locker
  - welded into a length of pipe
  - in an unclaimed mail sack
  - held to the hull by a magnet
  - in the galley freezer, behind the fish
  - in a locker paid up for ninety years
  - half sunk in spilled sealant
  - at the end of a line of bootprints in the dust
  - on the captain's chair, strapped in
  - in a nest of stripped wire
  - among the roots in a growing tray
  - one minute from going into the recycler
  - inside a hollowed-out flight manual
  - alone in a forty-tonne container

twist:
  - The ship's mind has known all along, and was never asked the right question.
  - Your debt has been sold, and the new holder wants something other than money.
  - The cargo is awake.
  - A war ended, or began, eight months ago, and the news has just arrived.
  - The wreck everyone is talking about has the same hull number as your ship.
  - There is one more person using the air than there are names on the list.
  - The port changes owners at midnight, and every permit dies with the old ones.
  - A flare is coming, and the only shelter belongs to the other side.
  - The rescue ship is real, and charges by the head.
  - That last jump took a year longer than it felt.
  - The raiders are a navy that has not been paid.
  - The signal is a reply.
  - The company has already written you off, and collected on the policy.
  - Someone you saw buried in space has been picked up, and is asking for you.
  - The chart is wrong on purpose, to keep people away from something good.
  - The dockers strike, with your cargo halfway out of the hold.
  - What you took for a fault is the only thing holding a worse one off.
  - A ship with your name and papers left here yesterday, owing money.
  - The empty world has a landlord.
  - Two ships' minds have been writing to each other, and have made plans.
  - The part you need is keeping somebody else alive.
  - A quarantine closes behind you, with your enemy on the same side of it.
  - The passenger outranks everyone within ten light years.
  - The moon has moved, and not by gravity.
  - <npc> holds a share in your ship, and has done for some time.
  - <npc> is listed among the dead of a wreck, twelve years ago.
  - A lifeboat turns up with the name of <npc> scratched inside, many times over.
  - <npc> has booked one seat on the next ship out.
  - An insurer has been quietly betting on how “<thread>” comes out.
  - A dead ship's log mentions “<thread>”, forty years too early.
