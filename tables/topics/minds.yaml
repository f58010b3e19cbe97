# What people and creatures notice, know, want and say, and how they deal with each other.

# Noticing

notices:
  who: being
  do: TO-PERCEIVE ..., TO-PERCEIVE SOMEONE 's ANY ..., register END, take notice, look up END
  opposite:
    do: overlook ..., miss CLUE/TRACKS/MARKING/TRAP
  yes-and:
    - "{he} {stops} everything else to get a better look"
    - "{he} {misses} nothing, and {starts} looking for what else is out of place"
    - "{he} {makes} sure that others notice it too"
    - "{he} {grasps} at once what it means, and {acts} on it"
    - "{he} will be watching for the same thing from now on"
  yes-but:
    - "{he} {gives} no sign of it, and {waits} to see what follows"
    - text: "{he} {takes} it for something harmless"
      later: "{his} passing mention of the harmless thing has reached someone sharper, who is now looking for you"
    - "{he} {is} slow to react, which leaves a few seconds to act in"
    - "{he} {is} too busy to look into it until later"
    - "{he} {catches} too little of it to be sure, and {hesitates}"
  no-but:
    - "{he} {is} getting closer, and can hardly miss it for long"
    - "{he} {has} stopped, and {is} taking a slow look around"
    - one more careful look would be enough to show it to {him}
    - "{he} will get a second chance shortly, with less to distract {him}"
    - "{he} {is} uneasy without knowing why, and {stays} alert"
  no-and:
    - something else draws {his} attention the opposite way
    - "{he} {is} wrapped up in another matter, and will be for some time"
    - "{he} {is} so tired that far plainer things would get past {him}"
    - "{he} {settles} down, satisfied that all is as it should be"
    - "{he} {moves} on, and will not get so good a chance again"

notices-someone:
  who: being
  do: TO-PERCEIVE SOMEONE ..., catch SOMEONE in the act, catch SOMEONE
    looking/watching/listening/snooping/spying/sneaking/staring/eavesdropping ..., TO-PERCEIVE a
    approach/presence/arrival ..., clock SOMEONE
  did: seen ME END
  is: aware of ME, aware of a presence
  yes-and:
    - "{he} {gets} a good enough look to know {them} anywhere"
    - "{he} {heads} straight for {them}"
    - "{he} {moves} to cut off {their} way back"
    - "{he} had been watching {them} for some time already"
    - "{he} {makes} enough noise to turn every head towards {them}"
  yes-but:
    - "{he} {catches} only a shape, and could not pick {them} out again"
    - "{he} {is} too far off to reach {them} quickly"
    - "{he} {is} startled, and {freezes} for a few precious seconds"
    - "{he} {has} other business, and {pays} {them} little heed for now"
    - text: "{he} {loses} sight of {them} again almost at once"
      later: a search has spread from the place of that brief sighting, and its first sweep is reaching you
  no-but:
    - "{he} {stops} so close that {they} cannot move without being noticed"
    - "{he} {is} drifting closer to {them} with every moment"
    - text: "{he} {lingers} over a trace that {they} left"
      later: the trace that {he} found has been shown to a tracker, who is now close behind you
    - "{he} {looks} right at the spot for a long moment before moving on"
    - "{he} will hardly miss {them} a second time"
  no-and:
    - "{he} {wanders} off, leaving {them} a clear path"
    - "{he} {turns} {his} back on {them}, absorbed in something else"
    - a commotion on the far side holds all {his} attention
    - "{he} {drops} {his} guard, sure of being unobserved"
    - "{he} {passes} close enough for {them} to get a good look, unseen"

anyone-sees:
  who: anyone
  do: TO-PERCEIVE it/that ..., TO-PERCEIVE the ANY ..., TO-PERCEIVE SOMEONE 's ANY ..., hear it ...
  yes-and:
    - several people notice, and they are comparing notes
    - a witness goes straight off to tell someone in charge
    - one witness takes in enough to describe it exactly
  yes-but:
    - text: there is only one witness, whom nobody tends to believe
      later: the witness whom nobody believes has found one listener, who is now retracing your steps
    - the only witness keeps quiet, and will want a word later
    - the only witness is not sure what to make of it
  no-but:
    - one person looks round a moment too late, and wonders
    - text: it has left a trace that someone may yet find
      later: someone has found the trace that was left, and has followed it most of the way to you
    - it could hardly be missed a second time
  no-and:
    - everyone's attention is on something else entirely
    - nothing is left to show that there was anything to notice
    - anyone who is told of it will flatly disbelieve it

anyone-spots:
  who: anyone
  do: TO-PERCEIVE SOMEONE ..., TO-PERCEIVE END, TO-PERCEIVE a face/approach/presence/arrival ..., TO-PERCEIVE
    that/ANYTHING ..., hear/overhear SOMEONE ...
  yes-and:
    - a witness takes in enough to give a good description
    - a witness loses no time in reporting it
    - word spreads quickly to everyone nearby
  yes-but:
    - the only witness is too far off to do anything quickly
    - the only witness keeps quiet, and will want a favour for it
    - text: the only witness has the details wrong
      later: you learn that an innocent person has been seized on the witness's muddled description, and only you know better
  no-but:
    - one person senses that something is amiss, and starts looking
    - text: a trace is left that a careful search would find
      later: a tracker has picked up the trace that was left, and is now in sight behind you
    - people are growing watchful, and a second time would be noticed
  no-and:
    - a commotion elsewhere holds everyone's attention
    - no trace is left for anyone to find later
    - anyone who is asked will swear that nothing happened

witnessed:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  did: see/saw/hear/notice/witness ANYTHING ..., see who/what/where/which ..., see it happen, witness ...
  do: saw ANYTHING ..., see who ...
  yes-and:
    - "{he} can give the time almost to the minute"
    - "{he} had a clear view, and can describe who was there"
    - "{he} noticed someone else watching, and can say who"
  yes-but:
    - it was a glimpse in poor light, and {he} could not swear to it
    - text: "{he} should not have been there, and {hates} to admit it"
      later: whoever {he} had really gone there to meet corners you, and wants your oath that you will stop asking
    - "{he} {has} told it so often that it has grown"
  no-but:
    - "{he} {knows} who was better placed"
    - "{he} did find something out of place afterwards"
    - "{he} can say when all was still quiet, which narrows the time"
  no-and:
    - someone had called {him} away just beforehand
    - "{he} {is} sure that nobody else was about either"
    - text: "{he} {invents} something, so as to seem important"
      later: a stranger named in {his} invented story grabs your sleeve, and will not let go until you say who else has heard it

has-seen:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  did: seen SOMEONE ..., see SOMEONE since/lately/yesterday/last ...
  yes-and:
    - it was only yesterday, and {he} can say just where
    - "{he} noticed who was with {them}, and which way they went"
  yes-but:
    - it was days ago, and at a distance
    - "{he} {was} asked by {them} not to mention it"
  no-but:
    - "{he} {knows} where {they} usually {goes}"
    - "{he} {offers} to keep an eye out and send word"
  no-and:
    - text: someone else has been asking after {them} too
      later: the other person who was asking has now heard of you, and is following in the hope of being led to {them}
    - "{he} had been expecting {them}, and {is} getting worried"

sees-through:
  who: being
  do: see through ..., see through IT/TRICK/STORY ..., call a bluff, spot/detect a lie/forgery/fake/trick/disguise/bluff
    ...
  yes-and:
    - "{he} {works} out what it was meant to hide, too"
    - "{he} {says} so, loudly enough for others to hear"
    - "{he} {plays} along just long enough to spring a trap"
  yes-but:
    - "{he} {is} amused, and {lets} it run for now"
    - "{he} cannot prove it to anyone else"
    - "{he} {guesses} quite the wrong reason for it"
  no-but:
    - text: one small detail bothers {him}, and will go on doing so
      later: "{his} nagging doubt has brought a questioner to you, who wants your story again from the beginning, with names"
    - it would not survive a second meeting
    - text: someone with {him} is less easily fooled
      later: "{his} sharper companion has checked the story, and is spreading the word that it is false"
  no-and:
    - text: "{he} {is} so taken in that {he} {convinces} others"
      later: a believer won over by {him} has staked everything on the story, and begs you to swear to it before their creditor
    - "{he} {lets} slip something that was meant to stay private"
    - the same trick will work on {him} again

taken-in-by:
  who: being
  do: buy a act/cover/excuse/id/disguise/ruse/routine/forgery/charade ..., fall for a
    flag/colours/colors/act/cover/id/disguise/forgery ...
  yes-and:
    - "{he} will assure anyone who asks that it is genuine"
    - "{he} {relaxes}, and {says} more than {he} should"
    - "{he} will accept the same pretence next time without a glance"
  yes-but:
    - text: "{he} {means} to check up on it later"
      later: the person sent to check the story lays its weak points before you, and asks what you will pay for a kinder report
    - text: the pretence will have to be kept up for longer than was planned
      later: a stranger greets you loudly on the strength of that pretence, and expects you to live up to it on the spot
    - someone close to {him} is not convinced
  no-but:
    - "{he} {plays} along for now, to see where it leads"
    - "{he} cannot prove that it is false"
    - "{he} could be persuaded to overlook the attempt"
  no-and:
    - "{he} {guesses} what the pretence was meant to hide"
    - text: "{he} {warns} others to watch for the same trick"
      later: someone who heeded {his} warning takes you for a trickster, and insists on going through everything you carry
    - "{he} will doubt even the truth from now on"

hears:
  who: being
  do: hear ..., hear SOMEONE/SOUND/IT/ANYTHING ..., overhear ..., overhear SOMEONE ...
  yes-and:
    - "{he} can tell exactly where the sound comes from"
    - "{he} {drops} everything to find out more"
    - the sound carries so well that others hear it too
    - "{he} {keeps} quite still, and {catches} all that follows"
    - "{he} {grasps} at once what the sound means"
  yes-but:
    - "{he} cannot tell which direction the sound comes from"
    - the sound is too faint for {him} to make out any detail
    - "{he} {waits} to hear more before doing anything"
    - text: another noise drowns out the last part
      later: another listener caught the drowned-out words, and will repeat them to you or to your enemy, whichever pays first
    - "{he} {thinks} little of it until later"
  no-but:
    - anything louder would carry to {him}
    - "{he} {is} moving closer, and will soon be in earshot"
    - the noise that covered it is about to stop
    - text: someone who is nearer hears, and looks up
      later: the one who was nearer quotes it back to you word for word, and wants a share in whatever is going on
    - "{he} {pauses} to listen, as if half expecting something"
  no-and:
    - a steady din near {him} would drown out even a shout
    - "{he} {moves} further out of earshot"
    - "{he} {is} too lost in {his} own affairs to hear anything quieter than a shout"
    - "{he} {is} making too much noise to hear anything else"
    - sound hardly carries at all in this place

has-heard:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  did: heard END, heard yet/already, heard the news
  yes-and:
    - "{he} had the whole story, names included, within the hour"
    - "{he} {has} already decided what to do about it"
    - "{he} {has} sent someone to learn more"
  yes-but:
    - text: the version that reached {him} has the wrong name in it
      later: the person wrongly named in the news is being hunted for it, and only you can correct the story
    - "{he} {takes} it for idle gossip so far"
    - "{he} {is} too busy to act on the news yet"
  no-but:
    - someone is on the way to tell {him}
    - "{he} can tell that something is being kept back"
    - the news is bound to reach {him} by tomorrow
  no-and:
    - those around {him} are afraid to bring it up
    - "{he} {has} been told a quite different story"
    - "{he} {is} out of reach of any news for days"

scents-it:
  who: being
  do: smell SOMEONE/IT/ANYTHING ..., smell SUBSTANCE/FOOD/FIRE/DRINK/smoke/fear ..., scent ..., sniff out ..., sniff
    SOMEONE/IT out, catch/get a scent/whiff/smell ..., pick up a scent/smell ...
  yes-and:
    - "{he} can follow the scent straight to its source"
    - "{he} will know that scent again anywhere"
  yes-but:
    - the air shifts, and {he} {loses} the direction
    - a stronger smell would still throw {him} off
  no-but:
    - the air is shifting, and will soon carry the scent to {him}
    - "{he} {keeps} sniffing, and {is} edging nearer"
  no-and:
    - a stronger smell covers everything for some way around
    - "{he} {goes} off after a different scent altogether"

notices-loss:
  who: being
  do: TO-PERCEIVE ... missing/gone/stolen/absence/theft/swap/switch ..., miss MONEY/KEY/DOCUMENT
  yes-and:
    - "{he} {works} out exactly when it must have happened"
    - "{he} {has} every way out watched at once"
  yes-but:
    - text: "{his} suspicion falls on the wrong person"
      later: the person wrongly suspected of the loss runs to you with pursuers in earshot, begging you to speak up
    - text: "{he} cannot raise a fuss without embarrassing {himself}"
      later: someone discreet was hired to make good {his} loss, and has just been through your things
  no-but:
    - text: "{he} will check before the day is out"
      later: the loss has been discovered, and you are on the short list of those who were near
    - text: someone close to {him} has, and is wondering whether to speak
      later: the one who noticed the loss has decided to speak, unless you answer their note with a better offer
  no-and:
    - it will be days before {he} {has} any reason to check
    - "{he} {assures} someone else that all is in order"

finds-out:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-FIND-OUT ..., learn/discover that/what/who/where/why/how ..., learn/discover/uncover a
    truth/secret/PLAN/TRICK/identity/affair ..., hear a news, hear of it/this
  yes-and:
    - "{he} {gets} hold of proof as well"
    - "{he} {has} the whole story, names included, within the hour"
    - "{he} {passes} it straight on to the person it most concerns"
  yes-but:
    - text: the version that reaches {him} has the wrong name in it
      later: the person wrongly named has suffered for it, and is now hunting for the real one, starting with you
    - it is too late by then for {him} to do much about it
    - text: "{he} {sits} on it, to use at a better moment"
      later: "a go-between tells you that the better moment has come: run one errand for {him} now, or it all comes out"
  no-but:
    - text: "{he} {has} started asking the right people"
      later: one of the people whom {he} questioned has grown curious too, and is much nearer the truth
    - text: one person who knows is due to see {him} tomorrow
      later: the person who knows offers to keep out of {his} way, if you will take over a debt that is being collected now
    - it is written down in a place where {he} may yet look
  no-and:
    - "{he} {swallows} a quite different story, and {repeats} it"
    - the one person who might have told {him} has gone away
    - "{he} {stops} asking, and {turns} to other business"

watching:
  who: being
  do: TO-WATCH END, TO-WATCH SOMEONE/IT/PLACE, watch the two/pair/both/rest of ..., watch for ...,
    film/photograph/record/sketch SOMEONE
  yes-and:
    - "{he} {has} not missed a single detail so far"
    - "{he} {has} a clear view, and no reason to give it up"
    - "{he} {means} to pass on everything that {he} {sees}"
  yes-but:
    - "{he} {has} a poor view, and {misses} a good deal"
    - "{his} attention wanders for a minute or two at a time"
    - "{he} {is} too far off to hear anything"
  no-but:
    - "{he} {checks} from time to time, with no pattern to it"
    - text: "{he} {has} asked someone else to keep an eye out"
      later: the person asked to keep an eye out has trailed you here, and is about to slip off and report
    - any sudden movement would catch {his} eye
  no-and:
    - "{he} {is} about to be called away altogether"
    - "{he} {is} wholly taken up with a trouble of {his} own"
    - "{he} could see nothing from there even by trying"

listening:
  who: being
  do: listen END, listen at/in ..., eavesdrop ...
  yes-and:
    - "{he} {has} caught every word so far"
    - "{he} could repeat it all exactly, and may well do so"
    - "{he} {draws} nearer so as to miss nothing"
  yes-but:
    - text: "{he} missed the beginning, and {has} the wrong idea"
      later: acting on {his} wrong idea, a well-meaning stranger tries to drag you away from what you are doing, for your own good
    - "{his} patience will last about a minute more"
    - "{he} {hears} only the parts that suit {him}"
  no-but:
    - "{his} own name would get {his} attention at once"
    - text: someone next to {him} is taking in every word
      later: the one who took in every word has sold them, and the buyer has got here ahead of you
    - a word or two will come back to {him} later
  no-and:
    - "{his} mind is wholly on a worry of {his} own"
    - "{he} {cuts} the talk short by walking off"
    - "{he} will swear later that nothing was ever said"

looks-at:
  who: being
  do: give/shoot SOMEONE a look/glance/glare/stare, TO-LOOK-AT ..., stare END, meet/catch/hold a eye/gaze, look SOMEONE
    in the eye
  opposite:
    do: avoid a eye/gaze, avoid eye contact
  yes-and:
    - "{he} {holds} the look, and {starts} to come closer"
    - there is plain recognition in the look
  yes-but:
    - it lasts an instant, and {he} {hides} {his} interest well
    - someone steps in between and blocks {his} view
  no-but:
    - "{he} {is} taking obvious care to look anywhere else"
    - text: someone beside {him} is staring hard
      later: the one who stared so hard has placed you at last, and calls out your name with an offer to keep the rest quiet
  no-and:
    - "{his} eyes are fixed on the way out"
    - "{he} {turns} right away, and {stays} so"

ignores:
  who: being
  do: ignore ..., disregard ..., snub ..., shun ..., cold shoulder ..., brush off ..., brush SOMEONE off, avoid ME, turn
    a blind eye ..., look the other way
  opposite:
    do: acknowledge SOMEONE
  yes-and:
    - "{he} {makes} such a point of it that others follow suit"
    - "{he} {carries} on, and will not be drawn however hard anyone tries"
    - "{he} {moves} off to attend to something else"
  yes-but:
    - "{he} {steals} one quick look, and {has} missed nothing"
    - "{he} will not let it pass a second time"
    - text: it is a show, put on for someone who is watching
      later: the watcher for whom that show was put on is not fooled, and demands to know what you are to {him}
  no-but:
    - "{he} {spares} only a moment before turning back to {his} own affairs"
    - "{he} {is} slow to respond, and plainly reluctant"
    - "{he} {keeps} {his} distance while doing so"
  no-and:
    - "{he} {drops} everything and {comes} straight over"
    - "{his} interest makes others turn to look"
    - "{he} will attend to nothing else from now on"

feels:
  who: actor
  do: feel/sense ANYTHING, feel/sense/detect SPELL/presence/evil/pull/disturbance ..., sense DANGER ..., get a
    feeling/hunch ...
  yes-and:
    - the feeling is strong enough to point the way
    - whatever is behind it senses {him} in return
  yes-but:
    - it comes and goes, too faint to place
    - it leaves {him} dizzy for a minute
    - text: it sets your teeth on edge and will not leave you
      later: the feeling that set your teeth on edge sharpens, and grows stronger whenever you face one particular way
      condition: uneasy
      when: me
  no-but:
    - a few minutes of complete stillness might bring it out
    - text: something is muffling {his} senses, and that can be traced
      later: the same muffling settles over everything again, and this time its source is very close
  no-and:
    - "{he} {is} lulled into dropping {his} guard"
    - text: "{he} {assures} everyone that there is nothing there"
      later: the thing that was said not to be there has come along with you, and now makes itself felt

i-notice:
  who: me
  can: see ..., make out ..., tell if/whether/what/who/which/where/how/that ..., tell END
  do: spot/notice the watcher/tail/ambush/pickpocket ...
  yes-and:
    - you can take your time, and fix every detail in your memory
    - it is plain enough that you could swear to it later
    - you pick out one detail that most people would miss
  yes-but:
    - you have to get close enough to be noticed yourself
    - you get a few seconds to be sure, and no more
    - text: the effort takes your mind off everything around you
      condition: distracted
  no-but:
    - you could from closer up, if you dare
    - someone better placed could tell you
    - a few minutes' wait should give you a better chance
  no-and:
    - text: your efforts draw unwelcome attention
      later: whatever saw you peering about has been following ever since, and is growing bolder
    - text: you come away sure of something that is not so
      later: someone who acted on your mistaken certainty limps up, and demands that you come and put the damage right
    - you waste so long on it that the chance is gone

# Knowing

recognises:
  who: being
  do: TO-RECOGNISE ..., TO-RECOGNISE SOMEONE ..., TO-RECOGNISE/know/TO-RECALL a face/voice ..., know ME, know ME END,
    know SOMEONE as/from/by ..., TO-RECALL SOMEONE ..., place SOMEONE END
  yes-and:
    - "{he} {remembers} exactly where and when {he} came across {them}"
    - "{he} {has} unfinished business with {them}"
    - "{he} {makes} it obvious to everyone present"
    - "{he} {has} been on the lookout for {them} for some time"
    - "{he} can name someone who is close to {them}, too"
  yes-but:
    - "{he} cannot think where from, and {keeps} trying to work it out"
    - "{he} {pretends} not to while others are present"
    - it takes {him} a long moment, and {he} {is} not quite sure
    - text: "{he} wrongly {links} {them} with an old piece of trouble"
      later: someone wronged in that old trouble has heard {his} mistaken story, and is on your trail for satisfaction
    - text: "{he} {has} {his} own reasons for keeping quiet about it"
      later: whoever {he} kept quiet for fear of has found you, and offers money for an account of that meeting, or pain
  no-but:
    - something about {them} nags at {him}, and the answer will come later
    - one reminder of the right place or day would do it
    - "{he} {knows} someone who would, and may think to ask"
    - "{he} will certainly know {them} next time"
    - text: "{he} {grows} curious about {them}, and {means} to ask around"
      later: "{his} curiosity has set others talking, and an old enemy now knows where to start looking for you"
  no-and:
    - "{he} {takes} {them} for someone else entirely"
    - "{he} {deals} with so many people that none of them sticks in {his} mind"
    - "{he} {loses} interest in {them} altogether"
    - text: "{he} would swear to anyone that {they} never crossed {his} path"
      when: person
    - "{he} {decides} that {they} {is} nobody of any importance"
    - no hint or reminder stirs anything in {him}

