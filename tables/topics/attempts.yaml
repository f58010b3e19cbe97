# What someone tries to do, and what goes wrong in trying.

# Going unseen

sneaks-past:
  who: actor
  do: STEAL-PAST ..., infiltrate ..., get/go/move/pass/leave/walk/slip/enter ... UNNOTICED, avoid detection/notice/attention,
    avoid being/getting CAUGHT-OUT ..., avoid/evade/dodge GUARD ..., GET-THERE past/by GUARD/CREATURE ...
  can: STEAL-PAST ..., ... UNNOTICED, ... without being/getting CAUGHT-OUT ..., ... without waking/alerting ...,
    ... without SOMEONE noticing/seeing/knowing/hearing ...
  yes-and:
    - "{he} {overhears} where the next watch will be posted"
    - "{he} {finds} a blind spot that will serve for the way back too"
    - "{he} {leaves} no trace, and nobody will think to search"
    - "{he} {gets} a count of everyone who is keeping watch"
    - the same route is safe for anyone who follows
    - text: you find the rhythm of it, and eyes slide straight past you
      when: me
      condition: unobtrusive
  yes-but:
    - text: "{he} {leaves} a trace that will be found within the hour"
      later: a guard who will be punished for that lapse has followed the trace alone, and means to bring someone back
    - someone settles down right across the way back
    - text: anything that clinks or rattles has to be left behind
      later: the things left behind for silence have given a tracker the scent, and you hear the pursuit starting to close
    - it takes an age of waiting for backs to turn
    - a small noise sets someone on a slow round of checking
    - text: you have to hold one awkward crouch for far too long
      later: the leg you crouched on seizes with cramp, just when you need to move fast
      when: me
      condition: cramped
  no-but:
    - "{he} {is} only heard, not seen, and can still back away"
    - the one who notices is alone, and slow to call out
    - "{he} {is} taken for someone who has simply lost the way"
    - "{he} {sees} in time that the way is watched, and where from"
    - the watch is about to change, and that will leave a gap
  no-and:
    - "{he} {is} caught in the open, with no cover in reach"
    - the alarm goes up, and the ways out are the first thing covered
    - "{he} {blunders} straight into a second watcher"
    - text: someone gets a long, clear look at {him}
      later: someone with a very exact description of {him} has picked up your trail, and is checking every hiding place along it
    - "{he} {knocks} something over, and everyone in earshot comes"
    - text: a shout right behind you nearly stops your heart
      when: me
      condition: jumpy

lies-low:
  who: me
  do: hide, hide from/in/behind/under/among ..., stay/remain/keep hidden/UNNOTICED ..., lie/lay low ..., keep out of sight ...,
    go UNNOTICED, hide myself/ourselves ..., keep low profile
  yes-and:
    - from where you hide you can see and hear everything
    - the hiding place has a second way out
    - anyone looking for you moves on, and will not check here again
  yes-but:
    - someone stops within arm's reach, and shows no sign of leaving
    - text: something of yours is still lying out in plain view
      later: the thing that you left in plain view has been given to a tracker, who is closing in
    - text: the only space is far too small for you
      condition: cramped
    - text: the dust in there is thick
      later: the dust from your hiding place has settled on your chest, and a coughing fit takes you when you most need quiet
      condition: about to sneeze
  no-but:
    - you have a few seconds' start if you run now
    - text: the first to see you looks away, and says nothing
      later: you find a note from the one who looked away, naming a small service as the price of staying blind
    - there is better cover one short dash away
  no-and:
    - the spot you picked has only one way out
    - something else is hiding there already, and objects loudly
    - being seen trying to hide makes you look guilty

passes-as:
  who: actor
  do: GO-AS ..., keep/maintain cover, pass myself/ourselves/himself/herself off ...
  yes-and:
    - "{he} {is} waved into places that outsiders never see"
    - people talk freely in front of {him}
  yes-but:
    - text: "{he} {is} promptly given a task that goes with the part"
      later: an overseer has come after you about the task that went with the false part, and wants to hear, step by step, how it was done
    - the act will not survive a close look or a direct question
  no-but:
    - the one who sees through it is curious enough to keep quiet
    - only {his} way of talking is wrong, so silence might still work
  no-and:
    - "{he} {is} allowed to go on until the way out is covered"
    - text: "{his} description is passed to everyone in the place"
      later: a sentry holding that description orders you to stand still and bare your head

shadows:
  who: me
  do: tail/shadow/stalk ..., follow SOMEONE/VEHICLE ..., keep SOMEONE in sight, keep up (with) ...
  yes-and:
    - you are led straight to a meeting that was meant to be secret
    - you get close enough to see what is being carried
  yes-but:
    - you are led far into ground that you do not know
    - text: someone else is following too, and has seen you
      later: the other follower has switched to you, and you catch the same outline hanging back behind
    - text: the pace is punishing
      condition: short of breath
  no-but:
    - you see which turning was taken, and it leads to few places
    - text: something is dropped along the way, and you pick it up
      later: the one you tailed has doubled back for what was dropped, and tells you to turn out your pockets
  no-and:
    - text: you have been led in a circle, and now you are the one followed
      later: your follower gives up hiding and takes your elbow, wanting to know who set you on that trail
    - text: you are spotted, and your face will be remembered
      later: the one you tailed has had your face passed around, and now somebody is tailing you
    - text: by the time you give up, nothing around you is familiar
      condition: disoriented

closer:
  who: actor
  do: get/sneak/creep/edge close/closer/near/nearer ..., get within ...
  can: approach ...
  yes-and:
    - there is cover the whole way
    - "{he} {gets} near enough to touch, with a clear line of retreat"
  yes-but:
    - there will be no quick way back
    - the last few steps are in the open
  no-but:
    - "{he} can see a good deal from this distance"
    - a long way round would bring {him} up from behind
  no-and:
    - the first step forward gives {him} away
    - the gap widens, and the only cover is behind {him}

conceals:
  who: actor
  do: hide/conceal/stash/smuggle/camouflage IT/BODY/CLUE/WOUND ..., smuggle ..., cover TRACKS ..., cover it/this up,
    get rid of BODY/CLUE ..., dispose of ...
  can: hide/conceal/stash a ANY ..., keep ... secret/hidden
  yes-and:
    - even a thorough search would turn up nothing
    - "{he} {has} time to leave a false sign pointing elsewhere"
  yes-but:
    - text: the job will pass a glance, but not a proper search
      later: a searcher is starting on the hiding place in earnest, and a bystander offers to call them off, for a price paid now
    - text: one person saw it done, and has not yet said so
      later: a scrawled demand shows that the one who saw it hidden wants a share, and will otherwise tell
  no-but:
    - nobody has looked this way yet, so there is time for another idea
    - whatever shows could be passed off as innocent
  no-and:
    - the clumsy attempt draws the eye to the very spot
    - text: someone walks up while {he} {is} in the middle of it
      later: whoever walked up during the hiding wants half of what was hidden, and is drawing breath to shout

pilfers:
  who: me
  do: steal/pickpocket/swipe/palm/pilfer/filch/nick/pinch/shoplift/pocket ..., pick ... pocket, lift KEY/wallet/purse ...
  yes-and:
    - the loss will not be noticed until tomorrow
    - you come away with a private note as well
  yes-but:
    - text: the loss will be noticed within minutes
      later: the owner has worked out who was standing closest, and has put someone on your trail
    - text: what you took bears a mark that anyone around here would know
      later: the mark on what you took has been traced as far as you, and you must deface it or be rid of it
    - text: a bystander saw, and wants a share
      later: the bystander wants more than a share now, and has picked out the next thing for you to steal
  no-but:
    - you pull your hand back before anyone sees
    - you see when the owner's back is likeliest to be turned
  no-and:
    - text: you are caught in the act, by someone who will not keep quiet
      later: the one who caught you stealing points you out at the top of their voice, and two bystanders move to hold you
    - everything is moved somewhere safer, and you are being watched

# Getting about

climbs:
  who: actor
  do: GO-UP ..., GET-THERE up/over CLIMB/DROP/BARRIER/WILDS/PLANT ..., GET-THERE up BUILDING ..., reach/make top/summit/roof,
    GET-THERE to top/summit/roof ..., make it up END
  yes-and:
    - "{he} {finds} a line of holds that anyone could follow"
    - the height gives a clear view of what lies ahead
    - "{he} {is} up in moments, without a sound"
  yes-but:
    - a hold breaks away, so there is no going back the same way
    - text: anything heavy has to stay at the bottom
      later: the next job calls for something heavy that stayed at the foot of the climb, and you must improvise or go back
    - text: for most of the climb {he} {is} in plain view
      later: someone who watched the climb has found an easier way round, and is now close behind you
    - text: your arms are trembling by the end of it
      when: me
      condition: spent
  no-but:
    - "{he} {gets} high enough to spot an easier way farther along"
    - a rope, or a boost from below, would be enough
    - "{he} {slides} back to the bottom unhurt and unheard"
  no-and:
    - "{he} {is} stuck halfway, with no hold above or below"
    - the only good hold comes away and crashes down
    - text: you come off, and land flat on your back
      later: your back, jarred in that fall, locks as you bend, and you must shed your load or lie still
      when: me
      condition: winded
    - text: "{he} {falls}, and {lands} on something breakable in {his} kit"
      later: what broke in that fall has been working through the pack, and has cut the waterproofing and spoiled the food

climbable:
  who: thing, place, it
  is: climbable, scalable
  can: be climbed/scaled ...
  do: offer handhold/foothold
  yes-and:
    - the holds are good enough to manage with a load
    - one route up is hidden from anyone watching
  yes-but:
    - the top stretch is in plain view
    - some of the holds are loose, and must be tested one by one
  no-but:
    - a rope thrown from below would find something to catch on
    - there is an easier place a little farther along
  no-and:
    - the surface crumbles noisily at a touch
    - even a hook would find nothing to catch on

climbs-down:
  who: actor
  do: GO-DOWN ..., GET-THERE down END, GET-THERE down CLIMB/DROP/BARRIER/WILDS/there ..., GET-THERE down to/from ...
  yes-and:
    - the same holds will serve for coming back up
    - "{he} {passes} an opening that cannot be seen from above"
  yes-but:
    - the last stretch is a drop, and cannot be climbed back
    - text: falling grit warns anything that is waiting below
      later: whatever heard the falling grit has been following ever since, and you glimpse it on the way behind you
  no-but:
    - there is a ledge partway that gives a view of the bottom
    - a longer rope would do it
  no-and:
    - "{he} {is} left dangling, with {his} grip going"
    - the top crumbles, and spoils the only place to start from
    - text: you slither out of control and hit a ledge hard
      later: the ribs that hit the ledge are cracked after all, and need binding before you can run or lift
      when: me
      condition: jarred

leaps:
  who: actor
  do: SPRING-OVER ..., jump DROP/BARRIER/RIVER/it ...
  can: jump END
  yes-and:
    - "{he} {lands} running, and nobody else dares to try it"
    - "{he} {lands} softly, well placed to catch whoever comes next"
  yes-but:
    - text: something shakes loose from {his} kit and falls
      later: a scavenger waves what fell during the jump, just out of reach, and asks what you will give for it
    - the jump cannot be made in the other direction
    - text: the landing goes right through your knees
      later: the knee that you jarred on landing locks, and will take no weight until it is strapped
      when: me
      condition: jarred
  no-but:
    - "{he} {pulls} up at the very edge, unhurt"
    - "{he} {catches} a hold lower down, and {hangs} there"
  no-and:
    - the edge gives way, and takes {him} down with it
    - text: you hit chest first, and drop
      later: the ribs that you cracked on the edge catch at every breath, and running is out of the question
      when: me
      condition: winded
    - "{he} {comes} down badly, and well short"

swims:
  who: actor
  do: swim/wade/ford ..., stay afloat, tread water,
    reach/make shore/bank/surface, make it to shore/surface
  yes-and:
    - the water carries {him} to an easy place to climb out
    - "{he} {keeps} everything that matters dry"
  yes-but:
    - "{he} {comes} out a long way from where {he} meant to"
    - text: anything that water can spoil is spoiled
      later: wet from that swim has crept into your food, which is turning fast and must be eaten or thrown out now
    - text: you come out cold to the bone
      later: the chill from the water has turned to fever, and you must find warmth soon or be useless
      when: me
      condition: chilled
  no-but:
    - something floats by that would bear {his} weight
    - the water looks easier a little farther along
  no-and:
    - the water drags {him} off the wrong way
    - text: "{he} must let go of {his} load or go under"
      later: a salvager lays claim to the load from that swim, by right of wreck, and has brought a friend to carry it
    - text: you go under, and swallow a great deal
      later: the water you swallowed was foul, and the cramps double you over until you rest or find a remedy
      when: me
      condition: gasping

crosses:
  who: actor
  do: cross END, cross PLACE/CROSSING/WATER/it/ice/floor ..., traverse ..., GET-THERE across ..., GET-THERE over END,
    GET-THERE to other/far side ..., balance on/along/across ...
  can: cross ..., get over ...
  yes-and:
    - "{he} {is} over before anyone thinks to look"
    - nothing is lost or even shaken on the way
    - "{he} {marks} a safe line for anyone coming after"
    - the far side offers cover, and a view of anyone following
    - the crossing takes half the time that was expected
  yes-but:
    - text: someone on the far side has watched the whole thing
      later: the watcher from the far side has kept pace with you since the crossing, and is now signalling to someone ahead
    - "{he} {comes} over a long way from the spot that was aimed for"
    - text: the way {he} came will not serve a second time
      later: a carrier who depends on that spoiled crossing takes hold of your pack, and will keep it until the damage is paid for
    - the crossing has to be made slowly, in full view
    - text: part of the load has to stay on this side
      later: a stranger has hauled over the load left at the crossing, and wants a porter's fee now, or keeps the lot
  no-but:
    - "{he} could get over with someone to help from this side"
    - anyone following will be stopped here too
    - there is an easier place to cross, an hour out of the way
    - "{he} {turns} back in time, with nothing lost"
    - someone on the far side could help, if hailed
  no-and:
    - the attempt draws eyes from both sides
    - there is no other crossing within a day's travel
    - "{he} {is} stranded partway over"
    - the attempt ruins the only good place to cross
    - text: some of {his} kit is lost in the scramble back
      later: the kit lost at the crossing included something that names you, and whoever found it is now on your trail

crosses-wards:
  who: being, it
  can: cross running water, cross threshold/salt/circle/ward, enter uninvited, enter holy/hallowed/consecrated ground
  yes-and:
    - "{he} {likes} to let people believe otherwise"
    - "{he} {is} not even slowed"
  yes-but:
    - doing so weakens {him} for an hour
    - "{he} {hates} to, and will look for another way first"
  no-but:
    - text: "{he} can send a servant over instead"
      later: a servant whom {he} sent, and whom no ward will stop, lunges for whatever protects you
    - text: "{he} can wait on the other side for as long as it takes"
      later: "tired of waiting, {he} {sends} a go-between with terms: come and talk now, or someone dear to you is visited instead"
  no-and:
    - text: the mere attempt burns {him}
      later: "{he} {blames} you for the burn, and a hired hand whom no ward will stop comes to repay it"
    - "{he} cannot even come within ten paces"

