"""A record or a page that something else has changed."""

import errno
import os

import pytest
from playing import files, journal, page, play, record, refused, restarted, reword


def test_a_full_disk_refuses_the_line_and_changes_nothing(game, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    play(game, "One.")
    monkeypatch.setattr("oracle.journal.page.flush", full)
    assert refused(game, "Two.").endswith(f" in {game.folder}. Nothing has changed; mend that, and try the line again.")


def test_a_record_from_an_older_backup_gives_out_no_number_that_a_page_has(game):
    play(game, "One.")
    backup = record(game).read_bytes()
    play(game, "Two.", "/session", "Four.")
    record(game).write_bytes(backup)
    with restarted(game) as game:
        play(game, "Five.")
    assert page(game).read_text(encoding="utf-8").endswith("Five. <!--5-->\n")


@pytest.mark.parametrize("lost", [b'"version"', b'"n"'])
def test_undo_stops_at_a_damaged_entry_whichever_part_of_it_is_left(game, lost):
    play(game, "One.", "Two.")
    first, second = record(game).read_bytes().splitlines(keepends=True)
    record(game).write_bytes(first + second.replace(lost, b"?"))
    with restarted(game) as game:
        assert refused(game, "/undo") == "There is nothing to undo."


def test_check_gives_the_line_of_a_merge_marker_on_a_page(game):
    play(game, "One.")
    page(game).write_text("\nOne. <!--1-->\n<<<<<<< ours\n", encoding="utf-8")
    assert game.play("/check").problems == [
        "session-001.md:3: a merge marker. --restore keeps both sides; or keep what you want by hand."
    ]


def test_check_names_the_words_that_only_a_conflict_copy_has(game):
    play(game, "One.")
    ours = record(game).read_bytes()
    play(game, "Two.")
    (game.folder / "record (conflict).jsonl").write_bytes(record(game).read_bytes())
    record(game).write_bytes(ours)
    reword(game, "\nTwo. <!--2-->\n", "")
    problem, _ = game.play("/check").problems
    assert problem.startswith('record (conflict).jsonl is a sync-conflict copy of the record. Only it has "Two.".')


def test_a_renamed_page_is_not_made_again_and_later_pages_are_still_restored(game):
    play(game, "One.", "/session", "Three.")
    whole = page(game, 2).read_bytes()
    page(game).rename(game.folder / "prologue.md")
    page(game, 2).unlink()
    game.play("/check --restore")
    assert sorted(files(game)) == [".gitignore", "prologue.md", "record.jsonl", "session-002.md"]
    assert journal(game).encode() == whole
