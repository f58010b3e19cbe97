"""Lines as one table, of ranges if they are numbered."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from oracle.names import counted
from oracle.tables.model import Entry, Table
from oracle.tables.readers import markup
from oracle.tables.readers.captions import Caption, FileTables, Line, dice_among, dice_in_heading, ranged, totals_for
from oracle.tables.readers.ranges import RANGE, Bounds, Row, bounds_of, follows, starts_low, table_of

_DASHED = r"(\d+) [-–—] "
_NUMBERED = re.compile(
    rf"[(\[]?(?P<label>{RANGE})"
    rf"(?:(?P<mark>[.):]?\s*(?:[{markup.BULLETS}]|[-=]>)\s*|(?:\.\)?|[)\]:])(?:\s+|$|(?=[^\W\d]))|\s+[-–—|=:]\s+|,(?=\D)\s*|\s*\t\s*|\s\s+)|\s|$)"
)


class Numbered(NamedTuple):
    bounds: list[Bounds]
    marked: bool  # the number is set off by more than the one space of "10 gold coins"
    text: str
    label: str


def add_list(caption: Caption, lines: Sequence[Line], found: FileTables) -> None:
    if len(lines) > 2 and _is_die_or_count(lines, found):
        caption, lines = caption._replace(lines=[*caption.lines, lines[0]]), lines[1:]
        die = dice_in_heading(caption.lines[-1][1])
    else:
        die = None
    numbered = numbers_of(lines)
    rows = [row for row in numbered if row]
    if len(rows) > 1 and len(rows) == len(lines) and all(row.marked and row.bounds == [(1, 1)] for row in rows):
        lines = [(number, row.text) for (number, _), row in zip(lines, rows, strict=True) if row.text]
    elif counts_up(rows, len(lines)):
        found.add(_ranges(caption, lines, numbered, die, found))
        return
    found.add(_unnumbered(caption, [Entry(line, number) for number, line in lines], die, found))


def _is_die_or_count(lines: Sequence[Line], found: FileTables) -> bool:
    """Whether the first line is only "d6" or "20", and unlike those below it."""
    at, first = lines[0]
    rest = [line for _, line in lines[1:]]
    if dice_in_heading(first):
        return not any(map(dice_in_heading, rest[:3]))
    count = re.fullmatch(r"(?i)(\d{1,6})(?: (?:entries|items|results|rows|lines))?:?", first)
    if not count or any(map(bounds_of, rest)) or (int(count[1]) < 3 and int(count[1]) != len(rest)):
        return False
    differs = "" if int(count[1]) == len(rest) else f", though there are {len(rest):,}"
    found.note(at, f'"{first}" is read as a count of the entries{differs}. If it is an entry, move it down a line.')
    return True


def _unnumbered(caption: Caption, entries: Sequence[Entry], die: str | None, found: FileTables) -> Table:
    """Equal chances, unless the caption names dice such as 2d6, and there is an entry for each of their totals."""
    line = entries[0].line if entries else 1
    for at, words in caption.lines[::-1][:20]:
        for dice in dice_among(words)[:5]:
            totals = totals_for(dice)
            if len(totals) == len(entries) > 2 and totals[0] > 1:
                cure = f"For equal chances, take {dice} off this line."
                found.note(at, f"the entries below are read as the totals of {dice}, in order. {cure}")
                rows = [Row([(total, total)], entry) for total, entry in zip(totals, entries, strict=True)]
                return table_of(caption.name, line, rows, dice)
    if die and len(totals_for(die)) != len(entries):
        count = counted(len(entries), "line")
        found.note(caption.lines[-1][0], f"{die} does not suit {count}, so they have equal chances. Or number them.")
    return Table(caption.name, line, tuple(entries))


def numbers_of(lines: Sequence[Line]) -> list[Numbered | None]:
    """The number or range that starts each line, if one does."""
    # After "1 - salt", the line "2 - 10 ft pole" is not the range 2-10.
    dashed = any(re.match(rf"{_DASHED}\D", line) for _, line in lines)
    dashed = dashed and not any(re.match(rf"{_DASHED}\d+ [-–—] ", line) for _, line in lines)
    numbered = [_numbered(re.sub(f"^{_DASHED}", r"\1\t", line) if dashed else line) for _, line in lines]
    if 2 * sum(1 for row in numbered if row and row.marked) > sum(1 for row in numbered if row):
        # Beside "3." or "4)", a line that starts "10 feet" has only wrapped, unless it is the next in order.
        expected: float = 1
        for at, row in enumerate(numbered):
            if row and (row.marked or row.bounds[0][0] == expected):
                expected = row.bounds[-1][1] + 1
            else:
                numbered[at] = None
    return numbered


def _numbered(line: str) -> Numbered | None:
    found = _NUMBERED.match(line[:200])
    bounds = bounds_of(found["label"]) if found else None
    return (
        Numbered(bounds, bool(found["mark"]), line[found.end() :].strip(), found["label"]) if found and bounds else None
    )


def counts_up(rows: Sequence[Numbered], lines: int) -> bool:
    """Whether the numbers are a die's, and not the first words of entries such as "2-4 wolves"."""
    if not any(row.text for row in rows) and len(rows) == lines:
        return False
    if len(rows) < min(lines, 2) or 4 * len(rows) < lines:
        return False
    # After other rows, a 0 is the top of the die.
    spans = sorted(pair for row in rows for pair in row.bounds if pair[0] or pair[1] < 10 or row is rows[0])
    steps = [(high, low) for (_, high), (low, _) in pairwise(spans)]
    joined = sum(1 for high, low in steps if follows(high, low))
    if all(row.marked for row in rows):
        return len(rows) == lines or starts_low(spans[0][0])
    is_few = len(spans) < 2 or (len(rows) < 4 and 2 * len(rows) <= lines and spans[-1][1] < 4)
    if is_few or not starts_low(spans[0][0]):
        return False
    apart = all(high < low for high, low in steps)
    is_wide = spans[-1][1] - spans[-1][0] >= 10 or spans[0][1] - spans[0][0] >= 10
    leeway = 1 if spans[0][0] == 1 and joined else 0
    return (apart and is_wide) or 3 * joined + leeway >= 2 * len(steps)


def _ranges(
    caption: Caption, lines: Sequence[Line], numbered: list[Numbered | None], dice: str | None, found: FileTables
) -> Table:
    above = list(caption.lines)
    titles = {words for _, words in above}
    parts: list[tuple[int, list[Bounds], list[str]]] = []
    for (number, line), row in zip(lines, numbered, strict=True):
        if row:
            parts.append((number, row.bounds, [row.text]))
        elif not parts:
            above.append((number, line))
            titles.add(line)
            found.credit.append(line)
            dice = dice_in_heading(line) or dice_in_heading(line.split()[0]) or dice
        elif markup.is_credit(line):
            found.credit.append(line)
        elif line not in titles:  # A book repeats its heading at the top of each page.
            parts[-1][2].append(line)
    rows = [Row(bounds, Entry(" ".join(" ".join(words).split()), number)) for number, bounds, words in parts]
    return ranged(caption._replace(lines=above), parts[0][0], rows, dice, found)
