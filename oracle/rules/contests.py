"""Who is in a roll, and with how many dice."""

from typing import NamedTuple

from oracle.errors import Cause, Refusal
from oracle.names import begun, exact, listed, matches, nearest
from oracle.rules import characters, fights
from oracle.rules.events import Contest, Move, Side
from oracle.rules.pool import MOST_DICE, Pool, capped, pool_for
from oracle.rules.state import Character, Cliche, State

# Bonus dice for each way of giving the odds. The scale ends at two dice either way.
ODDS = {
    **dict.fromkeys(
        ("very likely", "highly likely", "extremely likely", "certain", "nearly certain", "almost certain"), 2
    ),
    **dict.fromkeys(("near certain", "sure thing", "near sure thing", "a sure thing", "has to be"), 2),
    **dict.fromkeys(("likely", "somewhat likely", "probable", "probably"), 1),
    **dict.fromkeys(("50/50", "fifty fifty", "even", "evens", "even odds", "unsure"), 0),
    **dict.fromkeys(("unlikely", "somewhat unlikely", "improbable", "doubtful"), -1),
    **dict.fromkeys(("very unlikely", "highly unlikely", "extremely unlikely", "small chance", "no way"), -2),
    **dict.fromkeys(("impossible", "nearly impossible", "almost impossible", "near impossible"), -2),
}


class Mention(NamedTuple):
    """`@Bo:Smith` as typed. A name alone may be a cliché, and no name means the active character."""

    name: str = ""
    cliche: str = ""


class Modifiers(NamedTuple):
    actor: Mention | None = None
    versus: Mention | int | None = None
    bonus: int = 0
    reasons: tuple[str, ...] = ()
    helpers: tuple[Mention, ...] = ()
    kinds: tuple[str, ...] = ()
    faces: tuple[int, ...] | None = None
    points: int = 0
    unaware: bool = False


def question(state: State, words: str, modifiers: Modifiers) -> Contest:
    """A closed question. One that names nobody is about the world."""
    asker, modifiers = None, _actor_from_helpers(state, modifiers)
    personal = modifiers.versus is not None or modifiers.helpers
    if modifiers.actor or (personal and state.hero):
        who, cliche = _actor(state, modifiers.actor)
        asker = _side(who, cliche or who.highest)
    return _contest(state, "question", words, modifiers, asker, _versus(state, modifiers.versus))


def risk(state: State, threat: int, words: str, modifiers: Modifiers) -> Contest:
    modifiers = _actor_from_helpers(state, modifiers)
    who, cliche = _actor(state, modifiers.actor)
    fights.require_stamina(who)
    contest = _contest(state, "risk", words, modifiers, _side(who, cliche), _versus(state, modifiers.versus))
    return contest._replace(threat=threat)


def fight_round(state: State, move: Move, foe: str, words: str, modifiers: Modifiers) -> Contest:
    fight, modifiers = fights.current(state), _actor_from_helpers(state, modifiers)
    if modifiers.versus is not None:
        raise Refusal('A round needs no "vs".', Cause("versus-in-a-round", move=move, foe=fight.foes[0]))
    who, cliche = _actor(state, modifiers.actor, fighting=True)
    owed = state.owed_strikes if move == "defend" else []
    opponent = fights.opponent_of(state, who, foe or next(iter(owed), ""))
    theirs = fights.cliche_in_use(fight, opponent)
    if fight.kind == "dice":
        cliche = cliche or fights.cliche_in_use(fight, who)
        for each, used in ((who, cliche), (opponent, theirs)):
            if used is None:
                raise fights.lacks(each, "dice")
    else:
        fights.require_stamina(who if move == "defend" else opponent)
        if state.foes_are_active:
            cliche, theirs = cliche or who.highest, opponent.highest
        elif cliche is None:
            theirs = None
    contest = _contest(state, move, words, modifiers, _side(who, cliche), _side(opponent, theirs))
    if not state.foes_are_active or who.name in fight.foes:
        return contest
    standing = [each.name for each in state.standing_foes]
    tactic = fight.moves.edge if move == "attack" and fight.moves.tactician in standing else 0
    numbers = outnumbered(len(standing), len(contest.helpers)) if fight.kind == "dice" else 0
    return contest._replace(tactic=tactic, outnumbered=numbers, strike=opponent.name in owed)


def outnumbered(foes: int, helpers: int) -> int:
    """One die for each foe beyond the first, less one for each helper, two at most."""
    return max(0, min(2, foes - 1 - helpers))


def as_mention(who: Character) -> Mention:
    """A mention that no cliché of the same name can take for its own."""
    return Mention(who.name, who.highest.name if who.highest else "")