squeezes:
  who: actor
  do: squeeze/wriggle/crawl/fit/squirm through/in/into/inside/under/between/past/down ..., fit END
  yes-and:
    - there is room to bring all the gear along
    - nothing bigger will be able to follow
  yes-but:
    - anything bulky has to come off first
    - there will be no turning round once inside
    - text: you come out caked in grime
      later: the grime from that tight squeeze has got into a scrape, which is now hot, swollen and in need of cleaning
      when: me
      condition: filthy
  no-but:
    - "{he} can get an arm in, as far as the shoulder"
    - a few minutes' work would widen the gap enough
  no-and:
    - "{he} {is} wedged fast, half in and half out"
    - the struggle shifts something, and the gap narrows

gets-in:
  who: actor
  do: GET-THERE in/inside/aboard END, GET-THERE into/inside PLACE/EVENT/VEHICLE ..., get in through/by/before/without ...,
    break in/into ..., gain entry/entrance/admission ..., talk/bluff way in/into/inside ...
  can: enter ..., get in/into/inside/aboard ..., go in/inside ..., board ...
  yes-and:
    - nobody inside knows that {he} {is} there
    - "{he} can come and go the same way from now on"
    - "{he} {ends} up close to the very part that matters"
  yes-but:
    - getting out will need a different route
    - there is someone just inside, for now facing the other way
    - text: "{he} {has} to leave anything bulky outside"
      later: a watchman dumps the gear left outside at your feet, and asks what its owner was doing in there
  no-but:
    - there is a second way in, which is barely watched
    - "{he} {gets} a good look at the layout from outside"
    - "{he} {notices} a weak spot that the right tool would open up"
  no-and:
    - the attempt is noticed, and every way in is now watched
    - the attempt brings someone to see what {he} {wants}
    - text: "{he} {leaves} clear signs of having tried"
      later: the marks of that attempted entry have been found, and someone has followed the trail from there to you

gets-past:
  who: actor
  do: GET-THERE past/through/around/round ..., push/force/fight/talk/bluff/cut way past/through ..., push/slip through PLACE/crowd,
    run blockade/checkpoint, clear customs/security/checkpoint
  can: go through/around/round/past ..., pass END, pass through ..., get by ..., bypass ...
  yes-and:
    - the way stays open for whoever comes behind
    - "{he} {comes} out well ahead of where {he} hoped to be"
    - nothing is left to show that {he} passed
  yes-but:
    - the way closes behind {him}
    - text: something that {he} {is} carrying has to be left behind
      later: the thing left behind at the obstacle has given trackers a scent, and you can hear them coming
    - it is slow going, and any pursuit gains ground
  no-but:
    - there is a long way round that nobody is watching
    - "{he} {gets} far enough to see what lies beyond"
    - the way should be easier in a few hours
  no-and:
    - the way back is now blocked as well
    - the attempt makes enough noise to bring company
    - "{he} {is} driven back farther than where {he} began"

gets-clear:
  who: me
  do: escape ..., get away ..., GET-THERE out END, GET-THERE out of/alive/before/through/in ..., break out ...,
    slip away ..., get clear ...
  can: get out ..., leave END, leave PLACE ..., FLEE, flee ...
  yes-and:
    - you are long gone before anyone knows which way you went
    - you snatch up something useful as you go
    - the way you took closes behind you, so nothing can follow
  yes-but:
    - you come out on the wrong side, far from where you meant to be
    - text: you leave behind something that could identify you
      later: a stranger holds up what you left in your escape, and will take it to your hunters unless you outbid them
    - text: it takes a flat-out sprint
      condition: winded
    - text: you have to drop <gear> to do it
      later: you come on your own <gear>, laid out in plain view, and it looks very much like bait
  no-but:
    - you reach a spot that can be held for a while
    - you see another way out, which would need a distraction
    - you get near enough to the way out to signal for help
  no-and:
    - you end up in a dead end, deeper in than before
    - the route you were saving as a last resort is cut off too
    - text: you are flung back the way you came
      condition: rattled

slips-bonds:
  who: actor
  do: untie ..., slip/break/cut/loosen/escape BONDS/rope ..., wriggle/work/get/break/pull free/loose ..., free myself/ourselves/himself/herself ...,
    get/slip/wriggle out of BONDS/rope ...
  yes-and:
    - it is done so quietly that nobody looks round
    - the bonds are still whole, and could be used on someone else
  yes-but:
    - it takes so long that someone is already coming
    - text: it costs you a good deal of skin
      later: the skin that the bonds took off has turned angry and hot, and needs treating before you can grip anything
      when: me
      condition: smarting
    - numb limbs will be of little use for some minutes
  no-but:
    - there is enough slack now to move one hand
    - something with a sharp edge lies almost in reach
  no-and:
    - text: the struggle only draws everything tighter
      later: the hand that those bonds pinched has never properly woken, and now fails you in the middle of something delicate
    - the noise brings someone to check, and to stay

throws-off-pursuit:
  who: me
  do: lose/shake/ditch/evade/elude them/him/her/ENEMY/GUARD/LAW/tail/pursuit ..., outrun/outpace/outfly/outdistance ...,
    give SOMEONE slip, throw SOMEONE off ...
  yes-and:
    - the chase goes charging off in the wrong direction
    - you double back, and get a good look at what was after you
  yes-but:
    - you no longer know quite where you are
    - text: your pursuers know where you were heading, and will watch the place
      later: a small wrong detail warns you that your pursuers have got ahead, and you must change your destination or walk into them
    - text: it takes everything you have
      later: your legs, ruined by the chase, cramp so hard that you must rest or be helped along
      condition: spent
  no-but:
    - you gain enough of a lead to choose where to stand
    - the chase is tiring for both sides, and the gap holds
  no-and:
    - you are being herded towards a dead end
    - text: the noise of the chase brings more to join it
      later: one of those who joined the chase has never given up, and has just found your trail again

reaches:
  who: actor
  do: reach PLACE/NAME/oasis/well/bridge/gate/safety ..., arrive safely/unharmed ..., GET-THERE to PLACE/NAME ..., GET-THERE there/home ..., make it back ..., make it to ...,
    make PLACE/NAME by/before ..., make border/port/landfall/rendezvous/coast, arrive at/in PLACE/NAME ...
  can: get to/back ..., go to/there/back/home ..., travel ..., walk/ride/drive/sail/fly to/there ..., return to ..., make NAME ...
  yes-and:
    - "{he} {arrives} with time to look the place over first"
    - "{he} {finds} a short cut that will serve again"
    - nobody sees {him} arrive
    - "{he} {picks} up fresh news of the place along the way"
    - the going is easy, and costs nothing in supplies
  yes-but:
    - a detour uses up all the time that {he} had in hand
    - text: word of {his} coming has got there first
      later: a self-appointed host, who had word of the journey, insists that you come along at once, and has brought two escorts
    - text: the way {he} came cannot be used again
      later: a guide who knows that the old route is gone offers you another, but is leaving this minute and wants paying first
    - text: someone has been following for the last stretch
      later: the follower from that last stretch steps into the open, and asks to speak to you alone
    - text: a piece of baggage is lost on the way
      later: a child runs up with one piece of the lost baggage, and will show you the rest if you come before it is sold
    - text: you arrive with nothing left in your legs
      later: your overworked legs seize with cramp, and you must rest or be helped along
      when: me
      condition: weary
  no-but:
    - "{he} {gets} within sight of the place"
    - the place where {he} {has} to stop is sheltered and safe
    - someone else is going that way, and could take a message
    - the worst of the way is already behind {him}
    - "{he} {meets} someone who has just come from there"
  no-and:
    - the way back has been cut off behind {him}
    - a wrong turning has taken {him} far out of the way
    - "{he} {is} brought to a halt in the open, with no cover near"
    - text: someone is watching the route, and has spotted {him}
      later: the watcher on the route has passed word along, and an ambush is forming just ahead of you
    - text: the delay eats up most of the supplies
      later: "that delay has told on the supplies: the last of them runs out, and you must turn aside to find more"

dashes:
  who: actor
  do: GET-THERE to DOOR/WINDOW/VEHICLE/ALARM/MACHINE/CLIMB/cover/lift/elevator/bell ..., reach DOOR/VEHICLE/ALARM/cover/lift/elevator/bell ...
  yes-and:
    - "{he} {gets} there with seconds to spare"
    - nobody is close enough to interfere
    - nobody sees {him} move
  yes-but:
    - someone is only a few steps behind
    - text: "{he} {drops} something on the way"
      later: whoever picked up the thing dropped in that dash is calling out for its owner, loudly, and pointing at you
    - "{he} {arrives} too breathless to do anything for a moment"
  no-but:
    - "{he} {is} only a few steps short"
    - "{he} {finds} some cover halfway"
    - "{he} {gets} close enough to spot another way there"
  no-and:
    - "{he} {trips}, and {goes} down in the open"
    - the way back is cut off as well
    - everyone can now see what {he} {was} making for

gets-there-first:
  who: me
  do: get/arrive there/here first, reach ... first, get to ... first, beat SOMEONE to/there ..., head SOMEONE off ...,
    get ahead of ...
  yes-and:
    - nobody else is even close
    - nobody saw {him} arrive
    - "{he} can be gone again before anyone else comes"
    - you have time to go over the whole place
    - "{he} {has} the pick of the ground, and cannot be seen from the approach"
  yes-but:
    - "{he} {is} alone, with help a long way behind"
    - someone saw {him} arrive
    - you have no time to hide the signs of your coming
    - the lead is a matter of minutes
    - in the hurry, {he} left a plain trail
  no-but:
    - whoever was first is still there, and off guard
    - you can see who beat you to it, and which way they went
    - text: whoever was first is open to a deal
      later: whoever beat you there has hit a snag, and has left a note offering half for your help
    - "{he} {is} only moments behind"
    - whoever was first has overlooked something in the hurry
  no-and:
    - whatever was worth having is already gone
    - whoever was first has blocked the way behind them
    - text: "{he} {is} just in time to be blamed for what was done there"
      later: someone wronged at that place has followed you from it, certain that you are the one to punish
    - whoever was first has had time to set a watch
    - "{he} took the wrong way, and {is} hours behind"

got-there-first:
  who: being, VEHICLE
  do: get/arrive there/here first, reach ... first, get to ... first, beat SOMEONE to/there ...
  yes-and:
    - "{he} {has} had time to go over the whole place"
    - "{he} {has} blocked the way for anyone coming after"
    - "{he} {has} a lead of several hours"
  yes-but:
    - "{his} lead is only a matter of minutes"
    - "{he} left a plain trail in the hurry"
    - "{he} {has} overlooked something in the rush"
  no-but:
    - "{he} {is} only minutes behind"
    - "{he} {knows} a quicker way back out"
    - text: "{he} {has} sent someone ahead to watch"
      later: the watcher {he} sent ahead has been on your heels ever since, and has just got careless
  no-and:
    - "{he} took a wrong turning, and {is} hours behind"
    - "{he} {has} been held up, and may not come at all"
    - text: "{he} {has} lost some gear on the way"
      later: a pedlar offers you the gear that {he} lost, papers and all, and has another buyer waiting

beaten-to-it:
  who: anyone
  do: get/arrive there/here first, reach ... first, get to ... first, beat SOMEONE to/there ...
  yes-and:
    - whoever it was had hours to work undisturbed
    - whoever it was has left someone behind to watch
  yes-but:
    - whoever it was left only minutes ago
    - text: whoever it was had to hurry, and left the job half done
      later: whoever left that job half done is back to finish it, and tells you to lend a hand or be tied up
  no-but:
    - text: someone else is on the way, and not far behind
      later: the runners-up catch you, and offer to buy what you found before they try other means
    - someone has been asking for directions
  no-and:
    - nobody else has even set out yet
    - you have hours before anyone else could come

navigates:
  who: actor
  do: navigate ..., find my/our/his/her/their way ..., find the way back/home, get bearing, stay on course/track/path/trail,
    plot/chart course/route ..., retrace ..., orient ...
  opposite:
    do: lose path/way/road/bearing
  yes-and:
    - a landmark shows a shorter way than the one planned
    - "{he} could now guide anyone through, even in the dark"
    - text: the whole layout falls into place in your head
      when: me
      condition: well oriented
  yes-but:
    - text: the only sure route runs through exposed ground
      later: someone who watched that exposed route has followed you from it, and is closing the gap
    - two false starts use up hours
  no-but:
    - text: "{he} {comes} on signs that someone passes here regularly"
      later: the regular traveller on that route hails you, and demands a toll for the use of it
    - there is a viewpoint close by that would show the way
  no-and:
    - hours later, {he} {is} back at the same spot
    - the way already travelled can no longer be found either

good-time:
  who: actor, VEHICLE
  do: make good time/progress ..., make up time, make progress/headway ..., stay on schedule
  opposite:
    do: fall behind END, fall behind schedule, lose time
  yes-and:
    - "{he} {gains} half a day"
    - there is time in hand to check what lies ahead
  yes-but:
    - the pace cannot be kept up tomorrow
    - text: haste leaves traces that anyone could follow
      later: someone has followed the traces of that hurried journey, and is now close enough to hail you
  no-but:
    - the slow pace turns up something that haste would have missed
    - a risky short cut could make it all up
  no-and:
    - a whole stretch has to be done over again
    - supplies will run out before the end

makes-it:
  who: actor
  do: make it END, make it alive/safely/unharmed/unscathed ..., make it in one piece
  yes-and:
    - "{he} {has} a moment spare to help someone else"
    - "{he} {comes} through without a scratch, and with everything {he} carried"
  yes-but:
    - something that {he} {was} carrying is lost for good
    - it takes the last of {his} strength
  no-but:
    - "{he} {gets} a few words across to someone, at least"
    - text: what {he} {was} carrying can still be recovered
      later: scavengers are making off with what was being carried, and the slowest is still near enough to catch
  no-and:
    - whatever {he} {was} carrying is lost as well
    - anyone who goes to help will be in the same danger

on-feet:
  who: actor
  can: walk END, stand END, stand up, be moved, run END, travel END, get up END, walk/stand on ...,
    keep going/walking END, walk/ride/travel/stand by TIME
  yes-and:
    - "{he} {needs} no help, which frees someone else"
    - "{he} could go all day if need be"
    - "{he} could even manage a short run"
    - "{he} can keep up with anyone, and carry a load too"
    - "{he} {gets} steadier with every minute"
  yes-but:
    - "{he} {needs} a shoulder to lean on"
    - anything steep or rough will be beyond {him}
    - "{he} cannot move without groaning aloud"
    - "{he} will need a rest every few minutes"
    - "{he} will pay for it with days in bed"
  no-but:
    - "{he} {is} clear-headed, and can keep watch"
    - something for the pain would get {him} moving
    - "{he} can crawl as far as the nearest cover"
    - "{he} {is} in no worse danger, so long as {he} {keeps} still"
    - a day's rest should get {him} up again
  no-and:
    - "{he} {is} getting weaker by the hour"
    - the attempt undoes whatever healing there had been
    - "{he} {faints} at the first attempt"
    - trying makes {him} cry out, loud enough to carry
    - "{he} will be laid up for a week at least"

pilots:
  who: actor
  do: land VEHICLE/it ..., manoeuvre/maneuver ..., clear reef/rock, keep/regain control of VEHICLE, pull out of dive/spin
  can: drive/sail/pilot/steer ..., turn VEHICLE, fly VEHICLE/it ..., land END, dock END, take off END, ride VEHICLE, handle VEHICLE
  yes-and:
    - "{he} {has} the feel of it at once, and could try something daring"
    - it is done so smoothly that nothing aboard so much as shifts
  yes-but:
    - "{he} {has} to go slowly, with no sharp turns"
    - text: one bad jolt shakes part of the load loose
      later: someone hurt by the load that shook loose has caught up, bandaged and furious, and wants paying on the spot
  no-but:
    - someone who knows how could talk {him} through it
    - nothing is damaged, and there is room for a second try
  no-and:
    - "{he} {is} now heading straight for something solid"
    - text: you are thrown hard to one side
      when: me
      condition: jarred
    - the attempt damages the steering

