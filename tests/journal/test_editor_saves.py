"""An editor saves the page between the program's reading it and changing it."""

from itertools import count

import pytest
from playing import files, journal, page, play, reword, state

from oracle import Game
from oracle.journal.page import Page

ADDED = "\nWords from the editor.\n"
ROLL = ("It was dark.", "Is it locked? [6]")
# The lines played, a rewording by the player, and the line that the save cuts into.
CHANGES = {
    "a result is replaced": (ROLL, None, "/instead detail it is barred"),
    "a result goes below a reworded one": (ROLL, ("locked", "shut"), "/instead detail it is barred"),
    "the end is cut off": (ROLL, None, "/undo"),
    "the middle is cut out": (ROLL, ("", "\nAn afterword.\n"), "/undo"),
    "the page is deleted": (("It was dark.",), None, "/undo"),
    "a comment is put back": (ROLL, (" <!--1-->", ""), "/check --restore"),
    "a passage is put back": (ROLL, ("It was dark. <!--1-->", ""), "/check --restore"),
}


def saving_after(reads, game, patch):
    """Have the editor save once, after that many reads of the page. The list gets the page as it was saved."""
    real, counter, saved = Page._view, count(1), []

    def read(*arguments):
        view = real(*arguments)
        if next(counter) == reads:
            reword(game, "", ADDED)
            saved.append(page(game).read_bytes())
        return view

    patch.setattr(Page, "_view", read)
    return saved


@pytest.mark.parametrize("change", CHANGES)
def test_an_editors_save_is_never_written_over_and_the_line_can_be_tried_again(home, change):
    lines, rewording, line = CHANGES[change]
    refusals = set()
    for reads in count(1):
        with Game(f"test-{reads}", home=home, seed=1) as game:
            play(game, *lines)
            if rewording:
                reword(game, *rewording)
            before = files(game), state(game)
            with pytest.MonkeyPatch.context() as patch:
                saved = saving_after(reads, game, patch)
                reply = game.play(line)
            if not saved:
                break
            if not reply.ok:
                refusals.add(reply.text)
                assert files(game) == {**before[0], "session-001.md": saved[0]}
                assert state(game) == before[1]
                play(game, line)
            assert journal(game).count(ADDED) == 1
    assert refusals == {"session-001.md was being saved by another program just then. Try again."}


def test_a_save_in_the_middle_of_a_reading_is_noticed(game, monkeypatch):
    play(game, *ROLL)
    whole_page_read, saved = [], []

    def view(page, most=None):
        whole_page_read.append(most is None)
        return real_view(page, most)

    def encoding_of(head):
        if whole_page_read[-1] and not saved:
            # The save is in place, since Windows lets nobody replace a file that is open.
            saved.append(page(game).write_bytes(page(game).read_bytes() + ADDED.encode()))
        return "utf-8"

    real_view = Page._view
    monkeypatch.setattr(Page, "_view", view)
    monkeypatch.setattr("oracle.journal.page.encoding_of", encoding_of)
    assert "being saved by another program" in game.play("/instead detail it is barred").text
    assert journal(game).endswith(ADDED)
