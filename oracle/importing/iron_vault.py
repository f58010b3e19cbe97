"""An Iron Vault campaign's characters, progress tracks and clocks, as the cast, threads and clocks."""

import re
from collections.abc import Mapping

from oracle.importing.sources import SourceFile
from oracle.importing.standing import Standing, new_player
from oracle.journal.mechanics import FENCE, mechanics_in, unlinked
from oracle.names import fold
from oracle.rules.state import Character

_STATS = ("callsign", "pronouns", "edge", "heart", "iron", "shadow", "wits", "health", "spirit", "supply", "momentum")
_ENDED = ("removed", "complete", "completed", "resolve", "resolved")
_ENTITIES = ("npc", "character")


def is_sheet(file: SourceFile) -> bool:
    """A character, a track, a clock or a campaign's index, whose facts are in its front matter."""
    return any(key in file.front.fields for key in ("iron-vault-kind", "iron-vault-campaign", "ironvault"))


def is_bare_sheet(file: SourceFile) -> bool:
    """One with nothing to read: only the empty fences where the plugin draws it."""
    return is_sheet(file) and not FENCE.sub(lambda found: found["body"], file.body).strip()


def read_mechanics(text: str, standing: Standing) -> bool:
    """Says whether there were any."""
    nodes = list(mechanics_in(text)) if "`" in text else []
    for kind, fields, _ in nodes:
        name, status = unlinked(fields.get("name", "")), fields.get("status")
        if kind in ("track", "progress"):
            standing.put_thread(name, status not in _ENDED if status else None)
        elif kind == "clock" and status in _ENDED:
            standing.put_clock(name, 0, 0)
        elif kind == "clock" and (segments := _number(fields, "out-of")):
            standing.put_clock(name, _number(fields, "to"), segments)
        elif kind == "actor" and fold(name) not in standing.cast:
            standing.put_character(new_player(name))
        elif kind in ("entity", "oracle-group"):
            entity, _, name = (fields.get("type", ""), "", name) if kind == "entity" else name.partition(": ")
            if fold(entity) in _ENTITIES and fold(name) not in standing.cast:
                standing.put_character(Character(name, "npc"))
    return bool(nodes)


def read_sheet(file: SourceFile, standing: Standing) -> None:
    """A sheet says how things stand now, so it is read after the journals."""
    fields = file.front.fields
    name = " ".join(fields.get("name", "").split()) or file.path.stem
    is_over = "complete" in re.findall(r"\w+", fields.get("tags", "")) or fields.get("complete") == "true"
    match fields.get("iron-vault-kind"):
        case "character":
            notes = tuple(f"{key} {' '.join(fields[key].split())}" for key in _STATS if fields.get(key))
            standing.put_character(new_player(name)._replace(notes=notes))
        case "progress":
            standing.put_thread(name, not is_over)
        case "clock":
            standing.put_clock(name, _number(fields, "progress"), 0 if is_over else _number(fields, "segments"))


def _number(fields: Mapping[str, str], key: str) -> int:
    return int(typed) if re.fullmatch("[0-9]{1,9}", typed := fields.get(key, "")) else 0
