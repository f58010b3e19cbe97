"""What a line will be, shown before Enter: its colours, and a row of the toolbar."""

from oracle.commands import asking, dispatch, fighting, modifiers, registry
from oracle.commands.reply import Styled
from oracle.errors import Refusal
from oracle.game import Seat
from oracle.journal.telling import basis
from oracle.rules import contests, odds
from oracle.rules.events import Contest
from oracle.rules.state import State


def highlighted(seat: Seat, typed: str) -> Styled:
    kind, text, _ = dispatch.read(seat.glance(typed))
    if kind == "prose":
        return [("", typed)]
    end = typed.index(text) + len(text) if text else len(typed)
    if kind == "command":
        return [("command", typed[:end]), ("", typed[end:])]
    return [("question", typed[:end]), ("modifier", typed[end:])]


def preview(seat: Seat, typed: str) -> Styled:
    kind, text, rest = dispatch.read(seat.glance(typed))
    state = seat.campaign.ledger.state
    if kind == "prose":
        return [("faint", "prose · Alt-Enter or Ctrl-O for a new paragraph")]
    if kind == "open":
        return [("question", "open question"), ("faint", " · two prompt words, and no roll")]
    found = registry.lookup(text) if kind == "command" else None
    if kind == "command" and not found:
        return [("command", "command"), ("faint", " · Tab completes it")]
    label = ("command", f"/{found.name}") if found else ("question", "question")
    try:
        if not found:
            contest = contests.question(state, text, modifiers.parse(rest))
        elif found.rolls:
            contest = _contest_of(found.name, state, rest)
        else:
            raise registry.Misused
        yes = asking.percent(odds.chance_of_yes(state, contest), 0)
        return [
            label,
            ("result", f" · Yes {yes}"),
            ("", f" · {contests.pool(state, contest)}"),
            ("faint", f" · {basis(contest)}"),
        ]
    except Refusal as refusal:
        return [label, ("faint", f" · {refusal}")]
    except registry.Misused:
        assert found
        return [label, ("faint", found.usage.removeprefix(label[1]))]


def _contest_of(command: str, state: State, text: str) -> Contest:
    match command:
        case "attack" | "defend":
            return fighting.round_in(state, "attack" if command == "attack" else "defend", text)[0]
        case "risk":
            return fighting.risk_in(state, text)[0]
        case "odds":
            return asking.contest_for_odds(state, text)
        case _:
            return contests.question(state, "", modifiers.parse(asking.question_and_modifiers(text)[1]))
