# Whether someone or something is there, and what people have.

# Anyone at all

anyone-there:
  who: anyone
  is: here, there, around END, home, nearby, inside END, present, outside END, at home, on board, aboard, in END, about
    END, upstairs, downstairs, close by, in sight, up/down/out/over/back/in there/here, on the other side ...
  there: ANYONE END, anyone/anybody/someone/somebody in/at/on/inside/outside/near/behind/under/aboard/by/around ...,
    ANYONE in/at/on/inside/outside/near/behind/under/aboard/by/around PLACE/VEHICLE/DOOR END,
    anyone/anybody/someone/somebody up/down/out/over/back/in there/here, anyone/anybody/someone/somebody
    home/aboard/inside/nearby/around/present/here/there ..., anyone/anybody/someone/somebody standing/sitting/lying
    in/at/on/inside/outside/near/behind/under/aboard/by/around ..., people, people
    in/at/on/inside/outside/near/behind/under/aboard/by/around ..., person END, occupant, soul, living soul, figure,
    company END, ANYONE in/at/on/inside/outside/near/behind/under/aboard/by/around the/this/that ANY END, ANYONE
    in/at/on/inside/outside/near/behind/under/aboard/by/around PLACE/OBJECT END, ANYONE
    in/at/on/inside/outside/near/behind/under/aboard/by/around PLACE after/before/when/during/tonight ..., ANYONE
    in/at/on/inside/outside/near/behind/under/aboard/by/around ANY 's PLACE END
  yes-and:
    - they are close enough to hear a whisper
    - two more are on their way to join them
    - they have already turned to look your way
    - they have been there for hours and have seen all who came and went
    - they have settled in, with food and bedding for days
    - "<npc> is with them"
  yes-but:
    - they are gathering their things to leave
    - they have their back to you, and have noticed nothing
    - they are fast asleep
    - it is only a child, who should not be there either
    - they have no more right to be there than you, and want no fuss
  no-but:
    - a half-eaten meal shows that someone means to come back
    - voices are approaching from some way off
    - someone left minutes ago, and forgot their bag
    - the spot is in plain view of anyone who passes
    - a scrawled note says who has gone where, and until when
  no-and:
    - the dust shows that nobody has been there in weeks
    - nobody is within earshot either, so noise is no risk
    - whoever was last there packed up for good
    - nobody is due for hours, so you can take your time
    - the only footprints are old ones, and all lead away

anyone-living:
  who: anyone
  there: ANYONE living/squatting/staying/camping ..., squatter, inhabitant, resident, settler, native, local, villager,
    neighbour, neighbor, colonist, tenant, hermit, sign of habitation/civilization/civilisation, intelligent life
  do: live/dwell/reside here/there, live/dwell/reside in/on/at/near/up/down/out ...
  yes-and:
    - they have been there for years, and know every way in and out
    - they have rigged tripwires and bells against visitors
    - they are well supplied, and open to trade
  yes-but:
    - they hide from strangers, and must be coaxed out
    - they are packing up to leave for good
    - they are half starved, and will want feeding before they talk
  no-but:
    - a bedroll and a stash of food show that someone stops over
    - the last of them left a diary behind
    - someone comes by each week to check on the place
  no-and:
    - whatever drove people away also made them leave their belongings
    - warnings to stay away have been daubed all around
    - nobody has for a generation, and it is all falling to ruin

watcher-there:
  who: anyone, anything
  do: watch, watch ME, observe (ME), spy, spy on ..., stare at ME, look my/our way, keep watch on ...
  there: ANYONE/ANYTHING watching/observing/spying/staring ..., ANYONE looking END, watcher, observer, stakeout, eye on,
    prying eye, ANYONE/ANYTHING watching/observing SOMEONE ...
  yes-and:
    - there are two watchers, signalling to each other
    - the watcher has had a clear view since you arrived
    - the watcher slips off to report the moment you look
    - the watcher reports to <npc>
  yes-but:
    - the watcher is too far off to make out faces
    - a glint gives away exactly where the watcher is
    - the watcher is bored, and looks away for minutes at a time
  no-but:
    - litter shows where someone kept watch earlier
    - any loud noise would turn heads at once
    - one high spot overlooks you, and anyone might step onto it
  no-and:
    - a commotion elsewhere is holding everyone's attention
    - the spot is screened from view on every side
    - whoever should be watching has been called away for an hour

follower-there:
  who: anyone, anything
  do: follow, follow SOMEONE ..., stalk (SOMEONE), track SOMEONE, tail (SOMEONE), shadow SOMEONE, pursue (SOMEONE),
    chase SOMEONE
  there: ANYONE/ANYTHING following/tailing/stalking/tracking/chasing/pursuing/shadowing ..., tail END, pursuit, sign of
    pursuit, ANYONE/ANYTHING behind ME, ANYONE/ANYTHING on my/our tail/trail, ANYONE/ANYTHING
    following/tailing/stalking/tracking/chasing/pursuing/shadowing SOMEONE ..., SOMEONE behind/following/chasing ME
  yes-and:
    - there are two on the trail, and one is circling ahead
    - the gap has halved since the last look back
    - the pursuer has been there since the very start
  yes-but:
    - the pursuer hangs well back, and could be lost at a turning
    - the pursuer is alone and careless, and could be ambushed
    - the pursuer is hurt, and slowing
  no-but:
    - the trail left behind would be easy to pick up
    - someone noted the direction taken
    - something dropped along the way could yet give the route away
  no-and:
    - the search has gone off in quite the wrong direction
    - other traffic has already wiped out the trail
    - the way behind is empty as far as the eye can see

listener-there:
  who: anyone
  do: listen, listen in/to/at ..., eavesdrop ..., overhear ...
  there: ANYONE listening/eavesdropping ..., eavesdropper, ANYONE in/within earshot
  yes-and:
    - they have caught every word, names included
    - they are taking it all down for someone else
  yes-but:
    - they are catching only one word in three
    - a stifled cough gives away where they are
  no-but:
    - a raised voice would carry to the wrong ears
    - someone is watching, and may read lips
  no-and:
    - a steady din nearby would drown even a shout
    - nobody can come within earshot without being seen

seeker-there:
  who: anyone
  there: ANYONE looking/searching/asking/hunting for/about/after ..., search party, manhunt
  do: look/search for ..., ask about/after ..., hunt SOMEONE
  yes-and:
    - they have a good likeness, and are showing it to everyone
    - they are offering money for news, and have had takers
    - they have already been to see <npc>
  yes-but:
    - they are working from a poor description
    - they have started in quite the wrong place
  no-but:
    - questions will be asked if nothing is heard by tomorrow
    - someone did ask once, and left an address
  no-and:
    - the matter has been written off and forgotten
    - a bigger scandal has everyone's attention

anyone-waiting:
  who: anyone
  there: ANYONE waiting/expecting ..., welcoming committee/party, reception committee
  do: wait, wait for ..., expect SOMEONE
  yes-and:
    - they know you by sight, and are already on their feet
    - they have brought two others, who are covering the way out
    - it is <npc>, with news that will not keep
  yes-but:
    - they have waited so long that they have dozed off
    - they are expecting someone of quite another description
  no-but:
    - someone gave up a short while ago, and left a message
    - someone has been paid to send word of any arrival
  no-and:
    - nobody knows that you were coming at all
    - everyone has been called away, and will be gone for hours

anyone-hiding:
  who: anyone
  there: ANYONE hiding/hidden/lurking/concealed/skulking ..., stowaway, intruder, prowler, trespasser
  do: hide, lurk
  yes-and:
    - they have been there long enough to overhear everything
    - they are armed, and within a few steps of you
    - they have a stash of stolen food, and a way out ready
  yes-but:
    - they are far more frightened of you than you of them
    - they are hurt, and cannot stay quiet much longer
    - it is only a runaway, who begs not to be sent back
  no-but:
    - a nest of blankets shows that someone was, until lately
    - there is a gap where someone easily could
    - someone has hidden a bundle there instead
  no-and:
    - there is not a nook big enough for a cat
    - the dust lies unbroken in every corner
    - every way in is still fastened from your side

anyone-awake:
  who: anyone
  is: awake, up END, stirring, up and about
  there: ANYONE awake/stirring ..., ANYONE up END
  opposite:
    is: asleep, sleeping
    there: ANYONE asleep/sleeping ...
  yes-and:
    - they are up and dressed, and making the rounds
    - they have heard something, and are rousing the others
  yes-but:
    - they are yawning, and will drop off within the hour
    - they are absorbed in a private errand of their own
  no-but:
    - one is a light sleeper, and lies close to your path
    - the first of them will be up within the hour
  no-and:
    - the snoring would cover almost any noise
    - they sleep so heavily that they may have been drugged

staff-there:
  who: anyone
  there: ANYONE working ..., ANYONE on duty/shift, ANYONE at/behind the desk/counter/wheel/helm/controls/bar/till,
    ANYONE manning/driving/flying/piloting/steering/operating ..., staff, crew, attendant, receptionist, clerk, servant,
    caretaker, janitor, night shift, operator, employee
  yes-and:
    - they are wide awake, and know their job inside out
    - they can summon help without leaving their place
  yes-but:
    - they are new to the job, and easily flustered
    - they are at the end of a double shift, and barely awake
  no-but:
    - whoever it should be has stepped away for only a minute
    - someone looks in on the hour
  no-and:
    - the post was left in a hurry, with everything still in place
    - nobody has turned up for work in days

anyone-suspicious:
  who: anyone
  there: ANYONE suspicious/shady/shifty/strange/odd/nervous/unusual ..., ANYONE acting/behaving/looking
    suspicious/suspiciously/strange/strangely/odd/oddly/nervous/weird/shifty ..., ANYONE out of place,
    suspicious/shady/shifty PERSON, suspect
  do: stand out, act strangely/suspiciously/oddly
  yes-and:
    - one of them meets your eye, and makes for the way out
    - one keeps a hand on something hidden in their clothes
  yes-but:
    - what they are hiding is a petty matter of their own
    - they are in company, and hard to get alone
  no-but:
    - someone left in a hurry just before you came
    - a regular can tell you who was odd yesterday
  no-and:
    - everyone can be vouched for by someone else
    - you are the one who is drawing stares

anyone-talking:
  who: anyone
  there: ANYONE talking/speaking/whispering/arguing/chatting/shouting ..., conversation, argument, voice
  yes-and:
    - a time and a meeting place come through clearly
    - tempers are rising, and names are being named
  yes-but:
    - only the tone carries, unless you get much closer
    - the talk is in a slang that you barely follow
  no-but:
    - a folded note is passing from hand to hand
    - someone is pacing up and down, as if waiting to
  no-and:
    - it is so hushed that your own breathing seems loud
    - whatever had to be said was settled before you came

anyone-distress:
  who: anyone
  there: ANYONE screaming/crying/calling/trapped/drowning/stuck ..., ANYONE in danger/trouble/distress/need, ANYONE
    needing ...
  do: need help/rescuing/saving, call/cry for help, scream
  yes-and:
    - they have only minutes left
    - a child is with them, in the same plight
  yes-but:
    - they can hold out for a while yet
    - reaching them means putting yourself in the same fix
  no-but:
    - someone is about to blunder into trouble unless warned
    - someone got clear only just now, and is badly shaken
  no-and:
    - everyone is safe and accounted for
    - those nearby are free to lend you a hand

anyone-armed:
  who: anyone
  is: armed
  there: ANYONE armed ..., ANYONE ... armed END, ANYONE with WEAPON
  has: WEAPON
  yes-and:
    - one of them already has a hand on their weapon
    - they carry spares, and look practised
  yes-but:
    - only one is, and holds the thing like a novice
    - the weapons are stowed, and would take a moment to reach
  no-but:
    - there are weapons locked up close by
    - one of them is big enough not to need a weapon
  no-and:
    - they would scatter at the sight of a weapon
    - weapons are banned here, and the ban is enforced

anyone-going:
  who: anyone
  there: ANYONE going/heading/travelling/traveling/leaving/sailing ..., caravan, lift to, ride to/back/home, passage to
  yes-and:
    - they leave within the hour, and have room for you
    - they know the route well, and would welcome company
  yes-but:
    - they are making several slow stops on the way
    - they will take nobody who does not work their passage
  no-but:
    - someone is going half the distance tomorrow
    - a party left this morning, and could be caught up
  no-and:
    - nobody has dared since the last party vanished
    - all departures have been stopped by order

anyone-objects:
  who: anyone
  do: object ..., protest ..., complain ..., mind, argue, speak up/out ..., disagree ..., challenge SOMEONE, question ME
  there: objection, protest, complaint, opposition, resistance, dissent, pushback
  yes-and:
    - others take courage from it and join in
    - it comes from the one whose word counts most
    - it comes from <ally>, of all people
  yes-but:
    - it is a lone voice, and nobody backs it
    - one small concession would settle it
  no-but:
    - there is muttering once backs are turned
    - one person slips away without a word
  no-and:
    - the likeliest troublemaker offers to help
    - people seem relieved that someone has taken the lead

survivors-there:
  who: anyone
  there: survivor, ANYONE alive ..., ANYONE left END, ANYONE ... alive END, ANYONE breathing, ANYONE left alive ...,
    living PERSON
  is: alive, left alive
  do: survive ..., make it out, wash ashore, get out alive
  yes-and:
    - one of them saw everything, and can still walk
    - more are sheltering close by, with what supplies they saved
    - they have kept a careful record of what happened
  yes-but:
    - they will not last another day without help
    - they are too terrified to come out
    - they have barricaded themselves in, and take you for the enemy
  no-but:
    - one of the dead left a scrawled warning
    - the count of the dead is one short
    - their supplies have come through untouched
  no-and:
    - someone went round afterwards to make sure
    - the bodies have been carried off as well
    - whatever did it has not gone far

witness-there:
  who: anyone
  there: WITNESS, ANYONE who/that saw/witnessed/heard ...
  do: witness ..., see ... happen
  yes-and:
    - one had a clear view, and could point out who did it
    - one wrote it all down at the time
    - two of them tell the same story, down to the minute
    - one of them is <npc>
  yes-but:
    - nobody will say a word where they can be overheard
    - the best of them was drunk, and the details keep shifting
    - the only one who was close is about to leave for good
  no-but:
    - someone heard it, and is sure of the hour
    - someone saw a figure hurrying away afterwards
    - a person who passes daily noticed something odd the day before
  no-and:
    - someone took care to clear the area beforehand
    - a din at the time means that nobody heard anything either
    - it was hours before anyone knew that a thing had happened

helper-there:
  who: anyone
  there: FRIEND, help, backup, ANYONE ... help ..., ANYONE ... trust ..., ANYONE friendly/willing/sympathetic/helpful
    ..., ANYONE on my/our side, volunteer, sympathiser, sympathizer, friendly PERSON, friendly face, ANYONE who/that
    can/could/will/would help ...
  do: HELP ..., volunteer ..., intervene, step in/forward, come (to) help ..., come to ... aid/rescue, stand up for ...
  yes-and:
    - they can start at once, and bring their own gear
    - they have a grudge of their own in this, and want no pay
    - they can bring two friends along
    - they come recommended by <ally>
  yes-but:
    - they will not be seen with you in public
    - they want paying first
    - they are eager, and have never done anything of the kind
  no-but:
    - someone leaves a useful bundle where you will find it
    - you are quietly given the name of someone to try
    - one person wavers, and might be won over in private
  no-and:
    - word has gone round that helping you is bad for the health
    - the one who might have has just been taken away
    - someone hurries off to tell the other side that you are on your own

acquaintance-there:
  who: anyone
  there: ANYONE i/we/he/she/they/NAME know/recognize/recognise ..., familiar face, ANYONE familiar END, old friend,
    acquaintance
  yes-and:
    - it is an old friend, who knows everyone else here
    - it is someone who owes a favour, and admits it
    - it is <npc>, who is already coming over
  yes-but:
    - the last parting was a bitter one
    - they signal that they must not be recognised
  no-but:
    - one stranger keeps looking over, as if trying to place a face
    - someone here turns out to have a friend in common
  no-and:
    - everyone else knows each other, and a stranger stands out
    - the old crowd has all moved away or died

expert-there:
  who: anyone
  there: SCHOLAR, ANYONE who/that know/understand ..., ANYONE who/that can/could ..., ANYONE
    knowledgeable/qualified/skilled/able ..., ANYONE to ask, ANYONE i/we can/could ask ..., interpreter, trainer, tutor
  yes-and:
    - they have dealt with this very thing before
    - they are close by, and delighted to be asked
    - they keep detailed notes, and will lend them
  yes-but:
    - they have sworn off such work, and will need persuading
    - they want an awkward errand run first
    - they are booked for days, unless you can jump the queue
  no-but:
    - one who died last year left boxes of notes
    - a half-trained pupil is eager to try
    - there is someone two days away who answers messages
    - "<npc> knows a little, and could be asked"
  no-and:
    - the last one was driven out, and their papers destroyed
    - the only one who claims to be is a known fraud
    - the last one was hired away by the other side

anyone-coming:
  who: anyone, anything
  there: ANYONE/ANYTHING coming/approaching END, ANYONE/ANYTHING coming/approaching this/my/our way, ANYONE/ANYTHING
    coming/approaching up/down/along/towards/toward/from ..., ANYONE/ANYTHING on the way END
  yes-and:
    - there are only seconds left to get out of sight
    - the sounds are of several, and moving fast
    - the approach is from both sides at once
  yes-but:
    - the pace is slow, and there is a minute to prepare
    - whoever it is has stopped, a little way off
    - it is only one, and making no effort to be quiet
  no-but:
    - any loud noise would change that
    - something passed close by, going the other way
    - someone is due within the hour
  no-and:
    - the last sounds are fading into the distance
    - you would have long warning of any approach
    - nobody has cause to come this way before tomorrow

casualties-there:
  who: anyone
  there: ANYONE hurt/injured/wounded/killed/harmed/trampled/crushed/burned/shot/bleeding/dying ..., ANYONE
    in/at/on/inside/outside/near/behind/under/aboard/by/around ... hurt/injured/wounded/killed END, wounded END, injured
    END, casualty, fatality
  yes-and:
    - it is someone whom the rest cannot do without
    - a second victim is found a few minutes later
    - people are already saying whose fault it was
  yes-but:
    - there is only one, and it could have been dozens
    - it is a stranger, whom nobody can name
    - help is already at hand for the rest
  no-but:
    - one person is too shaken to go on
    - something valuable was wrecked instead
    - someone escaped by inches, and wants a culprit
  no-and:
    - everyone is on their feet, and ready to help
    - even the baggage has come through whole
    - the scare has drawn everyone closer together

anyone-missing:
  who: anyone
  there: ANYONE missing/gone/absent/taken/kidnapped/abducted/unaccounted ..., missing PERSON, disappearance
  yes-and:
    - their belongings are all still where they left them
    - it is the second such case in a few days
  yes-but:
    - they were seen only an hour ago, and cannot be far
    - the signs are that they went willingly
  no-but:
    - one person came back late, and will not say from where
    - someone has a bag packed, ready to go
  no-and:
    - there is one more in the count than there should be
    - everyone can vouch for everyone else

anyone-with:
  who: anyone
  there: ANYONE with SOMEONE END, ANYONE with SOMEONE in/at/on/inside/outside/near/behind/under/aboard/by/around ...,
    ANYONE accompanying/escorting ...
  yes-and:
    - the two are deep in private talk
    - the companion is armed, and misses nothing
    - it is <npc>
  yes-but:
    - the companion is just taking their leave
    - the companion is plainly there against their will
  no-but:
    - someone has only just left
    - someone is expected at any moment
  no-and:
    - nobody else knows where they are
    - nobody has been near them all day

