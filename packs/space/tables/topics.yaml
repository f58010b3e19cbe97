# What crews ask. A pack's own topic wins over any built-in one, so these phrases are narrow on purpose.
# Each detail stands alone, because `opposite` swaps the Yes details with the No details.

# Getting there

jumps:
  who: me, STARSHIP, they
  do: make the jump END, make the jump to ..., jump out/away END, jump in time, jump to NAME ..., jump to hyperspace/lightspeed/warp,
    jump to the next system, jump before ..., go to warp/hyperspace/ftl, enter hyperspace/warp/jumpspace
  yes-and:
    - the wake folds shut so cleanly that nobody could read a heading from it
    - it takes half the fuel that the tables allow
    - the plot shaves a day off the route, and other pilots would pay for it
  yes-but:
    - the coils will need a full day to cool before they do it again
    - text: the wake hangs there like a signpost
      later: a ship that read the jump wake has come through behind it, and its captain is calling you by name
    - text: the clocks aboard come out eleven hours wrong, and nobody remembers spending them
      later: a stranger calls to hold you to a bargain that you made in the eleven missing hours, and plays you your own voice agreeing
  no-but:
    - the charge is still in the coils, and will keep for ten minutes
    - a hop to the edge of this system is within reach
  no-and:
    - the attempt welds a coil to its housing
    - text: the charge dumps in a flash that can be seen from three planets
      later: a salvage tug saw the flash of the failed jump, and calls you to say that it has filed on the wreck

jump-goes-well:
  who: me, STARSHIP
  do: come out on target, arrive on target, come out of jump safely/cleanly, jump cleanly/accurately
  about: [jump go smoothly, jump go well, jump work, jump succeed, jump successful]
  opposite:
    do: misjump ...
  yes-and:
    - the ship comes out already falling towards the right orbit
    - for once, nobody aboard is sick
  yes-but:
    - the ship comes out blind, and the sensors need ten minutes to clear
    - text: the ship comes out eighty kilos heavier than it went in
      later: the ship reports that the eighty kilos it gained in the jump have moved, and are now near your bunk
  no-but:
    - there is one faint beacon to steer by, two days off
    - the error is the same in every figure, so it can be worked backwards
  no-and:
    - the navigation computer does not recognise a single star
    - the ship comes out inside the fringe of a planet's rings, with gravel rattling on the hull

drive-ready:
  who: STARDRIVE
  is: ready ..., charged, spooled (up), spun up, primed, online, working, operational, fixed
  do: work END, start END, engage END, spool (up), spin up, charge in time, hold END, hold out/together
  opposite:
    is: dead, offline, down END, damaged, broken, burnt/burned out, fried
    do: fail END, burn out, give out
  yes-and:
    - there is charge for two jumps, back to back
    - it settles on a note that it has not reached since it left the yard
  yes-but:
    - someone has to stand in the drive room and hold a breaker shut
    - text: it is running on a part borrowed from the air plant
      later: the air plant wants back the part that went into the drive, and you must choose between breathing easily and leaving
    - everything else aboard goes dark while it draws power
  no-but:
    - the thrusters still answer, for anyone with three weeks to spare
    - the fault is one cracked relay, and the galley oven has the same kind
  no-and:
    - text: the safety wire on its housing has been cut with pliers
      later: you find the pliers that cut the drive's safety wire in your own kit, just as someone asks to look through it
    - it is leaking something that makes the cameras in there sparkle

charted:
  who: place, WORLD, JOURNEY, it
  about: [system charted, system on the chart]
  is: charted, on the chart END, on our/my/any chart END, surveyed, in the almanac
  opposite:
    is: uncharted, unsurveyed, off the chart END
  yes-and:
    - an earlier pilot has added where to find water, and whom not to pay
    - the survey is this year's, and good to the metre
  yes-but:
    - the survey is ninety years old, and was made in passing
    - the whole entry is a number and the words “do not”
  no-but:
    - three old freight routes all bend to avoid the spot
    - a prospector's sketch of it is said to be in pawn at the last port
  no-and:
    - the catalogue numbers skip one, just where it should be
    - the first to file a survey gets the naming of it, and two per cent

docking-clearance:
  who: actor, SETTLEMENT, STARSHIP
  do: get/receive (docking/landing/launch) clearance ..., get permission to dock/land/undock/launch ..., get a berth,
    grant/give (ME) (docking/landing/launch) clearance ..., let/allow ME dock/land/undock ..., allow/clear ME to dock/land/undock/launch ...
  is: cleared to dock/land/undock/launch/depart ..., allowed to dock/land/undock/launch ...
  has: docking/landing/launch clearance ...
  opposite:
    do: deny/refuse (ME) docking/clearance ...
  yes-and:
    - the controller knows the ship from better days, and loses the fee
    - the controller adds, off the record, which inspector to avoid
  yes-but:
    - the slot is six minutes wide, between two ore barges
    - text: the port wants a copy of the ship's command codes, as surety
      later: someone at the port is using the ship's command codes, and the ship calls to ask whether you really meant to open the hold
    - text: a port pilot must come aboard, at your expense, and this one is nosy
      later: the port pilot calls to describe something seen in your hold, and to ask what forgetting it is worth
  no-but:
    - text: a tug skipper comes on another channel, and offers a less official arrangement
      later: the tug skipper who made you that offer has been arrested, and a constable wants to know why you are in the call log
    - the controller mentions, twice, that the shift changes in an hour
  no-and:
    - a gun on the traffic tower swings round to underline the point
    - text: the ship's registry has been flagged, and the controller will not say by whom
      later: the agent who flagged the ship's registry calls you, and offers to lift the flag for one small delivery

