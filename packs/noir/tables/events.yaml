# The narrator's turns. An entry is a lower-case clause in the present tense, of 26 words at most, with no full stop.
#
# The hero is somewhere in or near the city, indoors or out, at any hour, and may have no client.
# <npc> may be friend or villain, here or elsewhere, so is spoken of and never comes on. No name is he or she.
# Clues suit a thread `when: question`, and obstacles one `when: task`. A third of the entries are good news.

event:
  # Trouble for someone in the cast
  - two detectives want to know when you last saw <npc>, and one of them has already written down your answer
  - text: a man with a camera case offers you six pictures of <npc>, and says that he has another buyer at the hour
    thread: What do the pictures of <npc> show?
  - a lawyer holds out five hundred dollars and a typed statement, which says that you spent Tuesday evening with <npc>
  - text: a morgue attendant has come to fetch you, because a drowned stranger was carrying your name and a photograph of <npc>
    thread: Who is the drowned stranger with the photograph of <npc>?
  - a collector says that <npc> owes four thousand dollars and has given your name as security, and takes off his wristwatch
  - text: a woman in new mourning slaps you hard, and tells you to pass it on to <npc>
    thread: What did <npc> do to the woman in mourning?
  - a man just off the train asks where to find <npc>, whom he knows only from a photograph, and his coat hangs heavy on one side
  - a reporter reads you tomorrow's first paragraph, which ruins <npc>, and gives you until her cigarette is finished to offer a better one
  - text: a boy hands you a parcel “from <npc>” and runs, and it is a revolver, lately fired, and a siren is getting nearer
    thread: Who sent the revolver in the name of <npc>?
  - an investigator from the district attorney's office holds out a pocket recorder, and says that you will carry it to <npc> or lose your licence
  - a drunk takes you by the lapels, says that <npc> had another name before the war, and is hauled away by two sober friends
  - a chauffeur says that his employer will pay a hundred a week to hear where <npc> goes, and counts out the first week
  - text: another private detective, bleeding from the ear, says that he was hired to watch <npc> and would like to hide behind you
    thread: Who hired a detective to watch <npc>?
  - a florist's boy asks you to sign for a funeral wreath, and the ribbon has the name of <npc> and tomorrow's date
  - a patrolman shows you a warrant for <npc>, and says that for fifty dollars it could stay in his pocket until morning
  - a frightened maid pushes a bundle at you, clothes that she was told to burn for <npc>, and will not take it back
  - a voice behind you says not to turn round, and that you have until a count of ten to say where <npc> is
  - text: an insurance man asks you to confirm that <npc> is in good health, since a stranger has just taken out a large policy
    thread: Who has insured the life of <npc>?
  - a detective asks, in front of you, how <ally> is enjoying the reward money, and watches your face
  - a parole officer has come for <ally>, with handcuffs, and says that a word about your business might change his mind

  # Trouble for a loose end
  - {text: "a police captain tells you that “<thread>” is closed, and holds out his hand for your notebook", when: question}
  - {text: "a newsboy is crying an arrest in the matter of “<thread>”, and the face on the front page is surely the wrong one", when: question}
  - {text: "a man starts to tell you about “<thread>”, looks past your shoulder, and says loudly that he has mistaken you for somebody else", when: question}
  - {text: "a clerk runs up to say that every record touching “<thread>” is being loaded on a truck for the city incinerator", when: question}
  - {text: "a stranger offers to confess to anything you like about “<thread>”, and has plainly been paid, and coached, and beaten", when: question}
  - {text: "a nurse has been sent to find you by a patient who knows about “<thread>”, and who will not last the hour", when: question}
  - {text: "a lawyer serves you with an order to keep away from “<thread>”, and has brought a patrolman to see you break it", when: task}
  - {text: "a polite man offers you a steamer ticket and a thousand dollars to forget “<thread>”, and his friend offers nothing, and stands close", when: task}
  - {text: "a police sergeant knows all about “<thread>”, and wants a third of whatever it pays, starting with what is in your pockets", when: task}
  - {text: "somebody you were counting on for “<thread>” sends back your money by messenger, who says that the train leaves in twenty minutes", when: task}
  - {text: "a rival from a big agency says that “<thread>” is now his job, and that his men are making a mess of it already", when: task}
  - a man with a roll of nickels in his fist asks whether you are the one who is interested in “<thread>”

  # A clock
  - {text: "an informer charges you five dollars to hear that “<clock>” draws nearer, and wants twenty more for who is hurrying it", clock: +1}
  - {text: "two patrolmen hold you over a mistake in your papers while “<clock>” draws nearer, and the elder keeps rubbing finger and thumb", clock: +1}
  - {text: "somebody at City Hall has made a telephone call, so that “<clock>” draws nearer, and a messenger has come to watch you hear it", clock: +1}
  - {text: "a reporter has printed what you were doing, so “<clock>” draws nearer, and now here he is, wanting a quotation", clock: +1}
  - {text: "a telegram that has chased you since yesterday says that time is shorter than you thought for “<clock>”, and the boy is waiting for a reply", clock: +1}
  - {text: "the man you paid to keep an eye on “<clock>” turns up drunk, a day late, with bad news and somebody behind him", clock: +1}

  # A beaten foe
  - a lawyer hands you a writ for assault on behalf of <beaten>, and mentions one thing that would make it go away
  - text: a homicide detective says that you were seen fighting with <beaten>, and asks where you went afterwards, and does not say why
    thread: Why is Homicide asking about <beaten>?
  - whoever paid for <beaten> has sent somebody better, who introduces himself, and asks whether here will do
  - <beaten> {is} back, by the look of it, a little way off and in no hurry, with two friends and a length of pipe
  - a woman with a hospital bill says that you did this to <beaten>, and her other hand stays inside her bag

  # Out of nowhere
  - a flashbulb goes off in your face, just as a stranger presses money into your hand, and both of them run
  - text: "someone walks up to you quite steadily, says “They told me you were honest”, and folds up, stabbed: <stranger>"
    meet: true
  - text: a detective pats your pockets, as a formality, and brings out a diamond clip that you have never seen
    thread: Who planted the diamond clip on you?
  - text: "someone takes your arm, smiling, and says through the smile to act like an old friend until that man has gone: <stranger>"
    meet: true
  - text: a shot comes from a long way off and takes a piece out of your sleeve, and you hear the bolt being worked
    condition: shaken
  - text: a man you sent to prison stands in front of you in a discharge suit, and says that he can prove you were wrong
    thread: Did you send the wrong man to prison?

  # Good news about someone in the cast
  - a hotel maid who was sacked this morning offers you everything that she has seen of <npc>, for the bus fare home
  - a pickpocket who owes you a kindness hands over a wallet lifted from <npc>, and needs it back in ten minutes
  - a cab driver says that he takes <npc> to the same address every week, and could run you there now, off the meter
  - a messenger mistakes you for somebody in the pay of <npc>, gives you a key and a time, and asks if there is any answer
  - a telephone operator, off duty and angry, has the slips for every call that <npc> made this week, and her own reasons
  - a retired detective has kept a file on <npc> for eleven years, and will hand it over if he can come along
  - a bondsman says that <npc> has left money with him against your next arrest, and that you may have it in cash instead
  - a street photographer offers you a ten-cent snapshot of <npc>, and you know the other person in it, who is just walking away
  - a man comes to threaten you, learns that you know <npc>, takes off his hat, and asks what he can do
  - <ally> turns out to have been at school with the night desk sergeant, who is on duty for one more hour

  # Good news about a loose end
  - {text: "a stenographer who took down something about “<thread>” was told to destroy her notes, and has them in her stocking, and cannot stay", when: question}
  - {text: "a shoeshine man tells you that two customers discussed “<thread>” over his head, and that one of them is just going by", when: question}
  - {text: "a priest cannot tell you what he has heard about “<thread>”, but is going to pay a call, and walks slowly", when: question}
  - {text: "two times that you were given about “<thread>” cannot both be right, you suddenly see, and the liar does not yet know it", when: question}
  - {text: "a pawnbroker's boy says that something to do with “<thread>” has just come in, and that the customer is being kept talking", when: question}
  - {text: "an honest patrolman, off duty, offers you his badge and himself for “<thread>”, until his shift begins", when: task}
  - {text: "a racketeer's secretary says that her employer would like “<thread>” to go well, and that a car and driver are yours if you nod", when: task}
  - {text: "an old client, who never could pay, turns up with a pass key and a uniform that are just right for “<thread>”", when: task}
  - {text: "the man who was paid to stop you in “<thread>” has not been paid, he tells you, and is open to offers", when: task}

  # Time gained
  - {text: "a clerk who dislikes his chief has misfiled something, which buys time on “<clock>”, and he wants you to hear why he dislikes him", clock: -1}
  - {text: "a wildcat strike has stopped half the city, which buys time on “<clock>”, and a picket who knows you offers to get you through", clock: -1}
  - {text: "a reporter has planted a false story that buys time on “<clock>”, and has come to collect the true one", clock: -1}
  - {text: "word comes that the other side has fallen out over money, which buys time on “<clock>”, and that the loser wants to meet", clock: -1}

  # A beaten foe, and plain luck
  - a message comes from <beaten>, whose employer would not pay the doctor, offering that employer's name if you come at once
  - a shopkeeper has heard what you did to <beaten>, and offers you a back room, a telephone and a list of who collects
  - a bookmaker's runner pays you two hundred dollars on a horse that you never backed, and the slip has an address on it
  - text: "someone has been following you for an hour, and turns out to want to hire you, cash down: <stranger>"
    meet: true

