"""Simple line input: no colour, no menus and no redrawing, which suits a screen reader."""

import io
import sys
from contextlib import suppress
from importlib import import_module
from shutil import get_terminal_size

from oracle.framework.reply import Styled
from oracle.repl.console import read_passage
from oracle.repl.wrapping import wrapped


class Plain:
    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        # Without readline, a terminal silently cuts a line at a few thousand bytes. Windows edits lines by itself.
        if sys.platform != "win32":
            with suppress(ImportError):
                import_module("readline")

    def ask(self, start: str) -> str:
        """A refused line is not typed out again, which a screen reader might miss: the Up key has it."""
        while True:
            try:
                return read_passage("> ") if sys.platform == "win32" else input("> ")
            except KeyboardInterrupt:
                print()
            except EOFError:
                print()
                raise

    def show(self, text: Styled) -> None:
        if text:
            print("".join(words for _, words in wrapped(text, get_terminal_size().columns)), flush=True)
