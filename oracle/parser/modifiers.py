"""The words after a question or in a round: @Swashbuckler vs 3 +1 likely with @Bo #chase [6 2]."""

import re
from collections.abc import Iterator

from oracle.errors import Refusal
from oracle.names import QUOTES, brief, fold, nearest
from oracle.rules.contests import ODDS, Mention, Modifiers

# Only these count without brackets, since "Was he dead? Impossible." is a character's thought.
LIKELIHOODS = {name: ODDS[name] for name in ("likely", "unlikely", "very likely", "very unlikely")}
FU_POINT = "+fu"

_QUOTED = f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]"
_KEYWORD = r"(?:(?:very[\s-]+)?(?:un)?likely(?-i:(?<=\b[a-z]ikely)\.|(?<=\bunlikely)\.)?|unaware)(?![^\s,\[])"
IN_BRACKETS = r"[(\[（［]\s*([A-Za-z][A-Za-z /-]{2,24}|50 ?[-/:] ?50)\s*[)\]）］]"
_START = rf"[@#\[]|[-+−][\w{QUOTES}]|vs(?:\.?\s|\d|$)|(?:with|and)\s+@|{_KEYWORD}"
# A name runs on over spaces, until something that starts another modifier.
_WORD = r"(?:(?!\+\d)[^\s,:@\[])+"
_WIDE = str.maketrans("＠［］＃＋－−", "@[]#+--")
_NAME = rf"(?:{_QUOTED}|{_WORD}(?:\s+(?!{_START}){_WORD})*)"
_MENTION = rf"(?:{_NAME})?(?:\s*:\s*{_NAME})?"
# These are tried in turn, and each is compiled only when reached: compiling them all takes longer than a roll.
_TOKENS = {
    "faces": r"\[[^\]]*\]",
    "dice": rf"[-+](?:{_QUOTED}|\w[\w'’-]*)",
    "keyword": f"(?i){_KEYWORD}",
    "kind": r"#[\w-]+",
    "actor": f"(?i)@{_MENTION}",
    "versus": rf"(?i)vs(?:\.?\s+|(?=\d))@?(?!{_START})(?=\S){_MENTION}",
    "helper": rf"(?i)(?:with|and)\s+@{_MENTION}",
}


def may_have_odds(text: str) -> bool:
    """A quick look, which spares most lines the compiling of IN_BRACKETS."""
    _, *inside = text.translate(str.maketrans("(（［", "[[[")).split("[")
    return any(each.startswith("50") or not each[:1].isdigit() for each in inside)


def odds_in(brackets: str) -> str | None:
    """The name of the odds, if that is what these words are."""
    name = "50/50" if brackets[:1].isdigit() else fold(brackets.replace("/", " "))
    return name if name in ODDS else None


def parse(text: str) -> Modifiers:
    odds = list(filter(None, map(odds_in, re.findall(IN_BRACKETS, text)))) if may_have_odds(text) else []
    if odds:
        text = re.sub(IN_BRACKETS + r"\.?", lambda found: " , " if odds_in(found[1]) else found[0], text)
    found, previous = Modifiers(bonus=sum(ODDS[name] for name in odds), reasons=tuple(odds)), ""
    for kind, word in _tokens(text):
        kind = "helper" if kind == "actor" and previous == "helper" else kind
        found, previous = _with(found, kind, word), kind
    return found


def parses(text: str) -> bool:
    try:
        return not parse(text).unaware and bool(text.strip(" ,"))
    except Refusal:
        return False


def split_name(text: str) -> tuple[str, str]:
    """The plain words at the start, and the modifiers after them."""
    found = re.search(rf"(?i)(?:^|(?<=\s)|(?=\[))(?:{_START})", _masked(text))
    odds = (each.start() for each in re.finditer(IN_BRACKETS, _masked(text)) if odds_in(each[1]))
    at = min(found.start() if found else len(text), next(odds, len(text)))
    return text[:at].strip(), text[at:]


def split_words(text: str) -> tuple[str, str]:
    """A round's modifiers, and the player's words after ": ". Final faces belong with the modifiers."""
    colon = re.search(r"^:|:(?:\s|$)", _masked(text))
    if not colon:
        return text, ""
    words, faces = split_faces(text[colon.end() :])
    return f"{text[: colon.start()]} {faces}".strip(), words


def split_faces(text: str) -> tuple[str, str]:
    text = text.strip()
    at = text.rfind("[")
    has_faces = at >= 0 and re.fullmatch(r"\[[-+\d\s,]*\d[\s,]*\]", text[at:])
    return (text[:at].strip(), text[at:]) if has_faces else (text, "")


