"""Comparing the pages with the record, and mending what can be mended."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oracle.access import LeftAlone, require_usable, usable
from oracle.errors import Refusal, reason
from oracle.files import decode, read_file
from oracle.journal.blocks import Recorded, Written, missing, recorded
from oracle.journal.campaign import Campaign
from oracle.journal.copies import JOINING, page_of
from oracle.journal.joining.join import KEPT, join, joinable
from oracle.journal.joining.markers import first_marker
from oracle.journal.markup import COMMENT, plain, tied
from oracle.journal.page import Page, pages_in
from oracle.journal.putting_back import put_back
from oracle.journal.record import TORN
from oracle.names import brief, counted, listed

_MOST_NAMED = 50  # missing entries, for each page


class Findings(NamedTuple):
    problems: list[str]
    restored: int
    entries: int
    joined: Sequence[str] = ()  # what a join did, and where its sides disagreed

    def __str__(self) -> str:
        done = [f"Put back {counted(self.restored, 'entry', 'entries')}."] if self.restored else []
        sound = [f"The journal and the record agree: {counted(self.entries, 'entry', 'entries')}."]
        return "\n".join([*self.joined, *done, *(self.problems or sound)])


def check(campaign: Campaign, restore: bool = False) -> Findings:
    with campaign.locked():
        try:
            record = recorded(campaign)
            campaign.look_over()
            for link in campaign.home.links(campaign.folder).all():
                if link.relative_to(campaign.folder).parts[0] in ("tables", "templates"):
                    usable(link, folder=os.path.isdir(link))
            joined = _join(campaign, record) if restore and _may_need_joining(campaign, record) else []
            if joined:
                record = recorded(campaign)
            return _compared(campaign, record, restore)._replace(joined=joined)
        except OSError as error:
            where = error.filename or campaign.folder
            raise Refusal(f"Cannot {'mend' if restore else 'read'} {where}: {reason(error)}.") from error


def _join(campaign: Campaign, record: Recorded) -> list[str]:
    """A join is not begun if something that it may write is left alone."""
    require_usable(campaign.folder / KEPT, folder=True)
    pages = {*record.blocks, *(page_of(copy.name) for copy in campaign.conflict_copies() if copy.suffix == ".md")}
    for path in (campaign.folder / TORN, campaign.folder / JOINING, *(campaign.page(each).path for each in pages)):
        require_usable(path)
    return join(campaign)


def _may_need_joining(campaign: Campaign, record: Recorded) -> bool:
    texts = {page.number: page.text() for page in pages_in(campaign.folder)}
    if not (_unjoined(campaign) or any(_marker(text, record) for text in texts.values())):
        return False
    # A page under another name would keep its old numbers, so it must have its own name back first.
    elsewhere = {number for numbers in _renamed_pages(campaign).values() for number in numbers}
    gone = (block for page, blocks in missing(texts, record).items() if not texts.get(page) for block in blocks)
    return not any(block.number in elsewhere for block in gone)


def _unjoined(campaign: Campaign) -> list[str]:
    """The signs that the campaign was played in two places."""
    signs = [_conflict(campaign, copy) for copy in campaign.conflict_copies() if joinable(copy)]
    if line := campaign.replay.forked:
        signs.append(
            f"{campaign.record.path.name}:{line}: a merge has left two histories here, "
            "so entry numbers may be doubled and the game may be wrong."
        )
    if (campaign.folder / JOINING).exists():
        signs.append("The joining of two histories was cut short.")
    return signs


def _marker(text: str, record: Recorded) -> int | None:
    return first_marker(text, (block.text for blocks in record.blocks.values() for block in blocks))


def _compared(campaign: Campaign, record: Recorded, restore: bool) -> Findings:
    texts = {page.number: page.text() for page in pages_in(campaign.folder)}
    absent, renamed = missing(texts, record), _renamed_pages(campaign)
    unjoined = _unjoined(campaign)
    problems, restored, restorable = [*campaign.replay.damage, *unjoined], 0, False
    for number in sorted({*texts, *absent}):
        page, text, gone = campaign.page(number), texts.get(number, ""), absent.get(number, [])
        try:
            require_usable(page.path)
        except LeftAlone as error:
            problems.append(f"{error.warning}.")
            continue
        holder = next((name for name, numbers in renamed.items() if any(each.number in numbers for each in gone)), None)
        if holder and not text:
            # Restoring would make a second page, without what the player had added to the first.
            problems.append(f"{holder} holds the entries of {page.path.name}. Give it that name again.")
            continue
        if unjoined:
            # Until the histories are joined, a number does not say which entry is meant.
            continue
        outdated = list(_outdated(text, record.blocks.get(number, []), record.replaced))
        if restore and (gone or outdated):
            campaign.require_writable()
            for block, old in outdated:
                page.change(block.number, old, block.text)
            if gone:
                put_back(page, record.blocks[number], gone, record.openings.get(number, ""))
            restored, gone, outdated = restored + len(gone) + len(outdated), [], []
        restorable = restorable or bool(gone or outdated)
        problems += [_about(page, each, "is missing") for each in gone[:_MOST_NAMED]]
        if len(gone) > _MOST_NAMED:
            problems.append(f"{page.path.name}: {len(gone) - _MOST_NAMED:,} more are missing.")
        problems += [_about(page, each, "is as it was before /instead, and should be") for each, _ in outdated]
        problems += _strays(page, text, record)
    problems += [] if unjoined else _doubled(texts, record)
    problems += [_unusable(copy) for copy in campaign.conflict_copies() if not joinable(copy)]
    if unjoined:
        problems.append(f'To join both sides, and keep every word: oracle check "{campaign.name}" --restore')
    elif restorable:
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
    if line := _marker(text, record):
        yield f"{page.path.name}:{line}: a merge marker. --restore keeps both sides; or keep what you want by hand."


def _doubled(texts: Mapping[int, str], record: Recorded) -> list[str]:
    """Two passages with one number are what a merge leaves when it keeps both pages and only one record."""
    endings: dict[int, set[str]] = {}
    for text in texts.values():
        parts = re.split(COMMENT, text)
        for before, number in zip(parts[::2], parts[1::2], strict=False):
            endings.setdefault(int(number), set()).add(before.rstrip().rpartition("\n")[2])
    if not (numbers := [str(n) for n in sorted(record.numbers & endings.keys()) if len(endings[n]) > 1]):
        return []
    return [
        f"Different passages share the comment of entry {listed(numbers)}. If a merge dropped one side's record, save "
        'that beside this one as "record 2.jsonl", and use --restore. If not, delete the comment that was copied.'
    ]


def _renamed_pages(campaign: Campaign) -> dict[str, set[int]]:
    """The comments in each Markdown file that is not a page."""
    known = {*(page.path for page in pages_in(campaign.folder)), *campaign.conflict_copies()}
    files = (path for path in sorted(campaign.folder.glob("*.md")) if path not in known and os.path.isfile(path))
    others = filter(usable, files)
    return {path.name: set(map(int, re.findall(COMMENT, decode(read_file(path))))) for path in others}


def _conflict(campaign: Campaign, copy: Path) -> str:
    if copy.suffix == ".md":
        return f"{copy.name} is a sync-conflict copy of a page."
    ours, typed = {line.strip() for line in campaign.record.lines()}, []
    for line in read_file(copy).splitlines():
        with suppress(ValueError, KeyError, Refusal):
            if line.strip() not in ours:
                typed.append(f'"{brief(str(campaign.record.parse(line)["line"]))}"')
    only = f"Only it has {listed(typed)}" if typed else "It has nothing that the record lacks"
    return f"{copy.name} is a sync-conflict copy of the record. {only}."


def _unusable(copy: Path) -> str:
    return (
        f"{copy.name} is named like a sync-conflict copy, but no entry can be read in it, so it is left alone. "
        "Take what you want from it, then move it out of the folder."
    )
