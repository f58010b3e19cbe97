"""One `tables` folder, with the cache that spares reading it all for one roll.

The cache is an index of what each file holds, and the tables themselves in bundles of a few hundred entries.
"""

import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import adler32, crc32

from oracle import files, names
from oracle.tables.folder import Stamps, Watch, is_conflict_copy, scan, shown
from oracle.tables.model import Problem, Reading, Table, Unreadable, key_of, packed, unpacked
from oracle.tables.readers import contents, read_yaml

_ENTRIES_IN_A_BUNDLE = 500


class Heading(NamedTuple):
    """What is known of a table without loading it."""

    name: str
    line: int
    size: int
    extend: bool
    ranges: bool
    bundle: int


class Source(NamedTuple):
    """What the index says of one file."""

    stamp: list[int]
    digest: str
    settled: bool  # read long enough after it was saved that any further edit changes its stamp
    headings: dict[str, list[Any]]
    problems: list[Any]


class Layer:
    def __init__(self, folder: Path, real: str, title: str, cache: Path | None) -> None:
        self.folder = folder
        self.real = real
        self.title = title
        self.homes: dict[str, list[str]] = {}  # the files that define each table, by path
        self.conflict_copies: list[str] = []
        self._cache = cache and cache / f"tables-{_digest(os.fsencode(real))}"
        self._sources: dict[str, Source] = {}
        self._stamps: Stamps | None = None
        self._settled = True
        self._watch: Watch | None = None
        self._bundles: dict[tuple[str, str, int], dict[str, Any]] = {}

    def refresh(self) -> bool:
        """Look at the folder again, and say whether any table may have changed."""
        if self._settled and self._watch and self._watch.quiet():
            return False
        listings: dict[str, list[str]] = {}
        stamps = scan(self.real, listings=listings)
        self._watch = Watch(self.real, stamps, listings)
        if stamps == self._stamps and self._settled:
            return False
        if self._stamps is None and stamps:
            self._sources = self._read_index()
        first, self._stamps = self._stamps is None, stamps
        before, self._sources = self._sources, {}
        copies = [file for file in stamps if "onflict" in file and is_conflict_copy(file)]
        for file in sorted(stamps.keys() - copies):
            known = before.get(file)
            unchanged = known and known.settled and known.stamp == stamps[file]
            self._sources[file] = known if known and unchanged else self._read(file, stamps[file], known)
        self._settled = all(source.settled for source in self._sources.values())
        if self._sources != before:
            self._write_index(before)
        elif not first and sorted(copies) == self.conflict_copies:
            return False
        self.conflict_copies = sorted(copies)
        self.homes = {}
        for file, source in self._sources.items():
            for key in source.headings:
                self.homes.setdefault(key, []).append(file)
        return True

    def heading(self, file: str, key: str) -> Heading:
        return Heading(*self._sources[file].headings[key])

    def label(self, file: str) -> str:
        return shown(self.folder / file)

    def problems(self) -> list[Problem]:
        """Those that belong to no table, such as a file that cannot be read."""
        sources = self._sources.items()
        return [Problem(at[0], at[1], self.label(file)) for file, source in sources for at in source.problems]

    def broken(self) -> list[str]:
        """The files whose problems leave them with no table."""
        return [file for file, source in self._sources.items() if source.problems and not source.headings]

    def load(self, file: str, key: str) -> Table:
        source, heading = self._sources[file], self.heading(file, key)
        place = (file, source.digest, heading.bundle)
        if place not in self._bundles:
            stored = self._cache and files.read_cache(self._bundle_path(file, heading.bundle))
            if isinstance(stored, list) and stored[:3] == [_reader(), file, source.digest]:
                self._bundles[place] = stored[3]
            else:
                self._read(file, source.stamp, None)
        if place in self._bundles:
            return unpacked(self._bundles[place][key], self.label(file))
        # The file was saved again just now. The next roll will see it.
        return Table(heading.name, heading.line, (), file=self.label(file))

    def _read(self, file: str, stamp: list[int], known: Source | None) -> Source:
        now = time.time_ns()
        try:
            data = contents(Path(self.real, file))
        except Unreadable as fault:
            return Source(stamp, "", False, {}, [list(fault.problem)])
        settled = bool(stamp) and all(_long_ago(moment, now) for moment in stamp[1:3])
        digest = _digest(data)
        if known and known.digest == digest:
            return known._replace(stamp=stamp, settled=settled)
        reading = read_yaml(data, Path(file).stem)
        headings = self._store(file, digest, reading)
        return Source(stamp, digest, settled, headings, [list(problem) for problem in reading.problems])

    def _store(self, file: str, digest: str, reading: Reading) -> dict[str, list[Any]]:
        headings = {}
        bundles: list[dict[str, Any]] = []
        room = 0
        for table in reading.tables:
            if len(table.entries) >= room:
                bundles.append({})
                room = _ENTRIES_IN_A_BUNDLE
            room -= len(table.entries) + 1
            key = key_of(table.name)
            bundles[-1][key] = packed(table)
            size, ranges = len(table.entries), table.dice is not None
            headings[key] = list(Heading(table.name, table.line, size, table.extend, ranges, len(bundles) - 1))
        self._bundles = {place: bundle for place, bundle in self._bundles.items() if place[0] != file}
        for number, bundle in enumerate(bundles):
            self._bundles[file, digest, number] = bundle
            if self._cache:
                files.write_cache(self._bundle_path(file, number), [_reader(), file, digest, bundle])
        return headings

    def _bundle_path(self, file: str, number: int) -> Path:
        assert self._cache
        return self._cache / f"{_digest(os.fsencode(file))}-{number}.json"

    def _read_index(self) -> dict[str, Source]:
        stored = self._cache and files.read_cache(self._cache / "index.json")
        if not isinstance(stored, list) or stored[:2] != [_reader(), self.real]:
            return {}
        return {file: Source(*source) for file, source in stored[2].items()}

    def _write_index(self, before: dict[str, Source]) -> None:
        if not self._cache:
            return
        files.write_cache(self._cache / "index.json", [_reader(), self.real, self._sources])
        for file in before.keys() - self._sources.keys():
            for number in {Heading(*heading).bundle for heading in before[file].headings.values()}:
                with suppress(OSError):
                    self._bundle_path(file, number).unlink()


def _long_ago(moment: int, now: int) -> bool:
    """Whether the file system's clock has ticked since. Some tick only every two seconds."""
    second = 1_000_000_000
    return abs(now - moment) > (second // 20 if moment % second else 3 * second)


def _digest(data: bytes) -> str:
    return f"{crc32(data):08x}{adler32(data):08x}"


@cache
def _reader() -> str:
    """Changes whenever the code that reads tables does, so that no cache outlives it."""
    here = Path(__file__).parent
    stamps = sorted(scan(str(here), (".py",)).items())
    for path in (files.__file__, names.__file__, here.parent / "rules" / "expression.py"):
        with suppress(OSError):
            stamps.append(("", files.stamp(os.stat(path))))
    return _digest(repr(stamps).encode())
