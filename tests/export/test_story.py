import pytest

from oracle.export.publish import FORMATS


@pytest.fixture
def duel(press):
    press.play("/pc Mara: Swashbuckler (4)", "/scene The bridge", "It was raining.", "> Do not follow me.")
    press.play("Is he there? [6]", "/fight Ninja (3)", "/attack: I drive him to the rail [5 1]")
    return press


@pytest.mark.parametrize("format", FORMATS)
def test_story_keeps_the_players_words_and_drops_the_mechanics(duel, format):
    duel.play("/scene Afterwards")
    words = duel.words(format, story=True)
    for kept in ("The bridge", "It was raining.", "Do not follow me.", "I drive him to the rail", "Afterwards"):
        assert kept in words
    for dropped in ("Is he there", "Yes", "Swashbuckler", "Ninja", "fight", "Outcomes"):
        assert dropped not in words


def test_a_rounds_words_are_a_plain_paragraph(duel):
    duel.play("/templates compact", "/attack: 1. I *lunge* [5 1 1]")
    page = duel.source(story=True)
    assert "<p>I drive him to the rail</p>\n<p>1. I <em>lunge</em></p>" in page


def test_a_rounds_words_follow_an_edit(duel):
    duel.edit("to the rail", "over the rail")
    assert "<p>I drive him over the rail.</p>" in duel.source(story=True)


def test_words_struck_from_a_round_stay_out(duel):
    text = duel.page().read_text("utf-8")
    duel.edit(next(line for line in text.splitlines(True) if "I drive" in line), "")
    assert duel.source("md", story=True).endswith("> Do not follow me.\n")


def test_a_reworded_roll_is_still_mechanics_even_once_undone(press):
    press.play("Begin.", "Is he there? [6]")
    press.edit("Is he there?", "Is he lurking?")
    assert "lurking" not in press.words(story=True)
    press.play("/undo")
    assert "lurking" not in press.words(story=True)
    assert "lurking" in press.words()


def test_text_added_beside_a_roll_is_story(press):
    press.play("Is he there? [5]")
    press.edit("> **Is he", "I listened.\n> **Is he")
    press.edit("<!--1-->", "<!--1-->     And so he was.")
    assert press.source("md", story=True).endswith("## Session 1\n\nI listened.\n\nAnd so he was.\n")


def test_a_roll_moved_to_another_page_is_still_mechanics(press):
    press.play("Begin.", "Is he there? [5]", "/session", "Go on.")
    block = press.page().read_text("utf-8").rpartition("\n\n")[2]
    press.edit(block, "")
    press.add(block, page=2)
    assert "Is he there" not in press.words(story=True)
