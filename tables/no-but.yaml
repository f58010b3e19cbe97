# Drawn for "No, but…" in a fight, or when no topic fits: the consolation in a failure.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only qualifies the No, which may be good news or bad.
no-but:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: a rival believes otherwise, and you need not put them right
    later: your mistaken rival hurries past, the wrong way, and stops to ask whether you are sure that it is the right one
    when: world
  - text: you could pass it off as true to anyone who does not check
    when: world
  - text: a rumour will say otherwise, and name you as its source
    later: someone ruined by the rumour with your name on it has found you, and wants it unsaid, now, before witnesses
    when: world
  - text: you were ready for it, and your preparations will serve for something else
    when: world
  - text: a friend has made plans as though it were so, and needs telling
    later: your friend turns up ready to go through with those plans, and you must tell the truth or play along
    when: world
  - text: someone in authority will assume so anyway, and act accordingly
    later: someone with an order based on that official mistake arrives to carry it out, starting with you
    when: world
  - text: the mere possibility has pushed a rival into a hasty move
    later: your rival's hasty move has gone wrong, and they are calling to you for help, with something to trade
    when: world
  - text: somebody would pay you to say otherwise
    later: the one who would pay you to say otherwise is here with the payment, and a listener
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
    later: the one who wondered the same hurries up with half of the answer, and somebody following
    when: world
  - text: an enemy will waste time and trouble making sure
    later: your enemy's helper, sick of making sure, offers to change sides if you will say yes this minute
    when: world
  - text: the idea is plausible enough to serve you as a bluff
    when: world
  - text: someone who fears it is so would owe you for the truth
    later: the one who feared it catches you up, and offers anything you like to hear the truth, there and then
    when: world
  - text: you said it would be so, and somebody took you at your word
    later: the one who took you at your word has lost everything by it, and means to stay with you until it is made good
    when: world
  - text: <npc> will go on believing it until shown hard proof
    when: world
  - text: the same question is worth asking about “<thread>”
    when: world
  - text: <ally> will want to take precautions as if it were so
    when: world
  - text: <npc> can tell you who has been putting that idea about
    later: whoever put that idea about has heard that you are asking, and comes to make you stop
    when: world
  - text: <npc> will offer you a trade for keeping that quiet
    later: someone offers you whatever you need most just now, in return for the thing that <npc> wanted kept quiet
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
    later: the expert who owes you turns up, in a hurry, and will do one thing for you now to be quits
    when: action
  - text: you recover so smoothly that it almost looks deliberate
    when: action
  - text: you notice a second danger in time to avoid it
    when: action
  - text: a friend will hear of it and turn up with an offer of help
    later: the friend who heard of your trouble arrives to help, loudly, at the worst possible moment
    when: action
  - text: you work out exactly what was missing, and where to get it
    later: the very thing you were missing is in sight, though getting it means a detour and some danger
    when: action
  - text: the setback only hardens your resolve
    when: action
    condition: determined
  - text: you can tell that a second person would make all the difference
    when: action
  - text: you can tell that your timing was the only thing wrong
    when: action
  - text: you have made it easier for whoever tries next
    later: someone who finished what you began offers you half, if you will help to get it away at once
    when: action
  - text: a rival has failed at the same thing, and might pool efforts
    later: the rival who also failed proposes one try together, now, with you going first
    when: action
  - text: you have an excuse that anyone would accept
    when: action
  - text: your nerve in trying will win you an unexpected admirer
    later: your admirer has followed you, and is about to do something brave and stupid on your behalf
    when: action
  - text: you see it going wrong early enough to get ready
    when: action
    condition: braced
  - text: you have held back enough strength for one all-out effort
    when: action
  - text: whoever wishes you ill will underestimate you now
    later: your enemy has sent only one frightened beginner to stop you, who is now asking what to do
    when: action
  - text: your attempt shows <ally> the right way to go about it
    when: action
  - text: you remember that <npc> once dealt with something like this
    later: someone who was there when <npc> dealt with the like offers to show you the trick, if you leave with them now
    when: action
  - text: a stray thought about “<thread>” clicks into place
    when: action
  - text: you think of a way to do it with your <gear> instead
    when: action
  - text: <ally> will cover for you, and ask no questions
    later: someone is testing the story that <ally> told to cover you, and asks for your version, in detail
    when: action
  - text: <npc> will laugh at the story, and then lend you what you need
    later: the true owner of what <npc> lent you has come for it, and calls you a thief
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
    later: the help that was on its way is near at last, but will pass you by unless you signal and show your position
    when: fight
  - text: you have now seen the worst that can be thrown at you
    when: fight
  - text: the pace slackens just long enough for you to change tactics
    when: fight
  - text: the shock of it clears your head wonderfully
    when: fight
    condition: wide awake
  - text: you look more beaten than you are, which could be useful
    later: your enemies believe you finished and have stopped looking, which gives you one move before they learn better
    when: fight
  - text: anyone watching is starting to take your side
    later: someone who took your side has slipped a gift into your kit, with directions to a safe place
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
    later: you see how to turn the weakness you found in <foe> into a trap, and the makings are here to hand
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
    later: the thing you snatched up comes open, and what is inside shows where its owner was going
    when: chase
  - text: you get a clear look at who you are up against
    later: you finally place what you saw so clearly in the chase, and it tells you where to look for your opponent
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
    later: a kindly hint dropped by those who refused you suddenly makes sense, and shows another way to what you wanted
    when: social
  - text: you are given the name of someone more likely to listen
    later: the name you were given crops up again, attached to the very thing you need next
    when: social
  - text: you can tell which of your words came closest to landing
    when: social
  - text: you are offered a small favour by way of apology
    later: that small favour proves larger than it looked, and will get you past one obstacle if you spend it now
    when: social
  - text: one of their friends will seek you out quietly afterwards
    later: you find a note that their friend slipped you, offering what they refused so long as they never hear of it
    when: social
  - text: you have planted a doubt that will grow overnight
    later: the doubt you planted has done its work, and one thing they had set against you is quietly withdrawn
    when: social
  - text: they agree to keep the conversation to themselves
    when: social
  - text: they would listen if it came from <npc>
    when: social
  - text: in brushing you off, they drop a name connected with “<thread>”
    later: you connect the name they dropped with something you saw long ago, and now know where to start asking
    when: social

  # Sneaking
  - text: nobody gets a proper look at your face
    when: stealth
  - text: you are taken for someone harmless who has lost their way
    when: stealth
  - text: whoever notices has reasons of their own for keeping quiet
    later: the one who kept quiet about you has hidden something in your kit, and plainly expects the same silence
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
    later: the same tracks show again, fresher, and they swing wide of something ahead that you were about to walk into
    when: explore
  - text: you find half a sketch map, left by the last person who tried
    later: your surroundings suddenly match the half sketch map, which marks a cache close by and a warning just past it
    when: explore
  - text: there is a longer way round, which will cost you an hour
    when: explore
  - text: you turn up an oddity that <npc> would buy from you
    later: the oddity you turned up starts to give off warmth, and you must decide whether it is safe to keep
    when: explore
  - text: the detour takes you past a mark you know from “<thread>”
    when: explore