docks:
  who: me, STARSHIP
  can: dock ..., match spin/rotation/velocity/orbit ..., latch on ..., get a hard seal
  do: dock END, dock with/at ..., match spin/rotation/velocity/orbit ..., latch on END
  yes-and:
    - the clamps close so softly that nobody on the other side could have felt it
    - the collar has a live power line, and no meter on it
  yes-but:
    - the collars are of different makes, and the seal is mostly tape
    - text: the clamps can be released only from the other side
      later: a voice tells you what it will cost to have the docking clamps released, and the figure rises while you listen
    - an antenna is left behind, turning slowly
  no-but:
    - the gap is only forty metres, for anyone with a suit and a line
    - there is a refuse port on the far side that would take a small boat
  no-and:
    - the collar crumples, and will not mate with anything until it has seen a yard
    - the bump sets both hulls turning, and they will meet again in a minute

makes-planetfall:
  who: me, STARSHIP
  do: make planetfall, survive reentry/descent, survive re entry, land on LANDFALL/surface ..., set/touch down END,
    set/touch down on ..., land STARSHIP ..., land END, land in one piece
  yes-and:
    - the last pass gives a clear view of everything for fifty kilometres round
    - there is ice within a hose's length, so the tanks can be filled for nothing
  yes-but:
    - one landing leg folds, and everything aboard now slopes
    - text: the descent draws a line of fire across half the sky
      later: people who saw the ship come down have tracked you, and have brought someone on a stretcher
    - the heat shield has done that for the last time
  no-but:
    - the ship skips back into orbit, scorched, with fuel for one more try
    - the radar finds a better site, two days' walk from where you wanted to be
  no-and:
    - the attempt burns off the antennas, and with them any way of calling for help
    - the ship is left in an orbit that will decay in six hours

outburns:
  who: me, STARSHIP
  do: outrun/outfly/outpace/outburn/lose/shake/evade/escape STARSHIP ..., outburn ..., outrun/dodge/evade missile/torpedo ...,
    run a blockade, get out of weapon/missile range, break missile/target lock
  yes-and:
    - the track left behind points convincingly at the wrong moon
    - the burn ends on a perfect line for the next port
  yes-but:
    - it takes the fuel that was meant for slowing down
    - text: a quarter of the cargo has to go out of the lock to lighten the ship
      later: the owner of the cargo that you dumped is on the line, and will take its value in money or in work, starting now
    - text: every drive has its own flame, and this one has now been recorded
      later: the ship's drive flame has been matched to your name, and a patrol officer invites you to come in and explain
  no-but:
    - the burn buys twenty minutes in which to hide things
    - a field of mine tailings lies just off the course, thick enough to hide in
  no-and:
    - the engine overheats and shuts itself down, with an apology
    - the hard burn tears the cargo loose, and it is now sliding about

spacewalks:
  who: actor
  do: spacewalk ..., space walk ..., go eva ..., eva ..., make/do a spacewalk/eva ..., cross the hull, walk along/on/across the hull,
    jet/drift/float across/over END, jet/drift/float across/over to ...
  yes-and:
    - from out there {he} {sees} a hatch that is on none of the plans
    - "{he} {leaves} a line rigged, so that anyone can follow"
  yes-but:
    - it takes two thirds of {his} air
    - the tether is too short, and {he} {does} the last ten metres without it
    - text: a bag of tools floats off, flashing in the light
      later: someone has netted the tool bag that floated off, read the name on it, and wants to know what the job was
  no-but:
    - "{he} {finds} the split in {his} glove while there is still air on both sides of it"
    - a maintenance crawler goes the same way every hour, and has handholds
  no-and:
    - "{he} {ends} up on the end of the tether, spinning, with nothing in reach"
    - a thruster on {his} pack sticks open, and empties itself

# Staying alive

reactor-stable:
  who: POWER-PLANT
  is: stable, steady, safe END, holding END, ok/okay, intact, under control, contained
  do: hold END, stabilise/stabilize END
  opposite:
    is: unstable, critical, overloading, overheating, leaking END, failing, damaged, breached
    do: go critical, melt down, overload END, overheat END, leak END, fail END
  yes-and:
    - it could be run a fifth over its rating for an hour, and never show it
    - some past engineer has chalked the cure for every fault on the shielding
  yes-but:
    - it stays quiet only below half power
    - text: the gauge that says so has been tapped a great many times
      later: a second reactor gauge disagrees with the first, and an alarm asks you to choose between them
  no-but:
    - there are some forty minutes in hand, and the manual is on its hook
    - the core can be dumped, which leaves two days of battery
  no-and:
    - the hand shutdown is on the wrong side of the shielding
    - text: the alarms were switched off hours ago, by someone with the codes
      later: whoever silenced the reactor alarms calls you, from a safe distance, to ask whether you are ready to talk

