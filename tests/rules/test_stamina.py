from itertools import product

import pytest
from playing import conditions, journal, play, refused, restarted, sheet, state

from oracle.rules.events import Blow
from oracle.rules.stamina import loss, severity
from oracle.rules.state import Stamina


def test_loss_for_every_weapon_armour_and_swap():
    for weapon, stopped in product((2, 3, 4), range(5)):
        blow = Blow("Finn", weapon, stopped, Stamina(12, 12), True)
        assert loss(blow) == max(0, weapon - stopped)
        assert loss(blow._replace(swap="double")) == max(0, 2 * weapon - stopped)
        assert loss(blow._replace(swap="graze")) == (weapon > stopped)


@pytest.mark.parametrize(("start", "minor", "moderate"), [(6, 1, 3), (12, 3, 6), (18, 4, 9)])
def test_severity_goes_by_quarters_and_halves_of_starting_stamina(start, minor, moderate):
    expected = ["minor"] * minor + ["moderate"] * (moderate - minor) + ["major"] * (start - moderate)
    assert [severity(each, Stamina(start, start)) for each in range(1, start + 1)] == expected
    assert severity(1, Stamina(start, 1)) == "major"


@pytest.mark.parametrize(
    ("line", "damage", "choices"),
    [
        ("/attack [6]", 2, ["double", "detail"]),
        ("/attack [5]", 2, []),
        ("/attack [4]", 2, ["graze", "detail"]),
        ("/attack [3]", 0, ["detail"]),
        ("/attack [2]", 0, []),
        ("/attack [1]", 0, ["detail"]),
        ("/defend [6]", 0, ["detail"]),
        ("/defend [5]", 0, []),
        ("/defend [4]", 0, ["detail"]),
        ("/defend [3]", 3, ["graze", "condition", "detail"]),
        ("/defend [2]", 3, ["condition"]),
        ("/defend [1]", 3, ["double", "condition", "detail"]),
        ("/defend unaware [2]", 4, ["condition"]),
        ("/risk 5 Do I? [1]", 5, ["double", "condition", "detail"]),
        ("/risk 5 Do I? [4]", 0, ["detail"]),
        ("/harm 5", 5, ["condition"]),
        ("/harm @Troll 20", 20, []),
    ],
)
def test_who_is_hit_and_which_choices_are_open(game, line, damage, choices):
    play(game, "/pc Finn", "/equip Long sword", "/equip shield", "/fight Troll: stamina 14, heavy weapon, light armour")
    reply = play(game, line)
    assert (reply.damage, reply.choices) == (damage, choices)
    for closed in {"double", "graze", "condition", "detail"} - set(choices):
        refused(game, f"/instead {closed}")


def test_armour_counts_after_doubling(game):
    play(game, "/pc Finn", "/fight Troll: stamina 14, light armour")
    assert "double: 3 damage" in play(game, "/attack [6]").text
    assert play(game, "/instead double").damage == 3


def test_choices_add_up_and_a_detail_drops_the_double(game):
    play(game, "/pc Finn", "/fight ogre", "/defend [1]", "It came down hard.", "/instead double")
    game = restarted(game)
    assert play(game, "/instead condition Reeling").damage == 0
    assert (sheet(game).stamina, conditions(game)) == (12, [("Reeling", "major")])
    assert play(game, "/instead detail").details == ["NO-AND"]
    assert conditions(game) == [("Reeling", "moderate")]
    play(game, "/undo", "/undo")
    assert (sheet(game).stamina, conditions(game)) == (4, [])


def test_instead_takes_back_being_out_and_the_end_of_the_fight(game):
    play(game, "/pc Finn: stamina 4", "/fight ogre", "/defend [3]")
    assert (sheet(game).out, state(game).fight) == (True, None)
    play(game, "/instead graze")
    assert (sheet(game).out, sheet(game).stamina, conditions(game)) == (False, 3, [])
    assert "lost" not in journal(game)
    play(game, "/attack")


