"""The totals that a table's dice can give, and how likely each is."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from oracle.rules import expression
from oracle.tables.model import Span


class Totals:
    def __init__(self, ways: dict[int, int]) -> None:
        self.values = list(ways)
        self._below = [0, *accumulate(ways.values())]

    def within(self, low: float, high: float) -> range:
        """The places in `values` of the totals from `low` to `high`."""
        return range(bisect_left(self.values, low), bisect_right(self.values, high))

    def ways(self, span: Span) -> int:
        places = self.within(*span)
        return self._below[places.stop] - self._below[places.start]

    def nth(self, spans: Sequence[Span], way: int) -> int:
        """The total that is the given way, counting from 0, of rolling one of these spans."""
        for span in spans:
            if way < self.ways(span):
                break
            way -= self.ways(span)
        return self.values[bisect_right(self._below, self._below[self.within(*span).start] + way) - 1]


@lru_cache(maxsize=32)
def totals_of(dice: str, lowest_row: float) -> Totals:
    """A d66 is two digits, unless the table has rows below 11: then it is a die with 66 sides."""
    sides = dice.removeprefix("1").removeprefix("d")
    if sides in ("66", "666") and lowest_row < int("1" * len(sides)):
        return Totals(dict.fromkeys(range(1, int(sides) + 1), 1))
    return Totals(expression.ways(expression.parse(dice)))


def spelt(spans: Iterable[Span]) -> str:
    return ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in spans)
