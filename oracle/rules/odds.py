"""Exact chances, from the same rules that the rolls use."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from oracle.rules import contests, stamina
from oracle.rules.chart import FACES, OUTCOMES, Outcome, is_yes, outcome_of
from oracle.rules.cliche_fights import dice_lost
from oracle.rules.events import Blow, Contest
from oracle.rules.pool import Pool, kept, pool_for
from oracle.rules.state import State

# Hits needed × dice in the pool. Past this, the fractions have too many digits to give at once.
LONGEST_FIGHT = 6_000


class FightOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    draw: Fraction


@cache
def ways(pool: Pool, chart: str) -> dict[Outcome, int]:
    """In how many of the 6 ** size throws each outcome comes."""
    found = {}
    for face in FACES[chart]:
        # This face counts when it shows and every other die is it, or would lose to it.
        beaten = len([other for other in FACES[chart] if kept((other, face), pool.keeps, chart) == 1])
        found[outcome_of(face, chart)] = (beaten + 1) ** pool.size - beaten**pool.size
    return found


def chances(state: State, contest: Contest) -> dict[Outcome, Fraction]:
    """The asker's chances. They are the same whoever rolls, since the other side's pool and outcome are mirrored."""
    pool = contests.pool(state, contest)
    return {outcome: Fraction(ways(pool, state.settings.chart)[outcome], 6**pool.size) for outcome in OUTCOMES}


def chance_of_yes(state: State, contest: Contest) -> Fraction:
    return sum((chance for outcome, chance in chances(state, contest).items() if is_yes(outcome)), Fraction())


def cliche_fight(state: State, attack: Contest) -> FightOdds:
    """The fight's odds, with the same cliché and modifiers to the end, and no helpers."""
    assert attack.asker and attack.opponent
    settings = state.settings
    # Every chance is a whole number over a power of six, kept as that pair: Fractions would be far slower here.
    reach = {(attack.asker.dice, attack.opponent.dice): (1, 0)}
    for own in range(attack.asker.dice, 0, -1):
        for theirs in range(attack.opponent.dice, 0, -1):
            count, power = reach.pop((own, theirs), (0, 0))
            pool = pool_for(own - theirs + attack.bonus, settings)
            steps: Counter[tuple[int, int]] = Counter()
            for outcome, throws in ways(pool, settings.chart).items():
                mine, foes = dice_lost(outcome, settings.twist_dice == "on")
                steps[max(0, own - mine), max(0, theirs - foes)] += throws
            for step, throws in steps.items():
                reach[step] = _added(reach.get(step, (0, power)), (count * throws, power + pool.size))
    ends = {step: Fraction(count, 6**power) for step, (count, power) in reach.items()}
    win = sum((chance for (own, theirs), chance in ends.items() if own and not theirs), Fraction())
    draw = ends.get((0, 0), Fraction())
    return FightOdds(win, 1 - win - draw, draw)


def stamina_fight(state: State, attack: Contest) -> FightOdds | None:
    """Attack and defence in turn, each settled the plain way. None if the fight is too long to work out."""
    assert attack.asker and attack.asker.name
    needed = _hits_to_fell(stamina.blow_in(state, attack))
    can_be_hurt = state.characters[attack.asker.name].stamina is not None
    borne = _hits_to_fell(stamina.blow_in(state, attack._replace(move="defend"))) if can_be_hurt else None
    if needed is None or borne is None:
        win, lose = Fraction(0 if needed is None else 1), Fraction(0 if borne is None else 1)
        return FightOdds(win, lose, 1 - win - lose)
    if (needed + borne) * contests.pool(state, attack).size > LONGEST_FIGHT:
        return None
    win = _first_to(needed, borne, chance_of_yes(state, attack))
    return FightOdds(win, 1 - win, Fraction())


def _first_to(needed: int, borne: int, yes: Fraction) -> Fraction:
    """The chance of landing `needed` hits before taking `borne`, attacking first.

    A defence follows every attack but the last. Those after a hit wound binomially; the misses before each hit
    give wounds that are geometric, and so negative binomial in all.
    """
    no = 1 - yes
    wound = no * no / (1 - no * yes)
    misses = list(accumulate(comb(needed - 1 + k, k) * wound**k for k in range(borne)))
    total = sum(
        (comb(needed - 1, k) * no**k * yes ** (needed - 1 - k) * misses[-1 - k] for k in range(min(needed, borne))),
        Fraction(),
    )
    return total * (1 - wound) ** needed


def _hits_to_fell(blow: Blow) -> int | None:
    each = stamina.loss(blow)
    return -(-blow.stamina.left // each) if each else None


def _added(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    power = max(one[1], other[1])
    return one[0] * 6 ** (power - one[1]) + other[0] * 6 ** (power - other[1]), power
