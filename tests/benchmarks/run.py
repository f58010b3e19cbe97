"""Speed, as ratios measured side by side: python tests/benchmarks/run.py [--jrnl PATH] [--old DIR] [--keep DIR] [NAME…]

Each pair is run in turn, and medians are compared, so that a busy machine slows both alike. It needs Linux or macOS.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from unittest import mock

import pexpect

from oracle import Game

ORACLE = str(Path(sys.executable).with_name("oracle"))
BARE_PROMPT = [sys.executable, "-c", "from prompt_toolkit import prompt; prompt('› ')"]
PROSE = "The planks had gone soft with rain, and the dogs were closer now."
EVENING = [
    *("/scene The rope bridge", PROSE, "Does it hold? likely", PROSE, "Do I get across? @Swashbuckler", PROSE),
    *("What is beyond?", "/fight Ninja (3)", "/attack: I drive him to the rail", "/defend", "/end", "/rest"),
    *(PROSE, "Is anyone home?", PROSE, PROSE),
]


class Bench:
    """Each home is the default one of a user of its own, so that finding it is measured too."""

    def __init__(self, folder, jrnl, old=None):
        self.folder, self.jrnl, self.old = folder, jrnl, old

    def env(self, user):
        unset = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NO_COLOR", "FU_ORACLE_HOME")
        env = {name: value for name, value in os.environ.items() if name not in unset and not name.startswith("XDG_")}
        return {**env, "HOME": str(self.folder / user), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}

    def user(self, entries, tables=0, packs=(), details=0, noir=True):
        """Someone whose campaign has this many entries, all really played and on one page, and the narrator on."""
        user = f"{entries}-entries-{tables}-tables-{len(packs)}-packs-{details}-details"
        home, played = self.folder / user / "Documents/fu-oracle", self.folder / user / "played"
        if not played.exists():
            with (
                mock.patch.dict(os.environ, self.env(user), clear=True),
                mock.patch("os.fsync"),
                Game("test", seed=1) as game,
            ):
                for line in itertools.islice(
                    itertools.chain(["/pc Mara: Swashbuckler (4)"], itertools.cycle(EVENING)), entries
                ):
                    assert game.play(line).ok, line
                for number in range(tables):
                    source = self.folder / f"table-{number}.txt"
                    source.write_text("".join(f"{row}. Result {row} of table {number}\n" for row in range(1, 101)))
                    assert game.play(f"/tables import {source}").ok
                for name in packs:
                    assert game.play(f"/pack on {name}").ok
            if details:
                (home / "tables").mkdir(exist_ok=True)
                rows = "".join(f"  - it costs you thing number {row}\n" for row in range(details))
                (home / "tables/details.yaml").write_text(f"yes-but:\n{rows}")
            shutil.copytree(home / "journals", played)
        shutil.rmtree(home / "journals")
        shutil.copytree(played, home / "journals")
        # Files that have only just been saved are read again, in case they change within the clock's tick.
        time.sleep(2.5)
        pack = "/pack on noir\n" if noir and not packs else ""
        self.time([ORACLE, "play", "test"], user, stdin=f"/rules narrator on\n{pack}/table twist\n/undo\n".encode())
        return user

    def time(self, command, user, stdin=b""):
        began = time.perf_counter()
        subprocess.run(command, env=self.env(user), input=stdin, capture_output=True, check=True)
        return time.perf_counter() - began

    def spawn(self, command, user):
        began = time.perf_counter()
        process = pexpect.spawn(command[0], command[1:], env=self.env(user), dimensions=(24, 80))
        process.delaybeforesend = process.delayafterread = None
        process.expect_exact("›".encode())
        return process, time.perf_counter() - began

    def first_prompt(self, user, command=(ORACLE,)):
        def once():
            process, seconds = self.spawn(list(command), user)
            process.close(force=True)
            return seconds

        return once

    def say(self, user):
        return lambda: self.time([ORACLE, "say", "test", "Is the gate locked? [4]"], user)

    def jrnl_add(self, entries):
        user = self.folder / f"jrnl-{entries}"
        user.mkdir(exist_ok=True)
        days = (datetime(2000, 1, 1) + timedelta(hours=each) for each in range(entries))
        (user / "journal.txt").write_text("".join(f"[{day:%Y-%m-%d %H:%M}] {PROSE}\n\n" for day in days))
        (user / "jrnl.yaml").write_text(JRNL_CONFIG.format(user / "journal.txt"))
        return lambda: self.time([self.jrnl, "--config-file", user / "jrnl.yaml", "Is the gate locked?"], user.name)

    def at_the_prompt(self, user):
        """Ways to time a question and an undo, in one running prompt."""
        process, _ = self.spawn([ORACLE], user)

        def enter(line, answer):
            process.send(line)
            process.expect_exact([pexpect.TIMEOUT], timeout=0.1)
            began = time.perf_counter()
            process.send("\r")
            process.expect_exact(answer)
            return time.perf_counter() - began

        return lambda: enter("Is the gate locked? [4]", "Yes, but"), lambda: enter("/undo", "Took back")

    def memory(self, user):
        """A small parent starts the program, since a child's peak begins at its parent's."""
        script = (
            "import os, pty, sys, time\n"
            "pid, terminal = pty.fork()\n"
            "if not pid: os.execv(sys.argv[1], sys.argv[1:])\n"
            "for line in ('', 'Is it? [4]', 'Prose.', '/undo', '/recap', '/quit'):\n"
            "    time.sleep(0.5); os.read(terminal, 1 << 16); os.write(terminal, line.encode() + b'\\r')\n"
            "print(os.wait4(pid, 0)[2].ru_maxrss / (1 << (20 if sys.platform == 'darwin' else 10)))"
        )
        return lambda: float(subprocess.check_output([sys.executable, "-c", script, ORACLE], env=self.env(user)))


JRNL_CONFIG = """colors: {{body: none, date: none, tags: none, title: none}}
default_hour: 9
default_minute: 0
editor: ''
encrypt: false
highlight: true
indent_character: '|'
journals: {{default: {}}}
linewrap: 79
tagsymbols: '#@'
template: false
timeformat: '%Y-%m-%d %H:%M'
"""


def compare(work, limit, ours, baseline, runs=31, unit="ms"):
    ours(), baseline()
    pairs = [(ours(), baseline()) for _ in range(runs)]
    show(work, limit, *map(statistics.median, zip(*pairs, strict=True)), unit)


def show(work, limit, ours, baseline, unit="ms"):
    scale, ratio = 1000 if unit == "ms" else 1, ours / baseline
    verdict = "" if ratio <= limit else "  FALLS SHORT"
    print(
        f"{work:<58}{ours * scale:9.1f} {baseline * scale:9.1f} {unit} {ratio:6.2f}x  (at most {limit}x){verdict}",
        flush=True,
    )


def start(bench):
    new, short, long = (bench.user(entries) for entries in (0, 100, 100_000))
    compare(
        "first prompt / a bare prompt_toolkit prompt",
        1.25,
        bench.first_prompt(short),
        bench.first_prompt(new, BARE_PROMPT),
    )
    compare("first prompt, 100,000 entries / a new campaign", 1.2, bench.first_prompt(long), bench.first_prompt(new))


def say(bench):
    if not bench.jrnl:
        print("say / jrnl: not measured. Install jrnl in a virtual environment of its own, and pass --jrnl.")
        return
    compare("say, 100 entries / jrnl", 0.55, bench.say(bench.user(100)), bench.jrnl_add(100))
    compare("say, 100,000 entries / jrnl", 0.1, bench.say(bench.user(100_000)), bench.jrnl_add(100_000), runs=7)


def line(bench):
    (ask_long, undo_long), (ask_short, undo_short) = (bench.at_the_prompt(bench.user(each)) for each in (100_000, 100))
    compare("a question at the prompt, 100,000 entries / 100", 1.2, ask_long, ask_short, runs=61)
    compare("/undo at the prompt, 100,000 entries / 100", 1.2, undo_long, undo_short, runs=61)


def narrator(bench):
    """The same evening in two campaigns, line by line in turn, so that the narrator's turns are in the total."""
    lines = [PROSE, *(f"Is the {thing} locked?" for thing in ("gate", "door", "chest", "cell", "hatch")), "/scene"]
    with tempfile.TemporaryDirectory() as home:
        games = [Game(name, home=home, seed=1) for name in ("on", "off")]
        totals = [0.0, 0.0]
        for game in games:
            game.play("/start")
            game.play(f"/rules narrator {game.name}")
        for count, typed in enumerate(lines * 150):
            for at, game in enumerate(games):
                began = time.perf_counter()
                assert game.play(typed).ok
                totals[at] += (time.perf_counter() - began) * (count >= 70)
    show("a line on average, narrator on / off", 1.2, *(total / (len(lines) * 140) for total in totals))


