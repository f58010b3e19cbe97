"""The rules' way to the tables. It remembers what it gave, so as not to give it again soon."""

from collections.abc import Callable, Collection

from oracle.journal.replay import Replay
from oracle.narration.phrases import Phrases
from oracle.rules.dice import Dice
from oracle.rules.events import Detail
from oracle.rules.turn import Cast
from oracle.tables.draw import draw
from oracle.tables.library import Library
from oracle.tables.model import OPEN_ANSWER, Entry, Table
from oracle.tables.topics.details import entries_for, shown_parts
from oracle.tables.topics.lexicon import lexicon_of, plain_words
from oracle.tables.topics.matching import Match, topics_of
from oracle.tables.topics.pronouns import with_pronouns


class TablesInPlay:
    def __init__(
        self, library: Library, phrase: Phrases, dice: Dice, replay: Replay, seen: dict[str, tuple[str, ...]]
    ) -> None:
        """`seen` is given the entries that this line draws."""
        self.library, self.phrase, self.dice, self.replay, self.seen = library, phrase, dice, replay, seen
        self._matches: dict[str, Match] = {}

    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        found = self.library.get(table)
        return self._drawn(table, found, cast, tags, avoid) if found else None

    def topics(self, question: str, answer: str, cast: Cast) -> list[str]:
        people = (each for each in self.replay.state.present if each.role != "foe")
        known = {
            word: "me" if who.name in cast["hero"] else "person"
            for who in sorted(people, key=lambda each: each.name in cast["hero"])
            for word in plain_words(who.name)
        }
        found = topics_of(question, lexicon_of(self.library), known, is_open=answer == OPEN_ANSWER)
        self._matches = {each.topic: each for each in found if shown_parts(self.library, each.topic, answer)}
        return list(self._matches)

    def draw_on(self, topic: str, question: str, answer: str, cast: Cast, tags: Collection[str]) -> Detail | None:
        """`topic` is one of those that `topics` gave last."""
        match, lexicon = self._matches[topic], lexicon_of(self.library)
        # Someone whom the question names must not turn up as a third party.
        asked = set(plain_words(question[-1000:]))
        cast = {
            **cast,
            **{key: [name for name in cast[key] if asked.isdisjoint(plain_words(name))] for key in ("npc", "ally")},
        }
        subject = match.subject.pronoun if match.subject.pronoun in ("me", "it") else "person"

        def reword(entry: Entry) -> Entry:
            return entry._replace(text=with_pronouns(entry, match, lexicon))

        table = entries_for(self.library, match, answer)
        return self._drawn(table.name, table, cast, {*tags, subject}, (), reword)

    def _drawn(
        self,
        name: str,
        table: Table,
        cast: Cast,
        tags: Collection[str],
        avoid: Collection[str],
        reword: Callable[[Entry], Entry] = lambda entry: entry,
    ) -> Detail | None:
        fresh = self.seen.get(name, ())
        seen = [*(key for key in self.replay.seen.get(name, ()) if key not in fresh), *fresh]
        drawn = draw(self.library, table, self.dice, cast=cast, tags=tags, seen=seen, avoid=avoid, reword=reword)
        if drawn is None:
            return None
        self.seen[name] = (*(key for key in fresh if key != drawn.key), drawn.key)
        return Detail(" ".join(drawn.text.split()), drawn.condition)
