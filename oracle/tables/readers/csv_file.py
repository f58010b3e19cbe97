"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, Unreadable, key_of, name_from, reading_of, slug, unused
from oracle.tables.readers import LARGEST_FILE, grid, markup
from oracle.tables.readers.grid import Cells, count_filled

_SEPARATORS = "\t;,|"
_MOST_COLUMNS = 2_000
_MOST_CELLS = 5_000_000


def read(text: str, stem: str) -> Reading:
    name = name_from(stem)
    if hint := re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text):
        text = "\n" + text[hint.end() :]
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda separator: _score(text[:50_000], separator))
    raw, problems = _rows(text, separator)
    width = max((len(row.cells) for row in raw), default=0)
    if width > _MOST_COLUMNS or len(raw) * width > _MOST_CELLS:
        size = f"{_MOST_COLUMNS:,} columns or {_MOST_CELLS:,} cells"
        raise Unreadable(1, f"this sheet has over {size}. Split it into smaller ones.")
    notes = [row for row in raw if row.cells and row.cells[0].startswith("# ")]
    rows = grid.squared([row for row in raw if not (row.cells and row.cells[0].startswith("# "))])
    if not rows:
        return Reading(problems=problems)
    start = _title_height(rows)
    title, rows = rows[:start], grid.squared(rows[start:])
    if found := grid.range_column(rows):
        tables = list(_stacked_tables(name, rows, *found, separator, title))
    elif (weights := grid.weight_column(rows[0].cells, rows[1:])) is not None:
        tables = [grid.with_weights(name, rows[1:], weights)]
    else:
        tables = _columns(rows, name)
    credit = [" ".join(filter(None, row.cells)).removeprefix("# ") for row in [*notes, *title]]
    return reading_of(tables, problems, credit)


def _stacked_tables(
    name: str, rows: Sequence[Cells], column: int, first: int, separator: str, title: list[Cells]
) -> Iterator[Table]:
    """A table of ranges, and any below it that start with a header of their own."""
    header = _header(rows[:first], column)
    title += [row for row in rows[:first] if row.cells is not header]
    taken = {key_of(name)}
    called = name
    body: list[Cells] = []
    for row in rows[first:]:
        has_title = bool(body) and count_filled(body[-1].cells) == 1 and not grid.cell_bounds(body[-1].cells[column])
        has_rows = len(body) > 1 if has_title else bool(body)
        if has_rows and (has_title or row.cells != header) and grid.dice_in_heading(row.cells[column]):
            above = "".join(body.pop().cells) if has_title else ""
            yield grid.with_ranges(called, header, _rejoined(body, header, separator), column)
            called, header, body = unused(slug(above) or name, taken), row.cells, []
        else:
            body.append(row)
    if body:
        yield grid.with_ranges(called, header, _rejoined(body, header, separator), column)


def _header(above: Sequence[Cells], column: int) -> list[str]:
    """The row that names the dice, or else the one just above the ranges unless it is only a title."""
    named = [row.cells for row in above if grid.names_a_roll(row.cells[column])]
    return (named or [row.cells for row in above[-1:] if count_filled(row.cells) > 1] or [[]])[-1]


def _tidy(cell: str) -> str:
    return markup.without_html(cell) if re.search(r"</\w+>|<br ?/?>|&#?\w+;", cell) else cell.strip()


def _rows(text: str, separator: str) -> tuple[list[Cells], list[Problem]]:
    csv.field_size_limit(LARGEST_FILE)
    lines = io.StringIO(text).readlines()
    rows, problems = [], []
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                rows.append(Cells(done + 1, [_tidy(cell) for cell in cells]))
                done = start + reader.line_num
        except csv.Error:
            # A row typed by hand may be `"Halt!" she cries`, or have a quote that would swallow the rows below.
            rows.append(Cells(done + 1, _split_loosely(lines[done], separator)))
            if lines[done].count('"') % 2:
                problems.append(Problem(done + 1, 'a " on this line is never closed. Close it, or take it out.'))
            if len(problems) > 20:
                raise Unreadable(problems[0].line, problems[0].message) from None
            done += 1
    return rows, problems


