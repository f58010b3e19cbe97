"""Private comments are taken out before any format sees a page, an event or the state."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from oracle.export.comments import MARK, public_texts
from oracle.journal.blocks import Piece, Written
from oracle.journal.markup import as_inline
from oracle.names import brief
from oracle.rules import events as e
from oracle.rules.state import State

T = TypeVar("T")


def public(value: T) -> T:
    """A text, or events or a state with every text in them, without comments."""
    found: Any = value
    if isinstance(value, str):
        found = public_texts([value], [])[0] if MARK in value else value
    elif isinstance(value, dict):
        found = {public(key): public(each) for key, each in value.items()}
    elif isinstance(value, tuple):
        found = getattr(type(value), "_make", tuple)(map(public, value))
    return found  # type: ignore[no-any-return]


class Censor:
    """Takes the comments out of pages, and remembers what they covered, which the record would give away."""

    def __init__(self, warnings: list[str]) -> None:
        self._warnings = warnings
        self._covered: set[int] = set()  # the numbers of blocks
        self.secrets: set[str] = set()
        self._blocks: dict[int, Written] = {}

    def pieces(self, told: Sequence[Piece], page: str) -> list[Piece]:
        doubts: list[str] = []
        texts = public_texts([each.text for each in told], doubts)
        self._warnings += [
            f'{page}: the %% in "{brief(each)}" is never closed, or is indented as code. At the start of a line it '
            "hides the rest of the page, and elsewhere its words are published."
            for each in doubts[:3]
        ]
        kept = ((self._piece(piece, text), text == piece.text) for piece, text in zip(told, texts, strict=True))
        return [piece for piece, is_same in kept if is_same or piece.text.strip("> \n")]

    def _piece(self, piece: Piece, text: str) -> Piece:
        if (block := piece.block) is None:
            return piece._replace(text=text)
        if id(block) not in self._blocks:
            self._blocks[id(block)] = public(block) if MARK in repr(block) else block
        block = self._blocks[id(block)]
        # A comment that was typed in the line, or only added to it, leaves all that the record would say.
        is_whole = text == block.text or (piece.untouched and text == public(piece.text))
        if piece.mechanics and text != piece.text and not is_whole:
            self._covered.add(block.number)
            self.secrets |= {each for each in _introduced(block.events) if as_inline(each) not in text}
        return Piece(text, block, piece.mechanics, is_whole and (piece.untouched or text == block.text))

    def as_on_the_page(self, piece: Piece) -> Piece:
        """Without the events of a block that is partly private, so that no notation is made from them."""
        if piece.mechanics and piece.block and piece.block.number in self._covered:
            return Piece(piece.text, piece.block._replace(events=()), mechanics=True)
        return piece

    def state(self, state: State) -> State:
        state, secrets = public(state), self.secrets
        characters = {
            name: who._replace(
                notes=tuple(each for each in who.notes if each and each not in secrets),
                cliches=tuple(each for each in who.cliches if each.name not in secrets),
                conditions=tuple(each for each in who.conditions if each.name not in secrets),
                gear=tuple(each for each in who.gear if each.name not in secrets),
            )
            for name, who in state.characters.items()
            if name not in secrets
        }
        return state._replace(
            characters=characters,
            threads=tuple(each for each in state.threads if each.title and each.title not in secrets),
            clocks=tuple(each for each in state.clocks if each.name not in secrets),
        )


def _introduced(events: Sequence[e.Event]) -> Iterator[str]:
    """What these events put in the appendix, a sheet or a digest."""
    for event in events:
        match event:
            case e.Noted(_, words) | e.ThreadOpened(words) | e.Renamed(_, words):
                yield words
            case e.FoesEntered(foes):
                yield from (each.name for each in foes)
            case e.Joined(part) | e.ConditionGained(_, part) | e.Equipped(_, part):
                yield part.name
            case e.ClicheChanged(_, None, cliche) if cliche:
                yield cliche.name
            case e.ClockSet(clock) if not clock.filled:
                yield clock.name
