"""A round fought with cliché dice."""

from oracle.rules.chart import Outcome, is_yes
from oracle.rules.events import DieLost, Rolled, Side, TakenOut
from oracle.rules.turn import Turn, scene_tags

_TWISTED = {"yes-and": (0, 2), "yes": (0, 1), "yes-but": (1, 1), "no-but": (1, 1), "no": (1, 0), "no-and": (2, 0)}


def dice_lost(outcome: Outcome, twist_dice: bool) -> tuple[int, int]:
    """The dice lost by the one acting, and by the opponent."""
    if twist_dice:
        return _TWISTED[outcome]
    return (0, 1) if is_yes(outcome) else (1, 0)


def take_dice(turn: Turn, rolled: Rolled) -> None:
    contest = rolled.contest
    own, theirs = dice_lost(rolled.outcome, rolled.twist_dice)
    if rolled.twist_dice:
        theirs += sum(helper.faces.count(6) for helper in contest.helpers)
    tags = scene_tags(turn.state, acting=True, kinds=contest.kinds)
    for side, count in ((contest.opponent, theirs), (contest.asker, own)):
        assert side is not None
        _lose(turn, side, count, tags)


def _lose(turn: Turn, side: Side, count: int, tags: set[str]) -> None:
    assert side.name and side.cliche
    named = turn.state.settings.conditions == "on"
    for lost in range(1, min(count, side.dice) + 1):
        condition = turn.new_condition("conditions", side.name, tags, "worn-down") if named else None
        turn.happens(DieLost(side.name, side.cliche, side.dice - lost, condition))
    if count >= side.dice:
        turn.happens(TakenOut(side.name))
