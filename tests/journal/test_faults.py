"""Crashes, full disks, read-only folders and rival processes, met by the real program."""

import ctypes
import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import pytest
from playing import ORACLE, files, journal, oracle, page, play, record, replies, reword, sheet, state

from oracle import Game

SET_UP = ("/pc Finn", "/fight ogre", "/defend [1]", "Café — it came down hard.")
# Between them, these add to a page, start one, cut its end, and rewrite its middle.
CHANGES = {
    "prose": ((), "Naïve new words."),
    "round": ((), "/defend [2]"),
    "session": ((), "/session Two"),
    "instead": ((), "/instead double"),
    "undo": ((), "/undo"),
    "undo of instead": (("/instead double",), "/undo"),
    "undo of session": (("/session Two",), "/undo"),
    "redo": (("/undo",), "/redo"),
}


def story(game):
    return journal(game), state(game)


def each_fault(home, fault, change):
    """The line played once for each write or sync that it makes, with that one going wrong."""
    earlier, line = CHANGES[change]
    game = Game("test", home=home)
    play(game, *SET_UP, *earlier)
    before, saved = story(game), shutil.copytree(game.folder, home / "saved")
    play(game, line)
    after = story(game)
    for step in count(1):
        shutil.rmtree(game.folder)
        shutil.copytree(saved, game.folder)
        faulty = [sys.executable, Path(__file__).with_name("faulty.py"), fault, str(step)]
        done = subprocess.run([*faulty, "say", "test", line, "--json"], capture_output=True, text=True, check=False)
        if "fault" not in done.stderr:
            assert step > 3
            return
        yield done, Game("test", home=home), before, after


@pytest.mark.parametrize("change", CHANGES)
def test_killed_at_any_write_a_line_is_wholly_there_or_wholly_not(home, change):
    for done, game, before, after in each_fault(home, "kill", change):
        assert story(game) in ([after] if done.stdout else [before, after])
        assert play(game, "More.", "/check").problems == []


@pytest.mark.parametrize("change", CHANGES)
def test_a_disk_that_fills_at_any_write_refuses_the_line_or_keeps_it_whole(home, change):
    for done, game, before, after in each_fault(home, "full", change):
        reply = json.loads(done.stdout)
        assert story(game) == (after if reply["ok"] else before)
        assert reply["ok"] or "no space left" in reply["text"]
        assert play(game, "More.", "/check").problems == []


