"""Part of a page as bytes, so that it can be changed in whatever encoding and line ends its editor gave it."""

from typing import NamedTuple


class View(NamedTuple):
    """A page's bytes from `start` to its end, and the way its editor saves it."""

    data: bytes = b""
    start: int = 0
    encoding: str = "utf-8"
    stamp: list[int] | None = None

    @property
    def line_end(self) -> str:
        windows, all_ends = (self.data.count(each.encode(self.encoding)) for each in ("\r\n", "\n"))
        return "\r\n" if 2 * windows > all_ends else "\n"

    def encode(self, text: str, line_end: str | None = None) -> bytes:
        return text.replace("\n", line_end or self.line_end).encode(self.encoding)

    def text(self, start: int = 0, end: int | None = None) -> str:
        text = self.data[start:end].decode(self.encoding, "windows-1252" if self.encoding == "utf-8" else "replace")
        return text.replace("\r\n", "\n").lstrip("\ufeff")

    def gap(self, at: int) -> str:
        """The line ends that make a blank line before position `at`."""
        before = self.text(max(0, at - 8), at)
        return "\n" * (2 - min(2, len(before) - len(before.rstrip("\n")))) if before else ""

    def span(self, block: str) -> tuple[int, int] | None:
        """Where `block` stands, exactly as written and on lines of its own."""
        for line_end in ("\n", "\r\n"):
            wanted = self.encode(block, line_end)
            if (start := self.data.rfind(wanted)) >= 0:
                end = start + len(wanted)
                if self.text(max(0, start - 4), start)[-1:] in "\n" and self.text(end, end + 4)[:1] in "\n":
                    return start, end
        return None

    def line_after(self, at: int) -> int:
        """The start of the next line."""
        newline = "\n".encode(self.encoding)
        found = self.data.find(newline, at)
        return len(self.data) if found < 0 else found + len(newline)
