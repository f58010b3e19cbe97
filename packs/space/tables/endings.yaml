# How things turned out, for `/epilogue`: lower-case clauses in the past tense. <npc> may be a friend, an enemy or a ship's mind.

story-ending:
  extend: true
  entries:
    - {text: "the answer went out on every mail boat, and reached the far stations while you were still alive to be stood drinks for it", when: question yes-and, weight: 8}
    - {text: "the answer was in a flight recorder, and you played it through once with the cabin lights off", when: question yes, weight: 8}
    - {text: "you learnt the truth, and signed a paper saying that you had not, and the paper bought a new drive", when: question yes-but, weight: 8}
    - {text: "the answer is still on its way at the speed of light, and you have left a forwarding address", when: question no-but, weight: 8}
    - {text: "the inquiry sat for one afternoon, and recorded the cause as space", when: question no, weight: 8}
    - {text: "the logs were wiped, and for having asked you were searched at every port for eleven years", when: question no-and, weight: 8}
    - {text: "it was done so well that pilots still call that way of doing it by your name", when: task yes-and, weight: 8}
    - {text: "it was done, and entered in the log between a filter change and supper", when: task yes, weight: 8}
    - {text: "it was done, at the price of the ship, which you saw once more under another name", when: task yes-but, weight: 8}
    - {text: "it was never done, though the crew who had tried it with you never signed with anyone else", when: task no-but, weight: 8}
    - {text: "the launch window closed, and the next was in ninety years", when: task no, weight: 8}
    - {text: "it failed, and the company sent you a bill for the attempt, with interest from the day you first thought of it", when: task no-and, weight: 8}

story-fate:
  - {text: "<npc> took a post at the last beacon on the chart, and wished every passing ship good night by name", when: npc}
  - {text: "<npc> went dormant for a century to let the interest build up, and left you an invitation to breakfast", when: npc}
  - {text: "<npc> shipped out with a deep survey, whose reports still arrive, each more cheerful and less intelligible than the last", when: npc}
  - {text: "<npc> ended up running a port, where your berth fees were always either waived or doubled", when: npc}
  - {text: "<npc> was posted missing with all hands, and has been heard on the radio twice since", when: npc}
  - {text: "<npc> gave evidence for nine days, and brought down a shipping line", when: npc}
  - {text: "<npc> settled on a world with weather, and complained of it happily ever after", when: npc}
  - {text: "<npc> stayed behind to hold a pressure door, and there are sixty people who keep the date", when: npc}
  - {text: "<npc> went to work for the bank, and your file was never seen again", when: npc}
  - {text: "<npc> bought a third share in a tug, and fell out with the other two thirds", when: npc}
  - {text: "<npc> got a new name and registry at a free port, and kept the old call sign out of vanity", when: npc}
  - {text: "<npc> got rich on one cargo of coffee, and lost it all on a second", when: npc}
  - {text: "<npc> served six years on a prison hulk, and had its air plant running better than it ever had", when: npc}
  - {text: "<npc> sent you a message every year, and the lag grew by a year each time", when: npc}
  - {text: "<npc> had a small, bad moon named in tribute, by a surveyor who knew what had happened", when: npc}
  - {text: "<npc> led the great dock strike, having only gone to the meeting to complain about the noise", when: npc}
  - {text: "<npc> answered one mayday too many, or so the inquiry put it", when: npc}
  - {text: "<npc> coaxed an apple tree to fruit in a cargo bay, and posted you the first pip", when: npc}
  - {text: "<npc> joined a colony ship, and will arrive in time to meet nobody who remembers any of this", when: npc}
  - {text: "<npc> turned raider, and was known for always leaving the victims their air", when: npc}
  - {text: "<hero> made the last payment, sat for an hour in a ship that belonged to nobody else, and went to look for a cargo", when: hero}
  - {text: "<hero> tried living on a planet, could not sleep without the fans, and was back in orbit by autumn", when: hero}
  - {text: "<hero> took one jump past the edge of the chart, and the chart is a little larger now", when: hero}
  - {text: "<hero> kept a bar on a docking ring, where no crew off a lost ship ever saw a bill", when: hero}
  - {text: "<hero> flew the same four ports for thirty years, and never once passed a mayday", when: hero}
  - {text: "<hero> was declared dead by the insurers, and found it a great saving", when: hero}
  - {text: "<hero> taught suit drill to station children, and none of them was ever lost", when: hero}
  - {text: "<hero> grew old with a ship's mind, each pretending not to notice what the other forgot", when: hero}
  - {text: "<hero> spent so long in transit as to get home younger than the people who had been children", when: hero}
  - {text: "<hero> is still out there, by the bank's reckoning, and still owes for the fuel", when: hero}
