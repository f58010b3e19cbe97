# What happens when the narrator takes a turn, after a question or as a scene begins.
#
# An entry reads "The story turns: <text>." It is a lower-case clause in the present
# tense, of 26 words at most, with no full stop: one sharp image, ending on something
# that presses now. A third are good news, which must also offer something to act on.
# An entry is passed over when the campaign has nothing for one of its references.
#
# The narrator knows names, and not where the hero is or who is there. So:
# - <npc> never comes on stage or acts now. Reveal what holds anywhere, on either side.
# - A newcomer is one "someone", with no trade, age or sex.
# - A nuisance is shrugged off, and a paper is read later. The hero must have to act.
# - Assume no indoors or outdoors, time of day, journey, door, ground, weather or money.
# - Bombs, shots and snares are absurd in a quiet story, so they wait for `when: violent`.
# - Clues and secrets suit a thread `when: question`, and obstacles one `when: task`.
# - A clock "draws nearer", "time is shorter than you thought for" it, or something
#   "buys time on" it. Tell of the time lost or gained, never of what the clock is.
# - <beaten> may be dead or an animal, and <gear> may be plural. No name is he or she.
# - Try each entry alone in a crypt, on a raft with <npc>, mid-interview in a study, on a
#   space station with <npc> as the villain, and in a village street. Four must hold.
#
# `thread` opens a loose end, `clock` moves <clock> towards (+) or away from (-) its
# bad end, `meet` puts <stranger> in the cast, and `condition` goes on the hero's sheet.

