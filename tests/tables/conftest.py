import random

import pytest

from oracle.home import Layer
from oracle.tables import draw, reports
from oracle.tables.library import Library


class Seeded:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)


class Shelf:
    """Three layers of tables in a scratch folder, which is the current one."""

    def __init__(self, root):
        self.root = root
        self.home = root / "home"
        self.dice = Seeded(1)
        self.restart()

    def restart(self):
        self.library = Library(
            [
                Layer("built-in", self.root / "builtin", writable=False),
                Layer("home", self.home),
                Layer("campaign", self.root / "campaign"),
            ],
            self.root / "cache",
        )

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.library.stale()
        return path

    def read(self, content, name="sample.yaml"):
        """A file's tables, as {name: {text: chance}}, and its problems."""
        data = reports.show(self.library, str(self.write(name, content))).data
        tables = {one["name"]: {entry["text"]: entry["chance"] for entry in one["entries"]} for one in data["tables"]}
        return tables, data["problems"]

    def roll(self, name, tags=None, **cast):
        return draw.roll(self.library, name, self.dice, cast=cast, tags=tags)

    def results(self, name, **cast):
        return {self.roll(name, **cast).text for _ in range(100)}

    def draw(self, name, tags=(), seen=(), avoid=(), **cast):
        table = self.library.get(name)
        return table and draw.draw(self.library, table, self.dice, cast=cast, tags=set(tags), seen=seen, avoid=avoid)

    def check(self, file=None):
        return reports.check(
            self.library, file, lambda table, name, line: "no such weapon" if "spoon" in line else None
        )

    def bring(self, name, content):
        return reports.import_file(self.library, str(self.write(name, content)), self.home)


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shelf(tmp_path)
