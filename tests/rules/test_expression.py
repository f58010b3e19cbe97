from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.errors import Refusal
from oracle.rules.expression import parse, roll, ways


class Highest:
    def roll(self, sides):
        return sides


def chances(counts):
    return {total: Fraction(times, sum(counts.values())) for total, times in counts.items()}


@pytest.mark.parametrize(
    ("typed", "faces", "tidy", "total"),
    [
        ("2D6 + 1", [3, 4], "2d6+1", 8),
        ("d20-d4-2", [10, 3], "d20-d4-2", 5),
        ("4d6kh3", [1, 5, 3, 6], "4d6kh3", 14),
        ("2d20KL", [17, 4], "2d20kl1", 4),
        ("d%", [0], "d%", 100),
        ("d66", [3, 5], "d66", 35),
        ("d666", [1, 2, 6], "d666", 126),
        ("4df", [-1, 0, 1, 1], "4dF", 1),
        ("2d6 * 10 + 5", [1, 2], "2d6x10+5", 35),
        ("10×d4", [3], "d4x10", 30),
    ],
)
def test_real_dice_add_up(typed, faces, tidy, total):
    assert parse(typed).text == tidy
    assert roll(parse(typed), Highest(), faces).total == total


def test_dropped_dice_are_shown_but_not_kept():
    rolled = roll(parse("4d6kh3"), Highest(), [2, 5, 2, 6])
    assert (rolled.faces, rolled.kept) == ((2, 5, 2, 6), (True, True, False, True))


def test_the_wrong_count_of_faces_is_refused_with_the_right_one():
    with pytest.raises(Refusal, match="takes 2 faces, not 1"):
        roll(parse("d66"), Highest(), [35])


@pytest.mark.parametrize(("typed", "faces"), [("d6", [7]), ("d6", [0]), ("dF", [2]), ("d66", [1, 7]), ("d%", [101])])
def test_a_face_that_the_die_lacks_is_refused(typed, faces):
    with pytest.raises(Refusal, match="cannot show"):
        roll(parse(typed), Highest(), faces)


@pytest.mark.parametrize(
    "typed", ["", "7", "d", "d0", "0d6", "2d6 3", "2d6+", "2d6kh3", "2d6kh0", "1001d6", "501d66", "d" + "9" * 5000]
)
def test_what_is_not_a_sensible_roll_is_refused(typed):
    with pytest.raises(Refusal):
        parse(typed)


def test_a_thousand_dice_can_be_rolled():
    assert roll(parse("1000d6"), Highest()).total == 6000


def test_chances_too_many_to_work_out_are_refused():
    with pytest.raises(Refusal, match="too many outcomes"):
        ways(parse("1000d1000kh500"))


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.integers(1, 5), st.integers(1, 10), st.integers(1, 5), st.booleans(), st.integers(1, 3), st.integers(-5, 5))
def test_chances_agree_with_icepool(count, sides, keep, highest, factor, constant):
    keep = min(keep, count)
    pool = icepool.d(sides).pool(count)
    die = (pool.highest(keep) if highest else pool.lowest(keep)).sum() * factor - icepool.d(4) + constant
    typed = f"{count}d{sides}k{'h' if highest else 'l'}{keep}x{factor}-d4{constant:+}"
    assert chances(ways(parse(typed))) == chances(dict(die.items()))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"0126dDfkhl%+-x* ²", "66", "d6", "999999"]), max_size=8).map("".join))
def test_any_text_gives_a_roll_or_a_refusal(typed):
    try:
        expression = parse(typed)
    except Refusal:
        return
    rolled = roll(expression, Highest())
    assert parse(expression.text) == expression
    assert roll(expression, Highest(), rolled.faces) == rolled
