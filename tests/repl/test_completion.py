import pytest
from playing import play, write

from oracle.repl.completion import suggestions
from oracle.repl.toolbar import toolbar
from oracle.repl.wrapping import width, wrapped


@pytest.fixture(autouse=True)
def table_is_set(game):
    play(
        game, "/pc Mara: Swashbuckler (4), Knight Errant (2), +nimble", "/npc Old Tam: Ferryman (3)", "/equip Pole axe"
    )
    play(game, "/condition Broken arm", "/condition @Old Tam Drunk", "/thread The debt", "/clock Alarm 4")
    play(game, "/fight ogre", "/defend [1]")


def completed(game, typed, asked=True):
    return [typed[: len(typed) - each.replaces] + each.text for each in suggestions(game._running, typed, asked)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("/att", ["/attack"]),
        ("/attack o", ["/attack Ogre"]),
        ("/attack @knight e", ["/attack @Knight Errant"]),
        ("/defend Ogre una", ["/defend Ogre unaware"]),
        ("/attack: I lunge @", []),
        ("Do I? @Swashbuckler vs ol", ["Do I? @Swashbuckler vs Old Tam"]),
        ("Do I? with @Old Tam:", ["Do I? with @Old Tam:Ferryman"]),
        ("Do I? @Swashbuckler -b", ["Do I? @Swashbuckler -Broken-arm"]),
        ("Do I? +n", ["Do I? +nimble"]),
        ("Do I? -n", ["Do I? -nimble"]),
        ("Do I? +l", ["Do I? +long"]),
        ("Do I? +f", ["Do I? +fu"]),
        ("Do I? @Mara #ch", ["Do I? @Mara #chase"]),
        ("Is it? very u", ["Is it? very unlikely"]),
        ("/instead ", ["/instead double", "/instead condition", "/instead detail", "/instead bare", "/instead never"]),
        ("/clear b", ["/clear Broken arm"]),
        ("/clear @Old Tam ", ["/clear @Old Tam Drunk"]),
        ("/fight orc; great", ["/fight orc; great dragon"]),
        ("/equip long s", ["/equip Long sword"]),
        ("/equip Maul: heavy weapon -tw", ["/equip Maul: heavy weapon -two-handed"]),
        ("/table yes", ["/table yes-and", "/table yes-but"]),
        ("/thread close ", ["/thread close The debt"]),
        ("/clock a", ["/clock Alarm"]),
        ("/rules two-dice ", ["/rules two-dice off", "/rules two-dice on"]),
        ("She waved to Ol", ["She waved to Old Tam"]),
    ],
)
def test_what_tab_offers(game, typed, expected):
    assert completed(game, typed) == expected


def test_no_menu_opens_by_itself_over_prose(game):
    assert completed(game, "She waved to Ol", asked=False) == completed(game, "Was it him? Very ", asked=False) == []


def test_each_choice_is_offered_with_its_effect(game):
    assert suggestions(game._running, "/instead dou")[0].help == "8 damage"


def test_the_toolbar_shows_the_fight_and_the_round_being_typed(game):
    rows = "".join(text for _, text in toolbar(game._running, "/attack +long", 80)).split("\n")
    assert rows[1:] == [
        "Mara stamina 8/12 · Swashbuckler (4) · Knight Errant (2) · 2 FU",
        "vs Ogre stamina 12",
        "invoke -Broken-arm",
        "/attack · Yes 75% · 2 dice, keep best · Mara vs Ogre, +long",
    ]
    assert all(
        width(row) < 30 for row in "".join(text for _, text in toolbar(game._running, "/attack", 30)).split("\n")
    )


@pytest.mark.parametrize("columns", [12, 33, 80])
@pytest.mark.parametrize(
    "text", ["門は閉ざされている。" * 12, "🎲 café́ " * 30, "x" * 200 + " end", "Gear         " + "rope, " * 30]
)
def test_text_wraps_by_display_width_and_loses_nothing(text, columns):
    shown = "".join(words for _, words in wrapped([("bold", text[:7]), ("", text[7:])], columns, "  "))
    assert max(map(width, shown.split("\n"))) < columns
    assert "".join(shown.split()) == "".join(text.split())


def rows(game, columns):
    return "".join(text for _, text in toolbar(game._running, "", columns)).split("\n")


def test_a_narrow_toolbar_drops_what_the_fight_does_not_need_and_cuts_no_cliche(game):
    play(game, "/end", "/fight bandits")
    assert rows(game, 40)[1:3] == ["Mara Swashbuckler (4) · 2 FU", "vs Bandits (2)"]


def test_outside_a_fight_the_toolbar_has_every_cliche_whole_and_the_pressure(game):
    cliches = ["Retired Dragonslayer of the North (5)", "Reluctantly Honest Broker (3)", "Swashbuckler (4)"]
    play(game, "/end", f"/pc Mara: {', '.join(cliches)}", "/rules narrator on", "Is it? [6]", "Is it? [1]")
    shown = rows(game, 80)
    assert all(any(each in row for row in shown) for each in [*cliches, "stamina 8/12"])
    assert shown[0].endswith(" pressure ●●○○○○ ──")
    assert max(map(width, shown)) == 79


def test_a_good_condition_is_a_bonus_and_a_lost_die_is_not_offered(game, home):
    write(home / "tables/mine.yaml", "conditions: [winded]\n")
    play(game, "/end", "/condition invigorated", "/fight Ninja (4)", "/attack [2]", "/attack [5 5]")
    assert "invoke -Broken-arm +invigorated" in rows(game, 80)
    assert [completed(game, f"/attack {typed}") for typed in ("-i", "-w", "+w")] == [[], [], []]
    assert completed(game, "/attack +i") == ["/attack +invigorated"]
