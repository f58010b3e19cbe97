# Who or what something is: its kind, its name, its owner, its side, and whether it is what it seems.

# Guilt and allegiance

culprit:
  who: person, creature
  is: the/our/my/his/her (real/actual/true) KILLER, the (real)
    thief/poisoner/attacker/saboteur/blackmailer/shooter/arsonist/burglar/vandal, guilty, guilty of ..., responsible,
    responsible for ..., behind it/this/that/everything, behind it/this all, behind all ..., behind
    FIGHT/MISDEED/PLAN/MATTER, to blame ..., at fault, the one who/that
    did/killed/stole/took/attacked/murdered/poisoned/started ..., the one responsible/behind ..., pulling the strings,
    the one who/that poisoned/burned/shot/sabotaged/robbed/kidnapped ...
  do: do it/this/that END, commit ..., do the thing/deed ...
  opposite:
    is: innocent, innocent of ..., blameless, framed, being framed, wrongly/falsely accused/convicted, a scapegoat, a
      patsy
  yes-and:
    - the proof has not been destroyed yet, but it will be by morning
    - "{he} {has} done it before, and someone else took the blame"
    - the next victim has already been chosen
    - a witness saw it all, and has been too scared to speak
    - it was planned for months, and the plans are written down
  yes-but:
    - text: the order came from someone far more powerful
      later: the power behind the crime sends a courteous agent, offering you a well-paid post a long way off
    - it was never meant to go so far, and the guilt is starting to show
    - text: the only witness is someone nobody would believe
      later: the witness whom nobody believes clutches your sleeve, says that the culprit is a minute behind, and begs to be hidden
    - text: it was done to protect a child
      later: the child whom the deed protected runs to you, and will not let go until you promise to tell nobody
    - text: a respected friend is ready to swear to a false alibi
      later: "the respected friend puts the false alibi before you in writing: sign as a second witness, or be named as a suspect"
  no-but:
    - "{he} {knows} who did it, and {is} too frightened to say"
    - "{he} {was} there at the time, and {has} lied about it"
    - "{he} got rid of evidence afterwards, to shield someone"
    - someone has arranged the evidence to point at {him}
    - "{he} {has} done well out of it, and {dreads} being asked why"
  no-and:
    - text: "{he} {is} next on the real culprit's list"
      later: the real culprit has seen you asking about {him}, and offers to help with your enquiries
    - "{he} tried to stop it, and got hurt trying"
    - three people can swear that {he} {was} somewhere else
    - the real culprit is the one who first pointed the finger
    - "{he} {has} been hunting the culprit too, and {has} a lead"
    - what clears {him} points towards <npc>

their-doing:
  who: it, matter, thing
  is: his/her/their fault/doing/work/handiwork, NAME/PERSON/CREATURE 's fault/doing/work/handiwork, the ANY who/that
    BY-DEED/took/did/stole ..., CREATURE who/that ...
  yes-and:
    - there is proof of it, if you can get there before it is destroyed
    - someone saw it happen, and is ready to say so
    - the same thing has happened before, and was hushed up
  yes-but:
    - text: it was never meant to go so far
      later: someone ruined by the harm that went too far demands the culprit's name from you, and swears to pick one otherwise
    - text: someone else had a hand in it too
      later: the second person involved believes that you know their name, and has started following you to make sure of your silence
    - nobody will believe it without a confession
  no-but:
    - the person you suspect knows who is really to blame
    - the person you suspect saw it coming, and said nothing
    - most people think so, and are saying it openly
  no-and:
    - text: the one really to blame was the first to point the finger
      later: the real culprit has noticed your doubts, and you find something incriminating planted in your baggage
    - the person you suspect tried hard to prevent it
    - there are witnesses who can clear the person you suspect

accomplice:
  who: person
  is: involved, involved in/with ..., in on ..., complicit ..., ACCOMPLICE, mixed up in/with ..., in league ..., in
    cahoots ..., part of it/this/that, part of PLAN/MISDEED/TRICK, part of the plot/conspiracy, implicated ..., in deep,
    covering for ..., covering it/this up, connected/linked/tied to MATTER/it/this, in it together,
    related/connected/linked to the case/murder/crime/killing/disappearance ...
  do: conspire ..., collude ..., have ANYTHING to do with ..., have a hand in ..., play a part/role ...
  yes-and:
    - "{he} helped to plan it from the start"
    - "{he} {keeps} a list of everyone else who is in it"
    - it is {his} job to find out how much you know
    - "{he} {has} been meeting <npc> in secret"
  yes-but:
    - text: "{he} {was} blackmailed into it, and {wants} a way out"
      later: "{his} blackmailer sends a runner, who waits for your answer: leave {him} alone, or your own secrets are next"
    - "{he} {knows} only one small part, and one name"
    - "{he} {has} gained nothing by it, and {is} getting bitter"
  no-but:
    - text: "{he} {has} guessed enough to be in danger"
      later: the guilty ones believe that {he} shared {his} guess with you, and one of them is now on your trail
    - "{he} {was} approached, and can describe who asked"
    - someone close to {him} is in it up to the neck
  no-and:
    - text: "{he} {has} been quietly gathering evidence against the guilty ones"
      later: one of the guilty ones grabs your collar, and demands to know where {he} put the evidence
    - "{he} {has} lost a friend to it, and would gladly help you"
    - text: the guilty ones mean to let {him} take the blame
      later: one of the guilty ones holds out a purse and a statement blaming {him}, and wants your name on it now

traitor:
  who: person, creature, it
  is: SPY, the SPY, TURNED-COAT ..., working for/with ENEMY, working for the other side, the/a leak, compromised, on the
    other side END, secretly working for ...
  do: betray ..., double cross ..., sell SOMEONE out, sell out ..., spy for ..., rat ..., rat SOMEONE out, snitch ...,
    backstab ..., set SOMEONE up, work for ENEMY, work against ..., turn against ..., turn traitor, change/switch sides,
    defect ..., stab SOMEONE in the back, inform on ...
  yes-and:
    - the other side already knows where you sleep
    - a second traitor is still in place, and unsuspected
    - "the payment was made months ago: this was long planned"
    - "{he} {has} arranged for someone loyal to take the blame"
    - the next message is to be handed over tonight
    - "{he} {has} been asking a lot of questions about <ally>"
  yes-but:
    - text: "{he} did it only because a loved one is being held hostage"
      later: the hostage's keeper sends you a lock of hair, by a messenger who has orders to bring you back in exchange
    - "{he} {is} sick of the bargain, and could be won over"
    - "{he} {has} kept back the one secret that matters most"
    - text: the other side means to be rid of {him} afterwards
      later: the killer whom the other side hired to tidy {him} away has been given a second name, and it is yours
    - text: the messages go through a go-between who is easy to follow
      later: the go-between, sure of having been followed, offers you the latest message for an escort to safety, starting now
  no-but:
    - "{he} {has} had an offer, and {has} told nobody about it"
    - text: "{he} {talks} too freely to a friend who passes it on"
      later: "{his} talkative friend hails you loudly, and starts asking about your private business where anyone could hear"
    - "{he} {is} hiding a private shame that could be used as a lever"
    - text: someone is calling {him} a traitor, and people believe it
      later: those who call {him} a traitor now count you as {his} accomplice, and the word has been daubed on your belongings
    - text: "{he} {suspects} you of the very same thing"
      later: someone who shares {his} suspicion of you demands that you turn out your belongings, or be denounced as a traitor
  no-and:
    - "{he} turned down a fortune, and can name who offered it"
    - "{he} {has} spotted someone else acting suspiciously, and will say who"
    - "{he} once took a beating rather than give up a name"
    - text: the other side has marked {him} down as an obstacle to remove
      later: "the other side sends you an offer: bring {him} to a quiet place, and your own troubles end"
    - text: whoever planted the suspicion has something to hide
      later: whoever planted the suspicion has started on you, and you find a forged letter from the enemy tucked into your gear

corrupt:
  who: PERSON, person
  is: ON-THE-TAKE ..., dirty, in ... pocket ..., on ... payroll, being paid off, a dirty/crooked/bent LAW
  do: take bribes/kickbacks
  opposite:
    is: incorruptible
  yes-and:
    - every payment is written down in a private ledger
    - the money goes on up to {his} superiors
    - "{he} {has} already ruined one person who tried to expose it"
  yes-but:
    - text: "{he} would change sides for a better offer"
      later: "{his} paymaster, afraid of being outbid, sends a bruiser to take away whatever you might bid with"
    - the last payment is overdue, and it rankles
    - text: the money goes to keep a sick relative alive
      later: "{his} sick relative's nurse begs you for the price of the next dose, which is needed within the hour"
  no-but:
    - text: "{his} closest assistant is on the take"
      later: "{his} crooked assistant names a price for keeping your business quiet, and has another buyer waiting"
    - "{he} {is} deep in debt, and an offer is on its way"
    - "{he} {has} been frightened into keeping quiet about those who are"
  no-and:
    - text: "{he} {has} kept a note of everyone who offered a bribe"
      later: someone on {his} list of bribe givers thinks that you have read it, and holds out money with a knife beneath it
    - text: "{his} honesty has made enemies who want {him} gone"
      later: "{his} enemies offer you a purse to tell one small lie about {him}"
    - the last person to offer a bribe is still locked up

under-duress:
  who: person
  is: blackmailed ..., being blackmailed/coerced/forced/threatened/extorted/pressured/used/manipulated ..., coerced ...,
    forced ..., under duress, coached, a pawn/puppet, doing it/this against ... will, acting against ... will
  opposite:
    is: doing it/this willingly ..., doing it/this by choice, acting freely, a volunteer, a willing ..., there/here by
      choice
  yes-and:
    - whoever holds the leash checks on {him} every day
    - "{his} family will suffer for the first wrong word"
    - others are caught in the same way, by the same person
  yes-but:
    - the hold is a single document, which could be stolen
    - text: "{he} {has} been dropping hints, in the hope of rescue"
      later: whoever has the hold over {him} has caught the hints, and sends a thug to make you repeat every one
    - "{he} {has} come to like what it pays"
  no-but:
    - "{he} {has} been lied to by someone {he} {trusts}"
    - "{he} {is} frightened of someone, and will not say who"
    - text: someone has found out {his} secret, and means to use it
      later: whoever holds {his} secret offers to sell it to you before anyone else
  no-and:
    - "{he} {has} no secrets and no debts that anyone could use"
    - text: "{he} {is} the one putting pressure on someone else"
      later: the person whom {he} squeezed takes you for {his} collector, and is desperate enough to be lying in wait
    - "{he} {has} powerful friends, and nobody would dare to lean on {him}"

member:
  who: person, creature, they
  is: a member ..., part of ..., with GROUP/NAME/CRIMINAL/CULTIST, in GROUP, from GROUP, from NAME GROUP, affiliated
    ..., with them, one of them/those/these, one of PERSON/CREATURE/NAME, one of ..., GROUP END, NAME GROUP, NAME GUARD,
    aligned with ..., associated with ..., connected to GROUP/NAME, allied with/to ..., in with ..., on their/his/her
    side, on NAME 's side, with the ANY ANY END, one of the PERSON ...
  do: belong to GROUP/NAME, work with ..., run with ..., side with GROUP
  yes-and:
    - "{he} {ranks} high enough to give the others orders"
    - "{he} {carries} a token by which the rest know their own"
    - the others will come looking if {he} {goes} missing
    - "{he} {is} utterly loyal to them, and will never be talked round"
    - "{he} {has} been told to bring in someone like you"
  yes-but:
    - "{he} {is} the newest, and {is} told very little"
    - text: "{he} {wants} out, and {needs} help to manage it"
      later: the group's enforcer has heard that {he} asked for a way out, and orders you to help fetch {him} to a reckoning
    - text: the others have stopped trusting {him}
      later: the others send someone to ask you, politely at first, exactly what {he} told you
    - text: "{he} {has} a private quarrel with the one in charge"
      later: the one in charge sends for you, to declare before the whole group which side of {his} quarrel you are on
    - "{he} {owes} <npc> a favour that outweighs it"
    - text: "{he} {has} been secretly helping their enemies"
      later: the group has discovered that someone was helping its enemies, and suspicion has fallen on you instead of {him}
  no-but:
    - "{he} {deals} with them, and {knows} where they gather"
    - "{he} {has} a close relative among them"
    - text: "{he} badly {wants} to join them, and would do much to impress them"
      later: it turns out that {he} told the group all about you to win a place, and one of them is now on your trail
    - "{he} {knows} enough of their ways to pass among them"
    - text: they have been pressing {him} to join
      later: their recruiters, getting nowhere with {him}, turn their attention to you
  no-and:
    - "{he} {has} an old score to settle with them"
    - text: they are hunting {him}, and getting close
      later: the hunters have learned that you know of {him}, and have switched to your trail as the fresher one
    - "{he} {belongs} with their bitterest rivals"
    - "{he} {takes} the suggestion as a deadly insult"
    - text: "{he} {has} been watching them, and {knows} their weak spot"
      later: two of the group take you by the elbows, and want to know what {he} told you about their weak spot

employed:
  who: person, creature
  is: hired ..., sent by ..., sent to ..., sent here/after ..., employed ..., under orders ..., paid to/by ..., being
    paid ..., acting on/for ..., on orders ..., in ... employ/service/pay, NAME/PERSON 's
    man/men/agent/people/thug/goon/servant/minion/soldier/GUARD/FIGHTER/WORKER, NOBLE/LEADER men, his/her/their
    men/people/minion/agent/thug/goon, one of NAME/PERSON 's ..., following orders, one of the PERSON working for ...,
    ANYONE working for ..., ANYONE who works for ...
  do: work for ..., serve SOMEONE, answer to ..., report to ..., take orders ..., act on orders
  opposite:
    is: working/acting alone, freelance, independent, self employed, working for himself/herself/themselves
  yes-and:
    - "{he} {carries} the orders in writing"
    - "{he} {is} due to report soon, and will be missed"
    - others have been taken on for the same work
    - "{he} {is} paid too well to be bought away"
  yes-but:
    - text: "{he} {has} only ever dealt with a go-between"
      later: the go-between approaches you with an offer of work from the same unseen employer
    - the pay is late, and {his} loyalty is wearing thin
    - text: "{he} {is} selling reports to a second paymaster"
      later: "{his} second paymaster wants to cut out the middle, and offers you {his} fee for a report on your companions, here and now"
    - "{he} {has} not been told what it is all for"
  no-but:
    - "{he} {was} offered the work, and {knows} who took it"
    - "{he} {is} short of money, and open to offers"
    - text: "{he} {owes} a debt that could be called in at any time"
      later: a collector who is owed by {him} stops you, and says that you will do instead
    - text: "{he} {hopes} to be taken on, and {is} out to impress"
      later: eager to impress, {he} {makes} a grab for your baggage, meaning to carry it to the employer as a trophy
    - "{he} {has} done odd jobs for <npc>"
  no-and:
    - "{his} reasons are personal, so money will not sway {him}"
    - "{he} {has} sworn never to take anyone's orders again"
    - text: "{he} threw the last such offer back, and made an enemy by it"
      later: the enemy that {he} made by refusing takes you for {his} friend, and means to send a message through you
    - "{he} {is} the one who does the hiring"

is-ally:
  who: person, creature, it
  is: FRIEND, my/our/his/her/their FRIEND, on my/our side, allied, friends with ..., friends END, one of us, one of
    ours, one of the good guys
  yes-and:
    - "{he} {has} already taken a risk for that friendship"
    - "{he} can bring two friends to help"
    - "{he} {has} a safe place to offer, and no questions asked"
    - "{he} {brings} a warning that nobody else would have given"
    - "{he} will speak up in public, whatever it costs"
  yes-but:
    - "{he} {has} to keep it secret from {his} own people"
    - "{he} {wants} an old debt settled first"
    - "{he} will not lift a hand against family"
    - text: "{he} {is} being watched, and can do little openly"
      later: "{his} watchers have turned their attention to you, and you find that your things have been searched and carefully repacked"
    - text: "{he} {expects} help with a trouble of {his} own first"
      later: the people behind {his} trouble have heard that you were asked to help, and arrive to frighten you out of it
  no-but:
    - text: "{he} {has} the same enemy, and might strike a bargain"
      later: your common enemy sends an envoy with better terms than {he} could give, and a threat if you do not take them now
    - one real favour would win {him} over
    - "{he} {means} to stay out of it, and will tell no tales"
    - "{he} can be hired, and {keeps} a bargain"
    - "{he} {is} unhappy with the side that {he} {is} on"
  no-and:
    - "{he} {has} been feigning friendship to learn things"
    - text: "{he} {has} promised help to the other side"
      later: an agent of the other side, bold with {his} promise of help, calls on you to give up while terms are still offered
    - "{he} {is} nursing a grudge over a broken promise"
    - "{he} will pass on everything that {he} {sees}"
    - text: "{he} {is} trying to turn your other friends against you"
      later: a friend who has heard {his} stories confronts you, and will be finished with you unless you answer them now

is-enemy:
  who: person, creature, it
  is: against ME, ENEMY, the ENEMY, my/our/his/her/their ENEMY, at war ..., at odds ..., feuding ..., a old ENEMY
  has: ENEMY
  yes-and:
    - blood has been spilt over it already
    - friends on both sides are being drawn into the quarrel
    - the next blow is planned, and the day is set
    - "{he} {has} been trying to win <ally> over"
  yes-but:
    - both sides fear a third party more
    - text: it all rests on a lie, which could be exposed
      later: whoever told the lie behind the feud offers you a purse to let it stand, and has brought a cudgel in case you refuse
    - a truce is holding for now, and neither wants to break it first
  no-but:
    - text: someone is working hard to start a feud
      later: an insulting message has gone out in your name, the work of whoever wants a feud, and the reply arrives armed
    - an old slight has never been apologised for
    - one unpaid debt could change that
  no-and:
    - there is an old favour that can still be called in
    - "{he} once ended a feud, and both sides remember it"
    - "{he} would make a useful go-between"

is-target:
  who: actor
  is: the (real/intended) target, a target, targeted, being targeted, the intended ..., the next victim/target, marked
    for ..., next on ... list
  yes-and:
    - the time and the place have been chosen already
    - someone close to {him} is supplying the details
    - a first attempt has failed, and the next will be less subtle
  yes-but:
    - the orders are to take {him} alive
    - text: the hunters have only a poor description to go on
      later: going by their poor description, the hunters seize a bystander in front of you, who screams to you for help
    - text: nothing is to happen until a payment arrives
      later: the courier with the hunters' payment mistakes you for one of them, and holds it out, asking for the password
  no-but:
    - the real target is someone close to {him}
    - "{he} could easily be mistaken for the real target"
    - getting in the way would change that at once
  no-and:
    - those responsible have never heard of {him}
    - text: the real target has no idea, and there is time to warn them
      later: the real target, still suspecting nothing, stops to ask you the way, just as the hunters come into sight
    - there are strict orders to leave {him} untouched

after-me:
  who: being
  is: after ME, looking for ME, hunting ME, coming for ME, here for ME, searching for ME, out to get ME, sent for/after
    ME
  do: look for ME, hunt ME, seek ME, come for ME, search for ME
  yes-and:
    - "{he} {has} your name and a good description"
    - "{he} {knows} where you slept last night"
    - text: you realise how long it has been going on
      condition: jumpy
    - "{he} will not give up while you are within reach"
  yes-but:
    - text: "{he} {has} only a rough idea of what you look like"
      later: someone who looks a little like you, and was beaten for it, demands that you own up to being the one wanted
    - "{he} {needs} you alive and unharmed"
    - text: it is something you carry that {he} really {wants}
      later: a hired thief snatches at the thing that {he} wanted from you, and has a partner waiting to run with it
  no-but:
    - text: "{he} {is} after someone you have lately been seen with"
      later: the person whom {he} hunted catches up with you, spent, and begs you to lead the chase the other way
    - you are standing between {him} and the real quarry
    - "{he} will remember you if you draw attention"
  no-and:
    - "{he} {has} no idea who you are"
    - text: "{he} {is} on the trail of someone who wishes you ill"
      later: your ill-wisher, hard pressed by the hunt, begs you for a hiding place, and offers to end the quarrel for it
    - "{his} business will draw every eye away from you"

