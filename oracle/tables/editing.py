"""Which of the player's files a change to a table goes in."""

import os
import re
from pathlib import Path

from oracle import files
from oracle.access import require_usable
from oracle.errors import Refusal
from oracle.names import QUOTES, matches
from oracle.tables.library import Library, Part
from oracle.tables.model import (
    ANSWER_PARTS,
    PHRASE_PARTS,
    STAT_TABLES,
    TOPIC,
    Entry,
    Table,
    has_parts,
    key_of,
)
from oracle.tables.references import CAST, dice_in
from oracle.tables.rewriting import insert
from oracle.tables.writing import write_new

# In a campaign, the folder for what was added to it alone. A plain /tables add passes it by.
ONLY_HERE = "only-here"

_EXAMPLES = {"bestiary": "wolf: stamina 4, light weapon", "armoury": "Maul: heavy weapon -two-handed -obvious"}


def add_entry(library: Library, name: str, text: str, folder: Path) -> Path:
    """Add one entry, in the player's file for that table if they have one."""
    library.stale()
    name, part_name, text = topic_and_part(library, name, text)
    table = library.get(name)
    name = table.name if table else _new_name(name)
    entry = _entry(name, text)._replace(part=part_name)
    if table and table.dice:
        raise Refusal(f"{name} is a table of ranges, so a new entry needs totals of its own. Use /tables edit {name}.")
    return add_to(library, name, entry, folder, extend=table is not None)


def add_to(library: Library, name: str, entry: Entry, folder: Path, extend: bool) -> Path:
    if part := own_part(library, name, folder):
        insert(part, entry)
        library.stale()
        return part.path
    _refuse_second_file(library, name, folder)
    return write_new(library, folder, name, [Table(name, 0, (entry,), extend=extend)])


def topic_and_part(library: Library, name: str, text: str) -> tuple[str, str, str]:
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
        part = own_part(library, name, folder)
        return part.path if part else _broken_file(library, name) or write_copy(library, name, folder)
    name = _new_name(name)
    start = _entry(name, _EXAMPLES.get(key_of(name), "a first entry"))
    return write_new(library, folder, name, [Table(name, 0, (start,))], ['One entry on each line, after "- ".'])


def own_part(library: Library, name: str, folder: Path) -> Part | None:
    """The player's last file that counts for a table. With `folder` for one campaign alone, it is that campaign's."""
    parts = [part for part in library.parts(name)[0] if part.source.layer.writable]
    if folder.name == ONLY_HERE:
        parts = [part for part in parts if part.source.layer.folder == folder.parent]
    else:
        parts = [part for part in parts if not (part.summary.extend and part.file.startswith(f"{ONLY_HERE}/"))]
    return parts[-1] if parts else None


def starts_with_own(library: Library, name: str, folder: Path) -> Part | None:
    """The file that a table starts from, if a copy in `folder` would add nothing to that."""
    first = library.parts(name)[0][0]
    is_below = folder.name == ONLY_HERE and first.source.layer.folder != folder.parent
    return first if first.source.layer.writable and not is_below else None


def write_copy(library: Library, name: str, folder: Path) -> Path:
    """What extends the table from the same layer, or from above, goes on doing so, and is left out of the copy."""
    table = library.find_any(name)
    layer = folder.parent if folder.name == ONLY_HERE else folder
    require_usable(folder, folder=True)
    layers = [index.real_path for index in library.indexes()]
    below = layers[: layers.index(os.path.realpath(layer))]
    copied = {part.label for part in library.parts(table.name)[0] if part.source.real_path in below}
    _refuse_second_file(library, table.name, folder)
    note = f"Your copy of {table.name}, which it replaces. Delete this file to have that back."
    entries = tuple(entry for entry in table.entries if entry.file in copied)
    return write_new(library, folder, table.name, [table._replace(extend=False, entries=entries)], [note])


def _refuse_second_file(library: Library, name: str, folder: Path) -> None:
    """Refuse to start a second file for a table whose first is there but is not in use."""
    label = library.tables_in(folder.parent if folder.name == ONLY_HERE else folder).get(key_of(name))
    if label and label not in (part.label for part in library.parts(name)[0]):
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
