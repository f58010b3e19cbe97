"""Plain words from the Markdown and HTML that other tools put in their entries."""

import html
import re
from collections.abc import Callable

from oracle.files import clean_text

_TAGS = "a|b|i|u|s|em|strong|span|font|small|sub|sup|code|mark|img|section|blockquote|table|thead|tbody|ul|ol"
_BREAKS = "br|hr|p|div|li|tr|td|th|h[1-6]"
BULLETS = "•◦▪▫‣·●○■□►▶→\uf0b7"
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(<?((?:[^()<>]|\([^()]*\))*+)>?\)")


def without_html(text: str) -> str:
    """Only real tags go, since anything else in angle brackets may be a reference."""
    if "<" in text:
        text = re.sub(rf"(?i)</?(?:{_TAGS})(?:\s[^<>]*)?/?>", "", text)
        text = re.sub(rf"(?i)</?(?:{_BREAKS})(?:\s[^<>]*)?/?>", " ", text)
    # Python refuses to read a very long number, even in a character's code.
    return " ".join(clean_text(html.unescape(re.sub(r"&#\d{10,};?", "", text))).split())


def without_emphasis(text: str) -> str:
    if "*" in text or "_" in text:
        for _ in range(2):
            text = re.sub(r"(?<![\w\\*])(\*{1,3}|_{1,3})(?=\S)([^*_]+)(?<=[^\s\\])\1(?![\w*])", r"\2", text)
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text)


def with_links(text: str, link: Callable[[str, str], str]) -> str:
    """Put `link(words, address)` in place of each link. Pictures are dropped."""
    return _LINK.sub(lambda found: "" if found[1] else link(found[2], found[3]), text) if "](" in text else text


def is_credit(line: str) -> bool:
    words = r"©|\(c\)\s*\d|\b(?:copyright|licen[cs]ed?\b.{0,20}\b(?:under|CC)|CC[ -](?:BY|0)|creative commons|OGL)\b"
    opening = r"^\W*(?:source|credits?|authors?|licen[cs]e|(?:written|created) by)\W{0,2}:"
    return len(line) < 1000 and re.search(f"{words}|{opening}", line, re.IGNORECASE) is not None
