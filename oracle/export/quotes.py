"""Typed quotes and hyphens as a printer sets them, in one paragraph of plain text.

Typst's own smart quotes never look ahead, and so take the apostrophes of 'tis and 'It's late' for quotation marks.
"""

import re
from collections.abc import Iterator

OBJECT = "\ufffc"  # stands for code, a picture or a die, which counts as a word

_THIN, _FIXED = "\u202f", "\xa0"  # spaces at which no line may break
# The opening and closing marks for "double" quotes, and then for 'single' ones.
_MARKS = {
    language: marks
    for marks, languages in {
        "“”‘’": "en es-419 es-ar es-cl es-co es-mx es-pe es-us pt-br",
        "„“‚‘": "bg cs de et is lt sk sl",
        "«»“”": "ca el es fr gl it pt uk",
        "«»‹›": "de-ch de-li fr-ch",
        "«»„“": "be ru",
        "«»‘’": "nb nn no",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„”‘’": "hr sr",
        "»«›‹": "da",
        "””’’": "bs fi he sv",
        "«»’‘": "ar fa",
        "「」『』": "ja zh-hant zh-hk zh-tw",
    }.items()
    for language in languages.split()
}
# Words that begin with an apostrophe.
_CLIPPED = {
    "en": "bout|cause|em|n|neath|til|tis|twas|twere|twill|twixt|twould",
    "de": "n|ne|nem|nen|ner|s",
    "nl": "k|n|s|t",
}
_ADDRESS = (
    rf"""\b(?:[a-zA-Z]{{2,10}}://|www\.|mailto:)[^\s"<>{OBJECT}]*[^\s"<>{OBJECT}'.,;:!?»]"""
    r"|\b\w[\w.+'-]{0,63}@[\w-]{1,63}\.[\w.-]*\w"
)
# Code that was typed without backticks, as in say("this"), name="that" and an HTML comment's marks.
_BARE_CODE = r"""(?<=\w)(?:\("[^"]{0,200}"\)|\('[^']{0,200}'\)|="[^"]{0,200}")|<!--|-->"""
_SIGN = re.compile(rf"""{_ADDRESS}|{_BARE_CODE}|-{{2,}}|["'«»]|[;:!?]+""")
_LOOSE_SINGLE = re.compile(r"(?<!\w)'|'(?!\w)")
_CLOSING_SINGLE = re.compile(r"(?<=\S)'(?!\w)")
_OPENERS = "([{¿¡"
_CLOSERS = ")]}.,;:!?…"

Change = tuple[int, str]  # a character's position, and what takes its place


class Quoter:
    def __init__(self, text: str, lang: str) -> None:
        parts = lang.lower().split("-")
        tags = ["-".join(parts[:2]), f"{parts[0]}-{parts[-1]}", parts[0], "en"]
        self._text, self._marks = text, next(_MARKS[tag] for tag in tags if tag in _MARKS)
        self._french, self._canadian = parts[0] == "fr", parts[-1] == "ca"
        self._clipped = re.compile(rf"(?i)(?:(?:\d\ds?|{_CLIPPED.get(parts[0], '(?!)')})\b(?!')|n'(?!\w))")
        self._last_single = max((each.start() for each in _CLOSING_SINGLE.finditer(text)), default=-1)
        self._depth = {'"': 0, "'": 0}
        self._opened_at = -2

    def changes(self) -> Iterator[Change]:
        for found in _SIGN.finditer(self._text):
            at, sign = found.start(), found[0]
            if sign in ("--", "---"):
                yield at, "–" if sign == "--" else "—"
                yield from ((each, "") for each in range(at + 1, found.end()))
            elif sign in self._depth:
                yield from self._quote(at, sign)
            elif sign in ("«", "»"):
                yield from self._spaced(at, sign)
            elif self._french and sign[0] in ";:!?":
                yield from self._french_stop(at, found.end())

    def _char(self, at: int) -> str:
        return self._text[at] if 0 <= at < len(self._text) else " "

    def _quote(self, at: int, sign: str) -> Iterator[Change]:
        opens = self._opens(at, sign)
        if sign == "'" and self._is_apostrophe(at, opens):
            yield at, "’"
        elif not opens and not self._depth[sign] and self._char(at - 1).isdigit() and self._is_measure(at, sign):
            yield at, "″" if sign == '"' else "′"
        else:
            self._depth[sign] = max(0, self._depth[sign] + (1 if opens else -1))
            self._opened_at = at if opens else self._opened_at
            yield from self._spaced(at, self._marks[2 * (sign == "'") + (not opens)])

    def _opens(self, at: int, sign: str) -> bool:
        before, after = self._char(at - 1), self._char(at + 1)
        at_start = before.isspace() or before in _OPENERS or self._opened_at == at - 1
        if at_start and not after.isspace() and not (self._depth[sign] and after in _CLOSERS + sign):
            return True
        if self._depth[sign] or not self._text[at + 1 : at + 2]:
            return False
        return at_start or not (after.isspace() or after in _CLOSERS + "-–—" or before.isdigit())

    def _is_measure(self, at: int, sign: str) -> bool:
        """Feet and inches, as in 5'10"."""
        return sign == '"' or not self._char(at + 1).isalpha()

    def _is_apostrophe(self, at: int, opens: bool) -> bool:
        before, after = self._char(at - 1), self._char(at + 1)
        if before.isdigit() and not after.isalpha():
            return False
        if before.isalnum() or before == OBJECT:
            if after.isalnum() or after == OBJECT or not self._depth["'"]:
                return True
            # In 'the dogs' bowls', a later mark closes the quotation.
            following = _LOOSE_SINGLE.search(self._text, at + 1)
            return before in "sxzß" and bool(following and _CLOSING_SINGLE.match(self._text, following.start()))
        if not opens:
            return not self._depth["'"]
        # A speech that goes on in the next paragraph has no closing mark.
        unclosed = self._last_single < at and at > 0 and after.islower()
        return unclosed or bool(self._clipped.match(self._text, at + 1))

    def _spaced(self, at: int, mark: str) -> Iterator[Change]:
        """French keeps a space inside its guillemets, whether or not one was typed."""
        if not self._french or mark not in "«»‹›":
            yield at, mark
            return
        inside = at + 1 if mark in "«‹" else at - 1
        yield at, mark + _THIN if inside > at else _THIN + mark
        if self._char(inside).isspace():
            yield inside, ""

    def _french_stop(self, at: int, end: int) -> Iterator[Change]:
        before, sign, after = self._char(at - 1), self._text[at], self._char(end)
        space = _FIXED if sign == ":" else _THIN
        if at == 0 or before in _OPENERS or (sign in ":;" and after in "()-/\\"):
            return
        if before.isspace():
            yield at - 1, space
        elif not after.isalnum() and (sign == ":" or not self._canadian):
            yield at, space + sign
