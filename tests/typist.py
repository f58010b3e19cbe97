"""The full prompt, driven through prompt_toolkit's own input pipe, which every system has."""

import os
import threading
import time
from contextlib import ExitStack
from contextvars import copy_context
from queue import SimpleQueue
from types import SimpleNamespace

import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from oracle.game import RunningGame
from oracle.home import Home
from oracle.repl.loop import play_at
from oracle.repl.prompt import Prompt

PATIENCE = 30  # seconds


class Typist:
    def __init__(self, home, campaign="test", columns=100):
        self._screen, self._output, self._stack = pyte.Screen(columns, 50), SimpleQueue(), ExitStack()
        self._stream = pyte.Stream(self._screen)
        self._pipe = self._stack.enter_context(create_pipe_input())
        if os.name != "nt":
            self._pipe.stdin_reader._stdin_decoder.errors = "surrogatepass"
        terminal = SimpleNamespace(write=self._output.put, flush=lambda: None, encoding="utf-8")
        output = Vt100_Output(terminal, lambda: Size(50, columns), term="xterm", enable_cpr=False)
        self._stack.enter_context(create_app_session(self._pipe, output))
        running = RunningGame(Home(home), campaign, 1)
        self._stack.callback(running.close)
        self._prompt = Prompt(running)
        arguments = [play_at, self._prompt, running, False, True]
        self._playing = threading.Thread(target=copy_context().run, args=arguments, daemon=True)
        self._playing.start()
        self.until(lambda: "›" in self.text)

    @property
    def text(self):
        while not self._output.empty():
            self._stream.feed(self._output.get().replace("\n", "\r\n"))
        return "\n".join(row.rstrip() for row in self._screen.display)

    @property
    def typed(self):
        return self._prompt._session.default_buffer.text

    def type(self, keys, typed=None):
        """Send keys all at once, and wait until the line being written is `typed`."""
        if os.name == "nt":
            self._pipe.send_text(keys)
        else:
            self._pipe.send_bytes(keys.encode("utf-8", "surrogatepass"))
        self.until(lambda: typed in (None, self.typed))

    def enter(self, line, *expected):
        self.type(f"{line}\r")
        self.sees(*expected)

    def sees(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"{self.typed!a}\n{self.text}"
            time.sleep(0.02)

    def has_quit(self):
        self._playing.join(PATIENCE)
        return not self._playing.is_alive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._stack:
            if self._playing.is_alive():
                self.type("\x07\x03\x04")
            assert self.has_quit()