anyone-controlling:
  who: anyone, anything
  there: ANYONE/ANYTHING controlling/directing/commanding/manipulating/leading/organising/organizing/funding ..., ANYONE
    pulling the strings, hidden hand, puppet master
  yes-and:
    - the orders come from somewhere very close by
    - the same hand is at work in other places too
  yes-but:
    - the hold is slipping, and a shock might break it
    - the orders pass through one go-between, who could be stopped
  no-but:
    - someone is trying to gain just such a hold
    - someone set it all going, and then lost control
  no-and:
    - that leaves nobody who could call it off
    - the last one who tried was destroyed by it

anyone-using:
  who: anyone
  there: ANYONE using/occupying/borrowing ...
  yes-and:
    - they have settled in, and will be hours
    - others are already waiting their turn
  yes-but:
    - they have nearly finished
    - they have no right to, and would leave if challenged
  no-but:
    - someone has left their things there, to keep a claim
    - it is spoken for within the hour
  no-and:
    - nobody has touched it for months
    - nobody would notice if you kept it all day

merrymaking-there:
  who: anyone
  there: ANYONE singing/dancing/playing/celebrating/drinking/laughing/gambling/performing ..., band playing, live music,
    entertainment
  yes-and:
    - the noise would cover almost anything you did
    - they are in a mood to welcome any stranger
  yes-but:
    - it is half-hearted, and would stop at a word
    - one of them is only pretending, and is watching you
  no-but:
    - it would take only one person to start them off
    - the litter shows that you have just missed it
  no-and:
    - the mood is that of a funeral
    - such things have been forbidden here

# People, by kind

guards-there:
  who: anyone
  there: GUARD, ANYONE guarding/patrolling ..., ANYONE on guard/watch/lookout, ANYONE keeping watch, night watch, watch
    END
  do: guard ..., patrol ..., keep watch, stand guard
  yes-and:
    - the watch has been doubled since yesterday
    - one shout would bring half a dozen more
    - every face is checked against a list
    - a second watcher covers the first from a hidden spot
    - they are veterans, and vary their rounds
  yes-but:
    - the shift changes in a few minutes, and leaves a gap
    - a game of chance has most of their attention
    - their pay is late, and a bribe would be welcome
    - they all face one way, and never look behind
    - the one nearest you is half asleep
  no-but:
    - a patrol is due past before long
    - a warm drink shows that the post is only briefly empty
    - an alarm has been rigged to do the job instead
    - help is within shouting distance
    - a sharp-eyed busybody sees all who come and go
  no-and:
    - they were all dismissed last week to save money
    - a set of keys has been left at the empty post
    - the nearest help is half an hour away
    - trouble elsewhere has drawn off everyone who might interfere
    - a forgotten rota shows that nobody is due until tomorrow

has-guards:
  who: being
  has: GUARD, protection, entourage, retinue, muscle, minion, henchman, goon, thug, underling, follower, men, troop,
    army, soldier, backup, reinforcement, crew, gang
  yes-and:
    - they are hand-picked, and would die for {him}
    - "{he} can call up twice as many within the hour"
    - one of them never lets {him} out of sight
  yes-but:
    - they have not been paid for weeks
    - most are away on an errand just now
    - one of them is looking for a better offer
  no-but:
    - "{he} {is} hiring, and not checking references"
    - "{he} can summon help with one signal"
    - "{he} {keeps} to places where there are witnesses"
  no-and:
    - the last of them walked out, and would talk about why
    - nobody would come if {he} called
    - "{he} {has} no money left to hire any"

law-there:
  there: LAW, law enforcement, police presence, police station, customs
  yes-and:
    - "{he} {is} already asking about someone of your description"
    - "{he} {is} stopping everyone who tries to leave"
    - "{he} {knows} every face here, and yours is new"
  yes-but:
    - "{he} {is} in the pay of someone local"
    - "{he} {is} swamped with a bigger case"
    - "{he} {is} going off duty, and {wants} no paperwork"
  no-but:
    - a retired officer lives close by, and misses the work
    - a patrol could be here in a quarter of an hour
    - an informer reports all that happens here
  no-and:
    - the law has not dared come here for a year
    - a gang keeps what order there is
    - a call for help would go unanswered until tomorrow

enemies-there:
  there: ENEMY, hostile PERSON/CREATURE/force, ANYONE hostile, enemy PERSON/force, sign of ENEMY
  yes-and:
    - they hold the best ground, and are dug in
    - more are within shouting distance
    - they have a lookout, who is turning your way
  yes-but:
    - they are resting, with their weapons laid aside
    - they are quarrelling among themselves
    - they are hurt, and short of supplies
  no-but:
    - their litter shows that they were here within the day
    - they have left supplies, so they mean to return
    - a lone scout can be seen a long way off
  no-and:
    - they pulled out in a hurry, and left gear behind
    - their tracks all lead away from your route
    - there is time to rest before any could get here

robbers-there:
  there: CRIMINAL, KILLER, claim jumper, rustler, gang, reaver, bandit camp
  yes-and:
    - "{he} {has} already marked you as worth the trouble"
    - "{he} {has} a lookout posted on the only way out"
    - "{he} {knows} the ground, and {has} friends among the locals"
  yes-but:
    - "{he} {is} after a richer prize than you"
    - "{he} would sooner be paid off than fight"
    - "{he} {is} lying low after a job that went wrong"
  no-but:
    - a recent victim can say where the danger lies
    - people here are jumpy enough to take you for the type
    - a lookout's hiding place shows signs of recent use
  no-and:
    - the last such were caught, and made an example of
    - people here leave their goods lying unwatched
    - a patrol keeps this stretch safe for a day in each direction

soldiers-there:
  there: FIGHTER, army, military, navy, crossbowman, musketeer, rifleman, lancer, pikeman, artillery, legion, regiment
  yes-and:
    - "{he} {is} well armed, and placed to cover every approach"
    - "{he} {has} seen real fighting, and {is} on the alert"
    - more are quartered within call
    - "{he} can be brought into action within a minute"
    - "{he} {is} led by someone who knows the business"
  yes-but:
    - "{he} {is} worn out from a long spell without relief"
    - "{he} {is} under orders not to start anything"
    - "{he} {has} not been paid, and might listen to an offer"
    - "{he} {is} short of everything needed for a long fight"
    - "{he} {is} badly placed, and facing the wrong way"
  no-but:
    - a detachment is expected within the day
    - a few locals have weapons, and some idea how to use them
    - a position has been prepared, and stands ready
    - a message could bring some by tomorrow
    - one old veteran lives close by
  no-and:
    - every fighter was called away days ago
    - the post was abandoned, with equipment still in it
    - nobody here has ever held a weapon
    - the nearest force is a week away
    - those who were here have deserted

folk-there:
  there: FOLK
  yes-and:
    - "{he} {knows} this ground far better than you"
    - "{he} {has} kin within calling distance"
    - "{he} {has} been watching you for some time"
  yes-but:
    - "{he} {is} cut off from {his} own kind, and {wants} no fight"
    - "{he} {is} busy with a quarrel that is none of yours"
    - "{he} {is} on the point of moving on"
  no-but:
    - their kind have left marks here, and not long ago
    - something of their making lies dropped on the ground
    - they are said to live a day or two farther on
  no-and:
    - their kind shun this place, and have posted warnings
    - they were driven out a generation ago
    - nobody here believes that such beings exist

prisoners-there:
  who: actor
  there: PRISONER, ANYONE captive/imprisoned/chained/caged/held ..., ANYONE locked/tied up ...
  has: PRISONER
  yes-and:
    - one of them is someone whose family would pay well
    - they have an escape half planned already
    - one has overheard all the captors' plans
    - one of them has news of <npc>
  yes-but:
    - they are too weak to walk far
    - one of them is there to inform on the rest
    - they are about to be moved elsewhere
  no-but:
    - cut bonds show that someone was held until lately
    - a name and a date are scratched where someone was kept
    - a place is being made ready for some
  no-and:
    - these people never bother to take anyone alive
    - everyone got clear before they could be caught
    - the last were let go weeks ago, and could be questioned

healer-there:
  who: actor, anyone
  there: HEALER, hospital, clinic, infirmary, medbay, sickbay, medical facility/bay/help, ANYONE ... heal/treat/cure ...
  has: HEALER
  yes-and:
    - the care is first-rate, with no questions asked
    - there is a clean bed free as well
  yes-but:
    - a queue of worse cases is ahead of you
    - every odd case gets reported to the authorities
  no-but:
    - someone who treats animals is willing to try
    - a cabinet of remedies is still stocked
  no-and:
    - the nearest is days away, and people here are sick too
    - the last one died of what they were treating

mage-there:
  who: actor, anyone
  there: MAGE, fortune teller, medium, wise woman, exorcist
  has: MAGE
  yes-and:
    - their power is real, and people step out of their way
    - they sensed you coming, and have prepared
  yes-but:
    - their last working left them drained
    - they practise in secret, and will deny everything
  no-but:
    - a dabbler has one trick that really works
    - one who left has charms still working here
  no-and:
    - such arts are punished here, and informers are paid
    - nobody here would know the real thing if they saw it

priest-there:
  who: actor, anyone
  there: PRIEST, TEMPLE, holy man/woman, place of worship
  has: PRIEST
  yes-and:
    - the faith here gives sanctuary to anyone who asks
    - the clergy hear every secret in the district
  yes-but:
    - only the faithful are given any help
    - a long rite has begun, and may not be interrupted
  no-but:
    - a devout old layman knows the words
    - a wayside shrine is still tended by someone
  no-and:
    - the faith was driven out, and its symbols defaced
    - the dead here have gone without rites for years

cult-there:
  there: CULTIST, cult, coven, sect, cabal, conspiracy, secret society/cult/order, plot
  yes-and:
    - someone in authority is one of them
    - they have fixed a date, and it is close
    - they know each other by a sign, which you have just seen
    - they have been courting <npc>
  yes-but:
    - they are few, and split over what to do next
    - one of them has lost faith, and wants a way out
  no-but:
    - someone is quietly sounding people out
    - there once was such a circle, and one old member lives
  no-and:
    - the rumour was spread to cover a plain theft
    - people here could not keep a secret for an hour

craftsman-there:
  who: actor, anyone
  there: WORKER, ANYONE ... MEND ..., smithy, forge, garage, workshop, repair shop, shipwright
  has: WORKER
  yes-and:
    - they are good at their trade, and free right now
    - they hear all the gossip, and like to pass it on
    - they are short of work, and will go out of their way for you
  yes-but:
    - they are days behind with their work already
    - they have lost their tools, and can do little without them
    - they drink, and are only of use before noon
  no-but:
    - a beginner is willing to have a go
    - the tools of the trade are there for anyone who can use them
    - one comes through every few weeks, and is nearly due
  no-and:
    - the last one left, and took every tool along
    - the nearest is several days away
    - people keep asking whether you could do the job

guide-there:
  who: actor, anyone
  there: GUIDE, ANYONE ... guide/lead ..., ANYONE who/that know the way/area/route
  has: GUIDE
  yes-and:
    - they were over that very ground last week
    - they know a route that is on no map
  yes-but:
    - they will go only so far, and not a step beyond
    - they already have a client, whose interests are not yours
  no-but:
    - someone too old to travel can describe the way
    - a cairn or a daubed mark shows the start of the route
  no-and:
    - the last one went out and never came back
    - everyone gives different directions

trader-there:
  who: anyone
  there: MERCHANT, SHOP, ANYONE selling/trading/dealing ..., place/somewhere/anywhere/spot to buy/shop/trade/resupply
    ..., black market, general store, ANYTHING for sale, ANYTHING to buy
  do: sell ...
  yes-and:
    - there is rarer stock out of sight, for those who ask
    - business is slow, so prices are low
    - the seller will throw in the local news for nothing
  yes-but:
    - the prices are doubled for strangers
    - it is barter only
    - business is closing for the day in a few minutes
    - the seller wants <gear>, and nothing else
  no-but:
    - a travelling dealer is expected in a day or two
    - a local might part with something of their own
    - an order could be placed, with half paid now
  no-and:
    - all trade has stopped since the supply was cut
    - people try to buy your gear from you instead
    - one buyer cleared out everything last week

buyer-there:
  who: anyone
  there: buyer, ANYONE buying ..., ANYONE ... buy ..., market/demand for, place/somewhere/anywhere/spot to sell ...,
    taker, bidder, ANYONE interested ...
  do: buy ..., bid ...
  yes-and:
    - two are interested, and could be played against each other
    - they will take all you can bring, and ask no questions
  yes-but:
    - they offer half of what is fair
    - they want it delivered somewhere awkward
  no-but:
    - someone offers a swap instead
    - there is said to be demand at the next stop
    - someone makes an offer for <gear> instead
  no-and:
    - someone flooded the market last week
    - your asking has let thieves know what you have

leader-there:
  who: anyone, they, GROUP
  there: LEADER, NOBLE, ANYONE in charge/command ..., ANYONE important ..., vip, authority figure
  has: king, queen, chief, chieftain, ruler, mayor, leader, captain, commander
  yes-and:
    - the rest obey without a murmur
    - a hand-picked bodyguard stays close
    - word of you has already reached the top
  yes-but:
    - a second-in-command is itching to take over
    - nobody gets near without going through a jealous aide
    - the title is new, and not everyone accepts it
  no-but:
    - an old hand is listened to more than the rest
    - a stand-in is giving orders for now
    - someone of rank is expected within days
  no-and:
    - two factions are squabbling over who should lead
    - the last one was thrown out, and nobody wants another
    - nobody here can make a promise that binds the rest

crowd-there:
  who: place, it
  there: crowd, mob, audience, many people, lot of people, onlooker, spectator, customer, patron
  is: crowded, busy, packed, bustling, lively
  yes-and:
    - the crush is thick enough to lose anyone in
    - more are pouring in by the minute
    - a pickpocket is making the most of it
  yes-but:
    - people are starting to drift away
    - everyone knows everyone, so a stranger stands out
    - they are all packed at one end, watching something
  no-but:
    - one idler hangs about, and misses nothing
    - it will fill up within the hour
    - people are gathering a short way off instead
  no-and:
    - your footsteps are the only sound
    - something has kept people away for days
    - anyone who comes will be remembered

travellers-there:
  there: TRAVELLER, passenger, guest, visitor, newcomer, new face/arrival, pilgrim, lodger, rider, hitchhiker
  yes-and:
    - "{he} {has} fresh news of the way ahead"
    - "{he} {is} going your way, and would like company"
    - "{he} {is} carrying something valuable, and {hides} it badly"
    - "{he} {has} been here some days, and seen a good deal"
    - "{he} {has} been asking about you"
    - "{he} met <npc> only days ago"
  yes-but:
    - "{he} {is} using a false name"
    - "{he} {keeps} apart, and {answers} no questions"
    - "{he} {is} leaving within the hour"
    - "{he} {is} ill, and trying to hide it"
    - "{he} {speaks} hardly a word of your language"
  no-but:
    - someone passed through yesterday, and left a bag behind
    - a party is expected tomorrow
    - someone was due, and has not turned up
    - someone has paid in advance for a place
    - a stranger was asking questions here last week
  no-and:
    - nobody new has come this way for a month
    - word has gone round to avoid this route
    - you are such a novelty that everyone will remember you
    - the last ones left early, and in a hurry
    - outsiders are being turned back some way off

children-there:
  there: CHILD, toddler, youngster
  yes-and:
    - "{he} {has} seen more than the adults realise"
    - "{he} {takes} to you at once, and {tags} along"
    - "{he} {knows} every hiding place around here"
  yes-but:
    - "{he} {has} been told never to talk to strangers"
    - "{he} {is} feverish, and cannot be moved far"
    - "{he} {bolts} at the first sudden move"
  no-but:
    - a small shoe lies where someone dropped it
    - a toy is being carefully kept by one of the adults
    - one of the adults is barely more than a child
  no-and:
    - the young were all sent away some time ago
    - nothing suggests that a child was ever there
    - the question makes the adults go very quiet

kin-there:
  there: KIN, LOVER, next of kin, heir
  yes-and:
    - "{he} {lives} close by, and {has} kept every letter"
    - "{he} {has} a claim, and {means} to press it"
    - "{he} {knows} the family's secret"
  yes-but:
    - "{he} {has} had nothing to do with the family for years"
    - "{he} {goes} by another name now"
    - "{he} will talk only if old debts are settled"
  no-but:
    - an old family servant knows as much as any relative
    - a close friend was as good as family
    - someone is going about claiming to be
  no-and:
    - the whole line has died out
    - the family records have been destroyed
    - a stranger stands to inherit everything

traitor-there:
  there: SPY, turncoat, inside man, leak in GROUP
  yes-and:
    - it is someone who is trusted completely
    - the latest plans have already been passed on
  yes-but:
    - they are acting under threat, and long to stop
    - little of value has been passed on yet
    - the blame is being steered towards <ally>
  no-but:
    - someone talks too freely when drinking
    - one of them has had an offer, and is thinking it over
  no-and:
    - one of them was offered a fortune, and reported it at once
    - the other side is reduced to guessing

group-there:
  there: GROUP
  yes-and:
    - "{he} {has} a hand in everything that happens here"
    - "{he} {is} recruiting, and {asks} few questions"
  yes-but:
    - "{he} {has} split into two feuding camps"
    - it takes an introduction to get near {him}
  no-but:
    - a few people are trying to get something started
    - an agent passes through now and then
  no-and:
    - the last such body was broken up, as an example
    - people here trust each other too little to band together

person-there:
  there: PERSON, ANYONE who/that/with/named/called ..., mortal
  yes-and:
    - "{he} {is} close at hand, and willing to talk"
    - "{he} {has} been here long enough to know who comes and goes"
    - "{he} {has} heard of you, and {wants} a word"
    - "{he} {needs} a favour, and would repay it well"
    - "{he} {has} already noticed you, and {is} coming over"
    - "{he} {knows} <npc> well"
  yes-but:
    - "{he} {is} about to leave"
    - "{he} {is} wary of strangers, and {keeps} near the way out"
    - "{he} {is} never left alone for a moment"
    - "{he} {is} hurt, and in no state to do much"
    - "{he} {has} been warned not to talk to you"
  no-but:
    - someone nearby knows where such a person can be found
    - someone of that description left a day ago
    - someone of the sort is expected tomorrow
    - belongings left behind suggest that there was, until lately
    - someone else has been asking the same question
  no-and:
    - nobody like that has been seen here in years
    - such people are turned away on sight
    - the last one left after a quarrel, and swore never to return
    - the nearest is several days' journey off
    - people here are puzzled that you would even ask

more-coming:
  there: reinforcement, more END, more of them ..., more coming/inside/behind ..., others, more
    ENEMY/CREATURE/GUARD/FIGHTER/CRIMINAL/CULTIST, ENEMY/GUARD/FIGHTER/CRIMINAL/MONSTER/UNDEAD left, second wave,
    another wave
  yes-and:
    - they are closing in from two sides
    - their leader is among them
    - they outnumber the first lot two to one
  yes-but:
    - they are some minutes away
    - they are stragglers, with little fight in them
    - they have no idea yet that anything is wrong
  no-but:
    - these ones will be missed before long
    - a signal could still bring some from far off
    - a relief is due tomorrow
  no-and:
    - these were the last of them for miles
    - nobody knows that these ones came here
    - their supplies are yours for the taking

many-there:
  there: many END, many of ..., many SOMEONE, lot END, lot of SOMEONE, lots END, more than NUMBER/a ..., NUMBER of them,
    several END, multiple SOMEONE, several SOMEONE, over NUMBER ...
  opposite:
    there: only one ...
  yes-and:
    - there are twice as many as first appeared
    - more keep coming into view
    - they are bunched close together, all in one place
    - the count does not include those out of sight
    - the number has grown since yesterday
  yes-but:
    - they are widely scattered
    - several are in a poor state
    - half of them will be gone within the hour
    - most are a good way off
    - only one or two of them really matter
  no-but:
    - more are not far off
    - the number is growing by the day
    - what they lack in number they make up in size
    - it is only just short of that
    - some may be out of sight from here
  no-and:
    - there were more, and the rest are gone for good
    - the number is dwindling even now
    - they have been made to look like more than they are
    - the report that you had was wildly overblown
    - one of those is about to go

