"""The latest roll or harm, settled again from the state before it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from oracle.errors import Cause, Refusal
from oracle.names import exact, fold, listed
from oracle.rules import characters, fights, rolls, stamina
from oracle.rules.chart import rank
from oracle.rules.events import Blow, Detail, DieLost, Event, Harmed, Rolled, Swap, TakenOut
from oracle.rules.state import State
from oracle.rules.turn import Cast, Tables, Turn, scene_tags

Settled = Rolled | Harmed

DRAWS_AGAIN = "draws again, or takes your words"


class Choice(NamedTuple):
    name: str
    effect: str


class SameConditions:
    """Tables that first give back the conditions drawn last time: settling again changes only what it names."""

    def __init__(self, tables: Tables, earlier: Sequence[Event]) -> None:
        self.tables, self.phrase, self.topics, self.draw_on = tables, tables.phrase, tables.topics, tables.draw_on
        self.draw_event, self.lately, self.nature_of = tables.draw_event, tables.lately, tables.nature_of
        self.earlier = [event for event in earlier if isinstance(event, DieLost | TakenOut) and event.condition]

    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        for event in self.earlier:
            source = "conditions" if isinstance(event, DieLost) else "taken-out"
            if source == table and event.who in cast["hero"] and event.condition and fold(event.condition) not in avoid:
                return Detail(event.condition)
        return self.tables.draw(table, cast, tags, avoid)


def settled_in(events: Sequence[Event]) -> list[Settled]:
    return [each for each in events if isinstance(each, Settled)]


def open_choices(events: Sequence[Event]) -> list[Choice]:
    """Each choice that is open in an entry, with its effect on the roll that it would settle."""
    names = ("double", "graze", "condition", "detail")
    return [each for name in names for each in choices(meant_by(name, events)) if each.name == name]


def meant_by(choice: str, events: Sequence[Event]) -> Settled:
    """Of an entry's rolls, a condition or a graze goes to the latest that it fits, and all else to the first."""
    settled = settled_in(events)
    fitting = [each for each in settled if choice in (open_.name for open_ in choices(each))]
    return fitting[-1] if fitting and choice in ("condition", "graze") else settled[0]


@contextmanager
def in_place_of(turn: Turn, events: Sequence[Event], changed: Settled) -> Iterator[None]:
    """Around the settling of one roll: what came before it stands, and later rolls keep their dice.

    Strikes are left to the aftermath, since there may now be more or fewer.
    """
    at = next(at for at, each in enumerate(events) if each is changed)
    for event in events[:at]:
        turn.happens(event)
    yield
    for later in settled_in(events[at + 1 :]):
        if isinstance(later, Rolled) and later.contest.strike:
            continue
        if fits(later, turn.state) and not any(turn.sheet(name).out for name in _people_in(later)):
            if later.blow:
                now = fights.require_stamina(turn.sheet(later.blow.who))
                later = later._replace(blow=later.blow._replace(stamina=now))
            _settle(turn, later)


def fits(settled: Settled, state: State) -> bool:
    """Whether `state` has the people, and the fight, that this needs."""
    needs_fight = isinstance(settled, Rolled) and settled.fight is not None
    return all(name in state.characters for name in _people_in(settled)) and not (needs_fight and state.fight is None)


def _people_in(settled: Settled) -> list[str]:
    if isinstance(settled, Harmed):
        return [settled.blow.who]
    sides = (settled.contest.asker, settled.contest.opponent, *settled.contest.helpers)
    return [side.name for side in sides if side and side.name]


def choices(latest: Settled) -> list[Choice]:
    """The other ways in which this can still be settled, each with its effect."""
    blow, found = latest.blow, []
    if blow and isinstance(latest, Rolled) and not blow.swap and (swapped := stamina.swap_for(latest.outcome)):
        found.append(Choice(swapped, f"{stamina.loss(blow._replace(swap=swapped))} damage"))
    if blow and _may_take_condition(blow) and not blow.condition:
        found.append(Choice("condition", f"{stamina.severity(stamina.loss(blow), blow.stamina)}, no damage"))
    if isinstance(latest, Rolled) and rolls.takes_detail(latest):
        undone = f"back to {stamina.loss(blow._replace(swap=None))} damage" if blow and blow.swap else ""
        found.append(Choice("detail", undone or DRAWS_AGAIN))
    return found


