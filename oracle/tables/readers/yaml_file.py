"""Our own format: tables as YAML."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from oracle.errors import Refusal
from oracle.names import brief, listed, nearest
from oracle.rules.expression import parse, ways
from oracle.tables.model import (
    ANSWER_PARTS,
    EFFECT_KEYS,
    OPENING_KEYS,
    OPENINGS,
    PHRASE_PARTS,
    STAT_TABLES,
    TOPIC,
    WEIGHT_PLACES,
    YES_OR_NO_KEYS,
    Entry,
    Problem,
    Reading,
    Table,
    has_parts,
    key_of,
)
from oracle.tables.readers.ranges import Row, bounds_of, table_of
from oracle.tables.readers.yaml_lines import TABLE_KEYS
from oracle.tables.readers.yaml_nodes import YamlNode, documents
from oracle.tables.when import tests_in

Pair = tuple[YamlNode, YamlNode]

_ENTRY_KEYS = ("text", "weight", "when", "condition")
_CREDIT_KEYS = ("credit", "licence", "license", "author", "authors", "source", "url", "copyright")
_NOTE_KEYS = (*_CREDIT_KEYS, "title", "name", "description", "note", "notes")
_HEAVIEST = 1_000_000_000
_TRUE, _FALSE = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")


def read(text: str, stem: str) -> Reading:
    roots, slips, losses = documents(text)
    credit = [line.lstrip("# ").rstrip() for line in re.findall(r"\A(?:#.*\n|\s*?\n)*+", text)[0].split("\n")]
    found = [
        (TOPIC + name if _is_topic(name, node) else name, line, node)
        for root in roots
        for name, line, node in _named(root, stem, credit)
    ]
    found.sort(key=lambda table: table[1])
    # A slip (a fault that tidying got round) goes with the table above it, and is mentioned when that is rolled.
    starts = [line for _, line, _ in found]
    slips_of: list[list[Problem]] = [[] for _ in range(len(found) + 1)]
    for slip in slips:
        slips_of[bisect_right(starts, slip.line)].append(slip)
    loose = slips_of[0] + losses
    tables: dict[str, Table] = {}
    for (name, line, node), problems in zip(found, slips_of[1:], strict=True):
        key = key_of(name)
        if not key:
            loose.append(Problem(line, 'this table has no name. Write one before the ":".'))
        elif first := tables.get(key):
            cure = f"Line {first.line} stands. Rename one, or join them."
            twice = Problem(line, f"{name} is named twice, here and on line {first.line}. {cure}")
            tables[key] = first._replace(problems=(*first.problems[:200], twice))
        else:
            table = _TableReader(name, line, problems, credit).table(node)
            # "name: []" switches a table off. One that is empty by mistake must not hide the table below it.
            if table.entries or node.items == []:
                tables[key] = table
            elif table.problems or not table.extend:
                empty = f'{name} has no entries. Put them under it, each indented and starting with "- ".'
                loose += table.problems or [Problem(line, empty)]
    if (about := tables.get("about")) and any(key_of(part) in tables for part in ANSWER_PARTS):
        cure = "Put a name above these lines, such as tide:, and indent them."
        loose.append(Problem(about.line, f"this looks like a topic with no name, and is read as tables. {cure}"))
    return Reading(list(tables.values()), loose, [line for line in dict.fromkeys(credit) if line])


def _named(root: YamlNode, stem: str, credit: list[str]) -> Iterator[tuple[str, int, YamlNode]]:
    """Each table in a document. What has no name of its own is a table named after the file."""
    if root.pairs is None:
        yield stem, root.line, root
        return
    own = [pair for pair in root.pairs if _is_nameless(*pair, stem)]
    mine = {id(key) for key, _ in own}
    for key, value in root.pairs:
        if id(key) in mine:
            continue
        if value.text and _word(key) in (_NOTE_KEYS if own else _CREDIT_KEYS):
            credit.append(f"{key.text}: {value.text}")
        else:
            yield " ".join((key.text or "").split()), key.line, value
    if own:
        yield stem, own[0][0].line, YamlNode(own[0][0].line, pairs=own)


def _is_nameless(key: YamlNode, value: YamlNode, stem: str) -> bool:
    if _word(key) == "entries" or (key_of(stem) in STAT_TABLES and value.text):
        return True
    if _word(key) in TABLE_KEYS:
        return _word(value) in (*_TRUE, *_FALSE) if _word(key) == "deck" else value.text is not None
    is_entry = value.text is not None or any(_word(inner) == "text" for inner, _ in value.pairs or [])
    return is_entry and bounds_of(key.text or "") is not None


def _is_topic(name: str, node: YamlNode) -> bool:
    if not name or has_parts(name) or key_of(name) in STAT_TABLES:
        return False
    keys = [key for key, _ in node.pairs or []]
    has_rows = any(_word(key) == "entries" or bounds_of(_word(key)) for key in keys)
    return not has_rows and any(_part(key) in (*ANSWER_PARTS, *PHRASE_PARTS) for key in keys)


def _part(key: YamlNode) -> str:
    """A topic's key, however it is spelt: "Yes, but…" is yes-but."""
    words = re.findall(r"\w+", _word(key).replace("_", " "))
    return ("-" if words[:1] in (["yes"], ["no"]) else " ").join(words)


