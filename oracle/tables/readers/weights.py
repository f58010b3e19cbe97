"""Columns of weights or percentages, as spreadsheets and people write them."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm

from oracle.names import brief
from oracle.tables.model import WEIGHT_PLACES, Entry, Problem, Table
from oracle.tables.readers.captions import Caption, FileTables
from oracle.tables.readers.cells import Cells, count_filled, is_blank, text_of

_WEIGHT = r"weight(?:s|ing)?|wt|gewicht(?:ung)?|peso|poids"
_CHANCE = r"chances?|freq(?:uency)?|prob(?:ability|abilidad|abilité)?|odds|likelihood|percent(?:age)?|pct"
_HEADING = re.compile(rf"(?i)(?:\w+[ _])?(?:{_WEIGHT}|{_CHANCE}|wahrscheinlichkeit)[.:]?(?: ?\(?(?:in )?%\)?)?|%")
_OF_GEAR = re.compile(r"(?i)\b(?:cost|price|damage|height|gp)\b")
_TOTAL = re.compile(r"(?i)\W*(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|suma)(?: weights?| chances?)?\W*")
_MOST = 10**9
AS_RUNNING_TOTALS = 'these rising chances are read as running totals. If each is a weight, name them "Weight".'


def names_weights(cell: str) -> bool:
    return len(cell) < 40 and _HEADING.fullmatch(cell) is not None


def names_total(cell: str) -> bool:
    return _TOTAL.fullmatch(cell) is not None


def numbers_in(column: int, rows: Sequence[Cells]) -> list[Fraction]:
    numbers = (_number(row.cells[column], False) for row in rows[:1000] if not _may_be_total(row.cells[:50]))
    return [number for number in numbers if number is not None]


def weight_columns(header: Sequence[str], rows: Sequence[Cells]) -> list[int]:
    """The column that is headed as weights, or else each one of percentages that make a whole."""
    named, whole = [], []
    for column, heading in enumerate(header[:50] if len(header) > 1 else []):
        is_named = names_weights(heading) and not _weighs_gear(header, heading)
        if not is_named and not any(row.cells[column].endswith("%") for row in rows[:20]):
            continue
        cells = [row.cells[column] for row in rows[:1000] if not _may_be_total(row.cells[:50])]
        numbers = numbers_in(column, rows)
        with_digits = count_filled(re.search(r"\d", cell) for cell in cells)
        if is_named and 2 * len(numbers) >= with_digits and (numbers or not any(cells)):
            if heading != "%" or numbers != list(range(1, len(numbers) + 1)):
                named.append(column)
        elif len(numbers) == count_filled(cell.endswith("%") for cell in cells) and 98 <= sum(numbers) <= 102:
            whole.append(column)
    # "Day chance" and "Night chance" are two tables, but "Weight" and "Chance" say one thing twice.
    kinds = {header[column].lower().split()[-1] for column in named}
    return (named if len(kinds) == 1 else named[:1]) or (whole if len(whole) < len(header) else [])


def _may_be_total(cells: Sequence[str]) -> bool:
    return any(map(_TOTAL.fullmatch, cells)) or all(not cell or cell.endswith("%") for cell in cells)


def _weighs_gear(header: Sequence[str], heading: str) -> bool:
    """Beside a cost, "Weight" is more likely in pounds."""
    return len(header) > 2 and heading.lower() == "weight" and any(map(_OF_GEAR.search, header))


def weighted(
    caption: Caption, header: Sequence[str], rows: Sequence[Cells], column: int, texts: Sequence[int], found: FileTables
) -> Table:
    rows = [row for row in rows if row.cells != header and not all(map(is_blank, row.cells))]
    cells = [row.cells[column] for row in rows]
    decimal_comma = any(re.search(r",(?!\d{3}(?!\d))\d|^0,", cell) for cell in cells)
    decimal_point = any(re.search(r"\.(?!\d{3}(?!\d))\d|^0\.", cell) for cell in cells)
    percent = count_filled(cell.endswith("%") for cell in cells)
    kept: list[tuple[str, int, Fraction]] = []
    problems = []
    total = Fraction(0)
    for row, cell in zip(rows, cells, strict=True):
        line, text = row.line, text_of(row.cells, header, texts)
        weight = _number(cell or ("" if percent else "1"), decimal_comma)
        is_total = not text or any(_TOTAL.fullmatch(row.cells[at]) for at in texts[:2])
        if is_total and kept and (weight == total or (text and (row is rows[-1] or "sub" in text.lower()))):
            cure = f'give it words other than "{brief(text)}"' if text else "write its text"
            found.note(line, f"this row is read as a total. If it is an entry, {cure}.")
        elif fault := _fault(text, cell, weight):
            problems.append(Problem(line, fault))
        elif not weight:
            found.note(line, f'"{brief(text)}" has a weight of 0, and is left out. Raise that to have it.')
        else:
            kept.append((text, line, weight))
            total += weight
            if not cell:
                found.note(line, f'"{brief(text)}" has no weight, so it has 1. Write another, or 0 to leave it out.')
            elif re.fullmatch(r"[1-9]\d{0,2}" + (r",\d{3}" if decimal_point else r"[.,]\d{3}"), cell):
                cure = "If it is not, write it with no mark for thousands, and with other than three decimals."
                found.note(line, f'the weight "{cell}" is read as {float(weight):g}. {cure}')
            elif percent and not cell.endswith("%"):
                found.note(line, f'"{cell}" is among percentages, and is read as {cell}%. Or write the one you mean.')
    numbers = [weight for _, _, weight in kept]
    if steps := steps_of(header[column], numbers, bool(percent)):
        kept = [(text, line, step) for (text, line, _), step in zip(kept, steps, strict=True)]
        found.note(kept[0][1], AS_RUNNING_TOTALS)
    elif percent and kept and abs(total - 100) > 1:
        cure = "Add a row for the rest, or change them."
        found.note(kept[0][1], f"the chances add up to {float(total):g}%, and are scaled to make 100%. {cure}")
    if not steps and len(kept) > 2 and steps_of("Chance", numbers, bool(percent)):
        cure = 'If they are running totals, head them "Chance".'
        found.note(kept[0][1], f"these rising numbers are each read as a weight. {cure}")
    return Table(caption.name, rows[0].line if rows else 1, _entries(kept), problems=tuple(problems))


def steps_of(heading: str, numbers: Sequence[Fraction], are_percent: bool) -> list[Fraction]:
    """Each row's own share, if these chances are running totals: they rise to exactly 1 or 100."""
    if len(numbers) < 2 or numbers[-1] not in (100 if are_percent else 1, 100):
        return []
    steps = [below - above for above, below in pairwise([Fraction(0), *numbers])]
    is_chance = not re.search(rf"(?i){_WEIGHT}|freq", heading)
    return steps if is_chance and min(steps) * 10**WEIGHT_PLACES >= 1 else []


