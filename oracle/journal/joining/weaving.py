"""The order of the joined record: by time, except that an undo or an /instead must be next to what it acts on."""

from collections.abc import Iterator

from oracle.journal.joining.disagreements import quoted
from oracle.journal.joining.history import Histories, Version
from oracle.journal.joining.rewriting import Rewriter


class Weaver:
    """An entry's last undo or redo decides whether it stands. Those before the last cancel out, and become void."""

    def __init__(self, histories: Histories, rewriter: Rewriter) -> None:
        self.parted, self.rewriter = histories.parted, rewriter
        self.notes: list[str] = []
        self.overruled: dict[int, list[str]] = {}  # by block: the text of each settling that did not stand
        self._last_shared = rewriter.last
        self._undos: dict[str, Version] = {}  # the last for each entry, by its identity
        self._redos: dict[str, Version] = {}
        self._undone = {each.identity for each in self._redoable()}
        for each in self.parted:
            if target := each.reversed():
                is_undo = each.entry.kind == "undo"
                (self._undos if is_undo else self._redos)[target.identity] = each
                (self._undone.add if is_undo else self._undone.discard)(target.identity)
        self._taken_back = {name: undo for name, undo in self._undos.items() if name in self._undone}
        self._settlings: dict[str, list[Version]] = {}  # by the identity of their roll
        for each in (each for each in self.parted if each.entry.kind == "instead" and not each.is_void):
            self._settlings.setdefault(each.roll().identity, []).append(each)
            if each.identity not in self._undone:
                self._undone.discard(each.roll().identity)

    def weave(self) -> None:
        rewriter = self.rewriter
        self._redo_shared()
        for roll in [each for each in self._settlings if each in rewriter.numbers]:
            self._settle(roll)
        for each in self.parted:
            if each.identity in rewriter.numbers:
                continue
            if not each.is_revision:
                self._add(each)
                self._settle(each.identity)
            elif (target := each.reversed()) and self._taken_back.get(target.identity) is each:
                self._take_back(down_to=target.identity)
            else:
                rewriter.void(each)
        self._take_back()
        self._tell_of_undos()
        for each in self.parted:
            if each.identity not in rewriter.numbers:
                rewriter.void(each)

    def _add(self, version: Version) -> None:
        if stands := version.identity not in self._undone:
            self._take_back()
        self.rewriter.play(version, stands)

    def _settle(self, roll: str) -> None:
        rewriter = self.rewriter
        for each in self._settlings.pop(roll, ()):
            stands = each.identity not in self._undone
            if stands or self._latest_roll() != roll:
                self._take_back()
            if self._latest_roll() != roll:
                rewriter.void(each)
                if stands:
                    self._overrule(rewriter.numbers[roll], each, "the other side had played on from")
                continue
            latest, meant = rewriter.cursor.latest or 0, each.numbered(each.entry.before.latest)
            other = rewriter.versions[latest]
            rewriter.settle_again(each, stands)
            if stands and meant and other.identity != meant.identity and latest > self._last_shared:
                self._overrule(latest, other, "the other side settled again later, with")

    def _overrule(self, n: int, loser: Version, why: str) -> None:
        rewriter = self.rewriter
        edit, own = rewriter.entries[n].edit, loser.entry.edit
        if edit and own and own.new:
            self.overruled.setdefault(edit.block, []).append(own.new.text)
        lost = rewriter.entries[rewriter.numbers[loser.identity]]
        self.notes.append(
            f"The sides disagreed on a roll. One settled it with {quoted(lost)}, but {why} "
            f"{quoted(rewriter.entries[rewriter.cursor.undo or n])}, which stands. Both results are on the page."
        )

    def _latest_roll(self) -> str | None:
        latest = self.rewriter.versions.get(self.rewriter.cursor.latest or 0)
        return latest.roll().identity if latest and latest.entry.edit else None

    def _take_back(self, down_to: str | None = None) -> None:
        """Undo the latest entries that do not stand: all of them, or as far as one, if it is among them."""
        rewriter, found = self.rewriter, []
        n = rewriter.cursor.undo
        while n in rewriter.versions and down_to not in found:
            name = rewriter.versions[n].identity
            if name not in self._undone or name not in self._undos:
                break
            found.append(name)
            n = rewriter.entries[n].before.undo
        for name in found if down_to is None or down_to in found else ():
            rewriter.undo(self._undos[name])

    def _redoable(self) -> Iterator[Version]:
        """What had been undone when the sides parted, in the order that /redo would bring it back."""
        rewriter, n = self.rewriter, self.rewriter.cursor.redo
        while n in rewriter.entries and (before := rewriter.entries[n].before).undo in rewriter.versions:
            yield rewriter.versions[before.undo]
            n = before.redo if (before.redo or 0) < n else None

    def _redo_shared(self) -> None:
        names = [each.identity for each in self._redoable()]
        while names and names[-1] in self._undone:
            names.pop()
        for name in names:
            if name not in self._redos:
                break
            self._undone.discard(name)
            self.rewriter.redo(self._redos[name])

    def _tell_of_undos(self) -> None:
        """Only an entry that both sides had is a matter between them."""
        rewriter, stack, n = self.rewriter, set(), self.rewriter.cursor.undo
        while n in rewriter.entries and n not in stack:
            stack.add(n)
            n = rewriter.entries[n].before.undo
        for name, undo in self._undos.items():
            if undo.rewritten or (n := rewriter.numbers.get(name)) is None:
                continue
            entry = quoted(rewriter.entries[n])
            if n in stack and name in self._taken_back:
                self.notes.append(f"One side took back {entry}, but the other had built on it, so it stands.")
            elif n not in stack and n <= self._last_shared:
                self.notes.append(
                    f"One side took back {entry}, from before they parted. It stays off the page, "
                    "though whatever the other side went on to change stays in the game."
                )
