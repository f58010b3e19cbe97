# The states of things, places and affairs, and where they are.

# Ways in, and what keeps people out

locked:
  who: thing, place, it
  is: locked, locked up/tight/shut, bolted, bolted/chained shut, barred, latched, padlocked, chained, fastened, secured,
    deadbolted, under lock and key, locked/bolted/barred/latched/chained/fastened from ..., locked against ...
  do: need/require KEY
  opposite:
    is: UNFASTENED
  yes-and:
    - the key has been snapped off in the lock
    - there is a second lock, newer and far better than the first
    - the lock is rigged to raise a din if it is forced
    - fresh scratches show where someone else tried and gave up
    - the only key is carried day and night by someone in charge
  yes-but:
    - the hinges are within reach, and the pins are loose
    - the fastening is old, and one hard blow would break it
    - a spare key is hidden within a few paces
    - the lock is a cheap make that any stiff wire would open
    - someone comes to unlock {him} at the same hour each day
    - "<npc> knows where a key is kept"
  no-but:
    - "{he} will screech loudly on being opened"
    - someone is on the way to lock up
    - the catch will snap shut again unless it is wedged
    - text: a thread has been fixed to show whether anyone opens {him}
      later: the owner has found that thread broken, and is on your trail to recover whatever is missing
    - the hinges are so stiff that it takes both hands and a shoulder
  no-and:
    - the key has been left in the lock
    - text: the lock has been broken, and will never fasten again
      later: the owner of that broken lock takes you for the one who broke it, and has brought a constable
    - the hinges are freshly oiled, and make no sound
    - text: the latch has been wedged back by someone who means to return
      later: whoever wedged the latch came back in time to see you, and is following to learn what you know
    - a whole ring of keys has been left hanging within reach

sealed-up:
  who: place, DOOR, CONTAINER, WINDOW, SHRINE, thing, it
  is: sealed, sealed up/shut/tight, sealed from ...
  opposite:
    is: unsealed
  yes-and:
    - a warning has been left on the outside, telling everyone to keep away
    - the work was done to keep something in, not to keep people out
    - broken tools show where someone tried to get in, and gave up
    - breaking in would take heavy tools and hours of noise
  yes-but:
    - a crack has opened along one edge, wide enough for a lever
    - text: someone has been in, and closed everything up again afterwards
      later: whoever closed it up again warns you to forget what you noticed, and wants your word before letting you pass
    - one corner was done in haste, and would give way to an hour's work
  no-but:
    - the gap is barely wide enough to reach through
    - someone is on the way with orders to close {him} up for good
    - fallen debris has to be cleared away before anyone can get in
  no-and:
    - text: the marks show that {he} {was} forced open from the inside
      later: whatever forced its way out has crossed your path, and the same marks are here, quite fresh
    - fresh traces show that someone has been in and out more than once
    - text: whoever got in first has left their tools at the opening
      later: you come on more belongings of whoever left those tools, dropped one by one by someone running

entered:
  who: place
  is: entered, opened END, opened before/from ..., infiltrated
  yes-and:
    - whoever got in is still inside
    - whoever got in knew the way, and went straight to what they wanted
  yes-but:
    - text: whoever got in turned back after a few paces
      later: the intruder who turned back begs you to fetch what they dared not, and offers half, cash down
    - text: whoever got in left a clear set of prints
      later: you notice prints matching the intruder's, freshly made by someone just ahead of you
  no-but:
    - fresh scratches show where someone has tried
    - text: someone has been pacing round outside, looking for a way in
      later: whoever was hunting for a way in has decided that you know one, and is shadowing you
  no-and:
    - everything inside is exactly as it was left
    - the dust at the way in shows that nobody has even come close

locked-data:
  who: COMPUTER, RADIO, MACHINE
  is: FASTENED, locked with ..., password protected, encrypted, protected, secure, locked down, firewalled, passworded
  opposite:
    is: UNFASTENED, unencrypted, unprotected, logged in/on, open END, accessible
  yes-and:
    - three wrong tries will wipe everything
    - every failed attempt is reported to the owner
  yes-but:
    - the code is written down somewhere close by
    - the last message can be read without getting in
  no-but:
    - text: everything done with {him} is logged
      later: someone has read the log, and what you were looking for is being moved out of reach
    - the most private part asks for a code of its own
  no-and:
    - text: the last user left everything open, halfway through a task
      later: the last user comes running, and begs you to help finish that task before they are caught
    - the codes for several other things are stored there

sealed-packet:
  who: DOCUMENT, POTION
  is: sealed, unopened, unread, closed, wrapped
  opposite:
    is: open, opened, unsealed, read END, steamed open
  yes-and:
    - the seal is made to show the least tampering
    - a warning on the outside names the only one who may break the seal
  yes-but:
    - a little warmth would lift the seal unbroken
    - something of the contents shows against a strong light
  no-but:
    - whoever looked seems to have taken nothing
    - enough of the seal is left to close {him} up convincingly
  no-and:
    - text: part of the contents has been taken
      later: the person whom those contents were meant for accuses you of taking the missing part, and means to search you
    - text: a stranger's thumbprint is plain on the inside
      later: a stranger with an inky thumb asks who else has seen inside that seal, and stands between you and the way out

open:
  who: DOOR, WINDOW, BARRIER, thing, it
  is: open, ajar, opened, wide open, left open, standing/hanging/propped open, cracked open, half/partly open
  opposite:
    is: closed, shut, shut tight, closed tight
  yes-and:
    - "{he} {has} been wedged to stay that way"
    - there is a clear view of what lies on the other side
    - the fastening has been torn clean away
    - whoever opened {him} dropped something close by
    - nobody is placed to see who goes through
  yes-but:
    - the gap is only a hand wide
    - someone is already coming to close {him}
    - anyone going through will be in plain view
    - opening {him} any wider will make a racket
    - something on the other side stops {him} halfway
  no-but:
    - a chink at one edge gives a glimpse of what is beyond
    - the fastening has not quite caught, and a push would free it
    - sounds carry clearly from the other side
    - someone is due to open {him} within the hour
    - only one small catch holds {him}
  no-and:
    - something heavy has been set against the other side
    - "{he} {has} been barred from the other side"
    - "{he} can be opened only from the other side"
    - someone has been posted to see that nobody opens {him}
    - orders are that {he} must stay shut, no matter who asks

open-container:
  who: CONTAINER
  is: open, ajar, opened, wide open, left/lying/standing open, forced/broken/pried open
  opposite:
    is: closed, shut, unopened
  yes-and:
    - the contents are strewn all around
    - the tool that was used lies beside {him}
  yes-but:
    - text: whoever opened {him} was interrupted, and left the best behind
      later: the interrupted thief believes that you have the best of the haul, and is creeping after you
    - an inner compartment is still shut
  no-but:
    - there are marks where someone has tried to force {him}
    - a scrap of the contents is caught in the gap, and could be pulled out
  no-and:
    - an unbroken seal runs across the opening
    - "{he} {has} been bound round with wire for good measure"

open-for-business:
  who: place
  is: open, open for business, open late/early, open to ..., open this/so ..., in business, trading, reopened, serving
  opposite:
    is: closed, shut, closed/shut down, shuttered, out of business, boarded up, closed to ...
  yes-and:
    - it is a slack hour, and the one in charge has time to talk
    - nobody is checking who comes and goes
    - "{he} will stay open late into the night"
    - the one on duty is new, and eager to oblige
    - today there is no charge and no queue
  yes-but:
    - closing time is only minutes away
    - text: everyone who goes in must give a name
      later: someone hunting you has read the list of callers, and is now calling your name, a few paces off
    - the queue is an hour long
    - text: half of the place is roped off after some trouble
      later: the people behind the trouble at that place take you for a witness, and have sent one of their number after you
    - strangers are let in only if someone vouches for them
  no-but:
    - someone is still on duty there, and might make an exception
    - there is a side way in that nobody has thought to close
    - a notice says where the one in charge can be found
    - people who are known there are still let in quietly
    - "{he} will open in an hour, and a queue is forming"
  no-and:
    - an official order is posted at the entrance
    - text: the one in charge has left, and told nobody where
      later: a creditor of the missing person in charge is sure that you know where they went, and will not let go of your arm
    - a guard has been posted to turn people away
    - "{he} will stay shut for a week at least"
    - text: everyone who is turned away has their name taken
      later: an officer with the list of those turned away wants you to come and explain your visit, now

way-open:
  who: WAY, CROSSING, RIVER, WORLD
  is: open, open to/for ..., open this/so late/early, reopened
  opposite:
    is: closed, closed to ...
  yes-and:
    - a party has just come the other way, and reports no trouble
    - nobody is checking who goes through
    - a group is about to go through, and would welcome company
  yes-but:
    - "{he} will be closed again within a day or two"
    - text: everyone who goes through is stopped and questioned
      later: a hole has been found in the story told at the checkpoint, and an order is out to bring you back
    - a toll is being charged, and it is steep
  no-but:
    - a local knows a rougher way round
    - "{he} {is} expected to open in a day or two"
    - an exception is made for anyone on official business
  no-and:
    - the nearest other way adds several days
    - text: the last party to try anyway has not been heard of since
      later: a survivor of the lost party staggers up to you, and pleads for help to reach the others while they live
    - those turned back are camped at the near end, and tempers are short

stuck:
  who: DOOR, WINDOW, LOCK, CONTAINER, thing, it
  is: stuck, jammed, wedged, seized, seized up, stuck fast/shut/tight,
    jammed/wedged/rusted/nailed/welded/glued/frozen/painted/screwed shut, welded, boarded up, lodged, snagged, fused,
    stiff
  yes-and:
    - someone has driven in wedges to make sure that {he} {stays} so
    - every heave only binds {him} tighter
    - it would take cutting tools and an hour of noise
  yes-but:
    - a lever and a second pair of hands would free {him}
    - only one corner is holding
    - a little grease would work wonders
  no-but:
    - "{he} {moves} only in loud jerks"
    - one careless shove would jam {him} for good
    - "{he} {needs} both hands and some patience"
  no-and:
    - "{he} {moves} at a touch, without a sound"
    - fresh grease shows that someone has been here lately
    - "{he} {comes} free so easily that whoever pulls may fall over"

signal-jammed:
  who: RADIO
  is: jammed, blocked, scrambled END, cut off
  yes-and:
    - the interference comes from somewhere very close
    - whoever is doing it can trace every attempt to get through
  yes-but:
    - the interference drops for a few seconds in every minute
    - the interference could be followed to its source
  no-but:
    - text: someone else is listening in
      later: whoever was listening in has fixed your position, and is closing on it
    - only short messages get through the static
  no-and:
    - text: the other side's messages can be picked up as well
      later: "the other side has guessed that you can hear, and a voice addresses you directly: give yourself up, or they come for you"
    - text: a friendly voice answers at the first try
      later: the friendly voice gets through to you again, in trouble now, and you are the nearest help

blocked:
  who: WAY, CROSSING, DOOR, CAVE, CLIMB, place, thing, it
  is: OBSTRUCTED, cut off, a dead end
  opposite:
    is: PASSABLE, clear of ..., cleared
  yes-and:
    - it would take a large team days to make a way through
    - the nearest other way adds a full day
    - someone is lying in wait for those who have to turn back
    - there is no sign of the last party that tried to get through
    - a party that was turned back is stranded there, and short of food
  yes-but:
    - one person with no baggage might just get through
    - an hour's hard work would open a way
    - faint tracks show where others have gone round
    - text: someone nearby knows another way, and will show it for a fee
      later: the one who offered to show another way has sold news of you to someone else, who is now just behind
    - a risky scramble along one side would get past the worst
  no-but:
    - the going is slow, and in single file
    - anything bulky will have to be left behind
    - text: the way is getting worse, and may be shut by the time you come back
      later: the worsening way has shut for good behind you, and you will need another route back
    - one stretch leaves no cover at all
    - text: the worst part has to be done on hands and knees
      condition: filthy
  no-and:
    - text: someone has left markers along the easiest line
      later: you find more of the same markers here, and the newest one signals danger
    - the going is so good that an hour is saved
    - even a heavy load could be taken through
    - text: a party has just come through, and has news of the far side
      later: a straggler from that passing party catches at your arm, and offers the part that the others left out, for food and protection
    - there is a sheltered place to rest on the far side

fordable:
  who: RIVER, WATER
  is: PASSABLE
  opposite:
    is: impassable, uncrossable, unpassable, unfordable
  yes-and:
    - someone has marked the safest line with stakes
    - the water is so calm that even the baggage stays dry
    - fresh tracks at the edge show who crossed last
  yes-but:
    - the water is rising, and there will be no coming back this way
    - text: whatever cannot stand a soaking must be carried overhead
      later: damp from the crossing has crept into your supplies, and they will spoil unless you stop and dry them
    - anyone in the middle is slow, and in full view of both sides
  no-but:
    - there is a better place an hour farther along
    - someone nearby has a boat, and will take passengers for a fee
    - the water is dropping, and may be low enough by tomorrow
  no-and:
    - text: the gear of the last party to try is washed up along the edge
      later: "you find one more piece of the lost party's gear, far from the water: someone got out, and is hurt"
    - the nearest safe crossing is a full day away
    - the water is still rising, and will soon reach where you stand

way-clear:
  who: WAY, CROSSING
  is: clear, clear END, free END, empty, deserted, usable
  opposite:
    is: shut, watched
  yes-and:
    - there is a long view ahead, and nothing moving in it
    - nobody is due to come that way for hours
    - there is nothing in the way right to the far end
  yes-but:
    - text: voices are approaching from behind
      later: you hear those same voices behind you again, nearer, and one of them says your name
    - there is nowhere to hide along the whole length
    - someone passed only moments ago, and may turn back
  no-but:
    - there is a place to wait unseen until that changes
    - a narrow side way leads round the trouble
    - the hold-up is at one spot only, and should be gone within the hour
  no-and:
    - the way back is being closed off as well
    - the only other way is just as bad
    - the trouble is spreading in this direction

reachable:
  who: place, thing, it
  is: reachable, accessible, approachable, within reach, in reach, easy to reach, easy to get to/at/into, climbable,
    scalable, scaleable
  opposite:
    is: unreachable, inaccessible, out of reach, hard/difficult to reach, hard/difficult to get to/at/into, unclimbable
  yes-and:
    - someone has already rigged an easy way there
    - it can be done quickly, and out of anyone's sight
  yes-but:
    - nothing bulky can be taken along
    - getting back will be much harder than getting there
  no-but:
    - the right gear would change that, and it can be had nearby
    - someone smaller and lighter might manage it
  no-and:
    - the only approach has been deliberately destroyed
    - the last person to try was badly hurt

guarded:
  who: thing, place, JOURNEY, EVENT, it
  is: UNDER-WATCH, protected, protected/guarded/defended by ..., under protection
  opposite:
    is: UNWATCHED
  yes-and:
    - the watch has just been doubled
    - there is a hidden watcher besides the obvious ones
    - the guards know one another by sight, so no disguise will serve
    - one shout would bring a dozen more
    - the guards have been given your description
  yes-but:
    - the guards are bored, and deep in a game
    - one side is left uncovered
    - there is a gap of some minutes when the watch changes
    - the guards have not been paid, and say so loudly
    - there is only one guard, who is fighting off sleep
  no-but:
    - someone comes by to check about once an hour
    - the approach is in full view of anyone passing
    - there are armed people only a shout away
    - an alarm has been rigged in place of a sentry
    - a guard is due to be posted there within the hour
  no-and:
    - text: whoever should be on watch has gone off, and left their gear behind
      later: the missing sentry, out of breath and facing a flogging, begs you to swear that the post was never left
    - nobody has checked on {him} in months
    - there is good cover all the way there
    - the nearest guards are busy with trouble somewhere else
    - the nearest help is an hour away

under-surveillance:
  who: place, thing, it
  is: watched, observed, under surveillance/observation/watch, staked out, surveilled, monitored, spied on
  yes-and:
    - the watchers note down everyone who comes near
    - a second team is watching the first
    - the watchers have orders to move in as soon as you show yourself
  yes-but:
    - there is only one watcher, who has to sleep sometime
    - the watchers cannot see the far side
    - text: the watcher is clumsy, and could be followed home
      later: the clumsy watcher has been set to follow you, and blunders within arm's reach
  no-but:
    - text: a stranger has been asking the neighbours who comes and goes
      later: the stranger who was questioning the neighbours now has your description, and is one stop behind you
    - text: an idle busybody nearby misses very little
      later: the busybody has noted all your comings and goings, and has shown the notes to someone who wishes you harm
    - a watch is to be set from tomorrow
  no-and:
    - those who are looking for you are watching the wrong place
    - there is nowhere nearby for a watcher to hide
    - those who might care think that you are far away

bugged:
  who: place, thing, it
  is: bugged, tapped, wiretapped, wired for sound, tracked, tagged, chipped END, compromised, hacked, intercepted
  yes-and:
    - someone is keeping track at this very moment
    - this has gone on for weeks, and those behind it know nearly everything
    - those behind it are already acting on what they have learned
  yes-but:
    - text: those behind it do not know that you know
      later: one of the eavesdroppers, sure that you suspect nothing, offers friendly help and asks where you are going next
    - those behind it have learned nothing of value so far
    - the job was clumsy, and could be traced to whoever ordered it
  no-but:
    - there are marks where someone tried and was interrupted
    - text: someone has been offering money to get at {him}
      later: whoever was offering money to get at {him} now offers it to you, and hints that refusing would be unhealthy
    - text: one of those who use {him} talks too freely
      later: that loose talker hails you across everyone's heads, and starts asking about your plans at full volume
  no-and:
    - "{he} {was} checked by an expert only today"
    - anyone who tried to listen in would set off a warning
    - the other side does not even know that {he} {exists}

booby-trapped:
  who: thing, place, it
  is: trapped, booby trapped, boobytrapped, rigged, mined, rigged to ..., wired to ..., wired END
  opposite:
    is: untrapped, free of TRAP
  yes-and:
    - the obvious trigger is a decoy for the real one
    - the trap also warns whoever set it
    - the trap is made to destroy what it protects
    - there is a second trap just where anyone would step to avoid the first
  yes-but:
    - the trigger is plain to anyone who crouches
    - whoever set it left a way to make it safe
    - the trap is slow with age, and gives a second's warning
    - the trap could be lifted whole, and used again
  no-but:
    - text: the parts for a trap lie nearby, and someone means to come back and set it
      later: the trap setter has found a better place for it, and you glimpse those same parts just ahead
    - anyone who meddles there will leave marks that are easy to see
    - a false warning has been put up to scare people off
    - the careful search eats up a quarter of an hour
  no-and:
    - a quick look is enough to be sure, so no time is lost
    - the marks of wear show that people come and go there without a care
    - there is no alarm or lookout either
    - whoever was there last plainly never expected intruders

warded:
  who: thing, place
  is: warded, magically sealed/locked/protected/warded/guarded, protected/sealed/locked/guarded by/with SPELL, warded
    against ...
  yes-and:
    - whoever laid the ward will feel the lightest touch on it
    - the ward throws back whatever is tried against it
  yes-but:
    - the ward hangs on one small sign, which could be scraped off
    - the ward lets pass anyone who carries the right token
  no-but:
    - the traces of an old ward could be woken again
    - text: someone has begun to lay a ward, and will be back to finish it
      later: the unfinished ward has left a faint mark on your skin, and its maker is using it to find you
  no-and:
    - nothing there would notice or hinder a spell of your own
    - no ward will take there, though several people have tried

