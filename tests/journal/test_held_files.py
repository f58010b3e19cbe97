"""Files that another program holds, and folders that the system denies."""

import errno
import io
import os
import stat
import sys
import threading
from types import SimpleNamespace

import pytest
from playing import journal, page, play

from oracle import access
from oracle.cli import main


@pytest.fixture
def windows(monkeypatch):
    """Windows' refusals, on a clock of their own. `held` says until when each file is held, by its name."""
    system = SimpleNamespace(now=0.0, held={})

    def sleep(seconds):
        system.now += seconds

    def refusing(real):
        def call(*arguments, **named):
            names = [os.path.basename(each) for each in arguments[:2] if isinstance(each, str | os.PathLike)]
            if any(system.now < system.held.get(name, 0) for name in names):
                raise PermissionError(errno.EACCES, "Permission denied", str(arguments[0]))
            return real(*arguments, **named)

        return call

    monkeypatch.setattr(access, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(access, "time", SimpleNamespace(monotonic=lambda: system.now, sleep=sleep))
    for module, name in ((io, "open"), (os, "open"), (os, "replace"), (os, "unlink")):
        monkeypatch.setattr(module, name, refusing(getattr(module, name)))
    yield system
    access.renew_patience()


ON_CAMPAIGNS = ["", "play x", "say x Hello", "list", "rename x y", "export x", "check x", "trust x"]
ON_THE_HOME = ["pack list", "pack make", "tables copy yes-and", "templates copy prose", "import notes.md x"]
LINES = ["Is it? [4]", "/instead detail mine", "/search mine", "/check", "/undo", "/undo", "/redo", "Two."]


@pytest.mark.parametrize("name", ["session-001.md", "record.jsonl"])
def test_every_line_waits_for_a_held_file(game, windows, name):
    for line in LINES:
        windows.held[name] = windows.now + 3
        play(game, line)
    assert journal(game).endswith("Two. <!--6-->\n")


def test_a_file_that_stays_held_costs_one_wait_and_the_next_line_waits_again(game, windows):
    play(game, "One.")
    before = journal(game)
    windows.held["session-001.md"] = access.PATIENCE + 1
    assert "permission denied" in game.play("Two.").text
    assert windows.now == pytest.approx(access.PATIENCE, abs=0.1)
    play(game, "Two.")
    assert journal(game) == f"{before}\nTwo. <!--2-->\n"


def test_a_read_only_file_is_not_waited_for(tmp_path, windows):
    def refuse():
        raise PermissionError

    (path := tmp_path / "page.md").touch()
    path.chmod(stat.S_IREAD)
    with pytest.raises(PermissionError):
        access.with_retries(refuse, path)
    assert windows.now == 0


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a program hold a file")
@pytest.mark.parametrize("sharing", [0, 1, 3])  # nothing, reading, or all but deleting
@pytest.mark.parametrize("name", ["session-001.md", "record.jsonl", ".lock"])
def test_windows_itself_is_waited_for(game, name, sharing):
    import _winapi

    play(game, "One.")
    for line in [*LINES, "/undo", "/undo", "/undo"]:
        handle = _winapi.CreateFile(str(game.folder / name), _winapi.GENERIC_READ, sharing, 0, 4, 0, 0)
        (holder := threading.Timer(0.3, _winapi.CloseHandle, [handle])).start()
        play(game, line)
        holder.join()
    assert not page(game).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="this is how macOS refuses")
@pytest.mark.parametrize("command", [*ON_CAMPAIGNS, *ON_THE_HOME])
def test_where_macos_denies_documents_the_refusal_names_the_home_option(command, tmp_path, monkeypatch, capsys):
    def denying(real):
        def call(path=".", *arguments, **named):
            if "/Documents/" in str(path):
                raise PermissionError(errno.EPERM, os.strerror(errno.EPERM), str(path))
            return real(path, *arguments, **named)

        return call

    (tmp_path / "notes.md").write_text("Some words.\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FU_ORACLE_HOME", str(tmp_path / "Documents" / "fu-oracle"))
    for name in ("open", "stat", "lstat", "listdir", "scandir", "mkdir"):
        monkeypatch.setattr(os, name, denying(getattr(os, name)))
    assert main(command.split()) == 1
    assert "--home" in "".join(capsys.readouterr())
