"""A piece as Markdown that is safe in any viewer, and otherwise exactly as the player wrote it."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from textwrap import indent
from typing import Any
from urllib.parse import quote

from markdown_it.common.utils import normalizeReference, unescapeAll
from markdown_it.token import Token

from oracle.export.book import Book, Chapter
from oracle.export.grammar import EMBED, AsTyped, alt_and_width, has_words_on_fence
from oracle.export.links import PICTURE_NAME, defines, titles, web_address
from oracle.export.vault import Vault

BLOCK_PARSER = AsTyped("commonmark", {"html": False}).disable(["reference", "inline", "text_join"])

_LABEL = r"(?:\\.|[^\[\]\\]|\[[^\[\]]{0,200}\]){0,2000}"
_TARGET = (
    r"\(\s*+(?:<(?P<spaced>[^<>\n]*)>|(?P<address>(?:[^\s()]|\([^\s()]*\)){0,2000}))"
    r"""(?:\s++(?P<title>"(?:\\[^<]|[^"<\\]){0,2000}+"|'(?:\\[^<]|[^'<\\]){0,2000}+'))?\s*+\)"""
)
_HAZARD = re.compile(
    r"(?P<code>(?<!`)(?P<ticks>`++)(?:(?!\n\s*\n).){1,2000}?(?<!`)(?P=ticks)(?!`))"
    rf"|(?P<embed>{EMBED.pattern})"
    rf"|(?P<close>\]){_TARGET}"
    rf"|!\[(?P<alt>{_LABEL})\]{_TARGET.replace('?P<', '?P<picture_')}"
    r"|<(?P<autolink>[^\s<>]{1,2000})>|\\?<(?=[A-Za-z/!?])|\](?=[(:])|\\.",
    re.DOTALL,
)


