"""The pictures that a journal names, and where each goes in the campaign's folder so that its link still works."""

import os
import re
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from oracle.export.links import PICTURE_NAME
from oracle.home import RECORD, is_file_name
from oracle.importing.chunks import code_lines

_MOVED_TO = "pictures"
_NOT_FOR_PICTURES = rf"(?i)tables|templates|torn-lines\.txt|session-.*\.md|{re.escape(RECORD)}"
_LINKS = re.compile(
    r"(?<!`)(?P<code>`++)[^`\n]{1,1000}(?P=code)"
    r"|\[\[(?P<wiki>[^\[\]|#\n]{1,500}?)(?=\\?\||#|\]\])"
    r"|(?P<shown>!\[[^\[\]\n]{0,1000})?\]\([ \t]*+(?:<(?P<angled>[^<>\n]{1,1000})>"
    r"|(?P<bare>(?:[^()\n\"]|\([^()\n]{0,100}\)){1,1000}?)(?=\)|[ \t][\"']))"
    r"|^ {0,3}\[[^\[\]\n]{1,200}\]:[ \t]*+<?(?P<defined>[^\s<>]{1,1000})"
    r"|<(?i:img)\b[^<>]{0,500}?\bsrc=[\"'](?P<html>[^\"'<>\n]{1,1000})"
)
_FIELD = re.compile(r"(?m)^([\w-]{1,50}:[ \t]*+[\"']?!?(?:\[\[)?)([^\n\"'\[\]|]{1,500})")


class Attachments:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.copies: dict[str, Path] = {}  # by the path in the campaign's folder
        self.left_out: dict[str, str] = {}  # why, by address
        self.moved: dict[str, str] = {}  # the addresses that had to change
        self._taken: dict[str, Path | None] = {}  # without case, as some systems have it; None for a folder

    def in_text(self, text: str, folder: Path) -> str:
        """The text with any address changed that could not work from a page. `folder` is its file's."""
        if not re.search(r"\]\(|\[\[|\]:|<(?i:img)", text):
            return text
        code = code_lines(text)
        lines = enumerate(text.split("\n"))
        return "\n".join(
            line if at in code else _LINKS.sub(lambda it: self._link(it, folder), line) for at, line in lines
        )

    def in_front_matter(self, text: str, folder: Path) -> str:
        """As `in_text`, for a cover or a banner."""

        def field(found: re.Match[str]) -> str:
            is_picture = re.fullmatch(PICTURE_NAME, address := found[2].rstrip())
            return found[1] + self._address(address, folder, wiki=True) if is_picture else found[0]

        return _FIELD.sub(field, text)

    def keep(self, path: Path, place: str) -> None:
        """Have a file copied that no link names."""
        if not self._claim(place, path):
            self._elsewhere(path, PurePosixPath(place).parts[0])

    def _link(self, found: re.Match[str], folder: Path) -> str:
        kind = next((name for name in ("wiki", "angled", "bare", "defined", "html") if found[name]), None)
        address = found[kind].strip() if kind else ""
        if not kind or not (found["shown"] or re.fullmatch(PICTURE_NAME, address)) or address.startswith("data:"):
            return found[0]
        new = self._address(address, folder, wiki=kind == "wiki")
        start, end = (at - found.start() for at in found.span(kind))
        return found[0] if new == address else found[0][:start] + new + found[0][end:]

    def _address(self, address: str, folder: Path, wiki: bool) -> str:
        if re.match(r"[A-Za-z][A-Za-z0-9+.-]+:|[/\\]{2}", address):
            self.left_out[address] = "it is not a file, and nothing is fetched"
            return address
        names = [name.replace("\\", "/") for name in (unquote(address), address) if "\0" not in name]
        places = [(name, base / name) for name in names for base in (folder, self.root)]
        places += [(name, self.root / name.lstrip("/")) for name in names]
        there = [(name, Path(os.path.realpath(place))) for name, place in places if os.path.isfile(place)]
        # Obsidian finds a file by the end of its path, wherever in the vault it is.
        there = there or [(name, path) for name in names for path in self._ending_in(name, folder)]
        inside = [(name, path) for name, path in there if path.is_relative_to(self.root)]
        if not inside:
            self.left_out[address] = "it is outside the journal's folder" if there else "there is no such file"
            return address
        name, path = inside[0]
        if not re.fullmatch(PICTURE_NAME, path.name):
            self.left_out[address] = "it is not a picture"
        elif not os.access(path, os.R_OK):
            self.left_out[address] = "it cannot be read"
        elif not self._claim(name, path):
            place = self._elsewhere(path, _MOVED_TO)
            self.moved[address] = place if wiki else quote(place)
            return self.moved[address]
        return address

    def _claim(self, place: str, path: Path) -> bool:
        """Whether the file can go there: inside the campaign's folder, and in nothing else's place."""
        wanted = PurePosixPath(place)
        if not wanted.parts or re.fullmatch(_NOT_FOR_PICTURES, wanted.parts[0]):
            return False
        folders = [str(each).casefold() for each in wanted.parents]
        if not all(is_file_name(each) and each[0] != "." for each in wanted.parts) or any(
            map(self._taken.get, folders)
        ):
            return False
        if self._taken.setdefault(str(wanted).casefold(), path) != path:
            return False
        self._taken.update(dict.fromkeys(folders))
        self.copies[str(wanted)] = path
        return True

    def _elsewhere(self, path: Path, folder: str) -> str:
        stem, ending = (re.sub(r"[^\w-]+", "-", each)[:50] for each in (path.stem, path.suffix[1:]))
        place, count = f"{folder}/{stem}.{ending}", 1
        while not self._claim(place, path):
            count += 1
            place = f"{folder}/{stem}-{count}.{ending}"
        return place

    def _ending_in(self, name: str, folder: Path) -> list[Path]:
        """The nearest first."""
        named = self._by_name.get(PurePosixPath(name).name.casefold(), [])
        found = [path for path in named if path.as_posix().casefold().endswith(f"/{name.casefold()}")]
        found.sort(key=lambda path: (-len(os.path.commonpath([path, folder])), len(path.parts), path))
        return [Path(os.path.realpath(path)) for path in found if path.is_file()]

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for folder, folders, files in os.walk(self.root):
            folders[:] = [each for each in folders if not each.startswith(".")]
            for name in files:
                found.setdefault(name.casefold(), []).append(Path(folder, name))
        return found
