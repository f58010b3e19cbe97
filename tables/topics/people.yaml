# What people and creatures are like, how they feel, what state they are in, and where they are.

# How they stand towards others
hostile:
  who: being, it
  is: MEANS-HARM, MEANS-HARM to/against ..., looking for FIGHT/trouble, here for FIGHT/trouble, a MEANS-HARM
    person/man/woman/guy/sort/type/fellow END
  do: mean harm/trouble, mean SOMEONE harm/ill, wish SOMEONE harm/ill, want FIGHT/trouble, look for FIGHT/trouble, turn
    hostile/nasty/violent
  has: hostile/bad/ill intent/intention
  opposite:
    is: peaceful, peaceable, nonviolent, non hostile, docile, placid, passive
    do: come in peace, mean well
  yes-and:
    - "{he} {is} already moving to cut off the way out"
    - "{he} {takes} any attempt to talk as weakness"
    - "{he} {has} picked out the weakest target and {is} closing in"
    - "{he} will give chase for as long as there is a trail"
    - "{he} {is} calling others to join in"
  yes-but:
    - "{he} would let {them} back away"
    - text: "{he} {is} waiting for help before starting anything"
      later: the help that {he} {was} waiting for has come, and the whole pack is on your trail
    - "{he} would rather scare {them} off than fight"
    - "{he} {is} only guarding this ground, and will not follow far"
    - "{he} {is} acting out of fear, and could still be calmed"
  no-but:
    - "{he} {is} on edge, and one sudden move would change that"
    - "{he} {wants} {them} gone all the same"
    - "{he} will not let anyone come within arm's reach"
    - text: something far less peaceable is not far behind {him}
      later: the thing that was coming along behind {him} has turned aside, and is after you
    - "{he} will defend what is {his} if anyone touches it"
  no-and:
    - "{he} {is} in trouble and glad of any help"
    - text: "{he} {is} trying to warn {them} away from a real danger"
      later: the danger that {he} tried to warn of is here, and you have a moment's start because you know the signs
    - "{he} {moves} aside and {leaves} the way clear"
    - "{he} would gladly show a safe way onward"
    - text: "{he} {is} running from the same trouble as you"
      later: the trouble that {he} fled has not stopped, and you can hear it no more than minutes away

wants-dead:
  who: being
  do: want SOMEONE dead/killed/hanged/destroyed, wish SOMEONE dead, want to SLAY/hurt/harm ..., have it in for ...
  is: out to SLAY/hurt ..., out for blood
  yes-and:
    - "{he} {has} already chosen the time and the place"
    - "{he} {means} to make an example that others will remember"
    - "{he} {has} been asking <npc> for help with it"
  yes-but:
    - "{he} {dares} not do it in front of witnesses"
    - "{he} {needs} something from {them} first"
  no-but:
    - "{he} would not lift a finger to save {them}"
    - text: "{he} {wants} {them} frightened off for good"
      later: something of yours has been slashed and left for you to find, with a note from {his} side giving one day to clear out
  no-and:
    - "{he} {needs} {them} alive and well"
    - text: "{he} {has} been quietly shielding {them} from a real enemy"
      later: the real enemy has found a way round {his} protection, and you see the first sign of them close by

after-someone:
  who: being
  is: after SOMEONE END, after ME specifically/personally, gunning for SOMEONE
  yes-and:
    - "{he} will not be drawn off by any other quarry"
    - "{he} already {knows} where to find {them}"
    - someone has put {him} on {their} trail on purpose
  yes-but:
    - "{he} {wants} {them} alive"
    - "{he} {has} lost the trail for the moment"
    - "{he} will not make a move while others are near"
  no-but:
    - text: "{he} {is} after someone close to {them}"
      later: the one close to {them} who is being hunted comes running, and begs to be hidden this minute
    - "{he} will turn on anyone who gets in the way"
    - "{his} path will cross {their} own before long"
  no-and:
    - "{he} {has} no idea who {they} {is}"
    - "{he} {is} heading away, on quite another trail"
    - "{he} would pass {them} by without a glance"

friendly:
  who: being, it
  is: AFFABLE, AFFABLE to ..., glad/happy/pleased to see/meet ..., a AFFABLE person/man/woman/guy/sort/type/fellow END
  do: welcome SOMEONE, greet SOMEONE warmly, react well/positively/favorably/favourably, take kindly ..., warm (up) to
    ...
  opposite:
    is: STANDOFFISH, STANDOFFISH to ..., cold to/towards/toward SOMEONE, a STANDOFFISH
      person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {is} glad of the company, and would welcome {them} back any time"
    - "{he} {takes} to {them} at once, and will help without being asked"
    - "{he} {knows} these parts well, and will show {them} round"
    - "{he} will stand up for {them} if trouble starts"
    - "{he} {is} glad to share what food there is"
  yes-but:
    - "{he} plainly {expects} to get something in return"
    - the warmth ends the moment anyone else is watching
    - any sign of a weapon would end the goodwill at once
    - text: "{he} {keeps} company that is far less welcoming"
      later: one of {his} unwelcoming companions has taken against you, and has been trailing you in hope of an excuse
    - "{his} friendliness is drawing unwanted attention"
  no-but:
    - "{he} will keep the peace if left alone"
    - a small gift would go a long way
    - "{he} {is} only wary of strangers, and could be won over with patience"
    - "{he} {is} curious enough to stay within earshot"
    - "{he} {needs} help too badly to drive anyone off"
  no-and:
    - "{he} {does} not let {them} out of sight for a moment"
    - "{he} {takes} any approach as a challenge"
    - "{he} {wants} {them} gone, and will use force if need be"
    - text: "{he} {is} stirring up others against {them}"
      later: a stone lands at your feet, and the people {he} stirred up shout that the next is for your head unless you leave
    - even a gift would be taken as an insult

obliging:
  who: person
  is: helpful, cooperative, obliging, accommodating, forthcoming, supportive, compliant, eager to help/please
  opposite:
    is: unhelpful, uncooperative, obstructive, difficult, being difficult
  yes-and:
    - "{he} {drops} everything else to see to it"
    - "{he} {volunteers} the name of someone else worth asking"
  yes-but:
    - "{he} can spare only a few minutes"
    - "{he} will do nothing that a superior might hear of"
  no-but:
    - a word from someone senior would change {his} tune
    - text: a junior who overheard is more willing
      later: the willing junior runs up, ready to do what was refused, if you will swear now to take the blame
    - "<npc> knows how to get round {him}"
  no-and:
    - "{he} {warns} everyone else to give no help either"
    - "{he} {invents} a rule that will cost you a day"

polite:
  who: person
  is: polite, courteous, civil, respectful, gracious, well mannered, tactful, diplomatic, deferential, formal,
    chivalrous, gallant, polite/civil/respectful to ...
  opposite:
    is: rude, impolite, disrespectful, insolent, vulgar, crude, boorish, uncouth, sarcastic, snide, obnoxious, jerk, a
      jerk/asshole/arse/dick/bastard, rude to ...
  yes-and:
    - "{he} {insists} on making introductions to everyone who matters"
    - "{he} {rebukes} a companion for showing less respect"
  yes-but:
    - every courtesy is a way of not answering
    - "{he} {expects} the same in return, titles and all"
  no-but:
    - "{he} {is} like that with everyone, and {means} nothing by it"
    - "{he} {respects} anyone who answers back"
  no-and:
    - "{he} {is} trying to provoke a blow in front of witnesses"
    - "{he} {has} a cruel nickname for you, and it is catching on"

kindly:
  who: person, CREATURE
  is: KINDLY, KINDLY to ..., moved, a KINDLY person/man/woman/guy/sort/type/fellow END
  do: pity ..., feel sorry for ..., sympathise/sympathize ...
  has: heart, conscience, soft spot
  opposite:
    is: PITILESS, PITILESS to ..., mean, mean to SOMEONE, a tyrant/sadist, a PITILESS
      person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} would bend any rule for someone in need"
    - "{he} {is} already sheltering someone with nowhere else to go"
  yes-but:
    - text: "{he} {answers} to someone who has no pity at all"
      later: "{his} pitiless superior has heard of {his} soft heart, and has put someone harder on your trail"
    - "{he} {has} been taken advantage of once, and now {asks} for proof"
  no-but:
    - "{he} {has} a soft spot for children"
    - "{he} will spare anyone who can be of use"
  no-and:
    - pleading only makes {him} worse
    - text: those closest to {him} are frightened enough to talk
      later: one of those closest to {him} has smuggled out a note, offering {his} secrets in return for a way to escape

trustworthy:
  who: person, CREATURE
  is: STAUNCH, honest END, a man/woman of his/her word, honest PERSON, a STAUNCH person/man/woman/guy/sort/type/fellow
    END
  can: be trusted ...
  opposite:
    is: SHIFTY, dishonest, a SHIFTY person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} would sooner take a loss than break a promise"
    - "{he} {has} already turned down one large bribe"
    - "{he} {has} kept a dangerous secret for years"
  yes-but:
    - "{his} family will always come first"
    - text: "{he} {talks} too freely to one old friend"
      later: "{his} old friend has heard all your business, and wants cutting in on it now, or will go and tell it elsewhere"
    - "{he} will not lie for anyone, you included"
  no-but:
    - "{he} can be counted on while the pay lasts"
    - "{he} {is} too scared to try anything yet"
    - "{he} {is} a poor liar, so any trick will show"
  no-and:
    - text: "{he} {has} already made a deal with the other side"
      later: signs of an ambush show ahead, at a place that only {he} could have told the other side about
    - the last person to rely on {him} lost everything
    - "{he} {sells} whatever {he} {overhears}"
    - text: "{he} {has} already cheated <npc>"
      later: cheated once by {him}, <npc> takes you for an accomplice, and grabs your bag as repayment

loyal:
  who: being
  is: loyal, faithful, devoted, obedient, committed, dutiful, steadfast, loyal/faithful/devoted/true/committed/obedient
    to ...
  do: stay loyal/true/faithful ...
  opposite:
    is: disloyal, mutinous, rebellious, disobedient, insubordinate, disaffected, close to mutiny/revolt/rebellion,
      wavering
  yes-and:
    - "{he} would report any attempt to turn {him}"
    - "{he} {owes} a life, and {means} to repay it"
    - "{he} {has} already refused a rich offer from the other side"
  yes-but:
    - text: "{he} {has} been passed over once, and it rankles"
      later: a rival's agent, hoping to buy {him}, puts money in your hand and asks exactly how {he} came to be passed over
    - there is one order that {he} would refuse
    - text: a threat to {his} family would break that loyalty
      later: a child from {his} family runs to you for help, with two strangers walking unhurriedly behind
  no-but:
    - "{he} will not move until the winner is clear"
    - settling one old grievance would win {him} back
    - "{he} {is} too closely watched to make a move"
  no-and:
    - text: "{he} {is} already recruiting others to turn as well"
      later: one of those {he} tried to recruit demands to know which side you are on, with a hand kept out of sight
    - text: "{he} {has} been passing word to a rival for months"
      later: the rival acts on what {he} passed along, and a place that you thought safe is being raided
    - "{he} {has} picked the day to change sides"
    - text: "{he} {has} been plotting with <npc>"
      later: two heavies sent by <npc> take you by the elbows, to find out how much you know of the plot

keeps-word:
  who: being
  do: keep (to) word/promise/bargain/oath/vow, keep/hold (up) end/side of ..., hold up end, honour/honor
    deal/bargain/promise/agreement/word/oath/truce/contract/alliance/treaty/pact/term/right, stick to deal/bargain
  is: true to word, as good as word
  opposite:
    do: break word/promise/oath/vow, go back on ..., renege ...
  yes-and:
    - "{he} {does} more than was agreed, and sooner"
    - "{he} {stands} by {his} word even at real cost"
    - "{he} {offers} a second bargain on better terms"
  yes-but:
    - "{he} {does} exactly what was promised, and not an inch more"
    - "{he} {needs} another day to make good"
    - "{he} {makes} it clear that there will be no more promises"
  no-but:
    - "{he} {offers} to meet half of the terms"
    - text: someone is forcing {his} hand
      later: "whoever forced {his} hand now tries yours: drop what you are doing, or someone dear to you suffers tonight"
    - "{he} {offers} a useful secret by way of amends"
  no-and:
    - "{he} {denies} that there ever was a promise"
    - "{he} {is} ready to use force on anyone who complains"
    - text: "{he} {tells} everyone that it was the other side who broke faith"
      later: someone about to deal with you has heard {his} tale of broken faith, and wants a guarantor

can-trust:
  who: me
  can: trust SOMEONE, trust SOMEONE to/with ..., rely/count/depend on SOMEONE, rely/count/depend on SOMEONE to ...,
    believe SOMEONE
  do: trust SOMEONE, trust SOMEONE to/with ...
  yes-and:
    - "{they} {has} as much to lose as you do"
    - "{they} {warns} you of a danger that you had missed"
  yes-but:
    - text: "{they} can be frightened into talking"
      later: a bully who knows what frightens {them} offers to leave {them} be, if you do the talking instead, here and now
    - text: "{they} {is} being watched by someone you cannot trust"
      later: the one who was watching {them} has switched to you, and already knows where you are going
  no-but:
    - your interests run together for one more day
    - "{they} {lies} badly, so you will see it coming"
  no-and:
    - text: "{they} {has} already passed on what you said"
      later: what you said has reached the worst possible ears, and people are waiting where you meant to go next
    - "{they} {is} steering you towards a place of someone else's choosing"

i-believe:
  who: me
  do: believe ...
  yes-and:
    - it fits with something that you saw for yourself
    - it explains a detail that had been nagging at you
  yes-but:
    - you could never prove it to anyone else
    - you are sure that part has been left out
  no-but:
    - text: one detail rings true, and could be checked
      later: a stranger wants the one detail that rang true left unchecked, and holds out money in one hand and a weapon in the other
    - you can see why someone would want it believed
  no-and:
    - you can name the very point where it falls apart
    - your doubt shows, and is noticed

i-like:
  who: me
  do: like SOMEONE, get along/on (well) with ...
  opposite:
    do: dislike/hate SOMEONE
  yes-and:
    - the feeling is plainly returned
    - "{they} {reminds} you of someone you lost"
  yes-but:
    - your friends cannot stand {them}
    - you would not lend {them} anything that you valued
  no-but:
    - you have to admit that {they} {is} useful
    - you hide it well enough to work together
  no-and:
    - it shows, and {they} {has} noticed
    - "{they} {seems} determined to be your friend anyway"

trusts:
  who: being
  do: trust ..., rely on ..., confide in ..., have faith in ...
  is: trusting
  opposite:
    do: distrust ..., mistrust ...
  yes-and:
    - "{he} will take a real risk on the strength of that trust"
    - "{he} will not hear a word of warning from anyone"
  yes-but:
    - one broken promise would end that trust for good
    - "{he} {keeps} a way out ready, just in case"
  no-but:
    - "{he} {has} nowhere else to turn"
    - a pledge of something valuable would change that
  no-and:
    - text: "{he} {has} set someone to keep watch"
      later: you catch sight of the watcher {he} set, who has not yet noticed being seen
    - text: "{he} {is} already planning to strike first"
      later: the first blow that {he} planned was paid for in advance, and the one hired to strike it is closing in

lying:
  who: person, CREATURE
  do: lie END, lie to/about ..., lie when/again ..., fib, make it/this/that/STORY up, deceive SOMEONE, mislead
    SOMEONE, bullshit ..., tell lie
  is: liar, a liar, deceitful, untruthful, full of it/shit/crap
  opposite:
    do: tell (whole) truth ..., speak (the) truth/truthfully, answer truthfully/honestly
    is: truthful, honest with/about ..., candid, straight with ..., being honest/truthful/straight ...
  yes-and:
    - the story was rehearsed with someone who will back it up
    - "{he} {has} planted evidence to support the story"
    - the lie is meant to send you somewhere dangerous
    - "{he} {has} been lying about other things from the start"
    - "{he} {means} to be gone before anyone can check"
  yes-but:
    - text: the lie is meant to protect someone else
      later: the person that lie was meant to protect grips your arm, and begs you to swear that you will ask no more
    - text: one part is true, and it is the worst part
      later: a frightened stranger has heard the worst part of {his} story, and will start a panic unless you stop them
    - text: someone is forcing {him} to lie, and {he} {hopes} to be caught out
      later: whoever forced {him} to lie suspects that you were not fooled, and has put someone on your trail
    - "{he} {has} got one detail wrong, and it is easily checked"
    - text: "{he} would tell the truth in private"
      later: a runner says that you can have the truth behind {his} story, if you come at once and come alone
  no-but:
    - text: "{he} {is} leaving out {his} own part in the affair"
      later: someone hurt by {his} part in the affair demands that you come and denounce {him}, or be counted an accomplice
    - "{he} {is} only repeating what someone else said"
    - "{he} will never repeat the story in front of anyone official"
    - what {he} {knows} is several days out of date
    - text: nobody else is going to believe {him}
      later: a knot of scoffers dares you to say aloud that you believe {him}, and looks ready to make you sorry
  no-and:
    - "{he} can show you proof of every word"
    - "{he} also {admits} to something that could get {him} into trouble"
    - "{he} can name someone who will confirm the story"
    - text: "{he} wrote it all down at the time"
      later: a scorched messenger thrusts {his} written account at you and runs, just ahead of the people who want it burnt
    - text: "{he} {has} already been threatened for saying so"
      later: those who threatened {him} have been asking who else heard the story, and now they have your name
    - "<npc> can confirm it all"

bluffing:
  who: person, CREATURE
  do: bluff END, bluff about/when ...
  yes-and:
    - "{he} {has} nothing at all to back it up"
    - "{he} will fold at the first sign of a challenge"
    - "{his} own side is ready to give the game away"
  yes-but:
    - "{he} will lash out if shown up in public"
    - text: "{he} {is} only playing for time, and help is on the way"
      later: the help that {he} {was} stalling for has arrived, and is following your trail
    - everyone else present is taken in
  no-but:
    - "{he} would much rather not have to prove it"
    - "{he} {needs} a few minutes to make good on it"
    - "{he} would still listen to a fair offer"
  no-and:
    - text: "{he} {is} holding even more in reserve"
      later: what {he} held in reserve is turned on you, and you have a count of ten to back down
    - "{he} {is} about to give a demonstration"
    - "{he} {is} hoping that someone will put it to the test"

sincere:
  who: person
  is: sincere, genuine, serious, earnest, for real, in earnest, being serious/sincere
  do: mean it/that, mean what ...
  opposite:
    is: insincere, joking, kidding, teasing
  yes-and:
    - "{he} {has} already taken a step that cannot be undone"
    - "{he} {is} ready to prove it, here and now"
    - "{he} {has} been working up to it for months"
  yes-but:
    - "{he} {has} not thought about what it will cost"
    - "{his} nerve may fail if there is any delay"
    - text: someone close to {him} is set on stopping it
      later: the person set on stopping {him} has decided that you are the cause, and orders you to call it off or be ruined
  no-but:
    - "{he} {is} closer to meaning it than {he} {admits}"
    - "{he} said it to see how it would be taken"
    - pride would make {him} follow through if challenged
  no-and:
    - "{he} {has} said just the same to two other people"
    - it was all for the benefit of someone listening
    - "{he} will laugh about it with friends tonight"

pretending:
  who: being
  do: pretend ..., only pretend ..., fake it, fake ILLNESS/WOUND, feign ..., sham, put it on, play dumb/dead/possum, put
    on act
  is: acting END, faking ...
  yes-and:
    - "{he} {has} kept up the act for a very long time"
    - "{he} {is} waiting for someone to come within reach"
  yes-but:
    - the act slips whenever {he} {thinks} nobody is looking
    - text: "{he} {does} it out of fear, and {means} no harm"
      later: whoever frightened {him} into the act suspects that you saw through it, and is having you watched
  no-but:
    - "{he} {is} playing it up for sympathy"
    - others think that it is an act, and treat {him} accordingly
  no-and:
    - "{he} {has} actually been playing it down"
    - anyone who tests it will be convinced at once

exaggerating:
  who: person
  do: exaggerate ..., embellish ..., overreact ..., overstate ...
  yes-and:
    - there is almost nothing behind it
    - "{he} {stands} to profit from the alarm"
  yes-but:
    - the core of it is true
    - "{he} {has} the place and the time exactly right"
  no-but:
    - "{he} saw it only once, and from a distance"
    - text: "{he} {has} cried wolf so often that nobody listens"
      later: a prankster is mimicking {his} false alarms nearby when the cries turn real, and nobody but you looks round
  no-and:
    - text: the truth is a good deal bigger than {he} {says}
      later: someone who has seen how far {he} understated it stumbles up, grey-faced, and tries to drag you away
    - "{he} can take you to see for yourself"

hiding-something:
  who: person, CREATURE
  do: hold/keep ANYTHING back, hold back END, hold out on ..., keep ANYTHING (secret) from ..., keep secrets, conceal
    ANYTHING, cover ANYTHING up, know more ..., hide ANYTHING, leave ANYTHING out
  has: secret, ANYTHING to hide, dark past
  is: secretive, evasive, cagey, guarded END, tight lipped, being evasive/cagey
  yes-and:
    - "{he} would kill to keep the secret buried"
    - "{he} {has} already lied once to protect the secret"
    - someone is already blackmailing {him} over the secret
    - the secret concerns <npc>
    - the secret puts you in danger for as long as it is kept
    - "{he} {means} to destroy the evidence tonight"
  yes-but:
    - text: the secret is shameful rather than dangerous
      later: a blackmailer has got hold of {his} shameful secret, and the price demanded is information about you
    - text: "{he} {is} longing to tell someone"
      later: a gossip has noticed {him} longing to confide, and offers you ready money to coax the secret out today
    - text: the secret is a friend's, and {he} swore to keep it
      later: the friend whose secret it is believes that you were told, and is frightened enough to do something stupid
    - text: "{he} would tell all in return for protection"
      later: the people {he} wanted protection from think that the telling is already done, and are after you both
    - "{he} {has} left the evidence where a short search would find it"
  no-but:
    - "{he} {is} nervous on someone else's behalf"
    - text: "{he} {has} seen something without grasping what it meant"
      later: someone who fears what {he} saw corners you, and wants to hear exactly how much was passed on
    - "{he} {resents} being suspected"
    - "{he} {knows} who is keeping something back"
    - "{he} {has} forgotten a detail that the right question would jog"
  no-and:
    - "{he} {offers} to be searched and questioned"
    - text: "{he} freely {tells} you what someone else has been hiding"
      later: the person whose secret {he} gave away knows that you know, and is digging for one of yours
    - "{he} {has} kept a record of everything, and will show it"
    - "{he} {asks} for your help in getting at the truth"
    - everything that {he} {has} said stands up to checking

