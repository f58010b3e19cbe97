"""What --story keeps of the mechanics: the player's words for a round, and the narrator's."""

import re
from collections.abc import Iterable, Iterator

from oracle.journal.blocks import Piece
from oracle.journal.markup import as_inline
from oracle.narration.phrases import Phrases
from oracle.narration.steps import steps_of
from oracle.rules.events import Narrated

BOLD_OPENING = r"> ?\*\*((?:\\.|[^\\\n])+?)\*\*(?!\*)(.*)"

_NOT_STORY = ("tactic", "question", "opening", "fate")  # the last two are prose already


def story_of(told: Iterable[Piece], phrase: Phrases) -> Iterator[Piece]:
    for piece in told:
        if not piece.mechanics:
            yield piece
            continue
        for words in filter(None, [_words(piece, phrase), *_narration(piece)]):
            # The words stood inside a line, where a leading "1." or "#" began no list and no heading.
            yield Piece(re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-#>+~]|\* ))", r"\1\\", words))


def _narration(piece: Piece) -> Iterator[str]:
    """What the narrator said in a block, as it now stands there, each as a sentence."""
    block = piece.block
    for event in block.events if block else ():
        if not (block and isinstance(event, Narrated) and event.text and event.kind not in _NOT_STORY):
            continue
        text = as_inline(event.text)
        lead = next((line.partition(text)[0] for line in reversed(block.text.split("\n")) if text in line), "")
        lines = [line for line in piece.text.split("\n") if lead.strip("> ") and line.startswith(lead)]
        # The same words before it find the line, even if the player has reworded the rest.
        if line := next((each for each in lines if text in each), lines[-1] if lines else ""):
            text = line.removeprefix(lead).rstrip("\\")
        elif text not in piece.text:
            continue
        about = f"*{as_inline(event.about)}* " if event.kind == "ending" else ""
        yield about + text[:1].upper() + text[1:]


def _words(piece: Piece, phrase: Phrases) -> str:
    """What the player wrote for a round, as it now stands in the block."""
    block = piece.block
    if block is None or block.below is not None:
        return ""
    rounds = [step.roll.words for step in steps_of(block.events, phrase) if step.roll and step.kind == "round"]
    words = as_inline(next(filter(None, rounds), ""))
    then, now = (re.match(BOLD_OPENING, text) for text in (block.text, piece.text))
    if words and then and now and words in then[1] and now[1] != then[1] and now[2] == then[2]:
        return now[1]  # Only the words were changed.
    return words if words in piece.text else ""
