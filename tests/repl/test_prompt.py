import os
import sys

import pytest
from playing import journal, play, record, sheet, write

from oracle import Game

if os.name == "nt":
    pytest.skip("Windows has no pseudo-terminal for pexpect; test_piped_prompt.py runs there", allow_module_level=True)

from terminal import Terminal

READY = "Ctrl-D quits"


@pytest.fixture
def terminal(game):
    play(game, "/pc Mara: Swashbuckler (4), Poet (2)", "/scene The bridge")
    with Terminal("play", "test") as terminal:
        terminal.sees(READY)
        yield terminal


def test_a_newcomer_is_offered_a_story_and_is_soon_in_a_duel(home):
    with Terminal(rows=50) as terminal:
        terminal.sees("is prose", "so the dice answer", "Press Enter to /start", "session-001.md", READY)
        terminal.enter("", "enters the story", "To begin:", "pressure ○○○○○○", "question · Yes 50%")
        terminal.enter("", "world, 1 die")
        terminal.enter("/fight Ninja (3), +fearless", "vs Ninja (3)")
        terminal.enter("/attack [2 4]", "2 [4]", "Yes, but… YES-BUT", "vs Ninja (2/3)", "Next:", "/instead detail")
        assert terminal.cell("Next:").fg == "magenta"
        assert (terminal.cell("Yes, but… YES-BUT").fg, terminal.cell("Yes, but… YES-BUT").bold) == ("green", True)
        terminal.type("\x04")
        assert terminal.status() == 0
    with Terminal() as terminal:
        terminal.sees("In a fight, 1 round in", READY)
        assert "Press Enter" not in terminal.text


def test_a_newcomer_who_just_writes_gets_no_character(home):
    with Terminal() as terminal:
        terminal.sees(READY)
        terminal.enter("Is it dark? [5]", "world, 1 die")
    assert "enters the story" not in journal(Game("first-story"))


def test_a_line_shows_what_it_will_be_before_enter(terminal):
    terminal.type("Do I leap")
    terminal.sees("prose ·")
    assert terminal.cell("Do I leap").fg == "default"
    terminal.type("? @Swashbuckler")
    terminal.sees("question · Yes 94% · 4 dice, keep best")
    assert (terminal.cell("Do I leap").fg, terminal.cell("@Swash").fg) == ("cyan", "magenta")
    terminal.type("\x03/harm")
    terminal.sees("/harm [@WHO] AMOUNT")


def test_tab_completes_with_help_beside_each(terminal):
    terminal.type("Do I? @")
    terminal.sees("Poet          2 dice")
    terminal.type("P\t")
    terminal.sees("› Do I? @Poet")


def test_a_refused_line_comes_back_for_editing(terminal, game):
    terminal.enter("Do I? @Poet [1 7]", "Refused: A die shows 1 to 6", "question ·")
    terminal.enter("\x7f\x7f5]", "1 [5]")
    assert journal(game).count("Do I?") == 1


def test_a_line_that_cannot_be_saved_is_kept_for_another_try(terminal, game):
    moved = game.folder.rename(game.folder.with_name("moved"))
    terminal.enter("Precious words.", "Refused:", "prose ·")
    moved.rename(game.folder)
    terminal.enter("", READY)
    assert journal(game).count("Precious words.") == 1


def test_a_pasted_passage_is_prose(terminal, game):
    terminal.enter("\x1b[200~/undo\r\nIs it him?\x1b[201~", "Is it him?", READY)
    terminal.until(lambda: "/undo\nIs it him? <!--3-->" in journal(game))


@pytest.mark.parametrize("key", ["\x1b\r", "\x0f"])
def test_a_key_starts_a_new_paragraph(terminal, game, key):
    terminal.type(f"One.{key}Two.\r")
    terminal.until(lambda: "One.\n\nTwo. <!--3-->" in journal(game))


def test_ctrl_c_clears_the_line_and_history_is_the_campaigns_own(terminal, game):
    terminal.type("Second thoughts")
    terminal.sees("prose ·")
    terminal.type("\x03")
    terminal.until(lambda: "Second thoughts" not in terminal.text)
    terminal.enter("/campaign new other", "── other")
    terminal.enter("/roll d6 [3]", "d6: 3")
    with Terminal("play", "test") as again:
        again.sees(READY)
        again.type("\x1b[A\x1b[A")
        again.sees("› Second thoughts")
    assert "Second thoughts" not in journal(game)


