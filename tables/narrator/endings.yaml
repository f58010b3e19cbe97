# How things turned out, for `/epilogue`. An entry is a lower-case clause in the past
# tense, with no full stop, and suits any genre.

# The end of a thread, shown under its title. It reads on from the answer: "Yes, but…",
# "you had the answer a week too late to use it". `when` gives the kind of thread and the
# answer. Yes to a question means that the hero learnt the answer, which is left for the
# player to supply; Yes to a task means that it was done.
story-ending:
  - {text: "the answer came with proof, and everyone who had called you a fool had to stand there while it was read out", when: question yes-and}
  - {text: "the one who finally told you stayed talking until morning, and was your friend for the next thirty years", when: question yes-and}
  - {text: "you learnt the truth with one day to spare, and there are people who have grandchildren because of it", when: question yes-and}
  - {text: "the letter that explained it all had a second page, which settled something you had wondered about since you were small", when: question yes-and}

  - {text: "the answer came in a letter, four lines long; you read it twice, standing up, and then slept for eleven hours", when: question yes}
  - {text: "you got the truth from someone who had known all along, and whom nobody had ever thought to ask", when: question yes}
  - {text: "you worked it out months later, halfway through lacing a boot, and sat a long while with the other in your hand", when: question yes}
  - {text: "you asked one last time, quietly, with nobody else there, and the answer took less time than the tea took to cool", when: question yes}

  - {text: "you had the answer a week too late to use it, and never stopped counting the places where you might have saved a week", when: question yes-but}
  - {text: "you got the truth by reading a friend's letters, and the friend came in while you were reading", when: question yes-but}
  - {text: "you were told only after swearing never to repeat it, and spent the rest of your life hearing people get it wrong", when: question yes-but}
  - {text: "the answer cost you everything you had saved, and turned out to be the first thing you had guessed", when: question yes-but}

  - {text: "you never found the answer, only a great many wrong doors, and behind one of them the best friend you ever had", when: question no-but}
  - {text: "though you never found out, you left good notes, and someone young has just borrowed them", when: question no-but}
  - {text: "your search for the answer cleared someone who had been blamed for another matter entirely, and who named a daughter after you", when: question no-but}
  - {text: "a morning came when you noticed that you had not wondered for a month, and you went on with your breakfast", when: question no-but}

  - {text: "the last person who could have told you left an hour before you arrived, and you never learnt where for", when: question no}
  - {text: "you heard three answers over the years, each from someone who swore to it, and no two agreed", when: question no}
  - {text: "you found the very page where the answer had been written, or rather the neat stub where it had been cut out", when: question no}
  - {text: "nobody ever told you, and long afterwards you still fell silent in crowds, in case someone was about to", when: question no}

  - {text: "you settled on the wrong answer and said it in public, and someone who had trusted you was ruined by it", when: question no-and}
  - {text: "the one person willing to tell you was seen on the way to meet you, and was never seen again", when: question no-and}
  - {text: "you went on asking for so many years that your friends, one by one, stopped laying a place for you", when: question no-and}
  - {text: "your questions brought no answer, only a knock in the night, and you left with what you could carry", when: question no-and}

  - {text: "you did it so well that years later a stranger told you the story, with someone taller in your part", when: task yes-and}
  - {text: "when it was done you looked round for the people who had helped, and every one of them had come through", when: task yes-and}
  - {text: "you saw it through, and a reward that you had never heard of kept a roof over you for life", when: task yes-and}
  - {text: "you got it done, and the one who had said loudest that you never would came a long way to apologise", when: task yes-and}

  - {text: "you did it on the third attempt, on an ordinary afternoon, and afterwards found that you were very hungry", when: task yes}
  - {text: "it took a year longer than you had said, and two pairs of boots, and it was done", when: task yes}
  - {text: "you finished it with nobody watching, stood a moment in case there was more, and took the long way home", when: task yes}
  - {text: "you did it, and woke early the next day out of habit, and lay there with nothing at all that needed doing", when: task yes}

  - {text: "by the time it was done, the one person you wanted to tell was no longer there to be told", when: task yes-but}
  - {text: "you got it done and someone else got the statue, which you had to walk past most days", when: task yes-but}
  - {text: "you managed it only by promising a favour to the wrong person, who has not yet asked, and writes every year", when: task yes-but}
  - {text: "you got it done and came away with a limp, so that you thought of it on every staircase afterwards", when: task yes-but}

  - {text: "you got close enough to show how it could be done, and those who came after always said so", when: task no-but}
  - {text: "you threw away your last chance at it to pull a stranger out of danger, and could never manage to be sorry", when: task no-but}
  - {text: "when you went to confess that you had failed, you were given a chair and a bowl of something hot", when: task no-but}
  - {text: "the place where you finally gave up turned out to be a good place, and you were happy there", when: task no-but}

  - {text: "you always meant to go back and finish it, and the bag stayed packed by the door until the straps perished", when: task no}
  - {text: "you had one real chance to do it, and did not know until afterwards that it had been the one", when: task no}
  - {text: "the money ran out, then the helpers, and one evening you heard yourself say aloud that it would never be done", when: task no}
  - {text: "it was never done, though some nights you dreamt that it was, and were light-hearted until you had your boots on", when: task no}

  - {text: "you failed in front of everyone, and in those parts a botched job is still called by your name", when: task no-and}
  - {text: "your last attempt failed, and of the two friends you had talked into it, only one came back", when: task no-and}
  - {text: "you sold your home to pay for one more try, which failed; the new people have painted the door", when: task no-and}
  - {text: "it was never done, and those who paid for that had been telling each other to the last that you would come", when: task no-and}

