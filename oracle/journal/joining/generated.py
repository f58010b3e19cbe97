"""The program's own lines, where a merge has left them twice or without their comment."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby


def one_front_matter(found: Sequence[str], opening: str, generated: Collection[str]) -> str:
    """Every side's keys. Where the player gave one key two values, the second is kept as a YAML comment."""
    found = [each for each in found if each]
    chosen, items = set(opening.split("\n")), dict[str, list[str]]()
    for front_matter in found:
        inside = front_matter.rstrip("\n").partition("\n")[2].rpartition("\n")[0]
        for item in filter(None, re.split(r"\n(?=[^\s-])", inside)):
            items.setdefault(item if item.startswith("#") else item.partition(":")[0], []).append(item)
    if len(set(found)) < 2 and all(len(set(values)) == 1 for values in items.values()):
        return found[0] if found else ""
    lines = []
    for values in items.values():
        own = [each for each in dict.fromkeys(values) if each not in generated]
        first, *others = own or sorted(values, key=lambda each: each not in chosen)[:1]
        lines += [first, *(re.sub(r"(?m)^", "# ", each) for each in others)]
    return "\n".join(["---", *dict.fromkeys(lines), "---\n"])


def without_openings(text: str, generated: Collection[str]) -> str:
    """Text without the lines of a page's opening. A rule of dashes with no such line beside it is the player's."""
    kept: list[str] = []
    first, *lines = text.split("\n")
    for is_generated, group in groupby(lines, lambda line: line in generated or not line):
        run = list(group)
        kept += [""] if is_generated and any(re.search(r"\w", line) for line in run) else run
    return "\n".join([first, *kept])


def without_blocks(text: str, absent: Mapping[str, list[str]]) -> str:
    """Text without the blocks that are about to be put back. `absent` has those by first line, and loses each found.

    A block is left so when its comment is deleted, or when git writes the last line of two sides' blocks once.
    """
    lines, kept, at = text.split("\n"), [], 0
    while at < len(lines):
        length = 0
        for block in absent.get(lines[at], ()):
            wanted = block.split("\n")
            same = next(
                (n for n, line in enumerate(wanted) if lines[at + n : at + n + 1] != [line]),
                len(wanted),
            )
            if same:
                absent[lines[at]].remove(block)
                length = same
                break
        kept += [] if length else [lines[at]]
        at += length or 1
    return "\n".join(kept)
