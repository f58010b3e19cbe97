"""A large part of the state, stored as what differs: the fields, keys and items, and none of the rest.

It says what those are, and not what to do to them. So putting it back where it holds already changes nothing, and
where lines have been lost it still mends all that it names.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType
from typing import Any, NamedTuple, get_args, get_origin

from oracle.journal.bounds import COUNT
from oracle.journal.stored import CHANGED, dump, field_bounds, is_large, is_short, load, reader
from oracle.rules.events import Event, FoesEntered, LongList, Restated
from oracle.rules.evolve import evolve
from oracle.rules.state import Character, State

Change = Callable[[Any], Any]  # from a value as it is now, to the value that is wanted
Key = tuple[str, int]


class ListItem(NamedTuple):
    """An item of a list is known by its name, and by how many of that name come before it."""

    nth: int = 0
    at: int = 0
    item: Any = None  # None for one that is not in the list


def shortened(wanted: Any, other: Any) -> Any:
    if type(other) is not type(wanted) or type(wanted) is str or not is_large(wanted):
        return dump(wanted)
    if type(wanted) is tuple:
        return {CHANGED: _differing_items(_keyed(wanted), _keyed(other))}
    mine, theirs = (each if isinstance(each, dict) else each._asdict() for each in (wanted, other))
    names = [name for name in {**mine, **theirs} if mine.get(name) != theirs.get(name)]
    renamed = {"from": theirs["name"]} if isinstance(wanted, Character) and "name" in names else {}
    return {CHANGED: {name: shortened(mine.get(name), theirs.get(name)) for name in names}, **renamed}


def _keyed(items: Sequence[Any]) -> dict[Key, Any]:
    keyed: dict[Key, Any] = {}
    before: Counter[str] = Counter()
    for item in items:
        name = item if type(item) is str else item[0]
        if (name, 0) in keyed:
            before[name] += 1
            keyed[name, before[name]] = item
        else:
            keyed[name, 0] = item
    return keyed


def _differing_items(wanted: dict[Key, Any], other: dict[Key, Any]) -> dict[str, list[Any]]:
    same = [key for key, item in wanted.items() if other.get(key) == item]
    if same != (reordered := [key for key, item in other.items() if wanted.get(key) == item]):
        from difflib import SequenceMatcher

        runs = SequenceMatcher(None, same, reordered, autojunk=False).get_matching_blocks()
        same = [key for start, _, size in runs for key in same[start : start + size]]
    stays, found = set(same), dict[str, list[Any]]()
    for at, key in enumerate(wanted | other):
        if key not in stays:
            item = ListItem(key[1], at, wanted[key]) if key in wanted else ListItem(key[1])
            found.setdefault(key[0], []).append(dump(item))
    return found


@cache
def change_reader(kind: Any, bounds: tuple[int, int] = COUNT) -> Callable[[Any], Change]:
    """Reading checks every value, whatever the change is then applied to."""

    def read(data: Any) -> Change:
        if not is_short(data):
            whole = reader(kind, bounds)(data)
            return lambda _: whole
        present = get_args(kind)[0] if NoneType in get_args(kind) else kind
        if get_origin(present) is tuple:
            change = _list_change(get_args(present)[0], data[CHANGED])
        elif get_origin(present) is Mapping:
            change = _mapping_change(get_args(present)[1], bounds, data[CHANGED])
        elif hasattr(present, "_fields"):
            change = _fields_change(present, data[CHANGED])
        else:
            raise ValueError("a text or a number has no short form")
        # Nothing can be made of a change to something whose own lines were lost.
        return lambda now: None if now is None else change(now)

    return read


def _list_change(kind: Any, changed: Mapping[str, Any]) -> Change:
    items = {(name, each.nth): each for name, data in changed.items() for each in reader(tuple[ListItem, ...])(data)}
    placed = sorted((each.at, load(kind, each.item)) for each in items.values() if each.item is not None)

    def change(now: Sequence[Any]) -> tuple[Any, ...]:
        kept = [item for key, item in _keyed(now).items() if key not in items]
        for at, item in placed:
            kept.insert(at, item)
        return tuple(kept)

    return change


def _mapping_change(kind: Any, bounds: tuple[int, int], changed: Mapping[str, Any]) -> Change:
    changes = {load(str, key): change_reader(kind | None, bounds)(data) for key, data in changed.items()}

    def change(now: Mapping[str, Any]) -> dict[str, Any]:
        merged = {**now, **{key: each(now.get(key, ())) for key, each in changes.items()}}
        return {key: value for key, value in merged.items() if value is not None}

    return change


def _fields_change(kind: Any, changed: Mapping[str, Any]) -> Change:
    changes = {
        name: change_reader(kind.__annotations__[name], field_bounds(kind, name))(data)
        for name, data in changed.items()
    }
    return lambda now: now._replace(**{name: each(getattr(now, name)) for name, each in changes.items()})


def lean(events: Sequence[Event], state: State) -> tuple[Event, ...]:
    """The events, without the long lists that a whole sheet in one of them would only repeat."""
    found = []
    for event in events:
        found.append(_lean(event, state.characters) if isinstance(event, Restated | FoesEntered) else event)
        state = evolve(state, event)
    return tuple(found)


def _lean(event: Restated | FoesEntered, known: Mapping[str, Character]) -> Event:
    sheets = event.foes if isinstance(event, FoesEntered) else (event.character,)
    pairs = [(who, known[who.name]) for who in sheets if who.name in known]
    unchanged = tuple(
        name
        for name in get_args(LongList)
        if all(getattr(new, name) == getattr(old, name) for new, old in pairs)
        and any(is_large(getattr(new, name)) for new, _ in pairs)
    )
    left_out: dict[str, Any] = dict.fromkeys(unchanged, ())
    sheets = tuple(who._replace(**left_out) if who.name in known else who for who in sheets)
    if isinstance(event, FoesEntered):
        return event._replace(foes=sheets, unchanged=unchanged)
    return Restated(sheets[0], unchanged)
