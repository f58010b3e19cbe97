"""%%Comments%% reach no export."""

import pytest

from oracle.export.comments import public_texts
from oracle.export.publish import FORMATS


@pytest.mark.parametrize(
    ("texts", "kept", "warned"),
    [
        (["Late. %%spy%%"], ["Late."], 0),
        (["A %%x%% b %%y%%, c%%z%%d"], ["A b, cd"], 0),
        (["One\n%%x%%\ntwo"], ["One\ntwo"], 0),
        (["%%\nplan\n\nmore\n%%\n\nDawn."], ["Dawn."], 0),
        (["Dusk %%a", "b", "c%% and %%d%% dawn"], ["Dusk", "", "and dawn"], 0),
        (["`%%a%%` and ``%%`` \\%%"], ["`%%a%%` and ``%%`` \\%%"], 0),
        (["```\n%%a%%\n```\n%%b%%\n\n    %%c%%"], ["```\n%%a%%\n```\n\n    %%c%%"], 1),
        (["> ~~~\n> %%\n> ~~~\n\nx %%b%%"], ["> ~~~\n> %%\n> ~~~\n\nx"], 0),
        (["A %%one ` two%% and ` three"], ["A and ` three"], 0),
        (["%%\n```\ncode\n```\n%%\nOut."], ["Out."], 0),
        (["[^1]: Blue.\n\n    Or %%a%% red."], ["[^1]: Blue.\n\n    Or red."], 0),
        (["a %%one\n\nKeep.\n\n%%\nS\n%%\n\nb %%two"], ["a %%one\n\nKeep.\n\n\nb %%two"], 2),
        (["A.", "%%\nS\n\nS\n%%", "50%% of it.", "x %%S%%."], ["A.", "", "50%% of it.", "x."], 1),
        (["a %%one", "Keep.", "%%\nS\n\nS\n%%", "End."], ["a %%one", "Keep.", "", "End."], 1),
        (["A.", "%% one", "%%\nS\n\nS\n%%"], ["A.", "", ""], 1),
        (["%%", "S", "%%", "A.", "%%", "S", "%%"], ["", "", "", "A.", "", "", ""], 0),
        (["==hi %%x%%== and *%%x%% it*"], ["==hi== and *it*"], 0),
        (["Hi.[^b]%%[^a]%%", "[^a]: S\n\n    S\n[^b]: Kept."], ["Hi.[^b]", "[^b]: Kept."], 0),
        (["100%% sure", "Then %%spy%% home."], ["100%% sure", "Then home."], 1),
        (["Dusk.", "%% forgot", "Then %%spy%% home."], ["Dusk.", "", ""], 1),
    ],
)
def test_what_is_a_comment(texts, kept, warned):
    unclosed = []
    assert (public_texts(texts, unclosed), len(unclosed)) == (kept, warned)


@pytest.mark.parametrize("shorter", [{}, {"story": True}, {"digest": True}])
@pytest.mark.parametrize("format", FORMATS)
def test_no_comment_is_published_wherever_it_was_typed(press, format, shorter):
    press.play("/pc Mara: Thief (2)", "/npc Bo", "/session Two %%SECRET%%", "/scene The %%SECRET%% ford")
    press.play("/note Bo: rows %%SECRET%%", "/thread Cross %%SECRET%% over", "Is he %%SECRET%% in? [4]", "Rain. %%")
    press.play("Is SECRET there? [6]", "/note Bo: a SECRET", "/thread SECRET", "/npc SECRET")
    press.play("/condition SECRET itch", "/equip SECRET pin: item", "/cliche SECRET agent (1)", "%% Sun.", "/point")
    press.play("Is it dry? [1]", "/fight Imp (1)", "/attack: I %%SECRET%% lunge [5 5]")
    press.edit("NO-AND", "%%NO-AND%%", page=2)
    press.edit("---\n", "---\ntitle: The %%SECRET%% Road\n")
    press.add("%%\n![SECRET](gone.png)\n\n[^1]: SECRET\n%%\n\nEnd.", page=2)
    source = press.source(format, **shorter)
    assert [each for each in ("SECRET", "NO-AND", "%%") if each in source] + press.warnings == []
    for kept in ("The Road", "The ford", "Rain.", "Sun.", "I lunge", "End."):
        assert kept in press.words(format, **shorter)


def test_a_comment_on_a_page_that_is_left_out_still_hides_from_the_appendix(press):
    press.play("/npc Bo", "/note Bo: rows", "%%", "/note Bo: spies", "%%", "/session", "On.")
    words = press.words(sessions="2")
    assert ("rows" in words, "spies" in words) == (True, False)


def test_a_comment_added_to_a_roll_costs_it_nothing(press):
    press.play("Is it? [4]")
    before = [press.source(each) for each in ("html", "lonelog")]
    press.edit(" <!--1-->", " %%use this%% <!--1-->")
    assert [press.source(each) for each in ("html", "lonelog")] == before


def test_a_lone_mark_is_named(press):
    press.play("He lies. %%he is the spy")
    press.export()
    assert ["session-001.md" in each and "never closed" in each for each in press.warnings] == [True]


def test_a_comment_that_was_deleted_from_the_page_does_not_come_back_from_the_record(press):
    press.play("Is he %%SECRET%% in? [4]")
    press.edit(" %%SECRET%%", "")
    assert "SECRET" not in press.source("lonelog")


@pytest.mark.parametrize("shorter", [{}, {"digest": True}])
@pytest.mark.parametrize("format", ["html", "lonelog"])
def test_a_name_that_is_hidden_wherever_it_stands_is_given_nowhere(press, format, shorter):
    press.play("/pc Mara: Thief (2)", "/npc Bo", "/rename Bo: King", "/fight Wolf (1)", "/attack [5 5]", "/scene On")
    text = press.page().read_text("utf-8")
    press.page().write_text(text.replace("Wolf", "%%Wolf%%").replace("King", "%%King%%"), "utf-8")
    source = press.source(format, **shorter)
    assert [each for each in ("Wolf", "King") if each in source] == []
