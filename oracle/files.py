"""Reading and writing files without losing any of them."""

import codecs
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, BinaryIO, cast
from zlib import crc32

from oracle.access import require_usable
from oracle.access import with_retries as with_retries

STAMPED = attrgetter("st_size", "st_mtime_ns", "st_ctime_ns", "st_ino")
_BINARY = getattr(os, "O_BINARY", 0)
_PACKAGE = Path(__file__).parent
# The wheel carries tables/ and templates/ inside the package; a checkout has them beside it.
BUILTIN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def encoding_of(head: bytes) -> str:
    """The encoding of a file that starts with these bytes."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(head[:2], "utf-8")


def decode(data: bytes) -> str:
    """Text however it was saved, with plain line ends. Bytes that are not UTF-8 are read as Windows-1252."""
    encoding = encoding_of(data)
    text = data.decode(encoding, "windows-1252" if encoding == "utf-8" else "replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def clean_text(text: str) -> str:
    """Text that can be stored and shown: no lone surrogate, and no control character but tab and newline."""
    if text.isprintable() or text.replace("\n", "").isprintable():
        return text
    # A Windows console gives an emoji as its two halves.
    text = re.sub("[\ud800-\udbff][\udc00-\udfff]", lambda pair: _joined(pair[0]), text)
    # Python carries bytes that the locale could not read as these surrogates.
    text = re.sub("[\udc80-\udcff]+", lambda raw: _recovered(raw[0]), text)
    text = re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    text = re.sub("\x1b\\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\ufeff]", "", text)
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def _joined(halves: str) -> str:
    return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le")


def _recovered(escaped: str) -> str:
    return escaped.encode("utf-8", "surrogateescape").decode("utf-8", "windows-1252")


def write_all(descriptor: int, data: bytes) -> None:
    """Write every byte or raise: a full disk may take only some."""
    while data:
        data = data[with_retries(partial(os.write, descriptor, data)) :]


def flush(descriptor: int) -> None:
    """Push what has been written to the disk itself. On macOS, fsync stops at the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def open_file(path: Path, mode: str = "rb") -> BinaryIO:
    """The one way to open a file of a campaign's as a stream of bytes."""
    require_usable(path)
    return cast(BinaryIO, with_retries(lambda: path.open(mode), None if mode == "rb" else path))


def read_file(path: Path) -> bytes:
    with open_file(path) as file:
        return with_retries(file.read)


@contextmanager
def opened(path: Path, flags: int) -> Iterator[int]:
    """A descriptor that never translates line ends, as Windows otherwise would."""
    require_usable(path)
    descriptor = with_retries(lambda: os.open(path, flags | _BINARY, 0o666), path if flags else None)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def replace(path: Path, data: bytes, *, sync: bool = True, just_before: Callable[[], None] | None = None) -> None:
    """Give a file new contents, all or nothing. A symlink stays one, and the file keeps its permissions.

    `just_before` may still call it off, by raising, when the slow part is done. What is not worth a `sync` is
    not worth waiting for either.
    """
    require_usable(path)
    path = Path(os.path.realpath(path))
    # The draft is always a new file, so nothing that lies in wait under its name is written to.
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}-{time.time_ns():x}.tmp")
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY, 0o666)

    def put_in_place() -> None:
        if path.exists():
            # A rename would get round a file that the player made read-only.
            os.close(os.open(path, os.O_WRONLY))
            os.chmod(draft, path.stat().st_mode)
        # Whoever held the file during a wait may have been saving it, so each try asks again.
        if just_before:
            just_before()
        os.replace(draft, path)

    try:
        try:
            write_all(descriptor, data)
            if sync:
                flush(descriptor)
        finally:
            os.close(descriptor)
        with_retries(put_in_place, path) if sync else put_in_place()
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if sync:
        sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a new file's name as durable as its contents. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def stamp(status: os.stat_result) -> list[int]:
    """What changes whenever a file does."""
    return list(STAMPED(status))


def read_cache(path: Path) -> Any:
    """What `write_cache` stored, or None if it is gone or damaged."""
    try:
        checksum, _, body = path.read_bytes()[1:-1].partition(b",")
        return json.loads(body) if int(checksum) == crc32(body) else None
    except (OSError, ValueError):
        return None


def write_cache(path: Path, value: object) -> None:
    """Store something that can be worked out again. Failing to is no fault."""
    body = json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        replace(path, b"[%d,%s]" % (crc32(body), body), sync=False)
