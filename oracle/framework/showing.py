"""Steps as the terminal shows them, and their JSON fields. Nothing is told by colour alone."""

from collections.abc import Sequence
from typing import Any

from oracle.framework.context import Context
from oracle.framework.recap import scene_name
from oracle.framework.reply import Reply, Styled, lines
from oracle.journal.markup import plain
from oracle.journal.passages import Passage
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Answer, Roll
from oracle.narration.tellings import faces_of
from oracle.rules import events as e
from oracle.rules import instead, stamina
from oracle.rules.chart import is_yes
from oracle.rules.turn import Turn

Rows = list[str | Styled]

_DETAIL_HINT = "Tab or /instead detail draws another · /instead bare drops it"
_SWAP_WORDS = {"double": "double damage", "graze": "only a graze"}


def written(context: Context) -> Reply:
    """Put the turn's events on disk, and only then show them."""
    if not context.turn.events:
        return Reply("That is how it stands already.")
    hint_at_choices(context, context.turn)
    return reply_to(context, context.writer.write(context.line, context.turn, context.seen))


def hint_at_choices(context: Context, turn: Turn) -> None:
    if not (settled := instead.settled_in(turn.events)):
        return
    for name, effect in instead.open_choices(settled):
        # The way back from a swap is a hint of its own.
        key = "unswap" if name == "detail" and effect != instead.DRAWS_AGAIN else name
        context.hint(key, _DETAIL_HINT if key == "detail" else f"/instead {name}: {effect}")
    attacked = isinstance(settled[-1], e.Rolled) and settled[-1].contest.move == "attack"
    if attacked and turn.state.fight and turn.state.fight.kind == "stamina":
        context.hint("defend", "Now /defend, if the foe strikes back.")


def reply_to(context: Context, passages: Sequence[Passage]) -> Reply:
    """Where two steps have a JSON field, it is the first one's."""
    rows, fields = Rows(), dict[str, Any]()
    for passage in passages:
        shown, more = _step(passage, context.phrase)
        rows, fields = rows + shown, more | fields
    if settled := [each.step.event for each in passages if isinstance(each.step.event, instead.Settled)]:
        fields["choices"] = [each.name for each in instead.open_choices(settled)]
    return Reply(lines([*rows, *([("hint", each)] for each in context.hints)]), **fields)


def _step(passage: Passage, phrase: Phrases) -> tuple[Rows, dict[str, Any]]:
    roll, answer = passage.step.roll, passage.step.answer
    followed: Rows = [plain(line) for line in passage.lines]
    if roll and answer:
        fields = {"dice": list(roll.dice), "outcome": answer.outcome, "details": answer.details, "roller": roll.roller}
        damage = {} if answer.damage is None else {"damage": answer.damage}
        return [_dice(roll, phrase), *_answer(answer, phrase), *followed], {**fields, "topic": answer.topic, **damage}
    match event := passage.step.event:
        case e.Harmed(blow):
            return followed, {"damage": stamina.damage(blow)}
        case e.Wrote():
            return [], {}
        case e.Wondered(_, result, topic):
            return [[("result", result)]], {"result": result, "topic": topic}
        case e.Picked(options, face, result):
            return [_result(result, f"({face} of {len(options)})")], {"result": result}
        case e.TableRolled(table, result, dice, total):
            source = f"{table}, {dice}: {total}" if dice and total is not None else table
            return [_result(result, f"({source})")], {"result": result}
        case e.DiceRolled(expression, faces, _, total):
            shown = _result(str(total), f"{expression}: {' '.join(faces_of(event))}")
            return [shown], {"total": total, "dice": list(faces)}
        case e.SceneBegan(number, title):
            return [[("heading", scene_name(number, title))], *followed], {}
    return followed or [plain(passage.text)], {}


def _result(result: str, source: str) -> Styled:
    return [("result", result), ("faint", f"  {source}")]


def _dice(roll: Roll, phrase: Phrases) -> Styled:
    row: Styled = []
    for at, face in enumerate(roll.dice):
        row += [("kept", f"[{face}]") if at == roll.kept else ("", str(face)), ("", " ")]
    notes = [f" {roll.basis}, {roll.pool}"]
    if roll.rerolled:
        notes.append(phrase("roll.threw", faces=f" {phrase('roll.and-a')} ".join(map(str, roll.rerolled))))
    notes += [f"{phrase('roll.helps', who=each.name)} {' '.join(map(str, each.faces))}" for each in roll.helpers]
    return [*row, ("faint", "; ".join(notes))]


def _answer(answer: Answer, phrase: Phrases) -> list[Styled]:
    side, detail = "yes" if is_yes(answer.outcome) else "no", answer.detail or _SWAP_WORDS.get(answer.swap or "")
    teamwork = ([("yes", phrase(f"roll.help-on-{side}")), ("", f" {each}")] for each in answer.teamwork)
    return [[(side, answer.words), ("", f" {detail}" if detail else "")], *teamwork]
