"""Who or what a question is about: where the subject's words may end, and what kind of subject it then is."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from oracle.tables.topics.lexicon import NOUN_KINDS
from oracle.tables.topics.question import Question


class Subject(NamedTuple):
    kinds: Mapping[str, float]  # what it may be, and how sure each guess is
    pronoun: str  # a key of PRONOUNS, or "" if the question leaves the subject unsaid
    name: str = ""  # what to call it first, where the pronoun would be a guess


ME = Subject({"me": 1.2}, "me")
IT = Subject({"it": 1.3, "thing": 1, "matter": 0.7, "creature": 0.65, "place": 0.6}, "it")
THEY = Subject({"they": 1.3, "person": 1, "creature": 0.8, "thing": 0.3}, "they")
UNSAID = Subject({"it": 1, "thing": 0.7, "person": 0.6, "creature": 0.6, "place": 0.5, "matter": 0.5, "me": 0.4}, "")
ANYONE = Subject({"anyone": 2, "person": 0}, "they")
# By the list of the grammar that holds their words.
PRONOUNS = {
    "me": ME,
    "he": Subject({"person": 1}, "he"),
    "she": Subject({"person": 1}, "she"),
    "it": IT,
    "they": THEY,
    "anyone": ANYONE,
    "anything": Subject({"anything": 2}, "it"),
}
_UNKNOWN = {"thing": 0.2, "creature": 0.1, "person": 0.1, "place": 0, "matter": 0}
_LONGEST = 7  # words, up to the main noun


def subjects(question: Question, start: int) -> Iterator[tuple[Subject, int, float]]:
    """Each way to cut a subject from `start`, with where it ends and how doubtful that cut is."""
    first = start + 2 if question.among(start, "shares") and question.among(start + 1, "of") else start
    if question.among(first + 1, "and") and question.among(first + 2, "me"):
        yield ME, first + 3, 0
    if pronoun := next((name for name in PRONOUNS if question.among(first, name)), None):
        subject = THEY if first > start and pronoun != "me" else PRONOUNS[pronoun]
        counts_a_noun = subject is THEY and question.among(first, "determiners") and question.nouns(first + 1)
        yield subject, first + 1, 3 if counts_a_noun else 0
        if pronoun.startswith("any"):
            yield from _with_more_words(question, subject, question.past(first + 1, "asides"), 0)
    doubt = 0.0
    for at in range(first, min(first + _LONGEST, question.size - 1)):
        opening = at == first or question.among(at - 1, "determiners", "and")
        if question.among(at, "determiners"):
            # "Is this a trap?" has its subject before the second of these.
            if question.among(at, "articles") and not (at == first or question.among(at - 1, "shares", "and")):
                return
        elif question.is_small(at):
            if at == first or not question.among(at, "asides" if opening else "and"):
                return
        else:
            if not (opening or _is_known(question, at)):
                after_noun = _is_known(question, at - 1)
                is_verb = question.ends_in(at, "verb forms") and (after_noun or not question.nouns(at + 1))
                if is_verb or at - 1 in question.names:
                    return
                if after_noun and question.lexicon.knows(question.word(at)):
                    return
                doubt += 2 if after_noun else 0.5
            if _goes_on(question, at):
                continue
            subject = described(question, start, at)
            yield subject, at + 1, doubt + (at - first) * 0.05
            if at not in question.names or question.among(at + 1, "of"):
                yield from _with_more_words(question, subject, at + 1, doubt)


def _with_more_words(
    question: Question, subject: Subject, at: int, doubt: float
) -> Iterator[tuple[Subject, int, float]]:
    """As in "the man at the gate", or "the man who saw us"."""
    clause = question.among(at, "subject clauses")
    if clause or question.among(at, "subject links"):
        for last in range(at + 1, min(at + 6, question.size - 1)):
            if question.among(last, "conditions"):
                return
            sure = _is_known(question, last) or question.among(last, "pronouns")
            if (sure or not question.is_small(last)) and not _goes_on(question, last):
                yield subject, last + 1, doubt + (last - at) * 0.3 + (0.5 if clause else 0) + (0 if sure else 0.8)


def _goes_on(question: Question, at: int) -> bool:
    """Whether the next word belongs with this one, as in "Maestro Bellini" and "the old road"."""
    if question.among(at + 1, "possessive"):
        return True
    if at in question.names:
        return at + 1 in question.names and at + 2 < question.size
    describes = not question.nouns(at) and question.lexicon.phrases("is", question.word(at))
    return bool(describes and question.nouns(at + 1))


def _is_known(question: Question, at: int) -> bool:
    return at in question.names or bool(question.nouns(at))


def described(question: Question, start: int, head: int) -> Subject:
    """The subject whose words begin at `start`, and whose main noun is at `head`."""
    word, classes, lexicon = question.word(head), question.nouns(head), question.lexicon
    joined = any(question.among(at, "and") for at in range(start, head))
    looks_plural = question.ends_in(head, "plural forms") and not question.ends_in(head, "singular forms")
    singular = question.among(start, "singulars") or (
        bool(lexicon.classes(word)) and not question.among(head, "plurals")
    )
    plural_verb = question.among(0, "plural helping verbs") and (
        start == 1 or (start == 2 and question.among(1, "there"))
    )
    many = joined or plural_verb or question.among(head, "plurals") or (looks_plural and not singular)
    titled = head in question.names and head - 1 in question.names
    if (
        head in question.names
        and (not classes or titled)
        and (not question.among(start, "determiners") or word in question.known)
    ):
        return _named(question, head, joined)
    kinds = dict.fromkeys(classes, 1.5) | {kind: 1.0 for name, kind in NOUN_KINDS.items() if name in classes}
    if "FOLK" in classes:
        kinds["person"] = 0.8
    elif "VEHICLE" in classes:
        kinds["creature"] = -0.2  # A ship can chase or flee, as a creature does.
    if not classes:
        guesses = (kind for kind in ("person", "matter") if question.ends_in(head, f"{kind} endings"))
        kinds = _UNKNOWN | dict.fromkeys(guesses, 0.5) | ({"person": 0.3} if head in question.names else {})
    if many:
        return Subject(kinds, "they")
    if classes & {"MAN", "WOMAN"}:
        return Subject(kinds, "he" if "MAN" in classes else "she")
    if classes and "person" not in kinds and not (head in question.names and "creature" in kinds):
        return Subject(kinds, "it")
    # "The guard" needs no guess at a gender, and "the xorn" none at whether it is alive.
    pronoun = "they" if kinds.get("person", 0) >= 0.3 and "CREATURE" not in classes else "it"
    if (head in question.names and classes) or question.among(head, "nameless"):
        pronoun = "they"  # "The Harpy" and "the last one" are most likely people.
    return Subject(kinds, _gender(question, head) or pronoun, _noun(question, start, head))


def _named(question: Question, head: int, joined: bool) -> Subject:
    first = next(at for at in range(head, -1, -1) if at - 1 not in question.names)
    known = question.known.get(question.word(head))
    if known == "me":
        return ME
    if joined:
        return THEY
    titles = {name for at in range(first, head) for name in question.nouns(at)}
    if "PLACE" in question.nouns(head):
        return Subject({"place": 1}, "it")
    pronoun = "he" if "MAN" in titles else "she" if "WOMAN" in titles else _gender(question, head) or "they"
    kinds = {"person": 1, "creature": 0.6} if known or titles else {"person": 1, "creature": 0.6, "place": 0.1}
    name = " ".join(each[:1].upper() + each[1:] for each in question.typed[first : head + 1])
    return Subject(kinds, pronoun, name)


def _gender(question: Question, head: int) -> str:
    """In "Does Bo draw his sword?", the player has said it."""
    for at in range(head + 1, question.size):
        if question.among(at, "his"):
            return "he"
        if question.among(at, "her") and not question.is_small(at + 1):
            return "she"
    return ""


def being_after(question: Question, start: int) -> Subject | None:
    """The first person or creature named from `start` on: whoever the thing is done to."""
    for at in range(start, question.size):
        if question.among(at, "mine"):
            continue
        pronoun = next((name for name in ("me", "he", "she", "they") if question.among(at, f"{name} as object")), None)
        if pronoun and (question.is_small(at + 1) or not question.among(at, "determiners")):
            return PRONOUNS[pronoun]
        is_being = at in question.names or question.nouns(at) & {"PERSON", "CREATURE"}
        if is_being and not _is_known(question, at + 1):
            opening = next((each for each in range(at - 1, max(start, at - 3) - 1, -1) if question.is_small(each)), at)
            # In "remember that Pip lied", the word before the name is no article.
            joins = at in question.names and question.among(opening, "subject clauses")
            begins = question.among(opening, "determiners") and not joins
            return described(question, opening if begins else at, at)
    return None


def thing_after(question: Question, start: int) -> Subject:
    """The first thing named from `start` on, as "the mule" is in "Does she lend me her old mule?"."""
    for opening in range(start, question.size):
        head = opening + 1
        if question.among(opening, "determiners") and not question.is_small(head):
            while not question.is_small(head + 1) and (not question.nouns(head) or question.nouns(head + 1)):
                head += 1
            sure = question.nouns(head) or (head == opening + 1 and not question.lexicon.knows(question.word(head)))
            thing = described(question, opening, head)
            if (
                sure
                and head not in question.names
                and "PERSON" not in thing.kinds
                and not question.among(head + 1, "possessive")
            ):
                return Subject(
                    {}, "they" if thing.pronoun == "they" and not thing.name else "it", _noun(question, opening, head)
                )
    return IT


def _noun(question: Question, start: int, head: int) -> str:
    """A main noun with its article: "the guard", "your friend"."""
    if question.among(head, "nameless"):
        return ""
    if start == 1 and question.among(0, "helping verbs") and not (question.is_small(1) or question.nouns(head)):
        # A word with no article, such as "command", is a name. A possessive was cut off as a word of its own.
        parts = zip(question.words[start : head + 1], question.typed[start : head + 1], strict=True)
        return "".join(word if word == "'s" else f" {typed}" for word, typed in parts).lstrip()
    article = "".join(question.lexicon.words("yours" if question.among(start, "mine") else "the"))
    pair = f"{question.word(head - 1)} {question.word(head)}"
    alone = question.typed[head] if head else question.word(head)
    return f"{article} {pair if question.lexicon.classes(pair) else alone}"
