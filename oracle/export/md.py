"""One clean Markdown file, under the book's title. Lonelog's file is built from the same parts."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from oracle.export.book import Book, Chapter
from oracle.export.cover import cover_of
from oracle.export.escaping import BLOCK_PARSER, MarkdownEscaper, literal, way_to


def write(book: Book) -> bytes:
    return under_title(book, _passages(book)).encode()


def _passages(book: Book) -> Iterator[str]:
    escaper = MarkdownEscaper(book, rolls=True)
    for chapter in book.chapters:
        escaper.turn_to(chapter)
        yield from lacking_heading(book, chapter)
        for piece in book.meter.over(chapter):
            yield escaper.escaped(demoted(piece.text))


def under_title(book: Book, passages: Iterable[str]) -> str:
    head, subtitle, cover = [f"# {literal(book.title)}"], book.front_matter.get("subtitle"), cover_of(book)
    head += [f"**{literal(subtitle)}**"] if subtitle else []
    head += [f"*{literal(book.author)}*"] if book.author else []
    head += [f"![{literal(book.phrase('book.cover'))}]({way_to(cover.path, book.target)})"] if cover else []
    return "\n\n".join([*head, *filter(str.strip, passages)]) + "\n"


def lacking_heading(book: Book, chapter: Chapter) -> list[str]:
    """The heading of a page that has none of its own."""
    headed = chapter.pieces and re.match(r" {0,3}# +\S|.+\n=+[ \t]*(\n|$)", chapter.pieces[0].text)
    return [] if headed else [f"## {literal(book.phrase('session', number=chapter.number))}"]


def demoted(text: str) -> str:
    """The text with each heading one level down, since only the book's title is of the first level."""
    if not re.search(r"(?m)^ {0,3}(#|[-=]+[ \t]*$)", text):
        return text
    lines, tokens = text.split("\n"), BLOCK_PARSER.parse(text)
    for token, inline in reversed(list(pairwise(tokens))):
        if token.type == "heading_open" and token.level == 0 and token.map:
            words = inline.content.replace("\n", " ")
            lines[token.map[0] : token.map[1]] = [f"{'#' * min(6, int(token.tag[1]) + 1)} {words}".rstrip()]
    return "\n".join(lines)
