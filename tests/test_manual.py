"""The manual cannot go stale. When one of these fails on purpose, run: python tests/manual.py"""

import re
import shutil

import manual
import pytest
from playing import IDLE_EDITOR, journal, play, write

from oracle import Game
from oracle.framework.registry import commands

each_page = pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (manual.ROOT / "docs" / page).read_text(encoding="utf-8"))


@each_page
def test_transcripts_and_tables_are_what_the_program_gives(page):
    assert page.read_text(encoding="utf-8") == manual.made(page)


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()


def test_the_example_campaign_is_whole_and_exports(home):
    shutil.copytree(manual.EXAMPLE, home / "journals" / manual.EXAMPLE.name)
    game = Game(manual.EXAMPLE.name)
    assert play(game, "/check").problems == []
    assert [play(game, f"/export {each}").warnings for each in ("html", "epub", "lonelog")] == [[], [], []]
    story = play(game, "/export md --story -").text
    assert ("A thief bolts as you arrive" in story, "Masterless Sword (4)" in story) == (True, False)


SET_UP = [
    *(
        "/pc Mara: Swashbuckler (4), Poet (2), Smuggler (1), -proud",
        "/pc Finn",
        "/npc Bo: Smith (3)",
        "/npc Troll: stamina 9",
    ),
    *("/equip Maul: light weapon", "/harm 3"),
]
NEEDS = {
    "many": ["/fight Watch (2)"],
    "one": ["/fight Bones (2)"],
    "attack": ["/fight Ninja (3)"],
    "defend": ["/fight ogre"],
    "end": ["/fight ogre"],
    "instead": ["/fight ogre", "/defend [1]"],
    "keep": ["/table stranger"],
    "reroll": ["Do I? @Poet [2 1]"],
    "redo": ["/undo"],
    "clear": ["/condition Broken arm"],
    "heal": ["/fight Ninja (4)", "/attack [2]"],
    "clock": ["/clock Alarm 4"],
}
BEFORE = {"/instead event a rider blocks the way": ["/scene", "/rules narrator on", "/scene [1]"]}


@pytest.mark.parametrize("name", commands())
def test_every_commands_examples_work(game, name, monkeypatch):
    monkeypatch.setenv("EDITOR", IDLE_EDITOR)
    play(game, *SET_UP, *NEEDS.get(name, []))
    for example in commands()[name].examples:
        play(game, *BEFORE.get(example, []), example)
        if name == "fight":
            play(game, "/end")
    assert commands()[name].summary in play(game, f"/help {name}").text


def test_five_lines_make_a_complication_table(home):
    [five, everything] = blocks("tables.md", "yaml")
    game = Game("test")
    write(game.folder / "tables/mine.yaml", five)
    assert len(five.splitlines()) == 5
    assert play(game, "Is it? [4]").details[0][:12] in five
    write(game.folder / "tables/mine.yaml", everything)
    assert play(game, "/tables check").problems == []


def test_the_narrators_example_works(game):
    write(game.folder / "tables/mine.yaml", *blocks("narrator.md", "yaml"))
    assert play(game, "/tables check").problems == []
    assert "(clock: +1)" in play(game, "/tables show event").text.rpartition("mine.yaml")[2]


def test_the_template_example_works(game, home):
    write(home / "templates/question.md.j2", *blocks("templates.md", "jinja"))
    assert play(game, "Is it? [4]").warnings == []
    assert "> Is it? **Yes, but…** YES-BUT <!--1-->" in journal(game)


def test_the_python_example_works(home):
    exec(*blocks("architecture.md", "python"))
    assert "Is the gate locked?" in journal(Game("the-ferry"))
