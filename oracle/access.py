"""Whether a file may be opened, and when: a shared folder can hold anything, and Windows lets programs hold files."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 4.0  # seconds to wait for a file that another program holds
_JUNCTION = 0xA0000003  # the tag of Windows' other kind of link

_watched: dict[str, Callable[[Path, Path], None]] = {}
_passed_over: dict[Path, str] = {}
_gave_up = False


class LeftAlone(OSError):
    """A link that is not followed, or something that is no ordinary file. `warning` says so, with the way out."""

    def __init__(self, path: Path, what: str, way_out: str = "Move or delete it") -> None:
        super().__init__(errno.EINVAL, f"it is {what}, and is left alone. {way_out}", str(path))
        self.warning = f"{path} is {what}, and is left alone. {way_out}"


def watch(parent: Path, check_link: Callable[[Path, Path], None]) -> None:
    """Each folder in `parent` may come from anyone. `check_link(folder, link)` raises for a link not to follow."""
    _watched[str(parent)] = check_link


def is_link(status: os.stat_result) -> bool:
    return stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION


def require_usable(path: str | Path, *, folder: bool = False) -> None:
    """Raise LeftAlone unless the way to a watched file is safe, and it is an ordinary one or is not there."""
    parts = str(path).replace("/", os.sep).split(os.sep)
    for at in range(1, len(parts) - 1):
        if (check_link := _watched.get(os.sep.join(parts[:at]))) and parts[at] != "..":
            _walk(os.sep.join(parts[: at + 1]), parts[at + 1 :], check_link, folder)


def _walk(top: str, steps: list[str], check_link: Callable[[Path, Path], None], folder: bool) -> None:
    place = top
    try:
        for step in steps:
            place += os.sep + step
            if is_link(status := os.lstat(place)):
                check_link(Path(top), Path(place))
                status = os.stat(place)
    except (FileNotFoundError, NotADirectoryError):
        return
    if not (stat.S_ISDIR if folder else stat.S_ISREG)(status.st_mode):
        what = "not a folder" if folder else "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
        raise LeftAlone(Path(place), what)


def usable(path: str | Path, *, folder: bool = False) -> bool:
    """For what play can do without. If it is left alone, `take_warnings` says why."""
    try:
        require_usable(path, folder=folder)
    except LeftAlone as error:
        _passed_over[Path(error.filename)] = f"{error.warning}."
        return False
    except OSError:
        pass  # Opening it will meet the same fault, and report it.
    return True


def take_warnings(*folders: Path) -> list[str]:
    """About what has been passed over in these folders since the last call."""
    return [_passed_over.pop(path, "") for path in list(_passed_over) if any(map(path.is_relative_to, folders))]


def with_retries(action: Callable[[], T], writing: Path | None = None) -> T:
    """Windows refuses a file while an editor, a sync tool or a scanner holds it, as they briefly do.

    It refuses a forbidden file in the same words. So there is no wait for `writing` if that is marked read-only,
    and after one wait in vain there is no other until `renew_patience`.
    """
    global _gave_up
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return action()
        except PermissionError:
            if sys.platform != "win32" or _gave_up or (writing and _is_read_only(writing)):
                raise
            _gave_up = time.monotonic() > deadline
        time.sleep(0.02)


def renew_patience() -> None:
    global _gave_up
    _gave_up = False


def _is_read_only(path: Path) -> bool:
    return os.path.exists(path) and not os.stat(path).st_mode & stat.S_IWUSR
