"""The one list of commands, which feeds dispatch, help, completion and the manual."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.reply import Reply
from oracle.names import brief, fold, nearest

# Module names, with their headings in help and in the manual.
FAMILIES = {
    "asking": "Asking",
    "chances": "Asking",
    "sheets": "Characters",
    "equipment": "Gear",
    "fighting": "Fights and harm",
    "revising": "Second thoughts",
    "healing": "Conditions and recovery",
    "scenes": "The story",
    "beginning": "Beginning, keeping and ending",
    "rolling": "Dice and tables",
    "tinkering": "Dice and tables",
    "packs": "Dice and tables",
    "pages": "The journal",
    "settings": "Campaigns and settings",
    "helping": "Help",
}

# A command that leaves its events in `context.turn` need return nothing: they are written and shown for it.
Run = Callable[[Context, str], Reply | None]
# What Tab offers after the command, given the arguments so far: each a whole argument text, and a line of help.
Offers = Iterable[tuple[str, str]]
Offer = Callable[[Context, str], Offers]


class Command(NamedTuple):
    name: str
    usage: str
    summary: str
    more: str
    examples: Sequence[str]
    family: str
    run: Run
    offer: Offer | None
    aliases: Sequence[str]
    writes: bool  # a command that writes runs under the campaign's lock
    rolls: bool  # a command that rolls takes modifiers

    @property
    def takes_arguments(self) -> bool:
        return " " in self.usage

    def misused(self) -> Refusal:
        return Refusal(f"Say it as {self.usage}, for example: {self.examples[0]}")


_registered: list[Command] = []


class Misused(Exception):
    """The arguments do not fit the command's usage, which the refusal then shows."""


def command(
    usage: str,
    *examples: str,
    offer: Offer | None = None,
    aliases: Sequence[str] = (),
    writes: bool = True,
    rolls: bool = False,
) -> Callable[[Run], Run]:
    """Register a function. The first line of its docstring is its summary, and the rest its longer help."""

    def register(run: Run) -> Run:
        summary, _, more = (run.__doc__ or "").partition("\n")
        name = usage.split()[0].removeprefix("/")
        family = FAMILIES[run.__module__.rpartition(".")[2]]
        about = (usage, summary, " ".join(more.split()), examples or [usage], family)
        _registered.append(Command(name, *about, run, offer, aliases, writes, rolls))
        return run

    return register


@cache
def commands() -> dict[str, Command]:
    for family in FAMILIES:
        import_module(f"oracle.commands.{family}")
    order = list(FAMILIES.values())
    return {each.name: each for each in sorted(_registered, key=lambda each: order.index(each.family))}


def lookup(typed: str) -> Command | None:
    """Only whole names and aliases count, so that a new command never changes what an old line means."""
    name = fold(typed)
    return commands().get(name) or next((each for each in commands().values() if name in each.aliases), None)


def find(typed: str) -> Command:
    if found := lookup(typed):
        return found
    begun = [name for name in commands() if typed and name.startswith(fold(typed))]
    close = begun[0] if len(begun) == 1 else nearest(typed, commands())
    way_out = f"Did you mean /{close}?" if close else "/help lists them, and a \\ in front makes a line prose."
    raise Refusal(f"There is no command /{brief(typed)}. {way_out}")
