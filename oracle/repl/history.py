"""What has been typed in one campaign: earlier lines, and the one not yet entered. Failing to keep them is no fault."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prompt_toolkit.history import History

from oracle.access import usable
from oracle.files import clean_text, decode, open_file, read_file, replace

_RECENT = 1 << 15  # bytes read at the start, however long the campaign has run


class CampaignHistory(History):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._lines = folder / ".history"
        self._draft = folder / ".draft"
        self._kept = b""  # what this window last put in the draft
        self._offered = False

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError), open_file(self._lines) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _RECENT))
            for line in reversed(file.read().splitlines()):
                with suppress(ValueError):
                    if line.startswith(b'"'):
                        yield clean_text(json.loads(line))

    def store_string(self, string: str) -> None:
        if usable(self._lines):
            with suppress(OSError), open_file(self._lines, "ab") as file:
                file.write(json.dumps(clean_text(string), ensure_ascii=False).encode() + b"\n")

    def draft(self) -> str:
        """What was being typed when the window last closed. It is given once."""
        if not self._offered:
            self._offered = True
            with suppress(OSError):
                return clean_text(decode(read_file(self._draft)))
        return ""

    def keep_draft(self, text: str) -> None:
        kept, self._kept = self._kept, clean_text(text).encode() if text.strip() else b""
        if not usable(self._draft):
            return
        with suppress(OSError):
            if self._kept:
                replace(self._draft, self._kept, sync=False)
            elif kept and read_file(self._draft) == kept:  # If not, it is another window's.
                self._draft.unlink()