anyone-recognises:
  who: anyone
  do: TO-RECOGNISE/TO-RECALL SOMEONE ..., TO-RECOGNISE/know a face/voice ..., know ME END
  there: anyone/anybody/someone/somebody in/at/around ... know/recognise/recognize a face/voice/name END
  yes-and:
    - the name is being passed round within minutes
    - the person who does has unfinished business with {them}
    - someone slips away to sell the news
  yes-but:
    - text: only one person does, and keeps it quiet for now
      later: the one who recognised the face has kept quiet long enough, and has sold the name to someone now following you
    - the one person who does cannot think where from
    - the one person who does would rather not be recognised either
  no-but:
    - text: one person looks twice, and may work it out later
      later: the one who looked twice has worked it out, and the name is now travelling faster than you are
    - someone who would know {them} is expected soon
    - people are curious about {them}, and start asking questions
  no-and:
    - text: people take {them} for someone else entirely
      later: the mistaken identity sticks, and an enemy of that other person is now on your track
    - nobody gives {them} a second glance
    - people talk freely, with no idea who might be listening

recognises-thing:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-RECOGNISE IT/MARKING/SOUND/SPELL/PLACE/MATTER ..., TO-RECOGNISE a
    name/handwriting/description/style/smell/tune/song/design/number ..., TO-RECOGNISE ANY END, TO-RECOGNISE a ANY ...,
    TO-RECOGNISE SOMEONE 's ANY ..., know OBJECT/MARKING END, know a title END, know what it/this/that is/means, know a
    seal/crest/symbol/sign/emblem/handwriting/tune/song ...
  yes-and:
    - "{he} can say exactly where {he} last came across it"
    - "{he} can name the person it is most closely tied to"
    - "{he} {knows} a piece of its history that few others do"
    - it gives {him} such a shock that the story spills out
    - "{he} {has} come across it twice this month, and can say where"
  yes-but:
    - "{he} {tries} to hide the fact, and {does} it badly"
    - "{he} {needs} a day to check before {he} can be sure"
    - it frightens {him}, and {he} will not discuss it here
    - "{his} knowledge of it is years out of date"
    - "{he} {wants} to know first what it has to do with you"
  no-but:
    - "{he} can make a fair guess at the place of origin"
    - "{he} {names} someone who knows about such things"
    - it reminds {him} of something similar, which {he} {describes}
    - "{he} {points} out one detail that should help to trace it"
    - text: "{he} {recalls} someone else asking about it lately"
      later: the earlier enquirer has learned that you are asking too, and has started shadowing you
  no-and:
    - "{he} confidently {mistakes} it for something else"
    - "{he} {is} sure that it is from nowhere near here"
    - text: "{he} {grows} curious, and will mention it to the wrong people"
      later: the wrong people have heard about it from {him}, and one of them is tailing you to get at it
    - "{he} {dismisses} it as not worth a second thought"
    - "{he} {says} that nobody else nearby will know it either"

knows-person:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know the/this/these/that/those PERSON, know SOMEONE, know one of them, know dead/missing PERSON, know ex PERSON
  is: acquainted ..., familiar with SOMEONE
  yes-and:
    - "{he} {goes} back many years with {them}, and still {keeps} in touch"
    - "{he} {knows} {their} habits and haunts in detail"
    - "{he} once did {them} a favour that was never repaid"
    - "{he} {knows} a secret about {them} that few others do"
    - "{he} {was} with {them} only days ago"
  yes-but:
    - "{he} {knows} {them} only by sight, and {has} never spoken to {them}"
    - "{he} fell out with {them}, and the quarrel was never mended"
    - text: "{he} would rather not have the connection known"
      later: a blackmailer has scented the connection that {he} wanted hidden, and presses payment on you to confirm it
    - "{he} {knows} {them} under a different name"
    - it is years since {he} had anything to do with {them}
  no-but:
    - "{he} {has} heard the name, and nothing good with it"
    - "{he} {has} a friend close by who knows {them} well"
    - "{he} {knows} just who to ask about {them}"
    - "{he} {has} seen {them} about, and can say where"
    - "{he} {has} heard one piece of gossip about {them}, and {passes} it on"
  no-and:
    - text: "{he} {wants} to know why the question is being asked"
      later: your question has been passed along, and whoever it worried has had you followed
    - text: "{he} {has} been warned to keep well away from {them}"
      later: the people who warned {him} off have a warning for you too, and have wrecked some of your gear to deliver it
    - "{he} {has} {them} confused with someone else"
    - "{he} {doubts} that anyone around here knows {them} either"
    - "{his} own circle would have nothing to do with {them}"

knew-attacker:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  did: know his/her/their KILLER/attacker/kidnapper/assailant/abductor ...
  do: know his/her/their KILLER/attacker/kidnapper/assailant/abductor ...
  yes-and:
    - the two had arranged to meet that very day
    - the two had quarrelled only that week, before a witness
    - "{he} trusted that person completely"
  yes-but:
    - text: "{he} knew that person under a false name"
      later: the real owner of the attacker's false name is being hunted for the deed, and pleads with you for a hiding place
    - the two had met only once before
    - "{he} had kept the connection secret from everyone"
  no-but:
    - "{he} had complained of being followed that week"
    - the two had an acquaintance in common
    - that person knew {his} habits very well
  no-and:
    - text: "{he} had been mistaken for someone else"
      later: the person for whom {he} had been mistaken begs to stay at your side, with the attacker not far behind
    - text: "{he} had been picked at random, and may not be the last"
      later: "a scream goes up close by: the same attacker has picked someone else at random, and you are the nearest help"
    - nobody who knew {him} can think of any motive

know-each-other:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know each other ..., know one another ...
  yes-and:
    - they go back many years, and share a secret
    - they were together only this week
    - one of them owes the other a large favour
  yes-but:
    - they fell out, and have not spoken since
    - text: they are taking care to act like strangers
      later: one of the two supposed strangers holds you in talk, and you feel the other's hand in your belongings
    - they have met only once, and briefly
  no-but:
    - they have a friend in common
    - each knows the other by reputation
    - one of them has been asking about the other
  no-and:
    - text: someone has taken care to keep them apart
      later: whoever keeps the two apart hands you a lie to tell them both, and promises to ruin you if you refuse
    - each has been warned against the other
    - they take an instant dislike to each other

knows-of:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: hear of ..., know of ..., know a reputation ..., know SOMEONE by reputation
  is: familiar with ...
  yes-and:
    - "{he} {has} the details from someone with first-hand knowledge"
    - "{he} {has} been looking into the subject, and {has} plenty to tell"
  yes-but:
    - what {he} heard has been badly garbled in the telling
    - "{he} heard only a passing mention, with no details"
  no-but:
    - "{he} {is} keen to hear, and will trade news for it"
    - "{he} {knows} an old gossip who hears of everything"
  no-and:
    - "{he} would not believe a word of it without proof"
    - "{he} {has} been cut off from all news for some time"

knows-my-secret:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know who/what i/we am/are/was/were/did ..., know it was/is ME, know what i/we ..., know/discover ME
    secret/identity/past/plan/name ..., know a identity, know my/our real/true name, know (that) i/we
    lied/stole/killed/took/did/lie ...
  yes-and:
    - "{he} {has} proof, and {has} put it somewhere safe"
    - "{he} {has} already told one other person"
    - "{he} {has} known from the start, and {has} been playing along"
  yes-but:
    - "{he} {has} told nobody, and {wants} a private word"
    - text: "{he} cannot prove it"
      later: a hireling after the proof that {he} lacked snatches your belongings, and runs
    - "{he} cannot use it without giving away a secret of {his} own"
  no-but:
    - "{he} {has} narrowed it down to a few possibilities"
    - text: "{he} {has} set someone to find out"
      later: the person set to find out about you has succeeded, and leaves you one page of the report, with a price
    - "{he} {holds} the one clue that would tell {him}, unexamined"
  no-and:
    - text: "{he} {has} settled on a wrong answer, and {is} spreading it"
      later: the victim of {his} wrong answer has guessed the right one, and will shout it out unless you clear their name
    - "{he} {talks} freely in front of you, suspecting nothing"
    - "{he} would defend you against anyone who suggested it"

knows-name:
  who: being
  do: know SOMEONE 's name ..., know his/her/their name ...
  yes-and:
    - "{he} {knows} a good deal of the history that goes with the name"
    - "{he} learned the name from someone who bears a grudge"
    - "{he} {has} been waiting to meet the owner of that name"
  yes-but:
    - "{he} {has} never had a face to put to the name"
    - "{he} {knows} only an old nickname"
    - "{he} {is} keeping the name to {himself} for now"
  no-but:
    - "{he} {has} heard a good description"
    - "{he} {is} trying hard to find it out"
    - "{he} would know the family name on hearing it"
  no-and:
    - text: "{he} {has} got hold of a wrong name, and {is} sure of it"
      later: the real bearer of the wrong name has been hounded for it, and is coming to take it out on you
    - "{he} {has} no interest in learning it"
    - "{he} {knows} nothing else about that person either"

i-know-them:
  who: me
  do: know/TO-RECOGNISE SOMEONE, TO-RECOGNISE/know a face/voice, TO-RECALL SOMEONE, hear of SOMEONE
  yes-and:
    - you know something that {they} would pay to keep quiet
    - "{they} {owes} you a favour from years ago"
    - you once saw {them} in close talk with <npc>
  yes-but:
    - text: you parted on bad terms
      later: a relative of that old acquaintance has taken up the quarrel, and wants an apology here and now, or a fight
    - it was under a different name, in a different line of work
  no-but:
    - text: you have a friend in common
      later: your mutual friend turns up in trouble, and asks you to lie about it to your new acquaintance
    - "{they} {wears} a token that you have seen before"
  no-and:
    - text: "{they} {seems} to know all about you"
      later: whoever told {them} all about you has more to sell, and gives you one chance to buy it first
    - nobody you ask can place {them} either

met-before:
  who: actor
  did: meet END, meet (SOMEONE) before, cross path ...
  yes-and:
    - a debt is still outstanding from that meeting
    - it was on a day that neither side could forget
  yes-but:
    - it was brief, and years ago
    - only one side remembers it
  no-but:
    - there is a friend in common to vouch for both sides
    - each has heard a good deal about the other
  no-and:
    - text: someone has taken care to keep the two apart
      later: whoever kept the two apart orders you to take no word between them, and has brought help to make the point
    - each has been given quite the wrong idea of the other

knows-where:
  who: me, person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, ANIMAL
  do: know/TO-RECALL where ..., know/TO-RECALL a way/route/location/whereabouts/address/shortcut/channel/path ..., know
    how to get/find/reach ..., know PLACE END, know of PLACE ..., know a waters/terrain/layout
  yes-and:
    - "{he} {has} been there, and can lead the way"
    - "{he} also {knows} when the way is least likely to be watched"
    - "{he} can sketch it from memory, hazards and all"
  yes-but:
    - what {he} {knows} is some time out of date
    - "{he} can find it only by going along in person"
    - the only route that {he} {knows} is a dangerous one
  no-but:
    - "{he} can narrow it down to two places"
    - "{he} {knows} who has it written down"
    - "{he} {remembers} one landmark that is supposed to be near"
  no-and:
    - "{his} best guess points in the wrong direction"
    - text: the one person whom {he} could have asked has vanished
      later: the vanished person who knew the way hisses to you from hiding, and will trade directions for an escort, starting now
    - "{he} {has} been fed false directions on purpose"

knows-someone:
  who: me, person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know (of) ANYONE ..., know PERSON who/that ..., know a guy END
  has: contact/connection in/at/among ...
  yes-and:
    - "{he} can arrange a meeting today"
    - that person owes {him} a favour
    - it is <npc>, of all people
  yes-but:
    - the two are no longer on speaking terms
    - that person has lately gone to ground
  no-but:
    - "{he} {knows} where such people gather"
    - "{he} {has} one old name that might lead somewhere"
  no-and:
    - text: word of the asking reaches the wrong ears
      later: your asking has reached the wrong ears, and someone has been sent to see that you never make that contact
    - the only one {he} ever knew died last year

knows-who:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know/TO-RECALL who/whose ..., know what happened/killed/took/caused/did ..., know why ..., know a
    cause/reason/truth ..., know the name of ...
  yes-and:
    - "{he} {has} known for some time, and {has} no doubt at all"
    - "{he} {has} kept something that proves it"
    - "{he} {knows} who else is mixed up in it, too"
    - "{he} can explain the whole chain of events"
    - "{he} {is} ready to tell anyone who will act on it"
  yes-but:
    - text: "{he} {has} no proof that anyone else would accept"
      later: a thief offers you the proof that {he} lacked, but its owner is close behind and you must take it or leave it
    - "{he} {wants} something in return for the answer"
    - "{he} {is} too frightened to say it aloud"
    - "{he} {has} it second hand, from someone with a grudge"
    - the answer would hurt someone {he} {cares} about
  no-but:
    - "{he} can rule out the obvious answer"
    - "{he} {knows} who would be best placed to say"
    - text: "{he} {remembers} one odd detail that narrows it down"
      later: a passer-by fits the odd detail that {he} remembered, catches you looking, and bolts
    - "{he} {has} a strong suspicion, and will share it in private"
    - "{he} {knows} where to start looking for the answer"
  no-and:
    - "{he} {has} been fed a false story, and {repeats} it"
    - "{he} would rather not know, and will not help to find out"
    - text: "{he} {has} fixed on the wrong answer, and {is} acting on it"
      later: the person whom {he} wrongly blamed has been hurt for it, and believes that the accusation came from you
    - text: "{he} {has} been warned off trying to find out"
      later: whoever warned {him} off steps out to warn you too, and has brought a blade this time
    - "{he} had been hoping that you would know"

knows-code:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know/TO-RECALL a password/passcode/combination/code/passphrase/countersign/pin/cipher/frequency ...
  yes-and:
    - "{he} {knows} what it will be changed to next"
    - the same one works in several other places
  yes-but:
    - it is due to be changed tonight
    - text: using it would point straight back at {him}
      later: the leak of the code has been traced to {him}, and the hunt has moved on to whoever was asking for it
  no-but:
    - "{he} {knows} where it is written down"
    - "{he} {has} seen it used, and {remembers} the first half"
  no-and:
    - it was changed this morning, and only one person has the new one
    - "{he} {offers} a guess that would raise the alarm"

knows-how:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know how to ..., know what to do ...
  yes-and:
    - "{he} {has} done it so often that it takes half the usual time"
    - "{he} can talk someone else through it"
  yes-but:
    - "{he} {has} only ever seen it done"
    - "{he} {needs} one thing that is not to hand"
  no-but:
    - "{he} {is} willing to try, and quick to learn"
    - "{he} {knows} who does, and where they are"
  no-and:
    - text: "{he} {thinks} that {he} {does}, which is worse"
      later: someone who trusted {his} method has got into real danger by it, and is shouting for you
    - "{his} last attempt ended badly, and there will not be another"

knows-well:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: know the/this/these/that/those ANY END, know the/this/these/that/those ANY that/well ...
  yes-and:
    - "{he} {knows} details that were never written down"
    - "{he} {has} years of first-hand experience to draw on"
    - "{he} {points} out a danger that a newcomer would miss"
  yes-but:
    - "{his} knowledge is some years out of date"
    - the subject brings back something that {he} would rather forget
    - "{his} knowledge all comes from hearsay"
  no-but:
    - "{he} {knows} something much like it, and can make a fair guess"
    - "{he} can name an old hand who does"
    - "{he} could find out, given a day"
  no-and:
    - "{he} {bluffs}, and {gets} it badly wrong"
    - "{he} {doubts} that anyone for a long way around knows any more"
    - "{he} {has} been badly misinformed about it"

knows-anything:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, LIKENESS
  do: know ANYTHING ..., know much/more/enough END, know much/more about ..., know about/of SPELL/ILLNESS/STORY, know a
    rule/technique/history/legend/lore/story/custom/recipe/cure/answer/law/song ..., have ANYTHING to
    say/tell/add/report ...
  has: KNOWN-FACTS ...
  yes-and:
    - "{he} {has} it at first hand, and can give exact details"
    - "{he} {has} been waiting for someone to ask"
    - "{he} {knows} where the rest of the story can be found, too"
    - "{he} also {knows} who else has been asking"
    - some of it bears on “<thread>”
  yes-but:
    - text: "{he} {knows} what it is worth, and {names} a price"
      later: another buyer has met {his} price, and offers to share what {he} knew if you take them along and split the gains
    - it is hearsay, and one part of it is wrong
    - "{he} will not go into it where anyone might overhear"
    - what {he} {knows} is somewhat out of date
    - text: "{he} {has} promised someone to say nothing"
      later: the person who swore {him} to silence has heard that you were asking, and is having you watched
  no-but:
    - "{he} can name the person to ask, and where to find them"
    - "{he} {offers} to ask around, given a day"
    - "{he} {knows} where a record of such things is kept"
    - text: "{he} {remembers} a stranger asking the same thing"
      later: the stranger who asked the same thing proposes that you pool your answers, and warns that refusing makes you rivals
    - "{he} {thinks} that <npc> would"
  no-and:
    - "{he} {makes} something up sooner than admit it"
    - text: "{he} will tell others what was being asked"
      later: your questions have been repeated widely, and someone with every reason to dislike them is now on your heels
    - "{he} {wastes} an hour on theories of {his} own"
    - "{he} {doubts} that anyone around here knows any more"
    - "{he} {takes} fright at the subject, and {ends} the conversation"

knows:
  who: being
  do: know END, know about ..., know all/everything ..., know since/yet/before/from ..., know ...
    is/are/was/were/has/had ..., know that/if/whether/what/when/how/which/shes/hes/im ..., know
    i/we/he/she/they/it/there ..., know SOMEONE/OBJECT is/are/was/were/has/have/had ..., know (that) it/this/that
    would/will ...
  is: aware ..., informed, told END, told about/of/that/i/we ..., warned, briefed, tipped off, in the know, in the loop,
    privy to ..., wise to ...
  opposite:
    is: unaware ..., ignorant of/about ..., oblivious ..., clueless ..., in the dark about ...
  yes-and:
    - "{he} {has} known for some time, and {has} made plans around it"
    - "{he} {knows} more of the details than anyone would guess"
    - "{he} {has} already confided it to one other person"
    - "{he} {knows} exactly who else is in on it"
    - "{he} {has} proof of it, kept somewhere safe"
  yes-but:
    - "{he} {has} one important detail wrong"
    - text: "{he} {is} pretending not to know, and {means} to keep that up"
      later: someone who suspects {him} of knowing asks you point-blank, and makes it clear that {he} will suffer if you say yes
    - "{he} found out only lately, and {has} not decided what to do"
    - "{he} {has} only one person's word for it"
    - text: "{he} {has} not grasped how much it matters"
      later: a sharper mind has grasped what {he} did not, and its owner offers you a hurried sum to walk away from the matter
  no-but:
    - "{he} {has} all the pieces, and may soon put them together"
    - someone close to {him} knows, and is working up to telling {him}
    - "{he} {has} noticed that something is being kept back"
    - text: "{he} {has} begun asking questions that will lead there"
      later: "{his} questions have stirred up someone who knows, and who now wants paying by you to stay silent"
    - "{he} {has} heard a rumour that comes close to the truth"
  no-and:
    - "{he} firmly {believes} otherwise, and {is} acting on that"
    - text: someone near {him} is taking pains to keep it that way
      later: the person who kept {him} ignorant has decided that you are a risk, and has meddled with your supplies
    - "{he} would not believe it without seeing proof"
    - text: "{he} {is} making plans that the truth would wreck"
      later: someone who has sunk everything into {his} plans asks you to your face whether they are sound, and will act on your answer
    - "{he} {has} been given a false account, and {trusts} it"

anyone-knows:
  who: anyone
  do: know ..., know SOMEONE/ANYTHING/where/what/who/about/of/how/why ..., TO-RECALL ..., hear of/about ...,
    TO-RECOGNISE IT/MARKING ..., TO-RECOGNISE SOMEONE 's ANY ..., speak SPOKEN-TONGUE/NAME/FOLK
  has: KNOWN-FACTS ...
  yes-and:
    - two people know, and their accounts agree
    - the person who knows best is eager to help, and has time to spare
    - "<npc> does, better than anyone"
    - the first person asked can tell you all about it
  yes-but:
    - the one person who knows will not admit it in company
    - the one person who knows is just about to leave
    - two people claim to know, and they contradict each other
  no-but:
    - someone can name an old hand who would know
    - one person offers to ask around by tomorrow
    - somebody remembers where it might be written down
  no-and:
    - the one person who might have known has not been seen for weeks
    - people grow wary of anyone who brings it up
    - text: a confident fool steps in and gets it wrong
      later: the confident fool has come after you to help, and is already meddling with the one thing that should be left alone

remembers:
  who: me, person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-RECALL ..., TO-RECALL what/that/how/when/ANYTHING ..., TO-RECALL SOMEONE 's ANY ..., regain/recover a memory
    ...
  has: memory/recollection ...
  opposite:
    do: forget END, forget about/what/that/who/where/how/everything/SOMEONE ..., forget a name/promise/face ..., lose a
      memory
    has: amnesia
  yes-and:
    - the memory is sharp, down to the smallest detail
    - it brings back a second memory that matters even more
    - "{he} can repeat the very words that were said at the time"
    - "{he} {has} thought about it often, and {has} drawn {his} own conclusions"
    - "{he} can put an exact date and place to it"
  yes-but:
    - text: the memory comes in fragments, and out of order
      later: a stranger claims a part in that broken memory, and will put it in order in return for help with their pursuers
    - text: "{he} {has} one detail wrong, and will not be corrected"
      later: someone whom the misremembered detail puts in the wrong demands that you take it back, in front of witnesses
    - "{he} would rather not dwell on it, and {changes} the subject"
    - it takes a good deal of prompting to bring it back
    - text: someone else remembers it quite differently
      later: the person who remembers it differently is being called a liar, and insists that you say which version you stand by
  no-but:
    - going back to the place might jog {his} memory
    - text: "{he} {has} a nagging sense of having forgotten something"
      later: the forgotten thing was a promise, and the person who was given it has come to see it kept
    - "{he} can think of someone who would remember"
    - a sound or smell from that time would bring it back
    - it will come back to {him} in a day or so
  no-and:
    - text: much else from that time is a blank to {him} too
      later: a stranger presents a debt from that blank time, and wants it paid or disproved on the spot
    - "{he} {remembers} things quite differently, and will not be budged"
    - trying only leaves {him} upset and muddled
    - "{he} {resents} being pressed about it, and {ends} the conversation"
    - no reminder, however plain, stirs anything in {him}

