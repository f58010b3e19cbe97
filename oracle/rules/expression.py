"""Dice expressions such as 2d6+1, 4d6kh3 and d66: reading them, rolling them and their exact chances."""

import re
from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import brief, counted
from oracle.rules.dice import Dice

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
LARGEST_NUMBER = 1_000_000_000
MOST_TOTALS = 100_000
_MOST_TERMS = 1_000
_MOST_STEPS = 1_000_000

_TERM = r"""(?x)
    (?P<sign>[+-]?) [ ]? (?: (?P<before>[0-9]+) [ ]? x [ ]? )?
    (?: (?P<count>[0-9]*) [ ]? d [ ]? (?P<die>[0-9]+|%|f)
        (?: [ ]? k (?P<end>[hl]?) [ ]? (?P<keep>[0-9]*) )?
      | (?P<number>[0-9]+) )
    (?: [ ]? x [ ]? (?P<after>[0-9]+) )? [ ]?
"""
_SIGNS = str.maketrans({"*": "x", "×": "x", "−": "-", "–": "-"})


class Die(NamedTuple):
    name: str  # what follows the d
    faces: range
    digits: int = 1  # a d66 is two dice, read as tens and ones

    def values(self) -> Sequence[int]:
        values: Sequence[int] = self.faces
        for _ in range(self.digits - 1):
            values = [value * 10 + face for value in values for face in self.faces]
        return values


_NAMED = {
    "%": Die("%", range(1, 101)),
    "f": Die("F", range(-1, 2)),
    "66": Die("66", range(1, 7), 2),
    "666": Die("666", range(1, 7), 3),
}


class Term(NamedTuple):
    """Some dice of one kind, of which the highest or lowest `keep` are added up and multiplied by `factor`."""

    count_of_dice: int
    die: Die
    keep: int
    highest: bool
    factor: int


class Expression(NamedTuple):
    text: str
    terms: tuple[Term, ...]
    constant: int


class Thrown(NamedTuple):
    total: int
    faces: tuple[int, ...]
    kept: tuple[bool, ...]


def parse(text: str) -> Expression:
    typed = " ".join(text.lower().translate(_SIGNS).split())
    terms: list[Term] = []
    parts: list[str] = []
    constant = position = 0
    while position < len(typed):
        found = re.compile(_TERM).match(typed, position)
        if not found or (parts and not found["sign"]):
            raise Refusal(f'Cannot read "{brief(text)}" as dice. Try 2d6+1, 4d6kh3, 2d6x10, d%, d66 or 4dF.')
        if len(parts) >= _MOST_TERMS:
            raise Refusal(f"That sum has over {_MOST_TERMS:,} parts. Roll fewer dice at a time.")
        position = found.end()
        sign = -1 if found["sign"] == "-" else 1
        factor = _number(found["before"] or "1") * _number(found["after"] or "1")
        if found["number"]:
            constant += sign * factor * _number(found["number"])
            spelt = str(_number(found["number"]))
        else:
            term, spelt = _term(found, sign * factor)
            terms.append(term)
        parts.append(("-" if sign < 0 else "+") + spelt + ("" if factor == 1 else f"x{_number(str(factor))}"))
    if not terms:
        raise Refusal("Name the dice to roll, as in d20, 2d6+1 or 4d6kh3.")
    if (needed := sum(term.count_of_dice * term.die.digits for term in terms)) > MOST_DICE:
        raise Refusal(f"That is {needed:,} dice, and the most in one roll is {MOST_DICE:,}.")
    return Expression("".join(parts).removeprefix("+"), tuple(terms), constant)