fortified:
  who: place, VEHICLE
  is: armed, walled, palisaded, stockaded, moated, fortified, shielded, armoured, armored, defensible, well armed,
    impregnable, fenced, fenced in/off, gated, walled in
  opposite:
    is: unarmed, unfortified, defenceless, defenseless, indefensible, vulnerable END, exposed, unshielded
  yes-and:
    - far more is held in reserve than shows from outside
    - the defences have beaten off one attack already this year
  yes-but:
    - the rear has been neglected
    - there are too few hands to work the defences
  no-but:
    - help can be called in within the hour
    - there are materials at hand to rig something up
  no-and:
    - nobody there has any idea how to fight
    - text: raiders know how easy a target {he} would be
      later: you cross the trail of the raiders, heading for that easy target, and a warning could still get there first

way-collapsed:
  who: CAVE, WAY, DOOR, CLIMB
  is: collapsed, fallen in, washed out/away, swept away
  yes-and:
    - more is still coming down, and it is not safe to stand near
    - the marks show that someone brought {him} down on purpose
    - clearing a way would take a large team several days
  yes-but:
    - there is a gap at one side that one person might get through
    - a few hours of digging would open a way
    - someone nearby knows another way round
  no-but:
    - one stretch is badly cracked, and a loud noise could bring it down
    - fallen debris leaves room for only one at a time
    - the next heavy rain will probably finish {him}
  no-and:
    - someone has lately shored up the weakest part
    - fresh tracks show that others have been through without trouble
    - even a heavy load could go through safely

off-limits:
  who: place, CROSSING, SHRINE, DOOR
  is: forbidden, off limits, restricted, out of bounds, prohibited, taboo, private, private property, quarantined, under
    quarantine, locked down, in/on/under lockdown, cordoned/sealed/roped off
  opposite:
    is: open to the public, public, unrestricted
  yes-and:
    - the last trespasser was made an example of
    - there is a reward for reporting anyone who goes near
  yes-but:
    - those who bring supplies are waved through
    - text: a pass can be had from an official with debts
      later: the indebted official, with collectors a street behind, offers you a pass for whatever is in your purse
  no-but:
    - visitors must be out by dark
    - one part is kept shut, and nobody will say why
  no-and:
    - a stranger there draws no second glance
    - someone there is glad to show visitors round

coast-clear:
  who: place, VEHICLE, DOOR, CLIMB, it
  is: clear END, all clear, clear of SOMEONE, free of SOMEONE
  yes-and:
    - there is time to move without hurrying
    - the last person about has just gone for the day
  yes-but:
    - someone will be along in a minute or so
    - text: there is one corner that cannot be seen from here
      later: someone was in that hidden corner after all, and has been a little way behind you ever since
  no-but:
    - there is only one person, who is looking the other way
    - a noise elsewhere would draw off whoever is there
  no-and:
    - more people are arriving every minute
    - someone is looking straight this way

# Who or what is in it

occupied:
  who: place, SHRINE, it
  is: TENANTED, in use
  opposite:
    is: UNTENANTED, empty
  yes-and:
    - far more are living there than anyone had thought
    - those who live there keep a constant lookout for strangers
    - the inhabitants already know that you are coming
    - the inhabitants have been there for years, and know every corner
    - the inhabitants are armed, and ready to defend the place
  yes-but:
    - those who are there are frightened, and keep out of sight
    - text: the inhabitants are getting ready to leave
      later: those inhabitants overtake you with all that they own, and beg you to hold off what is behind them
    - the inhabitants keep to one small part, and never visit the rest
    - text: the inhabitants are short of food, and would trade almost anything for it
      later: "your food is short: one of those hungry inhabitants has been at it, and left a small treasure in exchange"
    - those who are there are newcomers, with no more right to the place than you
  no-but:
    - someone has camped there within the last few days
    - wild animals have made the place their own
    - text: someone still comes by to keep an eye on the place
      later: whoever keeps an eye on that place has found your traces, and is following them
    - text: a store of food has been hidden by someone who means to return
      later: the owner of the hidden food finds it gone, and has followed your tracks
    - text: another party is heading the same way
      later: the other party draws level, and its leader tells you to join them on their terms or turn back
  no-and:
    - there is no sign that anyone has set foot there for years
    - someone has left a warning there, telling others to stay away
    - text: the last people there fled, and left their valuables behind
      later: one of those who fled wants the valuables back, and is sure that they are in your pack
    - text: the bones of the last person to stay there lie unburied
      later: a voice that nobody else hears asks you to bury those bones, and grows louder with every step that you take away
    - the last visitor left a note there, saying why nobody should stay

room-occupied:
  who: ROOM, INN, SHOP
  is: occupied, in use
  opposite:
    is: empty, vacant, unoccupied, deserted
  yes-and:
    - whoever is inside is facing the way in
    - a private meeting is going on in there
    - those inside have heard something, and gone quiet
  yes-but:
    - the only one there is fast asleep
    - text: those inside are too busy arguing to look round
      later: the loser of that argument storms up to you, and offers to betray the rest if you will act at once
    - whoever is there is getting ready to go
  no-but:
    - a drink has been left, and is still warm
    - someone can be heard just through the wall
    - the place is laid out for a meeting that must start soon
  no-and:
    - there is time to go through the place properly
    - someone's belongings have been left lying in plain view
    - the way in can be fastened from the inside

vehicle-occupied:
  who: VEHICLE
  is: TENANTED, manned
  opposite:
    is: UNTENANTED, empty, unmanned, uncrewed, adrift
  yes-and:
    - those aboard are armed, and keeping low
    - more are aboard than {he} {was} built for
  yes-but:
    - only one is aboard, and in a bad way
    - those aboard are all asleep
  no-but:
    - whoever was aboard has not gone far
    - text: something has been left aboard that its owner will come back for
      later: whoever left that thing aboard believes you have it, and is coming after you
  no-and:
    - everything needed to get under way has been left aboard
    - those aboard left too fast to take their belongings

seat-taken:
  who: FURNITURE, it
  is: occupied, taken END, reserved, booked, slept in, in use, spoken for
  opposite:
    is: empty, vacant, free END, unoccupied
  yes-and:
    - whoever has the use of {him} has left a weapon within reach
    - a name has been left there, and it is one you know
  yes-but:
    - the one using {him} does not mean to stay
    - the one using {him} has no right to, and knows it
  no-but:
    - "{he} {is} still warm from the last person"
    - someone is about to come and claim {him}
  no-and:
    - text: the last user left something tucked underneath
      later: whoever tucked that thing underneath knows that you were there next, and has started tracking you
    - nobody has used {him} for days

crowded:
  who: place, EVENT, VEHICLE, it
  is: crowded, busy, packed, bustling, full END, lively, thronged, jam packed, overcrowded, heaving, teeming, well
    attended, popular, full of people, fully booked, booked up/out/solid, sold out, well travelled/traveled, congested,
    swarming
  yes-and:
    - more people are pushing in all the time
    - a pickpocket is working the crush
    - it is impossible to keep anyone in sight for long
    - tempers are fraying in the crush
  yes-but:
    - everyone is too wrapped up in their own affairs to notice you
    - the crowd is beginning to thin
    - there is one quiet corner, with a view of everything
    - text: a face you know stands out in the crowd
      later: the familiar face from the crowd greets you by your real name, loudly, and needs a loan this minute
    - "<npc> is there, and has kept you a place"
  no-but:
    - a large party is expected soon
    - the few who are there all know one another
    - one loud group takes up the best spot
    - text: what few people there are seem keen to talk
      later: one of those talkative people has tagged along, and will keep up the chatter wherever you go unless given a job
  no-and:
    - text: any newcomer is noticed and remembered
      later: you were remembered in that half-empty place, and someone hunting you has been told which way you left
    - text: people have been warned to stay away
      later: one of those who gave the warning demands to know why you ignored it, and means to hold you until satisfied
    - every word spoken carries right across the place
    - everyone has been drawn off to some spectacle elsewhere

empty:
  who: CONTAINER, POTION, OBJECT, it
  is: empty, emptied, bare, cleaned/cleared out, drained
  opposite:
    is: full, filled, stuffed, crammed, half full, refilled, brimming
  yes-and:
    - the marks inside show that {he} {was} emptied only today
    - someone has left a mocking note inside
    - the contents were taken by someone who knew just what to look for
    - "{he} {has} been wiped clean of every trace"
    - whoever took the contents is still close by
  yes-but:
    - the bottom sounds hollow when tapped
    - a few traces show what used to be inside
    - text: whoever took the contents has left a trail
      later: you cross the trail of whoever took the contents, and it is only minutes old
    - text: one small thing has slipped into a crack
      later: whoever took the contents has missed the small thing in the crack, and demands it from you
    - text: a name is scratched on the inside
      later: a stranger gives the name that was scratched inside, and asks what you have done with their property
  no-but:
    - what is inside has been spoiled
    - there is much less inside than you had hoped
    - text: the contents are marked as someone else's
      later: "the owner whose mark was on the contents has missed them, and is following the only trail there is: yours"
    - getting the contents out will be slow and noisy
    - what is inside has been mixed with something worthless
  no-and:
    - there is hardly room for anything more
    - text: something wrapped with great care lies at the very bottom
      later: whoever wrapped that thing so carefully knows that you found it, and is following you, too frightened to come close
    - the contents are in perfect condition
    - text: what is inside is worth more than you expected
      later: word of what those contents are worth has got out, and a thief is on your trail
    - nobody would notice if some of the contents went missing

grave-empty:
  who: GRAVE-PLACE
  is: empty, emptied, vacant, unoccupied
  opposite:
    is: occupied
  yes-and:
    - the marks show that something forced its way out from the inside
    - there is no sign that anyone was ever laid to rest there
    - fresh drag marks lead away from the spot
  yes-but:
    - a keepsake has been left behind, with a name on it
    - a scrap of cloth shows who has been there since the burial
    - someone nearby saw the remains being carried off
  no-but:
    - the remains have been moved about by someone searching them
    - text: the remains are not those of the person who should be there
      later: kin of the stranger in that grave have heard what you saw, and insist that you come and swear to it
    - text: whatever was buried with the dead has been taken
      later: you were the last one seen at that robbed grave, and the dead person's kin have sworn to find you
  no-and:
    - there is one more body than there should be
    - something of value was buried with the dead, and is still there
    - the remains show plainly how death came

full-of:
  who: thing, place, it
  is: full of ..., filled/packed/loaded/stuffed/crammed/laden/lined/littered/strewn with ...
  yes-and:
    - there is more than anyone could shift in a day
    - someone has gone to great trouble to keep that quiet
  yes-but:
    - something quite different is hidden underneath
    - the load is only a few hours old, and could be traced
  no-but:
    - traces show that {he} {was} emptied not long ago
    - there is a small amount, pushed to the very back
  no-and:
    - text: what is there instead is dangerous to touch
      later: a rash is spreading up your arm, though you barely went near those contents
    - what is there instead is listed in nobody's records

infested:
  who: place, thing, it
  is: infested, overrun, infested/crawling/swarming/teeming/overrun with/by ..., full of CREATURE/ENEMY, plagued by/with
    CREATURE
  yes-and:
    - the swarm is growing faster than anyone could clear it
    - the swarm has started to spread to whatever is nearest
  yes-but:
    - text: the swarm lies quiet for part of each day
      later: part of the swarm spent its quiet hours in your baggage, and is waking up
    - there is one spot that the swarm will not go near
  no-but:
    - text: a few strays have been seen close by
      later: the strays were scouts, and the main swarm is now crossing your path
    - old leavings show that the place was overrun not long ago
  no-and:
    - something there keeps pests away, and could be carried off
    - someone nearby knows how to keep such things off, and will teach you

stocked:
  who: place, VEHICLE, CONTAINER
  is: stocked, well stocked/supplied/equipped/provisioned, restocked, resupplied, supplied, provisioned, equipped,
    furnished
  opposite:
    is: understocked, low/short on ..., short/out of FOOD/WATER/FUEL/AMMO/MEDICINE
  yes-and:
    - there is enough laid by for months
    - there are a few luxuries among the necessities
  yes-but:
    - text: every item is counted at the end of the day
      later: the day's count came up short, and as the only outsider you have been named the thief
    - the oldest of the stock has gone bad
  no-but:
    - a delivery is due within days
    - someone there has a private hoard
  no-and:
    - what little is left is being fought over
    - text: the next delivery has been stopped on the way
      later: you come on the remains of the stopped delivery, with a clear trail showing where the rest was taken

looted:
  who: place, CONTAINER, BODY, VEHICLE
  is: looted, ransacked, plundered, pillaged, stripped, robbed, raided, burgled, burglarized, picked clean/over,
    scavenged, cleaned out, searched, rifled, tossed, turned over, broken into
  opposite:
    is: unlooted, untouched
  yes-and:
    - the looters spoiled whatever they could not carry off
    - the looters knew just where to look
    - the looters are still close by, dividing the haul
  yes-but:
    - the looters missed one hiding place
    - text: the looters dropped something that shows who they are
      later: one of the looters is stalking you, to get back the thing that gives them away
    - the looters took only what was easy to carry
  no-but:
    - someone has been sizing up the job
    - text: someone else has an eye on {him}, and will be back with help
      later: the rival scavenger went back with help, found too little, and is now tracking you for the rest
    - there are signs of an attempt that was cut short
  no-and:
    - everything lies just where its owner left it
    - there is more worth having than one person could carry
    - nobody else seems to know that there is anything to take

disturbed-thing:
  who: thing, place, it
  is: tampered with, disturbed, meddled/messed/interfered/fiddled with, touched, altered, doctored, edited, modified,
    swapped, switched END, replaced, rearranged, looped, falsified, manipulated, moved END
  opposite:
    is: undisturbed, untouched, unaltered, pristine
  yes-and:
    - whoever did it knew exactly what to change
    - the marks show that this was not the first time
    - whoever did it has arranged for the blame to fall on you
  yes-but:
    - the work was hurried, and is obvious once it is pointed out
    - text: whoever did it left a clear mark of their own
      later: the meddler has learnt that you saw their mark, and offers to cut you in, or else to cut you
    - enough is left to show how things were before
  no-but:
    - someone was seen hanging about, waiting for the chance
    - anyone could still get at {him}, since nobody checks
    - text: an innocent mark makes it look that way, and others will be suspicious
      later: an angry neighbour takes that innocent mark for your tampering, and is calling for you to be held
  no-and:
    - an expert could prove that nothing has been changed
    - nobody has been near {him} since the day {he} {was} left
    - a reliable witness can swear that nobody touched {him}

# Condition

broken:
  who: thing, it
  is: IN-DISREPAIR, CHARRED, defaced
  opposite:
    is: UNSCATHED, okay, ok, alright, all right, fine END
  yes-and:
    - the damage is beyond repair
    - the marks show that it was done on purpose
    - a piece is missing, and is nowhere nearby
    - the damage spreads at every touch
    - the only person who could put {him} right is far away
  yes-but:
    - the pieces are all there, and could be fitted back together
    - text: the part that matters most has survived
      later: someone has learned that the vital part survived, and is following you in order to finish the job
    - a few hours' work would put {him} right
    - the damage is all in one spot, and could be patched
    - "{he} might serve once more, with care"
    - "<npc> knows someone who can mend such things"
  no-but:
    - "{he} will not take another knock"
    - text: one small piece has worked loose
      later: the piece that worked loose has dropped off somewhere, and you must go back for it or contrive another
    - a new mark makes {him} easy to recognise
    - text: an old repair is starting to give
      later: the old repair gives way at last, and the one who made it is loudly blaming you
    - there is one weak spot that needs watching
  no-and:
    - "{it} {has} been looked after with real care"
    - "{he} {has} lately been strengthened by someone who knew the work"
    - "{he} {is} far tougher than {he} {looks}"
    - "{he} should last for years without any attention"
    - a close check finds no weak spot anywhere

machine-down:
  who: MACHINE, COMPUTER, RADIO, ALARM
  is: IN-DISREPAIR, dead, down END, fried, out of order/action/commission/service, burned/burnt/shorted out, blown,
    faulty, defective, kaput, bricked, on the blink/fritz, knocked out
  opposite:
    is: UNSCATHED, okay, ok, fine END
  yes-and:
    - the fault is spreading to whatever is connected
    - the one part that cannot be replaced has been taken out
    - there is a sharp smell of burning from inside
  yes-but:
    - a spare part could be taken from something nearby
    - "{he} can be coaxed into one more minute of work"
    - the fault is only a loose connection
  no-but:
    - "{he} {cuts} out now and then without warning"
    - text: a worn part will last only a day or so more
      later: the worn part has given out, and nothing that depends on that machine will work until another is found
    - text: someone has changed all the settings
      later: whoever changed those settings wants to know what you touched, and is too frightened to be polite
  no-and:
    - the instructions are tucked in alongside
    - someone has improved on the original design
    - a full set of spares is stored close by

vehicle-damaged:
  who: VEHICLE
  is: IN-DISREPAIR, CHARRED, disabled, holed, hit END, broken down, stranded, grounded, beached, sunk, shot up
  opposite:
    is: UNSCATHED, seaworthy, spaceworthy, airworthy, roadworthy, flightworthy, flyable, driveable, drivable,
      serviceable, okay, ok, afloat
  yes-and:
    - the parts that are needed cannot be had anywhere near
    - much of what was aboard is ruined too
    - the steering is gone altogether
  yes-but:
    - "{he} could limp as far as the nearest help"
    - a day's work would patch {him} up
    - everything stowed aboard has come through
  no-but:
    - "{he} {pulls} badly to one side"
    - top speed would shake something loose
    - there is room for only a light load
  no-and:
    - there are tools and spares stowed aboard
    - "{he} could leave this minute"
    - text: someone has lately paid for a full overhaul
      later: whoever paid for that overhaul sends an agent to collect, in money or in one trip with no questions asked

ruined-place:
  who: place
  is: IN-DISREPAIR, CHARRED, in ruin, sacked, razed, flattened, levelled, leveled, demolished, devastated, bombed,
    bombed out, collapsed, torn/knocked down, wiped out, run down, dilapidated, decrepit, crumbling
  opposite:
    is: UNSCATHED, standing END, standing when/after ..., well kept/maintained, maintained, okay, ok
  yes-and:
    - what is left could come down at any moment
    - scavengers are already picking through the remains
    - the marks show that the damage was done on purpose
  yes-but:
    - one corner has come through untouched
    - whatever lies below ground is still sound
    - text: someone has stayed on, and saw it all happen
      later: the witness who stayed in the ruins runs to you for shelter, with the wreckers not far behind
  no-but:
    - a long crack is spreading through one side
    - one more hard season will be too much for {him}
    - everything of value has been carried off
  no-and:
    - someone has been keeping {him} in good order
    - even the stores are untouched
    - text: people from worse-hit places are sheltering there
      later: a child from among those sheltering there has followed you all this way, and is too far from home to send back alone

