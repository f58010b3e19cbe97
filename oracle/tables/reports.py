"""What `tables list`, `show`, `check`, `import` and `copy` do and say, in the shell and at the prompt alike."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from oracle.errors import Refusal
from oracle.files import clean_text
from oracle.names import brief, counted, listed
from oracle.tables.checks import Checker, StatLineProblem
from oracle.tables.editing import starts_with_own, write_copy
from oracle.tables.folder import YAML, scan, shown
from oracle.tables.importing import fitted, with_links_resolved
from oracle.tables.library import Library, Part, conflict_notices
from oracle.tables.model import HIDDEN, TOPIC, Entry, Problem, Reading, Table, has_parts, key_of, shares
from oracle.tables.readers import READERS, read_file
from oracle.tables.totals import spelt
from oracle.tables.writing import write_new


class Report(NamedTuple):
    text: str
    data: dict[str, Any]
    ok: bool


def listing(library: Library, which: str = "") -> Report:
    """The built-in topics are too many to list with the tables, so they get one line unless they are asked for."""
    topics = [name.removeprefix(TOPIC) for name in library.topic_names()]
    if which.lower() in ("topic", "topics"):
        return _report(", ".join(topics) or "There are no topics.", [], True, topics=topics)
    names = [*library.names(), *filter(has_parts, library.all_names(own=True))]
    width = min(max(map(len, names), default=0), 40)
    lines = [f"{name:<{width}}  {library.about(name)}" for name in names] or ["There are no tables."]
    rows = [
        {"name": name, "about": library.about(name), "files": [part.label for part in library.parts(name)[0]]}
        for name in names
    ]
    if topics:
        lines.append(f"There are also {counted(len(topics), 'topic')}: /tables list topics")
    return _report("\n".join(lines), library.file_problems(), True, _notices(library), tables=rows)


def show(library: Library, name_or_file: str) -> Report:
    """A table in play, or a preview of a file in any format."""
    path = _path(name_or_file)
    is_file = os.path.exists(path) and not (os.path.isdir(path) and library.has(name_or_file))
    if (is_file and name_or_file.strip()) or (path.suffix.lower() in READERS and not library.has(name_or_file)):
        reading = _read(library, path)
        tables, problems = reading.tables, _problems_of(reading, library)
        text = "\n\n".join([*map(_as_text, tables), *filter(None, ["\n".join(reading.credit)])])
        data = {"tables": list(map(_as_data, tables)), "credit": list(reading.credit)}
        return _report(text, problems, bool(tables), reading.notes, **data)
    try:
        table = library.find_any(name_or_file)
    except Refusal as refusal:
        lines = [str(refusal), *map(str, library.file_problems())]
        return Report("\n".join(lines), {"tables": [], "problems": lines}, False)
    problems = [*table.problems, *Checker(library).problems(table)]
    return _report(_as_text(table), problems, True, tables=[_as_data(table)])


def check(library: Library, file: str | None, stat_line_problem: StatLineProblem) -> Report:
    """Every problem in one file, or in all the folders."""
    if file is None:
        count, problems, notes = len(library.all_names()), _all_problems(library, stat_line_problem), _notices(library)
    elif not os.path.exists(_path(file)) and (
        table := library.get(file) or library.get(TOPIC + file.removeprefix("topic "))
    ):
        count, problems, notes = 1, [*table.problems, *Checker(library).problems(table, stat_line_problem)], []
    else:
        reading = _read(library, _path(file))
        count, problems, notes = len(reading.tables), _problems_of(reading, library, stat_line_problem), []
        notes += reading.notes
        problems += _layering_problems(library, reading.tables, _path(file))
    found = counted(len(set(problems)), "problem") if problems else "no problems"
    return _report(f"Checked {counted(count, 'table')}: {found}.", problems, not problems, notes, checked=count)


def import_file(library: Library, file: str, folder: Path) -> Report:
    library.stale()
    source = _path(file)
    inside = any(Path(os.path.realpath(source)).is_relative_to(index.real_path) for index in library.indexes())
    if inside and source.suffix.lower() in YAML and os.path.exists(source):
        already = Problem(1, "this file is in play already, so there is nothing to import.", shown(source))
        return _report("", [already], False, tables=[])
    reading = _read(library, source)
    tables, renamed, problems = fitted(reading, library, source.stem, folder)
    problems += reading.all_problems()
    if not tables:
        return _report("Nothing was imported.", problems, False, tables=[])
    checker = Checker(library, tables)
    problems += [problem for table in tables for problem in checker.problems(table)]
    comments = [f"Imported from {clean_text(source.name)}", *reading.credit]
    try:
        path = write_new(library, folder, source.stem, tables, comments)
    except Refusal as refusal:
        return _report("Nothing was imported.", [*problems, Problem(1, str(refusal), shown(source))], False, tables=[])
    names = listed([table.name for table in tables])
    lines = [f"Imported {counted(len(tables), 'table')} to {shown(path)}: {names}."]
    lines += [f"The name {brief(old)} is taken, so that table is now {new}." for old, new in renamed.items()]
    data: dict[str, Any] = {"tables": list(map(_as_data, tables)), "file": str(path), "renamed": renamed}
    return _report("\n".join(lines), problems, True, reading.notes, credit=list(reading.credit), **data)


def copy(library: Library, name: str, folder: Path) -> Report:
    library.stale()
    name = library.find_any(name).name
    part = starts_with_own(library, name, folder)
    if part is None:
        path = write_copy(library, name, folder)
        text = f"Copied {name} to {shown(path)}. Edits there count from the next roll."
        text += "".join(f" {each.label} still adds to it." for each in library.parts(name)[0][1:])
    else:
        path, text = part.path, f"{name} is yours already, in {part.label}."
    return Report(text, {"name": name, "file": str(path), "copied": part is None, "problems": []}, True)


def _report(text: str, problems: Iterable[Problem], ok: bool, notes: Sequence[Problem] = (), **data: Any) -> Report:
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
    data["problems"] = [str(problem) for problem in ordered]
    if notes:
        data["notices"] = [str(note) for note in notes]
    remarks = "\n".join([*data["problems"], *data.get("notices", [])])
    return Report("\n\n".join(filter(None, [text, remarks])), data, ok)


def _path(typed: str) -> Path:
    """A path typed at the prompt has had no shell to take off its quotes or to read its ~."""
    typed = typed.replace("\0", "")
    if not os.path.exists(typed):
        typed = os.path.expanduser(typed.strip().strip("\"'“”"))
    return Path(typed)


def _read(library: Library, path: Path) -> Reading:
    return with_links_resolved(read_file(path, shown(path)), library)


def _problems_of(reading: Reading, library: Library, stat_line: StatLineProblem | None = None) -> list[Problem]:
    checker = Checker(library, reading.tables)
    found = [problem for table in reading.tables for problem in checker.problems(table, stat_line)]
    empty = [_empty(table) for table in reading.tables if not table.entries]
    return [*reading.all_problems(), *found, *empty]


def _empty(table: Table) -> Problem:
    return Problem(table.line, f"{table.name} has no entries, so it gives nothing. Add some, or delete it.", table.file)


def _layering_problems(library: Library, tables: Sequence[Table], path: Path) -> list[Problem]:
    """What is wrong with how a file that is in play sits among the others."""
    real = os.path.realpath(path)
    found = [problem for table in tables for problem in library.parts(table.name)[1]]
    return [problem for problem in found if os.path.realpath(problem.file) == real]


def _all_problems(library: Library, stat_line_problem: StatLineProblem) -> list[Problem]:
    """Every problem in every layer. A replaced table is checked too, since it returns if its replacement goes."""
    library.stale()
    checker = Checker(library)
    problems = [problem for name in library.all_names() for problem in library.parts(name)[1]]
    below = {key_of(HIDDEN)}
    for index in library.indexes():
        problems += index.problems()
        for key, files in index.files_of.items():
            for part in (Part(index, file, index.summary(file, key)) for file in files):
                table = part.load()
                problems += table.problems
                if part in library.parts(key)[0] or index.layer.writable:
                    problems += checker.problems(table, stat_line_problem)
                if not table.entries:
                    problems.append(_empty(table))
                if table.extend and key not in below and len(files) == 1:
                    close = checker.suggestion(table.name)
                    cure = f"Did you mean {close}?" if close else 'Take out "extend".'
                    problems.append(part.problem(f"there is no {table.name} for this to extend. {cure}"))
        below.update(index.files_of)
    return problems


def _notices(library: Library) -> list[Problem]:
    found = []
    for index in library.indexes():
        found += conflict_notices(index)
        imported = {os.path.splitext(file)[0].lower() for files in index.files_of.values() for file in files}
        for file in sorted(scan(index.real_path, tuple(READERS.keys() - YAML), index.layer.folder)):
            path = Path(file)
            if path.suffix and not {path.stem.lower()} & {*imported, "readme", "license", "licence"}:
                found.append(Problem(1, "only YAML files are in play. /tables import brings it in.", index.label(file)))
    return found


def chances(table: Table) -> list[Fraction]:
    """In a topic, each is the chance among the entries for the same answer."""
    weights, totals = list(zip(table.entries, shares(table.entries), strict=True)), Counter[str]()
    for entry, weight in weights:
        totals[entry.part] += weight
    return [Fraction(weight, totals[entry.part]) for entry, weight in weights]


def _as_data(table: Table) -> dict[str, Any]:
    entries = []
    for entry, chance in zip(table.entries, chances(table), strict=True):
        more = {"range": spelt(entry.spans), "when": list(entry.when), "condition": entry.condition}
        more |= {"stat_line": entry.stats, "part": entry.part, **dict(entry.extras)}
        fields = {"text": entry.text, "chance": str(chance), "file": entry.file, "line": entry.line}
        entries.append(fields | {key: value for key, value in more.items() if value})
    topic = {"topic": True} if table.name.startswith(TOPIC) else {}
    dice = {"dice": table.dice, "dice_assumed": table.assumed} if table.dice else {}
    return {
        "name": table.name.removeprefix(TOPIC),
        **dice,
        **topic,
        **({"deck": True} if table.deck else {}),
        "entries": entries,
    }


def _as_text(table: Table) -> str:
    size = sum(each.is_result for each in table.entries) or len(table.entries)
    dice = f", rolled with {table.dice}{' (assumed)' if table.assumed else ''}" if table.dice else ""
    lines = [f"{table.name}: {counted(size, 'entry', 'entries')}{', drawn as a deck' if table.deck else dice}"]
    odds = [str(chance) for chance in chances(table)]
    ranges = [spelt(entry.spans) for entry in table.entries]
    odds_width, range_width = max(map(len, odds), default=0), min(max(map(len, ranges), default=0), 15)
    file = part = None
    for entry, chance, totals in zip(table.entries, odds, ranges, strict=True):
        if entry.file != file:
            file = entry.file
            lines.append(f"From {file}")
        if not entry.is_result:
            lines.append(f"{entry.part}: {entry.text}")
            continue
        if entry.part and (entry.part, entry.file) != part:
            part = entry.part, entry.file
            lines.append(f"{entry.part}:")
        lead = f"  {chance:>{odds_width}}  " + (f"{totals:>{range_width}}  " if totals else "")
        lines.append(lead + _entry_text(entry).replace("\n", "\n" + " " * len(lead)))
    return "\n".join(lines)


def _entry_text(entry: Entry) -> str:
    notes = [f"when: {', '.join(entry.when)}"] if entry.when else []
    if entry.condition:
        notes.append(f"condition: {entry.condition}")
    notes += [f"{key}: {value}" for key, value in entry.extras]
    text = f"{entry.text}: {entry.stats}" if entry.stats else entry.text or "(nothing)"
    return f"{text}  ({'; '.join(notes)})" if notes else text
