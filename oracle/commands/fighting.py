"""Fights, rounds, and harm."""

import re
from collections.abc import Sequence

from oracle.commands.asking import question_and_modifiers
from oracle.errors import Refusal
from oracle.framework.arguments import about, of_sheet, who_and_rest
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.names import exact, fold, matches, pick
from oracle.parser import modifiers, stat_lines
from oracle.rules import characters, contests, fights, rolls, stamina
from oracle.rules.characters import Stats
from oracle.rules.contests import Modifiers
from oracle.rules.events import Contest, Harmed, Move
from oracle.rules.fights import Foe
from oracle.rules.state import State

_KIND = r"(?:^|(?<=[\s)]))#([^\W\d][\w-]*)"


def _possible_foes(context: Context, text: str) -> Offers:
    lead = text[: len(text) - len(text.rpartition(";")[2].lstrip())]
    state = context.state
    known = [(each.name, about(each)) for each in state.present if each.name != state.active and not each.out]
    return [(lead + name, help) for name, help in [*known, *context.library.stat_lines("bestiary").items()]]


def _standing_foes(context: Context, _: str) -> Offers:
    return [(foe.name, foe.stats) for foe in context.state.foes if not foe.out]


@command(
    "/fight FOE[; FOE…] [#KIND]",
    "/fight Ninja (3)",
    "/fight ogre; goblins",
    "/fight Imp: stamina 4, light weapon",
    "/fight Guards (2) #chase",
    offer=_possible_foes,
)
def fight(context: Context, text: str) -> None:
    """Start a fight, or add foes to it.

    A foe is a character, a stat line, or a name from the bestiary. One with clichés makes a cliché fight,
    and one with stamina a stamina fight. Anything can be a foe: a storm, a trial, a rotten bridge.
    """
    foes: list[Foe] = []
    for typed in filter(None, modifiers.split_at(";", re.sub(_KIND, "", text))):
        foes.append(_foe(context, typed.removeprefix("@"), foes))
    if not foes:
        raise Misused
    fights.begin(context.turn, foes, [fold(kind) for kind in re.findall(_KIND, text)])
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
    """Fight one round, as the attacker."""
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
    rolls.roll(context.turn, contest, given.faces)


def _amount_and_rest(text: str) -> tuple[int, str]:
    if not (found := re.fullmatch(r"(\d+)(?:[\s:,]+(.*))?", text)):
        raise Misused
    return modifiers.number(found[1]), found[2] or ""


def _foe(context: Context, typed: str, others: Sequence[Foe]) -> Foe:
    name, stats = stat_lines.named_stats(typed, context.armoury)
    if stats:
        if ":" not in typed:
            _check_bare_cliche(context, name, stats)
        return Foe(name, stats)
    state, bestiary = context.state, context.library.stat_lines("bestiary")
    people = [each.name for each in state.present]
    beast = exact(name, bestiary)
    if not (beast or exact(name, people)):
        way_out = f"Give a stat line, as in /fight {name[:40]} (3) or /fight {name[:40]}: stamina 6"
        if "," in name:
            raise Refusal(f"Put a semicolon between foes: /fight {name[:100].replace(',', ';')}")
        candidates = people if matches(name, people) else [*people, *bestiary]
        name = pick(name, candidates, "The cast and the bestiary have no", way_out)
        beast = exact(name, bestiary)
    if known := state.characters.get(exact(name, people) or ""):
        busy = known.out or known in state.foes or exact(known.name, (each.name for each in others))
        # A second orc comes from the bestiary; so do the numbers of someone who has none.
        if not (beast and known.role != "player" and (busy or not (known.cliches or known.stamina))):
            return Foe(known.name)
    assert beast
    try:
        return Foe(beast[:1].upper() + beast[1:], stat_lines.stats(bestiary[beast], context.armoury))
    except Refusal as error:
        raise Refusal(f"The bestiary's {beast} cannot be read. {error}") from error


def _check_bare_cliche(context: Context, name: str, stats: Stats) -> None:
    """ "Ninja (3)" is a name and a cliché at once, which is not what is meant of someone with other clichés."""
    known = characters.named(context.state, name)
    kept = known and known.role in ("player", "npc")
    if known and kept and known.cliches and not exact(name, (each.name for each in known.cliches)):
        restated = f"{known.name}: {known.cliches[0].name} ({stats.cliches[0][1]})"
        raise Refusal(f"{known.name} has clichés already. Say /fight {known.name}, or /fight {restated}")
    if (count := len(stats.cliches)) > 1:
        context.warnings.append(f"{name} is one foe with {count} clichés. Several foes have ; between them.")
