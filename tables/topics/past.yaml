# What happened before now. Many players tell the present in the past tense, so these details hold either way.

# Who did what

did-see:
  who: person, creature
  did: witness ..., see/hear/notice ANYTHING ..., see/hear/notice what/who ..., see ... happen, see/hear the KILLER/murder/crime/FIGHT/accident/theft ...,
    get (good) look ...
  yes-and:
    - "{he} can say to the minute when it was"
    - "{he} {remembers} one small detail that nobody else noticed"
    - "{he} would swear to it in front of anyone"
  yes-but:
    - text: "{he} {is} too frightened to say so openly"
      later: an unsigned account of what {he} saw is left for you, with a plea to burn it after reading
    - text: "{he} {has} already told someone else, who asked first"
      later: the person who questioned {him} first is now one step ahead, and has left you a note saying go home
    - "{he} had no business being there, and will not want that known"
  no-but:
    - text: "{he} can name someone who was much better placed"
      later: the better-placed witness hears that you are asking, and turns up wanting payment before a word is said
    - "{he} did notice something odd a little earlier"
    - "{he} found something out of place just afterwards"
  no-and:
    - "{he} {resents} being asked, and will say no more"
    - text: "{he} {is} spreading a wild guess as though it were fact"
      later: "{his} wild guess has grown in the telling, and the version reaching people here has you in it"
    - nobody else was near enough, either

seen-lately:
  who: person
  did: see SOMEONE since/lately/recently/today/yesterday ..., see SOMEONE leave/go/arrive/come/enter ...
  yes-and:
    - "{he} can give the exact time and place"
    - a stranger was there too, whom {he} can describe
  yes-but:
    - the glimpse was so brief that {he} would not swear to it
    - text: "{he} {was} asked to keep it quiet"
      later: whoever asked {him} to keep quiet knows that you were told, and wants the same promise from you
  no-but:
    - "{he} {knows} who is likeliest to have seen something"
    - "{he} heard someone moving about at around that time"
  no-and:
    - "{he} {has} asked around, and nobody else saw anything either"
    - "{he} {was} nowhere near, and {resents} being asked"

heard-from:
  who: actor
  did: hear from ..., have word/news from/of ...
  yes-and:
    - the last message came only yesterday
    - "{he} {knows} where to send a reply"
  yes-but:
    - text: the message was short, and did not sound right
      later: a second message arrives, this time to you, and says that the first was written under threat
    - "{he} promised not to say where the message came from"
  no-but:
    - "{he} {knows} who would be the first to hear"
    - "{he} {has} heard a rumour at second hand"
  no-and:
    - "{his} own messages have all gone unanswered"
    - text: a meeting was arranged, and nobody came to it
      later: the one who missed the meeting sends you a scrawl, naming a new place and begging you to hurry

did-kill:
  who: being
  did: SLAY ..., poison SOMEONE ..., drown/smother SOMEONE ...
  yes-and:
    - "{he} {has} killed before"
    - "{he} left a trace at the scene that would prove it"
    - "{he} {means} to do the same to anyone who saw"
  yes-but:
    - "{he} believed that it was kill or be killed"
    - text: someone else drove {him} to it
      later: the one who drove {him} to kill is at work on someone else, who comes to you for advice
    - "{he} never meant it to go so far"
  no-but:
    - "{he} came very close, and someone saw that"
    - text: "{he} had every reason to want it, and people know that"
      later: people sure of {his} guilt are gathering to act, and ask whether you are with them
    - "{he} did draw blood"
  no-and:
    - "{he} took a real risk to prevent bloodshed"
    - text: someone is working hard to make {him} look guilty
      later: whoever is framing {him} needs one more witness, and offers you a fee and a script
    - text: a witness can clear {him} completely
      later: the witness who can clear {him} has been threatened, and asks you for an escort

did-take:
  who: being
  did: MADE-OFF ..., take it/ANYTHING/TREASURE/MONEY/RELIC/DOCUMENT/KEY/FOOD/MOUNT/MAP
  yes-and:
    - "{he} {has} taken other things before"
    - "{he} {has} hidden the haul well"
    - "{he} knew exactly where to look"
    - what was taken has already been passed on to someone else
    - something else went too, which has not been missed yet
  yes-but:
    - text: "{he} {has} no idea what the haul is worth"
      later: "{he} {has} sold the haul for a pittance, and the buyer offers it to you at a sharp profit"
    - text: "{he} did it for someone who was in real need"
      later: the needy person for whom {he} stole comes to give back what is left, and asks you to stop there
    - "{he} {has} not had time to take anything far"
    - "{he} meant to put everything back"
    - text: "{he} dropped something of {his} own in doing it"
      later: someone who knows what {he} dropped wants it back quietly, and assumes that you have it
  no-but:
    - "{he} {was} seen hanging about at the time"
    - "{he} {has} been asking what such things fetch"
    - text: "{he} had a good long look, and may be back"
      later: "{he} {has} been back for more than a look, and the owner wants your help while the trail is warm"
    - "{he} tried, and {was} interrupted"
    - "{he} {knows} who else has been showing an interest"
  no-and:
    - "{he} {has} been on the watch for thieves"
    - text: "{he} {has} lost something too"
      later: "{he} {has} traced {his} own loss to a dealer, and {wants} you along for the visit"
    - "{he} never had the chance to take anything"
    - someone is trying to make {him} look like a thief
    - "{he} would not touch such a thing at any price"

did-fake:
  who: person
  did: FALSIFIED ..., make IT/STORY up, lie about ...
  yes-and:
    - "{he} had expert help, and the expert can be found"
    - it is not the only thing that {he} {has} faked
  yes-but:
    - text: "{he} did it to protect somebody else"
      later: the person whom the fake protected comes to you, offering to face the consequences if you leave {him} out
    - "{he} got one detail wrong, and it can be checked"
  no-but:
    - "{he} did exaggerate a little"
    - "{he} once asked how such a thing might be done"
  no-and:
    - someone with no stake in the matter can back {him} up
    - text: someone is trying to make {him} look like a fraud
      later: whoever is smearing {him} asks you to repeat the charge in public, and can make it worth your while

did-plant:
  who: person
  did: plant IT/CLUE/bug ..., frame SOMEONE ..., put IT there
  yes-and:
    - a tip-off has been sent, to make sure that it is found
    - there is a second piece, not yet discovered
  yes-but:
    - text: "{he} {was} paid to, and never asked why"
      later: "{he} {has} been offered a second job of planting, this time on you, and {invites} you to bid higher"
    - "{he} {was} seen near the spot"
  no-but:
    - text: "{he} saw who else had the chance"
      later: the other person who had the chance knows that they were seen, and comes to learn what you were told
    - "{he} knew about it, and kept quiet"
  no-and:
    - "{he} {has} more to lose by it than anyone"
    - "{he} {was} never left alone for long enough"

did-meddle:
  who: being
  did: MEDDLED ..., cut rope/line/brake/cable/wire/power ..., cut ... loose, poison/drug/spike FOOD/DRINK/WATER/well/it ...
  yes-and:
    - something else has had the same treatment, and nobody knows yet
    - it was done with an insider's knowledge
  yes-but:
    - the job was rushed, and can be put right
    - text: "{he} left a tool behind"
      later: someone recognises your description of the tool left behind, and can take you to where it was bought
  no-but:
    - "{he} knew that something was wrong, and said nothing"
    - text: "{he} had the chance, and cannot prove otherwise"
      later: "{he} {has} been arrested for the tampering, and {names} you as the one person who can help"
  no-and:
    - "{he} tried to warn people of just that danger"
    - nobody could have got near enough unseen

