# Drawn in a fight, or when no topic fits. A `world` entry cannot know what was asked, nor whether Yes is good news.

yes-and:
  extend: true
  entries:
    - {text: "your suit camera was running, so you can prove it in any port", when: world, weight: 3}
    - {text: "the news is worth money one jump from here, to whoever brings it first", when: world, weight: 3}
    - {text: "it explains an odd line in the ship's log that has bothered you for weeks", when: world, weight: 3}
    - {text: "you know it a clear day before the company can", when: world, weight: 3}
    - {text: "it wins you a standing bet with a tug skipper, payable in fuel", when: world, weight: 3}
    - {text: "you do it in half the time that the manual allows", when: action, weight: 3}
    - {text: "the story will reach the next port before you, and improve on the way", when: action, weight: 3}
    - {text: "you come out of it with a charged power cell that nobody will miss", when: action, weight: 3}
    - {text: "your suit's rangefinder picks out the next opening for you", when: combat, weight: 3}
    - {text: "the blow finds a power pack, which starts to smoke", when: combat, weight: 3}
    - {text: "you get a boot against something solid, and for a moment know the gravity better than anyone", when: combat, weight: 3}
    - {text: "a cargo strap parts, and what it held comes down on the other side's cover", when: combat, weight: 3}
    - {text: "your lamp catches a cracked seal, and you know where to aim next", when: combat, weight: 3}

yes-but:
  extend: true
  entries:
    - {text: "your instruments say otherwise, and an inquiry would believe them", when: world, weight: 3}
    - text: your slate has logged the fact, and the bank can read your slate
      later: the bank has read your log, and calls to say that your risk has been reassessed, as of noon
      when: world
      weight: 3
    - {text: "anyone who could advise you about it is six hours away by radio", when: world, weight: 3}
    - {text: "the company's version is different, and is already on the mail boat", when: world, weight: 3}
    - {text: "your insurance has a clause about that, and not a kind one", when: world, weight: 3}
    - {text: "it runs your suit battery down into the red", when: action, weight: 3}
    - text: it breaks a port regulation, in front of a camera
      later: a port constable has the footage, and offers you a choice between the fine and a favour
      when: action
      weight: 3
    - {text: "you have been awake for three watches, and now it tells", when: action, weight: 3, condition: weary}
    - {text: "something behind the nearest panel takes a hit, and begins to hiss", when: combat, weight: 3}
    - {text: "the recoil sends you skating backwards, away from your cover", when: combat, weight: 3}
    - {text: "your visor stars across, and you see everything twice", when: combat, weight: 3}
    - {text: "a pressure alarm starts up, and everyone now has a second problem", when: combat, weight: 3}
    - {text: "your air hose snags, and you must spare a hand for it", when: combat, weight: 3}

no-but:
  extend: true
  entries:
    - {text: "the port records say that it is so, which could be useful", when: world, weight: 3}
    - {text: "a ship's mind has been asking the same thing, and would compare notes", when: world, weight: 3}
    - {text: "half the docks believe it, and that is moving prices", when: world, weight: 3}
    - {text: "checking turns up a berth fee that you were charged twice", when: world, weight: 3}
    - {text: "your slate has flagged one odd reading that deserves a second look", when: world, weight: 3}
    - {text: "your suit recorded the attempt, and the playback shows what to change", when: action, weight: 3}
    - {text: "you remember an old chief engineer's way of doing it, which is not legal", when: action, weight: 3}
    - {text: "it costs nothing but ten minutes of air", when: action, weight: 3}
    - {text: "a burst coolant line puts a wall of fog between you and the worst of it", when: combat, weight: 3}
    - {text: "you fetch up beside an emergency locker, with the axe still in it", when: combat, weight: 3}
    - {text: "your suit stiffens in time, and spreads the worst of it", when: combat, weight: 3}
    - {text: "a warning siren makes everyone look up, and you get your feet back under you", when: combat, weight: 3}
    - {text: "you end up behind a freight pallet that would stop a meteor", when: combat, weight: 3}

no-and:
  extend: true
  entries:
    - {text: "the data pack that said otherwise cost you a week's fuel", when: world, weight: 3}
    - text: you have already told a broker the opposite, on the record
      later: the broker whom you misinformed has lost money by it, and has bought one of your debts to get even
      when: world
      weight: 3
    - {text: "a whole crew has just shipped out in the opposite belief, beyond recall", when: world, weight: 3}
    - {text: "someone has edited the public record to suggest otherwise", when: world, weight: 3}
    - {text: "your query has been noted by an office that you have never heard of", when: world, weight: 3}
    - {text: "your comm was open, and the whole channel heard", when: action, weight: 3}
    - text: your slate takes a knock, and now shows only half of each screen
      later: an urgent message comes up on your cracked slate, and the half you can read says “do not” and “the airlock”
      when: action
      weight: 3
    - {text: "your medical tag reports the strain to your insurer", when: action, weight: 3}
    - {text: "the lights fail, and your suit lamp makes you the only thing to aim at", when: combat, weight: 3}
    - {text: "you get a lungful of fire suppressant", when: combat, weight: 3, condition: winded}
    - {text: "your boots lose their grip, and you go over with dreadful slowness", when: combat, weight: 3}
    - {text: "your comm is smashed, so nobody will hear you call", when: combat, weight: 3}
    - {text: "your suit starts calmly reading out a list of what is wrong with you", when: combat, weight: 3}