# Creatures

creature-there:
  who: anything
  there: MONSTER, CREATURE, guardian beast, dragon, troll, ogre, giant, demon, mutant, monster, beast
  yes-and:
    - "{he} {has} already caught your scent"
    - "{he} {is} between you and the way out"
    - "{he} {has} young close by, and will not back down"
    - "{he} {is} far bigger than the stories say"
    - "{he} {has} not fed for days"
  yes-but:
    - "{he} {is} asleep, and only noise would change that"
    - "{he} {is} busy feeding"
    - "{he} {is} wounded, and {wants} only to be left alone"
    - "{he} {shies} away from bright light"
    - "{he} {is} too big to follow through a narrow gap"
  no-but:
    - fresh gouges show that something big passes this way
    - something has made a lair here, and will be back
    - a distant cry says that you are not far from its range
    - something smaller scuttles off, and may raise the alarm
    - gnawed bones show what was here a week ago
  no-and:
    - old bones show that the last of the kind died long ago
    - small animals feed in the open, quite unafraid
    - the place is so undisturbed that you could rest here
    - someone has been faking the signs to keep people away
    - the old lair is empty, with its pickings unguarded

something-lurks:
  who: anything
  there: ANYTHING alive/living/lurking/moving/hiding/stirring/swimming/hunting/waiting ..., ANYTHING out/down/up there,
    ANYTHING in/under/among/beneath WILDS/RIVER/water/dark/darkness/shadow/fog/mist/vent/tree/bush/pool/grass/reed/CAVE,
    movement, life, sign of life, activity, motion, lifeform
  do: lurk ..., live in/here/there/down ...
  yes-and:
    - it is large, and has stopped to listen to you
    - there is more than one, and they are spreading out
    - it is keeping pace with you, just out of sight
  yes-but:
    - it is small, and more afraid of you than you of it
    - it is moving away, and has not noticed you
    - it will not come into the light
  no-but:
    - a shed skin shows that something was there
    - something left a trail there within the day
    - a faint sound comes from much farther on
  no-and:
    - not so much as an insect stirs there
    - nothing has disturbed the place for years
    - whatever lived there is long dead, and its bones remain

undead-there:
  there: UNDEAD, zed, ghul, shambler, infected, walking/living dead, vampire, lich
  yes-and:
    - "{he} {has} already turned towards the sound of you"
    - more are stirring behind
    - what {he} {wears} shows that the death was recent
  yes-but:
    - "{he} {is} slow, and could be outwalked"
    - "{he} {is} shut in, for as long as the barrier holds"
    - "{he} {lies} still until something comes within reach"
  no-but:
    - dragging footprints show that some passed this way
    - there are corpses, and nobody has made sure of them
    - a moan carries from somewhere farther off
  no-and:
    - someone has been through and burned every corpse
    - the dead here were laid to rest with great care
    - the place could be made secure for a night's sleep

ghost-there:
  there: SPIRIT, presence, haunting, GOD, ghost, spirit
  yes-and:
    - "{he} {knows} your name, and {says} it"
    - "{he} {wants} a wrong put right, and will not let you be"
    - text: the cold of {him} sinks into your bones
      condition: chilled
  yes-but:
    - "{he} cannot stray from one spot"
    - "{he} {is} too faint to do more than point"
  no-but:
    - someone living is leaving offerings as if there were
    - a cold spot lingers where something once happened
  no-and:
    - someone has rigged the place to seem haunted
    - the place was cleansed long ago, and the seals still hold

robot-there:
  there: ROBOT, sentry gun, security ROBOT, android
  yes-and:
    - "{he} {has} already locked on to your movement"
    - "{he} {shares} all {he} {sees} with a controller"
  yes-but:
    - "{he} {is} low on power, and slow to react"
    - "{he} {follows} one fixed routine, which is easy to time"
  no-but:
    - an empty cradle shows that one is out on its rounds
    - a wrecked one lies here, with parts worth taking
  no-and:
    - something here scrambles any such machine
    - they were all stripped for parts long ago

predators-there:
  there: HUNTING-BEAST, dangerous ANIMAL
  yes-and:
    - "{he} {has} your scent, and {is} circling downwind"
    - "{he} {is} starving, and past being afraid of people"
    - "{he} {has} young close by"
    - "{he} {is} lying up right beside the way you must go"
  yes-but:
    - "{he} {has} just fed, and {is} in no hurry"
    - "{he} {is} stalking other prey"
    - fire or a loud noise would drive {him} off
  no-but:
    - a half-eaten kill shows that you are on a hunting ground
    - something calls in the distance, and is answered
    - there are prints, about two days old
  no-and:
    - the grazing animals are fat and fearless
    - hunters cleared out the last of them years ago
    - the prey has moved on, and taken every hunter with it

water-beasts-there:
  there: WATER-BEAST
  yes-and:
    - "{he} {is} already circling closer"
    - one drop of blood would bring a dozen more
    - "{he} {has} learned to expect food from people"
  yes-but:
    - "{he} {keeps} to the deeper water"
    - "{he} {is} busy with a carcass, for now"
    - "{he} {is} sluggish at this time of day"
  no-but:
    - the current is danger enough
    - something has bitten a floating carcass in half
    - they come in to feed at dusk
  no-and:
    - the water is clear to the bottom, and harmless
    - small fish drift about, quite unafraid
    - the locals let their children swim here

vermin-there:
  there: CRAWLER, infestation, swarm, bug
  yes-and:
    - there is a whole nest, right where you need to go
    - "{he} {has} already got into the supplies"
    - text: you find out by being bitten
      condition: bitten
    - more come out with every disturbance
  yes-but:
    - "{he} {shrinks} from light and smoke"
    - "{he} {keeps} to one corner, which can be avoided"
    - "{he} {is} sluggish, and easy to deal with"
  no-but:
    - an empty nest shows that there were, not long ago
    - there are eggs or droppings, so it is only a matter of time
    - something bigger has been eating them
  no-and:
    - poison has been laid everywhere, and lately
    - there is nothing here for them to live on
    - not so much as a fly is to be seen

dogs-there:
  who: actor, anyone
  there: GUARD-DOG
  has: GUARD-DOG
  yes-and:
    - the barking starts before you are anywhere near
    - the breed is trained to track, and to hold on
    - there is a handler close by, who trusts that nose
  yes-but:
    - a scrap of meat would buy a friend for life
    - a short chain limits the danger
    - age has left more bark than bite
  no-but:
    - a bowl and a chain show that there was one lately
    - a neighbour's dog barks at everything
    - a bad-tempered bird makes just as much noise
  no-and:
    - no dog will stay there, and nobody knows why
    - there is nothing else to give warning of a stranger
    - the last one died, and the owner cannot bear another

livestock-there:
  who: actor, anyone
  there: FARM-BEAST, herd, flock
  has: FARM-BEAST
  yes-and:
    - the animals are fat, and nobody is minding them
    - the owner has too many, and would sell cheaply
    - the animals raise a din at any stranger
  yes-but:
    - the animals are thin and sickly
    - every animal is marked, and counted each night
    - something has been taking one every few days
  no-but:
    - fresh dung shows which way they were driven
    - there is a store of feed, left untouched
    - one stray can be heard somewhere farther off
  no-and:
    - every beast was slaughtered or driven off
    - a sickness took the lot, and may linger
    - the pens have stood empty for years

game-there:
  there: game, prey, deer, rabbit, elk, hare, fish, bison, buffalo, ANYTHING to hunt/catch ..., hunting, fishing
  yes-and:
    - there is enough to feed everyone for a week
    - the creatures have never learned to fear people
    - they come to the same spot every dusk
  yes-but:
    - the creatures are wary, and it will take half a day
    - someone claims the sole right to take them
    - another hunter is after the same quarry
  no-but:
    - there are roots and berries enough for a thin meal
    - the signs point to better luck a few hours on
    - someone's forgotten trap still holds a catch
  no-and:
    - something has killed or scared off everything for miles
    - text: the search burns a day, and leaves you empty
      condition: hungry
    - the only carcass you find is diseased

animals-there:
  there: ANIMAL, animal, wildlife, bird, cat, pet, fauna, critter, animal life
  yes-and:
    - "{he} {is} bold, and {comes} right up to you"
    - a well-worn trail leads to many more
    - "{he} {makes} a racket whenever anyone comes near"
    - "{he} {is} used to people, so someone must be close"
    - "{he} {takes} a keen interest in your food"
  yes-but:
    - "{he} {is} thin and sickly"
    - "{he} will bolt at the first sound"
    - "{he} {is} in a spot that is hard to reach"
    - "{he} {belongs} to someone who is not far off"
    - "{he} {is} caught fast, and frantic"
  no-but:
    - fresh droppings show that you have only just missed them
    - something calls from a good way off
    - there is a nest or den, lately used
    - some other small creature is watching you
    - scraps have been put out, so someone expects them
  no-and:
    - even the insects have gone silent
    - something has driven off every animal around
    - there is nothing here for them to eat
    - the last were trapped or sold years ago
    - only a few old bones are left of them

mounts-there:
  who: actor, anyone
  there: MOUNT, riding animal, pack animal
  has: MOUNT
  yes-and:
    - they are fresh, and ready saddled
    - there are enough for everyone, and one for the baggage
    - the best of them could outrun anything in the district
  yes-but:
    - the only sound one is vicious
    - the brand would be known anywhere
    - they have been ridden hard, and need a night's rest
  no-but:
    - there is an old pack animal, for what that is worth
    - one could be hired an hour's walk away
    - fresh hoofprints show where they were taken
  no-and:
    - they were all driven off in the night
    - none can be had for any money
    - the ground ahead would lame one anyway

keeps-animal:
  who: actor
  has: ANIMAL, familiar
  yes-and:
    - the animal obeys {his} smallest signal
    - the animal senses trouble long before {he} {does}
  yes-but:
    - the animal is old, and needs constant care
    - the animal obeys only when it feels like it
  no-but:
    - a stray has taken to following {him}
    - "{he} lost one lately, and still {looks} for it"
  no-and:
    - animals cannot stand {him}
    - "{he} {is} afraid of them, and {hides} it badly"

nest-there:
  who: creature, it
  there: nest, lair, den, egg, hive, burrow, young END, hatchling, cub, kitten, puppy, brood
  has: young, egg, cub, nest, lair, offspring, brood, litter
  yes-and:
    - the mother is very close, and coming back
    - there are far more in the brood than you would expect
    - a collector would pay well for one of the brood
  yes-but:
    - the brood is tucked away where it is hard to reach
    - something has already raided it once
    - the parent has not been back for days
  no-but:
    - a hollow is being lined, ready for a brood
    - bits of shell or fur show that there was, last season
    - a worn trail hints at a home somewhere else
  no-and:
    - nothing has bred here for years
    - scavengers have had the lot
    - the creature is the last of its kind here

# Dangers

trap-there:
  who: thing, place, it
  there: TRAP, poison needle/dart, deadfall, minefield, hidden TRAP, spike, pit trap, trip wire, mines END
  is: trapped, booby trapped, warded, mined
  yes-and:
    - it sets off an alarm as well
    - a second one waits where you would step to avoid the first
    - it resets itself after each victim
    - the trigger is already half pressed
    - it has been freshly serviced, so its keeper is near
  yes-but:
    - the trigger is in plain sight once you crouch
    - it is stiff with age, and will be slow to spring
    - whoever set it left a way to switch it off
    - an earlier victim's remains show just where it strikes
    - a well-placed wedge would jam it
  no-but:
    - a sprung one nearby shows that there may be others
    - something is rigged to make a noise at a touch
    - the parts for one lie ready to be fitted
    - making sure takes a good ten minutes
    - a smear of dye will show that someone has been here
  no-and:
    - scuff marks show that people come and go freely
    - someone has disarmed everything, and left their tools
    - the owner plainly never expected anyone to get this far
    - the check turns up a dropped key
    - you can see that the next stretch is clear as well

ambush:
  who: actor, it
  there: ambush, ambusher, ANYONE/ANYTHING lying in wait, ANYONE/ANYTHING waiting to ambush/attack/pounce ..., sniper
  is: a ambush, ambushed, jumped, waylaid
  do: lie in wait, set/lay ambush, walk/ride/drive into ambush/trap
  yes-and:
    - the way back is already cut off
    - the attackers have the high ground and the first move
    - the attackers knew the route, so someone has talked
  yes-but:
    - a careless movement gives a moment's warning
    - the attackers are fewer than they meant to be
    - the attackers want prisoners, and hold back
  no-but:
    - there are signs that someone lay watching here earlier
    - a lone scout slips away to report
    - the next stretch is far better suited to one
  no-and:
    - the only good hiding place is empty, and yours to use
    - anyone lying in wait has picked the wrong route
    - the way is open to view for a long way ahead

alarm-there:
  who: thing, place, it
  there: ALARM, security, motion sensor/detector, laser grid, security measure
  is: alarmed
  yes-and:
    - it brings an armed response within two minutes
    - there is a hidden backup, in case the first is cut
    - it gives no sign of being tripped, except to the owner
  yes-but:
    - there is a gap in the cover along one side
    - false alerts are so common that nobody hurries
    - the means of turning it off is just inside
  no-but:
    - someone looks in every hour
    - fresh fittings show that it is about to be installed
    - the owner is a light sleeper, and close by
  no-and:
    - the owner is too mean to pay for any security
    - the old system was ripped out and never replaced
    - nobody is near enough to hear a thing

camera-there:
  there: camera, cctv, surveillance, security camera, searchlight, spotlight, webcam, listening device, wiretap, hidden
    camera/microphone
  yes-and:
    - someone is attending to it at this very moment
    - the coverage overlaps, with no blind spot
    - a record is kept of everything it picks up
  yes-but:
    - there is a blind spot along one side
    - whoever minds it is usually asleep
    - its one cable runs within reach
  no-but:
    - a neighbour's covers part of the approach
    - a watchman does the rounds instead
    - there is a convincing dummy, which keeps most people off
  no-and:
    - nothing records who comes and goes
    - the whole system has been down for weeks
    - someone else has already cut the wires

tracker-there:
  there: tracker on/in ..., tracking device/beacon/chip, homing device/beacon, bug on/in RADIO/VEHICLE/ROOM
  yes-and:
    - it has been reporting for days
    - it will warn its owner if it is removed
  yes-but:
    - its range is short, so the owner must stay close
    - it would come off easily, and could be put on something else
  no-but:
    - fresh scratches show that someone tried to fit one
    - your own signals could be traced just as well
  no-and:
    - whoever is after you has lost you completely
    - the check turns up a loose part, just in time to fix it

guardian-there:
  who: anything
  there: ANYTHING guarding/protecting/defending ..., guardian, defense, defence, protection, countermeasure, intrusion
    countermeasure, black ice END, firewall, ward
  do: guard ..., protect ...
  yes-and:
    - it never rests, and cannot be drawn off
    - a second line of defence lies behind the first
  yes-but:
    - it has weakened with age, and is slow to respond
    - it lets pass anyone who bears the right token
  no-but:
    - wreckage shows that something did the job until lately
    - any meddling will be noticed by the owner afterwards
  no-and:
    - whoever built the place trusted to secrecy alone
    - someone has been through ahead, and cleared the way

danger-there:
  who: anything
  there: DANGER, ANYTHING dangerous/hostile/threatening/nasty/harmful ..., ANYTHING to fear, ANYTHING to worry about,
    random encounter, sign of danger/trouble, immediate danger
  do: attack (SOMEONE), threaten (SOMEONE)
  yes-and:
    - it is close, and on the side that nobody is watching
    - it has already cut off the way back
    - it falls first on whoever is least ready
  yes-but:
    - there is a full minute's warning to get ready
    - it can be skirted, at the cost of some hours
    - it is bearing down on someone else, not you
  no-but:
    - someone else met trouble here, and their gear lies scattered
    - a warning has been left about what lies farther on
    - text: a false alarm leaves everyone's nerves raw
      condition: jumpy
  no-and:
    - there is time to rest and see to your gear
    - you can see that the next stretch is safe as well
    - you come on a sheltered spot that would be easy to defend

hazard-there:
  there: radiation, fallout, contamination, bad/foul/poison/poisonous/toxic air/gas/fume, fume, toxin, spore, quicksand,
    lava, acid, gas leak
  yes-and:
    - it is spreading towards you
    - text: you have had a dose before you realise
      condition: queasy
    - it lies right across the only way on
  yes-but:
    - it keeps to one patch, which has been marked
    - a quick dash through would do no lasting harm
  no-but:
    - old warning marks show that there once was
    - one knock in the wrong place could release some
  no-and:
    - small creatures are thriving there
    - someone has left protective gear behind, unneeded

poison-there:
  there: poison, venom, trace of poison, ANYTHING in DRINK/FOOD/cup/glass
  yes-and:
    - there is enough to kill several people
    - it is a rare kind, which few could supply
  yes-but:
    - it is too weak to do more than sicken
    - it is a common kind, with a known remedy
  no-but:
    - there is a sleeping draught
    - an empty vial has been rinsed and hidden nearby
  no-and:
    - someone has already tasted everything, and is quite well
    - the suspicion has given real offence

bomb-there:
  who: actor, anyone
  there: EXPLOSIVE, powder END, powder for/left, blasting powder, demolition charge
  has: EXPLOSIVE, powder
  yes-and:
    - there is enough to bring down a building
    - it is primed, and needs only a touch
  yes-but:
    - it is old and unstable, and hates being moved
    - the means of setting it off is missing
  no-but:
    - there are the makings of something crude
    - an empty case shows that someone has taken some
  no-and:
    - there is nothing that would so much as pop
    - damp has ruined everything of the kind

barrier-there:
  who: anything
  there: BARRIER, ANYTHING blocking ..., ANYTHING/ANYONE in the/my/our way, dead end, obstruction, cave in, rockfall,
    landslide, blockage
  do: block ...
  yes-and:
    - going round would cost hours
    - someone is keeping watch on it
    - it was put there on purpose, and lately
  yes-but:
    - there is a gap at one side that a person could squeeze through
    - an hour's work would make a way past
    - someone has got past before, and left marks showing how
  no-but:
    - the way narrows, so that only one can pass at a time
    - materials are stacked ready to close the way
    - the going is rough enough to halve your pace
  no-and:
    - the way is open and easy for a long stretch
    - someone has lately cleared the way
    - you gain an hour on what you expected

checkpoint-there:
  there: checkpoint, roadblock, blockade, border post/control, inspection, cordon, customs check/post
  yes-and:
    - everyone is being searched, down to the skin
    - they have a description that is close to yours
    - the side routes are being watched as well
  yes-but:
    - anyone who looks local is waved through
    - a small payment is the usual way past
    - it is so swamped that the checks are hasty
  no-but:
    - a roving patrol is stopping people at random
    - one is being set up, and will be manned within the hour
    - someone is quietly noting who passes
  no-and:
    - the post stands empty, with a pass left lying in it
    - the way is open right to the far end
    - everyone has been pulled off to search somewhere else

drop-there:
  there: DROP, ditch, trench, gully, fissure, sinkhole
  yes-and:
    - it is deeper than it looks, and the edge is crumbling
    - it runs a long way, and would hide anyone inside
  yes-but:
    - one side is broken enough to climb
    - it is half choked with rubbish
  no-but:
    - the ground dips enough to hide someone lying flat
    - the ground sounds hollow in one place
  no-and:
    - the ground is flat and solid all around
    - whatever there was has been filled in and levelled

