import pytest
from playing import play, refused, sheet, write

NEEDED = {
    "{} weapon": (0, 1, 2),
    "magic {} weapon": (0, 0, 0),
    "{} armour": (1, 2, 3),
    "magic {} armour": (0, 1, 2),
    "advanced {} armor": (0, 1, 2),
    "natural {} armour": (0, 1, 2),
    "magic natural {} armour": (0, 1, 2),
}


@pytest.fixture(autouse=True)
def finn(game):
    play(game, "/pc Finn")


@pytest.mark.parametrize("nature", NEEDED)
def test_each_class_needs_its_negative_tags(game, nature):
    for size, needed in zip(("light", "medium", "heavy"), NEEDED[nature], strict=True):
        tags = ["-odd", "-rusty", "-smelly"][:needed]
        if needed:
            why = refused(game, f"/equip Thing: {nature.format(size)} +fine {' '.join(tags[1:])}")
            assert f"{needed} negative tag" in why
            assert "-noisy" in why
        play(game, f"/equip Thing: {nature.format(size)} {' '.join(tags)}", "/undo")


def test_a_tag_given_twice_counts_once(game):
    assert "has 1" in refused(game, "/equip Maul: heavy weapon -noisy -Noisy")


def test_only_a_magic_weapon_is_both_small_and_two_handed(game):
    assert "magic" in refused(game, "/equip Oddity: light weapon +small -two handed")
    play(game, "/equip Oddity: magic light weapon +small -two-handed")


def test_a_shield_and_a_two_handed_weapon_never_go_together(game):
    play(game, "/equip Battle axe")
    assert "/unequip Battle axe" in refused(game, "/equip shield")
    play(game, "/unequip battle", "/equip shield")
    assert "two-handed" in refused(game, "/equip Battle axe")
    assert "two-handed" in refused(game, "/npc Orc: shield, heavy weapon -two-handed")


def test_natural_armour_is_never_taken_off_or_replaced(game):
    play(game, "/equip Hide: natural light armour")
    for line in (
        "/unequip Hide",
        "/drop Hide",
        "/equip Coat: light armour -hot",
        "/equip Hide: item",
        "/pc Finn: light armour -hot",
    ):
        assert "natural" in refused(game, line)


def test_the_last_weapon_equipped_is_in_hand_and_the_rest_is_carried(game):
    play(game, "/equip Maul: heavy weapon -slow -noisy", "/equip Long sword", "/fight Wall: stamina 99")
    assert play(game, "/attack [5]").damage == 3
    assert play(game, "/equip maul", "/attack [5]").damage == 4
    assert play(game, "/unequip maul", "/attack [5]").damage == 2
    play(game, "/drop maul")
    assert sheet(game).gear == ["Long sword"]


def test_tags_never_change_a_roll_by_themselves(game):
    play(game, "/pc Finn: +strong", "/equip Pole axe", "/condition Tired", "/fight orc")
    assert len(play(game, "/attack").dice) == 1
    assert len(play(game, "/attack +long +strong -tired").dice) == 2


def test_only_a_non_players_stat_line_goes_without_tags(game):
    play(game, "/npc Troll: stamina 14, heavy weapon, medium armour")
    assert "negative" in refused(game, "/pc Finn: heavy weapon")


def test_every_built_in_foe_can_be_fought_and_all_gear_taken_up(game):
    assert play(game, "/tables check").problems == []
    play(game, "/pc Finn: Hero (3)")
    for table, command in (("bestiary", "/fight"), ("armoury", "/equip")):
        for entry in play(game, f"/tables show {table}").tables[0]["entries"]:
            assert entry["text"].lower() in play(game, f"{command} {entry['text']}").text.lower()
            play(game, "/undo")


def test_the_bestiary_and_the_armoury_can_be_extended(game):
    write(game.folder / "tables/beasts.yaml", "bestiary:\n  extend: true\n  mire cat: stamina 5, Claws\n")
    write(game.folder / "tables/gear.yaml", "armoury:\n  extend: true\n  Claws: medium weapon -short\n")
    assert play(game, "/fight mire cat; ogre", "/defend [2]").damage == 3
