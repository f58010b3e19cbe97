"""Conditions and recovery."""

from functools import partial
from typing import cast

from oracle.framework.arguments import cliches, of_sheet, people, someone, who_and_rest
from oracle.framework.context import Context
from oracle.framework.drawing import GOOD_CONDITIONS
from oracle.framework.registry import Offers, command
from oracle.names import exact, pick
from oracle.parser.modifiers import number, split_at, unquoted
from oracle.rules import recovery
from oracle.rules.state import Severity

_LASTS: dict[Severity, str] = {
    "minor": "until the scene ends",
    "moderate": "until rest or /clear",
    "major": "until /clear",
}


def _conditions(context: Context, text: str) -> Offers:
    if ":" in text:
        return [(f"{text.partition(':')[0]}: {severity}", lasts) for severity, lasts in _LASTS.items()]
    offers = [(name, "") for name in context.library.texts("conditions") if "<" not in name]
    return of_sheet(lambda *_: offers)(context, text)


@command(
    "/condition [@WHO] NAME[: minor|moderate|major]",
    "/condition Soaked",
    "/condition Broken arm: major",
    offer=_conditions,
)
def condition(context: Context, text: str) -> None:
    """Put a condition on a sheet. It is minor unless you say.

    A minor one lasts until the scene ends, a moderate one until rest, and a major one until /clear.
    A condition changes a roll only when you invoke it, as in -soaked.
    """
    who, rest = who_and_rest(context.state, text, "[^:].*")
    name, *severity = split_at(":", rest, 1)
    chosen = pick(severity[0], _LASTS, "A condition cannot be") if any(severity) else "minor"
    good = exact(unquoted(name), context.library.texts(GOOD_CONDITIONS)) is not None
    recovery.give_condition(context.turn, who, unquoted(name), cast(Severity, chosen), good)


@command(
    "/clear [@WHO] NAME",
    "/clear Broken arm",
    offer=of_sheet(lambda _, who: [(each.name, each.severity) for each in who.conditions]),
)
def clear(context: Context, text: str) -> None:
    """Clear a condition. One that stands for a lost die brings the die back."""
    recovery.clear(context.turn, *who_and_rest(context.state, text))


@command("/heal [@WHO] AMOUNT|CLICHÉ", "/heal 3", "/heal Swashbuckler", offer=of_sheet(cliches))
def heal(context: Context, text: str) -> None:
    """Get back some stamina, or one die of a cliché."""
    who, what = who_and_rest(context.state, text)
    if what.isdecimal():
        recovery.heal_stamina(context.turn, who, number(what))
    else:
        recovery.heal_cliche(context.turn, who, what)


@command("/rest [@WHO]", "/rest", offer=partial(people, form="@{}"))
def rest(context: Context, text: str) -> None:
    """Restore all dice and stamina, and clear all but major conditions."""
    recovery.rest(context.turn, someone(context.state, text))
