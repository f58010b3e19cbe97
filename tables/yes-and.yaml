# Drawn for "Yes, and…": a bonus on top of a success. Each entry finishes that sentence.
# `when` says which questions it suits. A `world` entry only strengthens the Yes, which may be good news or bad.
yes-and:
  # Questions about the world
  - text: it has been that way far longer than you supposed
    when: world
  - text: the proof is right under your nose
    when: world
  - text: anyone hereabouts could have told you so, with a story attached
    when: world
  - text: somebody has staked a great deal on that very fact
    when: world
  - text: you could safely stake your life on it
    when: world
  - text: a child could have told you, and one is about to
    when: world
  - text: a second sign confirms it, plainer than the first
    when: world
  - text: the consequences are already starting to show
    when: world
  - text: a messenger is already on the way with the news
    when: world
  - text: a small crowd is gathering on account of it
    when: world
  - text: that explains something odd you noticed earlier
    when: world
  - text: you can tell at once how it came about
    when: world
  - text: someone is hurrying off to spread the word
    when: world
  - text: it will matter even more by nightfall
    when: world
  - text: somebody has left a scribbled note to that effect
    when: world
  - text: it is so plain that you wonder how you doubted it
    when: world
  - text: whatever happens next here will turn on that fact
    when: world
  - text: two people nearby are already quarrelling over what to do about it
    when: world
  - text: the locals have a rude saying on the subject
    when: world
  - text: somebody told you so once, and was right in every particular
    when: world
  - text: it comes as no surprise at all to <npc>
    when: world
  - text: someone mixed up in “<thread>” already knows it
    when: world
  - text: <ally> can vouch for it at first hand
    when: world
  - text: <npc> will tell you the same, only more forcefully
    when: world
  - text: the proof comes with a stray clue to “<thread>”
    when: world
  - text: even <foe> will have to reckon with it
    when: world

  # Anything a character attempts
  - text: you manage it with time to spare
    when: action
  - text: you bring it off with a flourish that would shame a master
    when: action
  - text: you notice something useful that you were not even looking for
    when: action
  - text: you have the knack now, and could do it again half asleep
    when: action
  - text: your next step is suddenly obvious
    when: action
  - text: nobody can tell how you did it
    when: action
  - text: an old doubt about yourself falls silent
    when: action
    condition: confident
  - text: it settles a second, smaller problem into the bargain
    when: action
  - text: someone worth impressing will come to hear of it
    when: action
  - text: you spot a danger ahead while it is still easy to avoid
    when: action
  - text: you finish just as footsteps come round the corner
    when: action
  - text: the thrill of it sweeps your tiredness away
    when: action
    condition: invigorated
  - text: your old teacher's voice comes back to you, with one more trick
    when: action
  - text: you come away with a name that you were not meant to have
    when: action
  - text: you are a step ahead of anyone working against you
    when: action
  - text: a stranger benefits too, and will want to repay you
    when: action
  - text: you can choose who finds out, and when
    when: action
  - text: everything around you comes into sharp focus
    when: action
    condition: clear-headed
  - text: a precaution you took earlier pays off handsomely
    when: action
  - text: luck throws in a dropped key, and you pocket it
    when: action
  - text: you still have your best trick in reserve
    when: action
  - text: an onlooker decides on the spot to take your side
    when: action
  - text: <ally> can follow your lead without a word of explanation
    when: action
  - text: word of it will win you the respect of <npc>
    when: action
  - text: you stumble on a fresh lead in “<thread>”
    when: action
  - text: you find a moment to ready your <gear> for what follows
    when: action
  - text: the name of <hero> will open a door because of this
    when: action
  - text: you learn something that <npc> would pay well to know
    when: action
  - text: it gives you the idea you needed for “<thread>”
    when: action
  - text: you earn a look of frank admiration from <ally>
    when: action

  # Rounds of a fight, in attack or defence
  - text: you end up exactly where you wanted to be
    when: fight
  - text: you set the pace now, and it suits you
    when: fight
  - text: you spot the habit that gives the next move away
    when: fight
  - text: you win a moment to breathe and take in the whole scene
    when: fight
  - text: the best ground is yours for the taking
    when: fight
  - text: your fear drains off and leaves you perfectly calm
    when: fight
    condition: steady
  - text: the way out lies open behind you, should you want it
    when: fight
  - text: anyone watching starts to fancy your chances
    when: fight
  - text: the opposition is left with very little room
    when: fight
  - text: your feint works so well that you can use it again
    when: fight
  - text: something loose and heavy lies within easy reach
    when: fight
  - text: you find a rhythm that costs you almost no effort
    when: fight
    condition: in full flow
  - text: the light is behind you now, and shows you everything
    when: fight
  - text: what looked like the greatest threat turns out to be mostly show
    when: fight
  - text: one move flows into the next before any answer can come
    when: fight
  - text: you find a spot where nothing can come at you from behind
    when: fight
  - text: you have time for one perfect remark
    when: fight
  - text: something topples exactly where it helps you most
    when: fight
  - text: you glimpse a way to settle this on your own terms
    when: fight
  - text: you have the full measure of <foe> now
    when: fight
  - text: you find a weak point in <foe> that nobody warned you about
    when: fight
  - text: you open up a clear chance for <ally>
    when: fight
  - text: your <gear> could not be better placed for what comes next
    when: fight
  - text: you draw the pressure off <ally> at no cost to yourself
    when: fight
  - text: you recall exactly how someone once got the better of <foe>
    when: fight
  - text: something about <foe> gives you a clue to “<thread>”
    when: fight

  # Chases, as hunter or quarry
  - text: you spot a short cut that nobody else has seen
    when: chase
  - text: a gap opens for you and closes on everyone else
    when: chase
  - text: you hit your second wind
    when: chase
    condition: fresh-legged
  - text: the route ahead runs through ground you know by heart
    when: chase
  - text: a bystander takes your side and points the way
    when: chase
  - text: you see where this chase must end, and can plan for it
    when: chase
  - text: it is clear going from here, as far as you can see
    when: chase
  - text: something faster than you offers a lift in the right direction
    when: chase
  - text: you force <foe> to take the long way round
    when: chase
  - text: <ally> can cut across and be waiting up ahead
    when: chase

  # Talk
  - text: they let slip something you would never have thought to ask
    when: social
  - text: you are offered an introduction to someone who matters more
    when: social
  - text: they come away believing it was their own idea
    when: social
  - text: a silent listener decides to back you
    when: social
  - text: you learn what they really want, and it is cheap to give
    when: social
  - text: you are welcome to come back and ask for more
    when: social
  - text: a phrase of yours catches on and starts doing your work
    when: social
  - text: you hit your stride, and the right words keep coming
    when: social
    condition: silver-tongued
  - text: they offer to put in a word for you with <npc>
    when: social
  - text: the talk turns, unprompted, to “<thread>”
    when: social

  # Sneaking
  - text: you overhear something that was meant to stay private
    when: stealth
  - text: you leave no trace that you were ever here
    when: stealth
  - text: you learn exactly when nobody is watching, and for how long
    when: stealth
  - text: you find a hiding place with a view of everything
    when: stealth
  - text: any suspicion will fall on somebody else
    when: stealth
  - text: you spot an unwatched way out for later
    when: stealth
  - text: something worth pocketing has been left within reach
    when: stealth
  - text: your breathing slows until you are part of the background
    when: stealth
    condition: unobtrusive
  - text: you leave the way clear for <ally> to follow unseen
    when: stealth
  - text: you come across a secret that <npc> would want to hear
    when: stealth

  # Exploring
  - text: you come across a dry, sheltered place to rest
    when: explore
  - text: an earlier visitor has left supplies behind
    when: explore
  - text: the layout of the whole place suddenly makes sense
    when: explore
    condition: well oriented
  - text: you discover a much quicker way back
    when: explore
  - text: old marks warn you of the next hazard
    when: explore
  - text: you turn up something valuable that others walked straight past
    when: explore
  - text: you reach a vantage point that shows what lies ahead
    when: explore
  - text: you find a way in that appears on no map
    when: explore
  - text: you come upon traces that bear on “<thread>”
    when: explore
  - text: you find the very thing to win over <npc>
    when: explore
