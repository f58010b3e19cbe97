# What a detective asks about. A pack's own topic beats every built-in one, so its phrases are kept narrow.
# A `later` returns scenes afterwards and anywhere, so it names what it is about and uses no {he}.

topic-words:
  extend: true
  LAW: flatfoot, patrolman, desk sergeant, vice squad, da, gumshoe, shamus
  CRIMINAL: bagman, grifter, wheelman, safecracker, mob boss
  SPY: stoolie, stool pigeon
  WORKER: night clerk, desk clerk, bellhop, bellboy, hatcheck girl, cigarette girl, newsboy, longshoreman, stevedore
  INN: flophouse, rooming house, supper club, pool hall, automat, gin mill
  DRINK: cocktail, highball, martini, bourbon, scotch, rye
  MONEY: banknote, dough

  # A class can be a question's subject only if it lies inside one of these four.
  PERSON: POLICE-SURGEON
  OBJECT: ACCOUNT-BOOKS, BANKNOTES, DETECTIVE-LICENCE, NUMBER-PLATE, DESK-PHONE, SPENT-BULLET
  PLACE: GOING-CONCERN
  MATTER: POLICE-CASE, SIGNED-NAME, STAKEOUT, POST-MORTEM, FIXABLE

  POLICE-SURGEON: coroner, medical examiner, pathologist
  ACCOUNT-BOOKS: book, ledger, account book
  BANKNOTES: bills, twenties, fifties
  DETECTIVE-LICENCE: licence, license
  POLICE-CASE: case, investigation, inquiry, murder case
  NUMBER-PLATE: plate, licence plate, license plate, number plate, plate number
  DESK-PHONE: phone, telephone, pay phone, payphone
  SIGNED-NAME: name, signature
  STAKEOUT: stakeout, stake out, vigil, surveillance
  POST-MORTEM: autopsy, post mortem, postmortem
  SPENT-BULLET: bullet, slug, casing, shell casing, ballistics
  GOING-CONCERN: club, joint, laundry, import business
  FIXABLE: fight, bout, race, match, game, election, trial, fix, verdict

# Clients, marriages and money

affair:
  who: person
  is: unfaithful, unfaithful to ...
  do: have (an) affair, have (an) affair with ..., cheat on him/her/me/LOVER/NAME ..., see someone/somebody else, step out on ...,
    run/sleep/play around END, two time ..., keep a mistress
  has: mistress, affair, lover on the side
  opposite:
    is: faithful END, faithful to him/her/LOVER
  yes-and:
    - the two of them keep a flat across the river, under a married name
    - text: somebody has already taken photographs
      later: a man with a camera case falls into step with you, and offers the pictures of that affair before he tries the other side
    - two boat tickets have been bought, for the end of the month
  yes-but:
    - "{he} {has} been trying to end it since spring, and is not being allowed to"
    - text: the other party is married to someone who can have you run out of town
      later: a chauffeur hands you a railway ticket, one way, and says that it concerns a certain affair and he is to watch you use it
  no-but:
    - "{he} {goes} somewhere every Thursday, and {lies} about where"
    - someone is sending unsigned letters that say otherwise
  no-and:
    - the missing evenings are spent at a sanatorium, visiting a relative who is supposed to be dead
    - the story was put about by someone who needs grounds for a divorce

insured:
  who: person, thing, place
  is: insured, insured for ..., heavily insured, covered by insurance
  has: (life) insurance, (life) insurance policy
  there: (life) insurance END, (life) insurance policy, (life) insurance (policy) on ..., insurance money
  yes-and:
    - the sum was doubled six weeks ago
    - there are three policies, with three firms, and none knows of the others
  yes-but:
    - the money goes to someone whom the family has never heard of
    - text: the firm has its own investigator on it, who has never paid a claim willingly
      later: the insurance investigator stops you, reads out your movements for two days, and asks what your share is
  no-but:
    - an application was filled in last month, and lacks only a signature
    - there was a policy until March, when somebody cashed it in
  no-and:
    - the premiums were handed to a lawyer every quarter, and he kept them
    - two firms refused the risk, and one wrote down why

retainer:
  who: person
  do: pay/offer/give/leave (me) a retainer/advance, pay (me) up front, pay (me) in advance, pay/cover/meet my expenses/fee/rate
  yes-and:
    - it is twice your rate, in new fifties, and no receipt is wanted
    - "{he} {has} the sum ready in an envelope, and so knew your rate beforehand"
  yes-but:
    - text: it is a cheque, drawn on somebody else's account
      later: the owner of the account behind your fee has found you, and wants to know what that cheque bought
    - it comes in ones and small change, and is plainly all there is
  no-but:
    - "{he} {leaves} a ring with you, which has been worn for a long time"
    - "{he} {offers} a tenth of whatever you recover"
  no-and:
    - "{he} {asks} to borrow the cab fare"
    - text: "{he} {reminds} you of something that you did in another city, and {calls} that payment"
      later: someone calls you by the name that you used in another city, and waits to see whether you turn round

pawned:
  who: thing, it
  is: pawned, hocked, fenced END, in hock END, at/in the pawnshop, at/in the pawn shop
  there: pawn ticket
  yes-and:
    - the broker takes a thumbprint with every pledge, and has this one
    - six more things came in from the same house, one a week
  yes-but:
    - the pledge runs out on Saturday, and a buyer is waiting
    - text: the broker rings somebody whenever anyone asks about it
      later: the man whom the pawnbroker rang has caught up with you, and wants to know your interest
  no-but:
    - one broker was asked for a price last week, and remembers who asked
    - the other half of a pair is in a window on Canal Street
  no-and:
    - the brokers have all been warned not to touch it
    - a man with a list has been round every pawnshop ahead of you

pawns-it:
  who: person
  did: pawn/hock ...
  yes-and:
    - "{he} took the first offer, and did not wait for the ticket"
    - the broker remembers a car outside, with somebody older at the wheel
  yes-but:
    - the pledge was redeemed next morning, by somebody else
    - the broker took a close look, and would lend only four dollars
  no-but:
    - "{he} got as far as the counter, and then saw the police list"
    - "{he} {has} parted with nearly everything else"
  no-and:
    - "{he} went without meals instead"
    - "{he} {has} no need to, since money has started coming from somewhere"

cooked-books:
  who: ACCOUNT-BOOKS
  is: cooked, padded, fiddled
  there: second set of books, second ledger
  opposite:
    do: add up, balance END
  yes-and:
    - the same sum goes out every Friday, to a laundry that has no address
    - the true figures are in the bookkeeper's writing, and the bookkeeper has not been in since Monday
  yes-but:
    - it is good work, and would take an accountant a week to prove
    - text: the pages are signed by someone who plainly never read them
      later: the clerk who signed those accounts grabs your sleeve, a summons in the other hand, and begs you to say what you saw
  no-but:
    - one month has been copied out afresh, in a single sitting
    - the figures show a loan that nobody has ever asked to have back
  no-and:
    - the figures are right to the cent, and show that the money ran out in June
    - the last bookkeeper was sacked for insisting on it

marked-bills:
  who: MONEY, BANKNOTES
  is: marked, hot END, traceable, sequential, listed
  opposite:
    is: unmarked, untraceable
  yes-and:
    - the numbers are from a ransom paid nine years ago, for a child who never came home
    - every teller in the city has the list under the counter
  yes-but:
    - only the twenties are on the list
    - text: a man at the track will change the lot, at forty cents on the dollar
      later: a Treasury agent shows you one of the listed bills, and asks you to think carefully about where you have seen it
  no-but:
    - the paper bands carry a bank's stamp and a teller's initials
    - one bill has a telephone number pencilled in the margin
  no-and:
    - the bills are all old and small, and took somebody months to put together
    - the money smells of fish, and only one market pays in cash on that scale

makes-drop:
  who: person, me
  do: make the drop/payoff/handoff/handover, pay the ransom/blackmailer, leave the ransom
  yes-and:
    - whoever collects is in no hurry, and leaves on foot
    - the pick-up is made by a policeman, in uniform
  yes-but:
    - only the top layer is money
    - text: a second demand follows within the hour, for the same again
      later: a boy hands you a note about the second payment, which says that you are to carry it, alone, starting now
  no-but:
    - a new place is named, farther out and with no street lamps
    - the collector waits ten minutes too long, and can be described
  no-and:
    - the money has gone missing on the way
    - text: the other side takes it as an answer
      later: a small parcel is put into your hands, to show what comes of a missed payment, and the bearer waits for your reply

# The police and the courts

search-warrant:
  who: LAW, they, person
  has: warrant END, search warrant, warrant to ..., court order, subpoena
  do: get/bring/show (me) a warrant
  yes-and:
    - it was signed at three in the morning, by a judge who does not get up for nothing
    - it names the very thing to look for, which only two people knew about
  yes-but:
    - the address on it is wrong by one digit
    - it runs out at midnight, and the judge has gone fishing
  no-but:
    - a man has been sent for one, and will be back in twenty minutes
    - text: "{he} {has} a sledgehammer in the car"
      later: the officers who had no warrant are back with one, and it now covers your person
  no-and:
    - two judges have refused to sign
    - nobody at the precinct knows about this visit

