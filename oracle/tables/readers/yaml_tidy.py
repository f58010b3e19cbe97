"""Turning what people type into strict YAML that means what it looks like.

Every plain value is quoted, every indent is made regular, and each new line remembers the line it came from.
A line that is out of place is reported and put where it seems to belong, so that it costs no other line.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oracle.names import brief
from oracle.tables.model import Problem, Unreadable
from oracle.tables.readers import yaml_values as values
from oracle.tables.readers.yaml_lines import (
    ENTRY_KEYS,
    TABLE_KEYS,
    Key,
    Kind,
    Line,
    after_dash,
    is_empty,
    key_in,
    kind_of,
    lines_of,
)

DEEPEST = 20
TOO_DEEP = f"this is nested more than {DEEPEST} deep. A table is a name with a list or ranges under it."
_MOST_PROBLEMS = 1_000
_PROPERTY = re.compile(r"(?:&([A-Za-z0-9_-]+)|!!(?:str|int|float|bool|null|seq|map))(?:\s+|$)")
_BLOCK = re.compile(r"([|>])[-+]?([1-9]?)[-+]?(?:\s+#.*)?")


class _Level(NamedTuple):
    """A list or mapping that is still open."""

    indent: int
    kind: Kind
    line: int


class Tidy:
    def __init__(self, text: str) -> None:
        self.yaml: list[str] = []
        self.origins: list[int] = []
        self.problems: list[Problem] = []
        self._raw = text.split("\n")
        self._lines = lines_of(self._raw)
        self._next = 0
        self._levels: list[_Level] = []
        self._awaited = True  # the line before left its value to the lines below
        self._last_key = ""
        self._anchors: set[str] = set()
        while self._next < len(self._lines):
            line = self._lines[self._next]
            self._next += 1
            if not line.is_blank:
                self._take(line)
            if len(self.problems) > _MOST_PROBLEMS:
                first = self.problems[0]
                raise Unreadable(first.line, f"over {_MOST_PROBLEMS:,} lines cannot be read. First, {first.message}")

    def _emit(self, number: int, text: str, depth: int) -> None:
        for offset, part in enumerate(text.split("\n")):
            self.yaml.append("  " * depth + part)
            self.origins.append(number + offset)

    def _report(self, line: Line, message: str) -> None:
        self.problems.append(Problem(line.number, message))

    def _take(self, line: Line) -> None:
        if line.indent == 0 and (marker := re.match(r"(?:---|\.\.\.)(?:\s+|$)|%(?:YAML|TAG) .*", line.text)):
            self._emit(line.number, "---", 0)
            self._levels, self._awaited, self._anchors = [], True, set()
            if (line := line._replace(text=line.text[marker.end() :])).is_blank:
                return
        if line.indent == 0 and re.match(r"(?:<{7}|={7}|>{7})(?: |$)", line.text):
            self._report(line, "this is a mark left by a merge. Keep the lines you want, and delete the marks.")
        elif not self._levels and self._awaited and line.text[0] in "[{":
            self._value(line, line.text, holds_text=False)
        elif kind := self._place(line, kind_of(line.text)):
            if kind is Kind.KEY and (key := key_in(line.text)):
                self._key(line, key)
            else:
                rest = after_dash(line.text)
                self._item(line, line.text if rest is None else rest)

    def _place(self, line: Line, kind: Kind) -> Kind | None:
        """Leave on top the list or mapping that this line belongs to, and say which it is."""
        levels = self._levels
        if kind is Kind.WORDS and not levels:
            self._report(line, f'"{brief(line.text, 40)}" is in no table. Put ":" after a name, "- " before an entry.')
            return None
        if not levels and not self._awaited:
            self._emit(line.number, "---", 0)
        elif levels and not (self._awaited and self._is_under(line, levels[-1])):
            return self._place_among_open(line, kind)
        if kind is Kind.WORDS:
            self._report(line, 'this entry has no dash. Start it with "- ".')
            kind = Kind.ITEM
        return self._open(line.indent, kind, line)

    def _place_among_open(self, line: Line, kind: Kind) -> Kind | None:
        levels = self._levels
        top = levels[-1]
        alike = [level for level in levels if level.kind is kind]
        beside = [level for level in levels if level.indent == line.indent]
        if fitting := [level for level in beside if level.kind is kind]:
            level = fitting[-1]
        elif kind is Kind.ITEM and line.indent >= top.indent and self._last_key in ("extend", "dice"):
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

    def _open(self, indent: int, kind: Kind, line: Line) -> Kind:
        self._levels.append(_Level(indent, kind, line.number))
        if len(self._levels) > DEEPEST:
            raise Unreadable(line.number, TOO_DEEP)
        return kind

    @staticmethod
    def _is_under(line: Line, level: _Level) -> bool:
        flush_list = line.indent == level.indent and level.kind is Kind.KEY and after_dash(line.text) is not None
        return line.indent > level.indent or flush_list

    def _ahead(self) -> Iterator[Line]:
        return (self._lines[at] for at in range(self._next, len(self._lines)) if not self._lines[at].is_blank)

    def _below(self) -> Line | None:
        """The next line, if it belongs to the item or key just read."""
        line = next(self._ahead(), None)
        return line if line and self._levels and self._is_under(line, self._levels[-1]) else None

    def _has_list(self) -> bool:
        line = next(self._ahead(), None)
        return line is not None and kind_of(line.text) is not Kind.WORDS and line.indent > self._levels[0].indent

    def _keys_below(self) -> list[str]:
        keys: list[str] = []
        for line in self._ahead():
            if line.indent <= self._levels[-1].indent or len(keys) > 50:
                break
            keys.append(key.name if (key := key_in(line.text)) else "")
        return keys

    def _item(self, line: Line, rest: str) -> None:
        self._last_key = ""
        depth = len(self._levels) - 1
        anchor, value = self._anchored(rest)
        key = key_in(value) if ":" in value else None
        below = self._keys_below() if value and self._below() and not _BLOCK.fullmatch(value) else []
        if key and ({key.name, *below} & {"text", "<<"} or (key.name.lower() == "text" and below)):
            self._emit(line.number, f"- {anchor}", depth)
        elif below and below[0] in ENTRY_KEYS:
            self._report(line, f'an entry with "{below[0]}" needs "text:" before its words, as in "- text: …".')
            self._emit(line.number, f"- {anchor}", depth)
            key = Key("text", '"text"', value)
        else:
            self._emit(line.number, f"- {anchor}", depth)
            self._value(line, value, holds_text=True)
            return
        # The other keys say where this one stands, since a tab after the dash has no sure width.
        column = line.indent + max(len(line.text) - len(value), 1)
        if "\t" in self._raw[line.number - 1] and below and below[0] in ENTRY_KEYS and (other := self._below()):
            column = other.indent
        self._open(column, Kind.KEY, line)
        self._key(line, key)

    def _key(self, line: Line, key: Key) -> None:
        self._last_key = key.name.lower()
        anchor, value = self._anchored(key.value)
        self._emit(line.number, f"{key.yaml}: {anchor}", len(self._levels) - 1)
        if self._last_key in ("weight", "dice", "extend"):
            value = re.sub(r"\s#.*", "", value)
        self._value(line, value, holds_text=key.holds_text)

    def _anchored(self, value: str) -> tuple[str, str]:
        anchor = ""
        while value[:1] in ("&", "!") and (found := _PROPERTY.match(value)) and not (anchor and found[1]):
            if found[1]:
                anchor = f"&{found[1]}"
                self._anchors.add(found[1])
            value = value[found.end() :]
        return anchor, value

    def _value(self, line: Line, value: str, *, holds_text: bool) -> None:
        """Where an entry's text is due, only YAML that could be an entry is read as YAML."""
        if is_empty(value) or (value[0] == "#" and self._below()):
            below = self._below()
            if below is None or not self._is_value(below, holds_text):
                self._awaited = True
                return
            line, value, self._next = below, below.text, below.number
        self._awaited = False
        yaml = None
        if value[0] in "|>" and (header := _BLOCK.fullmatch(value)):
            yaml = self._block(header[1], header[2])
        elif value[0] == "*" and (alias := re.fullmatch(r"\*([A-Za-z0-9_-]+)(?:\s+#.*)?", value)):
            yaml = f"*{alias[1]}" if alias[1] in self._anchors else None
            if not yaml and not holds_text:
                self._report(line, f'nothing above is marked "&{alias[1]}". Mark it, or put this in quotes.')
                return
        elif value[0] in "\"'[{":
            try:
                yaml = self._enclosed(value, holds_text)
            except values.Unclosed:
                self._report(line, f"the {value[0]} on this line is never closed. Close it, or take it out.")
                self._next += sum(1 for _ in self._wrapped())
                return
        if yaml is None:
            self._emit(line.number, values.quote(self._plain(value, holds_text)), len(self._levels))
        else:
            self._emit(line.number, yaml, len(self._levels))
            self._next += yaml.count("\n")

    def _is_value(self, below: Line, holds_text: bool) -> bool:
        """Whether a line under a bare key or dash is its value, and not the first of a list or mapping."""
        kind = kind_of(below.text)
        if holds_text:
            return kind is Kind.WORDS or (kind is Kind.KEY and not any(key in ENTRY_KEYS for key in self._keys_below()))
        return kind is Kind.WORDS and (below.text[0] in "\"'[{|>*" or len(self._keys_below()) == 1)

    def _wrapped(self) -> Iterator[Line]:
        """The lines that a quote or a bracket could run on over."""
        for at in range(self._next, len(self._lines)):
            line = self._lines[at]
            outside = self._levels and line.indent <= self._levels[-1].indent
            if outside and not line.is_blank and kind_of(line.text) is not Kind.WORDS:
                return
            yield line

    def _enclosed(self, value: str, holds_text: bool) -> str | None:
        def whole() -> str:
            return "\n".join([value, *(line.text for line in self._wrapped())])

        if value[0] in "\"'":
            text = value if values.is_closed(value) or (holds_text and not self._runs_on()) else whole()
            if not holds_text and not values.is_closed(text):
                raise values.Unclosed
            return values.quoted(text)
        if not holds_text:
            return values.flow(whole(), self._anchors)
        if value[0] == "{" and re.search(
            r"""[{,]\s*["']?(?:text|<<)["']?\s*:""", text := whole() if self._runs_on() else value
        ):
            return values.flow(text, self._anchors)
        return None

    def _runs_on(self) -> bool:
        line = next((line for line in self._wrapped() if line.text), None)
        return line is not None and line.indent != self._levels[-1].indent

    def _block(self, style: str, indicator: str) -> str:
        parent = self._levels[-1].indent if self._levels else 0
        margin = parent + int(indicator) if indicator else None
        body = []
        for at in range(self._next, len(self._lines)):
            line = self._lines[at]
            if line.text:
                margin = margin or max(line.indent, parent + 1)
                if line.indent < margin:
                    break
            raw = self._raw[at]
            spaced = margin and raw.startswith(" " * margin)
            body.append(raw[margin:] if spaced else line.text and " " * (line.indent - (margin or 0)) + line.text)
        return "\n".join([f"{style}2", *body])

    def _plain(self, value: str, holds_text: bool) -> str:
        """A plain value with the lines it wraps on to, short of any that is an entry or a key in its own right."""
        parts = [values.uncommented(value)]
        while self._levels and (line := self._below()) and line.indent > self._levels[-1].indent:
            key = key_in(line.text) if ":" in line.text else None
            in_list = self._levels[-1].kind is Kind.ITEM
            if re.match(r"[-•](?:\s|$)", line.text) or (key and not in_list and (key.is_ours or not holds_text)):
                break
            parts += [""] * sum(not skipped.text for skipped in self._lines[self._next : line.number - 1])
            parts.append(values.uncommented(line.text))
            self._next = line.number
        return values.folded(parts) if len(parts) > 1 else parts[0]
