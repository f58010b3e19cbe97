"""Settling a roll again, and taking lines back."""

import re
from collections.abc import Callable
from itertools import takewhile

from oracle.commands.asking import open_answer
from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply
from oracle.framework.showing import hint_at_choices, reply_to
from oracle.journal.entry import Edit, RecordEntry
from oracle.journal.writer import Latest
from oracle.names import brief, fold, matches, pick
from oracle.parser import modifiers
from oracle.rules import aftermath, characters, forgotten, instead, narrator, rolls
from oracle.rules.events import Rolled, Wondered
from oracle.rules.held import Holding
from oracle.rules.turn import Turn
from oracle.tables.model import TOPIC

_CHOICES = ("double", "graze", "condition", "detail", "bare")
_VETOES = {"event": "another turn from the narrator, or your words", "calm": "drops the narrator's turn"}
_DROPS = {"bare": "keeps the answer, and drops its detail", "never": "takes the detail out of its table"}
_MODIFIER_WORDS = ("likely", "unlikely", "very", "vs", "with", "unaware")


def open_choices(context: Context, _: str) -> Offers:
    latest = context.writer.latest()
    events = latest.entry.events if latest else ()
    vetoes = list(_VETOES.items()) if narrator.can_be_overruled(Holding(context.turn, events)) else []
    if not (settled := instead.settled_in(events)):
        return [("detail", instead.DRAWS_AGAIN)] if _has_idea(latest) else vetoes
    has_detail = isinstance(settled[0], Rolled) and settled[0].detail
    return [
        *instead.open_choices(settled),
        *(_DROPS.items() if has_detail else []),
        *vetoes,
    ]


def _has_idea(latest: Latest | None) -> bool:
    return latest is not None and any(isinstance(each, Wondered) for each in latest.entry.events)


@command(
    "/instead double|graze|condition [NAME]|detail [WORDS]|bare|never|event [WORDS]|calm|MODIFIERS",
    "/instead detail my hat is gone for good",
    "/instead bare",
    "/instead double",
    "/instead condition Limping",
    "/instead -dazzled",
    "/instead event a rider blocks the way",
    offer=open_choices,
    aliases=["i"],
)
def instead_(context: Context, text: str) -> Reply:
    """Settle the latest roll or harm another way, with the same dice.

    It works as long as only prose has come since, and the choices add up. "detail" draws another, from the question's
    next topic, and "bare" drops it. "never" takes it out of its table for good, and draws another.
    A forgotten modifier keeps the dice that fell, and throws more if it needs them.
    "event" has the narrator take another turn in place of its last, or takes your words for it, and "calm" drops it.
    """
    found = re.fullmatch(r"(\w+)[\s:]*(.*)", text)
    if text and (not found or fold(found[1]) in _MODIFIER_WORDS or re.match(r"(?i)vs\d", text)):
        added = modifiers.parse(text)
        return _settle_again(context, "modifiers", lambda turn, settled: forgotten.add_modifiers(turn, settled, added))
    if not found:
        raise Misused
    # "c" was "condition" before there was "calm".
    among = _CHOICES if matches(found[1], _CHOICES) else (*_CHOICES, *_VETOES, "never")
    choice, words = pick(found[1], among, "/instead has no choice"), found[2]
    if choice in ("calm", "never") and words:
        raise Misused
    if choice == "never":
        return _never(context)
    if choice in _VETOES:
        return _overrule(context, None if choice == "calm" else words)
    if choice == "detail" and (latest := context.writer.latest()) and _has_idea(latest):
        return _answer_again(context, latest, words)

    def settle(turn: Turn, settled: instead.Settled) -> None:
        if choice == "condition":
            instead.condition(turn, settled, modifiers.unquoted(words))
        elif choice == "detail":
            instead.detail(turn, settled, words)
        elif words:
            raise Misused
        elif choice == "bare":
            instead.bare(turn, settled)
        else:
            instead.swap(turn, settled, "double" if choice == "double" else "graze")

    return _settle_again(context, choice, settle)


@command("/reroll [FACE] [[NEW FACE]]", "/reroll", "/reroll 2 [5]")
def reroll(context: Context, text: str) -> Reply:
    """Spend an FU point to throw one die of the latest roll again.

    It is the worst die, unless you name another by its face. The new face stands.
    """
    if not (found := re.fullmatch(r"(\d)?\s*(?:\[\s*(\d)\s*\])?", text)):
        raise Misused
    showing, face = (int(each) if each else None for each in found.groups())

    def settle(turn: Turn, settled: instead.Settled) -> None:
        if isinstance(settled, Rolled):
            characters.require_points(rolls.payer(context.state, settled.contest, settled.roller), 1)
        instead.reroll(turn, settled, showing, face)

    return _settle_again(context, "reroll", settle)


