"""Lonelog's tags, read in order, as the cast, threads and clocks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oracle.importing.own_sheets import SheetReader, with_signs
from oracle.importing.standing import Standing, new_player
from oracle.importing.tag_values import ARROW, TagValues
from oracle.names import brief, fold
from oracle.rules.state import Character, Condition, Role

# A wiki link, a link and an escaped bracket are no tags, and a tag may run over lines but not over paragraphs.
_TAG = re.compile(r"(?<![\[\\])\[(#?)([A-Za-z]{1,12}):((?:[^\[\]\n]|\n(?![ \t]*\n))*+)\](?![(\]])")
_ASIDE = re.compile(r" \([^\n]*")
_NOTATION = re.compile(r"(?m)^(=>|d:|tbl:|gen:) |^\? .*\n-> ")
_CLOCK = re.compile(
    rf"(?P<name>.*?[^\s:|])[\s:|]++(?:(?:\d{{1,9}}(?:/\d{{1,9}})? ?(?:{ARROW}) ?)?"
    r"(?P<filled>\d{1,9}) ?/ ?(?P<segments>\d{1,9})|(?P<change>[-+]?\d{1,9}))"
)
_ROLES: dict[str, Role] = {"pc": "player", "n": "npc", "npc": "npc", "f": "foe"}
_LEFT_AS_TEXT = ("l", "f", "r", "e", "track", "timer", "inv", "wealth")
_CLOSED = re.compile(
    r"(closed?|abandoned|resolved|completed?|done|finished|failed|solved|dropped|fulfilled"
    r"|chius[oa]|abbandonat[oa]|risolt[oa]|fermee?|abandonnee?|resolue?|cerrad[oa]|abandonad[oa]|resuelt[oa])\b"
)
_OPEN = re.compile(r"((re)?open(ed)?|active|apert[oa]|ouverte?|abiert[oa])\b")
_STOPPED = re.compile(r"(destroyed|cancell?ed|removed|dropped|stopped|averted|abandoned)\b")
_FULL = re.compile(r"(completed?|full|filled|done)\b")


class Tagged(NamedTuple):
    """Someone, as the tags so far have them."""

    name: str
    role: Role
    values: TagValues
    conditions: dict[str, Condition]
    status: str = "active"


class TagReader:
    """`sheets` is given for our own export, whose tags hold this game's stats. Any other game's become notes."""

    def __init__(self, standing: Standing, sheets: SheetReader | None) -> None:
        self.is_lonelog = False
        self.unused: Counter[str] = Counter()  # tags of the kinds that the game has nothing for
        self._standing, self._sheets = standing, sheets
        self._cast: dict[tuple[str, str], Tagged] = {}

    def read(self, text: str) -> None:
        self.is_lonelog = self.is_lonelog or bool(_NOTATION.search(text))
        for found in _TAG.finditer(text):
            kind, parts = found[2].lower(), _parts(found[3])
            aside = after[0] if self._sheets and (after := _ASIDE.match(text, found.end(), found.end() + 2000)) else ""
            if not parts:
                continue
            if kind in _ROLES and (kind != "f" or self._sheets):
                self._character(_ROLES[kind], parts[0], parts[1:], aside)
            elif kind == "thread":
                self._thread(parts[0], parts[1:])
            elif not (kind in ("clock", "e") and self._clock(parts, aside, quietly=kind == "e" or bool(found[1]))):
                self.unused[found[2]] += kind in _LEFT_AS_TEXT
                continue
            self.is_lonelog = True

    def finish(self, pcs: str) -> None:
        """Put the cast in its place. `pcs` is from the front matter, and begins with the hero."""
        for who in self._characters():
            self._standing.put_character(who)
        named = (each.name for each in self._standing.cast.values() if each.role == "player")
        self._standing.hero = max((name for name in named if pcs.startswith(name)), key=len, default="")

    def _characters(self) -> Iterator[Character]:
        for name, role, values, conditions, status in self._cast.values():
            if self._sheets is None:
                who = new_player(name) if role == "player" else Character(name, role)
                yield who._replace(notes=tuple(map(str, values.values.values())))
            elif status in ("active", "retired"):
                who = new_player(name) if role == "player" else Character(name, role)
                who = who._replace(role="retired") if status == "retired" else who
                yield self._sheets.character(who, values, conditions)

    def _character(self, role: Role, name: str, values: Sequence[str], aside: str) -> None:
        name = self._name(name)
        # Our own log says when someone changes type. In any other, a name is one person.
        key = (role, name) if self._sheets else ("", fold(name))
        who = self._cast.get(key) or Tagged(name, role, TagValues(), {})
        who = who._replace(role=role) if role == "player" else who
        before, changed = dict(who.values.values) if self._sheets else {}, []
        for value in values:
            if self._sheets and re.fullmatch("status:(active|retired|renamed|recast|gone)", value):
                who = who._replace(status=value.partition(":")[2])
            elif after := who.values.update(value, stats_in_lists=not self._sheets):
                changed.append(after)
        if self._sheets:
            who.conditions.update(self._sheets.conditions(before, changed, aside))
        self._cast[key] = who

    def _thread(self, title: str, values: Sequence[str]) -> None:
        title = self._name(title)
        states = [fold(re.split(ARROW, each)[-1].rpartition(":")[2]).lstrip("+") for each in values if each[0] != "-"]
        said = [bool(_OPEN.match(each)) for each in states if _OPEN.match(each) or _CLOSED.match(each)]
        if self._sheets and states == ["withdrawn"]:
            self._standing.threads.pop(fold(title), None)
        else:
            self._standing.put_thread(title, said[-1] if said else None)

    def _clock(self, parts: Sequence[str], aside: str, quietly: bool) -> bool:
        """Whether it is a clock. The numbers may be after the name, or in a value of their own."""
        name, standing = self._name(parts[0]), self._standing
        forms = [parts[0], *(f"{parts[0]}|{each}" for each in parts[1:])]
        matches = [found for each in forms if (found := _CLOCK.fullmatch(each[:1000]))]
        if found := next((each for each in matches if each["segments"]), None):
            start, end = aside.find("“"), aside.rfind("”")
            outcome = with_signs(aside[start + 1 : end]) if 0 <= start < end else None
            standing.put_clock(self._name(found["name"]), int(found["filled"]), int(found["segments"]), outcome)
        elif found := next((each for each in matches if fold(each["name"]) in standing.clocks), None):
            old, change = standing.clocks[fold(found["name"])], found["change"]
            standing.put_clock(old.name, int(change) + (old.filled if change[0] in "+-" else 0), old.segments)
        elif known := standing.clocks.get(fold(name)):
            if any(_STOPPED.match(fold(each)) for each in parts[1:]):
                standing.put_clock(name, 0, 0)
            elif any(_FULL.match(fold(each)) for each in parts[1:]):
                standing.put_clock(name, known.segments, known.segments)
        else:
            if not quietly:
                standing.passed_over[brief(name)] = "a clock needs its segments, as in 2/6"
            return False
        return True

    def _name(self, typed: str) -> str:
        return with_signs(typed) if self._sheets else typed


def _parts(inside: str) -> list[str]:
    """A tag's name and values. On paper a new line parts them too, and in a table the bar has a backslash."""
    parts = [each.strip() for each in re.split(r"\\?\||\n(?:> ?)*", inside)]
    return list(filter(None, parts)) if parts[0] else []
