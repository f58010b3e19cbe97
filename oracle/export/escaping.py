"""A piece as Markdown that is safe in any viewer, and otherwise exactly as the player wrote it."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from markdown_it.common.utils import normalizeReference, unescapeAll
from markdown_it.token import Token

from oracle.export.book import Book
from oracle.export.links import PICTURE_NAME, defines, web_address
from oracle.export.parsing import EMBED, AsTyped, embed_alt, has_words_on_fence

BLOCK_PARSER = AsTyped("commonmark", {"html": False}).disable(["reference", "inline", "text_join"])

_LABEL = r"(?:\\.|[^\[\]\\]|\[[^\[\]]{0,200}\]){0,2000}"
_TARGET = r"""\(\s*(?:<(?P<spaced>[^<>\n]*)>|(?P<address>(?:[^\s()]|\([^\s()]*\)){0,2000}))(?:\s+"[^"<]*")?\s*\)"""
_HAZARD = re.compile(
    r"(?P<code>(?<!`)(?P<ticks>`++)(?:(?!\n\s*\n).){1,2000}?(?<!`)(?P=ticks)(?!`))"
    rf"|(?P<embed>{EMBED.pattern})"
    rf"|(?P<close>\]){_TARGET}"
    rf"|!\[(?P<alt>{_LABEL})\]{_TARGET.replace('?P<', '?P<picture_')}"
    r"|<(?P<autolink>[^\s<>]{1,2000})>|\\?<(?=[A-Za-z/!?])|\](?=[(:])|\\.",
    re.DOTALL,
)


class MarkdownEscaper:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.definitions: dict[str, str] = {}  # the link definitions of the page being written
        self._ours: set[str] = set()  # the addresses given to pictures
        # This parser obeys every tag and link, and so shows what an unguarded viewer would do.
        self._viewer = AsTyped("commonmark").enable("table")

    def escaped(self, text: str) -> str:
        if not re.search(r"[<\[]|```|~~~", text):
            return text
        # If the text began indented, a list above would take it in, and what was code might be markup there.
        careful = "\n".join(self._rewritten(text.lstrip())).lstrip()
        if self._inert(careful):
            return careful
        # The patterns above only come close to Markdown's grammar. Entities are always safe, but show inside code.
        blunt = text.replace("<", "&lt;").replace("[", "&#91;")
        return re.sub("```|~~~", lambda fence: f"&#{ord(fence[0][0])};" * 3, blunt)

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
            address = found[2] and self.definitions.get(normalizeReference(found[3] or found[2]))
            return f"[{found[2]}]({address})" if address else found[0]

        reference = r"(`[^`\n]*`|\\.)|\[([^\[\]]{1,500})\](?:\[([^\[\]]{0,200})\]|(?![(:\]]))"
        return re.sub(reference, written_out, text) if self.definitions else text

    def _escape(self, found: re.Match[str]) -> str:
        text = found[0]
        if found["code"]:
            return text
        if embed := found["embed"] and EMBED.fullmatch(text):
            if re.fullmatch(PICTURE_NAME, embed[1].strip()):
                return self._picture(literal(embed_alt(embed[2])), embed[1].strip(), anywhere=True)
            return text.replace("<", "&lt;")
        if found["alt"] is not None:
            address = unescapeAll(found["picture_spaced"] or found["picture_address"] or "")
            return self._picture(_HAZARD.sub(self._escape, found["alt"]), address)
        if found["close"]:
            safe = _leads_nowhere_harmful(unescapeAll(found["spaced"] or found["address"] or ""))
            return text if safe else "]\\" + text[1:].replace("<", "&lt;").replace("](", "]\\(")
        if autolink := found["autolink"]:
            return text if web_address(autolink) or web_address(f"mailto:{autolink}") else "&lt;" + text[1:]
        return {"<": "&lt;", "\\<": "&lt;", "]": "]\\"}.get(text, text)

    def _picture(self, alt: str, address: str, anywhere: bool = False) -> str:
        """A Markdown file holds no pictures, so it points to them from where it is."""
        if not (picture := self.book.pictures.find(address, anywhere=anywhere)):
            return alt or literal(self.book.pictures.stand_in(address))
        try:
            way = quote(os.fsencode(Path(os.path.relpath(picture.path, self.book.target.resolve().parent)).as_posix()))
        except ValueError:  # On Windows, no relative path leads to another drive.
            way = picture.path.as_uri()
        self._ours.add(way)
        return f"![{alt}]({way})"

    def _inert(self, text: str) -> bool:
        env: dict[str, object] = {}
        tokens = self._viewer.parse(text + "\n\n.", env)
        return not env.get("references") and tokens[-1].type == "paragraph_close" and all(map(self._safe, tokens))

    def _safe(self, token: Token) -> bool:
        if token.type == "link_open":
            return _leads_nowhere_harmful(str(token.attrs["href"]))
        if token.type.startswith("html") or (token.type == "image" and token.attrs["src"] not in self._ours):
            return False
        # Past its limit on nesting, the viewer has not looked.
        return token.level < 19 and all(map(self._safe, token.children or ()))


def literal(text: str) -> str:
    """Plain text, such as a title, that is to stay plain."""
    return re.sub(r"[\\`*_\[\]#~]|&(?=#?\w+;)", r"\\\g<0>", text).replace("<", "&lt;")


def _leads_nowhere_harmful(address: str) -> bool:
    return bool(web_address(address) or re.fullmatch(r"(?i)#[^<\s]*|[\w% ./-]*\.md(#[^<\s]*)?", address))
