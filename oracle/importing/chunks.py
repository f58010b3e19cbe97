"""A file's text, cut where a page's blocks may end: never inside a fence, a list, a table or an HTML comment."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from oracle.export.comments import public_texts

SCENE_LABEL = r"(?P<label>(?:T\d{1,3}-)?S(?P<number>\d{1,6})(?P<branch>[a-z]|(?:\.\d{1,3})+)?)"
SESSION_LABEL = r"(?i:session|sessione|sesi[oó]n|sess[aã]o|s[ée]ance|sitzung) #?(?P<session>\d{1,6})"
# Lonelog's forms for paper, which need no number signs.
SCENE_LINE = rf"{SCENE_LABEL}(?::?[ \t]+[*_]\S.*|(?::| [-–—]) .{{1,100}}|[ \t]*)"
_SESSION_LINE = rf"={{2,9}} *{SESSION_LABEL}\b.{{0,100}}|(?i:session) \d{{1,6}}(?:(?::| [-–—]) .{{0,60}}[^.!?])?"
_BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["reference", "inline", "text_join"])


class Chunk(NamedTuple):
    text: str
    level: int = 0  # of a heading
    words: str = ""  # of a heading, as typed
    public: str = ""  # the text without its %%private comments%%


class Cut(NamedTuple):
    """A line on which a chunk may start."""

    line: int
    level: int = 0
    words: str = ""


def chunks_of(text: str, unclosed: list[str]) -> list[Chunk]:
    """`unclosed` is given the start of each private comment that has no end."""
    lines = text.split("\n")
    tokens = _BLOCKS.parse(text)
    cuts = list(_outside_comments(list(_cuts(tokens, lines)), lines))
    chunks = [
        Chunk(_trimmed(lines[cut.line : following.line]), cut.level, cut.words)
        for cut, following in pairwise([Cut(0), *cuts, Cut(len(lines))])
    ]
    chunks = [each for each in chunks if each.text]
    if tokens and _is_open_fence(tokens[-1], chunks[-1].text if chunks else ""):
        chunks[-1] = chunks[-1]._replace(text=f"{chunks[-1].text}\n{tokens[-1].markup}")
    publics = public_texts([each.text for each in chunks], unclosed)
    return [each._replace(public=public) for each, public in zip(chunks, publics, strict=True)]


def code_lines(text: str) -> set[int]:
    """The lines that are in a fence, counted from 0."""
    fences = (each.map for each in _BLOCKS.parse(text) if each.type == "fence") if re.search("```|~~~", text) else ()
    return {line for lines in fences if lines for line in range(*lines)}


def _cuts(tokens: Sequence[Token], lines: Sequence[str]) -> Iterator[Cut]:
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        words = tokens[at + 1].content if token.type == "heading_open" else ""
        if words and "\n" not in words:
            yield from (Cut(start, int(token.tag[1]), words), Cut(end))
            continue
        # Indented lines may be the rest of a footnote.
        if token.type != "code_block" and not lines[start - 1].strip():
            yield Cut(start)
        for line in range(start, end) if token.type in ("paragraph_open", "heading_open") else ():
            if re.fullmatch(SCENE_LINE, lines[line]):
                yield from (Cut(line, 3, lines[line].strip()), Cut(line + 1))
            elif re.fullmatch(_SESSION_LINE, lines[line].rstrip()):
                yield from (Cut(line, 2, lines[line].strip("= \t")), Cut(line + 1))


def _outside_comments(cuts: Sequence[Cut], lines: Sequence[str]) -> Iterator[Cut]:
    """Our comment would end the player's early."""
    hidden: set[int] = set()
    opened = None
    for at, line in enumerate(lines):
        if opened is not None and "-->" in line:
            hidden.update(range(opened + 1, at + 1))
            opened = None
        elif opened is None and line.lstrip().startswith("<!--") and "-->" not in line:
            opened = at
    return (cut for cut in cuts if cut.line not in hidden)


def _trimmed(lines: Sequence[str]) -> str:
    first = next((at for at, line in enumerate(lines) if line.strip()), len(lines))
    return "\n".join(lines[first:]).rstrip()


def _is_open_fence(token: Token, text: str) -> bool:
    if token.type != "fence" or not token.map:
        return False
    closing = re.fullmatch(rf" {{0,3}}{token.markup}{token.markup[0]}*", text.rpartition("\n")[2])
    return not closing or token.map[1] - token.map[0] == len(token.content.splitlines()) + 1
