"""Every topic's phrases, the word classes and the grammar, ready to look up."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from oracle.names import unaccented
from oracle.tables.library import Library
from oracle.tables.model import FRAMES

NOUN_KINDS = {"PERSON": "person", "CREATURE": "creature", "OBJECT": "thing", "PLACE": "place", "MATTER": "matter"}
SPECIAL_STEPS = ("...", "ANY", "NAME", "END")
WIDER_KINDS = {"being": ("person", "creature"), "actor": ("person", "creature", "me")}
SUBJECT_KINDS = (*NOUN_KINDS.values(), *WIDER_KINDS, "me", "it", "they", "anyone", "anything", "any")

# Chinese and Japanese put no space between words, so there each character counts as one.
_WORD = r"[\u2e80-\u9fff]|['’]?(?:(?![\u2e80-\u9fff])[^\W_]|[\u0300-\u036f\u0900-\u0dff])+"
_SHELVES = 1024


class Topic(NamedTuple):
    name: str
    who: list[str]  # the kinds of subject that it suits; any, if there are none
    is_open: bool  # it answers open questions
    is_closed: bool
    own: bool  # the player thought of it, and so it wins over a built-in one
    layer: int
    size: int  # its number of phrases


class Phrase(NamedTuple):
    topic: int
    opposite: bool
    steps: Sequence[str]  # each a word, a class or several of them with / between
    needs: Sequence[frozenset[str]]  # a question must have one of each, somewhere


class Lexicon:
    """It is stored as many short texts, so that `oracle say` unpacks only the few that one question needs."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self._grammar: dict[str, list[str]] = stored["grammar"]
        self._shelves: list[str] = stored["shelves"]
        self.nouns = set(stored["nouns"])  # the classes that hold nouns
        self.has_about: bool = stored["has_about"]
        self.words = cache(self._words)
        self.pairs = cache(self._pairs)
        self.topic = cache(self._topic)
        self._shelf = cache(self._unpacked)
        self.phrases = lru_cache(20_000)(self._phrases)
        self.classes = lru_cache(20_000)(self._classes)
        self.stems = lru_cache(20_000)(self._stems)
        self.small = self.words("determiners", "pronouns", "links", "asides", "helping verbs")
        self._roots = {form: root for root, *forms in self.pairs("irregular verbs") for form in forms}
        self.short_forms = {form: full for form, *full in self.pairs("short forms")}

    def knows(self, word: str) -> bool:
        stems = self.stems(word, True)
        return any(self._fact(f"{kind} {stem}") for stem in stems for kind in ("class", *FRAMES))

    def _words(self, *lists: str) -> frozenset[str]:
        return frozenset(word for name in lists for word in self._grammar.get(name, ()))

    def _pairs(self, name: str) -> list[tuple[str, ...]]:
        """A list of the grammar whose items each have several words, in order."""
        return [tuple(each.split()) for each in self._grammar.get(name, ())]

    def _classes(self, word: str) -> list[str]:
        return self._fact(f"class {word}").split()

    def _topic(self, number: int) -> Topic:
        return Topic(*json.loads(self._fact(f"topic {number}")))

    def _phrases(self, frame: str, first: str) -> list[Phrase]:
        """The phrases that begin with this word or class."""
        rows = map(str.split, filter(None, self._fact(f"{frame} {first}").split(",")))
        return [Phrase(int(topic), sign == "-", steps, _needs(steps)) for topic, sign, *steps in rows]

    def _fact(self, key: str) -> str:
        return self._shelf(_shelf_of(key)).get(key, "")

    def _unpacked(self, number: int) -> dict[str, str]:
        cells = self._shelves[number].split("|") if self._shelves else []
        return dict(zip(cells[::2], cells[1::2], strict=False))

    def _stems(self, word: str, verb: bool) -> set[str]:
        """A word, and all that it may be a form of: plurals always, and tenses for a `verb`."""
        found = {word, self._roots.get(word, word)} if verb else {word}
        if word in self.small or len(word) < 4 or word[-1] == word[-2]:
            return found
        for name in ("plural endings", "verb endings") if verb else ("plural endings",):
            for ending, *instead in self.pairs(name):
                if word.endswith(ending) and len(stem := word.removesuffix(ending) + "".join(instead)) > 1:
                    doubled = name == "verb endings" and stem[-1] == stem[-2]
                    found |= {stem, stem[:-1]} if doubled else {stem}
        return found


def lexicon_of(library: Library) -> Lexicon:
    def gathered() -> dict[str, Any]:
        from oracle.tables.topics import gathering

        return gathering.gathered(library)

    return library.made_from_topics(gathered, Lexicon)


def shelved(facts: Mapping[str, str]) -> list[str]:
    shelves: list[list[str]] = [[] for _ in range(_SHELVES)]
    for key, fact in facts.items():
        shelves[_shelf_of(key)] += key, fact
    return list(map("|".join, shelves))


def typed_words(text: str) -> list[str]:
    """An apostrophe stays with what follows it. The simple pattern spares plain text a slow compilation."""
    return re.findall("'?[A-Za-z0-9]+" if text.isascii() else _WORD, text)


def plain_words(text: str) -> list[str]:
    return [word if word == "'s" else word.lstrip("'") for word in typed_words(unaccented(text))]


def _shelf_of(key: str) -> int:
    return crc32(key.encode()) % _SHELVES


def _needs(steps: Sequence[str]) -> list[frozenset[str]]:
    return [frozenset(step.split("/")) for step in steps[1:] if step not in ("...", "a") and "END" not in step]
