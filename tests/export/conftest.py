import io
import re
import struct
import zipfile
import zlib
from html import unescape

import pytest
from pypdf import PdfReader

from oracle.export.publish import export
from oracle.home import Home
from oracle.journal.campaign import Campaign


class Press:
    """Plays, edits the pages as a player would, and reads the exports back."""

    def __init__(self, game, home):
        self.game, self.home, self.folder = game, home, game.folder
        self.warnings = []

    def play(self, *lines):
        for line in lines:
            reply = self.game.play(line)
            assert reply.ok, reply.text

    def page(self, number=1):
        return self.folder / f"session-{number:03}.md"

    def edit(self, old, new, page=1):
        text = self.page(page).read_text("utf-8")
        assert old in text
        self.page(page).write_text(text.replace(old, new, 1), "utf-8")

    def add(self, text, page=1):
        with self.page(page).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")

    def export(self, target=None, **options):
        made = export(Campaign(Home(self.home), self.folder), target, **options)
        self.warnings = made.warnings
        return made

    def source(self, format="html", **options):
        path = self.export(format=format, **options).path
        if format == "pdf":
            return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(path.read_bytes())).pages)
        if format == "epub":
            with zipfile.ZipFile(path) as book:
                return "\n".join(book.read(name).decode() for name in book.namelist() if name.endswith(".xhtml"))
        return path.read_text("utf-8")

    def words(self, format="html", **options):
        """What a reader sees, on one line."""
        text = self.source(format, **options)
        if format in ("html", "epub"):
            text = unescape(re.sub(r"(?s)<head>.*?</head>|<[^>]*>", "", re.sub("</t[hd]>", " ", text)))
        return " ".join(text.split())


@pytest.fixture
def press(game, home):
    return Press(game, home)


@pytest.fixture(scope="session")
def png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    def made(pixels=None):
        head = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0))
        return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels or zlib.compress(b"\0abc")) + chunk(b"IEND", b"")

    return made


@pytest.fixture(scope="session")
def hostile():
    """Lines that mean something to a browser, to Typst, to Jinja or to Markdown. Each has a word to look for."""
    return [
        "<script>alert('alpha')</script>",
        '<img src="https://example.invalid/x.png" onerror="bravo()">',
        "[charlie](javascript:alert(1)) [x](JaVa&#115;cript:alert(1)) <vbscript:x> [x](data:text/html,x)",
        '#read("book.json") #panic("delta") $x^2$ @label = ] // "quoted" \\',
        "{{ 7 * 191 }} {% if echo %}",
        "[foxtrot]: gone",
        "<!-- golf",
        "``` hotel and so on",
        "~~~india",
        ">" * 40 + " juliet",
        "| a |\n|---|\n| b | kilo |",
        "&#12; &#0; &#xFFFF; ]]> lima &nosuch;",
        "*a " * 60 + "mike" + " a*" * 60,
        "[![november](https://example.invalid/x.png)](javascript:x)",
        "[oscar]: javascript:alert(1)\n\n[oscar]",
        "[papa](wounded)",
        "#",
        "[](https://example.com/quebec)",
    ]
