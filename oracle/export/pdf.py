"""PDF, through typst. The book goes in as JSON and never as markup, so nothing in it can be Typst code.

book.typ is not among the player's templates: Typst can download packages, and campaign folders get shared.
"""

import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from oracle.errors import Refusal
from oracle.export.batches import BYTES_FOR_EACH, batches, weight
from oracle.export.book import Book, Meter
from oracle.export.pictures import Picture
from oracle.export.typst_data import Data, TypstData
from oracle.export.typst_process import Typesetter

_MANY_PIECES = 1000
_AT_REST = 100  # megabytes that the program and typst need for the shortest book


def _install_command() -> str:
    """The command that reaches this copy of the program, since the player's own pip may belong to another Python."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject fu-oracle typst pypdf"
    if find_spec("pip") is None:
        return f'uv pip install --python "{sys.executable}" typst pypdf'
    python, install = sys.executable, '-m pip install "fu-oracle[pdf]"'
    if sys.platform == "win32":
        # PowerShell takes a program in quotes for a mere string, unless & comes first, which cmd will not have.
        if re.fullmatch(r"[\w:\\.~-]+", python):
            return f"{python} {install}"
        literal = re.sub("['‘’]", r"\g<0>\g<0>", python)
        return f"In PowerShell:  & '{literal}' {install}\n  In cmd:  \"{python}\" {install}"
    return f'"{python}" {install}'


def write(book: Book) -> bytes:
    try:
        import typst
    except ImportError as error:
        if not isinstance(error, ModuleNotFoundError):
            raise Refusal(
                f"PDF export needs typst, which is installed but will not load ({error}).\n"
                "Export html, and print that from a browser."
            ) from error
        raise Refusal(
            f"PDF export needs typst, which is the extra fu-oracle[pdf]. Add it with:\n  {_install_command()}\n"
            "Or export html, and print that from a browser."
        ) from error

    with TemporaryDirectory(prefix="fu-oracle-", ignore_cleanup_errors=True) as folder:
        trial = Path(folder, "trial.typ")

        def readable(picture: Picture) -> bool:
            """One picture that typst cannot decode would fail the whole book, so each is tried alone."""
            Path(folder, picture.name).write_bytes(picture.data)
            trial.write_text(f'#image("{picture.name}", width: 1cm, height: 1cm)', "utf-8")
            try:
                typst.compile(str(trial), root=folder, ignore_system_fonts=True)
            except RuntimeError:
                return False
            return True

        book.pictures.readable = readable
        return _set(book, Path(folder))


def _set(book: Book, folder: Path) -> bytes:
    # Nearly all of a long book's time is typst's, so its progress counts batches and not the pieces parsed.
    data = TypstData(book._replace(meter=Meter(0, None)) if book.meter.total > _MANY_PIECES else book)
    settings = data.settings()
    parts, end_matter = list(data.parts()), data.end_matter()
    typesetter, shares = Typesetter(folder, settings, book.meter.report), list(batches(parts))
    if len(shares) > 1 and find_spec("pypdf"):
        from oracle.export.binding import bound

        titles = [*_titles(parts), *([(1, settings["words"]["appendix"])] if end_matter else [])]
        return bound(typesetter, _metered(shares, book.meter), titles, end_matter)
    if len(shares) > 1:
        _tell_memory(parts)
    return typesetter.set(front=True, parts=parts, end_matter=end_matter).read_bytes()


def _titles(parts: list[Data]) -> Iterator[tuple[int, str]]:
    for part in parts:
        yield 1, part["title"]
        yield from ((2, node[2]) for node in part["body"] if node[0] == "scene")


def _metered(shares: list[list[Data]], meter: Meter) -> Iterator[list[Data]]:
    for done, share in enumerate(shares):
        meter.done = max(meter.done, meter.total * done // len(shares))
        yield share


def _tell_memory(parts: list[Data]) -> None:
    """A warning would come only with the reply, when the memory has been used."""
    megabytes = round(_AT_REST + weight(parts) * BYTES_FOR_EACH // 1_000_000, -1)
    print(
        f"This PDF will need about {megabytes} MB of memory. Ctrl-C stops it, and --session N-M makes a shorter one.\n"
        f"With pypdf, a long book is set in batches that need under 300 MB. Add it with:\n  {_install_command()}",
        file=sys.stderr,
        flush=True,
    )