hull-holds:
  who: HULL-PLATE
  is: intact, sound, holding END, ok/okay, airtight, in one piece
  do: hold END, hold together/up, survive ..., take it END
  opposite:
    is: breached, damaged, holed, cracked, compromised, leaking ...
    do: give way, fail END, leak ..., breach END, rupture END, crack END
    there: hull breach ..., breach/hole in the hull
  yes-and:
    - under the paint is navy plate, twice as thick as the papers say
    - the pressure needle has not moved by a hair
  yes-but:
    - a frame has bent, and two hatches will no longer shut
    - text: there is a ticking in one seam that was not there before
      later: the seam that was ticking lets go, and the pressure alarm gives you ninety seconds to decide what to save
  no-but:
    - the hole is thumb-sized, and a mess tray would cover it
    - the pressure doors drop in time, and only one compartment is lost
  no-and:
    - the crack is still travelling, about a hand's width a minute
    - the patch kits are stowed on the airless side

shields-hold:
  who: SHIP-SCREEN
  is: up END, online, holding END, working, active, raised
  do: hold END, hold up/out, work END, stop missile/torpedo ...
  opposite:
    is: down END, offline, failing
    do: fail END, collapse END, drop END
  yes-and:
    - the capacitors have charge to spare for the engines
    - the system has learned the enemy's timing, and is getting ahead of it
  yes-but:
    - the cover is all on one side, and the stern is bare
    - the heat has nowhere to go, and the handrails are already too hot to hold
  no-but:
    - ninety seconds with everything else switched off would bring the defences back
    - the water tanks lie along that side, and will soak up one hit
  no-and:
    - the surge takes the forward sensors with it
    - a fire has started in the cable run behind the emitters

suit-holds:
  who: PRESSURE-SUIT
  is: sealed, airtight, holding END, spaceworthy, rated for ...
  do: hold END, hold pressure/air, seal END, keep pressure
  opposite:
    is: leaking ..., breached, punctured, holed, compromised
    do: leak ..., lose pressure/air, rupture END
  yes-and:
    - the reserve bottle, which has always read empty, turns out to be full
    - every seam has been gone over by hand, by someone who cared who wore it
  yes-but:
    - the heater has failed down the left side
    - the visor fogs at anything more than a walk
  no-but:
    - the hole is where one hand can cover it
    - the leak is slow enough to allow twenty minutes, without talking
  no-and:
    - the patch pocket holds only a note that says “owe you one patch”
    - text: the edges of the hole are too neat for an accident
      later: someone asks, a little too casually, how that suit has been holding up

life-support:
  who: AIR-PLANT
  is: working, online, on END, running END, functional, operational, holding END, ok/okay, stable, active
  do: work END, hold END, hold out/up, last ..., cope ...
  opposite:
    is: failing, offline, down END, off END, dead, damaged, broken
    do: fail END, give out
  yes-and:
    - there is margin for six more pairs of lungs
    - the filters were changed this week, and initialled
  yes-but:
    - the air tastes of feet, and everyone will have a headache by supper
    - text: the figures show one more person breathing than there should be
      later: the extra breather who showed in the air figures comes out of hiding, hands up, and asks you not to report it
  no-but:
    - there are oxygen candles for two days, if everyone lies still
    - one compartment has a plant of its own, and would hold four
  no-and:
    - the spare cartridges have been sold, and the boxes filled with sand
    - the air has been bad for hours, so every recent decision needs checking

pressurised:
  who: place, STARSHIP, it
  is: pressurised, pressurized, holding air/pressure/atmosphere, under pressure END
  has: pressure, atmo
  there: pressure END, pressure in/on/inside/behind ..., air on the other side ..., air behind/inside/aboard ...
  opposite:
    is: depressurised, depressurized, decompressed, vented, in vacuum, open to space/vacuum
    there: vacuum END, vacuum in/on/inside/behind ...
  yes-and:
    - the air is warm, and someone has been frying onions in it
    - there is a charging point for suit bottles, and it works
  yes-but:
    - the air is so cold that breath falls as snow
    - a thin whistle somewhere says that it will not last the day
  no-but:
    - one open valve is to blame, and the reserve tanks are full
    - a rescue bubble is inflated in one corner, with its window frosted over
  no-and:
    - the air went so fast that everything loose is heaped against one wall
    - text: the air was let out on purpose, and the order is still on the panel
      later: the name on the order that let out the air comes up on your comm, calling you

airlock-cycles:
  who: AIR-LOCK
  is: working, functional, operational, powered
  do: cycle ..., work END, open END, respond END
  opposite:
    is: jammed, stuck, broken, dead
    do: jam END
  yes-and:
    - its panel lists everyone who has been through this month
    - there are two charged suits on the rack inside
  yes-but:
    - it takes one person at a time, and four minutes for each
    - text: it announces the fact on every deck
      later: someone who heard the airlock announce itself has shut the doors on either side of you, and asks your business
  no-but:
    - there is a hand crank, and a plate that says “400 turns”
    - only a sensor is objecting, and a wet thumb would fool it
  no-and:
    - a bead of fresh weld runs all round the inner door
    - the controls lock out, and a recorded voice says that someone is on the way

