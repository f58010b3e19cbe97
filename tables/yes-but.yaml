# Drawn for "Yes, but…" in a fight, or when no topic fits: the cost of a success.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only qualifies the Yes, which may be good news or bad.
yes-but:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: you will have only your own word to offer as proof
    later: someone who matters calls you a liar over it, to your face, and gives you until they have counted ten to take it back
    when: world
  - text: the person you most need to convince will refuse to believe it
    when: world
  - text: someone you trust led you to expect otherwise, and may have known better
    when: world
  - text: a friend is acting on the opposite belief, and is hard to reach
    later: word comes that your mistaken friend is walking into harm this minute, and the bearer will lead you there if you drop everything
    when: world
  - text: you had planned for the opposite, so one of your preparations is wasted
    when: world
  - text: it will cost you a favour to learn any more than that
    when: world
  - text: a rival will know it almost as soon as you do
    later: your rival catches up with you, knowing all that you do, and proposes a race or a partnership
    when: world
  - text: you cannot pass that on without giving away a secret of your own
    when: world
  - text: a different story will get about, and most people will prefer it
    later: someone who prefers the other story blocks your way, and wants you to say aloud that it is the true one
    when: world
  - text: someone who wanted it otherwise will ask you to play it down
    later: the one who wants it played down has sent a bearer with a gift, and another with a cudgel, and you may choose
    when: world
  - text: anyone else who could vouch for it has a reason to keep quiet
    when: world
  - text: it holds your attention just long enough for you to miss a warning
    when: world
  - text: you once insisted otherwise, to someone who will not let you forget
    when: world
  - text: someone stands to lose by it, and will blame whoever brings the news
    later: the one who stood to lose has followed you, and snatches something of yours as part payment
    when: world
  - text: saying so would embarrass someone whose help you need
    when: world
  - text: a rival has allowed for that, and has a way round it ready
    when: world
  - text: acting on it would mean breaking a promise you made
    later: the person you made that promise to finds you, and asks you to swear again that you will keep it
    when: world
  - text: whoever hears it from you will suspect you of having an angle
    when: world
  - text: <npc> will swear to the opposite, and be believed
    later: someone who believed <npc> means to take you in for lying, and has a hand on your arm already
    when: world
  - text: <ally> will not act on it without a second opinion
    when: world
  - text: that spoils your best theory about “<thread>”
    when: world
  - text: <npc> will ask you to keep it to yourself, and not say why
    later: someone asks you point-blank about the very thing that <npc> wanted kept quiet, and says that a life hangs on it
    when: world
  - text: <npc> will draw quite the wrong conclusion, and act on it
    later: a runner brings word that <npc> is acting on that wrong conclusion this minute, and can still be stopped
    when: world
  - text: that leaves <npc> in a fix, and you will be asked to help
    later: a messenger from <npc> will not leave without your help or the most useful thing that you carry
    when: world

  # Anything a character attempts
  - text: it takes so long that another chance slips past meanwhile
    later: the chance that slipped past opens again, briefly, and taking it means leaving this business half done
    when: action
  - text: you turn giddy as soon as the moment has passed
    later: the giddiness returns, much worse, and you must sit down now or fall
    when: action
    condition: giddy
  - text: a rival will piece together how you did it, and copy you
    later: someone hurt by your rival's bad copy of your method has tracked it back to you, and wants it put right now
    when: action
  - text: the same trick will not work a second time
    when: action
  - text: you are too intent on it to notice what is happening behind you
    when: action
  - text: you have to use a talent you had been keeping secret
    later: someone who saw your hidden talent wants it used for them, at once, or everyone will hear of it
    when: action
  - text: you mislay something small of yours, and will not miss it until tonight
    later: someone holds up the small thing that you mislaid, and asks what it is worth to you
    when: action
  - text: it stirs a memory you would rather have left alone
    later: a face out of that unwelcome memory is suddenly in front of you, and has recognised you first
    when: action
    condition: distracted
  - text: your hands will not stop trembling afterwards
    when: action
    condition: shaky
  - text: you cut a corner, and must be slow and careful with the next step
    later: the corner you cut has been undoing your work ever since, and you must stop and redo it or lose what it gained
    when: action
  - text: a friend will be the one who has to answer for it
    later: the friend who answered for you has come, bruised, to say that you must own up today or be named
    when: action
  - text: you go about it in a way that anyone who knows you would recognise
    later: an old associate who knew your handiwork has followed it to you, and wants a share or a reason
    when: action
  - text: someone in authority will want to know where you learnt that
    later: an official has come to take you in for questions about where you learnt that, and will not wait
    when: action
  - text: somebody who did nothing will claim the credit
    later: the one who claimed the credit has been told to do it again, and has come to beg you for help
    when: action
  - text: it costs you a promise that you made to yourself
    when: action
  - text: you cannot shake the feeling that you skipped a step
    when: action
    condition: uneasy
  - text: it goes straight to your head
    when: action
    condition: overconfident
  - text: you will be expected to do it again, for someone you dislike
    later: the repeat performance expected of you falls due, and you must give up time you need or turn dislike into enmity
    when: action
  - text: it takes the last of your patience
    when: action
    condition: short-tempered
  - text: a part of your <gear> works loose, and needs an hour's mending
    later: the loose part of your <gear> drops off, and rolls somewhere awkward to reach
    when: action
  - text: you will have to lean on <npc> for the next step
    when: action
  - text: someone mixed up in “<thread>” will hear of it and take fright
    later: the person who took fright has been covering their tracks, and your best lead will be gone unless you follow it now
    when: action
  - text: you need a hint from <ally>, and will never hear the end of it
    when: action
  - text: it upsets a plan that <npc> had not told you about
    later: someone whose part in the plan of <npc> you spoiled grabs you, and says that you must now play it instead
    when: action
  - text: the name of <hero> will reach someone with an old score to settle
    later: "the one with the old score has found you, and names the place and the weapons: here, and these"
    when: action
  - text: it takes a trick you had been saving for “<thread>”
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: it takes your best move, and that will not work twice
    later: someone who watched your best move has come to try you, and has the answer to it ready
    when: fight
  - text: you are in too deep now to break off cleanly
    when: fight
  - text: you lose track of everything at the edges of the struggle
    when: fight
    condition: blinkered
  - text: your temper is starting to make your decisions
    when: fight
    condition: hot-headed
  - text: you cannot keep up this pace for more than another exchange
    when: fight
    condition: flagging
  - text: it is pure luck, and you nearly freeze when you realise
    when: fight
    condition: unnerved
  - text: you use a shabby trick, and will be ashamed to have it told
    later: a witness to that shabby trick starts telling the story, loudly, and will stop only for a favour
    when: fight
  - text: the next exchange is on you before you can change your approach
    when: fight
  - text: you can see that worse is still to come, and from where
    when: fight
  - text: it drags on long enough to make you late where you are needed
    later: the one you kept waiting has come to find you, furious, and is leaving for good unless you come now
    when: fight
  - text: you leave one side unguarded, and must choose whether to cover it
    when: fight
  - text: whatever comes next from <foe> will fall squarely on you
    when: fight
  - text: you leave <ally> to face the next danger alone
    when: fight
  - text: it works only because <ally> dropped everything to back you up
    later: the task that <ally> dropped for your sake has gone wrong untended, and now needs you more than this does
    when: fight
  - text: <npc> will hear how close it was, and think less of you
    later: "<npc> has sent someone to take over from you, who holds out a hand for everything that you have gathered"
    when: fight

  # Rounds of a bodily fight
  - text: you overreach and have to scramble to recover
    when: combat
    condition: off balance
  - text: you end up with nowhere left to retreat to
    when: combat
  - text: the effort empties your lungs
    when: combat
    condition: winded
  - text: the din carries, and will bring someone to look
    later: something drawn by that din has been on your trail ever since, and you hear it for the first time
    when: combat
  - text: you give up the best ground to do it
    when: combat
  - text: the way out is now on the wrong side of the trouble
    when: combat
  - text: something nearby gets broken that you would rather have kept whole
    later: a sliver of what was broken has lodged in your kit, and has been sawing through a strap that now parts
    when: combat
  - text: you end up with the light full in your eyes
    when: combat
    condition: dazzled
  - text: the footing breaks up beneath you, and will not bear that again
    when: combat
  - text: you finish on one knee, and need a moment to rise
    when: combat
  - text: the jolt runs up your arm and deadens your fingers
    later: the numbness returns to your fingers, and what you are holding starts to slip
    when: combat
    condition: numb-handed
  - text: a pocket rips, and what was in it scatters underfoot
    later: you reach for something that was in the ripped pocket, and realise where it must be lying, for anyone to find
    when: combat
  - text: you snag your <gear> and need both hands to get free
    when: combat
  - text: the move carries you out of reach of any help from <ally>
    when: combat

  # Chases, as hunter or quarry
  - text: you no longer have any idea where you are
    when: chase
    condition: disoriented
  - text: a stitch starts to bite under your ribs
    when: chase
    condition: short of breath
  - text: you leave a trail of damage that someone will want paid for
    later: someone who wants paying for that trail of damage has followed it, and is now close behind you
    when: chase
  - text: the route is taking you somewhere you are not welcome
    when: chase
  - text: someone new joins in, and you cannot tell on whose side
    later: the stranger from the chase has left a mark for you to find, pointing away from where you meant to go
    when: chase
  - text: you have to throw something aside to keep up the pace
    later: what you threw aside for speed is the very thing this moment calls for, and any substitute will be dangerous
    when: chase
  - text: the easy going runs out just ahead, at a steep drop
    when: chase
  - text: you clip something in passing, and it spoils your rhythm
    when: chase
    condition: jolted
  - text: you lose sight of <ally> in the rush
    when: chase
  - text: you go tearing past a clue to “<thread>”, with no time to stop
    later: the clue you tore past comes back to your mind's eye, clear enough to suggest one place to look
    when: chase

  # Talk
  - text: they will want a favour in return, at a time of their choosing
    later: "the favour they wanted is named at last: give up the very thing that you are working towards now"
    when: social
  - text: you have to promise more than you can easily deliver
    later: that oversized promise is nearly due, and you must start on it now or be known for breaking your word
    when: social
  - text: they feel handled, and will check everything you say from now on
    later: their checking has turned up one untruth, and whatever they granted you can no longer be relied on
    when: social
  - text: the whole exchange will be repeated to your worst enemy
    later: your worst enemy has had every word of that exchange, and has already blocked the step you meant to take next
    when: social
  - text: they will have second thoughts once they have talked to a friend
    later: their second thoughts have won, and the part they agreed to play has been left for you to manage
    when: social
  - text: you have to swallow an insult with a smile
    when: social
    condition: smarting
  - text: they take you for someone more important than you are
    later: you find that your supposed importance has been used to vouch for a reckless scheme, and its failure will fall on you
    when: social
  - text: they want something of yours to hold as a pledge
    when: social
  - text: you have to speak ill of <npc> to manage it
    later: what you said of <npc> has got back, word for word, and you must make amends before asking for anything more
    when: social
  - text: you let slip your interest in “<thread>”
    later: your slip has put someone on guard, and the next lead you find looks far too neatly placed
    when: social

  # Sneaking
  - text: you leave a mark that the next person along will find
    later: someone has worked from the mark you left to the way you went, and is gaining
    when: stealth
  - text: you have to hold an agonising position for far too long
    later: the muscle you strained keeping still seizes up, and you cannot run until it is eased
    when: stealth
    condition: cramped
  - text: the way you came in is being watched now
    when: stealth
  - text: an animal knows exactly where you are
    later: the animal that sensed you has trailed you here, and its noise will give you away unless you win it over
    when: stealth
  - text: a small noise has made somebody decide on one more look round
    when: stealth
  - text: dust gets up your nose, and a sneeze is building
    when: stealth
    condition: about to sneeze
  - text: somebody else is sneaking about here too, and less skilfully
    later: the other intruder has been copying your route ever since, and now blunders loudly somewhere just behind you
    when: stealth
  - text: someone settles down right where you need to go next
    when: stealth
  - text: you have to muffle your <gear> with one hand from here on
    when: stealth
  - text: there is no way now to signal to <ally> unnoticed
    when: stealth

  # Exploring
  - text: you get thoroughly wet and cold in the process
    later: the soaking has turned into a fever, and you must get warm and dry or soon be useless
    when: explore
    condition: chilled
  - text: the way back will be much harder than the way in
    when: explore
  - text: something lives here, and its bed is still warm
    later: the owner of that warm bed has followed your scent, and is now between you and the way back
    when: explore
  - text: you eat tomorrow's supplies as well as today's
    later: "the supplies you ate early are missed now: your hands shake, and finding food must come before anything else"
    when: explore
  - text: fresh tracks show that somebody got here first
    later: those earlier tracks cross your way again, dragging now and spotted with blood, with something heavy dropped beside them
    when: explore
  - text: you have about an hour of light left
    when: explore
  - text: you disturb something that had been holding something else up
    when: explore
  - text: you come away caked in something that reeks
    later: the reek you picked up has drawn scavengers, and they are getting bolder
    when: explore
    condition: filthy
  - text: the way on is too narrow to take with your <gear>
    when: explore
  - text: you pass a warning left for anyone pursuing “<thread>”
    later: a second warning waits in your path, in the same hand as the first, and this one names you
    when: explore
