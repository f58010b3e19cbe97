import pytest
from playing import conditions, journal, play, refused, restarted, sheet, write

from oracle import Game


@pytest.fixture
def party(game):
    play(game, "/pc Mara: Poet (2), Swashbuckler (4), Knight Errant (4)", "/npc Bo: Cook (1), Smith (3)", "/npc Dog")
    return game


def pool(game, line):
    """How many dice a question rolls, and which it keeps."""
    reply = play(game, line)
    return len(reply.dice), "worst" if "keep worst" in reply.text else "best", reply.roller


@pytest.mark.parametrize(
    ("modifiers", "expected"),
    [
        ("", (1, "best", None)),
        ("likely", (2, "best", None)),
        ("very unlikely", (3, "worst", None)),
        ("+high-ground +1 -dark", (2, "best", None)),
        ("@", (4, "best", "Mara")),
        ("@Poet", (2, "best", "Mara")),
        ("@poet -2", (2, "worst", "Mara")),
        ("@knight errant likely", (5, "best", "Mara")),
        ("@Bo", (3, "best", "Bo")),
        ("@Bo:Cook", (1, "best", "Bo")),
        ("@Dog", (1, "best", "Dog")),
        ("vs 3", (2, "best", "Mara")),
        ("@Poet vs Bo", (2, "worst", "Mara")),
        ("@Poet vs Bo:Cook", (2, "best", "Mara")),
        ("vs Dog", (4, "best", "Mara")),
        ("@Bo vs Mara", (2, "worst", "Bo")),
        ("with @Bo", (4, "best", "Mara")),
    ],
)
def test_one_formula_gives_every_pool(party, modifiers, expected):
    assert pool(party, f"Does it work? {modifiers}") == expected


def test_a_tie_goes_to_the_cliche_listed_first(party):
    assert "Swashbuckler (4)" in play(party, "Do I? @").text


def test_a_cliche_wins_over_a_character_of_that_name(party):
    play(party, "/npc Poet: Liar (5)")
    assert pool(party, "Do I? @Poet") == (2, "best", "Mara")
    assert pool(party, "Does he? @Poet:Liar") == (5, "best", "Poet")


def test_a_whole_name_wins_over_the_start_of_one(party):
    play(party, "/pc Mara: Bowman (1)")
    assert pool(party, "Does he? @Bo")[2] == "Bo"


def test_every_answer_says_where_its_pool_came_from(party):
    assert "world, 1 die" in play(party, "Is it dark?").text
    assert "Mara: Poet (2) vs Bo: Smith (3), +wine, 1 die" in play(party, "Do I? @Poet vs Bo +wine").text


def test_a_single_action_conflict_costs_no_dice_even_in_a_fight(party):
    play(party, "/fight Ninja (3)", "Do I trip him? vs Ninja [1 1]", "Do I now? vs Ninja [6 6]")
    assert sheet(party, "Ninja").cliches == {"Ninja": 3}
    assert sheet(party).cliches["Swashbuckler"] == 4


def test_real_dice_must_be_the_right_number_of_real_faces(party):
    assert "4 dice" in refused(party, "Do I? @ [1 2]")
    assert "2 for the roll and 3 for Bo" in refused(party, "Do I? @Poet with @Bo [1 2]")
    assert "not 7" in refused(party, "Is it? [7]")


def test_a_pool_has_at_most_a_hundred_dice(party):
    assert len(play(party, "Is it? +99").dice) == 100
    assert "101" in refused(party, "Is it? +100")
    assert "100" in refused(party, "/pc Mara: Giant (101)")


def test_each_helpers_six_adds_a_good_and_but_never_changes_the_answer(party):
    reply = play(party, "Do we? @Poet with @Bo @Dog [1 1 6 2 6 6]")
    assert (reply.outcome, reply.dice, reply.details) == ("no-and", [1, 1], ["NO-AND", *["TEAMWORK"] * 3])


def test_the_two_dice_limit_binds_helpers_too(party):
    play(party, "/rules two-dice on")
    assert play(party, "Do we? @ +3 with @Bo [2 5 6 1]").details == ["TEAMWORK"]


def test_nobody_takes_two_parts_in_one_roll(party):
    for modifiers in ("with @Mara", "with @Bo @Bo", "vs Mara", "vs Bo with @Bo"):
        assert "twice" in refused(party, f"Do we? {modifiers}")


