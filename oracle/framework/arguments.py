"""Reading a command's arguments, and offering them."""

import re
from collections.abc import Callable

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offer, Offers
from oracle.names import QUOTES, exact, matches
from oracle.rules import characters
from oracle.rules.state import Character, State


def who_and_rest(state: State, text: str, rest: str = ".+") -> tuple[Character, str]:
    """The "[@WHO] REST" of a command. A name may have spaces, so the longest one that leaves a fitting rest wins."""
    if not text.startswith("@"):
        # A question takes its @ last, so players will put it last here too.
        late = re.search(r"\s@(\S+)", text)
        if late and matches(late[1], (each.name for each in state.present)):
            raise Refusal(f"Put @{late[1]} first, straight after the command.")
        if not re.fullmatch(rest, text):
            raise Misused
        return characters.find(state), text
    text = text[1:]
    quoted = re.match(f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]", text)
    ends = [quoted.end()] if quoted else [found.start() for found in re.finditer(r"(?<!\s)\s|$", text[:200])]
    splits = [(text[:end], text[end:].strip()) for end in ends if re.fullmatch(rest, text[end:].strip())]
    if not splits:
        raise Misused
    names = [each.name for each in state.present]
    for fits in (exact, matches):
        for name, remainder in reversed(splits):
            if fits(name, names):
                return characters.find(state, name), remainder
    return characters.find(state, splits[0][0]), splits[0][1]


def someone(state: State, text: str) -> Character:
    """A command's only argument, with or without its @."""
    return characters.find(state, text.removeprefix("@").strip())


def keyword(text: str, *words: str) -> tuple[str, str]:
    """A sub-command and its arguments. It is in lower case, so that "Open the vault" can be a title."""
    first, _, rest = text.partition(" ")
    return (first, rest.strip()) if first in words else ("", text)


def about(who: Character) -> str:
    return ", ".join(filter(None, [{"player": "player character"}.get(who.role), who.stats, *who.notes]))


def people(context: Context, _: str, form: str = "{}") -> Offers:
    """Everyone present, with each name put into `form`."""
    return [(form.format(each.name), about(each)) for each in context.state.present]


def of_sheet(things: Callable[[Context, Character], Offers] = lambda *_: ()) -> Offer:
    """Offers for "[@WHO] THING", or with no `things` for "[@WHO]" alone."""

    def offer(context: Context, text: str) -> Offers:
        yield from people(context, text, "@{} ") if text.startswith("@") else ()
        try:
            who, rest = who_and_rest(context.state, text, ".*")
        except (Refusal, Misused):
            return
        lead = text[: len(text.rstrip()) - len(rest.rstrip())] if rest else text
        if not lead or lead.endswith(" "):
            yield from ((lead + name, help) for name, help in things(context, who))

    return offer


def cliches(_: Context, who: Character) -> Offers:
    return [(each.name, f"{each.left} of {each.dice} dice") for each in who.cliches]
