"""The values that a record may hold. All that any release could write is inside these bounds.

Classes are given by name, so that reading the state does not load the events.
"""

from collections.abc import Callable, Iterable
from typing import Any

from oracle.rules.settings import MEANINGS

COUNT = (0, 10**18)  # of every number that is not named below
_SIGNED = (-(10**30), 10**30)
_FACE = (1, 6)
_DICE = (0, 100)
_STAMINA = (0, 1_000_000)
_PAGE = (0, 5_000_000)
_ENTRY = (1, 1_500_000_000)  # version 1.0 counted on from any comment of nine digits
_TIME = (0, 253_402_300_799)  # until the year 10000

# The lowest and the highest, for a number or for each in a list.
RANGES: dict[str, dict[str, tuple[int, int]]] = {
    "RecordEntry": {"n": _ENTRY},
    "Cursor": {"page": _PAGE, "played": _TIME, "undo": _ENTRY, "redo": _ENTRY, "latest": _ENTRY},
    "Edit": {"page": _PAGE, "block": _ENTRY, "below": _ENTRY},
    "Block": {"entry": _ENTRY},
    "State": {"scenes": (0, _ENTRY[1])},
    "SceneBegan": {"number": _ENTRY},
    "SessionBegan": {"number": _PAGE},
    "Cliche": {"dice": (1, _DICE[1]), "left": _DICE},
    "DieLost": {"left": _DICE},
    "DieRegained": {"left": _DICE},
    "Stamina": {"start": (1, _STAMINA[1]), "left": _STAMINA},
    "StaminaLost": {"amount": (0, 2 * _STAMINA[1]), "left": _STAMINA},
    # After a merge, someone may have more stamina than they started with.
    "StaminaRegained": {"amount": (-_STAMINA[1], _STAMINA[1]), "left": _STAMINA},
    "Fight": {"losses": _SIGNED},
    "FightEnded": {"losses": _SIGNED},
    "Blow": {"force": _STAMINA, "stopped": _STAMINA},
    "Clock": {"segments": (1, 24)},
    "Side": {"dice": _DICE, "faces": _FACE},
    "Pool": {"size": (1, _DICE[1])},
    "Contest": {"bonus": _SIGNED, "tactic": _SIGNED, "outnumbered": _SIGNED, "threat": _STAMINA},
    "Rolled": {"dice": _FACE, "rerolled": _FACE, "spare": _FACE},
    "Held": {"dice": _FACE},
    "Detail": {"ticks": _SIGNED, "edge": _SIGNED},
    "FoeMoves": {"edge": _SIGNED},
    "Narrated": {"edge": _SIGNED, "face": (0, 6)},
    "DiceRolled": {"dice": _SIGNED, "total": _SIGNED},
    "TableRolled": {"total": _SIGNED},
    "PointsChanged": {"change": _SIGNED},
}


def _looks_back(entry: Any) -> bool:
    """An entry speaks only of itself and of those before it."""
    n, (_, _, undo, redo, latest), edit = entry.n, entry.after, entry.edit
    if (undo or 0) > n or (redo or 0) > n or (latest or 0) > n:
        return False
    return edit is None or (edit.block <= n and (edit.new is None or edit.new.entry <= n))


def _is_whole(rolled: Any) -> bool:
    contest = rolled.contest
    is_round = contest.move in ("attack", "defend")
    needed = (contest.asker, contest.opponent) if is_round else (contest.asker,) if contest.move == "risk" else ()
    return (
        rolled.kept < len(rolled.dice) == rolled.pool.size
        and is_round == (rolled.fight is not None)
        and all(side and side.name for side in (*needed, *contest.helpers))
    )


def _are_settings(chosen: Iterable[tuple[str, str]]) -> bool:
    return all(value in MEANINGS.get(name.replace("_", "-"), ()) for name, value in chosen)


def _is_pack(name: str) -> bool:
    """The name becomes part of a path."""
    return 0 < len(name.encode()) < 256 and name[0] != "." and set(name).isdisjoint("/\\:\n")


_TEMPLATE_SETS = ("standard", "compact")

# What must hold between the fields of one value.
CHECKS: dict[str, Callable[[Any], object]] = {
    "RecordEntry": _looks_back,
    "Rolled": _is_whole,
    "Clock": lambda clock: clock.filled <= clock.segments,
    "Character": lambda who: who.name,
    "DiceRolled": lambda rolled: len(rolled.dice) == len(rolled.kept),
    "Picked": lambda picked: 1 <= picked.face <= len(picked.options),
    "Narrated": lambda told: told.kind != "ending" or told.outcome,
    "ClicheChanged": lambda changed: changed.old or changed.new,
    "Settings": lambda settings: _are_settings(settings._asdict().items()),
    "SettingChanged": lambda changed: _are_settings([changed]),
    "TemplatesChosen": lambda chosen: chosen.name in _TEMPLATE_SETS,
    "PackSwitched": lambda switched: _is_pack(switched.name),
}

# The same, for parts of the state, in whichever form they were stored.
PART_CHECKS: dict[str, Callable[[Any], object]] = {
    "settings": CHECKS["Settings"],
    "templates": lambda name: name in _TEMPLATE_SETS,
    "packs": lambda names: all(map(_is_pack, names)),
}
