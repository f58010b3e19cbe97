"""The player's folder, and the campaigns in it."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oracle.access import watch, with_retries
from oracle.errors import Refusal, reason
from oracle.files import BUILTIN, clean_text, opened, replace, sync_folder
from oracle.names import brief, exact, pick

if TYPE_CHECKING:
    from oracle.links import FolderLinks

RECORD = "record.jsonl"
PACK_FILE = "pack.yaml"
BUILT_IN = "built-in"

# Folders travel between systems, so Windows' rules hold everywhere.
_FORBIDDEN = '/\\:*?"<>|\t\n'
_DEVICES = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
_IGNORED = "# These belong to one machine.\n.lock\n.draft\n.history\n"


class Layer(NamedTuple):
    """A folder of tables or templates, which wins over the layers below it."""

    title: str
    folder: Path
    writable: bool = True


class Home:
    def __init__(self, root: str | os.PathLike[str] | None = None) -> None:
        root = root or os.environ.get("FU_ORACLE_HOME")
        if not root:
            from platformdirs import user_documents_dir

            root = os.path.join(user_documents_dir(), "fu-oracle")
        self.root = Path(os.path.abspath(os.path.expanduser(root)))
        self.journals = self.root / "journals"
        self.packs = self.root / "packs"
        self.progress: Callable[[int, int], None] | None = None  # told how much of a long record has been read
        for parent in (self.journals, self.packs):
            watch(parent, lambda folder, link: self.links(folder).check(link))

    def links(self, folder: Path) -> "FolderLinks":
        """Those of a campaign or a pack. Few have any, so the rules for them load only then."""
        from oracle.links import FolderLinks

        return FolderLinks(self.root, folder)

    @cached_property
    def cache(self) -> Path:
        """The folder for what can be worked out again. It is safe to delete."""
        if os.path.isabs(chosen := os.environ.get("XDG_CACHE_HOME", "")):
            return Path(chosen, "fu-oracle")
        from platformdirs import user_cache_dir

        return Path(user_cache_dir("fu-oracle", appauthor=False))

    def layers(self, kind: str, campaign: Path | None = None, packs: Sequence[str] = ()) -> list[Layer]:
        """The layers of "tables" or "templates", with the one that wins last."""
        chosen = [Layer(f"pack {name}", self.pack(name) / kind, writable=False) for name in packs if is_pack_name(name)]
        layers = [Layer(BUILT_IN, BUILTIN / kind, writable=False), *chosen, Layer("home", self.root / kind)]
        return [*layers, Layer("campaign", campaign / kind)] if campaign else layers

    def pack(self, name: str) -> Path:
        """Where a pack is, or would be. The player's wins, so that a later built-in one cannot take its place."""
        own, built_in = self.packs / name, BUILTIN / "packs" / name
        return built_in if not (own / PACK_FILE).is_file() and (built_in / PACK_FILE).is_file() else own

    def has_pack(self, name: str) -> bool:
        return is_pack_name(name) and (self.pack(name) / PACK_FILE).is_file()

    def pack_names(self) -> list[str]:
        folders = (each for each in (BUILTIN / "packs", self.packs) if each.is_dir())
        return sorted({name for folder in folders for name in os.listdir(folder) if self.has_pack(name)})

    def campaigns(self) -> list[str]:
        """The campaigns' names, with the one last played first."""
        try:
            folders = [each for each in self.journals.iterdir() if each.is_dir() and not each.name.startswith(".")]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except PermissionError as error:
            raise Refusal(f"Cannot read {self.journals}: {_with_way_out(error)}") from error
        return [each.name for each in sorted(folders, key=lambda each: (-last_played(each), each.name))]

    def find(self, typed: str) -> Path:
        """The folder of a campaign that exists."""
        return self.journals / pick(typed, self.campaigns(), "There is no campaign", "Start one with oracle play NAME.")

    def open(self, name: str) -> tuple[Path, bool]:
        """The folder of the campaign with this whole name, and whether it had to be made."""
        if known := exact(name, self.campaigns()):
            return self.journals / known, False
        folder = self.journals / checked_name(name)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with opened(folder / RECORD, os.O_WRONLY | os.O_CREAT):
                pass
        except OSError as error:
            raise Refusal(f"Cannot make {folder}: {_with_way_out(error)}") from error
        add_gitignore(folder)
        sync_folder(folder)
        sync_folder(self.journals)
        return folder, True

    def rename(self, folder: Path, name: str) -> Path:
        if taken := exact(checked_name(name), (each for each in self.campaigns() if each != folder.name)):
            raise Refusal(f"There is already a campaign called {taken}. Choose another name.")
        try:
            renamed = with_retries(lambda: folder.rename(self.journals / name))
        except OSError as error:
            raise Refusal(f"Cannot rename {folder}: {reason(error)}. Close whatever has it open.") from error
        with suppress(Refusal):  # The links are then asked about again.
            self.links(folder).move_to(renamed)
        return renamed


def _with_way_out(error: OSError) -> str:
    why = reason(error)
    return f"{why}." if "--home" in why else f"{why}. Choose another home with --home."


def add_gitignore(folder: Path) -> None:
    """Give a campaign's folder a .gitignore, unless it has one. Play does not need it, so failing to is no fault."""
    if not os.path.lexists(path := folder / ".gitignore"):
        with suppress(OSError):
            replace(path, _IGNORED.encode(), sync=False)


def is_pack_name(name: str) -> bool:
    """A record can come from anyone, and the name of a pack in it must not lead out of the packs' folder."""
    return 0 < len(name) <= 60 and name.replace("-", "").isalnum()


def is_file_name(name: str) -> bool:
    """Whether every system takes this for the name of a plain file."""
    is_odd = not name or name[-1] in ". " or any(each in _FORBIDDEN for each in name) or re.fullmatch(_DEVICES, name)
    return clean_text(name) == name and not is_odd


def last_played(folder: Path) -> float:
    try:
        return (folder / RECORD).stat().st_mtime
    except OSError:
        return 0


def checked_name(name: str) -> str:
    """A campaign's name is a folder's, and must stay inside the home on any system."""
    if not name.strip(" -_"):
        fault = "is empty"
    elif clean_text(name) != name:
        fault = "has characters that cannot be read"
    elif bad := [each for each in name if each in _FORBIDDEN]:
        fault = f"has {bad[0]!r} in it"
    elif name[0] in ". " or name[-1] in ". ":
        fault = "starts or ends with a dot or a space"
    elif re.fullmatch(_DEVICES, name):
        fault = "is the name of a device on Windows"
    elif len(name.encode()) > 120:
        fault = "is too long"
    else:
        return name
    shown = brief(clean_text(name))
    raise Refusal(f'"{shown}" cannot name a campaign, since it {fault}. Try something like "the-salt-road".')


def shown(path: Path) -> str:
    """A path as the player would type it."""
    home = os.path.expanduser("~").rstrip(os.sep)
    return f"~{str(path)[len(home) :]}" if home and str(path).startswith(home + os.sep) else str(path)
