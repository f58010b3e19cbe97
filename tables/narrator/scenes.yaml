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
# - Clues and secrets suit a thread `when: question`, and obstacles one `when: task`.
#
# An entry is passed over when the campaign has nothing for one of its references.
# `thread` opens a loose end, and `meet` puts <stranger> in the cast.

altered:
  # Trouble

  # Someone was first
  - someone has only just left here, too hurried to hide which way they went, or what they were dragging
  - someone is here before you, rummaging in a tearing hurry, and has not yet looked round
  - someone who was searching here has heard you and hidden, badly, with one foot showing
  - just as you spot the thing you need most here, someone else spots it too, and they are nearer
  - your name is on the top sheet, already curling, of a bundle of papers that has just been set alight here
  - text: there has been a fight here, so lately that the blood is still running, and the trail of drops ends somewhere very close
    when: violent
  - text: someone has been passing as you here, and has just slipped off, leaving behind a good copy of your clothes
    thread: Who is passing as you?
  - something you were counting on here has been neatly sabotaged, and will stand one more use at most
  - a blanket, some crusts and a cup that is still warm show that someone has been hiding here, and cannot have gone far
  - text: just out of plain sight lies a body, not yet cold, with one fist shut tight on something of yours
    when: violent
    thread: Who left the body, and why was it holding something of yours?

  # Watched or expected
  - you are being watched through a lens, which glints once, and then again from a good deal closer
  - you are expected, for a note in plain view gives your name and says “Stay exactly where you are. I am on my way”
  - text: you notice the tripwire only because it is already tight against your shin
    when: violent
  - every word spoken here is being overheard, to judge by the stifled cough from where nobody should be
  - text: a likeness of you has been pinned up here, drawn from life while you slept, and marked with today's date
    thread: Who drew you while you slept?
  - the very thing you want is on offer, far too easily, and somewhere behind you a weapon is being quietly readied
  - a light close by is blinking out a signal, one flash for every move you make, and a far one has begun to answer
  - "a warning has got here ahead of you, scrawled where anyone could read it: your name, and “Lies. Give no help”"
  - someone is lying in wait here with their back to you, having expected you from the other direction
  - a voice from cover tells you, quite politely, to put down what you are carrying and say who sent you
  - text: "a list has been dropped here of all you have done today, in order, with one line more: the thing you were about to do"
    thread: Who knows your moves before you make them?

  # It will not last
  - something is smouldering here, out of sight, and the smoke will drive you off in minutes unless you find it
  - text: something heavy comes down exactly where you were a moment ago, and whoever pushed it is getting another ready
    when: violent
  - something slams shut behind you, and you hear it being made fast from the other side
  - someone blunders into you, bleeding, and begs you to hide them from whoever is ten seconds behind
  - your lips are going numb from something sweetish in the air, which thickens with every breath
  - an alarm starts up close by before you have done a thing, and whoever answers it will find you first
  - text: an explosive charge has been tucked away here, neatly and recently, with about two minutes left to run
    when: violent
  - someone points straight at you and shouts that you are the one who did it
  - a hurried voice, somewhere near, is saying that it must all be got rid of before you notice

  # Harder than it looked
  - very close by sleeps something large, whose breathing catches at every sound you make
  - an arm hooks round your throat from behind, and a voice asks who else knows that you are here
  - the one thing you need here has slipped into a gap just wider than your arm, where something is stirring
  - text: a small cross has been freshly chalked on the very spot where you are, and something heavy creaks overhead
    when: violent
  - someone is hiding here, hurt, and begs you with a finger to the lips not to give them away
  - the thing you meant to rely on is gone from your belongings, swapped for junk of the same weight, still warm from someone's hand
  - something is nosing its way towards you along a trail of drops, from a cut that you never felt
  - your sight swims and your knees soften; whatever you last ate or drank has left you a few clear minutes at best
  - something in your belongings begins to give off a thin, carrying whine, and it is nothing that you put there

  # Someone in the cast
  - one look round shows that something <npc> told you cannot be true, and your whole plan rests on it
  - text: someone with a grudge against <npc> steps out, armed, and wants to know, now, which side you are on
    thread: Who is hunting <npc>, and why?
  - a note has been left here for you, signed “<npc>”, urging you to leave at once, but the name is misspelt
  - something dark is starting to soak through the wrapping of a bundle that has been hidden here, labelled “<npc>”
  - a voice just out of sight is practising an imitation of <npc>, and the line it keeps repeating is a call for your help
  - you find half a message from <npc> here, undated, and it breaks off at “whatever you do, do not touch the”
  - text: a list of names has been dropped here, all crossed out but <npc> and you, and its owner is coming back for it
    thread: Who is working through the list of names?

  # Loose ends, old foes and new faces
  - text: someone has been posted here to stop you going any further with “<thread>”, and has just seen you
    when: task
  - text: a rival is here, one step ahead of you on “<thread>”, and offers a truce that you have ten seconds to take
    when: task
  - text: what you needed here for “<thread>” is in the hands of someone who knows it, and is ready to bargain
    when: task
  - text: something here that bears on “<thread>” has just been half scrubbed away, and the rest is dissolving as you look
    when: question
  - text: a dropped page of orders shows that your best lead on “<thread>” was bait, and that this is where you are to be caught
    when: question
  - a note pinned here with a knife tells you to forget about “<thread>”, and adds that the writer is watching you read it
  - text: someone is slipping away with a sheaf of notes about “<thread>”, and to follow you must drop what you meant to do here
    when: question
  - text: a packet of papers about “<thread>” is in plain view here, resting on what is clearly the trigger of something
    when: question and violent
  - a whisper close by is passing on all that you know about “<thread>”, and is just coming to the part that matters
  - a token from your fight with <beaten> has been set out here for you to find, and whoever brought it is still near
  - someone has tracked you here from your fight with <beaten>, and is going to have it out with you before anything else happens
  - text: "you have company, who wants the same thing here as you do and claims to have been first: <stranger>"
    meet: true

  # Good news

  # The scene itself
  - a crash some way off draws every eye and ear, and for a minute you could do anything here unnoticed
  - someone has done the hardest part for you and fled, leaving their tools, and one last step to finish
  - a hiding place offers itself, with a view of everything, just as you hear someone coming who thinks they are alone
  - someone sent to spy on you tumbles out of hiding at your feet, and babbles that they will tell you anything
  - someone who knows this place inside out is slipping away, and could be stopped with a word or a hand
  - text: a snare meant for you has been left half set, and it would take only a moment to turn it on whoever comes to finish it
    when: violent
  - you are taken for a far more important person, by someone who asks anxiously what you would like done first
  - a chance reflection shows you what is being kept out of your sight here, just as it is about to be moved
  - at your feet, not yet missed, lies a key with a label saying exactly what it opens
  - there is a quicker way to what you want, freshly marked out by someone else, if you leave behind anything bulky
  - someone hurries up, presses a key into your hand with “You never saw me”, and nods towards what it opens
  - an unsigned note has been left for you, naming the one real danger here and how to get round it, if you go now
  - sound carries oddly here, bringing you every word of a distant, muttered plan just as it gets to when and where
  - something you had given up for lost is here, snagged just out of reach and working loose
  - the light falls for a moment at just the angle to show a hidden compartment, not quite shut, that you could reach unnoticed
  - someone who was sent to stop you has not been paid, says so, and waits to hear your offer
  - whoever was last here left in a hurry, without a bag that holds a weapon, a change of clothes and a half-written confession
  - for as long as a sudden haze lasts, you could get right up to anything here without being seen
  - someone is about to leave by a faster means than any you have, and beckons, with room for you if you are quick
  - a friendly signal is flashing, far off, asking whether you need help, and will give up soon unless you find a way to answer
  - a small animal is making off with something bright and valuable, towards what looks like a whole hoard of such things

  # Someone in the cast
  - a chance remark by <npc> suddenly makes sense here, and tells you exactly where to look before anyone else thinks of it
  - someone takes you for a messenger from <npc>, holds out a sealed packet, and asks for the password

  # Loose ends, old foes and new faces
  - text: someone here has their own reasons for wanting “<thread>” done, and offers help that would put you in their debt
    when: task
  - text: someone has been studying here, and has left out more notes about “<thread>” than you can read before they return
    when: question
  - text: a message about “<thread>” has been tucked away here for someone else, and you can take it or wait to see who collects it
    when: question
  - text: a torn page that bears on “<thread>” is lying here, and the rest are scattered further off, getting harder to save by the second
    when: question
  - someone has sought you out with a fact about “<thread>”, and will trade it for one of yours, but dares not stay long
  - someone here has heard how you dealt with <beaten>, and is frightened enough to agree to the first thing you ask
  - text: "a trap set here for you has just been disarmed, by someone who would like a favour in return: <stranger>"
    meet: true
