"""The game's values as JSON. A field at its default is left out, so defaults are part of the format."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from oracle.files import clean_text
from oracle.rules.since import SINCE
from oracle.rules.state import Character, State

T = TypeVar("T")
Reader = Callable[[Any], Any]
# Some of a state's fields, and of its characters, as JSON. A character that is not there is null.
Parts = Mapping[str, Any]

_REQUIRED = object()


def dump(value: Any) -> Any:
    if isinstance(value, tuple):
        if (defaults := getattr(value, "_field_defaults", None)) is None:
            return [dump(each) for each in value]
        fields = zip(value._fields, value, strict=True)  # type: ignore[attr-defined]
        return {name: dump(each) for name, each in fields if each != defaults.get(name, _REQUIRED)}
    return {key: dump(each) for key, each in value.items()} if isinstance(value, dict) else value


def load(kind: type[T], data: Any) -> T:
    """Raises ValueError if `data` has another shape."""
    loaded: T = _reader(kind)(data)  # type: ignore[arg-type]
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


def differing(wanted: State, other: State) -> Parts:
    """The parts of `wanted` that turn `other` back into it."""
    parts = {
        name: dump(mine)
        for name, mine, theirs in zip(State._fields, wanted, other, strict=True)
        if mine != theirs and name != "characters"
    }
    if wanted.characters is not other.characters:
        names = sorted({*wanted.characters, *other.characters})
        changed = [name for name in names if wanted.characters.get(name) != other.characters.get(name)]
        parts["characters"] = {name: dump(wanted.characters.get(name)) for name in changed}
    return parts


def restored(state: State, parts: Parts) -> State:
    for name, data in parts.items():
        if name == "characters":
            merged = {**state.characters, **_reader(Mapping[str, Character | None])(data)}
            state = state._replace(characters={name: each for name, each in merged.items() if each})
        else:
            state = state._replace(**{name: _reader(State.__annotations__[name])(data)})
    return state


@cache
def _reader(kind: Any) -> Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if kind is str:
        return lambda data: clean_text(_shaped(data, str))
    if kind in (int, bool):
        return lambda data: _shaped(data, kind)
    if origin is Literal:
        return lambda data: arguments[arguments.index(data)]
    if origin in (Union, UnionType) and NoneType in arguments:
        [present] = [_reader(each) for each in arguments if each is not NoneType]
        return lambda data: None if data is None else present(data)
    if origin is UnionType:
        events = {stored_name(each): each for each in arguments}
        return lambda data: _reader(events[data["event"]])(data)
    if origin is tuple:
        item = _reader(arguments[0])
        return lambda data: tuple(map(item, _shaped(data, list)))
    if origin is Mapping:
        value = _reader(arguments[1])
        return lambda data: {key: value(each) for key, each in _shaped(data, dict).items()}
    return _record_reader(kind)


def _record_reader(kind: Any) -> Reader:
    """A field that this version does not know is passed over."""
    readers = {name: _reader(field) for name, field in kind.__annotations__.items()}
    # Most fields are numbers, and checking those without a call halves the time to read a long record.
    numbers = {name for name, field in kind.__annotations__.items() if field in (int, int | None)}

    def read(data: Any) -> Any:
        try:
            fields = {
                name: each if name in numbers and type(each) is int else readers[name](each)
                for name, each in data.items()
                if name in readers
            }
            return kind(**fields)
        except (TypeError, KeyError, AttributeError) as error:
            raise ValueError(f"this is no {stored_name(kind)}") from error

    return read


def _shaped(data: Any, kind: type[T]) -> T:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    return data
