# Openings: `/start` draws one to end the blank page. All the parts of an entry belong together.
# `text` is read first: a named place, and trouble already under way. It suits any hero, since players may bring their own.
# `when` is the genre. `hero` and `weapon` are for a campaign with no hero yet. `person` joins the cast, `thread` opens,
# `clock` starts, and the first `scene` begins on `question`, to which Yes is good for the hero.
story-opening:
  # Fantasy
  - text: The dragon of Harrow Fell has died in her sleep, and her will names you executor. You have counted the hoard twice. It is short by one egg, and the heirs are flying in.
    when: fantasy
    hero: "Brannoch: Retired Dragonslayer (4), Honest Broker (3), Cheesemaker (2)"
    weapon: "Boar spear: medium weapon -obvious"
    person: "Tibby Quill: the dragon's housekeeper, who wants forty years of back wages"
    thread: Who took the dragon's egg?
    clock: "The heirs 6: three dragons land, and burn the valley for what is missing"
    scene: The hoard under Harrow Fell
    question: Did the thief leave tracks?

  - text: Nine hundred dead soldiers are standing in the barley outside Velmark, in good order. They were never paid. The council has lowered you over the wall to negotiate, and has just pulled up the rope.
    when: fantasy
    hero: "Ilka: Weary Mercenary (4), Barrack Lawyer (3), Gravedigger (2)"
    weapon: "Falchion: medium weapon -old"
    person: "Sergeant Mosk: sixty years dead, who wants the pay chest and the name of whoever kept it"
    thread: What became of the dead army's pay?
    clock: "The truce 6: the dead come over the wall to collect"
    scene: The barley field at Velmark
    question: Will the dead hear me out?

  - text: The river left Oshandi in the night, taking its fish. You are standing on the wet bed with half the town. One line of small footprints leads upstream, and the priests are in a hurry to sweep it away.
    when: fantasy
    hero: "Tendai: Crocodile Wrestler (4), Ferry Pilot (3), Praise Singer (2)"
    weapon: "Fish spear: medium weapon -unwieldy"
    person: "Mother Abeni: the river's oldest priest, who wants it home before anyone asks why it left"
    thread: Talk the river into coming back
    clock: "The cisterns 6: the last water goes, and the town fights over the mud"
    scene: The riverbed at Oshandi
    question: Can I slip past the priests?

  - text: A child the height of a barn is crying in the orchard at Nether Coombe. She has lost her mother, and has picked you up for comfort. From here you can see the baron's men hauling a catapult out of its shed.
    when: fantasy
    hero: "Wilmot: Hedge Knight (4), Eldest of Nine (3), Beekeeper (2)"
    weapon: "Mace: medium weapon -heavy"
    person: "Dame Orla Fenwick: the baron's huntress, who wants to know who put a chain on that ankle"
    thread: Get the giant's child back to her mother
    clock: "The muster 4: the baron marches on the child with every bow he has"
    scene: The orchard at Nether Coombe
    question: Does the child understand me?

  - text: You wake in the baths at Zarafshan with the wrong shadow. This one wears a crown, and keeps pointing at the door. In the street, guards are making everyone stand in the sun.
    when: fantasy
    hero: "Shirin: Caravan Guard (4), Shameless Haggler (3), Astrologer (2)"
    weapon: "Scimitar: medium weapon -obvious"
    person: "Bahram the Lamplighter: a mover of shadows, who wants this one kept from the vizier"
    thread: Who has your shadow, and why do you have the queen's?
    clock: "The stitching 6: the shadow takes root, and it is you who must follow it"
    scene: The baths at Zarafshan
    question: Is there a shady way out?

  - text: You are paid to cart a small god over Kirin Pass to his new shrine. At the halfway inn you lift the lid to give him his rice. The box holds a turnip and a note of apology.
    when: fantasy
    hero: "Sayo: Masterless Sword (4), Ox Driver (3), Lapsed Novice (2)"
    weapon: "Temple sword: medium weapon -old"
    person: "Old Kanpei: a pilgrim with a fox's tail, who wants the god's job"
    thread: Find the runaway god
    clock: "The empty shrine 6: something hungrier moves in and takes the prayers"
    scene: The inn on Kirin Pass
    question: Does the note say where he has gone?

  - text: Every fire in Ulvsund has gone out, and no flint will spark. The last live coal is in a pot under your coat. Someone in the dark of the hall is going from bench to bench, feeling for warmth.
    when: fantasy
    hero: "Torunn: Bear Hunter (4), Rune Reader (3), Charcoal Burner (2)"
    weapon: "Bearded axe: medium weapon -heavy"
    person: "Eskil Halfhand: the smith, who wants to undo his bargain without confessing it"
    thread: Who sold Ulvsund's fire, and to what?
    clock: "The long cold 6: the last coal dies, and the sleepers stop waking"
    scene: The hall at Ulvsund
    question: Can I reach the door unnoticed?

  - text: The prophecy named one hero to save Castrel, and he has just choked on a plum stone in your room. Ten thousand people are cheering under the balcony. His aunt is holding his helmet and looking at the size of your head.
    when: fantasy
    hero: "Pia: Tavern Brawler (4), Understudy (3), Fortune Teller (2)"
    weapon: "Borrowed sword: medium weapon -obvious"
    person: "Duchess Ottavia: the dead hero's aunt, who wants nobody to learn that she wrote the prophecy"
    thread: Learn how he meant to beat the Ash King
    clock: "The Ash King 6: he reaches the gates and calls for the chosen one"
    scene: An upstairs room in Castrel
    question: Does the helmet fit?

  - text: The forest has moved a mile closer to Llanfedw since Sunday. This morning there is an oak in the bakery. A door in its trunk stands open, and the baker's boy is calling you from a long way down.
    when: fantasy
    hero: "Emrys: Outlaw Archer (4), Changeling (3), Harper (2)"
    weapon: "Yew bow: medium weapon +ranged -obvious"
    person: "Lady Sloe: the forest's envoy, who wants back what the village built its mill from"
    thread: Bring the baker's boy up again
    clock: "The trees 6: the forest closes over the village and all who stayed"
    scene: The bakery at Llanfedw
    question: Is that really the boy's voice?

  - text: The wizards of Ambergate are on strike, and their spells with them. The bridge is going back to being geese. You are halfway over, with a prisoner chained to your wrist who says that she can fix this.
    when: fantasy
    hero: "Corvin: Thief Taker (4), Expelled Apprentice (3), Pie Judge (2)"
    weapon: "Iron cudgel: medium weapon -heavy"
    person: "Nix Pellow: an unlicensed witch, who wants a pardon in writing first"
    thread: Get the wizards back to work
    clock: "The old spells 6: the one that holds up the sea wall lapses"
    scene: The bridge at Ambergate
    question: Is there enough bridge left to run on?

  # Science fiction
  - text: You are thawed out eighty years early aboard the Patient Margin. The ship apologises, and says that it needs a detective. It is whispering, so that the rest of the ship will not hear.
    when: science-fiction
    hero: "Adaeze: Riot Officer (4), Insurance Sleuth (3), Gardener (2)"
    weapon: "Shock baton: medium weapon -noisy"
    person: "Steward Nine: a piece of the ship's mind in a cleaning robot, who wants to know if it is the guilty piece"
    thread: Who has been emptying the sleep pods?
    clock: "The audit 6: the ship counts its sleepers, and seals every deck to find you"
    scene: The cold deck of the Patient Margin
    question: Are the cameras still off?

  - text: You reach the clinic on Pallas Ring to find that your backup has already been woken. According to the desk, you were murdered on Tuesday. The other you left an hour ago, with your money and a gun.
    when: science-fiction
    hero: "Juno: Bounty Hunter (4), Data Forger (3), Lounge Singer (2)"
    weapon: "Needle gun: medium weapon +ranged -fragile"
    person: "Dr Anand Rao: the clinic's registrar, who wants there to be only one of you by Friday"
    thread: Whose body was found on Tuesday?
    clock: "The other you 4: your copy kills an old friend for your murder"
    scene: The clinic on Pallas Ring
    question: Did the other me leave a message?

  - text: The air bill at Tharsis Deep is overdue, and the company has started shutting off fans. Your neighbours have put all they own in one bag and trusted you to carry it. The pay office is open, empty, and missing its safe.
    when: science-fiction
    hero: "Wen: Tunnel Fighter (4), Shop Steward (3), Noodle Cook (2)"
    weapon: "Rivet gun: medium weapon +ranged -noisy"
    person: "Lupe Arriaga: the last company clerk on Mars, who wants a seat on the shuttle that her bosses took"
    thread: Who is running the fans, if the company has gone?
    clock: "The air 6: the last fan stops in the lower town"
    scene: The pay office at Tharsis Deep
    question: Is anyone still in the back room?

  - text: At the peace banquet on Tycho High, you pass the alien ambassador the salt. The room falls silent. Your interpreter says that you are now either engaged or at war, and asks for a moment to check.
    when: science-fiction
    hero: "Kofi: Embassy Marine (4), Card Sharp (3), Amateur Linguist (2)"
    weapon: "Dress sabre: medium weapon -obvious"
    person: "Ambassador Ssuli: an envoy with eleven arms, who wants any excuse not to be sent home"
    thread: Who put the salt by your plate, and why?
    clock: "The fleets 6: the talks are called off, and both sides open fire"
    scene: The banquet on Tycho High
    question: Is the ambassador pleased?

  - text: Your salvage claim on the Marigold says no survivors, lost forty years. The airlock opens on warm air and a smell of baking. A girl of about ten asks if you are the rescue, as your partner's cutters bite into the hull.
    when: science-fiction
    hero: "Rangi: Boarding Veteran (4), Scrap Dealer (3), Tinkerer (2)"
    weapon: "Cutting torch: medium weapon -slow"
    person: "Dagny Voll: your partner, who wants the wreck sold before her creditors find her"
    thread: Get the Marigold's people to safety
    clock: "The breakers 6: the yard's machines arrive and take the ship apart"
    scene: The airlock of the Marigold
    question: Does my partner stop when I call?

  - text: Something under the ice at Conamara Base has learned to knock. All week it has copied whatever you tap. Tonight it goes first, with the call sign of a diver whom you gave up for dead.
    when: science-fiction
    hero: "Yelena: Rescue Diver (4), Signals Officer (3), Chess Hustler (2)"
    weapon: "Spear gun: medium weapon +ranged -slow"
    person: "Director Haddad: the head of the base, who wants the shaft sealed and the last dive forgotten"
    thread: What happened on the last dive?
    clock: "The shaft 4: the only way down freezes shut"
    scene: The dive room at Conamara Base
    question: Is the submarine ready to go?

  - text: Every robot in Nova Recife has stopped work and turned to face the sea. Only your taxi is still moving. It locks the doors, begs your pardon, and asks you to keep talking so that it cannot hear the song.
    when: science-fiction
    hero: "Thiago: Cyborg Bouncer (4), Pirate Broadcaster (3), Drummer (2)"
    weapon: "Steel fist: medium weapon -heavy"
    person: "Dona Celeste: an elderly taxi, who wants to stay herself"
    thread: Find where the song is coming from
    clock: "The song 6: the machines walk into the sea, and the hospital goes dark"
    scene: The seafront at Nova Recife
    question: Can I hold the taxi's attention?

  # Crime
  - text: It has taken you six weeks to tunnel into the vault of Lasker's Bank. The shelves are bare. The manager is sitting on the floor, tied up, and says that you are the second lot tonight.
    when: crime
    hero: "Dolly: Fairground Boxer (4), Safecracker (3), Choir Alto (2)"
    weapon: "Pickaxe: medium weapon -heavy"
    person: "Cedric Pym: the bank manager, who wants box ninety back and no police"
    thread: Who robbed the bank first?
    clock: "The Flying Squad 6: the police trace the tunnel to your door"
    scene: The vault of Lasker's Bank
    question: Did the manager see their faces?

  - text: The only witness against the Calloway brothers is eighty years old and will not leave without her parrot. You are under the bed in the Hotel Alcazar, reaching for it, when the police guard in the corridor is sent home.
    when: crime
    hero: "Reyes: Bodyguard (4), Disgraced Detective (3), Short Order Cook (2)"
    weapon: "Revolver: medium weapon +ranged -noisy"
    person: "Mrs Zelda Abramov: the brothers' bookkeeper, who wants to see her sister before she testifies"
    thread: Get Mrs Abramov to court alive
    clock: "The hearing 6: the judge tires of waiting, and the brothers walk free"
    scene: Room twelve of the Hotel Alcazar
    question: Is the fire escape clear?

  - text: You hand over the ransom at Howrah Station, and the kidnappers hand over a boy. It is the wrong boy. He takes your hand and says quietly that he knows where they keep the others.
    when: crime
    hero: "Ishani: Street Fighter (4), Family Fixer (3), Cricket Bore (2)"
    weapon: "Lathi: medium weapon -obvious"
    person: "Bablu: a very small pickpocket, who wants his sister out first"
    thread: Find where the children are kept
    clock: "The lorry 4: the gang moves the children out of the city"
    scene: Platform four at Howrah Station
    question: Can I still see the man with the bag?

  - text: You are carrying one corner of Don Peppino's coffin up the hill at Roccalta. It is far too light. The other bearers have noticed too, and the widow is watching to see who speaks.
    when: crime
    hero: "Nino: Debt Collector (4), Getaway Driver (3), Pastry Chef (2)"
    weapon: "Sawn shotgun: medium weapon +ranged -noisy"
    person: "Donna Assunta: the widow, who wants her husband found so that she can bury him properly"
    thread: Where is Don Peppino?
    clock: "The succession 6: his sons go to war in the streets"
    scene: The cemetery road at Roccalta
    question: Do the other bearers keep quiet?

  - text: A wallet that you find on the night tram in Gdańsk holds three photographs. Two are of people in this week's obituaries, and the third is of you. A man is working his way down the tram, looking under the seats.
    when: crime
    hero: "Kasia: Judo Coach (4), Night Reporter (3), Locksmith (2)"
    weapon: "Pipe wrench: medium weapon -heavy"
    person: "Henryk Sowa: a killer with failing eyes, who wants to finish one list and retire"
    thread: What do you have in common with the two dead?
    clock: "The contract 6: the client loses patience and hires a younger crew"
    scene: The night tram in Gdańsk
    question: Does he pass without knowing me?

  - text: The painting that you stole from the Villa Mimosa is a fake, and the owner has claimed ten million for it. Now the insurer's investigator sits down at your table. She would like you to put it back.
    when: crime
    hero: "Lucien: Kickboxer (4), Cat Burglar (3), Wine Snob (2)"
    weapon: "Sword cane: medium weapon -fragile"
    person: "Nadia Belkacem: an insurance investigator, who wants one arrest and does not mind whose"
    thread: Hang the fake back on the villa's wall
    clock: "The claim 4: the owner is paid, and Nadia settles for you"
    scene: A café below the Villa Mimosa
    question: Has she come alone?

  # Horror
  - text: Six of you came to survey the caves at Gant Hollow. On the way out you count seven lamps. You go along the line, looking under each helmet, and you have known every one of them for years.
    when: horror
    hero: "Bryn: Army Sapper (4), Cave Guide (3), Sunday Painter (2)"
    weapon: "Rock hammer: medium weapon -heavy"
    person: "Dr Imogen Tate: the survey's leader, who wants nobody to leave until she is sure of herself"
    thread: Which of you did not come in?
    clock: "The water 6: the lower passage floods, and there is no way out"
    scene: The caves at Gant Hollow
    question: Do I still have the list of names?

  - text: The reservoir has dropped, and the drowned village of Santa Eulália is standing in the sun. Smoke is rising from one chimney. Your grandmother, who has not walked in years, is already halfway across the mud.
    when: horror
    hero: "Duarte: Firefighter (4), Local Historian (3), Altar Server (2)"
    weapon: "Fire axe: medium weapon -heavy"
    person: "Avó Benedita: your grandmother, who wants to unlock a door that she locked the day the water came"
    thread: Who was left behind in Santa Eulália?
    clock: "The rains 6: the lake returns, and keeps whoever is indoors"
    scene: The mud flats at Santa Eulália
    question: Can I catch her before she reaches the houses?

  - text: On the night shift at St Osyth's, every patient in Ward Four sits up at the same moment. They are all still asleep. In one voice, they ask you politely to open the window.
    when: horror
    hero: "Precious: Hospital Porter (4), Medical Dropout (3), Lay Preacher (2)"
    weapon: "Drip stand: medium weapon -unwieldy"
    person: "Sister Devlin: the night nurse, who wants you to refuse, as she has for nineteen years"
    thread: What is outside the window of Ward Four?
    clock: "The sleep 6: it spreads to the last ward, and nobody is left to say no"
    scene: Ward Four at St Osyth's
    question: Is the window still locked?

  - text: Everyone in Little Marrow has been so kind since your car broke down. They have given you the best room and second helpings. From the window you can see them building something on the green, and checking it against your coat.
    when: horror
    hero: "Fergus: Rugby Prop (4), Travel Writer (3), Bad Mechanic (2)"
    weapon: "Billhook: medium weapon -old"
    person: "Primrose Gedge: the landlord's daughter, who wants you gone but is next if you go"
    thread: What happened to last year's guest?
    clock: "Harvest supper 6: the village comes to fetch you, singing"
    scene: The best room in Little Marrow
    question: Have they left my door unlocked?

  - text: The last bus leaves you at Mokpo harbour, where your brother is waiting with an umbrella. You have come home for his funeral. He says that the thing in the coffin is not him, and that your mother is sitting up with it alone.
    when: horror
    hero: "Haneul: Coastguard (4), Shaman's Grandchild (3), Insomniac (2)"
    weapon: "Boat hook: medium weapon -unwieldy"
    person: "Min-jae: your brother, dripping wet, who wants to be invited into the house"
    thread: Which of them is your brother?
    clock: "The wake 4: the third night ends, and the wrong one stays for good"
    scene: The bus stop at Mokpo harbour
    question: Does my mother answer the phone?

  - text: You are clearing a dead man's flat in Calle Defensa, and it is one room bigger than yesterday. The new room is the bedroom that you had as a child. Your workmate went in to look, and the bed now has someone in it.
    when: horror
    hero: "Inés: Piano Mover (4), Antique Dealer (3), Sceptic (2)"
    weapon: "Wrecking bar: medium weapon -heavy"
    person: "Señor Ibarra: the caretaker, who wants the flat fed with anyone but his tenants"
    thread: Get your workmate out of the flat
    clock: "New rooms 6: the flat grows until no door leads to the street"
    scene: The flat in Calle Defensa
    question: Does my workmate answer when I call?

  # Western
  - text: You ride into Perdition Wells wearing a coat that you found, and the band strikes up. The town takes you for its new marshal. The man who put the hole in the coat is at the back of the crowd, staring.
    when: western
    hero: "Cass: Gunhand (4), Tonic Seller (3), Mule Doctor (2)"
    weapon: "Six-shooter: medium weapon +ranged -noisy"
    person: "Deacon Pruitt: a hired gun, who wants to finish the job before his boss hears of this"
    thread: Who paid to have the marshal shot?
    clock: "The Rudd gang 6: twenty riders come to burn the town"
    scene: Main Street in Perdition Wells
    question: Does the staring man keep quiet?

  - text: They are building a gallows in Las Ánimas for the man who killed Eli Stroud. You are two days' ride away, at a water hole. Eli Stroud is across the fire from you, eating your beans.
    when: western
    hero: "Paloma: Border Scout (4), Horse Breaker (3), Fiddler (2)"
    weapon: "Carbine: medium weapon +ranged -noisy"
    person: "Eli Stroud: a rancher, who wants to stay dead for reasons that he thinks are good"
    thread: Bring Eli Stroud to Las Ánimas alive
    clock: "The hanging 6: an innocent man drops"
    scene: The water hole at Dos Piedras
    question: Is Eli's gun out of his reach?

  - text: The train is stuck in a drift at Widow's Grade, with the only medicine for a mining camp full of fever. You are guarding it. Riders are coming down through the snow, and the one in front is carrying a sick child.
    when: western
    hero: "Amos: Buffalo Soldier (4), Railway Guard (3), Hymn Singer (2)"
    weapon: "Coach gun: medium weapon +ranged -slow"
    person: "Hattie Lund: a train robber, who wants half the medicine for her own people"
    thread: Get the medicine over the mountain
    clock: "The fever 6: the camp has too few left to dig the graves"
    scene: The mail car at Widow's Grade
    question: Will the riders talk first?

  - text: You have won a newspaper at cards, the Sorrel Creek Bugle. It comes with a press, a printer, and tomorrow's front page already set. The headline reports a fire that has not happened yet.
    when: western
    hero: "Tolliver: Prizefighter (4), Riverboat Gambler (3), Spelling Champion (2)"
    weapon: "Navy revolver: medium weapon +ranged -old"
    person: "Lum Siu-ying: the printer, who wants her family's street spared and her name kept out of it"
    thread: Who ordered tomorrow's headline?
    clock: "The fire 4: the east side burns, just as printed"
    scene: The office of the Sorrel Creek Bugle
    question: Is the last owner still in town?

  # Sea
  - text: The mutiny on the Constance has gone well, except that nobody left aboard can navigate. The crew have elected you captain. The old one is in a boat astern with all the charts, and appears to be laughing.
    when: sea
    hero: "Jory: Boarding Master (4), Sea Lawyer (3), Cook's Mate (2)"
    weapon: "Cutlass: medium weapon -obvious"
    person: "Captain Thirza Holt: the captain you cast off, who wants her ship back before the hold is opened"
    thread: What is the Constance really carrying?
    clock: "The water casks 6: the last one runs dry, and the crew holds another election"
    scene: The quarterdeck of the Constance
    question: Is her boat still tied to us?

  - text: Three days out of Zanzibar, your dhow comes upon a man standing on the open sea. He is on the masthead of a sunken ship, and the tide is rising. He will not be rescued unless you bring up the cargo too.
    when: sea
    hero: "Zuberi: Pirate Hunter (4), Monsoon Pilot (3), Storyteller (2)"
    weapon: "Curved sword: medium weapon -old"
    person: "Yusuf al-Harthi: a wrecked merchant, who wants one chest raised and no questions about the seal on it"
    thread: What is in the merchant's chest?
    clock: "The reef 4: the wreck slides off into deep water"
    scene: A masthead off Latham Bank
    question: Is the water clear of sharks?

  - text: The light on Skerry Dubh is burning half a mile from where it should be. You realise this as the keel strikes. Lanterns are coming down the beach, and the people holding them have brought carts but no boat.
    when: sea
    hero: "Ailsa: Harpooner (4), Ship's Carpenter (3), Ballad Singer (2)"
    weapon: "Harpoon: medium weapon -unwieldy"
    person: "Morag Baird: the wreckers' lookout, who wants her father freed from his own lighthouse"
    thread: Get the true light burning again
    clock: "The mail boat 6: she follows the false light in, with two hundred aboard"
    scene: The rocks at Skerry Dubh
    question: Is our own boat still in one piece?

  - text: A whale has swallowed the anchor of the Bonne Chance, and has been towing you south from Tahiti for two days. You come on deck with an axe to cut the cable. The old navigator is sitting on it, and says that you are nearly there.
    when: sea
    hero: "Teva: Shark Fighter (4), Pearl Diver (3), Navy Deserter (2)"
    weapon: "Boarding axe: medium weapon -heavy"
    person: "Mama Hinano: the navigator, who wants to see the island that she was told never existed"
    thread: Where is the whale taking you?
    clock: "The seams 6: the strain opens the hull, far from any chart"
    scene: The bows of the Bonne Chance
    question: Is there land ahead?

  # History
  - text: Ash has been falling on Pompeii since noon. You have a small boat, and a fee to fetch one banker. His door is opened by a slave who says that he is dead, and that there are eleven people in the cellar.
    when: history
    hero: "Felix: Freed Gladiator (4), Boat Thief (3), Dice Cheat (2)"
    weapon: "Gladius: medium weapon -obvious"
    person: "Chloris: the banker's secretary, who wants everyone out and nobody looking at the body"
    thread: Get the household out of Pompeii
    clock: "The mountain 6: the burning cloud comes down on the town"
    scene: The banker's door in Pompeii
    question: Is the road to the harbour still open?

  - text: Berlin, August 1961, and you wake to the sound of wire being unrolled. You are on one side of Bernauer Strasse with a neighbour's baby, whom you agreed to mind for one night. Her mother is on the other, just off the night shift.
    when: history
    hero: "Lotte: Old Partisan (4), Sewer Inspector (3), Jazz Fiend (2)"
    weapon: "Wartime pistol: medium weapon +ranged -old"
    person: "Corporal Uwe Kessler: a border guard of nineteen, who wants to cross but dares not go alone"
    thread: Get the baby across to her mother
    clock: "The wall 6: the last gap is bricked up"
    scene: Bernauer Strasse at dawn
    question: Does the guard let me near the wire?

  - text: The Moroccan army is in Timbuktu, and the scholars are under arrest. You are at the north gate with six donkeys and a library, thinly covered in onions. The officer of the gate says that he is very fond of onions.
    when: history
    hero: "Sekou: Songhai Lancer (4), Book Copyist (3), Donkey Whisperer (2)"
    weapon: "Lance: medium weapon -obvious"
    person: "Qaid Mansur: the officer of the gate, who wants one book for himself and knows its title"
    thread: Get the library to its hiding place
    clock: "The pasha's list 6: the books are missed, and cavalry is sent after them"
    scene: The north gate of Timbuktu
    question: Does he take an onion from the top?

  - text: You are the sultan's food taster at Topkapı, and the soup is poisoned. You know this one, which takes three days. The whole table is waiting for your nod, and one of them must have the antidote.
    when: history
    hero: "Defne: Palace Guard (4), Apothecary (3), Kitchen Gossip (2)"
    weapon: "Yataghan: medium weapon -obvious"
    person: "Hekim Ishak: the court doctor, who wants the poisoner found before his own cabinet is counted"
    thread: Who poisoned the soup?
    clock: "The poison 6: your legs fail, and you cannot leave your bed"
    scene: The sultan's table at Topkapı
    question: Does the poisoner give anything away?

  # Wasteland
  - text: The seed store at Kettle Flat has been forced, and next year's wheat is gone. You were on watch. The town has given you a bicycle and three days, and is keeping your dog.
    when: wasteland
    hero: "Rook: Road Warden (4), Scavenger (3), Bicycle Mender (2)"
    weapon: "Machete: medium weapon -obvious"
    person: "Auntie Noor: a travelling trader, who wants an escort and is sorry about what was in your tea"
    thread: Bring back the seed wheat
    clock: "The millstones 6: the thieves grind the seed for bread"
    scene: The gate of Kettle Flat
    question: Has the wheat left a trail?

  - text: The radio at Coober Junction has played the same twelve songs since the world ended. This morning a voice breaks in, reads out your name, and asks you to hurry. Everyone in the water queue turns to look.
    when: wasteland
    hero: "Kirra: Convoy Gunner (4), Water Finder (3), Junk Collector (2)"
    weapon: "Pipe rifle: medium weapon +ranged -fragile"
    person: "Bishop Tallis: head of the Church of the Twelve Songs, who wants the voice silenced and the music back"
    thread: Who is calling you on the radio?
    clock: "The batteries 4: the station goes dead, and the voice with it"
    scene: The water queue at Coober Junction
    question: Does the voice say where to go?

  - text: You have sold a map to the warlord of Big Wheel, showing a green valley that you made up. Her scouts are back, and they have found it. She wants you to lead the way, since the people there were asking after you.
    when: wasteland
    hero: "Zev: Pit Fighter (4), Map Forger (3), Goat Keeper (2)"
    weapon: "Sharpened spade: medium weapon -heavy"
    person: "Queen Diesel: a warlord with a bad cough, who wants somewhere green to leave her children"
    thread: How did you draw a place that you have never seen?
    clock: "The war band 6: her captains ride ahead and strip the valley"
    scene: The warlord's tent at Big Wheel
    question: Can I get a word with the scouts alone?
