"""The campaign as its record tells it, kept up to date without reading the whole record again."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from oracle.files import read_cache, stamp, write_cache
from oracle.journal.bounds import COUNT
from oracle.journal.record import MARKERS, Cursor, Record, number_of
from oracle.journal.stored import dump, load, reader, restored
from oracle.rules.state import State, consistent
from oracle.version import __version__

# The events are imported only when a line is read, so that a start from the snapshot never loads them.
if TYPE_CHECKING:
    from oracle.journal.entry import RecordEntry
    from oracle.rules.events import Event

_SAVE_EVERY = 200  # lines; the most that a start replays after a crash
_PLACE = ("offset", "_lines", "_checksum", "_stamp", "_previous")
_SAVED = ("seen", "last", "damage", "barred", "forked", "_gaps", "_merged", *_PLACE)
_REMEMBERED = 2_000  # entries seen, for each table
_REPORT_EVERY = 1_000  # lines
LONG = 1 << 20  # bytes still to read, from which the quick readers pay


class Replay:
    def __init__(self, record: Record, cache: Path | None, progress: Callable[[int, int], None] | None = None) -> None:
        """`progress` is told how many bytes have been read, and of how many, when there is much to read."""
        self.record, self._progress, self._quick = record, progress, False
        name = f"{crc32(os.fsencode(os.path.realpath(record.path))):08x}.json"
        self._snapshot = cache / "campaigns" / name if cache else None
        self.reload()

    def reload(self) -> None:
        """Start again from the snapshot, as after an interruption halfway through a line."""
        self._reset()
        self._load()

    def _reset(self) -> None:
        self.state = State()
        self.cursor = Cursor()
        self.seen: dict[str, list[str]] = {}  # oldest first. Undo leaves it, so that an undone detail is not the next.
        self.last = 0  # the highest entry number in use
        self.damage: list[str] = []
        self.barred: list[int] = []  # entries from the far side of a merge, whose undoing would undo the near side too
        self.forked = 0  # the line at which a merge with another copy first shows
        self._previous = 0  # the number of the entry on the line before
        self._gaps = False  # lines have been lost
        self._merged = False
        self._first_to_leave: dict[Cursor, int] | None = None  # each cursor, with the lowest entry that left it so
        self.unfinished: RecordEntry | None = None  # on the record, but perhaps not on its page
        self.torn = False  # the record ends in part of a line, from `offset` on
        self.offset = self._lines = self._checksum = self._unsaved = 0
        self._stamp: list[int] | None = None

    def catch_up(self, *, ours: bool = False) -> bool:
        """Read what has been added, and say if that was everything. `ours` says that this process added it."""
        try:
            status = self.record.path.stat()
            now, size = stamp(status), status.st_size
        except FileNotFoundError:
            now, size = [], 0
        if now == self._stamp:
            return False
        if not ours and self.record.checksum(self.offset) != self._checksum:
            self._reset()
        self.torn, anew = False, not (ours or self.offset)
        self._first_to_leave, self._quick, count = None, size - self.offset > LONG, 0
        for count, line in enumerate(self.record.lines(self.offset), 1):
            self.take(line)
            if self._progress and not count % _REPORT_EVERY:
                self._progress(self.offset, max(size, self.offset + 1))
        if self._progress and count >= _REPORT_EVERY:
            self._progress(size, size)
        self._stamp = now
        if self._unsaved >= _SAVE_EVERY:
            self.save()
        return anew

    def reserve(self, number: int) -> None:
        """Never give out this entry number, or one below it."""
        self.last, self._unsaved = max(self.last, number), self._unsaved + 1

    def entry(self, n: int) -> "RecordEntry | None":
        from oracle.journal.entry import RecordEntry

        try:
            return load(RecordEntry, self.record.find(n, in_order=not self.forked))
        except ValueError:
            return None

    def standing_entries(self) -> Iterator["RecordEntry"]:
        """The latest first, without those that were undone or settled again."""
        from oracle.journal.entry import RecordEntry

        n, replaced = self.cursor.undo, set()
        for data in self.record.newest_first():
            if n is None:
                return
            if data.get("n") == n:
                try:
                    entry = load(RecordEntry, data)
                except ValueError:
                    return
                if n not in replaced:
                    yield entry
                if entry.kind == "instead":
                    replaced.add(entry.before.latest)
                n = entry.before.undo

    def save(self) -> None:
        if self._snapshot and self._unsaved and not (self.unfinished or self.torn):
            plain = {name: getattr(self, name) for name in _SAVED}
            write_cache(self._snapshot, [__version__, plain, dump(self.state), dump(self.cursor)])
            self._unsaved = 0

    def _load(self) -> None:
        saved = read_cache(self._snapshot) if self._snapshot else None
        if isinstance(saved, list) and saved[:1] == [__version__]:
            try:
                _, plain, state, cursor = saved
                vars(self).update({name: plain[name] for name in _SAVED})
                self.state, self.cursor = load(State, state), load(Cursor, cursor)
            except (ValueError, KeyError):
                self._reset()

    def take(self, line: bytes) -> None:
        """Read one more line."""
        whole = line.endswith(b"\n")
        entry = None if line.isspace() else self._read(line)
        if not whole and entry is None:
            self.torn = True
            return
        self.unfinished = None if whole else entry
        self.offset += len(line)
        self._checksum = crc32(line, self._checksum)
        self._lines += whole
        self._unsaved += 1

    def _read(self, line: bytes) -> "RecordEntry | None":
        try:
            entry = _entry_reader(self._quick)(self.record.parse(line))
            self.state = self._replayed(entry)
        except (ValueError, LookupError, TypeError):
            self._note_damage(line)
            return None
        if not self.forked and (entry.n <= self._previous or (entry.before != self.cursor and self._branches(entry))):
            self.forked = self._lines + 1
        self.cursor, self.last, self._previous = entry.after, max(self.last, entry.n), entry.n
        for table, keys in entry.seen.items():
            seen = self.seen[table] = self.seen.get(table, []).copy()
            for key in keys:
                while key in seen:
                    seen.remove(key)
            seen += keys
            del seen[:-_REMEMBERED]
        return entry

    def _branches(self, entry: "RecordEntry") -> bool:
        """Whether this follows an earlier line. One that follows no line at all marks a loss, and not a merge."""
        if self._first_to_leave is None:
            first = self._first_to_leave = {}
            for data in self.record.newest_first():
                with suppress(ValueError):
                    other = _entry_reader(self._quick)(data)
                    first[other.after] = min(other.n, first.get(other.after, other.n))
        return self._first_to_leave.get(entry.before, entry.n) < entry.n

    def _replayed(self, entry: "RecordEntry") -> State:
        events, evolve = entry.events, _evolve()
        self._merged = self._merged or entry.before != self.cursor
        if not self._gaps:
            if self._merged and restored(self.state, entry.was) != self.state:
                self.barred.append(entry.n)
            try:
                state = restored(self.state, entry.restores) if entry.restores else self.state
                for event in events:
                    state = evolve(state, event)
                return state if state is self.state else consistent(state)
            except LookupError:
                pass
        # An entry knows how the parts that it changes stood before it, which makes up for lost lines.
        state = restored(restored(self.state, entry.was), entry.restores)
        with suppress(LookupError):
            state = reduce(evolve, events, state)
        return consistent(state)

    def _note_damage(self, line: bytes) -> None:
        # The damaged line's number may be on a page, and must not be given out again.
        if number := number_of(line):
            self.last = max(self.last, number)
        if not line.endswith(b"\n"):
            return
        if line.startswith(MARKERS):
            self.forked = self.forked or self._lines + 1
            return
        self._gaps = True
        if number or b'"version"' in line:
            # Undo must not reach past an entry that it cannot take back.
            self.cursor = Cursor(self.cursor.page, self.cursor.played)
        self.damage.append(
            f"{self.record.path.name}:{self._lines + 1}: this line is damaged and is skipped; the rest is read. "
            "Delete or mend the line to clear this."
        )


@cache
def _entry_reader(quick: bool) -> Callable[[object], "RecordEntry"]:
    """This and `_evolve` are imported once, since an import for each line would slow a long record."""
    from oracle.journal.entry import RecordEntry

    return reader(RecordEntry, COUNT, quick)


@cache
def _evolve() -> Callable[[State, "Event"], State]:
    from oracle.rules.evolve import evolve

    return evolve
