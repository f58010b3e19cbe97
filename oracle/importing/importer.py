"""From a file or a folder to a new campaign."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from oracle.export.private import public
from oracle.home import Home
from oracle.importing import iron_vault
from oracle.importing.attachments import Attachments
from oracle.importing.chunks import SESSION_LABEL, chunks_of
from oracle.importing.dates import date_line
from oracle.importing.front_matter import FrontMatter, page_head, without_keys
from oracle.importing.lonelog import TagReader
from oracle.importing.outline import Paragraphs, SceneCount, pages_of
from oracle.importing.own_sheets import SheetReader
from oracle.importing.saving import NewPage, require_new, save
from oracle.importing.sources import SourceFile, read_source
from oracle.importing.standing import Standing
from oracle.journal.markup import as_inline
from oracle.names import brief, counted, listed
from oracle.narration.phrases import Phrases
from oracle.rules.state import State

_SHEETS = "notes"  # the folder for Iron Vault's sheets
_STEPS = 1000  # of progress, for the reading and again for the writing


class Imported(NamedTuple):
    folder: Path
    formats: list[str]  # "markdown", or else "lonelog", "iron-vault" or both
    pages: list[NewPage]
    pictures: list[str]
    sheets: list[str]
    state: State
    warnings: list[str]


def import_journal(home: Home, typed: str, name: str, progress: Callable[[int, int], None]) -> Imported:
    require_new(home, name)
    progress(0, 2 * _STEPS)
    warnings: list[str] = []
    source = read_source(typed, home, warnings)
    files = _journals_last(source.files)
    told = [each for each in files if not iron_vault.is_bare_sheet(each)] or files
    standing, attachments = Standing(), Attachments(source.root)
    tags = TagReader(standing, _sheet_reader(home, files))
    pages, count, has_mechanics = list[NewPage](), SceneCount(), any(map(iron_vault.is_sheet, files))
    for done, file in enumerate(told):
        unclosed: list[str] = []
        chunks = chunks_of(attachments.in_text(file.body, file.path.parent), unclosed)
        warnings += [f'{file.name}: "{brief(each, 40)}" is never closed with %%.' for each in unclosed[:1]]
        tags.read(public(file.front.text))
        for at, chunk in enumerate(chunks):
            progress(int(_STEPS * (done + at / len(chunks)) / len(told)), 2 * _STEPS)
            tags.read(chunk.public)
            has_mechanics |= iron_vault.read_mechanics(chunk.public, standing)
        front = file.front._replace(text=attachments.in_front_matter(file.front.text, file.path.parent))
        parts = pages_of(chunks, count, file.is_our_page)
        pages += _new_pages(file._replace(front=front), parts, name, len(pages) + 1, is_named=len(told) > 1)
    tags.finish(files[0].front.fields.get("pcs", ""))
    pictures, paged = list(attachments.copies), {each.name for each in told}
    for file in filter(iron_vault.is_sheet, files):
        iron_vault.read_sheet(file, standing)
        if file.name not in paged:
            attachments.keep(file.path, f"{_SHEETS}/{file.name}")
    copies, steps = attachments.copies, itertools.count(1)
    total = len(copies) + sum(len(each.blocks) for each in pages)
    state = save(
        home,
        name,
        pages,
        list(standing.events()),
        copies,
        lambda: progress(_STEPS + _STEPS * next(steps) // total, 2 * _STEPS),
    )
    formats = [each for each, found in (("lonelog", tags.is_lonelog), ("iron-vault", has_mechanics)) if found]
    warnings += _left_behind(attachments, standing, tags, source.others)
    sheets = list(copies)[len(pictures) :]
    return Imported(home.journals / name, formats or ["markdown"], pages, pictures, sheets, state, warnings)


def _journals_last(files: Sequence[SourceFile]) -> list[SourceFile]:
    """Sheets, and the notes beside a folder of journals, come first, so that play goes on from the story's end."""
    in_journals = {each.name for each in files if re.search(r"(?i)(^|/)(journals?|sessions?)/", each.name)}
    return sorted(files, key=lambda each: (not iron_vault.is_sheet(each), each.name in in_journals))


def _sheet_reader(home: Home, files: Sequence[SourceFile]) -> SheetReader | None:
    """For our own Lonelog export, in the language of whichever pack it was played with."""
    ours = [each.body for each in files if each.front.fields.get("ruleset") == "fu-oracle"]
    if not ours:
        return None

    def uses(phrase: Phrases) -> int:
        words = [phrase(f"lonelog.{key}", count="").strip() for key in ("stamina", "points", "gear", "traits")]
        return sum(body.count(f"|{word}") for body in ours for word in words)

    packs = [[], *([each] for each in home.pack_names())]
    return SheetReader(max((Phrases(home.layers("templates", None, each), None) for each in packs), key=uses))


def _new_pages(
    file: SourceFile, parts: Sequence[list[Paragraphs]], campaign: str, first: int, is_named: bool
) -> Iterator[NewPage]:
    """`is_named` says that the file's name tells it from others, and so heads a page that has no heading."""
    front = without_keys(file.front, "campaign", "session") if file.is_our_page else file.front
    for number, blocks in enumerate(parts, first):
        # A date that the page gives in its text would be in a book twice.
        is_dated = any(date_line(each.text) for each in blocks[:4])
        date = file.date if number == first and not is_dated else ""
        ours: dict[str, str | int] = {"campaign": campaign, "session": number, "date": date}
        opening = page_head(front, ours if file.is_our_page else {**ours, "source": file.name})
        stem = file.name.rpartition("/")[2].rpartition(".")[0] or file.name
        heading = Paragraphs(f"# {as_inline(stem)}")
        is_only_a_number = re.fullmatch(rf"{SESSION_LABEL}|[\d ]*", re.sub("[-_.]", " ", stem))
        has_heading = [each.text.startswith("# ") for each in blocks]
        wants_heading = not any(has_heading[:1]) and (is_named or any(has_heading)) and not is_only_a_number
        yield NewPage(file.name, opening, [heading, *blocks] if wants_heading or not blocks else blocks)
        front, is_named = FrontMatter(), False


def _left_behind(attachments: Attachments, standing: Standing, tags: TagReader, others: Sequence[Path]) -> list[str]:
    def first_few(lines: Sequence[str], what: str) -> list[str]:
        return [*lines[:10], *([f"So it is with {len(lines) - 10:,} more {what}."] if len(lines) > 10 else [])]

    lost = [f'The picture "{brief(each)}" is not copied: {why}.' for each, why in attachments.left_out.items()]
    moved = [f'The link to "{brief(old)}" now leads to its copy, {new}.' for old, new in attachments.moved.items()]
    unused = [f'"{name}" stays in the text only: {why}.' for name, why in standing.passed_over.items()]
    said = [*first_few(lost, "pictures"), *first_few(moved, "links"), *first_few(unused, "names")]
    if kinds := sorted(+tags.unused):
        said.append(f"Tags of type {listed(kinds)} stay in the text only, since the game keeps nothing like them.")
    copied = set(attachments.copies.values())
    if names := sorted(each.name for each in others if each.resolve() not in copied):
        count = counted(len(names), "file was", "files were")
        said.append(f"{count} left behind, being neither text nor a picture that a page shows: {listed(names)}.")
    return said
