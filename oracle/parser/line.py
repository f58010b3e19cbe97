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
_SENTENCE_MARKS = r"""(?:(?<!\.)(?P<stop>[.!](?=["”»’')*_]*+\s)|[。！])["”»」’')*_]*+\s*|["“”«»「」()])"""


class Line(NamedTuple):
    kind: Literal["prose", "closed", "open", "command"]
    text: str  # the prose, the question, or the command's name
    rest: str = ""  # the modifiers, or the command's arguments
    prose: str = ""  # the sentences that lead up to a question


def read(line: str, words_of: Callable[[str], Sequence[str]]) -> Line:
    """`words_of` gives the entries of a table. It is called only when they matter."""
    line = line.strip()
    if line.startswith("\\"):
        return Line("prose", line[1:].strip())
    if "\n" in line:
        return Line("prose", line)
    if found := re.fullmatch(r"/([^\s:@\[]*)\s*(.*)", line):
        return Line("command", found[1], found[2])
    question, rest = _marked_first(line) or split_question(line)
    asked = not rest or re.match(_MEANT_AS_MODIFIERS, rest) or _is_likelihood(rest) or modifiers.parses(rest)
    if not (question and asked):
        return Line("prose", line)
    question, rest = with_odds_last(question, rest)
    prose, question = _last_sentence(question, words_of)
    question, rest = with_odds_last(question, rest)
    is_open = not rest and _is_open(question, words_of("open-question-words"))
    return Line("open" if is_open else "closed", question, rest, prose)


def _marked_first(line: str) -> tuple[str, str] | None:
    """Lonelog's "? Is it open", which needs no mark at its end. "? likely" is a roll with no words."""
    words = line[1:].strip()
    if line[:1] not in ("?", "？") or not re.search(r"\w", words) or modifiers.parses(words):
        return None
    if "?" in words or "？" in words:
        return split_question(words)
    question, rest = words_and_modifiers(words)
    return f"{question.rstrip('.')}?", rest


def words_and_modifiers(text: str) -> tuple[str, str]:
    """Split a question that has no mark. In "Is he likely to come", the odds are among its words."""
    words, rest = modifiers.split_name(text)
    while rest and (not words or rest[0].isalpha()) and not modifiers.parses(rest) and len(words) < 500:
        first, _, others = rest.partition(" ")
        more, rest = modifiers.split_name(others)
        words = f"{words} {first} {more}".strip()
    return words, rest


def with_odds_last(question: str, rest: str) -> tuple[str, str]:
    """Move odds in brackets from before a question, or from just before its mark, to its modifiers."""
    if not modifiers.may_have_odds(question):
        return question, rest
    if (first := re.match(modifiers.IN_BRACKETS + r"[\s:]*(?=\S)", question)) and modifiers.odds_in(first[1]):
        return question[first.end() :], f"({first[1]}) {rest}".strip()
    last = re.compile(modifiers.IN_BRACKETS + r"\s?([?？])$").search(question, max(0, len(question) - 40))
    if last and modifiers.odds_in(last[1]):
        return question[: last.start()].rstrip() + last[2], f"({last[1]}) {rest}".strip()
    return question, rest


def _last_sentence(text: str, words_of: Callable[[str], Sequence[str]]) -> tuple[str, str]:
    """The prose before a question, and the question. No sentence ends inside quotes or brackets, or after "Mr."."""
    start, depth, quoted = 0, 0, False
    shortened: set[str] | None = None
    for found in re.finditer(_SENTENCE_MARKS, text) if any(stop in text for stop in ".!。！") else ():
        marks, following = found[0], text[found.end() : found.end() + 4]
        depth += sum(map(marks.count, "(“«「")) - sum(map(marks.count, ")”»」"))
        quoted ^= marks.count('"') % 2 == 1
        if not found["stop"] or depth > 0 or quoted or not following.strip("?？ "):
            continue
        shortened = set(map(unaccented, words_of("abbreviations"))) if shortened is None else shortened
        word = unaccented(re.split(r"[^\w.]", text[max(0, found.start() - 20) : found.start()])[-1])
        cut_short = found["stop"] == "." and (word in shortened or re.fullmatch(r"(?:\w\.)*[^\W\d]", word))
        # A speech tag, or a number as in "No. 5", goes on with the same sentence.
        goes_on = following[0].isdigit() or (following[0].islower() and marks.strip() != ".")
        if not (cut_short or goes_on):
            start = found.end()
    return text[:start].strip(), text[start:]


def split_question(text: str) -> tuple[str, str]:
    """Up to the last question mark, and after it."""
    end = max(text.rfind("?"), text.rfind("？")) + 1
    return text[:end], text[end:].strip()


def nearly_a_question(prose: str) -> bool:
    """Whether this is prose like "Is it raining? probably", which may have been meant for the dice."""
    stray_words = re.search(r"\? +([a-z\d][\w/]*( \w+)?|(?i:(very )?(un)?likely\.)) *$", prose[-60:])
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
