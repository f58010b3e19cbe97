"""Which sessions and scenes were asked for."""

import re
from collections.abc import Iterator, Sequence

from oracle.errors import Refusal
from oracle.journal.blocks import Piece, Recorded
from oracle.names import brief
from oracle.rules.events import SceneBegan


def numbers_in(typed: str | None, what: str) -> range:
    if typed is None:
        return range(10**9)
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", typed)):
        raise Refusal(f'"{brief(typed)}" names no {what}. Give a number, such as 3, or a range, such as 2-5.')
    first, last = int(found[1]), int(found[2] or found[1])
    if first > last:
        raise Refusal(f"The range {first}-{last} runs backwards. Try {last}-{first}.")
    return range(first, last + 1)


class SceneChooser:
    """A scene runs from its heading to the next one's, over as many pages as it takes. Before the first is scene 0."""

    def __init__(self, record: Recorded, wanted: range) -> None:
        self.wanted = wanted
        self.found: set[int] = set()
        self.last = 0
        self._of_block: dict[int, int] = {}
        self._after_page: dict[int, int] = {}
        for page, blocks in sorted(record.blocks.items()):
            for block in blocks:
                self.last = next((each.number for each in block.events if isinstance(each, SceneBegan)), self.last)
                self._of_block[block.number] = self.last
            self._after_page[page] = self.last

    def pieces(self, told: Sequence[Piece], page: int) -> list[Piece]:
        """Those of the wanted scenes, under the page's own heading."""
        scenes = list(self._scenes(told, page))
        kept = [at for at, scene in enumerate(scenes) if scene in self.wanted]
        is_headed = bool(told) and told[0].text.startswith("# ") and not _is_scene(told[0])
        if is_headed and kept == [0] and "\n" not in told[0].text:
            return []
        self.found |= {scenes[at] for at in kept}
        heading = [told[0]._replace(text=told[0].text.partition("\n")[0])] if is_headed and kept and kept[0] else []
        return [*heading, *(told[at] for at in kept)]

    def _scenes(self, told: Sequence[Piece], page: int) -> Iterator[int]:
        scene = max((last for number, last in self._after_page.items() if number < page), default=0)
        for piece in told:
            # The quote above a scene's heading ends the fight of the scene before.
            if piece.block and not (piece.mechanics and _is_scene(piece)):
                scene = self._of_block.get(piece.block.number, scene)
            yield scene


def _is_scene(piece: Piece) -> bool:
    return piece.block is not None and piece.block.kind == "scene"