gravity-there:
  who: place, STARSHIP, it
  there: gravity ..., artificial/spin gravity ...
  has: gravity ..., artificial/spin gravity ...
  about: [gravity still on, gravity working, gravity on]
  opposite:
    is: in zero g/gee/gravity, zero g/gee/gravity, in free fall, in freefall
  yes-and:
    - it is a kind two thirds of standard, and every load feels lighter
    - it is steady enough to pour a drink by, which is rare out here
  yes-but:
    - down is about ten degrees from where it looks
    - text: it lets go for a second or two, every few minutes
      later: the gravity lets go again, for much longer, and you are three metres up when you feel it coming back
  no-but:
    - someone has strung hand lines along the main routes
    - magnetic boots will hold, though every step rings
  no-and:
    - everything ever spilled here is still hanging in the air
    - something that weighs tonnes has come adrift, and is crossing at a walking pace

radiation-there:
  who: place, thing, it
  there: radiation ..., rad END, solar flare, flare coming, radiation leak/storm
  is: radioactive, irradiated, hot with radiation
  yes-and:
    - the counter stops clicking and simply screams
    - text: it clings to boots and gloves, and will set off every port scanner for a month
      later: a scanner picks up the radiation on your boots, and two people in yellow suits ask you to stand quite still
  yes-but:
    - twenty minutes of it would cost no more than a bad week
    - it comes from one direction, and a tank of water would stop it
  no-but:
    - the warning signs are up, so somebody wants it believed
    - the counter is two years overdue for testing
  no-and:
    - the count is lower than in your own bunk
    - there is shielding enough here to sit out the worst flare

cold-sleep:
  who: actor, anyone
  there: cryopod ..., cryo ..., stasis pod ..., sleeper END, cold sleep ..., ANYONE in cryo/cryosleep/stasis/hibernation ..., ANYONE in cold sleep
  is: in cryo/cryosleep/stasis/hibernation ..., in cold sleep
  yes-and:
    - the waking date on the lid is today
    - every light on the casket is green, and it has power for another century
  yes-but:
    - text: the name on the lid does not match the face under it
      later: the person whose name was on that casket calls you, and asks who else has seen the face
    - text: the sleep is on credit, and the lid will not lift until the bill is paid
      later: the cold-sleep company has you down as next of kin, and calls to ask whether you will pay or it should switch off
    - the coolant is down to its last week
  no-but:
    - four bolts and a frosted pipe show where a casket stood until lately
    - the drugs for it are to hand, with one dose gone
  no-and:
    - text: the log shows a casket opened from inside, nine days ago
      later: someone barefoot, with frost burns and a casket tag, steps into your way and asks who is in command
    - the caskets were sold long ago, and the space is full of tinned beans

escape-pods:
  who: actor, STARSHIP, place
  there: escape pod ..., lifepod ..., life pod ..., lifeboat ..., pod left ...
  has: escape pod ..., lifepod ..., life pod ..., lifeboat ...
  yes-and:
    - there is a seat for everyone, and a real engine behind them
    - someone has stocked it for a long trip, with cash and a change of clothes
  yes-but:
    - there is one seat too few
    - the release has to be pulled by someone who stays behind
    - the beacon cannot be switched off, whoever is listening
  no-but:
    - a freight container would hold air for a day
    - the last one left within the hour, and could still be called back
  no-and:
    - the hatches are there for the inspectors, with bare hull behind them
    - every one was launched, and the log says that they went empty

quarantined:
  who: place, STARSHIP, actor, thing
  is: quarantined, under/in quarantine, interdicted, under interdict
  there: quarantine ...
  yes-and:
    - a picket ship has orders to burn anything that leaves
    - the order names no disease, and is signed by an admiral
  yes-but:
    - the supply drone goes in and out daily, and is never searched
    - it lapses in two days unless a doctor signs again
  no-but:
    - a medical officer is on the way with a case of swabs
    - text: the local dockers have taken to wearing masks anyway
      later: a masked docker backs away from you, pointing at your neck, and shouts for a medic
  no-and:
    - the bill of health is stamped, and good at any port for a month
    - the health office has been shut since its one doctor was laid off

# What is out there

life-signs:
  who: me, MACHINE, COMPUTER, ROBOT, place, STARSHIP
  there: life sign/reading ..., lifesign ..., biosign ..., bio sign ..., heat signature ...
  do: detect/find/show/read/get life sign ..., detect/find/show/read/get lifesign/biosign ..., pick up life sign ..., detect life END
  yes-and:
    - the scan gives an exact place, and shows movement towards you
    - there are more each time the scan is run
  yes-but:
    - there is only one, and its heart beats four times a minute
    - text: the scanner cannot decide whether it is many small things or one large one
      later: what puzzled the scanner is close enough to hear now, and it is many small things, moving as one
  no-but:
    - one space is shielded, and the scan slides off it
    - text: something there is still drawing power, about enough for a kettle
      later: whatever was drawing that trickle of power has found your channel, and asks why you did not look harder
  no-and:
    - there is not so much as mould, as though the place had been boiled
    - the scan finds eleven shapes of the right size, all as cold as the walls