# Kinds of people

is-criminal:
  who: person, creature, they
  is: CRIMINAL, KILLER, a serial killer
  yes-and:
    - there is a price on {his} head, and a good one
    - "{he} {has} partners within call"
    - "{he} {pays} someone in authority to look away"
    - "{he} {has} been asking where to find <npc>"
  yes-but:
    - "{he} {is} new to it, and badly frightened"
    - "{he} {preys} only on those who can bear the loss"
    - text: "{he} would give it up for a pardon"
      later: "{his} associates have heard that {he} would trade them for a pardon, and think that you are carrying the offer"
  no-but:
    - "{he} {knows} such people, and where they drink"
    - "{he} {was} once locked up on false evidence"
    - text: "{he} {buys} stolen goods and {asks} no questions"
      later: a robbed householder, who heard you asking about {him}, takes you for a supplier and shouts for help to hold you
  no-and:
    - "{he} lost everything to such people, and {wants} revenge"
    - "{he} {hunts} such people for the reward"
    - text: "{he} {has} friends in the law, and {resents} the suspicion"
      later: "{his} friends in the law have put your name on a wanted list, and someone is already acting on it"

has-record:
  who: person
  has: priors, a criminal/police/prison record, a rap sheet, a record END, prior/previous conviction
  is: priors END, known to the police
  yes-and:
    - the file names a partner who is still at large
    - the record names an accomplice who is still at large
    - there is a warrant still outstanding
  yes-but:
    - it was all long ago, and minor
    - one page of the record has been taken out
    - text: the only conviction rested on one doubtful witness
      later: the doubtful witness offers to take back the evidence against {him}, if you will get them away from here now
  no-but:
    - "{he} {was} once questioned, and let go"
    - someone close to {him} has a long record
    - a complaint against {him} was withdrawn in a hurry
  no-and:
    - text: "{he} once gave evidence that put someone dangerous away"
      later: the dangerous person whom {he} put away is out, and lays a heavy hand on your shoulder, asking where to find {him}
    - there is no trace of {him} at all before five years ago
    - "{he} {has} been commended for helping the law"

is-law:
  who: person, creature, they
  is: LAW, GUARD, with LAW, from LAW, a undercover LAW, law enforcement, the law
  yes-and:
    - "{he} {has} colleagues within call"
    - "{he} {carries} written orders and a description"
    - "{he} {has} the rank to search or detain anyone here"
  yes-but:
    - "{he} {is} off duty, and {wants} no trouble"
    - "{he} {has} no authority in this place"
    - text: "{he} {is} in disgrace, and {needs} a success"
      later: needing a success to end {his} disgrace, {he} {arrives} with a warrant, and the name on it is yours
  no-but:
    - "{he} used to be, and still {has} friends in the service"
    - text: "{he} {sells} tips to the authorities"
      later: "{his} last tip to the authorities was about you, and someone with a warrant is now following it up"
    - "{he} {knows} the patrols and their habits by heart"
  no-and:
    - text: "{he} {is} on the run from the law"
      later: a bounty hunter who is after {him} has picked up your trail instead, and takes you for an accomplice
    - "{he} {has} been posing as an official to get into places"
    - "{he} {was} beaten in custody once, and {has} not forgotten"

is-mage:
  who: person, creature
  is: MAGE, the MAGE, able to cast ..., force sensitive, telepathic, a superhero/metahuman/psyker
  do: use magic/sorcery, know magic/sorcery/spell, practice/practise SPELL, do magic
  has: magic, powers END, superpower, magical/special/psychic/supernatural ability/power/talent/gift
  can: use/do magic
  yes-and:
    - "{he} {is} far stronger than {he} {lets} on"
    - "{he} can sense the same gift in others"
    - "{he} {was} trained by a master who still takes an interest"
  yes-but:
    - every use of the power leaves {him} exhausted
    - text: the power depends on one object, which could be taken
      later: a thief who knows which object holds {his} power offers to steal it, if you will make a distraction right away
    - text: "{he} {is} half trained, and it slips out of control"
      later: something you carry was touched when {his} power last slipped, and it begins to stir by itself
  no-but:
    - "{he} {carries} a charm made by someone with real power"
    - "{he} {has} studied the lore, and can recognise its work"
    - "{he} {knows} enough tricks to fool the credulous"
  no-and:
    - text: "{he} {hates} such powers, and {reports} anyone who shows them"
      later: an examiner, acting on {his} report, orders you to hold out your hands and be tested for forbidden powers
    - such powers slide off {him} without effect
    - "{he} {has} never seen such powers, and {does} not believe in them"

is-devout:
  who: person, creature
  is: PRIEST, religious, devout, pious, a (true) believer, faithful to GOD, a follower/servant of GOD, a real PRIEST
  do: worship ..., believe in GOD, serve/follow GOD
  yes-and:
    - "{he} {is} under a vow that nothing will make {him} break"
    - the faithful will give shelter to anyone {he} {vouches} for
    - "{he} {takes} your coming as a sign"
  yes-but:
    - "{he} {has} been cast out for teaching the wrong thing"
    - "{his} faith has been failing since a death in the family"
    - "{he} {breaks} one of the rules in secret"
  no-but:
    - "{he} {was} raised in the faith, and {knows} all the words"
    - "{he} {finds} the outward show useful for opening doors"
    - "{he} {owes} the faithful a debt for taking {him} in"
  no-and:
    - "{he} {blames} the faith for a death in the family"
    - text: "{he} {has} stolen something that the faithful hold sacred"
      later: the faithful surround you, hunting for the sacred thing that {he} stole, and demand to search everything you carry
    - the faithful have orders to turn {him} away

is-cultist:
  who: person, creature
  is: CULTIST, in cult/sect/coven, a cult member, a revolutionary/insurgent/extremist/radical/terrorist/separatist, a/an
    cult/sect ..., some kind/sort of cult/sect
  yes-and:
    - "{he} would die for the cause, and {expects} to"
    - a secret meeting is set for tonight, and {he} {knows} where
    - the cause has people in places of power here
  yes-but:
    - "{he} joined for the food and shelter, not the creed"
    - text: what {he} {was} last asked to do has shaken {him}
      later: a harder believer has been handed the order that shook {him}, and comes to see that you cannot interfere
    - the movement has split, and the halves hate each other
  no-but:
    - text: "{he} {has} lost a sister to the cause, and {wants} her back"
      later: "{his} lost sister offers you one of the movement's tracts, and whispers that you must get her away before the others look round"
    - "{he} {knows} the signs by which such people greet each other"
    - "{he} {sells} supplies to the movement"
  no-and:
    - "{he} {informs} on such people whenever {he} can"
    - such people have marked {him} for death
    - text: "{he} {has} begun to suspect it of you"
      later: a zealot who has heard {his} suspicion greets you as one of the movement, and expects your help with something ugly, now

is-noble:
  who: person, creature
  is: NOBLE, highborn, royal, of noble/royal/high ..., nobility, a vip, high ranking, well connected, influential,
    ANYONE important, a important PERSON, important END
  opposite:
    is: a commoner/nobody, lowborn
  yes-and:
    - a word from {him} opens almost any door
    - people are out searching for {him} at this moment
    - "{his} family repays every kindness, and every slight"
  yes-but:
    - the money is gone, and only the name is left
    - text: a rival is close to taking {his} place
      later: "{his} rival offers you a post and a purse for one embarrassing fact about {him}"
    - "{he} {is} out of favour, and cannot go home"
  no-but:
    - text: "{he} {has} the ear of someone very grand"
      later: "{he} {has} mentioned you to someone very grand, and you are granted a short audience, today only"
    - "{he} once served a great house, and {knows} its secrets"
    - "{he} can act the part well enough to fool strangers"
  no-and:
    - nobody in power would notice if {he} vanished
    - "{he} {has} a bitter grudge against the high and mighty"
    - text: "{he} {is} in debt to people who can have {him} locked up"
      later: "{he} {has} named you as surety, and {his} creditors present you with the bill"

is-leader:
  who: person, creature, it
  is: LEADER, the/their/our (new/real) LEADER, in charge ..., in command ..., the one in charge, the
    alpha/head/ringleader, the head of ..., calling the shots
  do: rule ..., run PLACE/GROUP/things, lead GROUP/them, take charge/command
  yes-and:
    - the others will not act at all without {his} word
    - "{he} can make a bargain on the spot, and it will be kept"
    - those under {him} would die before giving {him} up
  yes-but:
    - the second in command is waiting for one mistake
    - text: "{he} {answers} to someone who is never seen"
      later: a silent messenger hands you a summons from {his} unseen superior, and waits to lead you there blindfolded
    - "{he} {is} new to it, and orders are obeyed slowly"
  no-but:
    - "{he} {has} the ear of the real leader"
    - "{he} {wants} the post, and would welcome help to get it"
    - the others look to {him} when things go wrong
  no-and:
    - the one in charge is watching from close by
    - "{he} {is} in disgrace, and {his} promises bind nobody"
    - "{he} {is} put out in front to draw any attack"

is-fighter:
  who: person, creature
  is: FIGHTER, combat trained, a trained/good/skilled FIGHTER, good in FIGHT, good/skilled/handy with WEAPON, military
    END
  can: fight END, defend himself/herself/themselves
  has: skill/training/experience with WEAPON, combat/military training/experience
  do: know how to fight
  yes-and:
    - "{he} came through a battle that few survived"
    - "{he} {has} already picked the best ground for a fight"
    - old comrades would come if {he} called
  yes-but:
    - an old wound slows {him} on the left side
    - "{he} {has} sworn never to kill again"
    - "{he} {has} drilled for years and never faced a real enemy"
  no-but:
    - "{he} {has} patched up enough fighters to know their habits"
    - text: "{he} {has} a protector who is never far off"
      later: "{his} protector has marked you as a threat, and leaves a blade stuck in your baggage by way of notice"
    - "{he} {is} quick, and {knows} every dirty trick for getting away"
  no-and:
    - "{he} {freezes} at the first sight of blood"
    - text: "{he} {has} been boasting otherwise, and people are relying on it"
      later: the people who relied on {his} boasts come running with the danger at their backs, and beg you to stand in {his} place
    - "{he} would give up anything to avoid a fight"

is-merchant:
  who: person
  is: MERCHANT, a salesman/businessman
  yes-and:
    - "{he} {keeps} the best goods out of sight, for those who ask"
    - "{he} {hears} all the news, and will trade that too"
    - "{he} will give credit on a handshake"
  yes-but:
    - text: "{he} {was} robbed lately, and {has} little left to offer"
      later: one of those who robbed {him} offers you the goods cheap, and reaches for a weapon on seeing that you recognise them
    - "{he} {deals} only with those who come recommended"
    - text: a creditor is about to seize the business
      later: "{his} creditor has listed something of yours among the assets, and sent a collector after it"
  no-but:
    - "{he} {knows} who sells what, and will introduce you for a cut"
    - "{he} {has} one thing of value, and {needs} to sell it fast"
    - "{he} {works} for a trader, and can get you a fair price"
  no-and:
    - text: "{he} {is} here to watch who comes and goes"
      later: "{his} note of your coming and going has reached an employer, who has put someone on your heels"
    - "{he} {was} ruined by a trader, and {trusts} nobody who haggles"
    - "{he} {owns} nothing that anyone would buy"

is-learned:
  who: person
  is: SCHOLAR, educated, learned, literate, a
    academic/botanist/linguist/biologist/chemist/physicist/astronomer/geologist
  yes-and:
    - "{he} {has} spent years on the very matter that troubles you"
    - "{he} {has} access to records that are closed to the public"
    - "{his} notes are to hand, and {he} {loves} to be asked"
  yes-but:
    - text: "{he} {was} thrown out over a theory that nobody believes"
      later: one of those who had {him} thrown out demands that you denounce the theory in writing, or be barred along with {him}
    - what {he} {knows} is twenty years out of date
    - "{he} {shares} nothing without being given the credit"
  no-but:
    - "{he} once assisted a real expert, and can introduce you"
    - "{he} {has} picked up a good deal by listening"
    - "{he} {owns} the right book, without understanding it"
  no-and:
    - text: "{he} {has} been bluffing, and someone has acted on the advice"
      later: someone who acted on {his} bluffing limps up, and demands that you either put the damage right or lead the way to {him}
    - "{he} {distrusts} learning, and anyone who shows it"
    - "{he} {has} been using a dead scholar's credentials"

is-healer:
  who: person
  is: HEALER
  has: healing/medical knowledge/skill/training
  do: know medicine/healing, know first aid
  yes-and:
    - "{he} {has} the tools of the trade to hand"
    - "{he} {treats} anyone, and {asks} no questions"
    - "{he} {has} seen a case just like this one before"
  yes-but:
    - "{he} {has} run out of nearly everything"
    - text: "{he} lost the right to practise after a patient died"
      later: the dead patient's brother has heard that you know {him}, and is following you with a weapon under his coat
    - "{his} hands shake until {he} {has} had a drink"
  no-but:
    - "{he} can stop bleeding and set a bone"
    - "{he} {knows} a healer who will come out at any hour"
    - "{he} {has} doctored animals, and {is} willing to try"
  no-and:
    - text: the remedies that {he} {swears} by do harm
      later: a patient made worse by {his} remedies collapses against you, still trying to swallow another dose
    - "{he} {faints} at the sight of a wound"
    - "{he} {is} ill, and in need of treatment {himself}"

is-trade:
  who: person
  is: WORKER
  yes-and:
    - "{he} {is} the best at it for a long way round"
    - the work takes {him} where others are not allowed
    - "{he} {overhears} a great deal at work, and {remembers} it"
  yes-but:
    - text: "{he} {has} not been paid for months"
      later: "{he} {offers} you the employer's keys for a month's wages, and must have an answer before they are missed"
    - text: "{he} {was} dismissed lately, and {wants} to get even"
      later: whatever {he} did to get even has been discovered, and the old employer is hunting you as the accomplice
    - the trade is a cover for a less lawful one
  no-but:
    - "{he} grew up around the work, and {knows} how it is done"
    - "{he} {has} a friend in that line of work, and can introduce you"
    - "{he} {needs} work, and would try anything"
  no-and:
    - "{his} hands have plainly never done such work"
    - "{he} {thinks} such work beneath {him}, and {says} so"
    - "{he} only dressed the part, to get in somewhere"

is-performer:
  who: person
  is: PLAYER
  yes-and:
    - "{he} {is} invited into houses that are shut to you"
    - "{he} {has} a following that would do anything for {him}"
    - "{he} {wants} to make your story into {his} next work"
  yes-but:
    - "{he} {has} not worked since a scandal"
    - "{his} best piece was stolen from someone else"
    - "{he} {has} pawned the tools of the trade"
  no-but:
    - "{he} {knows} everyone in that world, and who owes whom"
    - "{he} {has} a real talent, and {hides} it"
    - "{he} {travels} with performers, and {handles} their money"
  no-and:
    - "{he} {has} no talent at all, and one test would show it"
    - "{he} {thinks} all such people are thieves and spies"

is-guide:
  who: person
  is: GUIDE
  yes-and:
    - "{he} {knows} a way that is on no map"
    - "{he} {has} supplies hidden all over this country"
    - "{he} saw fresh tracks today that you should hear about"
  yes-but:
    - there is one stretch that {he} will not enter at any price
    - "{he} {is} far from the country that {he} {knows}"
    - text: the last party that went with {him} did not all come back
      later: a survivor given up for lost from {his} last party, ragged and armed, insists on being taken to {him}
  no-but:
    - "{he} {has} a map drawn by someone who knew the country"
    - "{he} came through the wild lately, and {remembers} the way"
    - "{he} {knows} where a good guide can be hired"
  no-and:
    - "{he} {is} lost, and {was} hoping to follow you"
    - "{he} {has} no idea how to find food or water out here"
    - text: "{he} {has} been giving travellers bad directions"
      later: a party of travellers, lost and hungry through {his} directions, take you for {his} partner and demand your supplies

is-novice:
  who: person
  is: NOVICE, inexperienced, untrained, new to/at it/this, new to/on JOB, green END
  yes-and:
    - this is {his} very first day
    - "{he} will obey anyone who sounds sure"
    - "{he} {has} already made one bad mistake, and hidden it"
  yes-but:
    - "{he} {learns} fast, and {forgets} nothing"
    - text: an old hand is keeping an eye on {him}
      later: "the old hand who watches over {him} has been looking you over too, and leaves a useful tool with a note: “keep {him} safe”"
    - "{he} {follows} every rule to the letter"
  no-but:
    - "{he} {is} years out of practice"
    - "{he} {has} never met anything like this"
    - long habit has made {him} careless
  no-and:
    - "{he} trained half the others"
    - "{he} {plays} the beginner so as to be underrated"
    - "{he} {has} seen every trick that you are likely to try"

is-outcast:
  who: person
  is: OUTCAST, exiled, banished, disowned, shunned, expelled, homeless, disgraced
  yes-and:
    - anyone who shelters {him} will be punished too
    - "{he} took something on leaving, and its owners want it back"
    - someone has been sent to make sure {he} never {returns}
  yes-but:
    - one friend on the inside still sends word
    - "{he} {was} in the right, and can prove it"
    - "{he} could go back, at the price of naming names"
  no-but:
    - one more offence would get {him} thrown out
    - "{he} {has} a bag packed, and {thinks} of little else"
    - "{he} {is} sheltering someone who was thrown out"
  no-and:
    - "{he} {is} in high favour with {his} own people"
    - text: "{he} {has} been sent to bring back a runaway"
      later: the runaway whom {he} came for begs to travel as your servant, starting now, under a false name
    - "{his} people know just where {he} {is}, and will back {him}"

is-local:
  who: person, creature, it
  is: LOCAL, ANYONE local, ANYONE from the/this SETTLEMENT/area, local END, from here END, from around here, from these
    parts, a regular, native ..., born here, from the/this SETTLEMENT/area, ANYONE who lives/works here, ANYONE who ...
    live in/here ...
  do: grow up here
  yes-and:
    - "{he} {knows} every back way in the place"
    - "{he} {is} related to half the people here"
    - "{he} {remembers} what happened here years ago, and who did it"
  yes-but:
    - "{he} {has} been away for years, and much has changed"
    - the neighbours have not spoken to {him} since a quarrel
    - text: "{he} {is} desperate to leave, and would pay for the chance"
      later: "{he} {catches} up with you, savings in hand, and {begs} to be taken along before anyone notices"
  no-but:
    - "{he} {passes} through often, and {knows} whom to ask"
    - "{he} {is} staying with a local family"
    - "{he} {has} studied the place with suspicious care"
  no-and:
    - nobody here had seen {him} before yesterday
    - "{he} {has} already broken a local custom without knowing"
    - text: the locals blame {him} for their recent troubles
      later: a crowd of locals, sore from a fresh misfortune, demands that you help drive {him} out or be driven out too

is-stranger:
  who: person
  is: TRAVELLER, new here, new in/to PLACE, foreign, passing through, a newcomer/visitor
  yes-and:
    - "{he} {has} fresh news of the way ahead"
    - "{he} {knows} nobody here, and would be glad of company"
    - "{he} left home in a hurry, with someone close behind"
  yes-but:
    - "{he} {knows} this place oddly well"
    - someone here has been expecting {him}
    - text: "{he} cannot go on until a debt is paid"
      later: "{his} creditor has heard of your dealings with {him}, and is now pursuing you for the debt"
  no-but:
    - "{he} {talks} to everyone who passes through"
    - "{he} {longs} to get away, and {asks} to come with you"
    - "{he} {has} only lately come back after years away"
  no-and:
    - "{he} {has} deep roots here, and friends on every side"
    - text: "{he} {keeps} note of strangers for someone in power"
      later: "{his} notes on you have been read by someone in power, who has sent a shadow to learn your business"
    - "{he} {has} never been a day's journey from this spot"

