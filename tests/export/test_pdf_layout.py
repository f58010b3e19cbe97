import re
import shutil
import subprocess
from itertools import combinations

import pytest
from pypdf import PdfReader

from oracle.errors import Refusal
from oracle.export import batches, pdf, typst_process

POINTS = {"A4": (595, 842), "A5": (420, 595), "A6": (298, 420), "letter": (612, 792), "6x9": (432, 648)}


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def table(rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [rows[0], ["-"] * len(rows[0]), *rows[1:]])


@pytest.mark.parametrize("paper", POINTS)
def test_a_wide_table_fits_each_paper_and_no_words_overlap(press, paper):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    press.play("One.")
    press.edit("session: 1", f"session: 1\npaper: {paper}")
    for columns in (7, 12, 26):
        press.add(table([[f"Harbourmaster{columns}{row}{at}" for at in range(columns)] for row in "xy"]))
    press.add(table([["a", "b", "c", "d"], ["W" * 30, "`" + "m" * 30 + "`", "word " * 40, "**M**" + "M" * 25]]))
    path = press.export(format="pdf").path
    box = PdfReader(path).pages[2].mediabox
    assert (round(box.width), round(box.height)) == POINTS[paper]
    found = subprocess.run(["pdftotext", "-f", "3", "-bbox", path, "-"], capture_output=True, encoding="utf-8").stdout
    assert len(set(re.findall(r"Harbourmaster\w+", found.replace("\u200b", "")))) == 2 * (7 + 12 + 26)
    for page in found.split("<page")[1:]:
        places = re.findall(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)"', page)
        words = [[float(each) for each in place] for place in places]
        assert max(word[2] for word in words) < box.width - 25
        for one, other in combinations(words, 2):
            across, down = (min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (0, 1))
            assert across < 0.5 or down < 3


def test_every_page_of_a_session_but_its_first_has_a_running_head(press):
    press.play("/session Rain", "word " * 600, "/session Sun", "word " * 600)
    heads = [text.partition(" word")[0] for text in texts(press.export(format="pdf").path)[2:]]
    assert [each for each in heads if each.startswith("Test")] == ["Test Session 1: Rain", "Test Session 2: Sun"]
    assert len(heads) == 4


def test_a_vaults_markdown_is_set(press, png):
    (press.folder / "a.png").write_bytes(png())
    press.play("One.")
    press.add("## Inn[^s]\n\nA ==red== door.[^a] Again.[^a]\n\n> [!warning] Tide\n> At noon.\n\n- [x] Rope\n- [ ] Oars")
    press.add('![[a.png|40]]\n\n![x](a.png "The coast")\n\n[^a]: Once blue.\n[^s]: Shut.')
    path = press.export(format="pdf").path
    page = texts(path)[2].replace(" ", "")
    for words in ("Inn1", "Areddoor.2Again.2", "TideAtnoon.", "☑Rope☐Oars", "Thecoast", "1Shut.2Onceblue."):
        assert words in page
    assert PdfReader(path).outline[1][0].title == "Inn"


@pytest.fixture
def long(press, monkeypatch):
    monkeypatch.setattr(batches, "_HEAVIEST", 3000)
    press.play("/thread Rope", "/session Rain")
    for number in range(3):
        press.play(f"/scene Part {number}", "word " * 500)
    press.play("/session Sun", "[The end.](https://example.com)")
    return press


def test_a_book_set_in_batches_has_one_run_of_pages_contents_and_bookmarks(long):
    path = long.export(format="pdf").path
    book, pages = PdfReader(path), texts(path)
    assert [int(text.split()[-1]) for text in pages[2:]] == list(range(3, len(pages) + 1))
    assert " ".join(pages).count("word") == 1500
    marks = [each for item in book.outline for each in (item if isinstance(item, list) else [item])]
    places = [book.get_destination_page_number(each) for each in marks]
    assert [each.title for each in marks][-5:] == ["Part 0", "Part 1", "Part 2", "Session 3: Sun", "Appendix"]
    for mark, place in zip(marks, places, strict=True):
        assert mark.title.rpartition(": ")[2] in pages[place]
        assert re.search(rf"{mark.title}[ .]*{place + 1}\b", pages[1])
    links = [book.get_page_number(each.get_object()["/Dest"][0].get_object()) for each in book.pages[1].annotations]
    assert list(dict.fromkeys(links)) == list(dict.fromkeys(places))
    assert book.pages[-2].annotations[0].get_object()["/A"]["/URI"] == "https://example.com"
    assert book.metadata.title == "Test"


def test_without_pypdf_a_long_book_says_what_memory_it_will_need(long, monkeypatch, capsys):
    monkeypatch.setattr(pdf, "find_spec", lambda _: None)
    assert long.words("pdf").count("word") == 1500
    assert re.match(r"This PDF will need about \d+ MB of memory.*--session", capsys.readouterr().err)


def test_a_typst_that_dies_is_a_refusal(press, monkeypatch):
    monkeypatch.setattr(typst_process, "_PROGRAM", "raise SystemExit(9)")
    press.play("One.")
    with pytest.raises(Refusal, match=r"lack of memory.*--session"):
        press.export(format="pdf")
