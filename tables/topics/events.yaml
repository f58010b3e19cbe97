# What things do, and what happens: machines, plans, news, weather, time and the game itself.

# Machines and vehicles

working:
  who: MACHINE, COMPUTER, RADIO, VEHICLE, ALARM, LIGHT, ROBOT
  is: working, functional, operational, operable, on END, switched/turned on, online, usable, powered (up), in working
    order, up and running
  do: work, POWERS-UP, start, run END, start END, engage, deploy, light up, come to life, do its/their job
  opposite:
    is: off END, offline, inactive, out of order, switched/turned off, powered down
  yes-and:
    - "{he} {is} in good order, and will stand days of hard use"
    - whoever used {him} last left everything set up and ready
    - "{he} {runs} so quietly that nobody nearby will notice"
    - a spare for the likeliest part to fail is stowed with {him}
    - "{he} {has} been modified, and {outperforms} the standard model"
  yes-but:
    - "{he} {makes} enough noise to draw attention"
    - there are only a few minutes of use left in {him}
    - "{he} {cuts} out unless someone holds a loose part in place"
    - "{he} {is} running hot, and must be rested between uses"
    - "{he} {takes} several long minutes to warm up"
  no-but:
    - the fault is one loose connection, and easy to reach
    - "{he} {gives} a brief flicker, so there is life in {him} yet"
    - one common part would put {him} right
    - "{he} could be stripped for useful parts"
    - there is nothing wrong but a lack of power
  no-and:
    - a vital part has been taken out, neatly and on purpose
    - the insides are burnt out beyond repair
    - trying it brings sparks, and a telltale smell of burning
    - the part that is needed has not been made for years
    - a control snaps off in your hand

powers-up:
  who: thing, it
  is: operational, functional, online, powered (up), switched/turned on
  do: POWERS-UP, start END, run END, arm END, deploy END
  yes-and:
    - "{he} {responds} instantly, at full strength"
    - "{he} will keep going without anyone to tend {him}"
    - everything connected to {him} wakes up as well
  yes-but:
    - "{he} {runs} at only half strength"
    - "{he} {gives} off a whine that carries a long way"
    - once {he} {stops}, there will be no starting {him} again
  no-but:
    - a faint hum shows that there is life in {him} yet
    - one piece is missing, and its shape is plain from the gap
    - "{he} {is} only drained, and could be charged up"
  no-and:
    - something inside cracks with the attempt
    - someone has disabled {him} on purpose, and recently
    - the last of {his} power goes in the trying

breaks-down:
  who: MACHINE, COMPUTER, RADIO, VEHICLE, ROBOT, thing
  do: BREAKS-DOWN, jam, die on ME
  yes-and:
    - the fault spreads to whatever is connected to {him}
    - it will take a workshop and a day to put right
    - smoke pours out, and can be seen from a long way off
    - a part is ruined for which there is no spare
    - it leaves you stuck in the worst possible spot
  yes-but:
    - a hard knock will get {him} going for a little longer
    - the fault is easy to find, and an hour's work to mend
    - there is just enough warning to finish what you were doing
    - the most basic function still works
    - it clears by itself after a few anxious minutes
  no-but:
    - a new rattle says that {he} will need attention soon
    - "{he} must be nursed along at half power"
    - one more rough jolt would do it
    - "{he} {is} using far more power than usual"
    - "{he} {falters} once, just long enough to be noticed"
  no-and:
    - "{he} {has} never run more smoothly"
    - an old fault seems to have shaken itself out
    - "{he} could safely be pushed a good deal harder"
    - "{he} {is} good for days without attention"
    - you learn a knack that gets more out of {him}

shuts-down:
  who: thing, it
  do: SHUTS-DOWN
  yes-and:
    - everything linked to {him} goes dead too
    - it would take an expert hours to start {him} again
  yes-but:
    - "{he} will restart by {himself} in a few minutes"
    - whoever looks after {him} is bound to notice
  no-but:
    - "{he} {drops} to half power"
    - the line that feeds {him} is exposed, and could be cut
  no-and:
    - the controls lock, and will accept nothing further
    - "{he} {surges}, and {runs} harder than before"

misfires:
  who: WEAPON, AMMO
  do: jam, misfire, malfunction, fail, overheat, click empty
  is: jammed
  opposite:
    do: fire, shoot, go off, discharge
  yes-and:
    - it will take tools and a quiet hour to clear
    - text: the mechanism bites your fingers as it fails
      condition: smarting
  yes-but:
    - a few seconds' work will clear it
    - nobody else can tell that {he} {is} useless
  no-but:
    - the shot pulls badly to one side
    - the action is stiffening, and needs cleaning before the next fight
  no-and:
    - the shot goes exactly where it was aimed
    - the next shot is ready before anyone can react

lights-out:
  who: LIGHT, MAINS
  do: go out, die, die down/out, flicker (out), gutter (out), blow out, burn out/low, go dark, go END, dim, get
    extinguished
  is: out END, extinguished
  opposite:
    do: stay lit/on/alight, keep burning
  yes-and:
    - there is no getting {him} going again with what is here
    - every other light in sight has gone too
    - text: you blunder into something hard in the dark
      condition: disoriented
    - something is heard moving in the dark
    - it will be hours before anyone can bring light
    - something small and needed gets lost in the dark
  yes-but:
    - a dim glow remains, enough to make out shapes
    - a minute's work will get {him} going again
    - the dark hides you just as well as anything else
    - the darkness shows up a faint light farther off
    - there was time to fix the lie of the place in your mind
  no-but:
    - "{he} {is} dimming, and {has} only minutes left"
    - "{he} {wavers} so much that every shadow seems to move"
    - "{he} must be tended constantly from here on"
    - the light now reaches only a few paces
    - the light shows everyone just where you are
  no-and:
    - "{he} {brightens}, and {shows} something dropped on the ground"
    - "{he} {is} good for hours yet"
    - the light is steady enough for fine work
    - whatever lives in the dark is keeping well back from {him}
    - there is enough to spare for a second light

goes-off:
  who: ALARM
  do: go off, trigger, sound, ring, trip, blare, wail, toll, activate, get raised/triggered/tripped
  is: triggered, tripped, raised, sounded, set off
  yes-and:
    - the ways out are being sealed one by one
    - those who answer it are only a minute away
    - text: the noise is right beside your ear
      condition: rattled
  yes-but:
    - there have been so many false alarms that nobody hurries
    - nobody can tell yet where the trouble is
    - it could be silenced from close by, if you are quick
  no-but:
    - the slightest further disturbance will do it
    - someone is due to check on it shortly
  no-and:
    - it has been out of action for some time, and nobody knows
    - those who would answer it are at their ease, far off

trap-springs:
  who: TRAP, it
  do: go off, trigger, spring, trip, snap shut, activate ... TRAP
  is: triggered, sprung, tripped
  yes-and:
    - it sets off a second one close by
    - the noise will bring whoever set it
  yes-but:
    - a click gives a heartbeat's warning
    - it is spent now, and cannot reset itself
  no-but:
    - it is left on a hair trigger
    - the workings have shifted, and anyone can now see them
  no-and:
    - the workings have seized up for good
    - the trigger is laid bare, and could be taken away for later

sets-it-off:
  who: thing, matter, it
  do: set IT/ALARM/TRAP off, set off ..., trigger ..., trip IT/ALARM/TRAP/ANYTHING, spring TRAP/IT, activate IT/ANYTHING
  yes-and:
    - a second one goes off in answer, farther on
    - the noise carries to everyone in the place
  yes-but:
    - there is a delay of a few heartbeats in which to move
    - only half of it works, and the rest is still primed
  no-but:
    - there is a click, and the next touch will do it
    - it lays bare where the trigger is
  no-and:
    - the trigger is now jammed fast
    - whatever works it has been dead for a long while

accepted:
  who: KEY, DOCUMENT
  do: work, scan, pass, pass inspection/muster, check out, clear, hold up, go through, get ME in/through/past ..., get
    accepted
  is: valid, accepted
  opposite:
    do: bounce, expire, get rejected/declined/flagged
  yes-and:
    - "{he} {is} good for more places than this one"
    - nobody keeps any record that {he} {was} used
    - it marks you as someone not to be kept waiting
    - you are through in seconds, with no questions asked
    - "{he} will do for anyone who is with you too"
  yes-but:
    - the use is recorded, and someone will check it tomorrow
    - "{he} will be good only until the end of the day"
    - it takes three tries, and that gets noticed
    - "{he} {gets} you only as far as the next check"
    - "{he} will do for you, and for nobody with you"
  no-but:
    - "{he} {is} only just out of date, and could be renewed"
    - the failure is put down to an honest mistake
    - you get one more try before anyone is told
    - "{he} would still do at a less important place"
    - you learn just what is wanted instead
  no-and:
    - "{he} {is} on a list, and someone is being told right now"
    - everything was changed this morning, because of a tip-off
    - a second try will raise the alarm
    - "{he} {is} marked as stolen"
    - the attempt has put everyone here on their guard

key-turns:
  who: DOOR-KEY
  do: fit ..., turn, open ..., unlock ..., open/unlock OBJECT/it (END), match LOCK
  yes-and:
    - "{he} {turns} without a sound"
    - "{he} {looks} to be a master key, good for other locks here"
  yes-but:
    - "{he} {sticks} fast, and must be left in the lock"
    - the lock turns with a clank that carries
  no-but:
    - "{he} {is} by the same maker, so the right lock is near"
    - a few strokes of a file would make {him} do
  no-and:
    - "{he} {snaps} off in the lock"
    - the lock is brand new, so someone expected this

comes-open:
  who: DOOR, WINDOW, LOCK, CONTAINER, thing, it
  do: COMES-OPEN, open to/for ...
  yes-and:
    - "{he} {moves} without a sound"
    - "{he} can be shut again with no sign of having been touched"
    - "{he} {stays} open, and will give no more trouble"
  yes-but:
    - "{he} {sticks} halfway"
    - the screech carries a long way
    - "{he} {is} sprung to shut again within seconds"
  no-but:
    - there is a crack wide enough to peer through
    - a single catch is holding {him}, and a thin tool would reach it
    - "{he} {gives} a little, and a lever would do the rest"
  no-and:
    - a second catch drops into place
    - "{he} {is} jammed now, and only breaking will do"
    - the rattling can be heard a long way off

swings-shut:
  who: DOOR, WINDOW, LOCK, CONTAINER, WAY, thing, it
  do: close, shut, lock, seal, slam, slam/swing/slide shut, close up, lock/seal ME in, seal/lock itself, close behind
    ...
  opposite:
    do: stay/remain open
  yes-and:
    - there is no way to open {him} from this side
    - the fit is so tight that not even sound gets through
  yes-but:
    - a gap is left, just wide enough for fingers
    - the catch is weak, and would give to a good shove
  no-but:
    - the gap has narrowed by half
    - "{he} {is} held only by a scrap of something wedged there"
  no-and:
    - "{he} {is} stuck wide open for good"
    - the catch has broken clean off

crashes:
  who: VEHICLE
  do: crash ..., crash land, collide ..., run aground, flip (over), overturn, roll over, go down, wreck, derail, skid,
    spin out, tip over, hit ...
  opposite:
    do: land END, land in one piece, pull up, stop in time
  yes-and:
    - "{he} will never move again"
    - the wreckage blocks the way for anyone behind
  yes-but:
    - everyone aboard is able to crawl clear
    - most of what {he} {carries} can be saved
  no-but:
    - "{he} {is} badly scraped, and something is leaking"
    - everything loose aboard is thrown about, and some of it lost
  no-and:
    - there is not a scratch on {him}
    - whoever is at the controls has the feel of {him} now

sinks:
  who: VEHICLE, thing, place, it
  do: sink, capsize, founder, go under, take on water, swamp, keel over
  opposite:
    do: float, stay afloat, bob, wash up/ashore
  yes-and:
    - "{he} {goes} down too fast to save anything"
    - "{he} {settles} too deep for anyone to reach"
  yes-but:
    - it is slow enough to save what matters most
    - "{he} {comes} to rest shallow enough to be reached"
  no-but:
    - "{he} {rides} so low that any more weight would do it"
    - "{he} {is} drifting steadily out of reach"
  no-and:
    - "{he} could bear a good deal more weight"
    - "{he} {drifts} just the way you would want"

vehicle-arrives:
  who: VEHICLE, FREIGHT, DOCUMENT, FOOD, MONEY, MEDICINE
  do: arrive, come END, come on/in ..., come TIME, come through, come back, return, get here/there, turn up, show up,
    dock, pull in, make it (to) ..., reach PLACE/NAME
  is: on time, on schedule, on its way, delivered
  opposite:
    is: late, delayed, overdue
  yes-and:
    - "{he} {is} early, with hours to spare"
    - nobody has interfered with {him} on the way
    - fresh news comes with {him}
    - nobody who might make trouble knows of it
    - it is the perfect moment, with no one about to ask questions
  yes-but:
    - "{he} {shows} signs of rough handling on the way"
    - someone official wants a look at {him} first
    - there is a charge to pay that nobody mentioned
    - someone has followed {him} the whole way
    - "{he} {ends} up on the wrong side of the place, a long walk off"
  no-but:
    - word comes of exactly where {he} {is} held up
    - the delay should be a day at most
    - "{he} {is} near enough to be reached on foot"
    - someone going that way offers to find out why
    - whoever is responsible offers to make up for it
  no-and:
    - nobody has seen {him} since {he} set out
    - "{he} {has} been seized on the way"
    - nothing else will get through by that route for days
    - someone has had {him} sent elsewhere on purpose
    - others were counting on it too, and they blame you

departs:
  who: VEHICLE
  do: leave (END), leave PLACE/NAME/ME ..., depart, sail, set sail/off/out, take off, lift off, launch, cast off, pull
    out/away, weigh anchor, get away, jump END
  yes-and:
    - "{he} {is} making good speed, and will be hard to catch"
    - nothing else is going that way for days
  yes-but:
    - "{he} must stop again not far along the way"
    - "{he} {is} overloaded, and slow"
  no-but:
    - everything is loaded, and only one person is awaited
    - another is going the same way soon
  no-and:
    - "{he} {is} being held for a search"
    - "{he} {needs} days of repair first"

