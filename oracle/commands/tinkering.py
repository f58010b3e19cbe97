"""Reading, trying and changing tables."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.commands.asking import question_and_modifiers
from oracle.commands.rolling import roll_table, table_names
from oracle.errors import Refusal
from oracle.framework.arguments import keyword
from oracle.framework.context import Context
from oracle.framework.editor import open_in_editor
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply
from oracle.framework.showing import written
from oracle.home import shown
from oracle.names import matches
from oracle.parser import line, modifiers, paths, stat_lines
from oracle.rules import contests
from oracle.tables.library import Library
from oracle.tables.model import TOPIC

if TYPE_CHECKING:
    from oracle.tables.reports import Report

_ACTIONS = {
    "list": "every table; or list topics",
    "show": "entries and exact chances",
    "try": "a table or a question, writing nothing",
    "roll": "the same as /table",
    "shuffle": "put a deck's cards back",
    "add": "one entry: NAME: TEXT",
    "remove": "one entry: NAME: WORDS",
    "edit": "open it in your editor",
    "copy": "make a built-in table yours",
    "import": "from text, CSV, Markdown or JSON",
    "check": "find every problem",
}
_FOR_THIS_CAMPAIGN = "--campaign"


def _actions(context: Context, text: str) -> Offers:
    action, space, _ = text.partition(" ")
    if not space:
        return [(f"{name} ", help) for name, help in _ACTIONS.items()]
    names = list(table_names(context, text)) if action in _ACTIONS.keys() - {"list", "import", "check"} else []
    # Topics would crowd the menu, so they are offered only once a name is begun.
    if names and action in ("show", "edit", "copy", "remove") and text.partition(" ")[2]:
        names += [(name.removeprefix(TOPIC), "a topic") for name in context.library.topic_names()]
    return [(f"{action} {name}{': ' if action in ('add', 'remove') else ''}", help) for name, help in names]


@command(
    "/tables [list | show NAME | try NAME|QUESTION | add NAME: TEXT | remove NAME: WORDS | edit NAME | copy NAME"
    " | shuffle NAME | import FILE | check [FILE]]",
    "/tables add yes-but: the tide turns early",
    "/tables show yes-but",
    "/tables try Is the door locked?",
    "/tables add tide about: tide, ebb",
    "/tables add tide yes-but: it is about to turn",
    "/tables add --campaign omen: two crows",
    offer=_actions,
    writes=False,
)
def tables(context: Context, text: str) -> Reply:
    """List, read, try, change or import tables and topics.

    Changes go to your home's tables folder, for all your campaigns. With --campaign, they are for this one alone.
    """
    from oracle.tables import editing

    action, argument = keyword(text or "list", *_ACTIONS)
    alone, argument = keyword(argument, _FOR_THIS_CAMPAIGN)
    if argument.endswith(f" {_FOR_THIS_CAMPAIGN}"):
        alone, argument = _FOR_THIS_CAMPAIGN, argument.removesuffix(_FOR_THIS_CAMPAIGN).rstrip()
    folder = context.campaign.folder / "tables" / editing.ONLY_HERE if alone else context.home.root / "tables"
    if not action or not (argument or action in ("list", "check")):
        raise Misused
    if action in ("roll", "shuffle"):
        with context.campaign.locked():
            return roll_table(context, argument) if action == "roll" else _shuffle(context, argument)
    if action in ("add", "remove"):
        return _change(context.library, action, argument, folder)
    if action == "try":
        return _try(context, argument)
    if action == "edit":
        return open_in_editor(editing.editable(context.library, argument, folder))
    argument = paths.unquoted_path(argument)
    report = table_report(context.library, action, argument, folder)
    return Reply(report.text, ok=report.ok, **report.data)


def _change(library: Library, action: str, argument: str, folder: Path) -> Reply:
    from oracle.tables import editing, removing

    name, _, words = (part.strip() for part in argument.partition(":"))
    if not words:
        raise Misused
    if action == "add":
        return Reply(f"Added to {name}, in {shown(editing.add_entry(library, name, words, folder))}.")
    library.stale()
    name, part, words = (name, "", words) if library.has(name) else editing.topic_and_part(library, name, words)
    found = library.find_any(name)
    entry = removing.entry_with(found, f"{part}: {words}" if part else words)
    return Reply(removing.remove(library, found, entry, folder), removed=entry.text)


def _shuffle(context: Context, typed: str) -> Reply:
    if not (deck := context.library.find(typed)).deck:
        raise Refusal(f'{deck.name} is no deck. Give it "deck: true" with /tables edit {deck.name}.')
    context.tables.decks.shuffle(deck)
    return written(context, left=context.tables.decks.left(deck))


def _try(context: Context, text: str) -> Reply:
    from oracle.framework import trying

    is_marked = "?" in text or "？" in text
    if context.library.has(text) or (not is_marked and (" " not in text or matches(text, context.library.names()))):
        return trying.try_table(context, text)
    words, rest = question_and_modifiers(text)
    read = line.read(words if is_marked else f"{words}?", context.library.texts)
    contest = contests.question(context.state, read.text, modifiers.parse(rest))
    return trying.try_question(context, contest, read.kind == "open" and not rest)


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
