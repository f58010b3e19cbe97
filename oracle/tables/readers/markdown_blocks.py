"""The parts of a Markdown note that may be tables, each with the headings, label and prose around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from oracle.tables.readers import markup
from oracle.tables.readers.captions import Line
from oracle.tables.readers.cells import Cells

_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_RULE = re.compile(r"\|?(?:\s*+:?-+:?\s*+\|)*+(?:\s*+:?-+:?)?")
_ITEM = re.compile(r"(\s*+)(?:[-*+•](?:\s+\[[ xX]\])?|(\d{1,9}(?:[-–]\d{1,9})?[.)]))(?:\s+|$)")
_BREAK = re.compile(r"\s*+(?:[-*_]\s*+){3,}")
_CREDIT_KEYS = r"(?i)(?:authors?|credits?|licen[cs]e|source|copyright|url|attribution)\s*:\s*\S.*"
_BOLD = re.compile(r"(?:\*\*|__)[^*]{1,100}(?:\*\*|__)(?: ?\([^()]{1,20}\))?:?|\[!\w+\][-+]? .{1,100}")
_BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([^\W_][\w-]{0,100})$")
# It may have lists at the margin only if it opens with a key. Otherwise its dashes are rules round a list.
_FRONT_MATTER = re.compile(
    r"\n*---[ \t]*\n(?:(?![-*+] |\|).*\n)*?(?:---|\.\.\.)[ \t]*\n"
    r"|\n*---[ \t]*\n(?:#.*\n|\n)*+(?=[\w\"'][^:\n]*:\s)(?:(?![*+] |\|).*\n)*?(?:---|\.\.\.)[ \t]*\n"
)
_WORDS = r"[^\W\d_][^\s,:;.!?*|]*+(?: [^\s\d,:;.!?*|]++){0,3}+"
_RUN = re.compile(
    r"(?i)([-*+] )?(?:\*\*|__)(?!tags?\b|alias)([^*:\n]{1,60})(?::(?:\*\*|__)|(?:\*\*|__):)\s"
    rf" *({_WORDS}(?:, {_WORDS})++)(?:,? ?(?:…|\.\.\.)|[.\\])?\n"
)
_NO_ENTRY = re.compile(r"#\w|!\[|\\\w|%%|<[/a-z]|\[[^\]]{1,100}\]:|\{[{.%]|\w+::|\[!")


@dataclass
class MarkdownBlock:
    kind: Literal["grid", "list", "lines", "run"]  # a grid has its header first, and the others have one cell to a row
    rows: list[Cells]
    headings: list[Line]  # the last two above it
    label: Line | None  # a line in bold, or the title of a callout
    prose: list[Line]
    id: str = ""  # Obsidian's links find it by this
    is_aside: bool = False  # a list that may be only notes on a table with dice


def blocks_of(text: str, credit: list[str], loose: list[Line]) -> list[MarkdownBlock]:
    """`loose` gains each line of prose and each label."""
    front = _FRONT_MATTER.match(text[:20_000])
    skipped = front[0].split("\n")[:-1] if front else []
    pairs = re.sub(r"(:?) *\n *- ", lambda item: ": " if item[1] else ", ", "\n".join(skipped)).split("\n")
    credit += [line for line in pairs if re.fullmatch(_CREDIT_KEYS, line)]
    blocks = list(_blocks(_visible(text.split("\n"), len(skipped), credit), credit, loose))
    for block in blocks:
        if block.kind != "grid" and block.rows and (found := _BLOCK_ID.search(last := block.rows[-1].cells[0])):
            block.id, block.rows[-1].cells[0] = found[1], last[: found.start()].strip()
    return blocks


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


def _blocks(lines: list[str], credit: list[str], loose: list[Line]) -> Iterator[MarkdownBlock]:
    headings: list[Line] = []
    label: Line | None = None
    prose: list[Line] = []
    last: MarkdownBlock | None = None  # since the last heading or label
    at = 0
    while at < len(lines):
        line, below = lines[at], lines[at + 1].strip() if at + 1 < len(lines) else ""
        heading = _HEADING.match(line)
        is_grid = "|" in line and (line.lstrip()[0] == "|" or ("|" in below and _RULE.fullmatch(below)))
        if (not at or not lines[at - 1] or _HEADING.match(lines[at - 1])) and (runs := _runs(lines, at)):
            for run in runs:
                items = [Cells(at + 1, [words.removeprefix("and ")]) for words in run[3].split(", ")]
                yield MarkdownBlock("run", items, headings[-2:], (at + 1, run[2]), [])
                at += run[0].count("\n")
            continue
        if not heading and (is_grid or (_ITEM.match(line) and not _BREAK.fullmatch(line))):
            rows, at, name = _pipe_rows(lines, at) if is_grid else (*_items(lines, at), "")
            if not is_grid and all(markup.is_credit(row.cells[0]) for row in rows):
                credit += [row.cells[0] for row in rows]
                continue
            last = MarkdownBlock("grid" if is_grid else "list", rows, headings[-2:], label, prose, name)
            label, prose = None, []
            yield last
            continue
        at += 1
        is_heading = heading or (line and re.fullmatch("=+|-+", below) and not _BLOCK_ID.fullmatch(line))
        loose += [(at, line.strip())] if line and not is_heading else []
        if markup.is_credit(line) and not is_heading:
            credit.append(line.strip())
        elif is_heading or _BOLD.fullmatch(line) or at == len(lines):
            if last:
                last.prose += prose if is_heading or at == len(lines) else []
            elif bare := [Cells(number, [words]) for number, words in prose if not _NO_ENTRY.match(words)]:
                yield MarkdownBlock("lines", bare, headings[-2:], label, [])
            words = markup.with_links(heading[2] if heading else line, lambda words, _: words)
            if is_heading:
                headings.append((at, words))
                label, prose = None, []
            else:
                prose = [*prose[-5:], label] if label and not prose else prose[-5:] if last else []
                label = at, re.sub(r"(?i)^\[!\w+\][-+]?|^\W*table ?[-:–—]", "", words)
            last = None
        elif last and not prose and (found := _BLOCK_ID.fullmatch(line.strip())):
            last.id = found[1]
        elif line and not _BREAK.fullmatch(line) and not re.fullmatch("=+|-+", line):
            prose.append((at, line.strip()))


def _runs(lines: list[str], at: int) -> list[re.Match[str]]:
    """A paragraph of nothing but lines such as "**Boys:** Wat, Hob". An item of a list needs four words or more."""
    if not re.match(r"(?:[-*+] )?[*_]{2}", lines[at]):
        return []
    stop = next(end for end in range(at, len(lines)) if not lines[end] or _HEADING.match(lines[end]))
    paragraph = "".join(f"{line}\n" for line in lines[at:stop])
    runs = [run for run in _RUN.finditer(paragraph) if run[3].count(",") > 2 or not run[1]]
    return runs if "".join(run[0] for run in runs) == paragraph and not markup.is_credit(paragraph) else []


def _pipe_rows(lines: list[str], at: int) -> tuple[list[Cells], int, str]:
    """One table's rows, the place of the line after them, and any block id at the end of one."""
    rows, name = [], ""
    has_rule = bool(lines[at + 1]) and _RULE.fullmatch(lines[at + 1].strip())
    if not has_rule:
        rows.append(Cells(at + 1, []))
    while "|" in lines[at]:
        line = lines[at].strip()
        if found := _BLOCK_ID.search(line.rstrip("| ")):
            name, line = found[1], line[: found.start()]
        if not (_RULE.fullmatch(line) and "-" in line):
            # The bar in a wiki link, [[page|words]], or before a flag for the dice, does not end a cell.
            line = re.sub(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]|]*\]\])", r"\1\\|", line)
            line = re.sub(r"`dice[^`]{1,500}`", lambda code: re.sub(r"(?<!\\)\|", r"\\|", code[0]), line)
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|"), maxsplit=100)
            rows.append(Cells(at + 1, [cell.replace("\\|", "|").strip() for cell in cells]))
        at += 1
    return rows, at, name


