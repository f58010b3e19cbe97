# Drawn when no topic fits, and in fights. A `world` entry cannot know what was asked, or whether Yes is good news,
# so it tells only of how the answer sits with you. An `action` entry follows something that the hero tried.
# Braces do not work in these tables, so <foe> is never the subject of a verb that must agree.
yes-and:
  extend: true
  entries:
    - {text: "you dreamed as much, and now remember what came next in the dream", when: world, weight: 3}
    - {text: "it was just the same the last time, and someone still living remembers how that ended", when: world, weight: 3}
    - {text: "a rhyme from your childhood says so, and has a second verse", when: world, weight: 3}
    - {text: "someone who was locked away for saying so can tell you more", when: world, weight: 3}
    - {text: "you find that you had already written it down, in a hand not quite your own", when: world, weight: 3}
    - {text: "for a moment your hands are guided by someone who has done this before", when: action, weight: 3}
    - {text: "the dread lifts, and you can think clearly for the first time in hours", when: action, weight: 3}
    - {text: "something that had been creeping closer thinks better of it", when: action, weight: 3}
    - {text: "you see what frightens <foe>, and it is something that you could get", when: fight, weight: 3}
    - {text: "a cock crows somewhere, hours early, and a shudder goes through <foe>", when: fight, weight: 3}
    - {text: "the dark draws back a pace, and you see your way out", when: fight, weight: 3}
    - {text: "someone long dead whispers, “Again, just there”", when: fight, weight: 3}
    - {text: "you remember the whole of a prayer, and it steadies your arm", when: fight, weight: 3}

yes-but:
  extend: true
  entries:
    - {text: "saying so aloud would draw the wrong kind of attention", when: world, weight: 3}
    - text: you have the feeling that you were meant to find that out
      when: world
      weight: 3
      later: you see that every step since your last discovery was laid out for you, and that the next is the last
    - {text: "by morning you will be the only one who remembers it that way", when: world, weight: 3}
    - {text: "you cannot think how you came to be so sure", when: world, weight: 3}
    - text: something else was waiting to learn the same thing
      when: world
      weight: 3
      later: a voice at your shoulder thanks you for finding out, and asks you to try one more thing
    - {text: "someone out of sight claps, slowly, with very small hands", when: action, weight: 3}
    - {text: "your fingers go dead with cold, and stay so", when: action, weight: 3, condition: numb}
    - text: you had help, and did not see from whom
      when: action
      weight: 3
      later: whatever helped you has come to be paid, and is tugging at the finger that it wants
    - {text: "you touch <foe>, and for an instant remember things that never happened to you", when: fight, weight: 3, condition: shaken}
    - {text: "for a moment you see in <foe> the eyes of someone you miss", when: fight, weight: 3}
    - {text: "something comes away from <foe> in your hand, and will not be shaken off", when: fight, weight: 3}
    - {text: "the noise has woken something else, further down", when: fight, weight: 3}
    - {text: "you enjoy it, with an appetite that is not yours", when: fight, weight: 3}

no-but:
  extend: true
  entries:
    - {text: "you will dream tonight that it is so, and the dream will be worth attending to", when: world, weight: 3}
    - {text: "someone wrote the same question in a margin long ago, and a better one under it", when: world, weight: 3}
    - {text: "the old people would tell you otherwise, and their reason is worth hearing", when: world, weight: 3}
    - text: something would very much like you to think so
      when: world
      weight: 3
      later: the thing that has been trying to mislead you loses patience, and speaks up in its own voice
    - {text: "wondering about it brings back something that you had made yourself forget", when: world, weight: 3}
    - {text: "in the hush afterwards you hear which way the danger lies", when: action, weight: 3}
    - {text: "you see from the marks that someone else failed here too, and lived", when: action, weight: 3}
    - {text: "a cold hand steadies you, and is gone", when: action, weight: 3}
    - {text: "a call that you cannot hear distracts <foe>", when: fight, weight: 3}
    - {text: "you see that <foe> will not step on one particular patch of ground", when: fight, weight: 3}
    - {text: "you fall against something made of iron, and it is loose", when: fight, weight: 3}
    - {text: "a charm that you did not know you carried cracks in place of your bones", when: fight, weight: 3}
    - {text: "you hear a name muttered by <foe>, and it may be one to conjure with", when: fight, weight: 3}

no-and:
  extend: true
  entries:
    - {text: "you clearly remember otherwise, and must wonder what else has been put in your head", when: world, weight: 3}
    - {text: "the last person to wonder about that left in the night, without their shoes", when: world, weight: 3}
    - text: somewhere close by, something answers the question too, though you never spoke it
      when: world
      weight: 3
      later: the voice that answers your thoughts puts a question of its own, and waits, very near, for the reply
    - {text: "a diary that you had been inclined to trust is wrong about it, on purpose", when: world, weight: 3}
    - {text: "you realise that you have asked yourself that before, on this spot, in these words", when: world, weight: 3}
    - text: something mimics your attempt, out of sight, and gets it right
      when: action
      weight: 3
      later: the thing that has been copying you steps out, dressed as you are, and waits to see what you will do next
    - {text: "your hands begin to shake, and will not be told to stop", when: action, weight: 3, condition: trembling}
    - {text: "the light draws in by a yard on every side", when: action, weight: 3}
    - {text: "you come near enough to <foe> to have the breath drawn out of you", when: fight, weight: 3, condition: chilled}
    - {text: "you see what is behind the face of <foe>, and cannot stop seeing it", when: fight, weight: 3, condition: terrified}
    - {text: "the place where you were touched goes white, and has no feeling", when: fight, weight: 3}
    - {text: "you hear your own voice, some way off, urging on <foe>", when: fight, weight: 3}
    - {text: "small hands take hold of your ankles", when: fight, weight: 3}