scheming:
  who: person, CREATURE
  is: up to ANYTHING, up to no good, scheming, manipulative, devious, conniving, calculating, sly, sneaky, playing ME,
    using ME, manipulating ...
  has: ulterior motive, hidden agenda, agenda, angle
  yes-and:
    - the first pieces are already in place
    - "{he} {has} someone lined up to take the blame"
    - "<npc> is being used in it, unawares"
  yes-but:
    - text: the scheme is aimed at someone else
      later: the target of {his} scheme demands your help against it, and will take a refusal as proof that you are in on it
    - text: it all hangs on one nervous accomplice
      later: "the nervous accomplice blurts out an offer: the whole scheme, if you get them away within the hour"
  no-but:
    - text: someone cleverer is using {him}
      later: the cleverer one behind {him} sends you a gift and an errand, and the bearer will not leave without a yes
    - "{he} {has} an errand that {he} would rather not explain"
  no-and:
    - "{he} {has} passed up an easy chance to take advantage"
    - "{he} {gives} warning of someone who really is plotting"

evil:
  who: person, CREATURE
  is: WICKED, bad END, bad guy/man/person/woman, as WICKED/bad as ..., a WICKED/bad
    person/man/woman/guy/sort/type/fellow END
  opposite:
    is: benevolent, benign, virtuous, righteous, decent, saintly, moral, good END, good guy/man/person/woman, well
      meaning, well intentioned, pure of heart, a good/decent person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {enjoys} the harm {he} {does}"
    - "{he} {has} already picked the next victim"
  yes-but:
    - "{he} {keeps} strictly to any bargain"
    - text: there is one person whom {he} would never hurt
      later: the one person {he} would never hurt asks you for the truth about {him}, and means to act on whatever you say
  no-but:
    - text: "{he} {is} bound to someone who is truly wicked"
      later: the wicked one to whom {he} {is} bound has noticed you, and wants you brought in
    - text: "{he} did one terrible thing long ago, and it could come out"
      later: a survivor of what {he} did long ago, armed and quite calm, asks you to lead the way to {him}
  no-and:
    - text: "{he} {has} been quietly shielding others from harm"
      later: one of those {he} shielded has been flushed out, and dives behind you as the hunters come into view
    - "{he} {has} taken the blame for another's crimes"

violent:
  who: being
  is: violent, vicious, bloodthirsty, murderous, savage, ferocious, fierce, volatile, hot headed, hotheaded, hot
    tempered, short tempered, quick tempered, trigger happy, homicidal, a violent person/man/woman/guy/sort/type/fellow
    END
  has: temper, bad/short temper/fuse
  opposite:
    is: mild, mild mannered, even tempered, a pacifist
  yes-and:
    - "{he} badly hurt someone only last week"
    - once {he} {starts}, it takes three people to stop {him}
  yes-but:
    - "there is always a warning: {he} {goes} very still"
    - one familiar voice can always calm {him}
  no-but:
    - "{he} will fight like a fury if cornered"
    - text: "{he} {has} a companion who does the hurting"
      later: the companion who does {his} hurting has been given your description, and is not far behind
  no-and:
    - "{he} will back away from any raised voice"
    - "{he} once took a beating rather than hit back"

territorial:
  who: being
  is: territorial, protective, possessive, defensive, overprotective, protective/possessive of ...
  yes-and:
    - "{he} {treats} even a long look as a threat"
    - "{he} {has} already driven off one intruder today"
  yes-but:
    - "{he} {gives} one clear warning first"
    - "{he} cannot be on watch all the time, and {is} worn out"
  no-but:
    - "{he} {notices} everyone who comes near"
    - real harm would still bring {him} running
  no-and:
    - "{he} {wanders} off for hours at a time"
    - a stranger could walk right up unchallenged

# Feelings
afraid:
  who: being
  is: FEARFUL, FEARFUL to/that ..., trembling, shaking END, cowering
  do: fear END, fear for ..., panic, freak out, tremble, flinch, cower, lose nerve, freeze END, freeze up, chicken out
  opposite:
    is: unafraid, unfazed, undaunted
  yes-and:
    - "{he} {is} on the point of bolting"
    - "{he} would do anything at all to feel safe"
    - the fear is spreading to everyone near {him}
    - "{he} {is} rooted to the spot, and will have to be dragged"
    - "{he} {is} making enough noise to be heard a long way off"
  yes-but:
    - "{he} {has} the fear under enough control to act"
    - the fear is fast turning into anger
    - a steady voice would bring {him} round
    - fear has sharpened {his} senses, and {he} {misses} nothing
    - "{he} will hold on as long as {he} {is} not left alone"
  no-but:
    - "{he} {keeps} one eye on the way out"
    - "{he} {has} not yet grasped how bad things are"
    - one more shock would be too many
    - "{he} will not go first"
    - "{he} {is} staying very close to the others"
  no-and:
    - "{he} {has} faced far worse and come through it"
    - "{he} {is} so steady that others take heart"
    - "{he} {moves} in for a closer look"
    - "{he} {knows} that help is close at hand"
    - any attempt to scare {him} will only provoke {him}

fears-it:
  who: being
  is: FEARFUL of/by ..., phobic ..., wary of FIRE/LIGHT/WATER
  do: fear a ANY, fear SOMEONE/IT, dread ...
  has: fear/phobia of ...
  yes-and:
    - the slightest reminder is enough to send {him} running
    - "{he} {has} good reason, and an old scar to prove it"
    - "{he} would abandon anything to get away"
  yes-but:
    - "{he} will fight all the harder if cornered"
    - "{he} can master the fear for a minute or so"
    - "{he} {hides} the fear so well that few have guessed"
  no-but:
    - "{he} {keeps} a sensible distance"
    - one painful lesson would change that
    - "{he} {has} another fear, which a little watching would reveal"
  no-and:
    - "{he} {is} bold enough to get much too close"
    - "{he} {takes} any such threat as a challenge"
    - "{he} {has} faced worse before, and won"

i-afraid:
  who: me
  is: FEARFUL, FEARFUL of/by/to ..., shaken, rattled, unnerved, nervous
  do: panic, freak out, flinch, lose nerve, freeze END, freeze up
  opposite:
    is: calm, brave, brave enough ...
  yes-and:
    - text: your hands shake too much for any fine work
      condition: shaken
    - you cry out before you can stop yourself
  yes-but:
    - nobody else can tell
    - the fright makes you notice a way out
  no-but:
    - text: your heart is pounding, and every noise makes you start
      condition: jumpy
    - text: it will come back to you when you try to sleep
      later: the fear you put off arrives all at once, and your hands will not do careful work until you have rested
  no-and:
    - your calm steadies everyone with you
    - your head is so clear that you spot a detail you had missed

nervous:
  who: being
  is: ON-EDGE, ON-EDGE of/that/around ...
  do: fidget, sweat END, pace END
  opposite:
    is: calm, relaxed, at ease, composed, serene, comfortable, chill, laid back, collected
  yes-and:
    - "{he} {keeps} looking in one particular direction"
    - the next loud noise will send {him} running
    - "{he} {has} been on edge ever since last night"
  yes-but:
    - a little reassurance would settle {him}
    - "{he} {is} keeping it under control for now"
    - "{he} {is} staying put all the same"
  no-but:
    - "{he} {goes} very still whenever someone new comes near"
    - "{he} {has} placed {himself} close to the way out"
    - the calm will not survive a raised voice
  no-and:
    - "{he} {is} relaxed enough to get careless"
    - "{he} {is} on home ground, with friends in reach"
    - "{he} {lets} you come as close as you like"

worried:
  who: person
  is: worried, concerned, troubled, stressed, bothered, preoccupied with ..., under pressure/stress/strain,
    worried/concerned that/over ..., stressed out
  do: worry ..., fret ...
  opposite:
    is: unconcerned, carefree, untroubled, unbothered
  yes-and:
    - "{he} {has} not slept for days over it"
    - "{he} will pay anyone who can put it right"
    - "{he} {has} already gone to <npc> for advice"
  yes-but:
    - "{he} {is} hiding it from those around {him}"
    - one piece of firm news would set {his} mind at rest
  no-but:
    - "{he} would worry a great deal on hearing the whole story"
    - "{he} {has} taken one small precaution anyway"
  no-and:
    - "{he} {has} had private word that all is in hand"
    - "{his} lack of concern is making people talk"

desperate:
  who: person, CREATURE
  is: desperate, desperate to ..., frantic, at wit/wits 's end, out of options, hopeless END, in despair, despairing,
    suicidal
  opposite:
    is: hopeful, optimistic
  yes-and:
    - "{he} will take the first offer that comes, however bad"
    - "{he} {has} until tomorrow, and no longer"
  yes-but:
    - text: "{he} {is} still too proud to beg"
      later: one of {his} friends comes to do the begging that {he} would not, and needs food or money from you today
    - one piece of good news would steady {him}
  no-but:
    - one more setback would drive {him} to despair
    - text: "{his} hopes all rest on one unreliable friend"
      later: "{his} unreliable friend dumps the whole task in your arms, mumbles an apology and starts to run"
  no-and:
    - "{he} {has} a better prospect in reserve"
    - "{he} can afford to wait, and {knows} it"

angry:
  who: being
  is: IRATE, IRATE that/over/to ..., upset with/at SOMEONE, in rage/fury, cross END, cross with/about ...
  do: lose temper/cool/patience, fly into rage, rage, snap at SOMEONE, blow up at SOMEONE
  yes-and:
    - "{he} {means} to make someone pay before the day is out"
    - "{he} {is} loud enough to bring others running"
    - "{he} {is} past listening to any explanation"
    - "{he} {is} on the point of turning violent"
    - anyone who takes the other side will get the same
  yes-but:
    - a peace offering would still calm {him}
    - text: "{he} cannot afford to act on the anger yet"
      later: someone with less to lose has taken up {his} anger, and knocks you sideways by way of opening the subject
    - the anger will have burnt itself out in an hour
    - most of the anger is really meant for someone else
    - the anger is making {him} careless
  no-but:
    - "{his} patience is wearing very thin"
    - "{he} {wants} to be left alone for a while"
    - text: someone close to {him} is furious on {his} behalf
      later: the one who is furious on {his} behalf snatches up your pack, and will wreck it unless you apologise aloud
    - "{he} {is} hurt, which will take longer to mend"
    - "{he} {expects} some gesture of amends"
  no-and:
    - "{he} {is} in the best mood for days"
    - "{he} {is} secretly glad of how things have gone"
    - "{he} will help to calm anyone who is angry"
    - "{he} {is} inclined to take {their} side"
    - this would be a good moment to ask {him} a favour

offended:
  who: person, CREATURE
  is: offended, insulted, affronted, slighted, scandalised, scandalized, disgusted, appalled, offended/insulted that ...
  do: take offence/offense/umbrage ..., take it/this/that personally/badly
  yes-and:
    - "{he} {demands} an apology in front of everyone"
    - "{he} will have no more dealings until amends are made"
    - "{he} {takes} it as a slight on {his} whole family"
  yes-but:
    - "{he} {puts} it down to ignorance, this once"
    - text: a suitable gift would wipe out the offence
      later: a go-between comes for the gift that would end the offence, and points to the thing you can least spare
    - text: "{he} {needs} your goodwill, and {swallows} the insult"
      later: a hot-headed cousin will not swallow the insult as {he} did, and demands an apology or a fight
  no-but:
    - someone who overheard is offended on {his} behalf
    - "{he} {warns} that others would not let it pass"
    - "{he} {returns} a barb of {his} own"
  no-and:
    - "{he} {respects} you the more for it"
    - "{he} {laughs}, and {drops} the formalities"
    - "{he} will be telling it as a good story for weeks"

objects:
  who: person, CREATURE
  do: mind END, mind if/that/when/being ..., mind ME ..., object, object to ..., protest, disapprove ..., complain ...,
    grumble ...
  is: opposed, opposed to ..., against it/this/that/PLAN, reluctant, reluctant to ..., hesitant, hesitant to ...
  yes-and:
    - "{he} {is} rallying others to the same view"
    - "{he} {threatens} to take it to someone higher up"
    - "{he} will do nothing more until it is settled"
  yes-but:
    - "{he} will go no further than grumbling"
    - one small concession would satisfy {him}
    - nobody else takes {his} side, and {he} {knows} it
    - "<ally> could talk {him} round"
  no-but:
    - text: "{he} {wants} no share of the blame if it goes wrong"
      later: someone harmed by the business has been told that {he} took no part in it, and wants damages from you alone
    - "{he} {expects} to be asked first next time"
    - "{he} will want a favour in return"
  no-and:
    - "{he} {has} been hoping for just this"
    - "{he} {offers} to talk round anyone who objects"
    - "{he} will gladly lend a hand with it"

jealous:
  who: person, CREATURE
  is: jealous, envious, jealous/envious of/that ...
  do: envy ...
  yes-and:
    - "{he} {has} taken to spying on the rival"
    - "{he} {is} spreading a story to spoil things"
    - "{he} {has} been pouring it all out to <npc>"
  yes-but:
    - "{he} {is} ashamed of the feeling, and trying hard to be kind"
    - a little attention would cure the jealousy
  no-but:
    - "{he} {feels} left out, and {has} stopped offering help"
    - text: a friend is working hard to make {him} jealous
      later: the friend who is stirring up jealousy seizes your arm, and whispers to play the lover, because people are looking
  no-and:
    - "{he} {is} honestly delighted, and {wants} to help"
    - "{his} heart is set on something quite different"

vengeful:
  who: being
  do: want/seek/swear/vow/plot revenge/vengeance ..., hold/bear/nurse grudge ..., hold it against ..., resent ...
  is: vengeful, vindictive, resentful, bitter, embittered, out for revenge/vengeance, resentful of ...
  has: grudge, vendetta, score to settle
  yes-and:
    - "{he} {does} not care who else gets hurt"
    - "{he} {has} already taken the first step towards revenge"
    - "{he} {has} found an ally with the same grievance"
  yes-but:
    - a public admission of the wrong would satisfy {him}
    - text: "{he} {lacks} the means to do anything yet"
      later: a wealthy backer has taken up {his} grudge, and their hired help is on your trail
    - "{he} {has} part of the story wrong, and could be shown so"
    - "<npc> could talk {him} out of it"
  no-but:
    - "{he} {does} want the truth to come out"
    - text: "{his} family is less forgiving"
      later: one of {his} unforgiving relatives has set out after you, wanting the satisfaction that {he} never asked for
    - there will be no more favours from {him}
  no-and:
    - "{he} {has} been looking for a way to make peace"
    - "{he} {blames} nobody but {himself}"
    - "{he} {has} talked others out of taking revenge"

happy:
  who: person, CREATURE
  is: GLAD, GLAD that/of ..., GLAD to get/have/receive/be/hear ...
  do: enjoy himself/herself/themselves, have fun
  yes-and:
    - "{his} good spirits are lifting everyone around {him}"
    - "{he} would fight anyone who threatened that happiness"
    - "{he} {feels} like settling an old quarrel kindly"
  yes-but:
    - "{he} {is} afraid that it cannot last"
    - "{he} {has} not yet heard the latest bad news"
    - someone close to {him} resents that happiness
  no-but:
    - "{he} {is} putting a brave face on it"
    - one kind gesture would cheer {him} up
    - "{he} {knows} just what would help, and will say if asked"
  no-and:
    - text: "{he} {is} making plans to leave"
      later: a creditor has got wind of {his} plans to leave, and means to hold your belongings until someone pays
    - "{he} {knows} exactly whom to blame"
    - "{he} {has} stopped eating, and people have noticed"

good-mood:
  who: being
  is: in good/great/fine/generous/better/cheerful/playful mood/humour/humor, playful, in the mood END
  opposite:
    is: in bad/foul/poor/black/sour mood/temper/humour, grumpy, irritable, cranky, moody, grouchy, testy, bad tempered,
      sulking, sulky, crabby, snappy
  yes-and:
    - there will never be a better time to ask for something
    - even an old offence would be overlooked today
    - the mood has spread to everyone around {him}
    - "{he} {is} giving things away"
    - "{he} {has} had good news, and will share it with anyone"
  yes-but:
    - it would take very little to sour the mood
    - "{he} {has} no patience for anything serious"
    - bad news is already on its way to {him}
    - the mood will last only until {he} {gets} back to work
    - "{he} {is} too pleased with life to heed a warning"
  no-but:
    - something good to eat would work wonders
    - the bad mood will have blown over by tomorrow
    - "{he} will warm to whoever removes the cause"
    - "{he} {is} not taking it out on anyone yet"
    - a little flattery would bring {him} round
  no-and:
    - "{he} {has} already turned on one visitor today"
    - "{he} {is} looking for someone to take it out on"
    - everyone who knows {him} is keeping well away
    - any request made now will be refused for good
    - "{he} {has} been nursing a grievance for days"

pleased:
  who: person, CREATURE
  is: pleased, satisfied, impressed, proud of ..., flattered, pleased/satisfied/impressed that ..., happy with ...,
    appeased, placated, awed
  do: approve of SOMEONE
  opposite:
    is: disappointed, dissatisfied, unimpressed, unsatisfied, underwhelmed, unhappy with ...
  yes-and:
    - "{he} {offers} a reward that was never promised"
    - "{he} will say so to people who matter"
    - "{he} {has} a bigger task in mind already"
  yes-but:
    - "{he} will expect as much every time now"
    - "{he} will never show it in front of others"
    - text: the credit is going to the wrong person
      later: the person who got the credit has been asked to do it again, and in a panic offers you anything to do it for them
  no-but:
    - "{he} will allow one more try"
    - "{he} {says} exactly what would satisfy {him}"
    - someone else is impressed, and says so afterwards
  no-and:
    - "{he} {takes} back a favour already granted"
    - text: "{he} {is} looking round for a replacement"
      later: an eager candidate for the job of replacement turns up, and demands that you hand over everything to do with it
    - "{he} {wants} it all gone over again from the start"

amused:
  who: person, CREATURE
  is: amused, entertained, tickled
  do: laugh, laugh at ..., chuckle, giggle, find it/this/that funny/amusing, get the joke
  yes-and:
    - "{he} {is} now in a mood to grant a favour"
    - the tension goes out of everyone present
    - "{he} {relaxes} enough to let a secret slip"
  yes-but:
    - the laugh is at your expense
    - someone else present is stony-faced
    - the good humour is gone a moment later
  no-but:
    - "{he} {lets} it pass without remark"
    - someone in the background is trying not to laugh
    - "{he} {shows} no sign of taking offence"
  no-and:
    - the moment has touched on a private grief
    - a cold silence follows, and all eyes turn to you
    - "{he} {brings} the conversation to an end"

sad:
  who: person, CREATURE
  is: DOWNCAST, DOWNCAST that/to/over ..., sorry to ...
  yes-and:
    - "{he} {has} stopped looking after {himself}"
    - the grief is driving {him} towards something rash
    - "{he} {pours} it all out to the first person who asks"
  yes-but:
    - "{he} {is} glad of anything useful to do"
    - "{he} will not let it show in company"
    - a little kindness now would never be forgotten
  no-but:
    - "{he} {is} quieter than usual, and {wants} to be alone"
    - the news has not sunk in yet
    - "{he} {feels} obliged to put on a show of sorrow"
  no-and:
    - text: "{he} {seems} positively relieved"
      later: a mourner who saw {his} relief has decided that it means guilt, and wants you along for the accusation, now
    - "{he} {is} already busy with plans for what comes next"
    - "{he} {is} the one comforting the others"

lonely:
  who: person, CREATURE
  is: lonely, lonesome, homesick, friendless, isolated, an outcast, shunned
  do: miss SOMEONE/home
  yes-and:
    - "{he} {writes} long messages and never {sends} them"
    - "{he} would follow anyone who showed a little warmth"
  yes-but:
    - "{he} {is} too proud to make the first move"
    - one keepsake is enough to keep {him} going
  no-but:
    - "{he} {listens} keenly to any news of old friends"
    - certain days of the year are still hard for {him}
  no-and:
    - "{he} {has} found new company, and {prefers} it"
    - "{he} {guards} {his} present life fiercely"

embarrassed:
  who: person, CREATURE, me
  is: embarrassed, embarassed, humiliated, mortified, sheepish, self conscious, blushing, ashamed, embarrassed/ashamed
    of/to/that
    ...
  do: blush
  opposite:
    is: shameless, unashamed
  yes-and:
    - "{he} would do a great deal to keep the matter quiet"
    - "{he} {is} avoiding everyone who knows"
  yes-but:
    - a kind word would get {him} laughing about it
    - only one other person has noticed
  no-but:
    - "{he} would rather the family did not hear"
    - "{he} {changes} the subject at the first chance"
  no-and:
    - "{he} will tell the whole story to anyone"
    - "{he} would do it all again tomorrow"

excited:
  who: person, CREATURE
  is: excited, eager, keen, enthusiastic, impatient to ..., excited/eager/keen to ..., motivated, psyched, pumped,
    raring to ..., looking forward ..., happy/glad to help/go/come/join/try/start ...
  opposite:
    is: unenthusiastic, apathetic, half hearted
  yes-and:
    - "{he} {wants} to start this very minute"
    - "{he} {has} already told far too many people"
  yes-but:
    - text: "{he} {has} no idea what it really involves"
      later: someone who loves {him} demands that you spell out what it really involves, or they will put a stop to it themselves
    - the first setback will knock it out of {him}
  no-but:
    - "{he} will go through with it out of duty"
    - text: a bigger share would wake {him} up
      later: a rival offers to put up the bigger share that would rouse {him}, if you sign over the lead on the spot
  no-and:
    - "{he} {is} hunting for an excuse to get out of it"
    - "{his} gloom is putting others off"

grateful:
  who: person, CREATURE
  is: grateful, thankful, appreciative, grateful/thankful to/that ...
  do: thank ..., appreciate ..., return the favour/favor
  opposite:
    is: ungrateful
  yes-and:
    - "{he} will come when called, whatever the risk"
    - "{he} {offers} the most precious thing {he} {has}"
  yes-but:
    - "{he} {has} nothing to give but a warning"
    - text: "{he} {hates} being in anyone's debt, and {wants} it settled now"
      later: to clear the debt, {he} {has} sent you a loud and clumsy helper, who refuses to be sent back
  no-but:
    - "{he} will at least stay out of the way"
    - text: "{he} {admits} a debt, however grudgingly"
      later: a surly porter arrives to work off {his} debt with one hour's labour, starting now, and asks what needs doing
  no-and:
    - "{he} {blames} {them} for the whole affair"
    - text: "{he} {thinks} that {he} {is} the one who is owed something"
      later: a collector presents a list of what {he} {reckons} to be owed, and starts picking through your gear for it

loves:
  who: person, CREATURE, me
  is: in love, in love with ..., attracted, attracted to ..., interested in SOMEONE, interested in dating ..., smitten,
    into ME/him/her, infatuated, besotted, enamoured ..., enamored ..., sweet on ..., lovesick, romantically
    interested ...
  do: love SOMEONE, love SOMEONE back, fancy SOMEONE, fall for SOMEONE, fall in love ..., find SOMEONE attractive, feel
    the same (way), reciprocate ..., adore SOMEONE, like SOMEONE back, return feeling
  has: feeling for ..., crush ...
  yes-and:
    - "{he} would take a foolish risk to prove it"
    - everyone else has noticed already
    - "{he} {has} turned down a good match for the sake of that love"
  yes-but:
    - "{he} will never be the first to say so"
    - text: "{he} {is} bound by a promise to someone else"
      later: the person who holds that promise has heard talk, and is having both of you watched
    - text: "{his} family would never stand for it"
      later: "{his} family has learned of the attachment, and has paid someone to put an end to it"
  no-but:
    - there is a real friendship there
    - "{he} {finds} it useful to let people believe in a romance"
    - "{he} once felt that way, and still {keeps} a token"
  no-and:
    - "{he} {has} sworn off love altogether"
    - "{he} {has} been going out of {his} way to avoid a meeting"
    - the very idea makes {him} laugh aloud

