"""Comparing the pages with the record, and putting missing blocks back around whatever the player has there now."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal, reason
from oracle.files import clean_text, decode, replace
from oracle.journal.blocks import Recorded, Written, block_start, missing, recorded
from oracle.journal.campaign import Campaign
from oracle.journal.markup import COMMENT, plain, tied, without_front_matter
from oracle.journal.page import Page, pages_in
from oracle.names import brief, counted, listed

_MOST_NAMED = 50  # missing entries, for each page


class Findings(NamedTuple):
    problems: list[str]
    restored: int
    entries: int

    def __str__(self) -> str:
        done = [f"Put back {counted(self.restored, 'entry', 'entries')}."] if self.restored else []
        sound = [f"The journal and the record agree: {counted(self.entries, 'entry', 'entries')}."]
        return "\n".join([*done, *(self.problems or sound)])


def check(campaign: Campaign, restore: bool = False) -> Findings:
    with campaign.locked():
        try:
            return _compared(campaign, recorded(campaign), restore)
        except OSError as error:
            where = error.filename or campaign.folder
            raise Refusal(f"Cannot {'mend' if restore else 'read'} {where}: {reason(error)}.") from error


def _compared(campaign: Campaign, record: Recorded, restore: bool) -> Findings:
    texts = {page.number: page.text() for page in pages_in(campaign.folder)}
    absent, renamed = missing(texts, record), _renamed_pages(campaign)
    problems, restored, restorable = list(campaign.replay.damage), 0, False
    for number in sorted({*texts, *absent}):
        page, text, gone = campaign.page(number), texts.get(number, ""), absent.get(number, [])
        holder = next((name for name, numbers in renamed.items() if any(each.number in numbers for each in gone)), None)
        if holder and not text:
            # Restoring would make a second page, without what the player had added to the first.
            problems.append(f"{holder} holds the entries of {page.path.name}. Give it that name again.")
            continue
        outdated = list(_outdated(text, record.blocks.get(number, []), record.replaced))
        if restore and (gone or outdated):
            campaign.require_writable()
            for block, old in outdated:
                page.change(block.number, old, block.text)
            if gone:
                _put_back(page, record.blocks[number], gone, record.openings.get(number, ""))
            restored, gone, outdated = restored + len(gone) + len(outdated), [], []
        restorable = restorable or bool(gone or outdated)
        problems += [_about(page, each, "is missing") for each in gone[:_MOST_NAMED]]
        if len(gone) > _MOST_NAMED:
            problems.append(f"{page.path.name}: {len(gone) - _MOST_NAMED:,} more are missing.")
        problems += [_about(page, each, "is as it was before /instead, and should be") for each, _ in outdated]
        problems += _strays(page, text, record)
    problems += [_conflict(campaign, copy) for copy in campaign.conflict_copies()]
    if restorable:
        problems.append(f'To put back what is missing: oracle check "{campaign.name}" --restore')
    return Findings(problems, restored, sum(map(len, record.blocks.values())))


def _about(page: Page, block: Written, what: str) -> str:
    return f'{page.path.name}: entry {block.number} {what}: "{brief(plain(block.text))}"'


def _outdated(text: str, blocks: Sequence[Written], replaced: Mapping[int, set[str]]) -> Iterator[tuple[Written, str]]:
    """Blocks that a stale editor has put back, word for word, to an earlier result."""
    candidates = [block for block in blocks if block.number in replaced]
    endings = set(text.split("\n")) if candidates else set()
    for block in candidates:
        for old in replaced[block.number] - {block.text}:
            whole = tied(old, block.number)
            on_page = whole.rpartition("\n")[2] in endings and f"\n{whole}\n" in f"\n{text}\n"
            if on_page and tied(block.text, block.number) not in text:
                yield block, old


def _strays(page: Page, text: str, record: Recorded) -> Iterator[str]:
    """What is on a page and should not be. It is the player's to remove."""
    numbers = set(map(int, re.findall(COMMENT, text)))
    if unknown := sorted(numbers - record.numbers):
        yield (
            f"{page.path.name}: the record has no entry {listed(list(map(str, unknown)), 'or')}. "
            "The text is safe, but the game knows nothing of it. Bring back a newer record, or delete those comments."
        )
    for number in sorted(numbers & record.left.keys()):
        if f"\n{tied(record.left[number].text, number)}\n" in f"\n{text}\n":
            yield _about(page, record.left[number], "was undone, yet is on the page. Delete it, or just its comment")
    if marker := re.search(r"(?m)^<{7} ", text):
        line = text.count("\n", 0, marker.start()) + 1
        yield f"{page.path.name}:{line}: a merge marker. Keep what you want, and delete the markers."


def _renamed_pages(campaign: Campaign) -> dict[str, set[int]]:
    """The comments in each Markdown file that is not a page."""
    known = {*(page.path for page in pages_in(campaign.folder)), *campaign.conflict_copies()}
    others = (path for path in sorted(campaign.folder.glob("*.md")) if path not in known and path.is_file())
    return {path.name: set(map(int, re.findall(COMMENT, decode(path.read_bytes())))) for path in others}


def _conflict(campaign: Campaign, copy: Path) -> str:
    way_out = "Nothing in it is used or changed. Take what you want from it, then move it out of the folder."
    if copy.suffix == ".md":
        return f"{copy.name} is a sync-conflict copy of a page. {way_out}"
    ours, typed = {line.strip() for line in campaign.record.lines()}, []
    with suppress(OSError):
        for line in copy.read_bytes().splitlines():
            with suppress(ValueError, KeyError, Refusal):
                if line.strip() not in ours:
                    typed.append(f'"{brief(str(campaign.record.parse(line)["line"]))}"')
    only = f"Only it has {listed(typed)}" if typed else "It has nothing that the record lacks"
    return f"{copy.name} is a sync-conflict copy of the record. {only}. {way_out}"


def _put_back(page: Page, blocks: Sequence[Written], gone: Sequence[Written], opening: str) -> None:
    """Each missing block goes just before the next one that is there, so after any text of the player's own."""
    if opening and not page.text().strip():
        replace(page.path, clean_text(opening).encode() + b"\n")
    # Where only the comment was lost, only the comment goes back.
    lines = set(page.text().split("\n"))
    retied = {id(each) for each in gone if each.text.rpartition("\n")[2] in lines and page.tie(each.number, each.text)}
    lost = set(map(id, gone)) - retied
    text = page.text()
    starts, additions = _starts(text, {block.number: block for block in blocks}), []
    line = text.count("\n") + 1
    for block in reversed(blocks):
        if id(block) in lost:
            additions.append((line, block.number, clean_text(block.text)))
        else:
            line = starts.get(block.number, line)
    additions.reverse()
    page.insert(sorted(additions, key=lambda each: each[0]))


def _starts(text: str, blocks: dict[int, Written]) -> dict[int, int]:
    """The line on which each block starts."""
    done = len(text) - len(without_front_matter(text))
    line, starts = text.count("\n", 0, done), dict[int, int]()
    for found in re.compile(COMMENT).finditer(text, done):
        before, block = text[done : found.start()].rstrip(), blocks.get(int(found[1]))
        start = block_start(before, block)
        if block and "\n\n" in block.text and not before.endswith(block.text):
            # Several paragraphs, reworded: going in between them could land inside a list or a code fence.
            start = max(0, before.find(block.text.partition("\n")[0]))
        # What precedes the first newline is still the line of the comment before.
        starts[int(found[1])] = line + max(before.count("\n", 0, start), 1 if starts else 0)
        line, done = line + text.count("\n", done, found.end()), found.end()
    return starts
