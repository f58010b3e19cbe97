"""Finding the pictures that the pages name. Only files of the home or the campaign are read, and nothing is fetched."""

import os
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from oracle.access import LeftAlone, require_usable
from oracle.errors import reason
from oracle.export.picture_kinds import Unfit, identified
from oracle.files import read_file
from oracle.names import brief, counted

_LARGEST = 50_000_000  # bytes
_MOST_NAMED = 10


class Picture(NamedTuple):
    name: str  # inside the book, as "picture-1.png"
    media_type: str
    data: bytes
    path: Path


class Pictures:
    def __init__(self, home: Path, campaign: Path, unnamed: str = "") -> None:
        self.home, self.campaign = Path(os.path.realpath(home)), campaign
        self.unnamed = unnamed  # the word for a picture that has no name
        self.used: dict[str, Picture] = {}  # by name
        self.readable: Callable[[Picture], bool] = lambda _: True  # a format may refuse more pictures
        self._found: dict[tuple[str, bool], Picture | None] = {}
        self._left_out: dict[str, str] = {}

    def find(self, address: str, *, anywhere: bool = False) -> Picture | None:
        """`anywhere` is for Obsidian's ![[name]], which need not say what folder the file is in."""
        if (address, anywhere) not in self._found:
            self._found[address, anywhere] = None
            try:
                self._found[address, anywhere] = self._read(self._located(address, anywhere))
            except Unfit as why:
                self._left_out[address] = str(why)
            except OSError as error:
                self._left_out[address] = reason(error)
        return self._found[address, anywhere]

    def stand_in(self, address: str) -> str:
        """What shows for a picture that is left out and has no alt text."""
        return self.unnamed if address.lower().startswith("data:") else address.rstrip("/").rpartition("/")[2]

    def warnings(self) -> list[str]:
        told = [f'The picture "{brief(address)}" is left out: {why}.' for address, why in self._left_out.items()]
        more = len(told) - _MOST_NAMED
        rest = [f"{counted(more, 'more picture is', 'more pictures are')} left out."] if more > 0 else []
        return told[:_MOST_NAMED] + rest

    def _located(self, address: str, anywhere: bool) -> Path:
        way_out = "Copy it into the campaign's folder"
        names = [name.replace("\\", "/") for name in dict.fromkeys((unquote(address), address)) if "\0" not in name]
        # On Windows, even looking at //host/share would use the network.
        if any(re.match(r"[A-Za-z][A-Za-z0-9+.-]+:|//", name) for name in names):
            raise Unfit(f"it is not a file in the home, and nothing is fetched. {way_out}")
        places = [folder / name for name in names for folder in (self.campaign, self.home)]
        places += [self.home / name.lstrip("/") for name in names]
        if anywhere:
            places += self._by_name.get(Path(address).name.casefold(), [])
        there = [place for place in places if os.path.isfile(place)]
        for place in there:
            if (real := Path(os.path.realpath(place))).is_relative_to(self.home):
                return real
        for place in there:
            if place.is_relative_to(self.campaign) and ".." not in place.parts:
                try:
                    require_usable(place)
                except LeftAlone as error:
                    raise Unfit(f"it is outside the home. {error.warning}") from error
                return Path(os.path.realpath(place))
        raise Unfit(f"{'it is outside the home' if there else 'there is no such file'}. {way_out}")

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Every file in the home, the campaign's first."""
        found: dict[str, list[Path]] = {}
        for top in (self.campaign, self.home):
            for folder, folders, files in os.walk(top):
                folders[:] = sorted(each for each in folders if not each.startswith("."))
                for name in sorted(files):
                    found.setdefault(name.casefold(), []).append(Path(folder, name))
        return found

    def _read(self, path: Path) -> Picture:
        if known := next((each for each in self.used.values() if each.path == path), None):
            return known
        if path.stat().st_size > _LARGEST:
            raise Unfit(f"it is over {_LARGEST // 1_000_000} MB. Make it smaller")
        ending, media_type, data = identified(read_file(path))
        picture = Picture(f"picture-{len(self.used) + 1}.{ending}", media_type, data, path)
        if not self.readable(picture):
            raise Unfit("it is damaged. Save it again")
        self.used[picture.name] = picture
        return picture
