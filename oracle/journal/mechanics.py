"""Iron Vault's mechanics as data. Its blocks are a small part of KDL, and its inline form says the same in a row."""

import re
from collections.abc import Iterator
from typing import NamedTuple

FENCE = re.compile(
    r"(?m)^(?P<margin>[> ]{0,20})(?P<fence>`{3,9})(?P<kind>iron-vault-[a-z-]+|mechanics)[ \t]*\n"
    r"(?P<body>(?:(?![> \t]*```)[^\n]*+\n)*+)[> \t]*(?P=fence)[ \t]*$"
)
INLINE = re.compile(r"(?<!`)`iv-([a-z-]+):([^`\n]*+)`")
_TOKEN = re.compile(r'[^\S\n]+|//[^\n]*|[{};\n]|(?:([\w-]++)=)?(?:"((?:[^"\\]|\\.)*+)"|([^\s{};"]+))', re.DOTALL)
_DEEPEST = 20

# The names of a node's arguments, for those that are given by their order.
_ARGUMENTS = {
    "roll": "name action stat adds vs1 vs2",
    "progress-roll": "score vs1 vs2",
    "oracle": "name roll result",
    "meter": "name from to",
    "clock": "name from to out-of",
    "add": "amount from",
    "impact": "name marked",
    "asset": "name status ability",
    **dict.fromkeys(("burn", "xp", "initiative", "position"), "from to"),
}
# Each inline form's node, and its fields. A dash is for a path or a count that a reader has no use for.
_INLINE = {
    "move": ("roll", "move name action stat adds vs1 vs2"),
    "action-roll": ("roll", "name action stat adds vs1 vs2"),
    "reroll": ("roll", "- - - name stat adds vs1 vs2 action"),
    "progress": ("progress-roll", "move name score vs1 vs2"),
    "noroll": ("move", "name"),
    "oracle": ("oracle", "name roll result"),
    "dice": ("oracle", "name result"),
    "meter": ("meter", "name from to"),
    "initiative": ("meter", "name from to"),
    "burn": ("burn", "from to"),
    "track-advance": ("progress", "name - from to rank"),
    "clock-advance": ("clock", "name - from to - out-of"),
    "entity-create": ("entity", "type name"),
    **dict.fromkeys(("track-create", "track-complete", "track-reopen"), ("track", "name")),
    **dict.fromkeys(("clock-create", "clock-resolve"), ("clock", "name")),
}


class Mechanic(NamedTuple):
    kind: str
    fields: dict[str, str]
    children: "list[Mechanic]"


def block_of(fence: re.Match[str]) -> list[Mechanic] | None:
    """None if it is not mechanics, or cannot be read."""
    if not fence["kind"].endswith("mechanics"):
        return None
    text = re.sub(r"(?m)^[> ]+", "", fence["body"]) if ">" in fence["margin"] else fence["body"]
    levels: list[list[Mechanic]] = [[]]
    node, at = None, 0
    while at < len(text):
        if not (token := _TOKEN.match(text, at)):
            return None
        at = token.end()
        if token[0] == "{" and node and len(levels) < _DEEPEST:
            levels.append(node.children)
        elif token[0] == "}" and len(levels) > 1:
            levels.pop()
        elif token[0] in "{}":
            return None
        if token[0] in "{};\n":
            node = None
        elif token[0].startswith("//"):
            levels[-1].append(Mechanic("-", {"name": token[0][2:]}, []))
        elif node and token.lastindex:
            _add(node, token)
        elif token.lastindex:
            levels[-1].append(node := Mechanic(token[0], {}, []))
    return levels[0] if len(levels) == 1 else None


def inline_of(found: re.Match[str]) -> Mechanic | None:
    if found[1] == "ooc":
        return Mechanic("-", {"name": found[2]}, [])
    if found[1] not in _INLINE:
        return None
    kind, names = _INLINE[found[1]]
    values = found[2].split("|")
    fields = {name: value for name, value in zip(names.split(), values, strict=False) if name != "-"}
    if len(names.split()) == 1 and kind != "move":
        fields["status"] = found[1].partition("-")[2]
    burns = [each[5:].partition(":") for each in values if each.startswith("burn=")]
    return Mechanic(kind, fields, [Mechanic("burn", {"from": used, "to": left}, []) for used, _, left in burns])


def mechanics_in(text: str) -> Iterator[Mechanic]:
    """Every node at any depth, in the order of the text."""

    def walked(nodes: list[Mechanic]) -> Iterator[Mechanic]:
        for node in nodes:
            yield node
            yield from walked(node.children)

    blocks = [(found.start(), block_of(found) or []) for found in FENCE.finditer(text)]
    rows = [(found.start(), [node]) for found in INLINE.finditer(text) if (node := inline_of(found))]
    for _, nodes in sorted([*blocks, *rows], key=lambda each: each[0]):
        yield from walked(nodes)


def unlinked(text: str) -> str:
    """The words of its links, which lead to the player's notes or into the plugin."""
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1", text)
    return " ".join(re.sub(r"\[([^\[\]]*)\]\([^()\s]*\)", r"\1", text).split())


def _add(node: Mechanic, token: re.Match[str]) -> None:
    value = token[3] or re.sub(r"\\(.)", lambda it: " " if it[1] in "ntr" else it[1], token[2])
    names = _ARGUMENTS.get(node.kind, "name").split()
    if node.kind == "roll" and token[3]:
        names = names[1:]  # The stat's name may be left out.
    free = next((each for each in names if each not in node.fields), str(len(node.fields)))
    node.fields[token[1] or free] = value
