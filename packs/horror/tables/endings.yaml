# How things turned out, for `/epilogue`: lower-case clauses in the past tense. These replace the built-in endings,
# which are too warm for the genre. Yes to a question means that the hero learnt the answer, and to a task that it was done.
story-ending:
  - {text: "you learnt all of it, and said it aloud at the graveside, and the grass grew there from that spring on", when: question yes-and}
  - {text: "you wrote the answer down, with what to do about it, and forty years later it saved a stranger's child", when: question yes-and}
  - {text: "the answer was in the parish register, on two pages that had been pasted together", when: question yes}
  - {text: "you were told in a dream, by someone who would know, and in the morning it all proved true", when: question yes}
  - {text: "you found out, and afterwards could never sit with your back to a door", when: question yes-but}
  - {text: "the answer accounted for everything except the second set of footprints", when: question yes-but}
  - {text: "you came to the last envelope, and put it in the stove unopened, and slept well", when: question no-but}
  - {text: "you never knew, though someone left snowdrops on your step each year, in thanks for your having asked", when: question no-but}
  - {text: "the coroner wrote “misadventure”, and moved away that same month", when: question no}
  - {text: "those who knew died one by one, of natural causes, with their lights on", when: question no}
  - {text: "you stopped asking, and then, in the small hours, something began asking you", when: question no-and}
  - {text: "your notes were found years later, four hundred pages of the same line, and you had no memory of writing them", when: question no-and}
  - {text: "it was done before cockcrow, and that summer the swallows came back", when: task yes-and}
  - {text: "you saw it through, and others long past helping went free with it, touching your sleeve as they passed", when: task yes-and}
  - {text: "you did it, and washed your hands for a long time, and caught the early train", when: task yes}
  - {text: "it was done, and when you went back in daylight to be sure, it was still done", when: task yes}
  - {text: "it was done, and has had to be done again every year since, on the same night", when: task yes-but}
  - {text: "you managed it, and came home, and your own dog would not come near you", when: task yes-but}
  - {text: "you failed, though you got one other person out, who still sends a card with no address", when: task no-but}
  - {text: "it was beyond you, so you put up a fence and a notice, and so far people have heeded them", when: task no-but}
  - {text: "you left it undone, and ever after took the long way round that part of the country", when: task no}
  - {text: "the night ran out first, and by morning there was nothing to show that there had been anything to do", when: task no}
  - {text: "you failed, and moved three times, and each new house had the same stain on the ceiling", when: task no-and}
  - {text: "you learnt too late that your attempt was the one thing that it had lacked", when: task no-and}

# An entry begins with the name and has no pronoun for it. <npc> may be friend or enemy, living or not.
story-fate:
  - {text: "<npc> moved to a town with street lamps, and took a room directly under one", when: npc}
  - {text: "<npc> wrote to you every Christmas, and went on doing so for three years after the funeral", when: npc}
  - {text: "<npc> denied all of it, pleasantly, and was never seen without gloves again", when: npc}
  - {text: "<npc> went back one autumn for something left behind, and the taxi waited until dark", when: npc}
  - {text: "<npc> left instructions to be buried face down, and money to see that it was done", when: npc}
  - {text: "<npc> turned up in the background of one of your photographs, years later, no older", when: npc}
  - {text: "<npc> had one good night's sleep at last, and then thousands more", when: npc}
  - {text: "<npc> stayed on to keep watch, and turned back a great many walkers with a story about a bull", when: npc}
  - {text: "<npc> was found a quiet room with a view of the lawn, and was right about everything", when: npc}
  - {text: "<npc> took in a child from nobody knew where, who was no trouble and never ate", when: npc}
  - {text: "<hero> lived a long and ordinary life, and never once answered a knock before the second time", when: hero}
  - {text: "<hero> became the person whom people were sent to when the doctor and the priest had both given up", when: hero}
  - {text: "<hero> was quite well afterwards, everyone agreed, though left-handed", when: hero}
  - {text: "<hero> kept a line of salt along the sill for fifty years, and on the last night swept it away", when: hero}
  - {text: "<hero> woke one morning to find that a whole week had gone by without a thought of it", when: hero}
  - {text: "<hero> told it once as a ghost story, and a stranger by the fire corrected a detail", when: hero}
  - {text: "<hero> took to laying a second place at table, and found that it kept things quiet", when: hero}
  - {text: "<hero> had a grandchild who, at four years old, asked after everyone in it by name", when: hero}
