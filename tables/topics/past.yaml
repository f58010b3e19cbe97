# What happened before now. Many players tell the present in the past tense, so these details hold either way.

# Who did what

did-see:
  who: person, creature
  did: witness ..., see/hear/notice ANYTHING ..., see/hear/notice what/who ..., see ... happen, see/hear the KILLER/murder/crime/FIGHT/accident/theft ...,
    get (good) look ...
  yes-and:
    - "{he} can say to the minute when it was"
    - "{he} picked something up afterwards, and still {has} it"
    - "{he} would swear to it in front of anyone"
  yes-but:
    - "{he} {is} too frightened to say so openly"
    - "{he} {has} already told someone else, who asked first"
    - "{he} had no business being there, and will not want that known"
  no-but:
    - "{he} can name someone who was much better placed"
    - "{he} did notice a stranger hanging about earlier"
    - "{he} found something out of place just afterwards"
  no-and:
    - someone had taken care to call {him} away just then
    - "{he} {is} spreading a wild guess as though it were fact"
    - nobody else was near enough, either

seen-lately:
  who: person
  did: see SOMEONE since/lately/recently/today/yesterday ..., hear from ..., see SOMEONE leave/go/arrive/come/enter ...
  yes-and:
    - "{he} can give the exact time and place"
    - a stranger was there too, whom {he} can describe
  yes-but:
    - it was so brief that {he} would not swear to it
    - "{he} {was} asked to keep it quiet"
  no-but:
    - "{he} {knows} who would have"
    - a message was left, which {he} {has} not yet passed on
  no-and:
    - neither has anyone else that {he} asked
    - you are the second person to want to know

did-kill:
  who: being
  did: SLAY ..., poison SOMEONE ..., drown/smother SOMEONE ...
  yes-and:
    - it was not the first time
    - "{he} left a trace at the scene that would prove it"
    - "{he} {means} to do the same to anyone who saw"
  yes-but:
    - "{he} believed that it was kill or be killed"
    - someone else drove {him} to it
    - it was not the death that {he} intended
  no-but:
    - "{he} came very close, and someone saw that"
    - "{he} had every reason to, and people know it"
    - "{he} did draw blood"
  no-and:
    - "{he} took a real risk to prevent bloodshed"
    - someone is working hard to make it look that way
    - a witness can clear {him} completely

did-take:
  who: being
  did: MADE-OFF ..., take it/ANYTHING/TREASURE/MONEY/RELIC/DOCUMENT/KEY/FOOD/MOUNT/MAP, loot ...
  yes-and:
    - it is not the first thing that {he} {has} taken
    - "{he} {has} hidden it well, and will deny everything"
    - "{he} knew exactly where to look"
    - it has already been passed on to someone else
    - something else went too, which has not been missed yet
  yes-but:
    - "{he} {has} no idea what it is worth"
    - "{he} took it for someone who needed it badly"
    - "{he} {has} not had time to take it far"
    - "{he} meant to put it back"
    - "{he} dropped something of {his} own in doing it"
  no-but:
    - "{he} handled it, and left marks"
    - "{he} did ask what it was worth"
    - "{he} had a good long look, and may be back"
    - "{he} tried, and {was} interrupted"
    - "{he} {knows} who else has an eye on it"
  no-and:
    - "{he} {has} been guarding against just that"
    - "{he} {has} lost something too"
    - "{he} never had the chance, and can prove it"
    - someone wants it to look as though {he} did
    - "{he} left something behind instead"

did-fake:
  who: person
  did: FALSIFIED ..., make IT/STORY up, lie about ...
  yes-and:
    - "{he} had expert help, and the expert can be found"
    - it is not the only thing that {he} {has} faked
  yes-but:
    - "{he} did it to protect somebody else"
    - "{he} got one detail wrong, and it can be checked"
  no-but:
    - "{he} made more of it than there was"
    - "{he} once asked how such a thing might be done"
  no-and:
    - there is independent proof that it is genuine
    - whoever started that story has something to gain by it

