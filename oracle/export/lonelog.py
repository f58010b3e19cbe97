"""Lonelog (github.com/zeruhur/lonelog), in its Markdown form: notation in code fences, with the prose between."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import yaml

from oracle.export.book import Book, Chapter
from oracle.export.escaping import MarkdownEscaper, literal
from oracle.export.notation import Notation
from oracle.export.single_file import demoted, lacking_heading, under_title
from oracle.journal.blocks import Piece
from oracle.rules import events as e


class Paragraph(NamedTuple):
    text: str
    notation: bool = False


def write(book: Book) -> bytes:
    state = book.campaign.replay.state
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
    return f"---\n{head}---\n\n{under_title(book, _fenced(book))}".encode()


def _fenced(book: Book) -> Iterator[str]:
    """Notation with no prose between shares a fence."""
    escaper, notation = MarkdownEscaper(book), Notation(_players(book), book.phrase)
    for chapter in book.chapters:
        escaper.definitions = chapter.definitions
        for fenced, run in groupby(_chapter(book, chapter, notation), key=lambda each: each.notation):
            if fenced:
                yield "```\n" + "\n\n".join(each.text for each in run) + "\n```"
            else:
                yield from (escaper.escaped(each.text) for each in run)


def _chapter(book: Book, chapter: Chapter, notation: Notation) -> Iterator[Paragraph]:
    date = f"\n*{literal(book.phrase('lonelog.date', date=chapter.date))}*" if chapter.date else ""
    for heading in lacking_heading(book, chapter):
        yield Paragraph(heading + date)
        date = ""
    previous = None
    for piece in book.meter.over(chapter):
        if date:
            heading, _, rest = demoted(piece.text).partition("\n")
            yield from (Paragraph(text) for text in (heading + date, rest.strip("\n")) if text)
            date = ""
        elif piece.mechanics:
            yield from _mechanics(book, piece, notation, first=piece.block is not previous)
        else:
            yield Paragraph(_prose(piece))
        previous = piece.block


def _prose(piece: Piece) -> str:
    text = demoted(piece.text)
    if piece.block and piece.block.kind == "scene":
        for scene in piece.block.events:
            if isinstance(scene, e.SceneBegan) and (found := re.search(r"(?m)^### (.+)", text)):
                title = found[1] if "*" in found[1] or found[1].endswith("\\") else f"*{found[1]}*"
                return f"{text[: found.start(1)]}S{scene.number} {title}{text[found.end() :]}"
    return text


def _mechanics(book: Book, piece: Piece, notation: Notation, first: bool) -> Iterator[Paragraph]:
    """The record knows nothing of a rewording, so that follows the notation. `first` is among its block's pieces."""
    assert piece.block
    steps, as_written = book.steps(piece.block), piece.untouched
    if piece.block.kind == "scene":
        # A scene has a quote before its heading for a fight that it breaks off, and one after for the rest.
        as_written = piece.text in piece.block.text
        steps = [step._replace(followed=[]) if first else step._replace(earlier=[]) for step in steps]
    if lines := notation.lines(steps, afterthought=piece.block.below is not None):
        yield Paragraph("\n".join(lines), notation=True)
    if not (lines and as_written):
        yield Paragraph(demoted(piece.text))


def _players(book: Book) -> set[str]:
    """Who is a player character as the book opens, which may be long after they joined."""
    notation = Notation(set(), book.phrase)
    for number, blocks in sorted(book.record.blocks.items()):
        if number < book.chapters[0].number:
            notation.lines([step for block in blocks if block.kind == "note" for step in book.steps(block)])
    return notation.players | {each.name for each in book.campaign.replay.state.present if each.role == "player"}
