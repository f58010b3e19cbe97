"""One export, from what the player asked for to the file on disk."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal, reason
from oracle.export.book import Progress, Wanted, gather
from oracle.export.target import check_target
from oracle.files import replace
from oracle.journal.campaign import Campaign
from oracle.names import brief, listed

# Each has a module of its name, with `write(book) -> bytes`.
FORMATS = ("html", "epub", "pdf", "md", "lonelog")

# The first that fits a name decides its format, and a format's first is its usual one.
_ENDINGS = {
    ".html": "html",
    ".htm": "html",
    ".epub": "epub",
    ".pdf": "pdf",
    ".lonelog.md": "lonelog",
    ".lonelog": "lonelog",
    ".md": "md",
}


class Exported(NamedTuple):
    path: Path | None  # None for standard output
    format: str
    data: bytes
    sessions: int
    warnings: list[str]


def export(
    campaign: Campaign,
    target: str | Path | None,
    *,
    format: str | None = None,
    sessions: str | None = None,
    scenes: str | None = None,
    story: bool = False,
    digest: bool = False,
    progress: Progress | None = None,
) -> Exported:
    """Write the pages as they are now. No `target` means the home's exports, and "-" means no file at all."""
    if story and digest:
        raise Refusal("--story leaves out the questions, and --digest keeps them. Choose one.")
    to_file = target != "-"
    format = _format(format, Path(target) if target and to_file else None)
    if not to_file and format in ("epub", "pdf"):
        raise Refusal(f"Only html, md and lonelog can go to standard output. Name a file, such as book.{format}.")
    ending = next(ending for ending, meant in _ENDINGS.items() if meant == format)
    path = Path(target or campaign.home.root / "exports" / (campaign.name + ending)).absolute()
    try:
        if to_file:
            check_target(path, campaign.home, new_folder=target is None)
        book = gather(campaign, path, Wanted(sessions, scenes, story, digest), progress)
        data = import_module(f"oracle.export.{format}").write(book)
    except OSError as error:
        raise Refusal(f"Cannot use {error.filename or path}: {reason(error)}. Mend that, and export again.") from error
    try:
        if to_file:
            path.parent.mkdir(exist_ok=True)
            replace(path, data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {reason(error)}. Mend that, or name another file.") from error
    book.meter.finish()
    warnings = [*book.warnings, *book.phrase.warnings, *book.pictures.warnings()]
    return Exported(path if to_file else None, format, data, len(book.chapters), warnings)


def _format(given: str | None, target: Path | None) -> str:
    if given is not None:
        if given.lower() not in FORMATS:
            raise Refusal(f'There is no format "{brief(given)}". Choose {listed(FORMATS, "or")}.')
        return given.lower()
    if target is None:
        return "html"
    for ending, meant in _ENDINGS.items():
        if target.name.lower().endswith(ending):
            return meant
    raise Refusal(
        f'The name "{brief(target.name or str(target))}" does not tell the format. '
        f"End it in {listed([f'.{each}' for each in FORMATS], 'or')}, or give --format."
    )
