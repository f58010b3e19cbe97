"""The odds of a roll, and of a fight."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from oracle.framework.context import Context
from oracle.framework.registry import command
from oracle.framework.reply import Reply, Styled, lines
from oracle.narration.wording import basis, pool_text
from oracle.parser import line, modifiers
from oracle.rules import contests, odds
from oracle.rules.chart import is_yes
from oracle.rules.events import Contest
from oracle.rules.state import State

_LONGEST_BAR = 20  # columns, for the likeliest outcome


@command("/odds [modifiers]", "/odds likely", "/odds @Swashbuckler vs 3", writes=False, rolls=True)
def odds_(context: Context, text: str) -> Reply:
    """Show the exact chance of each answer, and of winning the fight.

    In a fight it is for the next attack, and can name the foe. With "vs" it is for that single roll.
    """
    state, phrase = context.state, context.phrase
    contest = contest_for_odds(state, text)
    chances = odds.chances(state, contest)
    pool = pool_text(contests.pool(state, contest), phrase)
    rows: list[str | Styled] = [[("faint", f"{basis(contest, phrase)}, {pool}")]]
    for outcome, chance in chances.items():
        bar = "█" * round(_LONGEST_BAR * chance / max(chances.values())) or "▏"
        style = "yes" if is_yes(outcome) else "no"
        answer = phrase(f"answers.{outcome}")
        rows.append([("", f"{answer:<10}{percent(chance):>7} "), (style, bar), ("faint", _short(chance))])
    rows.append(f"Any Yes: {percent(odds.chance_of_yes(state, contest))}")
    fight_rows, fight_fields = _fight_odds(state, contest)
    exact = {name: _exact(each) for name, each in chances.items()}
    return Reply(lines([*rows, *fight_rows]), odds=exact, **fight_fields)


def contest_for_odds(state: State, text: str) -> Contest:
    question, rest = line.with_odds_last(*line.split_question(text))
    if question:
        return contests.question(state, question, modifiers.parse(rest))
    foe, rest = modifiers.split_name(text) if state.fight else ("", text)
    given = modifiers.parse(rest)
    if state.fight and given.versus is None:
        return contests.fight_round(state, "attack", foe, "", given)
    return contests.question(state, "", given)


def percent(chance: Fraction, places: int = 1) -> str:
    """Rounding never makes a chance look certain or impossible."""
    step = Fraction(1, 10**places)
    if 0 < chance * 100 < step:
        return f"<{float(step):g}%"
    if 100 - step < chance * 100 < 100:
        return f">{float(100 - step):g}%"
    return f"{float(chance) * 100:.{places}f}%"


def _fight_odds(state: State, contest: Contest) -> tuple[list[str | Styled], dict[str, Any]]:
    if not (state.fight and contest.move == "attack"):
        return [], {}
    if sum(not foe.out for foe in state.foes) > 1:
        return [[("hint", "The chance of winning is given once one foe is left standing.")]], {}
    assumed = "This assumes the same cliché and modifiers to the end, and no helpers"
    contest = contest._replace(tactic=0)
    if state.fight.kind == "dice":
        ends: odds.FightOdds | None = odds.cliche_fight(state, contest)
    else:
        ends, assumed = odds.stamina_fight(state, contest), f"{assumed}; attack and defence in turn, and no /instead"
    if state.foes_are_active:
        assumed += ". It leaves out tactics and morale"
    if ends is None:
        return [[("hint", "This fight is too long for its odds to be worked out exactly.")]], {}
    shown = " · ".join(f"{name} {percent(each)}" for name, each in ends._asdict().items() if each or name != "draw")
    fields = {name: _exact(each) for name, each in ends._asdict().items()}
    return [[("result", f"The fight: {shown}")], [("hint", f"{assumed}.")]], fields


def _exact(chance: Fraction) -> str:
    # Python refuses to print an int of over 4,300 digits, but not a Decimal.
    top, bottom = (format(Decimal(each), "f") for each in chance.as_integer_ratio())
    return top if bottom == "1" else f"{top}/{bottom}"


def _short(chance: Fraction) -> str:
    return f" {chance}" if chance.denominator < 10**6 else ""
