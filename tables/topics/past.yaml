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
      later: whoever frightened {him} into silence now tries it on you, and wants your word that the questions will stop
    - text: "{he} {has} already told someone else, who asked first"
      later: the person who questioned {him} first tells you that this is their hunt, and that you can work for them or go home
    - "{he} had no business being there, and will not want that known"
  no-but:
    - text: "{he} can name someone who was much better placed"
      later: the better-placed witness runs to you with a hunter close behind, and will talk only when safe
    - "{he} did notice something odd a little earlier"
    - "{he} found something out of place just afterwards"
  no-and:
    - "{he} {resents} being asked, and will say no more"
    - text: "{he} {is} spreading a wild guess as though it were fact"
      later: "{his} wild guess has grown until you are the culprit, and three believers have come to take you in"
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
      later: whoever asked {him} to keep quiet sends a heavy to stop you looking, with money in one hand and a weapon in the other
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
      later: the bearer of that odd message comes back shaking, and will tell you how it was sent if you get them out of sight
    - "{he} promised not to say where the message came from"
  no-but:
    - "{he} {knows} who would be the first to hear"
    - "{he} {has} heard a rumour at second hand"
  no-and:
    - "{his} own messages have all gone unanswered"
    - text: a meeting was arranged, and nobody came to it
      later: a stranger knows why nobody came to that meeting, and will take you there now, alone and unarmed, or not at all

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
      later: the one who drove {him} to kill is at work on someone else, and this time the target is you
    - "{he} never meant it to go so far"
  no-but:
    - "{he} came very close, and someone saw that"
    - text: "{he} had every reason to want it, and people know that"
      later: a mob sure of {his} guilt demands that you say where {he} can be found, and is in no mood for doubts
    - "{he} did draw blood"
  no-and:
    - "{he} took a real risk to prevent bloodshed"
    - text: someone is working hard to make {him} look guilty
      later: whoever is framing {him} presses a piece of false evidence on you, with a reward for finding it and a threat for refusing
    - text: a witness can clear {him} completely
      later: the witness who can clear {him} has been threatened, and is about to leave for good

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
      later: a dealer who knows what the haul is worth offers you half to help get it from {him}, and is leaving now either way
    - text: "{he} did it for someone who was in real need"
      later: the person whom {he} stole for kneels to you, and begs to be punished in {his} place
    - "{he} {has} not had time to take anything far"
    - "{he} meant to put everything back"
    - text: "{he} dropped something of {his} own in doing it"
      later: a pickpocket is working through your things, hired to get back what {he} dropped
  no-but:
    - "{he} {was} seen hanging about at the time"
    - "{he} {has} been asking what such things fetch"
    - text: "{he} had a good long look, and may be back"
      later: a lookout runs up to say that {he} {is} back for another look, and has brought the means to carry it off
    - "{he} tried, and {was} interrupted"
    - "{he} {knows} who else has been showing an interest"
  no-and:
    - "{he} {has} been on the watch for thieves"
    - text: "{he} {has} lost something too"
      later: someone sent to recover what {he} lost has decided that you are the thief, and orders you to turn out your things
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
      later: the person whom the fake was protecting pleads with you to call it genuine, as an examiner comes up to ask
    - "{he} got one detail wrong, and it can be checked"
  no-but:
    - "{he} did exaggerate a little"
    - "{he} once asked how such a thing might be done"
  no-and:
    - someone with no stake in the matter can back {him} up
    - text: someone is trying to make {him} look like a fraud
      later: whoever is smearing {him} has put your name to the charge, and silence will look like agreement

did-plant:
  who: person
  did: plant IT/CLUE/bug ..., frame SOMEONE ..., put IT there
  yes-and:
    - a tip-off has been sent, to make sure that it is found
    - there is a second piece, not yet discovered
  yes-but:
    - text: "{he} {was} paid to, and never asked why"
      later: whoever paid {him} has a second thing to plant, and a hand is slipping it into your belongings right now
    - "{he} {was} seen near the spot"
  no-but:
    - text: "{he} saw who else had the chance"
      later: the other person who had the chance demands to know what {he} told you, and is standing between you and the way out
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
    - "{he} left a tool behind"
  no-but:
    - "{he} knew that something was wrong, and said nothing"
    - text: "{he} had the chance, and cannot prove otherwise"
      later: the blame for the tampering has settled on {him}, which has left the real meddler free to start on your things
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
      later: people driven out by what {he} set going crowd round you, and beg you to come and stop it
    - text: it was all done through a go-between, who is the only proof
      later: someone has been sent to silence the go-between, and your only proof will be gone unless you get there first
  no-but:
    - "{he} knew of it beforehand, and did nothing"
    - text: someone close to {him} has been using {his} name
      later: whoever is using {his} name brings you an order in it, and expects to be obeyed at once
  no-and:
    - it has wrecked plans of {his} own
    - text: "{he} would pay well to learn what really lies behind it"
      later: an informer will tell you what really lies behind it, for half of {his} reward, paid now from your own pocket

