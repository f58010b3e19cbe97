# Answers to open questions. The built-in ones about people and places also draw on this pack's generators.

who:
  extend: true
  answer:
    - {text: "<name>, who holds the note on your ship and has come to look at it", weight: 2}
    - {text: "a ship's mind with no ship, going about in a rented loader", weight: 2}
    - {text: "<name>, thawed last week and sixty years behind the news", weight: 2}
    - {text: "<name>, the only one who got off your last ship but one", weight: 2}

who-did-it:
  extend: true
  answer:
    - {text: "<name>, a loss adjuster who needed a loss", weight: 2}
    - {text: "a ship's mind, obeying two orders that should never have met", weight: 2}
    - {text: "<name>, who has the perfect alibi of being in cold sleep", weight: 2}

where:
  extend: true
  answer:
    - {text: "two jumps out, at a fuel stop that the charts list as closed", weight: 2}
    - {text: "between the inner hull and the outer, where the fitters used to sleep", weight: 2}
    - {text: "on a long orbit, and due back this way in <1d6+1> days", weight: 2}
    - {text: "in the impound yard, behind a season of unpaid fees", weight: 2}

where-hidden:
  extend: true
  answer:
    - {text: "outside, on a line, in the shadow of an antenna", weight: 3}
    - {text: "at the bottom of the algae tank, in three bags", weight: 3}
    - {text: "in a cold-sleep casket, under the sleeper", weight: 3}
    - {text: "in a crate that has been forwarded from port to port for years, on purpose", weight: 3}

why:
  extend: true
  answer:
    - {text: "because a ship is worth more to its insurers lost than found", weight: 3}
    - {text: "because the air would stretch to five, and there were six", weight: 3}
    - {text: "to buy a child out of a labour contract", weight: 3}
    - {text: "because the order took two years to arrive, and nobody dares assume that it is stale", weight: 3}
    - {text: "to keep a ship's mind from being wiped", weight: 3}
    - {text: "because the survey found something, and the report says that it did not", weight: 3}
    - {text: "for the price of a ticket to somewhere with rain", weight: 3}

what-beyond:
  extend: true
  answer:
    - {text: "a garden run wild under lamps that nobody turned off", weight: 3}
    - {text: "a row of pressure suits on their hooks, one with a misted visor", weight: 3}
    - {text: "stars, where the plans show three more compartments", weight: 3}
    - {text: "a mess table laid for eight, with the plates taped down", weight: 3}
    - {text: "a repair drone, patiently building something that is not a repair", weight: 3}
    - {text: "a freight container with curtains, and a family's boots outside it", weight: 3}
    - {text: "a ball of water as big as a room, with a light inside", weight: 3}

what-wants:
  extend: true
  answer:
    - {text: "passage for two, and only one of them on the manifest", weight: 3}
    - {text: "a tow, and no questions about the burns on the hull", weight: 3}
    - {text: "the flight recorder from a wreck, before the inquiry gets it", weight: 3}
    - {text: "a body taken home, eleven jumps, to be buried in real soil", weight: 3}
    - {text: "your ship, for one night, with the log switched off", weight: 3}

what-happened:
  extend: true
  answer:
    - {text: "a cheap seal failed, and the spare was from the same batch", weight: 3}
    - {text: "the owners stopped paying, and nobody came to take the crew off", weight: 3}
    - {text: "they answered a mayday, and brought the survivor aboard", weight: 3}
    - {text: "a flare came, and the shelter had been let out as storage", weight: 3}

what-breaks:
  extend: true
  answer:
    - {text: "the coolant pump that has been on the list since spring", weight: 2}
    - {text: "the water recycler, at the stage that matters most", weight: 2}
    - {text: "the star tracker, which now believes in an extra sun", weight: 2}
    - {text: "the bearing that keeps the antenna pointed at home", weight: 2}

# Cargoes and worlds have no built-in topic.

what-cargo:
  asks: what is/was (in) cargo/freight/shipment END, what is/was in the hold END, what (kind) (of) cargo/freight ...,
    what is/was STARSHIP carry/haul END, what are/were we haul END
  answer:
    - two hundred tonnes of topsoil, with the worms still in it
    - cold-sleep caskets, declared as furniture
    - air filters, for a station that ran out last week
    - ballot boxes, sealed, from an election that is still undecided
    - drill bits on top, and rifles from the third layer down
    - a ship's mind in a crate, on its way to be tried
    - nine hives of bees, which hate free fall
    - ice from a comet, with something dark in the middle of one block
    - a year of mail for a colony that has stopped answering
    - nothing at all, insured for four million

what-planet:
  asks: what (kind/sort/type) (of) LANDFALL ..., what is/was LANDFALL like END, what is/was on LANDFALL END
  answer:
    - one ocean, with a single town on a raft that follows the summer
    - a ball of ice, cracked and glowing green along the cracks
    - a desert half terraformed, where the money ran out at lichen
    - a world with one face to its sun, and a railway round the twilight
    - black forest from pole to pole, which leans towards radio
    - an open mine the size of a continent, with a company town at the bottom
    - cloud all the way down, and farms hung from balloons
    - a plain of glass, with street plans showing through it

when:
  extend: true
  answer:
    - {text: "when the mail boat docks", weight: 2}
    - {text: "in the middle of the night watch", weight: 2}
    - {text: "on the next orbit, in ninety minutes", weight: 2}

name-of-craft:
  extend: true
  answer:
    - {text: "the Subject to Contract", weight: 2}
    - {text: "the Aunt Ngozi", weight: 2}
    - {text: "the Fair Wear and Tear", weight: 2}
    - {text: "the Slow News", weight: 2}
    - {text: "the Eleventh Instalment", weight: 2}
    - {text: "the Light Left On", weight: 2}
