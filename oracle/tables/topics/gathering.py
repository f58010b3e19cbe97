"""Making the lexicon from the tables of all layers. It is slow, so its result is cached."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from oracle.home import BUILT_IN
from oracle.names import unaccented
from oracle.tables.library import Library
from oracle.tables.model import FRAMES, GRAMMAR, OPEN_ANSWER, TOPIC, WORD_CLASSES, Table
from oracle.tables.topics.lexicon import NOUN_KINDS, SPECIAL_STEPS, WIDER_KINDS, Lexicon, Topic, plain_words, shelved

_MOST_OPTIONAL = 4  # steps in brackets in one phrase, each of which doubles it


def _items(table: Table | None, part: str) -> list[str]:
    """The words or phrases under one key of a table. An entry may hold several, with commas between."""
    texts = [entry.text for entry in table.entries if entry.part == part] if table else []
    return [" ".join(item.split()) for text in texts for item in re.split("[,，、]", text) if item.strip()]


def _lists_in(table: Table | None) -> dict[str, list[str]]:
    return {part: _items(table, part) for part in dict.fromkeys(entry.part for entry in table.entries)} if table else {}


def gathered(library: Library) -> dict[str, Any]:
    grammar = {name: list(map(unaccented, words)) for name, words in _lists_in(library.get(GRAMMAR)).items()}
    members = _lists_in(library.get(WORD_CLASSES))
    inside = {name: _classes_inside(name, members) for name in members}
    classes: dict[str, list[str]] = {}
    for name in members:
        for word in {word for each in inside[name] for word in members[each] if word not in members}:
            classes.setdefault(" ".join(plain_words(word)), []).append(name)
    stored: dict[str, Any] = {
        "grammar": grammar,
        "nouns": sorted({name for kind in NOUN_KINDS for name in inside.get(kind, ())}),
        "has_about": False,
        "shelves": [],
    }
    facts = {f"class {word}": " ".join(names) for word, names in classes.items()}
    forms, phrases = Lexicon(stored), dict[str, list[str]]()
    for number, name in enumerate(library.topic_names()):
        table = library.get(name)
        rows = [
            (frame, sign, steps)
            for frame in FRAMES
            for sign, part in (("+", frame), ("-", "opposite" if frame == "about" else f"opposite {frame}"))
            for phrase in _items(table, part)
            for steps in _spellings(phrase, members, forms if frame == "about" else None)
        ]
        for frame, sign, steps in rows:
            first = steps[1] if steps[0] == "a" and len(steps) > 1 and frame != "about" else steps[0]
            # A phrase that may begin anywhere is filed under its first word too.
            lead, first = ("...", steps[1]) if first == "..." and steps[1:2] not in ([], ["a"]) else ("", first)
            for each in first.split("/"):
                phrases.setdefault(f"{frame} {lead}{each}", []).append(" ".join([str(number), sign, *steps]))
        facts[f"topic {number}"] = json.dumps(_topic(library, name, len(rows))).replace("|", "\\u007c")
    facts |= {key: ",".join(rows) for key, rows in phrases.items()}
    return stored | {"has_about": any(key.startswith("about ") for key in phrases), "shelves": shelved(facts)}


def _topic(library: Library, name: str, size: int) -> Topic:
    table, (parts, _) = library.get(name), library.parts(name)
    assert table
    who = [kind for each in _items(table, "who") for kind in WIDER_KINDS.get(each, [each]) if kind != "any"]
    answers = {entry.part for entry in table.entries if entry.is_result}
    built_in = any(index.layer.title == BUILT_IN for index in library.indexes() if table.key in index.files_of)
    layer = library.indexes().index(parts[-1].source)
    is_open = OPEN_ANSWER in answers
    return Topic(table.name.removeprefix(TOPIC), who, is_open, answers != {OPEN_ANSWER}, not built_in, layer, size)


def _classes_inside(name: str, members: dict[str, list[str]]) -> set[str]:
    """A class and all that it includes. Classes that include each other are no fault."""
    found, pending = set[str](), [name]
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += [word for word in members[each] if word in members]
    return found


def _spellings(phrase: str, classes: Iterable[str], forms: Lexicon | None) -> Iterator[list[str]]:
    """A phrase as steps, with and without each step in brackets. With `forms`, each word stands for its stems too."""
    choices: list[list[list[str]]] = []
    for typed in phrase.split():
        optional = typed[0] + typed[-1] == "()" and sum(len(each) > 1 for each in choices) < _MOST_OPTIONAL
        options = [
            [each] if each in classes or each in SPECIAL_STEPS else plain_words(each)
            for each in typed.strip("()").split("/")
        ]
        # A step such as "two-handed" is several words, unless it is one of several options.
        steps = [[word] for word in options[0]] if len(options) == 1 else [[each[0] for each in options if each]]
        if forms:
            steps = [sorted({stem for word in step for stem in forms.stems(word, verb=True)}) for step in steps]
        spelt = ["a" if step == ["an"] else "/".join(step) for step in steps if step]
        choices.append([spelt, []] if optional else [spelt])
    for chosen in product(*choices):
        if found := [step for each in chosen for step in each]:
            yield found