bridge-down:
  who: CROSSING
  is: IN-DISREPAIR, CHARRED, out END, down END, gone, collapsed, washed out/away, swept away, blown, blown up, cut
  opposite:
    is: UNSCATHED, up END, standing, there
  yes-and:
    - the nearest other crossing is a day away
    - those stranded on this side are turning ugly
  yes-but:
    - one beam still spans the gap
    - someone has started ferrying people over, at a price
  no-but:
    - "{he} will bear only one at a time"
    - text: someone is at work on the supports, and not to mend them
      later: the saboteur knows that you saw them at the supports, and you find that your own gear has had the same attention
  no-and:
    - "{he} {is} sound enough for the heaviest load"
    - there is nobody at either end to ask questions

document-damaged:
  who: DOCUMENT, MAP, MARKING
  is: IN-DISREPAIR, CHARRED, torn, torn/ripped/cut out/up/off, ripped, shredded, defaced, smudged, faded, incomplete,
    redacted, censored, corrupted, scratched/scraped/crossed/blacked/filed/rubbed off/out/away
  opposite:
    is: UNSCATHED, complete, all there
  yes-and:
    - the part that is lost is the very part that you need
    - someone did the damage on purpose, to hide what was there
  yes-but:
    - a few words can still be made out at the edge
    - text: a copy was made, and someone still has it
      later: the holder of the surviving copy offers it to you cheaply, being followed and wanting rid of it now
  no-but:
    - rough handling would be the end of {him}
    - text: one name has been struck through
      later: the person whose name was struck through demands to know who else has seen it, and begs to travel with you
  no-and:
    - someone has added notes that explain a great deal
    - there is more tucked in at the back

on-loan:
  who: DOCUMENT, MAP, KEY
  is: checked/signed/lent/loaned out, checked/signed out of/by/to ..., on loan, borrowed
  yes-and:
    - the loan is long overdue, and reminders have gone unanswered
    - everything else on the same subject went out on the same day
  yes-but:
    - the register gives a date and a place to ask
    - "{he} {is} due back tomorrow"
  no-but:
    - someone has put in a request, and will collect {him} today
    - "{he} {has} been put back in the wrong place, and will take some finding"
  no-and:
    - the register shows that nobody has asked for {him} in years
    - the person in charge will fetch {him} for you at once

erased:
  who: thing, it
  is: erased, deleted, wiped, wiped clean, purged, overwritten, scrubbed, expunged, blank,
    scratched/scraped/filed/rubbed/chiselled/chiseled off/out/away, painted over
  yes-and:
    - every copy has been wiped as well
    - whoever did it had the highest access
  yes-but:
    - an expert could bring back part of what was there
    - text: the job itself left a trace of who did it
      later: whoever did the wiping knows that you saw the trace, and has begun erasing your own records
  no-but:
    - text: someone has already been ordered to wipe {him}
      later: the one ordered to wipe it offers you a last look first, if you come now and ask no names
    - what is there is badly jumbled
  no-and:
    - even the parts that were meant to be removed are there
    - a second copy lies alongside

torn:
  who: CLOTHES, GEAR, BONDS, BARRIER, thing
  is: torn, ripped, cut, slashed, severed, tattered, shredded, cut through, sliced, ragged, gnawed, chewed,
    torn/ripped/cut off/open
  yes-and:
    - the edges are clean, so someone used a sharp blade
    - a piece is missing, and someone else has it
    - the damage runs further with every pull
  yes-but:
    - a rough repair would hold for a day
    - text: a scrap of whatever did it is caught in the gap
      later: someone comes asking for the scrap that was caught in that gap, and offers money first, then threats
    - the damage does not show at a glance
  no-but:
    - one spot is worn nearly through
    - there is a nick where someone made a start
    - something has left a stain that will not come out
  no-and:
    - the material would turn a knife
    - "{he} {has} lately been strengthened at the weakest point"
    - there is not a mark anywhere on {him}

breached:
  who: place, VEHICLE, BARRIER, ARMOUR, thing
  is: breached, punctured, pierced, ruptured, leaky, holed, depressurised, depressurized, penetrated
  opposite:
    is: airtight, watertight, waterproof, pressurised, pressurized
  yes-and:
    - the hole is widening
    - there is a second hole where nobody can get at it
  yes-but:
    - the hole is small enough to plug with what is at hand
    - text: an inner layer is holding for now
      later: the inner layer has started to give, and whatever is behind it must be shored up or abandoned now
  no-but:
    - text: one seam is under great strain
      later: that strained seam has split, and the gap is widening with every minute it is left
    - a deep gouge shows where something nearly got through
  no-and:
    - there is a second layer behind the first
    - every seam was tested only days ago

flimsy:
  who: thing, place, it
  is: RICKETY, loose, thin, about/ready/likely to collapse/break/fall/snap
  opposite:
    is: STOUT, strong/sturdy/solid/stable enough ...
  yes-and:
    - one hard knock would finish {him}
    - anything nearby will be caught when {he} {gives} way
    - pieces come away at a touch
  yes-but:
    - "{he} will give a loud warning before giving way"
    - one side is still sound
    - it would take minutes of steady strain to make {him} give
  no-but:
    - one fixing shows signs of wear
    - "{he} {creaks} loudly under strain"
    - the right tool would find a weak point at the join
  no-and:
    - "{he} {was} made to take ten times the strain"
    - someone has lately added extra bracing
    - any tool used on {him} is likely to break first

rusty:
  who: thing, it
  is: rusty, rusted, corroded, tarnished, worn, worn out/down/through, weathered, battered, shabby, decayed, mouldering,
    neglected, rusted through, threadbare, scratched, scuffed
  opposite:
    is: well maintained/kept/oiled, maintained, oiled, cared for, like new
  yes-and:
    - flakes and scraps come away in the hand
    - the first hard use will be the last
  yes-but:
    - it is only on the surface, and would clean off
    - one spot is rubbed bright by recent use
  no-but:
    - the hidden parts have been skimped
    - "{he} will need care every day to stay so"
  no-and:
    - text: someone tends {him} daily, and is due soon
      later: whoever tends it has found your handprints, and is following the rest of your traces
    - "{he} could be passed off as new"

repaired:
  who: thing, place, it
  is: repaired, fixed END, mended, patched, patched up, restored, rebuilt, renovated, refitted, upgraded, overhauled
  yes-and:
    - an old fault was put right at the same time
    - the job cost far less than expected
  yes-but:
    - the work will not stand rough treatment
    - text: a borrowed part was used, and its owner will want it back
      later: the owner of the borrowed part wants it back this minute, and is rolling up both sleeves to take it out
  no-but:
    - only one part is still wanting
    - text: there is a stopgap that will do for today
      later: the stopgap has given out, and there is no putting off a proper repair
  no-and:
    - the work has uncovered a worse fault
    - the part that is needed cannot be had anywhere near

quality:
  who: thing
  is: GOOD END, well made/crafted, high/good/top quality, of good/high/fine quality, any good, better, superior,
    masterwork, finely made/crafted, top notch, professional
  opposite:
    is: shoddy, crude, bad, poor quality, low quality, poorly/cheaply/crudely made, inferior, makeshift, homemade,
      improvised, amateurish
  yes-and:
    - anyone who knows such things will ask where {he} came from
    - "{he} would fetch double from the right buyer"
  yes-but:
    - it takes an expert to get the best out of {him}
    - text: "{he} {is} distinctive enough to be recognised"
      later: a former owner of that distinctive piece denounces you as a thief, and calls on the bystanders to help
  no-but:
    - "{he} will do for one more job"
    - "{he} would pass at a glance"
  no-and:
    - a flaw will show itself at the worst moment
    - text: whoever supplied {him} knew it perfectly well
      later: that crooked supplier offers you a refund to keep quiet, and has brought someone large in case you would rather not

advanced:
  who: thing, place, it
  is: advanced, high tech, hi tech, sophisticated, cutting edge, state of the art, futuristic, automated, experimental,
    military grade
  opposite:
    is: primitive, low tech, obsolete, basic, rudimentary, backward
  yes-and:
    - nobody within a month's travel could build the like
    - powerful people would kill to study {him}
  yes-but:
    - text: everything depends on one part that cannot be replaced
      later: a thief offers to split the price of that irreplaceable part, if you will point it out now
    - those in charge barely understand how it all works
  no-but:
    - one piece is far ahead of all the rest
    - the simple design has been cleverly adapted
  no-and:
    - anyone handy could work out the whole of it in an hour
    - the newer tricks find nothing there to work on

sharp:
  who: WEAPON, thing
  is: sharp, sharpened, razor sharp, keen, pointed END, jagged, serrated, spiked, barbed, spiky, thorny
  opposite:
    is: blunt, blunted, dull, dulled
  yes-and:
    - the lightest touch draws blood
    - "{he} would go through leather like paper"
  yes-but:
    - the edge will chip on anything hard
    - there is one safe place to take hold
  no-but:
    - a few minutes with a stone would change that
    - "{he} {is} heavy enough to bruise"
  no-and:
    - text: someone has ground the edge off on purpose
      later: whoever blunted that edge picks a fight with you, smiling, and counting on the result
    - "{he} would hardly cut bread"

made-ready:
  who: thing, place, matter, it
  is: ready, ready to/for ..., prepared, set up END, all set, set END, in order, arranged, primed, assembled, installed,
    good to go, in position, packed END
  opposite:
    is: unready, unprepared
  yes-and:
    - there is time in hand for one more precaution
    - someone has thought to provide a spare
    - everything has been checked twice, and by someone good
  yes-but:
    - text: one corner was cut to get there in time
      later: the corner that was cut begins to tell, and the work must be redone now or trusted as it is
    - text: the one who did the work wants paying first
      later: the worker stands over you with the bill, and swears to undo the whole job unless paid this minute
    - "{he} will not keep, so it must be today"
  no-but:
    - one more hour would do it
    - only one thing is lacking, and it can be had nearby
    - "{he} could be used as things stand, at a risk"
  no-and:
    - the work has not even been started
    - text: the one responsible cannot be found
      later: the one responsible creeps up to you, hunted, and offers to do the work at once in return for a hiding place
    - what was done so far must be done again

built:
  who: BARRIER, BUILDING, CROSSING, SHRINE, VEHICLE, MACHINE, WEAPON, CLOTHES, WAY
  is: finished, complete, completed, built END, done
  opposite:
    is: unfinished, incomplete, half built/finished, under construction
  yes-and:
    - there are materials left over for something else
    - the makers have added a feature that nobody asked for
  yes-but:
    - the last part was rushed, and it shows
    - text: the makers are still owed, and are getting loud about it
      later: the unpaid makers surround you, tools in hand, having decided that you look good for the money
  no-but:
    - the part that matters most is done
    - a few more hands would finish the job by tomorrow
  no-and:
    - the workers have walked off the job
    - text: the materials for the rest have been stolen
      later: you come upon the stolen materials, stacked under a cover, and the thieves are due back for them

fixed-down:
  who: thing, it
  is: nailed/bolted/screwed/tied/strapped/chained/fastened/glued/welded/fixed down, attached,
    attached/fixed/bolted/chained/nailed/tied/welded/fastened/strapped to ..., fixed in place, immovable, embedded,
    built in, mounted, tethered
  opposite:
    is: movable, moveable, removable, detachable, adjustable
  yes-and:
    - the fixings are stronger than what they hold
    - forcing {him} would bring down what is around {him}
  yes-but:
    - one of the fixings is already loose
    - the right tool would free {him} in ten minutes
  no-but:
    - moving {him} makes a loud scrape
    - "{he} {shifts} only a little at a time"
  no-and:
    - "{he} {shifts} at the push of one finger"
    - text: there is a hollow behind {him}, with something in it
      later: whoever used that hollow as a hiding place knows that you found it, and is following to see whom you tell

upright:
  who: thing, SHRINE
  is: upright, standing END, right way/side up, level END
  opposite:
    is: overturned, toppled, fallen, fallen over, upside down, knocked/tipped over, capsized, tilted, on its side,
      upended
  yes-and:
    - "{he} {is} so firmly set that nothing short of a team could change that"
    - someone has been by lately to clear the ground around {him}
  yes-but:
    - "{he} {leans} a little more each day"
    - only a makeshift prop is holding {him} up
  no-but:
    - three or four people could set {him} right
    - the fall has laid bare something underneath
  no-and:
    - the marks show that {he} {was} pulled over on purpose
    - something that you need is pinned underneath

# Danger

dangerous-place:
  who: place, CROSSING, CLIMB
  is: PERILOUS, inhospitable, a deathtrap, dangerous/unsafe to ...
  opposite:
    is: safe, secure, safe to/for/from/enough ..., a safe PLACE, safer
  yes-and:
    - the last people to risk it have not been seen since
    - the worst of it cannot be seen until too late
    - nobody who knows the place will go there at any price
    - the danger is growing by the hour
    - getting out is harder than getting in
  yes-but:
    - the danger keeps to hours that can be learned
    - someone has marked out the worst spots
    - a large group is usually left alone
    - a local will show the safe way, for a fee
    - the danger gives a few moments' warning to anyone listening
  no-but:
    - the place is much less safe after dark
    - there is just one way out
    - text: someone there expects to be paid for keeping trouble away
      later: the one who keeps trouble away has decided that you owe more, and your gear has been slashed as a reminder
    - text: anyone who goes there will be seen and talked about
      later: talk of your interest in that place has reached someone you were avoiding, and they have set out after you
    - one spot is best avoided, and it is not marked
  no-and:
    - it is a good place to rest and take stock
    - any trouble could be seen coming a long way off
    - text: someone has left supplies there for whoever needs them
      later: you find another store left by the same kind stranger, with a note in it begging for help
    - those who might wish you harm keep well away from there
    - nobody has come to harm there in living memory

safe-to-do:
  who: it
  is: unsafe, risky, unsafe/risky/dangerous to ..., too risky/dangerous ...
  opposite:
    is: safe END, safe to ..., safe enough ..., safe for ...
  yes-and:
    - the danger is greater than it looks, and nearer
    - there will be no help within reach if things go wrong
    - someone has already come to grief the same way
  yes-but:
    - the danger will give a few moments' warning
    - a companion on watch would halve the risk
    - waiting an hour would make it much safer
  no-but:
    - things will stay safe for an hour at most
    - any loud noise would bring trouble
    - text: someone will hear of it afterwards
      later: the person who was bound to hear of it has heard, and sends someone to bring you to explain, at once
  no-and:
    - there is time to do things slowly and well
    - any trouble would be noticed long before it arrived
    - there is an easy way out if anything should change

dangerous-thing:
  who: thing
  is: PERILOUS, volatile, dangerous/unsafe to ..., harmful/dangerous to SOMEONE
  opposite:
    is: safe END, harmless, inert, benign, safe to ..., safe enough ...
  yes-and:
    - even standing close is a risk
    - the last one to meddle with {him} did not survive it
    - the danger grows with every hour
  yes-but:
    - there is a clear warning just before the worst
    - the harm reaches no farther than a few paces
    - someone nearby knows how to make {him} safe
  no-but:
    - rough treatment could make {him} dangerous
    - text: "{he} {looks} alarming enough to start a panic"
      later: a frightened crowd has linked you with {him}, and is picking up stones to see you off
    - text: too long in contact brings on a sick headache
      later: the sick headache comes on hard, with a nosebleed, and you must rest or work half blind
  no-and:
    - a child could be left alone with {him}
    - others are afraid of {him} all the same, which could be useful
    - there is time to examine {him} at leisure

risky:
  who: matter
  is: PERILOUS, reckless, foolhardy, a gamble
  opposite:
    is: safe, harmless, low risk, safe enough ...
  yes-and:
    - the last person who took such a risk did not come back
    - bystanders will suffer too if things go wrong
  yes-but:
    - all the danger comes at one moment, which can be prepared for
    - someone who has been through the same thing can give advice
  no-but:
    - text: it would take only one loose tongue to change that
      later: the owner of that loose tongue is drunk, close by, and just getting to the part about you
    - your good name is at stake, if not your skin
  no-and:
    - there is an easy way out at every stage
    - everyone else thinks that it is dangerous, and will be impressed

kept-safe:
  who: MONEY, TREASURE, DOCUMENT, KEY, RELIC
  is: safe END, secure, safe in/with/from ..., in safe hands, well hidden
  opposite:
    is: at risk, in danger
  yes-and:
    - those who want {him} are looking in quite the wrong place
    - someone reliable checks on {him} every day
  yes-but:
    - text: one more person knows the place than should
      later: the one extra person who knows the hiding place needs money this minute, and would hate to have to sell what they know
    - "{he} will have to be moved within days"
  no-but:
    - there is just time to get there first
    - those who are after {him} do not know the real worth
  no-and:
    - text: someone you trusted has given the place away
      later: the one who gave that place away begs forgiveness, and offers to lead you to the buyer, if you go now
    - whatever was kept alongside is in danger too

poisoned:
  who: FOOD, DRINK, WATER, WEAPON, AMMO, thing, it
  is: poisoned, drugged, spiked END, laced, laced with ..., envenomed, dosed, doped, coated in/with poison/venom
  yes-and:
    - the dose is strong enough for ten people
    - the poison has already claimed another victim
    - the poison is a rare kind that only an expert could have made
  yes-but:
    - the stuff is slow, and there is a remedy
    - a bitter smell gives the stuff away
    - the dose is too weak to do lasting harm
  no-but:
    - text: someone did mean to use poison, and lost their nerve
      later: the poisoner who lost their nerve begs your protection, and will name the paymaster once out of sight
    - text: someone nearby does have poison, and has yet to use it
      later: "the unused poison has found its moment: your own drink has been moved, and smells wrong"
    - "{he} {has} an odd smell that would make anyone suspicious"
  no-and:
    - "{he} {has} never been out of trusted hands"
    - a simple test proves it to everyone present
    - there is no trace of poison anywhere nearby either

toxic:
  who: thing, place, it
  is: poisonous, toxic, contaminated, polluted, radioactive, irradiated, noxious, corrosive, acidic, caustic, tainted
    END, fouled, biohazardous
  opposite:
    is: uncontaminated, nontoxic, non toxic, pure, sterile
  yes-and:
    - even a trace on the skin does harm
    - the taint clings to clothes, and travels with them
    - the first signs of sickness come too late for any remedy
    - text: one breath near {him} turns your stomach
      condition: queasy
  yes-but:
    - text: it takes long exposure to do real harm
      later: a rash and a sour taste tell you that you were near the taint too long, and need treatment
    - the taint has not spread, and could still be contained
    - a common remedy works, if it is taken quickly
  no-but:
    - the locals believe otherwise, and keep well away
    - text: something close by is tainted, and the taint is creeping nearer
      later: the creeping taint has got this far, and your eyes are starting to sting
    - the smell is bad enough to keep others away
  no-and:
    - a simple test proves as much to anyone who doubts it
    - there is no trace of any taint for a long way around

edible:
  who: FOOD, PLANT, BODY, thing, it
  is: edible, eatable, safe/good/fit/ok/okay to eat, nourishing, nutritious, ripe, wholesome
  opposite:
    is: inedible, unripe
  yes-and:
    - there is enough for several days
    - "{he} will keep for weeks on the move"
    - a few mouthfuls put new life into anyone
  yes-but:
    - the taste is vile
    - "{he} will spoil by tomorrow"
    - text: more than a little brings on cramps
      later: the cramps from that food come on late and hard, even from a taste, and walking is a struggle
  no-but:
    - text: animals love {him}, so there is bait to be had
      later: animals have caught the smell of that bait on you, and a hungry pack is closing in
    - long boiling would make {him} fit to eat
    - a small part in the middle is good
  no-and:
    - one bite means a day of sickness
    - text: "{he} {taints} any food stored alongside"
      later: the taint has reached your own rations, and you find out with the first mouthful
    - even the flies keep off

