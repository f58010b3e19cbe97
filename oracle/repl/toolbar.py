"""The toolbar, as a function of the game and of what is being typed."""

from collections.abc import Collection, Sequence

from oracle.files import clean_text
from oracle.framework.reply import Styled, lines
from oracle.game import RunningGame
from oracle.names import brief, listed
from oracle.repl.wrapping import clipped, width
from oracle.rules.settings import PRESSURE
from oracle.rules.state import Character, Fight, State

_MOST_HERO_ROWS = 3
_IDLE = "Write, or ask with ?, or type / for commands. Ctrl-D quits."


def toolbar(running: RunningGame, typed: str, columns: int) -> Styled:
    state = running.campaign.replay.state
    rows = [_title(state, running.campaign.name, columns)]
    if hero := state.hero:
        rows += _hero_rows(hero, state.fight, columns)
    if state.fight:
        rows.append(_fitted([("no", "vs ")], sorted(state.foes, key=lambda foe: foe.out), state.fight, [], columns))
    if tags := invocable(state):
        rows.append([("faint", "invoke "), ("modifier", " ".join(tags))])
    if typed.strip():
        from oracle.repl.preview import preview

        running.look_ahead()
        rows.append(preview(running, typed))
    elif owed := state.owed_strikes:
        rows.append([("no", f"/defend: {listed(owed)} still to strike")])
    else:
        rows.append([("faint", _next_steps(running.choices) or _IDLE)])
    rows = [[(style, clean_text(text).replace("\n", " ")) for style, text in row] for row in rows]
    return lines(clipped(row, columns - 1) for row in rows)


def _title(state: State, campaign: str, columns: int) -> Styled:
    """The scene, and at the far end what is building up: a foe's tactic in a fight, and pressure outside one."""
    rising, most = "", PRESSURE.get(state.settings.narrator)
    if state.fight and state.foes_are_active and state.fight.moves.tactician in (f.name for f in state.standing_foes):
        rising = f" next attack {state.fight.moves.edge:+} " if state.fight.moves.edge else ""
    elif most and not state.fight:
        pressure = min(state.narrator.pressure, most - 1)
        rising = f" pressure {'●' * pressure}{'○' * (most - pressure)} "
    title = f"── {brief(state.scene or campaign, max(8, columns - 8 - width(rising)))} "
    rule = "─" * (columns - 1 - width(title + rising) - 2 * bool(rising))
    return [("faint", title + rule), *([("narrator", rising), ("faint", "──")] if rising else [])]


def _next_steps(choices: Sequence[str]) -> str:
    """Hints stop after a few times, but this row always has what the latest roll leaves open."""
    others = [each for each in choices if each != "detail"]
    steps = [
        *(["Tab: another detail"] if "detail" in choices else []),
        *([f"/instead {' | '.join(others)}"] if others else []),
    ]
    return " · ".join(steps)


def invocable(state: State, good: Collection[str] = ()) -> dict[str, str]:
    """Conditions as modifiers, each with whose it is. One that stands for a lost die has been counted already."""
    holders = [*filter(None, [state.hero]), *state.standing_foes]
    return {
        as_tag("+" if (each.good or each.name in good) == (who is state.hero) else "-", each.name): (
            f"{who.name}, {each.severity}"
        )
        for who in holders
        for each in who.conditions
        if not each.cliche
    }


def as_tag(sign: str, words: str) -> str:
    kept = "".join(each if each.isalnum() or each in "'’" else " " for each in words)
    return sign + "-".join(kept.split())


def _hero_rows(hero: Character, fight: Fight | None, columns: int) -> list[Styled]:
    """Outside a fight any cliché may be wanted, so those that do not fit go on to further rows."""
    points = ("faint", f" · {hero.points} FU")
    if fight:
        return [_fitted([], [hero], fight, [points], columns)]
    for spare in (0, 1):
        if _fits(row := [*_fighter(hero, None, 100, spare), points], columns):
            return [row]
    rows: list[Styled] = [[*_fighter(hero._replace(cliches=()), None, 24, 0), points]]
    for cliche in hero.cliches:
        if len(rows) < _MOST_HERO_ROWS and not _fits([*rows[-1], ("", f" · {cliche}")], columns):
            rows.append([("", f"  {cliche}")])
        else:
            rows[-1].append(("", f" · {cliche}"))
    return rows


def _fitted(start: Styled, people: list[Character], fight: Fight, end: Styled, columns: int) -> Styled:
    """What matters least in this fight goes first, and only then are names cut short."""
    for longest, spare in [*((100, spare) for spare in range(4)), *((longest, 3) for longest in (18, 13, 8))]:
        fighters = [part for who in people for part in [("", "; "), *_fighter(who, fight, longest, spare)]]
        if _fits(row := [*start, *fighters[1:], *end], columns):
            break
    return row


def _fits(row: Styled, columns: int) -> bool:
    return width("".join(text for _, text in row)) < columns


def _fighter(who: Character, fight: Fight | None, longest: int, spare: int) -> Styled:
    """From `spare` 1 on, stamina that cannot change is left out; from 2, idle clichés; at 3, the cliché's name."""
    name = brief(who.name, longest)
    if who.out and who.role == "foe":
        return [("faint", f"{name} out")]
    used = fight.cliches.get(who.name) if fight else None
    used = used or (who.highest.name if who.highest else None)
    shown = [each for each in who.cliches if not fight or spare < 2 or each.name == used]
    cliches = (each._replace(name="" if each.name == who.name or spare == 3 else each.name) for each in shown)
    dice = [str(each).strip() for each in cliches]
    at_stake = who.stamina and (fight.kind == "stamina" if fight else who.stamina.left < who.stamina.start)
    stamina = (
        [str(who.stamina)] if who.stamina and (at_stake or not (spare or (fight and who.role != "player"))) else []
    )
    # What this fight takes away comes first.
    parts = [*dice, *stamina] if fight and fight.kind == "dice" else [*stamina, *dice]
    return [("result", name), ("no", " OUT" if who.out else ""), ("", f" {' · '.join(parts)}")]
