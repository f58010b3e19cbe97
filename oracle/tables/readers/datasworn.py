"""Datasworn 0.0.10 and 0.1.0, the JSON of Ironsworn and its kin."""

import re

from oracle.names import brief
from oracle.tables.model import Entry, Problem, Reading, Table, reading_of
from oracle.tables.readers import markup
from oracle.tables.readers.cells import joined
from oracle.tables.readers.datasworn_tables import Rollable, bounds_in, name_at, objects, rollables, without_scheme
from oracle.tables.readers.json_values import JsonObject
from oracle.tables.readers.ranges import Row, table_of
from oracle.tables.references import references

_MOST_ROLLS = 20
_ROLL_AGAIN = r"(?i)roll (?:twice|again|(?:two|three|four|\d) (?:more )?times)(?: more)?(?: on this table)?(?:\.\s*|$)"


def is_datasworn(root: JsonObject) -> bool:
    """A part that was cut from a package has no version, and is known by its ids or by its rows."""
    if "datasworn_version" in root:
        return True
    if not (root.text("_id") or root.records("oracles") or root.records("rows") or root.records("contents")):
        return False
    return any(
        bounds_in(row) and (found.owner.text("_id") or "text" in row) for found in rollables(root) for row in found.rows
    )


def read(root: JsonObject) -> Reading:
    found = rollables(root)
    reader = _RollableReader(root, found)
    tables = [reader.table(rollable) for rollable in found]
    no_table = Problem(1, "this Datasworn file has no rollable table. Use version 0.0.10 or 0.1.0.")
    credit = [_credit(source) for source in (root, *(rollable.owner.record("_source") for rollable in found))]
    credit = list(dict.fromkeys(filter(None, credit)))
    if card := next((rollable for rollable in found if rollable.is_card), None):
        cure = (
            'To roll features as Delve does, make a table of "1-20: <THEME-features>" and "21-100: <DOMAIN-features>".'
        )
        reader.notes.append(Problem(card.owner.line, f"each theme and domain is rolled alone, on its own rows. {cure}"))
    return reading_of(tables, [] if tables else [no_table], credit)._replace(links=reader.links, notes=reader.notes)


def _rerolls_duplicates(row: JsonObject, text: str, name: str) -> bool:
    """Whether a row could give one result twice, or itself, and asks not to."""
    asked, rolled = row.records("oracle_rolls"), references(text)
    could_repeat = name in rolled or len(set(rolled)) < len(rolled)
    return could_repeat and bool(asked) and all(roll.text("duplicates") in ("", "reroll") for roll in asked)


def _credit(source: JsonObject) -> str:
    authors = ", ".join(filter(None, (author.text("name") for author in source.records("authors"))))
    licence = source.text("license")
    parts = [source.text("title"), authors and f"by {authors}", source.text("url"), licence and f"licence: {licence}"]
    return ", ".join(filter(None, parts))


class _RollableReader:
    def __init__(self, root: JsonObject, found: list[Rollable]) -> None:
        self.links: dict[str, str] = {}
        self.notes: list[Problem] = []
        self._names = {without_scheme(each.address): each.name for each in found if each.address}
        self._owners = {id(each.owner): each.name for each in found}
        self._titles = {without_scheme(each.text("_id")): each.text("name") for each, _ in objects(root)}

    def table(self, rollable: Rollable) -> Table:
        name, line = rollable.name, rollable.owner.line
        rows: list[Row] = []
        problems: list[Problem] = []
        has_ranges = any(map(bounds_in, rollable.rows))
        for place, row in enumerate(rollable.rows, 1):
            # A truth that is only to be chosen has no ranges.
            span = (place, place) if rollable.key == "options" and not has_ranges else bounds_in(row)
            if span is None:
                message = f'"{brief(row.text("text"), 40)}" has no range, so it is never rolled, and is left out.'
                self.notes.append(Problem(row.line, f"{message} Give it a range to have it."))
            elif text := self._text(row, rollable, problems):
                extras = (("distinct", "true"),) if _rerolls_duplicates(row, text, name) else ()
                rows.append(Row([span], Entry(text, row.line, extras=extras)))
            else:
                problems.append(Problem(row.line, "this row has no text, and is left out. Give it some."))
        if not rows:
            empty = Problem(line, f"{name} has no row with a range, and is left out. Give its rows ranges.")
            return Table(name, line, (), problems=(empty,))
        return table_of(name, line, rows, rollable.dice if has_ranges else None).with_problems(problems)

    def _denizen(self, row: JsonObject) -> str:
        """A site leaves some of its rows blank, for the player to fill."""
        npc = without_scheme(row.text("npc"))
        known = npc and (self._titles.get(npc) or re.split("[/.]", npc)[-1].replace("_", " ").title())
        blank = " ".join(["Any", *row.text("frequency").split("_"), "denizen"]).replace("  ", " ")
        return row.text("name") or known or blank

    def _truth(self, option: JsonObject) -> str:
        """Its words, with a roll on each table that it holds."""
        summary, description = self._plain(option.text("summary"), []), option.text("description")
        # The table of an option may have no id of its own for the description to name.
        own = [f"<{self._owners[id(each)]}>" for each, _ in objects(option) if id(each) in self._owners]
        if len(own) == 1:
            description = re.sub(r"\{\{table[:>][^{}]+\}\}", lambda _: own[0], description)
        description = self._plain(description, [])
        parts = ["" if description.startswith(summary) else summary, description]
        parts += [roll for roll in own if roll not in description]
        cells = [" ".join(" ".join(parts).split()), " ".join(self._plain(option.text("quest_starter"), []).split())]
        return joined(cells, ["", "Quest starter"])

    def _text(self, row: JsonObject, rollable: Rollable, problems: list[Problem]) -> str:
        if rollable.key == "denizens":
            return self._denizen(row)
        if rollable.key == "options":
            return self._truth(row)
        name, labels = rollable.name, rollable.owner.record("column_labels")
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
        text = joined(cells, [labels.text(column) for column in columns])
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
            is_table = without_scheme(address) in self._names or re.search("oracle_rollable:|/oracles/", address)
            if not is_table:
                return words
            reference = self._reference(address, words)
            # In a sentence a link only points the way. It is rolled when the row says so, or is the whole result.
            return reference if reference in rolls or (only_links and not rolls) else words

        only_links = not re.search(r"\w", markup.with_links(text, lambda words, address: ""))
        text = re.sub(r"\{\{\w+[:>]([^{}]+)\}\}", lambda found: self._reference(found[1], ""), text)
        return markup.without_emphasis(markup.with_links(text, link)).strip()

    def _reference(self, address: str, words: str) -> str:
        name = self._names.get(without_scheme(address))
        if name is None:
            name = name_at(address)
            if not name:
                return words
            if words or name not in self.links:
                self.links[name] = words or address.rpartition("/")[2].replace("_", " ").capitalize()
        return f"<{name}>"
