"""A record may come from anyone. A line with a value that no release could write is damaged, and nothing crashes."""

import json
import os
import shutil
from random import Random

import pytest
from mutating import LARGE, SCRIPT, is_read, spoil_page, spoil_record, spoil_value
from playing import play, record, restarted, sheet, state

from oracle import Game, Refusal
from oracle.journal.bounds import RANGES
from oracle.rules.characters import MOST_STAMINA
from oracle.rules.clocks import MOST_SEGMENTS
from oracle.rules.pool import MOST_DICE

LOOKS = ["/recap", "/sheet", "/cast", "/threads", "/clocks", "/rules", "/odds", "/keep", "/search rain"]
MOVES = ["/instead detail", "/instead double", "/instead condition", "/reroll", "/instead +1", "/instead calm"]
MOVES += ["/attack", "/defend", "/end", "/rest", "/scene", "/harm 2", "/heal 1", "Is it? @Thief", "/clock Tide +1"]
EXPORTS = ["/export html", "/export md", "/export lonelog", "/export digest"]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two campaigns: one in the whole form, and one that ends in the short."""
    home = tmp_path_factory.mktemp("played")
    for name, lines in {"small": SCRIPT, "large": SCRIPT + LARGE}.items():
        play(Game(name, home=home, seed=1), *lines)
    return home / "journals"


def lines_in(folder):
    return (folder / "record.jsonl").read_text(encoding="utf-8").splitlines()


# FU_ORACLE_SEEDS=100-2000 tries more.
@pytest.mark.parametrize("seed", range(*map(int, os.environ.get("FU_ORACLE_SEEDS", "0-40").split("-"))))
def test_a_spoilt_campaign_is_still_played_undone_checked_and_exported(played, home, seed):
    random = Random(seed)
    folder = shutil.copytree(played / random.choice(["small", "large"]), home / "journals/test")
    lines = lines_in(folder)
    lines = spoil_record(lines[: random.choice([len(lines), random.randint(8, len(lines))])], random)
    (folder / "record.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
    for page in sorted(folder.glob("*.md"))[: random.randint(0, 2)]:
        page.write_text(spoil_page(page.read_text(encoding="utf-8"), random), encoding="utf-8")
    try:
        game = Game("test", home=home, seed=seed)
    except Refusal as refusal:
        assert "newer fu-oracle" in str(refusal)
        return
    damage = list(game._running.campaign.replay.damage)
    undoing = ["/undo"] * random.randint(1, 8)
    for line in [*LOOKS, *random.sample(MOVES, 5), *undoing, "/redo", *random.sample(MOVES, 3), "/check", *EXPORTS]:
        reply = game.play(line)
        assert reply.ok or reply.text
    assert play(game, "Life went on.").ok
    assert game._running.campaign.replay.damage == damage
    assert game.play("/check --restore").text
    assert state(restarted(game)) == state(game)


def test_a_long_record_is_checked_just_as_a_short_one_is(played):
    random, refused = Random(1), 0
    for line in lines_in(played / "large") * 30:
        data = json.loads(line)
        spoil_value(data, random)
        assert is_read(data, quick=True) == is_read(data)
        refused += is_read(data) is None
    assert 500 < refused < 1_300


ODD = [
    ("/clock Tide 4", "events.0.clock.segments", 10**10),
    ("/clock Tide 4", "events.0.clock.filled", 5),
    ("/clock Tide 4", "was.clocks", [{"name": "Old", "filled": 0, "segments": 10**10}]),
    ("/clock Tide 4", "was.clocks", {"changed": {"Old": [{"item": {"name": "Old", "filled": -1, "segments": 4}}]}}),
    ("/clock Tide 4", "was.scene", {"changed": {}}),
    ("/clock Tide 4", "restores", {"settings": {"chart": "x"}}),
    ("/clock Tide 4", "base", {"packs": ["../elsewhere"]}),
    ("/clock Tide 4", "was.characters", {"Mara": {"name": "Bo", "role": "npc"}}),
    ("Dusk.", "after.played", 10**400),
    ("Dusk.", "after.page", -1),
    ("Dusk.", "after.undo", 99),
    ("Dusk.", "edit.page", 10**10),
    ("Dusk.", "events.0", None),
    ("/rules chart evens", "events.0.value", "x"),
    ("/templates compact", "events.0.name", "../x"),
    ("Is it? [4]", "events.0.kept", 1),
    ("Is it? [4]", "events.0.dice.0", 7),
    ("Is it? [4]", "events.0.contest.move", "attack"),
    ("/harm 2", "events.1.left", -1),
    ("/npc Bo: Guide (2)", "events.0.character.cliches.0.dice", 10**10),
]


@pytest.mark.parametrize(("line", "path", "value"), ODD, ids=[f"{at}-{each[1]}" for at, each in enumerate(ODD)])
def test_a_line_with_an_odd_value_is_damaged_and_the_rest_is_read(game, line, path, value):
    play(game, "/pc Mara: Thief (3)")
    before = state(game)
    play(game, line, "It rained.")
    lines = [json.loads(each) for each in lines_in(game.folder)]
    *way, last = (int(each) if each.isdigit() else each for each in path.split("."))
    holder = lines[1]
    for key in way:
        holder = holder[key]
    holder[last] = value
    record(game).write_text("".join(json.dumps(each) + "\n" for each in lines), encoding="utf-8")
    game = restarted(game)
    assert "record.jsonl:2: this line is damaged" in sheet(game).warnings[0]
    assert state(game) == before


def test_the_most_that_can_be_typed_is_not_damage(game):
    play(game, "/pc Mara: Thief (100), stamina 1000000", "/point 9999999999", "/point 9999999999", "/clock Tide 24/24")
    play(game, "/rules two-dice on", "Is it? -999999999", "/roll 1000d1000000-1000000000", "/roll 4dF")
    play(game, "/risk 1000000 Do I fall? [1]", "/instead double", "/undo", "/undo")
    assert play(restarted(game), "/check").problems == []
    assert RANGES["Clock"]["segments"][1] >= MOST_SEGMENTS
    assert RANGES["Stamina"]["start"][1] >= MOST_STAMINA
    assert RANGES["Cliche"]["dice"][1] >= MOST_DICE


def test_a_fight_or_a_wound_that_names_a_lost_cliche_is_played_on(game):
    play(game, "/pc Mara: Thief (3)", "/fight Watch (3)", "/attack [2]")
    *earlier, last = lines_in(game.folder)
    rogue = [{"name": "Rogue", "dice": 3, "left": 3}]
    mara = {"name": "Mara", "role": "player", "cliches": rogue}
    mara["conditions"] = [{"name": "sore", "severity": "moderate", "cliche": "Thief"}]
    odd = {**json.loads(last), "restores": {"characters": {"Mara": mara}}}
    del odd["events"][2:]
    record(game).write_text("\n".join([*earlier, json.dumps(odd), ""]), encoding="utf-8")
    game = restarted(game)
    assert "Rogue (3)" in play(game, "/clear sore", "/attack [5]").text
    assert state(game).hero.conditions == ()