did-arrange:
  who: person
  did: ARRANGED ..., plan it/this/that/everything/MATTER ..., set it/this/that (all) up, order FIGHT/hit/murder/killing/it ...,
    hire SOMEONE ..., send KILLER/CRIMINAL ..., put SOMEONE up to ..., pay SOMEONE to ...
  yes-and:
    - there is a record of it in {his} own words
    - a second step is already in motion
  yes-but:
    - text: it has gone much further than {he} meant it to
      later: "{he} {sends} you a plea for help in stopping what {he} set going, and {offers} names in return"
    - text: it was all done through a go-between, who is the only proof
      later: the go-between comes to you in fear of being silenced, and will testify if kept alive
  no-but:
    - "{he} knew of it beforehand, and did nothing"
    - text: someone close to {him} has been using {his} name
      later: an order reaches you in {his} name, and the bearer grows nervous when you look at it closely
  no-and:
    - it has wrecked plans of {his} own
    - text: "{he} would pay well to learn what really lies behind it"
      later: "{he} {sends} an advance on the fee, and {expects} a first report on who is behind it by tomorrow"

had-help:
  who: being
  did: have (inside) help, have accomplice ...
  yes-and:
    - the helper is still in place, and still trusted
    - there was more than one helper
  yes-but:
    - text: the helper did not know what was planned
      later: the unwitting helper has worked out the truth, and asks you how to put it right
    - text: the helper is frightened, and might talk
      later: the frightened helper comes to you, ready to tell everything in exchange for a safe place tonight
  no-but:
    - "{he} did try to recruit someone, who could say so"
    - someone guessed, and looked the other way
  no-and:
    - "{he} never told a soul"
    - "{he} knew enough to need nobody"

foresaw:
  who: person
  did: know this/it/that would ..., see this/it/that coming, foresee ...
  yes-and:
    - "{he} {has} already prepared for what comes next"
    - "{he} {was} counting on it"
  yes-but:
    - "{he} did not expect it so soon"
    - "{he} saw no way of preventing it"
  no-but:
    - "{he} had misgivings, and kept them quiet"
    - text: "{he} can guess what will follow"
      later: "{he} {sends} you {his} guess at what comes next, and the first part is already happening around you"
  no-and:
    - it has upset all {his} plans
    - "{he} expected just the opposite"

did-on-purpose:
  who: being
  did: ... on purpose, mean to END, mean to do/kill/hurt ..., ... intentionally/knowingly
  opposite:
    did: ... by accident/mistake, ... accidentally
  yes-and:
    - "{he} had been preparing for days"
    - "{he} would do it again, and {says} so"
  yes-but:
    - "{he} had no idea what it would lead to"
    - text: "{he} {has} regretted it ever since"
      later: "{he} {sends} you money and a letter for those who were harmed, and {begs} you to deliver both"
  no-but:
    - "{he} {is} not at all sorry"
    - "{he} had been warned that it could happen"
  no-and:
    - "{he} {is} horrified at how it turned out"
    - text: "{he} {has} been trying to put it right in secret"
      later: "{his} secret attempt to put things right has gone wrong, and {he} {needs} you to get {him} out unseen"

did-willingly:
  who: person
  did: ... willingly/voluntarily/freely, ... of accord, ... of free will, ... by choice, have choice, volunteer END
  opposite:
    is: coerced, pressured ..., forced to/into ..., made to ..., blackmailed into ..., tricked into ...
    did: ... against will, ... under duress
  yes-and:
    - it was {his} own idea from the start
    - "{he} had been quietly getting ready for weeks"
  yes-but:
    - text: "{he} had been told only half the truth"
      later: "{he} {has} learned the other half of the truth, and {comes} to you ready to change sides"
    - "{he} would undo it now, given the chance"
  no-but:
    - "{he} {is} looking for a way to undo it"
    - text: the hold over {him} could be broken by one piece of proof
      later: you learn who keeps the proof that would free {him}, and that they are away from home tonight
  no-and:
    - text: someone dear to {him} is still under threat
      later: a lock of hair from the person under threat is sent to you, with orders to stop interfering
    - text: whoever made {him} do it wants something more
      later: "{he} {warns} you, in a whisper, that the next thing demanded of {him} is you"

did-tell:
  who: person
  did: PASSED-ON ..., talk END, talk to LAW/press ..., tell ANYONE/them/LAW/ENEMY ..., tip SOMEONE off, warn them/ANYONE ...,
    give them name/location
  yes-and:
    - "{he} handed over proof as well"
    - "{he} {was} well rewarded for it"
    - "{he} gave names, times and places"
    - what {he} said has already been passed on
    - "{he} {has} promised to find out more"
  yes-but:
    - text: the story was dragged out of {him}, and {he} {is} ashamed
      later: ashamed of having talked, {he} {sends} you a warning of exactly when and where they mean to act
    - text: "{he} told only one person, who has not yet acted"
      later: the one person who was told has made up their mind, and arrives to give you a chance to explain
    - "{he} kept back the most important part"
    - text: "{he} {was} not believed"
      later: something has happened to bear out {his} story, and those who laughed at it now come looking for you
    - "{he} got one key detail wrong"
  no-but:
    - text: "{he} {expects} something for keeping quiet"
      later: "{he} {names} the reward for {his} silence, and it is a favour that you will not enjoy"
    - "{he} dropped a hint that a sharp listener could follow"
    - text: "{he} wrote it down, and the note could be found"
      later: the note that {he} wrote has been found, and the finder reads you the first line and waits
    - text: someone is pressing {him} hard, and will try again
      later: "{he} {sends} word that {he} cannot hold out through another visit, and {begs} to be got away"
    - "{his} silence has itself been noticed"
  no-and:
    - "{he} {has} got rid of anything that might give the secret away"
    - "{he} {is} making sure that others keep quiet too"
    - text: "{he} put a false story about instead"
      later: the false story has sent your enemies the wrong way, leaving something of theirs unguarded for a few hours
    - "{he} can say who has been asking"
    - text: "{he} {has} turned down a good offer to talk"
      later: refusing that offer has cost {him} {his} living, and {he} {comes} to you for work

word-out:
  who: STORY, matter, it
  did: get out, get around/round, leak END, leak out, make news/paper/feed/headline
  yes-and:
    - the story has grown a good deal in the telling
    - the news has reached the very people it was being kept from
  yes-but:
    - no names have been mentioned yet
    - few who have heard it believe it
  no-but:
    - text: one person knows, and is deciding what it is worth
      later: the one person who knows has settled on a figure, and gives you until dark to outbid your enemy
    - text: the story cannot be kept quiet for more than another day
      later: the story breaks, and people crowd round you demanding to know whether it is true
  no-and:
    - everyone is busy talking about something else
    - a quite different story has been accepted