def _number(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    if len(digits) > 10 or int(digits) > LARGEST_NUMBER:
        raise Refusal(f"{brief(digits, 20)} is too large for a roll: numbers go up to {LARGEST_NUMBER:,}.")
    return int(digits)


def _term(found: re.Match[str], factor: int) -> tuple[Term, str]:
    count = _number(found["count"] or "1")
    if count == 0:
        raise Refusal("Roll at least one die, as in 1d6.")
    die = _NAMED.get(found["die"].lstrip("0"))
    if die is None:
        sides = _number(found["die"])
        if not 1 <= sides <= MOST_SIDES:
            raise Refusal(f"A die has from 1 to {MOST_SIDES:,} sides, not {sides:,}.")
        die = Die(str(sides), range(1, sides + 1))
    spelt = f"{count if found['count'] else ''}d{die.name}"
    if found["keep"] is None:
        return Term(count, die, count, True, factor), spelt
    keep = _number(found["keep"] or "1")
    if not 1 <= keep <= count:
        raise Refusal(f"Cannot keep {keep:,} of {counted(count, 'die', 'dice')}. Keep from 1 to {count:,}.")
    return Term(count, die, keep, found["end"] != "l", factor), f"{spelt}k{found['end'] or 'h'}{keep}"


def roll(expression: Expression, dice: Dice, faces: Sequence[int] | None = None) -> Thrown:
    """Roll the dice, or add up the `faces` of real ones."""
    thrown = [term.die for term in expression.terms for _ in range(term.count_of_dice * term.die.digits)]
    if faces is None:
        faces = [die.faces[dice.roll(len(die.faces)) - 1] for die in thrown]
    elif len(faces) != len(thrown):
        raise Refusal(f"{brief(expression.text)} takes {counted(len(thrown), 'face')}, not {len(faces):,}.")
    shown = tuple(_real(face, die) for face, die in zip(faces, thrown, strict=True))
    total = expression.constant
    kept: list[bool] = []
    unread = iter(shown)
    for count, die, keep, highest, factor in expression.terms:
        values = [sum(next(unread) * 10**place for place in reversed(range(die.digits))) for _ in range(count)]
        best = set(sorted(range(count), key=values.__getitem__, reverse=highest)[:keep])
        total += factor * sum(values[index] for index in best)
        kept += [index in best for index in range(count) for _ in range(die.digits)]
    return Thrown(total, shown, tuple(kept))


def _real(face: int, die: Die) -> int:
    if face == 0 and die.name == "%":
        return 100
    if face not in die.faces:
        which = f"Each die of a d{die.name}" if die.digits > 1 else f"A d{die.name}"
        raise Refusal(f"{which} shows {die.faces[0]} to {die.faces[-1]}, so it cannot show {face}.")
    return face


def ways(expression: Expression) -> dict[int, int]:
    """In how many ways each total comes up, lowest total first."""
    too_many = Refusal(f"{brief(expression.text)} has too many outcomes to work out. Use fewer or smaller dice.")
    totals = {expression.constant: 1}
    steps = 0
    for term in expression.terms:
        values = term.die.values()
        steps += len(values) if term.keep == term.count_of_dice else _steps_to_keep(term)
        if steps > _MOST_STEPS or len(values) > MOST_TOTALS:
            raise too_many
        parts = [dict.fromkeys(values, 1)] * term.keep if term.keep == term.count_of_dice else [_kept_ways(term)]
        for part in parts:
            steps += len(totals) * len(part)
            if steps > _MOST_STEPS:
                raise too_many
            added: Counter[int] = Counter()
            for total, before in totals.items():
                for value, times in part.items():
                    added[total + value * term.factor] += before * times
            totals = added
    if len(totals) > MOST_TOTALS:
        raise too_many
    return dict(sorted(totals.items()))


def _steps_to_keep(term: Term) -> int:
    values = term.die.values()
    sums = (term.keep - 1) * (values[-1] - values[0]) + 1
    return len(values) * term.count_of_dice * (term.count_of_dice + term.keep * sums)


def _kept_ways(term: Term) -> dict[int, int]:
    """Go through the values from best to worst, choosing how many of the dice show each."""
    values = sorted(term.die.values(), reverse=term.highest)
    sums: Counter[int] = Counter()
    partial = {(0, 0): 1}
    for worse, value in zip(reversed(range(len(values))), values, strict=True):
        following: Counter[tuple[int, int]] = Counter()
        for (placed, total), before in partial.items():
            left = term.count_of_dice - placed
            for showing in range(left + 1):
                times = before * comb(left, showing)
                if placed + showing < term.keep:
                    following[placed + showing, total + value * showing] += times
                elif times := times * worse ** (left - showing):
                    sums[total + value * (term.keep - placed)] += times
        partial = following
    return sums
