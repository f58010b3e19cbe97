import re
import shutil
import subprocess
import zipfile
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest

GIF = b"GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
WEBP = b64decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
SVG = b"""<?xml version="1.0"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"""
ODD = [
    "[a](http://) [b](<https://a.example/x y#1#2>) [c](http://[::1) [d](#nowhere) [e](other.md) [f](http://a_b.example)",
    "[g](https://bücher.example/é?a=%zz&b=|^) <bo@example.com> [<https://a.example>](https://b.example)",
    "[h](//a.example) [i](mailto:) [j](mailto:bo@example.com?subject=é)",
    "![i](a.png) ![[b.gif]] ![j](c.webp) ![k](d.svg) ![l](cut.png) [![m](a.png)](https://example.com)",
    "| a | b |\n|:-:|--:|\n| ~~c~~ | `d` |",
    "| only a head |\n|---|",
    "0. zero\n   - inner\n     > # deep",
    "###### small\n\n---\n\n## ![](a.png)\n\n>\n\n-",
]


@pytest.fixture
def odd(press, hostile, png):
    for name, data in {"a.png": png(), "b.gif": GIF, "c.webp": WEBP, "d.svg": SVG, "cut.png": png()[:30]}.items():
        (press.folder / name).write_bytes(data)
    press.play("/pc Mara: Poet (2)", "/scene A & <B>", "/thread <T>", "/clock C 4", "Is it? @Poet [2 6]", "/roll d20")
    press.play(*("\\" + line for line in hostile + ODD), "/session")
    press.edit("session: 1", 'session: 1\ntitle: "<A> & \\x01B"\nauthor: O\'Neil\nlang: pt_BR')
    return press


def assert_valid(path):
    if not (program := shutil.which("epubcheck")):
        pytest.skip("epubcheck is not installed")
    # Debian's is a link to the jar.
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", program] if zipfile.is_zipfile(program) else [program]
    checked = subprocess.run([*command, "--failonwarnings", path], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert "0 errors / 0 warnings" in checked.stdout


def test_epubcheck_finds_nothing_to_warn_of(odd):
    path = odd.export(format="epub").path
    assert len(odd.warnings) == 2
    assert_valid(path)


def test_epubcheck_passes_a_book_from_a_vault(press, png):
    (press.folder / "map.png").write_bytes(png())
    press.play("/scene The ford^[Deep.]", "Is [[Bo]] here[^1]? likely [2 4]")
    press.add(Path(__file__).with_name("vault.md").read_text("utf-8"))
    press.play(
        *["word " * 15_000] * 3, "A later file.[^1]", "/session Again^[Alone.]", "/session", "B.[^1]", "[^1]: C."
    )
    press.edit("session: 1", "session: 1\nsubtitle: A crossing\ncover: map.png\npaper: A5")
    path = press.export(format="epub").path
    assert press.warnings == []
    assert_valid(path)


def test_the_same_oddities_make_a_pdf(odd):
    assert "only a head" in odd.words("pdf")
    assert len(odd.warnings) == 2


def test_a_long_session_is_cut_into_files_that_the_contents_lead_to(press):
    for number in range(4):
        press.play(f"/scene Part {number}", "word " * 15_000)
    with zipfile.ZipFile(press.export(format="epub").path) as book:
        first = book.infolist()[0]
        assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
        links = re.findall(r'href="([^"#]+)#([^"]+)"', book.read("EPUB/contents.xhtml").decode())
        assert [file for file, _ in links] == ["session-1.xhtml"] * 3 + ["session-1-2.xhtml"] * 2
        assert all(f'id="{place}"' in book.read(f"EPUB/{file}").decode() for file, place in links)


def test_a_template_that_is_not_xml_gives_way_to_the_built_in_one(press, home):
    (home / "templates" / "export").mkdir(parents=True)
    (home / "templates" / "export" / "end-matter.xhtml.j2").write_text("<p>Unclosed<br>")
    press.play("/thread Rope")
    with zipfile.ZipFile(press.export(format="epub").path) as book:
        assert "Rope" in "".join(ElementTree.fromstring(book.read("EPUB/appendix.xhtml")).itertext())
    assert "does not write XML" in press.warnings[0]
