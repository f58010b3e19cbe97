"""Dice expressions such as 2d6+1, 4d6kh3 and d66: reading them, rolling them and their exact chances."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from math import comb
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.names import brief, counted
from oracle.rules.dice import Dice

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
LARGEST_NUMBER = 1_000_000_000
MOST_TOTALS = 100_000
MOST_EXPLOSIONS = 100  # extra dice, for each part of a sum
_MOST_TERMS = 1_000
_MOST_STEPS = 1_000_000

_TERM = r"""(?x)
    (?P<sign>[+-]?) [ ]? (?: (?P<before>[0-9]+) [ ]? x [ ]? )?
    (?: (?P<count>[0-9]*) [ ]? [dw] [ ]? (?P<die>[0-9]+|%|f) (?P<explodes>!?)
        (?: [ ]? (?P<end>k[hl]?|d[hl]) [ ]? (?P<some>[0-9]*) )?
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
    explodes: bool = False  # each die that shows its highest face brings another
    drops: bool = False  # it says how many to leave out, so an explosion adds to those kept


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
    # Other rollers write a negative modifier as 1d8+-2.
    typed = re.sub(r"(?<=.)([-+]) ?([-+])", lambda signs: "+" if signs[1] == signs[2] else "-", typed)
    terms: list[Term] = []
    parts: list[str] = []
    constant = position = 0
    while position < len(typed):
        found = re.compile(_TERM).match(typed, position)
        if not found or (parts and not found["sign"]):
            raise Refusal(f'Cannot read "{brief(text)}" as dice. Try 2d6+1, 4d6kh3, 3d6!, 2d6x10, d%, d66 or 4dF.')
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


def with_label(text: str) -> tuple[Expression, str]:
    """The dice, and what they are for, as in "1d20+5 stealth". A label never hides a slip in the dice."""
    starts = [found.start() for found in re.finditer(r"(?<=[\s:])(?=[^\W\d_]|[#(\"“])", text[:200])]
    for at in (len(text), *reversed(starts)):
        dice, label = text[:at].rstrip(": "), " ".join(text[at:].split())
        if not re.search(r"(?i)^(?:[kd][hl]?|[wx]) ?[0-9%]|[-+−] ?[0-9]+$|\b[0-9]*d[0-9]+$", label):
            with suppress(Refusal):
                return parse(dice), label
    return parse(text), ""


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
    explodes, end = bool(found["explodes"]), found["end"]
    if explodes and (die.digits > 1 or die.name in ("1", "F")):
        raise Refusal(f"A d{die.name} cannot explode. Take off the !, or roll a die such as d6.")
    spelt = f"{count if found['count'] else ''}d{die.name}{found['explodes']}"
    if end is None:
        return Term(count, die, count, True, factor, explodes, drops=True), spelt
    some, drops = _number(found["some"] or "1"), end[0] == "d"
    keep, verb = count - some if drops else some, "drop" if drops else "keep"
    if not (some and 1 <= keep <= count):
        way_out = f"{verb.capitalize()} from 1 to {count - drops:,}." if count > drops else "Roll more."
        raise Refusal(f"Cannot {verb} {some:,} of {counted(count, 'die', 'dice')}. {way_out}")
    end = "kh" if end == "k" else end
    return Term(count, die, keep, end in ("kh", "dl"), factor, explodes, drops), f"{spelt}{end}{some}"


def roll(expression: Expression, dice: Dice, faces: Sequence[int] | None = None) -> Thrown:
    """Roll the dice, or add up the `faces` of real ones. Those of an explosion follow the rest of their kind."""
    given, shown, kept, total = iter(faces or ()), list[int](), list[bool](), expression.constant
    if faces is not None and not any(term.explodes for term in expression.terms):
        # Someone who types [35] for a d66 is better told the count than that no die shows 35.
        _require_count(expression, sum(term.count_of_dice * term.die.digits for term in expression.terms), faces)

    def throw(die: Die) -> int:
        # A face that is lacking counts as the lowest, so that the refusal can say how many are needed.
        face = die.faces[dice.roll(len(die.faces)) - 1] if faces is None else next(given, die.faces[0])
        shown.append(_real(face, die))
        return shown[-1]

    def value_of(die: Die) -> int:
        digits = [throw(die) for _ in range(die.digits)]
        return sum(face * 10**place for place, face in enumerate(reversed(digits)))

    for term in expression.terms:
        values = _values(term, value_of)
        keep = term.keep + len(values) - term.count_of_dice if term.drops else term.keep
        best = set(sorted(range(len(values)), key=values.__getitem__, reverse=term.highest)[:keep])
        total += term.factor * sum(values[index] for index in best)
        kept += [index in best for index in range(len(values)) for _ in range(term.die.digits)]
    if faces is not None:
        _require_count(expression, len(shown), faces)
    return Thrown(total, tuple(shown), tuple(kept))


def _require_count(expression: Expression, needed: int, faces: Sequence[int]) -> None:
    if len(faces) != needed:
        more = " Each die that explodes needs one more." if "!" in expression.text else ""
        raise Refusal(f"{brief(expression.text)} takes {counted(needed, 'face')}, not {len(faces):,}.{more}")


def _values(term: Term, value_of: Callable[[Die], int]) -> list[int]:
    values = [value_of(term.die) for _ in range(term.count_of_dice)]
    # The list grows as it is read, so a new die can explode in its turn.
    explosions = (each for each in values if term.explodes and each == term.die.faces[-1])
    for _ in islice(explosions, MOST_EXPLOSIONS):
        values.append(value_of(term.die))
    return values


def _real(face: int, die: Die) -> int:
    """A d10 shows 0 for 10, and a pair of them 00 for 100."""
    if face == 0 and die.name in ("%", "100", "10"):
        return die.faces[-1]
    if face not in die.faces:
        which = f"Each die of a d{die.name}" if die.digits > 1 else f"A d{die.name}"
        raise Refusal(f"{which} shows {die.faces[0]} to {die.faces[-1]}, so it cannot show {face}.")
    return face


def ways(expression: Expression) -> dict[int, int]:
    """In how many ways each total comes up, lowest total first."""
    too_many = Refusal(f"{brief(expression.text)} has too many outcomes to work out. Use fewer or smaller dice.")
    if any(term.explodes for term in expression.terms):
        raise Refusal(f"{brief(expression.text)} explodes, so it has no highest total. Take off the !.")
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
