"""Rolling a contest on the chart, and all that follows from the result."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from oracle.errors import Refusal
from oracle.names import counted, listed
from oracle.rules import characters, cliche_fights, contests, effects, fights, stamina
from oracle.rules.chart import has_detail, mirror, outcome_of
from oracle.rules.dice import Dice
from oracle.rules.events import Contest, Detail, Helped, Rolled, RoundFought, Side
from oracle.rules.pool import Pool, kept
from oracle.rules.state import Character, State
from oracle.rules.turn import Cast, Turn, cast_for, scene_tags


def roll(turn: Turn, contest: Contest, faces: Sequence[int] | None = None) -> None:
    """`faces` are real dice: the roller's, then each helper's."""
    state = turn.state
    # Refuse before any die is thrown, so that a slip does not change what a seed gives next.
    _check_faces(faces, contests.pool(state, contest), contest)
    if contest.points:
        characters.require_points(payer(state, contest), contest.points)
    rolled = set_up(turn, contest)
    thrown = iter(faces or [turn.dice.roll(6) for _ in range(_dice_needed(rolled.pool, contest))])
    dice = tuple(islice(thrown, rolled.pool.size))
    helpers = tuple(helper._replace(faces=tuple(islice(thrown, helper.dice))) for helper in contest.helpers)
    rolled = with_detail(turn, read(state, rolled._replace(contest=contest._replace(helpers=helpers), dice=dice)))
    settle(turn, rolled._replace(teamwork=teamwork(turn, rolled, helpers)))


def set_up(turn: Turn, contest: Contest, tossed: bool | None = None) -> Rolled:
    """A roll with no dice yet: who rolls, and how many. `tossed` is what a coin has said already."""
    state = turn.state
    coin = _between_players(state, contest) and state.settings.pvp == "coin"
    mirrored = tossed if coin and tossed is not None else _opponent_rolls(state, contest, turn.dice)
    fight = fights.current(state).kind if contest.move in ("attack", "defend") else None
    twist_dice = fight == "dice" and state.settings.twist_dice == "on"
    return Rolled(contest, contests.pool(state, contest, mirrored), (), 0, "no", mirrored, coin, fight, twist_dice)


def read(state: State, rolled: Rolled) -> Rolled:
    """The outcome that the dice show, and the plain blow that goes with it."""
    at = kept(rolled.dice, rolled.pool.keeps, state.settings.chart)
    outcome = outcome_of(rolled.dice[at], state.settings.chart)
    outcome = mirror(outcome) if rolled.mirrored else outcome
    hit = risks_stamina(rolled) and stamina.hits(rolled.contest.move, outcome)
    return rolled._replace(kept=at, outcome=outcome, blow=stamina.blow_in(state, rolled.contest) if hit else None)


def risks_stamina(rolled: Rolled) -> bool:
    return rolled.fight == "stamina" or rolled.contest.move == "risk"


def takes_detail(rolled: Rolled) -> bool:
    return has_detail(rolled.outcome) and not (rolled.twist_dice or rolled.contest.strike)


def with_detail(turn: Turn, rolled: Rolled, again: bool = False) -> Rolled:
    """The detail comes from the question's likeliest topic, or else from the general table.

    Drawing `again` suggests that the topic was wrong, so it goes on to the next.
    """
    cast, tags = cast_and_tags(turn, rolled.contest)
    question, outcome = rolled.contest.words, rolled.outcome
    topics = [] if rolled.fight else turn.tables.topics(question, outcome, cast)
    topic = next_topic(topics, rolled.topic) if again else next(iter(topics), None)
    if not takes_detail(rolled):
        return rolled._replace(detail=None, topic=topic)
    detail = turn.tables.draw_on(topic, question, outcome, cast, tags) if topic else None
    detail = detail or turn.tables.draw(outcome, cast, tags)
    if again and topics and not detail:
        return with_detail(turn, rolled)
    if detail and detail.condition and outcome == "yes-and" and rolled.contest.asker and not topic:
        detail = detail._replace(good=True)
    return rolled._replace(detail=detail, topic=topic)


def next_topic(topics: Sequence[str], last: str | None) -> str | None:
    """The two likeliest topics and then none at all take turns."""
    turns = [*topics[:2], None]
    return turns[(turns.index(last) + 1) % len(turns)] if last in turns else turns[0]


def settle(turn: Turn, rolled: Rolled) -> None:
    """Apply a roll whose dice and choices are all known."""
    contest = rolled.contest
    turn.happens(rolled)
    spending: Counter[str] = Counter()
    for spender, points in ((None, contest.points), (rolled.roller, len(rolled.rerolled))):
        if points:
            spending[payer(turn.state, contest, spender).name] += points
    for name, spent in spending.items():
        characters.change_points(turn, turn.sheet(name), -spent)
    for helper in contest.helpers:
        if helper.name and not turn.sheet(helper.name).helped:
            turn.happens(Helped(helper.name))
    if rolled.fight and not contest.strike:
        turn.happens(_round(turn.state, contest))
    if rolled.blow:
        stamina.land(turn, rolled.blow)
    if rolled.fight == "dice":
        cliche_fights.take_dice(turn, rolled)
    for detail in rolled.details:
        effects.bring(turn, detail, contest.asker.name if contest.asker else turn.state.active)
    fights.end_if_decided(turn)


def payer(state: State, contest: Contest, roller: str | None = None) -> Character:
    """Whose FU points pay: the one rolling, or the active character for the world and for companions."""
    who = state.characters.get(roller or (contest.asker and contest.asker.name) or "")
    return who if who and who.role == "player" else characters.find(state)


def checked_face(face: int) -> int:
    if not 1 <= face <= 6:
        raise Refusal(f"A die shows 1 to 6, not {face}.")
    return face


def _between_players(state: State, contest: Contest) -> bool:
    sides = (contest.asker, contest.opponent)
    return all(side and side.name and state.characters[side.name].role == "player" for side in sides)


def _opponent_rolls(state: State, contest: Contest, dice: Dice) -> bool:
    if not (contest.asker and contest.opponent and _between_players(state, contest)):
        return False
    if state.settings.pvp == "coin":
        return dice.roll(2) == 2
    return state.settings.pvp == "highest" and contest.opponent.dice > contest.asker.dice


def _dice_needed(pool: Pool, contest: Contest) -> int:
    return pool.size + sum(helper.dice for helper in contest.helpers)


def _check_faces(faces: Sequence[int] | None, pool: Pool, contest: Contest) -> None:
    if faces is None:
        return
    needed = _dice_needed(pool, contest)
    if len(faces) != needed:
        shares = [f"{pool.size} for the roll", *(f"{helper.dice} for {helper.name}" for helper in contest.helpers)]
        split = f" ({listed(shares)})" if contest.helpers else ""
        raise Refusal(f"This roll takes {counted(needed, 'die', 'dice')}{split}, and you gave {len(faces)}.")
    for face in faces:
        checked_face(face)


def cast_and_tags(turn: Turn, contest: Contest, helper: str | None = None) -> tuple[Cast, set[str]]:
    """The names that a detail may use, and the `when` words that hold."""
    asker, opponent = (side.name if side else None for side in (contest.asker, contest.opponent))
    cast = cast_for(turn.state, asker, opponent)
    if allies := [helper] if helper else [each.name for each in contest.helpers if each.name]:
        cast["ally"] = allies
    return cast, scene_tags(turn.state, asker is not None, contest.kinds)


def teamwork(turn: Turn, rolled: Rolled, helpers: Sequence[Side]) -> tuple[Detail, ...]:
    """Each 6 of these helpers adds a good "and", unless it takes a die instead."""
    sixes = [] if rolled.twist_dice else [helper.name for helper in helpers for face in helper.faces if face == 6]
    return tuple(
        filter(None, (turn.tables.draw("teamwork", *cast_and_tags(turn, rolled.contest, name)) for name in sixes))
    )


def _round(state: State, contest: Contest) -> RoundFought:
    asker, opponent = contest.asker, contest.opponent
    assert asker and asker.name and opponent and opponent.name
    fight = fights.current(state)
    used = {side.name: side.cliche for side in (asker, opponent) if side.name and side.cliche and fight.kind == "dice"}
    if asker.name in fight.foes:
        return RoundFought(opponent.name, asker.name, used)
    return RoundFought(asker.name, opponent.name, used)
