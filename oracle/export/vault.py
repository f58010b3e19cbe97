"""A vault's own syntax as the Markdown that every format reads.

Wiki links become their words, block ids go, and every footnote becomes a reference by its label in the book.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

from markdown_it.common.utils import unescapeAll

from oracle.export.book import Chapter
from oracle.export.footnotes import REFERENCE, Footnotes
from oracle.export.links import PICTURE_NAME
from oracle.journal.code_mask import CODE, masked
from oracle.journal.markup import as_inline

_NO_LINK = r"(?!\(https?:)"  # [[1]](https://…) is an ordinary link.
_BLOCK_END = rf"[ \t]*+(?:\Z|\n[ \t>]*+(?:\Z|\n|[-*+] |\d+[.)] |#|{CODE}{{3}}))"
_SYNTAX = re.compile(
    r"\\.|<https?:[^\s<>]*+>|\]\(https?:[^\s()]*+\)"
    rf"|(?P<wiki>!?\[\[(?!\^[^\s\[\]]{{1,200}}\][^\]])[^\[\]\n]{{1,1000}}+\]\]){_NO_LINK}"
    rf"|(?P<reference>{REFERENCE}{_NO_LINK}|\[\^(?![^\[\]]{{0,200}}+\]\(https?:))"
    r"|(?P<inline>\^\[(?!\^))"
    rf"|(?P<id>(?:(?<=[^\s>]) |(?<!\S)|(?<=\]\]))\^[A-Za-z0-9-]++(?={_BLOCK_END}))"
    r"|(?P<size>\|(?=\d{1,5}(?:x\d{1,5})?\][(\[]))"
)
_TABLE_RULE = re.compile(r"(?m)^(?=.*\|)[ \t>|:]*+-[-|: \t]*+$")


class Vault:
    def __init__(self) -> None:
        self.notes = Footnotes()

    def turn_to(self, chapter: Chapter, rolls: bool = True) -> None:
        """Start on a page. Without `rolls`, its mechanics will not be set as Markdown."""
        chosen = [piece.text for piece in chapter.pieces if rolls or not piece.mechanics]
        unread = [piece.text for piece in chapter.pieces if not rolls and piece.mechanics]
        self.notes.turn_to(chapter.number, chapter.page, chosen, unread)

    def common(self, text: str) -> str:
        if "[" not in text and "^" not in text and not text.startswith(("    ", "\t")):
            return text
        return self._rewritten(self.notes.without_definitions(text)).strip("\n")

    def note(self, label: str) -> str:
        """The text of a note that has been referred to. An inline note within it is put in brackets."""
        signs = list(text := self.notes.texts[label])
        for start, end in _inline_notes(masked(text)).items():
            signs[start : start + 2], signs[end] = ["", "("], ")"
        return self._rewritten("".join(signs))

    def _rewritten(self, text: str) -> str:
        return "".join(self._parts(text)) if re.search(r"\[\[|\^|\|\d", text) else text

    def _parts(self, text: str) -> Iterator[str]:
        mask, done = masked(text), 0
        ends, tables = _inline_notes(mask), _table_edges(mask)
        while found := _SYNTAX.search(mask, done):
            start, end = found.span()
            # In a table, a bare bar would end the cell.
            new, bar = text[start:end], "\\|" if bisect_right(tables, start) % 2 else "|"
            if found["wiki"]:
                new = _wiki_link(new).replace("|", bar)
            elif found["size"]:
                new = bar
            elif found["id"]:
                new = ""
            elif found["inline"] and start in ends:
                words, end = text[end : ends[start]], ends[start] + 1
                new = _reference(self.notes.added(_as_paragraph(words)), text[end : end + 1])
            elif found["inline"]:
                new, end = "^", start + 1
            elif found["reference"]:
                label = found["label"] and self.notes.named(found["label"])
                # An undefined label is escaped, or another page's note might answer to it.
                new = _reference(label, text[end : end + 1]) if label else f"\\{new}"
            yield text[done:start] + new
            done = end
        yield text[done:]


def _reference(label: str, following: str) -> str:
    """A bracket or a colon after it would make it a link or a definition."""
    return f"[^{label}]" + ("\\" if following in ("(", ":") else "")


def _inline_notes(mask: str) -> dict[int, int]:
    """Where each ^[note] starts, and where its closing bracket is."""
    ends: dict[int, int] = {}
    opened: list[re.Match[str]] = []
    for sign in re.finditer(r"\\.|\^\[(?!\^)|\[|\]|\n[ \t>]*+(?=\n)", mask) if "^[" in mask else ():
        if sign[0] in ("[", "^["):
            opened.append(sign)
        elif sign[0][0] == "\n":
            opened.clear()
        elif sign[0] == "]" and opened and (opening := opened.pop())[0] == "^[":
            is_link = mask.startswith(("(http:", "(https:"), sign.end())
            if sign.start() > opening.end() and not is_link:
                ends[opening.start()] = sign.start()
    return ends


def _table_edges(mask: str) -> list[int]:
    """Where each run of lines that holds a table starts and ends."""
    runs = re.finditer(r"(?m)(?:^[ \t>]*+[^\n]++\n?)+", mask) if "-" in mask else ()
    return [edge for run in runs if _TABLE_RULE.search(run[0]) for edge in run.span()]


def _as_paragraph(words: str) -> str:
    """The words stood inside a line, where a leading "1." or "#" began no list and no heading."""
    return re.sub(r"^(\d+(?=[.)] )|(?=[-+*] |>|#+ |~~~))", r"\1\\", re.sub(r"\n[ \t>]*", " ", words).strip())


def _wiki_link(typed: str) -> str:
    """Its words, as a vault shows them but without the folders. An embedded picture stays one."""
    target, _, alias = typed.lstrip("!")[2:-2].replace("\\|", "|").partition("|")
    path, *places = (part.strip() for part in unescapeAll(target).split("#"))
    if typed.startswith("!"):
        if re.fullmatch(PICTURE_NAME, target.strip()):
            return typed.replace("\\|", "|")
        if re.fullmatch(PICTURE_NAME, path):
            return f"![[{path}{'|' if alias else ''}{alias}]]"
        alias = re.sub(r"(^|\|)\s*\d+(x\d+)?$", "", alias)
    name = re.sub(r"(?i)\.md$", "", path.partition("^")[0].rstrip("/").rpartition("/")[2])
    headings = [place for place in places if not re.match(r"\^|\w+=", place)]
    words = unescapeAll(alias).strip() or " > ".join(filter(None, [name, *headings])) or target.strip("#^ ")
    return as_inline(words) or typed
