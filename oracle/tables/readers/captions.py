"""What is written above a table, and the name and the dice that it gives: the same in Markdown, text and CSV."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from oracle.errors import Refusal
from oracle.tables.model import Problem, Reading, Table, name_from, reading_of, slug, unused
from oracle.tables.readers.ranges import Row, table_of, zero_on_top
from oracle.tables.references import dice_in
from oracle.tables.totals import totals_of

Line = tuple[int, str]  # its number and its text

TWO_DICE = r"1?d(\d{1,2}) ?; ?1?d(\d{1,2})"
_DICE = re.compile(r"(?i)(?<!\w)\d{0,3}[dw](?:\d{1,6}|%)(?:[kd][hl]\d)?(?: ?[-+] ?(?:\d{0,3}[dw])?\d{1,6}){0,3}(?!\w)")
_ROLL_WORDS = ("roll", "rolls", "range", "die", "dice", "die roll", "dice roll", "total", "#", "no.", "number", "d")
_FOREIGN_ROLL_WORDS = ("wurf", "würfel", "tirada", "dado", "jet", "dé")
_EMPTY = "this row is empty. Write its text, or delete it."
_VAGUE = r"(?:the-)?(?:results?|outcomes?|entry|entries|text|description|details?|value|table|ergebnis|resultado|.?)"


class Caption(NamedTuple):
    name: str  # for the table, if it proves to be only one
    title: str = ""  # it starts the name of each, if there prove to be several
    lines: Sequence[Line] = ()  # the title and any prose, which may name the dice or say how to roll

    def name_for(self, heading: str, place: int) -> str:
        """The name of the table that one column makes."""
        own = slug(without_dice(heading)) or slug(heading)
        if not own:
            return f"{self.name}-{place + 1}"
        title = slug(without_dice(self.title))[:30] or (self.name if names_a_roll(heading) or own.isdecimal() else "")
        return own if own.startswith(title) else slug(f"{title} {own}")


class FileTables:
    """The tables of one file as they are found, each under a name of its own, and what there is to say of them."""

    def __init__(self) -> None:
        self.tables: list[Table] = []
        self.headings: list[str] = []  # for each table, the heading of the one column that it was made from
        self.problems: list[Problem] = []
        self.credit: list[str] = []
        self.notes: list[Problem] = []
        self._taken: set[str] = set()

    def add(self, table: Table, heading: str = "") -> None:
        self.tables.append(table._replace(name=unused(name_from(table.name), self._taken)))
        self.headings.append(heading)

    def note(self, line: int, message: str) -> None:
        self.notes.append(Problem(line, message))

    def reading(self) -> Reading:
        notes = sorted(dict.fromkeys(self.notes), key=lambda note: note.line)
        return reading_of(self.tables, self.problems, self.credit)._replace(notes=notes)


def dice_in_heading(cell: str) -> str | None:
    """The dice that a heading such as "d100", "dice: 1d20" or "Roll (2d6)" names, if it says nothing else."""
    words = re.sub(r"(?i)\b(?:dice(?:-mod)?|die|roll|result)\b|[:()`\[\]<>]", "", cell[:80]).strip()
    if re.fullmatch(TWO_DICE, words, re.IGNORECASE):
        return words.lower()
    found = dice_in("d100" if words.lower() == "d00" else words)
    return found.text if found else None


def dice_among(words: str) -> list[str]:
    return [dice for found in _DICE.findall(words[:1000]) if (dice := dice_in_heading(found))]


def without_dice(words: str) -> str:
    return _DICE.sub("", words[:500])


def titled(*titles: str) -> str:
    """A name from the first title that gives one. Its dice are left out, unless little else is there."""
    return name_from(*(title if is_vague(title) else without_dice(title) for title in titles))


def dice_for_each(words: str, columns: int) -> list[int]:
    """The sides of a die for each column, if "d4+d6" or "3d6" has as many dice as that."""
    dice = re.findall(r"(?i)(?<!\w)(\d?)[dw](\d{1,3})\b", words[:200])
    sides = [int(faces) for count, faces in dice for _ in range(int(count or 1))]
    return sides if len(sides) == columns > 1 else []


def names_a_roll(cell: str) -> bool:
    return cell.lower() in (*_ROLL_WORDS, *_FOREIGN_ROLL_WORDS) or dice_in_heading(cell) is not None


def is_vague(words: str) -> bool:
    """Whether these words could stand over any table, as "Result" and "Roll 1d6" could, and so name none."""
    name = slug(without_dice(words))
    return names_a_roll(words) or bool(re.fullmatch(_VAGUE, name) or re.match(r"roll(?:-|$)", name))


def totals_for(dice: str, lowest: float = inf) -> Sequence[int]:
    try:
        return totals_of(dice, lowest).values
    except Refusal:
        return ()


def ranged(caption: Caption, line: int, rows: Sequence[Row], dice: str | None, found: FileTables) -> Table:
    """A table of ranges. If it names no dice itself, it has the nearest in its caption that suit its rows."""
    empty = [Problem(row.entry.line, _EMPTY) for row in rows if not row.entry.text]
    rows = [row for row in rows if row.entry.text]
    named = [(at, dice) for at, words in caption.lines[::-1] for dice in dice_among(words)][:20]
    suited = (each for _, each in named if rows and _suits(each, rows))
    table = table_of(caption.name, line, rows, dice or next(suited, None), notes=found.notes)
    if table.assumed and not dice and named and dice_among(caption.title or caption.name):
        at, dice = named[-1]
        cure = f"To have {dice}, give each of its totals a row, and no others."
        found.note(at, f"the rows do not suit {dice}, so {table.name} is rolled with {table.dice}. {cure}")
    return table.with_problems(empty)


def _suits(dice: str, rows: Sequence[Row]) -> bool:
    """In "Wolves (2d6)" over rows from 1 to 4, the dice count the wolves."""
    bounds = [pair for row in zero_on_top(rows, dice) for pair in row.bounds]
    lowest, highest = min(low for low, _ in bounds), max(high for _, high in bounds)
    totals = totals_for(dice, lowest if lowest > -inf else inf)
    if not totals or any(high < totals[0] or low > totals[-1] for low, high in bounds):
        return False
    return (lowest == -inf or lowest == totals[0]) and 4 * highest > 3 * totals[-1]
