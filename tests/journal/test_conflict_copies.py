"""What a sync tool leaves when one campaign was played on two machines, and a join that is cut short."""

import os
import shutil
from itertools import count

import pytest
from machines import Machine, WallClock
from playing import files, oracle

from oracle import Game

ADDED = [
    ".sync-conflict-20260301-120000-ABCDEFG",
    " (Ida's conflicted copy 2026-03-01)",
    " (In Konflikt stehende Kopie von Ida 2026-03-01)",
    " (conflicted copy 2026-03-01 120000)",
    "_conflict-20260301-120000",
    " 2",
    " (1)",
    "-DESKTOP-4K2J9",
    "-Ida’s MacBook Air",
]


@pytest.fixture
def desk(home, monkeypatch):
    desk = Machine(home, WallClock(monkeypatch))
    desk.play("One.")
    return desk


@pytest.fixture
def laptop(desk):
    laptop = desk.copy("laptop")
    laptop.play("Two.")
    laptop.type("By hand.")
    desk.play("Three.")
    return laptop


@pytest.mark.parametrize("added", ADDED)
@pytest.mark.parametrize("pages", [True, False])
def test_a_conflict_copy_is_joined_and_put_away(desk, laptop, added, pages):
    desk.sync(laptop, added, pages)
    checked = Game("test", home=desk.home).play("/check")
    assert (checked.ok, f"record{added}.jsonl" in checked.warnings[0]) == (False, True)
    desk.join()
    assert desk.story()[2:] == ["Two. <!--2-->", *["By hand."] * pages, "Three. <!--3-->"]
    assert sorted(files(desk.game)) == [".gitignore", "record.jsonl", "session-001.md"]
    [kept] = desk.folder.glob(f".before-joining/*/record{added}.jsonl.bak")
    assert kept.read_bytes() == laptop.record.read_bytes()


def test_the_page_may_be_one_sides_and_the_record_the_others(desk, laptop):
    desk.sync(laptop, pages=False)
    shutil.copy(laptop.page(), desk.page())
    desk.join()
    assert desk.story()[2:] == ["Two. <!--2-->", "By hand.", "Three. <!--3-->"]


@pytest.mark.parametrize("behind", ["the copy", "the record"])
@pytest.mark.parametrize("pages", [True, False])
def test_a_side_that_is_merely_behind_changes_nothing(desk, behind, pages):
    old = desk.copy("old")
    desk.play("/undo", "Two.", "Is it? [4]", "/instead detail it rains")
    whole = desk.record.read_bytes(), desk.journal()
    here, there = (desk, old) if behind == "the copy" else (old, desk)
    here.sync(there, pages=pages)
    assert "keeps its number" in here.join()
    assert (here.record.read_bytes(), here.journal()) == whole


@pytest.mark.parametrize("late", ["both", "the page"])
def test_a_copy_that_comes_again_after_the_join_adds_nothing(desk, laptop, late):
    desk.sync(laptop)
    desk.join()
    whole = desk.record.read_bytes(), desk.journal()
    desk.sync(laptop, " 2")
    if late == "the page":
        (desk.folder / "record 2.jsonl").unlink()
    desk.join()
    assert (desk.record.read_bytes(), desk.journal()) == whole


def test_a_torn_line_in_a_copy_is_set_aside(desk, laptop):
    laptop.record.write_bytes(laptop.record.read_bytes() + b'{"version":1,"line":"half a thou')
    desk.sync(laptop)
    assert "torn-lines.txt" in desk.join()
    assert (desk.folder / "torn-lines.txt").read_bytes() == b'{"version":1,"line":"half a thou\n'


def test_a_copy_from_a_newer_version_is_refused_and_nothing_changes(desk, laptop):
    laptop.record.write_bytes(laptop.record.read_bytes() + b'{"version":99}\n')
    desk.sync(laptop, " 2")
    before = files(desk.game)
    assert "record 2.jsonl was written by a newer" in desk.try_("/check --restore").text
    assert files(desk.game) == before


