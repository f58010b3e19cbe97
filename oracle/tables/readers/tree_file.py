"""All the tables of a YAML or plain JSON file."""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence

from oracle.tables.model import ANSWER_PARTS, Problem, Reading, Table, key_of
from oracle.tables.readers.tree import Branch
from oracle.tables.readers.tree_groups import Finder
from oracle.tables.readers.tree_shapes import Path
from oracle.tables.readers.tree_table import TableReader
from oracle.tables.references import CAST, REFERENCE


def read(
    roots: Sequence[Branch], stem: str, slips: Sequence[Problem] = (), naming: Callable[[str], str] | None = None
) -> Reading:
    finder = Finder(stem, naming)
    finder.search(roots)
    found = sorted(finder.found, key=lambda table: table.line)
    # A slip (a fault that tidying got round) goes with the table above it, and is mentioned when that is rolled.
    starts = [table.line for table in found]
    slips_of: list[list[Problem]] = [[] for _ in range(len(found) + 1)]
    for slip in slips:
        slips_of[bisect_right(starts, slip.line)].append(slip)
    loose = slips_of[0]
    grouped = {(path[:-1], key_of(path[-1])): name for name, _, _, path in found if len(path) > 1}
    tables: dict[str, Table] = {}
    for (name, line, node, path), problems in zip(found, slips_of[1:], strict=True):
        key = key_of(name)
        if not key:
            loose.append(Problem(line, 'this table has no name. Write one before the ":".'))
        elif first := tables.get(key):
            cure = f"Line {first.line} stands. Rename one, or join them."
            twice = Problem(line, f"{name} is named twice, here and on line {first.line}. {cure}")
            tables[key] = first._replace(problems=(*first.problems[:200], twice))
        else:
            table = TableReader(name, line, problems, finder.credit, finder.notes if naming else None).table(node)
            # "name: []" switches a table off. One that is empty by mistake must not hide the table below it.
            if table.entries or (node.items == [] and not node.pairs and not naming):
                tables[key] = _with_full_names(table, path, grouped) if len(path) > 1 else table
            elif table.problems or not table.extend:
                cure = "Give it some." if naming else 'Put them under it, each indented and starting with "- ".'
                loose += table.problems or [Problem(line, f"{name} has no entries. {cure}")]
    if (about := tables.get("about")) and any(key_of(part) in tables for part in ANSWER_PARTS):
        cure = "Put a name above these lines, such as tide:, and indent them."
        loose.append(Problem(about.line, f"this looks like a topic with no name, and is read as tables. {cure}"))
    return Reading(list(tables.values()), loose, list(filter(None, dict.fromkeys(finder.credit))), notes=finder.notes)


def _with_full_names(table: Table, path: Path, grouped: Mapping[tuple[Path, str], str]) -> Table:
    """Inside a group, a reference may leave off the name of the group."""

    def full(found: re.Match[str]) -> str:
        key = key_of(found[1])
        name = next(filter(None, (grouped.get((path[:end], key)) for end in range(len(path), 0, -1))), None)
        if name is None or key in CAST:
            return found[0]
        return f"<{name.capitalize() if found[1][0].isupper() else name}>"

    return table._replace(entries=tuple(each._replace(text=REFERENCE.sub(full, each.text)) for each in table.entries))
