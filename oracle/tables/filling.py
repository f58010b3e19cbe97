"""Working out which entries can be filled in, and filling them in."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from oracle.errors import Refusal
from oracle.names import brief, fold
from oracle.rules import expression
from oracle.rules.dice import Dice, choose
from oracle.rules.effects import name_and_note
from oracle.rules.turn import NARRATOR
from oracle.tables.decks import Decks
from oracle.tables.model import Bundle, Entry, Table, key_of, shares
from oracle.tables.references import CAST, LATER_CAST, PEOPLE_TABLES, REFERENCE, dice_in, references
from oracle.tables.when import holds

DEEPEST = 20
MOST_REFERENCES = 5_000
LONGEST_RESULT = 100_000
RUNAWAY = (
    f"its references run away, past {MOST_REFERENCES:,} rolls or {LONGEST_RESULT:,} characters. "
    "Use fewer in each entry."
)

Cast = Mapping[str, Sequence[str]]
Weighted = TypeVar("Weighted", Entry, Bundle)


class Obstacle(NamedTuple):
    """Why an entry cannot be filled in."""

    message: str
    fault: bool  # the table is wrong, rather than the campaign not ready for it


class EntryFilter:
    """Which entries fit, and can be filled in with `room` more levels of references.

    A table that names itself, as "roll twice" does, is no loop so long as some entry lets it stop.
    """

    def __init__(self, lookup: Callable[[str], Table | None], cast: Cast, tags: Collection[str] | None) -> None:
        self.cast = cast
        self._lookup = lookup
        self._tags = tags
        self._named: dict[str, Table | None] = {}
        self._usable: dict[tuple[str, int], bool] = {}

    def table(self, reference: str) -> Table | None:
        """The table that a reference rolls. The cast and dice win over tables."""
        if reference not in self._named:
            other = fold(reference) in CAST or dice_in(reference)
            self._named[reference] = None if other else self._lookup(reference)
        return self._named[reference]

    def fits(self, entry: Entry) -> bool:
        return not entry.when or self._tags is None or any(holds(test, self._tags) for test in entry.when)

    def usable(self, entry: Entry, room: int) -> bool:
        moves_clock = entry.extras and NARRATOR in (self._tags or ()) and "clock" in dict(entry.extras)
        if moves_clock and not self.cast.get("clock"):
            return False
        return self.fits(entry) and self.can_fill(entry.text, room)

    def can_fill(self, text: str, room: int = DEEPEST) -> bool:
        return all(self._fillable(reference, room) for reference in references(text))

    def _fillable(self, reference: str, room: int) -> bool:
        table = self.table(reference)
        if table is None:
            return fold(reference) not in (*CAST, *LATER_CAST) or bool(self.cast.get(fold(reference)))
        if room and (table.name, room) not in self._usable:
            self._usable[table.name, room] = any(self.usable(entry, room - 1) for entry in table.entries)
        return room > 0 and self._usable[table.name, room]

    def obstacle(self, table: Table, entry: Entry) -> Obstacle:
        """Follow an entry that fits but is not usable down to the cause."""
        path = [table.name]
        for room in range(DEEPEST, 0, -1):
            # An entry with nothing missing from its text moves a clock, and none is running.
            reference = next((name for name in references(entry.text) if not self._fillable(name, room)), "")
            inner = self.table(reference) if reference else None
            if inner is None:
                return Obstacle(f"it needs <{reference or 'clock'}>, and the campaign has none just now.", False)
            fitting = [entry for entry in inner.entries if self.fits(entry)]
            if not fitting:
                return Obstacle(f"it needs {inner.name}, which has no entry that fits.", False)
            # An entry that leads somewhere new says more than one that only comes back here.
            onward = [entry for entry in fitting if not self._leads_to(entry, [*path, inner.name])]
            if inner.name in path and not onward:
                loop = " → ".join([*path[path.index(inner.name) :], inner.name])
                return Obstacle(f"it goes round in a loop, {loop}. Give one of them an entry that ends it.", True)
            path.append(inner.name)
            entry = (onward or fitting)[0]
        route = " → ".join(path[:3])
        return Obstacle(f"its references go more than {DEEPEST} deep: {route} → … Shorten the chain.", True)

    def _leads_to(self, entry: Entry, names: Sequence[str]) -> bool:
        return any(table.name in names for name in references(entry.text) if (table := self.table(name)))


class WeightedEntries(Generic[Weighted]):
    """Some entries, ready to be drawn from by weight."""

    def __init__(self, entries: Sequence[Weighted]) -> None:
        self._entries: Sequence[Weighted] = entries
        self._below = [0, *accumulate(shares(entries))]
        self.sides = self._below[-1]

    def pick(self, dice: Dice) -> tuple[Weighted, int]:
        """An entry, and which of its ways came up, counting from 0."""
        return self.at(dice.roll(self.sides))

    def at(self, face: int) -> tuple[Weighted, int]:
        place = bisect_left(self._below, face) - 1
        return self._entries[place], face - self._below[place] - 1


class Filling:
    """One entry being filled in. Inserted text is not searched for references, so a name can hold any text."""

    def __init__(self, entry_filter: EntryFilter, dice: Dice, decks: Decks) -> None:
        self.condition: str | None = None
        self.person = ""  # the first that a table of people gave
        self.tables: dict[str, Table] = {}
        self.unknown: dict[str, Entry] = {}
        self._filter = entry_filter
        self._dice = dice
        self._decks = decks
        self._chosen: dict[str, str] = {}
        self._extras: dict[str, Entry] = {}  # each as an entry of its own, from the first entry that has the key
        self._rolled: dict[str, str] = {}  # what each table first gave
        self._again = False
        self._odds: dict[tuple[str, int], tuple[list[Entry], WeightedEntries[Entry]]] = {}
        self._references = 0
        self._length = 0

    def fill(self, entry: Entry, room: int = DEEPEST) -> str:
        self.condition = self.condition or entry.condition
        for key, value in entry.extras:
            self._extras.setdefault(key, Entry(value, entry.line, file=entry.file))
        if "<" not in entry.text and room == DEEPEST:
            return entry.text
        text, *rest = REFERENCE.split(entry.text)
        self._spend(len(rest) // 2, len(text) + sum(map(len, rest[1::2])))
        if rest and not text and fold(rest[0]) == "gear" and re.search(r"\byour?\b", entry.text, re.IGNORECASE):
            text = "your "
        taken = {entry.text} if "distinct" in dict(entry.extras) else set()
        for reference, after in zip(rest[::2], rest[1::2], strict=True):
            text = self._joined(text, reference, self._value(reference, entry, room, taken)) + after
        return text

    def extras(self) -> dict[str, str]:
        """The narrator's keys, after `fill`. They speak of the same people and things as the text does."""
        self._again = True
        return {key: self.fill(each) for key, each in list(self._extras.items()) if self._filter.can_fill(each.text)}

    def chosen(self, who: str) -> str:
        if who not in self._chosen and self._filter.cast.get(who):
            self._chosen[who] = choose(self._filter.cast[who], self._dice)
        return self._chosen.get(who, "")

    def _value(self, reference: str, entry: Entry, room: int, taken: set[str]) -> str:
        if table := self._filter.table(reference):
            if self._again and (given := self._rolled.get(table.key)):
                return (given == self.person and name_and_note(given)[0]) or given
            self.tables[table.name] = table
            known = self.person
            given = self.fill(self._pick(table, room, taken), room - 1)
            # A stranger's whole description takes the place of the name inside it.
            self.person = known or (given if table.key in PEOPLE_TABLES else self.person)
            self._rolled.setdefault(table.key, given)
            return given
        if (who := key_of(reference)) in (*CAST, *LATER_CAST):
            self._spend(0, len(self.chosen(who)))
            return self.chosen(who)
        if wanted := dice_in(reference):
            rolled = expression.roll(wanted, self._dice)
            self._spend(len(rolled.faces) // 20, 0)
            return str(rolled.total)
        self.unknown.setdefault(reference, entry)
        return f"<{reference}>"

    def _pick(self, table: Table, room: int, taken: set[str]) -> Entry:
        """`taken` holds what a `distinct` entry has had so far, itself included, and is otherwise empty."""
        if (table.name, room) not in self._odds:
            usable = [inner for inner in table.entries if self._filter.usable(inner, room - 1)]
            self._odds[table.name, room] = usable, WeightedEntries(usable)
        usable, odds = self._odds[table.name, room]
        if table.deck:
            odds = WeightedEntries(self._decks.to_draw_from(table, usable))
        elif taken and (others := [each for each in usable if each.text not in taken]):
            odds = WeightedEntries(others)
        entry, _ = odds.pick(self._dice)
        if table.deck:
            self._decks.take(table, entry)
        if taken:
            taken.add(entry.text)
        return entry

    def _joined(self, text: str, reference: str, value: str) -> str:
        """Make the words agree: "a(n) <beast>" picks its article, and "<Beast>" opens a sentence with a capital."""
        if text[-5:].lower() == "a(n) " and not text[-6:-5].isalpha():
            return f"{text[:-4]}{'n' if re.match('(?i)(?!uni|use|eu|one )[aeiou]', value) else ''} {value}"
        table = self._filter.table(reference)
        opens_sentence = not text or text[-2:] in (". ", "! ", "? ")
        if table and opens_sentence and reference[0].isupper() and table.name[0].islower():
            return text + value[:1].upper() + value[1:]
        return text + value

    def _spend(self, count: int, length: int) -> None:
        self._references += count
        self._length += length
        if self._references > MOST_REFERENCES or self._length > LONGEST_RESULT:
            raise Refusal(RUNAWAY)


def passed_over(entry: Entry, cause: str) -> str:
    return f'"{brief(entry.text, 40)}" cannot be rolled: {cause}'