makes-bail:
  who: person, me
  do: make/post/get/raise bail, get bailed out, get out on bail, bail SOMEONE out, spring SOMEONE END
  is: out on bail, bailed out, granted bail
  yes-and:
    - it is paid in cash, by a lawyer who will not say for whom
    - the arrest sheet is mislaid the same afternoon
  yes-but:
    - text: the bondsman is the kind who collects in favours
      later: the bondsman's runner has found you, with a parcel that you are to deliver and not to shake
    - a car is waiting across from the jail steps, with its engine running
  no-but:
    - the night turnkey will carry a message for two dollars
    - the next cell holds someone who knows a good deal about the case
  no-and:
    - a second charge is added, from a drawer of unsolved ones
    - the paperwork shows a transfer to another precinct, and no precinct admits to it

lawyers-up:
  who: person
  do: lawyer up, call/demand/want/get/phone a lawyer/attorney/mouthpiece, ask for a lawyer/attorney
  yes-and:
    - the lawyer is there in ten minutes, in evening dress
    - it is a lawyer who has only one other client, and that one owns the waterfront
  yes-but:
    - "{he} {says} one sentence too many first"
    - the lawyer is working for whoever pays the bill, and that is somebody else
  no-but:
    - "{he} {asks} for one telephone call, and {dials} City Hall from memory"
    - "{he} {wants} a promise in writing before saying any more"
  no-and:
    - "{he} {is} more afraid of the family lawyer than of the police"
    - "{he} would like to be locked up, tonight if possible"

loses-licence:
  who: person, they, me, DETECTIVE-LICENCE
  do: pull/revoke/suspend/lift/yank my licence/license/ticket, take (away) my licence/license, lose my licence/license
  is: revoked
  yes-and:
    - the gun permit goes with it
    - the order was typed and dated yesterday
  yes-but:
    - nobody thinks to ask for the copy in your wallet
    - text: one name from you would have it back by Monday
      later: a clerk from the licence bureau finds you with the form half filled in, and asks for that one name
  no-but:
    - there is a hearing on the ninth, and your client will be called
    - you are to report to the precinct every morning, with all that you have
  no-and:
    - someone upstairs wants you left on the case, and will not say why
    - the complaint is shown to you, with the signature still on it

roughed-up:
  who: person, they
  do: rough me up, work me over, beat me up, give me the third degree, give me a beating, sap me, slap me around
  yes-and:
    - it is done with a telephone book, and leaves nothing to show a doctor
    - you come round in a goods yard, without your notebook
  yes-but:
    - the questions tell you exactly what the other side has not found
    - you come away with a cuff link, shut in your fist
  no-but:
    - you are shown someone who got that treatment yesterday
    - text: your home address is read out to you, slowly
      later: someone drops your own door key into your hand, and says that you should get that lock seen to
  no-and:
    - there are orders that you are not to be marked
    - you are given a cigarette, and an offer

case-closed:
  who: POLICE-CASE, LAW
  is: closed END, shelved, dropped END, officially closed, ruled (a) suicide/accident
  do: close/drop/shelve/bury the case/investigation/inquiry, rule/call it (a) suicide/accident, write it off ...
  yes-and:
    - it took four hours, and the detective who objected is directing traffic
    - the exhibits go to the furnace on Friday
  yes-but:
    - one detective has kept the carbons at home
    - text: the coroner has not signed, and is being leaned on
      later: the coroner's assistant finds you, carrying an overnight bag and the unsigned certificate, and needs somewhere to go
  no-but:
    - it has been given to a man who retires in nine days
    - the police have a suspect, and are making the facts fit
  no-and:
    - the state has sent its own people, who trust nobody local
    - text: everyone who has touched it is to be questioned again
      later: two detectives want your statement on the case again, from the beginning, and have the first one with them to compare

police-file:
  who: me
  can: see/read/get/pull/borrow the police/case/arrest file/report/record, get a look at the police/case file/report,
    pull ... rap sheet
  do: see/read/get/pull/borrow the police/case/arrest file/report/record, get a look at the police/case file/report
  yes-and:
    - it holds a witness statement that never reached the inquest
    - the slip inside the cover shows who else has had it out, and when
  yes-but:
    - the pages run from six to nine
    - text: you have to sign for it
      later: a lieutenant has seen your name on the slip for that file, and has come to hear what you made of it
  no-but:
    - the typist who made the copy eats lunch alone, and remembers everything
    - a crime reporter saw it on the first night, and took notes
  no-and:
    - it has been on the commissioner's desk since the day it was opened
    - that number now belongs to a stolen bicycle

did-time:
  who: person
  do: do/serve time, do/serve time for/in/with ..., do/serve a stretch
  is: (an) ex con, (a) jailbird, on parole, (a) parolee, out on parole
  yes-and:
    - "{he} shared a cell with someone else in this case"
    - it was seven years, and the money was never found
  yes-but:
    - "{he} {was} paid by the month to serve it for somebody else"
    - it was under another name, and the people at home do not know
  no-but:
    - "{he} stood trial once, and the witness fell off a ferry"
    - "{he} {visits} the state prison on the first Sunday of every month"
  no-and:
    - "{he} {has} been arrested five times, and driven home each time"
    - "{he} once gave the evidence that sent a partner up, and the partner is just out"

framed:
  who: person, me
  is: framed, framed for ..., being framed ..., (being) set up END, (being) set up for/to ..., (being) railroaded,
    the fall guy, the patsy
  yes-and:
    - the witnesses were hired a week before the crime
    - whoever built the frame had the run of {his} home
  yes-but:
    - it was done in a hurry, and one of the times does not fit
    - text: one of the paid witnesses has had only half the money
      later: the half-paid witness plucks at your sleeve, and will change sides for the other half, if you have it on you
  no-but:
    - "{he} would do very well, if the police came to need somebody"
    - a piece of evidence against {him} is being kept in a drawer, in case
  no-and:
    - someone has been quietly removing the evidence against {him}
    - the frame is being cut for somebody else, who has no idea

# Legwork

traces-plate:
  who: me, person, NUMBER-PLATE
  do: trace/run/check the plate/plates/registration, trace/run/check the licence/license plate/number, trace the car
  is: traceable
  can: trace/run/check the plate/plates/registration, trace/run/check the licence/license plate/number, trace the car
  yes-and:
    - the car has had three parking tickets this month, all outside one house
    - the number belongs to the city motor pool, which logs every driver
  yes-but:
    - the registered owner was buried in February
    - text: the number is flagged, and the clerk has to report who asked
      later: the car whose number you traced draws up near you, and the back door opens
  no-but:
    - the prefix was issued only in one county, up by the lakes
    - only one garage in town does that paint
  no-and:
    - the card has been taken out of the drawer, and the ones on either side are dusty
    - the plates came off a hearse that was scrapped last year

traces-call:
  who: me, person, they
  do: trace the call, trace the (phone) number
  can: trace the call, trace the (phone) number
  yes-and:
    - it is a private line, and the operator has put through the same call every night this week
    - the telephone is in the building across the street
  yes-but:
    - it is one of twelve booths at the railway station
    - text: the operator sells the same news to somebody else
      later: a man repeats to you, word for word, what you asked the operator, and advises you to lose the number
  no-but:
    - the operator heard a bridge bell and a band tuning up
    - it was long distance, and paid for in quarters
  no-and:
    - it came through the police switchboard, which keeps no slips
    - the operator who took it has been given a month's holiday

phone-rings:
  who: DESK-PHONE
  do: ring END, ring again
  yes-and:
    - a voice gives an address, says “Come alone”, and is cut off
    - the caller does not wait to hear who has answered, and says “It's done”
  yes-but:
    - there is only breathing, and a dance band a long way off
    - it rings twice, stops, and rings twice more
  no-but:
    - a telegram comes instead, nine words long and unsigned
    - the bell gives one small tick, as it does when an extension is lifted
  no-and:
    - the wire has been cut, close to the wall
    - text: whoever was to call has never been late before
      later: a hospital orderly has been looking for you, sent by a patient who was found in a telephone booth with your number

hotel-register:
  who: person, SIGNED-NAME
  is: registered at/in the hotel/motel, registered here/there, in/on the (hotel) register, in the guest book, checked in END,
    checked in at/to/under ...
  do: sign the register, check in END, check in at/to/under ..., check into the hotel/motel
  yes-and:
    - the room is paid for a month ahead, by a firm of lawyers
    - the next room was taken ten minutes later, by a man with no luggage
  yes-but:
    - the maid says that the bed has not been slept in
    - the signature is in somebody else's writing
  no-but:
    - the desk is holding two letters in that name
    - the bellhop knows the description, and the top floor is not in the book
  no-and:
    - a page has been cut from the book with a razor
    - text: the house detective would like to know why you ask
      later: the house detective has followed you from the hotel, on his own time, and wants half of whatever this is

alias:
  who: person
  do: use/give a alias, use/give a false/fake/phony/phoney/assumed name, go by/under another name, change his/her name,
    live/travel under a false/assumed name
  has: alias
  yes-and:
    - it is the third in five years, and each was left behind after a funeral
    - the name came off a child's gravestone, two states away
  yes-but:
    - "{he} kept the initials, because of the luggage"
    - "{he} {is} hiding from a marriage, and not from the law"
  no-but:
    - someone else has been using {his} name, and running up bills
    - the name was longer when the family got off the boat
  no-and:
    - the same name is over the door of a hospital wing
    - "{he} {is} in the telephone book, where anybody could find {him}"

