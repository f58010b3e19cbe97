"""What each line of a hand-written YAML file looks like, taken by itself."""

import re
from enum import Enum
from typing import NamedTuple

from oracle.tables.readers.ranges import RANGE, bounds_of
from oracle.tables.readers.tree import TABLE_KEYS
from oracle.tables.readers.yaml_values import QUOTED, quote, quoted, uncommented
from oracle.tables.references import LONGEST_NAME

ENTRY_KEYS = ("text", "weight", "when", "condition", "<<")

# Word processors turn the dash into other marks, and people leave out its space.
_DASH = re.compile(r"-(?:\s+|$|(?=[^\W\d]|<))|[–—•*]\s+")
_QUOTED_KEY = re.compile(rf"(?:!(?:![a-z]+)?[ ])?({QUOTED})\s*:(?:\s+|$)", re.VERBOSE)
_KEY = re.compile(rf"((?:(?!\s#\s).){{1,{LONGEST_NAME}}}?)\s?:(?:\s+|$)")
_TIGHT_KEY = re.compile(rf"({RANGE}|{'|'.join(ENTRY_KEYS + TABLE_KEYS)})(?::(?!\d\d\b)|(?<=\d)[.)]\s+|\t+)")
_BLANKS = " \t\xa0\u2002\u2003\u2009\u202f\u3000"


class Kind(Enum):
    ITEM = "item"
    KEY = "key"
    WORDS = "words"


class YamlLine(NamedTuple):
    number: int
    indent: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text or self.text[0] == "#"


class Key(NamedTuple):
    name: str
    yaml: str
    value: str

    @property
    def holds_words(self) -> bool:
        return self.name.lower() in ("text", "condition")

    @property
    def is_range(self) -> bool:
        return bounds_of(self.name) is not None

    @property
    def is_ours(self) -> bool:
        return self.name in ENTRY_KEYS + TABLE_KEYS or self.is_range


def lines_of(raw: list[str]) -> list[YamlLine]:
    """A tab is as wide as the file's first indent of spaces, so that the two can be mixed."""
    tab = next((len(line) - len(line.lstrip(" ")) for line in raw if line[:1] == " " and line.strip()), 2)
    lines = []
    for number, line in enumerate(raw, 1):
        text = line.lstrip(_BLANKS)
        lines.append(YamlLine(number, len(line[: len(line) - len(text)].expandtabs(tab)), text.rstrip()))
    return lines


def after_dash(text: str) -> str | None:
    dash = _DASH.match(text)
    return text[dash.end() :] if dash else None


def key_in(text: str) -> Key | None:
    if text[:1] in "\"'!" and (found := _QUOTED_KEY.match(text)):
        short = len(found[1]) <= LONGEST_NAME + 2
        return Key(found[1][1:-1], quoted(found[1]) or "", text[found.end() :]) if short else None
    if text[:1] in "[{" or (text[:1] in "\"'" and quoted(text)):
        return None
    if found := _TIGHT_KEY.match(text[:LONGEST_NAME]) or _KEY.match(text):
        name = found[1].strip()
        return Key(name, quote(name), text[found.end() :].lstrip())
    return None


def kind_of(text: str) -> Kind:
    if after_dash(text) is not None:
        return Kind.ITEM
    return Kind.KEY if key_in(text) else Kind.WORDS


def is_empty(value: str) -> bool:
    return not value or (value[0] == "#" and not uncommented(value))