class TestPlayerAgainstPlayer:
    @pytest.fixture(autouse=True)
    def rivals(self, game):
        play(game, "/pc Mara: Swashbuckler (2)", "/pc Ida: Scout (4), Cook (2)")

    def test_the_higher_cliche_rolls_and_the_asker_gets_the_mirror(self, game):
        reply = play(game, "Am I first? vs Ida [1 2 4]")
        assert (reply.roller, reply.outcome, reply.details) == ("Ida", "no-but", ["NO-BUT"])
        assert "Ida rolls" in journal(game)

    def test_on_a_tie_the_one_acting_rolls(self, game):
        assert play(game, "Am I first? vs Ida:Cook [4]").roller == "Mara"

    def test_bonus_dice_become_the_rollers_penalty_dice(self, game):
        assert play(game, "Am I first? vs Ida +3 [6 1]").outcome == "yes-and"

    def test_by_agreement_the_one_acting_rolls(self, game):
        reply = play(game, "/rules pvp agreed", "Am I first? vs Ida [6 6 2]")
        assert (reply.roller, reply.outcome) == ("Mara", "no")

    def test_a_coin_falls_both_ways_and_is_written_down(self, game):
        play(game, "/rules pvp coin")
        seen = {(reply.roller, reply.outcome) for reply in (play(game, "First? vs Ida [5 5 5]") for _ in range(20))}
        assert seen == {("Mara", "yes"), ("Ida", "no")}
        assert "a coin says Mara rolls" in journal(game)

    def test_every_option_combines(self, game):
        play(
            game, "/rules chart evens", "/rules two-dice on", "/rules twist-dice on", "/npc Bo: Smith (3)", "/fight Ida"
        )
        # Ida keeps her 2 over her 5: her "Yes, but" is Mara's "No, but". Bo's 6 takes one more die.
        reply = play(game, "/attack with @Bo [5 2 6 1]")
        assert (reply.roller, reply.outcome, reply.details) == ("Ida", "no-but", [])
        assert (sheet(game).cliches, sheet(game, "Ida").cliches["Scout"]) == ({"Swashbuckler": 1}, 2)


class TestPoints:
    @pytest.mark.parametrize(("style", "stamina", "points"), [("gritty", 6, 1), ("standard", 12, 2), ("heroic", 18, 3)])
    def test_the_style_gives_starting_stamina_and_points(self, game, style, stamina, points):
        play(game, f"/rules style {style}", "/pc Finn")
        assert (sheet(game).stamina, sheet(game).points) == (stamina, points)

    def test_a_point_buys_a_bonus_die(self, game):
        assert play(game, "/pc Finn", "Do I? @ +fu +fu [1 1 5]").outcome == "yes"
        assert "has 0" in refused(game, "Do I? @ +fu")
        play(game, "/point")
        assert sheet(game).points == 1

    def test_a_point_throws_the_worst_die_again(self, party):
        play(party, "/fight Ninja (3)", "/attack [3 1]")
        reply = play(party, "/reroll [6]")
        assert (reply.dice, reply.outcome, reply.details) == ([3, 6], "yes-and", ["YES-AND"])
        assert (sheet(party).points, conditions(party), sheet(party, "Ninja").cliches) == (1, [], {"Ninja": 2})
        assert play(party, "/reroll 6 [2]").outcome == "no-but"
        assert "FU point" in refused(party, "/reroll")

    def test_a_reroll_that_changes_no_outcome_keeps_the_detail(self, party):
        play(party, "Do I? @Poet [4 1]", "/instead detail my hat is gone")
        assert play(party, "/reroll [2]").details == ["my hat is gone"]


class TestDetails:
    def details(self, game, line, times=30):
        return {each for _ in range(times) for each in play(game, line).details}

    def test_when_says_where_a_detail_fits(self, party):
        entries = "".join(f"  - text: {word}\n    when: {word}\n" for word in ("world", "action", "fight", "chase"))
        write(party.folder / "tables/mine.yaml", f"no-and:\n{entries}")
        assert self.details(party, "Is it? [1]") == {"world"}
        assert self.details(party, "Do I? @Dog #chase [1]") == {"action", "chase"}
        play(party, "/fight Guards (2) #chase")
        assert self.details(party, "Do I? @Dog [1]") == {"action", "fight", "chase"}
        assert self.details(party, "Is it raining? [1]") == {"world"}

    def test_details_name_the_campaigns_own_people_and_things(self, party):
        write(party.folder / "tables/mine.yaml", "no-and:\n  - <hero>, <foe>, <ally>, <gear>, <thread>\n")
        assert play(party, "Is it? [1]").details == []
        play(party, "/equip Long sword", "/thread The debt", "Do we? with @Bo", "/fight Ninja (4)")
        assert play(party, "/attack [1]").details == ["Mara, Ninja, Bo, long sword, The debt"]

    def test_a_details_condition_lands_on_the_asker_once(self, party):
        write(party.folder / "tables/mine.yaml", "no-and:\n  - text: gasping\n    condition: winded\n")
        play(party, "Does he? @Dog [1]", "Again? @Dog [1]")
        assert (conditions(party, "Dog"), conditions(party)) == ([("winded", "minor")], [])
        play(party, "Do I? @Poet [1 1]", "/instead detail I only stumble")
        assert conditions(party) == []

    def test_no_detail_comes_again_before_half_have_been_seen_even_across_restarts(self, game):
        write(game.folder / "tables/mine.yaml", "no-and:\n" + "".join(f"  - entry {n}\n" for n in range(9)))
        drawn = []
        for _ in range(40):
            game = restarted(game, seed=1)
            drawn += play(game, "Is it? [1]").details
        assert all(len(set(drawn[at : at + 6])) == 6 for at in range(35))


def test_the_same_seed_and_lines_give_the_same_story(tmp_path):
    def story(name, seed):
        game = Game(name, home=tmp_path, seed=seed)
        return [play(game, line).text for line in ["/pc Mara: Thief (2)", "Do I? @", "Who?", "/table stranger"] * 5]

    assert story("one", 7) == story("two", 7) != story("three", 8)
