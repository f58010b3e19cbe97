# Openings for `/start noir`. The text suits any hero, and Yes to the question is good for the hero.
story-opening:
  extend: true
  entries:
    - text: Mrs Haldane paid you on Monday to follow her husband. On Thursday he is shot on the steps of the Cortland Hotel, with you across the street. The widow who comes to identify him is a woman you have never seen.
      when: noir
      hero: "Coyle: Private Detective (4), Army Middleweight (3), Patient Drinker (2)"
      weapon: "Snub revolver: medium weapon +ranged -noisy"
      person: "Vera Haldane: the real widow, who wants to know who has been wearing her name"
      thread: Who hired you to follow Haldane?
      clock: "The inquest 6: your notes of his movements are read out, and you are charged as the spotter"
      scene: The corridor of the city morgue
      question: Will the widow talk to me?

    - text: Eddie Rusk goes to the chair on Friday, for a killing done at ten past nine on the third of March. Clearing out a coat, you find a bar bill that you split with a stranger that night. The face in today's paper is his.
      when: noir
      hero: "Lorna: Police Reporter (4), Raised over a Gym (3), Poker Player (2)"
      weapon: "Blackjack: light weapon +small"
      person: "Eddie Rusk: a condemned man, who wants you to keep your mouth shut"
      thread: Why will Eddie Rusk not use his alibi?
      clock: "Friday 6: the sentence is carried out"
      scene: The visiting room at the state prison
      question: Does the guard leave us alone?

    - text: A dying bagman has left the Ninth Precinct's monthly envelope on the seat beside you in the Owl Lunch. It holds eleven thousand dollars and a list of who gets what. Two patrolmen have just come in out of the rain.
      when: noir
      hero: "Otis: Night Cab Driver (4), Former Military Policeman (3), Deacon (2)"
      weapon: "Tyre iron: medium weapon -heavy"
      person: "Harriet Sayre: a special prosecutor with no staff, who wants the list and cannot protect you"
      thread: Get the list to the grand jury
      clock: "The precinct 6: every policeman in the city has your name and a reason"
      scene: The counter of the Owl Lunch
      question: Is there a back way out?

    - text: For six years Judge Van Alst has paid two hundred dollars a month to a box number, and slept well. This month the money came back, with a note of condolence. He would like you to find his blackmailer and ask what is wrong.
      when: noir
      hero: "Inez: Confidential Agent (4), Pistol Club Champion (3), Disbarred Lawyer (2)"
      weapon: "Handbag pistol: light weapon +small +ranged"
      person: "Judge Van Alst: a careful old man, who wants the arrangement to go on"
      thread: Why did the blackmailer send the money back?
      clock: "The new owner 6: the judge's secret is used, and a killer walks out of his court"
      scene: The box lobby of the Central Post Office
      question: Does the clerk remember who rents the box?

    - text: The Meridian Life has paid out on Walter Pruitt twice, in two states, to two widows. You have been sent to look at the third body. It is the first one that has really been him.
      when: noir
      hero: "Feld: Claims Investigator (4), Marine Corporal (3), Amateur Actuary (2)"
      weapon: "Army automatic: medium weapon +ranged -noisy"
      person: "Faye Pruitt: the third widow, who wants the cheque and says that she loved him"
      thread: Who made Walter Pruitt's death come true?
      clock: "The cremation 4: the body is burnt, and the firm pays and sacks you"
      scene: The back room of Loomis and Sons, undertakers
      question: Is there a mark on the body?

    - text: Kid Delgado was paid to go down in the sixth at the Arena. In the fifth he threw one punch, for appearances, and the other man has not got up. You are in the dressing room with him, and there are footsteps in the tunnel.
      when: noir
      hero: "Gus: Old Prizefighter (4), Cut Man (3), Horse Player (2)"
      weapon: "Roll of nickels: light weapon +innocent"
      person: "Kid Delgado: a middleweight, who wants to know who paid the other man to fall first"
      thread: Get Delgado out of the city
      clock: "The bookmakers 6: the stations and bridges are all covered, and they come for you both"
      scene: The dressing room under the Arena
      question: Does the door have a bolt?

    - text: You wake in room 614 of the Hotel Marlin with a lump behind your ear and ink on your fingers. On the desk is a confession to a murder, with your signature. It is dated tomorrow, and the victim is singing downstairs.
      when: noir
      hero: "Maddox: Sacked Detective (4), Dirty Fighter (3), Piano Player (2)"
      weapon: "Service revolver: medium weapon +ranged -noisy"
      person: "Nadine Baptiste: the singer in the Marlin Room, who wants to finish her engagement and has heard threats before"
      thread: Who means to kill Nadine Baptiste?
      clock: "The last set 6: she is shot with your gun, and the police have the carbon"
      scene: Room 614 of the Hotel Marlin
      question: Did they leave anything behind?

    - text: The drought has lowered the Alder Reservoir by forty feet, and there is a car in the mud. The driver is the city treasurer, who ran off to Mexico with the pension fund nine years ago. His daughter has had a postcard from him every Christmas.
      when: noir
      hero: "Novak: County Deputy (4), Salvage Diver (3), Stamp Collector (2)"
      weapon: "Service revolver: medium weapon +ranged -noisy"
      person: "June Eberle: the treasurer's daughter, who wants to meet whoever has been so kind"
      thread: Who has been sending the postcards?
      clock: "The rains 6: the water covers the car, and the city says there never was one"
      scene: The bed of the Alder Reservoir
      question: Is there anything in the car?

    - text: A girl on the night switchboard at the Belvedere Arms listened in on the wrong call, and heard a price agreed for a killing. She has come to you with her shorthand. She caught the time and the place, but not the name, and she pulled the plug too loudly.
      when: noir
      hero: "Thelma: Store Detective (4), Wartime Riveter (3), Mimic (2)"
      weapon: "Blackjack: light weapon +small"
      person: "Pearl Ishida: a switchboard operator, who wants to stop it and keep her job"
      thread: Who is to be killed at the ferry slip?
      clock: "The midnight boat 4: the killing is done, and they turn to the operator"
      scene: The switchboard room of the Belvedere Arms
      question: Can I trace the call?

    - text: Sal Abruzzo runs the waterfront, and has had nine men killed that you know of. He is to be tried for a tenth, and he is offended, because he did not do it. His car has brought you to the cold store on Pier Nineteen to hear his terms.
      when: noir
      hero: "Keogh: Private Detective (4), Former Docker (3), Spoiled Priest (2)"
      weapon: "Cargo hook: medium weapon -obvious"
      person: "Sal Abruzzo: a racketeer, who wants the truth, this once"
      thread: Who killed the tenth man?
      clock: "The trial 6: Abruzzo loses patience, and starts on the witnesses"
      scene: The cold store on Pier Nineteen
      question: Does he have an alibi?

    - text: Your partner was buried this morning, owing you three hundred dollars. This afternoon a bank rings about the rent on his deposit box. In it are sixty thousand dollars and four years of weekly reports on you.
      when: noir
      hero: "Rita: Surviving Partner (4), Crack Shot (3), Bookkeeper (2)"
      weapon: "Snub revolver: medium weapon +ranged -noisy"
      person: "Alma Greer: your partner's widow, who wants the box and has not asked what is in it"
      thread: Who was paying for the reports on you?
      clock: "The missed report 6: whoever paid sends somebody to close the account"
      scene: The vault of the Seamen's Savings Bank
      question: Is there an address on the reports?

    - text: Three rooming houses have burnt on Mercer Street since June, in order of their numbers. You live in the fourth. Tonight the landlord has moved his piano out, and there is a man in the cellar who says that he has come about the meter.
      when: noir
      hero: "Emmett: Retired Fireman (4), Railway Porter (3), Chess Hustler (2)"
      weapon: "Fire axe: medium weapon -heavy"
      person: "Mavis Tolliver: the oldest tenant, who wants to be carried out or left alone"
      thread: Who is buying Mercer Street?
      clock: "The fourth fire 4: the house burns, with everybody in bed"
      scene: The cellar stairs at 8 Mercer Street
      question: Is he alone?

    - text: The Lindqvist boy came home from the war last week, three years after the telegram. His mother is overjoyed, and has sent for her lawyer. His sister has sent for you, since she knows that it is not him and would like him to stay.
      when: noir
      hero: "Amsel: Tracer of Missing Persons (4), Infantry Sergeant (3), Good Listener (2)"
      weapon: "Army automatic: medium weapon +ranged -noisy"
      person: "Cora Lindqvist: the sister, who wants to know who coached him and what they will do with him afterwards"
      thread: Who put the false son into the Lindqvist house?
      clock: "The new will 6: the old lady signs, and is no longer needed"
      scene: Dinner at the Lindqvist house
      question: Does he make a slip?

    - text: You are the one juror in twelve who voted guilty, and the court has locked you all in the Hotel Tremont for the night. Under your pillow is an envelope, with an apology for its being late. The other eleven are waiting in the next room.
      when: noir
      hero: "Dolores: Night Nurse (4), Policeman's Daughter (3), Crossword Solver (2)"
      weapon: "Hatpin: light weapon +small"
      person: "Milton Weems: the court bailiff, who wants his pension and has delivered eleven envelopes"
      thread: Get word of the bought jury to somebody honest
      clock: "The next ballot 4: you have an accident, and the alternate takes your seat"
      scene: The ninth floor of the Hotel Tremont
      question: Is the telephone working?
