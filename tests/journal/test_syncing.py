"""What is on the disk itself at each moment. A killed process cannot show this: only a power cut loses the cache."""

import os

import pytest
from playing import page, play, record, restarted


@pytest.fixture
def syncs(game, monkeypatch):
    """Each sync as (what was synced, whether the record ends in a newline, whether the page has "barred")."""
    seen = []

    def sync(descriptor):
        synced = os.fstat(descriptor)
        paths = (game.folder, *game.folder.iterdir())
        if path := next((each for each in paths if os.path.samestat(each.stat(), synced)), None):
            name = "folder" if path.is_dir() else "draft" if path.suffix == ".tmp" else path.name
            on_page = page(game).exists() and b"barred" in page(game).read_bytes()
            seen.append((name, record(game).read_bytes().endswith(b"\n"), on_page))

    monkeypatch.setattr(os, "fsync", sync)
    # With this, macOS falls back on fsync too.
    if os.name != "nt":
        monkeypatch.setattr("fcntl.F_FULLFSYNC", -1, raising=False)
    return seen


@pytest.mark.parametrize(
    ("earlier", "line", "order"),
    [
        ((), "It is barred.", [("record.jsonl", False), ("folder", False), ("draft", False), ("folder", True)]),
        (("Dusk.",), "It is barred.", [("record.jsonl", False), ("session-001.md", True)]),
        (("Is it? [6]",), "/instead detail barred", [("record.jsonl", False), ("draft", False), ("folder", True)]),
        (("Dusk.", "It is barred."), "/undo", [("record.jsonl", True), ("session-001.md", False)]),
    ],
    ids=["a first line", "a line added", "a line rewritten", "a line undone"],
)
def test_the_record_is_synced_then_the_page_and_only_then_comes_the_newline(game, syncs, earlier, line, order):
    for each in earlier:
        play(game, each)
    syncs.clear()
    play(game, line)
    # Windows cannot open a folder to sync it.
    assert syncs == [(name, False, on_page) for name, on_page in order if (name, os.name) != ("folder", "nt")]
    assert record(game).read_bytes().endswith(b"}\n")


def test_the_whole_line_is_in_the_record_when_it_is_synced(game, monkeypatch):
    play(game, "Dusk.")
    seen = []
    monkeypatch.setattr("oracle.journal.record.flush", lambda _: seen.append(record(game).read_bytes()))
    play(game, "It is barred.")
    assert seen == [record(game).read_bytes().removesuffix(b"\n")]


def test_a_torn_line_is_synced_in_its_new_place_before_it_leaves_the_record(game, syncs):
    play(game, "Dusk.")
    whole = record(game).read_bytes()
    record(game).write_bytes(whole + b'{"version":1,"line":"half a thou')
    syncs.clear()
    with restarted(game):
        assert syncs == [("torn-lines.txt", False, False)]
    assert record(game).read_bytes() == whole
    assert (game.folder / "torn-lines.txt").read_bytes() == b'{"version":1,"line":"half a thou\n'
