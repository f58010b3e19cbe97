# Open questions, each answered in its own kind. `asks` matches from the question's first word.

who:
  asks: who/whom ..., to/for/from/with/by whom ...
  answer:
    - text: <stranger>
      weight: 8
    - text: <npc>
      weight: 3
    - text: someone who works for <npc>
    - <name>, <stranger-manner> <stranger-trade> whom you wronged once and had forgotten
    - <name>, <stranger-manner> <stranger-trade> who has been described to you as dead
    - <name>, <stranger-manner> <stranger-trade> who is mixed up in “<thread>”

who-did-it:
  asks: who ... SLAY/steal/rob/poison/betray/sabotage/attack/kidnap/shoot/stab/frame/forge ..., who did it/this/that ...,
    who is/was behind/responsible/guilty ..., who is/was KILLER/SPY ..., who is/was to blame ...
  answer:
    - text: <npc>, though it will be hard to prove
      weight: 2
    - someone close to <npc>, who does not know
    - <name>, <stranger-manner> <stranger-trade> who was paid in advance
    - <name>, <stranger-manner> <stranger-trade> who was the first to offer help
    - <name>, <stranger-manner> <stranger-trade> with a grudge ten years old
    - <name>, <stranger-manner> <stranger-trade> who is being blackmailed
    - two people, <name> and a partner who now regrets it
    - <name>, <stranger-manner> <stranger-trade> whom nobody has thought to question

who-leads:
  asks: who ... rule/run/lead/command/govern/control ..., who is/was in charge/command ..., who is/was LEADER ...
  answer:
    - <name>, who inherited the post last month and is out of their depth
    - <name> in public, and <stranger-manner> <stranger-trade> in fact
    - <name>, once <stranger-manner> <stranger-trade>, who took it by force
    - <name>, who is old and ill, with two deputies circling
    - <name>, who is well liked and deep in debt
    - <name>, who has not been seen in person for a year
    - someone who owes <npc> a great deal

whose:
  asks: whose ..., who own ..., who do ... belong ...
  answer:
    - text: <npc>'s
      weight: 2
    - it belongs to <name>, <stranger-manner> <stranger-trade> who wants it kept quiet
    - it belongs to <name>, <stranger-manner> <stranger-trade> last seen a week ago
    - it belongs to <name>, who has a powerful family
    - it belongs to <name>, <stranger-manner> <stranger-trade> you have already passed once today
    - it belongs to <name>, who swears to have been elsewhere

what-name:
  asks: what ... call/name END, what is/was ... name ..., what name ...
  answer: [<name>]

name-of-place:
  asks: what is/was PLACE call/name END, what is/was name of PLACE ..., what is/was PLACE 's name ...
  answer: [Last Light, Harrow Gate, Widow's Reach, Three Bells, Cold Comfort, Tanner's Folly, the Narrows, Saint Orla's,
    Ninefold, Halfway, Blackwater, the Old Promise, Far Amity, Crookback, New Mercy, the Lantern]

name-of-craft:
  asks: what is/was VEHICLE call/name END, what is/was name of VEHICLE ..., what is/was VEHICLE 's name ...
  answer: [the Second Chance, the Magpie, the Honest Mistake, the Grey Lady, the Long Goodbye, the Perseverance,
    the Borrowed Time, the Kestrel, the Unpaid Debt, the Morning After, the Stubborn Mule, the Marigold]

where:
  asks: where ..., whereabouts ..., from/to where ...
  answer:
    - text: <place>
      weight: 8
    - somewhere that only <npc> can get you into
    - back where you started, a few steps from where you stood

where-hidden:
  asks: where ... hide/stash/conceal/bury/put/keep ..., where is/are/was/were KEY/DOCUMENT/TREASURE/MONEY/RELIC/MAP/WEAPON ...
  answer:
    - under the floor, beneath something too heavy for one person
    - in plain sight, among a dozen things that look the same
    - with a friend who has no idea what is being kept
    - in a sleeping place, behind a loose panel
    - high up, where nobody looks and you will need a ladder
    - already packed in a load that leaves tomorrow
    - among the belongings of someone lately dead
    - with <npc>, who has not said a word about it

