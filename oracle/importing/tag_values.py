"""What Lonelog's tags have said of one character, with each update applied to the values before it."""

import re
from typing import NamedTuple

ARROW = r"→|[-=]?>"
_NUMBER = re.compile(r"(.*[^\s:]):? ?(?<=[ :])(-?\d{1,9})(?:/(\d{1,9}))?")
_ADJUSTMENT = re.compile(r"(.*[^\s:]):? ?([-+]\d{1,9})")
_LONGEST_PARSED = 300  # a longer value is a note, whatever it ends in


class Amount(NamedTuple):
    name: str
    left: int
    full: int  # as given, or else the highest that it has been
    shows_full: bool = False

    def __str__(self) -> str:
        return f"{self.name} {self.left}" + (f"/{self.full}" if self.shows_full else "")


class Category(NamedTuple):
    name: str
    items: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}: {', '.join(self.items)}"


class Remark(NamedTuple):
    name: str
    added: bool = False  # with a plus, which in our own logs makes it a condition

    def __str__(self) -> str:
        return self.name


Value = Amount | Category | Remark


class TagValues:
    def __init__(self) -> None:
        self.values: dict[str, Value] = {}  # by lower-case name

    def update(self, typed: str, *, stats_in_lists: bool = True) -> Value | None:
        """Apply one value of a tag, and give what it leaves. With `stats_in_lists`, `stat:HP 8` is `HP 8`."""
        if len(typed) > _LONGEST_PARSED and typed[0] not in "+-" and ":" not in typed[:_LONGEST_PARSED]:
            return self._put(Remark(typed))
        if typed[0] in "+-" and not typed[1:2].isdecimal():
            name = typed[1:].strip()
            return self._put(Remark(name, added=True)) if typed[0] == "+" and name else self._remove(name)
        label, colon, rest = (each.strip() for each in typed.partition(":"))
        if colon and label and rest and not re.fullmatch(r"[-+\d/ →>]+", rest):
            return self._category(label, [each.strip() for each in rest.split(",") if each.strip()], stats_in_lists)
        old, *new = (each.strip() for each in re.split(ARROW, typed))
        if new and old and new[-1]:
            return self._changed(old, new[-1])
        return self._amount(typed) or self._put(Remark(typed))

    def _amount(self, typed: str) -> Value | None:
        if found := _ADJUSTMENT.fullmatch(typed):
            old = self.values.get(found[1].lower())
            if isinstance(old, Amount):
                left = old.left + int(found[2])
                return self._put(old._replace(left=left, full=old.full if old.shows_full else max(old.full, left)))
        if not (found := _NUMBER.fullmatch(typed)):
            return None
        old, left = self.values.get(found[1].lower()), int(found[2])
        old = old if isinstance(old, Amount) else Amount(found[1], left, left)
        full = int(found[3]) if found[3] else max(old.full, left)
        return self._put(Amount(found[1], left, full, old.shows_full or bool(found[3])))

    def _changed(self, old: str, new: str) -> Value | None:
        """`friendly→hostile`, or `HP 8→6`."""
        if (found := _NUMBER.fullmatch(old)) and (amount := self._amount(f"{found[1]} {new}")):
            return amount
        for each in self.values.values():
            if isinstance(each, Category) and old in each.items:
                return self._put(each._replace(items=tuple(new if it == old else it for it in each.items)))
        self._remove(old)
        return self._amount(new) or self._put(Remark(new))

    def _category(self, label: str, typed: list[str], stats_in_lists: bool) -> Value | None:
        if stats_in_lists and label.lower() in ("stat", "stats"):
            for each in typed:
                self.update(each.replace(":", " "))
            return None
        old = self.values.get(label.lower())
        is_update = all(each[0] in "+-" or re.search(ARROW, each) for each in typed)
        items = dict.fromkeys(old.items if isinstance(old, Category) and is_update else ())
        for each in typed:
            *gone, new = (part.strip() for part in re.split(ARROW, each))
            for name in [each[1:].strip()] if each[0] == "-" else gone:
                items.pop(name, None)
            if each[0] != "-" and new:
                items[new.removeprefix("+").strip()] = None
        if not items:
            self.values.pop(label.lower(), None)
            return None
        # Our own logs may list two things that have one name.
        return self._put(Category(label, tuple(items if is_update or len(items) == len(typed) else typed)))

    def _put(self, value: Value) -> Value:
        self.values[value.name.lower()] = value
        return value

    def _remove(self, name: str) -> Value | None:
        if self.values.pop(name.lower(), None) is None:
            for each in [it for it in self.values.values() if isinstance(it, Category) and name in it.items]:
                self._category(each.name, [f"-{name}"], stats_in_lists=False)
        return None
