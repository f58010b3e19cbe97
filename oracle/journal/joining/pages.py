"""The pages of the joined record. Shared blocks stay where the player has them, and later ones go in order of time."""

from collections.abc import Iterable, Mapping, Sequence

from oracle.journal.blocks import recorded_by
from oracle.journal.joining.cutting import CutPage, Cutter, Cutting, likeness, lines_of
from oracle.journal.joining.gathering import Gatherer, Slot
from oracle.journal.joining.generated import one_front_matter, without_blocks, without_openings
from oracle.journal.joining.history import Histories
from oracle.journal.joining.rewriting import Rewriter
from oracle.journal.markup import comment, plain, tied, without_front_matter
from oracle.names import brief


class PageJoiner:
    def __init__(self, histories: Histories, rewriter: Rewriter, overruled: Mapping[int, Sequence[str]]) -> None:
        self.notes: list[str] = []
        self._histories, self._rewriter, self._overruled = histories, rewriter, overruled
        blocks = recorded_by(rewriter.entries.values()).blocks
        self._standing = {block.number: block for each in blocks.values() for block in each}
        self._new = {n: edit for n in rewriter.added if (edit := rewriter.entries[n].edit) and edit.block == n}
        added = (rewriter.entries[n] for n in rewriter.added)
        self._settled = {each.edit.block for each in added if each.edit and each.kind == "instead"}
        self._first_new = rewriter.added[0] if rewriter.added else rewriter.last + 1
        self._gatherer = Gatherer(self._number_of, self._stays)
        self._cutter = Cutter((), ())

    def joined(self, found: Mapping[int, Sequence[str]], earlier_tries: Iterable[tuple[int, str]]) -> dict[int, str]:
        """The text of each page that may change, from every version of every page."""
        self._cutter = Cutter(self._histories.versions, earlier_tries)
        entries = [self._rewriter.entries[n] for n in self._rewriter.added]
        edited = {each.edit.block: each.edit.page for each in entries if each.edit}
        cut = {number: [self._cutter.cut(number, text) for text in found[number]] for number in sorted(found)}
        touched = {*edited.values(), *(n for n, versions in cut.items() if self._is_touched(versions, edited))}
        cut = {number: cut.get(number, []) for number in sorted(touched)}
        self._drop_strays([page for versions in cut.values() for page in versions])
        heads = {number: self._head(number, versions) for number, versions in cut.items()}
        for versions in filter(None, cut.values()):
            self._gatherer.gather(versions, self._may_repeat)
        rows = self._rows(touched)
        return {number: self._text(heads[number], row) for number, row in rows.items() if row[1:] or cut[number]}

    def _is_touched(self, versions: Sequence[CutPage], edited: Mapping[int, int]) -> bool:
        for cutting in (each for page in versions for each in page.cuttings):
            number = self._number_of(cutting)
            is_stale = not cutting.reworded and cutting.body != self._written(number)
            if is_stale or number != cutting.number or number in edited:
                return True
        return len(versions) > 1

    def _written(self, number: int) -> str:
        """What the joined record has for a block: nothing, if it was undone."""
        return self._standing[number].text if number in self._standing else ""

    def _number_of(self, cutting: Cutting) -> int:
        """0 for a comment that no record knows."""
        return self._rewriter.numbers.get(cutting.alias.identity, 0) if cutting.alias else 0

    def _may_repeat(self, cutting: Cutting) -> bool:
        """Only below a block that one side alone has seen is typed text sure to be that side's own."""
        edit, version = self._new.get(self._number_of(cutting)), cutting.alias and cutting.alias.version
        return not edit or not version or bool(edit.below) or version.rewritten

    def _stays(self, page: CutPage, at: int) -> bool:
        """A later block keeps its place if the player has moved it to another page, or in among the shared ones."""
        cutting = page.cuttings[at]
        if (edit := self._new.get(self._number_of(cutting))) is None or cutting.alias is None:
            return True
        if page.number != edit.page and page.number not in self._cutter.pages[cutting.alias.identity]:
            return True
        above, below = (
            self._number_of(page.cuttings[each]) if 0 <= each < len(page.cuttings) else 0 for each in (at - 1, at + 1)
        )
        if above >= self._first_new or below >= self._first_new or below not in self._standing:
            return False
        return all(self._number_of(each) != below for each in page.cuttings[:at])

    def _drop_strays(self, pages: Sequence[CutPage]) -> None:
        present = {self._number_of(each) for page in pages for each in page.cuttings}
        absent: dict[str, list[str]] = {}
        for number in sorted(self._new.keys() & self._standing.keys() - present):
            text = self._standing[number].text
            absent.setdefault(text.partition("\n")[0], []).append(text)
        for page in pages if absent else ():
            page.head = without_blocks(page.head, absent)
            for cutting in page.cuttings:
                cutting.below = without_blocks(cutting.below, absent)

    def _head(self, number: int, versions: Sequence[CutPage]) -> str:
        """The front matter, and the heading too if more than one side began the page."""
        began = [each.entry for each in self._histories.versions if each.entry.opening and not each.is_revision]
        openings = [each.opening for each in began if each.edit and each.edit.page == number]
        generated = {line for each in openings for line in each.split("\n")}
        now = (each for each in reversed(self._rewriter.entries.values()) if each.opening and each.kind != "undo")
        opening = next((each.opening for each in now if each.edit and each.edit.page == number), "")
        if not any(page.front_matter or page.head.strip() or page.cuttings for page in versions):
            return opening + "\n" if opening else ""
        head = one_front_matter([page.front_matter for page in versions], opening, generated)
        if len(openings) < 2:
            return head
        typed = set(lines_of([text for page in versions for text in (page.head, *(c.below for c in page.cuttings))]))
        for page in versions:
            page.head = without_openings(f"\n{page.head}", generated)[1:]
            for cutting in page.cuttings:
                cutting.below = without_openings(cutting.below, generated)
        heading = without_front_matter(opening + "\n")
        return head + heading if typed.issuperset(lines_of([heading])) else head

    def _rows(self, touched: Iterable[int]) -> dict[int, list[Slot]]:
        slots, rows = self._gatherer.slots, {number: self._gatherer.pages.get(number, [Slot()]) for number in touched}
        placed = {slot: row for row in rows.values() for slot in row}
        for number in sorted({*self._new, *self._overruled}):
            slot, edit = slots.setdefault(number, Slot(number)), self._rewriter.entries[number].edit
            if slot in placed or edit is None or not (slot.cuttings or number in self._standing):
                continue
            if edit.below in slots and (row := placed.get(slots[edit.below])):
                row.insert(row.index(slots[edit.below]) + 1, slot)
            else:
                (row := rows.setdefault(edit.page, [Slot()])).append(slot)
            placed[slot] = row
        return rows

    def _text(self, head: str, row: Sequence[Slot]) -> str:
        parts, spaced = [head], True
        for slot, following in zip(row, [*row[1:], None], strict=True):
            block = self._block(slot) if slot.cuttings or slot.number else ""
            text = "\n\n".join(filter(None, [*slot.above, block]))
            if not (block or slot is row[0]):
                text, spaced = "\n\n".join(filter(None, [text, slot.below.strip("\n")])), False
            else:
                text += slot.below
            if text.strip() or slot is row[0]:
                # A comment whose words were deleted has lost the blank line above it with them.
                stays = spaced and not slot.above and not block.startswith("<!--")
                parts.append(text if stays else _after_blank_line(parts, text))
            # Only between two blocks that have not moved is the spacing the player's own.
            is_shared = following is not None and max(slot.number, following.number) < self._first_new
            spaced = is_shared and slot.next is following and bool(block or (slot is row[0] and slot.below.strip()))
        return "".join(parts).rstrip("\n") + "\n"

    def _block(self, slot: Slot) -> str:
        number = slot.number
        if not number:
            [unknown] = slot.cuttings
            is_taken = self._first_new <= unknown.number <= self._rewriter.last
            return unknown.body if is_taken else unknown.body + unknown.tie + comment(unknown.number)
        written = self._written(number)
        reworded = sorted(
            {each.body: each for each in reversed(slot.cuttings) if each.reworded}.values(),
            key=lambda each: (not each.body, self._is_typed(each.body), slot.cuttings.index(each)),
        )
        untied = [*self._overruled.get(number, ()), *(each.body for each in reworded)]
        if reworded and not self._is_outdated(reworded[0], slot):
            untied.remove(reworded[0].body)
            own = reworded[0].body + (reworded[0].tie if reworded[0].body else "") + comment(number)
        else:
            as_found = next((each for each in slot.cuttings if written and each.body == written), None)
            own = as_found.body + as_found.tie + comment(number) if as_found else written and tied(written, number)
        untied = [each for each in untied if each != written and not self._is_typed(each)]
        if any(each.body in untied for each in reworded):
            self.notes.append(
                f'The sides disagreed on the words of entry {number}, "{brief(plain(reworded[0].body))}". '
                "Both wordings are on the page: delete the one that you do not want."
            )
        return "\n\n".join(filter(None, [*untied, own]))

    def _is_typed(self, text: str) -> bool:
        return all(line in self._gatherer.typed for line in lines_of([text]))

    def _is_outdated(self, reworded: Cutting, slot: Slot) -> bool:
        """Whether one side reworded a result that the other has since settled again."""
        written = self._written(slot.number)
        if not (written and reworded.alias and reworded.body):
            return False
        if slot.number not in self._settled and all(each.body != written for each in slot.cuttings):
            return False
        earlier = (each for each in self._cutter.texts[reworded.alias.identity] if each != written)
        return any(likeness(reworded.body, each) >= likeness(reworded.body, written) for each in earlier)


def _after_blank_line(parts: list[str], text: str) -> str:
    """`text`, set so that exactly one blank line comes between it and `parts`."""
    while parts and not parts[-1].strip("\n"):
        parts.pop()
    if not parts:
        return text
    parts[-1] = parts[-1].rstrip("\n")
    return f"\n\n{text}"
