#!/usr/bin/env python3
"""Set up .venv in this checkout, then play, test, or run any other oracle command.

python3 run.py play
python3 run.py test
python3 run.py export first-story
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install once, and again whenever pyproject.toml changes or the checkout moves."""
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    receipt = VENV / f"installed{extras}.txt"
    if PYTHON.exists() and receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return
    print(f"Setting up {VENV} (only the first time)...", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]) or subprocess.call(install, cwd=ROOT):
        sys.exit("Setting up failed: the lines above say why.")
    receipt.write_text(wanted, encoding="utf-8")


def main(action: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would be given
        sys.exit(f"fu-oracle needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if action == "test":
        set_up("[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments], cwd=ROOT)
    if not action:
        print(__doc__, file=sys.stderr)
        return 2
    set_up("")
    # Ctrl-C is for the game to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    # Alone, "play" is a bare `oracle`, which welcomes a newcomer.
    command = [] if action == "play" and (not arguments or arguments[0].startswith("-")) else [action]
    return subprocess.call([str(PYTHON), "-m", "oracle", *command, *arguments])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
