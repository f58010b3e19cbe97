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
    comments: set[tuple[str, str]]  # each with the name of its page

    @property
    def names(self) -> set[str | None]:
        return set(map(_name_in, self.openings))


def is_page_of(folder: Path, page: str, file: Path, record: Path | None) -> bool:
    """A page has words that the record wrote. If all are reworded, it has the campaign's name and its numbers."""
    text = _text(file)
    name, written = _name_in(text), _evidence(_text(record) if record else "")
    if text.strip() in written.openings or not written.endings.isdisjoint(text.split("\n")):
        return name in (None, folder.name, *written.names)
    comments = {(page, each) for each in re.findall(r"<!--\d+-->", text)}
    return name == folder.name and comments <= written.comments and bool(comments or "\nsession: " in text)


def is_record_of(folder: Path, file: Path) -> bool:
    """A record names its campaign as it was first called. After a renaming, it must have written the pages."""
    written = _evidence(_text(file))
    pages = (folder / name for name in os.listdir(folder) if re.fullmatch(PAGE, name))
    lines = (line for page in pages for line in _text(page).split("\n"))
    return folder.name in written.names or (bool(written.endings) and not written.endings.isdisjoint(lines))


def _evidence(record: str) -> Evidence:
    found = Evidence(set(), set(), set())
    for line in record.split("\n"):
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            entry = json.loads(line)
            if opening := entry.get("opening", "").strip():
                found.openings.add(opening)
            text, comment = entry["edit"]["new"]["text"], f"<!--{entry['edit']['block']:d}-->"
            found.comments.add((f"session-{entry['edit']['page']:03d}.md", comment))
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
