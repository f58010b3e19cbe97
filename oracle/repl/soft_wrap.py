"""Wrapping between words while typing. prompt_toolkit breaks anywhere, so each row is padded out to its edge."""

import re
from bisect import bisect_right

from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.layout.utils import explode_text_fragments

from oracle.repl.wrapping import width

_LONGEST = 10_000  # characters; past this, keeping up with the keys matters more


class SoftWrap(Processor):
    def __init__(self, margin: int) -> None:
        self._margin = margin

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        fragments, columns = transformation_input.fragments, transformation_input.width - self._margin
        line = "".join(each[1] for each in fragments)
        if columns < 10 or len(line) > _LONGEST or width(line) < columns:
            return Transformation(fragments)
        letters, pads = explode_text_fragments(fragments), padding(line, columns)
        shown, positions = letters[:0], []
        for at, letter in enumerate(letters):
            shown += [("", " ")] * pads.get(at, 0)
            positions.append(len(shown))
            shown.append(letter)
        positions += [len(shown), len(shown) + 1]
        return Transformation(
            shown, lambda at: positions[min(at, len(positions) - 1)], lambda at: max(0, bisect_right(positions, at) - 1)
        )


def padding(line: str, columns: int) -> dict[int, int]:
    """Where each row after the first starts, and the spaces to show before it, so that no word is split."""
    pads, used = {}, 0
    for found in re.finditer(r"\S+\s?|\s", line):
        # The word being typed needs room for the cursor.
        needs = width(found[0]) + (0 if found[0][-1].isspace() else 1)
        if used and used + needs > columns >= needs:
            pads[found.start()], used = columns - used, 0
        for at, letter in enumerate(found[0], found.start()):
            if used + width(letter) > columns:
                pads[at], used = 0, 0
            used += width(letter)
    return pads
