"""The <references> in an entry's text."""

import re
from functools import lru_cache

from oracle.errors import Refusal
from oracle.names import brief
from oracle.rules import expression

CAST = ("hero", "foe", "ally", "npc", "gear", "thread")
# These came later, so a player's table of the same name wins over them.
LATER_CAST = ("clock", "beaten")
PEOPLE_TABLES = ("stranger", "name")
LONGEST_NAME = 200

# No space just inside the brackets, so that "STR < 3 or DEX > 5" is only text.
REFERENCE = re.compile(rf"<(?!\s)([^<>\n]{{1,{LONGEST_NAME}}})(?<!\s)>")


def references(text: str) -> list[str]:
    return REFERENCE.findall(text) if "<" in text else []


@lru_cache(maxsize=256)
def dice_in(reference: str) -> expression.Expression | None:
    try:
        return expression.parse(reference) if looks_like_dice(reference) else None
    except Refusal:
        return None


def looks_like_dice(text: str) -> bool:
    return re.match(r"(?:[-+*x×0-9 ]*d|[0-9]+w) ?(?:[0-9%]|f\b)", text, re.IGNORECASE) is not None


def names_nothing(reference: str, nearest: str | None) -> str:
    """The problem with a reference that is no table, no dice and nobody."""
    cure = f"Did you mean <{nearest}>?" if nearest else "Add or import a table of that name, or take off the brackets."
    if looks_like_dice(reference):
        try:
            expression.parse(reference)
        except Refusal as refusal:
            cure = str(refusal)
    return f"<{brief(reference)}> names no table, so it stays as text. {cure}"