def _fault(text: str, cell: str, weight: Fraction | None) -> str | None:
    if not text:
        return "this row has a weight and no text. Write its text, or delete it."
    if weight is None:
        what = f'"{brief(cell)}" is not a weight' if cell else "this row has no chance"
        return f'{what}, so "{brief(text)}" is left out. Give it a number, such as 2, 0.5 or 10%.'
    if weight and not Fraction(1, 10**WEIGHT_PLACES) <= weight <= _MOST:
        return f'"{brief(text)}" is left out, since a weight is from 0.000001 to {_MOST:,}. Scale the weights to fit.'
    return None


def _number(cell: str, decimal_comma: bool) -> Fraction | None:
    """A weight such as 2, 0.5, 0,5, 60%, 1,200, 1 200, 1E+03, 1/6 or "1 in 6"."""
    if len(cell) > 30:
        return None
    cell = re.sub(r"^'|^=?\"|\"$| ?%$|(?<=\d)[ '’](?=\d{3})", "", unicodedata.normalize("NFKC", cell))
    if ratio := re.fullmatch(r"(\d+) ?(?:/|⁄|in) ?([1-9]\d*)", cell):
        return Fraction(int(ratio[1]), int(ratio[2]))
    decimal_comma = decimal_comma or re.search(r"\..*,", cell) is not None
    thousands = "." if decimal_comma else ","
    if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+(?:[.,]\d+)?", cell):
        cell = cell.replace(thousands, "")
    is_number = re.fullmatch(r"\+?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d\d?)?", cell)
    return Fraction(cell.replace(",", ".")) if is_number else None


def _entries(rows: Sequence[tuple[str, int, Fraction]]) -> tuple[Entry, ...]:
    """Thirds and sixths have no exact decimal, so they are scaled to whole numbers."""
    scale = 1
    for denominator in {weight.denominator for _, _, weight in rows}:
        scale = min(lcm(scale, denominator), _MOST) if scale < _MOST else scale
    if 10**WEIGHT_PLACES % scale == 0 or scale == _MOST or any(weight * scale > _MOST for _, _, weight in rows):
        scale = 1
    scaled = ((text, line, weight * scale) for text, line, weight in rows)
    return tuple(
        Entry(text, line, int(weight) if weight.denominator == 1 else round(float(weight), WEIGHT_PLACES))
        for text, line, weight in scaled
    )