hushed-up:
  who: matter, it, they
  is: hushed up, covered up, kept quiet
  yes-and:
    - the witnesses have been paid or frightened
    - an official story is already in place
  yes-but:
    - text: one witness refuses to stay quiet
      later: the witness who would not stay quiet is being hunted, and asks you for a place to hide
    - text: one record was overlooked
      later: the overlooked record is pressed into your hands by a clerk, who then runs
  no-but:
    - text: someone powerful is trying to bury the story
      later: an agent of that powerful person offers you a handsome sum to sign a different account
    - few people have heard so far
  no-and:
    - the story is all over the place already
    - someone is making sure that everyone hears

did-go:
  who: being
  did: leave already/yet/town, move on, move out/away, skip town, clear out, pack up ...,
    leave during/before/last/without ..., leave END
  yes-and:
    - "{he} had been planning it for days"
    - "{he} covered {his} tracks well"
    - "{he} took everything, and {does} not mean to come back"
    - "{he} took care that nobody should see which way"
    - someone was waiting to go with {him}
  yes-but:
    - text: "{he} told one person where to find {him}"
      later: the one person who knows where {he} went offers to take you there, tonight only
    - "{he} {means} to be back before long"
    - "{he} cannot have got far"
    - text: "{he} left something that {he} will have to come back for"
      later: "{he} {has} come back for what {he} left, found it gone, and tracked you down as the likeliest taker"
    - someone saw which way {he} went
  no-but:
    - "{he} {has} been asking about the way"
    - "{he} {is} waiting for only one thing more"
    - "{he} {is} ready to go at a moment's notice"
    - "{he} {has} been checking the ways out"
    - text: "{he} sent something on ahead"
      later: what {he} sent on ahead has gone astray, and a carrier asks you to take charge of it
  no-and:
    - "{he} {shows} no sign of wanting to go"
    - "{he} could not go now even if {he} wished"
    - "{he} {has} settled in for a long stay"
    - "{he} will not go until some unfinished business is settled"
    - text: "{he} {has} sent for others to come too"
      later: the others that {he} sent for are arriving, and a party of them stops you to ask the way

left-in-hurry:
  who: being
  did: leave/go (in) hurry/rush/haste, leave/go in hurry/rush/haste
  yes-and:
    - "{he} left behind something that {he} would never willingly part with"
    - "{he} did not even stop to shut anything up"
  yes-but:
    - "{he} found time to take one thing of value"
    - text: a neighbour or passer-by saw {him} rush off
      later: the passer-by who saw {him} rush off has remembered more, and will show you the way for a coin
  no-but:
    - "{he} told nobody where {he} {was} going"
    - text: one thing was overlooked in the packing
      later: someone sent to fetch the thing overlooked in the packing believes that you have it
  no-and:
    - "{he} had been getting ready for days"
    - "{he} took time to remove anything that would tell tales"

stepped-out:
  who: person
  did: leave ROOM/table/post at/during ..., step/slip out at/during ...
  yes-and:
    - "{he} {was} gone for a good half hour"
    - "{he} came back flustered, and gave no reason"
  yes-but:
    - "{he} {was} gone for only a few minutes"
    - "{he} {has} an innocent reason that can be checked"
  no-but:
    - text: "{he} passed a note to someone who did go out"
      later: the person who took {his} note outside has kept it, and will let you read it for a price
    - "{he} kept watching the way out"
  no-and:
    - "{he} {was} in plain sight the whole time"
    - "{he} can say just who else came and went"

did-go-to:
  who: person
  did: go (on) to PLACE/NAME ..., visit PLACE/NAME ..., head for/to PLACE/NAME ...
  yes-and:
    - someone there was expecting {him}
    - it was not {his} first visit
  yes-but:
    - text: "{he} stayed only long enough to collect something"
      later: the owner of what {he} collected there is on the hunt, and wants to join forces with you
    - "{he} {has} since moved on from there"
  no-but:
    - "{he} set out that way, and turned aside"
    - text: "{he} sent a message there"
      later: the reply to {his} message is handed to you by mistake, still sealed
  no-and:
    - "{he} let people think so, to cover where {he} really went"
    - "{he} would not dare be seen there"

did-leave:
  who: being
  did: leave ANYTHING/OBJECT/CLUE/address/word/will/instruction ..., leave ... behind, drop ANYTHING
  yes-and:
    - what {he} left points clearly to {his} next move
    - nobody else has seen what {he} left
    - "{he} chose a spot where only a friend would look"
  yes-but:
    - text: someone else has been there first, and part is gone
      later: whoever got to {his} things first cannot make sense of their part, and proposes putting it together with yours
    - what {he} left makes sense only to someone who knows {him} well
    - whoever is looking after {his} things will want a good reason
  no-but:
    - text: "{he} said something odd to the last person who saw {him}"
      later: you see a sign that makes sense of {his} odd last remark, and it points away from your route
    - a gap among {his} belongings is a clue in itself
    - "{he} began a message, and the first words can be made out"
  no-and:
    - "{he} took pains to remove every trace"
    - text: someone else has been through {his} things, and cleared them out
      later: one of {his} belongings turns up for sale in front of you, and the seller remembers who brought it

did-hide:
  who: person
  did: hide/bury/stash/conceal IT/ANYTHING/BODY ...
  yes-and:
    - the hiding place is close by, and has not been touched since
    - "{he} left directions for one trusted person"
  yes-but:
    - the hiding place has since become hard to get into
    - text: one other person knows the spot
      later: the other person who knows the hiding place needs help to get at it, and offers you half
  no-but:
    - "{he} had got as far as picking out a hiding place"
    - "{he} confided in one person, who may remember"
  no-and:
    - "{he} never thought that there was any danger"
    - text: someone has already torn the place apart in searching
      later: the searchers who tore the place apart have decided that you must know where to look, and close in

kept-record:
  who: person
  did: make copy ..., keep copy/record/register/diary/journal/log/note ...
  yes-and:
    - every name and date is there
    - the papers are close by, and nobody else has seen them
  yes-but:
    - the most important part is missing
    - text: someone else has the papers now
      later: one page of {his} papers is delivered to you, with a price for the rest written on the back
  no-but:
    - text: "{he} confided in one person, who may remember the details"
      later: "{his} confidant seeks you out, anxious to pass on the details before leaving for good"
    - a few rough jottings survive
  no-and:
    - "{he} took care never to put anything in writing"
    - someone has already searched for such papers, and found none

changed-will:
  who: person
  did: change/alter/rewrite will, make new will
  yes-and:
    - the change was made only days before the trouble
    - someone who expected everything now gets nothing
  yes-but:
    - text: the new will was never properly witnessed
      later: an heir asks you to swear that you saw the new will signed, and offers a share
    - text: nobody can find the new will
      later: a frightened servant brings you the missing will, and refuses to keep it another night
  no-but:
    - "{he} had made an appointment to do so"
    - "{he} had been threatening to, in front of everyone"
  no-and:
    - "{he} had refused to, under heavy pressure"
    - text: someone has been counting on a change that never came
      later: the one who counted on inheriting has creditors closing in, and makes you a reckless offer

did-make:
  who: person
  did: write/paint/build/design/create/invent/compose/carve IT/PLACE ..., make this END, write all ...
  yes-and:
    - "{he} {has} done more of the same, and {knows} where it all is"
    - "{he} hid a private sign in the work, for one person to find"
  yes-but:
    - text: someone else told {him} exactly what was wanted
      later: the person who ordered that work has heard of your questions, and sends someone to buy them off
    - the work has been altered since it left {his} hands
  no-but:
    - "{he} would know whose work it is"
    - "{he} had a hand in the early stages"
  no-and:
    - text: someone has gone to some trouble to put {his} name to the work
      later: the real maker, tired of seeing {his} name on the work, offers you proof if you will make it public
    - "{he} {wants} nothing to do with it, and {is} afraid to say why"

