"""JSON: telling which tool wrote it."""

from oracle.tables.model import Reading, Unreadable, name_from
from oracle.tables.readers import datasworn, foundry, tracery
from oracle.tables.readers.json_values import JsonObject, documents


def read(text: str, stem: str) -> Reading:
    values = documents(text)
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    records = [item for item in items if isinstance(item, JsonObject)]
    if not items:
        return Reading()
    if not records and len(values) == 1 and isinstance(values[0], list):
        return tracery.read(JsonObject({name_from(stem): items}), text)
    if any(record.records("results") or ("formula" in record and "results" in record) for record in records):
        return foundry.read(records, stem)
    if len(records) == 1:
        root = records[0]
        if "datasworn_version" in root or root.records("oracles") or root.records("rows") or root.records("contents"):
            return datasworn.read(root)
        grammar = root.record("grammar") or root
        if any(isinstance(rules, list) for rules in grammar.values()) or "origin" in grammar:
            return tracery.read(grammar, text)
    raise Unreadable(1, "this JSON is not Datasworn, a Foundry RollTable or Tracery. Save the table as CSV or text.")
