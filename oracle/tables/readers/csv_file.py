"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, Unreadable, name_from, slug
from oracle.tables.readers import LARGEST_FILE, grid, markup
from oracle.tables.readers.captions import Caption, FileTables, dice_in_heading, is_vague, names_a_roll, titled
from oracle.tables.readers.cells import Cells, cell_bounds, count_filled, squared
from oracle.tables.readers.lists import add_list
from oracle.tables.readers.weights import names_weights

_SEPARATORS = "\t;,|"
_MOST_COLUMNS = 2_000
_MOST_CELLS = 5_000_000
_USUAL_HEADINGS = re.compile(
    r"(?:.*-)?(?:(?:sur)?name|item|event|encounter|rumou?r|weather|trade|job|occupation|trait|quirk|place|location|loot"
    r"|treasure|monster|creature|npc|title|word|type|colou?r|hook|effect|complication|twist|terrain|mood|weight)s?"
)


def read(text: str, stem: str) -> Reading:
    found = FileTables()
    if hint := re.match(r'"?sep=([^\n"])"?[,;\t]*\n', text):
        text = "\n" + text[hint.end() :]
    sample = re.sub(r"(?m)^# .*\n", "", text[:50_000])
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda separator: _score(sample, separator))
    raw, found.problems = _rows(text, separator)
    width = max((len(row.cells) for row in raw), default=0)
    if width > _MOST_COLUMNS or len(raw) * width > _MOST_CELLS:
        size = f"{_MOST_COLUMNS:,} columns or {_MOST_CELLS:,} cells"
        raise Unreadable(1, f"this sheet has over {size}. Split it into smaller ones.")
    comments = [row for row in raw if row.cells and row.cells[0].startswith("# ")]
    rows = squared([row for row in raw if not (row.cells and row.cells[0].startswith("# "))])
    if not rows:
        return found.reading()
    start = _title_height(rows)
    title, rows = [*comments, *rows[:start]], squared(rows[start:])
    name = name_from(stem)
    if start_of := grid.first_row(rows):
        _add_stacked(name, title, rows, *start_of, separator, found)
    elif len(rows[0].cells) == 1:
        _add_column(_caption(name, title, found), rows, found)
    elif (column := _unheaded_weights(rows)) is not None:
        found.note(rows[0].line, "the numbers are read as weights. If they are not, add a first row of headings.")
        header = Cells(rows[0].line, ["Weight" if at == column else "Result" for at in range(2)])
        grid.Grid(_caption(name, title, found), header, rows, found).read()
    else:
        grid.Grid(_caption(name, title, found), rows[0], rows[1:], found).read(apart=True)
    return found.reading()


def _caption(name: str, title: Sequence[Cells], found: FileTables) -> Caption:
    lines = [(line, " ".join(filter(None, cells)).removeprefix("# ")) for line, cells in title]
    found.credit += [words for _, words in lines]
    return Caption(name, "", lines)


def _add_stacked(
    name: str, title: list[Cells], rows: Sequence[Cells], column: int, first: int, separator: str, found: FileTables
) -> None:
    """A table of ranges or weights, and any below it that start with a header of their own."""
    header = _header(rows[:first], column)
    above = [row for row in rows[:first] if row is not header]
    body = [row for row in above if header and row.line > header.line and (row.cells[column] or row.cells[0])]
    caption = _caption(name, [*title, *(row for row in above if row not in body[:20])], found)
    for row in rows[first:]:
        has_title = bool(body) and count_filled(body[-1].cells) == 1 and not cell_bounds(body[-1].cells[column])
        has_rows = len(body) > 1 if has_title else bool(body)
        is_new = has_rows and (has_title or not header or row.cells != header.cells)
        if is_new and (dice_in_heading(row.cells[column]) or names_weights(row.cells[column])):
            line, words = (body[-1].line, "".join(body.pop().cells)) if has_title else (row.line, "")
            grid.Grid(caption, *_rejoined(header, body, separator), found).read()
            caption, header, body = Caption(titled(words, name), words, [(line, words)]), row, []
        else:
            body.append(row)
    if body:
        grid.Grid(caption, *_rejoined(header, body, separator), found).read()


def _header(above: Sequence[Cells], column: int) -> Cells | None:
    """The row that names the dice, or else the one just above the ranges unless it is only a title."""
    named = [row for row in above if names_a_roll(row.cells[column])]
    return next(reversed(named or [row for row in above[-1:] if count_filled(row.cells) > 1]), None)


