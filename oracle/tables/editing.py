"""Changing the player's own table files, and nothing in them but what was asked."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from oracle import files
from oracle.errors import Refusal, reason
from oracle.names import QUOTES, brief, matches
from oracle.tables.library import Library, Part
from oracle.tables.model import (
    ANSWER_PARTS,
    PHRASE_PARTS,
    STAT_TABLES,
    TOPIC,
    Entry,
    Reading,
    Table,
    Unreadable,
    has_parts,
    key_of,
)
from oracle.tables.readers import contents, read_yaml
from oracle.tables.references import CAST, dice_in
from oracle.tables.writing import meaning, scalar, write_new

_EXAMPLES = {"bestiary": "wolf: stamina 4, light weapon", "armoury": "Maul: heavy weapon -two-handed -obvious"}


def add_entry(library: Library, name: str, text: str, folder: Path) -> Path:
    """Add one entry, in the player's file for that table if they have one."""
    library.stale()
    name, part_name, text = _topic_and_part(library, name, text)
    table = library.get(name)
    name = table.name if table else _new_name(name)
    entry = _entry(name, text)._replace(part=part_name)
    if table and table.dice:
        raise Refusal(f"{name} is a table of ranges, so a new entry needs totals of its own. Use /tables edit {name}.")
    if part := own_part(library, name):
        _insert(part, entry)
        library.stale()
        return part.path
    _refuse_second_file(library, name, folder)
    return write_new(library, folder, name, [Table(name, 0, (entry,), extend=table is not None)])


def _topic_and_part(library: Library, name: str, text: str) -> tuple[str, str, str]:
    """Read "locked yes-but: TEXT" or "locked: yes-but: TEXT". Anything that names a table is left as it is."""
    if has_parts(name) and not name.startswith(TOPIC):
        part, _, words = text.partition(":")
        if not words.strip():
            raise Refusal(f"Name a list and its new words, as in /tables add {name}: GUARD: sentinel, watchdog")
        return name, part.strip(), words
    parts = "|".join(each.replace("-", "[-, ]+") for each in (*ANSWER_PARTS, *PHRASE_PARTS))
    found = re.fullmatch(rf"(?is)(topic:? )?(.+?):? ({parts}): (.*)", f"{name}: {text}")
    if found and not library.has(name):
        topic, part = TOPIC + found[2], re.sub(r"^(yes|no)\W+", r"\1-", found[3].lower())
        if ":" not in found[2] and (found[1] or library.has(topic) or part == "about"):
            return topic, part, found[4]
    return name, "", text


def editable(library: Library, name: str, folder: Path) -> Path:
    """The player's file for a table. A built-in one is copied first, and a new one is started."""
    library.stale()
    if not library.has(name) and (broken := _broken_file(library, name)):
        return broken
    wanted = name.partition(" ")[2].strip() if re.match(r"(?i)topic:? ", name) else ""
    if wanted and not library.has(TOPIC + wanted) and not library.has(name):
        name = _new_name(TOPIC + wanted)
        entries = [
            Entry(wanted, 0, part="about"),
            *(Entry("a first detail", 0, part=each) for each in ANSWER_PARTS[:4]),
        ]
        note = (
            'A question with any of the words under "about" draws from here. Delete the answers that you do not want.'
        )
        return write_new(library, folder, name, [Table(name, 0, tuple(entries))], [note])
    if library.has(name) or wanted or library.has(TOPIC + name) or matches(name, library.names()):
        name = library.find_any(name).name
        part = own_part(library, name)
        return part.path if part else _broken_file(library, name) or write_copy(library, name, folder)
    name = _new_name(name)
    start = _entry(name, _EXAMPLES.get(key_of(name), "a first entry"))
    return write_new(library, folder, name, [Table(name, 0, (start,))], ['One entry on each line, after "- ".'])


def own_part(library: Library, name: str) -> Part | None:
    parts, _ = library.parts(name)
    return parts[-1] if parts and parts[-1].source.layer.writable else None


def write_copy(library: Library, name: str, folder: Path) -> Path:
    table = library.find_any(name)
    _refuse_second_file(library, table.name, folder)
    note = f"Your copy of the built-in {table.name}, which it replaces. Delete this file to have that back."
    return write_new(library, folder, table.name, [table._replace(extend=False)], [note])


def _refuse_second_file(library: Library, name: str, folder: Path) -> None:
    """Refuse to start a second file for a table whose first is there but is not in use."""
    if label := library.tables_in(folder).get(key_of(name)):
        raise Refusal(f"{label} has {name} already, but it is not in use. See /tables check.")
    if broken := _broken_file(library, name):
        raise Refusal(f"{broken.name} has {name} already, but it cannot be read. Mend it with /tables edit {name}.")


