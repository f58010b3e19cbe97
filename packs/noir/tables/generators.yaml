# The city's names, faces, rooms and exhibits. The built-in open topics draw on `name`, `stranger-manner` and
# `stranger-trade` too. No trade or mark has a sex, since any name may come before it.

name:
  - text: <name-given> <name-family>
    weight: 6
  - <name-given> “<name-nickname>” <name-family>

# None of these is in an opening, so that a stranger is never taken for a relative.
name-given: [Abe, Agnes, Augie, Bernice, Carl, Clyde, Connie, Doris, Edna, Elmer, Estelle, Floyd, Gloria, Hank, Homer, Ida,
  Irving, Jerome, Leo, Lois, Lucille, Manny, Marguerite, Maxine, Morris, Myrna, Nestor, Norma, Ramón, Roscoe, Roy, Selma,
  Sid, Stan, Sylvia, Velda, Vince, Virgil, Wanda, Yolanda]

name-family: [Arriaga, Bascom, Brandvold, Carmody, Castellano, Dace, Dombrowski, Dunphy, Farrow, Fujita, Gannon, Gorski,
  Hatcher, Hruska, Jessup, Kasabian, Kessler, Lacey, Lomax, Marchetti, McTeague, Mulvaney, Ochoa, Odom, Pappas, Quill,
  Rademaker, Sabatini, Shapiro, Slattery, Stroud, Thibodeaux, Toomey, Varga, Voight, Whitlock, Wong, Yeager, Zelinka, Zorn]

name-nickname: [Aspirin, Boxcars, Brakes, Candy, Carfare, Cufflinks, Deacon, Dimes, Dutch, Fingers, Frisco, Half Past, Ice,
  Lefty, Longshot, Mumbles, Nickels, Payday, Red, Sleepy, Small Change, Sunday, Tickets, Two Coats, Whisper]

stranger:
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-want>
  - <name>, <stranger-manner> <stranger-trade> with <stranger-mark>, who <stranger-secret>

stranger-manner: [a sleepless, a well-pressed, a soft-voiced, an unhurried, a jumpy, a faded, an overdressed, a sober,
  a half-drunk, a courteous, a sour, an exact, a rain-soaked, a heavy-lidded, a once-famous, a churchgoing, a hoarse,
  an unsmiling, a talkative, a threadbare, a sunburnt, a watchful, an obliging, a grey, a newly prosperous]

stranger-trade: [night clerk, bail bond agent, band singer, cab driver, court stenographer, pawnbroker, police reporter,
  bookmaker, morgue attendant, switchboard operator, divorce lawyer, claims adjuster, piano player, union treasurer,
  taxi dancer, private nurse, bartender, ward heeler, fight promoter, bank teller, street photographer, card dealer,
  druggist, parole officer, radio announcer, bookkeeper, undertaker, process server, fortune teller, vice detective]

stranger-mark:
  - a pale band where a ring was
  - a good coat and ruined shoes
  - dark glasses over a bruise
  - a discharge pin in one lapel
  - two fingers stained with nicotine
  - a prison haircut growing out
  - a racing form folded small
  - cloves on the breath
  - a hat too new for the rest
  - one glove that stays on
  - a suitcase tied with cord
  - somebody else's initials on a lighter
  - a hearing aid that is switched off at will
  - a black armband
  - a nose set by an amateur
  - a roll of stomach tablets always open
  - yesterday's evening clothes
  - a wristwatch set to another city
  - nails bitten under fresh polish
  - a smile that was paid for by the tooth
  - a bandaged right hand
  - a pocketful of telephone nickels
  - hair dyed within the week
  - a small dog that belongs to somebody rich
  - a way of standing clear of windows

stranger-want:
  - needs an alibi for last Tuesday
  - wants some letters bought back
  - is looking for a sister who came to the city in May
  - needs eight hundred dollars by Friday
  - wants a witness to a meeting, and no questions
  - has a key to sell, and does not know what it opens
  - wants to be arrested before dark
  - needs a parcel kept for three days
  - wants to know who sends the money every month
  - is trying to get a dead brother's name cleared
  - wants to be followed, to see who else is doing it
  - needs to reach the grand jury alive
  - wants a divorce, and has no grounds yet
  - would like a certain policeman ruined
  - is looking for the driver of a green coupe
  - wants a body identified, wrongly
  - has been trying to give back a bribe
  - needs a doctor who does not report things
  - wants a second opinion on a suicide
  - is owed a share of something from before the war
  - wants a seat on tonight's train, under any name
  - has a photograph, and wants to know who the third person is
  - wants ten minutes alone with a prisoner
  - needs to get a gun back into a drawer
  - means to confess, and wants advice on how much

