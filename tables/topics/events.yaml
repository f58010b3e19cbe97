# What things do, and what happens: machines, plans, news, weather, time and the game itself.

# Machines and vehicles

working:
  who: MACHINE, COMPUTER, RADIO, VEHICLE, ALARM, LIGHT, ROBOT
  is: active, working, functional, operational, operable, on END, switched/turned on, online, usable, powered (up), in working
    order, up and running
  do: work, work down/up ..., POWERS-UP, start, run END, start END, engage, deploy, light up, come to life, do its/their job
  opposite:
    is: off END, offline, inactive, out of order, switched/turned off, powered down
  yes-and:
    - "{he} {is} in good order, and will stand days of hard use"
    - whoever used {him} last left everything set up and ready
    - "{he} {runs} so quietly that nobody nearby will notice"
    - spare parts for {him} are stored close by
    - "{he} {has} been modified, and {outperforms} the standard model"
  yes-but:
    - text: "{he} {gives} off a loud hum that will draw attention"
      later: something that heard the hum has been following you since, and you hear it imitate the note
    - there are only a few minutes of use left in {him}
    - "{he} {cuts} out unless someone holds a loose part in place"
    - "{he} {is} running hot, and must be rested between uses"
    - "{he} {takes} several long minutes to warm up"
  no-but:
    - the fault is one loose connection, and easy to reach
    - "{he} {gives} a brief flicker, so there is life in {him} yet"
    - text: one common part would put {him} right
      later: a pedlar has heard which part you lack, and offers one, plainly stolen, if you buy before its owner catches up
    - text: the working parts could be salvaged for something else
      later: a scrap dealer offers good money for those working parts, and will send a crew to take them if you say no
    - only a cut supply line is to blame, and it could be spliced
  no-and:
    - text: a vital part has been taken out, neatly and on purpose
      later: whoever removed the vital part sends a child to name its ransom, and to lead you to the exchange now
    - the insides are burnt out beyond repair
    - text: the attempt brings sparks, and a telltale smell of burning
      later: those sparks burned through a strap of your kit, which parts now and spills what it held
    - text: the part that is needed has not been made for years
      later: a collector who owns the part that nobody makes offers to swap it for your best possession, and is just leaving
    - whoever tried to mend {him} last has made the damage worse

powers-up:
  who: thing, it
  is: operational, functional, online, powered (up), switched/turned on
  do: POWERS-UP, start END, run END, arm END, deploy END
  yes-and:
    - "{he} {responds} instantly, at full strength"
    - "{he} will keep going without anyone to tend {him}"
    - everything connected to {him} is working as well
  yes-but:
    - "{he} {runs} at only half strength"
    - text: "{he} {gives} off a whine that carries a long way"
      later: something drawn by that whine has been casting about ever since, and has now found you
    - "{he} cannot be started again once stopped"
  no-but:
    - a faint hum shows that there is life in {him} yet
    - only one small part is missing, and a substitute could be made
    - the fault is a simple blockage, and could be cleared in an hour
  no-and:
    - something inside cracks with the attempt
    - text: someone has disabled {him} on purpose, and recently
      later: the saboteur makes a try at your own gear, and turns on you, tool in hand, on being seen
    - the attempt burns out a part that will be hard to replace

breaks-down:
  who: MACHINE, COMPUTER, RADIO, VEHICLE, ROBOT, thing
  do: BREAKS-DOWN, jam, die on ME, give up ghost
  yes-and:
    - the fault spreads to whatever is connected to {him}
    - the repair will take proper tools and a whole day
    - smoke pours out, and can be seen from a long way off
    - a part is ruined for which there is no spare
    - the same fault will keep coming back until a specialist sees to it
  yes-but:
    - a hard knock will get {him} going for a little longer
    - the fault is easy to find, and an hour's work to mend
    - a warning stutter gives just enough time to prepare
    - the most basic function still works
    - the fault clears by itself after a few anxious minutes
  no-but:
    - text: a new rattle says that {he} will need attention soon
      later: the rattle ends in a snap, and you must improvise a spare from something that you would rather keep
    - "{he} must be nursed along at half power"
    - one more rough jolt would put {him} out of action
    - text: "{he} {is} running much hotter than usual"
      later: the overheating has cooked something inside, and {he} must be left to cool or be ruined
    - text: "{he} {falters} once, just long enough to be noticed"
      later: "that one falter was a warning: {he} {cuts} out again, for longer, and will need stripping down before being trusted"
  no-and:
    - "{he} {has} never run more smoothly"
    - an old fault seems to have shaken itself out
    - "{he} could safely be pushed a good deal harder"
    - "{he} {is} good for days without attention"
    - text: you learn a knack that gets more out of {him}
      later: someone who has heard of your knack drags you towards a runaway machine, shouting that there is a person caught in it

shuts-down:
  who: thing, it
  do: SHUTS-DOWN
  yes-and:
    - everything linked to {him} goes dead too
    - it would take an expert hours to start {him} again
  yes-but:
    - "{he} will restart by {himself} in a few minutes"
    - text: whoever looks after {him} is bound to notice
      later: whoever looks after {him} has noticed the shutdown, and is following your traces away from it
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
    - the stoppage will take tools and a quiet hour to clear
    - text: the mechanism bites your fingers as it fails
      condition: smarting
  yes-but:
    - a few seconds' work will clear the stoppage
    - nobody else can tell that {he} {is} useless
  no-but:
    - the shot pulls badly to one side
    - text: the action is stiffening, and needs cleaning before the next fight
      later: the stiff action seizes solid, and the weapon must be stripped down before it will fire again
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
    - nobody will be bringing another light for hours
    - something small and needed gets lost in the dark
  yes-but:
    - a dim glow remains, enough to make out shapes
    - a minute's work will get {him} going again
    - the dark hides you just as well as anything else
    - the darkness shows up a faint light farther off
    - you had time to memorise your surroundings
  no-but:
    - "{he} {is} dimming, and {has} only minutes left"
    - "{he} {wavers} so much that every shadow seems to move"
    - "{he} {cuts} out for a moment every few minutes"
    - the light now reaches only a few paces
    - text: the light shows everyone just where you are
      later: someone who picked you out by that light has kept you in view ever since, and is working round to get ahead
  no-and:
    - text: "{he} {brightens}, and {shows} something dropped on the ground"
      later: the owner of the dropped thing has heard that your light found it, and demands it back, with a hand on a weapon
    - "{he} {is} good for hours yet"
    - the light is steady enough for fine work
    - the light reaches far enough that nothing can creep up on you
    - the light picks out a way that you had missed

goes-off:
  who: ALARM
  do: go off, trigger, sound, ring, trip, blare, wail, toll, activate, get raised/triggered/tripped
  is: triggered, tripped, raised, sounded, set off
  yes-and:
    - the ways out are being sealed one by one
    - the first people to respond are only a minute away
    - text: the noise is right beside your ear
      condition: rattled
  yes-but:
    - there have been so many false alarms that nobody hurries
    - nobody can tell yet where the trouble is
    - the noise could be shut off from close by, if you are quick
  no-but:
    - the slightest further disturbance will set {him} off
    - someone is due to make a routine check shortly
  no-and:
    - "{he} {has} been out of action for some time, and nobody knows"
    - the people on duty are relaxing, a long way off

trap-springs:
  who: TRAP, it
  do: go off, trigger, spring, trip, snap shut, activate ... TRAP
  is: triggered, sprung, tripped
  yes-and:
    - a second trap is set off close by
    - the noise will bring whoever set {him}
  yes-but:
    - a click gives a heartbeat's warning
    - "{he} {is} spent now, and cannot be reset"
  no-but:
    - "{he} {is} left on a hair trigger"
    - the workings have shifted, and anyone can now see them
  no-and:
    - the workings have seized up for good
    - the trigger is laid bare, and could be taken away for later

sets-it-off:
  who: thing, matter, it
  do: set IT/ALARM/TRAP off, set off ..., trigger ..., trip ALARM/TRAP/it/ANYTHING, spring TRAP/IT, activate IT/ANYTHING
  yes-and:
    - a second trigger is tripped farther on
    - whoever set the trigger knows at once
  yes-but:
    - there is a delay of a few heartbeats in which to move
    - text: only part of the mechanism fires, and the rest is still primed
      later: the rest of that mechanism has fired on someone else, whose companions catch up and demand that you answer for it
  no-but:
    - the trigger is left so sensitive that the next touch will trip it
    - you can now tell exactly where the trigger is
  no-and:
    - the trigger is now jammed fast
    - the mechanism has been dead for a long while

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
    - "{he} {marks} the user as someone not to be kept waiting"
    - the check is over in seconds, with no questions asked
    - "{he} will cover any companions too"
  yes-but:
    - text: the use is recorded, and someone will check it tomorrow
      later: the record of that use has been checked early, and someone has been sent to find out who you really are
    - text: "{he} will be good only until the end of the day"
      later: an official calls in your access early, and holds out a hand for it, unless you can give a reason now
    - text: the check takes three tries, and that gets noticed
      later: those three tries were reported, and someone has been quietly assigned to see where you go next
    - a stricter check is waiting farther in
    - "{he} will cover one person only"
  no-but:
    - "{he} {is} only just out of date, and could be renewed"
    - text: the failure is put down to an honest mistake
      later: the honest mistake was written down all the same, and a sharper reader has now ordered you found
    - one more try is allowed before anyone is told
    - "{he} would still be accepted somewhere less important"
    - the refusal reveals exactly what is needed instead
  no-and:
    - text: "{he} {has} been blacklisted, and someone is being told right now"
      later: two guards, alerted by the blacklisting, order you to stand still and say where you got what you presented
    - text: the checks were tightened this morning, because of a tip-off
      later: the informer behind the tip-off offers to sell you the next one before the guards get it, and is on the way to them
    - a second try will raise the alarm
    - text: every other way in has been warned to watch for {him}
      later: a description of you is going round with the warning, and someone nearby is comparing it with your face
    - the attempt has put everyone here on their guard

key-turns:
  who: DOOR-KEY
  do: fit ..., turn, open ..., unlock ..., open/unlock OBJECT/it (END), match LOCK
  yes-and:
    - "{he} {turns} without a sound"
    - "{he} {looks} to be a master key, good for other locks here"
  yes-but:
    - text: "{he} {sticks} fast, and must be left in the lock"
      later: the key left in that lock has been found, and its owner is now hunting for whoever brought it there
    - the lock turns with a clank that carries
  no-but:
    - a label on {him} hints at the right lock
    - a few strokes of a file would make {him} fit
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
    - text: the screech carries a long way
      later: whatever heard that screech has tracked you from the spot, and you hear it stop whenever you stop
    - "{he} will close again within seconds"
  no-but:
    - there is a crack wide enough to peer through
    - a single catch is holding {him}, and a thin tool would reach it
    - "{he} {gives} a little, and a lever would do the rest"
  no-and:
    - a second catch drops into place
    - "{he} {is} jammed now, and will have to be broken open"
    - text: the rattling can be heard a long way off
      later: something roused by all that rattling has come out by another way, and is following your scent

swings-shut:
  who: DOOR, WINDOW, LOCK, CONTAINER, WAY, thing, it
  do: close, shut, lock/seal behind ..., slam, slam/swing/slide shut, close up, lock/seal ME in, seal/lock itself, close behind
    ...
  opposite:
    do: stay/remain open ...
  yes-and:
    - there is no way to open {him} from this side
    - not even sound will get through
  yes-but:
    - a narrow gap will be left for a few moments more
    - "{he} can be opened again, with some effort"
  no-but:
    - the gap has narrowed by half
    - "{he} could shut at the slightest disturbance"
  no-and:
    - "{he} {is} stuck wide open for good"
    - text: anyone can now come through from the other side
      later: something has come through the way that was left open, and has caught up with you

crashes:
  who: VEHICLE
  do: crash ..., crash land, collide ..., run aground, flip (over), overturn, roll over, go down, wreck, derail, skid,
    spin out, tip over, hit ...
  opposite:
    do: land END, land in one piece, pull up, stop in time
  yes-and:
    - "{he} will never move again"
    - wreckage is strewn over a wide area
  yes-but:
    - everyone aboard is able to crawl clear
    - most of what {he} {carries} can be saved
  no-but:
    - text: "{he} {is} badly scraped, and something is leaking"
      later: that leak has left a trail all the way from the scrape, and someone is following it
    - text: everything loose aboard is thrown about, and some of it lost
      later: a scavenger is hawking what was thrown loose in that near crash, and will sell to someone else unless you pay now
  no-and:
    - there is not a scratch on {him}
    - whoever is steering has full control again

sinks:
  who: VEHICLE, thing, place, it
  do: sink, capsize, founder, go under, take on water, swamp, keel over
  opposite:
    do: float, stay afloat, bob, wash up/ashore
  yes-and:
    - "{he} {is} going down too fast for anything to be saved"
    - "{he} will end up too deep for anyone to reach"
  yes-but:
    - there is time to save what matters most
    - "{he} will settle shallow enough to be reached"
  no-but:
    - any more weight would take {him} under
    - "{he} {is} tilting badly to one side"
  no-and:
    - "{he} could bear a good deal more weight"
    - "{he} {is} sitting perfectly level, with no sign of damage"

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
    - nobody is about to see the arrival
  yes-but:
    - "{he} {shows} signs of rough handling on the way"
    - someone official wants a look at {him} first
    - text: there is a charge to pay that nobody mentioned
      later: the charge that nobody mentioned has been entered against your name, doubled, and passed to a collector who travels
    - text: someone has followed {him} the whole way
      later: whoever followed {him} has switched to following you, and is no longer bothering to hide
    - "{he} {ends} up at the wrong spot, a long walk off"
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
    - text: others were counting on {him} too, and they blame you
      later: those who were left waiting, and blame you, crowd round and start helping themselves from your baggage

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
    - other transport is going the same way soon
  no-and:
    - text: "{he} {is} being held for a search"
      later: the search of that transport turned up something with your name on it, and the searchers are now looking for you
    - "{he} {needs} days of repair first"

vehicle-stops:
  who: VEHICLE
  do: stop (END), stop for/at ..., halt, slow (down), pull over, heave to, brake, wait
  opposite:
    do: keep going/moving, drive on/past/by, pass by, go past, speed up
  yes-and:
    - "{he} {is} plainly stopping for a long stay"
    - someone aboard comes out to see who is there
  yes-but:
    - "{he} will be moving again within a minute"
    - those aboard stay put, and watch you warily
  no-but:
    - "{he} {passes} close enough for a good look at who is aboard"
    - an obstacle ahead will force {him} down to a crawl
  no-and:
    - "{he} {puts} on speed"
    - text: someone aboard has taken note of you, and will report it
      later: the report from aboard has gone in, and someone sent to check on it is now closing on your position

closes-in:
  who: VEHICLE, SOUND, DRUMS, FIRE, LIGHT
  do: approach ..., come/get/draw closer/nearer, close in, gain (on) ..., come toward/towards ..., head toward/towards
    ME, come/head this/my/our way, follow ME, catch up ...
  opposite:
    do: recede, move away/off, go away/past/by, pass by, turn away/back, veer off/away, get farther/further ...
  yes-and:
    - "{he} will be here in less than a minute"
    - something else is closing in from another side
  yes-but:
    - there is still time to get out of the way
    - "{he} {stops} a little way off, and {comes} no nearer"
  no-but:
    - "{he} {is} still too near for you to move freely"
    - text: "{he} {seems} to be circling, and may come round again"
      later: the thing that was circling comes round again, closer this time, and you are right in its path
  no-and:
    - "{he} {is} drawing steadily away"
    - in a few minutes it will be safe to move about