@command("/undo", aliases=["u"])
def undo(context: Context, _: str) -> Reply:
    """Take back the latest line, in the game and on the page."""
    return _reversed(context, "Took back", *context.writer.undo(context.line))


@command("/redo")
def redo(context: Context, _: str) -> Reply:
    """Bring back what /undo took, with the same dice."""
    return _reversed(context, "Brought back", *context.writer.redo(context.line))


def _settle_again(context: Context, choice: str, settle: Callable[[Turn, instead.Settled], None]) -> Reply:
    """Play the latest entry again from the game before it, with `settle` in place of the step that `choice` means."""
    latest = context.writer.latest()
    if latest is None or not instead.settled_in(latest.entry.events):
        reason = "There is no roll or harm to settle again: only prose may have come since."
        raise Refusal(f"{reason} /undo goes further back.")
    events = latest.entry.events
    turn = Turn(latest.base, context.dice, instead.SameConditions(context.tables, events))
    settled = instead.meant_by(choice, events)
    with instead.in_place_of(turn, events, settled):
        settle(turn, settled)
    return _rewritten(context, latest, turn, Holding(turn, events))


def _never(context: Context) -> Reply:
    """Take the latest detail out of its table, and draw another from the same topic."""
    from oracle.tables import removing

    latest, library = context.writer.latest(), context.library
    drew = next((each for each in latest.entry.events if isinstance(each, Rolled | Wondered)), None) if latest else None
    text = drew.result if isinstance(drew, Wondered) else drew.detail.text if drew and drew.detail else ""
    if not (latest and drew and text):
        raise Refusal("No detail has just been drawn. To take out any entry: /tables remove NAME: WORDS")
    names = [f"{TOPIC}{drew.topic}", *([drew.outcome] if isinstance(drew, Rolled) else [])]
    drawn_from = (name for name in context.campaign.replay.seen if name.startswith(f"{drew.topic}, ") or name in names)
    seen = [key for name in drawn_from for key in context.campaign.replay.seen[name]]
    sources = list(removing.sources_of(text, list(filter(None, map(library.get, names))), set(seen)))
    if not sources:
        raise Refusal(f'"{brief(text)}" is no entry of a table, so there is nothing to take out.')
    table, entry = max(
        sources, key=lambda each: (each[1].key in sum(latest.entry.seen.values(), ()), len(each[1].text))
    )
    context.campaign.require_writable()
    context.hints.append(removing.remove(library, table, entry, context.home.root / "tables"))
    if isinstance(drew, Rolled):
        return _settle_again(context, "detail", instead.another_detail)
    return _answer_again(context, latest, "", same_topic=True)


def _overrule(context: Context, words: str | None) -> Reply:
    """Play the latest entry again, as it was up to the narrator's turn."""
    latest = context.writer.latest()
    turn = Turn(latest.base if latest else context.state, context.dice, context.tables)
    holding = Holding(turn, latest.entry.events if latest else ())
    if not (latest and narrator.can_be_overruled(holding)):
        raise Refusal("The narrator has no turn to take back: only prose may have come since. /twist gives an idea.")
    for event in takewhile(lambda each: not narrator.is_its_own(each), latest.entry.events):
        turn.happens(event)
    narrator.overrule(turn, holding, words)
    return _rewritten(context, latest, turn, holding)


def _rewritten(context: Context, latest: Latest, turn: Turn, holding: Holding) -> Reply:
    aftermath.follow(turn, holding)
    hint_at_choices(context, turn)
    return _in_its_place(context, latest, turn)


def _in_its_place(context: Context, latest: Latest, turn: Turn) -> Reply:
    context.tables.decks.record(turn)
    return reply_to(context, context.writer.settle_again(context.line, latest, turn, context.seen))


def _answer_again(context: Context, latest: Latest, words: str, same_topic: bool = False) -> Reply:
    turn = Turn(latest.base, context.dice, context.tables)
    for event in latest.entry.events:
        if isinstance(event, Wondered):
            last = None if same_topic else event
            event = event._replace(result=words) if words else open_answer(context, event.question, last)
        turn.happens(event)
    return _in_its_place(context, latest, turn)


def _reversed(context: Context, done: str, entry: RecordEntry, edit: Edit | None) -> Reply:
    said = f"{done}: {brief(entry.line, 64)}"
    if edit and edit.skipped and (page := context.campaign.page(edit.page)).has(edit.block):
        said += f"\nYou had reworded that passage, so it stays in {page.path.name} as you left it."
    return Reply(said)
