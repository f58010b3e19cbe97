"""What editors, sync services and version control do to a campaign, met by the real program."""

import json
import re
import shutil

import pytest
from playing import files, journal, oracle, page, play, record, replies, reword, sheet

from oracle import Game
from oracle.journal.record import VERSION

LINES = ("/pc Mara: Thief (3)", "One.", "Two.\n\nAnd a half.", "Is it three? [4]", "/harm 2", "Five.")


@pytest.fixture
def played(game):
    play(game, *LINES)
    game.close()
    return game


def test_a_sound_journal_passes(played):
    reword(played, "One.", "One, reworded.")
    done = oracle("check", "test")
    assert (done.returncode, done.stdout) == (0, "The journal and the record agree: 6 entries.\n")


def test_a_stale_editor_buffer_is_mended_around_the_players_text(played):
    whole = journal(played)
    stale = whole[: whole.index("Two.")].replace("One.", "One, reworded.") + "Typed in the editor."
    page(played).write_text(stale, encoding="utf-8")
    oracle("say", "test", "Six.")
    done = oracle("check", "test")
    assert done.returncode == 1
    assert 'entry 4 is missing: "Is it three?' in done.stdout
    assert oracle("check", "test", "--restore").returncode == 0
    assert journal(played) == f"{stale}\n\n{whole[whole.index('Two.') :]}\nSix. <!--7-->\n"


@pytest.mark.parametrize("cut", [[0], [1], [2, 3], [5], [0, 2, 4], [0, 1, 2, 3, 4, 5]])
def test_restore_puts_each_block_back_in_its_place(played, cut):
    whole = journal(played)
    head, _, rest = whole.partition("# Session 1\n")
    blocks = [each + "-->\n" for each in rest.split("-->\n")[:-1]]
    page(played).write_text(
        f"{head}# Session 1\n" + "".join(each for at, each in enumerate(blocks) if at not in cut), encoding="utf-8"
    )
    assert len(played.play("/check").problems) == len(cut) + 1
    play(played, "/check --restore")
    assert journal(played) == whole


@pytest.mark.parametrize("written_since", [False, True])
def test_a_deleted_page_is_named_and_comes_back_whole(played, written_since):
    whole = journal(played)
    page(played).unlink()
    if written_since:
        oracle("say", "test", "Six.")
    assert "session-001.md: entry 1 is missing" in oracle("check", "test").stdout
    oracle("check", "test", "--restore")
    assert journal(played) == whole + "\nSix. <!--7-->\n" * written_since


def test_restore_brings_back_the_latest_settling_and_nothing_undone(game):
    play(game, "Is it? [4]", "/instead detail mine", "Taken back.", "/undo")
    whole = journal(game)
    page(game).unlink()
    play(game, "/check --restore")
    assert journal(game) == whole


@pytest.mark.parametrize(
    "damage", [b'{"version":1,"n":1,"at', b"\x00" * 40, b"\xff\xfe", b"[1]", b'{"version":1,"n":"x"}', b"[" * 100_000]
)
def test_a_damaged_line_is_named_and_all_the_rest_is_kept(played, damage):
    lines = record(played).read_bytes().splitlines(keepends=True)
    damaged = b"".join([damage + b"\n", *lines[1:]])
    record(played).write_bytes(damaged)
    looked, wrote = replies(oracle("play", "test", "--json", stdin="/sheet\nSix.\n"))
    assert "record.jsonl:1: " in looked["warnings"][0]
    # The line that made Mara is gone, but a later one knows how her sheet stood.
    assert (looked["cliches"], looked["stamina"], wrote["ok"]) == ({"Thief": 3}, 10, True)
    assert record(played).read_bytes().startswith(damaged)
    assert oracle("check", "test").returncode == 1


