"""Rows of cells, from a spreadsheet or a Markdown table, as a table."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Table
from oracle.tables.readers.ranges import Bounds, Row, bounds_of, table_of
from oracle.tables.references import dice_in

_ROLL_WORDS = ("roll", "rolls", "range", "die", "dice", "die roll", "dice roll", "total", "#", "no.", "number", "d")
_WEIGHT_WORDS = ("weight", "weights", "chance", "frequency", "probability")
_ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("start", "end"))
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = rf"(?i)\d\d?[-/ ](?:{_MONTH}).*|(?:{_MONTH})[a-z]*[-/ ]\d+|\d+[/.]\d+[/.]\d+|\d{{4}}-\d\d-\d\d.*"
_TWO_DICE = r"1?d(\d{1,2}) ?; ?1?d(\d{1,2})"


class Cells(NamedTuple):
    line: int
    cells: list[str]


def count_filled(values: Iterable[object]) -> int:
    return sum(1 for value in values if value)


def squared(rows: Sequence[Cells]) -> list[Cells]:
    """The rows made all one length, with empty rows and empty columns left out."""
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    filled = [row for row in rows if any(row.cells)]
    return [Cells(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in filled]


def dice_in_heading(cell: str) -> str | None:
    """The dice that a heading such as "d100", "dice: 1d20" or "Roll (2d6)" names."""
    words = re.sub(r"(?i)\b(?:dice|die|roll|result)\b|[:()`\[\]]", "", cell[:80]).strip()
    if re.fullmatch(_TWO_DICE, words, re.IGNORECASE):
        return words.lower()
    found = dice_in("d100" if words.lower() == "d00" else words)
    return found.text if found else None


def cell_bounds(cell: str, dice: str | None = None) -> list[Bounds] | None:
    """As `bounds_of`, but also "3.0" from a spreadsheet and "1;3-6" for two dice read apart."""
    if cell.count(";") != 1:
        return bounds_of(re.sub(r"^'|^=?\"|\"$|(?<=\d)[.,]0+$", "", cell) if not cell.isdecimal() else cell)
    first, second = map(bounds_of, cell.split(";"))
    if not first or not second or not all(1 <= end <= 99 for pair in first + second for end in pair):
        return None
    base, sides = _two_dice(dice)[1:]
    if len(first) == 1 and second == [(1, sides)]:
        return [(first[0][0] * base + 1, first[0][1] * base + sides)]
    tens = [ten for low, high in first for ten in range(int(low), int(high) + 1)]
    return [(ten * base + low, ten * base + high) for ten in tens for low, high in second]


def _two_dice(dice: str | None) -> tuple[str, int, int]:
    """One expression for two dice read apart, what the first is multiplied by, and the sides of the second."""
    found = re.fullmatch(_TWO_DICE, dice or "")
    first, second = map(int, found.groups()) if found else (6, 6)
    base = 10 if second < 10 else 100
    return "d66" if first == second == 6 else f"d{first}x{base}+d{second}", base, second


def names_a_roll(cell: str) -> bool:
    return cell.lower() in _ROLL_WORDS or dice_in_heading(cell) is not None


def range_column(rows: Sequence[Cells]) -> tuple[int, int] | None:
    """The column that holds the ranges, and the first row that has one."""
    width = len(rows[0].cells) if rows else 0
    for column in range(min(width, 20) if width > 1 else 0):
        cells = [row.cells[column] for row in rows[:1000]]
        bounds = [cell_bounds(cell) or bool(re.fullmatch(_DATE, cell)) for cell in cells]
        first = next((at for at, found in enumerate(bounds) if found), None)
        if first is None:
            continue
        heading = cells[first - 1] if first else ""
        if not dice_in_heading(heading) and 2 * count_filled(bounds) <= count_filled(cells[first:]):
            continue
        two_ends = first and tuple(cell.lower() for cell in rows[first - 1].cells[column : column + 2]) in _ENDS
        if any(map(names_a_roll, cells[:first][-2:])) or (two_ends and width > 2):
            return column, first
        # A column of ages or prices is numbers too, but they do not count up from the lowest face.
        spans = sorted(pair for found in bounds if isinstance(found, list) for pair in found)
        counts_up = spans and (spans[0][0] <= 3 or spans[0][0] in (11, 111)) and 2 * len(set(spans)) > len(spans)
        wide = any(low != high for low, high in spans)
        tight = counts_up and (wide or spans[-1][1] - spans[0][0] < 2 * len(spans) or spans[0][0] > 3)
        if tight and heading.lower() not in _WEIGHT_WORDS and (column == 0 or (wide and spans[0][0] == 1)):
            return column, first
    return None


def with_ranges(name: str, header: Sequence[str], rows: Sequence[Cells], column: int) -> Table:
    """A table of ranges. A book's layout may set its halves side by side, each with a column of ranges."""
    width = len(rows[0].cells)
    header = list(header) or [""] * width
    dice = dice_in_heading(header[column])
    if column + 2 < width and (header[column].lower(), header[column + 1].lower()) in _ENDS:
        rows = [Cells(line, _one_range(cells, column)) for line, cells in rows]
    starts = [at for at in range(column + 2, width) if header[column] and header[at] == header[column]]
    halves = zip([column, *starts], [0, *starts], [*starts, width], strict=True)
    found: list[Row] = []
    problems: list[Problem] = []
    for at, start, stop in halves:
        others = [place for place in range(start, stop) if place != at]
        for line, cells in rows:
            label, text = cells[at], joined([cells[place] for place in others], [header[place] for place in others])
            bounds = cell_bounds(label, dice)
            if bounds and text:
                found.append(Row(bounds, Entry(text, line)))
            elif (label or text) and cells != header:
                problems.append(Problem(line, _fault(label, bounds)))
    if dice and ";" in dice:
        dice = _two_dice(dice)[0]
    return table_of(name, rows[0].line, found, dice).with_problems(problems)


