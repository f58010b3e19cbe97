"""What every format starts from: the chosen pages, in pieces, with a title."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from oracle.errors import Refusal
from oracle.export.links import definitions
from oracle.export.pictures import Pictures
from oracle.files import clean_text
from oracle.journal.blocks import Piece, Recorded, Written, by_number, missing, pieces, recorded
from oracle.journal.campaign import Campaign
from oracle.journal.markup import COMMENT, as_inline, without_front_matter
from oracle.journal.page import pages_in
from oracle.names import brief, counted, listed
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Step, steps_of
from oracle.rules.events import Narrated, PackSwitched, SceneBegan
from oracle.rules.state import State
from oracle.rules.turn import title_and_kinds

Progress = Callable[[int, int], None]

_NOT_STORY = ("tactic", "question", "opening", "fate")  # the last two are prose already
_STRIDE = 100  # pieces between two reports of progress
# The tags that a browser, an e-reader and typst all accept: en, pt-BR, zh-Hant.
_LANGUAGE = r"[A-Za-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-\d{3})?"
_BOLD_OPENING = r"> ?\*\*((?:\\.|[^\\\n])+?)\*\*(?!\*)(.*)"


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
    story: bool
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
        first, last = self.chapters[0].number, self.chapters[-1].number
        if first == last:
            return self.phrase("session", number=first)
        return self.phrase("book.sessions", first=first, last=last)


def gather(campaign: Campaign, target: Path, sessions: str | None, story: bool, progress: Progress | None) -> Book:
    wanted = _range(sessions)
    campaign.refresh()
    pages = pages_in(campaign.folder)
    # The pages come before the record, so that the record knows every block on them even during play.
    texts = {page.number: clean_text(page.text()) for page in pages}
    record = recorded(campaign)
    warnings = _missing(campaign, record, texts, wanted)
    texts = {number: text for number, text in texts.items() if number in wanted or number == pages[0].number}
    heads = {number: _front_matter(text, campaign.page(number).path, warnings) for number, text in texts.items()}
    blocks, chapters = by_number(record), []
    phrase = Phrases(campaign.layers("templates"), campaign.home.cache)
    for number, text in texts.items():
        if number in wanted and text.strip():
            told = map(_without_kinds, pieces(text, blocks))
            kept = list(_story(told, phrase) if story else told)
            chapters.append(
                Chapter(
                    number,
                    heads[number].get("date", ""),
                    kept,
                    definitions(text),
                    re.sub(COMMENT, "", without_front_matter(text)),
                )
            )
    if not chapters:
        raise Refusal(_why_empty(campaign.name, sessions, [page.number for page in pages], warnings))
    chapters[-1].pieces.extend(_credits(record, chapters[-1].number, phrase))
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
        state=campaign.replay.state,
        story=story,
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


def _range(sessions: str | None) -> range:
    if sessions is None:
        return range(10**9)
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", sessions)):
        raise Refusal(f'"{brief(sessions)}" names no session. Give a number, such as 3, or a range, such as 2-5.')
    first, last = int(found[1]), int(found[2] or found[1])
    if first > last:
        raise Refusal(f"The range {first}-{last} runs backwards. Try {last}-{first}.")
    return range(first, last + 1)


def _why_empty(name: str, sessions: str | None, there: Sequence[int], warnings: Sequence[str]) -> str:
    if sessions is not None and there:
        choices = f"from {there[0]} to {there[-1]}" if len(there) > 8 else listed(list(map(str, there)), "or")
        return " ".join([f"{name} has nothing in session {sessions.strip()}. Choose {choices}.", *warnings])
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


def _front_matter(text: str, path: Path, warnings: list[str]) -> dict[str, str]:
    lines = text[: len(text) - len(without_front_matter(text))].splitlines()[1:-1]
    try:
        # This loader reads every value as text, so that `lang: no` is Norwegian and `title: 1984` a title.
        data = yaml.load("\n".join(lines), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        warnings.append(f"{path.name}: its front matter is not YAML, and is left out. Put any title in quotes.")
        return {}
    fields = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        parts = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
        if words := " ".join(clean_text(listed(parts)).split()):
            fields[key.lower()] = words
    return fields


def _story(told: Iterator[Piece], phrase: Phrases) -> Iterator[Piece]:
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
    then, now = (re.match(_BOLD_OPENING, text) for text in (block.text, piece.text))
    if words and then and now and words in then[1] and now[1] != then[1] and now[2] == then[2]:
        return now[1]  # Only the words were changed.
    return words if words in piece.text else ""
