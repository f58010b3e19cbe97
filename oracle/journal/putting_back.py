"""Putting missing blocks back around whatever the player has on a page now."""

import re
from collections.abc import Sequence

from oracle.files import clean_text, replace
from oracle.journal.blocks import Written, block_start
from oracle.journal.markup import COMMENT, without_front_matter
from oracle.journal.page import Page


def put_back(page: Page, blocks: Sequence[Written], gone: Sequence[Written], opening: str) -> None:
    """Each missing block goes just before the next one that is there, so after any text of the player's own."""
    if opening and not page.text().strip():
        replace(page.path, clean_text(opening).encode() + b"\n")
    # Where only the comment was lost, only the comment goes back.
    lines = set(page.text().split("\n"))
    retied = {id(each) for each in gone if each.text.rpartition("\n")[2] in lines and page.tie(each.number, each.text)}
    lost = set(map(id, gone)) - retied
    text = page.text()
    starts, additions = _starts(text, {block.number: block for block in blocks}), []
    line = text.count("\n") + 1
    for block in reversed(blocks):
        if id(block) in lost:
            additions.append((line, block.number, clean_text(block.text)))
        else:
            line = starts.get(block.number, line)
    additions.reverse()
    page.insert(sorted(additions, key=lambda each: each[0]))


def _starts(text: str, blocks: dict[int, Written]) -> dict[int, int]:
    """The line on which each block starts."""
    done = len(text) - len(without_front_matter(text))
    line, starts = text.count("\n", 0, done), dict[int, int]()
    for found in re.compile(COMMENT).finditer(text, done):
        before, block = text[done : found.start()].rstrip(), blocks.get(int(found[1]))
        start = block_start(before, block)
        if block and "\n\n" in block.text and not before.endswith(block.text):
            # Several paragraphs, reworded: going in between them could land inside a list or a code fence.
            start = max(0, before.find(block.text.partition("\n")[0]))
        # What precedes the first newline is still the line of the comment before.
        starts[int(found[1])] = line + max(before.count("\n", 0, start), 1 if starts else 0)
        line, done = line + text.count("\n", done, found.end()), found.end()
    return starts