likes-them:
  who: being
  do: like SOMEONE, care about/for SOMEONE, take liking/shine ..., take to SOMEONE, get along/on (well) with ..., get
    along, hit it off
  is: fond of SOMEONE, close to/with ME/him/her/NAME, on good terms ..., attached to SOMEONE, on speaking terms
  opposite:
    do: dislike SOMEONE
    is: on bad terms ...
  yes-and:
    - "{he} will take {their} side in any quarrel"
    - "{he} {finds} every excuse to stay close to {them}"
    - "{he} would forgive {them} almost anything"
  yes-but:
    - "{he} {shows} it only when nobody else is about"
    - text: "{he} {is} jealous of anyone else who gets close"
      later: an old friend, driven off by {his} jealousy, tells you to choose between them here and now
    - "{he} would not run a real risk for {them}"
  no-but:
    - "{he} will put up with {them} while it pays"
    - text: one good turn would go a long way with {him}
      later: a chance to do {him} that good turn comes with a breathless messenger, and means dropping your own business this minute
    - there is a wary sort of respect
  no-and:
    - "{he} {makes} it plain to everyone present"
    - text: "{he} {is} turning others against {them}"
      later: a former well-wisher, turned by {his} talk, wants back everything they ever lent or gave, at once
    - "{he} {is} waiting for {them} to make one mistake"

hates:
  who: being
  do: hate ..., despise ..., loathe ..., detest ...
  is: hateful, prejudiced ..., bigoted, racist, xenophobic, contemptuous ...
  yes-and:
    - "{he} would take a loss just to do some harm"
    - the hatred goes back years, to a wrong that was never put right
  yes-but:
    - "{he} {hides} the hatred well when there is something to gain"
    - text: the hatred rests on a story that is not true
      later: whoever made up the story behind the hatred offers you a purse to repeat it, and a beating if you will not
  no-but:
    - "{he} {has} one complaint, and will air it to anyone"
    - text: "{he} {keeps} company with people who are full of hate"
      later: "{his} hateful companions have picked you as their sport, and you can hear them somewhere behind you"
  no-and:
    - "{he} {has} a soft spot there, and {tries} to hide it"
    - "{he} {has} no time for anyone who stirs up such hatred"

respects:
  who: person, CREATURE
  do: respect ..., admire ..., look up to ..., take SOMEONE seriously, think highly/well of ..., idolise/idolize ...,
    revere ...
  opposite:
    do: look down on ..., underestimate ...
  yes-and:
    - "{he} will go out of {his} way to avoid giving offence"
    - "{he} will make others show the same respect"
  yes-but:
    - that respect would not survive one show of weakness
    - "{he} {is} itching to prove {himself} the better"
  no-but:
    - one bold deed would change {his} mind
    - "{he} {takes} care to be civil in public"
  no-and:
    - "{he} {is} openly scornful, and others are joining in"
    - "{he} {means} to show everyone how little {he} {cares}"

likes-it:
  who: being
  do: like/love a ANY, like/love IT, like what/being ..., enjoy ..., approve of ..., prefer ...
  is: fond of ..., partial to ..., a fan ...
  opposite:
    do: dislike ...
  yes-and:
    - "{he} {wants} more, and will go out of {his} way for it"
    - "{he} {is} pleased enough to do something in return"
    - "{he} will be praising it to everyone"
  yes-but:
    - "{he} will soon have had enough"
    - "{he} {tries} not to let it show"
    - "{he} {has} one complaint, and {wants} it put right"
  no-but:
    - "{he} {puts} up with it without a fuss"
    - "{he} {makes} it plain what would please {him} better"
    - someone else nearby is much keener
  no-and:
    - "{he} {takes} it as an insult"
    - it reminds {him} of something painful
    - "{he} will leave sooner than put up with it"

flirts:
  who: actor
  do: flirt ..., seduce SOMEONE, make pass ..., proposition SOMEONE, come on to SOMEONE, hit on SOMEONE, ask SOMEONE
    out, propose END, propose to SOMEONE
  is: flirtatious, flirty, seductive
  yes-and:
    - "{he} {does} not care who sees it"
    - "{he} {has} a time and a place in mind already"
  yes-but:
    - text: someone jealous is watching
      later: the jealous watcher has been brooding ever since, and has followed you to have it out
    - text: "{he} {is} also fishing for information"
      later: a stranger quotes what was let slip during that flirtation, and names a price for not quoting it to your enemies
  no-but:
    - "{he} {lingers} a little longer than {he} {needs} to"
    - "{he} {is} working up to it when someone interrupts"
  no-and:
    - "{he} {makes} a point of keeping {his} distance"
    - "{he} {talks} warmly and at length about someone else"

kisses:
  who: actor
  do: kiss (SOMEONE), kiss SOMEONE back, hug (SOMEONE), embrace (SOMEONE), hold hands, make out END, sleep with SOMEONE,
    sleep together, hook up
  yes-and:
    - there is no attempt to hide it from anyone
    - a long-kept secret is whispered afterwards
  yes-but:
    - text: the wrong person finds out
      later: the person who should never have heard of that embrace arrives white with anger, and demands that it end today
    - it feels very much like a goodbye
  no-but:
    - it is a near thing, and both know it
    - text: there is a promise to meet again, somewhere quieter
      later: a messenger has come to lead the way to that quieter meeting, and says that it is now or never
  no-and:
    - the moment turns into a quarrel
    - someone else's name comes up, and spoils everything

curious:
  who: being
  is: curious, interested, intrigued, fascinated, inquisitive, nosy, nosey, curious/interested to ..., obsessed, more
    curious ...
  do: show/take interest ..., want to know more, pry
  opposite:
    is: bored, indifferent, uninterested, disinterested
    do: lose interest ...
  yes-and:
    - "{he} {comes} closer than is comfortable"
    - "{he} will keep coming back until satisfied"
    - "{he} {forgets} everything else {he} {was} doing"
  yes-but:
    - text: "{he} {is} trying hard not to show it"
      later: you catch a hired snoop with both hands in your things, finding out what {he} would not ask
    - the next novelty will draw {him} off
    - "{he} {is} too cautious to make the first move"
  no-but:
    - text: someone else nearby is paying close attention
      later: the listener who paid such close attention repeats your words back to you, and wants to be taken on as a partner
    - one small detail does make {him} pause
    - a hint of profit would catch {his} interest
  no-and:
    - "{he} {is} already turning to leave"
    - pressing the point will only annoy {him}
    - "{he} {has} far bigger worries just now"

cares:
  who: person, CREATURE
  do: care END, care about/that/if/whether/what/who/how ..., give damn/shit/toss ...
  yes-and:
    - it is personal, and {he} will not let it rest
    - "{he} {means} to do something about it today"
  yes-but:
    - "{he} cannot afford to be seen taking an interest"
    - "{he} {cares} about {his} own position more"
  no-but:
    - "{he} would care fast enough if it cost {him} anything"
    - "{he} {knows} someone who cares very much"
  no-and:
    - "{he} {wants} never to hear of it again"
    - text: "{he} {stands} to gain if it all goes badly"
      later: a hireling who expects a cut of {his} gain is tampering with your gear, and bolts with part of it

tempted:
  who: person, CREATURE, me
  is: tempted, tempted to ..., swayed, torn, conflicted, undecided, of two minds, in two minds
  yes-and:
    - the smallest push would make {him} give in
    - "{he} can think of nothing else all day"
  yes-but:
    - a promise made long ago still holds {him} back
    - "{he} would need to be sure that nobody could find out"
  no-but:
    - text: someone close to {him} is wavering
      later: the one who was wavering asks you for one good reason to refuse, and is off to accept if you have none
    - it would be different if a friend's life hung on it
  no-and:
    - "{he} {sees} exactly where the catch lies"
    - the pressure has only hardened {his} mind

suspicious:
  who: being
  is: suspicious, suspicious of/that ..., wary, wary of ..., on to SOMEONE, onto SOMEONE, paranoid, distrustful ...,
    mistrustful ..., leery ..., wise to ...
  do: suspect END, suspect ANYTHING/ME/that/it/TRICK ..., suspect i/we/he/she/they ..., catch on, see through ..., smell
    a rat
  has: suspicion, doubt
  opposite:
    is: unsuspecting
  yes-and:
    - "{he} {has} quietly sent someone to check"
    - "{he} {is} setting a small test to make sure"
    - "{he} {has} started keeping a note of comings and goings"
    - "{he} {has} been questioning <npc>"
  yes-but:
    - text: "{he} {has} no proof yet, and will not act without it"
      later: someone hunting proof for {his} suspicion grabs your bag, and starts to tip it out
    - "{he} {has} fixed on the wrong reason"
    - "{he} {has} told nobody else so far"
  no-but:
    - one more slip would rouse {his} suspicion
    - someone close to {him} is less easily satisfied
    - text: "{he} will remember the details if asked later"
      later: someone has had the details from {him}, spotted the one that does not fit, and set out after you
  no-and:
    - "{he} {lets} slip where the real checks are made"
    - text: "{his} suspicion has fallen on someone else"
      later: the person {he} suspected instead is dragged past you, shouting that you know the truth
    - "{he} would vouch for {them} if asked"

looks-shady:
  who: person
  do: look/seem/act/appear/sound/behave suspicious/suspiciously/shifty/guilty/furtive END
  is: shifty, furtive
  yes-and:
    - "{he} {hides} something the moment anyone looks"
    - "{he} {is} trading signals with someone across the way"
  yes-but:
    - what {he} {is} up to is petty, and no concern of yours
    - text: "{he} {seems} more hunted than hunting"
      later: "{his} hunters have learned that you saw {him}, and are following you in the hope of a direction"
  no-but:
    - "{he} {is} well placed to have seen any wrongdoing"
    - "{he} {has} been hanging about for a long time"
  no-and:
    - half a dozen people can say what {he} {is} doing there
    - text: "{he} {points} out someone who does not belong"
      later: you glimpse the person {he} pointed out as not belonging, far from where you last saw them and keeping pace with you

blames:
  who: being
  do: blame ..., hold SOMEONE responsible ..., suspect SOMEONE, suspect SOMEONE of ...
  yes-and:
    - "{he} {has} been saying so to anyone who will listen"
    - "{he} {means} to see {them} punished before the week is out"
    - "{he} {has} collected what looks like proof"
    - "{he} {is} laying older troubles at {their} door too"
    - "{he} {refuses} to hear the other side"
  yes-but:
    - text: "{he} {has} no proof, and {knows} it"
      later: a professional witness offers to supply the proof that {he} {lacks}, unless you pay better, now
    - text: one good witness would change {his} mind
      later: the one witness who could change {his} mind is leaving for good, and will stay only if you make up the loss
    - text: "{he} {is} making no open accusation for now"
      later: a clerk brings {his} unspoken accusation in writing, and says that it goes public unless you sign an admission
    - "{he} {blames} {himself} even more"
    - text: an offer to put things right would end the matter
      later: a mediator arrives to hear what you will offer to put things right, and will carry back one answer only
  no-but:
    - "{he} {thinks} that {they} {knows} who is to blame"
    - text: someone is working hard to turn {him} against {them}
      later: the whisperer who is working on {him} offers to stop, in return for a favour that must be done at once
    - "{he} {expects} {them} to help put it right"
    - text: others do blame {them}, and are saying so
      later: the talk of blame has hardened into a demand for punishment, and someone has volunteered to carry it out
    - "{he} will be watching {them} from now on"
  no-and:
    - text: "{he} {has} fixed on quite another culprit"
      later: the person {he} blamed instead is paying for it, and has sworn to track down whoever should be
    - "{he} will speak up for {them} if it comes to that"
    - "{he} {thinks} that {they} {has} been badly wronged"
    - "{he} {asks} {them} to help find who is to blame"
    - text: "{he} {takes} the whole fault on {himself}"
      later: people are gathering to punish {him} for the fault that {he} owned to, and their leader asks if you have anything to add

believes:
  who: being
  do: believe ..., buy it/that/this/STORY/excuse/explanation, buy ... excuse/story/explanation, swallow STORY, accept
    STORY/explanation/excuse, take word for it
  is: convinced, convinced that/of ..., persuaded
  opposite:
    do: doubt ..., disbelieve ...
    is: unconvinced, doubtful ..., dubious, skeptical/sceptical of/about ...
  yes-and:
    - "{he} will talk any doubters round"
    - "{he} {wants} to act on it at once"
    - "{he} {adds} a detail that seems to bear the story out"
    - the story fits what {he} had suspected all along
    - "{he} will take the next thing on trust as well"
  yes-but:
    - text: "{he} {means} to check one detail tomorrow"
      later: someone sent to check that one detail asks you to go through it again, slowly, in front of a person who would know
    - "{he} {wants} some token of good faith"
    - text: someone whom {he} {listens} to is not convinced
      later: the doubter who has {his} ear puts three sharp questions to you, and will go straight back with the answers
    - "{he} will not say so in public"
    - "{he} now {wants} to know more, and the questions are awkward"
  no-but:
    - text: "{he} {plays} along to see where it leads"
      later: a stranger says that {he} only played along, and that you can explain the real game now or be marched off to do it
    - one piece of solid proof would change {his} mind
    - "{he} {puts} it down to an honest mistake"
    - text: someone who overheard is convinced, and says so afterwards
      later: the listener who believed it has sold everything on the strength of it, and turns up asking you what to do next
    - text: "{he} {has} reasons of {his} own to let it pass"
      later: "a note from {him} names the price of letting it pass: a lie told in return, to the person now approaching"
  no-and:
    - "{he} will doubt everything else from the same source"
    - "{he} {knows} a fact that flatly contradicts it"
    - text: "{he} {sends} someone to find out the real story"
      later: the person sent to find the real story has found it, and gives you one chance to buy it before they report
    - "{he} {warns} others not to listen"
    - "{he} {is} insulted at being taken for a fool"

falls-for-it:
  who: being
  do: fall for ..., buy TRICK/act/cover/disguise/bluff, buy ... act/cover/disguise/bluff/ruse, buy fake/forged/false
    ANY, swallow TRICK
  is: fooled, deceived, tricked, taken in, duped
  yes-and:
    - "{he} will vouch for you to anyone who has doubts"
    - "{he} {drops} {his} guard completely"
    - the same trick would work on {him} again
    - "{he} will not think to check until it is far too late"
  yes-but:
    - text: "{he} will see through the trick within the hour"
      later: the trick has come apart behind you, and someone is already on your trail because of it
    - text: someone close to {him} is not so easily fooled
      later: the doubter close to {him} challenges you to prove your claim on the spot, before witnesses brought for the purpose
    - text: the pretence will have to be kept up from now on
      later: someone in real need has taken your pretence for fact, and begs you to do what only the real thing could
    - text: "{he} {means} to run a routine check later"
      later: an official making that routine check asks you to stand still, and to account for one thing that does not match
  no-but:
    - text: "{he} {pretends} to be fooled, to find out what you are after"
      later: you spot a follower, and understand why {he} seemed so easy to fool
    - "{he} cannot tell who is behind the trick"
    - "{he} {hesitates} long enough to give you a head start"
    - "{he} would overlook the attempt, for a price"
  no-and:
    - "{he} {has} seen the same trick before, and {knows} what comes next"
    - "{he} quietly {sends} for help"
    - "{he} will check everything twice from now on"
    - text: "{he} {sets} about turning the trick against you"
      later: your own trick has been played in your name, and its victim is hunting for you

believes-in:
  who: person
  do: believe in ...
  is: superstitious
  opposite:
    is: skeptical, sceptical, cynical, a skeptic/sceptic/cynic
  yes-and:
    - "{he} {has} seen proof with {his} own eyes, and will tell of it"
    - "{he} {lets} it rule every decision"
  yes-but:
    - "{he} {keeps} quiet about it for fear of ridicule"
    - a recent loss has shaken that belief
  no-but:
    - "{he} {humours} those who do believe"
    - text: "{he} used to believe, and still {knows} all the lore"
      later: an old believer, told that you heard the lore from {him}, bars your way until you go through a rite of protection
  no-and:
    - "{he} {despises} anyone who talks that way"
    - "{he} {has} made a hobby of exposing frauds"

surprised:
  who: being
  is: surprised, shocked, startled, astonished, amazed, astounded, taken aback, surprised/shocked to/that ..., caught
    off guard, off guard, taken by surprise, caught unawares, flat footed
  opposite:
    is: unsurprised
    do: expect it/this/that, anticipate ..., see it/this/that coming
  yes-and:
    - "{he} {freezes} for several precious seconds"
    - "{he} {gives} away more than {he} meant to"
  yes-but:
    - "{he} {recovers} very fast"
    - text: "{his} cry brings others to look"
      later: one of those who came at {his} cry got a good look at you, and has been following at a distance
  no-but:
    - "{he} had only a few moments' warning"
    - "{he} {has} had no time to prepare"
  no-and:
    - text: "{he} {was} tipped off well in advance"
      later: whoever tipped {him} off offers you the same service, but wants paying now, and will otherwise go on selling your movements
    - "{he} {has} a response all prepared"

expects-us:
  who: being
  do: expect SOMEONE/company/visitors/trouble/FIGHT, await SOMEONE
  is: ready/prepared for SOMEONE, waiting for SOMEONE, waiting up, lying in wait
  yes-and:
    - "{he} {knows} the hour and the direction"
    - "{he} {has} had time to arrange the ground and call in help"
    - "{he} already {knows} the reason for the visit"
  yes-but:
    - "{he} {is} watching for an arrival from the wrong direction"
    - the wait has been long, and {his} attention is slipping
    - "{he} {has} the time wrong by an hour or two"
  no-but:
    - it will take {him} only a minute to adjust
    - someone else is expected at any moment
    - "{he} {has} had a feeling all day that something is up"
  no-and:
    - text: "{he} {is} in the middle of something private"
      later: the other party to {his} private business demands your oath that you saw nothing, and something of yours as a pledge
    - "{he} {has} sent everyone else off for the day"
    - "{he} {believes} {them} to be far away"

confused:
  who: person, CREATURE, me
  is: confused, puzzled, bewildered, baffled, perplexed, disoriented, disorientated, muddled, befuddled, at a loss
  yes-and:
    - "{he} {has} lost track of who is on which side"
    - "{he} will follow anyone who sounds certain"
  yes-but:
    - a minute's quiet would clear {his} head
    - "{he} {is} firm on the one fact that matters"
  no-but:
    - text: "{he} {has} one detail the wrong way round"
      later: a helper briefed by {him} has that same detail backwards, and is cheerfully doing the exact opposite of what you need
    - "{he} {finds} it useful to seem confused"
  no-and:
    - "{he} {has} seen what everyone else has missed"
    - "{he} can lay it all out, step by step"

in-shock:
  who: person, CREATURE, me
  is: in shock, traumatised, traumatized, shell shocked, shaken, shaken up, numb, catatonic, in denial, in a daze, in a
    trance, overwhelmed
  yes-and:
    - "{he} {repeats} the same few words over and over"
    - "{he} {has} to be led everywhere by the hand"
  yes-but:
    - "{he} will follow simple instructions"
    - a familiar voice would bring {him} out of it
  no-but:
    - it will hit {him} once things go quiet
    - there is one moment that {he} will not talk about
  no-and:
    - "{he} {recalls} every detail, in order"
    - "{he} {is} already taking charge of the others"

weary-of:
  who: person, CREATURE, me
  is: sick/tired/weary of ..., fed up of ..., done with ...
  did: have enough END
  yes-and:
    - "{he} {is} going to walk away from it today"
    - "{he} will side with anyone who offers a change"
  yes-but:
    - "{he} {has} nowhere else to go"
    - a word of thanks would keep {him} going
  no-but:
    - "{he} {has} begun to ask how much longer it will be"
    - text: those around {him} have had enough
      later: those who have had enough of {him} arrive with their bags packed, and ask you to take them on
  no-and:
    - "{he} would not swap it for anything"
    - "{he} {is} only just getting started"

sure:
  who: person
  is: sure, certain, positive, sure/certain/positive of/that/it/he/she/they ..., adamant ...
  opposite:
    is: unsure ..., uncertain ...
  yes-and:
    - "{he} would swear to it before anyone"
    - "{he} {has} checked it twice, and kept a note"
  yes-but:
    - "{he} {has} been just as sure before, and wrong"
    - text: nobody will back {him} up
      later: one timid witness will back {him} up after all, if you escort them there before their nerve goes
  no-but:
    - "{he} {knows} how to find out"
    - "{he} {has} narrowed it down to two possibilities"
  no-and:
    - "{he} {is} starting to take it all back"
    - "{he} {was} only repeating what someone else said"

realises:
  who: being
  do: realize/realise ..., figure (it/this/that) out ..., work (it/this/that) out, guess ..., put it together, put two
    and two ..., make the connection, take the hint, connect the dots
  yes-and:
    - "{he} {acts} on it before anyone can explain"
    - "{he} {guesses} who else is involved as well"
  yes-but:
    - the truth dawns too late for {him} to do much about it
    - text: "{he} {keeps} it to {himself}, to use later"
      later: a messenger spells out what {he} worked out, and what you must hand over now to keep it quiet
  no-but:
    - one more small clue would give it away
    - text: a friend of {hers} has worked it out, and may say so
      later: the friend who worked it out is on the way to tell {him}, and stops to ask why they should not
  no-and:
    - "{he} {jumps} to quite the wrong conclusion"
    - "{he} cheerfully {explains} it away to everyone else"

kept-in-dark:
  who: person
  is: in the dark END, in the dark about ..., kept in the dark, out of the loop
  yes-and:
    - someone close to {him} is working to keep it that way
    - "{he} {is} about to act on a false picture of things"
  yes-but:
    - text: "{he} {has} begun to ask awkward questions"
      later: "{his} awkward questions have alerted the people who wanted {him} kept ignorant, and they think that you prompted them"
    - one careless word would give it all away
  no-but:
    - "{he} {knows} only the outline, and none of the names"
    - "{he} {is} keeping quiet about what {he} {knows}"
  no-and:
    - "{he} {has} known from the very start"
    - text: "{he} {has} already passed the news on"
      later: someone who had the news from {him} has brought a crowd, all demanding that you confirm or deny it

# Character and gifts
brave:
  who: person, CREATURE
  is: brave, courageous, bold, fearless, heroic, valiant, daring, gutsy, plucky, confident, self assured, brave/bold
    enough ..., a brave/bold person/man/woman/guy/sort/type/fellow END
  has: courage, nerve, guts, nerve/guts/courage to ...
  opposite:
    is: cowardly, a coward, craven, spineless, gutless, insecure, faint hearted
  yes-and:
    - "{he} will insist on going first"
    - others stand firmer when {he} {is} there
  yes-but:
    - "{he} {has} never yet been really tested"
    - "{he} {does} not know when to retreat"
  no-but:
    - shame would make {him} stand, if someone were watching
    - "{he} can be relied on to know every way out"
  no-and:
    - text: "{he} {has} left friends in the lurch before"
      later: a friend whom {he} once left in the lurch offers to guard your back, provided that you break with {him} now
    - text: "{he} will give up anyone at the first threat"
      later: it took one threat to get your name and plans out of {him}, and whoever made it is on your trail

