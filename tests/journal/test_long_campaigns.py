"""A long campaign costs no more for each line."""

import json
import time
from random import Random

import pytest
from playing import journal, page, play, record, restarted, sheet, state, write

from oracle import Game
from oracle.journal import record as record_file
from oracle.journal.record import Record
from oracle.journal.replay import Replay
from oracle.journal.stored import differing, restored
from oracle.rules.state import Character, Fight, State, Thread

HOUR = 3_600
WORDS = "and so on " * 9


def lines(game):
    return record(game).read_bytes().splitlines(keepends=True)


def fill(game, first, last):
    for n in range(first, last):
        play(game, f"/thread {WORDS}{n}", f"/clock {WORDS}x{n} 4", f"/note Mara: {WORDS}{n}", f"/note Bo: {WORDS}{n}")
        play(game, "/table cards x3")


def test_no_line_grows_with_what_the_campaign_holds(game, home):
    write(
        home / "tables/cards.yaml", "cards:\n  deck: true\n  entries:\n" + "".join(f"    - c{n}\n" for n in range(400))
    )
    play(game, "/pc Mara: Thief (3)", "/npc Bo: Guide (2), stamina 9")
    fill(game, 0, 45)
    assert len(state(game).decks["cards"]) == 135
    start, states = len(lines(game)), []
    typed = ["/thread New", "/clock New 4", "/clock New +1", "/note Mara: new", "/harm 2", "/instead condition"]
    typed += ["/table cards", "/pc Mara: Thief (4)", "/fight Bo", "/attack [6 6 6]", "/end", "/rename Mara: Maria"]
    for line in typed:
        states.append(state(game))
        play(game, line)
    end = state(game)
    assert len(end.characters["Maria"].notes) == 46
    assert len(end.characters["Bo"].notes) == 45
    for expected in reversed(states):
        play(game, "/undo")
        assert state(game) == expected
    play(game, *["/redo"] * len(typed))
    assert max(map(len, lines(game)[start:])) < 1_800
    afresh = Replay(Record(record(game)), None)
    afresh.catch_up()
    assert (afresh.state, afresh.damage, state(game)) == (end, [], end)


def test_a_part_stays_in_format_1_until_it_is_large(game):
    play(game, *(f"/thread Debt {n}" for n in range(103)))
    assert [json.loads(line)["version"] for line in lines(game)] == [1] * 101 + [2] * 2
    assert json.loads(lines(game)[-1])["was"] == {"threads": {"changed": {"Debt 102": [{}]}}}


@pytest.mark.parametrize("seed", range(20))
def test_the_short_form_puts_back_any_change_and_twice_is_as_once(seed):
    random = Random(seed)

    def changed(items, new):
        items = list(items)
        for _ in range(random.randint(0, 3)):
            taken = items.pop(random.randrange(len(items)))
            for each in random.choice([[], [taken], [taken, new]]):
                items.insert(random.randrange(len(items)), each)
        return tuple(items)

    def game(name, notes, threads, losses):
        who = Character(name, "npc", notes=notes)
        return State(
            characters={name: who}, threads=threads, decks={"changed": notes}, fight=Fight("dice", losses=losses)
        )

    notes, threads = tuple(f"n{random.randrange(60)}" for _ in range(150)), tuple(Thread(f"t{n}") for n in range(150))
    losses = {f"f{n}": n for n in range(150)}
    one = game("Bo", notes, threads, losses)
    fewer = dict(changed(losses.items(), ("new", -1)))
    other = game(random.choice(["Bo", "Cy"]), changed(notes, "n1"), changed(threads, Thread("t3", False)), fewer)
    for wanted, now in [(one, other), (other, one)]:
        parts = json.loads(json.dumps(differing(wanted, now)))
        assert restored(now, parts) == restored(wanted, parts) == wanted


def test_a_lost_line_in_the_short_form_loses_only_what_no_later_line_names(game):
    play(game, "/pc Mara: Thief (3)", *(f"/note Mara: {WORDS * 9}{n}" for n in range(7)))
    play(game, "/harm 2", "/note Mara: lost", "/harm 3", "/note Mara: kept")
    kept = lines(game)
    record(game).write_bytes(b"".join([*kept[:-4], b"?\n", b"?\n", *kept[-2:]]))
    game = restarted(game)
    assert (sheet(game).stamina, state(game).hero.notes[7:]) == (7, ("kept",))
    play(game, "/undo", "/undo")
    assert (sheet(game).stamina, len(state(game).hero.notes)) == (10, 7)


def test_two_histories_in_the_short_form_are_joined_and_undone(game):
    play(
        game, "/pc Mara: Thief (3)", *(f"/{each} {WORDS * 9}{n}" for n in range(6) for each in ("thread", "note Mara:"))
    )
    shared, before, text = lines(game), state(game), page(game).read_bytes()
    play(game, "/thread Here", "/note Mara: here")
    record(game).rename(game.folder / "record.sync-conflict-20260101-000000-ABCDEFG.jsonl")
    record(game).write_bytes(b"".join(shared))
    page(game).write_bytes(text)
    game = restarted(game)
    play(game, "/thread There", "/note Mara: there", "/pc Mara: Thief (4)")
    game.play("/check --restore")
    assert set(state(game).open_threads[6:]) == {"Here", "There"}
    assert (set(state(game).hero.notes[6:]), state(game).hero.cliches[0].dice) == ({"here", "there"}, 4)
    play(game, *["/undo"] * 5)
    assert state(game) == before


def test_an_entry_at_any_depth_is_found_without_reading_back_to_it(tmp_path, monkeypatch):
    random, numbers = Random(1), range(1, 1_500, 2)
    texts = (json.dumps({"version": 1, "n": n, "line": "x" * random.choice([1, 300, 300, 9_000])}) for n in numbers)
    write(tmp_path / "record.jsonl", "\n".join(texts) + "\n")
    monkeypatch.setattr(record_file.Record, "_backwards", lambda _: iter(()))
    assert [Record(tmp_path / "record.jsonl").find(n, in_order=True)["n"] for n in numbers] == list(numbers)


def test_reading_a_long_record_tells_how_far_it_has_got(tmp_path):
    entries = ({"version": 1, "n": n, "at": "", "kind": "prose", "line": "x" * 400} for n in range(1, 2_501))
    write(
        tmp_path / "record.jsonl", "".join(json.dumps({**each, "before": {}, "after": {}}) + "\n" for each in entries)
    )
    told = []
    replay = Replay(Record(tmp_path / "record.jsonl"), None, lambda done, total: told.append(round(done / total, 1)))
    replay.catch_up()
    assert (told, replay.last, replay.damage) == ([0.4, 0.8, 1], 2_500, [])


@pytest.fixture
def wait(monkeypatch):
    def wait(hours):
        later = time.time() + hours * HOUR
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


@pytest.mark.parametrize("revisions", [["/undo"], ["/undo", "/undo", "/redo"]])
def test_the_line_after_an_undo_or_a_redo_stays_in_the_session(game, wait, revisions):
    play(game, "Dawn.", "Morning.")
    wait(3)
    play(game, "Noon.")
    wait(3)
    play(game, *revisions, "Dusk.")
    assert "Dusk." in page(game).read_text(encoding="utf-8")
    assert not page(game, 2).exists()


def test_undoing_the_first_line_after_a_break_does_not_go_back_to_the_last_session(home, wait):
    game = Game("test", home=home)
    play(game, "Monday.")
    wait(24)
    play(game, "Tusday.", "/undo", "Tuesday.")
    assert "Tuesday." in page(game, 2).read_text(encoding="utf-8")
    assert "Tusday." not in journal(game)
