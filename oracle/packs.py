"""Packs as files: reading pack.yaml, installing a folder or a zip, and making one."""

import io
import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

import yaml

from oracle import files
from oracle.access import LeftAlone, is_link, usable
from oracle.errors import Refusal, reason
from oracle.home import PACK_FILE, Home, is_file_name, is_pack_name, shown
from oracle.names import brief, fold

LARGEST = 50_000_000  # bytes, unpacked
MOST_FILES = 2_000
FOLDERS = ("tables", "templates")
REPLACED = ".replaced"

_LARGEST_ABOUT = 100_000
_NOTES = ("readme", "licence", "license")


class About(NamedTuple):
    name: str
    credit: str = ""
    licence: str = ""
    description: str = ""

    @property
    def full_credit(self) -> str:
        return " · ".join(filter(None, [self.credit, self.licence]))


class Installed(NamedTuple):
    about: About
    folder: Path
    replaced: Path | None  # where the pack that had this name has gone
    left_out: list[str]


class Source(NamedTuple):
    path: str  # inside the folder or the zip, with / between its parts
    open: Callable[[], IO[bytes]] | None  # None for a link, or anything else that is no plain file


def about_pack(home: Home, name: str) -> About:
    path = home.pack(name) / PACK_FILE
    try:
        return _about(files.read_file(path), shown(path), name)._replace(name=name)
    except LeftAlone as error:
        raise Refusal(f"{error.warning}.") from error


def _about(data: bytes, label: str, otherwise: str) -> About:
    try:
        # This loader reads every value as text, so that a pack can be called 1984 or "no".
        found = yaml.load(files.decode(data[:_LARGEST_ABOUT]), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise Refusal(f"{label}:{line}: this is not YAML. Put a value that has signs in quotes.") from None
    if not isinstance(found, dict):
        raise Refusal(f'{label} must have lines such as "name: sea", "credit: …" and "licence: …".')
    words = {key.lower().replace("license", "licence"): _words(value) for key, value in found.items()}
    return About(pack_name(words.get("name") or otherwise), *(words.get(key, "") for key in About._fields[1:]))


def _words(value: object) -> str:
    texts = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
    return brief(files.clean_text(", ".join(texts)), 1_000)


def pack_name(typed: str) -> str:
    """ "Salt Marsh" is salt-marsh."""
    name = "-".join(fold(typed).split())
    if not (is_pack_name(name) and is_file_name(name)):
        raise Refusal(f'"{brief(typed)}" cannot name a pack. Use up to 60 letters, digits and hyphens.')
    return name


def install(home: Home, path: Path) -> Installed:
    """All is read and checked before anything is written."""
    path = path.parent if path.name == PACK_FILE else path
    try:
        if path.is_dir():
            contents, left_out = _read(list(_in_folder(path)), path)
        elif path.is_file():
            with zipfile.ZipFile(path) as archive:
                contents, left_out = _read(list(_in_zip(archive)), path)
        else:
            raise Refusal(f"There is no folder or zip at {shown(path)}.")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Refusal(f"{shown(path)} is not a zip that can be read: {brief(str(error), 100)}.") from None
    about = _about(contents[PACK_FILE], f"{shown(path)}: {PACK_FILE}", path.stem)
    return Installed(about, home.packs / about.name, _put_in_place(home, about.name, contents), left_out)


def _in_folder(folder: Path, top: Path | None = None) -> Iterator[Source]:
    for path in sorted(folder.iterdir()):
        name, status = path.relative_to(top or folder).as_posix(), path.lstat()
        mode = stat.S_IFLNK if is_link(status) else status.st_mode
        if stat.S_ISDIR(mode) and (top or path.name in FOLDERS) and not path.name.startswith("."):
            yield from _in_folder(path, top or folder)
        else:
            yield Source(name, partial(io.FileIO, path) if stat.S_ISREG(mode) else None)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Source]:
    """A zip made of a folder has that folder at its top."""
    members = {each.filename.replace("\\", "/").removeprefix("./"): each for each in archive.infolist()}
    if escapes := [name for name in members if name.startswith("/") or {".."} & set(name.split("/")) or ":" in name]:
        raise Refusal(
            f'This zip has a file, "{brief(escapes[0])}", that would land outside its folder. Nothing was added.'
        )
    tops = [name.removesuffix(PACK_FILE) for name in members if PurePosixPath(name).name == PACK_FILE]
    top = min(tops, key=len, default="")
    for name, member in members.items():
        if name and not (name.endswith("/") or name.startswith("__MACOSX/")):
            is_plain = name.startswith(top) and not stat.S_ISLNK(member.external_attr >> 16)
            yield Source(name.removeprefix(top), partial(archive.open, member) if is_plain else None)


