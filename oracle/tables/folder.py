"""Finding the table files under one folder, as cheaply as can be: it happens before every roll."""

import os
import re
from pathlib import Path

from oracle.files import STAMPED, harmless, stamp

Stamps = dict[str, list[int]]  # by path within the folder; empty for what cannot be looked at

YAML = (".yaml", ".yml")


class Watch:
    """Says whether a folder is still as `scan` found it, in half the time of another scan."""

    def __init__(self, folder: str, stamps: Stamps, listings: dict[str, list[str]]) -> None:
        self._folder = folder
        self._listings = listings
        self._files = list(map(os.fsencode, stamps))
        self._stamps = list(map(tuple, stamps.values()))

    def quiet(self) -> bool:
        # Windows cannot open a folder, but there a listing brings the stamps with it, and a scan is quick.
        if not self._files or os.name == "nt":
            return False
        try:
            if any(os.listdir(f"{self._folder}/{prefix}") != names for prefix, names in self._listings.items()):
                return False
            folder = os.open(self._folder, os.O_RDONLY)
            try:
                return [STAMPED(os.stat(file, dir_fd=folder)) for file in self._files] == self._stamps
            finally:
                os.close(folder)
        except OSError:
            return False


def scan(folder: str, endings: tuple[str, ...] = YAML, listings: dict[str, list[str]] | None = None) -> Stamps:
    """`listings` is filled with the names in each folder, for a Watch."""
    found: Stamps = {}
    pending = [("", folder)]
    visited = {folder}
    while pending:
        prefix, path = pending.pop()
        try:
            with os.scandir(path) as listing:
                items = list(listing)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            found[prefix or "."] = []
            continue
        if listings is not None:
            listings[prefix] = [item.name for item in items]
        for item in items:
            name = item.name
            if name[0] == ".":
                continue
            try:
                if item.is_dir():
                    # A link may lead back to a folder already read.
                    if (real := os.path.realpath(item.path)) not in visited:
                        visited.add(real)
                        pending.append((f"{prefix}{name}/", real))
                elif name.lower().endswith(endings):
                    found[prefix + name] = stamp(item.stat())
            except OSError:
                if name.lower().endswith(endings):
                    found[prefix + name] = []
    return found


def is_conflict_copy(name: str) -> bool:
    """Whether a sync tool left this beside the real file."""
    return re.search(r"\.sync-conflict-|\([^()]*(?:conflicted copy|case conflict)", name, re.IGNORECASE) is not None


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder, if it is under that."""
    try:
        return harmless(str(path.relative_to(os.getcwd())))
    except (OSError, ValueError):
        return harmless(str(path))