had-help:
  who: being
  did: have (inside) help, have accomplice ...
  yes-and:
    - the helper is still in place, and still trusted
    - there was more than one helper
  yes-but:
    - text: the helper did not know what was planned
      later: the unwitting helper has worked out the truth, and is about to confront the wrong person with it, alone
    - text: the helper is frightened, and might talk
      later: the frightened helper has bolted, leaving a trail so clumsy that either you or a silencer will soon be at its end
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
      later: the first part of {his} guess is coming true around you, which leaves little time before the second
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
      later: a go-between brings {his} offer to make amends, and needs your answer before the injured party gets to {him}
  no-but:
    - "{he} {is} not at all sorry"
    - "{he} had been warned that it could happen"
  no-and:
    - "{he} {is} horrified at how it turned out"
    - text: "{he} {has} been trying to put it right in secret"
      later: "{his} secret attempt to put things right has made them worse, and the damage is spreading your way"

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
      later: whoever told {him} half the truth tries the same tale on you, and wants your help with the next step immediately
    - "{he} would undo it now, given the chance"
  no-but:
    - "{he} {is} looking for a way to undo it"
    - text: the hold over {him} could be broken by one piece of proof
      later: a servant offers to let you at the proof that would free {him}, but its keeper will be back within the hour
  no-and:
    - text: someone dear to {him} is still under threat
      later: whoever holds {his} loved one knows of your questions, and makes it plain who will suffer for the next
    - text: whoever made {him} do it wants something more
      later: whoever forced {his} hand wants the next thing from you instead, and sends word that {he} will suffer for any delay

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
      later: those who dragged the story out of {him} have checked it, and are now moving on everyone it names
    - text: "{he} told only one person, who has not yet acted"
      later: the one person who was told is on the way to your enemies, and stops to ask whether you can do better
    - "{he} kept back the most important part"
    - text: "{he} {was} not believed"
      later: something has happened to bear out {his} story, and those who laughed at it now come looking for you
    - "{he} got one key detail wrong"
  no-but:
    - text: "{he} {expects} something for keeping quiet"
      later: someone has offered more for {his} story than you ever did for {his} silence, and is waiting on the answer
    - "{he} dropped a hint that a sharp listener could follow"
    - text: "{he} wrote it down, and the note could be found"
      later: the note that {he} wrote has been found, and the finder is following it step by step towards you
    - text: someone is pressing {him} hard, and will try again
      later: whoever was pressing {him} has changed targets, and is asking after you instead
    - "{his} silence has itself been noticed"
  no-and:
    - "{he} {has} got rid of anything that might give the secret away"
    - "{he} {is} making sure that others keep quiet too"
    - text: "{he} put a false story about instead"
      later: a band of searchers, misled by {his} false story, asks you to confirm it and show them the way
    - "{he} can say who has been asking"
    - text: "{he} {has} turned down a good offer to talk"
      later: the people whose offer {he} turned down have stopped offering, and mean to take the story by force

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
      later: the story has broken, and the first person it hurts is in front of you, demanding to know how long you knew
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
      later: the witness who would not stay quiet thrusts a statement into your hands, and begs you to run with it
    - text: one record was overlooked
      later: a clerk sent to destroy the overlooked record offers you a look at it first, if you will take the blame for the delay
  no-but:
    - text: someone powerful is trying to bury the story
      later: that powerful person has learned how much you know, and has put someone on your trail to bury it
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
      later: the one person who knows where {he} went is being dragged off for questioning, and shouts to you for help
    - "{he} {means} to be back before long"
    - "{he} cannot have got far"
    - "{he} left something that {he} will have to come back for"
    - someone saw which way {he} went
  no-but:
    - "{he} {has} been asking about the way"
    - "{he} {is} waiting for only one thing more"
    - "{he} {is} ready to go at a moment's notice"
    - "{he} {has} been checking the ways out"
    - text: "{he} sent something on ahead"
      later: a carrier cannot deliver what {he} sent ahead, and will dump it unless you pay the charges and take it now
  no-and:
    - "{he} {shows} no sign of wanting to go"
    - "{he} could not go now even if {he} wished"
    - "{he} {has} settled in for a long stay"
    - "{he} will not go until some unfinished business is settled"
    - text: "{he} {has} sent for others to come too"
      later: a party of those whom {he} sent for overtakes you, and demands to know whether you are with them or against them

