import pytest
from playing import conditions, journal, play, refused, restarted, sheet, state, write


def dice(game, *names):
    return tuple(next(iter(sheet(game, name).cliches.values())) for name in names)


@pytest.mark.parametrize("move", ["attack", "defend"])
@pytest.mark.parametrize(
    ("face", "normally", "twisted"),
    [
        (6, (0, 1), (0, 2)),
        (5, (0, 1), (0, 1)),
        (4, (0, 1), (1, 1)),
        (3, (1, 0), (1, 1)),
        (2, (1, 0), (1, 0)),
        (1, (1, 0), (2, 0)),
    ],
)
def test_each_outcome_costs_its_dice_and_each_die_is_a_condition(game, move, face, normally, twisted):
    play(game, "/pc Mara: Swashbuckler (4)", "/fight Ninja (4)")
    for setting, lost in (("off", normally), ("on", twisted)):
        reply = play(game, f"/rules twist-dice {setting}", f"/{move} [{face}]")
        assert dice(game, "Mara", "Ninja") == (4 - lost[0], 4 - lost[1])
        assert (len(conditions(game)), len(conditions(game, "Ninja"))) == lost
        assert len(reply.details) == (setting == "off" and face not in (2, 5))
        play(game, "/undo")


def test_with_conditions_off_a_lost_die_is_only_a_die(game):
    play(game, "/rules conditions off", "/pc Mara: Thief (2)", "/fight Guard (2)", "/attack [2]")
    assert (dice(game, "Mara"), conditions(game)) == ((1,), [])


def test_dice_stop_at_zero_and_both_sides_can_go_out_together(game):
    play(game, "/rules twist-dice on", "/pc Mara: Thief (1)", "/npc Bo: Smith (2)", "/fight Guard (1)")
    assert "a draw" in play(game, "/attack with @Bo [4 6 6]").text
    assert dice(game, "Mara", "Guard", "Bo") == (0, 0, 2)
    assert len(conditions(game, "Guard")) == 1


def test_conditions_suit_the_fight_and_never_repeat_even_when_the_table_runs_out(game):
    write(
        game.folder / "tables/mine.yaml",
        "conditions:\n  - text: lost\n    when: chase\n  - text: cut\n    when: combat\n",
    )
    play(game, "/rules two-dice on", "/pc Mara: Runner (4)", "/fight Watch (9) #chase", *["/attack [2 2]"] * 3)
    assert conditions(game) == [("lost", "moderate"), ("worn down", "moderate"), ("worn down 2", "moderate")]


def test_the_player_keeps_the_cliche_last_used_and_the_foe_the_one_it_began_with(game):
    play(game, "/pc Mara: Thief (3), Poet (2)", "/fight Kage: Ninja (3), Cook (3)", "/attack @Poet [5 5]")
    assert "Poet (2) vs Kage: Ninja (2)" in play(restarted(game), "/attack [5]").text


def test_with_no_foe_named_it_is_the_last_fought_or_else_the_first_standing(game):
    play(
        game,
        "/pc Mara: Thief (2)",
        "/fight Orc (2); Orc (2); Rat (2)",
        "/attack Rat [5]",
        "/attack [5 5]",
        "/attack [5]",
    )
    assert dice(game, "Orc", "Orc 2", "Rat") == (1, 2, 0)
    assert "out" in refused(game, "/attack Rat")


def test_a_fight_is_lost_only_when_all_who_have_rolled_are_out(game):
    play(game, "/pc Mara: Thief (1)", "/npc Bo: Smith (2)", "/fight Guard (2)", "/attack @Bo [2]", "/attack [2 2]")
    assert "Mara is out" in refused(game, "/attack")
    assert "Mara is out" in refused(game, "/attack @Bo with @Mara")
    assert "The fight is lost after 3 rounds: Bo down 2 dice, Mara down 1 die" in play(game, "/attack @Bo [2 2]").text
    assert state(game).fight is None


def test_the_loser_keeps_other_cliches_but_cannot_fight_again_until_the_next_scene(game):
    play(game, "/pc Mara: Runner (1), Liar (1)", "/fight Watch (1)", "/attack [2]")
    assert "0 dice" in refused(game, "Do I run? @Runner")
    play(game, "Do I lie? @Liar [5]", "/rest", "/fight Watch")
    assert "next /scene" in refused(game, "/attack")
    play(game, "/scene Later", "/fight Watch (1)", "/attack [5]")


def test_the_first_foe_decides_the_kind_of_fight(game):
    play(game, "/pc Mara: Thief (3)")
    assert "no cliché" in refused(game, "/fight Ninja (3); ogre")
    assert "no stamina" in refused(game, "/fight ogre; Ninja (3)")
    play(game, "/npc Dog")
    assert "neither" in refused(game, "/fight Dog")


@pytest.mark.parametrize(
    ("hero", "combat", "kind"),
    [(": Thief (3)", "dice", "dice"), (": Thief (3)", "stamina", "stamina"), ("", "dice", "stamina")],
)
def test_against_a_foe_with_both_the_setting_decides_if_the_hero_has_a_cliche(game, hero, combat, kind):
    play(game, f"/rules combat {combat}", f"/pc Mara{hero}", "/fight Kage: Ninja (3), stamina 6")
    assert state(game).fight.kind == kind


def test_a_foe_is_forgotten_with_the_scene_unless_kept(game):
    play(game, "/pc Mara: Thief (3)", "/fight Ninja (1); Spy (1)", "/attack [5 5 5]", "/npc Ninja", "/scene Later")
    assert "broken off" in journal(game)
    assert (sheet(game, "Ninja").cliches, sheet(game, "Ninja").out) == ({"Ninja": 1}, False)
    assert "nobody" in refused(game, "/sheet Spy")


def test_a_die_and_its_condition_come_back_together_oldest_first(game):
    play(game, "/rules two-dice on", "/pc Mara: Thief (4)", "/fight Guard (9)", *["/attack [2 2]"] * 3, "/end")
    _, second, third = conditions(game)
    play(game, "/heal Thief")
    assert (dice(game, "Mara"), conditions(game)) == ((2,), [second, third])
    play(game, f"/clear {third[0]}")
    assert (dice(game, "Mara"), conditions(game)) == ((3,), [second])
    play(game, "/heal Thief")
    assert "never passes" in refused(game, "/heal Thief")


def test_either_player_can_act_in_a_fight_between_them(game):
    play(game, "/pc Mara: Thief (2)", "/pc Ida: Scout (2)", "/fight Ida", "/attack @Ida [5]")
    assert dice(game, "Mara", "Ida") == (1, 2)


def test_a_new_detail_changes_nothing_else_about_the_round(game):
    play(game, "/pc Mara: Thief (2)", "/fight Guard (2)", "/attack [3]")
    before = state(game)
    play(game, "/instead detail", "/instead detail the lamp goes out")
    assert state(game) == before
