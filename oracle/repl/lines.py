"""Lines in and replies out, for scripts and pipes."""

import io
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable
from typing import IO, Any

from oracle.files import clean_text, decode, encoding_of
from oracle.framework.reply import Reply
from oracle.game import RunningGame
from oracle.home import shown
from oracle.names import nearest

_QUIET_FOR = 0.5  # seconds, before work counts as long


def play_piped(running: RunningGame, as_json: bool, debug: bool) -> int:
    status = 0
    for line in map(str.strip, _piped()):
        if line:
            status |= report(attempt(running, line, debug), as_json)
        if running.over:
            break
    return status


def _piped() -> Iterable[str]:
    """Each line as it comes, whatever the locale. PowerShell saves scripts as UTF-16."""
    stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
    if isinstance(stream, io.BufferedReader) and encoding_of(stream.peek(2)) != "utf-8":
        return io.TextIOWrapper(stream, "utf-16", "replace")
    if sys.platform == "win32" and sys.stdin:
        from oracle.repl.code_pages import console_code_page, decoded

        return decoded(stream, console_code_page(), from_a_file=not is_pipe(stream))
    return map(decode, stream)


def is_pipe(stream: IO[Any]) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except (OSError, ValueError):
        return False


def attempt(running: RunningGame, line: str, debug: bool) -> Reply:
    """A fault of ours must not end the evening."""
    try:
        return running.play(line)
    except Exception as error:
        if debug:
            raise
        return fault(error)


def fault(error: Exception) -> Reply:
    said = f"Something went wrong inside fu-oracle ({type(error).__name__}: {error})."
    return Reply(f"{said} Your journal is safe; --debug shows where.", ok=False)


def report(reply: Reply, as_json: bool, *, findings: bool = False) -> int:
    """Print a reply, and give its exit status. A refusal goes to standard error, but a check's `findings` do not."""
    if as_json:
        print(json.dumps(reply.as_dict()), flush=True)
    else:
        for warning in reply.warnings:
            print(f"Warning: {clean_text(warning)}", file=sys.stderr)
        if reply.text:
            print(reply.text, file=sys.stdout if reply.ok or findings else sys.stderr, flush=True)
    return 0 if reply.ok else 1


def announce(running: RunningGame) -> None:
    if running.created:
        name = running.campaign.name
        close = nearest(name, (each for each in running.campaign.home.campaigns() if each != name))
        slip = f"\nIf you meant {close}, delete that folder." if close else ""
        print(f"Created the campaign {name}, in {shown(running.campaign.folder)}{slip}", file=sys.stderr)


def progress_meter(doing: str = "Exporting") -> Callable[[int, int], None]:
    """Shows on standard error how far some work has got, once it has taken a while."""
    began, last = 0.0, -1

    def show(done: int, total: int) -> None:
        nonlocal began, last
        began = began or time.monotonic()
        live = sys.stderr.isatty()
        share = 100 * done // max(total, 1) // (1 if live else 25) * (1 if live else 25)
        if share != last and time.monotonic() - began > _QUIET_FOR:
            last = share
            print(f"{doing}… {share}%", end="\r" if live else "\n", file=sys.stderr, flush=True)
        if done >= total:
            if live and last >= 0:
                print(" " * len(f"{doing}… 100%"), end="\r", file=sys.stderr, flush=True)
            began, last = 0.0, -1

    return show
