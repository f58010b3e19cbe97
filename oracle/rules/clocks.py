"""Progress clocks."""

from oracle.errors import Cause, Refusal
from oracle.names import exact, pick
from oracle.rules.events import ClockSet
from oracle.rules.state import Clock, State
from oracle.rules.turn import Turn

MOST_SEGMENTS = 24


def find_clock(state: State, typed: str) -> Clock:
    clocks = {each.name: each for each in state.clocks}
    return clocks[pick(typed, clocks, "There is no clock", cause=Cause("no-clock"))]


def set_clock(turn: Turn, name: str, segments: int, filled: int | None = None) -> None:
    """Start a clock, or resize the one with this whole name."""
    known = exact(name, (each.name for each in turn.state.clocks))
    if not 1 <= segments <= MOST_SEGMENTS:
        raise Refusal(f"A clock has from 1 to {MOST_SEGMENTS} segments, not {segments:,}.")
    if filled is None:
        filled = min(segments, find_clock(turn.state, known).filled) if known else 0
    if filled > segments:
        raise Refusal(f"A clock of {segments} segments cannot have {filled:,} filled.")
    turn.happens(ClockSet(Clock(known or name, filled, segments)))


def tick(turn: Turn, typed: str, change: int) -> None:
    clock = find_clock(turn.state, typed)
    filled = max(0, min(clock.segments, clock.filled + change))
    if filled == clock.filled:
        raise Refusal(f"{clock.name} stays at {filled}/{clock.segments}.", Cause("clock-stays", clock=clock.name))
    turn.happens(ClockSet(clock._replace(filled=filled)))
