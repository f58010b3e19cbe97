"""The rules' way to the tables. It remembers what it gave, so as not to give it again soon."""

from collections.abc import Callable, Collection
from functools import cached_property
from itertools import islice
from typing import get_args

from oracle.journal.replay import Replay
from oracle.names import exact, fold
from oracle.narration.phrases import Phrases
from oracle.narration.wording import is_many
from oracle.rules.dice import Dice
from oracle.rules.events import Detail, Narrated, SceneBegan, TurnKind
from oracle.rules.state import Character
from oracle.rules.turn import NARRATOR, Cast, Lately
from oracle.tables.decks import Decks
from oracle.tables.draw import Drawn, draw
from oracle.tables.foe_kinds import kind_of
from oracle.tables.library import Library
from oracle.tables.model import OPEN_ANSWER, Entry, Table
from oracle.tables.references import references
from oracle.tables.topics.details import entries_for, shown_parts
from oracle.tables.topics.lexicon import lexicon_of, plain_words
from oracle.tables.topics.matching import Match, topics_of
from oracle.tables.topics.pronouns import BRACES, plural_verb, with_pronouns

GOOD_CONDITIONS = "good-conditions"

_THE_STORYS_OWN = {"npc", "ally", "thread", "clock", "beaten"}
_HAVE_VERBS = ("tactic", "morale", "event", "altered")  # in braces, to agree with a foe
_FURTHEST_BACK = 200  # entries, however long the scenes


