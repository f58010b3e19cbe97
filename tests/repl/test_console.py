"""Plain input at a Windows console, with the console's reads given in advance."""

import pytest

from oracle.repl import console


def passage(monkeypatch, *reads):
    waiting = list(reads)
    monkeypatch.setattr(console, "_read", lambda: waiting.pop(0))
    monkeypatch.setattr(console, "_more_is_waiting", lambda: bool(waiting))
    return console.read_passage("> ")


@pytest.mark.parametrize("keys", ["\x04", "\x04\r\n", "\x1a\r\n"])
def test_ctrl_d_quits_and_so_does_ctrl_z(monkeypatch, keys):
    with pytest.raises(EOFError):
        passage(monkeypatch, keys)


def test_ctrl_d_in_the_middle_of_a_line_loses_nothing(monkeypatch, game):
    assert game.play(passage(monkeypatch, "Is it \x04", "shut? [4]\r\n")).outcome == "yes-but"


def test_lines_that_arrive_together_are_one_passage(monkeypatch):
    assert passage(monkeypatch, "Who?\r\n", "\r\n", "/un", "do\r\n") == "Who?\n\n/undo"
