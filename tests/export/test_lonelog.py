import json
import re
from pathlib import Path
from typing import get_args

import pytest
from playing import play, record, write

from oracle.rules.events import Event

TABLES = """
conditions: [winded]
taken-out: [scarred]
twist: [a bell rings]
weather: [sleet]
cards: {deck: true, entries: [ace]}
event: [a rider comes]
tactic: [{text: <foe> feints, edge: -1}]
"""
CAST = ("/pc Mara: Thief (2)", "/npc Bo: Smith (1)", "/npc Troll: stamina 4, medium armour")
LOST_DIE = ("/fight Bo", "/attack [2 2]", "/end")
# Lines to play, and all the notation of the last of them.
LOGS = [
    (["/pick left, right [2]"], "tbl: (left, right) d2=2 -> right"),
    (("/pc Finn: Poet (3), +nimble, -proud",), "[PC:Finn|Poet 3|Stamina 12|FU points 2|Traits:nimble,proud (flaw)]"),
    (("/npc Ogre: stamina 6, medium armour",), "[N:Ogre|Stamina 6|Gear:medium armour]"),
    (("/npc Troll: stamina 6",), "[N:Troll|Stamina 6]"),
    (("/npc Troll: stamina 2",), "[N:Troll|Stamina 2/2]"),
    (("/pc Bo: Smith (1)",), "[N:Bo|status:recast] [PC:Bo|Smith 1|Stamina 12|FU points 2]"),
    (("/pc Finn", "/pc Finn"), "(note: the story follows Finn)"),
    (("/rename Bo: Boris",), "[N:Bo|status:renamed] [N:Boris|Smith 1] (note: now called Boris)"),
    (("/rename Mara: Mira", "/point"), "=> [PC:Mira|FU points 3]"),
    (("/retire Bo",), "=> [N:Bo|status:retired] leaves the story"),
    (("/retire Bo", "/npc Bo"), "[N:Bo|status:active|Smith 1]"),
    (("/note Bo: owes [a] boat | oar -> soon",), "=> [N:Bo|owes ⟦a⟧ boat ¦ oar -˃ soon]"),
    (("/note Bo: status:retired",), "=> [N:Bo|status꞉retired]"),
    (("/note Bo: owes 5",), "=> [N:Bo|“owes 5”]"),
    (("/note Bo: smith",), "=> [N:Bo|“smith”]"),
    (("/many Bo",), "=> [N:Bo|many]"),
    (("/many Bo", "/one Bo"), "=> [N:Bo|-many|one]"),
    (("/cliche Poet (1)",), "=> [PC:Mara|Poet 1]"),
    (("/raise Thief",), "=> [PC:Mara|Thief 3]"),
    (("/rename Thief: Burglar",), "=> [PC:Mara|-Thief|Burglar 2]"),
    (("/drop Thief",), "=> [PC:Mara|-Thief]"),
    (("/equip Axe: medium weapon -noisy",), "=> [PC:Mara|Gear:Axe (medium weapon -noisy)]"),
    (("/equip Axe: light weapon", "/unequip Axe"), "=> [PC:Mara|Gear:-Axe (light weapon)|Carried:Axe (light weapon)]"),
    (("/pc Mara: -proud", "/drop -proud"), "=> [PC:Mara|Traits:-proud (flaw)]"),
    (("/harm 5 a fall",), "=> Mara takes 5 harm: a fall\n=> [PC:Mara|Stamina 7]"),
    (("/harm 12",), "=> Mara takes 12 harm\n=> [PC:Mara|Stamina 0]\n=> [PC:Mara|+out|+scarred]"),
    (("/harm 5", "/heal 2"), "=> [PC:Mara|Stamina 9]"),
    (("/harm 5", "/rest"), "@ Mara rests\n=> [PC:Mara|Stamina 12]"),
    (("/harm 12", "/scene Dawn"), "=> [PC:Mara|-out]\n=> [PC:Mara|Stamina 1]"),
    ((*LOST_DIE, "/heal Thief"), "=> [PC:Mara|-winded|Thief 2]"),
    (("/condition Lame: major",), "=> [PC:Mara|+Lame] (note: major)"),
    (("/harm @Troll 9", "/rest @Troll"), "@(Troll) Troll rests\n=> [N:Troll|Stamina 4]"),
    (("/condition Lame", "/clear Lame"), "=> [PC:Mara|-Lame]"),
    (("/condition Lame", "/rename Lame: Limping"), "=> [PC:Mara|-Lame|+Limping]"),
    (("/fight Bo",), "[COMBAT]\n=> A fight begins. [#N:Bo]"),
    (("/fight Bo", "/fight Imp (2)"), "=> The fight grows. [F:Imp|Imp 2]"),
    (("/fight Imp (2)", "/scene Dawn"), "=> The fight is broken off.\n[/COMBAT]\n\n[F:Imp|status:gone]"),
    (LOST_DIE, "=> The fight is broken off after 1 round.\n[/COMBAT]"),
    (
        LOST_DIE[:2],
        "@ Mara attacks Bo\nd: Mara: Thief (2) vs Bo: Smith (1), 2d6[2,2] keep 2 -> No\n=> [PC:Mara|Thief 1|+winded]",
    ),
    (
        (*LOST_DIE[:2], "/defend [5]"),
        "@ Mara defends against Bo\nd: Mara: Thief (1) vs Bo: Smith (1), d6=5 -> Yes\n"
        "=> [N:Bo|Smith 0|+winded]\n=> [N:Bo|+out]\n=> The fight is won after 2 rounds.\n[/COMBAT]",
    ),
    (("/fight Troll", "/attack [5]"), "@ Mara attacks Troll\nd: Mara vs Troll, d6=5 -> Yes\n=> [#N:Troll] unhurt"),
    (
        ("Is it? @Thief with @Bo [2 4 6]",),
        "? Is it?\nd: Mara: Thief (2), 2d6[2,4] keep 4 (Bo helps: 6) -> Yes, but...\n=> YES-BUT\n=> TEAMWORK",
    ),
    (
        ("/risk 2 Do I? [2]",),
        "? Do I?\nd: Mara, d6=2 (2 stamina at stake) -> No\n=> [PC:Mara|Stamina 10]",
    ),
    (("/roll 4d6kh3+1 [1 6 5 3]",), "d: 4d6kh3+1[1d,6,5,3]=15"),
    (("Is [N:Ida] here -> or [there]? [5]",), "? Is ⟦N:Ida⟧ here → or [there]?\nd: world, d6=5 -> Yes"),
    (("/table weather",), "tbl: weather -> sleet"),
    (("/table cards", "/tables shuffle cards"), "(note: the deck cards is shuffled)"),
    (("/pack on noir",), "(note: the pack noir is on)"),
    (("/twist",), "tbl: twist -> a bell rings"),
    (("/thread Find Ida",), "[Thread:Find Ida|Open]"),
    (("/thread Find Ida", "/thread close Find: she hid"), "=> she hid [Thread:Find Ida|Closed]"),
    (("/thread Find Ida", "/thread close Find"), "[Thread:Find Ida|Closed]"),
    (("/clock Alarm 6", "/clock Alarm +2"), "[Clock:Alarm 2/6]"),
    (("/clock Alarm 6", "/clock drop Alarm"), "(note: the clock Alarm no longer runs) [Clock:Alarm 0/0]"),
    (("/clock Tide 1: it turns", "/clock Tide"), "[Clock:Tide 1/1]\n=> Tide runs out: it turns"),
    (("/clock Tide 1: it turns",), "[Clock:Tide 0/1] (note: when it fills, “it turns”)"),
    (
        ("/rules narrator wild", "A? [6]", "B? [6]", "C? [6]"),
        "? C?\nd: world, d6=6 -> Yes, and...\n=> YES-AND\n=> The story turns: a rider comes",
    ),
    (
        (
            "/rules foes active",
            "/fight Imp: stamina 2",
            "/attack [5 5]",
            "/fight Troll",
            "/attack [2 2]",
            "/defend [5 5]",
        ),
        "@ Mara defends against Troll\nd: Mara: Thief (2) vs Troll, 2d6[5,5] keep 5 -> Yes\n=> Next: Troll feints (-1)",
    ),
    (("/rules two-dice on",), "(house: two-dice is on)"),
    (("/templates compact",), "(note: the journal is in the compact style)"),
]
STORY = ("/session Two", "/scene Dawn", "It was cold.", "/open Who?")