remembers-to:
  who: actor
  do: TO-RECALL/think/bother to ...
  opposite:
    do: forget to ..., neglect to ..., forget OBJECT ..., forget the/his/her/my/their/our ANY
  yes-and:
    - "{he} {checks} twice, to be sure"
    - "{he} {takes} a second precaution at the same time"
    - "{he} {sees} to it early, with time to spare"
    - it turns out to matter more than anyone thought
    - "{he} {is} just as careful about everything else today"
  yes-but:
    - text: "{he} {does} it in a rush, and not well"
      later: the rushed job comes undone, and has to be done again properly at the worst possible moment
    - "{he} {overlooks} something else instead"
    - "{he} {leaves} it to the last minute, which causes a delay"
    - someone has to remind {him} first
    - text: the wrong person notices what {he} {is} doing
      later: the person who noticed has guessed what it was for, and is off to undo it unless you make a better offer
  no-but:
    - there is just time to put it right, by hurrying
    - someone else noticed, and has half seen to it
    - a makeshift will serve for now
    - the lapse has done no harm so far
    - putting it right will cost no more than an hour
  no-and:
    - it is too late now to go back
    - everyone else has been counting on it
    - the lapse has already been noticed by someone else
    - it comes to light at the worst possible moment
    - text: someone unfriendly has already taken advantage
      later: whoever took advantage of the lapse offers to sell you what they gained, and has another buyer waiting

understands:
  who: being
  do: see the/my point, TO-GRASP ..., TO-GRASP SOMEONE/IT ..., follow what/a reasoning ...
  opposite:
    do: misunderstand ..., misread ..., misinterpret ..., get the wrong idea
  yes-and:
    - "{he} {picks} up even what was left unsaid"
    - "{he} {acts} on it at once, and {gets} it right"
    - "{he} can make it clear to others as well"
  yes-but:
    - "{he} {gets} only the gist, and {misses} how urgent it is"
    - it takes three tries before it gets through to {him}
    - "{he} {pretends} not to, when it suits"
  no-but:
    - "{he} {is} patient, and willing to go through it again"
    - a simpler way of putting it would get through to {him}
    - "{he} {catches} the mood of it well enough"
  no-and:
    - "{he} {takes} it to mean the very opposite"
    - text: "{he} {takes} it as a threat"
      later: a friend who heard that {he} had been threatened shoves you hard, and invites you to try threatening them
    - "{he} {gives} up trying, and {turns} away"

language:
  who: actor
  do: speak/understand/know/talk (in) SPOKEN-TONGUE ..., speak NAME/FOLK, communicate ...
  is: fluent ...
  can: speak END, talk END
  yes-and:
    - "{he} {is} fluent enough to catch jokes and hints"
    - "{his} turns of phrase show just where {he} learned to speak"
    - "{he} can act as go-between for anyone who needs it"
  yes-but:
    - "{he} can manage only a few simple words"
    - "{his} way of speaking is so odd that mistakes are likely"
    - "{he} {is} slow at it, and anything subtle gets lost"
  no-but:
    - "{he} can get a good deal across by signs"
    - someone nearby could interpret
    - "{he} {seems} to follow tone of voice well enough"
  no-and:
    - text: the first attempt at talk gives offence
      later: a champion of the offended party bars your way, and mimes a choice between a gift and a fight
    - even simple gestures mean something else to {him}
    - "{he} soon {loses} patience, and {stops} trying"

reads-script:
  who: me, person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-DECIPHER ..., read MARKING/SPOKEN-TONGUE ..., interpret MARKING/DOCUMENT/VISION/MAP ..., interpret SOMEONE 's
    VISION, know how to read ...
  can: read END, read IT ...
  is: literate
  opposite:
    is: illiterate
  yes-and:
    - "{he} {catches} a second meaning under the plain one"
    - "{he} can tell where and when it comes from, as well"
    - it goes quickly, and {he} could teach the knack to another
  yes-but:
    - it is an hour's slow work
    - text: one key part could be taken two opposite ways
      later: someone about to stake their life on the doubtful passage demands that you say which way to take it
    - text: the effort leaves you with a pounding head
      later: the headache from that reading returns, and the characters swim before your eyes until you lie down
      condition: aching
      when: me
  no-but:
    - text: "{he} can pick out one name that keeps recurring"
      later: the bearer of the name that kept recurring has heard who was reading it, and orders you to hand over all you have on it
    - "{he} {knows} who could, and it is not far"
    - "{he} could with the right book to hand"
  no-and:
    - text: "{his} best guess is dangerously wrong"
      later: someone is following that guessed reading to the letter, right beside you, and is one step from disaster
    - "{he} {loses} hours in trying"
    - "{he} cannot even tell where it begins"

mistakes-for:
  who: being
  do: mistake/confuse ... for/with ..., take ME for/as a ANY, take SOMEONE for a PERSON, think i/we am/are a PERSON,
    think he/she/they is/are a PERSON
  yes-and:
    - "{he} {gives} away something meant only for the real one"
    - "{he} {is} so sure that others take {his} word for it"
    - "{he} {treats} {them} accordingly, with no checks at all"
  yes-but:
    - "{he} {expects} something that only the real one could do"
    - the mistake will not outlast a close look
    - text: someone who knows better is on the way
      later: the person who knows better has exposed the mix-up, and you are now being sought as a fraud
  no-but:
    - "{he} {is} not sure what to make of {them} instead"
    - "{he} {is} willing to let others go on thinking so"
    - a change of clothes and manner might yet do it
  no-and:
    - "{he} {has} a very good idea of the truth"
    - "{he} {suspects} a deliberate trick"
    - "{he} {sets} everyone else straight as well"

thinks:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-SUPPOSE ..., TO-SUPPOSE i/we/he/she/they/it/that/SOMEONE ..., consider SOMEONE/IT ANY ..., regard ..., feel
    that ..., see SOMEONE/IT as ...
  is: under the impression ..., of the opinion ...
  yes-and:
    - "{he} {is} so sure that {he} {has} already acted on it"
    - "{he} {makes} no secret of the opinion"
    - "{he} {takes} everything that happens as further proof"
    - "{he} {has} talked someone important into the same view"
    - "{he} {has} what looks like solid evidence for it"
  yes-but:
    - one hard fact would shake {him}
    - "{he} {is} keeping the opinion to {himself} for now"
    - text: "{he} {means} to test it before doing anything"
      later: a stranger offers you an easy, shabby profit, and watches so closely for your answer that this must be {his} test
    - nobody around {him} agrees
    - "{he} would be glad to be proved wrong"
  no-but:
    - the thought has crossed {his} mind more than once
    - text: someone is working hard to persuade {him} of it
      later: whoever was working on {him} wants your voice added to theirs, and threatens to make you the villain if you refuse
    - one more coincidence would bring {him} round
    - "{he} {finds} it useful to let others think so"
    - "{he} {has} not ruled it out, and {is} watching for signs"
  no-and:
    - "{he} {is} certain of the very opposite"
    - "{he} would think less of anyone who suggested it"
    - text: "{he} {has} a theory of {his} own, and it is uncomfortably good"
      later: "{his} theory has got about, and someone with the means to prove it has started checking your movements"
    - "{he} {has} seen something that rules it out"
    - "{he} {has} been arguing others out of the idea"

dreams:
  who: actor
  do: see the future, dream ..., hallucinate ..., get/receive/see/share a VISION ..., foresee ..., foretell ...,
    prophesy ...
  has: VISION ...
  yes-and:
    - it shows a real place, clearly enough to find
    - someone in it looks back and speaks a name
    - it shows a scene from “<thread>” that has yet to happen
  yes-but:
    - text: it fades fast, leaving a single image
      later: the single image from that vision is suddenly in front of you, marking a way that you had not meant to take
    - text: it breaks off just before the part that matters
      later: the scene from the vision starts to play out around you, and is nearing the point where it broke off
    - text: it leaves you badly shaken
      condition: rattled
      when: me
  no-but:
    - someone close by does, and is afraid to speak of it
    - text: one word lodges in {his} mind, from nowhere
      later: a hunted stranger gasps out the word that came from nowhere, and holds out a bundle for you to take
  no-and:
    - there is only a blank, as if something were blocking it
    - none will come to {him} for many nights

picks-up-skill:
  who: actor
  do: learn END, learn to/how ..., learn SPELL/SPOKEN-TONGUE ..., learn/master a skill/technique/trick/lesson/move ...,
    get the hang ..., memorise/memorize ...
  yes-and:
    - it sinks in so well that {he} could teach it
    - it takes {him} half the expected time
  yes-but:
    - it is likely to desert {him} under pressure
    - it takes days that were needed for other things
  no-but:
    - "{he} can see just where {he} {is} going wrong"
    - a better teacher would make the difference
  no-and:
    - "{he} {picks} up a bad habit that will be hard to shake"
    - "{he} {loses} all heart for another try"

# Wanting and deciding

wants:
  who: being
  do: TO-CRAVE ..., TO-CRAVE IT ..., come for OBJECT/it
  is: here for OBJECT/it, after OBJECT/it, after the same ..., here for the same ..., keen on ..., desperate for ...
  yes-and:
    - "{he} will go to almost any lengths to get {his} way"
    - "{he} {has} waited a long time for this, and {is} out of patience"
    - "{he} {has} already set someone to work on it"
    - "{he} will not be put off with any substitute"
    - "{he} {means} to get {his} way before tomorrow night"
  yes-but:
    - "{he} would settle for less if pressed"
    - text: "{he} {is} really acting on someone else's wishes"
      later: the person whose wishes {he} served has lost patience, and has sent someone rougher after you
    - "{he} {is} trying not to show how much it matters"
    - text: "{he} will not risk {his} own skin for it"
      later: someone hired to take the risks that {he} would not has been through your belongings, and is still close by
    - "{he} {is} in no hurry, and can be stalled for a while"
  no-but:
    - "{he} could be talked round, if there were something in it for {him}"
    - text: someone close to {him} wants exactly that, and badly
      later: the one close to {him} who wants it so badly has followed you, and is desperate enough to try force
    - "{he} {pretends} to, so as to have something to bargain with"
    - "{he} did at first, and could be tempted again"
    - text: "{he} {has} a smaller wish, which would be easy to meet"
      later: a passing trader has just the thing to meet {his} smaller wish, and will swap it only for something you would miss
  no-and:
    - "{he} would go to some trouble to avoid just that"
    - "{he} {is} offended that anyone should think so"
    - "{he} {is} set on something much harder to provide"
    - "{he} {has} already turned down the chance once"
    - "{he} {believes} that it would bring {him} nothing but trouble"

wants-only:
  who: being
  do: want ME END, want NAME END
  is: after ME/NAME END, after ME specifically/personally/alone
  yes-and:
    - "{he} will ignore everyone else to get to {them}"
    - "{he} {has} been seeking {them} for a long time"
    - no bribe or substitute will turn {him} aside
  yes-but:
    - "{he} {means} {them} no harm, so far"
    - text: "{he} {is} acting for someone else"
      later: the one who sent {him} has lost patience, and has joined the hunt in person
    - "{he} could be drawn off by a good enough decoy"
  no-but:
    - "{he} would settle for {them} if nothing better offers"
    - "{he} {wants} something that {they} {carries}"
    - "{he} will not put up with {them} getting in the way"
  no-and:
    - "{he} would walk straight past {them}"
    - "{his} real business is far from here"
    - "{he} would sooner keep well away from {them}"

wants-alive:
  who: being
  do: want/need SOMEONE alive/unharmed/unhurt ...
  yes-and:
    - anyone who harms {them} will answer to {him}
    - "{he} {needs} something that only {they} can tell"
    - "{he} {has} a secure place ready to hold {them}"
  yes-but:
    - "{he} {does} not mind how badly {they} {gets} hurt"
    - that will change once {he} {has} what {he} {needs}
    - text: not everyone who works with {him} has been told so
      later: one of {his} people, never told to take anyone alive, is lining up an attack from cover
  no-but:
    - "{he} would still rather ask some questions first"
    - a good enough offer could change {his} mind
    - "{he} {wants} it done quietly, which takes time"
  no-and:
    - "{he} {wants} proof of the death"
    - text: "{he} {wants} no witnesses left either"
      later: another witness stumbles into you, wounded, and the killer sent to leave none is seconds behind
    - "{he} {means} to see to it in person"

wants-payment:
  who: being
  do: TO-DEMAND MONEY/RECOMPENSE ..., TO-DEMAND a RECOMPENSE ..., TO-DEMAND ... in return/exchange, TO-DEMAND ANYTHING
    for ..., charge MONEY/RECOMPENSE ..., charge (SOMEONE) for ..., want/expect to be paid ..., name/have a price
  opposite:
    do: do it for free/nothing, work/help for free/nothing
  yes-and:
    - "{he} {wants} all of it in advance"
    - "{he} will be back for more before long"
    - the price goes up with every minute of argument
    - "{he} {wants} a favour on top, to be named later"
    - "{he} {has} a shrewd idea of just how much can be squeezed out"
  yes-but:
    - "{he} {asks} surprisingly little"
    - "{he} {is} content to collect afterwards"
    - "{he} would take a small errand instead"
    - "{he} {is} anxious for a deal, and can be bargained down"
    - a piece of useful news would cover half of the price
  no-but:
    - "{he} will remember the favour, and call it in one day"
    - "{he} {expects} to be told how it all turns out"
    - text: "{he} {insists} that {his} name be kept out of it"
      later: "an enemy has you cornered, and will let you go for just one thing: the name of whoever helped you"
    - text: someone above {him} will expect to be paid
      later: the one above {him} has gone unpaid, and has sent a collector after you with the sum doubled
    - "{he} {makes} it clear that next time will cost"
  no-and:
    - "{he} would be insulted by the offer"
    - text: "{he} {throws} in a useful warning for nothing"
      later: you spot the very thing that {he} warned you of, in time to avoid it or turn it to use
    - "{he} will see that nobody else asks for payment either"
    - "{he} {has} a private reason for wanting this to go well"
    - "{he} {offers} further help on the same easy terms"

wants-something:
  who: being
  do: ask for ANYTHING END, want/need ANYTHING, want/need ANYTHING from ...
  yes-and:
    - "{he} will not leave without it"
    - it is something that only you can supply
  yes-but:
    - it is a small thing, and easily spared
    - "{he} {has} trouble making clear what it is"
  no-but:
    - "{he} {lingers}, curious about what happens next"
    - "{he} will before long, and {is} laying the ground"
  no-and:
    - "{he} {has} brought something to give instead"
    - "{he} would like best to be left alone"

wants-them-to:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: want/need/expect SOMEONE to ..., want SOMEONE gone/out/there/here/along
  yes-and:
    - "{he} {wants} it done today, and will keep pressing"
    - "{he} {has} ways of making {them} regret a refusal"
    - "{he} {has} already told others that it is settled"
  yes-but:
    - "{he} {is} too proud to say so outright"
    - "{he} {is} only passing on someone else's wishes"
    - "{he} could be talked out of it, given a good reason"
  no-but:
    - "{he} would not stand in the way of it"
    - "{he} may come to want that, if things get worse"
    - someone close to {him} wants exactly that
  no-and:
    - text: "{he} will go to some lengths to prevent it"
      later: "someone hired by {him} to prevent it offers you a choice: be paid to give up now, or be made to"
    - "{he} {has} a quite different use in mind for {them}"
    - "{he} would take it as a betrayal"

wants-back:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-DEMAND ... back, reclaim ..., call in a debt/loan/favour/favor/marker ..., collect a debt ...
  yes-and:
    - "{he} {sets} a deadline of tomorrow"
    - "{he} {expects} something extra for the time and trouble"
  yes-but:
    - "{he} {is} in no great hurry"
    - "{he} would take something of equal worth instead"
  no-but:
    - "{he} {counts} it as a debt, to be settled some other way"
    - text: "{his} family feel differently, and may come asking"
      later: one of {his} relatives has come after you, to claim what {he} would not
  no-and:
    - "{he} {is} glad to be shot of the whole business"
    - "{he} would rather nobody knew of the connection"

demands:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: pull rank, press a issue/point/matter, demand ..., insist ..., insist on ..., stipulate ..., press for ..., push
    for ..., set a condition/term/deadline ..., issue/give (SOMEONE) a ultimatum
  yes-and:
    - nothing else will be discussed until {he} {gets} {his} way
    - "{he} {has} a second demand ready for when that one is met"
    - "{he} {has} the means to enforce it close at hand"
  yes-but:
    - it is mostly pride, and a face-saving offer would do
    - "{he} {allows} a day to think it over"
    - text: "{he} {has} no way to enforce it"
      later: "{his} demand has been taken up by someone who can enforce it, and who is on the way"
  no-but:
    - "{he} {drops} hints that are hard to miss"
    - "{he} {is} saving it until {his} hand is stronger"
    - "{he} will sulk if it is not offered anyway"
  no-and:
    - "{he} {leaves} the terms entirely to the other side"
    - "{he} {gives} ground on another point, unasked"
    - "{he} {is} too anxious for goodwill to ask for anything"

intends:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: want out, want/wish/hope/long/expect to ..., plan/intend/mean/aim to ..., plan on ..., think about/of ...,
    contemplate ..., feel like ANY ...
  is: determined to ..., eager/keen/desperate/anxious/inclined to ..., set/bent/intent on ...
  yes-and:
    - "{he} {has} already taken the first steps"
    - "{he} {means} to do it today, whoever objects"
    - "{he} {has} a strong personal reason, and will not be argued out of it"
    - "{he} {has} already lined up someone to help"
    - "{he} {has} told others, and cannot now back down"
  yes-but:
    - "{he} {needs} someone else's consent first"
    - text: "{he} {is} afraid of what one particular person will say"
      later: the person whose opinion {he} dreaded has found out, and blames you for the whole idea
    - "{he} {has} a duty to finish first"
    - the first real setback would put {him} off
    - "{he} {has} not yet worked out how to go about it"
  no-but:
    - "{he} could be talked into it by the right person"
    - "{he} will, if there turns out to be no other way"
    - text: someone is pressing {him} hard to do it
      later: the one who was pressing {him} has given up on that, and is looking for a way to force you instead
    - "{he} {has} thought about it more than once"
    - "{he} {is} happy to let people think so"
  no-and:
    - text: "{he} {has} made other plans, and {is} well along with them"
      later: a partner in {his} other plans says that you are in their way, and offers to pay you to leave this minute
    - "{he} {has} been burnt that way before, and will not risk it again"
    - "{he} will argue hard against anyone who proposes it"
    - "{he} {takes} the suggestion as an insult"
    - "{he} {has} taken steps so that nobody can force the matter"

plots:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: plot ..., scheme ..., conspire ..., plan ANYTHING ..., plan FIGHT/TRICK/coup/mutiny/revolt/heist/escape/ambush
    ..., hatch a PLAN/plot
  yes-and:
    - the day is fixed, and it is less than a week off
    - "{he} {has} someone on the inside already"
  yes-but:
    - one of those involved is losing their nerve
    - text: "{he} still {lacks} one thing that it all depends on"
      later: an agent of the plot believes that you can get the one thing it lacks, and has a hostage to persuade you
  no-but:
    - text: "{he} {has} been sounded out by someone with just such a plan"
      later: the plotter who sounded {him} out now tries you, and says so much that a refusal will be dangerous
    - "{he} would not lift a finger to stop anyone who did"
  no-and:
    - "{he} {has} too much to lose by any upset"
    - "{he} would report the first whisper of such a thing"

chooses:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-CHOOSE SOMEONE/IT/PLACE ..., TO-CHOOSE the/a ANY ..., pick SOMEONE (for/as) ..., prefer ..., favour/favor
    SOMEONE
  yes-and:
    - "{he} {does} not even look at the alternatives"
    - "{he} {makes} the choice known, so that there is no going back"
  yes-but:
    - it is a near thing, and {he} could still be swayed
    - text: someone who wanted it otherwise takes it badly
      later: the sore loser demands that you get the choice reversed, and is holding something that you need until you agree
  no-but:
    - it is {his} second choice, should the first fall through
    - "{he} {explains} what would have tipped the balance"
  no-and:
    - "{he} had made up {his} mind long before"
    - "{he} {goes} for the very option that suits you least"

decides:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: decide END, make up a mind, make/reach a decision/choice ..., come to a decision
  opposite:
    do: dither ..., stall for time, play for time
  yes-and:
    - "{he} {acts} on it within the hour"
    - "{he} will hear no more argument on the matter"
  yes-but:
    - it takes {him} until the last possible moment
    - the next person to speak to {him} could undo it
  no-but:
    - "{he} {promises} an answer by tomorrow"
    - text: "{he} {names} the one fact that would settle it"
      later: a nervous witness can vouch for the one fact that {he} wanted, but only if you get them safely away now
  no-and:
    - text: "{he} {hands} the question to someone less sympathetic"
      later: an officer of that less sympathetic person serves you with a ruling against you, which stands unless you come and contest it now
    - one of the options is lost in the meantime

changes-mind:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: change a mind/tune/plan ..., TO-RECONSIDER ..., have a change of heart, come round/around to ..., change a vote
    ...
  opposite:
    do: go through with ..., stick to a plan/decision/gun ..., follow through ..., stand firm, stand by a decision ...
  yes-and:
    - "{he} {is} now just as firm the other way"
    - "{he} {sets} about undoing what was already done"
  yes-but:
    - "{he} could easily swing back by morning"
    - the change comes too late to undo what is already done
  no-but:
    - "{he} {is} less sure than before, and {agrees} to wait a day"
    - "{he} {gives} way on one small point"
  no-and:
    - "{he} {brings} the whole thing forward"
    - text: "{he} {stops} listening to anyone who has doubts"
      later: one of the doubters whom {he} shut out offers you everything they know, if you will help to stop {him} now

dares:
  who: being
  do: risk ..., dare ..., chance it, take a risk/chance/gamble ..., have a nerve/gut/courage/stomach to/for ..., stick a
    neck out ...
  yes-and:
    - "{he} {goes} at it at once, holding nothing back"
    - "{his} boldness draws others after {him}"
  yes-but:
    - "{he} will pull out at the first sign of real danger"
    - "{he} {waits} for the safest moment, which costs time"
  no-but:
    - "{he} would with someone else going first"
    - "{he} {starts} looking for a safer way to the same end"
  no-and:
    - "{he} {backs} well away from the whole business"
    - text: "{his} fright spreads to anyone who is watching"
      later: that fright has lodged in you as well, and your hands start shaking just when you need them steady

