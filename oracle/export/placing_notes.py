"""Each footnote's blocks, put into the tree where it is first referred to."""

from itertools import islice

from oracle.export.parsing import Node, Nodes, Parser
from oracle.export.vault import Vault

_DEEPEST = 4  # notes within notes


class NotePlacer:
    def __init__(self, vault: Vault, parser: Parser) -> None:
        self.vault, self.parser = vault, parser
        self._placed: set[str] = set()
        self._shown: set[str] = set()  # placed, or told within another note
        self._checked = 0

    def placed(self, nodes: Nodes) -> Nodes:
        return [each if isinstance(each, str) else self._placed_in(each) for each in nodes]

    def left_over(self) -> Nodes:
        """The notes so far whose references could not be set, as in a picture's alt text."""
        nodes: Nodes = []
        while labels := list(islice(self.vault.notes.texts, self._checked, None)):
            self._checked += len(labels)
            for label in labels:
                if label not in self._shown:
                    nodes += [Node("p", [f"[^{label}]:"]), *self._blocks(label, {label}, 0)]
        return nodes

    def _placed_in(self, node: Node) -> Node | str:
        if node.tag != "footnote":
            return node._replace(children=self.placed(node.children))
        if node.value not in self.vault.notes.texts:
            return f"[^{node.value}]"
        if node.value in self._placed:
            return node
        self._placed.add(node.value)
        # A note without children would be taken for a second reference.
        return node._replace(children=self._blocks(node.value, {node.value}, 0) or [Node("p", [])])

    def _blocks(self, label: str, seen: set[str], depth: int) -> Nodes:
        """A note cannot have notes of its own, so those that it refers to are told in brackets."""
        self._shown.add(label)
        more: Nodes = []

        def told(node: Node | str) -> Nodes:
            if isinstance(node, str):
                return [node]
            if node.tag != "footnote":
                return [node._replace(children=[part for each in node.children for part in told(each)])]
            if node.value in seen or depth == _DEEPEST or node.value not in self.vault.notes.texts:
                return [f"[^{node.value}]"]
            seen.add(node.value)
            blocks, words = self._blocks(node.value, seen, depth + 1), Nodes()
            if blocks and isinstance(first := blocks[0], Node) and first.tag == "p":
                blocks, words = blocks[1:], [" (", *first.children, ")"]
            more.extend(blocks)
            return words

        return [part for each in self.parser.parse(self.vault.note(label)) for part in told(each)] + more
