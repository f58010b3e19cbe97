"""How fights go for a hero from /start who only types /attack: python tests/benchmarks/fights.py [FIGHTS EACH]"""

import statistics
import sys
import tempfile
from unittest import mock

from oracle import Game

FOES = ("bandits", "orc", "ogre", "soldiers", "bodyguard", "duellist")


def fight(game, foe):
    """The lines that it took, and whether it was lost. The game is left as it was."""
    game.play(f"/fight {foe}")
    lines = 0
    while (reply := game.play("/attack")).ok:
        lines, last = lines + 1, reply.text
    for _ in range(lines + 1):
        game.play("/undo")
    return lines, "fight is lost" in last


def fights(each, home, seed=1):
    with mock.patch("os.fsync"), Game("test", home=home, seed=seed) as game:
        game.play("/start")
        return {foe: [fight(game, foe) for _ in range(each)] for foe in FOES}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        results = fights(int(sys.argv[1]) if sys.argv[1:] else 500, home)
    for foe, fought in {**results, "pooled": [one for each in results.values() for one in each]}.items():
        lengths = [lines for lines, _ in fought]
        lost = statistics.mean(lost for _, lost in fought)
        print(f"{foe:<10} median {statistics.median(lengths):g} lines, longest {max(lengths)}, lost {lost:.1%}")