why:
  asks: why ..., how come ..., what ... for END, what ... motive/reason/purpose ...
  answer:
    - because of a debt that falls due this week
    - to protect someone who has done something unforgivable
    - because of an order from higher up, given without explanation
    - to keep an old crime from coming to light
    - because someone was given false information, on purpose
    - for money, and a surprisingly small sum
    - because of a promise made to someone now dead
    - out of fear of something that is due to arrive soon
    - to draw attention from what is happening elsewhere
    - in revenge for a humiliation that everyone else has forgotten
    - because of something that <npc> said
    - it all goes back to “<thread>”

when:
  asks: when ..., how soon ..., how long until/till/before ..., what time ...
  answer: [within the hour, at first light, tonight after everyone is asleep, at noon tomorrow, in <1d4+1> days,
    any moment now, in a week unless someone hurries it along, at the next change of shift]

when-past:
  asks: when did/was/were/had ..., how long ago ..., what time did/was ..., how recently ...
  answer: [less than an hour ago, late last night, just before dawn, <1d4+1> days ago, about a month ago,
    <2d6> years ago to the day, only minutes before you came, the same day that you arrived]

how:
  asks: how do/did/can/could/will/would/should/had/has/have ...
  answer:
    - with help from someone on the inside
    - by a way that is on no plan, and that few remember
    - by posing as someone with every right to be there
    - with a bribe, paid half before and half after
    - slowly, a little at a time, so that nobody notices
    - under cover of a loud distraction somewhere else
    - by brute force, and never mind the noise
    - with a borrowed tool that must be given back
    - through a favour from <npc>

how-died:
  asks: how ... die/perish ..., how ... SLAY END, what SLAY ..., what ... cause of death ...
  answer:
    - one blow from behind, by someone trusted enough to stand there
    - poison, in something eaten or drunk hours before
    - a fall, with bruises on the arms that came first
    - a single deep wound, from very close
    - smothered while asleep, and then moved
    - a weak heart, and a bad fright
    - cold and thirst, after being shut in

how-many:
  asks: how many ..., what number ...
  answer:
    - only one
    - two
    - three, and one more that you have missed
    - <1d3+2>
    - <1d4+3>
    - <1d6+1>, by a quick count
    - <2d4+4>
    - about a dozen

how-much:
  asks: how much ...
  answer: [almost none, about half of what you expected, just enough and none to spare, roughly what you would expect,
    twice what you expected, more than anyone has admitted]

what-price:
  asks: how much ... cost/charge/pay/want/ask/worth/owe/offer ..., what ... cost/charge END, what ... PRICE ...,
    what ... want/ask/demand for/in ..., what ... reward ...
  answer:
    - a fair sum, all of it in advance
    - three times the going rate, with no haggling
    - a week's wages, or a day's work
    - no money, but a favour to be named later
    - half the usual, so long as nobody hears of it
    - a third of whatever comes of it
    - no money, but a parcel delivered unopened
    - a sum about equal to the worth of <gear>

how-long:
  asks: how long ..., how much time/longer ..., how many hour/day/week/month/year ...
  answer: [a few minutes, about an hour, <1d6+2> hours, a day and a night, <1d4+1> days, a week, the best part of a month]

