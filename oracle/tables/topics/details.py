"""The entries that a topic offers for one answer, as the player's own general tables allow."""

from oracle.rules.chart import OUTCOMES, mirror
from oracle.tables.library import Library, Part
from oracle.tables.model import OPEN_ANSWER, TOPIC, Entry, Table
from oracle.tables.topics.lexicon import Lexicon, lexicon_of
from oracle.tables.topics.matching import Match
from oracle.tables.topics.pronouns import BRACES
from oracle.tables.topics.subjects import ANYONE

PROMPT_TABLES = ("prompt-verb", "prompt-noun")


def entries_for(library: Library, match: Match, answer: str) -> Table:
    """The topic's entries, with any that the player has added to the general table if the topic is not theirs."""
    wanted = next((mirror(each) for each in OUTCOMES if each == answer and match.opposite), answer)
    parts, topic = shown_parts(library, match.topic, answer), library.get(TOPIC + match.topic)
    assert topic
    files = {part.label for part in parts}
    entries = [entry for entry in topic.entries if entry.part == wanted and entry.file in files]
    if answer != OPEN_ANSWER and not parts[0].source.layer.writable:
        entries = _agreeing(entries, match, answer, lexicon_of(library))
    topic = topic._replace(name=f"{match.topic}, {wanted}", entries=tuple(entries))
    if entries and answer != OPEN_ANSWER and not parts[0].source.layer.writable:
        return _with_added(topic, library, answer)
    return topic


def _agreeing(entries: list[Entry], match: Match, answer: str, lexicon: Lexicon) -> list[Entry]:
    """Leave out those that say "it" of several things, or speak of an "anyone" who is not there, if others remain."""
    several = any(each.pronoun == "they" and not each.name for each in (match.subject, match.thing))
    nobody = match.subject is ANYONE and answer.startswith("no") and not match.suits_anyone
    singular = lexicon.words("singular pronouns")

    def jars(entry: Entry) -> bool:
        says_it = not singular.isdisjoint(BRACES.sub("", entry.text).replace(",", "").split())
        return (several and says_it) or (nobody and "{" in entry.text)

    kept = [entry for entry in entries if not jars(entry)]
    return kept if len(kept) >= 2 or (nobody and (kept or answer == "no-and")) else entries


def shown_parts(library: Library, topic: str, answer: str) -> list[Part]:
    """The files of a topic that count for this answer. Whoever replaces a general table wants none of ours for it."""
    indexes = library.indexes()
    bases = [
        part for name in (PROMPT_TABLES if answer == OPEN_ANSWER else [answer]) for part in library.parts(name)[0][:1]
    ]
    floor = max((indexes.index(part.source) for part in bases), default=0)
    parts, _ = library.parts(TOPIC + topic)
    return [part for part in parts if part.source.layer.writable or indexes.index(part.source) >= floor]


def _with_added(topic: Table, library: Library, answer: str) -> Table:
    files = {part.label for part in library.parts(answer)[0][1:] if part.source.layer.writable}
    if not (general := library.for_drawing(answer) if files else None):
        return topic
    added = (entry for entry in general.entries if entry.file in files)
    bundles = tuple(bundle for bundle in general.bundles if bundle.file in files)
    return topic._replace(entries=(*topic.entries, *added), bundles=bundles)
