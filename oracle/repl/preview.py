"""What a line will be, shown before Enter: its colours, and a row of the toolbar."""

from oracle import dispatch
from oracle.commands import asking, chances, fighting
from oracle.errors import Refusal
from oracle.framework import registry
from oracle.framework.reply import Styled
from oracle.framework.ways_out import explained
from oracle.game import RunningGame
from oracle.narration.wording import basis, pool_text
from oracle.parser import line, modifiers
from oracle.rules import contests, odds
from oracle.rules.events import Contest
from oracle.rules.state import State


def highlighted(running: RunningGame, typed: str) -> Styled:
    kind, text, _, prose = dispatch.read(running.context(typed))
    if kind == "prose":
        return [("", typed)]
    if kind == "command":
        end = typed.index(text) + len(text) if text else len(typed)
        return [("command", typed[:end]), ("", typed[end:])]
    start = typed.find(prose) + len(prose) if prose and prose in typed else 0
    end = len(line.split_question(typed)[0])
    end = end if end > start + 1 else len(typed)
    return [("", typed[:start]), ("question", typed[start:end]), ("modifier", typed[end:])]


def preview(running: RunningGame, typed: str) -> Styled:
    context = running.context(typed)
    state, (kind, text, rest, _) = context.state, dispatch.read(context)
    if kind == "prose":
        return [("faint", "prose · Ctrl-O or Alt-Enter for a new paragraph")]
    if kind == "open":
        return [("question", "open question"), ("faint", " · an idea, and no roll")]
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
        yes = chances.percent(odds.chance_of_yes(state, contest), 0)
        pool, why = pool_text(contests.pool(state, contest), context.phrase), basis(contest, context.phrase)
        return [label, ("result", f" · Yes {yes}"), ("", f" · {pool}"), ("faint", f" · {why}")]
    except Refusal as refusal:
        return [label, ("faint", f" · {explained(refusal)}")]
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
            return chances.contest_for_odds(state, text)
        case _:
            return contests.question(state, "", modifiers.parse(asking.question_and_modifiers(text)[1]))
