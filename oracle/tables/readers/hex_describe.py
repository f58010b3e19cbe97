"""Hex Describe's text: a ";name" line starts a table, a row is "weight,text", and [name] is <name>."""

import re

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, reading_of, unused
from oracle.tables.readers.json_values import name_of
from oracle.tables.references import CAST, dice_in

_ROW = re.compile(r"(\d{1,9}),\s*(.*)")
_BRACKETS = re.compile(r"\[([^\[\]]{1,200})\](?!\()")


def is_hex_describe(text: str) -> bool:
    return re.search(r"(?m)^;[^\s;].*+\n(?:[ \t]*+(?:#.*+)?\n)*+\d+,", text) is not None


def read(text: str) -> Reading:
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    titles = {at: line[1:].partition("#")[0].strip() for at, line in lines if line[0] == ";"}
    taken = set(CAST)
    names = {title: unused(name_of(title), taken) for title in dict.fromkeys(titles.values())}
    cure = 'If they are rolls, write "1." for "1,", and take the ";" off each title.'
    notes = [Problem(min(titles), f"the numbers before the commas are read as weights. {cure}")]
    tables: dict[str, tuple[int, list[Entry]]] = {}
    entries, problems, credit = None, [], []

    def reference(found: re.Match[str]) -> str:
        return f"<{names.get(found[1], found[1])}>" if found[1] in names or dice_in(found[1]) else found[0]

    for at, line in lines:
        row = _ROW.fullmatch(line)
        if at in titles:
            entries = tables.setdefault(names[titles[at]], (at, []))[1]
        elif line[0] == "#" or (entries is None and not row):
            credit.append(line.lstrip("# "))
        elif entries is None or not row or not int(row[1]):
            cure = 'Put it under a ";name" line, and start it with a weight above 0, as in "1,fog".'
            problems.append(Problem(at, f'"{brief(line)}" is left out. {cure}'))
        else:
            entries.append(Entry(_BRACKETS.sub(reference, row[2]), at, int(row[1])))
            for words in _BRACKETS.findall(entries[-1].text):
                cure = "To have it rolled, name a table as in <weather>."
                notes.append(Problem(at, f'"[{brief(words)}]" is no table in this file, and is read as text. {cure}'))
    empty = ((name, at) for name, (at, rows) in tables.items() if not rows)
    problems += [Problem(at, f"{name} has no entries. Give it some.") for name, at in empty]
    found = [Table(name, at, tuple(rows)) for name, (at, rows) in tables.items()]
    return reading_of(found, problems, list(filter(None, credit)))._replace(notes=notes)
