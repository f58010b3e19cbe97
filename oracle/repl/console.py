"""Lines from a Windows console, for plain input."""

import sys
import time

TOGETHER = 0.03  # seconds; keys that come closer than this were pasted
CTRL_D = "\x04"
_CTRL_Z = "\x1a"
_AT_ONCE = 1 << 14  # characters


def read_passage(mark: str) -> str:
    """A line, and those that were pasted with it. Raises EOFError for Ctrl-D or Ctrl-Z alone."""
    print(mark, end="", flush=True)
    lines = [_line()]
    if lines[0].strip() in (CTRL_D, _CTRL_Z):
        raise EOFError
    while _more_is_waiting():
        lines.append(_line())
    return "\n".join(lines)


def _line() -> str:
    line = _read()
    while not line.endswith("\n") and line.strip() != CTRL_D:
        line += _read()
    return line.rstrip("\r\n")


def _read() -> str:
    """As far as Enter or Ctrl-D. With input(), Ctrl-D would need an Enter after it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE
        from msvcrt import get_osfhandle

        text, count = ctypes.create_unicode_buffer(_AT_ONCE), DWORD()
        # This is CONSOLE_READCONSOLE_CONTROL, whose third field has a bit for each key that ends a read.
        control = (DWORD * 4)(16, 0, 1 << ord(CTRL_D), 0)
        console = HANDLE(get_osfhandle(sys.stdin.fileno()))
        if ctypes.windll.kernel32.ReadConsoleW(console, text, _AT_ONCE, ctypes.byref(count), control):
            if not count.value:
                time.sleep(0.1)  # Ctrl-C ends the read first, and interrupts a moment later.
            return ctypes.wstring_at(text, count.value)
    return input() + "\n"


def _more_is_waiting() -> bool:
    if sys.platform == "win32":
        from msvcrt import kbhit

        time.sleep(TOGETHER)
        return bool(kbhit())
    else:  # noqa: RET505 - mypy passes over a platform's code only in a branch
        return False
