"""Adding an entry to a player's file, or taking one out, and changing nothing else in it."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from oracle import files
from oracle.errors import Refusal, reason
from oracle.names import brief
from oracle.tables.library import Part
from oracle.tables.model import Entry, Reading, Table, Unreadable, key_of
from oracle.tables.readers import contents, read_yaml
from oracle.tables.writing import meaning, scalar

# Given a file's lines, the table in it and its encoding: each text that might be the file as wanted.
Attempts = Callable[[list[str], Table, str], Iterator[str]]

REMOVED = "# removed: "


def insert(part: Part, entry: Entry) -> None:
    name = part.summary.name

    def entries(table: Table) -> tuple[Entry, ...]:
        if entry.stats and any(key_of(other.text) == key_of(entry.text) for other in table.entries):
            raise Refusal(f"{part.label} has {brief(entry.text)} already. Change it with /tables edit {name}.")
        return *table.entries, entry

    if not _rewrite(part, entries, lambda lines, table, encoding: _with_entry(lines, table, entry, encoding)):
        by_hand = f"Add it by hand with /tables edit {name}."
        raise Refusal(f"{name} is laid out in {part.label} so that no entry can safely be added. {by_hand}")


def take_out(part: Part, entry: Entry) -> bool:
    """Turn an entry into a comment, and say whether its layout allowed that."""

    def entries(table: Table) -> tuple[Entry, ...]:
        at = [each._replace(file=entry.file) for each in table.entries].index(entry)
        return table.entries[:at] + table.entries[at + 1 :]

    try:
        return _rewrite(part, entries, lambda lines, table, _: _without_entry(lines, table, entry))
    except ValueError:
        raise Refusal(f"{part.label} has just changed. Try again.") from None


def _rewrite(part: Part, entries: Callable[[Table], tuple[Entry, ...]], attempts: Attempts) -> bool:
    """Save the first attempt that reads back with just these entries."""
    path = part.path
    try:
        data = contents(path)
    except Unreadable as fault:
        raise Refusal(f"{part.label}: {fault}") from None
    before = read_yaml(data, path.stem)
    table = next((table for table in before.tables if table.name == part.summary.name), None)
    if table is None:
        raise Refusal(f"{part.label} has just changed. Try again.")
    wanted = [other._replace(entries=entries(table)) if other is table else other for other in before.tables]
    # Lines are cut and joined as they were saved, so that no byte already there changes.
    encoding = _encoding(data)
    errors = "surrogatepass" if encoding.startswith("utf-16") else "surrogateescape"
    try:
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", data.decode(encoding, errors))
    except UnicodeError:
        return False
    for text in attempts(lines, table, encoding) if lines else ():
        changed = text.encode(encoding, errors)
        if _reads_as_wanted(read_yaml(changed, path.stem), wanted, before):
            _save(path, changed, part.label)
            return True
    return False


def _save(path: Path, data: bytes, label: str) -> None:
    try:
        files.replace(path, data)
    except OSError as error:
        raise Refusal(f"Cannot write {label}: {reason(error)}.") from None


def _reads_as_wanted(after: Reading, wanted: list[Table], before: Reading) -> bool:
    """Whether an edited file gives exactly the tables wanted, and has no more problems than before."""
    # An extension with no entries is as good as none.
    got, hoped = ([meaning(it) for it in each if it.entries or not it.extend] for each in (after.tables, wanted))
    return got == hoped and len(after.all_problems()) <= len(before.all_problems())


def _encoding(data: bytes) -> str:
    encoding = files.encoding_of(data)
    try:
        data.decode(encoding)
    except UnicodeError:
        return "cp1252" if encoding == "utf-8" else encoding
    return encoding


def _ending(lines: list[str]) -> str:
    return next((line[len(line.rstrip("\r\n")) :] for line in lines if line[-1] in "\r\n"), "\n")


def _extent(lines: list[str], start: int) -> tuple[str, int]:
    """The margin of a line, and the end of all that is indented under it."""
    margin, stop = re.findall(r"^[ \t\xa0]*", lines[start].removeprefix("\ufeff"))[0], start + 1
    for at in range(start + 1, len(lines)):
        if lines[at].strip():
            if not re.match(rf"{margin}[ \t\xa0]", lines[at]):
                break
            stop = at + 1
    return margin, stop


def _without_entry(lines: list[str], table: Table, entry: Entry) -> Iterator[str]:
    """The file with the entry made a comment, in each way that might suit its layout."""
    at, ending = min(entry.line, len(lines)) - 1, _ending(lines)
    for start in (at, at - 1) if at else (at,):
        stop = _extent(lines, start)[1]
        gone = [re.sub(r"^(\ufeff?[ \t]*)(?=\S)", rf"\1{REMOVED}", line) for line in lines[start:stop]]
        changed = [*lines[:start], *gone, *lines[stop:]]
        yield "".join(changed)
        # A table that has lost its last entry must go on hiding the one that it replaced.
        for above in range(table.line - 1, start) if len(table.entries) == 1 else ():
            emptied = re.sub(r":(?=\s*$|\s+#)", ": []", changed[above], count=1)
            yield "".join([*changed[:above], emptied, *changed[above + 1 :]])
        if len(table.entries) == 1:
            yield "".join(changed).rstrip("\r\n") + f"{ending}[]{ending}"
    head, tail = "".join(lines[:at]), "".join(lines[at:])
    mark = "\ufeff" if tail.startswith("\ufeff") else ""
    spellings = (json.dumps(entry.text, ensure_ascii=False), "'" + entry.text.replace("'", "''") + "'", entry.text)
    item = f"(?:{'|'.join(map(re.escape, spellings))})" + (r"\s*:\s*[^,}]+" if entry.stats else "")
    item = rf"(?:{item}|\{{[^{{}}]*{item}[^{{}}]*\}})"
    for pattern in (rf"{item}[ \t]*,[ \t]*", rf",[ \t]*{item}", item):
        for found in list(re.finditer(pattern, tail[:10_000]))[:20]:
            note = f"{mark}{REMOVED}{' '.join(found[0].strip(', ').split())}{ending}"
            yield head + note + tail[len(mark) : found.start()] + tail[found.end() :]


def _with_entry(lines: list[str], table: Table, entry: Entry, encoding: str) -> Iterator[str]:
    """The file with the entry added in each way that might suit its layout."""

    def spelt(text: str, *, quoted: bool = False) -> str:
        if text.encode(encoding, "replace").decode(encoding) != text:
            return json.dumps(text)
        return json.dumps(text, ensure_ascii=False) if quoted else scalar(text)

    ending = _ending(lines)
    beside = [other.line for other in table.entries if other.part == entry.part]
    last = min(max(beside, default=table.line), len(lines)) - 1
    words = spelt(entry.text) + (f": {spelt(entry.stats)}" if entry.stats else "")
    # An entry may begin on the line after its dash.
    for start in (last, last - 1) if last else (last,):
        margin, stop = _extent(lines, start)
        head, tail = "".join(lines[:stop]), "".join(lines[stop:])
        for added in (f"{margin}{words}", f"{margin}- {words}") if entry.stats else (f"{margin}- {words}",):
            yield head + (added + ending if head[-1] in "\r\n" else ending + added) + tail
    # A key that a topic lacks goes at its top.
    top = "".join(lines[: table.line]), "".join(lines[table.line :])
    margin = re.findall(r"(?m)^[ \t]+(?=[^\s#])|\Z", top[1])[0]
    new_part = f"{top[0]}{margin}{spelt(entry.part)}:{ending}{margin}  - {words}{ending}{top[1]}"
    head, tail = "".join(lines[:last]), "".join(lines[last:])
    item = spelt(entry.text, quoted=True) + (f": {spelt(entry.stats, quoted=True)}" if entry.stats else "")
    for bracket in list(re.finditer(r"(,?)\s*[\]}]", tail[:10_000]))[:20]:
        at = bracket.end(1)
        yield f"{head}{tail[:at]}{' ' if bracket[1] else ', ' if table.entries else ''}{item}{tail[at:]}"
    if beside and not entry.is_result:
        line = lines[last].rstrip("\r\n")
        yield f"{head}{line}, {entry.text}{tail[len(line) :]}"
    if entry.part:
        yield new_part