gets-lift:
  who: actor
  do: hitch ..., hitchhike ..., get/catch/book/find/secure/buy ride/lift/passage/berth ..., catch/make train/bus/ferry/flight/shuttle/cab/taxi
  yes-and:
    - it goes all the way, and nobody asks for a name
    - a fellow traveller knows the destination well, and likes to talk
  yes-but:
    - it goes only part of the way today
    - text: someone {he} would rather avoid is travelling too
      later: that unwelcome fellow traveller attaches themselves to you, and threatens to announce your business if sent away
  no-but:
    - there is another chance at first light
    - a load of freight is going the same way, and is not well watched
  no-and:
    - no other transport is going that way for days
    - text: someone has noticed where {he} {is} trying to go
      later: whoever noted the destination names it in your ear, and asks what you will pay to keep it unsold

# Hands and tools

picks-lock:
  who: actor
  do: pick LOCK/DOOR/BONDS ..., pick it END, unlock ..., lockpick ..., crack safe/vault/LOCK/combination ..., bypass LOCK ...
  can: pick END
  yes-and:
    - the lock is not even scratched, and can be fastened again
    - "{he} could now open any lock of the same make in seconds"
    - it takes seconds, and makes no sound
  yes-but:
    - text: the scratches will be plain to the next person who looks
      later: a locksmith hired over those scratches asks to see your tools, and will call for help if refused
    - it takes so long that footsteps are approaching
    - text: the mechanism is ruined, and will not lock again
      later: something has come through the door whose lock was ruined, and has been following your route since
  no-but:
    - the fitting around the lock is weak, and could be forced
    - "{he} now {knows} just what sort of key to look for"
    - a finer tool would do it in a minute
  no-and:
    - the mechanism jams, so even the key will not work now
    - the fiddling has been heard
    - text: "{his} tool snaps off, and sticks out for anyone to see"
      later: the owner of that lock thrusts the snapped tool under your nose, and orders you to empty your bag

forces-open:
  who: actor
  do: FORCE-OPEN ..., force DOOR/WINDOW/LOCK/CONTAINER/it ..., kick/break/bash/smash/knock DOOR/it in/down/open, break DOOR/LOCK,
    ram/shoulder DOOR ..., bend bar
  yes-and:
    - "{it} {gives} at the first try, with hardly a sound"
    - a piece comes away that would make a fine lever
  yes-but:
    - the crash carries a long way
    - text: "{it} will never shut again"
      later: what was forced could not be shut, so the break-in was soon seen, and a searcher is now on your track
    - text: your shoulder takes the worst of it
      later: your bruised shoulder locks solid, and that arm will lift nothing until it is seen to
      when: me
      condition: aching
  no-but:
    - a crack opens, wide enough to see through
    - two people and a lever would finish the job
  no-and:
    - the frame is now so bent that even the proper way will not work
    - the pounding has told everyone near just where {he} {is}

opens:
  who: actor
  do: get ... open
  can: open ..., open END, unseal ...
  yes-and:
    - "{it} {opens} silently, without a mark"
    - "{it} can be shut again so that nobody would know"
    - "{he} {learns} the trick of it, and can do it in a second next time"
  yes-but:
    - "{it} {opens} only halfway before sticking"
    - text: the next person to look will see that someone has been at {it}
      later: the owner has seen the tampering, and sends a servant to fetch you, with orders not to take no for an answer
    - "{it} will shut again unless wedged"
  no-but:
    - there is a crack just wide enough to peer through
    - a thin blade in the right place would do it
    - there is only one fastening, and {he} can see where
  no-and:
    - something snaps inside, and jams {it} fast
    - text: the attempt leaves marks that nobody could miss
      later: a guard hired because of those marks plants a hand on your chest, and asks where you were at the time
    - the rattling has been heard

bars-way:
  who: actor
  do: BLOCK-UP ..., block/seal/secure/jam DOOR/WINDOW/WAY ..., get DOOR shut/closed ..., hold DOOR shut/closed
  can: close/shut/lock/bar/bolt/seal DOOR/WINDOW/it ...
  yes-and:
    - it would take hours and heavy tools to get through
    - there is a chink left to watch through
  yes-but:
    - it will stand only a few minutes of real force
    - it cannot be undone quickly from this side either
  no-but:
    - the gap that is left will admit only one at a time
    - nothing can come through without a warning clatter
  no-and:
    - the attempt leaves it stuck wide open
    - text: the noise has shown exactly where {he} {is}
      later: hunters drawn by that noise have found another way round, and are now ahead of you

mends:
  who: actor
  do: PUT-RIGHT ..., restore power/OBJECT ..., put ... back together, stop/plug/seal leak/breach ...
  can: PUT-RIGHT END, restore END, salvage END, salvage IT
  yes-and:
    - "{it} {ends} up sounder than before"
    - there are useful parts left over
    - "{he} {catches} a second fault before it can do any harm"
    - it is a few minutes' work, with what is to hand
    - "{he} {sees} just what caused the damage, and how to prevent it"
  yes-but:
    - text: the repair will stand one hard use, and no more
      later: the repair gives a warning crack, and must be braced now or lost altogether
    - text: it takes a part from something else that is needed
      later: the owner of whatever was robbed for a part wants it put back this minute, and has brought tools
    - the work takes the rest of the day
    - "{it} will have to be treated gently from now on"
    - the work is noisy, and cannot be hurried
    - text: you have to crawl through muck to get at the damage
      when: me
      condition: filthy
  no-but:
    - only one part is lacking, and {he} {knows} which
    - a proper workshop could do it in a day
    - something close at hand could stand in for {it} for now
    - text: several good pieces can be salvaged
      later: a tinker offers ready money for the salvageable pieces, all or none, and is already packing to leave
    - a makeshift would hold for a minute or so
  no-and:
    - another piece breaks in the attempt
    - the damage goes much deeper than it looked
    - the only spare material is wasted in trying
    - "{it} {is} now in more pieces than before"
    - "{his} best tool is ruined as well"

mendable:
  who: thing, it
  is: fixable, repairable, reparable, salvageable, mendable
  opposite:
    is: beyond repair, irreparable, write off
  yes-and:
    - everything needed is to hand
    - it is only an hour's work, and will not show
  yes-but:
    - "{he} will never stand hard use again"
    - text: the repair needs something that cannot be had around here
      later: a passing trader has just what that repair needs, and will swap it only for the best thing that you carry
  no-but:
    - some of the pieces are worth saving
    - "{he} could be made to serve one last time"
  no-and:
    - "{he} {comes} apart further at every touch"
    - the nearest replacement is days away

gets-going:
  who: actor
  do: get ... working/running/started/going/online, start/restart/reboot VEHICLE/MACHINE/COMPUTER ..., hotwire ..., jump start ...,
    reactivate ..., power up ...
  can: activate/restart/reboot ..., turn/switch on ..., turn/switch/power IT on/up, start it
  yes-and:
    - it comes to life at once, with power to spare
    - a second fault comes to light in time to be put right
  yes-but:
    - once it stops, it will not start again
    - text: it comes to life with a noise that carries a long way
      later: something that heard it start up has been homing in ever since, and is now very near
  no-but:
    - it stirs for a second, so all it lacks is power
    - only one small part is at fault, and it could be replaced
  no-and:
    - something inside burns out, with a telltale smell
    - the attempt drains the last of its power

crafts:
  who: actor
  do: FASHION OBJECT/it/shelter ..., make WEAPON/ARMOUR/GEAR/LIGHT/EXPLOSIVE/TRAP/raft/shelter/splint/sling/stretcher ..., forge WEAPON/ARMOUR ...
  can: FASHION ..., create ..., make one/another END
  yes-and:
    - there is enough material for a second one
    - the result is sturdy enough to last for years
    - the work is good enough that someone would pay for it
  yes-but:
    - the result will stand up to only one real use
    - text: something else has to be taken apart for the materials
      later: someone claims the thing that was broken up for materials, and means to take the new work in its place
    - text: the result is twice as bulky as it should be, and looks home-made
      later: the bulky home-made thing snags at the worst moment, and you must cut it loose or lose time freeing it
    - text: it means giving up <gear> for parts
      later: a dealer who heard that you gave up <gear> for parts offers a replacement, if you will carry a sealed parcel now
  no-but:
    - only one material is lacking, and it is a common one
    - nothing is spoiled, and proper tools would do it
    - a smaller, cruder version is possible
  no-and:
    - the materials are ruined in the attempt
    - text: "{he} {gashes} a hand in the attempt"
      later: the hand gashed in that botched work has swollen, and will grip nothing until it is cleaned and stitched
    - a tool breaks, and hours are gone with it

concocts:
  who: actor
  do: brew/concoct/distil/distill POTION/MEDICINE ...
  can: CONCOCT ..., make/prepare POTION/MEDICINE/FOOD/poultice/tincture/tea ...
  yes-and:
    - the batch stretches to twice as much as expected
    - it comes out so well that it will keep for weeks
  yes-but:
    - text: it uses the last of the one ingredient that is hard to get
      later: a frantic parent begs you for that rare ingredient, and on hearing that it is gone, for help in fetching more
    - text: the batch must be used today, before it spoils
      later: the batch is turning sooner than expected, and must be used in the next few minutes or thrown out
  no-but:
    - there are ingredients enough for one more try
    - "{he} can tell just which ingredient is at fault"
  no-and:
    - the whole stock of ingredients is wasted
    - text: the stink hangs about for hours, and draws attention
      later: the stink of the failed brew has soaked into everything you carry, and something is following it
    - text: the fumes turn your stomach
      when: me
      condition: queasy

copies:
  who: actor
  do: forge/fake/counterfeit DOCUMENT/KEY/signature ..., copy/duplicate/replicate/photograph/sketch DOCUMENT/MAP/KEY/MARKING ...
  can: forge/copy/duplicate/counterfeit ..., make a copy ...
  yes-and:
    - even an expert could not fault the copy
    - the close work shows up a detail that everyone else has missed
  yes-but:
    - text: one corner of the copy is wrong, if anyone thinks to compare
      later: a clerk has spotted the wrong corner of the copy, and gives you one chance to explain before sending for a superior
    - the work takes hours, and needs an original to copy from
  no-but:
    - the most important part comes out well enough
    - "{he} {knows} of a professional who could, for a fee"
  no-and:
    - text: the spoiled attempts are left where they may be found
      later: a forger lays one of the spoiled attempts before you, and wants a job done in return for burning it
    - text: the only model to work from is marked in the process
      later: the keeper of the original wants to see the hands of everyone who might have marked it, starting with yours

lights-fire:
  who: actor
  do: make/start/light/build/kindle FIRE ..., light LIGHT ..., get FIRE going/started/lit
  yes-and:
    - it catches at once, and gives little smoke
    - there is enough to keep it burning for hours
  yes-but:
    - text: the glow can be seen from a long way off
      later: someone who steered by the glow has followed on from the ashes, and is eyeing your supplies from cover
    - text: it uses the last of {his} means of lighting one
      later: cold and dark close in again, and with nothing left to light a fire you must find another source or keep moving
  no-but:
    - there is something that would burn better a short way off
    - it flares just long enough for one look around
  no-and:
    - text: all that comes of it is smoke, which gives {him} away
      later: a scout who marked that smoke has found your trail, and whistles for the rest
    - "{his} last means of making a flame is used up"

hacks:
  who: actor
  do: BREAK-SYSTEM ..., access COMPUTER/DOCUMENT/MACHINE/ALARM ..., crack/guess password/passcode/encryption/COMPUTER ...,
    get/break into COMPUTER/system/phone ..., bypass COMPUTER/security/ALARM ..., get/gain access ..., trace RADIO/call ...,
    pull/get DOCUMENT/data from/off COMPUTER ...
  can: slice DOOR/LOCK/COMPUTER ...
  yes-and:
    - "{he} {leaves} a back door for next time"
    - "{he} {turns} up a file that was meant to be erased"
    - the same access works on everything connected to it
  yes-but:
    - text: the intrusion is logged, and will be traced by tomorrow
      later: the logged intrusion has been traced, and a security team is asking for you by name
    - the connection will last only a minute
    - text: someone else is in the system, and has noticed {him}
      later: "the other intruder from the system sends you a message: work together, or be reported"
  no-but:
    - "{he} {learns} whose password would work"
    - "{he} {sees} a list of recent users before being shut out"
    - it could be done from a terminal on the inside
  no-and:
    - the system locks down and sends an alert
    - text: something at the other end starts tracing {him}
      later: the trace has finished, and a device near you starts calling your name
    - the system starts wiping its own records

makes-safe:
  who: actor
  do: disarm/disable/deactivate/bypass/jam TRAP/EXPLOSIVE/ALARM/mine ..., defuse EXPLOSIVE/it/mine, disarm it, disarm END
  yes-and:
    - it comes away whole, and could be set somewhere else
    - "{he} now {knows} how to spot any others like it"
  yes-but:
    - the fix will hold for only a few minutes
    - text: whoever set it will see the tampering at a glance
      later: whoever set it has seen the tampering, and has left something similar in your path
    - text: it comes within a hair of going off in your hands
      when: me
      condition: shaky
  no-but:
    - "{he} can see just what sets it off, and what does not"
    - it could be set off on purpose from a safe distance
  no-and:
    - the slightest jolt will now set {it} off
    - the meddling trips something, and there are seconds to get clear

disables:
  who: actor
  do: SWITCH-OFF MACHINE/COMPUTER/ALARM/RADIO/ROBOT/VEHICLE ...,
    turn/shut/switch MACHINE/COMPUTER/ALARM/RADIO/ROBOT off/down, jam RADIO/MACHINE ..., stop MACHINE/countdown ...
  can: SWITCH-OFF ..., turn/shut/switch it off/down
  yes-and:
    - nobody else will be able to start {it} again
    - the shutdown will look like an ordinary fault
  yes-but:
    - a backup will cut in after a few minutes
    - something that {he} {needs} goes off along with it
  no-but:
    - "{it} can be hampered enough to buy some time"
    - "{he} can see where the power comes from"
  no-and:
    - the meddling sends {it} to full power
    - text: the controls lock, and a warning goes out
      later: the warning sent from those locked controls has brought a response team, and they have a description

puts-stop:
  who: actor
  do: prevent/interrupt/thwart/foil/avert/disrupt ..., stop IT/MATTER ..., put stop to ...
  can: halt/contain/delay/slow IT/MATTER ..., stop/halt/contain END, stop before ...
  yes-and:
    - it is stopped before any real harm is done
    - "{he} {learns} how to stop the same thing happening again"
  yes-but:
    - text: some of the harm has already been done
      later: a victim of the harm done before it was stopped grips your sleeve, and wants you to come and put it right
    - text: it will start again unless someone stays to see to it
      later: a runner gasps that it has started again with nobody there to see to it, and begs you to come back
  no-but:
    - "{he} can slow it enough to get one person clear"
    - there is one more point, later on, at which it could be stopped
  no-and:
    - interfering only hurries it along
    - the attempt leaves {him} where the danger is greatest

