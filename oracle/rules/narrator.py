"""The narrator: pressure, scenes that do not open as planned, and the turns that it takes."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import fold
from oracle.rules import effects, threads
from oracle.rules.dice import choose
from oracle.rules.events import Detail, Event, Held, Narrated, NarratorChanged, Rolled, TurnKind
from oracle.rules.held import NOTHING, Holding
from oracle.rules.settings import PRESSURE
from oracle.rules.state import State
from oracle.rules.turn import Cast, Turn, cast_for, scene_tags


class Temper(NamedTuple):
    interrupted: int  # the highest face that interrupts a scene
    altered: int  # and that alters one


TEMPERS = {"on": Temper(1, 3), "wild": Temper(2, 4)}
LONGEST_WAIT = 3  # scenes, for a consequence
RECENT_SCENES = 3
# What dice and entries are held for.
SCENE, TURN, ALTERED = "scene", "turn", "altered"


def is_on(state: State) -> bool:
    return state.settings.narrator in TEMPERS


def after_question(turn: Turn, rolled: Rolled, holding: Holding) -> None:
    """Each "and" outside a fight adds to the pressure."""
    if not (is_on(turn.state) and rolled.outcome.endswith("and")):
        return
    pressure = turn.state.narrator.pressure + 1
    breaks = pressure >= PRESSURE[turn.state.settings.narrator]
    turn.happens(NarratorChanged(turn.state.narrator._replace(pressure=0 if breaks else pressure)))
    if breaks:
        _take_turn(turn, holding)


def open_scene(turn: Turn, holding: Holding) -> None:
    """The campaign's first scene is always as expected."""
    state = turn.state
    if not is_on(state) or state.scenes == 1:
        return
    temper, [face] = TEMPERS[state.settings.narrator], holding.thrown(SCENE)
    waiting = state.narrator.waiting
    if face <= temper.interrupted:
        _take_turn(turn, holding, "interrupted", face)
        return
    if face <= temper.altered and (entry := holding.drawn(ALTERED, lambda: _altered(turn))):
        _tell(turn, Narrated("altered", entry.text, face=face, person=entry.person), entry)
    if waiting and state.scenes >= waiting.scene + LONGEST_WAIT:
        _take_turn(turn, holding)


def overrule(turn: Turn, holding: Holding, words: str | None) -> None:
    """Hold the player's words in place of the narrator's. With none, another entry; with None, no entry at all."""
    purpose = TURN if TURN in holding.entries else ALTERED
    if words is None and holding.entries[purpose] == NOTHING:
        raise Refusal("All is calm already.")
    draw = _event if purpose == TURN else _altered
    if (entry := NOTHING if words is None else Detail(words) if words else draw(turn)) is None:
        raise Refusal("Nothing else in the narrator's tables fits here. Give your own words.")
    holding.entries[purpose] = entry


def is_its_own(event: Event) -> bool:
    """Whether this may be where the narrator's part of an entry begins."""
    return isinstance(event, NarratorChanged | Held) or (isinstance(event, Narrated) and event.kind != "clock")


def can_be_overruled(holding: Holding) -> bool:
    return TURN in holding.entries or ALTERED in holding.entries


def _take_turn(turn: Turn, holding: Holding, kind: TurnKind | None = None, face: int = 0) -> None:
    """The waiting consequence, or else an event."""
    before, waiting = turn.state.narrator, turn.state.narrator.waiting
    entry = holding.drawn(TURN, lambda: Detail(waiting.text) if waiting else _event(turn))
    returns = waiting if entry and waiting and entry.text == waiting.text else None
    after = before._replace(waiting=None, owes_event=returns is not None if entry else before.owes_event)
    if after != before:
        turn.happens(NarratorChanged(after))
    if entry and returns:
        turn.happens(Narrated(kind or "consequence", entry.text, returns.detail, returns.question, face=face))
    elif entry:
        _tell(turn, Narrated(kind or "event", entry.text, face=face, person=entry.person), entry)


def _tell(turn: Turn, narrated: Narrated, entry: Detail) -> None:
    turn.happens(narrated)
    effects.bring(turn, entry, turn.state.active)
    effects.plant(turn, entry)


def _event(turn: Turn) -> Detail | None:
    """Five in six are about this story's own people, threads and clocks, if it has any."""
    (casts, tags), personal = _casts_and_tags(turn), turn.dice.roll(6) > 1
    draws = (turn.tables.draw_event(cast, tags, wanted) for wanted in (personal, not personal) for cast in casts)
    return next(filter(None, draws), None)


def _altered(turn: Turn) -> Detail | None:
    casts, tags = _casts_and_tags(turn)
    return next(filter(None, (turn.tables.draw("altered", cast, tags) for cast in casts)), None)


def _casts_and_tags(turn: Turn) -> tuple[tuple[Cast, Cast], set[str]]:
    """Whom to name, and whom if that fails. A cast of one rests for a turn, or it would be behind everything."""
    played, narrated = turn.tables.lately(RECENT_SCENES)
    cast = cast_for(turn.state)
    resting = [role for role in ("npc", "ally", "beaten") if len(cast[role]) == 1 and cast[role][0] in narrated]
    whole = {role: favouring(names, played) for role, names in cast.items()}
    tags = scene_tags(turn.state, acting=False)
    if turn.state.beaten or turn.state.fight:
        tags.add("violent")
    if whole["thread"]:
        # The thread is chosen first, since a clue suits a question and an obstacle suits a task.
        whole["thread"] = [choose(whole["thread"], turn.dice)]
        tags.add(threads.kind_of(whole["thread"][0]))
    return ({role: [] if role in resting else names for role, names in whole.items()}, whole), tags


def favouring(names: Sequence[str], lately: str) -> list[str]:
    """The names, with those mentioned `lately` repeated until they make three in four, however long the list."""
    said = _words(lately)
    recent = [name for name in names if _words(name) in said or _called(name, said)]
    others = [name for name in names if name not in recent]
    return [*recent * max(3, -(-3 * len(others) // max(1, len(recent)))), *others]


def _called(name: str, said: str) -> bool:
    """Odo Crake is mostly just Odo, or Crake."""
    words = name.split()
    return all(word[0].isupper() for word in words) and any(len(w) > 2 and _words(w) in said for w in words)


@lru_cache(16)  # What was said lately is read for each kind of name.
def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", fold(text))
    return f" {' '.join(words)} "