is-insider:
  who: person, it
  is: a/an insider, ANYONE on/from the inside, ANYONE who ... inside ..., on the staff, ANYONE who works/worked there
  yes-and:
    - "{he} still {has} access, and {knows} the routine"
    - "{he} {has} a friend on the inside who is covering for {him}"
    - "{his} name is in the records, for anyone who looks"
  yes-but:
    - "{he} {is} too junior to know the important secrets"
    - text: "{he} {has} lately fallen out with the people in charge"
      later: the people in charge send a steward, who will pay on the spot for anything that can be used against {him}
    - "{he} {has} been there only a few weeks"
  no-but:
    - text: "{he} {has} a contact on the inside"
      later: "{his} contact on the inside sends word that one entrance will be unwatched for an hour tonight"
    - "{he} {has} been watching the place for weeks"
    - "{he} {has} papers good enough to get in"
  no-and:
    - nobody on the inside has ever seen {him}
    - "{he} {knows} a way in that the insiders do not"
    - "{he} {has} been barred from the place"

from-elsewhere:
  who: person, creature, they
  is: from NAME/PLACE, from ...
  do: come from NAME/PLACE, hail from ...
  yes-and:
    - "{he} {carries} something that proves it to anyone from there"
    - others from there are close by, and will stand by {him}
    - "{he} left lately, and {knows} how things stand there"
    - "{he} still {has} friends there, and can get you an introduction"
    - "{he} {knows} a way in that outsiders do not"
  yes-but:
    - text: "{he} left on bad terms, and {has} enemies there"
      later: one of {his} enemies from home has traced {him} as far as you, and demands the rest of the way
    - text: nobody there knows that {he} {is} here
      later: someone from {his} home, searching for {him}, has got hold of your name and is following you for news
    - "{he} can never go back, and will not say why"
    - "{he} left long ago, and {has} lost touch with everyone there"
    - text: "{he} {hides} it, and would pay to keep it hidden"
      later: a gossip who has half guessed where {he} came from offers you more for the answer than {he} would pay for silence
  no-but:
    - "{he} {has} a contact there, who owes {him} a favour"
    - "{he} {has} picked up enough to pass for someone from there"
    - "{he} once spent some time there, and {knows} whom to ask for"
    - "{he} {carries} something that came from there"
    - "{he} {comes} from close by, and {hears} all the news from there"
  no-and:
    - "{he} {turns} evasive when asked where {he} {is} really from"
    - "{he} {comes} from somewhere that is at odds with it"
    - text: "{he} {has} a grudge against everyone from there"
      later: an old victim of {his} grudge takes you for {his} accomplice, and has come a long way to repay it
    - "{he} {knows} so little about it that one question shows it"
    - "{he} {is} barred from ever setting foot there"

is-prisoner:
  who: person, creature
  is: PRISONER, imprisoned, kidnapped, abducted, enslaved, held captive/prisoner/hostage ..., being held ..., locked up,
    in prison/jail/custody/captivity, in his/her/their cell, under arrest, behind bars, held against ...
  opposite:
    is: a free man/woman, free to go/leave
  yes-and:
    - "{he} {is} to be moved somewhere worse tomorrow"
    - others are being held in the same place
    - "{his} keepers never leave {him} unwatched"
  yes-but:
    - text: one of the keepers pities {him}, and carries messages
      later: the kindly keeper has been caught carrying messages, and runs to you for shelter with the others close behind
    - a modest sum would buy {his} freedom
    - text: "{he} {has} an escape half prepared"
      later: "{his} preparations for escape have been discovered, and the keepers have named you as the helper outside"
  no-but:
    - "{he} {is} followed wherever {he} {goes}"
    - "{he} {dares} not leave while a loved one is held"
    - text: the order to seize {him} has already been written
      later: officers carrying the order to seize {him} tell you to lead them to {him}, or have your name added to it
  no-and:
    - "{he} {is} under the protection of someone powerful"
    - "{he} {knows} where others are held, and how to get in"
    - those who would like to hold {him} are looking in the wrong place

is-victim:
  who: person
  is: a/the victim, WITNESS, a/the survivor, the only survivor/witness
  yes-and:
    - "{he} got a clear look at whoever was responsible"
    - "{he} came away with something that is evidence"
    - those responsible know it, and want {him} silenced
  yes-but:
    - text: shock has left gaps in what {he} {remembers}
      later: whoever harmed {him} fears that the memories are returning, and corners you to learn how much {he} told you
    - "{he} will say nothing until {he} {feels} safe"
    - "{he} had no business being there, and {fears} being asked"
  no-but:
    - "{he} {knows} someone who was there, and where to find them"
    - "{he} left just before, and passed someone on the way"
    - text: "{he} arrived just after, and picked something up"
      later: whoever lost the thing that {he} picked up believes that it was passed to you, and has slit your baggage looking
  no-and:
    - "{he} {has} been paid to tell that story"
    - "{he} knew in advance to stay away"
    - "{he} {has} been repeating hearsay, and {has} it wrong"

is-owner:
  who: person
  is: the/a PROPRIETOR
  do: own ...
  yes-and:
    - "{he} {has} the papers to prove it, and the only key"
    - "{he} {knows} every secret that goes with it"
    - "{he} would part with it for a surprisingly small sum"
  yes-but:
    - text: it is pledged against a debt that falls due soon
      later: the creditor calls in the debt early, and offers you the pledged property at half its worth if you can pay now
    - a relative disputes the claim
    - "{he} {holds} it on behalf of someone who stays out of sight"
  no-but:
    - "{he} {looks} after it while the owner is away"
    - "{he} had to sell it, and {wants} it back"
    - "{he} {knows} where the owner can be found"
  no-and:
    - text: the real owner has been missing for days
      later: the missing owner stumbles into you, with rope marks on both wrists, and begs you not to let them be taken back
    - "{he} {has} been warned to stay away from it"
    - text: "{he} {has} been posing as the owner, and taking money"
      later: the people who paid {him} as the owner think that you had a share, and have hired someone to get it back

is-kin:
  who: person, creature
  is: KIN, my/his/her/their/our (real/own/true/biological) KIN/CHILD, NAME/PERSON 's (real) KIN/CHILD, the KIN of ...,
    related, related to SOMEONE, kin to ..., descended from ..., of ... blood/bloodline, the/a heir ...
  yes-and:
    - the likeness is plain, once you look for it
    - an inheritance hangs on it
    - "{he} {has} a keepsake that proves it"
    - the family will close ranks against anyone who harms {him}
    - "{he} {knows} the secret that the family never speaks of"
  yes-but:
    - text: the family has disowned {him}
      later: the family has heard of your dealings with {him}, and a warning reaches you that any more will make you their enemy
    - text: "{he} {has} never been told of the kinship"
      later: "{he} {has} overheard a hint about {his} family, and {demands} that you say what you know"
    - the family has had no word from {him} in ten years
    - text: the only record of the kinship has been hidden
      later: a frightened clerk offers you the hidden record of the kinship, and will burn it if you do not buy it now
    - text: admitting it would put {him} in danger
      later: someone who would kill over that kinship has guessed that you know, and is following you to learn the name
    - "<npc> knows, and has been using it as a lever"
  no-but:
    - "{he} {was} close to the family once, and {knows} its secrets"
    - the likeness is close enough to fool people
    - "{he} {knows} where the real relatives can be found"
    - the bond is as strong as blood
    - "{he} {has} let people think so, because it opens doors"
  no-and:
    - text: there is an old feud between the two families
      later: a hothead from one of the feuding families counts you with the other, and tells you to draw or kneel
    - text: "{he} {is} after the inheritance all the same"
      later: the true heirs send a lawyer and two large cousins, to have you swear on the spot that {his} claim is false
    - someone has altered the records to make it seem so
    - "{he} did that family a great wrong, and {fears} being known"
    - the very suggestion would start a fight

has-family:
  who: person, creature
  has: KIN END, CHILD END, KIN nearby/here/left, a mate END
  yes-and:
    - "{his} family is close by, and would come at a word"
    - "{he} would do anything to keep {his} family safe"
    - everything {he} {earns} goes to {his} family
  yes-but:
    - "{he} {has} not spoken to {his} family for years"
    - an enemy has found out where the family lives
    - "{he} {keeps} it secret, for everyone's safety"
  no-but:
    - "{he} {has} taken in an orphan"
    - an old friend is as good as family to {him}
    - there was a family once, and {he} still {carries} a keepsake
  no-and:
    - nobody would come asking if {he} vanished
    - text: "{he} lost everyone on one day, and {knows} whom to blame"
      later: the one whom {he} blamed for those deaths asks you to carry blood money to {him}, and will strike first if you refuse
    - "{he} {has} nobody to lose, and {takes} risks to match"

is-attached:
  who: person
  is: LOVER, my/his/her/their LOVER, NAME/PERSON 's LOVER, married ..., remarried, engaged END, engaged to ...,
    betrothed ..., a couple/item END, dating ..., seeing ANYONE, spoken for, in a relationship ..., having a affair ...,
    sleeping with/together ...
  has: LOVER, affair ..., a girl/man/woman on the side
  opposite:
    is: single END, unmarried, unattached
  yes-and:
    - the couple have no secrets from each other
    - a jealous rival has just found out
    - there is a child, whom few people know about
  yes-but:
    - the two have hardly spoken for months
    - text: one family is dead against the match
      later: an elder of the disapproving family offers you good money to break the couple up
    - money had more to do with it than love
  no-but:
    - text: someone is courting {him}, and will not be put off
      later: the stubborn suitor has heard that you were asking, takes you for a rival, and calls you out
    - "{he} still {keeps} the letters from an old love"
    - the gossips say otherwise, and it is doing harm
  no-and:
    - "{he} {has} sworn off love since the last time"
    - text: a match was broken off, and the other family wants revenge
      later: a cousin from the jilted family takes you for {his} friend, and demands that you give {him} up or answer for the insult
    - "{he} {has} just turned someone down, in front of witnesses"

pregnant:
  who: person, creature
  is: pregnant ..., with child, expecting END
  yes-and:
    - the birth is much nearer than anyone thinks
    - it is twins
  yes-but:
    - the father does not know
    - text: the birth will need skilled help, and there is none near
      later: a breathless messenger says that the pains have begun, and that with no skilled help near, you will have to do
  no-but:
    - a rumour says otherwise, and plans are being made on it
    - "{he} {is} caring for someone else's young"
  no-and:
    - the signs point to an illness that needs treating
    - those who were counting on it are growing impatient

is-child:
  who: person, creature, it
  is: a child/kid/baby/orphan/urchin/teenager/youth/infant/toddler/newborn/schoolboy/schoolgirl/foundling/waif/youngling, children, a little/small/mere boy/girl, young, a young PERSON, a minor/juvenile/youngster/pup/hatchling, underage
  opposite:
    is: elderly, a adult, grown up, full/fully grown, a old man/woman/lady
  yes-and:
    - a parent is close by, and searching
    - "{he} {is} even younger than you first thought"
    - "{he} {has} not yet learned to be wary of strangers"
  yes-but:
    - "{he} {has} had to survive alone, and {is} good at it"
    - "{he} {is} big enough to pass for older"
    - text: "{he} {has} a fierce protector"
      later: "{his} protector has taken your interest for a threat, and is tracking you"
  no-but:
    - "{he} {looks} young enough to be underrated"
    - "{he} {has} a youngster in {his} care"
    - "{he} {has} been so sheltered as to know little of the world"
  no-and:
    - "{he} {is} old enough to remember how all this began"
    - "{he} {has} years of experience, and {is} hard to fool"
    - "{he} {has} raised young of {his} own, who are not far off"

is-sex:
  who: person, creature, it
  is: male END, female END, a/an man/woman/guy/lady/male/female END, men/women END
  yes-and:
    - you have seen {him} once before, and now recall where
    - "{he} {matches} a description that you were given"
    - "{he} {has} a companion close by"
  yes-but:
    - at a distance most people would guess otherwise
    - you can make out little else without going closer
    - "{he} {has} been taken for the opposite, and it has proved useful"
  no-but:
    - at a distance it is an easy mistake, and others have made it
    - "{he} {has} a companion who is"
    - you get a good enough look to know {him} again
  no-and:
    - any description that says so has been sending people astray
    - "{he} {has} noticed you staring"
    - you have been watching the wrong one all this time

famous:
  who: person, creature, thing, place
  is: famous ..., well known ..., renowned ..., notorious ..., infamous ..., legendary, a celebrity/legend
  has: reputation ...
  opposite:
    is: obscure
  yes-and:
    - even children can tell you the story
    - admirers come a long way, and one is here now
    - the name alone is enough to get you a hearing
  yes-but:
    - text: the best-known story is a lie
      later: someone who lives off the famous story has heard that you doubt it, and dares you to call it a lie in public
    - few could recognise {him} by sight
    - the fame has soured since a recent scandal
  no-but:
    - in one small circle the name means a great deal
    - one old account mentions {him}, if you can find it
    - text: someone has lately begun asking about {him}
      later: whoever was asking about {him} settles beside you, puts down money and a knife, and asks you to choose
  no-and:
    - text: someone has had every mention struck from the records
      later: a censor arrives with an order for everything that you have written down, and an oath never to speak that name
    - asking around gets you nothing but odd looks
    - "{he} could vanish tomorrow without a question asked"

has-mark:
  who: person, creature
  has: MARKING, birthmark, a brand, distinguishing ...
  yes-and:
    - it matches one that you have seen before
    - it shows whom {he} {serves}, to anyone who can read it
  yes-but:
    - it has been partly cut or burned away
    - it is too fresh to be as old as it is meant to look
  no-but:
    - there is a raw patch where something was removed
    - "{he} {has} seen one like it, and can say on whom"
  no-and:
    - whoever gave you that description was lying
    - text: the one you want is someone else, and has had time to get away
      later: the one you really want has spent the head start hiring help, and two of the hirelings rush you

former:
  who: person
  is: a former/ex/retired ..., once a/an ..., a/an ... once, formerly ..., a veteran
  do: use to be ...
  yes-and:
    - "{he} {has} kept the tools, and the skill"
    - old colleagues still owe {him} favours
    - "{he} {was} among the best, and the name is still remembered"
  yes-but:
    - it ended in a disgrace that {he} will not discuss
    - it was long ago, and the skill has rusted
    - text: someone from those days is looking for {him}
      later: the searcher from {his} old life has picked up your trail, hoping that it leads to {him}
  no-but:
    - "{he} trained for it, and {was} turned away"
    - "{his} father was in that line, and passed on a good deal"
    - "{he} worked alongside such people for years"
  no-and:
    - "{he} invented that past to hide a worse one"
    - "{he} spent those years locked up"
    - someone who would know has begun to question {his} story

# Which person

is-it-them:
  who: it
  is: NAME END, him END, her END, them END, he/she who ..., NAME who/that ..., NAME at/in/on ...,
    MAN/WOMAN/LEADER/SCHOLAR/HEALER/LAW/PRIEST NAME END, miss/mr/mrs/ms/dr NAME END
  yes-and:
    - they have not come into this alone
    - someone else has worked it out too, and means to tell
    - they realise that you know
    - someone else can confirm it, and is willing to
    - they have been in touch with <npc> all along
    - they know something that you badly need to hear
  yes-but:
    - they would do a great deal to keep it from being known
    - text: someone else has put them up to this
      later: whoever put them up to it sends a go-between, with money if you drop the matter now and a beating if you do not
    - text: they are in trouble, and trying to hide it
      later: someone stops you to ask, too politely, where to find the people who were hiding their trouble
    - you have no way to prove it to anyone else
    - they are badly frightened, and ready to run
  no-but:
    - it is someone acting on their behalf
    - it is someone who knows where to find them
    - it is a close relative of theirs
    - it is someone who is easily mistaken for them
    - they were here not long before, and left something behind
  no-and:
    - it is someone who means them harm
    - nobody has seen them for days
    - text: it is a stranger, who knows a good deal about you
      later: the stranger who knows so much greets you by a childhood name, and wants one favour, at once, for keeping the rest quiet
    - someone has taken pains to make you think so
    - text: they are far away, and in trouble of their own
      later: a worn-out messenger brings a plea from those in trouble far away, and must start back now, with you or without

is-it-that-person:
  who: it
  is: the PERSON, PERSON/NAME 's KIN/CHILD/LOVER/PERSON END, my/his/her/their/our KIN/LOVER/HIRER END, the
    LAW/GUARD/CRIMINAL/MAGE/PRIEST/CULTIST/NOBLE/MERCHANT/HEALER/SCHOLAR, the
    FIGHTER/WORKER/GUIDE/TRAVELLER/PLAYER/OUTCAST/FOLK, the GROUP/KIN/LOVER/CHILD, the PERSON who/that ..., the
    cult/sect END
  yes-and:
    - "{he} {is} not acting alone"
    - "{he} {has} realised that you know"
    - someone else saw {him} too, and will say so
    - "{he} {knows} far more about this than you expected"
    - "{he} {has} been in touch with <npc> about it"
    - "{he} {is} carrying something that gives the whole game away"
  yes-but:
    - text: someone else put {him} up to it
      later: whoever put {him} up to it has learned how much you know, and has set someone on your trail
    - "{he} {is} terrified, and would welcome a way out"
    - "{he} {has} an innocent explanation ready"
    - text: "{he} will deny it, and will be believed"
      later: a friend who believes {his} denial calls you a slanderer to your face, and demands proof or an apology
    - "{he} will pay well for your silence"
  no-but:
    - "{he} {knows} who it is, and could be made to say"
    - it is someone acting on {his} behalf
    - it is someone who knows {him} well
    - "{he} passed this way shortly before, and saw something"
    - it is someone who could easily be mistaken for {him}
  no-and:
    - text: "{he} {has} not been seen since yesterday"
      later: a ransom demand for {him} is pushed into your hand by a child, who has been told to wait for the answer
    - text: it is someone who means {him} harm
      later: the one who means {him} harm asks you to fetch {him} somewhere quiet, and shows you what refusing would cost
    - "{he} {was} elsewhere, with plenty of witnesses"
    - it is someone you had never thought to suspect
    - text: someone has gone to trouble to make it look that way
      later: whoever faked the evidence has heard of your doubts, and points you out to an officer as the forger

is-it-such-a-person:
  who: it
  is: LAW/GUARD/CRIMINAL/MAGE/PRIEST/CULTIST/NOBLE/MERCHANT/HEALER/SCHOLAR,
    FIGHTER/WORKER/GUIDE/TRAVELLER/PLAYER/OUTCAST/FOLK, a/an PERSON
  yes-and:
    - more of the same sort are close by
    - they know this place far better than you do
    - they already know that you are here
    - they are carrying something that shows who sent them
    - they have had dealings with <npc>
  yes-but:
    - they are a long way from any help
    - they are in trouble of their own, and might make a deal
    - they are trying hard not to be recognised
    - text: they are acting without orders
      later: those who should have given the orders are burying the affair, and have sent someone after you as a witness
    - they are new to this, and nervous
  no-but:
    - it is someone who has dealings with such people
    - it is someone who could pass for that at a distance
    - it is someone who has just had a run-in with such people
    - such people were here not long ago, and left signs
  no-and:
    - no such people have been seen here for a long time
    - it is someone who is hiding from such people
    - it is someone you have met before, and did not expect here
    - text: it is a stranger, who has been asking about you
      later: the stranger who was asking about you holds up a keepsake from your family, and will explain only if you come along now

