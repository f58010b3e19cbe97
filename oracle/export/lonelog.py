"""Lonelog 1.7, in its Markdown form: notation in code fences, with the prose between. See docs/lonelog.md."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

import yaml

from oracle.export.book import Book, Chapter
from oracle.export.escaping import MarkdownEscaper, literal
from oracle.export.lonelog_lines import Notation
from oracle.export.md import demoted, lacking_heading, under_title
from oracle.journal.blocks import Piece, Written
from oracle.journal.page import pages_in
from oracle.narration.tellings import without_tags
from oracle.rules import events as e

_SCENE_HEADING = re.compile(r"(?m)^## (.+)")


class Paragraph(NamedTuple):
    text: str
    notation: bool = False


def write(book: Book) -> bytes:
    players = sorted((each.name for each in book.state.players), key=lambda name: name != book.state.active)
    fields = {
        "title": book.title,
        "ruleset": "fu-oracle",
        "player": book.author,
        "pcs": ", ".join(players),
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
    escaper, notation = MarkdownEscaper(book), Notation(book)
    for chapter in book.chapters:
        escaper.turn_to(chapter)
        paragraphs = chain(_chapter(book, chapter, notation), _closing(book, chapter, notation))
        for fenced, run in groupby(paragraphs, key=lambda each: each.notation):
            if fenced:
                yield "```\n" + "\n\n".join(each.text for each in run) + "\n```"
            else:
                yield from (escaper.escaped(each.text) for each in run)


def _chapter(book: Book, chapter: Chapter, notation: Notation) -> Iterator[Paragraph]:
    date = f"\n*{literal(book.phrase('lonelog.date', date=chapter.date))}*" if chapter.date else ""
    for heading in lacking_heading(book, chapter):
        yield Paragraph(heading + date)
        date = ""
    pieces = book.meter.over(chapter._replace(pieces=_with_scene_numbers(chapter.pieces)))
    if date:
        heading, _, rest = demoted(next(pieces).text).partition("\n")
        yield from (Paragraph(text) for text in (heading + date, rest.strip("\n")) if text)
    for _, run in groupby(pieces, key=lambda each: id(each.block)):
        told = list(run)
        if (block := told[0].block) and block.kind == "scene" and not book.story:
            yield from _scene(book, block, told, notation)
            continue
        for piece in told:
            lines = notation.lines(block, book.steps(block)) if block and piece.mechanics else []
            yield from _beside(lines, piece, piece.untouched)
        # The last prose of an import sets up the cast. Without its tags, later ones could take nothing back.
        if block and block.kind == "prose" and len(block.events) > 1 and not book.story:
            yield from _in_notation(notation.lines(block, book.steps(block)))


def _with_scene_numbers(pieces: Sequence[Piece]) -> list[Piece]:
    numbered, done = list(pieces), set()
    for at, piece in enumerate(pieces):
        events = piece.block.events if piece.block and piece.block.kind == "scene" else ()
        scene = next((each.number for each in events if isinstance(each, e.SceneBegan)), None)
        if scene is None or scene in done:
            continue
        # Once a block of several paragraphs is reworded, all but the last are a piece with no block.
        is_cut = at > 0 and pieces[at - 1].block is None and not _has_heading(pieces[at : at + 2], piece.block)
        place = at - 1 if is_cut else at
        text = pieces[place].text
        if headings := list(_SCENE_HEADING.finditer(text)):
            start, end = headings[-1].span(1)
            numbered[place] = pieces[place]._replace(text=text[:start] + _title(text[start:end], scene) + text[end:])
            done.add(scene)
    return numbered


def _has_heading(pieces: Sequence[Piece], block: Written | None) -> bool:
    return any(each.block is block and _SCENE_HEADING.search(each.text) for each in pieces)


def _title(words: str, scene: int) -> str:
    return f"S{scene} {words}" if "*" in words or words.endswith("\\") else f"S{scene} *{words}*"


def _scene(book: Book, block: Written, told: list[Piece], notation: Notation) -> Iterator[Paragraph]:
    """A scene has a quote above its heading for a fight that it breaks off, and any number below for the rest."""
    steps, above = book.steps(block), told[0]
    is_alone = len(told) == 1 and block.text.startswith(above.text + "\n")
    if above.mechanics and (is_alone or _has_heading(told[1:], block)):
        lines = notation.lines(block, [steps[0]._replace(followed=[])])
        yield from _beside(lines, told.pop(0), above.text in block.text)
    yield from _in_notation(notation.end_of_scene(block))
    rest = notation.lines(block, [each._replace(earlier=[]) for each in steps]) if told else []
    is_given = False
    for piece in told:
        # An opening or an epilogue has several quotes, and the first gives all their notation.
        if piece.mechanics and not is_given:
            yield from _in_notation(rest)
            is_given = True
        if not (piece.mechanics and rest and piece.text in block.text):
            yield _as_markdown(piece)
    yield from _in_notation([] if is_given else rest)


def _beside(lines: Sequence[str], piece: Piece, as_written: bool) -> Iterator[Paragraph]:
    """The record knows nothing of a rewording, so that follows the notation."""
    yield from _in_notation(lines)
    if not (lines and as_written):
        yield _as_markdown(piece)


def _as_markdown(piece: Piece) -> Paragraph:
    return Paragraph(demoted(without_tags(piece.text) if piece.mechanics else piece.text))


def _closing(book: Book, chapter: Chapter, notation: Notation) -> Iterator[Paragraph]:
    if chapter is book.chapters[-1] and _is_the_whole_game(book):
        yield from _in_notation(notation.left_over())


def _is_the_whole_game(book: Book) -> bool:
    """The state is today's, so it would spoil a book of only some sessions or scenes."""
    numbers = {each.number for each in book.chapters}
    blocks = (piece.block for chapter in book.chapters for piece in chapter.pieces if piece.block)
    # What comes before the first scene can be asked for too, and is not among the book's scenes.
    stops_short = book.state.scenes > 0 and not any(each.kind == "scene" for each in blocks)
    has_every_page = all(page.number in numbers or page.is_blank() for page in pages_in(book.campaign.folder))
    return has_every_page and not (book.story or book.scenes or stops_short)


def _in_notation(lines: Sequence[str]) -> list[Paragraph]:
    return [Paragraph("\n".join(lines), notation=True)] if lines else []
