"""The packs that come with the game."""

import re

import pytest
from playing import journal, oracle, play

from oracle import Game
from oracle.home import Home
from oracle.tables.library import Library

GENRES = ["space", "noir", "horror"]


def own_entries(home, pack):
    """The pack's entries, by table."""
    layers = [each for each in Home(home).layers("tables", packs=[pack]) if each.title == f"pack {pack}"]
    library = Library(layers, Home(home).cache)
    return {name: [each for each in library.get(name).entries if each.is_result] for name in library.all_names()}


@pytest.mark.parametrize("pack", [*GENRES, "es"])
def test_a_pack_has_no_problems(tmp_path, pack):
    checked = oracle("--home", tmp_path, "tables", "check", "--pack", pack)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize("pack", [*GENRES, "es"])
def test_a_pack_has_its_own_of_everything(tmp_path, pack):
    tables = own_entries(tmp_path, pack)
    for name in ("yes-but", "event", "tactic", "name", "place", "find", "bestiary", "armoury", "story-opening"):
        assert tables[name], name
    assert sum(name.startswith("topic: ") for name in tables) >= 40
    assert len({each.text for entries in tables.values() for each in entries}) >= 400


@pytest.mark.parametrize("pack", [*GENRES, "es"])
def test_every_opening_of_a_pack_plays(tmp_path, pack):
    openings = {each.text for each in own_entries(tmp_path, pack)["story-opening"]}
    with Game("evening", home=tmp_path, seed=1) as game:
        play(game, f"/pack on {pack}")
        for _ in range(100):
            reply = play(game, f"/start {pack}")
            assert play(game, f"{reply.question} [4]").details
            assert not re.search(r"[{}]|<\w", journal(game))
            openings = {each for each in openings if each[:40] not in reply.text}
            play(game, "/undo", "/undo")
    assert openings == set()