left-in-hurry:
  who: being
  did: leave/go (in) hurry/rush/haste, leave/go in hurry/rush/haste
  yes-and:
    - "{he} left behind something that {he} would never willingly part with"
    - "{he} did not even stop to shut anything up"
  yes-but:
    - "{he} found time to take one thing of value"
    - a neighbour or passer-by saw {him} rush off
  no-but:
    - "{he} told nobody where {he} {was} going"
    - text: one thing was overlooked in the packing
      later: someone sent to fetch the thing overlooked in the packing believes that you have it, and is following you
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
      later: the person who carried {his} note is being followed, and offers to tell you what it said if you shake off the tail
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
      later: the owner of what {he} collected there is on the hunt, and has mistaken your trail for {hers}
    - "{he} {has} since moved on from there"
  no-but:
    - "{he} set out that way, and turned aside"
    - "{he} sent a message there"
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
      later: whoever got to {his} things first wants the part that they missed, and threatens to burn theirs unless you trade
    - what {he} left makes sense only to someone who knows {him} well
    - whoever is looking after {his} things will want a good reason
  no-but:
    - text: "{he} said something odd to the last person who saw {him}"
      later: the last person who saw {him} is being hunted for that odd remark, and clings to you for protection
    - a gap among {his} belongings is a clue in itself
    - "{he} began a message, and the first words can be made out"
  no-and:
    - "{he} took pains to remove every trace"
    - text: someone else has been through {his} things, and cleared them out
      later: whoever cleared out {his} things did not find what they wanted, and now demands to go through yours

did-hide:
  who: person
  did: hide/bury/stash/conceal IT/ANYTHING/BODY ...
  yes-and:
    - the hiding place is close by, and has not been touched since
    - "{he} left directions for one trusted person"
  yes-but:
    - the hiding place has since become hard to get into
    - text: one other person knows the spot
      later: the other person who knows the hiding place has set off for it, equipped to empty it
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
      later: a page of {his} papers has been left for you to find, with a price for the rest written on the back
  no-but:
    - text: "{he} confided in one person, who may remember the details"
      later: "{his} confidant is fleeing, and will give you the details only if you come along and keep off the pursuit"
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
      later: the one who counted on inheriting has creditors closing in, and has started looking for a quicker way to the money

did-make:
  who: person
  did: write/paint/build/design/create/invent/compose/carve IT/PLACE ..., make this END, write all ...
  yes-and:
    - "{he} {has} done more of the same, and {knows} where it all is"
    - "{he} hid a private sign in the work, for one person to find"
  yes-but:
    - text: someone else told {him} exactly what was wanted
      later: the person who ordered that work offers to buy everything you have learned about it, and will not take no kindly
    - the work has been altered since it left {his} hands
  no-but:
    - "{he} would know whose work it is"
    - "{he} had a hand in the early stages"
  no-and:
    - text: someone has gone to some trouble to put {his} name to the work
      later: the real maker, furious at seeing {his} name on the work, demands that you set the record straight in public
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
      later: those out to punish {him} have heard that you doubt {his} guilt, and now count you as an accomplice
  no-and:
    - text: "{he} warned against it, and {was} ignored"
      later: those who ignored {his} warning want it forgotten, and have come to make you swear that none was given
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
      later: the person saved by that broken promise is in danger again, and runs to you with the injured party at their heels
  no-but:
    - "{he} {has} stretched the wording as far as it will go"
    - those around {him} are urging {him} to
  no-and:
    - keeping to it has cost {him} dearly
    - text: someone else is trying to make {him} look faithless
      later: whoever is making {him} look faithless asks you to back the charge, and offers a reward or a place in it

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
    - the slip will cost no more than an hour to put right
    - text: nobody who matters knows of the slip yet
      later: a nosy underling has spotted the slip, and is off to tell someone who matters unless you buy their silence
    - text: there is a makeshift that will serve for today
      later: the makeshift gives out just as it is needed, and you must find the real thing or go without
    - there is just time to go back and put it right
    - someone else noticed the slip, and is willing to help
  no-but:
    - it took a sharp reminder, which still rankles
    - text: everything was done in such haste that it needs checking
      later: something fastened in all that haste has worked loose, and part of your gear lies somewhere back along the way
    - it meant going back at the last moment, which cost time
    - it was a last-minute scramble, and it shows
    - text: something else was overlooked instead
      later: someone who was relying on the other thing, the one overlooked, has come for it and will not leave empty-handed
  no-and:
    - everything was seen to well ahead of time
    - there is a fallback ready as well
    - a second person checked, and can vouch for it
    - a last check caught another problem in time
    - text: something that everyone else overlooked was seen to as well
      later: "that extra care pays off now: there is a spare of the very thing that has just failed you"

