"""The real program in a real pseudo-terminal, with its screen as a player would see it."""

import os
import time

import pexpect
import pyte
from playing import ORACLE

PATIENCE = 30  # seconds


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, env=None, **options):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        env = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **(env or {})}
        for size in ("COLUMNS", "LINES"):
            env.pop(size, None)
        self.process = pexpect.spawn(
            ORACLE[0], [*ORACLE[1:], *arguments], env=env, dimensions=(rows, columns), **options
        )
        self.process.delaybeforesend = None
        # A terminal answers when asked where its cursor is.
        self.screen.write_process_input = self.process.send

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def type(self, keys):
        self.process.send(keys.encode())

    def enter(self, line, *expected):
        self.type(f"{line}\r")
        self.sees(*expected)

    def sees(self, *texts):
        self.until(lambda: all(text in self.text for text in texts))

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while self.read(0) or not done():
            assert time.monotonic() < deadline, self.text
            self.read(0.02)

    def read(self, wait):
        try:
            data = self.process.read_nonblocking(1 << 16, wait)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def cell(self, text):
        """The first cell of the last place where `text` is shown."""
        row = max(at for at, line in enumerate(self.screen.display) if text in line)
        return self.screen.buffer[row][self.screen.display[row].index(text)]

    def status(self):
        self.until(lambda: not self.process.isalive())
        return self.process.exitstatus

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)
