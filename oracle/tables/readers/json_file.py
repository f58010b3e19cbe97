"""JSON: telling which tool wrote it, if any did."""

from oracle.tables.model import Reading, Unreadable, name_from, unused
from oracle.tables.readers import datasworn, foundry, tracery, tree_file
from oracle.tables.readers.json_values import JsonObject, documents, name_of, trees
from oracle.tables.readers.ranges import bounds_of
from oracle.tables.readers.tree import Branch, word_of
from oracle.tables.references import CAST


def read(text: str, stem: str) -> Reading:
    values = documents(text)
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    records = [item for item in items if isinstance(item, JsonObject)]
    if not items:
        return Reading()
    if any(map(foundry.is_roll_table, records)):
        return foundry.read(records, stem)
    if len(records) == 1:
        if datasworn.is_datasworn(records[0]):
            return datasworn.read(records[0])
        if tracery.is_grammar(grammar := records[0].record("grammar") or records[0]):
            return tracery.read(grammar, text)
    roots = trees(text)
    if len(roots) > 1:
        roots = [Branch(1, items=roots)]
    if not _could_be_tables(roots[0]):
        cure = 'Write a list, or ranges such as {"1-3": "fog"}, or save the table as CSV or text.'
        raise Unreadable(1, f"this JSON is not a table: it has no list and no ranges. {cure}")
    taken = set(CAST)
    return tree_file.read(roots, name_from(stem), naming=lambda key: unused(name_of(key), taken))


def _could_be_tables(root: Branch) -> bool:
    return bool(root.items) or any(value.text is None or bounds_of(word_of(key)) for key, value in root.pairs or [])
