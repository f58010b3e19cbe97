"""Fights, rounds, and harm."""

import re
from typing import get_args

from oracle.commands.asking import question_and_modifiers
from oracle.commands.typed_foes import foes_in
from oracle.errors import Refusal
from oracle.framework.arguments import about, of_sheet, who_and_rest
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.names import fold
from oracle.parser import modifiers
from oracle.rules import aftermath, contests, fights, foes, rolls, stamina
from oracle.rules.contests import Modifiers
from oracle.rules.events import Contest, Harmed, Move
from oracle.rules.held import Holding
from oracle.rules.state import FightKind, State

_KIND = r"(?:^|(?<=[\s)]))#([^\W\d][\w-]*)"


def _possible_foes(context: Context, text: str) -> Offers:
    lead = text[: len(text) - len(text.rpartition(";")[2].lstrip())]
    state = context.state
    known = [(each.name, about(each)) for each in state.present if each.name != state.active and not each.out]
    known += [(each.name, "beaten before") for each in state.beaten]
    return [(lead + name, help) for name, help in [*known, *context.library.stat_lines("bestiary").items()]]


def _standing_foes(context: Context, _: str) -> Offers:
    return [(foe.name, foe.stats) for foe in context.state.foes if not foe.out]


@command(
    "/fight FOE[; FOE…] [#KIND]",
    "/fight Ninja (3)",
    "/fight ogre; goblins",
    "/fight 2 wolves",
    "/fight Imp: stamina 4, light weapon",
    "/fight Guards (2) #chase",
    offer=_possible_foes,
)
def fight(context: Context, text: str) -> None:
    """Start a fight, or add foes to it.

    A foe is a character, a stat line, or a name from the bestiary. One with clichés makes a cliché fight,
    and one with stamina a stamina fight; #dice or #stamina chooses. Anything can be a foe: a storm, a trial, a bridge.
    """
    if not (entering := foes_in(context, re.sub(_KIND, "", text))):
        raise Misused
    kinds = [fold(kind) for kind in re.findall(_KIND, text)]
    ways = [way for way in get_args(FightKind) if way in kinds]
    if len(ways) > 1:
        raise Refusal("A fight goes by #dice or by #stamina. Choose one.")
    fights.begin(context.turn, entering, [kind for kind in kinds if kind not in ways], next(iter(ways), None))
    way = "cliché dice" if fights.current(context.turn.state).kind == "dice" else "stamina"
    context.hint(way, f"Fought with {way}: /attack, /defend, /odds, /end")


@command(
    "/attack [FOE] [modifiers][: WORDS]",
    "/attack",
    "/attack Ninja @Swashbuckler +high-ground: I drive him to the rail",
    offer=_standing_foes,
    aliases=["a"],
    rolls=True,
)
def attack(context: Context, text: str) -> None:
    """Fight one round, as the attacker.

    Active foes answer in the same line. If you give real dice, each of their strikes waits for a /defend.
    """
    foes.require_nothing_owed(context.state)
    _roll(context, *round_in(context.state, "attack", text))


@command(
    "/defend [FOE] [unaware] [modifiers][: WORDS]",
    "/defend",
    "/defend ogre unaware: it comes from behind",
    offer=_standing_foes,
    aliases=["d"],
    rolls=True,
)
def defend(context: Context, text: str) -> None:
    """Fight one round, as the defender. With "unaware", a shield does not count."""
    _roll(context, *round_in(context.state, "defend", text))


@command("/end")
def end(context: Context, _: str) -> None:
    """Break off the fight."""
    if context.state.fight is None:
        raise Refusal("There is no fight to end. To leave the program, /quit.")
    fights.end(context.turn)


@command("/harm [@WHO] AMOUNT [CAUSE]", "/harm 3 a night in the snow", offer=of_sheet())
def harm(context: Context, text: str) -> None:
    """Lose stamina outright. Armour does not count."""
    who, rest = who_and_rest(context.state, text, r"\d+([\s:,].*)?")
    amount, cause = _amount_and_rest(rest)
    stamina.harm(context.turn, Harmed(stamina.direct(who, amount), cause))
    aftermath.follow(context.turn, Holding(context.turn))


@command("/risk AMOUNT QUESTION [modifiers]", "/risk 4 Do I clear the gap?", rolls=True)
def risk(context: Context, text: str) -> None:
    """Ask a question with stamina at stake: any No costs that much."""
    _roll(context, *risk_in(context.state, text))


def round_in(state: State, move: Move, text: str) -> tuple[Contest, Modifiers]:
    head, words = modifiers.split_words(text)
    foe, rest = modifiers.split_name(head)
    try:
        given = modifiers.parse(rest)
    except Refusal as error:
        raise Refusal(f'{error} The foe comes first, and your own words go after ": ".') from error
    return contests.fight_round(state, move, modifiers.unquoted(foe), words, given), given


def risk_in(state: State, text: str) -> tuple[Contest, Modifiers]:
    amount, question = _amount_and_rest(text)
    words, rest = question_and_modifiers(question)
    if not words:
        raise Misused
    given = modifiers.parse(rest)
    return contests.risk(state, stamina.checked_amount(amount), words, given), given


def _roll(context: Context, contest: Contest, given: Modifiers) -> None:
    if given.faces is None and re.search(r"\[[\d ,]+(\]\W+)?$", contest.words[-300:]):
        warning = "The dice were rolled for you, since real faces come last of all, as in [5]. You can /undo."
        context.warnings.append(warning)
    if contest.move != "risk" and (late := re.search(r"\s(@\w[\w ]*)$", contest.words[-100:])):
        context.hints.append(f"Modifiers go before the colon, so that did not count. To count it: /instead {late[1]}")
    rolls.roll(context.turn, contest, given.faces)
    holding = Holding(context.turn)
    if given.faces and contest.move == "attack" and context.state.foes_are_active:
        holding.dice[foes.REAL_DICE] = given.faces
    aftermath.follow(context.turn, holding)


def _amount_and_rest(text: str) -> tuple[int, str]:
    if not (found := re.fullmatch(r"(\d+)(?:[\s:,]+(.*))?", text)):
        raise Misused
    return modifiers.number(found[1]), found[2] or ""