# Speech

tells:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-DISCLOSE ..., tell ME ..., tell SOMEONE about/what/where/why/who/how/that/everything ..., say
    what/where/why/who/how/when/which ..., share/give/offer/provide/volunteer (SOMEONE)
    KNOWN-FACTS/STORY/secret/location/password/explanation/reason ..., share what ..., answer a question ..., fill
    SOMEONE in, let SOMEONE know ..., let SOMEONE in on ..., give up a location/secret/password/plan ...
  yes-and:
    - "{he} {adds} a useful detail that nobody had thought to ask about"
    - "{he} can show something that backs up every word"
    - "{he} {goes} on to say who else has been asking"
    - "{he} {is} so relieved to speak that nothing is held back"
    - what {he} {says} also throws light on “<thread>”
  yes-but:
    - text: "{he} {leaves} out {his} own part in it"
      later: someone hurt by {his} part in the story takes you for an accomplice, and demands that you lead them to {him}
    - text: "{he} {wants} a promise that it will go no further"
      later: the very thing that {he} wanted kept quiet would get you past your present difficulty, if you let it out
    - text: an interruption cuts {him} off before the end
      later: a stranger who dreads the end of {his} interrupted story pins you, and demands to know how far it got
    - "{he} {expects} a secret in exchange"
    - "{he} will deny every word if it is repeated"
  no-but:
    - "{he} {lets} one telling detail slip while avoiding the subject"
    - "{he} {hints} that it would be different in private"
    - text: "{he} {says} who made {him} promise not to"
      later: the person who swore {him} to silence knows that their name came up, and has put someone on your tail
    - "{he} {drops} a hint about who else could be asked"
    - "{he} {comes} close to it, and may get further another day"
  no-and:
    - "{he} {offers} a smooth lie in its place"
    - "{he} {warns} everyone else who knows to keep quiet too"
    - text: "{he} {turns} the talk round, and {learns} more than was intended"
      later: a rival, armed with what {he} drew out of you, recites your plans and demands half of whatever they bring
    - "{he} {resolves} never to speak of it to anyone"
    - "{he} {breaks} off the conversation, and will be hard to corner again"

talks-at-last:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: talk END, crack END, crack under ..., talk when/if/after/under ..., spill END, spill the bean, spill a gut, break
    under ..., cooperate with LAW
  opposite:
    do: clam up, stonewall ..., refuse to answer ...
  yes-and:
    - "{he} {gives} names, places and times without being pressed"
    - "{he} {offers} to show where the story can be checked"
    - "{he} {throws} in a secret that nobody had suspected"
  yes-but:
    - text: "{he} {wants} a promise of safety before the important part"
      later: those whom {he} talked about have found out, and are hunting everyone who was there to listen
    - "{he} {knows} only {his} own small piece of it"
    - text: "{he} {slips} one lie in among the truth"
      later: someone wronged by the lie in {his} story challenges you to prove it or take it back
  no-but:
    - "{he} {flinches} at one particular name"
    - text: "{he} {is} plainly shielding someone, and that is a lever"
      later: the person whom {he} tried to shield offers to give themselves up to you, if you swear now to leave {him} alone
    - "{he} {is} wavering, and a different approach might work"
  no-and:
    - "{he} {warns} others to say nothing either"
    - text: "{he} {works} out from the questions how little is known"
      later: sure that you know too little to hurt them, {his} friends surround you and tell you to leave while you can
    - "{he} {is} too afraid of someone else for any threat or promise to work"

confesses:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-CONFESS ..., admit it/that/to/what ..., confess to ...
  opposite:
    do: deny ..., protest a innocence, plead innocent/innocence/ignorance
  yes-and:
    - "{he} {owns} up to a second thing that nobody had suspected"
    - "{he} {names} the one other person who knew"
    - "{he} {is} ready to repeat it before witnesses"
    - "{he} {says} where the proof can be found"
    - "{he} {gives} the reason too, and it is not the obvious one"
  yes-but:
    - text: "{he} {insists} that there was no choice, and can say why"
      later: whoever left {him} no choice has learned of the confession, and is looking for the same sort of hold on you
    - it is said in private, and will never be repeated
    - text: one detail of {his} account does not fit the facts
      later: the one person who can explain the odd detail in {his} confession begs you to drop it, with a weapon half drawn
    - "{he} {admits} only the smallest part of it"
    - "{he} {wants} a promise of leniency first"
  no-but:
    - "{he} {lets} slip a detail that is hard to explain away"
    - "{he} cannot meet anyone's eye when the subject comes up"
    - "{he} {asks} what would happen to someone who did"
    - "{he} {is} badly shaken, and may not hold out long"
    - "{he} {admits} to something lesser instead"
  no-and:
    - text: "{he} {points} the finger at someone else"
      later: the person whom {he} accused plants themselves in front of you, and demands to hear it to their face
    - "{he} {has} a witness ready to back {him} up"
    - "{he} {demands} an apology for the suggestion"
    - "{he} will not say another word without someone at {his} side"
    - text: "{he} {sets} about destroying whatever might prove it"
      later: a scavenger has saved a scrap of what {he} set out to destroy, and will sell it to you now or to {him} later

gives-name:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: give a real name, name SOMEONE ..., name name, give/reveal/say/tell/share (SOMEONE) a name ..., give up a
    name/accomplice/employer/source ..., introduce himself/herself/themselves/itself ..., identify
    himself/herself/themselves/itself
  yes-and:
    - it is a name that you have heard before, and lately
    - "{he} {adds} an address to go with it"
    - the name is one that <npc> will know
  yes-but:
    - it is only a nickname
    - text: "{he} {says} it very low, and {asks} that it not be repeated"
      later: the name has got out, and its owner believes that you are the one spreading it
    - it is a name that a hundred people share
  no-but:
    - "{he} {lets} slip a trade and a home town"
    - the initials are on something that {he} {carries}
    - "{he} {promises} to, at a second meeting"
  no-and:
    - text: "{he} {demands} your name instead, and {notes} it"
      later: your description has gone from {his} notes on to a list, and someone working down that list has nearly reached you
    - the question ends the conversation
    - "{he} {says} that the last person to ask came to grief"

lets-slip:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, ANIMAL
  do: let slip ..., let ANYTHING/it slip ..., blurt ..., give ANYTHING/himself/herself/themselves away, slip up, hint
    ..., drop a hint ..., imply ..., say ANYTHING useful/interesting/important/helpful/incriminating ..., say too much,
    say ANYTHING that ..., slip and ...
  yes-and:
    - it includes a time and a place
    - "{he} {has} no idea how much it gives away, and {keeps} talking"
  yes-but:
    - "{he} {stops} short halfway, and {is} guarded from then on"
    - text: it makes sense only with a piece that someone else holds
      later: the holder of the other piece proposes a swap, here and now, and insists that you go first
  no-but:
    - "{he} {steers} round one subject so carefully that it stands out"
    - "{he} would be less careful when tired or flattered"
  no-and:
    - "{he} {sees} what is being fished for"
    - text: "{he} {gets} more out of the exchange than {he} {gives}"
      later: what {he} got out of that conversation has been put to use, and someone is waiting where you meant to go

spins-lie:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: tell (SOMEONE) a lie/fib/falsehood ..., feed SOMEONE a lie/line
  opposite:
    do: tell (SOMEONE) the whole/full truth
  yes-and:
    - "{he} {has} someone primed to back up the false part"
    - the false part is meant to send someone into danger
  yes-but:
    - text: the false part is only there to shield someone else
      later: the person shielded by {his} lie begs you to let it stand, and offers you the most precious thing they own
    - most of it is true, and the rest can be checked
  no-but:
    - text: "{he} {is} honestly mistaken on one point"
      later: someone has been seized over the point on which {he} {was} mistaken, and their family wants you to come and correct it
    - "{he} {puts} the best possible face on {his} own part"
  no-and:
    - "{he} {includes} things that do {him} no credit"
    - "{he} can prove every word"

brings-up:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: remind SOMEONE ..., mention ..., bring up ..., bring it/that/SOMEONE up, talk/speak about/of ..., say ANYTHING
    about ..., comment ..., remark ..., refer to ..., raise a subject/matter/issue ...
  yes-and:
    - "{he} {keeps} coming back to it, with a new detail each time"
    - "{he} {does} it where the wrong person can hear"
    - "{he} plainly {knows} more about it than an outsider should"
  yes-but:
    - it is only in passing, and {he} {moves} quickly on
    - "{he} {has} the story slightly wrong"
    - "{he} {lowers} {his} voice, so that few catch it"
  no-but:
    - "{he} {comes} close twice, and {thinks} better of it"
    - "{he} {is} waiting for a private moment"
    - someone else is about to
  no-and:
    - "{he} {cuts} off anyone else who goes near the subject"
    - "{his} mind is on a newer piece of trouble"
    - text: "{he} {has} been told firmly to leave it alone"
      later: whoever told {him} to leave it alone has left the same instruction for you, tied to something of yours

talks:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-CONVERSE ...
  is: willing to talk to/with ..., talkative, chatty, forthcoming, approachable, in a talking/talkative/gossiping/chatty
    mood
  yes-and:
    - "{he} {has} plenty to say, and {is} in no hurry to stop"
    - "{he} {suggests} somewhere private, and {speaks} freely there"
    - "{he} {passes} on a warning before being asked anything"
  yes-but:
    - "{he} can spare only a minute or two"
    - there is one subject that {he} will not touch
    - text: someone else is taking in every word
      later: the listener has taken your conversation to an interested party, who now knows where you are heading
  no-but:
    - text: "{he} {hints} at a better time and place to try"
      later: a runner says that the better time {he} hinted at is now, and that it will not be offered twice
    - text: someone close to {him} is far more willing to talk
      later: "{his} talkative companion has been thrown out for chattering, and offers you everything else in return for protection"
    - an introduction from the right person would change that
  no-and:
    - "{he} {tells} others to keep their mouths shut too"
    - "{he} {calls} for someone to put an end to the pestering"
    - "{he} {leaves}, and will be harder to find next time"

speaks-up:
  who: being
  do: whisper/mutter/mumble ANYTHING, speak END, speak first/up, say ANYTHING, say hello/hi, respond/reply/answer END,
    respond/reply to SOMEONE, answer SOMEONE, address SOMEONE, call out to ..., hail SOMEONE, break the silence, say
    ANYTHING to ...
  opposite:
    do: stay/remain silent, say nothing
  yes-and:
    - "{he} {uses} your name, without having been told it"
    - "{he} {comes} straight out with what {he} {wants}"
    - "{his} first words are a warning, and a very exact one"
    - "{he} {has} a great deal to say, and {starts} with the worst"
    - "{he} {is} ready to talk for as long as anyone likes"
  yes-but:
    - text: "{he} {gives} only a word or two, with no explanation"
      later: a stranger who saw {him} speak to you demands the exact words, and is getting ready to shake them out of you
    - the words come only after a long and wary silence
    - text: the words are so faint that half of them are lost
      later: someone who lost the other half of those faint words offers to trade what they caught, provided that they come along
    - "{he} {has} only a question, and {wants} it answered first"
    - "{his} words sound as if they were learned by heart"
  no-but:
    - "{he} {is} plainly paying attention, and waiting for more"
    - text: "{he} {gives} a small sign instead of words"
      later: a stranger makes the same small sign that {he} did, and beckons you urgently out of sight
    - "{he} {seems} about to, until something interrupts"
    - a different approach might get a word out of {him}
    - "{he} {stays} close by, as if hoping to be asked again"
  no-and:
    - "{he} {withdraws} out of reach of any more talk"
    - the silence drags on until it turns unfriendly
    - "{he} {gives} no sign of knowing that anyone is there"
    - text: "{he} {has} been forbidden to say a word"
      later: whoever forbade {him} to speak wants to know what you asked, and has sent someone after you to find out
    - every further try only makes {him} more wary

answers-call:
  who: being, place, VEHICLE
  do: pick up END, pick up RADIO, answer/take/return RADIO/call/hail/text/page/summons ..., respond/reply to
    RADIO/call/hail/text/DOCUMENT ..., call/text/ring/write/radio/message/tap/signal (SOMEONE) back, get back to
    SOMEONE, open a channel, answer/acknowledge a comms/transmission/ping/signal ...
  opposite:
    do: hang up ...
  yes-and:
    - "{he} {responds} at once, as if {he} had been waiting"
    - "{he} {has} urgent news of {his} own"
    - "{he} {suggests} meeting, and {names} a place"
    - "{he} {stays} in contact for as long as is needed"
    - "{he} {is} much nearer than anyone thought"
  yes-but:
    - text: "{he} {is} being overheard, and cannot say much"
      later: "whoever was overhearing {him} sends you a message: break off all contact, or {he} will pay for it"
    - text: the contact breaks off after a few moments
      later: a messenger sent after that broken contact reaches you exhausted, with a plea to come at once
    - it takes three tries, and {he} {is} curt
    - "{he} {wants} proof of who is on the other end"
    - text: someone else may be listening in
      later: whoever listened in on that call repeats it to you, and asks what it is worth to keep it from your enemies
  no-but:
    - a short message comes from {him} an hour later
    - the message has been left where {he} will find it
    - the attempt has got through, and {he} will know who made it
    - "{he} should be within reach again in an hour"
    - there is a brief sign of life, and then nothing
  no-and:
    - nobody else has been able to reach {him} today either
    - nothing suggests that {he} {is} there at all
    - the next try does not even get through
    - text: "{he} {has} cut off contact on purpose"
      later: a go-between demands everything you have that could lead to {him}, and has orders to take it if refused
    - text: the attempt has been noticed by someone unfriendly
      later: the unfriendly listener has traced your call, and is closing on your position

anyone-answers:
  who: anyone
  do: answer/respond/reply END, pick up END, answer/acknowledge RADIO/call/hail/signal/comms/DOOR/knock ...,
    respond/reply to ...
  yes-and:
    - the answer comes at once, as if someone had been waiting
    - whoever answers has urgent news
    - whoever answers is in charge, and can make decisions
  yes-but:
    - whoever answers is frightened, and will not give a name
    - the answer breaks off after a few words
    - whoever answers wants proof of who is asking
  no-but:
    - a faint sound suggests that someone tried to
    - text: someone is plainly there, and keeping quiet
      later: the one who kept quiet has followed you, and now whispers that it was not safe to answer
    - a second try in an hour would have a better chance
  no-and:
    - there are signs that nobody has answered for days
    - text: the attempt draws the attention of someone unfriendly
      later: whoever overheard the call has worked out where you went, and is searching the approaches one by one
    - every further try meets the same dead silence

gets-in-touch:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: call/phone/ring/text/email/message/contact/telephone/radio SOMEONE END, call/phone/text/email/contact SOMEONE
    about/with/when/after ..., call/phone/text/email/write END, write to ..., write/send/leave (SOMEONE) a
    letter/note/message/text/email/telegram/postcard/reply ..., get/keep/stay in touch ..., reach out ..., check in,
    make contact ..., send word ..., call the next ..., call ME NAME END, make (a) phone call ..., send a
    excuse/petition/apology ...
  yes-and:
    - the message names a time and a place to meet
    - "{he} {has} news that cannot wait"
    - "{he} {gives} a way to reach {him} at any hour"
  yes-but:
    - the message is short, and worded as if others might get hold of it
    - it comes a day later than it should have
    - "{he} {does} not say where {he} {is}"
  no-but:
    - word of {him} comes through a third person
    - "{he} started to, and was interrupted"
    - "{he} {means} to come in person instead"
  no-and:
    - "{he} {has} cut off everyone else as well"
    - "{he} {has} found time to get in touch with someone else"
    - the usual way of reaching {him} no longer works

gets-message:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: get/receive/read/open/see a letter/note/message/text/email/telegram/warning/signal/invitation/report/voicemail
    ..., receive IT/STORY, read it
  yes-and:
    - "{he} {drops} everything to act on it"
    - "{he} {sends} an answer by the fastest means"
  yes-but:
    - text: someone else has seen it first
      later: whoever read the message first has acted on it, and has laid a trap across your path
    - text: "{he} {takes} one important line the wrong way"
      later: someone acting on {his} misreading of that line is hurrying into danger, and will be out of earshot in a moment
  no-but:
    - it is lying with {his} other messages, waiting
    - someone close to {him} has it, and means well
  no-and:
    - text: it has fallen into unfriendly hands
      later: whoever intercepted the message has used it to find you, and is now very near
    - a false one has reached {him} in its place

passes-on:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: deliver/relay/forward/carry/convey a letter/note/message/warning/petition/word/reply ..., pass on/along ..., pass
    a letter/note/message/it/word on/along/to ...
  yes-and:
    - "{he} {brings} back an answer the same day"
    - "{he} {adds} a good word of {his} own"
  yes-but:
    - text: "{he} {has} taken in every word of it on the way"
      later: a buyer has had the whole message from {him}, and will make it public unless you cut them in
    - it gets only as far as an underling
  no-but:
    - "{he} still {has} it, and {is} waiting for a safe moment"
    - "{he} {returns} it, and {explains} what went wrong"
  no-and:
    - text: "{he} {hands} it straight to the other side"
      later: an envoy of the other side reads the message back to you, and gives you one chance to surrender
    - "{he} {claims} to have done so, and time is lost"

wants-to-talk:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: want/ask/wish/need/demand to talk/speak/meet/chat ..., want/ask to see SOMEONE, ask/send for ME, summon ME, want a
    word/meeting ..., request a meeting/audience ...
  yes-and:
    - "{he} {says} that it cannot wait another hour"
    - "{he} {has} an offer to make, and it is a good one"
  yes-but:
    - it must be alone, at a place of {his} choosing
    - "{he} will not say beforehand what it is about"
  no-but:
    - "{he} would read a short note"
    - someone who works with {him} does
  no-and:
    - "{he} {has} left orders not to be disturbed"
    - text: "{he} {is} deep in talk with a rival instead"
      later: fresh from that talk with {him}, your rival offers to buy you out, and says that the next offer will be a threat

audience:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: meet ME END, grant/give (SOMEONE) a audience/interview/hearing/appointment ..., receive SOMEONE/guest/visitor,
    agree/willing/consent to see/meet/receive ..., make time ..., meet with ME
  is: willing to see/meet/receive ...
  yes-and:
    - it is at once, and in private
    - "{he} {has} been briefed already, and {is} keen to hear more"
  yes-but:
    - it will last five minutes, after a long wait
    - text: an unfriendly adviser stays throughout
      later: the unfriendly adviser's servant brings you a statement to sign, giving up all you asked for, and two guards to see you do it
  no-but:
    - a deputy will hear the matter instead
    - "{he} can be caught tomorrow on the way to an engagement"
  no-and:
    - text: your name goes on a list of people to be turned away
      later: the clerk who keeps that list offers to lose your name, if you will smuggle a packet away with you now
    - text: a rival is shown in while you watch
      later: the rival who was shown in waves an order in {his} name, and tells you to hand over whatever you have gathered

asks:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-INQUIRE ..., ask (SOMEONE) about/why/what/who/where/how/if/whether/when ..., ask (SOMEONE) a question ..., ask
    (for) a name/business ..., question/interview SOMEONE ..., want to know why/what/who/where/how ..., press SOMEONE
    for/on/about ...
  yes-and:
    - "{he} {keeps} on until every detail is pinned down"
    - "{he} already {knows} enough to catch a lie"
    - "{he} {means} to check the answer with someone else"
    - "{he} {waits} for the answer while others turn to listen"
    - a harder question follows straight after
  yes-but:
    - any confident answer will satisfy {him}
    - it is only habit, and {he} barely {listens}
    - an interruption gives time to think of an answer
    - the wording gives away what {he} {is} really worried about
    - "{he} {does} it quietly, where nobody else can hear"
  no-but:
    - text: "{he} {is} plainly drawing conclusions of {his} own"
      later: "{his} conclusions have got about, and someone who takes you for a spy is watching your every move"
    - "{he} will put the question to someone else later"
    - "{he} {leaves} a long silence, hoping that it will be filled"
    - "{he} {is} saving it for a moment alone"
    - text: someone with {him} is much more curious
      later: "{his} curious companion has dug up one awkward fact about you, and will spread it unless you answer three questions truthfully"
  no-and:
    - "{he} {makes} a point of not wanting to know"
    - "{he} {is} too busy with {his} own troubles to be curious"
    - "{he} {heads} off someone else who was about to ask"
    - "{he} {has} already jumped to a harmless conclusion"
    - "{he} {wants} no questions asked in return"

asks-papers:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: ask/check/demand/want/inspect/request (for) a
    papers/id/identification/pass/permit/ticket/invitation/credentials/passport/password/licence/license ...,
    ask/want/demand to see KEY/DOCUMENT/papers/identification, check ids ...
  yes-and:
    - "{he} {checks} everything against a list"
    - "{he} {calls} a superior over for a second opinion"
  yes-but:
    - "{he} {is} in a hurry, and anything plausible will do"
    - there is a queue, and time to think
  no-but:
    - text: "{he} {takes} a good long look at every face"
      later: the checker's memory for faces has produced a good likeness of you, which is being passed around
    - there is a stricter check further on
  no-and:
    - "{he} {is} waving everyone through today"
    - text: "{he} {takes} you for someone who is expected"
      later: the person who was really expected has turned up, and the hunt for the impostor is close behind you

asks-favour:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: ask/beg/plead/appeal (SOMEONE) for ..., ask/beg/urge SOMEONE to ..., ask to ..., request ..., ask (SOMEONE) a
    favour/favor ...
  yes-and:
    - "{he} {needs} an answer on the spot"
    - "{he} {has} a second request ready to follow the first"
    - "{he} will keep on asking until the answer is yes"
  yes-but:
    - text: "{he} will not say what lies behind the request"
      later: the person whom {his} request would harm has heard of it, and asks you outright whose side you are on
    - "{he} {expects} a refusal, and will not press"
    - "{he} could be put off until tomorrow"
  no-but:
    - "{he} {is} plainly hoping that it will be offered"
    - "{he} {is} working up to it, and will by tomorrow"
    - "{he} {gets} a friend to drop the hint instead"
  no-and:
    - "{he} {has} shown no interest in the matter at all"
    - "{he} would refuse it even if it were offered"
    - no such request is likely to come later, either