stops-someone:
  who: actor
  can: stop/halt/delay/slow SOMEONE ..., hold SOMEONE off/back ...
  yes-and:
    - it can be done without anyone getting hurt
    - "{they} will not get a second chance"
  yes-but:
    - "{they} will try again as soon as {his} back is turned"
    - "{he} will have to stand right in {their} way"
  no-but:
    - "{he} can slow {them} enough to get one person clear"
    - one more ally would be enough to hold {them}
  no-and:
    - text: "{they} now {counts} {him} as an enemy"
      later: a bruiser sent to repay that interference kicks your things aside, and tells you to leave now or be carried
    - interfering only makes {them} move faster

puts-out:
  who: actor
  do: extinguish/douse/smother/quench ..., put out FIRE/it ..., put FIRE/it out, stop/contain/control FIRE ...
  yes-and:
    - nothing that matters is more than scorched
    - the spot where it started is plain to see
  yes-but:
    - text: it is still smouldering underneath, and must be watched
      later: smoke rises from the direction of that smouldering fire, and you must go back or let it spread
    - text: you get a chestful of smoke
      later: the smoke that you breathed brings on a racking cough, just when you need quiet
      when: me
      condition: short of breath
    - everything that did not burn is soaked or blackened
  no-but:
    - it is held back long enough to save one thing
    - it can be kept from spreading
  no-and:
    - the flames get round behind {him}
    - text: the attempt scatters sparks, and starts a second blaze
      later: a spark from that second blaze has eaten through your kit, and something you need comes out charred

lifts-curse:
  who: actor
  do: UNDO-SPELL ..., break/lift/remove/reverse/undo/counter/end SPELL/ward/charm ..., lay SPIRIT to rest
  can: reverse/undo ...
  yes-and:
    - everything needed for the task is close at hand
    - the trouble can never return
  yes-but:
    - the work must be done at the place where the trouble began
    - text: whoever was behind it will know at once
      later: whoever laid the spell has traced the meddling, and your own reflection turns to give you their terms
  no-but:
    - text: the effects can be held off for a day at a time
      later: the respite runs out sooner than promised, and holding it off again needs something that you must beg or steal
    - whoever began the trouble could still end it
  no-and:
    - each attempt only tightens its grip
    - text: it fastens on whoever meddles with it
      later: the first sign of the same affliction shows on your own skin, and it is spreading

can-be-lifted:
  who: SPELL, ILLNESS
  can: be lifted/broken/removed/reversed/undone/cured/ended/dispelled/treated ...
  yes-and:
    - the remedy is simple, and close at hand
    - it will leave no trace, and never return
  yes-but:
    - text: it must be done within three days
      later: the three days were a hopeful guess, for the signs are worsening and the cure must be tried tonight
    - it will leave a mark for life
  no-but:
    - text: it can be held in check with daily care
      later: the daily care has run through your supplies, and the signs will return unless you find more today
    - it will run its course in a month or so
  no-and:
    - each failed remedy makes it worse
    - text: it can pass to whoever tries
      later: the first signs of it show in you, faint but unmistakable, and the search for a cure is now your own

works-magic:
  who: me
  do: cast ..., summon/conjure/enchant/scry/teleport/channel/invoke ..., use/work magic/SPELL ..., perform/complete ritual/rite ...
  yes-and:
    - the power comes so easily that you could do it again at once
    - the effect is far stronger than you intended
  yes-but:
    - text: anything nearby that can sense such power has felt it
      later: something that felt your working has followed the scent of it here, and wants to be fed
    - you can do nothing else until the working is over
    - text: it leaves you hollow
      later: the hollowness left by your working deepens, and you must eat and sleep or risk fainting
      condition: spent
  no-but:
    - the power is not lost, and you can try again somewhere calmer
    - you feel what is blocking it, and from which direction
  no-and:
    - text: the power goes astray, and strikes the nearest thing of value
      later: your stray power has lingered in something you carry, which now starts to twitch and grow hot
    - text: it snaps back on you in a white flash
      condition: dazzled
    - text: something else answers in its place
      later: the thing that answered your working speaks again, close to your ear, and proposes a bargain

wrecks:
  who: actor
  do: break/cut through BARRIER/DOOR/WINDOW/ice/floor/hull ...
  can: BRING-DOWN ..., break/cut/burn/sink/damage/crush/collapse IT ..., break/cut/burn END, set ... on fire, set fire to ...
  yes-and:
    - one go is enough, and the damage is past all mending
    - the damage can be made to look like an accident
  yes-but:
    - it is slow work, and cannot be hidden from anyone near
    - text: something close by will be ruined too
      later: the owner of what else was ruined in the wrecking has found you, and starts taking your kit as compensation
  no-but:
    - the attempt shows up one weak point
    - something heavier would finish the job
  no-and:
    - whatever {he} used for the job is ruined instead
    - there is hardly a mark, and the attempt has been noticed

carries:
  who: actor
  can: carry/haul/lug ..., take/bring ... with ME/him/her/them, take/bring ... along, take it/everything all
  do: carry it/everything all
  yes-and:
    - the load sits well, and leaves a hand free
    - there is room for one thing more
    - "{he} can even run with the load, if it comes to that"
  yes-but:
    - the load halves {his} pace
    - something else has to be left behind
    - text: your back will not thank you
      later: your back seizes up from that load, and you cannot lift or climb until you have rested
      when: me
      condition: aching
    - text: the load is impossible to hide
      later: talk of that conspicuous load has reached some thieves, who think that you still have it
  no-but:
    - two trips would do it
    - the load could be dragged on something flat
    - one more helper would be enough
  no-and:
    - the load comes down with a crash after three steps
    - "{he} {strains} something, and can now carry less than before"
    - the attempt leaves the load lying in plain view

shifts:
  who: actor
  can: lift/push/pull/drag/shift/budge/hoist/heave/tow ..., raise/roll DOOR/CONTAINER/anchor/boulder/stone/it ..., move IT/SOMEONE ..., move a ANY, clear BARRIER ...
  do: budge/hoist/heave ..., lift/shift/move boulder/rubble/slab/lid/beam/portcullis/debris ...
  yes-and:
    - the weight moves easily, and without a sound
    - "{he} can manage it one-handed, and keep the other hand free"
  yes-but:
    - "{he} can manage it for only a few seconds at a time"
    - it takes both hands, and leaves {him} defenceless
    - text: the effort makes your head swim
      when: me
      condition: giddy
  no-but:
    - a lever or a rope would make the difference
    - one more helper would be enough to get it moving
  no-and:
    - the weight settles, and is harder to shift than before
    - the weight slips, and pins {his} hand

gets-loose:
  who: actor
  do: pull/pry/work/get IT out/loose/free/off ..., dislodge/extract/detach/unscrew ...
  can: remove ..., cut IT out/loose/free/off ..., take IT off/out ...
  yes-and:
    - "{it} {comes} away whole, and could be put back"
    - no mark is left to show what was done
  yes-but:
    - text: a small piece breaks off and stays behind
      later: the piece that broke off proves to be the part that matters, and you must go back for it or make another
    - it takes an hour of delicate work
  no-but:
    - "{it} {is} looser now, and the right tool would finish the job"
    - "{he} can see just what is holding {it} in place"
  no-and:
    - the attempt only fixes {it} more tightly
    - something cracks, and a second try would do real damage

grabs:
  who: actor
  do: grab/catch/reach WEAPON/GEAR/KEY/LIGHT/CLIMB/it/edge/lever ..., hang/hold on END, hang/hold on to ..., catch hold ...
  can: reach ..., grab ..., get to/at IT ..., touch IT ...
  yes-and:
    - "{he} {does} not even have to leave cover"
    - "{he} can bring something else away in the same movement"
    - "{he} {gets} a firm hold, with one hand still free"
    - "{he} {is} quick enough to act again at once"
    - it is done before anyone else can move
  yes-but:
    - "{he} {is} left at full stretch, an easy target"
    - something gets knocked over on the way
    - "{his} hold is by the fingertips only"
    - "{he} {has} to let go of something else to do it"
    - text: you have to lean out much too far
      when: me
      condition: off balance
  no-but:
    - a boost from someone else would be enough
    - the reach would be easy from the other side
    - the gap is small, and anything with a hook would bridge it
    - "{he} {sees} something to stand on that would bring it within reach"
    - there is time for one more try
  no-and:
    - "{he} {overreaches}, and {wrenches} a shoulder"
    - the attempt shows everyone what {he} {is} after
    - the lunge leaves {him} sprawling
    - something shifts, and there will be no second try
    - "{he} {drops} what {he} already had in hand"

uses:
  who: actor
  can: use/operate/wield/control ..., work IT
  do: operate IT
  yes-and:
    - "{it} {does} the job better than expected"
    - "{it} will be just as good for a second use"
    - "{he} {gets} the knack at once, and could teach someone else"
  yes-but:
    - the trick will work only once
    - it takes several minutes to get ready
    - text: doing so leaves signs that anyone could read
      later: someone has read the signs left by that use, and is following them to take the thing for themselves
  no-but:
    - an hour's tinkering and practice would change that
    - "{he} {knows} of someone who could show how it is done"
    - the attempt does no harm, and shows what is missing
  no-and:
    - the attempt spoils {it} for any other use
    - the attempt goes wrong with a noise that carries
    - the attempt wastes the time that another way would have needed

makes-do:
  who: actor
  can: substitute ..., make do ..., do/manage without ...
  yes-and:
    - nobody could tell the difference
    - it saves time as well as trouble
  yes-but:
    - the result will be only half as good
    - anyone who knows the proper way will spot it
  no-but:
    - a very little of the real thing would be enough
    - someone nearby has the real thing, and might lend it
  no-and:
    - trying spoils everything else that goes into it
    - the real thing is days away

# Working on people

persuades:
  who: actor
  do: TALK-ROUND ..., talk SOMEONE into/out/round/around ..., get SOMEONE to ..., win/bring SOMEONE over/round/around,
    change SOMEONE mind, make case
  can: negotiate/reason/parley ..., make him/her/them ANY ...
  yes-and:
    - "{they} will bring others round as well"
    - "{they} {offers} to start at once, and {asks} nothing in return"
    - "{they} {warns} {him} of a snag that nobody had thought of"
    - "{they} {comes} to think of it as {their} own idea"
    - "{they} will take {his} word more readily from now on"
    - text: the right words just keep coming
      when: me
      condition: silver-tongued
  yes-but:
    - text: "{they} {wants} a favour in return, and {wants} it first"
      later: someone harmed by the favour that {they} wanted comes to you for redress, and will not leave without it
    - text: "{they} will think better of it by tomorrow"
      later: a messenger says that {they} {has} had second thoughts, and waits to carry back either a better offer or nothing
    - "{they} will deny all of it if anyone asks"
    - "{they} {insists} on watching every step"
    - text: "{he} {has} to give away a secret to clinch it"
      later: the secret given away to clinch it has reached a blackmailer, who recites it to you and holds out a hand
  no-but:
    - "{they} {lets} slip whose word would carry more weight"
    - "{they} would listen again if shown some proof"
    - "{they} {promises} not to repeat what was said"
    - "{they} {offers} something smaller instead"
    - text: it is fear that holds {them} back, and that could be dealt with
      later: the one whom {they} feared has heard of the asking, and sends a thug to make you drop the matter
  no-and:
    - "{they} {takes} offence, and will not hear of it again"
    - text: "{they} {repeats} every word to the other side"
      later: an envoy from the other side quotes that appeal word for word, and gives you a minute to disown it
    - "{they} now {sets} out to do just the opposite"
    - "{they} {starts} asking why it matters so much to {him}"
    - "{they} {takes} back something that was already agreed"
    - text: you lose your thread, and hear yourself babbling
      when: me
      condition: flustered

bribes:
  who: person, me
  can: bribe ..., be bought/bribed, be bought/paid off, buy/pay SOMEONE off, buy/pay off ..., grease ...
  do: bribe ..., buy/pay SOMEONE off
  yes-and:
    - the price is low, and a useful warning is thrown in
    - the same arrangement is open any time
  yes-but:
    - text: the price doubles at the last moment
      later: the bribe taker is back for a third helping, and mentions a superior who is asking questions
    - the bribe buys one small favour, and no more
  no-but:
    - the offer is politely treated as a joke
    - a favour would do what money cannot
  no-and:
    - text: the offer is reported within the hour
      later: an investigator has the report of the bribe, and offers to lose it if you will inform for them
    - the offer gives deep offence, and will not be forgotten

haggles:
  who: actor
  do: get good/better/fair/lower PRICE/deal ..., get discount/bargain ..., talk/beat/knock PRICE down, negotiate ... PRICE/deal/pay/terms
  can: haggle/bargain/barter ..., trade ..., make/strike/cut deal/bargain ...
  yes-and:
    - a small extra is thrown in to seal it
    - the same terms will stand next time
  yes-but:
    - "{his} side of it has to be handed over now, in full"
    - text: "{he} {has} to throw in an errand as well"
      later: the errand thrown into the bargain falls due, and the package turns out to be alive
  no-but:
    - text: there is keen interest in something else that {he} {carries}
      later: the trader who coveted that other item has sent a thief, whose hand is in the bag now
    - "{he} {is} told of someone less particular"
  no-and:
    - the terms get worse for the asking
    - text: word goes round that {he} {is} desperate
      later: a lender who has heard talk of desperation offers you quick money on frightening terms

fools:
  who: actor
  do: TAKE-IN him/her/them/GUARD/LAW ..., sell lie/story/bluff
  can: TAKE-IN ..., fake/feign/pretend ..., lie to/about/convincingly ..., talk/bluff way out ..., lie way ..., shift/pin blame ..., frame SOMEONE ...
  yes-and:
    - "{he} {is} offered help on the strength of it"
    - the story is passed on to others as fact
    - "{he} {is} trusted with something that was meant to stay private"
    - the story explains away an earlier slip as well
  yes-but:
    - text: the story will have to be kept up from now on
      later: someone who believed that story asks you to repeat it, here and now, to a person who knows better
    - text: the deception will hold only until somebody checks
      later: somebody has checked the story at last, and demands the truth from you before they tell the one who was fooled
    - text: one bystander is not taken in, and says nothing yet
      later: the bystander who saw through the act has left you a note, asking a share of whatever it gained
    - text: "{he} {has} to add a detail that will be hard to live up to"
      later: an admirer who believed that invented detail begs you to prove it now, and a crowd is gathering
  no-but:
    - only one part is doubted, and it could be patched
    - the attempt causes more amusement than anger
    - there is enough confusion to buy a minute
    - the attempt is taken for an honest mistake
  no-and:
    - the lie points straight at what {he} {is} hiding
    - "{he} {is} humoured while help is quietly fetched"
    - even the true things that {he} said are now doubted
    - text: you are caught out in a flat contradiction
      when: me
      condition: flustered

distracts:
  who: actor
  do: DRAW-OFF ..., keep SOMEONE talking/busy/occupied/distracted ..., draw/lead SOMEONE off/away/out ..., stall SOMEONE ...
  yes-and:
    - the distraction buys a good ten minutes
    - everyone else nearby is drawn in as well
  yes-but:
    - the distraction buys less than a minute
    - "{he} {is} now the centre of attention, and cannot slip off"
  no-but:
    - there is one glance away, enough for something very quick
    - nobody realises that it was meant as a distraction
  no-and:
    - text: the attempt draws attention to the very thing it was meant to hide
      later: a sharp-eyed onlooker asks why that distraction was needed, and wants cutting in on whatever it was meant to hide
    - everyone is now on the alert for a trick

