import pytest
from playing import journal, play, refused, write

from oracle.parser import line, modifiers
from oracle.rules.contests import Mention


def kind(text):
    return line.read(text, lambda _: ["who", "what", "when", "how", "por qué", "なぜ"]).kind


@pytest.mark.parametrize(
    "text",
    [
        '"Who goes there?" she called.',
        "Was it him? I doubt it.",
        "Was it him? Unlikely.",
        "Was it him? Likely not",
        "Why? With Bo gone, nobody knew",
        "Really?!",
        "Was it? - she asked",
        "Was it? unaware",
        "\\Is it?",
        "\\/attack",
        "One paragraph.\nIs it two?",
        "/attack\n/defend",
    ],
)
def test_prose(text):
    assert kind(text) == "prose"


@pytest.mark.parametrize(
    "text",
    [
        "Is it?",
        "  Is it ?  ",
        "開いている？",
        "Whoever did it?",
        "When I open it, is it empty?",
        "How? likely",
        "Who? [3]",
        "Is it?+1",
    ],
)
def test_closed_questions(text):
    assert kind(text) == "closed"


@pytest.mark.parametrize("text", ["Who?", "what's inside?", "¿Por que lo hizo?", "なぜ来た？", "HOW does it end ?"])
def test_open_questions(text):
    assert kind(text) == "open"


@pytest.mark.parametrize(
    "slip",
    [
        "likley",
        "very unlikley",
        "vry likely",
        "likely +high ground",
        "@Nobody",
        "[6",
        "[x]",
        "# chase",
        "vs the world",
        "with @",
        "-very tired",
        "+ 1",
        "likley.",
        "vs",
        "unlikely 2",
        "likely with Bo",
        "Thief [2 3]",
        "@Thief likley",
        "+1-1",
        "@ @",
    ],
)
def test_a_slip_never_turns_a_question_into_prose(game, slip):
    play(game, "/pc Mara: Thief (2)")
    assert "\\" in refused(game, f"Do I? {slip}")


def test_modifiers_come_in_any_order_and_names_may_have_spaces():
    given = modifiers.parse(
        '#Chase very likely @Unlikely Hero -"bad leg" vs Old Tam : Ferry Man +2 with @Bo, @Ida:Scout [6, 2]'
    )
    assert (given.actor, given.versus) == (Mention("Unlikely Hero"), Mention("Old Tam", "Ferry Man"))
    assert (given.helpers, given.bonus) == ((Mention("Bo"), Mention("Ida", "Scout")), 3)
    assert (given.kinds, given.faces) == (("chase",), (6, 2))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("@Bo:Smith: it seems unlikely +1", ("@Bo:Smith", "it seems unlikely +1")),
        ("Ninja : Why? I ask: why [6 2]", ("Ninja  [6 2]", "Why? I ask: why")),
        (": I shout [loudly]", ("", "I shout [loudly]")),
        ('"Orc: Chief" +1', ('"Orc: Chief" +1', "")),
    ],
)
def test_in_a_round_all_after_the_colon_is_words_but_for_final_faces(text, parts):
    assert modifiers.split_words(text) == parts


def test_ask_and_open_force_the_kind_of_question(game):
    assert play(game, "/ask Who dares? [5]").outcome == "yes"
    assert play(game, "/ask is it so likely [1 2]").outcome == "no"
    assert " · " in play(game, "/open Is it odd?").result


def test_the_opening_words_are_a_table(game):
    write(game.folder / "tables/french.yaml", "open-question-words:\n  - qui\n  - où\n")
    assert "result" in play(game, "Ou est-il ?").as_dict()
    assert "outcome" in play(game, "Who is he?").as_dict()


def test_an_unknown_command_is_refused_with_the_nearest(game):
    assert "/attack" in refused(game, "/atack")
    assert "/unequip" in refused(game, "/uneq")
    assert "\\" in refused(game, "/usr/bin is where it hid")


def test_a_line_has_at_most_a_hundred_thousand_characters(game):
    assert "100,000" in refused(game, "x" * 100_001)
    play(game, "x" * 100_000)
    assert "x" * 100_000 in journal(game)


@pytest.mark.parametrize("unit", ["*a ", "_", "[", '"', "@a ", " ", "`", "vs ", "\\", "(1)", "a:"])
def test_a_long_line_of_signs_is_answered(game, unit):
    filler = unit * (90_000 // len(unit))
    play(game, "/pc Mara: Thief (2)", f"Is {filler} it?", "/recap", "/search it")
    for opening in ("Is it? @", "/pc Bo: ", "/fight ", "/harm @", "/clock ", "/equip ", "/attack "):
        assert game.play(f"{opening}{filler}x").text


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("@Thief+1", 3),
        ("vs 3+2", 2),
        ("+2dice", 3),
        ("–1", 2),
        ("＋1［5 5］", 2),
        ("vs 'Bo'", 2),
        ("@Thief (2)", 2),
        ("with @Bo @Poet", 1),
    ],
)
def test_modifiers_as_people_really_type_them(game, typed, dice):
    assert len(play(game, "/pc Mara: Thief (2), Poet (1)", "/npc Bo: Smith (3)", f"Do I? {typed}").dice) == dice


def test_a_slip_never_lands_on_the_wrong_sheet(game):
    play(game, "/pc Mara: Thief (2)", "/npc Bo: Smith (3), stamina 6")
    for slip in ("/harm 3 @Bo", "/condition Soaked @Bo"):
        assert "Put @Bo first" in refused(game, slip)
    assert "/fight Bo: Smith (2)" in refused(game, "/fight Bo (2)")
    assert "/fight ogre; goblins" in refused(game, "/fight ogre, goblins")
    assert "one foe" in play(game, "/fight Guards (2), Dogs (3)").warnings[0]
    assert "rolled for you" in play(game, "/attack: I lunge [5].").warnings[0]


def test_prose_that_was_nearly_a_question_says_so(game):
    assert "Written as prose" in play(game, "Is it raining? probably").text
    assert play(game, "Was it raining? Probably.").text == ""
    assert "Did you mean likely" in refused(game, "Is it safe? (likley)")