vehicle-stops:
  who: VEHICLE
  do: stop (END), stop for/at ..., halt, slow (down), pull over, heave to, brake, wait
  opposite:
    do: keep going/moving, drive on/past/by, pass by, go past, speed up
  yes-and:
    - "{he} will not be moving on for a good while"
    - someone aboard comes out to see who is there
  yes-but:
    - it is only for a moment, with everything ready to go
    - those aboard stay put, and watch you warily
  no-but:
    - "{he} {passes} close enough for a good look at who is aboard"
    - a bend ahead will force {him} down to a crawl
  no-and:
    - "{he} {puts} on speed"
    - someone aboard has taken note of you, and will report it

closes-in:
  who: VEHICLE, SOUND, DRUMS, FIRE, LIGHT
  do: approach ..., come/get/draw closer/nearer, close in, gain (on) ..., come toward/towards ..., head toward/towards
    ME, come/head this/my/our way, follow ME, catch up ...
  opposite:
    do: recede, move away/off, go away/past/by, pass by, turn away/back, veer off/away, get farther/further ...
  yes-and:
    - "{he} will be here in less than a minute"
    - more of the same is coming from another side
  yes-but:
    - "{he} {is} slow enough for you to get out of the way"
    - "{he} {stops} a little way off, and {comes} no nearer"
  no-but:
    - "{he} {is} still too near for you to move freely"
    - "{he} {seems} to be circling, and may come round again"
  no-and:
    - "{he} {is} drawing steadily away"
    - the way behind {him} is left clear

transmits:
  who: RADIO, MISSIVE, COMPUTER
  do: transmit ..., broadcast ..., get through/out, go through/out, send ..., connect, reach ..., upload, download, get
    sent ..., get DOCUMENT off/out
  yes-and:
    - it is coming through clearly a long way off
    - someone who can act on it is paying attention
  yes-but:
    - anyone who cares to can trace where it came from
    - only the first half comes through
  no-but:
    - it would carry from somewhere higher or nearer
    - a few words get as far as a stranger
  no-and:
    - someone is blocking it on purpose
    - the only ones to pick it up are the last you would want

# Holding and breaking

bears-weight:
  who: CROSSING, CLIMB, FOOTING, thing, it
  do: hold END, hold ME/him/her/them END, hold ... weight, hold up, hold together, hold under/for ..., bear ..., support
    ME/him/her/them/weight, take ... weight, carry ... weight, hold VEHICLE, take NUMBER END, take/stand strain/load
  is: strong/thick/sturdy/solid/frozen enough ...
  yes-and:
    - "{he} would take twice the load"
    - "{he} will still be sound if you come back this way"
    - "{he} {does} not so much as creak"
    - there is no need to go slowly or spare {him}
    - "{he} {is} anchored far more firmly than it first appeared"
  yes-but:
    - "{he} will not take the strain a second time"
    - "{he} {groans} loudly enough to be heard far off"
    - anything heavy will have to be left behind
    - a split is spreading, and there are only moments to spare
    - text: a sickening lurch leaves your legs trembling
      condition: shaky
  no-but:
    - "{he} {gives} slowly, with time to grab hold of something"
    - it happens at the very start, where it does least harm
    - enough is left to be patched up and tried again
    - a lighter load might still be managed
    - the failure lays bare a sounder spot close by
  no-and:
    - "{he} {goes} all at once, with no warning"
    - the crash is heard by everyone nearby
    - nothing is left for a second try
    - something you were carrying is lost with {him}
    - whatever {he} {was} fixed to comes away too

holds-fast:
  who: DOOR, BARRIER, LOCK, BONDS, WINDOW, ALARM, STOPPER
  do: hold (END), hold up/out/firm/fast/together, hold against ..., hold SOMEONE/IT (back/off/out), withstand ...,
    withstood ..., keep SOMEONE out/in, resist ..., stand END, stand firm, stop SOMEONE/IT
  opposite:
    do: give END, give in/out, fail
  yes-and:
    - "{he} would stand many hours of the same"
    - the strain has only wedged {him} tighter
  yes-but:
    - one corner is working loose, and has minutes left in it
    - someone must stay and keep {him} braced
  no-but:
    - "{he} {lasts} long enough to give you a head start"
    - the gap is small, and lets little through at a time
  no-and:
    - "{he} {goes} all at once, leaving nothing to patch"
    - whatever {he} {was} fixed to is torn away too

armour-holds:
  who: ARMOUR, DEFLECTOR
  do: hold (END), hold up, stop ..., block ..., protect ..., absorb ..., deflect ..., save ..., turn FIGHT/WEAPON, take
    FIGHT/hit
  opposite:
    do: fail, drop, go down
  yes-and:
    - the blow glances back toward whoever dealt it
    - there is hardly a mark to show for it
  yes-but:
    - "{he} will not take another like that"
    - text: the force of it still knocks the breath out of you
      condition: winded
    - one side is left weak, and must be kept turned away
  no-but:
    - the worst of the force is soaked up first
    - the damage can be patched in an hour
  no-and:
    - "{he} {is} ruined, and only dead weight now"
    - the gap is plain for any enemy to aim at

comes-apart:
  who: thing, it
  do: COMES-APART
  opposite:
    do: survive fall/crash/blast/explosion/impact/drop, stay intact, stay in one piece, remain intact
  yes-and:
    - "{he} {is} past any mending"
    - the noise brings someone to look
    - text: sharp pieces fly, and one catches you
      condition: smarting
    - whatever was next to {him} is damaged too
    - a vital piece flies off, and is lost
  yes-but:
    - the break is clean, and could be mended
    - enough of {him} is left to be of some use
    - it happens so quietly that nobody else notices
    - it holds together just long enough to finish the job
    - the break lays bare how {he} {was} made
  no-but:
    - "{he} {is} weakened, and will not stand that again"
    - it leaves a mark that anyone will notice
    - "{he} {is} knocked out of true, and awkward to use"
    - a hairline split has started at one edge
    - "{he} {needs} an hour of attention before being trusted again"
  no-and:
    - there is not a mark on {him}
    - "{he} {is} made of far tougher stuff than {he} {looks}"
    - "{he} can be trusted with much rougher treatment"
    - the strain has shown you just how much {he} can take
    - whatever was pressing on {him} gives way instead

collapses:
  who: BUILDING, CAVE, ROOM, WAY, RUIN, CROSSING, CLIMB, BARRIER, FOOTING, thing, it
  do: FALLS-IN
  opposite:
    do: stay up/standing, remain standing
  yes-and:
    - the way past is completely blocked
    - the damage is spreading to everything around
    - text: the dust leaves you choking and half blind
      condition: gasping
    - the crash can be heard a mile off
  yes-but:
    - a groan gives everyone a moment to jump clear
    - it opens up a space that was hidden before
    - one side stays up, with room to squeeze past
  no-but:
    - cracks are spreading, and one more shock will do it
    - enough falls to make the footing treacherous
    - "{he} will need propping up within the hour"
  no-and:
    - "{he} {settles} more firmly than before"
    - the main supports are sound, and will take far worse
    - the shaking has knocked loose all that was going to fall

topples:
  who: thing, it
  do: fall END, fall on/onto/into/in/from ..., fall over/off/out/down, drop END, tip over, topple over, tumble, roll
    away/off, slip, slip off/out, come loose/off/out/free, spill, spill out
  opposite:
    do: stay on END, stay put, stay in place
  yes-and:
    - "{he} {takes} something else down along the way"
    - the clatter can be heard a long way off
    - "{he} {ends} up where nobody can reach {him}"
  yes-but:
    - "{he} {ends} up within easy reach"
    - there is a moment's warning in which to act
    - "{he} {lands} softly, and in one piece"
  no-but:
    - "{he} {is} left so unsteady that a touch would do it"
    - "{he} {shifts} enough to draw the eye"
    - only one small snag is keeping {him} there
  no-and:
    - "{he} {is} more firmly placed than before"
    - it would take tools and several people to shift {him}
    - "{he} would stay put through far rougher handling"

snags:
  who: thing, it
  do: stick, stuck, get stuck/caught/tangled/wedged, snag, foul, tangle, wedge, bog down, get bogged down, catch on ...
  yes-and:
    - every pull makes it worse
    - it will take two people and a lever to free {him}
  yes-but:
    - a few minutes of patient work will free {him}
    - one hard wrench would do it, at the cost of some damage
  no-but:
    - "{he} {scrapes} through with some damage"
    - there is a worse spot just ahead
  no-and:
    - "{he} {moves} more freely than ever"
    - whatever was in the way has been knocked clear

leaks:
  who: OBJECT, PLACE, it
  do: leak ..., drip ..., seep ..., ooze ..., spring leak, let in water/rain/air, lose air/pressure/FUEL/water, vent
    ..., sweat, weep, bleed
  is: leaky
  opposite:
    is: watertight, airtight, waterproof
  yes-and:
    - it is coming through in more than one place
    - whatever is stored nearby is already spoiled
    - the flow is getting faster by the minute
  yes-but:
    - it is slow, and will not matter for hours
    - the spot is easy to reach, and could be plugged
    - a rag and a bucket will keep up with it
  no-but:
    - one seam is bulging, and will go before long
    - an old stain shows where it has happened before
    - an old patch is all that is stopping it
  no-and:
    - someone has sealed {him} recently, and done it well
    - "{he} would stay tight under far more strain"
    - spare patching has been left close at hand

water-rises:
  who: WATER, RIVER, place, it
  do: flood ..., fill with water, overflow ..., burst its banks, fill up, ... underwater
  yes-and:
    - the way back is already under water
    - the current is strong enough to sweep a person away
  yes-but:
    - it is no more than knee deep so far
    - there is higher ground within a quick dash
  no-but:
    - the water is only a hand's breadth short of it
    - the ground underfoot is sodden, and slow going
  no-and:
    - the water is dropping, and uncovering things as it goes
    - the old high-water mark is far below you

tide-rises:
  who: WATER, RIVER
  do: rise, come in, come up, swell, get higher/deeper, cut off ..., cut ME off, cover ..., reach ...
  opposite:
    do: fall, drop, recede, go out/down, ebb, drain (away), dry up
  yes-and:
    - the low ground will be covered within minutes
    - the current is dragging loose things away with it
  yes-but:
    - it can still be waded, if you go now
    - it has nearly reached its highest mark
  no-but:
    - the marks show that it soon will
    - what it has left behind is slick and treacherous
  no-and:
    - the level is dropping, and baring a way across
    - it will be many hours before it is any threat

flows:
  who: WATER, RIVER, SPOUT
  do: flow END, run END, run clear, gush, trickle, turn END, have water
  opposite:
    do: run dry
  yes-and:
    - the flow is strong, and shows no sign of failing
    - someone has been keeping the channel clear
  yes-but:
    - it is a thin trickle, and any use of it will be slow
    - the flow comes and goes without warning
  no-but:
    - there is water standing a little farther down
    - the trouble is a blockage, not far upstream
  no-and:
    - someone upstream has seen to that on purpose
    - everyone who depended on it has moved away

# Fire, light, sound and smell

burns:
  who: thing, place, it
  do: CATCHES-FIRE, catch END, light END, smoke END
  is: on fire, ablaze, alight, aflame, in flames
  yes-and:
    - the flames are leaping to everything nearby
    - the smoke can be seen for miles
    - the heat keeps everyone several paces back
    - there will be nothing left of {him} in a few minutes
    - text: the smoke gets into your lungs
      condition: short of breath
  yes-but:
    - the flames are small, and could still be smothered
    - there is far more smoke than heat
    - only one end has caught so far
    - the fire will die unless it is fed
    - the flames are slow enough to snatch something from them
  no-but:
    - one corner is hot enough that a breath of air might do it
    - there is enough smoke to sting the eyes and hide a person
    - a splash of anything oily would change that
    - a scorch mark shows how near it came
    - something much drier is lying right alongside
  no-and:
    - "{he} {is} too damp for any flame to take"
    - "{he} {has} been treated against fire"
    - "{he} would even serve to keep a fire back"
    - there is not a spark left anywhere near
    - the air is so wet that nothing here will light

flammable:
  who: thing, place, it
  is: flammable, inflammable, combustible, explosive, volatile
  opposite:
    is: fireproof
  yes-and:
    - a single spark would be enough
    - water would only spread the flames
  yes-but:
    - it would take a steady flame to get {him} started
    - "{he} would be burnt out in seconds"
  no-but:
    - heat would draw choking fumes from {him}
    - something close by would burn very well
  no-and:
    - "{he} would smother any flame"
    - "{he} could be used as a shield against fire"

fire-spreads:
  who: FIRE
  do: spread ..., reach ..., grow, jump ..., get worse/bigger, get out of control/hand, engulf ..., consume ..., take
    hold, rage
  opposite:
    is: contained, under control
  yes-and:
    - it is moving faster than a person can walk
    - the smoke is already hiding the way out
  yes-but:
    - a gap in its path would hold it, if cleared at once
    - it is slow enough to carry a few things to safety
  no-but:
    - stray sparks are landing, and must be stamped out
    - the smoke is nearly as bad as the flames
  no-and:
    - it is running out of things to burn
    - the wind is pushing it back on itself

explodes:
  who: EXPLOSIVE, thing, place, it
  do: BLOWS-UP, blow END, go up END
  yes-and:
    - the blast sets off something else close by
    - burning fragments start fires all around
    - text: the blast leaves your ears ringing
      condition: disoriented
    - nothing is left that could be salvaged
    - everyone for a mile around comes out to look
  yes-but:
    - a rising hiss gives a moment to dive for cover
    - most of the force goes straight upward
    - it is more flash and smoke than damage
    - only part goes up, and the rest is still whole
    - the blast opens a way that was not there before
  no-but:
    - "{he} {is} hissing, and could still go at any moment"
    - a hard knock would be enough to do it
    - choking fumes are pouring out
    - "{he} {is} too hot to go near"
    - a shower of sparks starts a small fire
  no-and:
    - "{he} {is} quite dead now, and safe to handle"
    - whatever could have blown has already leaked away
    - the working parts are whole, and worth taking
    - someone has already made {him} safe
    - "{he} would stand far rougher treatment than that"

