"""Random play on two machines, merged in every way."""

import os
import random
import re
from itertools import count

import pytest
from machines import STYLES, Machine, WallClock, needs_git

pytestmark = needs_git

START = ("/pc Mara: Thief (4)", "/npc Bo", "/clock Flood 8", "/thread The debt", "It began.")
LINES = (
    *("/undo", "/undo", "/undo", "/redo", "/redo", "/instead detail {word}", "/instead bare", "/instead -{word}"),
    *("Prose {word}.", "Prose {word}.", "Two {word}.\n\nParagraphs.", "Is it {word}? [4]", "Is it {word}? [6]"),
    *(
        "Is it so? [4]",
        "/harm 2",
        "/heal 1",
        "/rest",
        "/condition {word}",
        "/clock Flood +1",
        "/thread close debt",
        "/npc {word}",
    ),
    *("/scene {word}", "/session", "/session {word}", "/fight Orc (2)", "/fight Wolf: stamina 6", "/attack", "/attack"),
    *("/defend", "/end", "/pc Ida: Monk (3)", "/pc Mara: Thief (5), Cook (1)", "/note Bo: {word}", "/rename Bo: Bob"),
    *("type", "type", "reword", "sleep"),
)


class Player:
    def __init__(self, seed):
        self.random, self.numbers = random.Random(seed), count(1)
        self.typed, self.by_hand = set(), set()

    def play(self, machine, most):
        for _ in range(self.random.randint(1, most)):
            line, word = self.random.choice(LINES), f"w{next(self.numbers)}x"
            if line == "sleep":
                machine.clock.wait(hours=15)
            elif line == "type":
                machine.type(f"Typed {word}.")
                self.by_hand.add(word)
            elif line == "reword":
                if comments := re.findall(r" <!--\d+-->", machine.journal())[-4:]:
                    machine.reword(chosen := self.random.choice(comments), f" {word}{chosen}")
                    self.by_hand.add(word)
            elif machine.try_(line.format(word=word)).ok and "{word}" in line:
                self.typed.add(word)

    def take_turns(self, *machines):
        for _ in range(self.random.randint(1, 3)):
            for machine in machines:
                self.play(machine, 6)


def words(text):
    return set(re.findall(r"w\d+x", text))


def merge_and_join(player, here, there, style):
    """Only what one side took back from the play that they shared may leave the pages."""
    shared = words(here.record.read_text(encoding="utf-8")) & words(there.record.read_text(encoding="utf-8"))
    ours, theirs = words(here.journal()), words(there.journal())
    here.sync(there) if style == "sync" else here.pull(there, style)
    here.join()
    assert ((ours | theirs) - shared) | (ours & theirs & player.by_hand) <= words(here.journal())
    assert player.typed <= words(here.record.read_text(encoding="utf-8"))
    assert [each for each in player.by_hand if here.journal().count(f"Typed {each}") > 1] == []
    assert all(each.read_text(encoding="utf-8").count("campaign: ") == 1 for each in here.pages())


@pytest.mark.parametrize("seed", range(36))
def test_no_word_is_lost_and_undo_goes_back_all_the_way(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    player, desk = Player(seed), Machine(tmp_path / "desk", WallClock(monkeypatch))
    style = [*STYLES, "sync"][seed % 6]
    desk.play(*START)
    player.play(desk, 8)
    laptop = desk.clone("laptop", hours_east=-8)
    player.take_turns(desk, laptop)
    merge_and_join(player, desk, laptop, style)
    if seed % 4:
        player.take_turns(laptop, desk)
        merge_and_join(player, *((desk, laptop) if seed % 4 == 1 else (laptop, desk)), style)
    joined = desk if seed % 4 < 2 else laptop
    left = joined.undo_all_and_redo()
    assert player.by_hand <= words(left)
    assert joined.try_("/check").problems == []
    player.play(joined, 10)
    assert joined.try_("/check").problems == []