did-plant:
  who: person
  did: plant IT/CLUE/bug ..., frame SOMEONE ..., put IT there
  yes-and:
    - a tip-off has been sent, to make sure that it is found
    - there is a second piece, not yet discovered
  yes-but:
    - "{he} {was} paid to, and never asked why"
    - "{he} {was} seen near the spot"
  no-but:
    - "{he} saw who else had the chance"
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
    - it would be easy to do, and nobody is guarding against it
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
    - it has gone much further than {he} meant it to
    - it was all done through a go-between, who is the only proof
  no-but:
    - "{he} knew of it beforehand, and did nothing"
    - someone close to {him} has been using {his} name
  no-and:
    - it has wrecked plans of {his} own
    - "{he} would pay well to know who did"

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
    - "{he} {has} regretted it ever since"
  no-but:
    - "{he} {is} not at all sorry"
    - "{he} had been warned that it could happen"
  no-and:
    - "{he} still {does} not know what {he} did"
    - "{he} {has} been trying to put it right in secret"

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
    - "{he} had been told only half the truth"
    - "{he} would undo it now, given the chance"
  no-but:
    - "{he} managed to leave a sign for anyone who looks closely"
    - the hold over {him} could be broken by one piece of proof
  no-and:
    - someone dear to {him} is still under threat
    - whoever made {him} do it wants something more

did-tell:
  who: person
  did: PASSED-ON ..., talk END, talk to LAW/press ..., tell ANYONE/them/LAW/ENEMY ..., tip SOMEONE off, warn them/ANYONE ...,
    give them name/location
  yes-and:
    - "{he} handed over proof as well"
    - "{he} {was} well rewarded for it"
    - "{he} gave names, times and places"
    - it has already been passed further up
    - "{he} {has} promised to find out more"
  yes-but:
    - it was dragged out of {him}, and {he} {is} ashamed
    - it went to only one person, who has not yet acted
    - "{he} kept back the most important part"
    - "{he} {was} not believed"
    - "{he} got one key detail wrong"
  no-but:
    - "{he} {expects} something for keeping quiet"
    - "{he} dropped a hint that a sharp listener could follow"
    - "{he} wrote it down, and the note could be found"
    - someone is pressing {him} hard, and will try again
    - "{his} silence has itself been noticed"
  no-and:
    - "{he} {has} destroyed the only thing that could prove it"
    - "{he} {is} making sure that others keep quiet too"
    - "{he} put a false story about instead"
    - "{he} can say who has been asking"
    - "{he} {has} turned down a good offer to do so"

word-out:
  who: STORY, matter, it
  did: get out, get around/round, leak END, leak out, make news/paper/feed/headline
  yes-and:
    - it has grown a good deal in the telling
    - it has reached the very people it was being kept from
  yes-but:
    - no names are attached to it yet
    - few who have heard it believe it
  no-but:
    - one person knows, and is deciding what it is worth
    - it cannot be kept in for more than another day
  no-and:
    - a bigger scandal has everyone's attention
    - a quite different story has been accepted

did-go:
  who: being
  did: leave already/yet/town, move on, move out/away, skip town, clear out, pack up ..., leave (in) hurry,
    leave during/before/last/without ..., leave ROOM at/during ..., leave END
  yes-and:
    - "{he} had been planning it for days"
    - "{he} covered {his} tracks well"
    - "{he} took everything, and {does} not mean to come back"
    - "{he} took care that nobody should see which way"
    - someone was waiting to go with {him}
  yes-but:
    - "{he} told one person where to find {him}"
    - "{he} {means} to be back before long"
    - "{he} cannot have got far"
    - "{he} left something that {he} will have to come back for"
    - someone saw which way {he} went
  no-but:
    - "{he} {has} been asking about the way"
    - "{he} {is} waiting for only one thing more"
    - "{he} {is} ready to go at a moment's notice"
    - "{he} {has} been checking the ways out"
    - "{he} sent something on ahead"
  no-and:
    - "{he} {has} not been out of sight for a moment"
    - "{he} could not go now even if {he} wished"
    - "{he} {has} settled in for a long stay"
    - something is keeping {him} there that {he} will not give up
    - "{he} {has} sent for others to come too"

did-go-to:
  who: person
  did: go (on) to PLACE/NAME ..., visit PLACE/NAME ..., head for/to PLACE/NAME ...
  yes-and:
    - someone there was expecting {him}
    - it was not {his} first visit
  yes-but:
    - "{he} stayed only long enough to collect something"
    - "{he} gave a false name there"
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
    - it points clearly to where {he} meant to go next
    - nobody else has seen it yet
    - it was put where only a friend would look
  yes-but:
    - someone else has got to it first, and part is gone
    - it makes sense only to someone who knows {him} well
    - it is in the keeping of someone who will want a reason
  no-but:
    - "{he} said something odd to the last person who saw {him}"
    - what {he} chose to take is a clue in itself
    - "{he} began a message, and the first words can be made out"
  no-and:
    - "{he} took pains to remove every trace"
    - someone else has been here to make sure of that
    - "{he} took something that belongs to someone else, too"

