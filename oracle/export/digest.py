"""What --digest adds to the story: each question with its answer, and how each fight ended."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence

from oracle.export.story import BOLD_OPENING, story_of
from oracle.journal.blocks import Piece, Written
from oracle.journal.markup import as_inline
from oracle.names import listed
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Answer, Step, steps_of
from oracle.rules import events as e


class Digest:
    """It is given the pages in order, since a fight may go on over several."""

    def __init__(self, phrase: Phrases, secrets: Container[str]) -> None:
        self.phrase, self._secrets = phrase, secrets
        self._foes: list[str] = []

    def of(self, told: Sequence[Piece]) -> Iterator[Piece]:
        corrected = {each.block.below for each in told if each.block and each.block.events}
        previous: Written | None = None
        for piece in told:
            if not (piece.mechanics and piece.block):
                yield piece
                continue
            # A scene's block is several pieces, and its events are told once.
            block, is_first, previous = piece.block, piece.block is not previous, piece.block
            stands = block.number not in corrected
            for step in steps_of(block.events, self.phrase) if is_first else ():
                yield from _quoted(self._answered(step, piece, stands))
            fights = list(self._fights(block.events)) if is_first and stands else []
            # A scene ends the fight before the narrator speaks, and a round after.
            yield from fights if block.kind == "scene" else ()
            yield from story_of([piece], self.phrase)
            yield from fights if block.kind != "scene" else ()

    def unfinished(self) -> Iterator[Piece]:
        return _quoted([self._fight("unfinished", self._foes)] if self._foes else [])

    def _fights(self, events: Sequence[e.Event]) -> Iterator[Piece]:
        for event in events:
            if isinstance(event, e.FoesEntered):
                self._foes = [*([] if event.first else self._foes), *(each.name for each in event.foes)]
            elif isinstance(event, e.RoundFought) and event.foe not in self._foes:
                self._foes.append(event.foe)
            elif isinstance(event, e.FightEnded):
                yield from _quoted([self._fight(event.result, event.foes or self._foes)])
                self._foes = []

    def _fight(self, result: str, foes: Sequence[str]) -> str:
        names = listed([each for each in foes if each not in self._secrets], self.phrase("and"), len(foes)) or "…"
        return f"**{as_inline(self.phrase(f'digest.{result}', foes=names))}**"

    def _answered(self, step: Step, piece: Piece, stands: bool) -> list[str]:
        """A step's lines, in the page's words. An answer that was settled again further down is left to that block."""
        is_afterthought = piece.block is not None and piece.block.below is not None
        if step.kind in ("question", "risk") and step.roll and step.answer:
            asked = [] if is_afterthought else _question(step.roll.words, piece.text)
            return [*asked, *(_answer(step.answer, piece) if stands else [])]
        if isinstance(step.event, e.Wondered | e.Picked) or step.kind == "twist":
            # These have no dice in them, so they stay as they are, without what followed.
            return [line.removeprefix(">").strip(" \\") for line in re.split(r"\n>[ \t]*\n", piece.text)[0].split("\n")]
        return []


def _question(words: str, text: str) -> list[str]:
    if as_inline(words) in text:
        return [f"**{as_inline(words)}**"]
    reworded = re.match(r"> ?([^*\n][^\n]*?) \([1-6* ]+(?:, [^\n]*?)?\) \*\*", text) or re.match(BOLD_OPENING, text)
    return [f"**{reworded[1]}**"] if reworded else []


def _answer(answer: Answer, piece: Piece) -> list[str]:
    words, details = as_inline(answer.words), [as_inline(each) for each in answer.details]
    lines = [line.removeprefix(">").strip(" \\") for line in piece.text.split("\n")]
    own = next((line for line in reversed(lines[:2]) if re.search(rf"\*\*{re.escape(words)}\.?\*\*", line)), None)
    if piece.untouched or (own and all(each in piece.text for each in details)):
        said = f"**{words}** {_sentence(details[0])}" if answer.detail else f"**{_sentence(words)}**"
        return [said, *(_sentence(each[:1].upper() + each[1:]) for each in details[bool(answer.detail) :])]
    # The player has reworded it, and their words stand. With no answer to go by, they are the line after the question.
    return [own[own.rindex(f"**{words}") :]] if own else lines[1:2]


def _sentence(text: str) -> str:
    return text if text.rstrip("”’\"')*")[-1:] in ".!?…。" else f"{text}."


def _quoted(lines: Iterable[str]) -> Iterator[Piece]:
    if text := "\\\n> ".join(filter(None, lines)):
        yield Piece(f"> {text}")
