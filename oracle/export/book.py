"""What every format starts from: the chosen pages, in pieces, with a title."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.export.comments import MARK
from oracle.export.digest import Digest
from oracle.export.front_matter import front_matter
from oracle.export.links import definitions
from oracle.export.pictures import Pictures
from oracle.export.private import Censor, public
from oracle.export.selection import SceneChooser, numbers_in
from oracle.export.story import story_of
from oracle.files import clean_text
from oracle.journal.blocks import Piece, Recorded, Written, by_number, missing, pieces, recorded
from oracle.journal.campaign import Campaign
from oracle.journal.markup import as_inline
from oracle.journal.page import pages_in
from oracle.names import brief, counted, listed
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Step, steps_of
from oracle.rules.events import PackSwitched, SceneBegan
from oracle.rules.state import State
from oracle.rules.turn import title_and_kinds

Progress = Callable[[int, int], None]

_STRIDE = 100  # pieces between two reports of progress
# The tags that a browser, an e-reader and typst all accept: en, pt-BR, zh-Hant.
_LANGUAGE = r"[A-Za-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-\d{3})?"


class Chapter(NamedTuple):
    """One play session."""

    number: int
    date: str
    pieces: list[Piece]
    definitions: dict[str, str]  # of the page's reference links, by label
    page: str  # all of it that may be published, whichever pieces were chosen, without the entries' comments


class Meter:
    """Progress in pieces, and one more step for writing the file."""

    def __init__(self, pieces: int, progress: Progress | None) -> None:
        self.done, self.total = 0, pieces + 1
        self._progress = progress

    def over(self, chapter: Chapter) -> Iterator[Piece]:
        for piece in chapter.pieces:
            if self.done % _STRIDE == 0:
                self.report()
            yield piece
            self.done += 1

    def report(self) -> None:
        if self._progress:
            self._progress(self.done, self.total)

    def finish(self) -> None:
        self.done = self.total
        self.report()


class Book(NamedTuple):
    campaign: Campaign
    record: Recorded
    target: Path
    title: str
    author: str
    lang: str
    front_matter: dict[str, str]  # of the first page
    state: State  # as it may be published
    story: bool  # it has no dice or stats
    digest: bool
    scenes: list[int]  # if only some were asked for
    chapters: list[Chapter]
    pictures: Pictures
    meter: Meter
    phrase: Phrases
    warnings: list[str]
    known_steps: dict[int, list[Step]]  # by the identity of a block, so that each is narrated once

    def steps(self, block: Written) -> list[Step]:
        if id(block) not in self.known_steps:
            self.known_steps[id(block)] = steps_of(block.events, self.phrase)
        return self.known_steps[id(block)]

    @property
    def span(self) -> str:
        unit, numbers = ("scene", self.scenes) if self.scenes else ("session", [each.number for each in self.chapters])
        if len(numbers) == 1:
            return self.phrase(unit, number=numbers[0])
        return self.phrase(f"book.{unit}s", first=numbers[0], last=numbers[-1])


class Wanted(NamedTuple):
    """What to publish. The ranges are as typed."""

    sessions: str | None = None
    scenes: str | None = None
    story: bool = False
    digest: bool = False


def gather(campaign: Campaign, target: Path, wanted: Wanted, progress: Progress | None) -> Book:
    sessions, scenes = numbers_in(wanted.sessions, "session"), numbers_in(wanted.scenes, "scene")
    campaign.refresh()
    pages = pages_in(campaign.folder)
    # The pages come before the record, so that the record knows every block on them even during play.
    texts = {page.number: clean_text(page.text()) for page in pages}
    record = recorded(campaign)
    warnings = _missing(campaign, record, texts, sessions)
    phrase = Phrases(campaign.layers("templates"), campaign.home.cache)
    blocks, chapters, heads = by_number(record), [], {}
    censor, chooser = Censor(warnings), SceneChooser(record, scenes)
    digest = Digest(phrase, censor.secrets)
    was_typed = any(MARK.encode() in line for line in campaign.record.lines())
    for number, text in texts.items():
        path = campaign.page(number).path
        if number in sessions or number == pages[0].number:
            heads[number] = public(front_matter(text, path, warnings))
        if number in sessions and "\n<<<<<<< " in text and "\n>>>>>>> " in text:
            warnings.append(f'{path.name} has merge markers. To mend it: oracle check "{campaign.name}" --restore')
        # A comment on any page may cover something that the appendix would give away.
        told = list(pieces(text, blocks)) if number in sessions or MARK in text else []
        told = [*map(_without_kinds, censor.pieces(told, path.name) if was_typed or MARK in text else told)]
        page = "\n\n".join(each.text for each in told)
        kept = told if wanted.scenes is None or number not in sessions else chooser.pieces(told, number)
        if number in sessions and (text.strip() if wanted.scenes is None else kept):
            shorter = digest.of(kept) if wanted.digest else story_of(kept, phrase) if wanted.story else None
            kept = list(map(censor.as_on_the_page, kept) if shorter is None else shorter)
            chapters.append(Chapter(number, heads[number].get("date", ""), kept, definitions(page), page))
    if not chapters:
        raise Refusal(_why_empty(campaign.name, wanted, [page.number for page in pages], chooser.last, warnings))
    chapters[-1].pieces.extend([*digest.unfinished(), *_credits(record, chapters[-1].number, phrase)])
    head = heads[pages[0].number]
    lang = head.get("lang", phrase("book.lang")).replace("_", "-")
    if not re.fullmatch(_LANGUAGE, lang, re.ASCII):
        warnings.append(f'{pages[0].path.name}: "{brief(lang)}" is not a language tag such as fr or pt-BR. en stands.')
        lang = "en"
    return Book(
        campaign,
        record,
        target,
        title=head.get("title") or title_of(campaign.name, phrase.words("book.small-words")) or campaign.name,
        author=head.get("author", ""),
        lang=lang,
        front_matter=head,
        state=censor.state(campaign.replay.state),
        story=wanted.story or wanted.digest,
        digest=wanted.digest,
        scenes=sorted(chooser.found - {0}),
        chapters=chapters,
        pictures=Pictures(campaign.home.root, campaign.folder, phrase("book.picture")),
        meter=Meter(sum(len(each.pieces) for each in chapters), progress),
        phrase=phrase,
        warnings=warnings,
        known_steps={},
    )


def title_of(name: str, small_words: Sequence[str]) -> str:
    """the-salt-road is The Salt Road. A name with spaces and capitals is a title already."""
    if " " in name and not name.islower():
        return clean_text(name)
    words = re.sub("[-_]", " ", clean_text(name)).split()
    return " ".join(
        word if word in small_words and 0 < at < len(words) - 1 else word[0].upper() + word[1:]
        for at, word in enumerate(words)
    )


def _credits(record: Recorded, last_page: int, phrase: Phrases) -> list[Piece]:
    """A line for each pack that was turned on, at the end of the story, where every format and template has it."""
    blocks = (block for page, blocks in sorted(record.blocks.items()) if page <= last_page for block in blocks)
    packs = {it.name: it.credit for each in blocks for it in each.events if isinstance(it, PackSwitched) and it.on}
    lines = [f"*{as_inline(phrase('book.pack', name=name))}* {as_inline(credit)}" for name, credit in packs.items()]
    return [Piece(each.strip()) for each in ("***", *lines)] if lines else []


def _without_kinds(piece: Piece) -> Piece:
    """A scene's #kinds are for the dice, and not for a reader."""
    for scene in piece.block.events if piece.block and piece.block.kind == "scene" and not piece.mechanics else ():
        if isinstance(scene, SceneBegan) and (title := title_and_kinds(scene.title)[0]) != scene.title:
            return piece._replace(text=piece.text.replace(as_inline(scene.title), as_inline(title), 1))
    return piece