did-hide:
  who: person
  did: hide/bury/stash/conceal IT/ANYTHING/BODY ..., make copy ..., keep copy/record/register/diary/journal ...
  yes-and:
    - it is close by, and has not been touched since
    - "{he} left a hint of where, for someone trusted"
  yes-but:
    - it is somewhere that has since become hard to get into
    - one other person knows where it is
  no-but:
    - "{he} meant to, and had picked out a place"
    - "{he} confided in one person, who may remember"
  no-and:
    - "{he} never thought that there was any danger"
    - someone has already torn the place apart, thinking so

did-make:
  who: person
  did: write/paint/build/design/create/invent/compose/carve IT/PLACE ..., make this END, write all ...
  yes-and:
    - there are others like it, and {he} {knows} where
    - "{he} worked a private sign into it, for one person to find"
  yes-but:
    - someone else told {him} exactly what was wanted
    - it has been altered since it left {his} hands
  no-but:
    - "{he} would know whose work it is"
    - "{he} began to, and something made {him} stop"
  no-and:
    - someone has gone to some trouble to make people think so
    - "{he} {wants} nothing to do with it, and {is} afraid to say why"

did-cause:
  who: being
  did: start FIRE/FIGHT/it ..., set FIRE, summon/unleash/release/awaken CREATURE/it ..., curse SOMEONE/PLACE ..., do this to ...,
    bring/cause ILLNESS/SPELL ...
  yes-and:
    - "{he} {is} not finished yet"
    - "{he} knew just what would follow"
  yes-but:
    - it got out of {his} control almost at once
    - "{he} {was} put up to it by someone who has stayed out of sight"
  no-but:
    - "{he} stood by, and could have stopped it"
    - "{he} {is} getting the blame all the same"
  no-and:
    - "{he} warned against it, and {was} ignored"
    - "{he} {has} lost more by it than anyone"

broke-word:
  who: person
  did: break pact/promise/oath/vow/treaty/truce/word/deal/agreement ..., renege ..., go back on ...
  yes-and:
    - "{he} never meant to keep to it"
    - "{he} had a better offer in hand already"
  yes-but:
    - "{he} believed that the other side already had"
    - it was that or let someone die
  no-but:
    - "{he} {has} stretched the wording as far as it will go"
    - those around {him} are urging it
  no-and:
    - keeping to it has cost {him} dearly
    - someone else is trying to make it look that way

did-forget:
  who: actor, anyone
  did: forget to ..., forget IT/ANYTHING ..., forget a ANY
  opposite:
    did: remember to ...
  yes-and:
    - someone else has already noticed, and is making use of it
    - it will come to light at the worst moment
    - "{he} {has} been telling everyone that it was seen to"
    - it is too late to go back and see to it
    - it is not the only thing that slipped {his} mind
  yes-but:
    - it will cost no more than an hour to put right
    - nobody who matters knows yet
    - there is a makeshift that will serve for today
    - there is just time to put it right
    - someone else noticed, and has covered for {him}
  no-but:
    - it took a reminder, and {he} {resents} that
    - it was seen to in such haste that it needs checking
    - seeing to it made {him} late
    - it was a last-minute scramble, and it shows
    - something else was overlooked instead
  no-and:
    - it was seen to well ahead of time
    - "{he} {has} a fallback ready as well"
    - someone else can vouch for it
    - "{he} checked twice, and caught another problem in doing so"
    - "{he} thought of something that everyone else missed, too"

did-find:
  who: person
  did: find/discover IT/BODY/PLACE/CLUE ..., find what ...
  yes-and:
    - it has told {him} just where to look next
    - "{he} {has} already sent word to someone"
    - "{he} came on something else there as well"
  yes-but:
    - "{he} {does} not grasp what it means"
    - "{he} {is} keeping quiet about it for now"
    - "{he} overlooked the most telling part"
  no-but:
    - "{he} came within a few steps of it"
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
    - it has been tried three times, each ending worse than the last
  yes-but:
    - it was half-hearted, and badly prepared
    - it was so long ago that everything has changed
  no-but:
    - a plan was drawn up, and still exists
    - someone is getting ready to
  no-and:
    - nobody is expecting it
    - even talking about it is thought unlucky

