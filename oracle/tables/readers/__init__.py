"""One reader for each kind of table file. Each gives what it could read, and its problems.

The readers are imported only when needed: a roll from the cache uses none of them.
"""

import os
import re
import stat
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from oracle.errors import reason
from oracle.files import clean_text, decode
from oracle.tables.model import Problem, Reading, Unreadable

LARGEST_FILE = 20_000_000

READERS = {
    ".yaml": "yaml_file",
    ".yml": "yaml_file",
    ".txt": "text_file",
    ".text": "text_file",
    ".csv": "csv_file",
    ".tsv": "csv_file",
    ".tab": "csv_file",
    ".md": "markdown_file",
    ".markdown": "markdown_file",
    ".json": "json_file",
    ".jsonl": "json_file",
    ".db": "json_file",
}


def contents(path: Path) -> bytes:
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            os.scandir(path).close()
            raise Unreadable(1, "this is a folder. Name one file in it.")
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable(1, "this is not an ordinary file. Save the table in one.")
        if status.st_size > LARGEST_FILE:
            raise Unreadable(1, f"a table file can be at most {LARGEST_FILE // 10**6} MB. Split it into smaller ones.")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(1, f"cannot be read: {reason(error)}. Check its name and permissions.") from None


def read_file(path: Path, label: str) -> Reading:
    """A file in any format. One with an unknown ending is taken for text."""
    reader = READERS.get(path.suffix.lower(), "text_file")
    try:
        reading = _read(reader, contents(path), path.stem)
    except Unreadable as fault:
        reading = Reading(problems=[fault.problem])
    if not reading.tables and not reading.problems:
        reading = Reading(problems=[Problem(1, "there is no table in this file. Write one entry on each line.")])
    notes = [*reading.notes, *import_module(f"{__name__}.unused_numbers").notices(reading, reader == "yaml_file")]
    return reading._replace(
        tables=[table.found_in(label) for table in reading.tables],
        problems=[problem._replace(file=label) for problem in reading.problems],
        notes=[note._replace(file=label) for note in notes],
    )


def read_yaml(data: bytes, stem: str) -> Reading:
    return _read("yaml_file", data, stem)


def _read(reader: str, data: bytes, stem: str) -> Reading:
    read: Callable[[str, str], Reading] = import_module(f"{__name__}.{reader}").read
    try:
        text = _text(data)
        return read(text if reader == "markdown_file" else _unfenced(text), clean_text(stem))
    except Unreadable as fault:
        return Reading(problems=[fault.problem])


def _unfenced(text: str) -> str:
    """Text copied from a forum or a chat may bring its code fence along."""
    opening = re.match(r"(\s*+)```\w*(?=\n)", text)
    if opening and text.rstrip().endswith("\n```"):
        return opening[1] + text.rstrip()[opening.end() : -3]
    return text


def _text(data: bytes) -> str:
    text = decode(data)
    if data.startswith((b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Unreadable(1, "this is a document or a workbook, not plain text. Save it as text or CSV, in UTF-8.")
    if "\0" in text.rstrip("\0"):
        raise Unreadable(1, "this is not text, or is UTF-16 with no byte-order mark, or UTF-32. Save it as UTF-8.")
    # Editors do not start a line at these, and line numbers must match theirs.
    return clean_text(re.sub("[\v\f\x85\u2028\u2029]", " ", text))
