"""Readers for a long record: those of stored.py, with each class's loop over its fields written out and compiled.

They read twice as fast, but take longer to make than a few lines take to read.
"""

from types import NoneType
from typing import Any, Literal, get_args, get_origin

from oracle.journal.bounds import CHECKS
from oracle.journal.stored import Reader, field_bounds, reader

_READER = """
def read(data):
    try:
        if type(data) is not dict: raise ValueError
{fields}
        value = new(kind, ({names},))
        if check is None or check(value): return value
    except (TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise ValueError
"""


def unrolled(kind: Any) -> Reader:
    """The source is made from the class alone, so nothing in a record can get into it."""
    scope = {"kind": kind, "check": CHECKS.get(kind.__name__), "new": tuple.__new__}
    lines = []
    for name, field in kind.__annotations__.items():
        bounds, value = field_bounds(kind, name), f"_{name}"
        scope |= {f"read_{name}": reader(field, bounds, quick=True), f"default_{name}": kind._field_defaults.get(name)}
        steps = [f"{value} = data[{name!r}]", f"if not ({_is_plain(field, value, bounds)}):"]
        steps.append(f"    {value} = read_{name}({value})")
        if name in kind._field_defaults:
            steps = [f"if {name!r} in data:", *(f"    {each}" for each in steps), f"else: {value} = default_{name}"]
        lines += [f"        {each}" for each in steps]
    exec(_READER.format(fields="\n".join(lines), names=", ".join(f"_{name}" for name in kind._fields)), scope)
    read: Reader = scope["read"]
    return read


def _is_plain(field: Any, value: str, bounds: tuple[int, int]) -> str:
    """A test for a value that is right as it stands. Any other goes to the field's own reader."""
    present = get_args(field)[0] if NoneType in get_args(field) else field
    if present is int:
        return f"type({value}) is int and {bounds[0]} <= {value} <= {bounds[1]}"
    if present is str:
        return f"type({value}) is str and {value}.isprintable()"
    return f"{value} in {get_args(present)}" if get_origin(present) is Literal else "False"