def _split_loosely(line: str, separator: str) -> list[str]:
    cut = re.escape(separator)
    cells = re.finditer(rf'(?:^|{cut})(?: *"((?:[^"]|"")*+)" *(?={cut}|$)|([^{cut}]*))', line.rstrip("\n"))
    return [(cell[2] if cell[1] is None else cell[1].replace('""', '"')).strip() for cell in cells]


def _score(sample: str, separator: str) -> tuple[float, bool]:
    """How well a separator cuts the rows to one width. Text has commas and semicolons too, but with a space after."""
    try:
        rows = [row for row in csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True) if any(row)]
    except csv.Error:
        return 0, False
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, separator == ","
    ranges = sum(1 for row in rows if len(row) > 1 and grid.cell_bounds(row[0].strip()) is not None)
    unquoted = re.sub(r'"[^"]*"', "", sample)
    tight = 1 - unquoted.count(separator + " ") / max(unquoted.count(separator), 1)
    headed = len(rows[0]) > 1
    even = (max(widths.values()) + sum(widths.values())) / 2 / len(rows)
    if not (ranges or headed or tight > 0.5 or even > 0.6):
        return -1, False
    return even + ranges / len(rows) + tight / 2 + (0.25 if headed else 0), False


def _title_height(rows: Sequence[Cells]) -> int:
    """How many rows of title stand above the table: narrower than its first row, or set off from one column."""
    filled = [count_filled(row.cells) for row in rows[:8]]
    set_off = [at for at in range(1, min(len(rows) - 1, 6)) if rows[at].line > rows[at - 1].line + 1]
    if len(rows[0].cells) == 1:
        return 1 if set_off == [1] else 0
    if any(grid.cell_bounds(cell) for cell in rows[0].cells[:1]):
        return 0
    start = next((at for at, count in enumerate(filled) if count > 1), 0)
    if start and sum(1 for row in rows[start : start + 2] if count_filled(row.cells) > 1) < 2:
        start = 0  # The sheet is one column, in which an entry has a stray separator.
    is_narrower = start + 2 < len(filled) and filled[start] < filled[start + 1] == filled[start + 2]
    if is_narrower and _has_merged_headings(rows[start]):
        start += 1
    return max([start, *(at for at in set_off if max(filled[:at]) < filled[at] == len(rows[0].cells))])


def _has_merged_headings(row: Cells) -> bool:
    """Whether a row has headings merged over several columns, which leave gaps between them."""
    return " " in "".join("x" if cell else " " for cell in row.cells[:100]).strip()


def _rejoined(rows: Sequence[Cells], header: Sequence[str], separator: str) -> list[Cells]:
    """Put back together the text of a last column that was typed with separators in it, and without quotes."""
    if header:
        width = max(at for at, cell in enumerate(header) if cell) + 1
    else:
        width = min(max((at for at, cell in enumerate(row.cells) if cell), default=0) + 1 for row in rows)
    if width < 2 or separator not in ",;":
        return list(rows)
    return [
        Cells(line, [*cells[: width - 1], f"{separator} ".join(filter(None, rest)), *[""] * (len(rest) - 1)])
        for line, cells in rows
        if (rest := cells[width - 1 :])
    ]


def _columns(rows: Sequence[Cells], name: str) -> list[Table]:
    line, header = rows[0]
    body = [row for row in rows[1:] if row.cells != header]
    taken: set[str] = set()
    tables = []
    for column, heading in enumerate(header):
        entries = tuple(Entry(cells[column], at) for at, cells in body if cells[column].strip("-–—"))
        problems = []
        if not entries:
            problems.append(Problem(line, f'"{brief(heading)}" has no entries. The first row names the tables.'))
        elif not heading:
            cure = "Name it in the first row, or put quotes round text that has a separator in it."
            problems.append(Problem(entries[0].line, f"column {column + 1} has no name. {cure}"))
        called = unused(slug(heading) or f"{name}-{column + 1}", taken)
        tables.append(Table(called, line, entries, problems=tuple(problems)))
    return tables
