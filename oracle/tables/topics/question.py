"""A question as words, each with the stems and classes that it may stand for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from oracle.names import unaccented
from oracle.tables.topics.lexicon import Lexicon, typed_words

_LONGEST_CLAUSE = 40  # words; the rest of a longer one goes unread
_LONGEST_MEMBER = 4  # words, in one member of a class


class Word(NamedTuple):
    text: str  # without case or accents
    typed: str


def words_in(text: str, lexicon: Lexicon) -> list[Word]:
    """With short forms spelt out, so that "isn't" is "is not"."""
    short, words = lexicon.short_forms, list[Word]()
    for typed in typed_words(re.sub(r"(?<=[sS])'(?!\w)", "'s", text.replace("’", "'"))):
        word = unaccented(typed)
        if words and words[-1].text + word in short:
            word = words.pop().text + word
        spelt = short.get(word) or [word if word == "'s" else word.lstrip("'")]
        words += [Word(each, each if word in short else typed.lstrip("'’")) for each in spelt]
    # "Isn't it locked?" expects a Yes if it is.
    if (
        len(words) > 1
        and words[0].text in lexicon.words("helping verbs")
        and words[1].text in lexicon.words("negations")
    ):
        del words[1]
    return words


def asking_clause(question: str, lexicon: Lexicon, is_open: bool) -> list[Word]:
    """The part that asks, without what leads up to it, as in "Okay, if I knock, does anyone answer?"."""
    text = question[-1000:].replace("？", "?").replace("—", ",")
    sentences = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", text).split("? ")
    helping, conditions = lexicon.words("helping verbs"), lexicon.words("conditions")
    clauses = [
        words
        for text in re.split(r"[,;:]|\s-+\s", next((each for each in sentences if " " in each.strip()), sentences[0]))
        if (words := _without_lead_in(words_in(text, lexicon), lexicon))
    ]
    for at, words in enumerate([] if is_open else clauses):
        if words[0].text in helping:
            # In "Is Bo, the smith, at home?", the first clause is only a start.
            return words if len(words) > 2 or at == len(clauses) - 1 else words + clauses[-1]
    longest = max(clauses, key=len, default=[])
    if longest and longest[0].text in conditions and not is_open:
        asks = [at for at, word in enumerate(longest) if word.text in helping and at > 2]
        return clauses[-1] if clauses[-1] is not longest else longest[asks[-1] :] if asks else []
    return longest


def _without_lead_in(words: list[Word], lexicon: Lexicon) -> list[Word]:
    start = tuple(word.text for word in words[:6])
    size = max((len(each) for each in lexicon.pairs("lead-ins") if start[: len(each)] == each), default=0)
    return _without_lead_in(words[size:], lexicon) if size else words


class Question:
    def __init__(self, words: list[Word], lexicon: Lexicon, known: Mapping[str, str]) -> None:
        """`known` gives the kind of subject, such as "me" or "person", for each word of the campaign's names."""
        self.lexicon, self.known = lexicon, known
        self.typed = [word.typed for word in words[:_LONGEST_CLAUSE]]
        self.words = [word.text for word in words[:_LONGEST_CLAUSE]]
        self.size = len(self.words)
        # In A Line Typed Like This, capitals say nothing.
        capitals = self.size < 3 or not all(each[:1].isupper() for each in self.typed)
        self.names = {at for at in range(self.size) if self._is_name(at, capitals)}
        self._labels: dict[tuple[int, bool], dict[str, int]] = {}

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.size else ""

    def among(self, at: int, *lists: str) -> bool:
        return 0 <= at < self.size and self.words[at] in self.lexicon.words(*lists)

    def past(self, at: int, *lists: str) -> int:
        while self.among(at, *lists):
            at += 1
        return at

    def ends_in(self, at: int, *lists: str) -> bool:
        return self.word(at).endswith(tuple(self.lexicon.words(*lists)))

    def is_small(self, at: int) -> bool:
        """Whether this is a word of grammar, such as "the", or is past the end."""
        return at >= self.size or self.words[at] in self.lexicon.small

    def is_plural(self, at: int) -> bool:
        word, lexicon = self.word(at), self.lexicon
        return self.ends_in(at, "plural forms") and not (lexicon.classes(word) or lexicon.phrases("is", word))

    def nouns(self, at: int) -> set[str]:
        """The classes of noun that this word is in."""
        return self.labels(at).keys() & self.lexicon.nouns

    def labels(self, at: int, verb: bool = False) -> dict[str, int]:
        """Each stem and class that starts at this word, and where it ends."""
        if (at, verb) not in self._labels:
            self._labels[at, verb] = self._labelled(at, verb) if 0 <= at < self.size else {}
        return self._labels[at, verb]

    def _labelled(self, at: int, verb: bool) -> dict[str, int]:
        lexicon, word = self.lexicon, self.words[at]
        stems = lexicon.stems(word, verb)
        found = dict.fromkeys(stems, at + 1)
        for end in range(at + 1, min(at + _LONGEST_MEMBER, self.size) + 1):
            members = [" ".join([stem, *self.words[at + 1 : end]]) for stem in stems]
            members += [
                " ".join([*self.words[at : end - 1], stem]) for stem in lexicon.stems(self.words[end - 1], False)
            ]
            found |= {name: end for member in members for name in lexicon.classes(member)}
        if verb:
            # "Guarded" is no form of the noun "guard".
            found = {label: end for label, end in found.items() if label not in lexicon.nouns} | self.labels(at)
        elif at in self.names and (word in self.known or not self._is_noun_too(at, found.keys() & lexicon.nouns)):
            end = next(end for end in range(at + 1, self.size + 1) if end not in self.names)
            found = {"NAME": end, "SOMEONE": end} | ({"ME": end} if self.known.get(word) == "me" else {})
        if word.isdecimal():
            found["NUMBER"] = at + 1
        return found if self.is_small(at) else found | {"ANY": at + 1}

    def _is_noun_too(self, at: int, classes: set[str]) -> bool:
        """ "Father" and "the Tower" are nouns despite their capitals. "Is Moth there?" has a name."""
        described = self.among(at - 1, "determiners") or at - 1 in self.names or self.ends_in(at, "plural forms")
        return bool(classes) and ("PERSON" in classes or described)

    def _is_name(self, at: int, capitals: bool) -> bool:
        word, capital = self.words[at], capitals and self.typed[at].istitle()
        if self.is_small(at):
            return False
        if word in self.known:
            return (capital and self.size > 1) or not self.lexicon.knows(word)
        # The first word has a capital whatever it is.
        return capital and (at > 0 or (self.size > 1 and not self.lexicon.knows(word)))