transmits:
  who: RADIO, MISSIVE, COMPUTER
  do: transmit ..., broadcast ..., get through/out, go through/out, send ..., connect, reach ..., upload, download, get
    sent ..., get DOCUMENT off/out
  yes-and:
    - the signal is clear, even a long way off
    - someone with the power to act is listening
  yes-but:
    - text: anyone listening can trace the source
      later: listeners who traced the transmission have followed the trail to you, and are spreading out to surround you
    - only the first half of the message comes through
  no-but:
    - the signal would carry from somewhere higher or nearer
    - text: one short burst did get out, and a stranger picked it up
      later: the stranger who caught that one burst has come looking, and you see their signal, faint and some way off
  no-and:
    - someone is blocking the signal on purpose
    - the transmitting parts have been wrecked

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
    - there is no need to go slowly or carefully
    - "{he} {is} sound enough to be trusted for years yet"
  yes-but:
    - text: "{he} will not take the strain a second time"
      later: "a crash and a cry come from far behind you: someone was following, and has tried what you left weakened"
    - text: "{he} {groans} loudly enough to be heard far off"
      later: someone who heard that great groan has followed it up, and is now on your heels
    - "{he} will not bear the slightest extra load"
    - a split is spreading, and there are only moments to spare
    - text: one sickening lurch leaves you trembling
      later: the memory of that lurch comes back, and your legs refuse the next risky step unless someone steadies you
      condition: shaky
  no-but:
    - "{he} {gives} way slowly, leaving a moment to react"
    - "{he} {gives} way at the first test, before much is at stake"
    - enough of {him} is left to patch up and try again
    - a lighter load might still be managed
    - something sturdier is within easy reach
  no-and:
    - text: "{he} {gives} way all at once, with no warning"
      later: a wrench you hardly felt when it gave way has swollen, and needs strapping before you go on
    - text: the crash is heard by everyone nearby
      later: someone who heard the crash has searched the wreckage, found your traces leading away, and is coming after you
    - nothing is left for a second try
    - text: something valuable is lost when {he} {gives} way
      later: someone has fished out the valuable thing that was lost in the fall, and wants a reward now, or will keep it
    - the damage spreads to everything around {him}

holds-fast:
  who: DOOR, BARRIER, LOCK, BONDS, WINDOW, ALARM, STOPPER
  do: hold (END), hold up/out/firm/fast/together, hold against ..., hold SOMEONE/IT (back/off/out), withstand ...,
    withstood ..., keep SOMEONE out/in, resist ..., stand END, stand firm, stop SOMEONE/IT
  opposite:
    do: give END, give in/out, fail END
  yes-and:
    - nobody needs to stay and watch {him}
    - there is time to strengthen {him} further
    - "{he} {shows} no sign of strain anywhere"
    - "{he} could take the same punishment for days"
    - the pressure on {him} is already easing
  yes-but:
    - text: the repairs will use up the last of the spare materials
      later: someone who was promised the materials that went into those repairs demands them back, or your own gear instead
    - text: a small gap has opened, and needs stopping up
      later: something small got through that gap, and has come along in your baggage
    - "{he} will not stand the same strain a second time"
    - text: one section is weakening, and will not last the hour
      later: the weak section has given way, and what it held back is coming after you
    - someone must stay behind to keep {him} shored up
  no-but:
    - an hour's hard work would close the breach
    - only one section has failed, and the rest is sound
    - a second line of defence could be thrown up just behind
    - there is enough warning to fall back in good order
    - text: the breach is small, and lets little through at a time
      later: what trickled through the small breach has gathered in strength, and is now in your path
  no-and:
    - text: someone had weakened {him} on purpose
      later: whoever did the weakening is at work again right beside you, and swings the tool at you on being seen
    - the way to safety is cut off as well
    - nothing behind {him} is ready for what comes through
    - "{he} {fails} all at once, leaving nothing to patch"
    - a second breach is opening close by

armour-holds:
  who: ARMOUR, DEFLECTOR
  do: hold (END), hold up, stop ..., block ..., protect ..., absorb ..., deflect ..., save ..., turn FIGHT/WEAPON, take
    FIGHT/hit
  opposite:
    do: fail, drop, go down
  yes-and:
    - "{he} could take several more hits like that"
    - there is hardly a mark on {him}
  yes-but:
    - text: "{he} will not take another hit"
      later: a small knock finishes off the weakened protection, and you must stop for repairs or go without
    - text: the impact still knocks the breath out of you
      later: the ribs that took that impact have stiffened, and you cannot run until they are bound
      condition: winded
    - one side is left weak, and must be kept turned away
  no-but:
    - the worst of the force is soaked up first
    - "{he} can be repaired in an hour"
  no-and:
    - "{he} {is} damaged beyond any quick repair"
    - text: the gap is plain for any enemy to aim at
      later: the gap in your protection has been tearing wider with every step, and you must patch it now or throw it aside

comes-apart:
  who: thing, it
  do: COMES-APART
  opposite:
    do: survive fall/crash/blast/explosion/impact/drop, stay intact, stay in one piece, remain intact
  yes-and:
    - "{he} {is} past any mending"
    - the noise can be heard a long way off
    - text: the sudden break gives you a painful knock
      condition: smarting
    - whatever was next to {him} is damaged too
    - a vital piece is lost in the break
  yes-but:
    - text: the break is clean, and could be mended
      later: a tinker has heard about that clean break, and offers to mend it now, in return for a favour with no questions
    - enough of {him} is left to be of some use
    - the damage is hidden from a casual glance
    - "{he} {lasts} just long enough to do the job"
    - only a small part of {him} is affected
  no-but:
    - "{he} {is} weakened, and will not stand that again"
    - "{he} {is} left with a mark that anyone will notice"
    - "{he} {makes} an alarming noise under the strain"
    - a small split has started at one edge
    - "{he} must be handled gently from now on"
  no-and:
    - there is not a mark on {him}
    - text: "{he} {is} made of far tougher stuff than {he} {looks}"
      later: an armourer has heard how tough that stuff proved, and waves money at you to be led to it before a rival is
    - "{he} can be trusted with much rougher treatment"
    - the strain has shown you just how much {he} can take
    - "{he} should last for years yet"

collapses:
  who: BUILDING, CAVE, ROOM, WAY, RUIN, CROSSING, CLIMB, BARRIER, FOOTING, DOOR, OBJECT, it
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
    - a warning groan gives anyone near time to get clear
    - text: the fall opens up a space that was hidden before
      later: something from the space that the fall uncovered has come out, and its dusty tracks now cross yours
    - one side stays up, with room to squeeze past
  no-but:
    - text: cracks are spreading, and one more shock will bring {him} down
      later: the cracks have done their work, and a dusty survivor begs you to come and dig for those underneath
    - loose debris is making the footing treacherous
    - "{he} will need propping up within the hour"
  no-and:
    - "{he} {has} been shored up by someone who knew the job"
    - the main supports are sound, and will take far worse
    - there is no loose debris to worry about either

topples:
  who: thing, it
  do: fall END, fall on/onto/into/in/from ..., fall over/off/out/down, drop END, tip over, topple over, tumble, roll
    away/off, slip, slip off/out, come loose/off/out/free, spill, spill out
  opposite:
    do: stay on END, stay put, stay in place
  yes-and:
    - "{he} {is} damaged in the fall"
    - everyone nearby turns to look
    - "{he} {ends} up where nobody can reach {him}"
  yes-but:
    - "{he} {ends} up within easy reach"
    - there is a moment's warning in which to act
    - "{he} {lands} softly, and in one piece"
  no-but:
    - "{he} {is} so loose now that a touch would dislodge {him}"
    - "{he} {shifts} enough to draw the eye"
    - only one small snag is keeping {him} there
  no-and:
    - "{he} {is} now wedged more firmly than before"
    - shifting {him} will take a deliberate effort
    - "{he} would stay put through far rougher handling"

snags:
  who: thing, it
  do: stick, stuck, get stuck/caught/tangled/wedged, snag, foul, tangle, wedge, bog down, get bogged down, catch on ...
  yes-and:
    - every pull only jams {him} tighter
    - it will take two people and a lever to free {him}
  yes-but:
    - a few minutes of patient work will free {him}
    - one hard wrench would free {him}, at the cost of some damage
  no-but:
    - text: "{he} {scrapes} through with some damage"
      later: the damage from that scrape gives way under strain, and you must stop for repairs or do without
    - there is a worse spot just ahead
  no-and:
    - "{he} {moves} more freely than ever"
    - whatever was in the way has been knocked clear

leaks:
  who: OBJECT, PLACE, it
  do: leak, leak SUBSTANCE/WATER/FUEL/FUMES/air, drip ..., seep ..., ooze ..., spring leak,
    let in water/rain/air, lose air/pressure/FUEL/water, vent
    ..., sweat, weep, bleed
  is: leaky
  opposite:
    is: watertight, airtight, waterproof
  yes-and:
    - the leak is in more than one place
    - everything close by is already at risk
    - the leak is getting worse by the minute
  yes-but:
    - text: the leak is slow, and will not matter for hours
      later: the slow leak has had its hours, and what it has cost must be replaced before you go much further
    - the leak is easy to reach, and could be sealed
    - only one small patch is affected so far
  no-but:
    - text: one weak spot will give way before long
      later: the weak spot has given way, and what came through is spreading along the way you came
    - there are signs of an earlier leak
    - "{he} will need checking every few hours"
  no-and:
    - someone has checked {him} over recently, and done it well
    - "{he} would stay sound through far rougher treatment"
    - "{he} should need no attention for months"

water-rises:
  who: WATER, RIVER, place, it
  do: flood ..., fill with water, overflow ..., burst its banks, fill up, ... underwater
  yes-and:
    - the way back is already under water
    - the current is strong enough to sweep a person away
  yes-but:
    - the water is no more than knee deep so far
    - there is somewhere dry within a quick dash
  no-but:
    - water is starting to seep in at the lowest point
    - everything underfoot is wet and slippery
  no-and:
    - everything is draining as it should
    - even the lowest point is bone dry

tide-rises:
  who: WATER, RIVER
  do: rise, come in, come up, swell, get higher/deeper, cut off ..., cut ME off, cover ..., reach ...
  opposite:
    do: fall, drop, recede, go out/down, ebb, drain (away), dry up
  yes-and:
    - the low ground will be covered within minutes
    - the current is dragging loose things away with it
  yes-but:
    - the water can still be waded, if you go now
    - the water has nearly reached its highest mark
  no-but:
    - the water will start to climb within the hour
    - the ground at the water's edge is slick and treacherous
  no-and:
    - the level is dropping, and baring a way across
    - the water will be no threat for many hours

flows:
  who: WATER, RIVER, SPOUT
  do: flow END, run END, run clear, gush, trickle, turn END, have water
  opposite:
    do: run dry
  yes-and:
    - the flow is strong, and shows no sign of failing
    - someone has been keeping the channel clear
  yes-but:
    - the flow is only a thin trickle
    - the flow comes and goes without warning
  no-but:
    - there is water standing a little farther down
    - the trouble is a blockage, not far upstream
  no-and:
    - text: someone has cut off the supply on purpose
      later: whoever cut off the supply sends a seller round with a full barrel, a wicked price and two guards
    - text: the other sources nearby have failed too
      later: with every source nearby failed, you are down to your last mouthfuls, and something thirsty has begun to follow you

# Fire, light, sound and smell

burns:
  who: thing, place, it
  do: CATCHES-FIRE, catch END, light END, smoke END
  is: on fire, ablaze, alight, aflame, in flames
  yes-and:
    - the flames are leaping to everything nearby
    - the smoke can be seen for miles
    - the heat keeps everyone several paces back
    - the fire will go on burning for hours
    - text: the smoke gets into your lungs
      condition: short of breath
  yes-but:
    - the flames are small, and could still be smothered
    - text: there is far more smoke than heat
      later: your clothes still reek of that smoke, and will give you away to anything with a nose until you wash or change
    - only one part is alight so far
    - the flames are already dying down
    - there is still time to snatch something from the flames
  no-but:
    - text: one corner is smouldering, and could catch at any moment
      later: smoke is rising behind you, from just where that corner was left smouldering, and the wind is your way
    - smoke from somewhere close by is stinging everyone's eyes
    - "{he} {is} dry enough to catch from a single spark"
    - there are fresh scorch marks on {him}
    - something that would burn well is lying right alongside
  no-and:
    - "{he} {is} too damp for any flame to take"
    - there is water close at hand, should a fire start
    - nothing nearby would burn easily either
    - there is not a spark or an ember anywhere near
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
    - "{he} would burn out in seconds"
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
    - the flames are moving faster than a person can walk
    - the smoke is already hiding the way out
  yes-but:
    - a firebreak would stop the flames, if cleared at once
    - text: there is time to carry a few things to safety
      later: someone who lost everything in the fire accuses you of pocketing what was carried out, and shouts for you to be searched
  no-but:
    - text: stray sparks are landing, and must be stamped out
      later: a spark has been smouldering in your baggage ever since that fire, and now bursts into flame
    - the smoke is nearly as bad as the flames
  no-and:
    - the flames are running out of fuel
    - a few people could now beat the flames out

explodes:
  who: EXPLOSIVE, thing, place, it
  do: BLOWS-UP, blow END, go up END
  yes-and:
    - the blast sets off something else close by
    - burning fragments start fires all around
    - text: the blast leaves your ears ringing
      condition: disoriented
    - nothing is left that could be salvaged
    - the blast is heard a mile away
  yes-but:
    - a rising hiss gives a moment to dive for cover
    - most of the force goes straight upward
    - text: there is more flash and smoke than damage
      later: the smoke of that blast has drawn someone to the spot, and they have followed the sooty traces to you
    - text: only part goes up, and the rest is still whole
      later: a piece of the part that did not explode has lodged in your gear, and it is warm
    - text: the blast opens a way that was not there before
      later: something has come out through the gap that the blast opened, and it has followed you
  no-but:
    - "{he} {is} hissing, and could still go at any moment"
    - one hard knock would set {him} off
    - text: choking fumes are pouring out
      later: the fumes have settled on your chest, and you cannot manage more than a walk until you are treated
    - "{he} {is} too hot to go near"
    - text: a shower of sparks starts a small fire
      later: one of those sparks lodged in your baggage, and has quietly burned through something that you need
  no-and:
    - "{he} {is} stable now, and safe to approach"
    - the pressure has already leaked harmlessly away
    - "{he} {is} not even damaged"
    - someone has already made {him} safe
    - "{he} would stand far rougher treatment than that"

bomb-goes-off:
  who: EXPLOSIVE
  do: go off, go off on ..., fire, work END
  opposite:
    is: a dud, dud
  yes-and:
    - the blast is twice what anyone allowed for
    - whatever stood nearest is simply gone
  yes-but:
    - the blast comes several long seconds late
    - the blast makes more smoke than damage
  no-but:
    - the fuse is at fault, and could be replaced
    - everyone dives for cover all the same
  no-and:
    - text: the filling is useless, and so is the rest of that batch
      later: the seller of that useless batch offers you money to keep quiet, just as another customer walks up to buy
    - text: someone has tampered with {him}
      later: "whoever tampered with the explosive offers you a choice: drop the matter now, or learn what else has been altered"

glows:
  who: thing, it, MARKING
  do: GIVES-LIGHT, glow ..., give/shed/cast (enough) light
  is: luminous, aglow
  yes-and:
    - the light is strong enough to read by
    - the light is strongest on one side, as if pointing the way
    - something farther off lights up in answer
  yes-but:
    - the light shows only in deep shadow
    - text: there is no way to dim it when you want to hide
      later: someone who saw that glow from afar has followed you since, and wants its source
    - the light is fading already
  no-but:
    - "{he} {is} warm to the touch"
    - "{he} {catches} any other light, and {throws} it back"
  no-and:
    - "{he} {seems} to swallow any light that falls there"
    - nothing else here gives any light either