illness-there:
  there: ILLNESS, epidemic, outbreak, flux, cholera, pox, dysentery, scurvy, typhus, ANYONE sick/ill/infected ...,
    symptom
  yes-and:
    - it is getting worse by the hour
    - whoever has been doing the nursing is showing signs too
    - it passes on at a touch
  yes-but:
    - it has been caught early
    - rest and clean water would see most of it off
    - someone has found a treatment that helps
  no-but:
    - dirt and exhaustion make it only a matter of time
    - fear of it has made people shun each other
    - there is a cough that will bear watching
  no-and:
    - everyone is in better health than for months
    - the remedies laid by can be spared for other uses
    - the scare came from nothing worse than bad food

damage-there:
  there: damage, leak, breach, crack, hole in VEHICLE/hull, structural damage, dent, ANYTHING broken/damaged ...
  yes-and:
    - it is spreading as you watch
    - it has reached a part that cannot be replaced here
  yes-but:
    - it looks worse than it is
    - it can be patched in an hour, well enough for now
  no-but:
    - an old repair is starting to give
    - one more hard knock would do it
  no-and:
    - everything is sound enough to take far worse
    - the check turns up a spare part that nobody knew of

wound-there:
  there: WOUND, bruise, bite mark, stab/bullet/exit wound, scratch, sign of injury, mark on BODY
  yes-and:
    - its shape shows exactly what made it
    - there is an older one beside it, of the same kind
  yes-but:
    - it is too slight to explain much
    - someone has cleaned it, and spoiled the evidence
  no-but:
    - the clothing is torn as if there should be
    - there is an odd discolouring about the lips
  no-and:
    - the skin has not so much as a graze
    - any blood must be someone else's

something-wrong:
  who: anything
  there: ANYTHING wrong/amiss/off ..., problem, issue, snag, malfunction, fault, glitch
  is: wrong, amiss, off END
  do: go wrong
  yes-and:
    - it was done on purpose, by someone close at hand
    - it has been building for days, and is about to show
  yes-but:
    - it is caught early enough to put right
    - one person knows the cause, and is too ashamed to say
  no-but:
    - someone nearby is oddly keen that you stop checking
    - one small thing has been moved from where it belongs
  no-and:
    - a close check shows things better than you had hoped
    - someone has already been over everything with care

something-missing:
  who: anything
  there: ANYTHING missing/stolen/taken/gone ...
  is: missing, stolen, gone
  yes-and:
    - it is the one thing that mattered, and nothing else was touched
    - whoever took it knew exactly where to look
    - more has gone each time that you check
  yes-but:
    - it is a thing of no obvious value
    - whoever took it dropped something of their own
    - it cannot have gone far yet
  no-but:
    - everything has been gone through, and put back not quite right
    - something has been added instead
    - one fastening shows that someone tried
  no-and:
    - even the valuables left in plain view are untouched
    - something thought lost turns up in the checking
    - the dust shows that nothing has even been touched

something-happens:
  who: anything
  do: come up END
  there: incident, ANYTHING happening ..., ANYTHING going on ...
  yes-and:
    - a scream close by brings everyone running
    - someone hurt stumbles in, with pursuers not far behind
    - a crash and a spreading fire demand action at once
  yes-but:
    - it is only a stranger, asking the way
    - it is a distant commotion, which could be ignored
    - it is over in moments, and leaves only a dropped bundle
  no-but:
    - someone is seen watching from a distance
    - a far-off light signals twice, and goes dark
    - a message arrives that promises trouble tomorrow
  no-and:
    - the quiet leaves time to rest and mend gear
    - the calm holds for the rest of the day
    - things are so dull that everyone's guard drops

twist-there:
  there: twist, complication, surprise, more to ..., ANYTHING else going on, plot twist
  yes-and:
    - someone trusted is working for the other side
    - the real goal is not the one that you were given
    - "<npc> is mixed up in it"
  yes-but:
    - a friend gets wind of it in time to warn you
    - it hampers the other side as much as you
  no-but:
    - a rival has begun to take an interest
    - there is less time than you were told
  no-and:
    - one expected obstacle has removed itself
    - help turns up unasked

# Ways in, out and round

exit-there:
  there: exit, way out ..., escape, escape route/hatch/tunnel, way to escape/leave/flee ..., way to get out/away ...,
    back way out, fire exit
  yes-and:
    - it comes out well clear of any watchers
    - it can be barred from the far side
    - it is only a few steps away, and already open
  yes-but:
    - it is a tight squeeze, with no room for baggage
    - it lies on the far side of open ground
    - using it will make a great deal of noise
  no-but:
    - a draught comes through one weak spot
    - there is a nook deep enough to hide in
    - the one approach is narrow enough to hold
  no-and:
    - the way you came is closing too
    - the only other opening has been sealed on purpose
    - anyone who knows the place knows that you are cornered

way-in:
  there: way in/inside END, way in/into/inside ..., way to get in/into/inside ..., entrance, opening, back/side
    door/gate/entrance/way, postern, loading dock/bay, service entrance/door/hatch, dumbwaiter, coal chute
  yes-and:
    - it is screened from view, so you can take your time
    - it has been left unfastened for a delivery
    - it leads straight to the part that you want
  yes-but:
    - it is stiff with disuse, and will be loud
    - it is barely shoulder wide
    - people use it every few minutes
  no-but:
    - one patch of wall is newer and thinner than the rest
    - a drain might take someone small
    - deliveries go in daily, and are hardly checked
  no-and:
    - every old opening has been sealed on purpose
    - the walls are solid, and an arm's length thick
    - your prowling round has been noticed

door-there:
  there: DOOR
  yes-and:
    - "{he} {stands} ajar, with nobody watching"
    - "{he} can be fastened behind you"
    - fresh marks show that someone has just gone through
  yes-but:
    - "{he} {is} fastened from the other side"
    - "{he} {is} stiff, and will be loud to move"
    - something heavy has been piled against {him}
  no-but:
    - an outline shows where an opening was sealed up
    - there is a gap that a child could get through
    - sounds come through, so the wall is thin
  no-and:
    - it is all solid, with not so much as a seam
    - the only way on is back the way you came
    - tapping shows that there is no space beyond

portal-there:
  there: portal, rift, wormhole, stargate, jump gate, teleportation circle, magic/magical DOOR
  yes-and:
    - it is open, and the far side can be seen through it
    - something has come through it within the hour
  yes-but:
    - it is shrinking, and will be gone by tomorrow
    - it works in one direction only
  no-but:
    - the frame of one stands, lacking a single piece
    - the air is thin in one spot, where one used to be
  no-and:
    - something has sealed this place against any such thing
    - the last one collapsed, and took its maker with it

window-there:
  there: WINDOW, air hole, peephole, keyhole, arrow slit, ventilation
  yes-and:
    - it gives a clear view of what lies beyond
    - the fastening is loose, and would lift with a blade
  yes-but:
    - it is too narrow for anyone but a child
    - it is set high, with nothing to stand on
  no-but:
    - a crack lets in a thread of air and sound
    - one has been boarded over, and not well
  no-and:
    - the air is already stale
    - no sound gets in or out either

secret-way:
  there: secret/hidden/concealed DOOR/WAY/ROOM/exit/CLIMB, secret/hidden way ..., false wall, priest hole
  yes-and:
    - scrape marks show that it is in regular use
    - it has a spyhole, for looking before you step through
    - it bypasses the best-guarded part of the place
  yes-but:
    - the catch is broken, so it must be forced
    - someone has plainly found it before you
    - it has partly fallen in, and means crawling
  no-but:
    - one spot sounds hollow, and could be broken through
    - a peephole has been bored at eye level
    - the search turns up a small thing hidden in a crack
  no-and:
    - the tapping is loud enough to draw attention
    - everything is solid, and the search eats up an hour
    - the measurements leave no room for one anywhere

hidden-thing:
  who: anything
  there: secret/hidden/concealed compartment/panel/drawer/safe/stash/cache/OBJECT, false bottom, ANYTHING
    hidden/buried/concealed/stashed/tucked/sewn ..., loose stone/brick/floorboard/board/tile, stash, cache
  yes-and:
    - a bundle of letters and a key are tucked inside
    - what is hidden there has lain untouched for years
    - money has been packed in there, ready for a quick escape
  yes-but:
    - getting at it will leave obvious damage
    - damp has got at what was hidden there
    - a hair has been laid across it, to show any meddling
  no-but:
    - there is a hollow where something used to be kept
    - scratches show that someone else searched here too
    - a scrap of paper hints at another hiding place
  no-and:
    - the search leaves a mess that cannot be hidden
    - it is all solid through, and an hour is gone
    - whatever you are after was never kept here

way-across:
  there: CROSSING, way across/over ..., way to cross ..., place/somewhere/anywhere/spot to cross ..., stepping stone,
    way to get across/over ...
  yes-and:
    - it is sound, and out of sight of any watcher
    - it could be cut or blocked behind you
    - it will take any load that you have
  yes-but:
    - it will bear only one at a time
    - someone has posted a lookout on the far side
    - the middle part is missing, and must be jumped
  no-but:
    - there is enough material about to rig something
    - old anchor points on both sides would hold a line
    - the gap narrows an hour farther along
  no-and:
    - the only one was destroyed on purpose, and lately
    - the gap only widens in both directions
    - the edge is crumbling where you stand

way-round:
  there: way around/round/past/through/back ..., detour, shortcut, short cut,
    another/other/alternate/alternative/different/quicker/faster/safer/easier/shorter/better way/route/path/road,
    another way to PLACE/NAME, way to avoid/bypass ..., way to get around/past/through ...
  yes-and:
    - it saves time as well, and is seldom watched
    - someone has marked it at every turn
    - it comes out behind anyone who is waiting for you
  yes-but:
    - it means leaving anything bulky behind
    - it crosses ground that someone guards jealously
    - text: it is a hard scramble the whole way
      condition: tired
  no-but:
    - the known way is quietest just before dawn
    - someone who makes the trip daily might take you along
    - an old route could be cleared, with a day's work
  no-and:
    - everyone else knows that too, and knows where to wait
    - looking for one has cost an hour
    - the one way there is gets worse by the hour

way-up:
  there: CLIMB, way up/down ..., way to climb/descend ..., way to get up/down ..., ramp, elevator, ANYTHING to climb ...
  yes-and:
    - it goes the whole way, and is hidden from view
    - it is sound enough to take at a run
    - someone has left a rope fixed there too
  yes-but:
    - the last stretch has broken away
    - it creaks, and will bear only one at a time
    - anyone on it is in full view
  no-but:
    - there is a solid spot to tie a line
    - enough junk lies about to pile up something
    - a boost from a companion might just do it
  no-and:
    - the surface is slick and overhanging
    - what there was has been deliberately cut away
    - loose pieces come down at the lightest touch

road-there:
  there: WAY, game trail, side passage/street/road/tunnel
  yes-and:
    - "{he} {heads} just the way that you want"
    - fresh tracks show {him} to be in daily use
    - someone has marked the turnings
  yes-but:
    - "{he} {is} half blocked, and slow going"
    - "{he} {bends} away from your goal after a while"
    - anyone using {him} can be heard from a long way off
  no-but:
    - a faint line of old markers leads onward
    - a narrow gap leads roughly the right way
    - someone has forced a way through before, and left traces
  no-and:
    - the going ahead is rougher still
    - a collapse has wiped out whatever was there
    - there is nothing even to keep a bearing by

way-to:
  who: it, matter
  there: way, way to ..., way for/of ..., way i/we can/could ..., chance, chance to/of ..., option, possibility,
    opportunity, method, means, hope, solution, alternative, workaround, ANYTHING i/we can/could do ..., ANYTHING to be
    done
  is: possible, feasible, doable
  opposite:
    is: impossible, hopeless
  yes-and:
    - everything needed is already to hand
    - it is quick, and can be done without anyone knowing
    - someone close by has done it before, and will show you
  yes-but:
    - it can be tried only once
    - it needs a second pair of hands
    - it will take hours, and cannot be done quietly
    - it means giving up <gear>
  no-but:
    - someone a day away is said to have managed something like it
    - a cruder approach would get you halfway
    - it could be done with a tool that you do not have yet
  no-and:
    - the last one to try was carried out
    - even trying would alert the wrong people
    - someone foresaw the idea, and took steps against it

loophole-there:
  who: actor, anyone
  there: loophole, exception, technicality, escape clause, precedent, exemption
  yes-and:
    - it has been used before, and was upheld
    - it turns the terms against whoever wrote them
  yes-but:
    - it must be claimed before a witness, and by tomorrow
    - using it will make a lasting enemy
  no-but:
    - the terms could be bought out, at a steep price
    - one ambiguous word might win a delay
  no-and:
    - the small print binds you more tightly than you knew
    - merely looking for one counts as bad faith

cover-there:
  there: cover, hiding place/spot, place/somewhere/anywhere/spot to hide ..., shadow, ANYTHING to hide ..., concealment,
    blind spot, place/somewhere/anywhere/spot i/we can/could hide ...
  yes-and:
    - it gives a clear view of anyone coming
    - it runs nearly the whole way to where you want to be
    - there is room for everyone, and a way out at the back
  yes-but:
    - it is only big enough for one
    - it would not survive a proper search
    - reaching it means a dash across the open
  no-but:
    - the light is poor enough to help anyone who keeps still
    - something heavy could be dragged over to make some
    - there is some farther back, the way you came
  no-and:
    - you stand out sharply from every side
    - every step there makes a noise
    - it has all been cleared on purpose, to give a view

vantage-there:
  there: vantage, vantage point, high ground, viewpoint, overlook, lookout point/spot, view, good view, balcony, rooftop
  yes-and:
    - it overlooks every approach
    - anyone up there is hidden from below
  yes-but:
    - the one way up is also the only way down
    - someone else has been using it, and may return
  no-but:
    - a gap at ground level gives a partial view
    - sound carries well enough to follow what goes on
  no-and:
    - you are overlooked from several sides yourself
    - nothing can be seen until you are right on top of it

landing-there:
  there: place/somewhere/anywhere/spot to land/dock/moor/anchor/park ..., landing site/pad/zone/strip/spot, harbour,
    harbor, dock, anchorage, beach, cove, runway, berth, mooring, pier, jetty
  yes-and:
    - it is sheltered, and hidden from anyone passing
    - it allows a quick departure
  yes-but:
    - the approach is tight, and leaves no room for error
    - someone else is already using it
  no-but:
    - there is a spot where people could be dropped off
    - there is a likelier place an hour farther on
  no-and:
    - the wreck of someone who tried is plain to see
    - conditions are worsening while you look

# Places

shelter-there:
  there: shelter, place/somewhere/anywhere/spot to rest/sleep/camp/stay/shelter/crash ..., safe place/spot/haven,
    campsite, refuge, somewhere safe/dry/warm ..., floor/couch/sofa to sleep/crash ..., shade END, place to lie low
  yes-and:
    - it is dry, with one easily watched way in
    - the last to stay left food and a blanket
    - it is well enough hidden to stay for days
  yes-but:
    - someone else has been sleeping there, and may be back
    - text: it is too cramped and cold for real rest
      condition: stiff
    - it must be left by first light
  no-but:
    - there is a corner that would keep off the worst
    - there is enough loose material to rig something
    - somewhere better lies two hours farther on
  no-and:
    - the night is going to be a bitter one
    - the only likely spot has been fouled on purpose
    - text: the search uses up the last of your strength
      condition: weary

cave-there:
  there: CAVE, underground chamber/passage/tunnel
  yes-and:
    - "{he} {runs} much deeper than the entrance suggests"
    - a draught shows that there is a second way out
    - someone has stored supplies just inside
  yes-but:
    - the way in is half blocked by a fall
    - something has been denning just inside
    - water is standing in {him}, waist deep
  no-but:
    - the ground rings hollow in one spot
    - there is a shallow hollow, deep enough to crouch in
    - someone began digging here, and left their tools
  no-and:
    - the ground is solid rock, without a crack
    - whatever there was has been collapsed on purpose
    - the ground is too wet for any such thing

inn-there:
  there: INN, place/somewhere/anywhere/spot to eat/drink, hostel, boarding house
  yes-and:
    - the keeper knows everybody's business, and loves to share it
    - it is warm and cheap, with a quiet back door
  yes-but:
    - a rough crew has taken over the main room
    - the keeper reports every stranger to someone
  no-but:
    - a local will feed and lodge anyone who does chores
    - people gather to drink in someone's back room
  no-and:
    - strangers are expected to be gone by dark
    - the only one burned down last month

room-free:
  who: actor, place
  has: room, room for ..., bed, vacancy, space, table, berth
  there: room END, room available/free/left, room at/in INN, vacancy, free/spare/empty
    room/bed/seat/table/stall/berth/bunk, seat, table free
  do: get room/bed/lodging, rent room
  yes-and:
    - it is in a quiet corner, with a view of who comes and goes
    - it comes cheap, with a meal thrown in
    - it is yours for as long as you like
    - a second is free beside it, if wanted
    - nobody asks for a name
  yes-but:
    - it must be shared with a stranger
    - it is promised to someone else from tomorrow
    - it is the worst in the place, at the price of the best
    - the neighbours are loud, and up at all hours
    - payment is wanted in full, and now
  no-but:
    - there is a corner out at the back going free
    - someone is leaving in a few hours
    - another guest might give theirs up, for a favour
    - a place down the way may still have some
    - someone who reserved has not turned up yet
  no-and:
    - one large party has taken everything for the week
    - everywhere else nearby is full too
    - others are already waiting, and tempers are short
    - prices have tripled for miles around
    - you are told not to bother asking again

space-enough:
  there: room for/to/in/inside/on/aboard ..., space, space for/to/in ..., enough room/space ...
  yes-and:
    - there is enough for the baggage as well
    - there is enough to move about without a sound
    - one more could be fitted in besides
  yes-but:
    - it is so tight that getting out will be slow
    - something has to be thrown out first
    - text: the squeeze leaves you aching
      condition: cramped
    - it means leaving <gear> behind
  no-but:
    - there would be, if something bulky were left behind
    - someone small could just manage it
    - ten minutes of shifting things would make some
  no-and:
    - it is overfull already, and something is about to give
    - trying brings things tumbling out noisily
    - something already there will have to go as well

settlement-there:
  there: SETTLEMENT, civilization, civilisation
  yes-and:
    - it is within two hours of here, and visitors are welcome
    - people have gathered there to trade, with news from all over
    - the people there need just the help that you can give
  yes-but:
    - strangers are not being let in
    - half of it stands empty
    - the people there have barely enough for themselves
  no-but:
    - a lone dwelling shows signs of life
    - an old marker points to one, two days off
    - a traveller's camp might share its supplies
  no-and:
    - the last one for miles has been burned out
    - nobody will live here, and warning posts say why
    - the nearest is farther than your supplies will stretch

ruin-there:
  there: RUIN, abandoned/ruined/wrecked/empty/derelict BUILDING/SETTLEMENT/VEHICLE/PLACE, crash site
  yes-and:
    - nobody has picked the place over yet
    - one part is still sound enough to shelter in
  yes-but:
    - looters have been there, and may be still
    - the whole thing shifts and groans at a footstep
  no-but:
    - scattered fragments lead off in one direction
    - an outline in the ground shows that something lies buried
  no-and:
    - every scrap was carted away long ago
    - nothing suggests that anyone was ever here

home-there:
  there: HOME, dwelling, barn, shed, tent, pavilion, outbuilding
  yes-and:
    - someone is in, and has seen you coming
    - the way in is unfastened, and there is food inside
  yes-but:
    - the roof has partly fallen in
    - whoever lives there wants no visitors, and says so
  no-but:
    - a worn path suggests one farther on
    - there are foundations, and a cellar that is still dry
  no-and:
    - there is no roof of any kind for miles
    - there is only a burnt patch, and it is recent

fort-there:
  there: FORT, tower, watchtower, fortification, secret/hidden base/hideout/lair
  yes-and:
    - it commands a view of every approach
    - it is fully manned, and stocked for a siege
  yes-but:
    - it is held by a mere handful
    - one side is under repair, and open
  no-but:
    - there is a lookout post, with a signal ready
    - work on one has begun, and materials lie about
  no-and:
    - nothing here could be held against an attack
    - the last one was razed, and the ground left bare

