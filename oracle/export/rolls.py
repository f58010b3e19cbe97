"""A mechanics block with dice in place of its numbers.

The words are the page's and the faces are the record's. Where the two cannot be matched, because the block has been
reworded or comes from the player's own template, the numbers stay numbers.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from oracle.export.parsing import Node, Nodes, Parser
from oracle.journal.story import Piece

# Holds a node's place while the text is parsed. `harmless` has taken control characters out of the pages.
_MARK = "\x01"


class Swap(NamedTuple):
    start: int
    end: int
    nodes: Nodes


def styled(piece: Piece, parser: Parser) -> Node:
    event = piece.block.events[0] if piece.block and piece.block.events else {}
    try:
        swaps = list(_swaps(piece.text, event))
    except (LookupError, TypeError, AttributeError):
        swaps = []  # The ledger reports damaged lines.
    text, waiting = piece.text, [swap.nodes for swap in reversed(swaps)]
    for swap in reversed(swaps):
        text = text[: swap.start] + _MARK + text[swap.end :]
    nodes = _filled(parser.parse(text), waiting) if swaps else []
    if waiting or not swaps:  # A mark fell inside code, a link or a picture.
        nodes = parser.parse(piece.text)
    if len(nodes) == 1 and isinstance(nodes[0], Node) and nodes[0].tag == "blockquote":
        nodes = nodes[0].children
    return Node("roll", nodes, str(event.get("outcome", "")))


def _swaps(text: str, event: Mapping[str, Any]) -> Iterator[Swap]:
    """In the order of the text."""
    if event.get("event") == "rolled" and event["dice"]:
        yield from _chart_roll(text, event)
    elif event.get("event") == "dice-rolled" and event["dice"]:
        yield from _free_roll(text, event)


def _chart_roll(text: str, event: Mapping[str, Any]) -> Iterator[Swap]:
    faces, kept = [str(face) for face in event["dice"]], event["kept"]
    bold = " ".join(f"**{face}**" if at == kept else face for at, face in enumerate(faces))
    if (start := text.find(f" · {bold}")) >= 0 and not text[start + 3 + len(bold) :][:1].isdigit():
        end = start + 3 + len(bold)
        basis = text.rfind("** ", 0, start) + 3
        if basis > 2 and not re.search(r"[\n\\`*_~\[\]<&]", text[basis:start]):
            yield Swap(basis, start + 2, [Node("basis", [text[basis:start]])])
        start += 3
    elif span := _elsewhere(text, faces, bold):
        start, end = span
    else:
        return
    yield Swap(start, end, _dice(faces, [at == kept for at in range(len(faces))]))
    for helper in event["contest"].get("helpers", ()):
        faces = [str(face) for face in helper.get("faces", ())]
        if faces and (start := text.find(f" helps: {' '.join(faces)}", end)) >= 0:
            start += len(" helps: ")
            end = start + len(" ".join(faces))
            yield Swap(start, end, _dice(faces, [False] * len(faces)))


def _elsewhere(text: str, faces: Sequence[str], bold: str) -> tuple[int, int] | None:
    """Right after the bold words, in the compact set's "(2 **5**) **Yes**", or else the only row of these faces."""
    for ending in ("\\\n", " · ", " (threw "):
        if (start := text.find(f"** {bold}{ending}")) >= 0:
            return start + 3, start + 3 + len(bold)
    for found in re.finditer(r"\(([1-6* ]+)(, [^\n]{1,200}? rolls)?\) \*\*(?=Yes|No)", text):
        if found[1].replace("*", "").split() == faces:
            return found.span(1) if found[2] else (found.start(), found.end(1) + 1)
    rows = re.finditer(r"(?<![\w*])((?:[1-6]|\*\*[1-6]\*\*)(?:,? (?:[1-6]|\*\*[1-6]\*\*))*)(?![\w*])", text)
    # A lone plain number could be anything, such as a cliché's dice.
    same = [row for row in rows if re.findall("[1-6]", row[1]) == faces and (len(faces) > 1 or row[1] == bold)]
    return same[0].span() if len(same) == 1 else None


def _free_roll(text: str, event: Mapping[str, Any]) -> Iterator[Swap]:
    faces, kept = [str(face) for face in event["dice"]], event["kept"]
    row = " ".join(face if kept[at] else f"({face})" for at, face in enumerate(faces))
    if (start := text.find(f" · {row} → ")) >= 0:
        pips = set(re.findall(r"(?i)d ?(\d+|%|f)", event["expression"])) <= {"6", "66", "666"}
        marked = [False] * len(faces) if all(kept) else kept
        yield Swap(start + 3, start + 3 + len(row), _dice(faces, marked, pips))


def _dice(faces: Sequence[str], kept: Sequence[bool], pips: bool = True) -> Nodes:
    row: Nodes = []
    for at, face in enumerate(faces):
        has_pips = pips and face in ("1", "2", "3", "4", "5", "6")
        row += [Node("kept" if kept[at] else "die", [face], "pips" * has_pips), " "]
    return [Node("dice", row[:-1])]


def _filled(nodes: Nodes, waiting: list[Nodes]) -> Nodes:
    """Each mark gives way to the last of `waiting`."""
    filled: Nodes = []
    for node in nodes:
        if isinstance(node, Node):
            opaque = node.tag in ("code", "pre", "img", "a")
            filled.append(node if opaque else Node(node.tag, _filled(node.children, waiting), node.value))
        elif _MARK in node:
            first, *rest = node.split(_MARK)
            filled.append(first)
            for text in rest:
                filled += [*waiting.pop(), text]
        else:
            filled.append(node)
    return filled