def _read(sources: list[Source], path: Path) -> tuple[dict[str, bytes], list[str]]:
    """What belongs in a pack, and the names of the rest. Sizes are counted as they are read: a zip may lie."""
    contents, left_out, room = dict[str, bytes](), [], LARGEST
    for name, opened in sources:
        parts = name.split("/")
        belongs = parts[0] in FOLDERS if parts[1:] else name == PACK_FILE or name.lower().startswith(_NOTES)
        if any(part.startswith(".") for part in parts):
            continue
        if not (opened and belongs and all(map(is_file_name, parts))):
            left_out.append(files.clean_text(name))
            continue
        with opened() as file:
            contents[name] = file.read(room + 1)
        if (room := room - len(contents[name])) < 0 or len(contents) > MOST_FILES:
            limit = f"{LARGEST // 10**6} MB and {MOST_FILES:,} files"
            raise Refusal(f"A pack can be at most {limit} when unpacked, and {shown(path)} is more.")
    if PACK_FILE not in contents:
        raise Refusal(f'{shown(path)} has no {PACK_FILE}. Give it one, with "name:", "credit:" and "licence:".')
    return contents, left_out


def _put_in_place(home: Home, name: str, contents: dict[str, bytes]) -> Path | None:
    """The pack appears whole or not at all. One of the same name is kept, since the player may have edited it."""
    target, replaced = home.packs / name, None
    try:
        home.packs.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=home.packs) as scratch:
            for inner, data in contents.items():
                (Path(scratch, name) / inner).parent.mkdir(parents=True, exist_ok=True)
                files.replace(Path(scratch, name) / inner, data)
            if os.path.lexists(target):
                (home.packs / REPLACED).mkdir(exist_ok=True)
                replaced = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=home.packs / REPLACED), name)
                shutil.move(target, replaced)
            files.with_retries(lambda: os.rename(Path(scratch, name), target))
    except OSError as error:
        raise Refusal(f"Cannot install the pack in {shown(home.packs)}: {reason(error)}.") from None
    return replaced


def make(folder: Path, about: About, target: Path) -> tuple[int, list[str]]:
    """Zip the tables and templates in `folder`. Give the number of files, and the names of those left out."""
    fields = {key: value for key, value in about._asdict().items() if value or key != "description"}
    head = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False).encode()
    own: list[Source] = []
    for kind in (each for each in FOLDERS if os.path.isdir(folder / each)):
        own += _in_folder(folder / kind, folder) if usable(folder / kind, folder=True) else [Source(kind, None)]
    contents, left_out = _read([Source(PACK_FILE, lambda: io.BytesIO(head)), *own], folder)
    if len(contents) == 1:
        raise Refusal(f"{shown(folder)} has no tables or templates to make a pack of. Try /tables add first.")
    if os.path.lexists(target) and not _is_pack(target):
        raise Refusal(f"{shown(target)} is there already, and is no pack. Name another file with -o.")
    with zipfile.ZipFile(zipped := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    target.parent.mkdir(parents=True, exist_ok=True)
    files.replace(target, zipped.getvalue())
    return len(contents) - 1, left_out


def _is_pack(path: Path) -> bool:
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return False
    with zipfile.ZipFile(path) as archive:
        return PACK_FILE in archive.namelist()
