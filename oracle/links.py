"""Which links in a campaign or a pack are followed. Either may come from anyone, and a link can reach any file."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from oracle.access import LeftAlone, is_link, usable
from oracle.errors import Refusal, reason
from oracle.files import clean_text, read_file, replace
from oracle.own_files import PAGE, is_page_of, is_record_of

TRUSTED = "trusted-links.json"

_RECORD = "record.jsonl"
_LAYERS = ("tables", "templates")


class FolderLinks:
    """Those of one folder. The trust is kept in the home, by each link's name, for the target that it then had."""

    def __init__(self, home: Path, folder: Path) -> None:
        self.home, self.folder = home, folder
        self._key = folder.relative_to(home).as_posix()
        self._file = home / TRUSTED

    def check(self, link: Path) -> None:
        """Raise LeftAlone for a link that is not followed."""
        target, name = self._target(link), link.relative_to(self.folder).as_posix()
        if self._stays_in(name, target) or self._is_trusted(name, target):
            return
        if not self._is_own(name, target):
            which = f'"{self.folder.name}"' if re.search(r"[^\w.-]", self.folder.name) else self.folder.name
            command = f"oracle trust {'--pack ' if self._key.startswith('packs/') else ''}{which}"
            what = f"a link out of the home, to {clean_text(str(target))}"
            raise LeftAlone(link, what, f"If you made it, run {command} to have it followed")
        # The player may go on to reword all that it was known by.
        with suppress(Refusal):
            self._store(self.trusted() | {name: str(target)})

    def trust(self) -> dict[str, str]:
        """Follow every link that now leads out, and give each one's target."""
        found: dict[str, str] = {}
        for link in self.all():
            with suppress(LeftAlone):
                target, name = self._target(link), link.relative_to(self.folder).as_posix()
                if not self._stays_in(name, target):
                    found[name] = str(target)
                    # The walk goes into a linked folder only once that is trusted.
                    self._store(self.trusted() | found)
        self._store(found)
        return found

    def forget(self) -> dict[str, str]:
        """Take all the trust back, and give what it was."""
        found = self.trusted()
        self._store({})
        return found

    def move_to(self, folder: Path) -> None:
        FolderLinks(self.home, folder)._store(self.forget())

    def trusted(self) -> dict[str, str]:
        found = self._stored().get(self._key)
        return {name: str(target) for name, target in found.items()} if isinstance(found, dict) else {}

    def all(self) -> Iterator[Path]:
        """Every link in the folder, and in the linked folders of tables and templates that are followed."""
        pending, visited = [self.folder], set()
        while pending:
            if (real := os.path.realpath(folder := pending.pop())) in visited:
                continue
            visited.add(real)
            with suppress(OSError):
                for path in sorted(folder.iterdir()):
                    if linked := is_link(path.lstat()):
                        yield path
                    is_read = path.relative_to(self.folder).parts[0] in _LAYERS if linked else path.name != ".git"
                    if is_read and os.path.isdir(path) and usable(path, folder=True):
                        pending.append(path)

    def _target(self, link: Path) -> Path:
        target = Path(os.path.realpath(link))
        # At a loop, realpath gives up, and leaves the rest of the way unexamined.
        if any(map(os.path.islink, (target, *target.parents))):
            raise LeftAlone(link, "a link that leads round in a loop")
        if target.name.casefold().startswith(TRUSTED):
            raise LeftAlone(link, "a link to the list of trusted links")
        is_journal = re.fullmatch(f"(?i){PAGE}|{_RECORD}", target.name)
        if is_journal and link.name.startswith((".", "torn-lines")):
            raise LeftAlone(link, "a link that would write over a page or a record")
        return target

    def _stays_in(self, name: str, target: Path) -> bool:
        """The player may have made any of these folders a link."""
        top = name.partition("/")[0]
        homes = [self.home, self.folder.parent, self.folder, *([self.home / top] if top in _LAYERS else [])]
        return any(target.is_relative_to(os.path.realpath(each)) for each in homes)

    def _is_trusted(self, name: str, target: Path) -> bool:
        return any(
            target == Path(known) if name == link else name.startswith(f"{link}/") and target.is_relative_to(known)
            for link, known in self.trusted().items()
        )

    def _is_own(self, name: str, target: Path) -> bool:
        if name == _RECORD:
            return is_record_of(self.folder, target)
        if not re.fullmatch(PAGE, name):
            return False
        record = self.folder / _RECORD
        return is_page_of(self.folder, name, target, record if usable(record) else None)

    def _stored(self) -> dict[str, object]:
        """A list that cannot be read trusts nothing."""
        with suppress(OSError, ValueError):
            if self._file.is_file() and isinstance(found := json.loads(read_file(self._file)), dict):
                return found
        return {}

    def _store(self, links: dict[str, str]) -> None:
        if links != self.trusted():
            kept = {key: each for key, each in (self._stored() | {self._key: links}).items() if each}
            try:
                replace(self._file, json.dumps(kept, indent=2).encode() + b"\n")
            except OSError as error:
                raise Refusal(f"Cannot write {self._file}: {reason(error)}.") from error
