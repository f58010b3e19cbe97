"""Turns what happened into entries: new ones, /instead, undo and redo. Call it with the campaign locked."""

import json
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.journal.campaign import Campaign
from oracle.journal.entry import Block, Edit, RecordEntry
from oracle.journal.page import Page
from oracle.journal.passages import Passage, Renderer, joined
from oracle.journal.record import Cursor
from oracle.journal.stored import differing, is_large, load, restored
from oracle.rules import instead
from oracle.rules.events import Event, FoesEntered, Held, Restated, SessionBegan, Wondered
from oracle.rules.state import State, consistent
from oracle.rules.turn import Turn

Seen = Mapping[str, tuple[str, ...]]


class Latest(NamedTuple):
    """The entry whose rolls or harm can still be settled again, and the game as it stood before it."""

    entry: RecordEntry
    base: State


class EntryWriter:
    def __init__(self, campaign: Campaign, renderer: Renderer) -> None:
        self.campaign = campaign
        self.replay = campaign.replay
        self.renderer = renderer

    def write(self, line: str, turn: Turn, seen: Seen) -> list[Passage]:
        passages = self.renderer.passages(turn.events, turn.state)
        session = next((each for each in turn.events if isinstance(each, SessionBegan)), None)
        page = self.campaign.page(session.number) if session else self.campaign.next_page()
        kind = _kind(passages)
        entry = self._entry(kind, line, turn.state, page)
        latest = entry.n if _can_be_revised(turn.events) else self.replay.cursor.latest if kind == "prose" else None
        entry = entry._replace(
            after=Cursor(page.number, int(time.time()), entry.n, None, latest),
            events=_to_store(turn.events, self.replay.state),
            seen=seen,
            edit=Edit(page.number, entry.n, new=Block(joined(passages), entry.n)),
            opening=self._opening(page, turn.state, titled=session is not None),
        )
        self._commit(entry)
        return passages

    def latest(self) -> Latest | None:
        entry = self.replay.entry(self.replay.cursor.latest) if self.replay.cursor.latest else None
        if entry is None or not (entry.edit and entry.edit.new) or not _can_be_revised(entry.events):
            return None
        settled = instead.settled_in(entry.events)
        base = restored(self.replay.state, entry.was if entry.base is None else entry.base)
        # After a merge or a damaged line, the game before the roll may be past finding.
        if entry.n in self.replay.barred or consistent(base) != base or not all(instead.fits(s, base) for s in settled):
            return None
        return Latest(entry, base)

    def settle_again(self, line: str, latest: Latest, turn: Turn, seen: Seen) -> list[Passage]:
        """Put the new result in the old one's place, or below it if the player has reworded that."""
        last = latest.entry.edit
        assert last and last.new
        page = self.campaign.page(last.page)
        entry = self._entry("instead", line, turn.state, page)
        untouched = page.holds(last.block, last.new.text)
        passages = self.renderer.passages(turn.events, turn.state, not untouched or last.below is not None)
        block = Block(joined(passages), entry.n)
        below = Edit(last.page, entry.n, new=block, below=last.block)
        entry = entry._replace(
            after=self.replay.cursor._replace(undo=entry.n, redo=None, latest=entry.n),
            restores=differing(latest.base, self.replay.state),
            events=_to_store(turn.events, latest.base),
            base=differing(latest.base, turn.state),
            seen=seen,
            edit=last._replace(old=last.new, new=block) if untouched else below,
            opening=self._opening(page, turn.state),
        )
        self._commit(entry)
        return passages

    def undo(self, line: str) -> tuple[RecordEntry, Edit | None]:
        """The entry taken back, and what that did to the page."""
        undone = self._to_reverse(self.replay.cursor.undo, "undo")
        entry = self._reversal("undo", line, undone)
        self._commit(entry._replace(after=undone.cursor_when_undone(entry.n, int(time.time()))))
        return undone, entry.edit

    def redo(self, line: str) -> tuple[RecordEntry, Edit | None]:
        """The entry brought back, and what that did to the page."""
        undoing = self._to_reverse(self.replay.cursor.redo, "redo")
        redone = self._to_reverse(undoing.before.undo, "redo")
        entry = self._reversal("redo", line, undoing)
        self._commit(entry._replace(after=undoing.before._replace(played=int(time.time()))))
        return redone, entry.edit

    def _commit(self, entry: RecordEntry) -> None:
        """A line that would be read back as damaged is not written."""
        try:
            load(RecordEntry, json.loads(entry.encoded()))
        except ValueError as error:
            raise Refusal("Not saved: that takes a number past what the record can hold. See /check.") from error
        self.campaign.commit(entry)

    def _to_reverse(self, n: int | None, verb: str) -> RecordEntry:
        if n is None:
            raise Refusal(f"There is nothing to {verb}.")
        if n in self.replay.barred:
            raise Refusal(f"Entry {n} came from a merge with another copy, so there is no safe way to {verb} it.")
        if (entry := self.replay.entry(n)) is None or entry.edit is None:
            raise Refusal(f"Entry {n} of the record cannot be read, so there is no way to {verb} it. See /check.")
        return entry

    def _reversal(self, kind: str, line: str, other: RecordEntry) -> RecordEntry:
        assert other.edit
        state, edit = restored(self.replay.state, other.was), other.edit.inverse()
        page = self.campaign.page(edit.page)
        possible = page.holds(edit.block, edit.old.text) if edit.old else True
        if edit.old and not edit.new:
            edit = edit._replace(follows=page.line_above(edit.block, edit.old.text))
        return self._entry(kind, line, state, page)._replace(
            restores=differing(state, self.replay.state),
            edit=edit._replace(skipped=edit.skipped or not possible),
            opening=other.opening or self._opening(page, state),
        )

    def _entry(self, kind: str, line: str, state: State, page: Page) -> RecordEntry:
        """The fields that every entry has; `state` is the game after it."""
        n, cursor = page.highest(self.replay.last) + 1, self.replay.cursor
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        return RecordEntry(n, at, kind, line, cursor, cursor, was=differing(self.replay.state, state))

    def _opening(self, page: Page, state: State, titled: bool = False) -> str:
        return self.renderer.opening(page.number, state, titled) if page.is_blank() else ""


def _to_store(events: Sequence[Event], start: State) -> tuple[Event, ...]:
    if not any(isinstance(each, Restated | FoesEntered) and is_large(each) for each in events):
        return tuple(events)
    from oracle.journal.short_form import lean

    return lean(events, start)


def _kind(passages: Sequence[Passage]) -> str:
    """An entry is named after the first thing that it does, other than prose."""
    return next((each.step.kind for each in passages if each.step.kind != "prose"), "prose")


def _can_be_revised(events: Sequence[Event]) -> bool:
    drew = any(isinstance(each, Held) and each.entries for each in events)
    return drew or any(isinstance(each, instead.Settled | Wondered) for each in events)
