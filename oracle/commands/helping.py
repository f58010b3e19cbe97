"""Help, from the registry."""

from itertools import groupby

from oracle.framework import registry
from oracle.framework.context import Context
from oracle.framework.registry import Offers, command
from oracle.framework.reply import Reply, Styled, lines

LINES = {
    "The gate is shut.": "prose, written down as typed",
    "Is it locked?": "a closed question: dice answer it",
    "What lies beyond?": "an open question: an answer of its kind",
}
MODIFIERS = {
    "@Swashbuckler": "use a cliché; or @Bo, @Bo:Smith, or @ for your best",
    "vs 3": "opposed; or vs Ninja, vs Ninja:Thief",
    "+1 -2": "bonus and penalty dice",
    "+high-ground -tired": "any word is one die: descriptors, tags, conditions",
    "likely": "+1; unlikely is -1, and very doubles either",
    "(nearly certain)": "odds in brackets, from (impossible) to (certain)",
    "+fu": "spend an FU point for a bonus die",
    "with @Bo @Ida:Scout": 'helpers: each 6 they roll adds a good "and"',
    "#chase": "the kind of scene; or #social, #stealth, #explore",
    "[6 2 4]": "faces from real dice: yours, then each helper's",
}
KEYS = {
    "Tab": "complete a name or command; alone, draw another detail",
    "Up, Down, Ctrl-R": "move by rows, then through this campaign's earlier lines",
    "Ctrl-O or Alt-Enter": "a new paragraph; Enter writes them all down",
    "Ctrl-C": "clear the line (Up brings it back)",
    "Ctrl-D": "quit",
}
_TOPICS = {"modifiers": MODIFIERS, "keys": KEYS}


def _topics(_: Context, __: str) -> Offers:
    return [*((name, "") for name in _TOPICS), *((each.name, each.summary) for each in registry.commands().values())]


@command("/help [COMMAND | modifiers | keys]", "/help", "/help fight", offer=_topics, aliases=["h", "?"], writes=False)
def help_(context: Context, text: str) -> Reply:
    """List the commands, or explain one."""
    if topic := _TOPICS.get(text.lower()):
        return Reply(lines(_pairs(topic)))
    if text:
        found = registry.find(text.removeprefix("/"))
        aliases = [f"Also /{', /'.join(found.aliases)}"] if found.aliases else []
        said: list[str | Styled] = [[("result", found.usage)], f"{found.summary} {found.more}".strip(), *aliases]
        return Reply(lines([*said, *([("hint", f"  {each}")] for each in found.examples if each != found.usage)]))
    families = groupby(registry.commands().values(), lambda each: each.family)
    names = {family: " ".join(f"/{each.name}" for each in members) for family, members in families}
    closing: Styled = [("hint", "More: /help COMMAND, /help modifiers, /help keys")]
    return Reply(lines([*_pairs(LINES, 24), "", *_pairs(names, 24, "faint"), "", closing]))


@command("/quit", aliases=["q", "exit"], writes=False)
def quit_(context: Context, _: str) -> Reply:
    """Leave. Everything is saved already."""
    context.quits = True
    return Reply("Everything is saved.")


def _pairs(pairs: dict[str, str], width: int = 21, style: str = "result") -> list[Styled]:
    return [[(style, f"{left:<{width - 1}}  "), ("", right)] for left, right in pairs.items()]