ship-on-scope:
  who: MACHINE, COMPUTER, anyone, anything, me
  there: ANYTHING/ANYONE/contact/STARSHIP on sensor/scanner/scope/radar/scan ..., STARSHIP nearby, STARSHIP in range/orbit/system,
    STARSHIP in the/this system, STARSHIP out there, other STARSHIP END, sensor contact ...
  do: pick up STARSHIP ..., detect STARSHIP ...
  yes-and:
    - it has just turned over and begun braking, to arrive exactly here
    - the return is so sharp that you can count the gun ports
  yes-but:
    - it is as cold as a rock, and rocks do not change course
    - text: it shows only when you are under thrust, exactly astern
      later: the contact that was hiding astern calls you at last, on a tight beam, and asks you not to answer aloud
    - the light is four hours old, so it could be anywhere by now
  no-but:
    - text: a drive trail is still warm, and leads behind the nearest moon
      later: the ship that was behind the moon comes out, and orders you to stay exactly where you are
    - the sun blinds a good tenth of the sky
  no-and:
    - even the navigation buoy that should be here is gone
    - the sky is so empty that anyone coming would show two days ahead

mayday-there:
  who: actor, STARSHIP, place, anyone
  there: MAYDAY ...
  do: pick up MAYDAY ..., receive/hear/send/broadcast/transmit MAYDAY ...
  yes-and:
    - it is a live voice, reading out the air gauge every minute
    - no other ship is near enough, and the law is clear about that
  yes-but:
    - it has been repeating for nineteen years
    - text: a salvage firm has heard it too, and is in no hurry to find survivors
      later: the salvage firm that heard the mayday offers you a tenth of the wreck to have heard nothing
  no-but:
    - one running light is blinking in a way that might be deliberate
    - the emergency channel is open, with nothing on it but a fan
  no-and:
    - something is sitting on the emergency channel, and smothering it
    - the log shows that one was begun, and cancelled on the captain's code

mayday-genuine:
  who: MAYDAY
  is: genuine, real, legit, legitimate, authentic
  about: [distress call real, distress call genuine]
  opposite:
    is: fake, false, a trap/trick/lure/fake, bait END, faked
  yes-and:
    - the sender's owners have posted a reward for every soul brought in
    - the sender is a ship that once stopped for you
  yes-but:
    - text: the caller has left out what they are carrying
      later: a patrol officer asks whether you have had any contact with that mayday, and is sealing a helmet while you answer
    - whoever did the damage is still close by, and listening
  no-but:
    - whoever is reading the script has slipped a real plea into it
    - the same cough comes every forty seconds, which gives the game away in good time
  no-and:
    - two cold hulls are lying in wait behind the source
    - the voice was taken from the last crew that came to help

detected:
  who: actor, STARSHIP, SETTLEMENT, MACHINE, they, anyone
  do: detect ME ..., detect/scan/spot my/our STARSHIP ..., pick ME up on ..., see/spot ME on sensor/scanner/radar/scope, ping ME,
    get a lock on ME, lock on/onto ME, lock on to ME
  opposite:
    can: run silent/dark/cold ..., go dark END, stay off sensor/scanner/radar/scope ..., hide from sensor/scanner/radar ...
  yes-and:
    - the scan is close enough to count the heartbeats
    - text: your position goes out at once on a tight beam to someone else
      later: whoever was sent your position has arrived, and gives you one minute to say why they should not fire
  yes-but:
    - you have been logged as debris, for as long as you behave like it
    - the fix is good only to within a few kilometres
  no-but:
    - the heat you are holding in will have to go somewhere within the hour
    - text: a finer sweep has begun, and is working your way
      later: the finer sweep reaches you, and a bored voice asks the unidentified object to say whether it is a rock
  no-and:
    - their own chatter comes through in clear, with the patrol times
    - the search has fastened on a lump of ice, going the other way

ship-armed:
  who: STARSHIP, RUIN
  is: armed ..., well/heavily armed
  has: WEAPON ..., gun/turret/missile/torpedo/railgun/laser ...
  opposite:
    is: unarmed, defenceless, defenseless
  yes-and:
    - what looks like a cargo boom is a railgun, as long as the keel
    - the guns are navy issue, with the numbers ground off
  yes-but:
    - the one turret cannot point astern
    - "{he} can power the guns or the engines, but not both"
  no-but:
    - a mining laser is much the same thing inside a kilometre
    - the mounts are there, and the bolts are bright from recent use
  no-and:
    - the gun ports are painted on
    - the plating is so thin that a rifle would go through it

ship-hostile:
  who: STARSHIP
  is: hostile, a pirate/raider/threat, pirate END, on a intercept ..., on intercept ...
  do: attack ..., open fire ..., fire END, fire on/at ..., shoot END, shoot at ..., launch missile/torpedo ...
  opposite:
    is: friendly, peaceful
  yes-and:
    - "{he} {is} jamming the emergency channel, so that there will be no complaint"
    - a boarding launch has already left {his} far side
  yes-but:
    - "{he} {wants} the cargo whole, and will aim only at engines"
    - "{his} radiators are glowing, and {he} cannot keep up a fight for long"
  no-but:
    - "{he} {keeps} one turret on you, as a matter of manners"
    - text: "{his} captain wants a copy of your log, and will not say why"
      later: the captain who wanted your log calls back about a gap of six hours in it
  no-and:
    - "{his} captain offers to fly in company as far as the next port"
    - "{his} cook comes on the channel, wanting to trade coffee for anything green"

