"""Making characters, finding them, and keeping their sheets up over a long campaign."""

from typing import NamedTuple

from oracle.errors import Cause, Refusal
from oracle.names import counted, exact, fold, pick
from oracle.rules import events as e
from oracle.rules import gear as gear_rules
from oracle.rules.evolve import evolve
from oracle.rules.pool import MOST_DICE
from oracle.rules.settings import STYLES
from oracle.rules.state import Character, Cliche, Gear, Stamina, State
from oracle.rules.turn import Turn

MOST_STAMINA = 1_000_000
LONGEST_NAME = 100


class Stats(NamedTuple):
    """A stat line. What it does not name stays as it is."""

    cliches: tuple[tuple[str, int], ...] = ()
    stamina: int | None = None
    gear: tuple[Gear, ...] = ()
    descriptors: tuple[str, ...] = ()
    points: int | None = None
    many: bool | None = None


def find(state: State, typed: str | None = None) -> Character:
    """The character meant, or the active one."""
    if typed:
        names = (each.name for each in state.present)
        return state.characters[pick(typed, names, "There is nobody called", cause=Cause("nobody"))]
    if state.hero is None:
        raise Refusal("There is no player character yet.", Cause("no-player"))
    return state.hero


def named(state: State, name: str) -> Character | None:
    """The character with this whole name, retired or not."""
    return state.characters.get(exact(name, state.characters) or "")


def find_cliche(who: Character, typed: str) -> Cliche:
    names = [each.name for each in who.cliches]
    return who.cliche(pick(typed, names, f"{who.name} has no cliché", cause=Cause("unknown-cliche", who=who.name)))


def checked_name(name: str) -> str:
    if not fold(name):
        raise Refusal("A name is missing.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters, and that one has {len(name):,}.")
    return name


def with_stats(who: Character, stats: Stats) -> Character:
    """The sheet after a stat line. Wounds stay, so that restating a number is not a cure."""
    cliches = {each.name: each for each in who.cliches}
    spelt = {fold(name): name for name in reversed(cliches)}
    for name, dice in stats.cliches:
        name = name if name in cliches else spelt.setdefault(fold(name), name)
        cliches[name] = _resized(cliches.get(name), name if name in cliches else checked_name(name), dice)
    who = who._replace(cliches=tuple(cliches.values()))
    if stats.stamina is not None:
        if not 1 <= stats.stamina <= MOST_STAMINA:
            raise Refusal(f"Stamina goes from 1 to {MOST_STAMINA:,}, not {stats.stamina:,}.")
        who = who._replace(stamina=Stamina(stats.stamina, _still_left(who.stamina, stats.stamina)))
    for gear in stats.gear:
        gear_rules.check_tags(gear, counting=who.role == "player")
        who = _applied(who, gear_rules.equipping(who, gear))
    if stats.many is not None:
        who = who._replace(many=stats.many)
    restated = {fold(each[1:]) for each in stats.descriptors}
    kept = [each for each in who.descriptors if fold(each[1:]) not in restated]
    return _without_spare_conditions(who)._replace(
        descriptors=(*kept, *stats.descriptors), points=who.points if stats.points is None else stats.points
    )


def stats_of(who: Character) -> Stats:
    """The stat line that would make `who` anew, unhurt."""
    cliches = tuple((each.name, each.dice) for each in who.cliches)
    gear = tuple(each for each in who.gear if each.ready)
    return Stats(cliches, who.stamina.start if who.stamina else None, gear, who.descriptors, many=who.many)


def player(turn: Turn, name: str, stats: Stats | None) -> None:
    """Make, restate or switch to a player character."""
    style = STYLES[turn.state.settings.style]
    known = named(turn.state, checked_name(name))
    who = known or Character(name, "npc")
    if who.role != "player":
        points = who.points if who.role == "retired" else style.points
        who = who._replace(role="player", stamina=who.stamina or Stamina(style.stamina, style.stamina), points=points)
    restate(turn, known, with_stats(who, stats or Stats()))
    if turn.state.active != who.name and (turn.state.active is None or (known and stats is None)):
        turn.happens(e.Activated(who.name))


def non_player(turn: Turn, name: str, stats: Stats) -> None:
    """Make, restate or keep someone that the player does not play."""
    known = named(turn.state, checked_name(name))
    if known and known.role == "player":
        raise Refusal(f"{known.name} is a player character.", Cause("is-a-player", who=known.name))
    restate(turn, known, with_stats((known or Character(name, "npc"))._replace(role="npc"), stats))


