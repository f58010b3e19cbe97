# Drawn for "Yes, but…": the cost of a success. Each entry finishes that sentence, and some bring a `condition`.
# `when` says which questions it suits. A `world` entry only qualifies the Yes, which may be good news or bad.
yes-but:
  # Questions about the world
  - text: you cannot count on that for long
    when: world
  - text: it could very easily have gone the other way
    when: world
  - text: not in the way you pictured
    when: world
  - text: you would never know it at first glance
    when: world
  - text: a day ago the answer would have been different
    when: world
  - text: there is a catch that nobody has mentioned
    when: world
  - text: not for the reason you would expect
    when: world
  - text: somebody is being paid to change that
    when: world
  - text: one small detail does not fit
    when: world
  - text: somebody would give a lot to have it otherwise
    when: world
  - text: one careless word in the wrong ear could change that
    when: world
  - text: you are not the only one who has just found that out
    when: world
  - text: someone has been here before you, and not long ago
    when: world
  - text: a stranger is watching to see what you do about it
    when: world
  - text: a sound close by leaves you no time to make sure
    when: world
  - text: the first signs you come across point the other way
    when: world
  - text: you learn it a little later than you would have liked
    when: world
  - text: there is a smell in the air that you cannot account for
    when: world
  - text: a shout from somewhere close gives you other things to think about
    when: world
  - text: only just, and less so by the minute
    when: world
  - text: <npc> will swear to the opposite
    when: world
  - text: it may be a decoy to draw you off “<thread>”
    when: world
  - text: <ally> will take some convincing of it
    when: world
  - text: it is not quite as <npc> would have you believe
    when: world
  - text: <npc> would rather you had not found out
    when: world
  - text: <foe> may be acting on the opposite belief
    when: world

  # Anything a character attempts
  - text: it takes far longer than you can comfortably spare
    when: action
  - text: you turn giddy as soon as the moment has passed
    when: action
    condition: giddy
  - text: somebody will piece together later exactly what you did
    when: action
  - text: the same trick will not work a second time
    when: action
  - text: you are too intent on it to notice who has come up behind you
    when: action
  - text: it is ugly work, and you know how close you came
    when: action
  - text: you give away more about yourself than you meant to
    when: action
  - text: you have to leave something of yours behind
    when: action
  - text: it stirs a memory you would rather have left alone
    when: action
    condition: distracted
  - text: your hands will not stop trembling afterwards
    when: action
    condition: shaky
  - text: solving this problem uncovers the next one
    when: action
  - text: somebody else will end up paying for it
    when: action
  - text: you leave a mark that anyone who knows you will recognise
    when: action
  - text: you have used up your luck for the day, and you know it
    when: action
  - text: it will stir the curiosity of exactly the wrong person
    when: action
  - text: you are committed now, with no easy way back
    when: action
  - text: somebody else steps forward to take the credit
    when: action
  - text: it costs you a promise that you made to yourself
    when: action
  - text: a nagging sense of having missed something stays with you
    when: action
    condition: uneasy
  - text: it goes straight to your head
    when: action
    condition: overconfident
  - text: you will have some awkward explaining to do later
    when: action
  - text: it takes the last of your patience
    when: action
    condition: short-tempered
  - text: you notice that your <gear> will need seeing to before long
    when: action
  - text: you will have to lean on <npc> for the next step
    when: action
  - text: someone mixed up in “<thread>” will hear of it and take fright
    when: action
  - text: you need a hint from <ally>, and will never hear the end of it
    when: action
  - text: it puts you at cross purposes with <npc>
    when: action
  - text: the name of <hero> will be remembered in the wrong quarters
    when: action
  - text: you catch a look from <ally> that you cannot read
    when: action
  - text: it uses up time you had meant for “<thread>”
    when: action

  # Rounds of a fight, in attack or defence
  - text: you overreach and have to scramble to recover
    when: fight
    condition: off balance
  - text: you are left with nowhere to retreat to
    when: fight
  - text: the effort empties your lungs
    when: fight
    condition: winded
  - text: you have shown your best move, and it has been noted
    when: fight
  - text: the din is bound to bring someone to look
    when: fight
  - text: you give up the best ground to do it
    when: fight
  - text: you lose track of everything at the edges of the struggle
    when: fight
  - text: your temper is starting to make your decisions
    when: fight
    condition: hot-headed
  - text: the way out is now on the wrong side of the trouble
    when: fight
  - text: you cannot keep up this pace much longer
    when: fight
  - text: a bystander is drawn dangerously close
    when: fight
  - text: something nearby gets broken that you would rather have kept whole
    when: fight
  - text: you end up with the light full in your eyes
    when: fight
    condition: dazzled
  - text: you are much closer to the danger than you meant to be
    when: fight
  - text: it is pure luck, and you nearly freeze when you realise
    when: fight
  - text: the footing is getting worse with every move
    when: fight
  - text: you have to do something shabby to manage it
    when: fight
  - text: there is no pause at all before the next exchange
    when: fight
  - text: you see for the first time what you are really up against
    when: fight
  - text: whatever comes next from <foe> will be aimed squarely at you
    when: fight
  - text: your <gear> snags, and you waste a moment freeing it
    when: fight
  - text: you leave <ally> badly placed for what comes next
    when: fight
  - text: you drift out of reach of any help from <ally>
    when: fight
  - text: you have badly misjudged one thing about <foe>
    when: fight
  - text: your <gear> catches on something and cramps your next move
    when: fight
  - text: crossing <foe> like this will not please <npc>
    when: fight

  # Chases, as hunter or quarry
  - text: you no longer have any idea where you are
    when: chase
    condition: disoriented
  - text: a stitch starts to bite under your ribs
    when: chase
    condition: short of breath
  - text: you leave a trail of wreckage and angry people
    when: chase
  - text: the route is taking you somewhere you are not welcome
    when: chase
  - text: someone new joins in, and you cannot tell on whose side
    when: chase
  - text: everyone along the way gets a good look at your face
    when: chase
  - text: the easy going runs out just ahead
    when: chase
  - text: you knock somebody flying, and have no time to stop
    when: chase
  - text: you lose sight of <ally> in the rush
    when: chase
  - text: you go tearing past something that matters to “<thread>”
    when: chase

  # Talk
  - text: they will want a favour in return, at a time of their choosing
    when: social
  - text: you have to promise more than you can easily deliver
    when: social
  - text: they resent it, and will remember
    when: social
  - text: the wrong person overhears every word
    when: social
  - text: it holds only until they talk to someone else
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
  - text: the way you came in is no longer safe
    when: stealth
  - text: an animal knows exactly where you are
    when: stealth
  - text: a small noise has made somebody thoughtful
    when: stealth
  - text: dust gets up your nose, and a sneeze is building
    when: stealth
    condition: about to sneeze
  - text: somebody else is sneaking about here too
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
  - text: something lives here, and it has not gone far
    when: explore
  - text: you eat further into your supplies than you planned
    when: explore
  - text: somebody has been here first, and recently
    when: explore
  - text: the light will not last much longer
    when: explore
  - text: you disturb something that had been holding something else up
    when: explore
  - text: you come away caked in something that reeks
    when: explore
    condition: filthy
  - text: your <gear> catches on every snag and corner of the place
    when: explore
  - text: what you see here raises an ugly question about “<thread>”
    when: explore