creaks:
  who: thing, it
  do: MAKES-NOISE
  is: loud, noisy, creaky, squeaky
  yes-and:
    - something stirs in answer, not far off
    - the sound carries through the whole place
    - the noise goes on for several dreadful seconds
  yes-but:
    - another noise covers most of the sound
    - text: only someone very close could have heard
      later: somebody was close enough to hear that noise after all, and has been keeping just out of sight behind you
    - such sounds are common here, and may be ignored
  no-but:
    - keeping {him} quiet means going very slowly
    - any haste at all would make a racket
    - the place is so still that even breathing sounds loud
  no-and:
    - text: someone has taken care to keep {him} silent
      later: whoever took care to keep {him} silent has noticed your visit, and leaves a warning where only you will find it
    - the hush lets you hear what is going on farther off
    - "{he} could be treated far more roughly and still make no sound"

hums:
  who: MACHINE, RADIO, RELIC, thing, it
  do: HUMS, tick END
  yes-and:
    - the sound is getting faster and louder
    - the sound grows stronger when {he} {is} moved
    - the sound is loud enough for anyone nearby to hear
  yes-but:
    - the sound is so faint that you must be very close to catch it
    - the sound stops after a few seconds
    - the sound is slow and even, with no sign of building
  no-but:
    - "{he} {is} faintly warm to the touch"
    - "{he} {gives} one tiny twitch, and then {is} still"
  no-and:
    - "{he} {is} completely inert, and safe to handle"
    - in the silence, you catch a sound from somewhere else

thing-speaks:
  who: RELIC, WEAPON, SHRINE, BODY, LIKENESS, PLANT, DOCUMENT
  do: speak (to) (SOMEONE), talk (to) (SOMEONE), whisper ..., sing, laugh, scream, answer (SOMEONE), call to SOMEONE
  yes-and:
    - "{he} {calls} you by name"
    - "{he} {is} loud enough for everyone near to hear"
  yes-but:
    - text: only one person at a time can hear {him}
      later: the voice that only one can hear speaks to you again, from no distance at all, and asks to be fetched
    - the voice gives out after a few moments
  no-but:
    - text: a wordless feeling of impatience comes from {him}
      later: the impatience you felt from it returns as a pull, dragging at you whenever you head the wrong way
    - there is a sound like a breath being drawn
  no-and:
    - "{he} {stays} silent whatever anyone tries"
    - anyone who sees you listening to {him} thinks you a little mad

sound-carries:
  who: SOUND, DRUMS
  do: carry, echo, travel, reach ..., drown ... out, drown out ..., get louder, grow louder
  yes-and:
    - "{he} can be heard a mile away"
    - the sound drowns out everything else
  yes-but:
    - the echoes make the source hard to place
    - the sound is too distorted for any detail to be made out
  no-but:
    - the sound would be clear from a few paces closer
    - the sound would carry in a quieter moment
  no-and:
    - the place swallows sound completely
    - a steady noise closer by covers {him} entirely

attracts:
  who: SOUND, LIGHT, FIRE, FIGHT, FOOD, matter, thing, it
  do: attract ..., draw SOMEONE/attention/more ..., draw ANYTHING, alert ..., wake (up) SOMEONE/ANYTHING ..., rouse ...,
    lure ..., summon ..., give ME/SOMEONE away, give away position, bring SOMEONE/ANYTHING/more/trouble, get
    noticed/attention, raise suspicion, arouse suspicion, tip SOMEONE off
  opposite:
    do: go unnoticed/unheard/unseen
  yes-and:
    - company is on its way from two sides at once
    - the disturbance is noticed much farther off as well
    - whoever is roused knows exactly where to look
  yes-but:
    - text: whoever is roused has only a rough idea of the direction
      later: whoever was roused has narrowed down the direction, and you can hear the search working towards you
    - it will be some minutes before anyone comes to look
    - text: the reaction is only curiosity so far
      later: one curious soul has traced the disturbance to you, and will not go away without an explanation
  no-but:
    - a second disturbance would certainly be noticed
    - something stirs in the distance, and then settles again
    - someone is due to pass this way soon in any case
  no-and:
    - a commotion elsewhere is drawing all the attention
    - even a much bigger disturbance would go unnoticed
    - such things are too common here for anyone to take notice

smells:
  who: OBJECT, PLACE, it
  do: smell ..., smelt ..., stink ..., stank ..., reek ..., give off smell/odour/odor/scent
  yes-and:
    - the smell is strong enough to follow to its source
    - the smell clings to anyone who goes near
    - text: one deep breath makes your head swim
      condition: queasy
  yes-but:
    - the smell can be caught only from very close
    - something stronger has been used to mask the smell
  no-but:
    - text: there is a trace of soap, as if from a recent scrubbing
      later: whoever did that scrubbing has heard that you smelt the soap, and asks what else you noticed, with a bodyguard listening
    - an animal's nose might find more than yours
  no-and:
    - "{he} {has} almost no smell of any kind"
    - the air is so clean that any new smell will stand out

tastes:
  who: FOOD, DRINK, POTION, WATER, MEDICINE, it
  do: taste ...
  yes-and:
    - the flavour is so marked that you would know it anywhere
    - one mouthful is enough to tell where it came from
  yes-but:
    - the flavour is faint, and takes a second mouthful to be sure of
    - a bitter aftertaste comes a minute later
  no-but:
    - text: "{he} {leaves} the tongue slightly numb"
      later: the numbness from that taste has spread to your lips and fingers, and you need someone who knows poisons
    - the smell tells more than the taste does
  no-and:
    - "{he} {has} almost no taste at all"
    - one harsh flavour drowns out everything else

# Moving and changing

thing-moves:
  who: thing, it
  do: STIRS, turn END, keep turning, turn around/round, move by/on ...
  opposite:
    do: stay still/motionless
  yes-and:
    - the movement uncovers something that lay behind {him}
    - something else nearby shifts in answer
    - the movement is getting faster
    - "{he} {is} heading your way"
    - "{he} {shows} no sign of stopping"
  yes-but:
    - the movement is so slight that it is easy to miss
    - the movement stops after a few seconds
    - "{he} {is} so slow that anyone could keep clear"
    - "{he} {goes} back to the same place a moment later"
    - the movement is jerky, as if something were catching
  no-but:
    - there are signs that {he} {has} moved recently
    - text: a faint sound comes from inside {him}
      later: you hear the same faint sound again, coming now from inside your own baggage
    - a faint tremor runs through {him}
    - one good push would set {him} moving
    - text: something small moves just behind {him}
      later: the small thing that moved back there has come along in your clothes, and now it stirs
  no-and:
    - "{he} {stays} still long enough to be examined at leisure"
    - nothing has shifted {him} in a long while
    - something is holding {him} firmly in place
    - moving {him} would take several people
    - nothing else here is stirring either

thing-reacts:
  who: OBJECT, it, SPELL
  do: react ..., respond to ME/it/touch/SPELL/NAME/him/her, do ANYTHING ..., do something/anything, have effect,
    resonate with ..., answer to ..., awaken
  yes-and:
    - the effect is instant, and everyone nearby sees it
    - the effect keeps growing stronger
    - the effect reaches much farther than expected
    - the effect will last for hours
    - the same effect can be had again at will
  yes-but:
    - the effect dies away after a few breaths
    - text: being so near the effect leaves you drained
      later: the drained feeling has not lifted, and you notice that it eases only when you turn back towards the thing
      condition: spent
    - the effect is so slight that it could easily be missed
    - the effect cannot be repeated for some hours
    - the effect comes after a long, worrying delay
  no-but:
    - a second try from much closer might get a result
    - the failure gives a clear hint of what would work
    - text: the effect may only be slow, so {he} {is} worth watching
      later: the slow effect shows at last, on the hand that you held nearest, and it is creeping towards the wrist
    - nothing is harmed or used up by the attempt
    - someone with more skill might get a result from {him}
  no-and:
    - no amount of repeating the attempt will make any difference
    - text: the attempt leaves {him} damaged
      later: a sliver that broke off in your attempt has caught in your sleeve, and now it begins to react
    - text: the attempt has been noticed, and someone wants to know why
      later: whoever noticed your attempt demands to be shown exactly what you did, now, and has brought guards in case you are shy
    - someone has tampered with {him} to make sure of that
    - the attempt has used up time that was badly needed

rises:
  who: BODY, SHRINE, FURNITURE, ARMOUR, LIKENESS, UNDEAD, they, it
  do: animate, come to life, come alive, reanimate, rise again/END, rise at/after TIME, rise from ..., come back to life
  yes-and:
    - "{he} {moves} far faster than anything like that should"
    - others nearby begin to stir too
  yes-but:
    - text: "{he} {is} slow and stiff, and easily outrun"
      later: slow as it is, the risen thing has never stopped walking, and here it comes
    - "{he} will not go far from this spot"
  no-but:
    - something twitches, and is still again
    - text: marks on the ground show that {he} {has} moved before
      later: the same dragging marks appear on the ground here, fresh, and leading towards your belongings
  no-and:
    - someone has taken pains to keep {him} from ever stirring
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
    - the difference shows only on a close look
    - the change is already starting to reverse
    - text: only one part is affected so far
      later: the change has spread, and you find the first trace of it on something you carry
  no-but:
    - there is one small oddity that was not there before
    - the first faint signs of a change are showing
    - something close by has changed instead
  no-and:
    - "{he} {stays} exactly the same, down to the smallest detail"
    - a second check gives just the same result
    - no amount of waiting will make any difference

grows:
  who: PLANT, thing, it
  do: grow, grow back, sprout, bloom, blossom, flower, ripen, take root, germinate, bear fruit, thrive, regrow, come up
    END
  yes-and:
    - the growth is fast enough to see from day to day
    - "{he} {is} crowding out everything near"
  yes-but:
    - the growth is thin, and needs daily care
    - something has started to eat the new growth
  no-but:
    - there is still life in {him}, and a few more days may do it
    - "{he} might do better somewhere warmer and wetter"
  no-and:
    - text: a grey rot has set in
      later: the grey rot has travelled with you, and is furring your food
    - nothing else nearby is growing either

egg-hatches:
  who: thing, it
  do: hatch ...
  yes-and:
    - what comes out fixes on the first person it sees
    - what comes out is hungry, and already on the move
  yes-but:
    - text: what comes out is weak, and needs warmth at once
      later: the hatchling's parent has come searching, and can smell its young on you
    - the hatchling will take hours to work its way free
  no-but:
    - something is tapping from inside
    - a fine crack has appeared at one end
  no-and:
    - "{he} {has} gone quite cold"
    - nothing has moved inside for days

spoils:
  who: FOOD, DRINK, WATER, PLANT, MEDICINE, BODY, thing
  do: spoil, spoilt, rot, go bad/stale/sour/mouldy/moldy, decay, decompose, rust, corrode, wither, wilt, curdle,
    deteriorate
  opposite:
    do: keep END, stay fresh
  yes-and:
    - the rot has spread to everything kept alongside
    - the decay is too far gone for anything to be saved
  yes-but:
    - text: about half can be saved, if someone acts now
      later: the rot has got into the half that looked sound, and it must be used this hour or thrown away
    - the damage is only on the outside
  no-but:
    - "{he} will not last more than another day or two"
    - one small patch is starting to turn
  no-and:
    - "{he} will keep for weeks yet"
    - someone has preserved {him} with real skill

melts:
  who: WEATHER, SUBSTANCE, thing, it
  do: melt ..., thaw (out), dissolve ..., soften, liquefy, defrost
  yes-and:
    - the melt is so quick that everything around is soaked
    - something that was held inside comes free
  yes-but:
    - the middle will stay solid for hours
    - only the outside has gone soft
  no-but:
    - the surface is turning slick
    - a little more heat would melt {him}
  no-and:
    - "{he} {is} harder than before"
    - it would take days of steady heat to make any difference

hardens:
  who: POTION, SUBSTANCE, WATER, RIVER, FOOD, thing
  do: set END, harden, solidify, freeze, freeze over/solid, ice over/up, dry, dry out, congeal, thicken, crystallise,
    crystallize
  yes-and:
    - the change takes a fraction of the usual time
    - the change goes right through, and will last
  yes-but:
    - only the surface is firm so far
    - a little warmth or wet would undo the change
  no-but:
    - the edges are beginning to firm up
    - one more night would be enough
  no-and:
    - something has got into {him} that will always prevent it
    - "{he} {is} wetter than ever"

thing-vanishes:
  who: thing, place, it
  do: VANISHES, fade END
  yes-and:
    - not a trace of {him} will be left
    - nothing that anyone tries will bring {him} back
  yes-but:
    - a faint trace of {him} lingers
    - "{he} will be back within the day"
  no-but:
    - "{he} {is} fainter than before"
    - "{he} {wavers} for one worrying moment"
  no-and:
    - "{he} {is} stronger and clearer than ever"
    - "{he} {is} plainly here to stay"

comes-to-light:
  who: thing, place, CLUE
  do: appear, materialise, materialize, reappear, emerge, surface, come into view/sight, become visible, reveal itself,
    come to light, decloak, turn up END
  yes-and:
    - "{he} {is} closer than anyone expected"
    - you are the first to know of it
  yes-but:
    - text: others have seen {him} too
      later: one of the others who saw {him} appear means to be the only one who knows, and is now stalking you
    - "{he} will not be within reach for long"
  no-but:
    - there is a faint trace to show where to look
    - someone knows of a better time to look
  no-and:
    - someone is working to keep {him} out of sight
    - watching for {him} has cost you the rest of the day

shakes:
  who: FOOTING, PLACE, OBJECT, it
  do: shake, tremble, quake, shudder, rock, heave
  there: earthquake, tremor, quake, aftershock
  yes-and:
    - cracks run in all directions
    - text: the jolt throws you off your feet
      condition: off balance
    - everything loose comes crashing down
  yes-but:
    - the shaking is over in a few seconds
    - nothing falls but dust
  no-but:
    - text: a low rumble comes from somewhere beneath
      later: the rumble comes again, under your feet this time, and things start to topple
    - fresh cracks show that there was a tremor not long ago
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
    - a few more minutes might make the difference
  no-and:
    - "{he} {is} turning cold enough to numb the fingers"
    - beads of cold damp are forming on {him}

fits:
  who: CLOTHES, ARMOUR, thing, it
  do: fit ..., suit SOMEONE, slot in/into ..., squeeze through/in/into ...
  is: big/large/wide/small enough ..., compatible, a right size, the right size
  yes-and:
    - "{he} might have been made for the purpose"
    - no forcing or adjusting is needed
    - nobody looking on would see anything out of place
    - there is just the right amount of room to spare
    - the fit is secure, and nothing will slip
  yes-but:
    - there is not a finger's breadth to spare
    - the fit takes some minutes of awkward forcing
    - text: anyone who looks closely will see that the fit is poor
      later: the poor fit has been chafing all this while, and has rubbed a sore that slows you until it is dressed
    - something will have to be stripped off to make room
    - the fit is so tight that it will be hard to undo
  no-but:
    - an hour's work with simple tools would make the fit good
    - the miss is so narrow that you now know the exact size needed
    - something closer to the right size is not far away
    - the size is out by only a finger's breadth
    - the fit could be forced, at the cost of some damage
  no-and:
    - something gets stuck fast in the attempt
    - "{he} {is} damaged in the attempt"
    - the size is so far out that no alteration would help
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
    - the match is exact, down to the smallest detail
    - the match would convince anyone who was shown it
    - the match ties in a third thing that had seemed unrelated
    - the match bears on “<thread>” as well
  yes-but:
    - one small detail differs, and nobody can say why
    - it would take an expert to prove the match
    - the match rests on a single point, which could be chance
  no-but:
    - the difference is small enough to be an honest slip
    - the difference itself shows where to look next
    - one small part does agree exactly
  no-and:
    - the mismatch rules out your best theory
    - text: someone has tried to fake a match
      later: the forger of the false match begs you to pass it as true, for the people who paid for it are minutes away
    - the closer you look, the more discrepancies you find

