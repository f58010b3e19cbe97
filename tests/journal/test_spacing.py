"""The exact bytes around a passage that is added, removed or put back among the player's own words."""

import pytest
from playing import journal, page, play, reword


def body(game):
    return journal(game).partition("# Session 1\n\n")[2]


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ("\n\n", "\n\nMine.\n", "One. <!--1-->\n\nMine.\n"),
        ("\n\n", "\nMine.\n", "One. <!--1-->\n\nMine.\n"),
        ("\nMine.\n", "\n\nMore.\n", "One. <!--1-->\nMine.\n\nMore.\n"),
        ("\nMine.\n", "\n", "One. <!--1-->\nMine.\n"),
    ],
)
def test_undo_never_joins_the_paragraphs_around_it(game, before, after, left):
    play(game, "One.", "Two.")
    reword(game, "\n\nTwo. <!--2-->\n", f"{before}Two. <!--2-->{after}")
    play(game, "/undo")
    assert body(game) == left


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_result_below_a_reworded_roll_is_a_paragraph_of_its_own(game, gap):
    play(game, "Is it? [6]")
    reword(game, "Is it?", "Was it?")
    reword(game, "", f"{gap}Mine.\n")
    play(game, "/instead detail it glows")
    _, result, mine = body(game).split("\n\n")
    assert (result.endswith("it glows. <!--2-->"), mine) == (True, "Mine.\n")


def test_a_result_below_a_reworded_roll_is_put_back_in_its_place(game):
    play(game, "Is it? [6]", "One.", "Two.")
    reword(game, "Is it?", "Was it?")
    play(game, "/instead detail it glows")
    whole = journal(game)
    reword(game, body(game).split("\n\n")[1] + "\n\n", "")
    assert play(game, "/check --restore").text.splitlines()[0] == "Put back 1 entry."
    assert journal(game) == whole


def test_a_result_is_still_written_when_its_roll_was_deleted(game):
    play(game, "One.", "Is it? [6]")
    reword(game, body(game), "Mine.\n")
    play(game, "/instead detail it glows")
    assert body(game).startswith("Mine.\n\n> ")
    assert body(game).endswith("it glows. <!--3-->\n")


def test_neighbours_are_put_back_with_one_blank_line_between(game):
    play(game, "One.", "Two.", "Three.", "Four.")
    whole = journal(game)
    reword(game, "Two. <!--2-->\n\nThree. <!--3-->\n\n", "")
    assert play(game, "/check --restore").text.splitlines()[0] == "Put back 2 entries."
    assert journal(game) == whole


def test_a_passage_is_put_back_before_the_whole_of_a_reworded_one(game):
    play(game, "One.", "Two.", "First part.\n\nSecond part.\n\nThird part.")
    reword(game, "Second", "Middle")
    whole = journal(game)
    reword(game, "Two. <!--2-->\n\n", "")
    play(game, "/check --restore")
    assert journal(game) == whole


def test_an_outdated_result_is_counted_when_it_is_put_right(game):
    play(game, "Is it? [6]")
    stale = page(game).read_bytes()
    play(game, "/instead detail it glows")
    whole = journal(game)
    page(game).write_bytes(stale)
    assert play(game, "/check --restore").text.splitlines()[0] == "Put back 1 entry."
    assert journal(game) == whole


def test_redo_does_not_repeat_what_a_stale_editor_brought_back(game):
    play(game, "One.", "Two.")
    stale = page(game).read_bytes()
    play(game, "/undo")
    page(game).write_bytes(stale)
    play(game, "/redo")
    assert page(game).read_bytes() == stale


@pytest.mark.parametrize(
    ("saved", "added"),
    [(b"a\r\nb\r\nc\r\nd\ne\n", b"\r\nTwo. <!--2-->\r\n"), (b"a\r\nb\r\nc\nd\n", b"\nTwo. <!--2-->\n")],
)
def test_a_page_with_mixed_line_ends_gets_crlf_only_if_most_are(game, saved, added):
    play(game, "One.")
    page(game).write_bytes(saved)
    play(game, "Two.")
    assert page(game).read_bytes() == saved + added


def test_reworded_words_at_the_very_top_of_a_page_are_exported_whole(game):
    play(game, "Is it? [5]")
    page(game).write_text("Surely it was. <!--1-->\n", encoding="utf-8")
    with open(play(game, "/export md").path, encoding="utf-8") as book:
        assert book.read().endswith("\n\nSurely it was.\n")


@pytest.mark.parametrize(
    ("typed", "written"), [("`it`", "`it`"), ("`it", "\\`it"), ("`a` `b", "\\`a\\` \\`b"), ("2*3", "2*3")]
)
def test_only_a_sign_that_could_swallow_the_answer_gets_a_backslash(game, typed, written):
    play(game, f"Is {typed} so? [5]")
    assert body(game).startswith(f"> **Is {written} so?** ")
