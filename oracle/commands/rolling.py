"""Plain dice, and tables."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.framework.arguments import keyword
from oracle.framework.context import Context
from oracle.framework.editor import open_in_editor
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply
from oracle.framework.showing import written
from oracle.home import shown
from oracle.parser import modifiers, stat_lines
from oracle.rules import expression
from oracle.rules.events import DiceRolled, TableRolled
from oracle.rules.turn import cast_for
from oracle.tables import draw
from oracle.tables.library import Library
from oracle.tables.model import TOPIC

if TYPE_CHECKING:
    from oracle.tables.reports import Report

_ACTIONS = {
    "list": "every table; or list topics",
    "show": "entries and exact chances",
    "roll": "the same as /table",
    "add": "one entry: NAME: TEXT",
    "edit": "open it in your editor",
    "copy": "make a built-in table yours",
    "import": "from text, CSV, Markdown or JSON",
    "check": "find every problem",
}


@command("/roll DICE [[FACES]]", "/roll 2d6+1", "/roll 4d6kh3 [1 6 5 3]", "/roll d66", aliases=["r"])
def roll(context: Context, text: str) -> None:
    """Roll any dice: sums, kh and kl, d%, d66 and dF."""
    # Fudge dice show signs: [+ - 0 +].
    text = re.sub(r"\[[-+0 ,]+\]$", lambda signs: signs[0].replace("+", "+1").replace("-", "-1"), text)
    typed, faces = modifiers.split_faces(text)
    if not typed:
        raise Misused
    parsed = expression.parse(typed)
    rolled = expression.roll(parsed, context.dice, modifiers.faces_in(faces) if faces else None)
    context.turn.happens(DiceRolled(parsed.text, rolled.faces, rolled.kept, rolled.total))


def _names(context: Context, _: str) -> Offers:
    return [(name, context.library.about(name)) for name in context.library.names()]


@command("/table NAME", "/table stranger", "/table place", offer=_names, aliases=["t"])
def table(context: Context, text: str) -> None:
    """Roll on a table: a name, a stranger, a place, a find, or your own."""
    if not text:
        raise Misused
    name = context.library.find(text).name
    drawn = draw.roll(context.library, name, context.dice, cast=cast_for(context.state))
    context.turn.happens(TableRolled(name, drawn.text, drawn.dice, drawn.total, drawn.person))


def _actions(context: Context, text: str) -> Offers:
    action, space, _ = text.partition(" ")
    if not space:
        return [(f"{name} ", help) for name, help in _ACTIONS.items()]
    names = list(_names(context, text)) if action in ("show", "roll", "add", "edit", "copy") else []
    # Topics would crowd the menu, so they are offered only once a name is begun.
    if names and action in ("show", "edit", "copy") and text.partition(" ")[2]:
        names += [(name.removeprefix(TOPIC), "a topic") for name in context.library.topic_names()]
    return [(f"add {name}: " if action == "add" else f"{action} {name}", help) for name, help in names]


@command(
    "/tables [list [topics] | show NAME | add NAME: TEXT | edit NAME | copy NAME | import FILE | check [FILE]]",
    "/tables add yes-but: the tide turns early",
    "/tables show yes-but",
    "/tables add tide about: tide, ebb",
    "/tables add tide yes-but: it is about to turn",
    offer=_actions,
    writes=False,
)
def tables(context: Context, text: str) -> Reply | None:
    """List, read, change or import tables and topics.

    What you add, copy or import goes to your home's tables folder, for all your campaigns.
    """
    from oracle.tables import editing

    action, argument = keyword(text or "list", *_ACTIONS)
    library, folder = context.library, context.home.root / "tables"
    if not action or not (argument or action in ("list", "check")):
        raise Misused
    if action == "roll":
        with context.campaign.locked():
            table(context, argument)
            return written(context)
    if action == "add":
        name, _, entry = (part.strip() for part in argument.partition(":"))
        if not entry:
            raise Misused
        return Reply(f"Added to {name}, in {shown(editing.add_entry(library, name, entry, folder))}.")
    if action == "edit":
        return open_in_editor(editing.editable(library, argument, folder))
    report = table_report(library, action, modifiers.unquoted(argument) if argument[:1] == '"' else argument, folder)
    return Reply(report.text, ok=report.ok, **report.data)


def table_report(library: Library, action: str, argument: str, folder: Path) -> "Report":
    """Run one of the actions on tables that the prompt and the shell have in common."""
    from oracle.tables import reports

    stat_line_problem = partial(stat_lines.problem, armoury=lambda: library.stat_lines("armoury"))
    run: dict[str, Callable[[], Report]] = {
        "list": lambda: reports.listing(library, argument),
        "show": lambda: reports.show(library, argument),
        "copy": lambda: reports.copy(library, argument, folder),
        "import": lambda: reports.import_file(library, argument, folder),
        "check": lambda: reports.check(library, argument or None, stat_line_problem),
    }
    return run[action]()
