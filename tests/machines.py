"""One campaign on several machines, each a git clone, with a clock that the test sets."""

import os
import re
import shutil
import subprocess
from datetime import UTC, datetime, timedelta, timezone
from types import SimpleNamespace

import pytest
from playing import play, state

from oracle import Game
from oracle.rules.state import State

STYLES = ["markers", "diff3", "ours first", "theirs first", "union"]
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


class WallClock:
    def __init__(self, monkeypatch):
        self.now, self.zone = datetime(2026, 3, 1, 12, tzinfo=UTC), UTC
        seconds = SimpleNamespace(time=lambda: self.now.timestamp())
        local = SimpleNamespace(astimezone=lambda: self.now.astimezone(self.zone))
        monkeypatch.setattr("oracle.journal.writer.time", seconds)
        monkeypatch.setattr("oracle.journal.campaign.time", seconds)
        monkeypatch.setattr("oracle.journal.writer.datetime", SimpleNamespace(now=lambda: local))
        monkeypatch.setattr("oracle.journal.passages.date", SimpleNamespace(today=lambda: self.now.date()))

    def wait(self, **how_long):
        self.now += timedelta(**how_long)


class Machine:
    def __init__(self, home, clock, hours_east=0):
        self.home, self.clock, self.zone = home, clock, timezone(timedelta(hours=hours_east))
        self.folder = home / "journals" / "test"
        self.record = self.folder / "record.jsonl"
        self.game = Game("test", home=home, seed=len(home.name))

    def try_(self, line):
        self.clock.wait(minutes=1)
        self.clock.zone = self.zone
        return self.game.play(line)

    def play(self, *lines):
        for line in lines:
            reply = self.try_(line)
            assert reply.ok, f"{line}: {reply.text}"
        return reply

    @property
    def state(self):
        play(self.game, "/cast")
        return state(self.game)

    def page(self, number=1):
        return self.folder / f"session-{number:03}.md"

    def pages(self):
        return sorted(self.folder.glob("session-???.md"))

    def journal(self):
        return "".join(each.read_text(encoding="utf-8") for each in self.pages())

    def story(self):
        """The journal's paragraphs, without front matter."""
        return (
            re.sub(r"(?s)---\ncampaign:.*?\n---\n", "\n", self.journal())
            .strip("\n")
            .replace("\n\n\n", "\n\n")
            .split("\n\n")
        )

    def type(self, text, page=None):
        with (page or self.pages()[-1]).open("a", encoding="utf-8", newline="") as file:
            file.write(f"\n{text}\n")

    def reword(self, old, new):
        page = next(each for each in self.pages() if old.encode() in each.read_bytes())
        page.write_bytes(page.read_bytes().replace(old.encode(), new.encode(), 1))

    def git(self, *arguments, check=True):
        settings = ["-c", "user.name=Ida", "-c", "user.email=ida@example.invalid", "-c", "core.autocrlf=false"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", *settings, *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, env=environment, check=check, capture_output=True, text=True)

    def commit(self):
        if not (self.folder / ".git").exists():
            self.git("init", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "-m", "Play")

    def clone(self, name, hours_east=0):
        self.commit()
        self.git("clone", ".", self.home.parent / name / "journals" / "test")
        return Machine(self.home.parent / name, self.clock, hours_east)

    def copy(self, name):
        shutil.copytree(self.folder, self.home.parent / name / "journals" / "test")
        return Machine(self.home.parent / name, self.clock)

    def pull(self, other, style="markers"):
        """Merge, and keep both sides of every conflict."""
        self.commit()
        other.commit()
        (self.folder / ".git/info").mkdir(exist_ok=True)
        (self.folder / ".git/info/attributes").write_text("* merge=union\n" * (style == "union"))
        shown = f"merge.conflictStyle={'diff3' if style == 'diff3' else 'merge'}"
        self.git("-c", shown, "pull", "--no-rebase", "--no-edit", other.folder, "main", check=False)
        if style.endswith("first"):
            conflict = rb"(?ms)^<{7} [^\n]*\n(.*?)^={7}\r?\n(.*?)^>{7} [^\n]*\n"
            for path in (self.record, *self.pages()):
                path.write_bytes(re.sub(conflict, rb"\1\2" if style == "ours first" else rb"\2\1", path.read_bytes()))

    def sync(self, other, added=".sync-conflict-20260301-120000-ABCDEFG", pages=True):
        """As a sync tool does: a file that differs arrives under another name."""
        for path in (other.record, *(other.pages() if pages else ())):
            ours = self.folder / path.name
            if not ours.exists() or ours.read_bytes() != path.read_bytes():
                shutil.copy(path, ours.with_stem(ours.stem + added) if ours.exists() else ours)

    def join(self):
        """Restore, and give what was said. The result must be sound, and a second run must change nothing."""
        said = play(self.game, "/check --restore").text
        numbers = re.findall(r"<!--(\d+)-->", self.journal())
        assert len(numbers) == len(set(numbers))
        assert not re.search(r"(?m)^(<{7}|>{7}|\|{7}) (HEAD|[0-9a-f]{7}|empty)", self.journal())
        lines = re.findall(r'"n":(\d+),"at"', self.record.read_text(encoding="utf-8"))
        assert lines == [str(n) for n in range(1, len(lines) + 1)]
        before = self.journal(), self.record.read_bytes()
        again = play(self.game, "/check --restore")
        assert again.text.startswith("The journal and the record agree")
        assert (again.warnings, self.journal(), self.record.read_bytes()) == ([], *before)
        return said

    def undo_all_and_redo(self):
        """Give the journal as it is with everything undone."""
        whole, steps = self.state, 0
        while (reply := self.try_("/undo")).ok:
            steps += 1
        assert (reply.text, self.state) == ("There is nothing to undo.", State())
        bare = self.journal()
        for _ in range(steps):
            self.play("/redo")
        assert self.state == whole
        return bare
