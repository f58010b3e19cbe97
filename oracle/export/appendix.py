"""What follows the story, as plain data: the cast, the threads, the clocks and the outcomes rolled."""

from collections import Counter
from typing import Any

from oracle.export.book import Book
from oracle.rules.chart import ANSWERS
from oracle.rules.state import Character

_ROLES = {"player": "player character", "npc": "", "retired": "has left the story"}


def appendix(book: Book) -> dict[str, list[dict[str, Any]]]:
    state = book.campaign.ledger.state
    retired = sorted((each for each in state.characters.values() if each.role == "retired"), key=lambda each: each.name)
    return {
        "cast": [_member(each, book.story) for each in (*state.present, *retired) if each.role in _ROLES],
        "threads": [each._asdict() for each in sorted(state.threads, key=lambda each: not each.open)],
        "clocks": [each._asdict() for each in state.clocks],
        "outcomes": [] if book.story else _outcomes(book),
    }


def _member(who: Character, story: bool) -> dict[str, Any]:
    return {
        "name": who.name,
        "role": _ROLES[who.role],
        "stats": "" if story else who.stats,
        "conditions": [each.name for each in who.conditions],
        "notes": list(who.notes),
    }


def _outcomes(book: Book) -> list[dict[str, Any]]:
    """Of the rolls that are in the book. One that was settled again counts once, as it ended."""
    rolls = {
        id(block): block
        for chapter in book.chapters
        for piece in chapter.pieces
        if (block := piece.block) and block.events and "outcome" in block.events[0]
    }.values()
    corrected = {block.below for block in rolls}
    counts = Counter(str(block.events[0]["outcome"]) for block in rolls if block.number not in corrected)
    most = max(counts[outcome] for outcome in ANSWERS)
    return [
        {"outcome": outcome, "answer": answer, "count": counts[outcome], "width": round(100 * counts[outcome] / most)}
        for outcome, answer in ANSWERS.items()
        if most
    ]