def test_killed_at_random_moments_every_acknowledged_entry_is_there_once(home):
    moments, acknowledged = random.Random(1), []
    for run in range(8):
        turn = ("Is it {}? [4]", "/instead detail kept {}.", "Undone {}.", "/undo")
        lines = [each.format(f"{run}-{n}") for n in range(150) for each in turn]
        process = subprocess.Popen([*ORACLE, "play", "test", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        process.stdin.write("\n".join([*lines, ""]).encode())
        process.stdin.flush()
        seen = [process.stdout.readline() for _ in range(moments.randint(1, 40))]
        time.sleep(moments.random() / 100)
        process.kill()
        seen += process.communicate()[0].splitlines()
        acknowledged += list(zip(lines, [None, *lines], strict=False))[: len(seen)]
    assert oracle("check", "test").returncode == 0
    text = journal(Game("test"))
    for line, previous in acknowledged:
        if line == "/undo":
            assert previous not in text
        elif not line.startswith("Undone"):
            assert text.count(line.removeprefix("/instead detail ").removesuffix(" [4]")) == 1
    numbers = re.findall(r"<!--\d+-->", text)
    assert len(numbers) == len(set(numbers))


def test_half_an_entry_on_the_page_is_finished_at_whichever_byte_it_stopped(game):
    play(game, "First.", "Café?")
    whole, unfinished = page(game).read_bytes(), record(game).read_bytes()[:-1]
    for size in range(whole.index(b"<!--1-->\n") + 9, len(whole) + 1):
        page(game).write_bytes(whole[:size])
        record(game).write_bytes(unfinished)
        Game("test")
        assert (page(game).read_bytes().rstrip(), record(game).read_bytes()) == (whole.rstrip(), unfinished + b"\n")


def test_mending_keeps_what_the_player_typed_after_the_crash(game):
    play(game, "First.", "Second.")
    record(game).write_bytes(record(game).read_bytes()[:-1])
    reword(game, "Second. <!--2-->\n", "Sec\n\nMine.")
    assert journal(Game("test")).endswith("Sec\n\nMine.\n\nSecond. <!--2-->\n")


def test_a_torn_line_of_the_record_is_set_aside_and_not_destroyed(game):
    play(game, "First.")
    with record(game).open("ab") as file:
        file.write(b'{"version":1,"n":2,"line":"Precious wor')
    assert "torn-lines.txt" in oracle("say", "test", "Second.").stderr
    assert "Precious wor" in (game.folder / "torn-lines.txt").read_text("utf-8")
    assert oracle("check", "test").returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size to set")
@pytest.mark.parametrize("full", ["record.jsonl", "session-001.md"])
def test_a_file_that_the_system_will_not_let_grow_refuses_the_line(game, full):
    import resource

    play(game, "First.")
    reword(game, "", "\nMine.\n" * 2000 * (full != "record.jsonl"))
    before, room = files(game), (game.folder / full).stat().st_size + 10
    done = oracle(
        "play",
        "test",
        "--json",
        stdin="A line too many.\n/recap\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    refusal, recap = replies(done)
    assert (done.returncode, refusal["ok"], refusal["line"], recap["ok"]) == (1, False, "A line too many.", True)
    assert "Not saved: file too large" in refusal["text"]
    assert files(game) == before


def obey_permissions():
    """Root may write anywhere, unless it gives that up: PR_CAPBSET_DROP of CAP_DAC_OVERRIDE."""
    if os.getuid() == 0:
        ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)


def is_writable(path):
    try:
        path.open("ab").close()
    except PermissionError:
        return False
    return True


@pytest.mark.parametrize("locked", ["everything", "the page"])
def test_a_read_only_campaign_can_be_read_and_refuses_lines_in_plain_words(game, locked):
    play(game, "/pc Finn", "Is it? [4]")
    before = files(game)
    for path in [*game.folder.iterdir(), game.folder] if locked == "everything" else [page(game)]:
        path.chmod(0o555)
    if os.name == "nt" and is_writable(page(game)):
        pytest.skip("Wine lets root write to a read-only file")
    lines = "New words.\n/undo\n/instead detail x\n/sheet\n/check\n"
    done = oracle("play", "test", "--json", stdin=lines, preexec_fn=None if os.name == "nt" else obey_permissions)
    game.folder.chmod(0o755)
    assert [each["ok"] for each in replies(done)] == [False, False, False, True, True]
    assert all("Not saved: permission denied" in each["text"] for each in replies(done)[:3])
    assert files(game) == before


def test_two_processes_lose_nothing_and_see_each_others_effects(game):
    play(game, "/pc Finn: stamina 500")
    writers = [
        subprocess.Popen([*ORACLE, "play", "test"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in "ab"
    ]
    for name, writer in zip("ab", writers, strict=True):
        writer.stdin.write("".join(f"Line {name}{n}.\n/harm 1\n" for n in range(100)).encode())
        writer.stdin.close()
    assert [writer.wait(120) for writer in writers] == [0, 0]
    assert sheet(game).stamina == 300
    assert sorted(re.findall(r"Line (\w+)\.", journal(game))) == sorted(
        f"{name}{n}" for name in "ab" for n in range(100)
    )
    assert re.findall(r"<!--(\d+)-->", journal(game)) == [str(n) for n in range(1, 402)]


def test_one_window_can_settle_and_undo_what_the_other_rolled(game):
    play(game, "/pc Finn", "/fight ogre")
    oracle("say", "test", "/defend [1]")
    assert play(game, "/instead double").damage == 8
    oracle("say", "test", "/undo")
    assert sheet(game).stamina == 8


def test_a_folder_that_goes_away_is_not_silently_made_again(game):
    play(game, "First.")
    game.folder.rename(game.folder.with_name("elsewhere"))
    assert "moved or deleted" in game.play("Second.").text
    assert not game.folder.exists()
    play(game, "/campaign elsewhere", "Second.")


def test_the_player_is_told_when_a_cut_off_line_has_been_saved_after_all(game):
    play(game, "First.", "Second.")
    record(game).write_bytes(record(game).read_bytes()[:-1])
    assert 'has now been saved: "Second."' in oracle("check", "test").stderr
