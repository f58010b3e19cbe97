# Whether someone or something is there, and what people have.

# Nouns of several words. As members of a class they are read whole, so {he} can stand for them.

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
    in/at/on/inside/outside/near/behind/under/aboard/by/around ANY 's PLACE END, ANYONE left in/at/on/inside/aboard ...,
    ANYONE about in/at/on ...
  yes-and:
    - they are alert, and would hear the least noise
    - two more are on their way to join them
    - they already know that you are there
    - they have been there for hours and have seen all who came and went
    - they have settled in, and will not be leaving for hours
    - "<npc> is with them"
  yes-but:
    - they are gathering their things to leave
    - they are busy, and have not noticed you
    - they are fast asleep
    - text: they are frightened, and will bolt if startled
      later: the people you frightened have fetched their friends, who close round you with sticks and want to know what you were after
    - text: they have no more right to be there than you, and want no fuss
      later: your fellow trespasser has been caught, and is offering your description in return for release
  no-but:
    - text: belongings left behind show that someone means to come back
      later: the owner of those belongings finds something missing, and has followed your trail to ask about it
    - voices are approaching from some way off
    - someone left minutes ago, and forgot their bag
    - people pass close by every few minutes
    - text: someone nearby saw who was last there, and which way they went
      later: whoever saw the last visitor leave saw you too, and wants paying now, or the next person who asks gets your description
  no-and:
    - by the look of things, nobody has been there for days
    - nobody is within earshot either, so noise is no risk
    - text: whoever was last there left in a hurry, and is not coming back
      later: whatever made the last occupant flee has picked up your trail from there
    - nobody is due for hours, so you can take your time
    - you can look the place over without being seen

anyone-living:
  who: anyone
  there: ANYONE living/squatting/staying/camping ..., squatter, inhabitant, resident, settler, native, local, villager,
    neighbour, neighbor, colonist, tenant, hermit, sign of habitation/civilization/civilisation, intelligent life
  do: live/dwell/reside here/there, live/dwell/reside in/on/at/near/up/down/out ...
  yes-and:
    - they have been there for years, and know every corner of the place
    - they keep a lookout, and already know of your coming
    - they are well supplied, and open to trade
  yes-but:
    - they hide from strangers, and must be coaxed out
    - they are packing up to leave for good
    - text: they are half starved, and will want feeding before they talk
      later: two of the starving inhabitants have trailed after you, and offer to work for food
  no-but:
    - a stash of supplies shows that someone stops over now and then
    - text: the last people to live there left a diary behind
      later: a relative of the diary's writer catches your sleeve, and begs to be taken to where it lay before the place is cleared
    - text: someone visits now and then to check on the place
      later: the caretaker found traces of your visit, and has tracked you down to ask your business
  no-and:
    - whatever drove people away also made them leave their belongings
    - warnings to stay away have been daubed all around
    - nobody has lived there for a generation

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
    - text: the watcher is too far off to make out faces
      later: someone dressed like you is being dragged off on the distant watcher's word, and points at you, shouting that they have the wrong one
    - a glint gives away exactly where the watcher is
    - the watcher is bored, and looks away for minutes at a time
  no-but:
    - text: litter shows where someone kept watch earlier
      later: the watcher who left that litter is back on the job, spots you, and raises an arm to signal someone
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
    - a second pursuer is circling round to get ahead
    - the gap has halved since the last look back
    - the pursuer has been there since the very start
  yes-but:
    - the pursuer hangs well back, and could be lost at a turning
    - the pursuer is alone and careless, and could be ambushed
    - text: the pursuer is hurt, and slowing
      later: the injured pursuer has given up hiding, and calls out from somewhere behind, offering their employer's name in return for help
  no-but:
    - the trail left behind would be easy to pick up
    - text: someone noted the direction taken
      later: "two figures show far behind you, taking every turn that you took: someone has pointed them the right way"
    - text: something dropped along the way could yet give the route away
      later: a stranger holds up the thing that was dropped along the way, and asks what you will pay to keep the route a secret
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
    - text: they are catching only one word in three
      later: someone named in the eavesdropper's garbled report grabs your collar, and demands to know why you are plotting against them
    - a stifled cough gives away where they are
  no-but:
    - a raised voice would carry to the wrong ears
    - text: someone is watching, and may read lips
      later: "your own words have been written out and left for you, with a price at the bottom: the watcher could read lips"
  no-and:
    - a steady din nearby would drown even a shout
    - nobody can come within earshot without being seen

seeker-there:
  who: anyone
  there: ANYONE looking/searching/asking/hunting for/about/after ..., search party, manhunt
  do: look/search for ..., ask about/after ..., hunt SOMEONE
  yes-and:
    - they have a good description, and are giving it to everyone
    - they are offering money for news, and have had takers
    - they have already been to see <npc>
  yes-but:
    - text: they are working from a poor description
      later: the searchers have seized the wrong person on that poor description, and the victim's sister begs you to come and say so
    - they have started in quite the wrong place
  no-but:
    - questions will be asked if nothing is heard by tomorrow
    - text: someone has been offered the job of searching
      later: the person offered the search comes to you first, to see whether you will pay more for a refusal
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
    - text: they are expecting someone of quite another description
      later: the person they were really waiting for runs up, badly scared, and offers all they carry to swap coats with you
  no-but:
    - someone gave up a short while ago, and left a message
    - text: someone has been paid to send word of any arrival
      later: a child points you out and is handed a coin, and the two who paid for word of arrivals start towards you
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
    - text: they are far more frightened of you than you of them
      later: the frightened hider has crept after you, and offers to show you a hidden way in return for food
    - they are hurt, and cannot stay quiet much longer
    - it is only a runaway, who begs not to be sent back
  no-but:
    - a nest of blankets shows that someone hid there until lately
    - there is a gap where someone could easily hide
    - text: someone has hidden a bundle there instead
      later: the owner of the hidden bundle tracks you down, sure that you have taken something from it
  no-and:
    - there is not a nook big enough for a cat
    - you now know every hiding place there, should you need one
    - nobody could get in now without your knowing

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
    - text: they sleep so heavily that they may have been drugged
      later: one of those heavy sleepers staggers up, robbed and furious, and accuses you of doing the drugging

staff-there:
  who: anyone
  there: ANYONE working ..., ANYONE on duty/shift, ANYONE at/behind the desk/counter/wheel/helm/controls/bar/till,
    ANYONE manning/driving/flying/piloting/steering/operating ..., staff, crew END, crew on/aboard/inside/in ...,
    attendant, receptionist, clerk, servant, caretaker, janitor, night shift, operator, employee
  yes-and:
    - they are wide awake, and know their job inside out
    - they can summon help without leaving their place
  yes-but:
    - they are new to the job, and easily flustered
    - they are at the end of a double shift, and barely awake
  no-but:
    - whoever should be there has stepped away for only a minute
    - someone looks in on the hour
  no-and:
    - the post was left in a hurry, with everything still in place
    - text: nobody has turned up for work in days
      later: the employer of those absent workers, desperate by now, offers you a week's pay to go and fetch them back at once

rival-crew:
  there: another/other/rival/second crew/team/party/gang/expedition/hunter ..., rival END, competition END, competitor,
    ANYONE else after ..., another/other/rival hunter after ...
  yes-and:
    - the competition has a day's start on you
    - the competition is better equipped, and knows about you
    - the same person tipped off both of you
  yes-but:
    - text: the competition is working from bad information
      later: one of the competition limps up, begging you to help pull the others out of what their bad information led them into
    - text: the competition would consider splitting the prize
      later: the competition sends someone with terms for a split, and a sample of what they know
    - the competition has no idea that you are involved
  no-but:
    - text: word is spreading, and rivals will turn up within days
      later: the first of the rivals has arrived, and is loudly offering double to anyone who will stop helping you
    - someone tried before you, and left gear behind
    - text: one person is offering to sell what you are up to
      later: the person selling your plans gives you first refusal, while the other buyer waits within sight
  no-and:
    - the only likely rival is tied up far away
    - nobody else even knows that there is anything to be had
    - the last rival gave up, and would sell you their notes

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
    - text: someone left in a hurry just before you came
      later: the person who left in such a hurry is back with two large friends, and asks why you are following them
    - a regular can tell you who was odd yesterday
  no-and:
    - everyone can be vouched for by someone else
    - text: you are the one who is drawing stares
      later: one of those who stared points you out to someone in authority, who wants your name and business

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
    - text: a folded note is passing from hand to hand
      later: someone shoves that folded note into your hand and runs, and the people chasing it turn towards you
    - someone is pacing up and down, as if waiting for a visitor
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
    - only one has a weapon, and holds it like a novice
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
    - text: a party left this morning, and could be caught up
      later: a straggler from the party that left that morning stumbles up, gasping that the rest are trapped and need you now
  no-and:
    - nobody has dared since the last party vanished
    - text: all departures have been stopped by order
      later: a smuggler hears that you want to travel despite the order, and has one place left tonight

anyone-objects:
  who: anyone
  do: object ..., protest ..., complain ..., mind, argue, speak up/out ..., disagree ..., challenge SOMEONE, question ME
  there: objection, protest, complaint, opposition, resistance, dissent, pushback
  yes-and:
    - others take courage, and add complaints of their own
    - the objection comes from the one whose word counts most
    - the objection comes from <ally>, of all people
  yes-but:
    - only one voice is raised, and nobody backs it
    - one small concession would settle it
  no-but:
    - text: there is muttering once backs are turned
      later: the mutterers have found a leader, who tells you to your face to drop the matter, or they will all stand in your way
    - text: one person slips away without a word
      later: the one who slipped away returns with someone in authority, who orders you to stop until the complaint is heard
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
    - they can tell you exactly what happened
  yes-but:
    - they will not last another day without help
    - they are too terrified to come out
    - text: they take you for an enemy at first
      later: one survivor still takes you for an enemy, and comes at you with a stone in each fist
  no-but:
    - text: one of the dead left a scrawled warning
      later: a friend of the one who scrawled that warning wants to be led to the spot at once, and will go alone if you refuse
    - text: the count of the dead is one short
      later: the one missing from the count of the dead lurches up to you, bleeding, and begs to be hidden
    - the belongings of the dead have come through untouched
  no-and:
    - the dead are past identifying
    - nothing is left to tell you how it happened
    - text: whatever killed them is still a danger
      later: whatever killed them has picked up your trail, and the first signs of it are around you now

witness-there:
  who: anyone
  there: WITNESS, ANYONE who/that saw/witnessed/heard ...
  do: witness ..., see ... happen
  yes-and:
    - one had a clear view, and would know the faces again
    - one wrote it all down at the time
    - two of them tell the same story, down to the minute
    - one of them is <npc>
  yes-but:
    - text: nobody will say a word where they can be overheard
      later: one of the silent witnesses falls in beside you, and will tell everything if you get them away from here this minute
    - text: the best witness was drunk, and the details keep shifting
      later: the drunken witness finds you, sober and shaking, and offers the true story in return for protection, starting now
    - the only one who was close is about to leave for good
  no-but:
    - someone heard the noise from a distance, and is sure of the hour
    - someone who came by soon afterwards picked up something dropped there
    - a person who passes daily noticed something odd the day before
  no-and:
    - someone took care to clear the area beforehand
    - a din at the time means that nobody heard anything either
    - nobody else came near the spot for hours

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
    - text: they will not be seen with you in public
      later: the helper who would not be seen with you hisses from cover that they are suspected, and you must stage a quarrel with them now
    - they want paying first
    - text: they are eager, and have never done anything of the kind
      later: the eager beginner comes pelting towards you, having tried to help unasked, with someone furious close behind
  no-but:
    - someone leaves a useful bundle where you will find it
    - you are quietly given the name of someone to try
    - text: one person wavers, and might be won over in private
      later: the one who wavered catches you alone, and will come over to you now if you swear to keep their family out of it
  no-and:
    - word has gone round that helping you is bad for the health
    - text: the one person who might have helped has just been taken away
      later: a guard brings word from the helper who was taken, and will leave a door unlocked if you pay on the spot
    - text: someone hurries off to tell the other side that you are on your own
      later: the other side, told that you have nobody, sends just two people to deal with you

acquaintance-there:
  who: anyone
  there: ANYONE i/we/he/she/they/NAME know/recognize/recognise ..., familiar face, ANYONE familiar END, old friend,
    acquaintance
  yes-and:
    - it is an old friend, who knows everyone else here
    - it is someone who owes a favour, and admits it
    - it is <npc>, who is already coming over
  yes-but:
    - text: the last meeting ended in a bitter quarrel
      later: your old acquaintance takes up the quarrel again at full volume, and will shout all they know of you unless you apologise
    - text: they signal that they must not be recognised
      later: the acquaintance who signalled you to silence now grips your arm, and whispers that their cover is failing and they need getting out
  no-but:
    - one stranger keeps looking over, as if trying to place a face
    - text: someone here turns out to have a friend in common
      later: your mutual friend hears that you are about, and sends an offer of a bed and an introduction
  no-and:
    - everyone else knows each other, and a stranger stands out
    - nobody there is in any mood to get acquainted

expert-there:
  who: anyone
  there: SCHOLAR, ANYONE who/that understand ..., ANYONE who/that know how ..., ANYONE who/that can/could ..., ANYONE
    knowledgeable/qualified/skilled/able ..., interpreter, trainer, tutor
  yes-and:
    - they have years of experience, and time to spare for you
    - they are close by, and delighted to be asked
    - they keep detailed notes, and will lend them
  yes-but:
    - they dislike being bothered, and will need persuading
    - they want an awkward errand run first
    - they are busy, and can spare only a few minutes
  no-but:
    - someone who once did such work left boxes of notes
    - text: a half-trained beginner is eager to try
      later: the half-trained beginner went ahead without you, and the job is now twice as bad and far more urgent
    - a message would reach the right person in two days
    - "<npc> knows a little, and could be asked"
  no-and:
    - the last such person left, and took all their notes along
    - text: the only person who claims such skill is a known fraud
      later: the fraud is using your name as a recommendation, and a cheated customer wants the money back from you
    - the nearest such person is a week's journey away

informant-there:
  who: anyone
  there: ANYONE who/that know/knew/remember ..., ANYONE to ask/question/interview ..., ANYONE to talk/speak ..., ANYONE
    i/we can/could ask/question/talk/speak ...
  yes-and:
    - they are close by, and glad of a listener
    - they know more than you thought to ask
    - they can introduce you to someone better informed still
  yes-but:
    - they will not talk where they can be overheard
    - they want a favour before they say a word
    - their memory for names and dates is poor
  no-but:
    - someone who could have told you left only yesterday
    - there are old papers that might tell you as much
    - someone worth asking is due back tomorrow
  no-and:
    - everyone who might have known has moved away
    - text: your asking around has been noticed
      later: someone who heard of your asking around lays a knife where you can see it, and wants the name of everyone you spoke to
    - someone has taken care to leave nobody to ask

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
    - there is only one, making no effort to be quiet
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
    - one victim is someone whom the rest cannot do without
    - a second victim is found a few minutes later
    - people are already saying whose fault it was
  yes-but:
    - there is only one victim, when there could have been many
    - text: the only victim is a stranger, whom nobody can name
      later: a stranger shows you a likeness of the nameless victim, and asks, smiling hopefully, whether you have seen them
    - skilled help is already on the way
  no-but:
    - one person is too shaken to go on
    - something valuable has been wrecked
    - text: someone escaped by inches, and wants a culprit
      later: the one who escaped by inches has settled on you as the culprit, and arrives with friends and a rope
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
    - text: one person came back late, and will not say from where
      later: the latecomer begs you to swear that they were with you, and the person checking the story is already walking over
    - someone has a bag packed, ready to go
  no-and:
    - text: there is one more in the count than there should be
      later: the extra one from that count, whom nobody could name, is at your elbow, and asks you softly not to call out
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
    - text: the companion is plainly there against their will
      later: the unwilling companion has slipped away, and clutches at you, begging to be hidden before they are missed
  no-but:
    - someone has only just left
    - someone is expected at any moment
  no-and:
    - no visitor is expected all day
    - nobody else is even within earshot

anyone-controlling:
  who: anyone, anything
  there: ANYONE/ANYTHING controlling/directing/commanding/manipulating/leading/organising/organizing/funding ..., ANYONE
    pulling the strings, hidden hand, puppet master
  yes-and:
    - the orders come from somewhere very close by
    - the same hand is at work in other places too
  yes-but:
    - the hold is slipping, and a shock might break it
    - text: the orders pass through one go-between, who could be stopped
      later: the go-between, sensing danger, offers to sell you the next set of orders before delivering them
  no-but:
    - someone is trying to gain just such a hold
    - text: someone set it all going, and then lost control
      later: the one who set it all going turns up, wild-eyed, with a way to stop it that needs your hands and cannot wait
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
    - they have no right to be using it, and would stop if challenged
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
    - the fun is half-hearted, and would stop at a word
    - text: one of them is only pretending, and is watching you
      later: the false reveller, soberly dressed now, takes you by the elbow and says that their employer will see you at once
  no-but:
    - it would take only one person to get things started
    - the litter shows that you have just missed the fun
  no-and:
    - the mood is that of a funeral
    - such things have been forbidden here

# People, by kind

guards-there:
  who: anyone
  there: police presence,
    GUARD, ANYONE guarding/patrolling ..., ANYONE on guard/watch/lookout, ANYONE keeping watch, night watch, watch
    END
  do: guard ..., patrol ..., keep watch, stand guard
  yes-and:
    - the watch has been doubled since yesterday
    - one shout would bring half a dozen more
    - they challenge everyone who comes near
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
    - one shout from anyone there would fetch some guards
    - text: a sharp-eyed busybody sees all who come and go
      later: the busybody recites your comings and goings to the minute, and will take them to the authorities unless let in on the secret
  no-and:
    - text: the guards were dismissed last week to save money
      later: one of the dismissed guards dangles a key that was never handed in, and will sell it to you now or to someone else
    - nobody is even paid to look in
    - the nearest help is half an hour away
    - trouble elsewhere has drawn off everyone who might interfere
    - a forgotten rota shows that nobody is due until tomorrow

minions-there:
  there: henchman, minion, underling, lackey, goon, heavies END, muscle END, OTHER-MINIONS
  yes-and:
    - "{he} {is} armed, and eager to impress the boss"
    - more are within call
    - "{he} {has} been given your description"
  yes-but:
    - "{he} {is} bored, and not paying attention"
    - "{he} {is} badly paid, and will take no risks"
    - "{he} will do nothing without checking with the boss"
  no-but:
    - some are due back within the hour
    - an alarm would bring some running
    - text: a lone lookout is reporting to the boss
      later: the lookout's report has reached the boss, whose messenger invites you to come and explain yourself, and will not leave without you
  no-and:
    - the hired help has all been sent elsewhere
    - the boss does not expect trouble here at all
    - text: the last of the hired help quit, and would talk
      later: the hireling who quit runs to you with the boss's people close behind, and will trade every secret for a hiding place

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
    - text: one of them is looking for a better offer
      later: the discontented guard seeks you out, and names a figure for looking the other way
  no-but:
    - "{he} {is} hiring, and not checking references"
    - "{he} can summon help with one signal"
    - "{he} {keeps} to places where there are witnesses"
  no-and:
    - text: the last one walked out, and would gladly tell you why
      later: the guard who walked out offers to sell you the whole routine, but is leaving for good and wants the money now
    - nobody would come if {he} called
    - "{he} {has} no money left to hire any"

law-there:
  there: LAW, customs, OTHER-LAW
  yes-and:
    - "{he} {is} already asking about someone of your description"
    - "{he} can call in help within minutes"
    - "{he} {has} a good memory for faces, and {has} noted yours"
  yes-but:
    - text: "{he} {is} in the pay of someone local"
      later: the local paymaster has had a report on you, and sends to ask whether you are for hire or a problem
    - "{he} {is} busy with someone else just now"
    - "{he} {is} tired, and would rather avoid trouble"
  no-but:
    - someone who used to do that work lives close by
    - one could be fetched in a quarter of an hour
    - text: an informer is watching, and knows whom to tell
      later: the informer has earned a fee, and officers arrive knowing exactly what you look like
  no-and:
    - nobody of the kind has been seen here for months
    - the locals would warn you if any came
    - the nearest is a full day away

enemies-there:
  there: ENEMY, hostile PERSON/CREATURE/force, ANYONE hostile, enemy PERSON/force, sign of ENEMY
  yes-and:
    - they hold the best position, and are ready for you
    - more are within shouting distance
    - they have a lookout, who is turning your way
  yes-but:
    - they are resting, and off their guard
    - they are busy with something else, and have not seen you
    - they are hurt, and in no hurry to fight
  no-but:
    - there are signs that some were here within the day
    - text: some are expected this way before long
      later: the enemies who were expected have come, and their foremost has just seen you and is drawing breath to shout
    - text: a lone scout can be seen a long way off
      later: the lone scout saw you too, and there are now a dozen figures on your trail
  no-and:
    - the last of them left in a hurry, and will not be back
    - the way ahead is clear of them for a good distance
    - there is time to rest before any could get here

