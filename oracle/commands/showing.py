"""What the player sees of an entry, and its JSON fields. Nothing is told by colour alone."""

from typing import Any

from oracle.commands.play import Play
from oracle.commands.recap import scene_name
from oracle.commands.reply import Reply, Styled, lines
from oracle.journal.markup import plain
from oracle.journal.telling import Passage, basis
from oracle.rules import events as e
from oracle.rules import instead, rolls, stamina
from oracle.rules.chart import ANSWERS, is_yes
from oracle.rules.state import State


def written(play: Play) -> Reply:
    """Put the turn's events on disk, and only then show them."""
    if not play.turn.events:
        return Reply("That is how it stands already.")
    state, first = play.turn.state, play.turn.events[0]
    reply = reply_to(play.scribe.write(play.line, play.turn, play.seen), state)
    if isinstance(first, e.Joined) and first.character.role == "player" and state.active != first.character.name:
        return Reply(
            lines([reply.text, [("hint", f"{state.active} is still active. To switch: /pc {first.character.name}")]])
        )
    return reply


def reply_to(passage: Passage, state: State) -> Reply:
    """`state` is the game after the entry."""
    told: list[str | Styled] = [plain(line) for line in passage.lines]
    match lead := passage.lead:
        case e.Rolled():
            rows = [_dice(lead), *_answer(lead), *told, *_next_steps(lead, state)]
            return Reply(lines(rows), **_roll_fields(lead))
        case e.Harmed(blow):
            return Reply(lines([*told, *_next_steps(lead, state)]), damage=stamina.damage(blow), choices=_choices(lead))
        case e.Wrote():
            return Reply()
        case e.Wondered(_, result):
            return Reply(
                [("result", result), ("faint", "  (words to think with; /ask rolls for Yes or No)")], result=result
            )
        case e.TableRolled(table, result, dice, total):
            source = f"{table}, {dice}: {total}" if dice and total is not None else table
            return Reply([("result", result), ("faint", f"  ({source})")], result=result)
        case e.DiceRolled(expression, faces, kept, total):
            shown = " ".join(str(face) if counts else f"({face})" for face, counts in zip(faces, kept, strict=True))
            return Reply([("result", str(total)), ("faint", f"  {expression}: {shown}")], total=total, dice=list(faces))
        case e.SceneBegan(number, title):
            return Reply(lines([[("heading", scene_name(number, title))], *told]))
        case e.FoesEntered():
            way = "cliché dice" if state.fight and state.fight.kind == "dice" else "stamina"
            return Reply(lines([plain(passage.text), [("hint", f"Fought with {way}: /attack, /defend, /odds, /end")]]))
    return Reply(lines(told) or plain(passage.text))


def _dice(rolled: e.Rolled) -> Styled:
    row: Styled = []
    for at, face in enumerate(rolled.dice):
        row += [("kept", f"[{face}]") if at == rolled.kept else ("", str(face)), ("", " ")]
    again = f"; threw a {' and a '.join(map(str, rolled.rerolled))} again" if rolled.rerolled else ""
    helpers = "".join(f"; {each.name} helps: {' '.join(map(str, each.faces))}" for each in rolled.contest.helpers)
    return [*row, ("faint", f" {basis(rolled.contest, rolled)}, {rolled.pool}{again}{helpers}")]


def _answer(rolled: e.Rolled) -> list[Styled]:
    swap = rolled.blow and rolled.blow.swap
    words = (
        rolled.detail.text if rolled.detail else {"double": "double damage", "graze": "only a graze"}.get(swap or "")
    )
    answer = [("yes" if is_yes(rolled.outcome) else "no", ANSWERS[rolled.outcome]), ("", f" {words}" if words else "")]
    return [
        answer,
        *([("yes", "And…" if is_yes(rolled.outcome) else "Still…"), ("", f" {each.text}")] for each in rolled.teamwork),
    ]


def _next_steps(settled: instead.Settled, state: State) -> list[Styled]:
    steps = []
    if choices := instead.choices(settled):
        steps.append("/instead " + " · ".join(f"{each.name}: {each.effect}" for each in choices))
    if (
        isinstance(settled, e.Rolled)
        and settled.fight == "stamina"
        and settled.contest.move == "attack"
        and state.fight
    ):
        steps.append("Now /defend, if the foe strikes back.")
    return [[("hint", step)] for step in steps]


def _choices(settled: instead.Settled) -> list[str]:
    return [each.name for each in instead.choices(settled)]


def _roll_fields(rolled: e.Rolled) -> dict[str, Any]:
    return {
        "dice": list(rolled.dice),
        "outcome": rolled.outcome,
        "details": [each.text for each in rolled.details],
        "roller": rolled.roller,
        "choices": _choices(rolled),
        **({"damage": stamina.damage(rolled.blow)} if rolls.risks_stamina(rolled) else {}),
    }
