"""One session-NNN.md. It is the player's file: opened by path each time, with no byte of theirs ever changed."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from oracle.access import LeftAlone, usable, with_retries
from oracle.errors import Refusal
from oracle.files import clean_text, decode, encoding_of, flush, open_file, opened, replace, stamp, write_all
from oracle.journal.markup import COMMENT, comment, tied, without_front_matter
from oracle.journal.view import View

_TAIL = 1 << 13  # bytes; play happens at the end of a page, however long it is
_LANDMARK = 80  # characters
_WIDEST_GAP = 1_000  # between the numbers that are left on the pages, after undoing and deleting
_MOST_ENTRIES = 10_000_000


class Page:
    def __init__(self, folder: Path, number: int) -> None:
        self.number = number
        self.path = folder / f"session-{number:03}.md"

    def text(self) -> str:
        return decode(self._view().data)

    def ending(self) -> str:
        """The last part of the page, from the start of a paragraph if it has one."""
        view = self._view(_TAIL)
        return view.text().partition("\n\n")[2] or view.text() if view.start else view.text()

    def numbers(self, whole: bool = False) -> list[int]:
        """Those in the comments near the end, or on the whole page."""
        return list(map(int, re.findall(COMMENT, self._view(None if whole else _TAIL // 8).text())))

    def highest(self, last: int = 0) -> int:
        """The highest entry number in use, by the end of the page and the record's `last`."""
        return highest_of(self.numbers(), last)

    def is_blank(self) -> bool:
        return not self._view(8).data

    def has(self, number: int) -> bool:
        view = self._around(number)
        return view.encode(comment(number)) in view.data

    def holds(self, number: int, text: str) -> bool:
        """Whether the block is untouched."""
        return self._around(number, text).span(tied(text, number)) is not None

    def add(self, number: int, text: str, opening: str = "", *, resuming: bool = False) -> None:
        """Add a block at the end. When `resuming` after a crash, its first bytes may be there already."""
        block = tied(text, number) + "\n"
        view = self._view(_TAIL + 4 * len(block) if resuming else _TAIL)
        if not view.data:
            replace(self.path, (f"{opening}\n\n{block}" if opening else block).encode())
            return
        begun = _begun(view, block) if resuming else 0
        self._append(view.encode(block)[begun:] if begun else view.encode(view.gap(len(view.data)) + block))

    def add_below(self, other: int, number: int, text: str) -> None:
        view = self._view()
        self._add_at(view, view.line_after(view.data.rindex(view.encode(comment(other)))), number, text)

    def line_above(self, number: int, text: str) -> str:
        """The end of the last line with words above an untouched block: just its comment, if it has one."""
        view = self._around(number, text)
        span = view.span(tied(text, number))
        line = view.text(0, span[0]).rstrip().rpartition("\n")[2] if span else ""
        return found[0] if (found := re.search(f"{COMMENT}$", line)) else clean_text(line[-_LANDMARK:])

    def put_back(self, follows: str, number: int, text: str) -> bool:
        """Add a block below the line that ends in `follows`, if there is one and something has been typed after it."""
        if self._view(_TAIL).text().rstrip().endswith(follows):
            return False
        view = self._view()
        if (found := view.data.rfind(view.encode(follows))) < 0:
            return False
        at = view.line_after(found)
        # After a crash, what comes next may be the start of the block itself.
        if tied(text, number).startswith(view.text(at).strip()):
            return False
        self._add_at(view, at, number, text)
        return True

    def _add_at(self, view: View, at: int, number: int, text: str) -> None:
        block = view.gap(at) + tied(text, number) + "\n" + ("\n" if view.text(at, at + 4)[:1].strip("\n") else "")
        self._rewrite(view, view.data[:at] + view.encode(block) + view.data[at:])

    def change(self, number: int, old: str, new: str) -> None:
        view = self._view()
        if span := view.span(tied(old, number)):
            self._rewrite(view, view.data[: span[0]] + view.encode(tied(new, number)) + view.data[span[1] :])

    def tie(self, number: int, text: str) -> bool:
        """Give a block its comment again, if it is still there without one."""
        view = self._view()
        if span := view.span(text):
            self._rewrite(view, view.data[: span[0]] + view.encode(tied(text, number)) + view.data[span[1] :])
        return span is not None

    def remove(self, number: int, text: str, opening: str = "") -> None:
        """Take out an untouched block. A page left with only its own `opening` goes too."""
        view = self._around(number, text)
        if not (span := view.span(tied(text, number))):
            return
        start, end = span[0], view.line_after(span[1])
        if view.text(max(0, start - 8), start).endswith("\n\n") and not view.text(end, end + 4)[:1].strip("\n"):
            crlf = view.data[:start].endswith(view.encode("\r\n", "\n"))
            start -= len(view.encode("\r\n" if crlf else "\n", "\n"))
        if end < len(view.data):
            whole = self._view()
            self._rewrite(view, whole.data[: view.start + start] + view.data[end:])
        elif opening and not view.start and view.text(0, start) == opening + "\n" and not self.path.is_symlink():
            with_retries(lambda: self._delete(view), self.path)
        else:
            with open_file(self.path, "r+b") as file:
                self._unchanged_since(view)
                with_retries(lambda: file.truncate(view.start + start))
                # The block is gone either way, so a refusal now would put the record out of step with the page.
                with suppress(OSError):
                    flush(file.fileno())

    def insert(self, additions: list[tuple[int, int, str]]) -> None:
        """Put back blocks: each (line, number, text) goes before that line of the page, counted from 0."""
        view = self._view()
        starts = [0, *(found.end() for found in re.finditer(re.escape(view.encode("\n", "\n")), view.data))]
        line_end, parts, done = view.line_end, list[bytes](), 0
        for line, number, text in additions:
            at = starts[line] if line < len(starts) else len(view.data)
            if at > done or not parts:
                parts += [view.data[done:at], view.encode(view.gap(at), line_end)]
            else:
                parts[-1] = view.encode("\n", line_end)
            blank_line = "\n" if view.text(at, at + 4)[:1].strip("\n") else ""
            parts += [view.encode(tied(text, number) + "\n", line_end), view.encode(blank_line, line_end)]
            done = at
        self._rewrite(view, b"".join([*parts, view.data[done:]]))

    def rename(self, old: str, new: str) -> None:
        """Give the front matter's `campaign:` line the new name, if it has the old one, however that is quoted."""
        view = self._view()
        text = view.text()
        spellings = (json.dumps(old, ensure_ascii=False), json.dumps(old), "'" + old.replace("'", "''") + "'", old)
        line = rf"(?m)^campaign:[ \t]+(?:{'|'.join(map(re.escape, spellings))})(?=[ \t]*$|[ \t]+#)"
        if found := re.search(line, text.removesuffix(without_front_matter(text))):
            renamed = view.encode(f"\ncampaign: {json.dumps(new, ensure_ascii=False)}", "\n")
            self._rewrite(view, view.data.replace(view.encode(f"\n{found[0]}", "\n"), renamed, 1))

    def _view(self, most: int | None = None) -> View:
        """A page that is left alone reads as one that is not there, but cannot be written."""
        try:
            with open_file(self.path) as file:
                # The stamp comes first, so that a save during the reading shows as a change.
                status = self.path.stat()
                encoding = encoding_of(with_retries(lambda: file.read(2)))
                # An even start keeps UTF-16 in step.
                start = file.seek(0 if most is None else max(0, status.st_size - most) // 2 * 2)
                return View(file.read(), start, encoding, stamp(status))
        except (FileNotFoundError, LeftAlone):
            return View()

    def _around(self, number: int, text: str = "") -> View:
        """The end of the page if the whole of this block would be in it, or else all of the page."""
        room = 4 * len(text) + 64
        view = self._view(_TAIL + room)
        return view if not view.start or view.data.rfind(view.encode(comment(number))) > room else self._view()

    def _append(self, data: bytes) -> None:
        with opened(self.path, os.O_WRONLY | os.O_APPEND) as descriptor:
            size = os.fstat(descriptor).st_size
            try:
                write_all(descriptor, data)
                flush(descriptor)
            except OSError:
                with suppress(OSError):
                    os.ftruncate(descriptor, size)
                raise

    def _rewrite(self, view: View, data: bytes) -> None:
        replace(self.path, data, just_before=lambda: self._unchanged_since(view))

    def _delete(self, view: View) -> None:
        self._unchanged_since(view)
        self.path.unlink()

    def _unchanged_since(self, view: View) -> None:
        if view.stamp is not None and stamp(self.path.stat()) != view.stamp:
            raise Refusal(f"{self.path.name} was being saved by another program just then. Try again.")


def pages_in(folder: Path) -> list[Page]:
    """Without those that are left alone."""
    found = (re.fullmatch(r"session-(\d{3,9})\.md", name) for name in os.listdir(folder))
    pages = (Page(folder, number) for number in sorted({int(each[1]) for each in found if each}))
    return [page for page in pages if usable(page.path)]


def highest_of(numbers: Iterable[int], last: int) -> int:
    """The highest that was ever given out. Those come in runs, so one that stands far from any other was typed."""
    highest = previous = last
    for number in sorted({each for each in numbers if each > last}):
        if number - (previous if number < _MOST_ENTRIES else highest) <= _WIDEST_GAP:
            highest = number
        previous = number
    return highest


def _begun(view: View, block: str) -> int:
    """How many of the block's bytes the page already ends with."""
    wanted, blank = view.encode(block), view.encode("\n\n")
    starts = (found.end() for found in re.finditer(re.escape(blank), view.data))
    return next((len(view.data) - at for at in starts if wanted.startswith(view.data[at:])), 0)