did-cause:
  who: being
  did: start FIRE/FIGHT/it ..., set FIRE, summon/unleash/release/awaken CREATURE/it ..., curse SOMEONE/PLACE ..., do this to ...,
    bring/cause ILLNESS/SPELL ..., cause it/this/that ..., cause this/it themselves/himself/herself ...
  yes-and:
    - what {he} set going is still getting worse
    - "{he} knew just what would follow"
  yes-but:
    - it got out of {his} control almost at once
    - "{he} had no idea what would follow"
  no-but:
    - "{he} stood by, and could have stopped it"
    - text: "{he} {is} getting the blame all the same"
      later: an angry band out to punish {him} stops you, and demands to know where {he} {is}
  no-and:
    - text: "{he} warned against it, and {was} ignored"
      later: "{he} {sends} you a second warning, as precise as the one that was ignored, and this one concerns you"
    - "{he} {has} lost more by it than anyone"

broke-word:
  who: person
  did: break pact/promise/oath/vow/treaty/truce/word/deal/agreement ..., renege ..., go back on ...
  yes-and:
    - "{he} never meant to keep to it"
    - "{he} had a better offer in hand already"
  yes-but:
    - "{he} believed that the other side already had"
    - text: it was that or let someone die
      later: the person whose life was saved by the broken promise comes to you, offering to bear the penalty
  no-but:
    - "{he} {has} stretched the wording as far as it will go"
    - those around {him} are urging {him} to
  no-and:
    - text: keeping to it has cost {him} dearly
      later: ruined by keeping faith, {he} {asks} you for a loan, and plainly {hates} asking
    - text: someone else is trying to make {him} look faithless
      later: you are offered money to swear that {he} broke {his} word

did-forget:
  who: actor, anyone
  did: forget to ..., forget IT/ANYTHING ..., forget a ANY
  opposite:
    did: remember to ...
  yes-and:
    - someone unfriendly has already noticed the slip
    - the slip will not be noticed until it matters most
    - everyone else is counting on there having been no slip
    - it is too late to go back and put the slip right
    - a second thing was forgotten along with it
  yes-but:
    - text: the slip will cost no more than an hour to put right
      later: the forgotten matter has been left too long, and someone arrives to say that it must be seen to now
    - text: nobody who matters knows of the slip yet
      later: someone who matters is about to discover the slip, and a friend offers to take the blame, for a favour
    - text: there is a makeshift that will serve for today
      later: the makeshift gives out just as it is needed, and the real thing must be begged or borrowed
    - there is just time to go back and put it right
    - text: someone else noticed the slip, and is willing to help
      later: the person who noticed the slip has quietly put it right, and now has one of their own to be covered
  no-but:
    - it took a sharp reminder, which still rankles
    - text: everything was done in such haste that it needs checking
      later: a mistake made in that haste comes to light, and must be undone before anyone else sees it
    - it meant going back at the last moment, which cost time
    - it was a last-minute scramble, and it shows
    - text: something else was overlooked instead
      later: the other thing that was overlooked turns out to be a payment, and the creditor is here
  no-and:
    - everything was seen to well ahead of time
    - there is a fallback ready as well
    - a second person checked, and can vouch for it
    - a last check caught another problem in time
    - text: something that everyone else overlooked was seen to as well
      later: someone who was spared disaster by that extra care seeks you out, and asks what they can do in return

did-find:
  who: person
  did: find/discover IT/BODY/PLACE/CLUE ..., find what ...
  yes-and:
    - the find has told {him} just where to look next
    - "{he} {has} already sent word to someone"
    - "{he} came on something else there as well"
  yes-but:
    - text: "{he} {does} not grasp what the find means"
      later: "{he} {offers} to pass the find to you for next to nothing, but a sharper buyer is on the way"
    - "{he} {is} keeping quiet about it for now"
    - "{he} overlooked the most telling part"
  no-but:
    - "{he} came within a few steps of the spot"
    - text: "{he} {means} to look again, with help"
      later: "{he} {has} gathered helpers for a second search, and they come to question you about where to start"
    - "{he} turned up a hint of where to try"
  no-and:
    - "{he} {is} now looking in quite the wrong place"
    - "{he} {has} given up, and said that there is nothing to find"
    - "{his} searching has trampled whatever signs there were"

did-try:
  who: being, anyone
  did: try END, try before/already, try/attempt it/this/that before
  yes-and:
    - the attempt left a record of what not to do
    - there have been three attempts, each ending worse than the last
  yes-but:
    - the attempt was half-hearted, and badly prepared
    - it was so long ago that everything has changed
  no-but:
    - text: a plan was drawn up, and still exists
      later: the old plan is offered to you by its maker's heir, who wants to come along
    - text: someone is getting ready to make the attempt
      later: the person preparing their own attempt asks you to join, and will go tomorrow with or without you
  no-and:
    - nobody is expecting such an attempt
    - even talking about it is thought unlucky

done-before:
  who: being
  did: do it/this/that before, kill/steal/strike/lie/disappear before
  yes-and:
    - it followed just the same pattern then
    - someone who was there last time can be found
  yes-but:
    - it was only once, and it went badly for {him}
    - text: it was far from here, and nothing was ever recorded
      later: someone from far away arrives on the trail of that earlier time, and asks you to point {him} out
  no-but:
    - "{he} {has} watched someone else do it"
    - "{he} came close to it once"
  no-and:
    - it is so unlike {him} that those who know {him} would not credit it
    - "{he} {has} no idea what usually comes next"

seen-before:
  who: actor
  did: see/hear it/this/that before, see ANYTHING like ...
  yes-and:
    - "{he} can say exactly where and when"
    - "{he} {remembers} what came of it last time"
  yes-but:
    - it was long ago, and the details are hazy
    - it was a little different last time
  no-but:
    - "{he} {has} heard tell of something similar"
    - text: "{he} {knows} who would recognise it"
      later: the person who would recognise it has heard your description, and arrives badly frightened, asking exactly where it was
  no-and:
    - it is unlike anything that {he} {has} met
    - "{his} first guess about it is badly wrong"

did-deliver:
  who: person
  did: deliver DOCUMENT/it/package/parcel ..., pass on/along DOCUMENT/warning/it ..., post/mail/send DOCUMENT/petition/it ...
  yes-and:
    - "{it} reached exactly the people intended"
    - an answer is already on its way back
  yes-but:
    - text: someone else had a look at {it} first
      later: whoever had that early look has acted on it, and is waiting for you with a counter-offer ready
    - "{he} left it a day too late"
  no-but:
    - "{he} still {has} {it}, and could yet be persuaded"
    - "{he} got the gist across by word of mouth"
  no-and:
    - text: the wrong person has got hold of {it}
      later: the wrong person, who now has {it}, sends you a piece as proof and invites an offer
    - text: "{he} will swear that it was done"
      later: the person who never received the delivery has believed {him} over you, and demands that you make it good

