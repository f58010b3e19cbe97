"""One clean Markdown file."""

from collections.abc import Iterator

from oracle.export.book import Book
from oracle.export.defusing import Defuser
from oracle.export.manuscript import demoted, lacking_heading, manuscript


def write(book: Book) -> bytes:
    return manuscript(book, _passages(book)).encode()


def _passages(book: Book) -> Iterator[str]:
    defuser = Defuser(book)
    for chapter in book.chapters:
        defuser.definitions = chapter.definitions
        yield from lacking_heading(chapter)
        for piece in book.meter.over(chapter):
            yield defuser.defused(demoted(piece.text))