done-before:
  who: being
  did: do it/this/that before, kill/steal/strike/lie/disappear before, ANY before END
  yes-and:
    - it followed just the same pattern then
    - someone who was there last time can be found
  yes-but:
    - it was only once, and it went badly for {him}
    - it was far from here, and nothing was ever recorded
  no-but:
    - "{he} {has} watched someone else do it"
    - "{he} came close to it once"
  no-and:
    - it is so unlike {him} that those who know {him} would not credit it
    - "{he} {has} no idea what usually comes next"

did-deliver:
  who: person
  did: deliver DOCUMENT/it/package/parcel ..., pass on/along DOCUMENT/warning/it ..., post/mail DOCUMENT/it ...
  yes-and:
    - it went straight into the right hands
    - an answer is already on its way back
  yes-but:
    - someone else had a look at it first
    - it got there a day late
  no-but:
    - "{he} still {has} it, unopened"
    - "{he} got the gist across by word of mouth"
  no-and:
    - it is in the hands of the last person who should see it
    - "{he} will swear that {he} did"

somebody-did:
  who: anyone
  did: ANY ..., MADE-OFF ..., take IT/ANYTHING, FALSIFIED ..., ARRANGED ..., PASSED-ON ..., talk END, tell/warn SOMEONE ...,
    plant/hide/bury IT/ANYTHING ..., find/discover IT ..., leave END, leave IT/ANYTHING ..., hire SOMEONE ..., start FIRE/it
  yes-and:
    - it was only today, and they are still close by
    - there is a witness who will say who
    - it was more than one person
    - it was someone whose name you know
    - they have made no secret of it, and are easy to find
    - it was <npc>
  yes-but:
    - it was done so quietly that only one other person knows
    - they did not understand what they were involved in
    - they will deny it unless they are shown proof
    - they have since gone, leaving only a description
    - they were acting for somebody else
  no-but:
    - there is a rumour that someone did, and it is doing harm
    - one person would, if asked in the right way
    - one person was about to, and was interrupted
    - someone has been asking the very same question
    - one person has talked of it, and may yet
  no-and:
    - anyone who had would have been noticed at once
    - everyone assumes that it is your business, not theirs
    - people have been warned not to
    - nobody has had the chance, and nobody will today
    - it has not so much as crossed anyone's mind

# Lives and ties

did-know:
  who: person
  did: know each other, know one another, know victim/deceased, know dead SOMEONE, work/serve/fight/train/study together ...,
    work/serve/train/study with SOMEONE before, grow up together/with ..., go to school together/with ..., have history ...
  yes-and:
    - they were far closer than either let on
    - there is a debt between them that was never settled
  yes-but:
    - it ended in a bitter quarrel
    - one of them went by another name at the time
  no-but:
    - they had a close friend in common
    - they had exchanged messages
  no-and:
    - someone went to some trouble to keep them apart
    - whoever says otherwise has a reason to lie

once-close:
  who: person
  is: once married/LOVER/FRIEND/engaged ..., married/LOVER/FRIEND/engaged once/before
  did: (ever) love SOMEONE ..., have affair ...
  yes-and:
    - the letters have all been kept
    - the feeling has never quite died
  yes-but:
    - it ended over money
    - a third person broke it up, and is still around
  no-but:
    - there was real longing on one side
    - everyone assumed so at the time
  no-and:
    - the show of it was put on for someone else's benefit
    - there was someone else all along

used-to:
  who: person
  did: use to ..., once ANY ..., live/work here/there before/once
  is: once a ANY, a PERSON once/before, formerly ...
  yes-and:
    - "{he} still {has} friends from those days"
    - "{he} {has} kept everything from that time, carefully packed"
  yes-but:
    - it ended in disgrace, and {he} will not discuss it
    - it was so long ago that {he} {has} forgotten most of it
  no-but:
    - someone in {his} family did just that
    - "{he} wanted to, and {was} turned away"
  no-and:
    - nobody can account for those years of {his} life at all
    - "{he} {takes} the suggestion as an insult"

been-before:
  who: actor
  did: been here/there before, been this/that way ..., been to ..., been in/inside ... before, been here/there END,
    come here before, visit ... before
  yes-and:
    - "{he} {remembers} a way in and out that few others know"
    - someone there has cause to remember {him} kindly
  yes-but:
    - a good deal has changed since
    - "{he} left in a hurry, with something unsettled"
  no-but:
    - "{he} {has} had it described by someone who has"
    - "{he} once studied a plan of the place"
  no-and:
    - what {he} {has} heard about the place is badly wrong
    - "{he} {sticks} out as a stranger there"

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
    - whatever {he} came away from is not far behind

