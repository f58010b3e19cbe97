"""A mechanics block with dice in place of its numbers.

The words are the page's and the faces are the record's. Where the two cannot be matched, because the block has been
reworded or comes from the player's own template, the numbers stay numbers.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oracle.export.book import Book
from oracle.export.parsing import Node, Nodes, Parser
from oracle.journal.blocks import Piece
from oracle.journal.markup import as_inline
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Roll, Step
from oracle.narration.tellings import faces_of
from oracle.rules.events import DiceRolled

# Holds a node's place while the text is parsed. `clean_text` has taken control characters out of the pages.
_MARK = "\x01"


class Replacement(NamedTuple):
    start: int
    end: int
    nodes: Nodes


def styled(piece: Piece, words: str, book: Book, parser: Parser) -> Node:
    """`words` are the piece's text, without a vault's own syntax."""
    steps = book.steps(piece.block) if piece.block else []
    swaps: list[Replacement] = []
    for step in steps:
        swaps += _replacements(words, swaps[-1].end if swaps else 0, step, book.phrase)
    text, waiting = words, [swap.nodes for swap in reversed(swaps)]
    for swap in reversed(swaps):
        text = text[: swap.start] + _MARK + text[swap.end :]
    nodes = _filled(parser.parse(text), waiting) if swaps else []
    if waiting or not swaps:  # A mark fell inside code, a link or a picture.
        nodes = parser.parse(words)
    if len(nodes) == 1 and isinstance(nodes[0], Node) and nodes[0].tag == "blockquote":
        nodes = nodes[0].children
    return Node("roll", nodes, next((step.answer.outcome for step in steps if step.answer), ""))


def _replacements(text: str, after: int, step: Step, phrase: Phrases) -> Iterator[Replacement]:
    """Those of one step, from position `after` on, in the order of the text."""
    if step.roll and step.answer and step.roll.dice:
        yield from _chart_roll(text, after, step.roll, step.answer.words, phrase)
    elif isinstance(rolled := step.event, DiceRolled) and rolled.dice and len(rolled.dice) == len(rolled.kept):
        row = " ".join(faces_of(rolled))
        if (start := text.find(f" · {row} → ", after)) >= 0:
            pips = set(re.findall(r"(?i)d ?(\d+|%|f)", rolled.expression)) <= {"6", "66", "666"}
            marked = [] if all(rolled.kept) else [at for at, counts in enumerate(rolled.kept) if counts]
            yield Replacement(start + 3, start + 3 + len(row), _dice(rolled.dice, marked, pips))


def _chart_roll(text: str, after: int, roll: Roll, answer: str, phrase: Phrases) -> Iterator[Replacement]:
    faces = [str(face) for face in roll.dice]
    bold = " ".join(f"**{face}**" if at == roll.kept else face for at, face in enumerate(faces))
    if (start := text.find(f" · {bold}", after)) >= 0 and not text[start + 3 + len(bold) :][:1].isdigit():
        end = start + 3 + len(bold)
        basis = text.rfind("** ", after, start) + 3
        if basis > 2 and not re.search(r"[\n\\`*_~\[\]<&]", text[basis:start]):
            yield Replacement(basis, start + 2, [Node("basis", [text[basis:start]])])
        start += 3
    elif span := _elsewhere(text[after:], faces, bold, answer):
        start, end = after + span[0], after + span[1]
    else:
        return
    yield Replacement(start, end, _dice(roll.dice, [roll.kept]))
    for helper in roll.helpers:
        helps, row = phrase("roll.helps", who=as_inline(helper.name or "")), " ".join(map(str, helper.faces))
        if row and (start := text.find(f"{helps} {row}", end)) >= 0:
            end = start + len(f"{helps} {row}")
            yield Replacement(end - len(row), end, _dice(helper.faces, []))


def _elsewhere(text: str, faces: Sequence[str], bold: str, answer: str) -> tuple[int, int] | None:
    """Where the faces are: after the bold words, in the compact "(2 **5**) **Yes**", or in the only row like them."""
    for ending in ("\\\n", " · ", " ("):
        if (start := text.find(f"** {bold}{ending}")) >= 0:
            return start + 3, start + 3 + len(bold)
    # The page may be older than the phrase book, and so have the built-in answers.
    for found in re.finditer(rf"\(([1-6* ]+)(, [^\n]{{1,200}}?)?\) \*\*(?={re.escape(answer[:2])}|Yes|No)", text):
        if found[1].replace("*", "").split() == faces:
            return found.span(1) if found[2] else (found.start(), found.end(1) + 1)
    rows = re.finditer(r"(?<![\w*])((?:[1-6]|\*\*[1-6]\*\*)(?:,? (?:[1-6]|\*\*[1-6]\*\*))*)(?![\w*])", text)
    # A lone plain number could be anything, such as a cliché's dice.
    same = [row for row in rows if re.findall("[1-6]", row[1]) == faces and (len(faces) > 1 or row[1] == bold)]
    return same[0].span() if len(same) == 1 else None


def _dice(faces: Sequence[int], kept: Sequence[int], pips: bool = True) -> Nodes:
    row: Nodes = []
    for at, face in enumerate(faces):
        row += [Node("kept" if at in kept else "die", [str(face)], "pips" if pips and 1 <= face <= 6 else ""), " "]
    return [Node("dice", row[:-1])]


def _filled(nodes: Nodes, waiting: list[Nodes]) -> Nodes:
    """Each mark gives way to the last of `waiting`."""
    filled: Nodes = []
    for node in nodes:
        if isinstance(node, Node):
            opaque = node.tag in ("code", "pre", "img", "a")
            filled.append(node if opaque else Node(node.tag, _filled(node.children, waiting), node.value))
        else:
            first, *rest = node.split(_MARK)
            filled.append(first)
            for text in rest:
                filled += [*waiting.pop(), text]
    return filled
