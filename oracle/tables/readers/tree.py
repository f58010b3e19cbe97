"""The tree that YAML and plain JSON are both read into, and the keys that mean something in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from oracle.tables.readers.ranges import bounds_of

TABLE_KEYS = ("dice", "extend", "deck", "entries")
CREDIT_KEYS = ("credit", "licence", "license", "author", "authors", "source", "url", "copyright")
NOTE_KEYS = (*CREDIT_KEYS, "title", "name", "description", "note", "notes")
TRUE, FALSE = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")

# What other people's files call the same things. Of two keys in one row, the earlier here is preferred.
TEXT_KEYS = ("text", "result", "name", "title", "label", "entry", "value", "content", "item", "outcome", "effect")
TEXT_KEYS_OF_LAST_RESORT = ("description", "desc")
RANGE_KEYS = ("roll", "range", "rolls")
END_KEYS = (("min", "max"), ("from", "to"), ("low", "high"), ("floor", "ceiling"))
WEIGHT_KEYS = ("weight", "chance", "probability")
DICE_KEYS = ("dice", "die", "roll", "formula", "diceexpression", "dicestring")
BODY_KEYS = ("entries", "rows", "results", "table", "items", "options", "values", "list", "data", "roll", "rolls")
ID_KEYS = ("id", "_id", "uuid")

_REMARK_KEYS = (*NOTE_KEYS, *ID_KEYS, "about", "version", "type", "category", "system", "page", "comment", "$schema")
_REMARK_LISTS = ("tags", "authors", "headers", "collabels", "colstyles")
_REMARK_MAPPINGS = ("meta", "metadata", "info", "source")


@dataclass(slots=True)
class Branch:
    """A text, a list or a mapping."""

    line: int
    text: str | None = None
    items: list["Branch"] | None = None
    pairs: list[tuple["Branch", "Branch"]] | None = None
    missing: bool = False  # nothing at all was written
    size: int = 0


Pair = tuple[Branch, Branch]


def word_of(node: Branch) -> str:
    return (node.text or "").strip().lower()


def part_of(key: Branch) -> str:
    """A topic's key, however it is spelt: "Yes, but…" is yes-but."""
    words = re.findall(r"\w+", word_of(key).replace("_", " "))
    return ("-" if words[:1] in (["yes"], ["no"]) else " ").join(words)


def keyed(key: str, value: Branch) -> Pair:
    return Branch(value.line, key), value


def are_fields(keys: Sequence[str]) -> bool:
    """Whether these are the keys of another tool's row or table. Prose has capitals, and words of its own."""
    known = (*TEXT_KEYS, *TEXT_KEYS_OF_LAST_RESORT, *BODY_KEYS, *END_KEYS[0])
    return len(keys) > 1 and any(key in known or key.lower() in RANGE_KEYS for key in keys)


def is_remark(key: Branch, value: Branch) -> bool:
    """Whether a pair only says something about the tables beside it."""
    if value.pairs is None:
        return word_of(key) in (_REMARK_KEYS if value.items is None else _REMARK_LISTS)
    holds_entries = any(word_of(inner) in BODY_KEYS or bounds_of(word_of(inner)) for inner, _ in value.pairs)
    return word_of(key) in _REMARK_MAPPINGS and not holds_entries


def remark(key: Branch, value: Branch) -> str:
    """A pair on one line, or "" if it has no value."""
    words = spelt_out(value)
    return words and f"{(key.text or '').strip()}: {words}"


def spelt_out(node: Branch) -> str:
    inside = [*map(spelt_out, node.items or []), *(remark(*pair) for pair in node.pairs or [])]
    return node.text or ", ".join(filter(None, inside))
