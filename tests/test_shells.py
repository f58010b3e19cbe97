"""What other shells do to paths, arguments and pipes."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playing import ORACLE, journal, oracle, play, refused, write

from oracle.cli import main
from oracle.errors import Refusal
from oracle.export import pdf

QUOTED = ['"{}"', "'{}'", "“{}”", "‘{}’"]


@pytest.fixture
def folder(tmp_path):
    """Linux allows the backslash in a name, and Windows has its own."""
    folder = tmp_path / ("Mara's  new --x=1" if os.name == "nt" else r"Mara's  \new --x=1")
    folder.mkdir()
    return folder


@pytest.mark.parametrize("quoted", QUOTED)
def test_a_quoted_path_loses_its_quotes_and_nothing_else(game, folder, quoted):
    play(game, "Dusk.")
    for n, form in enumerate(["{}", "md {} --story", "--session=1 -o {}"]):
        book = folder / f"my book {n}.md"
        assert play(game, f"/export {form.format(quoted.format(book))}").path == str(book)
        assert "Dusk." in book.read_text(encoding="utf-8")
    write(folder / "inn.txt", "The Ox\n")
    play(game, f"/tables import {quoted.format(folder / 'inn.txt')}")
    assert "The Ox" in play(game, "/tables show inn").text
    write(folder / "fog" / "tables" / "fog.yaml", "fog:\n  - thick\n")
    write(folder / "fog" / "pack.yaml", "name: fog\n")
    assert play(game, f"/pack add {quoted.format(folder / 'fog')}").pack == "fog"


def test_part_of_a_path_may_be_quoted_but_a_quote_must_be_closed(game, tmp_path):
    play(game, "Dusk.")
    assert play(game, f'/export {tmp_path}{os.sep}"my book".md').path == str(tmp_path / "my book.md")
    assert refused(game, f'/export "{tmp_path}{os.sep}my book.md') == 'A " is opened and never closed.'


@pytest.mark.parametrize(
    ("line", "meant", "in_git_bash"),
    [
        ("C:/Program Files/Git/undo", "/undo", False),
        ("C:/Program Files/Git/note and/or git/this", "/note and/or git/this", True),
        ("D:/msys64/atack", "/atack", True),
        ("C:/Users/Bo/tools/2.47/roll 2d6", "/roll 2d6", True),
        ("H:/", "/h", True),
    ],
)
def test_a_command_that_git_bash_made_a_path_is_refused_and_nothing_is_written(home, line, meant, in_git_bash):
    done = oracle("say", "new", line, env={"MSYSTEM": "MINGW64"} if in_git_bash else {})
    assert (done.returncode, (home / "journals").exists()) == (1, False)
    assert f'Git Bash seems to have turned "{meant}"' in done.stderr
    assert "MSYS_NO_PATHCONV=1" in done.stderr


def test_in_git_bash_prose_may_start_with_a_drive_and_a_command_with_a_space(game):
    for line in ("C:/secrets.txt was empty.", "\\C:/Program Files/Git/undo", "Oops.", " /undo"):
        assert oracle("say", "test", line, env={"MSYSTEM": "MINGW64"}).returncode == 0
    assert journal(game).endswith("C:/secrets.txt was empty. <!--1-->\n\nC:/Program Files/Git/undo <!--2-->\n")


@pytest.mark.parametrize(
    "arguments", ["say test /help", "play test", "export test -o -", "tables list --debug", "check none --json", "-h"]
)
def test_a_closed_pipe_ends_quietly(game, arguments):
    play(game, "Dusk.")
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*ORACLE, *arguments.split()], input=b"/help\n", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert [each for each in done.stderr.splitlines() if not each.startswith(b"Exporting")] == []
    assert done.returncode in ((0, 1) if arguments == "-h" else (1,))


def test_another_invalid_argument_is_not_taken_for_a_closed_pipe(home, monkeypatch, capsys):
    def fail(*_):
        raise OSError(22, "Invalid argument", "a?b")

    monkeypatch.setattr("oracle.cli._run", fail)
    assert (main(["list"]), capsys.readouterr().err) == (1, "a?b: invalid argument.\n")


@pytest.mark.parametrize(
    ("python", "commands"),
    [
        (r"C:\oracle\.venv\Scripts\python.exe", [r"C:\oracle\.venv\Scripts\python.exe"]),
        (
            r"C:\Bo's $\python.exe",
            [r"In PowerShell:  & 'C:\Bo''s $\python.exe'", '''In cmd:  "C:\\Bo's $\\python.exe"'''],
        ),
    ],
)
def test_the_command_that_installs_the_pdf_extra_suits_powershell_and_cmd(monkeypatch, tmp_path, python, commands):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.setattr(pdf, "find_spec", lambda _: True)
    monkeypatch.setattr(pdf, "sys", SimpleNamespace(platform="win32", executable=python, prefix=tmp_path))
    with pytest.raises(Refusal) as refusal:
        pdf.write(None)
    assert str(refusal.value).splitlines()[1:-1] == [f'  {each} -m pip install "fu-oracle[pdf]"' for each in commands]


def test_a_typst_that_will_not_load_is_not_said_to_be_missing(monkeypatch):
    def find_spec(*_):
        raise ImportError("DLL load failed")

    monkeypatch.setattr(sys, "meta_path", [SimpleNamespace(find_spec=find_spec)])
    monkeypatch.delitem(sys.modules, "typst", raising=False)
    with pytest.raises(Refusal, match=r"installed but will not load \(DLL load failed\)"):
        pdf.write(None)