did-find:
  who: person
  did: find/discover IT/BODY/PLACE/CLUE ..., find what ...
  yes-and:
    - the find has told {him} just where to look next
    - "{he} {has} already sent word to someone"
    - "{he} came on something else there as well"
  yes-but:
    - text: "{he} {does} not grasp what the find means"
      later: someone sharper has heard {him} describe the find, knows exactly what it means, and is racing you for it
    - "{he} {is} keeping quiet about it for now"
    - "{he} overlooked the most telling part"
  no-but:
    - "{he} came within a few steps of the spot"
    - "{he} {means} to look again, with help"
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
      later: the author of that old plan offers it to you, on condition that you take them along and start now
    - text: someone is getting ready to make the attempt
      later: whoever was preparing that attempt is setting out, and offers you a place if you drop everything and come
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
      later: a survivor of that earlier time is on {his} trail, and has started following you as the quickest way to {him}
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
      later: the person who would recognise it has heard your description, and seizes your arm, insisting that you both leave at once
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
      later: whoever had that early look wants paying to forget it, and has a second customer waiting
    - "{he} left it a day too late"
  no-but:
    - "{he} still {has} {it}, and could yet be persuaded"
    - "{he} got the gist across by word of mouth"
  no-and:
    - text: the wrong person has got hold of {it}
      later: the wrong person offers to sell {it} back, and will put {it} to use if you do not agree on the spot
    - text: "{he} will swear that it was done"
      later: the person who never received the delivery believes {him}, and demands that you hand it over or pay for it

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
      later: a go-between says that whoever did it will own up, if you promise here and now that there will be no punishment
    - whoever did it had no idea what it would lead to
    - text: whoever did it left a clue to who they are
      later: a masked figure demands the clue that was left behind, and everything you have made of it
    - there is still time to limit the harm
    - text: whoever did it was acting for somebody else
      later: the person it was really done for has heard of your questions, and is getting rid of the one who did it
  no-but:
    - there is a rumour that someone did, and people believe it
    - it would be easy to do, and nobody is guarding against it
    - one person was about to do it, and was interrupted
    - text: someone has been asking the very same question
      later: the other person asking that question has been hurt for it, and begs you to take over before their attackers catch up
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
    - a recording from just afterwards shows who was there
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
      later: the other side of that bitter quarrel demands to know what has been said about them, and whose part you take
    - text: one of those involved went by another name at the time
      later: a hunter with a grudge against that old name orders you to say who goes under it now
  no-but:
    - there is a close friend in common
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
    - it ended over money
    - text: a third person broke it up, and is still around
      later: the third person who broke it up has learned of your digging, and leaves a warning that mentions someone you love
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
      later: a stranger from {his} missing years offers to tell you about them, if you will lead the way to {him} now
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
      later: the scout {he} sent saw you there, and has been marking your trail for others ever since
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
      later: whoever enforced the silence learns that you know, and is looking for the same kind of hold over you
    - text: "{he} slipped once, and the proof is still there"
      later: someone sent to destroy the proof of that slip has started with you, and wants every note and keepsake you carry
    - "{he} came close to telling you, more than once"
    - "{he} had a reason that you might forgive"
  no-but:
    - text: "{he} {knows} more about the matter than {he} {has} said"
      later: a stranger who fears what {he} left unsaid demands to hear everything that {he} did say
    - someone close to {him} would bear watching
    - "{he} {has} done one thing lately that looks very like it"
    - "{he} {has} been keeping something smaller from you"
    - "{he} {has} been tempted lately, and may yet give way"
  no-and:
    - "{he} will be deeply hurt if the suspicion gets out"
    - there is a witness who can clear {him} entirely
    - text: the suspicion has kept your eyes off someone else
      later: the person you never thought to watch snatches something of yours, and makes a run for it
    - text: someone has been feeding you that suspicion on purpose
      later: whoever fed you that suspicion arrives with a weapon and a plan, and urges you to act on it now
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
      later: the paymaster has decided that silencing {him} is cheaper than the second half, and is tidying away anyone who asked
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
      later: someone who had the garbled version from {him} takes you for its villain, and comes at you in a fury
  no-but:
    - "{he} {has} guessed that something is being kept back"
    - someone is on the way to tell {him} now
  no-and:
    - text: someone is making sure that {he} never {hears}
      later: whoever is keeping {him} in the dark demands your oath of silence, and has brought the means to lock you away
    - "{he} {has} been told just the opposite"

