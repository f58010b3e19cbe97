"""Markdown: each pipe table and each list, named by the heading above it."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from oracle.tables.model import Entry, Problem, Reading, Table, key_of, name_from, reading_of, slug, unused
from oracle.tables.readers import grid, markup
from oracle.tables.readers.grid import Cells
from oracle.tables.readers.text_file import list_of
from oracle.tables.references import dice_in

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_RULE = re.compile(r"\|?(?:\s*+:?-+:?\s*+\|)*+(?:\s*+:?-+:?)?")
_ITEM = re.compile(r"(\s*+)(?:[-*+•](?:\s+\[[ xX]\])?|(\d{1,9}(?:[-–]\d{1,9})?[.)]))(?:\s+|$)")
_BREAK = re.compile(r"\s*+(?:[-*_]\s*+){3,}")
_CREDIT_KEYS = r"(?i)(?:authors?|credits?|licen[cs]e|source|copyright|url|attribution)\s*:\s*\S.*"


class _Block(NamedTuple):
    """A pipe table with its header first, or a list with one cell to a row."""

    headings: list[str]
    rows: list[Cells]
    is_list: bool


def read(text: str, stem: str) -> Reading:
    front = re.match(r"---[ \t]*\n(?:(?![-*+] |\|).*\n)*?(?:---|\.\.\.)[ \t]*\n", text[:20_000])
    skipped = front[0].split("\n")[:-1] if front else []
    credit = [line for line in skipped if re.fullmatch(_CREDIT_KEYS, line)]
    blocks = list(_blocks(_visible(text.split("\n"), len(skipped), credit), credit))
    taken: set[str] = set()
    names = [unused(name_from(_title(block, len(blocks) == 1), stem), taken) for block in blocks]
    reader = _CellReader(names, stem)
    tables = [_table(name, block, reader) for name, block in zip(names, blocks, strict=True)]
    if not any(table.entries or table.problems for table in tables):
        return Reading([], [Problem(1, 'there is no pipe table or list here. Start each entry with "- ".')], credit)
    return reading_of(tables, credit=credit)._replace(links=reader.links)


def _visible(lines: list[str], skipped: int, credit: list[str]) -> list[str]:
    """The lines with front matter, code and comments blanked, and the marks of a quotation taken off."""
    visible = [""] * skipped
    closing = ""
    for line in lines[skipped:]:
        line = re.sub(r"^(?: {0,3}> ?)++", "", line).rstrip()
        opening = re.match(r"\s*+(`{3,}(?!.*`)|~{3,}|<!--)", line)
        if closing or opening:
            if opening and not closing:
                closing = "-->" if opening[1] == "<!--" else opening[1]
                line = line[opening.end() :]
            if closing == "-->" and markup.is_credit(line):
                credit.append(line.replace("-->", "").strip())
            closing, line = "" if closing in line else closing, ""
        visible.append(re.sub(r"<!--[^<>]*-->", "", line).rstrip())
    return [*visible, ""]


def _blocks(lines: list[str], credit: list[str]) -> Iterator[_Block]:
    headings: list[str] = []
    at = 0
    while at < len(lines) - 1:
        line, below = lines[at], lines[at + 1].strip()
        heading = _HEADING.match(line)
        if not heading and "|" in line and (line.lstrip()[0] == "|" or ("|" in below and _RULE.fullmatch(below))):
            rows, at = _pipe_rows(lines, at)
            yield _Block(headings[-2:], rows, False)
        elif _ITEM.match(line) and not _BREAK.fullmatch(line):
            rows, at = _items(lines, at)
            if all(markup.is_credit(row.cells[0]) for row in rows):
                credit += [row.cells[0] for row in rows]
            else:
                yield _Block(headings[-2:], rows, True)
        else:
            if heading or (line and re.fullmatch("=+|-+", below)):
                headings.append(markup.with_links(heading[2] if heading else line, lambda words, _: words))
            elif markup.is_credit(line):
                credit.append(line.strip())
            at += 1


def _title(block: _Block, alone: bool) -> str:
    """In a note with one table, a last heading such as "Category: People" is a label under the real title."""
    labelled = alone and len(block.headings) > 1 and re.match(r"(?i)(?:category|type|tags?|source):", block.headings[1])
    return block.headings[0 if labelled else -1] if block.headings else ""


def _pipe_rows(lines: list[str], at: int) -> tuple[list[Cells], int]:
    rows = []
    has_rule = bool(lines[at + 1]) and _RULE.fullmatch(lines[at + 1].strip())
    if not has_rule:
        rows.append(Cells(at + 1, []))
    while "|" in lines[at]:
        line = lines[at].strip()
        if not (_RULE.fullmatch(line) and "-" in line):
            # The bar in a wiki link, [[page|words]], does not end a cell.
            line = re.sub(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]|]*\]\])", r"\1\\|", line)
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|"), maxsplit=100)
            rows.append(Cells(at + 1, [cell.replace("\\|", "|").strip() for cell in cells]))
        at += 1
    return rows, at


def _items(lines: list[str], at: int) -> tuple[list[Cells], int]:
    """One list. Wrapped lines and inner lists belong to the item above them."""
    items: list[tuple[int, list[str]]] = []
    margin = len(lines[at]) - len(lines[at].lstrip())
    for line in (lines[place] for place in range(at, len(lines) - 1)):
        item = _ITEM.match(line)
        if _BREAK.fullmatch(line) or _HEADING.match(line) or line.lstrip().startswith("|"):
            break
        if item and (not items or len(item[1].expandtabs(4)) <= len(lines[items[0][0] - 1][:margin].expandtabs(4)) + 1):
            items.append((at + 1, [f"{item[2] or ''} {line[item.end() :]}"]))
        elif item:
            items[-1][1].append(f"{'' if items[-1][1][-1].endswith(':') else ';'} {line[item.end() :]}")
        elif line and not re.fullmatch(r"\^[\w-]+", line):
            if not (line[0].isspace() or lines[at - 1]) or markup.is_credit(line):
                break
            items[-1][1].append(f" {line.strip()}")
        at += 1
    return [Cells(number, ["".join(words).strip()]) for number, words in items], at


def _table(name: str, block: _Block, reader: "_CellReader") -> Table:
    rows = [Cells(line, [reader.plain(cell) for cell in cells]) for line, cells in block.rows]
    if block.is_list:
        return list_of(name, [(line, cells[0]) for line, cells in rows if cells[0]])[0]
    headed = bool(rows) and any(rows[0].cells)
    rows = grid.squared(rows)
    if found := grid.range_column(rows):
        column, first = found
        header, body = (rows[0].cells, rows[1:]) if first else ([], rows)
        return grid.with_ranges(name, header, body, column)
    if not rows:
        return Table(name, 1, ())
    header, body = (rows[0].cells, rows[1:]) if headed else ([""] * len(rows[0].cells), rows)
    if (weights := grid.weight_column(header, body)) is not None:
        return grid.with_weights(name, body, weights)
    return Table(name, rows[0].line, tuple(Entry(grid.joined(cells, header), line) for line, cells in body))


class _CellReader:
    """Cells as plain text, with links to tables and dice as references."""

    def __init__(self, names: list[str], stem: str) -> None:
        self.links: dict[str, str] = {}
        self._names = {key_of(name): name for name in names}
        if len(names) == 1:
            self._names.setdefault(key_of(slug(stem)), names[0])

    def plain(self, cell: str) -> str:
        if not re.search(r"[\[`<&*_\\]", cell):
            return cell
        cell = markup.without_html(cell)
        cell = re.sub(r"`dice: ?([^`]+)`", lambda code: self._rolled(code[1]), cell)
        cell = re.sub(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]", lambda link: link[2] or link[1], cell)
        cell = markup.with_links(cell, self._link)
        return markup.without_emphasis(re.sub(r"`([^`]+)`", r"\1", cell)).strip()

    def _rolled(self, what: str) -> str:
        if page := re.fullmatch(r"\[\[([^\[\]|^]+)[^\[\]]*\]\]", what):
            return self._link(page[1].strip("#"), page[1] if "#" in page[1].rstrip("#") else f"{page[1].strip('#')}.md")
        return f"<{what.strip()}>" if dice_in(what) else what

    def _link(self, words: str, address: str) -> str:
        page, _, heading = unquote(address).partition("#")
        if datasworn := re.match(r"(?:datasworn:)?(?:oracle_rollable:[^/]+|id:[^/]+/oracles)/(.+)", page):
            name = slug(datasworn[1])
        elif "://" not in page and (heading or page.lower().endswith(".md")):
            name = slug(heading or page.rpartition("/")[2][:-3])
        else:
            return words
        if key_of(name) in self._names:
            return f"<{self._names[key_of(name)]}>"
        if not name or not words or (heading and not page):
            return words
        self.links.setdefault(name, markup.without_emphasis(words))
        return f"<{name}>"
