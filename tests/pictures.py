"""Draws the README's pictures from the real program: python tests/pictures.py. It needs Chromium."""

import html
import os
import shutil
import subprocess
import tempfile
from itertools import groupby
from pathlib import Path

from manual import EXAMPLE, ROOT, SEED
from terminal import Terminal

from oracle import Game

COLOURS = {"cyan": "#6fd0d6", "green": "#8fd17f", "red": "#f08a80", "magenta": "#d9a0e8", "brightblue": "#8ab4f8"}
# The screen keeps no "dim", so it is drawn from the code for "blink", which nothing else uses.
DIM, BLINK = b";2", b";5"


def prompt():
    """The example campaign's opening, and then a duel."""
    lines = ["/scene The sands [3]", "/fight Captain Hagi (3), +fearless", "/attack: I cut at the hat [5 6]"]
    with Terminal("play", EXAMPLE.name, "--seed", str(SEED), columns=84, rows=44) as terminal:
        feed = terminal.stream.feed
        terminal.stream.feed = lambda data: feed(
            data.replace(b"[0" + DIM, b"[0" + BLINK).replace(DIM + b"m", BLINK + b"m")
        )
        terminal.sees("Ctrl-D quits")
        terminal.enter("/start fantasy", "To begin")
        terminal.enter(" [6]", "Yes, and")
        for line, answer in zip(lines, ("Not as expected", "A fight begins", "Next:"), strict=True):
            terminal.enter(line, answer)
        terminal.type("/attack: I kick out the prop")
        terminal.sees("the prop", "/attack · Yes")
        rows = [[terminal.screen.buffer[y][x] for x in range(84)] for y in range(44)]
    body = "\n".join(
        "".join(
            f'<span style="{look}">{html.escape("".join(cell.data for cell in run))}</span>'
            for look, run in groupby(row, style)
        )
        for row in rows
    )
    font = "font:15px/20px DejaVu Sans Mono,monospace"
    return f'<meta charset="utf-8"><body style="margin:20px;background:#1b1d23"><pre style="{font}">{body}</pre>'


def style(cell):
    looks = ["font-weight:bold"] * cell.bold + ["font-style:italic"] * cell.italics + ["opacity:.6"] * cell.blink
    return ";".join([f"color:{COLOURS.get(cell.fg, '#e4e2dd')}", *looks])


def photograph(page, name, size):
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars", "--disable-background-networking"]
    flags += [
        f"--user-data-dir={page.parent / 'browser'}",
        f"--window-size={size}",
        f"--screenshot={ROOT / 'docs/pictures' / name}",
    ]
    subprocess.run(["chromium", *flags, page.as_uri()], check=True, capture_output=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        os.environ |= {"FU_ORACLE_HOME": folder, "XDG_CACHE_HOME": folder}
        (home / "prompt.html").write_text(prompt(), encoding="utf-8")
        photograph(home / "prompt.html", "prompt.png", "800,920")
        shutil.copytree(EXAMPLE, home / "example/journals" / EXAMPLE.name)
        book = Game(EXAMPLE.name, home=home / "example").play("/export").path
        photograph(Path(book), "book.png", "800,1700")