runs-out:
  who: FUEL, FOOD, WATER, AMMO, MONEY, MEDICINE, DRINK, LIGHT, thing
  do: run out, run out of ..., run low/short/dry, dwindle, drain, deplete, get used up, go flat, die END
  opposite:
    do: last ..., hold out, stretch, suffice, go round/around
  yes-and:
    - there is no more to be had for a long way
    - the reserve that you were counting on has gone too
    - the supply fails well short of where you need to be
  yes-but:
    - a last scrap can be eked out for one more use
    - more can be had not far away, at a price
    - there is enough warning to plan for the shortage
  no-but:
    - there will be nothing left over afterwards
    - you will have to go sparingly from now on
    - one mishap would use up the margin
  no-and:
    - there is enough left over for another day
    - text: a forgotten reserve turns up as well
      later: the owner of that forgotten reserve has remembered it, and wants it back from you now, or twice its worth
    - less is being used than you had allowed for

will-do:
  who: thing, matter, it
  do: suffice, do END, cover it/cost/price
  yes-and:
    - half as much would have done
    - nobody will ask for anything further
    - the same would be enough next time as well
  yes-but:
    - nothing can be spared or wasted
    - more will be needed next time
    - nothing is left over afterwards
  no-but:
    - the shortfall is small, and could be made up nearby
    - "{he} {is} enough to buy a little time"
    - you now know exactly how much it would take
  no-and:
    - three times as much would be needed
    - nothing else that you have would do either
    - the attempt shows everyone how little you have

# Ways

leads:
  who: WAY, RIVER, DOOR, CLIMB, CAVE, WINDOW, DROP, WATER, CROSSING, ROOM
  do: RUNS-TO
    to/toward/towards/into/through/under/over/across/past/out/outside/inside/back/around/below/beneath/behind/near/somewhere/anywhere/where/away/along
    ..., RUNS-TO DIRECTION ..., RUNS-TO PLACE/NAME, lead ..., connect ..., take ME ..., open onto/into/on ..., come out
    ..., reach PLACE/NAME/RIVER, go all way ...
  yes-and:
    - the way is much shorter than you expected
    - the far end is hidden from anyone watching
    - the going is easy the whole way
    - someone has left marks to show the way
    - nobody else has come this way in a long while
  yes-but:
    - text: one stretch is half blocked, and must be scrambled over
      later: a cut from the blocked stretch has turned hot and swollen, and needs cleaning before you go much further
    - text: someone else has used this way very recently
      later: the one who used that way just before you has doubled back, and their fresh prints now lie on top of yours
    - text: the way is roundabout, and slow going
      later: someone who took the quick way while you went round is waiting for you, rested, and demands that you turn back
    - text: the far end is in plain view of anyone there
      later: someone saw you come out at the far end of that way, and has been keeping pace with you since
    - text: one part is so tight that anything bulky must be left
      later: a scavenger who works the tight part of that way wants a toll for your use of it, and has hold of your baggage
  no-but:
    - "{he} {comes} close, and a short scramble would do the rest"
    - text: an old mark points out the right way
      later: one of those who keep up the old marks says that their way is private, and demands an oath or a forfeit
    - "{he} {leads} to a sheltered spot where you could rest"
    - another way close by looks more promising
    - you can see as much from here, so no time is lost
  no-and:
    - finding that out wastes a good hour
    - the way soon becomes completely impassable
    - text: "{he} {comes} out just where you least want to be seen"
      later: a watcher posted where that way comes out has passed on your description, and a pursuer is now in sight
    - text: you are left unsure of the way back
      condition: lost
    - the way back is much harder than the way in

it-leads:
  who: it, thing
  do: lead ..., connect to/with ..., come out underground/outside/near/at ..., go anywhere/somewhere, open onto ...
  yes-and:
    - the way there is short and direct
    - nobody at the other end expects anyone to come that way
  yes-but:
    - text: someone else has gone that way ahead of you
      later: you meet the one who went that way ahead of you, coming back hurt and clutching something
    - the way is broken halfway, and takes some finding again
  no-but:
    - "{he} {comes} close enough to show where to try next"
    - "{he} {ends} at something that someone left behind"
  no-and:
    - following {him} wastes a good hour
    - "{he} {leads} in just the opposite direction"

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
    - text: whoever left them stopped to watch for pursuit
      later: whoever left the tracks saw you studying them, and has set a snare across your path
  no-but:
    - the last clear mark gives a rough direction to try
    - casting about in a wide circle might find more
    - something was dropped at the last clear mark
  no-and:
    - whoever left them laid a false trail on purpose
    - following {him} has drawn you well out of your way
    - text: "{he} {circles} round to somewhere behind you"
      later: the same tracks appear again, minutes old, circling the place where you now stand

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
    - there are signs of an older way that went farther
    - a rough detour at one side might get a person through
  no-and:
    - the end is abrupt, with a sheer drop beyond
    - the nearest other route is a long way back

slopes:
  who: WAY, CAVE, FOOTING, WILDS
  do: slope ..., descend ..., ascend ..., climb ..., rise, dip, drop, go/lead/head downhill/uphill/downward/upward END
  yes-and:
    - the slope soon gets steep enough to need both hands
    - the air changes noticeably as you go
  yes-but:
    - the ground levels out after a short way
    - the slope is gentle, and easy on the legs
  no-but:
    - a steep side way offers a climb in that direction
    - there is a hint of a slope much farther on
  no-and:
    - the ground tilts the other way, more and more steeply
    - the ground runs dead level as far as can be seen

forks:
  who: WAY, RIVER, TRACKS, CAVE, it
  do: fork, split (up/off), branch (off/out), divide, diverge, intersect ...
  yes-and:
    - there are three ways, and none is marked
    - both branches show signs of recent use
  yes-but:
    - one branch is plainly little used
    - the branches seem to rejoin farther on
  no-but:
    - a narrow gap opens at one side
    - "{he} {bends} sharply out of sight"
  no-and:
    - "{he} {runs} dead straight, with nowhere to turn off"
    - anyone coming the other way is bound to meet you

narrows:
  who: WAY, RIVER, CAVE, DROP
  do: narrow, get narrower/tighter, tighten, close in
  opposite:
    do: widen, open up/out, broaden, get wider
  yes-and:
    - the way is soon too tight to turn round in
    - anything bulky will have to be left here
  yes-but:
    - the tight part is only a few paces long
    - nothing large could follow you through
  no-but:
    - fallen debris leaves less room than there should be
    - the way twists so much that you cannot see far ahead
  no-and:
    - there is soon room for several abreast
    - the way opens into a space with no cover at all

# What things say and show

mentions:
  who: DOCUMENT, MARKING, STORY, CLUE, it
  do: SETS-DOWN ..., reveal ..., give ... name/location/address/date/directions/clue/hint/reason, contain ANY ..., have
    information/name/detail/instruction/answer/clue ...
  yes-and:
    - a date and a place are given as well
    - "{he} {names} someone who would know the rest"
    - there is enough detail to act on at once
    - "{he} {adds} a warning about what to avoid"
    - "{he} {says} where more can be learned"
    - "<npc> is named in the same breath"
  yes-but:
    - the most important part has been left out
    - the wording is so obscure that only an insider would follow it
    - the information is old, and things may have changed since
    - the information is second-hand, and may be slanted
    - the subject gets only a few words, with no explanation
  no-but:
    - "{he} {names} a person who would know"
    - the subject is so carefully avoided that it must matter
    - text: "{he} {refers} to another source, which may say more"
      later: someone who has that other source offers you one look at it, now, in return for all that you know
    - "{he} {does} give a date that narrows things down"
    - "{he} {does} mention a place that is worth a visit"
  no-and:
    - text: that subject has been left out on purpose
      later: whoever had that subject left out sends a lawyer, who wants your signed promise to stop asking, and will not leave without it
    - what {he} {does} say contradicts what you had believed
    - finding that out has cost you an hour
    - the rest is too muddled to be trusted
    - nothing in {him} hints at where else to ask

map-shows:
  who: MAP
  do: show ..., mark ..., SETS-DOWN ..., lead ..., point ..., help ...
  yes-and:
    - a quicker way there is marked too
    - someone has added notes on the dangers along the way
  yes-but:
    - the scale is badly off
    - one important area is too blurred to read
  no-but:
    - "{he} {does} mark a place where you could ask"
    - text: one area has been left suspiciously blank
      later: a warden of the area left blank on the map demands that you hand the map over, and say who else has seen it
  no-and:
    - text: part of {him} has been erased on purpose
      later: whoever erased part of the map sends a thief for the rest, whose hand is in your baggage now
    - "{he} {is} wrong about the places that you do know"

shows:
  who: MACHINE, COMPUTER, ALARM, RADIO, DOCUMENT, LIKENESS, VISION, INQUIRY, OBJECT, SPELL, it
  do: show ..., reveal ..., display ..., depict ..., detect ..., expose ..., catch IT, pick up ..., pick IT/SOMEONE up,
    capture ..., register ..., turn up ANYTHING/CLUE ..., uncover ..., find ANYTHING ..., yield ANYTHING/CLUE/result,
    come out END, come back positive
  yes-and:
    - the result is detailed enough to act on straight away
    - the result is clear enough to convince anyone
    - one detail stands out sharply, and gives you a fresh lead
    - a second thing shows up that nobody was looking for
    - what shows up bears on “<thread>” too
    - a second try gives exactly the same result
  yes-but:
    - the part that matters most is unclear
    - text: there is too little to convince anyone else
      later: a doubter who has heard what you saw offers to back you, if you will go now and show them more
    - text: it would take an expert to say what the result means
      later: an expert has heard about your puzzling result, and arrives at a run, begging you to come away before it is too late
    - text: the result cannot be had a second time
      later: someone has learned that you saw the only result there will ever be, and is coming to get it out of you
    - the result is faint, and could be read in two ways
  no-but:
    - the blank result rules out the obvious explanation
    - text: one small oddity is worth a second look
      later: someone who has chased that small oddity for years offers all their notes, if you will take them to it this minute
    - a second, more careful try might do better
    - someone with better means might get a result
    - text: something unrelated shows up, which may be useful later
      later: a buyer has heard about your unrelated finding, and offers a good price, provided that you hand it over now and forget it
  no-and:
    - text: someone has taken steps to keep {him} from showing anything
      later: whoever made sure that nothing would show sends two searchers, with orders to take every note that you have made
    - you are left with no other lead to follow
    - there will be no chance of a second look
    - text: the effort has told someone what you are looking for
      later: someone who learned what you are looking for has laid a sign of it in your path, a little too neatly
    - a misleading result wastes an hour first

points-to:
  who: CLUE, DOCUMENT, STORY, BODY, MARKING, MATTER, OBJECT, it
  do: POINTS-AT ..., support STORY/MATTER ..., lead to SOMEONE, clear SOMEONE
  yes-and:
    - the indication is too clear for anyone to dispute
    - "{he} {gives} you a good idea of where to look next"
    - a second sign points the same way
  yes-but:
    - the indication is so neat that it might have been arranged
    - the indication is too weak to convince a doubter
    - text: someone else has drawn the same conclusion
      later: the other person who drew that conclusion is off to act on it, violently, and tells you to join in or stand aside
  no-but:
    - "{he} {does} narrow things down to two or three possibilities"
    - one more clue would settle the matter
    - an expert might read more from {him}
  no-and:
    - "{he} {points} firmly the other way"
    - text: "{he} {has} been interfered with, and cannot be trusted now"
      later: an officer accuses you of being the one who interfered with the evidence, and orders you to come and explain
    - "{he} {has} already cost you hours on a false trail"

holds-inside:
  who: CONTAINER, POTION, ROOM, VEHICLE, thing, it
  do: contain ..., contain OBJECT/ANYTHING ..., hold ANYTHING/OBJECT/CLUE, conceal ..., hide ANYTHING/OBJECT/CLUE, house
    ..., store ...
  yes-and:
    - there is more inside than you expected
    - the contents have been packed with great care
    - a mark shows who put the contents there
  yes-but:
    - getting the contents out unharmed will be slow work
    - text: someone has already taken the best of the contents
      later: whoever took the best of the contents offers to sell you one piece, quickly, for the owner is close behind
    - text: the owner will notice if anything goes missing
      later: the owner has counted the contents, believes that something is missing, and has put a hunter on your trail
  no-but:
    - traces show that something was taken out not long ago
    - there is a scrap inside that says where else to look
    - there is something else inside that could be traded
  no-and:
    - someone has cleared {him} out, and very thoroughly
    - your looking has left marks that cannot be hidden
    - text: what is there instead is foul, and clings to your hands
      later: the foul stuff on your hands has begun to blister, and water only spreads it
      condition: filthy

news-spreads:
  who: STORY, REPUTE, DOCUMENT, it
  do: get out/around/round/about, leak out, leak to ..., go viral, circulate, become public/known, make
    news/papers/headlines/feeds/rounds, get back to ..., get posted/published/uploaded/printed ...
  opposite:
    do: stay secret/quiet/hidden, blow over, die down
  yes-and:
    - the news has reached the very people you would least want to hear it
    - the story grows wilder with every telling
    - strangers already know the details
    - "<npc> is among the first to hear"
  yes-but:
    - text: the names have been garbled along the way
      later: the garbled story has put the blame on a stranger, whose family demands that you set it right
    - few who hear the story believe it
    - text: the news will take a day or two to reach anyone important
      later: the news has reached someone important, who sends an escort to bring you in for a talk
  no-but:
    - text: one person knows, and wants something for keeping quiet
      later: the one person who knows has got a note to you, naming their price and giving you until dark
    - people can tell that something is being kept from them
    - a vaguer version is being whispered
  no-and:
    - a bigger story has everyone's attention
    - those who know have their own reasons to keep silent
    - text: someone powerful is keeping the story quiet
      later: the powerful party who hushed the story sends you a gift, and an oath of silence to swear

word-travels:
  who: STORY, REPUTE
  do: come out END, spread ..., travel ..., reach ..., leak ..., precede ME, arrive, get ahead of ME
  yes-and:
    - the news is travelling faster than you can
    - someone is paying to have the story repeated
  yes-but:
    - text: the version going round has the main fact wrong
      later: someone who believes the wrong version thanks you warmly, and presses on you a reward you have not earned
    - only a handful have heard so far
  no-but:
    - someone who knows will be talking within a day
    - people have noticed enough to start asking questions
  no-and:
    - you are free to tell the story first, in your own way
    - a quite different story is going round instead

press-reports:
  who: DOCUMENT, STORY, RADIO
  do: print ..., publish ..., run story/it, cover story/it, pick up story, air ...
  yes-and:
    - the story gets pride of place, and everyone is talking about it
    - others pick the story up by the next day
  yes-but:
    - the story is tucked away where few will notice
    - text: the names are wrong
      later: the person wrongly named in the story turns up, furious and in danger, and wants you to correct it
  no-but:
    - text: one person there is interested, and wants to hear more
      later: the interested reporter finds you, with a fact that you lack and an hour to trade for yours
    - a smaller rival might run the story
  no-and:
    - someone with influence has had a word with the owner
    - text: a hostile version is being run instead
      later: someone here has believed the hostile version, and is gathering a crowd against you

# Plans, spells and blows

