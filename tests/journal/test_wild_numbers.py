"""Numbers that were typed on a page, and not given out."""

import pytest
from playing import journal, page, play, record, restarted, reword, write

from oracle import Game


@pytest.mark.parametrize("typed", [[999999999], [999999998, 999999999], [123456], [5000, 70000], [99999999999]])
@pytest.mark.parametrize("has_cache", [True, False])
def test_a_wild_number_leaves_the_numbering_alone(game, typed, has_cache, tmp_path, monkeypatch):
    play(game, "One.")
    reword(game, "", "".join(f"\nMine. <!--{number}-->\n" for number in typed))
    if not has_cache:
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
        game = Game("test")
    assert play(game, "Two.").warnings == []
    play(game, "Three.", "/undo")
    assert journal(game).endswith("Two. <!--2-->\n")


@pytest.mark.parametrize("numbers", [[2, 3], [900], [40_000, 40_003]])
def test_an_older_record_passes_the_real_numbers_and_not_the_wild_one(game, numbers):
    play(game, "One.")
    backup = record(game).read_bytes()
    play(game, "Two.")
    write(page(game, 2), "".join(f"Later. <!--{number}-->\n\n" for number in [*numbers, 999999999]))
    record(game).write_bytes(backup)
    play(restarted(game), "Next.")
    assert f"Next. <!--{numbers[-1] + 1}-->" in journal(game)
