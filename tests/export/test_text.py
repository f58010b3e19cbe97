"""The player's text stays text, and all of it is there."""

import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from oracle.export.book import Wanted, gather
from oracle.export.escaping import MarkdownEscaper
from oracle.export.hypertext import Hypertext
from oracle.export.links import web_address
from oracle.export.parsing import Parser
from oracle.export.pictures import Pictures
from oracle.export.publish import FORMATS
from oracle.home import Home
from oracle.journal.campaign import Campaign

WORDS = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo", "lima",
         "mike", "november", "oscar", "wounded", "quebec"]  # fmt: skip
SCRAPS = ["a", "b c", " ", "\n", "\n\n", "\n> ", "> ", "*", "**", "_", "`", "```", "~~~", "\\", "[", "]", "](", "![",
          ")", ":", "<", ">", "<b>", "<!--", "&", "#", "- ", "1. ", "|", "---", "    ", '"', "javascript:x",
          "https://a.example"]  # fmt: skip
scribbles = st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join)


def as_a_viewer_shows(markdown):
    viewer = MarkdownIt("commonmark").enable("table")
    viewer.validateLink = lambda _: True
    return viewer.render(markdown)


def live(html):
    """The elements in it that could run or fetch something."""
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            scheme = re.match(r"\w+:", dict(attributes).get("href") or "")
            if tag in ("script", "img", "b") or (scheme and scheme[0] != "https:"):
                found.append(tag)

        def handle_comment(self, _):
            found.append("comment")

    Reader().feed(html)
    return found


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("where", ["prompt", "editor"])
def test_hostile_text_does_nothing_and_none_of_it_vanishes(press, hostile, format, where):
    press.play("Before.")
    for line in hostile:
        if where == "prompt":
            press.play("\\" + line)
        else:
            press.add(line)
            press.play("Between.")
    press.play("The *very* end.")
    source = press.source(format)
    shown = as_a_viewer_shows(source) if format in ("md", "lonelog") else source
    assert [word for word in WORDS if word not in source] == []
    assert "[foxtrot]: gone" in shown
    assert "hotel and so on" in shown
    assert "{{ 7 * 191 }}" in shown
    if format == "pdf":
        assert '#read("book.json")' in shown
        assert "The very end." in shown
    else:
        assert live(shown) == []
        assert "<p>The <em>very</em> end.</p>" in shown


@pytest.mark.parametrize("format", FORMATS)
def test_hostile_names_and_titles_do_nothing(press, format):
    sign = "<script>x</script>"
    press.play(f"/session {sign}", f"/scene {sign}", f"/thread {sign}", "/npc Bo", f"/note Bo: {sign}", f"/ask {sign}?")
    press.edit("session: 1", f"session: 1\ntitle: {sign}\nauthor: {sign}")
    source = press.source(format)
    if format == "pdf":
        assert sign in source
    else:
        assert "script" not in live(as_a_viewer_shows(source) if format in ("md", "lonelog") else source)


@pytest.mark.parametrize("format", FORMATS)
def test_edits_are_exported_and_comments_are_not(press, format):
    press.play("A red door.", "Is it locked? [5]")
    press.edit("red", "green")
    press.add("Added later.")
    words = press.words(format)
    assert "A green door." in words
    assert "Added later." in words
    assert "<!--" not in words


def test_reworded_prose_keeps_its_code_fence_whole(press):
    press.play("A note:\n\n```\nfirst\n\nsecond\n```")
    press.edit("second", "third")
    assert "<pre>first\n\nthird</pre>" in press.source()


def test_reference_links_work_within_their_page(press):
    press.play(
        "See [the map][1].",
        "[1]: https://example.com/one",
        "/session",
        "And [this][1].",
        "[1]: https://example.com/two",
    )
    for shown in (press.source(), as_a_viewer_shows(press.source("md"))):
        assert '<a href="https://example.com/one">the map</a>' in shown
        assert '<a href="https://example.com/two">this</a>' in shown
        assert "[1]" not in shown


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("HTTPS://Example.com/a b?q=[1]#x#y", "https://example.com/a%20b?q=%5B1%5D#x%23y"),
        ("http://bücher.example/100%", "http://xn--bcher-kva.example/100%25"),
        ("mailto:bo@example.com", "mailto:bo@example.com"),
        ("http://", None),
        ("http://999.1.1.1/", None),
        ("http://a.example:99999", None),
        ("file:///notes.md", None),
    ],
)
def test_only_sound_web_and_mail_addresses_are_links(typed, address):
    assert web_address(typed) == address


@given(st.sampled_from(["", "a", "> a", "> **a"]), scribbles)
def test_the_short_cuts_agree_with_markdown_it_and_give_xml(opening, text):
    parser = Parser(Pictures(Path("nowhere"), Path("nowhere")))
    nodes = parser.parse(opening + text)
    assert nodes == parser.parse_fully(opening + text)
    html = Hypertext(str).of(nodes)
    ElementTree.fromstring(f"<div>{html}</div>")
    assert live(html) == []


def test_any_scribble_is_inert_as_markdown(press, tmp_path):
    press.play("Begin.")
    escaper = MarkdownEscaper(gather(Campaign(Home(press.home), press.folder), tmp_path / "a.md", Wanted(), None))

    @given(scribbles)
    def check(text):
        shown = as_a_viewer_shows(f"- A list.\n\n{escaper.escaped(text)}\n\nAfter.")
        assert live(shown) == []
        assert shown.endswith("<p>After.</p>\n")

    check()


@settings(max_examples=2000)
@given(st.lists(st.sampled_from([*"a.,…(*\\ \xa0\t", "**", " *a* ", " **a.**", "\\\n> "]), max_size=9).map("".join))
def test_the_short_cut_for_emphasis_agrees_with_markdown_it(text):
    parser = Parser(Pictures(Path("nowhere"), Path("nowhere")))
    for opening in ("> a ", "> **a"):
        assert parser.parse(opening + text) == parser.parse_fully(opening + text)
