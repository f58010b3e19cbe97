"""All the tables in play: the campaign's over the home's over the built-in ones."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from oracle.errors import Refusal
from oracle.files import read_cache, write_cache
from oracle.home import Layer
from oracle.names import counted, matches, pick
from oracle.tables.index import LONG_TABLE, Index, TableSummary, code_version, digest_of
from oracle.tables.model import HIDDEN, STAT_TABLES, TOPIC, Entry, Problem, Table, has_parts, key_of

T = TypeVar("T")

_MOST_WARNINGS = 3
_NO_TABLE = ("There is no table", "/tables lists them.")


class Part(NamedTuple):
    """One file's share of a table."""

    source: Index
    file: str
    summary: TableSummary

    @property
    def path(self) -> Path:
        return self.source.layer.folder / self.file

    @property
    def label(self) -> str:
        return self.source.label(self.file)

    def load(self) -> Table:
        return self.in_bundles().whole()

    def in_bundles(self) -> Table:
        return self.source.load(self.file, key_of(self.summary.name))

    def problem(self, message: str) -> Problem:
        return Problem(self.summary.line, message, self.label)


class Library:
    def __init__(self, layers: Sequence[Layer], cache: Path | None) -> None:
        # Two layers are one folder when the home is a checkout of this project. The later layer stands,
        # so that the tables there are the player's to edit.
        self._indexes = list({each.real_path: each for each in (Index(layer, cache) for layer in layers)}.values())
        self._fresh = False
        self._tables: dict[tuple[str, bool], Table] = {}
        self._cache = cache
        self._for_topics: Any = None
        self._pending: dict[str, None] = {}
        self._reported: set[str] = set()

    def stale(self) -> None:
        """Have the next lookup see whatever has been edited."""
        self._fresh = False

    def indexes(self) -> list[Index]:
        """The index of each layer, lowest first and up to date."""
        if not self._fresh:
            self._fresh = True
            for index in self._indexes:
                if index.refresh():
                    self._tables, self._for_topics = {}, None
                    self.warn([*index.problems(), *conflict_notices(index)])
        return self._indexes

    def tables_in(self, folder: Path) -> dict[str, str]:
        """By each table's key, the label of the first file in this layer's folder that defines it."""
        for index in self.indexes():
            if index.real_path == os.path.realpath(folder):
                return {key: index.label(files[0]) for key, files in index.files_of.items()}
        return {}

    def file_problems(self) -> list[Problem]:
        return [problem for index in self.indexes() for problem in index.problems()]

    def warn(self, problems: Iterable[Problem]) -> None:
        self._pending.update((line, None) for line in map(str, problems) if line not in self._reported)

    def take_warnings(self) -> list[str]:
        """The problems met in play since the last call. Each is given only once."""
        lines, self._pending = list(self._pending), {}
        self._reported.update(lines)
        if len(lines) > _MOST_WARNINGS:
            rest = counted(len(lines) - _MOST_WARNINGS + 1, "more problem")
            return [*lines[: _MOST_WARNINGS - 1], f"The tables have {rest}: see /tables check."]
        return [*lines[:-1], f"{lines[-1]} (See /tables check.)"] if lines else []

    def all_names(self, own: bool = False) -> list[str]:
        """Of tables and topics alike. With `own`, only of those that the player has a file for."""
        spelt: dict[str, str] = {}
        for index in self.indexes():
            for key, files in index.files_of.items() if index.layer.writable or not own else ():
                if key not in spelt:
                    spelt[key] = index.summary(files[0], key).name
        return [spelt[key] for key in sorted(spelt)]

    def names(self) -> list[str]:
        """Of the tables that can be rolled."""
        return [name for name in self.all_names() if not has_parts(name)]

    def topic_names(self) -> list[str]:
        return [name for name in self.all_names() if name.startswith(TOPIC)]

    def made_from_topics(self, make: Callable[[], Any], load: Callable[[Any], T]) -> T:
        """`load` of what `make` gives, which is cached until a file with topics or their words changes."""
        indexes = self.indexes()
        if self._for_topics is None:
            sources = [[each.real_path, each.layer.writable, each.digests("topic")] for each in indexes]
            sources = [each for each in sources if each[2]]
            place = digest_of(ascii([each[0] for each in sources]).encode())
            path = self._cache and self._cache / f"topics-{place}.json"
            stored = path and read_cache(path)
            if not (isinstance(stored, list) and stored[:2] == [code_version(), sources]):
                stored = [code_version(), sources, make()]
                if path:
                    write_cache(path, stored)
            self._for_topics = load(stored[2])
        made: T = self._for_topics
        return made

    def has(self, name: str) -> bool:
        key = key_of(name)
        return any(key in index.files_of for index in self.indexes())

    def about(self, name: str) -> str:
        parts, _ = self.parts(name)
        if not parts:
            return ""
        size = sum(part.summary.size for part in parts)
        if (len(parts) > 1 and key_of(name) in STAT_TABLES) or self._hidden(name):
            size = len(self.texts(name))
        return f"{counted(size, 'entry', 'entries')}, {' + '.join(part.source.layer.title for part in parts)}"

    def parts(self, name: str) -> tuple[list[Part], list[Problem]]:
        """The files that make up a table as it stands, lowest first, and what is wrong with the layering."""
        key = key_of(name)
        standing: list[Part] = []
        problems = []
        for index in self.indexes():
            if key not in index.files_of:
                continue
            # Every file that extends a table counts, after the one that starts it.
            shares = [Part(index, file, index.summary(file, key)) for file in index.files_of[key]]
            shares.sort(key=lambda each: each.summary.extend)
            part, others = shares[0], [each for each in shares[1:] if not each.summary.extend]
            for other in others:
                where = f"{part.label}:{part.summary.line}"
                cure = "Rename this one, or move its entries there."
                problems.append(other.problem(f"{other.summary.name} is also in {where}, which stands. {cure}"))
            for share in (each for each in shares if each not in others):
                if not (standing and share.summary.extend):
                    standing = [share]
                elif standing[0].summary.ranges or share.summary.ranges:
                    problems.append(share.problem(_cannot_extend(standing[0], share)))
                else:
                    standing.append(share)
        return standing, problems

    def get(self, name: str) -> Table | None:
        """The table with this whole name."""
        return self._table(name, whole=True)

    def for_drawing(self, name: str) -> Table | None:
        """As `get`, but a very long table may leave its entries in bundles."""
        return self._table(name, whole=False)

    def _table(self, name: str, whole: bool) -> Table | None:
        self.indexes()
        key = key_of(name)
        if (key, whole) not in self._tables:
            parts, problems = self.parts(name)
            if not parts:
                return None
            hidden = self._hidden(name)
            if not whole and (hidden or all(part.summary.size <= LONG_TABLE for part in parts)):
                return self._tables.setdefault((key, whole), self._existing(name))
            tables = [part.load() if whole else part.in_bundles() for part in parts]
            # An entry that the player writes afresh is not the one that they hid.
            entries = [
                entry
                for part, table in zip(parts, tables, strict=True)
                for entry in table.entries
                if entry.text not in hidden or (table.extend and part.source.layer.writable)
            ]
            if key in STAT_TABLES:
                entries = list({key_of(entry.text): entry for entry in entries}.values())
            self._tables[key, whole] = tables[0]._replace(
                entries=tuple(entries),
                problems=(*problems, *(problem for table in tables for problem in table.problems)),
                deck=any(table.deck for table in tables),
                bundles=tuple(bundle for table in tables for bundle in table.bundles),
            )
        return self._tables[key, whole]

    def _hidden(self, name: str) -> set[str]:
        key = key_of(name)
        if key == key_of(HIDDEN):
            return set()
        lists = self.get(HIDDEN)
        return {each.text for each in lists.entries if key_of(each.part) == key_of(hidden_as(name))} if lists else set()

    def find(self, typed: str) -> Table:
        """The table that a player means, by its name or the start of it."""
        if not typed.strip():
            raise Refusal("Name a table. /tables lists them.")
        if self.has(typed) and not self._came_later(typed):
            return self._existing(typed)
        # A newer built-in table never takes over a short name that used to find another.
        names, own = self.names(), {key_of(name) for name in self.all_names(own=True)}
        older = [name for name in names if not self._came_later(name) and (key_of(name) in own or not self.has(typed))]
        among = older if matches(typed, older) else names
        return self._existing(typed if among is names and self.has(typed) else pick(typed, among, *_NO_TABLE))

    def _existing(self, name: str) -> Table:
        table = self.get(name)
        assert table
        return table

    def _came_later(self, name: str) -> bool:
        """Whether this is a built-in table that the first release did not have."""
        parts, _ = self.parts(name)
        built_in = bool(parts) and not any(part.source.layer.writable for part in parts)
        return built_in and (key_of(name) == "abbreviations" or parts[0].file.startswith("narrator"))

    def find_any(self, typed: str) -> Table:
        """As `find`, or else a topic. "topic locked" is the topic even where a table has that name."""
        word, _, rest = typed.strip().partition(" ")
        wants_topic = word.lower().rstrip(":") == "topic" and bool(rest)
        if self.has(typed) or (matches(typed, self.names()) and not wants_topic) or not typed.strip():
            return self.find(typed)
        topics = [name.removeprefix(TOPIC) for name in self.topic_names()]
        name = pick(rest, topics, "There is no topic") if wants_topic else typed
        if not (wants_topic or matches(name, topics)):
            return self.find(typed)
        return self._existing(TOPIC + pick(name, topics, "There is no topic"))

    def texts(self, name: str) -> list[str]:
        return [entry.text for entry in self._entries_in_play(name)]

    def stat_lines(self, name: str) -> dict[str, str]:
        return {entry.text: entry.stats or "" for entry in self._entries_in_play(name)}

    def _entries_in_play(self, name: str) -> Sequence[Entry]:
        if table := self.get(name):
            self.warn(table.problems)
        return table.entries if table else ()


def hidden_as(name: str) -> str:
    """What a table or a topic is called among the hidden entries."""
    return name.replace(":", "", 1) if name.startswith(TOPIC) else name


def conflict_notices(index: Index) -> list[Problem]:
    message = "skipped, as a copy left by a sync conflict. Move what you want to the real file, and delete it."
    return [Problem(1, message, index.label(file)) for file in index.conflict_copies]


def _cannot_extend(base: Part, part: Part) -> str:
    name = part.summary.name
    if base.summary.ranges:
        cure = 'Take out "extend" to replace it, or add rows to it there.'
        return f"{name} is a table of ranges, which cannot be extended, so {base.label} stands. {cure}"
    return f'ranges cannot extend {name}, so {base.label} stands. List them under "entries:", or take out "extend".'