drinkable:
  who: WATER, RIVER, DRINK, it
  is: drinkable, potable, safe/good/fit/ok/okay to drink
  opposite:
    is: undrinkable, brackish, stagnant, salty, alkali, alkaline
  yes-and:
    - there is enough to fill everything you carry
    - every mouthful is cold and sweet, and clears the head
    - text: one long draught sets you up for the day
      condition: invigorated
  yes-but:
    - text: it tastes strongly of metal
      later: the taste of metal is back in your mouth, with cramps, and you need clean water soon
    - there is only enough for today
    - text: tracks show that something large comes to drink there too
      later: the large thing from the drinking place has followed your scent, and is circling just out of sight
  no-but:
    - boiling and straining would make {him} fit to drink
    - it will do for washing wounds and gear
    - animal tracks lead off towards something better
  no-and:
    - the bones of those who tried it lie nearby
    - text: it fouls any vessel that it is put in
      later: the taint from that foul drink has got into the rest of your supply, which must be replaced or risked
    - text: the source has been fouled on purpose
      later: whoever fouled that source has heard that you noticed, and holds out a flask, insisting that you drink

water-clean:
  who: WATER, RIVER
  is: clean, fresh, safe END, pure, clear, GOOD, sweet
  opposite:
    is: foul, bad, dirty, murky, cloudy, muddy
  yes-and:
    - every pebble on the bottom can be seen
    - small fish are thriving there
  yes-but:
    - the least stirring clouds it for an hour
    - someone claims it, and charges for its use
  no-but:
    - it runs clearer nearer the source
    - a cloth and a fire would make it usable
  no-and:
    - text: something dead is lying in it
      later: a fever takes hold, caught from that fouled water, and you need medicine or a day lying down
    - text: everyone nearby who relies on it is falling ill
      later: the families of those sick from that water close round you, demanding either a cure or a culprit

breathable:
  who: place, thing, it
  is: breathable, safe to breathe, habitable, livable, liveable, survivable, ventilated, inhabitable, fit to live in
  opposite:
    is: unbreathable, uninhabitable, airless, stuffy, suffocating, smoky
  yes-and:
    - one could stay for months without special gear
    - the air is fresher than any you have had in days
  yes-but:
    - hard work there soon leaves anyone short of breath
    - text: the smell takes a lot of getting used to
      later: the smell of that place clings to you, and gives you away whenever you try to hide
  no-but:
    - a short stay would do no lasting harm
    - one small part could be sealed off and made fit
  no-and:
    - text: the bad air is spreading to the parts around
      later: the bad air has spread this far, and you are starting to cough and stumble
    - the remains of someone who thought otherwise lie just inside

spoiled:
  who: FOOD, DRINK, MEDICINE, POTION, PLANT, SEED-STOCK
  is: spoiled, spoilt, rotten, rotting, mouldy, moldy, stale, rancid, off END, gone off/bad, bad END, sour, expired,
    perishable, putrid, withered, wilted, blighted, old
  opposite:
    is: fresh, okay, ok, usable, viable, still good
  yes-and:
    - the rot has got into everything stored alongside
    - the smell is drawing vermin
  yes-but:
    - about a third can be saved
    - a fresh supply can be had not far away
  no-but:
    - there is only a day or two left in {him}
    - text: vermin have found the way in
      later: the vermin have moved on into your own pack, and are eating through whatever they can reach
  no-and:
    - "{he} will keep for a month or more"
    - there is more of the same where {he} came from

tasty:
  who: FOOD, DRINK
  is: tasty, delicious, GOOD, any good, palatable, well cooked, appetising, appetizing, sweet, spicy, strong
  opposite:
    is: disgusting, bland, awful, terrible, revolting, overcooked, watered down, watery
  yes-and:
    - a second helping is offered before you can ask
    - the maker is delighted to be told so, and grows talkative
  yes-but:
    - the portions are tiny
    - the price is only mentioned afterwards
  no-but:
    - there is plenty, and it costs next to nothing
    - complaining about it makes you a friend
  no-and:
    - the maker is watching you, and waiting for praise
    - the taste stays with you for hours
    - text: it sits in your stomach like a stone
      later: what you swallowed turns on you, and you are doubled up and useless until you can rest
      condition: queasy

# Heat, wet and dirt

hot-place:
  who: place, WEATHER
  is: SWELTERING
  yes-and:
    - any water carried will last half as long
    - metal there is too hot to touch
    - text: the heat has you parched within minutes
      condition: thirsty
  yes-but:
    - there is one cool spot to retreat to
    - the heat falls away sharply at night
  no-but:
    - one more layer of clothing is enough to keep comfortable
    - a little warmth comes from one particular spot
  no-and:
    - breath hangs in the air, where anyone can see it
    - fingers are soon too numb for fine work

cold-place:
  who: place, WATER, WEATHER, it
  is: WINTRY
  yes-and:
    - a few minutes there leave fingers too numb to grip
    - a skin of ice is forming on anything wet
    - text: the cold gets into your bones
      condition: chilled
  yes-but:
    - the cold is bearable for anyone who keeps moving
    - there is a sheltered spot close by to get warm in
  no-but:
    - the cold will set in sharply after dark
    - text: one patch is icy, for no reason that can be seen
      later: the chill of that icy patch has come away with you, and frost is spreading over one of your belongings
  no-and:
    - heavy clothing soon becomes a burden
    - text: the warmth has drawn swarms of insects
      later: the insect bites from that warm place have swollen, and a fever is starting that will need treating

warm-thing:
  who: thing
  is: SWELTERING, warm/hot to the touch, smoking END, smouldering, smoldering
  opposite:
    is: WINTRY, cold/cool to the touch
  yes-and:
    - the heat is rising, not fading
    - "{he} cannot be touched with bare hands"
    - "{he} will stay warm for hours yet"
    - the heat can be felt from a pace away
    - anything left touching {him} begins to scorch
  yes-but:
    - the heat is fading fast
    - only one side is warm
    - text: "{he} can be handled through a fold of cloth"
      later: the hand you put near {him} has come up in blisters, and needs dressing before you can use it properly
    - the heat is uneven, and parts have already cooled
    - there is too little heat to say how long {he} {has} been left
  no-but:
    - text: the cold has not reached the middle yet, so the heat went only lately
      later: you find another spot like that one, warmer still, so whoever left them is only minutes ahead
    - text: marks close by show that there was great heat not long ago
      later: the same scorch marks appear beside your path, and these are still smoking
    - it would take only a few minutes to heat {him} up
    - something close by is still warm
    - someone nearby can say when {he} {was} last warm
  no-and:
    - "{he} will take hours to warm through"
    - nothing has warmed {him} for days
    - "{he} {is} cold enough to numb the fingers"
    - text: "{he} {is} colder than anything around"
      later: the unnatural cold has got into something you carry, and frost is spreading from it to the rest
    - beads of damp have formed on {him}

frozen:
  who: RIVER, WATER, place, thing, it
  is: frozen, frozen over/solid, iced over/up, frozen enough ..., icebound, covered in/with ice/snow/frost, snowy, snow
    covered
  opposite:
    is: thawed, thawing
  yes-and:
    - the ice is as thick as a wall
    - something can be seen locked inside the ice
  yes-but:
    - the ice is thin in places, and they all look alike
    - a thaw has begun, and the ice is starting to groan
  no-but:
    - one more cold night would do it
    - there is ice all round the edges
  no-and:
    - something is keeping {him} warm from below
    - everything around is slush and running water

wet:
  who: thing, it
  is: SODDEN
  opposite:
    is: dry, dried, dried out, bone dry, dry enough ...
  yes-and:
    - everything nearby is soaked as well
    - a trail of drips leads away from the spot
    - it will take a full day to dry {him} out
    - the water smells of salt
    - more water is seeping in even now
  yes-but:
    - text: only the surface is wet
      later: the wet that came off {him} has dried to a stain on your hands, and the skin beneath is going numb
    - an hour's warmth would dry {him} out
    - one corner has stayed dry
    - "{he} {is} already starting to dry"
    - the water has done no lasting harm
  no-but:
    - a stain shows that there was water here not long ago
    - text: a slow drip has started just overhead
      later: that slow drip got into your pack, and something you need must be dried at once or lost
    - text: there is a musty smell of old damp
      later: the musty smell has travelled with you, and mould is spreading through your food
    - a puddle close by is spreading towards {him}
    - there is nothing to keep {him} dry if the weather turns
  no-and:
    - there has been no water near {him} for months
    - there is not a trace of damp, even at the bottom
    - an unbroken film of dust shows that nothing has been spilled there
    - everything nearby is just as dry
    - text: the air all round is dry enough to crack lips
      later: your cracked lips split and your throat closes to a croak, and you cannot talk until you drink

flooded:
  who: place
  is: flooded, underwater, under water, submerged, inundated, swamped, awash, SODDEN, in flood
  opposite:
    is: dry, drained
  yes-and:
    - the water is still rising
    - something is moving under the surface
    - the water hides holes deep enough to drown in
    - the water is foul, and will sicken anyone who swallows it
    - a strong current is pulling through the middle
  yes-but:
    - text: the water is nowhere more than knee deep
      later: the flood water has got into your kit, and something you now reach for is ruined
    - a raised strip along one side is dry
    - the water is draining, and will be gone by tomorrow
    - something that would float is lying close by
    - clearing one blocked outlet would drain {him}
  no-but:
    - a tide line shows how high the water can come
    - text: water can be heard, and it is getting nearer
      later: the water that you heard has come through, and is spreading across the only easy way back
    - text: the low parts are ankle deep in mud
      later: the mud from that place has been dropping off you ever since, leaving a trail that anyone could follow
    - one more downpour would put the place under water
    - text: only a makeshift barrier is holding the water back
      later: the makeshift barrier has given way, and the water is cutting off the way you came
  no-and:
    - dust rises at every step
    - everything left there has stayed perfectly dry
    - the footing is firm all the way across
    - someone has cut channels to lead the water off
    - there is no mark to show that water has ever reached so far

run-dry:
  who: WATER, RIVER
  is: dry END, dried up/out, run dry, empty
  opposite:
    is: flowing END, full END
  yes-and:
    - the next water is a full day away
    - the bones of animals that came to drink lie all around
    - someone has blocked the source on purpose
  yes-but:
    - digging at the lowest point finds damp earth
    - text: something long lost lies exposed on the bottom
      later: a treasure hunter wants to be shown that long-lost thing on the bottom, now, and will pay or threaten as needed
    - a line of green shows where the water has gone
  no-but:
    - what water there is has turned muddy
    - the level is dropping day by day
    - someone else has got there first, and will not share
  no-and:
    - there is more water than anyone remembers
    - the water is cold and clean
    - fresh tracks show that game comes to drink

slippery:
  who: place, thing, it
  is: slippery, slick, icy, slimy, muddy, boggy, marshy, swampy, soft underfoot, oily, mossy, sticky
  yes-and:
    - one slip would carry a person a long way
    - every step or touch leaves a clear mark
  yes-but:
    - there is a firmer strip along one side
    - it is no trouble to anyone who goes at a crawl
  no-but:
    - one bad patch looks just like the rest
    - a little rain would make the surface treacherous
  no-and:
    - the grip is good enough to hurry
    - the surface takes no prints at all

volcano-active:
  who: VOLCANO
  is: active, erupting, smoking, rumbling, awake, about to erupt/blow
  opposite:
    is: dormant, extinct
  yes-and:
    - the tremors are coming closer together
    - falling ash is already making it hard to breathe
  yes-but:
    - the worst is confined to the far side
    - those who live nearby know the warning signs, and are not worried yet
  no-but:
    - text: foul air still seeps from cracks on the slopes
      later: the foul air from the slopes has settled on your chest, and you cannot stop coughing when silence matters
    - the old flows are brittle, and hollow underfoot
  no-and:
    - the crater is cool enough to climb down into
    - the slopes are green, with good water and shelter

dirty:
  who: OBJECT, place
  is: GRIMY, a mess, covered in/with dirt/mud/grime/filth/soot
  opposite:
    is: clean, spotless, tidy, neat, immaculate, orderly
  yes-and:
    - vermin scatter at the first disturbance
    - the muck comes off on anyone who gets close
    - text: you come away smeared with filth
      condition: filthy
  yes-but:
    - one spot has been carefully wiped
    - text: the dirt is of a kind found in only one place nearby
      later: someone caked in that same unusual dirt barges past you, sees you notice, and runs
  no-but:
    - grime still shows in the seams and corners
    - the dirt has only been pushed out of sight
  no-and:
    - text: any mark you leave will be noticed at once
      later: a steward has traced a smudge on all that cleanliness to your boots, and demands to know your business there
    - there is a sharp smell of very recent scrubbing

cleaned:
  who: thing, place
  is: cleaned, washed, scrubbed END, wiped down, cleaned up, swept, bleached, mopped, tidied, laundered, sanitised,
    sanitized, hosed down
  opposite:
    is: unwashed
  yes-and:
    - the job was done by someone who knew what a searcher would look for
    - it was done within the hour, and the damp still shows
  yes-but:
    - a trace is left deep in one seam
    - the rags that were used have been dumped nearby
  no-but:
    - someone is on the way to do it
    - so many hands have been there that the traces are muddled
  no-and:
    - every mark is just as it was left
    - text: there is a clear print in the grime
      later: whoever left that print in the grime is going back to wipe it, and means to deal with you on the way

dusty:
  who: thing, place
  is: dusty, cobwebbed, musty, covered in/with dust/cobweb/web, mouldy, moldy, mildewed
  yes-and:
    - nothing has stirred the dust for years
    - the least movement raises a cloud that sets everyone coughing
  yes-but:
    - text: a clean patch shows where something was lately taken
      later: the owner of whatever stood on that clean patch accuses you of taking it, and wants your bag opened
    - text: one set of fresh marks runs through the dust
      later: whoever left those marks in the dust has since found yours, and is following them
  no-but:
    - the corners have been left for years
    - grit has been tracked in from somewhere else
  no-and:
    - someone must be cleaning there nearly every day
    - there is a smell of fresh polish

bloody:
  who: thing, place, it
  is: bloody, bloodstained, blood stained, bloodied, stained, gory,
    covered/soaked/drenched/spattered/splattered/smeared/stained in/with blood
  yes-and:
    - the stain is still wet
    - a trail of drops leads away
  yes-but:
    - the stain is weeks old
    - there is too little for anyone to have died of it
  no-but:
    - text: one patch has been scrubbed cleaner than the rest
      later: whoever scrubbed that patch knows that you noticed, and you glimpse them behind you, waiting for a quiet spot
    - a single drop lies a few paces away
  no-and:
    - there is no sign of any violence at all
    - an even film of dust shows that nothing has been wiped

overgrown:
  who: place, thing
  is: overgrown, forested, wooded, covered in/with PLANT, lush, dense, leafy, grassy, tangled, weedy, verdant, jungled
  opposite:
    is: treeless, sparse
  yes-and:
    - the growth hides anything more than a few paces off
    - a way would have to be cut, step by step
  yes-but:
    - text: something has worn a low path through the growth
      later: the thing that wore that low path has followed your scent, and is circling your baggage
    - much of what grows there is good to eat
  no-but:
    - one dense clump would hide a few people
    - stumps show that it was all cut back lately
  no-and:
    - there is no cover of any kind
    - text: something has killed every growing thing there
      later: whatever killed the plants there has got on your boots, and is eating through them

rugged:
  who: place
  is: rough, rugged, rocky, mountainous, hilly, uneven, craggy, stony, harsh, bumpy, broken ground, winding, twisting,
    labyrinthine, mazelike, maze like
  opposite:
    is: flat, smooth, even END, paved, straight END
  yes-and:
    - the going takes twice as long as planned
    - every turn is a fine place for an ambush
  yes-but:
    - an old track follows the easiest line
    - there is no end of places to hide
  no-but:
    - text: anyone crossing can be seen from far off
      later: someone who watched that open ground from afar has got ahead of you, and waits in your path
    - one bad stretch lies near the far end
  no-and:
    - a day's distance can be done by noon
    - nobody could creep up on a traveller there

fertile:
  who: place
  is: fertile, farmable, arable, cultivated, farmed, fruitful, bountiful, green END
  opposite:
    is: barren, arid, infertile, parched, bleak
  yes-and:
    - there is food for the picking
    - two rival claimants both want the land
  yes-but:
    - the harvest is all promised to someone far away
    - text: a blight has appeared along one edge
      later: the blight has travelled with you, and is spotting your own food
  no-but:
    - one hollow is still green
    - text: something of value lies under the poor soil
      later: a prospector asks what you saw in that poor soil, and offers a half share if you help to stake it now
  no-and:
    - everything needed must be carried in
    - old field walls show that the ruin came suddenly

# Size, weight and speed

big-place:
  who: place
  is: SIZEABLE, sprawling, spacious, roomy, cavernous, grand
  opposite:
    is: UNDERSIZED, cramped, poky
  yes-and:
    - a stranger would be lost there within minutes
    - a proper search would take days
    - there are parts that nobody has visited in years
  yes-but:
    - most of the space is unused
    - everything that matters is close to the way in
    - there is a spot from which the whole can be seen
  no-but:
    - there is more below than shows above
    - every corner is crammed with something
    - there are nooks enough to hide one person
  no-and:
    - a few minutes are enough to see all there is
    - nothing can happen there without everyone knowing
    - there is hardly room for a party to turn round

big-thing:
  who: thing, it
  is: SIZEABLE, bigger/larger than ..., too big/large to/for ..., bulky
  opposite:
    is: UNDERSIZED, smaller than ..., small enough ..., concealable
  yes-and:
    - there is no hiding {him} from anyone
    - a good part is still out of sight
  yes-but:
    - most of the bulk is hollow
    - "{he} {is} much lighter than {he} {looks}"
  no-but:
    - the weight is out of all proportion to the size
    - there is more than one
  no-and:
    - "{he} would be easy to overlook altogether"
    - "{he} could be hidden almost anywhere"

wide:
  who: place, thing, it
  is: wide, broad, wider, wide/big/large/broad enough ..., wider than ...
  opposite:
    is: narrow, tight, narrower, too narrow/tight/small ...
  yes-and:
    - there is room to spare on both sides
    - "{he} {gets} wider still farther on"
  yes-but:
    - "{he} {narrows} sharply at one point"
    - the edges are crumbling, and not to be trusted
  no-but:
    - an hour's work would gain the few inches that matter
    - there is a broader spot a little way along
  no-and:
    - something has already got wedged there
    - "{he} {gets} tighter still farther on"

tall:
  who: BARRIER, CLIMB, SHRINE, BUILDING, DROP, WILDS, PLANT, FURNITURE, it
  is: tall, high, towering, lofty, taller, high up, taller/higher than ..., too high/tall ...
  yes-and:
    - a fall from the top would kill
    - the top gives a view of everything around
  yes-but:
    - there are handholds most of the way
    - something alongside reaches nearly to the top
  no-but:
    - text: the top is set with things that cut
      later: a nick from that sharp top has festered, and your hand is too swollen to close
    - anyone on top is in full view
  no-and:
    - one good scramble would reach the top
    - anyone can see right over

