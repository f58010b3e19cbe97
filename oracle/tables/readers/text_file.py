"""Text with one entry on each line, as pasted from a book: one table, or several under their titles."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from oracle.names import brief
from oracle.tables.model import Reading, name_from, slug
from oracle.tables.readers import hex_describe, markup
from oracle.tables.readers.captions import (
    Caption,
    FileTables,
    Line,
    dice_among,
    dice_in_heading,
    is_vague,
    titled,
    totals_for,
)
from oracle.tables.readers.lists import Numbered, add_list, counts_up, numbers_of
from oracle.tables.readers.ranges import starts_low

_BULLET = re.compile(rf"[-*+–—](?:\s+|$)|[{markup.BULLETS}]\s*")
_RULE = re.compile(r"(?:[-=_*~#+─━═—] ?){3,}+")
_FRAMED = re.compile(r"#+ .+|[-=*~_]{2,}+.+[-=*~_]{2}|\[[^\[\]]+\]")
_BARE_TITLE = re.compile(r"(?!(?:an?|the|some) )[^\W\d][\w'’/&-]*(?: [\w'’/&()-]+){0,2}")
_LONGEST_TITLE = 100


def read(text: str, stem: str) -> Reading:
    if hex_describe.is_hex_describe(text):
        return hex_describe.read(text)
    page = _Page(text)
    found = FileTables()
    sections = page.sections()
    for titles, lines in sections:
        title = next((words for _, words in titles[::-1] if not (is_vague(words) or markup.is_credit(words))), "")
        title = title if len(sections) > 1 else ""
        found.credit += [words for _, words in titles if words != title]
        found.credit += [line[2:] for _, line in lines if line.startswith("# ")]
        bare = [(at, line[bullet.end() :] if (bullet := _BULLET.match(line)) else line) for at, line in lines]
        entries = [(at, line) for at, line in bare if line and not re.match("#+ ", line)]
        add_list(Caption(titled(title) if slug(title) else name_from(stem), title, titles), entries, found)
    for at, words in page.guessed:
        found.note(at, f'"{brief(words)}" is read as a title. If it is an entry, put "- " before it and those below.')
    if len(sections) > 1 and (comment := page.second_comment(sections)):
        found.note(comment, 'each "# " line starts a table. If they are comments, take out the blank lines above them.')
    if len(sections) == 1 and found.tables[0].dice is None and (groups := page.groups()):
        cure = 'To start a table here, give each group a title, with "---" under it.'
        found.note(groups[1][0][0], f"the groups of lines are read as one table. {cure}")
    return found.reading()


class _Page:
    """The lines that have words, and what their layout shows: blank lines, rules and numbers."""

    def __init__(self, text: str) -> None:
        self._all = ["", *(line.strip() for line in text.split("\n")), "", "", ""]
        self._lines = [(at, line) for at, line in enumerate(self._all) if line and not _RULE.fullmatch(line)]
        self._numbers = numbers_of(self._lines)
        self.guessed: list[Line] = []  # the titles that could as well be entries

    def sections(self) -> list[tuple[list[Line], list[Line]]]:
        """Each table's titles, and its lines."""
        titles = self._marked_titles()
        titles = (titles | self._plain_titles(titles)) or self._bare_titles()
        starts = {place for place in titles if place - 1 not in titles}
        cuts = sorted({0, len(self._lines), *starts})
        for start, stop in pairwise(cuts):
            starts |= self._restarts(start, stop, titles)
        sections = []
        for start, stop in pairwise(sorted({0, len(self._lines), *starts})):
            body = next((place for place in range(start, stop) if place not in titles), stop)
            above = [(at, line.strip("#-=*~_[]: ") or line) for at, line in self._lines[start:body]]
            sections.append((above, self._lines[body:stop]))
        return sections

    def second_comment(self, sections: Sequence[tuple[list[Line], list[Line]]]) -> int | None:
        return next((at for titles, _ in sections[1:] for at, _ in titles if self._all[at].startswith("# ")), None)

    def groups(self) -> list[list[Line]]:
        """The runs of lines, if the page is nothing but long runs."""
        starts = [place for place in range(len(self._lines)) if self._is_set_off(place)]
        runs = [self._lines[start:stop] for start, stop in pairwise([*starts, len(self._lines)])]
        return runs if len(runs) > 1 and all(len(run) > 2 for run in runs) else []

    def _bare_titles(self) -> set[int]:
        """The first line of every run, if each is only a word or three, and the runs are not in alphabetical order."""
        runs = [[line.lower() for _, line in run] for run in self.groups()]
        if any(self._numbers) or all(run == sorted(run) for run in runs):
            return set()
        if not all(_BARE_TITLE.fullmatch(run[0]) for run in runs):
            return set()
        self.guessed = [run[0] for run in self.groups()]
        return {place for place in range(len(self._lines)) if self._is_set_off(place)}

    def _is_set_off(self, place: int) -> bool:
        return place == 0 or self._lines[place - 1][0] < self._lines[place][0] - 1

    def _is_rule(self, at: int) -> bool:
        return _RULE.fullmatch(self._all[at]) is not None

    def _may_be_title(self, place: int) -> bool:
        line, number = self._lines[place][1], self._numbers[place]
        return len(line) <= _LONGEST_TITLE and not _BULLET.match(line) and not (number and number.marked)

    def _marked_titles(self) -> set[int]:
        """Lines that are underlined, stand between rules, or are framed as in "== Road ==" and "## Road"."""
        underlined, framed = set(), set()
        for place, (at, line) in enumerate(self._lines):
            if self._may_be_title(place) and self._is_rule(at + 1):
                fits = abs(len(self._all[at + 1]) - len(line)) < 2 and not self._is_rule(at + 3)
                if self._is_set_off(place) or fits:
                    underlined.add(place)
            elif self._is_set_off(place) and len(line) <= _LONGEST_TITLE and _FRAMED.fullmatch(line):
                framed.add(place)
        # One line in brackets or stars is only an entry, and rules may only be keeping entries apart.
        is_heading = framed == {0} and self._lines[0][1][0] in "#-="
        titles = underlined | (framed if len(framed | underlined) > 1 or is_heading else set())
        titles -= self._idle(titles)
        return titles if 2 * len(titles) < len(self._lines) + 2 and len(self._lines) > len(titles) + 1 else set()

    def _idle(self, titles: set[int]) -> set[int]:
        """The would-be titles that start no table: nothing is below them, or the numbers go on past them."""
        idle: set[int] = set()
        waiting: list[int] = []
        last = None
        for place, number in enumerate(self._numbers):
            if place in titles:
                waiting.append(place)
                continue
            if number and last and number.bounds[0][0] == last.bounds[-1][1] + 1:
                idle.update(waiting)
            waiting, last = [], number or (None if waiting else last)
        return idle | set(waiting)

    def _plain_titles(self, marked: set[int]) -> set[int]:
        """Lines that differ from the run of lines below them, on a page that starts with a title."""
        count = len(self._lines)
        starts = sorted({*self._run_starts(), *(place + 1 for place in marked if place + 1 < count)})
        stops = dict(pairwise([*starts, count]))
        sure, likely, over_numbers = set(), set(), set()
        for start, stop in stops.items():
            is_alone = stop == start + 1
            below = range(stop, stops.get(stop, stop)) if is_alone else range(start + 1, stop)
            line, entries = self._lines[start][1], [self._lines[place][1] for place in below]
            if start in marked or not below or line.startswith("# ") or _BULLET.match(line):
                continue
            number = self._numbers[below[0]]
            if start == 0 and all(map(_BULLET.match, entries)) and not self._numbers[-1]:
                sure.add(start)
            elif (
                not self._may_be_title(start) or self._numbers[start] or (start - 1 in marked and not dice_among(line))
            ):
                continue
            elif number:
                over_numbers |= {start} if number.bounds[0][0] == 1 and self._is_set_off(start) else set()
            elif over_numbers and not self._is_set_off(start):
                continue  # It is part of a numbered row.
            elif all(map(_BULLET.match, entries)) or (len(entries) > 1 and _announces(line, entries)):
                sure.add(start)
            elif len(entries) > 1 and _looks_like_title(line, entries, is_alone):
                likely.add(start)
        titles = sure | likely | over_numbers
        titles = titles if len(titles) > 1 and (sure or likely) else sure
        titles -= self._idle(titles)
        first = next((place for place, (_, line) in enumerate(self._lines) if not line.startswith("# ")), 0)
        if not marked and not titles & {first, first + 1}:
            return set()
        if first + 1 in titles and (len(titles) > 1 or marked) and self._may_be_title(first):
            likely.add(first)
            titles |= {*range(first + 1)}
        self.guessed = [self._lines[place] for place in sorted(titles & likely)]
        return titles | ({*range(first)} if first in titles else set())

    def _run_starts(self) -> Iterator[int]:
        """The lines that come after a gap, end in a colon, are in capitals, or stand between lists of bullets."""
        for place, ((_, line), (_, below)) in enumerate(pairwise([*self._lines, (0, "")])):
            is_over_bullets = line[0].isupper() and _BULLET.match(below)
            is_loud = len(line) > 3 and line.isupper() and not below.isupper()
            if self._is_set_off(place) or line.endswith(":") or is_over_bullets or is_loud:
                yield place

    def _restarts(self, start: int, stop: int, titles: set[int]) -> set[int]:
        """Where the numbers start again. The lines above each such start are added to `titles`."""
        numbered = [(place, row) for place in range(start, stop) if (row := self._numbers[place])]
        firsts = [0]
        for at, ((before, last), (place, row)) in enumerate(pairwise(numbered), 1):
            low = row.bounds[0][0]
            is_titled = place > before + 1
            is_again = low <= (last.bounds[0][0] or 1) and (starts_low(low) or is_titled)
            is_again = is_again and (at - firsts[-1] > 1 or _is_whole_die([last]))
            rises = at + 1 < len(numbered) and numbered[at + 1][1].bounds[0][0] > low
            if (
                is_again
                and (rises or _is_whole_die([row]))
                and (is_titled or (low == 1 and (row.marked or self._is_set_off(place))))
            ):
                firsts.append(at)
        runs = [[row for _, row in numbered[begin:end]] for begin, end in pairwise([*firsts, len(numbered)])]
        if len(runs) + bool(titles) < 2 or not all(counts_up(run, len(run)) or _is_whole_die(run) for run in runs):
            return set()
        starts = set()
        for at in firsts:
            place, floor = numbered[at][0], numbered[at - 1][0] + 1 if at else start
            top = self._top_of_title(floor, place) if at else start
            titles.update(range(top, place))
            starts.add(top)
        return starts

    def _top_of_title(self, floor: int, first_row: int) -> int:
        """Of the lines between two tables, those before any gap belong to the last row above."""
        top = next((place for place in range(floor, first_row) if self._is_set_off(place)), None)
        if top is not None or floor == first_row:
            return first_row if top is None else top
        has_header = first_row - floor > 1 and is_vague(self._lines[first_row - 1][1])
        return first_row - 1 - has_header


def _is_whole_die(rows: Sequence[Numbered]) -> bool:
    return len(rows) == 1 and rows[0].bounds[0] in [(1, sides) for sides in (4, 6, 8, 10, 12, 20, 100)]


def _announces(line: str, entries: Sequence[str]) -> bool:
    """Whether a line ends in a colon, or names a die with as many sides as there are entries."""
    if line.endswith(":"):
        return not entries[0].endswith(":")
    if dice_in_heading(line) or any(map(dice_among, entries[:2])):
        return False
    return any(len(totals_for(dice)) == len(entries) for dice in dice_among(line)[:3])


def _looks_like_title(line: str, entries: Sequence[str], is_alone: bool) -> bool:
    if line[-1] in ".!?,;" or len(line.split()) > 6:
        return False
    if dice_in_heading(line) or dice_in_heading(entries[0]):
        return not dice_in_heading(entries[1])
    if line.isupper() and not any(map(str.isupper, entries)):
        return True
    are_unlike = all(entry[0].islower() or entry[-1] in ".!?" for entry in entries)
    return line[0].isupper() and (are_unlike or (is_alone and len(entries) > 2))
