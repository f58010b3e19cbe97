"""One line of the record. docs/files.md describes the format."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from oracle.journal.record import IDLE, Cursor
from oracle.journal.stored import Parts, dump, is_short, lowest_version, restored, stored_name
from oracle.rules.events import Event, SettingChanged
from oracle.rules.settings import Settings
from oracle.rules.since import SINCE
from oracle.rules.state import State


class Block(NamedTuple):
    """A passage on a page, as written, without its comment."""

    text: str
    entry: int  # whose events it tells


class Edit(NamedTuple):
    """What an entry does to a page: add a block, remove one, or put one in another's place."""

    page: int
    block: int  # the number in its comment
    old: Block | None = None
    new: Block | None = None
    below: int | None = None  # the block that it follows, if not at the end of the page
    skipped: bool = False  # the player had reworded or deleted the block, so the page was left alone
    follows: str = ""  # how the line above ended when the block was undone, so that redo can find its place

    def inverse(self) -> "Edit":
        return self._replace(old=self.new, new=self.old)


class RecordEntry(NamedTuple):
    n: int
    at: str
    kind: str
    line: str
    before: Cursor
    after: Cursor
    restores: Parts = {}  # put back before the events, by undo, redo and /instead
    events: tuple[Event, ...] = ()
    was: Parts = {}  # what undo puts back
    base: Parts | None = None  # what the next /instead puts back, where that is not `was`
    seen: Mapping[str, tuple[str, ...]] = {}  # the table entries drawn
    edit: Edit | None = None
    opening: str = ""  # the head of the page, if this entry starts one

    def version(self) -> int:
        """The lowest format that can read this line, so that only what is used shuts an older program out."""
        parts = [self.restores, self.was, self.base or {}]
        if any(is_short(data) for each in parts for data in _one_by_one(each)):
            return 2
        named = [SINCE.get(State, {}).get(name, 1) for each in parts for name in each]
        named += [SINCE[Settings].get(each.name, 1) for each in self.events if isinstance(each, SettingChanged)]
        return max([lowest_version((self.events, *(restored(State(), each) for each in parts if each))), *named])

    def cursor_when_undone(self, undo: int, now: int) -> Cursor:
        """Undoing is play too. But a session that began after a break must begin again with the next line."""
        ended_a_break = self.after.page != self.before.page and self.after.played - self.before.played >= IDLE
        return self.before._replace(played=self.before.played if ended_a_break else now, redo=undo)

    def encoded(self) -> bytes:
        fields = {"version": self.version(), **dump(self)}
        if self.events:
            named = zip(self.events, fields["events"], strict=True)
            fields["events"] = [{"event": stored_name(type(event)), **stored} for event, stored in named]
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def _one_by_one(parts: Parts) -> list[object]:
    return [*(data for name, data in parts.items() if name != "characters"), *parts.get("characters", {}).values()]
