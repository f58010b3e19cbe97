"""A table with its exact chances, as text for a person and as data for a program."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from oracle.names import counted
from oracle.tables.model import Entry, Table, shares
from oracle.tables.totals import spelt


def chances(table: Table) -> list[Fraction]:
    weights = shares(table.entries)
    total = sum(weights)
    return [Fraction(weight, total) for weight in weights]


def as_data(table: Table) -> dict[str, Any]:
    entries = []
    for entry, chance in zip(table.entries, chances(table), strict=True):
        more = {"range": spelt(entry.spans), "when": list(entry.when), "condition": entry.condition}
        more["stat_line"] = entry.stats
        fields = {"text": entry.text, "chance": str(chance), "file": entry.file, "line": entry.line}
        entries.append(fields | {key: value for key, value in more.items() if value})
    dice = {"dice": table.dice, "dice_assumed": table.assumed} if table.dice else {}
    return {"name": table.name, **dice, "entries": entries}


def as_text(table: Table) -> str:
    return "\n".join(_lines(table))


def _lines(table: Table) -> Iterator[str]:
    dice = f", rolled with {table.dice}{' (assumed)' if table.assumed else ''}" if table.dice else ""
    yield f"{table.name}: {counted(len(table.entries), 'entry', 'entries')}{dice}"
    odds = [str(chance) for chance in chances(table)]
    ranges = [spelt(entry.spans) for entry in table.entries]
    odds_width, range_width = max(map(len, odds), default=0), min(max(map(len, ranges), default=0), 15)
    file = None
    for entry, chance, totals in zip(table.entries, odds, ranges, strict=True):
        if entry.file != file:
            file = entry.file
            yield f"From {file}"
        lead = f"  {chance:>{odds_width}}  " + (f"{totals:>{range_width}}  " if totals else "")
        yield lead + _words(entry).replace("\n", "\n" + " " * len(lead))


def _words(entry: Entry) -> str:
    notes = [f"when: {', '.join(entry.when)}"] if entry.when else []
    if entry.condition:
        notes.append(f"condition: {entry.condition}")
    text = f"{entry.text}: {entry.stats}" if entry.stats else entry.text or "(nothing)"
    return f"{text}  ({'; '.join(notes)})" if notes else text