deep-water:
  who: RIVER, WATER, CROSSING
  is: deep, high, deeper, swollen, deep enough ..., too deep/high ..., bottomless
  opposite:
    is: shallow, low, knee/waist/ankle deep
  yes-and:
    - the bottom drops away one step from the edge
    - something large is stirring down there
    - there is a strong pull under the surface
  yes-but:
    - a line of ripples marks a shallow bar
    - the water is slack, and easy to swim
    - the level is falling by the hour
  no-but:
    - the bottom is sucking mud
    - there is one deep hole near the middle
    - text: the level is starting to rise
      later: the rising water has cut the way you came, and you will need another route back
  no-and:
    - the water hardly covers the ankles
    - something lost lies in plain view on the bottom
    - stones break the surface all the way across

deep:
  who: place, thing, it
  is: deep, bottomless, deeper, a long way down, a long drop, deep enough ..., deeper than ...
  opposite:
    is: shallow
  yes-and:
    - a dropped stone sends back no sound
    - the air turns bad towards the bottom
  yes-but:
    - there is a ledge partway down
    - someone has left a rope in place
  no-but:
    - the bottom is littered with sharp things
    - the bottom sounds hollow
  no-and:
    - the bottom is in plain view, and something is lying on it
    - anyone could climb in and out unaided

steep:
  who: place, CLIMB, BARRIER, JOURNEY, it
  is: steep, sheer, vertical, precipitous, too steep ...
  opposite:
    is: gentle, gradual
  yes-and:
    - the last part overhangs
    - loose pieces come away at every hold
  yes-but:
    - old steps have been cut at the worst part
    - there are places to rest on the way
  no-but:
    - the surface is loose, and slides underfoot
    - the easy line is three times as long
  no-and:
    - even a heavy load could be taken up
    - it can be taken at a run

long:
  who: WAY, JOURNEY, CAVE, RIVER, CROSSING
  is: long, lengthy, longer, endless, longer than ...
  opposite:
    is: short, shorter, brief, quick, direct
  yes-and:
    - there is nowhere to rest before the end
    - the second half is much the harder
  yes-but:
    - there is a good stopping place halfway
    - those in the know can cut off a third
  no-but:
    - text: every step of the way can be watched from above
      later: whoever watches that route from above has signalled ahead, and you see the answering flash
    - one stretch is very hard going
  no-and:
    - the end comes into sight almost at once
    - there will be time in hand at the other end

long-thing:
  who: thing
  is: long, long/tall/high enough ..., longer
  opposite:
    is: too short ...
  yes-and:
    - there is plenty of length to spare
    - "{he} could be doubled for strength, and still reach"
  yes-but:
    - there is not an inch to spare
    - the last part is badly worn
  no-but:
    - the shortfall is less than an arm's length
    - something at hand could be added to the end
  no-and:
    - "{he} {falls} short by a good half"
    - text: a piece has been cut off, and lately
      later: you come on the missing length, freshly cut, and rigged as a trap

heavy:
  who: OBJECT, it
  is: heavy, weighty, cumbersome, unwieldy, heavier, too heavy ..., heavier than ...
  opposite:
    is: light END, lightweight, portable, lighter, light enough ..., easy to carry/lift/move
  yes-and:
    - it takes two people to shift {him} at all
    - nobody could run or climb while carrying {him}
    - text: just testing the weight wrenches your back
      condition: aching
  yes-but:
    - there are good places to grip
    - a simple sling or sledge would make {him} easy to move
  no-but:
    - the shape is awkward to carry
    - "{he} {rattles} loudly at every step"
  no-and:
    - one hand is enough, leaving the other free
    - text: "{he} {weighs} so little that something must be missing"
      later: the owner has weighed it too, and demands that you hand over whatever is missing

fast-craft:
  who: VEHICLE
  is: fast, quick, swift, speedy, faster, nimble, agile, manoeuvrable, maneuverable, faster than ..., fast enough ...
  opposite:
    is: slow, slower, sluggish, slower than ...
  yes-and:
    - nothing else in these parts can keep up
    - there is still some speed in reserve
  yes-but:
    - the pace can be held only for a short while
    - "{he} {turns} very wide at speed"
  no-but:
    - throwing out the load would make a difference
    - "{he} can go where faster ones cannot"
  no-and:
    - a full load makes matters much worse
    - text: something is dragging, and getting worse
      later: whatever was dragging tears half free, with a shriek that turns every head, and must be cut away or lashed up now

swift-water:
  who: RIVER, WATER
  is: fast, swift, strong, rough, rapid, raging, turbulent, choppy, fast flowing/moving, wild
  opposite:
    is: slow, sluggish, calm, placid, gentle
  yes-and:
    - whole trees are being tumbled along
    - anything that falls in is gone in seconds
  yes-but:
    - there is slack water close to the edge
    - the water eases for a while around dawn
  no-but:
    - there is a hidden pull near the middle
    - rougher water can be heard farther on
  no-and:
    - a child could paddle across
    - every ripple shows, so nothing can approach unseen

big-affair:
  who: matter
  is: SIZEABLE, major, large scale, widespread, grand, bigger/larger than ...
  opposite:
    is: UNDERSIZED, modest, small scale, low key, limited
  yes-and:
    - word of it has spread far beyond here
    - powerful people have begun to take an interest
  yes-but:
    - it is less than the talk makes out
    - text: it all depends on one person
      later: the one person on whom it all depends tells you that they are quitting, unless you give them a reason now
  no-but:
    - text: it is likely to grow
      later: the small affair has grown, and a recruiter from each side is demanding to know which you are for
    - it matters a great deal to one person
  no-and:
    - hardly anyone else has noticed
    - nobody in authority thinks it worth their time

thick-air:
  who: WEATHER, SUBSTANCE
  is: thick, dense, heavy END, impenetrable
  opposite:
    is: thin, light END, patchy
  yes-and:
    - nothing can be made out beyond arm's length
    - sounds are muffled, and seem to come from the wrong side
  yes-but:
    - there are gaps where it thins for a moment
    - text: nobody else can see through it either
      later: something came close to you unseen in that murk, and a strap hangs cut where part of your kit used to be
  no-but:
    - it is thickening by the minute
    - it lies heavier in the low places
  no-and:
    - it is clearing even as you watch
    - it would hide nobody

strong-signal:
  who: RADIO
  is: strong, clear, steady, stable, GOOD
  opposite:
    is: weak, faint, patchy, intermittent, garbled, distorted
  yes-and:
    - the source must be very close
    - even the sounds in the background come through
  yes-but:
    - text: anyone else listening will get it just as well
      later: a stranger picked up that same clear signal, and is racing you to act on it
    - it cuts out for a few seconds in every minute
  no-but:
    - it improves in one direction
    - a few words come through again and again
  no-and:
    - it is fading by the minute
    - text: something is drowning it out on purpose
      later: whoever was drowning the signal has traced those trying to hear it, and has reached you

soft:
  who: thing, place
  is: soft, spongy, springy, yielding, flexible, pliable, padded, squishy
  opposite:
    is: rigid, hard packed, rock hard
  yes-and:
    - the lightest pressure leaves a clear mark
    - bare hands are enough to work {him}
  yes-but:
    - there is something hard just under the surface
    - the softness is confined to one small patch
  no-but:
    - a soaking would change that
    - a sharp tool makes slow headway
  no-and:
    - any tool used on {him} is soon blunted
    - the hardest blow leaves no mark

shaped:
  who: thing, place
  is: round END, circular, square END, rectangular, triangular, oval, spherical, cylindrical, hexagonal, octagonal,
    symmetrical, curved, domed, shaped like ..., ANY shaped
  yes-and:
    - the shape is too exact to have been made by eye
    - the same shape is repeated in miniature at the centre
  yes-but:
    - one side has been altered since
    - text: a piece is missing from the outline
      later: a hawker offers you a fragment just the shape of the missing piece, and another customer is already reaching for it
  no-but:
    - "{he} {looks} that way from one side"
    - marks show that {he} once had that shape
  no-and:
    - the true shape is like nothing you have seen
    - the outline has been made to fit round something else

wrapped:
  who: thing
  is: wrapped, wrapped up, wrapped in ..., packaged, bundled, bundled up, shrouded, draped, veiled, boxed, crated
  opposite:
    is: unwrapped
  yes-and:
    - there are several layers, each tied separately
    - the covering bears a warning not to look
  yes-but:
    - the shape gives away what is underneath
    - one corner of the covering has come loose
  no-but:
    - the covering lies nearby, with a name on it
    - something at hand would serve to cover {him}
  no-and:
    - text: everyone who passed has had a good look
      later: one of those who had a good look has described it to a thief, who is now following you
    - going uncovered has done {him} some harm

made-fast:
  who: GEAR, BONDS, CLIMB
  is: secure, tight, taut, tied, tied off/tight/tightly/securely, anchored, knotted, secured
  opposite:
    is: loose, slack, untied, undone
  yes-and:
    - struggling or pulling only makes {him} tighter
    - the work is an expert's, and would hold three people
  yes-but:
    - "{he} {is} rubbing against a sharp edge"
    - one tug in the right place would undo everything
  no-but:
    - a minute's work would make {him} fast
    - "{he} {looks} tight enough to fool anyone"
  no-and:
    - the first real pull will bring {him} free
    - text: someone has loosened {him} on purpose
      later: you find a strap of your own loosened in the same way, and only a few people have been near it

raised:
  who: DOOR, BARRIER, BONDS, MARKING
  is: up END, raised, hoisted, lifted
  opposite:
    is: lowered
  yes-and:
    - the means of lowering {him} is under guard
    - orders are that {he} must stay up until further notice
  yes-but:
    - the means of lowering {him} is in plain view, and unattended
    - "{he} will be lowered within the hour"
  no-but:
    - someone is standing by to raise {him}
    - "{he} {has} stuck partway"
  no-and:
    - the means of raising {him} is broken
    - whoever should raise {him} has left their post

defence-active:
  who: ALARM, TRAP, EXPLOSIVE, ARMOUR, SPELL
  is: armed, up END, set END, primed, enabled, engaged, switched/turned on, activated
  opposite:
    is: disarmed, deactivated, defused, switched/turned off, lowered, down END
  yes-and:
    - any meddling will be known at once
    - a second line of defence is ready in case the first should fail
  yes-but:
    - anyone who knows the trick could shut {him} down in moments
    - there is a gap of a few seconds that could be used
  no-but:
    - one touch in the right place would bring {him} to life
    - someone is on the way to set {him} working
  no-and:
    - whoever relies on {him} has no idea
    - it would take hours of work to set {him} going

alight:
  who: LIGHT, RADIO, FIRE
  is: lit, alight, lighted, kindled
  opposite:
    is: unlit, extinguished, snuffed, snuffed/put out, doused
  yes-and:
    - the light can be seen from a long way off
    - someone has just been by to tend {him}
  yes-but:
    - the light is sinking, and will not last the hour
    - the light is shaded so as to show on one side only
  no-but:
    - "{he} {is} still warm"
    - everything needed to light {him} is at hand
  no-and:
    - someone has made sure that {he} cannot be lit
    - whoever should tend {him} is nowhere to be found

broken-bone:
  who: WOUND, BODYPART
  is: broken, fractured, cracked, sprained, dislocated, twisted, shattered, crushed
  yes-and:
    - it will be weeks before {he} can take any strain
    - only a skilled healer can set things right
  yes-but:
    - a tight binding will allow a little use
    - the injury is a clean one, and will mend well
  no-but:
    - the swelling will make {him} useless for a day
    - text: one more knock in the same place would do real damage
      later: you jar the same place again, and must splint it or risk losing the use of it
  no-and:
    - the pain passes within minutes
    - there will be nothing worse than a bruise to show

papers-good:
  who: KEY, DOCUMENT
  is: GOOD END, good this/for ..., in order, okay, ok
  yes-and:
    - "{he} {is} good for more than you were told"
    - nobody will look at {him} twice
  yes-but:
    - "{he} will be no use after tomorrow"
    - text: a careful official would find one thing to query
      later: a careful official has followed up the doubtful point in those papers, and asks you to step aside for questioning
  no-but:
    - a hurried glance would not catch the fault
    - the right clerk could put {him} in order, for a fee
  no-and:
    - anyone who presents {him} is to be held
    - text: someone has already reported {him} to the authorities
      later: two officers acting on that report order you to hand over your papers and come with them

broken-pact:
  who: matter
  is: broken, breached, violated, dissolved, severed, in tatters, ruined
  opposite:
    is: intact, unbroken
  yes-and:
    - each side blames the other, loudly
    - someone who stood to gain helped it along
  yes-but:
    - text: hardly anyone knows yet
      later: someone who has just learnt of the breach offers to sit on the news, for a payment made now
    - text: one costly gesture could still mend it
      later: a mediator begs you to make the costly gesture yourself, before the injured side walks away for good
  no-but:
    - one more strain will be too much
    - text: someone is working quietly against it
      later: whoever is working against it offers you a place in the scheme, and cannot let you leave having refused
  no-and:
    - the strain has left it stronger than before
    - an attempt to break it has just been exposed

held-at:
  who: EVENT
  is: in/at/on/aboard PLACE/VEHICLE/NAME END, held in/at/on ..., here, indoors, outdoors
  yes-and:
    - the place is easy to get into beforehand
    - someone you know will be working there
  yes-but:
    - everyone is checked at the way in
    - only the first part takes place there
  no-but:
    - the real place is not far from there
    - those invited will be gathered there first
  no-and:
    - the real place is told only to those invited
    - text: that story was put about to draw off the curious
      later: one of those who spread the false story finds you too curious, and offers a choice of an invitation or a locked room

time-moved:
  who: EVENT, FIXED-TIME
  is: moved END, moved up/forward, brought forward
  yes-and:
    - the new time leaves you less than a day
    - the change was made on purpose to catch you unready
  yes-but:
    - the change is only a matter of hours
    - the other side has been caught unready too
  no-but:
    - text: someone with influence is pressing for an earlier time
      later: a runner pants that the earlier time has been agreed, and you must set out now or miss it
    - the place has been changed instead
  no-and:
    - the time has been announced so widely that nobody could change it now
    - you are sent the whole timetable in advance

# Looks

coloured:
  who: thing, it
  is: HUE END, painted HUE, a HUE colour/color
  yes-and:
    - the colour is vivid enough to be picked out from far off
    - the colour comes off on the fingers
  yes-but:
    - another colour shows through where {he} {is} scratched
    - the colour is fading even as you look
  no-but:
    - "{he} could pass for that in poor light"
    - there is one streak of that colour
  no-and:
    - the true colour is one that nobody could mistake for it
    - the colour changes with the angle of the light

shiny:
  who: thing
  is: shiny, polished, gleaming, glittering, sparkling, reflective, glossy, luminous, luminescent, phosphorescent
  opposite:
    is: matte
  yes-and:
    - the gleam can be seen from a long way off
    - the surface shows whatever is behind you
  yes-but:
    - the shine is a thin coat over something cheap
    - a rag or a smear of dirt would hide the gleam
  no-but:
    - a good rub brings up a gleam in one spot
    - one edge catches the light
  no-and:
    - someone has dulled {him} on purpose
    - "{he} would be all but invisible in shadow"

transparent:
  who: thing
  is: transparent, see through, translucent
  opposite:
    is: opaque, cloudy, frosted, tinted, fogged, fogged up, murky
  yes-and:
    - every detail beyond shows sharply
    - something small is suspended inside
  yes-but:
    - everything seen through {him} is warped
    - a slow cloudiness is spreading from one edge
  no-but:
    - shapes and movement show through
    - a strong light behind would change that
  no-and:
    - "{he} {was} darkened on purpose"
    - not even the strongest light gets through

ornate:
  who: thing, place
  is: ornate, decorated, beautiful, fancy, elegant, elaborate, gilded, jewelled, jeweled, lavish, impressive,
    magnificent, splendid, gorgeous, lovely, picturesque, stylish, ornamental, embroidered, pretty END, scenic
  opposite:
    is: plain, ugly, drab, austere, unadorned, nondescript, unremarkable, hideous, humble
  yes-and:
    - people come a long way just to look
    - nobody who has seen {him} could fail to describe {him}
  yes-but:
    - a close look shows years of neglect
    - the finest part has been removed
  no-but:
    - one small detail was made with great love
    - the plainness hides very sound work
  no-and:
    - nobody would give {him} a second glance
    - marks show where every ornament was stripped off

comfortable:
  who: place, FURNITURE, CLOTHES, VEHICLE
  is: comfortable, comfy, cosy, cozy, snug, homely, homey, restful, pleasant, relaxing, sheltered
  opposite:
    is: uncomfortable, unpleasant
  yes-and:
    - an hour of such comfort is worth a night's sleep
    - it would be easy to drop off, and miss something
  yes-but:
    - text: someone else thinks that they have first claim
      later: the person with first claim on that comfort throws your things in the dirt, and dares you to object
    - the comfort comes at a price that is named afterwards
  no-but:
    - a little work would make {him} bearable
    - nobody is likely to doze off on watch
  no-and:
    - there will be no proper rest
    - text: something small and biting has moved in
      later: the biting things have travelled with you, and there will be no sleep until your clothes are boiled or burned
    - text: you are soon stiff and sore
      condition: cramped

odd:
  who: thing, place, matter
  is: OUTLANDISH
  opposite:
    is: normal, ordinary, typical, usual, routine, standard, commonplace, business as usual
  yes-and:
    - someone has been keeping notes on the very same thing
    - the same thing was seen once before, just ahead of a disaster
  yes-but:
    - someone nearby has a dull explanation, and it half fits
    - the oddness shows only on a second look
  no-but:
    - one detail is a little too neat, as if arranged
    - text: a nervous witness insists that something is wrong
      later: you see for yourself the very thing that the nervous witness described, and it is happening here
  no-and:
    - anyone who knows the place can explain {him} in a sentence
    - the closest check turns up nothing out of the ordinary

eerie:
  who: place, thing, matter
  is: UNNERVING
  yes-and:
    - animals will not go anywhere near
    - even hardened people lower their voices
    - text: the memory of it will not leave you alone
      condition: uneasy
  yes-but:
    - text: much of the effect has been staged to keep people away
      later: those who staged the eerie effect know that you saw through it, and have laid a real trap in your path
    - the feeling fades in company and good light
  no-but:
    - people tell dreadful stories about {him} all the same
    - text: one small detail is hard to get out of the mind
      later: a stranger catches you brooding on that small detail, and asks, much too sharply, whom you have told
  no-and:
    - children make a game of {him}
    - the frightening stories all come from one person

# Age and time

old:
  who: thing, it
  is: AGE-OLD, older than ...
  opposite:
    is: new, brand new, modern, newer, recent, fresh, newly made
  yes-and:
    - "{he} {has} not been touched for a very long time"
    - the marks of age show that {he} {was} there before anything around
    - "{he} will fall apart unless handled gently"
  yes-but:
    - one part is much newer than the rest
    - the years have done {him} hardly any harm
    - the marks of recent handling are plain
  no-but:
    - someone has worked hard to make {him} look old
    - traces of something much older show underneath
    - the first signs of wear are already showing
  no-and:
    - whoever put {him} there cannot have gone far
    - someone nearby saw who put {him} there
    - there has not been time for dust to settle

