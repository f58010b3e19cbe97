# How English questions are put together, for finding their topics. docs/topics.md says what it is for.
topic-grammar:
  # The small words, which carry no topic
  helping verbs: is, are, am, was, were, do, does, did, has, have, had, can, could, will, would, should, shall, might, may, must
  determiners: a, an, the, this, that, these, those, my, our, your, his, her, its, their, any, some, another, other, more,
    many, much, several, all, both, every, each, either, 's, two, three, four, five, few, such, own
  pronouns: i, me, we, us, you, he, him, she, it, they, them, anyone, anybody, someone, somebody, anything, something,
    everyone, everybody, everything, himself, herself, itself, themselves, myself, ourselves, there, here,
    anywhere, somewhere
  links: of, to, in, on, at, by, for, from, with, without, about, into, onto, over, under, near, behind, inside, outside,
    around, through, across, after, before, against, between, beyond, among, toward, towards, off, out, up, down, and, or,
    but, if, when, while, because, than, as, like, who, whom, which, what, where, why, how, whether, not, no, never,
    within, past, along, during, since, until, beneath, above, below, upon, despite
  asides: still, really, actually, already, even, also, just, very, too, so, quite, now, then, ever, yet, else, currently,
    truly, indeed, perhaps, maybe, possibly, probably, finally, immediately, eventually, simply, completely, totally,
    entirely, fully, mostly, fairly, pretty, rather, somewhat, particularly, especially, obviously, clearly, visibly,
    deliberately, actively, successfully, secretly, suddenly, quickly, easily, safely, quietly, badly, seriously, heavily,
    somehow, genuinely, generally, usually, relatively, reasonably, properly, directly, openly, personally, instead,
    again, recently, definitely, extremely, slowly, readily, willingly, severely, mortally, highly, widely, apparently,
    gravely, critically, outright, overtly, carefully, instantly, always, normally, honestly, potentially, naturally

  # Kinds of helping verb
  being: is, are, am, was, were, be, been, being
  plural helping verbs: are, were, do, have
  able: can, could
  past: did, has, have, had
  negations: not, never, no, pas, jamais, nicht, kein, keine, nie, niet, geen, non, nao, nunca, inte, ikke

  # What a subject may be
  me: i, we, us, you
  he: he
  she: she
  it: it, this, that, everything, things
  they: they, them, these, those, everyone, everybody, any, both, all, two, three, four, many, most, more, some
  anyone: anyone, anybody, someone, somebody
  anything: anything, something
  there: there
  me as object: me, us, you, my, our
  he as object: him
  she as object: her
  they as object: them
  his: his, himself
  her: her, herself
  mine: my, our
  yours: your
  the: the
  someone: someone
  everyone: everyone
  singular pronouns: it, its, one
  nameless: one, ones, other, others, enough, anywhere, somewhere, rest, last, first, same, own, more, much
  articles: a, an, the, this, that, these, those, my, our, your, his, her, its, their, some, any, another
  of: of
  and: and
  possessive: "'s"
  indefinite: a, an, any, anyone, anybody, anything, someone, somebody, something, more, other, another, some
  shares: any, one, some, all, either, both, most, many, each, two
  singulars: a, an, one, this, that, each, every
  plurals: people, folk, children, police, mice, teeth, cattle, undead, dead, living, wounded, sick, poor, rich, authorities, others, townsfolk, townspeople, stairs,
    steps, woods, ruins, supplies, provisions, clothes, remains, manacles, controls, goods, bars, elves, dwarves, folks,
    men, women, feet, geese, oxen, papers, orders, instructions, glasses, scissors, trousers, stitches, powers, words, terms
  subject links: of, up, in, on, at, to, from, with, behind, inside, outside, near, under, off, for, across, beyond, into
  subject clauses: who, that, which, i, we, he, she, they

  # What may come before the part that asks
  lead-ins: so, and, but, ok, okay, well, hm, hmm, um, now, then, also, maybe, perhaps, oracle, q, question, alright, oh,
    first, finally, wait, or, anyway, meanwhile, i wonder, i wonder if, let us see, let us see if, any chance, any chance that,
    is there a chance that, is there any chance that, is it possible that, is it true that, is it likely that,
    could it be that, does that mean, does this mean, do you think, does it look like, does it seem like,
    does it turn out that, is it the case that
  conditions: if, when, as, after, before, while, once, given, since, upon, assuming

  # What may follow a topic's phrase without changing what it means
  closing words: nearby, here, there, around, available, handy, present, close by, ahead, anywhere, somewhere, today,
    tonight, aboard, first, upstairs, downstairs, next, anymore, anyway, soon, later, earlier, yesterday, tomorrow,
    overnight, beforehand, afterwards, inside, outside
  after anything: when, while, before, after, because, if, and, or, but, as, during, since, until, despite, this, right
  after a verb: in, on, at, near, from, with, for, by, about, into, through, across, behind, under, over, among, along,
    within, toward, towards, beyond, between, upon, beneath, above, below, enough
  after a noun: of, to, that, who, which, where, i, we, he, she, they, left, close, worth, out, up, down, home, back, away,
    lying, stuck, kept, held, hidden, past, against, like, off, onto, able, willing, capable

  # Describing words that make a noun something else: a dead guard is no guard.
  changes a noun: dead, former, fake, no, enough, ex, toy, false, missing, lost, broken, ruined, abandoned, empty, wrecked,
    destroyed, slain, same, only, first, last, right, wrong, main, real, secret, hidden
  kinds: kind, sort, type, form, piece, bit, group, pack, band, lot, lots, couple, pair, set, pile, bunch, horde, swarm,
    squad, number, one, any, plenty, stash, bottle, bag, source, cache, some
  broad classes: person, creature, object, place, matter, someone, building, man, woman, gear, group, it, me

  # Forms of words. A pair is an ending, and what takes its place.
  plural endings: s, ches ch, shes sh, ses s, xes x, zes z, oes o, ies y, ves f, ves fe, men man
  verb endings: ed, ed e, ied y, ing, ing e, ying ie
  plural forms: s, men
  singular forms: ss, us, is, news, omen, specimen, chaos, gas, canvas, atlas, lens
  verb forms: ed, ing
  going on: ing
  person endings: man, men, ist, ists, ian, ians, folk, er, ers, or, ors, ant, ee, ess
  matter endings: ion, ment, ness, ity, ance, ence, ing, sis, sy
  short forms: isn't is not, aren't are not, wasn't was not, weren't were not, don't do not, doesn't does not,
    didn't did not, hasn't has not, haven't have not, hadn't had not, can't can not, cannot can not, couldn't could not,
    won't will not, wouldn't would not, shouldn't should not, he's he is, she's she is, it's it is, that's that is,
    there's there is, what's what is, who's who is, where's where is, how's how is, let's let us, 're are, 'm am,
    'll will, 've have, 'd would, nobody anyone not, noone anyone not, nothing anything not,
    gonna going to, whats what is, whos who is, wheres where is, theres there is, isnt is not,
    doesnt does not, didnt did not, dont do not, cant can not, im i am, wanna want to
  irregular verbs: see saw seen, know knew known, go went gone, come came, take took taken, give gave given, find found,
    tell told, say said, hear heard, leave left, flee fled, run ran, hide hid hidden, fight fought, shoot shot,
    steal stole stolen, break broke broken, catch caught, bring brought, buy bought, sell sold, pay paid, send sent,
    meet met, make made, get got gotten, keep kept, hold held, lose lost, win won, fall fell fallen, sleep slept,
    wake woke woken, eat ate eaten, drink drank drunk, speak spoke spoken, think thought, feel felt,
    forget forgot forgotten, forgive forgave forgiven, understand understood, write wrote written, draw drew drawn,
    throw threw thrown, fly flew flown, swim swam, feed fed, lead led, build built, bite bit bitten, strike struck,
    sink sank sunk, burn burnt, slay slew slain, do did done does, have has had, begin began begun, teach taught,
    seek sought, wear wore worn, ride rode ridden, drive drove driven, blow blew blown, rise rose risen, stand stood,
    mean meant, learn learnt, become became, choose chose chosen, dig dug, freeze froze frozen, grow grew grown,
    lend lent, light lit, shake shook shaken, sit sat, spend spent, swear swore sworn, tear tore torn, sneak snuck,
    beat beaten, bleed bled, hang hung, lay laid, ring rang rung, sing sang sung, show shown, spring sprang sprung,
    stick stuck, spin spun, swing swung, slide slid, shine shone, bend bent, bear bore borne, shrink shrank shrunk,
    stink stank, creep crept, deal dealt, kneel knelt, weep wept, withdraw withdrew withdrawn, overhear overheard

  # For the braces in a detail
  pronoun forms: he he him his himself his, she she her her herself hers, it it it its itself its own,
    they they them their themselves theirs, me you you your yourself yours
  plural verbs: is are, was were, has have, dies die, lies lie, ties tie, unties untie, aches ache
  plural verb endings: ies y, sses ss, shes sh, ches ch, xes x, oes o, zzes zz, s
