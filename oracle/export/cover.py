"""The picture that the front matter names as the cover."""

import re

from oracle.export.book import Book
from oracle.export.pictures import Picture
from oracle.files import clean_text
from oracle.journal.markup import without_front_matter
from oracle.journal.page import pages_in

_WIKI_LINK = r"!?\[\[([^\[\]|\n]{1,500})(?:\|[^\[\]\n]{0,500})?\]\]"
_MARKDOWN_PICTURE = r"""!?\[[^\[\]]{0,500}\]\(<?([^<>"]{1,500}?)>?(?: "[^"]{0,500}")?\)"""


def cover_of(book: Book) -> Picture | None:
    """It is a path, a [[wiki link]] or an ![[embed]]. One that cannot be used costs a warning, as any picture does."""
    typed = _unquoted_link(book) or book.front_matter.get("cover", "")
    if found := re.fullmatch(_WIKI_LINK, typed):
        return book.pictures.find(found[1].strip(), anywhere=True)
    if found := re.fullmatch(_MARKDOWN_PICTURE, typed):
        typed = found[1]
    return book.pictures.find(typed, anywhere=not re.search(r"[/\\]", typed)) if typed else None


def _unquoted_link(book: Book) -> str:
    """YAML takes [[map.png]] for a list of lists and ![[map.png]] for a tag, so those are read from the page."""
    text = "".join(clean_text(page.text()) for page in pages_in(book.campaign.folder)[:1])
    head = text[: len(text) - len(without_front_matter(text))]
    found = re.search(rf"(?im)^cover[ \t]*:\s*(?:- +)?({_WIKI_LINK})", head)
    return found[1] if found else ""