old-place:
  who: place
  is: AGE-OLD, older than ...
  opposite:
    is: new, brand new, modern, newer, recent, newly built
  yes-and:
    - nobody remembers who was there first
    - an even older layer shows underneath
  yes-but:
    - someone has made changes within the last year
    - old plans of the place still exist
  no-but:
    - something much older stood on the same spot
    - "{he} {is} already falling into neglect"
  no-and:
    - no map shows {him} yet
    - the first people there are still around to be asked

recent:
  who: matter, it
  is: recent, fresh, new, recently END, a recent ANY
  opposite:
    is: old, long standing, ancient, old news
  yes-and:
    - hardly anyone else has heard yet
    - those involved are still close by
  yes-but:
    - text: the traces are already being cleared away
      later: one of those clearing away the traces demands everything that you took from the spot, notes included
    - the same thing happened once before, years ago
  no-but:
    - someone who remembers it well lives nearby
    - someone has lately been stirring it up again
  no-and:
    - everyone involved has long since scattered
    - the accounts have had time to grow wildly apart

fresh-tracks:
  who: TRACKS, MARKING, SUBSTANCE
  is: fresh, recent, new, warm END, hot END
  opposite:
    is: old, cold, stale, days/weeks old
  yes-and:
    - whoever left {him} is only minutes away
    - a clear trail leads on from the spot
    - nobody else has been by to disturb {him}
  yes-but:
    - text: someone else has already been over the same ground
      later: the other tracker cuts across your path, and tells you to share what you have or get off the trail
    - the traces will not last another hour
    - whoever left {him} went off in a great hurry
  no-but:
    - enough is left to show which way to look next
    - text: someone else has been by more recently, and left marks of their own
      later: whoever left the newer marks has found yours too, and is now following them to you
    - there are signs that whoever left {him} comes back regularly
  no-and:
    - whoever left {him} could be anywhere by now
    - days have passed, at the least, since anyone was here
    - time and dirt have blurred everything that might have helped

fresh-body:
  who: BODY
  is: fresh, recent, new, warm
  opposite:
    is: old, cold, stiff, decomposed, decomposing, decayed, rotting, rotten, mummified, skeletal, bloated, ancient
  yes-and:
    - death came within the hour
    - whoever was there at the end must still be close
  yes-but:
    - text: someone has already been through the pockets
      later: whoever went through the dead person's pockets offers you a letter from them, and is leaving with or without a sale
    - scavengers have made a start
  no-but:
    - the cause of death is still plain to see
    - text: someone has visited much more recently, and left a token
      later: the mourner who left that token asks what you did to the body, and has a weapon half drawn
  no-and:
    - nothing is left to know the face by
    - small things have been nesting there for some time

up-to-date:
  who: MAP, DOCUMENT, STORY, thing, it
  is: current, up to date, updated
  opposite:
    is: outdated, out of date, obsolete END, superseded
  yes-and:
    - the latest change was noted only yesterday
    - a change that is still to come is noted too
  yes-but:
    - one part is marked as guesswork
    - everything is due to change within days
  no-but:
    - the main points still hold
    - the name of someone with a newer version is given
  no-and:
    - the very part that you need has changed the most
    - text: whoever passed {him} on knew that {he} {was} out of date
      later: whoever passed on that stale information offers you the true version now, at three times the price

valid:
  who: KEY, DOCUMENT, thing, matter, it
  is: valid, still good, in force, in effect, binding, good this ..., honoured, honored, enforced, enforceable, good for
    ...
  opposite:
    is: invalid, expired, revoked, void, lapsed, rescinded, annulled, repealed
  yes-and:
    - "{he} {covers} more than anyone intended"
    - nobody below the very top may question {him}
  yes-but:
    - "{he} {runs} out at the end of the day"
    - text: every use of {him} is reported to someone
      later: the person who gets the reports reads you a list of every use, and wants each explained before you go further
  no-but:
    - word has not reached the outlying posts
    - one signature would put that right
  no-and:
    - anyone who tries to rely on {him} is to be held
    - text: the order came from the very top, and names you
      later: an officer reads out the order that names you, and asks whether you will come quietly

offer-stands:
  who: STANDING-OFFER
  is: active, open, live, valid, standing, posted, in force/effect, on the table, up for grabs, good END
  opposite:
    is: withdrawn, expired, lapsed, claimed, closed
  yes-and:
    - the terms have just been improved
    - nobody else has come forward yet
  yes-but:
    - "{he} will lapse within days"
    - text: a rival is already after {him}
      later: the rival chasing the same offer lies hurt in your path, and will trade their lead for your help
  no-but:
    - whoever was behind {him} might still pay something, if asked in person
    - word of the change has not got round yet
  no-and:
    - whoever was behind {him} has left, and cannot be reached
    - text: anyone who asks about {him} now is treated with suspicion
      later: your asking about the old offer has been reported, and someone has been set to watch where you go

cancelled:
  who: matter, it
  is: CALLED-OFF, off END
  opposite:
    is: on END, going ahead, happening END, on for ..., taking place, confirmed
  yes-and:
    - nobody will say who gave the order
    - those who were counting on {him} are out for blood
    - everything already spent on {him} is lost
  yes-but:
    - a few people mean to go ahead in private
    - a new date is being talked of
    - one person could reverse the decision
  no-but:
    - the place has been changed at short notice
    - text: one of the key people has dropped out
      later: an organiser begs you to replace the one who dropped out, and needs your answer on the spot
    - one more mishap will be the end of {him}
  no-and:
    - the time has been brought forward
    - someone important has decided to take part
    - twice as many people are now involved

delayed:
  who: matter, VEHICLE, thing
  is: late, delayed, overdue, behind schedule, running late/behind, held up
  opposite:
    is: on time, on schedule, punctual, early, ahead of schedule, running early
  yes-and:
    - no word has come to say why
    - the delay will last for days rather than hours
    - everything that depends on {him} is held up as well
    - others who are waiting are turning ugly
    - the delay will make you miss something else
  yes-but:
    - the wait will be an hour at most
    - the delay leaves time for one more errand
    - someone nearby knows the cause of the delay, and how long it will last
    - some of the lost time can still be made up
    - someone else who is waiting has useful news
  no-but:
    - there is not a minute to spare
    - the people who should be ready are not
    - text: a hold-up is expected further on
      later: the expected hold-up has come, and you must lose half a day or take a forbidden way round
    - the timing leaves no room for your other errand
    - anyone who is not ready in time will miss the chance
  no-and:
    - things are running so far ahead that you must hurry
    - the timing is regular enough to plan around
    - word has come ahead to confirm the exact time
    - those who counted on a delay are caught out
    - the next stage can start at once

imminent:
  who: matter
  is: soon, imminent, today, tonight, tomorrow, due, this TIME, set/scheduled/planned for ..., at
    dawn/dusk/midnight/noon/night
  opposite:
    is: far off, a long way off
  yes-and:
    - the preparations are already in plain sight
    - there is time for one errand, and no more
  yes-but:
    - one key person has yet to arrive
    - a word in the right ear could put it back a day
  no-but:
    - it is only a day later than that
    - text: someone is pressing to bring it forward
      later: those pressing for an earlier time have won, and you learn that you have one hour
  no-and:
    - nobody has even fixed a time
    - text: whoever told you so wanted you in the wrong place
      later: whoever wanted you in the wrong place sends a guide to take you there, who turns ugly when you hesitate

permanent:
  who: matter, it
  is: permanent, permanant, irreversible, forever, lasting, for good, irrevocable, final END, incurable, irreparable
  opposite:
    is: temporary, reversible, short lived, fleeting
  yes-and:
    - every attempt to undo it makes it worse
    - the effects will be plain to everyone before long
  yes-but:
    - its worst effects can be eased
    - text: one person is said to have found a way round it
      later: the one who got round it offers to show you how, if you will throw off the people at their heels
  no-but:
    - it will leave a mark that never quite goes
    - putting things right will take weeks, and be costly
  no-and:
    - it will be over by this time tomorrow
    - the first signs of its passing can be seen already

regular:
  who: matter, it
  is: regular, frequent, rhythmic, rhythmical, recurring, periodic, constant, continuous, daily, nightly, weekly,
    predictable, repeating, steady
  opposite:
    is: random, sporadic, erratic, intermittent, occasional, unpredictable, a one off
  yes-and:
    - the next one can be foretold almost to the minute
    - the gaps are getting shorter each time
  yes-but:
    - every so often one is missed
    - the pattern changed a short while ago
  no-but:
    - one small sign always comes just before
    - text: someone has been keeping a tally, and has a theory
      later: the keeper of that tally grabs you, swears that the next one is minutes away, and needs a second pair of hands
  no-and:
    - someone is varying it on purpose
    - everyone who has tried to time it has been caught out

# Worth and price

valuable:
  who: thing, it
  is: valuable, precious, priceless, worth ANYTHING, worth much/money/selling/stealing/taking, worth a lot/fortune,
    worth more/NUMBER ..., of value, of any/great value, sellable, saleable
  opposite:
    is: worthless, junk, valueless, worth nothing, trash, rubbish
  yes-and:
    - a collector would pay double, and ask no questions
    - the price would keep a family for a year
    - "{he} {belongs} to a set, which is worth far more"
  yes-but:
    - only a specialist would pay the full price
    - any dealer would ask awkward questions about {him}
    - a flaw takes off half of the price
  no-but:
    - text: "{he} {means} a great deal to one person"
      later: the one person who treasures {him} has started following you, and looks desperate enough to steal
    - the materials would fetch a little
    - someone who knew no better might still pay well for {him}
    - text: "<npc> would like to have {him} all the same"
      later: a go-between brings an offer from <npc> for {him}, and has orders not to leave without a yes
  no-and:
    - carrying {him} would cost more than {he} would fetch
    - the market is flooded with others just the same
    - offering {him} to a dealer would be taken as an insult

expensive:
  who: PRICE, thing, place, matter, it
  is: expensive, costly, pricey, pricy, overpriced, dear END, exorbitant, extortionate, unaffordable, more than i/we
    have/can ...
  opposite:
    is: cheap, affordable, inexpensive, a bargain, reasonably priced, discounted, cheaper, cheap for ...
  yes-and:
    - the price goes up again for strangers
    - the whole sum is wanted in advance
    - there are extras that nobody mentions until afterwards
  yes-but:
    - there is room to haggle
    - a service would be taken in part payment
    - half now and half later would be accepted
  no-but:
    - the price holds only until tonight
    - there will be no money back if anything is wrong
    - text: a small favour is expected on top
      later: "the seller calls in that small favour: take this parcel, start walking, and do not look at the officers"
  no-and:
    - something useful is thrown in
    - text: the seller is in a hurry, and would take even less
      later: the true owner of what that hurried seller was offering collars you, and wants either the goods or the seller
    - text: payment can wait until you are able
      later: the seller who was willing to wait runs up with bailiffs behind, and begs for whatever you can pay

fair-price:
  who: PRICE
  is: fair, reasonable, low, GOOD, acceptable, negotiable
  opposite:
    is: high, steep, unfair, too high/much, outrageous
  yes-and:
    - a little talk would bring it lower still
    - it covers more than you asked for
  yes-but:
    - it must be paid in full, right now
    - someone else is about to offer more
  no-but:
    - goods would be taken instead of money
    - a friend of the right person pays half
  no-and:
    - it doubles for anyone who argues
    - everyone nearby has agreed to charge the same

free-of-charge:
  who: thing, matter, place, it
  is: free END, free of charge, complimentary, on the house, for free, paid for, paid END
  yes-and:
    - something extra is thrown in as well
    - someone has covered the cost, and left no name
  yes-but:
    - text: a favour will be asked in return one day
      later: "the favour is asked in return: hide this person, now, and put no questions"
    - text: your name goes down in a book
      later: a creditor who got your name from that book presents a bill that you never ran up, and wants it settled
  no-but:
    - an hour's work would be taken instead
    - the sum is only a token
  no-and:
    - the price has just gone up
    - text: someone is on the way to collect
      later: the collector has missed you once, and is now on your trail with the cost of the journey added

for-sale:
  who: thing, creature, place, it
  is: for sale, available, in stock, on sale, for hire/rent, on the market, up for sale/auction, purchasable, obtainable
  opposite:
    is: unavailable, out of stock, sold out, sold END
  yes-and:
    - there is more on offer than you need
    - "{he} can be had within the hour"
    - whoever has {him} is glad to oblige, and asks little in return
  yes-but:
    - text: someone else has already put in a claim
      later: the other claimant slaps down a purse, and tells you to take it and withdraw, or fight for the purchase
    - a favour will be expected in return
    - there will be a long wait first
  no-but:
    - a poorer substitute can be had at once
    - "{he} should be available in a day or two"
    - someone can say where else to ask
  no-and:
    - someone else has first claim, and will not give it up
    - text: asking has drawn unwelcome attention
      later: someone who heard you asking has been following since, to find out who you are buying for
    - there is nothing else of the kind to be had for a long way around

rare:
  who: thing, matter, it
  is: rare, scarce, uncommon, one of a kind, hard to find/get, hard to come by, exotic, in short supply, in demand
  opposite:
    is: common, plentiful, abundant, widespread, easy to get, mass produced, everywhere
  yes-and:
    - only one source is known, and it keeps a list of who asks
    - an expert would travel a long way to see such a thing
  yes-but:
    - someone nearby is known to have come across another
    - few people would know it for what it is
  no-but:
    - one small difference sets {him} apart from the rest
    - "{he} would be a rarity anywhere else"
  no-and:
    - there is no tracing one among so many
    - any child here could tell you all about it

pays-well:
  who: JOB
  is: lucrative, well paid, profitable, generous, worth it, worthwhile
  do: pay well
  opposite:
    is: unpaid, poorly paid, unprofitable
  yes-and:
    - half is offered in advance
    - there is a bonus for speed
  yes-but:
    - nothing is paid until it is all done
    - text: the pay is high because the last ones hired died
      later: the widow of one of the last people hired blocks your way, and demands their wages or the truth from you
  no-but:
    - it would earn a powerful friend
    - anything found along the way may be kept
  no-and:
    - the expenses will eat what little there is
    - text: the client is known for not paying at all
      later: a worker whom that client never paid asks you to help take it by force, and is going now

worth-it:
  who: matter, thing, place, it
  is: worth it, worthwhile, worth the ..., worth a try/look/visit/shot, worth
    trying/doing/visiting/exploring/investigating/searching/keeping, profitable
  opposite:
    is: pointless, futile, a waste ...
  yes-and:
    - it brings a useful contact into the bargain
    - the first reward comes almost at once
  yes-but:
    - it will be weeks before you see any benefit
    - text: someone else will claim a share
      later: whoever claims a share has come to take it in advance, and is picking through your belongings
  no-but:
    - it rules out one possibility for good
    - text: someone notices the effort, and thinks the better of you
      later: the one who noticed your effort offers you a seat beside someone powerful, if you come just as you are
  no-and:
    - a better chance slips by in the meantime
    - text: it leaves you owing someone
      later: a hard-faced stranger has bought your debt from that business, and wants it worked off, starting now

sufficient:
  who: thing, matter, it
  is: enough, enough to/for ..., sufficient, sufficient to/for ..., adequate, ample, good/powerful enough ...
  opposite:
    is: insufficient, inadequate, too little, lacking
  yes-and:
    - there is a margin to spare for mistakes
    - there is some left over for another time
    - nothing more will be needed later
  yes-but:
    - there is no margin at all for a mistake
    - the same will not be enough a second time
    - text: nothing will be left in reserve afterwards
      later: the same need comes up again, and with nothing in reserve you must improvise or go without
  no-but:
    - what there is will buy a little time
    - only a little more is needed, and it can be had nearby
    - what there is will do for the most urgent part
  no-and:
    - it would take three times as much
    - there is no more to be had anywhere near
    - the shortfall shows at the worst moment, in front of everyone

running-low:
  who: FUEL, FOOD, AMMO, MONEY, MEDICINE, WATER, DRINK
  is: low, running low/short/out, short, depleted, exhausted, used up, spent, nearly/almost gone/out/empty, flat END,
    dead END, drained, rationed
  yes-and:
    - what is left will not see out the day
    - someone has been helping themselves in secret
  yes-but:
    - strict care would stretch things for a few more days
    - more can be had not far away
  no-but:
    - text: there is nothing over for emergencies
      later: part of your stock turns out to be spoiled, and with no margin you must cut rations or find more
    - text: the stock is going down faster than it should
      later: a small thief is at your dwindling stock this very moment, and freezes with both hands full
  no-and:
    - a forgotten reserve turns up
    - there is enough over to trade

useful:
  who: thing, matter, it
  is: useful, helpful, handy, of use, of any/some use/help, any use/help, useful to/for/against ..., practical,
    suitable, suitable for ..., informative
  opposite:
    is: useless, unhelpful, no use/good/help, of no use, unsuitable
  yes-and:
    - "{he} will save a full day's trouble"
    - "{he} will serve for a second purpose as well"
    - "<npc> would give a good deal for {him} too"
  yes-but:
    - it takes someone who knows the subject to get the good of {him}
    - "{he} will serve only once"
  no-but:
    - someone else would trade for {him}
    - one missing piece would make all the difference
  no-and:
    - an hour is lost in finding that out
    - anyone relying on {him} would be worse off than before

necessary:
  who: thing, matter, it
  is: necessary, needed, required, essential, compulsory, mandatory, obligatory, unavoidable, inevitable
  opposite:
    is: optional, unnecessary, voluntary, avoidable
  yes-and:
    - someone has been appointed to make sure of it
    - the last person who tried to get round it regrets it still
  yes-but:
    - it can be put off for a day
    - text: nobody checks very closely
      later: a new and thorough inspector is going over what nobody checked, and wants your proof, now
  no-but:
    - doing without will take twice as long
    - those who do without are noticed
  no-and:
    - there is a simpler way that few people know
    - text: whoever said so stood to gain by it
      later: the one who called it necessary is back with a second requirement, and a fee, payable at once

# Places and their people

prosperous:
  who: place
  is: rich, wealthy, prosperous, thriving, affluent, luxurious, opulent, posh, upscale, upmarket, booming, flourishing,
    well off, doing well, classy, respectable
  opposite:
    is: poor, seedy, impoverished, destitute, struggling, shabby, sleazy, declining, in decline, bankrupt, dying
  yes-and:
    - there is good money there for anyone with a skill
    - anyone shabbily dressed is noticed at once
  yes-but:
    - it all rests on one family's fortune
    - text: the debts behind the show are about to fall due
      later: a ruined notable of that place begs you to carry off their valuables before the bailiffs round the corner
  no-but:
    - people there share what little they have
    - one person there is doing suspiciously well
  no-and:
    - text: a decent pair of boots would draw thieves
      later: a thief from that poor place has trailed you, and makes a grab for your baggage
    - everyone who could leave has gone

welcoming-place:
  who: place
  is: friendly, welcoming, hospitable, neutral, allied, tolerant, friendly to ..., loyal, loyal to ...
  opposite:
    is: unfriendly, hostile, unwelcoming, hostile to ..., xenophobic
  yes-and:
    - visitors are fed before they are questioned
    - someone in authority there offers help unasked
  yes-but:
    - weapons must be handed in on arrival
    - text: one faction there resents all outsiders
      later: three of the faction that resents outsiders have come to see you on your way, and one has a rope
  no-but:
    - money is still good there
    - text: one person there is willing to talk in private
      later: the one local willing to talk is being marched past under guard, and calls out to you for help
  no-and:
    - strangers are followed everywhere
    - the last visitors were driven out with nothing

