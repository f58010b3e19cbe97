"""A header and rows, from a spreadsheet or a Markdown table, as one table or as several."""

import re
from collections.abc import Sequence

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Table
from oracle.tables.readers import row_groups, weights
from oracle.tables.readers.captions import (
    Caption,
    FileTables,
    dice_among,
    dice_for_each,
    dice_in_heading,
    is_vague,
    names_a_roll,
    ranged,
    titled,
)
from oracle.tables.readers.cells import Cells, cell_bounds, is_blank, text_of, two_dice
from oracle.tables.readers.range_columns import has_two_ends, is_never, range_column, rows_of, terrain_columns

_APART = re.compile(
    r"(?i)\b(?:(?:each|every|per|separate|all) (?:\w+ ){0,2}columns?|mix and match|once (?:for|on) each\W*$"
    r"|(?:roll\w*|columns)\b[^.]{0,40}\b(?:separately|independently|individually|apart)"
    r"|(?:jede|pro) spalte|cada columna)"
)
_ACROSS = re.compile(r"(?i)\bread across each row\b|\b(?:not|never|n't) roll\b|\broll (?:only )?once,? and read\b")
# Headings that are choices or the parts of a name, and never facts about the first column.
_SIDE_BY_SIDE = re.compile(
    r"(?i)(?:forest|wood(?:land)?|swamp|marsh|desert|mountain|hill|plain|grassland|jungle|coast|sea|river|arctic|urban"
    r"|city|spring|summer|autumn|fall|winter|day|night|male|female|prefix|suffix|adjective|noun|verb|action|theme)s?"
    r"|(?:part|word|syllable|column|level|tier) \d\d?"
)
_ROW_NUMBERS = ("#", "no", "no.", "id", "nr", "index", "")
_TO_SPLIT = 'For a table from each column, write "Roll each column." on a line above.'
_TO_JOIN = 'For one table of whole rows, write "Read across each row." on a line above.'


def first_row(rows: Sequence[Cells]) -> tuple[int, int] | None:
    """A column of ranges or weights, and the row where they start, below any titles and the header."""
    found = range_column(rows)
    for at, row in enumerate(rows[: min(found[1], 10) if found else 10]):
        if any(map(weights.names_weights, row.cells[:50])) and sum(map(bool, row.cells)) > 1:
            columns = weights.weight_columns(row.cells, rows[at + 1 : at + 1000])
            if columns and not (found and names_a_roll(row.cells[found[0]])):
                return columns[0], at + 1
    if columns := terrain_columns(rows) or weights.weight_columns([""] * len(rows[0].cells), rows):
        starts = (at for at, row in enumerate(rows) if any(re.match(r"\W?\d+\b", row.cells[each]) for each in columns))
        return columns[0], next(starts, 0)
    return found