skipped-town:
  who: person
  do: skip/blow/leave town, skip/jump bail, go on the lam, take a powder, leave/flee/skip the city/state
  is: on the lam, out of town
  opposite:
    is: still in town, in town END
  yes-and:
    - "{he} emptied two bank accounts first, and only one was {his} own"
    - "{he} bought two tickets"
  yes-but:
    - "{he} left a trunk at the station, and will have to send for it"
    - "{he} got only as far as a motor court on the county line"
  no-but:
    - "{he} {has} a berth booked for Sunday night"
    - "{he} {has} moved to a room with no name on the bell"
  no-and:
    - the station and both bridges are being watched for {him}
    - "{he} will not go without something that is in another person's safe"

stakeout:
  who: STAKEOUT
  do: pay off, work END, turn up ANYTHING, turn ANYTHING up, show/reveal ANYTHING
  yes-and:
    - at ten past two, a pair who claim never to have met come out under one umbrella
    - you get a face, a plate number and the time, all under one street lamp
  yes-but:
    - text: someone in a parked car has been watching the same door, and now you
      later: the other watcher from your stakeout walks up with two coffees, and proposes that you compare notebooks
    - two people leave at once, in opposite directions
  no-but:
    - the lights go on and off at the same times as last night, to the minute
    - the milkman leaves three pints, where one person is supposed to live
  no-and:
    - towards dawn a boy brings you coffee, with the compliments of the people inside
    - while you sat there, somebody went through your office

hails-cab:
  who: me
  do: get/hail/find/catch/flag/grab a cab/taxi, flag down a cab/taxi
  can: get/hail/find/catch/flag/grab a cab/taxi, flag down a cab/taxi
  there: cab END, taxi END, cab/taxi waiting/nearby/around
  yes-and:
    - the driver knows every alley in the district, and has no curiosity
    - the driver has just carried someone whom you want, and remembers where to
  yes-but:
    - the face on the licence card is not the driver's
    - text: the trip goes down on a sheet that anyone can buy for a dollar
      later: someone who has bought your cab driver's trip sheet stops you, and asks what you wanted at that address
  no-but:
    - a bakery van is going your way
    - the last streetcar is at the corner, if you run
  no-and:
    - two go by empty, and the second driver takes a good look at you first
    - it comes on to rain in earnest

in-the-papers:
  who: it, matter, person, BODY, SIGNED-NAME
  is: in the newspaper/newspapers/papers END, in the morning/evening paper/papers/edition, on the front page, front page news
  do: make the papers/newspapers/headlines, make the front page, hit the papers/newspapers
  yes-and:
    - the photograph shows a face in the crowd that should not be there
    - the report has a detail that the police never gave out
  yes-but:
    - it is in the first edition only, and gone from the second
    - text: your name is in the last paragraph, spelt correctly
      later: a stranger with your name ringed in a newspaper has found you, and has something to confess
  no-but:
    - a reporter wrote it up, and still has the spiked copy
    - there is a line in the personal column that can mean nothing else
  no-and:
    - all three editors had the same telephone call
    - the reporter who asked about it now covers flower shows

# The body and the gun

autopsy:
  who: POST-MORTEM, POLICE-SURGEON
  do: show/find/reveal/notice ANYTHING ..., turn up ANYTHING ..., turn ANYTHING up
  yes-and:
    - the water in the lungs came out of a tap
    - death came six hours earlier than everyone's alibi supposes
  yes-but:
    - the finding is in the notes, and will not be in the report
    - text: the doctor will say it once, in a corridor, and never on oath
      later: the police surgeon has sought you out, badly frightened, and wants you to take a sealed jar off his hands
  no-but:
    - the attendant noticed that the shoes were a size too small
    - the last meal was oysters, and only two places serve them so late
  no-and:
    - the body was cremated this morning, by mistake
    - the report was typed before the body came in

body-moved:
  who: BODY
  is: moved, dumped, dumped here/there, moved after ..., killed elsewhere, killed somewhere else
  yes-and:
    - the soles are dry, and it has rained since noon
    - there is green carpet fluff in the cuffs, of a kind that hotels buy
  yes-but:
    - it was only a few yards, from one precinct into the next
    - whoever did it took trouble, and folded a coat under the head
  no-but:
    - the pockets have been gone through by someone who left the money
    - a pale band on one finger shows where a ring was
  no-and:
    - everything is just as it fell, including a second person's spectacles
    - the watch broke in the fall, and gives the time

suicide-note:
  who: person
  there: suicide note, farewell note/letter
  do: leave a suicide/farewell note/letter
  yes-and:
    - it names three people, and forgives two
    - it says where a key is, and who is not to have it
  yes-but:
    - it is typed, signature and all
    - it has been cut from the foot of a longer letter
  no-but:
    - the blotter shows that something was written that night
    - the landlady saw an envelope, before the first policeman went up
  no-and:
    - there is a ticket for Saturday's fight, bought that afternoon
    - a suit had just been sent to the cleaner's, marked urgent

fingerprints:
  who: person, me, LAW
  there: fingerprint ..., thumbprint ..., prints on ..., prints END, latent prints
  do: leave fingerprint/prints ..., lift/get fingerprint/prints ...
  yes-and:
    - there is a whole right hand, with a scar across the thumb
    - they are on file, from an application to join the police
  yes-but:
    - they belong to a man who has been in prison since April
    - text: one set is yours
      later: a detective holds out an ink pad, and asks whether you would mind, just to rule you out
  no-but:
    - a glove has left the mark of a mended seam
    - whoever wiped up used a handkerchief, and left the scent of it
  no-and:
    - even the ones that ought to be there have been wiped off
    - a patrolman has handled everything, and he is too old a hand to have done it by accident

gun-fired:
  who: WEAPON
  is: fired END, fired recently/lately/tonight, recently fired, discharged
  do: smell of cordite/powder/gunpowder
  yes-and:
    - three rounds are gone, and only one has been accounted for
    - the muzzle has scorched feathers on it, from a pillow
  yes-but:
    - it was loaded with blanks
    - it has been cleaned and reloaded since, with one round of the wrong make
  no-but:
    - one cartridge is dented where the pin fell and nothing happened
    - the butt has been used on somebody
  no-and:
    - the barrel still has the factory grease in it
    - the firing pin has been filed off, by someone who wanted the owner to trust it

gun-registered:
  who: WEAPON
  is: registered, registered to ..., licensed, traceable
  has: serial number
  opposite:
    is: unregistered, untraceable
  yes-and:
    - the dealer remembers the sale, and who waited outside in the car
    - it was sold as one of a pair
  yes-but:
    - it was reported stolen, the morning after it was needed
    - on paper it has been in the police property room for two years
  no-but:
    - acid would bring the filed number up again
    - the grips were made to order, for a small hand
  no-and:
    - it came home from the war in a kitbag, like ten thousand others
    - it is the kind that is hired by the night, with tape on the grip

ballistics:
  who: SPENT-BULLET
  do: match END, match the WEAPON ..., come from the same WEAPON, come from his/her/this/that WEAPON
  is: a match, from the same WEAPON, from his/her/this/that WEAPON
  yes-and:
    - the same gun killed a union treasurer four years ago
    - the laboratory man will swear to it, and cannot be reached by anybody
  yes-but:
    - the envelope from the morgue had been opened and stuck down again
    - four people knew which drawer the gun was kept in
  no-but:
    - the calibre is right, and the gun has a twin
    - a second slug is still in the woodwork, and nobody has dug for it
  no-and:
    - the shot came from a police-issue revolver
    - text: the official report says the opposite
      later: the laboratory man who signed the false report on that bullet stops you, half drunk, and wants to put it right tonight

# The rackets

mob-ties:
  who: person, INN, SHOP, GOING-CONCERN
  is: mobbed up, connected END, in/with the mob/syndicate/outfit/mafia/rackets, (a) made man, mob owned,
    tied/connected/linked to the mob/syndicate/outfit/mafia, owned/run by the mob/syndicate/outfit/mafia
  do: work for the mob/syndicate/outfit/mafia, pay protection
  has: mob/syndicate ties/connections, ties to the mob/syndicate/outfit/mafia
  yes-and:
    - the tie is a family one, which is the kind that cannot be bought out
    - text: any question about {him} is reported by nightfall
      later: a polite man in a camel coat says that you have been asking about a friend of his employer, and that the car is this way
  yes-but:
    - the last two payments were short, and it has been noticed
    - the protector is in hospital, and not expected to come out
  no-but:
    - an offer has been made, and an answer is due on Friday
    - the rumour is useful, and nobody has been allowed to deny it
  no-and:
    - the last collector who called went away with a broken wrist
    - the syndicate has orders to keep clear of {him}, and the orders came from Washington

