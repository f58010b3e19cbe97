"""The picture that the front matter names as the cover."""

import re

from oracle.export.book import Book
from oracle.export.pictures import Picture

_WIKI_LINK = r"!?\[\[([^\[\]|\n]{1,500})(?:\|[^\[\]\n]{0,500})?\]\]"
_MARKDOWN_PICTURE = r"""!?\[[^\[\]]{0,500}\]\(<?([^<>"]{1,500}?)>?(?: "[^"]{0,500}")?\)"""


def cover_of(book: Book) -> Picture | None:
    """It is a path, a [[wiki link]] or an ![[embed]]. One that cannot be used costs a warning, as any picture does."""
    typed = book.front_matter.get("cover", "")
    if found := re.fullmatch(_WIKI_LINK, typed):
        return book.pictures.find(found[1].strip(), anywhere=True)
    if found := re.fullmatch(_MARKDOWN_PICTURE, typed):
        typed = found[1]
    return book.pictures.find(typed, anywhere=not re.search(r"[/\\]", typed)) if typed else None