wants-help:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: need/want/seek/request/accept (SOMEONE) help/aid/assistance/protection/rescue ..., ask/beg (SOMEONE) for
    help/aid/assistance/protection ..., ask SOMEONE to help ...
  yes-and:
    - it must be today, or it will be too late
    - "{he} will repay it with everything that {he} {has}"
  yes-but:
    - "{he} {insists} on staying in charge"
    - text: "{he} {is} leaving out how the trouble began"
      later: the other party to {his} trouble shows you their injuries, and demands that you stop helping or share the blame
  no-but:
    - "{he} would be glad of someone to keep a lookout"
    - someone close to {him} comes asking on the quiet
  no-and:
    - "{he} {takes} any offer as meddling"
    - "{he} {has} it so well in hand that {he} can spare some"

warns:
  who: being
  do: warn ..., caution ..., warn/alert ME ..., give (SOMEONE) a warning ..., tip ME off
  yes-and:
    - it comes in good time, and leaves no doubt where the danger lies
    - "{he} {shows} a way to avoid the danger, too"
    - "{he} {stays} close, to give the alarm again if need be"
  yes-but:
    - it comes with only moments to spare
    - it is not clear just what the danger is
    - text: the wrong ears catch it too
      later: whoever overheard the warning has changed plans to suit, and is waiting on the route you thought was safe
  no-but:
    - "{his} unease is plain to anyone who looks"
    - "{he} {keeps} well back from one particular spot"
    - text: "{he} {tries} to, and {is} cut short"
      later: something here shows you what {he} tried to warn you of, with only moments left to use the knowledge
  no-and:
    - "{he} {behaves} as though all were perfectly safe"
    - "{he} {slips} away to save {his} own skin"
    - "{he} {does} not know that there is anything to fear"

threatens:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-MENACE SOMEONE ..., threaten END, threaten to/with ..., make a threat ..., warn SOMEONE off ...
  yes-and:
    - "{he} {names} a deadline, and someone dear who would suffer"
    - "{he} {has} done it before, and {gives} the details"
  yes-but:
    - "{his} voice shakes, and it may well be a bluff"
    - text: "{he} {does} it in front of a witness"
      later: the witness to the threat is being hunted for it, and will swear to everything if you hide them now
  no-but:
    - text: "{he} {mentions}, pleasantly, how much {he} {knows}"
      later: the spy who told {him} so much is caught among your things, and offers to change sides if you keep quiet
    - someone standing behind {him} looks ready to
  no-and:
    - "{he} {tries} an offer instead, and a fair one"
    - "{he} {is} the one who is frightened"

blackmails:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: blackmail ..., extort ..., shake SOMEONE down, shake down ..., threaten to tell/expose/reveal/report ..., use
    it/this/that against ...
  yes-and:
    - a copy of the proof is lodged with someone else
    - the first demand is small, and will not be the last
  yes-but:
    - "{he} {has} far less proof than {he} {pretends}"
    - text: "{he} {has} a secret too, and it could be found"
      later: a former victim offers you the blackmailer's own secret, on condition that you swear to use it without mercy
  no-but:
    - text: "{he} {is} keeping what {he} {knows} for a rainy day"
      later: a thief has got hold of what {he} kept for a rainy day, and wants paying before you take another step
    - text: someone less scrupulous has the same information
      later: the less scrupulous party makes their demand, and encloses a sample of what they know
  no-and:
    - "{he} {hands} over the only proof"
    - text: "{he} {names} someone else who has been digging for the same dirt"
      later: the other digger has struck dirt, and gives you until the count of ten to bid for it

orders:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: order/command/instruct/direct SOMEONE to ..., order FIGHT/SOMEONE/it ..., order a
    retreat/search/arrest/halt/evacuation/execution/lockdown ..., give/issue a order/command ..., tell SOMEONE to ...,
    tell SOMEONE not ..., make SOMEONE leave/wait/stay/give/pay/swear/work ...
  yes-and:
    - "{he} {stays} to see it done"
    - "{he} {spells} out the penalty for any delay"
  yes-but:
    - the wording leaves a useful loophole
    - text: "{he} {has} no real authority to, and others know it"
      later: the one with real authority has cancelled {his} order, and is calling to account everyone who was present, you included
  no-but:
    - "{he} {makes} it clear what would please {him}"
    - one more provocation would bring {him} to it
  no-and:
    - "{he} {forbids} anyone to do any such thing"
    - "{he} {leaves} everyone to do as they think best"

obeys:
  who: being
  do: obey ..., heed ..., comply ..., follow a order/instruction/command/plan/advice/rule/lead ..., do as/what ..., take
    a advice/order ..., listen to a advice/reason/warning/order ..., stay put like/as ..., come when ..., do SOMEONE 's
    bidding
  opposite:
    do: disobey ..., defy ..., ignore a order/advice/warning/command/instruction ..., rebel END, mutiny ..., break a
      rule ...
  yes-and:
    - "{he} {does} it at once, and {looks} for what is wanted next"
    - others fall into line behind {him}
    - "{he} will keep to it even when things go wrong"
  yes-but:
    - "{he} {sticks} to the letter of it, and not an inch more"
    - text: "{he} will do so only while someone is watching"
      later: someone left in the lurch when {he} slacked off demands that you finish the task yourself, at once
    - "{he} {drags} {his} feet, and time is lost"
  no-but:
    - "{he} {hesitates}, and a firmer word might do it"
    - what {he} {does} instead is meant to help
    - "{he} would take the same order from someone {he} {knows} better"
  no-and:
    - "{he} {does} the very opposite"
    - text: others see it, and start to waver too
      later: "the waverers send a speaker to you: they want better terms now, or they will all follow {his} example"
    - "{he} will take no more direction from that quarter"

hears-out:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: hear SOMEONE out, listen to SOMEONE ..., listen when/if/as ..., stop to listen ..., give SOMEONE a hearing
  yes-and:
    - "{he} {asks} sharp questions, and {takes} the answers seriously"
    - "{he} {acts} on what {he} {hears} straight away"
    - "{he} {sends} everyone else away so as to hear it properly"
  yes-but:
    - "{he} {allows} only a minute for it"
    - text: "{he} {wants} proof before doing anything"
      later: a pilferer offers you just the proof that {he} wanted, so freshly stolen that you can hear the pursuit
    - someone beside {him} argues against every point
  no-but:
    - text: someone close to {him} is paying attention
      later: the one who was quietly paying attention offers to act behind {his} back, but needs your word and your help right away
    - "{he} would listen to someone {he} {knows} better"
    - one phrase sticks with {him}, and will nag at {him} later
  no-and:
    - "{he} {forbids} any further mention of the subject"
    - "{he} {has} already heard the other side, and {believes} it"
    - "{he} {takes} the attempt as impudence"

forbids:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-FORBID ..., put a foot down
  yes-and:
    - "{he} {sets} someone to see that the ruling is kept"
    - anyone who tries will be thrown out for good
  yes-but:
    - "{he} will be away tomorrow, and unable to check"
    - someone above {him} could overturn it
  no-but:
    - "{he} will take no blame if it goes wrong"
    - text: "{he} {sets} a strict time limit"
      later: the time that {he} allowed has all but run out, and you must turn back now or be in breach
  no-and:
    - "{he} {puts} {his} approval in writing"
    - "{he} {offers} to deal with anyone who objects"

minds-it:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: mind END, mind SOMEONE/IT ..., mind if/that/being/having ..., object END, object to ...
  yes-and:
    - "{he} {says} so sharply, and {wants} it stopped at once"
    - "{he} {means} to complain to someone in charge"
    - it touches on something that {he} would like kept hidden
  yes-but:
    - "{he} will put up with it for now"
    - a polite word would smooth it over
    - "{he} {has} no power to stop it"
  no-but:
    - "{he} {expects} to be kept informed"
    - text: someone close to {him} minds very much
      later: the one close to {him} who minded so much seizes something that you need, and will break it unless you swear to stop
    - "{his} patience will not stretch much further"
  no-and:
    - "{he} {offers} to help it along"
    - "{he} {is} privately glad of it"
    - "{he} will speak up if anyone else objects"

promises:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: promise ..., vow ..., pledge ..., guarantee ..., swear to/it/that/on/fealty/loyalty/allegiance ..., swear END,
    swear/take/make a oath/vow/promise ..., give (SOMEONE) a word, commit to ...
  yes-and:
    - "{he} {does} it before witnesses"
    - "{he} {hands} over something precious as surety"
  yes-but:
    - the wording leaves {him} a way out
    - text: "{he} {demands} a promise in return"
      later: a messenger calls in the promise that {he} demanded, and it means dropping what you are doing
  no-but:
    - "{he} will try, and {is} honest about the odds"
    - "{he} {offers} something smaller that is sure to be kept"
  no-and:
    - text: "{he} {has} already promised otherwise to someone else"
      later: the holder of {his} earlier promise offers to give it up, if you will stand beside them in a quarrel that is starting now
    - "{he} {is} offended at being asked, and {takes} back an earlier offer"

honours-custom:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: honour/honor/observe/respect/uphold a guest right ..., honour/honor/uphold/respect (a)
    alliance/treaty/truce/terms/custom/tradition/hospitality/sanctuary/pact ..., observe a custom/truce/tradition ...
  yes-and:
    - "{he} will punish anyone on {his} own side who does not"
    - "{he} {goes} well beyond what is strictly required"
    - "{he} {declares} as much before witnesses"
  yes-but:
    - "{he} {keeps} to the letter of it, and no more"
    - text: "{he} {is} watching for an excuse to be free of it"
      later: someone who serves {him} is goading you to break the custom first, and has brought a witness
    - text: some of {his} own people are less scrupulous
      later: some of {his} less scrupulous people have followed you, to do what {he} would not
  no-but:
    - "{he} {gives} fair warning first"
    - text: some of {his} own people are ashamed of it
      later: one of {his} people, ashamed of the breach, offers to desert to you, and needs an answer before being missed
    - "{he} would agree to new terms"
  no-and:
    - "{he} {claims} that the other side broke faith first"
    - "{he} {has} been planning this breach for some time"
    - "{he} {takes} any reminder of it as an insult"

advises:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: advise ..., recommend ..., counsel ..., give/offer (SOMEONE) a advice/guidance/suggestion/counsel ...
  has: advice ...
  yes-and:
    - it comes from a costly mistake of {his} own, which {he} {describes}
    - "{he} {adds} the name of someone who will help"
  yes-but:
    - text: following it would happen to suit {him} very well
      later: the person who stands to lose by {his} advice offers you a reward to do the opposite, and a feud if you will not
    - it is the slow way, and would cost days
  no-but:
    - "{he} {tells} how someone else tried it and failed"
    - "{he} {asks} one question that makes the choice clearer"
  no-and:
    - "{he} {wants} no share of the blame for what follows"
    - text: "{he} {thinks} the whole business hopeless, and {tells} others so"
      later: convinced by {his} gloomy verdict, someone who cares about you has come to fetch you home, by force if need be

teaches:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: teach ..., train/coach/mentor/tutor SOMEONE ..., show SOMEONE how ..., show SOMEONE the rope, take SOMEONE (on) as
    a apprentice/student/pupil/disciple, give SOMEONE a lesson ...
  yes-and:
    - "{he} {includes} a trick that nobody else has been shown"
    - the first lesson starts this minute
  yes-but:
    - "{he} {demands} a month of chores first"
    - text: "{he} {holds} back the last and most important part"
      later: you reach the very point that {his} lesson left out, and must guess the rest or back off
  no-but:
    - text: "{he} {lends} some old notes to study"
      later: a former pupil claims {his} old notes, and offers to fight you for them
    - "{he} {does} not mind being watched at work"
  no-and:
    - "{he} {says} that the knowledge should die with {him}"
    - "{he} {warns} other teachers off as well"

shows-it:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: show ME ..., show SOMEONE IT/what/where ..., show OBJECT ..., let SOMEONE see/look/read/examine/inspect ...,
    demonstrate ...
  yes-and:
    - "{he} {points} out a detail that would have been missed"
    - "{he} {brings} out a second thing that goes with it"
    - "{he} {allows} as long as is needed, and a copy or sketch"
  yes-but:
    - it is one quick look, with no touching
    - text: "{he} {keeps} one part carefully covered"
      later: a thief who knows that you were shown it demands a description of the covered part, and will not believe that you missed it
    - it has to be after hours, when nobody is about
  no-but:
    - "{he} {describes} it in some detail"
    - "{his} eyes give away where it is"
    - "{he} would on the word of someone senior"
  no-and:
    - text: "{he} {moves} it somewhere safer that same day"
      later: the porter who helped {him} move it will lead you to the new place, for a fee, but only right now
    - "{he} {denies} that there is anything to see"
    - text: "{he} {makes} a note of who was asking"
      later: "{his} note of your interest has reached someone senior, whose guards ask you to come with them and explain it"

gives-directions:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: give/offer (SOMEONE) directions ..., point the way ..., point SOMEONE to/toward/towards/in ..., tell SOMEONE the
    way ..., draw (SOMEONE) MAP
  yes-and:
    - "{he} {includes} a shortcut that only locals use"
    - "{he} {marks} the one place to keep away from"
  yes-but:
    - they rely on a landmark that is no longer there
    - text: "{he} will give the same directions to anyone who follows"
      later: someone who got the same directions from {him} has overtaken you, and is waiting in the way
  no-but:
    - "{he} {names} a carrier who knows every turning"
    - "{he} {glances} one way without meaning to"
  no-and:
    - "{he} {urges} giving up the whole idea"
    - text: "{he} {sends} word ahead that someone is asking"
      later: "{his} message has gone ahead of you, and someone is lying in wait to learn your business"

raises-alarm:
  who: being
  do: call/radio/shout/yell/signal/send/whistle (for/in) help/backup/reinforcement/support/GUARD/LAW ..., raise/sound
    ALARM/alert, ring ALARM, alert ..., summon GUARD/LAW/help/reinforcement/backup ..., call it in, call for
    others/FRIEND ..., call others ..., warn others/GUARD, blow a whistle/horn, get to the bell/ALARM, reach the bell
    END
  yes-and:
    - the response is quick, and comes from two directions
    - those who respond move to block every way out
    - more come than anyone knew were nearby
    - the call is taken up and passed along, further and further off
    - those who come know just what to look for
  yes-but:
    - it will be several minutes before anyone comes
    - there have been false alarms lately, and nobody hurries
    - only one comes, and that one unprepared
    - text: the call is cut short, and does not say where
      later: searchers answering that broken call are trying every place in turn, and have reached this one
    - text: those who come head for the wrong place first
      later: those who went to the wrong place have learned their mistake, and are on your trail and out of temper
  no-but:
    - "{he} {is} edging towards a better place to call from"
    - one sudden move would set {him} off
    - text: "{he} will be missed before long, and someone will come looking"
      later: someone who came looking for {him} has found your traces instead, and is following them
    - "{he} {means} to deal with this alone"
    - text: someone nearby has heard enough to wonder
      later: whoever heard enough to wonder has gone to look, and has found something that you left behind
  no-and:
    - text: "{he} {has} reasons of {his} own to avoid attention"
      later: whoever {he} hoped to avoid has learned of your meeting, and is following you in the hope of reaching {him}
    - there is nobody within reach to come anyway
    - "{he} {loses} the only chance to do so"
    - "{he} {is} too startled to do anything at all"
    - "{he} {waves} away someone who looks in to check"

informs:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, LIKENESS
  do: report END, report SOMEONE/IT/MATTER/what ..., report to LAW, TO-INFORM-ON ..., inform END, inform/tell/notify
    LAW/GUARD/LEADER/GROUP/others/anyone/everyone/parent ..., turn SOMEONE in, rat SOMEONE out, go to LAW/press, leak
    ..., expose SOMEONE, tell on SOMEONE ...
  yes-and:
    - "{he} {gives} names, times and a good description"
    - those who hear of it act within the hour
    - "{he} {makes} it sound a good deal worse than it was"
    - "{he} {hands} over something that proves it"
    - "{he} {agrees} to keep watching and report again"
  yes-but:
    - "{he} {leaves} out one name"
    - text: "{he} {is} not believed at first, which buys a day"
      later: "{his} report has been believed at last, and those sent to act on it are in sight"
    - text: "{he} {feels} bad enough about it to send a warning"
      later: the people whom {his} warning was about are closing in from two sides, and one way out is still open
    - the listener would rather hush the matter up
    - "{he} {gets} one key fact wrong"
  no-but:
    - text: "{he} will want something for {his} silence"
      later: buying {his} silence has got dearer, for someone else is now offering to pay for what {he} saw
    - "{he} will not lie if asked directly"
    - text: "{he} {has} written it all down, just in case"
      later: "{his} written account has fallen into other hands, and whoever is reading it will soon reach your name"
    - "{he} {drops} a hint that a sharp listener could follow"
    - "{he} will keep silent only until the end of the week"
  no-and:
    - "{he} {helps} to cover it up"
    - "{he} {has} too much to hide to want any questions asked"
    - "{he} {gives} warning of someone else who might"
    - text: "{he} {tells} a flat lie when asked"
      later: "{his} lie has been checked and found out, and those who asked are now twice as keen on the truth"
    - "{he} {gets} rid of the only evidence"

keeps-secret:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: keep/stay quiet/mum ..., keep silent ..., keep my/our/the secret, keep it (a) secret/quiet ..., keep a mouth shut
    ..., hold a tongue, keep it to himself/herself/themselves, cover for SOMEONE ...
  yes-and:
    - "{he} {has} a good false story ready for anyone who asks"
    - not even threats will get it out of {him}
    - "{he} {is} quietly getting rid of anything that might give it away"
  yes-but:
    - text: "{he} {expects} a large favour in return for {his} silence"
      later: "a messenger names the favour owed for {his} silence: mislead the people who are coming up behind, starting now"
    - "{he} {is} a poor liar, and it shows"
    - "{his} silence will last only until someone gets hurt"
  no-but:
    - text: "{he} will talk only to one trusted person"
      later: "{his} one trusted person had a trusted person too, and a stranger now hints at the secret over a price"
    - "{he} {feels} torn about it, and could still be talked round"
    - "{he} {is} holding back the most damaging part"
  no-and:
    - "{he} will tell the whole story to anyone who asks"
    - "{he} {is} ready to talk to the very person who could do most harm"
    - text: "{he} {makes} the story sound worse than it is"
      later: someone who believes {his} uglier version denounces you aloud, and dares you to deny it

gossips:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-GOSSIP ..., like/love to gossip/talk, spread STORY ..., talk behind a back
  yes-and:
    - everyone within a day's travel will have it by tomorrow
    - "{he} {adds} a damaging detail of {his} own invention"
  yes-but:
    - text: "{he} {gets} the names muddled"
      later: "{his} muddled gossip has put your name to someone else's misdeed, and the injured party is looking for you"
    - few people believe a word that {he} {says}
  no-but:
    - "{he} {listens} to plenty, and {forgets} none of it"
    - text: a friend of {hers} is not half so careful
      later: primed by {his} careless friend, a swindler greets you with your own private business, and wants paying to forget it
  no-and:
    - "{he} {cuts} short anyone else who starts"
    - people trust {him} with real secrets for that reason

cries-out:
  who: being
  do: scream ..., shriek ..., cry out ..., call out END, shout END, yelp ..., howl END, screech ...
  yes-and:
    - it carries a long way, and something answers
    - "{he} {goes} on and on, and cannot be hushed"
    - text: it leaves your ears ringing and your nerves raw
      condition: rattled
  yes-but:
    - it is cut short, and hard to place
    - the cry is half drowned by another noise
    - text: there is nobody near enough to come quickly
      later: something far off did hear that cry, and has been working its way along your trail ever since
  no-but:
    - "{he} {is} one more fright away from it"
    - "{he} {knocks} something over instead"
    - "{his} breathing is loud enough to be heard nearby"
  no-and:
    - "{he} {goes} utterly still, and {stays} so"
    - "{he} {seems} as anxious as anyone not to be heard"
    - "{he} cannot make a sound for some minutes"

insults:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-DERIDE ..., call SOMEONE (a) name/coward/liar/fool/idiot
  yes-and:
    - "{he} {does} it in front of the people who matter most"
    - it sticks, and becomes a nickname
    - text: it finds an old sore spot of yours
      condition: seething
  yes-but:
    - "{he} {gives} away something useful in doing it"
    - nobody else laughs
  no-but:
    - the look on {his} face says it all
    - "{he} {is} saving it for a bigger audience"
  no-and:
    - "{he} {pays} a compliment instead, and {means} it"
    - "{he} {silences} someone else who tries"

boasts:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: boast ..., brag ..., gloat ..., show off ..., monologue ..., take (the) credit ...
  yes-and:
    - "{he} {gets} carried away, and {gives} out details best kept quiet"
    - the listeners believe every word
  yes-but:
    - someone present knows what really happened
    - "{he} {claims} one thing that could easily be disproved"
  no-but:
    - a little flattery would set {him} off
    - "{he} {makes} sure that someone else tells the story"
  no-and:
    - "{he} {gives} all the credit to another"
    - "{he} {seems} anxious that it be forgotten"

scolds:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-REBUKE ..., tell SOMEONE off, chew SOMEONE out, confront SOMEONE ..., call SOMEONE out ...
  yes-and:
    - "{he} {drags} up every earlier offence as well"
    - "{he} {does} it in full hearing of everyone"
  yes-but:
    - it is plainly worry more than anger
    - "{he} {considers} the matter closed afterwards"
  no-but:
    - "{he} {is} cold and formal for the rest of the day"
    - "{he} {is} waiting until there are no witnesses"
  no-and:
    - text: "{he} {takes} a share of the blame"
      later: someone out to punish {him} for that share of the blame demands your account, and will act on whatever you say
    - "{he} {admits} that {he} would have done the same"

praises:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-COMMEND ..., give SOMEONE (the) credit ...
  yes-and:
    - word of it reaches someone with work to offer
    - it is loud and warm enough to win over the doubters
  yes-but:
    - text: it makes an enemy of someone who was passed over
      later: the one who was passed over challenges you to a contest, here and now, to show who deserved the praise
    - a request follows hard behind it
  no-but:
    - there is a small nod, which from {him} is a good deal
    - a kind word comes later, in private
  no-and:
    - "{he} {lists} the faults instead"
    - "{he} {makes} much of a rival"