is-front:
  who: place, GOING-CONCERN, it
  is: a front END, a front for ..., just/only a front
  yes-and:
    - the real business is upstairs, with nine telephones and a blackboard
    - the licence is in the name of a judge's wife
  yes-but:
    - the people who work out front have no idea
    - text: the back is being cleared out tonight, ahead of a raid
      later: the raid on that front found an empty room, and a vice detective has come to ask whom you told
  no-but:
    - one room is let by the month, to a tenant who has his own lock
    - somebody keeps offering far too much for the lease
  no-and:
    - the trade is honest, and will be bankrupt by Christmas
    - the windows have been broken twice for keeping it that way

fix-is-in:
  who: FIXABLE
  is: fixed, rigged, thrown, bought END, in END
  opposite:
    is: on the level
  yes-and:
    - half the police department has money on the result
    - the man who arranged it wrote down what each one cost
  yes-but:
    - one of those who were paid is having second thoughts
    - text: two different people have paid for two different results
      later: the loser by that fix has decided that you knew, and has sent a man to collect the stake from you
  no-but:
    - an offer was made, and the one who refused it has a family
    - a lot of late money thinks otherwise
  no-and:
    - the go-between kept the bribe, and is packing
    - the last man who tried it is in the river

has-negatives:
  who: person, me
  has: negatives, the negatives, compromising photo/photograph/picture/letter, blackmail photo/photograph/picture/letter/material,
    dirt on ...
  do: keep the negatives, still have the negatives
  yes-and:
    - there is material on eleven other people, filed by name
    - it shows more than anyone has noticed, in the mirror at the back
  yes-but:
    - it is all in a station locker, and the key is in the post
    - text: a second set was made, by the boy in the darkroom
      later: the boy from the darkroom has found you, with the second set inside his shirt and a man half a block behind him
  no-but:
    - "{he} {knows} which studio did the developing"
    - "{he} {has} been collecting payments as though {he} did"
  no-and:
    - "{he} {is} in the pictures too, and paying like the rest"
    - it all went in a burglary last week, and the new owner has not yet named a price

doped-drink:
  who: DRINK
  is: spiked, doped, drugged, laced, laced with ..., a mickey
  yes-and:
    - it is chloral, and enough for a much larger person
    - a car is already waiting at the back, with a rug on the floor
  yes-but:
    - the dose is light, and leaves about five clear minutes
    - it was meant for the next glass along
  no-but:
    - it is very strong, and somebody is very ready to pour another
    - the glass is being kept afterwards, for the prints
  no-and:
    - it is the best in the house, which comes out only before bad news
    - whoever poured it has had three from the same source, and is getting talkative

contract-out:
  there: contract/hit (out) on ME/SOMEONE/NAME, hit out END, contract out END
  who: person, anyone
  do: put/take (out) a contract/hit (out) on ..., order a hit ..., order the hit
  yes-and:
    - a man has come in from Detroit for it, with a return ticket for tomorrow
    - it is paid in full, and the go-between is dead, so it cannot be called off
  yes-but:
    - it has to look like an accident
    - text: the price is so low that only an amateur has taken it
      later: the amateur who took that contract is in front of you, about nineteen, holding the gun in both hands
  no-but:
    - somebody has been asking what it would cost
    - a beating has been paid for, with a bonus for the hands
  no-and:
    - word has gone round that there is to be no killing until after the election
    - the last man who proposed it was told to take a long holiday

double-cross:
  who: person
  do: double cross ..., doublecross ..., sell me/us out, sell me/us down the river, pull a double cross, set me/us up END
  yes-and:
    - it was arranged before the two sides ever shook hands
    - the police have been given the time and the place as well
  yes-but:
    - "{he} {leaves} one door unlocked, and it is no oversight"
    - text: the new partners mean to do the same to {him}
      later: the one who sold out has been sold in turn, and stands in front of you bleeding, with nowhere else to go
  no-but:
    - "{he} {has} had an offer, and {lets} the figure be known"
    - "{he} {keeps} back one piece of paper, as insurance"
  no-and:
    - "{he} {takes} the other side's money, and {hands} it over with their plans"
    - "{he} {loses} two teeth rather than give a name"

# The built-in topics, in the colours of the city. The weight lets these come up about half the time.
# Where a topic also serves for a dog, `when: person` keeps the cigarettes and lawyers from it.

locked:
  extend: true
  yes-and:
    - {text: "there is a police seal across the lock, with no case number on it", weight: 3}
    - {text: "the lock was changed this week, and the locksmith's sticker is still on it", weight: 3}
  yes-but:
    - {text: "a strip of celluloid would slip it", weight: 3}
    - {text: "the janitor has a pass key, and a thirst", weight: 3}
  no-but:
    - {text: "there are bright scratches round the keyhole, where somebody got in first", weight: 3}
    - {text: "a paper match has been wedged in the crack, to fall when {he} {is} opened", weight: 3,
       later: "a man holds up the paper match that fell when you opened what you should not have, and asks what you took"}
  no-and:
    - {text: "the lock has been jemmied, and the splinters are still clean", weight: 3}
    - {text: "the key is in it, on a hotel tag", weight: 3}

anyone-there:
  extend: true
  yes-and:
    - {text: "they have been there long enough to fill an ashtray", weight: 3}
    - {text: "one of them has a hand in a coat pocket, and leaves it there", weight: 3}
  yes-but:
    - {text: "they have had most of a bottle, and take you for somebody else", weight: 3}
    - {text: "they have a radio on loud, and have not heard you", weight: 3}
  no-but:
    - {text: "a cigarette is still burning, with lipstick on it", weight: 3}
    - {text: "a neighbour is watching through a gap in the blind", weight: 3,
       later: "the neighbour who watched through the blind has picked you out, and a patrolman is walking your way"}
  no-and:
    - {text: "three days of newspapers are lying where they were thrown", weight: 3}
    - {text: "whoever was there has gone, and has wiped everything that would take a print", weight: 3}

notices:
  extend: true
  yes-and:
    - {text: "{he} {takes} one look, of the kind that could be repeated to a police artist", weight: 3, when: person}
    - {text: "{he} {checks} the time, and {writes} it down", weight: 3, when: person}
  yes-but:
    - {text: "{he} {goes} on lighting a cigarette, and {lets} it pass for now", weight: 3, when: person}
    - {text: "{he} {has} reasons of {his} own for not calling the police", weight: 3, when: person}
  no-but:
    - {text: "a newsboy does, and will want a dollar", weight: 3, when: person,
       later: "the newsboy who saw you has had a better offer, and gives you ten seconds to beat it"}
    - {text: "{he} will, as soon as the next headlights come by", weight: 3, when: person}
  no-and:
    - {text: "{he} {is} busy watching for somebody else", weight: 3, when: person}
    - {text: "{he} {has} eyes only for the clock, and the street", weight: 3, when: person}

lying:
  extend: true
  yes-and:
    - {text: "{he} {has} it word for word as a lawyer wrote it", weight: 3}
    - {text: "{he} {mentions} a detail that was never in the papers", weight: 3}
  yes-but:
    - {text: "only about the time, and only by an hour", weight: 3}
    - {text: "{he} {is} doing it for somebody who would not do the same", weight: 3,
       later: "the person who is being lied for comes up to you, quite at ease, and offers to sell you the liar"}
  no-but:
    - {text: "{he} {has} left one person out of the story, and {steps} round the gap each time", weight: 3}
    - {text: "{he} will deny every word in front of a stenographer", weight: 3}
  no-and:
    - {text: "the truth makes {him} look worse than a lie would have", weight: 3}
    - {text: "{he} told the police the same, and it is not in their report", weight: 3}

knows:
  extend: true
  yes-and:
    - {text: "{he} {has} put it in a letter, which a lawyer is to open if anything happens", weight: 3, when: person}
    - {text: "{he} {has} already been paid once to forget it", weight: 3, when: person}
  yes-but:
    - {text: "{he} had it from a drunk, and could never prove it", weight: 3, when: person}
    - {text: "{he} cannot use it without saying where {he} {was} that night", weight: 3, when: person}
  no-but:
    - {text: "{he} {has} hired somebody to find out", weight: 3, when: person,
       later: "another private detective steps up, shows a licence, and says that you can save each other a lot of shoe leather"}
    - {text: "{he} will, when the morning edition comes out", weight: 3, when: person}
  no-and:
    - {text: "{he} {has} been sold a different story, and paid well for it", weight: 3, when: person}
    - {text: "somebody opens {his} post, to keep it that way", weight: 3, when: person}

knows-anything:
  extend: true
  yes-and:
    - {text: "{he} {has} a name, an address and the hour when the landlady goes out", weight: 3}
    - {text: "{he} wrote it down at the time, on the back of a racing form", weight: 3}
  yes-but:
    - {text: "it comes five dollars at a time", weight: 3}
    - {text: "{he} {wants} a train ticket in {his} hand before saying it", weight: 3}
  no-but:
    - {text: "two men in good overcoats asked {him} the same thing yesterday", weight: 3}
    - {text: "{he} {says} that the night cashier sees everything, and comes on at ten", weight: 3}
  no-and:
    - {text: "{he} {was} given that night off, with pay, for the first time ever", weight: 3}
    - {text: "{he} {is} on the telephone about you as soon as your back is turned", weight: 3,
       later: "a man says he hears that you have been asking questions, and that he has been sent to answer them"}