stranger-secret:
  - is married twice over
  - telephones a police lieutenant every night at eleven
  - was driving, the night that somebody else went to prison for it
  - has a dead soldier's name and papers
  - keeps carbons of everything
  - was declared drowned six years ago
  - pays a blackmailer with money from the till
  - is the blackmailer's only friend, and next victim
  - saw the shooting, from a room that cannot be explained
  - has forty thousand dollars that is too hot to spend
  - sold a vote on a murder jury
  - is the mayor's child, and has the letters to show it
  - needs morphine by six o'clock
  - has been hired to get to know you
  - works for the Treasury
  - set the warehouse fire, believing that the place was empty
  - knows which pier the car went off
  - has a room across town with nothing in it but a telephone
  - signed a false statement, and can still recite it
  - is hiding a wanted man in the attic
  - owns this whole block, through a cousin
  - has six months to live, and a list
  - writes the unsigned letters
  - was the inside help on the payroll job
  - has never met the person in the locket

place:
  - <place-look> <place-kind> <place-setting>, where <place-event>
  - <place-look> <place-kind> that <place-feature>, where <place-event>

place-look: [a shuttered, a narrow, a once-smart, an all-night, a smoke-brown, a half-lit, a freshly painted, a damp,
  an overheated, a respectable, a cut-price, a chromium-trimmed, a pre-war, a mortgaged, an airless, a neon-lit, a hushed,
  a draughty, a twice-raided, a soot-streaked, a family-run, a nearly empty, an expensive, a condemned, a spotless]

