"""A campaign's folder: its record and its pages, kept in step under one lock."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.access import LeftAlone, renew_patience, require_usable, take_warnings, usable
from oracle.errors import Refusal, reason
from oracle.home import RECORD, Home, Layer, add_gitignore
from oracle.journal import lock
from oracle.journal.copies import JOINING, conflict_copies
from oracle.journal.editing import edit_page
from oracle.journal.page import Page, highest_of, pages_in
from oracle.journal.record import IDLE, TORN, Record
from oracle.journal.replay import Replay
from oracle.names import brief

if TYPE_CHECKING:
    from oracle.journal.entry import RecordEntry

_FILES = (".draft", ".history", ".lock", ".gitignore", JOINING, TORN, "session-", "record")  # how their names begin
_FOLDERS = ("tables", "templates", ".before-joining")
_MERGED = (
    "The record is a merge of two histories, so entry numbers may be doubled and the game may be wrong. "
    "/check --restore joins them."
)


class Campaign:
    def __init__(self, home: Home, folder: Path) -> None:
        self.home = home
        self.folder = folder
        self.name = folder.name
        self.record = Record(folder / RECORD)
        self.replay = Replay(self.record, home.cache, home.progress)
        self._warned: set[str] = set()
        take_warnings(folder, home.packs)  # Those from before it was opened may no longer hold.
        names = self.look_over()
        self._notices = [
            f"{name} looks like a sync conflict, and is not in play: see /check." for name in conflict_copies(names)
        ]
        if JOINING in names:
            self._notices.append("The joining of two histories was cut short. /check --restore finishes it.")
        self._told: set[str] = set()
        self._cannot_write: OSError | None = None
        self.refresh()
        self._notices += [
            f"The pack {brief(name)} is missing, so play goes on without it. /pack add PATH installs it, "
            f"and /pack off {brief(name)} ends this warning."
            for name in self.replay.state.packs
            if not home.has_pack(name)
        ]

    def refresh(self) -> None:
        """Catch up with other processes, and mend what a crash left. The lock is only needed for mending."""
        renew_patience()
        self._catch_up()
        if self.replay.unfinished or self.replay.torn:
            with self.locked():
                pass

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The right to write. A folder that cannot give it can still be read, so only `commit` is refused."""
        renew_patience()
        self._require_folder()
        with ExitStack() as held:
            try:
                held.callback(lock.acquire(self.folder / ".lock"))
                self._cannot_write = None
            except OSError as error:
                self._cannot_write = error
            self._catch_up()
            self._mend()
            yield

    def commit(self, entry: "RecordEntry") -> None:
        """Put an entry on disk, in the record and on its page, or in neither."""
        try:
            self.require_writable()
            self.record.append(entry.encoded(), lambda: edit_page(self.folder, entry))
        except LeftAlone as error:
            raise Refusal(f"Not saved: {error.warning}. Nothing has changed; try the line again then.") from error
        except OSError as error:
            where = Path(error.filename).parent if error.filename else self.folder
            raise Refusal(
                f"Not saved: {reason(error)} in {where}. Nothing has changed; mend that, and try the line again."
            ) from error
        self.replay.catch_up(ours=True)
        add_gitignore(self.folder)

    def require_writable(self) -> None:
        if self._cannot_write:
            raise self._cannot_write

    def layers(self, kind: str) -> list[Layer]:
        """Of "tables" or "templates", with the packs that are on."""
        return self.home.layers(kind, self.folder, self.replay.state.packs)

    def page(self, number: int | None = None) -> Page:
        """The page with this number, or the latest."""
        return Page(self.folder, number or self.replay.cursor.page or 1)

    def next_page(self) -> Page:
        """Where the next entry goes: four idle hours start a new play session."""
        cursor = self.replay.cursor
        return self.usable_page(cursor.page + 1 if time.time() - cursor.played >= IDLE else cursor.page)

    def usable_page(self, number: int) -> Page:
        """The page with this number. If that is left alone, play goes on with the next."""
        page = self.page(number)
        while not usable(page.path):
            page = self.page(page.number + 1)
        return page

    def conflict_copies(self) -> list[Path]:
        return [self.folder / name for name in conflict_copies(os.listdir(self.folder))]

    def take_notices(self) -> list[str]:
        """What the player should hear of, once."""
        merged = [_MERGED] if self.replay.forked else []
        found = [*merged, *self.replay.damage]
        new = [each for each in found if each not in self._told]
        more = [f"{len(new) - 3:,} more lines of the record cannot be read: see /check."] if len(new) > 3 else []
        notices, self._notices, self._told = [*self._notices, *new[:3], *more], [], set(found)
        passed_over = [each for each in take_warnings(self.folder, self.home.packs) if each not in self._warned]
        self._warned.update(passed_over)
        return [*notices, *passed_over]

    def read_afresh(self) -> None:
        """After the record has been rewritten, when what was noticed about the old one no longer holds."""
        self._notices = [each for each in self._notices if "/check" not in each]
        self._catch_up()

    def look_over(self) -> list[str]:
        """The names in the folder. A listing says which are no ordinary files, so only those are looked at."""
        with os.scandir(self.folder) as listing:
            items = list(listing)
        for item in items:
            if item.name in _FOLDERS and item.is_symlink():
                usable(item.path, folder=True)
            elif item.name.startswith(_FILES) and "." in item.name and not item.is_file(follow_symlinks=False):
                usable(item.path)
        return [item.name for item in items]

    def _require_folder(self) -> None:
        if not self.folder.is_dir():
            raise Refusal(f"{self.folder} has been moved or deleted. Put it back, or switch with /campaign NAME.")

    def _catch_up(self) -> None:
        self._require_folder()
        try:
            # The snapshot would answer for a linked record without its being opened.
            require_usable(self.record.path)
            if self.replay.catch_up():
                self._look_for_newer_pages()
        except OSError as error:
            raise Refusal(f"Cannot read {error.filename or self.record.path}: {reason(error)}.") from error

    def _look_for_newer_pages(self) -> None:
        """A record from an older backup, or a lost one, must not give out numbers that the pages already have."""
        numbers: list[int] = []
        for page in pages_in(self.folder):
            with suppress(OSError):
                numbers += page.numbers(whole=True)
        if (highest := highest_of(numbers, self.replay.last)) > self.replay.last:
            self.replay.reserve(highest)
            self._notices.append("The pages have entries that the record lacks, so the game may be behind: see /check.")

    def _mend(self) -> None:
        try:
            if entry := self.replay.unfinished:
                self.require_writable()
                edit_page(self.folder, entry, resuming=True)
                self.record.finish()
                self._notices.append(f'The last line was cut short, and has now been saved: "{brief(entry.line)}"')
            elif self.replay.torn:
                self.require_writable()
                file = self.record.set_aside(self.replay.offset).name
                self._notices.append(
                    f"The last line was cut off before it was saved. What there was of it is in {file}."
                )
            else:
                return
        except OSError as error:
            self._cannot_write = error
        with suppress(OSError):
            self.replay.catch_up(ours=True)