alibi:
  who: person
  has: alibi
  yes-and:
    - a dozen people can vouch for it
    - it clears one other suspect as well
  yes-but:
    - text: the alibi rests on the word of one person, who loves {him}
      later: the loving witness begs you to stop testing the alibi, and threatens to confess to the deed if you go on
    - there is a gap of twenty minutes in it
  no-but:
    - "{he} could clear {himself} by owning up to something embarrassing"
    - text: one passer-by might remember {him}, if found
      later: that passer-by is pointed out to you, already leaving and about to be lost from sight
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
    - it means admitting to something shameful
    - it depends on one clock being right
  no-but:
    - text: the lie seems meant to shield someone else
      later: the person shielded by the false alibi offers you the truth, if you will first get them beyond the reach of arrest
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
      later: the person who withdrew that complaint will make it again, if you can protect them from the visitor now at their heels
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
      later: one of the other two with a stake offers you evidence against the rest, in return for your promise to look no further
    - "{he} {has} something to lose by it as well"
  no-but:
    - text: someone dear to {him} has a great deal at stake
      later: the one dear to {him} is about to run, and begs you for a head start and no questions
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
      later: the person who believes that it was meant for them demands your protection, and refuses to leave your side
    - text: the killer was hurt in doing it
      later: a healer, fetched by force to treat the killer's wound, has got away and begs you to hide them
  no-but:
    - text: someone was there, and did not go for help
      later: the person who did not go for help wants to tell you why, but is drunk, armed and losing their nerve
    - text: "{he} had been receiving threats"
      later: whoever sent {him} those threats has one for you, and the messenger is only now turning to run
  no-and:
    - text: someone is using the death to accuse an enemy
      later: the enemy accused of that death is being hauled away, and calls on you by name to say what you know
    - text: "{he} saw it coming, and put {his} affairs in order"
      later: "{his} executor has a sealed packet for whoever came asking, and you must swear to act on it before you may open it"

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
      later: whoever disguised the cause of death knows that you looked closely, and is preparing an accident for you
  no-but:
    - someone wanted the death to look that way
    - there is one small mark that points to the real cause
  no-and:
    - text: the real cause is stranger, and has been hushed up
      later: an official who hushed up the real cause declares that you may be tainted too, and orders you into confinement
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
      later: one of those who hid the place of death offers to take you there, now, before the others notice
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
      later: someone is going about wiping out the sign that {he} left, and has come to deal with those who read it
    - somebody tried to ease it, and left traces
  no-but:
    - "{he} saw it coming, and it shows"
    - text: there are older marks of ill treatment
      later: whoever left those older marks has heard that you saw them, and leans close to ask what you mean to say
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
      later: you glimpse someone keeping pace with you, bearing just such a mark as {he} left on the attacker
    - text: the attack was interrupted before it was finished
      later: the attacker means to finish what was interrupted, and has begun by finding out who else is taking an interest
  no-but:
    - text: someone had been following {him}
      later: the figure who had been following {him} is now following you
    - "{he} had been threatened only the day before"
  no-and:
    - nothing of {hers} has been so much as touched
    - someone is spreading that story for reasons of their own

