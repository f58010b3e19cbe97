"""Which topics a question is about, likeliest first. No topic is better than a wrong one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from oracle.tables.topics.frames import Parse, parses
from oracle.tables.topics.lexicon import Lexicon, Phrase, Topic
from oracle.tables.topics.question import Question, Word, asking_clause, words_in
from oracle.tables.topics.subjects import IT, ME, THEY, UNSAID, Subject, being_after, described, thing_after

_VERB_FRAMES = ("do", "did", "can")
_MOST_DESCRIBING = 3  # words before a noun, as in "a rusty old iron key"
_LEAST_SCORE = 2  # below this, two built-in matches in five are wrong
_UNREAD = 0.3  # what each word that a phrase leaves unread takes from its score


class Match(NamedTuple):
    topic: str
    opposite: bool  # the question asks the reverse, so Yes takes the details of No
    subject: Subject
    other: Subject  # whoever it is done to
    thing: Subject  # whatever it is done to
    suits_anyone: bool  # the topic was written for questions about "anyone"
    phrase: str  # the topic's own, with its key


class Found(NamedTuple):
    """A phrase, followed through a question."""

    score: float
    end: int
    noun: int | None = None  # where its first noun is


def topics_of(text: str, lexicon: Lexicon, known: Mapping[str, str], is_open: bool = False) -> list[Match]:
    question = Question(asking_clause(text, lexicon, is_open), lexicon, known)
    ranked: list[tuple[tuple[bool, float, int, int], str, Parse, Phrase, bool]] = []
    # A negation ends with its clause, as in "If I do not pay, is the door locked?".
    clauses = re.split("[,;:¿]", text) if lexicon.has_about else ()
    for phrase, negated in (each for clause in clauses for each in _anywhere(words_in(clause, lexicon), lexicon)):
        topic = lexicon.topic(phrase.topic)
        rank = (topic.layer > 0, 3.0 * len(phrase.steps), topic.layer, -topic.size)
        subject = next((each.subject for each in parses(question) if each.frame != "there"), UNSAID)
        ranked.append((rank, topic.name, Parse("about", subject, 1), phrase, phrase.opposite != negated))
    followed: dict[tuple[str, int, int | None], list[tuple[Phrase, Found]]] = {}
    for parse in [Parse("asks", UNSAID, 0)] if is_open else parses(question):
        if (place := (parse.frame, parse.start, parse.stop)) not in followed:
            followed[place] = list(_phrases_from(question, parse))
        for phrase, found in followed[place]:
            topic = lexicon.topic(phrase.topic)
            if parse.fragment and found.score < 1:
                continue  # A lone unknown word could be anything.
            least = 0 if topic.own or is_open else _LEAST_SCORE
            if (fit := _fit(topic, parse)) is not None and (score := parse.score + found.score + fit) > least:
                told = parse
                if parse.frame == "there" and found.noun is not None:
                    told = parse._replace(subject=described(question, parse.start, _main_noun(question, found)))
                rank = (topic.own, round(score, 3), topic.layer, -topic.size)
                ranked.append((rank, topic.name, told, phrase, phrase.opposite != parse.negated))
    best: dict[str, Match] = {}
    for _, name, parse, phrase, opposite in sorted(ranked, key=lambda each: each[:2], reverse=True):
        topic = lexicon.topic(phrase.topic)
        if name not in best and (topic.is_open if is_open else topic.is_closed):
            best[name] = _match(question, parse, topic, opposite, phrase)
    return list(best.values())


def _main_noun(question: Question, found: Found) -> int:
    """The last word of the phrase's first noun: "guns", in "sentry guns"."""
    assert found.noun is not None
    return max((end for end in question.labels(found.noun).values() if end <= found.end), default=found.noun + 1) - 1


def _match(question: Question, parse: Parse, topic: Topic, opposite: bool, phrase: Phrase) -> Match:
    subject = parse.subject
    is_person = "person" in topic.who or topic.is_open
    if subject is UNSAID:
        subject = ME if "me" in topic.who and not (is_person and parse.frame == "is") else THEY if is_person else IT
    elif subject.name and topic.who and not {"person", "creature"} & set(topic.who):
        subject = subject._replace(pronoun="it")
    otherwise = THEY if subject is ME or "me" in topic.who or topic.is_open else ME
    return Match(
        topic.name,
        opposite,
        subject,
        being_after(question, parse.start + 1) or otherwise,
        thing_after(question, parse.start),
        "anyone" in topic.who,
        f"{'opposite ' if phrase.opposite else ''}{parse.frame}: {' '.join(phrase.steps)}",
    )


def _fit(topic: Topic, parse: Parse) -> float | None:
    """How well the subject suits the topic, or None if it does not."""
    if parse.frame in ("there", "asks"):
        return 1
    kinds = parse.subject.kinds
    return max((kinds[kind] for kind in topic.who if kind in kinds), default=None) if topic.who else 0


def _anywhere(words: Sequence[Word], lexicon: Lexicon) -> Iterator[tuple[Phrase, bool]]:
    """The `about` phrases that the question holds, each with whether a negation comes before it."""
    negations, passed = lexicon.words("negations"), lexicon.words("determiners", "asides")
    stems = {word: lexicon.stems(word, verb=True) for word in {each.text for each in words}}
    labels = [stems[text].union(*(lexicon.classes(s) for s in stems[text])) for text, _ in words]
    negated, seen = False, set[tuple[int, bool, int]]()
    for start, word in enumerate(words):
        for phrase in (each for label in sorted(labels[start]) for each in lexicon.phrases("about", label)):
            at = start
            for step in phrase.steps:
                options = step.split("/")
                while (
                    at < min(len(words) - 1, start + 20) and words[at].text in passed and labels[at].isdisjoint(options)
                ):
                    at += 1
                if at >= len(words) or labels[at].isdisjoint(options):
                    break
                at += 1
            else:
                if (key := (phrase.topic, phrase.opposite, len(phrase.steps))) not in seen:
                    seen.add(key)
                    yield phrase, negated
        negated = negated or word.text in negations


