"""record.jsonl as a file: one JSON object a line, only ever added to.

A line gets its newline once its page has been written too. So a last line without one marks a crash, which is
mended, and a block missing for any other line marks a deletion, which is respected.
"""

import json
import os
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from oracle.errors import Refusal
from oracle.files import encoding_of, flush, open_file, opened, read_file, sync_folder, write_all

VERSION = 2  # the latest format that this program reads
MARKERS = (b"<<<<<<<", b"|||||||", b"=======", b">>>>>>>")  # how the lines that git adds to a conflict begin
TORN = "torn-lines.txt"
IDLE = 4 * 60 * 60  # seconds without an entry, after which a new play session starts

_CHUNK = 1 << 16
_NEAR = 1 << 12  # bytes; within this, reading on is quicker than halving again
_decode = json.JSONDecoder().raw_decode


class Cursor(NamedTuple):
    """Where play stands, apart from the game itself. The last three fields are entry numbers."""

    page: int = 0
    played: int = 0  # when, in seconds since 1970
    undo: int | None = None
    redo: int | None = None
    latest: int | None = None  # the roll or harm that /instead would settle again


class Record:
    def __init__(self, path: Path) -> None:
        self.path = path

    def lines(self, offset: int = 0) -> Iterator[bytes]:
        with suppress(FileNotFoundError), open_file(self.path) as file:
            file.seek(offset)
            yield from file

    def parse(self, line: bytes) -> dict[str, Any]:
        """Raises ValueError for a damaged line, and refuses one from a later release."""
        try:
            text = line.removeprefix(BOM_UTF8).strip().decode()
            data, end = _decode(text)
        except RecursionError as error:
            raise ValueError("nested too deep") from error
        if end < len(text) or not isinstance(data, dict) or type(data.get("version")) is not int:
            raise ValueError("not an entry")
        if data["version"] > VERSION:
            raise Refusal(
                f"{self.path} was written by a newer fu-oracle (format {data['version']}; this one reads {VERSION}). "
                "It has been left untouched. Upgrade to go on with it."
            )
        return data

    def checksum(self, size: int) -> int | None:
        """The checksum of the first `size` bytes, if there are that many."""
        found = 0
        with suppress(FileNotFoundError), open_file(self.path) as file:
            while size and (chunk := file.read(min(size, _CHUNK))):
                found, size = crc32(chunk, found), size - len(chunk)
        return None if size else found

    def find(self, n: int, *, in_order: bool) -> dict[str, Any] | None:
        """The last line with this number. While the numbers only rise, it costs the same however far back it is."""
        digits = b"%d" % n
        for line in chain(self._near(n) if in_order else (), self._backwards()):
            if digits in line[:40]:
                with suppress(ValueError):
                    if (data := self.parse(line)).get("n") == n:
                        return data
        return None

    def newest_first(self) -> Iterator[dict[str, Any]]:
        """Each line that can be read."""
        for line in self._backwards():
            with suppress(ValueError):
                yield self.parse(line)

    def append(self, line: bytes, write_page: Callable[[], None]) -> None:
        """Both files are written, or neither."""
        with opened(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT) as descriptor:
            size = os.fstat(descriptor).st_size
            try:
                write_all(descriptor, line)
                flush(descriptor)
                if not size:
                    sync_folder(self.path.parent)
                write_page()
            except (OSError, Refusal):
                os.ftruncate(descriptor, size)
                raise
            # The entry is safe. Without this newline, the next start only looks at the page once more.
            with suppress(OSError):
                os.write(descriptor, b"\n")

    def finish(self) -> None:
        with open_file(self.path, "ab") as file:
            file.write(b"\n")

    def set_aside(self, offset: int) -> Path:
        """Move a torn last line to a file of its own, since it may hold words."""
        kept, torn = self.path.with_name(TORN), b"".join(self.lines(offset))
        # Only a newline byte ends a line here, so a whole record saved another way would pass for one torn line.
        if b"}\r{" in torn or encoding_of(read_file(self.path)[:2]) != "utf-8":
            raise Refusal(
                f"{self.path} has been saved as UTF-16, or with CR line ends, and is left untouched. "
                "Save it again as UTF-8, with LF or CRLF line ends."
            )
        with open_file(kept, "ab") as file:
            file.write(torn + b"\n")
            file.flush()
            flush(file.fileno())
        with open_file(self.path, "r+b") as file:
            file.truncate(offset)
        return kept

    def _near(self, n: int) -> list[bytes]:
        """The few lines among which this number belongs, found by halving."""
        with suppress(FileNotFoundError), open_file(self.path) as file:
            start, end = 0, file.seek(0, os.SEEK_END)
            while end - start > _NEAR:
                middle = file.seek((start + end) // 2)
                following = middle + len(file.readline())
                if (number_of(file.readline(80)) or n) < n:
                    start = following
                else:
                    end = middle
            file.seek(start)
            return [*file.readlines(max(1, end - start + 1)), file.readline()]
        return []

    def _backwards(self) -> Iterator[bytes]:
        with suppress(FileNotFoundError), open_file(self.path) as file:
            end, rest = file.seek(0, os.SEEK_END), b""
            while end:
                start = file.seek(max(0, end - _CHUNK))
                rest, *whole = (file.read(end - start) + rest).split(b"\n")
                yield from reversed(whole)
                end = start
            yield rest


def number_of(line: bytes) -> int | None:
    """The entry's number, even if the rest of the line is damaged."""
    found = re.search(rb'"n": ?(\d{1,9}),', line)
    return int(found[1]) if found else None
