"""The pages as they are now, cut at their comments and matched to the record."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from oracle.journal.bounds import COUNT
from oracle.journal.campaign import Campaign
from oracle.journal.entry import RecordEntry
from oracle.journal.markup import COMMENT, as_block, without_front_matter
from oracle.journal.replay import LONG
from oracle.journal.stored import reader
from oracle.rules.events import Event, SceneBegan, Wrote


class Written(NamedTuple):
    """A block that the record expects on a page."""

    number: int
    text: str
    kind: str
    events: Sequence[Event]
    below: int | None = None  # the block whose result this one corrects


class Recorded(NamedTuple):
    blocks: dict[int, list[Written]]  # by page, in page order
    left: dict[int, Written]  # undone, but perhaps still on a page, since the player had reworded them
    openings: dict[int, str]
    numbers: set[int]
    replaced: dict[int, set[str]]  # the texts that a block has had before /instead


class Piece(NamedTuple):
    """A stretch of a page, without comments. With no block, it is what the player added in an editor."""

    text: str
    block: Written | None = None
    mechanics: bool = False
    untouched: bool = False


def recorded(campaign: Campaign) -> Recorded:
    return recorded_by(_entries(campaign))


def recorded_by(entries: Iterable[RecordEntry]) -> Recorded:
    found = Recorded({}, {}, {}, set(), {})
    told: dict[int, tuple[str, Sequence[Event]]] = {}
    for entry in entries:
        with suppress(LookupError):  # The line that it refers to is lost.
            _take(entry, found, told)
    return found


def _entries(campaign: Campaign) -> Iterator[RecordEntry]:
    read = reader(RecordEntry, COUNT, quick=campaign.replay.offset > LONG)
    for line in campaign.record.lines():
        with suppress(ValueError, LookupError):  # The replay reports damaged lines.
            yield read(campaign.record.parse(line))


def _take(entry: RecordEntry, found: Recorded, told: dict[int, tuple[str, Sequence[Event]]]) -> None:
    found.numbers.add(entry.n)
    if entry.edit is None:
        return
    page, number, old, new, below, skipped, _ = entry.edit
    blocks = found.blocks.setdefault(page, [])
    if entry.opening:
        found.openings.setdefault(page, entry.opening)
    if entry.events:
        # A scene that is settled again still has its heading.
        is_scene = entry.kind == "instead" and below is None and any(isinstance(e, SceneBegan) for e in entry.events)
        told[entry.n] = ("scene" if is_scene else entry.kind, entry.events)
    if old and new and not skipped:
        found.replaced.setdefault(number, set()).add(old.text)
    at = _position(blocks, number) if old else None
    if at is not None:
        found.left[number] = blocks.pop(at)
    if new:
        if at is None and below and (above := _position(blocks, below)) is not None:
            at = above + 1
        blocks.insert(len(blocks) if at is None else at, Written(number, new.text, *told[new.entry], below))
        found.left.pop(number, None)


def _position(blocks: Sequence[Written], number: int) -> int | None:
    return next((at for at in range(len(blocks) - 1, -1, -1) if blocks[at].number == number), None)


def missing(texts: Mapping[int, str], record: Recorded) -> dict[int, list[Written]]:
    """The blocks whose comments are on no page, by the page they belong to. After a merge, two may share a number."""
    absent = Counter(block.number for blocks in record.blocks.values() for block in blocks)
    shared = {number for number, count in absent.items() if count > 1}
    absent -= Counter(int(number) for text in texts.values() for number in re.findall(COMMENT, text))
    doubtful = [(page, block) for page, blocks in record.blocks.items() for block in blocks if block.number in absent]
    gone = set()
    # Of two blocks with one number, the one whose text is still on its page is the last to count as gone.
    for _, block in sorted(doubtful, key=lambda it: it[1].number in shared and it[1].text in texts.get(it[0], "")):
        if absent[block.number]:
            absent[block.number] -= 1
            gone.add(id(block))
    found: dict[int, list[Written]] = {}
    for page, block in doubtful:
        if id(block) in gone:
            found.setdefault(page, []).append(block)
    return found


def by_number(record: Recorded) -> dict[int, list[Written]]:
    """Every block that may be on some page, since the player can move them. One that was undone tells no events."""
    found = {number: [block._replace(events=())] for number, block in record.left.items()}
    for blocks in record.blocks.values():
        for block in blocks:
            found.setdefault(block.number, []).append(block)
    return found


def pieces(text: str, blocks: Mapping[int, Sequence[Written]]) -> Iterator[Piece]:
    """A page's text, without its front matter. `blocks` are from `by_number`."""
    *parts, rest = re.split(COMMENT, without_front_matter(text))
    for before, number in zip(parts[::2], parts[1::2], strict=True):
        before = before.rstrip().lstrip(" \t")
        block = _meant(before, blocks.get(int(number), ()))
        start = block_start(before, block)
        if added := before[:start].strip() and before[:start].strip("\n"):
            if _one_passage(before, block):
                start = 0
            else:
                yield Piece(added)
        if own := before[start:].strip("\n"):
            yield from _told(own, block)
    if rest.strip():
        yield Piece(rest.lstrip(" \t").strip("\n"))


def _meant(before: str, blocks: Sequence[Written]) -> Written | None:
    """After a merge, two blocks may share a number. In doubt it is the prose, which no export leaves out."""
    if len(blocks) < 2:
        return blocks[0] if blocks else None
    return max(blocks, key=lambda each: (before.endswith(each.text), each.kind == "prose"))


def _one_passage(before: str, block: Written | None) -> bool:
    """Reworded prose may have a blank line inside a list or a code fence, and must not be cut there."""
    if block and (block.kind != "prose" or before.endswith(block.text)):
        return False
    return as_block(before) == before.strip("\n")


def block_start(before: str, block: Written | None) -> int:
    """Where the block that ends this text starts: it is as written, or else the last run of non-blank lines."""
    if block and before.endswith(block.text) and before[: -len(block.text)][-1:] in "\n":
        return len(before) - len(block.text)
    return max((blank.end() for blank in re.finditer(r"\n[ \t]*(?=\n)", before)), default=-1) + 1


def _told(text: str, block: Written | None) -> Iterator[Piece]:
    untouched = block is not None and text == block.text
    if block and block.kind in ("scene", "session"):
        # The heading is story, and the quotes around it are mechanics.
        for at, part in enumerate(re.split(r"(?m)((?:^>.*\n?)+)", text)):
            if part.strip():
                yield Piece(part.strip("\n"), block, bool(at % 2), untouched)
    elif block and block.kind != "prose" and block.events and isinstance(block.events[0], Wrote):
        # Prose that leads up to a question is a paragraph of its own. Once reworded, it is no part of `text`.
        prose, _, roll = text.partition("\n\n") if untouched and block.below is None else ("", "", text)
        yield from [Piece(prose)] if roll and prose else []
        yield Piece(roll or prose, block, True, block.text.endswith(roll))
    else:
        yield Piece(text, block, block is not None and block.kind != "prose", untouched)
