"""Characters and their sheets."""

import re
from functools import partial

from oracle.errors import Refusal
from oracle.framework.arguments import about, cliches, of_sheet, people, someone, who_and_rest
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply, Styled, lines
from oracle.names import brief, exact, matches, nearest, with_word
from oracle.narration.wording import is_many
from oracle.parser import stat_lines
from oracle.parser.modifiers import number, split_at, unquoted
from oracle.rules import characters
from oracle.rules.characters import Stats
from oracle.rules.events import ClicheChanged, Counted, Noted
from oracle.rules.state import Character

_ROLES = {"player": "player character", "npc": "in the cast", "foe": "a foe of this scene", "retired": "retired"}


def _players(context: Context, _: str) -> Offers:
    return [(each.name, each.stats) for each in context.state.players]


def _others(context: Context, _: str) -> Offers:
    return [(each.name, about(each)) for each in context.state.present if each.role != "player"]


def _named_stats(context: Context, text: str) -> tuple[str, Stats | None]:
    if not text:
        raise Misused
    return stat_lines.named_stats(text.removeprefix("@"), context.armoury)


@command("/pc NAME[: STATS]", "/pc Mara: Swashbuckler (4), Poet (2), +nimble, -proud", "/pc Finn", offer=_players)
def pc(context: Context, text: str) -> None:
    """Make a player character, change a sheet, or switch to one.

    A stat line lists clichés, stamina, gear, +descriptors and -descriptors, and "points 3" for FU points.
    It changes only what it names. The name alone makes an existing character the active one.
    """
    name, stats = _named_stats(context, text)
    if stats and ":" not in text:
        raise Refusal("Put a colon after the name, as in /pc Mara: Swashbuckler (4)")
    characters.player(context.turn, name, stats)
    if not characters.named(context.state, name) and (active := context.turn.state.active) != name:
        context.hints.append(f"{active} is still active. To switch: /pc {name}")


@command(
    "/npc NAME[: STATS]", "/npc Bo: Smith (3)", "/npc Troll: stamina 14, heavy weapon, light armour", offer=_others
)
def npc(context: Context, text: str) -> None:
    """Add someone to the cast, or keep a foe past this scene."""
    keep_in_cast(context, *_named_stats(context, text))


def keep_in_cast(context: Context, name: str, stats: Stats | None) -> None:
    """Only a foe goes by the look of its name, so a band that joins the cast is marked as one."""
    known, stats = characters.named(context.state, name), stats or Stats()
    if known and stats.many is None and is_many(known, context.phrase):
        stats = stats._replace(many=True)
    characters.non_player(context.turn, name, stats)


@command("/sheet [NAME]", "/sheet", "/sheet Bo", offer=people, writes=False)
def sheet(context: Context, text: str) -> Reply:
    """Show a character's sheet."""
    name, state = text.removeprefix("@"), context.state
    who = characters.named(state, name) if name else characters.find(state)
    if who is None:
        close = next(iter(matches(name, state.characters)), None) or nearest(name, state.characters)
        way_out = f"Did you mean {close}?" if close else "/cast lists everyone."
        raise Refusal(f'There is nobody called "{brief(name)}". {way_out}')
    rows = {
        "Clichés": ", ".join(map(str, who.cliches)),
        "Stamina": f"{who.stamina.left} of {who.stamina.start}" if who.stamina else "",
        "Conditions": ", ".join(f"{each.name} ({each.severity})" for each in who.conditions),
        "Descriptors": " ".join(who.descriptors),
        "Gear": ", ".join(str(each) for each in who.gear if each.ready),
        "Carried": ", ".join(str(each) for each in who.gear if not each.ready),
        "FU points": str(who.points) if who.role == "player" else "",
        "Notes": "; ".join(who.notes),
    }
    body = [[("faint", f"{label:<13}"), ("", value)] for label, value in rows.items() if value]
    return Reply(
        lines([_heading(who, state.active), *body]),
        name=who.name,
        cliches={each.name: each.left for each in who.cliches},
        stamina=who.stamina.left if who.stamina else None,
        conditions=[{"name": each.name, "severity": each.severity} for each in who.conditions],
        out=who.out,
        points=who.points,
        descriptors=list(who.descriptors),
        gear=[each.name for each in who.gear],
        notes=list(who.notes),
    )


def _heading(who: Character, active: str | None) -> Styled:
    standing = [_ROLES[who.role], "active" if who.name == active else "", "out until the next scene" if who.out else ""]
    return [("heading", who.name), ("faint", f"  {', '.join(filter(None, standing))}")]