that-person:
  who: person, creature
  is: the PERSON, the one ..., the right PERSON/one ..., the real PERSON, our man/guy/target/girl, my/our
    HIRER/target/mark, who i/we/he/she/they ... look/seek/want/need/after/think ..., him END, her END
  opposite:
    is: the wrong PERSON/one ...
  yes-and:
    - "{he} {carries} something that puts it beyond doubt"
    - "{he} {has} been expecting you"
    - "{he} worked out who you are first"
    - someone else has just made the same discovery
    - "{he} {knows} more about “<thread>” than anyone"
    - "{he} {is} willing to talk, here and now"
  yes-but:
    - "{he} will admit it only in private"
    - "{he} {is} about to leave, and for good"
    - text: "{he} {is} being watched, and {knows} it"
      later: those watching {him} have added you to their list, and one of them is making a poor job of hiding
    - "{he} {has} changed, and {wants} nothing to do with the past"
    - you are the only one who would believe it
  no-but:
    - "{he} can tell you where that person is"
    - "{he} {is} closely related to that person"
    - "{he} {has} been mistaken for that person before, and attacked"
    - "{he} {is} carrying a message from that person"
    - "{he} met that person only days ago"
  no-and:
    - text: "{he} {is} a decoy, put there to see who comes asking"
      later: whoever set the decoy now knows your face, and has had you shadowed ever since
    - text: "{he} {is} after the same person, and not as a friend"
      later: the person you were both after sends a bodyguard, who takes you for {his} partner and means to end the search here
    - the real one has had time to get well away
    - text: "{he} will tell everyone that you were asking"
      later: the person you were asking after has heard of it from {him}, and sends two friends to ask why, roughly
    - the description that you have been relying on is false

that-role:
  who: person
  is: the ANY END, the ANY who ...
  yes-and:
    - someone close by can confirm it, and does not mind saying so
    - "{he} {makes} no secret of it, and will answer questions"
    - there is a written record that proves it
  yes-but:
    - "{he} will not admit it while others are listening"
    - text: "{he} {has} an enemy who is close to finding out"
      later: "{his} enemy needs only one more fact, and dangles something that you hold dear over a flame while asking for it"
    - you have only one person's word for it
  no-but:
    - "{he} can tell you who is"
    - people often make that mistake, and {he} {lets} them
    - "{he} {works} closely with the person you want"
  no-and:
    - the person you want has not been seen for some time
    - someone has been encouraging the mistake
    - "{he} will tell others that you were asking"

named-as:
  who: person, creature, they
  is: NAME END, a/an NAME END, a/an NAME PERSON, NAME PERSON END, corpo/corporate END
  yes-and:
    - "{he} {carries} something that proves it"
    - "{he} {is} proud of it, and quick to take offence"
    - "{he} {has} friends here who will take {his} side"
    - someone else has worked it out, and means {him} harm
    - "{he} {has} been waiting for you to notice"
  yes-but:
    - text: "{he} {is} keeping it quiet, and {begs} you to do the same"
      later: someone has guessed that you know what {he} {is}, and is dogging your steps for a chance to ask
    - text: "{he} {has} broken with {his} own people"
      later: "{his} own people count you as party to the break, and have left their warning sign in your path"
    - "{he} will deny it in front of anyone else"
    - "{he} {shows} so little sign of it that few would believe you"
    - text: it would go badly for {him} if people here found out
      later: "{his} secret is out, and the angriest of those who heard it demand that you say whether you knew"
  no-but:
    - "{he} {knows} that name well, and can tell you whom to ask"
    - others have made the same mistake, and {he} {has} played along
    - "{he} {has} a relative with close ties to that name"
    - "{he} {carries} a message with that very name in it"
    - "{he} can put on a convincing imitation"
  no-and:
    - "{he} would be deeply offended to be taken for that"
    - "{he} {has} an old reason to hate that name"
    - text: someone spread that story on purpose, to mislead you
      later: whoever spread the false story sends a guide to steer you further astray, who grows violent when you hesitate
    - the name alone makes {him} look for a way out
    - "{he} {wants} to know why you are so interested"

# The article is written out, so that a bare adjective is not taken for a noun.

kind-of-person:
  who: person
  is: a/an ..., some ..., one too, the ANY type/sort END
  yes-and:
    - "{he} {is} well known for it, and anyone here can tell you a story"
    - someone close to {him} can tell you all about it
    - there is a record of it, which you could get to see
    - it has made {him} one powerful enemy
    - "{he} {has} never made any secret of it"
    - "<npc> has known it for years"
  yes-but:
    - text: "{he} {has} gone to some trouble to keep it quiet"
      later: a busybody has nearly worked out what {he} hid, and asks you for a plain yes or no before telling everyone
    - text: only one other person knows, and is using it against {him}
      later: the person who has a hold over {him} has learned that you know too, and is digging for something to use on you
    - text: it was never {his} own choice
      later: the people who forced that life on {him} fear what you have been told, and have put a watcher on you
    - nobody else here would believe it of {him}
    - the one person who can prove it is far away
  no-but:
    - "{he} {has} let people think so, because it is useful"
    - someone close to {him} fits that description
    - there is a rumour that says so, and it is widely believed
    - text: a rival has been saying so, to make trouble for {him}
      later: "{his} rival has been quoting you as the source of the story, and {his} friends want it taken back"
    - "{he} could play the part well enough to fool a stranger"
  no-and:
    - anyone who knows {him} would laugh at the idea
    - "{his} friends would take the suggestion as an insult"
    - there is a record that proves quite the opposite
    - whoever gave you that idea meant to mislead you
    - word that you were asking will get back to {him}

claims-true:
  who: person, creature
  is: who/what he/she/they/it say/claim/seem/appear ..., legit, legitimate, the real deal/thing, genuine, for real, real
    PERSON END, using ... real name
  opposite:
    is: SHAM-PERSON, a fake, a/only double END, disguised ..., in disguise, pretending ..., posing as ..., impersonating
      ..., faking ..., using a false/fake/assumed name, using a alias, a fake/false PERSON, a PERSON/CREATURE in
      disguise, ANYONE else END
  yes-and:
    - someone you trust can vouch for {him}
    - every detail of {his} story can be checked, and holds
    - "{he} {is}, if anything, playing it down"
  yes-but:
    - text: "{he} {has} lost the one thing that would prove it"
      later: a scavenger offers you the proof that {he} lost, and is on the way to {his} enemies if you will not pay
    - "{he} {has} left out one shameful part of the story"
    - text: someone else is going about under {his} name
      later: the impostor has run up a dangerous debt in {his} name, and the creditor is tracing it through you
  no-but:
    - text: the pretence is for {his} own safety, and no threat to you
      later: the people hunting {him} have connected the two of you, and one is following to see where you lead
    - "{he} {has} kept it up so long that it is half true"
    - "{he} will drop the act for anyone who asks in private"
  no-and:
    - text: "{he} {has} done this before, under other names"
      later: someone whom {he} cheated under another name takes you for the new accomplice, and wants the money back now
    - "{he} {has} a partner who backs up the story"
    - text: anyone who sees through it is in danger
      later: a hired killer falls in beside you, and asks pleasantly whether you noticed anything odd about {him}

same-person:
  who: person, creature, they
  is: the same PERSON/CREATURE ..., the same ..., the same END, the ones who/that/from ...
  opposite:
    is: a different PERSON/CREATURE/one ...
  yes-and:
    - "{he} {remembers} the last time perfectly well"
    - "{he} {has} been on your trail ever since"
    - "{he} still {carries} something taken on that occasion"
  yes-but:
    - "{he} {has} been badly hurt since then"
    - text: "{he} {shows} no sign of knowing you"
      later: "{he} {brushes} past, still acting the stranger, and {whispers} that you are both watched and must follow at once"
    - text: "{he} {has} changed sides in the meantime"
      later: the side that {he} left has you down as a turncoat too, and has sent someone to make an example
  no-but:
    - "{he} {knows} who that was, and where to look"
    - text: "{he} {takes} orders from the same leader"
      later: the leader whom they both serve has now heard of you twice, and has put a better hunter on your trail
    - "{he} crossed paths only lately with whoever that was"
  no-and:
    - "{he} {is} a sworn enemy of whoever that was"
    - text: whoever that was is still out there, unaccounted for
      later: the one you took {him} for is here, watching you from a little way off
    - "{he} {has} never heard of you, and {owes} you nothing"

known-to-me:
  who: person, creature, it
  is: familiar END, familiar to ..., ANYONE i/we/he/she/they know/recognise/recognize/met ..., ANYONE ...
    know/knows/recognize/recognise/met END, known to ME, ANYONE from ... past, ANYONE familiar, a old
    friend/acquaintance, ANYONE i/we ... with, ANYONE NAME/i/we/he/she ... fought/met/seen/faced/known ...,
    PERSON/CREATURE i/we/he/she/NAME ... know/met/fought/seen/served/faced/recognise/recognize ...
  yes-and:
    - you remember {him} well, including one useful weakness
    - your last meeting left a score unsettled
    - "<npc> was there when you last met"
    - you know just whom to ask for the rest of the story
  yes-but:
    - the years have changed {him} almost past knowing
    - text: you remember where you met, but not the name
      later: "{he} {hails} you in company, and {asks} you to vouch for {him} by name"
    - you had good reason to think you would never meet again
  no-but:
    - you have heard {him} described, and by someone who was afraid
    - "{he} {bears} a mark that you have seen elsewhere"
    - someone you know could tell you more at a glance
  no-and:
    - "{he} {seems} to know you, all the same"
    - nobody you ask has seen {him} before either
    - "{he} {comes} from somewhere you have never heard of"

known-thing:
  who: it, thing, matter
  is: ANYTHING ... seen/read/heard/encountered/studied/recognise/recognize/know ...
  yes-and:
    - the memory comes with one useful detail about how to deal with it
    - a name comes to mind, of someone who knows far more
    - it is just like the last example, down to the details
  yes-but:
    - the memory is hazy, and one key detail is missing
    - this example differs in one worrying way
    - what was said about it was mostly rumour
  no-but:
    - it has something in common with a better-known case
    - there is a record that would explain it, not far away
    - someone nearby has met it before
  no-and:
    - nobody here has come across it either
    - text: every mention of it has been kept out of the records
      later: an official from those who keep it out of the records demands your notes, and the name of everyone you have told
    - the obvious guess about it is dangerously wrong

is-group:
  who: it, they
  is: a/an GROUP END, a/an posse/pack/herd END, more than one END, several END
  opposite:
    is: one END, one PERSON/CREATURE END, a single/lone PERSON/CREATURE
  yes-and:
    - more are following behind
    - they are spreading out to cover more ground
    - they take their lead from one at the back
  yes-but:
    - they are strung out, and could be met one at a time
    - they cannot agree on who is in charge
    - several of them are hurt
  no-but:
    - text: there are others a day behind
      later: the others who were a day behind have made good time, and are now in sight
    - enough noise is being made for a dozen
    - a signal would bring company quickly
  no-and:
    - no help is within reach of a call
    - the signs of greater numbers were faked
    - the rest met with something bad on the way

# Kinds of creature

is-human:
  who: person, creature
  is: human END, mortal END, a human/mortal END, a human being, a normal/real/ordinary/living person/human, flesh and
    blood
  opposite:
    is: inhuman, nonhuman, non human
  yes-and:
    - "{he} {has} a home and a family, and can be reached through them"
    - "{he} {is} frailer than {he} {lets} on"
    - "{he} {has} a deep dread of anything inhuman"
  yes-but:
    - something has been done to {him} that has left its mark
    - text: "{he} {serves} something inhuman"
      later: the thing that {he} {serves} has taken an interest in you, and leaves a gift where you cannot miss it
    - "{he} {has} lived far longer than anyone should"
  no-but:
    - "{he} {was} human once, and {misses} it"
    - "{he} {means} no harm, and {wants} only to pass unnoticed"
    - "{he} {believes} {himself} to be human"
  no-and:
    - others of the same kind are passing for human nearby
    - "{he} will go to any length to keep it secret"
    - "{he} {is} far stronger than any human"

is-it-human:
  who: it, SOUND, BODY, TRACKS, SUBSTANCE, FOOD
  is: human END, a human/person END, a human being, a normal/real/ordinary/living person/human, people END
  opposite:
    is: inhuman, nonhuman, non human
  yes-and:
    - there are signs of a second person too
    - whoever it is has come to harm
    - it is someone for whom others are searching
  yes-but:
    - there are marks on {him} that nothing human could have made
    - it takes a close look to be sure
    - there are signs of something inhuman close by too
  no-but:
    - the likeness is good enough to fool most people
    - there are signs that a human was here not long ago
    - someone who knows the local creatures could say what it is
  no-and:
    - it is nothing that anyone here has a name for
    - text: there are signs of more of the same kind nearby
      later: the same inhuman signs appear again, fresh this time, and on top of your own tracks
    - animals sense it, and will not come near

is-humanoid:
  who: creature, it
  is: humanoid, human shaped, bipedal, man shaped, a/an humanoid
  yes-and:
    - "{he} {uses} tools, and {carries} some"
    - in poor light {he} could pass for a person
  yes-but:
    - the limbs are too long, and bend the wrong way
    - "{he} {drops} to all fours to run"
  no-but:
    - text: "{he} can copy a human voice"
      later: your own voice calls for help from somewhere close by, using words that you spoke earlier
    - "{he} {wears} scraps that were made for people"
  no-and:
    - "{he} can squeeze through gaps no wider than a hand"
    - it is hard to tell where a blow would do any harm

is-undead:
  who: person, creature, it, BODY
  is: UNDEAD END, UNDEAD, undead, reanimated, risen END, one of the dead/undead, the walking/living dead
  yes-and:
    - others have risen from the same place
    - "{he} {feels} no pain, and never {tires}"
    - whoever is responsible for {his} state is close by
  yes-but:
    - text: "{he} {remembers} being alive, and {answers} to a name"
      later: a mourner who knew {him} in life begs to be taken to {him}, and will go alone and unarmed if you refuse
    - "{he} cannot go far from where {he} died"
    - daylight leaves {him} almost helpless
  no-but:
    - "{he} {has} been near the dead long enough to smell of them"
    - text: "{he} {serves} one of the undead"
      later: "{his} undead master has learned of you, and a cold presence now keeps pace with you wherever the light is poor"
    - a sickness makes {him} look like a corpse
  no-and:
    - charms against the dead will be no use at all
    - someone has been spreading that tale to keep people away

is-spirit:
  who: person, creature, it, SOUND
  is: SPIRIT END, SPIRIT, ghostly, spectral, incorporeal, a haunting
  yes-and:
    - "{he} can pass through anything that you put in the way"
    - "{he} {wants} an old wrong put right, and will not leave off"
    - "{he} {has} watched this place for an age, and missed nothing"
  yes-but:
    - "{he} {is} bound to one object, and {goes} where it goes"
    - "{he} {fades} at the touch of iron"
    - "{he} can be bargained with, by anyone who learns the name"
  no-but:
    - something of that kind has left its touch on {him}
    - the locals take {him} for a spirit, and leave offerings
    - a real spirit was here once, and has left its signs
  no-and:
    - text: someone living is behind the tales, and profits by them
      later: whoever profits by the haunting fears that you will talk, and is staging something nastier in your path
    - no charm or prayer will have the least effect
    - "{he} {leaves} solid traces, which can be followed"

is-shifter:
  who: person, creature, it, thing
  is: SHIFTER END, SHIFTER
  yes-and:
    - "{he} can change in the space of a breath"
    - there is another, in a shape that you have already met
    - someone who found out has since disappeared
  yes-but:
    - one feature stays the same in every shape
    - the change is slow, and leaves {him} helpless meanwhile
    - "{he} cannot control when it happens"
  no-but:
    - text: a real shapeshifter has been copying {him}
      later: the shapeshifter that copied {him} walks up wearing your face, and shouts that you are the impostor
    - "{he} {bears} the marks of an attack by such a creature"
    - the locals suspect {him}, and mean to act on it
  no-and:
    - a simple test puts it beyond doubt
    - someone started that story to get {him} destroyed

is-fiend:
  who: person, creature, it
  is: FIEND END, FIEND, demonic, infernal, from hell
  yes-and:
    - "{he} {knows} what you want most, and will offer it"
    - someone here called {him} up, and has lost control
    - "{he} {is} preparing the way for something greater"
  yes-but:
    - text: "{he} {is} bound by the exact words of a bargain"
      later: the other party to {his} bargain offers you its exact words, if you will take their place in it before the hour strikes
    - "{his} true name is written down not far from here"
    - "{he} cannot cross a threshold uninvited"
  no-but:
    - text: "{he} {has} had dealings with one, and {bears} its mark"
      later: the fiend that marked {him} speaks at your ear, offering terms for {his} soul or yours
    - text: the locals believe it, and have sent for an exorcist
      later: the exorcist has been given your description as well as {hers}, and is on your trail
  no-and:
    - holy words and signs will do nothing against {him}
    - such beings are afraid of {him}

is-god:
  who: person, creature, it
  is: GOD END, GOD, a demigod/avatar/angel, immortal, divine END
  yes-and:
    - "{he} {has} taken a personal interest in you"
    - "{his} followers are on their way here"
  yes-but:
    - "{he} {is} nearly forgotten, and weak with it"
    - an old oath forbids {him} to act directly
  no-but:
    - "{he} {is} worshipped as such, and {does} nothing to stop it"
    - "{he} {carries} a gift from one"
  no-and:
    - "{he} can be hurt, and {fears} that being known"
    - text: a real power has noticed the pretence, and is offended
      later: "the offended power sends you a sign that nobody could mistake: expose the pretender, or share the punishment"

is-monster:
  who: person, creature, it, SOUND
  is: MONSTER, CREATURE, the MONSTER, a dragon/troll/ogre/giant/medusa, monstrous, a/an creature END
  yes-and:
    - "{he} {is} the biggest of the kind that anyone has reported"
    - "{he} {has} your scent already"
    - "{he} {has} a lair close by, strewn with victims' belongings"
    - there is a second one, not far off
    - "{he} {has} killed lately, and there is a reward"
  yes-but:
    - "{he} {is} wounded, and {wants} to be left alone"
    - text: "{he} {is} not yet full grown"
      later: something much larger, of the same kind, has picked up the scent of its young on you
    - "{he} {has} just fed, and {is} sluggish"
    - "{he} {has} a dread of fire"
    - "{he} can be reasoned with, by anyone who dares"
  no-but:
    - such a creature has been here lately, and left its marks
    - text: "{he} {is} fleeing from just such a creature"
      later: the creature that {he} fled from has crossed your trail, and prefers it
    - from a distance {he} could easily be mistaken for one
    - "{he} can still do real harm if cornered"
    - the smell of one hangs about {him}
  no-and:
    - "{he} {is} harmless unless provoked"
    - "{he} {is} more afraid of you than you need be of {him}"
    - whatever you prepared against one will be no use here
    - text: hunters are coming who have made the same mistake
      later: the mistaken hunters have set their traps far and wide, and you put your foot in one
    - nothing of that kind has been seen here in living memory

is-animal:
  who: creature, it, SOUND, TRACKS
  is: ANIMAL, MOUNT, the ANIMAL, a wild ANIMAL
  yes-and:
    - there are more of the same close by
    - "{he} {has} young hidden near, and will defend them"
    - "{he} {is} hungry enough to have lost all fear of people"
  yes-but:
    - "{he} {bears} an owner's mark"
    - something has frightened {him} this way
    - "{he} {is} hurt, and leaving a trail"
  no-but:
    - "{he} {is} about that size, and just as wary"
    - "{he} {is} like enough to be mistaken for one at a distance"
    - "{he} can be lured with food all the same"
  no-and:
    - "{he} {is} a good deal bigger than that"
    - the animals hereabouts have all fallen silent
    - "{he} {shows} more cunning than any beast should"

