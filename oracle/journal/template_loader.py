"""Finding a template's file."""

import os
from collections.abc import Sequence
from pathlib import Path

from oracle.access import usable
from oracle.files import decode, read_file


class FolderLoader:
    """The first of these folders that has the file. It is looked for each time, so that edits count at once."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [str(folder) for folder in folders]

    def find(self, name: str) -> str | None:
        if ".." in name or "\\" in name or ":" in name or name.startswith("/"):
            return None
        paths = (os.path.join(folder, name) for folder in self.folders)
        return next((path for path in paths if os.path.isfile(path) and usable(path)), None)

    def source(self, name: str) -> tuple[str, str] | None:
        """Its path and its text."""
        path = self.find(name)
        return (path, decode(read_file(Path(path)))) if path else None
