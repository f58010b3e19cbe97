"""Where play stands, apart from the game itself."""

from typing import NamedTuple


class Cursor(NamedTuple):
    """The last three fields are entry numbers."""

    page: int = 0
    played: int = 0  # when, in seconds since 1970
    undo: int | None = None
    redo: int | None = None
    latest: int | None = None  # the roll or harm that /instead would settle again
