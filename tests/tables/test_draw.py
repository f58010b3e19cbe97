from collections import Counter

import pytest

from oracle.errors import Refusal
from oracle.tables import draw


class Face:
    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        assert self.face <= sides
        return self.face


def chain(length):
    return "".join(f"t{n}: [<t{n + 1}>]\n" for n in range(length)) + f"t{length}: [end]\n"


def test_every_way_of_rolling_the_dice_gives_its_own_total_and_row(shelf):
    shelf.write("home/t.yaml", "8-12: high\n2-7: low\n")
    rolls = [draw.roll(shelf.library, "t", Face(face), cast={}) for face in range(1, 37)]
    assert Counter(drawn.total for drawn in rolls) == Counter(a + b for a in range(1, 7) for b in range(1, 7))
    assert all(drawn.text == ("low" if drawn.total < 8 else "high") and drawn.dice == "2d6" for drawn in rolls)


def test_weights_are_exact(shelf):
    shelf.write("home/t.yaml", "- text: mud\n  weight: 1.5\n- gold\n")
    assert [draw.roll(shelf.library, "t", Face(face), cast={}).text for face in (1, 3, 4, 5)] == ["mud"] * 2 + [
        "gold"
    ] * 2


def test_references_roll_tables_and_dice(shelf):
    shelf.write("home/a.yaml", "t: ['<2d1+1> <Beast>s, if 1 < 2 and 3 > 2']\nbeast: [rat]\n")
    assert shelf.roll("t").text == "3 rats, if 1 < 2 and 3 > 2"


def test_articles_and_capitals_agree_with_what_is_rolled(shelf):
    shelf.write("home/a.yaml", "t: [<Beast>! A(n) <beast>!]\nbeast: [owl, rat]\n")
    assert shelf.results("t") == {f"{one}! {two}!" for one in ("Owl", "Rat") for two in ("An owl", "A rat")}


def test_a_reference_to_nothing_stays_as_text_and_is_reported(shelf):
    shelf.write("home/a.yaml", "t: [a <baest>]\nbeast: [rat]\n")
    assert shelf.roll("t").text == "a <baest>"
    assert "Did you mean <beast>?" in shelf.library.take_warnings()[0]


def test_the_cast_wins_over_tables_and_is_the_same_throughout_a_draw(shelf):
    shelf.write("home/a.yaml", "t: [<foe> and <u>]\nu: [<foe>]\nfoe: [nobody]\n")
    assert shelf.results("t", foe=["Imp", "<u>"]) == {"Imp and Imp", "<u> and <u>"}


def test_gear_that_opens_an_entry_about_you_is_yours(shelf):
    shelf.write("home/t.yaml", "- <gear> slips from your grasp\n- <gear> breaks\n- you drop your <gear>\n")
    assert shelf.results("t", gear=["axe"]) == {"your axe slips from your grasp", "axe breaks", "you drop your axe"}


def test_an_entry_that_cannot_be_filled_is_passed_over(shelf):
    shelf.write("home/a.yaml", "t: [<u>, rain]\nu: [<ally> trips]\n")
    assert shelf.results("t") == {"rain"}
    assert shelf.draw("u") is None
    assert shelf.library.take_warnings() == []
    with pytest.raises(Refusal, match="needs <ally>"):
        shelf.roll("u")


@pytest.mark.parametrize("when", ["chase", "#chase", '"#Chase"', "[fight, #chase]", "fight, chase"])
def test_an_entry_fits_if_any_of_its_tags_holds(shelf, when):
    shelf.write("home/t.yaml", f"- text: you gasp\n  when: {when}\n  condition: winded\n")
    assert shelf.draw("t", tags=["action", "chase"])[:2] == ("you gasp", "winded")
    assert shelf.draw("t", tags=["action"]) is None
    assert shelf.roll("t").text == "you gasp"


@pytest.mark.parametrize("size", [1, 2, 3, 8, 9])
def test_no_entry_comes_again_until_half_have_been_seen(shelf, size):
    shelf.write("home/t.yaml", "".join(f"- entry {n}\n" for n in range(size)))
    seen, keys = [], []
    for _ in range(100):
        key = shelf.draw("t", seen=seen).key
        assert size == 1 or key not in keys[-((size + 1) // 2) :]
        keys.append(key)
        seen = [other for other in seen if other != key] + [key]
    assert len(seen) == size


def test_a_text_to_avoid_is_never_drawn_even_if_that_means_a_repeat(shelf):
    shelf.write("home/a.yaml", "t: [Dazed, <u>, lame]\nu: [dazed]\n")
    first = shelf.draw("t", avoid={"dazed"})
    assert shelf.draw("t", avoid={"dazed"}, seen=[first.key]).text == first.text == "lame"
    assert shelf.draw("t", avoid={"dazed", "lame"}) is None


def test_a_loop_is_refused_by_a_roll_and_passed_over_by_the_rules(shelf):
    shelf.write("home/a.yaml", "t: [<u>]\nu: [<t>]\nv: [<t>, safe]\n")
    with pytest.raises(Refusal, match="loop, t → u → t"):
        shelf.roll("t")
    assert shelf.draw("v").text == "safe"
    assert "loop" in shelf.library.take_warnings()[0]


def test_roll_twice_is_not_a_loop(shelf):
    shelf.write("home/t.yaml", "- x\n- <t> <t>\n")
    assert all(set(result.split()) == {"x"} for result in shelf.results("t"))
    assert shelf.check().ok


def test_references_go_twenty_deep_and_no_deeper(shelf):
    shelf.write("home/a.yaml", chain(21))
    assert shelf.roll("t1").text == "end"
    with pytest.raises(Refusal, match="more than 20 deep"):
        shelf.roll("t0")


def test_references_that_multiply_are_refused(shelf):
    shelf.write("home/a.yaml", "".join(f"t{n}: [{f'<t{n + 1}>' * 10}]\n" for n in range(12)) + "t12: [x]\n")
    with pytest.raises(Refusal, match="run away"):
        shelf.roll("t0")
    assert shelf.draw("t0") is None
    assert "run away" in shelf.check().text
