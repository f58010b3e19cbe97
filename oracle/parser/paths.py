"""Paths typed at the prompt, where no shell takes their quotes off. A backslash is always part of the path."""

import re

from oracle.errors import Refusal
from oracle.names import QUOTES

_IN_QUOTES = f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]|['‘].*?['’]"


def unquoted_path(typed: str) -> str:
    """Unlike a name, a path keeps every space."""
    return typed[1:-1] if re.fullmatch(_IN_QUOTES, typed) else re.sub('"([^"]*)"', r"\1", typed)


def words_and_paths(text: str) -> list[str]:
    """Split at spaces outside quotes, and after --flag=."""
    words = re.findall(rf'--\w+=|(?:{_IN_QUOTES})(?=\s|$)|(?:"[^"]*"|\S)+', text)
    if any('"' in unquoted_path(word) and word[0] not in "'‘" for word in words):
        raise Refusal('A " is opened and never closed.')
    return [word.removesuffix("=") if word.startswith("--") else unquoted_path(word) for word in words]