it-works:
  who: it, thing, matter
  do: work, work this time, succeed, do trick/job, take effect, have desired/intended effect
  is: effective, successful
  opposite:
    do: fail END
  yes-and:
    - "{he} can be relied on to work just as well next time"
    - the result comes faster than anyone expected
    - there is no noise or fuss to draw attention
    - "{he} {does} more than was needed, which makes the next step easier"
    - text: the success puts fresh heart in you
      condition: confident
  yes-but:
    - "{he} will not work a second time"
    - "{he} will keep working for only a few minutes"
    - text: the result is noisy enough to draw attention
      later: something that heard the noise has been working its way towards you ever since, and is now very near
    - "{he} {works} only at the third try, and time is now short"
    - "{he} {works} only half as well as hoped"
  no-but:
    - the cause of the failure is plain, and could be put right
    - no harm is done, and there is time to try something else
    - nobody else has noticed the failure
    - "{he} very nearly {works}, and one adjustment might be enough"
    - the failure suggests a different approach
  no-and:
    - no amount of tinkering will make {him} work
    - the failure is obvious to anyone watching
    - text: something else is damaged in the attempt
      later: the owner of what was damaged in the attempt presents you with the cost, and takes hold of your gear as security
    - finding that out has used up all the spare time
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
    - you gain a good head start on the next step
    - the same approach will serve again
  yes-but:
    - one person has worked out who was behind it
    - you gain only half the time that you needed
    - text: the success leaves a trail that leads back to you
      later: someone patient has followed the trail that your success left, and is now only one step behind you
  no-but:
    - nobody knows who was behind the attempt
    - text: the attempt lays bare a weak spot that another approach could use
      later: a defector offers to take you in by the weak spot that you laid bare, but only now, before it is mended
    - there is still time to back out cleanly
  no-and:
    - text: the other side turns the failure to their own advantage
      later: the other side, bold after your failure, sends an envoy to demand your surrender, with an escort to enforce it
    - everyone is on their guard from now on
    - the attempt is traced straight back to its author

is-a-help:
  who: MATTER, OBJECT, it
  do: help ..., make difference, make ... easier, do ANY good, come in handy/useful, improve ... chances/odds, give ME
    advantage/edge/bonus, buy (ME) time
  is: useful, helpful, any use/help, of use/help
  yes-and:
    - the difference is plain at once
    - "{he} will be just as useful the next time"
    - "{he} {eases} a second problem as well"
  yes-but:
    - the benefit will be gone within minutes
    - "{he} will help only this once"
    - the main problem will still need dealing with
  no-but:
    - no harm is done, and no time is lost
    - you now have a good idea of what would serve better
    - "{he} may be just the thing at a later stage"
  no-and:
    - "{he} {makes} matters a little worse"
    - relying on {him} has lost you precious minutes
    - nothing else at hand will do any better

disguise-holds:
  who: CLOTHES, TRICK, STORY, PRETENCE, DOCUMENT
  do: work (END), hold (END), hold up, stand up, fool ..., convince ..., deceive ..., pass as/for ..., pass END, work on
    SOMEONE, pass inspection/muster/scrutiny, stick, wash
  yes-and:
    - "{he} will stand up just as well next time"
    - people let slip things that they would otherwise keep back
    - someone is now ready to vouch for you to others
    - you are trusted with more than you asked for
    - nobody thinks to check any further
  yes-but:
    - text: one person means to make further checks later
      later: the further checks have been made, your story has failed them, and someone is on the way to bring you back
    - "{he} would not survive a second, closer look"
    - text: you are now tied to a story that will be hard to keep up
      later: someone who believed your story begs you for just the help that such a person could give, now, with others watching
    - you must answer some awkward questions first
    - text: someone is told to stay close to you
      later: the person told to stay close to you offers to leave something out of their report, for a price paid now
  no-but:
    - text: only one person has spotted the flaw, and says nothing yet
      later: "the one who spotted the flaw and kept quiet gets a note to you: use the same trick for them, or be exposed"
    - there is a moment of doubt in which to slip away
    - the flaw is put down to an honest muddle
    - the person who spots the flaw could be bought
    - nobody has worked out what you are really after
  no-and:
    - text: the failure is public, with several witnesses
      later: a witness to your unmasking points at you, and starts telling everyone in earshot what you tried to pull
    - text: you are now suspected of something much worse
      later: a price has been put on you for the worse crime, and the first person hoping to collect it is close behind
    - everything else you have said is now being checked
    - someone has quietly been sent to fetch help
    - text: a description of you is being passed round
      later: a bounty hunter reads your description aloud, feature by feature, and asks whether you will come quietly

truce-holds:
  who: ACCORD
  do: hold (END), hold up, last ..., stand, survive ..., continue, endure
  is: on END, in force/effect
  opposite:
    do: break (down), collapse, end, fall apart/through, fail
  yes-and:
    - both sides are starting to do more than was agreed
    - each side is quick to rein in its own troublemakers
  yes-but:
    - one more provocation would end {him}
    - text: one side is using the time to prepare for a break
      later: the side that is preparing to break the agreement asks you to join the first blow, and cannot let you leave if you refuse
  no-but:
    - text: one person on the other side still wants to talk
      later: the one person on the other side who still wants to talk gets terms to you, good until dawn
    - neither side is ready for an open clash yet
  no-and:
    - text: each side blames the other, and both blame you
      later: one side has decided that handing you over would mend the breakdown, and has sent someone to fetch you
    - the other side had planned for this all along

spell-works:
  who: SPELL, INVOCATION
  do: COMES-OFF, take hold, hold, go off, work on/against SOMEONE/it ..., hold END, activate
  is: successful
  opposite:
    do: GOES-AWRY, go wrong
  yes-and:
    - the effect reaches farther than was intended
    - the effect will last until someone chooses to end it
    - the effort costs hardly any strength
  yes-but:
    - text: anyone sensitive to such things will feel the power being used
      later: something that felt the power being used has traced it to you, and you sense it drawing nearer, hungry for more
    - the effect lasts only while concentration is unbroken
    - text: the surge of power leaves you light-headed
      condition: giddy
  no-but:
    - text: the power is still gathered, and ready for another try
      later: the gathered power has never dispersed, and begins to leak out around you unless it is spent on something
    - the cause of the failure is clear, and could be put right
    - a much weaker effect can still be managed
  no-and:
    - text: the power rebounds on whoever called it up
      later: the rebound has left a mark on you that is spreading, and it burns whenever you try to rest
    - text: something unseen has noticed the attempt
      later: the unseen thing that noticed the attempt speaks at your ear, and offers to make it work next time
    - no second attempt can be made until after a long rest

cure-works:
  who: MEDICINE, POTION
  do: COMES-OFF, help ..., cure ..., heal ..., save ..., kick in, work on SOMEONE/it ..., heal/cure/save SOMEONE ...
  yes-and:
    - the effect shows within moments
    - there is enough left for a second dose
  yes-but:
    - text: "{he} {brings} on hours of heavy drowsiness"
      later: a second wave of the remedy's drowsiness comes on, and the patient must be carried or left to sleep
    - text: a second dose will be needed by tomorrow
      later: the first dose is wearing off early, and you must drop everything to find a second
  no-but:
    - text: "{he} {does} take the edge off for a few hours"
      later: the relief from that remedy runs out all at once, and the patient can go no farther without real treatment
    - a stronger dose might work, if one could be found
  no-and:
    - "{he} {brings} on cramps and a fever"
    - text: "{he} {has} gone bad, and so has the rest of the batch"
      later: someone dosed from the same bad batch falls at your feet, and their family begs you to say what to do

heals-it:
  who: SPELL, WATER, RELIC, OBJECT, MATTER, it
  do: heal ..., cure ..., restore ..., revive ..., save SOMEONE, ease pain, stop bleeding
  yes-and:
    - an older hurt is put right as well
    - strength comes back within the minute
  yes-but:
    - the cure needs a full day's rest to hold
    - text: a mark is left that will never fade
      later: the mark left by that cure has begun to ache, more sharply whenever its bearer faces one particular way
  no-but:
    - the pain is eased for a while
    - things will get no worse today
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
    - the hit lands just where it does the most harm
    - the damage will be slow and hard to put right
    - the shock of the hit leaves an opening for another
    - something just behind the target is hit as well
    - everyone nearby scatters for cover
  yes-but:
    - the hit is a glancing one, and does half the harm it might
    - the damage looks worse than it is
    - nothing vital is touched
    - something in the way takes part of the force
    - the harm can be patched up in a few minutes
  no-but:
    - the miss is close enough to make everyone flinch
    - the miss is a matter of inches, and the next may not be
    - something right beside the target is damaged
    - the near miss causes a moment of confusion
    - the target is left exposed to whatever comes next
  no-and:
    - something else is hit, which nobody wanted damaged
    - the miss is so wide that it frightens no one
    - nothing nearby is so much as scratched
    - everyone is now alert for the next one
    - the target is now well out of harm's way

pierces:
  who: AMMO, WEAPON, FIGHT, it
  do: penetrate ..., pierce ..., go (clean) through ..., get through ARMOUR, punch/cut through ..., cut IT, breach ...,
    draw blood, bite it/him/her/them END
  yes-and:
    - whatever lies behind is damaged too
    - the hole is a weak spot from now on
  yes-but:
    - most of the force is spent on the way
    - everything vital is missed
  no-but:
    - the blow goes deep, and a second on the same spot would get through
    - the force is felt all the same
  no-and:
    - the same again would do no better
    - the blow glances off toward someone else

blow-kills:
  who: FIGHT, SPELL, AMMO, WEAPON, EXPLOSIVE, TRAP, FIRE, POTION, WOUND, ILLNESS, OBJECT, MATTER
  do: kill ..., slay ..., finish SOMEONE/IT (off), take SOMEONE/IT out/down, knock SOMEONE/IT out/down, bring SOMEONE/IT
    down, drop SOMEONE, stun ..., incapacitate ...
  yes-and:
    - the victim has no time to make a sound
    - anyone watching loses the stomach to go on
  yes-but:
    - text: the victim has time for one last act
      later: the victim's last act was to leave a sign naming you, and an avenger who has read it calls you out
    - text: the victim cries out first, and others hear
      later: one of those who heard the dying cry has found the body, and is following your tracks from it
  no-but:
    - text: the victim is too hurt to go far
      later: the victim's friends have found the trail of blood, and followed the other trail to you
    - the victim is left reeling for a few moments
  no-and:
    - the victim is roused to a fury
    - the victim is barely marked

wrecks-it:
  who: FIGHT, SPELL, EXPLOSIVE, FIRE, WEATHER, OBJECT, MATTER
  do: destroy ..., damage ..., wreck ..., ruin ..., break IT/PLACE, smash ..., shatter IT, crush ..., flatten ..., burn
    IT/PLACE, sink VEHICLE, disable ..., knock out MACHINE/RADIO, wash ... away
  yes-and:
    - everything close by is damaged too
    - the damage is beyond any repair
  yes-but:
    - the most important part can be salvaged
    - a day's work would repair the damage
  no-but:
    - the same again would do serious damage
    - there are ugly marks that anyone will notice
  no-and:
    - there is hardly a scratch to be found
    - it would take something far stronger to do any harm

hurts-it:
  who: FIRE, WEAPON, AMMO, LIGHT, SUBSTANCE, OBJECT, matter, it
  do: hurt/harm/injure/wound/burn/weaken SOMEONE/it ..., work on/against SOMEONE/it ..., do damage ..., deal damage ...,
    affect ...
  yes-and:
    - the harm is instant, and worse than anyone expected
    - the harm does not heal or wear off
    - even the threat of more now causes a flinch
  yes-but:
    - the effect is shaken off within a minute
    - "{he} {works} only at very close quarters"
    - lasting harm would take a great deal more
  no-but:
    - "{he} {does} cause a moment's flinch"
    - "{he} might work on a weak spot, if one can be found"
    - "{he} {is} enough to serve as a distraction"
  no-and:
    - the target is only enraged by {him}
    - more of the same would do no better
    - "{he} {leaves} no mark whatever"

repels:
  who: FIRE, LIGHT, SPELL, SOUND, RELIC, WEATHER, OBJECT, MATTER
  do: scare/frighten/repel/deter/banish SOMEONE/IT ..., scare off/away ..., drive/keep/hold/ward SOMEONE/IT
    off/away/back/out, keep SOMEONE/IT at bay, ward off ..., drive off/away/out ..., slow SOMEONE/IT (down),
    stop/block/distract SOMEONE/it, protect ..., shield ...
  yes-and:
    - the effect will last as long as you need
    - you gain enough time to do what you must
    - the effect reaches much farther than you had hoped
  yes-but:
    - text: the effect will last a few minutes at most
      later: the effect has long worn off, and what it held back has found you again
    - text: there is one gap, which will need watching
      later: something slipped through the one gap, and has been travelling with you unseen until now
    - the effect reaches only a few paces
  no-but:
    - "{he} {does} buy a few moments"
    - something stronger of the same kind might work
    - "{he} {does} blunt the worst of the threat"
  no-and:
    - you have no better defence within reach
    - the threat is pressing harder than before
    - counting on {him} has cost you precious time

hurts:
  who: WOUND, it, matter, thing
  do: hurt END, sting, ache, itch, hurt much
  is: painful
  yes-and:
    - the pain is bad enough to force out a cry
    - the pain is spreading outward
  yes-but:
    - the worst passes in a minute
    - the pain can be borne, as long as nothing touches the spot
  no-but:
    - text: a numbness sets in, which makes for clumsiness
      later: the numbness has spread, and something valuable slips from unfeeling fingers and rolls away
    - text: the pain will come by tomorrow
      later: the delayed pain arrives all at once, and nothing can be done until it is dulled
  no-and:
    - an old ache has gone as well
    - movement is not hindered at all

festers:
  who: WOUND, ILLNESS
  is: infected, septic
  do: worsen, get worse, fester, go bad, get infected, turn septic, reopen, bleed, swell, scar, progress, come back,
    return
  opposite:
    do: heal (up), mend, close (up), improve, get better, break END, stop, clear up, go down/away, subside, pass
  yes-and:
    - there are only hours in which to find help
    - nothing at hand is enough to treat {him}
  yes-but:
    - text: the decline is slow, and there are days in which to find help
      later: the slow decline has quickened, and the days left for finding help have shrunk to hours
    - rest and clean water could still turn things round
  no-but:
    - full strength will not come back for some days
    - text: any hard effort could bring on a relapse
      later: the day's exertions bring on the relapse, and there must be a halt or someone to do the carrying
  no-and:
    - strength is coming back by the hour
    - no further treatment will be needed

sickness-spreads:
  who: ILLNESS, CREEPING-HARM, MARKING, SUBSTANCE, POTION, SPELL, it
  do: spread ..., reach SOMEONE/PLACE/NAME, infect ..., contaminate ..., take hold, come back END
  is: contagious, infectious, catching END
  yes-and:
    - the spread is getting faster every day
    - "{he} {has} already reached somewhere that was thought safe"
    - the first signs are so slight that they are easily missed
  yes-but:
    - text: "{he} {spreads} only by direct contact"
      later: you notice the first sign of it on your own hand, and must think back over everything that you have touched
    - the spread is slow, and could be stopped if someone acts today
    - "{he} {weakens} as {he} {spreads}"
  no-but:
    - "{he} {is} getting worse where {he} first appeared"
    - text: frightened people are taking drastic precautions anyway
      later: frightened hands have been at your baggage, and everything that might have carried the sickness has been burned or thrown out
    - "{he} will need watching for some days yet"
  no-and:
    - "{he} {is} starting to die away"
    - a simple treatment is enough to keep {him} in check
    - "{he} can be examined at close quarters in safety"

requires:
  who: MATTER, OBJECT, it
  do: require ..., need ..., demand ..., call for ..., depend on ..., cost ..., take money/skill/effort, use up ..., run
    on FUEL
  yes-and:
    - no substitute or shortcut will be accepted
    - the same will be needed every time
    - there is a second requirement on top of that
  yes-but:
    - there is a way round the requirement, just this once
    - the requirement is easier to meet than it sounds
    - the requirement can be put off for a short while
  no-but:
    - something smaller is needed instead
    - the whole business takes a good deal of time
    - the next time will not be so easy
  no-and:
    - nothing else is needed either
    - the same will be true every time
    - the whole business takes only a moment

# How affairs go