is-folk:
  who: person, creature, they
  is: FOLK, half FOLK
  yes-and:
    - more of {his} people are close by
    - "{he} {has} standing among {his} own kind, and can speak for them"
    - "{he} {knows} things about this place that only {his} kind remember"
  yes-but:
    - "{he} {was} cast out by {his} own kind"
    - "{he} grew up among strangers, and {knows} few of the old ways"
    - "{he} {hides} it, for fear of how people here would take it"
  no-but:
    - "{he} {has} lived among them, and {knows} their speech"
    - there is some of that blood in {him}, a long way back
    - "{he} {carries} something of their making"
  no-and:
    - "{he} {has} an old feud with that kind"
    - "{he} would take the mistake as a grave insult"
    - "{he} {belongs} to a people that you have never met"

is-robot:
  who: person, creature, it
  is: ROBOT END, ROBOT, a machine, artificial, synthetic, mechanical, robotic, a synth/replicant/computer, clockwork
  yes-and:
    - "{he} {reports} everything {he} {sees} to a controller"
    - others were built to the same pattern
    - "{he} {is} built to take far more damage than flesh could"
  yes-but:
    - text: "{he} {has} begun to disobey {his} orders"
      later: "{his} maker has traced the disobedience to meeting you, and has sent something to collect you for study"
    - "{his} power is running low"
    - the maker left a phrase that shuts {him} down
  no-but:
    - some parts of {him} are artificial
    - "{he} {follows} orders as blindly as any machine"
    - text: a machine is watching through {him}
      later: the machine that watched through {him} has your face now, and something small and mechanical is keeping pace with you
  no-and:
    - "{he} can feel pain, and {remembers} who caused it"
    - tricks that work on machines will only anger {him}
    - "{he} {has} a deep hatred of thinking machines"

bewitched:
  who: person, creature
  is: BEWITCHED, being controlled/compelled/possessed, controlled by ..., under SPELL, under ...
    control/influence/spell/thrall, mind control, a thrall, enchanted
  yes-and:
    - whatever has hold of {him} can see and hear you
    - others have been taken in the same way
    - the hold tightens daily, and will soon be past breaking
  yes-but:
    - text: "{he} {surfaces} for moments, and {begs} for help"
      later: whatever took hold of {him} speaks through a passer-by, and orders you to ignore the begging or be taken next
    - the hold depends on something that {he} {wears}
    - a sharp shock breaks it for a minute or so
  no-but:
    - text: something has been trying, and {he} {is} tiring
      later: whatever was wearing {him} down has turned to you, and a thought arrives that is not your own
    - plain fear is doing the same work
    - text: "{he} {has} been drugged, a little every day"
      later: whoever was drugging {him} presses a drink on you, and stands there waiting for you to finish it
  no-and:
    - everything {he} did was {his} own choice
    - "{he} {has} been acting the part, to escape the blame"
    - it has been tried on {him}, and it failed

# True or false

is-fake:
  who: thing, it
  is: NOT-GENUINE, a A-FAKE, a fake/false/forged OBJECT, planted, a plant END
  opposite:
    is: real END, genuine, authentic, legit, legitimate, the original, the real thing/one/deal, a real/genuine/true
      OBJECT, the real OBJECT
  yes-and:
    - whoever made the fake left a mark that could be traced
    - whoever made {him} must have had the real thing to work from
    - more fakes of the same kind are going about
    - the work is so crude that a second look gives it away
    - the real thing was swapped out within the last few days
  yes-but:
    - the work is good enough to fool anyone but an expert
    - text: whoever had {him} last was fooled too
      later: the last holder has learned of the fake, and is coming after you, sure that you made the switch
    - the fake is good enough for you to use in a bluff
    - text: one part has been taken from the real thing
      later: the holder of the real thing wants its missing part back, and has sent a collector who is sure that you have it
    - text: the maker is close by, and could be made to talk
      later: the forger, packed and terrified, offers you the client's name for safe passage out, starting now
  no-but:
    - someone has tampered with one part
    - "{he} {looks} so wrong that you will struggle to convince anyone"
    - text: a copy exists too, and someone is passing it off
      later: whoever was cheated with the copy has been given your name, and is hunting you for the money
    - text: "{he} {was} stolen, and the owner is looking"
      later: the robbed owner has traced the theft as far as you, and has someone close on your heels
    - the only person who can vouch for {him} is in hiding
  no-and:
    - the signs are plain to anyone who knows where to look
    - there are clear traces of where {he} came from
    - someone powerful would like everyone to think {him} a fake
    - text: someone else knows it too, and is on the way here
      later: the other person who knew it was genuine has picked up your trail, and opens with an offer before trying threats
    - no expert would need a second look

is-trick:
  who: it, matter, thing, place
  is: TRICK, a/an trap/ambush/ploy/sham/con/front/pretext/excuse/lure/prank/charade/act END, a/an set up, staged,
    rigged, fixed END, bait, a frame up/job
  yes-and:
    - there is a second part to it, for anyone who spots the first
    - it was set up for you in particular
    - whoever arranged it is watching at this moment
    - someone you trust helped to arrange it
    - it has worked before, on people who have not been seen since
  yes-but:
    - you have seen through it in time to turn it against whoever set it up
    - text: it was meant for someone else
      later: the person for whom the trick was meant takes you for its author, and has you seized for an explanation
    - text: whoever is behind it does not know that you have guessed
      later: the same hand has laid another trick in your path, clumsily, still believing you fooled
    - it was arranged in haste, and has an obvious weak point
    - one of those involved would like to warn you
  no-but:
    - one of those involved is keeping something back from you
    - someone means to take advantage of it all the same
    - the other side suspects you of trickery
    - text: it is being watched, to see who takes an interest
      later: the watchers have listed you among those who took an interest, and one has been behind you ever since
    - it looks suspicious enough that your friends will need convincing
  no-and:
    - a careful check turns up nothing hidden at all
    - everything is just as it was described to you
    - those involved have taken a real risk by being so open
    - text: your suspicion has been noticed, and has given offence
      condition: red-faced
    - others have stayed away out of suspicion, leaving you a clear field

is-diversion:
  who: it, matter, thing
  is: a diversion/distraction/feint/decoy/smokescreen/misdirection, a red herring
  yes-and:
    - the real blow is falling on whatever you left unguarded
    - it has drawn off everyone who could have helped
    - it was planned by someone who knows just how you think
  yes-but:
    - it was sprung too early, and there is still time
    - text: those carrying it out were not told, and will be angry to learn it
      later: one of those used as a decoy has learned the truth, and leaves you the name of whoever gave the order
    - it will do real harm if it is ignored
  no-but:
    - someone else is using the confusion for ends of their own
    - the people in charge take it for a feint, and are holding back
    - text: a second move is to follow once this one is over
      later: the second move comes, and it cuts off the way you were meaning to take
  no-and:
    - those behind it have staked everything on it
    - those behind it have left their own base almost unguarded
    - those behind it have gained time while you hesitated

is-illusion:
  who: it, thing, place, creature, matter
  is: PHANTASM, a/an PHANTASM, illusory, a recording, imaginary
  yes-and:
    - it hides something real, just behind
    - whoever is making it must be close by
    - it has been shaped from things that only you would know
  yes-but:
    - it is a faithful copy of something real
    - it repeats itself, and flickers each time it starts again
    - everyone else is completely taken in
  no-but:
    - it has been made to look more impressive than it is
    - something else here is false, and this draws the eye from it
    - it will not be there much longer
  no-and:
    - anyone who treats it as unreal will get hurt
    - it leaves traces that you can show to others
    - someone has been calling it a trick, to stop people looking into it

exists:
  who: creature, place, person, STORY, SPELL, TREASURE
  is: real END, real or ..., actually real
  do: exist ...
  opposite:
    is: a myth/legend/fiction/fairytale END, made up, invented, a story/rumour/rumor END
  yes-and:
    - someone living has first-hand proof, and can be found
    - the stories leave out the worst of it
    - someone else has proof, and is already acting on it
  yes-but:
    - the stories have grown a great deal in the telling
    - the only witness is someone nobody believes
    - text: those who know are sworn to deny it
      later: those sworn to deny it know what you have learned, and one is coming to put you under the same oath
  no-but:
    - the tale was built on something that did happen
    - enough people believe otherwise to make trouble
    - whoever began the tale is still about, and could say why
  no-and:
    - text: the story was made up to cover a crime
      later: the author of the cover story has heard of your questions, and arrives with an officer to accuse you of the crime
    - someone is making good money out of the belief
    - someone has already been ruined by believing in {him}

in-earnest:
  who: matter, RADIO
  is: genuine, real END, legit, legitimate, sincere, for real
  opposite:
    is: fake, faked, phony, phoney, bogus
  yes-and:
    - it can be confirmed by someone you trust
    - it is more pressing than it first seemed
  yes-but:
    - someone means to turn it to their own advantage
    - your friends take it for a trick, and will need convincing
  no-but:
    - it was modelled on something real
    - whoever faked it is desperate, and means you no harm
  no-and:
    - it was got up for your benefit, by someone who knows you
    - others have been taken in already, and have paid for it

as-described:
  who: thing, place, matter, it
  is: what ... said/claimed/promised/described ..., what it/they seem/appear/look ..., as
    described/promised/advertised/expected
  yes-and:
    - every detail agrees with what you were told
    - there is paperwork to back it up
    - the person who told you can be trusted on other things too
  yes-but:
    - one awkward detail was left out
    - text: someone else has been given the same information
      later: the other person who was given that information offers you half shares, and will race you for it if you hesitate
    - there are signs of recent tampering
  no-but:
    - text: the person who told you was deceived as well
      later: your deceived informant turns up in a fury, and wants you to come along now and confront the source
    - the difference could work in your favour
    - the account was right until a few days ago
  no-and:
    - text: the person who told you knew the truth all along
      later: the person who lied to you sends a bruiser to ask whether you still believe it, and there is only one safe answer
    - text: the truth could get you arrested
      later: it has got out that you know the truth of it, and someone is on the way to take you in
    - someone has worked hard to keep up the appearance

true:
  who: it, matter, DOCUMENT, MAP
  is: true, accurate, correct, right END, the (whole) truth, up to date, current END, credible, believable, plausible,
    valid END, consistent ..., reliable
  do: check out END, add up END, ring true
  opposite:
    is: wrong END, mistaken, outdated, out of date, false, untrue, inaccurate, a lie, exaggerated, mistranslated,
      misleading
  yes-and:
    - you can check it for yourself in a few minutes
    - a second source bears it out, and adds a name
    - hardly anyone else has this information yet
    - there is proof, and you know who holds it
    - someone has already been threatened for passing it on
    - it sheds new light on “<thread>”
  yes-but:
    - text: one name has been left out, on purpose
      later: the person whose name was left out offers you a fat purse to leave it out, and will not hear of thinking it over
    - it will be out of date within a few days
    - text: the source had selfish reasons for passing it on
      later: your source sends a collector, who says that the information was never free, and names a job to be done right away
    - text: your rivals have the same information
      later: your rivals, working from the same information, pass you on the way and will arrive first unless you hurry
    - nobody in authority will accept it without proof
  no-but:
    - it is wrong in only one detail, and that can be checked
    - it was right until quite lately
    - the fault looks like an honest mistake, and nobody suspects worse
    - the error itself shows where it came from
    - text: your rivals believe it, and are acting on it
      later: your rivals, burned by the false information, have decided that you planted it, and close in to repay you
  no-and:
    - text: it was put about on purpose, to mislead you
      later: the author of the lie has someone watching to see whether you swallowed it, which gives you a chance to play along
    - someone has already come to harm by trusting it
    - everything else from that source is now in doubt
    - the truth is very nearly the opposite
    - text: a friend of yours is acting on it at this moment
      later: the friend who acted on the falsehood is trapped because of it, and sends a runner begging you to come now

right:
  who: me, person
  is: right END, correct, right about ..., right to ..., on the right track
  do: guess right/correctly
  has: a point
  opposite:
    is: wrong END, mistaken ..., wrong about ...
  yes-and:
    - the proof turns up where anyone can see it
    - it goes further than {he} had supposed
    - a doubter comes round, and offers help
  yes-but:
    - nobody who matters will listen without proof
    - "{he} got there by luck, and the reasoning will not stand up"
    - text: saying so aloud would make a dangerous enemy
      later: the dangerous party has guessed what you know, and leaves something of yours, neatly broken, where you will find it
  no-but:
    - the mistake is in one detail only
    - checking it turns up something else worth knowing
    - there is still time to take it back
  no-and:
    - someone fed {him} the idea on purpose
    - others have already acted on {his} word
    - text: an innocent person is getting the blame because of it
      later: the innocent person's mother plants herself before you, and will not move until you come and clear the name

is-vision:
  who: it, matter
  is: a dream/vision/hallucination/nightmare/premonition/flashback, all in ... head, my/his/her imagination, a delusion
  yes-and:
    - someone else has had the very same one
    - it shows a real place, which you could find
    - text: it lingers, and leaves you unsure of what is real
      condition: dazed
    - it will come back, and more clearly each time
  yes-but:
    - text: one detail in it proves to be true
      later: a second detail from the vision comes true in front of you, and you remember what happened next
    - it was put there by someone else
    - text: it has left a real mark behind
      later: the mark that the vision left begins to burn, and eases only when you turn aside from your route
  no-but:
    - nobody else will admit to noticing anything
    - lack of sleep has blurred the details
    - it matches a dream that you once had
  no-and:
    - there is a trace left that you can show to others
    - someone else noticed it too, and is badly shaken
    - someone wants you to believe that you imagined it

# Causes and links

deliberate:
  who: it, matter, thing, place
  is: deliberate, intentional, on purpose, planned END, sabotage, sabotaged, arson, foul play, premeditated, murder END,
    tampered with, done on purpose, by design
  opposite:
    is: a accident, accidental, by accident, by chance, a mistake END, natural causes, bad luck, random END
  yes-and:
    - whoever did it knew the place and the routine
    - whoever did it dropped something in leaving
    - it was a rehearsal for something bigger
    - it has a bearing on “<thread>”
  yes-but:
    - text: it was meant to frighten, and went too far
      later: whoever meant only to frighten has panicked, and is getting rid of every trace, with you among them
    - text: it was aimed at someone else
      later: the real target has heard what happened, and offers to hire you as a guard, starting now, before the second attempt
    - it has been made to look like an accident
  no-but:
    - text: somebody's carelessness caused it, and is being hushed up
      later: the careless party begs you to back up the cover story, with an inspector only steps behind
    - someone saw it coming and said nothing
    - someone has been very quick to profit by it
  no-and:
    - the same thing could happen again at any moment
    - an innocent person is already being blamed
    - a warning was given weeks ago, and is on record

inside-job:
  who: it, matter
  is: a inside job, done from inside ...
  yes-and:
    - the insider is still in place, and helping with the enquiries
    - only three people had the access
  yes-but:
    - the insider was tricked into helping
    - text: the insider has since been cheated, and is ready to talk
      later: the cheated insider gets a list of names to you, with the last one held back for a price
  no-but:
    - someone on the inside talked carelessly beforehand
    - the place was watched for weeks from close by
  no-and:
    - the way in that they found is still open
    - a loyal servant has already been punished for it

done-by:
  who: person, creature, thing, place, matter, it
  is: BY-DEED by SOMEONE ..., the work of SOMEONE ...
  yes-and:
    - "{they} left traces that are easy to follow"
    - "{they} {has} done the same elsewhere"
    - there was a witness, who can still be found
  yes-but:
    - text: "{they} had help from somebody else"
      later: the helper, afraid of taking all the blame, is following you and working up the nerve to bargain or strike
    - text: someone has tried to make it look like another's work
      later: the person who was made to look responsible begs you to come and say otherwise, before the punishment starts
    - the only proof is a trace that will soon be gone
  no-but:
    - "{they} {was} close by at the time"
    - whoever did it has copied {their} methods
    - text: "{they} came afterwards, and took something away"
      later: someone who badly needs what was taken away afterwards thinks that you were the taker, and demands it at knifepoint
  no-and:
    - someone has planted evidence to point at {them}
    - "{they} {was} nowhere near at the time"
    - text: whoever really did it is still close at hand
      later: the one who really did it has stayed close ever since, and you catch a movement where nobody should be

made-by:
  who: thing, place, it
  is: BY-CRAFT by ..., man made, manmade, artificial, handmade, of ANY make/origin/design/manufacture
  yes-and:
    - there are clear signs of how {he} {was} made, and when
    - whoever made {him} is still about, and not far off
    - there is more of the same work close by
  yes-but:
    - someone else has altered {him} since
    - the work was broken off before it was finished
    - whoever made {him} has long since gone
  no-but:
    - text: there are signs that someone has been studying {him}
      later: whoever was studying {him} demands that you keep off their discovery, and has brought hired muscle to make the point
    - the likeness would fool anyone but an expert
    - a close look gives a good hint of the real origin
  no-and:
    - "{he} {has} been here longer than anyone can remember"
    - nothing that you know of could have produced {him}
    - text: the locals keep well away from {him}, and will not say why
      later: a local elder has heard of your interest in what they all shun, and orders you to be cleansed now or driven off

reason:
  who: it, matter, JOB
  is: why ..., because ..., the reason ..., due to ..., a result of ..., the motive ..., for MONEY/revenge/love END,
    over MONEY/WOMAN END
  yes-and:
    - someone has put it in writing
    - the same cause is about to bring more trouble
    - someone has known all along, and kept quiet
  yes-but:
    - there is a second reason, and a more personal one
    - nobody concerned will ever admit it
    - text: it rests on a misunderstanding that could still be cleared up
      later: one party to the misunderstanding passes you, armed and on the way to end it, and gives you one minute to explain
  no-but:
    - that is the excuse being given out
    - it made matters worse, once they had begun
    - someone close to the matter knows the real reason
  no-and:
    - the real reason goes back many years
    - someone is pushing that explanation to shield a friend
    - acting on that belief would make things worse

is-source:
  who: thing, place, matter, it
  is: the source ..., the cause ..., the origin ..., responsible ..., to blame, causing ..., behind it/this/MATTER, what
    killed/caused/made/started/did/attacked/poisoned ..., what is/was causing/making/killing ...
  do: cause it/this/MATTER
  yes-and:
    - the effect grows stronger the nearer you get
    - dealing with {him} would end the trouble at once
    - someone arranged it so, and comes back to check
  yes-but:
    - text: there is a second source somewhere else
      later: the same trouble breaks out around you, so the second source must be very close
    - the harm already done will not undo itself
    - text: people depend on {him}, and will resist any meddling
      later: those who depend on the source have heard of your interest, and have sent one of their own to stop you
  no-but:
    - the traces lead on from here towards the real cause
    - "{he} {was} the first to be affected"
    - "{he} {makes} the trouble worse"
  no-and:
    - "{he} {has} been holding the trouble back"
    - text: the real cause has had time to spread
      later: the first signs of the spreading trouble show on your own belongings
    - someone pointed you this way to waste your time

connected:
  who: it, matter, thing, place
  is: LINKED END, LINKED to/with ..., part of MATTER/it/this, part of ANYTHING bigger/larger, ANYTHING to do with ...,
    part of ..., bound to OBJECT/PLACE/it, LINKED to/with SOMEONE/NAME/GROUP ..., related to SOMEONE ..., ANYTHING
    LINKED to/with ..., about what happened ..., related/connected/linked/tied to/with MATTER/PLACE/OBJECT ...,
    related/connected/linked/tied to ... case/murder/crime/killing/disappearance ...
  do: have ANYTHING to do with ..., relate to ..., tie in/into ..., connect to MATTER
  opposite:
    is: unrelated ..., unconnected ..., a coincidence, coincidental
  yes-and:
    - the same name turns up in both
    - a third matter is tied in too, which nobody has noticed
    - someone is working to destroy the evidence of the link
    - it also bears on “<thread>”
  yes-but:
    - text: the only link is one person, who is unaware of it
      later: the person who links the two affairs asks you, bewildered, why they are being followed, as the followers come into view
    - the link is years old, and the trail is faint
    - you cannot yet prove it to anyone else
  no-but:
    - one person has reason to know about both
    - text: looking into it turns up a different secret
      later: the owner of the other secret knows that you turned it up, and is having you followed
    - the people in charge think there is a link, and are acting on it
  no-and:
    - you have two separate problems on your hands
    - text: someone has been making it look so, to mislead you
      later: another convenient clue lies in your path, so freshly planted that whoever faked the link must still be near
    - chasing the link has let the real trail cool

