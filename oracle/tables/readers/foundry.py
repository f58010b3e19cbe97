"""Foundry VTT's RollTable JSON, in its old shapes and its current one."""

import re
from collections.abc import Iterator, Sequence

from oracle.tables.model import Entry, Problem, Reading, Table, name_from, reading_of, unused
from oracle.tables.readers import markup
from oracle.tables.readers.foundry_text import Wording
from oracle.tables.readers.json_values import JsonObject, whole_number
from oracle.tables.readers.ranges import Row, table_of

_PLAIN_KEYS = {"roll", "min", "result", "value"}


def is_roll_table(record: JsonObject) -> bool:
    """Plain JSON may have "results" too, but it has keys that Foundry never writes."""
    results = record.get("results")
    if not isinstance(results, list) or not all(isinstance(result, JsonObject) for result in results):
        return False
    is_plain = "dice" in record or "die" in record
    for result in results:
        is_plain = is_plain or not _PLAIN_KEYS.isdisjoint(result) or isinstance(result.get("range"), str)
    has_text = any(result.text("text", "name", "description", "documentUuid") for result in results)
    return not is_plain and (has_text or "formula" in record)


def read(records: Sequence[JsonObject], stem: str) -> Reading:
    records = [record for record in records if "results" in record]
    taken: set[str] = set()
    names = [unused(name_from(record.text("name"), stem), taken) for record in records]
    by_id = {record.text("_id"): name for record, name in zip(records, names, strict=True) if record.text("_id")}
    tables = [_table(record, name, by_id) for record, name in zip(records, names, strict=True)]
    # Foundry has no field for credit, so people put it in the description, often as a link.
    linked = (re.sub(r'<a\s[^<>]*href="([^"<>]*)"[^<>]*>', r" (\1) ", record.text("description")) for record in records)
    credit = [line for line in dict.fromkeys(map(markup.without_html, linked)) if line]
    notes = [note for record, table in zip(records, tables, strict=True) for note in _deck_notes(record, table)]
    return reading_of(tables, credit=credit)._replace(notes=notes)


def _deck_notes(record: JsonObject, table: Table) -> Iterator[Problem]:
    if table.deck and table.dice and len({entry.weight for entry in table.entries}) > 1:
        cure = 'To go by the ranges, with repeats, take "deck: true" out of the imported file.'
        yield Problem(table.line, f"{table.name} is a deck, in which each row is one card, however wide. {cure}")
    if any(result.get("drawn") is True for result in record.records("results")):
        cure = "Take them out of the imported file if they should stay out."
        yield Problem(table.line, f"the results of {table.name} that were already drawn are back in it. {cure}")


def _table(record: JsonObject, name: str, by_id: dict[str, str]) -> Table:
    problems = []
    rows: dict[tuple[int, int], Entry] = {}
    unranged: list[Entry] = []
    for result in record.records("results"):
        wording = Wording(by_id)
        text = _text(result, wording)
        problems += [Problem(result.line, loss) for loss in wording.losses]
        ends = result.get("range")
        low, high = map(whole_number, ends) if isinstance(ends, list) and len(ends) == 2 else (None, None)
        if not text:
            problems.append(Problem(result.line, "this result has no text, and is left out. Give it some."))
        elif low is None or high is None:
            unranged.append(Entry(text, result.line, max(result.number("weight") or 1, 1)))
        elif first := rows.get(span := (min(low, high), max(low, high))):
            # Foundry draws every result that has the total, so results with one range are joined.
            rows[span] = first._replace(text=f"{first.text}; {text}")
        else:
            rows[span] = Entry(text, result.line)
    if rows:
        left_out = "this result has no range, and is left out. Give it one."
        problems += [Problem(entry.line, left_out) for entry in unranged]
        ranged = [Row([span], entry) for span, entry in rows.items()]
        table = table_of(name, record.line, ranged, record.text("formula") or None)
    else:
        table = Table(name, record.line, tuple(unranged))
    if not table.entries and not problems:
        problems.append(Problem(record.line, f"{name} has no results, and is left out. Add some, and export it again."))
    return table._replace(deck=record.get("replacement") is False).with_problems(problems)


def _text(result: JsonObject, wording: Wording) -> str:
    # Up to version 12 a result has `text`. Since then it has a `name` and a `description`.
    label = wording.plain(result.text("text", "name"))
    description = wording.plain(result.text("description"))
    address = result.text("documentUuid") or ".".join(
        [result.text("documentCollection", "collection"), result.text("documentId", "resultId")]
    )
    if result.get("type") not in (0, "0", "text"):
        label = wording.linked(address, label)
    return f"{label}: {description}" if label and description and label != description else label or description
