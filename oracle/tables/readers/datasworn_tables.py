"""Where a Datasworn file keeps what can be rolled, and the name that each gets here."""

from collections.abc import Iterator
from typing import NamedTuple

from oracle.tables.model import Span, name_from, slug, unused
from oracle.tables.readers.json_values import JsonObject

_OTHER_LISTS = ("options", "features", "dangers", "denizens", "table")


class Rollable(NamedTuple):
    name: str
    owner: JsonObject
    key: str  # the field that has the rows

    @property
    def rows(self) -> list[JsonObject]:
        return self.owner.records(self.key)

    @property
    def address(self) -> str:
        """What a link that rolls it says. A link to a truth, a theme or a site only mentions that."""
        return self.owner.text("_id") if self.key == "rows" else ""

    @property
    def is_card(self) -> bool:
        """Whether it is of a Delve theme or domain, each of which has only a part of one d100."""
        return self.key in ("features", "dangers")

    @property
    def dice(self) -> str | None:
        if not self.is_card:
            return self.owner.text("dice") or None
        ends = [end for row in self.rows for end in bounds_in(row) or ()]
        below = min(ends) - 1
        return f"d{max(ends) - below}{below:+}" if below else f"d{max(ends)}"


def rollables(root: JsonObject) -> list[Rollable]:
    """Moves, assets, truths and sites hold tables too, so the whole file is searched."""
    found = [
        Rollable(_name(owner, key, address), owner, key)
        for owner, address in objects(root)
        for key in owner
        if isinstance(owner[key], list) and (key == "rows" or (key in _OTHER_LISTS and _has_rows(owner, key)))
    ]
    # Oracles choose first, since links and players' own tables go by their names.
    taken: set[str] = set()
    for at in sorted(range(len(found)), key=lambda at: found[at].key != "rows"):
        found[at] = found[at]._replace(name=unused(found[at].name, taken))
    return found


def objects(value: object, address: str = "") -> Iterator[tuple[JsonObject, str]]:
    """Every object, with its id, or else that of the nearest one around it."""
    if isinstance(value, JsonObject):
        address = value.text("_id") or address
        yield value, address
        value = list(value.values())
    for inner in value if isinstance(value, list) else []:
        if isinstance(inner, JsonObject | list):
            yield from objects(inner, address)


def bounds_in(row: JsonObject) -> Span | None:
    span = row.record("roll") or row
    low, high = span.number("min"), span.number("max")
    return None if low is None or high is None else (min(low, high), max(low, high))


def without_scheme(address: str) -> str:
    return address.removeprefix("datasworn:").removeprefix("id:")


def name_at(address: str) -> str:
    """The path without its package: oracle_rollable:starforged/core/action is core-action."""
    parts = [slug(part) for part in address.rpartition(":")[2].split("/")[1:] if part != "oracles"]
    return "-".join(parts)[-100:].strip("-")


def _has_rows(owner: JsonObject, key: str) -> bool:
    return any(
        bounds_in(row) or (key == "options" and row.text("summary", "description")) for row in owner.records(key)
    )


def _name(owner: JsonObject, key: str, address: str) -> str:
    if key in ("rows", "table"):
        return name_at(owner.text("_id")) or name_from(owner.text("name"), name_at(address))
    title = name_from(owner.text("_id").rpartition("/")[2], owner.text("name"))
    return f"truth-{title}" if key == "options" else f"{title}-{key}"
