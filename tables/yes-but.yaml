# Drawn for "Yes, but…" in a fight, or when no topic fits: the cost of a success.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only qualifies the Yes, which may be good news or bad.
yes-but:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: you will have only your own word to offer as proof
    when: world
  - text: the person you most need to convince will refuse to believe it
    when: world
  - text: someone you trust led you to expect otherwise, and may have known better
    when: world
  - text: a friend is acting on the opposite belief, and is hard to reach
    when: world
  - text: you had planned for the opposite, so one of your preparations is wasted
    when: world
  - text: it will cost you a favour to learn any more than that
    when: world
  - text: a rival will know it almost as soon as you do
    when: world
  - text: you cannot pass that on without giving away a secret of your own
    when: world
  - text: a different story will get about, and most people will prefer it
    when: world
  - text: someone who wanted it otherwise will ask you to play it down
    when: world
  - text: anyone else who could vouch for it has a reason to keep quiet
    when: world
  - text: it holds your attention just long enough for you to miss a warning
    when: world
  - text: you once insisted otherwise, to someone who will not let you forget
    when: world
  - text: someone stands to lose by it, and will blame whoever brings the news
    when: world
  - text: saying so would embarrass someone whose help you need
    when: world
  - text: a rival has allowed for that, and has a way round it ready
    when: world
  - text: acting on it would mean breaking a promise you made
    when: world
  - text: whoever hears it from you will suspect you of having an angle
    when: world
  - text: <npc> will swear to the opposite, and be believed
    when: world
  - text: <ally> will not act on it without a second opinion
    when: world
  - text: that spoils your best theory about “<thread>”
    when: world
  - text: <npc> will ask you to keep it to yourself, and not say why
    when: world
  - text: <npc> will draw quite the wrong conclusion, and act on it
    when: world
  - text: that leaves <npc> in a fix, and you will be asked to help
    when: world

  # Anything a character attempts
  - text: it takes so long that another chance slips past meanwhile
    when: action
  - text: you turn giddy as soon as the moment has passed
    when: action
    condition: giddy
  - text: a rival will piece together how you did it, and copy you
    when: action
  - text: the same trick will not work a second time
    when: action
  - text: you are too intent on it to notice what is happening behind you
    when: action
  - text: you have to use a talent you had been keeping secret
    when: action
  - text: you mislay something small of yours, and will not miss it until tonight
    when: action
  - text: it stirs a memory you would rather have left alone
    when: action
    condition: distracted
  - text: your hands will not stop trembling afterwards
    when: action
    condition: shaky
  - text: you cut a corner, and must be slow and careful with the next step
    when: action
  - text: a friend will be the one who has to answer for it
    when: action
  - text: you go about it in a way that anyone who knows you would recognise
    when: action
  - text: someone in authority will want to know where you learnt that
    when: action
  - text: somebody who did nothing will claim the credit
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
    when: action
  - text: it takes the last of your patience
    when: action
    condition: short-tempered
  - text: a part of your <gear> works loose, and needs an hour's mending
    when: action
  - text: you will have to lean on <npc> for the next step
    when: action
  - text: someone mixed up in “<thread>” will hear of it and take fright
    when: action
  - text: you need a hint from <ally>, and will never hear the end of it
    when: action
  - text: it upsets a plan that <npc> had not told you about
    when: action
  - text: the name of <hero> will reach someone with an old score to settle
    when: action
  - text: it takes a trick you had been saving for “<thread>”
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: it takes your best move, and that will not work twice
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
    when: fight
  - text: the next exchange is on you before you can change your approach
    when: fight
  - text: you can see that worse is still to come, and from where
    when: fight
  - text: it drags on long enough to make you late where you are needed
    when: fight
  - text: you leave one side unguarded, and must choose whether to cover it
    when: fight
  - text: whatever comes next from <foe> will fall squarely on you
    when: fight
  - text: you leave <ally> to face the next danger alone
    when: fight
  - text: it works only because <ally> dropped everything to back you up
    when: fight
  - text: <npc> will hear how close it was, and think less of you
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
    when: combat
  - text: you give up the best ground to do it
    when: combat
  - text: the way out is now on the wrong side of the trouble
    when: combat
  - text: something nearby gets broken that you would rather have kept whole
    when: combat
  - text: you end up with the light full in your eyes
    when: combat
    condition: dazzled
  - text: the footing breaks up beneath you, and will not bear that again
    when: combat
  - text: you finish on one knee, and need a moment to rise
    when: combat
  - text: the jolt runs up your arm and deadens your fingers
    when: combat
    condition: numb-handed
  - text: a pocket rips, and what was in it scatters underfoot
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
    when: chase
  - text: the route is taking you somewhere you are not welcome
    when: chase
  - text: someone new joins in, and you cannot tell on whose side
    when: chase
  - text: you have to throw something aside to keep up the pace
    when: chase
  - text: the easy going runs out just ahead, at a steep drop
    when: chase
  - text: you clip something in passing, and it spoils your rhythm
    when: chase
    condition: jolted
  - text: you lose sight of <ally> in the rush
    when: chase
  - text: you go tearing past a clue to “<thread>”, with no time to stop
    when: chase

  # Talk
  - text: they will want a favour in return, at a time of their choosing
    when: social
  - text: you have to promise more than you can easily deliver
    when: social
  - text: they feel handled, and will check everything you say from now on
    when: social
  - text: the whole exchange will be repeated to your worst enemy
    when: social
  - text: they will have second thoughts once they have talked to a friend
    when: social
  - text: you have to swallow an insult with a smile
    when: social
    condition: smarting
  - text: they take you for someone more important than you are
    when: social
  - text: they want something of yours to hold as a pledge
    when: social
  - text: you have to speak ill of <npc> to manage it
    when: social
  - text: you let slip your interest in “<thread>”
    when: social

  # Sneaking
  - text: you leave a mark that the next person along will find
    when: stealth
  - text: you have to hold an agonising position for far too long
    when: stealth
    condition: cramped
  - text: the way you came in is being watched now
    when: stealth
  - text: an animal knows exactly where you are
    when: stealth
  - text: a small noise has made somebody decide on one more look round
    when: stealth
  - text: dust gets up your nose, and a sneeze is building
    when: stealth
    condition: about to sneeze
  - text: somebody else is sneaking about here too, and less skilfully
    when: stealth
  - text: someone settles down right where you need to go next
    when: stealth
  - text: you have to muffle your <gear> with one hand from here on
    when: stealth
  - text: there is no way now to signal to <ally> unnoticed
    when: stealth

  # Exploring
  - text: you get thoroughly wet and cold in the process
    when: explore
    condition: chilled
  - text: the way back will be much harder than the way in
    when: explore
  - text: something lives here, and its bed is still warm
    when: explore
  - text: you eat tomorrow's supplies as well as today's
    when: explore
  - text: fresh tracks show that somebody got here first
    when: explore
  - text: you have about an hour of light left
    when: explore
  - text: you disturb something that had been holding something else up
    when: explore
  - text: you come away caked in something that reeks
    when: explore
    condition: filthy
  - text: the way on is too narrow to take with your <gear>
    when: explore
  - text: you pass a warning left for anyone pursuing “<thread>”
    when: explore
