"""The foes that a /fight line names: characters, stat lines, the bestiary's, beaten ones, and several of a kind."""

import re
from collections.abc import Sequence
from itertools import count, islice

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.names import exact, matches, pick, singulars
from oracle.parser import modifiers, stat_lines
from oracle.rules import characters
from oracle.rules.characters import Stats
from oracle.rules.fights import Foe

MOST_OF_A_KIND = 20


def foes_in(context: Context, text: str) -> list[Foe]:
    foes: list[Foe] = []
    for typed in filter(None, modifiers.split_at(";", text)):
        try:
            foes.append(_foe(context, typed.removeprefix("@"), foes))
        except Refusal:
            # A number is a count only where it cannot be part of a name, as it is in "3 Musketeers (3)".
            if not (found := re.fullmatch(r"(?i)(\d+) ?[x×]? (.+)|(.+?) ?[x×] ?(\d+)", typed)):
                raise
            foes += _several(context, modifiers.number(found[1] or found[4]), found[2] or found[3], foes)
    return foes


def _several(context: Context, number: int, typed: str, others: Sequence[Foe]) -> list[Foe]:
    if not 1 <= number <= MOST_OF_A_KIND:
        raise Refusal(f"A fight takes from 1 to {MOST_OF_A_KIND} of a kind, not {number:,}. A crowd can be one foe.")
    kinds = [*context.library.stat_lines("bestiary"), *(each.name for each in context.state.beaten)]
    one = next(filter(None, (exact(each, kinds) for each in singulars(typed))), typed)
    name, stats = _foe(context, one, others)
    if stats is None:
        stats = characters.stats_of(context.state.characters[name])
    taken = [*context.state.characters, *(each.name for each in others)]
    free = (numbered for at in count(1) if not exact(numbered := f"{name[:1].upper()}{name[1:]} {at}", taken))
    return [Foe(each, stats) for each in islice(free, number)]


def _foe(context: Context, typed: str, others: Sequence[Foe]) -> Foe:
    name, stats = stat_lines.named_stats(typed, context.armoury)
    if stats:
        if ":" not in typed:
            _check_bare_cliche(context, name, stats)
        return Foe(name, stats)
    state, bestiary = context.state, context.library.stat_lines("bestiary")
    people = [each.name for each in state.present]
    beast, beaten = exact(name, bestiary), {each.name: each for each in state.beaten}
    if (back := matches(name, beaten)[:1]) and not matches(name, people) and (exact(name, back) or not beast):
        return Foe(back[0], characters.stats_of(beaten[back[0]]))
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
