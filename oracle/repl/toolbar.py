"""The toolbar, as a function of the game and of what is being typed."""

from collections.abc import Sequence

from oracle.files import clean_text
from oracle.framework.reply import Styled, lines
from oracle.game import RunningGame
from oracle.names import brief
from oracle.repl.wrapping import clipped, width
from oracle.rules.state import Character, Fight, State

_IDLE = "Write, or ask with ?, or type / for commands. Ctrl-D quits."


def toolbar(running: RunningGame, typed: str, columns: int) -> Styled:
    state = running.campaign.replay.state
    title = f"── {brief(state.scene or running.campaign.name, columns - 8)} "
    rows: list[Styled] = [[("faint", title + "─" * (columns - 1 - width(title)))]]
    if hero := state.hero:
        rows.append(_fitted([], [hero], state.fight, [("faint", f" · {hero.points} FU")], columns))
    if state.fight:
        rows.append(_fitted([("no", "vs ")], sorted(state.foes, key=lambda foe: foe.out), state.fight, [], columns))
    if tags := invocable(state):
        rows.append([("faint", "invoke "), ("modifier", " ".join(tags))])
    if typed.strip():
        from oracle.repl.preview import preview

        running.look_ahead()
        rows.append(preview(running, typed))
    else:
        rows.append([("faint", _next_steps(running.choices) or _IDLE)])
    rows = [[(style, clean_text(text).replace("\n", " ")) for style, text in row] for row in rows]
    return lines(clipped(row, columns - 1) for row in rows)


def _next_steps(choices: Sequence[str]) -> str:
    """Hints stop after a few times, but this row always has what the latest roll leaves open."""
    others = [each for each in choices if each != "detail"]
    steps = [
        *(["Tab: another detail"] if "detail" in choices else []),
        *([f"/instead {' | '.join(others)}"] if others else []),
    ]
    return " · ".join(steps)


def invocable(state: State) -> dict[str, str]:
    """Conditions as modifiers, each with whose it is: the hero's count against a roll, and the foes' for it."""
    holders = [("-", state.hero)] if state.hero else []
    holders += [("+", foe) for foe in state.foes if not foe.out]
    return {as_tag(sign, each.name): f"{who.name}, {each.severity}" for sign, who in holders for each in who.conditions}


def as_tag(sign: str, words: str) -> str:
    kept = "".join(each if each.isalnum() or each in "'’" else " " for each in words)
    return sign + "-".join(kept.split())


def _fitted(start: Styled, people: list[Character], fight: Fight | None, end: Styled, columns: int) -> Styled:
    """Names are cut short before any number is lost."""
    for longest in (100, 18, 13, 9, 6, 4):
        row = [*start, *[part for who in people for part in [("", "; "), *_fighter(who, fight, longest)]][1:], *end]
        if width("".join(text for _, text in row)) < columns:
            break
    return row


def _fighter(who: Character, fight: Fight | None, longest: int) -> Styled:
    name = brief(who.name, max(longest, 8))
    if who.out and who.role == "foe":
        return [("faint", f"{name} out")]
    cliches = (each._replace(name="" if each.name == who.name else brief(each.name, longest)) for each in who.cliches)
    dice = [str(each).strip() for each in cliches]
    stamina = [str(who.stamina)] if who.stamina else []
    # What this fight takes away comes first.
    parts = [*dice, *(stamina if who.role == "player" else [])] if fight and fight.kind == "dice" else [*stamina, *dice]
    return [("result", name), ("no", " OUT" if who.out else ""), ("", f" {' · '.join(parts)}")]