def raise_cliche(turn: Turn, who: Character, typed: str) -> None:
    old = find_cliche(who, typed)
    turn.happens(e.ClicheChanged(who.name, old, _resized(old, old.name, old.dice + 1)))


def renamable(who: Character) -> list[str]:
    return [*(each.name for each in who.cliches), *(each.name for each in who.conditions)]


def rename_part(turn: Turn, who: Character, typed: str, name: str) -> None:
    """A cliché, or a condition: the narrator may know better than the table what a blow did."""
    old = pick(typed, renamable(who), f"{who.name} has no cliché or condition")
    if taken := exact(checked_name(name), (each for each in renamable(who) if each != old)):
        raise Refusal(f"{who.name} already has {taken} on the sheet. Choose another name.")
    if old in (each.name for each in who.cliches):
        turn.happens(e.ClicheChanged(who.name, who.cliche(old), who.cliche(old)._replace(name=name)))
    else:
        turn.happens(e.ConditionRenamed(who.name, old, name))


def rename(turn: Turn, who: Character, name: str) -> None:
    if taken := exact(checked_name(name), (each for each in turn.state.characters if each != who.name)):
        raise Refusal(f"There is already someone called {taken}. Choose another name.")
    turn.happens(e.Renamed(who.name, name))


def retire(turn: Turn, who: Character) -> None:
    fight = turn.state.fight
    if fight and who.name in (*fight.foes, *fight.heroes):
        raise Refusal(f"{who.name} is in the fight.", Cause("in-a-fight"))
    turn.happens(e.Retired(who.name))
    if turn.state.active is None and (heirs := turn.state.players):
        turn.happens(e.Activated(heirs[0].name))


def droppable(who: Character) -> list[str]:
    return [*(each.name for each in who.cliches), *(each.name for each in who.gear), *who.descriptors, *who.notes]


def drop(turn: Turn, who: Character, typed: str) -> None:
    """Take a cliché, a piece of gear, a descriptor or a note off the sheet."""
    unsigned = {each.lstrip("+"): each for each in droppable(who)}
    name = unsigned[pick(typed.lstrip("+"), unsigned, f"{who.name}'s sheet has no")]
    if name not in (each.name for each in who.cliches):
        gear_rules.check_removable(who, name)
        turn.happens(e.Dropped(who.name, name))
    elif turn.state.fight and turn.state.fight.cliches.get(who.name) == name:
        raise Refusal(f"{who.name} is fighting with {name}.", Cause("cliche-in-use"))
    else:
        turn.happens(e.ClicheChanged(who.name, who.cliche(name), None))


def require_points(who: Character, cost: int) -> None:
    if who.points < cost:
        raise Refusal(f"That takes {counted(cost, 'FU point')}, and {who.name} has {who.points}.", Cause("no-points"))


def change_points(turn: Turn, who: Character, change: int) -> None:
    if who.role != "player":
        raise Refusal(f"Only player characters have FU points, and {who.name} is not one.")
    require_points(who, -change)
    turn.happens(e.PointsChanged(who.name, change, who.points + change))


def restate(turn: Turn, known: Character | None, who: Character) -> None:
    if known is None:
        turn.happens(e.Joined(who))
    elif who != known:
        turn.happens(e.Restated(who))


def _resized(old: Cliche | None, name: str, dice: int) -> Cliche:
    if not 1 <= dice <= MOST_DICE:
        raise Refusal(f"A cliché has from 1 to {MOST_DICE} dice, so {name} cannot have {dice:,}.")
    return Cliche(name, dice, _still_left((old.dice, old.left) if old else None, dice))


def _still_left(old: tuple[int, int] | None, start: int) -> int:
    """What is left of a new starting value. Restating neither takes anyone to 0 nor brings them back from it."""
    if old is None:
        return start
    was, left = old
    return max(1, start - (was - left)) if left else 0


def _without_spare_conditions(who: Character) -> Character:
    """A lowered cliché may have fewer dice missing than conditions that stand for them."""
    for cliche in who.cliches:
        tied = [each for each in who.conditions if each.cliche == cliche.name]
        spare = tied[: max(0, len(tied) - (cliche.dice - cliche.left))]
        who = who._replace(conditions=tuple(each for each in who.conditions if each not in spare))
    return who


def _applied(who: Character, event: e.SheetEvent) -> Character:
    return evolve(State(characters={who.name: who}), event).characters[who.name]