# An entry stands under the scene's title, which may be a place, a moment or a meeting. It changes what was expected.
altered:
  # Trouble
  - the police have been and gone, and have left one man behind to see who turns up
  - somebody has searched here with a razor, and stopped halfway, and may only have stepped out of sight
  - a lawyer is here ahead of you, and will be answering all the questions
  - everybody has been told to expect you, and all of them have been told what to say
  - text: there is a dead man here, in good shoes, and a siren has just turned into the street
    thread: Who is the dead man in the good shoes?
  - a press photographer is waiting, who was told to be here at this time and to get you in the picture
  - the collector for the district is here on his weekly round, and takes you for the competition
  - a raid is about to begin, to judge by the number of large men reading newspapers
  - the power is off for the whole block, and somebody near you has just put out a match
  - text: someone was here an hour ago with your name and one of your cards, and made promises
    thread: Who is using your name and your cards?
  - two men in overalls are carrying away the very thing that you wanted to see, and have a docket for it
  - there is a strong smell of petrol, and somebody close by is having trouble with a lighter
  - a detective who once took your licence for a month is here on other business, and brightens at the sight of you
  - a grey sedan has drawn up within sight, and nobody gets out
  - you have walked in on a payoff, and both parties have stopped with a hand on the envelope
  - a drunk who knows you is here, and is about to say your right name and trade, loudly
  - everything has been scrubbed since yesterday, and one patch has been scrubbed twice and is still wet
  - a child has been left here with a suitcase and told to wait for you
  - a wake is in progress, and you are taken for a friend of the deceased and asked to say a few words
  - the coat that <npc> wears is here, wet through, with a hole in it that no moth made
  - a man is here on behalf of <npc>, he says, to see that you do not stay more than five minutes
  - the talk stops when you mention <npc>, and somebody goes off to find a telephone
  - a detective is showing round a photograph of <npc>, and you are next
  - friends of <beaten> are here, and one of them is slowly placing your face
  - {text: "a man from the district attorney's office is putting seals on everything to do with “<thread>”, and has two left to do", when: question}
  - {text: "somebody is burning papers about “<thread>” in a bucket, a few at a time, and the thick folder is next", when: question}
  - {text: "the price of any help with “<thread>” has tripled since this morning, because somebody else is bidding", when: task}
  - text: "someone is sitting very still here with a small pistol, waiting for a different person, and you will have to wait too: <stranger>"
    meet: true

  # Good news
  - the man who was put here to keep you out was in your company in the war, and has not forgotten who carried him
  - you are taken for the man from downtown, and handed an envelope and an apology
  - the big fight is on the radio, and for three more rounds nobody will look at anything else
  - the one honest detective in the precinct is here, alone, stuck, and willing to trade
  - a cleaner is about to throw out yesterday's rubbish, and would as soon you had it for a quarter
  - two people who should be keeping their voices down are quarrelling about money, and have got as far as names
  - whoever was watching for you has gone for coffee, and left his notebook
  - the police have missed something, which you can see from where you stand, and one of them is coming back
  - a cloudburst has driven everyone under the same cover, including a person who has been avoiding you
  - somebody has just been sacked here, and is clearing out in a mood to tell anyone anything
  - a telephone is ringing close by, and the caller, who takes you for somebody else, starts giving instructions
  - a message has been left here for <npc>, unsealed, and the bearer has stepped away for a moment
  - the name of <npc> is good here, it turns out, for credit and for answers, until somebody checks
  - {text: "somebody here has been waiting all week to be asked about “<thread>”, and the police never came", when: question}
  - {text: "the one official who could smooth “<thread>” is here, with a companion he would rather you had not seen", when: task}
  - text: "someone here knows you by reputation, likes it, and moves a hat off the next seat: <stranger>"
    meet: true