bomb-goes-off:
  who: EXPLOSIVE
  do: go off, fire, work END
  opposite:
    is: a dud, dud
  yes-and:
    - the blast is twice what anyone allowed for
    - whatever stood nearest is simply gone
  yes-but:
    - it comes several long seconds late
    - it makes more smoke than damage
  no-but:
    - the fuse is at fault, and could be replaced
    - everyone dives for cover all the same
  no-and:
    - the filling is useless, and so is the rest of that batch
    - someone has tampered with {him}

glows:
  who: thing, it, MARKING
  do: GIVES-LIGHT, glow ..., give/shed/cast (enough) light
  is: luminous, aglow
  yes-and:
    - the light is strong enough to read by
    - the light grows when turned in one particular direction
    - something farther off lights up in answer
  yes-but:
    - the light shows only in deep shadow
    - there is no way to dim it when you want to hide
    - the light is fading already
  no-but:
    - "{he} {is} warm to the touch"
    - "{he} {catches} any other light, and {throws} it back"
  no-and:
    - "{he} {seems} to swallow any light that falls there"
    - a crack shows where the virtue has run out of {him}

creaks:
  who: thing, it
  do: MAKES-NOISE
  is: loud, noisy, creaky, squeaky
  yes-and:
    - something stirs in answer, not far off
    - the sound carries through the whole place
    - it goes on for several dreadful seconds
  yes-but:
    - another noise covers most of it
    - only someone very close could have heard
    - it is the kind of sound that is often heard here
  no-but:
    - keeping it quiet means going at a crawl
    - any more weight or haste would do it
    - it is so still here that your breathing sounds loud
  no-and:
    - someone has taken care to keep {him} silent
    - the hush lets you hear what is going on farther off
    - you could go twice as fast and still not be heard

hums:
  who: MACHINE, RADIO, RELIC, thing, it
  do: HUMS, tick END
  yes-and:
    - it is getting faster and louder
    - it grows stronger toward one particular spot
    - anyone nearby can hear it too
  yes-but:
    - it is so faint that you must be very close to tell
    - it stops after a few seconds
    - it keeps to a slow, even beat, with no sign of change
  no-but:
    - a faint warmth shows that {he} {is} not quite dead
    - there is a single twitch, and then stillness
  no-and:
    - nothing inside has stirred for a long time
    - in the silence, you catch a sound from somewhere else

thing-speaks:
  who: RELIC, WEAPON, SHRINE, BODY, LIKENESS, PLANT, DOCUMENT
  do: speak (to) (SOMEONE), talk (to) (SOMEONE), whisper ..., sing, laugh, scream, answer (SOMEONE), call to SOMEONE
  yes-and:
    - "{he} {knows} your name"
    - "{he} {is} loud enough for everyone near to hear"
  yes-but:
    - only one person at a time can hear it
    - the voice gives out after a few moments
  no-but:
    - a wordless feeling of impatience comes from {him}
    - there is a sound like a breath being drawn
  no-and:
    - whatever voice {he} had has been bound to silence
    - anyone watching now thinks you a little mad

sound-carries:
  who: SOUND, DRUMS
  do: carry, echo, travel, reach ..., drown ... out, drown out ..., get louder, grow louder
  yes-and:
    - it can be heard a mile away
    - nothing else can be heard while it lasts
  yes-but:
    - the echoes make it hard to tell where it comes from
    - no words can be made out through it
  no-but:
    - anyone within a few paces hears it well enough
    - a lull is coming, and then it would
  no-and:
    - the place swallows sound completely
    - a steady noise nearer by covers it entirely

attracts:
  who: SOUND, LIGHT, FIRE, FIGHT, FOOD, matter, thing, it
  do: attract ..., draw SOMEONE/attention/more ..., draw ANYTHING, alert ..., wake (up) SOMEONE/ANYTHING ..., rouse ...,
    lure ..., summon ..., give ME/SOMEONE away, give away position, bring SOMEONE/ANYTHING/more/trouble, get
    noticed/attention, raise suspicion/alarm, arouse suspicion, tip SOMEONE off
  opposite:
    do: go unnoticed/unheard/unseen
  yes-and:
    - they come quickly, and from two sides
    - something much bigger is roused as well
    - they know exactly which spot to make for
  yes-but:
    - only one comes to look
    - it will take them some minutes to get here
    - they are curious so far, and in no hurry
  no-but:
    - something pauses to listen, and a second time would do it
    - one bystander takes note, and will talk about it later
    - the traces will be plain to whoever passes next
  no-and:
    - a commotion elsewhere draws everyone the other way
    - there is nobody near enough to notice anything you do
    - such things are so common here that you can do it again

smells:
  who: OBJECT, PLACE, it
  do: smell ..., smelt ..., stink ..., stank ..., reek ..., give off smell/odour/odor/scent
  yes-and:
    - the smell is strong enough to follow to its source
    - the smell clings to anyone who goes near
    - text: one deep breath of it makes your head swim
      condition: queasy
  yes-but:
    - it can be caught only from very close
    - something stronger has been used to mask it
  no-but:
    - there is a trace of soap, as if from a recent scrubbing
    - an animal's nose might find more than yours
  no-and:
    - every trace of scent has been scoured away on purpose
    - the air is so clean that any new smell will stand out

tastes:
  who: FOOD, DRINK, POTION, WATER, MEDICINE, it
  do: taste ...
  yes-and:
    - the flavour is so marked that you would know it anywhere
    - one mouthful is enough to tell where it came from
  yes-but:
    - it takes a second mouthful to be sure
    - a bitter aftertaste comes a minute later
  no-but:
    - it leaves the tongue slightly numb
    - the smell tells more than the taste does
  no-and:
    - it has been watered until it tastes of nothing
    - it is so heavily flavoured that anything could be hidden in it

# Moving and changing

thing-moves:
  who: thing, it
  do: STIRS, turn END, turn around/round, move by/on ...
  opposite:
    do: stay still/motionless
  yes-and:
    - the movement uncovers something that lay behind {him}
    - something else nearby shifts in answer
    - the movement is getting faster
    - "{he} {ends} up between you and the way you came"
    - "{he} {goes} a long way, with no sign of stopping"
  yes-but:
    - it is by no more than a hand's breadth
    - it stops as soon as anyone comes close
    - "{he} {is} so slow that anyone could keep clear"
    - "{he} {goes} back to the same place a moment later"
    - it makes a noise that carries
  no-but:
    - scuff marks show that {he} {has} moved before
    - a faint sound comes from inside {him}
    - a tremor runs through {him}, as if something were straining
    - a good push might be all that {he} {needs}
    - something small moves just behind {him}
  no-and:
    - "{he} {is} quite inert, and can be examined at leisure"
    - the dust shows that nothing has shifted {him} in a long while
    - something is holding {him} fast from beneath
    - it would take several people to make {him}
    - nothing else here is stirring either

thing-reacts:
  who: OBJECT, it, SPELL
  do: react ..., respond to ME/it/touch/SPELL/NAME/him/her, do ANYTHING ..., do something/anything, have effect,
    resonate with ..., answer to ..., awaken
  yes-and:
    - the effect is instant, and everyone nearby sees it
    - the effect grows stronger the closer you come
    - something of the same kind answers from far off
    - the effect goes on after you stop
    - you can see at once how to bring it about again
  yes-but:
    - the effect dies away after a few breaths
    - text: it leaves you drained
      condition: spent
    - the effect is so slight that only you notice
    - it will be hours before {he} can do it again
    - the effect comes after a long, worrying delay
  no-but:
    - there is a faint tingle, as if one thing more were needed
    - a worn mark on {him} hints at what would serve
    - the effect may only be slow, so {he} {is} worth watching
    - "{he} {is} a little warmer than before"
    - it might be different in other hands
  no-and:
    - whatever virtue {he} had has been drained on purpose
    - the attempt leaves {him} cracked
    - the attempt has been noticed, and someone wants to know why
    - "{he} {goes} colder and duller than before"
    - you have wasted the one thing that might have worked

rises:
  who: BODY, SHRINE, FURNITURE, ARMOUR, LIKENESS, UNDEAD, they, it
  do: animate, come to life, come alive, reanimate, rise again/END, rise from ..., come back to life
  yes-and:
    - "{he} {moves} far faster than anything like that should"
    - others of the kind begin to stir too
  yes-but:
    - "{he} {is} slow and stiff, and easily outrun"
    - "{he} will not go far from this spot"
  no-but:
    - something twitches, and is still again
    - the marks on the ground show that it has happened before
  no-and:
    - someone has taken pains to see that {he} never will
    - "{he} can be searched or moved in perfect safety"

changes:
  who: OBJECT, PLACE, MATTER, it
  do: ALTERS, turn into ..., change into/to ..., turn black/red/blue/green/white/gold/purple/yellow/grey/gray, turn ...
    colour/color, look different
  opposite:
    do: stay/remain same, stay/remain unchanged
  yes-and:
    - the change is plain to anyone at a glance
    - there is no changing {him} back
    - the change is still going on, and getting quicker
  yes-but:
    - it takes a close look to see the difference
    - the change is already starting to reverse
    - only one part is affected so far
  no-but:
    - there is one small difference, right at the edge
    - the first signs of it are there, and a day would tell
    - something close by has changed instead
  no-and:
    - "{he} {is} exactly as before, down to the smallest detail"
    - someone is taking pains to keep {him} that way
    - you can count on {him} being the same next time

grows:
  who: PLANT, thing, it
  do: grow, grow back, sprout, bloom, blossom, flower, ripen, take root, germinate, bear fruit, thrive, regrow, come up
    END
  yes-and:
    - the growth is fast enough to see from day to day
    - there is so much that it is crowding out everything near
  yes-but:
    - the growth is thin, and needs daily care
    - something has started to eat the new growth
  no-but:
    - there is still life at the core
    - a warmer, wetter spot might do the trick
  no-and:
    - a grey rot has set in
    - nothing else nearby is growing either

egg-hatches:
  who: thing, it
  do: hatch ...
  yes-and:
    - what comes out fixes on the first person it sees
    - what comes out is hungry, and already on the move
  yes-but:
    - what comes out is weak, and needs warmth at once
    - it will take hours to work its way free
  no-but:
    - something is tapping from inside
    - a fine crack has appeared at one end
  no-and:
    - it has gone cold
    - whatever was inside has already been taken out

spoils:
  who: FOOD, DRINK, WATER, PLANT, MEDICINE, BODY, thing
  do: spoil, spoilt, rot, go bad/stale/sour/mouldy/moldy, decay, decompose, rust, corrode, wither, wilt, curdle,
    deteriorate
  opposite:
    do: keep END, stay fresh
  yes-and:
    - it has spread to everything kept alongside
    - the smell is drawing vermin
  yes-but:
    - about half can be saved, if it is sorted now
    - the damage is only on the outside
  no-but:
    - another day or two will do it
    - one corner is turning, and should be cut away
  no-and:
    - "{he} will keep for weeks yet"
    - someone who knew the craft has preserved {him}

melts:
  who: WEATHER, SUBSTANCE, thing, it
  do: melt ..., thaw (out), dissolve ..., soften, liquefy, defrost
  yes-and:
    - it is so quick that nothing solid is left
    - something that was held inside comes free
  yes-but:
    - it will take hours to finish
    - only the outside has gone soft
  no-but:
    - the surface is turning slick
    - more heat would do it
  no-and:
    - "{he} {is} harder than before"
    - even a furnace would make little difference

hardens:
  who: POTION, SUBSTANCE, WATER, RIVER, FOOD, thing
  do: set END, harden, solidify, freeze, freeze over/solid, ice over/up, dry, dry out, congeal, thicken, crystallise,
    crystallize
  yes-and:
    - it happens in a fraction of the usual time
    - it goes right through, and will stay that way
  yes-but:
    - only the surface has, so far
    - a little warmth or wet would undo it
  no-but:
    - the edges are beginning to
    - it would if left alone overnight
  no-and:
    - something has got into the mix, and it never will
    - it is getting runnier, and going everywhere

thing-vanishes:
  who: thing, place, it
  do: VANISHES, fade END
  yes-and:
    - not a trace is left to show to anyone
    - something that was next to {him} has gone too
  yes-but:
    - a faint outline marks the spot
    - it is slow enough for one last good look
  no-but:
    - "{he} {is} harder to make out than before"
    - a small part of {him} has gone
  no-and:
    - "{he} {is} plainer to see than ever"
    - anyone else who comes will see {him} too

comes-to-light:
  who: thing, place, CLUE
  do: appear, materialise, materialize, reappear, emerge, surface, come into view/sight, become visible, reveal itself,
    come to light, decloak, turn up END
  yes-and:
    - "{he} {is} closer than anyone expected"
    - you are the first to know of it
  yes-but:
    - others have seen {him} too
    - "{he} will not be within reach for long"
  no-but:
    - there is a trace to show where {he} once {was}
    - someone knows of a better time to look
  no-and:
    - someone is working to keep {him} out of sight
    - the waiting has cost you the rest of the day

shakes:
  who: FOOTING, PLACE, OBJECT, it
  do: shake, tremble, quake, shudder, rock, heave
  there: earthquake, tremor, quake, aftershock
  yes-and:
    - cracks run in all directions
    - text: it throws you off your feet
      condition: off balance
    - everything loose comes crashing down
  yes-but:
    - it is over in a few seconds
    - nothing falls but dust
  no-but:
    - a low rumble comes from somewhere beneath
    - fresh cracks show that it happened not long ago
  no-and:
    - everything is steady enough for the most delicate work
    - even the dust lies undisturbed

