"""Real quotes and dashes in a tree. A paragraph is read whole, so that a quotation can cross emphasis and links."""

from collections.abc import Iterator

from oracle.export.parsing import Node, Nodes
from oracle.export.quotes import OBJECT, Quoter

_INLINE = ("a", "basis", "em", "mark", "s", "strong")
_AS_TYPED = ("code", "dice", "die", "img", "kept", "pre", "sized")
# What the text on either side sees of a node that is not part of it. Any other node ends the paragraph.
_SEEN_AS = {"br": " ", "footnote": "", "task": "", **dict.fromkeys(_AS_TYPED, OBJECT)}


def punctuated_text(text: str, lang: str) -> str:
    return "".join(_characters(text, lang))


def punctuated(nodes: Nodes, lang: str) -> Nodes:
    return _refilled(nodes, _characters(_flat(nodes), lang), lang)


def _characters(text: str, lang: str) -> Iterator[str]:
    """What each character becomes: nothing, itself, or some others."""
    for paragraph in text.splitlines(keepends=True):
        changes = dict(Quoter(paragraph.rstrip("\n"), lang).changes())
        yield from (
            character if character == "\n" else changes.get(at, character) for at, character in enumerate(paragraph)
        )


def _flat(nodes: Nodes) -> str:
    return "".join(
        each if isinstance(each, str) else _flat(each.children) if each.tag in _INLINE else _SEEN_AS.get(each.tag, "\n")
        for each in nodes
    )


def _refilled(nodes: Nodes, characters: Iterator[str], lang: str) -> Nodes:
    filled: Nodes = []
    for node in nodes:
        if isinstance(node, Node) and node.tag in _INLINE:
            filled.append(node._replace(children=_refilled(node.children, characters, lang)))
            continue
        text = "".join([next(characters) for _ in _flat([node])])
        if isinstance(node, str):
            filled.append(text)
        else:
            filled.append(node if node.tag in _AS_TYPED else node._replace(children=punctuated(node.children, lang)))
    return filled
