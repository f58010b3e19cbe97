# Drawn for "No, and…" in a fight, or when no topic fits: a failure made worse.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only strengthens the No, which may be good news or bad.
no-and:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: whoever gave you that idea has misled you about something bigger too
    later: whoever misled you has sent someone to make sure that you keep on believing it, by force if need be
    when: world
  - text: a rival was relying on it, and must now start again
    later: the rival who was relying on it steps into your way, and proposes that you start again together
    when: world
  - text: you can prove as much to anyone who says otherwise
    when: world
  - text: you can see why not, clearly enough to predict the next such case
    when: world
  - text: someone assured you of it, and now owes you an explanation
    later: the one who assured you of it arrives, terrified, and will explain everything if you hide them first
    when: world
  - text: you know it soon enough to drop one plan and start another
    when: world
  - text: someone who never expected it has a head start on you
    later: whoever had the head start comes back the other way, running, and shouts at you to run too
    when: world
  - text: a friend never thought so, and has another plan ready
    later: your friend's other plan has begun, and a runner says that your part in it starts now, ready or not
    when: world
  - text: anyone who claims otherwise to you will be giving themselves away
    when: world
  - text: someone who gambled on it will come to you for a loan
    later: the gambler has borrowed against your name, and the lender is here, choosing among your belongings
    when: world
  - text: you will have to break that to a friend who was sure of it
    later: your friend has come to hear it from your own mouth, and is ready to do something desperate either way
    when: world
  - text: that loses you a bet with someone who always collects
    later: the winner of that bet has come to collect, and points to the thing that you can least spare
    when: world
  - text: a bargain that depended on it is off
    later: the other party to that cancelled bargain finds you, and offers it once more, at a far worse price, for one minute
    when: world
  - text: a friend told you as much, and will expect to be heeded next time
    when: world
  - text: the next person you consult will rule out your second guess as well
    when: world
  - text: you can stop allowing for it, which frees you for something else
    when: world
  - text: you know who will be gladdest to hear that, and they pay for news
    later: the one who pays for news has sent to ask what else you know, with payment in one hand and a threat in the other
    when: world
  - text: a rival will soon hear as much, and act on it
    later: your rival has acted on it, and sends someone to tell you to stand aside, who waits to see you do it
    when: world
  - text: <npc> will turn out to have known, and to have let you wonder
    later: someone offers to tell you what else <npc> has let you wonder about, if you come away with them now
    when: world
  - text: that closes one line of enquiry into “<thread>” for good
    when: world
  - text: <ally> will take that as a reason to move on at once
    when: world
  - text: <npc> will have to give up a cherished plan because of it
    later: someone who was counting on the plan that <npc> gave up has come to make you carry it out instead
    when: world
  - text: that settles a quarrel between you and <npc>, and not in your favour
    when: world

  # Anything a character attempts
  - text: that approach is spoilt for good, so you must find another
    when: action
  - text: the person you most wanted to impress will hear every detail
    later: the person you hoped to impress has sent someone to watch you try once more, and report
    when: action
  - text: you lose so much time that you must drop something else you had planned
    later: the thing you dropped from your plans can wait no longer, and you must turn to it now or lose it for good
    when: action
  - text: you start to doubt the things you are good at
    when: action
    condition: full of doubt
  - text: you have made the next attempt harder, whoever makes it
    when: action
  - text: someone turns up just in time to see it go wrong
    later: whoever saw it go wrong is back, and wants paying to forget it, starting with what is in your hands
    when: action
  - text: the strain leaves your head pounding
    later: the pounding in your head blurs your sight, and you must lie down or go on half blind
    when: action
    condition: aching
  - text: a friend who was relying on you will have to pay for it
    later: the friend who paid for your failure has come with the bill, and needs it settled before you do anything else
    when: action
  - text: the story will get about, and earn you a nickname
    later: someone hails you by your new nickname, loudly, just when you most need to go unrecognised
    when: action
  - text: you have made it plain exactly what you are after
    later: someone who saw what you were after has moved to get it first, and you must hurry or lose it
    when: action
  - text: you spoil your fallback plan in the same stroke
    when: action
  - text: frustration gets the better of you, loudly
    when: action
    condition: seething
  - text: you can see now that this is a job for two
    when: action
  - text: you had boasted that this sort of thing was easy, and will be reminded
    when: action
  - text: someone in authority will summon you to explain yourself
    later: the time to explain yourself is running out, and you must answer for it now or be counted a fugitive
    when: action
  - text: putting things right will mean asking someone you cannot stand
    later: the damage is spreading, and you must swallow your pride and seek that unbearable help, or try a dangerous repair alone
    when: action
  - text: it drains you more than it has any right to
    when: action
    condition: weary
  - text: a rival will succeed at the same thing, and make sure you hear
    later: your rival arrives to gloat, dangling the very thing that you need next, and invites you to ask nicely
    when: action
  - text: you lose a keepsake without noticing, and someone else will find it
    later: someone is wearing your lost keepsake, and turns to go on seeing that you have noticed
    when: action
  - text: you go on replaying it when you should be watching
    when: action
    condition: preoccupied
  - text: <ally> will get the blame, unless you own up
    later: someone has come to punish <ally> for it, and asks you to stand aside
    when: action
  - text: <npc> will hear of it before you can explain
    later: having heard the worst version first, <npc> has sent someone to fetch you, willing or not
    when: action
  - text: word of it will scare off someone you need for “<thread>”
    later: the person you scared off has gone to ground, leaving one hurried trace that will not stay fresh for long
    when: action
  - text: you discover a fault in your <gear> that will take a day to mend
    later: the fault in your <gear> spreads with a crack, and one more use will finish it
    when: action
  - text: <ally> will insist on taking the lead next time
    when: action
  - text: it hands <npc> something to hold over you
    later: "the hold that <npc> gained has a price at last: drop what you are pursuing, or the story gets out"
    when: action
  - text: someone who was about to hire <hero> will think again
    later: the one who thought again offers the job after all, at half the pay, if you start this minute
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: your chance to break off cleanly is gone
    when: fight
  - text: fear gets a cold grip on your stomach
    when: fight
    condition: frightened
  - text: you are a beat behind now, and can only react
    when: fight
    condition: on the back foot
  - text: you have committed to your next move, and can see it is wrong
    when: fight
  - text: a second threat is building, just where you are not looking
    when: fight
  - text: sweat runs into your eyes at the worst moment
    when: fight
    condition: blinking
  - text: the opening you were counting on was never really there
    when: fight
  - text: anyone who might have helped you thinks better of it
    when: fight
  - text: you must give up either your position or what you came for
    when: fight
  - text: your plan goes clean out of your head
    when: fight
    condition: rattled
  - text: you spend the trick you were saving, and it does nothing
    when: fight
  - text: you leave your weakest side open to <foe>
    when: fight
  - text: you spoil the move that <ally> had been setting up
    when: fight
  - text: <ally> will have to drop everything to get you out of this
    when: fight
  - text: what you were told about <foe> turns out to be dangerously wrong
    later: another thing you were told about <foe> proves false, and the precaution you built on it is worthless
    when: fight

  # Rounds of a bodily fight
  - text: you are driven into a corner, with no room to swing an arm
    when: combat
  - text: your footing goes, and you have to scramble for it
    when: combat
    condition: off balance
  - text: something comes crashing down across the way out
    when: combat
  - text: you go sprawling, well away from the nearest cover
    when: combat
    condition: sprawling
  - text: you cannot get a proper breath
    when: combat
    condition: gasping
  - text: a crack runs through something that you were counting on to hold
    when: combat
  - text: you are forced back to the very edge of safe footing
    when: combat
  - text: you are spun round, and lose sight of the danger
    when: combat
  - text: your ankle turns under you
    later: your turned ankle has swollen until it will not bear you, and you need a stick or a shoulder
    when: combat
    condition: limping
  - text: your head meets something hard, and sounds go far away
    later: "the blow to your head catches up with you: you see double, and badly want to sleep"
    when: combat
    condition: dazed
  - text: your foot jams in a gap, and will take a moment to free
    when: combat
  - text: you get caught up in your <gear> and cannot turn freely
    when: combat
    condition: entangled
  - text: you end up with <foe> between you and <ally>
    when: combat
  - text: you have to let go of your <gear> to catch yourself
    when: combat

  # Chases, as hunter or quarry
  - text: the turning you take is a dead end
    when: chase
  - text: you hit something hard, and feel it with every movement
    later: the place you hit in the chase proves to be a cracked rib, and needs binding before you exert yourself again
    when: chase
    condition: jarred
  - text: the way narrows ahead, and you will have to slow right down
    when: chase
  - text: somebody takes you for a thief and raises a shout
    later: someone who believed the cry of thief has come after you, and means to take back whatever you carry
    when: chase
  - text: you end up far from anywhere you know
    when: chase
    condition: lost
  - text: you have spent your last burst of speed too soon
    when: chase
    condition: spent
  - text: the other side knows a short cut, and is taking it
    when: chase
  - text: something big and slow moves across the only way through
    when: chase
  - text: you and <ally> pick different turnings
    when: chase
  - text: you give <foe> a free choice of routes
    when: chase

  # Talk
  - text: they take it as an insult, and will want a public apology
    later: the apology they wanted is overdue, and they have repaid the insult by cutting off something you rely on
    when: social
  - text: your own words are quoted back at you, to dreadful effect
    when: social
    condition: flustered
  - text: they withdraw the one thing they had already conceded
    when: social
  - text: they start asking sharp questions about who sent you
    later: their questions have led to someone close to you, who will suffer for it unless you draw the attention back to yourself
    when: social
  - text: you will not be given another hearing without someone to vouch for you
    when: social
  - text: they mean to warn their friends about you
    later: their warning has run ahead of you, and a way you expected to find open has been shut against you
    when: social
  - text: they laugh, and will be telling it as a joke by tonight
    when: social
    condition: humiliated
  - text: you blurt out the one thing you meant to keep back
    later: what you blurted out has reached the worst possible ears, and any plan that relied on secrecy must change now
    when: social
  - text: they turn out to be close to <npc>, and will pass this on
    later: their account has soured <npc> on you, and you will get no help there until you have given yours
    when: social
  - text: they know enough about “<thread>” to make trouble for you
    later: "they have made their trouble: something you had gathered towards your goal is missing, and a false lead left in its place"
    when: social

  # Sneaking
  - text: your face is seen clearly, and will be remembered
    later: you come across a good likeness of your own face, dropped by someone who is searching just ahead of you
    when: stealth
  - text: word goes out to watch every exit
    when: stealth
  - text: you knock over something that goes on clattering for ever
    when: stealth
  - text: a light swings round and stays on you
    when: stealth
  - text: you are caught in a position with no innocent explanation
    later: the person who caught you out has put it in writing, and you find a copy with the price of silence added
    when: stealth
  - text: you drop something that can be traced straight to you
    later: the thing you dropped has given someone your name and your trail, and they are not far behind
    when: stealth
  - text: every hiding place nearby is about to be searched
    when: stealth
  - text: your heart hammers so hard that you cannot listen
    when: stealth
    condition: jumpy
  - text: you draw attention straight to <ally>
    later: whoever noticed <ally> has been following up ever since, and you must lay a false trail or let them close in
    when: stealth
  - text: the sight of your <gear> makes you very easy to describe
    later: a searcher who knows you only by your <gear> is getting close, and you must hide it, alter it or abandon it
    when: stealth

  # Exploring
  - text: you can no longer tell which way you came
    when: explore
    condition: lost
  - text: the ground gives way and drops you somewhere lower
    when: explore
  - text: you wake something large, and hear it start to move
    later: the large thing you woke has followed your scent, and is close enough to shake the ground
    when: explore
  - text: the air turns foul, and it is getting worse
    later: the foul air has left you coughing blood, and you need rest or a remedy before any more exertion
    when: explore
    condition: queasy
  - text: something collapses across the way back
    when: explore
  - text: you come upon your own tracks, with another set following them
    later: that second set of tracks appears again, ahead of you this time, and stops beside the best place for an ambush
    when: explore
  - text: you have strayed into a place that somebody defends
    later: one of the defenders of that place has tracked you beyond its bounds, and is working round to cut you off
    when: explore
  - text: your water has been leaking for the past hour
    later: the leak has spoiled your food as well as draining your water, and you must turn aside for more or start to weaken
    when: explore
    condition: thirsty
  - text: you lose an hour working your <gear> out of a crevice
    when: explore
  - text: you lose sight and sound of <ally>
    when: explore