def memory(bench):
    compare(
        "peak memory, 100,000 entries / a new campaign",
        1.5,
        bench.memory(bench.user(100_000)),
        bench.memory(bench.user(0)),
        3,
        "MB",
    )


def tables(bench):
    """All four packs are installed, and the three in English are on."""
    many, none = bench.user(100, tables=300, packs=("space", "noir", "horror")), bench.user(100, noir=False)
    compare("first prompt, 300 tables and packs / none", 1.2, bench.first_prompt(many), bench.first_prompt(none))
    compare("say, 300 tables and packs / none", 1.2, bench.say(many), bench.say(none))
    asks = (bench.at_the_prompt(each)[0] for each in (many, none))
    compare("a question at the prompt, 300 tables and packs / none", 1.2, *asks, 61)


def rows(bench):
    long, short = bench.user(100, details=100_000), bench.user(100, details=100)
    compare("say, 100,000 details / 100", 1.5, bench.say(long), bench.say(short))
    asks = (bench.at_the_prompt(each)[0] for each in (long, short))
    compare("a question at the prompt, 100,000 details / 100", 1.5, *asks, 61)


def record(bench):
    from record import growth, opening, undoing

    for kind, many, few in growth():
        show(f"a line of the record, 3,000 {kind} / 300", 1.1, many, few, "B")
    show("/undo at depth 2,000 / 200", 1.1, *undoing())
    if not bench.old:
        print("opening with no cache / 1.0: not measured. Pass --old, with a checkout of 1.0.")
        return
    home = bench.folder / bench.user(100_000) / "Documents/fu-oracle"
    compare("opening 100,000 entries with no cache / 1.0", 0.5, opening(home), opening(home, bench.old), runs=3)


def export(_):
    from export import measure

    show("HTML export of 10,000 entries / markdown-it-py alone", 1.3, *measure())


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (start, say, line, narrator, memory, tables, rows, record, export)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(benchmarks))
    parser.add_argument("--jrnl", default=shutil.which("jrnl"), help="the jrnl command")
    parser.add_argument("--old", type=Path, help="a checkout of version 1.0")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the campaigns for another run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        for name in options.names or benchmarks:
            benchmarks[name](Bench(folder.resolve(), options.jrnl, options.old))
