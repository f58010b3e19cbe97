"""Running templates in Jinja's sandbox, and saying where one went wrong."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range

from oracle.journal.plain_templates import own_filters
from oracle.names import brief
from oracle.narration.phrases import Phrases
from oracle.version import __version__

# From a template's name, its path and its text, if there is one.
Finder = Callable[[str], tuple[str, str] | None]

_LARGEST = 100_000_000  # from one multiplication
_STEPS = 200_000  # calls, and turns of range(), in one rendering


class Sandbox(ImmutableSandboxedEnvironment):
    """Its counting catches the usual mistakes at once, and with their line. The true budget is in budget.py."""

    intercepted_binops = frozenset({"*", "**"})
    steps = 0

    def __init__(self, find: Finder, phrase: Phrases, autoescape: bool, cache: str | None = None) -> None:
        # One rendering looks for a file once, however often it includes it.
        self._find = lru_cache(1_000)(find)
        super().__init__(
            loader=FinderLoader(self._find),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            autoescape=autoescape,
            bytecode_cache=BytecodeCache(cache, f"template-{__version__}-%s") if cache else None,
        )
        self.filters.update(own_filters(phrase))
        self.globals["phrase"] = lambda key, **values: phrase(key, **values)
        self.globals.pop("lipsum")

    def rendered(self, name: str, variables: Mapping[str, Any], longest: int) -> str:
        self._find.cache_clear()
        self.steps, parts, room = _STEPS, [], longest
        for part in self.get_template(name).generate(variables):
            if (room := room - len(part)) < 0:
                raise SecurityError("it writes too much")
            parts.append(part)
        return "".join(parts)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        result = super().call(context, function, *arguments, **named)
        self.steps -= 1 + (len(result) if function is safe_range else 0)
        if self.steps < 0:
            raise SecurityError("it does too much work")
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if sizes[0] * sizes[1] > _LARGEST or (operator == "**" and sizes[1] > 100):
            raise SecurityError("it makes too large a value")
        return super().call_binop(context, operator, left, right)


class FinderLoader(BaseLoader):
    """A template is looked for each time, so that edits count at once."""

    def __init__(self, find: Finder) -> None:
        self._find = find

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if (found := self._find(template)) is None:
            raise TemplateNotFound(template)
        return found[1], found[0], lambda: self._find(template) == found


class BytecodeCache(FileSystemBytecodeCache):
    """Compiling takes longer than a line does. A cache that cannot be used is no fault."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def place_of(error: Exception) -> str:
    """The file and line, if the error has them."""
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}:{error.lineno}"
    place, trace = "", error.__traceback__
    while trace:
        if (file := trace.tb_frame.f_code.co_filename).endswith(".j2"):
            place = f"{file}:{trace.tb_lineno}"
        trace = trace.tb_next
    return place


def cause_of(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template {error.name}"
    if isinstance(error, KeyError):
        return f"there is no phrase or key {brief(str(error))}"
    if isinstance(error, MemoryError):
        return "it needs too much memory"
    if isinstance(error, RecursionError):
        return "it calls itself without end"
    return brief(str(getattr(error, "message", None) or error), 200).rstrip(".")
