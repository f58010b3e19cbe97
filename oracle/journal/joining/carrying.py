"""One side's events, carried over to a game that the other side has changed too.

Events hold results, so where both changed one thing the later result stands, with whatever belongs to it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from oracle.rules import events as e
from oracle.rules.evolve import evolve
from oracle.rules.state import Character, State, consistent


class Carried(NamedTuple):
    start: State  # the joined game, with what the events need of their own side put back
    events: tuple[e.Event, ...]
    end: State


def played(state: State, events: Sequence[e.Event]) -> State:
    """As the replay has it: events that speak of what is not there change nothing."""
    with suppress(LookupError):
        state = reduce(evolve, events, state)
    return consistent(state)


def carry(state: State, events: Sequence[e.Event], own: State) -> Carried:
    """`own` is the game that the events happened in, and `state` the one that they must happen in now."""
    if state != own:
        after = played(own, events)
        changed = {name: who for name, who in own.characters.items() if after.characters.get(name) != who}
        gently = _with_own_fight(_with_own_wounds(state, changed, after), own, after)
        whole_sheets = gently._replace(characters={**own.characters, **gently.characters, **changed})
        for start in (gently, whole_sheets, whole_sheets._replace(fight=own.fight)):
            with suppress(LookupError):
                return _adapted(start, events, own)
    return Carried(own, tuple(events), played(own, events))


def under_new_names(state: State, events: Sequence[e.Event], names: Mapping[str, str]) -> tuple[State, list[e.Event]]:
    """A side's game and events, had it known of the other side's renamings."""
    for old, new in names.items():
        state = evolve(state, e.Renamed(old, new))
    return state, [_renamed(each, names) for each in events]


def _renamed(event: Any, names: Mapping[str, str]) -> Any:
    if isinstance(event, e.Restated):
        name = event.character.name
        return event._replace(character=event.character._replace(name=names.get(name, name)))
    if isinstance(event, e.RoundFought):
        cliches = {names.get(name, name): each for name, each in event.cliches.items()}
        return e.RoundFought(names.get(event.hero, event.hero), names.get(event.foe, event.foe), cliches)
    return event._replace(who=names[event.who]) if getattr(event, "who", None) in names else event


def _with_own_wounds(state: State, changed: Mapping[str, Character], after: State) -> State:
    """A cliché's dice go with the conditions that stand for them, and both go with being taken out."""
    characters = dict(state.characters)
    for name, was in changed.items():
        if (now := after.characters.get(name)) is None:
            continue
        who = characters.get(name, was)
        for cliche in (each for each in was.cliches if each not in now.cliches):
            others = [each for each in who.conditions if each.cliche != cliche.name]
            tied = [each for each in was.conditions if each.cliche == cliche.name]
            if cliche not in who.cliches or len(others) + len(tied) != len(who.conditions):
                cliches = {each.name: each for each in (*who.cliches, cliche)}
                who = who._replace(cliches=tuple(cliches.values()), conditions=(*others, *tied), out=was.out)
        if was.stamina != now.stamina and who.stamina != was.stamina:
            who = who._replace(stamina=was.stamina, out=was.out)
        characters[name] = who
    return state._replace(characters=characters)


def _with_own_fight(state: State, own: State, after: State) -> State:
    """There is only one fight at a time, so a side that goes on with its own brings that back, foes and all."""
    if own.fight is None or after.fight == own.fight or state.fight == own.fight:
        return state
    heroes = {name: own.characters[name] for name in own.fight.heroes}
    foes = {foe.name: foe for foe in own.foes if foe.role == "foe" or foe.name not in state.characters}
    characters = {**heroes, **state.characters, **foes}
    characters |= {foe.name: characters[foe.name]._replace(out=foe.out) for foe in own.foes}
    return state._replace(fight=own.fight, characters=characters)


def _adapted(start: State, events: Sequence[e.Event], own: State) -> Carried:
    state, adapted = start, []
    for event in events:
        adapted.append(_with_both(event, state, own))
        state, own = evolve(state, adapted[-1]), evolve(own, event)
    return Carried(start, tuple(adapted), consistent(state))


def _with_both(event: e.Event, state: State, own: State) -> e.Event:
    """An event that states the whole of something must not wipe out the other side's part of it."""
    match event:
        case e.SceneBegan(number, title):
            return e.SceneBegan(max(number, state.scenes + 1), title)
        case e.Joined(who) | e.Restated(who) if who.name in state.characters:
            was = own.characters.get(who.name, Character(who.name, "foe"))
            return event._replace(character=_sheet_of_both(was, state.characters[who.name], who))
        case e.DeckChanged(deck, drawn, _, True):
            # A card that both sides drew is out only once.
            theirs = Counter(state.decks.get(deck, ())) - Counter(own.decks.get(deck, ()))
            return event._replace(drawn=tuple((Counter(drawn) - theirs).elements()))
        case e.DeckChanged(deck, drawn, False) if drawn:
            return e.DeckChanged(deck, _both(own.decks.get(deck, ()), state.decks.get(deck, ()), drawn))
        case e.FoesRemembered(beaten):
            return e.FoesRemembered(_both(own.beaten, state.beaten, beaten))
    return event


def _sheet_of_both(was: Character, other: Character, later: Character) -> Character:
    def field(name: str) -> Any:
        old, theirs, new = (getattr(each, name) for each in (was, other, later))
        return _both(old, theirs, new) if type(new) is tuple else theirs if new == old else new

    return Character(*map(field, Character._fields))


def _both(was: tuple[Any, ...], other: tuple[Any, ...], later: tuple[Any, ...]) -> tuple[Any, ...]:
    """The other side's items, with the later side's changes. Items that have a name are known by it."""
    if other == was:
        return later
    old, kept, new = ({getattr(each, "name", each): each for each in items} for items in (was, other, later))
    kept = {name: each for name, each in kept.items() if name in new or name not in old}
    return tuple((kept | {name: each for name, each in new.items() if old.get(name) != each}).values())