same:
  who: thing, place, matter, it
  is: the same ..., same ..., identical ..., the one from/that/i/we/in/he/she/they ..., a match ...
  do: match ...
  opposite:
    is: different END, different from ..., a different ...
  yes-and:
    - one small oddity, common to both, puts it beyond doubt
    - you can tell who is responsible for both
    - someone else has noticed, and is asking questions
    - the match is plain enough to convince anyone you show
    - "<npc> has had dealings with both"
    - that gives you a fresh trail to follow, starting here
  yes-but:
    - one small detail has changed since last time
    - text: someone has tried to disguise the fact
      later: whoever disguised the match offers you money to say that the two are different, and wants it in writing now
    - someone else spotted the match first, and has kept quiet
    - you are the only one who could swear to it
    - one small difference will let others deny it
  no-but:
    - the two plainly have a common origin
    - the two are too much alike for it to be chance
    - the difference is small enough to fool most people
    - whoever knows about this one will know about the other
    - the difference itself tells you where to look next
  no-and:
    - the two have nothing in common, so that lead is dead
    - text: that means there is a second party to reckon with
      later: the second party sends an envoy, who wants to know on the spot whether you are with them or in their way
    - text: someone meant you to confuse the two
      later: whoever meant you to confuse the two sees that it has failed, and sets hired hands on you to hold you up
    - nothing you learned from the other applies here
    - anyone can see the difference at a glance

similar:
  who: thing, place, matter, it, creature
  is: similar ..., like the ...
  do: resemble ...
  yes-and:
    - the likeness is too close to be chance
    - what worked with the one will work with the other
  yes-but:
    - one difference stands out, and it looks deliberate
    - the likeness goes no deeper than the surface
  no-but:
    - text: the two have one odd mark in common
      later: a collector of things with that odd mark demands to know where you saw the pair, and keeps hold of your wrist
    - it does bring to mind something else that you have seen
  no-and:
    - what you learned from the other will mislead you here
    - whoever described it to you cannot have seen it

first-time:
  who: it
  is: the/his/her/my/their/our first time ...
  yes-and:
    - nobody here knows what to do about it
    - something changed only days ago to bring it about
  yes-but:
    - there was a near thing once, which was hushed up
    - someone has been expecting it, and has prepared
  no-but:
    - the last time was so long ago that few remember
    - it has never gone as far as this before
  no-and:
    - text: it follows a pattern, and the next time can be foretold
      later: the pattern says that the next time is almost due, and you can just reach the place if you go now
    - someone has been keeping a record of every occasion

# Whose, from whom and for whom

belongs:
  who: thing, place, creature, it
  is: mine, hers, theirs, yours, his END, ours END, owned by ..., PERSON/NAME/CREATURE 's END, ... PERSON/NAME 's END,
    PERSON/NAME/CREATURE 's OBJECT/PLACE/ANIMAL/MOUNT, his/her/my/our/their OBJECT/PLACE/MOUNT/ANIMAL, NAME/PERSON 's
    ANY END, one of NAME/PERSON 's END, one of mine/hers/his, NAME 's END, in his/her/my/their name END, in NAME/PERSON
    's name END, registered to ..., KIN 's END
  do: belong to ...
  yes-and:
    - a telltale mark leaves no room for doubt
    - others would know {him} at a glance, and draw conclusions
    - there are signs that {he} {was} in use within the last day
    - someone has been asking after {him}, and offering money
    - "<npc> knows it too, and has said nothing"
    - there is a witness who will swear to it
  yes-but:
    - someone else has been at {him} lately
    - text: someone has tried to hide whose {he} {is}
      later: whoever hid the ownership has learned that you know, and has taken something of yours as a warning
    - text: another person lays claim to {him}
      later: the other claimant has decided that you stand in the way, and has hired someone to follow you
    - you have no proof that anyone else would accept
    - text: "{he} changed hands lately, and not willingly"
      later: the loser in that forced handover is on your trail, believing that you had a part in it
  no-but:
    - text: the real owner has left a mark that could be traced
      later: the real owner's agent shows you the matching mark, and demands the property or the name of whoever has it
    - the likeness is close enough to fool other people
    - someone nearby knows the real owner, and will tell for a favour
    - the real owner is someone you have already met
    - text: the real owner is missing, and in no position to object
      later: the missing owner turns up, half starved, and demands your help in taking back what is theirs
  no-and:
    - someone went to some trouble to mislead you about the owner
    - text: the real owner is close by, and not friendly
      later: the unfriendly owner has taken you for a thief, and has followed you to see what else you touch
    - that means a stranger is mixed up in this
    - the real owner is someone whom it is dangerous to cross
    - every sign of the real owner has been carefully removed

allegiance:
  who: thing, place, it
  is: a/an NAME END, military END, alien END, foreign END, imperial END, corporate END, ENEMY OBJECT/PLACE, CRIMINAL
    OBJECT/PLACE, LAW OBJECT, one of ours/theirs, official END, a/an NAME PLACE/VEHICLE/OBJECT,
    government/military/alien/corporate/imperial PLACE/VEHICLE/OBJECT/model/issue, FOLK PLACE/OBJECT,
    CRIMINAL/CULTIST/FIGHTER PLACE, dwarven/elven/elvish/orcish/dwarvish END
  yes-and:
    - a telltale detail shows exactly where {he} came from
    - there are more of the same not far away
    - "{he} {bears} markings that would tell an expert much more"
    - you have seen the type before, and know what to expect
    - someone nearby would pay to hear of it
    - it bears on “<thread>”
  yes-but:
    - text: someone has tried to remove every identifying mark
      later: whoever removed the marks wants to know how much you made out, and has you pinned to ask
    - someone else has tampered with {him} lately
    - the type is a very old one, which few would know today
    - nobody can explain how {he} came to be here
    - someone has altered {him} almost past recognition
  no-but:
    - someone has copied the style closely
    - text: there is a mark that an expert could place
      later: an expert has heard about that mark, turns pale at your description, and urges you to come away at once
    - at a distance {he} would fool most people
    - someone nearby knows where {he} really came from
    - there are traces of the real thing close by
  no-and:
    - the type is one that nobody here knows
    - text: someone disguised {him}, to throw suspicion on the wrong people
      later: one of the people who were framed begs you to come and tell what you noticed, for the reprisals have started
    - text: that means a third party has a hand in this
      later: the third party has started to take an interest in you, and its scout is not quite out of sight
    - text: the signs point to a bitter rival instead
      later: the rival's people learn what you noticed, and one of them starts following you quite openly
    - "{he} {is} far older than you had supposed"

thing-named:
  who: thing, place
  is: NAME END, the NAME END
  yes-and:
    - a marking on {him} puts it beyond doubt
    - you know a story about {him} that few others do
    - someone else has worked it out, and is on the way
  yes-but:
    - text: someone has tried hard to hide the fact
      later: those who hid its name have learned that you know it, and one of them is coming to make sure of your silence
    - "{he} {has} been in other hands for years"
    - time has left little that anyone would recognise
  no-but:
    - there is a clue here to where you should be looking
    - the likeness has fooled others before you
    - an old mark shows that there was once a link
  no-and:
    - text: someone has been lying about {him}, to mislead you
      later: the liar's partner offers to sell you the truth about {him}, and must be paid before the liar catches up
    - anyone who knows the subject could tell at a glance
    - the signs point to somewhere you have never heard of

origin-of-thing:
  who: thing, matter, it
  is: from PLACE/NAME, from ..., imported, coming from ...
  do: come from ..., originate ..., emanate ...
  yes-and:
    - a second sign points to the very same source
    - there is more to be found at the source
    - the trail back to the very spot is easy to follow
    - nobody else has traced {him} yet
    - someone there saw it all, and can be questioned
  yes-but:
    - getting to the source will mean going past someone
    - the trail back to the source will soon go cold
    - nobody there will admit to knowing anything about it
    - text: someone has tried to make {him} seem to come from elsewhere
      later: whoever faked the origin offers you a cut for backing up the story, and the buyer is walking over now
    - text: someone else has traced {him} too, and is ahead of you
      later: the other seeker staggers back from the source, bleeding, and offers you the way there for help against what is following
  no-but:
    - the real source is not far from there
    - someone there would know the real source
    - there is a trace that points to the real source
    - text: others have made the same guess, and are looking in the wrong place
      later: those searching the wrong place have given up, and started following you instead
    - you can narrow it down to two other places
  no-and:
    - the real source is much nearer to you than that
    - text: someone wanted you to think so, to draw you there
      later: tired of waiting for you to take the bait, the one who laid it comes to you
    - there is more than one source
    - the real source is somewhere you thought was safe
    - text: someone has been covering the trail to the real source
      later: whoever is covering the trail has come to the last loose end, which is you

sender:
  who: DOCUMENT, RADIO, STORY, it, OBJECT
  is: from SOMEONE, from PERSON NAME, written/sent/signed/left/posted by ..., by SOMEONE, in ... handwriting/hand ...,
    his/her/my handwriting/signature, NAME/PERSON 's handwriting/signature
  yes-and:
    - "{he} {bears} a private mark that nobody else could have made"
    - someone close by can swear to where {he} came from
    - more from the same source is on its way
  yes-but:
    - text: someone else got at {him} on the way
      later: whoever got at the message quotes it to you word for word, and names a price for not quoting it to your enemies
    - "{he} {dates} from long ago, and much has changed since"
    - the source will deny all knowledge of {him}
  no-but:
    - the true source has close ties to the one you suspected
    - "{he} {bears} a small clue to the true source"
    - the one you suspected can name the true source
    - "<npc> would know where {he} really came from"
  no-and:
    - someone took pains to make it look that way, to fool you
    - whoever is really behind {him} knows far too much about you
    - the true source is hostile to the one you suspected

meant-for:
  who: thing, matter, it
  is: for SOMEONE, meant/intended for ..., addressed to ..., aimed/directed at ..., personal END
  do: target SOMEONE
  yes-and:
    - whoever arranged it knew exactly where and when to act
    - there is more to come from the same source
    - someone is waiting close by to see the result
  yes-but:
    - someone else has got to {him} first
    - the timing has gone wrong by a day
    - whoever arranged it is working from old information
  no-but:
    - text: "{he} {was} meant for someone close at hand"
      later: the person it was really meant for thinks that you have it, and has been through your things
    - you can work out whom {he} {was} meant for
    - most people will assume so, and act accordingly
  no-and:
    - whoever arranged it does not care who else is affected
    - "{he} {was} meant for someone you had not known was involved"
    - text: meddling with {him} will make you a new enemy
      later: the one who arranged it takes your interest for meddling, and has your supplies spoiled as a first warning

about:
  who: it, matter, DOCUMENT
  is: about ANY ..., about SOMEONE ..., about it/this/that, regarding/concerning ..., about what ...
  do: concern SOMEONE, involve SOMEONE, mention ..., refer to ...
  yes-and:
    - a name comes up that you did not expect
    - a particular place and date come into it
    - it shows that someone knows far more than they should
    - "<npc> comes into it too"
  yes-but:
    - the most important part is only hinted at
    - one of the facts is wrong, and you can tell which
    - text: someone else has learned of it first
      later: whoever learned of it first offers to sell you their head start, and has your enemy waiting as the next bidder
  no-but:
    - that subject does come up once, in passing
    - it concerns someone closely linked
    - text: it gives away a different secret, which you could use
      later: the owner of that other secret comes to you, shaking, and asks what you want for it, with a weapon half hidden
  no-and:
    - the subject is being avoided with suspicious care
    - it concerns a fresh trouble that you knew nothing of
    - your interest has been noticed, and has raised questions

used-for:
  who: thing, place, it
  is: used for/as/to/in ..., meant/designed/built/made to ..., designed/built/made for ...
  yes-and:
    - "{he} {has} been used that way within the last few days"
    - everything else that is needed is close at hand
    - whoever uses {him} has left notes
  yes-but:
    - one necessary part has been taken away
    - nobody has used {him} that way for years
    - it takes some training, and a mistake is dangerous
  no-but:
    - with a little work {he} would serve
    - the wear on {him} hints at the real use
    - someone nearby knows the real purpose
  no-and:
    - trying it would ruin {him}
    - the real purpose is a good deal nastier
    - "{he} {was} made to look so, to hide the real use"

stolen:
  who: thing, it
  is: stolen, stolen from ..., stolen goods/property, contraband, smuggled, looted
  yes-and:
    - the rightful owner is powerful, and is searching
    - whoever did it left a trail that can be followed
    - it is one of a string of such cases
  yes-but:
    - text: the owner dares not report it
      later: the owner who dared not report the theft has hired someone quieter, who is now a short way behind you
    - whoever did it had no idea of the value
    - text: a reward is on offer, with no questions asked
      later: a reward hunter has decided that you know where it is, and is sticking to your trail
  no-but:
    - someone is claiming otherwise, and loudly
    - someone has been eyeing {him}, and means to steal {him} soon
    - there are no papers to show that all is in order
  no-and:
    - there are papers to show that all is in order
    - the story was put about to cover a debt
    - someone has been wrongly accused over it

# Magic and the sacred

is-magic:
  who: thing, place, creature, it
  is: UNCANNY, a UNCANNY OBJECT/PLACE, a magic item, magic in nature
  has: magic, a enchantment/aura, magical/special power/property, powers END
  do: radiate magic/power
  opposite:
    is: mundane, nonmagical, non magical
  yes-and:
    - the power stirs at your touch, as if it had been waiting
    - anyone with the gift can sense {him} from far off
    - the word that commands the power is marked on {him}
    - whoever laid the enchantment can feel when it is disturbed
    - the power is far older and stronger than it first seems
    - text: the force of it makes your head swim
      condition: dizzy
  yes-but:
    - the power is almost spent, and good for one more use
    - the power sleeps until the right word is spoken
    - text: the power draws its strength from whoever is nearest
      later: a weariness has dragged at you ever since you were near that power, and now your legs give way
    - text: the power answers to someone else
      later: the one whom the power answers to has felt your attention, and speaks in your ear, asking your business
    - the enchantment is flawed, and sometimes works backwards
  no-but:
    - "{he} {has} been near strong magic, and a trace still clings"
    - text: plenty of people think {he} {is} magical, and some would pay for that
      later: someone who believes in the supposed marvel has rifled your belongings for it, and taken something useful instead
    - there was power there once, and it could be restored
    - someone nearby knows where real magic can be found
    - a clever trick gives much the same effect
  no-and:
    - someone has taken pains to fake the signs
    - magic fails altogether close to {him}
    - there is an ordinary explanation, and a close look shows it
    - the real source of any wonders is somewhere else nearby
    - someone has staked a great deal on believing otherwise

is-spell:
  who: matter, WEATHER, ILLNESS, SOUND, FIRE, WOUND
  is: a/an SPELL, SPELL END, unnatural, caused by magic, the work of magic, necromancy END, UNCANNY
  opposite:
    is: natural END, a natural ...
  yes-and:
    - whoever is working it must be close by
    - it is growing, and ordinary means will not stop it
    - it has the signature of someone you could trace
  yes-but:
    - it is tied to one object, and would end if that were broken
    - text: it was an accident, and its maker wants it stopped
      later: the stray magic has clung to you and is growing, and only its maker would know how to stop it
    - it is already weakening
  no-but:
    - text: people are sure that it is, and want someone to blame
      later: the search for someone to blame has settled on you, and the angriest of them has come after you
    - someone with strange arts is taking advantage of it
    - it has never been known so strong before
  no-and:
    - charms and counterspells will do nothing against it
    - the locals have seen it before, and know what to do
    - someone is selling useless protections against it

cursed:
  who: thing, place, person, creature, it
  is: cursed, hexed, jinxed, accursed, under a curse, a/an curse END, tainted, corrupted, unholy, defiled, desecrated,
    blighted
  has: a curse ...
  yes-and:
    - the curse spreads to whoever stays close for long
    - the curse grows worse with every night that passes
    - whoever laid the curse is still feeding it
    - text: you feel it reach for you
      condition: jumpy
  yes-but:
    - text: the curse lies quiet for as long as one rule is kept
      later: someone has broken the one rule, and the first sign of the curse shows itself on you
    - text: someone nearby knows how the curse can be lifted
      later: the one who can lift the curse is leaving for good, and offers to do it now, for the best thing you own
    - the curse is old, and has lost much of its strength
  no-but:
    - people believe in the curse anyway, and keep away
    - there was a curse once, and the marks still show
    - text: something close by is cursed, and the harm may spread
      later: a mark has appeared on something that you carried near the cursed thing, and it is slowly growing
  no-and:
    - text: any bad luck is the work of a living person
      later: the person behind the bad luck has turned to you, and you find one of your straps cut nearly through
    - an old blessing keeps all such things off {him}
    - the story was put about to keep people away

haunted:
  who: place, thing, it
  is: haunted ..., possessed
  yes-and:
    - the presence has noticed you, and knows your name
    - there is more than one, and they are at odds
    - the dead here want a hidden body found
  yes-but:
    - the presence stirs only at one hour of the night
    - text: the presence means no harm, and is trying to give a warning
      later: the presence has come away with you, and is repeating its warning with new urgency
    - a small offering keeps it quiet
  no-but:
    - someone did die here, and it was hushed up
    - the locals think so, and will not come near
  no-and:
    - text: the tales were started by someone living, with something to hide
      later: the author of the ghost stories tries a more solid way of stopping you, and has rigged a trap on your route
    - even the things that haunt these parts leave it alone

holy:
  who: thing, place, it
  is: holy, sacred ..., blessed, consecrated ..., hallowed, dedicated to ..., SHRINE, to/for GOD, religious, a
    holy/sacred PLACE/OBJECT
  yes-and:
    - the faithful still come, and will avenge any disrespect
    - unclean things cannot bear to be near {him}
    - a fresh offering shows that someone was here today
  yes-but:
    - text: the faith is one that has been outlawed
      later: hunters of the outlawed faith have marked you as a believer, and one of them is closing in
    - someone has defiled {him}, and it needs putting right
    - the last of the faithful is old, and has no successor
  no-but:
    - the locals treat {him} with awe all the same
    - the signs of an older worship show underneath
  no-and:
    - the holy signs are a cover for something else
    - the faithful shun {him}, and anyone who does not

# Kinds of place

the-place:
  who: it, place
  is: the PLACE, the right PLACE, the spot/place/site where ..., where ..., the PLACE of/where/that/i/we/from ...,
    my/our destination, the right way/direction, the way END, the place END, where i/we/he/she/they/PERSON ...
  opposite:
    is: the wrong PLACE ...
  yes-and:
    - there are fresh signs of just what you came for
    - you have got here ahead of anyone else
    - there is a way in that nobody is watching
  yes-but:
    - text: someone has been here first, and lately
      later: whoever was at that place before you has doubled back to follow you, thinking that you found what they missed
    - the place has changed hands, and the new people know nothing
    - it is much bigger than you expected, and a search will take hours
  no-but:
    - the right place can be seen from here
    - someone here can give you directions
    - text: others made the same mistake, and left a note of where they went
      later: one of those who left the note runs into you, alone, and begs you to go back for the rest
  no-and:
    - the right place is back the way you came
    - text: your directions were wrong on purpose
      later: whoever sent you the wrong way has paid someone to keep you lost, and the hireling offers to change sides for more
    - text: you have been noticed poking about here
      later: whoever saw you poking about has followed you since, to learn what you found

