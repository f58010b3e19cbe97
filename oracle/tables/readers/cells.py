"""Rows of cells, and the words and ranges in them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oracle.tables.readers.captions import TWO_DICE, is_vague, without_dice
from oracle.tables.readers.ranges import Bounds, bounds_of


class Cells(NamedTuple):
    line: int
    cells: list[str]


def count_filled(values: Iterable[object]) -> int:
    return sum(1 for value in values if value)


def is_blank(cell: str) -> bool:
    return not cell.strip("-–—− ")


def squared(rows: Sequence[Cells]) -> list[Cells]:
    """The rows made all one length, with empty rows and empty columns left out."""
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    filled = [row for row in rows if any(row.cells)]
    return [Cells(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in filled]


def joined(cells: Sequence[str], header: Sequence[str]) -> str:
    """The first cell, with each further one in brackets after its column's heading."""
    filled = [(heading, cell) for heading, cell in zip(header, cells, strict=True) if not is_blank(cell)]
    if not filled:
        return next(filter(None, cells), "")
    labelled = [f"{heading}: {cell}" if heading else cell for heading, cell in filled]
    heading, first = filled[0]
    # An amount, or a cell from a later column, means nothing without its heading.
    is_amount = count_filled(header) > 1 and not re.search(r"[^\W\d_x]", without_dice(first))
    if (is_amount or is_blank(cells[0])) and not is_vague(heading):
        first = labelled[0]
    return f"{first} ({'; '.join(labelled[1:])})" if labelled[1:] else first


def text_of(cells: Sequence[str], header: Sequence[str], columns: Sequence[int]) -> str:
    return joined([cells[at] for at in columns], [header[at] for at in columns])


def cell_bounds(cell: str, dice: str | None = None) -> list[Bounds] | None:
    """As `bounds_of`, but also "3.0" from a spreadsheet and "1;3-6" for two dice read apart."""
    if cell.count(";") != 1:
        return bounds_of(re.sub(r"^'|^=?\"|\"$|(?<=\d)[.,]0+$", "", cell) if not cell.isdecimal() else cell)
    first, second = map(bounds_of, cell.split(";"))
    if not first or not second or not all(1 <= end <= 99 for pair in first + second for end in pair):
        return None
    base, sides = two_dice(dice)[1:]
    if len(first) == 1 and second == [(1, sides)]:
        return [(first[0][0] * base + 1, first[0][1] * base + sides)]
    tens = [ten for low, high in first for ten in range(int(low), int(high) + 1)]
    return [(ten * base + low, ten * base + high) for ten in tens for low, high in second]


def two_dice(dice: str | None) -> tuple[str, int, int]:
    """One expression for two dice read apart, what the first is multiplied by, and the sides of the second."""
    found = re.fullmatch(TWO_DICE, dice or "")
    first, second = map(int, found.groups()) if found else (6, 6)
    base = 10 if second < 10 else 100
    return "d66" if first == second == 6 else f"d{first}x{base}+d{second}", base, second