frightens:
  who: actor
  do: BROWBEAT ..., scare/frighten SOMEONE off/away/into ...
  can: threaten/scare/frighten ..., force SOMEONE ...
  yes-and:
    - "{they} {gives} up more than was demanded"
    - anyone watching is cowed as well
  yes-but:
    - text: "{they} will look for revenge when it is safe"
      later: "the revenge for that fright arrives: a stone whips past your ear, and hired hands are picking up more"
    - "{they} {panics}, and {gets} loud"
  no-but:
    - "{they} {respects} the nerve, and would rather bargain than fight"
    - "{they} {lets} slip the one thing that would frighten {them}"
  no-and:
    - "{they} {calls} the bluff, and {steps} closer"
    - "{they} {has} friends within call, and {calls} them"

draws-out:
  who: actor
  do: get/make SOMEONE (to) talk/confess/tell/admit ..., get ANYTHING/STORY/truth/answer/name out/from ...
  can: interrogate/question/interview ...
  yes-and:
    - "{they} {gives} names, and a place to find them"
    - "{they} {knows} where there is proof, and {says} so"
  yes-but:
    - "{they} {leaves} out {their} own part in it"
    - text: what {they} {knows} is some days out of date
      later: someone with fresher news than {they} had offers to tell you what has changed, if you pay before they move on
  no-but:
    - text: "{they} {flinches} at one particular name"
      later: the bearer of the name that caused the flinch has heard it was spoken, and sends two people to fetch you
    - text: "{they} would talk if someone dear were made safe"
      later: that dear one stumbles up to you, a minute ahead of pursuers, and begs to be hidden
  no-and:
    - the questions tell {them} just how little {he} {knows}
    - text: "{they} will warn the others at the first chance"
      later: the others have been warned, and one of them is waiting in your path to ask the questions this time

calms:
  who: actor
  do: SOOTHE ..., calm SOMEONE ..., talk SOMEONE down, defuse situation/tension, cheer SOMEONE up
  can: calm ...
  yes-and:
    - "{they} {makes} it clear what was really the matter"
    - "{they} will look to {him} the next time things go wrong"
  yes-but:
    - the calm lasts only while {he} {stays} close
    - text: it takes a promise that will be hard to keep
      later: the promise that bought the calm falls due, and keeping it means giving up what you are doing now
  no-but:
    - "{they} {holds} still long enough to hear one more thing"
    - a more familiar voice might get through to {them}
  no-and:
    - "{they} {turns} all that feeling on {him}"
    - the noise starts to draw others

charms:
  who: actor
  do: ENDEAR ..., win/earn/gain ... trust/respect/favour/favor/confidence/heart
  yes-and:
    - "{they} {suggests} meeting again, in private"
    - "{they} {offers} an introduction to someone who matters"
  yes-but:
    - text: someone who was watching is now jealous
      later: the jealous onlooker has been digging into your past, and threatens to share the findings
    - text: "{they} {has} got a far grander idea of {him} than is true"
      later: a petitioner, sent on the strength of that grand impression, kneels to you in public and begs a rescue
  no-but:
    - "{they} {prefers} plain dealing, and {says} so kindly"
    - text: someone else who was listening has taken a liking to {him}
      later: the listener who took a liking sends an invitation, to somewhere you could never get into alone
  no-and:
    - "{they} {concludes} that {he} must be after something"
    - it will be a funny story all over the place by tomorrow
    - text: the silence afterwards is dreadful
      when: me
      condition: humiliated

tames:
  who: actor
  do: tame/domesticate ..., befriend/calm/soothe/train ANIMAL/MOUNT/MONSTER ...
  yes-and:
    - the creature takes to following {him} about
    - the creature already knows a few commands
  yes-but:
    - the creature will let nobody else come near
    - it costs most of the food that {he} {has}
  no-but:
    - text: the creature keeps its distance, and does no harm
      later: the creature has kept its distance all this way, and now comes in, limping, and lies down near you
    - food, left out for a few days, might do it
  no-and:
    - text: the creature lashes out, and will remember {his} scent
      later: the creature has followed the scent it remembers, and is crouched just off your path
    - text: its cries bring more of its kind
      later: the rest of its kind have gathered on your trail, and are spreading out to either side

recruits:
  who: actor
  do: recruit/enlist/rally/muster SOMEONE ..., get/find help/backup/reinforcement/support/replacement/volunteer ..., raise army/militia/posse/crew
  can: hire ...
  yes-and:
    - those who come bring their own equipment
    - one who comes forward has done this very thing before
  yes-but:
    - text: those who come are willing, and quite untrained
      later: one of the untrained helpers has tried something brave alone, and needs getting out
    - those who come can be spared for only a few days
  no-but:
    - text: "{he} {is} offered supplies instead"
      later: a youngster who was forbidden to join you turns up with more supplies, and an angry parent close behind
    - there will be people free in a few days
  no-and:
    - someone has been warning people to stay out of it
    - text: the asking tells the other side how weak {he} {is}
      later: the other side, knowing how little help there is, has stopped being careful and is coming straight for you

gets-word:
  who: actor
  do: get message/word/signal/warning to/out/off/through ..., get through to SOMEONE ..., get hold of SOMEONE
  can: GET-WORD ..., call/phone/text/message/warn/alert ..., send DOCUMENT/warning/RADIO ..., raise SOMEONE/NAME/base/hq/headquarters ...,
    reach SOMEONE by/on RADIO ...
  yes-and:
    - an answer comes back almost at once
    - nobody else picks it up, and the same means will work again
  yes-but:
    - only the first few words get through
    - text: someone else gets the message too
      later: the other listener answers the message in person, and is not at all who was wanted
  no-but:
    - a message might get through from a spot not far away
    - a go-between could carry a message by tomorrow
  no-and:
    - text: the wrong people notice the attempt, and now know where {he} {is}
      later: searchers who traced the attempted message are spreading out around you
    - every other way of sending word is cut off too

gets-across-meaning:
  who: actor
  can: make myself/ourselves/himself/herself understood ..., communicate ...
  yes-and:
    - a few shared words turn up, and more come quickly
    - even a difficult idea gets across
  yes-but:
    - only the simplest ideas get across
    - one gesture is taken to mean more than {he} intended
  no-but:
    - "{his} peaceful intent is understood, at least"
    - someone who could interpret is not far away
  no-and:
    - text: one of {his} gestures gives serious offence
      later: a token of challenge is left in your path, in answer to that offensive gesture, and ignoring it will be an answer too
    - "{he} {is} taken to mean just the opposite"

gets-hearing:
  who: me
  can: talk/speak to/with ..., meet (with) SOMEONE ..., visit SOMEONE ..., ask ..., get SOMEONE alone
  yes-and:
    - you get as long as you like, with nobody listening
    - "{they} {has} been hoping for a word with you too"
  yes-but:
    - you have time for only one question
    - text: someone else stays within earshot throughout
      later: whoever stayed within earshot repeats your own words to you, and wants paying not to repeat them elsewhere
  no-but:
    - a message could be passed along
    - you learn where {they} will be tomorrow, alone
  no-and:
    - text: your interest is noted, and reported
      later: someone has been sent to learn why you wanted that meeting, and is not leaving without an answer
    - "{they} {takes} pains to avoid you from now on"

performs:
  who: actor
  do: play/sing/dance/perform well, win crowd/audience, work crowd/room, nail/ace song/solo/speech/performance/show
  can: PUT-ON ..., play song/tune/instrument/guitar/piano/lute/fiddle/violin ...
  yes-and:
    - someone with money asks where {he} will be appearing next
    - every eye is on {him}, and anything else could go unnoticed
  yes-but:
    - text: a rival takes the applause personally
      later: the jealous rival challenges you to a contest on the spot, with the loser's purse as the prize
    - "{he} {is} pressed for more, and {has} nothing else ready"
  no-but:
    - people take it for comedy, and are friendly
    - text: one listener stays behind to offer lessons
      later: the listener who offered lessons has a booking to fill tonight, in a house otherwise closed to you
  no-and:
    - "{he} {is} asked to stop, and then to leave"
    - text: someone present takes it as a personal insult
      later: the person insulted by the performance sends a friend to demand an apology or a duel

# Finding and finding out

deciphers:
  who: actor
  do: DECIPHER ..., crack/break code/cipher ..., read/understand MARKING/handwriting ...
  can: read END, read DOCUMENT/MAP/MARKING/it/this/them ..., make out MARKING/word/DOCUMENT ...
  yes-and:
    - "{he} can tell from the style what sort of person wrote the words, and when"
    - a second message is worked into the first
    - anything else written the same way will now be easy
  yes-but:
    - text: one key word could mean either of two opposite things
      later: a scholar offers to settle that doubtful word now, on condition of sharing in whatever the text leads to
    - text: the last part is missing
      later: a dealer shows you one line of the text's missing part, and will sell the rest elsewhere unless you close now
    - working through the whole text takes hours
  no-but:
    - text: one name stands out, several times over
      later: someone who answers to the name in that text demands to know what it says about them
    - "{he} can make an exact copy, to show to an expert"
    - text: a few numbers are plain enough, and look like a date
      later: a nervous stranger asks whether you have read the date in that text, and offers money for you to stay away then
  no-and:
    - the text has been scrambled on purpose, to keep outsiders from reading it
    - nobody within a week's travel could do any better
    - text: staring at it leaves your head pounding
      when: me
      condition: distracted
    - text: "{his} one guess at the meaning is dangerously wrong"
      later: someone who acted on that reading of the text limps up, bleeding, and needs help for a companion left behind

works-out:
  who: actor
  do: PUZZLE-OUT ..., figure/work it/this out, crack case/puzzle/riddle, answer riddle, connect dot
  can: tell what/who/where/why/how/which/when ...
  yes-and:
    - "{he} {sees} at once what should be done about it"
    - "{he} can show the reasoning well enough to convince anyone"
    - nobody else knows that {he} {has} the answer
    - the answer has a bearing on “<thread>”
  yes-but:
    - "{he} cannot yet prove it to anyone else"
    - it takes so long that there is little time left to act on it
    - text: one detail still does not fit the answer
      later: a witness offers to explain the detail that did not fit, if you get them away from here at once
  no-but:
    - "{he} {narrows} it down to two possibilities"
    - "{he} can at least rule out the obvious explanation"
    - "{he} {knows} of someone who has met the same problem before"
  no-and:
    - text: "{he} {settles} on a wrong answer, and {is} sure of it"
      later: a person wronged by that confident answer demands that you take it back, aloud, in front of witnesses
    - one of the facts that {he} started from turns out to be false
    - text: the problem will not leave you alone
      when: me
      condition: preoccupied
    - "{he} {wastes} hours on a false line of thought"

identifies:
  who: actor
  do: identify/appraise/analyse/analyze ..., place accent/smell/voice
  yes-and:
    - "{he} can say where it comes from, too"
    - "{he} {spots} one feature that marks it out from all others of its kind"
  yes-but:
    - "{he} {is} going by hearsay, and could be wrong on the details"
    - being sure would take a much closer look
  no-but:
    - "{he} can say for certain that it is not from around here"
    - "{he} {knows} where it could be looked up"
  no-and:
    - text: someone has taken pains to remove whatever would tell
      later: whoever removed the telltale signs has heard of the examination, and offers you a choice of a purse or a beating
    - text: "{his} best guess is wrong, and others will act on it"
      later: someone who trusted that wrong guess shoves the ruined result at you, and wants it made good now

reads-them:
  who: actor
  do: get read on ..., size SOMEONE up, size up ..., read ... face/expression/mind/thought/intention/mood
  can: tell if/whether he/she/they/SOMEONE ..., read SOMEONE END
  yes-and:
    - "{he} {spots} a giveaway that will work every time"
    - "{they} {has} no idea how much {he} {has} picked up"
  yes-but:
    - text: "{they} {notices} the scrutiny"
      later: in return for that scrutiny, {they} {has} sent someone to question you, who starts with what you least want asked
    - "{he} cannot tell what lies behind it"
  no-but:
    - someone who knows {them} well could tell at a glance
    - "{they} would be less guarded alone"
  no-and:
    - text: "{they} {has} been reading {him} the whole time"
      later: a go-between offers exactly what {they} saw that you want, if you will drop everything and come alone
    - "{he} {comes} away with just the wrong impression"

researches:
  who: actor
  do: LOOK-INTO ..., learn/discover ANYTHING ..., find out ANYTHING/what/who/where/why/how/about ...
  can: find out ..., learn what/who/where/why/about ..., trace ...
  yes-and:
    - "{he} {gets} a name, and a place to go with it"
    - a second source bears it out
    - part of it bears on “<thread>”
  yes-but:
    - text: word of {his} interest reaches the people concerned
      later: the people concerned invite you to put your questions in person, and have sent transport
    - what {he} {learns} is years out of date
    - two accounts disagree on the point that matters most
  no-but:
    - "{he} {learns} who would know, and where to find them"
    - text: "{he} {hears} that someone else has been asking the same thing"
      later: the other researcher hurries up, badly frightened, and offers to trade notes for an escort, starting now
  no-and:
    - someone has been removing every trace of it
    - text: the digging is noticed, and a warning follows
      later: a second warning comes, pinned to something taken from a friend of yours

tracks-down:
  who: actor
  do: follow TRACKS ..., find the/his/her/their trail/track ..., pick up TRACKS ..., track down ..., track SOMEONE down
  can: track ..., follow TRACKS ...
  yes-and:
    - the trail is less than an hour old
    - the signs show that the quarry is in no hurry
    - "{he} can see where the trail is heading, and could cut ahead"
  yes-but:
    - the trail splits, and {he} must choose
    - text: someone else is following the same trail
      later: the other tracker steps out in front of you, and proposes either a partnership or that you go home
    - it is slow work, and the quarry is gaining
  no-but:
    - the last clear sign gives a general direction
    - something was dropped where the trail gives out
    - there is a spot ahead where the trail might be picked up again
  no-and:
    - the trail was laid on purpose, to lead {him} astray
    - the quarry has doubled back, and is now behind {him}
    - "{he} {tramples} the only good sign in looking"

finds-them:
  who: actor
  do: find/locate him/her/NAME ..., find/locate the/my/our/his/their PERSON/CREATURE ...
  yes-and:
    - "{they} {is} alone, and not about to go anywhere"
    - "{he} {sees} {them} first, and can choose the moment"
    - it takes only minutes, at the first place tried
  yes-but:
    - "{they} {is} in company that makes it awkward"
    - "{they} {is} on the point of leaving"
    - someone else has found {them} first
  no-but:
    - "{they} {was} seen within the hour, not far away"
    - someone saw which way {they} went
    - only one place is left to try
  no-and:
    - text: "{they} now {knows} that someone is looking"
      later: a hireling brings word that {they} will not be looked for, and stays to see you turn back
    - nobody has seen {them} for days
    - text: someone else is searching too, and is ahead
      later: the other searcher offers you a fee to go home, and has friends close by in case you refuse

