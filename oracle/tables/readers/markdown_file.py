"""Markdown: each pipe table, list or run of bare lines, named by the heading or the label above it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from oracle.names import listed
from oracle.tables.model import Problem, Reading, name_from, slug
from oracle.tables.readers import markup
from oracle.tables.readers.captions import Caption, FileTables, Line, dice_among, is_vague, names_a_roll, titled
from oracle.tables.readers.cells import Cells, cell_bounds, squared
from oracle.tables.readers.grid import Grid, first_row
from oracle.tables.readers.lists import add_list, counts_up, numbers_of
from oracle.tables.readers.markdown_blocks import MarkdownBlock, blocks_of
from oracle.tables.readers.markdown_links import Links, is_made_up
from oracle.tables.readers.weights import names_weights

_OF_PROSE = re.compile(r"(?i):|\. |\b(?:roll|tables?|this)\b")
_STRONG = r"\*\*|__|<(?:b|strong)>"
_NUMBER = r"\W?\d[^a-z]*"


def read(text: str, stem: str) -> Reading:
    credit: list[str] = []
    loose: list[Line] = []
    blocks = blocks_of(text, credit, loose)
    has_tables = any(block.kind in ("grid", "list") for block in blocks)
    passed = [block for block in blocks if block.kind == "lines" and _are_entries(block, False)]
    blocks = [block for block in blocks if block.kind != "lines" or _are_entries(block, has_tables)]
    notes = [note for block in blocks if block.kind == "grid" for note in _lift_header(block)]
    notes += [*_mark_asides(blocks), *_stray_rows(loose, [*blocks, *passed])]
    links = Links(stem, text)
    # A run of words has its own label, and takes no heading from the table beside it.
    others = iter(_captions([block for block in blocks if block.kind != "run"], stem, links))
    captions = [_run_caption(block) if block.kind == "run" else next(others) for block in blocks]
    found = _tables(blocks, captions, links)
    if links.were_met:
        # A link may point to a table further down, whose name was not known the first time.
        links.learn_names()
        found = _tables(blocks, captions, links)
    for block in passed:
        if not _are_entries(block, has_tables):
            found.note(block.rows[0].line, 'these lines are read as prose. If they are a table, start each with "- ".')
    found.credit[:0] = credit
    found.notes += notes
    if not found.problems and not any(table.entries or table.problems for table in found.tables):
        return Reading([], [Problem(1, 'there is no pipe table or list here. Start each entry with "- ".')], credit)
    return found.reading()._replace(links=links.elsewhere)


def _lift_header(block: MarkdownBlock) -> Iterator[Problem]:
    """Under an empty header, the first row is the real one if it stands over numbers, or alone is bold."""
    if len(block.rows) < 3 or any(block.rows[0].cells):
        return
    line, written = block.rows[1]
    top, below = ([markup.without_emphasis(markup.without_html(c)) for c in row.cells] for row in block.rows[1:3])
    over_numbers = [cell for cell, under in zip(top, below, strict=False) if re.fullmatch(_NUMBER, under)]
    is_sure = any(names_a_roll(cell) or names_weights(cell) for cell in over_numbers)
    is_bold = [all(re.match(_STRONG, cell) for cell in row.cells if cell) for row in block.rows[1:3]] == [True, False]
    is_over_ranges = any(top) and bool(below) and cell_bounds(below[0]) and not re.search(r"\d", top[0])
    if is_sure or ((is_bold or is_over_ranges) and any(top) and not cell_bounds(top[0])):
        del block.rows[0]
        if not is_sure:
            yield Problem(line, "this row is read as the headings. If it is an entry, fill in the header above it.")
    elif any(written) and block.rows[0].cells and not any(map(cell_bounds, top)):
        yield Problem(line, "this row is read as an entry. If it has the headings, put them in bold.")


def _mark_asides(blocks: Sequence[MarkdownBlock]) -> Iterator[Problem]:
    """Find the lists that share a heading with a table of ranges, and note those and any others like notes."""
    titles = [titled(_heading(block, False)) for block in blocks]
    ranks = list(map(_rank, blocks))
    best = dict(sorted(zip(titles, ranks, strict=True)))
    has_rolls = any(ranks)
    for block, title, rank in zip(blocks, titles, ranks, strict=True):
        if block.kind not in ("list", "lines") or block.id or (block.label and dice_among(block.label[1])):
            continue
        block.is_aside = rank < best[title]
        are_notes = has_rolls and not rank and all(re.search(r":|\.$", cells[0]) for _, cells in block.rows)
        if block.kind == "list" and (block.is_aside or (are_notes and not dice_among(_heading(block, False)))):
            cure = 'If it is only notes, put it between "<!--" and "-->".'
            yield Problem(block.rows[0].line, f"this list is read as a table of its own. {cure}")


def _rank(block: MarkdownBlock) -> int:
    """How surely a block is made to be rolled: 2 for a pipe table of ranges or weights, and 1 for numbered lines."""
    if block.kind != "grid":
        return int(_are_numbered([(line, cells[0]) for line, cells in block.rows[:100]]))
    rows = squared([Cells(line, list(map(markup.without_emphasis, cells))) for line, cells in block.rows[:100]])
    return 2 if rows and (first_row(rows) or any(map(names_a_roll, rows[0].cells))) else 0


def _are_numbered(lines: Sequence[Line]) -> bool:
    numbered = numbers_of([(line, markup.without_emphasis(words)) for line, words in lines])
    return counts_up([row for row in numbered if row], len(lines))


def _stray_rows(loose: Sequence[Line], blocks: Sequence[MarkdownBlock]) -> Iterator[Problem]:
    """A notice of the lines that start as rows do, and are in no table."""
    used = {line for block in blocks for line, _ in (*block.rows, *filter(None, [block.label]))}
    stray = []
    for at, words in (line for line in loose if line[0] not in used):
        row = numbers_of([(at, markup.without_emphasis(words))])[0]
        if row and row.text and (row.marked or re.match(_STRONG, words) or "-" in row.label.replace("–", "-")):
            stray.append(str(at))
    if stray:
        what = f"lines {listed(stray)} look like rows, and are" if stray[1:] else "this line looks like a row, and is"
        yield Problem(int(stray[0]), f"{what} passed over. To have a table, put its rows under a heading of their own.")


def _are_entries(block: MarkdownBlock, has_tables: bool) -> bool:
    """Whether bare lines are entries and not prose. In a note that has other tables, sentences are prose."""
    lines = [(line, cells[0]) for line, cells in block.rows if cells[0] and not cells[0].endswith(":")]
    if len(lines) < 2:
        return False
    if _are_numbered(lines):
        return True
    texts = [words.rstrip('*_"”)\\ ') or words for _, words in lines]
    wraps = sum(len(one) > 50 and one[-1] not in ".!?" and below[0].islower() for one, below in pairwise(texts))
    if wraps and (texts[0][0].isupper() or 4 * wraps >= len(texts)):
        return False  # They are paragraphs, wrapped.
    is_spaced = all(below > above + 1 for (above, _), (below, _) in pairwise(lines))
    sentences = sum(words[-1] in ".!?" or len(words) > 80 or ":" in words for words in texts)
    if has_tables:
        is_long_run = len(lines) > 3 and not is_spaced and not any(map(_OF_PROSE.search, texts))
        return bool(block.headings or block.label) and len(lines) > 2 and (3 * sentences < len(lines) or is_long_run)
    return not is_spaced or (len(lines) > 2 and max(map(len, texts)) < 200)


def _captions(blocks: Sequence[MarkdownBlock], stem: str, links: Links) -> list[Caption]:
    """A heading names the one table under it, and the file its only table. Otherwise each has a name of its own."""
    captions = []
    for _, group in groupby(blocks, key=lambda block: block.headings):
        sharing = list(group)
        heading = _heading(sharing[0], len(blocks) == 1)
        own = [_own_title(block, heading, links) for block in sharing]
        main = [at for at, block in enumerate(sharing) if not block.is_aside]
        titles = {own[at] for at in main}
        keeps_label = 0 < len(main) < len(sharing) and sharing[main[0]].label
        if len(blocks) == 1 or (heading and main and not keeps_label and ("" in titles or len(titles) == 1)):
            own[main[0]] = ""
        for block, title in zip(sharing, own, strict=True):
            lines = [*block.headings[-1:], *filter(None, [block.label]), *block.prose]
            name = titled(title, heading) if slug(title + heading) else name_from(stem)
            captions.append(Caption(f"{name}-list" if block.is_aside and not title else name, title or heading, lines))
    return captions


def _run_caption(block: MarkdownBlock) -> Caption:
    return Caption(titled(" ".join(words for _, words in [*block.headings[-1:], *filter(None, [block.label])])))


def _heading(block: MarkdownBlock, alone: bool) -> str:
    """In a note with one table, a last heading such as "Category: People" is a label under the real title."""
    headings = [words for _, words in block.headings]
    labelled = alone and len(headings) > 1 and re.match(r"(?i)(?:category|type|tags?|source):", headings[1])
    return headings[0 if labelled else -1] if headings else ""


def _own_title(block: MarkdownBlock, heading: str, links: Links) -> str:
    """Its label, its block id, the heading of its first column of text, or a few words that lead up to it."""
    label = block.label[1] if block.label else ""
    header = [links.words(cell) for cell in block.rows[0].cells] if block.kind == "grid" and block.rows else []
    below = block.rows[1].cells if len(block.rows) > 1 else []
    texts = [
        cell for cell, under in zip(header, below, strict=False) if not (cell_bounds(under) or names_weights(cell))
    ]
    column = f"{heading} {texts[0]}" if texts and not is_vague(texts[0]) else ""
    lead = [words for line, words in block.prose if block.rows and 0 < block.rows[0].line - line < 3]
    short = lead[-1] if lead and len(lead[-1].split()) < 5 and not re.search(r"\.(?!\.\.)", lead[-1]) else ""
    choices = (label, "" if is_made_up(block.id) else block.id, column, short)
    return next((title for title in choices if not is_vague(title)), "")


def _tables(blocks: Sequence[MarkdownBlock], captions: Sequence[Caption], links: Links) -> FileTables:
    found = FileTables()
    for block, caption in zip(blocks, captions, strict=True):
        start = len(found.tables)
        links.start(block, found)
        if block.kind == "grid":
            _add_grid(block, caption, links, found)
        else:
            _add_lines(block, caption, links, found)
        links.finish(block, found.tables[start:], found.headings[start:])
    return found


def _add_grid(block: MarkdownBlock, caption: Caption, links: Links, found: FileTables) -> None:
    top = [Cells(line, [links.words(cell) for cell in cells]) for line, cells in block.rows[:1]]
    rows = squared(
        [*top, *(Cells(line, [links.plain(cell, line) for cell in cells]) for line, cells in block.rows[1:])]
    )
    is_headed = bool(top) and any(top[0].cells)
    if is_headed and len(rows[0].cells) > 1 and cell_bounds(rows[0].cells[0]) and not cell_bounds(rows[0].cells[1]):
        # The first entry has been typed where the header belongs.
        is_headed = False
        top = [Cells(line, [links.plain(cell, line) for cell in cells]) for line, cells in block.rows]
        rows = squared(top)
    if len(rows) > is_headed:
        line = links.column_asked(block, rows[0].cells) if is_headed else None
        caption = caption._replace(lines=[*caption.lines, (line, "Roll each column.")]) if line else caption
        Grid(caption, rows[0] if is_headed else None, rows[is_headed:], found).read()
    elif rows:
        found.note(rows[0].line, "this table has a header and no rows, so it is passed over. Add rows to have it.")


def _add_lines(block: MarkdownBlock, caption: Caption, links: Links, found: FileTables) -> None:
    lines = [(line, words) for line, cells in block.rows if (words := links.plain(cells[0], line))]
    if block.kind == "lines" and lines:
        if lines[0][1].endswith(":") or re.match(r"(?i)roll\b", lines[0][1]):
            caption = caption._replace(lines=[*caption.lines, lines.pop(0)])
        lines = [(line, words.removesuffix("\\").strip() or words) for line, words in lines]
        cure = 'If they are prose, put them between "<!--" and "-->".'
        found.note(block.rows[0].line, f"these bare lines are read as a table, with an entry on each. {cure}")
    elif block.kind == "run":
        found.note(block.rows[0].line, "the words between the commas are read as a table. If not, take off the bold.")
    add_list(caption, lines, found)
