"""Settling a roll again, and taking lines back."""

import re

from oracle.commands import modifiers
from oracle.commands.play import Play
from oracle.commands.registry import Misused, Offers, command, no_arguments
from oracle.commands.reply import Reply
from oracle.commands.showing import reply_to
from oracle.errors import Refusal
from oracle.journal.entry import Edit, Entry
from oracle.journal.scribe import Latest
from oracle.names import brief, pick
from oracle.rules import instead, rolls
from oracle.rules.events import Rolled
from oracle.rules.turn import Turn


def _open_choices(play: Play, _: str) -> Offers:
    latest = play.scribe.latest()
    return instead.choices(latest.settled) if latest else ()


@command(
    "/instead double|graze|condition [NAME]|detail [WORDS]",
    "/instead detail my hat is gone for good",
    "/instead double",
    "/instead condition Limping",
    offer=_open_choices,
    aliases=["i"],
)
def instead_(play: Play, text: str) -> Reply:
    """Settle the latest roll or harm another way, with the same dice.

    It works as long as only prose has come since. Each roll shows the choices that are open, and they add up.
    """
    if not (found := re.fullmatch(r"(\w+)[\s:]*(.*)", text)):
        raise Misused
    choice, words = pick(found[1], ("double", "graze", "condition", "detail"), "/instead has no choice"), found[2]
    latest, turn = _again(play)
    if choice == "condition":
        instead.condition(turn, latest.settled, modifiers.unquoted(words))
    elif choice == "detail":
        instead.detail(turn, latest.settled, words)
    else:
        no_arguments(words)
        instead.swap(turn, latest.settled, "double" if choice == "double" else "graze")
    return _settled(play, latest, turn)


@command("/reroll [FACE] [[NEW FACE]]", "/reroll", "/reroll 2 [5]")
def reroll(play: Play, text: str) -> Reply:
    """Spend an FU point to throw one die of the latest roll again.

    It is the worst die, unless you name another by its face. The new face stands.
    """
    if not (found := re.fullmatch(r"(\d)?\s*(?:\[\s*(\d)\s*\])?", text)):
        raise Misused
    latest, turn = _again(play)
    if isinstance(latest.settled, Rolled):
        rolls.check_points(play.state, latest.settled.contest, 1, latest.settled.roller)
    showing, face = (int(each) if each else None for each in found.groups())
    instead.reroll(turn, latest.settled, showing, face)
    return _settled(play, latest, turn)


@command("/undo", aliases=["u"])
def undo(play: Play, text: str) -> Reply:
    """Take back the latest line, in the game and on the page."""
    no_arguments(text)
    return _reversed(play, "Took back", *play.scribe.undo(play.line))


@command("/redo")
def redo(play: Play, text: str) -> Reply:
    """Bring back what /undo took, with the same dice."""
    no_arguments(text)
    return _reversed(play, "Brought back", *play.scribe.redo(play.line))


def _again(play: Play) -> tuple[Latest, Turn]:
    latest = play.scribe.latest()
    if latest is None:
        raise Refusal(
            "There is no roll or harm to settle again: only prose may have come since. /undo goes further back."
        )
    return latest, Turn(latest.base, play.dice, instead.SameAgain(play, latest.events))


def _settled(play: Play, latest: Latest, turn: Turn) -> Reply:
    return reply_to(play.scribe.settle_again(play.line, latest, turn, play.seen), turn.state)


def _reversed(play: Play, done: str, entry: Entry, edit: Edit | None) -> Reply:
    said = f"{done}: {brief(entry.line, 64)}"
    if edit and edit.skipped and (page := play.campaign.page(edit.page)).has(edit.block):
        said += f"\nYou had reworded that passage, so it stays in {page.path.name} as you left it."
    return Reply(said)
