"""The lock on a campaign. The system lets go of it when a process dies, so it is never left stale."""

import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from oracle import access, files
from oracle.errors import Refusal

_PATIENCE = 30  # seconds to wait for another process
_POLL = 0.002


def _held(path: Path) -> Refusal:
    return Refusal(f"Another program has held {path.parent.name} for {_PATIENCE} seconds. Close it, and try again.")


if sys.platform == "win32":

    def acquire(path: Path) -> Callable[[], None]:
        from filelock import FileLock, Timeout

        # Some versions of filelock take a read-only folder for a lock that is held.
        with files.opened(path.with_name("record.jsonl"), os.O_WRONLY | os.O_CREAT):
            access.require_usable(path)
        lock = FileLock(path)
        try:
            access.with_retries(lambda: lock.acquire(timeout=_PATIENCE, poll_interval=_POLL), path)
        except Timeout as error:
            raise _held(path) from error
        return lock.release

else:

    def acquire(path: Path) -> Callable[[], None]:
        """Take the lock, and give the way to let go. filelock does the same, but takes a third of `say` to import."""
        import fcntl

        if access.usable(path):
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        else:
            # Every window finds the same thing in the file's place, so they all lock the folder.
            descriptor = os.open(path.parent, os.O_RDONLY)
        deadline = time.monotonic() + _PATIENCE
        try:
            while time.monotonic() < deadline:
                try:
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    time.sleep(_POLL)
                    continue
                except OSError as error:
                    # Some network and phone file systems have no locks. One window can still play there.
                    if error.errno not in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP):
                        raise
                return lambda: os.close(descriptor)
            raise _held(path)
        except BaseException:
            os.close(descriptor)
            raise