complains:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-GRUMBLE ..., protest ..., speak (out) against ..., oppose ..., raise a objection ..., push back ...
  yes-and:
    - others are taking up the same complaint
    - "{he} {takes} it to someone with the power to act"
    - "{he} will be no help at all until the matter is dealt with"
  yes-but:
    - "{he} {goes} along with things all the same"
    - text: one small concession would quiet {him}
      later: three more people have taken up {his} complaint, and will not let you by without the same concession
    - nobody else backs {him} up
  no-but:
    - "{he} {is} storing it up for later"
    - "{he} {gets} someone else to raise it"
    - "{his} goodwill is wearing visibly thin"
  no-and:
    - "{he} {turns} sharply on anyone else who objects"
    - "{he} {says} openly that it is fair"
    - text: "{he} {offers} to help win over the doubters"
      later: two doubters, won over by {him}, report to you for one hard task, and will go home unless you name it now

quarrel:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: argue ..., quarrel ..., bicker ..., squabble ..., disagree ..., fight each other, fight among/amongst ..., turn on
    each other, fall out END, fall out with/over ...
  opposite:
    do: get along ..., get on with each other, see eye to eye ...
  yes-and:
    - it is about to come to blows
    - an old secret gets flung out in the heat of it
  yes-but:
    - it will have blown over by morning
    - any threat from outside would end it at once
  no-but:
    - there is an old sore point that could be pressed
    - text: one side is only biting its tongue
      later: the side that bit its tongue is about to strike, and demands that you join in or get out of the way
  no-and:
    - the two sides find that they want the same thing
    - anyone who tries to stir it up will be turned on by both

accuses:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: accuse ..., point the finger ..., press charge ..., sue ..., implicate ..., frame SOMEONE ..., pin it on ...
  yes-and:
    - "{he} {has} a witness ready"
    - "{he} {does} it publicly, and {demands} action on the spot"
  yes-but:
    - "{he} {has} the time wrong, and that can be shown"
    - text: "{he} would withdraw it for a private settlement"
      later: a go-between brings you the price of dropping the accusation, and says that it doubles tomorrow
  no-but:
    - "{he} {is} only waiting for one more piece of proof"
    - text: "{he} {asks} pointed questions that set others thinking"
      later: someone who heard those pointed questions has worked out half the truth, and asks you for the rest
  no-and:
    - "{he} {speaks} up against anyone who does"
    - "{he} {has} fixed on someone else altogether"

claims:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: claim to/that/he/she/they/it ..., say that/he/she/they/i/we/it/so ..., maintain/allege/assert ..., confirm ...,
    corroborate ..., stick to/with a story, stand by a story/statement/account/certificate
  opposite:
    do: change a story/statement/testimony/account ..., recant ..., retract ..., contradict himself/herself/themselves
  yes-and:
    - "{he} {offers} a name and a date that can be checked"
    - "{he} {is} willing to swear to it before anyone"
  yes-but:
    - text: it comes out word for word, as though rehearsed
      later: whoever coached {him} in that story has a version for you too, and wants to hear you repeat it, or else
    - "{he} {goes} vague when pressed about the time"
  no-but:
    - what {he} {does} say differs in only one point
    - "{he} might, with a certain person out of earshot"
  no-and:
    - "{he} {gives} a wholly different account"
    - "{he} {says} that someone has been putting words in {his} mouth"

apologises:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, ANIMAL
  do: apologise/apologize ..., say sorry ..., make amends ..., repent ..., atone ..., ask/beg (for) forgiveness ...,
    offer a apology, regret ..., feel guilty/remorse/sorry/bad ...
  is: sorry END, sorry for/about ..., ashamed ..., remorseful, apologetic, contrite
  yes-and:
    - "{he} {sets} about putting it right that same day"
    - "{he} {says} so in front of everyone"
    - "{he} {owns} up to something else while at it"
  yes-but:
    - "{he} {thinks} that the fault was half on the other side"
    - "{he} would do the same again if it came to it"
    - it is mostly the getting caught that troubles {him}
  no-but:
    - "{he} {does} a small kindness later, without a word"
    - "{he} cannot meet anyone's eye"
    - "{he} might, with nobody else there to see"
  no-and:
    - "{he} {thinks} that {he} {is} the one who is owed an apology"
    - text: "{he} {has} been telling the story as a joke"
      later: a loudmouth acts out {his} joke in front of you, and waits to see whether you will stand for it
    - text: "{he} {means} to do it again"
      later: the next person {he} picked to do it to comes to you in a panic, and begs you to stand between them

forgives:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: forgive ..., make up with ..., make up END, reconcile ..., let it go/slide/pass ..., bury the hatchet, accept a
    apology, give SOMEONE a second/another chance, take SOMEONE back
  yes-and:
    - "{he} {asks} pardon for {his} own part in it"
    - "{he} will hear no word against {them} from anyone else"
  yes-but:
    - it will be a long time before {he} {trusts} {them} with anything
    - "{he} {wants} the whole truth first"
  no-but:
    - "{he} will set it aside until the present trouble is over"
    - text: "{he} {names} one thing that would make amends"
      later: a stranger offers you the means to make the amends that {he} named, if you will turn aside and come now
  no-and:
    - "{he} {returns} every gift and keepsake"
    - text: "{he} {has} begun turning friends against {them}"
      later: a friend who has heard {his} side of things demands that you choose between them

calls-it-even:
  who: being
  do: consider/call SOMEONE/it even/quits/square ..., consider a debt paid/settled/repaid ..., forgive/cancel/waive a
    debt ..., write off a debt ...
  yes-and:
    - "{he} {says} so before witnesses"
    - "{he} now {feels} that a little is owed the other way"
    - "{he} would gladly do business again"
  yes-but:
    - "{he} {wants} no further dealings of any kind"
    - text: someone close to {him} still wants more
      later: the one who still wants more has taken something of yours, and calls it a first instalment
    - "{he} will never extend such trust again"
  no-but:
    - text: one more small service would settle it
      later: "the last small service is named: keep a certain person busy for an hour, starting now"
    - "{he} {counts} half of the debt as paid"
    - "{he} {is} in no hurry to collect"
  no-and:
    - "{he} {reckons} that the debt has grown"
    - "{he} {means} to collect this week"
    - text: "{he} {is} ready to pass the debt to someone less patient"
      later: the debt has been sold, and its new owner has set a collector on your trail

comforts:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-CONSOLE ..., cheer SOMEONE up, show/offer sympathy/comfort ...
  yes-and:
    - "{he} {stays} for as long as is needed"
    - "{he} {shares} a like trouble from {his} own past"
  yes-but:
    - "{he} {is} clumsy at it, and {touches} a sore spot"
    - text: "{he} {promises} more than can be done"
      later: someone who believed {his} rash promise has come to you to have it kept, and has nowhere else to go
  no-but:
    - "{he} quietly {takes} over the practical chores"
    - "{he} {fetches} someone better at such things"
  no-and:
    - "{he} {says} that it was only to be expected"
    - "{he} {finds} a reason to be elsewhere"

cries:
  who: me, person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: cry END, cry over/for/about ..., weep ..., sob ..., grieve ..., mourn ..., burst into tear, break down in tear,
    tear up END
  is: in tear
  yes-and:
    - the whole story comes out with the tears
    - "{he} cannot be got to move for some time"
    - text: it leaves you wrung out
      condition: spent
      when: me
  yes-but:
    - it is over in a minute, and {he} {wants} it forgotten
    - "{he} {keeps} working through it"
  no-but:
    - "{his} voice is far from steady"
    - it will come later, in private
  no-and:
    - "{he} {turns} cold and practical instead"
    - text: "{he} {seems}, if anything, relieved"
      later: a mourner who saw {his} relief is on the way to have it out with {him}, armed, and wants you as a witness

tells-tale:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: recite ..., joke ..., tell/crack/make a joke ..., tell a tale
  yes-and:
    - everyone in earshot stops to listen
    - there is a pointed message in it for one listener
  yes-but:
    - "{he} {breaks} off when a certain person appears"
    - it touches a nerve in someone present
  no-but:
    - "{he} could be coaxed into it later, in smaller company"
    - a friend of {hers} is only too willing to
  no-and:
    - "{he} {has} had no heart for it since a recent loss"
    - "{he} {snaps} at anyone else who tries"

blesses:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: bless ..., answer/hear a prayer ..., smile on ..., give (SOMEONE) a blessing ..., grant a
    wish/boon/blessing/prayer ..., absolve ...
  yes-and:
    - "{he} {adds} a token to carry as proof of it"
    - all who see it take heart
    - text: you come away feeling equal to anything
      condition: confident
  yes-but:
    - text: "{he} {requires} a vow in return"
      later: a stranger offers you a handsome reward, on the spot, to do just what {his} vow would forbid
    - it holds only until the next dawn
  no-but:
    - text: "{he} {names} a deed that would earn it"
      later: the chance to do the named deed is right in front of you, and will not wait
    - text: "{he} {gives} a warning instead"
      later: the first sign from {his} warning appears, in time for you to turn aside
  no-and:
    - those who hear of the refusal take it as an omen
    - "{he} {demands} amends for an old offence first"

dying-words:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: say ANYTHING before ..., say ... die/dies/dying, speak before ... die/dies/dying
  has: last word
  yes-and:
    - it is a name, spoken twice and clearly
    - "{he} {presses} something into the nearest hand as well"
  yes-but:
    - text: only half of it can be made out
      later: someone who dreads those last words demands to hear them, and will not believe that you caught only half
    - text: someone else is near enough to hear it too
      later: the other person who heard the last words means to act on them now, and asks whether you are a partner or an obstacle
  no-but:
    - "{he} {manages} to point"
    - "{he} {is} clutching something tightly"
  no-and:
    - text: nobody else knew what {he} knew
      later: people who needed what {he} knew believe that it was passed to you, and will not hear otherwise
    - "{his} last strength goes on destroying something {he} carried"

chatting:
  who: they, GROUP
  do: chat ..., whisper ..., discuss ..., mutter ..., talk to/among/amongst each/themselves ..., confer END
  yes-and:
    - a time and a place are mentioned
    - every word carries to anyone who cares to listen
  yes-but:
    - text: only scraps can be made out
      later: one of those talkers has recognised you as the listener, and means to find out by force how much you caught
    - it stops whenever anyone comes near
  no-but:
    - they trade glances that say a good deal
    - one of them keeps trying to start
  no-and:
    - they are dead silent, and listening
    - text: they are using hand signs instead
      later: a stranger flashes one of those hand signs at you, and reaches for a weapon as you fail to answer it

announces:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-PROCLAIM ..., make it public/known/official, print/run a story/it
  yes-and:
    - the news is everywhere by nightfall
    - "{he} {goes} further than anyone had expected, and {names} names"
  yes-but:
    - a bigger piece of news drowns it out
    - text: the most important fact is left out
      later: an anxious crowd believes that you know what the announcement left out, and will not let you go until you tell
  no-but:
    - it is drafted, and waiting only for the right day
    - a few insiders are told privately
  no-and:
    - text: "{he} {orders} everyone who knows to keep silent"
      later: an enforcer of {his} order wants the name of everyone you have spoken to, and will hold you until you give them
    - text: "{he} {puts} out a quite different story"
      later: an official puts {his} version of events in front of you to swear to, with an escort waiting in case you refuse

hushes-up:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: hush ... up, hush up ..., cover it/this/that up, cover up MATTER/it ..., bury the story/report/scandal/truth/case
    ..., suppress STORY/evidence/report ..., sweep it under ...
  yes-and:
    - "{he} {has} every record of it removed"
    - everyone who knows is paid or frightened into silence
    - "{he} {has} a false account ready, and people believe it"
  yes-but:
    - text: one copy of the evidence gets away
      later: the stray copy of the evidence reaches you, and so does someone sent to burn it
    - one person who knows will not be silenced
    - "{he} {has} to call in a costly favour to do it"
  no-but:
    - "{he} {keeps} one name out of it"
    - "{he} {delays} the news by a few days"
    - "{he} {plays} it down as far as {he} can"
  no-and:
    - "{he} {makes} the whole thing public {himself}"
    - text: "{he} {orders} a full inquiry"
      later: "{his} inquiry calls you as a witness, and the summons allows no delay"
    - text: "{he} {uses} it to bring down a rival"
      later: the rival that {he} ruined has nothing left to lose, and will trade everything they know for your help

testifies:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: testify ..., vouch ..., speak (up) for SOMEONE ..., give evidence/testimony ..., put in a word ..., come forward
    ..., bear witness ..., give/make a statement, back a story/claim/alibi ..., give SOMEONE a alibi/reference
  yes-and:
    - "{his} word carries such weight that others come forward too"
    - "{he} {brings} something in writing to support it"
  yes-but:
    - text: "{he} {has} a past that the other side can use"
      later: the other side has dug up {his} past, and offers to leave it buried if you withdraw {him}
    - text: "{he} must be kept safe until it is done"
      later: the other side has found out where {he} slept last, and is hunting down everyone who helped to hide {him}
  no-but:
    - "{he} will put something in writing, unsigned"
    - "{he} {names} someone with less to lose"
  no-and:
    - someone has got to {him} first
    - "{he} will speak for the other side instead"

introduces:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: introduce SOMEONE ..., put SOMEONE in touch ..., arrange/get (SOMEONE) a meeting/introduction/audience ..., set up
    a meeting ..., refer SOMEONE ...
  yes-and:
    - it happens today, with a glowing word beforehand
    - "{he} {explains} what to say, and what never to mention"
  yes-but:
    - "{his} own good name rides on how it goes"
    - it cannot be for another three days
  no-but:
    - "{he} {mentions} where that person can be found most evenings"
    - "{he} will carry a short message"
  no-and:
    - text: "{he} {warns} that person to be on guard"
      later: put on guard by {his} warning, that person has sent a bodyguard to search you and turn you back
    - the two have fallen out, and {his} name would shut doors

evades:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: drop the subject/topic, change the subject/topic, dodge/avoid/evade/duck/sidestep a question/subject/topic ...,
    make a excuse ..., prevaricate ..., play dumb
  yes-and:
    - "{he} {does} it so smoothly that the chance does not come again"
    - "{he} {finds} a reason to leave soon after"
  yes-but:
    - it is so clumsy that the sore point is obvious
    - "{he} {comes} back to it later, unprompted"
  no-but:
    - "{he} {picks} each word with great care"
    - text: "{he} {checks} first who might be listening"
      later: the listener whom {he} feared takes your arm, and suggests that you forget the conversation while you still have the choice
  no-and:
    - "{he} {meets} it head on, with names and dates"
    - "{he} {has} been wanting to get it into the open"

signals:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: signal ..., beckon ..., gesture ..., wink ..., nod ..., give a signal/sign/nod ..., wave SOMEONE over, wave back,
    wave END, wave at/to SOMEONE, hold up a sign, point SOMEONE out
  yes-and:
    - there is no mistaking what {he} {means}
    - someone out of sight moves at once in response
  yes-but:
    - text: someone else catches it too
      later: whoever caught {his} signal makes it back at you, and demands to be let in on the plan or to raise the alarm
    - it is so slight that it could be taken two ways
  no-but:
    - text: "{he} {is} being watched, and {is} waiting for a chance"
      later: a child slips you word that {his} watcher is away for a few minutes, and tugs at you to come
    - "{he} {holds} the look a moment longer than is needed"
  no-and:
    - "{he} {turns} away as though from a stranger"
    - "{his} attention is fixed on something else entirely"

gesture:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: save SOMEONE a seat, shake hand, shake a hand ..., bow END, bow back/to ..., salute ..., curtsy ..., toast ...,
    raise a glass ..., sit (down) with/beside/by SOMEONE, join SOMEONE for ..., say goodbye/farewell ...
  yes-and:
    - "{he} {does} it warmly, where everyone can see"
    - "{he} {uses} the moment to murmur a warning"
  yes-but:
    - it is stiff, and done for the sake of onlookers
    - a friend of {his} sees it, and does not approve
  no-but:
    - "{he} {seems} more nervous than rude"
    - "{he} {makes} up for it later, in private"
  no-and:
    - text: "{he} {makes} sure that the snub is noticed"
      later: the story of the snub has got here first, and someone who loathes {him} offers you an alliance
    - those around {him} follow {his} lead

reacts:
  who: being
  do: react ..., do ANYTHING END, respond to ..., show a reaction/emotion ..., bat a eye/eyelid
  yes-and:
    - the reaction is instant, and far stronger than anyone expected
    - the reaction is plain to everyone nearby
    - it is clear exactly what set {him} off
  yes-but:
    - the reaction is over in a blink, and easy to miss
    - the reaction comes several seconds late
    - it is hard to tell whether the cause is fear or anger
  no-but:
    - "{he} {has} gone a shade too still"
    - text: someone near {him} reacts instead
      later: the bystander who reacted so strongly has followed you, and offers anything you like to have the matter dropped
    - text: "{he} {has} taken it in, and will act on it later"
      later: having thought it over, {he} {has} sent someone to bring you back for an explanation, willing or not
  no-and:
    - "{he} {carries} on exactly as before, however often it is tried"
    - it plainly means nothing at all to {him}
    - "{his} attention is wholly on something else"

takes-well:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: take it/this/that/STORY well, cope ..., handle it/STORY well, keep a cool/composure/temper/head, hold it together
  opposite:
    do: take it/this/that/STORY badly/hard/personally, react badly/poorly, overreact ..., fall apart, lose a
      cool/composure
  yes-and:
    - "{he} {is} already working out what to do next"
    - "others take their cue from {him}, and settle down"
  yes-but:
    - "{his} hands give {him} away"
    - it will all come out once {he} {is} alone
  no-but:
    - "{he} {pulls} {himself} together after a minute"
    - text: "{he} {blurts} out something useful in the upset"
      later: a messenger begs you to swear that you will never use what {he} blurted out, and has a threat ready in case begging fails
  no-and:
    - "{he} {lashes} out at the nearest person"
    - text: "{he} {storms} off to do something rash"
      later: a breathless witness says that {his} rash act has gone wrong, and that only you can reach {him} in time

# Dealings

helps:
  who: being
  do: TO-ASSIST ..., help SOMEONE ..., offer/give/provide/lend (SOMEONE) help/aid/assistance/support ..., give SOMEONE a
    hand, come help ..., do SOMEONE a favour/favor ..., want to help ..., work with ME, take pity ...
  is: helpful, cooperative, obliging
  opposite:
    is: unhelpful, uncooperative
  yes-and:
    - "{he} {drops} everything else to do it"
    - "{he} {brings} in a friend with just the right skills"
    - "{he} will see it through to the end, whatever the risk"
    - "{he} {has} dealt with the same trouble before, and {knows} a shortcut"
    - "{he} {wants} nothing for it, having a score of {his} own to settle"
  yes-but:
    - text: "{he} will help this once only, and nobody must know"
      later: a trace of {his} help has been found, and {he} will suffer for it unless you lay a false trail
    - "{he} will call in the favour at an awkward time"
    - "{he} {insists} on doing it {his} own way"
    - "{he} {has} something else to finish first, and it will take an hour"
    - "{he} will stop as soon as things turn dangerous"
  no-but:
    - "{he} {names} someone who might, and where to find them"
    - "{he} {leaves} something useful where it will be found"
    - "{he} {promises} at least not to interfere"
    - text: "{he} would, if a trouble of {his} own were dealt with first"
      later: the person behind {his} own trouble offers to end it, if you will do them one ugly favour on the spot
    - "{he} {thinks} that <npc> could be talked into it"
  no-and:
    - "{he} {warns} everyone else off as well"
    - "{he} {has} already promised to help the other side"
    - "{he} {goes} out of {his} way to make things harder"
    - "{he} {takes} back a favour that was already granted"
    - text: "{he} {lets} the wrong people know that help is being sought"
      later: the people {he} tipped off know just what help you lack, and have laid it in your way as bait

anyone-helps:
  who: anyone
  do: TO-ASSIST ..., volunteer ..., step forward/in/up ..., intervene ..., TO-COME-ALONG ..., offer to ..., TO-BACK ...,
    speak up ...
  yes-and:
    - once one has stepped forward, three more follow
    - it is the most capable person present
    - "<ally> is the first, without being asked"
  yes-but:
    - text: the only one who steps forward is young and untried
      later: the young volunteer has tried something alone to impress you, and is now screaming for help
    - only one person is willing, and expects to be paid
  no-but:
    - one person hangs back afterwards to offer advice
    - several would, if someone respected went first
  no-and:
    - text: everyone has been warned to stay out of it
      later: whoever warned everyone off has left you the same advice, wrapped round something taken from your bag
    - people start finding reasons to leave

intervenes:
  who: being
  do: intervene ..., step in ..., intercede ..., save/rescue/defend/protect/shield SOMEONE ..., come to a
    aid/rescue/defence/defense, get involved ..., break it up
  yes-and:
    - "{he} {puts} {himself} squarely in harm's way to do it"
    - "{he} {stays} close afterwards, in case of more trouble"
    - "{his} example brings others in on the same side"
  yes-but:
    - text: it makes {him} a target too
      later: those {he} crossed by stepping in have marked you both, and one of them is already on your trail
    - it comes late, when some harm is already done
    - "{he} cannot keep it up for long without help"
  no-but:
    - text: "{he} {goes} to fetch someone who can"
      later: the help that {he} went for has followed your trail, too late for that trouble but ready for the next
    - text: "{he} {sees} everything, and could bear witness"
      later: the other side has learned how much {he} saw, and means to make sure that it is never sworn to
    - "{he} {is} wavering, and a direct appeal might do it"
  no-and:
    - "{he} {holds} back someone else who would have"
    - "{he} {slips} away while attention is elsewhere"
    - "{he} {stands} to gain by letting it run its course"

