"""Finding and running templates. Campaign folders get shared, so they run in a sandbox, on a budget."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from jinja2 import StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range

from oracle.errors import Refusal, reason
from oracle.files import BUILTIN, clean_text, replace
from oracle.home import Layer
from oracle.journal.template_loader import FolderLoader
from oracle.names import brief, exact, listed, pick
from oracle.narration.phrases import FILE as PHRASES
from oracle.narration.phrases import Phrases
from oracle.version import __version__

SETS = ("standard", "compact")
SUFFIX = ".j2"
ALL = "all"

_BUILTIN = BUILTIN / "templates"
_LONGEST = 1_000_000  # characters from one journal template; a line has at most a tenth of that
_STEPS = 200_000  # calls, and turns of range(), in one rendering


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})
    steps = 0

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        result = super().call(context, function, *arguments, **named)
        self.steps -= 1 + (len(result) if function is safe_range else 0)
        if self.steps < 0:
            raise SecurityError("it does too much work")
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if sizes[0] * sizes[1] > _LONGEST * 100 or (operator == "**" and sizes[1] > 100):
            raise SecurityError("it makes too large a value")
        return super().call_binop(context, operator, left, right)


class BytecodeCache(FileSystemBytecodeCache):
    """Compiling a roll's templates is a tenth of `oracle say`. A cache that cannot be used is no fault."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class Templates:
    def __init__(
        self, layers: Sequence[Layer], phrase: Phrases, chosen: str = "standard", *, autoescape: bool = False
    ) -> None:
        """The last layer wins. `chosen` is one of SETS."""
        builtin = _builtin(chosen)
        own = _own(layers, chosen)
        self.warnings: list[str] = []
        self._environments = [_environment(each, phrase, autoescape) for each in ([*own, *builtin], builtin)]

    def cached_in(self, folder: Path) -> Self:
        for environment in self._environments:
            environment.bytecode_cache = BytecodeCache(str(folder), f"template-{__version__}-%s")
        return self

    def render(
        self, name: str, variables: Mapping[str, Any], *, longest: int = _LONGEST, may_be_empty: bool = False
    ) -> str:
        """The player's template if it works, or else the built-in one, with a warning."""
        players, builtin = self._environments
        try:
            text = _rendered(players, name, variables, longest)
            if not (text.strip() or may_be_empty):
                raise ValueError("it writes nothing")
        except Exception as error:  # A template can raise anything, and the entry must not be lost.
            warning = f"{_place(error, players, name)}: {_cause(error)}. The built-in template was used."
            if warning not in self.warnings:
                self.warnings.append(warning)
            text = _rendered(builtin, name, variables, longest)
        return clean_text(text)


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
        target.parent.mkdir(parents=True, exist_ok=True)
        replace(target, Path(source).read_bytes())
    except OSError as error:
        raise Refusal(f"Cannot write {target}: {reason(error)}.") from error
    return target


def _stem(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0]


def _builtin(chosen: str) -> list[Path]:
    return [_BUILTIN] if chosen == "standard" else [_BUILTIN / chosen, _BUILTIN]


def _own(layers: Sequence[Layer], chosen: str = "standard") -> list[Path]:
    """The folders above the built-in one, the winner first. A checkout can be the home, and then does not count."""
    above = [each for each in reversed(layers) if os.path.realpath(each.folder) != os.path.realpath(_BUILTIN)]
    # A pack may have a compact set of its own.
    has_set = {each for each in above if chosen != "standard" and not each.writable}
    return [folder for each in above for folder in ([each.folder / chosen] if each in has_set else []) + [each.folder]]


def _environment(folders: Sequence[Path], phrase: Phrases, autoescape: bool) -> Sandbox:
    environment = Sandbox(
        loader=FolderLoader(folders),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        autoescape=autoescape,
    )
    environment.filters["listed"] = lambda names, joint="": listed(list(names), joint or phrase("and"), most=1_000)
    environment.filters["term"] = lambda word: phrase.term(word)
    environment.globals["phrase"] = lambda key, **values: phrase(key, **values)
    environment.globals.pop("lipsum")
    return environment


def _rendered(environment: Sandbox, name: str, variables: Mapping[str, Any], longest: int) -> str:
    environment.steps, parts, room = _STEPS, [], longest
    for part in environment.get_template(name).generate(variables):
        if (room := room - len(part)) < 0:
            raise SecurityError("it writes too much")
        parts.append(part)
    return "".join(parts)


def _place(error: Exception, environment: Sandbox, name: str) -> str:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}:{error.lineno}"
    assert isinstance(environment.loader, FolderLoader)
    place, trace = f"{environment.loader.find(name)}:1", error.__traceback__
    while trace:
        if (file := trace.tb_frame.f_code.co_filename).endswith(SUFFIX):
            place = f"{file}:{trace.tb_lineno}"
        trace = trace.tb_next
    return place


def _cause(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template {error.name}"
    if isinstance(error, KeyError):
        return f"there is no phrase or key {brief(str(error))}"
    if isinstance(error, RecursionError):
        return "it calls itself without end"
    return brief(str(getattr(error, "message", None) or error), 200).rstrip(".")
