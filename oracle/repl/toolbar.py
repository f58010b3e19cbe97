"""The toolbar, as a function of the game and of what is being typed."""

from oracle.commands.reply import Styled, lines
from oracle.files import harmless
from oracle.game import Seat
from oracle.names import brief
from oracle.repl.wrapping import clipped, width
from oracle.rules.state import Character, State

_IDLE = "Write, or ask with ?, or type / for commands. Ctrl-D quits."


def toolbar(seat: Seat, typed: str, columns: int) -> Styled:
    state = seat.campaign.ledger.state
    title = f"── {brief(state.scene or seat.campaign.name, columns - 8)} "
    rows: list[Styled] = [[("faint", title + "─" * (columns - 1 - width(title)))]]
    if hero := state.hero:
        rows.append([*_fighter(hero), ("faint", f" · {hero.points} FU")])
    if state.fight:
        rows.append([("no", "vs "), *[part for foe in state.foes for part in [("", "; "), *_fighter(foe)]][1:]])
    if tags := invocable(state):
        rows.append([("faint", "invoke "), ("modifier", " ".join(tags))])
    if typed.strip():
        from oracle.repl.preview import preview

        rows.append(preview(seat, typed))
    else:
        rows.append([("faint", _IDLE)])
    return lines(
        clipped([(style, harmless(text).replace("\n", " ")) for style, text in row], columns - 1) for row in rows
    )


def invocable(state: State) -> dict[str, str]:
    """Conditions as modifiers, each with whose it is: the hero's count against a roll, and the foes' for it."""
    holders = [("-", state.hero)] if state.hero else []
    holders += [("+", foe) for foe in state.foes if not foe.out]
    return {as_tag(sign, each.name): f"{who.name}, {each.severity}" for sign, who in holders for each in who.conditions}


def as_tag(sign: str, words: str) -> str:
    kept = "".join(each if each.isalnum() or each in "'’" else " " for each in words)
    return sign + "-".join(kept.split())


def _fighter(who: Character) -> Styled:
    if who.out and who.role == "foe":
        return [("faint", f"{who.name} out")]
    parts = [str(each).removeprefix(f"{who.name} ") for each in who.cliches]
    # Stamina first: a long list of clichés is what gets cut off.
    parts = [str(who.stamina), *parts] if who.stamina else parts
    return [("result", who.name), ("no", " OUT" * who.out), ("", f" {' · '.join(parts)}")]