robbers-there:
  there: CRIMINAL, KILLER, rustler, gang, reaver, OTHER-ROBBERS
  yes-and:
    - "{he} {has} already marked you as worth the trouble"
    - "{he} {has} a lookout posted on the only way out"
    - "{he} {knows} the ground, and {has} friends among the locals"
  yes-but:
    - text: "{he} {is} after a richer prize than you"
      later: the robbers are a hand short for their richer prize, and offer you a choice between joining them and being robbed yourself
    - "{he} would sooner be paid off than fight"
    - text: "{he} {is} lying low after a job that went wrong"
      later: someone hunting the culprits of that bungled job offers you half the reward to lead the way now, or a beating if you warn them
  no-but:
    - a recent victim can say where the danger lies
    - text: people here are jumpy enough to suspect you instead
      later: those jumpy locals have put a fresh robbery down to you, and surround you, demanding that you turn out your bags
    - a lookout's hiding place shows signs of recent use
  no-and:
    - the last of that sort were caught, and made an example of
    - nobody has been attacked here in years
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
    - "{he} {has} little heart for a fight, and might listen to an offer"
    - "{he} {is} short of everything needed for a long fight"
    - "{he} {is} badly placed, and facing the wrong way"
  no-but:
    - text: a detachment is expected within the day
      later: you hear the expected detachment on the move, close by, and it is searching everything in its path
    - text: a few armed amateurs are filling the gap
      later: the armed amateurs have followed you on a hunch, and one has a shaking weapon pointed at you
    - a position has been prepared for some, and stands ready
    - a message could bring some by tomorrow
    - text: a lone scout is about, and could fetch some
      later: the lone scout has reported you, and a squad arrives to bring you in for questioning
  no-and:
    - the last were called away days ago
    - the last to be here left their equipment behind
    - none could get here before tomorrow
    - nobody has thought to send for any
    - text: those who should have been here have deserted
      later: three of the deserters, hungry and still armed, demand your food and your oath that you never saw them

folk-there:
  there: FOLK
  yes-and:
    - "{he} {knows} this ground far better than you"
    - "{he} {has} kin within calling distance"
    - "{he} {has} been watching you for some time"
  yes-but:
    - text: "{he} {is} cut off from {his} own kind, and {wants} no fight"
      later: a search party of that stray's own kind surrounds you, and demands to be told what you have done with their kin
    - text: "{he} {is} busy with a quarrel that is none of yours"
      later: someone on the other side of that quarrel stops you, and demands to know whose part you take
    - "{he} {is} on the point of moving on"
  no-but:
    - their kind have left marks here, and not long ago
    - text: something of their making lies dropped on the ground
      later: one of those folk has come after the thing that was dropped, and holds out a hand for it, with the other on a weapon
    - they are said to live a day or two farther on
  no-and:
    - text: their kind shun this place, and have posted warnings
      later: one of the folk who posted those warnings declares you tainted, and will let you go no farther until you are cleansed
    - they were driven out a generation ago
    - none has been seen here in living memory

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
    - text: one of them is there to inform on the rest
      later: the informer from among the prisoners, walking free now, points you out to two of the captors
    - they are about to be moved elsewhere
  no-but:
    - text: cut bonds show that someone was held until lately
      later: the captive who cut those bonds crawls out of hiding, and offers all they know of the captors if you get them away now
    - a name and a date are scratched where someone was kept
    - text: a place is being made ready to hold someone
      later: two strangers with a rope tell you that the place made ready for a prisoner is yours, unless you can name someone better
  no-and:
    - nobody has ever been held there
    - everyone got clear before they could be caught
    - the last captives were let go weeks ago, and could be questioned

healer-there:
  who: actor, anyone
  there: HEALER, hospital, clinic, infirmary, medbay, sickbay, medical facility/bay/help, ANYONE ... heal/treat/cure ...
  has: HEALER
  yes-and:
    - the care is first-rate, with no questions asked
    - there is a clean bed free as well
  yes-but:
    - other patients are ahead of you
    - every odd case gets reported to the authorities
  no-but:
    - someone who treats animals is willing to try
    - a cabinet of remedies is still stocked
  no-and:
    - the nearest trained help is days away
    - the last healer left, and took every remedy along

mage-there:
  who: actor, anyone
  there: MAGE, fortune teller, medium, wise woman, exorcist
  has: MAGE
  yes-and:
    - their power is real, and people step out of their way
    - they sensed you coming, and have prepared
  yes-but:
    - their last working left them drained
    - text: they practise in secret, and will deny everything
      later: the secret practitioner, terrified that you will talk, demands a lock of your hair as a pledge of silence
  no-but:
    - a dabbler has one trick that really works
    - a spellcaster who once stayed here left some charms behind
  no-and:
    - text: such arts are punished here, and informers are paid
      later: a paid informer has named you for asking about forbidden arts, and an examiner orders you to turn out your pockets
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
    - text: the faith was driven out, and its symbols defaced
      later: a secret believer presses the last undefaced holy symbol on you, and begs you to hide it from the searchers just behind
    - text: the dead here have gone without rites for years
      later: one of the dead who went without rites has followed you, and will not go until you say the words

cult-there:
  there: CULTIST, cult, coven, sect, cabal, conspiracy, secret society/cult/order, plot
  yes-and:
    - someone in authority is a member
    - the members have fixed a date to act, and it is close
    - the members know each other by a sign, which you have just seen
    - the members have been courting <npc>
  yes-but:
    - text: the members are few, and split over what to do next
      later: one faction of the secret circle approaches you, offering its rival's meeting place in return for a favour
    - text: one member has lost faith, and wants a way out
      later: the member who lost faith has bolted, and begs you for shelter, with two of the circle only minutes behind
  no-but:
    - text: someone is quietly sounding people out
      later: the quiet recruiter gets round to you, with a password and a place to be tonight
    - text: there once was such a circle, and one old member lives
      later: the circle's last old member hobbles up, says that someone is reviving it, and begs you to stay close, for they are being followed
  no-and:
    - the rumour was spread to cover a plain theft
    - people here could not keep a secret for an hour

craftsman-there:
  who: actor, anyone
  there: WORKER, ANYONE ... MEND ..., smithy, forge, garage, workshop, repair shop, shipwright
  has: WORKER
  yes-and:
    - the work done there is first-rate, and there is no wait
    - whoever does the work hears all the gossip, and passes it on
    - work is scarce, so any job of yours would be welcome
  yes-but:
    - there is a backlog of several days' work
    - tools and materials are badly lacking
    - the only worker drinks, and is of no use after noon
  no-but:
    - a beginner is willing to have a go
    - the tools of the trade are there for anyone who can use them
    - someone of that trade comes through monthly, and is nearly due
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
    - text: they already have a client, whose interests are not yours
      later: the guide's other client sends you money to stay away from the route, and a warning with it
  no-but:
    - someone too old to travel can describe the way
    - a cairn or a daubed mark shows the start of the route
  no-and:
    - text: the last one went out and never came back
      later: the lost guide's child has packed a bag, and is setting out to search this minute, with you or alone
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
    - the seller will only barter
    - business is closing for the day in a few minutes
    - text: the seller wants <gear>, and nothing else
      later: the seller has come after you, still set on <gear>, and offers double, with a hired bruiser standing by in case you refuse
  no-but:
    - a travelling dealer is expected in a day or two
    - a local might part with something of their own
    - an order could be placed, with half paid now
  no-and:
    - all trade has stopped since the supply was cut
    - text: people try to buy your gear from you instead
      later: one of those who tried to buy your gear has followed you, and makes a grab for it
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
    - text: someone makes an offer for <gear> instead
      later: the one who made an offer for <gear> is back, sweating, and says that someone they love will suffer unless you sell now
  no-and:
    - someone flooded the market last week
    - text: your asking has let thieves know what you have
      later: "a blade slits your bag from behind: the thieves who heard you asking have come for what you were selling"

leader-there:
  who: anyone, they, GROUP
  there: LEADER, NOBLE, ANYONE in charge/command ..., ANYONE important ..., vip, authority figure
  has: king, queen, chief, chieftain, ruler, mayor, leader, captain, commander
  yes-and:
    - the rest obey without a murmur
    - a hand-picked bodyguard never leaves the leader's side
    - word of you has already reached the top
  yes-but:
    - text: a second-in-command is itching to take over
      later: the second-in-command has seized control, and wants you to declare your support before witnesses
    - text: nobody gets near without going through a jealous aide
      later: the jealous aide has decided that you are a rival, and arrives with two guards to see you out of the district
    - the title is new, and not everyone accepts it
  no-but:
    - an old hand is listened to more than the rest
    - a stand-in is giving orders for now
    - someone of rank is expected within days
  no-and:
    - text: two factions are squabbling over who should lead
      later: one of the squabbling factions claims to have your backing, and the other comes to ask if it is true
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
    - text: everyone knows everyone, so a stranger stands out
      later: an elder from that close-knit crowd has come after you with two nephews, and wants your name and business before you go a step farther
    - they are all packed at one end, watching something
  no-but:
    - text: one idler hangs about, and misses nothing
      later: the idler who misses nothing sidles up, says that someone is asking about you, and will sell to whichever of you pays first
    - it will fill up within the hour
    - people are gathering a short way off instead
  no-and:
    - text: it is so quiet that every word carries
      later: someone who caught every word in that quiet place repeats them to your face, and names a price for forgetting
    - something has kept people away for days
    - anyone who comes will be remembered

travellers-there:
  there: TRAVELLER, passenger, guest, visitor, newcomer, pilgrim, lodger, rider, hitchhiker, OTHER-TRAVELLERS
  yes-and:
    - "{he} {has} news from elsewhere, and {is} glad to share it"
    - "{he} {is} going your way, and would like company"
    - "{he} {is} carrying something valuable, and {hides} it badly"
    - "{he} {has} sharp eyes, and {has} seen a good deal on the way"
    - "{he} {has} been asking about you"
    - "{he} met <npc> only days ago"
  yes-but:
    - "{he} {is} using a false name"
    - "{he} {keeps} apart, and {answers} no questions"
    - text: "{he} {is} short of money, and will ask you for help"
      later: the penniless traveller is being marched off for debt, and cries out that you will stand surety
    - text: "{he} {is} ill, and trying to hide it"
      later: you begin to shiver and sweat, just as the sick traveller did
    - "{he} {speaks} hardly a word of your language"
  no-but:
    - someone passed through yesterday, and left a bag behind
    - a party is expected tomorrow
    - someone was due, and has not turned up
    - a message has come asking about room for a party
    - a stranger was asking questions here last week
  no-and:
    - nobody new has come this way for a month
    - word has gone round to avoid this route
    - you are such a novelty that everyone will remember you
    - those who were expected have turned back
    - outsiders are being turned back some way off

children-there:
  there: CHILD, toddler, youngster
  yes-and:
    - "{he} {has} seen more than the adults realise"
    - "{he} {takes} to you at once, and {tags} along"
    - "{he} {knows} every hiding place around here"
  yes-but:
    - "{he} {has} been told never to talk to strangers"
    - text: "{he} {is} feverish, and cannot be moved far"
      later: your own head begins to burn with the child's fever, and you have a few hours before it lays you flat
    - "{he} {bolts} at the first sudden move"
  no-but:
    - text: a small shoe shows that a child has been there
      later: a frantic parent, clutching that small shoe's fellow, begs you to show them at once where the other lay
    - a toy is being carefully kept by one of the adults
    - one of the adults is barely more than a child
  no-and:
    - the young were all sent away some time ago
    - nothing suggests that any child was ever there
    - it is no place for the young, and everyone knows it

kin-there:
  there: KIN, LOVER, heir, OTHER-KIN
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
    - text: a stranger is going about claiming to be related
      later: the supposed relative has laid claim to the family's property, and offers you a share to vouch for them
  no-and:
    - the family records rule it out completely
    - nobody has ever come forward to claim otherwise

traitor-there:
  there: SPY, turncoat, inside man, leak in GROUP
  yes-and:
    - the culprit is someone who is trusted completely
    - the latest plans have already been passed on
  yes-but:
    - text: the culprit is acting under threat, and longs to stop
      later: the informer breaks down in front of you, and offers to feed their masters any lie you like, if you first lift the threat
    - little of value has been passed on yet
    - text: the blame is being steered towards <ally>
      later: an angry knot of people has taken <ally> for the traitor, and gives you one chance to name someone else
  no-but:
    - someone talks too freely when drinking
    - text: someone has had an offer, and is thinking it over
      later: the waverer tells you frankly what the other side has offered, and gives you until they finish their drink to better it
  no-and:
    - someone was offered a fortune to turn, and reported it at once
    - the other side is reduced to guessing

group-there:
  there: GROUP
  yes-and:
    - "{he} {has} a hand in everything that happens here"
    - "{he} {is} recruiting, and {asks} few questions"
  yes-but:
    - text: "{he} {has} split into two feuding camps"
      later: envoys from both feuding camps reach you at the same moment, and each demands that you send the other away
    - it takes an introduction to get near {him}
  no-but:
    - a few people are trying to get such a group started
    - someone from such a group passes through now and then
  no-and:
    - the last such body was broken up, as an example
    - people here trust each other too little to band together

person-there:
  there: PERSON, mortal
  yes-and:
    - "{he} {is} close at hand, and willing to talk"
    - "{he} {has} been here long enough to know who comes and goes"
    - "{he} {has} seen something that you need to know about"
    - "{he} {needs} a favour, and would repay it well"
    - "{he} {has} already noticed you, and {is} coming over"
    - "{he} {knows} <npc> well"
  yes-but:
    - "{he} {is} about to leave"
    - "{he} {is} wary of strangers, and {keeps} near the way out"
    - "{he} {is} never left alone for a moment"
    - "{he} {is} hurt, and in no state to do much"
    - text: "{he} {has} been warned not to talk to you"
      later: whoever gave the warning against talking to you now delivers one in person, and wants your word that you will leave
  no-but:
    - someone nearby knows where such a person can be found
    - someone of that description left a day ago
    - someone of the sort is expected tomorrow
    - belongings left behind show that such a person was here lately
    - text: someone else has been asking the same question
      later: the other person who was asking proposes that you pool what you know, here and now, and that you go first
  no-and:
    - nobody like that has been seen here in years
    - no such person is expected, either
    - text: the last such person left in a hurry, and will not be back
      later: the people who made the last one leave in such a hurry have come to give you the same advice, and to watch you take it
    - the nearest is several days' journey off
    - text: whoever led you to expect otherwise was mistaken, or lying
      later: someone else who came on the same false word takes you for its source, and demands the cost of a wasted journey

anyone-like:
  who: anyone
  there: ANYONE who/that/with/named/called/wearing/matching/fitting/carrying ...
  yes-and:
    - the person is easy to find, and alone just now
    - two people fit, and they know each other
    - the person has already noticed your interest
  yes-but:
    - the person is about to leave
    - the person is in company, and hard to get alone
    - the person is wary, and will deny it at first
  no-but:
    - someone who fits left a day ago
    - someone nearby knows where to find such a person
    - one person comes close, and may be worth a word
  no-and:
    - nobody can remember anyone of the kind
    - text: your asking has made people wary of you
      later: someone refuses to deal with you until you explain why you have been asking after people
    - text: someone else asked the same thing, and also left with nothing
      later: the other enquirer has a lead at last but dares not follow it alone, and offers you half if you come now

more-coming:
  there: reinforcement, more END, more of them ..., more coming/inside/behind ..., others, more
    ENEMY/CREATURE/GUARD/FIGHTER/CRIMINAL/CULTIST, ENEMY/GUARD/FIGHTER/CRIMINAL/MONSTER/UNDEAD left, second wave,
    another wave
  yes-and:
    - they are closing in from two sides
    - the newcomers are tougher than the first lot
    - they outnumber the first lot two to one
  yes-but:
    - text: they will take some minutes to get to you
      later: the latecomers have picked up your trail, and are spreading out to cut you off
    - they are stragglers, with little fight in them
    - they have no idea yet that anything is wrong
  no-but:
    - text: those already here will be missed before long
      later: a party has come looking for the ones who were missed, and you can hear it working along your trail
    - a signal could still bring more from far off
    - more are due tomorrow
  no-and:
    - there are no others for miles
    - no call for help has got out
    - those already here know it, and are losing heart

many-there:
  there: many END, many of ..., many SOMEONE, lot END, lot of SOMEONE, lots END, more than NUMBER/a ..., NUMBER of them,
    several END, multiple SOMEONE, several SOMEONE, over NUMBER ...
  opposite:
    there: only one ...
  yes-and:
    - there are twice as many as you first thought
    - the number is still rising
    - a second count comes out higher still
    - there may be others that you have not counted
    - the number has grown since anyone last counted
  yes-but:
    - the number is already starting to fall
    - there are fewer than you had been led to expect
    - the number will be much lower by tomorrow
    - the count is a rough one, and may be too high
    - only one or two of them really matter
  no-but:
    - more could turn up at any time
    - text: the number is growing by the day
      later: the number has gone on growing, and the overflow pours in around you, forcing you to give ground or hold it
    - there are enough to matter, all the same
    - the number is only just short of that
    - the count was hasty, and may have missed some
  no-and:
    - no more are on the way, either
    - the number is dwindling even now
    - text: someone has been making the number seem larger
      later: whoever was making the number seem larger knows that you can tell, and offers a bribe with one hand on a weapon
    - a second count comes out lower still
    - the number will be lower still by tomorrow

# Creatures

creature-there:
  who: anything
  there: MONSTER, CREATURE, dragon, troll, ogre, giant, demon, mutant, monster, beast, OTHER-CREATURE
  yes-and:
    - "{he} {has} already caught your scent"
    - "{he} {is} between you and the way out"
    - "{he} {has} made a home here, and will defend it"
    - "{he} {is} bigger than you would have expected"
    - "{he} {has} not fed for days"
  yes-but:
    - text: "{he} {is} asleep, and only noise would change that"
      later: the creature has woken hungry and found your scent, and you hear it some way behind you
    - "{he} {is} busy feeding"
    - text: "{he} {is} wounded, and {wants} only to be left alone"
      later: a smear of fresh blood shows that the wounded creature has dragged itself this way, and you are about to corner it by accident
    - "{he} {shies} away from bright light"
    - "{he} {has} not noticed you yet"
  no-but:
    - fresh tracks show that something of the kind passes this way
    - text: something has made a lair here, and will be back
      later: the owner of that lair came home, smelled a visitor, and has tracked you here
    - a distant cry shows that something of the kind is not far off
    - text: something smaller scuttles off, and may raise the alarm
      later: the small thing that scuttled off is back, and something much bigger is following it
    - gnawed bones show that something fed here a week ago
  no-and:
    - old bones show that the last of the kind died long ago
    - nothing larger than a mouse has been here for months
    - the place is so undisturbed that you could rest here
    - text: someone has been faking the signs to keep people away
      later: the faker of those signs, half out of costume, levels a weapon at you and asks whom you have told
    - an old lair stands empty, with its pickings unguarded

something-lurks:
  who: anything
  there: ANYTHING alive/living/lurking/moving/hiding/stirring/swimming/hunting/waiting ..., ANYTHING out/down/up there,
    ANYTHING in/under/among/beneath WILDS/RIVER/water/dark/darkness/shadow/fog/mist/vent/tree/bush/pool/grass/reed/CAVE,
    movement, life, sign of life, activity, motion, lifeform, ANYTHING nesting/breathing/crawling/growling ...
  do: lurk ..., live in/here/there/down ...
  yes-and:
    - it is large, and has stopped to listen to you
    - there is more than one, and they are spreading out
    - it is keeping pace with you, just out of sight
  yes-but:
    - it is small, and more afraid of you than you of it
    - it is moving away, and has not noticed you
    - text: it will not come into the light
      later: the thing that shunned the light has kept to the shadows behind you, and is now in the nearest one
  no-but:
    - text: there are signs that something lived there until lately
      later: whatever used to live there has moved to new quarters, and you have just walked into them
    - something left a trail there within the day
    - a faint sound comes from much farther on
  no-and:
    - not so much as an insect stirs there
    - nothing has disturbed the place for years
    - whatever lived there is long dead, and its bones remain

