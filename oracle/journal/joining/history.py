"""The lines of merged records as a tree: what every side shares, and what each did after they parted."""

import json
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from oracle.journal.entry import RecordEntry
from oracle.journal.record import MARKERS, Cursor, Record
from oracle.journal.stored import load

ORIGIN = "origin"  # the field by which a line that a join has rewritten is still known for the line that it was
_REVISIONS = ("undo", "redo", "instead")


@dataclass(eq=False)
class Version:
    """One line as it was found. An entry has a second version once a join has numbered it afresh."""

    entry: RecordEntry
    line: bytes
    identity: str  # the same for every version of one entry
    rewritten: bool
    parent: "Version | None" = field(default=None, repr=False)  # the line before it, on the machine that wrote it
    children: list["Version"] = field(default_factory=list, repr=False)
    damage_above: Sequence[bytes] = ()

    @property
    def is_revision(self) -> bool:
        return self.entry.kind in _REVISIONS

    @property
    def is_void(self) -> bool:
        """An earlier join kept this line for its words alone."""
        return self.is_revision and self.entry.edit is None

    def numbered(self, n: int | None) -> "Version | None":
        """The entry that this one's own side knew by that number."""
        found = self if n else None
        while found and n and found.entry.n > n:
            found = found.parent
        return found if found and found.entry.n == n else None

    def reversed(self) -> "Version | None":
        """The entry that this took back or brought back."""
        if self.is_void or self.entry.kind not in ("undo", "redo"):
            return None
        undo = self if self.entry.kind == "undo" else self.numbered(self.entry.before.redo)
        return undo and undo.numbered(undo.entry.before.undo)

    def roll(self) -> "Version":
        """The entry that this settles again, however often that has been done since; or else itself."""
        found = self
        while found.entry.kind == "instead" and not found.is_void:
            if (earlier := found.numbered(found.entry.before.latest)) in (None, found):
                break
            found = earlier or found
        return found


class Histories(NamedTuple):
    versions: list[Version]  # all, in the order found
    shared: list[Version]  # from the start until the sides parted
    parted: list[Version]  # one version of each later entry, in order of time
    damaged: list[bytes]  # the lines that cannot be read, other than those among the shared


def read_histories(records: Iterable[Record]) -> Histories:
    versions, damaged = _tree(records)
    # A join's version wins, since later play may rest on what that join decided.
    chosen = {each.identity: each for each in _last_first(versions)}
    needed = set(chosen.values())
    for each in reversed(versions):
        if each in needed and each.parent:
            needed.add(each.parent)
    shared: list[Version] = []
    branches = [each for each in versions if each.parent is None and each in needed]
    while len(branches) == 1:
        shared += branches
        branches = [each for each in branches[0].children if each in needed]
    settled = set(shared)
    damaged += [line for each in versions if each not in settled for line in each.damage_above]
    known = {each.identity for each in shared}
    in_order = dict.fromkeys(each.identity for each in _by_time(branches, needed) if each.identity not in known)
    return Histories(versions, shared, [chosen[identity] for identity in in_order], damaged)


def _tree(records: Iterable[Record]) -> tuple[list[Version], list[bytes]]:
    """Each different line once, below its parent; and the damaged lines that no new line follows."""
    found: dict[str, Version] = {}
    leading_to: dict[Cursor, list[Version]] = {}
    loose, seen_damage = list[bytes](), set[bytes]()
    for record in records:
        previous, damage = None, list[bytes]()
        for raw in record.lines():
            line = raw.strip().removeprefix(b"\xef\xbb\xbf")
            if not line or line.startswith(MARKERS):
                continue
            try:
                data = record.parse(line)
                entry = load(RecordEntry, data)
            except (ValueError, LookupError, TypeError):
                damage += [] if line in seen_damage else [line]
                seen_damage.add(line)
                continue
            key = sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
            if key not in found:
                version = found[key] = Version(entry, line, str(data.get(ORIGIN, key)), ORIGIN in data)
                version.damage_above, damage = damage, []
                version.parent = _parent(entry, previous, leading_to.get(entry.before, ()))
                if version.parent:
                    version.parent.children.append(version)
                leading_to.setdefault(entry.after, []).append(version)
            previous = found[key]
        loose += damage
    return list(found.values()), loose


def _parent(entry: RecordEntry, previous: Version | None, fitting: Sequence[Version]) -> Version | None:
    """An entry starts from the cursor that its parent left. Two sides can leave the same, within one second."""
    if previous and previous.entry.n < entry.n and previous.entry.after == entry.before:
        return previous
    if earlier := [each for each in reversed(fitting) if each.entry.n < entry.n]:
        return max(earlier, key=lambda each: (each.entry.n, not each.children))
    if entry.before == Cursor():
        return None
    # Its parent is lost, so the nearest line that could have come before it stands in.
    while previous and previous.entry.n >= entry.n:
        previous = previous.parent
    return previous


def _by_time(branches: Sequence[Version], needed: set[Version]) -> list[Version]:
    """Each side keeps its own order, even if its clock was put back. A tie goes to the line that was found first."""
    timed: list[tuple[float, Version]] = []
    waiting = [(-math.inf, each) for each in _last_first(branches)]
    while waiting:
        time, version = waiting.pop()
        # A join moves a revision up to what it revises, so its time must not hold back the lines after it.
        if not (version.rewritten and version.is_revision):
            with suppress(ValueError, OverflowError, OSError):
                time = max(time, datetime.fromisoformat(version.entry.at).timestamp())
        timed.append((time, version))
        waiting += [(time, each) for each in _last_first(version.children) if each in needed]
    return [version for _, version in sorted(timed, key=lambda each: each[0])]


def _last_first(branches: Sequence[Version]) -> list[Version]:
    """In reverse order of precedence: a join's versions come before others, and then the first found."""
    return sorted(branches, key=lambda each: not each.rewritten)[::-1]