building-there:
  there: BUILDING
  yes-and:
    - "{he} {is} only minutes away, and open to all comers"
    - whoever runs {him} knows everyone, and likes to talk
    - "{he} {is} far bigger and better equipped than you expected"
  yes-but:
    - "{he} {is} shut until tomorrow"
    - "{he} {has} been taken over for another use"
    - getting in takes a word from someone local
  no-but:
    - someone's back room serves the same purpose
    - there is one a few hours farther on
    - it closed lately, and whoever ran it still lives nearby
  no-and:
    - the nearest is days away
    - the last one burned down, and not by accident
    - people here have never felt the need, and resent the hint

room-there:
  there: ROOM, second/upper/top floor, upstairs, another floor/level, back room, crawlspace, lower level
  yes-and:
    - the way to it stands open
    - a sound is coming from inside it
    - it has a second way out, which few know of
    - nobody has been in it for years, and nothing has been taken
    - it is far larger than the rest would suggest
  yes-but:
    - it is locked, and the key is elsewhere
    - it is so crammed with junk that you can barely get in
    - someone is in there now
    - the floor there is rotten
    - the only way to it is in full view
  no-but:
    - there is a cramped crawlspace
    - the walls suggest more space than can be seen
    - a curtained corner serves the purpose
    - there is a deep cupboard
    - the place next door has one
  no-and:
    - what you have seen is all there is, with nowhere to hide
    - it was filled in long ago, solidly
    - the whole place is smaller than it looked
    - every corner is in plain view of the rest
    - it collapsed, and has weakened what is left

wilds-there:
  there: WILDS, land END, land in sight, coast, shore, oasis
  yes-and:
    - it lies within an hour, right on your course
    - there is fresh water there, and cover
  yes-but:
    - reaching it means half a day's detour
    - smoke shows that someone has got there first
  no-but:
    - birds are heading steadily one way
    - the view changes at the very edge of sight
  no-and:
    - it is the same emptiness in every direction
    - whoever described this region had never been here

world-there:
  there: WORLD, gas giant, habitable WORLD/moon, asteroid belt/field, star system, space station
  yes-and:
    - it is within easy reach on the fuel that you have
    - a beacon there is still transmitting
    - the first survey shows just what you are short of
  yes-but:
    - it lies at the far edge of your range
    - someone has claimed it, and warns you off
    - a belt of debris makes the approach risky
  no-but:
    - there is a drifting lump of ice and rock
    - an old survey marks one a short hop away
    - a faint signal comes from where one ought to be
  no-and:
    - the charts are wrong, and may be wrong elsewhere
    - there is nothing to refuel from either
    - only a spreading cloud of rubble remains

place-there:
  there: PLACE, place/somewhere/anywhere/spot to ..., place/somewhere/anywhere/spot where/i/we ..., somewhere/anywhere
    ANY
  yes-and:
    - it is only a few minutes away
    - you would have it to yourself
    - someone nearby is going there, and will show you
  yes-but:
    - someone has claimed it, and dislikes visitors
    - getting there means a long way round
    - it is overlooked, so nothing there is private
  no-but:
    - something makeshift would serve, with a little work
    - there is somewhere of the kind a few hours on
    - a local knows of somewhere, and wants a favour for telling
  no-and:
    - there is nothing of the kind within days of here
    - the only one was closed off, and is watched
    - looking for one takes you well out of your way

landmark-there:
  there: landmark, signpost, milestone, waymarker, marker, road sign, ANYTHING to navigate/steer ...
  yes-and:
    - it fixes exactly where you are
    - it can be kept in sight for the rest of the day
  yes-but:
    - it is not where you expected, so you have drifted
    - there are two much alike, in different directions
  no-but:
    - a higher spot nearby might show one
    - your own trail is still clear enough to retrace
  no-and:
    - you come upon your own tracks
    - the view is closing in as well

shrine-there:
  there: SHRINE, idol, stone circle, holy/sacred place/site
  yes-and:
    - fresh offerings show that someone still comes
    - there is writing round the base, still legible
    - wear on the ground shows that it can be moved
  yes-but:
    - it has been defaced, and lately
    - it is so overgrown or grimed that it must be cleared first
  no-but:
    - an empty base shows where something stood
    - someone has left offerings on the bare ground
  no-and:
    - everything of the kind has been smashed to gravel
    - whoever used this place held nothing sacred

grave-there:
  there: grave, graveyard, cemetery, tombstone, gravestone, coffin, sarcophagus, burial, burial site/ground/mound,
    ANYONE buried ...
  yes-and:
    - the name and the date can still be read
    - someone has visited within the week, and left a token
  yes-but:
    - the name has been chiselled off
    - someone has been digging there before you
  no-but:
    - a place has been dug and left empty
    - there is a memorial, with nobody beneath it
  no-and:
    - the dead here are burned, and the ashes scattered
    - there is no record of any such death either

horizon-there:
  who: anything
  there: ANY/ANYTHING on the horizon, ANYTHING in the distance/sky, sail END, dust cloud
  yes-and:
    - it is heading straight for you, and fast
    - a second shows behind the first
    - it has changed course since you sighted it
  yes-but:
    - it is hours away, and may not have seen you
    - haze makes it impossible to tell friend from foe
    - it is drawing away from you
  no-but:
    - haze hides one whole quarter
    - birds are circling over something out of sight
    - something glinted there once, and not again
  no-and:
    - the view is clear for miles, and you are quite alone
    - nothing could reach you before nightfall
    - there is no sign that anyone ever comes this way

smoke-there:
  there: smoke, FIRE
  yes-and:
    - it is growing, and the wind is carrying it your way
    - figures can be seen moving about near it
    - it was lit within the hour
  yes-but:
    - it is dying down, with nobody tending it
    - it is farther off than it looks
    - it is so small that someone must be trying to hide it
  no-but:
    - a smell of burning hangs in the air
    - there are ashes, still warm underneath
    - fuel has been laid ready, and never lit
  no-and:
    - nothing has burned there for many days
    - everything is too damp to catch
    - the cold there says that nobody is about

moon:
  there: moon, moonlight, star, starlight, full moon
  yes-and:
    - it is bright enough to travel by
    - anyone in the open can be seen from far off
  yes-but:
    - cloud keeps sliding across
    - the light will be gone within the hour
  no-but:
    - there is just enough glow to make out shapes
    - the sky should clear before dawn
  no-and:
    - you cannot see your own hand
    - any light that you show will be seen for miles

# Supplies

water-there:
  who: actor, anyone
  there: WATER, well, fresh/drinking/clean water, enough water ..., water left, ANYTHING to drink, water source
  has: water, enough water ..., water left, canteen, waterskin
  yes-and:
    - it is clean and cold, and there is enough for everyone
    - there is enough to fill every container, and to wash
    - it is sweet enough to drink as it is
    - it will last for as long as you need it
    - there is enough over to trade
  yes-but:
    - it must be boiled before anyone drinks it
    - there is barely a day's worth
    - text: it is foul-tasting, and sits badly
      condition: queasy
    - it is leaking away steadily
    - it will have to be shared with others
    - it is gritty, and must be strained
  no-but:
    - a damp patch nearby would be worth digging
    - a cloth left out overnight would gather a few mouthfuls
    - there is said to be some half a day on
    - there is juicy growth nearby that would ease a thirst
    - someone a short way off sells it by the cup
  no-and:
    - the nearest is two days away
    - text: thirst is already setting in
      condition: thirsty
    - someone drained it on purpose
    - what looked like some is poisonous
    - the heat of the day is still to come
    - the containers themselves have been fouled

river-there:
  there: RIVER, stream, creek, waterfall, pond, pool, brook, underground river
  yes-and:
    - it is deep enough to float a boat
    - a worn path runs along the edge
    - the water is clean, and there are fish in it
  yes-but:
    - the banks are steep and slippery
    - something dead is fouling the water
    - it is much lower than it should be
  no-but:
    - a dry bed shows where water runs after rain
    - the sound of water comes from somewhere out of sight
    - a line of greener growth hints at some farther on
  no-and:
    - the ground has been dry for years
    - there is not so much as a puddle for miles
    - someone has dammed or diverted it all

food-there:
  who: actor, anyone
  there: FOOD, ANYTHING to eat, ANYTHING edible ..., enough FOOD ..., FOOD left ..., cake, cheese, pie, scone, biscuit,
    snack, honey, leftover, sandwich, pizza, apple, sweets
  has: FOOD, enough FOOD ..., FOOD left ..., ANYTHING to eat, cake, cheese, honey
  yes-and:
    - there is enough to share, and some over for tomorrow
    - it is fresh, and the best you have tasted in weeks
    - it is packed to travel, and will keep
    - there is something good to drink with it
    - nobody will mind how much is taken
  yes-but:
    - half of it has spoiled
    - it will stretch to one small helping each
    - it was being saved for someone, who will notice
    - it is stale, and takes some chewing
    - others have their eye on it too
  no-but:
    - there are scraps enough to take the edge off
    - there are the raw makings, for anyone with an hour to cook
    - someone nearby has some, and might trade
    - there is something duller, and plenty of it
    - more is expected by morning
  no-and:
    - vermin have fouled whatever there was
    - someone finished the lot, and not long ago
    - text: there will be nothing else until tomorrow
      condition: hungry
    - what looked like some has gone dangerously bad
    - others are hungry too, and eyeing your baggage
    - it looks as if nobody has eaten here for weeks

drink-there:
  who: actor, anyone
  there: DRINK, DRINK left, cider, rye, gin, brandy, vodka, bourbon, sake, grog, cigarette, tobacco
  has: DRINK, DRINK left, cider, rye, gin, brandy, vodka, bourbon, sake, grog, cigarette, tobacco
  yes-and:
    - it is the good stuff, kept back for an occasion
    - there is enough to go round, and to loosen tongues
    - more is put by where that came from
  yes-but:
    - there is only enough for one
    - text: it is cheap and rough, and lingers
      condition: queasy
    - it belongs to someone who keeps count
  no-but:
    - there is something home-made, for the brave
    - someone nearby has a private supply
    - a delivery is due tomorrow
  no-and:
    - the last of it went an hour ago, and the culprit is obvious
    - the lack is making tempers short
    - there is none to be had for miles

medicine-there:
  who: actor, anyone
  there: MEDICINE, MEDICINE left, insulin, morphine, stimpack, medpack, first aid kit, antivenom
  has: MEDICINE, MEDICINE left, insulin, morphine, first aid kit
  yes-and:
    - there is enough for several patients, with clear directions
    - it is strong, and works within minutes
    - it is fresh, and will keep for months
  yes-but:
    - there is only enough for one patient
    - it is old, and the side effects are nasty
    - it takes a trained hand to use safely
  no-but:
    - there are the makings of a rough substitute
    - an empty container names the supplier
    - there is something that will dull the symptoms for a day
  no-and:
    - the last of it was taken only hours ago
    - others are hunting for the same thing
    - what looked like it would have done real harm

potion-there:
  who: actor, anyone
  there: POTION, POTION left
  has: POTION, POTION left
  yes-and:
    - there are three measures, sealed and labelled
    - a note with it says exactly how much to take
  yes-but:
    - the label has come off
    - the seal is cracked, and half has leaked away
  no-but:
    - there is a recipe, with one ingredient underlined
    - dregs in an empty one would show what it was
  no-and:
    - there is only broken glass and a stain
    - someone has swapped the lot for coloured water

ammo:
  who: actor, WEAPON
  there: AMMO, enough AMMO ..., AMMO left ..., shot left
  has: AMMO, enough AMMO ..., AMMO left ..., shot left
  is: loaded
  opposite:
    is: out of AMMO
    do: run out of AMMO
  yes-and:
    - there is enough for a long fight
    - a spare load is to hand as well
    - it is the best quality, and hits hard
  yes-but:
    - there are only three shots
    - some of it is damaged, and may fail
    - it is the last there is for many miles
  no-but:
    - one stray shot's worth could be found with a search
    - the other side does not know that
    - there is some on the far side of the open ground
  no-and:
    - the weapon is fouled as well
    - the other side has been counting shots
    - someone took it all on purpose

fuel:
  who: actor, thing
  there: FUEL, enough FUEL ..., FUEL left ..., reaction mass, diesel, fuel cell, coal, propellant, kerosene
  has: FUEL, enough FUEL ..., FUEL left ..., more charge
  is: charged, fuelled, fueled
  opposite:
    is: out of fuel/gas/petrol/charge
    do: run out of fuel/gas/petrol/charge
  yes-and:
    - there is a full reserve besides
    - there is twice what the job needs
    - it is the best grade, and will go further than usual
    - there is enough over to spare some for a friend
    - a fresh supply is within easy reach too
  yes-but:
    - there is enough for one short use, and no more
    - a slow leak is draining it
    - it is poor stuff, and will sputter at the worst moment
    - the reading is false, and there is less than it shows
    - someone else was counting on it
  no-but:
    - a little could be scavenged from close by
    - there are dregs enough for a few seconds
    - someone not far off has some to trade
    - something else could be drained to supply it
    - a poor substitute would work, and do some harm
  no-and:
    - it was drained on purpose
    - the nearest supply is in unfriendly hands
    - running empty has done damage as well
    - the reserve has gone as well
    - no more is expected for a week

firewood-there:
  there: firewood, wood, kindling, tinder, ANYTHING to burn, dry wood, driftwood, ANY for the/a fire, ANYTHING flammable
  yes-and:
    - it is bone dry, and burns with hardly any smoke
    - there is enough to last all night, close at hand
  yes-but:
    - it is damp, and the smoke will be seen for miles
    - there is only enough for an hour or two
  no-but:
    - something in the baggage would burn, if you can spare it
    - there is a nook out of the wind to huddle in
  no-and:
    - text: the cold is deepening fast
      condition: chilled
    - others have stripped the area bare, and lately
    - the wind would put out any fire anyway

power-there:
  who: thing, place, it
  there: power, electricity, enough power ..., power left ..., power source/supply, gravity, heating, life support
  is: powered
  opposite:
    do: lose power
  yes-and:
    - it is steady, and the controls still answer
    - a backup stands ready if it fails
    - someone has been keeping it maintained
    - there is enough in reserve to run everything at once
    - it will hold for months without attention
  yes-but:
    - it cuts out for seconds at a time
    - it reaches only one section
    - it will fail within the hour
    - any extra load will trip it
    - drawing on it will show up somewhere else
  no-but:
    - a backup could be started by hand
    - one emergency circuit is still live
    - the fault is a single part, which could be replaced
    - a portable unit could be rigged to serve
    - it comes back for a moment now and then
  no-and:
    - the lines were cut on purpose
    - everything that depended on it has seized or spoiled
    - the source itself has been taken away
    - starting it again would take a crew and a week
    - the backup is dead as well

air-there:
  who: actor, anyone
  there: air, oxygen, atmosphere, enough air/oxygen ..., breathable air/atmosphere, air/oxygen left ...
  has: air, oxygen, enough air/oxygen ..., air/oxygen left ...
  yes-and:
    - it is clean, and will last for days
    - a fresh supply is coming in from somewhere
  yes-but:
    - text: it is thin, and any effort makes the head swim
      condition: dizzy
    - it is leaking away, and will last an hour
    - it is stale, and carries a taste of burning
  no-but:
    - an emergency supply would give ten minutes
    - a sealed pocket nearby may still hold some
  no-and:
    - it was let out on purpose
    - the reserve has been emptied too

supply-left:
  who: actor, anyone
  there: ANY left END, ANY left in/on/over ..., ANY remaining END, ANY to spare, enough END, enough to/for ..., enough
    ANY ..., plenty ..., ANYTHING left to share/sell/take ...
  has: ANY left END, ANY to spare, enough END, enough to/for ..., enough ANY ..., plenty ...
  yes-and:
    - there is twice as much as anyone thought
    - there is enough over to trade or give away
    - a forgotten reserve turns up as well
    - the best was kept until last
    - more is due before it could run out
  yes-but:
    - once this is gone, there is no more to be had
    - it will only do if nobody wastes a scrap
    - part of it turns out to be in poor condition
    - someone else is counting on the same supply
    - it is stowed where it will take a while to get at
  no-but:
    - someone nearby has a private hoard
    - a poor substitute could be scraped together
    - more could be had with half a day's errand
    - there is a lot of something else, which might be traded for it
    - a fresh supply is due in a couple of days
  no-and:
    - someone has been helping themselves on the quiet
    - no more can be had for weeks
    - other supplies are running low as well
    - the others have just found out, and want someone to blame
    - someone was promised a share, and is coming to collect

plants-there:
  there: PLANT, herb, berry, undergrowth, grass, weed
  yes-and:
    - the growth is thick enough to hide in
    - a rare and useful kind grows among the rest
    - someone has been tending the patch
  yes-but:
    - most of the growth is blighted
    - the best of it is somewhere awkward to reach
    - a poisonous look-alike grows in among it
  no-but:
    - some dried remains could still be used
    - there is greenery in sight farther on
    - there are seeds, which someone has saved with care
  no-and:
    - the ground looks poisoned
    - it has all been cut down, and recently
    - nothing has grown there in living memory

# Things

treasure-there:
  there: TREASURE, ANYTHING valuable/shiny/precious ..., ANYTHING worth ..., ANYTHING of value ..., ANYTHING to
    loot/steal/sell ..., hidden/buried treasure, gold, silver
  yes-and:
    - the best of it is small enough to pocket
    - one piece alone would keep you for a year
    - nobody alive knows that it is there
  yes-but:
    - it bears a mark that any dealer would know
    - it is far too bulky to carry off quietly
    - half of it proves to be fake
  no-but:
    - a receipt shows where the valuables were sent
    - a little small change has been overlooked
    - there is a keepsake that someone would be grateful to have back
  no-and:
    - it has all been taken, and you will look like the thief
    - there is only a stack of unpaid debts
    - whoever got there first left a mocking note

money-there:
  there: MONEY
  yes-and:
    - there is a month's living, in a form that nobody can trace
    - a list of who paid it is tucked in with it
  yes-but:
    - it is foreign, and will be awkward to spend
    - it has been counted, and will be missed by morning
  no-but:
    - there is a note of a debt that could be collected
    - there is a trinket that would pawn for a little
  no-and:
    - there are only demands for payment
    - someone cleared it out within the last day

owns-money:
  who: actor
  has: MONEY, enough MONEY ..., MONEY left, MONEY for/to ..., change, valuables, treasure, ANYTHING valuable ...,
    ANYTHING of value, ANYTHING worth ..., ANYTHING to trade/offer/sell ...
  yes-and:
    - "{he} {has} more put by somewhere safe"
    - it comes to far more than {his} looks suggest
    - it is all on {him}, ready to hand over
  yes-but:
    - most of it is already owed to someone
    - what {he} {has} is marked, and could be traced
    - "{he} would be left with nothing to live on"
  no-but:
    - "{he} {is} owed a good sum by someone nearby"
    - "{he} {has} one keepsake that would pawn well"
    - "{his} word is still good for a small loan"
  no-and:
    - "{he} {is} in debt to someone impatient"
    - "{he} {was} robbed of the last of it only lately"
    - nobody here will give {him} credit

useful-there:
  who: anything
  there: ANYTHING useful/usable/helpful/handy/salvageable/good ..., ANYTHING of use ..., ANYTHING ... use ..., salvage,
    useful OBJECT, scrap, equipment, gear
  is: useful, usable, salvageable
  yes-and:
    - there is a full set of tools, neatly packed
    - there is a good light, and a coil of strong line
    - there is a stocked medical kit, and a bag to carry it in
  yes-but:
    - the best find is a tool that will stand only one use
    - the good gear is marked with its owner's name
    - the one thing worth having takes two to carry
  no-but:
    - there is scrap enough to improvise a crude tool
    - drag marks show where the good stuff was taken
    - there is a trinket that someone might trade for
  no-and:
    - everything has been smashed on purpose
    - the rummaging brings a pile crashing down
    - text: all you get is a gashed hand
      condition: bleeding

