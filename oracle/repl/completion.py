"""What Tab offers. It knows no terminal."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.files import clean_text
from oracle.framework import registry
from oracle.framework.arguments import about
from oracle.framework.drawing import GOOD_CONDITIONS
from oracle.framework.registry import Offers
from oracle.game import RunningGame
from oracle.names import brief, fold, unaccented
from oracle.parser import line, modifiers
from oracle.repl.toolbar import as_tag, invocable
from oracle.rules.state import State

_KINDS = ("chase", "social", "stealth", "explore")
_KEYWORDS = {
    **{word: f"{dice:+} {'die' if abs(dice) == 1 else 'dice'}" for word, dice in modifiers.LIKELIHOODS.items()},
    "vs ": "an opponent, or a number of dice",
    "with @": "a helper",
}
# The modifier under the cursor. Names may have spaces.
_BEING_TYPED = (
    r"(?i)(?:^|(?<=\s))"
    r"(?:(?P<lead>with @|vs |@)(?P<name>(?:(?! [-+]| vs | with )[^@#\[])*)|(?P<word>very \w*|\S*))$"
)


class Suggestion(NamedTuple):
    text: str
    replaces: int  # characters before the cursor
    label: str
    help: str


def suggestions(running: RunningGame, typed: str, asked: bool = True) -> list[Suggestion]:
    """`asked` is for Tab. Without it, no menu opens over what may be prose."""
    prose = "\n" in typed or len(typed) > 2000
    try:
        found = list(_suggestions(running, typed[-2000:].rpartition("\n")[2], asked, prose))
    except (Refusal, OSError):
        return []
    return [
        each._replace(text=clean_text(each.text), label=brief(clean_text(each.label), 36), help=clean_text(each.help))
        for each in found
    ]


def _suggestions(running: RunningGame, typed: str, asked: bool, prose: bool) -> Iterator[Suggestion]:
    state = running.campaign.replay.state
    question, _ = line.split_question(typed)
    if not prose and (found := re.fullmatch(r"\s*/(\S*)(\s+(.*))?", typed)):
        if found[2] is None:
            yield from _matching(found[1], ((each.name, each.summary) for each in registry.commands().values()))
        elif command := registry.lookup(found[1]):
            yield from _arguments(running, command, found[3], asked)
        return
    asking = question and not prose and not typed.lstrip().startswith("\\")
    if asking and (offered := list(_modifiers(running, typed[len(question) :], asked))):
        yield from offered
    elif asked and (word := re.search(r"\w+$", typed)):
        yield from _matching(word[0], ((each.name, about(each)) for each in state.present))


def _arguments(running: RunningGame, command: registry.Command, text: str, asked: bool) -> Iterator[Suggestion]:
    context = running.context()
    context.library.stale()
    if command.offer:
        yield from _matching(text, command.offer(context, text))
    if command.rolls and not re.search(r"^:|: ", rest := text.rpartition("?")[2]):
        yield from _modifiers(running, rest, asked, {"unaware": "no shield"} if command.name == "defend" else {})


def _modifiers(
    running: RunningGame, text: str, asked: bool, more: dict[str, str] | None = None
) -> Iterator[Suggestion]:
    state = running.campaign.replay.state
    found = re.search(_BEING_TYPED, text)
    assert found
    if found["lead"]:
        acting = found["lead"] == "@" and "with @" not in text
        if named := list(_matching(found["name"], _mentions(state, found["name"], acting))):
            yield from named
            return
    word = text.rpartition(" ")[2] if found["lead"] else found["word"]
    if word.startswith(("+", "-")):
        # An older campaign's conditions do not say whether they are good.
        good = running.context().library.texts(GOOD_CONDITIONS)
        yield from _matching(word, ((tag, help) for tag, help in _tags(state, word[0], good) if tag[0] == word[0]))
    elif word.startswith("#"):
        yield from _matching(word, ((f"#{kind}", "the kind of scene") for kind in _KINDS))
    elif asked:
        actors = _mentions(state, "", acting=True) if not word and "@" not in text else ()
        offers = [*((f"@{name}", help) for name, help in actors), *(_KEYWORDS | (more or {})).items()]
        gap = " " if not text and not word and more is None else ""
        yield from (each._replace(text=gap + each.text) for each in _matching(word, offers))


def _mentions(state: State, typed: str, acting: bool) -> Offers:
    if acting and state.hero:
        yield from ((_quoted(each.name), f"{each.left} dice") for each in state.hero.cliches if each.left)
    for who in state.present:
        if ":" in typed:
            yield from ((f"{_quoted(who.name)}:{_quoted(each.name)}", f"{each.left} dice") for each in who.cliches)
        elif not who.spent and (acting or who.name != state.active):
            yield _quoted(who.name), about(who)


def _tags(state: State, sign: str, good: Collection[str]) -> Offers:
    """A descriptor can cut either way, so it is offered with both signs, its usual one first."""
    yield from invocable(state, good).items()
    if hero := state.hero:
        for descriptor in sorted(hero.descriptors, key=lambda each: each[0] != sign):
            yield as_tag(sign, descriptor[1:]), f"{hero.name}'s descriptor"
        yield from ((tag, gear.name) for gear in hero.gear if gear.ready for tag in gear.tags)
        yield from (
            (as_tag("+", each.name), "a condition, in your favour") for each in hero.conditions if not each.cliche
        )
        if hero.points:
            yield modifiers.FU_POINT, f"spend an FU point ({hero.points} left)"
    for foe in (each for each in state.foes if not each.out):
        tags = [*foe.descriptors, *(tag for gear in foe.gear if gear.ready for tag in gear.tags)]
        yield from ((as_tag("+" if tag[0] == "-" else "-", tag[1:]), f"{foe.name}'s") for tag in tags)


def _matching(typed: str, offers: Offers) -> Iterator[Suggestion]:
    """The offers that go on from what is typed."""
    start = fold(typed) + (" " if typed.endswith(" ") and bool(fold(typed)) else "")
    offered = {unaccented(typed)}
    for text, help in offers:
        if fold(text).startswith(start) and unaccented(text) not in offered:
            offered.add(unaccented(text))
            # In a long line, the menu shows only the part that is new.
            shared = typed.rfind(" ") + 1 if len(text) > 20 else 0
            yield Suggestion(text, len(typed), text[shared:], help)


def _quoted(name: str) -> str:
    return name if modifiers.split_name(name) == (name, "") and not re.search("[,:]", name) else f'"{name}"'
