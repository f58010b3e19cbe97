"""A campaign stored in format 2: the narrator, active foes, a deck, a pack and short forms. Never edit the fixture."""

import json
import shutil
from pathlib import Path

import pytest
from playing import files, journal, play, state

from oracle import Game

FIXTURE = Path(__file__).with_name("fixtures") / "format-2"


@pytest.fixture
def kept(tmp_path):
    return Game("kept", home=shutil.copytree(FIXTURE, tmp_path / "home"), seed=1)


def test_it_opens_whole_and_is_not_changed_by_looking(kept):
    before = files(kept)
    for line, fields in json.loads((FIXTURE / "replies.json").read_text(encoding="utf-8")).items():
        reply = play(kept, line)
        assert ({name: reply.as_dict()[name] for name in fields}, reply.warnings) == (fields, [])
    now = state(kept)
    assert (now.packs, now.clocks[-1], now.owed_strikes) == (
        ("noir",),
        ("Tide", 1, 4, "the road drowns"),
        ["Wolf 1", "Wolf 2"],
    )
    assert (play(kept, "/check").problems, files(kept)) == ([], before)


def test_play_goes_on_with_its_strikes_deck_consequence_and_templates(kept):
    play(kept, "/redo", "/defend Wolf 1 [5 5]", "/defend Wolf 2 [5 5]", "/pick up, down [1]")
    assert play(kept, "/table omens").left == 1
    assert play(kept, "/scene Dawn #night [1]").narration[0]["text"] == "the water has cut off the way back"
    assert "Aye, though… it is about to turn" in play(kept, "Is the tide out? [4]").text
    assert "Taken back." in journal(kept) and "> Of 2: up" in journal(kept)


def test_it_can_be_undone_to_its_first_line(kept):
    while kept.play("/undo").ok:
        pass
    assert (state(kept), journal(kept)) == (type(state(kept))(), "")


def test_its_pages_can_be_restored_from_its_record(kept):
    whole = journal(kept)
    for page in kept.folder.glob("*.md"):
        page.unlink()
    play(kept, "/check --restore")
    assert journal(kept) == whole


@pytest.mark.parametrize("format", ["html", "md", "lonelog"])
def test_it_exports(kept, format):
    reply = play(kept, f"/export {format} -")
    assert ("it is about to turn" in reply.text, reply.warnings) == (True, [])
