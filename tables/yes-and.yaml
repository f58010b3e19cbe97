# Drawn for "Yes, and…" in a fight, or when no topic fits: a bonus on top of a success.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only strengthens the Yes, which may be good news or bad.
yes-and:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: you had a hunch about that, and brought one thing along just in case
    when: world
  - text: you see a way to turn that against a rival, if you are quick
    when: world
  - text: you come away with proof that would convince a stranger
    when: world
  - text: a rival of yours was counting on the opposite, and has no second plan
    when: world
  - text: you owe an apology to someone you scoffed at for saying as much
    when: world
  - text: someone guessed as much, and their other guesses now deserve a hearing
    when: world
  - text: word of it will reach your nearest rival within the day
    when: world
  - text: someone who expected as much has already made the first move
    when: world
  - text: a friend has planned for exactly that, and will let you in on it
    when: world
  - text: someone in authority will want to hear it from your own lips
    when: world
  - text: that wins you an argument, and the loser owes you a favour
    when: world
  - text: you know who would trade a secret for that piece of news
    when: world
  - text: someone with money riding on it will want you as a witness
    when: world
  - text: that will get you a decision from someone who has been stalling
    when: world
  - text: that brings your plans forward, so what could have waited must happen today
    when: world
  - text: you have known a case like it, and remember what came next
    when: world
  - text: the first person you tell will add a second fact that fits
    when: world
  - text: <npc> will see a profit in that, and offer you a share
    when: world
  - text: <npc> can confirm it, and tell you who else has been asking
    when: world
  - text: <ally> will want to change the plan at once because of it
    when: world
  - text: that makes sense of the oddest thing you know about “<thread>”
    when: world
  - text: that proves <npc> right, and you will be expected to say so
    when: world
  - text: <npc> will pay to hear it from you before anyone else does
    when: world

  # Anything a character attempts
  - text: you are quick enough to fit in one more small thing
    when: action
  - text: you have the knack now, and could do it again half asleep
    when: action
  - text: you could teach the trick of it to a friend in a minute
    when: action
  - text: nobody will be able to work out how you did it
    when: action
  - text: an old doubt about yourself falls silent
    when: action
    condition: confident
  - text: it sets up your next move, which you had expected to be harder
    when: action
  - text: someone who once turned you down will hear of it, and make an offer
    when: action
  - text: you spot the next obstacle while it is still easy to go round
    when: action
  - text: the thrill of it sweeps your tiredness away
    when: action
    condition: invigorated
  - text: your old teacher's voice comes back to you, with one more trick
    when: action
  - text: a rival who failed at the same thing will come asking how
    when: action
  - text: a stranger benefits too, and will want to repay you
    when: action
  - text: you can choose who finds out, and when
    when: action
  - text: everything around you comes into sharp focus
    when: action
    condition: clear-headed
  - text: it takes so little out of you that you could go straight on
    when: action
  - text: you still have your best trick in reserve
    when: action
  - text: it wins you a bet that you had all but forgotten making
    when: action
  - text: the story will get ahead of you, and earn you a free meal
    when: action
  - text: you see where the last person to try went wrong
    when: action
  - text: <ally> can follow your lead without a word of explanation
    when: action
  - text: <npc> will hear of it, and trust you with something bigger
    when: action
  - text: it will bring you an offer of help with “<thread>”
    when: action
  - text: you find a moment to ready your <gear> for what follows
    when: action
  - text: the name of <hero> will get you a hearing because of this
    when: action
  - text: you learn something along the way that <npc> would pay to know
    when: action
  - text: you see how the same approach would work for “<thread>”
    when: action
  - text: you make it look so easy that <ally> will try it next
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: you set the pace now, and can force it or call a pause
    when: fight
  - text: you spot the small sign that comes just before each fresh danger
    when: fight
  - text: you win a moment to count every threat and every way out
    when: fight
  - text: your fear drains off and leaves you perfectly calm
    when: fight
    condition: steady
  - text: you could break off now, cleanly, and lose nothing by it
    when: fight
  - text: anyone watching starts to fancy your chances, and may lend a hand
    when: fight
  - text: the same move is there for the taking a second time
    when: fight
  - text: you find a rhythm that costs you almost no effort
    when: fight
    condition: in full flow
  - text: the part you most dreaded turns out to be mostly show
    when: fight
  - text: you are into your next move before any answer can come
    when: fight
  - text: an old drill comes back to you, made for exactly this
    when: fight
    condition: in practice
  - text: you find a weak point in <foe> that nobody warned you about
    when: fight
  - text: you open up a clear chance for <ally>
    when: fight
  - text: you draw the pressure off <ally> at no cost to yourself
    when: fight
  - text: you recall exactly how someone once got the better of <foe>
    when: fight

  # Rounds of a bodily fight
  - text: you gain the highest footing in reach, with a view of everything
    when: combat
  - text: something loose and heavy lies within easy reach
    when: combat
  - text: the light is behind you now, and shows you every movement
    when: combat
  - text: you reach a spot where nothing can come at you from behind
    when: combat
  - text: something topples and makes a barrier just where you want one
    when: combat
  - text: you end up squarely between the danger and what you are protecting
    when: combat
  - text: your weight settles, and it would take a lot to shift you
    when: combat
    condition: sure-footed
  - text: the move carries you to within one stride of the way out
    when: combat
  - text: you win enough room to swap whatever is in your hands
    when: combat
  - text: you scoop up something useful that was dropped in the confusion
    when: combat
  - text: your blood is up, and you stop feeling your bruises
    when: combat
    condition: fired up
  - text: you come out of it with a hand free and your <gear> ready
    when: combat
  - text: you and <ally> end up back to back
    when: combat
  - text: you slip round to the side where <foe> can do least harm
    when: combat

  # Chases, as hunter or quarry
  - text: you spot a short cut that nobody else has seen
    when: chase
  - text: a gap opens for you and closes on everyone else
    when: chase
  - text: you hit your second wind
    when: chase
    condition: fresh-legged
  - text: the next stretch is just like one you grew up racing on
    when: chase
  - text: the other side takes a turn too wide, and loses more ground
    when: chase
  - text: you see where this chase must end, and can plan for it
    when: chase
  - text: you come out on a long clear stretch that suits you perfectly
    when: chase
  - text: you gain enough to choose the route at the next fork
    when: chase
  - text: you force <foe> to take the long way round
    when: chase
  - text: <ally> can cut across and be waiting up ahead
    when: chase

  # Talk
  - text: they let slip the name of the person they answer to
    when: social
  - text: you are offered an introduction to someone who matters more
    when: social
  - text: they come away thinking that they owe you a favour
    when: social
  - text: they warn you, unasked, who has been speaking against you
    when: social
  - text: you learn what they really want, and it is cheap to give
    when: social
  - text: you are told where to find them if you ever need more
    when: social
  - text: a phrase of yours sticks, and they will repeat it to their friends
    when: social
  - text: you hit your stride, and the right words keep coming
    when: social
    condition: silver-tongued
  - text: they offer to put in a word for you with <npc>
    when: social
  - text: they volunteer the latest gossip about “<thread>”
    when: social

  # Sneaking
  - text: you overhear where everyone will be an hour from now
    when: stealth
  - text: you leave no trace that you were ever here
    when: stealth
  - text: you learn exactly when nobody is watching, and for how long
    when: stealth
  - text: you find a hiding place with a view of everything
    when: stealth
  - text: any suspicion will fall on somebody who belongs here
    when: stealth
  - text: you spot an unwatched way out for later
    when: stealth
  - text: a key has been left within reach, and will not be missed today
    when: stealth
  - text: your breathing slows until you are part of the background
    when: stealth
    condition: unobtrusive
  - text: you leave the way clear for <ally> to follow unseen
    when: stealth
  - text: you glimpse a private message that mentions <npc>
    when: stealth

  # Exploring
  - text: you come across a dry, sheltered place to rest
    when: explore
  - text: an earlier visitor has left two days' supplies behind
    when: explore
  - text: the layout of the whole place suddenly makes sense
    when: explore
    condition: well oriented
  - text: you discover a way back that takes half the time
    when: explore
  - text: old marks warn you of the next hazard
    when: explore
  - text: you turn up a small valuable that others went straight past
    when: explore
  - text: you reach a vantage point that shows what lies ahead
    when: explore
  - text: you find a way in that appears on no map
    when: explore
  - text: you find a dropped note that bears on “<thread>”
    when: explore
  - text: you pick up the very thing to win over <npc>
    when: explore
