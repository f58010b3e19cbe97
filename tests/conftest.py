import os

import pytest
from hypothesis import HealthCheck, settings
from lacking import skip_what_is_lacking

from oracle import Game

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
if os.name == "nt":
    skip_what_is_lacking()

# One entry each, so that a reply shows which table a detail came from.
FIXED_DETAILS = "".join(
    f"{name}:\n  - {name.upper()}\n" for name in ("yes-and", "yes-but", "no-but", "no-and", "teamwork")
)


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_real_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("FU_ORACLE_HOME", str(tmp_path_factory.mktemp("unused-home")))
        for name in ("NO_COLOR", "VISUAL", "EDITOR", "MSYSTEM"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "fixed.yaml").write_text(FIXED_DETAILS)
    monkeypatch.setenv("FU_ORACLE_HOME", str(home))
    return home


@pytest.fixture
def game(home):
    with Game("test", home=home, seed=1) as game:
        yield game
