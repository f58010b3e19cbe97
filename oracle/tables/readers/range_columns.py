"""Columns of ranges: which they are, and the rows that they give."""

import re
from collections.abc import Sequence
from itertools import pairwise

from oracle.names import brief
from oracle.tables.model import Entry, Problem
from oracle.tables.readers.captions import dice_among, dice_in_heading, names_a_roll
from oracle.tables.readers.cells import Cells, cell_bounds, count_filled, is_blank, text_of
from oracle.tables.readers.ranges import Bounds, Row, follows, starts_low
from oracle.tables.readers.weights import names_weights

_ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("start", "end"))
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = rf"(?i)\d\d?[-/ ](?:{_MONTH}).*|(?:{_MONTH})[a-z]*[-/ ]\d+|\d+[/.]\d+[/.]\d+|\d{{4}}-\d\d-\d\d.*"
_SAMPLE = 1000  # rows, which are enough to tell what a column is


def range_column(rows: Sequence[Cells]) -> tuple[int, int] | None:
    """The column that holds the ranges, and the first row that has one."""
    width = len(rows[0].cells) if rows else 0
    for column in range(min(width, 20) if width > 1 else 0):
        cells = [row.cells[column] for row in rows[:_SAMPLE]]
        bounds = [cell_bounds(cell) or bool(re.fullmatch(_DATE, cell)) for cell in cells]
        first = next((at for at, found in enumerate(bounds) if found), None)
        if first is None:
            continue
        heading = cells[first - 1] if first else ""
        if not dice_in_heading(heading) and 2 * count_filled(bounds) <= count_filled(cells[first:]):
            continue
        if any(map(names_a_roll, cells[:first][-2:])) or (first and has_two_ends(rows[first - 1].cells, column)):
            return column, first
        # A column of ages or prices is numbers too, but they do not count up from the lowest face.
        spans = sorted(pair for found in bounds if isinstance(found, list) for pair in found)
        if not spans or 2 * len(set(spans)) <= len(spans):
            continue
        wide = any(low != high for low, high in spans)
        is_tight = wide or spans[-1][1] - spans[0][0] < 2 * len(spans) or spans[0][0] > 3
        is_placed = (column == 0 and (wide or not names_weights(heading))) or (wide and spans[0][0] == 1)
        if (starts_low(spans[0][0]) and is_tight and is_placed) or (dice_among(heading) and _runs_on(spans)):
            return column, first
    return None


def has_two_ends(header: Sequence[str], column: int) -> bool:
    return len(header) > 2 and tuple(cell.lower() for cell in header[column : column + 2]) in _ENDS


def terrain_columns(rows: Sequence[Cells]) -> list[int]:
    """Two or more columns that each share out a die among the same results, as for forest, hills and marsh."""
    width = len(rows[0].cells) if rows else 0
    columns, is_uneven = [], False
    for column in range(min(width, 100) if width > 2 else 0):
        cells = [row.cells[column] for row in rows[:_SAMPLE] if not is_never(row.cells[column])]
        bounds = [found for cell in cells if (found := cell_bounds(cell))]
        spans = sorted(pair for found in bounds for pair in found)
        if 2 * len(bounds) >= len(cells) > 0 and (starts_low(spans[0][0]) or len(spans) > 2) and _runs_on(spans):
            columns.append(column)
            is_uneven = is_uneven or any(low != high for low, high in spans) or len(cells) < len(rows) - 1
    return columns if is_uneven and 1 < len(columns) < width else []


def is_never(cell: str) -> bool:
    return is_blank(cell) or cell.lower() in ("n/a", "na", "x", "none", ".")


def _runs_on(spans: Sequence[Bounds]) -> bool:
    """Whether most of these start where the one before stops, as a die's do and numbers of wolves do not."""
    if len(spans) == 1:
        return spans[0][0] < spans[0][1]
    return 2 * count_filled(follows(high, low) for (_, high), (low, _) in pairwise(spans)) >= len(spans) - 1


def rows_of(
    header: Sequence[str], rows: Sequence[Cells], column: int, texts: Sequence[int], dice: str | None
) -> tuple[list[Row], list[Problem]]:
    """What one column's ranges give, with the text in some others."""
    found, problems = [], []
    for line, cells in rows:
        label, text = cells[column], text_of(cells, header, texts)
        bounds = cell_bounds(label, dice)
        if bounds:
            found.append(Row(bounds, Entry(text, line)))
        elif (label or text) and cells != header:
            problems.append(Problem(line, _fault(label)))
    return found, problems


def _fault(label: str) -> str:
    if re.fullmatch(_DATE, label):
        return f'"{label}" is a date, which a spreadsheet makes of a range. Format the column as text and retype it.'
    what = f'"{brief(label)}" is not a range' if label else "this row has no range"
    return f'{what}, so the row is left out. Give it one, such as "1-3".'