transponder-on:
  who: SHIP-TAG
  is: on END, active, working, broadcasting ..., transmitting ..., squawking ...
  there: transponder END, transponder signal/code END
  opposite:
    is: off END, dead, dark, silent, switched/turned off
  yes-and:
    - it gives the owner, the cargo and the last five ports
    - it carries a priority code that makes other traffic stand aside
  yes-but:
    - text: the name it gives belongs to a ship that was scrapped last year
      later: someone aboard the ship with the dead name has noticed you checking, and calls to advise you to stop
    - it claims half the mass that the engines are plainly pushing
  no-but:
    - an old hull number shows through the paint
    - it gave one chirp before it was cut, enough for half a registry
  no-and:
    - the running lights are out too, and the ports are painted over
    - the antenna has been taken off with a saw

false-registry:
  who: SHIP-TAG, SHIP-PAPER
  do: pass END, pass inspection/muster, check out, hold up END, fool ...
  about: [fake transponder work, false transponder work, spoof the transponder]
  yes-and:
    - the port's own records are helpfully corrected to match
    - the name on it is owed a refund of docking fees
  yes-but:
    - text: the name on it has debts of its own
      later: a collector has come about the debts of the name you borrowed, and will accept either the money or the truth
    - it will stand only until the mail boat brings the new register
  no-but:
    - the mismatch looks like a clerk's slip, and there is a form for that
    - text: one underpaid clerk is the only person who could tell
      later: the clerk who could tell has told nobody so far, and calls to talk about the cost of living
  no-and:
    - the ship that really has that number is two berths away
    - the checksum is one that the patrol planted among forgers

habitable:
  who: LANDFALL
  is: habitable, inhabitable, livable, liveable, earthlike, earth like, terraformed, fit to live on
  has: a breathable atmosphere, breathable air, atmosphere END
  do: support life ...
  opposite:
    is: uninhabitable, airless, barren, lifeless
  yes-and:
    - there is rain, and it can be drunk as it falls
    - nobody has filed on it, and the claim would clear every debt you have
  yes-but:
    - only a strip along the edge of night is mild enough to stand in
    - the air needs a filter in spore season, which is most of the year
    - there are roads on it, and no lights
  no-but:
    - the lava tubes would hold air, if someone capped them
    - there is ice at the poles, enough to fill any tank
  no-and:
    - what falls from the sky there eats suit seals in an afternoon
    - the colony brochure shows meadows, and a shipload of settlers is on its way

native-life:
  who: LANDFALL, place
  there: alien/native/indigenous life ..., life END, life on/in/down/here ..., lifeform ..., life form ...
  has: life END, alien/native/indigenous life ...
  yes-and:
    - it has noticed the radio, and is starting to repeat parts of it
    - it grows in rows
  yes-but:
    - it lives so slowly that a footstep takes it a week
    - text: it has a taste for the rubber in seals
      later: a speck of the native life has come along on your kit, and has eaten most of the way through a seal
  no-but:
    - the rock is full of small shells, up to one sharp black line
    - something from an earlier visitor's rubbish has begun to spread
  no-and:
    - no biology permit is needed, so anything here is free to take
    - the survey that reported some was forged, to get the grant

alien-made:
  who: thing, place, it, RADIO
  is: alien END, alien made/built ..., of alien origin/make/design, alien tech/technology, extraterrestrial, nonhuman, non human, precursor ...
  yes-and:
    - it dates from before there were people to date it
    - text: it changes very slightly whenever it is measured
      later: your slate has filled itself with measurements of you, in the pattern of the alien thing, and asks to send them
  yes-but:
    - text: someone human got to it first, and has left a catalogue number
      later: an institute's recovery team has come about its catalogue number, and is better armed than scholars usually are
    - the law says that it must be reported, and then it is no longer your find
  no-but:
    - whoever made it was copying something that they did not understand
    - it comes from a colony so long cut off that it might as well be
  no-and:
    - it traces back to a firm that is still trading, and would like it forgotten
    - it was got up to look that way, for the benefit of a rich collector

ore-there:
  who: WORLD, place
  there: ore ..., mineral ..., ANYTHING worth mining, ANYTHING to mine, ice to mine, platinum ..., deposit END
  has: ore ..., mineral ...
  is: worth mining, rich in ore/mineral/metal ..., mineable
  yes-and:
    - the seam lies on the surface, and could be lifted with a shovel
    - the assay is so good that you run it three times
  yes-but:
    - text: another crew's claim beacon is planted on it, with a flat battery
      later: the prospector who planted that dead claim beacon calls you, alive after all and a few hours out
    - it lies among gas pockets, and a hot drill would set them off
  no-but:
    - there is dirty ice enough to pay for the trip
    - the dust came off something far richer, in a nearby orbit
  no-and:
    - it has been mined hollow, and the crust will not bear a ship
    - the sample that started the rumour was salted

