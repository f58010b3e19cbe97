# What is different when a scene begins altered.
#
# An entry reads "Not as expected: <text>." It is a lower-case clause in the present
# tense, with no full stop: one thing that changes what the hero does first. Only the
# scene's title has been written, so an entry suits any place in any genre and brings
# along whatever it needs. It is passed over when the campaign has nothing for one of
# its references.
#
# `thread` opens a loose end, and `meet` puts <stranger> in the cast.

altered:
  # Trouble

  # The place itself
  - {text: "a woman lies bleeding across the way in, and the man who has just taken her bag is still close enough to catch"}
  - {text: "the place has been ransacked, minutes ago, and you can hear one of the searchers coming back for something"}
  - {text: "a fire has just broken out here, still small enough to fight, and the person who lit it is running away"}
  - {text: "three armed guards have closed the place off, and are letting people through only if they give up their weapons"}
  - {text: "a tripwire is stretched across the way in, and you notice it only when it is already tight against your shin"}
  - {text: "a man lies dead here with a knife in him, and a patrol is coming up behind you, seconds from seeing you both", thread: "Who left the dead man in my path?"}
  - {text: "a fresh notice at the way in offers a reward for your capture, and two armed men are just stopping to read it", thread: "Who put a price on my head?"}
  - {text: "two armed gangs are facing off here, and both leaders turn to you and demand to know whose side you are on"}
  - {text: "the place is under quarantine, and a masked warden says that you may go in but will not be let out for three days"}
  - {text: "the whole place is shaking and starting to come apart, and you have perhaps two minutes to do what you came for"}
  - {text: "the way in has collapsed, leaving one gap that you could squeeze through only by leaving your gear behind"}
  - {text: "three thugs are holding a man down here, and one tells you pleasantly to go away and come back in ten minutes"}
  - {text: "a huge guard dog has been chained at the way in, and it is asleep, with one paw across the only gap"}
  - {text: "two people are lying in ambush here with their backs to you, having expected you to come from the other direction"}
  - {text: "a crew is laying charges to destroy the place, and the foreman, waving a signed order, gives you ten minutes to get clear"}
  - {text: "a nervous sentry has been posted at the way in, and gives you until the count of five to say the password"}
  - {text: "someone is here ahead of you, dressed like you, and is using your name to collect a parcel from a courier", thread: "Who is using my name?"}
  - {text: "a deal is being done here over an open case of money, and both sides take you for the other side's hired killer"}
  - {text: "a marksman has the way in covered, and a wounded man behind the only shelter is frantically waving you down"}
  - {text: "a dozen refugees have made camp here, and will not let you leave until you convince them that you are no informer"}
  - {text: "an angry crowd has got here first, and is about to set fire to the place to drive out one man hiding in it"}
  - {text: "an officer has sealed the place after a killing, and mistakes you for the investigator who was sent for"}
  - {text: "a wounded animal twice your weight has holed up here, and rises snarling between you and its young"}
  - {text: "water is pouring into the place, already ankle deep, and someone further in is shouting that their leg is trapped"}
  - {text: "six people lie unconscious here without a mark on them, around a small open canister that is still hissing"}
  - {text: "thieves are loading up stolen goods here, and one, taking you for the late arrival, tells you to grab the other end"}
  - {text: "a child sits alone here, holding a note that gives your name and says “Keep her safe, and do not stay here”", thread: "Who left the child for me?"}
  - {text: "a gang has claimed the place since this morning, and its toll for going in is whatever you are carrying that you like best"}
  - {text: "robbers are holding five people face down here, and the one meant to watch the way in has his back to you"}

  # Someone in the cast
  - {text: "<npc> is here, tied up and gagged, and is staring hard at something just behind you"}
  - {text: "<npc> is here, hiding a body, and says without looking round, “You're late. Did you bring the sack?”"}
  - {text: "<npc> is here, under arrest, and the officer in charge asks whether you know this person"}
  - {text: "<npc> is here in disguise among armed strangers, and is introduced to you under a false name, with a pleading look"}
  - {text: "<npc> is here, setting a trap at the way in, and has not yet looked up and seen you"}
  - {text: "<npc> blocks the way in, badly shaken, and offers you a month's pay to turn round and ask no questions"}
  - {text: "<npc> is here, rousing a crowd against you, and so far nobody has noticed you standing at the back"}
  - {text: "<npc> has scrawled “They have me. Do not follow” at the way in, and three sets of fresh tracks lead on from it", thread: "Who has taken <npc>?"}
  - {text: "<npc> is here, losing badly at dice to three armed strangers, and has just staked something that belongs to you"}
  - {text: "<npc> is here, just out of sight, telling someone where you sleep, and neither of them has heard you arrive"}
  - {text: "<npc> lies here barely breathing, beside a spilt flask, while someone in a grey hood hurries away", thread: "Who poisoned <npc>?"}
  - {text: "two hired fighters hold the way in, with orders from <npc> to keep you out, and one grumbles that they have not been paid"}
  - {text: "<npc> is here, tearing the place apart in search of something, and tells you to help look or get out"}
  - {text: "<npc> greets you here much too brightly, and holds one palm where only you can read it: “Trap. Three of them”"}
  - {text: "<npc> has barricaded the way in against attackers who will be back any minute, and shouts to you to climb over or run"}

  # Loose ends, old foes and new faces
  - {text: "two cleaners are here, scrubbing away evidence to do with “<thread>”, and have only one corner left to do"}
  - {text: "a secret auction is under way here, and the next lot is a sealed packet said to settle “<thread>”"}
  - {text: "a messenger lies dying here, with news of “<thread>” and breath enough to answer one question"}
  - {text: "a masked woman is here, questioning a bound prisoner about “<thread>”, and he is about to tell her what you need to know"}
  - {text: "<beaten> {is} here ahead of you, watching the way in with fresh help, and {has} not spotted you yet"}
  - {text: "<beaten> {has} holed up here to recover, and {lies} asleep right across the only way in"}
  - {text: "<beaten> {is} here in chains, and the captor, who is claiming your victory, offers you money to keep quiet"}
  - {text: "someone is chained up at the way in, and begs you to break the lock before the guards return: <stranger>", meet: true}

  # Good news

  # The place itself
  - {text: "a thief bolts as you arrive, leaving behind a bag of money with the owner's name and address on it"}
  - {text: "a travelling medic has stopped here, and will treat you for nothing if you first help hold down a patient"}
  - {text: "a smuggler's cache has been left open here, full of weapons and medicine, and you have a minute before the owner is back"}
  - {text: "a sharp-eyed girl has been watching the place all day, and will tell you who came and went in return for something to eat"}
  - {text: "you find a hiding place at the way in from which you can see and hear everything, just as two people arrive, whispering"}
  - {text: "a wedding party has taken over the place, and custom says that the first stranger to arrive may ask the couple one favour"}
  - {text: "a pedlar is here, selling everything at a tenth of its worth, and among the junk is something that you lost years ago"}
  - {text: "the guards posted here mistake you for the inspector they have been dreading, and ask what you would like to see first"}
  - {text: "an old caretaker is here who knows every secret of the place, and will show you one if you help shift a heavy load"}
  - {text: "the assassin sent to wait here for you is caught in his own snare, and offers his employer's name if you cut him loose"}
  - {text: "an off-duty patrol is playing cards here, drunk and talkative, and offers to deal you in, for money or for secrets"}
  - {text: "an officer's uniform has been left here, in your size, with the papers still in the pocket and the owner nowhere in sight"}
  - {text: "a prizefight is being held here, one fighter has not turned up, and the promoter offers you a fat purse, win or lose"}

  # Someone in the cast
  - {text: "<npc> is here with a hot meal and a medicine kit, and offers to keep watch if you can spare an hour to rest"}
  - {text: "a note from <npc> is tucked at the way in: “Two men waiting for you ahead. Go left and you'll come out behind them”"}
  - {text: "<npc> is here, sharing a drink with the most powerful person in these parts, and offers to introduce you under any name"}
  - {text: "<npc> is here, hiding a bag of money, and would rather give you a third than have you mention it to anyone"}
  - {text: "<npc> is here, struggling with a stolen strongbox, and offers you half if you can get it open before it is missed"}
  - {text: "a porter is waiting here with a gift from <npc>, and says you may take the weapon, the medicine or the money, but only one"}
  - {text: "<npc> is here, celebrating a huge win at cards, and is for once in a mood to say yes to whatever you ask"}
  - {text: "<npc> is here, bandaging a wound one-handed, and offers to tell you a secret in return for help with the knot"}

  # Loose ends, old foes and new faces
  - {text: "someone has been using the place to study “<thread>”, and has stepped away, leaving out more notes than you can read before they return"}
  - {text: "a woman is waiting here to sell what she knows about “<thread>”, and her buyer is late enough that she will hear your offer"}
  - {text: "a message about “<thread>” has been left here for someone else, and you can take it or hide and see who collects it"}
  - {text: "someone else who has been working on “<thread>” is here ahead of you, and offers to trade discoveries if you go first"}
  - {text: "<beaten> {is} here, still hurt from your last meeting, and {backs} away from a heap of stolen supplies at the sight of you"}
  - {text: "someone here has just disarmed a trap that was set for you, and would like a favour in return: <stranger>", meet: true}
  - {text: "someone has come off worst in a fight here, and offers you a week's service in return for being helped to safety: <stranger>", meet: true}
