"""What an entry of the record does to its page."""

from pathlib import Path
from typing import TYPE_CHECKING

from oracle.journal.page import Page

if TYPE_CHECKING:
    from oracle.journal.entry import RecordEntry


def edit_page(folder: Path, entry: "RecordEntry", resuming: bool = False) -> None:
    """After a crash this runs again, so it never makes a change twice."""
    edit = entry.edit
    if edit is None or edit.skipped:
        return
    page = Page(folder, edit.page or 1)
    if edit.old and edit.new:
        page.change(edit.block, edit.old.text, edit.new.text)
    elif edit.old:
        page.remove(edit.block, edit.old.text, entry.opening)
    # A stale editor may already have brought back what a redo is about to.
    elif edit.new and not ((resuming or entry.kind == "redo") and page.has(edit.block)):
        if edit.follows and page.put_back(edit.follows, edit.block, edit.new.text):
            return
        if edit.below and page.has(edit.below):
            page.add_below(edit.below, edit.block, edit.new.text)
        else:
            page.add(edit.block, edit.new.text, entry.opening, resuming=resuming)