helps:
  extend: true
  yes-and:
    - {text: "{he} {knows} a doctor, a notary and a garage, and none of them keeps records", weight: 3, when: person}
    - {text: "{he} {has} been waiting years for a chance to hurt the same people", weight: 3, when: person}
  yes-but:
    - {text: "only until the police come into it", weight: 3, when: person}
    - {text: "it goes down in a small black book", weight: 3, when: person,
       later: "someone opens a small black book at the favour that you were done, and says that it falls due now"}
  no-but:
    - {text: "{he} {writes} a telephone number in a matchbook, and {leaves} it lying", weight: 3, when: person}
    - {text: "{he} will forget having been asked, which is worth something", weight: 3, when: person}
  no-and:
    - {text: "{he} {has} a pension coming, and will report this to protect it", weight: 3, when: person}
    - {text: "{he} helped somebody once before, and {shows} what it did to {his} hand", weight: 3, when: person}

hostile:
  extend: true
  yes-and:
    - {text: "{he} {has} been paid for this, and would have done it for nothing", weight: 3, when: person}
    - {text: "{he} {has} already picked a spot with no street lamp", weight: 3, when: person}
  yes-but:
    - {text: "{he} will start nothing where there are witnesses", weight: 3, when: person}
    - {text: "{he} {has} been kept on a short lead by somebody who wants no noise this week", weight: 3, when: person}
  no-but:
    - {text: "{he} {belongs} to somebody who is", weight: 3, when: person,
       later: "the employer of somebody who let you be has come in person, with two others, to do the job properly"}
    - {text: "{he} {has} been kicked by everyone else in this town, and {expects} the same again", weight: 3, when: person}
  no-and:
    - {text: "{he} {has} a grudge against the same people as you", weight: 3, when: person}
    - {text: "{he} {is} worn out, and {wants} only to get in out of the wet", weight: 3, when: person}

armed:
  extend: true
  yes-and:
    - {text: "{his} coat was cut to hide it, by a good tailor", weight: 3, when: person}
    - {text: "the number has been filed off, and the grip is taped", weight: 3, when: person}
  yes-but:
    - {text: "it is a war souvenir, and has not been oiled since", weight: 3, when: person}
    - {text: "it is under a buttoned overcoat, four seconds away", weight: 3, when: person}
  no-but:
    - {text: "{he} {wears} the holster, and it is empty", weight: 3, when: person}
    - {text: "{he} {has} a driver for that", weight: 3, when: person,
       later: "the driver who carries the gun has been sent to fetch you, and shows you the butt of it"}
  no-and:
    - {text: "{he} pawned the only one {he} had, on Tuesday", weight: 3, when: person}
    - {text: "{he} {is} on parole, and will not stay in a room with one", weight: 3, when: person}

guarded:
  extend: true
  yes-and:
    - {text: "the men are off-duty police, with their own guns and the city's car", weight: 3}
    - {text: "there is one man to be seen, and another across the street whose job is not to be", weight: 3}
  yes-but:
    - {text: "it is one old man, with a flask and a ball game on the radio", weight: 3}
    - {text: "the guards have not been paid for three weeks", weight: 3}
  no-but:
    - {text: "a patrol car goes by at ten past every hour", weight: 3}
    - {text: "the woman opposite sleeps badly, and writes down what she sees", weight: 3,
       later: "a detective reads you a description, taken down by a woman who sleeps badly, and asks whether it sounds like anyone"}
  no-and:
    - {text: "the guard was told to take tonight off, and not by you", weight: 3}
    - {text: "the man on the beat is paid to stay two streets away", weight: 3}

guards-there:
  extend: true
  yes-and:
    - {text: "they are ex-policemen, and were dismissed for enthusiasm", weight: 3}
    - {text: "they have a photograph of you, taken this week", weight: 3}
  yes-but:
    - {text: "they have a card game going, and the loser does the rounds", weight: 3}
    - {text: "one of them used to box, and you once wrote him a kind reference", weight: 3}
  no-but:
    - {text: "there is a chair, a thermos and a racing form, and the seat is warm", weight: 3}
    - {text: "a wire runs to a bell in the precinct house", weight: 3}
  no-and:
    - {text: "they were all paid off on Friday, without a reason", weight: 3}
    - {text: "the watchman's clock has not been punched for a week", weight: 3}

followed:
  extend: true
  yes-and:
    - {text: "it is a three-car job, which only the police or the syndicate can afford", weight: 3}
    - {text: "it is the same grey sedan that was there yesterday", weight: 3}
  yes-but:
    - {text: "the man is new to it, and stops to tie the same shoe twice", weight: 3}
    - {text: "the tail has a tail of his own", weight: 3,
       later: "the man who was following you staggers up, holding his side, and says that the other one is just behind"}
  no-but:
    - {text: "the doorman, the cab driver and the newsboy would each tell for a dollar", weight: 3}
    - {text: "there is no need, since somebody is waiting at the other end", weight: 3}
  no-and:
    - {text: "the tail has gone off after somebody else in the same kind of coat", weight: 3}
    - {text: "the street is empty for four blocks, and wet enough to show it", weight: 3}

follower-there:
  extend: true
  yes-and:
    - {text: "there is one behind and one across the street, and they change at every corner", weight: 3}
    - {text: "whoever it is has stopped caring about being seen", weight: 3}
  yes-but:
    - {text: "it is someone in thin shoes, who is working up the nerve to speak", weight: 3,
       later: "the one in thin shoes who was following you has found the nerve, and says “I was there that night”"}
    - {text: "the tail goes off duty at midnight, and the relief is always late", weight: 3}
  no-but:
    - {text: "a man in a drugstore window puts down his cup and goes to the telephone", weight: 3}
    - {text: "a parked car on the route has a heap of cigarette ends under the driver's window", weight: 3}
  no-and:
    - {text: "the man who had the job is asleep in his car, with his notebook on the seat", weight: 3}
    - {text: "the rain has cleared the streets, and a tail would show for blocks", weight: 3}

finds-it:
  extend: true
  yes-and:
    - {text: "a bank book is tucked in with {it}, in another name", weight: 3}
    - {text: "{it} {is} wrapped in an out-of-town newspaper, with a date that matters", weight: 3}
  yes-but:
    - {text: "somebody has been at {it} first, wearing gloves", weight: 3}
    - {text: "taking {it} will be tampering with evidence", weight: 3,
       later: "a detective has worked out what you found, and gives you the choice of handing it over here or downtown"}
  no-but:
    - {text: "there is a cloakroom ticket where {it} should have been", weight: 3}
    - {text: "the dust shows that {it} went within the last day or so", weight: 3}
  no-and:
    - {text: "a police receipt has been left instead, with a badge number that does not exist", weight: 3}
    - {text: "somebody has searched already, with a razor, and was angry by the end", weight: 3}

finds-them:
  extend: true
  yes-and:
    - {text: "{they} {is} in a back booth, two drinks past being careful", weight: 3}
    - {text: "{they} {has} a suitcase packed, and the thing that everyone wants is in it", weight: 3}
  yes-but:
    - {text: "{they} {is} with a lawyer", weight: 3}
    - {text: "you have led somebody else there too", weight: 3,
       later: "a man who used you to find somebody tips his hat, thanks you for the help, and tells you to go home"}
  no-but:
    - {text: "the landlady has a forwarding address, and is owed two weeks' rent", weight: 3}
    - {text: "{they} left a suit at the cleaner's, to be called for on Friday", weight: 3}
  no-and:
    - {text: "{their} last room has been let again, and repainted", weight: 3}
    - {text: "somebody answering the description came into the morgue last night", weight: 3}

working:
  extend: true
  yes-and:
    - {text: "somebody has had {him} overhauled this week, and the ticket gives a name", weight: 3}
    - {text: "{he} {is} still warm from the last person who used {him}", weight: 3}
  yes-but:
    - {text: "{he} {is} pre-war, and {needs} a blow in the right place", weight: 3}
    - {text: "the damp has got in, and {he} may not last the night", weight: 3}
  no-but:
    - {text: "an all-night repair man on Ninth Street asks no questions", weight: 3}
    - {text: "it is only a loose wire, and a hairpin would hold it", weight: 3}
  no-and:
    - {text: "a wire has been cut, neatly, by someone who brought pliers", weight: 3}
    - {text: "somebody has taken out one small part, and kept it", weight: 3,
       later: "a man tosses a small machine part in his palm, the one that had been taken out, and asks what it is worth to you"}

dangerous-place:
  extend: true
  yes-and:
    - {text: "the police go there only in fours, and by daylight", weight: 3}
    - {text: "two people have been found there this year, and both were put down as falls", weight: 3}
  yes-but:
    - {text: "the trouble keeps regular hours, and starts when the bars shut", weight: 3}
    - {text: "one name, dropped early, is as good as a pass", weight: 3}
  no-but:
    - {text: "that is because somebody pays for the quiet, and he likes to know who comes", weight: 3,
       later: "a man takes your elbow, and says that you were on his employer's ground without calling to pay your respects"}
    - {text: "everyone there will remember a strange face", weight: 3}
  no-and:
    - {text: "a judge's mother lives close by, and the street lamps all work", weight: 3}
    - {text: "both gangs treat it as neutral ground", weight: 3}