cautious:
  who: being
  is: cautious, careful, prudent, methodical, meticulous, thorough, disciplined, organised, organized, diligent,
    conscientious, careful to ...
  opposite:
    is: reckless, careless, rash, impulsive, sloppy, foolhardy, hasty, negligent, undisciplined, disorganised,
      disorganized, overconfident
  yes-and:
    - "{he} {checks} everything twice, and {leaves} no trace"
    - "{he} always {has} a second way out ready"
  yes-but:
    - all that care makes {him} slow, and easy to get ahead of
    - "{he} {follows} the same routine every time"
  no-but:
    - "{he} {moves} so fast that it seldom matters"
    - text: someone steadier tidies up after {him}
      later: "the one who tidies up after {him} counts you as a loose end, and has come with travel money and a weapon: choose"
  no-and:
    - "{he} {has} left a trail that anyone could follow"
    - "{he} {is} about to repeat a costly mistake"

greedy:
  who: person, CREATURE
  is: greedy, selfish, avaricious, stingy, miserly, mercenary END, grasping, materialistic, tight fisted, self serving,
    covetous, cheap END, in it for MONEY, motivated by MONEY/greed, a greedy person/man/woman/guy/sort/type/fellow END
  opposite:
    is: generous, selfless, charitable, altruistic, unselfish, a generous person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} would sell out a friend for a small gain"
    - "{he} {has} been skimming from everyone else's share"
  yes-but:
    - there is one line that {he} will not cross
    - it makes {him} very easy to lure
  no-but:
    - text: "{he} {has} debts that make {him} listen to offers"
      later: a lender offers to sell you {his} debts cheaply, and will go straight on to your enemy if you hesitate
    - "{he} {expects} a fair share, and will count it carefully"
  no-and:
    - "{he} {is} willing to give up {his} own share"
    - any offer of payment will offend {him}

ambitious:
  who: person
  is: ambitious, power hungry, driven, competitive, hungry for power
  has: ambition
  yes-and:
    - "{he} {has} an eye on {his} own superior's place"
    - "{he} {has} already ruined one rival"
  yes-but:
    - text: "{he} {lacks} a backer, and would pay well for one"
      later: a rich schemer will back {him}, if you carry the terms at once and put your own name to them
    - text: one old scandal could stop {him} dead
      later: a ruined servant offers you proof of that old scandal, for enough money to get away tonight
  no-but:
    - "{his} family is pushing hard"
    - "{he} will fight to keep what {he} {has}"
  no-and:
    - "{he} {has} turned down advancement twice"
    - "{he} {is} looking for someone to hand it all over to"

arrogant:
  who: person, CREATURE
  is: arrogant, proud, vain, haughty, smug, conceited, pompous, cocky, snobbish, snooty, condescending, egotistical,
    boastful, stuck up, full of himself, full of herself, entitled, narcissistic, pretentious, a snob
  opposite:
    is: humble, modest, unassuming, down to earth
  yes-and:
    - "{he} cannot refuse a challenge made in public"
    - "{he} {takes} any advice as an insult"
  yes-but:
    - "{he} really {is} as good as {he} {claims}"
    - flattery works on {him} every time
  no-but:
    - "{he} {is} touchy about where {he} came from"
    - those around {him} put on airs enough
  no-and:
    - "{he} {lets} others take the credit for {his} work"
    - "{he} {is} far more important than {he} {lets} on"

stubborn:
  who: being
  is: stubborn, obstinate, headstrong, pig headed, pigheaded, inflexible, defiant, unyielding, strong willed, wilful,
    willful, determined END, resolute, persistent, fanatical, zealous, relentless
  opposite:
    is: flexible, pliable, a pushover, weak willed, submissive, open minded
  yes-and:
    - "{he} would lose everything before giving an inch"
    - every push only makes {him} dig in deeper
  yes-but:
    - there is one person whom {he} always {heeds}
    - "{he} will come round if it seems {his} own idea"
    - "{he} will listen to <npc>, if to nobody else"
  no-but:
    - there is one point on which {he} will not move
    - "{he} {gives} way slowly, and {sulks} afterwards"
  no-and:
    - "{he} {goes} along with whoever pushed last"
    - "{he} {is} glad to let someone else decide"

strict:
  who: person
  is: strict, stern, severe, demanding, by the book, a stickler, authoritarian, rigid, bossy, controlling, lawful, law
    abiding, traditional, conservative, old fashioned
  opposite:
    is: lax, easygoing, easy going, permissive, indulgent, tolerant
  yes-and:
    - "{he} once turned in a friend over a trifle"
    - "{he} {keeps} a written record of every lapse"
  yes-but:
    - "{he} {is} just as bound by the rules, loopholes and all"
    - text: "{he} {has} one favourite who gets away with anything"
      later: "{his} favourite has done something serious and named you for it, and is being believed as usual"
  no-but:
    - "{he} {tightens} up whenever a superior is near"
    - lying to {him} is the one thing never forgiven
  no-and:
    - those under {him} do just as they please
    - text: "{he} {breaks} the rules {himself}, and could be held to that"
      later: an underling punished under rules that {he} {breaks} demands that you come and say so, or be named as an accomplice

fair-minded:
  who: person
  is: fair, fair minded, impartial, unbiased, neutral, even handed, objective, reasonable, sensible, pragmatic, level
    headed, practical, a fair/reasonable person/man/woman/guy/sort/type/fellow END
  opposite:
    is: biased, unfair, unjust, unreasonable, partisan, biased against ...
  yes-and:
    - "{he} will hear both sides out before doing anything"
    - even {his} enemies would accept {his} word on a dispute
  yes-but:
    - "{he} {wants} hard evidence for every claim"
    - text: "{he} {is} under heavy pressure from one side"
      later: the side that has been leaning on {him} starts leaning on you, beginning with whoever keeps you supplied
  no-but:
    - "{he} {cares} a great deal about seeming fair"
    - text: "{he} {has} a deputy who will listen to sense"
      later: "{his} deputy comes to you privately, with a way to have the matter heard again"
  no-and:
    - "{his} mind was made up before anyone spoke"
    - text: "{he} {has} a private stake in how things fall out"
      later: the loser by {his} private stake wants your name on a complaint now, and threatens to add you to it otherwise

in-the-right:
  who: person, me
  is: in the right END, justified, justified in ..., within rights
  opposite:
    is: in the wrong END, out of line
  yes-and:
    - there is a witness who will say so
    - even the other side admits it in private
  yes-but:
    - text: pressing the point will make a lasting enemy
      later: the enemy made by pressing that point has bought up a debt of yours, and calls it in on the spot
    - "{he} cannot prove it to anyone who matters"
  no-but:
    - "{he} acted on bad information from someone else"
    - a prompt apology would settle the matter
  no-and:
    - text: the injured party has proof, and means to use it
      later: the injured party shows you the proof, and offers one chance to settle before it goes to the authorities
    - even {his} friends will not take {his} side

patient:
  who: person, CREATURE
  is: patient
  opposite:
    is: impatient
  yes-and:
    - "{he} {is} prepared to wait for days"
    - no amount of baiting will hurry {him}
  yes-but:
    - text: "{he} {has} privately set a deadline"
      later: a messenger announces that {his} private deadline is up, and asks for the result or your excuse
    - those with {him} are getting restless
  no-but:
    - a sign of progress would buy another hour
    - "{he} can be kept busy with a small task"
  no-and:
    - "{he} {is} about to go ahead alone"
    - "{his} terms get worse with every delay"

lazy:
  who: person, CREATURE
  is: lazy, idle, slothful, workshy, complacent, slacking, slacking off, a slacker
  opposite:
    is: hardworking, hard working, industrious
  yes-and:
    - "{he} {signs} off work that was never done"
    - "{he} {sneaks} away at the same hour every day"
  yes-but:
    - "{he} {knows} every short cut there is"
    - "{he} can move fast enough when {his} own skin is at stake"
  no-but:
    - "{he} {has} taken on too much, and things are slipping"
    - "{he} {resents} carrying the others"
  no-and:
    - "{he} {is} first to arrive and last to leave"
    - "{he} {notices} at once if anything has been moved"

shy:
  who: person, CREATURE
  is: shy, timid, reserved, meek, withdrawn, bashful, introverted, taciturn, reticent, awkward,
    reclusive, a loner/recluse
  opposite:
    is: outgoing, extroverted, gregarious, boisterous
  yes-and:
    - "{he} will slip away if pressed"
    - "{he} {has} not said a word to anyone in days"
  yes-but:
    - "{he} {opens} up when away from the others"
    - text: "{he} {notices} everything, and {forgets} none of it"
      later: someone afraid of what {he} noticed leans on you to find out how much, and wants a hostage from your belongings meanwhile
  no-but:
    - "{he} {steers} well clear of one subject"
    - "{he} {falls} silent when anyone in authority is near"
  no-and:
    - "{he} {knows} everyone, and will make introductions"
    - text: "{he} {draws} attention wherever {he} {goes}"
      later: someone who noticed you in {his} company has been following you since, sure that you must matter

talkative:
  who: person
  is: talkative, chatty, gossipy, garrulous, indiscreet, loose lipped, a gossip/blabbermouth, a talkative/chatty
    type/sort/kind, in
    gossiping/talkative/chatty/talking mood
  do: gossip END, like/love to gossip/talk/chat
  opposite:
    is: discreet, close mouthed
    do: keep mouth shut, keep (the) secret END, keep quiet
  yes-and:
    - whatever {he} {hears} will be everywhere by tomorrow
    - "{he} {lets} slip a name that was meant to stay secret"
    - "{he} {knows} who has been visiting whom"
    - "{he} {lets} slip something that bears on “<thread>”"
  yes-but:
    - only about half of what {he} {says} is accurate
    - text: "{he} {expects} a secret in exchange for each one told"
      later: the owner of a secret that {he} traded believes that it came from you, and demands one of yours as security
    - "{he} {names} no names"
  no-but:
    - text: "{he} {writes} everything down"
      later: a thief has {his} notes, reads you a line about yourself, and asks what the rest of the page is worth
    - text: "{he} {tells} one close friend everything"
      later: "{his} one close friend greets you loudly by name, and starts discussing your private business for anyone to hear"
    - "{his} silence will need paying for sooner or later"
  no-and:
    - not even threats would get a word out of {him}
    - text: "{he} {warns} you that someone has been asking"
      later: the person who had been asking about you is just ahead, back turned, showing your likeness to someone who starts to point
    - "{he} {has} sat on a far bigger secret for years"

gullible:
  who: person, CREATURE
  is: gullible, naive, credulous, impressionable, easily fooled, easy to fool/trick/manipulate, easy mark, a sucker
  opposite:
    is: shrewd, savvy, streetwise, worldly, canny, astute
  yes-and:
    - "{he} {is} already being fleeced by someone else"
    - anything said in an official tone will do
  yes-but:
    - text: a sharper friend looks out for {him}
      later: "{his} sharper friend demands the return of whatever you got from {him}, and has brought someone large to carry it"
    - text: "{he} {repeats} everything to the next person along"
      later: your words, repeated by {him} and much improved, have reached someone who now wants them taken back or fought over
  no-but:
    - flattery gets under {his} guard
    - "{he} badly {wants} one particular thing to be true"
  no-and:
    - "{he} {plays} the fool to see who will try it on"
    - "{he} {knows} every trick, having used most of them"

easily-swayed:
  who: person, CREATURE
  is: easy to convince/persuade/sway/please/intimidate/scare, easily
    swayed/persuaded/convinced/intimidated/scared/pleased, persuadable, suggestible
  opposite:
    is: hard/difficult to convince/persuade/sway/please/intimidate/scare
  yes-and:
    - "{he} {is} half-way there before a word is said"
    - "{he} will bring others round with {him}"
  yes-but:
    - text: the next person along will find it just as easy
      later: the next person along has talked {him} round, and comes waving {his} consent to claim what you were after
    - it wears off as soon as {he} {is} alone
  no-but:
    - "{he} {has} a friend who knows how to handle {him}"
    - once won over, {he} {stays} won
  no-and:
    - every attempt makes the next one harder
    - text: "{he} {reports} anyone who tries"
      later: an officer with {his} report in hand orders you to come and explain what you were trying to arrange

mysterious:
  who: person
  is: mysterious, enigmatic, inscrutable, cryptic, hard to read, unpredictable
  opposite:
    is: predictable, easy to read, an open book
  yes-and:
    - no two people tell the same story about {him}
    - there is no trace of {him} before last year
  yes-but:
    - text: one old acquaintance could explain a great deal
      later: that old acquaintance offers to explain {him}, if you can first get rid of the two people following them
    - it is a pose, kept up for business
  no-but:
    - text: there is one year of {his} life that {he} {skips} over
      later: someone from the year that {he} {skips} wants a parcel carried to {him} at once, and will not hear a refusal
    - "{he} {has} one regular errand that nobody can explain"
  no-and:
    - anyone nearby can recite {his} whole history
    - "{his} face gives away every thought"

well-informed:
  who: person
  is: knowledgeable ..., well informed ..., well read, well travelled, well traveled, well versed ...
  yes-and:
    - "{he} can correct what everyone else has told you"
    - "{he} {keeps} notes, and will let you see them"
    - "{he} also {knows} something that bears on “<thread>”"
  yes-but:
    - what {he} {knows} is some years out of date
    - "{he} {charges} for every answer"
  no-but:
    - "{he} can name someone who does know the subject"
    - "{he} {has} one odd fact, picked up by chance"
  no-and:
    - "{he} will make something up sooner than admit it"
    - text: "{he} {has} been spreading a dangerous mistake"
      later: a party acting on {his} dangerous mistake is about to get someone killed, and orders you out of the way

clever:
  who: person, CREATURE
  is: BRAINY, BRAINY than ..., sharp END, a genius, a BRAINY person/man/woman/guy/sort/type/fellow END
  opposite:
    is: stupid, dumb, dim, foolish, dim witted, slow witted, thick, dense, simple minded, idiotic, an idiot/fool/moron,
      a stupid person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {has} already guessed what you will try next"
    - no trick will ever work on {him} twice
  yes-but:
    - pride makes {him} easy to bait
    - "{he} {is} hopeless when rushed"
  no-but:
    - "{he} {remembers} exactly what {he} {is} shown"
    - text: someone cleverer is directing {him}
      later: the mind behind {him} sends you an invitation, with two escorts who expect it to be accepted now
  no-and:
    - the same ruse will work on {him} every time
    - text: "{he} {gets} even simple instructions backwards"
      later: someone who got their instructions through {him} is busily undoing your work, and expects to be thanked

sentient:
  who: creature, it
  is: intelligent, sentient, sapient, self aware, smart, clever
  can: think, reason
  opposite:
    is: mindless
  yes-and:
    - "{he} {has} been studying you all along"
    - "{he} {understands} enough to bargain, and to cheat"
  yes-but:
    - "{he} {has} no notion of what death means"
    - text: "{he} can make {himself} understood only by imitation"
      later: you hear your own voice close by, repeating something you said in front of {him}
  no-but:
    - "{he} can learn a simple trick"
    - text: something cleverer is directing {him}
      later: whatever was directing {him} has taken an interest in you, and another of its creatures is watching from a distance
  no-and:
    - "{he} {reacts} the same way every time, and can be led"
    - "{he} {goes} for the nearest movement and nothing else"

sane:
  who: person, CREATURE, me
  is: sane, rational, lucid, coherent, of sound mind, in right mind, all there, mentally stable, clear headed
  opposite:
    is: insane, crazy, delusional, deranged, unstable, unhinged, demented, senile, psychotic, delirious, raving, nuts,
      crazed, mentally ill, out of mind, a lunatic/madman/maniac/psychopath, driven mad/insane, gone mad/insane/crazy,
      losing it
    do: lose sanity/mind, go mad/insane/crazy
  yes-and:
    - "{he} can give an exact account of recent events"
    - "{he} {sees} what is going on more clearly than anyone"
    - "{he} {knows} who has been calling {him} mad"
    - what {he} {remembers} bears on “<thread>”
  yes-but:
    - one subject sends {him} to pieces
    - other people treat {him} as mad all the same
    - "{he} {tires} fast, and then {starts} to wander"
  no-but:
    - "{he} {has} a clear hour early each day"
    - text: there is truth buried in the raving
      later: a stranger repeats a phrase from the raving word for word, and demands to know who else heard it
    - one familiar voice still gets through
  no-and:
    - "{he} {takes} every newcomer for an old enemy"
    - text: "{he} {is} obeying orders that nobody else can hear"
      later: the voice that gave those unheard orders speaks in your own ear, and tells you to put down what you are holding
    - "{he} cannot safely be left alone"

acting-oddly:
  who: person, CREATURE
  is: strange, odd, weird, eccentric, creepy, peculiar, erratic, quirky, off END, out of character
  do: act/behave strange/strangely/oddly/odd/weird/weirdly/differently/erratically/funny
  opposite:
    is: himself END, herself END, themselves END, normal, ordinary, usual/old self, acting normal/normally
  yes-and:
    - others have noticed, and are keeping clear
    - "{he} {slips} away at the same hour each night"
    - "{he} no longer {knows} things that {he} ought to"
    - the change began after a meeting with <npc>
  yes-but:
    - "{he} {knows} that something is wrong, and would welcome help"
    - the strangeness comes and goes, and is worst after dark
    - lack of sleep accounts for most of the strangeness
  no-but:
    - text: "{he} {has} a gap of some hours that {he} cannot explain"
      later: a bruised stranger claims to have spent those missing hours with {him}, and wants paying for the damage, by you
    - "{he} {is} more tired than anyone has seen {him}"
    - "{he} {has} begun to avoid one particular place"
  no-and:
    - "{he} {is} the steadiest one here"
    - "{he} {has} noticed someone else behaving oddly"
    - "{he} {recalls} small things that nobody else could know"

skilled:
  who: person, CREATURE, me
  is: ADEPT, ADEPT enough ..., good/handy/better at/with ..., any good, any use, any good at/with ..., good
    WORKER/HEALER/GUIDE/shot/teacher/leader, a pro/natural, a ADEPT person/man/woman/guy/sort/type/fellow END
  has: skill, experience, training, talent
  opposite:
    is: incompetent, amateur, inexperienced, unskilled, untrained, inept, useless, green END, clumsy,
      bad/terrible/hopeless at/with ..., an amateur/novice/rookie/beginner
  yes-and:
    - "{he} learned from the best, and it shows"
    - "{he} {is} at {his} best under pressure"
    - "{he} could teach the basics in an afternoon"
    - "{he} once taught <npc>"
  yes-but:
    - "{he} {has} not used the skill for years, and {is} rusty"
    - "{he} can do little without the proper equipment"
    - text: "{his} style is so distinctive that anyone would know it"
      later: someone has recognised that distinctive style, and is following it to settle an old score
  no-but:
    - "{he} {has} watched it done often enough to try"
    - "{he} {knows} someone who really is good"
    - "{he} {learns} fast, given one demonstration"
  no-and:
    - "{he} {is} sure of {his} own genius, which is worse"
    - "{his} last attempt got someone hurt"
    - text: "{his} reputation rests on another person's work"
      later: the real author of {his} reputation offers you their skill for nothing, if you will denounce {him} today

perceptive:
  who: being
  is: perceptive, observant, sharp eyed, keen eyed, eagle eyed, insightful
  has: good/keen/sharp eyesight/hearing/eye/ear/nose/sense
  opposite:
    is: unobservant, short sighted, nearsighted
  yes-and:
    - "{he} can tell at once when anything has been moved"
    - "{he} {has} already noticed what you are carrying"
  yes-but:
    - "{he} can attend to only one thing at a time"
    - noise and glare overwhelm {him}
  no-but:
    - sudden movement still catches {his} attention
    - text: "{he} {has} a companion who misses nothing"
      later: "{his} sharp-eyed companion names the one thing you hoped had been missed, and waits to hear your offer"
  no-and:
    - anyone could pass within a few feet of {him}
    - "{he} {mistakes} one person for another all the time"

dangerous-being:
  who: being
  is: dangerous, a threat, deadly, formidable, lethal, trouble END, a danger, a threat/danger to ..., dangerous to ...,
    scary, intimidating, fearsome, frightening, terrifying, a dangerous/formidable/deadly
    person/man/woman/guy/sort/type/fellow END
  do: pose DANGER
  opposite:
    is: harmless, a harmless person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {has} killed before, and recently"
    - "{he} {strikes} without any warning at all"
    - "{he} {has} beaten three at once, and walked away"
  yes-but:
    - "{he} {tires} quickly"
    - "{he} {leaves} alone those who keep their distance"
    - an old injury has left {him} slow on one side
  no-but:
    - text: "{he} {has} a dangerous protector"
      later: "{his} protector has heard of your interest in {him}, and is shadowing you to judge whether you are a threat"
    - text: "{he} {is} quick enough to get away and raise a cry"
      later: the cry that {he} raised has brought out a band of searchers, who are spreading out across your path
    - "{he} can put on a very convincing show"
  no-and:
    - "{he} will run from the first show of force"
    - text: "{he} {is} in more danger than anyone"
      later: whatever is hunting {him} has picked up your trail instead
    - "{he} could be useful, with a little kindness"

strong:
  who: person, CREATURE, me
  is: strong, powerful, tough, mighty, muscular, burly, brawny, athletic, hardy, sturdy, robust, well built, buff, fit
    END
  opposite:
    is: weak, frail, feeble, puny, scrawny, weakened, fragile, vulnerable END, delicate
  yes-and:
    - "{he} {has} not yet shown half of {his} strength"
    - "{he} can shrug off a blow that would fell anyone else"
  yes-but:
    - one great effort leaves {him} spent
    - "{he} {relies} on brute force, and {has} never learned any finesse"
  no-but:
    - "{he} {is} quick, and hard to get hold of"
    - "{he} {knows} just where to hit"
  no-and:
    - "{he} {needs} help with even a light load"
    - one good shove would put {him} down

outmatches:
  who: actor
  is: stronger/tougher/better/bigger/taller/larger than ..., more powerful/skilled/dangerous/experienced ..., stronger,
    tougher, a match for ..., too strong/powerful/tough ...
  do: outmatch ..., outclass ..., outgun ...
  opposite:
    is: weaker/smaller than ..., weaker, outmatched, outclassed, outgunned, at a disadvantage
  yes-and:
    - the gap is so plain that few would put it to the test
    - it would take two or three together to match {him}
    - "{he} {has} the reach and the staying power as well"
  yes-but:
    - the margin is thin enough for a trick to close it
    - the advantage has made {him} careless
    - a tight space would cancel the advantage
  no-but:
    - the match is close enough that luck would decide it
    - text: "{he} {knows} some dirty tricks that narrow the gap"
      later: a pupil of {his} dirty tricks flings grit in your eyes, and grabs for your pack
    - "{he} {is} a good deal quicker"
  no-and:
    - "{he} {knows} it, and will avoid any contest"
    - "{he} {is} carrying an old injury besides"
    - "{he} {has} been getting by on bluff"

