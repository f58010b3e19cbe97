"""Compare the pages with the record, and put back what is missing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal, reason
from oracle.files import harmless, replace
from oracle.journal.campaign import Campaign
from oracle.journal.markup import COMMENT, plain, without_front_matter
from oracle.journal.page import Page, pages_in
from oracle.journal.story import Written, block_start, missing, recorded
from oracle.names import brief, counted, listed

_MOST_NAMED = 50  # missing entries, for each page


class Findings(NamedTuple):
    problems: list[str]
    restored: int
    entries: int

    def __str__(self) -> str:
        done = [f"Put back {counted(self.restored, 'entry', 'entries')}."] * bool(self.restored)
        sound = [f"The journal and the record agree: {counted(self.entries, 'entry', 'entries')}."]
        return "\n".join([*done, *(self.problems or sound)])


def check(campaign: Campaign, restore: bool = False) -> Findings:
    with campaign.locked():
        record = recorded(campaign)
        problems, restored, absent = list(campaign.ledger.damage), 0, False
        for number in sorted({*record.blocks, *(page.number for page in pages_in(campaign.folder))}):
            page, blocks = campaign.page(number), record.blocks.get(number, [])
            try:
                text = page.text()
                gone = missing(text, blocks)
                if gone and restore:
                    campaign.require_writable()
                    _restore(page, blocks, gone, record.openings.get(number, ""))
                    restored, gone = restored + len(gone), []
            except OSError as error:
                raise Refusal(f"Cannot {'mend' if restore else 'read'} {page.path}: {reason(error)}.") from error
            problems += [
                f'{page.path.name}: entry {each.number} is missing: "{brief(plain(each.text))}"'
                for each in gone[:_MOST_NAMED]
            ]
            problems += [f"{page.path.name}: {len(gone) - _MOST_NAMED:,} more are missing."] * (len(gone) > _MOST_NAMED)
            absent = absent or bool(gone)
            if unknown := sorted(set(map(int, re.findall(COMMENT, text))) - record.numbers):
                problems.append(
                    f"{page.path.name}: the record has no entry {listed(list(map(str, unknown)), 'or')}. "
                    "The text is safe, but the game knows nothing of it. "
                    "Bring back a newer record, or delete those <!--n--> comments."
                )
        problems += [_conflict(campaign, copy) for copy in campaign.conflict_copies()]
        problems += [f'To put back what is missing: oracle check "{campaign.name}" --restore'] * absent
        return Findings(problems, restored, sum(map(len, record.blocks.values())))


def _restore(page: Page, blocks: Sequence[Written], gone: Sequence[Written], opening: str) -> None:
    """Each block goes just before the next one that is there, so after any text of the player's own."""
    if page.is_blank() and opening:
        replace(page.path, harmless(opening).encode() + b"\n")
    text = page.text()
    starts = _starts(text, {block.number: block for block in blocks})
    lost, additions = set(map(id, gone)), []
    line = text.count("\n") + 1
    for block in reversed(blocks):
        if id(block) in lost:
            additions.append((line, block.number, harmless(block.text)))
        else:
            line = starts.get(block.number, line)
    additions.reverse()
    page.insert(sorted(additions, key=lambda each: each[0]))


def _starts(text: str, blocks: dict[int, Written]) -> dict[int, int]:
    """The line on which each block starts."""
    done = len(text) - len(without_front_matter(text))
    line, starts = text.count("\n", 0, done), {}
    for found in re.compile(COMMENT).finditer(text, done):
        before = text[done : found.start()].rstrip()
        start = block_start(before, blocks.get(int(found[1])))
        # What precedes the first newline is still the line of the comment before.
        starts[int(found[1])] = line + (before.count("\n", 0, start) or before.startswith("\n"))
        line, done = line + text.count("\n", done, found.end()), found.end()
    return starts


def _conflict(campaign: Campaign, copy: Path) -> str:
    way_out = "Nothing in it is used or changed. Take what you want from it, then move it out of the folder."
    if copy.suffix == ".md":
        return f"{copy.name} is a sync-conflict copy of a page. {way_out}"
    ours, typed = {line.strip() for line in campaign.record.lines()}, []
    with suppress(OSError):
        for line in copy.read_bytes().splitlines():
            with suppress(ValueError, KeyError, Refusal):
                typed += [f'"{brief(str(campaign.record.parse(line)["line"]))}"'] * (line.strip() not in ours)
    only = f"Only it has {listed(typed)}" if typed else "It has nothing that the record lacks"
    return f"{copy.name} is a sync-conflict copy of the record. {only}. {way_out}"
