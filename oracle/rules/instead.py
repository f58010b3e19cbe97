"""Second thoughts: the latest roll or harm, settled again from the state before it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import exact, fold, listed
from oracle.rules import characters, rolls, stamina
from oracle.rules.chart import rank
from oracle.rules.events import Blow, Detail, DieLost, Event, Harmed, Rolled, Swap, TakenOut
from oracle.rules.state import State
from oracle.rules.turn import Cast, Tables, Turn, scene_tags

Settled = Rolled | Harmed


class Choice(NamedTuple):
    name: str
    effect: str


class SameAgain:
    """Tables that first give back the conditions drawn last time: a second thought changes only what it names."""

    def __init__(self, tables: Tables, earlier: Sequence[Event]) -> None:
        self.tables = tables
        self.earlier = [event for event in earlier if isinstance(event, DieLost | TakenOut) and event.condition]

    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        for event in self.earlier:
            source = "conditions" if isinstance(event, DieLost) else "taken-out"
            if source == table and event.who in cast["hero"] and event.condition and fold(event.condition) not in avoid:
                return Detail(event.condition)
        return self.tables.draw(table, cast, tags, avoid)


def fits(settled: Settled, state: State) -> bool:
    """Whether `state` has the people, and the fight, that this needs."""
    if isinstance(settled, Harmed):
        return settled.blow.who in state.characters
    sides = (settled.contest.asker, settled.contest.opponent, *settled.contest.helpers)
    present = all(side.name in state.characters for side in sides if side and side.name)
    return present and (settled.fight is None or state.fight is not None)


def choices(latest: Settled) -> list[Choice]:
    """What /instead can still do, and to what effect."""
    blow, found = latest.blow, []
    if blow and isinstance(latest, Rolled) and not blow.swap and (swapped := stamina.swap_for(latest.outcome)):
        found.append(Choice(swapped, f"{stamina.loss(blow._replace(swap=swapped))} damage"))
    if blow and _may_take_condition(blow) and not blow.condition:
        found.append(Choice("condition", f"{stamina.severity(stamina.loss(blow), blow.stamina)}, no damage"))
    if isinstance(latest, Rolled) and rolls.takes_detail(latest):
        undone = f"back to {stamina.loss(blow._replace(swap=None))} damage" if blow and blow.swap else ""
        found.append(Choice("detail", undone or "draws again, or takes your words"))
    return found


def swap(turn: Turn, latest: Settled, wanted: Swap) -> None:
    if not (isinstance(latest, Rolled) and latest.blow and wanted in (each.name for each in choices(latest))):
        twist = "and" if wanted == "double" else "but"
        raise _closed(latest, f'Only a hit with "{twist}" can swap its detail for a {wanted}, and only once.')
    _settle(turn, latest._replace(detail=None, blow=latest.blow._replace(swap=wanted)))


def condition(turn: Turn, latest: Settled, name: str) -> None:
    blow = latest.blow
    if not (blow and _may_take_condition(blow)):
        raise _closed(latest, "Only a player character who is about to lose stamina can take a condition instead.")
    if name and (had := exact(characters.checked_name(name), (c.name for c in turn.sheet(blow.who).conditions))):
        raise Refusal(f"{blow.who} is already {had}. Name a new condition, or leave the name out to draw one.")
    kinds = latest.contest.kinds if isinstance(latest, Rolled) else ()
    name = name or turn.new_condition("conditions", blow.who, scene_tags(turn.state, True, kinds), "hurt")
    _settle(turn, latest._replace(blow=blow._replace(condition=name)))


def detail(turn: Turn, latest: Settled, words: str) -> None:
    if not (isinstance(latest, Rolled) and rolls.takes_detail(latest)):
        raise _closed(latest, 'Only an "and" or a "but" has a detail, and not when it costs a die.')
    new = Detail(words) if words else rolls.draw_detail(turn, latest)
    if new is None:
        raise Refusal(f"Nothing in the table {latest.outcome} fits here. Give your own: /instead detail WORDS")
    _settle(turn, latest._replace(detail=new, blow=latest.blow and latest.blow._replace(swap=None)))


def reroll(turn: Turn, latest: Settled, showing: int | None, face: int | None) -> None:
    """Spend an FU point to throw one die again: the worst, unless another is named by its face."""
    if not isinstance(latest, Rolled):
        raise Refusal("Harm is not rolled, so there is no die to throw again.")
    if showing is None:
        showing = max(latest.dice, key=lambda each: rank(each, turn.state.settings.chart))
    if showing not in latest.dice:
        raise Refusal(f"No die shows {showing}. The roll was {' '.join(map(str, latest.dice))}.")
    dice = list(latest.dice)
    dice[dice.index(showing)] = turn.dice.roll(6) if face is None else rolls.checked_face(face)
    again = rolls.read(turn.state, latest._replace(dice=tuple(dice), rerolled=(*latest.rerolled, showing)))
    if again.outcome == latest.outcome:
        _settle(turn, again._replace(blow=latest.blow))
    else:
        _settle(turn, again._replace(detail=rolls.draw_detail(turn, again)))


def _may_take_condition(blow: Blow) -> bool:
    return blow.player and stamina.loss(blow) >= 1


def _settle(turn: Turn, settled: Settled) -> None:
    if settled.blow and not _may_take_condition(settled.blow):
        settled = settled._replace(blow=settled.blow._replace(condition=None))
    if isinstance(settled, Rolled):
        rolls.settle(turn, settled)
    else:
        stamina.harm(turn, settled)


def _closed(latest: Settled, why: str) -> Refusal:
    still = [each.name for each in choices(latest)]
    return Refusal(f"{why} " + (f"Open now: {listed(still, 'or')}." if still else "No choice is open now."))