def faces_in(brackets: str) -> tuple[int, ...]:
    words = brackets.strip("[]").replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[-+]?\d+", word) for word in words):
        raise Refusal(f'"{brief(brackets)}" is not a list of faces, as in [6 2 4].')
    return tuple(map(number, words))


def number(digits: str) -> int:
    if len(digits) > 10:
        raise Refusal(f"{brief(digits, 20)} is too large a number.")
    return int(digits)


def unquoted(name: str) -> str:
    name = " ".join(name.split())
    return name[1:-1].strip() if re.fullmatch(f"{_QUOTED}|'.+'|‘.+’", name) else name


def split_at(separator: str, text: str, most: int = -1) -> list[str]:
    """As str.split, but never inside quotes."""
    parts, done = [], 0
    for part in _masked(text).split(separator, most):
        parts.append(text[done : done + len(part)].strip())
        done += len(part) + len(separator)
    return parts


def _masked(text: str) -> str:
    return re.sub(_QUOTED, lambda found: "_" * len(found[0]), text)


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    """Each modifier's kind, and its text."""
    text, at = re.sub(r"(?<!\S)–", "-", " ".join(text.translate(_WIDE).split())).rstrip(", "), 0
    while at < len(text):
        if text[at] in ", ":
            at += 1
            continue
        for kind, pattern in _TOKENS.items():
            if found := re.compile(pattern).match(text, at):
                yield kind, found[0]
                at = found.end()
                break
        else:
            raise _stray(text[:at].rstrip(", "), text[at:])


def _stray(before: str, rest: str) -> Refusal:
    word = rest.split()[0]
    phrase = " ".join(rest.split()[: 2 if fold(word).startswith("v") else 1])
    if close := nearest(phrase, LIKELIHOODS):
        word, way_out = phrase, f"Did you mean {close}?"
    elif (tag := re.search(r"(?:^|\s)([-+][^\W\d]\S*)$", before[-100:])) and word.islower():
        way_out = f"A tag is one word, as in {tag[1]}-{brief(word)}."
    elif word.startswith("["):
        way_out = "Close the faces with ]."
    else:
        way_out = "/help modifiers lists them."
    return Refusal(f'"{brief(word)}" is not a modifier. {way_out}')


def _mention(text: str) -> Mention:
    if slip := re.search(r" ((?:un)?l(?:ik|ki|iek)[ikel]{1,3}y)$", text):
        raise _stray("", slip[1])
    # A cliché copied from the sheet may have its dice with it.
    text = re.sub(r" ?\([\d/]+\)$", "", text)
    return Mention(*map(unquoted, split_at(":", text, 1)))


def _with(found: Modifiers, kind: str, word: str) -> Modifiers:
    if kind in ("faces", "actor", "versus") and getattr(found, kind) is not None:
        what = {"faces": "list of faces", "actor": '@ for who acts (helpers follow "with")', "versus": '"vs"'}[kind]
        raise Refusal(f'A roll takes one {what}, and "{brief(word)}" is a second.')
    match kind:
        case "faces":
            return found._replace(faces=faces_in(word))
        case "actor":
            return found._replace(actor=_mention(word[1:]))
        case "helper":
            return found._replace(helpers=(*found.helpers, _mention(word.partition("@")[2])))
        case "versus":
            name = word[2:].lstrip(". @")
            if not name:
                raise Refusal('"vs" needs an opponent, as in vs 3 or vs Ninja.')
            return found._replace(versus=number(name) if name.isdecimal() else _mention(name))
        case "kind":
            return found._replace(kinds=(*found.kinds, fold(word[1:])))
    if fold(word) == "unaware" and kind == "keyword":
        return found._replace(unaware=True)
    if kind == "keyword":
        dice, word = LIKELIHOODS[fold(word.rstrip("."))], fold(word.rstrip("."))
    else:
        word = word[0] + unquoted(word[1:])
        word = re.sub(r"(?i)^(.\d+)-?(d6?|dice|die)$", r"\1", word)
        if re.fullmatch(r".\d+-\d+", word):
            raise Refusal(f'"{brief(word)}" is two modifiers. Put a space between them.')
        dice = number(word) if word[1:].isdecimal() else 1 if word[0] == "+" else -1
    points = found.points + 1 if word.lower() == FU_POINT else found.points
    return found._replace(bonus=found.bonus + dice, reasons=(*found.reasons, word), points=points)
