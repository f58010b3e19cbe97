"""Tracery grammars: each symbol is a table, and #name# is <name>."""

import json
import re

from oracle.files import clean_text
from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, reading_of, unused
from oracle.tables.readers.json_values import JsonObject, name_of
from oracle.tables.readers.ranges import bounds_of
from oracle.tables.references import CAST

_ACTION = r"\[(?:[^\[\]]|\[[^\[\]]*\])*+\]"
_PIECE = re.compile(rf"\\(?P<escaped>.)|#(?P<actions>(?:{_ACTION})*+)(?P<tag>[^#\[\]\s]*+)#|(?P<action>{_ACTION})")


def is_grammar(grammar: JsonObject) -> bool:
    """Whether it uses anything of Tracery's. Named lists that do not are plain JSON."""
    rules = [rule for value in grammar.values() for rule in (value if isinstance(value, list) else [value])]
    tags = {
        found["tag"].split(".")[0]
        for rule in rules
        if isinstance(rule, str)
        for found in _PIECE.finditer(rule)
        if found["tag"]
    }
    is_flat = not any(isinstance(rule, dict | list) for rule in rules) and not any(map(bounds_of, grammar))
    return not tags.isdisjoint(grammar) or (is_flat and (bool(tags) or "origin" in grammar))


def read(grammar: JsonObject, source: str) -> Reading:
    # Some symbols need new names: <hero> and <d6> are not tables here, and only Tracery tells "Name" from "name".
    taken = set(CAST)
    names = {symbol: unused(name_of(symbol), taken) for symbol in grammar}
    lines = _lines(source)
    rules_of = {symbol: rules if isinstance(rules, list) else [rules] for symbol, rules in grammar.items()}
    rewriter = _Rewriter(names, [rule for rules in rules_of.values() for rule in rules if isinstance(rule, str)])
    tables = []
    for symbol, rules in rules_of.items():
        line = lines.get(symbol, 1)
        entries, problems = [], []
        for rule in rules:
            if isinstance(rule, str | int | float):
                at = max(lines.get(str(rule), line), line)
                text, losses = rewriter.rewritten(clean_text(str(rule)))
                entries.append(Entry(text, at))
                problems += [Problem(at, loss) for loss in losses]
            else:
                problems.append(Problem(line, f"a rule of {names[symbol]} is not text, and is left out. Make it text."))
        if not rules:
            problems.append(Problem(line, f"{names[symbol]} has no rules, and is left out. Give it some."))
        tables.append(Table(names[symbol], line, tuple(entries), problems=tuple(problems)))
    return reading_of(tables)


def _lines(source: str) -> dict[str, int]:
    """Where each piece of text first stands, or where it stands as a key if it is one."""
    lines: dict[str, int] = {}
    for number, line in enumerate(source.split("\n"), 1):
        for found in re.finditer(r'("(?:[^"\\]++|\\.)*+")(\s*+:)?|"[^"]*+', line):
            try:
                text = json.loads(found[1] or "", strict=False)
            except ValueError:
                continue
            if found[2] or text not in lines:
                lines[text] = number
    return lines


class _Rewriter:
    def __init__(self, names: dict[str, str], rules: list[str]) -> None:
        self._names = names
        # [hero:#name#] stores a roll. We store none, so the nearest thing to #hero# is to roll #name# again.
        self._stored: dict[str, str] = {}
        for rule in rules:
            for symbol, value in re.findall(r"\[(\w+):([^\[\]]*)\]", rule):
                if symbol not in names and value != "POP":
                    self._stored.setdefault(symbol, value if "#" in value else value.split(",")[0])

    def rewritten(self, rule: str, depth: int = 0) -> tuple[str, list[str]]:
        losses: list[str] = []

        def piece(found: re.Match[str]) -> str:
            if found["escaped"]:
                return found["escaped"]
            action = found["action"] or found["actions"]
            if found["action"] and not re.search("[:#]", action):
                return action
            if action:
                losses.append(f"{brief(action)} stores a roll, which tables cannot: each use rolls anew. Reword it.")
            return self._tag(found["tag"], losses, depth) if found["tag"] else "" if action else found[0]

        return _PIECE.sub(piece, rule), losses

    def _tag(self, tag: str, losses: list[str], depth: int) -> str:
        symbol, *modifiers = tag.split(".")
        if symbol in self._stored and depth < 2 and len(self._stored[symbol]) < 200:
            text = self.rewritten(self._stored[symbol], depth + 1)[0]
        else:
            text = f"<{self._names.get(symbol) or name_of(symbol)}>"
        for modifier in modifiers:
            if modifier == "a":
                text = f"a(n) {text}"
            elif modifier in ("capitalize", "capitalizeAll"):
                text = re.sub(r"^<?\w", lambda start: start[0].upper(), text)
            elif modifier in ("s", "ed"):
                text += modifier
                losses.append(f'#{brief(tag)}# only gets "{modifier}" on the end. List the irregular forms in a table.')
            else:
                losses.append(f'the ".{brief(modifier)}" of #{brief(tag)}# is dropped. Reword the entry if it matters.')
        return text