def _phrases_from(question: Question, parse: Parse) -> Iterator[tuple[Phrase, Found]]:
    """The phrases of this frame that account for the question from the start of the predicate."""
    verb = parse.frame in _VERB_FRAMES
    starts = [parse.start] if verb else [at for at, _ in _noun_starts(question, parse.start)]
    anywhere = {label for at in range(parse.start, question.size) for label in question.labels(at, verb=True)}
    firsts = {
        "...",
        *(label for at in starts for label in question.labels(at, verb)),
        *(f"...{each}" for each in anywhere),
    }
    for first in sorted(firsts):
        for phrase in question.lexicon.phrases(parse.frame, first):
            if any(map(anywhere.isdisjoint, phrase.needs)):
                continue
            if found := max(
                _follow(question, parse, phrase.steps, parse.start), default=None, key=lambda each: each.score
            ):
                yield phrase, found


def _follow(question: Question, parse: Parse, steps: Sequence[str], at: int, leading: bool = True) -> Iterator[Found]:
    """Each way in which the steps fit the words from `at` on. `leading` is for a phrase's first step."""
    step, rest = steps[0], steps[1:]
    if "END" in step and question.past(at, "asides", "closing words") >= question.size:
        yield Found(0.5, at)
    if step == "...":
        for later in range(at, question.size) if rest else ():
            for found in _follow(question, parse, rest, later, False):
                yield found._replace(score=found.score - 0.2 - _unread(question, at, later))
        if not rest:
            yield Found(-_unread(question, at, question.size), at)
    else:
        is_noun = (step == "a" and bool(rest)) or (leading and parse.frame in ("there", "has"))
        step, rest = (rest[0], rest[1:]) if step == "a" and rest else (step, rest)
        for start, end, score, noun in _places(question, parse, step, at, is_noun, leading):
            head, after_article = end - 1 if noun else None, question.among(start - 1, "determiners")
            if rest:
                # A noun must be whole before the phrase goes on: "the guard dog" is no guard.
                for found in _follow(question, parse, rest, end, False):
                    if not (noun and rest[0] == "..." and question.nouns(end) and not question.is_small(end)):
                        yield Found(score + found.score, found.end, found.noun if head is None else head)
            elif end == parse.stop:
                yield Found(score, end, head)
            elif parse.stop is None and _may_end(question, end, noun or after_article, parse.frame):
                yield Found(score - _unread(question, end, question.size), end, head)


def _places(
    question: Question, parse: Parse, step: str, at: int, is_noun: bool, leading: bool
) -> Iterator[tuple[int, int, float, bool]]:
    """Where one step fits: its start and end, its score, and whether it is a noun."""
    lexicon, verb = question.lexicon, not leading or parse.frame in _VERB_FRAMES
    for start, describing in _noun_starts(question, at):
        for label in step.split("/"):
            noun = is_noun or label in lexicon.nouns or label in ("SOMEONE", "NAME", "IT", "ME")
            end = question.labels(start, verb and not noun).get(label)
            if end is None or (start > at and not noun and (describing or leading)):
                continue
            if parse.frame == "is" and leading and not noun and question.is_plural(start):
                continue  # "Heavies" are not heavy.
            more_words = 0 if label in ("NAME", "SOMEONE") else end - start - 1
            yield start, end, _worth(lexicon, label) + 2.5 * more_words - 0.4 * describing, noun


def _worth(lexicon: Lexicon, label: str) -> float:
    """How much a word or a class says about the topic."""
    if label == "ANY" or label in lexicon.words("determiners"):
        return 0.3
    if label == "NAME" or label.lower() in lexicon.words("broad classes"):
        return 1.5
    return 2 if label in lexicon.nouns or label in lexicon.small else 3


def _noun_starts(question: Question, at: int) -> Iterator[tuple[int, int]]:
    """Each place from `at` where a noun could be, and how many describing words are passed to reach it."""
    describing = 0
    while at < question.size:
        yield at, describing
        if question.among(at, "kinds") and question.among(at + 1, "of"):
            at += 1
        elif not question.among(at, "determiners", "asides"):
            doing = (
                question.ends_in(at, "going on")
                and not question.among(at - 1, "determiners")
                and not question.nouns(at)
            )
            if question.is_small(at) or question.among(at, "changes a noun") or doing or describing == _MOST_DESCRIBING:
                return
            describing += 1
        at += 1


def _may_end(question: Question, end: int, noun: bool, frame: str) -> bool:
    """Whether the next word leaves a phrase its meaning. It does not in "give up", "draw a map" or "guard dog"."""
    at = question.past(end, "asides")
    if at >= question.size or question.among(at, "closing words", "after anything"):
        return True
    if not noun:
        return question.among(at, "after a verb") and at + 1 < question.size
    if question.among(at, "after a noun", "after a verb"):
        return True
    if frame == "is" and question.past(at + 1, "asides") >= question.size:
        return False  # What "Are the men on the roof armed?" asks is its last word.
    describes = question.ends_in(at, "verb forms") or question.lexicon.phrases("is", question.word(at))
    return bool(describes) and not question.nouns(at) and not question.is_small(at)


def _unread(question: Question, start: int, end: int) -> float:
    return _UNREAD * min(3, sum(not question.is_small(at) for at in range(start, end)))
