"""What a part of a tree is: a table, a topic, a group, or a setting of one."""

import re

from oracle.names import nearest
from oracle.tables.model import (
    ANSWER_PARTS,
    PHRASE_PARTS,
)
from oracle.tables.readers.ranges import bounds_of
from oracle.tables.readers.tree import (
    BODY_KEYS,
    DICE_KEYS,
    NOTE_KEYS,
    TABLE_KEYS,
    Branch,
    Pair,
    is_remark,
    part_of,
    word_of,
)
from oracle.tables.readers.tree_rows import ranged
from oracle.tables.references import dice_in

Path = tuple[str, ...]  # the names of a table's groups, and then its own

WRAPPERS = ("tables", "oracles", "categories", "groups", "subtables")  # these hold tables, and add nothing to a name
_RESULT_KEYS = (*BODY_KEYS, "result", "outcome", "outcomes")
_TOPIC_PARTS = (*ANSWER_PARTS, *PHRASE_PARTS)


def path_below(path: Path, key: Branch, value: Branch) -> Path:
    if word_of(key) in (*WRAPPERS, *BODY_KEYS) and is_group(value):
        return path
    return *path, " ".join((key.text or "").split())


def title_of(node: Branch, *other_keys: str) -> str:
    """What a table calls itself. With a reference in it, it is an entry of a table called name."""
    texts = {word_of(key): value.text or "" for key, value in node.pairs or []}
    return next(
        (text for key in ("name", "title", "caption", *other_keys) if (text := texts.get(key)) and "<" not in text), ""
    )


def dice_of(node: Branch, *, bare: bool = True) -> Branch | None:
    """The dice that a value names. A bare number is a die with that many sides."""
    text = f"d{word_of(node)}" if bare and word_of(node).isdecimal() else word_of(node)
    return Branch(node.line, text) if dice_in(text) else None


def setting_of(key: Branch, value: Branch) -> Pair | None:
    word = word_of(key)
    if word in DICE_KEYS and (dice := dice_of(value, bare=word != "roll")):
        return Branch(key.line, "dice"), dice
    return (key, value) if word in ("dice", "extend", "deck") and value.text is not None else None


def settings_of(node: Branch) -> list[Pair]:
    return [setting for pair in node.pairs or [] if (setting := setting_of(*pair))]


def held_by(node: Branch) -> list[Pair]:
    """The pairs of a mapping that could each be a table."""
    held = [pair for pair in node.pairs or [] if pair[1].text is None and not is_remark(*pair)]
    # Beside rows that have fields, "columns" only lists their headings.
    has_fields = any(word_of(key) == "rows" and rows.items and rows.items[0].text is None for key, rows in held)
    return [pair for pair in held if not (has_fields and len(held) == 2 and word_of(pair[0]) == "columns")]


def has_rows(node: Branch) -> bool:
    return any(bounds_of(word_of(key)) for key, _ in node.pairs or [])


def body_of(node: Branch) -> Pair | None:
    """The one pair that holds a table's entries, where the table is not in our own format."""
    if has_rows(node) or len(held := held_by(node)) != 1:
        return None
    key, value = held[0]
    if word_of(key) == "entries":
        is_ours = all(word_of(pair[0]) in TABLE_KEYS or is_remark(*pair) for pair in node.pairs or [])
        return held[0] if is_group(value) or (title_of(node, "id") and not is_ours) else None
    return held[0] if word_of(key) in BODY_KEYS or dice_of(key, bare=False) else None


def is_group(node: Branch) -> bool:
    if node.pairs is None:
        return is_list_of_tables(node)
    if has_rows(node):
        return False
    if body := body_of(node):
        return is_group(body[1])
    held = [word_of(key) for key, _ in held_by(node)]
    is_misspelt = len(held) == 1 and re.fullmatch("ent[eir]{1,4}y?s?", held[0])
    return bool(held) and not is_misspelt and not any(word_of(key) in ("entries", "extend") for key, _ in node.pairs)


def is_list_of_tables(node: Branch) -> bool:
    items = node.items or []
    if not items or not all(map(_may_be_table, items)):
        return False
    return all(map(is_table, items)) or 2 * sum(1 for item in items if named_body(item)) >= len(items)


def _may_be_table(item: Branch) -> bool:
    return bool(item.pairs) and not ranged(item) and all(word_of(key) != "text" for key, _ in item.pairs or [])


def is_table(item: Branch) -> bool:
    return _has_plain_shape(item) or named_body(item) is not None


def _has_plain_shape(item: Branch) -> bool:
    held = held_by(item)
    is_only_lists = len(held) == len(item.pairs or [])
    return is_only_lists or has_rows(item) or any(word_of(key) in (*BODY_KEYS, *WRAPPERS) for key, _ in held)


def named_body(item: Branch) -> Pair | None:
    """The entries of an item such as {table: Mood, roll: 1d2, result: {1: calm, 2: cross}}."""
    says_so = any(word_of(key) == "table" and value.text for key, value in item.pairs or [])
    if has_rows(item) or not (says_so or (title_of(item) and not _has_plain_shape(item))):
        return None
    # A record may have a list or numbered fields too, so it takes two signs to make a table.
    is_rolled, held = says_so or bool(settings_of(item)), held_by(item)
    bodies = [
        (key, value)
        for key, value in held
        if is_rolled + (has_rows(value) or (says_so and len(held) == 1)) + (word_of(key) in _RESULT_KEYS) > 1
    ]
    return bodies[0] if len(bodies) == 1 else None


def is_topic(node: Branch, *, is_foreign: bool) -> bool:
    pairs = node.pairs or []
    if has_rows(node) or any(word_of(key) == "entries" for key, _ in pairs):
        return False
    parts = {part_of(key) for key, _ in pairs}
    known = parts.intersection(_TOPIC_PARTS)
    if is_foreign:
        return not known.isdisjoint(ANSWER_PARTS[:4])
    if not known or "extend" in parts or known.intersection(ANSWER_PARTS[:4]) or known > {"about"}:
        return bool(known)
    # A group may have a table called who, beside others that no topic has.
    others = (part_of(key) for key, _ in held_by(node))
    return all(part in known or part in NOTE_KEYS or nearest(part, _TOPIC_PARTS) for part in others)