safe-person:
  extend: true
  yes-and:
    - {text: "the only person who knows where to look is a nun", weight: 3}
    - {text: "the other side believes that {he} left on the night train", weight: 3}
  yes-but:
    - {text: "only for as long as {he} {has} something that they want", weight: 3}
    - {text: "one policeman knows where {he} {is}", weight: 3,
       later: "the one policeman who knew the safe address has a new car, and pulls up in it to offer you a lift"}
  no-but:
    - {text: "nothing will be done before the election", weight: 3}
    - {text: "there is a bus at ten past four, and nobody is watching the depot", weight: 3}
  no-and:
    - {text: "the men who were meant to protect {him} have been sent to dinner", weight: 3}
    - {text: "somebody has ordered a wreath in {his} name", weight: 3}

corrupt:
  extend: true
  yes-and:
    - {text: "{he} {collects} for the whole floor, on the first of the month", weight: 3}
    - {text: "{he} {owns} a lake house that cost eleven years of {his} pay", weight: 3}
  yes-but:
    - {text: "{he} {draws} the line at killing, and has just been asked to move it", weight: 3}
    - {text: "it all goes to a sanatorium, for somebody's keep", weight: 3}
  no-but:
    - {text: "{he} {knows} who is, and {has} said nothing for years", weight: 3}
    - {text: "an envelope comes every month, and {he} {has} them all in a drawer, unopened", weight: 3}
  no-and:
    - {text: "it has cost {him} every promotion since the war", weight: 3}
    - {text: "{he} {is} keeping a list for the grand jury", weight: 3,
       later: "someone who is keeping a list for the grand jury has sent you a subpoena, and the server is holding it out"}

takes-bribe:
  extend: true
  yes-and:
    - {text: "{he} {has} done this so often that {he} {offers} you change", weight: 3}
    - {text: "{he} {mentions} who else has paid this week, and for what", weight: 3}
  yes-but:
    - {text: "it buys ten minutes, by {his} watch", weight: 3}
    - {text: "{he} will sell the fact of it to the next person who asks", weight: 3,
       later: "a man quotes the exact sum of the bribe that you paid, and wants the same for not repeating it"}
  no-but:
    - {text: "{he} {looks} at it for a long time, and {says} “Not here”", weight: 3}
    - {text: "{he} would rather have a certain letter back", weight: 3}
  no-and:
    - {text: "{he} {is} paid more every week to refuse", weight: 3}
    - {text: "{he} {notes} the serial numbers before handing it back", weight: 3}

bribes:
  extend: true
  yes-and:
    - {text: "for five more, nobody was ever here", weight: 3}
    - {text: "a door key comes back with the change", weight: 3}
  yes-but:
    - {text: "the price has doubled since the grand jury began sitting", weight: 3}
    - {text: "there is a sergeant who must have his share", weight: 3,
       later: "the sergeant who never got his share of your bribe stops you, and finds something wrong with your papers"}
  no-but:
    - {text: "the refusal comes with a glance at someone who would", weight: 3}
    - {text: "money is no use, but a word with the parole board would be", weight: 3}
  no-and:
    - {text: "somebody got there first, with a larger envelope", weight: 3}
    - {text: "the money is kept, as evidence", weight: 3}

alibi:
  extend: true
  yes-and:
    - {text: "{he} {was} at a police benefit dinner, and {is} in the photograph", weight: 3}
    - {text: "{he} {has} the ticket stub ready before anybody asks", weight: 3}
  yes-but:
    - {text: "it rests on one person, who is in love with {him}", weight: 3}
    - {text: "it has a hole of forty minutes, and the drive takes fifteen", weight: 3}
  no-but:
    - {text: "{he} {was} committing a smaller crime at the time, across town", weight: 3}
    - {text: "{he} {is} out shopping for one", weight: 3,
       later: "a cab driver tells you that he has been offered fifty dollars to remember a fare, and asks what forgetting would pay"}
  no-and:
    - {text: "{he} {has} told two stories already, and the police have both", weight: 3}
    - {text: "a garage man saw {his} car come in at four, with the bonnet hot", weight: 3}

alibi-holds:
  extend: true
  yes-and:
    - {text: "a night nurse wrote the time on a chart, in ink", weight: 3}
    - {text: "it clears a second person too, whom you liked better for it", weight: 3}
  yes-but:
    - {text: "every witness uses the same six words", weight: 3}
    - {text: "it all hangs on one clock, which anybody could have reached", weight: 3}
  no-but:
    - {text: "the true story is a hotel room, and has nothing to do with the crime", weight: 3}
    - {text: "the witness was honest, and has only mixed up two Tuesdays", weight: 3}
  no-and:
    - {text: "the club in question was shut that night, by order of the fire marshal", weight: 3}
    - {text: "the chief witness was in the cells at the time", weight: 3,
       later: "the witness to that false alibi catches hold of you, says that the other one has just been found dead, and will not let go"}

motive:
  extend: true
  yes-and:
    - {text: "a new will was to be signed on Monday", weight: 3}
    - {text: "{he} said as much aloud, in a full restaurant", weight: 3}
  yes-but:
    - {text: "so have five other people, and they were all at the same table", weight: 3}
    - {text: "{he} {has} had it for ten years, and never did anything about it", weight: 3}
  no-but:
    - {text: "{his} lawyer has, and holds a power of attorney", weight: 3}
    - {text: "{he} {has} been acting like someone who expects money", weight: 3}
  no-and:
    - {text: "{his} only income stopped that night", weight: 3}
    - {text: "somebody has gone to some trouble to make it look otherwise", weight: 3}

witness-there:
  extend: true
  yes-and:
    - {text: "a night cleaner saw it all from above, and nobody has thought to ask her", weight: 3}
    - {text: "a street photographer was working that corner, and numbers his negatives", weight: 3}
  yes-but:
    - {text: "it is a drunk, whom any lawyer could take apart in a minute", weight: 3}
    - {text: "the witness has just come into a new coat and a bad memory", weight: 3,
       later: "the witness with the new coat has come to find you, because the second payment turned out to be a threat"}
  no-but:
    - {text: "a blind news vendor heard the footsteps, and would know them again", weight: 3}
    - {text: "somebody rang the police two minutes before it happened", weight: 3}
  no-and:
    - {text: "forty people were in reach, and all were looking at their shoes", weight: 3}
    - {text: "the only light had been unscrewed beforehand, by somebody in gloves", weight: 3}

clue-there:
  extend: true
  yes-and:
    - {text: "it is a matchbook from the Blue Heron, with a room number inside", weight: 3}
    - {text: "it is a laundry mark, and the laundry keeps a book", weight: 3}
  yes-but:
    - {text: "it points to the person who is paying you", weight: 3}
    - {text: "the police have walked through it twice", weight: 3}
  no-but:
    - {text: "one picture has gone from its frame, and nothing else has been touched", weight: 3}
    - {text: "two glasses have been washed, by someone who never washed anything else", weight: 3}
  no-and:
    - {text: "it has been cleaned up by somebody who knows what detectives look for", weight: 3}
    - {text: "the only thing to find is one of your own business cards", weight: 3,
       later: "a detective shows you your own card, in a cellophane envelope, and asks how many you give out"}

trustworthy:
  extend: true
  yes-and:
    - {text: "{he} once did ninety days rather than give a name", weight: 3}
    - {text: "{he} {has} been offered a good price for you already, and will tell you by whom", weight: 3}
  yes-but:
    - {text: "only until about the fourth drink", weight: 3}
    - {text: "{he} {has} a brother in the state prison, and the wrong people know it", weight: 3}
  no-but:
    - {text: "{he} {stays} bought for about a week at a time", weight: 3}
    - {text: "{he} {sells} to one buyer only, so you can choose what gets there", weight: 3}
  no-and:
    - {text: "{his} last partner is doing fifteen years", weight: 3}
    - {text: "{he} {reports} by telephone every night at eleven", weight: 3,
       later: "a stranger repeats something that you said in confidence, and asks whether you would care to add to it"}

hiding-something:
  extend: true
  yes-and:
    - {text: "{he} {pays} two hundred a month to keep it hidden", weight: 3}
    - {text: "the last person who found out has not been seen since Easter", weight: 3}
  yes-but:
    - {text: "it is a marriage, and has nothing to do with the crime", weight: 3}
    - {text: "{he} would be glad to be rid of it, to somebody who asked the right way", weight: 3}
  no-but:
    - {text: "{he} {keeps} a parcel for a friend, and {has} never looked inside", weight: 3}
    - {text: "{he} {has} seen something, and {does} not know that it matters", weight: 3}
  no-and:
    - {text: "{he} {has} told it all to the police twice, and they would not write it down", weight: 3}
    - {text: "{he} {hands} over {his} keys, and {tells} you to look", weight: 3}

