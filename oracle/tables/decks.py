"""Tables that are drawn without replacement."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from oracle.rules.events import DeckChanged
from oracle.rules.turn import Turn
from oracle.tables.model import Entry, Table, key_of


class Decks:
    """The cards that are out, as one line draws them. A card is known by its text, so a deck can be edited in play."""

    def __init__(self, out: Mapping[str, tuple[str, ...]]) -> None:
        self._out = dict(out)
        self._shuffled: set[str] = set()

    def left(self, table: Table) -> int:
        return sum(int(card.weight) for card in self._in_deck(table, table.entries))

    def to_draw_from(self, table: Table, usable: Sequence[Entry]) -> Sequence[Entry]:
        """Those of the entries that are in the deck, which is shuffled if none is."""
        if not self._in_deck(table, usable):
            self.shuffle(table)
        return self._in_deck(table, usable)

    def take(self, table: Table, card: Entry) -> None:
        name = self._name(table)
        self._out[name] = (*self._out.get(name, ()), card.key)

    def shuffle(self, table: Table) -> None:
        self._out[self._name(table)] = ()
        self._shuffled.add(self._name(table))

    def record_shuffles(self, turn: Turn) -> None:
        """Tell of a shuffle before the card that followed it."""
        if self._shuffled:
            self.record(turn)

    def record(self, turn: Turn) -> None:
        """Give the turn the events that bring its decks up to date."""
        for name in dict.fromkeys([*self._out, *turn.state.decks]):
            out, were_out = self._out.get(name, ()), turn.state.decks.get(name, ())
            if out != were_out or name in self._shuffled:
                more = name not in self._shuffled and out[: len(were_out)] == were_out
                turn.happens(DeckChanged(name, out[len(were_out) :] if more else out, name in self._shuffled, more))
        self._shuffled.clear()

    def _name(self, table: Table) -> str:
        return next((name for name in self._out if key_of(name) == table.key), table.name)

    def _in_deck(self, table: Table, entries: Sequence[Entry]) -> list[Entry]:
        """Each with its number of copies as its weight. A row of a table of ranges is one card."""
        out, cards = Counter(self._out.get(self._name(table), ())), []
        for entry in entries:
            copies = 1 if table.dice else ceil(entry.weight)
            gone = min(copies, out[entry.key])
            out[entry.key] -= gone
            cards += [entry._replace(weight=copies - gone)] if copies > gone else []
        return cards