up-to-it:
  who: actor
  is: strong/good/big/tough/fast/quick/smart/clever/fit/well/tall enough ..., up to it, up to JOB, able END, fit for/to
    ..., capable of ...
  yes-and:
    - "{he} {has} plenty in reserve"
    - "{he} could take on someone else's share too"
  yes-but:
    - it will take everything {he} {has}
    - "{he} will need a day to recover afterwards"
    - text: you will be good for little afterwards
      later: the effort catches up with you, and your arms will not lift your own gear without a rest
      when: me
      condition: strained
  no-but:
    - one helper would make the difference
    - "{he} could manage half of it"
  no-and:
    - trying will only get {him} hurt
    - "{he} will not admit it until it is too late"

worthy:
  who: person, CREATURE, me
  is: worthy, worthy of/to ..., deserving ..., eligible ..., suitable ...
  do: deserve ...
  opposite:
    is: unworthy ...
  yes-and:
    - even those who doubted it have to agree
    - a small, forgotten kindness is what tips the scale
  yes-but:
    - it must be proved once more, before witnesses
    - text: a rival has just as good a claim
      later: the rival claimant arrives with witnesses, and calls on you to contest the claim now or concede it
  no-but:
    - one honest act of amends would change that
    - someone of standing is willing to plead {his} case
  no-and:
    - the reason is made known to everyone
    - the honour goes to a rival instead

immune:
  who: actor
  is: immune ..., resistant ..., invulnerable ..., impervious ..., invincible, immortal, unkillable, bulletproof,
    fireproof
  opposite:
    is: vulnerable/susceptible/weak/allergic/sensitive to/against ..., allergic
  yes-and:
    - "{he} {knows} it, and {takes} risks that nobody else would"
    - others would pay dearly to learn how {he} {resists} it
  yes-but:
    - "{he} still {feels} all the pain of it"
    - text: the protection has to be renewed, and soon
      later: the protection is visibly wearing off, and the means of renewing it must be found now
  no-but:
    - it would take a great deal to finish {him}
    - "{he} {knows} the weakness, and {guards} against it"
  no-and:
    - even a little does {him} lasting harm
    - "{he} {has} no idea how exposed {he} {is}"

# Looks
attractive:
  who: person, CREATURE
  is: attractive, beautiful, handsome, cute, hot END, good looking, gorgeous, lovely, sexy, stunning, comely, alluring,
    dashing, striking, my type, a beautiful/handsome/attractive person/man/woman/guy/sort/type/fellow END
  opposite:
    is: ugly, hideous, unattractive, homely, plain END, grotesque, repulsive, a ugly
      person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {knows} just how to use {his} looks"
    - a jealous admirer is never far away
  yes-but:
    - "{he} {hates} having {his} looks remarked on"
    - text: "{his} looks make {him} far too easy to remember"
      later: a bounty hunter describes {his} striking face to you exactly, and will not let you pass without a direction
  no-but:
    - "{he} {has} a voice that people stop to hear"
    - "{he} {is} such good company that people soon forget {his} looks"
  no-and:
    - people look away, which lets {him} go anywhere
    - years of mockery have left {him} quick to take offence

charming:
  who: person
  is: charming, charismatic, persuasive, eloquent, suave, smooth, funny, convincing, inspiring, silver tongued, fun,
    interesting
  opposite:
    is: boring, dull, tedious, annoying, irritating, charmless
  yes-and:
    - "{he} {has} a following that will do whatever {he} {asks}"
    - people tell {him} secrets without meaning to
  yes-but:
    - "{he} {uses} the same lines on everyone"
    - text: one person here is quite immune, and knows {him} of old
      later: the one who knows {him} of old offers to tell you what the charm hides, if you come away this minute
  no-but:
    - what {he} {says} is usually worth the effort of listening
    - "{he} {is} much better in writing"
  no-and:
    - people leave when they see {him} coming
    - "{he} {has} decided that you are {his} new best friend"

well-dressed:
  who: person
  is: well dressed, elegant, stylish, fashionable, well groomed, smartly dressed, dapper, neat, tidy, presentable,
    glamorous, posh, refined, sophisticated
  opposite:
    is: scruffy, shabby, ragged, unkempt, dishevelled, disheveled, filthy, grubby, smelly, bedraggled, in
      rags, muddy
  yes-and:
    - "{he} would be let in anywhere without a question"
    - "{he} {wears} one piece that is worth a year's wages"
  yes-but:
    - text: the clothes were made for someone else
      later: the person for whom {his} clothes were made, now in rags, demands your help in getting back everything else
    - "{his} hands are those of a labourer"
  no-but:
    - "{his} shoes are new and expensive"
    - "{he} {speaks} like someone brought up to better things"
  no-and:
    - "{he} {has} clearly been sleeping rough"
    - the stains show where {he} {has} just been

undressed:
  who: person
  is: naked, nude, undressed, half naked, half dressed, shirtless, unclothed
  yes-and:
    - "{his} things lie in a trail that could be followed"
    - you can see a mark that {he} normally {keeps} covered
  yes-but:
    - "{his} things are folded neatly close by"
    - "{he} {seems} not to have noticed"
  no-but:
    - "{he} plainly dressed in a great hurry"
    - what {he} {has} on belongs to someone else
  no-and:
    - "{he} {is} dressed for a long journey"
    - "{he} {is} wrapped up so well as to be hard to recognise"

scarred:
  who: person, CREATURE
  is: scarred, disfigured, tattooed, branded, deformed, mutilated, one eyed, one armed
  yes-and:
    - anyone who has seen {him} once could describe the marks
    - the marks tell those who know just where {he} {has} been
  yes-but:
    - "{he} {keeps} the marks well covered"
    - text: the marks are so recent that older descriptions leave them out
      later: a searcher with an old description asks whether {he} {has} any new marks, and warns that lying is an offence
  no-but:
    - "{he} {has} a way of walking that is just as easy to spot"
    - "{he} {has} a birthmark that is easy to remember"
  no-and:
    - there is nothing at all to remember {him} by
    - "{he} {has} plainly never done a day's rough work"

left-handed:
  who: person
  is: left handed, a southpaw
  opposite:
    is: right handed
  yes-and:
    - "{he} can do almost nothing with the right hand"
    - everyone who knows {him} has remarked on it
  yes-but:
    - "{he} {was} taught to write with the right hand"
    - "{he} {has} lately hurt that hand, and can hardly use it"
  no-but:
    - "{he} can use the left hand well enough at need"
    - someone close to {him} is left-handed
  no-and:
    - an old injury has left {his} left hand almost useless
    - "{he} can name someone who is left-handed"

aged:
  who: person, CREATURE
  is: old END, elderly, aged, ancient, older, older than ..., middle aged, getting on, grey haired, gray haired
  yes-and:
    - "{he} {remembers} things that nobody else alive does"
    - "{he} {is} a good deal older than {he} {looks}"
  yes-but:
    - "{he} {is} as quick as anyone half the age"
    - text: "{he} {goes} to great lengths to hide {his} age"
      later: someone very old, who knew {him} when both were young, insists on being taken to {him} before their strength gives out
  no-but:
    - a hard life has aged {him} early
    - "{he} {has} seen more than most ever will"
  no-and:
    - "{he} {is} younger than anyone guessed"
    - "{he} {has} a lot to prove, and {takes} risks to do it"

smiling:
  who: person
  is: smiling, grinning, smirking, beaming
  opposite:
    is: frowning, scowling, glaring
  yes-and:
    - "{he} plainly {knows} something that you do not"
    - it is catching, and those nearby relax
  yes-but:
    - it drops the moment {he} {thinks} nobody is looking
    - it is meant for someone behind you
  no-but:
    - "{his} face softens at a friendly word"
    - it is worry rather than ill will
  no-and:
    - "{his} jaw is set for a quarrel"
    - text: "{he} {has} just had terrible news"
      later: the bearer of {his} terrible news finds you next, and says that there is still one life to save if you run

disguised:
  who: person, CREATURE, me
  is: in disguise, disguised, disguised as ..., incognito, under assumed/false/another name
  do: use false/fake/assumed name, use alias, wear disguise
  opposite:
    do: use real/own name
  yes-and:
    - the false identity is good enough to have fooled old friends
    - "{he} {has} a second identity ready behind this one"
  yes-but:
    - text: one small habit gives {him} away
      later: someone who recognised that small habit offers you the true name, and has another buyer waiting
    - the false identity would not survive a close check
  no-but:
    - "{he} {is} keeping {his} head well down"
    - "{he} {has} a false identity ready in case of need"
  no-and:
    - "{he} {wants} everyone to know exactly who {he} {is}"
    - several people here have known {him} for years

big:
  who: being
  is: big, large, huge, tall, massive, enormous, bigger, larger, giant END, gigantic, hulking, towering, colossal, fat,
    heavyset, full grown, too big/large ...
  opposite:
    is: small, tiny, little, smaller, short END, petite, slight, skinny, thin, slender
  yes-and:
    - "{he} {towers} over everyone else"
    - "{he} can be heard coming a long way off"
    - "{he} could block a passage just by standing in it"
  yes-but:
    - "{he} {is} slow to turn"
    - a narrow gap would stop {him} following
    - "{he} {is} much weaker than {his} size suggests"
  no-but:
    - "{he} {is} far stronger than {he} {looks}"
    - text: "{he} {has} a much bigger companion not far off"
      later: "outsized tracks cross your own, very fresh: {his} much bigger companion is casting about for you"
    - "{he} {has} a surprisingly long reach"
  no-and:
    - "{he} can slip through gaps that would stop anyone else"
    - one person could pick {him} up and carry {him}
    - "{he} {is} very easy to overlook"

fast:
  who: actor, VEHICLE
  is: fast, quick, faster, quicker, agile, nimble, swift, speedy, faster/quicker than ...
  opposite:
    is: slow, slower, sluggish, slower than ...
  yes-and:
    - "{he} can keep it up for hours"
    - "{he} {is} just as quick on the turns as on the straight"
  yes-but:
    - "{he} can manage it only in short bursts"
    - "{he} {is} clumsy on the turns"
  no-but:
    - "{he} can keep going long after others have to stop"
    - "{he} {turns} very tightly"
  no-and:
    - "{he} {is} losing speed with every mile"
    - "{he} cannot keep up even this pace for long"

# Life and health
alive:
  who: being
  is: alive, alive END, living END, breathing END, alive and well, among the living, alive in/out/down/up ...
  has: pulse, heartbeat
  opposite:
    is: dead, all/both dead, among the dead/fallen/slain, deceased, dead dead, lifeless, dead for good, gone for good,
      long dead
  yes-and:
    - "{he} {is} in far better shape than anyone expected"
    - "{he} {is} strong enough to move about unaided"
    - "{he} {has} the strength to hold out for days yet"
    - "{he} {remembers} everything that happened"
    - "{he} {is} wide awake, and able to make {himself} heard"
  yes-but:
    - "{he} will not last the day without help"
    - "{he} {is} trapped, and cannot get out unaided"
    - "{he} {is} too weak to move or make a sound"
    - "{he} {is} badly hurt, and {drifts} in and out of consciousness"
    - "{he} {is} wild with fear, and will lash out at anyone who comes near"
  no-but:
    - the body shows plainly how {he} died
    - there is a clue on the body to where {he} had been
    - someone else saw {his} last moments, and can tell what they saw
    - text: something useful is still on the body
      later: someone knows exactly what {he} carried, and is tracing everyone who went near the body
    - text: word of {his} death has not got out yet
      later: a courier who has not heard of the death presses an urgent package for {him} on you, and wants a signature
  no-and:
    - nothing of any use is left on the body
    - whatever {he} knew has died with {him}
    - text: someone will hold you to account for {his} death
      later: someone who valued {him} has sworn to have the truth of the death from you, and is already on your trail
    - text: word of {his} death is already spreading
      later: word of the death has spread with you as the killer, and someone points at you and starts shouting
    - text: "{he} {was} not the only one to die"
      later: the family of another who died with {him} surround you, and demand to be taken to the place

it-lives:
  who: it, thing
  is: alive, living END
  opposite:
    is: lifeless
  yes-and:
    - it has noticed you, and is starting to stir
    - it is getting stronger by the minute
    - it is warm, and strong enough to move
  yes-but:
    - it is barely clinging on
    - it is deeply dormant, and only warmth would rouse it
    - it cannot move from where it is
  no-but:
    - text: something small is living inside it
      later: one of the small things that lived inside it crawls out of your pack, already twice the size
    - it is still faintly warm
    - it twitches when touched
  no-and:
    - it is stone cold, and has begun to decay
    - nothing else lives anywhere near it
    - it is so far gone that a touch would break it apart

survives:
  who: actor
  do: survive ..., live END, live through ..., pull through, stay alive, make it (out) alive, last TIME, live to see
    ..., live long enough ...
  opposite:
    do: die, perish, bleed out, bleed to death, drown, succumb ..., end up dead, get killed
    is: killed END, slain END, drowned END
  yes-and:
    - "{he} {comes} through with no lasting harm"
    - "{he} {is} soon in better health than before"
    - "{his} enemies believe {him} dead, which may be useful"
    - "{he} {comes} out of it stronger than anyone expected"
    - "{he} {has} strength enough left to face the same again"
  yes-but:
    - text: "{he} will need weeks of care"
      later: the care that {he} {needs} is eating up supplies, and will stop within days unless you find more
    - "{he} will carry the scars for life"
    - "{he} cannot be moved for a day or more"
    - "{he} {needs} medicine that is not to be had here"
    - the next such ordeal would be the last
    - text: you can barely stand
      when: me
      condition: weakened
  no-but:
    - the end is quick, and without pain
    - "{his} death buys time for someone else"
    - "{he} {is} not alone at the end"
    - the body shows exactly what was to blame
    - text: "{he} {leaves} behind something that will be of use to you"
      later: an heir demands the useful thing that {he} left behind, and has brought a witness to call you a thief
  no-and:
    - text: someone will want revenge for the death
      later: "the name of the dead is scratched where you cannot miss it: the avenger is close, and wants you to know"
    - text: an innocent person gets the blame
      later: the innocent blamed for the death has broken loose, and falls at your feet with the pursuit in earshot
    - there is no chance even of a decent burial
    - the same fate now threatens someone else
    - the news breaks the spirit of those who hear it

dying:
  who: actor
  is: dying, dying of ..., terminally ill, near death, close to death, at death 's door, on deathbed, fatally
    wounded/injured/hurt, beyond help/saving
  yes-and:
    - "{he} {has} only hours left"
    - those who stand to gain are already gathering
  yes-but:
    - text: there is time to put one thing right
      later: the one person needed to put that thing right is leaving for good, and gives you a minute to say why they should stay
    - a rare treatment might still turn it round
  no-but:
    - "{he} will be helpless for weeks"
    - text: "{he} {believes} that the end is near, and {is} ready to confess things"
      later: someone who dreads what {he} might confess demands to know what you were told, and does not believe that it was nothing
  no-and:
    - the worst is already over
    - "{he} will be back on {his} feet within days"

hurt:
  who: being
  is: WOUNDED, hit END, hit/hurt/wounded bad/hard, shot END, bit END, trampled, stung, unhorsed
  do: take damage, take WOUND/hit, break WOUND, need healing/HEALER/MEDICINE, limp END
  has: WOUND
  opposite:
    is: unharmed, unhurt, uninjured, unscathed, in one piece
  yes-and:
    - "{he} cannot walk without help"
    - the wound will turn bad unless it is cleaned soon
    - "{he} {is} leaving a trail of blood"
    - a bone is broken, and will need setting
    - the pain is getting worse with every movement
  yes-but:
    - the injury looks much worse than it is
    - a tight bandage will keep {him} going
    - "{he} can still move at a walking pace"
    - the injury will mend with a few days of rest
    - "{he} {is} ignoring the pain, and can keep going for a while"
  no-but:
    - "{he} {is} badly shaken and {needs} a minute"
    - "{he} {is} too exhausted to go much further"
    - "{he} {is} dazed, and slow to react"
    - an old injury is starting to play up
    - "{he} {has} had a fright, and will take no more risks"
  no-and:
    - "{he} {is} in good enough shape to keep going all day"
    - "{he} could outrun almost anyone here"
    - "{he} {is} already up and moving"
    - "{he} {is} full of fight, and hard to hold back"
    - "{he} {is} fresher than anyone else here"

i-hurt:
  who: me
  is: WOUNDED, hit END, shot END, bleeding
  do: take damage, take WOUND/hit, break WOUND, need healing/HEALER/MEDICINE, hurt myself
  has: WOUND
  opposite:
    is: unharmed, unhurt, uninjured, unscathed, in one piece, okay, ok, alright, all right, fine
  yes-and:
    - text: you cannot put your weight on one leg
      condition: limping
    - the injury will need proper treatment before the day is out
  yes-but:
    - text: the injury is only skin deep
      later: that shallow cut has turned red and puffy, and needs cleaning out before fever sets in
      condition: bruised
    - a few minutes' care will keep you going
  no-but:
    - text: the near miss leaves you shaking
      condition: shaken
    - something that you were carrying took the damage
    - text: your <gear> took the worst of it
      later: your damaged <gear> fails just as you put your trust in it
  no-and:
    - you are ready to act before anyone expects it
    - there is not a mark on you to explain away

all-right:
  who: being
  is: okay, ok, alright, all right, fine, well END, doing well/okay/ok/fine/alright, holding up, coping, in good
    shape/condition, at full strength
  yes-and:
    - "{he} {is} more concerned about everyone else"
    - "{he} {is} ready to go on at once"
    - "{he} {has} had food and rest, and it shows"
  yes-but:
    - "{he} {does} not want to be left alone"
    - "{he} {needs} an hour's rest before anything else"
    - "{he} will not go through that again for anyone"
  no-but:
    - warmth and a night's sleep would mend most of it
    - "{he} will accept help if it is offered quietly"
    - "{he} can keep going a little longer"
  no-and:
    - text: "{he} {has} been hiding how bad it is"
      later: a healer who has seen what {he} {was} hiding demands your help and your supplies now, or will not answer for the result
    - "{he} {needs} more help than anyone here can give"
    - "{he} {is} getting worse by the hour"

bleeding:
  who: being
  is: bleeding, bleeding out, losing blood, haemorrhaging, hemorrhaging
  do: bleed
  yes-and:
    - the blood leaves a trail that anyone could follow
    - "{he} will faint within minutes unless the bleeding is stopped"
  yes-but:
    - firm pressure would stop the bleeding
    - the bleeding has slowed to a trickle
  no-but:
    - any hard effort will open a wound
    - "{he} {is} pale, and may be hurt inside"
  no-and:
    - "{he} {is} fit to move at once"
    - there is no trail to give {him} away

sick:
  who: person, CREATURE, me
  is: AILING, coming down with ...
  has: ILLNESS
  do: catch ILLNESS, get ILLNESS, fall ill/sick, vomit, throw up
  opposite:
    is: healthy, in good health
  yes-and:
    - the illness is getting worse by the hour
    - someone else is showing the first signs
    - "{he} cannot stand without help"
    - the usual remedy has already failed
    - text: you can hardly keep anything down
      when: me
      condition: weakened
  yes-but:
    - the illness is at an early stage, and can still be treated
    - two days of rest would put {him} right
    - "{he} can still get about for an hour at a time"
    - a common remedy would ease the symptoms
    - the illness is not the kind that spreads
  no-but:
    - "{he} {is} worn thin, and would catch anything going"
    - text: others believe that {he} {is} ill, and are keeping away
      later: the rumour of illness has spread to take in you, and nobody who has heard it will let you near without an examination
    - text: "{he} {has} been in close contact with someone who is ill"
      later: the sick contact has died, and the ache in your own joints no longer seems like tiredness
    - "{he} {has} not slept properly for a week"
    - "{he} {finds} it convenient to seem unwell"
  no-and:
    - "{he} {is} fit enough to nurse others"
    - "{he} {has} never had a day's illness"
    - "{he} {has} more stamina than anyone else here"
    - "{he} {looks} better than {he} {has} in years"
    - "{he} could work all day and all night if need be"

infected:
  who: actor
  is: infected, contagious, infectious, bitten, contaminated, irradiated, a carrier, turning END
  yes-and:
    - a fever is coming on, and there are only hours to act
    - the first signs of infection are already showing
    - "{he} may already have passed the infection to someone else"
  yes-but:
    - text: only one other person knows so far
      later: the one other person who knows of the infection wants something drastic done, and will shout the news unless you agree
    - there is a day or so in which the infection can be treated
    - the infection is slow to take hold, and can be hidden for now
  no-but:
    - "{he} {is} badly shaken, and will take no more risks today"
    - text: "{he} {has} a scratch that will make others suspicious"
      later: frightened people have heard of that scratch, and order you to strip and be inspected before you come a step closer
    - others will insist on a night in isolation, to be sure
  no-and:
    - "{he} {knows} just what to avoid in order to stay clean"
    - "{he} {is} fit enough to take the lead"
    - a quick examination is enough to satisfy everyone

drugged:
  who: person, CREATURE, me
  is: poisoned, drugged, sedated, doped, dosed, tranquilised, tranquilized, medicated
  yes-and:
    - whoever gave the dose is close enough to give another
    - the dose was heavy, and is still taking hold
  yes-but:
    - text: the dose was too small to do all that was intended
      later: a smiling stranger presses a drink on you, and it smells like that weak dose, only much stronger
    - text: a tell-tale smell shows just what was used
      later: you catch the tell-tale smell of that dose again, this time on your own provisions
  no-but:
    - somebody meant to dose {him}, and may try again
    - "{he} {is} so short of sleep as to seem drugged"
  no-and:
    - "{his} head is perfectly clear"
    - "{he} {is} on guard against anything slipped into food or drink"

recovers:
  who: actor
  do: recover END, recover from ..., heal END, get better, improve END, regenerate, mend END, shake it off
  is: healed, cured, better END, stable, recovered, on the mend, stabilised, stabilized
  opposite:
    is: worse END
  yes-and:
    - "{he} {is} up and about within the hour"
    - there will not even be a scar
  yes-but:
    - it will take a week of rest
    - text: one hard effort would undo it all
      later: the half-healed trouble flares up again, and there must be rest now or a full relapse
  no-but:
    - "{he} {has} a few days in hand yet"
    - a specialist could still turn it round
  no-and:
    - text: a fever is setting in as well
      later: that fever proves to be catching, and your own skin is now hot and your legs unsteady
    - the treatment has been doing more harm than good

