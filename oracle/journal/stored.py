"""The game's values as JSON. A field at its default is left out, so defaults are part of the format."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from oracle.files import clean_text
from oracle.journal.bounds import CHECKS, COUNT, PART_CHECKS, RANGES
from oracle.rules.since import SINCE
from oracle.rules.state import Character, State

T = TypeVar("T")
Reader = Callable[[Any], Any]
# Some of a state's fields, and of its characters, as JSON. A character that is not there is null.
Parts = Mapping[str, Any]

CHANGED = "changed"  # the key that marks the short form of a large part

_REQUIRED = object()
_LARGE = 4_000  # characters
_LEAST = 40  # what a text counts for, however short it is


def dump(value: Any) -> Any:
    if isinstance(value, tuple):
        if (defaults := getattr(value, "_field_defaults", None)) is None:
            return [dump(each) for each in value]
        fields = zip(value._fields, value, strict=True)  # type: ignore[attr-defined]
        return {name: dump(each) for name, each in fields if each != defaults.get(name, _REQUIRED)}
    return {key: dump(each) for key, each in value.items()} if isinstance(value, dict) else value


def load(kind: type[T], data: Any) -> T:
    """Raises ValueError if `data` has another shape, or a value that is out of bounds."""
    loaded: T = reader(kind)(data)  # type: ignore[arg-type]
    return loaded


def lowest_version(value: Any) -> int:
    """The lowest format that has every class in `value`, and every field of it that is not at its default."""
    if not isinstance(value, tuple | dict):
        return 1
    since, defaults = SINCE.get(type(value), {}), getattr(value, "_field_defaults", {})
    own = [since[name] for name in since if not name or getattr(value, name) != defaults.get(name, _REQUIRED)]
    return max([1, *own, *map(lowest_version, value.values() if isinstance(value, dict) else value)])


def stored_name(kind: type) -> str:
    """DieLost is "die-lost", in the record and among the templates."""
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


def is_large(value: Any) -> bool:
    """Whether to store only what changed. Until then it is stored whole, which version 1.0 can read."""
    return _size(value) > _LARGE


def _size(value: Any) -> int:
    if not isinstance(value, tuple | dict):
        return max(len(value), _LEAST) if value and isinstance(value, str) else 0
    if len(value) * _LEAST > _LARGE:
        return len(value) * _LEAST
    return sum(map(_size, value.values() if isinstance(value, dict) else value))


def is_short(data: Any) -> bool:
    """No whole part has an object under this key."""
    return type(data) is dict and type(data.get(CHANGED)) is dict


def differing(wanted: State, other: State) -> Parts:
    """The parts of `wanted` that turn `other` back into it."""
    parts = {
        name: _part(mine, theirs)
        for name, mine, theirs in zip(State._fields, wanted, other, strict=True)
        if name != "characters" and mine != theirs
    }
    if (mine := wanted.characters) is not (theirs := other.characters):
        changed = sorted(name for name in {*mine, *theirs} if mine.get(name) != theirs.get(name))
        gone = [theirs[name] for name in changed if name not in mine]
        # Someone who has been renamed is told apart from their sheet under the other name.
        renamed = gone[0] if len(gone) == 1 else None
        parts["characters"] = {name: _part(mine.get(name), theirs.get(name, renamed)) for name in changed}
    return parts


def _part(wanted: Any, other: Any) -> Any:
    if not is_large(wanted):
        return dump(wanted)
    from oracle.journal.short_form import shortened

    return shortened(wanted, other)


def restored(state: State, parts: Parts) -> State:
    for name, data in parts.items():
        if name == "characters":
            sheets = {who: _sheet(state.characters, who, each) for who, each in data.items()}
            value: Any = {who: each for who, each in {**state.characters, **sheets}.items() if each}
        else:
            value = _put_back(State.__annotations__[name], data, getattr(state, name))
        state = state._replace(**{name: value})
    return state


def _sheet(characters: Mapping[str, Character], name: str, data: Any) -> Any:
    other_name = data.get("from") if is_short(data) else None
    sheet = _put_back(Character | None, data, characters.get(other_name or name) or characters.get(name))
    return sheet and sheet._replace(name=name)


def _put_back(kind: Any, data: Any, now: Any) -> Any:
    if not is_short(data):
        return reader(kind)(data)
    from oracle.journal.short_form import change_reader

    return change_reader(kind)(data)(now)


def _checked_parts(parts: Any, quick: bool) -> Any:
    """Parts stay as JSON until they are put back, but a bad one must show when its line is read."""
    for name, data in _shaped(parts, dict).items():
        if name == "characters":
            for who, each in _shaped(data, dict).items():
                if each is None:
                    continue
                if CHANGED in each and is_short(each):
                    _put_back(Character, each, None)
                    _require(who and who == clean_text(who) and type(each.get("from", "")) is str)
                else:
                    _require(reader(Character, COUNT, quick)(each).name == who)
        else:
            kind, short = State.__annotations__[name], is_short(data)
            value = _put_back(kind, data, State._field_defaults[name]) if short else _part_reader(name, quick)(data)
            _require(name not in PART_CHECKS or PART_CHECKS[name](value))
    return parts


@cache
def _part_reader(name: str, quick: bool) -> Reader:
    return reader(State.__annotations__[name], field_bounds(State, name), quick)


@cache
def reader(kind: Any, bounds: tuple[int, int] = COUNT, quick: bool = False) -> Reader:
    """`bounds` are those of a number, or of each number in a list. `quick` pays only over thousands of lines."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if kind == Parts:
        return lambda data: _checked_parts(data, quick)
    if kind is str:
        return lambda data: data if type(data) is str and data.isprintable() else clean_text(_shaped(data, str))
    if kind is int:
        return lambda data: data if type(data) is int and bounds[0] <= data <= bounds[1] else _require(False)
    if kind is bool:
        return lambda data: _shaped(data, bool)
    if origin is Literal:
        return lambda data: arguments[arguments.index(data)]
    if origin in (Union, UnionType) and NoneType in arguments:
        [present] = [reader(each, bounds, quick) for each in arguments if each is not NoneType]
        return lambda data: None if data is None else present(data)
    if origin is UnionType:
        events = {stored_name(each): each for each in arguments}
        named = cache(lambda name: reader(events[name], COUNT, quick))
        return lambda data: named(data["event"])(data)
    if origin is tuple:
        item = reader(arguments[0], bounds, quick)
        return lambda data: tuple(map(item, data)) if type(data) is list else _require(False)
    if origin is Mapping:
        key, value = reader(str), reader(arguments[1], bounds, quick)
        return lambda data: {key(name): value(each) for name, each in data.items()}
    if not quick:
        return _record_reader(kind)
    from oracle.journal.unrolled import unrolled

    return unrolled(kind)


def field_bounds(kind: Any, name: str) -> tuple[int, int]:
    return RANGES.get(kind.__name__, {}).get(name, COUNT)


def _record_reader(kind: Any) -> Reader:
    """A field that this version does not know is passed over."""
    readers = {name: reader(field, field_bounds(kind, name)) for name, field in kind.__annotations__.items()}
    check = CHECKS.get(kind.__name__)

    def read(data: Any) -> Any:
        try:
            value = kind(**{name: readers[name](each) for name, each in data.items() if name in readers})
            _require(check is None or check(value))
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise ValueError(f"this is no {stored_name(kind)}") from error
        return value

    return read


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("a value is out of bounds")


def _shaped(data: Any, kind: type[T]) -> T:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return data