struggle:
  there: struggle, scuffle, sign/evidence of struggle/FIGHT/violence/scuffle, defensive wound
  yes-and:
    - someone went away bleeding, and the trail can be followed
    - a scrap torn from the attacker is still lying there
  yes-but:
    - the marks show that it was over in seconds
    - text: someone has tried to put the place straight since
      later: whoever tidied up after the struggle offers you a sum to have noticed nothing, and keeps one hand out of sight
  no-but:
    - one thing lies dropped, as if in surprise
    - text: there are signs that someone left at a run
      later: the person who ran from that place is still running, and offers you the whole story for food and a hiding place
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
      later: whatever shrugged off {his} blows has your scent, and is coming on without troubling to hide
  no-but:
    - "{he} had just begun to reach for a weapon"
    - "{he} had time to hide one thing first"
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
      later: whoever was watching the place saw you there, and will trade what else they saw for what you found, now or never
    - a fresh mark nearby suggests that someone means to come
    - there is nothing to stop anyone who cares to come
  no-and:
    - everything lies just as it was left
    - text: your own traces will be the only ones, and easy to read
      later: someone has read your traces, the only ones there, and is following them to learn what you took away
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
      later: the interrupted meddler has had a second try, and something you depend on gives way in your hands
    - text: whoever it was left a trace that could identify them
      later: the meddler has come to get back that telltale trace, and tries pleading first, with a weapon in reserve
  no-but:
    - there would be nothing to stop anyone who tried
    - there are signs that someone tried
    - text: someone has been asking where such things are kept
      later: the one who asked where things are kept has put the answer to use, and is slipping away with something you need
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
      later: one of those who were inside begs you to say that the damage came from without, and offers a bribe to help you remember
    - text: the intruder got cut in doing it
      later: a stranger with a freshly bandaged cut asks what you found at the break-in, and moves to block your retreat
    - the marks are old, and have begun to weather
  no-but:
    - one way in was left unfastened
    - there are prints where someone stood and studied it
    - there are scratches where someone tried
    - text: a trace of wax suggests that a key was copied
      later: a locksmith who fears being blamed for the copied key will point out the customer, if you come this minute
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
      later: the earlier visitor knows that you have seen their trace, and demands a share of your findings or your silence
  no-but:
    - someone has been trying the way in
    - text: someone has been watching from close by
      later: whoever was watching the place has let you take the risks, and is now closing in for whatever you found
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
      later: one of the three who had the chance accuses another to you, and demands that you act before they get away
    - text: it was done clumsily, and left a clear print
      later: the clumsy meddler has panicked about that print, and takes a swing at you from behind
    - only a close look shows that anything was done
    - text: whoever did it was interrupted halfway
      later: the interrupted meddler thinks that you saw too much, and has started on something of yours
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
      later: the searchers have realised that they missed a hiding place, and are following you to be led to it
    - the searchers were after one thing, and left the rest
  no-but:
    - there is nothing to keep out anyone who cares to try
    - someone has been looking the place over, and will be back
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
      later: whoever cleaned up has gone back for the missed trace, and found signs that you saw it first
    - whatever was used for the job has been dumped close by
  no-but:
    - one small patch has been rubbed at
    - someone is due to do the cleaning very soon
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
      later: a collector bids high for the surviving fragment, and their companion is edging round behind you in case you refuse
    - it was done in haste, by someone who left traces
    - text: a copy was made beforehand, and is kept elsewhere
      later: the keeper of the copy is being hunted for it, and begs you to take it off their hands now
    - an expert might recover part of what was there
    - text: someone who saw it beforehand could still be asked
      later: the one person who saw it beforehand has been frightened into leaving, and there are only hours to catch them
  no-but:
    - there are signs that someone tried, and gave up
    - wear has made one part hard to make out
    - someone has been asking about {him}, and may yet try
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
      later: the secret occupant knows that you noticed, and has been creeping along behind you to see whom you tell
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
      later: the one who remembers has seen the signs starting again, and will speak at last if you get them away at once
  no-but:
    - there are tales of something like it in another place
    - there were small warnings, which nobody heeded
  no-and:
    - nobody has the least idea what to do about it
    - text: people are already looking for a newcomer to blame
      later: the search for a newcomer to blame has settled on you, and someone has set out to fetch you back

time-passed:
  who: TIME, matter, thing, they
  did: pass outside/since ..., than TIME pass ..., go by, elapse ...
  yes-and:
    - people have stopped expecting you
    - something that you meant to be there for is already over
  yes-but:
    - little has changed in the meantime
    - someone has kept things in order for you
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
      later: the one who swore not to tell offers to show you the reason instead, if you will come now and be blindfolded
    - the reason covers only half of what happened
  no-but:
    - someone has a theory, and is eager to share it
    - one witness could at least say just what happened
  no-and:
    - a false explanation is being put about
    - the more you learn, the less sense it makes
