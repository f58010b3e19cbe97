import os

import pytest
from playing import oracle

from oracle import Game
from oracle.errors import Refusal
from oracle.export.book import title_of
from oracle.export.publish import FORMATS


@pytest.fixture
def three(press):
    press.play("First day.", "/session", "Second day.", "/session The end", "Third day.")
    return press


def link(make, *arguments):
    try:
        make(*arguments)
    except OSError:
        pytest.skip("links cannot be made here")


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("a.html", "html"),
        ("a.HTM", "html"),
        ("a.epub", "epub"),
        ("a.md", "md"),
        ("a.lonelog", "lonelog"),
        ("a.lonelog.md", "lonelog"),
    ],
)
def test_the_format_follows_the_ending(three, tmp_path, name, format):
    made = three.export(tmp_path / name)
    assert (made.path, made.format, made.sessions, made.warnings) == (tmp_path / name, format, 3, [])


def test_a_given_format_wins_over_the_ending(three, tmp_path):
    assert three.export(tmp_path / "a.html", format="md").path.read_text("utf-8").startswith("# Test\n")


def test_an_unknown_ending_or_format_is_refused_with_the_choices(three, tmp_path):
    with pytest.raises(Refusal, match=r"\.html, \.epub, \.pdf, \.md or \.lonelog"):
        three.export(tmp_path / "a.docx")
    with pytest.raises(Refusal, match="html, epub, pdf, md or lonelog"):
        three.export(format="docx")


def test_with_no_file_named_it_goes_to_the_exports_folder(three, home):
    assert three.export().path == home / "exports" / "test.html"
    assert three.export(format="lonelog").path == home / "exports" / "test.lonelog.md"


@pytest.mark.parametrize(
    ("sessions", "days"), [("2", ["Second"]), ("1-2", ["First", "Second"]), ("2-9", ["Second", "Third"])]
)
def test_only_the_chosen_sessions_are_exported(three, sessions, days):
    words = three.words(sessions=sessions)
    assert [day for day in ("First", "Second", "Third") if f"{day} day." in words] == days


@pytest.mark.parametrize(
    ("sessions", "way_out"),
    [("7", "1, 2 or 3"), ("0", "1, 2 or 3"), ("3-1", "Try 1-3"), ("x", "such as 2-5"), ("", "such as 3")],
)
def test_a_wrong_range_is_refused(three, sessions, way_out):
    with pytest.raises(Refusal, match=way_out):
        three.export(sessions=sessions)


def test_an_empty_campaign_is_refused(press, home):
    with pytest.raises(Refusal, match="nothing to export yet"):
        press.export()
    assert not (home / "exports").exists()


@pytest.mark.parametrize(
    "name",
    ["test/session-001.md", "test/session-009.md", "test/SESSION-001.MD", "TEST/session-004.md", "test/record.jsonl",
     "other/session-001.md", "other/../other/Record.jsonl", "new/session-001.md"],
)  # fmt: skip
def test_no_page_or_record_is_ever_written(three, home, name):
    Game("other", home=home).play("Elsewhere.")
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    with pytest.raises(Refusal, match="never takes the place of a page"):
        three.export(home / "journals" / name, format="md")
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_a_page_of_another_home_is_safe_too(three, tmp_path):
    far = Game("far", home=tmp_path / "elsewhere")
    far.play("Far away.")
    with pytest.raises(Refusal, match="never takes the place"):
        three.export(far.folder / "session-001.md")


@pytest.mark.parametrize("make", [os.symlink, os.link])
def test_a_link_to_a_page_is_that_page(three, tmp_path, make):
    link(make, three.page(), tmp_path / "book.md")
    with pytest.raises(Refusal, match="never takes the place"):
        three.export(tmp_path / "book.md")


def test_the_file_behind_a_linked_page_is_that_page(three, tmp_path):
    three.page().rename(tmp_path / "vault.md")
    link(os.symlink, tmp_path / "vault.md", three.page())
    with pytest.raises(Refusal, match="never takes the place"):
        three.export(tmp_path / "vault.md")