undead-there:
  there: UNDEAD, zed, ghul, shambler, infected, vampire, lich, OTHER-UNDEAD
  yes-and:
    - "{he} {has} already turned towards the sound of you"
    - more of the dead are stirring close by
    - what {he} {wears} shows that the death was recent
  yes-but:
    - "{he} {is} slow, and could be outwalked"
    - text: "{he} {is} shut in, for as long as the barrier holds"
      later: a far-off crash tells you that the barrier has given way, and what was shut in is coming along your trail
    - "{he} {lies} still until something comes within reach"
  no-but:
    - dragging footprints show that some passed this way
    - text: there are corpses, and nobody has made sure of them
      later: one of the corpses that nobody made sure of comes dragging itself after you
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
    - someone has been leaving offerings, in the belief that the place is haunted
    - a cold spot lingers where something once happened
  no-and:
    - text: someone has rigged the place to seem haunted
      later: whoever rigged the haunting corners you, and offers a cut of the takings if you swear that you saw a ghost
    - the place was cleansed long ago, and the seals still hold

robot-there:
  there: ROBOT, android, OTHER-ROBOT
  yes-and:
    - "{he} {has} already locked on to your movement"
    - "{he} {shares} all {he} {sees} with a controller"
  yes-but:
    - "{he} {is} low on power, and slow to react"
    - text: "{he} {follows} one fixed routine, which is easy to time"
      later: the machine has broken its routine to come after you, and orders you to stand still until its owner arrives
  no-but:
    - an empty charging cradle shows that one is kept here
    - text: a wrecked one lies here, with parts worth taking
      later: something in that wrecked machine was still signalling, and a working one has come to the call and picked up your trail
  no-and:
    - something here scrambles any such machine
    - the last such machines were stripped for parts long ago

predators-there:
  there: HUNTING-BEAST, OTHER-PREDATORS
  yes-and:
    - "{he} {has} your scent, and {is} circling downwind"
    - "{he} {is} starving, and past being afraid of people"
    - "{he} {has} young close by"
    - "{he} {is} lying up right beside the way you must go"
  yes-but:
    - text: "{he} {has} just fed, and {is} in no hurry"
      later: the beast is hungry again, and has your scent
    - text: "{he} {is} stalking other prey"
      later: the beast has lost its other prey, and the soft tread behind you says that it has settled for you
    - fire or a loud noise would drive {him} off
  no-but:
    - text: a half-eaten kill shows that you are on a hunting ground
      later: the owner of that half-eaten kill has tracked you from it, and is waiting for someone to lag
    - something calls in the distance, and is answered
    - there are prints, about two days old
  no-and:
    - the smaller animals here show no fear at all
    - hunters cleared out the last such beasts years ago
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
    - such creatures come in to feed at dusk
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
    - an empty nest shows that some were here not long ago
    - there are eggs or droppings, so it is only a matter of time
    - something bigger lives here, and eats any that come
  no-and:
    - poison has been laid everywhere, and lately
    - there is nothing here for such creatures to live on
    - not so much as a fly is to be seen

dogs-there:
  who: actor, anyone
  there: GUARD-DOG
  has: GUARD-DOG
  yes-and:
    - the barking starts before you are anywhere near
    - the breed is trained to track, and to hold on
    - a handler is close by, and acts on the first growl
  yes-but:
    - text: a scrap of meat would buy a friend for life
      later: the dog has slipped its chain and followed you, and its owner is not far behind
    - a short chain limits the danger
    - old age has dulled both nose and teeth
  no-but:
    - a bowl and a chain show that a dog was kept there lately
    - text: a neighbour's dog barks at everything
      later: the neighbour with the barking dog has brought it to sniff you out, and it makes straight for you, baying
    - a bad-tempered bird makes just as much noise
  no-and:
    - no dog will stay there, and nobody knows why
    - there is nothing else to give warning of a stranger
    - the last dog died, and the owner cannot bear to get another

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
    - text: every animal is marked, and counted each night
      later: the nightly count has come up short, and the herders have followed the only stranger they saw
    - something has been taking one every few days
  no-but:
    - fresh droppings show that some were here until lately
    - there is a store of feed, left untouched
    - one stray can be heard somewhere farther off
  no-and:
    - every beast was slaughtered or driven off
    - text: a sickness killed every animal, and may linger
      later: a fever comes on you, with the same sores that were on the dead animals
    - the pens have stood empty for years

livestock-missing:
  there: FARM-BEAST/MOUNT missing/gone/stolen/taken END
  yes-and:
    - the best animals are the ones that are gone
    - the trail shows that the animals were driven off on purpose
  yes-but:
    - only one or two are gone, and the trail is fresh
    - the animals seem only to have strayed
  no-but:
    - the animals are badly spooked
    - text: strange tracks circle the spot where the animals are kept
      later: whatever left those tracks round the animals is now circling you, a little closer each time
  no-and:
    - the count shows a stray that belongs to someone else
    - every animal is calm and in good condition

game-there:
  there: game, prey, deer, rabbit, elk, hare, fish, bison, buffalo, ANYTHING to hunt/catch ..., hunting, fishing
  yes-and:
    - there is enough to feed everyone for a week
    - the creatures have never learned to fear people
    - the creatures come to the same spot every dusk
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
    - text: the search takes all day, and leaves you hungry
      condition: hungry
    - text: the only carcass you find is diseased
      later: a fever starts in you, a parting gift from that diseased carcass

animals-there:
  there: ANIMAL, animal, wildlife, bird, cat, pet, fauna, critter, OTHER-ANIMALS
  yes-and:
    - "{he} {is} bold, and {comes} right up to you"
    - a well-worn trail leads to many more
    - "{he} {makes} a racket whenever anyone comes near"
    - "{he} {is} used to people, so someone must be close"
    - "{he} {takes} a keen interest in your food"
  yes-but:
    - text: "{he} {is} thin and sickly"
      later: you start to itch and run a fever, and remember how sickly that animal looked
    - "{he} will bolt at the first sound"
    - "{he} {is} in a spot that is hard to reach"
    - text: "{he} {belongs} to someone who is not far off"
      later: you hear the animal's owner calling somewhere behind you, angrier each time, and following your tracks
    - "{he} {is} caught fast, and frantic"
  no-but:
    - fresh droppings show that some were here within the hour
    - something calls from a good way off
    - there is a nest or den, lately used
    - text: some other small creature is watching you
      later: the small creature that watched you has come along, and is making off with something of yours
    - food has been put out, so someone expects such visitors
  no-and:
    - even the insects have gone silent
    - text: something has driven off every animal around
      later: whatever drove off the animals has moved this way, and everything that can run is running past you
    - there is nothing here for such creatures to eat
    - the last were trapped or sold years ago
    - only a few old bones show that any ever lived here

mounts-there:
  who: actor, anyone
  there: MOUNT, riding animal, pack animal
  has: MOUNT
  yes-and:
    - the animals are fresh, and ready saddled
    - there are enough for everyone, and one for the baggage
    - the best of them could outrun anything in the district
  yes-but:
    - the only fit animal is vicious
    - the owner's brand would be recognised anywhere
    - the animals have been ridden hard, and need a night's rest
  no-but:
    - there is an old pack animal, for what that is worth
    - one could be hired an hour's walk away
    - fresh tracks show that some left not long ago
  no-and:
    - text: every mount for miles has been bought up or driven off
      later: whoever bought up every mount sends an agent with just one, yours at once if you will carry a parcel unopened
    - none can be had for any money
    - it is a long walk to anywhere that has one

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
    - text: a stray has taken to following {him}
      later: the stray appears again, whining, and tries to lead you somewhere
    - "{he} lost one lately, and still {looks} for it"
  no-and:
    - animals cannot stand {him}
    - "{he} {is} afraid of animals, and {hides} it badly"

nest-there:
  who: creature, it
  there: nest, lair, den, egg, hive, burrow, young END, hatchling, cub, kitten, puppy, brood
  has: young, egg, cub, nest, lair, offspring, brood, litter
  yes-and:
    - a parent is very close, and coming back
    - there are far more in the brood than you would expect
    - a collector would pay well for one of the brood
  yes-but:
    - the brood is tucked away where it is hard to reach
    - text: something has already raided the nest once
      later: the creature that raided the nest has picked up your scent, and is nosing after your food
    - text: the parent has not been back for days
      later: one of the abandoned young has trailed you all this way, and is crying loudly for food
  no-but:
    - a hollow is being lined, ready for a brood
    - there are the remains of an old nest from last season
    - a worn trail hints at a nest somewhere else
  no-and:
    - nothing has bred here for years
    - there is no sign of a mate either
    - no creature has settled here, so nothing will come back to defend it

# Dangers

trap-there:
  who: thing, place, it
  there: TRAP, poison needle/dart, deadfall, minefield, hidden TRAP, spike, pit trap, trip wire, mines END
  is: trapped, booby trapped, warded, mined
  yes-and:
    - the trap sets off an alarm as well
    - a second trap waits where you would step to avoid the first
    - the danger is so well hidden that you are nearly on top of it
    - the lightest touch would be enough to do harm
    - the work is fresh, so whoever did it is near
  yes-but:
    - the danger is plain to see, once you know where to look
    - the trap is old and neglected, and may not do its job
    - whoever set the trap left a safe way past
    - an earlier victim's remains show just where the danger lies
    - ten minutes of careful work would make it all safe
  no-but:
    - a sprung trap nearby shows that there may be others
    - something is rigged to make a noise at a touch
    - the parts for a trap lie ready to be fitted
    - making sure takes a good ten minutes
    - text: you cannot get past without leaving signs of your visit
      later: the signs of your visit have been read, and a hired tracker is now within sight of you
  no-and:
    - scuff marks show that people come and go freely
    - nothing has been rigged to raise an alarm either
    - plainly, nobody expected anyone to get this far
    - text: the check turns up a few dropped valuables
      later: the owner of those dropped valuables, limping and in a foul temper, demands that you turn out your pockets
    - you can see that the next stretch is clear as well

ambush:
  who: actor, it
  there: ambush, ambusher, ANYONE/ANYTHING lying in wait, ANYONE/ANYTHING waiting to ambush/attack/pounce ..., sniper
  is: a ambush, ambushed, jumped, waylaid
  do: lie in wait, set/lay ambush, walk/ride/drive into ambush/trap
  yes-and:
    - the way back is already cut off
    - whoever lies in wait has the high ground and the first move
    - the route was known in advance, so someone has talked
  yes-but:
    - a careless movement gives a moment's warning
    - the position is badly chosen, and leaves a way out
    - the first attack is only meant as a warning
  no-but:
    - there are signs that someone lay watching here earlier
    - text: a lone scout slips away to report
      later: the scout's report has done its work, and a larger party is now closing on you from two sides
    - the next stretch is far better suited to an attack
  no-and:
    - the only good hiding place is empty, and yours to use
    - nobody hostile knows which route is being taken
    - the way is open to view for a long way ahead

alarm-there:
  who: thing, place, it
  there: ALARM, security, motion sensor/detector, laser grid, security measure
  is: alarmed
  yes-and:
    - any alert brings an armed response within two minutes
    - there is a hidden backup, in case the first is cut
    - every alert goes straight to the owner as well
  yes-but:
    - there is a gap in the cover along one side
    - false alerts are so common that nobody hurries
    - the means of turning it all off is close by
  no-but:
    - someone looks in every hour
    - fresh fittings show that an alarm is about to be installed
    - someone with sharp ears is close by
  no-and:
    - the owner is too mean to pay for any security
    - the old system was ripped out and never replaced
    - nobody is near enough to hear a thing

camera-there:
  there: camera, cctv, surveillance, security camera, searchlight, spotlight, webcam, listening device, wiretap, hidden
    camera/microphone
  yes-and:
    - someone is on duty at the other end right now
    - the coverage overlaps, with no blind spot
    - a record is kept of everything that is picked up
  yes-but:
    - there is a blind spot along one side
    - text: the operator is usually asleep
      later: the sleepy operator has found you on the recordings, and offers to wipe them for cash before the supervisor looks
    - the power cable runs within reach
  no-but:
    - text: equipment on a neighbouring site covers part of the approach
      later: someone from the neighbouring site shows you a picture that their equipment took, with you in it, and names a price
    - a watchman does the rounds instead
    - there is a convincing dummy, which keeps most people off
  no-and:
    - nothing records who comes and goes
    - nobody comes round to check the place either
    - the wiring for any such thing was ripped out long ago

tracker-there:
  there: tracker on/in ..., tracking device/beacon/chip, homing device/beacon, bug on/in RADIO/VEHICLE/ROOM
  yes-and:
    - it has been reporting for days
    - it will warn its owner if it is removed
  yes-but:
    - text: its range is short, so the owner must stay close
      later: the same face shows up near you for the third time, head bent over something that points your way
    - it would come off easily, and could be put on something else
  no-but:
    - fresh scratches show that someone tried to fit one
    - text: your own signals could be traced just as well
      later: a message comes over your own private channel, giving your exact position and telling you to stay there
  no-and:
    - whoever is after you has lost you completely
    - the check turns up a loose part, just in time to fix it

guardian-there:
  who: anything
  there: ANYTHING guarding/protecting/defending ..., guardian, defense, defence, protection, countermeasure, intrusion
    countermeasure, black ice END, firewall, ward, ice on/in/around
    node/server/network/system/host/mainframe/file/terminal
  do: guard ..., protect ...
  yes-and:
    - the defence never rests, and cannot be drawn off
    - a second line of defence lies behind the first
  yes-but:
    - the defence is old, and slow to respond
    - anyone with the right token or password is let through
  no-but:
    - wreckage shows that something did the job until lately
    - text: any meddling will be noticed by the owner afterwards
      later: the owner has been over the place, and sends a collector with a list of damage, to be paid for now or answered in person
  no-and:
    - whoever built the place trusted to secrecy alone
    - text: someone has been through ahead, and cleared the way
      later: whoever cleared the way ahead of you comes running back, bleeding, and yells at you to turn round

danger-there:
  who: anything
  there: DANGER, ANYTHING dangerous/hostile/threatening/nasty/harmful ..., ANYTHING to fear, ANYTHING to worry about,
    random encounter, sign of danger/trouble, immediate danger
  do: attack (SOMEONE), threaten (SOMEONE)
  yes-and:
    - the danger is close, and on the side that nobody is watching
    - the threat lies between you and the way back
    - the trouble falls first on whoever is least ready
  yes-but:
    - there is a full minute's warning to get ready
    - the danger can be avoided, at the cost of some hours
    - text: the danger is to someone else, for now
      later: whatever was threatening someone else has finished with them, and the signs are that it has turned your way
  no-but:
    - text: someone else met trouble here, and their gear lies scattered
      later: the owner of that scattered gear calls weakly from close by, hurt, and begs you to hurry before the trouble returns
    - text: a warning has been left about what lies farther on
      later: you come to the very thing that the warning described, in time to go round or get ready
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
    - the danger is spreading towards you
    - text: you are exposed before you realise it
      condition: queasy
    - the worst of it lies right across the only way on
  yes-but:
    - the danger is confined to one patch
    - a quick dash through would do no lasting harm
  no-but:
    - old warning marks show that the place was once unsafe
    - one accident here could change that
  no-and:
    - the next stretch is just as safe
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
    - there is a harmless bitter taste that nobody can explain
    - an empty vial has been rinsed and hidden nearby
  no-and:
    - someone has already tasted everything, and is quite well
    - text: the suspicion has given real offence
      later: the one most offended by the talk of poison thrusts a full cup at you, and demands that you drink it or be called a slanderer

bomb-there:
  who: actor, anyone
  there: EXPLOSIVE, powder END, powder for/left, blasting powder, demolition charge
  has: EXPLOSIVE, powder
  yes-and:
    - the charge is more powerful than anyone would expect
    - everything is primed, and could go off at a touch
  yes-but:
    - the explosive is old, and may not go off at all
    - the means of setting off the charge is faulty
  no-but:
    - there are the makings of something crude
    - text: an empty case shows that explosives were here lately
      later: someone with the explosives from that empty case strapped under their coat tells you, trembling, to stand aside
  no-and:
    - nobody here would even know how to make any
    - nothing of the kind can be had for miles

barrier-there:
  who: anything
  there: BARRIER, ANYTHING blocking ..., ANYTHING/ANYONE in the/my/our way, dead end, obstruction, cave in, rockfall,
    landslide, blockage
  do: block ...
  yes-and:
    - going round would cost hours
    - someone is keeping watch on the spot
    - the way was closed on purpose, and lately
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
    - text: someone has lately cleared the way
      later: the crew who cleared the way have caught up with you, tools in hand, and want paying for the use of it
    - you gain an hour on what you expected

checkpoint-there:
  there: checkpoint, roadblock, blockade, border post/control, inspection, cordon, customs check/post
  yes-and:
    - everyone is being stopped and thoroughly searched
    - those in charge have a description that is close to yours
    - the side routes are being watched as well
  yes-but:
    - anyone who looks local is waved through
    - a small payment is the usual way past
    - traffic is so heavy that the checks are hasty
  no-but:
    - a roving patrol is stopping people at random
    - a post is being set up, and will be manned within the hour
    - text: someone is quietly noting who passes
      later: the one who noted who passed shows you your own entry, and offers to strike it out before handing in the list, for a price
  no-and:
    - the post stands empty, with a pass left lying in it
    - the way is open right to the far end
    - everyone has been pulled off to search somewhere else

drop-there:
  there: DROP, ditch, trench, gully, fissure, sinkhole
  yes-and:
    - "{he} {is} deeper than you would guess, with crumbling edges"
    - "{he} would hide a person completely"
  yes-but:
    - one side is broken enough to climb
    - "{he} {is} half choked with rubbish"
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
    - the sickness is getting worse by the hour
    - whoever has been doing the nursing is showing signs too
    - the sickness passes on at a touch
  yes-but:
    - the sickness has been caught early
    - rest and clean water should be enough to cure it
    - text: someone has found a treatment that helps
      later: the one who found the treatment has run out of it, and begs you to fetch more before the worst cases die
  no-but:
    - dirt and exhaustion make it only a matter of time
    - fear of sickness has made people shun each other
    - text: there is a cough that will bear watching
      later: that cough is now yours, and it breaks out just when you need to be quiet
  no-and:
    - everyone is in better health than for months
    - the remedies laid by can be spared for other uses
    - there is no sickness for miles around either

damage-there:
  there: damage, leak, breach, crack, hole in VEHICLE/hull, structural damage, dent, ANYTHING broken/damaged ...
  yes-and:
    - the damage is spreading as you watch
    - the damage has reached a part that cannot be replaced here
  yes-but:
    - the damage is only on the surface
    - an hour's patching would do for now
  no-but:
    - one old patch needs watching
    - one more hard knock would cause real harm
  no-and:
    - everything is sound enough to take far worse
    - the check turns up a spare part that nobody knew of

wound-there:
  there: WOUND, bruise, bite mark, stab/bullet/exit wound, scratch, sign of injury, mark on BODY, bite/claw/teeth mark
    on/like ...
  yes-and:
    - the look of the injury shows exactly what caused it
    - there is an older injury of the same kind
  yes-but:
    - the injury is only slight
    - someone has already cleaned and treated the injury
  no-but:
    - the clothing is badly torn
    - text: there is an odd discolouring about the lips
      later: you catch sight of your reflection, and there is the same odd colour about your own lips
  no-and:
    - the skin has not so much as a graze
    - there is no sign of any older injury either

something-wrong:
  who: anything
  there: ANYTHING wrong/amiss/off ..., problem, issue, snag, malfunction, fault, glitch
  is: wrong, amiss, off END
  do: go wrong
  yes-and:
    - the trouble was caused on purpose, by someone close at hand
    - the trouble has been building for days, and is about to get worse
  yes-but:
    - the trouble has been caught early enough to put right
    - text: one person knows the cause, and is too ashamed to say
      later: the one who was too ashamed to speak blurts out the cause, and begs you to help put it right before anyone else is hurt
  no-but:
    - text: someone nearby is oddly keen that you stop checking
      later: the person who wanted you to stop checking is back with a purse and a large friend, and asks which you would prefer
    - one small thing has been moved from where it belongs
  no-and:
    - a close check shows things better than you had hoped
    - someone has already been over everything with care

