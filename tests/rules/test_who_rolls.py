"""Who acts, who helps, who pays, and whom a detail may name."""

import pytest
from playing import play, refused, sheet, write


def test_a_last_cliche_after_several_helpers_is_the_actors(game):
    play(game, "/pc Mara: Thief (3), Poet (1)", "/npc Bo", "/npc Ida")
    reply = play(game, "Do we? with @Bo @Ida @Poet [5 6 6]")
    assert (reply.roller, reply.dice, reply.details) == ("Mara", [5], ["TEAMWORK", "TEAMWORK"])


def test_a_last_helper_who_is_somebody_stays_a_helper(game):
    play(game, "/pc Mara: Thief (1)", "/npc Bo", "/npc Ida")
    reply = play(game, "Do we? with @Bo @Ida [5 1 6]")
    assert (reply.roller, reply.dice, reply.details) == ("Mara", [5], ["TEAMWORK"])


def test_a_foe_will_not_help_in_a_round(game):
    play(game, "/pc Mara: Thief (1)", "/fight Ninja (1); Imp (1)")
    assert refused(game, "/attack Ninja with @Imp") == "Imp is on the other side of this fight, and will not help."


def test_someone_out_of_a_cliche_fight_can_still_oppose_a_question(game):
    play(game, "/pc Mara: Thief (1)", "/npc Bo: Smith (1), Liar (1)", "/fight Bo", "/attack [5]")
    assert sheet(game, "Bo").out
    assert play(game, "Does he talk? vs Bo:Liar [5]").outcome == "yes"


@pytest.mark.parametrize(("actor", "points"), [("Finn", [2, 1]), ("Bo", [1, 2])])
def test_a_player_pays_for_their_own_roll_and_the_active_one_for_a_companions(game, actor, points):
    play(game, "/pc Mara", "/pc Finn", "/npc Bo", f"Does he? @{actor} +fu [5 5]")
    assert [sheet(game, name).points for name in ("Mara", "Finn")] == points


def test_every_die_thrown_or_thrown_again_has_six_sides(game):
    assert set(play(game, "/pc Mara: points 60", "Is it? +99").dice) == {1, 2, 3, 4, 5, 6}
    play(game, "Is it? [2]")
    assert {play(game, "/reroll").dice[0] for _ in range(60)} == {1, 2, 3, 4, 5, 6}


def test_when_the_active_character_retires_another_player_takes_over(game):
    play(game, "/npc Bo", "/pc Mara", "/pc Finn", "/retire Mara")
    assert sheet(game).name == "Finn"


def test_retiring_someone_else_leaves_the_active_character(game):
    play(game, "/pc Mara", "/pc Finn", "/npc Bo", "/retire Bo")
    assert sheet(game).name == "Mara"


def drawn(game, home, entry, line):
    write(home / "tables" / "fixed.yaml", f"no-but:\n  - {entry}\n")
    return play(game, line).details


def test_a_detail_names_the_asker_and_nobody_at_zero_stamina(game, home):
    play(game, "/pc Mara", "/pc Finn", "/npc Bo", "/npc Ida: stamina 1", "/harm @Ida 1")
    for _ in range(8):
        assert drawn(game, home, "<hero> and <ally> see <npc>", "Is it? @Finn [3]") == ["Finn and Mara see Bo"]


def test_a_detail_never_takes_natural_armour_for_gear(game, home):
    play(game, "/pc Mara", "/equip Hide: natural light armour", "/equip Sting: light weapon")
    assert drawn(game, home, "rust gets at <gear>", "Is it? @Mara [3]") == ["rust gets at Sting"]