tool-there:
  there: GEAR, tool, rope, crowbar, shovel, pickaxe, lockpick, net, pole, wire, toolkit, spare part, wrench, spanner,
    saw, ANYTHING to pry/cut/tie/wedge ...
  yes-and:
    - it is all in good order, and nobody will miss it
    - a bag of other tools lies alongside
    - it is better than what you are used to
  yes-but:
    - what there is will stand only one hard use
    - the owner's mark is on it, and the owner is near
    - the size is not quite right, so the job will be slow
  no-but:
    - there is scrap enough to rig a stand-in
    - an empty hook shows that someone nearby has borrowed it
    - something could be taken apart to get what you need
  no-and:
    - anything of the kind has rotted or rusted through
    - the place has been stripped of every tool
    - the hunt for it makes a great clatter

anything-inside:
  who: anything
  there: anything/something in/inside/under/behind/beneath/underneath ..., ANYTHING inside END, ANYTHING left in/inside
    ..., ANYTHING in/inside/under/behind CONTAINER/FURNITURE, ANYTHING in it/there, content
  yes-and:
    - there is a bundle of letters, and a key tied to them
    - there is money, wrapped up with a list of names
    - there is a weapon, cleaned and carefully wrapped
    - there is a packed bag, as if for a quick escape
    - there is a small locked box, heavy for its size
    - there is something with the name of <npc> on it
  yes-but:
    - it is a notebook, half ruined by damp
    - it is a key, with nothing to say what it opens
    - it is a packet, wedged where it is hard to reach
    - it is only a keepsake, which someone will badly miss
    - it is half of a torn message
  no-but:
    - a clean patch shows that something was taken lately
    - a torn wrapper says where the contents came from
    - there are initials scratched where few would look
    - a smell lingers of what used to be kept there
    - a trail of spilled grit leads away from the spot
  no-and:
    - someone has cleared it out, and wiped it down
    - the rummaging makes enough noise to be heard
    - the dust shows that there never was
    - you leave marks that show it has been searched
    - text: all you get is a cut from a hidden edge
      condition: bleeding
    - it has been left as a decoy, to waste a searcher's time

anything-recorded:
  who: anything
  there: ANYTHING (left) in/on DOCUMENT/COMPUTER ..., ANYTHING (left) in/on ANY 's DOCUMENT/COMPUTER ..., entry in
    DOCUMENT, mention of ...
  yes-and:
    - one entry gives a name, a date and a meeting place
    - the last entry breaks off in the middle of a warning
  yes-but:
    - the key passage is in a private shorthand
    - it only refers to another record, kept elsewhere
  no-but:
    - a gap shows where something was taken out
    - one name keeps recurring for no clear reason
  no-and:
    - the whole record has been replaced with a harmless fake
    - going through it all has taken hours

anything-stuck:
  who: anything
  there: ANYTHING stuck/caught/frozen/strapped/lodged/tied/attached/embedded/wedged/floating/hanging/tangled/snagged ...
  yes-and:
    - it moves a little as you watch
    - it is as big as a person, and wrapped up tightly
  yes-but:
    - getting it free will take tools and time
    - too little of it shows to say what it is
  no-but:
    - torn scraps show that something was, and got loose
    - there is a hollow that something has left behind
  no-and:
    - a close look shows that nothing ever was
    - it was only a trick of the light, and has cost you time

anything-on-them:
  who: actor, anyone
  there: ANYTHING on BODY/SOMEONE, ANYTHING in pocket/wallet/purse, ANYTHING in ANY 's pocket
  has: ANYTHING END, ANYTHING on/in ..., ANYTHING useful/interesting/else ...
  yes-and:
    - there is a key, and a note of a time and place
    - there is a fat purse, and a letter of introduction
    - something has been sewn into a lining as well
  yes-but:
    - it is only a token, from a place that you do not know
    - it is a message, and in code
    - it is a keepsake, of value to nobody but the family
  no-but:
    - a pale band of skin shows where a ring was worn
    - a stain on the clothes shows where they have been
    - a cut strap shows that something was taken
  no-and:
    - even the labels have been cut out
    - someone else has been through every pocket
    - there is nothing even to put a name to them

anything-there:
  who: anything
  there: ANYTHING END, anything/something on/at/near/around/by/here/there/nearby/ahead ..., ANYTHING
    interesting/notable/important/noteworthy/new/significant ..., ANYTHING of note/interest ..., point of interest,
    ANYTHING left END
  yes-and:
    - there is a dropped bag, with its owner's papers inside
    - there is a fresh trail, and a key lying beside it
    - someone has left a message, meant for another
    - there is something that bears on “<thread>”
  yes-but:
    - it is a scrap of writing, too damaged to read at a glance
    - it is a small bundle, lodged just out of reach
    - it is a broken tool, with only a maker's mark to go on
  no-but:
    - marks show that something was dragged away not long ago
    - a faint trail leads off somewhere else
    - a passer-by remembers what used to be there
  no-and:
    - someone has been through already, and left nothing
    - the looking uses up an hour that was badly needed
    - your searching has been noticed

anything-odd:
  who: anything
  there: ANYTHING unusual/strange/odd/special/suspicious/weird/distinctive/peculiar/different/unexpected/remarkable ...,
    ANYTHING out of place/ordinary ..., oddity, discrepancy, inconsistency
  is: unusual, strange, odd, out of place
  do: stand out
  yes-and:
    - someone has tried to disguise it, and lately
    - it matches a mark that you saw in a very different place
    - one part is far newer than all the rest
  yes-but:
    - it is a tiny mark, which only an expert could read
    - it is a faint smell, and is fading fast
    - it shows only from very close, and in good light
  no-but:
    - someone else is taking a keen interest
    - it is all so ordinary that it may have been arranged
    - there is a maker's or owner's mark that could be traced
  no-and:
    - the close look has made you the odd one
    - a dozen others just the same can be found anywhere
    - you can rule it out for good, and look elsewhere

weapon-there:
  there: WEAPON, ARMOUR, ANYTHING ... weapon, ANYTHING to fight/hit ..., ANYTHING sharp/heavy END
  yes-and:
    - it is all in fine condition, and ready to use
    - more lies alongside, still wrapped
    - the nearest is within arm's reach
  yes-but:
    - what there is has been neglected, and may not last a fight
    - it is all under lock and key
    - the markings would be recognised anywhere
  no-but:
    - a length of something heavy would do at a pinch
    - an empty rack shows that someone armed themselves here
    - there is a small working knife
  no-and:
    - whoever cleared them out is now very well armed
    - there is nothing here heavier than a spoon
    - everything of the kind has been broken on purpose

key-there:
  there: key, keycard, password, passcode, code, combination, passkey, access code, key ring
  yes-and:
    - it opens far more than the one lock
    - it will not be missed for days
    - a label with it says just what it is for
  yes-but:
    - it will be missed within the hour
    - it gets you past only the first lock
    - it is one of dozens, and none is labelled
  no-but:
    - a note names the person who has it
    - the lock itself looks poor enough to force
    - there is enough to go on to make a copy
  no-and:
    - the only one left with its owner this morning
    - everything was changed after a recent theft
    - a wrong try will raise the alarm

has-key:
  who: actor
  has: key, keycard, password, passcode, code, combination, passkey, access, access to ..., access code
  yes-and:
    - "{he} can get into every other part of the place too"
    - "{he} can come and go without anyone keeping a record"
    - "{he} {has} a spare that nobody knows about"
  yes-but:
    - "{he} {has} to account for every use"
    - it is good for only the outer lock
    - everything is being changed tomorrow
  no-but:
    - "{he} {knows} who does, and where they keep it"
    - "{he} {knows} an hour when no key is needed"
    - "{he} once saw it used, and {remembers} a good deal"
  no-and:
    - "{he} {was} stripped of that trust after an incident"
    - only one person does, and they are far away
    - "{he} would be stopped for even going near"

has-papers:
  who: actor, anyone
  has: papers, id, pass, permit, licence, license, passport, ticket, invitation, badge, credentials, warrant, clearance,
    visa, identification, appointment, reservation
  there: ticket, permit, invitation, passport, id, identification, badge
  yes-and:
    - everything is in order, and signed by someone who matters
    - it covers a companion as well
    - it is good for far more than this one occasion
  yes-but:
    - the name given is someone else's
    - it runs out at the end of the day
    - one detail is wrong, and a careful eye would catch it
  no-but:
    - someone nearby could arrange it, for a fee
    - there is an out-of-date one that might pass at a glance
    - a respectable person's word would do instead
  no-and:
    - the checks have just been made stricter
    - the lack has already been noticed by someone official
    - getting that put right takes weeks

lock-there:
  there: LOCK
  yes-and:
    - it is a fine one, newly fitted
    - there is a bar on the far side as well
  yes-but:
    - it is cheap, and badly worn
    - the fixings that hold it are on this side
  no-but:
    - something heavy is wedged behind
    - a thread has been stuck across, to show any opening
  no-and:
    - it all comes open at a touch
    - someone has cut the old one clean off

document-there:
  there: DOCUMENT, entry in, paperwork, will END, diary entry, article, obituary
  yes-and:
    - "{he} {gives} names, dates and places"
    - someone has added private remarks, which say even more
    - the latest part is only a day old
    - "{he} {points} to a second source, and where that is kept"
    - "{he} {mentions} <npc>"
  yes-but:
    - the part that matters most has been removed
    - much of {him} is in a private code
    - "{he} cannot be taken away without being missed"
    - someone has altered {him}, and not very well
    - damage has left only fragments that make sense
  no-but:
    - a list shows that such a thing existed, and who took it
    - a scrap survives, with half a name on it
    - someone who would have seen it is still around
    - a copy may have been sent elsewhere
    - there is an empty cover, with a date on it
  no-and:
    - someone destroyed everything of the kind, and only just now
    - every record from that time has been purged
    - those involved took care to put nothing on record
    - your asking has been noted down
    - someone else came looking first, and took the rest too

message-there:
  there: letter/message/note/word/mail/post/telegram/package/parcel for/from/waiting ..., mail END, post END, message,
    voicemail, telegram, reply from ...
  yes-and:
    - it came today, and is marked urgent
    - money is enclosed with it
    - it names a time and a place to meet
    - a small parcel has come with it
    - the bearer is waiting to take a reply
    - there is a line in it from <npc>
  yes-but:
    - it has been opened and resealed
    - it is weeks old, and events have overtaken it
    - it breaks off before the important part
    - there is a fee to pay before it is handed over
    - it is not in the sender's usual style
  no-but:
    - a traveller brings a little news by word of mouth
    - another delivery is due tomorrow
    - something did come, and someone else collected it
    - something has come for a person with a very similar name
    - someone called in person, and will come back
  no-and:
    - your own last message has come back unopened
    - nothing has got through from that direction for weeks
    - the carrier has gone missing on the way
    - someone has been intercepting everything
    - the sender has not been seen for days

footage-there:
  who: actor, anyone
  there: footage, recording, video, photo, photograph, tape, picture, film, negative
  has: footage, recording, video, photo, photograph, tape, picture, film, negative
  yes-and:
    - one face is perfectly clear
    - the date and the time are marked on it
    - something in the background matters even more
    - it also shows <npc>
  yes-but:
    - the crucial part is blurred
    - someone else already has a copy
    - it has been cut, and not by accident
  no-but:
    - someone who saw it all could describe it
    - a bystander may have made their own
    - there is one from the day before
  no-and:
    - everything from that day has been destroyed
    - the equipment was tampered with beforehand
    - someone is buying up anything of the kind

has-document:
  who: actor
  has: DOCUMENT, deed, copy of
  yes-and:
    - "{he} {has} been through it all, and marked what matters"
    - "{he} {keeps} a second copy somewhere safe"
    - "{he} {has} other papers that go with it"
  yes-but:
    - an important part is missing
    - "{he} cannot make sense of what it says"
    - someone else knows that, and wants it badly
  no-but:
    - "{he} once read it, and {remembers} the gist"
    - "{he} {knows} who had it last"
    - "{he} kept a scrap with a name on it"
  no-and:
    - it was destroyed in front of {him}
    - it is in the hands of the last person {he} would want
    - someone dangerous believes that {he} {does}

map-there:
  who: actor, anyone
  there: MAP
  has: MAP, half of MAP
  yes-and:
    - it marks a way that few know about
    - someone has added the dangers by hand
    - it is recent, and exact in every detail
    - one mark on it bears on “<thread>”
  yes-but:
    - it is years out of date
    - the part that matters is missing
    - it is marked in symbols, with no key
  no-but:
    - someone who has been there could sketch it from memory
    - there is a written account of the way
    - there is a rough scrawl, showing only the first stage
  no-and:
    - someone has been removing every copy
    - nobody who went there ever came back to draw one
    - the directions that you were given are wrong too

writing-there:
  who: thing, place, it
  there: ANYTHING written/carved/scrawled/inscribed/engraved/printed ..., word on, sign on/saying ..., plaque,
    inscription, writing, graffiti, label, warning sign, instruction, notice
  yes-and:
    - it gives a name and a date
    - it includes a warning, added later by another hand
  yes-but:
    - half of it has been rubbed away
    - it is in a script that few can read
  no-but:
    - there is a small sketch instead
    - faint dents would show up in a rubbing
  no-and:
    - the surface has been scraped clean on purpose
    - there is not a mark of any kind to go on

marking-there:
  there: MARKING, handprint, painting on, drawing, coat of arms
  yes-and:
    - the same design turns up again a little farther on
    - the work is fresh, and whoever did it is near
    - you have seen the design before, and remember where
  yes-but:
    - half has been scratched away
    - the style is one that only a specialist could place
    - a second design has been laid over the first
  no-but:
    - a scraped patch shows where something was removed
    - the workmanship hints at an origin
    - there is a small tally, cut where few would look
  no-and:
    - every surface has been scoured blank on purpose
    - there is not even a maker's stamp to go on
    - time has worn everything smooth

name-there:
  who: actor, thing, it
  there: name, signature, address, date, number, phone number, serial number, return address, initials
  has: name
  yes-and:
    - it is one that you have come across before
    - it could be traced within the hour
  yes-but:
    - it is almost certainly false
    - only part of it can be made out
  no-but:
    - there is a small emblem to go on instead
    - someone who handled the matter would remember
  no-and:
    - someone has gone to great trouble to erase it
    - every other means of tracing has been removed too

clue-there:
  who: actor
  there: CLUE, CLUE of/that/to/about ..., ANYTHING incriminating ..., ANYTHING ... identify/link/trace ..., ANYTHING to
    go on
  do: leave CLUE, leave ANYTHING (behind) ...
  yes-and:
    - it points straight to one person
    - it fixes the time, to within the hour
    - it is solid enough to convince a doubter
    - it leads towards <npc>
  yes-but:
    - it is so easy to find that it may be planted
    - it will not survive being moved
    - it fits two different people equally well
  no-but:
    - one spot has been cleaned far too carefully
    - someone is following the search with a nervous eye
    - there is one place that nobody has thought to check
  no-and:
    - someone who knew their business has removed every trace
    - others have trampled over whatever there was
    - the one thing you had to go on proves to be nothing

has-proof:
  who: actor
  has: CLUE, CLUE of/that/against ..., leverage, dirt, dirt on ..., ANYTHING on SOMEONE/NAME END, blackmail material,
    witness
  yes-and:
    - it is enough to ruin someone
    - a copy is lodged with a friend, in case of accidents
  yes-but:
    - "{he} cannot use it without admitting how {he} got it"
    - it rests on one frightened person's word
  no-but:
    - "{he} {knows} where some could be found"
    - "{he} could bluff, for the other side is not sure"
  no-and:
    - what {he} did have has been stolen
    - the other side has something on {him} instead

tracks-there:
  who: actor
  there: TRACKS, tyre/tire/drag/skid/claw mark/track, rut, bootprint
  do: leave TRACKS
  yes-and:
    - the marks are under an hour old
    - the marks show that one of them is hurt, and slowing
    - the trail is plain enough to follow at a run
  yes-but:
    - the trail splits in two a little way on
    - the marks are fading fast
    - other traffic has muddled them, so their number is unclear
  no-but:
    - something has been snagged and torn off in passing
    - there is only one way that anyone could have gone
    - softer ground farther on might hold some
  no-and:
    - someone has swept the ground with care
    - your own trail is plain for anyone to follow
    - the ground would show even a mouse, so nothing came this way

blood-there:
  there: blood, bloodstain, blood trail, sign/trace of blood
  yes-and:
    - it is still wet, and leads off in a line of drops
    - there is too much for anyone to have walked away
  yes-but:
    - there are only a few drops, days old
    - it may not be human
  no-but:
    - one patch has been scrubbed, and is still damp
    - there is a torn scrap of clothing
  no-and:
    - nothing suggests that anyone was hurt here
    - not even the cracks hold any, so it happened elsewhere if at all

stain-there:
  there: SUBSTANCE, soot, grease, scorch/burn mark, lipstick, smudge
  yes-and:
    - it is fresh, from within the last few hours
    - it is of a kind found in only one place nearby
    - a trail of it shows where it came from
    - a clear print has been left in it
    - there is enough to take away and have examined
  yes-but:
    - there is barely enough to take a sample
    - it is a common kind, and could have come from anywhere
    - someone has tried to wipe it away, and smeared it
    - it is old, and may have nothing to do with this
    - it is mixed with something else, which muddles any test
  no-but:
    - there are signs of a very recent cleaning
    - a faint smell of it lingers
    - there is a trace of something else, harder to explain
    - a rag nearby has been used to wipe something up
    - there is a little on something close by
  no-and:
    - everything is spotless, and has been for days
    - that rules out the explanation that you had in mind
    - your close looking has been noticed
    - not even the creases and corners hold any
    - there has been none anywhere near here for a long time

sign-of-them:
  there: sign/trace of SOMEONE ..., sign/trace of a ANY END, sign/trace of OBJECT, word of SOMEONE, news of SOMEONE
  yes-and:
    - it is under an hour old, and shows which way to go
    - something has been dropped that leaves no doubt
    - the signs grow plainer the farther you go
  yes-but:
    - it is days old
    - it stops dead a little way on
    - someone else has found it first, and followed it
  no-but:
    - someone who passes daily may have seen something
    - there is one likely spot still to check
    - there are signs that someone else is searching too
  no-and:
    - someone has taken pains to wipe out every trace
    - it begins to look as if this is quite the wrong place
    - nothing has disturbed this place for weeks

body-there:
  there: BODY, dead PERSON/CREATURE/BODY, dead END, stiff, ANYONE dead ..., head on, severed head, skull
  yes-and:
    - the death was within the last few hours
    - one hand still clutches a clue to the killer
    - the wounds show plainly what did it
    - something on the dead bears on “<thread>”
  yes-but:
    - there is too little left to say who it was
    - anything worth having has already been taken
    - the death was years ago, and has nothing to do with this
  no-but:
    - there is a great deal of blood, and a drag mark
    - a heap of clothes lies where you expected one
    - someone lies hurt, and barely breathing
  no-and:
    - the signs are that everyone walked away
    - nothing suggests that anyone was even hurt
    - someone thought dead was seen alive only yesterday

vehicle-there:
  there: VEHICLE, transportation, motorbike, sloop, snowmobile
  yes-and:
    - "{he} {is} ready to leave at once"
    - "{he} {has} room for everyone, and the baggage"
    - "{he} {is} faster than anything else around"
    - nobody is keeping an eye on {him}
    - "{he} {is} stocked for a long trip"
  yes-but:
    - "{he} {is} in poor shape, and will not go far"
    - whoever is in charge of {him} wants a steep price
    - "{he} {is} about to leave without you"
    - "{he} would be recognised anywhere"
    - "{he} cannot be ready for some hours"
  no-but:
    - something slower could be borrowed, for a favour
    - something is due through tomorrow
    - there is a wreck that a day's work might mend
    - a goods carrier might take a passenger
    - there is said to be one an hour's walk away
    - you might borrow something through <npc>
  no-and:
    - the last one left an hour ago
    - everything that moves has been requisitioned
    - nothing is expected for a week
    - others are stranded too, and getting desperate
    - someone has wrecked every one on purpose

