"""Iron Vault's mechanics as lines to read in a book. The page keeps them as they were typed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from oracle.journal.markup import as_inline
from oracle.journal.mechanics import FENCE, INLINE, Mechanic, block_of, inline_of, unlinked
from oracle.narration.phrases import Phrases

_HITS = ("miss", "weak hit", "strong hit")  # by the number of challenge dice beaten
_HIGHEST_SCORE = 10
_NAMES_ITSELF = ("-", "move", "actor", "oracle-group", "meter", "entity")


def readable(text: str, phrase: Phrases) -> str:
    """Markdown in which each block is a quote. What cannot be read stays as it is."""
    if "`iv-" not in text and "`iron-vault-" not in text and "`mechanics" not in text:
        return text

    def block(found: re.Match[str]) -> str:
        if not found["body"].strip("> \t\n"):
            return ""  # The plugin draws a sheet or a track there.
        if not (nodes := block_of(found)):
            return found[0]
        quote = f"{found['margin']}> "
        return quote + f"\\\n{quote}".join(filter(None, _lines(nodes, {}, phrase))) + f"\n{found['margin']}"

    def inline(found: re.Match[str]) -> str:
        node = inline_of(found)
        return f"({'; '.join(_lines([node], {}, phrase))})" if node else found[0]

    return INLINE.sub(inline, FENCE.sub(block, text)).strip("\n")


def _lines(nodes: Sequence[Mechanic], roll: dict[str, str], phrase: Phrases) -> Iterator[str]:
    """`roll` is the latest, which a reroll or a burn settles again."""
    for node in nodes:
        fields = {name: unlinked(value) for name, value in node.fields.items()}
        if node.kind in ("roll", "progress-roll", "move"):
            roll.clear()
        if node.kind in ("roll", "progress-roll", "reroll"):
            roll.update(fields)
        elif node.kind == "burn" and roll:
            roll.update(score=fields.get("from", ""))
        yield _line(node.kind, fields, _result(roll, phrase), phrase)
        yield from _lines(node.children, roll, phrase)


def _line(kind: str, fields: Mapping[str, str], result: str, phrase: Phrases) -> str:
    rest = {name: as_inline(value) for name, value in fields.items() if value}
    name = rest.pop("name", "")
    if kind in ("roll", "progress-roll") and result:
        move = f"**{rest['move']}**" if "move" in rest else ""
        return " · ".join(filter(None, [move, name, result]))
    if kind == "oracle" and "result" in rest:
        return f"{name}: **{rest['result']}**" + (f" ({rest['roll']})" if "roll" in rest else "")
    if kind == "move" and not name:
        name = rest.pop("id", "").rpartition("/")[2].replace("_", " ")
    if kind in ("move", "actor", "oracle-group") and name:
        name = f"**{name}**"
    rest.pop("id", None)
    parts = [name, rest.pop("amount", ""), rest.pop("type", ""), phrase.term(rest.pop("status", ""))]
    if "to" in rest:
        out_of = f"/{rest.pop('out-of')}" if "out-of" in rest else ""
        parts.append(f"{rest.pop('from', '')} → {rest.pop('to')}{out_of}".strip())
    parts += [
        value if key.isdecimal() or key == "rank" else f"{phrase.term(key)} {value}" for key, value in rest.items()
    ]
    said = " · ".join(filter(None, [*parts, result if kind in ("reroll", "burn") else ""]))
    return said if kind in _NAMES_ITSELF else f"*{as_inline(phrase.term(kind))}* {said}".strip()


def _result(roll: Mapping[str, str], phrase: Phrases) -> str:
    """The score against the challenge dice, and how that came out."""
    try:
        dice = [int(roll["vs1"]), int(roll["vs2"])]
        parts = [roll["score"]] if "score" in roll else [roll["action"], roll["stat"], roll.get("adds", "0")]
        numbers = [number for at, number in enumerate(map(int, parts)) if number or not at]
    except (KeyError, ValueError):
        return ""
    score = min(sum(numbers), _HIGHEST_SCORE)
    total = f"{' + '.join(map(str, numbers))} = {score}" if len(numbers) > 1 else score
    outcome = [_HITS[sum(score > each for each in dice)], *(["match"] if dice[0] == dice[1] else [])]
    against = phrase("roll.versus", asker=total, opponent=f"{dice[0]}, {dice[1]}")
    return f"{as_inline(against)} · **{as_inline(', '.join(map(phrase.term, outcome)))}**"