@pytest.fixture
def game(game, home):
    write(home / "tables" / "few.yaml", TABLES)
    return game


def log(game):
    return Path(play(game, "/export lonelog").path).read_text(encoding="utf-8")


@pytest.mark.parametrize(("lines", "expected"), LOGS, ids=[" ".join(lines) for lines, _ in LOGS])
def test_each_event_has_its_notation(game, lines, expected):
    play(game, *CAST, *lines[:-1], "And then.", lines[-1])
    assert re.findall(r"(?s)```\n(.*?)\n```", log(game).partition("And then.")[2]) == [expected]


def test_sessions_scenes_and_prose_stand_outside_the_notation(game):
    words = play(game, "Dusk.", *STORY).result
    assert re.sub(r"\d{4}-\d\d-\d\d", "DAY", log(game)).endswith(
        f"## Session 2: Two\n*Date: DAY*\n\n### S1 *Dawn*\n\nIt was cold.\n\n```\n? Who?\ntbl: Idea -> {words}\n```\n"
    )


def test_no_kind_of_event_is_left_out_above(game):
    kinds = set()
    for number, lines in enumerate([STORY, *(lines for lines, _ in LOGS)]):
        play(game, f"/campaign new log-{number}", *CAST, *lines)
        entries = map(json.loads, record(game).read_bytes().splitlines())
        kinds |= {event["event"].replace("-", "") for entry in entries for event in entry["events"]}
    assert kinds == {kind.__name__.lower() for kind in get_args(Event)}


def test_a_companions_action_names_its_actor(game):
    play(game, "/pc Mara: Thief (2)", "/npc Bo: Smith (3)", "/fight Ninja (3)", "/attack @Bo: a hammer blow [5]")
    assert "\n@(Bo) a hammer blow\n" in log(game)