something-missing:
  who: anything
  there: ANYTHING missing/stolen/taken/gone ..., DOCUMENT missing/stolen/gone END, a page missing END
  is: missing, stolen, gone
  yes-and:
    - only the thing that mattered most is gone
    - the thief knew exactly where to look
    - more has gone each time that you check
  yes-but:
    - what is gone has no obvious value
    - text: the thief dropped something of their own
      later: the thief has come back for what they dropped, and offers a straight swap, here and now, with no questions
    - the thief cannot have gone far yet
  no-but:
    - text: everything has been gone through, and put back not quite right
      later: whoever went through everything did not find it, and now has both hands in your baggage
    - text: something has been added instead
      later: an officer arrives on a tip, describes exactly the thing that was added, and demands to know how it got there
    - scratches show that someone tried to get at things
  no-and:
    - even the valuables left in plain view are untouched
    - something thought lost turns up in the checking
    - nothing has even been moved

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
    - text: someone is seen watching from a distance
      later: the distant watcher walks right up to you at last, and says that you must come away now, before the others get here
    - text: a far-off light signals twice, and goes dark
      later: the same double signal flashes again, and this time the reply comes from right beside you
    - text: a message arrives that promises trouble tomorrow
      later: the trouble that the message promised is coming early, and you have only minutes of the day you were counting on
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
    - text: a rival has begun to take an interest
      later: the interested rival turns up in person, and offers to buy you out now, or else to race you for it
    - text: there is less time than you were told
      later: a breathless runner tells you that even the shortened time has been cut, and you must go now or give it up
  no-and:
    - one expected obstacle has removed itself
    - help turns up unasked

something-untold:
  who: anything
  there: ANYTHING he/she/they/NAME is/are/was/were hiding ..., ANYTHING he/she/they/NAME is/are/was/were not
    telling/saying ...
  yes-and:
    - the secret concerns you directly
    - a second person is in on the secret
    - there is written proof, if you can find it
  yes-but:
    - text: the secret is being kept to protect someone else
      later: the person whom the secret protects comes to you alone, and begs you to stop asking before it ruins them
    - a little kindness would bring out the truth
    - the secret is embarrassing, and nothing worse
  no-but:
    - someone else knows more, and is keeping quiet
    - text: one small detail has been honestly forgotten
      later: someone runs after you with the detail that was forgotten, and says that you must turn back at once or somebody will be hurt
    - the story came second-hand, and may be wrong
  no-and:
    - every word can be checked, and holds up
    - text: your doubts have been noticed, and resented
      later: a friend of the person you doubted plants a hand on your chest, and demands your proof or your apology
    - an independent witness tells the same story

# Ways in, out and round

exit-there:
  there: exit, way out ..., escape, escape route/hatch/tunnel, way to escape/leave/flee ..., way to get out/away ...,
    back way out, fire exit
  yes-and:
    - the way out leads well clear of any watchers
    - the way out can be blocked behind you
    - the way out is only a few steps off, and stands open
  yes-but:
    - text: the way out is a tight squeeze, with no room for baggage
      later: someone too broad for that tight way out has gone the long way round, and arrives, scraped and furious, to lay hands on you
    - the way out lies on the far side of open ground
    - leaving that way will make a great deal of noise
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
    - people use that way every few minutes
  no-but:
    - one patch of wall is newer and thinner than the rest
    - a drain might take someone small
    - deliveries go in daily, and are hardly checked
  no-and:
    - every old opening has been sealed on purpose
    - the walls are solid, and an arm's length thick
    - text: your prowling round has been noticed
      later: a watchman who saw you prowling round has you by the sleeve, and is fumbling for his whistle

gap-there:
  there: hole/gap/break/breach/opening in fence/wall/hedge/wire/palisade/barricade/railing
  yes-and:
    - the gap is wide enough to walk through
    - the gap is screened from view
    - a worn path shows that others use the gap
  yes-but:
    - the gap is a tight squeeze, with sharp edges
    - the gap is in full view
    - the gap has been roughly patched, and must be pulled open
  no-but:
    - one section is weak, and could be forced
    - the ground underneath is soft enough to dig
    - one stretch is low enough to climb
  no-and:
    - the whole length has been newly repaired
    - someone walks the whole length every hour
    - text: your prowling along it has been noticed
      later: someone who saw you prowling along the barrier has followed you from it, and is signalling to a second person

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
    - text: sounds come through, so the wall is thin
      later: that thin wall carried sound both ways, and the person from the other side wants to know, right now, how much you heard
  no-and:
    - every surface is solid, with not so much as a seam
    - the only way on is back the way you came
    - tapping shows that there is no space beyond

portal-there:
  there: portal, rift, wormhole, stargate, jump gate, teleportation circle, magic/magical DOOR
  yes-and:
    - it is open, and the far side can be seen through it
    - something has come through it within the hour
  yes-but:
    - text: it is shrinking, and will be gone by tomorrow
      later: something that came through the shrinking portal has followed you, and wants help getting home in time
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
    - you get a clear view of what lies beyond
    - a little work would make a gap big enough to climb through
  yes-but:
    - nobody bigger than a cat could get through
    - grime and clutter block most of the view
  no-but:
    - a crack lets in a thread of air and sound
    - an old opening has been covered over, and not well
  no-and:
    - the air is already stale
    - no sound gets in or out either

secret-way:
  there: secret/hidden/concealed DOOR/WAY/ROOM/exit/CLIMB, secret/hidden way ..., false wall, priest hole
  yes-and:
    - scrape marks show that the way is in regular use
    - a spyhole lets you look before you step through
    - you can get past the best-guarded part of the place that way
  yes-but:
    - the catch is broken, so it must be forced
    - someone has plainly been through before you
    - the way has partly fallen in, so you will have to crawl
  no-but:
    - one spot sounds hollow, and could be broken through
    - text: a peephole has been bored at eye level
      later: whoever uses that peephole describes exactly what you did in front of it, and wants a favour done at once for their silence
    - text: the search turns up a small thing hidden in a crack
      later: a stranger describes the small thing hidden in that crack, and says that a life depends on having it back this hour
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
    - text: a hair has been laid across the spot, to show any meddling
      later: the owner holds up the hair that was laid across the hiding place, and asks you, very quietly, what you have touched
  no-but:
    - there is a hollow where something used to be kept
    - text: scratches show that someone else searched here too
      later: the earlier searcher is on your trail, certain that you found what they could not
    - a scrap of paper hints at another hiding place
  no-and:
    - text: the search leaves a mess that cannot be hidden
      later: a servant is being dragged off for the mess of your search, and screams at you to tell the truth
    - making sure has cost you an hour
    - whatever you are after was never kept here

way-across:
  there: CROSSING, way across/over ..., way to cross ..., place/somewhere/anywhere/spot to cross ..., stepping stone,
    way to get across/over ...
  yes-and:
    - it is sound, and out of sight of any watcher
    - it could be cut or blocked behind you
    - it will take any load that you have
  yes-but:
    - only one can cross at a time
    - text: someone has posted a lookout on the far side
      later: the lookout at the crossing passed on your description, and a reception party is waiting just ahead
    - the middle stretch is treacherous, and must be taken slowly
  no-but:
    - there is enough material about to rig something
    - old anchor points on both sides would hold a line
    - crossing looks easier an hour farther along
  no-and:
    - text: the only crossing was destroyed on purpose, and lately
      later: the wreckers of the crossing come upon you, tools in hand, and mean to see that you carry no word of it
    - things look even worse in both directions
    - anyone who tried would be in full view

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
    - text: it crosses ground that someone guards jealously
      later: "a marker has been planted in your path by the keepers of that guarded ground: they have seen you, and expect a forfeit"
    - text: it is a hard scramble the whole way
      condition: tired
  no-but:
    - the known way is quietest just before dawn
    - someone who makes the trip daily might take you along
    - an old route could be cleared, with a day's work
  no-and:
    - everyone else knows that too, and knows where to wait
    - looking for one has cost an hour
    - the only route is getting worse by the hour

way-up:
  there: CLIMB, way up/down ..., way to climb/descend ..., way to get up/down ..., ramp, elevator, ANYTHING to climb ...
  yes-and:
    - the route goes the whole way, and is hidden from view
    - the climb is easy enough to take at speed
    - someone has left a rope fixed there too
  yes-but:
    - the last stretch is in a dangerous state
    - the climb is safe for only one at a time
    - anyone climbing is in full view
  no-but:
    - there is a solid spot to tie a line
    - there is loose material enough to rig something
    - with a companion's help, a bare climb might just be managed
  no-and:
    - the surface is slick and overhanging
    - the old way has been deliberately destroyed
    - loose pieces come down at the lightest touch

road-there:
  there: WAY, OTHER-ROAD
  yes-and:
    - "{he} {heads} just the way that you want"
    - fresh tracks show {him} to be in daily use
    - someone has marked the turnings
  yes-but:
    - "{he} {is} half blocked, and slow going"
    - "{he} {bends} away from your goal after a while"
    - text: anyone using {him} can be heard from a long way off
      later: someone who heard you on that route has got ahead, and is waiting where the way narrows
  no-but:
    - a faint line of old markers leads onward
    - a narrow gap leads roughly the right way
    - text: someone has forced a way through before, and left traces
      later: whoever forced that way through staggers into you, torn and spent, and begs to be led back out
  no-and:
    - the going ahead is rougher still
    - a collapse has wiped out whatever was there
    - there is nothing even to keep a bearing by

way-to:
  who: it, matter
  there: way, way to ..., way for/of ..., way i/we can/could ..., chance END, chance to/of ..., option, possibility,
    opportunity, method, means, hope, solution, alternative, workaround, ANYTHING i/we can/could do ..., ANYTHING to be
    done
  is: possible, feasible, doable
  opposite:
    is: impossible, hopeless
  yes-and:
    - everything needed is already to hand
    - the job is quick, and can be done without anyone knowing
    - someone close by has done it before, and will show you
  yes-but:
    - you will get only one try
    - you will need a second pair of hands
    - the job will take hours, and cannot be done quietly
    - it means giving up <gear>
  no-but:
    - someone a day away is said to have managed something like it
    - a cruder approach would get you halfway
    - it could be done with a tool that you do not have yet
  no-and:
    - the last attempt ended in disaster
    - text: even trying would alert the wrong people
      later: the wrong people have heard what you were considering, and two of them have come to take you somewhere quiet and discuss it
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
    - text: the small print binds you more tightly than you knew
      later: a clause in the small print is invoked, and you are called on for a service at once
    - text: merely looking for one counts as bad faith
      later: the other party has heard that you went looking for a way out, and demands full settlement today

cover-there:
  there: cover, hiding place/spot, place/somewhere/anywhere/spot to hide ..., shadow, ANYTHING to hide ..., concealment,
    blind spot, place/somewhere/anywhere/spot i/we can/could hide ..., place/somewhere/anywhere/spot he/she/they/NAME
    can/could hide ...
  yes-and:
    - the spot gives a clear view of anyone coming
    - the cover runs nearly the whole way to where you want to be
    - there is room for everyone, and a way out at the back
  yes-but:
    - there is only enough to hide one person
    - a proper search would find anyone hiding there
    - getting there means a dash across the open
  no-but:
    - the light is poor enough to help anyone who keeps still
    - something heavy could be dragged over to hide behind
    - there is cover farther back, the way you came
  no-and:
    - you stand out sharply from every side
    - every step there makes a noise
    - the area has been cleared on purpose, to give a view

vantage-there:
  there: vantage, vantage point, high ground, viewpoint, overlook, lookout point/spot, view, good view
  yes-and:
    - the spot overlooks every approach
    - anyone up there is hidden from below
  yes-but:
    - the one way up is also the only way down
    - text: someone else has been using the spot, and may return
      later: the other user of that vantage point has tracked you down, and demands to know what you saw from it and who sent you
  no-but:
    - a gap at ground level gives a partial view
    - sound carries well enough to follow what goes on
  no-and:
    - you are overlooked from several sides yourself
    - you will have to get dangerously close to see anything

balcony-there:
  there: balcony, veranda, terrace, rooftop, flat roof
  yes-and:
    - the way in from there has been left unfastened
    - the parapet would hide anyone crouching there
    - a drainpipe or creeper makes for an easy climb
  yes-but:
    - anyone up there is in full view
    - the railing is loose, and will not bear much weight
    - someone steps out there every so often
  no-but:
    - a narrow ledge runs along the outside
    - a lower roof comes within a jump of the spot
    - a neighbouring building has one
  no-and:
    - the outside wall is sheer, with no handholds
    - the windows on that side do not even open
    - it is a long, straight drop to the ground

landing-there:
  there: place/somewhere/anywhere/spot to land/dock/moor/anchor/park ..., landing site/pad/zone/strip/spot, harbour,
    harbor, dock, anchorage, beach, cove, runway, berth, mooring, pier, jetty
  yes-and:
    - the spot is sheltered, and hidden from anyone passing
    - you could leave again at a moment's notice
  yes-but:
    - the approach is tight, and leaves no room for error
    - someone else is already using the spot
  no-but:
    - there is a spot where people could be dropped off
    - there is a likelier place an hour farther on
  no-and:
    - text: the wreck of someone who tried is plain to see
      later: "a weak signal comes from the direction of that wreck: someone survived it, and has seen you"
    - conditions are worsening while you look

# Places

shelter-there:
  there: shelter, place/somewhere/anywhere/spot to rest/sleep/camp/stay/shelter/crash ..., safe place/spot/haven,
    campsite, refuge END, place of refuge, somewhere safe/dry/warm ..., floor/couch/sofa to sleep/crash ..., shade END,
    place to lie low
  yes-and:
    - the place is dry, with one easily watched way in
    - the last to stay left food and a blanket
    - you could stay for days without being disturbed
  yes-but:
    - text: someone else has been sleeping there, and may be back
      later: whoever else sleeps in that shelter has followed you from it, and calls from a distance for something that was hidden in the bedding
    - text: the place is too cramped for real rest
      condition: stiff
    - you will have to be gone by first light
  no-but:
    - there is a corner where you could at least sit out of the weather
    - there is enough loose material to rig something
    - somewhere better lies two hours farther on
  no-and:
    - text: the night is going to be a bitter one
      later: that bitter night has settled on your chest, and the cough comes just when you need quiet
    - the only likely spot has been taken by someone unfriendly
    - text: the search uses up the last of your strength
      later: your legs give out after that long hunt for shelter, and you must rest here or drop some of your load
      condition: weary

cave-there:
  there: CAVE, OTHER-CAVE
  yes-and:
    - "{he} {runs} much deeper than the entrance suggests"
    - a draught shows that there is a second way out
    - someone has stored supplies just inside
  yes-but:
    - the way in is half blocked by a fall
    - text: something has been denning just inside
      later: the creature from that den has followed your scent, and is circling just out of sight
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
    - text: the keeper reports every stranger to someone
      later: the person to whom the keeper reports strangers has sent an escort for you, and it will not take no for an answer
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
    - the spot is a quiet one, with a view of who comes and goes
    - the price is low, with food thrown in
    - you can stay for as long as you like
    - there is space for a companion as well
    - nobody asks for a name
  yes-but:
    - text: you will have to share with a stranger
      later: the stranger you were to share with thrusts a packet into your baggage, whispers “you never saw me”, and bolts as officers appear
    - the space is promised to someone else from tomorrow
    - only the worst spot is left, at the price of the best
    - the neighbours are loud, and up at all hours
    - payment is wanted in full, and now
  no-but:
    - you could make do with a corner out at the back
    - someone is leaving in a few hours
    - someone might give up their place, for a favour
    - somewhere down the way may still have space
    - text: someone who reserved has not turned up yet
      later: two hard-faced visitors take you for the guest who reserved and never came, and demand what that guest was bringing
  no-and:
    - one large party has taken everything for the week
    - everywhere else nearby is full too
    - others are already waiting, and tempers are short
    - prices have tripled for miles around
    - you are told not to bother asking again

further-room:
  there: another/other/second/next/adjoining room/chamber END, more room/chamber END
  yes-and:
    - the way through stands open
    - a sound is coming from the next room
    - there are signs of yet more rooms beyond
  yes-but:
    - the way through is locked
    - the way through is half blocked with junk
    - someone is moving about in the next room
  no-but:
    - there is a crawlspace that someone thin could enter
    - one wall sounds hollow
    - there is a cupboard deep enough to hide in
  no-and:
    - the only way out is the way you came
    - the walls are solid on every side
    - there is nowhere here to hide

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
    - leaving something bulky behind would make enough room
    - someone small could just manage it
    - ten minutes of shifting things would clear some space
  no-and:
    - it is overfull already, and something is about to give
    - trying brings things tumbling out noisily
    - something already there will have to go as well

settlement-there:
  there: SETTLEMENT, civilization, civilisation
  yes-and:
    - "{he} {is} easy to reach, and visitors are welcome"
    - people have gathered there to trade, with news from all over
    - the people there need just the help that you can give
  yes-but:
    - text: strangers are not being let in
      later: the thing that made that settlement bar its gates is out here with you, and you have just heard it
    - half of the place has been abandoned
    - the people there have barely enough for themselves
  no-but:
    - a lone dwelling shows signs of life
    - an old marker points to a settlement two days off
    - a traveller's camp might share its supplies
  no-and:
    - text: the only settlement for miles has been burned out
      later: a survivor of the burning has been following you at a distance, and now points urgently at something ahead
    - nobody will live here, and warning posts say why
    - the nearest is farther than your supplies will stretch

ruin-there:
  there: RUIN, abandoned/ruined/wrecked/empty/derelict BUILDING/SETTLEMENT/VEHICLE/PLACE, crash site
  yes-and:
    - nobody has picked the place over yet
    - one part is still sound enough to shelter in
  yes-but:
    - text: looters have been there, and may be still
      later: one of the looters has trailed you from the ruin, waiting for you to put your pack down
    - the whole thing shifts and groans at a footstep
  no-but:
    - scattered fragments lead off in one direction
    - text: an outline in the ground shows that something lies buried
      later: a digger with a cartload of tools offers you a third share to point out that buried outline, before a rival party gets there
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
  there: FORT, tower, watchtower, fortification, OTHER-FORT
  yes-and:
    - "{he} {commands} a view of every approach"
    - "{he} {is} fully manned, and well stocked"
  yes-but:
    - "{he} {is} held by a mere handful"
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
    - text: the last one burned down, and not by accident
      later: someone reeking of lamp oil has heard that you asked about the burning, and tells you to leave now or be next
    - people here have never felt the need, and resent the hint

room-there:
  there: ROOM, second/upper/top floor, upstairs, another floor/level, back room, crawlspace, lower level
  yes-and:
    - the way in stands open
    - a sound is coming from inside
    - there is a second way out of there, which few know of
    - nobody has been inside for years, and nothing has been taken
    - the space is far larger than you would expect
  yes-but:
    - the way in is locked, and the key is elsewhere
    - the space is so crammed with junk that you can barely get in
    - someone is in there now
    - the floor there is unsafe
    - the only way there is in full view
  no-but:
    - there is a cramped crawlspace
    - the walls suggest more space than can be seen
    - another part of the place serves much the same purpose
    - there is a deep cupboard
    - the place next door has one
  no-and:
    - what you have seen is all there is, with nowhere to hide
    - the plans of the place confirm that there never was one
    - the whole place is smaller than it looked
    - every corner is in plain view of the rest
    - looking for one has cost you time, and made noise

wilds-there:
  there: WILDS, land END, land in sight, coast, shore, oasis
  yes-and:
    - the place lies within an hour, right on your course
    - there is fresh water there, and cover
  yes-but:
    - the place is half a day off your course
    - text: smoke shows that someone has got there first
      later: the people whose smoke you saw have come to look you over, and want to trade news for medicine
  no-but:
    - birds are heading steadily one way
    - the view changes at the very edge of sight
  no-and:
    - it is the same emptiness in every direction
    - whoever described this region had never been here

world-there:
  there: WORLD, OTHER-WORLD
  yes-and:
    - "{he} {is} within easy reach on the fuel that you have"
    - a beacon there is still transmitting
    - the first survey shows just what you are short of
  yes-but:
    - "{he} {lies} at the far edge of your range"
    - text: someone has claimed {him}, and warns you off
      later: a signal from the claimant reaches you, ordering you to surrender your records of the place or be treated as a raider
    - a belt of debris makes the approach risky
  no-but:
    - there is a drifting lump of ice and rock
    - an old survey marks one a short hop away
    - text: a faint signal comes from where one ought to be
      later: the faint signal comes again, much closer, and now it is calling you by name
  no-and:
    - your charts of this region are too poor to say where else to try
    - there is nothing to refuel from either
    - the neighbouring systems have none either

