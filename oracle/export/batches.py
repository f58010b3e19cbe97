"""A long book in batches, each small enough for typst to set in little memory."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from oracle.export.typst_data import Data

# Typst holds every page until the last is set, which takes about 400 bytes for each byte of JSON.
BYTES_FOR_EACH = 400
_HEAVIEST = 280_000
_CELL = 60  # what a table's cell weighs beyond its text, since it is measured before it is set


def weight(data: Any) -> int:
    text = json.dumps(data, ensure_ascii=False)
    return len(text) + _CELL * text.count('["td", ')


def batches(parts: Iterable[Data]) -> Iterator[list[Data]]:
    """Each starts a new page, as a session does anyway. So a session is cut only if it is too long by itself."""
    batch: list[Data] = []
    held = 0
    for part in parts:
        for share in _shares(part):
            size = weight(share)
            if batch and (held + size > _HEAVIEST or not share["opens"]):
                yield batch
                batch, held = [], 0
            batch.append(share)
            held += size
    yield batch


def _shares(part: Data) -> Iterator[Data]:
    body, start, held = part["body"], 0, 0
    if weight(body) > _HEAVIEST:
        for at, node in enumerate(body):
            # A new page is least felt before a scene.
            if held > (_HEAVIEST * 3 // 4 if node[0] == "scene" else _HEAVIEST):
                yield part | {"body": body[start:at], "opens": start == 0}
                start, held = at, 0
            held += weight(node)
    yield part | {"body": body[start:], "opens": start == 0}
