"""A place in a hand-written YAML file, and copying out the value that stands there, however many lines it takes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oracle.tables.model import Problem
from oracle.tables.readers import yaml_values as values
from oracle.tables.readers.tree import are_fields
from oracle.tables.readers.yaml_lines import Kind, YamlLine, after_dash, is_empty, key_in, kind_of, lines_of

_BLOCK = re.compile(r"([|>])[-+]?([1-9]?)[-+]?(?:\s+#.*)?")


class Level(NamedTuple):
    """A list or mapping that is still open."""

    indent: int
    kind: Kind
    line: int


class LineReader:
    def __init__(self, text: str) -> None:
        self.yaml: list[str] = []
        self.origins: list[int] = []
        self.problems: list[Problem] = []
        self._raw = text.split("\n")
        self._lines = lines_of(self._raw)
        self._next = 0
        self._levels: list[Level] = []
        self._awaits_value = True  # the line before left its value to the lines below
        self._anchors: set[str] = set()

    def _emit(self, number: int, text: str, depth: int) -> None:
        for offset, part in enumerate(text.split("\n")):
            self.yaml.append("  " * depth + part)
            self.origins.append(number + offset)

    def _report(self, line: YamlLine, message: str) -> None:
        self.problems.append(Problem(line.number, message))

    @staticmethod
    def _is_under(line: YamlLine, level: Level) -> bool:
        flush_list = line.indent == level.indent and level.kind is Kind.KEY and after_dash(line.text) is not None
        return line.indent > level.indent or flush_list

    def _ahead(self) -> Iterator[YamlLine]:
        return (self._lines[at] for at in range(self._next, len(self._lines)) if not self._lines[at].is_blank)

    def _below(self) -> YamlLine | None:
        """The next line, if it belongs to the item or key just read."""
        line = next(self._ahead(), None)
        return line if line and self._levels and self._is_under(line, self._levels[-1]) else None

    def _keys_below(self) -> list[str]:
        keys: list[str] = []
        for line in self._ahead():
            if line.indent <= self._levels[-1].indent or len(keys) > 50:
                break
            keys.append(key.name if (key := key_in(line.text)) else "")
        return keys

    def _value(self, line: YamlLine, value: str, *, holds_text: bool) -> None:
        """Where an entry's text is due, only YAML that could be an entry is read as YAML."""
        if is_empty(value) or (value[0] == "#" and self._below()):
            below = self._below()
            if below is None or not self._is_value(below, holds_text):
                self._awaits_value = True
                return
            line, value, self._next = below, below.text, below.number
        self._awaits_value = False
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
                yaml = self._enclosed(line, value, holds_text)
            except values.Unclosed:
                self._report(line, f"the {value[0]} on this line is never closed. Close it, or take it out.")
                self._next += sum(1 for _ in self._wrapped())
                return
        if yaml is None:
            self._emit(line.number, values.quote(self._plain(value, holds_text)), len(self._levels))
        else:
            self._emit(line.number, yaml, max(len(self._levels), 1))
            self._next += yaml.count("\n")

    def _is_value(self, below: YamlLine, holds_text: bool) -> bool:
        """Whether a line under a bare key or dash is its value, and not the first of a list or mapping."""
        kind = kind_of(below.text)
        if holds_text:
            key = key_in(below.text) if kind is Kind.KEY else None
            if key is None or key.is_ours:
                return kind is Kind.WORDS
            keys = self._keys_below()
            return "text" not in keys and not are_fields(keys)
        return kind is Kind.WORDS and (below.text[0] in "\"'[{|>*" or len(self._keys_below()) == 1)

    def _is_one_value(self, line: YamlLine, value: str) -> bool:
        """Whether the lines below are inside a block, a quote or braces, where they cannot be keys."""
        wrapped = (value[0] in "\"'" and not values.is_closed(value)) or (value[0] == "{" and value[-1] == ",")
        return bool(_BLOCK.fullmatch(value) or (wrapped and self._enclosed(line, value, holds_text=True)))

    def _wrapped(self) -> Iterator[YamlLine]:
        """The lines that a quote or a bracket could run on over."""
        for at in range(self._next, len(self._lines)):
            line = self._lines[at]
            outside = self._levels and line.indent <= self._levels[-1].indent
            if outside and not line.is_blank and kind_of(line.text) is not Kind.WORDS:
                return
            yield line

    def _enclosed(self, start: YamlLine, value: str, holds_text: bool) -> str | None:
        def whole() -> str:
            return "\n".join([value, *(line.text for line in self._wrapped())])

        if value[0] in "\"'":
            text = value if values.is_closed(value) or (holds_text and not self._runs_on()) else whole()
            if not holds_text and not values.is_closed(text):
                raise values.Unclosed
            return values.quoted(text)
        if not holds_text:
            return values.flow(whole(), self._anchors, start.number)
        if value[0] != "{":
            return None
        text = whole() if self._runs_on() else value
        keys = re.findall(r"""[{,]\s*+["']?(\w++|<<)["']?\s*+:""", text)
        is_entry = "text" in keys or "<<" in keys or are_fields(keys)
        return values.flow(text, self._anchors, start.number) if is_entry else None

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
            parts += ["" for skipped in self._lines[self._next : line.number - 1] if not skipped.text]
            parts.append(values.uncommented(line.text))
            self._next = line.number
        return values.folded(parts) if len(parts) > 1 else parts[0]
