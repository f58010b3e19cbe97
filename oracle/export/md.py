"""One clean Markdown file."""

from collections.abc import Iterator

from oracle.export.book import Book
from oracle.export.escaping import MarkdownEscaper
from oracle.export.single_file import demoted, lacking_heading, under_title


def write(book: Book) -> bytes:
    return under_title(book, _passages(book)).encode()


def _passages(book: Book) -> Iterator[str]:
    escaper = MarkdownEscaper(book)
    for chapter in book.chapters:
        escaper.definitions = chapter.definitions
        yield from lacking_heading(book, chapter)
        for piece in book.meter.over(chapter):
            yield escaper.escaped(demoted(piece.text))