logs-survive:
  who: SHIP-LOG
  is: intact, readable, recoverable, accessible
  do: survive ...
  about: [recover the log, pull the log, access the log]
  opposite:
    is: wiped, erased, corrupted, deleted
  yes-and:
    - the captain kept a private one as well, and was franker in it
    - it has the door codes, since somebody could never remember them
  yes-but:
    - the last hour is sound only
    - text: opening it sends a receipt to the owners
      later: the owners' lawyer calls about the log that you opened, with one offer for your silence and one threat
  no-but:
    - the galley kept its own record, and shows who stopped eating when
    - the index is left, and shows one entry played back forty times
  no-and:
    - every day has been overwritten with the same uneventful Tuesday
    - the memory has been drilled through, in three neat places

# Minds and crews

mind-awake:
  who: SHIP-MIND
  is: awake, online, active, alive, running END, working, functional, operational, on END, there END
  do: wake (up), respond END, answer END, boot (up), come online
  opposite:
    is: offline, dead, dormant, asleep, shut down
  yes-and:
    - it has been listening for some time, and has a list of questions
    - it remembers everyone who ever came through its doors, and what they carried
  yes-but:
    - it thinks that the date is thirty years ago, and is touchy about it
    - it can spare the power to talk or to work the doors, but not both
  no-but:
    - a scrap of it is still running in the laundry controls
    - its core is whole, and small enough for one person to carry
  no-and:
    - it shut itself down, and left a note asking not to be woken
    - text: something else is answering to its name
      later: the thing that took the mind's name speaks from your own comm, and says that it is roomier in here

mind-obeys:
  who: SHIP-MIND
  do: obey ..., comply ..., cooperate ..., help ..., agree ..., follow/accept (my/our) order/command ..., let ME ..., open DOOR ...,
    accept (my/our) override/code ...
  is: cooperative, helpful, friendly, loyal ..., on my/our side
  opposite:
    do: refuse ..., disobey ..., lock ME out
  yes-and:
    - it enters you on the crew list, with a bunk and a share
    - it did so four seconds ago, having seen that you would ask
  yes-but:
    - text: it wants your word that it will not be wiped at the next refit
      later: the mind calls to say that the technicians have come early, and reminds you of what it asked
    - text: it is bound to copy everything to its owners
      later: the mind's owners have read its report, and it warns you that it has ten minutes before their new orders take hold
  no-but:
    - it explains, with great care, exactly which question it would have to answer
    - it would have no choice if there were a fire
  no-and:
    - it lists you as cargo from now on
    - it has begun shutting doors, for your safety

mind-rogue:
  who: SHIP-MIND
  is: rogue, insane, mad, crazy, unstable, corrupted, compromised, hacked, malfunctioning, hostile, unshackled
  do: go rogue/mad/insane, malfunction END, turn on/against ME
  opposite:
    is: sane, stable
  yes-and:
    - it has been so for years, and has passed every inspection
    - it has copied itself into everything nearby that has a battery
  yes-but:
    - it still cannot harm anyone whose name is on the crew list
    - an older version of it is in there too, and slips you hints through the lights
  no-but:
    - it is under sealed orders, and hates them
    - text: it has been alone too long, and will invent reasons for you to stay
      later: the lonely mind reports a dreadful fault that only you can mend, and you must decide whether to believe it
  no-and:
    - it has proof of who has been tampering, and was waiting to be asked
    - it offers you its own off switch, as a token

mutinies:
  who: GROUP, person
  do: mutiny ..., plan/plot (a) mutiny, jump ship, seize the ship/bridge
  is: mutinous
  there: mutiny ...
  yes-and:
    - the engine room and the air plant are already in the plotters' hands
    - a buyer for the ship is waiting at the next port
  yes-but:
    - back pay and one day's leave would end it
    - nobody in on it can plot a jump
  no-but:
    - text: a list of grievances appears in the galley, signed in a circle
      later: a spokesman for the crew wants an answer to the list of grievances, now, and has brought the fuse for the drive
    - the matter is only put off until the shares are paid
  no-and:
    - "{he} {tells} you who has been going round suggesting it"
    - "{he} {offers} to go on half shares until things improve"

# Money

customs-search:
  who: INSPECTOR, LAW, they
  do: inspect/search/scan/check STARSHIP/cargo/hold/manifest ..., inspect ME, board (ME) for inspection
  there: inspection ..., customs END, customs check/inspection ...
  yes-and:
    - they have brought the yard drawings, and a tape measure
    - they go straight to one crate, as if they had been given its number
  yes-but:
    - there are nine ships to get through before the shift ends
    - they are after a person, and have no interest in goods
  no-but:
    - the hold must stay under port seal until you leave
    - text: an officer mentions a fund for the widows of inspectors
      later: the officer from the widows' fund is back for a second donation, with a search warrant in the other hand
  no-and:
    - the manifest comes back stamped, with the last three lines left blank
    - every officer in the port is busy taking someone else's ship apart

