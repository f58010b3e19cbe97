import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

OLD_TEMPLATES = Path(__file__).parent.parent / "journal" / "templates-of-1.0" / "templates"


@pytest.fixture
def headed(press, png):
    (press.folder / "art").mkdir()
    (press.folder / "art" / "my map.png").write_bytes(png())
    press.play("One.")

    def with_lines(*lines):
        press.edit("session: 1", "\n".join(["session: 1", *lines]))
        return press

    return with_lines


@pytest.mark.parametrize(
    "typed",
    [
        "art/my map.png",
        "my map.png",
        "art/my%20map.png",
        "[[my map.png]]",
        "![[my map.png]]",
        "[[art/my map.png|the coast]]",
        '"[[my map.png]]"',
        "'![[my map.png|300]]'",
        '"![A map](art/my%20map.png)"',
        '\n  - "[[my map.png]]"',
    ],
)
def test_a_cover_is_a_path_a_link_or_an_embed(headed, typed):
    press = headed(f"cover: {typed}")
    assert '<img class="cover" src="data:image/png' in press.source()
    assert press.warnings == []


@pytest.mark.parametrize("format", ["html", "epub", "pdf"])
def test_a_missing_cover_costs_a_warning_and_the_subtitle_stays_text(headed, format):
    press = headed("cover: [[gone.png]]", "subtitle: A <b> & #c")
    assert "Test A <b> &" in press.words(format)
    assert press.warnings == [
        'The picture "gone.png" is left out: there is no such file. Copy it into the campaign\'s folder.'
    ]


def test_the_cover_is_the_first_page_of_the_pdf(headed):
    pages = PdfReader(headed("cover: [[my map.png]]").export(format="pdf").path).pages
    assert "/XObject" in pages[0]["/Resources"]
    assert [pages[0].extract_text(), pages[1].extract_text().split()[0]] == ["", "Test"]


def test_the_epub_declares_its_cover_and_opens_with_it(headed):
    with zipfile.ZipFile(headed("cover: my map.png").export(format="epub").path) as book:
        package = book.read("EPUB/package.opf").decode()
    assert 'href="picture-1.png" media-type="image/png" properties="cover-image"' in package
    assert '<spine>\n<itemref idref="cover.xhtml"/>' in package


@pytest.mark.parametrize("old_templates", [False, True])
def test_epubcheck_passes_a_cover_and_a_subtitle(headed, home, old_templates):
    if not (program := shutil.which("epubcheck")):
        pytest.skip("epubcheck is not installed")
    press = headed("cover: my map.png", "subtitle: A & B")
    if old_templates:
        shutil.copytree(OLD_TEMPLATES / "export", home / "templates" / "export")
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", program] if zipfile.is_zipfile(program) else [program]
    checked = subprocess.run([*command, press.export(format="epub").path], capture_output=True, text=True)
    assert "0 errors / 0 warnings" in checked.stdout, checked.stderr
    assert press.warnings == []


def test_an_old_copy_of_the_html_template_still_works(headed, home):
    press = headed("cover: my map.png", "subtitle: A & B", "paper: A4")
    shutil.copytree(OLD_TEMPLATES / "export", home / "templates" / "export")
    assert "One." in press.words()
    assert press.warnings == []


@pytest.mark.parametrize(
    ("width", "spellings"),
    [
        (210, ["a4", "DIN A4", "A-4"]),
        (215.9, ["Letter", "US Letter", "us-letter", "8.5 x 11 in", "8½×11"]),
        (152.4, ["6X9", "6 × 9", "6x9in", "6in x 9in", "6 by 9 inches", '6" x 9"', "us-trade"]),
    ],
)
def test_a_paper_may_be_spelt_in_any_usual_way(headed, width, spellings):
    press = headed("paper: A5")
    for before, typed in zip(["A5", *spellings], spellings, strict=False):
        press.edit(f"paper: {before}", f"paper: {typed}")
        assert f"size: {width}mm" in press.source(), typed


def test_an_unknown_paper_costs_a_warning(headed):
    press = headed("paper: foolscap")
    assert round(PdfReader(press.export(format="pdf").path).pages[0].mediabox.width) == 420
    assert press.warnings == [
        'The front matter\'s paper "foolscap" is unknown, and is ignored. Choose A4, A5, A6, letter or 6x9.'
    ]


@pytest.mark.parametrize("format", ["md", "lonelog"])
def test_markdown_has_the_subtitle_and_points_to_the_cover(headed, format):
    source = headed("cover: ![[my map.png|300]]", "subtitle: A *true* tale").source(format)
    assert "# Test\n\n**A \\*true\\* tale**\n\n![Cover](../" in source