def _why_empty(name: str, wanted: Wanted, there: Sequence[int], scenes: int, warnings: Sequence[str]) -> str:
    if wanted.scenes is not None and there:
        where = f" of session {wanted.sessions.strip()}" if wanted.sessions else ""
        way_out = f"It has {counted(scenes, 'scene')}." if scenes else "/scene begins one."
        return " ".join([f"{name} has nothing in scene {wanted.scenes.strip()}{where}. {way_out}", *warnings])
    if wanted.sessions is not None and there:
        choices = f"from {there[0]} to {there[-1]}" if len(there) > 8 else listed(list(map(str, there)), "or")
        return " ".join([f"{name} has nothing in session {wanted.sessions.strip()}. Choose {choices}.", *warnings])
    return " ".join([f"{name} has nothing to export yet.", *(warnings or ["Play a little first."])])


def _missing(campaign: Campaign, record: Recorded, texts: dict[int, str], wanted: range) -> list[str]:
    """A deletion looks the same as a save from a stale editor, so the player should hear of it."""
    absent = sorted(missing(texts, record).items())
    gone = {campaign.page(number).path.name: len(blocks) for number, blocks in absent if number in wanted}
    if not gone:
        return []
    total = sum(gone.values())
    return [
        f"{counted(total, 'entry is', 'entries are')} missing from {listed(list(gone))}, and so from the export. "
        f'To put back what you did not mean to delete: oracle check "{campaign.name}" --restore'
    ]
