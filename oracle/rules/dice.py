"""Where faces come from. A seed, the system's entropy and the dice on the player's desk are all sources."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""


def choose(options: Sequence[T], dice: Dice) -> T:
    return options[dice.roll(len(options)) - 1]
