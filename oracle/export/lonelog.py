"""Lonelog (github.com/zeruhur/lonelog), in its Markdown form: notation in code fences, with the prose between."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import yaml

from oracle.export.book import Book, Chapter
from oracle.export.defusing import Defuser, literal
from oracle.export.manuscript import demoted, lacking_heading, manuscript
from oracle.export.notation import Notation
from oracle.journal.entry import load_event
from oracle.journal.story import Piece, Written
from oracle.rules import events as e


class Passage(NamedTuple):
    text: str
    notation: bool = False


def write(book: Book) -> bytes:
    state = book.campaign.ledger.state
    fields = {
        "title": book.title,
        "ruleset": "fu-oracle",
        "player": book.author,
        "pcs": ", ".join(each.name for each in state.present if each.role == "player"),
        "start_date": book.chapters[0].date,
        "last_update": book.chapters[-1].date,
        "lang": book.lang,
    }
    # A viewer that knows no front matter reads it as Markdown, so it must hold no markup either.
    plain = {key: value.translate(str.maketrans("<>[]", "‹›()")) for key, value in fields.items() if value}
    head = yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=1_000_000)
    return f"---\n{head}---\n\n{manuscript(book, _fenced(book))}".encode()


def _fenced(book: Book) -> Iterator[str]:
    """Notation with no prose between shares a fence."""
    defuser, notation = Defuser(book), Notation(_players(book))
    for chapter in book.chapters:
        defuser.definitions = chapter.definitions
        for fenced, run in groupby(_chapter(book, chapter, notation), key=lambda each: each.notation):
            if fenced:
                yield "```\n" + "\n\n".join(each.text for each in run) + "\n```"
            else:
                yield from (defuser.defused(each.text) for each in run)


def _chapter(book: Book, chapter: Chapter, notation: Notation) -> Iterator[Passage]:
    date = f"\n*Date: {literal(chapter.date)}*" if chapter.date else ""
    for heading in lacking_heading(chapter):
        yield Passage(heading + date)
        date = ""
    previous = None
    for piece in book.meter.over(chapter):
        if date:
            heading, _, rest = demoted(piece.text).partition("\n")
            yield from (Passage(text) for text in (heading + date, rest.strip("\n")) if text)
            date = ""
        elif piece.mechanics:
            yield from _mechanics(piece, notation, first=piece.block is not previous)
        else:
            yield Passage(_prose(piece))
        previous = piece.block


def _prose(piece: Piece) -> str:
    text = demoted(piece.text)
    if piece.block and piece.block.kind == "scene":
        for scene in _events(piece.block):
            if isinstance(scene, e.SceneBegan) and (found := re.search(r"(?m)^### (.+)", text)):
                title = found[1] if "*" in found[1] or found[1].endswith("\\") else f"*{found[1]}*"
                return f"{text[: found.start(1)]}S{scene.number} {title}{text[found.end() :]}"
    return text


def _mechanics(piece: Piece, notation: Notation, first: bool) -> Iterator[Passage]:
    """The record knows nothing of a rewording, so that follows the notation. `first` is among its block's pieces."""
    assert piece.block
    events, as_written = _events(piece.block), piece.untouched
    if piece.block.kind == "scene":
        # It has a quote before its heading for a fight that it breaks off, and one after for the rest.
        as_written = piece.text in piece.block.text
        events = [each for each in events if isinstance(each, e.FightEnded) == first]
    if lines := notation.lines(events, afterthought=piece.block.below is not None):
        yield Passage("\n".join(lines), notation=True)
    if not (lines and as_written):
        yield Passage(demoted(piece.text))


def _events(block: Written) -> list[e.Event]:
    with suppress(ValueError, LookupError, TypeError):  # The ledger reports damaged lines.
        return [load_event(each) for each in block.events]
    return []


def _players(book: Book) -> set[str]:
    """Who is a player character as the book opens, which may be long after they joined."""
    notation = Notation(set())
    for number, blocks in sorted(book.record.blocks.items()):
        if number < book.chapters[0].number:
            for block in blocks:
                notation.lines(_events(block) if block.kind == "note" else [])
    return notation.players | {each.name for each in book.campaign.ledger.state.present if each.role == "player"}