heats-up:
  who: thing, place, it
  do: heat up, get/grow hotter/warmer, boil (over), steam, sizzle, overheat END
  opposite:
    do: cool (down/off), get/grow colder/cooler
  yes-and:
    - the heat is soon too much for bare skin
    - whatever is nearest is starting to scorch
  yes-but:
    - the heat builds slowly enough to act first
    - the warmth is all in one spot
  no-but:
    - a little warmth lingers from earlier
    - more fuel or more time would do it
  no-and:
    - "{he} {is} turning cold enough to numb the fingers"
    - beads of cold damp are forming on {him}

fits:
  who: CLOTHES, ARMOUR, thing, it
  do: fit ..., suit SOMEONE, slot in/into ..., squeeze through/in/into ...
  is: big/large/wide/small enough ..., compatible, a right size, the right size
  yes-and:
    - "{he} might have been made for the purpose"
    - it takes only a moment, with no forcing
    - nobody looking on would see anything out of place
    - there is enough leeway to allow for a mistake
    - "{he} will serve just as well the next time"
  yes-but:
    - there is not a finger's breadth to spare
    - it takes some minutes of awkward forcing
    - anyone who looks closely will see that it is makeshift
    - any sudden movement will undo it
    - it puts such a strain on {him} that it will work only once
  no-but:
    - an hour's work with simple tools would fix that
    - it is so close that you now know the exact size needed
    - something lying nearby could make up the difference
    - "{he} would do for someone or something a little different"
    - it could be forced, at the cost of some damage
  no-and:
    - "{he} {gets} stuck fast in the trying"
    - "{he} {is} damaged in the attempt"
    - it is so far out that no alteration would help
    - finding that out has used up precious minutes
    - nothing else here comes any closer

matches:
  who: thing, matter, it
  do: match ..., match up ..., correspond ..., tally ..., line up ..., resemble ..., add up, square with ..., fit
    description/pattern/profile/story/facts, agree with DOCUMENT/STORY/CLUE, check out END, match END
  is: a match, consistent ...
  opposite:
    do: contradict ..., differ ..., conflict with ...
  yes-and:
    - it is exact, down to one telling flaw
    - the likeness would convince anyone who was shown it
    - it ties in a third thing that had seemed unrelated
    - it bears on “<thread>” as well
  yes-but:
    - one detail differs, as if it had been altered later
    - it would take an expert to make anyone else believe it
    - several others would match just as well
  no-but:
    - the two are close enough to share a source
    - the difference itself shows where to look next
    - one small part does agree exactly
  no-and:
    - the difference rules out your best theory
    - someone has tried to make it look as though it did
    - it agrees with something else, which you had thought was settled

runs-out:
  who: FUEL, FOOD, WATER, AMMO, MONEY, MEDICINE, DRINK, LIGHT, thing
  do: run out, run out of ..., run low/short/dry, dwindle, drain, deplete, get used up, go flat, die END
  opposite:
    do: last ..., hold out, stretch, suffice, go round/around
  yes-and:
    - there is no more to be had for a long way
    - the reserve that you were counting on has gone too
    - it happens well short of where you need to be
  yes-but:
    - a last scrap can be eked out for one more use
    - more can be had not far away, at a price
    - there is enough warning to plan for it
  no-but:
    - there will be nothing left over afterwards
    - it means going sparingly from now on
    - one mishap would use up the margin
  no-and:
    - there is enough left over for another day
    - a forgotten reserve turns up as well
    - less is being used than you had allowed for

will-do:
  who: thing, matter, it
  do: suffice, do END, cover it/cost/price
  yes-and:
    - half as much would have done
    - nobody will ask for anything further
    - it would do for a second time as well
  yes-but:
    - there is no margin at all for a mistake
    - it will not be next time
    - it uses up every bit of what you had to offer
  no-but:
    - it is only a little short, and the rest could be found nearby
    - it gets you halfway, and buys some time
    - you now know exactly how much it would take
  no-and:
    - it would take three times as much
    - what was put in is wasted, and cannot be had back
    - the attempt shows everyone how little you have

# Ways

leads:
  who: WAY, RIVER, DOOR, CLIMB, CAVE, WINDOW, DROP, WATER, CROSSING, ROOM
  do: RUNS-TO
    to/toward/towards/into/through/under/over/across/past/out/outside/inside/back/around/below/beneath/behind/near/somewhere/anywhere/where/away/along
    ..., RUNS-TO DIRECTION ..., RUNS-TO PLACE/NAME, lead ..., connect ..., take ME ..., open onto/into/on ..., come out
    ..., reach PLACE/NAME/RIVER, go all way ...
  yes-and:
    - it is a much shorter way than you expected
    - the far end is hidden from anyone watching
    - the going is easy the whole way
    - someone has marked the turnings
    - nobody else has come this way in a long while
  yes-but:
    - one stretch has fallen in, and must be scrambled over
    - someone else has used this way very recently
    - it is a long way round, and slow going
    - the far end is in plain view of anyone there
    - one part is so tight that anything bulky must be left
  no-but:
    - it passes close, and a short scramble would do the rest
    - an old mark points to the way that does
    - it comes out at a sheltered spot where you could rest
    - a side turning looks more promising
    - you can tell as much before going far
  no-and:
    - it doubles back, and wastes a good hour
    - it ends at a sheer drop
    - it takes you just where you least want to be seen
    - text: the turnings leave you unsure of the way back
      condition: lost
    - the way back is much harder than the way in

it-leads:
  who: it, thing
  do: lead ..., connect to/with ..., come out underground/outside/near/at ..., go anywhere/somewhere, open onto ...
  yes-and:
    - the way there is short and direct
    - nobody at the other end expects anyone to come by it
  yes-but:
    - someone else has followed it ahead of you
    - there is a gap halfway that will take some work to get over
  no-but:
    - it comes close enough to show where to try next
    - it ends at something that someone left behind
  no-and:
    - following it wastes a good hour
    - it was laid on purpose to draw people the wrong way

tracks-lead:
  who: TRACKS
  do: RUNS-TO ..., lead to SOMEONE/PLACE ..., continue ..., go on, keep going, point ...
  opposite:
    do: end, stop, disappear, vanish, peter out, go cold, fade
  yes-and:
    - the marks get fresher as you go
    - whoever left them was slowing down
    - something was dropped along the way
  yes-but:
    - a second set joins them partway
    - the marks are faint, and following them is slow work
    - whoever left them stopped to watch for pursuit
  no-but:
    - the last clear mark shows which way they were heading
    - casting about in a wide circle might find more
    - something was dropped at the last clear mark
  no-and:
    - whoever left them laid a false trail on purpose
    - they have drawn you well out of your way
    - they circle round to somewhere behind you

goes-on:
  who: WAY, RIVER, CAVE, CLIMB, WILDS, DROP, BARRIER
  do: continue ..., go on ..., keep going, carry on, go further/farther/deeper, stretch ..., extend ...
  opposite:
    do: end, end in/at ..., stop, dead end, peter out, come to end
    is: a dead end
  yes-and:
    - there is no end in sight
    - the going gets easier from here
  yes-but:
    - the going gets much rougher from here
    - the end can be made out, an hour or so ahead
  no-but:
    - there are signs that it once went farther
    - a narrow gap at one side might let a person through
  no-and:
    - the end is abrupt, with a sheer drop beyond
    - the last turning was a long way back

slopes:
  who: WAY, CAVE, FOOTING, WILDS
  do: slope ..., descend ..., ascend ..., climb ..., rise, dip, drop, go/lead/head downhill/uphill/downward/upward END
  yes-and:
    - it soon gets steep enough to need both hands
    - the air changes noticeably as you go
  yes-but:
    - it levels out after a short way
    - someone has cut rough steps in it
  no-but:
    - a shaft at one side does, for anyone who can climb
    - there is a hint of a slope much farther on
  no-and:
    - it tilts the other way, more and more steeply
    - it runs dead level as far as can be seen

forks:
  who: WAY, RIVER, TRACKS, CAVE, it
  do: fork, split (up/off), branch (off/out), divide, diverge, intersect ...
  yes-and:
    - there are three ways, and none is marked
    - both branches show signs of recent use
  yes-but:
    - one branch is plainly little used
    - the two seem to rejoin farther on
  no-but:
    - a narrow gap opens at one side
    - it bends sharply out of sight
  no-and:
    - it runs dead straight, with nowhere to turn off
    - anyone coming the other way is bound to meet you

narrows:
  who: WAY, RIVER, CAVE, DROP
  do: narrow, get narrower/tighter, tighten, close in
  opposite:
    do: widen, open up/out, broaden, get wider
  yes-and:
    - it is soon too tight to turn round in
    - anything bulky will have to be left here
  yes-but:
    - the tight part is only a few paces long
    - nothing large could follow you through
  no-but:
    - fallen debris leaves less room than there should be
    - it twists so much that you cannot see far ahead
  no-and:
    - there is soon room for several abreast
    - it opens into a space with no cover at all

# What things say and show

mentions:
  who: DOCUMENT, MARKING, STORY, CLUE, it
  do: SETS-DOWN ..., reveal ..., give ... name/location/address/date/directions/clue/hint/reason, contain ANY ..., have
    information/name/detail/instruction/answer/clue ...
  yes-and:
    - a date and a place are given as well
    - it names someone who would know the rest
    - it goes into enough detail to act on at once
    - it adds a warning about what to avoid
    - it says where a fuller account is kept
    - "<npc> is named in the same breath"
  yes-but:
    - the key part is missing, and was removed on purpose
    - it is put in private terms that only an insider would follow
    - it is old, and things may have changed since
    - it is only hearsay, from someone with a grudge
    - it is one passing remark, with no names given
  no-but:
    - it names a person who would know
    - there is a gap just where that ought to come
    - it refers to another account, kept somewhere else
    - it does give a date that narrows things down
    - a later addition shows that someone else was asking the same
  no-and:
    - everything on that subject has been carefully removed
    - what it does say contradicts what you were told
    - going through it all has cost you an hour
    - the rest is so full of errors that none of it can be trusted
    - whoever made it plainly knew nothing of the matter

map-shows:
  who: MAP
  do: show ..., mark ..., SETS-DOWN ..., lead ..., point ..., help ...
  yes-and:
    - a quicker way there is marked too
    - someone has added notes on the dangers along the way
  yes-but:
    - the scale is badly off
    - the last stretch is lost under a stain
  no-but:
    - it does mark a place where you could ask
    - there is a suspicious blank just where it ought to be
  no-and:
    - that part has been scraped away on purpose
    - it is wrong about the places you do know

shows:
  who: MACHINE, COMPUTER, ALARM, RADIO, DOCUMENT, LIKENESS, VISION, INQUIRY, OBJECT, SPELL, it
  do: show ..., reveal ..., display ..., depict ..., detect ..., expose ..., catch IT, pick up ..., pick IT/SOMEONE up,
    capture ..., register ..., turn up ANYTHING/CLUE ..., uncover ..., find ANYTHING ..., yield ANYTHING/CLUE/result,
    come out END, come back positive
  yes-and:
    - it is clear enough to convince anyone
    - it pins down both the time and the place
    - a second thing shows up that nobody was looking for
    - it bears on “<thread>” too
    - the result can be kept, and shown to others
  yes-but:
    - the part that matters most is unclear
    - someone else has seen the same thing first
    - it would take an expert to say what it means
    - it lasts only a moment, and cannot be had again
    - it gives no hint of how old the information is
  no-but:
    - it does rule out the obvious explanation
    - one small oddity at the edge is worth a second look
    - a second try, from closer, might do better
    - there is a gap just where it ought to be
    - it does show that someone else has been looking
  no-and:
    - someone has tampered with it beforehand
    - what it does show sends you back to the start
    - there will be no chance of a second look
    - the effort has told someone what you are looking for
    - it gives a false result that wastes an hour

points-to:
  who: CLUE, DOCUMENT, STORY, BODY, MARKING, MATTER, OBJECT, it
  do: POINTS-AT ..., lead to SOMEONE, clear SOMEONE
  yes-and:
    - it would stand up before any doubter
    - it also shows where to look next
    - it gives you a date to check as well
  yes-but:
    - it is so neat that it might have been arranged
    - it would not convince anyone who did not want to believe it
    - using it would give away how you came by it
  no-but:
    - it does narrow the field to two or three
    - one more piece would settle the matter
    - someone who knows the subject might read more in it
  no-and:
    - it points firmly the other way
    - it has been handled too much to prove anything now
    - it could be made to look bad for you

holds-inside:
  who: CONTAINER, POTION, ROOM, VEHICLE, thing, it
  do: contain ..., contain OBJECT/ANYTHING ..., hold ANYTHING/OBJECT/CLUE, conceal ..., hide ANYTHING/OBJECT/CLUE, house
    ..., store ...
  yes-and:
    - there is more of it than you expected
    - it has all been kept in perfect condition
    - a mark on it shows who put it there
  yes-but:
    - getting it out unharmed will be slow work
    - someone has already taken the best of it
    - whoever put it there will notice if it goes
  no-but:
    - traces show that it was there not long ago
    - there is a scrap inside that says where else to look
    - there is something else inside that could be traded
  no-and:
    - someone has cleared {him} out, and very thoroughly
    - your looking has left marks that cannot be hidden
    - text: what is there instead is foul, and clings to your hands
      condition: filthy

news-spreads:
  who: STORY, REPUTE, DOCUMENT, it
  do: get out/around/round/about, leak out, go viral, circulate, become public/known, make
    news/papers/headlines/feeds/rounds, get back to ..., get posted/published/uploaded/printed ...
  opposite:
    do: stay secret/quiet/hidden, blow over, die down
  yes-and:
    - it has reached the very people you would least want to hear
    - it grows wilder with every telling
    - strangers already know the details
    - "<npc> is among the first to hear"
  yes-but:
    - the names have been garbled along the way
    - few who hear it believe it
    - it will be a day or two before it reaches anyone important
  no-but:
    - one person knows, and wants something for keeping quiet
    - people can tell that something is being kept from them
    - a vaguer version is being whispered
  no-and:
    - a bigger story has everyone's attention
    - those who know have their own reasons to keep silent
    - someone powerful is keeping it down

