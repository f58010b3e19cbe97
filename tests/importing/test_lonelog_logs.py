"""Lonelog's scenes and tags, from any game and from our own export."""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import play, state
from test_any_game import FIGHTS, INSTEADS, OTHERS, ROUNDS

from oracle import Game
from oracle.home import Home
from oracle.importing.importer import import_journal


def test_scenes_keep_their_numbers_while_those_rise(bring):
    game = bring("=== Session 1 ===\nS4 *Mill*\n@ Look\nS4a *Before*\nS5: Weir\n\n=== Session 2 ===\nT1-S1 *Town*\n")
    assert [tuple(each.values()) for each in game.report.scenes] == [
        (4, "Mill"),
        (4, "Before"),
        (5, "Weir"),
        (6, "Town"),
    ]
    assert game.report.pages == 2


def test_scene_numbers_are_not_doubled_on_the_way_out(bring):
    game = bring("# Salt\n\n## Session 1\n\n### S1 *Ford*\n\n#### Loot\n\n### S2 *Hill*\n\nUp.\n")
    play(game, "/scene Top")
    headings = re.findall(r"(?m)^### .*", play(game, "/export lonelog -o -").text)
    assert headings == ["### S1 *Ford*", "### S2 *Hill*", "### S3 *Top*"]


@pytest.mark.parametrize(
    ("tags", "notes"),
    [
        ("[N:Bo|wary|wet] [N:bo|armed] [#N:Bo]", ["wary", "wet", "armed"]),
        ("[N:Bo|wary|wet] [N:Bo|+tied up|-wet]", ["wary", "tied up"]),
        ("[N:Bo|wary] [N:Bo|wary→sworn] [N:Bo|sworn -> gone]", ["gone"]),
        ("[N:Bo|HP 8|Luck: 2] [N:Bo|HP-3|Luck+1]", ["HP 5", "Luck 3"]),
        ("[N:Bo|HP 8/9] [N:Bo|HP 8→6]", ["HP 6/9"]),
        ("[N:Bo|Gear:oar,lamp] [N:Bo|Gear:+rope,-oar] [N:Bo|-lamp]", ["Gear: rope"]),
        (
            "[N:Bo\n  | mood: sour, tired\n  | stat: HP 8, Luck 2\n] [N:Bo|HP-1|mood:glad]",
            ["mood: glad", "HP 7", "Luck 2"],
        ),
    ],
)
def test_updates_add_up(bring, tags, notes):
    assert bring(tags).report.cast == [{"name": "Bo", "role": "npc", "notes": notes}]


def test_links_and_other_tags_are_nobody(bring):
    game = bring("[[N:Wiki]] [N:Link](a.md) \\[N:Escaped] [L:Mill] [F:Rat|HP 1] [N:]")
    assert game.report.cast == []
    assert "F and L stay in the text" in game.report.warnings[0]


def test_threads_open_and_close(bring):
    game = bring(
        "[Thread:Oar] [Thread:Debt|Open] [Thread:debt|Open>Closed] [Thread:Fog|Abandoned] [#Thread:Fog] "
        "[Thread:Ida|Closed] [Thread:Ida|Open] [Thread:Ida|Urgent]"
    )
    assert state(game).threads == (("Oar", True), ("Debt", False), ("Fog", False), ("Ida", True))


def test_clocks_move(bring):
    game = bring(
        "[Clock:Flood 1/6] [Clock:flood +2] [Clock:Wing 2|1/4] [E:Alarm 1/4→9/4] [Clock:Fuse 1/4] "
        "[Clock:Fuse|Destroyed] [Clock:Siege 3/100] [Clock:Vague]"
    )
    assert [each[:3] for each in state(game).clocks] == [("Flood", 3, 6), ("Wing 2", 1, 4), ("Alarm", 4, 4)]
    assert [each.split('"')[1] for each in game.report.warnings] == ["Siege", "Vague"]


def test_a_hero_without_stats_plays_on(bring):
    game = bring("---\npcs: Wren [PC:Wren|HP 8]\n---\n[N:Bo] [N:Ida] [PC:Ida]")
    assert [each.name for each in state(game).players] == ["Ida", "Wren"]
    assert state(game).active == "Wren"
    play(game, "Is it far?", "/sheet", "/twist", "/harm 2", "/fight orc", "/attack", "/defend", "/scene", "/rest")
    play(game, "/pc Wren: Scout (3)", "/fight Rat (1)", "/attack", "/scene", "/epilogue")


def standing(game):
    """What a log holds. It has no order for a sheet's parts, and keeps a condition's name alone."""
    now = state(game)
    cast = {
        who.name: (
            (who.role, who.stamina, who.points, who.out, who.many),
            *map(sorted, (who.cliches, who.descriptors, set(who.notes), (each.name for each in who.conditions))),
            sorted((str(each), each.ready) for each in who.gear),
        )
        for who in now.characters.values()
    }
    return cast, sorted(now.threads), sorted(now.clocks), now.active


def there_and_back(game, name="again"):
    home = game.folder.parent.parent
    play(game, f'/export lonelog "{home / name}.lonelog"')
    import_journal(Home(home), f"{home / name}.lonelog", name, lambda *_: None)
    return Game(name, home=home)


@pytest.mark.parametrize("pack", [[], ["/pack on es"]])
def test_our_own_export_comes_back(game, pack):
    play(game, *pack, "/pc Mara: Thief (3), Agent 47 (2), stamina 9, +nimble, -proud", "/pc Ida, the Red: Poet (2)")
    play(game, "/equip Old Nan: heavy weapon -noisy -two-handed", "/equip Hide: natural light armour", "/harm 2")
    play(game, "/fight Ninja (4)", "/defend @Thief [6 6]", "/scene")
    play(game, "/condition Lame: major", "/npc Bo [the boat]", "/note @Bo owes: 5 | or -> more", "/pc Ida, the Red")
    play(game, "/thread Who [really] | paid?", "/clock Tide 9 4: the “old” dam > goes", "/clock Tide")
    again = there_and_back(game)
    assert standing(again) == standing(game)
    assert state(again).characters["Mara"].conditions == state(game).characters["Mara"].conditions


def test_a_log_that_was_imported_comes_back_too(bring):
    game = bring("```\n[PC:Wren|HP 8|Gear:oar] [N:Bo|wary]\n[PC:Wren|HP-2] [N:Bo|+wet] [Clock:Fog 1/4]\n```")
    play(game, "/clock Fog", "/thread Oar")
    assert standing(there_and_back(game)) == standing(game)


@settings(max_examples=30)
@given(st.integers(0, 1000), st.lists(OTHERS | OTHERS | FIGHTS | ROUNDS | INSTEADS, min_size=15, max_size=40))
def test_any_game_comes_back(seed, lines):
    with tempfile.TemporaryDirectory() as home:
        game = Game("test", home=Path(home), seed=seed)
        play(game, "/pc Mara: Thief (3), Poet (2)", "/pc Ida: Scout (4), stamina 5", "/npc Bo: Smith (2), stamina 4")
        for line in ["Dawn came.", *lines]:
            game.play(line)
        again = there_and_back(game)
        assert standing(again)[:3] == standing(game)[:3]
        assert state(again).scenes == state(game).scenes
        play(again, "/scene", "Is it?", "/check")