asleep:
  who: being
  is: asleep, sleeping END, in bed, dormant, napping, dozing, snoring, hibernating, fast/sound asleep, slumbering,
    asleep in/at/on ..., lying in bed, still sleeping
  do: sleep END, fall asleep, doze (off), nod off, go to sleep/bed
  opposite:
    is: awake, wide awake, up END, up yet, up and about
  yes-and:
    - nothing short of a shaking will rouse {him}
    - "{he} will not stir for hours"
    - "{his} breathing is loud enough to cover footsteps"
    - "{he} {has} left {his} belongings unguarded"
    - "{he} {has} been up for two nights, and {is} dead to the world"
  yes-but:
    - "{he} {stirs} at every small sound"
    - "{he} {is} lying where you cannot get by without a risk of waking {him}"
    - something is due to wake {him} within minutes
    - text: someone else is awake close by
      later: the one who was awake saw you near the sleeper, and wants paying now to have dreamt it
    - "{he} {is} sleeping so badly that a light would wake {him}"
  no-but:
    - "{he} {is} groggy and slow to take things in"
    - "{he} can barely keep {his} eyes open"
    - "{his} attention is on something else entirely"
    - "{he} {is} too comfortable to get up for a small noise"
    - "{he} will be asleep within the hour"
  no-and:
    - "{he} {has} heard something, and {is} listening hard"
    - "{he} {is} restless, and moving about"
    - "{he} {has} only just woken, and will be fresh for hours"
    - "{he} {has} already noticed you"
    - "{he} {is} waiting up for something, and will not sleep until it comes"

unconscious:
  who: actor
  is: unconscious, out cold, knocked out, passed out, comatose, in coma, unresponsive, senseless, knocked unconscious
  do: pass out, faint, black out, lose consciousness, swoon
  opposite:
    is: conscious, responsive
  yes-and:
    - "{he} will be out for hours"
    - "{he} will remember nothing of the last few minutes"
  yes-but:
    - cold water would bring {him} round
    - "{he} can still hear some of what is said"
  no-but:
    - "{he} {is} too dazed to stand"
    - "{he} {is} fading, and {has} only a minute or two"
  no-and:
    - "{he} {has} taken in everything that happened"
    - "{he} {is} clear-headed enough to get up and act"

helpless:
  who: actor
  is: incapacitated, helpless, stunned, paralyzed, paralysed, down END, defeated, out of the FIGHT, out of action,
    subdued, dazed, knocked down/over/prone, prone, immobilized, immobilised, taken out, staggered, on the ground/floor
    END, lying on the ground/floor
  do: go down END, collapse END, fall down/over, stagger
  yes-and:
    - "{he} will not be getting up without help"
    - "{he} cannot even call out"
  yes-but:
    - "{he} will be up again in a few moments"
    - "{he} can still make enough noise to bring help"
  no-but:
    - "{he} {is} slowed, and favouring one side"
    - one more blow would put {him} down
  no-and:
    - "{he} {is} steady again, and furious"
    - "{he} {sees} an opening, and {goes} for it"

stands:
  who: actor
  do: get up END, stand up END, get to feet, get back up, stay on feet
  can: walk END, stand END, get up, move END, run END, keep going, travel END, ride END
  is: mobile, on feet, standing END
  yes-and:
    - "{he} {is} steady enough to help someone else along"
    - "{he} can keep up a good pace for hours"
  yes-but:
    - "{he} {needs} something to lean on"
    - "{he} will have to stop every few minutes"
  no-but:
    - "{he} can crawl"
    - "{he} could manage with a shoulder to lean on"
  no-and:
    - the effort does fresh damage
    - it will take two people to carry {him}

blind:
  who: being
  is: blind, blinded, deaf, deafened, mute, hard of hearing, half blind
  yes-and:
    - "{he} {depends} on a companion, who is not here"
    - the loss is recent, and {he} {has} not learned to cope
  yes-but:
    - "{his} other senses miss very little"
    - text: the loss is not total, though {he} {lets} people think so
      later: an inspector suspects that {his} loss is partly pretence, and requires you to swear one way or the other
  no-but:
    - "{he} {pretends} not to notice things when it suits {him}"
    - age or injury has taken the edge off {his} senses
  no-and:
    - "{he} {has} caught everything that has passed so far"
    - "{his} senses are far keener than most"

drunk:
  who: person, CREATURE
  is: SOZZLED, too drunk ...
  do: drink END, drink too much
  opposite:
    is: sober
  yes-and:
    - "{he} {is} telling secrets to anyone who will listen"
    - "{he} can barely stand"
    - "{he} will remember none of this tomorrow"
    - "{he} {is} ready to pick a fight with anyone"
    - someone has been plying {him} with more on purpose
  yes-but:
    - text: "{he} {is} still sharper than {he} {looks}"
      later: one of {his} drinking companions, just as sharp, recites your plans to you and asks for a share
    - a shock would clear {his} head at once
    - "{he} can still do {his} job, out of sheer habit"
    - text: it has made {him} everyone's friend
      later: a band of {his} new drinking friends hails you at the top of their voices, and insists on coming along
    - an hour and some food would put {him} right
  no-but:
    - "{he} {means} to get drunk at the first chance"
    - "{his} hands are shaking for want of a drink"
    - "{he} {has} a splitting head from last time"
    - "{he} {has} a bottle hidden within reach"
    - "{he} would not refuse a drink, if offered"
  no-and:
    - "{he} {has} not touched a drop in a year"
    - text: "{he} {is} noticing everything that others let slip"
      later: one of the drinkers is frantic about what they let slip near {him}, and will pay you to learn it before tonight
    - "{he} {has} no patience with anyone who indulges"
    - "{he} {is} keeping a clear head for something later today"
    - "{he} will take any offer of a drink as an attempt at a trick"

hungover:
  who: person, CREATURE, me
  is: hungover, hung over, hungover to ...
  has: hangover, headache
  yes-and:
    - any noise or bright light is agony to {him}
    - "{he} cannot account for most of last night"
  yes-but:
    - a meal and an hour's quiet would put {him} right
    - "{he} can still work, slowly and with much groaning"
  no-but:
    - "{he} {has} had only two hours of sleep"
    - everyone else from last night is in a wretched state
  no-and:
    - "{he} {was} up early, and {has} got a lot done"
    - text: "{he} {remembers} every word that was said last night"
      later: someone holds you to a promise made in drink, cites {him} as witness, and wants it kept this minute

addicted:
  who: person, CREATURE, me
  is: addicted ..., an addict/alcoholic/junkie/drunkard, hooked, hooked on ..., in withdrawal, using again
  has: addiction, habit, vice, drinking/gambling/drug problem
  yes-and:
    - whoever feeds the habit can ask anything of {him}
    - "{he} {has} begun stealing to pay for the habit"
  yes-but:
    - text: "{he} {is} trying hard to stop"
      later: "{his} supplier resents losing a customer, and tells you to deliver a free sample or make up the takings"
    - "{he} {hides} the habit well until late in the day"
  no-but:
    - "{he} {has} only lately given up, and could easily slip back"
    - someone dear to {him} has the habit badly
  no-and:
    - "{he} {has} seen what addiction does, and {hates} those who profit by it"
    - "{he} can walk away from it without a second thought"

tired:
  who: actor
  is: tired, exhausted, weary, fatigued, winded, spent END, worn out, sleepy, drowsy, out of breath, knackered,
    flagging, burnt out, burned out, too tired ...
  do: tire, tire out, need (to) rest/sleep
  opposite:
    is: rested, well rested, refreshed, energetic
  yes-and:
    - "{he} will drop off the moment {he} {stops} moving"
    - "{he} {is} starting to make dangerous mistakes"
    - text: your legs are shaking under you
      when: me
      condition: worn down
  yes-but:
    - ten minutes' rest would set {him} right
    - "{he} {has} one good effort left"
  no-but:
    - "{he} will need a proper rest by nightfall"
    - "{he} {is} hungry enough to be short-tempered"
  no-and:
    - "{he} could keep this up all night"
    - "{he} {has} strength to spare for someone else's load"

hungry:
  who: actor
  is: hungry, starving, famished, ravenous, starved, malnourished, peckish, emaciated, underfed
  do: starve, need (to) food/eat/feed
  opposite:
    is: fed, well fed, sated, full END
  yes-and:
    - "{he} will take any risk for a meal"
    - it has been days since {he} last ate
    - hunger is making {him} short-tempered and hard to handle
  yes-but:
    - "{he} {is} very particular about food"
    - any scrap would do for now
    - "{he} {is} too wary to take food from a stranger"
  no-but:
    - text: "{he} would carry food off for later"
      later: a string of hungry children, who have been living on the food that {he} carried off, close round your pack
    - "{he} will need to eat again by nightfall"
    - "{he} {is} badly in need of water"
  no-and:
    - "{he} {has} just eaten, and {is} sluggish"
    - "{he} {has} a store of food hidden close by"
    - food will be no use as a lure

thirsty:
  who: actor
  is: thirsty, parched, dehydrated
  yes-and:
    - "{he} would drink from anything, however foul"
    - "{he} {is} getting dizzy and slow"
  yes-but:
    - a few mouthfuls would be enough
    - "{he} can hold out until evening"
  no-but:
    - "{he} {has} just finished the last of the water"
    - the next dry stretch will tell on {him}
  no-and:
    - "{he} {knows} where there is plenty to drink"
    - "{he} {has} enough left to share"

chilled:
  who: person, me
  is: cold END, freezing, shivering, frostbitten, hypothermic, chilled, frozen END, soaked, drenched, wet
  opposite:
    is: warm, warm enough, dry END
  yes-and:
    - "{his} fingers are stiff and blue"
    - "{he} {has} been that way for hours"
  yes-but:
    - a few minutes by a source of heat would put {him} right
    - there is a dry, warm spot only a few steps away
  no-but:
    - the cold will start to tell on {him} within the hour
    - "{his} clothes are damp right through"
  no-and:
    - "{he} must have been somewhere heated until just now"
    - "{he} {is} wrapped up well enough for far worse"

rabid:
  who: ANIMAL, MOUNT, MONSTER
  is: rabid, feral, frenzied, berserk, maddened
  yes-and:
    - "{he} {attacks} anything that moves"
    - others of the kind are going the same way
  yes-but:
    - "{he} {is} so far gone as to be barely able to stand"
    - "{he} {shies} away from water and bright light"
  no-but:
    - hunger has made {him} reckless
    - text: something has frightened {him} out of {his} usual range
      later: whatever frightened the animal out of its range is now moving through here
  no-and:
    - "{he} {is} acting with a clear purpose"
    - text: "{he} {has} been trained by someone"
      later: "you hear a trainer's whistle somewhere behind you: whoever schooled that animal is out looking, and following your tracks"

tame:
  who: creature
  is: tame, tamed, domesticated, trained, tameable, tamable, broken in, rideable, well behaved
  opposite:
    is: untamed
  yes-and:
    - "{he} {knows} several commands, and {obeys} anyone"
    - "{he} will lead the way home if given the chance"
  yes-but:
    - text: "{he} {answers} to one voice only"
      later: a voice is calling for {him} in the distance, the one voice {he} {obeys}, and it is getting nearer
    - fire or loud noise undoes all the training
  no-but:
    - "{he} {is} young enough to learn"
    - "{he} will come quite close for food"
  no-and:
    - "{he} {has} maimed the last person who tried"
    - the sight of a rope drives {him} wild

# Attention and readiness
alert:
  who: being
  is: alert, vigilant, watchful, attentive, on guard, on alert, on high alert, on the lookout
  do: pay attention ..., look this/my/our way
  opposite:
    is: distracted, inattentive, preoccupied, daydreaming, absent minded, looking the other way
    do: look away
  yes-and:
    - "{he} {checks} every corner, and never in the same order"
    - "{he} can raise the alarm in a second"
  yes-but:
    - "{he} {is} watching only one direction"
    - "{he} {has} been on the watch for hours, and {is} flagging"
  no-but:
    - "{he} {glances} round every so often"
    - the lapse will last only a minute more
  no-and:
    - "{his} back is turned, and likely to stay so"
    - text: "{he} {has} left something important unattended"
      later: the owner of what was left unattended says that it has gone, and demands to search you

alerted:
  who: being
  is: alerted, alerted to ..., alarmed, roused, aware of ME, aware of presence
  do: know (that) i/we am/are here/coming/there
  yes-and:
    - "{he} {knows} exactly where to look"
    - "{he} {is} sending for more help"
    - "{he} {is} pretending not to know, to draw you in"
  yes-but:
    - "{he} {has} no idea how many to expect"
    - "{he} half {thinks} that it is a false alarm"
    - "{he} {is} waiting to see what you do first"
  no-but:
    - "{he} {is} uneasy, and listening"
    - one more noise would give you away
    - "{his} usual round will bring {him} this way soon"
  no-and:
    - "{he} {has} settled down for a long rest"
    - "{his} attention is fixed in the opposite direction"
    - "{he} {is} making enough noise to cover yours"

has-time:
  who: person
  is: available, free END, free to talk/meet/see ..., free tonight/today/tomorrow, taking calls/visitors, receiving
    visitors/guests, receiving END
  opposite:
    is: busy, occupied, unavailable, in meeting, swamped, too busy ..., on the phone, in the middle of ...
  yes-and:
    - "{he} {has} the whole day clear"
    - "{he} {is} bored, and glad of any interruption"
  yes-but:
    - "{he} can spare ten minutes and no more"
    - text: someone else will be listening in
      later: whoever listened in has every word written down, and offers you first refusal before the other side arrives
  no-but:
    - "{he} will be free in an hour"
    - "{he} would make time for anyone who lent a hand"
  no-and:
    - "{he} {has} left orders that nobody is to be let near"
    - "{he} {is} shut in with someone you would rather avoid"
    - "{he} {is} shut in with <npc>"

hurried:
  who: being
  is: in hurry/rush, hurrying, rushed, pressed for time, short of/on time
  do: hurry END, rush END
  opposite:
    do: take time END, dawdle
  yes-and:
    - "{he} {is} leaving things behind to go faster"
    - "{he} {keeps} looking back the way {he} came"
  yes-but:
    - "{he} will talk to anyone who keeps pace"
    - "{he} will have to stop and rest soon"
  no-but:
    - "{he} {has} somewhere to be by nightfall"
    - someone is trying to hustle {him} along
  no-and:
    - text: "{he} {seems} to be stalling on purpose"
      later: "{his} friends have used the time won by stalling, and are drawn up across your way"
    - "{he} {stops} to look at everything on the way"

all-set:
  who: person, CREATURE, me
  is: ready, prepared, in position, all set, equipped, well equipped, supplied, ready to go/leave END
  opposite:
    is: unprepared, unready, ill equipped
  yes-and:
    - "{he} {has} a fallback arranged as well"
    - "{he} {has} brought a spare of everything"
  yes-but:
    - text: "{he} {has} had to borrow half of what is needed"
      later: the lender wants the borrowed kit back at once, or its full price
    - "{his} nerve will not stand a long wait"
  no-but:
    - a few more minutes would do it
    - "{he} can go ahead anyway, by leaving something behind"
  no-and:
    - "{he} {has} not even begun to prepare"
    - the one essential item has gone missing

on-duty:
  who: person, CREATURE
  is: on duty/watch/shift/patrol/call/guard END, on duty/watch/shift/patrol, working END, at work, at post, on
    tonight/today, on the DOOR/BARRIER/CROSSING/desk, doing/on rounds, working that/last night/day/evening, on the clock
  opposite:
    is: off duty, on leave/break, off tonight/today, off sick
  yes-and:
    - "{he} {is} there for the whole shift, with no relief"
    - "{he} {has} sole charge, and nobody is checking"
    - "{he} {has} been there long enough to see all who came and went"
    - "{he} can get into any part of the place"
    - "{he} {is} taking the job very seriously today"
  yes-but:
    - "{his} shift ends in a few minutes"
    - a superior is looking over {his} shoulder
    - text: "{he} {has} a new partner, who is keen to impress"
      later: the keen new partner wants an arrest to impress with, and orders you to turn out your pockets
    - "{he} {has} been up too long, and {is} half asleep"
    - new orders have left {him} no room for favours
  no-but:
    - "{he} {is} due back within the hour"
    - the stand-in is new, and unsure of the rules
    - "{he} can be found at a meal close by"
    - "{he} {has} left a note for whoever asks"
    - there is a gap before the stand-in arrives
  no-and:
    - text: "{he} {has} been taken off the roster without explanation"
      later: whoever took {him} off the roster sends an officer to ask what {he} told you, and to bring you in if you hedge
    - the replacement is a stickler
    - text: "{he} never turned up, and nobody knows why"
      later: "{his} superior, still short of someone for the post, orders you to fill it or say where {he} went"
    - there are two others in {his} place
    - text: "{he} {is} being questioned by {his} superiors"
      later: "{his} superiors want your account to set beside {his} own, and the escort they have sent will not wait"

for-hire:
  who: person
  is: for hire, available for hire, looking for work, taking jobs/work/clients
  yes-and:
    - "{he} can start at once, and {brings} {his} own equipment"
    - "{he} {needs} the work badly enough to take a low price"
  yes-but:
    - "{he} {wants} half of the pay in advance"
    - text: a rival has already made {him} an offer
      later: the rival who made the other offer sends you a warning to do your hiring elsewhere
  no-but:
    - "{he} can recommend someone cheaper"
    - "{his} present contract ends in a few days"
  no-and:
    - "{he} {has} just been hired by the other side"
    - text: "{he} will report the approach to {his} employer"
      later: "{his} employer sends someone large to ask why you have been poaching staff"

on-the-case:
  who: person
  is: on the case, on the job, assigned ..., handling it/this/case
  yes-and:
    - "{he} {has} already found something that others missed"
    - "{he} {has} dropped everything else for it"
  yes-but:
    - "{he} {has} only two days to get a result"
    - text: "{he} {is} following the wrong lead"
      later: "{his} wrong lead has put a friend of yours under suspicion, and an arrest is planned"
  no-but:
    - "{he} {is} asking questions in {his} own time"
    - "{he} {knows} who has the case, and can get a look at the notes"
  no-and:
    - "{he} {has} been ordered to stay away from it"
    - text: the case has gone to someone who wants it buried
      later: the new holder of the case orders you to hand over everything that you have on it

# Means and standing
rich:
  who: person, CREATURE, me
  is: rich, wealthy, well off, affluent, loaded END, prosperous, well to do, moneyed, made of money, well paid, a
    millionaire/billionaire, a rich/wealthy person/man/woman/guy/sort/type/fellow END
  opposite:
    is: poor, broke, penniless, destitute, bankrupt, impoverished, homeless, hard up, skint, short of/on MONEY, out of
      MONEY, down on luck, a poor person/man/woman/guy/sort/type/fellow END
  yes-and:
    - "{he} {owns} far more than {he} {lets} on"
    - people in authority owe {him} money
    - "{he} {carries} a careless amount of money about"
  yes-but:
    - someone else holds the purse strings
    - none of the money can be got at quickly
    - text: the money was not honestly come by
      later: "the victim cheated out of that money has made an open offer: a third of it to anyone who gets it back"
  no-but:
    - "{he} {has} one fine thing left to sell"
    - "{he} {keeps} up appearances well enough to fool most"
    - text: "{he} {has} a wealthy relative who might help"
      later: the wealthy relative offers help, on one humiliating condition
  no-and:
    - text: "{he} {owes} money to dangerous people"
      later: the dangerous creditors have decided that you are good for the debt, and give you a day
    - "{he} will be out on the street by the end of the month"
    - "{he} would do almost anything for a day's pay"

in-debt:
  who: person, CREATURE, me
  is: in debt, in debt to ..., indebted ..., in the red, in hock ..., behind on ..., in deep END, in arrears
  do: owe MONEY ..., owe SOMEONE MONEY
  has: debt
  yes-and:
    - the debt has been bought by someone far less patient
    - payment is due within days
    - a friend stood surety, and will suffer too
    - "<npc> is among the creditors"
  yes-but:
    - text: one service would be taken in full settlement
      later: the creditor names the one service that will clear the debt, and it needs you to break in somewhere
    - the creditor is in no hurry
    - nothing was ever put in writing
  no-but:
    - text: "{he} had debts until lately, when a stranger paid them off"
      later: the stranger who paid off those debts offers to be as generous to you, for one small errand begun at once
    - text: "{he} {has} stood surety for a friend who cannot pay"
      later: the friend has fled, and the collectors mean to get the surety out of {him} or anyone seen with {him}
    - somebody claims to be owed, and means to collect
  no-and:
    - "{he} {is} the one who is owed"
    - "{he} {has} a record to prove that all is paid"
    - "{his} credit is good anywhere"

owes:
  who: actor
  do: owe ...
  yes-and:
    - "{he} {knows} it, and {is} keen to settle up"
    - there are witnesses to the debt, so it cannot be denied
    - the debt is big enough to cover almost any request
    - "{he} {has} been waiting years to be asked"
    - "{his} whole family counts itself bound by the debt"
  yes-but:
    - "{he} will do one thing to settle the debt, and nothing more"
    - "{he} {resents} every reminder"
    - "{he} {is} in no position to make good just now"
    - text: a rival has an older claim on {him}
      later: the rival with the older claim warns you to stand back until they have been paid
    - "{he} will only pay up where nobody can see"
  no-but:
    - "{he} would be open to an exchange of favours"
    - "{he} {owes} a mutual friend, who could ask"
    - "{he} {feels} some goodwill all the same"
    - "{he} {has} a problem, and solving it would earn a debt"
    - "{he} {has} lost count of the favours, and could be bluffed"
    - "{he} {owes} <npc>, who might put in a word"
  no-and:
    - text: "{he} {reckons} that the debt runs the other way"
      later: the debt that {he} claimed has been sold to a collector, who does not care which way it really ran
    - "{he} paid off every debt long ago, and can prove it"
    - the very suggestion offends {him}
    - text: "{he} {is} beholden to the other side instead"
      later: the other side has called in what {he} {owes}, and its agent expects you to stand aside or pay it yourself
    - "{he} {makes} a point of never owing anyone"

oath-bound:
  who: actor
  is: bound/sworn/obliged/obligated/compelled/required to ..., under oath, bound by oath/vow/promise/contract/pact/law,
    honour/honor bound ..., duty bound ...
  yes-and:
    - breaking the bond would be the end of {him}
    - someone is watching to see that the bond holds
    - the one who holds the bond can call on it at any time
  yes-but:
    - text: the bond has a loophole, and {he} {knows} it
      later: someone who depends on the bond has spotted the loophole, and demands that you stand surety against its use
    - text: the bond runs out very soon
      later: a messenger announces that the bond has run out, and that it can be renewed only now, at your expense
    - a few words from the right person would release {him}
  no-but:
    - "{he} {lets} people believe that there is such a bond"
    - habit and pride hold {him} almost as tightly as a bond would
    - a fair bargain would hold {him}
  no-and:
    - "{he} {is} free to do as {he} {pleases}, and {means} to"
    - "{he} will fight anyone who tries to bind {him}"
    - "{he} {knows} how such bonds are broken"