controlled:
  who: place
  is: controlled, ruled, owned, held, claimed, governed, conquered, captured, annexed, staked,
    controlled/ruled/owned/run/held/claimed/governed/occupied/taken by ..., taken over ..., under ...
    control/rule/occupation, in ... hands
  opposite:
    is: unclaimed, independent, liberated
  yes-and:
    - those in charge are tightening their grip by the week
    - every way in and out is checked
  yes-but:
    - those in charge are spread very thin
    - text: a rival claim has strong support
      later: the rival claimant's people have you down as a spy for those in charge, and one of them is following you
  no-but:
    - text: someone has sent scouts, with a view to taking {him}
      later: the scouts sizing up that place have surrounded you, and want its defences described
    - money is changing hands to settle who gets {him}
  no-and:
    - the last attempt to take {him} failed badly
    - those who might want {him} are busy far away

besieged:
  who: place, VEHICLE
  is: under attack/siege/fire/threat/assault, besieged, surrounded, attacked, invaded, at war, threatened, in
    danger/trouble, encircled, contested
  yes-and:
    - the attackers have a friend on the inside
    - the defenders cannot last another two days
  yes-but:
    - text: one way in and out is still open
      later: a courier, too hurt to go on, begs you to take a message through the one open way before it closes
    - text: the attackers are quarrelling among themselves
      later: the quarrel among the attackers has split them, and the losing band is roaming this way, hungry
  no-but:
    - scouts have been seen taking a close look
    - everyone there expects an attack any day
  no-and:
    - the enemy has been drawn off elsewhere
    - the defenders have help to spare for others

lawless:
  who: place
  is: lawless, corrupt, crime ridden, violent, in chaos/turmoil/revolt/uproar, chaotic, restless, tense, rebellious,
    divided, on edge, unruly, rowdy, anarchic
  opposite:
    is: lawful, law abiding, civilised, civilized, well run/governed, under control, at peace
  yes-and:
    - people there go about only in groups
    - one small incident would start a riot
  yes-but:
    - one respected figure can still make people listen
    - one spot is treated by all sides as neutral
  no-but:
    - text: order is kept by fear of one person
      later: the one whom everybody there fears requires your company at once, and has sent four people to say so
    - text: an old grudge is simmering underneath
      later: the old grudge has boiled over, and a band from one side demands that you swear against the other
  no-and:
    - even small offences are reported at once
    - people there leave their belongings unwatched

stricken:
  who: SETTLEMENT, WORLD
  is: starving, hungry, plague ridden, plagued END, diseased, infected, sick, suffering, desperate, in need, afflicted,
    stricken
  yes-and:
    - people are leaving, and taking the trouble with them
    - outsiders are being blamed
  yes-but:
    - one quarter has so far been spared
    - text: help is on its way, if it can get through
      later: you come on the relief supplies, stranded and unattended, and they will spoil unless somebody gets them through
  no-but:
    - text: people are arriving from a neighbouring place that is far worse off
      later: you have caught something from those who fled the worse place, and the shivering is beginning
    - one more bad month would bring disaster
  no-and:
    - there is enough to spare for strangers
    - the people credit one person, who could ask anything of them

well-known:
  who: place, thing, matter
  is: famous, well known, known, renowned, notorious, infamous, legendary, common/public knowledge, known to ..., public
    END, out in the open, in the news/papers
  opposite:
    is: secret, a secret, unknown, obscure, forgotten, classified, confidential, hushed up, covered up, kept
      secret/quiet, top secret, under wraps
  yes-and:
    - anyone you ask has a story to tell about {him}
    - the talk has drawn others from far away
  yes-but:
    - the version that goes round is wrong in one key point
    - people do not like to speak of {him} to strangers
  no-but:
    - text: one old gossip knows, and loves to be asked
      later: a rival, primed by the old gossip, offers to take you in as junior partner, or else to race you
    - there is a written record, for anyone who knows where to look
  no-and:
    - someone is paying to keep {him} quiet
    - text: even asking about {him} will be reported
      later: your interest has been reported, and an informer has been set to follow you

explored:
  who: place
  is: explored, mapped, charted, surveyed, on the/our/my/any/a MAP, on MAP, marked/shown on ..., visited
  opposite:
    is: unexplored, uncharted, unmapped, undiscovered, unvisited
  yes-and:
    - the chart even shows a second way to get there
    - someone has noted the chief danger, and how to pass it
  yes-but:
    - the chart is old, and much has changed
    - another chart puts {him} in a different place
  no-but:
    - one traveller's tale gives a rough idea
    - there is a suspicious blank just where {he} should be
  no-and:
    - text: someone has had {him} struck from every record
      later: an agent of whoever struck that place from the records demands your notes, and has a flame ready
    - a good map would fetch a high price

# Rules and manners

legal:
  who: thing, matter, it
  is: legal, lawful, permitted, allowed, licensed, authorised, authorized, sanctioned, above board, legal to ..., within
    the law/rule, by the book, legit, legitimate, official, ANY sanctioned
  opposite:
    is: illegal, unlawful, banned, outlawed, forbidden, prohibited, contraband, illicit, against the law/rule,
      unlicensed, unauthorised, unauthorized, a crime, illegal to ...
  yes-and:
    - the rule is written down, and can be shown to anyone who objects
    - the authorities will even step in against anyone who interferes
  yes-but:
    - a permit is needed, and an official will ask to see it
    - the rule is about to be changed
  no-but:
    - the penalty is only a small fine
    - the authorities will look the other way for a bribe
  no-and:
    - text: informers are paid well for reporting offenders
      later: an informer tells you the size of the reward, and gives you one chance to better it
    - an example was made of someone only last week

approved:
  who: matter, DOCUMENT
  is: approved, agreed, granted, accepted, settled, decided, ratified, passed END, signed off, endorsed
  opposite:
    is: rejected, denied, refused, vetoed, turned down, declined, overruled
  yes-and:
    - it has been announced, so there is no going back
    - someone has been assigned to hurry things along
  yes-but:
    - text: one condition was added at the last moment
      later: an official arrives to enforce that last-minute condition, and orders you to stop what you are doing
    - text: the losing side is already working to undo it
      later: the losing side has forced a second hearing, and an usher has come to fetch you to it now
  no-but:
    - one changed mind would turn the decision
    - a smaller version would get through
  no-and:
    - the matter may not be raised again for a year
    - text: those who backed it are out of favour
      later: an official with a list of those who backed it asks you to sign a denial, or be added

rigged-contest:
  who: matter, it
  is: rigged, fixed END, unfair, crooked, biased, stacked, one sided, stacked/rigged against ...
  opposite:
    is: fair, even END, evenly matched, balanced, impartial, on the level
  yes-and:
    - the person you would complain to is in on it
    - a great deal of money rides on the result
  yes-but:
    - the trick could be turned against those behind it
    - text: one of those involved is ready to talk
      later: the insider who was ready to talk has been found out, and clutches at you, begging to be got away
  no-but:
    - one side has studied the rules far more closely
    - someone tried to arrange it, and will try again
  no-and:
    - an outsider is checking every step
    - the last cheat was thrown out in front of everyone

proper:
  who: matter, it
  is: rude, impolite, offensive, insulting, improper, inappropriate, scandalous, disrespectful, frowned upon/on, taboo,
    unseemly, shameful, embarrassing, rude/impolite/offensive/improper to ...
  opposite:
    is: polite, proper, appropriate, acceptable, customary, traditional, respectful,
      polite/proper/appropriate/acceptable to ...
  yes-and:
    - the story will be all round the place by tomorrow
    - someone who matters takes it personally
  yes-but:
    - a newcomer will be forgiven the first time
    - text: a small gift would smooth things over
      later: a relative of the offended party stands before you with an open hand, and the gift expected grows while you hesitate
  no-but:
    - one stickler will disapprove, and say so
    - there is a right form of words that goes with it
  no-and:
    - it is taken as a compliment
    - someone who matters is pleased, and shows it

easy:
  who: matter, it, place, thing
  is: easy, simple, straightforward, easier, trivial, effortless, manageable, easy/simple to ..., easy enough ..., a
    piece of cake
  opposite:
    is: hard, difficult, complicated, tricky, tough, complex, challenging, harder, demanding, arduous, gruelling,
      grueling, hard/difficult/tricky/tough to ...
  yes-and:
    - it takes half the time that was allowed
    - someone has already done the worst part
    - no special gear or skill is called for
  yes-but:
    - one step leaves no room for error
    - anyone nearby will see what you are doing
    - it is slow, dull work
  no-but:
    - there is a knack that someone nearby could teach
    - a second pair of hands would halve the trouble
    - the worst part comes first, and the rest is plain
  no-and:
    - text: it has beaten better-prepared people
      later: someone who was beaten by it offers you the one thing left untried, on condition of coming along
    - each mistake makes the next step harder
    - text: just sizing it up wears you out
      condition: weary

interesting:
  who: matter, DOCUMENT
  is: interesting, exciting, entertaining, fun, enjoyable, fascinating, amusing, funny, gripping
  opposite:
    is: boring, dull, tedious, uninteresting, monotonous
  yes-and:
    - an hour goes by unnoticed
    - it gives you something in common with a useful stranger
  yes-but:
    - it keeps your attention from something that needed it
    - the best part is cut short
  no-but:
    - text: one passing remark is worth remembering
      later: a stranger has heard of that passing remark, and offers money for the exact words, glancing behind all the while
    - it leaves your mind free to work on another problem
  no-and:
    - it goes on twice as long as expected
    - you are expected to give an opinion afterwards

organised:
  who: matter
  is: organised, organized, well planned/organised/organized, coordinated, professional, methodical, systematic,
    thorough, disciplined
  opposite:
    is: disorganised, disorganized, sloppy, amateurish, haphazard, chaotic, rushed, hasty, improvised, messy
  yes-and:
    - there is a fallback for everything that might go wrong
    - someone with money and training is behind it
  yes-but:
    - text: everything hangs on one person
      later: the one person on whom it all hangs wants out, and offers you everything for safe passage now
    - the method is a known one, and points to who taught it
  no-but:
    - one person involved knows just what they are doing
    - the muddle makes the next move hard to guess
  no-and:
    - text: those involved are already blaming one another
      later: one of those being blamed shouts that it was all your doing, and the others turn to look
    - loose ends have been left for anyone to pull

# Writing and marks

legible:
  who: thing, it
  is: legible, readable, decipherable, intelligible, understandable, comprehensible, coherent, in common, in plain ANY,
    in a language i/we ..., easy to read, written in common
  opposite:
    is: illegible, unreadable, indecipherable, gibberish, garbled, unintelligible, incomprehensible, hard to read
  yes-and:
    - a name and a place stand out at once
    - a second hand has added a note
    - the writer's style would be easy to know again
  yes-but:
    - the most important line is damaged
    - the reading takes an hour and a good light
    - the text is full of private abbreviations
  no-but:
    - text: one name can be picked out
      later: the bearer of the one legible name accosts you, and insists on being shown where it was written
    - a small drawing gives the gist
    - an expert could make something of a copy
  no-and:
    - text: someone has spoiled the text on purpose
      later: whoever spoiled the text is following you, unsure how much you made out
    - more of the text is lost with every handling
    - the few words that seem clear are misleading

coded:
  who: DOCUMENT, MARKING, RADIO, MAP, STORY, thing, it
  is: coded, encoded, encrypted, ciphered, enciphered, scrambled, cryptic, in code/cipher/cypher, written in
    code/cipher/cypher
  opposite:
    is: unencrypted, in clear
  yes-and:
    - the key changes partway through
    - the code is one used only at the highest level
  yes-but:
    - text: the names have been left plain
      later: one of those named in the coded text has learnt that you saw it, and demands it from you, weapon in hand
    - text: someone has begun to work it out, and left their notes
      later: the author of those half-finished notes wants them back, and offers the first decoded line for your help with the rest
  no-but:
    - text: people are named only by nicknames
      later: a courier mistakes you for one of those nicknames, hands you a packet, and waits for the reply
    - one phrase is repeated too often to be innocent
  no-and:
    - the text spells out names, times and places
    - text: the writer plainly never expected a stranger to read it
      later: the writer has learned that a stranger read those words, and has sent someone to silence you

in-language:
  who: DOCUMENT, MARKING, SOUND, thing, it
  is: (written) in NAMED-TONGUE, (written) in a language/tongue/script/dialect/alphabet, written in NAME/ANY
  yes-and:
    - the wording is that of a well-schooled native
    - a turn of phrase shows just where the author came from
  yes-but:
    - the form is so old that it is slow to follow
    - the mistakes show that it is not the author's own tongue
  no-but:
    - a few borrowed words give the gist
    - text: someone not far away knows the tongue that is used
      later: the one who knows that tongue offers to translate, but only now, and only for a share in the matter
  no-and:
    - nobody nearby can even name the tongue
    - the words are from a tongue that died out long ago

signed:
  who: DOCUMENT, thing, matter, it
  is: signed, stamped, dated, initialled, initialed, witnessed, notarised, notarized, addressed, autographed,
    countersigned, signed by ...
  opposite:
    is: unsigned, anonymous, undated
  yes-and:
    - a witness has added their name underneath
    - a line underneath says where the writing was done
    - the name on it is <npc>
  yes-but:
    - text: the writer's hand shook badly, as if under threat
      later: whoever made that writer's hand shake has come to ask, gently, whether you noticed anything wrong with the signature
    - that part is in a different ink from the rest
  no-but:
    - text: the handwriting is distinctive enough to match
      later: the owner of that distinctive handwriting begs you to destroy it, and offers a secret in exchange
    - text: a space has been left, and anyone could fill it
      later: a bailiff shows you your own name in that blank space, and has come to enforce the terms
  no-and:
    - the corner where you would look has been neatly cut away
    - the writer took pains to disguise their hand

handwritten:
  who: DOCUMENT, MARKING, it
  is: handwritten, hand written, scrawled, scribbled, written by hand
  opposite:
    is: typed, printed, typewritten
  yes-and:
    - the hand is one that you have seen before
    - the pen has pressed through from another page
  yes-but:
    - it is all in careful capitals
    - two different people seem to have taken turns
  no-but:
    - one correction has been made by hand
    - text: one letter is flawed in a way that could be matched
      later: "a note with that same flawed letter is pushed into your hand: come alone, now, and follow the bearer"
  no-and:
    - it is one of many identical copies
    - nothing about the lettering could be traced

detailed:
  who: DOCUMENT, MAP, STORY, PLAN, VISION, CLUE
  is: detailed, specific, precise, thorough, exact, comprehensive, clear, explicit, vivid
  opposite:
    is: vague, sketchy, ambiguous, unclear, confusing, rough, blurry, blurred, grainy
  yes-and:
    - one detail could only have come from someone on the inside
    - even the times and distances can be worked out
  yes-but:
    - the detail stops just short of the part that you need
    - there is so much that sifting it takes hours
  no-but:
    - text: one landmark is unmistakable
      later: you catch sight of that unmistakable landmark, well off the way that you were going
    - the source could be found and asked for more
  no-and:
    - it can be taken in two opposite ways
    - the vagueness is deliberate

marked:
  who: thing, place, it
  is: marked, labelled, labeled, engraved, inscribed, branded, numbered, signposted, monogrammed, etched, carved,
    marked/engraved/inscribed/carved/stamped with ..., traceable, registered
  opposite:
    is: unmarked, unlabelled, unlabeled, untraceable, unregistered
  yes-and:
    - the marks are clear enough to copy and show around
    - anyone in the know would recognise the mark at a glance
    - the same mark has been seen somewhere else lately
    - the mark has a bearing on “<thread>”
    - someone nearby can say exactly who made the marks
  yes-but:
    - half of the marking has been worn away
    - the mark shows only in a slanting light
    - the mark has been put on over an older one
    - the mark means something only to an expert
    - text: the mark may have been put there to mislead
      later: whoever made that mark falls in beside you, and grows very pressing about which way you should go
  no-but:
    - a rough patch shows where a mark may have been removed
    - a close look gives a hint of where {he} came from
    - a chance flaw would let anyone know {him} again
    - someone nearby can tell {him} from any other
    - someone has kept a careful description of {him}
  no-and:
    - text: someone took great care to leave nothing that could be traced
      later: whoever removed every trace knows that you looked, and has left one thing in your path as a warning
    - there is nothing to tell {him} from any other
    - no record of {him} was kept anywhere
    - nobody nearby can tell you anything about {him} either
    - an hour of close study turns up nothing at all

recorded:
  who: matter, thing, place, it
  is: recorded, logged, documented, listed, filmed, taped, archived, catalogued, mentioned, noted, written down, on
    record/file/camera/tape/film/video, caught on camera/tape/film/video, (listed/mentioned/recorded/written) in/on
    DOCUMENT END, in/on the DOCUMENT of ...
  opposite:
    is: unrecorded, unlisted, undocumented, off the record/books
  yes-and:
    - the record is so clear that nobody could dispute it
    - the exact day and hour are there too
    - someone else has been looking at the same record
    - the same record shows someone else whom you know
    - the same record has a bearing on “<thread>”
    - the record is easy to copy or carry off
  yes-but:
    - text: a key detail in the record is wrong
      later: someone about to be punished over the wrong detail in that record begs you to come and speak up
    - text: the record is due to be destroyed within days
      later: a clerk on the way to burn the record offers to drop it at your feet, for a price
    - text: the part of the record that comes just after is missing
      later: whoever removed the next part of the record wants to know how much you read, and has shut off your way out
    - the record is kept where you cannot easily show it to anyone
    - text: the keeper of the record wants to know why you ask
      later: the keeper of the record has come for an answer to why you asked, bringing the person whom it concerns
  no-but:
    - there is a suspicious gap in the record at just that point
    - text: someone kept a private record, which may say more
      later: the owner of the private record thrusts it at you, with burglars close behind, and begs you to run
    - something very similar turns up elsewhere in the record
    - whoever keeps the record remembers something, and will talk if asked
    - a second set of records has not been checked yet
  no-and:
    - no other record has any trace of {him} either
    - text: your search has itself been noted
      later: an investigator with the note of your search wants to know who sent you, and will detain you until told
    - the record for that whole period is missing
    - the record is complete, so nothing can have been left out by mistake
    - whoever keeps the record is tired of your questions, and will show you no more

delivered:
  who: DOCUMENT, thing
  is: delivered, sent, received, posted, mailed, dispatched, collected, picked up, handed over, uploaded, published,
    forwarded, shipped, delivered/sent to ..., on its way, en route, in transit, recovered, returned
  opposite:
    is: undelivered, unsent
  yes-and:
    - there is a record of just when, and of who handled {him}
    - someone has already looked {him} over, and acted at once
    - word of it has already reached the people who matter
  yes-but:
    - text: "{he} passed through one extra pair of hands on the way"
      later: the owner of that extra pair of hands has a copy, and invites you to bid before your enemies do
    - "{he} arrived a day too late to be of most use"
    - nobody has looked at {him} yet
  no-but:
    - someone nearby knows who has {him} now
    - there is still time to see to it yourself
    - "{he} {is} only held up, and could be hurried along"
  no-and:
    - text: the person who last had {him} has vanished
      later: you come on the vanished carrier's belongings, and a trail leading off from them
    - text: "{he} {has} fallen into a rival's hands"
      later: the rival who got hold of {him} offers a trade, here and now, for something that you can spare even less
    - text: someone is relying on {him}, and has not been told
      later: the person relying on that delivery asks you, face to face, where it is, and is about to stake everything on it