takes-in:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: shelter/harbour/harbor/house/host/hide SOMEONE ..., take SOMEONE in, put SOMEONE up ..., let SOMEONE
    stay/sleep/hide/rest/camp/shelter/crash ..., offer/give/grant/provide (SOMEONE) a
    shelter/sanctuary/asylum/refuge/hospitality/lodging/bed/room ...
  yes-and:
    - there is a hot meal too, and no questions
    - "{he} {shows} {them} a back way out, just in case"
    - "{he} will turn away anyone who comes looking for {them}"
  yes-but:
    - "{they} must be gone before dawn"
    - it is a cold, cramped corner, and {he} {expects} chores for it
    - text: someone else under that roof is against it
      later: the one who objected to having guests has informed, and the searchers have your description
  no-but:
    - "{he} {knows} of an empty place close by"
    - text: "{he} {hands} over a blanket and some food"
      later: someone recognises the blanket that {he} handed over, and accuses you loudly of stealing it
    - "{he} would, once the present scare has died down"
  no-and:
    - "{he} {warns} the neighbours not to either"
    - text: "{he} will tell anyone who asks which way {they} went"
      later: pursuers have had their directions from {him}, and the first sounds of them reach you from behind
    - the last person {he} took in brought ruin on the place

gives-lift:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: take SOMEONE on board, give/offer (SOMEONE) a ride/lift/passage ..., ferry/drive/fly/row/smuggle SOMEONE ..., take
    SOMEONE aboard/across/along ..., take (on) a passenger
  yes-and:
    - "{he} {goes} out of {his} way, right to the spot"
    - "{he} {knows} how to avoid being stopped on the way"
  yes-but:
    - it is only as far as halfway
    - text: there is another passenger, who asks a lot of questions
      later: the inquisitive passenger reappears with two hard companions, and this time the questions are not optional
  no-but:
    - "{he} {knows} who is going that way tomorrow"
    - "{he} will carry a message or a small package"
  no-and:
    - nobody else is going that way for days
    - text: "{he} {mentions} the request at the next stop"
      later: robbers who heard {his} talk at the next stop pull up beside you, and insist on giving you a lift

sides-with:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: share my/our view/opinion/concern, TO-BACK ..., back SOMEONE ..., back a claim/plan/bid/play ..., take a side/part
    END, take SOMEONE 's side, fight beside/alongside/for SOMEONE ..., agree with SOMEONE ..., have ME back
  yes-and:
    - "{he} {says} so openly, and {brings} others along"
    - "{he} {is} ready to make lasting enemies over it"
    - "{he} {shares} what {he} {knows} of the other side's plans"
    - "{he} {backs} {his} words with practical help"
    - "{he} will not be bought or frightened out of it"
  yes-but:
    - "{his} support is private, and {he} will not declare it"
    - "{he} {expects} a say in every decision from now on"
    - text: "{his} support will last only while that side is winning"
      later: an observer has come to judge for {him} whether your side is still winning, and wants to be shown something now
    - text: "{he} {has} enemies of {his} own, who will now take the other side"
      later: one of {his} enemies offers you a last chance to disown {him}, with hired fighters waiting on your answer
    - those closest to {him} are against it, and will work on {him}
  no-but:
    - "{he} {stays} out of it altogether"
    - text: "{he} {lets} it be known privately that {he} {is} sorry"
      later: "{his} private regret takes a practical form: a servant offers to get you past the other side, if you come this instant"
    - one piece of solid proof would bring {him} over
    - "{he} {promises} not to help the other side either"
    - "{he} {is} waiting to see who looks like winning"
  no-and:
    - "{he} {speaks} up for the other side, and persuasively"
    - "{he} {talks} several waverers out of it too"
    - text: "{he} {repeats} things that were said in confidence"
      later: an enemy taunts you with the confidences that {he} repeated, and will make them public unless you back down
    - "{he} {has} been quietly helping the other side for some time"
    - "{he} {takes} it as an insult to have been counted on"

switches-sides:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: switch/change side/allegiance ..., defect ..., come over to ..., go over to ..., turn against ..., turn a coat
  yes-and:
    - "{he} {brings} along the old side's plans"
    - several others are ready to follow {him}
  yes-but:
    - text: "{he} {keeps} a line open to the old side"
      later: a courier from the old side mistakes you for {his} contact, and holds out a hand for the latest report
    - text: someone dear to {him} is still in the old side's hands
      later: "the old side makes its terms known: {his} loved one goes free if you are handed over"
  no-but:
    - text: "{he} {has} a grievance that could be worked on"
      later: a go-between says that {his} grievance has boiled over, and that {he} will come across if you name your terms now
    - "{he} will look the other way, just once"
  no-and:
    - "{he} {reports} the whole matter to {his} own side"
    - text: "{he} {sets} out to prove {his} loyalty by something drastic"
      later: to prove {his} loyalty {he} {has} had a friend of yours seized, and the captors want you in exchange

joins:
  who: being
  do: TO-COME-ALONG ..., want/ask/offer/agree to TO-COME-ALONG ..., come too, want to come END, volunteer ...
  yes-and:
    - "{he} {is} eager, and {needs} no time to get ready"
    - "{he} {comes} well supplied, and {shares} freely"
    - "{he} {has} a skill that the others lack"
    - "{he} {means} to stay for good"
    - "{he} {brings} a capable friend"
  yes-but:
    - "{he} will drop out at the first real danger"
    - text: "{he} {has} unfinished business that will cause a delay"
      later: "{his} unfinished business has left someone unpaid and angry, and they hold you answerable for it too"
    - text: someone who wants {him} back will come looking
      later: the one who wants {him} back has picked up your trail, convinced that you lured {him} away
    - text: "{he} {expects} an equal share and an equal say"
      later: a creditor claims {his} equal share from you in advance, and starts picking out which of your things will cover it
    - text: "<ally> does not like it at all"
      later: <ally> has had enough of {him}, and refuses to go a step further until you choose between them
    - "{he} will slow everyone down"
  no-but:
    - "{he} could be called on later, if things go badly"
    - "{he} {suggests} someone to go in {his} place"
    - "{he} {was} tempted, and might yet be talked round"
    - "{he} may follow later, once another duty is done"
    - text: "{he} {offers} to help from a distance instead"
      later: a guide sent by {him} offers to take you round the next obstacle, by a way that is closing as you speak
  no-and:
    - "{he} {tries} to talk everyone else out of it too"
    - "{he} {has} already promised {his} time to someone else"
    - "{he} {sets} off at once in another direction"
    - "{he} {wants} nothing more to do with the whole business"
    - text: "{he} {thinks} the whole venture doomed, and {spreads} the opinion"
      later: a creditor has heard {his} talk of doom, and wants paying now, while you are still alive to do it

agrees:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: see reason/sense, come to a agreement/arrangement/understanding ..., reach a
    agreement/deal/compromise/understanding ..., take SOMEONE up on ..., warm to a idea/plan, go out with SOMEONE,
    TO-ASSENT ..., agree to ..., go along with ..., go for it, go for/with PLAN/idea, accept/take
    BARGAIN-TERMS/PLAN/invitation ..., grant a request ..., sign END, sign IT/DOCUMENT/BARGAIN-TERMS ..., sign the ANY,
    settle for ..., compromise END, shake on it, do it END
  is: willing END, amenable ..., agreeable ..., open to ..., on board END, on board with ..., ok/okay with ..., up for
    ..., in favour/favor ...
  opposite:
    do: TO-DECLINE ..., turn SOMEONE/IT down
    is: unwilling END, reluctant ..., opposed ...
  yes-and:
    - "{he} {wants} things to go ahead at once"
    - "{he} {offers} more help than was asked for"
    - "{he} {undertakes} to bring the doubters round as well"
    - "{he} {gives} {his} word on it before a witness"
    - "{he} had been hoping for just this, and {has} already prepared for it"
  yes-but:
    - "{he} {wants} a favour in return, to be named later"
    - text: "{he} {wants} {his} own part in it kept quiet"
      later: a busybody is one answer away from {his} part in it, and puts that very question to you
    - text: "{he} will take none of the blame if it goes wrong"
      later: someone who has lost by the arrangement was sent on to you by {him}, and demands to be repaid in full
    - text: "{he} will change {his} mind at the first sign of trouble"
      later: a rumour of trouble has reached {him}, and a messenger wants a pledge from you now or the agreement is off
    - "{he} {has} doubts, and will be watching closely how it goes"
  no-but:
    - "{he} {offers} to meet halfway"
    - "{he} could be talked round by someone {he} {respects}"
    - "{he} {is} willing to think again in a few days"
    - "{he} {objects} to only one point, and {says} which"
    - a word from <npc> would change {his} mind
    - "{he} would come round for something solid in return"
  no-and:
    - "{he} {takes} offence, and will not discuss it again"
    - text: "{he} will work to turn others against the idea too"
      later: an ally of yours repeats {his} objections word for word, and withholds help until you answer them
    - "{he} {goes} back on something that was already settled"
    - text: "{he} {has} a plan of {his} own, and {means} to push it through"
      later: a gang working on {his} plan has orders to commandeer your gear, and starts helping itself
    - text: "{he} {starts} wondering who stands to gain by it"
      later: an investigator prompted by {him} demands to know what you stand to gain, and will take silence as a confession

makes-peace:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: negotiate ..., parley/parlay ..., want to negotiate/parley/parlay ..., agree to PEACE-TERMS/talks ...,
    accept/offer/want/propose/seek/make/call/sign (for) PEACE-TERMS ..., sue for peace, come to term ...
  is: willing/ready to negotiate/parley/parlay ..., open to negotiating/negotiation/talks
  yes-and:
    - "{he} {makes} the first concession, unasked"
    - "{he} {needs} a settlement badly, and it shows"
  yes-but:
    - "{he} {wants} a pledge handed over until it is settled"
    - text: a hothead on {his} side means to wreck it
      later: the hothead has staged an outrage and left signs pointing to you, and the peace will not outlast the day without an answer
  no-but:
    - "{he} {allows} until dawn before doing anything more"
    - text: someone on {his} side sends a private feeler
      later: the one behind the private feeler has been found out, and will be punished unless you act first
  no-and:
    - text: "{he} {takes} the idea as a sign of weakness"
      later: sure now of your weakness, {his} side has stopped guarding its back and thrown everything into coming after you
    - "{he} will not receive another messenger"

offers-deal:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: cut SOMEONE a deal, offer/propose/make/suggest (SOMEONE) a BARGAIN-TERMS/trade/exchange ..., offer to buy ...,
    strike/cut a deal/bargain ..., want (to make) a deal ..., make a counter offer
  has: offer/proposition/proposal ...
  yes-and:
    - the terms are better than anyone had hoped
    - "{he} {is} ready to settle it on the spot"
  yes-but:
    - the terms hold good for one day only
    - text: the terms would mean letting down a friend
      later: the friend has heard what terms were offered, and stands before you, packed to leave, asking whether you took them
  no-but:
    - "{he} would listen if the other side made an offer"
    - text: "{he} {lets} slip what {he} {needs} most"
      later: a smuggler can supply the very thing that {he} {needs} most, and will go straight to {him} unless you buy it now
  no-and:
    - "{he} {expects} to get it all for nothing soon"
    - "{he} {has} already come to terms with someone else"

lets:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: let SOMEONE ..., TO-PERMIT ..., give/grant SOMEONE permission/access/leave ..., grant access ...
  yes-and:
    - "{he} {says} to use {his} name if anyone objects"
    - "{he} {sets} no limits, and {goes} off to other business"
    - "{he} {lends} a hand to make it easier"
    - the permission holds for next time as well
    - "{he} {adds} a tip that saves a good deal of time"
  yes-but:
    - "{he} {stays} close, and {watches} every move"
    - "{he} {allows} only a few minutes"
    - text: "{he} will deny having allowed it"
      later: an officer charges you with acting without leave, and has {his} denial in writing
    - "{he} {holds} on to something of value in the meantime"
    - "{he} {insists} on being told everything afterwards"
  no-but:
    - "{he} {hints} that a small favour would change things"
    - "{he} {says} whose permission would be enough"
    - "{he} will be out of the way in an hour"
    - "{he} {suggests} another way to the same end"
    - "{he} {is} sorry about it, and {explains} the reason"
  no-and:
    - "{he} {keeps} a close eye on {them} from then on"
    - "{he} {takes} steps so that it cannot be done behind {his} back"
    - text: "{he} {tells} others to refuse as well"
      later: a stranger who dislikes {him} has heard about the ban, and offers to help you out of pure spite
    - "{he} {withdraws} a privilege that was already given"
    - "{he} {demands} to know what is really going on"

lets-in:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, SETTLEMENT
  do: open the door END, let/allow SOMEONE in/inside/through/pass/past/by/enter/cross/aboard/dock/land/board/into ...,
    admit SOMEONE END, wave SOMEONE through/in/on/past ..., stand/step aside ..., open DOOR for ..., open the gate,
    answer the door, buzz SOMEONE in, grant/allow (SOMEONE) entry/passage ...
  opposite:
    do: turn SOMEONE away, bar/block a way/path/entry, deny/refuse (SOMEONE) entry/access/passage ...
  yes-and:
    - "{he} {asks} no questions and {takes} no names"
    - "{he} {adds} a word on who to see and who to avoid"
    - "{he} {says} that it will be the same any time"
    - "{he} {sends} word ahead to smooth the way"
    - "{he} {takes} {them} for someone important"
  yes-but:
    - anything that could be a weapon has to be left behind
    - "{he} {stays} close, and never {takes} {his} eyes off {them}"
    - "{they} must be gone again within the hour"
    - text: "{he} {notes} the name and the time"
      later: something went missing at just the time that {he} noted, and whoever is tracing it has reached your name
    - "{he} {expects} something for {his} trouble"
  no-but:
    - "{he} {offers} to carry a message"
    - "{he} {hints} that a small gift would open the way"
    - someone less strict will be there later on
    - "{he} {says} whose word would change {his} mind"
    - "{he} {lets} slip that there is another way in"
  no-and:
    - "{he} {calls} others over in support"
    - text: "{he} {passes} a description of {them} to everyone else"
      later: a guard looks from you to the description that {he} passed round, and orders you to stand still
    - "{he} {watches} until {they} {is} well out of sight"
    - "{he} {promises} real trouble if {they} {tries} again"
    - "{he} {starts} asking who sent {them}"

lets-near:
  who: ANIMAL, MOUNT, MONSTER, it
  do: let/allow SOMEONE (to) pass/by/past/through/near/approach/pet/touch/stroke/ride/close ..., let SOMEONE get/come
    close/near/closer/past ...
  yes-and:
    - "{he} {settles} down, quite at ease with {them}"
    - "{he} will allow the same another time"
  yes-but:
    - one sudden move would end the truce
    - "{he} will not do the same for anyone else"
  no-but:
    - "{he} {gives} a warning and nothing worse"
    - the right offering might win {him} over
  no-and:
    - "{he} {makes} a lunge to drive {them} further off"
    - text: "{he} {raises} a din that carries a long way"
      later: something drawn by that din has found your tracks, and is gaining

lowers-guard:
  who: being
  do: let a guard down, let down a guard, lower/drop a guard
  yes-and:
    - "{he} {turns} {his} back without a thought"
    - it lasts for the rest of the day
  yes-but:
    - it is for a few seconds only
    - someone close to {him} stays watchful
  no-but:
    - "{he} {is} tiring, and cannot keep it up for long"
    - "{his} watchfulness is all in one direction"
  no-and:
    - "{he} {takes} a further precaution"
    - "{he} {knows} that someone is waiting for just that"

lets-go:
  who: being
  do: let SOMEONE go/leave/live/off/out/walk/escape ..., release/free/spare/pardon/untie/unchain SOMEONE ..., set
    SOMEONE free, show/have mercy ..., spare a life, leave SOMEONE alone/be, drop a charge
  yes-and:
    - "{he} {makes} sure that nothing else troubles {them} on the way"
    - "{he} will not trouble {them} again unless provoked"
    - "{he} {loses} all interest in {them} for good"
  yes-but:
    - text: "{he} {keeps} something that {they} will miss"
      later: the thing that {he} kept is being used to track you, and the tracker is getting close
    - text: "{they} will be followed at a distance"
      later: the distant follower shows for a moment, much nearer than before, and signals to someone ahead of you
    - there will be no such mercy a second time
  no-but:
    - "{he} {is} in no hurry, which leaves {them} some time"
    - "{he} could be tempted by something better in exchange"
    - "{he} {is} uneasy about it, and {his} attention wanders"
  no-and:
    - "{he} {sees} to it that there is no chance to slip away"
    - text: "{he} {means} to make an example of {them}"
      later: a crier announces that the example is about to be made, and those sent to fetch {them} are pushing through
    - any more pleading will only make it worse

stops-them:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: give SOMEONE trouble/grief, give SOMEONE a hard time, hassle/bother SOMEONE, stop/prevent/hinder/obstruct/halt
    SOMEONE ..., interfere ..., interrupt ..., get in a way, stand in a way, hold SOMEONE back
  yes-and:
    - "{he} {demands} a full explanation, here and now"
    - "{he} {calls} for others to come and help"
    - "{he} {stays} put afterwards, so that there is no second try"
  yes-but:
    - "{he} {is} half-hearted about it, and a firm word would shift {him}"
    - "{he} {is} a moment too late to prevent all of it"
    - text: "{he} {means} it kindly, and {knows} of a real danger"
      later: the danger {he} spoke of shows itself here, and thanks to {him} you know the first sign in time
  no-but:
    - text: "{he} {watches} closely, and will report it"
      later: an officer who has read {his} report orders you to stop what you are doing and come along
    - "{he} {gives} one sharp warning"
    - "{he} {follows} along to see what comes of it"
  no-and:
    - "{he} {keeps} others from interfering too"
    - "{he} {has} been hoping that someone would do it"
    - "{he} {leaves}, so as to have seen nothing"

invites:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: invite ..., ask SOMEONE in/along/over/inside ..., ask SOMEONE to come/join/stay/dinner/dine/dance/sit ...,
    offer/give SOMEONE a seat/place ..., extend a invitation ...
  yes-and:
    - "{he} {keeps} the place beside {him} free for {them}"
    - "{he} {makes} a point of it in front of everyone"
    - "{he} {says} that friends are welcome too"
  yes-but:
    - it is only manners, and {he} {hopes} for a refusal
    - someone whom {they} would rather avoid will be there
    - "{he} {has} a favour to ask once {they} {is} there"
  no-but:
    - "{he} would not turn {them} away, if it came to it"
    - a friend of {his} might, if asked
    - "{he} {is} only waiting for the nerve to ask"
  no-and:
    - "{he} pointedly {asks} someone else"
    - "{he} {has} let it be known that {they} {is} not wanted"
    - "{he} {leaves} before the subject can come up"

gives:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: give/hand ME ..., pass/bring/leave/grant ME IT/ANYTHING/gift, give/hand SOMEONE IT/ANYTHING/gift ..., give SOMEONE
    a ANY, give/hand IT/ANYTHING to ..., give IT/ANYTHING, TO-HAND-OVER ..., hand/turn IT over, give up OBJECT ..., give
    OBJECT up, supply/provide ..., share END, share IT/ANYTHING ..., share with ..., split it/MONEY/TREASURE ..., spare
    OBJECT/some ...
  yes-and:
    - "{he} {throws} in something useful that goes with it"
    - "{he} {explains} how to get the best from it"
    - "{he} {says} that there is more where that came from"
    - "{he} will not hear of any payment"
    - "{he} {does} it gladly, as if relieved to be asked"
  yes-but:
    - text: "{he} {expects} a favour for it before the month is out"
      later: "a messenger calls in the favour for that gift: you are to carry a sealed parcel, starting now, and not look inside"
    - text: someone else has a claim on it, and will come asking
      later: the other claimant has traced the gift to you, and means to have it back with or without asking
    - "{he} {wants} to be told exactly what becomes of it"
    - text: nobody must learn where it came from
      later: a sharp-eyed official asks where you got that gift, and is plainly ready to check the answer
    - "{he} {makes} a long, grudging business of it"
  no-but:
    - text: "{he} would trade for something of equal worth"
      later: a pedlar has something that {he} would surely take in trade, and wants your most useful possession for it before moving on
    - "{he} {offers} a poorer substitute"
    - "{he} {says} where else to try"
    - "{he} might, once a small job has been done"
    - "{he} {is} careless about where {he} {keeps} things"
  no-and:
    - text: "{he} {has} already promised it to someone else"
      later: the person to whom it was promised offers to give up their claim, if you will get them out of a scrape right now
    - "{he} {takes} care to keep everything of value out of reach"
    - "{he} {wants} something handed over instead"
    - "{he} {tells} others to give nothing either"
    - "{he} {takes} the very idea as an insult"

gives-back:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: give/hand/bring ... back, give/hand back ..., return OBJECT/it ...
  yes-and:
    - it is in better order than before
    - "{he} {adds} a little something for the trouble"
  yes-but:
    - text: one small part is missing
      later: a stranger dangles the small missing part in front of you, and threatens to destroy it if you haggle
    - text: "{he} {has} had a very close look at it first"
      later: someone cheated with a copy, made after {his} close look, demands the original from you
  no-but:
    - "{he} {promises} to in a day or two"
    - "{he} {offers} what it is worth instead"
  no-and:
    - text: "{he} {has} already passed it on to someone else"
      later: the person {he} passed it to offers it back at a stiff price, and has another buyer within call
    - "{he} {claims} that it was always {his} own"

lends:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: lend/loan ..., lend/loan SOMEONE ..., let SOMEONE borrow/use/take/have/keep ..., give/extend/offer (SOMEONE)
    credit/loan ..., advance/front SOMEONE ...
  yes-and:
    - "{he} {throws} in everything that goes with it"
    - "{he} {is} in no hurry to see it again"
    - "{he} {says} to ask for anything else that is needed"
  yes-but:
    - "{he} {wants} it all back by morning"
    - text: "{he} {holds} something precious as security"
      later: a dealer is on the way to buy what {he} {holds} as security, and will turn back only if you beat the price
    - text: it is not really {his} own to lend
      later: the real owner of what was lent has missed it, and is hunting for you as the thief
    - text: "{he} {wants} to hold on to <gear> in the meantime"
      later: a moment comes when only <gear> will do, and the terms of that loan leave you hunting for a substitute
  no-but:
    - "{he} would sell, at a fair price"
    - "{he} {names} a neighbour who might"
    - "{he} {offers} something older and shabbier instead"
  no-and:
    - text: "{he} {brings} up an old debt that is still unpaid"
      later: a professional collector has bought the old debt, and will take it from you now in money or in gear
    - "{he} {puts} it well out of reach"
    - "{he} {warns} others against lending too"