class Grid:
    """A header and its rows, whose tables are added to `found`."""

    def __init__(self, caption: Caption, header: Cells | None, rows: Sequence[Cells], found: FileTables) -> None:
        self._caption, self._rows, self._found = caption, rows, found
        self._line, self._header = header or Cells(rows[0].line, [""] * len(rows[0].cells))
        self._columns = range(len(self._header))

    def read(self, apart: bool = False) -> None:
        """With no ranges or weights, a spreadsheet's columns are usually `apart`, and Markdown's are not."""
        header, rows = self._header, self._rows
        ranges = range_column([Cells(self._line, header), *rows[:1000]])
        column = ranges[0] if ranges else None
        is_rolled = column is not None and (names_a_roll(header[column]) or has_two_ends(header, column))
        is_counted = column is not None and header[column].lower() in _ROW_NUMBERS and self._counts_rows(column)
        columns = weights.weight_columns(header, rows) if is_counted or not is_rolled else []
        if self._by_group(columns, None if columns else column):
            return
        if columns:
            self._by_weight(columns, column if is_counted else None)
            return
        if column is not None and len(starts := self._halves(column)) > 1:
            self._side_by_side(starts)
        elif column == 0 and self._is_square():
            self._by_square()
        elif columns := self._terrains(column if is_rolled else None):
            self._by_terrain(columns)
        elif column is not None:
            self._by_range(column)
        else:
            self._by_row(apart)
        if not is_rolled and len(header) > 1 and (named := next(filter(weights.names_weights, header), None)):
            cure = 'To have it set the chances, head it "Chance", and write only numbers in it.'
            self._found.note(self._line, f'"{named}" is not read as weights. {cure}')

    def _counts_rows(self, column: int) -> bool:
        return all(row.cells[column] == str(count) for count, row in enumerate(self._rows[:-1], 1))

    def _by_group(self, weighed: Sequence[int], ranges: int | None) -> bool:
        """Add a table for each group, if a column sorts the rows into groups."""
        header = self._header
        texts = [at for at in self._columns if at not in (*weighed, ranges)]
        if not 1 < len(texts) < 50 or self._line_saying(_ACROSS) or (not weighed and self._line_saying(_APART)):
            return False
        for at in texts[:6]:
            if not (groups := row_groups.groups_by(at, header, self._rows)):
                continue
            name = f'"{brief(header[at])}"' if header[at] else f"column {at + 1}"
            weight = weighed[0] - (at < weighed[0]) if weighed else None
            if ranges is not None and not row_groups.start_again(groups, ranges - (at < ranges)):
                continue
            if ranges is None and not row_groups.are_tables(groups, header[at], at == texts[0], weight):
                if weighed and row_groups.are_runs(groups):
                    cure = 'For a table from each of its groups, head it "Table".'
                    self._found.note(self._line, f"{name} is read as part of each entry. {cure}")
                continue
            self._found.note(self._line, f"{name} is read as the table that each row belongs to. {_TO_JOIN}")
            rest = Cells(self._line, [*header[:at], *header[at + 1 :]])
            for place, (group, rows) in enumerate(groups.items()):
                title = self._caption.name_for(group, place)
                caption = Caption(title, title, [*self._caption.lines, (rows[0].line, group)])
                Grid(caption, rest, rows, self._found).read()
            return True
        return False

    def _line_saying(self, pattern: re.Pattern[str]) -> int | None:
        return next((at for at, words in self._caption.lines if pattern.search(words[:2000])), None)

    def _by_weight(self, columns: Sequence[int], row_numbers: int | None) -> None:
        header = self._header
        texts = [at for at in self._columns if at not in (*columns, row_numbers)]
        texts = [at for at in texts if not weights.names_weights(header[at])] or texts
        # An entry starts with its name, even if a column of numbers or notes stands before that.
        texts.sort(key=lambda at: all(cell_bounds(row.cells[at]) for row in self._rows[:3]))
        texts.sort(key=lambda at: header[at].lower().rstrip("s") in ("note", "remark", "comment", "source"))
        for column in columns:
            caption, rows = self._caption, self._rows
            if len(columns) > 1:
                caption, rows = self._part(column), [row for row in rows if not is_never(row.cells[column])]
            table = weights.weighted(caption, header, rows, column, texts, self._found)
            self._found.add(table, header[column] if len(columns) > 1 else "")
        if len(header) > 2 and header[columns[0]].lower() == "weight":
            self._found.note(self._line, 'the weights set the chances. If they are pounds, head them "Weight (lb)".')
        for line, cells in self._rows if any(header) else []:
            if any(cells[at] and not header[at] and at == columns[0] + 1 for at in texts[1:]):
                cure = "Name it, or put quotes round any text or number that has a separator in it."
                self._found.problems.append(Problem(line, f"this row has a cell in a column with no name. {cure}"))

    def _halves(self, column: int) -> list[int]:
        """The columns of ranges in a layout that sets tables, or the halves of one, side by side."""
        header, starts = self._header, [column]
        for at in range(column + 2, len(header) - (column == 0)):
            is_dice = dice_in_heading(header[at]) and column == 0 and dice_in_heading(header[column])
            is_alike = header[column] and header[at] == header[column]
            if at > starts[-1] + 1 and (is_alike or (is_dice and cell_bounds(self._rows[0].cells[at]))):
                starts.append(at)
        return starts

    def _side_by_side(self, starts: Sequence[int]) -> None:
        edges = [0, *starts[1:], len(self._header)]
        if starts[0] and starts[-1] == len(self._header) - 1:
            edges = [0, *(at + 1 for at in starts)]  # Each range stands after its text.
        halves = [(at, [each for each in range(*edges[n : n + 2]) if each != at]) for n, at in enumerate(starts)]
        if len({self._rows[0].cells[at].lstrip("0")[:2].rstrip("-– ") for at in starts}) == len(starts):
            self._add_ranges(self._caption, halves, self._rows)
            return
        for at, texts in halves:
            place = texts[0] if texts else at
            self._add_ranges(self._part(place), [(at, texts)], self._rows, self._header[place])

    def _is_square(self) -> bool:
        """Whether this is a d66 with the first die down the side and the second along the top."""
        corner, *top = self._header
        return dice_in_heading(corner) == "d66" and len(top) > 1 and all(cell_bounds(f"1;{face}") for face in top)

    def _by_square(self) -> None:
        corner, *top = self._header
        rows = [
            Cells(line, [f"{tens};{face}", text])
            for line, (tens, *texts) in self._rows
            for face, text in zip(top, texts, strict=True)
        ]
        Grid(self._caption, Cells(self._line, [corner, ""]), rows, self._found).read()

    def _terrains(self, rolled: int | None) -> list[int]:
        if rolled is not None and has_two_ends(self._header, rolled):
            return []
        columns = terrain_columns([Cells(self._line, self._header), *self._rows[:1000]])
        if rolled is None or all(dice_among(self._header[at]) for at in columns):
            return columns
        # Beside a plain "d6", other numbers are levels or amounts.
        others = [at for at in columns if at != rolled]
        return others if len(others) > 1 and self._header[rolled].lower() in _ROW_NUMBERS else []

    def _by_terrain(self, columns: Sequence[int]) -> None:
        texts = [at for at in self._columns if at not in columns]
        for column in columns:
            rows = [row for row in self._rows if not is_never(row.cells[column])]
            self._add_ranges(self._part(column), [(column, texts)], rows, self._header[column])
        for line, cells in self._rows:
            if all(is_never(cells[at]) for at in columns):
                message = 'this row has no range in any column, so it is left out. Give it one, such as "1-3".'
                self._found.problems.append(Problem(line, message))

    def _by_range(self, column: int) -> None:
        rows, texts = self._rows, [at for at in self._columns if at != column]
        if has_two_ends(self._header, column):
            texts.remove(column + 1)
            ends = slice(column, column + 2)
            rows = [
                Cells(line, [*cells[:column], "-".join(filter(None, cells[ends])), *cells[column + 1 :]])
                if cells != self._header
                else Cells(line, cells)
                for line, cells in rows
            ]
        sides = self._dice_of_columns(column, len(texts), rows)
        if not self._is_apart(texts, bool(sides)):
            self._add_ranges(self._caption, [(column, texts)], rows)
            return
        for place, at in enumerate(texts):
            if sides:
                self._header = [*self._header[:column], f"d{sides[place]}", *self._header[column + 1 :]]
            filled = [row for row in rows if row.cells[at] and not (len(set(sides)) > 1 and is_blank(row.cells[at]))]
            self._add_ranges(self._part(at), [(column, [at])], filled, self._header[at])

    def _dice_of_columns(self, column: int, count: int, rows: Sequence[Cells]) -> list[int]:
        """Over rows that start at 1 and stop short of 12, "d6+d6" is no sum but a d6 for each of two columns."""
        ends = [end for row in rows for pair in cell_bounds(row.cells[column]) or [] for end in pair]
        is_headed = bool(dice_among(self._header[column]))
        sides = dice_for_each(self._header[column] if is_headed else self._caption.title, count)
        fits = sides and ends and min(ends) == 1 and (max(ends) < sum(sides) if is_headed else max(ends) == max(sides))
        return sides if fits else []

    def _by_row(self, apart: bool) -> None:
        header = self._header
        if not self._is_apart(self._columns, apart):
            entries = tuple(Entry(text_of(cells, header, self._columns), line) for line, cells in self._rows)
            self._found.add(Table(self._caption.name, self._line, entries))
            return
        body = [row for row in self._rows if row.cells != header]
        for column, heading in enumerate(header):
            entries = tuple(Entry(cells[column], at) for at, cells in body if not is_blank(cells[column]))
            problems = []
            if not entries:
                problems.append(
                    Problem(self._line, f'"{brief(heading)}" has no entries. The first row names the tables.')
                )
            elif not heading:
                cure = "Name it in the first row, or put quotes round text that has a separator in it."
                problems.append(Problem(entries[0].line, f"column {column + 1} has no name. {cure}"))
            name = titled(heading) if apart and heading else self._part(column).name
            self._found.add(Table(name, self._line, entries, problems=tuple(problems)), heading)

    def _is_apart(self, texts: Sequence[int], usually: bool) -> bool:
        """Whether these columns are rolled one by one. Either way is noted, unless the file says which."""
        headings = [self._header[at] for at in texts if self._header[at]]
        if len(headings) < 2:
            return usually
        if self._line_saying(_ACROSS):
            return False
        said = self._line_saying(_APART)
        has_dice = all(dice_among(heading) and not is_vague(heading) for heading in headings)
        is_apart = bool(said or usually or has_dice or all(map(_SIDE_BY_SIDE.fullmatch, headings)))
        if not is_apart:
            self._found.note(self._line, f"the columns are read together, as one entry for each row. {_TO_SPLIT}")
        else:
            why = f", as line {said} says" if said else ""
            self._found.note(self._line, f"each column is read as a table of its own{why}. {_TO_JOIN}")
        return is_apart

    def _part(self, column: int) -> Caption:
        return self._caption._replace(name=self._caption.name_for(self._header[column], column))

    def _add_ranges(
        self, caption: Caption, parts: Sequence[tuple[int, Sequence[int]]], rows: Sequence[Cells], heading: str = ""
    ) -> None:
        """One table, from each of `parts`: a column of ranges, and the columns that have its text."""
        over = self._header[parts[0][0]]
        dice = dice_in_heading(over)
        read = [rows_of(self._header, rows, column, texts, dice) for column, texts in parts]
        if dice and ";" in dice:
            dice = two_dice(dice)[0]
        caption = caption._replace(lines=[*caption.lines, (self._line, over)])
        line = rows[0].line if rows else self._line
        table = ranged(caption, line, [row for found, _ in read for row in found], dice, self._found)
        self._found.add(table.with_problems([problem for _, problems in read for problem in problems]), heading)
