"""Each limit, from both sides."""

import pytest
from playing import play, refused


@pytest.mark.parametrize(
    ("last", "past", "reason"),
    [
        ("/npc Bo: stamina 1", "/npc Bo: stamina 0", "Stamina goes from 1 to 1,000,000, not 0."),
        ("/npc Bo: stamina 1000000", "/npc Bo: stamina 1000001", "Stamina goes from 1 to 1,000,000, not 1,000,001."),
        ("/harm 1", "/harm 0", "An amount of stamina goes from 1 to 1,000,000, not 0."),
        ("/harm 1000000", "/harm 1000001", "An amount of stamina goes from 1 to 1,000,000, not 1,000,001."),
        ("/cliche Poet (100)", "/cliche Poet (101)", "A cliché has from 1 to 100 dice, so Poet cannot have 101."),
        ("Do I? vs 1", "Do I? vs 0", "An opponent has from 1 to 100 dice, not 0."),
        ("Do I? vs 100", "Do I? vs 101", "An opponent has from 1 to 100 dice, not 101."),
        ("Is it? +99", "Is it? +100", "That makes a pool of 101 dice, and the most is 100."),
        ("/clock Alarm 1", "/clock Alarm 0", "A clock has from 1 to 24 segments, not 0."),
        ("/clock Alarm 24", "/clock Alarm 25", "A clock has from 1 to 24 segments, not 25."),
        ("/clock Alarm 6/6", "/clock Alarm 7/6", "A clock of 6 segments cannot have 7 filled."),
        ("/roll d1", "/roll d0", "A die has from 1 to 1,000,000 sides, not 0."),
        ("/roll d1000000", "/roll d1000001", "A die has from 1 to 1,000,000 sides, not 1,000,001."),
        ("/roll 2d6kh2", "/roll 2d6kh3", "Cannot keep 3 of 2 dice. Keep from 1 to 2."),
        ("/roll d66 [6 6]", "/roll d66 [6 7]", "Each die of a d66 shows 1 to 6, so it cannot show 7."),
        ("/roll d8 [8]", "/roll d8 [9]", "A d8 shows 1 to 8, so it cannot show 9."),
        (
            "/roll d6" + "+1" * 999,
            "/roll d6" + "+1" * 1000,
            "That sum has over 1,000 parts. Roll fewer dice at a time.",
        ),
        ("/npc " + "a" * 100, "/npc " + "a" * 101, "A name has at most 100 characters, and that one has 101."),
    ],
    ids=lambda text: text[:24],
)
def test_the_last_value_is_taken_and_the_next_refused(game, last, past, reason):
    play(game, "/pc Mara")
    assert refused(game, past).splitlines()[0] == reason
    play(game, last)


@pytest.mark.parametrize(("stamina", "worked_out"), [(108, True), (110, False)])
def test_the_odds_of_winning_stop_when_both_sides_hits_times_the_pool_pass_six_thousand(game, stamina, worked_out):
    play(game, "/pc Mara", f"/npc Troll: stamina {stamina}", "/fight Troll")
    assert hasattr(play(game, "/odds +99"), "win") == worked_out
