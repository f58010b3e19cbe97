"""Losing stamina: in a round, to a risk, or to plain harm."""

from oracle.errors import Refusal
from oracle.rules import fights, gear
from oracle.rules.characters import MOST_STAMINA
from oracle.rules.chart import Outcome, is_yes
from oracle.rules.events import Blow, ConditionGained, Contest, Harmed, Move, StaminaLost, Swap, TakenOut
from oracle.rules.state import Character, Condition, Severity, Stamina, State
from oracle.rules.turn import Turn, scene_tags


def hits(move: Move, outcome: Outcome) -> bool:
    """An attack hits on any Yes; a defence or a risk lets the harm through on any No."""
    return is_yes(outcome) == (move == "attack")


def swap_for(outcome: Outcome) -> Swap | None:
    """What the detail of a hit may be swapped for."""
    return "double" if outcome.endswith("and") else "graze" if outcome.endswith("but") else None


def loss(blow: Blow) -> int:
    """Doubling comes first, then armour and shield, then a graze."""
    through = max(0, blow.force * (2 if blow.swap == "double" else 1) - blow.stopped)
    return min(1, through) if blow.swap == "graze" else through


def damage(blow: Blow | None) -> int:
    """The stamina really at stake: none on a miss, or when a condition is taken instead."""
    return loss(blow) if blow and not blow.condition else 0


def severity(loss: int, stamina: Stamina) -> Severity:
    """How bad a condition is when it is taken in place of `loss`."""
    if loss >= stamina.left or 2 * loss > stamina.start:
        return "major"
    return "moderate" if 4 * loss > stamina.start else "minor"


def blow_in(state: State, contest: Contest) -> Blow:
    """The blow that lands if this roll hits."""
    assert contest.asker and contest.asker.name
    asker = state.characters[contest.asker.name]
    if contest.move == "risk":
        return direct(asker, contest.threat)
    assert contest.opponent and contest.opponent.name
    foe = state.characters[contest.opponent.name]
    striker, target = (asker, foe) if contest.move == "attack" else (foe, asker)
    return direct(target, gear.damage(striker))._replace(stopped=gear.protection(target, contest.unaware))


def direct(who: Character, amount: int) -> Blow:
    """Harm that armour and shields do nothing against."""
    return Blow(who.name, checked_amount(amount), 0, fights.require_stamina(who), who.role == "player")


def checked_amount(amount: int) -> int:
    if not 1 <= amount <= MOST_STAMINA:
        raise Refusal(f"An amount of stamina goes from 1 to {MOST_STAMINA:,}, not {amount:,}.")
    return amount


def harm(turn: Turn, harmed: Harmed) -> None:
    if not harmed.blow.stamina.left:
        raise Refusal(f"{harmed.blow.who} has no stamina left to lose.")
    turn.happens(harmed)
    land(turn, harmed.blow)
    fights.end_if_decided(turn)


def land(turn: Turn, blow: Blow) -> None:
    amount = loss(blow)
    if blow.condition:
        turn.happens(ConditionGained(blow.who, Condition(blow.condition, severity(amount, blow.stamina)), amount))
        return
    left = max(0, blow.stamina.left - amount)
    turn.happens(StaminaLost(blow.who, amount, left))
    if not left:
        tags = scene_tags(turn.state, acting=True)
        scar = turn.new_condition("taken-out", blow.who, tags, "badly-hurt") if blow.player else None
        turn.happens(TakenOut(blow.who, scar))
