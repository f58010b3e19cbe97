"""Conditions, healing, rest, and the fresh start of a new scene."""

from oracle.errors import Cause, Refusal
from oracle.names import exact, pick
from oracle.rules import characters, fights, stamina
from oracle.rules import events as e
from oracle.rules.state import Character, Condition, Severity
from oracle.rules.turn import Turn


def give_condition(turn: Turn, who: Character, name: str, severity: Severity, good: bool = False) -> None:
    """Naming a condition again changes how bad it is."""
    had = {each.name: each for each in who.conditions}
    old = had.get(exact(characters.checked_name(name), had) or "")
    if old and old.cliche:
        raise Refusal(f"{who.name} is {old.name} from a lost {old.cliche} die, and stays so until that die is back.")
    if old and old.severity == severity:
        raise Refusal(f"{who.name} is already {old.name} ({severity}).")
    turn.happens(
        e.ConditionGained(who.name, Condition(old.name if old else name, severity, good=good or bool(old and old.good)))
    )


def clear(turn: Turn, who: Character, typed: str) -> None:
    """A condition that stands for a lost die takes that die back with it."""
    had = {each.name: each for each in who.conditions}
    condition = had[pick(typed, had, f"{who.name} has no condition")]
    if condition.cliche and any(each.name == condition.cliche for each in who.cliches):
        turn.happens(e.DieRegained(who.name, condition.cliche, who.cliche(condition.cliche).left + 1, condition.name))
    else:
        turn.happens(e.ConditionCleared(who.name, condition.name))


def heal_stamina(turn: Turn, who: Character, amount: int) -> None:
    start, left = fights.require_stamina(who)
    if left == start:
        raise Refusal(f"{who.name} has all {start} stamina, and healing never passes that.")
    gained = min(stamina.checked_amount(amount), start - left)
    turn.happens(e.StaminaRegained(who.name, gained, left + gained))


def heal_cliche(turn: Turn, who: Character, typed: str) -> None:
    cliche = characters.find_cliche(who, typed)
    if cliche.left == cliche.dice:
        raise Refusal(f"{who.name}'s {cliche} has all its dice, and healing never passes that.", Cause("all-dice-left"))
    _regain_die(turn, who.name, cliche.name)


def rest(turn: Turn, who: Character) -> None:
    if turn.state.fight:
        raise Refusal("Nobody can rest during a fight.", Cause("in-a-fight"))
    turn.happens(e.Rested(who.name))
    for cliche in who.cliches:
        for _ in range(cliche.dice - cliche.left):
            _regain_die(turn, who.name, cliche.name)
    if who.stamina and who.stamina.left < who.stamina.start:
        heal_stamina(turn, who, who.stamina.start)
    _clear_all(turn, who.name, ("minor", "moderate"))


def new_scene(turn: Turn, title: str) -> None:
    if turn.state.fight:
        fights.end(turn)
    turn.happens(e.SceneBegan(turn.state.scenes + 1, title))
    for who in turn.state.present:
        if who.role == "foe":
            turn.happens(e.Forgotten(who.name))
            continue
        if who.out:
            turn.happens(e.CameBack(who.name))
        if who.spent:
            heal_stamina(turn, who, 1)
        for cliche in who.cliches:
            if not cliche.left:
                _regain_die(turn, who.name, cliche.name)
        _clear_all(turn, who.name, ("minor",))


def _regain_die(turn: Turn, name: str, cliche: str) -> None:
    who = turn.sheet(name)
    oldest = next((each.name for each in who.conditions if each.cliche == cliche), None)
    turn.happens(e.DieRegained(name, cliche, who.cliche(cliche).left + 1, oldest))


def _clear_all(turn: Turn, name: str, severities: tuple[Severity, ...]) -> None:
    for condition in turn.sheet(name).conditions:
        if condition.severity in severities:
            turn.happens(e.ConditionCleared(name, condition.name))
