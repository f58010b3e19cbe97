import pytest

from oracle import Game
from oracle.home import Home
from oracle.importing.importer import import_journal
from oracle.importing.report import import_reply


@pytest.fixture
def old(tmp_path):
    """The folder where the journal was kept."""
    (tmp_path / "old").mkdir()
    return tmp_path / "old"


@pytest.fixture
def bring(home, old):
    """Import one text, or a folder of files by name. Gives the game, with the import's reply as `report`."""

    def bring(files, source="", name="road"):
        if not isinstance(files, dict):
            files, source = {"log.md": files}, "log.md"
        for path, text in files.items():
            (old / path).parent.mkdir(parents=True, exist_ok=True)
            (old / path).write_bytes(text.encode() if isinstance(text, str) else text)
        made = import_journal(Home(home), str(old / source), name, lambda *_: None)
        game = Game(name, home=home, seed=1)
        game.report = import_reply(made)
        checked = game.play("/check")
        assert (checked.problems, checked.warnings) == ([], [])
        return game

    return bring