class TablesInPlay:
    def __init__(
        self, library: Library, phrase: Phrases, dice: Dice, replay: Replay, seen: dict[str, tuple[str, ...]]
    ) -> None:
        """`seen` is given the entries that this line draws."""
        self.library, self.phrase, self.dice, self.replay, self.seen = library, phrase, dice, replay, seen
        self.matches: dict[str, Match] = {}  # of the question last read

    @cached_property
    def decks(self) -> Decks:
        return Decks(self.replay.state.decks)

    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        found = self.library.for_drawing(table)
        return self._drawn(table, found, cast, tags, avoid) if found else None

    def draw_event(self, cast: Cast, tags: Collection[str], personal: bool) -> Detail | None:
        if (table := self.library.get("event")) is None:
            return None
        # A deck is shuffled when it has nothing to give, so all of it must be on offer.
        entries = [each for each in table.entries if table.deck or personal == self._is_personal(each.text)]
        return self._drawn("event", table._replace(entries=tuple(entries)), cast, tags, ())

    def _is_personal(self, text: str) -> bool:
        return any(fold(each) in _THE_STORYS_OWN for each in references(text))

    def lately(self, scenes: int) -> Lately:
        said, turns = [], list[str]()
        for entry in islice(self.replay.standing_entries(), _FURTHEST_BACK):
            told = [
                each.text for each in entry.events if isinstance(each, Narrated) and each.kind in get_args(TurnKind)
            ]
            # What the narrator says must not count, or whoever it named would be named for ever.
            said.append(entry.edit.new.text if entry.edit and entry.edit.new and not told else entry.line)
            turns += told
            if not (scenes := scenes - any(isinstance(each, SceneBegan) for each in entry.events)):
                break
        return Lately("\n".join(each[:5000] for each in said), next(iter(turns), ""))

    def nature_of(self, foe: Character) -> set[str]:
        # Someone in the cast who is called Storm is no weather.
        is_named = foe.role != "foe" and not exact(foe.name, self.library.stat_lines("bestiary"))
        kind = kind_of(foe.name, self.library, self.phrase.words("many.stop-at"))
        return {"person" if is_named and kind == "thing" else kind, *(["band"] if is_many(foe, self.phrase) else [])}

    def topics(self, question: str, answer: str, cast: Cast) -> list[str]:
        people = (each for each in self.replay.state.present if each.role != "foe")
        known = {
            word: "me" if who.name in cast["hero"] else "person"
            for who in sorted(people, key=lambda each: each.name in cast["hero"])
            for word in plain_words(who.name)
        }
        found = topics_of(question, lexicon_of(self.library), known, is_open=answer == OPEN_ANSWER)
        self.matches = {each.topic: each for each in found if shown_parts(self.library, each.topic, answer)}
        return list(self.matches)

    def draw_on(self, topic: str, question: str, answer: str, cast: Cast, tags: Collection[str]) -> Detail | None:
        """`topic` is one of those that `topics` gave last."""
        match, lexicon = self.matches[topic], lexicon_of(self.library)
        # Someone whom the question names, or may mean by "she", must not turn up as a third party.
        asked = set(plain_words(question[-1000:]))
        unnamed = match.subject.pronoun in ("he", "she") and match.subject.pronoun in asked
        others = {key: [name for name in cast[key] if asked.isdisjoint(plain_words(name))] for key in ("npc", "ally")}
        cast = {**cast, **{key: [] if unnamed else names for key, names in others.items()}}
        subject = match.subject.pronoun if match.subject.pronoun in ("me", "it") else "person"

        def reword(entry: Entry) -> Entry:
            extras = ((key, with_pronouns(entry._replace(text=text), match, lexicon)) for key, text in entry.extras)
            return entry._replace(text=with_pronouns(entry, match, lexicon), extras=tuple(extras))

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
        if (drawn := self._fresh(name, table, cast, tags, avoid, reword)) is None:
            return None
        if name in _HAVE_VERBS:
            drawn = self._with_verbs(drawn, "foe" if name in ("tactic", "morale") else "beaten")
        return self._as_detail(drawn, narrated=NARRATOR in tags)

    def drawn_whole(self, table: str, cast: Cast, tags: Collection[str]) -> Drawn | None:
        """As `draw`, with every key of the entry."""
        found = self.library.get(table)
        return self._fresh(table, found, cast, tags, (), lambda entry: entry) if found else None

    def _fresh(
        self,
        name: str,
        table: Table,
        cast: Cast,
        tags: Collection[str],
        avoid: Collection[str],
        reword: Callable[[Entry], Entry],
    ) -> Drawn | None:
        fresh = self.seen.get(name, ())
        seen = [*(key for key in self.replay.seen.get(name, ()) if key not in fresh), *fresh]
        drawn = draw(
            self.library,
            table,
            self.dice,
            cast={**cast, "gear": [self.phrase.term(each) for each in cast.get("gear", ())]},
            tags=tags,
            seen=seen,
            avoid=avoid,
            reword=reword,
            decks=self.decks,
        )
        if drawn is None:
            return None
        self.seen[name] = (*(key for key in fresh if key != drawn.key), drawn.key)
        return drawn

    def _with_verbs(self, drawn: Drawn, subject: str) -> Drawn:
        """ "<foe> {circles}" is "Wolf circles", or "Wolves circle"."""
        if "{" not in "".join([drawn.text, *drawn.extras.values()]):
            return drawn
        state, name = self.replay.state, drawn.chosen(subject)
        if not (name and name in drawn.text):
            return drawn
        many = any(each.name == name and is_many(each, self.phrase) for each in (*state.foes, *state.beaten))

        def agreeing(text: str) -> str:
            return BRACES.sub(lambda verb: plural_verb(verb[1], lexicon_of(self.library)) if many else verb[1], text)

        extras = {key: agreeing(text) for key, text in drawn.extras.items()}
        return drawn._replace(text=agreeing(drawn.text), extras=extras)

    def _as_detail(self, drawn: Drawn, narrated: bool) -> Detail:
        good = bool(drawn.condition and exact(drawn.condition, self.library.texts(GOOD_CONDITIONS)))
        detail = Detail(" ".join(drawn.text.split()), drawn.condition, good, person=drawn.person)
        detail = detail._replace(edge=int(drawn.extras.get("edge", 0)))
        if not narrated:
            return detail
        later, thread, ticks, meet = (drawn.extras.get(key, "") for key in ("later", "thread", "clock", "meet"))
        clock = drawn.chosen("clock") if ticks else ""
        return detail._replace(later=later, thread=thread, clock=clock, ticks=int(ticks or 0), meet=bool(meet))
