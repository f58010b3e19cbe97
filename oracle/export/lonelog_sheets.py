"""A character's sheet as the values of a Lonelog tag, and the values that turn one sheet into another."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from oracle.narration.phrases import Phrases
from oracle.narration.wording import gear_text
from oracle.rules.state import Character

# A tag has no escapes. These stand-ins are seldom typed, so that a reader can turn them back.
_IN_A_TAG = str.maketrans("[]|>", "⟦⟧¦˃")
_IN_A_VALUE = str.maketrans(":→", "꞉⇢")
# A leading sign adds, removes or counts, and a last number sets or adjusts.
_MISREAD = re.compile(r"^[-+×“]|[-+\s][\d./]*\d$")


class Number(NamedTuple):
    left: int
    full: int | None = None  # FU points have none


class TaggedSheet(NamedTuple):
    """Every text is as it stands in a tag."""

    numbers: Mapping[str, Number] = {}
    lists: Mapping[str, tuple[str, ...]] = {}
    values: Mapping[str, str] = {}  # each with the sign that adds it: "+" for a condition, and none for a note


def in_a_tag(text: str) -> str:
    return " ".join(text.translate(_IN_A_TAG).splitlines()).strip()


def tagged_sheet(who: Character, phrase: Phrases, published: Container[str]) -> TaggedSheet:
    """Whatever has a name that is not `published` is left off."""

    def word(key: str) -> str:
        return _value(phrase(f"lonelog.{key}", count=""))

    def trait(signed: str) -> str:
        return signed[1:] if signed[0] == "+" else phrase("lonelog.flaw", name=signed[1:])

    gear = [each for each in who.gear if each.name in published]
    lists = {
        word("gear"): _items(gear_text(each, phrase) for each in gear if each.ready),
        word("carried"): _items(gear_text(each, phrase) for each in gear if not each.ready),
        word("traits"): _items(trait(each) for each in who.descriptors if each in published),
    }
    taken = {each.lower() for each in ("status", *lists, *map(word, ("stamina", "points", "out", "many", "single")))}
    numbers = {_unique(it.name, taken): Number(it.left, it.dice) for it in who.cliches if it.name in published}
    if who.stamina:
        numbers[word("stamina")] = Number(who.stamina.left, who.stamina.start)
    if who.points or who.role == "player":
        numbers[word("points")] = Number(who.points)
    values = {word("out"): "+"} if who.out else {}
    values |= {_unique(each.name, taken): "+" for each in who.conditions if each.name and each.name in published}
    if who.many is not None:
        values[word("many" if who.many else "single")] = ""
    values |= {_unique(each, taken): "" for each in dict.fromkeys(who.notes) if each and each in published}
    return TaggedSheet(numbers, lists, values)


def changes(old: TaggedSheet, new: TaggedSheet, whole: bool) -> Iterator[str]:
    """With `whole`, what has not changed is given too. Removals come first, since a name may be used again."""
    yield from (f"-{name}" for name in old.numbers if name not in new.numbers)
    yield from (f"-{value}" for value, sign in old.values.items() if new.values.get(value) != sign)
    for name, number in new.numbers.items():
        if whole or number != old.numbers.get(name):
            yield f"{name} {_amount(number, old.numbers.get(name), whole)}"
    for label, items in new.lists.items():
        before = old.lists.get(label, ())
        if not items:
            yield from (f"{label}:-{each}" for each in before)
        elif whole or items != before:
            yield f"{label}:{','.join(items)}"
    yield from (sign + value for value, sign in new.values.items() if whole or old.values.get(value) != sign)


def _amount(number: Number, before: Number | None, whole: bool) -> str:
    """The full value is given only where the highest number so far would not tell it."""
    highest = max(number.left, (before.full or 0) if before else 0)
    goes_unsaid = number.full is None or (number.full == highest and (number.full == number.left or not whole))
    return str(number.left) if goes_unsaid else f"{number.left}/{number.full}"


def _value(text: str) -> str:
    text = in_a_tag(text).translate(_IN_A_VALUE)
    return f"“{text}”" if _MISREAD.search(text) else text


def _items(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(_value(each).replace(",", "﹐") for each in texts)


def _unique(text: str, taken: set[str]) -> str:
    """A reader knows a value only by its name, so a note that is named like a cliché must not take its place."""
    value = _value(text)
    while value.lower() in taken:
        value = f"{value[:-1]} ”" if value.startswith("“") else f"“{value}”"
    taken.add(value.lower())
    return value