def test_both_sides_of_a_merge_are_read(played, tmp_path):
    shutil.copytree(played.folder, tmp_path / "laptop/journals/test")
    laptop, common = Game("test", home=tmp_path / "laptop"), record(played).read_bytes()
    play(played, "/npc Bo")
    play(laptop, "/npc Ida")
    ours, theirs = (record(each).read_bytes().removeprefix(common) for each in (played, laptop))
    record(played).write_bytes(common + b"<<<<<<< HEAD\n" + ours + b"=======\n" + theirs + b">>>>>>> laptop\n")
    assert "record.jsonl:7: a merge" in oracle("check", "test").stdout
    assert all(name in play(played, "/cast").text for name in ("Bo", "Ida"))


@pytest.mark.parametrize(
    "name", ["record.sync-conflict-20260101-ABC.jsonl", "record (conflicted copy 2026-01-01).jsonl", "record 2.jsonl"]
)
def test_a_sync_conflict_copy_is_named_with_what_only_it_has_and_left_alone(played, name):
    older = record(played).read_bytes()
    play(played, "Written on the laptop.")
    copy = record(played).rename(played.folder / name)
    record(played).write_bytes(older)
    kept = copy.read_bytes()
    assert name in oracle("say", "test", "Written here.").stderr
    assert 'Only it has "Written on the laptop."' in oracle("check", "test").stdout
    assert copy.read_bytes() == kept
    assert journal(played).endswith("Written on the laptop. <!--7-->\n\nWritten here. <!--8-->\n")


@pytest.mark.parametrize("ending", ["\n", ""])
def test_a_record_from_a_newer_version_is_refused_and_left_untouched(played, ending):
    with record(played).open("a") as file:
        file.write(json.dumps({"version": VERSION + 1, "n": 7}) + ending)
    before = files(played)
    for call in (["say", "test", "More."], ["check", "test", "--restore"], ["play", "test"]):
        done = oracle(*call, stdin="More.\n")
        assert (done.returncode, "newer" in done.stderr) == (1, True)
    assert "newer" in played.play("More.").text
    assert "newer" in played.play("Still more.").text
    assert files(played) == before


def test_a_record_that_git_or_an_editor_has_resaved_still_plays(played):
    lines = [json.dumps(json.loads(line)) for line in record(played).read_bytes().splitlines()]
    record(played).write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert play(played, "/undo", "/undo").warnings == []
    assert (sheet(played).stamina, play(played, "/check").problems) == (12, [])


def test_a_lost_record_is_reported_and_no_number_is_used_twice(played):
    record(played).unlink()
    oracle("say", "test", "Anew.")
    assert journal(played).endswith("Five. <!--6-->\n\nAnew. <!--7-->\n")
    assert "the record has no entry 1, 2" in oracle("check", "test").stdout


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Thief", b"Thiev"), None]
)
def test_the_cache_can_be_spoilt_or_deleted(home, tmp_path, monkeypatch, spoil):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    oracle("play", "test", stdin="/pc Mara: Thief (3)\n")
    [snapshot] = (tmp_path / "cache").rglob("campaigns/*")
    snapshot.write_bytes(spoil(snapshot.read_bytes())) if spoil else snapshot.unlink()
    assert sheet(Game("test")).cliches == {"Thief": 3}


def test_the_cache_never_hides_a_change_to_the_record(played):
    record(played).write_bytes(record(played).read_bytes().replace(b"Thief", b"Rogue"))
    assert sheet(Game("test")).cliches == {"Rogue": 3}


def test_an_older_record_gives_out_no_number_that_any_page_has(game):
    play(game, "One.")
    older = record(game).read_bytes()
    play(game, "/session", "Precious.")
    record(game).write_bytes(older)
    assert "the record lacks" in oracle("say", "test", "Is it? [5]").stderr
    oracle("say", "test", "Is it so? [5]")
    assert re.findall(r"<!--(\d+)-->", journal(game)) == ["1", "4", "5", "2", "3"]


def test_a_block_moved_to_another_page_is_not_missing(played):
    play(played, "/session")
    reword(played, "One. <!--2-->\n\n", "")
    with page(played, 2).open("a") as file:
        file.write("\nOne. <!--2-->\n")
    assert play(played, "/check").problems == play(played, "/export md --session 1").warnings == []


