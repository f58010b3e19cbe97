"""Taking an entry out of play: the player's own becomes a comment, and any other is hidden."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from oracle.errors import Refusal
from oracle.names import brief, counted, fold, listed
from oracle.tables.editing import ONLY_HERE, add_to
from oracle.tables.folder import shown
from oracle.tables.library import Library, hidden_as
from oracle.tables.model import HIDDEN, Entry, Table, key_of
from oracle.tables.rewriting import REMOVED, take_out

_FILLED_IN = r"a\(n\) |<[^<>]*>|\{\w+\}"


def entry_with(table: Table, words: str) -> Entry:
    """The one entry that has these words. A whole text comes before whole words, and those before part of one."""
    wanted, part = fold(words), words.partition(":")[0]
    entries = [each for each in table.entries if each.is_result or table.key == key_of(HIDDEN)]
    under = [each for each in entries if each.part and fold(each.part) == fold(part)] if ":" in words else []
    if under:
        entries, wanted = under, fold(words.partition(":")[2])
    for pattern in (rf"^{re.escape(wanted)}$", rf"\b{re.escape(wanted)}\b", re.escape(wanted)) if wanted else ():
        found = {each.text: each for each in entries if re.search(pattern, fold(each.text))}
        if len(found) == 1:
            return found.popitem()[1]
        if found:
            some = listed([f'"{brief(text, 50)}"' for text in found], most=3)
            raise Refusal(f"{counted(len(found), 'entry has', 'entries have')} those words: {some}. Give more of them.")
    name = hidden_as(table.name)
    raise Refusal(f'No entry of {name} has "{brief(words)}". /tables show {name} lists them.')


def sources_of(text: str, tables: Sequence[Table], seen: Collection[str]) -> Iterator[tuple[Table, Entry]]:
    """The entries, among those lately drawn, that could have been filled in to give this text."""
    for table in tables:
        for entry in (each for each in table.entries if each.is_result and each.key in seen):
            pieces = re.split(_FILLED_IN, " ".join(entry.text.split()))
            if text.endswith(pieces[-1]) and text.startswith(pieces[0]) and _in_order(pieces, text):
                yield table, entry


def _in_order(pieces: Sequence[str], text: str) -> bool:
    at = 0
    for piece in pieces:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return len(pieces) > 1 or text == pieces[0]


def remove(library: Library, table: Table, entry: Entry, folder: Path) -> str:
    """Take an entry out, and say how to get it back."""
    name, quoted = hidden_as(table.name), f'"{brief(entry.text)}"'
    part = next(part for part in library.parts(table.name)[0] if part.label == entry.file)
    is_shared = folder.name == ONLY_HERE and part.source.layer.folder != folder.parent
    # A table of ranges would be left with a hole, and a warning about it at every roll.
    if part.source.layer.writable and not (table.dice or is_shared) and take_out(part, entry):
        library.stale()
        if table.key == key_of(HIDDEN):
            return f"{quoted} is back in {entry.part}."
        back = f'To have it back, see the line marked "{REMOVED.strip()}" in {part.label}:{entry.line}.'
        return f"Took {quoted} out of {name}. {back}"
    if table.key == key_of(HIDDEN) or (part.source.layer.writable and part.summary.extend):
        raise Refusal(f"{quoted} cannot safely be taken out of {part.label}. Delete it there, on line {entry.line}.")
    path = add_to(library, HIDDEN, Entry(entry.text, 0, part=name), folder, extend=True)
    back = f"/tables remove {HIDDEN}: {name}: {' '.join(entry.text.split())}"
    return f"Hid {quoted} from {name}, in {shown(path)}. To have it back: {back}"
