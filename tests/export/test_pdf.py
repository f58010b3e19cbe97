import sys

import pytest
from pypdf import PdfReader

from oracle.errors import Refusal


def test_a_pdf_has_a_title_contents_and_bookmarks(press, tmp_path):
    press.play("/session Rain", "/scene Inn", "Is it dark? likely [2 5]")
    book = PdfReader(press.export(tmp_path / "a.pdf").path)
    assert book.metadata.title == "Test"
    assert "Session 1: Rain" in book.pages[1].extract_text()
    assert [book.outline[0].title, book.outline[1][0].title] == ["Session 1: Rain", "Inn"]


def test_a_word_longer_than_the_line_is_broken(press):
    press.play("x" * 300)
    lines = [line.count("x") for line in press.source("pdf").splitlines() if "xx" in line]
    assert sum(lines) == 300
    assert max(lines) < 80


def test_without_typst_the_refusal_gives_the_install_command(press, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    press.play("One.")
    with pytest.raises(Refusal, match=r'python.* -m pip install "fu-oracle\[pdf\]"\n'):
        press.export(tmp_path / "a.pdf")
    assert not (tmp_path / "a.pdf").exists()
