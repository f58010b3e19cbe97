"""Finding the table files under one folder, as cheaply as can be: it happens before every roll."""

import os
import re
from pathlib import Path

from oracle.files import harmless, stamp

Stamps = dict[str, list[int]]  # by path within the folder; empty for what cannot be looked at

YAML = (".yaml", ".yml")


def scan(folder: str, endings: tuple[str, ...] = YAML) -> Stamps:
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
