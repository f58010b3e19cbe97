"""Datasworn 0.0.10 and 0.1.0, the JSON of Ironsworn and its kin."""

import re
from collections.abc import Iterator

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, name_from, reading_of, slug, unused
from oracle.tables.readers import grid, markup
from oracle.tables.readers.json_values import JsonObject
from oracle.tables.readers.ranges import Row, table_of

_MOST_ROLLS = 20
_ROLL_AGAIN = r"(?i)roll (?:twice|again|(?:two|three|four|\d) (?:more )?times)(?: more)?(?: on this table)?(?:\.\s*|$)"


def read(root: JsonObject) -> Reading:
    rollables = list(_rollables(root))
    taken: set[str] = set()
    names = [unused(_name(found.text("_id")) or name_from(found.text("name")), taken) for found in rollables]
    reader = _RollableReader(
        {_without_scheme(found.text("_id")): name for found, name in zip(rollables, names, strict=True)}
    )
    tables = [reader.table(found, name) for found, name in zip(rollables, names, strict=True)]
    no_table = Problem(1, "this Datasworn file has no rollable table. Use version 0.0.10 or 0.1.0.")
    credit = [_credit(source) for source in (root, *(found.record("_source") for found in rollables))]
    credit = list(dict.fromkeys(filter(None, credit)))
    return reading_of(tables, [] if tables else [no_table], credit)._replace(links=reader.links)


def _rollables(value: object) -> Iterator[JsonObject]:
    """Moves, assets and truths hold tables too, so the whole file is searched."""
    if isinstance(value, JsonObject):
        if isinstance(value.get("rows"), list):
            yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else []:
        if isinstance(inner, JsonObject | list):
            yield from _rollables(inner)


def _without_scheme(address: str) -> str:
    return address.removeprefix("datasworn:").removeprefix("id:")


def _name(address: str) -> str:
    """The path without its package: oracle_rollable:starforged/core/action is core-action."""
    parts = [slug(part) for part in address.rpartition(":")[2].split("/")[1:] if part != "oracles"]
    return "-".join(parts)[-100:].strip("-")


def _credit(source: JsonObject) -> str:
    authors = ", ".join(filter(None, (author.text("name") for author in source.records("authors"))))
    licence = source.text("license")
    parts = [source.text("title"), authors and f"by {authors}", source.text("url"), licence and f"licence: {licence}"]
    return ", ".join(filter(None, parts))


class _RollableReader:
    def __init__(self, names: dict[str, str]) -> None:
        self.links: dict[str, str] = {}
        self._names = names

    def table(self, rollable: JsonObject, name: str) -> Table:
        rows: list[Row] = []
        problems: list[Problem] = []
        labels = rollable.record("column_labels")
        for row in rollable.records("rows"):
            span = row.record("roll") or row
            low, high = span.number("min"), span.number("max")
            if low is None or high is None:
                continue
            if text := self._text(row, name, labels, problems):
                rows.append(Row([(min(low, high), max(low, high))], Entry(text, row.line)))
            else:
                problems.append(Problem(row.line, "this row has no text, and is left out. Give it some."))
        if not rows:
            empty = Problem(rollable.line, f"{name} has no row with a range, and is left out. Give its rows ranges.")
            return Table(name, rollable.line, (), problems=(empty,))
        return table_of(name, rollable.line, rows, rollable.text("dice") or None).with_problems(problems)

    def _text(self, row: JsonObject, name: str, labels: JsonObject, problems: list[Problem]) -> str:
        rolls: list[str] = []
        for asked in row.records("oracle_rolls"):
            oracle = asked.text("oracle")
            times = min(asked.number("number_of_rolls") or 1, _MOST_ROLLS)
            rolls += [self._reference(oracle, "") if oracle else f"<{name}>"] * times
            if asked.text("dice"):
                cure = "Make a table with those dice if it matters."
                message = f"a further roll uses its table's own dice, not {brief(asked.text('dice'))}. {cure}"
                problems.append(Problem(row.line, message))
        template = row.record("template")
        columns = ("text", "text2", "text3")
        cells = [self._plain(template.text(column) or row.text(column), rolls) for column in columns]
        text = grid.joined(cells, [labels.text(column) for column in columns])
        # A roll that the text already makes, by a link or a template, is not made again.
        for reference in re.findall("<[^<>]+>", text):
            if reference in rolls:
                rolls.remove(reference)
        more = "; ".join(filter(None, rolls))
        if not more:
            return text
        if again := re.match(_ROLL_AGAIN, text):
            return ". ".join(filter(None, [more, text[again.end() :]]))
        return f"{text} {more}".strip() if text[-1:] in ".?!:,…" else f"{text}: {more}"

    def _plain(self, text: str, rolls: list[str]) -> str:
        def link(words: str, address: str) -> str:
            is_table = _without_scheme(address) in self._names or re.search("oracle_rollable:|/oracles/", address)
            if not is_table:
                return words
            reference = self._reference(address, words)
            # In a sentence a link only points the way. It is rolled when the row says so, or is the whole result.
            return reference if reference in rolls or (only_links and not rolls) else words

        only_links = not re.search(r"\w", markup.with_links(text, lambda words, address: ""))
        text = re.sub(r"\{\{\w+[:>]([^{}]+)\}\}", lambda found: self._reference(found[1], ""), text)
        return markup.without_emphasis(markup.with_links(text, link)).strip()

    def _reference(self, address: str, words: str) -> str:
        name = self._names.get(_without_scheme(address))
        if name is None:
            name = _name(address)
            if not name:
                return words
            if words or name not in self.links:
                self.links[name] = words or address.rpartition("/")[2].replace("_", " ").capitalize()
        return f"<{name}>"