def _items(lines: list[str], at: int) -> tuple[list[Cells], int]:
    """One list. Wrapped lines and inner lists belong to the item above them."""
    items: list[tuple[int, list[str]]] = []
    margin = len(lines[at]) - len(lines[at].lstrip())
    for line in (lines[place] for place in range(at, len(lines) - 1)):
        item = _ITEM.match(line)
        if _BREAK.fullmatch(line) or _HEADING.match(line) or line.lstrip().startswith("|"):
            break
        if items and (_BLOCK_ID.fullmatch(line) or (_BOLD.fullmatch(line) and _starts_again(lines[at + 1]))):
            break
        if item and (not items or len(item[1].expandtabs(4)) <= len(lines[items[0][0] - 1][:margin].expandtabs(4)) + 1):
            items.append((at + 1, [f"{item[2] or ''} {line[item.end() :]}"]))
        elif item:
            items[-1][1].append(f"{'' if items[-1][1][-1].endswith(':') else ';'} {line[item.end() :]}")
        elif line:
            if not (line[0].isspace() or lines[at - 1]) or markup.is_credit(line):
                break
            items[-1][1].append(f" {line.strip()}")
        at += 1
    return [Cells(number, ["".join(words).strip()]) for number, words in items], at


def _starts_again(line: str) -> bool:
    """Whether this line could open a list, so that a line in bold above it is that list's label."""
    item = _ITEM.match(line)
    return not item or not item[2] or re.match(r"0?1\D", item[2]) is not None
