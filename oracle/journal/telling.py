"""Events as Markdown: which template tells them, and the variables that it gets (see docs/templates.md)."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from oracle.journal.markup import as_inline, as_prose, sealed
from oracle.journal.stored import stored_name
from oracle.journal.templates import Templates
from oracle.rules import events as e
from oracle.rules import stamina
from oracle.rules.chart import ANSWERS
from oracle.rules.state import Character, Clock, Gear, State

# The event that gives an entry its kind. Any other entry is a "note".
_KINDS = {
    e.Wrote: "prose",
    e.Wondered: "open-question",
    e.Harmed: "harm",
    e.DiceRolled: "roll",
    e.TableRolled: "table",
    e.SessionBegan: "session",
    e.SceneBegan: "scene",
    e.FoesEntered: "fight",
}
_MOVES = {"question": "question", "attack": "round", "defend": "round", "risk": "risk"}
# Bookkeeping, with nothing for a reader.
_UNTOLD = (e.Helped, e.Forgotten, e.RoundFought, e.FightBegan)


class Passage(NamedTuple):
    kind: str
    text: str
    lead: e.Event | None
    lines: list[str]  # the other events, each through its own template


class Teller:
    def __init__(self, layers: Sequence[Path], campaign: str) -> None:
        self.layers = layers
        self.campaign = campaign
        self._sets: dict[str, Templates] = {}

    def tell(self, events: Sequence[e.Event], state: State, afterthought: bool = False) -> Passage:
        """`state` is the game after the events."""
        lead = next((each for each in events if kind_of(each)), None)
        kind = kind_of(lead) or "note"
        told = [each for each in events if each is not lead and not isinstance(each, _UNTOLD)]
        if isinstance(events[0], e.Joined):
            # That the first player character is the active one goes without saying.
            told = [each for each in told if not isinstance(each, e.Activated)]
        lines = [self._event(each, state) for each in told]
        earlier = sum(isinstance(each, e.FightEnded) for each in told) if kind == "scene" else 0
        variables = {**_variables(lead), "events": _kept(lines[earlier:]), "earlier": _kept(lines[:earlier])}
        if isinstance(lead, e.Rolled):
            variables["extras"] = _kept(
                [
                    self._render("teamwork", {"detail": _safe(each.text), "outcome": lead.outcome}, state)
                    for each in lead.teamwork
                ]
            )
        text = self._render("instead" if afterthought else kind, variables, state)
        return Passage(kind, sealed(text), lead, _kept(lines))

    def opening(self, number: int, state: State, titled: bool) -> str:
        """The head of a new page. `titled` says that its first entry will be its heading."""
        variables = {
            "session": number,
            "date": date.today().isoformat(),
            "titled": titled,
            "name": json.dumps(self.campaign, ensure_ascii=False),
        }
        return sealed(self._render("page", variables, state))

    def take_warnings(self) -> list[str]:
        warnings = [warning for templates in self._sets.values() for warning in templates.warnings]
        for templates in self._sets.values():
            templates.warnings.clear()
        return warnings

    def _event(self, event: e.Event, state: State) -> str:
        who = state.characters.get(getattr(event, "who", ""))
        # Goblins lose, but a player's Marcus or Ms Jones loses.
        many = bool(who and who.role == "foe" and re.search(r"(?i)([^isu']s|men|folk|people)( \d+)?$", who.name))
        return self._render(f"events/{stored_name(type(event))}", {**_fields(event), "many": many}, state)

    def _render(self, name: str, variables: Mapping[str, Any], state: State) -> str:
        if state.templates not in self._sets:
            self._sets[state.templates] = Templates(self.layers, state.templates)
        common = {"campaign": _safe(self.campaign), "scene": _safe(state.scene)}
        optional = name.startswith("events/") or name in ("page", "teamwork", "note")
        return self._sets[state.templates].render(f"{name}.md.j2", {**common, **variables}, may_be_empty=optional)


def kind_of(event: e.Event | None) -> str | None:
    if isinstance(event, e.Rolled):
        return _MOVES[event.contest.move]
    if isinstance(event, e.TableRolled) and event.table == "twist":
        return "twist"
    return _KINDS.get(type(event))


def basis(contest: e.Contest, rolled: e.Rolled | None = None, *, named: bool = True) -> str:
    """Where a pool came from, as in "Mara: Swashbuckler (4) vs Ninja (3), +high-ground"."""
    sides = " vs ".join(filter(None, (_side(side, named) for side in (contest.asker, contest.opponent) if side)))
    parts = [sides if contest.asker else f"world vs {sides}" if sides else "world", *contest.reasons]
    parts += ["unaware"] * contest.unaware
    if rolled and (rolled.mirrored or rolled.coin):
        parts.append(f"{'a coin says ' * rolled.coin}{rolled.roller} rolls")
    return ", ".join(filter(None, parts))


def _side(side: e.Side, named: bool) -> str:
    if side.cliche is None:
        return (side.name or str(side.dice)) * named
    return f"{side.name}: " * (named and side.name != side.cliche) + f"{side.cliche} ({side.dice})"


def _variables(lead: e.Event | None) -> dict[str, Any]:
    match lead:
        case None:
            return {}
        case e.Wrote(text):
            return {"text": as_prose(text)}
        case e.Rolled():
            return _roll_variables(lead)
        case e.Harmed(blow, cause):
            return {"who": _safe(blow.who), "amount": blow.force, "cause": _safe(cause), "damage": stamina.damage(blow)}
        case _:
            return _fields(lead)


def _roll_variables(rolled: e.Rolled) -> dict[str, Any]:
    contest, blow = rolled.contest, rolled.blow
    values = {
        "question": contest.words,
        "words": contest.words,
        "move": contest.move,
        "who": contest.asker and contest.asker.name,
        "foe": contest.opponent and contest.opponent.name,
        "roller": rolled.roller,
        "basis": basis(contest, rolled),
        "using": basis(contest, rolled, named=False),
        "pool": str(rolled.pool),
        "dice": rolled.dice,
        "kept": rolled.kept,
        "rerolled": rolled.rerolled,
        "helpers": contest.helpers,
        "outcome": rolled.outcome,
        "answer": ANSWERS[rolled.outcome],
        "detail": rolled.detail and rolled.detail.text,
        "details": tuple(each.text for each in rolled.details),
        "twist_dice": rolled.twist_dice,
        "swap": blow and blow.swap,
        "threat": contest.threat,
        "damage": stamina.damage(blow),
    }
    return {name: _safe(value) for name, value in values.items()}


def _fields(value: Any) -> dict[str, Any]:
    fields = {name: _safe(each) for name, each in value._asdict().items()}
    if isinstance(value, Character):
        fields["stats"] = _safe(value.stats)
    elif isinstance(value, Gear | Clock):
        fields["text"] = _safe(str(value))
    return fields


def _safe(value: Any) -> Any:
    """Plain data, with every text made safe to set in Markdown, so that no template has to remember to."""
    if isinstance(value, str):
        return as_inline(value)
    if isinstance(value, tuple):
        return _fields(value) if hasattr(value, "_fields") else [_safe(each) for each in value]
    return {_safe(key): _safe(each) for key, each in value.items()} if isinstance(value, dict) else value


def _kept(lines: Sequence[str]) -> list[str]:
    return [" ".join(line.split()) for line in lines if line.strip()]
