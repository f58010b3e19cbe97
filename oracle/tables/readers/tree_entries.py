"""One entry in our own format: its text, or its keys."""

import re
from collections.abc import Sequence

from oracle.names import brief, listed, nearest
from oracle.tables.model import (
    EFFECT_KEYS,
    OPENING_KEYS,
    OPENINGS,
    WEIGHT_PLACES,
    YES_OR_NO_KEYS,
    Entry,
    Problem,
    key_of,
)
from oracle.tables.readers.tree import FALSE, TRUE, Branch, Pair, word_of
from oracle.tables.when import tests_in

_ENTRY_KEYS = ("text", "weight", "when", "condition")
_HEAVIEST = 1_000_000_000


class EntryReader:
    def __init__(self, table: str, problems: list[Problem]) -> None:
        self._problems = problems
        self._extra_keys = OPENING_KEYS if key_of(table) == key_of(OPENINGS) else EFFECT_KEYS

    def _report(self, line: int, message: str) -> None:
        self._problems.append(Problem(line, message))

    def entry(self, node: Branch, line: int) -> Entry | None:
        if node.pairs is not None:
            return self._long_entry(node.pairs, line)
        if node.text is None:
            self._report(line, "an entry cannot be a list. Make that a table of its own, and put its <name> here.")
        elif not node.text.strip():
            self._report(line, "this entry is empty. Write its text, or delete the line.")
        else:
            return Entry(node.text, line)
        return None

    def _long_entry(self, pairs: Sequence[Pair], line: int) -> Entry | None:
        fields: dict[str, Branch] = {}
        keys = (*_ENTRY_KEYS, *self._extra_keys)
        for key, value in pairs:
            word = word_of(key)
            if word in fields:
                self._report(key.line, f'"{word}" is given twice, here and on line {fields[word].line}. Keep one.')
            elif word not in keys:
                close = nearest(word, keys) if len(self._problems) < 100 else None
                cure = f'Did you mean "{close}"?' if close else f"It can have {listed(keys, most=12)}."
                self._report(key.line, f'an entry has no "{brief(word)}". {cure}')
            elif value.text is None and (word != "when" or any(tag.text is None for tag in value.items or [value])):
                if value.items != []:
                    self._report(key.line, f'"{word}" takes plain words, not a list or keys. Put them on its line.')
            elif word == "text" or value.text not in ("", "~", "null"):
                fields[word] = value
        text, weight, when, condition = (fields.get(key) for key in _ENTRY_KEYS)
        if text is None or text.missing:
            self._report(line, 'this entry is empty. Write its words after "text:", or delete it.')
            return None
        share = self._weight(weight) if weight else 1
        tags = [test for item in (when.items or [when] if when else []) for test in tests_in(item.text or "")]
        brings = (condition.text or "").strip() if condition else ""
        entry = Entry(text.text or "", line, share, tuple(dict.fromkeys(tags)), brings or None)
        extras = ((key, self._extra(key, fields[key])) for key in self._extra_keys if key in fields)
        return entry._replace(extras=tuple(each for each in extras if each[1])) if share else None

    def _extra(self, key: str, node: Branch) -> str:
        """The value as the game reads it, or "" for none."""
        text = " ".join((node.text or "").split())
        if self._extra_keys is OPENING_KEYS or key in ("later", "thread"):
            return text
        if key in YES_OR_NO_KEYS:
            if text.lower() not in (*TRUE, *FALSE):
                self._report(node.line, f'"{key}" is true or false. Until it says which, it is taken as false.')
            return "true" if text.lower() in TRUE else ""
        if re.fullmatch(r"[-+]?[0-9]{1,2}", text := text.replace("−", "-").replace("–", "-")):
            return f"{int(text):+}" if int(text) else ""
        self._report(node.line, f'"{key}" takes a small number, such as +1 or -1, so "{brief(text)}" does nothing.')
        return ""

    def _weight(self, node: Branch) -> float:
        text = (node.text or "").strip()
        if re.fullmatch(r"\+?(?:\d{1,10}(?:\.\d*)?|\.\d+)", text) and float(text) <= _HEAVIEST:
            weight = round(float(text), WEIGHT_PLACES)
            if not weight:
                self._report(node.line, "with a weight of 0 this entry never comes up. Raise it, or delete the entry.")
            return int(weight) if weight.is_integer() else weight
        cure = f"Write a number above 0 and up to {_HEAVIEST:,}, such as 2 or 0.5."
        self._report(node.line, f'"{brief(text)}" is not a weight, so it counts as 1. {cure}')
        return 1
