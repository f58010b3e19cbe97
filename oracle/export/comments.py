"""Finding Obsidian's %%private comments%% in text, and closing the gaps that they leave."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from oracle.journal.code_mask import block_reader

MARK = "%%"
_IN_ONE_PARAGRAPH = r"(?:(?!\n[ \t>]*\n).)"
# A whole comment is matched too, so that a backtick inside it cannot pair with one outside.
_MARKS = re.compile(
    rf"(?<!`)(`++){_IN_ONE_PARAGRAPH}{{1,2000}}?(?<!`)\1(?!`)|\\.|(%%)(?:{_IN_ONE_PARAGRAPH}*?(%%))?", re.DOTALL
)
_NOTE = r"\[\^([^\s\[\]]{1,200})\]"


class Place(NamedTuple):
    text: int  # which of the texts
    at: int


class Mark(NamedTuple):
    place: Place
    before: str  # the end of what is before it on its line, without a quote's signs
    after: str  # the start of what is after it on its line

    @property
    def end(self) -> Place:
        return Place(self.place.text, self.place.at + len(MARK))

    @property
    def is_alone(self) -> bool:
        return not (self.before or self.after.strip())


def public_texts(texts: Sequence[str], doubts: list[str]) -> list[str]:
    """The texts of one page, since a comment may run over several. `doubts` is given the line of each stray mark."""
    hidden: dict[int, list[tuple[int, int]]] = {}
    for start, end in _comments(texts, doubts):
        for n in range(start.text, end.text + 1):
            span = (start.at if n == start.text else 0, end.at if n == end.text else len(texts[n]))
            hidden.setdefault(n, []).append(span)
    kept = [_without(text, hidden[n]) if n in hidden else text for n, text in enumerate(texts)]
    return _without_their_notes(texts, kept) if hidden else kept


def _comments(texts: Sequence[str], doubts: list[str]) -> Iterator[tuple[Place, Place]]:
    """Marks pair within a paragraph. Only one that is left over opens a comment that runs on, to the next such."""
    paragraphs = [each for n, text in enumerate(texts) if MARK in text for each in _paragraphs(n, text, doubts)]
    odd, opened = [marks[0] for marks in reversed(paragraphs) if len(marks) % 2], None
    for marks in paragraphs:
        if len(marks) % 2:
            odd.pop()
            if opened:
                yield opened.place, marks.pop(0).end
                opened = None
        if opened:
            continue
        yield from ((start.place, end.end) for start, end in zip(marks[::2], marks[1::2], strict=False))
        if len(marks) % 2:
            if _runs_on(last := marks[-1], odd):
                opened = last
                continue
            doubts.append(last.before + MARK + last.after)
            if not last.before:
                yield last.place, Place(len(texts) - 1, len(texts[-1]))
                return


def _runs_on(mark: Mark, later: Sequence[Mark]) -> bool:
    """A stray mark must not pair with a later comment's opening, and turn that inside out. `later` is last first."""
    if not later:
        return False
    closer, pair_up = later[-1], len(later) % 2 == 0
    if not mark.before:
        return not (pair_up and closer.is_alone and later[-2].is_alone and later[0].is_alone)
    is_percent = mark.before[-1].isdigit()
    opens_too = closer.before[-1:] in ("", " ") and closer.after[:1].isalnum()
    return not (is_percent or opens_too or (pair_up and not closer.before))


def _paragraphs(n: int, text: str, doubts: list[str]) -> Iterator[list[Mark]]:
    """The marks of each, outside code."""
    starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]
    code = [each for each in block_reader().parse(text) if each.type in ("fence", "code_block") and each.map]
    # An indented paragraph may not have been meant as code.
    doubts += [each.content for each in code if each.type == "code_block" and MARK in each.content]
    edges = [0, *(starts[line] for each in code for line in each.map or ()), len(text)]
    found = (each for span in zip(edges[::2], edges[1::2], strict=True) for each in _MARKS.finditer(text, *span))
    blanks = [each.start() for each in re.finditer(r"\n[ \t>]*(?=\n)", text)]
    places = (each.start(group) for each in found for group in (2, 3) if each[group])
    for _, together in groupby(places, key=lambda at: bisect(blanks, at)):
        yield [_mark(n, text, at) for at in together]


def _mark(n: int, text: str, at: int) -> Mark:
    before = text[max(0, at - 20) : at].rpartition("\n")[2].lstrip(" \t>")
    return Mark(Place(n, at), before, text[at + len(MARK) : at + 40].partition("\n")[0])


def _without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """The gap closes as if the comment had never been typed."""
    kept, done = list[str](), 0
    for start, end in spans:
        before, after = text[done:start], text[end : end + 1]
        starts_line = text[start - 1 : start] in ("", "\n")
        opens_emphasis = re.search(r"(?:^|\s)[*_=~]{1,3}\Z", text[max(0, start - 4) : start])
        if (starts_line and after in (" ", "\n")) or (opens_emphasis and after == " "):
            end += 1
        elif after in " \n.,;:!?\\*_=~":
            before = before.rstrip(" ")
        kept.append(before)
        done = end
    return "".join([*kept, text[done:]]).strip("\n").rstrip()


def _without_their_notes(texts: Sequence[str], kept: list[str]) -> list[str]:
    """A footnote that only a comment refers to is part of the comment."""
    before, after = ({*re.findall(rf"{_NOTE}(?!:)", "\n".join(each))} for each in (texts, kept))
    if not (private := before - after):
        return kept
    definition = re.compile(rf"(?m)^ {{0,3}}{_NOTE}:.*(?:\n(?! {{0,3}}\[\^).+|\n+(?:    |\t).*)*\n?")
    return [definition.sub(lambda found: "" if found[1] in private else found[0], each).rstrip() for each in kept]
