"""Rows that cover totals: reading "01-05", assuming the dice, and giving each total to one row."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import brief
from oracle.rules import expression
from oracle.tables.model import Entry, Problem, Span, Table
from oracle.tables.totals import Totals, spelt, totals_of

Bounds = tuple[float, float]  # a span whose ends may be open

_MOST_PROBLEMS = 200
_TOPS = {"d10": 10, "d100": 100, "d%": 100}
_NUMBER = r"[-+−]?\d{1,9}"
_ONE = rf"""(?:
    (?:≤|<=)\s?{_NUMBER} | (?:≥|>=)\s?{_NUMBER} | [<>]\s?{_NUMBER}
  | {_NUMBER} (?: \s{{0,3}}(?:--?(?=\s{{0,3}}\d)|[-‐‑‒–—−~]|\.\.\.?|…|to)\s{{0,3}}{_NUMBER}
                | \s?\+ | \s(?:or|and)\s(?:more|higher|above|over|up|less|lower|below|under|fewer) )?
)"""
RANGE = rf"(?xi:{_ONE}(?:\s?,\s?{_ONE})*)"
_WHOLE = re.compile(rf"{RANGE}[-.)%]?")


class Row(NamedTuple):
    bounds: Sequence[Bounds]
    entry: Entry


def bounds_of(label: str) -> list[Bounds] | None:
    """The totals that a label such as "95–00", "10+" or "1, 3" covers, or None if it is not one."""
    label = label.strip()
    if label.isdecimal() and len(label) < 10 and label[0] != "0":
        return [(int(label), int(label))]
    if len(label) > 1000 or not _WHOLE.fullmatch(label):
        return None
    return [bounds for part in label.lower().replace("−", "-").split(",") for bounds in _bounds(part.strip())]


def _bounds(label: str) -> list[Bounds]:
    first, *second = re.findall(r"(?:(?<![\d\s])-|^-|(?<=[^\d\s]\s)-)?\d+", label)
    low = _total(first)
    if second:
        high = _total(second[0])
        if high == 0 and 0 < low < 10:
            return [(low, 10)]  # In "7-0", the 0 is the face that a d10 shows for 10.
        if low > high > 0 and not first.strip("0"):
            return [(1, high), (low, low)]  # In "00-09", the 00 is 100.
        return [(min(low, high), max(low, high))]
    if re.search(r"≤|<|less|lower|below|under|fewer|-$", label):
        return [(-inf, low - 1 if re.match("<(?!=)", label) else low)]
    if re.search(r"≥|>|\+$|more|higher|above|over|up", label):
        return [(low + 1 if re.match(">(?!=)", label) else low, inf)]
    return [(low, low)]


def _total(digits: str) -> int:
    return int(f"1{digits}") if len(digits) > 1 and not digits.strip("0") else int(digits)


def starts_low(total: float) -> bool:
    """Whether this could be the lowest total of some dice."""
    return total <= 3 or total in (11, 111)


def follows(high: float, low: float) -> bool:
    """Whether a row that starts at `low` is the next after one that ends at `high`. On a d66, 21 follows 16."""
    return low - high == 1 or (high % 10 == 6 and low % 10 == 1)


def _assumed_dice(rows: Sequence[Row]) -> str:
    bounds = [pair for row in rows for pair in row.bounds]
    ends = [int(end) for pair in bounds for end in pair if abs(end) != inf]
    low, high = min(ends), max(ends)
    open_low, open_high = any(pair[0] == -inf for pair in bounds), any(pair[1] == inf for pair in bounds)
    for dice, least, most in (("2d6", 2, 12), ("3d6", 3, 18), ("d66", 11, 66), ("d666", 111, 666)):
        middle = (least + most) / 2
        starts = low == least or (open_low and least < low < middle)
        stops = high == most or (open_high and middle < high < most)
        if starts and stops and (least < 11 or all(set(str(end)) <= set("123456") for end in ends)):
            return dice
    return f"d{high}" if low > 0 else f"d{high - low + 1}{low - 1}"


def zero_on_top(rows: Sequence[Row], dice: str | None) -> Sequence[Row]:
    """A d10 shows 0 for 10, and a spreadsheet makes 0 of the 00 that stands for 100, alone or as in "96-0"."""
    zeros = [row for row in rows if len(row.bounds) == 1 and row.bounds[0][0] == 0]
    if len(zeros) != 1 or len(rows) == 1:
        return rows
    others = [pair for row in rows if row is not zeros[0] for pair in row.bounds]
    zero, start, highest = zeros[0], zeros[0].bounds[0][1], max(high for _, high in others)
    top = _TOPS.get(dice.removeprefix("1"), 0) if dice else 10 if highest < 10 else 100
    is_late = zero is not rows[0] and 0 < others[0][0] <= others[-1][0]
    is_top = is_late and highest < start < top if start else dice or (is_late and highest == top - 1)
    if not is_top or highest >= top:
        return rows
    return [row._replace(bounds=[(start or top, top)]) if row is zero else row for row in rows]


def table_of(
    name: str, line: int, rows: Sequence[Row], dice: str | None, dice_line: int = 0, notes: list[Problem] | None = None
) -> Table:
    """A table of ranges, weighted by the ways to roll each. A late 0 is guessed to be the top only with `notes`."""
    if not rows:
        return Table(name, line, ())
    if dice is None and notes is not None and (raised := zero_on_top(rows, None)) is not rows:
        rows, last = raised, max(raised, key=lambda row: row.bounds[-1][1])
        cure = "If it is nought, put its row first."
        notes.append(Problem(last.entry.line, f"the 0 is read as {last.bounds[-1][1]}, the top of the die. {cure}"))
    problems: list[Problem] = []
    lowest = min((low for row in rows for low, _ in row.bounds if low != -inf), default=inf)
    totals = None
    if dice is not None:
        try:
            dice = expression.parse(dice).text
            totals = totals_of(dice, lowest)
        except Refusal as refusal:
            problems.append(Problem(dice_line or line, f"{refusal} Until then the dice are assumed from the rows."))
    assumed = totals is None
    if dice is None or totals is None:
        dice = _assumed_dice(rows)
        try:
            totals = totals_of(dice, lowest)
        except Refusal:
            message = f"the rows of {name} go too high for any die, so they have equal chances. Check the numbers."
            entries = tuple(row.entry._replace(weight=1) for row in rows)
            return Table(name, line, entries, problems=(*problems, Problem(line, message)))
    coverage = _Coverage(totals, dice, problems)
    entries = tuple(entry for row in zero_on_top(rows, dice) if (entry := coverage.give(row)))
    if entries and (gaps := coverage.gaps()):
        which = f"{dice}, which is assumed," if assumed else dice
        cure = 'Add a row, widen one, or set "dice".'
        message = f"{which} can give {brief(spelt(gaps))}, and {name} has no row for that, so it is rolled again."
        problems.append(Problem(line, f"{message} {cure}"))
    return Table(name, line, entries, dice if entries else None, assumed, problems=tuple(problems))


class _Coverage:
    """Which row has each total so far, as sorted runs of places among the totals."""

    def __init__(self, totals: Totals, dice: str, problems: list[Problem]) -> None:
        self._totals = totals
        self._dice = dice
        self._problems = problems
        self._runs: list[tuple[int, int, int]] = []  # start, stop and the row's line

    def give(self, row: Row) -> Entry | None:
        """The row's entry with the totals that no earlier row has, if there are any."""
        values, line = self._totals.values, row.entry.line
        spans: list[Span] = []
        for low, high in row.bounds:
            places = self._totals.within(low, high)
            if places:
                spans += self._claim(places, line)
            if not places or -inf < low < values[0] or values[-1] < high < inf:
                reach = f"{self._dice} gives {values[0]} to {values[-1]}"
                part = "part of this row" if places or len(row.bounds) > 1 else "this row"
                self._report(line, f'{reach}, so {part} never comes up. Change the row or the "dice".')
        if not spans:
            return None
        return row.entry._replace(spans=tuple(sorted(spans)), weight=sum(map(self._totals.ways, spans)))

    def _claim(self, places: range, line: int) -> list[Span]:
        start, stop = places.start, places.stop
        free = []
        at = bisect_right(self._runs, start, key=lambda run: run[1])
        while at < len(self._runs) and self._runs[at][0] < stop:
            begin, end, owner = self._runs[at]
            if len(self._problems) >= _MOST_PROBLEMS:
                return []
            if start < begin:
                free.append((start, begin))
            twice = spelt([self._span(max(start, begin), min(stop, end))])
            stands = f"Line {owner} stands. Change one of them."
            self._report(line, f"{twice} is covered twice, here and on line {owner}. {stands}")
            start = end
            at += 1
        if start < stop:
            free.append((start, stop))
        for begin, end in free:
            self._runs.insert(bisect_right(self._runs, (begin,)), (begin, end, line))
        return [self._span(*run) for run in free]

    def gaps(self) -> list[Span]:
        ends = [0, *(end for run in self._runs for end in run[:2]), len(self._totals.values)]
        return [self._span(start, stop) for start, stop in zip(ends[::2], ends[1::2], strict=True) if start < stop]

    def _span(self, start: int, stop: int) -> Span:
        return self._totals.values[start], self._totals.values[stop - 1]

    def _report(self, line: int, message: str) -> None:
        if len(self._problems) < _MOST_PROBLEMS:
            self._problems.append(Problem(line, message))