place-there:
  there: PLACE, place/somewhere/anywhere/spot to ..., place/somewhere/anywhere/spot where/i/we ..., somewhere/anywhere
    ANY, somewhere/anywhere he/she/they/NAME can/could ..., somewhere/anywhere that ..., somewhere/anywhere
    in/on/near/out ...
  yes-and:
    - the spot is only a few minutes away
    - nobody else is using the spot
    - someone nearby is going there, and will show you
  yes-but:
    - someone has claimed the spot, and dislikes visitors
    - getting there means a long way round
    - the spot is overlooked, so nothing there is private
  no-but:
    - something makeshift would serve, with a little work
    - there is somewhere of the kind a few hours on
    - a local knows of somewhere, and wants a favour for telling
  no-and:
    - there is nothing of the kind within days of here
    - text: the only likely spot has been closed off, and is watched
      later: one of the watchers from the closed spot takes your arm, and wants to know what your interest in it is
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
    - there is an inscription, still legible
    - scrape marks show that part of the stonework moves
  yes-but:
    - text: someone has been defacing things here, and lately
      later: the shrine's devotees blame you for the defacing, and have sworn to mark you in the same way
    - thick grime must be cleared off before anything can be made out
  no-but:
    - an empty base shows where something stood
    - text: someone has left offerings on the bare ground
      later: "a fresh offering lies in your path with a plea tucked under it: whoever leaves them has taken you for the answer"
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
    - text: someone has been digging there before you
      later: the earlier digger, still caked in grave dirt, raises a spade and demands whatever you took from there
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
    - it is hours away, and hard to make out
    - text: haze makes it impossible to tell friend from foe
      later: what you saw through the haze has closed the distance, and is signalling for you to stop
    - it is drawing away from you
  no-but:
    - haze hides the view in one direction
    - birds are circling over something out of sight
    - text: something glinted there once, and not again
      later: the glint shows again, far nearer, and it is a lens trained on you
  no-and:
    - the view is clear for miles, and you are quite alone
    - nothing could reach you before nightfall
    - there is no sign that anyone ever comes this way

smoke-there:
  there: smoke, FIRE
  yes-and:
    - the smoke is thickening, and drifting your way
    - figures can be seen moving about nearby
    - the fire started within the hour
  yes-but:
    - the fire is dying down, with nobody tending it
    - there is too little to be seen from any distance
    - text: the fire was left burning by someone who has since gone
      later: a glow and a smell of burning tell you that the abandoned fire has spread, and is cutting off your way back
  no-but:
    - a smell of burning hangs in the air
    - text: there are ashes, still warm underneath
      later: whoever left those warm ashes calls from cover that a weapon is trained on you, and asks why you are following
    - fuel has been laid ready, and never lit
  no-and:
    - nothing has burned there for many days
    - everything is too damp to catch
    - there is no other sign of life there either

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
    - text: any light that you show will be seen for miles
      later: "a light shows far behind you and is quickly covered: someone marked your position in that darkness, and is working towards it"

# Supplies

water-there:
  who: actor, anyone
  there: WATER, well, fresh/drinking/clean water, enough water ..., water left, ANYTHING to drink, water source
  has: water, enough water ..., water left, canteen, waterskin
  yes-and:
    - the water is clean and cold, and there is enough for everyone
    - there is enough to fill every container, and to wash
    - the water is safe to drink just as it is
    - the supply will last for as long as you need it
    - there is enough to spare for anyone you meet
  yes-but:
    - text: the water must be boiled before anyone drinks it
      later: some of that water got past the boiling, and stomach cramps double you over
    - text: there is barely a day's worth
      later: the last of the water goes, and you must turn aside for more or press on dry
    - text: the water tastes foul, and turns the stomach
      later: the foul water comes back up, and leaves you too weak to carry your full load
      condition: queasy
    - the supply is dwindling by the hour
    - the supply will have to be shared with others
    - the water is gritty, and must be strained
  no-but:
    - a damp patch nearby would be worth digging
    - a cloth left out overnight would gather a few mouthfuls
    - there is said to be some half a day on
    - there is fruit or sap to be had that would ease a thirst
    - someone not far off has water, and would trade
  no-and:
    - the nearest water is two days away
    - text: thirst is already setting in
      later: your tongue swells and your sight swims, and you must find something to drink before doing anything else
      condition: thirsty
    - the next source is said to have failed too
    - the only liquid to be had is poisonous
    - text: others are searching for water too, and getting desperate
      later: the desperate searchers are following your trail, certain that you know where there is water
    - hunting for water has wasted hours

river-there:
  there: RIVER, stream, creek, waterfall, pond, pool, brook, underground river
  yes-and:
    - the water is deep enough to swim in
    - a worn path runs along the edge
    - the water is clean, and there are fish in it
  yes-but:
    - the banks are steep and slippery
    - text: something dead is fouling the water
      later: the taint from that foul water has reached your kit and your stomach, and you need clean water soon
    - the water is much lower than it should be
  no-but:
    - a dry bed shows where water runs after rain
    - the sound of water comes from somewhere out of sight
    - a line of greener growth hints at some farther on
  no-and:
    - the ground has been dry for years
    - there is not so much as a puddle for miles
    - text: someone has dammed or diverted it all
      later: people left dry by the diverted water are marching to break the dam, and demand that you join them or be counted with its builders

food-there:
  who: actor, anyone
  there: FOOD, ANYTHING to eat, ANYTHING edible ..., enough FOOD ..., FOOD left ..., cake, cheese, pie, scone, biscuit,
    snack, honey, leftover, sandwich, pizza, apple, sweets
  has: FOOD, enough FOOD ..., FOOD left ..., ANYTHING to eat, cake, cheese, honey
  yes-and:
    - there is enough to share, and some over for tomorrow
    - the food is fresh, and the best you have tasted in weeks
    - the food will keep, and is easy to carry
    - there is something good to drink as well
    - nobody will mind how much is taken
  yes-but:
    - text: half of the food has spoiled
      later: cramps double you over, for the rot had spread further through that food than it looked
    - everyone will have to make do with small helpings
    - the food was being saved for someone, who will notice
    - the food is stale, and takes some chewing
    - text: others have their eye on the same food
      later: one of those who had their eye on the food snatches your provisions, and the others close in to cover the escape
  no-but:
    - there are scraps enough to take the edge off
    - there are the raw makings, for anyone with an hour to cook
    - someone nearby has some, and might trade
    - a little of something plainer can be had
    - more is expected by morning
  no-and:
    - text: vermin have been at the other stores too
      later: something wriggles in your baggage, where vermin from those stores have been chewing through the straps
    - someone ate the last of the food not long ago
    - text: there will be nothing else until tomorrow
      later: hunger makes your hands shake and your head swim, and you must find food or stop
      condition: hungry
    - the only other food has gone dangerously bad
    - text: others are hungry too, and eyeing your baggage
      later: one of those hungry onlookers has trailed you, and now snatches your bag and runs
    - there is none to be had nearby at any price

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
    - the remedy is strong, and works within minutes
    - the remedy is fresh, and will keep for months
  yes-but:
    - there is only enough for one patient
    - text: the remedy has nasty side effects
      later: the remedy's side effects return in a wave, and whoever took it cannot stand unaided
    - the remedy takes a trained hand to use safely
  no-but:
    - there are the makings of a rough substitute
    - an empty container names the supplier
    - there is something that will dull the symptoms for a day
  no-and:
    - the nearest supply is days away
    - text: others are hunting for the same thing
      later: the others hunting for medicine have decided that you found some, and you can hear them gaining on you
    - the only substitute would do more harm than good

potion-there:
  who: actor, anyone
  there: POTION, POTION left
  has: POTION, POTION left
  yes-and:
    - there are three measures, sealed and labelled
    - a note says exactly how much to take
  yes-but:
    - the label has come off
    - the seal is cracked, and half has leaked away
  no-but:
    - text: there is a recipe, with one ingredient underlined
      later: a brewer who has heard that you saw the recipe offers a finished dose for the name of the underlined ingredient, but must know now
    - an empty bottle holds dregs that could be identified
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
    - the ammunition is the best quality, and hits hard
  yes-but:
    - there are only three shots
    - text: some of the ammunition is damaged, and may fail
      later: a piece of that damaged ammunition begins to hiss and smoke among the rest
    - there is no more to be had for many miles
  no-but:
    - a search might turn up enough for one shot
    - the other side does not know that
    - there is ammunition nearby, in an exposed spot
  no-and:
    - there is none to be had anywhere nearby
    - the other side knows it
    - someone removed the ammunition on purpose

fuel:
  who: actor, thing
  there: FUEL END, FUEL in/for/aboard/on/at/to/inside ..., enough FUEL ..., FUEL left ..., reaction mass, diesel, fuel
    cell, coal, propellant, kerosene
  has: FUEL, enough FUEL ..., FUEL left ..., more charge
  is: charged, fuelled, fueled
  opposite:
    is: out of fuel/gas/petrol/charge
    do: run out of fuel/gas/petrol/charge
  yes-and:
    - there is a full reserve besides
    - there is twice what the job needs
    - the supply will last longer than you expected
    - there is enough to spare some for a friend
    - a fresh supply is within easy reach too
  yes-but:
    - text: there is only just enough, with no margin for error
      later: the last of that narrow margin is gone, and whatever relies on the supply sputters to a halt
    - text: the supply is slowly draining away
      later: the slow drain has become a fast one, and you have minutes to find the fault or lose the rest
    - text: the supply is unreliable, and may cut out at a bad moment
      later: the unreliable supply cuts out altogether, just as you come to need it
    - there is less than there appears to be
    - text: someone else was counting on the same supply
      later: a call for help reaches you from those who were counting on that supply, and are now stranded
  no-but:
    - a little could be scavenged from close by
    - there is enough left for a very short burst
    - someone not far off has some to trade
    - something else could be drained to make up the lack
    - text: a makeshift supply would work, at the risk of some damage
      later: the makeshift supply has eaten through something, and there is a smell of burning
  no-and:
    - text: someone drained the supply on purpose
      later: whoever drained the supply is back, crouched over your belongings with a tool, and has not yet heard you
    - text: the nearest supply is in unfriendly hands
      later: "those who hold the fuel send you their terms: all you need, in return for one dirty job"
    - a fault must be mended before any more can be taken on
    - the reserve has gone as well
    - no more is expected for a week

firewood-there:
  there: firewood, wood, kindling, tinder, ANYTHING to burn, dry wood, driftwood, ANY for the/a fire, ANYTHING flammable
  yes-and:
    - it is bone dry, and burns with hardly any smoke
    - there is enough to last all night, close at hand
  yes-but:
    - text: it is damp, and the smoke will be seen for miles
      later: figures are moving along your trail, from the direction of that damp wood, and they are making no fire of their own
    - there is only enough for an hour or two
  no-but:
    - something in the baggage would burn, if you can spare it
    - there is a nook out of the wind to huddle in
  no-and:
    - text: the cold is deepening fast
      condition: chilled
    - text: others have stripped the area bare, and lately
      later: the large, cold party that stripped the area of fuel surrounds you, and wants everything of yours that will burn
    - the wind would put out any fire anyway

power-there:
  who: thing, place, it
  there: power, electricity, enough power ..., power left ..., power source/supply, gravity, heating, life support
  is: powered
  opposite:
    do: lose power
  yes-and:
    - the supply is steady, and the controls still answer
    - a backup stands ready in case of failure
    - someone has been keeping the system maintained
    - there is enough in reserve to run everything at once
    - the system will run for months without attention
  yes-but:
    - the system cuts out for seconds at a time
    - only one section is being supplied
    - the system will fail within the hour
    - any extra load will trip the whole system
    - text: any use will show up on someone's monitor
      later: a technician and two guards have traced the activity on that monitor, and order you to put down whatever you are holding
  no-but:
    - a backup could be started by hand
    - one emergency circuit is still live
    - the fault is a single part, which could be replaced
    - a portable unit could be rigged to serve
    - the system flickers into life now and then
  no-and:
    - text: the system was shut off on purpose
      later: whoever shut the system off comes at a run, shouting that it is starting up again and you must help stop it
    - other systems are failing as a result
    - text: the source itself has been taken away
      later: the people who took the power source offer to sell it back, and have another buyer waiting if you hesitate
    - getting it going would take a crew and a week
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
      later: the thin air has left you a pounding headache, and your sight blurs until you sit and rest
      condition: dizzy
    - it is leaking away, and will last an hour
    - text: it is stale, and carries a taste of burning
      later: that burnt air has settled on your chest, and a coughing fit takes you when you most need quiet
  no-but:
    - an emergency supply would give ten minutes
    - a sealed pocket nearby may still hold some
  no-and:
    - there is none to be had anywhere close by
    - the emergency supply is empty too

supply-left:
  who: actor, anyone
  there: ANY left END, ANY left in/on/over ..., ANY remaining END, ANY to spare, enough END, enough to/for ..., enough
    ANY ..., plenty ..., ANYTHING left to share/sell/take ...
  has: ANY left END, ANY to spare, enough END, enough to/for ..., enough ANY ..., plenty ...
  yes-and:
    - there is twice as much as anyone thought
    - there is a surplus to trade or give away
    - a second supply turns up, which everyone had forgotten
    - what there is turns out to be of the best quality
    - more can easily be had if needed
  yes-but:
    - once this is gone, there is no more to be had
    - there is no margin at all for waste or loss
    - text: some of the supply turns out to be in poor condition
      later: the bad part of the supply has tainted what was packed beside it, and you must sort it now or lose more
    - someone else is counting on the same supply
    - the supply will take a while to get at
  no-but:
    - someone nearby has some put by, and might share
    - a poor substitute could be scraped together
    - more could be had with half a day's errand
    - there is plenty of something else, which could be traded
    - a fresh supply is due in a couple of days
  no-and:
    - text: someone has been helping themselves on the quiet
      later: you catch the pilferer with both hands in your supplies, and they beg you not to call out
    - no more can be had for weeks
    - other supplies are running low as well
    - text: the others have just found out, and want someone to blame
      later: the others have settled on you as the one to blame, and mean to make up the shortage from your share
    - text: someone was promised a share, and is coming to collect
      later: the one who was promised a share has come to collect, and picks up your best possession in place of it

plants-there:
  there: PLANT, herb, berry, undergrowth, grass, weed
  yes-and:
    - the growth is thick enough to hide in
    - a rare and useful kind grows among the rest
    - someone has been tending the patch
  yes-but:
    - most of the growth is blighted
    - the best of it is somewhere awkward to reach
    - text: a poisonous look-alike grows in the same patch
      later: a rash spreads up your arm from brushing the poisonous plant, and your fingers are going numb
  no-but:
    - some dried remains could still be used
    - there is greenery in sight farther on
    - there are seeds, which someone has saved with care
  no-and:
    - the ground looks poisoned
    - everything has been cut down, and recently
    - nothing has grown there in living memory

# Things

treasure-there:
  there: TREASURE, ANYTHING valuable/shiny/precious ..., ANYTHING worth ..., ANYTHING of value ..., ANYTHING to
    loot/steal/sell ..., hidden/buried treasure, gold, silver
  yes-and:
    - the best of it is small enough to pocket
    - one piece alone would keep you for a year
    - nobody is likely to miss any of it for a long time
  yes-but:
    - text: the best piece bears a mark that any dealer would know
      later: an agent of the family whose mark is on the best piece demands to know where it is, and has brought help to search you
    - the haul is too bulky to carry off quietly
    - half of the haul proves to be fake
  no-but:
    - a note shows where the valuables were sent
    - a little small change has been overlooked
    - text: there is a keepsake that someone would be grateful to have back
      later: the owner of that keepsake has heard that you saw it, and offers any favour you name if you lead them to it now
  no-and:
    - text: someone took everything of value, and you may get the blame
      later: the owner of the vanished valuables arrives with an officer, points at you, and demands a search
    - the search has cost an hour, and made a good deal of noise
    - nothing of value has been kept here for years

money-there:
  there: MONEY
  yes-and:
    - there is a month's living, in a form that nobody can trace
    - a list of who paid it is tucked in with it
  yes-but:
    - it is foreign, and will be awkward to spend
    - text: it has been counted, and will be missed by morning
      later: the money's keeper has counted it again, makes it short, and demands that you turn out your pockets
  no-but:
    - text: there is a note of a debt that could be collected
      later: the debtor named in that note comes to you, grey with worry, and offers any service, here and now, to see it burned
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
    - text: most of it is already owed to someone
      later: the creditor turns up early with two porters, and will take the debt in coin or in whatever you are carrying
    - text: what {he} {has} is marked, and could be traced
      later: an investigator holds up a piece of that marked money, and wants you to say here and now whose hands it passed through
    - "{he} would be left with nothing to live on"
  no-but:
    - "{he} {is} owed a good sum by someone nearby"
    - "{he} {has} one keepsake that would pawn well"
    - "{his} word is still good for a small loan"
  no-and:
    - text: "{he} {is} in debt to someone impatient"
      later: the impatient lender has given up on {him}, and has been told that you will pay instead
    - text: "{he} {was} robbed of the last of it only lately"
      later: the robber who took the last of that money has come back for yours, and is showing you the knife
    - nobody here will give {him} credit

useful-there:
  who: anything
  there: ANYTHING useful/usable/helpful/handy/salvageable/good ..., ANYTHING of use ..., ANYTHING ... use ..., salvage,
    useful OBJECT, scrap, equipment, gear, ANYTHING that can/could/would/might help ..., ANYTHING to help ...
  is: useful, usable, salvageable
  yes-and:
    - there is a full set of tools, neatly packed
    - there is a good light, and a coil of strong line
    - there is a stocked medical kit, and a bag to carry it in
  yes-but:
    - the best find is a tool that will stand only one use
    - text: the good gear is marked with its owner's name
      later: a brother of the owner named on the good gear seizes you by the collar, and demands to know where the owner is
    - the one thing worth having takes two to carry
  no-but:
    - there is scrap enough to improvise a crude tool
    - drag marks show where the good stuff was taken
    - there is a trinket that someone might trade for
  no-and:
    - everything has been smashed on purpose
    - the rummaging brings a pile crashing down
    - text: all you get is a gashed hand
      later: the gash in your hand has swollen and gone hot, and you cannot grip until it is cleaned
      condition: bleeding

tool-there:
  there: GEAR, tool, rope, crowbar, shovel, pickaxe, lockpick, net, pole, wire, toolkit, spare part, wrench, spanner,
    saw, ANYTHING to pry/cut/tie/wedge ...
  yes-and:
    - what you need is in good order, and within easy reach
    - other useful gear lies alongside
    - what you find is stronger and better made than you hoped
  yes-but:
    - what there is will stand only one hard use
    - what you need is awkward to get at
    - the size is not quite right, so the job will be slow
  no-but:
    - something else within reach might do instead
    - you can see just what you need, some way out of reach
    - something could be taken apart to get what you need
  no-and:
    - nothing within reach would even do instead
    - the looking has cost you precious time
    - text: the search makes a great clatter
      later: something drawn by the clatter of your search has been behind you ever since, and is getting bolder

anything-inside:
  who: anything
  there: anything/something in/inside/under/behind/beneath/underneath ..., ANYTHING inside END, ANYTHING left in/inside
    ..., ANYTHING in/inside/under/behind CONTAINER/FURNITURE, ANYTHING in it/there, content
  yes-and:
    - there is a bundle of letters, and a key tied to them
    - there is money, wrapped up with a list of names
    - there is a knife, cleaned and carefully wrapped
    - there is a pouch of valuables, with a note of who is to have them
    - there is a small locked box, heavy for its size
    - there is something with the name of <npc> on it
  yes-but:
    - text: there is only a notebook, half ruined by damp
      later: the writer of that damp notebook has traced it to you, and demands to know how much you could read
    - text: there is only a key, with nothing to say what it opens
      later: a stranger describes that unexplained key exactly, and offers to show you what it opens, for half, if you come now
    - text: there is only a small packet, wedged where it is hard to reach
      later: someone went back for the small packet, and is now following you in the belief that you have it
    - there is only a torn scrap of someone's clothing
    - text: there is only half of a torn message
      later: someone holds up the other half of the torn message, and will let you read it only if you tell yours first
  no-but:
    - marks show that something was taken from there lately
    - a torn label shows what used to be kept there
    - text: there are initials scratched where few would look
      later: the owner of those scratched initials has heard where you were looking, and wants your oath, now, that you saw nothing
    - text: a distinctive smell lingers, and would be easy to recognise again
      later: that distinctive smell is suddenly all around you, and a voice at your shoulder tells you not to turn round
    - scuff marks show that someone else has looked there too
  no-and:
    - someone has cleared the spot out, and left no traces
    - the rummaging makes enough noise to be heard
    - nothing has been kept there for years
    - text: you leave marks that show you have been searching
      later: the owner has followed the marks of your search to you, and demands to know what you were after and who is paying
    - text: all you get is a cut from a hidden edge
      later: the cut from that hidden edge is hot and swollen, and your grip is failing
      condition: bleeding
    - the search wastes a good quarter of an hour

