"""The files that show a campaign to have been changed in two places, known by their names alone."""

import re
from collections.abc import Iterable

JOINING = ".joining"  # is there from the first change that a join makes until its last

# Syncthing, Dropbox and Nextcloud say "conflict" in some language. iCloud and Google Drive add a number.
_ADDED = r".*(?i:[ck]onfli[ck]?t).*| \(?\d{1,2}\)?|-[A-Z][A-Z0-9-]{3,}"
# OneDrive adds the computer's name, which may be anything. These words mark a file that the player put by.
_PUT_BY = r"(?i)-(\d[\d_.-]*|(.*[ _-])?(back-?up|bak|old|orig|original|copy|saved?)([ _\d-].*)?)"


def conflict_copies(names: Iterable[str]) -> list[str]:
    """Those of a folder's files that a sync tool made when two machines had changed the record, or a page."""
    # Nearly every folder has none, and then no pattern is compiled before the first prompt.
    others = sorted(name for name in names if name.startswith(("record", "session-")) and not _is_plain(name))
    records = {name: name[len("record") : -len(".jsonl")] for name in others if re.fullmatch(r"record.+\.jsonl", name)}
    endings = {
        added
        for added in records.values()
        if not re.fullmatch(_PUT_BY, added) and (added[0] == "-" or re.fullmatch(_ADDED, added))
    }
    pages = {name: found[1] for name in others if (found := re.fullmatch(r"session-\d+(\D.*)\.md", name))}
    return [
        *(name for name, added in records.items() if added in endings),
        *(name for name, added in pages.items() if added in endings or re.fullmatch(_ADDED, added)),
    ]


def page_of(copy: str) -> int:
    """The number of the page that this is a copy of."""
    return int(re.findall(r"\d+", copy)[0])


def _is_plain(name: str) -> bool:
    return name == "record.jsonl" or name.removeprefix("session-").removesuffix(".md").isdigit()