somebody-did:
  who: anyone
  did: put/slip/send/sell/swap/switch/copy/cut/dig/loosen/unlock/remove/block/burn/strip/loot/pay/bribe/report/drug/poison ...,
    been sending/selling/copying/digging/taking/leaving ..., leave DOOR/WINDOW open/unlocked ...,
    MADE-OFF ..., take IT/ANYTHING, FALSIFIED ..., ARRANGED ..., PASSED-ON ..., talk END, tell/warn SOMEONE ...,
    plant/hide/bury IT/ANYTHING ..., find/discover IT ..., leave END, leave IT/ANYTHING ..., hire SOMEONE ..., start FIRE/it
  yes-and:
    - it was done very lately, and whoever did it is still close by
    - a witness can say who it was
    - more than one person had a hand in it
    - it was someone whose name you know
    - whoever did it means to do more
    - it was <npc>
  yes-but:
    - text: whoever did it is already regretting it
      later: the one who did it comes to you, sick with regret, and asks for help in undoing it
    - whoever did it had no idea what it would lead to
    - text: whoever did it left a clue to who they are
      later: the culprit has realised what they left behind, and you catch them going through your things for it
    - there is still time to limit the harm
    - text: whoever did it was acting for somebody else
      later: the person it was really done for sends an agent, offering to make good the harm if you ask no more
  no-but:
    - text: there is a rumour that someone did, and people believe it
      later: the rumour has settled on a name, and that person runs to you with a crowd not far behind
    - it would be easy to do, and nobody is guarding against it
    - one person was about to do it, and was interrupted
    - text: someone has been asking the very same question
      later: the other person asking that question finds you, and lays out what they have so far
    - text: one person has talked of doing it, and still might
      later: the one who talked of doing it has now done it, and is telling people that you gave them the idea
  no-and:
    - nobody could have done it without being noticed
    - nobody has anything to gain by it
    - someone reliable has been watching for just that
    - nobody has even had the chance
    - the idea has not so much as crossed anyone's mind

was-filmed:
  who: anyone, being, RADIO, ALARM
  did: get/catch ... on video/camera/tape/film, film/record/photograph it/this/that
  yes-and:
    - the recording is clear, and misses nothing
    - a copy has already been passed on
  yes-but:
    - the recording cuts out at the key moment
    - text: only one copy exists so far
      later: the holder of the only copy offers it to you, and will go to another buyer in an hour
  no-but:
    - one witness can describe it closely
    - text: a recording from just afterwards shows who was there
      later: someone who appears in the later recording begs you to help get it destroyed, and offers what they saw
  no-and:
    - the only device nearby was switched off
    - the witnesses cannot even agree on what happened

# Lives and ties

did-know:
  who: person
  did: know each other, know one another, know victim/deceased, know dead SOMEONE, work/serve/fight/train/study together ...,
    work/serve/train/study with SOMEONE before, grow up together/with ..., go to school together/with ..., have history ...
  yes-and:
    - the tie was far closer than anyone let on
    - a debt from those days has never been settled
  yes-but:
    - text: it ended in a bitter quarrel
      later: a letter from that bitter quarrel is delivered to you unsigned, with one threat underlined
    - text: one of those involved went by another name at the time
      later: someone comes asking for a person by that old name, and will pay to hear the new one
  no-but:
    - text: there is a close friend in common
      later: the friend in common seeks you out, with a keepsake that ought to be delivered in person
    - messages have passed between the two sides
  no-and:
    - someone went to some trouble to prevent any meeting
    - there is no link at all, not even a shared acquaintance

once-close:
  who: person
  is: once married/LOVER/FRIEND/engaged ..., married/LOVER/FRIEND/engaged once/before
  did: (ever) love SOMEONE ..., have affair ...
  yes-and:
    - a keepsake from that time has been carefully kept
    - the feeling has never quite died
  yes-but:
    - text: it ended over money
      later: the money that ended it is still owed, and you are offered a tenth to collect it
    - text: a third person broke it up, and is still around
      later: the third person who broke it up warns you to stop digging, and mentions someone you love
  no-but:
    - there was real longing on one side
    - everyone assumed so at the time
  no-and:
    - there was never anything but dislike
    - there was someone else all along

used-to:
  who: person
  did: use to work/serve/live/be/run/own/teach ..., once work/serve/run/own/teach ..., live/work here/there before/once
  is: once a ANY, a PERSON once/before, formerly ...
  yes-and:
    - "{he} still {has} friends from those days"
    - "{he} {has} kept everything from that time, carefully packed"
  yes-but:
    - it ended in disgrace, and {he} will not discuss it
    - it was so long ago that {he} {has} forgotten most of it
  no-but:
    - a close relative of {his} led just that life
    - "{he} once tried for that life, and {was} turned away"
  no-and:
    - text: nobody can account for those years of {his} life at all
      later: someone from {his} missing years approaches you, using a different name for {him}, and asks you to carry a message
    - "{he} {has} always despised that way of life"

been-before:
  who: actor
  did: been here/there before, been this/that way ..., been to ..., been in/inside ... before, been there END,
    come here before, visit ... before
  yes-and:
    - "{he} {remembers} a way in and out that few others know"
    - "{he} still {knows} the ground by heart"
  yes-but:
    - a good deal has changed since
    - it was only once, and in a hurry
  no-but:
    - "{he} {has} had the place described by someone who knows it"
    - "{he} {has} seen a rough plan of the place"
  no-and:
    - what {he} {has} heard about the place is badly wrong
    - "{he} {has} no idea what dangers to look out for there"

been-here-already:
  who: being
  did: been here END, been here/there already
  yes-and:
    - "{he} took whatever was most useful"
    - "{he} left something behind to slow anyone following"
  yes-but:
    - "{he} left in a hurry, and missed something"
    - "{he} left a plain trail on the way out"
  no-but:
    - "{he} {is} on the way, and not far off"
    - text: "{he} sent someone to look the place over"
      later: the scout who looked the place over offers to sell you the same report
  no-and:
    - "{he} {has} no idea where the place is"
    - "{he} {is} busy a long way from here"

here-long:
  who: being
  did: been here/there/waiting long, been here/there/waiting for ..., live/work here/there long
  yes-and:
    - "{he} {has} seen everyone who came and went"
    - "{he} {knows} every corner of the place by now"
  yes-but:
    - "{he} {has} kept to one spot, and seen little"
    - "{he} will not be staying much longer"
  no-but:
    - it has been long enough to notice something wrong
    - "{he} {knows} who was here before"
  no-and:
    - "{he} came straight from some trouble elsewhere"
    - text: whatever {he} came away from is not far behind
      later: the thing that {he} came away from has arrived, and has picked up your trail instead