is-temple:
  who: it, place, thing
  is: TEMPLE, a/an shrine, a place of worship
  yes-and:
    - the rites are still kept, and one is about to begin
    - anyone who asks for sanctuary there must be given it
    - there is a crypt beneath, older than the rest
  yes-but:
    - the holy images have all been defaced
    - it has been taken over by a different faith
    - outsiders may go no further than the entrance
  no-but:
    - it was built from the stones of one, and the carvings show
    - someone has set up a small shrine in a corner
    - people come to it with offerings all the same
  no-and:
    - every holy sign nearby has been deliberately smashed
    - text: it was built to keep something in
      later: what that place was built to hold has got out, and is following the last living thing that came near
    - those who use it have no love for the devout

is-tomb:
  who: it, place, thing
  is: a/an tomb/crypt/grave/barrow/mausoleum/catacomb/graveyard/cemetery/sepulchre/sepulcher/ossuary, a burial ...
  yes-and:
    - the seals are unbroken, and the grave goods still there
    - the name of the dead is one that you know
    - someone still comes to tend it
  yes-but:
    - text: robbers have been here first
      later: one of the grave robbers, grey and shaking, thrusts the loot at you and begs you to put it back
    - text: the remains have been taken away, and lately
      later: the dead one's kin have heard that you were at the empty grave, and demand the remains from you
    - nothing is left to show who lies there
  no-but:
    - someone did die here, and still lies where they fell
    - there is a memorial, with a list of names
  no-and:
    - it was made to look like one, to keep people out
    - someone has been living in it

is-fort:
  who: it, place
  is: FORT, a/an outpost/watchtower/garrison/prison
  yes-and:
    - it is in use, and a watch is kept on every approach
    - there are stores inside for a long stay
    - there is a second way out, well hidden
  yes-but:
    - text: most of its occupants are away just now
      later: the absent garrison comes along your route on its way home, stopping everyone it meets
    - one side has been left to fall into disrepair
    - text: it has lately been seized by someone new
      later: the stronghold's new masters are sweeping the country round for spies, and have found your tracks
  no-but:
    - it could be held by a handful, if need be
    - armed people have stopped here lately
    - there is one within sight of it
  no-and:
    - it could not be defended for five minutes
    - those who use it are harmless, and frightened of you
    - it was made to look like one, to draw attention from the real one

is-home:
  who: it, place
  is: HOME, ANYONE 's HOME, a dwelling
  yes-and:
    - someone was here within the hour
    - a whole family lives there, and would take in a guest
    - the owner's belongings tell you a great deal
  yes-but:
    - the owners left in a hurry, in the middle of a meal
    - someone has moved in who has no right to
    - the owner wants no visitors, and has taken precautions
  no-but:
    - someone has been sleeping there all the same
    - it would keep the weather off for a night
  no-and:
    - text: it has been dressed up as one, to hide what goes on there
      later: the people behind the false home have noticed your interest, and one has trailed you to see whom you tell
    - nobody could stay a night there without falling ill

is-business:
  who: it, place
  is: INN, SHOP
  yes-and:
    - it is open, and busy with people who like to talk
    - the owner knows everyone's business, and sells that too
    - a back room is kept for dealings of a quieter sort
  yes-but:
    - it serves only those whom the owner knows
    - it is about to close for good, over a debt
    - text: a gang takes a cut, and keeps someone there to watch
      later: the gang's watcher took note of what you were carrying, and someone has been sent to relieve you of it
  no-but:
    - the people there will sell you a little of what they have
    - it used to be, and the old stock is still in the back
    - someone there can point you to one
  no-and:
    - the sign is a front, and customers are not wanted
    - the people there are tired of being asked, and turn nasty

is-settlement:
  who: it, place
  is: SETTLEMENT
  yes-and:
    - it is bigger than it looked, with traders and a healer
    - its lookouts have already seen you
    - the people there are eager for news from outside
  yes-but:
    - half of it stands empty
    - strangers are not let in after dark
    - text: the people are packing up to leave
      later: the thing that those people were packing to escape shows its first signs where you are now
  no-but:
    - people have stopped here lately, and their trail is clear
    - there was one here once, and the water is still good
    - one family lives there, and knows the country
  no-and:
    - there is no other within a day's travel
    - text: whatever is there has driven people from the whole district
      later: whatever emptied that district is ranging further, and you hear it close behind you

is-cave:
  who: it, place
  is: CAVE, a/an tunnel/pit/shaft
  yes-and:
    - it runs much deeper than any light will reach
    - a draught shows that there is another way out
    - tracks lead in, and they are fresh
  yes-but:
    - the way in is half choked, and must be crawled
    - the lower part is flooded
    - the roof is unsound, and noise brings pieces down
  no-but:
    - there is a hollow deep enough to shelter in
    - the ground rings hollow close by
  no-and:
    - it was made to look like one, as a lure
    - it ends in solid rock within a few paces

is-ruin:
  who: it, place, thing
  is: RUIN
  yes-and:
    - nobody has picked it over yet
    - there is far more of it buried than showing
    - what destroyed it has left marks that can be read
  yes-but:
    - one part is sound, and someone is using it
    - text: scavengers have had all that was easy to reach
      later: the scavengers say that the ruin is their patch, and surround you to collect a share of whatever you took
    - it shifts under any weight
  no-but:
    - it has been neglected for years, and is easy to get into
    - it has been made to look like one
  no-and:
    - it is in good repair, and someone is keeping it so
    - whoever is inside has seen you coming

is-terrain:
  who: it, place
  is: WILDS, RIVER, forested, wooded, mountainous, hilly, swampy, marshy
  yes-and:
    - it goes on for days, with no way round
    - there is food and water there for anyone who knows how to look
    - it is the sort of country where a pursuer is easily lost
  yes-but:
    - a marked route runs through it
    - it is only a narrow stretch, crossed in a few hours
    - text: someone claims it, and takes a toll
      later: a collector has tracked you from that claimed ground, and wants double the toll for the trouble
  no-but:
    - you can see such country on the horizon
    - it used to be, and traces remain underfoot
  no-and:
    - your map is wrong about this whole region
    - the ground there is bare, and you will be seen from far off

place-kind:
  who: it, place
  is: PLACE, ROOM, WAY
  yes-and:
    - it is still in use, and someone is due back soon
    - everything that you would expect in one is still there
    - it connects to another, by a way that is easy to miss
  yes-but:
    - it has been stripped of nearly everything useful
    - text: someone has put it to a different use lately
      later: the people now using that place have found signs of your visit, and sent someone to learn what you saw
    - part of it has been sealed off
  no-but:
    - it was one once, and a few fittings remain
    - there is one close by, and a sign points the way
    - it could be made to serve as one
  no-and:
    - it has been dressed up as one, to hide its real use
    - whoever uses it does not want visitors
    - your directions were wrong, and you have come well out of your way

the-end:
  who: it, place
  is: the end END, the end of ..., the last END, the last/final one/PLACE ..., the bottom/top END, the exit, the way
    out, a dead end
  yes-and:
    - someone has left a message for whoever got this far
    - there is time to rest and take stock
  yes-but:
    - there are signs that someone found a way to go further
    - text: someone has got here before you
      later: whoever reached the end before you, overladen and pursued, offers you a third of the haul to help carry it now
  no-but:
    - there is only a little more to come
    - a mark shows how much is left
  no-and:
    - the hardest part is still ahead
    - there is far more to come than you were told

the-only:
  who: it, thing, place
  is: the only ..., the last one END, unique, one of a kind, everything END, all there is
  yes-and:
    - others know it too, and are on their way
    - there is nothing to fall back on if that fails
  yes-but:
    - someone is working to change that
    - an old record hints at another, long lost
  no-but:
    - the rest will be hard to get at
    - text: there is just one more, and someone else knows of it
      later: the person who knows of the other one offers to lead you there for half, leaving now, or else to race you
  no-and:
    - there are several more, and close by
    - someone wanted you to think so

public:
  who: place, matter, it
  is: public END, in public, open to the public, common knowledge, public knowledge
  opposite:
    is: private END, secret END, a secret END, classified, confidential, hushed up, kept secret/quiet
  yes-and:
    - everyone for miles around is talking about it
    - your enemies know as much about it as you do
  yes-but:
    - few people have taken any notice so far
    - one part is kept back for a chosen few
  no-but:
    - one of those in the know cannot hold their tongue
    - the right introduction would get you let in on it
  no-and:
    - only three people are in on it, and they watch each other
    - text: even asking about it will get you reported
      later: your question has been reported, and someone has been sent to find out who told you there was anything to ask

# Kinds of thing

the-thing:
  who: it, thing
  is: the OBJECT END, the right OBJECT/one/kind ..., the murder WEAPON, what i/we/he/she/they ..., the OBJECT
    i/we/he/she/they/that/from ..., the one END, the one i/we need/want/seek ..., what NAME/PERSON ...
    want/need/seek/look ...
  opposite:
    is: the wrong OBJECT/one/kind ...
  yes-and:
    - a mark on {him} removes any doubt
    - nobody else has realised it yet
    - there are clear signs of who was last near {him}
    - there is more to be learned from {him} than you had hoped
    - you have a few minutes to examine {him} undisturbed
  yes-but:
    - part of what you expected is missing
    - text: someone else has come to the same conclusion
      later: the other person who worked it out has spoiled some of your gear, to be sure of a head start
    - text: "{he} {has} been tampered with"
      later: whoever did the tampering has heard that you noticed, and is loudly telling an officer that it was you
    - you cannot do anything about {him} without being noticed
    - it will take an expert to prove it
  no-but:
    - "{he} {gives} you a good idea where to look next"
    - what you are looking for is close by
    - the likeness would fool someone in a hurry
    - you can now narrow it down to two other possibilities
    - someone else believes so, and is acting on it
  no-and:
    - "{he} {was} put there to mislead you"
    - text: someone else has already found what you are looking for
      later: whoever found what you are looking for sends a broker, who gives you one chance to bid before it goes elsewhere
    - the description that you were given is wrong
    - what you are looking for was moved, and lately
    - checking has cost you time, and drawn attention

is-vehicle:
  who: it, thing
  is: VEHICLE
  yes-and:
    - there is someone aboard, and they have seen you
    - "{he} {is} built for speed, and ready to go"
    - the markings tell you whose, and from where
  yes-but:
    - "{he} {is} damaged, and will not go far"
    - text: every marking has been painted out
      later: the unmarked vehicle appears again behind you, and stops whenever you stop
    - nobody seems to be at the controls
  no-but:
    - one has passed this way lately, and left traces
    - parts of {him} came from one
  no-and:
    - "{he} {was} rigged up to look like one from a distance"
    - there has been no traffic this way for a long time

is-craft-of:
  who: VEHICLE
  is: CRIMINAL, LAW, MERCHANT, FIGHTER, a patrol, a NAME VEHICLE
  yes-and:
    - a second is keeping station just out of sight
    - those aboard are already signalling to you
  yes-but:
    - "{he} {is} short-handed, and showing damage"
    - those aboard have pressing business elsewhere
  no-but:
    - those aboard met one lately, and can say where
    - "{he} {has} been got up to look like one"
  no-and:
    - those aboard are running from one
    - text: those aboard have taken you for one
      later: those aboard have reported you as what they took you for, and an armed pursuer is now closing on you

is-document:
  who: it, thing
  is: DOCUMENT, MARKING, a/an code/cipher/signature/confession/will/riddle END
  yes-and:
    - it names a person and a place that you can find
    - a second hand has added to it since
    - it was made very lately, by someone in a hurry
    - it mentions <npc> by name
  yes-but:
    - part of it has been deliberately destroyed
    - it is in a private code
    - text: it was meant for someone who will come looking for it
      later: the person it was meant for has traced it to you, and is not far behind
  no-but:
    - a few words have been scratched on it
    - there is a pattern to it that an expert could read
  no-and:
    - it was made to look meaningful, to waste a searcher's time
    - anything written here was removed before you came

is-map:
  who: it, thing
  is: MAP
  yes-and:
    - one spot has been marked, and it is not far
    - it shows a way that no other map has
  yes-but:
    - it gives no names, so you must find the starting point
    - text: half of it is missing
      later: the holder of the map's other half has been tracking you, and is close enough now to bargain or to rob you
    - it shows things as they were long ago
  no-but:
    - it does name one place that you know
    - it would make sense beside a real map
  no-and:
    - following it as one would lead you into danger
    - someone has been passing it off as one, for money

is-clue:
  who: it, thing, matter
  is: CLUE, a/an lead END
  yes-and:
    - it points to one person in particular
    - it fits with something that you had dismissed
    - whoever left it does not know that they did
    - it is a real step forward in “<thread>”
  yes-but:
    - it will be gone or spoiled within the hour
    - it points two ways at once
    - it would convince nobody but you
  no-but:
    - looking at it puts you where you can see something else
    - it lets you rule out one suspect
  no-and:
    - text: it was planted, to send you the wrong way
      later: whoever planted the clue has lost patience, and sends two heavies to march you in the direction that it pointed
    - the real traces were cleared away while you studied it

is-weapon:
  who: it, thing
  is: WEAPON, ARMOUR, AMMO
  yes-and:
    - "{he} {has} seen use, and lately"
    - the workmanship is far better than anything you own
    - the maker's mark would lead you to the buyer
  yes-but:
    - "{he} will not stand much more use"
    - it takes training to get any good from {him}
    - text: being seen with {him} would get you arrested
      later: word has gone out that you were near that forbidden piece of kit, and someone is coming to search you
  no-but:
    - "{he} would do the same job in a pinch"
    - from a distance {he} would fool anyone
    - someone handy could turn {him} into the real thing
  no-and:
    - "{he} would fall apart at the first blow"
    - "{he} {was} put there for show, by someone with no real defences"

is-explosive:
  who: it, thing
  is: EXPLOSIVE
  yes-and:
    - it is armed, and there is little time
    - there is a second one somewhere near
  yes-but:
    - it is crudely made, and one cut would make it safe
    - it has to be set off by someone within sight
  no-but:
    - it was meant to look like one, to clear the area
    - it holds most of the makings of one
  no-and:
    - text: it holds something that someone badly wants back
      later: the owner of the supposed bomb believes that you have what was inside, and is gaining on you
    - the scare has drawn everyone away from the real target

is-machine:
  who: it, thing
  is: MACHINE, COMPUTER, RADIO, ALARM, a/an tracker/bug/transmitter END, automated, electronic
  yes-and:
    - "{he} {is} running, and sending word to someone"
    - the controls are simple enough to guess at
    - "{he} {is} one part of something much bigger"
  yes-but:
    - "{he} {has} no power at present"
    - text: one part has been carefully removed
      later: whoever removed the machine's part offers it to you at a robber's price, and will smash it if you come closer
    - the controls are marked in a script that you cannot read
  no-but:
    - there is a working part inside that could be salvaged
    - wires or rods lead from {him} to a real machine
  no-and:
    - "{he} {is} a hollow shell, put there for show"
    - tinkering with {him} will only break something

is-key:
  who: it, thing
  is: KEY, the key ...
  yes-and:
    - "{he} {opens} more than one thing"
    - the mark on {him} shows where to go
    - the owner has not yet noticed the loss
  yes-but:
    - a second is needed at the same time
    - text: any use of {him} will be noticed
      later: whoever keeps watch over that key has learned that you were near it, and is tracing your steps
    - "{he} will work only once"
  no-but:
    - "{he} {shows} you what the real one must be like"
    - "{he} might get you past someone careless"
  no-and:
    - trying {him} will raise the alarm
    - the real one never leaves its keeper

is-door:
  who: it, thing, place
  is: DOOR, WINDOW, a way in, a secret/hidden DOOR/WAY
  yes-and:
    - it has been used lately, and often
    - it leads past the place that you were worried about
  yes-but:
    - it opens only from the other side
    - it is too narrow to pass with a pack on
  no-but:
    - air is coming through, so there is a space behind
    - it was one once, and the filling is weak
  no-and:
    - it was put there to keep intruders busy
    - meddling with it makes a noise that carries

is-treasure:
  who: it, thing
  is: TREASURE, MONEY, RELIC, ANYTHING valuable/precious
  yes-and:
    - "{he} {is} worth more than you would earn in a year"
    - there is more from the same source close by
    - a collector has been asking for just such a thing
  yes-but:
    - "{he} {is} too well known to sell openly"
    - text: the owner is alive, and wants {him} back
      later: the treasure's owner has your description, and has set a patient hunter on your track
    - it will be hard to find a buyer in these parts
  no-but:
    - "{he} would fool a careless buyer"
    - text: "{he} {means} a great deal to someone, who would pay"
      later: the person who treasures that worthless thing finds you, and offers all that they have if you will fetch it now
    - a mark on {him} hints at where the real thing is
  no-and:
    - someone has lately taken the real thing, and left {him} instead
    - anyone caught passing {him} off will be arrested
    - text: "{he} {was} left as bait"
      later: those who left the bait have followed you since, and are now spreading out on either side

is-potion:
  who: it, thing
  is: POTION, MEDICINE
  yes-and:
    - there is enough for three doses
    - it is strong, and acts at once
    - the maker's label says how to use it
  yes-but:
    - it is old, and has lost half its strength
    - there is nothing to show the right dose
    - it leaves whoever takes it drowsy for hours
  no-but:
    - a healer could make something useful from it
    - it smells enough like it to fool a buyer
  no-and:
    - text: it has been labelled falsely, and on purpose
      later: someone who trusted the false label collapses in front of you, and their friends demand to know what was really in it
    - text: someone has been relying on it, and is getting worse
      later: the one who relied on that useless medicine is carried to you, barely breathing, by kin who beg for anything better

is-food:
  who: it, thing
  is: FOOD, DRINK, WATER
  yes-and:
    - there is plenty, and it is still good
    - it was left here only today, by someone who means to return
  yes-but:
    - it will not be fit to use by tomorrow
    - someone has been at it before you
  no-but:
    - it shows that there is some not far away
    - animals are drawn to it, and could be caught
  no-and:
    - even a taste would make you ill
    - text: it has tainted whatever was kept near it
      later: the taint has got into your own provisions, as you discover one mouthful too late

is-substance:
  who: it, thing
  is: SUBSTANCE, FUEL, human blood
  yes-and:
    - it is fresh, and a trail of it leads away
    - there is far more of it close by
    - someone has made a hurried attempt to hide it
  yes-but:
    - it has been here a long time
    - something else has been mixed in with it
    - there is too little to tell where it came from
  no-but:
    - it was meant to be taken for that
    - there is a trace of the real thing underneath
  no-and:
    - text: it is nothing that you have met before, and it stains
      later: the stain has got on to your skin and is creeping up your arm, leaving numbness behind it
    - text: it stings where it touches the skin
      later: the skin that it touched has blistered, and you can barely close that hand

is-body:
  who: it, thing
  is: BODY, a dead BODY/PERSON, a stiff
  yes-and:
    - the death was recent, and no accident
    - something left with it tells you who it was
    - there is another a little further on
  yes-but:
    - it has been there too long to be recognised
    - text: it was moved here from somewhere else
      later: whoever moved the body has learned that you saw it, and is coming after you
    - text: everything that might give a name has been taken
      later: someone searching for a missing brother has heard about the nameless body, and insists that you lead the way to it now
  no-but:
    - there is blood, and a trail leading away
    - it has been arranged to look like one
  no-and:
    - whoever you feared for may still be alive
    - it was put there to make someone stop and look

is-fire:
  who: it, thing
  is: FIRE, LIGHT, smoke END, a signal fire
  yes-and:
    - someone is tending it, and keeping watch
    - there is a second like it further off
  yes-but:
    - it is dying, and will soon be gone
    - text: whoever lit it has just left
      later: whoever lit that fire has been trailing you ever since, and finally calls out to ask for food
  no-but:
    - it stands out clearly enough to steer by
    - there is a smell of old burning close by
  no-and:
    - it is moving, and towards you
    - it is meant to lure people closer

