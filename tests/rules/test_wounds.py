"""Lost dice and stamina, through changes to a sheet and a new scene."""

import pytest
from playing import conditions, journal, play, sheet, write

WOUNDED = ("/pc Mara: Thief (3), Poet (1)", "/condition Soaked", "/fight Ninja (3)", "/attack [2]", "/end")


@pytest.fixture
def game(game, home):
    write(home / "tables" / "wounds.yaml", "conditions: [winded]\ntaken-out: [scarred]\n")
    return game


def test_raising_a_cliche_adds_one_die_and_keeps_the_wound(game):
    play(game, *WOUNDED, "/raise Thief")
    assert sheet(game).cliches == {"Thief": 3, "Poet": 1}
    assert conditions(game) == [("Soaked", "minor"), ("winded", "moderate")]
    play(game, "/rest")
    assert sheet(game).cliches == {"Thief": 4, "Poet": 1}


def test_dropping_a_cliche_takes_only_its_own_conditions(game):
    play(game, *WOUNDED, "/drop Thief")
    assert conditions(game) == [("Soaked", "minor")]


def test_a_cliche_lowered_until_no_die_is_missing_loses_its_condition(game):
    play(game, *WOUNDED, "/cliche Thief (1)")
    assert sheet(game).cliches == {"Thief": 1, "Poet": 1}
    assert conditions(game) == [("Soaked", "minor")]


def test_a_new_scene_forgets_every_foe_and_lifts_zero_stamina_to_one(game):
    play(game, "/pc Mara", "/fight Imp: stamina 2; Rat: stamina 2", "/harm 12", "/scene Dawn")
    assert (sheet(game).stamina, sheet(game).out) == (1, False)
    assert [game.play(f"/sheet {name}").ok for name in ("Imp", "Rat")] == [False, False]


def test_a_condition_can_stand_in_for_a_loss_of_one(game):
    play(game, "/pc Mara", "/harm 1", "/instead condition Grazed")
    assert (sheet(game).stamina, conditions(game)) == (12, [("Grazed", "minor")])


def test_a_fights_summary_counts_the_stamina_really_lost(game):
    play(game, "/pc Mara", "/fight Imp: stamina 3", "/defend [2]", "/attack [5]", "/attack [5]")
    assert "after 3 rounds: Mara down 2 stamina, Imp down 3 stamina." in journal(game)


def test_restating_a_descriptor_replaces_only_that_one(game):
    play(game, "/pc Mara: +proud, +bold, +cold", "/pc Mara: -proud, -bold")
    assert sheet(game).descriptors == ["+cold", "-proud", "-bold"]
