"""Obsidian's %%private comments%%. They are taken out before any format sees a page, an event or the state."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from oracle.journal.blocks import Piece, Written
from oracle.journal.code_mask import block_reader
from oracle.journal.markup import as_inline
from oracle.names import brief
from oracle.rules import events as e
from oracle.rules.state import State

T = TypeVar("T")

MARK = "%%"
_IN_ONE_PARAGRAPH = r"(?:(?!\n[ \t>]*\n).)"
# A whole comment is matched too, so that a backtick inside it cannot pair with one outside.
_MARKS = re.compile(
    rf"(?<!`)(`++){_IN_ONE_PARAGRAPH}{{1,2000}}?(?<!`)\1(?!`)|\\.|(%%)(?:{_IN_ONE_PARAGRAPH}*?(%%))?", re.DOTALL
)


class Place(NamedTuple):
    text: int  # which of the texts
    at: int


def public_texts(texts: Sequence[str], unclosed: list[str]) -> list[str]:
    """The texts of one page, since a comment may run over several. `unclosed` is given the words after a lone mark."""
    hidden: dict[int, list[tuple[int, int]]] = {}
    for start, end in _comments(texts, unclosed):
        for n in range(start.text, end.text + 1):
            span = (start.at if n == start.text else 0, end.at if n == end.text else len(texts[n]))
            hidden.setdefault(n, []).append(span)
    return [_without(text, hidden[n]) if n in hidden else text for n, text in enumerate(texts)]


def _comments(texts: Sequence[str], unclosed: list[str]) -> Iterator[tuple[Place, Place]]:
    marks = [Place(n, at) for n, text in enumerate(texts) if MARK in text for at in _marks_in(text)]
    marks.reverse()
    while marks:
        start, text = marks[-1], texts[marks.pop().text]
        is_near = marks and marks[-1].text == start.text and "\n\n" not in text[start.at : marks[-1].at]
        # With an even number left, pairing this one would turn every later comment inside out.
        if is_near or len(marks) % 2:
            yield start, Place(marks[-1].text, marks.pop().at + len(MARK))
            continue
        unclosed.append(text[start.at : start.at + 100])
        if not text[text.rfind("\n", 0, start.at) + 1 : start.at].strip(" \t>"):
            yield start, Place(len(texts) - 1, len(texts[-1]))
            return


def _marks_in(text: str) -> Iterator[int]:
    """Those outside code."""
    starts = [0, *(found.end() for found in re.finditer("\n", text)), len(text)]
    code = (each.map for each in block_reader().parse(text) if each.type in ("fence", "code_block") and each.map)
    edges = [0, *(starts[line] for lines in code for line in lines), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for found in _MARKS.finditer(text, start, end):
            yield from (found.start(group) for group in (2, 3) if found[group])


def _without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """The gap closes as if the comment had never been typed."""
    kept, done = list[str](), 0
    for start, end in spans:
        before, starts_line, after = text[done:start], text[start - 1 : start] in ("", "\n"), text[end : end + 1]
        if starts_line and after in (" ", "\n"):
            end += 1
        elif after in " \n.,;:!?\\*":
            before = before.rstrip(" ")
        kept.append(before)
        done = end
    return "".join([*kept, text[done:]]).strip("\n").rstrip()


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
        self._secrets: set[str] = set()
        self._blocks: dict[int, Written] = {}

    def pieces(self, told: Sequence[Piece], page: str) -> list[Piece]:
        unclosed: list[str] = []
        texts = public_texts([each.text for each in told], unclosed)
        self._warnings += [
            f'{page}: "{brief(each, 40)}" is never closed with %%. At the start of a line it hides the rest of the '
            "page, and elsewhere it is published."
            for each in unclosed[:3]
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
            self._secrets |= {each for each in _introduced(block.events) if as_inline(each) not in text}
        return Piece(text, block, piece.mechanics, is_whole and (piece.untouched or text == block.text))

    def as_on_the_page(self, piece: Piece) -> Piece:
        """Without the events of a block that is partly private, so that no notation is made from them."""
        if piece.mechanics and piece.block and piece.block.number in self._covered:
            return Piece(piece.text, piece.block._replace(events=()), mechanics=True)
        return piece

    def state(self, state: State) -> State:
        state, secrets = public(state), self._secrets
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
    """What these events put in the appendix."""
    for event in events:
        match event:
            case e.Noted(_, words) | e.ThreadOpened(words):
                yield words
            case e.Joined(part) | e.ConditionGained(_, part) | e.Equipped(_, part):
                yield part.name
            case e.ClicheChanged(_, None, cliche) if cliche:
                yield cliche.name
            case e.ClockSet(clock) if not clock.filled:
                yield clock.name
