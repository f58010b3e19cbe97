"""Writing each side's entries again, as if they had been played one after another on one machine."""

import re

from oracle.journal.entry import Edit, RecordEntry
from oracle.journal.joining.carrying import Carried, carry, played, under_new_names
from oracle.journal.joining.disagreements import disagreements
from oracle.journal.joining.history import Histories, Version
from oracle.journal.markup import COMMENT, comment
from oracle.journal.record import Cursor
from oracle.journal.replay import Replay
from oracle.journal.stored import differing, restored
from oracle.rules.events import Renamed
from oracle.rules.state import State, consistent


class Rewriter:
    """Each method adds one line, with the fields that EntryWriter would have given it."""

    def __init__(self, histories: Histories, shared: Replay) -> None:
        self.state, self.cursor, self.last = shared.state, shared.cursor, shared.last
        self.entries = {each.entry.n: each.entry for each in histories.shared}
        self.versions = {each.entry.n: each for each in histories.shared}
        self.numbers = {each.identity: each.entry.n for each in histories.shared}
        self.added: list[int] = []
        self.disagreements: dict[str, str] = {}
        self._games = dict.fromkeys(histories.shared[-1:], shared.state)  # after each version, on its own side
        self._names: dict[str, str] = {}  # what characters are called now
        opened = (each.entry for each in reversed(histories.versions) if each.entry.opening and not each.is_revision)
        self._openings = {entry.edit.page: entry.opening for entry in opened if entry.edit}

    def play(self, version: Version, stands: bool) -> None:
        own, n, cursor = version.entry, self.last + 1, self.cursor
        carried = self._carried(version, self.state, stands)
        # Pages only go forward, so that the journal reads in order of time.
        page = max(own.after.page, cursor.page)
        latest = n if own.after.latest == own.n else cursor.latest if own.kind == "prose" else None
        edit = own.edit and own.edit._replace(page=page, block=n, new=own.edit.new and own.edit.new._replace(entry=n))
        entry = own._replace(
            after=Cursor(page, self._played(version), own.after.undo and n, None, latest),
            restores=differing(carried.start, self.state) if carried.start != self.state else {},
            events=carried.events,
            base=differing(carried.start, carried.end) if carried.start != self.state else None,
            edit=edit,
            opening=(own.opening or self._openings.get(page, "")) if page > cursor.page else "",
        )
        self._add(version, entry, carried.end)

    def settle_again(self, version: Version, stands: bool) -> None:
        own, n, latest = version.entry, self.last + 1, self.entries[self.cursor.latest or 0]
        assert own.edit and own.edit.new and latest.edit
        base = restored(self.state, latest.was if latest.base is None else latest.base)
        carried, block = self._carried(version, base, stands), own.edit.new._replace(entry=n)
        below = Edit(latest.edit.page, n, new=block, below=latest.edit.block)
        entry = own._replace(
            after=self.cursor._replace(undo=n, redo=None, latest=n),
            restores=differing(carried.start, self.state),
            events=carried.events,
            base=differing(carried.start, carried.end),
            edit=latest.edit._replace(old=latest.edit.new, new=block) if own.edit.old else below,
            opening="",
        )
        self._add(version, entry, carried.end)

    def undo(self, version: Version) -> None:
        undone = self.entries[self.cursor.undo or 0]
        self._reverse(version, undone, undone.cursor_when_undone(self.last + 1, self._played(version)))

    def redo(self, version: Version) -> None:
        undoing = self.entries[self.cursor.redo or 0]
        self._reverse(version, undoing, undoing.before._replace(played=self._played(version)))

    def void(self, version: Version) -> None:
        """Keep a line that no longer does anything, for what was typed, and so that it is known if it comes again."""
        entry = version.entry._replace(after=self.cursor, restores={}, events=(), base=None, edit=None, opening="")
        self._add(version, entry, self.state)

    def _played(self, version: Version) -> int:
        return max(version.entry.after.played, self.cursor.played)

    def _reverse(self, version: Version, other: RecordEntry, after: Cursor) -> None:
        own, edit = version.entry.edit, other.edit and other.edit.inverse()
        if own and edit and version.entry.kind == "undo":
            follows = own.follows
            if re.fullmatch(COMMENT, follows):
                above = self.entries.get(other.before.undo or 0)
                follows = comment(above.edit.block) if above and above.edit and not edit.below else ""
            edit = edit._replace(skipped=own.skipped, follows=follows)
        entry = version.entry._replace(after=after, restores=other.was, edit=edit, opening=other.opening)
        self._add(version, entry, consistent(restored(self.state, other.was)))

    def _add(self, version: Version, entry: RecordEntry, state: State) -> None:
        n = self.last = self.last + 1
        self.entries[n] = entry._replace(n=n, before=self.cursor, was=differing(self.state, state))
        self.versions[n], self.numbers[version.identity] = version, n
        self.added.append(n)
        self.state, self.cursor = state, entry.after

    def _carried(self, version: Version, state: State, stands: bool) -> Carried:
        own = self._game_before(version)
        names = {
            old: new
            for old, new in self._names.items()
            if own.characters.keys() & {old, new} == {old} and state.characters.keys() & {old, new} == {new}
        }
        own, events = under_new_names(own, version.entry.events, names)
        carried = carry(state, events, own)
        if stands:
            entry = version.entry._replace(n=self.last + 1)
            self.disagreements |= disagreements(entry, (own, played(own, events)), (state, carried.end))
            for old, new in (each for each in carried.events if isinstance(each, Renamed)):
                self._names = {name: new if now == old else now for name, now in self._names.items()} | {old: new}
        return carried

    def _game_before(self, version: Version) -> State:
        """The game in which an entry's events happened, on its own side."""
        unknown, earlier = [], version.parent
        while earlier and earlier not in self._games:
            unknown.append(earlier)
            earlier = earlier.parent
        state = self._games[earlier] if earlier else State()
        for each in reversed(unknown):
            state = self._games[each] = played(_start(state, each.entry), each.entry.events)
        return _start(state, version.entry)


def _start(state: State, entry: RecordEntry) -> State:
    """`was` makes up for what the parent cannot tell: a lost line, or play that went on in a merged record."""
    return consistent(restored(restored(state, entry.was), entry.restores))
