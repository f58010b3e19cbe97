"""What a table is, whichever kind of file it came from."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from math import gcd
from typing import Any, NamedTuple
from zlib import crc32

from oracle.names import fold

Span = tuple[int, int]  # the lowest and highest total of a row

STAT_TABLES = ("bestiary", "armoury")
WEIGHT_PLACES = 6

EFFECT_KEYS = ("later", "thread", "clock", "meet", "edge", "distinct")
YES_OR_NO_KEYS = ("meet", "distinct")
OPENINGS = "story-opening"
OPENING_KEYS = ("hero", "weapon", "person", "thread", "clock", "scene", "question")

# A topic's name starts with this, so that no topic can hide a table of the player's or be taken for one.
TOPIC = "topic: "
WORD_CLASSES, GRAMMAR = "topic-words", "topic-grammar"
HIDDEN = "hidden-entries"  # under the name of each table or topic, the texts that are never drawn
FRAMES = ("about", "asks", "is", "do", "did", "can", "has", "there")
OPEN_ANSWER = "answer"
ANSWER_PARTS = ("yes-and", "yes-but", "no-but", "no-and", OPEN_ANSWER)
PHRASE_PARTS = ("who", *FRAMES, "opposite", *(f"opposite {frame}" for frame in FRAMES[2:]))


class Problem(NamedTuple):
    line: int
    message: str  # what is wrong, and how to mend it
    file: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Unreadable(Exception):
    """A fault that costs the whole file."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(line, message)


class Entry(NamedTuple):
    text: str
    line: int
    weight: float = 1  # in a table of ranges, the number of ways to roll this row
    when: tuple[str, ...] = ()
    condition: str | None = None
    spans: tuple[Span, ...] = ()
    stats: str | None = None  # in the bestiary and the armoury, where `text` is the name
    part: str = ""  # in a topic or a list of words, the key that it is under
    extras: tuple[tuple[str, str], ...] = ()  # the narrator's keys that it has, each with its value
    file: str = ""

    @property
    def key(self) -> str:
        """It identifies the entry, however that is filled in."""
        return f"{crc32(self.text.encode()):08x}"

    @property
    def is_result(self) -> bool:
        """Whether it can be drawn, as a topic's phrases cannot."""
        return not self.part or self.part in ANSWER_PARTS


class Bundle(NamedTuple):
    """Some entries of a very long table, which are loaded only if the draw falls among them."""

    weight: float
    entries: Callable[[], Sequence[Entry]]
    file: str = ""


class Table(NamedTuple):
    name: str
    line: int
    entries: tuple[Entry, ...]
    dice: str | None = None
    assumed: bool = False  # the file did not name the dice
    extend: bool = False
    problems: tuple[Problem, ...] = ()
    file: str = ""
    deck: bool = False
    bundles: tuple[Bundle, ...] = ()  # the rest of its entries, in a table that is only to be drawn from

    @property
    def key(self) -> str:
        return key_of(self.name)

    def whole(self) -> "Table":
        if not self.bundles:
            return self
        rest = (entry for bundle in self.bundles for entry in bundle.entries())
        return self._replace(entries=(*self.entries, *rest), bundles=())

    def with_problems(self, earlier: Sequence[Problem]) -> "Table":
        return self._replace(problems=(*earlier, *self.problems))

    def found_in(self, file: str) -> "Table":
        return self._replace(
            entries=tuple(Entry(*entry[:-1], file) for entry in self.entries),
            problems=tuple(problem._replace(file=file) for problem in self.problems),
            file=file,
        )


class Reading(NamedTuple):
    """All that could be read from one file."""

    tables: Sequence[Table] = ()
    problems: Sequence[Problem] = ()  # the problems that belong to none of the tables
    credit: Sequence[str] = ()
    links: Mapping[str, str] = {}  # for each table in another file, the words to show if the player lacks it
    notes: Sequence[Problem] = ()  # where the file can be read two ways: which was taken, and how to have the other

    def all_problems(self) -> list[Problem]:
        found = [*self.problems, *(problem for table in self.tables for problem in table.problems)]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line)


def reading_of(tables: Sequence[Table], problems: Sequence[Problem] = (), credit: Sequence[str] = ()) -> Reading:
    """Leave out the tables that have no entries, but keep their problems, which say why."""
    orphaned = [problem for table in tables if not table.entries for problem in table.problems]
    return Reading([table for table in tables if table.entries], [*problems, *orphaned], credit)


def key_of(name: str) -> str:
    """What all spellings of one table's name have in common."""
    folded = fold(name)
    return "armoury" if folded == "armory" else folded


def has_parts(name: str) -> bool:
    """Whether this names a topic, or another table that is made of named lists."""
    return name.startswith(TOPIC) or key_of(name) in map(key_of, (WORD_CLASSES, GRAMMAR, HIDDEN))


def slug(title: str) -> str:
    """A title as a name that is easy to type, and safe for a file: "Road Events (d6)" is road-events-d6."""
    letters = unicodedata.normalize("NFC", title[:500].lower().replace("'", "").replace("’", ""))
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
    return "-".join(words)[:60].rstrip("-")


def name_from(*titles: str) -> str:
    """A name for a table or its file, made from the first of these titles that has a letter or a digit."""
    return next(filter(None, map(slug, titles)), "table")


def unused(name: str, taken: set[str]) -> str:
    """`name`, with a number after it if its key is in `taken`. The key of the result is added to `taken`."""
    numbered, number = name, 1
    while key_of(numbered) in taken:
        number = number + 1 if number < 100 else max(number + 1, len(taken))
        numbered = f"{name}-{number}"
    taken.add(key_of(numbered))
    return numbered


def shares(entries: Sequence[Entry | Bundle]) -> list[int]:
    """The entries' weights as whole numbers, so that chances are exact."""
    weights = [entry.weight for entry in entries]
    if all(isinstance(weight, int) for weight in weights):
        return [int(weight) for weight in weights]
    scaled = [round(weight * 10**WEIGHT_PLACES) for weight in weights]
    common = gcd(*scaled)
    return [weight // common for weight in scaled]


def packed(table: Table) -> list[Any]:
    """A table as JSON, for the cache. Most entries are only text, and are kept short."""
    entries = [
        (each.text, each.line, each.part) if each == Entry(each.text, each.line, part=each.part) else each[:-1]
        for each in table.entries
    ]
    return [table.name, table.line, entries, table.dice, table.assumed, table.extend, table.problems, table.deck]


def unpacked(stored: Sequence[Any], file: str) -> Table:
    name, line, entries, dice, assumed, extend, problems, deck = stored
    entries = unpacked_entries(entries, file)
    problems = tuple(Problem(at, message, file) for at, message, _ in problems)
    return Table(name, line, entries, dice, assumed, extend, problems, file, deck)


def unpacked_entries(stored: Sequence[Any], file: str) -> tuple[Entry, ...]:
    return tuple(_unpacked_entry(entry, file) for entry in stored)


def _unpacked_entry(stored: Sequence[Any], file: str) -> Entry:
    if len(stored) == 3:
        return Entry(stored[0], stored[1], part=stored[2], file=file)
    text, line, weight, when, condition, spans, stats, part, extras = stored
    spans, extras = tuple(map(tuple, spans)), tuple(map(tuple, extras))
    return Entry(text, line, weight, tuple(when), condition, spans, stats, part, extras, file)
