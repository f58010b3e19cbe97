"""Ways to play in a test."""

import json
import os
import subprocess
import sys

from oracle import Game


def play(game, *lines):
    """Play lines that must be accepted, and give the last reply."""
    for line in lines:
        reply = game.play(line)
        assert reply.ok, f"{line}: {reply.text}"
    return reply


def refused(game, line):
    """Play a line that must be refused and change nothing, and give the reason."""
    before = files(game), state(game)
    reply = game.play(line)
    assert not reply.ok, f"{line}: {reply.text}"
    assert (files(game), state(game)) == before
    return reply.text


def sheet(game, name=""):
    return play(game, f"/sheet {name}")


def conditions(game, name=""):
    return [(each["name"], each["severity"]) for each in sheet(game, name).conditions]


def state(game):
    return game._running.campaign.replay.state


def files(game):
    return {path.name: path.read_bytes() for path in game.folder.iterdir() if path.is_file() and path.name != ".lock"}


def page(game, number=1):
    return game.folder / f"session-{number:03}.md"


def record(game):
    return game.folder / "record.jsonl"


def journal(game):
    return "".join(path.read_text(encoding="utf-8") for path in sorted(game.folder.glob("session-*.md")))


def reword(game, old, new):
    """Change the page as an editor does, by saving a new file over it."""
    text, saved = page(game).read_text(encoding="utf-8"), page(game).with_suffix(".tmp")
    assert old in text
    saved.write_text(text.replace(old, new, 1) if old else text + new, encoding="utf-8")
    saved.replace(page(game))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def restarted(game, seed=2):
    game.close()
    return Game(game.name, home=game.folder.parent.parent, seed=seed)


ORACLE = [sys.executable, "-m", "oracle"]
IDLE_EDITOR = f'"{sys.executable}" -c pass'


def oracle(*arguments, stdin="", env=None, **options):
    """Run the real program. The `home` fixture has set FU_ORACLE_HOME."""
    typed = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*ORACLE, *map(str, arguments)],
        input=typed,
        capture_output=True,
        env={**os.environ, **(env or {})},
        timeout=120,
        **options,
    )
    done.stdout, done.stderr = (
        each.decode(errors="replace").replace(os.linesep, "\n") for each in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    assert "went wrong inside" not in done.stdout + done.stderr
    return done


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
