# Drawn for "No, and…": a failure made worse. Each entry finishes that sentence, and some bring a `condition`.
# `when` says which questions it suits. A `world` entry only strengthens the No, which may be good news or bad.
no-and:
  # Questions about the world
  - text: by the look of things, not for a very long time
    when: world
  - text: there was never the slightest chance of it
    when: world
  - text: anyone who knows this place would laugh at the question
    when: world
  - text: somebody has taken great pains to make sure of that
    when: world
  - text: the evidence against it is staring you in the face
    when: world
  - text: whoever gave you that idea was wrong about other things too
    when: world
  - text: there is a good reason why not, and it goes back years
    when: world
  - text: you can stop expecting that to change
    when: world
  - text: a second thing you had assumed falls with it
    when: world
  - text: every plan that counted on it will need rethinking
    when: world
  - text: people here have learnt not to bring the subject up
    when: world
  - text: somebody has already acted on that knowledge
    when: world
  - text: you seem to be the last to find out
    when: world
  - text: whatever made you think so has quite another explanation
    when: world
  - text: a stranger is about to set you right, at length
    when: world
  - text: the real state of affairs is far stranger
    when: world
  - text: you find the leavings of someone who made the same mistake
    when: world
  - text: you will be running into the consequences for days
    when: world
  - text: a passer-by laughs out loud at the very idea
    when: world
  - text: that one fact will shape the rest of the day
    when: world
  - text: <npc> could have told you that long ago
    when: world
  - text: you begin to wonder what you have wrong about “<thread>” too
    when: world
  - text: <ally> can give you three good reasons why not
    when: world
  - text: even <npc> will have to admit it now
    when: world
  - text: anyone pursuing “<thread>” on that assumption is in for a shock
    when: world
  - text: not even <foe> could make it otherwise
    when: world

  # Anything a character attempts
  - text: you will not get another chance like that one
    when: action
  - text: the worst possible person sees you fail
    when: action
  - text: you waste so much time that something else becomes urgent
    when: action
  - text: you start to doubt the things you are good at
    when: action
    condition: full of doubt
  - text: a second problem arrives before you have dealt with the first
    when: action
  - text: you have made the next attempt harder, whoever makes it
    when: action
  - text: a voice behind you asks what you think you are doing
    when: action
  - text: the strain leaves your head pounding
    when: action
    condition: aching
  - text: somebody who was relying on you will suffer for it
    when: action
  - text: the story will get about, and you will come out of it badly
    when: action
  - text: you have given away exactly what you were trying to do
    when: action
  - text: your fallback plan turns out to be no good either
    when: action
  - text: frustration gets the better of you, loudly
    when: action
    condition: seething
  - text: you discover that the task is far bigger than it looked
    when: action
  - text: an old mistake picks this moment to catch up with you
    when: action
  - text: you will be blamed for more than your share of it
    when: action
  - text: putting things right will mean asking someone you cannot stand
    when: action
  - text: it drains you more than it has any right to
    when: action
    condition: weary
  - text: a rival will be quick to profit from it
    when: action
  - text: you are left with two choices, both of them bad
    when: action
  - text: you find that one of your pockets has been emptied
    when: action
  - text: you go on replaying it when you should be watching
    when: action
    condition: preoccupied
  - text: you drag <ally> into the mess with you
    when: action
  - text: <npc> will hear of it before you can explain
    when: action
  - text: it will cost you a chance you needed in “<thread>”
    when: action
  - text: somebody has started taking an interest in your <gear>
    when: action
  - text: you can see the doubt growing in <ally>
    when: action
  - text: it hands <npc> something to hold over you
    when: action
  - text: people will think twice before trusting <hero> with anything
    when: action
  - text: elsewhere, “<thread>” takes a turn for the worse
    when: action

  # Rounds of a fight, in attack or defence
  - text: you are driven into the worst spot in the whole place
    when: fight
  - text: your footing goes, and you have to scramble for it
    when: fight
    condition: off balance
  - text: your way out is cut off
    when: fight
  - text: fear gets a cold grip on your stomach
    when: fight
    condition: frightened
  - text: you are a beat behind now, and cannot seem to catch up
    when: fight
  - text: your next move is written all over your face
    when: fight
  - text: more trouble is on its way, and you can hear it coming
    when: fight
  - text: sweat runs into your eyes at the worst moment
    when: fight
    condition: blinking
  - text: the opening you were counting on was never really there
    when: fight
  - text: anyone watching has written you off
    when: fight
  - text: you are left with nothing between you and what comes next
    when: fight
  - text: you are rushed into a choice that you regret at once
    when: fight
  - text: something comes crashing down and leaves you less room
    when: fight
  - text: a bystander is caught up in the thick of it
    when: fight
  - text: you cannot get a proper breath
    when: fight
    condition: gasping
  - text: your plan goes clean out of your head
    when: fight
    condition: rattled
  - text: a crack runs through something that you were counting on to hold
    when: fight
  - text: you are being steered somewhere, and cannot see where
    when: fight
  - text: you turn the wrong way and lose sight of the danger
    when: fight
  - text: you show <foe> exactly where you are weakest
    when: fight
  - text: you blunder straight into the path of <ally>
    when: fight
  - text: your <gear> twists round and tangles you up
    when: fight
    condition: entangled
  - text: you hand <foe> the best ground without a struggle
    when: fight
  - text: you end up with <foe> between you and <ally>
    when: fight
  - text: everything you thought you knew about <foe> looks wrong
    when: fight
  - text: you glance down at your <gear> and miss your one opening
    when: fight

  # Chases, as hunter or quarry
  - text: the turning you take is a dead end
    when: chase
  - text: you land badly, and feel it with every movement
    when: chase
    condition: jarred
  - text: a crowd spills out right across your path
    when: chase
  - text: somebody takes you for a thief and raises a shout
    when: chase
  - text: you end up far from anywhere you know
    when: chase
    condition: lost
  - text: you have spent your last burst of speed too soon
    when: chase
    condition: spent
  - text: the other side knows this ground far better than you
    when: chase
  - text: something big and slow pulls across the only way through
    when: chase
  - text: you and <ally> pick different turnings
    when: chase
  - text: you give <foe> a free choice of routes
    when: chase

  # Talk
  - text: they take it as a personal insult
    when: social
  - text: your own words are quoted back at you, to dreadful effect
    when: social
    condition: flustered
  - text: someone who was on your side goes very quiet
    when: social
  - text: they start asking sharp questions of their own
    when: social
  - text: you will not be given another hearing
    when: social
  - text: they mean to warn their friends about you
    when: social
  - text: somebody laughs, and the laughter spreads
    when: social
    condition: humiliated
  - text: you blurt out the one thing you meant to keep back
    when: social
  - text: they turn out to be close to <npc>, and will pass this on
    when: social
  - text: they know enough about “<thread>” to make trouble for you
    when: social

  # Sneaking
  - text: your face is seen clearly, and will be remembered
    when: stealth
  - text: the whole place is stirring now
    when: stealth
  - text: you knock over something that goes on clattering for ever
    when: stealth
  - text: a light swings round and stays on you
    when: stealth
  - text: you are caught in a position with no innocent explanation
    when: stealth
  - text: someone has been expecting you all along
    when: stealth
  - text: every hiding place nearby is about to be searched
    when: stealth
  - text: your heart hammers so hard that you cannot listen
    when: stealth
    condition: jumpy
  - text: you draw attention straight to <ally>
    when: stealth
  - text: your <gear> makes you very easy to describe
    when: stealth

  # Exploring
  - text: you can no longer tell which way you came
    when: explore
    condition: lost
  - text: the ground gives way and drops you somewhere lower
    when: explore
  - text: you wake something that was better left asleep
    when: explore
  - text: the air turns foul, and it is getting worse
    when: explore
    condition: queasy
  - text: something collapses across the way back
    when: explore
  - text: you have been going in a circle for some time
    when: explore
  - text: you have strayed into a place that somebody defends
    when: explore
  - text: your water is running lower than you thought
    when: explore
    condition: thirsty
  - text: your <gear> wedges fast, and takes an age to work loose
    when: explore
  - text: you lose sight and sound of <ally>
    when: explore
