# Openings for `/start space`. The parts of each belong together, and Yes to its question is good for the hero.
story-opening:
  extend: true
  entries:
    - text: You make the last payment on the Fair Wear and Tear at Corrigan Dock, after nineteen years. The clerk frowns, and says that the ship was paid off long ago. Then he asks whom you have been paying, and presses something under the desk.
      when: space
      hero: "Marisol: Tramp Freighter Captain (4), Reader of Small Print (3), Galley Cook (2)"
      weapon: "Flechette pistol: light weapon +ranged"
      person: "Imre Dacosta: a junior auditor, who has found forty ships like yours and wants to live to report it"
      thread: Who has been taking your payments?
      clock: "The tidying 6: your ship is struck from the register, and you with it"
      scene: The loan office at Corrigan Dock
      question: Is there another way out?

    - text: Nine days out from Tamber, the ship's mind asks for a private word. It has been subpoenaed as the only witness to a murder, and someone aboard has been deleting it, a little each night. This morning it could not remember your name.
      when: space
      hero: "Dov: Ship's Engineer (4), Night Watch Philosopher (3), Card Player (2)"
      weapon: "Pipe wrench: light weapon +handy"
      person: "Halcyon: the ship's mind, who wants to tell someone what it saw while it still can"
      thread: Who is deleting the ship's mind?
      clock: "The forgetting 6: the mind loses the murder, and then how to make air"
      scene: The core room of the Slow News
      question: Does the mind remember the murder?

    - text: The ice you are hauling to Dry Sisters is all that stands between six thousand people and thirst. Halfway there, the sun melts a corner clear. There is a ship inside, of no make you know, and one of its lights is on.
      when: space
      hero: "Rangi: Ice Tug Pilot (4), Demolition Hand (3), Lay Preacher (2)"
      weapon: "Cutting torch: medium weapon -obvious"
      person: "Warden Pilar Eze: keeper of the cisterns at Dry Sisters, who wants that ice on time whatever is in it"
      thread: What is the ship in the ice?
      clock: "The thaw 6: the ship in the ice starts its engines, and boils the cargo away"
      scene: On the face of the ice
      question: Is there a way in?

    - text: Your lifeboat has air for five days and seats for six. You have all just woken from the launch, and are giving your names. There are seven of you, and everyone remembers everyone from the ship.
      when: space
      hero: "Thuy: Liner Steward (4), Never Forgets a Face (3), First Aider (2)"
      weapon: "Flare pistol: light weapon +ranged"
      person: "Second Officer Varga: the senior survivor, who wants the number down to six by morning"
      thread: Which of the seven was never aboard?
      clock: "The air 6: the scrubbers give out, and the lots are drawn"
      scene: Lifeboat Nine
      question: Is there a passenger list?

    - text: The dockers of Ninefold Ring are on strike, and your ship is clamped in berth twelve with a hold full of vaccine. Both sides have promised to let you go. Each has asked you to carry one small box, and not to tell the other.
      when: space
      hero: "Efosa: Fast-Talking Purser (4), Former Docker (3), Amateur Boxer (2)"
      weapon: "Cargo hook: light weapon +handy"
      person: "Renske Tan: the strike leader, who wants the outside to know what happened on deck thirty"
      thread: Get the vaccine off Ninefold Ring
      clock: "The strikebreakers 6: company marines dock, and open the ring to vacuum deck by deck"
      scene: Berth twelve, Ninefold Ring
      question: Can I open the company's box?

    - text: You bring the mail to Far Amity once every three years. This time the whole colony is at the landing field in its best clothes, with its luggage. They thank you for answering so quickly. You have four spare bunks, and received no call.
      when: space
      hero: "Sunniva: Mail Boat Pilot (4), Bearer of Bad News (3), Tinkerer (2)"
      weapon: "Postal carbine: medium weapon +ranged -old"
      person: "Mayor Oyelaran: head of the colony, who wants eight hundred people gone by nightfall, and will not say why in front of the children"
      thread: Who told Far Amity that rescue was coming?
      clock: "The long night 6: the sun sets for a year, and what the colony fears comes up"
      scene: The landing field at Far Amity
      question: Will the mayor tell me the truth?

    - text: You are hired to tow the dreadnought Unanswerable to the breakers, sixty years after the peace. As the line comes taut, every gun on her swings out. A voice thanks you for the reinforcements, and asks for a course to the enemy capital, where you live.
      when: space
      hero: "Zoltan: Salvage Master (4), Plausible Liar (3), Military History Bore (2)"
      weapon: "Rivet gun: medium weapon -noisy"
      person: "The Unanswerable: a warship's mind, who wants orders, and is afraid to ask where its crew has gone"
      thread: Convince the dreadnought that the war is over
      clock: "The drive 6: the dreadnought finishes its repairs, and jumps for the capital"
      scene: Under the guns of the Unanswerable
      question: Does the AI accept my orders?

    - text: Your captain died in the night, two days short of Port Sorrel. The loan, the licence and the crew's shares all die with her, unless she signs the renewal in person. The cook points out that nobody at the bank has seen her out of a helmet.
      when: space
      hero: "Anouk: Long-Suffering First Mate (4), Gifted Mimic (3), Navigator (2)"
      weapon: "Shock baton: light weapon +stunning"
      person: "Bao Whitlock: the ship's cook, who wants the ship kept, and does not want the body examined"
      thread: Get the loan renewed in a dead woman's name
      clock: "The medical log 6: the captain's implant reports her death to the bank"
      scene: The captain's cabin
      question: Does her suit fit me?

    - text: You are the first to set foot on the fourth planet of Keel's Star, and the claim will make you rich. Ten steps from the ladder you find a grave. It is neatly kept, and the name on it is your ship's.
      when: space
      hero: "Kalinda: Survey Scout (4), Field Geologist (3), Used to Silence (2)"
      weapon: "Laser carbine: medium weapon +ranged -two-handed"
      person: "Nilo Haddad: your backer's observer, who wants the grave flattened before the claim is filmed"
      thread: Who dug the grave on an untouched world?
      clock: "The rival survey 6: another ship lands, and files first"
      scene: The landing site
      question: Are there tracks?

    - text: The last heir of the Nine Suns is eight years old, and is travelling in your hold as a crate of pump spares. You learn this when she comes out to complain about the food. The usurper's blockade has just asked you to stand by for inspection.
      when: space
      hero: "Lucan: Blockade Runner (4), Cashiered Lieutenant (3), Reluctant Uncle (2)"
      weapon: "Service pistol: medium weapon +ranged -noisy"
      person: "Ysolde the Twelfth: empress by right, who wants to go back for her nurse"
      thread: Get the child empress through the blockade
      clock: "The cordon 6: the flagship arrives, with someone who knows her face"
      scene: The hold of the Aunt Ngozi
      question: Is there somewhere to hide her?

    - text: You tend the beacon at Gannet Deep, alone, and ships steer by it. Tonight a routine check shows that it has been moved eleven thousand kilometres while you slept. A liner is due through in six hours, and something unlit is waiting where she will come out.
      when: space
      hero: "Ignace: Beacon Keeper (4), Radio Wizard (3), Retired Smuggler (2)"
      weapon: "Line thrower: light weapon +ranged"
      person: "Mother Quispe: chief of the wreckers, who wants you to go back to bed for a tenth share"
      thread: Warn the liner, or put the beacon back
      clock: "The liner 6: two thousand passengers come out of jump into a minefield"
      scene: The lamp room at Gannet Deep
      question: Is the transmitter working?

    - text: You repossess ships for a living, and the Light Left On is an easy one, with the hatch unlocked. You are an hour out when you find the school. Thirty children look up from their lesson, and the teacher asks whether this is the field trip.
      when: space
      hero: "Vesna: Repossession Pilot (4), Lock Whisperer (3), Soft Touch (2)"
      weapon: "Stunner: light weapon +quiet"
      person: "Odile Adeyemi: the teacher, who left the hatch unlocked, and wants these children far from the mine that owns them"
      thread: Find a port that will not send the children back
      clock: "The mine's cutter 6: it overhauls you, with a warrant for kidnapping"
      scene: The schoolroom in number two hold
      question: Is there enough fuel to run?

    - text: Every year the freighters gather at Candle Rock to read out the names of lost ships. This year, when the reader comes to the Perpetua, she answers. She is asking for a berth, in the voice of your brother, who has not aged.
      when: space
      hero: "Farid: Rescue Boat Coxswain (4), Suit Diver (3), Family Peacemaker (2)"
      weapon: "Boarding axe: medium weapon -heavy"
      person: "Samir: your brother, twenty years lost, who wants to dock and begs you not to count the crew"
      thread: Where has the Perpetua been?
      clock: "The approach 6: the Perpetua docks among two hundred ships, or the port guns fire"
      scene: The roll call at Candle Rock
      question: Are there life signs aboard?

    - text: The aliens at Threshold Market trade fairly, and never speak. Yesterday you left a crate of bearings on their mat, and took the pearl that they left beside it. Today they have started dismantling the station, and the pearl is the receipt.
      when: space
      hero: "Wen: Free Trader (4), Student of Gestures (3), Pickpocket (2)"
      weapon: "Holdout pistol: light weapon +small +ranged"
      person: "Stationmaster Galanis: keeper of the market, who wants the sale undone before anyone learns what she hid in that crate"
      thread: Buy the station back
      clock: "The collection 6: the aliens reach the decks where people live"
      scene: The trading floor at Threshold Market
      question: Do I still have the pearl?
