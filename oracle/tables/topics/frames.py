"""The ways to read a question as a subject and a frame: is, do, did, can, has or there."""

from collections.abc import Iterator
from typing import NamedTuple

from oracle.tables.topics.question import Question
from oracle.tables.topics.subjects import IT, ME, UNSAID, Subject, described, subjects

_LONGEST_FRAGMENT = 6  # words


class Parse(NamedTuple):
    frame: str
    subject: Subject
    start: int  # where a topic's phrase must begin
    score: float = 0
    negated: bool = False
    stop: int | None = None  # where it must end, if the words after it are already accounted for
    fragment: bool = False


def parses(question: Question) -> Iterator[Parse]:
    if not question.among(0, "helping verbs"):
        yield from _without_a_helping_verb(question)
    elif question.among(1, "there"):
        yield _there(question, 2)
    else:
        if question.among(0, "being") and question.among(1, "indefinite"):
            yield Parse("there", IT, 1, -1)
        for subject, end, doubt in subjects(question, 1):
            # In "Is the guard captain here?", the second noun is still part of the subject.
            cut_short = question.among(0, "being") and not question.is_small(end - 1) and question.nouns(end)
            doubt += 2.5 if cut_short and end + 1 < question.size and end - 1 not in question.names else 0
            yield from _predicates(question, question.word(0), Parse("", subject, end, -doubt))


def _there(question: Question, start: int, score: float = 0) -> Parse:
    at = question.past(start, "asides", "helping verbs", "being")
    negated = question.among(at, "negations")
    return Parse("there", IT, at + 1 if negated else at, score, negated)


def _without_a_helping_verb(question: Question) -> Iterator[Parse]:
    """A statement, as in "He's lying?", or a fragment, as in "Any guards?" and "Locked?"."""
    if question.among(0, "there"):
        yield _there(question, 1)
        return
    if question.among(0, "indefinite"):
        yield _there(question, 0, 0.2)._replace(fragment=question.among(0, "singulars"))
        if question.among(0, "shares") and not question.among(1, "of"):
            return  # "Any goblin bodies?" has no subject.
    if question.size <= _LONGEST_FRAGMENT:
        if not question.among(0, "indefinite", "the"):
            yield _there(question, 0, 0.2)._replace(fragment=True)
        unsaid = Parse("", UNSAID, 0, -0.8, fragment=True)
        yield from _predicates(question, "", unsaid, being=True)
        yield from _predicates(question, "", unsaid._replace(score=-2))
    for subject, end, doubt in subjects(question, 0):
        at = question.past(end, "asides")
        if question.among(at, "helping verbs"):
            yield from _predicates(question, question.word(at), Parse("", subject, at + 1, -doubt))
        if doubt < 0.5:
            yield from _predicates(question, "", Parse("", subject, end, -1))
            # "Cameras in the hall?" asks whether there are any, and not where they are.
            bare = not (question.is_small(0) or 0 in question.names) and question.among(at, "links")
            if not (question.nouns(at) or bare):
                yield from _predicates(question, "", Parse("", subject, end, -0.5), being=True)


