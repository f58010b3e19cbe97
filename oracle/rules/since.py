"""The format of the record that brought each event, or each field that an older version would misread without."""

from collections.abc import Callable
from typing import TypeVar

Kind = TypeVar("Kind", bound=type)

# By class, and by the name of a field or "" for the class itself. What is not here can be read as format 1.
SINCE: dict[type, dict[str, int]] = {}


def since(version: int, *fields: str) -> Callable[[Kind], Kind]:
    def mark(kind: Kind) -> Kind:
        SINCE.setdefault(kind, {}).update(dict.fromkeys(fields or [""], version))
        return kind

    return mark
