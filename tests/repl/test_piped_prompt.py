"""The full prompt on every system, and the keys as a Windows console sends them."""

from types import SimpleNamespace

import pytest
from playing import journal, play, record, write
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from typist import Typist

from oracle.repl.pasting import marking_pastes

READY = "Ctrl-D quits"
HALVES = "\ud83d\ude00"


@pytest.fixture
def typist(game, home):
    play(game, "/pc Mara: Swashbuckler (4), Poet (2)")
    with Typist(home) as typist:
        yield typist


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr("oracle.repl.prompt.sys", SimpleNamespace(platform="win32"))


def written(typist, game, text):
    typist.until(lambda: text in journal(game) and record(game).read_bytes().endswith(b"\n"))
    return journal(game)


def test_a_question_is_previewed_completed_and_answered(typist, game):
    typist.type("Do I leap? @Swa\t")
    typist.sees("question · Yes 94% · 4 dice, keep best")
    typist.enter(" [1 2 3 4]", "Yes, but… YES-BUT", "Tab: another detail")
    assert "**Do I leap?** Mara: Swashbuckler (4)" in journal(game)
    typist.type("\x04")
    assert typist.has_quit()


def test_a_refused_line_comes_back_and_ctrl_c_puts_it_in_the_history(typist):
    typist.enter("/atack", "Refused:")
    typist.until(lambda: typist.typed == "/atack")
    typist.type(" now\x03", "")
    typist.sees(READY)
    typist.type("\x1b[A", "/atack now")
    assert typist.typed == "/atack now"


def test_a_draft_is_there_next_time_and_tab_alone_draws_another_detail(game, home):
    play(game, "Is it? [4]")
    write(home / "tables" / "fixed.yaml", "yes-but:\n  - ANOTHER\n")
    write(game.folder / ".draft", "Half a 😀")
    with Typist(home) as typist:
        typist.sees("› Half a 😀")
        typist.type("\x03", "")
        typist.type("\t")
        assert "YES-BUT" not in written(typist, game, "ANOTHER")


@pytest.mark.parametrize("key", ["\x0f", "\x1b\r"], ids=["Ctrl-O", "Alt-Enter"])
def test_a_key_starts_a_paragraph_and_ctrl_o_is_named_first(on_windows, typist, game, key):
    typist.type(f"One.{key}", "One.\n\n")
    typist.sees("prose · Ctrl-O or Alt-Enter")
    typist.enter("Two.")
    assert "One.\n\nTwo. <!--2-->" in written(typist, game, "Two.")
    assert "Ctrl-O or Alt-Enter" in play(game, "/help keys").text


def test_the_game_joins_the_halves_of_an_emoji(game):
    play(game, f"Hi {HALVES}", f"/pc Bo {HALVES}", "Half \ud83d.")
    assert all(each in journal(game) for each in ("Hi 😀 <!--1-->", "Bo 😀", "Half \ufffd."))


def test_an_emoji_in_halves_is_one_character_to_the_cursor_and_to_backspace(typist):
    typist.type(f"a{HALVES[0]}", f"a{HALVES[0]}")
    typist.type(f"{HALVES[1]}{HALVES}", "a😀😀")
    typist.type("\x7f", "a😀")
    typist.type(f"\x1b[D{HALVES}b", "a😀b😀")
    typist.sees("a😀b😀")
    assert "\ufffd" not in typist.text


def test_an_emoji_reaches_the_draft_the_toolbar_the_page_and_the_history(typist, game):
    draft = game.folder / ".draft"
    typist.type(f"/scene Joy {HALVES}", "/scene Joy 😀")
    typist.until(lambda: draft.exists() and draft.read_text(encoding="utf-8") == "/scene Joy 😀")
    typist.enter("", "── Joy 😀 ─")
    assert "## Joy 😀" in journal(game)
    assert (game.folder / ".history").read_text(encoding="utf-8") == '"/scene Joy 😀"\n'
    typist.type(f"\x12{HALVES}\r", "/scene Joy 😀")


def test_an_emoji_in_halves_wraps_as_two_columns(game, home):
    with Typist(home, columns=20) as typist:
        typist.type(f"{HALVES * 4} {HALVES * 3} {HALVES * 2}", "😀😀😀😀 😀😀😀 😀😀")
        typist.sees("😀😀😀😀 😀😀😀\n")
        assert "😀😀😀😀 😀😀😀\n  😀😀\n" in typist.text


@pytest.mark.parametrize("end", ["\r", "\r\n", "\n"])
def test_on_windows_lines_that_arrive_together_are_one_passage(on_windows, typist, game, end):
    typist.type(end.join(["Who goes there?", "", "/undo", f"Nobody\tcame {HALVES}", ""]))
    assert "Who goes there?\n\n/undo\nNobody\tcame 😀 <!--2-->" in written(typist, game, "Nobody")


def test_on_windows_a_paste_without_a_last_enter_waits_and_one_line_is_played(on_windows, typist, game):
    typist.type("One.\rTwo.", "One.\nTwo.")
    assert "One." not in journal(game)
    typist.type("\x03", "")
    typist.enter("Is it? [4]", "YES-BUT")


def test_a_marked_paste_is_left_as_it_is(on_windows, typist):
    typist.type("\x1b[200~One.\rTwo.\r\x1b[201~", "One.\nTwo.\n")
    assert typist.typed == "One.\nTwo.\n"


def test_a_paste_that_comes_in_parts_is_still_one():
    parts = ["One.\r", "Two.\r", "Three."]
    read = marking_pastes(
        lambda: [KeyPress(Keys.Enter if key == "\r" else key, key) for key in (parts.pop(0) if parts else "")]
    )
    assert read() == [KeyPress(Keys.BracketedPaste, "One.\rTwo.\rThree.")]
