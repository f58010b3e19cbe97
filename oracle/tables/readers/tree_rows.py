"""Rows as other people write them, such as {roll: 1-3, result: fog}, put into our own format."""

import re
from fractions import Fraction

from oracle.tables.model import EFFECT_KEYS, OPENING_KEYS, Problem
from oracle.tables.readers.cells import joined
from oracle.tables.readers.lists import counts_up, numbers_of
from oracle.tables.readers.range_columns import is_never
from oracle.tables.readers.ranges import bounds_of
from oracle.tables.readers.tree import (
    END_KEYS,
    ID_KEYS,
    RANGE_KEYS,
    TEXT_KEYS,
    TEXT_KEYS_OF_LAST_RESORT,
    WEIGHT_KEYS,
    Branch,
    Pair,
    keyed,
    spelt_out,
    word_of,
)
from oracle.tables.readers.weights import AS_RUNNING_TOTALS, steps_of
from oracle.tables.references import looks_like_dice

_TEXT_KEYS = (*TEXT_KEYS, *TEXT_KEYS_OF_LAST_RESORT)
_MOST_NOTES = 100
_OWN_KEYS = ("when", "condition", *EFFECT_KEYS, *OPENING_KEYS)


def has_text(node: Branch) -> bool:
    return any(word_of(key) in _TEXT_KEYS and value.text is not None for key, value in node.pairs or [])


def ranged(item: Branch) -> tuple[str, Branch] | None:
    """The range that an item of a list gives itself, and the rest of the item."""
    if item.items and len(item.items) > 1:
        ends = 2 if len(item.items) > 2 and all(word_of(end).isdecimal() for end in item.items[:2]) else 1
        label, cells = _label(Branch(item.line, items=item.items[:ends])), list(map(spelt_out, item.items[ends:]))
        return (label, Branch(item.line, joined(cells, [""] * len(cells)))) if label else None
    pairs = item.pairs or []
    if len(pairs) == 1 and (label := _label(pairs[0][0])):
        return label, pairs[0][1]
    fields = {word_of(key): value for key, value in pairs}
    dice = (word for word in fields if word in ("die", "dice") or looks_like_dice(word))
    for words in (*((word,) for word in (*RANGE_KEYS, *dice)), *END_KEYS):
        given = [fields[word] for word in words if word in fields and not fields[word].missing]
        if given and (label := _label(given[0] if len(words) == 1 else Branch(item.line, items=given))):
            return label, Branch(item.line, pairs=[pair for pair in pairs if word_of(pair[0]) not in words])
    return None


def by_column(items: list[Branch]) -> dict[str, list[Branch]]:
    """For rows such as {range: {spring: [1, 5], winter: []}, name: sun}, the rows that each column has."""
    columns: dict[str, list[Branch]] = {}
    cells = []
    for item in items:
        key, ranges = next((pair for pair in item.pairs or [] if word_of(pair[0]) in RANGE_KEYS), (item, item))
        rest = [pair for pair in item.pairs or [] if pair[0] is not key]
        given = [(name, cell) for name, cell in ranges.pairs or [] if not is_never(spelt_out(cell))]
        if ranges is item or not given:
            return {}
        for name, cell in given:
            cells.append(word_of(cell))
            columns.setdefault(name.text or "", []).append(Branch(item.line, pairs=[(key, cell), *rest]))
    # Two plain numbers, as in {min: 1, max: 3}, are the ends of one range.
    return {} if len(columns) < 3 and all(re.fullmatch(r"-?\d+", cell) for cell in cells) else columns


def _label(node: Branch) -> str:
    """A range given as "1-3", as [1, 3], as [1, 2, 3] or as {min: 1, max: 3}. It is "" for anything else."""
    ends = [word_of(end) for end in node.items or [value for _, value in node.pairs or []] or [node]]
    label = (" to " if len(ends) == 2 else ", ").join(ends)
    return label if bounds_of(label) else ""


