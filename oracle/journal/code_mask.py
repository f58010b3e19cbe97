"""Where a text is Markdown code, in which no other sign means anything."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

CODE = "\x02"  # No page holds a control character.


@cache
def block_reader() -> "MarkdownIt":
    """Finds blocks, and looks no further. It is imported late, since a line of prose never needs it."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    reader = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["reference", "inline", "text_join"])
    return reader.use(footnote_plugin, move_to_end=False)


def masked(text: str) -> str:
    """The text at the same length, with CODE for each character of its code blocks and spans."""
    if not re.search(r"`|~~~|    |\t", text):
        return text
    if "\n" not in text and not re.match(r"[ \t]|```|~~~", text):
        return _spans_masked(text)
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    cuts, code = {0, len(text)}, set()
    for token in block_reader().parse(text.replace("\r", " ")):
        if token.map:
            cuts.update(min(starts[line], len(text)) for line in token.map)
            if token.type in ("fence", "code_block"):
                code.add(starts[token.map[0]])
    return "".join(
        re.sub(".", CODE, text[start:end]) if start in code else _spans_masked(text[start:end])
        for start, end in pairwise(sorted(cuts))
    )


def _spans_masked(block: str) -> str:
    """A pattern would search to the end for the partner of each lone run of backticks, so they are indexed."""
    runs: dict[int, list[int]] = {}
    for run in re.finditer("`+", block):
        runs.setdefault(len(run[0]), []).append(run.start())
    parts, done, at, sign = [], 0, 0, re.compile(r"\\.|(`+)")
    while runs and (found := sign.search(block, at)):
        at, partners = found.end(), runs.get(len(found[1] or ""), [])
        if (partner := bisect_right(partners, found.start())) < len(partners):
            at = partners[partner] + len(found[1])
            parts += [block[done : found.start()], CODE * (at - found.start())]
            done = at
    return "".join(parts) + block[done:]
