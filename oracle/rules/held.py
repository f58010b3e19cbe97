"""Dice and draws that the game makes by itself. They are held, so that a second thought cannot fish for better."""

from collections.abc import Callable, Sequence

from oracle.rules.events import Detail, Event, Held
from oracle.rules.turn import Turn

NOTHING = Detail("")  # held in place of an entry that the player has dropped


class Holding:
    def __init__(self, turn: Turn, earlier: Sequence[Event] = ()) -> None:
        """`earlier` is the entry that this turn settles again."""
        held = next((each for each in earlier if isinstance(each, Held)), Held())
        self.turn, self.earlier = turn, earlier
        self.dice, self.entries = dict(held.dice), dict(held.entries)

    def thrown(self, purpose: str, count: int = 1) -> tuple[int, ...]:
        faces = self.dice.get(purpose, ())
        self.dice[purpose] = faces + tuple(self.turn.dice.roll(6) for _ in range(count - len(faces)))
        return self.dice[purpose][:count]

    def drawn(self, purpose: str, draw: Callable[[], Detail | None]) -> Detail | None:
        if purpose not in self.entries and (entry := draw()):
            self.entries[purpose] = entry
        entry = self.entries.get(purpose)
        return None if entry == NOTHING else entry

    def keep(self) -> None:
        if self.dice or self.entries:
            self.turn.happens(Held(self.dice, self.entries))
