"""A folder from someone else reads and writes nothing outside itself."""

import json
import os
import shutil
import socket
import sys

import pytest
from playing import journal, oracle, page, play, record, restarted, write

from oracle import Game, Refusal
from oracle.repl.history import CampaignHistory

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Wine has no symlinks, and Windows no FIFOs")

SECRET = '"A secret." <!--1-->\n'
TRUST = "oracle trust test"
NAMES = [".draft", ".history", ".lock", ".gitignore", "torn-lines.txt", "session-001.md", "session-002.md"]
NAMES += ["session-001.sync-conflict-1.md", "record.sync-conflict-1.jsonl", ".joining", "notes.md"]
NAMES += ["templates/prose.md.j2", "templates/phrases.yaml", "tables/mine.yaml"]


@pytest.fixture
def outside(tmp_path):
    write(tmp_path / "outside" / "private", SECRET)
    return tmp_path / "outside"


def put(path, make):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    make(path)


def link(path, target):
    put(path, lambda path: path.symlink_to(target))


def contents(folder):
    return {path.name: path.is_file() and path.read_text(encoding="utf-8") for path in folder.rglob("*")}


def everything(game):
    """Use every file of a campaign, and give all that was shown."""
    history = CampaignHistory(game.folder)
    shown = [history.draft(), *history.load_history_strings()]
    history.keep_draft("Half a li")
    history.store_string("A line.")
    lines = ["Two.", "Is it? [4]", "/undo", "/session", "Three.", "/search secret.", "/tables", "/check --restore"]
    replies = {line: game.play(line) for line in [*lines, "/export md -"]}
    assert all(replies[line].ok for line in ("Two.", "Three.", "/search secret.", "/export md -"))
    return "\n".join([*shown, *(text for each in replies.values() for text in (each.text, *each.warnings))])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("way", ["chain", "while open"])
def test_a_link_out_is_left_alone_with_a_warning_and_play_goes_on(game, outside, name, way):
    play(game, "One.")
    link(game.folder / "step", outside / "private")
    link(game.folder / name, game.folder / "step" if way == "chain" else outside / "private")
    shown = everything(game if way == "while open" else restarted(game))
    assert contents(outside) == {"private": SECRET}
    assert "A secret" not in shown
    assert TRUST in shown


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", ["../../../outside/new", "missing/../loop/../door/new"])
def test_a_dangling_link_or_a_loop_makes_no_file(game, outside, name, target):
    play(game, "One.")
    link(game.folder / "loop", game.folder / "loop")
    link(game.folder / "door", outside)
    link(game.folder / name, game.folder / target)
    everything(restarted(game))
    assert contents(outside) == {"private": SECRET}


def _socket(path):
    with socket.socket(socket.AF_UNIX) as made:
        made.bind(os.path.relpath(path))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("kind", ["fifo", "folder", "socket"])
def test_what_is_no_ordinary_file_holds_nothing_up(game, name, kind, monkeypatch):
    play(game, "One.")
    monkeypatch.chdir(game.folder)
    put(game.folder / name, {"fifo": os.mkfifo, "folder": os.mkdir, "socket": _socket}[kind])
    assert "Three." in everything(restarted(game))


@pytest.mark.parametrize("make", ["mkfifo", "mkdir"])
def test_a_record_that_is_no_ordinary_file_is_refused(game, make):
    put(record(game), getattr(os, make))
    assert "left alone. Move or delete it" in game.play("One.").text
    with pytest.raises(Refusal, match="left alone"):
        Game("test")


@pytest.mark.parametrize(("name", "first"), [("mine", "One."), ("test", "Another.")])
def test_the_page_and_record_of_another_campaign_are_not_this_ones(game, tmp_path, name, first):
    with Game(name, home=tmp_path / "elsewhere") as other:
        play(other, first, "A secret.")
    play(game, "One.")
    before = contents(other.folder)
    link(page(game), page(other))
    assert "A secret" not in everything(game)
    link(game.folder.with_name("gift") / "record.jsonl", record(other))
    with pytest.raises(Refusal, match="oracle trust gift"):
        Game("gift")
    assert contents(other.folder) == before


def test_a_torn_line_is_kept_when_its_file_is_a_link_out(game, outside):
    play(game, "One.")
    record(game).write_bytes(record(game).read_bytes() + b'{"version":1,"line":"Tw')
    link(game.folder / "torn-lines.txt", outside / "private")
    assert TRUST in restarted(game).play("Three.").text
    assert record(game).read_bytes().endswith(b'"Tw')
    assert contents(outside) == {"private": SECRET}


def test_a_join_keeps_no_copy_outside(game, outside):
    play(game, "One.")
    shutil.copy(record(game), game.folder / "record.sync-conflict-1.jsonl")
    link(game.folder / ".before-joining", outside)
    assert TRUST in game.play("/check --restore").text
    assert contents(outside) == {"private": SECRET}


def test_a_link_under_a_temporary_name_is_not_written_to(game, outside, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 1)
    link(game.folder / f".session-001.md.{os.getpid()}-1.tmp", outside / "private")
    assert "Not saved: file exists" in game.play("One.").text
    assert contents(outside) == {"private": SECRET}


