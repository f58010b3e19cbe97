"""All the tables in play: the campaign's over the home's over the built-in ones."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.home import Layer
from oracle.names import counted, pick
from oracle.tables.index import Index, TableSummary
from oracle.tables.model import STAT_TABLES, Entry, Problem, Table, key_of

_MOST_WARNINGS = 3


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
        return self.source.load(self.file, key_of(self.summary.name))

    def problem(self, message: str) -> Problem:
        return Problem(self.summary.line, message, self.label)


class Library:
    def __init__(self, layers: Sequence[Layer], cache: Path | None) -> None:
        # Two layers are one folder when the home is a checkout of this project. The later layer stands,
        # so that the tables there are the player's to edit.
        self._indexes = list({each.real_path: each for each in (Index(layer, cache) for layer in layers)}.values())
        self._fresh = False
        self._tables: dict[str, Table] = {}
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
                    self._tables.clear()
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

    def names(self) -> list[str]:
        spelt: dict[str, str] = {}
        for index in self.indexes():
            for key, files in index.files_of.items():
                if key not in spelt:
                    spelt[key] = index.summary(files[0], key).name
        return [spelt[key] for key in sorted(spelt)]

    def has(self, name: str) -> bool:
        key = key_of(name)
        return any(key in index.files_of for index in self.indexes())

    def about(self, name: str) -> str:
        parts, _ = self.parts(name)
        if not parts:
            return ""
        size = sum(part.summary.size for part in parts)
        if len(parts) > 1 and key_of(name) in STAT_TABLES:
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
            part, *others = (Part(index, file, index.summary(file, key)) for file in index.files_of[key])
            for other in others:
                where = f"{part.label}:{part.summary.line}"
                cure = "Rename this one, or move its entries there."
                problems.append(other.problem(f"{other.summary.name} is also in {where}, which stands. {cure}"))
            if not (standing and part.summary.extend):
                standing = [part]
            elif standing[0].summary.ranges or part.summary.ranges:
                problems.append(part.problem(_cannot_extend(standing[0], part)))
            else:
                standing.append(part)
        return standing, problems

    def get(self, name: str) -> Table | None:
        """The table with this whole name."""
        self.indexes()
        key = key_of(name)
        if key not in self._tables:
            parts, problems = self.parts(name)
            if not parts:
                return None
            tables = [part.load() for part in parts]
            entries = [entry for table in tables for entry in table.entries]
            if key in STAT_TABLES:
                entries = list({key_of(entry.text): entry for entry in entries}.values())
            problems += [problem for table in tables for problem in table.problems]
            self._tables[key] = tables[0]._replace(entries=tuple(entries), problems=tuple(problems))
        return self._tables[key]

    def find(self, typed: str) -> Table:
        """The table that a player means, by its name or the start of it."""
        if not typed.strip():
            raise Refusal("Name a table. /tables lists them.")
        table = self.get(typed) or self.get(pick(typed, self.names(), "There is no table", "/tables lists them."))
        assert table
        return table

    def texts(self, name: str) -> list[str]:
        return [entry.text for entry in self._entries_in_play(name)]

    def stat_lines(self, name: str) -> dict[str, str]:
        return {entry.text: entry.stats or "" for entry in self._entries_in_play(name)}

    def _entries_in_play(self, name: str) -> Sequence[Entry]:
        if table := self.get(name):
            self.warn(table.problems)
        return table.entries if table else ()


def conflict_notices(index: Index) -> list[Problem]:
    message = "skipped, as a copy left by a sync conflict. Move what you want to the real file, and delete it."
    return [Problem(1, message, index.label(file)) for file in index.conflict_copies]


def _cannot_extend(base: Part, part: Part) -> str:
    name = part.summary.name
    if base.summary.ranges:
        cure = 'Take out "extend" to replace it, or add rows to it there.'
        return f"{name} is a table of ranges, which cannot be extended, so {base.label} stands. {cure}"
    return f'ranges cannot extend {name}, so {base.label} stands. List them under "entries:", or take out "extend".'
