"""Finding a template's file."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound

from oracle.files import decode


class FolderLoader(BaseLoader):
    """The first of these folders that has the file. It is looked for each time, so that edits count at once."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [str(folder) for folder in folders]

    def find(self, name: str) -> str | None:
        if ".." in name or "\\" in name or ":" in name or name.startswith("/"):
            return None
        return next(filter(os.path.isfile, (os.path.join(folder, name) for folder in self.folders)), None)

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        def current() -> tuple[str, bytes]:
            if (path := self.find(template)) is None:
                raise TemplateNotFound(template)
            with open(path, "rb") as file:
                return path, file.read()

        def unchanged() -> bool:
            try:
                return current() == (path, source)
            except OSError:
                return False

        path, source = current()
        return decode(source), path, unchanged