finds-it:
  who: actor
  do: find/locate it, find/locate the/my/our/his/her/their OBJECT ..., find what/everything ..., locate ...
  yes-and:
    - "{he} {lays} hands on {it} at once, with no trouble"
    - nobody else knows of the find yet
    - "{he} {sees} at once what the find means"
    - "{it} {turns} up in the very first place searched"
    - the same search turns up something else that was hidden
  yes-but:
    - the search takes far longer than {he} could spare
    - text: someone sees {him} make the find
      later: whoever saw the find made has followed you since, and is waiting for you to put it down
    - "{he} cannot get at {it} without help"
    - "{he} {damages} {it} a little in the search"
    - text: the search leaves a mess that will be noticed
      later: the mess left by that search has been discovered, and someone is now hunting whoever made it
  no-but:
    - "{he} {turns} up a hint of where to look next"
    - "{he} {comes} very close, and will be back for another look"
    - text: "{he} {finds} something else that raises questions"
      later: someone wants the other thing that the search turned up, and offers too much for it, with one hand out of sight
    - only one place is left to search
    - "{he} {learns} who would know where to look"
  no-and:
    - "{he} {gives} up, sure that there is nothing to find"
    - text: the search shows everyone just what {he} {is} after
      later: a tout who saw what the search was for swears to know where it is, but you must come this instant
    - "{he} {moves} on to search in quite the wrong place"
    - "{he} {is} interrupted in the middle of looking"
    - "{he} {wastes} hours on a false lead"

finds-place:
  who: actor
  do: find/locate the/my/our/his/her/their BUILDING/SETTLEMENT/CAVE/RUIN/ROOM/WORLD/place/spot/site/entrance/island ...
  yes-and:
    - "{he} {comes} on it from a side that nobody watches"
    - it is much nearer than {he} had been led to think
  yes-but:
    - text: fresh signs show that someone else found it first
      later: whoever found that place first bars your way, and wants your oath to tell nobody of it
    - the search takes the rest of the day
  no-but:
    - "{he} {finds} a landmark that must be close to it"
    - someone who has been there lives not far off
  no-and:
    - "{he} {has} been searching in the wrong direction from the start"
    - the search has taken {him} a long way from anywhere known

forages:
  who: actor
  do: forage ..., scavenge ..., catch fish/rabbit/dinner/game/ANYTHING, gather/harvest/collect FOOD/PLANT/herb/firewood/wood/water ...,
    bag/snare ANIMAL
  can: hunt END, fish END, hunt/fish for ..., gather/harvest ..., live off ...
  yes-and:
    - there is enough for three days, and more to come back for
    - the work takes only an hour, and leaves the day free
  yes-but:
    - it takes most of the day, for barely enough
    - text: someone else regards this patch as theirs
      later: whoever claims that foraging ground has tracked you, and has helped themselves to your supplies in return
  no-but:
    - the signs are much better a little farther on
    - "{he} {comes} across a sheltered place to rest"
  no-and:
    - text: something has stripped the whole area, and is still about
      later: whatever stripped the foraging ground has run out of food, and is nosing along your trail
    - text: you come back empty-handed and footsore
      when: me
      condition: weary
    - "{he} {loses} a piece of kit in the attempt"

overhears:
  who: actor
  do: hear/catch what ..., make out what ..., listen in ..., overhear/hear conversation ...
  can: overhear/eavesdrop ..., read lip, hear them/him/her END
  yes-and:
    - a name, a place and a time all come through
    - the talk goes on to what the speakers fear most
    - "{his} own name comes up"
  yes-but:
    - the talk breaks off just before the important part
    - hearing more means moving out of cover
    - text: the speakers use nicknames for everyone
      later: a stranger greets you by one of the nicknames from that overheard talk, and waits for the countersign
  no-but:
    - text: one name is repeated often enough to catch
      later: the person named in that conversation has heard that someone was listening, and presses you to repeat every word
    - the tone makes it plain who is giving the orders
  no-and:
    - text: the voices stop, and footsteps come this way
      later: one of the speakers has worked out who was listening, and is following you to learn how much was heard
    - the speakers move somewhere more private

gets-look:
  who: me
  do: get (good/better/closer/clear) look/view/glimpse ...
  can: see through/inside/into/in/over/past/across/out ..., see ... face, peek/peer/look ..., scout/examine/inspect ...
  yes-and:
    - you can look for as long as you like without being seen
    - you pick out one detail that you would know again anywhere
  yes-but:
    - you get only a second or two
    - text: you have to show yourself to get a proper look
      later: whatever saw you step out to look has been stalking you since, and has just shifted closer
  no-but:
    - you can make out a rough shape and size
    - there is a better view from a spot a few steps away
  no-and:
    - someone notices you trying to look
    - text: a sudden glare catches you full in the eyes
      later: the glare has left a blot in your sight, and it is spreading
      condition: dazzled
    - the chance passes, and will not come again today

# Getting things

buys:
  who: actor
  can: buy/purchase/rent/order ..., resupply/restock/refuel ..., stock up ...
  yes-and:
    - the price is low, and the quality better than usual
    - the seller throws in a useful piece of local news
    - there is plenty, and no questions are asked
  yes-but:
    - the price is double what it should be
    - what is on offer is old, and has seen better days
    - the goods will not be ready until tomorrow
  no-but:
    - "{he} {is} told of someone who might agree to a swap"
    - more is expected in a few days
    - a rough substitute is going cheap
  no-and:
    - text: someone bought up the whole supply only yesterday
      later: whoever bought up the supply offers you some, in return for work instead of money
    - text: merely asking draws official attention
      later: an official arrives to ask what the goods were wanted for, and to see your permit
    - "{his} money is no good anywhere around here"

affords:
  who: actor
  do: afford ...
  can: pay ..., cover PRICE/bill/debt ..., raise MONEY ..., make rent/payroll
  yes-and:
    - there is enough left over to live on for a week
    - paying on the spot earns {him} a discount
  yes-but:
    - paying leaves {him} with next to nothing
    - text: it takes money that was promised to someone else
      later: the person who was promised that money comes for it, and will take goods instead
  no-but:
    - half now and half in a month would be accepted
    - a few days' work would make up the difference
  no-and:
    - text: an old debt is about to be called in as well
      later: a collector arrives about the old debt, and starts putting a price on everything you carry
    - text: everyone in earshot now knows that {he} {is} broke
      later: a moneylender who heard about the empty purse offers ready cash, against one unnamed job

sells:
  who: me
  do: sell/pawn/fence/offload ..., find buyer ...
  yes-and:
    - the buyer will take as much more as you can bring
    - word is getting round, and another buyer is asking
  yes-but:
    - you get half of what you hoped for
    - text: the buyer pays in goods and promises
      later: your would-be buyer proves good for a promise, and sends a guide, paid for the day and yours to command
  no-but:
    - text: you hear of a keen buyer one stop farther on
      later: the keen buyer has come to meet you halfway, with cash, and no time to haggle
    - someone proposes a fair swap instead
  no-and:
    - text: someone starts asking where you got your goods
      later: the person who questioned your goods is back, with someone who claims to be their rightful owner
    - a rival is selling the same for less

turns-profit:
  who: actor
  do: break even ..., make/turn profit ..., make/earn (enough) MONEY/living ..., make ends meet
  yes-and:
    - there is enough over to clear one debt
    - a customer wants to make it a regular arrangement
  yes-but:
    - text: much of it is still owed, by a slow payer
      later: the slow payer turns up with no money, and offers a share in a doubtful venture instead
    - text: someone has noticed, and wants a cut
      later: the person who wants a cut sends two large friends to collect the first instalment
  no-but:
    - the gap is small enough for one good job to close
    - text: a creditor is willing to wait another month
      later: the patient creditor has sold the debt, and its new owner wants paying this week
  no-and:
    - something will have to be sold to cover the loss
    - a forgotten bill arrives on top of it

obtains:
  who: actor
  do: GET-HOLD ..., get the OBJECT END, get the OBJECT from/before/without ..., get it END
  can: get a ANY ..., get it/one/some ..., take IT
  yes-and:
    - there is nothing to pay, and no favour is owed
    - something useful is thrown in as well
    - "{it} {turns} out better than hoped"
  yes-but:
    - text: someone will want {it} back by tomorrow
      later: the time to return {it} has come, just when you have most need of {it}
    - text: it leaves {him} owing a favour
      later: the favour owed for it is called in, and paying it means turning aside from your own business now
    - text: someone else wanted {it} too, and will hold a grudge
      later: the one who lost out on {it} snatches your bag, and offers a straight swap
  no-but:
    - "{he} {learns} who could arrange it, and at what price"
    - a poorer substitute is there for the taking
    - there will be a better chance tomorrow
  no-and:
    - text: a rival gets {it} instead
      later: the rival who got {it} cannot make use of {it}, and proposes a partnership
    - "{his} interest is noticed, and awkward questions follow"
    - the attempt costs {him} something that {he} already had

may-keep:
  who: actor
  can: keep IT/both END, keep IT/both for ...
  yes-and:
    - nobody else is going to make a claim
    - there is nothing to pay, now or later
  yes-but:
    - text: someone else has a claim, and will press it later
      later: the other claimant arrives with two witnesses and a written demand
    - it will have to be done without telling anyone
  no-but:
    - "{he} will be given something fair in exchange"
    - "{he} {has} until tomorrow to give anything up"
  no-and:
    - text: someone is already on the way to collect
      later: the collector tracks you down, and has orders not to go back with empty hands
    - even asking makes {him} look greedy

gets-back:
  who: actor
  do: get/win/take/steal/buy ... back END, retrieve/reclaim ..., recover OBJECT/it ...
  yes-and:
    - nothing is missing or harmed
    - "{he} {learns} who had a hand in the loss"
  yes-but:
    - "{it} {is} the worse for wear"
    - text: someone has had a very good look at {it} meanwhile
      later: whoever had that long look at the recovered item offers to tell you its secret, or else to tell your enemies
  no-but:
    - "{he} {knows} exactly where to look next time"
    - "{it} will come to no harm for a few days yet"
  no-and:
    - text: "{it} {is} about to be moved much farther away"
      later: a carrier hired to move the thing offers to lose it on the way, if you pay before the load leaves
    - "{he} {loses} something else in trying"

gets-approval:
  who: actor
  do: get/obtain/secure/receive a GO-AHEAD ..., make parole/bail, get approved/accepted/admitted/invited ...
  yes-and:
    - there are no conditions attached
    - it is in writing, and nobody can go back on it
    - "{he} {is} told whom to ask if more is needed"
    - it comes through at once, and covers more than was asked
    - the person who decided it takes a friendly interest
  yes-but:
    - text: it comes with strict conditions, and someone will be checking
      later: the inspector turns up unannounced, and wants to see every condition being met
    - text: the one who arranged it expects a favour
      later: the one who arranged the approval wants you to carry something past a checkpoint on the strength of it
    - it will not take effect for three days
    - text: it can be withdrawn at the first complaint
      later: a complaint has been lodged, and the approval lapses tonight unless you talk its author round
    - "{he} must report back in person every week"
  no-but:
    - text: someone on the inside hints at a less official way
      later: the insider sends you a price, and a meeting place where the permission can be had unofficially
    - something smaller is granted instead
    - only one signature is lacking, and {he} {learns} whose
    - a word from someone of standing would reverse the decision
    - "{he} may ask again in a week, with better grounds"
  no-and:
    - "{he} {is} told never to ask again"
    - text: the other side is told that {he} asked
      later: the other side, told of the request, serves you with an order to stay away
    - a privilege that {he} already had is put under review
    - the request prompts a close look at {his} record
    - someone with influence spoke against it, and will again

gets-post:
  who: actor
  do: get/land/win a POSTING ..., get promoted/hired/picked/chosen/elected/selected ..., make team/cut/squad
  is: promoted, hired END
  yes-and:
    - "{he} can start at once"
    - someone senior has taken a liking to {him}
    - "{he} may choose someone to bring along"
    - it brings access to people and places that were closed before
    - the terms are better than {he} dared to ask
  yes-but:
    - "{he} will be blamed for anything that goes wrong"
    - it means answering to someone who dislikes {him}
    - it will leave very little time for anything else
    - text: the one who was passed over will be working alongside {him}
      later: the one who was passed over brings you a helpful suggestion, which looks very much like a trap
    - "{he} {is} only on trial, and the first task is a hard one"
  no-but:
    - the one who decided tells {him} just what was lacking
    - text: someone from a rival outfit was impressed
      later: the rival outfit approaches you with a firm offer, good until tonight
    - the one who is chosen asks for {his} help
    - text: "{he} {is} next in line if the first choice falls through"
      later: the first choice has dropped out, and a messenger needs a yes or no from you on the spot
    - a humbler place is offered instead
  no-and:
    - even {his} present place is now in doubt
    - it was settled beforehand, and everyone else knew
    - a friend turns out to have spoken against {him}
    - it goes to the person {he} can least stand
    - text: someone has been spreading stories about {him}
      later: someone repeats those damaging stories to your face, and can be pressed for the source

# Body and nerve

heals:
  who: actor
  do: DOCTOR SOMEONE/WOUND/myself ..., cure SOMEONE/ILLNESS/WOUND/POTION ..., stop bleeding, patch SOMEONE up, patch up SOMEONE
  can: DOCTOR ..., cure ...
  yes-and:
    - the patient is up and about within the hour
    - it takes so little that there are supplies to spare
    - there will be no lasting mark
  yes-but:
    - text: it uses up the last of the supplies
      later: a fresh hurt needs tending, and with the supplies gone on that treatment you must improvise or go looking
    - the patient must lie still for a full day
    - text: the treatment must be repeated every few hours
      later: the next treatment is overdue, and the old symptoms are coming back fast
  no-but:
    - the pain can be eased, and a few hours bought
    - it is clear now just which remedy is needed
    - the patient can safely be moved to better help
  no-and:
    - text: the attempt brings on a fever
      later: the fever from the failed treatment is climbing, and something to bring it down must be found soon
    - the trouble goes deeper than anyone thought
    - the supplies are used up for nothing

finds-cure:
  who: actor
  do: find/develop/discover cure/antidote/vaccine/remedy ...
  yes-and:
    - there is enough for everyone who needs it
    - it works within the hour
  yes-but:
    - text: there is only enough for one person so far
      later: a second sufferer is carried to you, and the bearers will not leave without a dose
    - it leaves the patient weak for days
  no-but:
    - text: "{he} {finds} a way to slow the symptoms"
      later: the slowed symptoms are gathering pace again, and holding them back will take twice the dose
    - text: "{he} now {knows} which ingredient is missing"
      later: you spot the missing ingredient at last, somewhere it will be dangerous to fetch
  no-and:
    - the search has used up the last samples
    - the trouble is advancing faster than {he} thought

rescues:
  who: actor
  do: get/pull/drag/break SOMEONE out/free/clear ..., get SOMEONE to safety
  can: save/rescue/free/protect SOMEONE ..., save/rescue END, help SOMEONE END
  yes-and:
    - "{they} {comes} through without a scratch"
    - "{they} will not forget the debt, and {has} useful friends"
  yes-but:
    - "{they} cannot go far without help"
    - it puts {him} in the very same danger
  no-but:
    - "{they} can hold out a little longer"
    - "{he} {gets} close enough to pass {them} something"
  no-and:
    - now {he} {needs} rescuing too
    - the attempt leaves {them} farther from help than before

rests:
  who: me
  do: rest, sleep, sleep well/through ..., camp, get (good/any) rest/sleep ..., get good night ..., make camp, take rest/break/nap,
    catch breath, spend night ...
  yes-and:
    - nothing disturbs you, and there is time to see to your gear
    - you get up with a fresh idea about “<thread>”
    - the spot is good enough to come back to
    - text: you have not felt so well in days
      condition: invigorated
  yes-but:
    - text: you stay much longer than you meant to
      later: the hours you overslept are missed now, and you must take a dangerous shortcut or be too late
    - text: someone comes close while you rest, and now knows where you are
      later: the one who found your resting place has brought others along your trail
    - text: there is no comfortable way to lie
      condition: aching
  no-but:
    - text: you are awake to hear something that you were not meant to
      later: one of those whom you overheard while lying awake sits down close, and asks softly how well you slept
    - there is a quieter spot a little farther on
    - you get long enough to eat and drink
  no-and:
    - a noise close by keeps you on edge the whole time
    - text: you have to move in a hurry, and leave something behind
      later: a tracker's animal has the scent from what you left behind, and you can hear it coming
    - text: you are worse off than if you had kept going
      later: the lost rest catches up with you, and you must sleep now or start making mistakes
      condition: weary

