"""Every word comes in, in order, on the right page and in the right scene."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playing import journal, page, play, state

from oracle.importing.dates import date_in


def exported(game, *flags):
    return play(game, " ".join(["/export -o -", *flags])).text


def scenes(game):
    return [(each["number"], each["title"]) for each in game.report.scenes]


def test_a_page_is_the_file_with_a_comment_after_each_passage(bring):
    game = bring("---\ntitle: Salt\ntags:\n  - solo\n---\nThe *tide* turned.\n\n## The ford\n\n- one\n\n- two\n")
    assert journal(game) == (
        '---\ncampaign: "road"\nsession: 1\nsource: "log.md"\ntitle: Salt\ntags:\n  - solo\n---\n\n'
        "The *tide* turned. <!--1-->\n\n## The ford <!--2-->\n\n- one\n\n- two <!--3-->\n"
    )


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_and_line_end_is_read(bring, encoding, ending):
    game = bring("## Café\n\nZoë said “no”.\n".replace("\n", ending).encode(encoding))
    assert "## Café <!--1-->\n\nZoë said “no”. <!--2-->\n" in journal(game)
    assert bool(game.report.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "whole",
    [
        "```\none\n\n## not a scene\n\ntwo\n```",
        "````md\n```\n\n# inner\n```\n````",
        "1. step\n\n   ```\n   a\n\n   b\n   ```",
        "Said first\n~~~\na\n\nb\n~~~\nand then.",
        "<!-- a plan\n\n## not a scene\n\nfor later -->",
        "[^1]: A note.\n\n    Its second paragraph.",
        "| a | b |\n| - | - |\n| 1 | 2 |",
    ],
)
def test_what_belongs_together_is_not_cut(bring, whole):
    game = bring(f"Before.\n\n{whole}\n\nAfter.\n")
    assert whole in journal(game)
    assert (game.report.entries, scenes(game)) == (3, [])


@pytest.mark.parametrize("fence", ["```\nnever closed", "```", "````\n```"])
def test_an_open_fence_is_closed(bring, fence):
    assert journal(bring(fence)).endswith(f"\n\n{fence}\n{re.match('`+', fence)[0]}\n<!--1-->\n")


def test_a_links_definition_still_defines_it(bring):
    assert "[map]: https://example.org\n<!--2-->" in journal(bring("See [map].\n\n[map]: https://example.org\n"))


def test_the_sources_numbers_do_not_pass_for_our_comments(bring):
    game = bring("---\nnote: <!--7-->\n---\nOne <!--12--> two.\n\n```\n<!--1-->\n<<<<<<< ours\n```\n")
    assert re.findall(r"<!--(\d+)-->", journal(game)) == ["1", "2", "3"]
    assert "One &lt;!--12--&gt; two." in exported(game, "html")


def test_front_matter_that_is_not_yaml_stays_in_the_text(bring):
    game = bring("---\ntitle: Salt: a memoir\n---\nWords.\n")
    assert "title: Salt: a memoir" in exported(game, "md")


def test_our_own_pages_come_in_without_their_record(game, bring):
    play(game, "/scene The ford", "We waded.", "Is it deep? [6]", "/session Next", "/scene The hill", "We climbed.")
    pages = {path.name: path.read_bytes() for path in game.folder.glob("session-*.md")}
    again = bring({**pages, "tables/inn.md": "- ale\n"})
    assert journal(again).count("<!--") == again.report.entries
    assert re.sub(r" <!--\d+-->", "", journal(again)) == re.sub(r" <!--\d+-->", "", journal(game)).replace(
        '"test"', '"road"'
    )
    assert scenes(again) == [(1, "The ford"), (2, "The hill")]


def test_files_are_in_natural_order_and_named_on_their_pages(bring):
    game = bring({"day 10.md": "Ten.", "Day 2.txt": "\tTwo.", "day 1.md": "One.", ".trash/x.md": "No.", "e.md": " "})
    assert game.report.files == ["day 1.md", "Day 2.txt", "day 10.md"]
    assert "# Day 2 <!--3-->\n\nTwo." in page(game, 2).read_text("utf-8")


def test_files_with_dates_are_in_their_order(bring):
    files = {"a.md": "---\ndate: 2024-05-01\n---\nA", "about.md": "B", "c 3 March 2024.md": "C"}
    game = bring({**files, "d.md": "*Date: 2024-04-02*"})
    assert game.report.files == ["c 3 March 2024.md", "about.md", "d.md", "a.md"]
    assert "date: 2024-03-03\n" in page(game).read_text("utf-8")


@pytest.mark.parametrize("typed", ["2024-03-09", "20240309 ford", "9.3.2024", "9th March 2024", "Mar 9, 2024"])
def test_dates_are_read(typed):
    assert date_in(typed) == "2024-03-09"


def test_each_session_has_a_page_and_the_title_is_no_scene(bring):
    game = bring("# Salt\n\n## Session 1\n\n### Ford\n\nA\n\n### Session 1 recap\n\n## Session 2: Up\n\n### Hill\n\nB")
    assert scenes(game) == [(1, "Ford"), (2, "Session 1 recap"), (3, "Hill")]
    assert "\n# Session 2: Up <!--6-->\n\n## Hill" in page(game, 2).read_text("utf-8")


def test_headings_are_scenes_to_recap_search_export_and_play(bring):
    game = bring("The ford\n===\n\nWe waded.\n\n# The **hill**\n\nWe climbed.\n")
    assert "Scene 2: The hill" in play(game, "/recap").text
    assert play(game, "/search waded").hits[0]["scene"] == "The ford"
    assert re.findall("waded|climbed", exported(game, "md --scene 2")) == ["climbed"]
    play(game, "/scene")
    assert state(game).scenes == 3


def test_a_private_comment_gives_no_scene_and_nobody(bring):
    game = bring("## Ford %%trap%%\n\n%%\n\n## Ambush\n\n[N:Spy]\n\n%%\n\nWe waded. %%[Thread:Betrayal]%%\n")
    assert (scenes(game), game.report.cast, game.report.threads) == ([(1, "Ford")], [], [])
    assert "Ambush" in journal(game)
    assert not re.search("trap|Ambush|Spy|Betrayal", exported(game, "html"))


@pytest.mark.parametrize("flags", ["md", "md --story", "md --digest", "html --story", "lonelog", "lonelog --digest"])
def test_every_export_keeps_the_words(bring, flags):
    game = bring("### S1 *Ford*\n\n> Quoted.\n\n```\nS2 *Hill*\n> Climb\n-> Slip\n```\n")
    assert re.findall("Ford|Quoted|Climb|Slip", exported(game, flags))[-4:] == ["Ford", "Quoted", "Climb", "Slip"]


SCRAPS = ["\n", "\n\n", "```", "~~~", "# ", "## ", "---", "===", "    ", "> ", "- ", "<!--", "-->", "<!--3-->", "%%"]
SCRAPS += ["S1 *", "*", "[N:", "[Clock:", "[PC:", "|", "]", "+", ":", " 2/6", "→", "Session 2", "key: ", "\t", "word"]


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*SCRAPS, "\n", "\n\n", " é "]), max_size=30).map("".join))
def test_any_text_keeps_its_words_in_order(home, bring, text):
    text = f"{text} end"
    game = bring(text, name=f"road {len(list(home.glob('journals/*')))}")
    on_the_pages = iter(re.findall(r"\w+", journal(game)))
    assert all(word in on_the_pages for word in re.findall(r"\w+", text))
