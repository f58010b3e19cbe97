"""The journal itself: searching, editing, checking and exporting it."""

import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.errors import Refusal
from oracle.files import replace
from oracle.framework.context import Context
from oracle.framework.editor import open_in_editor
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply, Styled, lines
from oracle.home import shown
from oracle.journal.markup import plain, without_front_matter
from oracle.journal.page import pages_in
from oracle.names import brief, counted, unaccented
from oracle.parser.modifiers import unquoted
from oracle.parser.paths import words_and_paths

if TYPE_CHECKING:
    from oracle.export.publish import Exported

_MOST_HITS = 20
_CONTEXT = 50  # characters before a hit


@command("/search WORDS", "/search courier", '/search "missing courier"', writes=False, aliases=["find"])
def search(context: Context, text: str) -> Reply:
    """Find paragraphs in the pages, whatever their case and accents.

    All the words must be there, in any order; put a phrase in quotes.
    """
    wanted = [unaccented(quoted or word) for quoted, word in re.findall(r'"([^"]+)"|(\S+)', text)]
    if not wanted:
        raise Misused
    hits = deque(enumerate(_hits(context.campaign.folder, wanted), 1), _MOST_HITS)
    if not hits:
        return Reply(f'Nothing in the journal has "{brief(unquoted(text))}".', hits=[], count=0)
    count, rows, found = hits[-1][0], list[str | Styled](), []
    for _, (page, scene, passage) in hits:
        excerpt = _excerpt(passage, wanted[0])
        found.append({"page": page, "scene": scene, "text": excerpt})
        rows += [[("result", page), ("faint", f" · {scene}" if scene else "")], f"  {excerpt}"]
    if count > len(hits):
        rows.append([("hint", f"These are the last {len(hits)} of {count:,}. Add a word to narrow them.")])
    return Reply(lines(rows), hits=found, count=count)


def _hits(folder: Path, wanted: list[str]) -> Iterator[tuple[str, str | None, str]]:
    scene = None
    for page in pages_in(folder):
        for passage in re.split(r"\n\s*\n", without_front_matter(page.text())):
            if "## " in passage and (headings := re.findall(r"(?m)^## .*", passage)):
                scene = plain(headings[-1])
            # Markup falls between words, so most paragraphs can be ruled out before it is taken off.
            letters = unaccented(passage)
            if all(word in letters for each in wanted for word in re.findall(r"[^\W_]+", each)):
                passage = " ".join(plain(passage).split())
                if all(each in unaccented(passage) for each in wanted):
                    yield page.path.name, scene, passage


def _excerpt(passage: str, word: str) -> str:
    at = unaccented(passage).find(word)
    start = passage.rfind(" ", 0, at - _CONTEXT) + 1 if at > _CONTEXT else 0
    start = start if at - start < 2 * _CONTEXT else at - _CONTEXT
    return ("…" if start else "") + brief(passage[start:], 150)


@command("/edit [SESSION]", "/edit", "/edit 1", writes=False)
def edit(context: Context, text: str) -> Reply:
    """Open the latest page, or an earlier one, in $VISUAL or $EDITOR."""
    if not re.fullmatch(r"\d{0,9}", text):
        raise Misused
    page = context.campaign.page(int(text or 0))
    if text and not page.path.exists():
        raise Refusal(f"There is no {page.path.name}. The latest session is {context.campaign.page().number}.")
    with context.campaign.locked():
        if page.is_blank():
            replace(page.path, context.writer.renderer.opening(page.number, context.state, False).encode() + b"\n")
    return open_in_editor(page.path)


def export_reply(made: "Exported") -> Reply:
    if made.path is None:
        return Reply(made.data.decode(), made.warnings)
    said = f"Wrote {counted(made.sessions, 'session')} to {shown(made.path)}"
    return Reply(said, made.warnings, path=str(made.path))


def _export_words(_: Context, text: str) -> Offers:
    lead = text[: text.rfind(" ") + 1]
    typeset = {"html": "one file, for any browser", "epub": "for e-readers", "pdf": "for print"}
    texts = {"md": "one Markdown file", "lonelog": "the community's notation"}
    flags = {"--story": "without the mechanics", "--digest": "questions and answers, without the dice"}
    flags |= {"--session ": "N, or N-M", "--scene ": "N, or N-M"}
    return [(lead + word, help) for word, help in (typeset | texts | flags).items()]


@command(
    "/export [FORMAT] [FILE] [--session N|N-M] [--scene N|N-M] [--story | --digest]",
    "/export",
    "/export epub --story",
    "/export md --session 1",
    "/export md --digest",
    offer=_export_words,
    writes=False,
)
def export(context: Context, text: str) -> Reply:
    """Make a book of the journal: html, epub, pdf, md or lonelog.

    With no file named, it goes to the exports folder of your home.
    """
    from oracle.export import publish

    options: dict[str, str] = {}
    words = iter(words_and_paths(text))
    for word in words:
        if word in ("--session", "--scene", "--format", "-o"):
            options[word] = next(words, "")
        elif word in ("--story", "--digest", "-") or not word.startswith("-"):
            key = word if word.startswith("--") else "--format" if word.lower() in publish.FORMATS else "-o"
            options[key] = f"{options.get(key, '')} {word}".strip()
        else:
            raise Misused
    if not all(options.values()):
        raise Misused
    target = os.path.expanduser(options["-o"]) if "-o" in options else None
    made = publish.export(
        context.campaign,
        target,
        format=options.get("--format", "").lower() or None,
        sessions=options.get("--session"),
        scenes=options.get("--scene"),
        story="--story" in options,
        digest="--digest" in options,
        progress=context.progress,
    )
    return export_reply(made)


@command("/check [--restore]", "/check", offer=lambda *_: [("--restore", "put back what is missing")], writes=False)
def check(context: Context, text: str) -> Reply:
    """Compare the pages with the record. --restore puts back what is missing, and joins two machines' histories."""
    from oracle.journal.check import check as compare

    if text not in ("", "--restore", "restore"):
        raise Misused
    findings = compare(context.campaign, restore=bool(text))
    return Reply(str(findings), ok=not findings.problems, problems=findings.problems)