def _predicates(question: Question, helping: str, parse: Parse, being: bool = False) -> Iterator[Parse]:
    at, words = question.past(parse.start, "asides"), question.lexicon.words
    at = at - 1 if at == question.size > parse.start else at  # In "Is she pretty?", the aside is the question.
    here, being = parse._replace(start=at), being or helping in words("being")
    if at >= question.size:
        return
    if question.among(at, "negations"):
        yield from _predicates(question, helping, here._replace(start=at + 1, negated=not parse.negated), being)
        return
    if being:
        yield from _is(question, here)
        if question.among(at, "kinds") and question.among(at + 1, "of"):
            yield from _is(question, here._replace(start=at + 2))
        if question.among(at, "anyone", "anything") and not question.is_small(at + 1) and helping:
            yield from _is(question, here._replace(start=at + 1))
    if helping in words("able"):
        yield here._replace(frame="can", score=parse.score + 0.5)
        participle = len(question.lexicon.stems(question.word(at + 1), verb=True)) > 1
        if question.among(at, "being") and participle and not question.ends_in(at + 1, "going on", "plural forms"):
            # "Can it be opened?" is "Can I open it?".
            yield Parse("can", ME, at + 1, parse.score + 0.5, parse.negated)
    going_on = question.ends_in(at, "going on")
    doing = going_on if being else not (going_on and helping and question.nouns(at) and len(question.word(at)) > 5)
    if doing:
        yield here._replace(frame="do", score=parse.score - (0.2 if being else 0))
    if doing and helping in words("past"):
        yield here._replace(frame="did", score=parse.score + 0.6)
    if question.among(at, "being", "past") and helping:
        yield from _predicates(question, question.word(at), here._replace(start=at + 1))
    yield from _after_leading_words(question, here, doing)


def _is(question: Question, parse: Parse) -> Iterator[Parse]:
    """A noun in the predicate tells what the subject is: "it" is a person in "Is it the cook?"."""
    first = head = question.past(parse.start, "determiners", "asides")
    while not question.is_small(head) and not (question.nouns(head) and not question.nouns(head + 1)):
        head += 1
    if not question.nouns(head):
        yield parse._replace(frame="is")
        return
    noun, subject = described(question, parse.start, head), parse.subject
    if subject in (IT, UNSAID) and "PERSON" in noun.kinds:
        subject = Subject({"it": 1.3, "person": 1}, noun.pronoun)
    elif subject.name and "place" in subject.kinds and "PLACE" in noun.kinds:
        subject = Subject({"place": 1}, "it")
    yield parse._replace(frame="is", subject=subject)
    if parse.start < first == head - 1 and not question.nouns(first) and not question.among(first, "changes a noun"):
        # "Is it a friendly dog?" asks whether the dog is friendly.
        yield Parse("is", subject._replace(kinds=noun.kinds), first, parse.score, parse.negated, stop=head)


def _after_leading_words(question: Question, parse: Parse, doing: bool) -> Iterator[Parse]:
    """Look through "seem to be", "manage to", "have" and "find" to what is really asked."""
    subject, labels = parse.subject, question.labels(parse.start, verb=True)
    for name in ("THEN-IS", "THEN-ADJECTIVE", "THEN-DO", "THEN-NOT", "THEN-CAN", "THEN-HAS", "THEN-THERE"):
        end = labels.get(name)
        if end is None or not (doing or end > parse.start + 1):
            continue
        onward = parse._replace(start=end, score=parse.score + 0.2, negated=parse.negated != (name == "THEN-NOT"))
        acts = max(subject.kinds.get(kind, 0) for kind in ("me", "person", "creature")) > 0.7
        if name in ("THEN-IS", "THEN-ADJECTIVE"):
            # To get hurt is to be hurt, but to get a reward is not to be one.
            if name == "THEN-IS" or not (
                question.among(end, "determiners") or question.nouns(end) or end in question.names
            ):
                yield from _predicates(question, "", onward._replace(score=parse.score - 0.3), being=True)
        elif name == "THEN-HAS":
            yield onward._replace(frame="has", score=parse.score + 1)
            if not acts:
                yield _there(question, end, parse.score + 0.5)
        elif name == "THEN-THERE":
            # What guards find is their affair. What the hero finds is there.
            definite = end in question.names or (
                question.among(end, "articles") and not question.among(end, "indefinite")
            )
            if acts and not definite and not subject.kinds.keys() & {"PERSON", "CREATURE", "anyone"}:
                yield _there(question, end, parse.score + 2.4)
        elif end > parse.start + 1 or question.ends_in(end, "going on"):
            helping = min(question.lexicon.words("able"), default="") if name == "THEN-CAN" else ""
            yield from _predicates(question, helping, onward)
