"""The problems that show only when tables are seen together: references to nothing, loops and runaways."""

import re
from collections.abc import Callable, Iterator, Sequence

from oracle.names import brief, fold, nearest
from oracle.tables.filling import DEEPEST, LONGEST_RESULT, MOST_REFERENCES, RUNAWAY, EntryFilter, passed_over
from oracle.tables.library import Library
from oracle.tables.model import ANSWER_PARTS, TOPIC, WORD_CLASSES, Entry, Problem, Table, key_of
from oracle.tables.references import CAST, LATER_CAST, dice_in, names_nothing, references
from oracle.tables.topics.lexicon import SPECIAL_STEPS, SUBJECT_KINDS
from oracle.tables.when import fault

StatLineProblem = Callable[[str, str, str], str | None]

_MOST_SUGGESTIONS = 50  # Suggestions are limited because looking for a near name is slow.


class Checker:
    """Checks tables against the library, with `newcomers` from a file that is not in it yet."""

    def __init__(self, library: Library, newcomers: Sequence[Table] = ()) -> None:
        self._library = library
        self._newcomers = {key_of(table.name): table for table in newcomers}
        self._filter = EntryFilter(self._lookup, {who: [who] for who in (*CAST, *LATER_CAST)}, None)
        self._nearest: dict[str, str | None] = {}
        self._least: dict[tuple[str, int], tuple[int, int]] = {}

    def _lookup(self, name: str) -> Table | None:
        table = self._newcomers.get(key_of(name))
        if table and table.extend and (base := self._library.get(name)):
            return table._replace(entries=base.entries + table.entries)
        return table or self._library.get(name)

    def problems(self, table: Table, stat_line_problem: StatLineProblem | None = None) -> Iterator[Problem]:
        if table.name.startswith(TOPIC):
            yield from self._topic_problems(table)
        for entry in table.entries:
            for test in entry.when:
                if why := fault(test):
                    yield Problem(entry.line, f'"{brief(test)}" will never hold: "when" {why}.', entry.file)
            if entry.stats and stat_line_problem:
                if message := stat_line_problem(key_of(table.name), entry.text, entry.stats):
                    yield Problem(entry.line, f"{brief(entry.text)}: {message}", entry.file)
            elif entry.is_result and ("<" in entry.text or entry.extras):
                yield from (Problem(entry.line, message, entry.file) for message in self._messages(table, entry))

    def _topic_problems(self, topic: Table) -> Iterator[Problem]:
        whole, name = self._lookup(topic.name) or topic, topic.name.removeprefix(TOPIC)
        parts = {entry.part for entry in whole.entries}
        if parts <= {"who", *ANSWER_PARTS}:
            yield Problem(
                topic.line, f'no question can be about {name}. Give it words, as in "about: [{name}]".', topic.file
            )
        elif parts.isdisjoint(ANSWER_PARTS):
            yield Problem(
                topic.line, f'{name} has no details. Put some under "yes-but:" or another answer.', topic.file
            )
        classes = {*SPECIAL_STEPS, *(entry.part for entry in getattr(self._lookup(WORD_CLASSES), "entries", ()))}
        for entry in topic.entries:
            if entry.part == "who":
                known, used = [*classes, *SUBJECT_KINDS], re.findall(r"[\w-]+", entry.text)
            else:
                is_phrase = not entry.is_result and entry.part not in ("about", "opposite")
                known, used = list(classes), re.findall(r"\b[A-Z][A-Z-]+\b", entry.text) if is_phrase else []
            for word in (each for each in used if each not in known):
                close = nearest(word, known)
                cure = f"Did you mean {close}?" if close else f"See /tables show {WORD_CLASSES}."
                yield Problem(entry.line, f"{word} is no class of words or kind of subject. {cure}", entry.file)

    def suggestion(self, name: str) -> str | None:
        if name not in self._nearest and len(self._nearest) < _MOST_SUGGESTIONS:
            known = [*CAST, *self._library.names(), *(table.name for table in self._newcomers.values())]
            self._nearest[name] = nearest(name, (other for other in known if key_of(other) != key_of(name)))
        return self._nearest.get(name)

    def _messages(self, table: Table, entry: Entry) -> Iterator[str]:
        for reference in dict.fromkeys(references(" ".join([entry.text, *dict(entry.extras).values()]))):
            if not (self._filter.table(reference) or fold(reference) in (*CAST, *LATER_CAST) or dice_in(reference)):
                close = self.suggestion(reference)
                yield names_nothing(reference, None if close == table.name else close)
        if not self._filter.usable(entry, DEEPEST):
            yield passed_over(entry, self._filter.obstacle(table, entry).message)
            return
        rolls, length = self._least_cost(entry, DEEPEST)
        if rolls > MOST_REFERENCES or length > LONGEST_RESULT:
            yield passed_over(entry, RUNAWAY)

    def _least_cost(self, entry: Entry, room: int) -> tuple[int, int]:
        """The fewest rolls that can fill in a usable entry, and how long it then is."""
        rolls, length = 0, len(entry.text)
        for reference in references(entry.text):
            rolls, length = rolls + 1, length - len(reference) - 2
            if table := self._filter.table(reference):
                if (table.name, room) not in self._least:
                    usable = [inner for inner in table.entries if self._filter.usable(inner, room - 1)]
                    plain = [inner for inner in usable if "<" not in inner.text]
                    self._least[table.name, room] = min(self._least_cost(inner, room - 1) for inner in plain or usable)
                more_rolls, more_length = self._least[table.name, room]
                rolls, length = rolls + more_rolls, length + more_length
        return rolls, length