# What became of someone. An entry begins with the name and has no pronoun for it.
# <npc> is anyone in the cast, friend or enemy.
story-fate:
  - {text: "<npc> opened an eating house a long way off, where one table was always kept free and nobody was told for whom", when: npc}
  - {text: "<npc> wrote an account of the whole affair, in which you appear twice, misspelt", when: npc}
  - {text: "<npc> left one night without a word, and every debt was found paid in the morning", when: npc}
  - {text: "<npc> rose to high office, and was much better at it than anyone had feared", when: npc}
  - {text: "<npc> served four years for something else entirely, and came out able to mend clocks", when: npc}
  - {text: "<npc> took in a stray child for one night, and twenty years later wept openly at the wedding", when: npc}
  - {text: "<npc> was reported dead on three occasions, and attended at least one of the funerals", when: npc}
  - {text: "<npc> sent you a bottle every year on the same date, with no note, and you never knew whether it was safe to drink", when: npc}
  - {text: "<npc> went home at last, and stood outside so long that someone came out to ask what the stranger wanted", when: npc}
  - {text: "<npc> made a fortune, lost it in one evening, and was generally thought to have been improved by both", when: npc}
  - {text: "<npc> saw you once more, across a crowd, years later, and seemed about to speak when the crowd moved", when: npc}
  - {text: "<npc> took a new name in a new place, and was known there as someone to whom nothing had ever happened", when: npc}
  - {text: "<npc> stayed to nurse the sick in the fever year, when better-liked people ran", when: npc}
  - {text: "<npc> never again sat facing away from a door", when: npc}
  - {text: "<npc> joined an expedition beyond the edge of the charts, and the one message that came back said “Further than we thought”", when: npc}
  - {text: "<npc> planted an orchard of a kind that takes forty years to bear, and went out daily to check", when: npc}
  - {text: "<npc> died in bed at a great age, partway through the sentence that would have explained everything", when: npc}
  - {text: "<npc> began a letter to you many times, and the one that finally came was mostly about the price of things", when: npc}
  - {text: "<npc> became a teacher, and could be led off any lesson by a pupil who mentioned your name", when: npc}
  - {text: "<npc> backed the wrong side in the next trouble, knowing it would lose, because of a promise", when: npc}
  - {text: "<npc> fell in love, late and inconveniently, and was no use to any cause thereafter", when: npc}
  - {text: "<npc> entered a house of silence, and was twice asked to keep the noise down", when: npc}
  - {text: "<npc> turned up at your door nine years later, asked for one night's shelter, and was still there arguing in the spring", when: npc}
  - {text: "<npc> spent years tracing everyone who had been hurt in those days, and knocked at each door, and was let in at some", when: npc}
  - {text: "<npc> got everything that had once seemed worth having, and ate alone at the end of a very long table", when: npc}
  - {text: "<npc> kept a likeness of you in a drawer, and the family never agreed on whether it was love or a grudge", when: npc}
  - {text: "<npc> died going back into a fire for a stranger, and those who had known <npc> longest were the most surprised", when: npc}
  - {text: "<npc> stayed when everyone else moved away, and kept a light burning in case any of them thought better of it", when: npc}
  - {text: "<npc> was exiled, and settled just over the border, in a room with a window facing back", when: npc}
  - {text: "<npc> told the story for drinks, and with each year's telling moved a little nearer to the middle of it", when: npc}
  - {text: "<npc> gave evidence for three days, naming everyone, and when asked about you could not recall any such person", when: npc}
  - {text: "<npc> tended one unmarked grave for thirty years, and changed the subject when asked", when: npc}
  - {text: "<npc> forgot nearly all of it in old age, but would sometimes ask whether you had got back yet", when: npc}
  - {text: "<npc> left you a key in the safe keeping of a lawyer, with the message “You will know”, and you never did", when: npc}
  - {text: "<npc> swore off all excitement for good, before witnesses, and lasted nine days", when: npc}
  - {text: "<npc> took over a small ferry, and carried anyone who was running from something at half fare", when: npc}
  - {text: "<npc> made peace with an old enemy, there being nobody else left who remembered the same songs", when: npc}
  - {text: "<npc> vanished on the same night as a great deal of money, and a distant orphanage got a new roof", when: npc}
  - {text: "<npc> was turned out by a trusted pupil, using a trick that <npc> had taught, and could not help being proud", when: npc}
  - {text: "<npc> carried on exactly as before, except for going out alone on one night each year and coming back quiet", when: npc}

  - {text: "<hero> went home, mended what had broken in the meantime, and slowly learnt to sleep through small noises", when: hero}
  - {text: "<hero> stayed for the speeches as far as the second one, and by morning was a long way down the road", when: hero}
  - {text: "<hero> lived long enough to be told by a child that it had not happened like that at all", when: hero}
  - {text: "<hero> put the old gear away in a locked chest, and once a year, for no reason, oiled the lock", when: hero}
  - {text: "<hero> took on an apprentice, unwillingly, and one day was beaten fairly and went about smiling for a week", when: hero}
  - {text: "<hero> never grew rich, but could name a dozen doors that would open at any hour of the night", when: hero}
  - {text: "<hero> went back over the whole route in old age, and found everything smaller and much closer together", when: hero}
  - {text: "<hero> wrote down the names of all who had not come through, and read them aloud each year, taking care over the hard ones", when: hero}
  - {text: "<hero> settled where nobody had heard the story, and became known for growing rather good beans", when: hero}
  - {text: "<hero> was last seen heading towards some trouble that everyone else was leaving, and asking them the way", when: hero}
  - {text: "<hero> came home to find that it no longer fitted, stayed one season out of politeness, and left the key with a neighbour", when: hero}
  - {text: "<hero> kept one small, worthless thing from those days, and went back for it when the house caught fire", when: hero}
  - {text: "<hero> told the whole of it only once, to one person, over one long night, and that person stayed", when: hero}
  - {text: "<hero> had nearly a year of peace before someone knocked, and was at the door a little too quickly", when: hero}
