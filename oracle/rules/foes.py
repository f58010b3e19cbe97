"""Active foes: morale, strikes and tactics, in the order in which they answer a blow."""

from collections.abc import Sequence

from oracle.errors import Cause, Refusal
from oracle.names import listed
from oracle.rules import contests, effects, fights, gear, instead, rolls
from oracle.rules.contests import Modifiers
from oracle.rules.events import Detail, Event, FoesMoved, Narrated, Rolled, TakenOut
from oracle.rules.held import Holding
from oracle.rules.state import Character, Fight, State
from oracle.rules.turn import Turn, cast_for, scene_tags

MOST_STRIKES = 3
BREAKS_ON = 2  # or less, on the morale die
REAL_DICE = "real dice"  # held for an attack that was made with them

_KINDS = ("chase", "social", "stealth", "explore")


def require_nothing_owed(state: State) -> None:
    if owed := state.owed_strikes:
        verb = "has" if len(owed) == 1 else "have"
        raise Refusal(f"{listed(owed)} {verb} yet to strike.", Cause("strikes-owed", foe=owed[0]))


def answer(turn: Turn, first: instead.Settled, holding: Holding) -> None:
    """What has happened in `turn` already is not done twice."""
    if not (turn.state.fight and turn.state.foes_are_active):
        return
    _check_morale(turn, holding)
    if not (turn.state.fight and isinstance(first, Rolled) and first.fight):
        return
    hero, foe = first.contest.asker, first.contest.opponent
    assert hero and hero.name and foe and foe.name
    moves = turn.state.fight.moves
    if first.contest.move == "attack" and hero.name not in turn.state.fight.foes:
        strikers = _strikers(turn, hero.name)
        owed = tuple(strikers) if REAL_DICE in holding.dice else ()
        _move(turn, owed=owed, target=hero.name if owed else "", tactician="", edge=0)
        for name in () if owed else strikers:
            _strike(turn, name, hero.name, holding)
    elif first.contest.strike:
        _move(turn, owed=tuple(name for name in moves.owed if name != foe.name))
    else:
        return
    if turn.state.fight and not turn.state.owed_strikes:
        _show_tactic(turn, holding)


def _theirs(state: State) -> list[Character]:
    """The standing foes that the game plays. A player character's moves are its player's."""
    return [foe for foe in state.standing_foes if foe.role != "player"]


def _move(turn: Turn, **changes: object) -> None:
    moves = fights.current(turn.state).moves
    if (changed := moves._replace(**changes)) != moves:  # type: ignore[arg-type]
        turn.happens(FoesMoved(changed))


def _check_morale(turn: Turn, holding: Holding) -> None:
    """A foe checks once: when first at half or less, or when the first of its side falls."""
    fight = fights.current(turn.state)
    fallen = any(foe.out and _strength(fight, foe)[0] == 0 for foe in turn.state.foes)
    for foe in _theirs(turn.state):
        left, full = _strength(fight, foe)
        if foe.name in fight.moves.checked or not (fallen or 2 * left <= full) or not _has_nerves(turn, foe):
            continue
        _move(turn, checked=(*fights.current(turn.state).moves.checked, foe.name))
        [face] = holding.thrown(f"morale of {foe.name}")
        if face <= BREAKS_ON:
            entry = _drawn(turn, holding, "morale", foe) or Detail(turn.tables.phrase("narrator.gives-up"))
            turn.happens(Narrated("morale", entry.text, foe.name, face=face, person=entry.person))
            turn.happens(TakenOut(foe.name))
            effects.bring(turn, entry, turn.state.active)
            effects.plant(turn, entry)
    fights.end_if_decided(turn)


def _strength(fight: Fight, foe: Character) -> tuple[int, int]:
    """What is left, and what there was, of whatever this fight takes away."""
    if fight.kind == "stamina" and foe.stamina:
        return foe.stamina.left, foe.stamina.start
    cliche = fights.cliche_in_use(fight, foe)
    return (cliche.left, cliche.dice) if cliche else (0, 0)


def _has_nerves(turn: Turn, foe: Character) -> bool:
    return "+fearless" not in map(str.lower, foe.descriptors) and "explore" not in _tags(turn, foe)


def _strikers(turn: Turn, hero: str) -> list[str]:
    can_be_hurt = fights.current(turn.state).kind == "stamina" and turn.sheet(hero).stamina
    return [foe.name for foe in _theirs(turn.state)[:MOST_STRIKES]] if can_be_hurt else []


def _strike(turn: Turn, foe: str, hero: str, holding: Holding) -> None:
    if turn.sheet(hero).out or _strike_of(foe, turn.events):
        return
    contest = contests.fight_round(turn.state, "defend", foe, "", Modifiers(contests.as_mention(turn.sheet(hero))))
    strike = rolls.set_up(turn, contest._replace(strike=True))
    strike = rolls.read(turn.state, strike._replace(dice=holding.thrown(f"strike of {foe}", strike.pool.size)))
    instead.settle_as_before(turn, strike, _strike_of(foe, holding.earlier))


def _strike_of(foe: str, events: Sequence[Event]) -> Rolled | None:
    strikes = (each for each in events if isinstance(each, Rolled) and each.contest.strike)
    return next((each for each in strikes if each.contest.opponent and each.contest.opponent.name == foe), None)


def _show_tactic(turn: Turn, holding: Holding) -> None:
    """The foes take it in turns."""
    fight, foes = fights.current(turn.state), _theirs(turn.state)
    if foes and (entry := _drawn(turn, holding, "tactic", foe := foes[(fight.rounds - 1) % len(foes)])):
        turn.happens(Narrated("tactic", entry.text, foe.name, edge=entry.edge, person=entry.person))
        _move(turn, tactician=foe.name, edge=entry.edge)
        effects.bring(turn, entry, turn.state.active)
        effects.plant(turn, entry)


def _drawn(turn: Turn, holding: Holding, table: str, foe: Character) -> Detail | None:
    cast = cast_for(turn.state, opponent=foe.name)
    return holding.drawn(f"{table} of {foe.name}", lambda: turn.tables.draw(table, cast, _tags(turn, foe)))


def _tags(turn: Turn, foe: Character) -> set[str]:
    """The `when` words for a foe's own moves. A thing is explored, whatever the fight: a bridge does not feint."""
    tags, nature = scene_tags(turn.state, acting=True), turn.tables.nature_of(foe)
    # A tactic is worth dice, so its kind is the fight's own, whatever the scene's.
    tags -= set(_KINDS) - set(turn.state.fight.kinds if turn.state.fight else ())
    if "thing" in nature:
        return tags - {"combat", *_KINDS} | {"explore"}
    if not tags.isdisjoint(_KINDS):
        return tags
    weapon, armour = foe.using("weapon"), foe.using("armour")
    worn = {"armed": weapon and not weapon.natural, "armour": armour and not armour.natural}
    gear_tags = {"ranged": gear.has_tag(weapon, "ranged"), "shield": foe.using("shield")}
    gear_tags |= worn if "person" in nature else {}
    return {*tags, "combat", *nature, *(tag for tag, holds in gear_tags.items() if holds)}
