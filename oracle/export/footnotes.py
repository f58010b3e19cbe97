"""Which footnotes a page has, wherever on it they are defined, and a label for each that is unique in the book."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from oracle.journal.code_mask import block_reader, masked

REFERENCE = r"\[\^(?P<label>[^\s\[\]]{1,200})\]"

_INDENTED = re.compile(r"(?:(?: {4}|\t).*(?:\n|\Z)|[ \t]*\n)+")


class NoteDefinition(NamedTuple):
    label: str
    text: str
    start: int  # its lines
    end: int
    margin: str  # the signs of the quote or list that it stands in


class Footnotes:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # of every note that has been referred to, by its label in the book
        self._numbers = count(1)
        self.turn_to(0, "", [])

    def turn_to(self, number: int, page: str, chosen: Sequence[str], unread: Sequence[str] = ()) -> None:
        """`chosen` are the pieces of the page that are exported, and `unread` those that are, but not as Markdown."""
        self._page_number = number
        self._labels: dict[str, str] = {}
        self._due: dict[str, str] = {}  # the notes that the chosen pieces refer to
        self._homes: set[tuple[str, str]] = set()  # the definitions that are not to show where they stand
        self._sequels: dict[str, tuple[str, str]] = {}
        if "[^" not in page:
            return
        found, prose = self._read(chosen)
        notes = _first_of_each(found)
        # Only part of the page is exported, so a note or its reference may be in the rest.
        if page.count("[^") > sum(text.count("[^") for text in (*chosen, *unread)):
            everywhere = _definitions(page)
            notes = _first_of_each(everywhere) | notes
            elsewhere = _reached([_without(page, everywhere)], notes).keys() - _reached(unread, notes).keys()
            self._homes = {_identity(label, notes[label]) for label in elsewhere}
        self._due = _reached(prose, notes)
        self._homes |= {_identity(label, text) for label, text in self._due.items()}

    def named(self, label: str) -> str | None:
        """The book's label for a note of this page, if there is such a note."""
        key = label.casefold()
        if key in self._due and key not in self._labels:
            self._labels[key] = self.added(self._due[key], key)
        return self._labels.get(key)

    def added(self, text: str, wanted: str = "") -> str:
        label = wanted if re.fullmatch(r"[^\W_]+([-_][^\W_]+)*", wanted) else ""
        if label in self.texts:
            label = f"{label}-{self._page_number}"
        while not label or label in self.texts:
            label = f"n{next(self._numbers)}"
        self.texts[label] = text
        return label

    def without_definitions(self, text: str) -> str:
        """A definition that nothing refers to stays as prose, since a viewer would hide it."""
        if (sequel := _INDENTED.match(text)) and self._sequels.get(sequel[0].rstrip()) in self._homes:
            text = text[sequel.end() :]
        lines = text.split("\n")
        for each in reversed(_definitions(text)):
            start, end = each.start, each.end
            if _identity(each.label, each.text) not in self._homes:
                below = re.sub("[^>]", " ", each.margin)
                first, *rest = f"\\[^{each.label}]:{_gap(each.text)}{each.text}".split("\n")
                lines[start:end] = [each.margin + first, *((below + line).rstrip() for line in (*rest, ""))]
            elif each.margin:
                lines[start:end] = [each.margin.rstrip()]
            else:  # One blank line is left, with any that stood beside it.
                lines[start - (lines[start - 1 : start] == [""]) : end + (lines[end : end + 1] == [""])] = [""]
        return "\n".join(lines)

    def _read(self, pieces: Sequence[str]) -> tuple[list[NoteDefinition], list[str]]:
        """The definitions, and the text around them. A note typed at the prompt may go on below its entry."""
        found: list[NoteDefinition] = []
        prose, is_open = [], False
        for text in pieces:
            if is_open and (sequel := _INDENTED.match(text)):
                last, more = found[-1], re.sub(r"(?m)^( {4}|\t)", "", sequel[0].rstrip())
                found[-1] = last._replace(text=f"{last.text}\n\n{more}")
                self._sequels[sequel[0].rstrip()] = _identity(last.label, last.text)
                text = text[sequel.end() :]
            own = _definitions(text)
            is_open = bool(own) and own[-1].end > text.count("\n") and not own[-1].margin
            found += own
            prose += [_without(text, own)] if "[^" in text else []
        return found, prose


def _gap(text: str) -> str:
    """A fence or indented code must start its line."""
    return "\n\n" if re.match(r"```|~~~|\s", text) else " "


def _identity(label: str, text: str) -> tuple[str, str]:
    """Tells two definitions of one label apart, however much of each was read."""
    return label.casefold(), text.partition("\n\n")[0].strip()


def _definitions(text: str) -> list[NoteDefinition]:
    if "[^" not in text or "]:" not in text:
        return []
    found: list[NoteDefinition] = []
    lines = text.split("\n")
    for token in block_reader().parse(text):
        if token.type == "footnote_reference_open" and token.map and not (found and token.map[0] < found[-1].end):
            (start, end), label = token.map, token.meta["label"]
            margin, _, first = lines[start].partition(f"[^{label}]:")
            margin = margin if margin.strip() else ""
            depth, inset = margin.count(">"), len(margin.rpartition("> ")[2])
            indent = re.compile(rf"(?:[ \t]*> ?){{0,{depth}}} {{0,{inset}}}(?:\t| {{0,4}})")
            rest = [indent.sub("", line, 1) for line in lines[start + 1 : end]]
            words = "\n".join([first.lstrip(), *rest]).strip("\n").rstrip()
            found.append(NoteDefinition(label, words, start, max(end, start + 1), margin))
    return found


def _without(text: str, definitions: Sequence[NoteDefinition]) -> str:
    gone = {line for each in definitions for line in range(each.start, each.end)}
    return "\n".join("" if at in gone else line for at, line in enumerate(text.split("\n")))


def _first_of_each(definitions: Sequence[NoteDefinition]) -> dict[str, str]:
    return {each.label.casefold(): each.text for each in reversed(definitions)}


def _reached(texts: Iterable[str], notes: Mapping[str, str]) -> dict[str, str]:
    """The notes that these texts refer to, and those that they refer to in turn."""
    reached, waiting = {}, list(texts)
    while waiting:
        for label in _referred(waiting.pop()):
            if label in notes and label not in reached:
                reached[label] = notes[label]
                waiting.append(notes[label])
    return reached


def _referred(text: str) -> Iterator[str]:
    for found in re.finditer(rf"\\.|{REFERENCE}(?!\(https?:)", masked(text)) if "[^" in text else ():
        if found["label"]:
            yield found["label"].casefold()
