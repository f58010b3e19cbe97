# Drawn for "Yes, but…" in a fight, or when no topic fits: the cost of a success.
# Each entry finishes that sentence, and some bring a `condition`. `when` says which questions it suits.
# A `world` entry only qualifies the Yes, which may be good news or bad.
yes-but:
  # Any question that has no topic: these assume nothing about who or what was asked
  - text: you will have only your own word to offer as proof
    later: you are called a liar in front of people who matter, and challenged to produce proof or withdraw
    when: world
  - text: the person you most need to convince will refuse to believe it
    when: world
  - text: someone you trust led you to expect otherwise, and may have known better
    later: the person who misled you turns up with more advice, and cannot meet your eye
    when: world
  - text: a friend is acting on the opposite belief, and is hard to reach
    later: a message from your mistaken friend says that they have gone ahead, and expect you to meet them there
    when: world
  - text: you had planned for the opposite, so one of your preparations is wasted
    when: world
  - text: it will cost you a favour to learn any more than that
    when: world
  - text: a rival will know it almost as soon as you do
    later: your rival has acted on the same knowledge, and sends an offer to sell you what they got first
    when: world
  - text: you cannot pass that on without giving away a secret of your own
    when: world
  - text: a different story will get about, and most people will prefer it
    later: a crowd that prefers the other story recognises you, and dares you to repeat yours
    when: world
  - text: someone who wanted it otherwise will ask you to play it down
    later: the person who wanted it played down arrives with a purse, and a statement for you to sign
    when: world
  - text: anyone else who could vouch for it has a reason to keep quiet
    when: world
  - text: it holds your attention just long enough for you to miss a warning
    when: world
  - text: you once insisted otherwise, to someone who will not let you forget
    when: world
  - text: someone stands to lose by it, and will blame whoever brings the news
    later: the one who stood to lose has lost, and sends hired hands to take it out on you
    when: world
  - text: saying so would embarrass someone whose help you need
    when: world
  - text: a rival has allowed for that, and has a way round it ready
    when: world
  - text: acting on it would mean breaking a promise you made
    later: the person you made that promise to appears, and asks you to repeat it to their face
    when: world
  - text: whoever hears it from you will suspect you of having an angle
    when: world
  - text: <npc> will swear to the opposite, and be believed
    later: someone who believed <npc> refuses to deal with you until you take back what you said
    when: world
  - text: <ally> will not act on it without a second opinion
    when: world
  - text: that spoils your best theory about “<thread>”
    when: world
  - text: <npc> will ask you to keep it to yourself, and not say why
    later: <npc> finally sends the reason for the secrecy, along with a plea to destroy one piece of evidence
    when: world
  - text: <npc> will draw quite the wrong conclusion, and act on it
    later: <npc>, acting on that wrong conclusion, has accused an innocent person, who comes to you for help
    when: world
  - text: that leaves <npc> in a fix, and you will be asked to help
    later: <npc> arrives with a packed bag and creditors close behind, and asks to travel with you
    when: world

  # Anything a character attempts
  - text: it takes so long that another chance slips past meanwhile
    later: the person who took the chance you missed offers to let you in on it, as the junior partner
    when: action
  - text: you turn giddy as soon as the moment has passed
    later: the giddiness returns, much worse, and you must sit down now or fall
    when: action
    condition: giddy
  - text: a rival will piece together how you did it, and copy you
    later: your rival has copied your method for a crime, and the victim has come to you about it
    when: action
  - text: the same trick will not work a second time
    when: action
  - text: you are too intent on it to notice what is happening behind you
    when: action
  - text: you have to use a talent you had been keeping secret
    later: someone who learnt of your hidden talent asks you to use it for them, or hear it announced
    when: action
  - text: you mislay something small of yours, and will not miss it until tonight
    later: you reach for the small thing you mislaid, and a stranger holds it up, asking what it is worth
    when: action
  - text: it stirs a memory you would rather have left alone
    later: someone from that unwelcome memory is standing across the way, and has just recognised you
    when: action
    condition: distracted
  - text: your hands will not stop trembling afterwards
    when: action
    condition: shaky
  - text: you cut a corner, and must be slow and careful with the next step
    later: the corner you cut comes apart, and someone hurt by it arrives demanding that you put it right
    when: action
  - text: a friend will be the one who has to answer for it
    later: your friend is being held for what you did, and sends to ask whether you mean to come forward
    when: action
  - text: you go about it in a way that anyone who knows you would recognise
    later: an old associate who recognised your handiwork has traced you, and wants you for one more job
    when: action
  - text: someone in authority will want to know where you learnt that
    later: "an officer takes you aside, and offers a choice: name your teacher, or put the skill to official use"
    when: action
  - text: somebody who did nothing will claim the credit
    later: the one who stole your credit has been asked to do it again, and begs for your secret help
    when: action
  - text: it costs you a promise that you made to yourself
    when: action
  - text: you cannot shake the feeling that you skipped a step
    later: you remember the step you skipped, and there is just time to go back before someone else finds it
    when: action
    condition: uneasy
  - text: it goes straight to your head
    when: action
    condition: overconfident
  - text: you will be expected to do it again, for someone you dislike
    later: the person you dislike arrives with the task all arranged, having already told everyone that you agreed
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
    later: the person who took fright is about to flee, and offers you one hurried meeting on the way out
    when: action
  - text: you need a hint from <ally>, and will never hear the end of it
    when: action
  - text: it upsets a plan that <npc> had not told you about
    later: <npc> arrives with the wreck of that secret plan, and expects you to take the empty place in a new one
    when: action
  - text: the name of <hero> will reach someone with an old score to settle
    later: the one with the old score has found you, and sends a second to arrange the time and place
    when: action
  - text: it takes a trick you had been saving for “<thread>”
    when: action

  # Rounds of any fight, in attack or defence, against anyone or anything
  - text: it takes your best move, and that will not work twice
    later: someone who has been told all about your best move picks a fight, and is plainly waiting for it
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
    later: someone who saw your shabby trick begins telling the story aloud, and pauses to see what you will offer
    when: fight
  - text: the next exchange is on you before you can change your approach
    when: fight
  - text: you can see that worse is still to come, and from where
    when: fight
  - text: it drags on long enough to make you late where you are needed
    later: those who waited for you in vain have paid for it, and one comes to ask what you will do for them
    when: fight
  - text: you leave one side unguarded, and must choose whether to cover it
    when: fight
  - text: whatever comes next from <foe> will fall squarely on you
    when: fight
  - text: you leave <ally> to face the next danger alone
    when: fight
  - text: it works only because <ally> dropped everything to back you up
    later: <ally> asks you to go back for what was abandoned in order to help you, before someone else finds it
    when: fight
  - text: <npc> will hear how close it was, and think less of you
    later: <npc> sends you a bodyguard you did not ask for, who has orders to report everything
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
    later: someone drawn by the din has followed you from the scene, and wants to know who started it
    when: combat
  - text: you give up the best ground to do it
    when: combat
  - text: the way out is now on the wrong side of the trouble
    when: combat
  - text: something nearby gets broken that you would rather have kept whole
    later: the owner of what was broken in the fight presents the pieces and a bill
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
    later: something that fell from your ripped pocket is brought back by an investigator, who asks where you lost it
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
    later: the people whose property you wrecked in the chase have clubbed together and hired a collector, who is here
    when: chase
  - text: the route is taking you somewhere you are not welcome
    when: chase
  - text: someone new joins in, and you cannot tell on whose side
    later: the stranger who joined the chase catches up, explains whose side they are on, and asks for yours
    when: chase
  - text: you have to throw something aside to keep up the pace
    later: a child appears with the thing you threw aside, and will swap it for being taken along
    when: chase
  - text: the easy going runs out just ahead, at a steep drop
    when: chase
  - text: you clip something in passing, and it spoils your rhythm
    when: chase
    condition: jolted
  - text: you lose sight of <ally> in the rush
    when: chase
  - text: you go tearing past a clue to “<thread>”, with no time to stop
    later: someone else picked up the clue you ran past, and offers it to you at a price
    when: chase

  # Talk
  - text: they will want a favour in return, at a time of their choosing
    later: "they have chosen their time: the favour is to lie for them, to someone who is on the way now"
    when: social
  - text: you have to promise more than you can easily deliver
    later: a messenger comes for the first part of what you promised, and has been told not to leave without it
    when: social
  - text: they feel handled, and will check everything you say from now on
    later: their checking has turned up one untruth, and they send for you to explain it
    when: social
  - text: the whole exchange will be repeated to your worst enemy
    later: your worst enemy sends a note quoting your own words, and proposing a price for not acting on them
    when: social
  - text: they will have second thoughts once they have talked to a friend
    later: the friend they consulted comes to undo the agreement, unless you can offer something more
    when: social
  - text: you have to swallow an insult with a smile
    when: social
    condition: smarting
  - text: they take you for someone more important than you are
    later: a petitioner, told how important you are, kneels in public and begs you to intervene
    when: social
  - text: they want something of yours to hold as a pledge
    later: you see the thing they wanted as a pledge described on a dealer's list, with a buyer already waiting
    when: social
  - text: you have to speak ill of <npc> to manage it
    later: <npc> has heard what you said, word for word, and sends to ask whether you will say it again in person
    when: social
  - text: you let slip your interest in “<thread>”
    later: someone who heard of your slip brings information to sell on that very subject, and has plainly been followed
    when: social

  # Sneaking
  - text: you leave a mark that the next person along will find
    later: the mark you left has been found, and a searcher is comparing it with everyone here
    when: stealth
  - text: you have to hold an agonising position for far too long
    later: the muscle you strained keeping still seizes up, and you cannot run until it is eased
    when: stealth
    condition: cramped
  - text: the way you came in is being watched now
    when: stealth
  - text: an animal knows exactly where you are
    later: the animal that found you has followed you here, and its owner is not far behind, calling
    when: stealth
  - text: a small noise has made somebody decide on one more look round
    when: stealth
  - text: dust gets up your nose, and a sneeze is building
    when: stealth
    condition: about to sneeze
  - text: somebody else is sneaking about here too, and less skilfully
    later: the clumsy intruder was caught and has described you as the ringleader, and guards are checking faces
    when: stealth
  - text: someone settles down right where you need to go next
    when: stealth
  - text: you have to muffle your <gear> with one hand from here on
    when: stealth
  - text: there is no way now to signal to <ally> unnoticed
    when: stealth

  # Exploring
  - text: you get thoroughly wet and cold in the process
    later: the soaking has turned into a fever, and you must get warm and dry or be useless by nightfall
    when: explore
    condition: chilled
  - text: the way back will be much harder than the way in
    when: explore
  - text: something lives here, and its bed is still warm
    later: the owner of that warm bed has followed your scent, and is now between you and the way back
    when: explore
  - text: you eat tomorrow's supplies as well as today's
    later: hunger makes your hands shake, just as you smell someone else's cooking
    when: explore
  - text: fresh tracks show that somebody got here first
    later: you meet whoever got there first, injured and overloaded, and ready to share in return for help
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
    later: whoever left the warning knows that you passed it, and delivers the second one in person
    when: explore
