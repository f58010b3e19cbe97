"""Steps as the terminal shows them, and their JSON fields. Nothing is told by colour alone."""

from collections.abc import Sequence
from typing import Any, get_args

from oracle.framework.context import Context
from oracle.framework.recap import scene_name
from oracle.framework.reply import Reply, Styled, lines
from oracle.journal.markup import plain
from oracle.journal.passages import Passage
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Answer, Roll, Step
from oracle.narration.tellings import faces_of
from oracle.narration.wording import label_of
from oracle.rules import events as e
from oracle.rules import instead, stamina
from oracle.rules.chart import is_yes
from oracle.rules.state import State
from oracle.rules.turn import Turn

Rows = list[str | Styled]

_DETAIL_HINT = "Tab or /instead detail draws another · /instead bare drops it"
_NARRATION = (*get_args(e.TurnKind), "clock", "tactic", "morale")
_SWAP_WORDS = {"double": "double damage", "graze": "only a graze"}


def written(context: Context, **fields: Any) -> Reply:
    """Put the turn's events on disk, and only then show them."""
    context.tables.decks.record(context.turn)
    if not context.turn.events:
        return Reply("That is how it stands already.")
    hint_at_choices(context, context.turn)
    return reply_to(context, context.writer.write(context.line, context.turn, context.seen), **fields)


def hint_at_choices(context: Context, turn: Turn) -> None:
    if any(isinstance(each, e.Narrated) and each.kind in get_args(e.TurnKind) for each in turn.events):
        context.hint("event", "/instead event draws another, or takes your words · /instead calm drops it")
    if owed := turn.state.owed_strikes:
        context.hints.append("Still to strike: " + " · ".join(f"/defend {foe}" for foe in owed))
    if not (settled := instead.settled_in(turn.events)):
        return
    for name, effect in instead.open_choices(settled):
        # The way back from a swap is a hint of its own.
        key = "unswap" if name == "detail" and effect != instead.DRAWS_AGAIN else name
        context.hint(key, _DETAIL_HINT if key == "detail" else f"/instead {name}: {effect}")
    attacked = isinstance(settled[-1], e.Rolled) and settled[-1].contest.move == "attack"
    if attacked and turn.state.fight and turn.state.fight.kind == "stamina" and not turn.state.foes_are_active:
        context.hint("defend", "Now /defend, if the foe strikes back.")


def reply_to(context: Context, passages: Sequence[Passage], **more_fields: Any) -> Reply:
    """Where two steps have a JSON field, it is the first one's."""
    rows, fields = Rows(), dict[str, Any]()
    for passage in passages:
        shown, more = _step(passage, context.phrase)
        rows, fields = rows + shown, more | fields
    fields |= _entry_fields(context.state, [each.step for each in passages]) | more_fields
    return Reply(lines([*rows, *([("hint", each)] for each in context.hints)]), **fields)


def _entry_fields(state: State, steps: Sequence[Step]) -> dict[str, Any]:
    """The JSON fields that speak of the whole entry. `state` is the game after it."""
    told = [step.event for step in steps if isinstance(step.event, e.Narrated) and step.event.kind in _NARRATION]
    settled = [step.event for step in steps if isinstance(step.event, instead.Settled)]
    fields: dict[str, Any] = {}
    if any(step.kind != "prose" for step in steps):
        fields["narration"] = [{"kind": each.kind, "text": each.text} for each in told]
    overruled = ["event", "calm"] if any(each.kind in get_args(e.TurnKind) for each in told) else []
    if settled or overruled:
        fields["choices"] = [*(each.name for each in (instead.open_choices(settled) if settled else ())), *overruled]
    rolls = [(step.roll, step.answer) for step in steps if step.roll and step.answer]
    if rolls and rolls[0][0].move in ("attack", "defend"):
        fields["owed"] = state.owed_strikes
        fields["strikes"] = [
            {"foe": roll.foe, "dice": list(roll.dice), "outcome": answer.outcome, "damage": answer.damage}
            for roll, answer in rolls[1:]
        ]
    elif rolls or any(step.kind == "open-question" for step in steps):
        fields["pressure"] = state.narrator.pressure
    return fields


def _step(passage: Passage, phrase: Phrases) -> tuple[Rows, dict[str, Any]]:
    roll, answer = passage.step.roll, passage.step.answer
    followed: Rows = [plain(line) for line in passage.lines]
    if roll and answer:
        fields: dict[str, Any] = {"dice": list(roll.dice), "outcome": answer.outcome}
        fields |= {"details": answer.details, "roller": roll.roller}
        damage = {} if answer.damage is None else {"damage": answer.damage}
        fields |= {"topic": answer.topic, **damage}
        if passage.step.kind == "strike":
            return [*_strike(passage, roll, answer, phrase), *followed], fields
        return [_dice(roll, phrase), *_answer(answer, phrase), *followed], fields
    match event := passage.step.event:
        case e.Harmed(blow):
            return followed, {"damage": stamina.damage(blow)}
        case e.Wrote():
            return [], {}
        case e.Narrated(kind):
            return [*_narration(event, phrase), *(() if kind == "ending" else followed)], {}
        case e.Wondered(_, result, topic):
            return [[("result", result)]], {"result": result, "topic": topic}
        case e.Picked(options, face, result):
            return [_result(result, f"({face} of {len(options)})")], {"result": result}
        case e.TableRolled(table, result, dice, total):
            source = f"{table}, {dice}: {total}" if dice and total is not None else table
            return [_result(result, f"({source})")], {"result": result}
        case e.DiceRolled(expression, faces, _, total, label):
            shown = _result(str(total), f"{expression} {label}".strip() + f": {' '.join(faces_of(event))}")
            return [shown], {"total": total, "dice": list(faces)}
        case e.SceneBegan(number, title):
            return [[("heading", scene_name(number, title))], *followed], {}
    return followed or [plain(passage.text)], {}


def _strike(passage: Passage, roll: Roll, answer: Answer, phrase: Phrases) -> list[Styled]:
    missed = is_yes(answer.outcome)
    said = phrase("roll.misses") if missed else _SWAP_WORDS.get(answer.swap or "", "").capitalize()
    defence = ", ".join(filter(None, [phrase("roll.defends", who=roll.who), roll.using]))
    deed = ("yes" if missed else "no", phrase("roll.strikes" if passage.many else "roll.strike", foe=roll.foe))
    return [
        [deed, ("", "  "), *_dice(roll._replace(basis=defence), phrase)],
        *([[("", said)]] if said else []),
    ]


def _narration(told: e.Narrated, phrase: Phrases) -> list[Styled]:
    if told.kind in ("opening", "fate"):
        return [[("", told.text)]]
    row = [("narrator", label_of(told, phrase)), ("", f" {told.text}")]
    if told.edge:
        row.append(("faint", f"  ({phrase('narrator.next-attack', edge=f'{told.edge:+}')})"))
    if told.kind == "ending":
        return [[("result", told.about), ("faint", f"  [{told.face}]")], row]
    if told.face:
        row.append(("faint", f"  [{told.face}]"))
    hangs_on = told.about and told.kind in ("consequence", "interrupted")
    return [*([[("faint", f"{phrase('narrator.earlier')} {told.question} …{told.about}")]] if hangs_on else []), row]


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
