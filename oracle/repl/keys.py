"""The keys that differ from prompt_toolkit's own."""

import re
from bisect import bisect_right
from collections.abc import Callable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from oracle.files import clean_text
from oracle.repl.soft_wrap import padding

DRAW_AGAIN = "/instead detail"


def key_bindings(margin: int, can_draw_again: Callable[[], bool]) -> KeyBindings:
    keys, writing = KeyBindings(), has_focus("DEFAULT_BUFFER")

    @keys.add("c-c", filter=writing)
    def clear(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        buffer.reset(append_to_history=True)
        buffer.on_text_changed.fire()

    @keys.add("tab", filter=writing)
    def complete(event: KeyPressEvent) -> None:
        if not event.current_buffer.text and can_draw_again():
            event.app.exit(result=DRAW_AGAIN)
            return
        # Completing is done at once, since the usual Tab is dropped when it comes hard on the heels of a letter.
        buffer, menu = event.current_buffer, event.current_buffer.complete_state
        if menu and len(menu.completions) > 1:
            buffer.complete_next()
            return
        found = list(buffer.completer.get_completions(buffer.document, CompleteEvent(completion_requested=True)))
        if len(found) == 1:
            buffer.apply_completion(found[0])
        else:
            buffer.start_completion(select_first=True)

    @keys.add("c-o", filter=writing)
    @keys.add("escape", "enter", filter=writing)
    def paragraph(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n\n")

    @keys.add("up", filter=writing & ~has_completions)
    @keys.add("down", filter=writing & ~has_completions)
    def move(event: KeyPressEvent) -> None:
        """Move by rows on the screen, and into the history only from the first or the last."""
        buffer, up = event.current_buffer, event.key_sequence[0].key == "up"
        columns = event.app.output.get_size().columns - margin
        at = row_away(buffer.text, buffer.cursor_position, columns, -1 if up else 1)
        if at is not None:
            buffer.cursor_position = at
            return
        # What an earlier line pushes aside can be had back the same way.
        if buffer.text.strip() and buffer.text not in buffer.history.get_strings():
            buffer.append_to_history()
        (buffer.history_backward if up else buffer.history_forward)()
        buffer.cursor_position = len(buffer.text)

    return keys


def join_halves(buffer: Buffer) -> None:
    """Windows types an emoji as two keys. As one character, it is measured, stepped over and deleted whole."""
    typed = buffer.document.text_before_cursor
    joined = re.sub("[\ud800-\udbff][\udc00-\udfff]", lambda halves: clean_text(halves[0]), typed)
    if joined != typed:
        buffer.document = Document(joined + buffer.document.text_after_cursor, len(joined))


def row_away(text: str, at: int, columns: int, rows: int) -> int | None:
    """The position so many rows down from `at`, if there is such a row."""
    starts, done = [], 0
    for line in text.split("\n"):
        starts += [done + each for each in (0, *padding(line, max(columns, 2)))]
        done += len(line) + 1
    row = bisect_right(starts, at) - 1
    if not 0 <= row + rows < len(starts):
        return None
    return min(starts[row + rows] + at - starts[row], [*starts, done][row + rows + 1] - 1)
