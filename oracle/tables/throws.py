"""A roll on a table with a modifier, or with real dice."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import counted
from oracle.rules import expression
from oracle.rules.dice import Dice
from oracle.tables.filling import WeightedEntries
from oracle.tables.model import Entry, Table
from oracle.tables.totals import totals_of

_MOST_TRIES = 1_000


class Landing(NamedTuple):
    entry: Entry
    dice: str  # with the modifier
    total: int


class Throw(NamedTuple):
    shift: int = 0
    faces: tuple[int, ...] | None = None

    def on(self, table: Table, dice: Dice, usable: Callable[[Entry], bool]) -> Landing:
        """The game's own dice are thrown again if they give no row, or one that cannot be filled in just now."""
        if table.deck:
            raise Refusal(f"{table.name} is a deck, so it takes no dice and no modifier.")
        for _ in range(1 if self.faces else _MOST_TRIES):
            entry, notation, total = self._ranges(table, table.dice, dice) if table.dice else self._list(table, dice)
            if entry and usable(entry):
                break
        if entry is None:
            raise Refusal(f"{table.name} has no row for {total}, or that row is hidden. Roll again.")
        return Landing(entry, f"{notation}{self.shift:+}" if self.shift else notation, total)

    def _list(self, table: Table, dice: Dice) -> tuple[Entry | None, str, int]:
        """A list has a face for each entry, and more for a heavier one."""
        odds = WeightedEntries(table.entries)
        total = min(max(self._face(table, odds.sides, dice) + self.shift, 1), odds.sides)
        return odds.at(total)[0], f"d{odds.sides}", total

    def _ranges(self, table: Table, notation: str, dice: Dice) -> tuple[Entry | None, str, int]:
        """A modifier counts steps along the totals, so that on a d66 one more than 16 is 21."""
        spans = [span for entry in table.entries for span in entry.spans]
        lowest, highest = min(low for low, _ in spans), max(high for _, high in spans)
        totals = totals_of(notation, lowest).values
        if notation.removeprefix("1") in ("d66", "d666") and totals[0] == 1:
            total = self._face(table, totals[-1], dice)
        else:
            total = expression.roll(expression.parse(notation), dice, self.faces).total
        if self.shift:
            total = totals[min(max(bisect_left(totals, total) + self.shift, 0), len(totals) - 1)]
            total = min(max(total, lowest), highest)
        rows = (entry for entry in table.entries if any(low <= total <= high for low, high in entry.spans))
        return next(rows, None), notation, total

    def _face(self, table: Table, sides: int, dice: Dice) -> int:
        if self.faces is None:
            return dice.roll(sides)
        face = self.faces[0] or (sides if sides in (10, 100) else 0)
        if len(self.faces) != 1 or not 1 <= face <= sides:
            size = counted(len(table.entries), "entry", "entries")
            raise Refusal(f"{table.name} has {size}, and takes one face from 1 to {sides:,}.")
        return face