class RowRewriter:
    def __init__(self, notes: list[Problem], *, is_foreign: bool) -> None:
        self._notes = notes
        self._is_foreign = is_foreign
        self._weighed: set[str] = set()

    def rows(self, items: list[Branch]) -> tuple[list[Branch], list[Pair]]:
        """A list's entries, and its rows with ranges."""
        if all(item.text is not None for item in items):
            # A player's YAML list means what it says, numbers and all.
            rows = self._numbered(items) if self._is_foreign else []
            return [] if rows else items, rows
        if self._is_foreign:
            self._take_steps(items)
        # In YAML, a row that has only its text looks like prose.
        openings = {f"{key.text}: " for item in items for key, _ in item.pairs or [] if key.text in _TEXT_KEYS[1:]}
        entries, rows = [], []
        for item in items:
            if found := ranged(item):
                rows.append((Branch(item.line, found[0]), self.entry(found[1], has_range=True, is_record=True)))
            elif item.text and item.text.startswith(tuple(openings)):
                entries.append(Branch(item.line, item.text.partition(": ")[2]))
            else:
                entries.append(self.entry(item, has_range=False))
        return entries, rows

    def _take_steps(self, items: list[Branch]) -> None:
        """Where the chances are running totals, give each row its own share."""
        cells = [value for item in items for key, value in item.pairs or [] if word_of(key) in WEIGHT_KEYS[1:]]
        found = [re.fullmatch(r"(\d{0,9}\.?\d{1,20}) ?(%?)", word_of(cell)) for cell in cells]
        numbers = [Fraction(each[1]) for each in found if each]
        if len(numbers) != len(items) or not all(found) or any(map(ranged, items)):
            return
        for cell, step in zip(cells, steps_of("Chance", numbers, "%" in word_of(cells[-1])), strict=False):
            cell.text = f"{float(step):f}"
            self._notes += [Problem(cell.line, AS_RUNNING_TOTALS)] if cell is cells[0] else []

    def _numbered(self, items: list[Branch]) -> list[Pair]:
        texts = [(item.line, (item.text or "").strip()) for item in items]
        numbered = [row for row in numbers_of(texts) if row and row.text]
        if len(numbered) < max(len(items), 2) or not counts_up(numbered, len(items)):
            return []
        if not all(row.marked for row in numbered):
            cure = 'To keep them as text, write each entry as {"text": "2 rats"}.'
            self._notes.append(Problem(items[0].line, f"the numbers in this list are read as ranges. {cure}"))
        return [(Branch(at, row.label), Branch(at, row.text)) for (at, _), row in zip(texts, numbered, strict=True)]

    def entry(self, node: Branch, *, has_range: bool, is_record: bool = False) -> Branch:
        """A row's chief field is its text, and the others follow in brackets."""
        words = [word_of(key) for key, _ in node.pairs or []]
        is_ours = "text" in words
        # Our own entries are left as they are, so that a misspelt key is still reported.
        if not node.pairs or not (self._is_foreign or is_record or (has_text(node) and not is_ours)):
            return node
        kept: list[Pair] = []
        shown: list[Pair] = []
        for word, (key, value) in zip(words, node.pairs, strict=True):
            if is_ours and word in _OWN_KEYS:
                kept.append((key, value))
            elif word in WEIGHT_KEYS and not has_range and re.fullmatch(r"[\d.]+ ?%?", word_of(value)):
                kept.append(keyed("weight", Branch(value.line, word_of(value).rstrip("% "))))
                if word not in self._weighed and not is_ours:
                    self._weighed.add(word)
                    message = f'"{key.text}" is read as the share of the chances. To keep it as text, rename that key.'
                    self._notes.append(Problem(key.line, message))
            elif word not in ID_KEYS:
                shown.append((key, value))
                if word in WEIGHT_KEYS and not has_range and len(self._notes) < _MOST_NOTES:
                    message = f'this "{key.text}" is no number, so it stays as text, and the entry counts as 1.'
                    self._notes.append(Problem(key.line, f"{message} Write a number to change its chance."))
        shown.sort(key=lambda pair: _TEXT_KEYS.index(word_of(pair[0])) if word_of(pair[0]) in _TEXT_KEYS else 99)
        text = joined([spelt_out(value) for _, value in shown], [key.text or "" for key, _ in shown])
        return Branch(node.line, pairs=[keyed("text", Branch(node.line, text, missing=not (text or is_ours))), *kept])
