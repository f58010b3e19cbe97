"""One table in our own format: its settings, and its list, ranges, parts or stat lines."""

from oracle.errors import Refusal
from oracle.names import brief, listed, nearest
from oracle.rules.expression import parse, ways
from oracle.tables.model import ANSWER_PARTS, PHRASE_PARTS, STAT_TABLES, TOPIC, Entry, Problem, Table, has_parts, key_of
from oracle.tables.readers.ranges import Row, bounds_of, table_of
from oracle.tables.readers.tree import FALSE, NOTE_KEYS, TABLE_KEYS, TRUE, Branch, is_remark, part_of, remark, word_of
from oracle.tables.readers.tree_entries import EntryReader


class TableReader:
    def __init__(
        self, name: str, line: int, problems: list[Problem], credit: list[str], notes: list[Problem] | None
    ) -> None:
        """Only a foreign file has `notes`, since nothing is guessed about a player's own."""
        self._notes = notes
        self._name = name
        self._line = line
        self._problems = problems
        self._credit = credit
        self._has_stats = key_of(name) in STAT_TABLES and notes is None
        self._entry_reader = EntryReader(name, problems)
        self._entries: list[Entry] = []
        self._rows: list[Row] = []
        self._settings: dict[str, Branch] = {}

    def table(self, node: Branch) -> Table:
        self._gather(node)
        name, line, dice = self._name, self._line, self._settings.get("dice")
        if self._rows:
            if self._entries:
                cure = "Give each a range, or make them all a list."
                self._report(self._entries[0].line, f"{name} has ranges, so entries without one are left out. {cure}")
            table = table_of(
                name, line, self._rows, (dice.text or "") if dice else None, dice.line if dice else 0, self._notes
            )
        elif dice and self._entries:
            table = self._list_with_dice(dice)
        else:
            table = Table(name, line, tuple(self._once_each() if self._has_stats else self._entries))
        return table._replace(extend=self._is_set("extend"), deck=self._is_set("deck")).with_problems(self._problems)

    def _report(self, line: int, message: str) -> None:
        self._problems.append(Problem(line, message))

    def _gather(self, node: Branch) -> None:
        for item in node.items or ([node] if node.text else []):
            if entry := self._entry_reader.entry(item, item.line):
                name, colon, stats = entry.text.partition(":")
                has_stats = self._has_stats and colon
                self._entries.append(entry._replace(text=name.strip(), stats=stats.strip()) if has_stats else entry)
        for key, value in node.pairs or []:
            self._pair(key, value)

    def _pair(self, key: Branch, value: Branch) -> None:
        word, label = word_of(key), (key.text or "").strip()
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
            if entry := self._entry_reader.entry(value, key.line):
                if entry.weight != 1:
                    self._report(key.line, "a row's chance comes from its range, not from a weight. Take it out.")
                self._rows.append(Row(bounds, entry))
        elif is_remark(key, value):
            self._credit.append(remark(key, value))
        elif close := nearest(word, TABLE_KEYS) if len(self._problems) < 100 else None:
            self._report(key.line, f'a table has no "{brief(label)}". Did you mean "{close}"?')
        elif value.text is None:
            cure = "Move it out, to stand beside that."
            self._report(key.line, f"{brief(label)} is inside {self._name}, a table, and is left out. {cure}")
        else:
            cure = 'Write a range such as "1-3:", or start each entry with "- ".'
            self._report(key.line, f'"{brief(label)}" is not a range, so this line is left out. {cure}')

    def _read_part(self, key: Branch, value: Branch, within: str = "") -> None:
        is_topic = self._name.startswith(TOPIC)
        part = within + part_of(key) if is_topic else (key.text or "").strip()
        if part == "opposite" and value.pairs:
            for pair in value.pairs:
                self._read_part(*pair, within="opposite ")
        elif is_topic and part not in (*ANSWER_PARTS, *PHRASE_PARTS):
            close = nearest(part, [*ANSWER_PARTS, *PHRASE_PARTS]) if len(self._problems) < 100 else None
            cure = (
                f'Did you mean "{close}"?' if close else f"It can have {listed(['about', 'opposite', *ANSWER_PARTS])}."
            )
            if part not in NOTE_KEYS:
                self._report(key.line, f'a topic has no "{brief(part)}". {cure}')
        else:
            entries = (
                self._entry_reader.entry(item, item.line) for item in ([value] if value.items is None else value.items)
            )
            self._entries += [entry._replace(part=part) for entry in entries if entry]

    def _is_set(self, setting: str) -> bool:
        node = self._settings.get(setting)
        if node is None or word_of(node) in FALSE:
            return False
        if word_of(node) not in TRUE:
            self._report(node.line, f'"{setting}" is true or false. Until it says which, it is taken as true.')
        return True

    def _list_with_dice(self, dice: Branch) -> Table:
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