has-vehicle:
  who: actor
  has: VEHICLE, transportation
  yes-and:
    - "{he} {keeps} it close by, and ready to go"
    - it is much faster than it looks
  yes-but:
    - it needs a repair that {he} {has} been putting off
    - it is known by sight to the wrong people
  no-but:
    - "{he} can borrow one until morning"
    - "{he} {knows} someone who makes the trip often"
  no-and:
    - "{he} lost the last one in a way that people still talk about"
    - "{he} {is} stranded here as a result"

craft-sighted:
  there: enemy/hostile/other/patrol VEHICLE, aircraft, convoy, fleet, warship, destroyer, submarine, night fighter,
    patrol boat, escort VEHICLE
  yes-and:
    - the course is straight towards you
    - more are following, some way behind
    - the markings are plain, and so are the weapons
  yes-but:
    - the range is long, and you may not have been seen
    - one is lagging, and plainly damaged
    - the course will take them past you, if you do nothing
  no-but:
    - distant signals show that some are in the area
    - wreckage shows that some passed this way
    - poor visibility on one side could hide anything
  no-and:
    - you have the whole expanse to yourself
    - they have all been drawn off elsewhere
    - nothing could reach you for hours

machine-there:
  there: MACHINE
  yes-and:
    - "{he} {is} in working order, and within easy reach"
    - the instructions are posted right alongside
    - "{he} {controls} more than you had expected"
  yes-but:
    - "{he} {needs} a part that has been removed"
    - using {him} will be noticed somewhere else
    - "{he} will stand one more use at most"
  no-but:
    - cables or rods lead off towards something elsewhere
    - there are parts enough to rig something crude
    - the job could be done by hand, slowly
  no-and:
    - everything of the kind has been ripped out
    - nothing here has worked for years
    - it is all run from somewhere far away

computer-there:
  there: COMPUTER, tablet, data port, access point
  yes-and:
    - someone has left it logged in
    - it is linked to everything else in the place
  yes-but:
    - every use is logged and reviewed
    - it is cut off from the rest of the system
  no-but:
    - a live cable shows where one could be plugged in
    - someone has left printouts lying about
  no-and:
    - the drives have been pulled and smashed
    - everything here is kept on paper, and locked up

signal:
  who: actor
  there: RADIO, cell service/signal, wifi, internet, radio contact
  has: signal, reception, cell service, wifi, internet, bars END
  do: get signal/reception
  can: call (SOMEONE), call for ..., contact ..., radio ..., phone ..., signal ..., reach SOMEONE, send message/signal
    ..., get signal/reception
  yes-and:
    - the connection is clear, and someone is on the other end
    - it reaches much farther than you had hoped
    - nobody else can listen in
  yes-but:
    - it cuts out after a few words
    - somebody else is listening in
    - there is power for only one short message
  no-but:
    - higher ground might do the trick
    - a faint, broken message comes in from elsewhere
    - someone nearby has another way to send word
  no-and:
    - something is jamming every channel
    - trying gives away your position
    - nobody will think to check on you for days

sensors:
  who: MACHINE, COMPUTER, ROBOT
  do: pick up ..., detect ..., show ANYTHING, register ..., reveal ANYTHING
  there: reading, life sign, energy/heat reading/signature, anomaly, blip, ANYTHING/contact/movement on
    sensor/scanner/scan/radar/sonar/scope/tracker/monitor/screen/hydrophone/instrument, ANYTHING on ANY monitor/scanner
  yes-and:
    - the reading is strong, and moving closer
    - there is a second reading behind the first
    - the bearing and the range are exact
    - it matches a pattern already on record
    - whatever it is has begun probing back
  yes-but:
    - interference makes it impossible to place
    - it vanishes after a few seconds
    - it could be an echo of your own
    - it is at the very edge of range
    - it matches nothing on record
  no-but:
    - there is one blank patch where something could hide
    - a fading trace shows that something was there
    - a closer pass would be more certain
    - the record shows a spike an hour ago
    - there is a faint, regular pulse in the static
  no-and:
    - the sweep is clean to the limit of its range
    - even the usual background noise has gone
    - a second check confirms that the equipment is working
    - nothing could come near without a long warning
    - the earlier scare is traced to a loose connection

light-there:
  there: LIGHT, light on/source, lighting, daylight, enough light ...
  yes-and:
    - it is bright enough to show every corner
    - someone has tended it within the hour
    - a shadow moves across it as you look
  yes-but:
    - it is flickering, and will not last
    - it leaves deep shadow on every side
    - anyone near it can be seen from far off
  no-but:
    - a faint glow comes from farther on
    - there are the makings of a rough torch
    - your eyes adjust enough to make out shapes
  no-and:
    - the dark is thick enough to hide a drop
    - every light has been put out on purpose
    - any light of yours will be seen at once

has-light:
  who: actor
  has: LIGHT, match, lighter, flint, tinderbox
  yes-and:
    - there is enough to last the whole night
    - "{he} {has} a spare for someone else"
  yes-but:
    - it is good for only a few minutes more
    - damp has got in, and it takes several tries
  no-but:
    - "{he} {has} the makings of something that would burn"
    - there is glow enough to feel the way by
  no-and:
    - "{he} {remembers} exactly where it was left behind"
    - it is getting darker by the minute

container-there:
  there: CONTAINER
  yes-and:
    - "{he} {is} unfastened, and heavy with contents"
    - a smaller one is hidden behind
    - a label says whose, and from where
  yes-but:
    - "{he} {is} locked, and fixed in place"
    - someone has already been through {him}
    - moving {him} would be a noisy job for two
  no-but:
    - drag marks show where one was taken
    - things have been stuffed into a gap in the wall instead
    - the contents of one lie tipped out in a heap
  no-and:
    - the place has been stripped bare
    - only splinters and a broken catch are left
    - anything worth keeping is kept somewhere else entirely

cage-there:
  there: BONDS, holding cell, pen
  yes-and:
    - something was held there very recently
    - the key hangs in sight, just out of reach
  yes-but:
    - rust has eaten half through the metal
    - whatever was held there has broken out
  no-but:
    - there are ring bolts where such things were fixed
    - there is cord enough to hold someone for a while
  no-and:
    - nobody has ever been held here against their will
    - everything of the kind has been cut up for scrap

relic-there:
  there: RELIC, magic/magical/enchanted/cursed OBJECT
  yes-and:
    - its power can be felt from several paces
    - it stirs as you come near
  yes-but:
    - it is cracked, and its power is leaking away
    - it is bound to someone else, who will feel it move
  no-but:
    - an empty niche shows where something was kept
    - there is a drawing of it, with a place name
  no-and:
    - a cheap imitation has been left to fool searchers
    - it was carried off long ago, to somewhere far worse

magic-there:
  there: SPELL, ANYTHING magical/magic/supernatural/arcane/enchanted/unnatural ..., sign/trace of magic, magical ANY
  yes-and:
    - it is fresh, and whoever worked it is near
    - it is strong enough to set your teeth aching
  yes-but:
    - it is old, and fraying at the edges
    - it hangs on one small object, which could be broken
  no-but:
    - a faint trace lingers from long ago
    - someone has drawn the signs, and got them wrong
  no-and:
    - something has drained this place of all such power
    - plain trickery accounts for everything, and you can see how

clothes-there:
  there: CLOTHES
  yes-and:
    - the fit is good, and something useful is in a pocket
    - there is enough to outfit a companion too
  yes-but:
    - the fit is bad enough to draw a second look
    - there is a stain that will need hiding
  no-but:
    - a sheet and a belt might pass in poor light
    - someone about your size has just gone by
  no-and:
    - what you have on stands out badly
    - everything of the kind is counted and locked up

furniture-there:
  there: FURNITURE
  yes-and:
    - "{he} {is} sturdy enough to bear a person's weight"
    - something has been tucked out of sight behind {him}
    - "{he} could be shifted to block the way"
  yes-but:
    - "{he} {is} rickety, and will not take much"
    - "{he} {is} on the far side, in full view"
    - "{he} {creaks} loudly at a touch"
  no-but:
    - a stack of boxes could serve instead
    - marks show where such a thing was lately taken away
    - there is something of the sort in the next room
  no-and:
    - there is nothing but bare floor and walls
    - everything has been smashed to pieces
    - what little there is has been fixed in place

cargo-there:
  who: actor, VEHICLE
  there: cargo, freight, shipment, goods, contraband, consignment
  has: cargo, freight, goods, contraband
  yes-and:
    - it is worth far more than the paperwork says
    - it is packed, and ready to move today
  yes-but:
    - it will spoil unless it is moved quickly
    - the seals have been tampered with
  no-but:
    - a load is expected in a few days
    - there is one small sealed packet, which pays as well
  no-and:
    - a rival took the lot yesterday
    - nothing has moved on this route for weeks

copy-there:
  who: actor, anyone
  there: copy, duplicate, backup copy, spare, replacement, extra, second one, another one, spare OBJECT/ANY
  has: spare, copy, duplicate, replacement, extra, another one, spare/extra OBJECT/ANY
  yes-and:
    - it is as good as the first, and close at hand
    - nobody would miss it for weeks
    - there is a third as well
  yes-but:
    - it has a flaw that the first did not
    - it is stored somewhere awkward to get at
    - someone else has been promised it
  no-but:
    - one could be cobbled together in a few hours
    - someone not far off has one, and might bargain
    - something else could be adapted, and would last a day
  no-and:
    - nothing of the kind is made any more
    - the last spare was used, and nobody said so
    - getting another would take weeks

things-there:
  there: OBJECT
  yes-and:
    - "{he} {is} in good condition, and easy to get at"
    - more of the same is stored close by
    - nobody is watching {him}, or would miss {him}
    - marks on {him} show who was here last
    - "{he} {has} been handled within the last hour"
  yes-but:
    - "{he} {is} damaged, and will need careful handling"
    - someone else has a claim on {him}
    - "{he} {is} lodged somewhere awkward to reach"
    - "{he} cannot be moved without a good deal of noise"
    - "{he} {is} in full view of anyone who comes by"
  no-but:
    - a clean patch shows where such a thing was until lately
    - there are odds and ends enough to rig a stand-in
    - someone nearby is known to have just that
    - broken pieces of something similar lie about
    - you passed something of the kind a little way back
  no-and:
    - the place has been stripped of anything like it
    - the nearest is a long way back the way you came
    - someone came for the very same thing yesterday
    - the search makes a mess that will be noticed
    - nothing here would even serve as a stand-in

# Sounds, news and goings-on

sound-there:
  who: actor
  there: SOUND, ANYTHING making ... noise/sound
  do: hear ANYTHING/SOUND/ANYONE, hear ANYTHING ANY
  yes-and:
    - it is close, and getting closer
    - it is clear enough to tell how many, and where
    - a second sound answers it from another side
  yes-but:
    - echoes hide which way it comes from
    - it stops after a moment, and does not come again
    - it is too muffled to make out from this spot
  no-but:
    - a faint tremor can be felt underfoot
    - there is a whiff of smoke instead
    - the hush is the kind made by someone keeping still
  no-and:
    - it is so still that any step will carry
    - nothing has stirred there for a long time
    - even the usual small noises have stopped

smell-there:
  who: actor
  there: smell, odor, odour, stench, stink, whiff, perfume
  do: smell ANYTHING, smell smoke/gas/blood
  yes-and:
    - it grows stronger in one direction, and could be followed
    - it is fresh, so the source is only minutes away
    - text: it is strong enough to turn the stomach
      condition: queasy
  yes-but:
    - it is faint, and comes and goes
    - something sweeter has been used to mask it
    - it clings to everything, so the source is hard to place
  no-but:
    - a draught is carrying everything the other way
    - the place has been aired, as if to be rid of something
    - there is a sharp tang of something used for cleaning
  no-and:
    - the air is dead, as if shut in for years
    - the air is clean enough to rule the idea out
    - nothing has been through here to leave one

response-there:
  who: actor
  there: response, answer, reply, reaction
  do: get response/answer/reply
  yes-and:
    - it comes at once, as if someone had been waiting
    - it brings an invitation to come closer
  yes-but:
    - it is slow in coming, and gives nothing away
    - it comes from someone other than you meant
  no-but:
    - something stirs, so the attempt was noticed
    - someone nearby says when to try again
  no-and:
    - whatever small sounds there were have stopped too
    - the attempt has drawn someone else's attention

rumour-there:
  who: actor
  there: STORY, word END, word on/about ..., talk of/about ..., ANYONE talking about ...
  do: hear STORY, hear ANYTHING about/of ..., get STORY, gather STORY
  has: rumour, rumor, gossip
  yes-and:
    - two separate sources agree on a name and a place
    - it comes with the name of someone who was there
    - it is only hours old, and few have heard it yet
    - it bears on “<thread>”
  yes-but:
    - there are two versions, and they disagree
    - the source is a known liar
    - it is weeks old, and others have acted on it already
  no-but:
    - everyone mentions the same person to ask
    - one listener goes very quiet at the question
    - there is plenty of talk about you
  no-and:
    - people have been warned not to talk
    - your questions get back to the wrong ears
    - no news of any kind has come through for weeks

work-there:
  who: actor, anyone
  there: JOB, ANYONE hiring ..., employment, opening for, contract available
  has: work, work for ..., job/quest/mission/task for ...
  yes-and:
    - it pays well, with half in advance
    - it leads just where you wanted to go
    - it starts today, and no questions are asked
    - it would bring you closer to “<thread>”
  yes-but:
    - the last person who took it has not come back
    - the pay is only bed and board
    - it means working beside someone you cannot stand
  no-but:
    - someone a day away is said to be hiring
    - there is an unpaid favour that would open doors
    - something is coming up next week
  no-and:
    - idle locals resent the competition
    - your name has been put about as trouble
    - even the old hands are being laid off

reward:
  who: actor
  there: reward, payment, pay, salary, wage, bonus, prize, compensation
  do: offer reward, get paid
  is: paid, rewarded
  yes-and:
    - it is more than expected, and handed over promptly
    - there is a promise of more work as well
    - a useful introduction comes with it
  yes-but:
    - half is held back until next month
    - it comes as goods that will be hard to sell
    - someone else claims a share
  no-but:
    - a favour is offered instead
    - there is a hot meal and a bed, at least
    - someone influential has noticed the good work
  no-and:
    - there is a bill for expenses instead
    - someone else has claimed the credit
    - whoever holds the purse has vanished

bounty-there:
  who: actor
  there: bounty, bounty on/for ..., price on ..., warrant, warrant for/out ..., wanted poster
  has: bounty, price on ...
  yes-and:
    - professional hunters are already on the trail
    - a good likeness is being passed around
  yes-but:
    - it calls for a live capture
    - it counts for nothing beyond the border
  no-but:
    - someone would pay privately for news
    - one more complaint would be enough to bring one
  no-and:
    - someone powerful has had the matter dropped
    - the blame has settled on someone else entirely

toll-there:
  there: PRICE, charge for/to, entry fee, cover charge, fine, tariff
  yes-and:
    - it has just been doubled
    - it is charged by the head, and again for baggage
    - those who cannot pay have their goods seized
  yes-but:
    - it can be paid in work or in news
    - the collector is open to haggling
    - locals are let off, and you might pass for one
    - the collector would take <gear> instead
  no-but:
    - a small gift is expected
    - everyone must give a name and their business
    - there will be on the way back
  no-and:
    - the collector's post has long been abandoned
    - visitors are so rare that you are offered a meal
    - someone has already paid on your behalf

catch:
  there: catch, downside, drawback, condition, string, string attached, consequence, repercussion, penalty, hidden cost
  yes-and:
    - it falls due sooner than anyone said
    - it falls on someone you care about as well
  yes-but:
    - it can be put off for a month
    - a small service would see it waived
  no-but:
    - a favour will be expected one day
    - the whole thing must be kept quiet
  no-and:
    - a little extra is thrown in as well
    - you get that promised before a witness

side-effects:
  who: thing, it, matter
  there: side effect, after effect, aftereffect, ill/lasting effect, withdrawal
  has: side effect
  yes-and:
    - shaking hands and blurred sight set in within the hour
    - they are plain for anyone to see
    - each use will make them worse
  yes-but:
    - a night's sleep will clear them
    - they amount to no more than a raging thirst
    - they hold off for a day
  no-but:
    - a second dose would be another matter
    - a trace lingers that an expert could detect
    - the benefit fades sooner than promised
  no-and:
    - an old ache has cleared up as well
    - it would be safe to do again at once
    - the head is left clearer than before

time-enough:
  who: actor
  there: time, time to/for/left ..., enough time ..., TIME left, TIME of ANY left
  has: time, time to/for/left ..., enough time ...
  do: make it in/on time, arrive/get ... in time, reach ... in time, finish ... in time
  is: in time, on time, early, fast/quick enough
  opposite:
    is: too late, late
  yes-and:
    - there are a good ten minutes to spare
    - a delay elsewhere has bought even longer
    - there is leisure to check everything twice
    - there is a moment over to catch breath and look round
    - nobody else is ready yet
  yes-but:
    - it means leaving something behind
    - there will be no second try
    - text: the rush leaves you gasping
      condition: winded
      when: me
    - there is not a second over for anything else
    - the hurry does not go unnoticed
  no-but:
    - it is a matter of only a minute or two
    - a distraction could still buy a few moments
    - there will be another chance tomorrow
    - someone could be talked into stalling
    - the most important part could still be managed
  no-and:
    - the chance went by a good while ago
    - the rush has drawn attention as well
    - the next thing is already overdue too
    - someone else has taken advantage of the delay
    - there will not be another chance for weeks

deadline-there:
  there: deadline, time limit, timer, countdown, hurry, rush, ticking clock
  yes-and:
    - it has just been brought forward
    - half of the time has gone already
  yes-but:
    - a good excuse would buy one more day
    - it leaves enough time, if nothing goes wrong
  no-but:
    - a rival is after the same thing, and not dawdling
    - the reward shrinks with every day that passes
  no-and:
    - nobody will even ask for a month
    - waiting would make things easier

event-there:
  there: EVENT, party END, party tonight/going/on ..., dance, parade, procession, concert, banquet, market day,
    initiation, card/dice/poker game, game going ..., contest, race
  yes-and:
    - everyone who matters will be there
    - a stranger could join in without any questions
    - it leaves everywhere else deserted for hours
    - it is a chance to get near <npc>
  yes-but:
    - outsiders need someone to vouch for them
    - it is a poor, hurried affair, and thinly attended
    - two of those attending are spoiling for a fight
  no-but:
    - a few people are meeting privately instead
    - one is planned for next week
    - someone would get one up, if you bore the cost
  no-and:
    - all such gatherings have been banned
    - the last one ended so badly that nobody will speak of it
    - people are keeping to their homes

fight-there:
  who: anyone
  there: FIGHT, commotion, ANYONE fighting ..., feud, mutiny, uprising, revolt, unrest, tension, bad blood, dispute,
    rivalry
  yes-and:
    - blood has already been spilled
    - everyone is being made to pick a side
    - someone is stirring it up for their own profit
  yes-but:
    - both sides would welcome an excuse to stop
    - only a handful have any heart for it
    - it has stopped at threats, so far
  no-but:
    - one more insult would start it
    - weapons are being quietly gathered
    - one hothead is doing their best to start something
  no-and:
    - the two sides have just sealed a friendship
    - the chief troublemaker has left for good
    - a shared worry has brought everyone together

