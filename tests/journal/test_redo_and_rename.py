"""What /redo and renaming do to pages that the player has edited."""

import re

import pytest
from playing import journal, oracle, page, play, restarted, reword


def order(game):
    return "".join(re.findall(r"(?m)^(\w)\.", page(game).read_text(encoding="utf-8")))


def test_redo_goes_above_what_was_typed_since(game):
    play(game, "A.", "B.", "C.", "/undo", "/undo")
    reword(game, "", "\nx.\n")
    play(restarted(game), "/redo", "/redo", "/check")
    assert journal(game).endswith("A. <!--1-->\n\nB. <!--2-->\n\nC. <!--3-->\n\nx.\n")


def test_redo_goes_back_between_the_same_words(game):
    play(game, "A.")
    reword(game, "", "\nx.\n")
    play(game, "B.")
    reword(game, "", "\ny.\n")
    before = journal(game)
    play(game, "/undo", "/redo")
    assert journal(game) == before
    play(game, "/undo")
    reword(game, "", "\nz.\n")
    play(game, "/redo")
    assert order(game) == "AxByz"


@pytest.mark.parametrize(("old", "new", "expected"), [("A.", "a.", "aBx"), ("A. <!--1-->", "a.", "axB")])
def test_redo_finds_a_reworded_neighbour_and_else_goes_last(game, old, new, expected):
    play(game, "A.", "B.", "/undo")
    reword(game, old, new)
    reword(game, "", "\nx.\n")
    play(game, "/redo")
    assert order(game) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_both_keep_a_pages_encoding_and_line_ends(game, encoding):
    play(game, "A.", "B.", "/undo")
    page(game).write_text(journal(game) + "\nx.\n", encoding=encoding, newline="\r\n")
    play(game, "/redo", "/campaign rename Año")
    text = page(game).read_bytes().decode(encoding)
    assert text.startswith('---\r\ncampaign: "Año"\r\n')
    assert text.endswith("\r\n\r\nB. <!--2-->\r\n\r\nx.\r\n")


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ('"test"', '"sea 2"'),
        ("test", '"sea 2"'),
        ("'test'  # mine", '"sea 2"  # mine'),
        ("test of wills", "test of wills"),
        ('"[[test]]"', '"[[test]]"'),
    ],
)
def test_renaming_changes_a_campaign_line_that_the_player_has_not(game, home, line, after):
    play(game, "campaign: test", "/session")
    reword(game, 'campaign: "test"', f"campaign: {line}")
    game.close()
    assert oracle("rename", "test", "sea 2").returncode == 0
    first, second = (each.read_text("utf-8") for each in sorted((home / "journals/sea 2").glob("*.md")))
    assert re.findall("(?m)^campaign: (.*)", first + second) == [after, "test <!--1-->", '"sea 2"']
    assert oracle("check", "sea 2").returncode == 0


def test_undoing_a_pages_only_entry_after_a_rename_loses_nothing(game):
    play(game, "A.", "/campaign rename sea", "/undo", "/redo", "/check")
    assert (order(game), journal(game).count("campaign:")) == ("A", 1)
