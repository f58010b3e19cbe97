"""The journal's own templates, run from their cached syntax trees. Importing Jinja is a quarter of `oracle say`.

Jinja parses them. This knows only what they use, and raises an error for anything else, which Jinja then runs.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any
from zlib import crc32

from oracle.files import read_cache, write_cache
from oracle.names import listed
from oracle.narration.phrases import Phrases

Tree = list[Any]  # the name of one of Jinja's nodes, and then its fields

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **{name: getattr(operator, name.lower()) for name in ("Add", "Sub", "Mod", "eq", "ne", "gt", "lt")},
    "in": lambda one, many: one in many,
    "notin": lambda one, many: one not in many,
}
_FILTERS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "capitalize": lambda text: str(text).capitalize(),
    "trim": lambda text, signs=None: str(text).strip(signs),
    "join": lambda values, joint="": joint.join(map(str, values)),
}


def own_filters(phrase: Phrases) -> dict[str, Callable[..., Any]]:
    return {
        "listed": lambda names, joint="": listed(list(names), joint or phrase("and"), most=1_000),
        "term": lambda word: phrase.term(word),
    }


class PlainTemplates:
    def __init__(self, source_of: Callable[[str], str], phrase: Phrases, cache: Path) -> None:
        self._source_of, self._phrase, self._cache = source_of, phrase, cache
        self._trees: dict[str, list[Tree]] = {}
        self._filters = {**_FILTERS, **own_filters(phrase), "map": self._mapped}

    def rendered(self, name: str, variables: Mapping[str, Any]) -> str:
        return "".join(self._run(self._tree(name), {"phrase": self._phrase, **variables}))

    def _tree(self, name: str) -> list[Tree]:
        if (source := self._source_of(name)) not in self._trees:
            path = self._cache / f"template-{crc32(source.encode()):08x}.json"
            if not (isinstance(stored := read_cache(path), list) and stored[0] == source):
                write_cache(path, stored := [source, _parsed(source)])
            self._trees[source] = stored[1]
        return self._trees[source]

    def _run(self, body: list[Tree], names: dict[str, Any]) -> Iterator[str]:
        for statement in body:
            match statement:
                case ["Output", parts]:
                    yield from (str(self._value(each, names)) for each in parts)
                case ["If", test, then, others, otherwise]:
                    branches = [(test, then), *(each[1:3] for each in others)]
                    yield from self._run(next((do for it, do in branches if self._value(it, names)), otherwise), names)
                case ["Assign", ["Name", name, _], value]:
                    names[name] = self._value(value, names)
                case ["Include", template, True, False]:
                    yield from self._run(self._tree(self._value(template, names)), dict(names))
                case ["For", ["Name", name, _], values, each_time, [], test, False]:
                    kept = [
                        it for it in self._value(values, names) if not test or self._value(test, names | {name: it})
                    ]
                    for at, value in enumerate(kept):
                        loop = {"first": at == 0, "last": at == len(kept) - 1, "index0": at, "length": len(kept)}
                        yield from self._run(each_time, names | {name: value, "loop": loop})
                case _:
                    raise NotImplementedError(statement[0])

    def _value(self, tree: Tree | None, names: dict[str, Any]) -> Any:
        def of(part: Tree | None) -> Any:
            return self._value(part, names)

        match tree:
            case None:
                return None
            case ["TemplateData" | "Const", value]:
                return value
            case ["Name", name, _]:
                return names[name]
            case ["CondExpr", test, then, otherwise]:
                return of(then) if of(test) else of(otherwise) if otherwise else ""
            case ["Concat", parts]:
                return "".join(str(of(each)) for each in parts)
            case ["Getattr", owner, name, _]:
                return _attribute(of(owner), name)
            case ["Getitem", owner, key, _]:
                return of(owner)[of(key)]
            case ["Slice", *ends]:
                return slice(*map(of, ends))
            case ["Call", function, arguments, named, None, None]:
                return of(function)(*map(of, arguments), **{key: of(each) for _, key, each in named})
            case ["Filter", value, name, arguments, named, None, None]:
                return self._filters[name](of(value), *map(of, arguments), **{key: of(each) for _, key, each in named})
            case ["And", left, right]:
                return of(left) and of(right)
            case ["Or", left, right]:
                return of(left) or of(right)
            case ["Not", value]:
                return not of(value)
            case ["Neg", value]:
                return -of(value)
            case ["Compare", left, [[_, sign, right]]] | [("Add" | "Sub" | "Mod") as sign, left, right]:
                return _OPERATORS[sign](of(left), of(right))
            case ["Test", ["Name", name, _], "defined", *_]:
                return name in names
            case ["Test", value, "none", *_]:
                return of(value) is None
            case ["Tuple", values, _]:
                return tuple(map(of, values))
            case ["List", values]:
                return list(map(of, values))
            case ["Dict", pairs]:
                return {of(key): of(value) for _, key, value in pairs}
        raise NotImplementedError(tree[0])

    def _mapped(self, values: list[Any], name: str = "", *, attribute: str = "") -> list[Any]:
        return [self._filters[name](each) if name else _attribute(each, attribute) for each in values]


def _attribute(owner: Any, name: str) -> Any:
    return getattr(owner, name) if hasattr(owner, name) else owner[name]


def _parsed(source: str) -> Any:
    from jinja2 import Environment, nodes

    def plain(value: Any) -> Any:
        if isinstance(value, nodes.Node):
            return [type(value).__name__, *(plain(each) for _, each in value.iter_fields())]
        return list(map(plain, value)) if isinstance(value, list) else value

    return plain(Environment(trim_blocks=True, lstrip_blocks=True).parse(source).body)
