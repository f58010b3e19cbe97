"""Where an export may be written: anywhere but in the place of a journal page or a record."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from oracle.errors import Refusal
from oracle.home import RECORD, Home

# Windows ignores a name's final dots and spaces, and takes what follows a colon as part of the same file.
_JOURNAL_FILE = r"(?i)(session-\d+\.md|record\.jsonl|torn-lines\.txt|\.lock)[. ]*(:.*)?"


def check_target(path: Path, home: Home, *, new_folder: bool = False) -> None:
    """`new_folder` says that its folder is ours to make."""
    if "\0" in str(path):
        raise Refusal("That file's name has a character that no name can have. Name another file.")
    real = Path(os.path.realpath(path))
    if (
        _in_a_journal(path, home)
        or _in_a_journal(real, home)
        or any(_same(real, each) for each in _journal_files(home))
    ):
        raise Refusal(
            f"{path} belongs to a campaign's journal, and an export never takes the place of a page or a record. "
            "Name another file."
        )
    if real.exists() and not real.is_file():
        what = "a folder" if real.is_dir() else "not an ordinary file"
        raise Refusal(f"{path} is {what}. Name a file, such as book.html.")
    if not (new_folder or real.parent.is_dir()):
        raise Refusal(f"There is no folder {real.parent}. Make it, or name a file elsewhere.")


def _in_a_journal(path: Path, home: Home) -> bool:
    """Whether a campaign, of this home or of another, would take this file for its own."""
    return bool(re.fullmatch(_JOURNAL_FILE, path.name)) and (
        os.path.lexists(path.parent / RECORD)
        or _same(path.parent.parent, home.journals)
        or any(_same(path.parent, home.journals / name) for name in home.campaigns())
    )


def _journal_files(home: Home) -> Iterator[Path]:
    """Every page and record of the home. Any of them may be a link to a file that has another name."""
    for campaign in home.campaigns():
        folder = home.journals / campaign
        with suppress(OSError):
            yield from (folder / name for name in os.listdir(folder) if re.fullmatch(_JOURNAL_FILE, name))


def _same(one: Path, other: Path) -> bool:
    """Letter case counts for nothing, as on macOS and Windows, since folders travel."""
    with suppress(OSError):
        if os.path.samefile(one, other):
            return True
    return len({unicodedata.normalize("NFC", os.path.realpath(each)).casefold() for each in (one, other)}) == 1