def swap(turn: Turn, latest: Settled, wanted: Swap) -> None:
    if not (isinstance(latest, Rolled) and latest.blow and wanted in (each.name for each in choices(latest))):
        twist = "and" if wanted == "double" else "but"
        raise _not_open(latest, f'Only a hit with "{twist}" can swap its detail for a {wanted}, and only once.')
    _settle(turn, latest._replace(detail=None, blow=latest.blow._replace(swap=wanted)))


def condition(turn: Turn, latest: Settled, name: str) -> None:
    blow = latest.blow
    if not (blow and _may_take_condition(blow)):
        raise _not_open(latest, "Only a player character who is about to lose stamina can take a condition instead.")
    if name and (had := exact(characters.checked_name(name), (c.name for c in turn.sheet(blow.who).conditions))):
        raise Refusal(f"{blow.who} is already {had}. Name a new condition, or leave the name out to draw one.")
    kinds = latest.contest.kinds if isinstance(latest, Rolled) else ()
    name = name or turn.new_condition("conditions", blow.who, scene_tags(turn.state, True, kinds), "hurt")
    _settle(turn, latest._replace(blow=blow._replace(condition=name)))


def detail(turn: Turn, latest: Settled, words: str) -> None:
    if not (isinstance(latest, Rolled) and rolls.takes_detail(latest)):
        raise _not_open(latest, 'Only an "and" or a "but" has a detail, and not when it costs a die.')
    new = latest._replace(detail=Detail(words)) if words else rolls.with_detail(turn, latest, latest.detail is not None)
    if new.detail is None:
        raise Refusal(f"Nothing in the table {latest.outcome} fits here.", Cause("no-detail-fits"))
    _settle(turn, new._replace(blow=latest.blow and latest.blow._replace(swap=None)))


def another_detail(turn: Turn, latest: Settled) -> None:
    """From the likeliest topic again. There may be none left to draw."""
    _settle(turn, rolls.with_detail(turn, latest) if isinstance(latest, Rolled) else latest)


def bare(turn: Turn, latest: Settled) -> None:
    if not (isinstance(latest, Rolled) and latest.detail):
        raise _not_open(latest, "There is no detail to drop.")
    _settle(turn, latest._replace(detail=None))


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
    read_again(turn, latest, latest._replace(dice=tuple(dice), rerolled=(*latest.rerolled, showing)))


def read_again(turn: Turn, latest: Rolled, changed: Rolled) -> None:
    """Settle a roll whose dice have changed. The same answer keeps its detail, and the choices made for its blow."""
    again = rolls.read(turn.state, changed)
    if again.outcome == latest.outcome:
        settle_as_before(turn, again._replace(detail=latest.detail, topic=latest.topic), latest)
    else:
        _settle(turn, rolls.with_detail(turn, again))


def settle_as_before(turn: Turn, rolled: Rolled, before: Rolled | None) -> None:
    """Settle a roll with the choices that were made for its blow when it last had this answer."""
    if rolled.blow and before and before.blow and before.outcome == rolled.outcome:
        rolled = rolled._replace(blow=rolled.blow._replace(swap=before.blow.swap, condition=before.blow.condition))
    _settle(turn, rolled)


def _may_take_condition(blow: Blow) -> bool:
    return blow.player and stamina.loss(blow) >= 1


def _settle(turn: Turn, settled: Settled) -> None:
    if settled.blow and not _may_take_condition(settled.blow):
        settled = settled._replace(blow=settled.blow._replace(condition=None))
    if isinstance(settled, Rolled):
        rolls.settle(turn, settled)
    else:
        stamina.harm(turn, settled)


def _not_open(latest: Settled, why: str) -> Refusal:
    still = [each.name for each in choices(latest)]
    return Refusal(f"{why} " + (f"Open now: {listed(still, 'or')}." if still else "No choice is open now."))
