"""Plain dice, and rolls on tables."""

import re

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply
from oracle.framework.showing import written
from oracle.names import counted, matches
from oracle.parser import modifiers
from oracle.rules import expression
from oracle.rules.events import DiceRolled, TableRolled
from oracle.rules.turn import cast_for
from oracle.tables import draw
from oracle.tables.library import Library

_MOST_ROLLS = 100
_ENDINGS = {"faces": r"\s*(\[[^\[\]]*\])", "shift": r"(?:\s+|(?=\+))([-+−]\s?\d+)", "times": r"\s+[xX×]\s?(\d+)"}


@command(
    "/roll DICE [LABEL] [[FACES]]",
    "/roll 2d6+1",
    "/roll 4d6kh3 [1 6 5 3]",
    "/roll 1d20+5 stealth",
    "/roll d66",
    aliases=["r"],
)
def roll(context: Context, text: str) -> None:
    """Roll any dice: sums, kh and kl to keep, dl and dh to drop, ! to explode, d%, d66 and dF."""
    # Fudge dice show signs: [+ - 0 +].
    text = re.sub(r"\[[-+0 ,]+\]$", lambda signs: signs[0].replace("+", "+1").replace("-", "-1"), text)
    typed, faces = modifiers.split_faces(text)
    if not typed:
        raise Misused
    parsed, label = expression.with_label(typed)
    if re.search(r"\[[\d\s,]+\]", label):
        raise Refusal("Put the faces last, after the label.")
    rolled = expression.roll(parsed, context.dice, modifiers.faces_in(faces) if faces else None)
    context.turn.happens(DiceRolled(parsed.text, rolled.faces, rolled.kept, rolled.total, label))


def table_names(context: Context, _: str) -> Offers:
    return [(name, context.library.about(name)) for name in context.library.names()]


@command(
    "/table NAME [+N] [xN] [[FACES]]",
    "/table stranger",
    "/table place",
    "/table find x3",
    offer=table_names,
    aliases=["t"],
)
def table(context: Context, text: str) -> Reply:
    """Roll on a table: a name, a stranger, a place, a find, or your own.

    +2 or -1 shifts the roll, and stops at the table's ends. x3 rolls three times. Real dice go in brackets.
    """
    return roll_table(context, text)


def roll_table(context: Context, text: str) -> Reply:
    from oracle.tables.throws import Throw

    if not text:
        raise Misused
    typed, given = _name_and_endings(context.library, text)
    found, decks, results = context.library.find(typed), context.tables.decks, []
    times = modifiers.number(given.get("times", "1"))
    shift = modifiers.number(given.get("shift", "0").replace("−", "-").replace(" ", ""))
    faces = modifiers.faces_in(given["faces"]) if "faces" in given else ()
    if not 1 <= times <= _MOST_ROLLS:
        raise Refusal(f"A table is rolled from 1 to {_MOST_ROLLS} times at once, not {times:,}.")
    each, spare = divmod(len(faces), times)
    if spare:
        raise Refusal(f"{counted(len(faces), 'face')} cannot be shared among {times} rolls. Give each its own.")
    for at in range(times):
        throw = Throw(shift, faces[at * each : (at + 1) * each] or None) if shift or faces else None
        drawn = draw.roll(
            context.library, found.name, context.dice, cast=cast_for(context.state), decks=decks, throw=throw
        )
        decks.record_shuffles(context.turn)
        context.turn.happens(TableRolled(found.name, drawn.text, drawn.dice, drawn.total, drawn.person))
        results.append(drawn.text)
    if not found.deck:
        return written(context, results=results)
    context.hints.append(f"{counted(decks.left(found), 'card')} left.")
    return written(context, results=results, left=decks.left(found))


def _name_and_endings(library: Library, text: str) -> tuple[str, dict[str, str]]:
    """A table may be called "level -1" or "room x3", and then that is all name."""
    given: dict[str, str] = {}
    while not library.has(text):
        found = {kind: re.search(f"{pattern}$", text[-600:]) for kind, pattern in _ENDINGS.items() if kind not in given}
        kind, ending = next(((kind, each) for kind, each in found.items() if each), ("", None))
        if not ending or matches(text, library.names()):
            break
        text, given[kind] = text.removesuffix(ending[0]), ending[1]
    return text, given
