"""What a foe is, going by its name: that decides which tactics suit it."""

import re
from collections.abc import Sequence

from oracle.names import fold, singulars
from oracle.tables.library import Library

_LISTS = {"thing": "foe-things", "beast": "foe-beasts", "mindless": "foe-mindless"}


def kind_of(name: str, library: Library, stop_at: Sequence[str]) -> str:
    """The last word decides, or the last before one of `stop_at`, as in "Pack of Lies". In doubt it is a person."""
    words = re.findall(r"[^\W\d_]+", fold(name))
    words = words[: next((at for at, word in enumerate(words) if at and word in stop_at), None)]
    lists = {kind: set(map(fold, library.texts(table))) for kind, table in _LISTS.items()}
    forms = [words[-1], *singulars(words[-1])] if words else []
    return next((kind for form in forms for kind, nouns in lists.items() if form in nouns), "person")