def _broken_file(library: Library, name: str) -> Path | None:
    """The player's file named after this table, if a problem keeps it from giving any table."""
    for index in reversed(library.indexes()):
        for file in index.broken() if index.layer.writable else []:
            if key_of(Path(file).stem) == key_of(name):
                return index.layer.folder / file
    return None


def _new_name(name: str) -> str:
    name = " ".join(files.clean_text(name).split()).strip(QUOTES)
    if not key_of(name) or len(name) > 60 or re.search("[<>]", name):
        raise Refusal("A table needs a name of up to 60 characters, without < or >.")
    if key_of(name) in (*CAST, "entries") or dice_in(name):
        raise Refusal(f"<{name}> already has a meaning in entries. Choose another name, such as {name}-list.")
    return name


def _entry(name: str, text: str) -> Entry:
    text = files.clean_text(text).strip()
    if key_of(name) in STAT_TABLES:
        called, _, stats = (part.strip() for part in text.partition(":"))
        if not called or not stats:
            raise Refusal(f'Give a name and a stat line, as in "{_EXAMPLES[key_of(name)]}".')
        return Entry(called, 0, stats=stats)
    if not text:
        raise Refusal(f"Give the entry's text, as in /tables add {name}: the lamp goes out.")
    return Entry(text, 0)


def _insert(part: Part, entry: Entry) -> None:
    name, path = part.summary.name, part.path
    by_hand = f"Add it by hand with /tables edit {name}."
    try:
        data = contents(path)
    except Unreadable as fault:
        raise Refusal(f"{part.label}: {fault}") from None
    before = read_yaml(data, path.stem)
    table = next((table for table in before.tables if table.name == name), None)
    if table is None:
        raise Refusal(f"{part.label} has just changed. Try again.")
    if entry.stats and any(key_of(other.text) == key_of(entry.text) for other in table.entries):
        raise Refusal(f"{part.label} has {brief(entry.text)} already. Change it with /tables edit {name}.")
    wanted = [other._replace(entries=(*other.entries, entry)) if other is table else other for other in before.tables]
    # Lines are cut and joined as they were saved, so that no byte already there changes.
    encoding = _encoding(data)
    errors = "surrogatepass" if encoding.startswith("utf-16") else "surrogateescape"
    try:
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", data.decode(encoding, errors))
    except UnicodeError:
        lines = []
    for text in _with_entry(lines, table, entry, encoding):
        changed = text.encode(encoding, errors)
        if _reads_as_wanted(read_yaml(changed, path.stem), wanted, before):
            try:
                files.replace(path, changed)
            except OSError as error:
                raise Refusal(f"Cannot write {part.label}: {reason(error)}.") from None
            return
    raise Refusal(f"{name} is laid out in {part.label} so that no entry can safely be added. {by_hand}")


def _reads_as_wanted(after: Reading, wanted: list[Table], before: Reading) -> bool:
    """Whether an edited file gives exactly the tables wanted, and has no more problems than before."""
    same = list(map(meaning, after.tables)) == list(map(meaning, wanted))
    return same and len(after.all_problems()) <= len(before.all_problems())


def _encoding(data: bytes) -> str:
    encoding = files.encoding_of(data)
    try:
        data.decode(encoding)
    except UnicodeError:
        return "cp1252" if encoding == "utf-8" else encoding
    return encoding


def _with_entry(lines: list[str], table: Table, entry: Entry, encoding: str) -> Iterator[str]:
    """The file with the entry added in each way that might suit its layout."""

    def spelt(text: str, *, quoted: bool = False) -> str:
        if text.encode(encoding, "replace").decode(encoding) != text:
            return json.dumps(text)
        return json.dumps(text, ensure_ascii=False) if quoted else scalar(text)

    if not lines:
        return
    ending = next((line[len(line.rstrip("\r\n")) :] for line in lines if line[-1] in "\r\n"), "\n")
    beside = [other.line for other in table.entries if other.part == entry.part]
    last = min(max(beside, default=table.line), len(lines)) - 1
    words = spelt(entry.text) + (f": {spelt(entry.stats)}" if entry.stats else "")
    # An entry may begin on the line after its dash.
    for start in (last, last - 1) if last else (last,):
        margin = re.findall(r"^[ \t\xa0]*", lines[start].removeprefix("\ufeff"))[0]
        stop = start + 1
        for at in range(start + 1, len(lines)):
            if lines[at].strip():
                if not re.match(rf"{margin}[ \t\xa0]", lines[at]):
                    break
                stop = at + 1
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