trial-there:
  there: trial, court martial, hearing, inquest, inquiry, investigation, tribunal, detention, punishment
  yes-and:
    - it is set for tomorrow, with no time to prepare
    - someone means to make an example of the case
    - old offences are being dragged in too
  yes-but:
    - whoever is in charge is known to be lenient
    - it is a formality, and a good word would end it
    - it has been put off for a week
  no-but:
    - a black mark goes on the record
    - one person goes on asking questions privately
    - there will be no such luck a second time
  no-and:
    - the whole matter is struck from the record
    - someone higher up wants it all forgotten
    - the one who complained is in trouble instead

puzzle-there:
  there: puzzle, riddle, test, challenge, quiz, exam
  yes-and:
    - a wrong answer costs dearly, as others have found
    - it must be finished against the clock
  yes-but:
    - someone who went before has left a hint
    - the first half is easy, and may be enough
  no-but:
    - there is a plain question that must be answered honestly
    - one is being prepared for next time
  no-and:
    - you are let straight through
    - someone has left the answers to the next one lying about

traffic-there:
  there: traffic, line END, queue, wait, delay, traffic jam
  yes-and:
    - it is backed up so far that an hour will be lost
    - an official check up ahead is the cause
  yes-but:
    - it is light, and moving steadily
    - a little money would get you to the front
  no-but:
    - it is building up fast behind you
    - the lack of it makes you easy to notice
  no-and:
    - you are through with time to spare
    - nothing else has come this way all day

rule-there:
  there: curfew, law against/about, rule, custom, ban, taboo, restriction, tradition, dress code, protocol, policy
  yes-and:
    - it is enforced harshly, above all on strangers
    - informers are paid to report breaches
  yes-but:
    - a small payment gets round it
    - it is hardly enforced any more
  no-but:
    - people frown on anyone who takes advantage
    - one is to be announced within days
  no-and:
    - people here do just as they please
    - the last attempt to impose one caused a riot

connection:
  who: actor, thing, place, matter, it
  there: connection, link, pattern, relationship, common thread, ANYTHING in common, ANYTHING connecting/linking ...
  is: connected, linked, connected/linked/tied to/with ...
  has: ANYTHING to do with ..., connection to/with ..., link, tie to/with ..., ANYTHING in common
  opposite:
    is: a coincidence, unrelated ..., unconnected ...
  yes-and:
    - the same money is behind both
    - the link goes back years, and there are records to show it
    - "<npc> is the link"
  yes-but:
    - the link is a go-between who knows very little
    - the tie was broken off some time ago
    - nothing that you have would prove it
  no-but:
    - someone has worked hard to make it look that way
    - the same name turns up on the edge of both
    - one person knows a good deal about each
  no-and:
    - that leaves two separate puzzles to solve
    - chasing the idea has let the real trail cool
    - the dates rule it out completely

weakness:
  who: actor, thing, place, it
  there: weakness, weak point/spot/link, vulnerability, flaw, gap in ARMOUR/defence/defense/security, chink
  has: weakness, weak point/spot, vulnerability, flaw
  is: vulnerable ..., susceptible ..., weak to/against ...
  opposite:
    is: immune ..., resistant ..., invulnerable ..., invincible
  yes-and:
    - one good stroke there would settle it
    - nothing has been done to guard against it
    - what you need to exploit it is close at hand
  yes-but:
    - it can be exploited only from very close
    - it will work just once before it is guarded against
    - the opening lasts only a moment at a time
  no-but:
    - steady pressure would tell in the end
    - someone who has faced this before may know another way
    - all that strength comes at the cost of speed
  no-and:
    - what looks like a weak point is bait
    - the last person who counted on one did not come back
    - probing for one has shown your own

luck:
  who: actor
  there: luck, success, progress, result
  has: luck, success
  do: make progress, get lucky, get anywhere
  yes-and:
    - it leads straight on to the next step
    - it takes half the expected time
  yes-but:
    - it has taken most of the day
    - someone else has noticed the effort
  no-but:
    - one possibility has been ruled out for good
    - an onlooker suggests where else to try
  no-and:
    - the effort has drawn unwelcome questions
    - text: a whole day has gone with nothing to show
      condition: weary
    - the likeliest leads are now all used up

# What people have

advantage:
  who: actor
  has: advantage, upper hand, edge, initiative, high ground, element of surprise, surprise, head start, weather
    gage/gauge, the drop ...
  do: get advantage/initiative, get upper hand, go first, act first, get the drop ...
  yes-and:
    - the other side has not even realised it
    - the ground is in {his} favour as well
  yes-but:
    - it will last for only one move
    - using it means giving up {his} cover
  no-but:
    - the other side is no better placed
    - one bold move could seize it
  no-and:
    - the other side has it, and knows it
    - "{he} {is} caught in the open"

clear-shot:
  who: actor, WEAPON
  has: line of sight/fire ..., clear shot/view/line ..., shot, good view ...
  there: line of sight/fire ..., clear shot/view/line ...
  do: get clear shot/view
  yes-and:
    - there is time to take it slowly
    - the spot is hidden from the other side
  yes-but:
    - it will last only a moment
    - it means leaning out into the open
  no-but:
    - a few steps to one side would do it
    - a gap will open in a moment
  no-and:
    - someone innocent is right in the way
    - the other side has a clear line back

has-idea:
  who: actor
  has: plan, scheme, strategy, idea, suggestion, theory, solution, backup plan, way to/out/of ...
  yes-and:
    - "{he} {has} worked it out to the last detail"
    - "{he} {has} already taken the first step"
    - "{he} {has} a second in reserve"
  yes-but:
    - it hangs on someone who has not been asked yet
    - it rests on one guess, which may be wrong
    - "{he} {knows} that nobody else is going to like it"
  no-but:
    - "{he} {knows} who would be worth asking"
    - "{he} {has} ruled out the obvious, and can say why"
    - an hour's quiet would give {him} something
  no-and:
    - "{he} {has} been pretending otherwise, and others rely on it"
    - "{he} {is} close to doing something rash"
    - "{he} {has} been working from a false fact all along"

has-authority:
  who: actor
  has: authority ..., right to ..., permission ..., jurisdiction ..., claim, prior claim, influence, pull, clout, rank,
    say, power to ..., standing, mandate
  yes-and:
    - "{he} {has} it in writing, from the very top"
    - nobody here would dare to dispute it
  yes-but:
    - someone else has just as good a title
    - it counts for little without force to back it
  no-but:
    - most people assume that {he} {does}
    - "{he} {has} the ear of someone who does"
  no-and:
    - "{he} {has} been warned once already for overstepping"
    - the one who does is set against {him}

has-support:
  who: actor
  has: vote, support, backing, majority, supporter, ally, connection, contact, friend in ...
  yes-and:
    - more come over to {him} every day
    - one of those behind {him} has real power
    - even <npc> has come round
  yes-but:
    - each of them expects something in return
    - one defection would undo it all
  no-but:
    - a few waverers could still be won
    - one old friend will stand by {him} regardless
  no-and:
    - those {he} counted on have gone over to a rival
    - it has become risky even to be seen with {him}

has-nerve:
  who: actor
  has: courage ..., nerve ..., guts ..., heart to ..., stomach for/to ..., will to ..., strength ..., energy ...,
    patience ..., willpower ..., stamina ..., what it takes
  yes-and:
    - the others take heart from watching {him}
    - "{he} {has} plenty left for whatever comes next"
  yes-but:
    - it will take the last that {he} {has}
    - "{he} will falter if there is any delay"
  no-but:
    - a word from a friend might get {him} there
    - "{he} could manage a smaller part in it"
  no-and:
    - everyone can see {him} falter
    - "{he} {is} looking for a way to back out altogether"

has-choice:
  who: actor
  has: choice, option, alternative, chance, hope, chance to/of/against ...
  yes-and:
    - nobody has yet thought to close it off
    - "{he} {has} until tomorrow to make the most of it"
  yes-but:
    - it means letting someone down
    - it will be gone unless {he} {acts} at once
  no-but:
    - "{he} can still play for a little time"
    - someone outside could change that, if word reached them
  no-and:
    - someone arranged matters so on purpose
    - the other side knows it, and is raising its demands

has-trouble:
  who: actor
  has: trouble ..., difficulty ..., problem, problem with OBJECT, hard time ...
  yes-and:
    - it costs {him} the best part of an hour
    - "{he} cannot get out of it without help"
  yes-but:
    - "{he} {sees} what the cause is, and could put it right"
    - "{he} {manages} to keep anyone else from noticing"
  no-but:
    - "{he} {has} to give it {his} whole attention"
    - "{he} {owes} that to luck, which will not hold twice"
  no-and:
    - "{he} {has} time over to help someone else"
    - "{he} {makes} it look so easy that others take note"

has-objection:
  who: being
  has: problem/issue/quarrel with SOMEONE/that/it/this ..., objection ..., complaint ..., ANYTHING against ...
  yes-and:
    - "{he} {says} so, loudly and in front of others"
    - "{he} {has} already taken it to someone in authority"
  yes-but:
    - an apology would go a long way with {him}
    - "{he} will put it aside until the present business is done"
  no-but:
    - one of {his} friends does
    - "{he} {wants} to be asked first next time"
  no-and:
    - "{he} will speak up against anyone who does"
    - "{he} {offers} to help"

has-hunch:
  who: actor
  has: hunch ..., inkling ..., bad/gut/funny feeling ..., premonition ...
  yes-and:
    - it is sharp enough to point to one person or spot
    - "{he} had the same feeling once before, and was right"
  yes-but:
    - "{he} cannot say what set it off"
    - nobody else will take it seriously
  no-but:
    - a companion is uneasy, and says so
    - one small detail will come back to {him} later
  no-and:
    - "{he} {lets} {his} guard down completely"
    - "{he} {talks} the others out of their doubts"

has-fit:
  who: actor
  has: heart attack, stroke, seizure, fit, breakdown, panic attack, relapse, meltdown
  yes-and:
    - "{he} {needs} skilled help within minutes"
    - it happens in front of the worst possible witness
  yes-but:
    - it passes quickly, and leaves {him} only shaken
    - someone at hand knows just what to do
  no-but:
    - it is a near thing, and {he} must sit down
    - the next shock will bring it on
  no-and:
    - "{he} {is} the calmest person there"
    - "{he} {is} far tougher than {he} {looks}"

has-fun:
  who: actor
  has: good/great/nice time, fun
  yes-and:
    - "{he} {comes} away with a new friend"
    - "{he} {is} already planning the next time"
  yes-but:
    - it costs far more than {he} meant to spend
    - "{he} {lets} slip something that should have stayed private"
  no-but:
    - "{he} {overhears} something worth knowing"
    - "{he} {hides} it well enough to give no offence"
  no-and:
    - "{he} {leaves} early, after a quarrel"
    - everyone can tell, and takes it personally

has-history:
  who: actor
  has: history, past, criminal record, record, prior, history with/of ..., debt, gambling debt
  yes-and:
    - it is all written down, for anyone who knows where to look
    - someone from that time has just turned up
  yes-but:
    - it was long ago, and {he} {has} kept clear since
    - the worst of it was really someone else's doing
  no-but:
    - there is a year that {he} never {speaks} of
    - someone close to {him} does
  no-and:
    - people line up to vouch for {him}
    - someone has dug hard for dirt, and given up

has-place:
  who: actor
  has: HOME, hideout, safehouse, base, place/somewhere/anywhere/spot to stay/go/hide/sleep ..., office, SHOP, land,
    BUILDING
  yes-and:
    - it is close by, and few people know of it
    - there is room there to put up several guests
  yes-but:
    - "{he} {is} about to lose it over a debt"
    - someone has been watching it
  no-but:
    - a friend lets {him} use a back room
    - "{he} still {has} the key to an old one"
  no-and:
    - "{he} {was} thrown out of the last one"
    - all that {he} {owns} fits in one bag

has-job:
  who: being
  has: job, employment, trade, profession, LEADER, employer, patron, sponsor, handler
  yes-and:
    - it gets {him} into places closed to others
    - "{he} {is} trusted there with more than {he} should be"
  yes-but:
    - "{he} {is} one mistake from being thrown over"
    - "{he} {is} quietly looking for a better offer"
  no-but:
    - "{he} {has} had an offer, and {is} tempted"
    - "{he} {takes} odd errands from anyone who pays"
  no-and:
    - "{he} walked out on the last arrangement, and made an enemy"
    - nobody around here will take {him} on

has-person:
  who: actor
  has: PERSON, NAME, SOMEONE with ..., company, ANYONE with ...
  yes-and:
    - they are close by, and never long out of {his} sight
    - they know a great deal about {his} affairs
    - they would do whatever {he} told them
  yes-but:
    - they are looking for a chance to get away from {him}
    - they are somewhere else just now
    - they are hurt, and of little use to {him}
  no-but:
    - "{he} did until a few days ago"
    - "{he} {knows} where to look, and {is} on the way"
    - "{he} {has} been asking around, and offering money"
  no-and:
    - "{he} {has} no idea where to start looking"
    - "{he} {has} nobody at all to call on"
    - the last who had dealings with {him} left on bad terms

has-body-part:
  who: being, it
  has: tooth, teeth, eye, hand, arm, leg, face, head, brain, heart, mouth, finger, skin, fur, scale, tentacle, shell,
    stinger, shadow, reflection
  yes-and:
    - the sight is hard to forget, and easy to describe
    - a close look shows a mark that could identify {him}
  yes-but:
    - an old injury has left its damage there
    - it takes a close look, at close quarters, to be sure
  no-but:
    - something artificial has been made to pass in poor light
    - there are traces of what was once there
  no-and:
    - "{he} {manages} unnervingly well without"
    - the lack gives {him} away to anyone who looks

anyone-has:
  who: anyone
  has: OBJECT, ANY, it, one
  yes-and:
    - they have it with them, and will lend it gladly
    - two people do, so you can take your pick
  yes-but:
    - they want something of yours in exchange
    - they deny it at first, for they should not have it
  no-but:
    - someone knows who had such a thing last
    - someone offers a makeshift that might do
    - someone thinks that <npc> does
  no-and:
    - the only one was lost a week ago
    - the asking makes people wonder what you are planning

has-it:
  who: actor
  has: it, them, that, the/my/our TREASURE/RELIC/VEHICLE/CONTAINER/LIGHT, the/his/her/their/my/our OBJECT,
    the/his/her/their/my/our ANY, what ... need/want ...
  yes-and:
    - "{he} {has} kept {it} safe, and close at hand"
    - nobody else knows that {he} {has} {it}
    - "{he} {has} learned something new about {it} in the meantime"
    - "{he} could produce {it} this very minute"
    - "{he} {has} turned down a good offer for {it}"
  yes-but:
    - "{he} {has} left {it} somewhere that takes an hour to reach"
    - someone else knows, and means to take {it}
    - "{he} {has} promised {it} to someone else"
    - rough handling has done {it} no good
    - "{he} cannot hold on to {it} much longer"
  no-but:
    - "{he} {knows} exactly who has {it}"
    - "{he} had {it} until yesterday, and the trail is fresh"
    - "{he} {has} a good idea where to look for {it}"
    - "{he} {has} something that might pass for {it} at a glance"
    - whoever has {it} is willing to bargain
    - the last person seen with {it} was <npc>
  no-and:
    - the last person {he} would choose has {it} now
    - "{he} {has} no idea where to start looking for {it}"
    - someone dangerous believes that {he} {has} {it}
    - someone has carried {it} a long way off by now
    - "{he} {is} expected to produce {it} by tomorrow"

owns-thing:
  who: actor
  has: OBJECT, one
  yes-and:
    - what {he} {has} is of the best quality, and well cared for
    - "{he} {has} enough to equip a companion too"
    - "{he} can have it out and ready in a moment"
    - "{he} {is} well practised with it"
    - "{he} {knows} where to get more, cheaply"
  yes-but:
    - what {he} {has} is worn, and good for one more use
    - what {he} {has} is borrowed, and must go back unharmed
    - it is packed away, and will take minutes to dig out
    - "{he} came by it dishonestly, and the owner is looking"
    - it is not quite the right kind for the job
  no-but:
    - "{he} {knows} who has, and they are not far off"
    - "{he} {has} the odds and ends to rig a stand-in"
    - "{he} could get hold of that by tomorrow"
    - "{he} {has} something that could be traded for it"
    - "{he} {has} a broken one, which might be mended"
  no-and:
    - "{he} {was} robbed of that and more, only lately"
    - nothing of the kind can be had within days of here
    - "{he} {has} nothing that would even do instead"
    - "{he} traded it away, for something that proved worthless"
    - someone is relying on {him} to have it

has-other:
  who: actor
  has: ANY
  yes-and:
    - "{he} {has} relied on it before, and it has never failed {him}"
    - "{he} {is} ready to put it to use this very minute"
    - few people know, which gives {him} an edge
    - what {he} {has} is the envy of everyone around
    - "{he} can get more from the same source"
  yes-but:
    - "{he} {has} never had to put it to the test"
    - "{he} {owes} it to someone who can take it back"
    - what {he} {has} is barely enough for the purpose
    - "{he} cannot use it without drawing attention"
    - a rival knows, and has prepared for it
  no-but:
    - "{he} {knows} someone nearby who does"
    - "{he} {has} been promised as much, in return for a service"
    - "{he} did once, and {knows} how to go about it again"
    - "{he} {has} a rough substitute that has served before"
    - most people believe that {he} {does}
  no-and:
    - a rival does, and makes the most of it
    - "{he} {has} been bluffing, and {is} about to be found out"
    - "{he} gave up the chance, and will not get another"
    - "{he} would not know what to do with such a thing"
    - the lack has already cost {him} dearly once

has-feature:
  who: it, thing
  has: ANY
  yes-and:
    - it is in good order, and better than the usual kind
    - it is easy to get at, once you know where to look
    - it was added lately, by someone who expected to need it
  yes-but:
    - it has been damaged, and is not to be relied on
    - it is small and crude, and barely does the job
    - it cannot be got at without tools
  no-but:
    - marks show where such a thing was removed
    - something else has been made to serve the same end
    - it could be added, with a day's work
  no-and:
    - it was never made to have any such thing
    - other things that you would expect are missing too
    - someone stripped that out, and did damage in the process

# Whatever else may be there

matter-there:
  there: PLAN, TRICK, secret, murder, crime, theft, mystery, agreement, treaty, truce, alliance, truth, difference,
    history, chemistry, romance, affair, spark, arrangement, understanding, agenda, debt, grudge, scandal, mistake,
    misunderstanding, doubt, logic, point, limit, cover up
  yes-and:
    - it goes back further than anyone admits
    - several people know of it, and one of them will talk
    - there is proof of it in writing, if you can lay hands on it
  yes-but:
    - only one person could vouch for it, and they are frightened
    - it amounts to much less than rumour makes out
    - those concerned will deny it to anyone who asks
  no-but:
    - someone is going about saying that there is
    - there very nearly was, and one person remembers why not
    - one person is working to bring that about
  no-and:
    - the idea was put about to lead you astray
    - anyone who was there can show you why not
    - merely suggesting it gives offence

other-there:
  there: ANY
  yes-and:
    - you need go only a few steps for a closer look at {him}
    - someone close by knows all about {him}, and likes to talk
    - there is more of the same a little farther on
    - nobody else has noticed {him} yet
    - "{he} {has} been there for years, as any local could tell you"
  yes-but:
    - someone else has noticed {him} too, and is closer
    - "{he} will be gone by this time tomorrow"
    - you cannot get near {him} without being noticed
    - "{he} {is} in a sorry state, after long neglect"
    - someone is keeping a close watch on {him}
  no-but:
    - there are clear signs that there was, until a few days ago
    - someone nearby knows where the nearest can be found
    - there is said to be something of the kind a day from here
    - someone else has been asking after the very same thing
    - that is expected to change within the week
    - "<npc> would know where to look"
  no-and:
    - nothing of the kind has been known here in living memory
    - someone made sure of that, and not long ago
    - you would have to travel for days to find any such thing
    - whoever told you otherwise was lying
    - making sure has cost you the best part of an hour