offers:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: offer ..., offer SOMEONE ...
  yes-and:
    - "{he} {presses} it, and will be hurt by a refusal"
    - "{he} {hints} that there is more to be had"
  yes-but:
    - "{he} can ill afford it, and that shows"
    - accepting would put you in {his} debt
  no-but:
    - "{he} would agree if asked outright"
    - someone with {him} looks embarrassed, and offers later
  no-and:
    - "{he} {expects} to be the one receiving"
    - "{he} {makes} it plain that asking would be useless"

feeds:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: feed SOMEONE ..., offer/give/serve/bring/pour/buy/share (SOMEONE) FOOD/DRINK/WATER ..., cook for ..., serve ME
  yes-and:
    - "{he} {sits} down too, and {grows} talkative"
    - there is enough left over to take away
  yes-but:
    - it is nearly the last that {he} {has}
    - text: a string of questions comes with it
      later: an uninvited companion knows all that was said over that meal, and will sell it to your enemies unless taken along
  no-but:
    - "{he} {says} where some can be had cheaply"
    - "{he} would in exchange for an hour's work"
  no-and:
    - "{he} {helps} {himself} in full view"
    - "{he} {has} none, and {asks} for some of yours"

sells-it:
  who: person, ROBOT, SHOP
  do: sell ..., stock ..., deal in ..., have ... for sale, rent (out) ..., auction ...
  has: ... for sale, ... in stock
  yes-and:
    - the price is low, for {he} {needs} the money quickly
    - "{he} can get more of the same at a day's notice"
    - "{he} {keeps} something better out of sight, for serious buyers"
  yes-but:
    - the price is twice what it should be
    - another buyer has first refusal until tonight
    - text: it is done on the quiet, and with no guarantees
      later: "{his} quiet trade has been raided, and your name is on the list of those seen asking"
  no-but:
    - "{he} {knows} who does, and what they charge"
    - "{he} might swap for something hard to get"
    - text: "{he} could be tempted in a week, when a debt falls due"
      later: "{his} debt has been called in early, and a runner offers you the thing cheaply if you can pay this minute"
  no-and:
    - "{he} {wants} to know why anyone would ask"
    - someone has bought up all there was
    - text: "{he} {has} been threatened out of that trade"
      later: those who scared {him} out of the trade have heard that you were asking, and put a watcher on you

buys-it:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: buy/purchase OBJECT/ANYTHING/KNOWN-FACTS ..., buy from ..., purchase ..., bid ..., want to buy ..., buy IT
    from/off ..., fence IT
  yes-and:
    - "{he} {pays} on the spot, without haggling"
    - "{he} will take any more of the same that turns up"
  yes-but:
    - "{he} {offers} half of what it is worth"
    - text: "{he} {insists} on knowing where it came from"
      later: "{his} questions about where it came from have reached a previous owner, who is now looking for you"
  no-but:
    - text: "{he} {names} a collector who would"
      later: the collector {he} named has heard what you were selling, and wants it badly enough to have you followed
    - "{he} {gives} an honest idea of what it should fetch"
  no-and:
    - text: "{he} {warns} other buyers off"
      later: with honest buyers warned off, a shady one makes you an offer, to be completed somewhere lonely
    - "{he} {says} that it is more trouble than it is worth, and why"

trades:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: trade END, trade for/with ..., trade/swap/exchange (SOMEONE) IT/ANYTHING/KNOWN-FACTS ..., barter ..., swap END,
    want to trade/barter/swap/sell ..., do business ..., deal with ME
  is: open to trade/barter ...
  yes-and:
    - "{he} {values} what is offered far above its worth"
    - "{he} {brings} out things that are not shown to everyone"
    - "{he} {throws} in news of what lies ahead"
  yes-but:
    - "{he} {drives} a hard bargain, two for one"
    - what {he} {has} to offer is worn and second-rate
    - "{he} {has} {his} eye on <gear>, and little else will do"
    - "{he} will do it only out of sight, and quickly"
  no-but:
    - "{he} {says} what would be worth bringing next time"
    - "{he} would take an hour's work instead"
    - "{he} {points} the way to someone who will"
  no-and:
    - "{he} {is} bound to deal only with a rival"
    - text: "{he} {takes} careful note of what there is to steal"
      later: a thief has been at your belongings, and took only the best of what {he} looked over
    - "{he} {tells} others not to trade either"

lowers-price:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: haggle ..., bargain END, lower/drop/reduce/cut a PRICE ..., give/offer (SOMEONE) a discount ..., give/offer
    (SOMEONE) a good/better/fair price/deal, come down on/in ..., waive ..., budge on PRICE
  opposite:
    do: raise/increase/double a PRICE ...
  yes-and:
    - "{he} {comes} down by a third, and {enjoys} the contest"
    - "{he} {throws} in a small extra to close the sale"
  yes-but:
    - it is only for payment in full, today
    - text: "{he} {makes} it back on the extras"
      later: one of those costly extras turns out to be worthless, just when you come to rely on it
  no-but:
    - "{he} would take it in two payments"
    - "{he} {has} a shabbier option that costs less"
  no-and:
    - the price goes up for the asking
    - "{he} {has} another customer waiting, and {turns} to them"

swindles:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-SWINDLE ..., cheat/con SOMEONE ..., rip SOMEONE off, skim ..., embezzle ..., dock ... pay/wage ...
  yes-and:
    - "{he} {has} done the same to others, and they would like a word"
    - "{he} {has} made it all look perfectly in order"
    - it comes to far more than anyone would guess
    - "{he} {has} a partner in it, well placed to cover up"
    - "{he} {means} to blame an underling if it comes out"
  yes-but:
    - the amount is small, and {he} would repay it if challenged
    - text: "{he} {has} left a record that would prove it"
      later: a frightened clerk has orders to destroy the record of the swindle, and will give it to you instead for safe passage
    - text: "{he} {is} doing it to pay off someone dangerous"
      later: the dangerous creditor blames you for the money drying up, and has decided that the debt is now yours
    - "{he} {backs} down fast when faced with the figures"
    - text: a witness is willing to say so
      later: the witness to the swindle has been threatened, and will take it all back unless you can offer protection
  no-but:
    - "{he} {counts} every last scrap that is due to {him}"
    - someone who works with {him} is less honest
    - "{he} {has} thought about it, and worked out how"
    - "{his} reckoning is such a muddle that it looks that way"
    - "{he} {expects} such honesty to be rewarded"
  no-and:
    - "{he} {points} out a mistake that was in {his} own favour"
    - "{he} {gives} warning of someone who would"
    - text: "{he} {has} been making up a shortfall from {his} own pocket"
      later: whoever is causing the shortfall that {he} covered offers you a cut to stop looking, and a beating otherwise
    - "{he} can account for every last bit"
    - "{he} {adds} a little over, for goodwill"

pays-up:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-REMUNERATE ..., pay SOMEONE ..., settle a debt/bill/account ..., tip END, tip SOMEONE END, reward ...,
    offer/give (SOMEONE) a MONEY/payment/reward/bonus/advance ..., foot/cover a bill/cost ...
  yes-and:
    - "{he} {adds} a little extra, and {hints} at more to come"
    - the whole amount is handed over on the spot, with no argument
    - "{he} plainly {has} plenty more where that came from"
    - "{he} {covers} the expenses too"
    - "{he} {promises} better terms next time"
  yes-but:
    - "{he} {holds} back half until next week"
    - text: the payment is in a form that will be awkward to use
      later: that awkward payment proves to be marked, and whoever lost it is tracing every piece
    - "{he} {takes} a fifth off, over some small complaint"
    - text: the payment has to be collected from someone else, a day's travel away
      later: the person who was to hand over the payment hurries past you, packed for a long journey and avoiding your eye
    - it is the last that {he} {has}, and there will be no more
  no-but:
    - text: "{he} {offers} a useful secret instead"
      later: someone has learned that {he} offered up their secret, and is taking no chances on whether you heard it
    - "{he} might find the means in a few days"
    - text: "{he} {offers} the loan of something valuable instead"
      later: the valuable that {he} offered was never {hers} to lend, and its true owner thinks that you have it
    - "{he} {admits} to owing a favour"
    - "{he} {knows} who else might be willing to pay"
  no-and:
    - "{he} {threatens} trouble if asked again"
    - "{he} {claims} to be the one who is owed"
    - text: "{he} {is} getting ready to disappear"
      later: the forger who is helping {him} disappear has not been paid, and will sell you the new name if you are quick
    - text: "{he} {is} deep in debt, and others are first in line"
      later: "{his} other creditors close round you, and demand that you sign away your claim"
    - "{he} {tells} others that they need not pay either"

funds:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-FUND ..., put up MONEY ..., wire/send (SOMEONE) MONEY/FOOD ...
  opposite:
    do: cut (off) a funding/budget/allowance
  yes-and:
    - it is more than enough, and comes at once
    - "{he} {brings} in a second backer"
    - "{he} {promises} the same again next month"
  yes-but:
    - text: "{he} {wants} an account of every bit of it"
      later: "{his} bookkeeper arrives to go through your spending, and will stop the money over the first thing you cannot explain"
    - it is half of what is needed
    - it comes with someone sent to oversee how it is used
  no-but:
    - "{he} would after one solid result"
    - text: "{he} {offers} introductions instead"
      later: "one of {his} introductions bears fruit: a wealthy stranger will give you five minutes, right now"
    - "{he} {manages} a small sum from {his} own pocket"
  no-and:
    - text: "{he} {is} backing a rival"
      later: the rival is spending {his} money on the spot, offering double to anyone who will leave you or hinder you
    - "{he} {asks} for earlier help to be repaid"
    - "{he} {has} nothing left to give, and {is} hiding the fact"

takes-bribe:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: take/accept a bribe/MONEY/payoff/kickback ...
  is: bribable, open to a bribe/bribery
  opposite:
    do: refuse/reject/decline a bribe/MONEY
  yes-and:
    - "{he} {throws} in a useful tip for free"
    - "{he} {hints} at what a little more would buy"
  yes-but:
    - "{he} {wants} double, having seen how much it matters"
    - text: "{he} will stay bought only until a better offer"
      later: a note comes from {him}, quoting your enemy's better offer, and its bearer will wait one minute for you to beat it
  no-but:
    - there is a favour that would tempt {him} more
    - "{he} might, with nobody watching"
  no-and:
    - text: "{he} {reports} the attempt"
      later: "{his} report of the bribe has reached an official, who lets it be known that the same sum would lose it"
    - "{he} {is} now sure that there is something to hide"

accepts-gift:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: accept IT/gift/offering/payment/FOOD ..., take a gift/offering/present/payment ..., accept/take ... as (a)
    payment/gift/tribute/collateral ..., accept ... instead ..., take/accept
    weregild/wergild/card/cheque/check/credit/barter END
  yes-and:
    - "{he} {prizes} the offering far above its worth"
    - "{he} {asks} whether any more can be had"
    - "{he} {gives} something small in return"
    - it happens to be just what {he} {has} been short of
    - "{he} will be well disposed to the giver from now on"
  yes-but:
    - "{he} {expects} something more before long"
    - text: "{he} {wants} to know where it came from"
      later: someone claims that the gift was stolen from them, and has been told that it came from you
    - "{he} {makes} it clear that this will not do a second time"
    - "{he} {wants} a small errand run as well"
    - "{he} {takes} a long, suspicious time to make up {his} mind"
  no-but:
    - "{he} {says} plainly what would do instead"
    - "{he} {is} touched by the thought, and {softens} a little"
    - someone close to {him} is interested, and may make an offer
    - "{he} might be won over if something more were added"
    - "{he} {knows} someone else who would be glad of the offer"
  no-and:
    - text: "{he} {takes} the offer as an insult"
      later: the tale of that insulting offer has reached one of {his} devotees, who has sworn to make you answer for it
    - "{he} {suspects} a trick, and {is} on guard from now on"
    - whatever is offered next will have to be twice as good
    - text: the offer breaks a custom, and amends must be made
      later: an elder halts you over the broken custom, and points to the best thing you carry as the amends
    - "{he} will now deal only through a go-between"

offers-bribe:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: offer (SOMEONE) a bribe ..., buy/pay SOMEONE off, bribe ME
  yes-and:
    - it is so large that {he} must be desperate
    - "{he} {mentions} who else has already taken one"
  yes-but:
    - it is insultingly small
    - most of it is only a promise
  no-but:
    - "{he} {wonders} aloud what everyone's price is"
    - "{he} {reminds} everyone of past favours instead"
  no-and:
    - text: "{he} {has} already bought someone higher up"
      later: the superior whom {he} bought sends you an order to drop the whole matter
    - text: "{he} {turns} to threats instead"
      later: the bully hired to make good {his} threats has hold of someone who helped you, and calls on you to give in

put-up-to-it:
  who: person
  is: paid/bribed/hired/told/ordered/blackmailed to ..., bribed, paid off, bought off, put up to it
  yes-and:
    - "{he} can describe who was behind it, and where they met"
    - "{he} {is} due to report back tonight"
  yes-but:
    - text: it was all arranged through a go-between
      later: the go-between, not knowing who you are, offers you a second job of the same kind and wants an answer now
    - text: "{he} {has} had nothing for it yet, and {resents} that"
      later: "still unpaid, {he} {sends} you an offer: make up the money before the employer does, and have the proof"
  no-but:
    - someone did try, and {he} {remembers} who
    - "{he} could be, and cheaply"
  no-and:
    - "{he} {has} a strong private motive, and {needs} no urging"
    - "{he} {is} furious at the suggestion"

offers-job:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: offer/give (SOMEONE) JOB ..., hire/employ/recruit ..., take SOMEONE on, have JOB for ..., look for
    worker/hand/recruit/help, need (a) hand/worker/recruit/crew END
  has: JOB for ...
  yes-and:
    - the pay is generous, with some in advance
    - the work starts today, with bed and board thrown in
    - the work leads straight towards “<thread>”
  yes-but:
    - the pay comes only when it is all finished
    - text: "{he} {is} leaving out what happened to the last one hired"
      later: the last one hired turns up, scarred and half wild, and tries to stop you going any further
    - there is a trial task first, unpaid
  no-but:
    - text: "{he} {knows} someone who is short of hands"
      later: the short-handed employer has your name from {him}, and offers double pay to start now
    - "{he} might, after some proof of ability"
    - a place will come free in a week
  no-and:
    - "{he} {has} just taken on a rival"
    - "{he} {is} letting people go, and they want the same work"
    - text: "{he} {has} heard something bad about you, and {passes} it on"
      later: someone who trusted you has heard the bad story from {him}, and wants it disproved now or their property back

takes-job:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: take/accept JOB/case/contract/post/position ..., take on JOB/case ..., hire on ...
  opposite:
    do: refuse/decline/reject JOB/case, turn down JOB/case
  yes-and:
    - "{he} can start today, and {has} an idea where to begin"
    - "{he} {asks} less than the going rate, for private reasons"
  yes-but:
    - "{he} {wants} half in advance"
    - text: "{he} {has} another job to finish first"
      later: "{his} other job has left an enemy behind, who now takes you for {his} partner"
  no-but:
    - text: "{he} {recommends} someone cheaper and less careful"
      later: the cheaper one has started without being asked, made a mess of it, and given your name
    - "{he} would for twice the money"
  no-and:
    - text: "{he} {is} already working for the other side"
      later: the other side has had the whole job from {him}, and is already setting up where you meant to begin
    - text: "{he} {tells} others in the trade to steer clear"
      later: one outcast of the trade, hearing that the rest refuse you, comes to offer their services

quits:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: quit ..., resign ..., retire ..., step down ..., abdicate ..., hand in a notice ..., go on strike, walk off JOB
  yes-and:
    - "{he} {goes} today, and {takes} others along"
    - "{he} {says} exactly why, where everyone can hear"
  yes-but:
    - "{he} will see the present business through first"
    - a real apology could still bring {him} back
  no-but:
    - "{he} {is} quietly looking for something else"
    - "{he} {demands} better terms for staying"
  no-and:
    - "{he} {takes} on even more than before"
    - "{he} {means} to outlast whoever wanted {him} gone"

casts-out:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-CAST-OUT ..., fire/sack/dismiss SOMEONE ..., kick/throw/cast SOMEONE out/off ..., send SOMEONE
    away/home/packing, take SOMEONE off ..., ask/tell SOMEONE to leave ...
  yes-and:
    - it takes effect at once, with no time to gather anything
    - "{he} {sees} to it that nobody nearby will take {them} in"
  yes-but:
    - "{he} {gives} {them} until tomorrow"
    - "{he} privately {names} a way to earn a return"
  no-but:
    - it is the very last warning
    - "{he} {gives} {them} the worst place going"
  no-and:
    - "{he} {turns} on whoever suggested it"
    - "{he} {needs} {them} too much, and {admits} it"

promotes:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: promote/appoint/knight/crown/ordain/deputise/deputize SOMEONE ..., name/choose/appoint a
    successor/heir/champion/deputy ..., make SOMEONE LEADER/heir/partner ..., put SOMEONE in charge ...
  yes-and:
    - it is done publicly, and real power comes with it
    - the first duty falls due this very day
  yes-but:
    - text: someone who was passed over is already plotting
      later: the one who was passed over makes their bid for the post, and demands that you declare for or against them
    - it is on trial, and can be undone with a word
  no-but:
    - "{he} {has} a shortlist, and it is very short"
    - one notable success would settle it
  no-and:
    - "{he} {means} to keep everything in {his} own hands"
    - "{he} {regards} anyone who raises it as a threat"

punishes:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: TO-PENALISE ..., fine/sentence/ground SOMEONE ..., give SOMEONE detention
  yes-and:
    - it is done publicly, as a lesson to others
    - it falls on {their} friends as well
  yes-but:
    - it is the lightest that the rules allow
    - "{he} {offers} an unpleasant errand as an alternative"
  no-but:
    - it goes on record, and will count next time
    - "{he} {expects} a favour for the leniency"
  no-and:
    - text: "{he} {goes} after whoever told the tale instead"
      later: the tale-teller, punished instead, blames you for it and has set out to get even
    - "{he} {is} secretly impressed, and {has} a use for such nerve"

votes:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: vote ..., elect ..., rule in/for ..., decide in ..., acquit ..., convict ..., find SOMEONE guilty/innocent ...,
    pass a law/motion/bill/measure ..., ratify ...
  yes-and:
    - there is no wavering, and the decision takes effect at once
    - it goes further than anyone had asked
  yes-but:
    - it is a near thing, and will be challenged
    - text: a hard condition is attached
      later: the hard condition bites now, and forbids the one easy way of doing what you need to do
  no-but:
    - the matter can be raised again in a week
    - one new fact would have tipped it, and still could
  no-and:
    - whoever pressed for it has lost a good deal of standing
    - the outcome was settled privately beforehand

calls-meeting:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: call/hold/demand/convene (for) a vote/meeting/council/election/trial/assembly ..., convene ..., put it to a vote
  yes-and:
    - it is to be within the hour, before anyone can prepare
    - "{he} {has} counted heads already, and {likes} the total"
  yes-but:
    - it is set for tomorrow, which leaves time to canvass
    - half of those who matter will stay away
  no-but:
    - text: "{he} {is} sounding people out one by one"
      later: both camps have heard of {his} soundings, and each has sent someone to fetch you to its side at once
    - someone else is threatening to
  no-and:
    - "{he} {means} to settle the matter alone"
    - "{he} {has} too little support to dare"

challenges:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: challenge SOMEONE ..., demand/want (a) duel/rematch/satisfaction ..., accept a
    challenge/duel/wager/bet/dare/rematch ..., insist on a duel, agree to a duel/contest/rematch ..., duel/joust ...
  yes-and:
    - "{he} {wants} it settled here and now, before witnesses"
    - "{he} {raises} the stakes to everything that either side has"
  yes-but:
    - "{he} {claims} the choice of ground and rules"
    - "{he} {names} someone else to stand in for {him}"
  no-but:
    - "{he} {proposes} a different sort of contest"
    - "{he} {says} that there will be another day"
  no-and:
    - text: "{he} {lets} the whole matter drop, and {loses} face by it"
      later: a hot-headed follower means to win back the face that {he} lost, and calls you out on the spot
    - "{he} {thinks} the other side beneath {his} notice, and {says} so"

tests:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: test SOMEONE ..., put SOMEONE to the test, set/pose/ask (SOMEONE) a test/riddle/task/trial/challenge/puzzle ...
  yes-and:
    - there is one try only, and failure has a price
    - it is aimed squarely at a known weakness
  yes-but:
    - "{he} {wants} it passed, and {drops} a hint"
    - it is an old one, and someone nearby knows the trick
  no-but:
    - "{he} {is} judging every word all the same"
    - "{he} {wants} a straight answer to one plain question instead"
  no-and:
    - "{he} made up {his} mind at first sight"
    - "{he} {has} grown tired of such games, and {comes} to the point"

calls-off:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD
  do: cancel ..., call off ..., call it/SOMEONE/MATTER off, postpone ..., reschedule ..., put it off,
    withdraw/revoke/rescind a offer/order/invitation/permission ..., break off ...
  yes-and:
    - "{he} {sends} word to everyone concerned within the hour"
    - "{he} will not say when, if ever, it will be on again"
  yes-but:
    - text: word does not reach everyone in time
      later: someone who never got the word has gone ahead alone, and you are the nearest who could stop them
    - "{he} could be talked round before tonight"
  no-but:
    - "{he} {scales} it down a good deal"
    - one more mishap would make {him} do so
  no-and:
    - "{he} {brings} it forward instead"
    - "{he} {puts} twice as much behind it"

gives-time:
  who: person, MONSTER, SPIRIT, UNDEAD, ROBOT, GOD, BUILDING
  do: give/allow/grant SOMEONE (a) time/TIME/extension/chance ..., extend a deadline/loan/note ...
  yes-and:
    - "{he} {allows} twice as long as was hoped for"
    - "{he} {keeps} everyone else at bay in the meantime"
  yes-but:
    - text: the price of failing goes up
      later: a collector arrives to take security against the higher price of failing, and will have your best possession or a hostage
    - "{he} {wants} proof of progress by tomorrow"
  no-but:
    - "{he} would take part now as a sign of good faith"
    - "{he} {is} under a deadline too, and {says} whose"
  no-and:
    - "{he} {cuts} short what time there was"
    - text: "{he} {has} already arranged what happens next"
      later: the people whom {he} lined up for what happens next have come early, and will not wait unless you make them
