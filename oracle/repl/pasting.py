"""A Windows console may not mark a paste, so lines that arrive faster than anyone types are taken for one."""

import math
import re
import time
from collections.abc import Callable, Iterator
from itertools import groupby

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from oracle.repl.console import TOGETHER

_ENTER = (Keys.ControlM, Keys.ControlJ)


def marking_pastes(read_keys: Callable[[], list[KeyPress]]) -> Callable[[], list[KeyPress]]:
    last_read = -math.inf

    def read() -> list[KeyPress]:
        nonlocal last_read
        keys = read_keys()
        if any(each.key in _ENTER for each in keys):
            # A long paste comes in parts. An Enter that was typed by hand is not kept waiting for another.
            pause = TOGETHER if len(keys) > 1 or time.monotonic() - last_read < TOGETHER else 0
            time.sleep(pause)
            while more := read_keys():
                keys += more
                time.sleep(TOGETHER)
        last_read = time.monotonic() if keys else last_read
        return list(_marked(keys))

    return read


def _marked(keys: list[KeyPress]) -> Iterator[KeyPress]:
    for is_text, group in groupby(keys, lambda each: len(each.key) == 1 or each.key in (*_ENTER, Keys.Tab)):
        run = list(group)
        text = "".join(each.data for each in run)
        if is_text and re.search(r"[\r\n][^\r\n]", text):
            yield KeyPress(Keys.BracketedPaste, text.rstrip("\r\n"))
            run = run[-1:] if run[-1].key in _ENTER else []
        yield from run
