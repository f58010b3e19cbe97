"""Lonelog (github.com/zeruhur/lonelog), in its Markdown form: notation in code fences, with the prose between."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import yaml

from oracle.export.book import Book, Chapter
from oracle.export.escaping import MarkdownEscaper, literal
from oracle.export.md import demoted, lacking_heading, under_title
from oracle.journal.blocks import Piece
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Answer, Happening, Roll, Step
from oracle.narration.tellings import Tag, without_arrows
from oracle.rules import events as e

# A tag has no way to escape its own punctuation.
_IN_A_TAG = str.maketrans("[]|", "()/")


class Notation:
    """Steps as lines of Lonelog. Only the core notation is used, so a foe is an [N:…] like any other."""

    def __init__(self, players: set[str], phrase: Phrases) -> None:
        self.players = players
        self.phrase = phrase

    def lines(self, steps: Sequence[Step], afterthought: bool = False) -> list[str]:
        """`afterthought` is for a result that takes the place of the one above it."""
        lines = [" ".join(line.split()) for step in steps for line in self._step(step)]
        if afterthought and lines:
            return [self.phrase("lonelog.instead"), *(line for line in lines if line[0] not in "?@")]
        return lines

    def _step(self, step: Step) -> Iterator[str]:
        if step.roll and step.answer:
            yield from self._roll(step.roll, step.answer)
        for happening in filter(None, [*step.earlier, step.lead, *step.followed]):
            yield from self._happening(happening)

    def _happening(self, happening: Happening) -> Iterator[str]:
        event, telling = happening
        *lines, last = telling.log or [""]
        yield from filter(None, [*lines, " ".join([last, *map(self._tag, telling.tags)]).strip()])
        if isinstance(event, e.Renamed) and event.who in self.players:
            self.players.add(event.name)

    def _tag(self, tag: Tag) -> str:
        if tag.kind in ("PC", "N"):
            (self.players.add if tag.kind == "PC" else self.players.discard)(tag.name)
        fields = (without_arrows(each).translate(_IN_A_TAG) for each in (tag.name, *tag.fields) if each)
        return f"[{tag.kind or ('PC' if tag.name in self.players else 'N')}:{'|'.join(fields)}]"

    def _roll(self, roll: Roll, answer: Answer) -> Iterator[str]:
        phrase = self.phrase
        if roll.move in ("attack", "defend"):
            # A bare @ is the one player character, and the plain wording names its own actor.
            actor = f"({roll.who})" if roll.words and self.players != {roll.who} else ""
            yield without_arrows(f"@{actor} {roll.words or phrase(f'roll.{roll.move}', who=roll.who, foe=roll.foe)}")
        else:
            yield f"? {without_arrows(roll.words)}"
        dice = f"d6={','.join(map(str, roll.dice))}"
        if len(roll.dice) > 1:
            dice = f"{len(roll.dice)}{dice} {phrase('lonelog.keep', face=roll.dice[roll.kept])}"
        notes = [phrase("roll.at-stake", count=roll.threat)] if roll.threat else []
        if roll.move == "defend" and roll.words:
            notes.append(phrase("lonelog.defending"))
        notes += [f"{phrase('roll.helps', who=each.name)} {','.join(map(str, each.faces))}" for each in roll.helpers]
        notes += [phrase("roll.threw", faces=face) for face in roll.rerolled]
        aside = f" ({'; '.join(notes)})" if notes else ""
        yield f"d: {without_arrows(f'{roll.basis}, {dice}{aside}')} -> {answer.words.replace('…', '...')}"
        yield from (f"=> {without_arrows(each)}" for each in answer.details)
        if answer.swap:
            yield f"=> {phrase(f'roll.{answer.swap}')}"


class Paragraph(NamedTuple):
    text: str
    notation: bool = False


def write(book: Book) -> bytes:
    state = book.state
    fields = {
        "title": book.title,
        "ruleset": "fu-oracle",
        "player": book.author,
        "pcs": ", ".join(each.name for each in state.players),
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
    previous = logged = None
    for piece in book.meter.over(chapter):
        if date:
            heading, _, rest = demoted(piece.text).partition("\n")
            yield from (Paragraph(text) for text in (heading + date, rest.strip("\n")) if text)
            date = ""
        elif piece.mechanics:
            first = piece.block is not previous
            # An opening or an epilogue has several quotes after its heading, and the first gives all their notation.
            if first or piece.block is not logged:
                yield from _mechanics(book, piece, notation, first)
            elif piece.block and piece.text not in piece.block.text:
                yield Paragraph(demoted(piece.text))
            logged = None if first else piece.block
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
        steps = [each._replace(followed=[]) for each in steps[:1]] if first else [s._replace(earlier=[]) for s in steps]
    if lines := notation.lines(steps, afterthought=piece.block.below is not None):
        yield Paragraph("\n".join(lines), notation=True)
    if not (lines and as_written):
        yield Paragraph(demoted(piece.text))


def _players(book: Book) -> set[str]:
    """Who is a player character as the book opens, which may be long after they joined."""
    notation = Notation(set(), book.phrase)
    for number, blocks in sorted(book.record.blocks.items()):
        if number < book.chapters[0].number:
            notation.lines([step for block in blocks if block.kind in ("note", "scene") for step in book.steps(block)])
    return notation.players | {each.name for each in book.state.players}
