"""The little that the journal must know about Markdown: its comments, and how to keep text from becoming markup."""

import re
from bisect import bisect_right

from oracle.journal.code_mask import masked

# This is a pattern, and not a compiled one, since compiling at import would delay the first prompt.
COMMENT = r"<!--(\d{1,9})-->"

_FENCE = r" {0,3}(`{3,}(?!.*`)|~{3,})(.*)"
# A comment at the end of one of these lines would change what it is.
_WHOLE_LINE = r"[ \t>]*(```.*|~~~.*|[-*_= \t]+|\|.*\||\$\$)"
_BARE_TAG = r"/?(?:b|i|u|br|sub|sup|mark) ?/?>"
# An escape, an autolink, a link's <address>, and a tag that hides nothing.
_HARMLESS = (
    r"\\.|<[a-z][a-z0-9+.-]{1,31}:[^\s<>]*+>|<[\w.+-]++@[a-z0-9.-]++>"
    rf'|\[[^\[\]<\n]*+\]\( ?<[^<>\n]*+>(?= ?\)| "[^"<\n]*+"\))|<{_BARE_TAG}'
)
# Alone on its line, even a harmless tag makes HTML of the lines below it.
_TAG = rf"(?im)^[-+*\d.)> \t]*+(<)(?={_BARE_TAG}[ \t]*+\n(?!\n))|{_HARMLESS}|(<)(?=[!?]|/?[a-z])"
_EMPHASIS = r"(?<![\w*\\])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]*?[^\s*_\\])\1(?![\w*])"


def comment(number: int) -> str:
    return f"<!--{number}-->"


def tied(text: str, number: int) -> str:
    """A block with the comment that ties it to the record."""
    alone = re.fullmatch(_WHOLE_LINE, text.rpartition("\n")[2])
    return f"{text}{chr(10) if alone else ' '}{comment(number)}"


def as_block(text: str) -> str:
    """Rendered text as a block: it cannot forge a comment, or leave a code fence open over what follows."""
    text = re.sub(r"<!--(?=\d+-->)", r"<\\!--", text).strip("\n").rstrip()
    fence = ""
    for line in text.split("\n") if "```" in text or "~~~" in text else ():
        if found := re.fullmatch(_FENCE, line):
            if not fence:
                fence = found[1]
            elif found[1].startswith(fence) and not found[2].strip():
                fence = ""
    return f"{text}\n{fence}" if fence else text


def as_prose(text: str) -> str:
    """Prose is the player's Markdown, as typed. Only what a viewer would take for a tag, and so hide, is escaped."""
    if "<" not in text:
        return text
    signs, last_close = list(text), text.rfind(">")
    for found in re.finditer(_TAG, masked(text)):
        at = found.end() - 1
        is_comparison = at > last_close and text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalpha()
        if found.lastindex and not is_comparison:
            signs[at] = "<\\" if text.startswith("<!--", at) else "\\<"
    return "".join(signs)


def as_inline(text: str) -> str:
    """Text to set inside our markup. The player's own emphasis works; a stray sign stays the sign that it is."""
    text = " ".join(text.split())
    # The text may start a line, where these signs would start a list, a quote, a heading or a fence.
    if opening := re.match(r"\d{0,9}(?=(?<=\d)[.)] )|(?=[-+] |>|#+ |~~~)", text):
        at = opening.end()
        return f"{text[:at]}\\{text[at]}{_escaped(text[at + 1 :])}"
    return _escaped(text)


def _escaped(text: str) -> str:
    if not re.search(r"[\\*_`<&\[]", text):
        return text
    text = re.sub(r"\\(?!\w)|<(?=[A-Za-z/!?])|&(?=#?\w+;)|(?<=\])\(", r"\\\g<0>", text)
    if text.count("`") % 2 or "``" in text:
        text = text.replace("`", "\\`")
    # One star inside a word, as in 2*3, has nothing to pair with.
    lone_star = r"(?<=\w)\*(?=\w)|" if text.count("*") == 1 else ""
    signs = rf"{_EMPHASIS}|{lone_star}(?<= )\*(?= )|(?<=[^\W_])_+(?=[^\W_])|([*_])"
    return re.sub(signs, lambda found: f"\\{found[3]}" if found[3] else found[0], text)


def plain(markdown: str) -> str:
    """A passage of the journal as a terminal shows it."""
    text = re.sub(rf"(?m) ?{COMMENT}|^ {{0,3}}(>[ ]?|#{{1,6}} )+|(?<!\\)\\$", "", markdown)
    for stars in (r"\*\*", r"\*"):
        text = "\n".join(_without_emphasis(line, stars) if "*" in line else line for line in text.split("\n"))
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text).strip()


def _without_emphasis(line: str, stars: str) -> str:
    """The closing marks are found first, since searching on from each opening one would take the square of the time."""
    unescaped = re.sub(r"\\.", lambda found: "\\" + ("-" if found[0][1] in "*\\" else found[0][1]), line)
    closings = [found.start() for found in re.finditer(rf"(?<![\s\\])(?={stars}(?![\w*]))", unescaped)]
    parts, done, size = [], 0, len(stars) // 2
    for found in re.finditer(rf"(?<![\w\\])(?={stars}(?:[^\s*]|\*\S))", unescaped):
        start = found.start() + size
        if found.start() >= done and (at := bisect_right(closings, start)) < len(closings):
            parts += [line[done : found.start()], line[start : closings[at]]]
            done = closings[at] + size
    return "".join(parts) + line[done:]


def without_front_matter(page: str) -> str:
    """A page's text. Dashes around prose are rules, not front matter, so it must open with a YAML key."""
    found = re.match(r"---[ \t]*\n(?=[\w\"'#][^\n]*:|#|---)(?:[^\n]*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|\Z)", page)
    return page[found.end() :] if found and not re.search(COMMENT, found[0]) else page
