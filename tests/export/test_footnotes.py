"""A footnote is found anywhere on its page, and none is lost."""

import re
from html import unescape

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from oracle.export.publish import FORMATS

WITH_NOTES = ("html", "epub", "md", "lonelog")


def shown(press, format, **options):
    source = press.source(format, **options)
    if format in ("md", "lonelog"):
        return MarkdownIt("commonmark").use(footnote_plugin).render(source)
    return source


def notes(press, format, **options):
    """What each reference leads to, in the order of the text."""
    html = shown(press, format, **options)
    texts = {}
    for place, note in re.findall(r'(?s)<(?:aside class="note"|li) id="([\w-]+)"[^>]*>(.*?)</(?:aside|li)>', html):
        texts[place] = " ".join(unescape(re.sub(r'<a [^>]*href="#(noteref|fnref).*?</a>|<[^>]*>', "", note)).split())
    return [texts[place] for place in re.findall(r'href="#(note-\d+|fn\d+)"', html)]


@pytest.mark.parametrize("format", WITH_NOTES)
def test_a_note_may_be_defined_in_any_entry_of_its_page(press, format):
    press.play(
        "[^early]: Before.", "A door.[^1][^Early]", "Is it? [5]", "[^1]: It was [[Paint|blue]].", "Again[^1]: no."
    )
    assert notes(press, format) == ["It was blue.", "Before.", "It was blue."]
    assert "[^" not in shown(press, format)


@pytest.mark.parametrize("format", WITH_NOTES)
def test_an_inline_note_is_a_footnote(press, format):
    press.play("A door.^[1. See [[Bo]] and `]`.](or not)")
    assert notes(press, format) == ["1. See Bo and ]."]
    assert "(or not)" in shown(press, format)


@pytest.mark.parametrize("format", WITH_NOTES)
def test_a_note_has_several_paragraphs_even_below_its_entry(press, format):
    press.play("A door.[^a]", "[^a]: One,\nstill one.\n\n    Two <no entry>.")
    press.add("\tThree.\n\nOutside.")
    assert notes(press, format) == ["One, still one. Two <no entry>. Three."]
    assert shown(press, format).count("Three.") == 1
    assert "<p>Outside.</p>" in shown(press, format)


@pytest.mark.parametrize("format", WITH_NOTES)
def test_a_note_may_be_defined_in_a_callout(press, format):
    press.play("> [!tip] Tide[^t]\n> Soon.\n>\n> [^t]: One.\n>\n>     Two.")
    assert notes(press, format) == ["One. Two."]


@pytest.mark.parametrize("format", WITH_NOTES)
def test_each_page_has_its_own_labels(press, format):
    press.play("A.[^1]", "[^1]: First page.", "/session", "B.[^1]", "[^1]: Second page.", "/session", "C.[^1]")
    assert notes(press, format) == ["First page.", "Second page."]
    assert "C.[^1]" in shown(press, format)


@pytest.mark.parametrize("format", FORMATS)
def test_what_is_undefined_unused_or_defined_twice_is_shown_as_typed(press, format):
    press.play(
        "A.[^1] B.[^none] `[^2]`", "[^1]: First.", "[^1]: Second.", "[^2]: Spare.\n\n    More.", "[^me]: See [^me]."
    )
    text = press.words(format) if format == "pdf" else shown(press, format)
    for words in ("First.", "B.[^none]", "[^1]: Second.", "[^2]: Spare.", "More.", "[^me]: See [^me]."):
        assert words in text


def test_a_note_within_a_note_is_told_in_brackets(press):
    press.play("A.[^1]", "[^1]: One[^2] and^[inline].", "[^2]: two[^1]")
    assert notes(press, "html") == ["One (two[^1]) and(inline)."]
    assert press.source("md").endswith("A.[^1]\n\n[^1]: One[^2] and(inline).\n\n[^2]: two[^1]\n")


@pytest.mark.parametrize("format", WITH_NOTES)
def test_a_note_on_a_question_is_kept(press, format):
    press.play("Is the door[^1] locked? [5]", "[^1]: The red one.")
    assert shown(press, format).count("The red one.") == 1


@pytest.mark.parametrize("format", WITH_NOTES)
def test_a_note_goes_with_its_reference(press, format):
    press.play("Is the door[^1] locked? [5]", "We left.[^2]", "[^1]: The red one.", "[^2]: At dawn.")
    assert notes(press, format, story=True) == ["At dawn."]
    assert "The red one." not in shown(press, format, story=True)


def test_a_note_in_a_heading_stays_out_of_the_contents(press):
    press.play("/session Rain^[Much.]", "/scene The ford[^1]", "[^1]: Deep.")
    assert notes(press, "html") == notes(press, "epub") == ["Much.", "Deep."]
    assert ">The ford</a>" in press.source()


def test_a_note_whose_reference_cannot_be_set_follows_the_text(press):
    press.play("![A map[^1]](gone.png)", "[^1]: Drawn by Bo.")
    assert "[^1]: Drawn by Bo." in press.words()


def test_only_references_side_by_side_have_a_comma(press):
    press.play("A^[a]^[b] and B^[c].")
    assert "A1,2 and B3." in press.words()


def test_md_has_each_note_below_its_first_reference(press):
    press.play("A.[^1][^2]")
    press.add("B.\n\n[^1]: One.\n[^2]: Two.\n\nC.")
    assert press.source("md").endswith("A.[^1][^2]\n\n[^1]: One.\n\n[^2]: Two.\n\nB.\n\nC.\n")


@pytest.mark.parametrize("format", WITH_NOTES)
def test_one_scene_has_its_own_notes_wherever_they_are_defined(press, format):
    press.play("/scene One", "A.[^1]", "/scene Two", "B.[^2]", "[^1]: Of one.", "[^2]: Of two.")
    assert notes(press, format, scenes="1") == ["Of one."]
    assert notes(press, format, scenes="2") == ["Of two."]
    assert "Of one." not in shown(press, format, scenes="2")


def test_an_epub_has_popup_notes(press):
    press.play("A door.^[Blue.]")
    assert re.findall(r'<(\w+) [^>]*epub:type="(noteref|footnote)"', press.source("epub")) == [
        ("a", "noteref"),
        ("aside", "footnote"),
    ]


@pytest.mark.parametrize("note", ["javascript:alert(1)", "a\n    ~~~\n    <script>\n    ~~~", "<script>"])
def test_a_note_is_inert_in_a_viewer_that_knows_no_footnotes(press, note):
    press.play("A door.[^1]")
    press.add(f"[^1]: {note}")
    viewer = MarkdownIt("commonmark")
    viewer.validateLink = lambda _: True
    assert not re.search("href=.javascript|<script", viewer.render(press.source("md")))
    assert "script" in notes(press, "md")[0]
