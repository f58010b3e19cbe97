"""/start, /keep and /epilogue, and the narrator's built-in tables."""

import re
import statistics
from collections import Counter

import pytest
from benchmarks.fights import fights
from playing import journal, play, refused, sheet, state, write

from oracle.rules.state import State


def library(game):
    return game._running.context().library


def test_every_opening_is_whole_and_one_undo(game):
    scenes = set()
    for _ in range(400):
        reply, now = play(game, "/start"), state(game)
        assert reply.warnings == []
        assert (now.hero.name, now.hero.highest.dice, now.hero.using("weapon").size) == (reply.hero, 4, "medium")
        assert (now.open_threads, [each.name for each in now.clocks]) == (reply.threads, reply.clocks)
        assert "wants" in sheet(game, reply.cast[0]).notes[0]
        assert now.clocks[0].outcome
        assert (now.settings.narrator, now.settings.foes, now.settings.two_dice) == ("on", "active", "on")
        assert play(game, reply.question).outcome
        play(game, "/undo", "/undo")
        assert state(game) == State()
        scenes.add(now.scene)
        if len(scenes) == len(library(game).texts("story-opening")):
            break
    assert len(scenes) >= 40


def test_start_keeps_the_hero_that_there_is(game):
    reply = play(game, "/pc Finn: Poet (2)", "/start horr")
    assert (reply.hero, len(state(game).players), sheet(game).gear) == ("Finn", 1, [])
    assert "fantasy" in refused(game, "/start opera")


def test_an_opening_that_lacks_a_part_says_which(game, home):
    write(home / "tables/mine.yaml", "story-opening:\n  - text: Rain.\n    scene: The road\n")
    assert "has no hero, weapon, person, thread, clock and question" in refused(game, "/start")


@pytest.fixture
def esme(game, home):
    write(home / "tables/mine.yaml", "stranger: ['Esme, a sullen healer']\nguest: ['in walks <stranger>']\n")
    return game


@pytest.mark.parametrize("table", ["stranger", "guest"])
@pytest.mark.parametrize(("line", "name"), [("/keep", "Esme"), ("/keep Old Tam", "Old Tam")])
def test_keep_takes_the_person_last_drawn(esme, table, line, name):
    play(esme, f"/table {table}", "She sits.", "Is she armed? [5]", line)
    assert sheet(esme, name).notes == ["a sullen healer"]


def test_keep_passes_over_what_was_undone_and_never_keeps_twice(esme):
    play(esme, "/table stranger", "/undo")
    assert "Nobody has been drawn" in refused(esme, "/keep")
    play(esme, "/redo", "/keep")
    assert "already" in refused(esme, "/keep")


def test_keep_takes_the_answer_to_who(game):
    result = play(game, "Who is waiting?", "/undo", "Who is waiting?").result
    play(game, "/keep Tam")
    assert sheet(game, "Tam").notes[0] in result


@pytest.mark.parametrize(("line", "name"), [("/keep", "Orc"), ("/keep ogr", "Ogre"), ("/keep Grum", "Grum")])
def test_a_kept_foe_outlasts_the_scene(game, line, name):
    play(game, "/pc Finn", "/fight orc; ogre", line, "/scene")
    assert set(state(game).characters) == {"Finn", name}


def test_the_epilogue_closes_every_thread_and_tells_every_fate(game):
    assert "nothing to end" in refused(game, "/epilogue")
    play(game, "/pc Finn", "/npc Bo", "/npc Cy", "/retire Cy", "/thread Who lied?", "/thread Pay up", "/fight orc")
    play(game, "/clock Tide 4: the road drowns", "/clock Dusk 1/1: night falls")
    assert "2 dice" in refused(game, "/epilogue [6]")
    before = state(game)
    play(game, "/epilogue [6 3]")
    last = journal(game).partition("## Epilogue")[2]
    assert re.findall(r"(?m)^> \*\*(.*?)\*\*", last) == ["Who lied?", "Yes, and…", "Pay up", "No, but…"]
    assert re.findall(r"(?m)^\w+", last) == ["One", "Bo", "Finn"]
    assert "never came to pass: the road drowns." in last
    assert (state(game).open_threads, state(game).fight) == ([], None)
    assert "*Pay up* " in play(game, "/export md --story -").text
    assert play(game, "/export lonelog -").text.count("[Thread:Pay up|Closed]") == 1
    play(game, "/undo")
    assert state(game) == before


@pytest.mark.parametrize(("table", "least"), [("event", 150), ("altered", 60), ("tactic", 80), ("morale", 30)])
def test_the_narrator_has_enough_to_say(game, table, least):
    texts = library(game).texts(table)
    assert len(set(texts)) == len(texts) >= least
    assert [text for text in texts if re.match(r"[A-Z]|.*[.!]$", text)] == []


def test_a_fifth_of_the_buts_and_no_ands_plant_a_consequence(game, home):
    (home / "tables/fixed.yaml").unlink()
    tables, parts = library(game), ("yes-but", "no-but", "no-and")
    details = [each for name in tables.topic_names() for each in tables.get(name).entries if each.part in parts]
    for entries in (details, *(tables.get(part).entries for part in parts)):
        assert Counter("later" in dict(each.extras) for each in entries)[True] >= len(entries) / 5


def test_a_starting_heros_fights_are_short_and_can_be_lost(tmp_path):
    fought = [one for each in fights(40, tmp_path).values() for one in each]
    assert 3 <= statistics.median(lines for lines, _ in fought) <= 7
    assert 1 / 10 <= statistics.mean(lost for _, lost in fought) <= 1 / 3


@pytest.mark.parametrize(
    ("entry", "note"),
    [("it is <name>, who owes you", "who owes you"), ("<name> did it for a bet", "Esme did it for a bet")],
)
def test_keep_notes_what_was_said_of_a_bare_name(game, home, entry, note):
    write(home / "tables" / "mine.yaml", f'name: [Esme]\nculprit: ["{entry}"]\n')
    play(game, "/table culprit", "/keep")
    assert sheet(game, "Esme").notes == [note]
