"""Progress clocks."""

from oracle.errors import Cause, Refusal
from oracle.names import exact, pick
from oracle.rules.events import ClockSet, Narrated
from oracle.rules.state import Clock, State
from oracle.rules.turn import Turn

MOST_SEGMENTS = 24


def find_clock(state: State, typed: str) -> Clock:
    clocks = {each.name: each for each in state.clocks}
    return clocks[pick(typed, clocks, "There is no clock", cause=Cause("no-clock"))]


def set_clock(turn: Turn, name: str, segments: int, filled: int | None = None, outcome: str = "") -> None:
    """Start a clock, or resize the one with this whole name."""
    known = exact(name, (each.name for each in turn.state.clocks))
    if not 1 <= segments <= MOST_SEGMENTS:
        raise Refusal(f"A clock has from 1 to {MOST_SEGMENTS} segments, not {segments:,}.")
    old = find_clock(turn.state, known) if known else Clock(name, 0, segments)
    if filled is None:
        filled = min(segments, old.filled)
    if filled > segments:
        raise Refusal(f"A clock of {segments} segments cannot have {filled:,} filled.")
    _set(turn, old, Clock(old.name, filled, segments, outcome or old.outcome))


def tick(turn: Turn, typed: str, change: int) -> None:
    clock = find_clock(turn.state, typed)
    if not move(turn, clock, change):
        stays = f"{clock.name} stays at {clock.filled}/{clock.segments}."
        raise Refusal(stays, Cause("clock-stays", clock=clock.name))


def move(turn: Turn, clock: Clock, change: int) -> bool:
    """False if the clock is at that end already."""
    moved = clock._replace(filled=max(0, min(clock.segments, clock.filled + change)))
    if moved != clock:
        _set(turn, clock, moved)
    return moved != clock


def _set(turn: Turn, old: Clock, new: Clock) -> None:
    turn.happens(ClockSet(new))
    if new.outcome and new.filled == new.segments and old.filled < old.segments:
        turn.happens(Narrated("clock", new.outcome, new.name))
