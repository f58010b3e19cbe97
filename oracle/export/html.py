"""One self-contained web page."""

from base64 import b64encode

from markupsafe import Markup

from oracle.export.book import Book
from oracle.export.cover import cover_of
from oracle.export.hypertext import Hypertext, common_variables, contents, room_for, templates_for
from oracle.export.paper import chosen_paper
from oracle.export.typeset import Heading, typeset_chapters


def write(book: Book) -> bytes:
    def embedded(name: str) -> str:
        picture = book.pictures.used[name]
        return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"

    cover, paper = cover_of(book), chosen_paper(book)
    hypertext, outline, sessions, size = Hypertext(embedded, book.phrase("book.kept"), epub=False), [], [], 0
    for chapter, part in zip(book.chapters, typeset_chapters(book), strict=True):
        html = Markup(hypertext.head(part) + hypertext.of(part.body))
        outline.append((part.heading, part.scenes))
        sessions.append({"number": chapter.number, "title": part.heading.text, "date": part.date, "html": html})
        size += len(html)
    variables = common_variables(book)
    if variables["has_appendix"]:
        outline.append((Heading("appendix", book.phrase("book.appendix")), []))
    variables |= {"sessions": sessions, "contents": contents(outline, {})}
    variables |= {
        "subtitle": book.front_matter.get("subtitle", ""),
        "cover": embedded(cover.name) if cover else "",
        "paper": paper and paper._asdict(),
    }
    templates = templates_for(book)
    page = templates.render("export/book.html.j2", variables, longest=room_for(size + len(variables["cover"])))
    book.warnings.extend(templates.warnings)
    return page.encode()
