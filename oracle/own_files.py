"""Telling whether a file elsewhere, as in a player's vault, already is a campaign's page or record."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oracle.files import decode

PAGE = r"session-\d{3,9}\.md"

_MOST = 20_000_000  # bytes read of each file


class Evidence(NamedTuple):
    """What a record says that its pages hold."""

    openings: set[str]
    endings: set[str]  # the last line of each block, with its comment

    @property
    def names(self) -> set[str | None]:
        return set(map(_name_in, self.openings))


def is_page_of(folder: Path, file: Path, record: Path | None) -> bool:
    """A page names its campaign. One that names none must have words that the record wrote."""
    text = _text(file)
    if (name := _name_in(text)) == folder.name:
        return True
    written = _evidence(record) if record else Evidence(set(), set())
    has_words = text.strip() in written.openings or not written.endings.isdisjoint(text.split("\n"))
    return has_words and (name is None or name in written.names)


def is_record_of(folder: Path, file: Path) -> bool:
    """A record names its campaign as it was first called. After a renaming, it must have written the pages."""
    written = _evidence(file)
    pages = (folder / name for name in os.listdir(folder) if re.fullmatch(PAGE, name))
    lines = (line for page in pages for line in _text(page).split("\n"))
    return folder.name in written.names or (bool(written.endings) and not written.endings.isdisjoint(lines))


def _evidence(record: Path) -> Evidence:
    found = Evidence(set(), set())
    for line in _text(record).split("\n"):
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            entry = json.loads(line)
            if opening := entry.get("opening", "").strip():
                found.openings.add(opening)
            text, comment = entry["edit"]["new"]["text"], f"<!--{entry['edit']['block']:d}-->"
            if (last := text.rpartition("\n")[2]).strip():
                found.endings.add(f"{last} {comment}")
    return found


def _name_in(text: str) -> str | None:
    """The campaign that the front matter names, however an editor has quoted it."""
    head = re.match(r"(?s)---\n(.*?)\n---", text)
    if not (found := head and re.search(r"""(?m)^campaign:[ \t]+(?:(".*")|'(.*)'|(\S.*))""", head[1])):
        return None
    with suppress(ValueError):
        if found[1]:
            return str(json.loads(found[1]))
    return found[2].replace("''", "'") if found[2] else (found[3] or "").partition(" #")[0].strip()


def _text(path: Path) -> str:
    """Only as many bytes as it says it has, since some of the system's own files never end."""
    with suppress(OSError):
        if path.is_file() and (size := path.stat().st_size):
            with path.open("rb") as file:
                return decode(file.read(min(size, _MOST)))
    return ""