over:
  who: matter, it
  is: over END, over yet, finished, done END, ended, complete, completed, resolved, over with/by/now ...
  do: WINDS-UP
  opposite:
    is: ongoing, going on END, in progress
    do: CARRIES-ON, last into/through/until/another ...
  yes-and:
    - there is no sign that {he} will ever start again
    - there is less to clear up than anyone feared
    - you have the rest of the day to use as you like
    - everyone concerned has already dispersed
    - the outcome is settled, and nobody disputes it
  yes-but:
    - it would take very little to start {him} up again
    - text: there is a mess left that someone must deal with today
      later: the person left to clear up that mess marches up, and demands your hands or your money, this minute
    - text: one person refuses to accept the outcome
      later: the one who refused to accept the outcome has followed you, and means to settle it again here
    - the outcome is already being disputed
    - the end came so recently that everyone is still there
  no-but:
    - there is a lull long enough to act in
    - the end is in sight, and not far off
    - "{he} {is} losing momentum"
    - one determined person could bring things to an end
    - those involved are tiring
  no-and:
    - "{he} {is} gathering momentum"
    - text: more and more people are being drawn in
      later: a friend who has been drawn in arrives with a split lip, and needs to know now which side you are on
    - nobody expects an end any time soon
    - those involved are settling in for a long haul
    - a new complication has just dragged things out further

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
    - text: "{he} will start up again before long"
      later: the sound starts up again, and though you have moved, it is no farther off
  no-but:
    - there are gaps now, and they are getting longer
    - "{he} {keeps} to a pattern that could be learned"
  no-and:
    - "{he} {is} stronger than before, and nearer"
    - text: the noise is beginning to wear on your nerves
      later: that noise is still going in your head, so loudly that you fail to hear something until it is right behind you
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
    - no trace of {him} will be left by morning
    - the end comes much sooner than anyone expected
  yes-but:
    - text: one small trace will stay for good
      later: the one trace that never faded begins to tingle, and a little of the old effect comes creeping back
    - the fading will take several days
  no-but:
    - "{he} {slackens} for a little while each day"
    - someone is said to know how to end {him}
  no-and:
    - "{he} {is} taking a deeper hold with time"
    - every attempt to shift {him} only adds strength

begun:
  who: matter, it
  do: begin, start END, start on/at/without ..., get started/underway, kick off, break out, commence
  is: started, begun, underway, under way
  yes-and:
    - things are much further along than you thought
    - there is no stopping {him} now without a struggle
    - more people are caught up in it with every hour
  yes-but:
    - things are at an early stage, and could still be stopped
    - only a handful of people are involved so far
    - things are moving slowly enough to leave you a day to act
  no-but:
    - it would take very little now to set things off
    - the start is only an hour or so away
    - the first signs are already there for anyone who looks
  no-and:
    - nothing is likely to start for weeks, if at all
    - there would be days of warning before any start
    - someone with influence is working to see that it never starts

goes-ahead:
  who: EVENT, JOB, FIGHT, PLAN, matter, it
  do: happen, take place, occur, go ahead, come to pass, come about, proceed
  is: on END, happening, going ahead
  opposite:
    is: cancelled, canceled, called off, postponed, off END
  yes-and:
    - "{he} {is} a bigger affair than anyone let on"
    - the time for {him} has been brought forward
    - "<npc> has a hand in the arrangements"
    - more people are involved than you knew
  yes-but:
    - "{he} {is} a much smaller affair than expected"
    - the plan has been changed at the last moment
    - text: one person involved is firmly against {him}
      later: the one who was firmly against it has gathered supporters, and they hem you in until you agree to call it off
  no-but:
    - "{he} {has} only been put off for a few days"
    - all that is lacking is one person's consent
    - the preparations are all still in place
  no-and:
    - someone has made sure that there will be no second chance
    - text: those who were counting on {him} want someone to blame
      later: those let down by the cancellation have settled on you, and one of them is coming to take it out of your hide
    - everyone concerned has already gone their own way

happens-again:
  who: matter, it, thing
  do: happen again, come back again, recur, repeat, repeat itself, keep happening, happen often/every ...
  yes-and:
    - the effect is stronger each time
    - the gaps between are getting shorter
  yes-but:
    - the effect is weaker than last time
    - text: there is a warning sign, which you now know to watch for
      later: you notice that same warning sign, here, and have moments to act on it
  no-but:
    - text: the cause has not been dealt with
      later: the cause, never dealt with, sets the whole thing off again right beside you
    - something similar is reported from elsewhere
  no-and:
    - the cause is gone for good
    - even the traces of the last time are fading

comes-true:
  who: VISION, FORETELLING, matter, it
  do: come true, come to pass, get fulfilled/answered/granted
  is: fulfilled, answered, granted
  yes-and:
    - every detail turns out exactly right
    - the consequences are already starting to follow
  yes-but:
    - the words are fulfilled to the letter, and not in spirit
    - the outcome falls on someone other than expected
  no-but:
    - text: one small part does come true
      later: a second part of what was foretold begins to happen in front of you, and you could still interfere
    - there is still time for that to change
  no-and:
    - the very opposite comes about
    - text: someone has staked far too much on {him}
      later: the one who staked everything on that outcome has set about making it happen by hand, and you are in the way

goes-well:
  who: EVENT, JOB, FIGHT, PLAN, matter, it
  do: go well/smoothly/ok/okay/fine/right/alright, go as planned, go to plan, go according to plan, go off without ...,
    go without hitch, turn out well/ok/okay/fine, end well, work out, go my/our way, go in my/our favour/favor
  is: a success
  opposite:
    do: go badly/wrong/south/sideways/poorly/awry, end badly, turn sour, backfire
  yes-and:
    - you gain something that you never asked for
    - someone who matters is impressed, and says so
    - text: you come away in high spirits
      condition: confident
    - the next step will be much easier as a result
  yes-but:
    - the result raises hopes that will be hard to meet next time
    - success uses up something that you were saving
    - things run so late that something else is missed
  no-but:
    - you can see exactly what to do differently next time
    - there will be one more chance, in a day or two
    - nobody thinks that the fault was yours
  no-and:
    - text: word of the failure gets about before the day is out
      later: someone who lost money by the failure has heard whose it was, and demands repayment in front of everyone
    - the blame is laid squarely on you
    - the failure costs you the goodwill of someone you needed

uneventful:
  who: JOURNEY, CROSSING, TIMESPAN
  is: uneventful, smooth, without incident, quiet, peaceful, calm, safe, restful, undisturbed
  do: pass END, pass/go without ..., go well/smoothly/ok/okay, pass/go peacefully/uneventfully, go by
  there: quiet/peaceful/uneventful JOURNEY
  opposite:
    is: eventful, interrupted, disturbed
    do: go badly/wrong
  yes-and:
    - you have leisure to mend and sort your belongings
    - text: you end up fresher than you began
      condition: invigorated
    - you use less of your supplies than you had allowed
    - you notice a useful short cut for later
  yes-but:
    - text: there are signs that others nearby were less lucky
      later: a survivor of the trouble that missed you staggers up, and asks you to go back for the others
    - text: more supplies are used than you had planned
      later: you reach for your supplies and find one meal left, and must buy, beg or forage
    - text: staying alert the whole time has worn you down
      condition: weary
    - text: someone was watching from a distance for part of the time
      later: the distant watcher comes in close at last, and offers to sell you the name of their employer before reporting back
  no-but:
    - the trouble is seen in time to prepare
    - text: the only disturbance is a stranger in need of help
      later: the stranger who needed help comes running back, thrusts a parcel at you, and begs you to hide it from those behind
    - the upset is brief, and costs nothing but time
  no-and:
    - trouble comes when you are least ready to move
    - some of your supplies are lost in the confusion
    - text: "<ally> is separated from you in the confusion"
      later: someone who saw where your companion went in the confusion offers to tell, for a price that rises every minute
    - a second spell of trouble follows close on the first

worsens:
  who: matter, it, thing
  do: GETS-WORSE, widen, expand, increase, grow END
  opposite:
    do: improve, get better, calm down, settle (down), ease (off), stabilise, stabilize, cool off, blow over
  yes-and:
    - things are getting worse by the minute
    - the trouble is starting to affect everyone nearby
    - the one thing that was holding {him} in check has failed
  yes-but:
    - the change is slow enough to plan for
    - one quick action could still turn things round
    - the worst has nearly been reached
  no-but:
    - text: the cause has not gone away
      later: the cause, never dealt with, sets the same trouble going again right where you are
    - it would take very little to make things worse
    - someone must keep a constant watch on {him}
  no-and:
    - things are improving already
    - the worst is over, and you can turn to other things
    - the cause is now plain, and simple to deal with

price-rises:
  who: PRICE, EARNINGS
  do: go up, rise, increase, double, climb, soar, grow
  opposite:
    do: go down, drop, fall, crash, come down, plummet
  yes-and:
    - the figure has doubled, and is still climbing
    - another rise is expected within the week
  yes-but:
    - the rise is only a tenth or so
    - the old figure could still be had by acting today
  no-but:
    - text: there is talk of a rise next week
      later: a hoarder, counting on next week's rise, offers to buy all your supplies now, and turns nasty when you hesitate
    - the terms have been tightened instead
  no-and:
    - the figure has dropped by half
    - the figure is expected to sink further yet

realm-falls:
  who: WORLD, SETTLEMENT, FORT
  do: fall, fall to ..., collapse, surrender, capitulate, get overrun/taken/sacked
  opposite:
    do: hold, hold out, hold against ..., survive ..., stand, endure
  yes-and:
    - someone on the inside helped to bring the fall about
    - the survivors are scattered, with nobody to lead them
  yes-but:
    - text: a remnant still holds out in one corner
      later: a runner from the remnant reaches you, with a secret way in and a plea for help
    - text: those in charge got away, with what mattered most
      later: the escaped leaders need someone to carry what they saved, and have chosen you
  no-but:
    - there is not enough left to stand another blow
    - text: the price was a shameful bargain
      later: one of those given up in the shameful bargain has escaped, and asks you for shelter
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
    - text: most of the crop is already owed to someone else
      later: the growers ask you to hide part of the crop before the creditor's carts arrive
    - there are too few hands to bring the crop in
  no-and:
    - there is a surplus to trade
    - text: people are in a mood to be generous
      later: a grower, still generous from the harvest, offers you a ride and a meal, if you come this minute

vote-passes:
  who: BALLOT
  do: pass, carry, go through, get approved/accepted/granted, go my/our way
  is: approved, passed
  opposite:
    is: rejected, denied, refused
  yes-and:
    - hardly a voice is raised in opposition
    - the decision takes effect at once
  yes-but:
    - text: a clause has been added that will cost you
      later: a bailiff reads you the added clause, and holds out a hand for the most useful thing that you own
    - text: the losers are already working to overturn the decision
      later: the losers have forced a second vote, and it will go the other way unless you win over one waverer today
  no-but:
    - one changed mind would have swung the decision
    - the proposal can be brought again, with changes
  no-and:
    - no second attempt will be allowed for a year
    - text: those who spoke in favour are now marked out
      later: someone who spoke in favour comes to you on the run, and asks to be hidden

takes-long:
  who: matter, it, thing
  do: take long/while/time/ages/forever ..., take (NUMBER) TIME, take more/longer than ..., take all TIME, last long,
    last (NUMBER) TIME
  opposite:
    do: take less than ..., go quickly/fast
    is: quick
  yes-and:
    - "{he} {takes} twice as long as anyone allowed"
    - others use the time to get ahead of you
  yes-but:
    - the time can be put to other use meanwhile
    - there is a lull partway through
  no-but:
    - you can attend to nothing else meanwhile
    - text: there is a loose end to come back to afterwards
      later: someone else has picked up the loose end that you left, and it has led them to you
  no-and:
    - the end comes before anyone expects it
    - there is time left for one more errand

time-passes:
  who: TIMESPAN, it
  is: a long time, long ago, a while, more than ... TIME/lifetime/century/decade END, year/century/decade END
  do: pass outside, pass in/at ..., elapse, go on while, go on for ...
  did: pass END, pass since ..., go by
  yes-and:
    - far more time has passed than you would have guessed
    - a good deal has changed in that time
  yes-but:
    - one person who remembers the start is still about
    - surprisingly little has changed
  no-but:
    - enough time has passed for people to begin to talk
    - one important thing has changed even so
  no-and:
    - hardly any time has gone by at all
    - everything is still just as it was

time-runs-out:
  who: COUNTDOWN
  do: run out, expire, reach/hit zero, fill (up), run down
  is: up END
  yes-and:
    - what was threatened begins at once
    - you are caught with the work half done
  yes-but:
    - the consequences take a minute to begin
    - a little more time could be begged, at a price
  no-but:
    - there is time left for one thing only
    - any setback now will use up the rest
  no-and:
    - there is more time in hand than you thought
    - the other side has been held up too

# Weather, light and time

raining:
  who: it
  do: rain, pour, drizzle, sleet, hail END, rain on ..., pour down, bucket down
  is: rainy, wet outside, wet out
  there: WET-WEATHER
  yes-and:
    - the rain is heavy enough to wash out any tracks
    - low ground is already flooding
    - text: you are soaked to the skin in a minute
      condition: chilled
    - the rain has set in until tomorrow at least
    - everyone who can has gone under cover
  yes-but:
    - the rain will be over within the hour
    - it is only a fine drizzle
    - the rain is light enough to carry on through
    - there is shelter a short dash away
    - the rain comes in bursts, with dry spells between
  no-but:
    - text: dark cloud is building, and rain is likely later
      later: the gathering cloud bursts, and anything you carry that must stay dry needs cover now
    - the ground is still sodden from the last downpour
    - text: a damp wind is getting into everything
      later: the damp has got into your supplies, and the food must be eaten now or thrown away
    - rain can be seen falling a few miles off
    - the air is so close that everyone is short-tempered
  no-and:
    - the ground is dry enough to raise dust at every step
    - the sky is clear, and you can see for miles
    - text: there has been no rain for weeks, and water is running short
      later: the drought has emptied the source that you were counting on, and what water you carry will not last the day
    - the dry spell should last for days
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
    - every landmark is disappearing under the snow
  yes-but:
    - the snow is thin enough to walk through with ease
    - text: the snow is too light to cover anyone's tracks
      later: someone has followed your prints through that thin snow, and you catch the sound of them stamping the cold from their feet
    - the snow will be gone in a day
  no-but:
    - text: the sky is heavy, and snow is likely by nightfall
      later: the promised snow has come down thick, and the way back is closed until it is dug out or thaws
    - the ground is glazed with ice
    - text: the wind is bitter enough to numb bare hands
      later: the fingers that the wind numbed have turned white, and will be useless unless you stop and warm them
  no-and:
    - the ways are clear, and the going is fast
    - it is mild enough to sleep out
    - no snow is likely for weeks

foggy:
  who: it, place
  is: foggy, misty, hazy, smoggy
  there: THICK-AIR
  yes-and:
    - nothing can be seen beyond a few paces
    - the fog muffles sound, so that nothing is where it seems
    - text: you soon lose all sense of direction
      condition: lost
  yes-but:
    - the fog lies low, and anyone higher up can see over it
    - the fog will lift within the hour
    - the fog hides you as well as it hides anything else
  no-but:
    - text: a bank of fog is lying not far off
      later: that bank of fog has moved across your route, and you must wait it out or cross it by touch
    - the low places will fill with mist by evening
    - a fine drizzle blurs anything distant
  no-and:
    - anyone moving can be seen for miles
    - text: the air is so clear that sounds carry a long way
      later: someone who overheard you in that clear air repeats your words back to you, and asks what silence is worth
    - a steady breeze will keep the air clear all day

