"""Beginning a story, and ending it."""

from collections.abc import Sequence
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import counted, exact, fold
from oracle.rules import characters, clocks, effects, recovery, rolls
from oracle.rules.characters import Stats
from oracle.rules.chart import outcome_of
from oracle.rules.events import Narrated, SettingChanged, ThreadClosed, ThreadOpened
from oracle.rules.state import Clock
from oracle.rules.threads import kind_of
from oracle.rules.turn import Turn, cast_for


class Opening(NamedTuple):
    scene: str
    text: str
    hero: str
    stats: Stats
    person: str
    note: str
    thread: str
    clock: Clock
    question: str


def begin(turn: Turn, opening: Opening) -> None:
    recovery.new_scene(turn, opening.scene)
    turn.happens(Narrated("opening", opening.text))
    if turn.state.hero is None:
        characters.player(turn, opening.hero, opening.stats)
    if not characters.named(turn.state, opening.person):
        effects.meet(turn, opening.person, opening.note)
    turn.happens(ThreadOpened(exact(opening.thread, (each.title for each in turn.state.threads)) or opening.thread))
    clocks.set_clock(turn, opening.clock.name, opening.clock.segments, 0, opening.clock.outcome)
    settings = turn.state.settings
    wanted = {"narrator": "wild" if settings.narrator == "wild" else "on", "foes": "active", "two-dice": "on"}
    for name, value in wanted.items():
        if settings.value(name) != value:
            turn.happens(SettingChanged(name, value))
    turn.happens(Narrated("question", opening.question))


def end(turn: Turn, title: str, faces: Sequence[int] | None) -> None:
    """A last scene: a die for each open thread, the clocks that never filled, and then the cast, heroes last."""
    threads, state = turn.state.open_threads, turn.state
    people = sorted((each for each in state.present if each.role != "foe"), key=lambda each: each.role == "player")
    if not (threads or people):
        raise Refusal("There is no open thread and nobody in the cast, so there is nothing to end.")
    if faces is not None and len(faces) != len(threads):
        needed = counted(len(threads), "die", "dice")
        raise Refusal(f"This takes {needed}, one for each open thread, and you gave {len(faces)}.")
    faces = [rolls.checked_face(each) for each in faces or ()] or [turn.dice.roll(6) for _ in threads]
    recovery.new_scene(turn, title)
    for thread, face in zip(threads, faces, strict=True):
        outcome = outcome_of(face, state.settings.chart)
        tags = {fold(outcome), fold(f"{kind_of(thread)} {outcome}")}
        ending = turn.tables.draw("story-ending", {**cast_for(turn.state), "thread": [thread]}, tags)
        turn.happens(Narrated("ending", ending.text if ending else "", thread, face=face, outcome=outcome))
        turn.happens(ThreadClosed(thread))
    for clock in (each for each in state.clocks if each.outcome and each.filled < each.segments):
        averted = turn.tables.phrase("narrator.averted").replace("{outcome}", clock.outcome)
        turn.happens(Narrated("fate", averted, clock.name))
    for who in people:
        role = "hero" if who.role == "player" else "npc"
        if fate := turn.tables.draw("story-fate", {**cast_for(turn.state), role: [who.name]}, {role}):
            turn.happens(Narrated("fate", fate.text, who.name))
