"""An entry's `when`: kinds, joined by "and", "or" and "not"."""

import re
from collections.abc import Collection

from oracle.names import fold

_JOINTS = {"and", "or", "not"}


def tests_in(typed: str) -> list[str]:
    """As they are stored. A kind such as hide-and-seek keeps its hyphens, so that it is never taken for two."""
    typed = re.sub(r"(?i)\b(and|or|not)\s+#", r"\1 ", typed)
    tests = (" ".join(map(_one_word, each.split())) for each in re.split("[,#]", typed))
    return [each for each in tests if fold(each)]


def _one_word(word: str) -> str:
    parts = fold(word).split()
    return (" " if _JOINTS.isdisjoint(parts) else "-").join(parts)


def holds(test: str, kinds: Collection[str]) -> bool:
    """ "not" binds closest, and then "and"."""
    if test in kinds or (" " not in test and "-" not in test):
        return test in kinds
    for kind in (each for each in kinds if not _JOINTS.isdisjoint(each.split())):
        test = f" {test} ".replace(f" {kind} ", f" {kind.replace(' ', '-')} ").strip()
    return any(all(_one_holds(each, kinds) for each in either.split(" and ")) for either in test.split(" or "))


def _one_holds(term: str, kinds: Collection[str]) -> bool:
    return (term.removeprefix("not ").replace("-", " ") in kinds) != term.startswith("not ")


def fault(test: str) -> str | None:
    """Why a test cannot mean what its writer meant."""
    if re.search(r"[()&|!]", test):
        return 'has no brackets or signs. Spell it out, as in "city and night or town and night"'
    if re.search(r"^(and|or)\b(?!-)|(?<!-)\b(and|or|not)$|(?<!-)\b(and|or|not) (and|or)\b(?!-)", test):
        return 'needs a kind on each side of "and" and "or", and one after "not"'
    return None