stays-awake:
  who: actor
  do: stay/keep awake/alert ...
  opposite:
    do: nod/doze/drift off ..., fall asleep on ...
  yes-and:
    - "{he} {notes} every coming and going, and the time of each"
    - the quiet hours give {him} time to mend some kit
  yes-but:
    - text: "{he} will be fit for little tomorrow"
      later: the sleepless watch takes its toll, and a bag that should have been minded is being carried off
    - it takes pacing about, which anyone could see
  no-but:
    - the first real noise wakes {him}
    - "{he} {is} out for only a few minutes"
  no-and:
    - hours are gone when {he} {wakes}
    - text: something has been moved while {he} slept
      later: whoever crept in during that sleep is back, bolder now, and has a hand in your bag

resists:
  who: actor
  do: resist ..., shake/shrug off ..., shake/shrug/fight it off, fight it END, fight (off) ILLNESS/SPELL/POTION/urge/temptation ...,
    keep/stay/regain (in) control, hold off/back change/urge/hunger ..., snap out ...
  opposite:
    do: succumb ..., give in to ..., lose control END
  yes-and:
    - it will have less hold on {him} from now on
    - "{he} now {knows} the first warning signs"
    - nobody watching even sees the struggle
    - text: your mind is wonderfully sharp afterwards
      when: me
      condition: clear-headed
  yes-but:
    - it will be back within the hour, and stronger
    - the struggle is plain to anyone watching
    - "{he} can do nothing else while it lasts"
    - text: the effort leaves you trembling
      when: me
      condition: shaky
  no-but:
    - "{he} {has} a few seconds to warn someone first"
    - it passes quickly, and {he} will remember everything
    - a sharp shock would bring {him} out of it
  no-and:
    - it will be hours before {he} can think straight
    - "{he} {does} not even realise what has happened"
    - text: next time {he} will hardly want to fight it
      later: a longing to feel it again takes hold, and the means are within easy reach

keeps-nerve:
  who: me
  do: keep/hold nerve/cool/composure/temper/tongue ..., stay/keep/remain calm ..., keep straight face, keep it together
  opposite:
    do: panic, freeze END, freeze up, lose nerve/cool/temper ..., flinch
  yes-and:
    - your calm steadies everyone around you
    - text: you see quite clearly what to do next
      condition: steady
    - you notice a detail that a flustered person would have missed
  yes-but:
    - text: one more shock will be too much
      later: a small, harmless noise proves to be the one shock too many, and your hands will not obey you
    - text: your hands give you away afterwards
      condition: shaky
    - your calm is taken for coldness
  no-but:
    - it is over in a moment, and only one person saw
    - the lapse wins you some unexpected sympathy
  no-and:
    - text: you blurt out the one thing that you meant to keep back
      later: someone who heard what you blurted out says it back to you, and names the errand that will buy their silence
    - text: everyone sees you go to pieces
      condition: rattled
    - it spreads to those around you

endures:
  who: actor
  do: BEAR-UP ..., hold out ...
  can: survive ..., stand/bear/take cold/heat/pain/strain
  yes-and:
    - "{he} {has} strength left to help someone weaker"
    - the worst is over sooner than expected
  yes-but:
    - text: "{he} will need a full day to recover"
      later: the strain of that ordeal comes due, and there will be no going on without rest or a strong stimulant
    - there is nothing in reserve if it goes on any longer
    - text: it wrings you out completely
      when: me
      condition: spent
  no-but:
    - "{he} {lasts} long enough to do one thing more"
    - text: "{he} {manages} to signal for help first"
      later: that signal for help is answered at last, from a distance, and you must show yourself to be found
  no-and:
    - "{he} {gives} out suddenly, with no time to warn anyone"
    - the ordeal is getting worse, and others will not last either

lasts-out:
  who: actor
  do: last night/winter/TIME ..., make it to/through/until/till TIME/spring/winter/daybreak ...
  yes-and:
    - "{he} {comes} through stronger than anyone expected"
    - the worst of the danger is now past
    - "{he} {needs} no special care afterwards"
  yes-but:
    - "{he} {is} left very weak, and will need looking after"
    - text: seeing {him} through uses up most of the supplies
      later: you reach for supplies that went on that ordeal, and must now ration hard or turn aside for more
    - "{he} could not stand the same again"
  no-but:
    - the end comes quietly
    - something of {hers} is left that will help the others
    - what went wrong is plain, and others can be spared it
  no-and:
    - the end comes much sooner than anyone feared
    - nobody is there when the end comes
    - someone is sure to be blamed for not doing more

avoids:
  who: actor
  do: avoid ..., steer clear ..., stay/keep out of trouble/it/FIGHT, stay/keep clear/away ..., get out of paying/doing/going ...
  yes-and:
    - "{he} can keep clear in the same way next time"
    - nobody even notices {him} keeping clear
  yes-but:
    - keeping clear costs {him} a good deal of time
    - text: the trouble falls on someone else, who will know why
      later: the one who caught the trouble instead shows you the bruises, and demands amends here and now
  no-but:
    - "{he} {has} enough warning to get ready"
    - "{he} {is} spared the worst of it"
  no-and:
    - the attempt only brings the trouble on sooner
    - whoever is with {him} is caught up in it too

takes-on:
  who: me
  can: take him/her/them END, take SOMEONE on, take on ..., beat/defeat/overpower/outfight SOMEONE ..., handle SOMEONE, win END, win FIGHT
  yes-and:
    - you can see a weakness from here
    - you have been badly underestimated
  yes-but:
    - you will not come out of it unmarked
    - it depends on your making the first move
  no-but:
    - you could hold your own for a minute or two
    - one ally would tip the balance
  no-and:
    - text: the other side knows that you are outmatched
      later: sure that you are outmatched, the other side sends a single herald to take your surrender, and your weapons
    - you could not get away afterwards, either

i-attack:
  who: me
  do: ambush/surprise/flank/blindside ..., get drop/jump on ..., strike/go/act/attack/shoot first, catch SOMEONE off/by/unawares ...,
    get/win initiative, get surprise
  yes-and:
    - you get a second move in before anyone reacts
    - you can pick your target and your ground
  yes-but:
    - you have to go now, before anyone can back you up
    - it leaves you out in the open afterwards
  no-but:
    - you are still in cover, and can think again
    - the other side is no readier than you are
  no-and:
    - text: you were expected, and someone is already behind you
      later: whoever warned the other side of your attack offers to sell you their plans in turn, but cannot stay
    - the other side moves first, and gets between you and the way out
    - text: you are caught halfway through your move
      condition: off balance

# Winning and losing

wins-contest:
  who: actor
  do: win a CONTEST ..., come (in) first END, take first place/prize, beat record/NAME at ..., qualify ..., score goal/point
  opposite:
    do: lose a CONTEST ...
  yes-and:
    - it is not even close, and people will be talking about it
    - someone of influence was watching, and wants a word
    - text: you feel that you could beat anyone
      when: me
      condition: confident
  yes-but:
    - text: a loser cries foul, and some people believe it
      later: the cry of foul has reached the judges, who summon you to answer it or see the result struck out
    - text: the reward will be slow in coming
      later: the late reward arrives at last, in public, and several hungry eyes watch it being counted
    - text: it goes straight to your head
      when: me
      condition: overconfident
  no-but:
    - it is close enough that a second chance is offered
    - text: the winner is gracious, and could become a friend
      later: the gracious winner seeks you out, and proposes a partnership in something with much higher stakes
  no-and:
    - the winner makes sure that everyone hears of it
    - text: someone had staked a good deal on {him}, and is angry
      later: the angry backer corners you, and expects the lost stake to be repaid in money or in work

passes-test:
  who: actor
  do: pass/ace a EXAM ..., graduate ..., prove myself/ourselves/himself/herself/worthy ...
  opposite:
    do: fail a EXAM ..., flunk ...
  yes-and:
    - "{he} {does} so well that people hear of it"
    - whoever is judging offers to put in a good word
  yes-but:
    - it is by the narrowest margin, and {he} will be watched
    - text: someone suggests that it was not honestly done
      later: the whisper of cheating has become a formal charge, and you are called to answer questions
  no-but:
    - "{he} may try once more, and now {knows} what to expect"
    - "{he} fell short in only one part, and could appeal"
  no-and:
    - text: it goes on record, where the wrong people will see it
      later: someone who read the record of that failure offers to erase it, for a service
    - "{his} earlier results are now being looked at again"

passes-muster:
  who: thing, VEHICLE, it
  do: pass inspection/muster/preflight/scrutiny/check/scan/customs
  yes-and:
    - "{he} {gets} no more than a glance"
    - there will be no need for any further check
  yes-but:
    - text: one flaw is noticed, and will be looked at again
      later: an inspector arrives to look again at that flaw, with the power to confiscate
    - the check takes long enough to upset the day's plans
  no-but:
    - only one thing is wrong, and it could be put right
    - the checker might look the other way, for a favour
  no-and:
    - "{he} {is} held for a much closer look"
    - everything else of the owner's will now be checked too

succeeds:
  who: actor
  do: succeed, manage END, manage it, pull it/this/that off, pull off ..., accomplish ..., get it done/right, get away with ...
  is: successful
  can: do it/this/that
  opposite:
    do: fail, mess/screw (it) up, botch ..., fumble ..., blow it
  yes-and:
    - it takes half the time, which leaves room for one thing more
    - someone worth impressing sees it done
    - "{he} {has} the knack now, and will not need luck next time"
    - text: everything clicks, and you are ready for more
      when: me
      condition: in full flow
  yes-but:
    - text: a piece of {his} kit gets broken along the way
      later: the piece of kit that got broken is just what is needed now, and you must patch it or manage without
    - text: it leaves traces that point straight to {him}
      later: someone has followed those traces as far as you, and is watching to see what you do next
    - it takes so long that there is no time left for anything else
    - text: it takes all you have
      later: the strain of that effort catches up with you, and your hands shake too much for what you are doing
      when: me
      condition: spent
  no-but:
    - "{he} {sees} what went wrong, and there is time for one more try"
    - nobody saw, and nothing is broken
    - a second pair of hands would make the difference
  no-and:
    - the same approach can never be tried again
    - text: a rival sees the whole thing, and will use it
      later: your rival is acting out that failure for an audience, and dares you to try again in front of them
    - "{he} {breaks} the very thing that a second try would need"
    - text: you begin to wonder whether you ever could
      when: me
      condition: full of doubt

try-again:
  who: actor
  can: try again, retry ..., reroll ..., try once more, have another go/try
  do: get second/another chance/try/shot ...
  yes-and:
    - the first attempt has shown what to do differently
    - there is time to prepare properly
  yes-but:
    - this will be the last chance
    - it means waiting an hour first
  no-but:
    - someone else could try in {his} place
    - a slower, noisier way is still open
  no-and:
    - the first attempt has been noticed
    - the first attempt has spoiled the other ways as well

gets-done:
  who: actor
  can: finish/complete ..., get ... done/finished/ready ..., 
    do/get/have/deliver/build/prepare ... by dawn/morning/nightfall/tomorrow/tonight/midnight/monday/friday/noon
  yes-and:
    - there will be hours to spare for checking it over
    - it can be done without calling on anyone else
  yes-but:
    - text: it means going without sleep
      later: the sleepless night spent on that job tells on you, and you nod off at the worst moment
    - text: corners must be cut, and one of them will show
      later: the skimped part of the job gives way, and must be redone now before it takes the rest with it
  no-but:
    - the most important half can be ready
    - two more helpers would get the job done
  no-and:
    - the job is twice as big as it first looked
    - hurrying spoils the part that was already done

gets-ready:
  who: actor
  do: get OBJECT/everything/it ready/loaded/packed/prepared/done/finished ...
  yes-and:
    - "{he} {has} had time to check everything twice"
    - "{he} caught a small fault along the way, and put it right"
  yes-but:
    - text: one corner was cut, and it will show under strain
      later: the corner cut in getting ready shows now, as a fastening gives way under load
    - text: the job used up supplies that were meant for later
      later: someone who was counting on the supplies used in getting ready demands their share, out of your own pack if need be
  no-but:
    - only a few minutes' work is left
    - "{he} stopped because of a fault that needed finding"
  no-and:
    - the job has hardly been started
    - something needed for the job is missing

can-be-moved:
  who: thing, it
  can: be moved/shifted/carried/dragged/pushed ...
  yes-and:
    - one person can move {him}, and quietly
    - nothing will be left to show where {he} stood
  yes-but:
    - it will take two people, and both hands
    - text: the move will leave a trail of marks
      later: someone has followed the drag marks and then your footprints, and is almost up with you
  no-but:
    - "{he} could be taken apart, given an hour"
    - the part that matters comes away by itself
  no-and:
    - "{he} {is} fixed to something much bigger"
    - the first shove does visible damage

breathes:
  who: actor
  can: breathe END, breathe in/without ...
  yes-and:
    - a fresh draught is coming from somewhere, and could be followed
    - there is air enough for hard work, and for hours
  yes-but:
    - any exertion brings on dizziness
    - the air will not last more than an hour
  no-but:
    - there is good air a short dash away
    - "{he} got one good lungful first"
  no-and:
    - "{he} {has} only seconds before blacking out"
    - "{his} eyes are streaming too, and {he} can hardly see"

rouses:
  who: actor
  can: wake/rouse/awaken SOMEONE ..., bring SOMEONE round/around END
  yes-and:
    - "{they} {is} clear-headed at once, and {makes} no sound"
    - "{they} {remembers} everything up to the last moment"
  yes-but:
    - "{they} {comes} up shouting and flailing"
    - "{they} will be too groggy to walk for a while"
  no-but:
    - text: "{they} {mumbles} a name"
      later: the person whose name the sleeper mumbled corners you, and must know what else was said
    - "{their} breathing is steady, and a few hours may do it"
  no-and:
    - "{their} breathing is getting shallower"
    - the noise of trying brings someone else

runs-down:
  who: me
  do: catch SOMEONE END, catch up ..., catch SOMEONE before ..., overtake/intercept/corner ..., run/chase SOMEONE down
  yes-and:
    - it happens in a quiet spot, with nowhere left to run
    - "{they} {has} had no time to get rid of anything"
  yes-but:
    - text: "{they} {has} led you to where {they} {has} friends"
      later: one of your quarry's friends has trailed you from the chase, and whistles for the rest
    - text: you have no breath left for what comes next
      condition: winded
    - it takes you a long way from where you should be
  no-but:
    - you see just where {they} went
    - text: "{they} {drops} something in getting away"
      later: your quarry sends a child to buy back what was dropped in the chase, and the child could be followed
  no-and:
    - text: "{they} got a good look at you first"
      later: your quarry has described you well, and a stranger who knows your face is now dogging your steps
    - you have run yourself into a place that you do not know