anything-recorded:
  who: anything
  there: ANYTHING (left) in/on DOCUMENT/COMPUTER ..., ANYTHING (left) in/on ANY 's DOCUMENT/COMPUTER ..., entry in
    DOCUMENT, mention of ...
  yes-and:
    - one entry gives a name, a date and a meeting place
    - one passage has been marked by an earlier reader
  yes-but:
    - the key passage is in a private shorthand
    - there is only a reference to another record, kept elsewhere
  no-but:
    - a gap shows where something was taken out
    - text: one name keeps recurring for no clear reason
      later: the bearer of that recurring name sends a driver for you, with an invitation that expires when the driver leaves
  no-and:
    - the record is complete, so nothing can have been removed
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
    - torn scraps show that something was there, and came loose
    - there is a hollow that something has left behind
  no-and:
    - a close look shows that nothing was ever there
    - making sure has cost you precious time

anything-on-them:
  who: actor, anyone
  there: ANYTHING on BODY/SOMEONE, ANYTHING in pocket/wallet/purse, ANYTHING in ANY 's pocket
  has: ANYTHING END, ANYTHING on/in ..., ANYTHING useful/interesting/else ...
  yes-and:
    - there is a key, and a note of a time and place
    - there is a fat purse, and a letter of introduction
    - something has been sewn into a lining as well
  yes-but:
    - text: there is only a token, from a place that you do not know
      later: someone from the place on that token takes you for its rightful bearer, and says that the others are waiting and you must hurry
    - text: there is only a message, written in code
      later: the person for whom the coded message was meant demands it from you, and has brought someone to make sure that you forget it
    - there is only a keepsake, of no value outside the family
  no-but:
    - a pale band of skin shows where a ring was worn
    - a stain on the clothes shows where they have been
    - a cut strap shows that something was taken
  no-and:
    - even the labels have been cut out
    - every pocket has been carefully emptied
    - there is not even anything with a name on it

anything-there:
  who: anything
  there: ANYTHING END, anything/something on/at/near/around/by/here/there/nearby/ahead ..., ANYTHING
    interesting/notable/important/noteworthy/new/significant ..., ANYTHING of note/interest ..., point of interest,
    ANYTHING left END, ANYTHING more END, ANYTHING i/we missed/overlooked ..., ANYTHING to find/learn/see/discover ...,
    ANYTHING on the other/far side ...
  yes-and:
    - there is a dropped bag, with its owner's papers inside
    - there is a fresh trail, and a key lying beside it
    - someone has left a message, meant for another
    - there is something that bears on “<thread>”
  yes-but:
    - there is only a scrap of writing, which will take time to make out
    - there is only a small bundle, lodged just out of reach
    - there is only a broken tool, with a maker's mark to go on
  no-but:
    - marks show that something was dragged away not long ago
    - a faint trail leads off somewhere else
    - text: there are signs that someone else has searched here too
      later: the earlier searcher is on your trail, convinced that you found what they missed
  no-and:
    - someone has been through already, and left nothing
    - the looking uses up an hour that was badly needed
    - text: your searching has been noticed
      later: whoever noticed you searching wants half of what you found, and will not believe that it was nothing

anything-illegal:
  who: anything
  there: ANYTHING illegal/illicit/forbidden/banned/smuggled/unlawful ...
  yes-and:
    - there is enough to send someone to prison for years
    - a name has been left that shows who is behind it
    - it has clearly been going on for a long time
  yes-but:
    - it is petty stuff, worth no more than a fine
    - it is so well disguised that an inspector would miss it
    - text: nothing shows who is responsible
      later: with no other name to go on, an officer has come to hold you for the whole business, unless you can offer a better suspect
  no-but:
    - the paperwork does not quite add up
    - there is a hiding place that has been used before
    - text: someone is oddly nervous about your looking
      later: the one who was so nervous about your looking cracks, pushes money at you, and begs you not to report what you never found
  no-and:
    - everything is in perfect order, and can be proved so
    - text: your prying has offended someone honest
      later: the honest person you offended flings down their keys before witnesses, and demands that you search everything or apologise
    - an official check found nothing only days ago

anything-reacts:
  who: anything
  do: answer END, respond END, react END, stir END
  yes-and:
    - it is close, and coming closer
    - a second stirs farther off
    - it has plainly been waiting for you
  yes-but:
    - it is slow and faint, as if half asleep
    - it stops almost at once
    - text: it keeps well out of sight
      later: the thing that kept out of sight has come along with you, and something shifts just behind
  no-but:
    - you have the feeling of being listened to
    - a faint sound comes a minute later, from far off
    - a second try might do better
  no-and:
    - even the small background noises have stopped
    - the place seems to have been lifeless for years
    - text: you have given away your own position for nothing
      later: something that heard you give yourself away has been closing in ever since, and is now very near

anything-odd:
  who: anything
  there: ANYTHING unusual/strange/odd/special/suspicious/weird/distinctive/peculiar/different/unexpected/remarkable ...,
    ANYTHING out of place/ordinary ..., oddity, discrepancy, inconsistency
  is: unusual, strange, odd, out of place
  do: stand out
  yes-and:
    - someone has made a clumsy attempt to hide the oddity
    - you have seen the same oddity before, in a very different place
    - the oddity is new, and was not there a few days ago
  yes-but:
    - the oddity is so slight that nobody else would believe you
    - text: it is only a faint smell, which is fading fast
      later: the same faint smell reaches you again, stronger here, and you could follow it
    - the oddity may well have an innocent explanation
  no-but:
    - someone else is taking a keen interest
    - everything is so ordinary that it may have been arranged
    - a longer look in private might tell you more
  no-and:
    - your close looking has drawn odd glances
    - everything is exactly as it has always been
    - you can rule it out for good, and look elsewhere

weapon-there:
  there: WEAPON, ARMOUR, ANYTHING ... weapon, ANYTHING to fight/hit ..., ANYTHING sharp/heavy END
  yes-and:
    - everything is in fine condition, and ready to use
    - there is more fighting gear close by
    - the workmanship is far better than usual
  yes-but:
    - what there is has been neglected, and may not last a fight
    - what there is would be awkward to get at in a hurry
    - the markings would be recognised anywhere
  no-but:
    - there are materials to improvise something crude
    - marks show that fighting gear was kept here until lately
    - there is a small working knife
  no-and:
    - text: someone has carried off everything of the kind
      later: the people who carried off all the weapons are pointing several of them at you, and want yours too
    - nothing here would even do as a makeshift
    - everything of the kind has been broken on purpose

key-there:
  there: key END, key in/on/under/to/for/at/behind/inside ..., keycard, passkey, OTHER-KEY
  yes-and:
    - "{he} {opens} far more than one lock"
    - "{he} will not be missed for days"
    - a label says just what {he} {is} for
  yes-but:
    - text: "{he} will be missed within the hour"
      later: the keeper of the key is searching everyone who came near it, and you are next
    - "{he} will get you past only the first lock"
    - "{he} cannot be taken without making a noise"
  no-but:
    - you can guess who would have one
    - the lock itself looks poor enough to force
    - there is a bit of stiff wire that might pick a lock
  no-and:
    - the owner keeps every key close, and is far away
    - the lock is too good to pick
    - the search has cost you precious minutes

password-there:
  there: password, passcode, combination, access code, password protected
  yes-and:
    - a wrong try will raise the alarm
    - the code is changed every day
  yes-but:
    - the owner has written the code down somewhere close by
    - the code is short, and could be guessed in time
  no-but:
    - text: every use is recorded
      later: someone has checked the record of use, and wants you to explain one entry
    - the owner is close enough to notice any meddling
  no-and:
    - nothing else stands in your way either
    - no record is kept of who gets in

has-key:
  who: actor
  has: key, keycard, password, passcode, code, combination, passkey, access, access to ..., access code
  yes-and:
    - "{he} can get into every other part of the place too"
    - "{he} can come and go without anyone keeping a record"
    - "{he} {has} a spare that nobody knows about"
  yes-but:
    - text: "{he} {has} to account for every use"
      later: whoever keeps the record of the key has found a use unaccounted for, and wants your explanation
    - "{his} access stops at the outer lock"
    - text: the locks and codes are being changed tomorrow
      later: a locksmith on the way to change those locks and codes offers you a copy of the new ones, for cash on the spot
  no-but:
    - "{he} {knows} who does, and where to find them"
    - "{he} {knows} an hour when no key is needed"
    - "{he} could borrow what is needed for an hour"
  no-and:
    - the locks and codes were changed only lately
    - only one person does, and they are far away
    - asking for access would raise suspicion at once

has-papers:
  who: actor, anyone
  has: papers, id, pass, permit, licence, license, passport, ticket, invitation, badge, credentials, warrant, clearance,
    visa, identification, appointment, reservation
  there: ticket, permit, invitation, passport, id, identification, badge
  yes-and:
    - everything is in order, and signed by someone who matters
    - the paperwork covers a companion as well
    - the paperwork is good for far more than this one occasion
  yes-but:
    - text: the name given is someone else's
      later: a debt collector hails you by the name on those papers, and will not hear that it belongs to someone else
    - the paperwork runs out at the end of the day
    - text: one detail is wrong, and a careful eye would catch it
      later: a sharp-eyed clerk has spotted the wrong detail in those papers, and will call the guards unless you make it worth forgetting
  no-but:
    - someone nearby could arrange the paperwork, for a fee
    - out-of-date paperwork might pass at a glance
    - a respectable person's word would do instead
  no-and:
    - the checks have just been made stricter
    - text: the lack has already been noticed by someone official
      later: the official who noticed the lack of papers has come with an escort, and wants them produced now or you detained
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
    - text: a thread has been stuck across, to show any opening
      later: whoever stuck that thread across dangles it, broken, in front of you, and demands to know who went in
  no-and:
    - it all comes open at a touch
    - someone has cut the old one clean off

document-there:
  there: DOCUMENT, entry in, paperwork, will END, article, obituary, OTHER-DOCUMENT
  yes-and:
    - "{he} {gives} names, dates and places"
    - someone has added private remarks, which say even more
    - "{he} {is} clear, complete and easy to read"
    - "{he} {points} to a second source, and where that is kept"
    - "{he} {mentions} <npc>"
  yes-but:
    - text: the part that matters most has been removed
      later: a go-between offers you the part removed from that document, and will burn it in front of you if you haggle
    - the key part is written in a private code
    - someone else has been through the same papers first
    - someone has altered {him}, and not very well
    - damage has left only fragments that make sense
  no-but:
    - a note hints at where such papers are kept
    - a scrap survives, with half a name on it
    - text: someone who knows the facts is still around
      later: the one person who knows the facts is failing fast, and has sent a child to bring you at a run
    - something of the kind may have been sent elsewhere
    - someone nearby remembers what was written down
  no-and:
    - someone has destroyed every paper of the kind
    - there is no other writing of any kind to go on
    - those involved took care to put nothing on record
    - the search has cost you an hour
    - text: someone else came looking first, and took the rest too
      later: whoever took the papers cannot make sense of them, and offers you a look if you will come and explain them now

message-there:
  there: letter/message/note/word/mail/post/telegram/package/parcel for/from/waiting ..., mail END, post END, message,
    voicemail, telegram, reply from ...
  yes-and:
    - the message came today, and is marked urgent
    - money has been sent as well
    - the sender asks to meet, and says where and when
    - a small parcel has come as well
    - the bearer is waiting to take a reply
    - there is word from <npc> as well
  yes-but:
    - text: someone else has read the message first
      later: whoever read the message first quotes it to your face, and wants cutting in, or they will quote it to others
    - the message is old, and events have overtaken it
    - text: the message breaks off before the important part
      later: a runner brings the rest of that broken-off message, but will not hand it over until you shake off their pursuer
    - there is a fee to pay on delivery
    - text: the message is not in the sender's usual style
      later: a stranger asks whether you got the message, repeats its odd wording exactly, and insists that you come along now
  no-but:
    - a traveller brings a little news by word of mouth
    - another delivery is due tomorrow
    - text: someone else has been asking whether anything came for you
      later: whoever was asking about your messages has got hold of one, and waves it at you, unopened, naming a price
    - text: something has come for a person with a very similar name
      later: someone hunting the person with a name like yours has picked up your trail instead
    - someone called in person, and will come back
  no-and:
    - your own last message has come back unopened
    - nothing has got through from that direction for weeks
    - text: the carrier has gone missing on the way
      later: the missing carrier stumbles up without the bag, and begs you to help get it back before the thieves open it
    - text: someone has been intercepting everything
      later: the interceptor's clerk offers you a bundle of stolen messages, in return for being got away before the loss is noticed
    - no more deliveries are expected for a week

footage-there:
  who: actor, anyone
  there: footage, recording, video, photo, photograph, tape, picture, film, negative
  has: footage, recording, video, photo, photograph, tape, picture, film, negative
  yes-and:
    - one face is perfectly clear
    - the date and the time are clearly marked
    - something in the background matters even more
    - you can make out <npc> as well
  yes-but:
    - the crucial part is blurred
    - text: someone else already has a copy
      later: the holder of the other copy shows you a moment of it, and will make it public unless you agree to their terms now
    - part has been cut out, and not by accident
  no-but:
    - someone who saw it all could describe it
    - text: a bystander may have taken pictures
      later: the bystander who took pictures offers them to you cheap, glancing back at someone who is coming to take them for nothing
    - there is a good written description
  no-and:
    - everything from that day has been destroyed
    - nobody can even give a good description
    - text: someone is buying up anything of the kind
      later: whoever is buying up recordings thinks that you hold one, and has sent a purse and two thugs to fetch it

has-document:
  who: actor
  has: DOCUMENT, deed, copy of
  yes-and:
    - "{he} {has} been through it all, and marked what matters"
    - "{he} {keeps} a second copy somewhere safe"
    - "{he} {has} other papers that go with it"
  yes-but:
    - an important part is missing
    - "{he} cannot make sense of the most important part"
    - text: someone else knows that, and wants a look
      later: the person who wants a look at that document has snatched your bag, and holds it hostage until you arrange one
  no-but:
    - "{he} {remembers} the gist of what was written"
    - "{he} {knows} who does"
    - "{he} kept a scrap with a name on it"
  no-and:
    - "{he} {has} no way of getting hold of a copy"
    - text: the only copy is in unfriendly hands
      later: the holders of the only copy send word that it goes in the fire, unless you come back with their messenger now
    - text: someone dangerous believes that {he} {does}
      later: the dangerous party hunting that document has you backed into a corner, and gives you a count of ten to say where it is

map-there:
  who: actor, anyone
  there: MAP
  has: MAP, half of MAP
  yes-and:
    - a way is marked that few know about
    - someone has added the dangers by hand
    - the information is recent, and exact in every detail
    - one mark bears on “<thread>”
  yes-but:
    - text: the information is years out of date
      later: a route that the old information showed as open is long gone, and the way round will cost you hours
    - text: the part that matters is missing
      later: a pedlar flashes the missing part of the map at you, asks an outrageous price, and is already packing up
    - everything is marked in symbols, with no key
  no-but:
    - someone who knows the place could sketch it from memory
    - there is a written account of the way
    - there is a rough scrawl, showing only the first stage
  no-and:
    - text: someone has been removing every copy
      later: whoever is removing those maps has sent someone to search you for one, and to ask why you wanted it
    - there are no written directions either
    - nobody nearby knows the layout either

writing-there:
  who: thing, place, it
  there: ANYTHING written/carved/scrawled/inscribed/engraved/printed ..., word on, sign on/saying ..., plaque,
    inscription, writing, graffiti, label, warning sign, instruction, notice
  yes-and:
    - the words include a name and a date
    - a warning has been added by another hand
  yes-but:
    - half of the words have been rubbed away
    - the wording is hard to make sense of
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
    - text: a scraped patch shows where something was removed
      later: someone with a scraper in their belt demands to know how much you could make out on that scraped patch
    - the workmanship hints at an origin
    - text: there is a small tally, cut where few would look
      later: the keeper of that small tally looks you over, cuts one more stroke on a stick, and draws a longer knife
  no-and:
    - every surface has been scoured blank on purpose
    - there is not even a maker's stamp to go on
    - time has worn everything smooth

name-there:
  who: actor, thing, it
  there: name, signature, address, date, number, phone number, serial number, return address, initials
  has: name
  yes-and:
    - you have come across the same one before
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
    go on, ANYTHING that tell/show/say/explain/prove/suggest/point ..., ANYTHING to show/suggest/indicate/prove ...
  do: leave CLUE, leave ANYTHING (behind) that/to/incriminating ...
  yes-and:
    - the evidence points straight to one person
    - the evidence fixes the time, to within the hour
    - the evidence is solid enough to convince a doubter
    - the evidence leads towards <npc>
  yes-but:
    - text: the evidence is so easy to find that it looks planted
      later: the person at whom that convenient evidence points begs you to hear their side, with the officers only a minute behind
    - the evidence is fragile, and will not last long
    - the evidence fits two different people equally well
  no-but:
    - one spot has been cleaned far too carefully
    - text: someone nearby saw something, and has not yet been asked
      later: the witness whom nobody questioned comes to you with a packed bag, and will talk only while you see them safely away
    - there is one place that nobody has thought to check
  no-and:
    - text: every trace has been carefully removed
      later: whoever removed every trace has come to tidy you away too, and is pulling on gloves
    - others have trampled over whatever there was
    - no witness has anything to add either

left-behind:
  who: actor
  do: leave ANYTHING (behind) END, leave ANYTHING (behind) for/in/at/on ...
  yes-and:
    - "{he} left a note, with an address on it"
    - "{he} left a bag, with keys and papers inside"
    - "{he} left something personal, which could belong to nobody else"
  yes-but:
    - text: someone else has already picked it up
      later: whoever picked it up offers to sell it to you, and has another buyer on the way
    - text: it is only a scrap of paper, with half a message on it
      later: the writer of that half message takes you for its intended reader, and demands your answer, yes or no
    - it is in a spot that is now hard to get at
  no-but:
    - a bystander noticed where {he} went next
    - "{he} did leave clear footprints"
    - someone remembers the last thing that {he} said
  no-and:
    - nothing shows that {he} had ever been there
    - the place has since been cleaned from top to bottom
    - "{he} went back over everything to make sure"

has-proof:
  who: actor
  has: CLUE, CLUE of/that/against ..., leverage, dirt, dirt on ..., ANYTHING on SOMEONE/NAME END, blackmail material,
    witness
  yes-and:
    - what {he} {has} is enough to ruin someone
    - a copy is lodged with a friend, in case of accidents
  yes-but:
    - "{he} cannot use it without admitting how {he} got it"
    - text: the whole case rests on one frightened person's word
      later: the frightened witness clings to you, and will take back every word unless you get them somewhere safe at once
  no-but:
    - "{he} {knows} where some could be found"
    - "{he} could bluff, for the other side is not sure"
  no-and:
    - text: what {he} did have has been stolen
      later: the thief offers to sell the stolen evidence back, and is due to hand it to the other side within the hour
    - text: the other side has something on {him} instead
      later: the other side's lawyer shows you what they hold, and will publish it unless you sign a promise to drop the matter

tracks-there:
  who: actor
  there: TRACKS, tyre/tire/drag/skid/claw mark/track, rut, bootprint
  do: leave TRACKS
  yes-and:
    - the marks are under an hour old
    - the marks are clear enough to identify what made them
    - one mark has a flaw that would be easy to recognise again
  yes-but:
    - only part of one mark is clear
    - the marks are faint, and will not last long
    - other marks overlie them, and confuse the picture
  no-but:
    - a torn scrap has been left behind
    - a faint smear shows that something has been wiped away
    - a spot close by would hold marks better, and is worth checking
  no-and:
    - someone has carefully wiped away every mark
    - text: you have now left marks of your own
      later: someone has followed the marks you left, and takes you for the one they have been hunting
    - the surface would show the lightest touch, so nothing has been there

blood-there:
  there: blood, bloodstain, blood trail, sign/trace of blood
  yes-and:
    - the blood is still wet, and leads off in a line of drops
    - there is too much for anyone to have walked away
  yes-but:
    - there are only a few drops, days old
    - text: the blood may not be human
      later: the thing that shed that strange blood drags itself into view, hurt and cornered, and gathers itself to spring
  no-but:
    - one patch has been scrubbed, and is still damp
    - text: there is a torn scrap of clothing
      later: someone whose torn clothing matches that scrap sees you notice, and lunges
  no-and:
    - nothing suggests that anyone was hurt here
    - nothing has been cleaned up lately either