word-travels:
  who: STORY, REPUTE
  do: come out END, spread ..., travel ..., reach ..., leak ..., precede ME, arrive
  yes-and:
    - it is running a full day ahead of you
    - someone is paying to have it repeated
  yes-but:
    - the version going round has the main fact wrong
    - only a handful have heard so far
  no-but:
    - someone who knows is on the way there now
    - people have noticed enough to start asking questions
  no-and:
    - you are free to tell it first, in your own way
    - a quite different story is going round instead

press-reports:
  who: DOCUMENT, STORY, RADIO
  do: print ..., publish ..., run story/it, cover story/it, pick up story, air ...
  yes-and:
    - it gets pride of place, and everyone is talking about it
    - others pick it up by the next day
  yes-but:
    - it is tucked away where few will notice
    - the names are wrong
  no-but:
    - one person there is interested, and wants to hear more
    - a smaller rival might
  no-and:
    - someone with influence has had a word with the owner
    - they are running your rival's version instead

# Plans, spells and blows

it-works:
  who: it, thing, matter
  do: work, work this time, succeed, do trick/job, take effect, have desired/intended effect
  is: effective, successful
  opposite:
    do: fail END
  yes-and:
    - it can be relied on to work the same way again
    - it takes half the time that you had allowed
    - it is so smooth that nobody else notices a thing
    - the effect will last far longer than you need
    - text: the success puts fresh heart in you
      condition: confident
  yes-but:
    - it will not work a second time
    - the effect will last a few minutes at most
    - it draws the attention of everyone nearby
    - it takes three tries, and time is now short
    - it leaves traces that will lead back to you
  no-but:
    - you can see exactly what went wrong, and how to put it right
    - nothing is lost, and there is time for another try
    - nobody else has noticed the attempt
    - it comes so close that a second pair of hands would do it
    - it does enough to buy you a few moments
  no-and:
    - the attempt has spoiled any chance of a second
    - anyone watching now knows just what you are after
    - something you were relying on is ruined in the attempt
    - it has used up all the time you had to spare
    - text: the failure shakes your faith in the whole idea
      condition: full of doubt

plan-works:
  who: PLAN, TRICK, JOB, VENTURE
  do: COMES-OFF, work on/against SOMEONE/it ...
  is: successful, effective, a success
  opposite:
    do: GOES-AWRY
  yes-and:
    - nobody on the other side realises what was done
    - it leaves you a good head start on the next step
    - the same approach will serve again
  yes-but:
    - one person has worked out who was behind it
    - it buys only half the time that you needed
    - something of yours has to be left behind
  no-but:
    - nobody knows that it was your doing
    - it lays bare a weak spot that another approach could use
    - there is still time to back out cleanly
  no-and:
    - the other side turns it to their own advantage
    - everyone is on their guard from now on
    - someone who helped you is left exposed

is-a-help:
  who: MATTER, OBJECT, it
  do: help ..., make difference, make ... easier, do ANY good, come in handy/useful, improve ... chances/odds, give ME
    advantage/edge/bonus, buy (ME) time
  is: useful, helpful, any use/help, of use/help
  yes-and:
    - it cuts the work by half
    - it will be just as useful the next time
    - it takes care of a second problem along the way
  yes-but:
    - the benefit will be gone within minutes
    - it can be used this way only once
    - it slows you down while you rely on it
  no-but:
    - it does no harm, and costs no time
    - it shows you what would serve better
    - it may be just the thing at a later stage
  no-and:
    - it gets in the way at the crucial moment
    - relying on it has lost you precious minutes
    - it hands the other side an opening

disguise-holds:
  who: CLOTHES, TRICK, STORY, PRETENCE, DOCUMENT
  do: work (END), hold (END), hold up, stand up, fool ..., convince ..., deceive ..., pass as/for ..., pass END, work on
    SOMEONE, pass inspection/muster/scrutiny, stick, wash
  yes-and:
    - it is good enough to be used again
    - people let slip things that they would otherwise keep back
    - someone is ready to vouch for it to others
    - you are treated as more important than you claimed
    - suspicion falls on someone else instead
  yes-but:
    - one person means to check on it later
    - it would not survive a second, closer look
    - it commits you to a detail that will be hard to keep up
    - you are given a task that goes with the part
    - someone is told to stay close to you
  no-but:
    - only one person sees through it, and says nothing yet
    - there is a moment of doubt in which to slip away
    - it is taken for a muddle rather than a lie
    - whoever sees through it could be bought
    - nobody can tell what the truth behind it is
  no-and:
    - it comes apart in front of everyone
    - it is taken as proof of something much worse
    - everything else you have said is now being checked
    - they play along, and quietly send for help
    - a description of you is being passed round

truce-holds:
  who: ACCORD
  do: hold (END), hold up, last ..., stand, survive ..., continue, endure
  is: on END, in force/effect
  opposite:
    do: break (down), collapse, end, fall apart/through, fail
  yes-and:
    - both sides are starting to do more than was agreed
    - someone who tried to wreck it has been turned on by their own side
  yes-but:
    - one more slight would end it
    - one side is using the time to prepare for a break
  no-but:
    - one person on the other side still wants to talk
    - neither side is ready to act on that yet
  no-and:
    - each side blames the other, and both blame you
    - the other side had planned for this all along

spell-works:
  who: SPELL, INVOCATION
  do: COMES-OFF, take hold, hold, go off, work on/against SOMEONE/it ..., hold END, activate
  is: successful
  opposite:
    do: GOES-AWRY, go wrong
  yes-and:
    - it reaches farther than was intended
    - it will last until someone chooses to end it
    - it takes hardly any strength from the one who works it
  yes-but:
    - anyone sensitive to such things has felt it
    - it lasts only while nobody breaks concentration
    - text: being so near it leaves you light-headed
      condition: giddy
  no-but:
    - the power is still gathered, and ready for another try
    - it is clear which part was wrong
    - the flash and noise are enough to make everyone hesitate
  no-and:
    - it rebounds on the one who worked it
    - something unseen has noticed the attempt
    - whatever was used in the working is burnt to nothing

cure-works:
  who: MEDICINE, POTION
  do: COMES-OFF, help ..., cure ..., heal ..., save ..., kick in, work on SOMEONE/it ..., heal/cure/save SOMEONE ...
  yes-and:
    - the effect shows within moments
    - there is enough left for a second dose
  yes-but:
    - it brings on hours of heavy drowsiness
    - a second dose will be needed by tomorrow
  no-but:
    - it does slow things down, which buys a day
    - a stronger dose might, if one could be found
  no-and:
    - it brings on cramps and a fever
    - it has gone bad, and so has the rest of the batch

heals-it:
  who: SPELL, WATER, RELIC, OBJECT, MATTER, it
  do: heal ..., cure ..., restore ..., revive ..., save SOMEONE, ease pain, stop bleeding
  yes-and:
    - an older hurt is put right along with it
    - strength comes back within the minute
  yes-but:
    - a full day's rest is needed for it to hold
    - it leaves a mark that will never fade
  no-but:
    - it takes away the pain for a while
    - it keeps things from getting any worse today
  no-and:
    - the patient is weaker for the attempt
    - the trouble is plainly something other than you thought

blow-lands:
  who: FIGHT, SPELL, AMMO, WEAPON, EXPLOSIVE, TRAP, OBJECT, it
  do: hit ..., land END, land on ..., connect END, strike ..., find its mark/target, hit home, graze ..., catch SOMEONE
  is: on target, a hit
  opposite:
    do: miss SOMEONE/IT/target/mark, fall short, go wide, overshoot, glance off, bounce off, ricochet
  yes-and:
    - it strikes just where it does the most harm
    - whatever it hits is knocked flat
    - the shock of it leaves an opening for another
    - it carries on into whatever is behind
    - everyone who sees it ducks for cover
  yes-but:
    - it is a glancing hit, and does half the harm it might
    - it gives away exactly where it came from
    - it lands a little to one side of the vital spot
    - something in the way takes part of the force
    - there will be no chance of another for some moments
  no-but:
    - it is close enough to send everyone diving
    - it shows the range, so the next will be closer
    - it clips something at the very edge
    - the dust and splinters it throws up spoil everyone's aim
    - it forces a hasty step onto bad footing
  no-and:
    - it hits something that nobody wanted hit
    - it is so wide that it frightens no one
    - whoever is behind it is left wide open
    - it gives away where it came from, for nothing
    - the same line is now blocked for any other

pierces:
  who: AMMO, WEAPON, FIGHT, it
  do: penetrate ..., pierce ..., go (clean) through ..., get through ARMOUR, punch/cut through ..., cut IT, breach ...,
    draw blood
  yes-and:
    - it comes clean out on the other side
    - the hole it leaves is a weak spot from now on
  yes-but:
    - most of its force is spent on the way
    - it misses everything vital
  no-but:
    - it leaves a deep dent, and a second there would do it
    - the force is felt all the same
  no-and:
    - it is bent out of shape by the impact
    - it glances off toward someone else

blow-kills:
  who: FIGHT, SPELL, AMMO, WEAPON, EXPLOSIVE, TRAP, FIRE, POTION, WOUND, ILLNESS, OBJECT, MATTER
  do: kill ..., slay ..., finish SOMEONE/IT (off), take SOMEONE/IT out/down, knock SOMEONE/IT out/down, bring SOMEONE/IT
    down, drop SOMEONE, stun ..., incapacitate ...
  yes-and:
    - it is over before a sound can be made
    - those who see it lose all stomach for the same
  yes-but:
    - there is time for one last act first
    - it is slow and noisy, and others hear
  no-but:
    - the victim is too hurt to go far
    - the victim is left reeling for a few moments
  no-and:
    - the victim is roused to a fury
    - it barely leaves a mark

wrecks-it:
  who: FIGHT, SPELL, EXPLOSIVE, FIRE, WEATHER, OBJECT, MATTER
  do: destroy ..., damage ..., wreck ..., ruin ..., break IT/PLACE, smash ..., shatter IT, crush ..., flatten ..., burn
    IT/PLACE, sink VEHICLE, disable ..., knock out MACHINE/RADIO, wash ... away
  yes-and:
    - what stood next to it suffers too
    - the damage is beyond any repair
  yes-but:
    - the most important part can be salvaged
    - a day's work would make it usable again
  no-but:
    - it is weakened, and would not stand the same again
    - the marks will need explaining
  no-and:
    - there is hardly a scratch to be found
    - it has proved that it can take much worse

hurts-it:
  who: FIRE, WEAPON, AMMO, LIGHT, SUBSTANCE, OBJECT, matter, it
  do: hurt/harm/injure/wound/burn/weaken SOMEONE/it ..., work on/against SOMEONE/it ..., do damage ..., deal damage ...,
    affect ...
  yes-and:
    - it acts at once, and harder than anyone expected
    - the effect does not wear off
    - anyone close by feels it as well
  yes-but:
    - the effect is shaken off within a minute
    - it has to be very close to do so
    - it would take a great deal more to do lasting harm
  no-but:
    - it does cause a moment's flinch
    - a larger amount, or a closer range, might
    - the harm falls on something carried or worn instead
  no-and:
    - it seems, if anything, to lend strength
    - more of the same would do no better
    - it leaves no mark whatever

repels:
  who: FIRE, LIGHT, SPELL, SOUND, RELIC, WEATHER, OBJECT, MATTER
  do: scare/frighten/repel/deter/banish SOMEONE/IT ..., scare off/away ..., drive/keep/hold/ward SOMEONE/IT
    off/away/back/out, keep SOMEONE/IT at bay, ward off ..., drive off/away/out ..., slow SOMEONE/IT (down),
    stop/block/distract SOMEONE/it, protect ..., shield ...
  yes-and:
    - it will do so for as long as you need
    - it gains enough time to get well clear
    - it works on others of the kind too
  yes-but:
    - it will be good for a few minutes at most
    - there is a way round it, which will soon be found
    - it covers only a few paces
  no-but:
    - it causes a moment's hesitation
    - more of it, all at once, might
    - it does tell on the smaller and weaker
  no-and:
    - it only serves as a provocation
    - it shows exactly where you are
    - you have wasted the time in which you could have run

hurts:
  who: WOUND, it, matter, thing
  do: hurt END, sting, ache, itch, hurt much
  is: painful
  yes-and:
    - it is bad enough to force out a cry
    - the pain is spreading outward
  yes-but:
    - the worst passes in a minute
    - it can be borne, as long as nothing touches the place
  no-but:
    - it leaves a numbness that makes for clumsiness
    - it will by tomorrow
  no-and:
    - an old ache has gone as well
    - it will be no hindrance at all

festers:
  who: WOUND, ILLNESS
  is: infected, septic
  do: worsen, get worse, fester, go bad, get infected, turn septic, reopen, bleed, swell, scar, progress, come back,
    return
  opposite:
    do: heal (up), mend, close (up), improve, get better, break END, stop, clear up, go down/away, subside, pass
  yes-and:
    - there are only hours in which to find help
    - it is beyond anything that can be done with what is here
  yes-but:
    - it is slow, and there are days in which to find help
    - rest and clean water would still turn it round
  no-but:
    - it will be a hindrance for some days yet
    - any hard effort would undo the good
  no-and:
    - strength is coming back by the hour
    - no further treatment will be needed

sickness-spreads:
  who: ILLNESS, SUBSTANCE, POTION, SPELL, it
  do: spread ..., reach SOMEONE/PLACE/NAME, infect ..., contaminate ..., take hold, come back END
  is: contagious, infectious, catching END
  yes-and:
    - it moves faster with every day
    - it has already got somewhere that was thought safe
    - there is no sign of it until too late
  yes-but:
    - it passes only by direct contact
    - it is slow enough to be cut off, if someone acts today
    - the newest cases are the mildest
  no-but:
    - where it has already taken hold, it is getting worse
    - people are acting as though it did
    - one careless act would be enough
  no-and:
    - it is shrinking back at the edges
    - whatever is checking it could be used elsewhere
    - it can be dealt with at close quarters in safety