@pytest.mark.parametrize("name", ["record-backup.jsonl", "record.old.jsonl", "session-001-NOTES.md", "record 2.jsonl"])
def test_the_players_own_files_are_left_alone(desk, name):
    (desk.folder / name).write_text("My own.")
    before = files(desk.game)
    desk.try_("/check --restore")
    assert files(desk.game) == before


def test_a_renamed_page_must_have_its_name_back_before_a_join(desk, laptop):
    desk.sync(laptop, pages=False)
    desk.page().rename(desk.folder / "prologue.md")
    before = files(desk.game)
    assert "Give it that name again" in desk.try_("/check --restore").text
    assert files(desk.game) == before


def test_what_was_found_is_in_no_export(desk, laptop):
    desk.sync(laptop)
    desk.join()
    assert oracle("export", "test", "--format", "md", "-o", "-").stdout.count("Two.") == 1


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_join_can_be_cut_short_at_any_step_and_run_again(desk, laptop, monkeypatch, plays_on):
    desk.play("/session", "/note Bo: tall")
    laptop.play("Six.")
    laptop.reword("Six.", "Half a dozen.")
    laptop.type("More by hand.")
    desk.reword("One.", "Uno.")
    laptop.reword("One.", "Eins.")
    desk.sync(laptop)
    whole = desk.copy("whole")
    whole.join()
    for stop in count(1):
        machine, steps = desk.copy(f"stop-{stop}"), count(1)
        with monkeypatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(os, name, _stopping(getattr(os, name), steps, stop))
            try:
                machine.game.play("/check --restore")
                break
            except KeyboardInterrupt:
                pass
        assert "/check" in "".join(Game("test", home=machine.home).play("/cast").warnings)
        if plays_on:
            machine.play("Meanwhile.")
        machine.join()
        assert machine.story() == whole.story() + ["Meanwhile. <!--7-->"] * plays_on
        assert machine.state == whole.state
    assert stop > 10


def _stopping(real, steps, stop):
    def call(*arguments, **named):
        if next(steps) == stop:
            raise KeyboardInterrupt
        return real(*arguments, **named)

    return call


def test_an_older_campaign_gets_its_gitignore_when_next_written_to_and_the_players_own_stays(desk):
    ignore = desk.folder / ".gitignore"
    ignore.unlink()
    desk.play("/cast", "/check")
    assert not ignore.exists()
    desk.play("Two.")
    assert ignore.read_text("utf-8").split("\n")[1:] == [".lock", ".draft", ".history", ""]
    ignore.write_text("mine\n")
    desk.play("Three.")
    assert ignore.read_text("utf-8") == "mine\n"


def test_a_comment_without_its_words_keeps_its_own_line(desk):
    desk.play("Gone.")
    laptop = desk.copy("other")
    desk.reword("Gone. ", "")
    laptop.play("Two.")
    desk.play("Three.")
    desk.sync(laptop)
    desk.join()
    assert desk.story()[1] == "One. <!--1-->"


def test_both_pages_and_one_record_are_noticed_and_the_way_out_works(desk, laptop):
    desk.type("Two. <!--2-->")
    [problem] = desk.try_("/check").problems
    assert "share the comment of entry 2" in problem
    shutil.copy(laptop.record, desk.folder / "record 2.jsonl")
    desk.join()
    assert desk.story()[2:] == ["Two. <!--2-->", "Three. <!--3-->"]


def test_markers_on_a_page_alone_are_named_in_the_recap_and_on_export(desk):
    desk.reword("One. <!--1-->", "<<<<<<< HEAD\nSnow. <!--1-->\n=======\nFog. <!--1-->\n>>>>>>> 0961b30")
    assert "merge markers" in desk.try_("/recap").text
    assert ["merge markers" in each for each in desk.try_("/export md -").warnings] == [True]
    desk.join()
    assert "merge markers" not in desk.try_("/recap").text