all-along:
  who: being
  did: ... all along, ... whole/entire time, ... from (very) start/beginning/outset, ... behind my/our back ...
  do: ... all along, ... whole/entire time, ... from (very) start/beginning/outset
  yes-and:
    - there is a record of it, going back to the first day
    - several old puzzles make sense in that light
    - "{he} {is} proud of how well it was hidden"
    - it goes back even further than you suspect
    - one other person knew, and helped to keep it from you
  yes-but:
    - "{he} {has} been sick with the strain of hiding it"
    - someone else gave {him} no choice
    - "{he} slipped once, and the proof is still there"
    - "{he} came close to telling you, more than once"
    - "{he} had a reason that you might forgive"
  no-but:
    - "{he} {has} wondered about it more than once"
    - the same cannot be said of someone close to {him}
    - "{he} can see why it looks that way"
    - "{he} {has} been keeping something smaller from you"
    - someone did put the idea to {him}, quite lately
  no-and:
    - "{he} will be deeply hurt if the suspicion gets out"
    - "{he} {has} been quietly taking your side throughout"
    - the suspicion has kept your eyes off someone else
    - someone has been feeding you that suspicion on purpose
    - "{he} can account for every day of it"

was-paid:
  who: person
  is: paid/hired/bribed to ..., paid off, put up to ...
  yes-and:
    - there is more to come once the job is finished
    - others were approached too, and at least one accepted
  yes-but:
    - "{he} never learned who was paying"
    - only half the money came, and {he} {is} sore about it
  no-but:
    - an offer was made, and {he} can say by whom
    - "{he} {owes} someone a favour, which may come to the same thing"
  no-and:
    - "{he} threw out the last person who tried it"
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
    - "{he} {knows} of someone who was"
  no-and:
    - "{he} {is} acting against orders"
    - nobody even knows where {he} {is}

was-told:
  who: person
  is: told END, told about/that/i/we/he/she ..., warned ..., informed ..., tipped off ..., briefed ...
  yes-and:
    - "{he} {has} already acted on it"
    - it came from someone very close to you
  yes-but:
    - "{he} did not believe a word"
    - the version that {he} got was badly garbled
  no-but:
    - "{he} {has} guessed that something is being kept back"
    - the message is on its way now
  no-and:
    - someone made sure that the message never arrived
    - "{he} {has} been told just the opposite"

alibi:
  who: person
  has: alibi
  yes-and:
    - a dozen people can vouch for it
    - it clears one other suspect as well
  yes-but:
    - it rests on the word of one person, who loves {him}
    - there is a gap of twenty minutes in it
  no-but:
    - "{he} {is} hiding an embarrassment, which would serve as one"
    - one passer-by might remember {him}, if found
  no-and:
    - "{he} {has} already been caught in one lie about it"
    - "{he} {was} seen close to the spot"

motive:
  who: person
  has: motive ..., reason END, reason to/for ..., ANYTHING to gain
  do: benefit END, benefit/profit/gain from ..., stand to ..., inherit ...
  yes-and:
    - "{he} {is} deep in debt, and it would settle everything"
    - "{he} {was} heard to say as much beforehand"
  yes-but:
    - two other people have as much at stake
    - "{he} did not know it at the time"
  no-but:
    - someone that {he} would do anything for has a great deal at stake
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
    - "{he} may not have been the one it was meant for"
    - the killer was hurt in doing it
  no-but:
    - someone was there, and did not go for help
    - "{he} had been receiving threats"
  no-and:
    - someone is using the death to accuse an enemy
    - "{he} saw it coming, and put {his} affairs in order"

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
    - someone has tried to make it look like something else
  no-but:
    - it was made to look that way
    - there is one small mark that points to the real cause
  no-and:
    - whoever first said so was in a position to know better
    - nothing about {him} shows what really happened