stain-there:
  there: SUBSTANCE, soot, grease, scorch/burn mark, lipstick, smudge
  yes-and:
    - the traces are fresh, from within the last few hours
    - the stuff is of a kind found in only one place nearby
    - a trail shows where the stuff came from
    - there is far more than you expected
    - there is enough to take away and have examined
  yes-but:
    - text: there is barely enough to take a sample
      later: someone who knows of that tiny trace demands the sample from you, and will not believe that there was too little to keep
    - the stuff is common, and could have come from anywhere
    - someone has tried to get rid of the traces
    - the traces are old, and may have nothing to do with this
    - the stuff is mixed with something else, and hard to identify
  no-but:
    - there are signs of a very recent cleaning
    - a faint smell suggests that there was some earlier
    - text: there is a trace of something else, harder to explain
      later: that unexplained trace has got onto your skin, and the patch is starting to burn
    - a proper test might find what the eye cannot
    - there is a little of the stuff somewhere close by
  no-and:
    - a second, closer check finds nothing either
    - that rules out the explanation that you had in mind
    - your close looking has been noticed
    - nothing has been cleaned away lately either
    - there has been none anywhere near here for a long time

sign-of-them:
  there: sign/trace of SOMEONE ..., sign/trace of a ANY END, sign/trace of OBJECT, word of SOMEONE, news of SOMEONE
  yes-and:
    - the signs are under an hour old, and show which way to go
    - something has been dropped that leaves no doubt
    - the signs grow plainer the farther you go
  yes-but:
    - the signs are days old
    - the trail stops dead a little way on
    - text: someone else has found the trail first, and followed it
      later: the other tracker comes back along the trail at a run, and gasps that the quarry has turned and is right behind
  no-but:
    - someone who passes daily may have seen something
    - there is one likely spot still to check
    - text: there are signs that someone else is searching too
      later: the other searcher has mistaken your tracks for the ones they want, and springs out on you
  no-and:
    - text: someone has taken pains to wipe out every trace
      later: whoever wiped out those traces has started on the people who saw them, and is following you
    - it begins to look as if this is quite the wrong place
    - nothing has disturbed this place for weeks

body-there:
  there: BODY, dead PERSON/CREATURE/BODY, dead END, stiff, ANYONE dead ..., head on, severed head, skull
  yes-and:
    - the death was within the last few hours
    - something lies beside the dead that points to the killer
    - the wounds show plainly what did it
    - something on the dead bears on “<thread>”
  yes-but:
    - there is too little left to say who it was
    - text: anything worth having has already been taken
      later: a ragged looter tries to sell you something from that stripped body, and is ready to bolt at the first question
    - text: the death has nothing to do with your business here
      later: a mourner has heard that you were seen by that body, and demands, weapon in hand, to know what you did
  no-but:
    - there is a great deal of blood, and a drag mark
    - a heap of torn clothes has been left behind
    - text: someone lies hurt, and barely breathing
      later: someone hunting the injured stranger asks you politely where they are now, and lets you see the blade
  no-and:
    - the signs are that everyone walked away
    - nothing suggests that anyone was even hurt
    - there is not so much as a drop of blood

vehicle-there:
  there: VEHICLE, transportation, motorbike, sloop, snowmobile
  yes-and:
    - "{he} {is} in good order, and ready to move at once"
    - "{he} {is} bigger and better equipped than you expected"
    - "{he} {is} faster than anything else around"
    - someone you have met before is aboard
    - "{he} {is} fully supplied for a long trip"
  yes-but:
    - "{he} {is} in poor shape, and overdue for repairs"
    - text: whoever is in charge of {him} is wary of strangers
      later: the wary keeper of that transport has reported you as a likely thief, and an officer has come to take you in
    - "{he} will be leaving within the hour"
    - getting to {him} unnoticed will be hard
    - "{he} cannot move for some hours"
  no-but:
    - there is something smaller and slower not far off
    - text: something of the kind is due through tomorrow
      later: you hear the transport that was due tomorrow, passing early, and there are only moments to signal it
    - there are signs that one was here only hours ago
    - someone nearby knows where to find one
    - there is said to be one a few hours away
    - "<npc> would know where to find one"
  no-and:
    - the last one left days ago, and is not coming back
    - nothing of the kind comes this way any more
    - none is expected for a week
    - there is no other traffic of any kind
    - there is none within days of here

has-vehicle:
  who: actor
  has: VEHICLE, transportation
  yes-and:
    - "{he} {keeps} it close by, and ready to go"
    - it is much faster than it looks
  yes-but:
    - text: it needs a repair that {he} {has} been putting off
      later: the neglected repair has turned into a breakdown, and that vehicle goes nowhere until a part is found
    - text: it is known by sight to the wrong people
      later: the wrong people have linked that vehicle to you, and two of them want to know, right now, where it has been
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
    - text: there are clear signs of battle damage
      later: whatever damaged that craft has come looking for it, and demands that you say which way it went
    - the course will miss you, if you do nothing to draw attention
  no-but:
    - text: distant signals show that some are in the area
      later: the distant signals start again, much closer, and this time they are asking you to identify yourself
    - wreckage shows that some passed this way
    - poor visibility on one side could hide anything
  no-and:
    - you have the whole expanse to yourself
    - all such traffic has been drawn off elsewhere
    - nothing could reach you for hours

machine-there:
  there: MACHINE
  yes-and:
    - "{he} {is} in working order, and within easy reach"
    - the instructions are posted right alongside
    - "{he} can do more than you had expected"
  yes-but:
    - "{he} {needs} a part that has been removed"
    - text: using {him} will be noticed somewhere else
      later: the people who monitor that machine have sent an inspector, who demands to see your authority for going near it
    - "{he} will stand one more use at most"
  no-but:
    - cables or rods lead off towards something elsewhere
    - there are parts enough to rig something crude
    - the job could be done by hand, slowly
  no-and:
    - everything of the kind has been ripped out
    - nothing here has worked for years
    - nothing here could be adapted to do the job

computer-there:
  there: COMPUTER, tablet, data port, access point
  yes-and:
    - someone has left it logged in
    - it is linked to everything else in the place
  yes-but:
    - text: every use is logged and reviewed
      later: whoever reviews that log has found an entry they put down to you, and offers to lose it for a favour done now
    - it is cut off from the rest of the system
  no-but:
    - a live cable shows where one could be plugged in
    - someone has left printouts lying about
  no-and:
    - the drives have been pulled and smashed
    - everything here is kept on paper, and locked up

signal:
  who: actor
  there: signal, radio END, working radio/phone, reception, comms, transmission, payphone, phone END, telephone END,
    cell service/signal, wifi, internet, radio contact
  has: signal, reception, cell service, wifi, internet, bars END
  do: get signal/reception
  can: call (SOMEONE), call for ..., contact ..., radio ..., phone ..., signal ..., reach SOMEONE, send message/signal
    ..., get signal/reception
  yes-and:
    - the connection is clear, and will hold for as long as it is needed
    - it reaches much farther than you had hoped
    - nobody else can listen in
  yes-but:
    - it cuts out after a few words
    - text: somebody else is listening in
      later: the one who was listening in breaks silence, calls you by name, and offers a warning in exchange for your position
    - there is power for only one short message
  no-but:
    - higher ground might do the trick
    - text: a faint, broken message comes in from elsewhere
      later: the broken message comes again, clearer now, giving a position close by and begging for haste
    - someone nearby has another way to send word
  no-and:
    - something is jamming every channel
    - text: trying gives away your position
      later: a search party has worked outward from where you tried to signal, and is nearly on you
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
    - the reading matches a pattern already on record
    - the reading is steady, and easy to follow
  yes-but:
    - text: interference makes the source impossible to place
      later: the interference comes back far stronger, as a hum in your teeth, and it grows when you face one way
    - text: the reading vanishes after a few seconds
      later: the source of that vanished reading shows itself at last, very close, and is coming straight at you
    - the reading is so faint that it could be an echo
    - text: the source is at the very edge of range
      later: whatever was at the edge of range noticed the sweep, and has been closing on you ever since
    - the reading is too garbled to give any detail
  no-but:
    - text: there is one blank patch where something could hide
      later: something was in that blank patch after all, and you glimpse it now, keeping pace with you
    - a fading trace shows that something was there
    - a closer pass would be more certain
    - text: the record shows a spike an hour ago
      later: whatever caused that spike does it again, right beside you, and everything metal begins to spark
    - text: there is a faint, regular pulse in the static
      later: the faint pulse from the static swells into a voice, which gives a bearing and begs whoever is listening to come now
  no-and:
    - the sweep is clean to the limit of its range
    - even the usual background noise has gone
    - a second check confirms that the equipment is working
    - a wider sweep comes up just as empty
    - the record shows nothing for the past day either

light-there:
  there: LIGHT, light on/source, lighting, daylight, enough light ...
  yes-and:
    - the light is strong, and shows everything around it
    - a figure can be made out in the light
    - the light is steady, and should last for hours
  yes-but:
    - the light is failing, and will not last
    - the light is dim, and leaves deep shadow all around
    - anyone who goes near the light will be seen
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
    - a smaller container is hidden behind
    - a label gives the owner's name
  yes-but:
    - "{he} {is} locked, and fixed in place"
    - text: someone has already been through {him}
      later: the owner of that rifled container takes you for the one who went through it, and wants the contents back this instant
    - moving {him} would be a noisy job for two
  no-but:
    - drag marks show where one was taken
    - text: things have been stuffed into a gap in the wall instead
      later: whoever hid those things in the wall believes you have seen them, and is following you to make sure of your silence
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
    - text: whatever was held there has broken out
      later: whatever broke out of its bonds has been following you, and you hear metal dragging
  no-but:
    - there are ring bolts where such things were fixed
    - there is cord enough to hold someone for a while
  no-and:
    - nobody has ever been held here against their will
    - everything of the kind has been cut up for scrap

relic-there:
  there: RELIC, magic/magical/enchanted/cursed OBJECT
  yes-and:
    - the power can be felt from several paces
    - something in the magic stirs as you come near
  yes-but:
    - the magic is old, and leaking away
    - text: the magic is bound to someone else, who will feel any meddling
      later: the one to whom the magic is bound has sensed you, and speaks in your head, asking your intentions
  no-but:
    - an empty niche shows where something was kept
    - there is a drawing of such a thing, with a place name
  no-and:
    - text: a cheap imitation has been left to fool searchers
      later: someone who was fooled by the imitation flings it at your feet, and demands the real thing
    - anything of the kind was carried off long ago

magic-there:
  there: SPELL, ANYTHING magical/magic/supernatural/arcane/enchanted/unnatural ..., sign/trace of magic, magical ANY
  yes-and:
    - the magic is fresh, and whoever worked it is near
    - the magic is strong enough to set your teeth aching
  yes-but:
    - the magic is old, and fading
    - the magic depends on one small object, which could be broken
  no-but:
    - a faint trace lingers from long ago
    - text: someone has drawn the signs, and got them wrong
      later: the badly drawn signs have called up something after all, and it has followed you
  no-and:
    - something has drained this place of all such power
    - everything has an ordinary explanation, and you can see what it is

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
    - text: what you have on stands out badly
      later: someone shouts a description of your clothes, and every head turns your way as two officers start forward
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
    - text: the seals have been tampered with
      later: the owner of the tampered cargo has found it short, and is here to take the difference out of your belongings
  no-but:
    - a load is expected in a few days
    - text: there is one small sealed packet, which pays as well
      later: a stranger offers triple the fee to be told where that sealed packet is, and turns ugly when you hesitate
  no-and:
    - text: a rival took the lot yesterday
      later: the rival cannot move all that cargo, and offers you a third of it to take it away before the inspectors arrive
    - nothing has moved on this route for weeks

copy-there:
  who: actor, anyone
  there: copy, duplicate, backup copy, spare, replacement, extra, second one, another one, spare OBJECT/ANY
  has: spare, copy, duplicate, replacement, extra, another one, spare/extra OBJECT/ANY
  yes-and:
    - the spare is in perfect condition, and close at hand
    - nobody would miss the spare for weeks
    - there is another besides, if you need it
  yes-but:
    - the spare is worn, and has a flaw
    - the spare is stored somewhere awkward to get at
    - text: the spare has been promised to someone else
      later: the person who was promised the spare has gone without, blames you, and is calling in everything you owe
  no-but:
    - a rough one could be put together in a few hours
    - someone not far off has one, and might bargain
    - something else could be adapted, and would last a day
  no-and:
    - nothing of the kind is made any more
    - text: someone took the last one, and told nobody
      later: whoever took the last one offers it to you on the quiet, at five times its worth, and will not offer twice
    - getting another would take weeks

things-there:
  there: OBJECT
  yes-and:
    - "{he} {is} in good condition, and easy to get at"
    - a quick look round turns up more of the same
    - you can examine {him} without being seen
    - marks on {him} show who was here last
    - someone has been at {him} within the last hour
  yes-but:
    - "{he} {is} in a poor state, and will need careful handling"
    - text: someone else has noticed {him} too
      later: the other person who noticed {him} is following you, waiting for you to sleep or put your things down
    - "{he} {is} awkward to get at"
    - text: someone has been meddling with {him}
      later: whoever did that meddling has started on your own gear, and you turn to find them at it
    - "{he} {is} in full view of anyone who comes by"
  no-but:
    - marks show that something of the kind was there until lately
    - there is something similar, which might serve
    - someone nearby would know where to look
    - one likely corner has not been searched yet
    - you passed something of the kind a little way back
  no-and:
    - there is nothing of the kind anywhere nearby
    - making sure has cost you a good half hour
    - text: someone else came looking too, and left with nothing
      later: the other searcher is dogging your steps, convinced that you got there first and are hiding the find
    - text: someone has seen you poking about
      later: something has gone missing from where you were poking about, and its owner is hunting you for it
    - there is no sign that there ever was any such thing

# Sounds, news and goings-on

sound-there:
  who: actor
  there: SOUND, ANYTHING making ... noise/sound, siren END
  do: hear ANYTHING/SOUND/ANYONE, hear ANYTHING ANY
  yes-and:
    - the sound is close, and getting closer
    - the sound is clear enough to tell exactly where it comes from
    - a second sound answers from another side
  yes-but:
    - it is hard to tell which way the sound comes from
    - the sound stops after a moment, and does not come again
    - the sound is too muffled to make out clearly
  no-but:
    - text: a faint tremor can be felt through the ground
      later: the tremor you felt returns as a steady tread, and something heavy is coming this way
    - there is a whiff of smoke instead
    - text: the hush feels like someone keeping very still
      later: whoever was keeping so still back there has followed you, and gives it away with a sneeze
  no-and:
    - it is so still that any step will carry
    - a longer listen brings nothing either
    - even the usual small noises have stopped

smell-there:
  who: actor
  there: smell, odor, odour, stench, stink, whiff, perfume
  do: smell ANYTHING, smell smoke/gas/blood
  yes-and:
    - the smell grows stronger in one direction, and could be followed
    - the smell is fresh, so the source is close
    - text: the smell is strong enough to turn the stomach
      condition: queasy
  yes-but:
    - the smell is faint, and comes and goes
    - text: something sweeter has been used to mask the smell
      later: you catch that sweet masking scent again, fresh, and something foul lies under it here too
    - text: the smell clings to everything, so the source is hard to place
      later: that smell has soaked into your clothes, and anything with a nose can follow you until you are rid of it
  no-but:
    - a draught is carrying everything the other way
    - the place has been aired, as if to be rid of something
    - there is a sharp tang of something used for cleaning
  no-and:
    - the air is dead, as if shut in for years
    - the air is clean enough to rule the idea out
    - a closer sniff finds nothing out of the ordinary either

response-there:
  who: actor
  there: response, answer, reply, reaction
  do: get response/answer/reply
  yes-and:
    - it comes at once, as if someone had been waiting
    - it brings an invitation to come closer
  yes-but:
    - it is slow in coming, and gives nothing away
    - text: it comes from someone other than you meant
      later: the one who answered in the other's place has come to find you, and insists that whatever you had to say be said to them
  no-but:
    - something stirs, so the attempt was noticed
    - someone nearby says when to try again
  no-and:
    - text: whatever small sounds there were have stopped too
      later: whoever went so quiet has crept after you, and now whispers that it was not safe to answer
    - text: the attempt has drawn someone else's attention
      later: whoever overheard that attempt has been working towards you ever since, and you hear them now

rumour-there:
  who: actor
  there: STORY, word END, word on/about ..., talk of/about ..., ANYONE talking about ...
  do: hear STORY, hear ANYTHING about/of ..., get STORY, gather STORY
  has: rumour, rumor, gossip
  yes-and:
    - two separate sources agree on a name and a place
    - you get the name of someone who was there
    - the news is only hours old, and few have heard it yet
    - part of the talk bears on “<thread>”
  yes-but:
    - there are two versions, and they disagree
    - the source is a known liar
    - text: the news is weeks old, and others have acted on it already
      later: someone who acted on that old news limps up, robbed of everything, and offers to guide you there if you set out now
  no-but:
    - everyone mentions the same person to ask
    - text: one listener goes very quiet at the question
      later: the listener who went quiet catches you alone, and will answer your question now if you promise to leave one name out of it
    - text: there is plenty of talk about you
      later: someone who has believed all the talk about you calls you out before onlookers, and wants to see whether it is true
  no-and:
    - people have been warned not to talk
    - text: your questions get back to the wrong ears
      later: the people you were asking about have sent someone to fetch you, so that you can put your questions to them directly
    - no news of any kind has come through for weeks

work-there:
  who: actor, anyone
  there: job/work/mission/quest/task/bounty/assignment/errand/gig/commission/chore, ANYONE hiring ..., employment, opening for, contract available
  has: work, work for ..., job/quest/mission/task for ...
  yes-and:
    - the job pays well, with half in advance
    - the job leads just where you wanted to go
    - the job starts today, and no questions are asked
    - the job would bring you closer to “<thread>”
  yes-but:
    - text: the last person who took the job has not come back
      later: the last person who took that job turns up, gaunt and hunted, and demands that you help them face the employer now
    - the pay is only bed and board
    - you would be working beside someone you cannot stand
  no-but:
    - there is said to be work going a day's journey away
    - there is an unpaid favour that would open doors
    - something is coming up next week
  no-and:
    - text: idle locals resent the competition
      later: the idle locals have come in a body, and give you the choice of leaving now or being thrown out
    - text: your name has been put about as trouble
      later: an officer who has heard that you are trouble orders you to move on, and means to walk behind you until you do
    - even the old hands are being laid off

reward:
  who: actor
  there: reward, payment, pay, salary, wage, bonus, prize, compensation
  do: offer reward, get paid
  is: paid, rewarded
  yes-and:
    - the sum is more than expected, and handed over promptly
    - there is a promise of more work as well
    - a useful introduction is thrown in
  yes-but:
    - text: half is held back until next month
      later: the payer is about to flee, and a clerk whispers that the half held back must be claimed this minute or never
    - part is paid in goods that will be hard to sell
    - text: someone else claims a share
      later: whoever claimed a share has come for it with two cousins, and the figure has gone up
  no-but:
    - a favour is offered instead
    - there is a hot meal and a bed, at least
    - someone influential has noticed the good work
  no-and:
    - there is a bill for expenses instead
    - text: someone else has claimed the credit
      later: whoever stole the credit has been asked to do it again, and begs you to help in secret, at any price you name
    - whoever holds the purse has vanished

bounty-there:
  who: actor
  there: bounty, bounty on/for ..., price on ..., warrant, warrant for/out ..., wanted poster
  has: bounty, price on ...
  yes-and:
    - professional hunters are already on the trail
    - a good likeness is being passed around
  yes-but:
    - text: the terms call for a live capture
      later: a hunter after that bounty has picked up your trail, and you find a snare laid to take someone alive
    - the notice counts for nothing beyond the border
  no-but:
    - text: someone would pay privately for news
      later: someone bent on that private reward has decided that you are the news, and throws a sack over your head
    - one more complaint would be enough to change that
  no-and:
    - text: someone powerful has had the matter dropped
      later: the powerful person who had the matter dropped sends for you, with an errand to be run now or the matter revived
    - text: the blame has settled on someone else entirely
      later: the mother of the person carrying the blame kneels in front of you, and begs you to speak before sentence is passed

toll-there:
  there: PRICE, charge for/to, entry fee, cover charge, fine, tariff
  yes-and:
    - the charge has just been doubled
    - the charge is by the head, with extra for baggage
    - those who cannot pay have their goods seized
  yes-but:
    - you can pay in work or in news
    - the collector is open to haggling
    - locals are let off, and you might pass for one
    - the collector would take <gear> instead
  no-but:
    - a small gift is expected
    - text: everyone must give a name and their business
      later: someone has bought the list of names taken at the entrance, and has come to ask why your business is not what it says
    - you will be charged on the way back
  no-and:
    - nobody even asks your business
    - visitors are so rare that you are offered a meal
    - someone has already paid on your behalf