all-along:
  who: being
  did: ... all along, ... whole/entire time, ... from (very) start/beginning/outset, ... behind my/our back ...
  yes-and:
    - there is proof of it, going back to the first day
    - "{he} {has} no intention of changing course now"
    - "{he} {is} proud of how well it was hidden"
    - it began earlier than you would ever have guessed
    - one other person knew, and helped to keep it from you
  yes-but:
    - "{he} {has} been sick with the strain of hiding it"
    - text: someone else made {him} keep it quiet
      later: whoever enforced the silence learns that you know, and sends you the same threat that worked on {him}
    - text: "{he} slipped once, and the proof is still there"
      later: someone has gone back for the proof of that slip, and offers it to you before trying other buyers
    - "{he} came close to telling you, more than once"
    - "{he} had a reason that you might forgive"
  no-but:
    - text: "{he} {knows} more about the matter than {he} {has} said"
      later: "{he} {offers} to tell the rest at last, if you swear first not to act on it for a day"
    - someone close to {him} would bear watching
    - "{he} {has} done one thing lately that looks very like it"
    - "{he} {has} been keeping something smaller from you"
    - "{he} {has} been tempted lately, and may yet give way"
  no-and:
    - text: "{he} will be deeply hurt if the suspicion gets out"
      later: your suspicion has got back to {him}, and {he} {returns} a gift of yours without a word
    - there is a witness who can clear {him} entirely
    - text: the suspicion has kept your eyes off someone else
      later: the person you never thought to watch has gone, and so has something of yours
    - text: someone has been feeding you that suspicion on purpose
      later: whoever planted the suspicion brings you fresh proof, and this time you can see that it is forged
    - "{he} can account for every day of it"

was-paid:
  who: person
  is: paid/hired/bribed to ..., paid off, put up to ...
  yes-and:
    - more payment is due once the job is finished
    - others were approached too, and at least one accepted
  yes-but:
    - "{he} never learned who was paying"
    - text: only half the money came, and {he} {is} sore about it
      later: a message from {him} offers to lead you to the paymaster, if you will cover the unpaid half
  no-but:
    - an offer was made, and {he} can say by whom
    - "{he} {owes} someone a favour, which may come to the same thing"
  no-and:
    - "{he} sent away the last person who made such an offer"
    - "{he} {has} reasons of {his} own, and money will not shift them"

was-sent:
  who: being
  is: sent to/here/after ..., ordered/told to ...
  yes-and:
    - "{he} {has} the orders on {him}"
    - another will be sent if {he} {fails}
  yes-but:
    - "{he} {has} no heart for the task"
    - "{he} {was} told only a part of the reason"
  no-but:
    - someone will want a full report from {him} all the same
    - text: "{he} {knows} of someone else who has just such orders"
      later: the other person with those orders has found you, and starts to carry them out
  no-and:
    - "{he} {takes} orders from nobody"
    - nobody even knows where {he} {is}

was-told:
  who: person
  is: told END, told about/that/i/we/he/she ..., warned ..., informed ..., tipped off ..., briefed ...
  yes-and:
    - "{he} {has} already acted on it"
    - "{he} heard it from someone very close to you"
  yes-but:
    - "{he} did not believe a word"
    - text: the version that {he} got was badly garbled
      later: a friend of {his} confronts you with the garbled version, in which you are the villain
  no-but:
    - "{he} {has} guessed that something is being kept back"
    - someone is on the way to tell {him} now
  no-and:
    - text: someone is making sure that {he} never {hears}
      later: whoever is keeping {him} in the dark has learnt that you know, and sends someone to warn you off
    - "{he} {has} been told just the opposite"

alibi:
  who: person
  has: alibi
  yes-and:
    - a dozen people can vouch for it
    - it clears one other suspect as well
  yes-but:
    - text: the alibi rests on the word of one person, who loves {him}
      later: the loving witness comes to you in tears, and asks what would happen if they changed their story
    - there is a gap of twenty minutes in it
  no-but:
    - "{he} could clear {himself} by owning up to something embarrassing"
    - text: one passer-by might remember {him}, if found
      later: the passer-by turns up and does remember, but is leaving within the hour and wants no dealings with officials
  no-and:
    - "{he} {has} already been caught in one lie about it"
    - "{he} {was} seen close to the spot"

alibi-holds:
  who: ALIBI-GIVEN
  is: solid, airtight, watertight, sound, good
  do: hold END, hold up, check out, stand up
  yes-and:
    - several strangers confirm it independently
    - it accounts for every minute
  yes-but:
    - text: it means admitting to something shameful
      later: the suspect's family offers you money to keep the shameful part of the alibi to yourself
    - it depends on one clock being right
  no-but:
    - text: the lie seems meant to shield someone else
      later: the person shielded by the false alibi comes to you, ready to confess if you promise leniency
    - the first half of it does check out
  no-and:
    - text: a witness was paid to back it up
      later: the paid witness never got the second half of the money, and offers you the whole story for it
    - someone saw the suspect near the scene

has-priors:
  who: person
  has: priors, criminal record, prior conviction, rap sheet
  there: priors
  yes-and:
    - the last offence was very like this one
    - a known associate lives close by
  yes-but:
    - the offences are minor, and years old
    - text: part of the file has been sealed
      later: a clerk offers you ten minutes alone with the sealed part of the file, at a price
  no-but:
    - text: one complaint was made, and then withdrawn
      later: the person who withdrew the complaint comes to tell you why, glancing behind all the while
    - a close relative has a long record
  no-and:
    - the record is spotless, and full of good references
    - there is no record at all from before last year

motive:
  who: person
  has: motive ..., reason to kill/lie/want/hate/hurt/harm/betray/steal ..., ANYTHING to gain
  do: benefit END, benefit/profit/gain from ..., stand to ..., inherit ...
  yes-and:
    - "{he} {is} deep in debt, and badly in need of a way out"
    - "{he} {has} been heard to say as much"
  yes-but:
    - text: two other people have as much at stake
      later: one of the other two with a stake offers you evidence against {him}, rather too eagerly
    - "{he} {has} something to lose by it as well"
  no-but:
    - text: someone dear to {him} has a great deal at stake
      later: the one dear to {him} comes to you privately, and offers a great deal to end your questions
    - there is an old grudge, which {he} {says} is forgotten
  no-and:
    - "{he} {stands} to lose more by it than anyone"
    - "{he} can point to someone who gains a great deal"

# Deaths

was-murdered:
  who: person, creature, BODY
  is: murdered, assassinated, killed deliberately/intentionally, killed on purpose
  opposite:
    did: die naturally/peacefully, die of natural/old ..., kill himself/herself/themselves, commit suicide, take own life
  yes-and:
    - it was done by someone {he} trusted
    - another death, not long ago, bears the same marks
  yes-but:
    - text: "{he} may not have been the one it was meant for"
      later: the intended victim comes to you, having worked out the mistake, and begs you to find the killer first
    - text: the killer was hurt in doing it
      later: a healer tells you of a patient with a badly explained wound, who is due back within the hour
  no-but:
    - text: someone was there, and did not go for help
      later: the one who watched {him} die comes to confess it, and will say more if promised that nobody else hears
    - text: "{he} had been receiving threats"
      later: a threat is delivered to you, in the same writing as those {he} received
  no-and:
    - text: someone is using the death to accuse an enemy
      later: the person accused of the death sends for you, offering anything for proof before the sentence is carried out
    - text: "{he} saw it coming, and put {his} affairs in order"
      later: a sealed packet that {he} left for whoever came asking is put into your hands, with a key inside