@pytest.mark.parametrize("name", ["tables", "tables/only-here", "templates", "templates/events"])
def test_a_linked_folder_is_neither_read_nor_written(game, outside, name):
    write(outside / "hoard.yaml", "hoard:\n  - A secret\n")
    before = contents(outside)
    link(game.folder / name, outside)
    assert not game.play("/table hoard").ok
    for line in ("/tables add --campaign inn: Full", "/tables copy --campaign yes-and"):
        game.play(line)
    oracle("templates", "copy", "all", "--campaign", "test")
    made = oracle("pack", "make", "--campaign", "test", "-o", game.folder / "made.zip")
    assert made.returncode or b"hoard" not in (game.folder / "made.zip").read_bytes()
    assert TRUST in oracle("check", "test").stderr
    assert contents(outside) == before


def test_a_template_cannot_include_a_link_out(game, outside):
    write(game.folder / "templates" / "prose.md.j2", '{% for _ in "a" %}{% include "part.j2" %}{% endfor %}')
    link(game.folder / "templates" / "part.j2", outside / "private")
    assert TRUST in " ".join(play(game, "One.").warnings)
    assert "A secret" not in journal(game)


def test_links_in_the_home_and_the_homes_own_are_followed(game, home, outside):
    write(outside / "hoard.yaml", "hoard:\n  - Gold\n")
    write(home / "shelf" / "inn.yaml", "inn:\n  - Full\n")
    link(home / "tables" / "hoard.yaml", outside / "hoard.yaml")
    link(game.folder / "tables", home / "shelf")
    replies = [play(game, "/table hoard"), play(game, "/table inn")]
    assert [each.warnings for each in replies] == [[], []]
    assert "Gold" in journal(game) and "Full" in journal(game)


def test_a_campaign_that_is_itself_a_link_is_played(game, outside):
    play(game, "One.")
    game.folder.symlink_to(game.folder.rename(outside / "story"))
    link(game.folder / ".history", outside / "story" / "lines")
    assert "left alone" not in everything(restarted(game))
    assert (outside / "story" / "lines").read_text(encoding="utf-8") == '"A line."\n'


@pytest.mark.parametrize("change", [("", ""), ("One.", "Reworded."), ("campaign:", "tale:"), ('"test"', "test")])
def test_a_page_and_a_record_in_a_vault_go_on_working(game, home, outside, change):
    play(game, "One.")
    write(page(game), page(game).read_text(encoding="utf-8").replace(*change))
    for path in (page(game), record(game)):
        path.symlink_to(path.rename(outside / f"my {path.name}"))
    for old, new in (("test", "second"), ("second", "third")):
        assert oracle("rename", old, new).stderr == ""
    assert play(Game("third"), "Two.").warnings == []
    assert (outside / "my session-001.md").read_text(encoding="utf-8").endswith("Two. <!--2-->\n")


def test_trust_is_for_one_target_stays_behind_and_can_be_taken_back(game, home, outside, tmp_path):
    def rolls(root=home):
        return Game("test", home=root).play("/table hoard").ok

    for folder in ("one", "two"):
        write(outside / folder / "deep" / "hoard.yaml", "hoard:\n  - Gold\n")
    link(game.folder / "tables", outside / "one")
    assert TRUST in oracle("tables", "list", "--campaign", "test").stderr
    assert json.loads(oracle("trust", "test", "--json").stdout)["links"] == {"tables": str(outside / "one")}
    assert play(game, "/table hoard").ok
    shutil.copytree(game.folder, tmp_path / "friend" / "journals" / "test", symlinks=True)
    assert not rolls(tmp_path / "friend")
    link(game.folder / "tables", outside / "two")
    assert not rolls()
    oracle("trust", "test")
    assert rolls()
    oracle("trust", "test", "--forget")
    assert not rolls()


@pytest.mark.parametrize("target", ["trusted-links.json", "journals/test/record.jsonl"])
def test_a_draft_never_takes_the_place_of_the_trust_or_a_record(game, home, target):
    link(game.folder / ".draft", home / target)
    assert "left alone" in everything(game)
    assert "Half a li" not in str(contents(home))


def test_a_packs_links_need_trust_too(game, home, outside):
    write(home / "packs" / "sea" / "pack.yaml", "name: sea\n")
    write(outside / "hoard.yaml", "hoard:\n  - Gold\n")
    link(home / "packs" / "sea" / "tables" / "hoard.yaml", outside / "hoard.yaml")
    said, refusal = play(game, "/pack on sea"), game.play("/table hoard")
    assert not refusal.ok
    assert "oracle trust --pack sea" in " ".join([*said.warnings, *refusal.warnings])
    oracle("trust", "--pack", "sea")
    assert "Gold" in play(game, "/table hoard").text


def test_a_linked_picture_is_shown_once_it_is_trusted(game, outside):
    write(outside / "map.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')
    link(game.folder / "art", outside)
    play(game, "![A map](art/map.svg)")
    assert TRUST in play(game, "/export html -").warnings[0]
    oracle("trust", "test")
    assert "<img" in play(game, "/export html -").text
