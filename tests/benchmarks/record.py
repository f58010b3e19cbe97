"""What a long campaign costs, for run.py. Times are of the processor, so that the disk does not blur them."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from oracle import Game

CHECKOUT = Path(__file__).parents[2]
OPEN = (
    "import sys, time; from oracle import Game\n"
    "began = time.process_time(); Game('test', home=sys.argv[1]); print(time.process_time() - began)"
)


@contextmanager
def new_game():
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, XDG_CACHE_HOME=home),
        mock.patch("os.fsync"),
    ):
        game = Game("test", home=home, seed=1)
        game.play("/pc Mara: Swashbuckler (4)")
        yield game


def growth():
    """For each kind of thing, the bytes that the 3,000th adds to the record, and the 300th."""
    for kind, line in {"threads": "/thread Who sent letter {}?", "notes": "/note Mara: owes debt {}"}.items():
        with new_game() as game:
            sizes = []
            for number in range(3_001):
                assert game.play(line.format(number)).ok
                sizes.append((game.folder / "record.jsonl").stat().st_size)
            yield kind, sizes[3_000] - sizes[2_999], sizes[300] - sizes[299]


def undoing():
    """One undo at depth 2,000 and at depth 200. The two are taken in turn, so that a busy machine slows both."""
    with new_game() as deep, new_game() as shallow:
        for game, depth in ((deep, 1_950), (shallow, 150)):
            for line in ["The planks had gone soft with rain."] * 2_200 + ["/undo"] * depth:
                assert game.play(line).ok
        pairs = [(timed_undo(deep), timed_undo(shallow)) for _ in range(101)]
        return [statistics.median(each) for each in zip(*pairs, strict=True)]


def timed_undo(game):
    began = time.process_time()
    assert game.play("/undo").ok
    return time.process_time() - began


def opening(home, checkout=CHECKOUT):
    def once():
        with tempfile.TemporaryDirectory() as cache:
            env = {**os.environ, "XDG_CACHE_HOME": cache}
            return float(subprocess.check_output([sys.executable, "-c", OPEN, home], cwd=checkout, env=env))

    return once
