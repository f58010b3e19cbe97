"""Git Bash takes an argument that starts with / for a path, so /undo arrives as C:/Program Files/Git/undo."""

import os
import re

from oracle.errors import Refusal
from oracle.framework import registry


def refuse_if_rewritten(line: str) -> None:
    """`line` starts with a drive. Written down as prose, a command would spoil the page and do nothing."""
    usual = re.match(r"(?i)[a-z]:/(?:[^/]+/)*?(?:(?:portable)?git|msys\d*)(/[^\s/].*)", line)
    meant = usual[1] if usual else _command_in(line) if "MSYSTEM" in os.environ else None
    if meant:
        raise Refusal(
            f'Git Bash seems to have turned "{meant}" into the path "{line}", so nothing was played. '
            "Put MSYS_NO_PATHCONV=1 before oracle, or a space before the / inside quotes. "
            "To keep the line as prose, start it with \\"
        )


def _command_in(line: str) -> str | None:
    """Git may be installed anywhere, and a command of one letter becomes a drive."""
    if len(line) == len("Q:/"):
        return f"/{line[0].lower()}"
    words = re.finditer(r"/(\w+)(?=\s|$)", line)
    return next((line[each.start() :] for each in words if registry.lookup(each[1])), None)