def test_instead_closes_once_anything_but_prose_has_come(game):
    play(game, "/pc Finn", "/harm 3", "/sheet", "/odds", "/roll d6")
    assert "only prose" in refused(game, "/instead condition")
    play(game, "/undo", "/instead condition")
    assert sheet(game).stamina == 12


def test_a_cliche_counts_only_when_named_and_is_then_opposed(game):
    play(
        game,
        "/rules combat stamina",
        "/pc Mara: Swashbuckler (4)",
        "/npc Bo: Smith (3)",
        "/fight Kage: Ninja (3), stamina 99",
    )
    sizes = [
        len(play(game, line).dice)
        for line in ("/attack @Swash", "/attack", "/attack @Mara", "/risk 1 Do I?", "/risk 1 Do I? @Swash")
    ]
    assert sizes == [2, 1, 1, 1, 4]
    reply = play(game, "/attack with @Bo [5 6 6 1]")
    assert (reply.damage, reply.details) == (2, ["TEAMWORK", "TEAMWORK"])
    assert sheet(game, "Kage").cliches == {"Ninja": 3}


def test_an_attack_is_followed_by_a_nudge_to_defend(game):
    assert "/defend" in play(game, "/pc Finn", "/fight orc", "/attack [5]").text
    assert "/defend" not in play(game, "/attack [5]", "/attack [5]").text


def test_several_players_against_several_foes(game):
    play(game, "/pc Finn: stamina 3", "/pc Ida", "/equip @Ida Battle axe", "/fight orc; orc", "/fight goblins")
    play(game, "/attack Orc 2 @Ida [6]", "/instead double", "/defend Orc [2]", "/defend goblins @Ida [2]")
    assert [sheet(game, name).stamina for name in ("Finn", "Ida", "Orc", "Orc 2", "Goblins")] == [0, 10, 6, 0, 6]
    assert "Goblins are out" in play(game, "/harm @Goblins 6").text
    assert "won" in play(game, "/harm @Orc 6 a falling beam").text


def test_a_player_who_is_a_foe_may_take_a_condition_too(game):
    play(game, "/pc Finn", "/pc Ida", "/fight Ida", "/attack [5]", "/instead condition Bruised")
    assert (sheet(game, "Ida").stamina, conditions(game, "Ida")) == (12, [("Bruised", "minor")])


def test_at_zero_a_player_is_out_with_a_major_condition_and_can_do_nothing(game):
    play(game, "/pc Finn", "/npc Bo: stamina 2", "/harm 30", "/harm @Bo 2")
    assert ([each[1] for each in conditions(game)], conditions(game, "Bo")) == (["major"], [])
    for line in ("Do I? @Finn", "/risk 2 Do I?", "/harm 1"):
        assert "stamina" in refused(game, line)
    play(game, "/heal 4", "Do I? @Finn", "/fight orc")
    assert "out" in refused(game, "/attack")
    assert "0 stamina" in refused(game, "Do I? with @Bo")


def test_each_kind_of_condition_lasts_its_time(game):
    play(
        game,
        "/pc Finn",
        "/condition Wet",
        "/condition Sore: moderate",
        "/condition Lame: major",
        "/harm 5",
        "/scene Two",
    )
    assert (sheet(game).stamina, conditions(game)) == (7, [("Sore", "moderate"), ("Lame", "major")])
    play(game, "/rest")
    assert (sheet(game).stamina, conditions(game)) == (12, [("Lame", "major")])
    play(game, "/clear lame", "/harm 2", "/heal 50", "/fight orc")
    assert (sheet(game).stamina, conditions(game)) == (12, [])
    assert "during a fight" in refused(game, "/rest")


def test_a_setting_changes_only_later_play(game):
    play(game, "/pc Finn", "/rules style gritty", "/pc Ida")
    assert (sheet(game, "Finn").stamina, sheet(game, "Ida").stamina) == (12, 6)