tells:
  extend: true
  yes-and:
    - {text: "{he} {adds} the name of the man who drove", weight: 3}
    - {text: "{he} will say it again to a stenographer, if it can be done tonight", weight: 3}
  yes-but:
    - {text: "{he} {changes} one name, and {is} not good at it", weight: 3}
    - {text: "a man at the next telephone has stopped talking", weight: 3,
       later: "the man who overheard your informant has been to his employer, and is back with a question and a blackjack"}
  no-but:
    - {text: "{he} {says} to ask who paid for the funeral", weight: 3}
    - {text: "{he} {names} a diner and an hour, without moving {his} lips", weight: 3}
  no-and:
    - {text: "{he} {has} a lawyer's card ready, and {holds} it out", weight: 3}
    - {text: "{he} {has} seen what happened to the last one who talked, and sent flowers", weight: 3}

talks-at-last:
  extend: true
  yes-and:
    - {text: "it takes two hours and a packet of cigarettes, and goes back to before the war", weight: 3}
    - {text: "{he} {gives} up a name that makes the stenographer stop typing", weight: 3}
  yes-but:
    - {text: "{he} {stops} one name short of the top", weight: 3}
    - {text: "{he} {wants} to be over the state line before it is used", weight: 3}
  no-but:
    - {text: "{he} {asks} whether a certain person is all right, which is an answer of a kind", weight: 3}
    - {text: "{he} {corrects} you on one small point that only somebody present could know", weight: 3}
  no-and:
    - {text: "{he} {has} been questioned by experts, and {shows} the marks", weight: 3}
    - {text: "{his} family is being paid by the week for the silence", weight: 3}

recognises:
  extend: true
  yes-and:
    - {text: "{he} {remembers} the night, the table and who paid", weight: 3, when: person}
    - {text: "{he} {knows} {them} by another name, from another city", weight: 3, when: person}
  yes-but:
    - {text: "{he} {says} no, a little before looking", weight: 3, when: person}
    - {text: "it would take ten dollars to make {him} sure", weight: 3, when: person}
  no-but:
    - {text: "{he} {was} shown a picture of {them} yesterday, and it may come back", weight: 3, when: person}
    - {text: "{he} {says} that the hat-check girl never forgets anybody", weight: 3, when: person}
  no-and:
    - {text: "{he} {takes} {them} for somebody from the district attorney's office, and the excuses begin", weight: 3, when: person}
    - {text: "{he} {has} kept {his} job for twenty years by not looking at faces", weight: 3, when: person}

at-home:
  extend: true
  yes-and:
    - {text: "{he} {is} alone, with the blinds down and a suitcase open", weight: 3, when: person}
    - {text: "{he} {has} a visitor, whose official car is parked round the corner", weight: 3, when: person}
  yes-but:
    - {text: "{he} {keeps} the chain on, and one hand out of sight", weight: 3, when: person}
    - {text: "{he} {is} on the way out, dressed for somewhere expensive", weight: 3, when: person}
  no-but:
    - {text: "the landlady is, and likes to talk", weight: 3, when: person}
    - {text: "the telephone is ringing inside, and does not give up", weight: 3, when: person}
  no-and:
    - {text: "there are four bottles of milk on the step", weight: 3, when: person}
    - {text: "two men are waiting inside, with the lights off", weight: 3, when: person,
       later: "one of the two men who sat waiting in the dark has tired of it, and has come to ask you where their host is"}

afraid:
  extend: true
  yes-and:
    - {text: "{he} {has} not slept in the same place twice this week", weight: 3, when: person}
    - {text: "{he} {stops} breathing whenever a car slows down", weight: 3, when: person}
  yes-but:
    - {text: "it is of somebody else, and by a long way", weight: 3, when: person}
    - {text: "it has made {him} buy a gun", weight: 3, when: person,
       later: "a shot goes well wide of you, fired by somebody frightened who has never used a gun before and is about to try again"}
  no-but:
    - {text: "{he} {sits} facing the door, from habit", weight: 3, when: person}
    - {text: "{he} would be, if {he} had seen the evening paper", weight: 3, when: person}
  no-and:
    - {text: "{he} {has} a friend at City Hall, and {mentions} it", weight: 3, when: person}
    - {text: "{he} {has} had some news from a doctor, and nothing else can get at {him} now", weight: 3, when: person}

law-there:
  extend: true
  yes-and:
    - {text: "they got there before anybody rang for them", weight: 3}
    - {text: "the one in charge has wanted your licence for years", weight: 3}
  yes-but:
    - {text: "it is one rookie, who has been told to touch nothing and is feeling sick", weight: 3}
    - {text: "they are there to collect, and want no more attention than you do", weight: 3}
  no-but:
    - {text: "a siren has just started up, about ten blocks off", weight: 3}
    - {text: "a reporter with a police radio has beaten them to it", weight: 3,
       later: "the reporter who saw you there has a photograph of it, and will trade it for the story, before the edition closes"}
  no-and:
    - {text: "every car in the precinct has been sent to the far end of it", weight: 3}
    - {text: "the man on the beat has been paid to take a long supper", weight: 3}

exit-there:
  extend: true
  yes-and:
    - {text: "it goes through a hotel kitchen, and comes out at a cab rank", weight: 3}
    - {text: "it was built for raids, and bolts from the far side", weight: 3}
  yes-but:
    - {text: "it is a fire escape, and the last twelve feet are missing", weight: 3}
    - {text: "it gives on an alley, where somebody is smoking", weight: 3}
  no-but:
    - {text: "there is a coal chute, for anyone who can spare the suit", weight: 3}
    - {text: "there is a telephone, and it still has a tone", weight: 3}
  no-and:
    - {text: "there was one until Prohibition ended, when it was bricked up", weight: 3}
    - {text: "a car has just been parked hard against the only other door", weight: 3}

shadows:
  extend: true
  yes-and:
    - {text: "the trail ends at a side door of City Hall, which opens without a knock", weight: 3}
    - {text: "you see an envelope change hands, inside a folded newspaper", weight: 3}
  yes-but:
    - {text: "it takes three hours, two streetcars and the last of your money", weight: 3}
    - {text: "somebody has been behind you the whole way", weight: 3,
       later: "whoever trailed you while you were trailing somebody else has closed up, and something hard is touching your back"}
  no-but:
    - {text: "you get the number of the cab", weight: 3}
    - {text: "something was posted on the way, and the box is not emptied until six", weight: 3}
  no-and:
    - {text: "you are led into a blind alley, by someone who knew that it was one", weight: 3}
    - {text: "you are led round for an hour, and left outside your own office", weight: 3}

throws-off-pursuit:
  extend: true
  yes-and:
    - {text: "you double back through a department store, and are now the one behind", weight: 3}
    - {text: "you get a good look at them from a passing streetcar", weight: 3}
  yes-but:
    - {text: "you leave your hat behind, with your name in the band", weight: 3,
       later: "a man hands you back the hat that you lost, brushed, and says that his employer would like to see you in it"}
    - {text: "they know where you live, and will simply go there", weight: 3}
  no-but:
    - {text: "they keep their distance, so the orders are only to watch", weight: 3}
    - {text: "you get it down to one man, and he is short of breath", weight: 3}
  no-and:
    - {text: "a second car turns in ahead of you", weight: 3}
    - {text: "they have a police radio, and every corner is reporting", weight: 3}

culprit:
  extend: true
  yes-and:
    - {text: "{he} {has} kept one thing from that night, and cannot bring {himself} to get rid of it", weight: 3}
    - {text: "{he} {has} done it before, in another city, and somebody else was hanged", weight: 3}
  yes-but:
    - {text: "it was done to order, and the one who gave the order is dining with the mayor", weight: 3}
    - {text: "the police have a confession from somebody else, and are happy with it", weight: 3}
  no-but:
    - {text: "{he} got there ten minutes afterwards, and took something away", weight: 3}
    - {text: "{he} {believes} that somebody dear to {him} did it, and {is} ready to confess", weight: 3}
  no-and:
    - {text: "{he} {was} meant to be the next", weight: 3}
    - {text: "somebody has spent real money to make you think so", weight: 3,
       later: "the person who steered you to the wrong suspect has come to ask, warmly, how soon there will be an arrest"}

raining:
  extend: true
  yes-and:
    - {text: "the gutters are over the kerb, and there is not a cab to be had", weight: 3}
    - {text: "every face in the street is under a hat brim or an umbrella", weight: 3}
  yes-but:
    - {text: "it began only an hour ago, so a dry patch under a car still means something", weight: 3}
    - {text: "it is the thin kind, and a man could stand in it all night, as one is doing", weight: 3}
  no-but:
    - {text: "the streets are still wet enough to show every headlamp twice", weight: 3}
    - {text: "fog is coming up from the river instead", weight: 3}
  no-and:
    - {text: "it is the ninth day of heat, and every window in the city is open", weight: 3}
    - {text: "the night is so clear that a match can be seen for three blocks", weight: 3}

was-murdered:
  extend: true
  yes-and:
    - {text: "it was a professional job, and the fee is being spent somewhere tonight", weight: 3}
    - {text: "the killer stayed long enough to smoke a cigarette", weight: 3}
  yes-but:
    - {text: "the certificate says heart, and the doctor has a new car", weight: 3}
    - {text: "it was meant for somebody else, who had lent {him} a coat", weight: 3}
  no-but:
    - {text: "somebody moved {him} afterwards, to a more respectable address", weight: 3}
    - {text: "somebody had been paid to do it, and came an hour too late", weight: 3}
  no-and:
    - {text: "somebody is dressing it up as murder, for the insurance", weight: 3}
    - {text: "{he} had known for months, and had put every paper in order but one", weight: 3}

