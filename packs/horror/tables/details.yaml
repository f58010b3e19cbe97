# Drawn when no topic fits, and in fights. A `world` entry cannot know what was asked, or whether Yes is good news,
# so it tells only of how the answer sits with you. An `action` entry follows something that the hero tried.
yes-and:
  extend: true
  entries:
    - {text: "you dreamed as much, and now remember what came next in the dream", when: world}
    - {text: "it was just the same the last time, and someone still living remembers how that ended", when: world}
    - {text: "a rhyme from your childhood says so, and has a second verse", when: world}
    - {text: "someone who was locked away for saying so can tell you more", when: world}
    - {text: "you find that you had already written it down, in a hand not quite your own", when: world}
    - {text: "for a moment your hands are guided by someone who has done this before", when: action}
    - {text: "the dread lifts, and you can think clearly for the first time in hours", when: action}
    - {text: "something that had been creeping closer thinks better of it", when: action}
    - {text: "<foe> {learns} what it is to be afraid, and you see of what", when: fight}
    - {text: "a cock crows somewhere, hours early, and <foe> {flinches}", when: fight}

yes-but:
  extend: true
  entries:
    - {text: "saying so aloud would draw the wrong kind of attention", when: world}
    - text: you have the feeling that you were meant to find that out
      when: world
      later: you see that every step since your last discovery was laid out for you, and that the next is the last
    - {text: "by morning you will be the only one who remembers it that way", when: world}
    - {text: "you cannot think how you came to be so sure", when: world}
    - text: something else was waiting to learn the same thing
      when: world
      later: a voice at your shoulder thanks you for finding out, and asks you to try one more thing
    - {text: "someone out of sight claps, slowly, with very small hands", when: action}
    - {text: "your fingers go dead with cold, and stay so", when: action, condition: numb}
    - text: you had help, and did not see from whom
      when: action
      later: whatever helped you has come to be paid, and is tugging at the finger that it wants
    - {text: "you touch <foe>, and for an instant remember things that never happened to you", when: fight, condition: shaken}
    - {text: "<foe> {looks} at you with the eyes of someone you miss", when: fight}

no-but:
  extend: true
  entries:
    - {text: "you will dream tonight that it is so, and the dream will be worth attending to", when: world}
    - {text: "someone wrote the same question in a margin long ago, and a better one under it", when: world}
    - {text: "the old people would tell you otherwise, and their reason is worth hearing", when: world}
    - text: something would very much like you to think so
      when: world
      later: the thing that has been trying to mislead you loses patience, and speaks up in its own voice
    - {text: "wondering about it brings back something that you had made yourself forget", when: world}
    - {text: "in the hush afterwards you hear which way the danger lies", when: action}
    - {text: "you see from the marks that someone else failed here too, and lived", when: action}
    - {text: "a cold hand steadies you, and is gone", when: action}
    - {text: "<foe> {stops} to listen to a call that you cannot hear", when: fight}
    - {text: "you see that <foe> will not step on one particular patch of ground", when: fight}

no-and:
  extend: true
  entries:
    - {text: "you clearly remember otherwise, and must wonder what else has been put in your head", when: world}
    - {text: "the last person to wonder about that left in the night, without their shoes", when: world}
    - text: somewhere close by, something answers the question too, though you never spoke it
      when: world
      later: the voice that answers your thoughts puts a question of its own, and waits, very near, for the reply
    - {text: "a diary that you had been inclined to trust is wrong about it, on purpose", when: world}
    - {text: "you realise that you have asked yourself that before, on this spot, in these words", when: world}
    - text: something mimics your attempt, out of sight, and gets it right
      when: action
      later: the thing that has been copying you steps out, dressed as you are, and waits to see what you will do next
    - {text: "your hands begin to shake, and will not be told to stop", when: action, condition: trembling}
    - {text: "the light draws in by a yard on every side", when: action}
    - {text: "<foe> {gets} near enough to breathe in as you breathe out", when: fight, condition: chilled}
    - {text: "you see what is behind the face of <foe>, and cannot stop seeing it", when: fight, condition: terrified}