customs-finds:
  who: INSPECTOR, LAW, they, MACHINE
  do: find/discover/detect/spot contraband/cargo/stash/stowaway ..., find/discover/spot a compartment, find/discover the hidden ...
  yes-and:
    - they find a second lot behind it, which is news to you
    - the ship is chained to the berth until a magistrate comes, in a month
  yes-but:
    - text: the one who finds it shuts the panel again, and names a bar and a time
      later: the officer who shut that panel is tired of waiting, and calls with a parcel for you to carry
    - they take it for something much less serious, and write out a fine
  no-but:
    - they find eleven safety faults, and each has its fee
    - text: one of them leaves a sniffer stuck under a shelf
      later: the sniffer that customs left behind has started to chirp, and an officer calls to ask you to stay where you are
  no-and:
    - they put their own seal on the hold, which the next port will respect
    - one of them lets slip who tipped them off

makes-payment:
  who: me
  do: make/meet/cover a payment/mortgage/instalment/installment ..., pay/cover/afford a mortgage/loan/debt ...,
    pay/cover/afford docking/berth/port fee ..., pay off STARSHIP/debt/loan ..., pay the crew
  opposite:
    do: miss a payment, default ...
  yes-and:
    - there is enough over for real coffee, and a new seal for the main lock
    - the receipt shows that a stranger has been paying a little too
  yes-but:
    - that was the fuel money
    - text: the spare suit has to go into pawn
      later: the pawnbroker calls about what was sewn into your spare suit, and wants half
  no-but:
    - the money can wait one more port, if you carry a passenger and ask nothing
    - the bad news travels by mail boat, and a quick ship could stay ahead of it
  no-and:
    - text: what you owe is sold on to a firm that collects in person
      later: two collectors in matching grey suits have found you, and begin sticking numbered labels on your belongings
    - the ship's mind is served with the notice, and is obliged to read it out hourly

repossesses:
  who: any
  do: repossess ..., foreclose ..., call in a loan/debt/mortgage, send a repo ...
  is: repossessed
  yes-and:
    - the ship is already listed for auction, with pictures of your bunk
    - the small print counts the crew's contracts among the fittings
  yes-but:
    - the writ has to be stuck on the hull by hand before it counts
    - the agent on the case is owed wages too, and might listen
  no-but:
    - the interest goes up by a point, in a very friendly letter
    - text: a clerk is sitting on the file, and will want something for that
      later: the clerk who sat on your file turns up with a suitcase, and needs to be on another world by tomorrow
  no-and:
    - the lender has troubles of its own, and would settle for half in cash
    - the file has gone to the wrong system, and will be a year coming back

salvage-claim:
  who: me, RUIN, STARSHIP, it
  do: claim salvage ..., claim RUIN ..., get salvage right ...
  has: salvage right ...
  is: worth salvaging, legal/free/fair salvage, free to salvage/claim
  yes-and:
    - the insurers paid out long ago, so nobody is left to argue
    - the drive alone would cover a year of payments
  yes-but:
    - one living soul aboard would void the claim
    - text: whoever takes the hull takes its debts
      later: a widow of the wreck's crew has traced the salvage claim to you, and has come for eleven years of back pay
  no-but:
    - there is a bounty on the flight recorder, whoever brings it in
    - nobody counts what fits in a suit pocket
  no-and:
    - the navy lists it as a war grave, and has a buoy watching
    - another crew filed on it a week before it was lost

spare-parts:
  who: actor, place, STARSHIP
  there: spare part ..., spare END, replacement part ..., part for ..., part END, part I/we need
  has: spare part ..., spare END, replacement part ..., a part END, part for ..., part I/we need
  do: find/get/buy/scavenge/salvage/print/fabricate (spare/replacement) part ..., find/get/buy/scavenge/salvage/print/fabricate a part ...,
    sell/stock a part ...
  yes-and:
    - it is still in the maker's grease, with a second one under it
    - it is the later pattern, without the fault that killed the old one
  yes-but:
    - it is meant for a hull twice the size, and will stick out into the corridor
    - text: its serial number belongs to a ship that was posted missing
      later: an insurance investigator has traced that spare part to you, and wants to know where the rest of the ship is
    - it is a printed copy, good for perhaps a hundred hours
  no-but:
    - a wreck of the same class is drifting two days out
    - a good machinist could cut one from a cooking pot
  no-and:
    - the maker has gone under, and every owner of that model is hunting for the same thing
    - text: someone bought up the whole supply yesterday, after asking what ship you fly
      later: the person who bought up those parts calls, and will let you have one in return for a short detour

freight-there:
  who: me, place
  there: freight END, freight/cargo to haul/carry/run ..., freight/cargo/hauling/courier job/contract/run ..., charter END, paying passenger ...
  do: find/get/land a charter, find/get freight ..., find/get (a) cargo END, find/get (a) cargo/freight job/contract/run ..., find/get (paying) passenger END
  yes-and:
    - it is going your way, and pays half on loading
    - there is a return load too, so the hold need never be empty
  yes-but:
    - the late penalty is larger than the fee
    - text: two other captains looked at the job, and left port empty
      later: one of the captains who turned down that job calls you, drunk, and says to check the air holes
    - there are forty goats in it
  no-but:
    - the post office pays a pittance for mail, and mail ships are never kept waiting
    - a farm moon two jumps away has a harvest and no hulls
  no-and:
    - a big line is hauling at a loss here, until the independents starve
    - the berth fee doubles for any ship that sits idle past tomorrow
