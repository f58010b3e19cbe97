"""Strikes, numbers, tactics, morale and foes who come back."""

import pytest
from playing import journal, play, refused, restarted, sheet, state, write


@pytest.fixture
def game(game, home):
    write(home / "tables/foes.yaml", "tactic: []\nmorale: ['<foe> {flees}']\n")
    play(game, "/rules foes active", "/pc Finn: stamina 50")
    return game


@pytest.fixture
def faces(game):
    """Have the game's own six-sided dice fall like this."""
    dice = game._running.context().dice
    waiting, roll = [], dice.roll
    dice.roll = lambda sides: waiting.pop(0) if sides == 6 else roll(sides)
    return lambda *more: waiting.extend(more)


def struck(reply):
    return [(each["foe"], each["damage"]) for each in reply.strikes]


def kinds(reply):
    return [each["kind"] for each in reply.narration]


def test_three_foes_at_most_strike_back_and_draw_no_details(game, faces):
    play(game, "/fight Imp: stamina 9 x5")
    faces(5, 1, 6, 3)
    reply = play(game, "/attack Imp 4")
    assert (reply.damage, struck(reply), reply.owed) == (2, [("Imp 1", 2), ("Imp 2", 0), ("Imp 3", 2)], [])
    assert "-AND" not in journal(game)
    assert (state(game).fight.rounds, state(game).fight.last_foe) == (1, "Imp 4")


def test_strikes_stop_when_you_are_out_and_go_on_if_you_take_a_condition(game, faces):
    play(game, "/pc Finn: stamina 2", "/fight Imp: stamina 9 x2")
    faces(2, 2, 5)
    assert (struck(play(game, "/attack")), state(game).fight) == ([("Imp 1", 2)], None)
    assert struck(play(game, "/instead condition Lame")) == [("Imp 1", 0), ("Imp 2", 0)]
    assert not sheet(game).out


def test_doubling_drops_a_strike_and_undoubling_brings_back_the_same_one(game, faces):
    play(game, "/fight Imp: stamina 4, +fearless; Troll: stamina 40, heavy weapon, +fearless")
    faces(6, 2, 3)
    assert struck(play(game, "/attack")) == [("Imp", 2), ("Troll", 4)]
    assert struck(play(game, "/instead graze")) == [("Imp", 2), ("Troll", 1)]
    assert struck(play(game, "/instead double")) == [("Troll", 1)]
    assert struck(play(game, "/instead detail")) == [("Imp", 2), ("Troll", 1)]
    assert sheet(game).stamina == 47


def test_owed_strikes_bar_the_attack_until_paid_or_void(game):
    play(game, "/fight Imp: +fearless, stamina 9 x3", "/attack [5]", "/rename Imp 2: Zed", "/harm @Imp 3 9")
    game = restarted(game)
    assert refused(game, "/attack") == "Imp 1 and Zed have yet to strike. First /defend Imp 1."
    assert (play(game, "/defend [1]").details, play(game, "/defend [6]").owed) == ([], [])
    assert play(game, "/attack [5]", "/reroll [6]").owed == ["Imp 1", "Zed"]
    play(game, "/rules foes passive", "/attack [5]")


def test_naming_a_cliche_never_lowers_the_odds(game):
    play(game, "/pc Finn: Knight (2)", "/fight Troll: Brute (4), stamina 40 #stamina")
    assert play(game, "/odds").odds == play(game, "/odds @Knight").odds
    assert "3 dice, keep worst" in play(game, "/odds").text
    assert "leaves out tactics and morale" in play(game, "/odds").text


@pytest.mark.parametrize(
    ("foes", "helpers", "two_dice", "pool"),
    [
        (2, "", "off", "3 dice, keep best"),
        (5, "", "off", "2 dice, keep best"),
        (3, "with @Bo", "off", "3 dice, keep best"),
        (2, "with @Bo", "off", "4 dice, keep best"),
        (2, "", "on", "1 die"),
        (3, "", "on", "2 dice, keep worst"),
    ],
)
def test_being_outnumbered(game, foes, helpers, two_dice, pool):
    game.play(f"/rules two-dice {two_dice}")
    play(game, "/pc Finn: Knight (5)", "/npc Bo", f"/fight Rat (2) x{foes}")
    assert play(game, f"/odds {helpers}").text.splitlines()[0].endswith(pool)


def test_a_tactic_counts_in_the_next_attack_only_and_is_kept_when_settling_again(game, home):
    write(home / "tables/foes.yaml", "tactic:\n" + "".join(f"  - {{text: t{n}, edge: -1}}\n" for n in range(30)))
    play(game, "/pc Finn: Knight (9)", "/rules two-dice on", "/fight Ninja (5), +fearless")
    shown = play(game, "/attack [6 6]").narration
    assert play(game, "/instead detail").narration == shown
    assert "tactic -1, 1 die" in play(game, "/odds").text
    assert "tactic" not in play(game, "/defend [5 5]").text
    write(home / "tables/foes.yaml", "tactic: []\n")
    assert "tactic -1" in play(game, "/attack [5]").text
    assert "tactic" not in play(game, "/odds").text.splitlines()[0]


