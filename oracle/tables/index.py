"""What the files of one layer hold, cached so that a roll reads neither YAML nor the files that it does not need."""

import os
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from zlib import adler32, crc32

from oracle import files, names
from oracle.access import usable
from oracle.home import Layer
from oracle.tables.folder import Stamps, is_conflict_copy, scan, shown
from oracle.tables.model import (
    Bundle,
    Entry,
    Problem,
    Table,
    Unreadable,
    has_parts,
    key_of,
    packed,
    unpacked,
    unpacked_entries,
)
from oracle.tables.readers import contents, read_yaml

LONG_TABLE = 1_000  # entries; a longer one is cached in bundles
_BUNDLE = 100


class TableSummary(NamedTuple):
    """What is known of a table without loading it."""

    name: str
    line: int
    size: int
    extend: bool
    ranges: bool


class FileSummary(NamedTuple):
    stamp: list[int]
    digest: str
    settled: bool  # read long enough after it was saved that any further edit changes its stamp
    tables: dict[str, list[Any]]  # each a TableSummary, by its key
    problems: list[Any]


class Index:
    def __init__(self, layer: Layer, cache: Path | None) -> None:
        self.layer = layer
        self.real_path = os.path.realpath(layer.folder) if usable(layer.folder, folder=True) else str(layer.folder)
        self.files_of: dict[str, list[str]] = {}  # by a table's key, the files that define it
        self.conflict_copies: list[str] = []
        self._cache = cache and cache / f"tables-{digest_of(os.fsencode(self.real_path))}"
        self._files: dict[str, FileSummary] = {}
        self._stamps: Stamps | None = None
        self._settled = True
        self._packed: dict[str, dict[str, Any]] = {}  # the tables of the files loaded so far
        self._bundles: dict[tuple[str, str], Any] = {}  # and their bundles, by name and the file's digest

    def refresh(self) -> bool:
        """Look at the folder again, and say whether any table may have changed."""
        stamps = scan(self.real_path, layer=self.layer.folder)
        if stamps == self._stamps and self._settled:
            return False
        if self._stamps is None and stamps:
            self._files = {file: FileSummary(*each) for file, each in (self._cached("", self.real_path) or {}).items()}
        self._stamps, before, self._files = stamps, self._files, {}
        self.conflict_copies = sorted(file for file in stamps if "onflict" in file and is_conflict_copy(file))
        self.files_of = {}
        for file in sorted(stamps.keys() - self.conflict_copies):
            known, stamp = before.get(file), list(stamps[file])
            self._files[file] = known if known and known.settled and known.stamp == stamp else self._read(file, known)
            for key in self._files[file].tables:
                self.files_of.setdefault(key, []).append(file)
        self._settled = all(each.settled for each in self._files.values())
        if self._files != before:
            self._store("", self.real_path, self._files)
        return True

    def digests(self, start: str) -> list[str]:
        """Of the files that hold a table whose key begins with `start`."""
        files = {file for key, files in self.files_of.items() if key.startswith(start) for file in files}
        return [self._files[file].digest for file in sorted(files)]

    def summary(self, file: str, key: str) -> TableSummary:
        return TableSummary(*self._files[file].tables[key])

    def label(self, file: str) -> str:
        return shown(self.layer.folder / file)

    def problems(self) -> list[Problem]:
        """The problems that belong to no table, such as a file that cannot be read."""
        return [Problem(at[0], at[1], self.label(file)) for file, each in self._files.items() for at in each.problems]

    def broken(self) -> list[str]:
        """The files whose problems leave them with no table."""
        return [file for file, each in self._files.items() if each.problems and not each.tables]

    def load(self, file: str, key: str) -> Table:
        """A long table comes with bundles in place of its entries."""
        if file not in self._packed:
            self._packed[file] = self._cached(file, self._files[file].digest) or {}
        if not self._packed[file]:
            self._read(file, None)
        if key not in self._packed[file]:
            # The file has just been saved without this table, which the next roll will see.
            return Table(key, 1, (), file=self.label(file))
        (stored, weights), label = self._packed[file][key], self.label(file)
        loaders = (partial(self._bundle, file, f"{key}/{at}", label) for at in range(len(weights)))
        bundles = (Bundle(weight, loader, label) for weight, loader in zip(weights, loaders, strict=True))
        return unpacked(stored, label)._replace(bundles=tuple(bundles))

    def _bundle(self, file: str, name: str, label: str) -> tuple[Entry, ...]:
        place = f"{file}/{name}", self._files[file].digest
        stored = self._bundles.get(place) or self._cached(*place)
        if stored is None:
            stored = self._bundles.get((place[0], self._read(file, None).digest))
        return unpacked_entries(stored or (), label)

    def _read(self, file: str, known: FileSummary | None) -> FileSummary:
        now, stamp = time.time_ns(), list((self._stamps or {})[file])
        try:
            data = contents(Path(self.real_path, file))
        except Unreadable as fault:
            return FileSummary(stamp, "", False, {}, [list(fault.problem)])
        settled = bool(stamp) and all(_has_ticked_since(moment, now) for moment in stamp[1:3])
        digest = digest_of(data)
        if known and known.digest == digest:
            return known._replace(stamp=stamp, settled=settled)
        reading = read_yaml(data, Path(file).stem)
        self._bundles = {name: each for name, each in self._bundles.items() if not name[0].startswith(f"{file}/")}
        self._packed[file] = {table.key: self._stored_table(file, digest, table) for table in reading.tables}
        self._store(file, digest, self._packed[file])
        tables = {
            key_of(each.name): list(TableSummary(each.name, each.line, len(each.entries), each.extend, bool(each.dice)))
            for each in reading.tables
        }
        return FileSummary(stamp, digest, settled, tables, [list(problem) for problem in reading.problems])

    def _stored_table(self, file: str, digest: str, table: Table) -> list[Any]:
        """The table, and the weight of each bundle that holds its entries if it is long."""
        if len(table.entries) <= LONG_TABLE or has_parts(table.name):
            return [packed(table), []]
        weights: list[float] = []
        for at in range(0, len(table.entries), _BUNDLE):
            entries, name = table.entries[at : at + _BUNDLE], f"{file}/{table.key}/{len(weights)}"
            self._bundles[name, digest] = packed(table._replace(entries=entries, problems=()))[2]
            self._store(name, digest, self._bundles[name, digest])
            weights.append(sum(entry.weight for entry in entries))
        return [packed(table._replace(entries=())), weights]

    def _cached(self, file: str, source: str) -> Any:
        """What was stored for a file, or for "" the whole index, if it was made from the same `source`."""
        stored = self._cache and files.read_cache(self._cache / f"{digest_of(os.fsencode(file))}.json")
        return stored[2] if isinstance(stored, list) and stored[:2] == [code_version(), source] else None

    def _store(self, file: str, source: str, value: object) -> None:
        if self._cache:
            files.write_cache(self._cache / f"{digest_of(os.fsencode(file))}.json", [code_version(), source, value])


def _has_ticked_since(moment: int, now: int) -> bool:
    """Whether the file system's clock has ticked since `moment`. Some clocks tick only every two seconds."""
    second = 1_000_000_000
    return abs(now - moment) > (second // 20 if moment % second else 3 * second)


def digest_of(data: bytes) -> str:
    return f"{crc32(data):08x}{adler32(data):08x}"


@cache
def code_version() -> str:
    """A digest that changes whenever the code that reads tables does, so that no cache outlives that code."""
    here = Path(__file__).parent
    stamps = sorted(scan(str(here), (".py",)).items())
    for path in (files.__file__, names.__file__, here.parent / "rules" / "expression.py"):
        with suppress(OSError):
            stamps.append(("", files.STAMPED(os.stat(path))))
    return digest_of(repr(stamps).encode())