requires:
  who: MATTER, OBJECT, it
  do: require ..., need ..., demand ..., call for ..., depend on ..., cost ..., take money/skill/effort, use up ..., run
    on FUEL
  yes-and:
    - nothing else will do in its place
    - it will be the same again every time
    - it takes twice as much as you would expect
  yes-but:
    - a makeshift would get by, just once
    - what is needed can be had close by
    - it can be put off until afterwards
  no-but:
    - it would go much faster that way
    - it takes a good deal of time instead
    - that holds only for the first time
  no-and:
    - everything that is needed is already to hand
    - that idea was put about to discourage people
    - anyone at all could manage it, in a moment

# How affairs go

over:
  who: matter, it
  is: over END, over yet, finished, done END, ended, complete, completed, resolved, over with/by/now ...
  do: WINDS-UP
  opposite:
    is: ongoing, going on END, in progress
    do: CARRIES-ON, last into/through/until/another ...
  yes-and:
    - there is no sign that it will ever start again
    - it has left less to clear up than anyone feared
    - it leaves you the rest of the day to use as you like
    - everyone concerned has already dispersed
    - the outcome is settled, and nobody disputes it
  yes-but:
    - it would take very little to start it again
    - it has left a mess that someone must deal with today
    - one person refuses to accept that it is over
    - the outcome is already being disputed
    - it ended so recently that everyone is still there
  no-but:
    - there is a lull long enough to act in
    - the end is in sight, a few hours off
    - it is losing force
    - one determined person could bring it to an end
    - those involved are tiring
  no-and:
    - it is gathering force
    - more and more people are being caught up in it
    - there is no end to be expected for days
    - those involved have dug in for a long stay
    - it is spreading to places that it had not touched

sound-stops:
  who: SOUND, DRUMS, ALARM
  do: WINDS-UP, fade (away), pause
  opposite:
    do: CARRIES-ON, come again/back, repeat, return, recur, start again
  yes-and:
    - everything else has gone quiet with {him}
    - the end comes abruptly, as if someone had noticed you
  yes-but:
    - you have a good idea by now of where {he} came from
    - "{he} will be back within the hour"
  no-but:
    - there are gaps now, and they are getting longer
    - "{he} {keeps} to a pattern that could be learned"
  no-and:
    - "{he} {is} stronger than before, and nearer"
    - text: it is beginning to wear on your nerves
      condition: jumpy
    - a second source has joined the first

wears-off:
  who: SPELL, POTION, MEDICINE, matter, it
  do: wear off, fade, fade away, lift, lapse, expire, weaken, wane, dissipate, run its course
  is: temporary, reversible
  opposite:
    do: last END, stick END, last forever
    is: permanent, irreversible, lasting, forever
  yes-and:
    - no trace of it will be left by morning
    - it goes much sooner than anyone expected
  yes-but:
    - it leaves a small mark that will stay for good
    - it goes slowly, over several days
  no-but:
    - it slackens for a little while each day
    - someone is said to know how to end it
  no-and:
    - it is sinking in deeper with time
    - every attempt to shift it makes it stronger

begun:
  who: matter, it
  do: begin, start END, start on/at/without ..., get started/underway, kick off, break out, commence
  is: started, begun, underway, under way
  yes-and:
    - it is much further along than you thought
    - there is no stopping it now without a fight
    - everyone concerned is already in place
  yes-but:
    - it is at an early stage, and could still be stopped
    - one person who is needed has not turned up
    - it is off to a muddled start
  no-but:
    - everything is in place, and only a signal is awaited
    - it is a matter of an hour or so
    - the first people are already gathering
  no-and:
    - a quarrel has thrown the whole thing into doubt
    - it has been put off for days
    - something needed for it has gone missing

goes-ahead:
  who: EVENT, JOB, FIGHT, PLAN, matter, it
  do: happen, take place, occur, go ahead, come to pass, come about, proceed
  is: on END, happening, going ahead
  opposite:
    is: cancelled, canceled, called off, postponed, off END
  yes-and:
    - it is a bigger affair than anyone let on
    - it comes sooner than expected
    - "<npc> has a hand in it"
    - more people are mixed up in it than you knew
  yes-but:
    - it is a much smaller affair than expected
    - the place for it is changed at the last moment
    - one person is doing their best to put a stop to it
  no-but:
    - it is only put off, and could come within days
    - all that is lacking is one person's consent
    - the preparations are all still in place
  no-and:
    - someone has made sure that it never will
    - those who were counting on it want someone to blame
    - everyone concerned has already gone their own way

happens-again:
  who: matter, it, thing
  do: happen again, come back again, recur, repeat, repeat itself, keep happening, happen often/every ...
  yes-and:
    - it is stronger each time
    - the gaps between are getting shorter
  yes-but:
    - it is weaker than the last time
    - there is a warning sign, which you now know to watch for
  no-but:
    - the cause has not been dealt with
    - it has been seen somewhere else instead
  no-and:
    - whatever caused it is gone for good
    - even the traces of the last time are fading

comes-true:
  who: VISION, FORETELLING, matter, it
  do: come true, come to pass, get fulfilled/answered/granted
  is: fulfilled, answered, granted
  yes-and:
    - it is exact in every detail
    - the rest of it is already starting to follow
  yes-but:
    - it is true to the letter, and not to the spirit
    - it falls on someone other than expected
  no-but:
    - one small part of it does
    - the day for it has not yet passed
  no-and:
    - the very opposite comes about
    - those who believed in it have staked too much

goes-well:
  who: EVENT, JOB, FIGHT, PLAN, matter, it
  do: go well/smoothly/ok/okay/fine/right/alright, go as planned, go to plan, go according to plan, go off without ...,
    go without hitch, turn out well/ok/okay/fine, end well, work out, go my/our way, go in my/our favour/favor
  is: a success
  opposite:
    do: go badly/wrong/south/sideways/poorly/awry, end badly, turn sour, backfire
  yes-and:
    - it is over early, with something gained that you never asked for
    - someone who matters is impressed, and says so
    - text: you come away in high spirits
      condition: confident
    - it makes the next step much easier
  yes-but:
    - one person comes away with a grudge
    - it takes a promise that will be hard to keep
    - it runs so late that something else is missed
  no-but:
    - you come away with one useful name
    - there will be one more chance, in a day or two
    - nobody thinks that the fault was yours
  no-and:
    - word of it gets about before the day is out
    - the blame is laid squarely on you
    - it costs you the goodwill of someone you needed

uneventful:
  who: JOURNEY, CROSSING, TIMESPAN
  is: uneventful, smooth, without incident, quiet, peaceful, calm, safe, restful, undisturbed
  do: pass END, pass/go without ..., go well/smoothly/ok/okay, pass/go peacefully/uneventfully, go by
  there: quiet/peaceful/uneventful JOURNEY
  opposite:
    is: eventful, interrupted, disturbed
    do: go badly/wrong
  yes-and:
    - there is time to rest and see to your gear
    - text: you come out of it fresher than you went in
      condition: invigorated
    - you use less of your supplies than you had allowed
    - you notice something useful about the lie of the land
  yes-but:
    - there are signs that others nearby were less lucky
    - it uses up more supplies than planned
    - text: staying alert the whole time has worn you down
      condition: weary
    - someone was watching from a distance for part of it
  no-but:
    - the trouble is seen in time to prepare
    - the only disturbance is a stranger in need of help
    - the upset is brief, and costs nothing but time
  no-and:
    - trouble comes when you are least ready to move
    - some of your supplies are lost in the confusion
    - "<ally> is separated from you in the confusion"
    - the first trouble draws a second after it

worsens:
  who: matter, it, thing
  do: GETS-WORSE, widen, expand, increase, grow END
  opposite:
    do: improve, get better, calm down, settle (down), ease (off), stabilise, stabilize, cool off, blow over
  yes-and:
    - it is changing by the minute now
    - it is starting to affect everyone nearby
    - what was holding it in check has given way
  yes-but:
    - it is slow enough to plan for
    - one quick action could still check it
    - it has nearly reached its limit
  no-but:
    - the cause has not gone away
    - it would take very little to set it off
    - it needs someone to watch it constantly
  no-and:
    - it is easing already
    - the worst is over, and you can turn to other things
    - the cause is now plain, and simple to deal with

price-rises:
  who: PRICE, EARNINGS
  do: go up, rise, increase, double, climb, soar, grow
  opposite:
    do: go down, drop, fall, crash, come down, plummet
  yes-and:
    - it has doubled, and is still climbing
    - the new figure is drawing people from far away
  yes-but:
    - it is by only a tenth or so
    - one person is still dealing at the old figure
  no-but:
    - there is talk that it will by next week
    - the terms have been tightened instead
  no-and:
    - it has dropped by half
    - hardly anyone is interested at any figure

realm-falls:
  who: WORLD, SETTLEMENT, FORT
  do: fall, fall to ..., collapse, surrender, capitulate, get overrun/taken/sacked
  opposite:
    do: hold, hold out, hold against ..., survive ..., stand, endure
  yes-and:
    - someone on the inside helped it along
    - the survivors are scattered, with nobody to lead them
  yes-but:
    - a remnant still holds out in one corner
    - those in charge got away, with what mattered most
  no-but:
    - there is not enough left to stand another blow
    - the price was a shameful bargain
  no-and:
    - the attackers are in disarray
    - neighbours who held back are now offering help

harvest:
  who: YIELD
  do: fail, come in short, suffer, dry up, decline
  is: poor, bad
  opposite:
    do: come in END, thrive, prosper, flourish, pick up, boom, succeed
    is: good, plentiful
  yes-and:
    - the neighbours have fared no better, and have none to spare
    - people are already hoarding
  yes-but:
    - there is enough put by to last some weeks
    - one family has done well, and could be asked
  no-but:
    - most of it is already owed to someone else
    - there are too few hands to deal with it all
  no-and:
    - there is a surplus to trade
    - people are in a mood to be generous

vote-passes:
  who: BALLOT
  do: pass, carry, go through, get approved/accepted/granted, go my/our way
  is: approved, passed
  opposite:
    is: rejected, denied, refused
  yes-and:
    - hardly a voice is raised against it
    - it takes effect at once
  yes-but:
    - a clause has been added that will cost you
    - the losers are already working to overturn it
  no-but:
    - one changed mind would have done it
    - it can be brought again, with changes
  no-and:
    - the matter may not be raised again for a year
    - those who backed it are now marked out

takes-long:
  who: matter, it, thing
  do: take long/while/time/ages/forever ..., take (NUMBER) TIME, take more/longer than ..., take all TIME, last long,
    last (NUMBER) TIME
  opposite:
    do: take less than ..., go quickly/fast
    is: quick
  yes-and:
    - it runs to twice as long as anyone allowed
    - others use the time to get ahead of you
  yes-but:
    - the time can be put to other use meanwhile
    - a helper would cut it by half
  no-but:
    - it needs your whole attention while it lasts
    - the haste leaves a loose end to come back to
  no-and:
    - it is over before anyone thinks to interfere
    - there is time left for one more errand

time-passes:
  who: TIMESPAN, it
  is: a long time, long ago, a while, more than ... TIME/lifetime/century/decade END, year/century/decade END
  do: pass outside, elapse, go on while, go on for ...
  did: pass END, pass since ..., go by
  yes-and:
    - it is far longer than you would have guessed
    - a good deal has changed hands in that time
  yes-but:
    - one person who remembers the start is still about
    - surprisingly little has changed
  no-but:
    - it is long enough for people to have begun to talk
    - one important thing has changed even so
  no-and:
    - the traces are still fresh
    - those who were there at the start are still close by

time-runs-out:
  who: COUNTDOWN
  do: run out, expire, reach/hit zero, fill (up), run down
  is: up END
  yes-and:
    - what was threatened begins at once
    - you are caught with the work half done
  yes-but:
    - it takes a minute for anything to come of it
    - a little more could be begged, at a price
  no-but:
    - there is enough left for one thing only
    - any setback now will use up the rest
  no-and:
    - there is more in hand than you thought
    - the other side has been held up too

# Weather, light and time

raining:
  who: it
  do: rain, pour, drizzle, sleet, hail END, rain on ..., pour down, bucket down
  is: rainy, wet outside, wet out
  there: WET-WEATHER
  yes-and:
    - it is heavy enough to wash out any tracks
    - low ground is already flooding
    - text: you are soaked to the skin in a minute
      condition: chilled
    - it has set in until tomorrow at least
    - everyone who can has gone under cover
  yes-but:
    - it will be over within the hour
    - it is only a fine drizzle
    - the noise of it will cover your footsteps
    - there is shelter a short dash away
    - it comes in bursts, with dry spells between
  no-but:
    - dark cloud is building, and it will by tonight
    - the ground is still sodden from the last lot
    - a damp wind is getting into everything
    - it can be seen falling a few miles off
    - the air is so close that everyone is short-tempered
  no-and:
    - the ground is dry enough to raise dust at every step
    - the sky is clear, and you can see for miles
    - there has been none for weeks, and water is running short
    - any tracks will keep for days
    - everyone is out of doors, making the most of it

snowing:
  who: it
  do: snow
  is: snowy, icy outside
  there: snow, snowfall, blizzard, snowstorm, frost
  yes-and:
    - the drifts are already deep enough to close the way
    - text: the cold is getting into your bones
      condition: chilled
    - every landmark is disappearing under it
  yes-but:
    - it is thin enough to walk through with ease
    - it shows the tracks of everything that has passed
    - it will be gone in a day
  no-but:
    - the sky is heavy with it
    - the ground is glazed with ice
    - the wind is bitter enough to numb bare hands
  no-and:
    - the ways are clear, and the going is fast
    - it is mild enough to sleep out
    - a thaw has the streams running high

foggy:
  who: it, place
  is: foggy, misty, hazy, smoggy
  there: THICK-AIR
  yes-and:
    - nothing can be seen beyond a few paces
    - it muffles sound, so that nothing is where it seems
    - text: you soon lose all sense of direction
      condition: lost
  yes-but:
    - it lies low, and a little height would see over it
    - it will burn off within the hour
    - it hides you as well as it hides anything else
  no-but:
    - a bank of it is lying not far off
    - the low places will fill with it by evening
    - a fine drizzle blurs anything distant
  no-and:
    - anyone moving can be seen for miles
    - the air is so clear that sounds carry a long way
    - a steady breeze will keep it away all day