may-stay:
  who: actor
  can: stay END, stay night, stay with/at/in/for ..., lodge/shelter ..., move in
  yes-and:
    - "{he} will be fed too, and asked no questions"
    - "{he} may stay for as long as {he} {likes}"
  yes-but:
    - "{he} must be gone by first light"
    - "{he} will have to work for it"
  no-but:
    - there is a rougher place close by that would do
    - there is time to eat and get warm first
  no-and:
    - someone will be along to make sure that {he} {has} gone
    - nowhere else nearby will have {him} either

may-join:
  who: actor
  can: join ..., come/go/tag along ..., come/go/ride/travel with ..., sign up/on ..., enlist END, enrol/enroll ...
  yes-and:
    - an extra hand is badly needed, and all the kit is supplied
    - an old hand offers to show {him} the ropes
  yes-but:
    - "{he} {gets} the job that nobody else wants"
    - text: one person objects, and will be watching for a mistake
      later: the one who objected has found a mistake to use, and you must answer for {him} or see {him} put out
  no-but:
    - a good word from an insider would change that
    - "{he} {is} told to ask again in a few days"
  no-and:
    - "{his} eagerness has made people suspicious"
    - the plans are changed so that {he} cannot turn up anyway

proves:
  who: actor
  can: prove ..., confirm/verify ..., clear name
  yes-and:
    - the proof is simple enough for anyone to follow
    - the same evidence points to something bigger
  yes-but:
    - it means admitting how {he} came to know
    - text: it all rests on one witness, who is wavering
      later: the wavering witness comes to say that they will withdraw, unless you get their family to safety
  no-but:
    - "{he} can raise enough doubt to buy a few days"
    - text: one missing record would settle it, and {he} {knows} who has that
      later: the holder of the missing record offers it to you, and to the other side, for the best bid
  no-and:
    - such evidence as exists points the other way
    - text: someone is getting rid of what little evidence there was
      later: a servant ordered to burn the evidence offers you the last scrap, in return for being hidden at once

digs-through:
  who: actor
  can: dig/tunnel/burrow/excavate ...
  yes-and:
    - it is loose stuff, and the work takes under an hour
    - the digging turns up something that was buried on purpose
  yes-but:
    - the sides will not stay up for long without props
    - text: the noise and the spoil are impossible to hide
      later: the spoil from that digging has been seen, and someone has followed the dirt from there to you
  no-but:
    - it looks softer a little to one side
    - proper tools and a full day would do it
  no-and:
    - more slides in than was taken out
    - "{his} only tool for the job breaks"

can-do:
  who: actor
  can: ANY ...
  yes-and:
    - "{he} can do it right now, with what is to hand"
    - "{he} can do it without anyone else finding out"
    - "{he} can do the same again whenever it is needed"
    - it takes only moments, which leaves time for one thing more
    - it is so easy for {him} that nothing is put at risk
  yes-but:
    - "{he} will need a second person to help"
    - there will be only one chance, so the moment must be chosen well
    - "{he} cannot do it without being noticed"
    - "{he} will need an hour to prepare first"
    - it will take {his} whole attention, and leave {him} off guard
  no-but:
    - "{he} could do it with a day to prepare"
    - "{he} {knows} of someone who could arrange it, for a favour"
    - "{he} can manage part of it, which will buy some time"
    - "{he} could manage it with the right person's help"
    - "{he} {sees} the difficulty in time, before anything is wasted"
    - "<ally> could do it, and only needs asking"
  no-and:
    - trying shows everyone nearby what {he} {is} after
    - "{he} {wastes} an hour in trying"
    - a second try would be even harder than the first
    - the attempt ruins the chance for anyone else
    - text: someone was counting on it, and has made no other plan
      later: whoever was counting on it is now in real difficulty, and you must spare something of your own or leave them to it

can-be-done:
  who: thing, it, matter, creature
  can: be isolated/drained/sealed/reset/dismantled/rerouted/diverted/contained/bypassed/neutralised/neutralized ...,
    be shut/switched/turned off/down ...
  yes-and:
    - one person can do it, with what is to hand
    - the job takes only minutes, and leaves no sign
    - once it is done, it will not need doing again
  yes-but:
    - it will take two people, and most of an hour
    - text: the result will last only a day or so
      later: the result is wearing off early, and you must go back and redo it or send someone
    - text: the job is noisy, and cannot be hidden
      later: that noisy job was heard a long way off, and what it attracted has now picked up your trail
  no-but:
    - an expert with the proper tools might manage it
    - part of the job can be done, which will buy some time
    - someone has written down another way to the same end
  no-and:
    - trying only makes matters worse
    - the attempt could badly hurt whoever makes it
    - the attempt uses up something that cannot be replaced

# Needing and choosing

needs:
  who: me
  do: need/require a ANY ..., need ...
  yes-and:
    - nothing else will do, and it cannot wait
    - only one person around here can arrange it
  yes-but:
    - it can wait until tomorrow
    - someone close by can provide it, for a small favour
  no-but:
    - going without will take twice as long
    - people will ask why you are going without
  no-and:
    - what you already have is more than enough
    - you will draw less notice by going without

must:
  who: me
  do: need/have to ...
  yes-and:
    - it has to be now, before anything else
    - nobody else can do it in your place
  yes-but:
    - it can be put off until tomorrow
    - a token effort will be enough
  no-but:
    - things will go more smoothly later if you do
    - text: someone else will have to, and will resent it
      later: the person left to do it in your place flings the tools down at your feet, and demands a day's pay
  no-and:
    - it has already been seen to
    - nobody will even check

should:
  about: [should i, should we]
  yes-and:
    - right now is the moment, while nobody is paying attention
    - it will win you the goodwill of someone who is watching
    - it will save you a much harder job later
  yes-but:
    - make sure of your way out first
    - someone on your own side will hold it against you
    - once it is done, there will be no taking it back
  no-but:
    - the same chance will come again, with less risk
    - someone else could do it in your place, and safely
    - it would be worth letting people think that you might
  no-and:
    - text: it is exactly what someone is hoping that you will do
      later: whoever hoped that you would do it has lost patience, and sends someone to make you
    - it would cost you the trust of someone you need
    - there is a far safer way to get what you want

should-go:
  who: me
  do: go/head/turn DIRECTION, take WAY, continue END, press on, keep going, turn back, go in/inside/on END
  yes-and:
    - a fresh sign shows that it is the right way
    - it is the quicker way, and there is cover along it
  yes-but:
    - it will be slower going than it looks
    - text: someone else has gone the same way, not long ago
      later: you come on the belongings of whoever went ahead of you, scattered, with drag marks leading off to one side
  no-but:
    - there is something in that direction worth coming back for
    - the other way is longer, and will cost you time
  no-and:
    - text: something is lying in wait that way
      later: whatever lay in wait that way has tired of waiting, and is coming along your trail
    - that way is about to be cut off altogether

# Mishaps

falls:
  who: actor
  do: fall END, fall in/into/off/through/down/from/overboard ..., slip END, slip on ..., trip END, trip over/on ..., stumble END,
    lose footing/balance/grip ...
  opposite:
    do: keep footing/balance/grip/feet ..., stay on feet, stay upright
  yes-and:
    - whatever {he} {was} holding goes flying
    - the noise brings someone to look
    - text: you land hard
      when: me
      condition: winded
  yes-but:
    - "{he} {catches} hold of something on the way"
    - "{he} {ends} up unhurt, and out of sight"
  no-but:
    - text: "{he} {has} to drop something to save {himself}"
      later: a ragged youngster is showing off the thing dropped to avoid that fall, and bolts on meeting your eye
    - "{he} {wobbles} badly enough for everyone to see"
  no-and:
    - "{he} {ends} up better placed than before"
    - "{he} {is} steady enough to catch someone else"

drops:
  who: actor
  do: lose OBJECT/it/ANYTHING/MOUNT ..., drop it/ANYTHING/GEAR/LIGHT/KEY/CONTAINER ...
  yes-and:
    - the loss will slow everything down from here on
    - no replacement can be had anywhere near here
    - the loss is not noticed until it is too late to go back
    - someone else has already made off with what was lost
    - what is lost is just what could least be spared
  yes-but:
    - there is still time to go back for what was lost
    - the loss can be made good at the next stop
    - what was lost lies in sight, a risky scramble away
    - part of what was lost can be recovered
    - text: what was lost may turn up again farther along
      later: you catch sight of what was lost, lodged somewhere that will take time and nerve to reach
  no-but:
    - text: something smaller goes missing instead
      later: a finder holds out the smaller thing that went missing, and will hand it over only for being taken along
    - it takes a frantic scramble to keep hold of everything
    - text: everything has taken a battering
      later: something cracked in that battering comes apart as it is put to use
    - keeping everything together costs precious time
    - a strap has worn through, and must be mended before going on
  no-and:
    - everything comes through in good condition
    - "{he} {spots} a fraying strap in time to mend it"
    - everything is now secured well enough for far worse than this
    - text: "{he} even {picks} up something that another has lost"
      later: the owner of the thing that was picked up is shouting thief, and pointing at you
    - a check turns up more than {he} thought {he} had

loses-money:
  who: actor
  do: lose MONEY ...
  yes-and:
    - "{he} {has} run up a debt as well"
    - some of it belonged to someone else
  yes-but:
    - a small sum was put by, and is safe
    - text: "{he} {knows} who has it now"
      later: the person who has the money now is spending it freely, a few paces from you
  no-but:
    - "{he} cannot get at it for some days"
    - "{he} came close, and people have heard"
  no-and:
    - text: "{he} {has} more than anyone supposed"
      later: word of all that money has spread, and a thief has begun following it
    - it is all somewhere that nobody else can touch

breaks-mine:
  who: me
  do: break/snap/damage/ruin/tear OBJECT/it/ANYTHING/string/pick ...
  yes-and:
    - the noise is loud enough for everyone to hear
    - there is no replacement within days of here
  yes-but:
    - the break is clean, and an hour would mend it
    - text: nobody has noticed yet
      later: the owner has found the breakage, and marches up with the pieces, wanting a plain yes or no from you
  no-but:
    - text: there is a weak spot now, which will not take much more
      later: the weak spot gives way under quite ordinary use, and you must improvise
    - the noise makes heads turn
  no-and:
    - there is not so much as a scratch
    - you find that you can be much rougher without risk

sets-off:
  who: actor
  do: trigger/activate ALARM/TRAP/EXPLOSIVE/ANYTHING ..., trigger it, set off ALARM/TRAP/EXPLOSIVE/ANYTHING ..., set IT off,
    trip/spring ALARM/TRAP/ANYTHING/sensor/wire ..., step on TRAP/mine/ANYTHING
  yes-and:
    - everyone in the place knows of it at once
    - one thing sets off another, and the way back is blocked
    - text: the shock of it goes right through you
      when: me
      condition: rattled
  yes-but:
    - there is a click first, and a second in which to move
    - the mechanism is faulty, and only half works
  no-but:
    - "{he} {comes} within an inch of doing so, and must back off with care"
    - text: the next one through may not be so lucky
      later: something sets it off far behind you, which means that you are being followed
  no-and:
    - "{he} now {knows} what to look out for farther on"
    - "{he} {marks} a safe line for the others"

draws-notice:
  who: me
  do: make SOUND ..., attract/draw (unwanted) attention/notice ..., wake/alert/disturb SOMEONE/ANYTHING ..., give myself/ourselves away,
    arouse/raise suspicion
  yes-and:
    - someone is already on the way, and not alone
    - it is plain exactly where you are
  yes-but:
    - text: only one head turns, and you have a moment to get out of sight
      later: the one who turned to look has thought it over, and is now coming along your route to make sure
    - text: it is put down to something harmless, this once
      later: the harmless explanation has been checked and found wrong, and searchers are now working along your route
  no-but:
    - you have to move at a crawl from here on
    - someone is coming this way in any case
  no-and:
    - a steady noise nearby will cover whatever you do next
    - all attention is on something at the far side

i-am-caught:
  who: me
  is: caught END, busted
  do: get caught/busted/arrested/captured/nabbed/detained ...
  yes-and:
    - you are searched, and everything is taken
    - you have something on you that makes it look far worse
  yes-but:
    - only one person has hold of you, and might be talked round
    - you have a moment to get rid of one thing first
  no-but:
    - text: someone has a fair description of you
      later: a hunter armed with that description of you has come this far, and you must change your looks or keep out of sight
    - text: you have to leave something behind to get clear
      later: what you left behind has been traced to a friend of yours, who is being held for it
  no-and:
    - text: suspicion falls on someone else entirely
      later: the family of the person suspected in your place asks you, of all people, to clear their name
    - nobody knows that you were ever there

i-am-hurt:
  who: me
  do: get hurt/injured/wounded/burned/burnt/bitten/cut/stung ..., take damage/harm/WOUND ..., hurt/injure/cut/burn myself/ourselves ...,
    twist/sprain/break ankle/leg/arm/wrist/bone/rib, suffer WOUND/harm/damage
  yes-and:
    - the injury will get worse until it is properly treated
    - you cry out, and are heard
    - text: every movement reminds you of it
      condition: aching
  yes-but:
    - it looks worse than it is, and a bandage will do
    - text: it is only skin deep
      condition: smarting
    - text: you will not really feel it until the danger is past
      later: now the injury makes itself felt, and you find that you have been leaving a trail of blood
  no-but:
    - text: a piece of your kit takes the damage instead
      later: the piece of kit that took the damage comes apart in your hands as you use it
    - text: it is close enough to leave you trembling
      condition: shaky
    - only luck saved you, and the danger is still there
  no-and:
    - you are on your feet and ready before anyone else
    - text: anyone watching thinks that you are hurt, which could be useful
      later: an enemy who thinks you badly hurt comes to gloat, alone and careless

i-fall-ill:
  who: me
  do: get/fall/become sick/ill/infected/poisoned/seasick ..., catch/contract ILLNESS/cold ..., come down with ...
  yes-and:
    - it comes on fast, and you will be flat by nightfall
    - whoever is with you shows the first signs too
  yes-but:
    - text: it is a mild dose, and will pass in a day
      condition: queasy
    - text: you have some hours before it slows you down
      later: your hours of grace are over, and the sickness takes your legs from under you
    - the remedy is a common one
  no-but:
    - you look bad enough that people keep their distance
    - you will not be so lucky if you are exposed again
  no-and:
    - you feel better than you have in days
    - you are fit to look after anyone who falls ill

gets-stuck:
  who: actor, VEHICLE
  do: get stuck/bogged/mired/snagged/tangled/stranded/wedged ...
  yes-and:
    - every effort to get free makes it worse
    - it happens in full view, with someone coming
  yes-but:
    - shedding some of the load would be enough to get free
    - someone who could help is within call
  no-but:
    - the going slows to a crawl
    - text: something is torn off in scraping through
      later: the piece torn off in that scrape has been found, and its finder has followed the marks to you
  no-and:
    - anything heavier that tries to follow will get stuck
    - the way is clear from here on

takes-blame:
  who: actor
  do: get/take blame ..., get punished/fired/sacked/expelled/fined/blamed/grounded/suspended/detention ...
  yes-and:
    - an older offence is dragged up as well
    - someone close to {him} is made to pay too
  yes-but:
    - text: someone in authority privately takes {his} side
      later: the official who privately sympathised needs a file got out of sight, and pushes it at you as footsteps approach
    - one awkward favour would make it all go away
  no-but:
    - it is made clear that this is the last warning
    - text: someone else pays for it, and knows why
      later: the one who paid for it seizes something that you value, and will smash it unless the truth is told
  no-and:
    - "{he} {is} even thanked for {his} part"
    - suspicion turns on someone who had been pointing the finger