stormy:
  who: it
  do: storm END, thunder
  is: stormy
  there: WILD-WEATHER, bad/foul/rough weather
  yes-and:
    - nobody can travel until the storm has blown itself out
    - anything not tied down is being carried off
    - the storm is the worst in years, and will last for days
    - the storm comes on too fast to reach good shelter
    - the storm is wiping out every track and marker
  yes-but:
    - there is time to reach shelter before the worst
    - only the edge of the storm will pass over you
    - the storm will blow itself out in an hour
    - the storm will cover any noise that you make
    - text: anyone following you is caught in the storm too
      later: a pursuer, lost and half dead from the storm, begs you for help, and offers their orders in exchange
  no-but:
    - text: the sky is darkening on the horizon
      later: the storm from the horizon has broken across your route, and the direct way is no longer safe
    - the wind is strong enough to slow you
    - the last storm has left the way strewn with debris
    - text: those who know the signs expect a storm tomorrow
      later: the storm expected tomorrow has broken early, and whatever you meant to do in the open must wait or be done in it
    - the air is so heavy that every effort tells
  no-and:
    - the calm should hold for days
    - the air is clear enough to see a long way ahead
    - a gentle wind is at your back
    - the weather is fine enough to make up lost time
    - the way ahead is in better condition than usual

cloudy:
  who: it, THE-WEATHER
  is: cloudy, overcast, grey, gray
  there: cloud, cloud cover
  opposite:
    is: sunny
    there: sun, sunshine
  yes-and:
    - the cloud is too thick to steer by anything in the sky
    - the cloud is sinking lower, and hiding the high ground
  yes-but:
    - there are gaps that open for a minute at a time
    - the cloud is high and thin, and will bring no rain
  no-but:
    - a bank of cloud is moving in from the horizon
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
    - the wind is steady, and strengthening by the minute
    - the wind should hold all day
  yes-but:
    - the wind comes only in fitful gusts
    - the wind is already starting to slacken
  no-but:
    - there is a faint stirring, and a breeze may follow
    - there are signs of a breeze a little way off
  no-and:
    - the air is so still that smoke goes straight up
    - every small sound carries in the stillness

wind-shifts:
  who: AIR-CURRENT, FUMES
  do: shift, change, change direction, turn, veer, swing round/around, drift ..., blow toward/towards ...
  yes-and:
    - "{he} will hold to that direction for hours"
    - "{he} {is} picking up speed as well"
  yes-but:
    - "{he} {keeps} wavering, and may swing back"
    - "{he} {is} also dying away"
  no-but:
    - "{he} {is} slackening, and a change may follow"
    - a short move to one side would have the same effect
  no-and:
    - nothing will change for the rest of the day
    - "{he} {is} pushing harder than ever the way {he} {was} going"

fair-weather:
  who: THE-WEATHER
  is: GOOD END, clear (END), fair, dry, calm, mild, ok, okay, sunny, beautiful, good, nice, fine
  do: hold, hold up/out, stay fair/clear/good/fine/dry, cooperate
  there: good/nice/fair/clear/fine weather, clear sky
  opposite:
    is: bad (END), foul, rough, poor, terrible, awful, harsh
    do: turn, change, turn bad/foul, worsen, get worse
  yes-and:
    - the fine weather should last for days
    - you can see for miles, and make good time
  yes-but:
    - text: there is a change coming by nightfall
      later: the change in the weather has come early and hard, and any travelling will now take twice as long
    - anyone out in the open can be seen from far off
  no-but:
    - the worst weather will pass within the hour
    - the bad weather will keep other people under cover
  no-and:
    - travel will be impossible by dark
    - text: you are soon wet through and shivering
      later: the soaking has turned to a fever, and you need a fire and dry clothes before you can think straight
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
    - the air should stay clear for days now
    - there is time to make good distance before dark
  yes-but:
    - the way ahead is in a poor state
    - text: more of the same is a few hours behind
      later: the second wave of bad weather breaks over you, and you must find shelter or push on blind
    - text: anyone looking for you can now see a long way
      later: searchers who spotted you when the weather cleared have closed the distance, and are fanning out
  no-but:
    - there are lulls long enough for a short dash
    - everyone else is held up by {him} too
    - the sky is lighter in one quarter
  no-and:
    - conditions are getting worse by the minute
    - "{he} {has} set in for days"
    - text: your supplies are starting to suffer
      later: you open your supplies to find the weather has ruined half, and the rest must be used today

weather-comes:
  who: WEATHER, WET-WEATHER, WILD-WEATHER, THICK-AIR
  do: get worse, worsen, intensify, thicken, hit ..., arrive, come, come in/back/down, roll in, move in, set in, close
    in, start, begin, fall, strike ..., catch ME, reach ..., get/come/draw closer/nearer, approach, follow ME, build, gather, brew
  is: on its way, on the way, heavy, severe
  yes-and:
    - travel will be impossible within the hour
    - "{he} {is} far worse than anyone expected"
    - "{he} will last well into tomorrow"
  yes-but:
    - there is just time to get ready for {him}
    - "{he} will be gone within a few hours"
    - "{he} will hamper everyone else just as much"
  no-but:
    - "{he} {is} not far off, and may come yet"
    - the air is turning raw and unpleasant
    - text: "{he} {is} lying right across the way that you must take later"
      later: the bad weather that lay across your route has wrecked it, and you must find a longer way round
  no-and:
    - "{he} {is} moving off the other way"
    - the sky is clearing on every side
    - you have a full day of fair weather ahead

dark:
  who: place, it
  is: dark, dim, pitch black/dark, unlit, gloomy
  opposite:
    is: lit, well lit, lit up, bright, illuminated
  yes-and:
    - any light you carry will be seen from far off
    - the footing there is bad, and impossible to see
    - every means of lighting has been put out on purpose
    - anyone could be within arm's reach and not be seen
    - there has been no light here for a long time
  yes-but:
    - a faint glow comes from somewhere farther on
    - eyes adjust enough to make out shapes
    - there is something at hand that would give light
    - the darkness would hide you just as well as anyone else
    - text: a light was showing there only minutes ago
      later: whoever put out that light watched you from the dark, and you now catch the smell of it, close behind you
  no-but:
    - there are deep shadows along the edges
    - the light is beginning to fail
    - the light all comes from one source, which could be put out
    - the glare makes it hard to see anything beyond
    - one part has been left in darkness
  no-and:
    - there is not a shadow to hide in
    - anyone approaching can be seen a long way off
    - the light is good enough to pick out small details
    - the light will last as long as you could need
    - text: someone can be seen moving against the light
      later: you see the same outline that moved against the light, nearer now, and keeping pace with you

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
    - heavy cloud makes the day nearly as dim as night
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
    - there is time for only one more thing before dark
  no-and:
    - there are hours of good light left
    - there is time to find good shelter before dark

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
    - morning is only an hour or two away
    - there is light enough to find your way
  no-and:
    - morning is many hours away yet
    - there is time for a proper sleep before then

moonlit:
  who: it, SKY-LIGHT
  is: a full moon, moonlit
  yes-and:
    - the night is bright enough to travel without a light
    - people here stay indoors on such nights
  yes-but:
    - cloud keeps sliding across the moon
    - the moon will set in a couple of hours
  no-but:
    - the full moon is only a night or two away
    - the stars give enough light to steer by
  no-and:
    - the night is as black as it ever gets
    - the full moon is two whole weeks away

season:
  who: it
  is: winter, summer, spring END, autumn, fall END, springtime, wintertime, summertime, harvest time, ANY season
  yes-and:
    - the season is the most extreme that anyone remembers
    - the season has only just begun, with months still to run
  yes-but:
    - the season is an unusually mild one
    - the season is in its last few days
  no-but:
    - the first signs of that season are here
    - text: people are already preparing for that season
      later: people laying in stores for the season demand to buy your supplies, and look ready to take them if you refuse
  no-and:
    - that season is half a year away
    - nothing suited to that season can be had at this time of year

special-day:
  who: it
  is: market/feast/festival/holy/pay/school day, payday, a holiday, a weekend, a weekday, monday, tuesday, wednesday,
    thursday, friday, saturday, sunday, ... birthday
  yes-and:
    - everyone is just where you would expect on such a day
    - the whole day is still ahead of you
  yes-but:
    - most of the day has already gone
    - the usual routine has been upset this time
  no-but:
    - you are only one day out
    - someone else has made the same mistake
  no-and:
    - you have lost track by several days
    - text: you have missed something that was fixed for that day
      later: someone who waited for you all that day confronts you, and will hand your place to a rival unless you come now

wind-favours:
  who: AIR-CURRENT, SET-OF-WATER
  is: with ME, behind ME, in favour/favor, favourable, favorable, fair END, at back END
  do: favour/favor ME, help ME
  opposite:
    is: against ME, contrary, unfavourable, unfavorable
  yes-and:
    - "{he} will stay in your favour for hours"
    - you will gain a good hour by {him}
  yes-but:
    - "{he} will turn against you within the hour"
    - text: anyone behind you has the same advantage
      later: those behind you have made the most of the same advantage, and are now close enough to hail
  no-but:
    - "{he} should turn in your favour within a few hours"
    - a slight change of course would win back some speed
  no-and:
    - text: "{he} {is} pushing you steadily off course"
      later: "a landmark appears on the wrong side, showing how far you were pushed: turn back, or cross unknown territory"
    - every mile will take twice as long

daybreak-near:
  who: DAYBREAK, NIGHTFALL
  is: close END, near END, soon END, coming END, imminent
  do: approach END, get close/closer/near
  opposite:
    is: far off/away
  yes-and:
    - the sky is already changing colour
    - there are only minutes left in which to prepare
  yes-but:
    - there is time for one more thing first
    - thick cloud will make the change hard to notice
  no-but:
    - there is less time than your plans need
    - it is easy to lose track of the hours here
  no-and:
    - there are hours in hand yet
    - there is time to rest first

washes-out:
  who: WEATHER, WET-WEATHER, WILD-WEATHER, WATER, RIVER
  do: wash out/away ..., wash WAY/CROSSING/TRACKS out/away, sweep away ..., wipe out TRACKS, erase ..., cover/bury
    TRACKS/WAY
  yes-and:
    - nothing is left to follow for a long way ahead
    - more of the same weather is on the way
  yes-but:
    - only one short stretch is lost
    - enough is left along the edges to pick a way
  no-but:
    - another hour of bad weather would be enough
    - the ground is so soft that the going is slow
  no-and:
    - the way is plain and firm as far as can be seen
    - the weather is clearing, so there is no need to hurry

weather-uncovers:
  who: WEATHER, WILD-WEATHER, AIR-CURRENT, SET-OF-WATER, WATER
  do: uncover ..., expose ..., unearth ..., lay bare ...
  yes-and:
    - far more is laid bare than anyone knew was there
    - nobody else has seen the place yet
  yes-but:
    - everything will be buried again within a day
    - only the top shows, and the rest must be dug out
  no-but:
    - an oddly regular mound now shows where to dig
    - a few worked fragments are lying on the surface
  no-and:
    - everything is buried deeper than before
    - the landmarks that you were using are gone too

frost-gets:
  who: COLD-SNAP
  do: get/kill/take/ruin/damage/nip PLANT/YIELD/FOOD/ANY END
  yes-and:
    - the damage goes right down to the roots
    - the neighbours have lost theirs too
  yes-but:
    - a few in the most sheltered spot have come through
    - there is still time to plant again
  no-but:
    - the outer leaves are blackened
    - another cold night is on the way
  no-and:
    - the cold has killed off the pests instead
    - milder weather is coming in

thing-survives:
  who: PLANT, YIELD, FOOD, DOCUMENT, FREIGHT, COMPUTER, OBJECT
  do: survive ..., come through intact/unharmed
  yes-and:
    - "{he} {shows} no sign of harm at all"
    - everything kept with {him} has come through too
  yes-but:
    - text: about a third is damaged past saving
      later: someone who was promised the ruined third demands that you make it good from the rest, here and now
    - "{he} {needs} careful attention within the day"
  no-but:
    - one small part can be saved
    - a replacement could be had, given some days
  no-and:
    - everything kept with {him} is lost too
    - no replacement can be had anywhere near

results-back:
  who: FINDINGS
  is: back END, in END, ready END
  do: come back END, come in END, arrive
  yes-and:
    - the findings are clear enough to act on at once
    - you see the findings before anyone else does
  yes-but:
    - one part is inconclusive, and must be done again
    - text: someone else has seen the findings first
      later: the person who saw the findings first wants paying to keep them quiet, and has a messenger ready to run
  no-but:
    - an unofficial early answer could be had for a favour
    - the wait should be over by tomorrow
  no-and:
    - the work has been pushed to the back of the queue
    - a mix-up means that the work must be started again

thing-sells:
  who: FOOD, DRINK, FREIGHT, OBJECT
  do: sell END, sell well/out, find buyer
  yes-and:
    - a buyer is already asking for more
    - the price is better than you had hoped
  yes-but:
    - the price has to be dropped by a third
    - the sale takes most of the day
  no-but:
    - one person offers goods in exchange instead
    - someone knows of a better place to try
  no-and:
    - a rival close by is doing a brisk trade
    - text: the attempt has left you out of pocket
      later: a moneylender has heard that the sale left you short, and offers cash this minute against your best possession

effect-holds:
  who: WORKING-ON-MIND
  do: last ..., stay in effect/place, stick END, hold up, hold END
  yes-and:
    - the effect has sunk in too deep to be shaken off
    - nobody suspects that anything was done
  yes-but:
    - text: the effect will need renewing within a day
      later: the effect is wearing thin ahead of time, and must be renewed now or allowed to lapse
    - text: one sharp shock would break the effect
      later: a sharp shock has broken the effect, and the one who was under it remembers everything, including your part
  no-but:
    - the effect fades slowly enough for you to act
    - a weak trace of the effect remains
  no-and:
    - the effect breaks all at once, with no warning
    - the same thing will not work a second time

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
    - text: there is an onlooker that you had not counted on
      later: the unexpected onlooker sidles up, repeats what you did in perfect detail, and names a price for forgetting it
    - you have half the time that you thought
    - someone there is in a much worse mood than you hoped
  no-but:
    - the same people are there, only busy with something else
    - the same business is going on, in a different place close by
    - what you came for is still to be had, from a different person
  no-and:
    - text: someone has got there first, and is just leaving
      later: the person who got there first doubles back, and offers to sell you what they came away with, now or never
    - text: you walk into the middle of a quarrel
      later: one side of the quarrel that you walked into wants you as a witness, at once, and the other side is hurrying to stop you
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
    - text: the interruption is only a message, and can be answered later
      later: the sender of the message that could wait has stopped waiting, and arrives in person for your answer
    - you see the trouble coming, and have a moment to choose your ground
  no-but:
    - text: someone is hovering, and wants a word afterwards
      later: "the person who was hovering blurts it out at last: someone is coming for you, and you must leave with them now"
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
    - there is only a distant cry, which is not repeated
    - text: the only visitor is a passer-by, with a piece of news
      later: the passer-by comes running back, chased for spreading that news, and begs you to say that you never heard it
    - a brief scuffle breaks out nearby, and is over at once
    - someone merely leaves a message, and slips away
  no-but:
    - you find signs that someone passed close by
    - text: a far-off noise suggests that others are less lucky
      later: a survivor of whatever made that far-off noise limps up, and begs you to help before it catches up
    - text: the waiting sets your nerves on edge
      condition: jumpy
    - text: you have the sense of being watched from a distance
      later: the distant watcher finally shows themselves, hands open, and asks to talk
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
    - the mishap brings people to see
    - the damage is to the one thing for which there is no spare
    - the upset leaves <gear> damaged
  yes-but:
    - a few minutes' work will put things right
    - text: nobody else has noticed yet
      later: the first person to notice the mishap comes straight to you, and will raise the alarm unless given a reason not to
  no-but:
    - one close call leaves everyone tense
    - text: something is wearing thin, and will not last another time
      later: the thing that was wearing thin gives out just as you come to rely on it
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
    - someone else has realised that too, and is acting on it
    - "{he} must be dealt with before the day is out"
    - "{he} {goes} to the heart of “<thread>”"
  yes-but:
    - text: there will be no consequences for some days
      later: the consequences come early, in the shape of an officer with a summons, who means to take you along now
    - only one person cares, and could be talked round
  no-but:
    - text: one person believes otherwise, and will act accordingly
      later: the one person who thought it mattered is about to do something drastic, and gives you one chance to talk them out of it
    - "{he} may come to matter later on"
  no-and:
    - you can drop the matter, and nobody will ever bring it up
    - anyone who is pursuing the matter is wasting their time