def test_a_line_half_typed_when_the_window_closes_is_there_next_time(terminal, game):
    terminal.type("She opened the")
    terminal.until(lambda: (game.folder / ".draft").exists())
    terminal.process.kill(9)
    with Terminal("play", "test") as again:
        again.sees("› She opened the")
        again.type(" door.\r")
        again.until(lambda: "She opened the door." in journal(game))
        again.until(lambda: not (game.folder / ".draft").exists())


def test_text_wraps_between_words_in_a_narrow_window(game):
    with Terminal("play", "test", columns=30) as terminal:
        terminal.sees("›")
        terminal.type("The planks had gone soft with rain and the dogs were closer")
        terminal.sees("› The planks had gone soft\n  with rain and the dogs were\n  closer")
        terminal.enter(
            "? [5]", "› The planks had gone soft\n  with rain and the dogs were\n  closer? [5]\n  [5]  world, 1 die"
        )


def test_edit_hands_the_terminal_to_the_editor_and_takes_it_back(game, tmp_path):
    write(tmp_path / "editor.py", "import sys\nopen(sys.argv[1], 'a').write('\\n' + input('editing: ') + '\\n')")
    with Terminal("play", "test", env={"EDITOR": f"{sys.executable} {tmp_path / 'editor.py'}"}) as terminal:
        terminal.sees(READY)
        terminal.enter("/edit", "editing:")
        terminal.enter("From the editor.", "counts at once", READY)
    assert "From the editor." in journal(game)


@pytest.mark.parametrize(("flags", "env"), [(["--plain"], {}), ([], {"NO_COLOR": "1"}), ([], {"TERM": "dumb"})])
def test_plain_input_has_no_colour_and_no_redrawing(game, flags, env):
    play(game, "/pc Finn")
    with Terminal("play", "test", *flags, env=env) as terminal:
        terminal.sees("Finn: stamina 12", ">")
        terminal.enter("/risk 3 Do I? [3]", "[3]  Finn, 1 die", "No, but… NO-BUT", "graze: 1 damage")
        terminal.enter("/quit", "Everything is saved.")
        assert terminal.status() == 0
        assert b"\x1b" not in terminal.raw
    assert (sheet(game).stamina, record(game).read_text("utf-8").count("\n")) == (9, 2)


def test_a_terminal_that_never_says_where_its_cursor_is_still_has_a_toolbar(game):
    with Terminal("play", "test") as terminal:
        terminal.screen.write_process_input = lambda _: None
        terminal.sees(READY)
        terminal.enter("/pc Finn", "Finn stamina 12")
        terminal.enter("/harm 2", "Finn stamina 10/12")
        assert terminal.raw.count(b"\x1b[6n") == 1


def test_up_moves_by_rows_and_never_loses_what_it_pushes_aside(game):
    with Terminal("play", "test", columns=30) as terminal:
        terminal.sees("›")
        terminal.enter("/roll d6 [3]", "d6: 3")
        terminal.type("The planks had gone soft with rain and the dogs were closer\x1b[Athe ")
        terminal.sees("  with rthe ain and")
        terminal.type("\x1b[A\x1b[A\r")
        terminal.until(lambda: journal(game).count("**3**") == 2)
        terminal.sees("Write, or ask")
        terminal.type("\x1b[A\x1b[A")
        terminal.sees("› The planks had gone soft")


def test_a_refused_line_is_still_there_after_the_window_closes(terminal):
    terminal.enter("/atack with all my might", "Refused:", "command ·")
    terminal.process.kill(9)
    with Terminal("play", "test") as again:
        again.sees("› /atack with all my might")


def test_tab_on_an_empty_line_draws_another_detail(terminal, game, home):
    terminal.type("\t")
    terminal.enter("Is it? [4]", "Yes, but… YES-BUT", "Tab: another detail")
    write(home / "tables/fixed.yaml", "yes-but: [ANOTHER]")
    terminal.type("\t")
    terminal.sees("Yes, but… ANOTHER")
    assert ("ANOTHER" in journal(game), "YES-BUT" in journal(game)) == (True, False)
