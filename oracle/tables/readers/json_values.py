"""JSON whose objects know their lines, and ways to take fields that may be missing or of the wrong kind."""

import json
import re
from typing import Any

from oracle.files import clean_text
from oracle.tables.model import Unreadable, key_of, name_from
from oracle.tables.readers.tree import Branch, keyed
from oracle.tables.references import dice_in

_DEEPEST = 100
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s"\[\]{},:]+')


class JsonObject(dict[str, Any]):
    line = 1

    def text(self, *keys: str) -> str:
        """The text of the first of these fields that has some."""
        return next(
            (clean_text(value) for key in keys if isinstance(value := self.get(key), str) and value.strip()), ""
        )

    def number(self, key: str) -> int | None:
        return whole_number(self.get(key))

    def record(self, key: str) -> "JsonObject":
        value = self.get(key)
        return value if isinstance(value, JsonObject) else JsonObject()

    def records(self, key: str) -> list["JsonObject"]:
        """The objects in a list, or in a mapping of them."""
        value = self.get(key)
        items = value.values() if isinstance(value, JsonObject) else value if isinstance(value, list) else []
        return [item for item in items if isinstance(item, JsonObject)]


def whole_number(value: object) -> int | None:
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0)?", str(value)) if isinstance(value, int | float | str) else None
    return int(found[1]) if found else None


def name_of(key: str) -> str:
    """A key as the name of a table. One that would be taken for dice is changed."""
    name = key if re.fullmatch(r"[\w-]{1,60}", key) and key_of(key) else name_from(key)
    return f"{name}-table" if dice_in(name) else name


def documents(text: str) -> list[Any]:
    """The one value in a file, or one for each line as in a Foundry pack."""
    lines = iter(_lines_of_objects(text))

    def record(pairs: list[tuple[str, Any]]) -> JsonObject:
        made = JsonObject(pairs)
        made.line = next(lines, 1)
        return made

    decoder = json.JSONDecoder(object_pairs_hook=record, parse_int=lambda digits: int(digits[:18]), strict=False)
    found = []
    position = 0
    while start := re.compile(r"\S").search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cure = "Look for a missing or extra comma, quote or bracket, or export it again."
            raise Unreadable(error.lineno, f"this is not JSON, from column {error.colno}. {cure}") from None
        found.append(value)
    return found


def trees(text: str) -> list[Branch]:
    """The values of text that `documents` has passed, with the line of each, and any key that is given twice."""
    unclosed = [Branch(1, items=[])]
    line = 1
    for token in _TOKEN.findall(text):
        if token in ("[", "{"):
            unclosed.append(Branch(line, items=[]))
        elif token != "\n":
            node = _closed(unclosed.pop(), token) if token in ("]", "}") else _scalar(token, line)
            if (siblings := unclosed[-1].items) is not None:
                siblings.append(node)
        line += token.count("\n")
    return unclosed[0].items or []


def _scalar(token: str, line: int) -> Branch:
    if token == "null":
        return Branch(line, "", missing=True)
    return Branch(line, clean_text(json.loads(token, strict=False) if token[0] == '"' else token))


def _closed(opened: Branch, bracket: str) -> Branch:
    inside = opened.items or []
    if bracket == "}":
        return Branch(opened.line, pairs=list(zip(inside[::2], inside[1::2], strict=False)))
    # Nobody types "" in a JSON list by mistake: it is a result of nothing.
    blank = (item.text is not None and not item.text.strip() and not item.missing for item in inside)
    items = [
        Branch(item.line, pairs=[keyed("text", item)]) if it else item for item, it in zip(inside, blank, strict=True)
    ]
    return Branch(opened.line, items=items)


def _lines_of_objects(text: str) -> list[int]:
    """The line on which each object opens, in the order in which they close."""
    lines, unclosed = [], []
    line = 1
    for token in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}\n]', text):
        mark = token[0]
        if mark == "\n":
            line += 1
        elif mark in ("{", "["):
            unclosed.append(line)
            if len(unclosed) > _DEEPEST:
                raise Unreadable(line, f"this is nested more than {_DEEPEST} deep, which no table is. Export it again.")
        elif mark in ("}", "]") and unclosed:
            opened = unclosed.pop()
            if mark == "}":
                lines.append(opened)
    return lines