armed:
  who: being
  is: armed, packing END, packing heat, carrying END, armed to the teeth, well armed, armed and dangerous
  has: WEAPON, EXPLOSIVE
  opposite:
    is: unarmed, defenceless, defenseless, weaponless
  yes-and:
    - "{he} {has} a second weapon hidden as well"
    - "{he} {is} plainly trained to use what {he} {carries}"
    - "{he} {is} ready to strike at the first wrong move"
    - what {he} {carries} is military issue, and new
    - "{he} {has} been in a fight within the last day, and won"
  yes-but:
    - what {he} {carries} is in poor repair
    - it would take {him} several seconds to get a weapon ready
    - "{he} {has} never used a weapon in earnest"
    - "{he} {is} very unwilling to start a fight here"
    - "{he} {handles} weapons clumsily, and {knows} it"
  no-but:
    - something heavy enough to swing lies within {his} reach
    - text: "{he} {has} an armed friend within call"
      later: "{his} armed friend has heard a one-sided account of you, and is asking which way you went"
    - "{he} {moves} like someone who needs no weapon"
    - "{he} {knows} where to get hold of a weapon quickly"
    - "{he} {is} trying to look armed, and may fool others"
  no-and:
    - "{he} {has} no idea how to fight"
    - "{his} hands are full with something else"
    - "{he} will give in at the first threat"
    - "{he} {is} looking for someone to protect {him}"
    - someone has only just disarmed {him}

i-armed:
  who: me
  is: armed
  has: WEAPON, EXPLOSIVE
  opposite:
    is: unarmed
  yes-and:
    - your weapon is hidden well enough to pass a search
    - you have a small spare as well
  yes-but:
    - your weapon is packed where you cannot reach it quickly
    - text: your weapon is good for one hard fight at most
      later: a crack has opened in your weapon, and the next blow will be its last unless it is mended
  no-but:
    - something within reach would do as a club
    - nobody else has noticed the lack
  no-and:
    - there is no weapon to be had anywhere near
    - text: anyone who looks at you can tell that you are an easy target
      later: a figure has kept pace with you ever since you were marked as easy prey, and is now closing the gap

armoured:
  who: being
  is: armoured, armored, well protected
  has: ARMOUR
  opposite:
    is: unarmoured, unarmored
  yes-and:
    - ordinary blows will simply glance off
    - "{he} {moves} as easily as if the armour weighed nothing"
  yes-but:
    - the armour has a weak spot that a careful blow could find
    - the weight makes {him} slow and noisy
  no-but:
    - "{he} {is} quick, and hard to hit"
    - "{he} {keeps} close to cover"
  no-and:
    - one solid hit would finish the matter
    - "{he} {is} nursing a wound already"

i-have:
  who: me
  has: OBJECT, it END, it with/on ME, what ... need/want
  yes-and:
    - you have more than you remembered packing
    - nobody else knows that you have {it}
    - you can lay hands on {it} in a moment
    - you have enough to share
    - you packed {it} with care, and all is in perfect order
  yes-but:
    - rough travel has not improved {it}
    - you will get one more use out of {it} at most
    - text: someone else has a claim on {it}
      later: the other claimant has reported {it} stolen, and named you as the thief
    - getting at {it} means unpacking everything
    - text: you have {it} on loan, and must account for any loss
      later: you notice fresh damage to {it}, which the lender will never forgive unless you can get it put right
  no-but:
    - you know just where to go for {it}
    - something else that you have might do instead
    - someone close by could spare you {it}
    - you could improvise, given an hour
    - you remember seeing just the thing a little way back
  no-and:
    - text: something else is missing from your things too
      later: a pedlar is hawking the other thing that went missing from your kit, and a buyer is already counting out money
    - there is no replacing {it} within a day's travel
    - someone is counting on you for {it}
    - text: someone has been through your things
      later: whoever went through your things is back for a second look, and you catch them with an arm in your bag
    - the last chance to get {it} is already behind you

has-boss:
  who: being
  has: LEADER, employer, patron, sponsor
  yes-and:
    - "{he} {fears} that person more than anything"
    - "{he} must report in every day, or be missed"
  yes-but:
    - the two have never met face to face
    - text: "{he} {is} ready to change sides"
      later: a go-between says that {he} will change sides now or never, and needs your promise of protection to take back
  no-but:
    - "{he} {owes} money to someone who gives {him} orders"
    - text: "{he} worked for someone until a recent falling-out"
      later: "{his} former employer offers to pay you for anything that would bring {him} down"
  no-and:
    - "{he} {answers} to nobody, and {is} proud of it"
    - others answer to {him}

in-charge:
  who: person, CREATURE, me
  is: in charge ..., in command ..., in control, in control of ..., in power, on the throne, running things, running the
    show, calling the shots, authorised/authorized/empowered to ...
  has: authority ..., final say
  yes-and:
    - "{his} word is obeyed at once, and without appeal"
    - nobody is in a position to challenge {him}
  yes-but:
    - text: a rival is waiting for {his} first mistake
      later: the rival has found a mistake to use, and asks which side you will be on
    - anything costly has to be approved from above
  no-but:
    - "{he} {has} the ear of the one who decides"
    - text: "{he} {is} next in line, and impatient"
      later: the impatient heir to the command is making a move, and sends two followers to ask whether you are with them
  no-and:
    - "{he} {has} been shut out of every decision"
    - the real power lies with {his} worst enemy

in-favour:
  who: person, CREATURE, me
  is: in favour/favor END, in favour/favor with ..., in good standing/graces/books ..., well liked, well regarded, well
    thought of, trusted, loved, beloved, admired
  has: good reputation/name
  opposite:
    is: disgraced, in disgrace, out of favour/favor, hated, despised, disliked, unpopular, discredited
    has: bad reputation/name
  yes-and:
    - a word from {him} will open almost any door
    - people would turn out to defend {him}
  yes-but:
    - text: a rival is quietly collecting stories against {him}
      later: the rival who collects stories offers you money for one more, true or not
    - text: it all rests on one deed, which was not quite as told
      later: someone who knows how that famous deed really went asks you what the truth is worth
  no-but:
    - one old friend still speaks up for {him}
    - one public service would turn opinion round
  no-and:
    - even being seen with {him} does harm
    - people are only waiting for an excuse to drive {him} out

invited:
  who: person, CREATURE, me
  is: invited, invited to ..., welcome, on the (guest) list, admitted, accepted into ..., let in, allowed
    in/inside END
  opposite:
    is: unwelcome, uninvited, banned, barred, excluded, turned away, kicked out, thrown out, blacklisted
  yes-and:
    - "{he} may bring a companion, no questions asked"
    - a place has been kept for {him} close to the host
  yes-but:
    - "{he} will be watched the whole time"
    - someone there has sworn to make {him} regret coming
  no-but:
    - another guest could bring {him} along
    - the staff come and go without being checked
    - "<npc> could arrange it"
  no-and:
    - text: "{his} description has been given to those on the door"
      later: a guard who has {his} description decides that you fit it well enough, and takes hold of your collar
    - text: a rival has been given the place instead
      later: the rival who got the place offers to sell you what was said inside

allowed:
  who: actor
  is: allowed, allowed to ..., permitted, permitted to ..., free to ..., cleared to ..., entitled to ...
  has: permission ..., the right to ...
  opposite:
    is: forbidden, forbidden to/from ..., prohibited ...
  yes-and:
    - nobody will be checking on how it is done
    - the permission covers a good deal more than was asked
    - it has been put in writing, in case anyone objects
  yes-but:
    - someone has to be there to watch
    - the permission is for this once only
    - "{he} will answer for anything that goes wrong"
  no-but:
    - the rule has a loophole that few know about
    - one person could make an exception, if asked nicely
    - nobody is actually watching
  no-and:
    - text: any breach of the rule will be reported at once
      later: a report of rule breaking names you, rightly or wrongly, and will stand unless you answer it today
    - the last one who tried was made an example of
    - text: a closer watch is being kept from now on
      later: one of the extra watchers stops you, and wants your name, your business and a look inside your bag

expected:
  who: person, CREATURE, me
  is: expected, awaited
  yes-and:
    - everything has been made ready
    - someone has been sent out to meet {him}
  yes-but:
    - the arrangement was for tomorrow
    - the hosts have a quite different sort of person in mind
  no-but:
    - text: another visitor is expected, whom nobody here knows by sight
      later: a flustered servant takes you for the visitor whom nobody knows by sight, and begs you to hurry, as everyone is waiting
    - nobody minds finding room for one more
  no-and:
    - the arrival throws everyone into alarm
    - text: someone else has already come under {his} name
      later: the impostor who used {his} name offers you half the proceeds to vouch for them, as a doubter approaches

dismissed:
  who: person, CREATURE, me
  is: fired, sacked, dismissed, expelled, suspended, demoted, laid off, unemployed, out of work, benched, evicted,
    banished, exiled, disowned, retired, court martialled, court martialed
  do: lose job/post/position
  yes-and:
    - "{his} place has already been filled"
    - word has been sent round so that nobody else will take {him}
  yes-but:
    - text: nobody has thought to take back {his} keys
      later: a thief has heard about the keys that nobody took back, and offers you a half share to get them before the locks change
    - text: one influential voice could get it reversed
      later: the influential person who could reverse the dismissal agrees to see you, and has a task in mind first
  no-but:
    - "{he} {is} on a last warning"
    - "{he} {has} been handed the work that nobody wants"
  no-and:
    - text: someone high up is protecting {him}
      later: "{his} protector in high places sends an aide, who wants your signed promise to leave {him} alone"
    - "{he} {is} in line for something better"

promoted:
  who: person, CREATURE, me
  is: promoted, rewarded, honoured, honored, knighted, decorated, elected, appointed ..., hired END, picked END,
    selected
  yes-and:
    - it brings access to places that were closed before
    - it is announced in front of everyone who doubted {him}
  yes-but:
    - text: someone who was passed over has sworn to get even
      later: the one who was passed over has lodged a false charge, and you must answer it today
    - it comes with a task that nobody else would take
  no-but:
    - "{he} {is} promised the next chance"
    - text: someone important has taken note of {his} name
      later: the important person who noted the name sends a private commission, as a test
  no-and:
    - it goes to a rival, on the strength of {his} work
    - questions are now being asked about {his} record

# Trouble
safe-person:
  who: actor
  is: safe, protected, out of danger, secure, safe and sound, out of harm 's way, in the clear, in good/safe hands
  opposite:
    is: in danger, in danger of ..., at risk, doomed, threatened, in peril, in jeopardy, in distress, under
      threat/attack, unsafe
  yes-and:
    - nobody who means harm knows where to look
    - someone capable is standing watch
    - the threat has gone off after someone else
  yes-but:
    - "{he} will be safe only until morning"
    - "{he} {has} to stay out of sight"
    - text: one person knows where {he} {is}, and might talk
      later: the one person who knows {his} whereabouts has been offered a large sum, and has until tonight to answer
  no-but:
    - there is still an hour in which to get clear
    - the threat has not found {him} yet
    - help is close by, if someone can get word out
  no-and:
    - the way out has already been cut off
    - text: someone whom {he} {trusts} is part of the threat
      later: the trusted friend who is part of the threat asks you, very warmly, to take them to {him} straight away
    - the danger will spread to anyone who tries to help {him}

in-hot-water:
  who: person, CREATURE, me
  is: in trouble, in big/deep/real trouble, in hot water, in the doghouse, punished, grounded, in detention, in
    detention too, reprimanded, disciplined, told off, fined, in over head, screwed
  yes-and:
    - an older offence has come to light as well
    - "{he} will miss something long looked forward to"
    - a friend is being dragged into it too
  yes-but:
    - owning up now would halve the penalty
    - someone is willing to speak up for {him}
    - one unpleasant chore would wipe the slate clean
  no-but:
    - "{he} will be watched closely from now on"
    - text: someone else has been blamed, and knows why
      later: the one who took the blame has had enough, and will tell the whole story unless you get them clear today
    - the next offence will count double
  no-and:
    - the whole thing has been forgotten
    - "{he} even {comes} out of it with some credit"
    - someone else is taking all the blame

wanted:
  who: person, CREATURE, me
  is: wanted, hunted, on the run, a suspect, suspected, suspected/accused of ..., accused, blamed, under
    suspicion/investigation, a wanted man/woman, outlawed
  has: bounty, criminal record, price on ..., warrant ...
  yes-and:
    - "{his} description has been sent to every way out"
    - the reward has just been doubled
  yes-but:
    - the description going round is a poor one
    - text: those doing the looking could be bought off
      later: one of the searchers finds you first, alone, and names a figure for looking elsewhere
  no-but:
    - text: someone has been asking questions about {him}
      later: whoever was asking about {him} has moved on to asking about you, and already knows where you sleep
    - text: one witness could change that
      later: the one witness who matters sends you a price for keeping quiet, payable tonight
  no-and:
    - text: suspicion has settled on someone else
      later: the family of the person now under suspicion beg you to tell what you know
    - the matter has been officially closed

arrested:
  who: person, CREATURE, me
  is: arrested, under arrest, in custody/jail/prison/gaol, jailed, imprisoned, detained, locked up, behind bars,
    incarcerated, taken into custody, brought/taken in for ...
  opposite:
    is: released, set free, freed, let go, out on bail, bailed out, out of jail/prison, at large
  yes-and:
    - "{he} {is} to be moved somewhere far worse tomorrow"
    - nobody is being allowed to see {him}
  yes-but:
    - the charge is thin, and a surety would end it
    - text: one of the guards is sympathetic
      later: the sympathetic guard gets word to you of a transfer tonight, and of where the escort will stop
    - text: "<npc> has the influence to get {him} out"
      later: "the price of <npc>'s influence in the matter becomes clear: a certain document fetched, with no questions asked"
  no-but:
    - "{he} {has} been told not to leave the area"
    - someone has been set to follow {him}
  no-and:
    - text: someone powerful has ordered that {he} be left alone
      later: the order to leave {him} alone does not cover you, and someone frustrated by it means to make do
    - text: another person is being held instead
      later: someone catches your sleeve and begs you to speak up for the person who is being held instead

caught:
  who: being
  is: caught END, caught by/before/in/at ..., captured, taken alive, taken prisoner, apprehended, recaptured, seized
  yes-and:
    - something damning is found on {him}
    - "{he} {is} hurried off under heavy guard"
  yes-but:
    - text: "{he} got rid of what {he} carried first"
      later: a child has found what {he} got rid of, and offers it to you at the top of their voice
    - text: the captors have no idea whom they have
      later: one of the captors, still wondering whom they took, offers you money for the name and watches your face
  no-but:
    - "{he} had to leave everything behind"
    - the hunters are only minutes behind
  no-and:
    - the hunt has gone off the wrong way
    - "{he} got a good look at who was after {him}"

rescued:
  who: actor
  is: rescued, saved, picked up, pulled out, evacuated, ransomed, found alive, found in time
  yes-and:
    - "{he} {is} well enough to tell the whole story"
    - someone else is brought out at the same time
  yes-but:
    - text: the rescuers expect to be well paid
      later: the rescuers present their bill, and will take your gear as security
    - text: someone else had to be left behind
      later: the sister of the one left behind is going back for them now, and demands that you show the way
  no-but:
    - someone now knows exactly where {he} {is}
    - "{he} can hold out for another day"
  no-and:
    - the search has been called off
    - one of the rescuers now needs rescuing

robbed:
  who: person, CREATURE, me
  is: robbed, mugged, pickpocketed, burgled, cheated, swindled, scammed, conned, ripped off, fleeced
  yes-and:
    - the one thing that could not be replaced is gone
    - whoever did it knew exactly what {he} had
  yes-but:
    - text: the most valuable thing was missed
      later: the thief has learned what was missed, thinks that you have it, and puts a blade to your pack strap
    - the culprit left something that can be traced
  no-but:
    - somebody has an eye on {his} belongings, and may yet try
    - someone has been sizing {him} up
  no-and:
    - everything is accounted for, down to the smallest item
    - "{he} {has} more than anyone knew about"

betrayed:
  who: person, CREATURE, me
  is: betrayed, double crossed, sold out, set up, abandoned by ..., left behind, deserted by ..., let down
  yes-and:
    - it was the last person {he} would have suspected
    - it had been planned from the very start
  yes-but:
    - whoever did it already regrets it
    - one friend has stayed true
  no-but:
    - text: someone close to {him} has had an offer
      later: the one who had an offer to turn on {him} asks you to better it, and must give an answer within the hour
    - "{he} {suspects} treachery all the same"
  no-and:
    - text: a friend has suffered for standing by {him}
      later: the friend who suffered for their loyalty is hurt and in hiding, and nobody else dares take them food
    - those around {him} have closed ranks

condemned:
  who: person, CREATURE, me
  is: convicted, condemned, sentenced ..., found guilty, among the condemned, on trial
  opposite:
    is: acquitted, pardoned, exonerated, cleared END, found innocent, spared, reprieved
  yes-and:
    - the sentence is to be carried out within days
    - "{his} friends are to be tried next"
  yes-but:
    - new evidence would reopen the case
    - text: the sentence could be bought down
      later: a go-between names the sum that would buy down the sentence, and needs it by nightfall
  no-but:
    - most people still think {him} guilty
    - text: the injured party means to get justice another way
      later: the injured party has hired people to do what the court would not, and they start by questioning you
  no-and:
    - text: the accuser now has questions to answer
      later: the disgraced accuser comes to you, offering the name of whoever paid for the charge in return for help
    - "{he} {is} owed compensation, and may name it"

tied-up:
  who: being
  is: tied, tied up, tied to FURNITURE/PLANT/post/stake, bound END, bound and gagged, chained, chained up, chained to
    ..., restrained, shackled, handcuffed, cuffed, gagged, in BONDS, caged, leashed, tethered, muzzled, on leash/chain
  opposite:
    is: loose, untied, unchained, unrestrained, on the loose
  yes-and:
    - the restraints are strong, and will take tools to undo
    - "{he} {has} been that way for hours, and can hardly move"
    - "{his} keeper is close by"
  yes-but:
    - the fastening is working loose
    - "{he} {has} enough room to reach anyone who comes close"
    - "{he} can still make plenty of noise"
  no-but:
    - "{he} {is} shut in all the same"
    - "{he} {is} too cowed to go far"
    - there are raw marks where the bonds used to be
  no-and:
    - "{he} {has} the run of the whole place"
    - "{he} could be anywhere within minutes"
    - there is nothing to hand that would hold {him}

cannot-get-out:
  who: actor
  is: trapped, stuck, cornered, pinned, pinned down, stranded, marooned, cut off, locked in, boxed in, snowed in, buried
    alive, entangled
  yes-and:
    - the space is getting tighter all the time
    - nobody who could help knows where {he} {is}
  yes-but:
    - one person on the outside could free {him}
    - nothing can get at {him} there either
  no-but:
    - the only way out means leaving something behind
    - the way out will not stay open for long
  no-and:
    - "{he} {has} a choice of two ways out"
    - "{he} {has} found a way that nobody else knows"

followed:
  who: actor
  is: followed, tracked, pursued, tailed, chased, stalked, shadowed, trailed
  has: tail END
  yes-and:
    - there are two followers, taking turns
    - the follower has been on {his} trail for a whole day
    - word is being sent ahead to cut {him} off
    - the follower reports to <npc>
  yes-but:
    - the follower is keeping well back, and could be shaken off
    - the tail is clumsy, and could be ambushed
    - text: the follower only wants a word in private
      later: the follower has left a note where you would see it, naming a quiet spot and a time not far off
  no-but:
    - the trail would be easy to pick up
    - someone is waiting up ahead instead
    - text: somebody did note which way {he} went
      later: whoever noted {his} route offers to sell it to you, while another bidder comes hurrying up
  no-and:
    - any pursuit has gone off the wrong way
    - nobody even knows that {he} {has} left
    - passing traffic has wiped out the trail

under-watch:
  who: person, CREATURE, me
  is: watched, observed, spied on/upon, monitored, bugged, under surveillance/observation/watch/guard, scried (on),
    recorded, filmed, guarded by ...
  yes-and:
    - every word is being passed on within the hour
    - the watcher is someone whom {he} {sees} every day
  yes-but:
    - the watcher can see but not hear
    - there is a gap each time the watch changes
  no-but:
    - someone checks up on {him} once a day
    - text: "{his} belongings have been gone through"
      later: the people who searched {his} belongings have come for yours, and tell you to stand back from them
  no-and:
    - all eyes are on somebody else
    - "{he} could be gone for a day before anyone knew"

seen:
  who: actor
  is: seen END, seen by/at/in/leaving/entering/with ..., spotted, noticed, detected, discovered, heard, overheard,
    recognized, recognised, identified, exposed, found out, sighted, caught in the act, caught red handed
  opposite:
    is: unseen, unnoticed, undetected
  yes-and:
    - word is already being passed along
    - the witness can describe {him} in every detail
    - the witness knows just who would pay to hear of it
  yes-but:
    - text: the one witness might be kept quiet
      later: the witness has been dropping hints, and will tell the rest tomorrow to whoever pays most
    - text: the witness caught very little, and is not sure
      later: the unsure witness is led up to you, and asked to take a good long look
    - text: the witness had no business being there either
      later: the witness who had no business there wants a pact of silence, and something of yours to hold as a pledge
    - text: the only witness is <npc>
      later: a note from <npc> says that they are about to be questioned on what they saw, and asks what forgetting is worth
  no-but:
    - text: "{he} {has} left a trace that will be found"
      later: the trace that {he} left has been found, and whoever is following it has picked up your trail too
    - someone is coming over for a closer look
    - an animal has noticed, and is getting restless
  no-and:
    - all attention is fixed somewhere else
    - there is nothing to show that {he} {was} ever there
    - text: someone will swear that {he} {was} elsewhere
      later: the person ready to swear to that alibi is losing their nerve, and wants you to swear alongside them or they withdraw

cover-blown:
  who: any
  is: blown END, compromised END
  do: blow cover
  yes-and:
    - word has already reached the top
    - the ways out are being quietly covered
  yes-but:
    - text: only one person knows so far
      later: the one person who saw through the cover names a price for silence, and wants the first part now
    - text: the other side means to watch and wait, which gives you a day
      later: you notice the same watcher for the third time, and now there are others moving to cover the exits
  no-but:
    - text: someone has started checking the story
      later: whoever is checking the story sits down beside you, and pleasantly asks the one question that it cannot survive
    - it will not be safe for more than another day or two
  no-and:
    - the other side is looking in quite the wrong place
    - text: suspicion has fallen on someone else
      later: the person suspected instead is hauled up before you, and you are asked to confirm that this is the one

lost:
  who: actor
  is: lost END, lost in ...
  do: lose (the) way, get lost
  yes-and:
    - "{he} {has} not seen anything familiar for hours"
    - "{he} {has} been going in a circle for hours"
    - text: the wandering leaves you aching
      when: me
      condition: footsore
  yes-but:
    - the wrong turn has led to a sheltered place to rest
    - a distant sound gives a line to follow
    - "{he} can still retrace the last stretch"
  no-but:
    - text: finding the way has cost hours
      later: the hours lost in finding the way now tell, and you must drop part of your load or be too late
    - the next stretch has no markers at all
    - the right way is the more exposed one
  no-and:
    - a landmark shows that the goal is close
    - "{he} {has} hit on a short cut"
    - text: someone has marked the route ahead
      later: another of those route marks appears, shakily made and smeared with blood, pointing off to one side

