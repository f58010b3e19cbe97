"""Questions, and their odds."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Misused, command
from oracle.framework.reply import Reply, Styled, lines
from oracle.framework.ways_out import explained
from oracle.names import QUOTES
from oracle.narration.wording import basis, pool_text
from oracle.parser import line, modifiers
from oracle.rules import aftermath, contests, odds, rolls
from oracle.rules.chart import is_yes
from oracle.rules.events import Contest, Picked, Wondered
from oracle.rules.held import Holding
from oracle.rules.state import State
from oracle.rules.turn import cast_for, scene_tags
from oracle.tables import draw
from oracle.tables.model import OPEN_ANSWER
from oracle.tables.topics.details import PROMPT_TABLES

_LONGEST_BAR = 20  # columns, for the likeliest outcome


def closed_question(context: Context, words: str, rest: str) -> None:
    try:
        given = modifiers.parse(rest)
        contest = contests.question(context.state, words, given)
    except Refusal as error:
        if context.line.lstrip().startswith("/"):
            raise
        raise Refusal(f"{explained(error)}\n{line.AS_PROSE}") from error
    rolls.roll(context.turn, contest, given.faces)
    aftermath.follow(context.turn, Holding(context.turn))
    if re.search(rf"(?i)\s{re.escape(context.phrase('or'))}\s(?!not\b)", words):
        context.hint("pick", "Yes is for the first. To choose between things: /pick friend or foe")


def open_question(context: Context, words: str) -> None:
    context.turn.happens(open_answer(context, words))
    context.hint("open", "An idea to think with. Tab draws another, and /ask rolls for Yes or No.")


def open_answer(context: Context, words: str, last: Wondered | None = None) -> Wondered:
    """An answer of the question's kind, or else two prompt words. After `last`, it is from the next topic."""
    cast, tables = cast_for(context.state), context.tables
    topics = tables.topics(words, OPEN_ANSWER, cast)
    topic = rolls.next_topic(topics, last.topic) if last else next(iter(topics), None)
    if topic and (drawn := tables.draw_on(topic, words, OPEN_ANSWER, cast, scene_tags(context.state, acting=False))):
        return Wondered(words, drawn.text, topic, drawn.person or (drawn.text if topic.startswith("who") else ""))
    prompts = (
        draw.roll(context.library, table, context.dice, cast=cast, decks=tables.decks) for table in PROMPT_TABLES
    )
    return Wondered(words, " · ".join(each.text for each in prompts))


def question_and_modifiers(text: str) -> tuple[str, str]:
    """The words and the modifiers, for a command that is a question whether or not it has a question mark."""
    words, rest = line.split_question(text)
    return line.with_odds_last(words, rest) if words else modifiers.split_name(text)


@command("/ask QUESTION [modifiers]", "/ask Who would dare?", rolls=True)
def ask(context: Context, text: str) -> None:
    """Roll for Yes or No, whatever the question starts with."""
    words, rest = question_and_modifiers(text)
    if not words:
        raise Misused
    closed_question(context, words, rest)


@command("/open QUESTION", "/open Is there anything odd, here?")
def open_(context: Context, text: str) -> None:
    """Get an idea and no roll, whatever the question starts with."""
    if not text:
        raise Misused
    open_question(context, text)


@command("/pick THIS, THAT[, …] [[FACE]]", "/pick the road, the canal", "/pick friend or foe [2]")
def pick(context: Context, text: str) -> None:
    """Choose one of several, with commas or "or" between them. A real die's face counts from the first."""
    listed, faces = modifiers.split_faces(text)
    joint = rf"(?i)(?:^|\s)(?:or|{re.escape(context.phrase('or'))})\s"
    *firsts, last = modifiers.split_at(",", listed.rstrip("?？ "))
    # With commas, only the last "or" joins options: "a bed or two, the barn or the ditch" has three.
    lasts = [last] if last[:1] in QUOTES and last.count('"') == 2 and last[-1] in QUOTES else re.split(joint, last)
    options = tuple(filter(None, map(modifiers.unquoted, [*firsts, *lasts])))
    if len(options) < 2:
        raise Misused
    shown = modifiers.faces_in(faces) if faces else (context.dice.roll(len(options)),)
    if len(shown) != 1 or not 1 <= shown[0] <= len(options):
        raise Refusal(f"There are {len(options)} to pick from, so give one face from 1 to {len(options)}.")
    context.turn.happens(Picked(options, shown[0], options[shown[0] - 1]))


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
