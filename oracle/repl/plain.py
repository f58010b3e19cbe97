"""Simple line input: no colour, no menus and no redrawing, which suits a screen reader."""

import io
import sys
from contextlib import suppress
from shutil import get_terminal_size

from oracle.commands.reply import Styled
from oracle.repl.wrapping import wrapped


class Plain:
    def __init__(self) -> None:
        self._start = ""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        # Without readline, a terminal silently cuts a line at a few thousand bytes. Windows edits lines by itself.
        if sys.platform != "win32":
            with suppress(ImportError):
                import readline

                readline.set_startup_hook(lambda: readline.insert_text(self._start))

    def ask(self, start: str) -> str:
        self._start = start if start.isprintable() else ""
        while True:
            try:
                return input("> ")
            except KeyboardInterrupt:
                self._start = ""
                print()
            except EOFError:
                print()
                raise

    def show(self, text: Styled) -> None:
        if text:
            print("".join(words for _, words in wrapped(text, get_terminal_size().columns)), flush=True)