class MarkdownEscaper:
    def __init__(self, book: Book, rolls: bool = False) -> None:
        """`rolls` says that mechanics pass through here too, and so can refer to footnotes."""
        self.book, self._rolls = book, rolls
        self.definitions: dict[str, str] = {}
        self._titles: dict[str, str] = {}
        self._vault = Vault()
        self._notes_written: set[str] = set()
        self._ours: set[str] = set()  # the addresses given to pictures
        # This parser obeys every tag and link, and so shows what an unguarded viewer would do.
        self._viewer = AsTyped("commonmark").enable("table")

    def turn_to(self, chapter: Chapter) -> None:
        """Start on a page, which has its own link definitions and footnotes."""
        self.definitions, self._titles = chapter.definitions, titles(chapter.page)
        self._vault.turn_to(chapter, self._rolls)

    def escaped(self, text: str) -> str:
        """The text, and below it the footnotes that it is the first to refer to."""
        parts, notes = [self._escaped(self._vault.common(text))], self._vault.notes.texts
        while len(self._notes_written) < len(notes):
            for label in list(islice(reversed(notes), len(notes) - len(self._notes_written)))[::-1]:
                self._notes_written.add(label)
                parts.append(self._note(label))
        return "\n\n".join(filter(None, parts))

    def _escaped(self, text: str) -> str:
        if not re.search(r"[<\[]|```|~~~", text) and not (self._notes_written and text[:1].isspace()):
            return text
        careful = "\n".join(self._rewritten(_unindented(text))).strip("\n").lstrip()
        # The patterns above only come close to Markdown's grammar.
        return careful if self._inert(careful) else _blunt(text)

    def _note(self, label: str) -> str:
        """A viewer that knows no footnotes reads one as prose, or as a link's definition. It must be safe there too."""

        def defined(text: str) -> str:
            gap = "\n\n    " if text.startswith(("```", "~~~")) else " "
            return f"[^{label}]:{gap}{indent(text, '    ').lstrip()}".rstrip()

        text = self._vault.note(label)
        note = defined(self._escaped(text))
        return note if self._inert(note, f"^{label}") else defined("&#8203; &#8203;" + _blunt(text))

    def _rewritten(self, text: str) -> Iterator[str]:
        """Code stays as it is, but for closing a fence that was left open."""
        lines, done = text.split("\n"), 0
        # Only an open fence takes in the two lines that are added here.
        for token in BLOCK_PARSER.parse(text + "\n\n."):
            if token.type in ("fence", "code_block") and token.map:
                start, end = token.map
                yield from self._prose(lines[done:start])
                code, left_open = lines[start:end], end > len(lines) + 1
                if left_open:
                    token.content = "\n".join(code[1:])
                if token.level == 0 and has_words_on_fence(token):
                    code[:1] = [token.markup, token.info.strip()]
                yield from code + ([token.markup] if left_open else [])
                done = end
        yield from self._prose(lines[done:])

    def _prose(self, lines: Sequence[str]) -> Iterator[str]:
        # Links are written out in full, since two pages may give one label to different addresses.
        if kept := [line for line in lines if not defines(line, self.definitions)]:
            yield _HAZARD.sub(self._escape, self._inlined("\n".join(kept)))

    def _inlined(self, text: str) -> str:
        def written_out(found: re.Match[str]) -> str:
            label = normalizeReference(found[3] or found[2] or "")
            title = f' "{self._titles[label]}"' if self._titles.get(label) else ""
            return f"[{found[2]}]({self.definitions[label]}{title})" if label in self.definitions else found[0]

        reference = r"(`[^`\n]*`|\\.)|\[([^\[\]]{1,500})\](?:\[([^\[\]]{0,200})\]|(?![(:\]]))"
        return re.sub(reference, written_out, text) if self.definitions else text

    def _escape(self, found: re.Match[str]) -> str:
        text = found[0]
        if found["code"]:
            return text
        if embed := found["embed"] and EMBED.fullmatch(text):
            if re.fullmatch(PICTURE_NAME, embed[1].strip()):
                bar = "\\|" if "\\|" in text else "|"
                label = literal((embed[2] or "").replace(bar, "|")).replace("|", bar)
                return self._picture(label, embed[1].strip(), bar=bar, anywhere=True)
            return text.replace("<", "&lt;")
        if found["alt"] is not None:
            address = unescapeAll(found["picture_spaced"] or found["picture_address"] or "")
            label, bar = _HAZARD.sub(self._escape, found["alt"]), "\\|" if "\\|" in found["alt"] else "|"
            return self._picture(label, address, found["picture_title"] or "", bar)
        if found["close"]:
            safe = _leads_nowhere_harmful(unescapeAll(found["spaced"] or found["address"] or ""))
            return text if safe else "]\\" + text[1:].replace("<", "&lt;").replace("](", "]\\(")
        if autolink := found["autolink"]:
            return text if web_address(autolink) or web_address(f"mailto:{autolink}") else "&lt;" + text[1:]
        return {"<": "&lt;", "\\<": "&lt;", "]": "]\\"}.get(text, text)

    def _picture(self, label: str, address: str, title: str = "", bar: str = "|", anywhere: bool = False) -> str:
        """A Markdown file holds no pictures, so it points to them from where it is. In a table, `bar` is escaped."""
        alt, width = alt_and_width(label)
        if not (picture := self.book.pictures.find(address, anywhere=anywhere)):
            caption = literal(unescapeAll(title[1:-1]).strip())
            return (alt or literal(self.book.pictures.stand_in(address))) + (f" *{caption}*" if caption else "")
        self._ours.add(way := way_to(picture.path, self.book.target))
        return f"![{alt}{bar + width if width else ''}]({f'{way} {title}'.rstrip()})"

    def _inert(self, text: str, note: str = "") -> bool:
        """`note` is the one label that the text may define, as a word or a web address."""
        env: dict[str, Any] = {}
        tokens = self._viewer.parse(text + "\n\n.", env)
        for label, target in env.get("references", {}).items():
            if label != normalizeReference(note) or (":" in target["href"] and not web_address(target["href"])):
                return False
        return tokens[-1].type == "paragraph_close" and all(map(self._safe, tokens))

    def _safe(self, token: Token) -> bool:
        if token.type == "link_open":
            return _leads_nowhere_harmful(str(token.attrs["href"]))
        if token.type.startswith("html") or (token.type == "image" and token.attrs["src"] not in self._ours):
            return False
        # Past its limit on nesting, the viewer has not looked.
        return token.level < 19 and all(map(self._safe, token.children or ()))


def way_to(picture: Path, target: Path) -> str:
    """A picture's address, from the file that is being written."""
    try:
        return quote(os.fsencode(Path(os.path.relpath(picture, target.resolve().parent)).as_posix()))
    except ValueError:  # On Windows, no relative path leads to another drive.
        return picture.as_uri()


def literal(text: str) -> str:
    """Plain text, such as a title, that is to stay plain."""
    return re.sub(r"[\\`*_\[\]#~]|&(?=#?\w+;)", r"\\\g<0>", text).replace("<", "&lt;")


def _unindented(text: str) -> str:
    """Text that began indented would be taken in by a list or a footnote above it, so such code is fenced."""
    first = BLOCK_PARSER.parse(text)[:1] if text[:1].isspace() else []
    if not (first and first[0].type == "code_block" and first[0].map):
        return text.lstrip()
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", first[0].content))])
    return "\n".join([fence, first[0].content.rstrip("\n"), fence, *text.split("\n")[first[0].map[1] :]])


def _blunt(text: str) -> str:
    """Entities are always safe, but show inside code. Only a footnote's reference keeps its bracket."""
    text = re.sub(r"\[(?!\^[\w-]+\](?![(:]))", "&#91;", text.replace("<", "&lt;"))
    return re.sub("```|~~~", lambda fence: f"&#{ord(fence[0][0])};" * 3, text)


def _leads_nowhere_harmful(address: str) -> bool:
    return bool(web_address(address) or re.fullmatch(r"(?i)#[^<\s]*|[\w% ./-]*\.md(#[^<\s]*)?", address))
