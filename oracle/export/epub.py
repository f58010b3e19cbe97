"""EPUB 3: a zip of XHTML files, with a package document that lists them."""

import io
import uuid
import zipfile
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any
from xml.parsers import expat

from markupsafe import Markup

from oracle.export.book import Book
from oracle.export.cover import cover_of
from oracle.export.hypertext import Hypertext, common_variables, contents, room_for, templates_for
from oracle.export.parsing import Node
from oracle.export.typeset import Heading, TypesetChapter, typeset_chapters
from oracle.journal.templates import Templates

_FILE_SIZE = 200_000  # characters; e-readers lay out a whole file before they show any of it
_CONTAINER = """<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""
# WebP came with EPUB 3.3, so older readers need something to show in its place.
_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


class XmlTemplates:
    """The book's templates, held to well-formed XML, since an e-reader shows nothing of a file that is not."""

    def __init__(self, book: Book) -> None:
        self.book = book
        cover = cover_of(book)
        self.variables = common_variables(book) | {
            "subtitle": book.front_matter.get("subtitle", ""),
            "cover": cover.name if cover else "",
        }
        self.templates = templates_for(book)

    def page(self, kind: str, heading: str, body: str = "") -> str:
        return self.xml("export/epub-page.xhtml.j2", {"kind": kind, "heading": heading, "body": Markup(body)})

    def xml(self, name: str, variables: Mapping[str, Any]) -> str:
        variables, room = {**self.variables, **variables}, room_for(len(variables.get("body", "")))
        text = self.templates.render(name, variables, longest=room)
        try:
            expat.ParserCreate(namespace_separator=" ").Parse(text, True)
        except expat.ExpatError as error:
            warning = (
                f"{name}, or a template that it includes, does not write XML as EPUB needs: "
                f"{expat.ErrorString(error.code)}. The built-in template was used."
            )
            if warning not in self.templates.warnings:
                self.templates.warnings.append(warning)
            return Templates([], self.book.phrase, autoescape=True).render(name, variables, longest=room)
        return text


def write(book: Book) -> bytes:
    pages, hypertext = XmlTemplates(book), Hypertext(lambda name: name, book.phrase("book.kept"))
    outline, places, texts = [], dict[str, str](), dict[str, str]()
    for part in typeset_chapters(book):
        outline.append((part.heading, part.scenes))
        for name, body in _files(part, hypertext, places):
            texts[name] = pages.page("chapter", part.heading.text, body)
    if pages.variables["has_appendix"]:
        appendix = Heading("appendix", book.phrase("book.appendix"))
        outline.append((appendix, []))
        places[appendix.id] = "appendix.xhtml"
        texts["appendix.xhtml"] = pages.page("appendix", appendix.text)
    texts = {
        **({"cover.xhtml": pages.xml("export/epub-cover.xhtml.j2", {})} if pages.variables["cover"] else {}),
        "title.xhtml": pages.page("title", book.title),
        "contents.xhtml": pages.page("contents", book.phrase("book.contents"), contents(outline, places)),
        **texts,
    }
    pictures, edition = book.pictures.used.values(), "digest" if book.digest else book.story
    package = {
        # The same book keeps its identifier, so that a reader's library takes a new export as an update.
        "identifier": uuid.uuid5(uuid.NAMESPACE_URL, ascii([book.campaign.name, book.span, edition])).urn,
        "modified": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "pages": list(texts),
        "pictures": [{"name": each.name, "media_type": each.media_type} for each in pictures],
    }
    files: dict[str, str | bytes] = {
        "package.opf": pages.xml("export/epub-package.opf.j2", package),
        "style.css": pages.templates.render("export/epub-style.css.j2", pages.variables),
        **texts,
        **{each.name: each.data for each in pictures},
    }
    if any(each.media_type == "image/webp" for each in pictures):
        files["blank.svg"] = _BLANK
    book.warnings.extend(pages.templates.warnings)
    return _zipped(files)


def _files(part: TypesetChapter, hypertext: Hypertext, places: dict[str, str]) -> Iterator[tuple[str, str]]:
    """A chapter as (name, body), cut where it grows long. `places` learns which file each heading is in."""
    name, body = f"{part.heading.id}.xhtml", [hypertext.head(part)]
    places[part.heading.id], size, count = name, 0, 1
    for node in part.body:
        scene = node.value if isinstance(node, Node) and node.tag == "h2" else None
        # A reader starts a new page at each file, which is least felt before a scene.
        if size > (_FILE_SIZE // 2 if scene else _FILE_SIZE):
            yield name, "".join(body)
            name, body, size, count = f"{part.heading.id}-{count + 1}.xhtml", [], 0, count + 1
        if scene:
            places[scene] = name
        body.append(hypertext.of([node]))
        size += len(body[-1])
    yield name, "".join(body)


def _zipped(files: Mapping[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", _CONTAINER)
        for name, content in files.items():
            archive.writestr(f"EPUB/{name}", content)
    return data.getvalue()