def pool(state: State, contest: Contest, mirrored: bool = False) -> Pool:
    """When the opponent rolls, every die that helped the asker is a die against the roller."""
    # Limiting the edge first lets a strong hero feel a tactic.
    edge = max(-1, min(1, contest.edge)) if state.settings.two_dice == "on" else contest.edge
    edge += contest.tactic - contest.outnumbered
    found = pool_for(-edge if mirrored else edge, state.settings)
    if found.size > MOST_DICE:
        raise Refusal(f"That makes a pool of {found.size:,} dice, and the most is {MOST_DICE}.")
    return found


def _actor_from_helpers(state: State, given: Modifiers) -> Modifiers:
    """In "with @Bo @Swashbuckler", the last is no helper but the cliché of the one acting."""
    if given.actor is None and len(given.helpers) > 1 and state.hero:
        last, cliches = given.helpers[-1], [each.name for each in state.hero.cliches]
        nobody = not matches(last.name, (each.name for each in state.present))
        if not last.name or (not last.cliche and nobody and matches(last.name, cliches)):
            return given._replace(actor=last, helpers=given.helpers[:-1])
    return given


def _contest(
    state: State, move: Move, words: str, given: Modifiers, asker: Side | None, opponent: Side | None
) -> Contest:
    if given.unaware and move != "defend":
        raise Refusal('"unaware" belongs to a defence, where it keeps a shield from counting.', Cause("not-defending"))
    fighting = move in ("attack", "defend")
    helpers = tuple(_helper(state, mention, fighting) for mention in given.helpers)
    names = [side.name for side in (asker, opponent, *helpers) if side and side.name]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Refusal(f"{twice} is in this roll twice. One can act, oppose or help, but only one of these.")
    return Contest(
        move, words, asker, opponent, given.bonus, given.reasons, helpers, given.kinds, given.points, given.unaware
    )


def _side(who: Character, cliche: Cliche | None) -> Side:
    if cliche and not cliche.left:
        whose = "" if who.name == cliche.name else f"{who.name}'s "
        raise Refusal(f"{whose}{cliche.name} is at 0 dice.", Cause("no-dice-left"))
    return Side(who.name, cliche.name, cliche.left) if cliche else Side(who.name)


def _actor(state: State, mention: Mention | None, fighting: bool = False) -> tuple[Character, Cliche | None]:
    who, cliche = _mentioned(state, mention or Mention())
    _require_able(who, fighting)
    return who, cliche


def _helper(state: State, mention: Mention, fighting: bool) -> Side:
    who, cliche = _other(state, mention)
    _require_able(who, fighting)
    if fighting and who in state.foes:
        raise Refusal(f"{who.name} is on the other side of this fight, and will not help.")
    side = _side(who, cliche or who.highest)
    return side._replace(dice=capped(side.dice, state.settings))


def _versus(state: State, versus: Mention | int | None) -> Side | None:
    if versus is None:
        return None
    if isinstance(versus, int):
        if not 1 <= versus <= MOST_DICE:
            raise Refusal(f"An opponent has from 1 to {MOST_DICE} dice, not {versus:,}.")
        return Side(None, None, versus)
    who, cliche = _other(state, versus)
    _require_able(who, fighting=False)
    return _side(who, cliche or who.highest or next(iter(who.cliches), None))


def _require_able(who: Character, fighting: bool) -> None:
    if fighting:
        fights.require_standing(who)
    if who.spent:
        raise Refusal(f"{who.name} is at 0 stamina and can do nothing.", Cause("no-stamina-left"))


def _other(state: State, mention: Mention) -> tuple[Character, Cliche | None]:
    who = characters.find(state, mention.name)
    return who, characters.find_cliche(who, mention.cliche) if mention.cliche else None


def _mentioned(state: State, mention: Mention) -> tuple[Character, Cliche | None]:
    """A whole name beats the start of one; between equals, the active character's cliché beats a character."""
    typed, hero = mention.name, state.hero
    if mention.cliche or not typed or hero is None:
        return _other(state, mention)
    cliches = [each.name for each in hero.cliches]
    people = [each.name for each in state.present]
    for fits in (exact, begun, matches):
        if fits(typed, cliches):
            return hero, characters.find_cliche(hero, typed)
        if fits(typed, people):
            return _other(state, mention)
    for other in state.present:
        if theirs := exact(typed, (each.name for each in other.cliches)):
            raise Refusal(f'{hero.name} has no cliché "{theirs}", but {other.name} has: @{other.name}:{theirs}')
    if close := nearest(typed, [*cliches, *people]):
        way_out = f"Did you mean {hero.cliche(close) if close in cliches else close}?"
    else:
        way_out = f"Choose {listed([*cliches, *people], 'or')}."
    raise Refusal(f'{hero.name} has no cliché "{typed[:60]}", and nobody is called that. {way_out}')
