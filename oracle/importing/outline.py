"""A file's chunks as pages and scenes. A page has its session at `#` and its scenes at `##`, so headings move there."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oracle.export.private import public
from oracle.importing.chunks import SCENE_LABEL, SCENE_LINE, SESSION_LABEL, Chunk, code_lines
from oracle.journal.markup import plain
from oracle.names import brief
from oracle.rules.events import SceneBegan

_LONGEST_TITLE = 200


class Paragraphs(NamedTuple):
    """The text of one block, with the scenes that begin in it."""

    text: str
    scenes: tuple[SceneBegan, ...] = ()
    is_numbered: bool = False  # the text has Lonelog's numbers for them


class SceneCount:
    """Lonelog's own numbers are kept while they rise, so that `--scene 6` is S6, and S5a is part of scene 5."""

    def __init__(self) -> None:
        self.last = 0
        self._labelled = 0

    def begin(self, words: str) -> SceneBegan:
        words = plain(words[: 5 * _LONGEST_TITLE])
        if not (found := _label(words)):
            self.last += 1
            return SceneBegan(self.last, _title(words))
        number = int(found["number"])
        if not (found["branch"] and number == self._labelled and self.last):
            self.last = max(self.last + 1, number)
        self._labelled = number
        return SceneBegan(self.last, _title(words[found.end() :].lstrip(" \t:.-–—")) or found["label"])


def pages_of(chunks: Sequence[Chunk], count: SceneCount, is_our_page: bool) -> list[list[Paragraphs]]:
    """What comes before the first session is on that session's page."""
    headings = {at: each for at, each in enumerate(chunks) if each.level and _is_public(each)}
    fenced = {at: found for at, each in enumerate(chunks) if not each.level and (found := _scene_lines(each))}
    sessions = list(_sessions(headings))
    others = {at: each for at, each in headings.items() if at not in sessions}
    title = _title_of_file(headings, others, bool(sessions or fenced or is_our_page))
    others.pop(title, None)
    labelled = {at for at, each in others.items() if _label(plain(each.words[:100]))}
    # Where Lonelog's scenes are, a heading of another level is a part of one, or stands between them.
    levels = {others[at].level for at in labelled if others[at].text.lstrip().startswith("#")}
    scenes = {at for at, each in others.items() if at in labelled or each.level in levels or not (labelled or fenced)}
    highest = min((others[at].level for at in scenes), default=2)
    pages: list[list[Paragraphs]] = [[]]
    starts = set(sessions[1:])
    for at, chunk in enumerate(chunks):
        if at in starts:
            pages.append([])
        if at in scenes:
            level = 2 if labelled else chunk.level - highest + 2
            pages[-1].append(Paragraphs(_heading(chunk, level), (count.begin(public(chunk.words)),), at in labelled))
        elif at in headings and at not in others:
            pages[-1].append(Paragraphs(_heading(chunk, 1)))
        else:
            pages[-1].append(Paragraphs(chunk.text, tuple(map(count.begin, fenced.get(at, ()))), at in fenced))
    return pages


def _label(words: str) -> re.Match[str] | None:
    return re.match(rf"{SCENE_LABEL}(?![\w'’])", words)


def _title(words: str) -> str:
    words = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1", words).strip()
    return brief(words[1:-1] if re.fullmatch(r"_[^_]+_", words) else words, _LONGEST_TITLE)


def _is_public(heading: Chunk) -> bool:
    return bool(heading.public.strip("# \t\n=-")) and heading.public == public(heading.text)


def _sessions(headings: dict[int, Chunk]) -> Iterator[int]:
    """ "Session 3 recap" under "Session 3" begins no other."""
    last, level = None, 6
    for at, heading in headings.items():
        found = re.match(rf"[\W_]{{0,4}}{SESSION_LABEL}(?!\d)", heading.words)
        if found and int(found["session"]) != last and heading.level <= max(level, 2):
            last, level = int(found["session"]), heading.level
            yield at


def _title_of_file(headings: dict[int, Chunk], others: dict[int, Chunk], has_parts: bool) -> int:
    """Where the heading over all the rest is, or -1. A file's only heading is a scene."""
    at, first = next(iter(headings.items()), (-1, Chunk("")))
    if at not in others or first.level != 1 or _label(plain(first.words[:100])):
        return -1
    stands_alone = all(each.level > 1 for each in others.values() if each is not first)
    return at if stands_alone and (has_parts or len(others) > 1) else -1


def _scene_lines(chunk: Chunk) -> list[str]:
    """Lonelog's scenes inside a fence, which stays whole."""
    if not re.search(r"(?m)^(T\d{1,3}-)?S\d", chunk.public):
        return []
    lines = chunk.public.split("\n")
    return [lines[at] for at in sorted(code_lines(chunk.public)) if re.fullmatch(SCENE_LINE, lines[at])]


def _heading(chunk: Chunk, level: int) -> str:
    marks = "#" * min(level, 6)
    return chunk.text if chunk.text.startswith(f"{marks} ") else f"{marks} {chunk.words}"