# Where things are

thing-in:
  who: thing, it
  is: (STOWED) in/inside/within/at/among/aboard PLACE/OBJECT END, (STOWED) in/at NAME END, (STOWED) in/inside
    the/his/her/their/my/our/that/this ANY END, (STOWED) in/inside the/his/her/their/my/our/that/this ANY ANY END,
    (STOWED) at NAME NUMBER/ANY END, (STOWED) in/inside one of ..., STOWED in/inside/at ..., in/inside it/there/here
    END, (STOWED) in/at SOMEONE 's ..., inside END, upstairs END, downstairs END, aboard END, on board END, in/at
    PLACE/OBJECT of/where ...
  yes-and:
    - "{he} {is} in plain view, and easy to get at"
    - something else that you have been looking for is there too
    - there is nobody about to stop you from getting to {him}
    - so far you are the only one who knows where {he} {is}
    - someone who knows the exact spot is willing to show you
    - something that bears on “<thread>” is there too
  yes-but:
    - it will take a long search to find the exact spot
    - text: someone is coming for {him} within the hour
      later: whoever came to collect it has been told of your interest, and is now coming for you
    - there is no getting at {him} without leaving signs
    - text: someone else has got to {him} first, and left marks
      later: you find the same marks here, made by the same tool, and the dust from them has not settled
    - text: someone who would object is keeping an eye on the spot
      later: the one who guards that spot has followed you from it, to see whom you tell
  no-but:
    - marks show that {he} {was} there until lately
    - something left there shows where to look next
    - someone nearby knows where {he} {is}, and could be asked
    - "{he} {is} only a short way from there"
    - text: traces show that someone else has been looking there too
      later: the other searcher thinks that you found it, and is tracking you with help
    - "<npc> knows where to look instead"
  no-and:
    - "{he} {is} now somewhere far better guarded"
    - someone is waiting there for whoever comes looking
    - nothing there gives any hint of where to look next
    - text: a rival already knows the right place, and has a head start
      later: you come on your rival's trail, returning from the right place, heavily laden and slow
    - someone has noticed your interest, and wants to know the reason

traces-on:
  who: SUBSTANCE, TRACKS, MARKING
  is: on/in/at/under/inside/around PLACE/OBJECT END, on/in/under/around the/his/her/their/my/its ANY END, on SOMEONE
    END, on it/them END, on SOMEONE 's ...
  yes-and:
    - the traces are very fresh
    - more of the same leads away from the spot
    - there is enough for an expert to name the source
    - you are the first to have spotted the traces
    - the pattern shows just how the traces came there
  yes-but:
    - text: someone has tried to wipe the traces away
      later: whoever wiped the traces knows that you saw them, and has planted some of the same on your things
    - the traces are days old at least
    - there is an innocent explanation ready to hand
    - there is too little to prove anything
    - the traces will be gone within the hour
  no-but:
    - one patch has been scrubbed suspiciously clean
    - there is a little of the same not far away
    - there is a smear of something else
    - a faint smell hangs about the spot, and is worth following up
    - someone nearby has seen just such traces somewhere else
  no-and:
    - the closest look shows that the spot has never been touched
    - text: your close inspection has been noticed
      later: whoever watched your inspection has gone back and removed what you missed, and is now behind you
    - the search has to start again somewhere else
    - the lack of traces clears the obvious suspect
    - everything there has been freshly cleaned

on-horizon:
  who: thing, matter, place
  is: on the horizon/skyline, in the distance, astern, in the offing
  yes-and:
    - "{he} {is} growing plainer by the minute"
    - a second shows a little way behind the first
  yes-but:
    - text: at this distance there is no telling friend from foe
      later: the distant shape has come close enough to signal, and is asking you to stop
    - haze will hide {him} within the hour
  no-but:
    - haze hides one whole quarter of the view
    - birds are rising from something just out of sight
  no-and:
    - the view is clear for miles in every direction
    - nothing could come near for hours without being seen

gun-empty:
  who: WEAPON
  is: empty, unloaded, out of AMMO, spent, discharged
  yes-and:
    - there is nothing within reach to load {him} with
    - the click tells everyone in earshot
  yes-but:
    - nobody else knows that
    - one spare shot lies within reach
  no-but:
    - there is only one shot left
    - text: the last load went in badly, and may jam
      later: the badly seated load has worked crooked, and the weapon must be stripped before it can be trusted
  no-and:
    - "{he} {has} a full load"
    - there is a spare load to hand as well

thing-on:
  who: thing, it
  is: (STOWED) on/under/behind/beneath/underneath/beside/by/above/below/outside/atop PLACE/OBJECT END, (STOWED)
    on/under/behind/beneath/underneath/beside/above the/his/her/their/my/its ANY END, on top of ..., next to OBJECT END,
    at the bottom/top/back/end ..., STOWED on/under/behind/beneath ...
  yes-and:
    - there is a clear way to get at {him}
    - nobody is keeping an eye on the spot
    - fresh marks nearby show who was there last
    - something else has been left in the same place
    - nobody has been near {him} for a long while
  yes-but:
    - getting at {him} will take time and make noise
    - text: someone else has an eye on {him}
      later: the other person with an eye on it has been trailing you, letting you take the risks
    - anyone who goes near {him} will be seen
    - text: someone checks on {him} several times a day
      later: the latest check has found things disturbed, and a search is spreading outward from that spot
    - fresh marks show that someone has been at {him}
  no-but:
    - an outline on the spot shows that {he} {was} moved only lately
    - the right spot is only a little way off
    - someone nearby knows the right place, and could be asked
    - something else is there instead, and worth a look
    - a scrap left on the spot hints at where to try next
  no-and:
    - text: someone is watching the spot to see who comes looking
      later: the watcher from that spot has trailed you here, and is signalling to someone to close in
    - a rival already knows the right place, and is on the way there
    - nothing there gives any hint of where else to try
    - text: someone has seen you looking, and means to report it
      later: the report of your snooping has reached someone who wants it found too, and is having you followed
    - "{he} {is} somewhere much harder to get at"

thing-there:
  who: thing, it
  is: up here/there, down here/there, there, here, around END, in place, present, out there, where
    i/we/he/she/they/it/you/NAME/SOMEONE ..., where the ..., there when/after ..., all there, still there/here
  opposite:
    is: gone, missing, vanished, gone by/from ...
  yes-and:
    - nobody has laid a finger on {him}
    - something useful has been left right beside {him}
    - there is nobody about, so you can take your time over {him}
    - "{he} {is} in better condition than you had hoped"
    - there is no sign that anyone else has been near
  yes-but:
    - text: someone has handled {him}, and tried to hide the fact
      later: whoever handled {him} on the sly begs you to say nothing, and is pressing money into your hand
    - text: someone is loitering close by, and will see whatever you do
      later: the loiterer saw everything you did, and has sold the story to someone who is now looking for you
    - "{he} {is} due to be taken away within the hour"
    - someone has been at {him}, and done some damage
    - text: a stranger has been asking about {him}
      later: the stranger who was asking about {him} has started asking about you, and is not far behind
  no-but:
    - fresh marks show which way {he} went
    - someone nearby saw what became of {him}
    - whoever took {him} dropped something of their own
    - "{he} {has} only been moved, and {is} somewhere close by"
    - whoever has {him} now cannot have got far
  no-and:
    - there is no trace to show where {he} went
    - whoever has {him} now has a long head start
    - text: someone is watching to see who comes looking
      later: the watcher has trailed you ever since your search, and is now signalling to someone ahead of you
    - something else that you were counting on is gone as well
    - text: someone is going to blame you for the loss
      later: the one who blames you for the loss has brought two witnesses, and demands the missing thing or its worth

thing-carried:
  who: thing
  is: on SOMEONE END, with him/her/them/NAME END, on his/her/their person, in SOMEONE 's possession/hand/pocket, in
    his/her/their possession/hand/pocket, in his/her/their CLOTHES END
  yes-and:
    - a deft hand could take {him} without being noticed
    - the bearer has something else of interest as well
    - the bearer has no idea what {he} {is} worth
    - the bearer is careless, and often puts {him} down
    - nobody else has thought to look there
  yes-but:
    - the bearer checks on {him} every few minutes
    - "{he} {is} about to be handed to someone else"
    - "{he} cannot be taken without being missed at once"
    - text: someone else is after {him} too
      later: the other person who is after it offers a truce until it is found, and wants your hand on that now
    - "{he} {is} well hidden, and cannot be got at quickly"
  no-but:
    - a scribbled note shows where {he} {is} kept
    - "{he} changed hands only an hour ago"
    - a mark shows that {he} {was} there until lately
    - someone nearby saw who has {him} now
    - a close companion knows where {he} went
  no-and:
    - "{he} {was} passed to someone far harder to reach"
    - nobody there has any idea where {he} went
    - "{he} {has} been sent far away for safety"
    - text: your interest in {him} has been noticed, and word is being passed on
      later: the present holder has had word of your interest, and sends an escort to bring you in for a talk
    - someone else got there first, and has {him} now

docked:
  who: VEHICLE
  is: docked, moored, parked, anchored, berthed, tied up, in port/orbit/harbour/harbor/dock, there, here, waiting END,
    where ..., outside END, in/at/on PLACE END, in/at/on the ANY END, docked/moored/parked ...
  opposite:
    is: gone, missing
  yes-and:
    - "{he} could be under way within a minute"
    - nobody is keeping watch on {him}
    - nothing is in the way of a quick departure
    - there are useful supplies aboard
    - the way aboard has been left open
  yes-but:
    - text: someone has been aboard, and gone through everything
      later: whoever searched the vessel did not find what they wanted aboard, and now means to search you
    - someone is waiting alongside, with questions
    - "{he} {is} hemmed in, and will take time to get out"
    - "{he} will be gone within the hour"
    - "{he} will need some work before going any farther"
  no-but:
    - a witness can point out the direction that {he} took
    - "{he} cannot have got far yet"
    - there is a record of where {he} {was} headed
    - text: someone who should have been aboard has been left behind
      later: the person left behind seizes on you, and will pay anything to be helped to catch up, starting now
    - there is other transport nearby, though it is in poor shape
  no-and:
    - "{he} {has} a start of several hours"
    - text: someone is waiting there to see who comes asking
      later: the watcher posted to see who came asking has followed you, and is signalling to someone ahead
    - nobody will say where {he} went
    - there is no other transport to be had today
    - text: something that you need is still aboard
      later: you reach the point where you need the thing left aboard, and must make do or give chase

impounded:
  who: VEHICLE, thing, place
  is: impounded, clamped, confiscated, seized by ..., towed, repossessed, requisitioned, commandeered, pawned, in
    evidence/custody
  yes-and:
    - the fee for release goes up every day
    - "{he} {is} to be sold off within the week"
  yes-but:
    - the official in charge is open to an arrangement
    - the paperwork has a mistake that could undo it
  no-but:
    - text: an order to seize {him} is waiting for one signature
      later: the official whose signature is wanted shows you the order and a pen, and asks what a delay is worth
    - an official has been round to take down particulars
  no-and:
    - "{he} {is} cleared to go at any time, with nothing to pay"
    - the officials are far too busy to take any interest

in-service:
  who: VEHICLE
  is: running END, operating, in service, sailing END, flying END
  opposite:
    is: out of service
  yes-and:
    - "{he} can leave within the hour, with room to spare"
    - nobody will ask where you are going, or why
  yes-but:
    - this will be the last trip for some time
    - everyone aboard is being checked
  no-but:
    - "{he} should be running again by tomorrow"
    - a private owner nearby might be persuaded
  no-and:
    - nothing will move for a week
    - text: others who are stranded are turning ugly
      later: one of the stranded travellers has turned to robbery, and has been following your baggage

on-course:
  who: VEHICLE, JOURNEY, thing, matter
  is: on course/track/target
  opposite:
    is: off course/track/target, astray
  yes-and:
    - the mark will be reached sooner than reckoned
    - no correction is needed at all
  yes-but:
    - holding to the line takes constant attention
    - text: someone else has worked out where that leads
      later: the person who worked out the course has got ahead of you, and is waiting with company
  no-but:
    - the error is small, and has been caught early
    - there is something worth seeing where the error leads
  no-and:
    - text: someone has altered the figures on purpose
      later: whoever altered those figures offers to guide you personally, and reaches for a weapon when you hesitate
    - putting it right will use up most of the reserve

aimed:
  who: thing
  is: aimed/pointed/pointing/trained/facing/directed at/toward/towards/on ..., facing ...
  yes-and:
    - the line is too exact to be chance
    - another, some way off, points at the same spot
  yes-but:
    - a good shove would turn {him} aside
    - something stands squarely in the way
  no-but:
    - "{he} {is} only a little off that line"
    - scrape marks show that {he} {has} lately been turned
  no-and:
    - the true line leads to a place that you care about
    - "{he} {is} fixed so as never to turn that way"

still-there:
  who: place
  is: there, here, where ..., around END, there anymore ...
  opposite:
    is: gone
  yes-and:
    - hardly a thing has changed
    - someone there is glad to see a visitor, and has news
    - the way there is easier than you expected
  yes-but:
    - "{he} {has} changed hands"
    - half of the place has been shut up or cleared away
    - strangers have settled in, and are wary
  no-but:
    - there are traces that show where to look instead
    - someone nearby knows what became of the place
    - the right spot is only an hour farther on
  no-and:
    - there is no trace to show where else to look
    - text: something hostile is there instead
      later: the hostile thing that has taken over that spot has followed you away from it
    - the locals deny that there was ever such a place

located:
  who: place
  is: (located) in/on/at/inside WILDS/RIVER/WORLD/SETTLEMENT/WAY/NAME END, (located)
    under/beyond/across/behind/beneath/below/above/past/outside/over PLACE/NAME END, in this/that/the
    hex/region/area/district, underground, north/south/east/west/upstream/downstream/uphill/downhill/inland END, to the
    DIRECTION, DIRECTION of ..., on the/our/my way, on the other side ..., directly below/above, below END, above END,
    this/that way, in this/that direction
  yes-and:
    - a well-used way leads straight there
    - "{he} can be picked out from a long way off"
    - someone going that way would welcome company
  yes-but:
    - "{he} {lies} in the hardest part to reach"
    - the way in is hidden from anyone who has not been shown
    - the only approach is overlooked
  no-but:
    - "{he} {is} only a little way beyond"
    - someone there could give exact directions
    - an old sign there points the right way
  no-and:
    - "{he} {is} a long way off in the other direction"
    - text: the directions were wrong on purpose
      later: whoever gave the false directions is hurrying off just ahead of you, and shouts for friends on being seen
    - those who live there do not take kindly to being asked

near:
  who: place, thing, SOUND, FIGHT, it
  is: nearby, close, close by, near END, closer, nearer, within range/walking/earshot ..., in range,
    near/close/next/adjacent to ..., near PLACE/NAME/OBJECT/SOMEONE, near here, close/near enough ..., adjacent, next
    door, within a/NUMBER ...
  opposite:
    is: far, distant, remote, far away/off, far from ..., too far ..., a long way, a long way off/away, out of range,
      farther, further, miles away
  yes-and:
    - the distance could be covered in a few minutes
    - there is cover the whole way there
    - a sound made here would carry that far
  yes-but:
    - the direct way is blocked
    - the last stretch is in full view
    - someone else is closer still
  no-but:
    - there is a quick way for those who know it
    - someone is going that way, and would take you along
    - the way there is easy and plain to follow
  no-and:
    - the distance is twice what anyone said
    - the way there is dangerous as well as long
    - there is nowhere to stop along the way

visible:
  who: thing, place, it
  is: visible, in sight/view, in plain sight/view, noticeable, conspicuous, easy to find/see/spot, showing END, on
    display/show, exposed END, visible to/from ..., obvious, recognisable, recognizable, detectable
  opposite:
    is: invisible, out of sight, hard to find/see/spot, obscured, inconspicuous
  yes-and:
    - nobody nearby could miss {him}
    - every detail can be made out
    - someone else has already stopped to stare
  yes-but:
    - "{he} {shows} from only one angle"
    - "{he} will be lost to view when the light changes"
    - it takes a trained eye to know what {he} {is}
  no-but:
    - "{he} could be seen from a better angle"
    - a shadow or a glint gives away the spot
    - "{he} would show in a stronger light"
  no-and:
    - someone could pass within arm's length and never know
    - something nearby draws every eye the other way
    - even those who know where to look are fooled

hidden:
  who: thing, place, it
  is: hidden, concealed, camouflaged, disguised, buried, covered, covered up/over, well hidden/concealed, hidden/tucked
    away, stashed
  opposite:
    is: unhidden, uncovered, unearthed, dug up
  yes-and:
    - a decoy has been left where searchers will look first
    - searchers have already passed close by, and noticed nothing
  yes-but:
    - the job was hurried, and one edge shows
    - a worn track leads right to the spot
  no-but:
    - "{he} {is} easy to overlook among so much else"
    - someone is on the way to cover {him} up
  no-and:
    - "{he} {has} been placed so as to be found"
    - text: several people have already had a good look
      later: one of those who had a good look has sold a description, and others are now racing you for it

as-left:
  who: place, thing
  is: as i/we/he/she/they left/remember/remembered ..., how i/we left/remember ..., unchanged, the same as before, the
    way i/we left/remember ...
  opposite:
    is: changed, different END
  yes-and:
    - it is plain that nobody has touched a thing
    - something that you had forgotten is lying there
  yes-but:
    - text: everything is a little too neat, as if put back
      later: the tidy searcher has come to ask you, politely for now, for what could not be found there
    - a message has been left where you would find it
  no-but:
    - the change is for the better
    - someone nearby can say just what happened while you were away
  no-and:
    - text: someone else has taken over, and means to stay
      later: the new occupier sends a carter with your belongings, who will tip them in a ditch unless paid for the trip
    - text: the one thing that you came for is gone
      later: a go-between offers to sell you the thing that you came for, and another buyer is expected any minute

as-expected:
  who: any
  is: as expected/planned/described/promised/advertised, as i/we/he/she/they expect/expected/thought/planned/hoped ...,
    what i/we/he/she/they expect/expected/hoped ...
  opposite:
    is: altered END, interrupted END, unexpected
  yes-and:
    - everyone and everything is just where it should be
    - there are a few minutes in hand to get ready
    - one thing that you had dreaded turns out not to apply
  yes-but:
    - one extra person is present
    - it is all happening sooner than planned
    - someone else was expecting it too
  no-but:
    - the change leaves an opening that was not there before
    - only one thing is out of place
    - there is a moment to take in the change unseen
  no-and:
    - text: someone has got there first and upset everything
      later: whoever got there first has stirred up more than they could handle, and it is now coming your way
    - the person who matters most is missing
    - what you prepared is no use at all
    - text: "<npc> turns up in the middle of it"
      later: an angry stranger has a garbled tale of what <npc> walked in on, and demands that you answer for it
