"""How a fight starts, who is in it, and how it ends."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from oracle.errors import Cause, Refusal
from oracle.names import fold, pick
from oracle.rules import characters
from oracle.rules.characters import Stats
from oracle.rules.events import FightBegan, FightEnded, FoesEntered, FoesRemembered
from oracle.rules.state import Character, Cliche, Fight, FightKind, Stamina, State
from oracle.rules.turn import Turn, unnumbered, unused

MOST_BEATEN = 6


class Foe(NamedTuple):
    """A character's whole name, or a name with a stat line."""

    name: str
    stats: Stats | None = None


def current(state: State) -> Fight:
    if state.fight is None:
        raise Refusal("There is no fight.", Cause("no-fight"))
    return state.fight


def begin(turn: Turn, foes: Sequence[Foe], kinds: Sequence[str], way: FightKind | None = None) -> None:
    """Start a fight, or add foes to the one going on. Without a `way`, the first foe's stats decide."""
    state, entering = turn.state, list[Character]()
    for foe in foes:
        entering.append(_entering(state, foe, entering))
    if state.fight is None:
        turn.happens(FightBegan(way or kind_against(entering[0], state)))
    fight = current(turn.state)
    if way and way != fight.kind:
        raise Refusal(f"This fight is fought with {fight.kind}, and cannot change to {way}.", Cause("in-a-fight"))
    for each in entering:
        if not (each.highest if fight.kind == "dice" else each.stamina):
            raise lacks(each, fight.kind)
    cliches = {each.name: each.highest.name for each in entering if each.highest}
    turn.happens(FoesEntered(tuple(entering), cliches, tuple(kinds) or fight.kinds, first=state.fight is None))


def kind_against(foe: Character, state: State) -> FightKind:
    if foe.cliches and foe.stamina:
        # A hero with no cliché could not roll a single round of the other kind.
        no_cliche = state.hero is not None and not state.hero.cliches
        return "stamina" if state.settings.combat == "stamina" or no_cliche else "dice"
    if not (foe.cliches or foe.stamina):
        raise Refusal(f"{foe.name} has neither a cliché nor stamina to fight with.", Cause("no-stats", who=foe.name))
    return "dice" if foe.cliches else "stamina"


def lacks(who: Character, kind: FightKind) -> Refusal:
    facts = {"who": who.name, "role": who.role}
    if kind == "dice":
        return Refusal(f"This is a cliché fight, and {who.name} has no cliché.", Cause("no-cliche", **facts))
    return Refusal(f"{who.name} has no stamina to lose.", Cause("no-stamina", **facts))


def require_stamina(who: Character) -> Stamina:
    if who.stamina is None:
        raise lacks(who._replace(role="npc"), "stamina")
    return who.stamina


def require_standing(who: Character) -> None:
    if who.out:
        raise Refusal(f"{who.name} is out, and cannot fight or be attacked.", Cause("out"))


def cliche_in_use(fight: Fight, who: Character) -> Cliche | None:
    return next((each for each in who.cliches if each.name == fight.cliches.get(who.name)), who.highest)


def opponent_of(state: State, who: Character, typed: str) -> Character:
    """The foe named; else the last one fought, if still standing; else the first who is."""
    fight = current(state)
    others = fight.foes
    if who.name in fight.foes:
        if who.role != "player":
            raise Refusal(f"{who.name} is a foe, and foes do not roll.", Cause("foe-cannot-roll", who=who.name))
        players = (each.name for each in state.players if each.name not in fight.foes)
        others = tuple(dict.fromkeys([*fight.heroes, *players]))
    if typed:
        opponent = state.characters[pick(typed, others, "This fight has no foe", 'Your own words go after ": ".')]
        require_standing(opponent)
        return opponent
    standing = [name for name in others if not state.characters[name].out]
    if not standing:
        raise Refusal(f"Nobody is left to face {who.name}.", Cause("no-opponent"))
    return state.characters[fight.last_foe if fight.last_foe in standing else standing[0]]


def end(turn: Turn, result: Literal["won", "lost", "drawn", "ended"] = "ended") -> None:
    fight = current(turn.state)
    if turn.state.foes_are_active:
        _remember(turn)
    turn.happens(FightEnded(result, fight.kind, fight.rounds, fight.heroes, fight.foes, fight.losses))


def _remember(turn: Turn) -> None:
    """The latest beaten foes are kept, whole again, for events to bring back. A storm bears no grudge."""
    beaten = {each.name: each for each in turn.state.beaten}
    for foe in turn.state.foes:
        if foe.out and foe.role == "foe" and "thing" not in (nature := turn.tables.nature_of(foe)):
            whole = characters.with_stats(Character(unnumbered(foe.name), "foe"), characters.stats_of(foe))
            beaten.pop(whole.name, None)
            beaten[whole.name] = whole._replace(many="band" in nature)
    if (latest := tuple(beaten.values())[-MOST_BEATEN:]) != turn.state.beaten:
        turn.happens(FoesRemembered(latest))


def end_if_decided(turn: Turn) -> None:
    """A fight is over when every foe is out, or everyone who has rolled against them is."""
    if fight := turn.state.fight:
        won = all(turn.sheet(name).out for name in fight.foes)
        lost = bool(fight.heroes) and all(turn.sheet(name).out for name in fight.heroes)
        if won or lost:
            end(turn, "drawn" if won and lost else "won" if won else "lost")


def _entering(state: State, foe: Foe, others: Sequence[Character]) -> Character:
    known = characters.named(state, characters.checked_name(foe.name))
    fighting = [*(each.name for each in others), *(state.fight.foes + state.fight.heroes if state.fight else ())]
    # A stat line restates a kept character who is free to fight; otherwise it makes another of the kind.
    if known and (foe.stats is None or (known.role in ("player", "npc") and known.name not in fighting)):
        if known.name in fighting:
            raise Refusal(f"{known.name} is in this fight already.")
        if known.name == state.active:
            raise Refusal(f"{known.name} is the active character, and cannot be the foe too.", Cause("is-active"))
        require_standing(known)
        return characters.with_stats(known, foe.stats or Stats())
    taken = {fold(name) for name in (*state.characters, *fighting)}
    return characters.with_stats(Character(unused(foe.name, taken), "foe"), foe.stats or Stats())
