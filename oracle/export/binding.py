"""A long book's batches as one PDF, with page numbers, contents and bookmarks that run through it."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, NameObject, TextStringObject

from oracle.export.typst_data import Data
from oracle.export.typst_process import Typesetter

Title = tuple[int, str]  # the level and words of one line of the contents


def bound(typesetter: Typesetter, batches: Iterable[list[Data]], titles: list[Title], end_matter: Data | None) -> bytes:
    # The length of the contents decides where the story starts, so they are set once without their numbers.
    pages = len(PdfReader(typesetter.set(front=True, entries=[(*each, 1) for each in titles])).pages)
    files: list[Path] = []
    places: list[int] = []
    for content in _contents(batches, end_matter):
        files.append(typesetter.set(before=pages, **content))
        reader = PdfReader(files[-1])
        places += _bookmarked(reader, reader.outline, pages)
        pages += len(reader.pages)
    entries = [(*title, page) for title, page in zip(titles, places, strict=True)]
    front = PdfReader(typesetter.set(front=True, entries=entries))
    book = PdfWriter()
    book.append(front, import_outline=False)
    for file in files:
        book.append(file, import_outline=False)
    book.add_metadata(front.metadata or {})
    book.root_object[NameObject("/Lang")] = TextStringObject(front.root_object.get("/Lang", ""))
    _link_contents(book, len(front.pages))
    session = None
    for level, title, page in entries:
        parent = session if level > 1 else None
        added = book.add_outline_item(title=title, page_number=page - 1, parent=parent, is_open=False)
        session = session if level > 1 else added
    book.write(data := io.BytesIO())
    return data.getvalue()


def _contents(batches: Iterable[list[Data]], end_matter: Data | None) -> Iterator[Data]:
    yield from ({"parts": parts} for parts in batches)
    if end_matter:
        yield {"end_matter": end_matter}


def _bookmarked(reader: PdfReader, outline: list[Any], before: int) -> Iterator[int]:
    """The number of each bookmark's page."""
    for item in outline:
        if isinstance(item, list):
            yield from _bookmarked(reader, item, before)
        else:
            yield before + 1 + (reader.get_destination_page_number(item) or 0)


def _link_contents(book: PdfWriter, front: int) -> None:
    """Typst can link only to pages that it has set, so the contents come with addresses such as page:12."""
    for page in book.pages[:front]:
        for reference in page.annotations or ():
            link = reference.get_object()
            target = book.pages[int(link.pop("/A").get_object()["/URI"].removeprefix("page:")) - 1]
            link[NameObject("/Dest")] = ArrayObject([target.indirect_reference, NameObject("/Fit")])
