"""Breaking lines between words, by the columns that they take on screen."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wcwidth import wcwidth

from oracle.framework.reply import Styled

WIDEST = 100  # columns; longer lines are hard to read


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(max(0, wcwidth(each)) for each in text)


def breaks(line: str, columns: int, hanging: int = 0) -> Iterator[int]:
    """The positions at which a new row starts. Rows after the first have `hanging` fewer columns."""
    used, room = 0, columns
    for found in re.finditer(r"(\S+)(\s*)|\s+", line):
        word = found[1] or ""
        if used and used + width(word) > room and width(word) <= columns - hanging:
            yield found.start()
            used, room = 0, columns - hanging
        if used + width(word) <= room:
            used += width(found[0])
            continue
        # This word is longer than a row, as a path or a Japanese sentence is.
        for at, letter in enumerate(word, found.start()):
            if used and used + width(letter) > room:
                yield at
                used, room = 0, columns - hanging
            used += width(letter)
        used += len(found[2] or "")


def wrapped(text: Styled, columns: int, indent: str = "") -> Styled:
    columns = max(8, min(columns - 1, WIDEST) - len(indent))
    result: Styled = []
    for row in _rows(text):
        line = "".join(words for _, words in row)
        hanging = _hanging(line, columns)
        starts = [0, *breaks(line, columns, hanging), len(line)]
        for start, end in pairwise(starts):
            margin = indent + " " * hanging if start else indent
            result += [("", f"\n{margin}"), *_slice(row, start, start + len(line[start:end].rstrip()))]
    return [("", indent), *result[1:]]


def clipped(text: Styled, columns: int) -> Styled:
    """One row, ending in an ellipsis if there was more."""
    line = "".join(words for _, words in text)
    if width(line) <= columns:
        return text
    end = min(len(line), columns)
    while end and width(line[:end]) >= columns:
        end -= 1
    return [*_slice(text, 0, end), ("", "…")]


def _hanging(line: str, columns: int) -> int:
    """A row with a margin, or with a label and then a gap, goes on under its text."""
    found = re.match(r"│ | +|(?!\[?\d)\S.{0,22}?  +", line)
    return width(found[0]) if found and width(found[0]) <= columns // 3 + 1 else 0


def _rows(text: Styled) -> list[Styled]:
    rows: list[Styled] = [[]]
    for style, words in text:
        first, *more = words.replace("\t", "    ").split("\n")
        rows[-1].append((style, first))
        rows += [[(style, each)] for each in more]
    return rows


def _slice(row: Styled, start: int, end: int) -> Styled:
    parts, at = [], 0
    for style, words in row:
        if part := words[max(0, start - at) : max(0, end - at)]:
            parts.append((style, part))
        at += len(words)
    return parts
