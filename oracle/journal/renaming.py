"""Renaming a campaign: its folder, and the name at the head of its pages."""

from pathlib import Path

from oracle.access import usable
from oracle.errors import Refusal, reason
from oracle.home import RECORD, Home
from oracle.journal.campaign import Campaign
from oracle.journal.page import pages_in


def rename(home: Home, folder: Path, name: str) -> tuple[Path, list[str]]:
    """The new folder, and a warning for each page that keeps the old name because it cannot be written."""
    # A page or a record in a vault is known by the old name, so it is looked at while the folder has that.
    pages_in(folder)
    usable(folder / RECORD)
    renamed, warnings = home.rename(folder, name), []
    with Campaign(home, renamed).locked():
        for page in pages_in(renamed):
            try:
                page.rename(folder.name, renamed.name)
            except (OSError, Refusal) as error:
                why = reason(error) if isinstance(error, OSError) else "another program was saving it"
                warnings.append(f"{page.path.name} still has the old name in its campaign: line: {why}.")
    return renamed, warnings
