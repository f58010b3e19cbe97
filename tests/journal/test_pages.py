"""The page is the player's: whatever they do to it, no byte of theirs is changed."""

import os

import pytest
import yaml
from markdown_it import MarkdownIt
from playing import journal, page, play, restarted, reword, sheet


def body(game):
    return journal(game).partition("# Session 1\n\n")[2]


def html(game):
    return MarkdownIt().render(body(game))


def test_a_page_reads_as_a_story(game):
    play(game, "/scene The rope bridge", "The planks had gone soft.", "Does it hold? likely [1 4]")
    front = yaml.safe_load(journal(game).split("---")[1])
    assert (front["campaign"], front["session"]) == ("test", 1)
    assert body(game) == (
        "## The rope bridge <!--1-->\n\n"
        "The planks had gone soft. <!--2-->\n\n"
        "> **Does it hold?** world, likely · 1 **4**\\\n"
        "> **Yes, but…** YES-BUT. <!--3-->\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "2*3",
        "2*3*4",
        "*",
        "**a",
        "a_b_c",
        "_a",
        "`",
        "<b>x</b>",
        "<!--1-->",
        "a\\",
        "&amp;",
        "[x](y)",
        "{{ 7*7 }}",
        "{% if %}",
    ],
)
def test_the_players_text_stays_text_inside_our_markup(game, text):
    play(game, f"Is it {text} ? [5]")
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert f"<strong>Is it {escaped} ?</strong>" in html(game)


def test_the_players_own_emphasis_works(game):
    play(game, "Is it *really* him? [5]")
    assert "<em>really</em>" in html(game)


def test_typed_text_cannot_forge_a_comment(game):
    play(game, "Real.", "Forged. <!--1-->", "<!-- never closed")
    reword(game, "Real. <!--1-->", "")
    assert "entry 1 is missing" in game.play("/check").text
    assert "&lt;!-- never closed" in html(game)


def test_an_open_code_fence_is_closed_with_the_comment_on_a_line_of_its_own(game):
    play(game, "A map:\n\n```\n#..#", "Onward.")
    assert body(game) == "A map:\n\n```\n#..#\n```\n<!--1-->\n\nOnward. <!--2-->\n"
    play(game, "/undo", "/undo", "---")
    assert "<hr" in html(game)


def test_undo_and_redo_go_back_as_far_as_you_like_across_restarts(game):
    pages = [journal(game)]
    for line in ("/pc Finn", "One.\n\nTwo.", "/fight ogre", "/defend [1]", "Ouch.", "/instead double", "/scene Next"):
        play(game, line)
        pages.append(journal(game))
    for expected in pages[-2::-1]:
        play(game := restarted(game), "/undo")
        assert journal(game) == expected
    assert "nothing to undo" in game.play("/undo").text
    for expected in pages[1:]:
        play(game := restarted(game), "/redo")
        assert journal(game) == expected
    play(game, "/undo", "New.")
    assert "nothing to redo" in game.play("/redo").text


def test_undo_takes_out_only_its_own_bytes(game):
    play(game, "First.", "Second.")
    reword(game, "Second. <!--2-->\n", "Mine above.\nSecond. <!--2-->\nMine below, with no line end")
    play(game, "/undo", "Third.")
    assert body(game) == "First. <!--1-->\n\nMine above.\nMine below, with no line end\n\nThird. <!--4-->\n"


@pytest.mark.parametrize(
    ("old", "new"), [("a long night", "a longer night"), ("> **Harm", "So: > **Harm"), ("<!--2-->", "<!--2--> Ow.")]
)
def test_undo_leaves_a_reworded_block_and_says_so(game, old, new):
    play(game, "/pc Finn", "/harm 3 a long night")
    reword(game, old, new)
    mine = journal(game)
    assert "reworded" in play(game, "/undo").text
    assert (sheet(game).stamina, journal(game)) == (12, mine)
    play(game, "/redo")
    assert (sheet(game).stamina, journal(game), play(game, "/check").problems) == (9, mine, [])


def test_instead_adds_a_line_below_a_reworded_block(game):
    play(game, "Do I cross? [4]", "I ran on.")
    reword(game, "cross", "get over")
    mine = journal(game)
    play(game, "/instead detail my hat falls", "/instead detail my boot sticks")
    assert body(game).endswith(
        "<!--1-->\n\n> *Instead:* **Yes, but…** my boot sticks. <!--3-->\n\nI ran on. <!--2-->\n"
    )
    play(game, "/undo", "/undo")
    assert journal(game) == mine


def test_a_deleted_block_stays_deleted_through_restarts_undo_and_redo(game):
    play(game, "Kept.", "Cut.")
    reword(game, "\nCut. <!--2-->\n", "")
    play(restarted(game), "/undo", "/redo", "Next.")
    assert "Cut." not in journal(game)


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_a_page_keeps_the_way_its_editor_saves_it(game, saved):
    play(game, "Café.", "Gone.", "Is it? [4]")
    before = journal(game)
    page(game).write_bytes(saved(before.replace("Gone. <!--2-->\n\n", "")))
    play(game, "Naïve.", "/instead detail é", "/check --restore")
    assert page(game).read_bytes() == saved(before.replace("YES-BUT", "é") + "\nNaïve. <!--4-->\n")
    play(game, "/undo", "/undo")
    assert page(game).read_bytes() == saved(before)


def test_bytes_that_are_not_utf8_are_left_as_they_are(game):
    play(game, "Cafe.", "Is it? [4]")
    page(game).write_bytes(page(game).read_bytes().replace(b"Cafe", b"Caf\xe9"))
    assert play(game, "/instead detail no", "/search café").count == 1
    assert b"Caf\xe9." in page(game).read_bytes()


def test_a_symlink_stays_one_and_a_page_keeps_its_permissions(game, tmp_path):
    play(game, "Is it? [4]")
    real = page(game).rename(tmp_path / "in my vault.md")
    real.chmod(0o600)
    page(game).symlink_to(real)
    play(game, "Prose.", "/instead detail mine", "/undo", "/undo", "/undo", "Again.")
    assert page(game).is_symlink()
    assert real.read_text("utf-8").endswith("# Session 1\n\nAgain. <!--7-->\n")
    assert os.name == "nt" or real.stat().st_mode & 0o777 == 0o600


def test_a_block_far_from_the_end_of_a_long_page_is_still_found(game):
    play(game, "Is it? [4]")
    reword(game, "", "\nMine.\n" * 20_000)
    play(game, "/instead detail far away", "/undo", "/undo")
    assert body(game) == "Mine.\n" + "\nMine.\n" * 19_999


@pytest.mark.parametrize("name", ["1. Wave", "- Dash", "> Q", "# One"])
def test_a_name_at_the_start_of_a_line_starts_no_list_or_heading(game, name):
    play(game, "/pc Mara: Thief (2)", f"/fight {name} (2)", "/attack [5]")
    assert f"<br />\n{name.replace('>', '&gt;')} loses a die" in html(game)


@pytest.mark.parametrize("opening", ["<script>", "<style>", "<?php", "<![CDATA[", "<!--"])
def test_html_left_open_in_prose_hides_nothing_in_a_viewer_that_allows_html(game, opening):
    play(game, f"{opening} here, but `{opening}` in code.", "*Next*.")
    escaped = opening.replace("<", "&lt;").replace(">", "&gt;")
    assert f"<p>{escaped} here, but <code>{escaped}</code>" in html(game)
    assert "<em>Next</em>" in html(game)
