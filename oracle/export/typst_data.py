"""The book as the plain data that book.typ reads. A node in it is [tag, children, value], as in parsing.py."""

import re
from collections.abc import Iterator
from typing import Any

from oracle.export.appendix import appendix
from oracle.export.book import Book
from oracle.export.cover import cover_of
from oracle.export.paper import PAPERS, USUAL, chosen_paper
from oracle.export.parsing import Node, Nodes, text_of
from oracle.export.punctuation import punctuated, punctuated_text
from oracle.export.typeset import TypesetChapter, dates, typeset_chapters

Data = dict[str, Any]

_WORDS = ("contents", "cover", "appendix", "cast", "threads", "clocks", "outcomes", "open", "closed")
_SHORT_BASIS = 40  # characters that fit on one line with their dice, on any paper
_SHORT_ROLL = 700  # characters that may move to the next page together
_AS_CHARACTERS = {"br": 25, "p": 25, "li": 25, "tr": 50, "img": _SHORT_ROLL, "pre": _SHORT_ROLL}


class TypstData:
    def __init__(self, book: Book) -> None:
        self._book, self._paper = book, chosen_paper(book) or PAPERS[USUAL]
        # A letter is about a fifth of a millimetre wide for each point of its size.
        letters = min(45, int((self._paper.width - 2 * self._paper.side) / self._paper.type * 4))
        self._long_word = re.compile(rf"\S{{{letters},}}")
        self._notes: dict[str, int] = {}  # their numbers, by label

    def settings(self) -> Data:
        """What any page may need."""
        book, cover = self._book, cover_of(self._book)
        lang, *rest = book.lang.split("-")
        texts = {
            "title": book.title,
            "subtitle": book.front_matter.get("subtitle", ""),
            "author": book.author,
            "span": book.span,
            "dates": dates(book),
            "words": {key: book.phrase(f"book.{key}") for key in _WORDS},
        }
        return {
            **self._plain(texts),
            "metadata": {"title": book.title, "author": [book.author] if book.author else []},
            "lang": lang.lower(),
            "region": next((each for each in rest if len(each) == 2), None),
            "paper": self._paper._asdict(),
            "cover": cover and cover.name,
        }

    def parts(self) -> Iterator[Data]:
        return map(self._part, typeset_chapters(self._book))

    def end_matter(self) -> Data | None:
        lists = appendix(self._book)
        return dict(self._plain(lists)) if any(lists.values()) else None

    def _part(self, chapter: TypesetChapter) -> Data:
        self._notes.clear()
        return {
            **self._plain({"title": chapter.heading.text, "label": chapter.label, "date": chapter.date}),
            "name": self._nodes(punctuated(chapter.name, self._book.lang)),
            "body": self._nodes(punctuated(chapter.body, self._book.lang)),
            "opens": True,
        }

    def _plain(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._breakable(punctuated_text(value, self._book.lang))
        if isinstance(value, list):
            return [self._plain(each) for each in value]
        return {key: self._plain(each) for key, each in value.items()} if isinstance(value, dict) else value

    def _nodes(self, nodes: Nodes) -> list[Any]:
        return [self._breakable(each) if isinstance(each, str) else self._node(each) for each in _tidied(nodes)]

    def _node(self, node: Node) -> list[Any]:
        value: Any = node.value
        if node.tag == "footnote":
            value = self._notes.setdefault(node.value, len(self._notes) + 1)
        elif node.tag == "roll":
            value = {"outcome": node.value, "long": _room_taken(node.children) > _SHORT_ROLL}
        elif node.tag == "h2" and node.value:
            return ["scene", self._nodes(node.children), self._breakable(text_of(_without_notes(node.children)))]
        return [node.tag, self._nodes(node.children), value]

    def _breakable(self, text: str) -> str:
        """Typst lets a word that is longer than the line run off the page, unless it has zero-width spaces."""
        return self._long_word.sub(lambda word: re.sub("(.{10})(?=.)", "\\1\u200b", word[0]), text)


def _tidied(nodes: Nodes) -> Nodes:
    """A short basis, such as "Poet (2)", stays on one line with its dice, and no line starts with a space."""
    joined: Nodes = []
    for node in filter(None, nodes):
        joined.append(node)
        match joined[-3:]:
            case [Node("basis", words) as basis, " ", Node("dice", faces) as dice] if (
                len(text_of(words)) + len(faces) <= _SHORT_BASIS
            ):
                joined[-3:] = [Node("together", [basis, "\xa0", dice])]
            case [*_, Node("img" | "sized" | "task"), str(text)]:
                joined[-1] = text.lstrip()
    return joined


def _room_taken(nodes: Nodes) -> int:
    """In characters, with something for each line that ends early."""
    return sum(
        len(each) if isinstance(each, str) else _AS_CHARACTERS.get(each.tag, 0) + _room_taken(each.children)
        for each in nodes
    )


def _without_notes(nodes: Nodes) -> Nodes:
    return [
        each if isinstance(each, str) else each._replace(children=_without_notes(each.children))
        for each in nodes
        if isinstance(each, str) or each.tag != "footnote"
    ]