def _one_range(cells: list[str], column: int) -> list[str]:
    return [*cells[:column], "-".join(filter(None, cells[column : column + 2])), "", *cells[column + 2 :]]


def _fault(label: str, bounds: list[Bounds] | None) -> str:
    if bounds:
        return "this row is empty. Write its text, or delete it."
    if re.fullmatch(_DATE, label):
        return f'"{label}" is a date, which a spreadsheet makes of a range. Format the column as text and retype it.'
    what = f'"{brief(label)}" is not a range' if label else "this row has no range"
    return f'{what}, so the row is left out. Give it one, such as "1-3".'


def joined(cells: Sequence[str], header: Sequence[str]) -> str:
    """The first cell, with each further one in brackets after its column's heading."""
    filled = [(heading, cell) for heading, cell in zip(header, cells, strict=True) if cell.strip("-–— ")]
    if not filled:
        return next(filter(None, cells), "")
    more = "; ".join(f"{heading}: {cell}" if heading else cell for heading, cell in filled[1:])
    return f"{filled[0][1]} ({more})" if more else filled[0][1]


def weight_column(header: Sequence[str], rows: Sequence[Cells]) -> int | None:
    """A column of weights beside one column of text. With more columns, "weight" is more likely in pounds."""
    for column, heading in enumerate(header if len(header) == 2 else []):
        if heading.lower() in _WEIGHT_WORDS and all(_weight(row.cells[column]) for row in rows):
            return column
    return None


def _weight(cell: str) -> float:
    found = re.fullmatch(r"(\d{1,9}(?:[.,]\d{1,6})?) ?%?", cell or "1")
    weight = float(found[1].replace(",", ".")) if found else 0.0
    return int(weight) if weight.is_integer() else weight


def with_weights(name: str, rows: Sequence[Cells], column: int) -> Table:
    entries = (Entry(cells[1 - column], line, _weight(cells[column])) for line, cells in rows if cells[1 - column])
    return Table(name, rows[0].line if rows else 1, tuple(entries))