def _word(key: YamlNode) -> str:
    return (key.text or "").strip().lower()


class _TableReader:
    def __init__(self, name: str, line: int, problems: list[Problem], credit: list[str]) -> None:
        self._name = name
        self._line = line
        self._problems = problems
        self._credit = credit
        self._has_stats = key_of(name) in STAT_TABLES
        self._extra_keys = OPENING_KEYS if key_of(name) == key_of(OPENINGS) else EFFECT_KEYS
        self._entries: list[Entry] = []
        self._rows: list[Row] = []
        self._settings: dict[str, YamlNode] = {}

    def table(self, node: YamlNode) -> Table:
        self._gather(node)
        name, line, dice = self._name, self._line, self._settings.get("dice")
        if self._rows:
            if self._entries:
                cure = "Give each a range, or make them all a list."
                self._report(self._entries[0].line, f"{name} has ranges, so entries without one are left out. {cure}")
            table = table_of(name, line, self._rows, (dice.text or "") if dice else None, dice.line if dice else 0)
        elif dice and self._entries:
            table = self._list_with_dice(dice)
        else:
            table = Table(name, line, tuple(self._once_each() if self._has_stats else self._entries))
        return table._replace(extend=self._is_set("extend"), deck=self._is_set("deck")).with_problems(self._problems)

    def _report(self, line: int, message: str) -> None:
        self._problems.append(Problem(line, message))

    def _gather(self, node: YamlNode) -> None:
        for item in node.items or ([node] if node.text else []):
            if entry := self._entry(item, item.line):
                name, colon, stats = entry.text.partition(":")
                has_stats = self._has_stats and colon
                self._entries.append(entry._replace(text=name.strip(), stats=stats.strip()) if has_stats else entry)
        for key, value in node.pairs or []:
            self._pair(key, value)

    def _pair(self, key: YamlNode, value: YamlNode) -> None:
        word, label = _word(key), (key.text or "").strip()
        # A foe, a piece of gear or a list of words may be called deck.
        is_setting = word in TABLE_KEYS and not (word == "deck" and (self._has_stats or has_parts(self._name)))
        if is_setting and (first := self._settings.get(word)):
            self._report(key.line, f'"{word}" is given twice, here and on line {first.line}. The first stands.')
        elif is_setting:
            self._settings[word] = value
            if word == "entries":
                self._gather(value)
        elif has_parts(self._name):
            self._read_part(key, value)
        elif self._has_stats:
            if label and value.text and value.text.strip():
                self._entries.append(Entry(label, key.line, stats=value.text.strip()))
            else:
                self._report(key.line, f'"{brief(label)}" needs a stat line after its name, all on one line.')
        elif bounds := bounds_of(label):
            if entry := self._entry(value, key.line):
                if entry.weight != 1:
                    self._report(key.line, "a row's chance comes from its range, not from a weight. Take it out.")
                self._rows.append(Row(bounds, entry))
        elif word in _NOTE_KEYS and value.text is not None:
            self._credit.append(f"{label}: {value.text}")
        elif close := nearest(word, TABLE_KEYS) if len(self._problems) < 100 else None:
            self._report(key.line, f'a table has no "{brief(label)}". Did you mean "{close}"?')
        elif value.text is None:
            cure = "Move its name to the left margin."
            self._report(key.line, f"{brief(label)} is inside {self._name}, and tables do not nest. {cure}")
        else:
            cure = 'Write a range such as "1-3:", or start each entry with "- ".'
            self._report(key.line, f'"{brief(label)}" is not a range, so this line is left out. {cure}')

    def _read_part(self, key: YamlNode, value: YamlNode, within: str = "") -> None:
        is_topic = self._name.startswith(TOPIC)
        part = within + _part(key) if is_topic else (key.text or "").strip()
        if part == "opposite" and value.pairs:
            for pair in value.pairs:
                self._read_part(*pair, within="opposite ")
        elif is_topic and part not in (*ANSWER_PARTS, *PHRASE_PARTS):
            close = nearest(part, [*ANSWER_PARTS, *PHRASE_PARTS]) if len(self._problems) < 100 else None
            cure = (
                f'Did you mean "{close}"?' if close else f"It can have {listed(['about', 'opposite', *ANSWER_PARTS])}."
            )
            if part not in _NOTE_KEYS:
                self._report(key.line, f'a topic has no "{brief(part)}". {cure}')
        else:
            entries = (self._entry(item, item.line) for item in ([value] if value.items is None else value.items))
            self._entries += [entry._replace(part=part) for entry in entries if entry]

    def _entry(self, node: YamlNode, line: int) -> Entry | None:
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
        fields: dict[str, YamlNode] = {}
        keys = (*_ENTRY_KEYS, *self._extra_keys)
        for key, value in pairs:
            word = _word(key)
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

    def _extra(self, key: str, node: YamlNode) -> str:
        """The value as the game reads it, or "" for none."""
        text = " ".join((node.text or "").split())
        if self._extra_keys is OPENING_KEYS or key in ("later", "thread"):
            return text
        if key in YES_OR_NO_KEYS:
            if text.lower() not in (*_TRUE, *_FALSE):
                self._report(node.line, f'"{key}" is true or false. Until it says which, it is taken as false.')
            return "true" if text.lower() in _TRUE else ""
        if re.fullmatch(r"[-+]?[0-9]{1,2}", text := text.replace("−", "-").replace("–", "-")):
            return f"{int(text):+}" if int(text) else ""
        self._report(node.line, f'"{key}" takes a small number, such as +1 or -1, so "{brief(text)}" does nothing.')
        return ""

    def _weight(self, node: YamlNode) -> float:
        text = (node.text or "").strip()
        if re.fullmatch(r"\+?(?:\d{1,10}(?:\.\d*)?|\.\d+)", text) and float(text) <= _HEAVIEST:
            weight = round(float(text), WEIGHT_PLACES)
            if not weight:
                self._report(node.line, "with a weight of 0 this entry never comes up. Raise it, or delete the entry.")
            return int(weight) if weight.is_integer() else weight
        cure = f"Write a number above 0 and up to {_HEAVIEST:,}, such as 2 or 0.5."
        self._report(node.line, f'"{brief(text)}" is not a weight, so it counts as 1. {cure}')
        return 1

    def _is_set(self, setting: str) -> bool:
        node = self._settings.get(setting)
        if node is None or _word(node) in _FALSE:
            return False
        if _word(node) not in _TRUE:
            self._report(node.line, f'"{setting}" is true or false. Until it says which, it is taken as true.')
        return True

    def _list_with_dice(self, dice: YamlNode) -> Table:
        """A list under "dice" has an entry for each total, in order."""
        try:
            totals = list(ways(parse(dice.text or "")))
        except Refusal:
            totals = []
        if len(totals) == len(self._entries) and all(entry.weight == 1 for entry in self._entries):
            rows = [Row([(total, total)], entry) for total, entry in zip(totals, self._entries, strict=True)]
            return table_of(self._name, self._line, rows, dice.text)
        cure = 'Take out "dice", or give each entry a range.'
        self._report(dice.line, f"these dice do not give one total for each entry, so they are not used. {cure}")
        return Table(self._name, self._line, tuple(self._entries))

    def _once_each(self) -> list[Entry]:
        named: dict[str, Entry] = {}
        for entry in self._entries:
            if not entry.stats or not key_of(entry.text):
                self._report(entry.line, f'"{brief(entry.text)}" must be written as "name: stat line".')
            elif (first := named.setdefault(key_of(entry.text), entry)) is not entry:
                stands = f"Line {first.line} stands. Rename one."
                self._report(entry.line, f"{entry.text} is named twice, here and on line {first.line}. {stands}")
        return list(named.values())