@command("/cast", writes=False)
def cast(context: Context, _: str) -> Reply:
    """List everyone in the campaign, with their notes."""
    state, rows = context.state, list[str | Styled]()
    for who in [*state.present, *(each for each in state.characters.values() if each.role == "retired")]:
        rows += [_heading(who, state.active), *(f"  {each}" for each in (who.stats, *who.notes) if each)]
    return Reply(lines(rows) or "There is nobody yet. Add someone with /pc, /npc or /note.")


@command("/note NAME: WORDS", "/note Bo: owes Mara a boat", offer=partial(people, form="{}: "))
def note(context: Context, text: str) -> None:
    """Keep a note about someone. A new name joins the cast, and so does a foe."""
    name, *words = split_at(":", text.removeprefix("@"), 1)
    if not (name and any(words)):
        raise Misused
    known = with_word(name, context.state.characters)
    who = characters.named(context.state, name) or (context.state.characters[known[0]] if len(known) == 1 else None)
    name = who.name if who else unquoted(name)
    if who is None or who.role == "foe":
        keep_in_cast(context, name, None)
    context.turn.happens(Noted(name, words[0]))


@command("/cliche [@WHO] NAME (DICE)", "/cliche Smuggler (1)", offer=of_sheet())
def cliche(context: Context, text: str) -> None:
    """Add a cliché, or set its dice."""
    who, rest = who_and_rest(context.state, text, r".+\(\s*\d+\s*\)")
    for name, dice in stat_lines.stats(rest, dict).cliches:
        known = exact(name, (each.name for each in who.cliches))
        new = characters.with_stats(who, Stats(((name, dice),)))
        if known:
            characters.restate(context.turn, who, new)
        else:
            context.turn.happens(ClicheChanged(who.name, None, new.cliches[-1]))
        who = context.turn.sheet(who.name)


@command("/raise [@WHO] CLICHÉ", "/raise Poet", offer=of_sheet(cliches))
def raise_(context: Context, text: str) -> None:
    """Raise a cliché by one die, for good."""
    characters.raise_cliche(context.turn, *who_and_rest(context.state, text))


def _renamable(context: Context, text: str) -> Offers:
    parts = of_sheet(lambda _, who: [(name, who.name) for name in characters.renamable(who)])
    offers = [*parts(context, text), *people(context, text)]
    return [(name if name.endswith(" ") else f"{name}: ", help) for name, help in offers]


@command("/rename [@WHO] OLD: NEW", "/rename Poet: Laureate", "/rename Finn: Finn the Red", offer=_renamable)
def rename(context: Context, text: str) -> None:
    """Rename a character, or one of their clichés or conditions."""
    old, *new = split_at(":", text, 1)
    if not (old and any(new)):
        raise Misused
    state, name = context.state, unquoted(new[0])
    own = characters.renamable(state.hero) if state.hero else []
    if who := characters.named(state, old.removeprefix("@")):
        characters.rename(context.turn, who, name)
    elif old.startswith("@") or matches(old, own):
        characters.rename_part(context.turn, *who_and_rest(state, old), name)
    else:
        characters.rename(context.turn, characters.find(state, old), name)


@command(
    "/drop [@WHO] NAME",
    "/drop Smuggler",
    "/drop -proud",
    offer=of_sheet(lambda _, who: [(name, "") for name in characters.droppable(who)]),
)
def drop(context: Context, text: str) -> None:
    """Strike a cliché, gear, a descriptor or a note from a sheet."""
    characters.drop(context.turn, *who_and_rest(context.state, text))


@command("/many [NAME]", "/many Watch", offer=people)
def many(context: Context, text: str) -> None:
    """Say that someone is a band, so that the journal has "the Watch lose". A stat line can say "many" too."""
    context.turn.happens(Counted(someone(context.state, text).name, True))


@command("/one [NAME]", "/one Bones", offer=people)
def one(context: Context, text: str) -> None:
    """Say that someone is no band, so that the journal has "Bones loses". A stat line can say "one" too."""
    context.turn.happens(Counted(someone(context.state, text).name, False))


@command("/retire NAME", "/retire Troll", offer=people)
def retire(context: Context, text: str) -> None:
    """Take a character out of the story. /pc or /npc brings them back."""
    if not text:
        raise Misused
    characters.retire(context.turn, someone(context.state, text))


@command("/point [@WHO] [NUMBER]", "/point", "/point @Mara 2", offer=of_sheet(), aliases=["points"])
def point(context: Context, text: str) -> None:
    """Award an FU point, for good play or a goal met.

    Spend one with +fu for a bonus die before a roll, or with /reroll after it.
    """
    who, amount = who_and_rest(context.state, text, r"([-+]?\d+)?")
    if re.fullmatch(r"[-+]?0+", amount):
        raise Misused
    characters.change_points(context.turn, who, number(amount or "1"))
