"""Strict YAML as a tree of texts, lists and mappings, each with its line.

The tree is built here from the parser's events: the C loader's own recursion can crash on deep nesting,
and it does not count what aliases multiply to.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

import yaml

from oracle.files import clean_text
from oracle.tables.model import Problem, Unreadable
from oracle.tables.readers.tree import Branch
from oracle.tables.readers.yaml_tidy import Tidier
from oracle.tables.readers.yaml_values import DEEPEST, TOO_DEEP

LOADER: type = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_MOST_REPEATED = 20_000_000  # how many characters aliases may repeat in all
_NODE_SIZE = 100  # the characters that each node counts for, on top of its text
_MOST_RETRIES = 10


@dataclass(slots=True)
class _OpenCollection:
    event: yaml.CollectionStartEvent
    line: int
    children: list[Branch] = field(default_factory=list)


def documents(text: str) -> tuple[list[Branch], list[Problem], list[Problem]]:
    """The trees, the slips that tidying got round, and the faults that it did not, each of which costs one table."""
    tidier = Tidier(text)
    lines = tidier.yaml
    losses: list[Problem] = []
    for _ in range(_MOST_RETRIES):
        try:
            return _tree("\n".join(lines) + "\n", tidier.origins), tidier.problems, losses
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            at = min(mark.line if mark else 0, len(lines) - 1)
            starts = [place for place, line in enumerate(lines) if line[:1] != " " and line] or [0]
            after = max(bisect_right(starts, at), 1)
            start, stop = starts[after - 1], [*starts, len(lines)][after]
            lines[start:stop] = [""] * (stop - start)
            cure = "Check its commas and brackets, or put each entry on a line of its own after a dash."
            losses.append(Problem(tidier.origins[at], f"this cannot be read as YAML, and is left out. {cure}"))
    return [], tidier.problems, losses


def _tree(text: str, origins: Sequence[int]) -> list[Branch]:
    roots: list[Branch] = []
    unclosed: list[_OpenCollection] = []
    anchors: dict[str | None, Branch] = {}
    repeated = 0
    for event in yaml.parse(text, Loader=LOADER):
        line = origins[min(event.start_mark.line, len(origins) - 1)] if origins and event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            value = clean_text(event.value.strip() if event.style in ("|", ">") else event.value)
            node = anchors[event.anchor] = Branch(line, value, missing=not event.style, size=_NODE_SIZE + len(value))
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(_OpenCollection(event, line))
            if len(unclosed) > DEEPEST:
                raise Unreadable(line, TOO_DEEP)
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            opened = unclosed.pop()
            node = anchors[opened.event.anchor] = _closed(opened)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise Unreadable(line, f"*{event.anchor} is used inside itself, in a loop. Use a <reference> instead.")
            node = anchors[event.anchor]
            repeated += node.size
            if repeated > _MOST_REPEATED:
                raise Unreadable(line, "the *aliases in this file multiply out too far. Use <references> instead.")
        else:
            continue
        (unclosed[-1].children if unclosed else roots).append(node)
    return [root for root in roots if not root.missing]


def _closed(opened: _OpenCollection) -> Branch:
    children = opened.children
    node = Branch(opened.line, size=_NODE_SIZE + sum(child.size for child in children))
    if isinstance(opened.event, yaml.SequenceStartEvent):
        node.items = children
        return node
    pairs = list(zip(children[::2], children[1::2], strict=True))
    node.pairs = [pair for pair in pairs if pair[0].text != "<<"]
    taken = {key.text for key, _ in node.pairs}
    merged = [source for key, value in pairs if key.text == "<<" for source in value.items or [value]]
    for key, value in (pair for source in merged for pair in source.pairs or []):
        if key.text not in taken:
            taken.add(key.text)
            node.pairs.append((key, value))
    return node
