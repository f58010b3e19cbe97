# Drawn for "No, but…" in a fight, or when no topic fits: the consolation in a failure.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only qualifies the No, which may be good news or bad.
no-but:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: a rival believes otherwise, and you need not put them right
    later: your rival has staked everything on the mistake, and offers you a wager that you cannot lose
    when: world
  - text: you could pass it off as true to anyone who does not check
    when: world
  - text: a rumour will say otherwise, and name you as its source
    later: someone harmed by the rumour comes to its supposed source, and demands that you deny it in public
    when: world
  - text: you were ready for it, and your preparations will serve for something else
    when: world
  - text: a friend has made plans as though it were so, and needs telling
    later: your friend turns up packed and ready, having sold everything for a plan that cannot work
    when: world
  - text: someone in authority will assume so anyway, and act accordingly
    later: an order based on the official mistake is served on you, and you must obey it or go and argue
    when: world
  - text: the mere possibility has pushed a rival into a hasty move
    later: your rival's hasty move has left something unguarded, and a disgruntled underling offers to show you
    when: world
  - text: somebody would pay you to say otherwise
    later: the person who wants you to say otherwise arrives with the money, and an audience waiting
    when: world
  - text: you recall a similar case that went the other way, and why
    when: world
  - text: you could not prove that to anyone who chose to doubt you
    when: world
  - text: whoever put the idea in your head was right about everything else
    when: world
  - text: you realise in time to change your plans without losing face
    when: world
  - text: someone who had wondered the same will be glad to compare notes
    later: the fellow wonderer finds you, with notes that fill one gap in yours and a proposal to go and look
    when: world
  - text: an enemy will waste time and trouble making sure
    later: a contact reports that your enemy is still away making sure, leaving their place empty for a few hours
    when: world
  - text: the idea is plausible enough to serve you as a bluff
    when: world
  - text: someone who fears it is so would owe you for the truth
    later: the person who feared it has heard the truth through you, and gratefully puts their transport at your disposal
    when: world
  - text: you said it would be so, and somebody took you at your word
    later: the one who took you at your word has lost heavily by it, and asks you to cover half
    when: world
  - text: <npc> will go on believing it until shown hard proof
    when: world
  - text: the same question is worth asking about “<thread>”
    when: world
  - text: <ally> will want to take precautions as if it were so
    when: world
  - text: <npc> can tell you who has been putting that idea about
    later: <npc> sends you the name of the rumour's author, who happens to be within sight of you now
    when: world
  - text: <npc> will offer you a trade for keeping that quiet
    later: "<npc> names the trade for your silence: a key you would find useful, if you swear today"
    when: world

  # Anything a character attempts
  - text: you see exactly where you went wrong, and will not repeat it
    when: action
  - text: you give away nothing of what you mean to do next
    when: action
  - text: a slower, surer way occurs to you, if you can buy the time
    when: action
  - text: there is time for one more try, if you change your approach
    when: action
  - text: you remember who would find this easy, and they owe you a favour
    later: the expert who owes you a favour crosses your path, with an hour to spare
    when: action
  - text: you recover so smoothly that it almost looks deliberate
    when: action
  - text: you notice a second danger in time to avoid it
    when: action
  - text: a friend will hear of it and turn up with an offer of help
    later: your friend arrives with tools and a borrowed helper, and asks where to start
    when: action
  - text: you work out exactly what was missing, and where to get it
    later: the very thing you were missing turns up in the hands of someone who might lend it
    when: action
  - text: the setback only hardens your resolve
    when: action
    condition: determined
  - text: you can tell that a second person would make all the difference
    when: action
  - text: you can tell that your timing was the only thing wrong
    when: action
  - text: you have made it easier for whoever tries next
    later: the next person to try has succeeded thanks to you, and comes to offer you a share
    when: action
  - text: a rival has failed at the same thing, and might pool efforts
    later: the rival who also failed brings their half of the answer, and asks to see yours
    when: action
  - text: you have an excuse that anyone would accept
    when: action
  - text: your nerve in trying will win you an unexpected admirer
    later: your admirer turns up, well connected and eager, and asks to be given something to do
    when: action
  - text: you see it going wrong early enough to get ready
    when: action
    condition: braced
  - text: you have held back enough strength for one all-out effort
    when: action
  - text: whoever wishes you ill will underestimate you now
    later: your enemy, thinking little of you now, has sent just one nervous underling, who could easily be turned
    when: action
  - text: your attempt shows <ally> the right way to go about it
    when: action
  - text: you remember that <npc> once dealt with something like this
    later: <npc> sends you the notes from that earlier affair, and asks for one page to be burnt unread
    when: action
  - text: a stray thought about “<thread>” clicks into place
    when: action
  - text: you think of a way to do it with your <gear> instead
    when: action
  - text: <ally> will cover for you, and ask no questions
    later: <ally> has been caught out in the lie told to cover you, and needs you to back it up
    when: action
  - text: <npc> will laugh at the story, and then lend you what you need
    later: the loan from <npc> arrives, better than you hoped, with a note that it must be back by morning
    when: action
  - text: the approach that failed here is just right for “<thread>”
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: you know the warning signs now, and will see that coming next time
    when: fight
  - text: you keep your head when it would be easy to panic
    when: fight
    condition: composed
  - text: you notice a way to break off, if you take it at once
    when: fight
  - text: help is on its way, if you can last a little longer
    later: the help that was on its way finds you at last, fresh and armed, and asks for orders
    when: fight
  - text: you have now seen the worst that can be thrown at you
    when: fight
  - text: the pace slackens just long enough for you to change tactics
    when: fight
  - text: the shock of it clears your head wonderfully
    when: fight
    condition: wide awake
  - text: you look more beaten than you are, which could be useful
    later: word has spread that you are finished, and an enemy's agent talks carelessly within your hearing
    when: fight
  - text: anyone watching is starting to take your side
    later: an onlooker who took your side in the fight offers you a hiding place and a few willing friends
    when: fight
  - text: you have not given an inch on the one thing that matters
    when: fight
  - text: you see an opening coming, and have time to get set for it
    when: fight
  - text: you keep <foe> well away from <ally>
    when: fight
  - text: a word from <ally> puts fresh heart in you
    when: fight
    condition: heartened
  - text: you learn the one thing that <foe> cannot do
    later: someone with a grudge against <foe> hears that you know a weakness, and offers to pay for it
    when: fight
  - text: <ally> can come at this from a fresh angle now
    when: fight

  # Rounds of a bodily fight
  - text: you stumble onto firmer ground than you started on
    when: combat
  - text: you fetch up behind something solid enough to shelter you
    when: combat
  - text: your hand falls on a length of something you could swing or throw
    when: combat
  - text: you roll with it, and come up on your feet
    when: combat
  - text: you end up nearer the way out than you were
    when: combat
  - text: the new angle shows you a weak spot that was hidden before
    when: combat
  - text: something is knocked loose overhead, and one tug would bring it down
    when: combat
  - text: you find a handhold that will take your whole weight
    when: combat
  - text: you are carried clear of the thick of it for a moment
    when: combat
  - text: the pain of an old hurt vanishes in the rush
    later: the old hurt returns with interest, and you must bind it or slow to a hobble
    when: combat
    condition: keyed up
  - text: you kick something useful to where you can reach it later
    when: combat
  - text: you keep hold of your <gear> through it all
    when: combat
  - text: you land within arm's reach of <ally>
    when: combat
  - text: the next move from <foe> can only come from one direction
    when: combat

  # Chases, as hunter or quarry
  - text: you can guess where the other side is heading
    when: chase
  - text: the going changes just ahead, to the kind you are best at
    when: chase
  - text: the pace is telling on the other side as well
    when: chase
  - text: something is dropped in the rush, and you snatch it up
    later: "the thing you snatched up in the chase proves to matter: its owner sends an offer for its return"
    when: chase
  - text: you get a clear look at who you are up against
    later: you see the face from the chase again, in respectable company and under another name
    when: chase
  - text: a bottleneck ahead is about to slow everybody down
    when: chase
  - text: your wrong turn brings you out above the route, with a clear view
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
  - text: they like you the better for trying, and will see you again
    later: an invitation comes from those who refused you, to a private meal where they may be more flexible
    when: social
  - text: you are given the name of someone more likely to listen
    later: the person whose name you were given has heard of you too, and can spare you ten minutes right now
    when: social
  - text: you can tell which of your words came closest to landing
    when: social
  - text: you are offered a small favour by way of apology
    later: "the small favour arrives: a pass that will get one person through a guarded door today"
    when: social
  - text: one of their friends will seek you out quietly afterwards
    later: their friend draws you aside, and offers to do what they would not, so long as they never hear
    when: social
  - text: you have planted a doubt that will grow overnight
    later: the doubt you planted has grown, and they send to ask whether your offer still stands
    when: social
  - text: they agree to keep the conversation to themselves
    when: social
  - text: they would listen if it came from <npc>
    when: social
  - text: in brushing you off, they drop a name connected with “<thread>”
    later: the owner of the name they dropped has heard that you know it, and asks for a quiet meeting
    when: social

  # Sneaking
  - text: nobody gets a proper look at your face
    later: someone else has been seized in your place, and is being marched past you protesting
    when: stealth
  - text: you are taken for someone harmless who has lost their way
    when: stealth
  - text: whoever notices has reasons of their own for keeping quiet
    later: the one who noticed you and kept quiet now needs the same from you, as searchers approach
    when: stealth
  - text: you have a few heartbeats before anyone reacts
    when: stealth
  - text: you have already counted the watchers, and know where each one is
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
    later: <npc> has been questioned about sending you, played along, and now wants to know what it was for
    when: stealth

  # Exploring
  - text: you find a nook with one entrance, where you could safely sleep
    when: explore
  - text: you know the way back from here perfectly
    when: explore
  - text: you come across fresh water, and something fit to eat
    when: explore
  - text: a distant, regular sound gives you a new direction to try
    when: explore
  - text: you spot a stretch of bad footing before you trust your weight to it
    when: explore
  - text: fresh tracks lead off towards someone who knows this place
    later: the local whose tracks you saw comes to find out who you are, and offers guidance for a meal
    when: explore
  - text: you find half a sketch map, left by the last person who tried
    later: you meet someone carrying the other half of the sketch map, who wants yours just as much
    when: explore
  - text: there is a longer way round, which will cost you an hour
    when: explore
  - text: you turn up an oddity that <npc> would buy from you
    later: <npc> sends an offer for the oddity, and a second bidder arrives on the messenger's heels
    when: explore
  - text: the detour takes you past a mark you know from “<thread>”
    when: explore