catch:
  there: catch, downside, drawback, condition, string, string attached, consequence, repercussion, penalty, hidden cost
  yes-and:
    - the cost falls due sooner than anyone said
    - the cost falls on someone you care about as well
  yes-but:
    - text: the reckoning can be put off for a month
      later: the postponed reckoning has been sold to a collector, who offers to halve it for one ugly errand, done now
    - a small service would get you let off
  no-but:
    - a favour will be expected one day
    - text: the whole thing must be kept quiet
      later: the other party storms up, sure that you have talked, and will call off the whole arrangement unless you find the leak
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
    - text: they hold off for a day
      later: the delayed effects arrive early and all at once, and you have minutes to find somewhere safe to wait them out
  no-but:
    - a second dose would be another matter
    - text: a trace lingers that an expert could detect
      later: the lingering trace has begun to show on the skin, and must be covered or explained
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
    - there is time to check everything twice
    - there is a moment to catch breath and look round
    - nobody else is ready yet
  yes-but:
    - text: the hurry means leaving something behind
      later: you reach for something you need, and realise that it was what got left behind in the hurry
    - the margin is so thin that one slip would lose it
    - text: the rush leaves you gasping
      condition: winded
      when: me
    - there is not a second to spare for anything else
    - text: the hurry does not go unnoticed
      later: someone who noticed the hurry is trailing you, sure that it means something worth stealing
  no-but:
    - the gap is only a minute or two
    - a distraction could still buy a few moments
    - there will be another chance tomorrow
    - someone could be talked into stalling
    - the most important part could still be managed
  no-and:
    - the chance went by a good while ago
    - the rush has drawn attention as well
    - the next thing is already overdue too
    - text: someone else has taken advantage of the delay
      later: whoever profited by the delay has come to gloat, and offers to sell you the advantage, at a price that rises as you think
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
    - text: a rival is after the same thing, and not dawdling
      later: the rival overtakes you at speed, and tosses a coin to a bystander to hold you up
    - text: the reward shrinks with every day that passes
      later: the payer's messenger says that the shrinking reward will be withdrawn altogether, unless you send back some proof of progress now
  no-and:
    - nobody will even ask for a month
    - waiting would make things easier

event-there:
  there: EVENT, party END, party tonight/going/on ..., dance, parade, procession, concert, banquet, market day,
    initiation, card/dice/poker game, game going ..., contest, race
  yes-and:
    - everyone who matters will be there
    - a stranger could join in without any questions
    - everywhere else will be deserted for hours
    - you will have a chance to get near <npc>
  yes-but:
    - outsiders need someone to vouch for them
    - the affair is hurried, and thinly attended
    - text: two of those attending are spoiling for a fight
      later: the quarrel between those two guests has drawn blood, and each side is naming you as its witness
  no-but:
    - a few people are meeting privately instead
    - one is planned for next week
    - someone would organise one, if you bore the cost
  no-and:
    - text: all such gatherings have been banned
      later: an officer enforcing the ban on gatherings takes you for an organiser, and demands the names of the rest
    - the last one ended so badly that nobody will speak of it
    - people are keeping to their homes

fight-there:
  who: anyone
  there: FIGHT, commotion, ANYONE fighting ..., feud, mutiny, uprising, revolt, unrest, tension, bad blood, dispute,
    rivalry
  yes-and:
    - blood has already been spilled
    - everyone is being made to pick a side
    - someone is stirring up the trouble for their own profit
  yes-but:
    - both sides would welcome an excuse to stop
    - only a handful have any heart for the quarrel
    - nobody has been badly hurt so far
  no-but:
    - one more insult would start something
    - text: weapons are being quietly gathered
      later: the people gathering weapons have come for yours, and will take a refusal to mean that you are on the other side
    - text: one hothead is doing their best to start something
      later: the hothead has found an excuse at last in something you supposedly said, and is rolling up both sleeves in front of you
  no-and:
    - everyone is on better terms than they have been for years
    - the chief troublemaker has left for good
    - a shared worry has brought everyone together

trial-there:
  there: trial, court martial, hearing, inquest, inquiry, investigation, tribunal, detention, punishment
  yes-and:
    - the date is set for tomorrow, with no time to prepare
    - someone means to make an example of the case
    - old offences are being dragged in too
  yes-but:
    - whoever is in charge is known to be lenient
    - a good word from the right person would end the matter
    - the whole business has been put off for a week
  no-but:
    - text: a black mark goes on the record
      later: an official reads out that black mark, and forbids you to go on unless someone of standing vouches for you here and now
    - text: one person goes on asking questions privately
      later: the private questioner catches you with a notebook open, and will make everything public unless you answer three questions now
    - there will be no such luck a second time
  no-and:
    - the whole matter is struck from the record
    - text: someone higher up wants it all forgotten
      later: an agent of the higher-up who wants it forgotten hands you a fare to somewhere distant, and waits to see you leave
    - an apology is offered for the trouble

puzzle-there:
  there: puzzle, riddle, test, challenge, quiz, exam
  yes-and:
    - a wrong answer costs dearly, as others have found
    - the answers must be given against the clock
  yes-but:
    - someone has let slip a useful hint
    - the first half is easy, and may be enough
  no-but:
    - one plain question must still be answered
    - one is being prepared for next time
  no-and:
    - nothing else is asked of you either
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
    - the emptiness makes you easy to notice
  no-and:
    - you are through with time to spare
    - nothing else has come this way all day

rule-there:
  there: curfew, law against/about, rule, custom, ban, taboo, restriction, tradition, dress code, protocol, policy
  yes-and:
    - it is enforced harshly, above all on strangers
    - informers are paid to report breaches
  yes-but:
    - text: a small payment gets round it
      later: the official who takes those small payments is under investigation, and begs you to back a lie to the inspector now approaching
    - it is hardly enforced any more
  no-but:
    - people frown on anyone who takes advantage
    - text: one is to be announced within days
      later: the new rule has come in early, and an officer keen to make an example of someone has picked you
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
    - one person stands behind both
    - the link goes back years, and there are records to show it
    - "<npc> is the link"
  yes-but:
    - text: the link is indirect, and runs through a third party
      later: the third party in that link has heard that you are tracing it, and offers you either end in return for being left out
    - the link is an old one, and may no longer matter
    - nothing that you have would prove the link
  no-but:
    - someone has worked hard to make it look that way
    - text: the same name turns up on the edge of both
      later: the owner of the name on the edge of both affairs has sent two people to ask, roughly, why you keep bringing it up
    - text: one person knows a good deal about each
      later: the one person who knows about both affairs is leaving for good, and will talk only if you come along now
  no-and:
    - that leaves two separate puzzles to solve
    - chasing the idea has let the real trail cool
    - the dates rule out any link at all

weakness:
  who: actor, thing, place, it
  there: weakness, weak point/spot/link, vulnerability, flaw, gap in ARMOUR/defence/defense/security, chink
  has: weakness, weak point/spot, vulnerability, flaw
  is: vulnerable ..., susceptible ..., weak to/against ...
  opposite:
    is: immune ..., resistant ..., invulnerable ..., invincible
  yes-and:
    - one well-aimed attempt would settle the matter
    - nothing has been done to guard the weakness
    - what you need to exploit the weakness is close at hand
  yes-but:
    - the weakness can be exploited only from very close
    - you will get just one chance to use the weakness
    - the opening lasts only a moment at a time
  no-but:
    - steady pressure would tell in the end
    - someone who has faced this before may know another way
    - all that strength comes at the cost of speed
  no-and:
    - what looks like a weak point is bait
    - the last person who counted on one did not come back
    - text: your probing has given away a weakness of your own
      later: someone who learnt of your weakness from that probing comes straight at it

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
    - text: someone else has noticed the effort
      later: whoever noticed the effort has been copying your every step, and is about to get there first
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
    - text: it hangs on someone who has not been asked yet
      later: the person the plan hangs on has heard of it second hand, and comes to demand one good reason not to wreck it
    - it rests on one guess, which may be wrong
    - "{he} {knows} that nobody else is going to like it"
  no-but:
    - "{he} {knows} who would be worth asking"
    - "{he} {has} ruled out the obvious, and can say why"
    - an hour's quiet would give {him} something
  no-and:
    - text: "{he} {has} been pretending otherwise, and others rely on it"
      later: those who relied on the pretended plan crowd round you, packed and ready, and demand to be told the first step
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
    - text: someone else has just as good a title
      later: the rival claimant arrives with an escort, and demands that you say before everyone whose title you recognise
    - it counts for little without force to back it
  no-but:
    - most people assume that {he} {does}
    - "{he} {has} the ear of someone who does"
  no-and:
    - text: "{he} {has} been warned once already for overstepping"
      later: an officer brings a fresh complaint of overstepping, and requires you to sign it as a witness or be named in it
    - the one who does is set against {him}

has-support:
  who: actor
  has: vote, support, backing, majority, supporter, ally, connection, contact, friend in ...
  yes-and:
    - more come over to {him} every day
    - one of those behind {him} has real power
    - even <npc> has come round
  yes-but:
    - text: each of them expects something in return
      later: two of the backers come to you at once for their reward, and both have their hearts set on the same thing
    - text: one defection would undo it all
      later: one key supporter shows you the other side's offer, and will defect on the spot unless you match it
  no-but:
    - a few waverers could still be won
    - text: one old friend will stand by {him} regardless
      later: that one old friend is being turned out of doors for staying loyal, and sends a child running to fetch you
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
    - the effort will take all that {he} {has}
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
    - the odds are better than anyone else realises
    - "{he} {has} until tomorrow to make the most of it"
  yes-but:
    - text: acting on it means letting someone down
      later: the person who stood to be let down has heard about the choice, and wants to be told to their face where they stand
    - the chance will be gone unless {he} {acts} at once
  no-but:
    - "{he} can still play for a little time"
    - someone outside could change that, if word reached them
  no-and:
    - someone arranged matters so on purpose
    - text: the other side knows it, and is raising its demands
      later: the other side's demand has doubled again, and now includes something you cannot do without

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
    - text: one of {his} friends does
      later: the friend who objected has come to stop you in person, and will not budge until you have heard them out
    - "{he} {wants} to be asked first next time"
  no-and:
    - "{he} will speak up against anyone who does"
    - text: "{he} {offers} to help"
      later: the one who offered to help turns up with sleeves rolled, wants a job this minute, and will start on something unasked otherwise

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
    - "{he} {is} in better health than anyone supposed"

has-fun:
  who: actor
  has: good/great/nice time, fun
  yes-and:
    - "{he} {comes} away with a new friend"
    - "{he} {is} already planning the next time"
  yes-but:
    - text: it costs far more than {he} meant to spend
      later: the host of that good time catches up with you, waving the unpaid part of the bill and calling for an officer
    - text: "{he} {lets} slip something that should have stayed private"
      later: a fellow reveller repeats what was let slip during the fun, and asks for a loan, now, with no mention of repaying it
  no-but:
    - "{he} {overhears} something worth knowing"
    - "{he} {hides} it well enough to give no offence"
  no-and:
    - text: "{he} {leaves} early, after a quarrel"
      later: the other party to that quarrel, still smarting, picks on you to finish it, and throws the first punch
    - everyone can tell, and takes it personally

has-history:
  who: actor
  has: history, past, criminal record, record, prior, history with/of ..., debt, gambling debt
  yes-and:
    - the details are on record, for anyone who knows where to look
    - someone who knows all about it has just turned up
  yes-but:
    - the matter is an old one, and nearly settled
    - text: the worst of it was really someone else's doing
      later: the real culprit in that old affair has heard that it is being raked up, and comes to buy your silence or enforce it
  no-but:
    - there is a year that {he} never {speaks} of
    - someone close to {him} does
  no-and:
    - people line up to vouch for {him}
    - text: someone has dug hard for dirt, and given up
      later: the one who dug for dirt has invented some instead, and pushes a statement at you to sign, with money folded inside

has-place:
  who: actor
  has: HOME, hideout, safehouse, base, place/somewhere/anywhere/spot to stay/go/hide/sleep ..., office, SHOP, land,
    BUILDING END, BUILDING in/near/on/at/by ...
  yes-and:
    - the place is close by, and few people know of it
    - there is room there to put up several guests
  yes-but:
    - text: "{he} {is} about to lose the place over a debt"
      later: the bailiffs are on their way to seize that place, and one stops to offer you a last chance to settle the debt
    - text: someone has been watching the place
      later: whoever was watching the place has switched to watching you, and is careless enough to be cornered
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
    - text: "{he} {is} quietly looking for a better offer"
      later: a recruiter weighing up that restless employee demands your honest opinion on the spot, and hints that the post could be yours instead
  no-but:
    - "{he} {has} had an offer, and {is} tempted"
    - "{he} {takes} odd errands from anyone who pays"
  no-and:
    - text: "{he} walked out on the last arrangement, and made an enemy"
      later: the enemy made by that walking out takes you for a friend of the deserter, and demands an address, with a fist raised
    - nobody around here will take {him} on

has-person:
  who: actor
  has: PERSON, NAME, SOMEONE with ..., company, ANYONE with ...
  yes-and:
    - they are close by, and never long out of {his} sight
    - they know a great deal about {his} affairs
    - they would do whatever {he} told them
  yes-but:
    - they are on bad terms with {him} just now
    - they are somewhere else just now
    - they have troubles of their own, and are of little use to {him}
  no-but:
    - "{he} did until a few days ago"
    - "{he} {knows} where to look, and {is} on the way"
    - "{he} {has} been asking around, and {has} a name to try"
  no-and:
    - "{he} {has} no idea where to start looking"
    - "{he} {has} nobody at all to call on"
    - nobody here is willing to help {him} with that

has-body-part:
  who: being, it
  has: tooth, teeth, eye, hand, arm, leg, face, head, brain, heart, mouth, finger, skin, fur, scale, tentacle, shell,
    stinger, shadow, reflection
  yes-and:
    - the sight is hard to forget, and easy to describe
    - a close look shows a mark that could identify {him}
  yes-but:
    - an old injury has done some damage there
    - it takes a close look, at close quarters, to be sure
  no-but:
    - there is a likeness that would fool anyone at a distance
    - there is something just as unusual to be seen
  no-and:
    - a close look leaves no room for doubt
    - whoever said otherwise has never seen {him} up close

anyone-has:
  who: anyone
  has: OBJECT, it, one
  yes-and:
    - they have it with them, and will lend it gladly
    - two people do, so you can take your pick
  yes-but:
    - they want something of yours in exchange
    - text: they deny it at first, for they should not have it
      later: the one who should not have had it has been found out, and comes at you, shouting that you informed
  no-but:
    - someone knows who had such a thing last
    - someone offers a makeshift that might do
    - someone thinks that <npc> does
  no-and:
    - the only one was lost a week ago
    - text: the asking makes people wonder what you are planning
      later: someone has guessed your plan from what you asked for, and demands a place in it, or they go straight to those it concerns

has-it:
  who: actor
  has: it, them, that, the/my/our TREASURE/RELIC/VEHICLE/CONTAINER/LIGHT, the/his/her/their/my/our OBJECT,
    what ... need/want ...
  yes-and:
    - "{he} {has} kept {it} safe, and close at hand"
    - nobody else knows that {he} {has} {it}
    - "{he} {has} no intention of parting with {it}"
    - "{he} could produce {it} this very minute"
    - "{he} {has} turned down a good offer for {it}"
  yes-but:
    - "{he} {has} left {it} somewhere that takes an hour to reach"
    - text: someone else knows, and means to take {it}
      later: the one who means to take {it} has lost patience, and seizes you as something to trade
    - text: "{he} {has} promised {it} to someone else"
      later: the person who was promised {it} has come to collect, and orders you to hand over the goods or repay the price
    - "{he} {has} let {it} get damaged"
    - "{he} cannot hold on to {it} much longer"
  no-but:
    - "{he} {knows} exactly who has {it}"
    - "{he} had {it} until yesterday, and the trail is fresh"
    - "{he} {has} a good idea where to look for {it}"
    - "{he} {has} something that might pass for {it} at a glance"
    - text: whoever has {it} is willing to bargain
      later: a messenger says that another bidder is after {it}, and that your best offer must go back with them now
    - the last person seen with {it} was <npc>
  no-and:
    - the last person {he} would choose has {it} now
    - "{he} {has} no idea where to start looking for {it}"
    - text: someone dangerous believes that {he} {has} {it}
      later: the dangerous party hunting for {it} has you pinned by the throat, and wants to be told where to look
    - someone has carried {it} a long way off by now
    - "{he} {is} expected to produce {it} by tomorrow"

owns-thing:
  who: actor
  has: OBJECT, one
  yes-and:
    - what {he} {has} is of the best quality, and well cared for
    - "{he} {has} enough to equip a companion too"
    - "{he} {keeps} what {he} {has} within easy reach"
    - "{he} {knows} how to get the best out of such things"
    - "{he} {knows} where to get more, cheaply"
  yes-but:
    - what {he} {has} is worn, and good for one more use
    - text: what {he} {has} is borrowed, and must go back unharmed
      later: the lender wants the borrowed thing back, and is holding something of yours until it comes
    - what {he} {has} is packed away, and will take minutes to dig out
    - text: what {he} {has} was stolen, and the owner is looking
      later: the owner of the stolen thing has traced it as far as you, and takes you for the thief
    - what {he} {has} is not quite the right kind for the job
  no-but:
    - "{he} {knows} someone close by who does"
    - "{he} {has} the odds and ends to rig a stand-in"
    - "{he} could get hold of such a thing by tomorrow"
    - "{he} {has} something to offer in trade for such a thing"
    - "{he} {knows} where such things can be bought"
  no-and:
    - "{he} {is} short of other essentials too"
    - nothing of the kind can be had within days of here
    - "{he} {has} nothing that would even do instead"
    - "{he} cannot afford to put that right"
    - someone else was counting on {him} to have such a thing

has-other:
  who: actor
  has: ANY
  yes-and:
    - "{he} {makes} no secret of the fact"
    - that gives {him} a chance that is worth taking at once
    - few people know, which gives {him} an edge
    - that is not likely to change any time soon
    - "{he} can prove it on the spot"
  yes-but:
    - "{he} would rather that nobody knew"
    - that may not be so for much longer
    - what {he} {has} amounts to very little
    - text: that has brought {him} some unwelcome attention
      later: the people behind that unwelcome attention have turned to you, and want you to spy for them, with an answer now
    - text: a rival knows, and has planned for it
      later: the rival, who has planned for everything but you, offers you a handsome sum to walk away this minute
  no-but:
    - "{he} {knows} someone nearby who does"
    - that could change within days
    - "{he} did until quite lately"
    - "{he} {has} something close enough to be mistaken for it"
    - most people believe that {he} {does}
  no-and:
    - any plan that counted on it will have to be changed
    - whoever said otherwise was lying
    - there is no prospect of that changing
    - a rival is better off in just that respect
    - a quick check would prove as much to anyone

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
    - text: marks show where such a thing was removed
      later: whoever removed that piece offers to sell it to you, quickly, before its owner comes round the corner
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
    - text: only one person could vouch for it, and they are frightened
      later: the one frightened person who could vouch for it begs you to hide them, and the footsteps behind are getting louder
    - it amounts to much less than rumour makes out
    - those concerned will deny it to anyone who asks
  no-but:
    - someone is going about claiming otherwise
    - it very nearly came to that once, and one person remembers
    - text: one person is working to bring that about
      later: the one person working to bring it about needs only your word to finish, and presses you for it before witnesses
  no-and:
    - the idea was put about to lead you astray
    - those concerned can easily prove it
    - merely suggesting it gives offence

other-there:
  there: ANY
  yes-and:
    - the signs of {him} are plain, once you know what to look for
    - someone close by knows all about {him}, and likes to talk
    - you will find more of the same if you keep looking
    - nobody else has noticed {him} yet
    - "{he} {has} been there for longer than anyone realised"
  yes-but:
    - text: someone else found out about {him} before you did
      later: whoever found out first has come to warn you off, and wants everything you have learned handed over now
    - "{he} will be gone by this time tomorrow"
    - text: you cannot look into {him} without drawing attention
      later: someone who has noticed your interest closes a hand on your shoulder, and asks who is paying you to pry
    - you would need an expert to learn any more about {him}
    - someone is trying to keep {him} from being noticed
  no-but:
    - there are signs of something of the kind, a few days old
    - someone nearby knows where else to look
    - text: one person swears otherwise, and can say where and when
      later: the one person who swore otherwise is being jeered at as a liar, and begs you to come and see for yourself this minute
    - text: someone else has been asking after the very same thing
      later: the other enquirer has started following you, convinced that you found what they are after
    - that is expected to change within the week
    - "<npc> would know where to look"
  no-and:
    - nothing of the kind has been known here in living memory
    - text: someone has gone to some trouble to keep it that way
      later: those who keep it that way have heard your questions, and one of them tips out your supplies while another tells you to leave
    - a second, closer check turns up nothing either
    - anyone who told you otherwise was lying
    - making sure has cost you the best part of an hour