counts:
  who: it, MATTER, OBJECT
  do: count ..., qualify ..., apply ..., satisfy ..., fulfil ..., fulfill ..., violate ..., break
    vow/oath/promise/rule/law
  yes-and:
    - nobody who hears of it will dispute that
    - "{he} {counts} for twice as much as you supposed"
    - the same will hold in every case like this
  yes-but:
    - "{he} {counts} only on a technicality, and some will argue"
    - the same would not be judged that way a second time
    - nothing will come of that unless a witness speaks up
  no-but:
    - one step further would cross the line
    - one person sees the matter differently, and will say so
    - "{he} will be remembered when the matter next comes up"
  no-and:
    - nobody would even think to argue the point
    - it would take something far greater than that
    - the same goes for anything else of the kind

need-to-roll:
  who: any
  do: (need/have) (to) roll END, need/have to roll ..., roll for ..., need/require/take ... roll/check, call for ...
    roll/check, make ... roll/check, get to roll ...
  is: a roll, ... roll END
  yes-and:
    - there will be no second try if the roll fails
    - the odds are against you, so take a penalty die
  yes-but:
    - failing will cost nothing but time
    - the odds are with you, so take a bonus die
  no-but:
    - the task takes a good deal longer than you would like
    - a roll will be needed if anything changes for the worse
  no-and:
    - take the best result that makes sense
    - no roll will be needed next time either

thread-closes:
  who: it, matter
  do: close/end/resolve/finish/complete/settle ... thread/quest/vow/arc/chapter/scene/adventure/mission/story, count as
    milestone, wrap up ...
  is: a milestone, ... end chapter/scene/session, end of scene/chapter/session/adventure/story/quest
  yes-and:
    - a second loose end is cleared up as well
    - you have earned a quiet spell before the next trouble
  yes-but:
    - text: one person comes away with a score to settle
      later: the one with a score to settle snatches the thing that you would least like to lose, and dares you to come and get it
    - there is one debt still to be paid
  no-but:
    - a single conversation would finish the matter
    - you now know exactly what is left to do
  no-and:
    - the matter turns out to be part of something larger
    - text: someone you thought was gone comes back into the story
      later: the one you thought was gone demands to know why you never came looking, and wants amends, starting now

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
    - you get one quiet scene before the pressure is felt
    - text: the upheaval hampers your enemies too
      later: one of your enemies, stranded by the upheaval, offers a truce and a secret for your help in getting clear now
  no-but:
    - one loose end is about to make itself felt
    - text: the calm depends on one person keeping quiet
      later: the one person whose silence kept the calm has talked, and the first of those who heard is coming for you
  no-and:
    - the next move is yours, at a time of your choosing
    - a threat that was hanging over you has turned elsewhere

# What one thing does to another

operates:
  who: MACHINE, RELIC, KEY, SPELL, OBJECT, it
  do: open/unlock/control/operate/power/release/lower/raise/close/lock/disable/deactivate OBJECT/PLACE/it/anything ...,
    turn IT off/on, turn off/on OBJECT, shut IT down/off
  yes-and:
    - "{he} {works} at once, and without a sound"
    - the effect can be undone and repeated as often as you like
    - "{he} {works} on others of the same kind too"
  yes-but:
    - the process takes a slow, noisy minute
    - everything goes back as it was after a count of ten
    - "{he} cannot be used that way a second time"
  no-but:
    - text: something else is heard to move, not far off
      later: something was let out when that other thing moved, and it has found its way to you
    - there is a click, as if a second step were needed
    - the attempt shows you what would work instead
  no-and:
    - everything locks tighter than before
    - text: somebody elsewhere now knows about the attempt
      later: whoever learned of the attempt has sent someone to see who made it, and you hear them getting close
    - "{he} {is} damaged, and cannot be tried on anything else"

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
    - someone can tell you of another way to get there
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
    - "{he} {reaches} only at full stretch, with nothing to spare"
    - the far end comes to an awkward spot
  no-but:
    - "{he} {falls} short by less than your own height"
    - "{he} would reach from a spot a little farther along"
  no-and:
    - "{he} {does} not go even halfway"
    - text: something out there has noticed the attempt
      later: the thing that noticed your attempt to reach across has found its own way over, and is on your trail

screens:
  who: WEATHER, FUMES, PLANT, CLOTHES, BARRIER, SOUND, OBJECT, MATTER, WILDS
  do: hide/conceal/cover/mask/screen/obscure SOMEONE/TRACKS/SOUND/approach/escape/retreat/face ..., give/provide/offer
    (ME) cover, muffle ...
  yes-and:
    - someone could pass within arm's reach and not know
    - the cover will last until you are well clear
  yes-but:
    - any sudden movement would give the game away
    - the cover will serve for only a few minutes more
  no-but:
    - a distant watcher might still be fooled
    - something much better for the purpose is a short dash away
  no-and:
    - "{he} {draws} attention to the very spot"
    - there is nothing better anywhere within reach

obstructs:
  who: OBJECT, WEATHER, MATTER, it
  do: block/bar/obstruct/seal WAY/DOOR/exit/view/escape/retreat ..., cut off ..., cut ME off, get in way, trap/pin
    SOMEONE ...
  yes-and:
    - the blockage would take hours of work to clear
    - there is no way round that does not mean going far back
  yes-but:
    - there is a gap that one person could wriggle through
    - a few minutes of noisy work would clear the way
  no-but:
    - there is room for only one at a time
    - a little more would close the way completely
  no-and:
    - a second way has been opened up as well
    - the way is wider than it was before

delays:
  who: WEATHER, WOUND, WILDS, MATTER, OBJECT, it
  do: delay ..., delay ME, slow ME (down) END, slow ME (down), hold ME up, hinder ME, hamper ..., cost (ME) time, set ME
    back
  yes-and:
    - a whole day is lost
    - text: making up the time leaves you worn out
      condition: weary
  yes-but:
    - the delay is no more than an hour
    - text: anyone behind you is held up just as much
      later: those held up behind you have got clear and are pushing hard, and you can see them now
  no-but:
    - keeping up the pace takes all your attention
    - you will start to lose time if this goes on much longer
  no-and:
    - you are even a little ahead of time
    - text: your rivals are the ones being held up
      later: your rivals, still held up, send a runner offering a share of the prize if you will turn back and free them

fills-up:
  who: ROOM, BUILDING, CAVE, WAY, CONTAINER, VEHICLE, it
  do: fill with ..., fill up ...
  yes-and:
    - "{he} will be full to the top in a minute or two"
    - more is pouring in from several places at once
  yes-but:
    - the filling is slow enough to leave you several minutes
    - the flow all comes from one opening, which could be stopped
  no-but:
    - a little is getting in at one corner
    - text: pressure is building up somewhere just beyond
      later: a deep thud from behind tells you that the pressure has burst through, and what it held is coming your way
  no-and:
    - a hidden outlet carries everything away
    - the only inlet is firmly stopped up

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
    - leaning well out gives a partial view
    - sounds carry from there well enough
  no-and:
    - there is nothing to be seen but a blank surface
    - text: the spot is itself overlooked from above
      later: someone who watched you from above that spot describes all that you did there, and wants a share, now, for telling nobody

upsets:
  who: it, MATTER
  do: anger/annoy/offend/insult/upset/enrage/provoke/bother/irritate SOMEONE ..., make SOMEONE
    angry/mad/furious/suspicious/hostile, piss SOMEONE off
  yes-and:
    - the offence will be held against you for a long time
    - others who hear the story take the same view
  yes-but:
    - a prompt apology would smooth things over
    - no fuss will be made in front of others
  no-but:
    - a second time would certainly give offence
    - text: someone else takes offence on their behalf
      later: the one who took offence on another's behalf has followed you, and calls on you to apologise or fight
  no-and:
    - the boldness even earns some respect
    - there is even a laugh, which eases the tension

pleases:
  who: it, MATTER, OBJECT
  do: please/impress/satisfy/appease/calm/reassure/amuse/comfort SOMEONE ..., make SOMEONE happy/smile/laugh, win
    SOMEONE over, cheer SOMEONE up
  yes-and:
    - the goodwill is worth a favour, to be called in later
    - others will hear a good report of you
  yes-but:
    - as much will be expected every time from now on
    - the good mood will not outlast the day
  no-but:
    - the effort is noticed, and counts for a little
    - you get a clear hint of what would go down better
  no-and:
    - "{he} {is} taken as an insult"
    - text: an old grievance is stirred up
      later: the old grievance has been retold to someone young and hot-headed, who has set out after you to settle it

causes:
  who: it, MATTER, OBJECT
  do: cause ..., result in ..., lead to FIGHT/DANGER/trouble, start FIGHT/FIRE/panic, spark FIGHT/FIRE, create ...,
    bring about ..., set off FIGHT/panic
  yes-and:
    - the effect is instant, and bigger than anyone expected
    - everyone can see what the cause was
  yes-but:
    - the effect is small so far, and could be stopped
    - text: nobody has yet traced the cause
      later: someone has traced the cause at last, and the same trail is now leading them to you
  no-but:
    - things come near enough to give everyone a fright
    - a second time would be enough
  no-and:
    - the same could be done again with no more effect
    - things are left more settled than they were

involves:
  who: JOB, PLAN, SPELL, EVENT, JOURNEY, STORY, matter
  do: involve ..., entail ..., include ..., have to do with ..., have ANYTHING to do with ...
  yes-and:
    - that is the very heart of the matter
    - the connection goes deeper than anyone has admitted
  yes-but:
    - the connection is slight, and easily overlooked
    - text: only one other person knows of the connection
      later: the one other person who knows of the connection runs to you, wounded, and says that the attackers want you next
  no-but:
    - a link could still arise if things go wrong
    - text: someone concerned believes that there is a link
      later: the person who believes in the link thrusts a sheaf of notes at you, and will denounce you unless you explain them now
  no-and:
    - those concerned have taken care to keep the two apart
    - even suggesting a link would give offence

makes-sense:
  who: it, MATTER, DOCUMENT, MARKING
  do: make sense ..., add up END, hang together, ring true
  yes-and:
    - "{he} {explains} something else that had been puzzling you"
    - you can see what must come next
  yes-but:
    - one detail still refuses to fit
    - the pieces fit only if someone you trust has lied
  no-but:
    - one missing fact would make everything fall into place
    - someone who was there could explain
  no-and:
    - text: someone has muddled things on purpose
      later: whoever muddled things sees you getting close, and sends a helpful clerk who insists on taking all your papers away
    - "{he} {casts} doubt on something that you were sure of"

rings-a-bell:
  who: it, MATTER, OBJECT
  do: ring bell ..., sound familiar, jog ... memory, mean ANYTHING to SOMEONE, remind SOMEONE ...
  yes-and:
    - the very time and place come back to mind
    - a name comes back with the memory
  yes-but:
    - the memory is years old, and may be out of date
    - the time and place will not come back to mind
  no-but:
    - there is someone nearby who would be sure to know
    - something very similar does come to mind
  no-and:
    - nobody else here knows anything either
    - text: the question has made someone curious about you
      later: the one who grew curious has learned your name and business, and is now following you to learn the rest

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
    - text: someone else pays the price, and resents you for it
      later: the one who paid for your luck has been at your kit, and a half cut strap gives way
    - the margin is so fine that you dare not risk the same again
  no-but:
    - you see the trouble coming in time to brace for it
    - text: only your belongings suffer
      later: a piece of kit that took the knock for you comes apart in mid use
  no-and:
    - two things go wrong at once
    - text: the worst possible witness is there to see
      later: the worst possible witness wants a humiliating favour, right now, or your enemies will hear the whole story

dream-returns:
  who: VISION
  do: come back/again, return, recur, continue, repeat, come END
  opposite:
    do: stop, end, fade, go away
  yes-and:
    - you see more this time, including a place that you know
    - text: you are left unrested
      condition: weary
  yes-but:
    - the images are fainter, and break off before the end
    - this time you know that it is not real, and can look about
  no-but:
    - text: one image stays with you
      later: the image that stayed with you is here in front of you, exact in all but one detail
    - someone near you has started to see the same things
  no-and:
    - you have your first real rest in days
    - you can now think calmly about what you saw

sunrise:
  who: DAYBREAK
  is: up END
  do: rise, come up, come END, break END
  yes-and:
    - the light shows you the way ahead clearly
    - people are already up and about
  yes-but:
    - the light is too grey to see far by
    - thick cloud is hiding the sun
  no-but:
    - the sky is already paling
    - dawn is no more than an hour away
  no-and:
    - there are hours of darkness still to come
    - the coldest part of the night is still ahead

shot-misses:
  who: FIGHT, SPELL, AMMO
  do: miss ...
  yes-and:
    - "{he} {hits} something that you needed whole"
    - the target is now alert, and moving to cover
  yes-but:
    - the miss is close enough to send the target diving
    - the target is forced out of a good position
  no-but:
    - the hit is only a graze
    - something in the way takes most of the force
  no-and:
    - "{he} {finds} the least protected spot"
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
    - text: embers are still alive under the ash
      later: the embers have caught again, and you see smoke rising behind you from where people live
    - the smoke will hang about for hours
  no-but:
    - the flames have sunk low, and will not last without fuel
    - there is more smoke than heat
  no-and:
    - there is fuel enough to burn for hours
    - text: the blaze can be seen from a long way off
      later: someone drawn by that blaze has followed your tracks from it, and is now watching from just out of reach

wound-serious:
  who: WOUND, ILLNESS
  is: serious, bad END, severe, fatal, mortal, lethal, deep, grave, life threatening, critical
  opposite:
    is: minor, superficial, slight, mild, shallow
  yes-and:
    - there are only hours in which to do anything
    - any attempt to travel will make things worse
  yes-but:
    - skilled care today could still turn things round
    - the patient is clear-headed, and there is time to talk
  no-but:
    - "{he} will be a hindrance for a few days"
    - text: "{he} could turn nasty if neglected"
      later: the neglected trouble turns nasty, with fever and red streaks, and a healer must be found today
  no-and:
    - "{he} will be forgotten in a few days"
    - "{he} {needs} no more than the simplest care"

all-quiet:
  who: place, it
  is: quiet END, silent, hushed, peaceful, quiet in/at ...
  yes-and:
    - a single footstep would be heard from end to end
    - even the small background sounds have stopped
  yes-but:
    - one faint, regular tapping goes on somewhere
    - the quiet will not last more than a few minutes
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
    - the light is good enough to travel by
    - anyone in the open casts a plain shadow
  yes-but:
    - a thin haze is dulling the light
    - the light will be gone in a couple of hours
  no-but:
    - starlight shows the outlines of things
    - the sky will be brighter within the hour
  no-and:
    - you cannot see a hand before your face
    - heavy cloud is hiding the stars as well

transfer-finishes:
  who: TRANSFER
  do: finish, complete, go through, work END, succeed
  is: finished, complete, done
  yes-and:
    - more has come across than you asked for
    - no record is left at the other end
  yes-but:
    - one part has come through garbled
    - text: the transfer has been logged, and someone will ask why
      later: an auditor holding the log of the transfer asks you why, and will call the guards if the answer is slow
  no-but:
    - about half has come across, and can be used
    - the transfer can be resumed later from where it stopped
  no-and:
    - text: someone cut the link, and is now tracing it
      later: the trace on the cut link is complete, and whoever ran it is closing on where you are now
    - what did come across is corrupted
