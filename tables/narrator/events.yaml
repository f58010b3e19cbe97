# What happens when the narrator takes a turn, after a question or as a scene begins.
#
# An entry reads "The story turns: <text>." It is a lower-case clause in the present
# tense, of 26 words at most, with no full stop: one sharp image, ending on something
# that presses now. A third are good news, which must also offer something to act on.
# An entry is passed over when the campaign has nothing for one of its references.
#
# The narrator knows names, and not where the hero is or who is there. So:
# - <npc> never comes on stage or acts now. Reveal what holds anywhere, on either side.
# - Most entries need nobody new. A newcomer is one "someone", with no trade, age or sex.
# - Assume no indoors or outdoors, time of day, journey, door, ground, weather or money.
# - A thread may be a task or a question: write only "about", "bears on" or "lead on".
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
  - text: a lost page lists everything you have done today, addressed to <npc>, and breaks off in the middle of what you are doing now
    thread: Who is reporting on you to <npc>?
  - something that <npc> would never part with has been planted on you, badly, where the first person to look will see it
  - "you find a confession in the name of <npc>, and under it three sheets of someone practising the signature: the fourth, the good one, is gone"
  - a voice from hiding says, “I've no quarrel with you. Tell me what <npc> wants, and I'll put this down”
  - the name of <npc> is scratched close by, years old, beside an arrow and the words “Forgive me”, and the arrow points at something loose
  - someone has left you an empty phial and a note reading “<npc> has about a day. The remedy is yours when you give up”
  - text: a list of five names turns up underfoot, the first three struck through, and the last two are <npc> and you
    thread: Who is working through the list of five names?
  - a chance remark by <npc> comes back to you, and this time you hear the warning in it, about exactly what you are doing now
  - tucked where you would be sure to find it is half of your payment for betraying <npc>, with a note promising to collect results shortly
  - you turn up a threat against <npc>, signed with your name and marked “copy”, so the original is already on its way
  - a whisper from somewhere behind you says, “Don't turn round. <npc> is lying to you. Drop something if you want to hear more”
  - there is a snare here, just short of finished, with a dropped sketch of <npc> beside it, and its maker cannot have gone far
  - text: you find a torn pledge in which <npc> promises to hand over “the one we discussed” today, followed by a fair description of you
    thread: To whom has <npc> promised you?
  - a small packet labelled “For <npc>, with regrets” has been pushed in among your belongings, and it has begun to leak something that smokes
  - an old picture, lying face down, shows <npc> beside someone you buried, and fresh writing on the back says “Stay where you are”
  - someone has been digging into the past of <npc>, and has abandoned the notes here so fast that a trail of pages leads away
  - "a message has been left where only you would look: “Have nothing more to do with <npc>, or share what is coming. You have an hour”"
  - a stray bundle holds rope, a hood and a page on the habits of <npc>, and you can hear its owner hunting about for it
  - you find a plea for help from <npc>, hidden here some time ago, with a line added by someone else that says “Too late. Keep walking”

  # An ally
  - it dawns on you that <ally> has been favouring one side for hours, and that the blood on your sleeve is not yours
  - text: a crumpled reward notice shows <ally> under another name, and someone has noted on it where you are standing, and today's date
    thread: Why is there a price on <ally>?
  - mixed up with your things is a farewell from <ally>, which you were not meant to find until tomorrow, when it would be too late
  - a note meant for <ally> has reached you instead, and it says “We have your family. You know what to do, and to whom”

  # A loose end
  - a smell of burning leads you to a tucked-away bundle of notes about “<thread>”, and there is time to snatch the beginning or the end
  - you see all at once that your best lead on “<thread>” came too easily, and that whoever laid it knows just where you are now
  - text: a note pinned to your back, only moments ago, tells you to forget about “<thread>”, or next time it will not be a pin
    thread: Who pinned the warning to your back?
  - someone out of sight starts to whisper to you about “<thread>”, breaks off in the middle of a name, and is dragged backwards
  - a page about “<thread>” is caught just beyond safe reach, with your name on it, and is working loose
  - words about “<thread>” have been written close by and half scrubbed away, and the wet rag is still here, and drips lead off
  - you have been muttering about “<thread>” without knowing it, and someone who heard every word is slipping away
  - text: a rival has been here first, and has dropped a list of things to do about “<thread>”, all ticked but the last, which is your name
    thread: Who is the rival one step ahead of you?
  - something you saw earlier and passed over bears on “<thread>”, you now realise, and you left it lying where anyone could take it
  - a packet marked as being about “<thread>” lies in plain view, and a very fine wire runs from underneath it
  - "a smear of blood leads to a few scrawled words about “<thread>”, and then leads on: the writer is still moving, but not fast"
  - a muffled voice offers you the truth about “<thread>” if you put down everything you carry and take ten steps away from it
  - you find half of a message about “<thread>”, freshly torn, and hear the other half being torn smaller somewhere close by
  - your best lead on “<thread>” is about to be got rid of, according to a dropped order that is already an hour old
  - papers have been planted on you that make you look guilty of everything about “<thread>”, and whoever did it will want them found soon
  - someone has been using your name to make threats about “<thread>”, and the reply has just reached you, saying “Stay there. I am coming”
  - a letter about “<thread>” comes to light, and as you unfold it a grey dust slides off the page and your fingers go numb
  - something that bears on “<thread>” glints at the back of a narrow gap, an arm's length in, where something else is breathing
  - a knocking starts up nearby and slowly spells out that whoever is making it knows about “<thread>”, and cannot breathe
  - an unsigned note begs you to do nothing more about “<thread>” for one hour, because the writer will be killed if you do
  - the one fact about “<thread>” that you never checked has just been contradicted by what is in front of you, and your plan rests on it
  - someone watching from a distance holds up a thing that plainly bears on “<thread>”, makes sure that you have seen, and backs out of sight

  # A loose end and someone in the cast
  - going over what <npc> has said about “<thread>”, you notice the one question that was never answered, and how neatly you were steered off it
  - text: a dropped receipt shows that <npc> was paid to keep quiet about “<thread>”, and names a place near here for today's instalment
    thread: Who is paying <npc> to keep quiet?
  - a mislaid order says that <npc> knows too much about “<thread>” and must be silenced, and someone has added “On my way”
  - you find a letter about “<thread>” from <npc>, dated before any of this began, and the ink is fading as the light touches it

  # A clock
  - text: you blink, and an hour has gone, leaving you a sore spot on your neck and something clenched in your fist, and “<clock>” draws nearer
    clock: +2
    weight: 2
  - text: "you go over your reckoning and find the slip: time is shorter than you thought for “<clock>”, and part of your plan must go"
    clock: +1
    weight: 2
  - text: your foot goes through something and sticks fast, so that you must work it free slowly or wrench it bloody, and “<clock>” draws nearer
    clock: +1
    weight: 2
  - text: a dropped message says “Brought forward. Get clear now”, so time is shorter than you thought for “<clock>”, and someone near here knows why
    clock: +2
    weight: 2
  - text: something you will need is no longer on you, though you know just where you put it down, and “<clock>” draws nearer
    clock: +1
    weight: 2
  - text: your legs fold with tiredness, leaving you to rest now or blunder on half blind, and “<clock>” draws nearer
    clock: +1
    weight: 2
    condition: weary
  - text: every delay today was arranged, you realise, on spotting someone quietly setting up the next one, and “<clock>” draws nearer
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
  - text: a fastening bursts and scatters all that you carry, too widely to gather more than three things quickly, and “<clock>” draws nearer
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
  - a hairline crack has opened in your <gear>, and you can stop to bind it now or trust it for one more hard use
  - a hooked line drops out of nowhere, catches in your <gear> and draws tight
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
  - you pluck a dart no longer than an eyelash from your neck, and the edges of your sight begin to close in
  - something small with a great many legs is inside your clothing, and has just stopped over your ribs
  - text: the cold comes on so fast that your breath smokes and your fingers stiffen, all of it pouring from one spot a few steps away
    condition: chilled
  - text: on the inside of your wrist, in your own writing, are the words “Leave before the third knock”, and something knocks
    thread: Why do you not remember writing the warning?
  - an old injury wakes and starts to lock your knee, leaving you a few minutes of walking or a few seconds of running
  - your palm has been stained bright blue by something you touched here, a thief trap, and it is marking everything else that you handle

  # The place
  - something clicks under your heel, and stays down for as long as you do not move
  - the light starts to fail, in slow pulses, each dimmer than the last, and you have about three more to see by
  - a thread of smoke curls past you from the way you came, then a second, thicker one
  - a crack runs out from between your feet and forks, and everything you need is on the side that is starting to tilt
  - water slides over your feet, very cold, carrying somebody's glove, and it is rising
  - every background sound stops at once, except for one slow scrape, which is between you and your way out
  - something heavy just above you is hanging by its last strand, and the others have been cut
  - your elbow catches something that topples with a long, ringing clatter, and a distant sound that you had been ignoring turns and comes this way
  - a hair-thin wire is stretched across your shin, already bowed, and you cannot see what is on the other end
  - you smell lamp oil or something like it, and find that it is all round your feet, in a trail poured from somewhere out of sight
  - small vermin come pouring past you, over your feet and quite unafraid, all leaving the place where you meant to go
  - a jolt goes through everything and throws you to your knees, and when you look up, the way you came is slowly closing
  - a tiny hiss leads your eye to a fuse, burning along quite briskly towards something that you cannot see
  - whatever you last leaned on is growing hot, and has started to creak and bulge

  # Watched and followed
  - a fresh ring has been chalked round the very spot where you are standing, and beside it are marks for range
  - a shot from hiding strikes a hand's breadth from your head, and you hear someone patiently getting the next one ready
  - in a small reflection you see someone standing perfectly still behind you, who does not yet know that you have seen
  - a light blinks three times in the distance, and is answered from so near you that you see the glow on your sleeve
  - text: you come on a watcher's nest, still warm, with a clear view of you and a tally that goes back nine days
    thread: Who has been watching you for nine days?
  - a whistle sounds on your left, then one behind you, and the only quiet direction is beginning to look like an invitation
  - someone close by says your childhood nickname, once, quite softly, and starts to move away

  # Things lost and found
  - your belongings have been searched and repacked more neatly than you left them, and they weigh slightly more, and something in there is ticking
  - the thing you can least spare is gone, its fastening cleanly cut, and light footsteps are just now breaking into a run
  - a loose thread from your clothing stretches away behind you, out of sight, and it has just been given two gentle tugs
  - a bloodied blade has been slipped in with your things, still wet, and somewhere near a voice begins calling a name and getting no answer
  - a hand is sticking out from behind something, so still that you take it for dead, until it beckons

  # Good news

  # Someone in the cast
  - you find a small cache labelled for <npc>, holding just what you are short of, and a note says that it will be collected shortly
  - a slip that <npc> once made suddenly makes sense, and you know what <npc> is most afraid of, and how to offer help or use it
  - a lost pass in the name of <npc> lies at your feet, good for one place that is shut to you, until the end of today
  - someone unseen takes you for an agent of <npc>, and whispers, “It's all ready. Just tell me where you want it”
  - an unsent message from <npc> comes to light, admitting to a debt to you and offering one favour, if you ask before the day is out
  - a rough plan of this place turns up, drawn for <npc>, and it shows a way through that you had missed, marked “not after today”
  - text: you come upon the very papers with which someone has been blackmailing <npc>, left unguarded for what can only be a moment
    thread: Who is blackmailing <npc>?
  - a few idle words from <npc> come back to you, and they are the answer to what is in your way, if you try it now
  - a stray note shows that your enemies believe <npc> has already dealt with you, so nobody is watching for you until you are next seen
  - you find a key tagged with the name of <npc>, and notice, a few steps away, a small lock in the same odd metal

  # An ally
  - a trick that <ally> once showed you would work perfectly here, provided that you start before anything else moves
  - you find that <ally> has slipped something into your pocket, the very tool you need, wrapped in a note saying “Stolen. Be quick”

  # A loose end
  - two things that you knew separately about “<thread>” click together, and you know where to look next, and that it will not stay there long
  - a corner of paper pokes from a hiding place, giving the time and place of a meeting about “<thread>”, very near and very soon
  - the light catches a blank scrap and shows the dents of a message about “<thread>”, legible for as long as you hold perfectly still
  - someone out of sight is rehearsing a confession about “<thread>”, and keeps losing heart just before the name
  - a thing that you have carried all this time bears on “<thread>”, you see now, for its seam has split and there is writing inside
  - a frightened whisper offers to answer one question about “<thread>”, only one, so long as you do not look round
  - whoever last tried to do something about “<thread>” hid their notes here, and the final line says what they would do differently, starting from this spot
  - a line of fresh marks, left by someone careless, is your best lead on “<thread>” yet, and it is already fading
  - you stumble on a hiding place where messages about “<thread>” are exchanged, with one waiting, and just time to change it before it is collected
  - text: an unsigned note says that you are right about “<thread>”, and that help will come if you show something white, now
    thread: Who is your unsigned friend?
  - someone hurrying off has dropped a key, with a label that bears on “<thread>”, and has not yet missed it
  - you have been looking at the hardest thing about “<thread>” backwards, and there is a simple test of that which you can make right here
  - text: a locked case comes to light, whose label says that it holds everything known about “<thread>”, and that forcing it will burn the contents
    thread: Open the locked case
  - a torn page proves that <npc> told the truth about “<thread>”, and adds the one detail left out, which is a place close by

  # A clock
  - text: you spot a short cut that buys time on “<clock>”, though it is narrow, unlit and already starting to close
    clock: -1
    weight: 2
  - text: a mistake in your reckoning, for once in your favour, buys time on “<clock>”, enough to rest or to go back for one thing
    clock: -1
    weight: 2
  - text: a scrawled note says that what the writer has just done buys time on “<clock>”, and ends “Hurt. Close by. Come if you can”
    clock: -1
    weight: 2
  - text: you see how to skip a whole step of your plan, which buys time on “<clock>”, but it means starting this instant, unprepared
    clock: -1
    weight: 2
  - text: a far-off crash tells of someone else's bad luck, which buys time on “<clock>” and, for a minute, draws all attention away from you
    clock: -1
    weight: 2

  # A beaten foe
  - something from the fight with <beaten> has been caught in your clothing ever since, a small key, and you have just seen what it fits
  - word of what you did to <beaten> has got here first, for someone in hiding calls out, “Don't hurt me. What do you want to know?”
  - old tracks of <beaten> lead off to one side, by a way in and out that you would never have noticed, and nothing guards it now
  - <beaten>, not finished after all, {limps} past without noticing you, making for some hidden refuge, and would be easy to follow

  # Your gear
  - a hidden compartment springs open in your <gear>, and inside is a former owner's sketch of somewhere very like this, with one spot ringed
  - something meant for your throat glances off your <gear> instead, and whoever sent it is now empty-handed and very close
  - the maker's mark on your <gear> is repeated here, small and low down, on something that looks made to slide

  # Strangers
  - text: "someone who has been stuck here far longer than you knows a way through, which takes two people and has to be now: <stranger>"
    meet: true
  - text: "someone sent to follow you steps out with empty hands, sick of the job, and asks what you would like the report to say: <stranger>"
    meet: true

  # Luck
  - a thin draught touches your wrist from where there should be no opening, and the edge that it comes through gives a little when pressed
  - you come on somebody's emergency store of food, light and bandages, more than you can carry, and a little bell on a string has just rung
  - a long, rolling din starts up nearby, loud enough to cover anything that you care to do in the next minute
  - you spot a trap an instant before it has you, and see that it could easily be moved and set for someone else
  - whoever was set to watch you has fallen asleep in hiding, with written orders sliding out of one slack hand
  - text: your tiredness lifts and everything goes sharp and slow, so that if you are ever going to try the hardest thing, it is now
    condition: clear-headed
  - you have seen this place before, you realise, in a picture, and the picture showed an opening where there is now only a covering
  - some trick of the echoes brings you a distant voice, perfectly clear, giving instructions about you, for as long as you stay on this spot
  - a bundle stuffed out of sight holds a full change of clothes, with a badge, in about your size, and still warm
  - a line of small arrows, scratched by someone who got out of the same fix, begins just by your hand
  - a distant light is signalling, asking whether anyone here needs help, and is already beginning to move on
  - you notice a hollow that would just hide you, with a view of everything, at the same moment as you hear someone coming
  - a dropped scrap bears today's password, with “changes on the hour” underneath
  - one wedge is all that holds up a great weight close by, and pulling it would shut the way behind you to everyone, yourself included
  - a small animal with a message tied to it comes straight up to you, by mistake, and waits for the reply
  - something valuable winks at you from a crevice, within reach if you lie flat and let go of everything else, and it is slipping
  - an unseen hand slides the very thing you were wishing for to your feet, and stays out, palm up, waiting
