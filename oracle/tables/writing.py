"""Writing tables as tidy YAML, which any other YAML reader takes the same way."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from oracle import files
from oracle.access import require_usable
from oracle.errors import Refusal, reason
from oracle.tables.folder import shown
from oracle.tables.library import Library
from oracle.tables.model import (
    ANSWER_PARTS,
    HIDDEN,
    TOPIC,
    WEIGHT_PLACES,
    YES_OR_NO_KEYS,
    Entry,
    Table,
    has_parts,
    key_of,
    name_from,
    shares,
)
from oracle.tables.readers import LARGEST_FILE, read_yaml
from oracle.tables.totals import spelt

_NOT_TEXT_IN_YAML = ("yes", "no", "y", "n", "true", "false", "on", "off", "null")
_WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


def scalar(text: str) -> str:
    """Text as it is, or in quotes where YAML might take it for something else."""
    starts_well = re.match(r"[^\W\d_]|<(?!<)|\(|\d+d\d|\d+ [^\W\d_]", text)
    plain = (
        starts_well
        and text.isprintable()
        and not re.search(r": | #|[: ]$", text)
        and text.lower() not in _NOT_TEXT_IN_YAML
    )
    return text if plain else json.dumps(text, ensure_ascii=False)


def as_yaml(tables: Sequence[Table], comments: Sequence[str] = ()) -> str:
    heading = "".join(f"# {line}".rstrip() + "\n" for comment in comments for line in comment.split("\n"))
    return "\n".join(filter(None, [heading, *("\n".join(_table(table)) + "\n" for table in tables)]))


def _table(table: Table) -> list[str]:
    if not table.entries:
        return [f"{scalar(table.name)}: []"]
    body = _parts(table) if has_parts(table.name) else [line for entry in table.entries for line in _entry(entry)]
    if table.dice:
        body.insert(0, f"dice: {table.dice}")
    elif (table.extend or table.deck) and not has_parts(table.name):
        body = ["entries:", *(f"  {line}" for line in body)]
    if table.deck:
        body.insert(0, "deck: true")
    if table.extend:
        body.insert(0, "extend: true")
    return [f"{scalar(table.name.removeprefix(TOPIC))}:", *(f"  {line}" for line in body)]


def _parts(table: Table) -> list[str]:
    lines = []
    for part in dict.fromkeys(entry.part for entry in table.entries):
        entries = [entry for entry in table.entries if entry.part == part]
        if len(entries) == 1 and part not in ANSWER_PARTS and table.key != key_of(HIDDEN):
            lines.append(f"{scalar(part)}: {scalar(entries[0].text)}")
        else:
            lines += [f"{scalar(part)}:", *(f"  {line}" for entry in entries for line in _entry(entry))]
    return lines


def _entry(entry: Entry) -> list[str]:
    if entry.stats is not None:
        return [f"{scalar(entry.text)}: {scalar(entry.stats)}"]
    more = []
    if entry.weight != 1 and not entry.spans:
        more.append(f"weight: {entry.weight:.{WEIGHT_PLACES}f}".rstrip("0").rstrip("."))
    if entry.when:
        tags = (tag if re.fullmatch(r"[\w ]+", tag) and scalar(tag) == tag else json.dumps(tag) for tag in entry.when)
        more.append(f"when: [{', '.join(tags)}]")
    if entry.condition:
        more.append(f"condition: {scalar(entry.condition)}")
    for key, value in entry.extras:
        is_plain = re.fullmatch(r"[-+]\d+", value) or key in YES_OR_NO_KEYS
        more.append(f"{key}: {value if is_plain else scalar(value)}")
    text = scalar(entry.text)
    if not more and entry.text.strip():
        return [f"{spelt(entry.spans)}: {text}" if entry.spans else f"- {text}"]
    opening = [f"{spelt(entry.spans)}:", f"  text: {text}"] if entry.spans else [f"- text: {text}"]
    return [*opening, *(f"  {line}" for line in more)]


def meaning(table: Table) -> object:
    """All that matters in a table, leaving out where it was written."""
    are_whole = table.key == key_of(HIDDEN)
    entries = [
        entry._replace(text=text.strip() if not entry.is_result else text)
        for entry in sorted(table.entries, key=lambda entry: entry.part)
        for text in ([entry.text] if entry.is_result or are_whole else entry.text.split(","))
    ]
    plain = [each._replace(line=0, file="", weight=0) for each in entries]
    return table.key, table.extend, table.deck, plain, shares(entries)


def write_new(library: Library, folder: Path, stem: str, tables: Sequence[Table], comments: Sequence[str] = ()) -> Path:
    """Write tables to a file that did not exist, once it is sure that they read back the same."""
    data = as_yaml(tables, comments).encode()
    stem = name_from(stem)
    if re.fullmatch(_WINDOWS_DEVICES, stem):
        stem += "-table"
    if len(data) > LARGEST_FILE:
        raise Refusal(f"As YAML that would be over {LARGEST_FILE // 10**6} MB. Split it into smaller files.")
    if list(map(meaning, read_yaml(data, stem).tables)) != list(map(meaning, tables)):
        raise Refusal("That would not read back the same from YAML, so nothing was written. Try another table name.")
    path = None
    try:
        require_usable(folder, folder=True)
        folder.mkdir(parents=True, exist_ok=True)
        path = _create_unused(folder, stem)
        files.replace(path, data)
    except OSError as error:
        if path:
            with suppress(OSError):
                path.unlink()
        raise Refusal(f"Cannot write in {shown(folder)}: {reason(error)}.") from None
    library.stale()
    return path


def _create_unused(folder: Path, stem: str) -> Path:
    """Create an empty file under a free name, so that no other process can take that name."""
    path, number = folder / f"{stem}.yaml", 1
    while True:
        try:
            path.touch(exist_ok=False)
            return path
        except FileExistsError:
            number += 1
            path = folder / f"{stem}-{number}.yaml"