stormy:
  who: it
  do: storm END, thunder
  is: stormy
  there: WILD-WEATHER, bad/foul/rough weather
  yes-and:
    - nobody can travel until it has blown itself out
    - anything not tied down is being carried off
    - it is the worst in years, and will last for days
    - it comes on too fast to reach good shelter
    - it is wiping out every track and marker
  yes-but:
    - there is time to reach shelter before the worst
    - only the edge of it will pass over you
    - it will blow itself out in an hour
    - it will cover any noise that you make
    - anyone following you is caught in it too
  no-but:
    - one is building on the horizon
    - the wind is strong enough to slow you
    - the last one has left the way strewn with debris
    - those who know the signs expect one tomorrow
    - the air is so heavy that every effort tells
  no-and:
    - the calm should hold for days
    - the air is clear enough to see a long way ahead
    - a gentle wind is at your back
    - it is fine enough to make up lost time
    - everyone else is out and travelling too

cloudy:
  who: it, THE-WEATHER
  is: cloudy, overcast, grey, gray
  there: cloud, cloud cover
  opposite:
    is: sunny
    there: sun, sunshine
  yes-and:
    - it is too thick to steer by anything in the sky
    - it is sinking lower, and hiding the high ground
  yes-but:
    - there are gaps that open for a minute at a time
    - it is high and thin, and will bring no rain
  no-but:
    - a bank of it is moving in from the horizon
    - a haze blurs anything far away
  no-and:
    - anything in the open can be seen from a long way off
    - the sky should stay clear for days

windy:
  who: it, AIR-CURRENT
  is: windy, breezy, gusty
  do: pick up, rise, blow, return, get up, come back, freshen, howl
  there: wind, breeze, draught, draft
  opposite:
    is: becalmed
  yes-and:
    - it is steady, and strengthening by the minute
    - it carries sounds and smells from a long way off
  yes-but:
    - it comes in fitful gusts
    - it is already starting to slacken
  no-but:
    - there is the faintest stirring, so it may come
    - something is moving the air a little way off
  no-and:
    - the air is so still that smoke goes straight up
    - every small sound carries in the stillness

wind-shifts:
  who: AIR-CURRENT, FUMES
  do: shift, change, change direction, turn, veer, swing round/around, drift ..., blow toward/towards ...
  yes-and:
    - it sets firmly in the new quarter, and will stay there
    - it is gaining strength as it does
  yes-but:
    - it keeps wavering, and may swing back
    - it loses most of its strength in doing so
  no-but:
    - it is slackening, as it does before a change
    - a short move to one side would have the same effect
  no-and:
    - it is set to hold like this all day
    - it is pushing harder than ever the same way

fair-weather:
  who: THE-WEATHER
  is: GOOD END, clear (END), fair, dry, calm, mild, ok, okay, sunny, beautiful, good, nice, fine
  do: hold, hold up/out, stay fair/clear/good/fine/dry, cooperate
  there: good/nice/fair/clear/fine weather, clear sky
  opposite:
    is: bad (END), foul, rough, poor, terrible, awful, harsh
    do: turn, change, turn bad/foul, worsen, get worse
  yes-and:
    - it should stay that way for days
    - you can see for miles, and make good time
  yes-but:
    - there is a change coming by nightfall
    - anyone out in the open can be seen from far off
  no-but:
    - the worst of it will pass within the hour
    - it will keep other people under cover
  no-and:
    - travel will be impossible by dark
    - text: you are soon wet through and shivering
      condition: chilled
    - nothing can be seen beyond a stone's throw

weather-clears:
  who: WEATHER, WET-WEATHER, WILD-WEATHER, THICK-AIR, FUMES
  do: clear (END), clear up, WINDS-UP, ease (off/up), lift, pass, pass by/over, break, improve, blow over, thin (out),
    drop, burn off, slacken, hold off, miss ME, settle
  is: over END
  opposite:
    do: CARRIES-ON, last ..., keep falling/blowing
  yes-and:
    - the clear air shows a landmark in the distance
    - it should stay fine for days now
    - there is time to make good distance before dark
  yes-but:
    - the way ahead is in a poor state
    - more is on the way, a few hours behind
    - anyone looking for you can now see a long way
  no-but:
    - it slackens now and then, enough for a short dash
    - it is holding everyone else up too
    - the sky is lighter in one quarter
  no-and:
    - it is getting worse by the minute
    - it has set in for days
    - it is working its way into all your supplies

weather-comes:
  who: WEATHER, WET-WEATHER, WILD-WEATHER, THICK-AIR
  do: get worse, worsen, intensify, thicken, hit ..., arrive, come, come in/back/down, roll in, move in, set in, close
    in, start, begin, fall, strike ..., catch ME, reach ..., approach, follow ME, build, gather, brew
  is: on its way, on the way, heavy, severe
  yes-and:
    - travel will be impossible within the hour
    - every landmark is blotted out
    - it will last well into tomorrow
  yes-but:
    - there is just time to find shelter
    - it will pass within the hour
    - it will hide you from anyone on your trail
  no-but:
    - it is hanging on the horizon, and may come yet
    - the edge of it is enough to slow you
    - it is lying right across the way that you must take later
  no-and:
    - it is moving off the other way
    - the sky is clearing on every side
    - you have a full day of good going ahead

dark:
  who: place, it
  is: dark, dim, pitch black/dark, unlit, gloomy
  opposite:
    is: lit, well lit, lit up, bright, illuminated
  yes-and:
    - any light you carry will be seen from far off
    - you cannot see your own feet, and the footing is bad
    - every means of lighting has been put out on purpose
    - anyone could be within arm's reach and not be seen
    - there has been no light here for a long time
  yes-but:
    - a faint glow comes from somewhere farther on
    - eyes adjust enough to make out shapes
    - there is something at hand that would give light
    - the dark hides you just as well
    - a light was burning here only minutes ago
  no-but:
    - there are deep shadows along the edges
    - the light is beginning to fail
    - the light all comes from one source, which could be put out
    - the glare makes it hard to see what is beyond
    - one part has been left in darkness
  no-and:
    - there is not a shadow to hide in
    - anyone approaching can be seen a long way off
    - the light is good enough to pick out small details
    - the light will last as long as you could need
    - someone can be seen moving against the light

night:
  who: it
  is: night, nighttime, night time, midnight, evening, dusk, twilight, after dark/sunset/midnight, dark out/outside/yet,
    late END, late at night
  do: get dark
  opposite:
    is: day END, daytime, day time, daylight, light out/outside, noon, midday, afternoon
  yes-and:
    - there are many hours to go until dawn
    - hardly anyone is still out and about
  yes-but:
    - the sky gives enough light to travel by
    - plenty of people are still awake
  no-but:
    - there is only an hour of light left
    - heavy cloud makes it nearly as dim
  no-and:
    - there are many hours of light ahead
    - everyone is up and about

nightfall:
  who: NIGHTFALL
  do: fall, set, go down, close in
  yes-and:
    - the dark comes quickly, and the cold with it
    - you are still a long way from shelter
  yes-but:
    - the afterglow will last another half hour
    - there is a light ahead to steer by
  no-but:
    - the shadows are already long
    - there is time for only one more thing before it does
  no-and:
    - there are hours of good light left
    - you could be there and back before dark

morning:
  who: it, DAYBREAK
  is: morning, dawn, sunrise, daybreak, early END
  do: get light, dawn END
  yes-and:
    - the whole day lies ahead of you
    - the first people are already up and at work
  yes-but:
    - the light is still too grey to see far
    - a ground mist is lingering in the low places
  no-but:
    - it is only an hour or two away
    - there is light enough to find your way
  no-and:
    - it is many hours away yet
    - there is time for a proper sleep before then

moonlit:
  who: it, SKY-LIGHT
  is: a full moon, moonlit
  yes-and:
    - it is bright enough to travel without a light
    - people here stay indoors on such nights
  yes-but:
    - cloud keeps sliding across it
    - it will set in a couple of hours
  no-but:
    - that is only a night or two away
    - the stars give enough light to steer by
  no-and:
    - the night is as black as it ever gets
    - that is a full two weeks away

season:
  who: it
  is: winter, summer, spring END, autumn, fall END, springtime, wintertime, summertime, harvest time, ANY season
  yes-and:
    - it is the most extreme that anyone remembers
    - it has only just begun, with months still to run
  yes-but:
    - it is an unusually mild one
    - it is in its last few days
  no-but:
    - the first signs of it are here
    - people are already laying in what they will need for it
  no-and:
    - that is half a year away
    - nothing suited to it can be had at this time of year

special-day:
  who: it
  is: market/feast/festival/holy/pay/school day, payday, a holiday, a weekend, a weekday, monday, tuesday, wednesday,
    thursday, friday, saturday, sunday, ... birthday
  yes-and:
    - everyone is just where you would expect on such a day
    - the whole of it is still ahead of you
  yes-but:
    - most of the day has already gone
    - the usual routine has been upset this time
  no-but:
    - you are only one day out
    - someone else has made the same mistake
  no-and:
    - you have lost track by several days
    - you have missed something that was fixed for that day

# The game itself

scene-expected:
  who: GAME-SCENE
  is: as expected/planned/imagined, expected, what i/we expect ..., unchanged, normal
  do: go/start/begin/open/proceed/unfold as ..., play out ..., happen as ..., go ahead, go according ...
  there: expected scene
  opposite:
    is: altered, changed, different, modified
    do: change
    there: altered scene, scene alteration/change
  yes-and:
    - you arrive with a few minutes in hand to prepare
    - the person you most wanted is there, and alone
    - something that you will need is lying in plain view
    - "<ally> is there too, ready to help"
  yes-but:
    - there is an onlooker that you had not counted on
    - you have half the time that you thought
    - someone there is in a much worse mood than you hoped
  no-but:
    - the same people are there, only busy with something else
    - it is the same business, moved to a place close by
    - what you came for is still to be had, from a different person
  no-and:
    - someone has got there first, and is just leaving
    - you walk into the middle of a quarrel
    - the place has been cleared out in a hurry
    - "<npc> is there, and has been waiting for you"

scene-interrupted:
  who: GAME-SCENE
  is: interrupted, a interrupt
  do: get interrupted
  there: interrupt, interrupt/interrupted scene, scene interrupt/interruption, interruption
  yes-and:
    - someone bursts in with news that cannot wait
    - an enemy picks this moment to act
    - "<npc> arrives, with trouble close behind"
  yes-but:
    - it is only a message, and can be answered later
    - you see it coming, and have a moment to choose your ground
  no-but:
    - someone is hovering, and wants a word afterwards
    - a commotion nearby says that your time is short
  no-and:
    - you have as long as you need, with nobody watching
    - whoever might have interfered has been called far away

anything-happens:
  who: anything
  do: happen ..., occur ..., go down END, come up END, ANY happen ..., interrupt ..., disturb ..., take place
  there: random event
  yes-and:
    - a stranger arrives at a run, with pursuers close behind
    - a fire breaks out nearby, and spreads fast
    - a fight starts close by, and is coming your way
    - "<npc> turns up, hurt and asking for you"
    - something gives way with a crash, and blocks the way back
  yes-but:
    - it is only a distant cry, which is not repeated
    - it is just a passer-by, with a piece of news
    - a brief scuffle breaks out nearby, and is over at once
    - it is no more than a message, left where you will find it
  no-but:
    - you find signs that someone passed close by
    - a far-off noise suggests that others are less lucky
    - text: the waiting sets your nerves on edge
      condition: jumpy
    - you have the sense of being watched from a distance
  no-and:
    - you have time to rest and go over your gear
    - text: the quiet leaves you clear in your mind
      condition: clear-headed
    - nobody has any idea that you are here
    - you get an undisturbed hour to use as you like

anything-goes-wrong:
  who: anything
  do: go wrong/awry/amiss, bad happen, break, get broken/damaged/lost, fail, malfunction
  yes-and:
    - the noise of it brings people to see
    - it is the one thing for which there is no spare
    - the upset leaves <gear> damaged
  yes-but:
    - a few minutes' work will put it right
    - nobody else has noticed yet
  no-but:
    - there is one near thing that leaves everyone tense
    - something is wearing thin, and will not last another time
  no-and:
    - you finish with time in hand
    - everything is left just as it should be

it-matters:
  who: it, matter, thing
  do: matter ..., change ANYTHING/things, signify
  is: important, significant, relevant, a big deal
  opposite:
    is: irrelevant, unimportant, trivial
  yes-and:
    - someone else has seen as much, and is acting on it
    - it must be dealt with before the day is out
    - it goes to the heart of “<thread>”
  yes-but:
    - nothing will come of it for some days
    - only one person cares, and could be talked round
  no-but:
    - one person thinks that it does, and will act accordingly
    - it could be traded to someone who thinks otherwise
  no-and:
    - you can drop it, and nobody will ever bring it up
    - anyone who is chasing it is wasting time that you can use

counts:
  who: it, MATTER, OBJECT
  do: count ..., qualify ..., apply ..., satisfy ..., fulfil ..., fulfill ..., violate ..., break
    vow/oath/promise/rule/law
  yes-and:
    - nobody who hears of it will dispute that
    - it weighs twice as much as you supposed
    - it sets the standard for next time
  yes-but:
    - it is by the letter only, and some will argue
    - it will not be judged that way a second time
    - it needs a witness before anything comes of it
  no-but:
    - it comes so close that one more step would do it
    - one person thinks that it should, and will say so
    - it will be remembered when the matter next comes up
  no-and:
    - nobody would even think to argue that it did
    - it would take something far greater than that
    - the same goes for anything else of the kind

need-to-roll:
  who: any
  do: (need/have) (to) roll END, need/have to roll ..., roll for ..., need/require/take ... roll/check, call for ...
    roll/check, make ... roll/check, get to roll ...
  is: a roll, ... roll END
  yes-and:
    - there will be no second try if it fails
    - the odds are against you, so take a penalty die
  yes-but:
    - failing will cost nothing but time
    - the odds are with you, so take a bonus die
  no-but:
    - it takes a good deal longer than you would like
    - you will have to if anything changes for the worse
  no-and:
    - take the best result that makes sense
    - the same goes for the next time that it comes up

