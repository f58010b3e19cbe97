"""How many dice are rolled, and which one counts. One formula serves every roll."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from oracle.rules.chart import rank
from oracle.rules.settings import Settings

MOST_DICE = 100


class Pool(NamedTuple):
    size: int
    keeps: Literal["best", "worst"]


def pool_for(edge: int, settings: Settings) -> Pool:
    """`edge` is own dice − opposing dice + bonus dice − penalty dice."""
    return Pool(capped(1 + abs(edge), settings), "best" if edge >= 0 else "worst")


def capped(size: int, settings: Settings) -> int:
    return min(size, 2) if settings.two_dice == "on" else size


def kept(faces: Sequence[int], keeps: str, chart: str) -> int:
    """The position of the die that counts. Best means best outcome, not highest face."""
    return (min if keeps == "best" else max)(range(len(faces)), key=lambda at: rank(faces[at], chart))
