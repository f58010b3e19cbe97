"""A column that says which table each row belongs to, as "Region" may."""

import re
from collections.abc import Sequence
from itertools import groupby

from oracle.tables.readers import weights
from oracle.tables.readers.cells import Cells, cell_bounds, is_blank

Groups = dict[str, list[Cells]]

_OF_GROUPS = re.compile(r"(?i)(?:sub-?)?table(?: name)?|group|list|region|terrain|biome|environment|area|zone|season")


def groups_by(column: int, header: Sequence[str], rows: Sequence[Cells]) -> Groups:
    """The rows under each name in a column, without that column. A name holds until the next."""
    groups: Groups = {}
    name = ""
    for line, cells in (row for row in rows if row.cells != header):
        if not (is_blank(cells[column]) or weights.names_total(cells[column])):
            name = cells[column]
        if any(rest := [*cells[:column], *cells[column + 1 :]]):
            groups.setdefault(name, []).append(Cells(line, rest))
    are_names = "" not in groups and not all(map(cell_bounds, groups))
    return groups if are_names and len(groups) > 1 and len(rows) > len(groups) else {}


def start_again(groups: Groups, ranges: int) -> bool:
    """Whether the ranges of each group start from the same total."""
    starts = [[pair[0] for row in rows for pair in cell_bounds(row.cells[ranges]) or []] for rows in groups.values()]
    return all(starts) and (len(lowest := set(map(min, starts))) == 1 or max(lowest) <= 3 < min(map(max, starts)))


def are_runs(groups: Groups) -> bool:
    """Whether each group's rows stand together, and most groups have several."""
    names = [name for _, name in sorted((row.line, name) for name, rows in groups.items() for row in rows)]
    return len(list(groupby(names))) == len(groups) < 2 * sum(len(rows) > 1 for rows in groups.values())


def are_tables(groups: Groups, heading: str, is_first: bool, weight: int | None) -> bool:
    """Whether groups with no ranges are tables, and not kinds of entry such as "common" and "rare"."""
    if heading.lower() in ("table", "group") or (is_first and weight is not None and _OF_GROUPS.fullmatch(heading)):
        return True
    if weight is None:
        return is_first and are_runs(groups)
    shares = [weights.numbers_in(weight, rows) for rows in groups.values()]
    if all(98 <= sum(each) <= 102 for each in shares) or all(sum(each) == 1 for each in shares):
        return True
    return is_first and are_runs(groups) and any(len(set(each)) > 1 for each in shares)
