"""The `oracle` command: its arguments, and the one place where errors become a message and a status."""

import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from oracle.errors import Refusal, reason
from oracle.files import clean_text
from oracle.home import Home
from oracle.options import Options
from oracle.version import __version__

if TYPE_CHECKING:
    from argparse import ArgumentParser


def main(arguments: Sequence[str] | None = None) -> int:
    # Starting up makes many objects and little garbage. Looking for it then, and at exit, is a tenth of a `say`.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in an old code page, with no room for most of a story's letters.
            redirected = sys.platform == "win32" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
    try:
        try:
            return _status(_options(list(sys.argv[1:] if arguments is None else arguments)))
        finally:
            print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Whoever was reading has gone. Python would complain again as it shuts down.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 1


def _status(options: Options) -> int:
    try:
        status = _run(options)
        print(end="", flush=True)
    except Exception as error:
        if options.debug or _is_closed_pipe(error):
            raise
        return _fail(error, options)
    return status


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls writing to one an invalid argument."""
    from errno import EINVAL

    from oracle.repl.lines import is_pipe

    if sys.platform == "win32" and isinstance(error, OSError) and (error.errno, error.filename) == (EINVAL, None):
        return any(map(is_pipe, filter(None, (sys.stdout, sys.stderr))))
    return isinstance(error, BrokenPipeError)


def _run(options: Options) -> int:
    from oracle.repl.lines import progress_meter

    home = Home(options.home)
    home.progress = progress_meter("Reading the record")
    if options.command in (None, "play"):
        from oracle.repl.start import start

        return start(home, options)
    from oracle import shell

    return shell.COMMANDS[options.command](home, options)


def _fail(error: Exception, options: Options) -> int:
    from oracle.framework.reply import Reply
    from oracle.framework.ways_out import explained
    from oracle.repl.lines import fault, report

    if isinstance(error, OSError):
        error = Refusal(f"{clean_text(str(error.filename or 'Stopped'))}: {reason(error)}.")
    report(Reply(explained(error), ok=False) if isinstance(error, Refusal) else fault(error), options.json)
    return 1


def _options(arguments: list[str]) -> Options:
    options = Options()
    # The everyday calls skip argparse, which takes longer to set up than a line takes to play.
    shape = (*arguments[:1], len(arguments))
    if shape in ((0,), ("play", 2), ("say", 3)) and not any(each.startswith("-") for each in arguments):
        vars(options).update(zip(("command", "campaign", "line"), arguments, strict=False))
        return options
    return parser().parse_args(arguments, options)


def number_range(typed: str) -> str:
    if not re.fullmatch(r"\d+( ?[-–] ?\d+)?", typed.strip()):
        raise ValueError(typed)
    return typed


def parser() -> "ArgumentParser":
    from argparse import SUPPRESS, ArgumentParser

    # With no defaults of their own, these options may come before the command or after it.
    common = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    common.add_argument(
        "--home", metavar="DIR", help="where your journals are (else $FU_ORACLE_HOME, else Documents/fu-oracle)"
    )
    common.add_argument("--json", action="store_true", help="reply in JSON, one object a line")
    common.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")
    common.add_argument("--plain", action="store_true", help="simple line input, which suits a screen reader")
    common.add_argument("--debug", action="store_true", help="show a traceback when something goes wrong")
    top = ArgumentParser(
        prog="oracle",
        parents=[common],
        description="An oracle and journal for playing role-playing games alone. "
        "With no command, it opens the campaign that you played last.",
    )
    top.add_argument("--version", action="version", version=f"fu-oracle {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def add(group: Any, name: str, help: str, *positionals: str) -> Any:
        added = group.add_parser(name, parents=[common], help=help, description=help)
        for each in positionals:
            dest, _, shown = each.rstrip("?").partition(":")
            added.add_argument(dest, metavar=shown or dest.upper(), nargs="?" if each.endswith("?") else None)
        return added

    add(commands, "play", "open a campaign at the prompt, or play lines from standard input", "campaign?")
    add(commands, "say", "play one line", "campaign", "line")
    add(commands, "list", "list your campaigns")
    add(commands, "rename", "rename a campaign", "campaign", "name")
    export = add(commands, "export", "make a book of a journal", "campaign")
    export.add_argument("--format", choices=("md", "html", "epub", "pdf", "lonelog"), help="else from FILE's ending")
    export.add_argument("--session", type=number_range, metavar="N|N-M", help="only these play sessions")
    export.add_argument("--scene", type=number_range, metavar="N|N-M", help="only these scenes")
    export.add_argument("--story", action="store_true", help="leave out the mechanics")
    export.add_argument("--digest", action="store_true", help="keep the questions and answers, without the dice")
    export.add_argument(
        "-o", "--output", metavar="FILE", help="- for standard output; else in the exports folder of your home"
    )
    add(commands, "import", "start a campaign from a journal kept elsewhere", "name:FILE|FOLDER", "campaign")
    check = add(commands, "check", "compare a journal with its record", "campaign")
    check.add_argument(
        "--restore", action="store_true", help="put back what is missing, and join two machines' histories"
    )
    trust = add(commands, "trust", "follow the links that lead out of a campaign's folder", "campaign?")
    trust.add_argument("--pack", metavar="NAME", help="those of this pack instead")
    trust.add_argument("--forget", action="store_true", help="take the trust back")
    tables = add(commands, "tables", "list, show, roll, check, import or copy tables").add_subparsers(dest="action")
    templates = add(commands, "templates", "list or copy the journal's templates").add_subparsers(dest="action")
    for action in (
        add(tables, "list", "list every table, or every topic", "name:topics?"),
        add(tables, "show", "a table's entries and exact chances, or a file's", "name:NAME|FILE"),
        add(tables, "roll", "roll on a table, without a journal", "name"),
        add(tables, "check", "report every problem in the tables, or in one file", "name:FILE?"),
        add(tables, "import", "bring in text, CSV, Markdown, Datasworn, Foundry or Tracery", "name:FILE"),
        add(tables, "copy", "copy a table to your home, to edit", "name"),
        add(templates, "list", "list every template"),
        add(templates, "copy", "copy a template to your home, to edit, or all of them", "name"),
    ):
        action.add_argument("--campaign", metavar="NAME", help="use this campaign's folder as well as your home")
        action.add_argument("--pack", metavar="NAME", help="as if this pack were on")
    packs = add(commands, "pack", "list, install or make packs").add_subparsers(dest="action")
    add(packs, "list", "list the packs").add_argument("--campaign", metavar="NAME", help="say which are on in it")
    add(packs, "add", "install a pack from a folder or a zip", "name:PATH")
    make = add(packs, "make", "zip your own tables and templates as a pack", "name?")
    make.add_argument("--campaign", metavar="NAME", help="zip this campaign's, and not your home's")
    make.add_argument("--credit", metavar="WORDS", default="", help="who wrote it")
    make.add_argument("--licence", "--license", metavar="NAME", default="", help="such as CC-BY-4.0")
    make.add_argument("-o", "--output", metavar="FILE", help="else in the exports folder of your home")
    return top
