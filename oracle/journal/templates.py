"""Choosing and copying templates. Campaign folders get shared, so any that is not ours runs on a budget."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from oracle.access import require_usable
from oracle.errors import Refusal, reason
from oracle.files import BUILTIN, clean_text, replace
from oracle.home import Layer
from oracle.journal.plain_templates import PlainTemplates
from oracle.journal.template_loader import FolderLoader
from oracle.names import exact, pick
from oracle.narration.phrases import FILE as PHRASES
from oracle.narration.phrases import Phrases

if TYPE_CHECKING:
    from oracle.journal.sandbox import Sandbox

Sources = dict[str, tuple[str, str] | None]  # each template's path and text, by name

SETS = ("standard", "compact")
SUFFIX = ".j2"
ALL = "all"

_BUILTIN = BUILTIN / "templates"
_SHIPPED = tuple(f"{BUILTIN / each}{os.sep}" for each in ("templates", "packs"))
_LONGEST = 1_000_000  # characters from one journal template; a line has at most a tenth of that


class NotOurs(Exception):
    """A template of the player's, or of a pack that they installed, is needed."""


class Templates:
    def __init__(
        self, layers: Sequence[Layer], phrase: Phrases, chosen: str = "standard", *, autoescape: bool = False
    ) -> None:
        """The last layer wins. `chosen` is one of SETS."""
        self.warnings: list[str] = []
        self._phrase, self._autoescape = phrase, autoescape
        self._every = FolderLoader([*_own(layers, chosen), *_builtin(chosen)])
        self._built_in = FolderLoader(_builtin(chosen))
        self._cache: Path | None = None
        self._plain: PlainTemplates | None = None
        self._stopped: dict[str, tuple[Sources, str]] = {}  # by template: what it had read, and the warning

    def cached_in(self, folder: Path) -> Self:
        self._cache = folder
        self._plain = PlainTemplates(lambda name: (self._ours(name) or ("", ""))[1], self._phrase, folder)
        return self

    def render(
        self, name: str, variables: Mapping[str, Any], *, longest: int = _LONGEST, may_be_empty: bool = False
    ) -> str:
        """The player's template if it works, or else the built-in one, with a warning."""
        try:
            return clean_text(self._as_shipped(name, variables, longest))
        except NotOurs:
            text, fault = self._on_a_budget(name, variables, longest)
        if not (fault or text.strip() or may_be_empty):
            fault = f"{self._every.find(name)}:1: it writes nothing"
        if not fault:
            return clean_text(text)
        if (warning := f"{fault}. The built-in template was used.") not in self.warnings:
            self.warnings.append(warning)
        return clean_text(self._sandbox(self._built_in.source).rendered(name, variables, longest))

    def _as_shipped(self, name: str, variables: Mapping[str, Any], longest: int) -> str:
        if self._plain:
            with suppress(NotImplementedError, LookupError, TypeError):
                return self._plain.rendered(name, variables)
        return self._shipped_sandbox.rendered(name, variables, longest)

    def _ours(self, name: str) -> tuple[str, str] | None:
        if (path := self._every.find(name)) and not path.startswith(_SHIPPED):
            raise NotOurs
        return self._every.source(name)

    @cached_property
    def _shipped_sandbox(self) -> "Sandbox":
        return self._sandbox(self._ours)

    def _sandbox(self, find: Callable[[str], tuple[str, str] | None]) -> "Sandbox":
        from oracle.journal.sandbox import Sandbox

        return Sandbox(find, self._phrase, self._autoescape)

    def _on_a_budget(self, name: str, variables: Mapping[str, Any], longest: int) -> tuple[str, str]:
        """The text, or else what went wrong. One that had to be stopped is not tried again until it is edited."""
        from oracle.journal import budget

        read, fault = self._stopped.get(name, ({}, ""))
        cache = str(self._cache) if self._cache else None
        job = budget.Job(name, dict(variables), longest, self._autoescape, self._phrase.as_dict(), cache)
        sources: Sources = {}
        try:
            if fault and all(self._every.source(each) == source for each, source in read.items()):
                return "", fault
            done = budget.render(job, lambda each: sources.setdefault(each, self._every.source(each)))
        except OSError as error:
            return "", f"{error.filename or self._every.find(name)}: {reason(error)}"
        theirs = (each[0] for each in reversed(sources.values()) if each and not each[0].startswith(_SHIPPED))
        fault = done.cause and f"{done.place or f'{next(theirs, name)}:1'}: {done.cause}"
        if done.was_stopped and sources:
            self._stopped[name] = (sources, fault)
        return done.text, fault


def names() -> list[str]:
    """Every file that a player can override, as "question.md.j2" or "events/die-lost.md.j2"."""
    found = (path.relative_to(_BUILTIN) for path in [*_BUILTIN.rglob(f"*{SUFFIX}"), _BUILTIN / PHRASES])
    own = (path.as_posix() for path in found if path.parts[0] not in SETS)
    return sorted(own, key=lambda name: ("/" in name, name))


def listing(layers: Sequence[Layer]) -> list[tuple[str, str | None]]:
    """Each template, with the player's file that overrides it."""
    own = FolderLoader(_own(layers))
    return [(name, own.find(name)) for name in names()]


def copy(typed: str, folder: Path, chosen: str = "standard", layers: Sequence[Layer] = ()) -> Path:
    """Give the player a template of their own to edit, as a pack among `layers` has it. "all" gives all they lack."""
    if typed.strip().lower() == ALL:
        if not (lacking := [name for name in names() if not os.path.lexists(folder / name)]):
            raise Refusal(f"Every template in {folder} is yours already.")
        for each in lacking:
            copy(each, folder, chosen, layers)
        return folder
    full = names()
    short = {_stem(name): name for name in reversed(full)}
    name = exact(typed, full) or exact(typed + ".md.j2", full)
    name = name or short[pick(_stem(typed), short, "There is no template", "See oracle templates list.")]
    packs = _own([each for each in layers if not each.writable], chosen)
    target, source = folder / name, FolderLoader([*packs, *_builtin(chosen)]).find(name)
    if os.path.lexists(target):
        raise Refusal(f"{target} is yours already. Edit it, or delete it to start again.")
    assert source
    try:
        require_usable(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        replace(target, Path(source).read_bytes())
    except OSError as error:
        raise Refusal(f"Cannot write {target}: {reason(error)}.") from error
    return target


def _stem(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0]


def _builtin(chosen: str) -> list[Path]:
    """The compact set is behind the standard one too, since a template copied from it includes its others."""
    return [_BUILTIN, _BUILTIN / "compact"] if chosen == "standard" else [_BUILTIN / chosen, _BUILTIN]


def _own(layers: Sequence[Layer], chosen: str = "standard") -> list[Path]:
    """The folders above the built-in one, the winner first. A checkout can be the home, and then does not count."""
    above = [each for each in reversed(layers) if os.path.realpath(each.folder) != os.path.realpath(_BUILTIN)]
    # A pack may have a compact set of its own.
    has_set = {each for each in above if chosen != "standard" and not each.writable}
    return [folder for each in above for folder in ([each.folder / chosen] if each in has_set else []) + [each.folder]]
