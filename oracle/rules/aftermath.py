"""The game's own move, once the player's line is settled. It is the same when the line is settled again."""

from oracle.rules import effects, foes, instead, narrator
from oracle.rules.events import FightEnded, Rolled, SceneBegan
from oracle.rules.held import Holding
from oracle.rules.turn import Turn


def follow(turn: Turn, holding: Holding) -> None:
    if any(isinstance(each, SceneBegan) for each in turn.events):
        narrator.open_scene(turn, holding)
    elif settled := instead.settled_in(turn.events):
        first = settled[0]
        fighting = turn.state.fight or any(isinstance(each, FightEnded) for each in turn.events)
        if fighting:
            foes.answer(turn, first, holding)
        elif isinstance(first, Rolled):
            narrator.after_question(turn, first, holding)
        # Planting comes last, so that a detail never comes back on its own line.
        if isinstance(first, Rolled):
            for detail in first.details:
                effects.plant(turn, detail, first.contest.words)
    holding.keep()
