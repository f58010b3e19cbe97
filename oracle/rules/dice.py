"""What the rules ask of dice, so that they never touch a random number themselves."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""


def choose(options: Sequence[T], dice: Dice) -> T:
    return options[dice.roll(len(options)) - 1]
