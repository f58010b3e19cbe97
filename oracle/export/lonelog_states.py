"""The game as it stood at each event of a book, and which of its names the book may give."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce

from oracle.export.book import Book
from oracle.export.private import public
from oracle.journal.blocks import Written
from oracle.rules import events as e
from oracle.rules.evolve import evolve
from oracle.rules.state import Character, State


def states_before(book: Book) -> dict[int, State]:
    """By a block's number. The record's order counts, since the player may have moved or deleted any block."""
    state, before = State(), dict[int, State]()
    for _, blocks in sorted(book.record.blocks.items()):
        for block in blocks:
            # An afterthought takes the place of the block above it, and so starts from where that did.
            state = before[block.number] = before.get(block.below or 0, state)
            state = reduce(after, block.events, state)
    return before


def after(state: State, event: e.Event) -> State:
    if not isinstance(event, e.Told):
        # After a damaged line, an event may speak of someone who is not there.
        with suppress(LookupError):
            return evolve(state, public(event))
    return state


def published_names(book: Book) -> set[str]:
    """The record also holds what a private comment covers, so a sheet may show only what the book has elsewhere."""
    names = {name for who in book.state.characters.values() for name in (*_stats(who), *_marks(who))}
    for chapter in book.chapters:
        names.update(name for piece in chapter.pieces if piece.block for name in _names_in(piece.block))
    return names


def _names_in(block: Written) -> Iterator[str]:
    for event in block.events:
        match event:
            case e.Joined(who) | e.Restated(who):
                yield from _stats(who)
            case e.FoesEntered(foes):
                yield from (name for foe in foes for name in _stats(foe))
            case e.Equipped(_, part) | e.ConditionGained(_, part) | e.ClicheChanged(_, _, part) if part:
                yield part.name
            case _ if isinstance(event, e.SheetEvent):
                yield from (each for each in event if isinstance(each, str))


def _stats(who: Character) -> list[str]:
    return [*(each.name for each in who.cliches), *(each.name for each in who.gear), *who.descriptors]


def _marks(who: Character) -> list[str]:
    return [*(each.name for each in who.conditions), *who.notes]
