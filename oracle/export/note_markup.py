"""Footnotes in HTML and EPUB: a number in the text, and the note below."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from oracle.export.parsing import Nodes
from oracle.narration.phrases import Phrases


class NumberedNote(NamedTuple):
    number: int  # in its chapter
    blocks: Nodes


class NoteMarkup:
    def __init__(self, popups: bool) -> None:
        self._popups = popups
        self._heading = self._back = ""
        self._chapter: dict[str, NumberedNote] = {}
        self._waiting: dict[str, int] = {}  # the ids of the notes that are yet to be written, by label
        self._ids = 0

    def begin_chapter(self, phrase: Phrases) -> None:
        self._heading, self._back = escape(phrase("book.notes")), escape(phrase("book.back"))
        self._chapter = {}

    def reference(self, label: str, blocks: Nodes) -> str:
        """A note that has been written is written again, since an EPUB may have begun another file since."""
        note = self._chapter.setdefault(label, NumberedNote(len(self._chapter) + 1, blocks))
        anchor = ""
        if label not in self._waiting:
            self._waiting[label] = self._ids = self._ids + 1
            anchor = f' id="noteref-{self._ids}"'
        link = f'<a{anchor} href="#note-{self._waiting[label]}" role="doc-noteref"{self._type("noteref")}>'
        return f'<sup class="noteref">{link}{note.number}</a></sup>'

    def below(self, text: str, markup: Callable[[Nodes], str]) -> str:
        """The text, and then the notes that have been referred to since the last call."""
        if not self._waiting:
            return text
        notes = "".join(self._note(self._chapter[label], id, markup) for label, id in self._waiting.items())
        self._waiting = {}
        # Notes 2 and 3, side by side, would read as 23.
        text = text.replace('</a></sup><sup class="noteref">', "</a>,")
        return f'{text}<div class="notes" role="group" aria-label="{self._heading}">\n{notes}</div>\n'

    def _note(self, note: NumberedNote, id: int, markup: Callable[[Nodes], str]) -> str:
        back = (
            f'<a class="note-number" href="#noteref-{id}" role="doc-backlink" title="{self._back}">{note.number}.</a> '
        )
        text = markup(note.blocks)
        text = f"<p>{back}{text[3:]}" if text.startswith("<p>") else f"<p>{back}</p>{text}"
        return f'<aside class="note" id="note-{id}" role="doc-footnote"{self._type("footnote")}>{text}</aside>\n'

    def _type(self, name: str) -> str:
        return f' epub:type="{name}"' if self._popups else ""
