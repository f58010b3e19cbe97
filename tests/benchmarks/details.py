"""One detail for each question in a file, to be labelled blind: python tests/benchmarks/details.py QUESTIONS [SEED]

Each is drawn through the game, with the built-in tables and no cast. The four answers come equally often.
Standard output has a number and the whole sentence; standard error has the number and the topic.
"""

import random
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from unittest import mock

from oracle import Game

ANSWERS = {6: "Yes, and…", 4: "Yes, but…", 3: "No, but…", 1: "No, and…"}

if __name__ == "__main__":
    seed = int(sys.argv[2]) if sys.argv[2:] else 1
    questions = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    random.Random(seed).shuffle(questions)
    with tempfile.TemporaryDirectory() as home, mock.patch("os.fsync"), Game("test", home=home, seed=seed) as game:
        for number, (question, face) in enumerate(zip(filter(None, questions), cycle(ANSWERS)), 1):
            reply = game.play(f"/ask {question} [{face}]")
            print(f"{number}. {question} {ANSWERS[face]} {' '.join(reply.details)}")
            print(number, reply.topic, file=sys.stderr)