died-here:
  who: person, creature, BODY
  is: killed/murdered/attacked here/there, killed/murdered on/at PLACE
  did: die here/there
  opposite:
    is: dumped ..., killed/murdered elsewhere, killed/murdered somewhere ..., moved after ...
  yes-and:
    - nothing on the spot has been touched since
    - "{he} had come there to meet someone"
  yes-but:
    - the trouble began somewhere else, and {he} ran
    - someone has been over the spot since, and tidied it
  no-but:
    - drag marks show which way {he} {was} brought
    - there is dirt on {him} that could come from only a few places
  no-and:
    - it took at least two people to move {him}
    - the spot was chosen to throw blame on someone

did-suffer:
  who: person, creature
  did: suffer END, die slowly/painfully, die in pain/agony
  opposite:
    did: die instantly/quickly
  yes-and:
    - it went on for hours, and somebody must have heard
    - someone stayed to watch
  yes-but:
    - "{he} used the time to leave a sign"
    - somebody tried to ease it, and left traces
  no-but:
    - "{he} saw it coming, and it shows"
    - there are older marks of ill treatment
  no-and:
    - "{he} never knew that anything was wrong"
    - "{he} had been given something to make sure of that"

was-attacked:
  who: person
  is: attacked, mugged, assaulted, jumped, robbed, beaten up, waylaid, set upon
  yes-and:
    - whoever did it knew just where {he} would be
    - there were at least three of them
  yes-but:
    - "{he} marked one of them in a way that will show"
    - something scared them off before they had finished
  no-but:
    - someone had been following {him}
    - "{he} had been threatened only the day before"
  no-and:
    - nothing of {his} has been so much as touched
    - someone has a reason for wanting it to look that way

struggle:
  there: struggle, scuffle, sign/evidence of struggle/FIGHT/violence/scuffle, defensive wound
  who: being
  did: die fighting, go down fighting, make (last) stand ...
  yes-and:
    - someone left it bleeding, and the trail can be followed
    - a scrap torn from the attacker is still lying there
  yes-but:
    - it was over in seconds
    - someone has tried to put the place straight since
  no-but:
    - one thing lies dropped, as if in surprise
    - there are signs that someone left at a run
  no-and:
    - whoever came was known, and made welcome
    - everything was left as if for a moment's absence

# Traces

was-here:
  who: anyone, anything
  is: here/there recently/before/lately/earlier/first, through here, here ... ago, in here recently/before
  did: been here/there/inside/through ..., been in/to PLACE/here ..., camp/live/sleep/stay here ..., get here/there first,
    come/pass through/by ..., come/pass this way, come here ...
  there: sign of habitation/activity/passage/visitor
  yes-and:
    - it was within the hour, and they cannot be far
    - they left things here, and mean to come back
    - there were several of them, and they knew what they were after
  yes-but:
    - the traces are weeks old
    - they took care to leave nothing that says who they were
    - they turned back before going far in
  no-but:
    - someone has been watching the place from close by
    - a mark by the way in suggests that someone means to come
    - small animals have found a way in and out
  no-and:
    - everything lies just as it was left
    - your own traces will be the only ones, and easy to read
    - something has been keeping people away

been-at:
  who: anyone, anything
  did: been at ..., been/go through my/our/his/her ..., go through IT/DOCUMENT ..., search/ransack/rifle ..., touch/move/disturb IT/ANYTHING ...,
    open/read IT ..., break in/into ..., MEDDLED ...
  yes-and:
    - one thing is missing, and it was chosen with care
    - it has happened more than once
  yes-but:
    - they were interrupted before they got far
    - they left a print clear enough to match
  no-but:
    - there are marks where they tried
    - someone has been asking where such things are kept
  no-and:
    - the dust on it has not even been stirred
    - nobody else even knows where to look

forced-entry:
  who: DOOR, WINDOW, LOCK, CONTAINER, BUILDING, CAVE, ROOM, it, thing, place
  is: forced, forced open, broken into, broken open, picked END, pried ..., jimmied, kicked in/down/open
  there: sign of forced entry, forced entry, sign of break in, break in
  yes-and:
    - there was more than one intruder
    - it has been rigged to open easily next time
    - the marks are fresh, and the intruder may still be near
    - the tool left a notch that could be matched
    - it was done fast, by a professional
  yes-but:
    - whoever did it seems to have got no farther
    - someone has since tried to hide the damage
    - the damage was done from the inside
    - the intruder got cut in doing it
    - the marks are old, and have begun to weather
  no-but:
    - it was left unfastened, by someone who should know better
    - there are prints where someone stood and studied it
    - there are scratches where someone tried
    - a trace of wax suggests that a key was copied
    - it would not take much, as the fastening is nearly rotten
  no-and:
    - whoever uses it has a key, and keeps it oiled
    - nothing short of heavy tools could have done it
    - only two people have the means to open it
    - it is still secured from the inside
    - there is not a scratch on it, nor a print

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
    - only three people had the chance
    - it was done clumsily, and left a clear print
    - it is still possible to tell how it was before
    - whoever did it was interrupted halfway
  no-but:
    - it would be the work of a moment for anyone who wished to
    - it has been handled, and put back the wrong way round
    - there are faint marks where someone tried
    - it was left unwatched for an hour, and will be again
    - someone has been asking who looks after it
  no-and:
    - the maker's own fastenings are all intact
    - nobody else has known where it was
    - it has been under someone's eye the whole time
    - any meddling would show at a glance
    - the dust on it shows that nobody has even touched it

