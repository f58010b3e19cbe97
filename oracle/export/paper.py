"""The sizes of paper that a book can be set on, each with type and margins to suit."""

import re
from typing import NamedTuple

from oracle.export.book import Book
from oracle.names import brief, listed


class Paper(NamedTuple):
    """Lengths are in millimetres, and `type` is in points."""

    width: float
    height: float
    side: float
    top: float
    bottom: float
    type: float


PAPERS = {
    "A4": Paper(210, 297, side=35, top=31, bottom=33, type=12),
    "A5": Paper(148, 210, side=19, top=21, bottom=22, type=10.5),
    "A6": Paper(105, 148, side=10, top=15, bottom=15, type=9),
    "letter": Paper(215.9, 279.4, side=38, top=29, bottom=30, type=12),
    "6x9": Paper(152.4, 228.6, side=19, top=22, bottom=23, type=11),
}
USUAL = "A5"

_SPELLINGS = {name.lower(): name for name in PAPERS} | {"8.5x11": "letter", "81/2x11": "letter", "trade": "6x9"}
_NEEDLESS = r"""inch(?:es)?|\b(?:din|iso|us)|u\.s\.|in\b\.?|in(?=x)|paper(?:back)?|size|[-_\s"'”″]"""


def chosen_paper(book: Book) -> Paper | None:
    """The one that the front matter names, as "a4", "US Letter" or "6 × 9 in". An unknown one costs a warning."""
    if not (typed := book.front_matter.get("paper")):
        return None
    bare = re.sub(_NEEDLESS, "", re.sub(r"[×*]|by", "x", typed.lower())).replace(",", ".").replace("½", ".5")
    if bare not in _SPELLINGS:
        choices = listed(list(PAPERS), "or")
        book.warnings.append(
            f'The front matter\'s paper "{brief(typed)}" is unknown, and is ignored. Choose {choices}.'
        )
        return None
    return PAPERS[_SPELLINGS[bare]]
