"""Foundry VTT's RollTable JSON, in its old shapes and its current one."""

import re
from collections.abc import Sequence

from oracle.tables.model import Entry, Problem, Reading, Table, name_from, reading_of, slug, unused
from oracle.tables.readers import markup
from oracle.tables.readers.json_values import JsonObject, whole_number
from oracle.tables.readers.ranges import Row, table_of
from oracle.tables.references import dice_in


def read(records: Sequence[JsonObject], stem: str) -> Reading:
    records = [record for record in records if "results" in record]
    taken: set[str] = set()
    names = [unused(name_from(record.text("name"), stem), taken) for record in records]
    by_id = {record.text("_id"): name for record, name in zip(records, names, strict=True) if record.text("_id")}
    tables = [_table(record, name, by_id) for record, name in zip(records, names, strict=True)]
    # Foundry has no field for credit, so people put it in the description, often as a link.
    linked = (re.sub(r'<a\s[^<>]*href="([^"<>]*)"[^<>]*>', r" (\1) ", record.text("description")) for record in records)
    credit = [line for line in dict.fromkeys(map(markup.without_html, linked)) if line]
    return reading_of(tables, credit=credit)


def _table(record: JsonObject, name: str, by_id: dict[str, str]) -> Table:
    problems = []
    rows: dict[tuple[int, int], Entry] = {}
    unranged: list[Entry] = []
    for result in record.records("results"):
        text = _text(result, by_id)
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
    if record.get("replacement") is False:
        message = f"{name} is drawn without replacement in Foundry, but here a result can repeat."
        problems.append(Problem(record.line, f"{message} Roll again if it does."))
    return table.with_problems(problems)


def _text(result: JsonObject, by_id: dict[str, str]) -> str:
    # Up to version 12 a result has `text`. Since then it has a `name` and a `description`.
    label = _plain(result.text("text", "name"), by_id)
    description = _plain(result.text("description"), by_id)
    address = result.text("documentUuid") or ".".join(
        [result.text("documentCollection", "collection"), result.text("documentId", "resultId")]
    )
    if result.get("type") not in (0, "0", "text"):
        label = _linked(address, label, by_id)
    return f"{label}: {description}" if label and description and label != description else label or description


def _linked(address: str, label: str, by_id: dict[str, str]) -> str:
    """Foundry exports one table to a file, so a link to another is by its name, and rolls once that is imported."""
    if name := by_id.get(address.rpartition(".")[2]):
        return f"<{name}>"
    is_table = "RollTable" in address.split(".")
    return f"<{slug(label)}>" if is_table and slug(label) else label


def _plain(text: str, by_id: dict[str, str]) -> str:
    def link(found: re.Match[str]) -> str:
        return _linked(f"{found[1]}.{found[2]}", found[3] or found[2].rpartition(".")[2], by_id)

    def inline_roll(found: re.Match[str]) -> str:
        formula = re.sub(r"^/\w+\s+|\[[^\[\]]*\]|#.*", "", found[1]).strip()
        return f"<{formula}>" if dice_in(formula) else found[2] or formula

    text = markup.without_html(text)
    text = re.sub(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])++)\]\](?:\{([^{}]*)\})?", inline_roll, text)
    return re.sub(r"[@&](\w+)\[([^\[\]]+)\](?:\{([^{}]*)\})?", link, text).strip()