made-of:
  who: thing, place, it
  is: made of/from/out ..., MATERIAL/STUFF END, solid/pure/real MATERIAL/STUFF, built of/from ..., MATERIAL/STUFF
    MATERIAL END
  yes-and:
    - the material is of the purest sort, and worth a good deal
    - "{he} {is} the same all the way through, without a flaw"
    - the stuff comes from only one place, which narrows things down
    - there is more of the same close by
    - someone in the trade would pay well just to see {him}
  yes-but:
    - the material is of poor quality, and full of flaws
    - there is only a thin layer, over something else
    - the material has been mixed with something cheaper
    - "{he} {has} been coated to look like something else"
    - age has weakened {him} badly
  no-but:
    - there is a trace of the real thing, enough to be worth extracting
    - the likeness would fool anyone who did not test {him}
    - the material will do the same job, for a while
    - the material is something unusual, which an expert could name
    - "{he} {has} a thin coating of the real thing"
  no-and:
    - the material is only a lookalike, and someone has been fooled
    - text: the material is like none that you have ever seen
      later: a speck of that unknown material has clung to your things, and it is larger than it was
    - the material crumbles under any real strain
    - none of your tools will so much as scratch {him}
    - a simple scratch test shows it to anyone

colour:
  who: thing, it, creature
  is: PLAIN-COLOUR END
  yes-and:
    - it is just the shade that you were told to look for
    - the colour is vivid enough to be seen from far off
  yes-but:
    - text: the colour is only on the surface, and rubs away
      later: that colour has got on to your hands and will not wash off, and you are leaving it on everything you touch
    - the colour is fading as you watch
  no-but:
    - it looks so in a poor light
    - there is one streak of that colour on it
  no-and:
    - whoever described it so never saw it
    - it is a colour that the locals take as a warning

is-object:
  who: it, thing
  is: OBJECT, CONTAINER, CLOTHES, TRACKS, PLANT, FURNITURE, BONDS, BARRIER, CROSSING, CLIMB, LOCK
  yes-and:
    - "{he} {was} left here within the last day"
    - a mark on {him} shows who was here
    - there is another close by, in better condition
  yes-but:
    - "{he} {has} been damaged, and on purpose"
    - someone has tried to hide what {he} {is}
    - text: someone else has had a good look already
      later: the earlier examiner wants to know what you saw that they missed, and takes your baggage as security until you say
  no-but:
    - "{he} could be made to serve the same purpose"
    - "{he} {was} made to look that way, by someone with skill"
    - a minute's handling will tell you what {he} {is}
  no-and:
    - text: "{he} {was} put there to catch the eye, and someone is watching"
      later: the watcher who set it out has followed you since, and now signals to someone ahead of you
    - "{he} {is} like nothing you have seen, and will need an expert"
    - "{he} {comes} apart at a touch"

kind-of-thing:
  who: thing
  is: a/an ..., some ...
  yes-and:
    - "it is not the only one: there is a second close by"
    - you have met one before, and remember how to deal with it
    - there is a clear sign of who is responsible for it
    - someone nearby knows all about such things, and loves to talk
    - one close look is enough to convince anyone
  yes-but:
    - it is of an unfamiliar sort, and the usual rules may not hold
    - someone has tried to pass it off as something else
    - text: someone else has realised it too, and is moving first
      later: the one who moved first has overreached and been hurt, and calls out to you, offering everything they know for a rescue
    - you can tell little more without a much closer look
    - nobody will believe you without seeing for themselves
  no-but:
    - it is enough like one to fool anybody who does not look twice
    - someone has gone to trouble to make it pass for one
    - the people here take it for one, and act accordingly
    - a closer look gives you a good idea of what it really is
    - someone nearby knows what it really is, and can be asked
    - "<npc> could tell you what it really is"
  no-and:
    - text: someone wanted you to think so, and is watching what you do
      later: whoever staged it has seen enough of you, and leaves a place and a time written where you will find them
    - it is like nothing you have met, and will take an expert to name
    - treating it as one would be a dangerous mistake
    - what you were led to expect is wrong in other ways too
    - someone else made the same mistake, and suffered for it

kind-of-place:
  who: place
  is: a/an ..., some ...
  yes-and:
    - it has been so for generations, and is known for it
    - someone who knows every corner of it is close at hand
    - there are fresh signs of people coming and going
  yes-but:
    - it has seen far better days, and much of it is disused
    - text: someone has taken pains to hide that from outsiders
      later: those who hide the truth about that place have sent someone to see that you never pass it on
    - new people are moving in, and mean to change it
  no-but:
    - it was once, and the traces are easy to find
    - outsiders take it for one, which suits those who know better
    - there is such a place not far off
  no-and:
    - it has been made to look like one, to hide what goes on there
    - what you were told about it is years out of date
    - you have come prepared for quite the wrong sort of place

kind-of-creature:
  who: creature
  is: a/an ..., some ...
  yes-and:
    - there are others of the same kind close by
    - you know the habits of the kind, and one weakness
    - someone would pay well to have {him} alive
  yes-but:
    - "{he} {is} young, and {has} not come into {his} strength"
    - text: "{he} {is} a long way from where such things belong"
      later: whatever drove that creature so far from home is now arriving, and smaller things flee past you
    - text: "{he} {is} sick, and not behaving as such things should"
      later: a fever starts in you, with the same twitch that you noticed in {him}
  no-but:
    - "{he} {is} close kin to one, with some of the same habits"
    - the locals think so, and act accordingly
    - "{he} {has} lately tangled with one, and {bears} the marks"
  no-and:
    - "{he} {is} of a kind that nobody has described"
    - what would work on one will only provoke {him}
    - "{he} {mimics} one, to get close to the unwary"

kind-of-matter:
  who: matter
  is: a/an ..., some ...
  yes-and:
    - someone here has seen the like before, and knows how it ends
    - it is not the first, and the earlier ones are on record
    - one person stands to gain by it, and you can tell who
  yes-but:
    - most people have not realised it yet
    - text: someone is working hard to pass it off as something else
      later: whoever is covering it up puts a different account in front of you, with a pen, and two guards to watch you sign
    - text: one person could still change that, if reached in time
      later: the one person who could change things is leaving for good, and grants you the time that it takes to load the baggage
  no-but:
    - it could easily turn into one
    - people are treating it as one, and making plans to match
    - someone close to it can tell you what it really is
  no-and:
    - someone has been encouraging that belief for ends of their own
    - those who prepared for one have been caught out
    - the truth is quite different, and someone here is hiding it

good-idea:
  who: it, PLAN
  is: a good/wise/smart/sensible idea/plan/move/choice, wise END, advisable
  opposite:
    is: a bad/terrible/stupid idea/plan/move/choice, unwise
  yes-and:
    - nobody on the other side has thought of it
    - someone who hears of it offers to help
  yes-but:
    - text: it depends on one person keeping quiet
      later: the one person who had to keep quiet wants paying for it, now, and is already clearing their throat
    - it has to be done at once, or not at all
  no-but:
    - it would work with one more pair of hands
    - thinking it through shows you a safer way
  no-and:
    - it is just what your opponents are hoping for
    - the last person to try it is still paying for it

something-else:
  who: it, thing, matter, creature
  is: ANYTHING else END, ANYTHING new/different/unexpected END, ANYTHING worse END
  yes-and:
    - it is nothing that you have prepared for
    - it has left a trace that an expert could identify
  yes-but:
    - it has a close link with what you first suspected
    - someone nearby has met it before, and came through
  no-but:
    - one detail does not fit, and is worth a second look
    - it is on a bigger scale than you expected
  no-and:
    - your first guess was right in every particular
    - what you already know is enough to deal with it

whose-body:
  who: BODY
  is: NAME END, the PERSON ..., the missing PERSON ..., him END, her END, ANYONE i/we/he/she ..., my/his/her/our/their
    KIN/FRIEND/LOVER/HIRER, one of ...
  yes-and:
    - something that they always carried is still there, and proves it
    - they died more lately than you had been told
    - they managed to leave a last message
  yes-but:
    - text: the thing that you hoped to find on them is gone
      later: whoever robbed the body offers you the thing that you hoped to find, for a price that doubles if you haggle
    - nobody else could tell, and you will need proof
    - they died somewhere else, and were brought here
  no-but:
    - the dead person has something of theirs
    - it is someone who was last seen in their company
    - the likeness is close enough to fool the authorities
  no-and:
    - text: someone has dressed it up to be taken for them
      later: whoever dressed up the false corpse demands that you confirm the death in public, or provide a real one
    - text: there are signs that they left here alive
      later: the person you feared dead pulls you out of sight, and begs you to stop looking before you lead the killers here
    - text: it is someone whom nobody had yet missed
      later: someone has missed the dead person at last, and points you out to an officer as the last one seen near the body

important:
  who: thing, matter, place, it
  is: important ..., significant, relevant END, vital ..., crucial, essential ..., special END, urgent, a big deal,
    ANYTHING important/special
  do: matter END, mean ANYTHING
  opposite:
    is: trivial, unimportant, insignificant, irrelevant
  yes-and:
    - someone powerful is already taking steps over it
    - lives depend on it, and within days
    - it is the missing piece in “<thread>”
    - whoever has neglected it is about to realise their mistake
  yes-but:
    - only one person can explain why, and they are hard to reach
    - it will count for nothing after tomorrow
    - you will have trouble making anyone else see it
  no-but:
    - it means a great deal to one person, who would be grateful
    - text: your rivals think otherwise, and are wasting effort on it
      later: your rivals, sure that it matters and that you know why, surround you and demand the secret
    - it points towards something that does matter
  no-and:
    - it was put in your way to waste your time
    - something that does matter was missed meanwhile
    - making a fuss about it will cost you a hearing later

usable:
  who: it, thing
  is: useful ..., helpful, of use ..., ANYTHING ... use, ANYTHING useful, ANYTHING ... use ...
  opposite:
    is: useless, junk END
  yes-and:
    - it is just what your next problem calls for
    - it is in good order, and ready to use at once
  yes-but:
    - it will serve only once
    - it needs an hour's work first
  no-but:
    - someone you know would trade for it
    - one part of it is worth keeping
  no-and:
    - relying on it would make things worse
    - whoever had it last threw it away for good reason

within-our-skill:
  who: it, thing, matter
  is: ANYTHING ... can/could fix/repair/mend/handle/cure/heal/treat/solve/undo ...
  yes-and:
    - it will take only a few minutes
    - everything needed for the job is to hand
    - it can be done without anyone noticing
  yes-but:
    - it will take most of a day
    - it needs a tool that will have to be borrowed
    - there will be only one try at it
  no-but:
    - someone not far away has the skill
    - text: a stopgap would hold for a few hours
      later: the stopgap's few hours are up, and the trouble is back, with minutes to find something better
    - it is clear what kind of expert is needed
  no-and:
    - any attempt would make matters worse
    - the only person with the skill is an enemy
    - it is getting worse while you look at it

# Kinds of happening

is-signal:
  who: it, SOUND, RADIO
  is: SOUND, a/an signal/message/beacon END, human voice, PERSON/NAME 's voice, my/his/her voice, speech END
  yes-and:
    - it comes again, and nearer
    - you can tell just where it is coming from
    - something answers it from the other direction
  yes-but:
    - it breaks off before you can place it
    - text: it repeats exactly, over and over
      later: the repeating signal starts up again, much nearer, and this time it ends with your name
    - it is too faint to make out any meaning
  no-but:
    - there is a pattern to it that cannot be chance
    - something is doing a good imitation
    - it is loud enough to cover any noise that you make
  no-and:
    - it stops the moment that you listen for it
    - it is meant to draw you towards it
    - text: nobody else can hear it
      later: the sound that only you could hear returns, and grows louder whenever you face one particular way

only-nature:
  who: it, SOUND
  is: WEATHER, nothing END, a false alarm, a draft/draught END, the wind
  yes-and:
    - it is strong enough to cover any noise that you make
    - everything else is quiet, and you can breathe again
  yes-but:
    - it has made everyone jumpy
    - text: it could be masking something else
      later: what that harmless noise was masking has come after you, and this time there is no mistaking it
  no-but:
    - whatever it is, it is moving away
    - it stays where it is, and you can choose whether to look
  no-and:
    - text: it stops when you stop
      later: the sound that stops when you stop is back, and much nearer
    - whatever it is, it is coming closer

is-illness:
  who: it, matter, WOUND
  is: ILLNESS, a/an cholera/flu/cancer/rabies/pox/leprosy/typhus/malaria/scurvy/gangrene END,
    cholera/rabies/leprosy/typhus/malaria/scurvy/gangrene END
  yes-and:
    - there are other cases, which are being kept quiet
    - it is further along than it looks
    - the source is something that everyone here uses
  yes-but:
    - it has been caught early, and can be treated
    - it is a mild form, and slow to spread
    - someone here has come through it, and knows what helps
  no-but:
    - text: it looks enough like it to start a panic
      later: the panic has outrun you, and someone is on your trail with orders to shut you away as a carrier
    - the same treatment will ease it
  no-and:
    - text: the signs point to poison
      later: the poisoner has heard that you read the signs, and sends you refreshments, with a servant who waits to see them taken
    - the usual treatment would make it worse

is-job:
  who: it, matter
  is: a/an rescue/escort/delivery/extraction/retrieval/salvage (JOB), a/an
    job/mission/quest/bounty/assignment/errand/heist/gig/commission, a/an NAME job
  yes-and:
    - it has to be done by tomorrow night
    - half the pay comes in advance
    - another crew has tried it already, and not come back
  yes-but:
    - text: the client is leaving out who else is involved
      later: "the party that the client never mentioned gets an offer to you: double the fee, for the job to fail"
    - the pay depends on nobody getting hurt
    - text: you must take one of the client's people along
      later: the client's watchdog orders you to drop what you are doing and see to the job, or be reported as a cheat
  no-but:
    - it may turn into one before the end
    - the pay is just as good
  no-and:
    - it is dirtier work than that, and there is no backing out
    - text: the client has been lying about it from the start
      later: the last person whom the client hired, scarred and bitter, tells you to quit now or be treated as the client's creature

is-crime:
  who: it, matter
  is: MISDEED, illegal, against the law, criminal END, blackmail END, fraud END, treason END
  opposite:
    is: legal, lawful
  yes-and:
    - the authorities are already asking questions
    - it is the latest of several, all alike
    - the penalty falls on anyone who helps, too
  yes-but:
    - text: the authorities have been paid to take no interest
      later: the paid-off authorities have found one thing worth their interest, which is you, and someone has orders to bring you in
    - text: those involved are amateurs, and scared
      later: one of the frightened amateurs waves a weapon at you, sobbing, and demands to know whom you have told
    - nobody is willing to make a complaint
  no-but:
    - it looks enough like it to bring the authorities
    - someone has been wronged all the same, and wants redress
    - it is being used as cover for a real crime
  no-and:
    - those involved have the authorities' full blessing
    - anyone who interferes will be the one arrested
    - someone is crying foul to get a rival into trouble

is-attack:
  who: it, matter
  is: a/an FIGHT, a/an invasion/coup/uprising/mutiny/revolt/rebellion/revolution
  yes-and:
    - this is only the first wave
    - someone on the inside is helping
    - the ways out are being cut off
  yes-but:
    - it has started too early, and in disorder
    - they want one thing, and will leave once they have it
    - text: half of those taking part have no heart for it
      later: a deserter from the attack offers you the leaders' next move, in return for being hidden from the patrol just behind
  no-but:
    - one wrong move would turn it into one
    - text: someone is measuring the defences for a real one
      later: the scout who measured the defences offers you a safe place in the real attack, for one answer given now
  no-and:
    - those involved are running from something themselves
    - striking first would make enemies of people who came as friends

is-test:
  who: it, matter
  is: a/an test/trial/challenge/initiation/audition/drill/experiment END, a test of ...
  yes-and:
    - it began earlier than you realised
    - whoever passes will be trusted with something big
    - the judge is someone you have already met
  yes-but:
    - what is being judged is not what it seems
    - the danger in it is perfectly real
    - someone has been told the answers
  no-but:
    - text: someone is watching how you handle it all the same
      later: "whoever watched how you handled it has left you a token and an offer: a harder task, for real pay"
    - doing well would still earn you a name
  no-and:
    - nobody is standing by to stop it if it goes wrong
    - there will be no second try

is-request:
  who: DOCUMENT, RADIO, STORY, SOUND, it
  is: SUMMONS, a/an order/offer/demand END
  yes-and:
    - it names a place, and a time that is very near
    - it has gone to others as well, who are already on the move
    - it comes from someone who can reward you well
  yes-but:
    - it is days old
    - it does not say who is asking
    - it insists that you come alone
  no-but:
    - it does give away where the sender is
    - you can tell from it that the sender is in trouble
  no-and:
    - it is meant to keep you away
    - text: it was never meant to reach you, and the sender will want it buried
      later: the sender has learned where the message went astray, and someone quiet is following you to see that it goes no further

is-warning:
  who: DOCUMENT, RADIO, STORY, SOUND, MARKING, it, TALK, matter
  is: MENACE, a/an threat END, meant as a warning/threat/insult, a/an insult END, meant as a/an warning/threat/insult
  yes-and:
    - there will not be a second one
    - it shows that they know where to find you
    - the last person to ignore one has vanished
  yes-but:
    - text: whoever is behind it cannot back it up yet
      later: whoever made the threat has now found the backing, and gives you until nightfall
    - it was aimed at whoever was here before you
    - whoever is behind it is more afraid than you are
  no-but:
    - it would be wise to treat it as one
    - text: others have taken it that way, and are arming
      later: those who armed themselves are striking first, and their fight is spilling across your route
  no-and:
    - it is a clumsy appeal for your help
    - text: whoever is behind it admires you, and wants to meet
      later: your admirer has been ahead of you, and has left a useful gift that was plainly taken by force

good-news:
  who: it, VISION, STORY, DOCUMENT
  is: good news, GOOD END, a good sign/thing/omen, positive, beneficial, auspicious, promising, in ... favour/favor
  opposite:
    is: bad news, negative, a bad sign/thing/omen, bad END, ominous
  yes-and:
    - it works in favour of your friends as well
    - things are set to get better still over the next few days
    - it gives you an edge that your rivals know nothing about
  yes-but:
    - text: it is bad for someone you care about
      later: the one for whom that news was bad comes to you, desperate, and asks you to give up what you gained by it
    - the advantage will be gone in a day or two
    - your rivals stand to gain as much as you
  no-but:
    - you have learned of it in time to prepare
    - it is worse for your enemies than for you
    - one person knows how the worst can be avoided
  no-and:
    - word of it is spreading, and people are losing their nerve
    - text: someone means to lay the blame on you
      later: the blame for the bad news has been laid on you, and someone who believes it is coming to settle the matter
    - there is less time to act than you thought

is-problem:
  who: it, matter
  is: a problem/emergency/issue/crisis, trouble END, going to be a problem
  yes-and:
    - it will be twice as bad by tomorrow
    - the one person who could deal with it is away
  yes-but:
    - one person could put it right, for a favour
    - there is still time to fix it before anyone notices
  no-but:
    - text: it will become one if it is left for a week
      later: the small problem has grown faster than expected, and will be past mending unless you turn back to it now
    - someone is treating it as one, and making a fuss
  no-and:
    - it has tripped up a rival instead
    - someone has quietly dealt with it for you

is-event:
  who: it, matter
  is: a/an EVENT, a/an ritual/party/holiday/parade/procession, market day, a holy/feast day
  yes-and:
    - the most important people in the district are attending
    - strangers are expected, so you will not stand out
    - ordinary business has stopped, and the usual watch is thin
  yes-but:
    - you cannot take part without being vouched for
    - a quarrel is threatening to break it up
    - text: the person you most want to avoid is attending
      later: the person you wanted to avoid has heard that you were near the gathering, and has set out after you
  no-but:
    - preparations for one are under way
    - enough people have gathered to give you cover
  no-and:
    - gatherings have been forbidden, and the rule is enforced
    - anyone who turns up expecting one will be conspicuous
