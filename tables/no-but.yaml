# Drawn for "No, but…": the consolation in a failure. Each entry finishes that sentence.
# `when` says which questions it suits. A `world` entry only qualifies the No, which may be good news or bad.
no-but:
  # Questions about the world
  - text: things could look very different within the hour
    when: world
  - text: you would have been right at another time
    when: world
  - text: it is a much nearer thing than anyone realises
    when: world
  - text: voices are coming this way, and that could change things
    when: world
  - text: something has been dropped here that is worth a closer look
    when: world
  - text: somebody would very much like you to think so
    when: world
  - text: it would not have taken much to make it so
    when: world
  - text: a half-erased chalk mark hints that it once was so
    when: world
  - text: at first glance, anyone would swear to it
    when: world
  - text: you are not the first to wonder about that today
    when: world
  - text: in finding out, you notice something else of interest
    when: world
  - text: that may change by tomorrow morning
    when: world
  - text: somebody has made plans as though it were so
    when: world
  - text: someone is quietly working to bring that about
    when: world
  - text: somebody has gone to real trouble to make it look that way
    when: world
  - text: one stubborn sign still suggests otherwise
    when: world
  - text: somebody nearby looks startled that you should wonder
    when: world
  - text: the reason why not is worth looking into
    when: world
  - text: it takes a second, closer look to be sure
    when: world
  - text: you will meet someone who insists otherwise
    when: world
  - text: <npc> would have bet heavily on it
    when: world
  - text: wondering about it jogs a memory to do with “<thread>”
    when: world
  - text: <ally> can point to a good reason for thinking so
    when: world
  - text: <npc> can explain how the idea got about
    when: world
  - text: while you look, you come across a trace of “<thread>”
    when: world
  - text: <foe> may not know that yet
    when: world

  # Anything a character attempts
  - text: you see exactly where you went wrong
    when: action
  - text: nobody whose opinion matters will hold it against you
    when: action
  - text: a slower, surer way occurs to you
    when: action
  - text: there is still time to try something else
    when: action
  - text: you come close enough to know that it can be done
    when: action
  - text: you think of someone who would find this easy
    when: action
  - text: the attempt turns up something else that you can use
    when: action
  - text: you keep your dignity, and even a little style
    when: action
  - text: you notice a second danger in time to avoid it
    when: action
  - text: someone takes pity on you and offers a hand
    when: action
  - text: you work out the one thing you would need to succeed
    when: action
  - text: the setback only hardens your resolve
    when: action
  - text: you know one thing now that you will never try again
    when: action
  - text: you learn at what hour it would be easier
    when: action
  - text: you have laid the groundwork for a better try
    when: action
  - text: you find signs that someone else tried, and got further
    when: action
  - text: a commotion elsewhere draws every eye away from you
    when: action
  - text: you have an excuse that anyone would accept
    when: action
  - text: your nerve in trying wins you an unexpected admirer
    when: action
  - text: you have a moment to brace for what follows
    when: action
  - text: you salvage one small part of what you were after
    when: action
  - text: whoever wishes you ill will underestimate you now
    when: action
  - text: <ally> may be better placed than you for what comes next
    when: action
  - text: you remember that <npc> once dealt with something like this
    when: action
  - text: a stray thought about “<thread>” clicks into place
    when: action
  - text: you still have your <gear>, and the beginnings of an idea
    when: action
  - text: <ally> will cover for you, and ask no questions
    when: action
  - text: the story will win you some sympathy from <npc>
    when: action
  - text: someone nearby knows the name of <hero>, and means you well
    when: action
  - text: the delay brings you a scrap of news about “<thread>”
    when: action

  # Rounds of a fight, in attack or defence
  - text: you end up on better ground than you started on
    when: fight
  - text: you have seen that move now, and will know it next time
    when: fight
  - text: you keep your head when it would be easy to panic
    when: fight
  - text: a cloud of dust hides you for a moment
    when: fight
  - text: you notice a way out that was not there before
    when: fight
  - text: the commotion may be bringing help
    when: fight
  - text: you are left right beside something you can use
    when: fight
  - text: the opposition has had to show its full strength
    when: fight
  - text: you put something solid between yourself and the worst of it
    when: fight
  - text: the pace slackens just long enough for one deep breath
    when: fight
  - text: the shock of it clears your head wonderfully
    when: fight
  - text: you look more beaten than you are, which could be useful
    when: fight
  - text: anyone watching is starting to take your side
    when: fight
  - text: you hold the one spot that really matters
    when: fight
  - text: every moment you last buys time for someone else
    when: fight
  - text: an opening is coming, and you can see it
    when: fight
  - text: the surroundings are starting to work against the opposition too
    when: fight
  - text: you recover faster than anyone would have expected
    when: fight
  - text: you get in a remark that will be remembered
    when: fight
  - text: you begin to see a pattern in <foe>
    when: fight
  - text: you keep <foe> well away from <ally>
    when: fight
  - text: your <gear> ends up just where you need it
    when: fight
  - text: a shout from <ally> puts fresh heart in you
    when: fight
  - text: you learn the limits of what <foe> can do
    when: fight
  - text: <ally> can come at this from an unwatched side now
    when: fight
  - text: you notice a link between <foe> and “<thread>”
    when: fight

  # Chases, as hunter or quarry
  - text: you can guess where the other side is heading
    when: chase
  - text: the going ahead will suit you far better
    when: chase
  - text: the pace is telling on everyone else as well
    when: chase
  - text: something is dropped in the rush, and you snatch it up
    when: chase
  - text: you get a clear look at who you are up against
    when: chase
  - text: a crowd ahead is about to slow everybody down
    when: chase
  - text: your wrong turn brings you out somewhere useful
    when: chase
  - text: you have kept something back for a last burst
    when: chase
  - text: you see a spot ahead where <foe> will have to slow down
    when: chase
  - text: <ally> may yet get there by another route
    when: chase

  # Talk
  - text: they name the one thing that would change their mind
    when: social
  - text: they like you the better for trying
    when: social
  - text: you are pointed towards someone more likely to listen
    when: social
  - text: their face tells you what their words will not
    when: social
  - text: you are offered something smaller by way of apology
    when: social
  - text: a listener seeks you out quietly afterwards
    when: social
  - text: you have planted a doubt that will grow overnight
    when: social
  - text: they agree to keep the conversation to themselves
    when: social
  - text: they would listen if it came from <npc>
    when: social
  - text: in brushing you off, they mention something about “<thread>”
    when: social

  # Sneaking
  - text: nobody gets a proper look at your face
    when: stealth
  - text: you are taken for someone harmless who has lost their way
    when: stealth
  - text: whoever notices has reasons of their own for keeping quiet
    when: stealth
  - text: you have a few heartbeats before anyone reacts
    when: stealth
  - text: you have already seen one thing worth knowing
    when: stealth
  - text: the alarm, if it comes, will be slow to spread
    when: stealth
  - text: there is a clear line of retreat right behind you
    when: stealth
  - text: nobody guesses what you are really here for
    when: stealth
  - text: all eyes are on you, and none on <ally>
    when: stealth
  - text: you could plausibly claim to have been sent by <npc>
    when: stealth

  # Exploring
  - text: you find a safe spot to stop and think again
    when: explore
  - text: you know the way back from here perfectly
    when: explore
  - text: you come across fresh water, and something fit to eat
    when: explore
  - text: a distant sound gives you a new direction to try
    when: explore
  - text: you spot a hazard before it can catch you out
    when: explore
  - text: there are signs of someone nearby who knows this place
    when: explore
  - text: you find a scrap left by the last person who tried
    when: explore
  - text: a longer way round looks promising
    when: explore
  - text: you turn up an oddity that would interest <npc>
    when: explore
  - text: the detour shows you something about “<thread>”
    when: explore