event:
  # Trouble

  # Someone in the cast
  - text: a scrap of a message has stuck to your heel, and it reads “<npc> suspects nothing. Do it today”
    thread: Who is plotting against <npc>?
  - text: just out of sight someone is practising the voice of <npc>, calling your name over and over, and has nearly got it right
    thread: Who is imitating <npc>?
  - you come on a dropped likeness of <npc>, pinned to one of you, and only yours has been crossed out, in ink that still smears
  - two things that <npc> has told you cannot both be true, you suddenly see, and your next step depends on one of them
  - slipped in among your things is a note that says “Ask <npc> what happened to the last one who helped. Ask before you go any further”
  - text: you catch someone writing down your every move, who bolts, dropping a page that is addressed to <npc>
    thread: Who is reporting on you to <npc>?
  - a voice from hiding says, “I have no quarrel with you, only with <npc>. Stay out of it”, and something is cocked or drawn
  - someone steps out holding up a phial, and says, “This is for <npc>, tonight, unless you turn back now”
  - text: a list of five names turns up underfoot, the first three struck through, and the last two are <npc> and you
    thread: Who is working through the list of five names?
  - "a chance remark by <npc> comes back to you, and you freeze just in time: it was a warning of the very thing that you were about to touch"
  - a note is pushed into your hand from behind, offering whatever you like to name for betraying <npc>, and its bearer waits just out of sight
  - you turn up a threat against <npc>, signed with your name and marked “copy”, so the original is already on its way
  - text: you find a torn pledge in which <npc> promises to hand over “the one we discussed” today, followed by a fair description of you
    thread: To whom has <npc> promised you?
  - text: a small packet labelled “For <npc>, with regrets” has been pushed in among your belongings, and it has begun to leak something that smokes
    when: violent
  - someone steps out, takes a hard grip on your arm, and says, “Everything you know about <npc>. Quickly, before we are seen”
  - someone hisses to you from cover that they have proof of what <npc> did, and will hand it over if you get them safely away now
  - someone pushes a weapon into your hand, says, “For when you next see <npc>. You will know why”, and starts to walk off
  - text: someone with a rope and a hood blunders into you, and whispers, “About time. Which one is <npc>?”
    when: violent
  - someone mistakes you for a friend of <npc>, thrusts a warm, squirming bundle into your arms, and runs
  - someone takes you for an enemy of <npc>, and eagerly begins to tell you the plan, until a doubt sets in

  # An ally
  - it dawns on you that <ally> has been favouring one side for hours, and that the blood on your sleeve is not yours
  - text: a crumpled reward notice shows <ally> under another name, and someone has noted on it where you are standing, and today's date
    thread: Why is there a price on <ally>?
  - mixed up with your things is a farewell from <ally>, which you were not meant to find until tomorrow, when it would be too late
  - a note meant for <ally> has reached you instead, and it says “We have your family. You know what to do, and to whom”

  # A loose end
  - text: someone plants themselves in your way, shaking, and says that if you go on with “<thread>” a person they love will die
    when: task
  - text: a rival steps out with the one thing that you need for “<thread>”, and holds it where it could be dropped and broken
    when: task
  - text: someone offers you a great deal to fail at “<thread>”, half of it now, and keeps one hand out of sight while you decide
    when: task
  - text: you catch someone wrecking what you were relying on for “<thread>”, and they have only one blow left to strike
    when: task
  - text: the easy way to go about “<thread>” closes with a crash, leaving the way that you had sworn not to take
    when: task
  - text: someone who knows exactly what you are doing about “<thread>” names a price for silence, and draws breath to shout
    when: task
  - text: a cry for help comes from close by, and answering it will cost you your best chance at “<thread>”
    when: task
  - text: someone else is set on “<thread>” too, and is about to try it in a way that will get you both killed
    when: task
  - text: a shot smacks in beside you, and a voice calls out that the next will be closer unless you give up on “<thread>”
    when: task and violent
  - text: something that you need for “<thread>” slips from you and lodges over a drop, tipping a little further with each breath
    when: task
  - text: a smell of burning leads you to a tucked-away bundle of notes about “<thread>”, and there is time to snatch the beginning or the end
    when: question
  - text: you see all at once that your best lead on “<thread>” came too easily, and that whoever laid it knows just where you are now
    when: question
  - text: a note pinned to your back, only moments ago, tells you to forget about “<thread>”, or next time it will not be a pin
    thread: Who pinned the warning to your back?
  - text: someone out of sight starts to whisper to you about “<thread>”, breaks off in the middle of a name, and is dragged backwards
    when: question and violent
  - text: words about “<thread>” have been written close by and half scrubbed away, and the wet rag is still here, and drips lead off
    when: question
  - text: someone has overheard all that you know about “<thread>”, and is slipping away to sell it
    when: question
  - text: a rival has been here first, and has dropped a list of things to do about “<thread>”, all ticked but the last, which is your name
    thread: Who is the rival one step ahead of you?
  - text: something you saw earlier and passed over bears on “<thread>”, you now realise, and you left it lying where anyone could take it
    when: question
  - text: a packet marked as being about “<thread>” lies in plain view, and a very fine wire runs from underneath it
    when: question and violent
  - text: "a smear of blood leads to a few scrawled words about “<thread>”, and then leads on: the writer is still moving, but not fast"
    when: question and violent
  - text: a muffled voice offers you the truth about “<thread>” if you put down everything you carry and take ten steps away from it
    when: question
  - text: you find half of a message about “<thread>”, freshly torn, and hear the other half being torn smaller somewhere close by
    when: question
  - text: your best lead on “<thread>” is about to be got rid of, according to a dropped order that is already an hour old
    when: question
  - text: papers have been planted on you that make you look guilty of everything about “<thread>”, and whoever did it will want them found soon
    when: question
  - a folded note about “<thread>” lands at your feet, furred with a grey dust, and the thrower is wearing thick gloves
  - something that bears on “<thread>” glints at the back of a narrow gap, an arm's length in, where something else is breathing
  - text: a knocking starts up nearby and slowly spells out that whoever is making it knows about “<thread>”, and cannot breathe
    when: question
  - text: someone grabs your sleeve, gasps that you have been lied to about “<thread>”, and is struck down from behind before saying by whom
    when: question and violent
  - someone watching from a distance holds up a thing that plainly bears on “<thread>”, makes sure that you have seen, and backs out of sight
  - text: someone arrives to take “<thread>” out of your hands, with every right to, and asks for all that you have gathered
    when: task
  - text: someone comes up to you and confesses to everything about “<thread>”, far too readily, and with one fact plainly wrong
    when: question
  - text: someone who knows the truth about “<thread>” is leaving for good, this minute, and will talk only if you come along
    when: question

  # A loose end and someone in the cast
  - text: a dropped receipt shows that <npc> was paid to keep quiet about “<thread>”, and names a place near here for today's instalment
    when: question
    thread: Who is paying <npc> to keep quiet?
  - text: a mislaid order says that <npc> knows too much about “<thread>” and must be silenced, and someone has added “On my way”
    when: question
  - text: someone offers to sell you what <npc> has really been saying about “<thread>”, and has another buyer waiting
    when: question

  # A clock
  - text: you blink, and an hour has gone, leaving you a sore spot on your neck and something clenched in your fist, and “<clock>” draws nearer
    clock: +2
    weight: 2
  - text: someone runs past shouting that time is shorter than you thought for “<clock>”, and will be out of earshot in a moment
    clock: +1
    weight: 2
  - text: a jolt throws you flat and brings something down across your legs, and “<clock>” draws nearer while you are pinned
    clock: +2
    weight: 2
  - text: someone snatches the one thing that you cannot go on without, and runs, and “<clock>” draws nearer
    clock: +1
    weight: 2
  - text: you spot someone quietly wrecking the quickest way on, who sees you and works faster, and “<clock>” draws nearer
    clock: +1
    weight: 2
  - text: time is shorter than you thought for “<clock>”, too short for the careful way, which leaves the one you ruled out as too dangerous
    clock: +1
    weight: 2
  - text: something heavy shifts and settles across the way you meant to go, leaving a gap that fits you but not your belongings, and “<clock>” draws nearer
    clock: +1
    weight: 2
  - text: a faint cry for help comes from exactly the wrong direction, just as you see that time is shorter than you thought for “<clock>”
    clock: +1
    weight: 2

  # A beaten foe, living or dead
  - text: a scratch that you never noticed from your fight with <beaten> has turned black, and a thin line is climbing from it as you watch
    thread: Find a cure for the blackened scratch
  - text: someone has left a tuft of mourning black among your things, with a note that says “For what you did to <beaten>. Look up”
    thread: Who wants revenge for <beaten>?
  - the smell of <beaten> has been on you ever since the fight, and something close by has begun to snuffle along your trail
  - it strikes you that <beaten> had been running from something when you met, and now you can hear what
  - you lost something with your name on it in the fight with <beaten>, and here it is, set neatly in your way like bait
  - a dropped note reads “<beaten> did well enough. Now we know how this one fights”, and lists your weaknesses, starting with where you are standing

  # A beaten foe returns
  - <beaten> {is} back, or something very like, bearing every mark that you left and working round to cut off your retreat
  - you glimpse what can only be <beaten>, lying in wait exactly where you meant to go next

  # Your gear
  - text: you find a tiny tag fixed to your <gear>, and as you touch it, footsteps that you had not noticed stop
    thread: Who is tracking you?
  - someone has smeared your <gear> with a clear grease, and the hand that touched it is going dead from the fingertips up
  - a fumble sends your <gear> skidding away to the very lip of a gap, to hang there, tipping a little further with every movement

  # Strangers
  - text: "someone has been hiding within a few steps of you all along, and now mouths “Please” and points at what is coming: <stranger>"
    meet: true
    thread: What is <stranger> hiding from?
  - text: "someone who has followed you a long way finally steps out, weapon shaking, and asks if you even remember what you did: <stranger>"
    meet: true
    thread: What does <stranger> blame you for?
  - text: "what you took for a bundle of rags is someone bound and gagged, who is staring hard at a point behind you: <stranger>"
    meet: true
  - text: "you close your hand on a wrist among your belongings, and its owner was putting something in: <stranger>"
    meet: true

  # Your body
  - blood drips from your cuff, from a cut that you never felt, and the drops lead back along every step you have taken
  - text: a sweetish smell has been growing for some time, and you notice it only now that your lips are numb and sitting down seems wise
    condition: giddy
  - text: you pluck a dart no longer than an eyelash from your neck, and the edges of your sight begin to close in
    when: violent
  - a hand closes over your mouth from behind, and a voice breathes, “Not a sound. They are right there”
  - text: on the inside of your wrist, in your own writing, are the words “Leave before the third knock”, and something knocks
    thread: Why do you not remember writing the warning?
  - text: a noose drops over your shoulders and jerks tight, and you are being hauled backwards, fast
    when: violent

  # The place
  - text: something clicks under your heel, and stays down for as long as you do not move
    when: violent
  - the light starts to fail, in slow pulses, each dimmer than the last, and you have about three more to see by
  - a thread of smoke curls past you from the way you came, then a second, thicker one
  - a crack runs out from between your feet and forks, and everything you need is on the side that is starting to tilt
  - water slides over your feet, very cold, carrying somebody's glove, and it is rising
  - every background sound stops at once, except for one slow scrape, which is between you and your way out
  - something heavy just above you is hanging by its last strand, and the others have been cut
  - your elbow catches something that topples with a long, ringing clatter, and a distant sound that you had been ignoring turns and comes this way
  - text: a hair-thin wire is stretched across your shin, already bowed, and you cannot see what is on the other end
    when: violent
  - text: you smell lamp oil or something like it, and find that it is all round your feet, in a trail poured from somewhere out of sight
    when: violent
  - small vermin come pouring past you, over your feet and quite unafraid, all leaving the place where you meant to go
  - a jolt goes through everything and throws you to your knees, and when you look up, the way you came is slowly closing
  - text: a tiny hiss leads your eye to a fuse, burning along quite briskly towards something that you cannot see
    when: violent
  - whatever you last leaned on is growing hot, and has started to creak and bulge

  # Watched and followed
  - text: a fresh ring has been chalked round the very spot where you are standing, and beside it are marks for range
    when: violent
  - text: a shot from hiding strikes a hand's breadth from your head, and you hear someone patiently getting the next one ready
    when: violent
  - in a small reflection you see someone standing perfectly still behind you, who does not yet know that you have seen
  - a light blinks three times in the distance, and is answered from so near you that you see the glow on your sleeve
  - text: someone who has been sketching you from hiding sneezes, snatches up the likeness, and runs
    thread: Who wants a likeness of you?
  - a whistle sounds on your left, then one behind you, and the only quiet direction is beginning to look like an invitation
  - someone close by says your childhood nickname, once, quite softly, and starts to move away

  # Things lost and found
  - text: a small parcel skids to a stop against your foot, ticking, and whoever slid it is walking away fast
    when: violent
  - the thing you can least spare is gone, its fastening cleanly cut, and light footsteps are just now breaking into a run
  - a loose thread from your clothing stretches away behind you, out of sight, and it has just been given two gentle tugs
  - text: a bloodied blade has been slipped in with your things, still wet, and somewhere near a voice begins calling a name and getting no answer
    when: violent
  - a hand is sticking out from behind something, so still that you take it for dead, until it beckons

  # Good news

  # Someone in the cast
  - someone lets slip a parcel meant for <npc> and runs, and it has burst to show just what you are short of
  - a voice calls softly that <npc> has sent help, and that you must shout back now or it will pass you by
  - someone unseen takes you for an agent of <npc>, and whispers, “It's all ready. Just tell me where you want it”
  - text: you come upon the very papers with which someone has been blackmailing <npc>, left unguarded for what can only be a moment
    thread: Who is blackmailing <npc>?
  - a few idle words from <npc> come back to you, and they are the answer to what is in your way, if you try it now
  - you realise that <npc> has got one thing about you badly wrong, and that you could use the mistake, once, before it comes out
  - you find a key tagged with the name of <npc>, and notice, a few steps away, a small lock in the same odd metal

  # An ally
  - a trick that <ally> once showed you would work perfectly here, provided that you start before anything else moves
  - you find that <ally> has slipped something into your pocket, the very tool you need, wrapped in a note saying “Stolen. Be quick”

  # A loose end
  - text: someone who tried “<thread>” and failed shows you the scar, and offers to lead you past the place where it went wrong
    when: task
  - text: one of those set to stop you offers to look the other way over “<thread>”, if you hit them hard enough to make it look right
    when: task
  - text: you see a way to settle half of “<thread>” at a stroke, open for the next few seconds and in full view of anyone watching
    when: task
  - text: someone holds out exactly what you lack for “<thread>”, and wants only your promise to take them with you
    when: task
  - text: whatever stands most in the way of “<thread>” is unguarded, a frightened voice tells you, but only if you go this minute
    when: task
  - text: two things that you knew separately about “<thread>” click together, and you know where to look next, and that it will not stay there long
    when: question
  - text: a corner of paper pokes from a hiding place, giving the time and place of a meeting about “<thread>”, very near and very soon
    when: question
  - text: the light catches a blank scrap and shows the dents of a message about “<thread>”, legible for as long as you hold perfectly still
    when: question
  - text: someone out of sight is rehearsing a confession about “<thread>”, and keeps losing heart just before the name
    when: question
  - a frightened whisper offers to answer one question about “<thread>”, only one, so long as you do not look round
  - someone who has overheard you on “<thread>” says that you are going about it backwards, and offers to show you, now
  - text: a line of fresh marks, left by someone careless, is your best lead on “<thread>” yet, and it is already fading
    when: question
  - text: you stumble on a hiding place where messages about “<thread>” are exchanged, with one waiting, and just time to change it before it is collected
    when: question
  - text: someone whispers from cover that they can help with “<thread>”, if you follow at once and ask no names
    thread: Who is your unsigned friend?
  - text: someone is hurrying off with the very thing you need for “<thread>”, and has just put it down to get a better grip
    when: task
  - text: you have been looking at the hardest thing about “<thread>” backwards, and there is a simple test of that which you can make right here
    when: question
  - text: a locked case comes to light, whose label says that it holds everything known about “<thread>”, and that forcing it will burn the contents
    when: question
    thread: Open the locked case

  # A clock
  - text: someone offers to take a great risk that buys time on “<clock>”, and needs the most useful thing you carry to do it
    clock: -1
    weight: 2
  - text: someone staggers up, badly hurt in doing something that buys time on “<clock>”, and begs you to stop the bleeding
    clock: -1
    weight: 2
  - text: you see how to skip a whole step of your plan, which buys time on “<clock>”, but it means starting this instant, unprepared
    clock: -1
    weight: 2

  # A beaten foe
  - someone who suffered under <beaten> has come to thank you, and will do one dangerous thing for you, if you name it now
  - word of what you did to <beaten> has got here first, for someone in hiding calls out, “Don't hurt me. What do you want to know?”
  - old tracks of <beaten> lead off to one side, by a way in and out that you would never have noticed, and nothing guards it now
  - <beaten>, not finished after all, {limps} past without noticing you, making for some hidden refuge, and would be easy to follow

  # Your gear
  - something meant for your throat glances off your <gear> instead, and whoever sent it is now empty-handed and very close

  # Strangers
  - text: "someone who has been stuck here far longer than you knows a way through, which takes two people and has to be now: <stranger>"
    meet: true
  - text: "someone sent to follow you steps out with empty hands, sick of the job, and asks what you would like the report to say: <stranger>"
    meet: true

  # Luck
  - a thin draught touches your wrist from where there should be no opening, and the edge that it comes through gives a little when pressed
  - you have set off a little bell on a string, and someone calls out, kindly, that it is safe to come through if you are alone
  - someone who was creeping up on you trips and sprawls at your feet, and their weapon skids to a stop against your toe
  - text: you spot a trap an instant before it has you, and see that it could easily be moved and set for someone else
    when: violent
  - whoever was set to watch you has fallen asleep in hiding, with written orders sliding out of one slack hand
  - someone who owes your enemies a bad turn is about to start a fire, and asks which way you would like to run
  - someone beckons from a gap that you had not noticed, mouthing “This way, quick”, and is already drawing back into it
  - some trick of the echoes brings you a distant voice, perfectly clear, giving instructions about you, for as long as you stay on this spot
  - a bundle stuffed out of sight holds a full change of clothes, with a badge, in about your size, and still warm
  - a line of small arrows, scratched by someone who got out of the same fix, begins just by your hand
  - a distant light is signalling, asking whether anyone here needs help, and is already beginning to move on
  - you notice a hollow that would just hide you, with a view of everything, at the same moment as you hear someone coming
  - one wedge is all that holds up a great weight close by, and pulling it would shut the way behind you to everyone, yourself included
  - an unseen hand slides the very thing you were wishing for to your feet, and stays out, palm up, waiting
