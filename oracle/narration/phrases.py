"""The phrase book: every layer's phrases.yaml, overridden key by key."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

from oracle.access import usable
from oracle.errors import reason
from oracle.files import clean_text, decode, read_cache, read_file, write_cache
from oracle.home import Layer
from oracle.names import brief, listed, nearest

FILE = "phrases.yaml"

_NAME = re.compile(r"\{(\w+)\}")
_LONGEST = 5_000  # characters in one phrase


class Phrases:
    """Called with a key, such as "answers.yes-but", and with what goes in its braces."""

    def __init__(self, layers: Sequence[Layer], cache: Path | None) -> None:
        self._paths = [layer.folder / FILE for layer in layers]
        self._cache = cache and cache / f"phrases-{crc32(os.fsencode(self._paths[-1])):08x}.json"
        self._sources: list[str | None] = []
        self._phrases: dict[str, Any] = {}
        self._fresh = False
        self.warnings: list[str] = []

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.as_dict()[key]
        if isinstance(text, dict):
            text = _plural(text, values.get("count"))
        return _NAME.sub(lambda name: str(values.get(name[1], name[0])), text) if values else str(text)

    def __contains__(self, key: str) -> bool:
        return key in self.as_dict()

    def term(self, word: str) -> str:
        """A name that is typed in English, such as a rule's, as the journal says it. Any other stays as it is."""
        return self(f"terms.{word}") if f"terms.{word}" in self else word

    def words(self, key: str) -> list[str]:
        return [word.strip().lower() for word in self(key).split(",") if word.strip()]

    def stale(self) -> None:
        """Have the next phrase see whatever has been edited."""
        self._fresh = False

    def as_dict(self) -> dict[str, Any]:
        if not self._fresh:
            self._fresh, sources = True, list(map(self._source, self._paths))
            if sources != self._sources:
                # The cache spares importing YAML, which would be a fifth of `oracle say`.
                stored = self._cache and read_cache(self._cache)
                if not (isinstance(stored, list) and stored[0] == sources):
                    stored = [sources, *_merged(self._paths, sources)]
                    if self._cache:
                        write_cache(self._cache, stored)
                self._sources, self._phrases, problems = stored
                self.warnings += problems[:3]
        return self._phrases

    def _source(self, path: Path) -> str | None:
        try:
            return decode(read_file(path)) if os.path.isfile(path) and usable(path) else None
        except OSError as error:
            self.warnings.append(f"Cannot read {path}: {reason(error)}. Its phrases are not used.")
            return None


def _plural(forms: dict[str, str], count: object) -> str:
    for form, text in forms.items():
        low, _, high = form.partition("-")
        if low.isdecimal() and isinstance(count, int) and int(low) <= count <= int(high or low):
            return text
    return forms.get("one", forms["other"]) if count == 1 else forms["other"]


def _merged(paths: Sequence[Path], sources: Sequence[str | None]) -> tuple[dict[str, Any], list[str]]:
    """The lowest book is the built-in one, and says which keys there are."""
    import yaml

    builtin = dict(_flat(yaml.load(sources[0] or "", yaml.BaseLoader), ""))
    phrases, problems = dict(builtin), []
    for path, source in zip(paths[1:], sources[1:], strict=True):
        try:
            # This loader reads every value as text, so that `no: Nay` has the key "no".
            for key, value in _flat(yaml.load(source or "", yaml.BaseLoader) or {}, ""):
                if fault := _fault(key, value, builtin):
                    problems.append(f"{path}: {fault} It is not used.")
                else:
                    # Plural forms that are left out come from the layer below, even if that has one plain text.
                    below = phrases[key] if isinstance(phrases[key], dict) else {"other": phrases[key]}
                    phrases[key] = below | value if isinstance(value, dict) else value
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            problems.append(f"{path}:{line}: this is not YAML, so it is not used. Put a phrase with signs in quotes.")
    return phrases, problems


def _flat(node: Any, key: str) -> Iterator[tuple[str, Any]]:
    """Each phrase under its dotted key: a text, or its plural forms. A list of words becomes one text."""
    if key == "months" and isinstance(node, list):
        node = {str(number): name for number, name in enumerate(node, 1)}
    if isinstance(node, dict) and "." not in key and "other" not in node:
        for name, value in node.items():
            yield from _flat(value, f"{key}.{name}" if key else name)
    elif isinstance(node, dict):
        yield key, {form: _text(each) for form, each in node.items()}
    else:
        yield key, _text(node)


def _text(node: Any) -> str | None:
    words = node if isinstance(node, list) else [node]
    return " ".join(clean_text(", ".join(words)).split()) if all(isinstance(each, str) for each in words) else None


def _fault(key: str, value: Any, builtin: dict[str, Any]) -> str | None:
    if key not in builtin:
        close = nearest(key, builtin)
        way_out = f"Did you mean {close}?" if close else "oracle templates copy phrases gives them all."
        return f'there is no phrase "{brief(key)}". {way_out}'
    counted = isinstance(builtin[key], dict)
    known = sorted({*_NAME.findall(str(builtin[key])), *(["count"] if counted else [])})
    is_form = re.compile(r"one|other|\d{1,9}(-\d{1,9})?").fullmatch
    if isinstance(value, dict) and not (counted and all(map(is_form, value))):
        takes = "one, other or a number" if counted else "plain words"
        return f"{key} takes {takes}. Put a phrase with braces in quotes."
    for text in value.values() if isinstance(value, dict) else [value]:
        if text is None or len(text) > _LONGEST or not (text or key.startswith(("many.", "book.small"))):
            return f"{key} needs some words, on one line."
        if odd := [name for name in _NAME.findall(text) if name not in known]:
            return f"{key} has no {{{odd[0]}}}. It has {listed(known) or 'nothing in braces'}."
    return None
