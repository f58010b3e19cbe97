"""One line of the record. docs/files.md describes the format."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from oracle.journal.ledger import Cursor
from oracle.journal.record import VERSION
from oracle.journal.stored import Parts, dump, load, stored_name
from oracle.rules.events import Event

EVENTS: dict[str, type[Event]] = {stored_name(kind): kind for kind in get_args(Event)}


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

    def inverse(self) -> "Edit":
        return self._replace(old=self.new, new=self.old)


class Entry(NamedTuple):
    n: int
    at: str
    kind: str
    line: str
    before: Cursor
    after: Cursor
    restores: Parts = {}  # put back before the events, by undo, redo and /instead
    events: tuple[Mapping[str, Any], ...] = ()
    was: Parts = {}  # what undo puts back
    base: Parts | None = None  # what the next /instead puts back, where that is not `was`
    seen: Mapping[str, tuple[str, ...]] = {}  # the table entries drawn
    edit: Edit | None = None
    opening: str = ""  # the head of the page, if this entry starts one

    def happened(self) -> list[Event]:
        return [load_event(each) for each in self.events]

    def encoded(self) -> bytes:
        return json.dumps({"version": VERSION, **dump(self)}, ensure_ascii=False, separators=(",", ":")).encode()


def dump_event(event: Event) -> dict[str, Any]:
    return {"event": stored_name(type(event)), **dump(event)}


def load_event(data: Mapping[str, Any]) -> Event:
    return load(EVENTS[data["event"]], data)
