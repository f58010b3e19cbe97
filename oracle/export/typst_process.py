"""Typst in a process of its own, since it ignores Ctrl-C, reports no progress and never gives memory back."""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from oracle.errors import Refusal
from oracle.names import brief

# Typst can read no file outside its root.
_PROGRAM = """
import os, sys, typst
try:
    typst.compile(os.path.join(sys.argv[1], "book.typ"), output=sys.argv[2], root=sys.argv[1])
except RuntimeError as error:
    sys.exit(str(error))
"""


class Typesetter:
    def __init__(self, folder: Path, settings: Mapping[str, Any], report: Callable[[], None]) -> None:
        """`folder` holds the book's pictures. `report` is called now and then while typst works."""
        self._folder, self._settings, self._report = folder, settings, report
        self._count = 0
        for layout in Path(__file__).parent.glob("*.typ"):
            (folder / layout.name).write_bytes(layout.read_bytes())

    def set(self, **content: Any) -> Path:
        """A PDF of what `content` asks for, as the top of book.typ explains."""
        self._count += 1
        target = self._folder / f"pages-{self._count}.pdf"
        blank: dict[str, Any] = {"front": False, "entries": None, "before": 0, "parts": [], "end-matter": None}
        asked = {key.replace("_", "-"): value for key, value in content.items()}
        (self._folder / "book.json").write_text(json.dumps({**self._settings, **blank, **asked}), "utf-8")
        # -P keeps a typst.py in the current folder from being run.
        command = [sys.executable, "-P", "-c", _PROGRAM, str(self._folder), str(target)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            try:
                complaint = self._awaited(process)
            finally:
                process.kill()
        if process.returncode:
            cause = complaint.strip().rpartition("\n")[2] or "it was stopped, perhaps for lack of memory"
            raise Refusal(
                f"typst could not set the book: {brief(cause, 200)}. "
                "Try fewer sessions with --session, or export html and print that from a browser."
            )
        return target

    def _awaited(self, process: "subprocess.Popen[bytes]") -> str:
        while True:
            try:
                return process.communicate(timeout=0.25)[1].decode(errors="replace")
            except subprocess.TimeoutExpired:
                self._report()
