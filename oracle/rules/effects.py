"""What a drawn entry does to the game, besides being told."""

from oracle.names import exact
from oracle.rules import characters, clocks
from oracle.rules.events import ConditionGained, Detail, Joined, NarratorChanged, Noted, ThreadOpened
from oracle.rules.state import Character, Condition, Consequence
from oracle.rules.turn import Turn

_LONGEST_NAME = 5  # words; what is longer is a description


def bring(turn: Turn, entry: Detail, who: str | None) -> None:
    """`who` gets its condition. The rest needs the narrator."""
    if who and entry.condition and not exact(entry.condition, (each.name for each in turn.sheet(who).conditions)):
        turn.happens(ConditionGained(who, Condition(entry.condition, "minor", good=entry.good)))
    if turn.state.settings.narrator == "off":
        return
    name, note = name_and_note(entry.person)
    if entry.meet and name and not characters.named(turn.state, name):
        meet(turn, name, note)
    # A thread that the player has closed stays closed.
    if entry.thread and not exact(entry.thread, (each.title for each in turn.state.threads)):
        turn.happens(ThreadOpened(entry.thread))
    if entry.ticks and (clock := next((each for each in turn.state.clocks if each.name == entry.clock), None)):
        clocks.move(turn, clock, entry.ticks)


def plant(turn: Turn, entry: Detail, question: str = "") -> None:
    """One consequence waits at a time, and an event comes between any two."""
    state = turn.state
    if entry.later and state.settings.narrator != "off" and not (state.narrator.waiting or state.narrator.owes_event):
        waiting = Consequence(entry.later, entry.text, question, state.scenes)
        turn.happens(NarratorChanged(state.narrator._replace(waiting=waiting)))


def meet(turn: Turn, name: str, note: str) -> None:
    turn.happens(Joined(Character(characters.checked_name(name), "npc")))
    if note:
        turn.happens(Noted(name, note))


def name_and_note(person: str) -> tuple[str, str]:
    """ "Esme, a sullen healer" has both. "A sullen healer" has no name."""
    name, _, note = (each.strip() for each in person.partition(","))
    words = name.split()
    is_name = 0 < len(words) <= _LONGEST_NAME and not (words[0][0].islower() or words[-1][0].islower())
    return (name, note) if is_name and len(name) <= characters.LONGEST_NAME else ("", person)
