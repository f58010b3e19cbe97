"""PDF, through typst. The book goes in as JSON and never as markup, so nothing in it can be Typst code.

book.typ is not among the player's templates: Typst can download packages, and campaign folders get shared.
"""

import json
import re
import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from oracle.errors import Refusal
from oracle.export.appendix import appendix
from oracle.export.book import Book
from oracle.export.pictures import Picture
from oracle.export.typeset import dates, typeset_chapters
from oracle.names import brief

_WORDS = ("contents", "appendix", "cast", "threads", "clocks", "outcomes", "open", "closed")


def _install_command() -> str:
    """The command that reaches this copy of the program, since the player's own pip may belong to another Python."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject fu-oracle typst"
    if find_spec("pip") is None:
        return f'uv pip install --python "{sys.executable}" typst'
    return f'"{sys.executable}" -m pip install "fu-oracle[pdf]"'


def write(book: Book) -> bytes:
    try:
        import typst
    except ImportError as error:
        raise Refusal(
            f"PDF export needs typst, which is the extra fu-oracle[pdf]. Add it with:\n  {_install_command()}\n"
            "Or export html, and print that from a browser."
        ) from error

    # Typst can read no file outside this folder.
    with TemporaryDirectory(prefix="fu-oracle-", ignore_cleanup_errors=True) as folder:
        main = Path(folder, "main.typ")

        def readable(picture: Picture) -> bool:
            """One picture that typst cannot decode would fail the whole book, so each is tried alone."""
            Path(folder, picture.name).write_bytes(picture.data)
            main.write_text(f'#image("{picture.name}", width: 1cm, height: 1cm)', "utf-8")
            try:
                typst.compile(str(main), root=folder, ignore_system_fonts=True)
            except RuntimeError:
                return False
            return True

        book.pictures.readable = readable
        Path(folder, "book.json").write_text(json.dumps(_breakable(_data(book))), "utf-8")
        main.write_bytes(Path(__file__).with_name("book.typ").read_bytes())
        try:
            return _in_background(lambda: typst.compile(str(main), root=folder), book.meter.report)
        except RuntimeError as error:
            raise Refusal(
                f"typst could not set the book: {brief(str(error), 200)}. "
                "Try fewer sessions with --session, or export html and print that from a browser."
            ) from error


def _data(book: Book) -> dict[str, Any]:
    return {
        "title": book.title,
        "author": book.author,
        "lang": book.lang.partition("-")[0].lower(),
        "span": book.span,
        "words": {key: book.phrase(f"book.{key}") for key in _WORDS},
        "dates": dates(book),
        "parts": [
            {"title": each.heading.text, "label": each.label, "name": each.name, "date": each.date, "body": each.body}
            for each in typeset_chapters(book)
        ],
        **appendix(book),
    }


def _breakable(value: Any) -> Any:
    """Typst lets a word that is longer than the line run off the page, unless it has zero-width spaces."""
    if isinstance(value, str):
        return re.sub(r"\S{45,}", lambda word: re.sub("(.{10})(?=.)", "\\1\u200b", word[0]), value)
    if isinstance(value, tuple):  # A node, whose value may be an address.
        return [value[0], _breakable(value[1]), value[2]]
    if isinstance(value, list):
        return [_breakable(each) for each in value]
    return {key: _breakable(each) for key, each in value.items()} if isinstance(value, dict) else value


def _in_background(work: Callable[[], Any], report: Callable[[], None]) -> bytes:
    """Typst reports no progress and ignores Ctrl-C, so it runs in a thread that the program need not wait for."""
    result: Future[bytes] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:  # A panic in Rust is not an Exception.
            result.set_exception(RuntimeError(error))

    Thread(target=run, daemon=True).start()
    while wait([result], timeout=0.25).not_done:
        report()
    return result.result()
