"""The state after an event. Nothing is decided here: the event already holds the result."""

from collections.abc import Mapping
from operator import itemgetter
from typing import TYPE_CHECKING, TypeVar, assert_never, get_args

from oracle.rules import events as e
from oracle.rules.state import Character, Cliche, Clock, Condition, Fight, FoeMoves, Gear, State, Thread

if TYPE_CHECKING:
    from typing_extensions import TypeIs

T = TypeVar("T")
Named = TypeVar("Named", bound=Cliche | Clock | Condition | Gear | Thread)

# A long replay would spend a tenth of its time in isinstance, trying each class of these unions in turn.
_TOLD, _OF_A_SHEET = frozenset(get_args(e.Told)), frozenset(get_args(e.SheetEvent))


def _is_told(event: e.Event) -> "TypeIs[e.Told]":
    return type(event) in _TOLD


def _is_of_a_sheet(event: e.Event) -> "TypeIs[e.SheetEvent]":
    return type(event) in _OF_A_SHEET


def evolve(state: State, event: e.Event) -> State:
    """Raises LookupError if the event speaks of something that is not there, as after a damaged line."""
    if _is_told(event):
        return state
    if _is_of_a_sheet(event):
        before = state.characters[event.who]
        return _after_sheet(_with(state, _sheet(before, event)), before, event)
    match event:
        case e.FightBegan(kind):
            return state._replace(fight=Fight(kind))
        case e.FoesEntered(foes, cliches, kinds, _, unchanged):
            fight = _fight(state)
            for foe in foes:
                state = _with(state, foe, unchanged)
            names, cliches = (*fight.foes, *(foe.name for foe in foes)), {**fight.cliches, **cliches}
            return state._replace(fight=fight._replace(foes=names, kinds=kinds, cliches=cliches))
        case e.RoundFought(hero, foe, cliches):
            fight = _fight(state)
            if state.characters[hero].name not in fight.heroes:
                fight = fight._replace(heroes=(*fight.heroes, hero))
            fight = fight._replace(cliches={**fight.cliches, **cliches}, last_foe=foe, rounds=fight.rounds + 1)
            return state._replace(fight=fight)
        case e.FightEnded():
            return state._replace(fight=None)
        case e.SceneBegan(number, title):
            return state._replace(scene=title, scenes=number)
        case e.SettingChanged(name, value):
            return state._replace(settings=state.settings.changed(name, value))
        case e.TemplatesChosen(name):
            return state._replace(templates=name)
        case e.PackSwitched(name, on):
            others = tuple(each for each in state.packs if each != name)
            return state._replace(packs=(*others, name) if on else others)
        case e.DeckChanged(deck, drawn, _, more):
            drawn = (*state.decks.get(deck, ()), *drawn) if more else drawn
            return state._replace(decks={name: out for name, out in {**state.decks, deck: drawn}.items() if out})
        case e.Joined(character):
            return _with(state, character)
        case e.Restated(character, unchanged):
            return _with(state, character, unchanged)
        case e.Activated(who):
            return state._replace(active=state.characters[who].name)
        case e.Renamed(who, name):
            return _renamed(state, who, name)
        case e.Forgotten(who):
            return state._replace(characters={name: each for name, each in state.characters.items() if name != who})
        case e.FoesMoved(moves):
            return state._replace(fight=_fight(state)._replace(moves=moves))
        case e.FoesRemembered(beaten):
            return state._replace(beaten=beaten)
        case e.NarratorChanged(narrator):
            return state._replace(narrator=narrator)
        case e.ThreadOpened(title) | e.ThreadClosed(title):
            thread = Thread(title, open=isinstance(event, e.ThreadOpened))
            return state._replace(threads=_put(state.threads, thread))
        case e.ClockSet(clock):
            return state._replace(clocks=_put(state.clocks, clock))
        case e.ClockDropped(name):
            return state._replace(clocks=tuple(each for each in state.clocks if each.name != name))
        case _:
            assert_never(event)


