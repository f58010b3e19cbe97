"""Fitting another person's tables into the library without displacing anything."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from oracle.home import BUILT_IN
from oracle.names import brief
from oracle.tables.library import Library
from oracle.tables.model import STAT_TABLES, TOPIC, Problem, Reading, Table, has_parts, key_of, name_from, slug, unused
from oracle.tables.references import CAST, REFERENCE, dice_in, references


def with_links_resolved(reading: Reading, library: Library) -> Reading:
    """A link to another file's table rolls it if the player has it, and otherwise is only its words."""
    theirs = {key for index in library.indexes() if index.layer.title != BUILT_IN for key in index.files_of}
    lost = {name: words for name, words in reading.links.items() if key_of(name) not in theirs}
    if not lost:
        return reading
    cure = "Import the file that has it first, to have it rolled."
    tables = []
    for table in reading.tables:
        problems = list(table.problems)
        for entry in table.entries:
            for name in references(entry.text):
                if name in lost:
                    message = f'"{brief(lost[name])}" links to a table elsewhere, and stays as text. {cure}'
                    problems.append(Problem(entry.line, message, entry.file))
        tables.append(_rewritten(table, lost.get)._replace(problems=tuple(problems)))
    return reading._replace(tables=tables)


def fitted(
    reading: Reading, library: Library, stem: str, folder: Path
) -> tuple[list[Table], dict[str, str], list[Problem]]:
    """The tables under names that nothing else has, the new name for each old one, and what was left out."""
    in_use = {*map(key_of, library.all_names()), *CAST, *STAT_TABLES, "entries"}
    taken = in_use | {key_of(table.name) for table in reading.tables}
    beside = library.tables_in(folder)
    tables: list[Table] = []
    renamed: dict[str, str] = {}
    problems: list[Problem] = []
    source = re.sub(r"(?:-v?\d+)+$", "", slug(stem))  # the file's name without its version number
    for table in reading.tables:
        key, base = key_of(table.name), library.get(table.name)
        if key in STAT_TABLES and any(entry.stats for entry in table.entries):
            table = _added_stat_lines(table, base, key in beside, problems)
            if not table.entries:
                continue
        elif table.extend and base and (key not in beside or has_parts(table.name)) and not (base.dice or table.dice):
            pass
        elif key in in_use or dice_in(table.name):
            plain = name_from(table.name.removeprefix(TOPIC))
            wanted = f"{plain}-imported" if key_of(source) in ("", key) else f"{source}-{plain}"
            renamed[table.name] = unused(TOPIC + wanted if table.name.startswith(TOPIC) else wanted, taken)
            table = table._replace(name=renamed[table.name], extend=False)
        tables.append(_with_die_cut_to_rows(table))
    rename = _renamer({key_of(old): new for old, new in renamed.items() if not dice_in(old)})
    return [_rewritten(table, rename) for table in tables], renamed, problems


def _added_stat_lines(table: Table, base: Table | None, has_own: bool, problems: list[Problem]) -> Table:
    """A bestiary is of use only under that name, so it can add to the one in play but never change it."""
    if has_own:
        message = f"you have your own {table.name}, so this one is left out. Paste its lines into yours."
        problems.append(Problem(table.line, message, table.file))
        return table._replace(entries=())
    known = {key_of(entry.text) for entry in base.entries} if base else set()
    for entry in table.entries:
        if key_of(entry.text) in known:
            message = f"the {table.name} has {brief(entry.text)} already, so this one is left out. Rename it."
            problems.append(Problem(entry.line, message, entry.file))
    entries = tuple(entry for entry in table.entries if key_of(entry.text) not in known)
    return table._replace(entries=entries, extend=base is not None)


def _with_die_cut_to_rows(table: Table) -> Table:
    """A die larger than the last row gives the same chances as one that fits, which leaves nothing to mend."""
    if not table.dice or not re.fullmatch(r"1?d\d+", table.dice):
        return table
    last = max(entry.spans[-1][1] for entry in table.entries)
    fits = sum(entry.weight for entry in table.entries) == last < int(table.dice.partition("d")[2])
    return table._replace(dice=f"d{last}") if fits else table


def _renamer(names: Mapping[str, str]) -> Callable[[str], str | None]:
    def renamed(reference: str) -> str | None:
        name = names.get(key_of(reference))
        return name and f"<{name.capitalize() if reference[0].isupper() else name}>"

    return renamed


def _rewritten(table: Table, replacement: Callable[[str], str | None]) -> Table:
    entries = (
        entry._replace(text=REFERENCE.sub(lambda found: replacement(found[1]) or found[0], entry.text))
        for entry in table.entries
    )
    return table._replace(entries=tuple(entries))