died-how:
  who: person, creature, BODY
  is: stabbed, strangled, smothered, suffocated, bludgeoned, drowned, beheaded, pushed END, beaten to death, tortured, executed,
    killed with/from/in/while/instantly ..., shot/stabbed from/in ...
  did: die of/from ..., die in FIRE/FIGHT/crash/accident ...
  yes-and:
    - the marks show exactly how it was done
    - someone else met the same fate not long before
  yes-but:
    - there is an older injury too, which nobody has explained
    - text: someone has tried to disguise the cause of death
      later: whoever disguised the cause of death wants your signature on the official version, and is not leaving without it
  no-but:
    - someone wanted the death to look that way
    - there is one small mark that points to the real cause
  no-and:
    - text: the real cause is stranger, and has been hushed up
      later: a second person has died in the same strange way, and a frightened healer asks you to look before the burial
    - there is no mark at all to show what really happened

died-here:
  who: person, creature, BODY
  is: killed/murdered/attacked here/there, killed/murdered on/at PLACE
  did: die here/there
  opposite:
    is: dumped ..., killed/murdered elsewhere, killed/murdered somewhere ..., moved after ...
  yes-and:
    - the spot still shows just how it happened
    - "{he} had come there to meet someone"
  yes-but:
    - text: the trouble began somewhere else, and followed {him} there
      later: the trouble that followed {him} has moved on to those asking about the death, and someone is dogging your steps
    - someone has been over the spot since, and tidied it
  no-but:
    - "{he} died not far away, and the spot could be found"
    - something of {his} shows where it really happened
  no-and:
    - text: it happened a long way off, and several people hid the fact
      later: one of those who hid the place of death has lost their nerve, and offers to take you there
    - someone has taken pains to make people think so

did-suffer:
  who: person, creature
  did: suffer END, die slowly/painfully, die in pain/agony
  opposite:
    did: die instantly/quickly
  yes-and:
    - it went on for hours, and somebody must have heard
    - someone stayed to watch
  yes-but:
    - text: "{he} used the time to leave a sign"
      later: you see the sign that {he} left repeated on a stranger's belongings
    - text: somebody tried to ease it, and left traces
      later: the person who tried to ease {his} end finds you, carrying a last message and afraid of being blamed
  no-but:
    - "{he} saw it coming, and it shows"
    - text: there are older marks of ill treatment
      later: someone who suffered the same ill treatment shows you matching marks, and offers to name who made them
  no-and:
    - "{he} never knew that anything was wrong"
    - "{he} had been given something to make sure of that"

was-attacked:
  who: person
  is: attacked, mugged, assaulted, jumped, robbed, beaten up, waylaid, set upon
  yes-and:
    - whoever did it knew just where {he} would be
    - there were at least three attackers
  yes-but:
    - text: "{he} left a mark on an attacker that will show for days"
      later: someone serving you keeps tugging at a sleeve, hiding just such a mark as {he} left on the attacker
    - text: the attack was interrupted before it was finished
      later: the person who interrupted the attack is being hunted for it, and asks you for protection
  no-but:
    - text: someone had been following {him}
      later: the figure who had been following {him} is now following you
    - "{he} had been threatened only the day before"
  no-and:
    - nothing of {his} has been so much as touched
    - someone is spreading that story for reasons of their own

struggle:
  there: struggle, scuffle, sign/evidence of struggle/FIGHT/violence/scuffle, defensive wound
  yes-and:
    - someone went away bleeding, and the trail can be followed
    - a scrap torn from the attacker is still lying there
  yes-but:
    - the marks show that it was over in seconds
    - text: someone has tried to put the place straight since
      later: whoever tidied up after the struggle has heard that you noticed, and comes to insist that it was an accident
  no-but:
    - one thing lies dropped, as if in surprise
    - text: there are signs that someone left at a run
      later: the person who ran from that place finds you, and wants protection before saying what they saw
  no-and:
    - nothing has been so much as knocked over
    - the only tracks are calm and evenly spaced

died-fighting:
  who: being
  did: die fighting, go down fighting, make (last) stand ...
  yes-and:
    - "{he} took at least one attacker along"
    - "{he} held out long enough for someone to get away"
  yes-but:
    - the fight was over in seconds
    - text: "{his} blows seem to have had no effect"
      later: you come on fresh signs of whatever shrugged off {his} blows, and they are heading your way
  no-but:
    - "{he} had just begun to reach for a weapon"
    - text: "{he} had time to hide one thing first"
      later: a comrade of {his} knows what was hidden at the last, and needs you to show where {he} fell
  no-and:
    - "{he} never saw the danger coming"
    - there is not a mark of violence on {him}

# Traces

was-here:
  who: anyone, anything
  is: here/there recently/before/lately/earlier/first, through here, here ... ago, in here recently/before
  did: been here/there/inside/through ..., been in/to PLACE/here ..., camp/live/sleep/stay here ...,
    come/pass through/by ..., come/pass this way, come here ...
  there: sign of habitation/activity/passage/visitor
  yes-and:
    - the traces are less than an hour old
    - whoever it was left things behind, and means to come back
    - there was more than one visitor, and they knew what they were after
  yes-but:
    - the traces are weeks old
    - nothing was left behind to say who it was
    - whoever it was did not stay long
  no-but:
    - text: someone has been watching the place from close by
      later: whoever was watching the place saw you there, and has left a note in your pack asking to meet
    - a fresh mark nearby suggests that someone means to come
    - there is nothing to stop anyone who cares to come
  no-and:
    - everything lies just as it was left
    - text: your own traces will be the only ones, and easy to read
      later: someone has read your traces, the only ones there, and arrives to ask what you took away
    - nobody else seems to know how to get there

been-at:
  who: anyone, anything
  did: been at ..., been/go through my/our/his/her ..., go through IT/DOCUMENT ..., search/ransack/rifle ..., touch/move/disturb IT/ANYTHING ...,
    open/read IT ..., break in/into ..., MEDDLED ...
  yes-and:
    - whoever it was knew just where to look
    - whoever it was got just what they came for
    - it has happened more than once
  yes-but:
    - only a few people could have had the chance
    - text: whoever it was got interrupted, and did not finish
      later: the interrupted meddler tries again, and this time you catch them in the act
    - text: whoever it was left a trace that could identify them
      later: the trace left by the meddler matches someone who has just offered to help you
  no-but:
    - there would be nothing to stop anyone who tried
    - there are signs that someone tried
    - text: someone has been asking where such things are kept
      later: the one who asked where things are kept has bribed a friend of yours, who comes to confess
  no-and:
    - nobody could have got near without leaving a sign
    - everything is exactly as it was last left
    - nobody else even knows where to look

forced-entry:
  who: DOOR, WINDOW, LOCK, CONTAINER, BUILDING, CAVE, ROOM, it, thing, place
  is: forced, forced open, broken into, broken open, picked END, pried ..., jimmied, kicked in/down/open
  there: sign of forced entry, forced entry, sign of break in, break in
  yes-and:
    - there was more than one intruder
    - the way in has been rigged to open easily next time
    - the marks are fresh, and the intruder may still be near
    - the tool left a notch that could be matched
    - it was done fast, by a professional
  yes-but:
    - whoever did it seems to have got no farther
    - someone has since tried to hide the damage
    - text: the damage was done from the inside
      later: someone from the household, knowing that the damage was done from inside, offers you money to blame an outsider
    - text: the intruder got cut in doing it
      later: a stranger with a freshly bandaged hand asks you, too casually, what you made of the break-in
    - the marks are old, and have begun to weather
  no-but:
    - one way in was left unfastened
    - there are prints where someone stood and studied it
    - there are scratches where someone tried
    - text: a trace of wax suggests that a key was copied
      later: a key cutter, frightened by talk of wax traces, offers to describe the customer if you promise protection
    - the fastening is so weak that one shove would do it
  no-and:
    - every fastening is sound, and shows no wear
    - nothing short of heavy tools could force a way in
    - only two people have any means of getting in
    - everything is still secured just as it was left
    - there is not a scratch or a print anywhere