well-treated:
  who: person, CREATURE
  is: treated well/kindly/fairly, well treated, (well) cared for, (well) looked after, taken care of
  opposite:
    is: mistreated, abused, neglected, beaten END, beaten up, bullied, ill treated, maltreated, roughed up
  yes-and:
    - "{he} {has} the best of everything, and no wish to leave"
    - "{he} {has} made a friend of someone with influence"
  yes-but:
    - it will last only while {he} {is} useful
    - "{he} {is} never left alone"
  no-but:
    - text: someone slips {him} food and comfort in secret
      later: the secret comforter has been found out, and is being pressed to name everyone who knew
    - no lasting harm has been done yet
  no-and:
    - "{he} will not survive much more of it"
    - it is being done as an example to others

outnumber:
  who: actor
  do: outnumber ...
  is: outnumbered
  yes-and:
    - the odds are three to one, and growing
    - the larger side has a reserve out of sight as well
  yes-but:
    - half of the larger side have no stomach for a fight
    - the ground is too narrow for numbers to tell
  no-but:
    - the balance will tip if anyone else arrives
    - the numbers are close enough to make a fight costly
  no-and:
    - the numbers run well the other way
    - the opposing side can count too, and wants to talk

surrounded:
  who: actor
  is: surrounded, encircled, flanked, outflanked, hemmed in, besieged
  yes-and:
    - the ring is closing step by step
    - there is a second line behind the first
  yes-but:
    - there is one thin spot in the ring
    - nobody wants to be the first to close in
  no-but:
    - the one open side leads onto bad ground
    - the gap will be closed in a minute
  no-and:
    - the opposition is all bunched on one side
    - the way behind is clear, with cover all along it

# Company
alone:
  who: being
  is: alone, by himself/herself/itself/themselves, on his/her/its/their own, solitary, unaccompanied, unescorted, solo,
    all alone
  do: come/travel/live/arrive/ride/walk/sit/go/leave alone
  opposite:
    is: accompanied, with ANYONE/others/company, escorted
  yes-and:
    - nobody knows where {he} {is}
    - there is no help within earshot
    - "{he} {has} gone to some trouble to shake off company"
    - nobody will miss {him} before tomorrow
    - "{he} {has} not noticed that anyone else is near"
  yes-but:
    - company is expected at any minute
    - one cry would bring others running
    - "{he} {keeps} to places where others can see"
    - text: "{he} will be missed if gone for long"
      later: a search party out after {him} surrounds you, and will not let you go until you say where you last saw {him}
    - text: someone is following {him} at a distance
      later: the one who was following {him} has lost the trail, and means to get it back by twisting your arm
  no-but:
    - "{he} {has} only one companion, who is paying little attention"
    - the others have wandered out of sight for now
    - whoever is with {him} is about to leave
    - text: "{he} {is} on bad terms with {his} company, and it shows"
      later: one of {his} disgruntled companions has walked out, and will tell all they know for a fresh start
    - whoever is with {him} is no use in a fight
  no-and:
    - there are more with {him} than first appeared
    - one companion is covering {him} from hiding
    - the others never leave {his} side
    - text: one of those with {him} would know you on sight
      later: the companion who knows your face hails you by your real name, in the worst possible hearing
    - more are arriving to join {him}
    - "<npc> is with {him}"

i-alone:
  who: me
  is: alone, by myself/ourselves, on my/our own
  yes-and:
    - nobody will come this way for hours
    - you could shout and not be heard
  yes-but:
    - someone left only moments ago, and means to return
    - sound carries from here to where others are
  no-but:
    - whoever it is has not noticed you
    - text: the other one is hiding too, and more afraid than you
      later: the frightened one who was hiding has crept after you, and asks to stay close
  no-and:
    - someone is between you and the way out
    - text: you have been watched since you arrived
      later: a list lies in your path of everything you did while you thought yourself alone, ending “we should talk”

works-alone:
  who: being
  do: work/act/operate alone
  yes-and:
    - nobody else knows the plan, or could carry it on
    - "{he} {has} nobody to turn to if it goes wrong"
  yes-but:
    - somebody supplied the means without asking questions
    - text: "{he} {has} left a sealed account with a friend"
      later: the friend who holds {his} sealed account has taken fright, and will break the seal now unless you give a reason not to
  no-but:
    - text: the partner is getting cold feet
      later: the nervous partner is packing to run, and would trade every name for a head start
    - the others know only their own small parts
  no-and:
    - text: one of the others is placed very close to you
      later: someone you are on good terms with admits to working with {him}, and asks you to come quietly for your own sake
    - "{he} {is} the least important of them"

with-company:
  who: being
  has: FRIEND/PERSON/ANYONE with ..., company, escort, entourage, backup, GUARD, reinforcement
  do: bring FRIEND/ANYONE/backup/help/GUARD/company
  yes-and:
    - those helping {him} are well armed, and alert
    - one more of {his} people is hanging back, out of sight
  yes-but:
    - "{he} {has} only hired help, with no stomach for trouble"
    - "{his} people are too far off to step in quickly"
  no-but:
    - "{he} {has} told someone where {he} {is}"
    - a shout would bring help from nearby
  no-and:
    - nobody will come looking if {he} {goes} missing
    - "{he} {has} nobody to call on within an hour's travel"

with-someone:
  who: being
  is: with him/her/them/NAME/others/MAN/WOMAN/KIN/LOVER/FRIEND/CHILD/GUARD/LEADER, with
    NOBLE/MERCHANT/PRIEST/MAGE/HEALER/CREATURE/PRISONER/WORKER/TRAVELLER, beside SOMEONE, next to SOMEONE, alongside
    SOMEONE, at SOMEONE 's side, seated/sitting (next) near/by/with/to/beside SOMEONE, paired with SOMEONE, accompanied
    by ...
  yes-and:
    - they have hardly been apart all day
    - they have their heads together over something private
    - "{he} will not be parted from that company without a fight"
    - they seem to know each other far better than anyone thought
    - something has just changed hands between them
  yes-but:
    - they have quarrelled, and are barely speaking
    - "{he} {is} looking for a chance to slip away"
    - text: "{he} {is} not there by choice"
      later: a relative who knows that {he} did not go by choice is about to try a rescue, and needs you as the distraction
    - they will be going separate ways within the hour
    - text: an outsider is listening to all that they say
      later: the eavesdropper offers you a full account of what they said, and mentions that your name came up
  no-but:
    - they were together until an hour ago
    - text: they have arranged to meet later
      later: a servant offers to hide you where their meeting can be overheard, if you pay and come at once
    - "{he} {is} not far off, and could be there in minutes"
    - text: messages are passing between them
      later: the carrier of their messages, closely pursued, pushes the latest into your hand and keeps running
    - someone there knows where {he} can be found
  no-and:
    - there is bad blood between them
    - text: "{he} {has} been seen in much worse company instead"
      later: the bad company that {he} {keeps} has heard of your interest, and comes to discourage it
    - nobody there has any idea where {he} {is}
    - "{he} {is} taking pains to stay well away"
    - text: someone has arranged to keep them apart
      later: whoever is keeping them apart offers you a fee to deliver a false message from one to the other

among:
  who: being
  is: among ..., amongst ..., in the crowd/group/audience/line/queue, in my/our/his/her class
  yes-and:
    - "{he} {is} right at the front, and easy to pick out"
    - the others clearly look to {him} for a lead
    - "{he} {has} seen you too"
    - "{he} {is} at the edge of the group, and could be drawn aside"
    - "{he} {knows} all the others by name"
  yes-but:
    - "{he} {is} keeping to the back, and hard to reach"
    - text: "{he} {does} not look to be there by choice"
      later: one of the people who had {him} among them warns you to forget what you saw, and waits to hear you say it
    - "{he} {is} so changed that you nearly miss {him}"
    - one of the others never leaves {his} side
    - "{he} {is} going by another name"
  no-but:
    - someone in the group knows where {he} {is}
    - "{he} {was} with the group until very lately"
    - someone in the group is carrying something of {hers}
    - someone in the group looks enough like {him} to be kin
    - "{he} {is} expected to join the group soon"
  no-and:
    - nobody in the group has any news of {him}
    - text: someone else has been searching the group for {him} too
      later: the other searcher offers to pool what you both know of {him}, and makes it plain that refusing makes you competition
    - "{he} {was} supposed to be there, and never turned up"
    - "{he} quarrelled with the others, and went off alone"
    - text: someone has taken {his} place
      later: the one who took {his} place has heard of your interest, and offers you a bribe to notice nothing, with friends standing by

# Where they are
present:
  who: person, CREATURE
  is: here, there, around END, about END, inside, present, in END, outside, upstairs, downstairs, in/up/down/out/over
    here/there,
    on (the) scene, on site, in attendance, on the premises
  yes-and:
    - "{he} {is} in plain view, and in no hurry to leave"
    - "{he} {has} been there for hours, and {knows} the lie of the land"
    - "{he} {is} easy to approach without anyone else noticing"
    - "{he} {has} already spotted you"
    - "{he} {has} seen everyone else who came and went"
  yes-but:
    - "{he} {is} just about to leave"
    - someone unfriendly is standing between you and {him}
    - "{he} {is} keeping out of sight, and will need finding"
    - "{he} {is} busy, and will not take kindly to being disturbed"
    - text: someone else is keeping a close watch on {him}
      later: the person who was watching {him} takes you for a contact, and demands the message that you must be carrying
  no-but:
    - "{he} {is} close enough to be fetched in a few minutes"
    - someone nearby knows where to find {him}
    - "{he} {is} expected within the hour"
    - text: "{he} {was} there earlier, and left something behind"
      later: someone badly wants the thing that {he} left behind, and has started after you, certain that you took it
    - there are fresh signs of which way {he} went
    - "<npc> knows where to find {him}"
  no-and:
    - text: nobody has seen {him} for days
      later: someone sick with worry over {his} days of absence begs you to come and help break down a door
    - text: someone unfriendly is there, asking after {him}
      later: the unfriendly enquirer has your description now, and thinks you the quickest way to {him}
    - something has happened elsewhere that will keep {him} away all day
    - "{he} {is} a long way off, and no message can reach {him}"
    - text: asking after {him} draws the wrong sort of attention
      later: two people have been behind you ever since you asked after {him}, and they have stopped bothering to hide it

at-home:
  who: being
  is: home, at home, (at) home to ..., home early/late/alone, in/at his/her/their/its
    HOME/lair/den/nest/room/office/quarters/study/chamber/tent/shop/cave/tower
  yes-and:
    - "{he} {is} alone, and not expecting anyone"
    - "{he} {has} settled in for the rest of the day"
    - "{he} can be heard from outside, moving about"
    - "{he} {has} left the way in open"
    - "{he} {has} not been out for days"
  yes-but:
    - "{he} {is} getting ready to go out"
    - "{he} already {has} a visitor"
    - "{he} {is} keeping very quiet, in the hope of being thought out"
    - "{he} {is} asleep, and will not be pleasant if woken"
    - "{he} will not let anyone past the threshold"
  no-but:
    - text: "{he} {has} left the place open, and cannot be far"
      later: the place was robbed while it stood open, and a neighbour has described you
    - someone nearby saw which way {he} went
    - "{he} {is} due back within a few hours"
    - someone who knows {his} habits is there, and willing to talk
    - the place is unwatched, and could be searched
  no-and:
    - "{he} {has} not been near the place for days"
    - text: someone has broken in and ransacked the place
      later: the ransackers did not find what they wanted, and have decided that you must have it
    - text: "{he} {has} cleared out everything of value"
      later: one of {his} creditors takes you for a partner in the flight, and demands the money from you
    - text: someone else is inside, waiting for {him}
      later: the one who lay in wait for {him} saw you call, and is now some way behind you, hoping to be led somewhere
    - text: there are signs of a struggle at the entrance
      later: a bandaged survivor of that struggle takes you for one of the attackers, and calls for help to hold you

at-place:
  who: person, CREATURE
  is: at/in/inside/near/outside/on PLACE/EVENT/NAME END, at/in/inside/near/outside/on PLACE/EVENT/NAME
    when/with/during/last/that/as/before/after/or/next/on ..., at/in/inside the ANY END, at a ANY END, at/in/inside a
    ANY 's ANY END, at/in NUMBER END, in town, in/at class/school/homeroom/church/court, in the stands,
    on/at/in/under/behind/outside/by/near/with
    FURNITURE/DOOR/WINDOW/CLIMB/CROSSING/CONTAINER/BARRIER END, with/by/near VEHICLE END, on the roof/stage/street END,
    across RIVER/WAY, staying at/in ..., attending ..., off planet/world, behind/under/below/beneath/above PLACE END, in
    the same PLACE ..., on the other/far side of ...
  yes-and:
    - "{he} {has} been there long enough to see everyone who came and went"
    - "{he} {is} easy to find, and easy to approach"
    - "{he} will be there for a good while yet"
    - "{he} {has} already been there for some hours, and {is} off guard"
    - "{he} {knows} every way in and out of the place"
    - "<npc> is there with {him}"
  yes-but:
    - "{he} will not be there much longer"
    - "{he} {is} keeping out of sight, and will take some finding"
    - text: too many eyes are on {him} for a quiet approach
      later: two of those who were watching {him} fall in on either side of you, and ask who you work for
    - "{he} {is} restless, and looking for a chance to leave"
    - text: someone unfriendly has come there looking for {him}
      later: the unfriendly searcher has given up on the place, and means to get {his} whereabouts out of you instead
  no-but:
    - "{he} {was} there earlier, and left a trail that can be followed"
    - someone there knows where to find {him}
    - "{he} {is} only a few minutes away"
    - "{he} {is} expected there before long"
    - text: something of {hers} has been left there
      later: a caretaker hands you the thing that {he} left, and at once a stranger demands it
  no-and:
    - nobody there has seen {him} for days
    - "{he} {is} a long way off, and not expected back for days"
    - text: someone you had hoped to avoid is there instead
      later: the person you hoped to avoid has heard that you were near, and has dropped everything to find you
    - "{he} {was} expected there, and nobody knows what has gone wrong"
    - asking after {him} there draws unfriendly attention

aboard:
  who: person, CREATURE
  is: aboard, aboard ..., on board, onboard, on/in VEHICLE, at the wheel/helm/controls
  yes-and:
    - "{he} {has} a place that is easy to get to unseen"
    - "{he} {is} staying on for the whole journey"
    - "{he} {has} brought everything {he} {owns}"
    - "{he} {is} on good terms with whoever is in charge"
    - "{he} {has} been there from the start, and seen everything"
  yes-but:
    - text: "{he} {is} travelling under another name"
      later: hunters of the name that {he} travelled under stop you, and want its bearer pointed out or described
    - "{he} {means} to get off at the first chance"
    - someone is keeping very close to {him}
    - "{he} {is} shut away, and seeing nobody"
    - "{he} {is} in no state to be of use"
  no-but:
    - text: "{his} baggage is on board"
      later: a porter dumps {his} baggage on you and demands the fee, while a stranger offers far too much for it
    - "{he} {is} due to be picked up further on"
    - someone aboard saw where {he} went
    - "{he} {is} close by, and could still get on"
    - "{he} left a message before getting off"
  no-and:
    - "{he} went another way, and {has} a long start"
    - text: someone else is travelling in {his} place
      later: the stand-in traveller has not been paid, and will tell you who did the hiring if you settle up now
    - "{he} {was} taken off by force"
    - nobody saw {him} get off
    - "{his} name has been struck from the record"

gone:
  who: person, CREATURE
  is: gone, away, absent, out END, out of town, abroad, elsewhere, long gone, out tonight/today
  yes-and:
    - "{he} {is} not expected back for days"
    - nobody saw which way {he} went
    - "{he} {has} a full day's start"
  yes-but:
    - a passer-by can point out the direction {he} took
    - "{he} will be back by tomorrow"
    - "{he} left only minutes ago, and could still be caught"
  no-but:
    - "{he} {is} restless, and will be off at the first chance"
    - "{he} will not let anyone come near just now"
    - "{he} {has} moved to a spot that is awkward to reach"
  no-and:
    - "{he} {is} much closer than you thought"
    - "{he} {has} no intention of going anywhere"
    - "{he} {has} been waiting for you"

missing:
  who: person, CREATURE
  is: missing, unaccounted for, nowhere to be found
  do: go missing, disappear END, vanish END
  yes-and:
    - "{he} {has} been gone longer than anyone realised"
    - "{he} left behind something that {he} would never go without"
  yes-but:
    - someone saw {him} only a few hours ago
    - "{he} {seems} to have packed first"
    - text: "<npc> was the last to see {him}"
      later: frightened of being blamed as the last to see {him}, <npc> begs you to say that you were there too
  no-but:
    - "{he} will not say where {he} {has} been"
    - text: "{he} {is} frightened of being next"
      later: someone has scrawled {his} name and yours under a list of the vanished, and the writer is just slipping away
  no-and:
    - "{he} {has} been in plain sight the whole time"
    - text: "{he} {has} news of someone who really has vanished"
      later: the family of the one who really vanished brings you their savings, and asks you to search

in-hiding:
  who: being
  is: hiding END, hiding in/at/under/behind/out ..., hidden, in hiding, holed up ..., lying low, laying low, concealed,
    lurking ..., invisible, camouflaged
  yes-and:
    - "{he} {has} enough laid by to stay for weeks"
    - "{he} {has} a second way out ready"
    - "{he} can see everyone who comes near"
  yes-but:
    - text: someone knows the hiding place, and could be made to talk
      later: the one who knew the hiding place has been seized, and has perhaps an hour of silence left in them
    - "{he} must come out soon for food"
    - a small noise keeps giving {him} away
    - text: "<npc> knows the place"
      later: word comes that <npc> is about to sell the hiding place, and will wait one hour for your bid
  no-but:
    - "{he} did hide out for a while, and left traces"
    - "{he} {has} a bolt-hole picked out"
    - "{he} {is} keeping well clear of strangers"
  no-and:
    - "{he} {is} out in the open, daring anyone to come"
    - "{he} {has} no idea that anyone is looking"
    - "{he} {is} coming to find you"

close-by:
  who: being
  is: close, near, nearby, close by, close behind, within earshot/range/reach/sight, in range/sight/view/earshot,
    visible, closer, near ME, close enough ..., in the area/vicinity, behind ME END, right behind ME
  opposite:
    is: far, far away/off, far behind, far ahead, distant, out of range/reach/sight/earshot
  yes-and:
    - "{he} {is} only moments away"
    - "{he} {is} near enough to notice anything that you do"
  yes-but:
    - an awkward obstacle lies between you and {him}
    - "{he} {is} moving away"
  no-but:
    - "{he} {is} closing the distance steadily"
    - "{he} could be here within the hour"
  no-and:
    - "{he} {is} hours away at the least"
    - the gap is growing all the time

ahead-of:
  who: being
  is: ahead, ahead of ..., in front, in front of ME/him/her/NAME, in the lead, there first
  yes-and:
    - "{he} {has} had time to prepare a welcome"
    - the lead is a full day, and growing
  yes-but:
    - the lead is only a matter of minutes
    - "{he} {has} left a trail that makes the going easy"
  no-but:
    - "{he} {is} close behind, and gaining"
    - "{he} {knows} a short cut that could change that"
  no-and:
    - "{he} {has} been badly held up"
    - "{he} {has} gone the wrong way altogether"

where-expected:
  who: person, CREATURE
  is: where ..., at/in usual PLACE/spot/table/seat, at the usual ANY
  yes-and:
    - "{he} {has} not stirred from the spot"
    - "{he} {has} used the time to learn the lie of the land"
  yes-but:
    - text: someone else has found {him} first
      later: "whoever found {him} first sends terms: what they learned, in exchange for what you carry, and an answer by return"
    - "{he} will not stay put for much longer"
  no-but:
    - "{he} {is} within calling distance"
    - there is a clear sign of which way {he} went
  no-and:
    - text: there are signs of a struggle
      later: the loser of that struggle staggers into your path, and begs to be hidden from the winner
    - text: a stranger is waiting there instead
      later: the stranger who waited in {his} place got a good look at you, and is now keeping pace some way behind

easy-to-find:
  who: person, CREATURE
  is: easy to find/track/follow/spot/locate/reach, findable
  opposite:
    is: hard/difficult to find/track/follow/spot/locate/reach, elusive
  yes-and:
    - the first person you ask can point the way
    - "{he} {keeps} to the same round every day"
  yes-but:
    - others will have no trouble either
    - text: "{he} will hear that you are looking"
      later: someone sent by {him} asks why you have been looking, and has orders that depend on your answer
  no-but:
    - "{he} {has} one habit that {he} cannot give up"
    - a go-between can get word to {him}
  no-and:
    - "{he} {has} laid a false trail"
    - people turn deaf at the mention of {him}

in-the-way:
  who: being
  is: in the way END, in my/our way END, between ME and ...
  yes-and:
    - "{he} {shows} no sign of ever moving"
    - there is no room to get by on either side
  yes-but:
    - "{he} could be lured off with very little"
    - "{he} {is} facing the other direction"
  no-but:
    - you will have to pass very close to {him}
    - "{he} {is} drifting in that direction"
  no-and:
    - "{he} {is} moving further off"
    - "{he} {is} blocking anyone who might follow you"

in-touch:
  who: person
  is: in touch/contact/communication, in touch/contact/communication with ...
  do: keep/stay in touch/contact ...
  yes-and:
    - a message passed only yesterday
    - they have a private signal for emergencies
  yes-but:
    - text: it all goes through a third person
      later: the go-between has been reading the messages, and wants double pay from now on, or the next goes to your enemy
    - the last message has had no answer
  no-but:
    - "{he} still {knows} how to get word through"
    - "{he} {has} kept all the old messages"
    - "<npc> could carry a message"
  no-and:
    - "{he} broke it off, and will not say why"
    - text: "{his} last attempt was met with a threat"
      later: whoever threatened {him} now has you by the collar, and wants your word that nobody will try to make contact again

in-picture:
  who: person
  is: in a photo/photograph/picture/portrait/painting/footage/video/recording/film, on camera/film/tape/video
  yes-and:
    - "{he} {is} next to someone {he} {claims} never to have met"
    - the picture shows clearly what {he} {was} holding
    - "<npc> is in it too"
  yes-but:
    - "{he} {is} half turned away, and could deny it"
    - "{he} {looks} so different that few would know {him}"
  no-but:
    - something of {his} can be seen in the background
    - "{he} may be the one who made the picture"
  no-and:
    - text: someone has taken care to remove {him}
      later: whoever doctored the picture learns that you noticed, and sends someone to take it from you
    - text: a stranger is where {he} ought to be
      later: the stranger from the picture stands in front of you, and asks who else has seen it

i-am-there:
  who: me
  is: in/at/inside/near PLACE/NAME END, in the right PLACE, there yet, in range, close END, close enough ...
  yes-and:
    - you are right in the heart of the place
    - there is someone at hand who can direct you
  yes-but:
    - you are on the very edge, with some way still to go
    - text: you have been noticed as a stranger
      later: a local who marked you as a stranger demands a newcomer's fee, and several neighbours drift over to watch you pay
  no-but:
    - you are not far off, and can see the way there
    - there is someone nearby who knows the way there
  no-and:
    - a serious obstacle lies between you and that place
    - you are somewhere that strangers are not welcome
