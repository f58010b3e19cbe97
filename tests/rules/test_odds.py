from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from playing import play

from oracle.rules.odds import ways
from oracle.rules.pool import Pool

BEST_FIRST = ["yes-and", "yes", "yes-but", "no-but", "no", "no-and"]
TWISTED = [(0, 2), (0, 1), (1, 1), (1, 1), (1, 0), (2, 0)]


def rung(edge, capped=False):
    """Six for the best outcome and one for the worst, by icepool's own reckoning."""
    size = min(2, 1 + abs(edge)) if capped else 1 + abs(edge)
    return icepool.d6.highest(size) if edge >= 0 else icepool.d6.lowest(size)


def ends(reply):
    return Fraction(reply.win), Fraction(reply.lose), Fraction(reply.draw)


@pytest.mark.parametrize(("chart", "faces"), [("ladder", (6, 5, 4, 3, 2, 1)), ("evens", (6, 4, 2, 5, 3, 1))])
@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_counts_are_those_of_every_throw(chart, faces, size):
    for keeps, choose in (("best", min), ("worst", max)):
        throws = Counter(BEST_FIRST[choose(map(faces.index, each))] for each in product(range(1, 7), repeat=size))
        assert ways(Pool(size, keeps), chart) == throws


@pytest.mark.parametrize("edge", [-30, -3, -1, 0, 1, 2, 7])
def test_a_questions_odds_are_icepools(game, edge):
    shown = play(game, f"/odds {edge:+}").odds
    assert [Fraction(shown[outcome]) for outcome in BEST_FIRST] == [rung(edge).probability(6 - at) for at in range(6)]


@pytest.mark.parametrize(("own", "theirs", "bonus"), [(4, 3, 0), (1, 1, 0), (2, 5, 1), (5, 5, -2)])
@pytest.mark.parametrize("twist", ["off", "on"])
@pytest.mark.parametrize("two_dice", ["off", "on"])
def test_a_cliche_fights_odds_are_icepools(game, own, theirs, bonus, twist, two_dice):
    def fought(mine, foes):
        if not (mine and foes):
            return mine, foes
        costs = TWISTED if twist == "on" else [(0, 1)] * 3 + [(1, 0)] * 3
        rolled = rung(mine - foes + bonus, two_dice == "on")
        return rolled.map(lambda face: (max(0, mine - costs[6 - face][0]), max(0, foes - costs[6 - face][1])))

    end = icepool.Die([(own, theirs)]).map(fought, star=True, repeat=own + theirs)
    result = end.map(lambda mine, foes: "win" if mine else "lose" if foes else "draw", star=True)
    play(
        game,
        f"/rules twist-dice {twist}",
        f"/rules two-dice {two_dice}",
        f"/pc Mara: Thief ({own})",
        f"/fight Foe ({theirs})",
    )
    assert ends(play(game, f"/odds {bonus:+}")) == tuple(result.probability(each) for each in ("win", "lose", "draw"))


@pytest.mark.parametrize(("mine", "foes", "bonus"), [(12, 6, 0), (3, 2, 0), (6, 13, 1), (18, 20, -2)])
def test_a_stamina_fights_odds_are_those_of_playing_it_out(game, mine, foes, bonus):
    yes = (rung(bonus) >= 4).probability(True)

    @cache
    def win(mine, foes):
        """Bare hands deal 2 and the foe deals 3. A miss and then a parry leave things as they were."""
        if foes <= 0 or mine <= 0:
            return Fraction(foes <= 0)
        hit = 1 if foes <= 2 else yes * win(mine, foes - 2) + (1 - yes) * win(mine - 3, foes - 2)
        return (yes * hit + (1 - yes) ** 2 * win(mine - 3, foes)) / (1 - (1 - yes) * yes)

    play(game, f"/pc Finn: stamina {mine}", f"/fight Foe: stamina {foes}, medium weapon")
    assert ends(play(game, f"/odds {bonus:+}")) == (win(mine, foes), 1 - win(mine, foes), 0)


@pytest.mark.parametrize(("mine", "theirs", "expected"), [(1, 0, (1, 0, 0)), (0, 1, (0, 1, 0)), (1, 1, (0, 0, 1))])
def test_armour_that_nothing_gets_through_settles_the_fight(game, mine, theirs, expected):
    plate = ", heavy armour -a -b -c"
    play(game, f"/pc Finn: stamina 5{plate * mine}", f"/fight Foe: stamina 5{plate * theirs}")
    assert ends(play(game, "/odds")) == expected


def test_the_odds_say_what_they_assume_and_give_no_win_against_two(game):
    assert "same cliché" in play(game, "/pc Mara: Thief (3)", "/fight Ninja (3)", "/odds").text
    assert "win" not in play(game, "/fight Spy (2)", "/odds Spy").as_dict()
    assert play(game, "/odds vs 3").odds["yes"] == "1/6"


def test_the_largest_fights_are_answered(game):
    reply = play(game, "/rules twist-dice on", "/pc Mara: Thief (100)", "/fight Ninja (100)", "/odds")
    assert reply.win == reply.lose
    assert "too long" in play(game, "/end", "/fight Wall: stamina 1000000", "/odds").text


def test_a_near_certainty_is_not_shown_as_one(game):
    assert "Any Yes: >99.9%" in play(game, "/odds +20").text