place-kind: [hotel, pool hall, supper club, diner, pawnshop, boxing gym, rooming house, funeral parlour, dance hall, garage,
  steam bath, photographer's studio, drugstore, cocktail lounge, newsreel cinema, cigar store, laundry, private clinic,
  union hall, bowling alley, barber's shop, cold store, mission, loan office, oyster bar]

place-setting:
  - under the elevated railway
  - across from the precinct house
  - at the dead end of Canal Street
  - behind the fish market
  - one yard over the county line
  - in the path of the new highway
  - at the last stop of the streetcar
  - beside the ferry slip
  - two doors from the morgue
  - in the shadow of the gasworks
  - on the wrong side of the freight yards
  - round the corner from City Hall
  - facing the racetrack gates
  - at the foot of the toll bridge
  - on the amusement pier, out of season
  - between a bank and a bail office
  - on the coast road
  - in what used to be the good part of town
  - below the reservoir
  - opposite the bus depot
  - among the oil derricks
  - at the back of the courthouse
  - on the street that both gangs claim
  - next to a burnt-out warehouse
  - up the hill, where the rain seems cleaner

place-feature:
  - has nine telephone lines
  - is owned by a judge's wife
  - has never been known to turn a profit
  - shakes whenever a train goes over
  - has a second door on another street
  - pays the police on Mondays
  - was a speakeasy, and has kept the peephole
  - is insured for three times its worth
  - keeps its clock ten minutes fast
  - takes messages for people with no address
  - has changed its name since the shooting
  - smells of wet wool and carnations
  - has one mirror too many
  - no cab driver will wait outside
  - has a new floor in one room only
  - serves as neutral ground
  - is always just closing when a stranger comes
  - keeps a doctor on call
  - was won at cards
  - has a card game older than the lease
  - gives credit to detectives
  - backs on the river
  - employs only people on parole
  - has the mayor's photograph, signed, in every room
  - is listed in the directory as a church

place-event:
  - a telephone rings and nobody moves
  - two men are waiting with their hats on
  - somebody is mopping one patch of floor
  - the week's envelope is being made up
  - a woman has been sitting with a suitcase since noon
  - the radio has just been turned up
  - a patrolman is eating for nothing
  - a pane is being replaced, and the old one has a round hole
  - the owner has not been seen since Sunday
  - everybody is listening to the seventh race
  - a man is being walked to a car
  - your name is on the pad by the telephone
  - the staff are being told what they saw
  - a wreath has been delivered early
  - somebody is picking out one tune on a piano
  - an auditor has just asked for last year's books
  - a lawyer is paying somebody's bill
  - one coat has hung unclaimed for a week
  - a reporter is pretending to be drunk
  - the safe is standing open
  - a child is doing homework and missing nothing
  - a car outside has had its engine running for an hour
  - two people are taking care not to know each other
  - a homecoming party is waiting for a man out of prison
  - the blinds have all just come down

# A find is whole in itself, and only its hiding place is drawn apart, so that the details belong together.
find:
  - <find-object>
  - text: <find-object>, <find-spot>
    weight: 2

find-object:
  - a matchbook with a room number inside the flap
  - half of a hundred-dollar bill
  - a pawn ticket for a fur coat, dated in January
  - a nightclub photograph with one face cut out
  - a key to a bus depot locker
  - a police badge with the number ground off
  - a bank book showing two hundred dollars out on the first of every month
  - one pearl earring with the clasp torn
  - a spent cartridge that smells fresh
  - two tickets for last night's train, unused
  - a roll of film, exposed and not developed
  - a cigarette case engraved “Until Tuesday”
  - a marriage licence from across the border
  - a page of one signature, getting better
  - a prescription pad signed all the way through
  - a list of twelve jurors with three ticks
  - a sheet of carbon paper used only once
  - a dog tag belonging to a man listed as dead
  - a street plan with a red line through six blocks
  - a hotel key filed down to fit more than one door
  - a cheque for ten thousand dollars, torn across
  - a pair of spectacles with plain glass
  - a sliver of headlamp with a thread of blue wool on it
  - a visitor's pass for the state prison
  - a betting slip for a fight that has not been announced
  - an address book with the M page gone
  - a spool of recording wire marked with a judge's initials
  - a ransom note with the sum left blank
  - a child's birthday card with fifty dollars and no name
  - your own business card, with a time on the back

find-spot:
  - taped out of sight
  - folded into yesterday's racing page
  - in an envelope that has been steamed open
  - wrapped in a monogrammed handkerchief
  - pushed down inside a glove
  - in a tobacco tin
  - with a police exhibit tag still attached
  - sewn into a piece of coat lining
  - in a hollowed-out missal
  - still wet from the rain
  - left where the police could not have missed it
  - in a box of face powder
  - stamped and addressed, but never posted
  - under the band of a hat
  - in a bag from a good shop
  - smelling of gardenia
  - scorched at one corner
  - in a hotel laundry bag
  - inside a rolled umbrella
  - at the bottom of a box of chocolates
  - in a sock, inside another sock
  - marked “Keep” in eyebrow pencil
  - in the sleeve of a dance record
  - dropped within the hour
  - with a lawyer's compliments slip

twist:
  - The client is not the person whose name was on the card.
  - The body was identified by one person only, and very quickly.
  - The police have a confession, and it was signed before the crime was reported.
  - The blackmailer has been dead for a month, and the demands are still coming.
  - The money was never stolen, because it was never there.
  - The missing person is paying for the search.
  - The best witness has just been given a city job.
  - You were hired so that somebody could follow you.
  - The shot was meant for whoever usually sits there.
  - The honest policeman has a price, and it has just been met.
  - The crooked policeman has come to the one thing that he will not do.
  - The photograph was printed back to front.
  - Two people have confessed, each believing that the other did it.
  - The divorce never went through.
  - Your gun is not your gun, though it is the same make.
  - The voice on the telephone was a recording.
  - The jewels were copied years ago, and the owner cannot afford to have them found.
  - The syndicate wants the same answer as you do, and is less patient.
  - A newspaper has been bought, in order to stop one story.
  - The man who went to prison for it was paid, and the payments have stopped.
  - The election has been brought into it, and everybody's price has gone up.
  - Somebody has paid your rent for the year.
  - <npc> has been talking to the district attorney since the beginning.
  - <npc> owns the building where it happened, through a cousin.
  - <npc> has an alibi, and it is you.
  - <npc> is being bled by the same people as everybody else.
  - <npc> engaged another detective first, who has not been seen since.
  - <npc> has bought a ticket for tonight, one way.
  - A file on “<thread>” was opened at headquarters a week before you heard of it.
  - Somebody else has been paid to see to “<thread>”, and to see that it comes out wrong.
