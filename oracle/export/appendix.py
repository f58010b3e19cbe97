"""What follows the story, as plain data: the cast, the threads, the clocks and the outcomes rolled."""

from collections import Counter
from typing import Any

from oracle.export.book import Book
from oracle.narration.wording import stats_text
from oracle.rules.chart import OUTCOMES
from oracle.rules.state import Character


def appendix(book: Book) -> dict[str, list[dict[str, Any]]]:
    state = book.state
    retired = sorted((each for each in state.characters.values() if each.role == "retired"), key=lambda each: each.name)
    return {
        "cast": [_member(each, book) for each in (*state.present, *retired) if each.role != "foe"],
        "threads": [each._asdict() for each in sorted(state.threads, key=lambda each: not each.open)],
        "clocks": [each._asdict() for each in state.clocks],
        "outcomes": [] if book.story else _outcomes(book),
    }


def _member(who: Character, book: Book) -> dict[str, Any]:
    return {
        "name": who.name,
        "role": "" if who.role == "npc" else book.phrase(f"book.{who.role}"),
        "stats": "" if book.story else stats_text(who, book.phrase),
        "conditions": [each.name for each in who.conditions],
        "notes": list(who.notes),
    }


def _outcomes(book: Book) -> list[dict[str, Any]]:
    """The outcomes of the rolls that are in the book. One that was settled again counts once, as it ended."""
    pieces = (piece for chapter in book.chapters for piece in chapter.pieces if piece.mechanics)
    blocks = {id(each.block): each.block for each in pieces if each.block}
    corrected = {block.below for block in blocks.values() if block.events}
    steps = (step for block in blocks.values() if block.number not in corrected for step in book.steps(block))
    counts = Counter(step.answer.outcome for step in steps if step.answer)
    widths = {each: round(100 * counts[each] / max(counts.values())) for each in OUTCOMES if counts}
    return [
        {"outcome": each, "answer": book.phrase(f"answers.{each}"), "count": counts[each], "width": width}
        for each, width in widths.items()
    ]