ransacked:
  who: place, thing, it
  is: GONE-OVER ...
  yes-and:
    - even the hiding places have been found and emptied
    - whoever did it has only just left
  yes-but:
    - one corner was missed
    - they were after one thing, and left the rest
  no-but:
    - someone has been looking it over, and will be back
    - damp and vermin have done some of the same work
  no-and:
    - everything is exactly where its owner left it
    - something of value is lying in plain sight

cleaned-up:
  who: place, thing, it
  is: TIDIED-UP ...
  yes-and:
    - it was done within hours, and with great thoroughness
    - nothing else nearby has had the same care
  yes-but:
    - a trace was missed, down in a crevice
    - whatever was used for the job has been dumped close by
  no-but:
    - one small patch has been rubbed at
    - someone is due to do it very soon
  no-and:
    - every mark is still there to be read
    - the layers of grime show what happened, and in what order

struck-out:
  who: thing, it, matter
  is: TAKEN-OUT ...
  yes-and:
    - something false has been put in its place
    - whoever did it took pains to leave no trace of the original
    - a second part has gone too, which is easier to miss
    - every other copy has had the same treatment
    - it was done very lately, by someone who knew what to look for
  yes-but:
    - the first few letters have survived
    - it was done in haste, with a tool that could be identified
    - a copy was made beforehand, and is kept elsewhere
    - a faint trace remains, and might be brought up
    - someone who saw it beforehand could still be asked
  no-but:
    - someone has tried, and given up
    - part of it has faded past reading
    - it has been covered over, so that a glance would miss it
    - it has been marked, as if someone meant to
    - it is damaged enough to need patient work
  no-and:
    - it is as clear as the day that it was made
    - there is more to it than you expected
    - it can be checked against a second copy
    - someone has added a note of their own to it
    - it is whole, and nobody has looked at it in years

lived-in:
  who: place, thing, it
  is: LIVED-IN ...
  yes-and:
    - it was only hours ago, and by more than one person
    - something personal has been left behind
  yes-but:
    - it was only briefly, by someone who left in haste
    - someone has taken care to hide the fact
  no-but:
    - it has been made ready for someone
    - it has been disarranged to look that way
  no-and:
    - the dust lies thick and even
    - everything personal was cleared out long ago

happened-before:
  who: it, matter, anything
  do: happen before, happen ... before, happen often, occur before, happen to ANYONE
  opposite:
    is: the first time
  yes-and:
    - it comes at regular intervals, and they are shortening
    - someone kept a careful record of the last time
  yes-but:
    - it was never as bad as this
    - the only one who remembers does not like to speak of it
  no-but:
    - something like it is told of in another place
    - there were small warnings, which nobody heeded
  no-and:
    - nobody has the least idea what to do about it
    - people are already looking for a newcomer to blame

time-passed:
  who: TIME, matter, thing
  did: pass outside/since ..., go by, elapse ...
  yes-and:
    - people have stopped expecting you
    - something that you meant to be there for is already over
  yes-but:
    - little has changed in the meantime
    - someone has kept things in order for you
  no-but:
    - your body feels as though it had
    - a great deal has happened in that short while
  no-and:
    - nobody has even noticed that you were gone
    - you have more time in hand than you thought

reason-there:
  there: reason, explanation, motive
  yes-and:
    - it is written down, and can be checked
    - it explains an earlier oddity as well
  yes-but:
    - the one person who knows it has sworn not to tell
    - it covers only half of what happened
  no-but:
    - someone has a theory, and is eager to share it
    - the timing, at least, follows a pattern
  no-and:
    - a false one is being put about
    - people are blaming someone at random
