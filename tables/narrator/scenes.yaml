# What is different when a scene begins altered.
#
# An entry reads "Not as expected: <text>." straight under the scene's title, which may be
# a place, a moment or a meeting. The hero may not have moved, so there is no arriving and
# no way in. An entry changes what the player expected of the scene itself, with one sharp
# image, and ends on something that presses now. So does good news, which is a third.
#
# - It is a lower-case clause in the present tense, with no full stop, of 26 words at most.
# - It holds in a crypt, on a raft, in a study, on a space station and in a village street,
#   or in four of the five. It assumes no door, road, weather, time of day or money.
# - Most need no new person. One who comes in is "someone", with no trade, age or sex.
# - <npc> may be beside the hero, far away or the villain, so is never on stage and never
#   acts now. <beaten> may be dead, or an animal.
# - <thread> may be a task or a question: use "about", "bears on" or "your best lead on".
#
# An entry is passed over when the campaign has nothing for one of its references.
# `thread` opens a loose end, and `meet` puts <stranger> in the cast.

altered:
  # Trouble

  # Someone was first
  - what you are after has been moved, only minutes ago, by someone too hurried to hide which way they took it
  - someone is here before you, rummaging in a tearing hurry, and has not yet looked round
  - everything here has been searched and put back almost exactly, up to the spot where the searcher heard you and stopped
  - just as you spot the thing you need most here, someone else spots it too, and they are nearer
  - your name is on the top sheet, already curling, of a bundle of papers that has just been set alight here
  - there has been a fight here, so lately that the blood is still running, and the trail of drops ends somewhere very close
  - text: someone has been passing as you here, and has just slipped off, leaving behind a good copy of your clothes
    thread: Who is passing as you?
  - something you were counting on here has been neatly sabotaged, and will stand one more use at most
  - a blanket, some crusts and a cup that is still warm show that someone has been hiding here, and cannot have gone far
  - text: just out of plain sight lies a body, not yet cold, with one fist shut tight on something of yours
    thread: Who left the body, and why was it holding something of yours?

  # Watched or expected
  - you are being watched through a lens, which glints once, and then again from a good deal closer
  - you are expected, for a note in plain view gives your name and says “Stay exactly where you are. I am on my way”
  - you notice the tripwire only because it is already tight against your shin
  - every word spoken here is being overheard, to judge by the stifled cough from where nobody should be
  - text: a likeness of you has been pinned up here, drawn from life while you slept, and marked with today's date
    thread: Who drew you while you slept?
  - the very thing you want is on offer, far too easily, and somewhere behind you a weapon is being quietly readied
  - a light close by is blinking out a signal, one flash for every move you make, and a far one has begun to answer
  - whatever you touch here leaves a bright stain on your fingers, put there to mark meddlers, and it is drying fast
  - "a warning has got here ahead of you, scrawled where anyone could read it: your name, and “Lies. Give no help”"
  - someone is lying in wait here with their back to you, having expected you from the other direction
  - a voice from cover tells you, quite politely, to put down what you are carrying and say who sent you
  - text: "a list has been dropped here of all you have done today, in order, with one line more: the thing you were about to do"
    thread: Who knows your moves before you make them?

  # It will not last
  - water is coming in from somewhere, already over your feet, and making for whatever you can least afford to get wet
  - something is smouldering here, out of sight, and the smoke will drive you off in minutes unless you find it
  - the light is failing far sooner than it should, leaving time for a proper look at one thing only
  - with a long groan, whatever is under your feet tilts a few degrees, and everything loose begins to slide
  - your way back is about to be cut off, and you can make sure of it or do what you meant to do, not both
  - someone is clearing everything out, fast, and the next thing to go is the one you wanted a look at
  - your lips are going numb from something sweetish in the air, which thickens with every breath
  - an alarm starts up close by before you have done a thing, and whoever answers it will find you first
  - an explosive charge has been tucked away here, neatly and recently, with about two minutes left to run
  - a bitter cold is setting in, so fast that anything needing nimble fingers must be done first
  - you have lost an hour somewhere, and what you meant to be in good time for is almost over
  - a hurried voice, somewhere near, is saying that it must all be got rid of before you notice

  # Harder than it looked
  - very close by sleeps something large, whose breathing catches at every sound you make
  - a din starts up that drowns every word, and under cover of it someone is working round behind you
  - the one thing you need here has slipped into a gap just wider than your arm, where something is stirring
  - small biting things have infested everything here, and the first few dozen are already inside your clothes
  - a small cross has been freshly chalked on the very spot where you are, and something heavy creaks overhead
  - a crack runs out from under your foot, lengthening each time you shift your weight
  - someone is hiding here, hurt, and begs you with a finger to the lips not to give them away
  - the thing you meant to rely on is gone from your belongings, swapped for junk of the same weight, still warm from someone's hand
  - something is nosing its way towards you along a trail of drops, from a cut that you never felt
  - your sight swims and your knees soften; whatever you last ate or drank has left you a few clear minutes at best
  - something in your belongings begins to give off a thin, carrying whine, and it is nothing that you put there

  # Someone in the cast
  - something belonging to <npc> lies here, freshly broken, where it would be found by anyone looking for a person to blame
  - a trap has been laid here, with a scrap of paper beside it describing <npc>, and you are standing in the middle of it
  - one look round shows that something <npc> told you cannot be true, and your whole plan rests on it
  - text: someone has got here first, hunting <npc>, and wants to know, now, which side you are on
    thread: Who is hunting <npc>, and why?
  - a note has been left here for you, signed “<npc>”, urging you to leave at once, but the name is misspelt
  - something dark is starting to soak through the wrapping of a bundle that has been hidden here, labelled “<npc>”
  - a voice just out of sight is practising an imitation of <npc>, and the line it keeps repeating is a call for your help
  - a reward is out for anyone seen with <npc>, and someone here is looking from the notice to you and back
  - you find half a message from <npc> here, undated, and it breaks off at “whatever you do, do not touch the”
  - text: a list of names has been dropped here, all crossed out but <npc> and you, and its owner is coming back for it
    thread: Who is working through the list of names?

  # Loose ends, old foes and new faces
  - something here that bears on “<thread>” has just been half scrubbed away, and the rest is dissolving as you look
  - a dropped page of orders shows that your best lead on “<thread>” was bait, and that this is where you are to be caught
  - a note pinned here with a knife tells you to forget about “<thread>”, and adds that the writer is watching you read it
  - someone is slipping away with a sheaf of notes about “<thread>”, and to follow you must drop what you meant to do here
  - a packet of papers about “<thread>” is in plain view here, resting on what is clearly the trigger of something
  - a whisper close by is passing on all that you know about “<thread>”, and is just coming to the part that matters
  - a token from your fight with <beaten> has been set out here for you to find, and whoever brought it is still near
  - someone has tracked you here from your fight with <beaten>, and is going to have it out with you before anything else happens
  - text: "you have company, who wants the same thing here as you do and claims to have been first: <stranger>"
    meet: true

  # Good news

  # The scene itself
  - whatever you were braced for is distracted by a commotion some way off, which might last another minute
  - someone has done the hardest part for you and fled, leaving their tools, and one last step to finish
  - a hiding place offers itself, with a view of everything, just as you hear someone coming who thinks they are alone
  - someone meant to spy on you here, but has dozed off, with their written orders poking out of a sleeve
  - a badly hidden stash of food and dressings is yours for the taking, until its owner comes back
  - a snare meant for you has been left half set, and it would take only a moment to turn it on whoever comes to finish it
  - you are taken for a far more important person, by someone who asks anxiously what you would like done first
  - a chance reflection shows you what is being kept out of your sight here, just as it is about to be moved
  - at your feet, not yet missed, lies a key with a label saying exactly what it opens
  - there is a quicker way to what you want, freshly marked out by someone else, if you leave behind anything bulky
  - for once you are ahead of events, with a few clear minutes to hide, rig or rehearse one thing
  - an unsigned note has been left for you, naming the one real danger here and how to get round it, if you go now
  - sound carries oddly here, bringing you every word of a distant, muttered plan just as it gets to when and where
  - something you had given up for lost is here, snagged just out of reach and working loose
  - the light falls for a moment at just the angle to show a hidden compartment, not quite shut, that you could reach unnoticed
  - someone who was sent to stop you has not been paid, says so, and waits to hear your offer
  - whoever was last here left in a hurry, without a bag that holds a weapon, a change of clothes and a half-written confession
  - for as long as a sudden haze lasts, you could get right up to anything here without being seen
  - you have seen this very arrangement before, long ago, and you remember its weak point, which is within arm's reach
  - someone is about to leave by a faster means than any you have, and beckons, with room for you if you are quick
  - a friendly signal is flashing, far off, asking whether you need help, and will give up soon unless you find a way to answer
  - a small animal is making off with something bright and valuable, towards what looks like a whole hoard of such things

  # Someone in the cast
  - someone here owes <npc> a great debt, has heard that you two are acquainted, and offers to repay it to you, now
  - a chance remark by <npc> suddenly makes sense here, and tells you exactly where to look before anyone else thinks of it
  - a parcel meant for <npc> has gone astray and ended up here, split at one corner, showing just the thing you lack
  - a lost letter here tells what <npc> wants most and has never admitted, and you have a moment to pocket it unseen

  # Loose ends, old foes and new faces
  - someone has been studying here, and has left out more notes about “<thread>” than you can read before they return
  - a message about “<thread>” has been tucked away here for someone else, and you can take it or wait to see who collects it
  - a torn page that bears on “<thread>” is lying here, and the rest are scattered further off, getting harder to save by the second
  - someone has sought you out with a fact about “<thread>”, and will trade it for one of yours, but dares not stay long
  - someone here has heard how you dealt with <beaten>, and is frightened enough to agree to the first thing you ask
  - text: "a trap set here for you has just been disarmed, by someone who would like a favour in return: <stranger>"
    meet: true
