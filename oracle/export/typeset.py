"""The book as trees, for the formats that typeset it: HTML, EPUB and PDF."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from oracle.export.book import Book, Chapter
from oracle.export.dice_faces import styled
from oracle.export.iron_vault import readable
from oracle.export.links import titles
from oracle.export.parsing import Node, Nodes, Parser, text_of
from oracle.export.placing_notes import NotePlacer
from oracle.export.vault import Vault
from oracle.narration.phrases import Phrases

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class Heading(NamedTuple):
    id: str
    text: str


class TypesetChapter(NamedTuple):
    """A chapter as trees. "Session 2: The marsh" has the `label` "Session 2" and the `name` "The marsh"."""

    heading: Heading
    label: str
    name: Nodes
    date: str
    body: Nodes
    scenes: list[Heading]
    phrase: Phrases


def typeset_chapters(book: Book) -> Iterator[TypesetChapter]:
    parser, vault = Parser(book.pictures), Vault()
    notes = NotePlacer(vault, parser)
    for chapter in book.chapters:
        parser.turn_to(chapter.definitions, titles(chapter.page))
        vault.turn_to(chapter)
        nodes: Nodes = []
        for piece in book.meter.over(chapter):
            text = vault.common(readable(piece.text, book.phrase))
            own: Nodes = [styled(piece, text, book, parser)] if piece.mechanics else parser.parse(text)
            nodes += notes.placed(own) if "[^" in text else own
        yield _typeset(chapter, nodes + notes.left_over(), book.phrase)


def dates(book: Book) -> str:
    """When the sessions were played."""
    known = [_spelt(chapter.date, book.phrase) for chapter in book.chapters if chapter.date]
    return " – ".join(dict.fromkeys(known[:1] + known[-1:]))


def _typeset(chapter: Chapter, nodes: Nodes, phrase: Phrases) -> TypesetChapter:
    name: Nodes = [phrase("session", number=chapter.number)]
    if nodes and isinstance(first := nodes[0], Node) and first.tag == "h1" and text_of(first.children).strip():
        name, nodes = first.children, nodes[1:]
    heading, label = Heading(f"session-{chapter.number}", text_of(name)), ""
    numbered = re.escape(phrase("session", number=0)).replace("0", r"\d+")
    if isinstance(name[0], str) and (found := re.match(f"({numbered}): ", name[0])):
        label, name = found[1], [name[0][found.end() :], *name[1:]]
    body: Nodes = []
    scenes: list[Heading] = []
    for node in nodes:
        if isinstance(node, Node) and node.tag in _HEADINGS:
            text = text_of(node.children).strip()
            if not text and not any(isinstance(each, Node) for each in node.children):
                node = Node("hr", [])
            elif not text:  # It holds only a picture or a footnote.
                node = Node("p", node.children)
            elif node.tag in ("h1", "h2"):
                scenes.append(Heading(f"{heading.id}-scene-{len(scenes) + 1}", text))
                node = Node("h2", node.children, scenes[-1].id)
        body.append(node)
    return TypesetChapter(heading, label, name, _spelt(chapter.date, phrase), body, scenes, phrase)


def _spelt(typed: str, phrase: Phrases) -> str:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        return typed
    return phrase("date", day=day.day, month=phrase(f"months.{day.month}"), year=day.year)
