import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_installs_and_plays_outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    # By way of the source distribution, so that it is known to be whole too.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "venv")
    paths = sysconfig.get_paths("venv", vars={"base": tmp_path / "venv", "platbase": tmp_path / "venv"})
    python = Path(paths["scripts"], "python.exe" if os.name == "nt" else "python")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # Borrow the dependencies. A folder named in a .pth file does not bring its own, so the checkout stays unseen.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    assert Path(run(python, "-c", "import oracle; print(oracle.__file__)").strip()).is_relative_to(tmp_path)
    assert Path(paths["purelib"], "oracle/py.typed").exists()
    for command in ("oracle", "fu-oracle"):
        reply = json.loads(
            run(Path(paths["scripts"], command), "say", "test", "Is it? [4]", "--json", "--home", "home")
        )
        assert (reply["outcome"], len(reply["details"])) == ("yes-but", 1)
    run(Path(paths["scripts"], "oracle"), "export", "test", "-o", "book.html", "--home", "home")
    assert "Is it?" in (tmp_path / "book.html").read_text(encoding="utf-8")
