"""Turns what happened into entries: new ones, second thoughts, undo and redo. Call it with the campaign locked."""

import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.journal.campaign import Campaign
from oracle.journal.entry import Block, Edit, Entry, dump_event
from oracle.journal.ledger import Cursor, consistent
from oracle.journal.page import Page
from oracle.journal.stored import differing, restored
from oracle.journal.telling import Passage, Teller
from oracle.rules import instead
from oracle.rules.events import Event, Harmed, Rolled, SessionBegan, Wrote
from oracle.rules.state import State
from oracle.rules.turn import Turn

Seen = Mapping[str, tuple[str, ...]]


class Latest(NamedTuple):
    """The roll or harm that can still be settled again, and the game as it stood before it."""

    entry: Entry
    events: Sequence[Event]
    settled: Rolled | Harmed
    base: State


class Scribe:
    def __init__(self, campaign: Campaign, teller: Teller) -> None:
        self.campaign = campaign
        self.ledger = campaign.ledger
        self.teller = teller

    def write(self, line: str, turn: Turn, seen: Seen) -> Passage:
        lead, cursor = turn.events[0], self.ledger.cursor
        page = self.campaign.page(lead.number) if isinstance(lead, SessionBegan) else self.campaign.next_page()
        passage = self.teller.tell(turn.events, turn.state)
        entry = self._entry(passage.kind, line, turn.state, page)
        n = entry.n
        latest = n if isinstance(lead, Rolled | Harmed) else cursor.latest if isinstance(lead, Wrote) else None
        entry = entry._replace(
            after=Cursor(page.number, int(time.time()), n, None, latest),
            events=tuple(map(dump_event, turn.events)),
            seen=seen,
            edit=Edit(page.number, n, new=Block(passage.text, n)),
            opening=self._opening(page, turn.state, titled=isinstance(lead, SessionBegan)),
        )
        self.campaign.commit(entry)
        return passage

    def latest(self) -> Latest | None:
        entry = self.ledger.entry(self.ledger.cursor.latest) if self.ledger.cursor.latest else None
        events = entry.happened() if entry else []
        if not (entry and events and isinstance(events[0], Rolled | Harmed)):
            return None
        settled, base = events[0], restored(self.ledger.state, entry.was if entry.base is None else entry.base)
        # After a merge or a damaged line, the game before the roll may be past finding.
        if entry.n in self.ledger.barred or consistent(base) != base or not instead.fits(settled, base):
            return None
        return Latest(entry, events, settled, base)

    def settle_again(self, line: str, latest: Latest, turn: Turn, seen: Seen) -> Passage:
        """Put the new result in the old one's place, or below it if the player has reworded that."""
        last = latest.entry.edit
        assert last and last.new
        page = self.campaign.page(last.page)
        entry = self._entry("instead", line, turn.state, page)
        untouched = page.holds(last.block, last.new.text)
        passage = self.teller.tell(turn.events, turn.state, afterthought=not untouched or last.below is not None)
        block = Block(passage.text, entry.n)
        entry = entry._replace(
            after=self.ledger.cursor._replace(undo=entry.n, redo=None, latest=entry.n),
            restores=differing(latest.base, self.ledger.state),
            events=tuple(map(dump_event, turn.events)),
            base=differing(latest.base, turn.state),
            seen=seen,
            edit=last._replace(old=last.new, new=block)
            if untouched
            else Edit(last.page, entry.n, new=block, below=last.block),
            opening=self._opening(page, turn.state),
        )
        self.campaign.commit(entry)
        return passage

    def undo(self, line: str) -> tuple[Entry, Edit | None]:
        """The entry taken back, and what that did to the page."""
        undone = self._to_reverse(self.ledger.cursor.undo, "undo")
        entry = self._reversal("undo", line, undone)
        self.campaign.commit(entry._replace(after=undone.before._replace(redo=entry.n)))
        return undone, entry.edit

    def redo(self, line: str) -> tuple[Entry, Edit | None]:
        """The entry brought back, and what that did to the page."""
        undoing = self._to_reverse(self.ledger.cursor.redo, "redo")
        redone = self._to_reverse(undoing.before.undo, "redo")
        entry = self._reversal("redo", line, undoing)
        self.campaign.commit(entry._replace(after=undoing.before))
        return redone, entry.edit

    def _to_reverse(self, n: int | None, verb: str) -> Entry:
        if n is None:
            raise Refusal(f"There is nothing to {verb}.")
        if n in self.ledger.barred:
            raise Refusal(f"Entry {n} came from a merge with another copy, so there is no safe way to {verb} it.")
        if (entry := self.ledger.entry(n)) is None:
            raise Refusal(f"Entry {n} of the record cannot be read, so there is no way to {verb} it. See /check.")
        return entry

    def _reversal(self, kind: str, line: str, other: Entry) -> Entry:
        assert other.edit
        state, edit, page = (
            restored(self.ledger.state, other.was),
            other.edit.inverse(),
            self.campaign.page(other.edit.page),
        )
        possible = page.holds(edit.block, edit.old.text) if edit.old else True
        return self._entry(kind, line, state, page)._replace(
            restores=other.was,
            edit=edit._replace(skipped=edit.skipped or not possible),
            opening=other.opening or self._opening(page, state),
        )

    def _entry(self, kind: str, line: str, state: State, page: Page) -> Entry:
        """The fields that every entry has; `state` is the game after it."""
        n, cursor = max(self.ledger.last, page.highest()) + 1, self.ledger.cursor
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        return Entry(n, at, kind, line, cursor, cursor, was=differing(self.ledger.state, state))

    def _opening(self, page: Page, state: State, titled: bool = False) -> str:
        return self.teller.opening(page.number, state, titled) if page.is_blank() else ""
