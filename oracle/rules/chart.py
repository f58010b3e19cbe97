"""The six answers, and the face that gives each."""

from typing import Literal

Outcome = Literal["yes-and", "yes", "yes-but", "no-but", "no", "no-and"]

# Best first.
OUTCOMES: tuple[Outcome, ...] = ("yes-and", "yes", "yes-but", "no-but", "no", "no-and")
FACES = {"ladder": (6, 5, 4, 3, 2, 1), "evens": (6, 4, 2, 5, 3, 1)}


def rank(face: int, chart: str) -> int:
    """0 for the best face on this chart, 5 for the worst."""
    return FACES[chart].index(face)


def outcome_of(face: int, chart: str) -> Outcome:
    return OUTCOMES[rank(face, chart)]


def mirror(outcome: Outcome) -> Outcome:
    """The same result, seen from the other side."""
    return OUTCOMES[-1 - OUTCOMES.index(outcome)]


def is_yes(outcome: Outcome) -> bool:
    return outcome.startswith("yes")


def has_detail(outcome: Outcome) -> bool:
    """Every "and" and "but" draws on the table that is named after it."""
    return outcome not in ("yes", "no")
