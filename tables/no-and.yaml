# Drawn for "No, and…" in a fight, or when no topic fits: a failure made worse.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only strengthens the No, which may be good news or bad.
no-and:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: whoever gave you that idea has misled you about something bigger too
    later: "the bigger lie comes to light: the person you were told to count on has never heard of you"
    when: world
  - text: a rival was relying on it, and must now start again
    later: your rival, starting again from nothing, has settled for following you, and is not hard to spot
    when: world
  - text: you can prove as much to anyone who says otherwise
    when: world
  - text: you can see why not, clearly enough to predict the next such case
    when: world
  - text: someone assured you of it, and now owes you an explanation
    later: the person who assured you comes to explain, and admits to having been paid to say it
    when: world
  - text: you know it soon enough to drop one plan and start another
    when: world
  - text: someone who never expected it has a head start on you
    later: the one with the head start has hired every guide and helper here, leaving you a single doubtful volunteer
    when: world
  - text: a friend never thought so, and has another plan ready
    later: your friend sends word that the other plan is under way, and that your part starts now
    when: world
  - text: anyone who claims otherwise to you will be giving themselves away
    when: world
  - text: someone who gambled on it will come to you for a loan
    later: the gambler comes for that loan, with a lender's thugs in sight and a secret to offer as security
    when: world
  - text: you will have to break that to a friend who was sure of it
    later: your friend has heard it from someone else first, and arrives demanding to know why you kept quiet
    when: world
  - text: that loses you a bet with someone who always collects
    later: the winner of the bet comes to collect, and would prefer your best piece of gear to money
    when: world
  - text: a bargain that depended on it is off
    later: the other party to the cancelled bargain wants their advance back, today
    when: world
  - text: a friend told you as much, and will expect to be heeded next time
    when: world
  - text: the next person you consult will rule out your second guess as well
    when: world
  - text: you can stop allowing for it, which frees you for something else
    when: world
  - text: you know who will be gladdest to hear that, and they pay for news
    later: the one who pays for news sends a purse, and a question that they will pay double to have answered
    when: world
  - text: a rival will hear as much today, and act on it tomorrow
    later: your rival has moved a day early, and one of your own helpers comes to say they are changing sides
    when: world
  - text: <npc> will turn out to have known, and to have let you wonder
    later: <npc> offers to make up for keeping silent by answering one question truthfully, if you ask it now
    when: world
  - text: that closes one line of enquiry into “<thread>” for good
    when: world
  - text: <ally> will take that as a reason to move on at once
    when: world
  - text: <npc> will have to give up a cherished plan because of it
    later: <npc> offers you the stores gathered for the abandoned plan, if you can take them away today
    when: world
  - text: that settles a quarrel between you and <npc>, and not in your favour
    when: world

  # Anything a character attempts
  - text: that approach is spoilt for good, so you must find another
    when: action
  - text: the person you most wanted to impress will hear every detail
    later: the person you wanted to impress sends a cool note, offering one last, harder chance
    when: action
  - text: you lose so much time that you must drop something else you had planned
    later: someone let down by the plan you dropped tracks you here, and will not leave without a new date
    when: action
  - text: you start to doubt the things you are good at
    when: action
    condition: full of doubt
  - text: you have made the next attempt harder, whoever makes it
    when: action
  - text: someone turns up just in time to see it go wrong
    later: the person who saw it go wrong is acting it out for an audience, and points you out
    when: action
  - text: the strain leaves your head pounding
    later: the pounding in your head blurs your sight, and you must lie down or trust someone to lead you
    when: action
    condition: aching
  - text: a friend who was relying on you will have to pay for it
    later: the friend who paid for your failure arrives with nowhere to sleep, and expects you to fix that
    when: action
  - text: the story will get about, and earn you a nickname
    later: a stranger hails you by your new nickname, just when you need to go unrecognised
    when: action
  - text: you have made it plain exactly what you are after
    later: someone who saw what you were after has got hold of it first, and invites bids
    when: action
  - text: you spoil your fallback plan in the same stroke
    when: action
  - text: frustration gets the better of you, loudly
    when: action
    condition: seething
  - text: you can see now that this is a job for two
    when: action
  - text: you had boasted that this sort of thing was easy, and will be reminded
    later: someone who heard your boast has volunteered you for the same thing, and people are gathering to watch
    when: action
  - text: someone in authority will summon you to explain yourself
    later: the summons arrives, with an escort who expect you to come at once
    when: action
  - text: putting things right will mean asking someone you cannot stand
    later: the person you cannot stand has heard that you need them, and turns up with a list of conditions
    when: action
  - text: it drains you more than it has any right to
    when: action
    condition: weary
  - text: a rival will succeed at the same thing, and make sure you hear
    later: your rival parades their success in front of you, and offers you a job as their assistant
    when: action
  - text: you lose a keepsake without noticing, and someone else will find it
    later: a stranger walks by wearing your lost keepsake
    when: action
  - text: you go on replaying it when you should be watching
    when: action
    condition: preoccupied
  - text: <ally> will get the blame, unless you own up
    later: <ally> is about to be punished for your failure, and you are asked whether you have anything to add
    when: action
  - text: <npc> will hear of it before you can explain
    later: <npc> has heard the worst version, and sends someone to take back everything you were lent
    when: action
  - text: word of it will scare off someone you need for “<thread>”
    later: the person you scared off is seen boarding transport nearby, and you have minutes to change their mind
    when: action
  - text: you discover a fault in your <gear> that will take a day to mend
    later: the fault in your <gear> spreads with a crack, and one more use will finish it
    when: action
  - text: <ally> will insist on taking the lead next time
    when: action
  - text: it hands <npc> something to hold over you
    later: "<npc> makes use of that hold: fetch something from a locked room, or the story goes round"
    when: action
  - text: someone who was about to hire <hero> will think again
    later: the employer who thought again has hired your rival, who comes to pick your brains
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
    later: one of those who failed to help you comes to apologise, and offers a weapon or a day's service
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
    later: <ally> admits to having been hurt while getting you out, and can go no further without care
    when: fight
  - text: what you were told about <foe> turns out to be dangerously wrong
    later: the person who misinformed you about <foe> is spotted nearby, spending a great deal of new money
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
    later: someone who heard the cry of thief seizes your sleeve, and calls for your bag to be searched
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
    later: their representative names the time and place for your public apology, and what follows if you stay away
    when: social
  - text: your own words are quoted back at you, to dreadful effect
    when: social
    condition: flustered
  - text: they withdraw the one thing they had already conceded
    when: social
  - text: they start asking sharp questions about who sent you
    later: they have found out who is behind you, and that person sends a furious order to mend matters
    when: social
  - text: you will not be given another hearing without someone to vouch for you
    when: social
  - text: they mean to warn their friends about you
    later: the very person you need next turns out to be one of their friends, and has been warned
    when: social
  - text: they laugh, and will be telling it as a joke by tonight
    later: someone who heard the joke thinks that you had a point, and quietly offers backing
    when: social
    condition: humiliated
  - text: you blurt out the one thing you meant to keep back
    later: the thing you blurted out has reached the person it concerns, who is coming towards you now
    when: social
  - text: they turn out to be close to <npc>, and will pass this on
    later: <npc> has had their account of it, and suspends all help until you give yours
    when: social
  - text: they know enough about “<thread>” to make trouble for you
    later: "they have made their trouble: an official arrives with orders to stop your enquiries and take your notes"
    when: social

  # Sneaking
  - text: your face is seen clearly, and will be remembered
    later: a good likeness of your face is being passed from hand to hand, a few steps away
    when: stealth
  - text: word goes out to watch every exit
    when: stealth
  - text: you knock over something that goes on clattering for ever
    when: stealth
  - text: a light swings round and stays on you
    when: stealth
  - text: you are caught in a position with no innocent explanation
    later: "the person who caught you out sends terms: do the same again, for them, and nothing will be said"
    when: stealth
  - text: you drop something that can be traced straight to you
    later: an investigator lays the thing you dropped in front of you, and waits
    when: stealth
  - text: every hiding place nearby is about to be searched
    when: stealth
  - text: your heart hammers so hard that you cannot listen
    when: stealth
    condition: jumpy
  - text: you draw attention straight to <ally>
    later: people hunting <ally> stop you, and offer a reward for being pointed the right way
    when: stealth
  - text: the sight of your <gear> makes you very easy to describe
    later: a guard stares at your <gear>, checks a written description, and starts towards you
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
    later: whoever was following your tracks steps into view, and asks for something that you are carrying
    when: explore
  - text: you have strayed into a place that somebody defends
    later: the defenders of that place have tracked you, and demand that you return to answer to their leader
    when: explore
  - text: your water has been leaking for the past hour
    later: the leak has soaked your food and emptied your water, and the only supply in sight belongs to someone else
    when: explore
    condition: thirsty
  - text: you lose an hour working your <gear> out of a crevice
    when: explore
  - text: you lose sight and sound of <ally>
    later: you hear <ally> calling for help from one direction, and then, in the same voice, from another
    when: explore