how-far:
  asks: how far/close/near/distant ...
  answer: [within shouting distance, ten minutes away, an hour by the safe way and half that by the other,
    half a day away, a full day's travel with nowhere to stop, <1d4+1> days away, close by but with no direct way there]

how-big:
  asks: how big/large/deep/high/tall/wide/heavy/small ..., what size ...
  answer: [half what you expected, a little less than you feared, just what you would expect, a little more than is convenient,
    twice what you expected, so much that the usual methods will not do]

how-bad:
  asks: how bad/badly/serious/severe/dangerous/hard/difficult/damaged/hurt/strong ...
  answer:
    - it looks worse than it is
    - bearable, so long as nothing else goes wrong
    - enough to need help from someone skilled
    - not much yet, but growing by the hour
    - as bad as you feared
    - worse than anything you have dealt with

how-old:
  asks: how old ..., what age ...
  answer: [younger than you would think, about as old as you, a generation older than you, very old and well preserved,
    very old and showing every year]

what-reaction:
  asks: how ... react/respond/feel/take ..., what ... reaction/response/attitude/mood ..., what ... think of/about ...
  answer:
    - with open delight, and a request
    - coolly, with one sharp question after another
    - with anger, aimed at the wrong person
    - with fear, badly hidden
    - with relief, as if expecting worse
    - with a long silence, and then an offer
    - with disbelief, and a demand for proof
    - politely, while signalling to someone else

what-inside:
  asks: what is/was/lie in/inside/under/beneath ..., what ... contain/carry/hold END, what ... inside END,
    what ... find/loot/steal/take/drop/bring ..., what ... leave behind ..., what ... TREASURE ..., what is/was missing ...
  answer:
    - text: <find-state> <find-object> <find-oddity>
      weight: 8
    - <find-state> <find-object> with <npc>'s name on it
    - <find-state> <find-object>, and a note that bears on “<thread>”

what-beyond:
  asks: what is/was/lie beyond/behind/ahead/past/below/above/outside/there/here ..., what is/was/lie in/inside/at PLACE ...,
    what is/was/lie on other side ..., what ... see END, what (kind) (of) PLACE ..., what is/was PLACE like END
  answer:
    - a sleeping place for six, with the bedding still warm
    - a long drop, and one narrow way across
    - stores enough for a siege, all marked with one name
    - the wreckage of a fight that nobody has cleared away
    - one person, hard at work, who has not looked up yet
    - knee-deep water, and a light at the far end
    - a makeshift shrine, with a fresh offering
    - a barricade, built to face the other way

what-wants:
  asks: what ... want/need/seek/desire/demand ..., what is/are/was/were ... after END, what ... look/search/ask/hope for END,
    what ... goal/demand/request/mission/job/orders ...
  answer:
    - safe passage out of here, tonight
    - the return of something that was taken long ago
    - to find one person, and not to be asked why
    - a debt paid in full, with an apology
    - someone to take the blame
    - to know how much you know
    - a rival out of the way, by any means
    - protection for one other person
    - an introduction to <npc>
    - to get to the bottom of “<thread>” before you do

what-doing:
  asks: what is/are/was/were ... do END, what is/are/was/were ... do here/there ..., what is/are/was/were ... up to ...
  answer:
    - packing in a hurry, and leaving things behind
    - arguing in whispers over who is to blame
    - searching for something, corner by corner
    - waiting for a signal that is overdue
    - destroying something that could be evidence
    - tending to someone who is hurt
    - eating, with no watch kept
    - repairing something essential, badly

what-does-next:
  asks: what do/did/will/would SOMEONE do ..., what ... next move ..., what ... plan ...
  answer:
    - stall for time, and send for help
    - make an offer that sounds too generous
    - go straight for the most valuable thing in reach
    - back off, and watch from a distance
    - make a threat, with a deadline
    - try to win over whoever is with you
    - cut off the way out
    - go to <npc> with a version of the story

what-happens:
  asks: what happen ..., what go wrong ..., what ... complication/twist/catch/problem/trouble/danger ..., what now END
  answer:
    - someone arrives who was supposed to be far away
    - the way back is cut off
    - something essential breaks, and the spare is missing
    - a stranger mistakes you for someone else, and hands you a message
    - a quarrel nearby turns violent
    - the time you thought you had is halved
    - someone in authority wants a word, now
    - <npc> turns up, hurt and unwilling to say how

what-happened:
  asks: what happened END, what happened to/at/in/last ..., what had/has happen ..., what went wrong ..., what caused ..., what became of ...
  answer:
    - an accident, and then a clumsy attempt to hide it
    - a quarrel between partners that went too far
    - a raid, by people who knew exactly where to go
    - a warning came, and was ignored until too late
    - a deal went bad when one side brought friends
    - something was opened that had been shut for good reason
    - a sickness, and then a panic

what-says:
  asks: what ... say/tell/reveal/read ..., what is/was written ..., what is/was in/on DOCUMENT ..., what ... rumour/rumor/news/message ...,
    what ... hear/learn/overhear/know ...
  answer:
    - a time and a place, and to come alone
    - that <name> is not to be trusted
    - that the plan has been brought forward to tonight
    - that a payment was made, and to whom
    - that someone thought dead was seen three days ago
    - that the usual way is watched, and where the other begins
    - an apology, for something that has not happened yet
    - that <npc> has not told you everything

what-secret:
  asks: what ... hide/conceal END, what ... secret ..., what ... not tell/say ..., what ... lie about END
  answer:
    - a debt that can never be paid
    - a second name, and a second life
    - a fugitive, fed and sheltered for weeks
    - a part in a death that passed for an accident
    - regular payments from the other side
    - an illness that is getting worse
    - an old tie to <npc>

what-looks:
  asks: what do/did SOMEONE look like ..., what is/was SOMEONE like END, what ... appearance ..., what is/was SOMEONE wear ...
  answer:
    - <stranger-manner> sort, with <stranger-mark>

what-odd:
  asks: what is/was odd/strange/unusual/special/different/wrong/weird ..., what stand out ..., what ... notice ...
  answer:
    - one part is far newer than the rest
    - it has been cleaned, very thoroughly and very lately
    - something has been removed, and left its outline
    - the same small mark turns up three times
    - there is a smell of burning, and no sign of fire
    - everyone is careful not to look at it

what-noise:
  asks: what is/was SOUND ..., what ... make/cause SOUND ...
  answer:
    - someone trapped, trying to be heard
    - something heavy, being dragged
    - an animal, where no animal should be
    - a signal, and somewhere another is answering it
    - something working loose, a little more each time
    - two people who think they are alone

what-weather:
  asks: what/how ... weather ...
  answer: [clear and bitterly cold, steady rain that hides small sounds, fog that will not lift before noon,
    hot and still with a storm building, a wind strong enough to make shouting useless, mild and bright for once]

which-way:
  asks: which way/direction/path/road/route/door/passage ..., what direction ...
  answer: [to the left, to the right, straight on, back the way you came, upward, downward, the one that looks least used]

which:
  asks: which ...
  answer: [the nearest, the one you would least like, the oldest, the newest, the one that nobody was watching,
    the most valuable, the one that has given trouble before]

what-effect:
  asks: what do/did/will/would OBJECT/SPELL/it/this/that do ..., what ... effect/power ..., what is/was OBJECT/it/this for END
  answer:
    - it opens something that has been shut for years
    - it shows where one particular person is
    - it puts whoever is nearest into a deep sleep
    - it calls something, from a long way off
    - it mends a hurt, and the pain comes later
    - it makes its user hard to notice for a few minutes
    - it destroys what it touches, once

what-breaks:
  asks: what break/fail/give ..., what get/is/was broken/wrecked/damaged/destroyed ..., what is/was wrong with MACHINE/VEHICLE ...
  answer:
    - a small part that cannot be had anywhere near here
    - the thing that was patched last time
    - whatever supplies the light
    - a seal, and something is leaking out
    - the one thing that has no spare

what-ails:
  asks: what ail ..., what is/was wrong with SOMEONE ..., what ... symptom/ILLNESS ..., how ... wounded/hurt/injured END
  answer:
    - a fever that comes back every night
    - an old wound that has opened again
    - a slow poison, in daily doses
    - broken ribs, strapped up and kept secret
    - no sleep for five nights
    - a bite that has turned a bad colour

what-emblem:
  asks: what (kind) (of) MARKING/device/colour/color ..., what is/was MARKING END
  answer: [a black heron on yellow, three keys in a ring, a red hand with one finger missing, a broken wheel in white,
    two green snakes knotted together, an open eye with a line through it, a blue tower upside down]

what-creature:
  asks: what (kind/sort/type) (of) CREATURE ..., what attack/emerge/lurk/live/hunt ...
  answer:
    - something long and low that hunts by sound
    - a swarm of small things that move as one
    - something huge, old and half blind
    - something that was tame once, and still wears the collar
    - a mother, with young close by
    - something that copies voices