believes:
  extend: true
  yes-and:
    - {text: "{he} {fills} in the weak part of the story without being asked", weight: 3, when: person}
    - {text: "{he} will swear to it, and {has} the kind of face that juries like", weight: 3, when: person}
  yes-but:
    - {text: "{he} {writes} it down, and will check it in the morning", weight: 3, when: person,
       later: "somebody has checked the story that you told, and has come to give you one chance to tell it again"}
    - {text: "{he} {thinks} that it is worth money, and {wants} a share", weight: 3, when: person}
  no-but:
    - {text: "it suits {him} to have it in the report", weight: 3, when: person}
    - {text: "{he} {has} heard worse, and {pours} another drink", weight: 3, when: person}
  no-and:
    - {text: "{he} had the true version an hour ago, from somebody who was there", weight: 3, when: person}
    - {text: "{he} {reaches} for the telephone", weight: 3, when: person}

notices-someone:
  extend: true
  yes-and:
    - {text: "{he} {gives} no sign, and {goes} to find a telephone", weight: 3, when: person}
    - {text: "{he} {takes} the kind of look that could be repeated to a police artist", weight: 3, when: person}
  yes-but:
    - {text: "{he} {gets} only a hat and a wet coat, like ten thousand others", weight: 3, when: person}
    - {text: "{he} {has} no business there either, and {looks} away first", weight: 3, when: person}
  no-but:
    - {text: "a newsboy does, and will want a dollar", weight: 3, when: person,
       later: "the newsboy who was watching has had a better offer, and gives you ten seconds to beat it"}
    - {text: "{he} {has} stopped to light a cigarette, and the match will show a good deal", weight: 3, when: person}
  no-and:
    - {text: "{he} {is} busy watching for somebody else", weight: 3, when: person}
    - {text: "{he} {takes} out a roll of bills and {counts} it, twice", weight: 3, when: person}

recognises-thing:
  extend: true
  yes-and:
    - {text: "{he} {says} that a man with a police badge was asking about the same thing yesterday", weight: 3, when: person}
    - {text: "{he} can give the night, because it was the night of the big fight", weight: 3, when: person}
  yes-but:
    - {text: "{he} {says} no, a little before looking", weight: 3, when: person}
    - {text: "it takes ten dollars to bring the rest back", weight: 3, when: person}
  no-but:
    - {text: "{he} {knows} a pawnbroker who never forgets anything", weight: 3, when: person}
    - {text: "somebody at {his} elbow does, and leaves without a hat", weight: 3, when: person,
       later: "the one who left without a hat has come to find you, and wants to know why you are showing that thing round"}
  no-and:
    - {text: "{he} {has} got along for twenty years by not recognising things", weight: 3, when: person}
    - {text: "{he} would like to know who sent you, and how to spell your name", weight: 3, when: person}

agrees:
  extend: true
  yes-and:
    - {text: "{he} {wants} nothing in writing, and will start tonight", weight: 3, when: person}
    - {text: "{he} {throws} in the use of a car with clean plates", weight: 3, when: person}
  yes-but:
    - {text: "{he} {wants} half now, and the other half before anything happens", weight: 3, when: person}
    - {text: "{he} {agrees} a little too fast, and then {has} a call to make", weight: 3, when: person,
       later: "somebody who was rung up about your arrangement has come to tell you that he is now a partner in it"}
  no-but:
    - {text: "{he} {says} to ask again after the election", weight: 3, when: person}
    - {text: "{he} would, if a certain charge were dropped downtown", weight: 3, when: person}
  no-and:
    - {text: "{he} {has} already taken the other side's money", weight: 3, when: person}
    - {text: "{he} will mention the proposal to a friend at headquarters", weight: 3, when: person}

is-trick:
  extend: true
  is: a frame END

# Open questions

who:
  extend: true
  answer:
    - {text: "<name>, a police lieutenant who is supposed to be on sick leave", weight: 2}
    - {text: "<name>, who was your client once, and still owes for it", weight: 2}
    - {text: "<name>, a lawyer acting for a party who prefers not to be named", weight: 2}
    - {text: "<name>, who signs the cheques for <npc>", weight: 2}
    - {text: "<name>, out of the state prison since Tuesday", weight: 2}

who-did-it:
  extend: true
  answer:
    - {text: "<name>, who reported it, and was so helpful about the times", weight: 3}
    - {text: "<name>, a policeman, on his night off", weight: 3}
    - {text: "<name>, the family's lawyer, who has been borrowing from the estate", weight: 3}
    - {text: "<name>, hired from out of town by someone who knows <npc>", weight: 3}
    - {text: "<name>, who had been paying for six years and could not find this month's", weight: 3}

who-leads:
  extend: true
  answer:
    - {text: "<name>, from the third chair of a barber's shop", weight: 3}
    - {text: "<name>, by way of a lawyer, from a cell with a carpet", weight: 3}
    - {text: "<name> on paper, and in practice the widow of the last one", weight: 3}
    - {text: "<name>, who holds no office and has chosen four mayors", weight: 3}

where:
  extend: true
  answer:
    - {text: "in room 614 of the Hotel Marlin, under the name of Smith", weight: 2}
    - {text: "just over the county line, where the city police have no say", weight: 2}
    - {text: "at a lake house that is supposed to be shut for the winter", weight: 2}
    - {text: "two floors above the precinct house", weight: 2}
    - {text: "on a gambling boat, three miles and one yard out", weight: 2}

where-hidden:
  extend: true
  answer:
    - {text: "in a locker at the bus depot, paid up until midnight", weight: 3}
    - {text: "in the post, addressed to general delivery", weight: 3}
    - {text: "in pawn, for two dollars, inside something else", weight: 3}
    - {text: "in the police property room, under the wrong case number", weight: 3}
    - {text: "in your own office, since the last visit", weight: 3}
    - {text: "behind the spare wheel of a car in the city pound", weight: 3}

why:
  extend: true
  answer:
    - {text: "for the insurance, which pays double for an accident", weight: 3}
    - {text: "because there are photographs", weight: 3}
    - {text: "because the new highway is going through, and six people know where", weight: 3}
    - {text: "because the grand jury sits on Monday", weight: 3}
    - {text: "because the first marriage was never dissolved", weight: 3}
    - {text: "because four men came home from the war with a secret, and one has started drinking", weight: 3}
    - {text: "because somebody else was driving that night", weight: 3}
    - {text: "for love of a person who has not noticed", weight: 3}

what-inside:
  extend: true
  answer:
    - {text: "four thousand dollars in used tens, and a child's drawing", weight: 3}
    - {text: "a strip of negatives, with one frame cut out", weight: 3}
    - {text: "a revolver in a silk scarf, two chambers empty", weight: 3}
    - {text: "two marriage certificates, with one name in common", weight: 3}
    - {text: "newspaper, cut to the size of money", weight: 3}
    - {text: "<find>", weight: 6}

what-beyond:
  extend: true
  answer:
    - {text: "a card table, five chairs, and four hands dealt", weight: 3}
    - {text: "a man in an overcoat, sitting in the dark with his hat on his knee", weight: 3}
    - {text: "a camera on a tripod, facing the back of a mirror", weight: 3}
    - {text: "a telephone on the bare floor, off its hook", weight: 3}
    - {text: "a pair of shoes, toes up, and the rest out of sight", weight: 3}
    - {text: "a trunk, roped and labelled for the morning boat", weight: 3}

what-wants:
  extend: true
  answer:
    - {text: "some letters back, and no questions about who wrote them", weight: 3}
    - {text: "an alibi for Tuesday, from nine until midnight", weight: 3}
    - {text: "five thousand dollars and a day's start", weight: 3}
    - {text: "somebody to hand to the police, and it need not be the right one", weight: 3}
    - {text: "to know how much you know, and who else does", weight: 3}

what-secret:
  extend: true
  answer:
    - {text: "a prison term, under another name", weight: 3}
    - {text: "a child at a convent school, whose fees are paid in cash", weight: 3}
    - {text: "a dented wing, repaired by night, the week that a girl was run down", weight: 3}
    - {text: "a weekly lunch with the district attorney's investigator", weight: 3}
    - {text: "the money is all gone, and has been for a year", weight: 3}

what-happens:
  extend: true
  answer:
    - {text: "a car slows, and the rear window starts to come down", weight: 3}
    - {text: "the police arrive, before anybody has called them", weight: 3}
    - {text: "somebody offers you a month's pay to take a week's holiday", weight: 3}
    - {text: "a flashbulb goes off, and feet run", weight: 3}
    - {text: "a witness takes it all back", weight: 3}

name-of-place:
  extend: true
  answer: [the Blue Heron, the Hotel Marlin, the Alcove, Dutch's, the Club Trocadero, the Belvedere Arms, the Owl Lunch,
    the Silver Slipper, Pier Nineteen, the Cortland, the Half Moon, Mercer Court, the Paradise Ballroom, the Terminal Grill]