def _unheaded_weights(rows: Sequence[Cells]) -> int | None:
    """Of two columns, the one that is numbers from its very first row."""
    numbers = [all(re.fullmatch(r"\d[\d.,]* ?%?", row.cells[at]) for row in rows) for at in range(2)]
    return numbers.index(True) if len(rows[0].cells) == 2 and sum(numbers) == 1 else None


def _add_column(caption: Caption, rows: Sequence[Cells], found: FileTables) -> None:
    """A sheet of one column, whose first row may be its name or its first entry."""
    lines = [(line, cells[0]) for line, cells in rows if cells[0].strip("-–—")] or [(rows[0].line, rows[0].cells[0])]
    line, first = lines[0]
    rest = [Entry(text, at) for at, text in lines[1:] if text != first]
    is_surely = first.endswith(":") or slug(first).rstrip("s") == caption.name.rstrip("s")
    if dice_in_heading(first):
        add_list(caption, lines, found)
    elif not rest:
        found.problems.append(Problem(line, f'"{brief(first)}" has no entries. The first row names the tables.'))
    elif is_surely or _is_heading(first, [entry.text for entry in rest[:100]]):
        found.add(Table(titled(first, caption.name), line, tuple(rest)))
        if not is_surely:
            cure = "If it is an entry, put a name that ends in a colon on a line above it."
            found.note(line, f'"{brief(first)}" is read as the name of the table. {cure}')
    else:
        add_list(caption, lines, found)
        found.note(line, f'"{brief(first)}" is read as an entry. If it names the table, end it with a colon.')


def _is_heading(first: str, entries: Sequence[str]) -> bool:
    """Whether the first row is a word that often heads a column, or is unlike most of the rows below."""
    words = len(first.split())
    if first[-1] in ".!?" or words > 5 or first[0].isdigit():
        return False
    is_usual = (len(first) > 1 and is_vague(first)) or _USUAL_HEADINGS.fullmatch(slug(first))
    if is_usual and words < 4 and not re.match("(?i)(?:an?|the) ", first):
        return True
    alike = (
        entry[0].isupper() == first[0].isupper()
        and entry[0].isdigit() == first[0].isdigit()
        and entry.isupper() == first.isupper()
        and entry[-1] not in ".!?"
        and len(entry.split()) <= 2 * words + 1
        and (entry.endswith("s") or words > 1 or not re.search("[^aiosu]s$", first))
        for entry in entries
    )
    return 4 * count_filled(alike) < len(entries)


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
    ranges = sum(1 for row in rows if len(row) > 1 and cell_bounds(row[0].strip()) is not None)
    unquoted = re.sub(r'"[^"]*"', "", sample)
    tight = 1 - unquoted.count(separator + " ") / max(unquoted.count(separator), 1)
    headed = len(rows[0]) > 1
    even = (max(widths.values()) + sum(widths.values())) / 2 / len(rows)
    sentences = [row[-1].rstrip().endswith((".", "!", "?")) for row in rows]
    is_prose = not ranges and not tight and sentences[0] and 2 * sum(sentences) > len(rows)
    if is_prose or not (ranges or headed or tight > 0.5 or even > 0.6):
        return -1, False
    return even + ranges / len(rows) + tight / 2 + (0.25 if headed else 0), False


def _title_height(rows: Sequence[Cells]) -> int:
    """How many rows of title stand above the table: narrower than its first row, or set off from one column."""
    filled = [count_filled(row.cells) for row in rows[:8]]
    set_off = [at for at in range(1, min(len(rows) - 1, 6)) if rows[at].line > rows[at - 1].line + 1]
    if len(rows[0].cells) == 1:
        return 1 if set_off == [1] else 0
    if any(cell_bounds(cell) for cell in rows[0].cells[:1]):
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


def _rejoined(header: Cells | None, rows: Sequence[Cells], separator: str) -> tuple[Cells | None, Sequence[Cells]]:
    """Put back together the text of a last column that was typed with separators in it, and without quotes."""
    width = min(max(at for at, cell in enumerate(row.cells) if cell) + 1 for row in ([header] if header else rows))
    if width < 2 or separator not in ",;" or (header and names_weights(header.cells[width - 1])):
        return header, rows
    joined = [
        Cells(line, [*cells[: width - 1], f"{separator} ".join(filter(None, cells[width - 1 :]))])
        for line, cells in rows
    ]
    return header and Cells(header.line, header.cells[:width]), joined
