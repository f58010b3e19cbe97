"""The files of a journal kept elsewhere: finding them, reading them, and putting them in order. None is written."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from oracle.errors import Refusal, reason
from oracle.files import clean_text, decode, encoding_of
from oracle.home import RECORD, Home
from oracle.importing.dates import date_in, date_line
from oracle.importing.front_matter import FrontMatter, split_front_matter
from oracle.journal.markup import COMMENT
from oracle.names import counted, listed, unaccented

_ENDINGS = (".md", ".markdown", ".mdown", ".txt", ".text", ".lonelog")
_OUR_PAGE = r"session-\d{3,9}\.md"
_A_VAULTS_TOOL = r"(?i)(^|/)_?templates/.*\.md$|\.excalidraw\.md$"
_NOT_STORY = ("tables", "templates", "torn-lines.txt", RECORD)  # in the folder of one of our campaigns


class SourceFile(NamedTuple):
    path: Path
    name: str  # from the folder that was given
    front: FrontMatter
    body: str
    is_our_page: bool = False

    @property
    def date(self) -> str:
        """In ISO form, or empty."""
        return date_in(self.front.fields.get("date", "")) or date_in(self.name) or date_line(self.body)


class OldJournal(NamedTuple):
    root: Path  # nothing outside it is read
    files: list[SourceFile]
    others: list[Path]  # the folder's files that are not text


def read_source(typed: str, home: Home, warnings: list[str]) -> OldJournal:
    path = Path(os.path.realpath(os.path.expanduser(typed)))
    if not typed.strip() or not path.exists():
        raise Refusal(f'There is no file or folder "{clean_text(typed)}".')
    if not (path.is_dir() or path.is_file()):
        raise Refusal(f"{typed} is neither a file nor a folder. Save the journal as a file first.")
    folder = path if path.is_dir() else path.parent
    root = next((each for each in (folder, *folder.parents) if os.path.isdir(each / ".obsidian")), folder)
    found = list(_walked(path, root, home, warnings)) if path.is_dir() else [path]
    files, others = list[SourceFile](), list[Path]()
    tools = [each for each in found if each != path and re.search(_A_VAULTS_TOOL, each.relative_to(folder).as_posix())]
    if tools:
        names = listed([clean_text(each.name) for each in tools])
        warnings.append(f"Left out, as a vault's templates or drawings: {names}. Import one by name if it is story.")
    for each in (each for each in found if each not in tools):
        name = clean_text(each.relative_to(folder).as_posix())
        text = _text_of(each, name, warnings) if each == path or each.suffix.lower() in _ENDINGS else None
        if text is None and each == path:
            raise Refusal(f"{typed} is not text. Save it as Markdown or plain text first.")
        if text is None:
            others.append(each)
        elif text.strip():
            files.append(_source_file(each, name, text))
    if not files:
        why = f"has no {listed(_ENDINGS, 'or')} file with words in it" if path.is_dir() else "is empty"
        raise Refusal(f"{typed} {why}, so there is nothing to import.")
    if (path / RECORD).is_file():
        warnings.append(f"Only the pages come in. To keep the game in {RECORD} too, copy the folder to {home.journals}")
    return OldJournal(root, _in_order(files), others)


def _walked(top: Path, root: Path, home: Home, warnings: list[str]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise Refusal(f"Cannot read {error.filename}: {reason(error)}. Nothing was imported.") from error

    ours = {os.path.realpath(each) for each in (home.root, home.journals, home.root / "exports")}
    links = []
    for folder, folders, files in os.walk(top, onerror=refuse):
        skipped = _NOT_STORY if any(re.fullmatch(_OUR_PAGE, name) for name in files) else ()
        # A vault may hold the home, whose campaigns are no part of this journal.
        folders[:] = [name for name in folders if name[0] != "." and os.path.join(folder, name) not in ours]
        folders[:] = [name for name in folders if name not in skipped]
        links += [name for name in folders if os.path.islink(os.path.join(folder, name))]
        for path in (Path(folder, name) for name in files if name[0] != "." and name not in skipped):
            if path.is_file() and Path(os.path.realpath(path)).is_relative_to(root):
                yield path
            else:
                links.append(path.name)
    if links:
        warnings.append(f"{counted(len(links), 'link was', 'links were')} not followed: {listed(sorted(links))}.")


def _text_of(path: Path, name: str, warnings: list[str]) -> str | None:
    """None for a file that is not text."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {reason(error)}. Nothing was imported.") from error
    if wide := _wide_encoding(data):
        data = data.decode(wide, "replace").encode()
    text = decode(data)
    if "\0" in text.rstrip("\0") or text.startswith(("%PDF-", "{\\rtf")):
        return None
    if encoding_of(data) == "utf-8" and len(data.decode(errors="ignore").encode()) < len(data):
        warnings.append(f"{name} is not UTF-8, and was read as Windows-1252. If it looks wrong, save it as UTF-8.")
    return clean_text(text)


def _wide_encoding(data: bytes) -> str:
    """UTF-32 goes by its mark. UTF-16 without one shows in where its zeros are."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    even, odd = data[::2].count(0), data[1::2].count(0)
    if encoding_of(data) != "utf-8" or max(even, odd) <= max(20 * min(even, odd), len(data) // 40):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _source_file(path: Path, name: str, text: str) -> SourceFile:
    front, body = split_front_matter(text)
    is_our_page = bool(re.search(COMMENT, body)) and (
        {"campaign", "session"} <= front.fields.keys() or bool(re.fullmatch(_OUR_PAGE, path.name))
    )
    if is_our_page:
        # These comments were ours, and tie the page to a record that does not come with it.
        body = re.sub(rf"(?m)^{COMMENT}\n| ?{COMMENT}", "", body)
    elif path.suffix.lower() in (".txt", ".text") and "```" not in body:
        # Plain text indents its paragraphs, which Markdown would take for code.
        body = re.sub(r"(?m)^(?: {4}|\t)[ \t]*+(?![-*+] |\d+[.)] )|(?<=\n\n)(?: {4}|\t)[ \t]*", "", body)
    return SourceFile(path, name, front, body, is_our_page)


def _in_order(files: Sequence[SourceFile]) -> list[SourceFile]:
    """Natural order, in which 2 comes before 10. The files that have dates then change places, to be in theirs."""
    named = sorted(files, key=lambda each: (_natural(each.name), each.name))
    dates = ["" if each.is_our_page else each.date for each in named]
    by_date = iter(sorted((date, at) for at, date in enumerate(dates) if date))
    return [named[next(by_date)[1]] if date else each for each, date in zip(named, dates, strict=True)]


def _natural(name: str) -> list[list[tuple[str, int]]]:
    parts = unaccented(os.path.splitext(name)[0]).split("/")
    runs = (re.findall(r"([^0-9]*)([0-9]*)", part) for part in parts)
    return [[(words.strip(" -_"), int(digits or -1)) for words, digits in each] for each in runs]