@pytest.mark.parametrize(
    ("foe", "tags"),
    [
        ("rotten bridge", {"explore"}),
        ("Collapsing mine (4) #chase", {"explore"}),
        ("tribunal #social", {"social"}),
        ("wolves", {"combat", "beast", "band"}),
        ("Archer (4), Bow", {"combat", "person", "armed", "ranged"}),
        ("black knight", {"combat", "person", "armed", "armour", "shield"}),
        ("golem", {"combat", "mindless"}),
    ],
)
def test_tactics_suit_the_fight_and_the_foe(game, home, foe, tags):
    every = [
        "explore",
        "chase",
        "social",
        "stealth",
        "combat",
        "beast",
        "band",
        "person",
        "armed",
        "ranged",
        "armour",
        "shield",
        "mindless",
    ]
    tactics = "".join(f"  - {{text: {tag}, when: {tag}}}\n" for tag in every)
    write(home / "tables/foes.yaml", f"tactic:\n{tactics}armoury:\n  Bow: light weapon +ranged\n")
    play(game, "/pc Finn: Knight (4)", "/rules two-dice on", f"/fight {foe}")
    dice = "[2 2]" if "2 dice" in play(game, "/odds").text else "[2]"
    seen = set()
    for _ in range(25):
        seen.add(play(game, f"/attack {dice}").narration[0]["text"])
        play(game, "/undo")
    assert seen == tags


@pytest.mark.parametrize(("face", "breaks"), [(1, True), (2, True), (3, False)])
def test_morale_is_checked_once_at_half(game, faces, face, breaks):
    play(game, "/fight Guards: stamina 8", "/harm @Guards 3")
    faces(face)
    reply = play(game, "/harm @Guards 1")
    assert (reply.narration, sheet(game, "Guards").out) == (
        [{"kind": "morale", "text": "Guards flee"}] * breaks,
        breaks,
    )
    assert breaks or play(game, "/harm @Guards 1").narration == []


def test_the_others_check_when_the_first_falls_and_one_who_flees_does_not_strike(game, faces):
    play(game, "/fight Imp: stamina 2; Orc: stamina 9; Troll: stamina 9; Zealot: stamina 9, +fearless")
    faces(5, 1, 6, 5, 5)
    reply = play(game, "/attack")
    assert (reply.narration[0]["text"], struck(reply)) == ("Orc flees", [("Troll", 0), ("Zealot", 0)])


@pytest.mark.parametrize("foe", ["Door: stamina 4", "Troll: stamina 4 #explore", "Troll: stamina 4, +Fearless"])
def test_some_never_check(game, faces, foe):
    assert play(game, f"/fight {foe}", "/attack [5]").narration == []


def test_settling_a_blow_again_keeps_the_morale_die(game, faces):
    play(game, "/fight Orc: stamina 8", "/attack [6]")
    faces(2)
    assert kinds(play(game, "/instead double")) == ["morale"]
    assert kinds(play(game, "/instead detail")) == []
    assert kinds(play(game, "/instead double")) == ["morale"]


def test_a_beaten_foe_can_come_back_whole(game, home):
    write(home / "tables/event.yaml", "event: ['<beaten> {is} back']\n")
    play(game, "/rules narrator on", "/scene", "/fight Ninjas: stamina 2, heavy weapon", "/attack [5]")
    assert play(game, "/scene [1]").narration[0]["text"] == "Ninjas are back"
    play(game, "/fight ninjas")
    assert (sheet(game, "Ninjas").stamina, sheet(game, "Ninjas").gear) == (2, ["heavy weapon"])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("2 wolves", ["Wolf 1", "Wolf 2"]),
        ("wolf x2; 1 wolf", ["Wolf 1", "Wolf 2", "Wolf 3"]),
        ("2 witches", ["Witch 1", "Witch 2"]),
        ("3 Musketeers (3)", ["3 Musketeers"]),
        ("Robot X2 (3)", ["Robot X2"]),
    ],
)
def test_several_of_a_kind(game, typed, names):
    play(game, "/rules foes passive", f"/fight {typed}")
    assert list(state(game).fight.foes) == names
    assert names[0] != "Wolf 1" or sheet(game, "Wolf 2").stamina == 5


@pytest.mark.parametrize(("line", "why"), [("99 wolves", "1 to 20"), ("2 wolfs x", "no"), ("orc #dice", "no cliché")])
def test_foes_that_cannot_be(game, line, why):
    assert why in refused(game, f"/fight {line}")


@pytest.mark.parametrize("way", ["dice", "stamina"])
def test_a_tag_chooses_the_way_of_fighting(game, way):
    play(game, f"/fight bandits #{way} #chase")
    assert (state(game).fight.kind, state(game).fight.kinds) == (way, ("chase",))
    assert "cannot change" in refused(game, f"/fight duellist #{'dice' if way == 'stamina' else 'stamina'}")


def test_a_cliche_after_the_colon_is_words_and_gets_a_hint(game):
    reply = play(game, "/pc Finn: Knight (4), Poet (2)", "/fight Ninja (4)", "/attack: I rhyme at him @Poet")
    assert "Knight (4) vs" in reply.text
    assert "/instead @Poet" in reply.text