def _sheet(who: Character, event: e.SheetEvent) -> Character:
    match event:
        case e.DieLost(_, cliche, left, name):
            return _gains(_dice_left(who, cliche, left), Condition(name, "moderate", cliche) if name else None)
        case e.DieRegained(_, cliche, left, name):
            return _clears(_dice_left(who, cliche, left), name)
        case e.StaminaLost(_, _, left) | e.StaminaRegained(_, _, left):
            if who.stamina is None:
                raise LookupError(f"{who.name}'s stamina")
            return who._replace(stamina=who.stamina._replace(left=left))
        case e.ConditionGained(_, condition):
            return _gains(who, condition)
        case e.ConditionCleared(_, name):
            return _clears(who, name)
        case e.Retired():
            return who._replace(role="retired")
        case e.Noted(_, note):
            return who._replace(notes=(*who.notes, note))
        case e.Counted(_, many):
            return who._replace(many=many)
        case e.Helped():
            return who._replace(helped=True)
        case e.ClicheChanged():
            return _cliche_changed(who, event)
        case e.Equipped(_, gear):
            stowed = (each._replace(ready=False) if each.kind == gear.kind != "item" else each for each in who.gear)
            return who._replace(gear=_put(tuple(stowed), gear))
        case e.Unequipped(_, name):
            return who._replace(gear=tuple(g._replace(ready=False) if g.name == name else g for g in who.gear))
        case e.Dropped(_, name):
            return who._replace(
                gear=tuple(each for each in who.gear if each.name != name),
                descriptors=tuple(each for each in who.descriptors if each != name),
                notes=tuple(each for each in who.notes if each != name),
            )
        case e.PointsChanged(_, _, left):
            return who._replace(points=left)
        case e.ConditionRenamed(_, old, new):
            return who._replace(conditions=tuple(c._replace(name=new) if c.name == old else c for c in who.conditions))
        case e.TakenOut(_, name):
            return _gains(who._replace(out=True), Condition(name, "major") if name else None)
        case e.CameBack():
            return who._replace(out=False)
        case _:
            assert_never(event)


def _after_sheet(state: State, before: Character, event: e.SheetEvent) -> State:
    """What a change to one sheet means for the campaign and the fight."""
    who, fight = before.name, state.fight
    if isinstance(event, e.Retired) and state.active == who:
        return state._replace(active=None)
    if fight is None:
        return state
    lost = 0
    if isinstance(event, e.ClicheChanged) and event.old and event.new and fight.cliches.get(who) == event.old.name:
        fight = fight._replace(cliches={**fight.cliches, who: event.new.name})
    elif isinstance(event, e.DieLost):
        lost = 1
    elif isinstance(event, e.StaminaLost) and fight.kind == "stamina" and before.stamina:
        lost = before.stamina.left - event.left
    if lost:
        fight = fight._replace(losses={**fight.losses, who: fight.losses.get(who, 0) + lost})
    return state if fight is state.fight else state._replace(fight=fight)


def _cliche_changed(who: Character, event: e.ClicheChanged) -> Character:
    _, old, new = event
    if old is None:
        return who._replace(cliches=(*who.cliches, *filter(None, [new])))
    cliches = tuple(filter(None, (new if each.name == old.name else each for each in who.cliches)))
    if new is None:
        return who._replace(cliches=cliches, conditions=tuple(c for c in who.conditions if c.cliche != old.name))
    conditions = tuple(c._replace(cliche=new.name) if c.cliche == old.name else c for c in who.conditions)
    return who._replace(cliches=cliches, conditions=conditions)


def _renamed(state: State, old: str, new: str) -> State:
    def named(name: str) -> str:
        return new if name == old else name

    def keyed(values: Mapping[str, T]) -> dict[str, T]:
        return {named(name): value for name, value in values.items()}

    renamed = state.characters[old]._replace(name=new)
    state = _with(state._replace(characters=keyed(state.characters)), renamed)
    if fight := state.fight:
        fight = fight._replace(foes=tuple(map(named, fight.foes)), heroes=tuple(map(named, fight.heroes)))
        fight = fight._replace(cliches=keyed(fight.cliches), losses=keyed(fight.losses))
        owed, target, tactician, edge, checked = fight.moves
        moves = FoeMoves(tuple(map(named, owed)), named(target), named(tactician), edge, tuple(map(named, checked)))
        fight = fight._replace(last_foe=fight.last_foe and named(fight.last_foe), moves=moves)
    return state._replace(active=state.active and named(state.active), fight=fight)


def _with(state: State, character: Character, unchanged: tuple[e.LongList, ...] = ()) -> State:
    if unchanged and (known := state.characters.get(character.name)):
        character = character._replace(**{name: getattr(known, name) for name in unchanged})
    return state._replace(characters={**state.characters, character.name: character})


def _fight(state: State) -> Fight:
    if state.fight is None:
        raise LookupError("a fight")
    return state.fight


def _dice_left(who: Character, name: str, left: int) -> Character:
    changed = who.cliche(name)._replace(left=left)
    return who._replace(cliches=_put(who.cliches, changed))


def _gains(who: Character, condition: Condition | None) -> Character:
    if condition is None:
        return who
    return who._replace(conditions=_put(who.conditions, condition))


def _clears(who: Character, name: str | None) -> Character:
    return who._replace(conditions=tuple(each for each in who.conditions if each.name != name))


def _put(items: tuple[Named, ...], item: Named) -> tuple[Named, ...]:
    """`item` in the place of the one of its name, or else at the end."""
    if item[0] in map(itemgetter(0), items):
        return tuple([item if each[0] == item[0] else each for each in items])
    return (*items, item)
