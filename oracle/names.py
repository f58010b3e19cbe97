"""Names as players type them: in any case, with or without accents, and cut short."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from oracle.errors import Cause, Refusal

QUOTES = '"“”«»„'

# Letters whose accent is part of the letter, so that Unicode does not take it off.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"})


def unaccented(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN)


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    name = unaccented(name).strip()
    name = name[1:-1] if len(name) > 2 and name[0] == name[-1] == "'" else name
    words = name.strip(QUOTES).replace("-", " ").replace("_", " ").split()
    return " ".join("armour" if word == "armor" else word for word in words)


def exact(wanted: str, names: Iterable[str]) -> str | None:
    """The name that `wanted` spells in full."""
    folded = fold(wanted)
    same = [name for name in names if fold(name) == folded]
    return wanted if wanted in same else next(iter(same), None)


def begun(wanted: str, names: Iterable[str]) -> list[str]:
    """The name that `wanted` spells in full, or else all that it begins."""
    names = list(names)
    if (found := exact(wanted, names)) is not None:
        return [found]
    folded = fold(wanted)
    return [name for name in names if folded and fold(name).startswith(folded)]


def with_word(wanted: str, names: Iterable[str]) -> list[str]:
    """The names that have `wanted` among their words, as Old Tam has Tam."""
    words = re.findall(r"\w+", fold(wanted))
    return [name for name in names if words and f" {' '.join(words)} " in re.sub(r"\W+", " ", f" {fold(name)} ")]


def matches(wanted: str, names: Iterable[str]) -> list[str]:
    """A whole name comes before the start of one, and that before a word of one."""
    names = list(names)
    return begun(wanted, names) or with_word(wanted, names)


def nearest(wanted: str, names: Iterable[str]) -> str | None:
    """The name most like `wanted`, if any is like it at all."""
    from difflib import get_close_matches

    spelt = {fold(name): name for name in names}
    folded = fold(wanted)[:100]
    close = get_close_matches(folded, spelt, n=1, cutoff=0.65) or [name for name in spelt if folded in name.split()]
    return spelt[close[0]] if close else None


def pick(wanted: str, names: Iterable[str], missing: str, way_out: str = "", cause: Cause | None = None) -> str:
    """The one name that `wanted` means. `missing` opens the refusal, as in "Mara has no cliché"."""
    names = list(names)
    found = matches(wanted, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f'"{brief(wanted)}" could be {listed(found, "or")}. Type more of the name.')
    if close := nearest(wanted, names):
        way_out = f"Did you mean {close}?"
    elif 0 < len(names) <= 8:
        stop = "" if names[-1][-1:] in ".?!" else "."
        way_out = f"Choose {listed(names, 'or')}{stop} {way_out}"
    raise Refusal(f'{missing} "{brief(wanted)}". {way_out}'.strip(), None if close else cause)


def listed(names: Sequence[str], joint: str = "and", most: int = 8) -> str:
    """Names as a sentence gives them: "Mara, Bo and Ida"."""
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else list(names)
    return f"{', '.join(shown[:-1])} {joint} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def brief(text: str, most: int = 60) -> str:
    """Text cut short enough to quote in a message."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def singulars(plural: str) -> list[str]:
    """What an English plural may be the plural of, likeliest first."""
    endings = {"bies": "bie", "ies": "y", "lves": "lf", "ieves": "ief", "rves": "rf", "ives": "ife", "men": "man"}
    endings |= {"sses": "ss", "xes": "x", "ches": "ch", "shes": "sh", "s": ""}
    return [plural[: -len(many)] + one for many, one in endings.items() if plural.lower()[1:].endswith(many)]
