"""Threads: the loose ends of the story."""

from oracle.errors import Refusal
from oracle.names import exact, pick
from oracle.rules.events import ThreadClosed, ThreadOpened
from oracle.rules.turn import Turn


def open_thread(turn: Turn, title: str) -> None:
    known = exact(title, (each.title for each in turn.state.threads))
    if known in turn.state.open_threads:
        raise Refusal(f'The thread "{known}" is open already.')
    turn.happens(ThreadOpened(known or title))


def close_thread(turn: Turn, typed: str, how: str) -> None:
    turn.happens(ThreadClosed(pick(typed, turn.state.open_threads, "There is no open thread"), how))


def kind_of(title: str) -> str:
    """The `when` word for a thread."""
    return "question" if title[-1:] in ("?", "？") else "task"