thread-closes:
  who: it, matter
  do: close/end/resolve/finish/complete/settle ... thread/quest/vow/arc/chapter/scene/adventure/mission/story, count as
    milestone, wrap up ...
  is: a milestone, ... end chapter/scene/session, end of scene/chapter/session/adventure/story/quest
  yes-and:
    - it clears up a second loose end along with it
    - you have earned a quiet spell before the next trouble
  yes-but:
    - one person comes out of it with a score to settle
    - there is a debt from it still to be paid
  no-but:
    - a single conversation would finish it
    - you now know exactly what is left to do
  no-and:
    - it turns out to be part of something larger
    - someone you thought was out of it comes back in

stakes-rise:
  who: any
  do: raise/increase chaos ..., raise stakes/tension, advance/tick clock
  there: chaos up
  opposite:
    do: lower/reduce/decrease chaos ...
  yes-and:
    - an enemy makes a move while your back is turned
    - a deadline that seemed distant is now tomorrow
  yes-but:
    - you get one quiet scene before it tells
    - the upheaval hampers your enemies too
  no-but:
    - one loose end is about to make itself felt
    - the calm depends on one person keeping quiet
  no-and:
    - the next move is yours, at a time of your choosing
    - a threat that was hanging over you has turned elsewhere

# What one thing does to another

operates:
  who: MACHINE, RELIC, KEY, SPELL, OBJECT, it
  do: open/unlock/control/operate/power/release/lower/raise/close/lock/disable/deactivate OBJECT/PLACE/it/anything ...,
    turn IT off/on, turn off/on OBJECT, shut IT down/off
  yes-and:
    - it does so at once, and without a sound
    - it can be worked both ways, as often as you like
    - it works others of the same kind too
  yes-but:
    - it takes a slow, noisy minute to do it
    - everything goes back as it was after a count of ten
    - it will do so only once
  no-but:
    - something else is heard to move, not far off
    - there is a click, as if a second step were needed
    - it shows you where the real control must be
  no-and:
    - everything locks tighter than before
    - somebody elsewhere now knows that it was tried
    - it jams, and cannot be tried on anything else

conveys:
  who: VEHICLE, MACHINE
  do: go/run/travel/fly/sail/head to/toward/towards ..., go/head DIRECTION ..., go all way ..., take ME ...
  yes-and:
    - there are no stops on the way
    - nobody will be watching when you get there
  yes-but:
    - there is a stop on the way, where anyone might get on
    - it is a slow, roundabout trip
  no-but:
    - you can get within an easy walk
    - someone can tell you of another that does
  no-and:
    - "{he} {goes} just the opposite way"
    - nothing has gone there for a long while

spans:
  who: GEAR, CLIMB, BONDS, FOOTING, LIGHT, OBJECT
  do: reach END, reach bottom/top/floor/ground/ledge/window/side/end ..., reach across/down/far ..., span ...
  yes-and:
    - there is a good length to spare
    - the far end comes to a firm, level spot
  yes-but:
    - it is only at full stretch, with nothing over
    - the far end comes to an awkward spot
  no-but:
    - it falls short by less than your own height
    - from a little farther along, it would
  no-and:
    - it does not go even halfway
    - something out there has noticed the attempt

screens:
  who: WEATHER, FUMES, PLANT, CLOTHES, BARRIER, SOUND, OBJECT, MATTER, WILDS
  do: hide/conceal/cover/mask/screen/obscure SOMEONE/TRACKS/SOUND/approach/escape/retreat/face ..., give/provide/offer
    (ME) cover, muffle ...
  yes-and:
    - someone could pass within arm's reach and not know
    - it will last until you are well clear
  yes-but:
    - any sudden movement would give the game away
    - it will serve for only a few minutes more
  no-but:
    - at a distance it might pass
    - something much better for the purpose is a short dash away
  no-and:
    - it draws attention to the very spot
    - there is nothing better anywhere within reach

obstructs:
  who: OBJECT, WEATHER, MATTER, it
  do: block/bar/obstruct/seal WAY/DOOR/exit/view/escape/retreat ..., cut off ..., cut ME off, get in way, trap/pin
    SOMEONE ...
  yes-and:
    - it would take hours of work to clear
    - there is no way round that does not mean going far back
  yes-but:
    - there is a gap that one person could wriggle through
    - a few minutes of noisy work would clear it
  no-but:
    - there is room for only one at a time
    - one more shift would do it
  no-and:
    - it has opened up a second way as well
    - it will hinder anyone who comes after you

delays:
  who: WEATHER, WOUND, WILDS, MATTER, OBJECT, it
  do: delay ..., delay ME, slow ME (down) END, slow ME (down), hold ME up, hinder ME, hamper ..., cost (ME) time, set ME
    back
  yes-and:
    - a whole day is lost
    - text: making up the time leaves you worn out
      condition: weary
  yes-but:
    - it costs no more than an hour
    - anyone behind you is held up just as much
  no-but:
    - keeping up the pace takes all your attention
    - it will if it goes on much longer
  no-and:
    - you are even a little ahead of time
    - it is holding up your rivals instead

fills-up:
  who: ROOM, BUILDING, CAVE, WAY, CONTAINER, VEHICLE, it
  do: fill with ..., fill up ...
  yes-and:
    - it will be full to the top in a minute or two
    - it is pouring in from several places at once
  yes-but:
    - it is slow enough to leave you several minutes
    - it all comes from one opening, which could be stopped
  no-but:
    - a little is getting in at one corner
    - it is building up somewhere just beyond
  no-and:
    - something is drawing it away as fast as it comes
    - the place where it would come in is stopped up

overlooks:
  who: WINDOW, ROOM, BUILDING, CLIMB, WILDS, place, it
  do: overlook ..., look out ..., look onto ..., face PLACE/DIRECTION, give/offer view ...
  yes-and:
    - you can watch from there without being seen
    - every coming and going is in plain view
  yes-but:
    - one important corner is out of sight
    - anyone looking back would see you just as well
  no-but:
    - by leaning well out you can see a part of it
    - sounds carry from there well enough
  no-and:
    - there is nothing to be seen but a blank surface
    - the spot is itself overlooked from above

upsets:
  who: it, MATTER
  do: anger/annoy/offend/insult/upset/enrage/provoke/bother/irritate SOMEONE ..., make SOMEONE
    angry/mad/furious/suspicious/hostile, piss SOMEONE off
  yes-and:
    - it will be held against you for a long time
    - others who hear of it take the same view
  yes-but:
    - a prompt apology would smooth it over
    - nothing will be done about it in front of others
  no-but:
    - a second time certainly would
    - someone else takes offence on their behalf
  no-and:
    - it is taken as a mark of spirit
    - it gets a laugh, and eases the tension

pleases:
  who: it, MATTER, OBJECT
  do: please/impress/satisfy/appease/calm/reassure/amuse/comfort SOMEONE ..., make SOMEONE happy/smile/laugh, win
    SOMEONE over, cheer SOMEONE up
  yes-and:
    - it earns a favour, to be called in later
    - others will hear it spoken well of
  yes-but:
    - as much will be expected every time from now on
    - the good mood will not outlast the day
  no-but:
    - the effort is noticed, and counts for a little
    - you get a clear hint of what would
  no-and:
    - it is taken as an insult
    - it stirs up an old grievance

causes:
  who: it, MATTER, OBJECT
  do: cause ..., result in ..., lead to FIGHT/DANGER/trouble, start FIGHT/FIRE/panic, spark FIGHT/FIRE, create ...,
    bring about ..., set off FIGHT/panic
  yes-and:
    - it happens at once, and on a bigger scale than anyone expected
    - everyone can see where it started
  yes-but:
    - it is small so far, and could be stopped
    - nobody has yet connected the two
  no-but:
    - it comes near enough to give everyone a fright
    - a second time, it would
  no-and:
    - the same could be done again with no more effect
    - things are left more settled than they were

involves:
  who: JOB, PLAN, SPELL, EVENT, JOURNEY, STORY, matter
  do: involve ..., entail ..., include ..., have to do with ..., have ANYTHING to do with ...
  yes-and:
    - that is the very heart of it
    - there is more of that than anyone has admitted
  yes-but:
    - that part comes only at the very end
    - with some ingenuity, that part could be got round
  no-but:
    - it may come to that if things go wrong
    - someone concerned would like it to
  no-and:
    - those behind it have gone out of their way to avoid that
    - even suggesting it would cost you their trust

makes-sense:
  who: it, MATTER, DOCUMENT, MARKING
  do: make sense ..., add up END, hang together, ring true
  yes-and:
    - it explains something else that had been puzzling you
    - you can see what must come next
  yes-but:
    - one detail still refuses to fit
    - it does so only if someone you trust has lied
  no-but:
    - one missing fact would make it all fall into place
    - it might to someone who was there
  no-and:
    - it has been muddled on purpose
    - it casts doubt on something that you were sure of

rings-a-bell:
  who: it, MATTER, OBJECT
  do: ring bell ..., sound familiar, jog ... memory, mean ANYTHING to SOMEONE, remind SOMEONE ...
  yes-and:
    - the very time and place come back with it
    - it calls up a name that goes with it
  yes-but:
    - the memory is years old, and may be out of date
    - just where it was met before will not come back
  no-but:
    - there is someone nearby who would be sure to know
    - it is very like something else that does
  no-and:
    - that is odd, since it ought to be well known here
    - asking about it has made someone curious about you

luck-holds:
  who: GOOD-LUCK
  do: hold ..., last ..., continue
  opposite:
    do: run out, fail
  yes-and:
    - a second piece of good fortune follows the first
    - text: you feel that nothing can touch you
      condition: overconfident
  yes-but:
    - someone else pays for it, and knows as much
    - it is by so fine a margin that you dare not try it again
  no-but:
    - you see the trouble coming in time to brace for it
    - the worst of it falls on your belongings
  no-and:
    - two things go wrong at once
    - it happens in front of the worst possible witness

dream-returns:
  who: VISION
  do: come back/again, return, recur, continue, repeat, come END
  opposite:
    do: stop, end, fade, go away
  yes-and:
    - it goes further this time, and shows a place that you know
    - text: it leaves you unrested
      condition: weary
  yes-but:
    - it is fainter, and breaks off before the end
    - this time you know it for what it is, and can look about
  no-but:
    - one image from it stays with you
    - someone near you has started to have it instead
  no-and:
    - you have your first real rest in days
    - you can now think of it calmly, and see what it meant

sunrise:
  who: DAYBREAK
  is: up END
  do: rise, come up, come END, break END
  yes-and:
    - the light shows you the way ahead clearly
    - people are already up and about
  yes-but:
    - the light is too grey to see far by
    - it is hidden behind thick cloud
  no-but:
    - the sky is already paling
    - it is no more than an hour away
  no-and:
    - there are hours of darkness still to come
    - the coldest part of the night is still ahead

shot-misses:
  who: FIGHT, SPELL, AMMO
  do: miss ...
  yes-and:
    - it hits something that you needed whole
    - it is so wide that it only gives away where it came from
  yes-but:
    - it is close enough to send the target diving
    - the target is forced out of a good position
  no-but:
    - it is only a graze
    - something in the way takes most of the force
  no-and:
    - it finds the least protected spot
    - the target is knocked flat

fire-dies:
  who: FIRE
  do: go out (END), die (END), die down/out (END), burn out/low (END), burn itself out, get extinguished, get put out
  is: out END, extinguished
  opposite:
    do: stay lit/alight, keep burning, last ...
  yes-and:
    - even the ashes are cold
    - nothing is left there that would burn again
  yes-but:
    - embers are still alive under the ash
    - the smoke will hang about for hours
  no-but:
    - it has sunk low, and will not last unfed
    - it is giving more smoke than heat
  no-and:
    - it has fuel enough for hours
    - it is bright enough to be seen from a long way off

wound-serious:
  who: WOUND, ILLNESS
  is: serious, bad END, severe, fatal, mortal, lethal, deep, grave, life threatening, critical
  opposite:
    is: minor, superficial, slight, mild, shallow
  yes-and:
    - there are only hours in which to do anything
    - any attempt to travel will make it worse
  yes-but:
    - skilled care today could still turn it round
    - the mind is clear, and there is time to talk
  no-but:
    - it will be a hindrance for a few days
    - it could turn nasty if it is neglected
  no-and:
    - it will be forgotten by tomorrow
    - it looks far worse than it is, which could be useful

all-quiet:
  who: place, it
  is: quiet END, silent, hushed, peaceful, quiet in/at ...
  yes-and:
    - a single footstep would be heard from end to end
    - even the small background sounds have stopped
  yes-but:
    - one faint, regular tapping goes on somewhere
    - it will last only until people are next about
  no-but:
    - the noise comes in bursts, with lulls between
    - the noise all comes from one spot, which could be avoided
  no-and:
    - the din would drown any shout of warning
    - the noise is getting nearer

moon-up:
  who: SKY-LIGHT
  is: up END, up yet, out END, full END, bright
  do: rise, come up/out, shine
  yes-and:
    - you can pick your way by it with ease
    - anyone in the open casts a plain shadow
  yes-but:
    - a thin haze is dulling its light
    - it will be gone in a couple of hours
  no-but:
    - starlight shows the outlines of things
    - there is not long to wait until it is
  no-and:
    - you cannot see a hand before your face
    - heavy cloud is hiding the stars as well

transfer-finishes:
  who: TRANSFER
  do: finish, complete, go through, work END, succeed
  is: finished, complete, done
  yes-and:
    - more has come across than you asked for
    - it leaves no record at the other end
  yes-but:
    - part of it has come through garbled
    - it has been logged, and someone will ask why
  no-but:
    - about half has come across, and can be used
    - it can be picked up later where it stopped
  no-and:
    - it was cut off by someone who is now tracing it
    - what did come across is corrupted
