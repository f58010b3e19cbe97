"""Text with one entry on each line, as pasted from a book."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from oracle.tables.model import Entry, Problem, Reading, Table, name_from, reading_of
from oracle.tables.readers import markup
from oracle.tables.readers.grid import dice_in_heading
from oracle.tables.readers.ranges import RANGE, Bounds, Row, bounds_of, table_of

_BULLET = re.compile(r"[-*+–—](?:\s+|$)|[•◦▪▫‣·●○■□►▶\uf0b7]\s*")
_DASHED = r"(\d+) [-–—] "
_NUMBERED = re.compile(
    rf"[(\[]?(?P<label>{RANGE})"
    r"(?:(?P<mark>(?:\.\)?|[)\]:])(?:\s+|$|(?=[^\W\d]))|\s+[-–—|=:]\s+|,(?=\D)\s*|\s*\t\s*|\s\s+)|\s|$)"
)


class _Numbered(NamedTuple):
    bounds: list[Bounds]
    marked: bool  # the number is set off by more than the one space of "10 gold coins"
    text: str


def read(text: str, stem: str) -> Reading:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    comments = [line[2:] for _, line in lines if line.startswith("# ")]
    lines = [(number, line) for number, line in lines if not re.fullmatch(r"#+ .*|[-=_*]{3,}|[-*•]", line)]
    if len(lines) > 1 and not _BULLET.match(lines[0][1]) and all(_BULLET.match(line) for _, line in lines[1:]):
        comments.append(lines.pop(0)[1])
    bare = [(number, line[bullet.end() :] if (bullet := _BULLET.match(line)) else line) for number, line in lines]
    table, title = list_of(name_from(stem), [(number, line) for number, line in bare if line])
    return reading_of([table], credit=comments + title if table.entries else ())


def list_of(name: str, lines: Sequence[tuple[int, str]]) -> tuple[Table, list[str]]:
    """Lines as a table, of ranges if they are numbered, and any title above the first number."""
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
    rows = [row for row in numbered if row]
    if len(rows) > 1 and len(rows) == len(lines) and all(row.marked and row.bounds == [(1, 1)] for row in rows):
        lines = [(number, row.text) for (number, _), row in zip(lines, rows, strict=True) if row.text]
    elif _counts_up(rows, len(lines)):
        return _ranges(name, lines, numbered)
    return Table(name, lines[0][0] if lines else 1, tuple(Entry(line, number) for number, line in lines)), []


def _numbered(line: str) -> _Numbered | None:
    found = _NUMBERED.match(line[:200])
    bounds = bounds_of(found["label"]) if found else None
    return _Numbered(bounds, bool(found["mark"]), line[found.end() :].strip()) if found and bounds else None


def _counts_up(rows: Sequence[_Numbered], lines: int) -> bool:
    """Whether the numbers are a die's, and not the first words of entries such as "2-4 wolves"."""
    if not any(row.text for row in rows) and len(rows) == lines:
        return False
    if len(rows) < min(lines, 2) or 4 * len(rows) < lines:
        return False
    spans = sorted(pair for row in rows for pair in row.bounds)
    steps = [(high, low) for (_, high), (low, _) in pairwise(spans)]
    joined = sum(1 for high, low in steps if low - high == 1 or (high % 10 == 6 and low % 10 == 1))
    starts_low = spans[0][0] <= 3 or spans[0][0] in (11, 111)
    if all(row.marked for row in rows):
        return len(rows) == lines or starts_low
    if not starts_low or len(spans) < 2 or (len(rows) < 4 and 2 * len(rows) <= lines and spans[-1][1] < 4):
        return False
    apart = all(high < low for high, low in steps)
    is_wide = spans[-1][1] - spans[-1][0] >= 10 or spans[0][1] - spans[0][0] >= 10
    leeway = 1 if spans[0][0] == 1 and joined else 0
    return (apart and is_wide) or 3 * joined + leeway >= 2 * len(steps)


def _ranges(name: str, lines: Sequence[tuple[int, str]], numbered: list[_Numbered | None]) -> tuple[Table, list[str]]:
    title: list[str] = []
    parts: list[tuple[int, list[Bounds], list[str]]] = []
    dice = None
    for (number, line), row in zip(lines, numbered, strict=True):
        if row:
            parts.append((number, row.bounds, [row.text]))
        elif not parts:
            title.append(line)
            dice = dice_in_heading(line) or dice_in_heading(line.split()[0]) or dice
        elif markup.is_credit(line):
            title.append(line)
        elif line not in title:  # A book repeats its heading at the top of each page.
            parts[-1][2].append(line)
    rows, problems = [], []
    for number, bounds, words in parts:
        if text := " ".join(" ".join(words).split()):
            rows.append(Row(bounds, Entry(text, number)))
        else:
            problems.append(Problem(number, "this row is empty. Write its text, or delete the line."))
    return table_of(name, parts[0][0], rows, dice).with_problems(problems), title
