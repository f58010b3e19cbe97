"""One entry may hold several rolls."""

import re
from pathlib import Path
from typing import get_args

import pytest
from playing import journal, play, restarted, reword, sheet

from oracle.files import BUILTIN
from oracle.framework.showing import written
from oracle.journal.stored import stored_name
from oracle.rules import contests, rolls
from oracle.rules.contests import Modifiers
from oracle.rules.events import Event, Rested, Retired


def exchange(game, attack, defence):
    """An attack and a defence, written as one entry."""
    play(game, "/pc Finn: stamina 12", "/fight Imp: stamina 4, heavy weapon")
    context = game._running.context("an exchange")
    for move, face in (("attack", attack), ("defend", defence)):
        rolls.roll(context.turn, contests.fight_round(context.turn.state, move, "", "", Modifiers()), [face])
    with context.campaign.locked():
        return written(context)


def test_each_roll_is_told_in_turn(game):
    reply = exchange(game, 6, 3)
    assert (reply.outcome, reply.damage, reply.choices) == ("yes-and", 2, ["double", "graze", "condition", "detail"])
    assert re.findall(r"\w+ loses \d", reply.text) == ["Imp loses 2", "Finn loses 4"]
    assert journal(game).endswith(
        "> **Finn attacks Imp.** 1 die · **6**\\\n> **Yes, and…** YES-AND.\\\n> Imp loses 2 stamina (2 left).\n>\n"
        "> **Finn defends against Imp.** 1 die · **3**\\\n> **No, but…** NO-BUT.\\\n"
        "> Finn loses 4 stamina (8 left). <!--3-->\n"
    )


def test_each_roll_is_in_the_book_and_the_log(game):
    exchange(game, 6, 3)
    book, log = (Path(play(game, f"/export {each}").path).read_text(encoding="utf-8") for each in ("html", "lonelog"))
    assert re.findall(r'class="die (d\d) kept"', book) == ["d6", "d3"]
    assert re.findall(r'<tr class="([\w-]+)"><th.*?"count">1<', book) == ["yes-and", "no-but"]
    assert re.findall(r"(?m)^d: .* -> (.*)", log) == ["Yes, and...", "No, but..."]


def test_instead_settles_one_step_and_leaves_the_other(game):
    exchange(game, 6, 3)
    play(restarted(game), "/instead graze", "/instead detail it squeals")
    assert (sheet(game, "Imp").stamina, sheet(game).stamina) == (2, 11)
    assert re.findall(r"…\*\* (.*)\.", journal(game)) == ["it squeals", "it is only a graze"]
    play(game, "/undo", "/undo")
    assert sheet(game).stamina == 8


def test_a_later_roll_goes_when_its_foe_is_out(game):
    exchange(game, 6, 3)
    assert play(game, "/instead double").damage == 4
    assert (sheet(game, "Imp").out, sheet(game).stamina, "defends" in journal(game)) == (True, 12, False)


def test_under_a_reworded_entry_each_roll_is_told_again(game):
    exchange(game, 6, 3)
    reword(game, "Finn attacks Imp", "Finn lunges")
    play(game, "/instead graze")
    assert journal(game).count("*Instead:*") == 2


def test_events_of_two_kinds_are_never_equal():
    assert Retired("Bo") != Rested("Bo")
    assert (Retired("Bo") == Rested("Bo"), Retired("Bo") == Retired("Bo")) == (False, True)
    assert len({Retired("Bo"), Rested("Bo"), Rested("Bo")}) == 2


# These open a step, which has a template of its kind, or are bookkeeping.
WITHOUT_A_LINE = (
    "rolled harmed picked wrote wondered dice-rolled table-rolled session-began scene-began foes-entered "
    "helped forgotten fight-began round-fought narrated narrator-changed foes-moved foes-remembered held deck-changed"
)


@pytest.mark.parametrize("name", [stored_name(kind) for kind in get_args(Event)])
def test_every_event_has_its_line(name):
    assert (BUILTIN / f"templates/events/{name}.md.j2").exists() != (name in WITHOUT_A_LINE.split())
