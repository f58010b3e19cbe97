"""What kind of line this is: a command, a question, or prose."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from oracle.errors import Refusal
from oracle.names import unaccented
from oracle.parser import modifiers

LONGEST_LINE = 100_000
AS_PROSE = "To keep the line as prose, start it with \\"

_MEANT_AS_MODIFIERS = (
    r"(?i)[@\[#＠［＃]|vs\.?(\s|$)|with\s+@|[-+−＋－][\w\"“]|[-+−–]\s*\d+\s*(\[.*\])?$"
    r"|[^.,;]{0,30}\[[\d\s,]+\]$"  # a few stray words, and then faces
)


class Line(NamedTuple):
    kind: Literal["prose", "closed", "open", "command"]
    text: str  # the prose, the question, or the command's name
    rest: str = ""  # the modifiers, or the command's arguments


def read(line: str, opening_words: Callable[[], Sequence[str]]) -> Line:
    """`opening_words` gives the words that start an open question. It is called only when they matter."""
    line = line.strip()
    if line.startswith("\\"):
        return Line("prose", line[1:].strip())
    if "\n" in line:
        return Line("prose", line)
    if found := re.fullmatch(r"/([^\s:@\[]*)\s*(.*)", line):
        return Line("command", found[1], found[2])
    question, rest = split_question(line)
    if question and not rest:
        return Line("open" if _is_open(question, opening_words()) else "closed", question)
    if question and (re.match(_MEANT_AS_MODIFIERS, rest) or _is_likelihood(rest) or modifiers.parses(rest)):
        return Line("closed", question, rest)
    return Line("prose", line)


def split_question(text: str) -> tuple[str, str]:
    """Up to the last question mark, and after it."""
    end = max(text.rfind("?"), text.rfind("？")) + 1
    return text[:end], text[end:].strip()


def nearly_a_question(prose: str) -> bool:
    """Whether this is prose like "Is it raining? probably", which may have been meant for the dice."""
    stray_words = re.search(r"\? +[a-z\d][\w/]*( \w+)? *$", prose[-60:])
    return "\n" not in prose and prose.lstrip()[0] != "\\" and bool(stray_words)


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal(
            f"A line has at most {LONGEST_LINE:,} characters, and that one has {len(line):,}. "
            "Enter it in parts, or use /edit."
        )


def _is_open(question: str, opening_words: Sequence[str]) -> bool:
    if re.search("[,，、]", question):
        return False
    start = unaccented(question[:200]).lstrip("¿¡\"'“«*_( ")
    # Chinese and Japanese put no space after a word.
    begun = (word for word in map(unaccented, opening_words) if word and start.startswith(word))
    return any(word[-1] >= "\u2e80" or not start[len(word) :][:1].isalnum() for word in begun)


def _is_likelihood(rest: str) -> bool:
    """Whether this is "likely" or its like, perhaps misspelt, then nothing or more modifiers. A sentence is not."""
    from difflib import get_close_matches

    head = re.split(r"(?i)[\s,]+(?=[@\[#\d]|[-+]\w|vs\s|with\s)", rest[:200].strip("()"), maxsplit=1)[0]
    # "Unlikely." is a sentence; "likely." is a slip.
    words = (head.removesuffix(".") if head.islower() else head.lower()).split()
    if not all(word.replace("-", "").isalpha() for word in words):
        return False
    alike = [each for each in modifiers.LIKELIHOODS if len(words) <= 2 and len(each.split()) >= len(words)]
    return bool(get_close_matches(" ".join(words), alike, n=1, cutoff=0.8)) or words == ["un", "likely"]
