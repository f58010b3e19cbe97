# What happens when the narrator takes a turn, after a question or as a scene begins.
#
# An entry reads "The story turns: <text>." It is a lower-case clause in the present
# tense, with no full stop: one thing that happens now and leaves the hero a choice.
# It suits any genre and brings along whatever it needs. An entry is passed over when
# the campaign has nothing for one of its references.
#
# `thread` opens a loose end, `clock` moves <clock> towards (+) or away from (-) its
# bad end, and `meet` puts <stranger> in the cast.

event:
  # Trouble

  # Someone in the cast
  - <npc> stumbles up to you, bleeding from the side, and asks to be hidden from two men who are a minute behind
  - text: <npc> pushes a sealed packet into your hands, says “Whatever they tell you, don't give it up”, and turns to run
    thread: Who wants the packet from <npc>?
  - text: a note reaches you, wrapped round a lock of hair, demanding everything you carry by midnight in exchange for <npc>
    thread: Free <npc> from the kidnappers
  - <npc> confronts you with a letter full of threats, signed with your name, and gives you one minute to explain it
  - you glimpse <npc> a little way off, paying an armed man and pointing in your direction, before the two split up
  - <npc> catches up with you, grey with poison, and says the only cure is an hour's journey the other way
  - two debt collectors step into your path and say that you can pay what <npc> owes, lead them to <npc>, or lose a finger
  - <npc> arrives with bloody sleeves, just ahead of an officer, and asks you to swear that you two have been together all day
  - tucked in among your things you find a ring belonging to <npc>, just as a voice close by shouts “Search everyone”
  - a boy comes after you at a run to say that <npc> is trapped in a fire, minutes from here, and nobody will go in
  - <npc> steps into your way with two hired fighters, and says that you can turn back now or be carried back
  - you hear <npc> calling for help close by, and then the very same voice calling from the opposite direction
  - text: an assassin mistakes you for her local contact, shows you a likeness of <npc>, and says, “It has to be tonight. Lead the way”
    thread: Who wants <npc> dead?
  - <npc> turns up leading a frightened child, asks you to keep her safe until morning, and will not say whose she is
  - three armed men come past dragging <npc> in chains, and <npc> catches your eye and mouths “The tall one has the key”
  - <npc> drags a suspected informer into view, forces him to his knees, and tells you to speak up for him now or look away
  - text: you find a dropped notebook in which <npc> has listed your movements for a week, and hear someone coming back for it
    thread: Why is <npc> watching you?
  - <npc> falls into step beside you and whispers, “They made me lead them to you. Four of them. Hit me and run”
  - a wounded messenger drops at your feet and begs you to warn <npc>, who is about to walk into an ambush a short run from here
  - <npc> catches up with you and demands your best weapon, or by tonight your enemies will know where you sleep
  - text: <npc> comes up and greets you by the wrong name, then tries to leave, and a scar you remember is on the wrong hand
    thread: Who is posing as <npc>?
  - something heavy crashes down close by and pins <npc>, who was creeping after you, and the rest is about to fall
  - an officer finds you with a warrant for <npc> and another for you, and will tear up yours if you help serve the first
  - <npc> arrives shaking with fever and reaches for your arm, as someone further off shouts that it spreads by touch
  - a porter hands you a locked box meant for <npc> and runs, and the box is hissing and growing hot
  - <npc> staggers into view hauling a bound and gagged man, and asks you to take his feet before anyone comes
  - text: a girl runs up with a torn coat belonging to <npc>, and can show you the drag marks if you come before they are trampled
    thread: Where has <npc> been taken?
  - <npc> must fight a duel within the hour, holds up a broken wrist, and asks you to stand in
  - a thief runs headlong into you and drops a bag of money, and <npc> arrives in time to see it at your feet, shouting “That's mine”
  - <npc> appears, held by a man with a knife, who tells you to put down everything you carry and back away
  - a man says <npc> needs you at once and he will take you there, but his cuff is bloody and he has the name slightly wrong
  - <npc> walks past you with open, empty eyes, plainly drugged, following a hooded woman who does not look back
  - <npc> comes at a run to say that someone is robbing people in your name, only minutes from here, and the victims are arming
  - <npc> and a bleeding woman reach you together, each shouting that the other is a murderer and must not get away
  - <npc> catches up with you, locked into an iron collar that is slowly tightening, and says the man with the key has just left
  - text: a hired killer, too hurt to go on, begs you for a bandage and offers proof that <npc> paid him to find you
    thread: Did <npc> hire the killer?
  - six angry people with a rope march <npc> up to you, and say that <npc> has named you as the only witness for the defence

  # An ally
  - <ally> sinks down and at last shows you a wound, hidden for hours, that needs treating before it will bear another step
  - text: <ally> shows you a plea for help from a sister, and means to leave within the hour, with you or without
    thread: Help <ally> reach a sister in trouble
  - <ally> shouts “I know that man” and tears off after a distant figure, not seeing the two others who follow
  - text: a bounty hunter steps out, calls <ally> by a name you have never heard, and tells you to stand aside
    thread: Why is there a price on <ally>?
  - <ally> lays a fat purse in front of you and says, “That's what I was paid to betray you. They're coming in ten minutes”
  - something clicks under the foot of <ally>, who stands very still and asks you to look at what it is
  - the footing gives way under <ally>, who hangs by one hand over a drop while your pack slides towards the same edge
  - <ally> confesses to carrying a stolen jewel, because its owner and three armed friends have just come into sight

  # A loose end
  - a girl runs up to say that her father knows about “<thread>”, and is leaving for good within the hour
  - you smell smoke and find a woman burning papers, and the top sheet, already curling, concerns “<thread>”
  - a wounded man crawls towards you gasping that he knows about “<thread>”, while his attacker runs off with his satchel
  - text: two polite men offer you a heavy purse to forget about “<thread>”, and a broken hand if you refuse it
    thread: Who sent the two polite men?
  - a woman starts to tell you what she saw concerning “<thread>”, and a shot from cover misses her head by an inch
  - text: a rival hurries past, boasting of a guide who will settle “<thread>” by tomorrow, and the guide slips you a note saying “Help me”
    thread: Free the rival's guide
  - a pedlar offers you a diary that deals with “<thread>”, but a second buyer walks up and doubles the price
  - you catch a boy going through your things, and he blurts out that a woman waiting close by wants anything to do with “<thread>”
  - an officer stops you and demands all you know about “<thread>”, either here and now or later in a cell
  - text: you come upon a body, still warm, clutching half a letter about “<thread>”, and wet footprints lead away
    thread: Who has the other half of the letter?
  - you overhear two men agreeing to silence a nurse who knows too much about “<thread>”, and they set off at once
  - tucked in among your things you find stolen papers about “<thread>”, freshly planted, and two officers are heading your way
  - a prisoner being marched past shouts that she can help with “<thread>”, but that she will be dead by morning
  - a terrified clerk begs you to take back a stolen file on “<thread>” before it is missed, and there is no time to read it first
  - an old man offers to tell you all he knows of “<thread>” if you get him away from here before his sons, already in sight, arrive
  - a woman blocks your way, weapon shaking, and says that if you go on with “<thread>” her captive husband will be killed
  - a courier carrying a report on “<thread>” is knocked down in front of you, and two robbers run opposite ways with half the pages each
  - a courier mistakes you for someone else, offers to lead you to a secret meeting about “<thread>”, and waits for the password
  - a blackmailer shows you one page of proof about “<thread>”, and will destroy the rest unless you rob a house for her tonight
  - a man swallows a small key in front of you, says you will need it for “<thread>”, and demands your protection from those behind him

  # A loose end and someone in the cast
  - <npc> catches up with you, bruised and frightened, and demands your word that you will drop “<thread>” before someone comes back to finish the beating
  - you spot <npc> handing a masked figure a bundle of notes about “<thread>”, and you can follow only one of them
  - <npc> has been arrested over “<thread>”, a runner tells you, and will be made to talk within the hour
  - <npc> comes to confess to a lie about “<thread>”, but gets no further before three armed men close in
  - text: a dropped letter shows that <npc> is being paid to keep you away from “<thread>”, and collects the next payment near here in an hour
    thread: Who is paying <npc>?
  - <npc> holds a flame under a letter about “<thread>”, and will let it burn unless you swear to do one job, unnamed
  - <npc> hurries past, set on dealing with “<thread>” alone and right now, and has not noticed the man following with a club

  # A clock
  - text: you catch a man signalling the go-ahead to accomplices, which brings “<clock>” nearer, and he bolts with the signal to stop still in his pocket
    clock: +1
  - text: the way ahead collapses, and “<clock>” draws nearer while you face a risky climb across or a long trudge round
    clock: +1
  - text: a lookout confesses to lying about “<clock>”, which is far nearer than anyone thinks, and points out the woman who bribed him, now slipping away
    clock: +2
  - text: three toughs block the quick way and demand half of what you carry, and “<clock>” creeps nearer while they haggle
    clock: +1
  - text: a family fleeing from “<clock>” says it is coming sooner than anyone thought, and begs you to go back for their grandfather
    clock: +1
  - text: “<clock>” draws nearer as the people who were holding it off trudge past you, unpaid, and say they will go back only for money
    clock: +1
  - text: a snare whips tight round your ankle and hoists you up, costing time before “<clock>”, and whoever set it is coming to look
    clock: +1
  - text: a sweet gas drops you where you stand, and you wake with “<clock>” much nearer and a thief tugging off your boots
    clock: +2
  - text: <npc> arrives and admits to trading away a secret that hastens “<clock>”, but the buyer is only minutes off and could still be caught
    clock: +1
  - text: <npc> limps up, hurt in a bid to stop “<clock>” that only hastened it, and cannot go further unless you stop to help
    clock: +1
  - text: a patrol halts you for questioning while “<clock>” draws nearer, and its leader hints that money would speed things up
    clock: +1
  - text: a labourer lets slip that he has just been paid to hurry “<clock>” along, and that the paymaster is close by, hiring more
    clock: +1
    thread: Who profits from “<clock>”?
  - text: fire breaks out across your path, and with “<clock>” drawing nearer you must dash through now or wait for it to burn down
    clock: +1
  - text: a scout reports that “<clock>” is well ahead of all reckoning, and offers you the last place in a party getting out now
    clock: +2
  - text: a girl drops a barrier across your way, costing you time as “<clock>” draws nearer, and runs off to be paid for it
    clock: +1

  # A beaten foe, living or dead
  - text: a woman in mourning colours steps into your path, says you must answer for <beaten>, and offers a choice of payment or combat
    thread: Settle the grudge over <beaten>
  - a young hothead who has heard how you dealt with <beaten> draws a weapon and demands to be next
  - a man who made good money out of <beaten> arrives with two bruisers and a bill for his losses, payable now
  - an officer catches up with a sworn complaint about your fight with <beaten>, and orders you to hand over your weapons and come along
  - a ragged family finds you, because <beaten> kept something worse away from their home, and now it is there and their son is still inside
  - text: a healer who examined <beaten> has tracked you down to say you may have caught something in that fight, and must be treated before nightfall
    thread: Find a cure for the sickness that <beaten> carried

  # A beaten foe returns
  - <beaten> {is} back, blocking the way you came, and this time {has} brought help
  - you spot <beaten> a little way ahead, lying in wait for you and watching the wrong direction, while a child wanders towards the ambush
  - <beaten> {bursts} out of hiding, {snatches} your <gear> and {makes} off with it
  - <beaten> {limps} into view, badly hurt and fleeing from something bigger, and {heads} straight for you
  - a scream comes from close by, where <beaten> {has} cornered <npc> and {is} closing in
  - a breathless boy warns you that <beaten> {is} on your trail again, five minutes behind, and points out one place to hide and one to fight

  # Strangers
  - text: "someone runs up, begs you to say you have seen nobody, and hides just as three armed men arrive: <stranger>"
    meet: true
    thread: Why is <stranger> being hunted?
  - text: "someone lies pinned under wreckage close by, calling to you as flames creep towards it: <stranger>"
    meet: true
  - text: "someone levels a weapon at you, calls you by a murderer's name, and gives you ten seconds to prove otherwise: <stranger>"
    meet: true
    thread: Who is the murderer with your face?
  - text: "you catch a hand in your belongings, and the thief offers to name who ordered it if you let go: <stranger>"
    meet: true
  - text: "a fugitive snaps the loose end of a shackle round your wrist and says “Now you have to help me”, as pursuers come into sight: <stranger>"
    meet: true
  - text: "a crate close by starts thumping, its owners are on their way back, and through a crack someone begs to be let out: <stranger>"
    meet: true

  # Your gear
  - a child darts out of nowhere, snatches your <gear> and makes for a gap almost too narrow for you
  - a woman with two large brothers says your <gear> belonged to her murdered father, and wants it back with the name of the seller
  - a strap snaps, and your <gear> skids away and lodges at the lip of a deep crack, slipping a little at a time
  - text: you find a tracker's tag fixed to your <gear>, and hear whoever is following it stop just out of sight
    thread: Who is tracking you?

  # Out of nowhere
  - a shot from hiding strikes a hand's breadth from your head, and a voice says the next will not miss unless you turn back
  - smoke rolls towards you from a fire that is cutting off your way out, and someone is coughing deep inside it
  - text: the footing gives way and drops you hard into a cramped space below, where something large is waking up
    condition: winded
  - a wounded courier presses a key and an address on you, gasps “By midnight, or they kill my daughter”, and points at his approaching attackers
  - text: two bounty hunters close in from either side, holding a notice with your face on it and a crime you have never heard of
    thread: Who put a price on your head?
  - a small girl takes hold of your sleeve and says that her father has fallen down a hole and stopped answering
  - a half-starved beast trailing a broken chain stalks into your path, and its keeper shouts from a safe distance not to hurt it
  - a dart stings your neck, and a man steps out holding up the antidote and asks you to come quietly and meet his employer
  - you notice a fuse burning towards a stack of explosives, about twenty paces from you and five from a sleeping man
  - you walk in on four smugglers dividing their goods, and their leader says you can carry a load or be buried here
  - two people are beating a third just out of your way, and the one on the ground calls out your name
  - a burst of floodwater takes your legs from under you, sweeping your supplies one way and a man who cannot swim the other
  - a man running past flings a bloody knife at your feet, and the people chasing him arrive and stop to look at you
  - a woman in labour sinks down in front of you, and gasps that the men looking for her must not hear the baby
  - text: you find a list of five names, three crossed out and yours last, and the fourth belongs to someone only minutes from here
    thread: Who is working through the list of five names?
  - a press gang fans out round you, one body short of its quota, and will take either you or the boy hiding behind you
  - a tripwire catches your shin and sets off a clatter, and armed searchers start closing in from two sides, leaving one narrow way open
  - a boy with a weapon too big for him demands all your food, while his two small sisters watch hungrily from hiding
  - a deserter throws down his weapon and surrenders to you, just ahead of the squad sent to execute him

  # Good news

  # Someone in the cast
  - <npc> catches up with you, offering fast passage to wherever you need to be, provided you leave this minute
  - <npc> turns up with a stolen pass that will get you into one guarded place of your choosing, until it is missed tonight
  - <npc> offers to fight beside you for the rest of the day, in return for first pick of whatever you find
  - <npc> pulls you into cover just before six armed men pass, hunting you, and points out that the last one is straggling
  - text: <npc> shows you half a map to a hidden fortune, and offers equal shares if you help take the other half from its owner tonight
    thread: Get the other half of the map for <npc>
  - <npc> offers you a stolen case of medicine, enough for any wound, if you will lead off the two guards who are tracking it
  - <npc> comes to you unarmed and offers an honest answer to any one question, if you will answer one first
  - <npc> has caught a spy following you, and brings him over with his hands tied to ask what you want done with him
  - <npc> hurries up to say that the person who most wants you stopped is alone and unguarded for an hour, and offers to take you there
  - <npc> presses a fine weapon on you, yours to keep if you will stand beside <npc> at a dangerous meeting tonight
  - <npc> turns up dressed exactly like you, ready to draw off anyone who is after you, and asks which way to run
  - <npc> brings you four capable people who will follow your orders until dawn, as long as you give them some now
  - <npc> has won you five minutes with the most powerful person in these parts, but you must come at once, as you are
  - text: <npc> hands you a bag of money to keep safe, and says half is yours if you never ask where it came from
    thread: Where did <npc> get the money?
  - <npc> beckons from a hidden passage that bypasses whatever lies ahead, but it is too tight for anything bulky you carry
  - <npc> catches up with you carrying two uniforms and a forged order, good until the watch changes, and asks where you want to get into
  - <npc> brings you a letter taken from an enemy's courier, which you can open, or leave sealed and trade back for a prisoner
  - <npc> warns you that three hired killers will be here in ten minutes, and offers either a way out or help laying a trap

  # An ally
  - <ally> has quietly lifted a ring of keys from a passing enemy, and reckons you have ten minutes before they are missed
  - <ally> spots an ambush before it spots you, and offers to act as bait while you get round behind
  - <ally> recognises a smugglers' mark close by, pointing to a store of weapons and medicine, and warns that the owners visit daily
  - <ally> knows one of the people working against you from childhood, and offers to go and win him over, alone and right now

  # A loose end
  - a deserter from the other side offers you everything she knows about “<thread>”, if you get her somewhere safe tonight
  - you find a dropped satchel holding a map with one place ringed, a note about “<thread>”, and a meeting time an hour from now
  - a child has seen something that bears on “<thread>”, and will lead you to it if you come now, before she is called home
  - two people pass without seeing you, arguing about their part in “<thread>”, and the nervous one is then left behind alone
  - a wealthy woman's agent offers to pay all your costs in “<thread>”, half in advance, if he may come along and report everything
  - a drunk mistakes you for an accomplice and asks what you want to know about “<thread>”, with his sober partner only a minute away
  - a clerk slips you the key to a room full of records on “<thread>”, and needs it back within the hour
  - a gambler has won a bundle of letters about “<thread>”, and will stake them on one throw against your <gear>
  - a tracker has found a fresh trail that bears on “<thread>”, and will lead you along it for nothing if you start before it fades
  - <npc> brings you a witness to “<thread>”, who is shaking badly and will answer three questions before bolting
  - <npc> offers to tell you who stands to gain from “<thread>”, in return for a secret of your own that could hurt you
  - <npc> has cornered someone mixed up in “<thread>”, minutes from here, and sends a boy to say come quickly or lose him
  - text: <npc> hands you a locked case taken from someone at the heart of “<thread>”, and warns that forcing it may destroy what is inside
    thread: Open the locked case from <npc>

  # A clock
  - text: <npc> has bought you time against “<clock>” with borrowed money, and arrives a step ahead of the lender to ask for your help
    clock: -1
  - text: a local shows you a short cut that gains time on “<clock>”, and knows a still shorter one that nobody has come back from
    clock: -1
  - text: volunteers have slowed “<clock>”, but one is now trapped, and their runner says the rest will give up unless you help free her
    clock: -1
  - text: a woman paid to hasten “<clock>” has wrecked the work instead, and runs up asking you to hide her from her employer
    clock: -1
  - text: a scout shows you that “<clock>” is further off than feared, and offers to spend the spare hour guarding your sleep or spying ahead
    clock: -1
  - text: <ally> has found a way to stall “<clock>” and it is working, but one of you must stay behind to keep it so
    clock: -1
  - text: two men sent to hurry “<clock>” along have come to blows close by instead, and their written orders lie unwatched behind them
    clock: -1

  # A beaten foe
  - someone who suffered because of <beaten> has tracked you down, and offers you either her savings or her son's service for a month
  - text: an agent brings you half the reward for beating <beaten>, and will pay the rest if you come now and face something worse
    thread: Earn the rest of the reward for <beaten>
  - a scavenger has found where <beaten> used to hole up, full of victims' belongings, and will take you there now, before others strip it
  - three toughs move to rob you, recognise you as the one who beat <beaten>, and nervously ask whether you are hiring
  - <beaten> {crosses} your path without noticing you, still hurt and heading for home, and would be easy to follow or to take by surprise
  - <beaten> {lies} caught in a trap close by, helpless, and {goes} quiet at the sight of you, as the trappers' voices draw near

  # Strangers
  - text: "someone who knows every hidden way round here offers to guide you, in return for your protection from here on: <stranger>"
    meet: true
  - text: "someone knocks out a man who was creeping up on you, and asks for help hiding him before his friends come: <stranger>"
    meet: true
  - text: "someone offers you a month's pay, in advance, to take a small sealed box to a ferryman by tomorrow: <stranger>"
    meet: true
    thread: Deliver the sealed box for <stranger>
  - text: "someone with medicine and steady hands offers to treat all your hurts, if you first help carry a wounded fugitive to safety: <stranger>"
    meet: true

  # Luck
  - a collector stops you and offers ten times what your <gear> is worth, here and now, but will not say why
  - a travelling mender says your <gear> is about to fail, and will make it better than new if you frighten off the man following her
  - you spot a hidden cache of food, medicine and money, with a child's note on top that says “Please don't, it's all we have”
  - you come upon the man sent to kill you, fast asleep, with his weapon across his knees and his orders poking from his pocket
  - a courier takes you for someone else, hands over a heavy purse and asks, “What are your instructions?”
  - a stray dog drops a bloodied glove full of coins at your feet, runs a little way, and looks back for you to follow
  - you knock against a hidden hatch, and below it are a light still burning, a full strongbox standing open, and the sound of snoring
  - an enemy's lookout steps out with empty hands, unpaid for months, and offers to change sides for a meal and your word
  - two gangs who were both lying in wait for you fall on each other instead, leaving their packs and the way ahead unwatched for a minute
  - a trader fleeing her creditors offers you any one thing from her stock, if you will send them the wrong way