def test_other_names_are_free_in_and_out_of_a_campaign(three, tmp_path):
    assert three.export(three.folder / "book.md").sessions == 3
    assert three.export(tmp_path / "session-001.md").sessions == 3


def test_a_folder_or_a_missing_folder_is_refused(three, tmp_path):
    with pytest.raises(Refusal, match="is a folder"):
        three.export(tmp_path, format="html")
    with pytest.raises(Refusal, match="There is no folder"):
        three.export(tmp_path / "nowhere" / "a.html")


def test_a_failed_write_leaves_the_earlier_export(three, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (out := tmp_path / "out").mkdir()
    (out / "a.md").write_text("earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="no space left"):
        three.export(out / "a.md")
    assert [path.read_text("utf-8") for path in out.iterdir()] == ["earlier"]


def test_export_needs_no_right_to_write_to_the_campaign(three):
    (three.folder / ".lock").unlink(missing_ok=True)
    before = {path: path.stat().st_mtime_ns for path in three.folder.iterdir()}
    three.folder.chmod(0o555)
    try:
        assert three.export().sessions == 3
    finally:
        three.folder.chmod(0o755)
    assert {path: path.stat().st_mtime_ns for path in three.folder.iterdir()} == before


def test_missing_entries_are_mentioned_and_stay_out(three):
    three.edit("First day. <!--1-->", "")
    three.page(2).unlink()
    assert "day" not in three.words(sessions="1-2")
    [warning] = three.warnings
    assert "3 entries are missing from session-001.md and session-002.md" in warning
    assert 'oracle check "test" --restore' in warning
    assert three.export(sessions="3").warnings == []


@pytest.mark.parametrize("format", FORMATS)
def test_progress_moves_within_one_page_and_ends_full(press, format):
    press.play("Begin.")
    press.add("\n\n".join(f"Line. <!--{number}-->" for number in range(2, 251)))
    calls = []
    press.export(format=format, progress=lambda done, total: calls.append((done, total)))
    assert calls == sorted(calls)
    assert {(0, 252), (100, 252), (200, 252), (252, 252)} <= set(calls)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("the-salt-road", "The Salt Road"),
        ("lord_of_the_reeds", "Lord of the Reeds"),
        ("McCoy's run", "McCoy's run"),
        ("été", "Été"),
    ],
)
def test_the_title_comes_from_the_name(name, title):
    assert title_of(name, ["of", "the"]) == title


def test_the_first_pages_front_matter_names_the_book(three):
    three.edit("session: 1", "session: 1\ntitle: 1984 <again>\nauthor: [Ida, Bo]\nlang: no")
    page = three.source(sessions="2")
    assert "<title>1984 &lt;again&gt;</title>" in page
    assert '<p class="author">Ida and Bo</p>' in page
    assert '<html lang="no">' in page


@pytest.mark.parametrize(("line", "warning"), [("title: A: B", "not YAML"), ("lang: Old Norse", "not a language tag")])
def test_faulty_front_matter_costs_only_a_warning(three, line, warning):
    three.edit("session: 1", f"session: 1\n{line}")
    assert '<html lang="en">' in three.source()
    assert warning in three.warnings[0]


@pytest.mark.parametrize("format", ["html", "md", "lonelog"])
def test_a_dash_is_standard_output(press, tmp_path, format):
    press.play("Café 🎲.")
    done = oracle("export", "test", "--format", format, "-o", "-", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout) == (0, press.source(format))
    assert all(each.startswith("Exporting…") for each in done.stderr.replace("?", "…").splitlines())
    assert not (tmp_path / "-").exists()
    assert press.game.play(f"/export {format} -o -").text == done.stdout


@pytest.mark.parametrize("format", ["epub", "pdf"])
def test_standard_output_takes_only_text(press, format):
    press.play("Dawn came.")
    done = oracle("export", "test", "--format", format, "-o", "-")
    assert (done.returncode, done.stdout, "Name a file" in done.stderr) == (1, "", True)