def test_a_renamed_page_is_named_and_not_made_a_second_time(played):
    page(played).rename(played.folder / "The gate.md")
    assert "The gate.md holds the entries of session-001.md" in oracle("check", "test", "--restore").stdout
    assert not page(played).exists()


def test_a_stale_editor_that_brings_back_an_earlier_result_is_found_out(game):
    play(game, "Is it? [4]")
    stale = journal(game)
    play(game, "/instead detail my own words")
    whole = journal(game)
    page(game).write_text(stale, encoding="utf-8")
    assert "before /instead" in game.play("/check").text
    play(game, "/check --restore")
    assert journal(game) == whole


def test_a_stale_editor_that_brings_back_an_undone_line_is_found_out_and_redo_adds_no_second(played):
    stale = journal(played)
    play(played, "/undo")
    page(played).write_text(stale, encoding="utf-8")
    assert "entry 6 was undone" in played.play("/check").text
    assert (play(played, "/redo", "/check").problems, journal(played)) == ([], stale)


def test_where_only_the_comment_was_lost_only_the_comment_comes_back(played):
    whole = journal(played)
    reword(played, " <!--3-->", "")
    play(played, "/check --restore")
    assert journal(played) == whole


def test_restore_never_lands_inside_a_reworded_passage(played):
    reword(played, "And a half.", "And a bit.")
    whole = journal(played)
    reword(played, "One. <!--2-->\n\n", "")
    play(played, "/check --restore")
    assert journal(played) == whole


@pytest.mark.parametrize("markers", [True, False])
def test_a_merge_keeps_what_both_sides_did_to_one_sheet(played, markers):
    common = record(played).read_bytes()
    sides = []
    for line in ("/harm 3", "/condition Wet"):
        record(played).write_bytes(common)
        play(played, line)
        sides.append(record(played).read_bytes().removeprefix(common))
    record(played).write_bytes(common + (b"<<<<<<< a\n%s=======\n%s>>>>>>> b\n" if markers else b"%s%s") % tuple(sides))
    assert "merge" in played.play("/undo").text
    assert (sheet(played).stamina, len(sheet(played).conditions)) == (7, 1)
    play(played, "/harm 1", "/undo")


def test_undo_does_not_reach_past_a_damaged_last_line(played):
    record(played).write_bytes(record(played).read_bytes()[:-40] + b"\n")
    assert not played.play("/undo").ok
    assert sheet(played).stamina == 10


@pytest.mark.parametrize("lost", range(3))
@pytest.mark.parametrize("left", [b"", b"?\n"])
def test_play_goes_on_whichever_line_of_a_fight_is_lost(game, lost, left):
    play(game, "/pc Mara: Thief (3)", "/fight orc", "/attack [6]", "Prose.")
    lines = record(game).read_bytes().splitlines(keepends=True)
    record(game).write_bytes(b"".join([*lines[:lost], left, *lines[lost + 1 :]]))
    said = replies(oracle("play", "test", "--json", stdin="/reroll\n/instead double\n/attack\n/undo\n/undo\nOn.\n"))
    assert said[-1]["ok"]
    assert sum("is damaged" in each for each in said[0].get("warnings", [])) == bool(left)


@pytest.mark.parametrize(
    "resaved", [lambda text: text.replace("\n", "\r").encode(), lambda text: text.encode("utf-16")]
)
def test_a_record_resaved_in_a_way_that_cannot_be_read_is_refused_and_left_untouched(played, resaved):
    sound = record(played).read_bytes()
    record(played).write_bytes(resaved(sound.decode()))
    before = files(played)
    for call in (["say", "test", "More."], ["check", "test", "--restore"]):
        done = oracle(*call)
        assert (done.returncode, "Save it again as UTF-8" in done.stderr) == (1, True)
    assert files(played) == before
    record(played).write_bytes(sound)
    assert sheet(Game("test")).stamina == 10
