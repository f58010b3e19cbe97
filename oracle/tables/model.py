"""What a table is, whichever kind of file it came from."""

import unicodedata
from collections.abc import Mapping, Sequence
from math import gcd
from typing import Any, NamedTuple

from oracle.names import fold

Span = tuple[int, int]  # the lowest and highest total of a row

STAT_TABLES = ("bestiary", "armoury")
WEIGHT_PLACES = 6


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

    def found_in(self, file: str) -> "Table":
        return self._replace(
            entries=tuple(Entry(*entry[:-1], file) for entry in self.entries),
            problems=tuple(problem._replace(file=file) for problem in self.problems),
            file=file,
        )


class Reading(NamedTuple):
    """All that could be read from one file."""

    tables: Sequence[Table] = ()
    problems: Sequence[Problem] = ()  # those that belong to none of the tables
    credit: Sequence[str] = ()
    links: Mapping[str, str] = {}  # references to tables in other files, each with the words to use failing that

    def all_problems(self) -> list[Problem]:
        found = [*self.problems, *(problem for table in self.tables for problem in table.problems)]
        return sorted(dict.fromkeys(found), key=lambda problem: problem.line)


def key_of(name: str) -> str:
    """What all spellings of one table's name have in common."""
    folded = fold(name)
    return "armoury" if folded == "armory" else folded


def slug(title: str) -> str:
    """A title as a name that is easy to type, and safe for a file: "Road Events (d6)" is road-events-d6."""
    letters = unicodedata.normalize("NFC", title[:500].lower().replace("'", "").replace("’", ""))
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
    return "-".join(words)[:60].rstrip("-")


def unused(name: str, taken: set[str]) -> str:
    """`name`, with a number after it if its key is taken. It is taken from now on."""
    numbered, number = name, 1
    while key_of(numbered) in taken:
        number = number + 1 if number < 100 else max(number + 1, len(taken))
        numbered = f"{name}-{number}"
    taken.add(key_of(numbered))
    return numbered


def shares(entries: Sequence[Entry]) -> list[int]:
    """The entries' weights as whole numbers, so that chances are exact."""
    weights = [entry.weight for entry in entries]
    if all(isinstance(weight, int) for weight in weights):
        return [int(weight) for weight in weights]
    scaled = [round(weight * 10**WEIGHT_PLACES) for weight in weights]
    common = gcd(*scaled)
    return [weight // common for weight in scaled]


def packed(table: Table) -> list[Any]:
    """A table as JSON, for the cache. Most entries are only text, and are kept short."""
    entries = [entry[:2] if entry == Entry(entry.text, entry.line) else entry[:-1] for entry in table.entries]
    return [table.name, table.line, entries, table.dice, table.assumed, table.extend, table.problems]


def unpacked(stored: Sequence[Any], file: str) -> Table:
    name, line, entries, dice, assumed, extend, problems = stored
    return Table(
        name,
        line,
        tuple(_entry(file, *entry) for entry in entries),
        dice,
        assumed,
        extend,
        tuple(Problem(problem[0], problem[1], file) for problem in problems),
        file,
    )


def _entry(
    file: str,
    text: str,
    line: int,
    weight: float = 1,
    when: Sequence[str] = (),
    condition: str | None = None,
    spans: Sequence[Sequence[int]] = (),
    stats: str | None = None,
) -> Entry:
    return Entry(text, line, weight, tuple(when), condition, tuple([(low, high) for low, high in spans]), stats, file)
