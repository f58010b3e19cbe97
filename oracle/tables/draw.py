"""Drawing an entry: the plain roll of /table, and the rules' draw that avoids repeats."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from oracle.errors import Refusal
from oracle.files import clean_text
from oracle.names import fold, nearest
from oracle.rules.dice import Dice
from oracle.rules.effects import name_and_note
from oracle.tables.decks import Decks
from oracle.tables.filling import DEEPEST, Cast, EntryFilter, Filling, WeightedEntries, passed_over
from oracle.tables.index import LONG_TABLE
from oracle.tables.library import Library
from oracle.tables.model import Bundle, Entry, Problem, Table
from oracle.tables.references import CAST, PEOPLE_TABLES, names_nothing

if TYPE_CHECKING:
    from oracle.tables.throws import Throw

_MOST_TRIES = 20
_MOST_SAMPLES = 200
_MOST_REPORTED = 3


class Drawn(NamedTuple):
    text: str
    condition: str | None
    key: str  # identifies the entry, however it was filled in, so that repeats can be avoided
    total: int | None
    dice: str | None
    extras: Mapping[str, str]  # the narrator's keys, filled in
    person: str  # the stranger that it describes
    chosen: Callable[[str], str]  # who or what it took for "foe", "clock" and so on


def roll(
    library: Library,
    name: str,
    dice: Dice,
    *,
    cast: Cast,
    tags: Collection[str] | None = None,
    decks: Decks | None = None,
    throw: "Throw | None" = None,
) -> Drawn:
    """A plain roll. Without `tags`, every entry fits."""
    table, decks = library.find(name), decks or Decks({})
    entry_filter = EntryFilter(library.get, cast, tags)
    usable, blocked = _usable_and_blocked(table, entry_filter)
    library.warn(table.problems)
    if not usable:
        raise Refusal(_nothing_to_roll(table, entry_filter, blocked))
    _warn_of_faults(library, table, entry_filter, blocked)
    if throw:
        entry, notation, total = throw.on(table, dice, lambda each: entry_filter.usable(each, DEEPEST))
        if entry in blocked:
            raise Refusal(_nothing_to_roll(table, entry_filter, [entry]))
    elif table.deck:
        entry, notation, total = _dealt(table, usable, decks, dice), None, None
    else:
        entry, way = WeightedEntries(usable).pick(dice)
        notation, total = table.dice, _total(table, entry, way)
    try:
        return _filled(library, table, entry, Filling(entry_filter, dice, decks))._replace(total=total, dice=notation)
    except Refusal as runaway:
        raise Refusal(f"Cannot roll {table.name} ({entry.file}:{entry.line}): {runaway}") from None


def draw(
    library: Library,
    table: Table,
    dice: Dice,
    *,
    cast: Cast,
    tags: Collection[str],
    seen: Sequence[str],
    avoid: Collection[str] = (),
    reword: Callable[[Entry], Entry] = lambda entry: entry,
    decks: Decks | None = None,
) -> Drawn | None:
    """An entry that has not come up lately. Nothing wrong with a table stops play: there is just no detail."""
    entry_filter, decks = EntryFilter(library.get, cast, tags), decks or Decks({})
    if table.bundles:
        sampled = None if table.deck else _sampled(table, entry_filter, dice, seen, avoid)
        table = table._replace(entries=(sampled,), bundles=()) if sampled else table.whole()
    usable, blocked = _usable_and_blocked(table, entry_filter)
    library.warn(table.problems)
    _warn_of_faults(library, table, entry_filter, blocked)
    left = [entry for entry in usable if not avoid or fold(entry.text) not in avoid]
    for _ in range(_MOST_TRIES):
        if not left:
            break
        entry = _dealt(table, left, decks, dice) if table.deck else _unseen(left, usable, seen, dice)
        try:
            # What the references give may be one of the texts to avoid, and something else next time.
            for _ in range(_MOST_TRIES):
                drawn = _filled(library, table, reword(entry), Filling(entry_filter, dice, decks))
                if fold(drawn.text) not in avoid:
                    return drawn._replace(key=entry.key) if drawn.text else None
        except Refusal as runaway:
            library.warn([Problem(entry.line, passed_over(entry, str(runaway)), entry.file)])
        left = [each for each in left if each.text != entry.text]
    return None


def _dealt(table: Table, usable: Sequence[Entry], decks: Decks, dice: Dice) -> Entry:
    card, _ = WeightedEntries(decks.to_draw_from(table, usable)).pick(dice)
    decks.take(table, card)
    return card


def _unseen(left: Sequence[Entry], usable: Sequence[Entry], seen: Sequence[str], dice: Dice) -> Entry:
    """Repeats are avoided only among entries of one weight, so that each comes up as often as its weight says."""
    if len({entry.weight for entry in left}) > 1:
        weight = WeightedEntries(left).pick(dice)[0].weight
        left, usable = ([entry for entry in each if entry.weight == weight] for each in (left, usable))
    keys = {entry.text: entry.key for entry in usable}
    recent = _recently_seen(set(keys.values()), seen)
    while not (fresh := [entry for entry in left if keys[entry.text] not in recent]):
        del recent[next(iter(recent))]
    return WeightedEntries(fresh).pick(dice)[0]


def _sampled(
    table: Table, entry_filter: EntryFilter, dice: Dice, seen: Sequence[str], avoid: Collection[str]
) -> Entry | None:
    """An entry of a very long table, found by trying a few. None if few of them fit."""
    loose = Bundle(sum(entry.weight for entry in table.entries), lambda: table.entries)
    bundles, recent, first = WeightedEntries([loose, *table.bundles]), seen[-LONG_TABLE // 2 :], None
    for _ in range(_MOST_SAMPLES):
        if entries := bundles.pick(dice)[0].entries():
            entry, _ = WeightedEntries(entries).pick(dice)
            if entry_filter.usable(entry, DEEPEST) and fold(entry.text) not in avoid:
                first = first or entry
                if entry.weight == first.weight and entry.key not in recent:
                    return entry
    return first


def _recently_seen(keys: Collection[str], seen: Sequence[str]) -> dict[str, None]:
    """The half of the entries, rounded up, that were seen last, oldest first. Never all of them."""
    count = min((len(keys) + 1) // 2, len(keys) - 1)
    return dict.fromkeys([key for key in seen if key in keys][-count:] if count > 0 else [])


def _total(table: Table, entry: Entry, way: int) -> int | None:
    if not table.dice:
        return None
    from oracle.tables.totals import totals_of

    return totals_of(table.dice, min(row.spans[0][0] for row in table.entries)).nth(entry.spans, way)


def _usable_and_blocked(table: Table, entry_filter: EntryFilter) -> tuple[list[Entry], list[Entry]]:
    """The entries that fit: those that can be filled in, and those that cannot."""
    usable: list[Entry] = []
    blocked: list[Entry] = []
    for entry in filter(entry_filter.fits, table.entries):
        (usable if entry_filter.usable(entry, DEEPEST) else blocked).append(entry)
    return usable, blocked


def _filled(library: Library, table: Table, entry: Entry, filling: Filling) -> Drawn:
    text = clean_text(filling.fill(entry)).strip()
    extras = {key: clean_text(value) for key, value in filling.extras().items()}
    for inner in filling.tables.values():
        library.warn(inner.problems)
    for reference, holder in islice(filling.unknown.items(), _MOST_REPORTED):
        message = names_nothing(reference, nearest(reference, [*CAST, *library.names()]))
        library.warn([Problem(holder.line, message, holder.file)])
    person = text if table.key in PEOPLE_TABLES else _described(clean_text(filling.person), text)
    return Drawn(text, filling.condition, entry.key, None, None, extras, person, filling.chosen)


def _described(person: str, text: str) -> str:
    """Someone drawn as a bare name is described by what the entry goes on to say, or else by all of it."""
    if name_and_note(person) != (person, "") or person in ("", text):
        return person
    return f"{person}, {text.partition(f'{person}, ')[2] or text}"


def _warn_of_faults(library: Library, table: Table, entry_filter: EntryFilter, blocked: Sequence[Entry]) -> None:
    causes = ((entry, entry_filter.obstacle(table, entry)) for entry in blocked)
    faults = (Problem(at.line, passed_over(at, cause.message), at.file) for at, cause in causes if cause.fault)
    library.warn(islice(faults, _MOST_REPORTED))


def _nothing_to_roll(table: Table, entry_filter: EntryFilter, blocked: Sequence[Entry]) -> str:
    if not table.entries:
        return f"{table.name} has no entries. Add one with /tables add {table.name}: …"
    if not blocked:
        return f'No entry of {table.name} fits here. /tables show {table.name} gives the "when" of each.'
    entry = blocked[0]
    return f"Cannot roll {table.name} ({entry.file}:{entry.line}): {entry_filter.obstacle(table, entry).message}"
