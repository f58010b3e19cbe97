# Openings for `/start horror`. All the parts of an entry belong together. `text` suits any hero, since players may
# bring their own, and Yes to `question` is good for the hero.
story-opening:
  extend: true
  entries:
    - text: You are paid to wind the forty clocks at Thrale House while the family is abroad. The list says that the one in the nursery must never be wound. It has been ticking since you came, and tonight it struck for the first time.
      when: horror
      hero: "Edith: Clockmaker (4), Chapel Steward (3), Light Sleeper (2)"
      weapon: "Poker: light weapon +iron"
      person: "Mrs Dacre: the housekeeper, who wants to know exactly how many times it struck"
      thread: Who is winding the nursery clock?
      clock: "The thirteenth stroke 6: the child who was stopped at seven years old starts again"
      scene: The nursery landing at Thrale House
      question: Does my key fit the nursery door?

    - text: The relief boat lands you at Skerry Mor light, where there should be three keepers. There are three. They have shaved, and laid the table, and not one of them can tell you what a lighthouse is for.
      when: horror
      hero: "Murdo: Relief Keeper (4), Old Whaler (3), Psalm Singer (2)"
      weapon: "Boathook: medium weapon +long -unwieldy"
      person: "Ishbel Rask: the boatwoman, who wants her brother back, and says that the tall one is not him"
      thread: Where are the real keepers?
      clock: "The mail steamer 6: the steamer strikes the unlit rock, and the keepers have two hundred faces to choose from"
      scene: The keepers' kitchen on Skerry Mor
      question: Can I get up to the lamp without them?

    - text: For nine years you have helped Madame Orsolya to cheat the bereaved of Lamb Street, working the raps from inside the cabinet. Tonight the raps are coming beautifully. Both your hands are in your lap, and the cabinet is a little crowded.
      when: horror
      hero: "Kit: Stage Conjuror (4), Reader of Faces (3), Workhouse Brat (2)"
      weapon: "Cut-throat razor: light weapon +small +sharp"
      person: "Madame Orsolya: a fraud, who wants it kept going until the Colonel has paid"
      thread: Who has really come through?
      clock: "The sitting 4: the visitor draws enough from the sitters to walk out on its own feet"
      scene: The cabinet in Lamb Street
      question: Will it answer a whisper?

    - text: The peat cutters at Moyle have turned up a woman two thousand years old, with a cord round her neck. You are asked to sit with her until the museum sends a van. Washing her face, you find that she has a filling.
      when: horror
      hero: "Nuala: District Nurse (4), Farmer's Daughter (3), Crossword Fiend (2)"
      weapon: "Turf spade: medium weapon +sharp -unwieldy"
      person: "Sergeant Garrity: whose wife walked out last spring, and who wants the body put back tonight"
      thread: Who is the woman from the bog?
      clock: "The bog 6: the bog comes down the hill to take back what it was given, and the village with it"
      scene: The cutters' shed at Moyle
      question: Is there anything in her hand?

    - text: The exchange at Pruitt Falls is quiet after midnight, and you have the board to yourself. Line 31 lights up. It was buried with old Mr Amory, who had a horror of waking in his coffin. That was eleven years ago.
      when: horror
      hero: "Loretta: Night Operator (4), Knows Everyone's Business (3), Deer Hunter (2)"
      weapon: "Small pistol: light weapon +small +ranged -noisy"
      person: "Vesta Amory: his daughter, who wants on no account to be put through"
      thread: What does the caller on line 31 want?
      clock: "The other lines 6: every telephone in town rings, and those who answer walk to the cemetery"
      scene: The switchboard at Pruitt Falls
      question: Does the caller give a name?

    - text: The thaw has opened the road to the sanatorium at Sankt Veit, and you bring up the first post since November. Every patient is cured. They stand along the terrace in the bitter air, rosy and smiling, and none of their breath shows.
      when: horror
      hero: "Matthias: Mountain Guide (4), Stretcher Bearer (3), Reader of Postcards (2)"
      weapon: "Ice axe: medium weapon +hooked -obvious"
      person: "Sister Benedikta: the only one still coughing, who wants to be taken down before her treatment"
      thread: What cured the patients of Sankt Veit?
      clock: "The discharge 6: eighty patients go home to their families, all over Europe"
      scene: The terrace at Sankt Veit
      question: Can I get a word with the Sister alone?

    - text: Nobody told the bees at Winnow Farm that your aunt had died. You come to settle her affairs, and find the hives empty and her bed humming. Something in her nightdress has been signing for the groceries.
      when: horror
      hero: "Judith: Country Vet (4), Reluctant Heir (3), Bell Ringer (2)"
      weapon: "Hive knife: light weapon +sharp"
      person: "Abel Tuckett: the hired man, who wants her left alone, since she is kinder now"
      thread: Tell the bees that your aunt is dead
      clock: "The swarm 6: the old body wears out, and the bees move into the next of kin"
      scene: The stairs at Winnow Farm
      question: Does it take me for family?

    - text: The night train to Lublin has stood for an hour in a forest. The guard comes through, drawing the blinds, and asks everyone to say, if asked, that the carriage is empty. In the next compartment, a baby starts to wake.
      when: horror
      hero: "Tomasz: Commercial Traveller (4), Former Partisan (3), Father of Five (2)"
      weapon: "Service revolver: medium weapon +ranged -noisy"
      person: "Pani Wrona: the guard's wife, who has the list of whom to give up first, and wants to be rid of it"
      thread: Get the carriage through the inspection
      clock: "The inspector 4: the inspector reaches your door, and will not leave empty-handed"
      scene: The corridor of the night train
      question: Can I reach the baby before it cries?

    - text: You are cleaning the great wedding portrait at the Casa Loredo, and under the varnish is a guest whom someone painted out. Each morning there is more of him than you uncovered. Today the old Marquesa asked who the gentleman at breakfast was.
      when: horror
      hero: "Pilar: Picture Restorer (4), Onetime Forger (3), Convent Girl (2)"
      weapon: "Scalpel: light weapon +small +precise"
      person: "Don Anselmo: the heir, who wants the figure covered again, and will not say whose paint it was"
      thread: Why was the wedding guest painted out?
      clock: "The face 6: the guest's face comes clear, and he claims the dance that he was promised"
      scene: The long gallery at the Casa Loredo
      question: Is there anything written on the back of the canvas?

    - text: Nine men were lost when the roof came down at Cwm Du colliery, and the level was sealed. That was a year ago today. You are in the lamp room when the cage bell rings from below, and nine brass tallies drop, one by one, into the tray.
      when: horror
      hero: "Idris: Pit Deputy (4), Union Man (3), Second Tenor (2)"
      weapon: "Pick handle: light weapon +blunt"
      person: "Gwen Sayce: a widow, remarried, who wants the cage left where it is"
      thread: Who gave the order to seal the level?
      clock: "The climb 6: the nine give up waiting for the cage, and reach the top by the ladders"
      scene: The lamp room at Cwm Du
      question: Do they answer when I signal back?

    - text: The grief retreat at Halcyon Lake has done wonders for your sister. On visiting day she shows you the dormitory, the vegetable garden and her little boy, who drowned two summers ago. She asks you not to mention water.
      when: horror
      hero: "Dana: Insurance Investigator (4), Older Sibling (3), Strong Swimmer (2)"
      weapon: "Tyre iron: light weapon +iron"
      person: "Brother Lyle: the founder, who wants to know whom you have lost"
      thread: Get your sister away from Halcyon Lake
      clock: "The exchange 6: the lake is paid for the boy, weight for weight, with interest"
      scene: Visiting day at Halcyon Lake
      question: Will my sister walk with me as far as the gate?

    - text: You take the register at Saltby Infants, and a child answers to a name that you did not call. The others have left a chair for her. They say that she used to be in your class when you were small, and that you know where she is hiding.
      when: horror
      hero: "Anjali: Supply Teacher (4), Local Girl Come Home (3), Hockey Captain (2)"
      weapon: "Window pole: light weapon +long"
      person: "Mr Ibbotson: the caretaker, who has kept the boiler room locked for thirty years, and wants to retire"
      thread: Finish the game that you left thirty years ago
      clock: "Home time 6: the girl tires of waiting, and shows the whole class her hiding place"
      scene: The classroom at Saltby Infants
      question: Will one of the children tell me the rules?

    - text: The lift in Block Nine has begun stopping between the sixth floor and the seventh. The doors open on a landing with doormats, and a smell of cooking. Your neighbour got out there on Monday, and now her flat has never been let.
      when: horror
      hero: "Kwame: Lift Engineer (4), Tenants' Rep (3), Amateur Boxer (2)"
      weapon: "Pipe wrench: medium weapon +handy -heavy"
      person: "Mina Szabo: aged twelve, who wants her mother back, and is starting to forget her"
      thread: Bring your neighbour back from the extra floor
      clock: "The forgetting 6: nobody is left who remembers your neighbour, or you"
      scene: The lift in Block Nine
      question: Will the doors stay wedged open?

    - text: At Station Ten, in the fourth month of polar night, the drill brings up a core from two miles down. Frozen in it is a wedding ring. It is engraved inside, and it matches the one that your cook is still wearing.
      when: horror
      hero: "Sunniva: Drill Foreman (4), Stand-in Medic (3), Patience Player (2)"
      weapon: "Ice saw: medium weapon +jagged -unwieldy"
      person: "Doctor Kurata: the station chief, who wants one more core, having seen the top of something in the last"
      thread: How do the crew come to be under the ice?
      clock: "The borehole 6: the drill reaches the hollow, and the crew learn at first hand how they got there"
      scene: The core shed at Station Ten
      question: Can I stop the drill before the cook sees?
