"""Writing a new campaign in bulk. It is built in a hidden folder, and gets its name only when it is whole."""

import os
import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal, reason
from oracle.files import flush, opened, sync_folder, with_retries, write_all
from oracle.home import RECORD, Home, add_gitignore, checked_name
from oracle.importing.outline import Paragraphs
from oracle.journal.entry import Block, Edit, RecordEntry
from oracle.journal.markup import comment, tied
from oracle.journal.page import Page
from oracle.journal.record import Cursor
from oracle.journal.stored import differing
from oracle.names import exact
from oracle.rules.events import Event, Wrote
from oracle.rules.evolve import evolve
from oracle.rules.state import State

_UNFINISHED = ".importing-"
_ABANDONED_AFTER = 24 * 60 * 60  # seconds
# A comment at the end of a link's definition, or of indented code, would become part of it.
_NEEDS_ITS_LINE = r" {0,3}\[[^\[\]^]+\]:|    |\t"


class NewPage(NamedTuple):
    source: str
    opening: str
    blocks: Sequence[Paragraphs]


def require_new(home: Home, name: str) -> None:
    if taken := exact(checked_name(name), home.campaigns()):
        raise Refusal(
            f"There is already a campaign called {taken}, and an import starts a new one. Choose another name."
        )


def save(
    home: Home,
    name: str,
    pages: Sequence[NewPage],
    standing: Sequence[Event],
    copies: Mapping[str, Path],
    step: Callable[[], None],
) -> State:
    """`standing` sets up the cast, threads and clocks. `step` is called for each block and each copy."""
    with _unfinished(home, name) as folder:
        record, state = list[bytes](), State()
        texts = {number: [_unforged(page.opening)] for number, page in enumerate(pages, 1)}
        for entry, state in _entries(pages, standing):  # noqa: B007
            assert entry.edit and entry.edit.new
            record.append(entry.encoded() + b"\n")
            texts[entry.edit.page].append(_tied(entry.edit.new.text, entry.n))
            step()
        for number, blocks in texts.items():
            _write(Page(folder, number).path, ("\n\n".join(blocks) + "\n").encode())
        for place, path in copies.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / place)
            step()
        _write(folder / RECORD, b"".join(record))
        add_gitignore(folder)
    return state


def _entries(pages: Sequence[NewPage], standing: Sequence[Event]) -> Iterator[tuple[RecordEntry, State]]:
    """The cursor never has an entry to undo, nor a time, so that play goes on from here on a new page."""
    at = datetime.now().astimezone().isoformat(timespec="seconds")
    state, cursor, n, last = State(), Cursor(), 0, sum(len(page.blocks) for page in pages)
    for number, page in enumerate(pages, 1):
        opening = _unforged(page.opening)
        for block in page.blocks:
            n, text = n + 1, _unforged(block.text)
            # The Lonelog export numbers each block of kind scene, which would give S1 a second number.
            is_scene = bool(block.scenes) and not block.is_numbered
            events = (*(() if is_scene else (Wrote(text),)), *block.scenes, *(standing if n == last else ()))
            after = reduce(evolve, events, state)
            entry = RecordEntry(
                n,
                at,
                "scene" if is_scene else "prose",
                f"oracle import {page.source}",
                before=cursor,
                after=Cursor(number),
                events=events,
                was={} if after is state else differing(state, after),
                edit=Edit(number, n, new=Block(text, n)),
                opening=opening,
            )
            yield entry, after
            state, cursor, opening = after, entry.after, ""


def _unforged(text: str) -> str:
    """Text with nothing that would pass for an entry's comment, or for the marker of a merge."""
    return re.sub(r"(?m)^(?=<{7} )", " ", re.sub(r"<!--(?=\d+-->)", r"<\\!--", text))


def _tied(text: str, number: int) -> str:
    is_apart = re.match(_NEEDS_ITS_LINE, text.rpartition("\n")[2])
    return f"{text}\n{comment(number)}" if is_apart else tied(text, number)


def _write(path: Path, data: bytes) -> None:
    with opened(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL) as descriptor:
        write_all(descriptor, data)
        flush(descriptor)


@contextmanager
def _unfinished(home: Home, name: str) -> Iterator[Path]:
    folder = home.journals / f"{_UNFINISHED}{os.urandom(6).hex()}"
    try:
        folder.mkdir(parents=True)
        _clear_abandoned(home)
        yield folder
        sync_folder(folder)
        require_new(home, name)
        with_retries(lambda: os.rename(folder, home.journals / name))
    except OSError as error:
        raise Refusal(f"Cannot make {home.journals / name}: {reason(error)}. Nothing was imported.") from error
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    sync_folder(home.journals)


def _clear_abandoned(home: Home) -> None:
    """A power cut gives an import no time to tidy up."""
    for folder in home.journals.glob(f"{_UNFINISHED}{'[0-9a-f]' * 12}"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(folder)
