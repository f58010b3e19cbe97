"""Every version of the pages gathered into one place for each block, with the text that was typed around it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from oracle.journal.joining.cutting import CutPage, Cutting, lines_of, paragraphs


@dataclass(eq=False)
class Slot:
    """A block's place on a joined page. The head of a page is one with no block."""

    number: int = 0  # in the joined record
    cuttings: list[Cutting] = field(default_factory=list)
    above: list[str] = field(default_factory=list)  # paragraphs typed by hand
    below: str = ""  # as it was typed, with its line ends
    next: "Slot | None" = None  # what followed it, so that the spacing between the two can stay as it is


class Gatherer:
    """`number_of` gives a cutting's number in the joined record, and `stays` says that it keeps its place."""

    def __init__(self, number_of: Callable[[Cutting], int], stays: Callable[[CutPage, int], bool]) -> None:
        self.slots: dict[int, Slot] = {}
        self.pages: dict[int, list[Slot]] = {}  # the head, and then the slots that keep their places
        self.typed: Counter[str] = Counter()  # the lines typed by hand that have been kept
        self._number_of, self._stays = number_of, stays
        self._spare: Counter[str] = Counter()  # those that the present version has not yet repeated

    def gather(self, versions: Sequence[CutPage], may_repeat: Callable[[Cutting], bool]) -> None:
        """Take in the versions of one page. What was typed below a block that `may_repeat` is kept only once."""
        typed = [set(lines_of([each.head, *(cutting.below for cutting in each.cuttings)])) for each in versions]
        for page in versions:
            self._spare = self.typed.copy()
            self._gather(page, set.intersection(*typed), may_repeat if page is not versions[0] else lambda _: False)

    def _gather(self, page: CutPage, common: Collection[str], may_repeat: Callable[[Cutting], bool]) -> None:
        repeats = page.number in self.pages
        row = self.pages.setdefault(page.number, [Slot()])
        slot = anchor = row[0]
        text, above = page.head, None
        for at, cutting in enumerate(page.cuttings):
            number, stays = self._number_of(cutting), self._stays(page, at)
            known = self.slots.get(number)
            following = known or Slot(number)
            if number:
                self.slots[number] = following
            if stays and not known:
                row.insert(len(row) if anchor is row[-1] else row.index(anchor) + 1, following)
            lead: list[str] = []
            if above and cutting.number <= above.number and text[:1] == "\n" and text[1:2].strip():
                # Where one side's text was put straight after the other's, git leaves no blank line between them.
                text, lead = "\n", paragraphs(text)
            elif slot is anchor and not stays:
                text, lead = _parted(text, common)
            self._keep(slot, text, repeats, following)
            following.above += self._unrepeated(lead)
            following.cuttings.append(cutting)
            anchor = following if stays and (not known or following in row) else anchor
            slot, text, above, repeats = following, cutting.below, cutting, bool(known) or may_repeat(cutting)
        self._keep(slot, text, repeats, None)

    def _keep(self, slot: Slot, text: str, repeats: bool, following: Slot | None) -> None:
        found = paragraphs(text)
        kept = self._unrepeated(found) if repeats else self._counted(found)
        if not slot.below and kept == found and len(slot.cuttings) < 2:
            slot.below, slot.next = text, following
        elif kept:
            slot.below, slot.next = "\n\n".join([slot.below.rstrip("\n"), *kept]) + "\n", None

    def _counted(self, found: list[str]) -> list[str]:
        self.typed.update(lines_of(found))
        self._spare.update(lines_of(found))
        return found

    def _unrepeated(self, found: Iterable[str]) -> list[str]:
        kept = []
        for paragraph in found:
            lines = lines_of([paragraph])
            if all(self._spare[line] > 0 for line in lines):
                self._spare.subtract(lines)
            else:
                kept.append(paragraph)
                self.typed.update(lines)
        return kept


def _parted(text: str, common: Collection[str]) -> tuple[str, list[str]]:
    """What every side has stays below the last shared block. The rest leads up to this side's first."""
    found = paragraphs(text)
    own = next((at for at, each in enumerate(found) if any(line not in common for line in lines_of([each]))), None)
    if own is None or (own == 0 and text[:1] == " "):
        return text, []
    start = len(text)
    for paragraph in reversed(found[own:]):
        start = text.rindex(paragraph, 0, start)
    return text[:start], found[own:]