already-entered:
  who: CAVE, RUIN, BUILDING, ROOM
  is: entered, opened END, opened before/already
  yes-and:
    - whoever came took what mattered most
    - the marks are fresh, and the visitor may still be inside
  yes-but:
    - whoever came did not get far
    - text: whoever came left a trace that could identify them
      later: you notice someone whose gear matches the trace left by that earlier visitor, and they notice you looking
  no-but:
    - someone has been trying the way in
    - text: someone has been watching from close by
      later: whoever was watching the place approaches you, and proposes going in together for equal shares
  no-and:
    - everything inside is as it was left
    - nobody could get in without leaving a sign

got-at:
  who: thing, it, matter
  is: MEDDLED-WITH ..., opened END, opened before/already/since ..., steamed open
  there: sign of tampering/sabotage, tampering
  yes-and:
    - whoever did it has tried to hide the fact
    - something has been added that was not there before
    - it was done within the last day, by someone with easy access
    - it was skilled work, which few people could have managed
    - other things here have had the same attention
  yes-but:
    - nothing seems to have been taken
    - text: only three people had the chance
      later: one of the three who had the chance comes to you privately, to accuse another
    - text: it was done clumsily, and left a clear print
      later: you notice a fresh print close by, the very match of the one the meddler left
    - only a close look shows that anything was done
    - text: whoever did it was interrupted halfway
      later: the interrupted meddler thinks that you saw too much, and has sent someone to find out
  no-but:
    - tampering would be the work of a moment
    - "{he} {has} been handled, and put back the wrong way round"
    - there are faint marks where someone tried
    - "{he} {is} left unwatched for an hour every day"
    - someone has been asking who looks after {him}
  no-and:
    - every fastening is intact
    - nobody else has known where to find {him}
    - "{he} {has} been under someone's eye the whole time"
    - any meddling would show at a glance
    - there is no sign that anyone has even touched {him}

ransacked:
  who: place, thing, it
  is: GONE-OVER ...
  yes-and:
    - whatever could not be carried off has been broken
    - even the hiding places have been found and emptied
    - whoever did it has only just left
  yes-but:
    - text: one of the searchers dropped something
      later: the searcher who dropped something wants it back badly, and assumes that you picked it up
    - text: one hiding place was missed
      later: the searchers have realised that they missed a hiding place, and want you to show them
    - the searchers were after one thing, and left the rest
  no-but:
    - there is nothing to keep out anyone who cares to try
    - text: someone has been looking the place over, and will be back
      later: the person who was looking the place over offers you a cut to act as lookout
    - one thing is out of place, as if someone had made a start
  no-and:
    - even the obvious hiding places are untouched
    - everything is exactly where its owner left it
    - something of value is lying in plain sight

cleaned-up:
  who: place, thing, it
  is: TIDIED-UP ...
  yes-and:
    - the job was so thorough that no trace is left
    - nothing else nearby has had the same care
  yes-but:
    - text: a trace was missed in one hard-to-reach spot
      later: whoever cleaned up has heard that something was missed, and sends someone to learn what you saw
    - whatever was used for the job has been dumped close by
  no-but:
    - one small patch has been rubbed at
    - text: someone is due to do the cleaning very soon
      later: the cleaner comes to you with something they found, unsure whom else to tell
  no-and:
    - every mark is still there to be read
    - the marks show what happened, and in what order

struck-out:
  who: thing, it, matter
  is: TAKEN-OUT ...
  yes-and:
    - it was done so neatly that few people would notice
    - whoever did it took pains to leave no trace of the original
    - a second part has gone too, which is easier to miss
    - every other record of the same thing has gone too
    - it was done very lately, by someone who knew what to look for
  yes-but:
    - text: a small fragment has survived
      later: someone has learned that a fragment survived, and offers to buy it, with a companion in case you refuse
    - it was done in haste, by someone who left traces
    - text: a copy was made beforehand, and is kept elsewhere
      later: the keeper of the copy has been threatened, and wants you to take it off their hands today
    - an expert might recover part of what was there
    - text: someone who saw it beforehand could still be asked
      later: the one person who saw it beforehand is leaving for good, and can give you a few minutes if you come now
  no-but:
    - there are signs that someone tried, and gave up
    - wear has made one part hard to make out
    - text: someone has been asking about {him}, and may yet try
      later: the person who was asking about it now asks you, and offers good money to have it disappear
    - "{he} {has} been marked, as if for removal"
    - "{he} {is} damaged enough to need patient work"
  no-and:
    - every detail is perfectly clear
    - there is more to be learned from {him} than you expected
    - "{he} can be checked against a second record"
    - nobody else seems to realise what {he} could reveal
    - "{he} {has} been looked after with unusual care"

lived-in:
  who: place, thing, it
  is: LIVED-IN ...
  yes-and:
    - the signs are only hours old
    - something personal has been left behind
  yes-but:
    - whoever it was stayed only briefly, and left in haste
    - text: someone has taken care to hide the fact
      later: the secret occupant has learned that you noticed, and comes to beg you not to give them away
  no-but:
    - "{he} {has} been made ready for someone"
    - "{he} {has} been disarranged to look used"
  no-and:
    - nothing has been touched for days at least
    - everything personal has been cleared away

happened-before:
  who: it, matter, anything
  do: happen before, happen ... before, happen often, occur before, happen to ANYONE
  opposite:
    is: the first time
  yes-and:
    - it happens at regular intervals, and they are getting shorter
    - someone kept a careful record of the last time
  yes-but:
    - it has never been on this scale
    - text: the only one who remembers does not like to speak of it
      later: the one who remembers last time sends for you, willing to speak of it once and never again
  no-but:
    - there are tales of something like it in another place
    - there were small warnings, which nobody heeded
  no-and:
    - nobody has the least idea what to do about it
    - text: people are already looking for a newcomer to blame
      later: a crowd has chosen its newcomer to blame, and the victim runs to you for shelter

time-passed:
  who: TIME, matter, thing, they
  did: pass outside/since ..., than TIME pass ..., go by, elapse ...
  yes-and:
    - people have stopped expecting you
    - something that you meant to be there for is already over
  yes-but:
    - little has changed in the meantime
    - text: someone has kept things in order for you
      later: the person who kept things in order for you arrives with a list of expenses and one request
  no-but:
    - you feel as worn as if far longer had gone by
    - a great deal has happened in that short while
  no-and:
    - nobody has even noticed that you were gone
    - you have more time in hand than you thought

reason-there:
  there: reason, explanation, motive
  has: reason END, reason for ...
  yes-and:
    - the reason is on record, and can be checked
    - the same reason will shape what happens next
  yes-but:
    - text: the one person who knows the reason has sworn not to tell
      later: the one who swore not to tell leaves a key where you will find it, with an address attached
    - the reason covers only half of what happened
  no-but:
    - someone has a theory, and is eager to share it
    - one witness could at least say just what happened
  no-and:
    - a false explanation is being put about
    - the more you learn, the less sense it makes
