"""`oracle import`: its report, its refusals, and what it leaves behind."""

import json
import os

import pytest
from playing import journal, oracle, page, play, refused

from oracle.errors import Refusal
from oracle.home import Home
from oracle.importing import saving
from oracle.importing.importer import import_journal
from oracle.repl import lines

LOG = "### S1 *The ford*\n\nHigh water.\n\n```\n=> [N:Bo|ferryman] [Thread:Find a boat|Open] [Clock:Flood 2/6]\n```\n"


def test_it_says_what_it_understood_and_leaves_the_source(home, old):
    (old / "log.md").write_text(LOG)
    before = (old / "log.md").stat().st_mtime_ns
    said = oracle("import", old / "log.md", "road").stdout
    assert "as Lonelog.\nMade road, with 1 page, 1 scene and 3 entries" in said
    assert "Cast: Bo\nOpen threads: Find a boat\nClocks: Flood 2/6\n" in said
    reply = json.loads(oracle("import", old, "other", "--json").stdout)
    assert (reply["campaign"], reply["threads"]) == ("other", [{"title": "Find a boat", "open": True}])
    assert (os.listdir(old), (old / "log.md").stat().st_mtime_ns) == (["log.md"], before)


def test_the_record_is_of_format_1(bring):
    lines = (bring(f"{LOG}[PC:Wren]").folder / "record.jsonl").read_text("utf-8").splitlines()
    assert {json.loads(line)["version"] for line in lines} == {1}


def test_the_folder_is_like_any_campaigns(home, old):
    (old / "log.md").write_text(LOG)
    made = import_journal(Home(home), str(old), "road", lambda *_: None)
    assert sorted(os.listdir(made.folder)) == [".gitignore", "record.jsonl", "session-001.md"]


def test_play_goes_on_from_a_new_page_and_undo_stops_at_the_import(bring):
    game = bring(LOG)
    before = journal(game)
    assert "nothing to undo" in refused(game, "/undo")
    play(game, "We went upstream.")
    assert "We went upstream." in page(game, 2).read_text("utf-8")
    play(game, "/undo")
    assert "nothing to undo" in refused(game, "/undo")
    assert journal(game) == before


def test_a_deleted_page_is_restored(bring):
    game = bring(f"---\ntitle: Salt\n---\n{LOG}")
    before = journal(game)
    page(game).unlink()
    play(game, "/check --restore")
    assert journal(game) == before


@pytest.mark.parametrize(
    ("files", "source", "name", "why"),
    [
        ({"a.md": "A"}, "a.md", "TEST", "already a campaign called test"),
        ({"a.md": "A"}, "a.md", "../up", "cannot name a campaign"),
        ({}, "gone.md", "road", "no file or folder"),
        ({"a.md": " \n"}, "a.md", "road", "is empty"),
        ({"a.png": "x"}, "", "road", "nothing to import"),
        ({"a.docx": b"PK\x03\x04\x14\0\0\0\x08\0zip"}, "a.docx", "road", "is not text"),
    ],
)
def test_refusals_make_nothing(game, home, bring, files, source, name, why):
    with pytest.raises(Refusal, match=why):
        bring(files, source, name)
    assert os.listdir(home / "journals") == ["test"]


def test_an_interruption_leaves_nothing(home, old):
    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    (old / "log.md").write_text(LOG)
    with pytest.raises(KeyboardInterrupt):
        import_journal(Home(home), str(old), "road", interrupt)
    assert os.listdir(home / "journals") == []


def test_a_full_disk_leaves_nothing(home, bring, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(saving, "flush", full)
    with pytest.raises(Refusal, match="no space left on device"):
        bring(LOG)
    assert os.listdir(home / "journals") == []


def test_a_home_inside_the_folder_is_not_imported(game, home):
    play(game, "Ours.")
    (home.parent / "log.md").write_text("Theirs.")
    made = import_journal(Home(home), str(home.parent), "road", lambda *_: None)
    assert [each.source for each in made.pages] == ["log.md"]


def test_long_work_shows_its_progress(home, old, monkeypatch, capsys):
    monkeypatch.setattr(lines, "_QUIET_FOR", -1)
    (old / "log.md").write_text("A line.\n\n" * 20)
    import_journal(Home(home), str(old), "road", lines.progress_meter("Importing"))
    assert capsys.readouterr().err.splitlines() == [f"Importing… {share}%" for share in (0, 25, 50, 75, 100)]


def test_a_vaults_templates_and_drawings_are_named_and_left_out(home, old):
    (old / "Templates").mkdir()
    for name in ("Templates/Daily.md", "Map.excalidraw.md", "Day.md"):
        (old / name).write_text("Words.")
    made = import_journal(Home(home), str(old), "road", lambda *_: None)
    assert [each.source for each in made.pages] == ["Day.md"]
    assert "Daily.md" in made.warnings[0] and "Map.excalidraw.md" in made.warnings[0]


def test_an_indented_line_under_a_heading_is_no_code(home, old):
    (old / "log.txt").write_text("Session 1\n    I rowed. %%secret%%\n")
    import_journal(Home(home), str(old), "road", lambda *_: None)
    assert oracle("export", "road", "--format", "md", "-o", "-").stdout.endswith("\nI rowed.\n")
