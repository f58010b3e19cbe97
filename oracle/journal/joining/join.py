"""Joining a campaign's histories on disk. Call it with the campaign locked.

Nothing is changed until a copy has been kept. The pages are written first, and the record only then, so a join
that is cut short can be worked out again from the same lines. JOINING lists the new numbers that the pages may have.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from oracle.errors import Refusal
from oracle.files import decode, encoding_of, read_file, replace, sync_folder, with_retries
from oracle.home import add_gitignore, shown
from oracle.journal.campaign import Campaign
from oracle.journal.copies import JOINING, page_of
from oracle.journal.joining.history import ORIGIN, Histories, read_histories
from oracle.journal.joining.markers import sides
from oracle.journal.joining.pages import PageJoiner
from oracle.journal.joining.rewriting import Rewriter
from oracle.journal.joining.weaving import Weaver
from oracle.journal.markup import COMMENT
from oracle.journal.page import pages_in
from oracle.journal.record import TORN, Record
from oracle.journal.replay import Replay
from oracle.journal.view import View
from oracle.names import counted, listed

KEPT = ".before-joining"


def joinable(copy: Path) -> bool:
    """Whether a file that is named like a conflict copy is one. It may be the player's own notes."""
    try:
        data = read_file(copy)
    except OSError:
        return False
    if copy.suffix == ".md":
        return bool(re.search(COMMENT, decode(data))) or "conflict" in copy.name.lower()
    return not data.strip() or bool(re.search(rb'"version": ?\d', data))


def join(campaign: Campaign) -> list[str]:
    """Make one history of the record, its conflict copies and the pages, and say what was done."""
    campaign.require_writable()
    folder = campaign.folder
    copies = [each for each in campaign.conflict_copies() if joinable(each)]
    pages = {page.path: page.number for page in pages_in(folder)}
    pages |= {each: page_of(each.name) for each in copies if each.suffix == ".md"}
    records = [campaign.record.path, *(each for each in copies if each not in pages)]
    found = {path: read_file(path) for path in (*records, *pages) if path.exists()}

    histories = read_histories(map(Record, records))
    shared_lines = [line + b"\n" for each in histories.shared for line in (*each.damage_above, each.line)]
    shared = Replay(campaign.record, None)
    for line in shared_lines:
        shared.take(line)
    rewriter = Rewriter(histories, shared)
    weaver = Weaver(histories, rewriter)
    weaver.weave()
    tried = _earlier_tries(folder)
    joiner = PageJoiner(histories, rewriter, weaver.overruled)
    texts = joiner.joined(_versions(pages, found, histories), tried)

    kept = _keep(folder, found)
    tried += [(n, rewriter.versions[n].identity) for n in rewriter.added]
    replace(folder / JOINING, "".join(f"{n} {name}\n" for n, name in dict.fromkeys(tried)).encode())
    # A block only ever moves to a later page, so in this order it is always on one.
    for number in sorted(texts, reverse=True):
        path = campaign.page(number).path
        _write(path, _saved_like(found.get(path, b""), texts[number]), found)
    _set_aside(folder / TORN, histories.damaged)
    _remove([each for each in copies if each in pages], found)
    _write(campaign.record.path, b"".join([*shared_lines, *(_line(rewriter, n) for n in rewriter.added)]), found)
    _remove([*records[1:], folder / JOINING], found)
    add_gitignore(folder)
    campaign.read_afresh()

    notes = [*rewriter.disagreements.values(), *weaver.notes, *joiner.notes]
    if histories.damaged:
        notes.append(f"{counted(len(histories.damaged), 'line')} of the record could not be read: see {TORN}.")
    return [*_summary(rewriter, copies), *notes, f"What was found is kept in {shown(kept)}"]


def _summary(rewriter: Rewriter, copies: Sequence[Path]) -> list[str]:
    said = [f"Took in {listed([each.name for each in copies])}."] if copies else []
    if not rewriter.added:
        return [*said, "Joined both sides. They have one history, so every entry keeps its number."]
    entries = counted(len(rewriter.added), "entry", "entries")
    return [*said, f"Joined the histories in order of time: {entries}, numbered afresh from {rewriter.added[0]}."]


def _versions(pages: Mapping[Path, int], found: Mapping[Path, bytes], histories: Histories) -> dict[int, list[str]]:
    edits = (each.entry.edit for each in histories.versions)
    blocks = {edit.new.text for edit in edits if edit and edit.new}
    versions: dict[int, list[str]] = {}
    for path, number in pages.items():
        text = decode(found.get(path, b""))
        apart = sides(text, blocks)
        # A page that lost stray markers, or that only a copy has, counts twice, so that it is written.
        versions.setdefault(number, []).extend(
            apart * 2 if len(apart) == 1 and (apart != [text] or not _is_page(path)) else apart
        )
    return versions


def _is_page(path: Path) -> bool:
    return path.stem.removeprefix("session-").isdigit()


def _line(rewriter: Rewriter, n: int) -> bytes:
    entry, version = rewriter.entries[n], rewriter.versions[n]
    if entry == version.entry:
        return version.line + b"\n"
    return entry.encoded()[:-1] + f',"{ORIGIN}":{json.dumps(version.identity)}}}\n'.encode()


def _earlier_tries(folder: Path) -> list[tuple[int, str]]:
    with suppress(FileNotFoundError):
        listing = decode(read_file(folder / JOINING))
        return [(int(n), name) for n, name in re.findall(r"(?m)^(\d{1,9}) (\S+)$", listing)]
    return []


def _keep(folder: Path, found: Mapping[Path, bytes]) -> Path:
    """The copies are hidden from editors and from git, and none ends in .md or .jsonl."""
    now = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (folder / KEPT / (f"{now}-{n}" if n > 1 else now) for n in count(1))
    kept = next(each for each in names if not each.exists())
    kept.mkdir(parents=True)
    replace(kept.parent / ".gitignore", b"*\n")
    for path, data in found.items():
        replace(kept / f"{path.name}.bak", data)
    sync_folder(folder)
    return kept


def _saved_like(old: bytes, text: str) -> bytes:
    """With the encoding, line ends and byte-order mark that the player's editor gave the page."""
    view = View(old, encoding=encoding_of(old))
    mark = "\ufeff" if old.startswith("\ufeff".encode(view.encoding)) else ""
    return old if text == decode(old) else view.encode(mark + text)


def _set_aside(path: Path, lines: Sequence[bytes]) -> None:
    had = read_file(path) if lines and path.exists() else b""
    if new := [line + b"\n" for line in lines if line not in had]:
        replace(path, had + b"".join(new))


def _write(path: Path, data: bytes, found: Mapping[Path, bytes]) -> None:
    if data != found.get(path):
        replace(path, data, just_before=lambda: _require_unchanged(path, found))


def _remove(paths: Sequence[Path], found: Mapping[Path, bytes]) -> None:
    for path in paths:
        if path in found:
            _require_unchanged(path, found)
        with_retries(path.unlink)
        sync_folder(path.parent)


def _require_unchanged(path: Path, found: Mapping[Path, bytes]) -> None:
    if (read_file(path) if path.exists() else None) != found.get(path):
        raise Refusal(f"{path.name} was being saved by another program just then. Nothing is lost: try again.")
