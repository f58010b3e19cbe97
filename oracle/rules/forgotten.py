"""A modifier that was forgotten, added to the latest roll. The dice that fell stand, in order."""

from itertools import islice

from oracle.errors import Refusal
from oracle.names import counted
from oracle.rules import contests, instead, rolls
from oracle.rules.contests import ODDS, Mention, Modifiers
from oracle.rules.events import Contest, Rolled, Side
from oracle.rules.state import State
from oracle.rules.turn import Turn


def add_modifiers(turn: Turn, latest: instead.Settled, added: Modifiers) -> None:
    """`added.faces` are real dice for those that the roll now lacks: the roller's, then each new helper's."""
    if not isinstance(latest, Rolled):
        raise Refusal("Harm is not rolled, so it takes no modifier.")
    contest = _changed(turn.state, latest.contest, added)
    rolled = rolls.set_up(turn, contest, latest.mirrored if latest.coin else None)
    had = {helper.name: helper.faces for helper in latest.contest.helpers}
    fallen, newcomers = (*latest.dice, *latest.spare), [each for each in contest.helpers if each.name not in had]
    lacking = max(0, rolled.pool.size - len(fallen))
    needed = lacking + sum(helper.dice for helper in newcomers)
    if added.faces is not None and len(added.faces) != needed:
        more = counted(needed, "more die", "more dice") if needed else "no more dice"
        raise Refusal(f"The dice that fell stand, so this takes {more}, and you gave {len(added.faces)}.")
    thrown = iter(
        [rolls.checked_face(each) for each in added.faces or ()] or [turn.dice.roll(6) for _ in range(needed)]
    )
    fallen += tuple(islice(thrown, lacking))
    helpers = [each._replace(faces=had.get(each.name) or tuple(islice(thrown, each.dice))) for each in contest.helpers]
    rolled = rolled._replace(
        contest=contest._replace(helpers=tuple(helpers)),
        dice=fallen[: rolled.pool.size],
        spare=fallen[rolled.pool.size :],
        rerolled=latest.rerolled,
    )
    more_help = rolls.teamwork(turn, rolled, [each for each in helpers if each.name not in had])
    instead.read_again(turn, latest, rolled._replace(teamwork=latest.teamwork + more_help))


def _changed(state: State, old: Contest, added: Modifiers) -> Contest:
    """New odds, a new actor or a new opponent take the old one's place. All else adds up."""
    if added._replace(faces=None) == Modifiers():
        raise Refusal("The dice that fell stand. Name the modifier that was forgotten, as in -tired or likely.")
    named = {each.lower() for each in old.reasons if each[1:2].isalpha()} - {"+fu"}
    if twice := [each for each in added.reasons if each.lower() in named]:
        raise Refusal(f"{twice[0]} has been counted already.")
    replaced = [each for each in old.reasons if each in ODDS] if ODDS.keys() & added.reasons else []
    given = Modifiers(
        actor=added.actor or (_mention(old.asker) if old.asker else None),
        versus=added.versus,
        bonus=old.bonus + added.bonus - sum(ODDS[each] for each in replaced),
        reasons=(*(each for each in old.reasons if each not in replaced), *added.reasons),
        helpers=(*map(_mention, old.helpers), *added.helpers),
        kinds=tuple(dict.fromkeys([*old.kinds, *added.kinds])),
        points=old.points + added.points,
        unaware=old.unaware or added.unaware,
    )
    if old.move in ("attack", "defend"):
        assert old.opponent and old.opponent.name
        return contests.fight_round(state, old.move, old.opponent.name, old.words, given)
    if old.opponent and given.versus is None:
        given = given._replace(versus=_mention(old.opponent) if old.opponent.name else old.opponent.dice)
    if old.move == "risk":
        return contests.risk(state, old.threat, old.words, given)
    return contests.question(state, old.words, given)


def _mention(side: Side) -> Mention:
    return Mention(side.name or "", side.cliche or "")
