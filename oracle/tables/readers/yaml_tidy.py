"""Turning what people type into strict YAML that means what it looks like.

Every plain value is quoted, every indent is made regular, and each new line remembers the line it came from.
A line that is out of place is reported and put where it seems to belong, so that it costs no other line.
"""

import re

from oracle.names import brief
from oracle.tables.model import EFFECT_KEYS, OPENING_KEYS, Unreadable
from oracle.tables.readers import yaml_values as values
from oracle.tables.readers.tree import TABLE_KEYS, are_fields
from oracle.tables.readers.yaml_line_reader import Level, LineReader
from oracle.tables.readers.yaml_lines import ENTRY_KEYS, Key, Kind, YamlLine, after_dash, is_empty, key_in, kind_of
from oracle.tables.readers.yaml_values import DEEPEST, TOO_DEEP

_MOST_PROBLEMS = 1_000
_PROPERTY = re.compile(r"(?:&([A-Za-z0-9_-]+)|!!(?:str|int|float|bool|null|seq|map)|!(?= ['|>\"]))(?:\s+|$)")
_SIMPLE = re.compile(r"- (?!text)[^\W_][^#]*")


class Tidier(LineReader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._last_key = ""
        self._lists_of_tables: set[Level] = set()
        while self._next < len(self._lines):
            line = self._lines[self._next]
            self._next += 1
            if self._is_simple(line):
                self.yaml.append(f"{'  ' * (len(self._levels) - 1)}- {values.quote(line.text[2:])}")
                self.origins.append(line.number)
            elif not line.is_blank:
                self._take(line)
            if len(self.problems) > _MOST_PROBLEMS:
                first = self.problems[0]
                raise Unreadable(first.line, f"over {_MOST_PROBLEMS:,} lines cannot be read. First, {first.message}")

    def _is_simple(self, line: YamlLine) -> bool:
        """Most lines are one more plain entry in a list, and a long file reads much faster for seeing it at once."""
        if self._awaits_value or not self._levels or self._levels[-1][:2] != (line.indent, Kind.ITEM):
            return False
        following = self._lines[min(self._next, len(self._lines) - 1)]
        return following.indent == line.indent and not following.is_blank and _SIMPLE.fullmatch(line.text) is not None

    def _take(self, line: YamlLine) -> None:
        if line.indent == 0 and (marker := re.match(r"(?:---|\.\.\.)(?:\s+|$)|%(?:YAML|TAG) .*", line.text)):
            self._emit(line.number, "---", 0)
            self._levels, self._awaits_value, self._anchors = [], True, set()
            if (line := line._replace(text=line.text[marker.end() :])).is_blank:
                return
        if line.indent == 0 and re.match(r"(?:<{7}|={7}|>{7})(?: |$)", line.text):
            self._report(line, "this is a mark left by a merge. Keep the lines you want, and delete the marks.")
        elif not self._levels and self._awaits_value and line.text[0] in "[{":
            self._value(line, line.text, holds_text=False)
        elif kind := self._place(line, kind_of(line.text)):
            if kind is Kind.KEY and (key := key_in(line.text)):
                self._key(line, key)
            else:
                rest = after_dash(line.text)
                self._item(line, line.text if rest is None else rest)

    def _place(self, line: YamlLine, kind: Kind) -> Kind | None:
        """Open or close levels until the last is the list or mapping that this line belongs to, and give its kind."""
        levels = self._levels
        if kind is Kind.WORDS and not levels:
            self._report(line, f'"{brief(line.text, 40)}" is in no table. Put ":" after a name, "- " before an entry.')
            return None
        if not levels and not self._awaits_value:
            self._emit(line.number, "---", 0)
        elif levels and not (self._awaits_value and self._is_under(line, levels[-1])):
            return self._place_among_open(line, kind)
        if kind is Kind.WORDS:
            self._report(line, 'this entry has no dash. Start it with "- ".')
            kind = Kind.ITEM
        return self._open(line.indent, kind, line)

    def _place_among_open(self, line: YamlLine, kind: Kind) -> Kind | None:
        levels = self._levels
        top = levels[-1]
        alike = [level for level in levels if level.kind is kind]
        beside = [level for level in levels if level.indent == line.indent]
        if fitting := [level for level in beside if level.kind is kind]:
            level = fitting[-1]
        elif kind is Kind.ITEM and line.indent >= top.indent and self._last_key in ("extend", "dice", "deck"):
            self._emit(line.number, '"entries":', len(levels) - 1)
            return self._open(line.indent, kind, line)
        elif kind is Kind.WORDS and line.indent <= levels[0].indent and levels[0].kind is Kind.KEY and self._has_list():
            self._report(line, f'"{brief(line.text, 40)}" looks like the name of a table. Put ":" after it.')
            del levels[1:]
            self._key(line, Key(name := brief(values.uncommented(line.text)), values.quote(name), ""))
            return None
        elif beside and beside[-1].kind is Kind.ITEM:
            if (key := key_in(line.text)) and key.name in ENTRY_KEYS + TABLE_KEYS:
                cure = 'Line it up under "text".' if key.name in ENTRY_KEYS else "Move it above the entries."
                self._report(line, f'"{key.name}" is among the entries, where it does nothing. {cure}')
                return None
            self._report(line, 'this entry has no dash. Start it with "- ".')
            level = beside[-1]
        elif alike:
            level = min(reversed(alike), key=lambda level: abs(level.indent - line.indent))
            self._report(line, f"this line is not indented like line {level.line}. Line the two up.")
        else:
            cure = 'Write "1-3: text" among ranges, and "- text" under a name of its own.'
            self._report(line, f'"{brief(line.text, 40)}" does not fit here, and is left out. {cure}')
            return None
        del levels[levels.index(level) + 1 :]
        return level.kind

    def _open(self, indent: int, kind: Kind, line: YamlLine) -> Kind:
        self._levels.append(Level(indent, kind, line.number))
        if len(self._levels) > DEEPEST:
            raise Unreadable(line.number, TOO_DEEP)
        return kind

    def _has_list(self) -> bool:
        line = next(self._ahead(), None)
        return line is not None and kind_of(line.text) is not Kind.WORDS and line.indent > self._levels[0].indent

    def _item(self, line: YamlLine, rest: str) -> None:
        self._last_key = ""
        anchor, value = self._anchored(rest)
        key = key_in(value) if ":" in value else None
        below = self._keys_below() if value and self._below() and not self._is_one_value(line, value) else []
        has_keys = bool(below) and below[0] in ENTRY_KEYS
        self._emit(line.number, f"- {anchor}", len(self._levels) - 1)
        is_long_entry = key and ({key.name, *below} & {"text", "<<"} or (key.name.lower() in ENTRY_KEYS and has_keys))
        # A tab after the dash has no sure width, so the entry's other keys then give the first key's column.
        column = line.indent + max(len(line.text) - len(value), 1)
        if key and below and not is_long_entry:
            is_long_entry = self._is_record(line, key, column, below)
        if not is_long_entry and not has_keys:
            self._value(line, value, holds_text=True)
            return
        if not is_long_entry or key is None:
            self._report(line, f'an entry with "{below[0]}" needs "text:" before its words, as in "- text: …".')
            key = Key("text", '"text"', value)
        has_keys = has_keys or (bool(below) and below[0] in (*EFFECT_KEYS, *OPENING_KEYS))
        if "\t" in self._raw[line.number - 1] and has_keys and (other := self._below()):
            column = other.indent
        self._open(column, Kind.KEY, line)
        self._key(line, key)

    def _is_record(self, line: YamlLine, key: Key, column: int, below: list[str]) -> bool:
        """Whether an item is another tool's row or table, and not prose with a colon that wraps."""
        level, under = self._levels[-1], self._below()
        if is_empty(key.value) and level.line == line.number and self._are_all_names(level):
            self._lists_of_tables.add(level)
        if level in self._lists_of_tables:
            return True
        is_in_line = under is not None and under.indent == column and below[0] not in ("", "when", "condition")
        return (is_in_line or is_empty(key.value)) and are_fields([key.name, *below])

    def _are_all_names(self, level: Level) -> bool:
        """Whether each item of this list is a name, with its entries below it."""
        awaits_entries = True
        for line in self._ahead():
            if line.indent > level.indent:
                if (
                    awaits_entries
                    and after_dash(line.text) is None
                    and not ((key := key_in(line.text)) and key.is_ours)
                ):
                    return False
            elif line.indent < level.indent or after_dash(line.text) is None:
                break
            elif awaits_entries or not values.uncommented(line.text).endswith(":"):
                return False
            awaits_entries = line.indent == level.indent
        return not awaits_entries

    def _key(self, line: YamlLine, key: Key) -> None:
        self._last_key = key.name.lower()
        anchor, value = self._anchored(key.value)
        self._emit(line.number, f"{key.yaml}: {anchor}", len(self._levels) - 1)
        if self._last_key in ("weight", "dice", "extend"):
            value = re.sub(r"\s#.*", "", value)
        holds_words = key.holds_words and len(self._levels) > 1
        # In a group, a table may be called condition.
        if holds_words and self._last_key == "condition" and self._levels[-2].kind is Kind.KEY:
            holds_words = not (value.startswith("[") and "," in value)
        self._value(line, value, holds_text=key.is_range or holds_words)

    def _anchored(self, value: str) -> tuple[str, str]:
        anchor = ""
        while value[:1] in ("&", "!") and (found := _PROPERTY.match(value)) and not (anchor and found[1]):
            if found[1]:
                anchor = f"&{found[1]}"
                self._anchors.add(found[1])
            value = value[found.end() :]
        return anchor, value
