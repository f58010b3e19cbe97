"""Finding the table files under one folder, as cheaply as can be: it happens before every roll."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from oracle.access import usable
from oracle.files import STAMPED, clean_text

Stamps = dict[str, tuple[int, ...]]  # each file's stamp by its path in the folder, empty if it cannot be looked at

YAML = (".yaml", ".yml")


def scan(folder: str, endings: tuple[str, ...] = YAML, layer: Path | None = None) -> Stamps:
    """`layer` is the folder before its links were resolved, by which those that are left alone are known."""
    found: Stamps = {}
    pending = [("", folder)] if not layer or usable(layer, folder=True) else []
    visited = {folder}
    while pending:
        prefix, path = pending.pop()
        try:
            with _opened(path) as opened, os.scandir(opened) as listing:
                for item in listing:
                    name = item.name
                    if name[0] == ".":
                        continue
                    try:
                        is_folder = item.is_dir()
                        may_lead_out = is_folder or item.is_symlink()
                        if may_lead_out and layer and not usable(layer / prefix / name, folder=is_folder):
                            continue
                        if is_folder:
                            # A link may lead back to a folder already read.
                            if (real := os.path.realpath(os.path.join(path, name))) not in visited:
                                visited.add(real)
                                pending.append((f"{prefix}{name}/", real))
                        elif name.lower().endswith(endings):
                            found[prefix + name] = STAMPED(item.stat())
                    except OSError:
                        if name.lower().endswith(endings):
                            found[prefix + name] = ()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            found[prefix or "."] = ()
    return found


@contextmanager
def _opened(folder: str) -> Iterator[Any]:
    """Looking at files through their open folder spares the system a walk down each path. Windows has no need."""
    if sys.platform == "win32":
        yield folder
    else:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            yield descriptor
        finally:
            os.close(descriptor)


def is_conflict_copy(name: str) -> bool:
    """Whether a file name is one that a sync tool gives to a copy it leaves beside the real file."""
    return re.search(r"\.sync-conflict-|\([^()]*(?:conflicted copy|case conflict)", name, re.IGNORECASE) is not None


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder, if it is under that."""
    try:
        return clean_text(str(path.relative_to(os.getcwd())))
    except (OSError, ValueError):
        return clean_text(str(path))
