# Drawn for "No, and…" in a fight, or when no topic fits: a failure made worse.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only strengthens the No, which may be good news or bad.
no-and:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: whoever gave you that idea has misled you about something bigger too
    later: "the bigger lie comes to light: the thing you were told to count on next does not exist"
    when: world
  - text: a rival was relying on it, and must now start again
    later: the rival who was relying on it steps into your way, and proposes that you start again together
    when: world
  - text: you can prove as much to anyone who says otherwise
    when: world
  - text: you can see why not, clearly enough to predict the next such case
    when: world
  - text: someone assured you of it, and now owes you an explanation
    later: you come on proof that the assurance was no honest mistake, and everything else from that source is now in doubt
    when: world
  - text: you know it soon enough to drop one plan and start another
    when: world
  - text: someone who never expected it has a head start on you
    later: whoever had the head start has passed this way, taken what was useful, and spoiled the way on
    when: world
  - text: a friend never thought so, and has another plan ready
    later: your friend's other plan is already under way, and you realise that what you are doing now will wreck it
    when: world
  - text: anyone who claims otherwise to you will be giving themselves away
    when: world
  - text: someone who gambled on it will come to you for a loan
    later: the gambler has borrowed against your name, and you find that something of yours has been taken as security
    when: world
  - text: you will have to break that to a friend who was sure of it
    later: your friend has acted on the old certainty, and the cost will keep growing until you stop and put it right
    when: world
  - text: that loses you a bet with someone who always collects
    later: "something good is missing from your kit, and in its place is a note: “bet settled”"
    when: world
  - text: a bargain that depended on it is off
    later: what that cancelled bargain would have brought you is needed now, and the only other source is a dangerous one
    when: world
  - text: a friend told you as much, and will expect to be heeded next time
    when: world
  - text: the next person you consult will rule out your second guess as well
    when: world
  - text: you can stop allowing for it, which frees you for something else
    when: world
  - text: you know who will be gladdest to hear that, and they pay for news
    later: the one who pays for news has had it from someone else, and has used it to get between you and your goal
    when: world
  - text: a rival will hear as much today, and act on it tomorrow
    later: your rival has made their move, and the easy way to what you want is now closed
    when: world
  - text: <npc> will turn out to have known, and to have let you wonder
    later: you come on a second thing that <npc> knew and never mentioned, and this one puts you in danger
    when: world
  - text: that closes one line of enquiry into “<thread>” for good
    when: world
  - text: <ally> will take that as a reason to move on at once
    when: world
  - text: <npc> will have to give up a cherished plan because of it
    later: something that <npc> laid by for the abandoned plan is within your reach, and would serve you now if you dare take it
    when: world
  - text: that settles a quarrel between you and <npc>, and not in your favour
    when: world

  # Anything a character attempts
  - text: that approach is spoilt for good, so you must find another
    when: action
  - text: the person you most wanted to impress will hear every detail
    later: the person you hoped to impress has written you off, and only something bold, done now, would change that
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
    later: whoever saw it go wrong has passed on your weak point, and you meet a difficulty arranged to suit it
    when: action
  - text: the strain leaves your head pounding
    later: the pounding in your head blurs your sight, and you must lie down or go on half blind
    when: action
    condition: aching
  - text: a friend who was relying on you will have to pay for it
    later: your friend has paid for your failure by giving up something you both needed, and you feel the lack of it now
    when: action
  - text: the story will get about, and earn you a nickname
    later: you find your new nickname scrawled where you were bound to pass, by someone who knew you were coming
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
    later: your rival's success has given them first pick of what you need next, and you find only the leavings
    when: action
  - text: you lose a keepsake without noticing, and someone else will find it
    later: your lost keepsake lies squarely in your path, set there by someone who wants you to stop and pick it up
    when: action
  - text: you go on replaying it when you should be watching
    when: action
    condition: preoccupied
  - text: <ally> will get the blame, unless you own up
    later: the blame has settled on <ally>, and the penalty will stand unless you give up something of your own to lift it
    when: action
  - text: <npc> will hear of it before you can explain
    later: having heard the worst version first, <npc> has undone an arrangement that you were depending on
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
    later: without the pay from that lost job you cannot replace what now runs out, and must borrow, steal or go without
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
