"""Lonelog's tags add up, so each is the difference between what the log has said and what is now true.

The keywords here are for other programs to read, and so are not phrases. docs/lonelog.md defines them.
"""

from collections.abc import Container

from oracle.export.lonelog_sheets import TaggedSheet, changes, in_a_tag, tagged_sheet
from oracle.narration.phrases import Phrases
from oracle.narration.tellings import TagSubject
from oracle.rules.state import Character, State

_TYPES = {"player": "PC", "npc": "N", "foe": "F"}


class Tags:
    def __init__(self, phrase: Phrases, published: Container[str]) -> None:
        self._phrase, self._published = phrase, published
        self._types: dict[str, str] = {}  # of those who are in the game, by name
        # A reader keeps these after someone has left, and would give them to the next of that type and name.
        self._sheets: dict[tuple[str, str], TaggedSheet] = {}
        self._statuses: dict[tuple[str, str], str] = {}
        self._threads: dict[str, str] = {}
        self._clocks: dict[str, str] = {}

    def of(self, subject: TagSubject, state: State) -> list[str]:
        """The tags that bring the log up to date on one subject. There are none if it is."""
        kind, name, old_name = subject
        if kind == "thread":
            return self._thread(name, state)
        if kind == "clock":
            return self._clock(name, state)
        who = state.characters.get(name)
        return [*self.leaving(old_name, "renamed"), *(self._character(who) if who and name else self.leaving(name))]

    def mention(self, subject: TagSubject) -> list[str]:
        is_known = subject.kind == "character" and subject.name in self._types
        return [_tag(f"#{self._types[subject.name]}", subject.name)] if is_known else []

    def leaving(self, name: str, status: str = "gone") -> list[str]:
        if name not in self._types:
            return []
        key = self._types.pop(name), name
        self._statuses[key] = status
        return [_tag(*key, f"status:{status}")]

    def corrections(self, state: State) -> list[str]:
        """For everything that the log has tagged."""
        return self._of_all(state, [*self._types], [*self._threads], [*self._clocks])

    def additions(self, state: State) -> list[str]:
        """For everything in the game."""
        threads, clocks = [each.title for each in state.threads], [each.name for each in state.clocks]
        return self._of_all(state, [*state.characters], threads, clocks)

    def _of_all(self, state: State, cast: list[str], threads: list[str], clocks: list[str]) -> list[str]:
        subjects = [TagSubject("character", each) for each in cast]
        subjects += [TagSubject("thread", each) for each in threads] + [TagSubject("clock", each) for each in clocks]
        return [tag for each in subjects for tag in self.of(each, state)]

    def _character(self, who: Character) -> list[str]:
        was = self._types.get(who.name)
        key = _TYPES.get(who.role, was or "N"), who.name
        tags = self.leaving(who.name, "recast") if was != key[0] else []
        old_status, status = self._statuses.get(key, "active"), "retired" if who.role == "retired" else "active"
        whole = was != key[0] or (old_status, status) == ("retired", "active")
        sheet = tagged_sheet(who, self._phrase, self._published)
        values = [f"status:{status}"] if status != old_status else []
        values += changes(self._sheets.get(key, TaggedSheet()), sheet, whole)
        self._types[who.name], self._statuses[key], self._sheets[key] = key[0], status, sheet
        return [*tags, _tag(*key, *values)] if whole or values else []

    def _thread(self, title: str, state: State) -> list[str]:
        now = next(("Open" if each.open else "Closed" for each in state.threads if each.title == title), "Withdrawn")
        if not title or now == self._threads.get(title, "Withdrawn"):
            return []
        self._threads[title] = now
        return [_tag("Thread", title, now)]

    def _clock(self, name: str, state: State) -> list[str]:
        # A value such as status:dropped would hide the tag from readers that expect it to end in its numbers.
        now = next((f"{each.filled}/{each.segments}" for each in state.clocks if each.name == name), "0/0")
        if not name or now == self._clocks.get(name, "0/0"):
            return []
        self._clocks[name] = now
        return [_tag("Clock", f"{name} {now}")]


def _tag(kind: str, name: str, *values: str) -> str:
    return f"[{kind}:{'|'.join([in_a_tag(name), *values])}]"
