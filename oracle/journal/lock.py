"""The lock on a campaign. The system lets go of it when a process dies, so it is never left stale."""

import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from oracle.errors import Refusal

_PATIENCE = 30  # seconds to wait for another process
_POLL = 0.002


def _held(path: Path) -> Refusal:
    return Refusal(f"Another program has held {path.parent.name} for {_PATIENCE} seconds. Close it, and try again.")


if sys.platform == "win32":

    def acquire(path: Path) -> Callable[[], None]:
        from filelock import FileLock, Timeout

        # Some versions of filelock take a read-only folder for a lock that is held.
        os.close(os.open(path.with_name("record.jsonl"), os.O_WRONLY | os.O_CREAT))
        lock = FileLock(path)
        try:
            lock.acquire(timeout=_PATIENCE, poll_interval=_POLL)
        except Timeout as error:
            raise _held(path) from error
        return lock.release

else:

    def acquire(path: Path) -> Callable[[], None]:
        """Take the lock, and give the way to let go. filelock does the same, but takes a third of `say` to import."""
        import fcntl

        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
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
