"""Lines in and replies out, for scripts and pipes."""

import json
import sys
import time
from collections.abc import Callable

from oracle.commands.reply import Reply
from oracle.files import decode, harmless
from oracle.game import Seat
from oracle.home import shown

_QUIET_FOR = 0.5  # seconds, before work counts as long


def play_piped(seat: Seat, as_json: bool, debug: bool) -> int:
    status = 0
    for raw in sys.stdin.buffer if sys.stdin else ():
        if line := decode(raw).strip():
            status |= report(attempt(seat, line, debug), as_json)
        if seat.over:
            break
    return status


def attempt(seat: Seat, line: str, debug: bool) -> Reply:
    """A fault of ours must not end the evening."""
    try:
        return seat.play(line)
    except Exception as error:
        if debug:
            raise
        return fault(error)


def fault(error: Exception) -> Reply:
    cause = f"{type(error).__name__}: {error}"
    return Reply(
        f"Something went wrong inside fu-oracle ({cause}). Your journal is safe; --debug shows where.", ok=False
    )


def report(reply: Reply, as_json: bool, *, findings: bool = False) -> int:
    """Print a reply, and give its exit status. A refusal goes to standard error, but a check's `findings` do not."""
    if as_json:
        print(json.dumps(reply.as_dict()), flush=True)
    else:
        for warning in reply.warnings:
            print(f"Warning: {harmless(warning)}", file=sys.stderr)
        if reply.text:
            print(reply.text, file=sys.stdout if reply.ok or findings else sys.stderr, flush=True)
    return int(not reply.ok)


def announce(seat: Seat) -> None:
    if seat.created:
        print(f"Created the campaign {seat.campaign.name}, in {shown(seat.campaign.folder)}", file=sys.stderr)


def progress_meter() -> Callable[[int, int], None]:
    """Shows on standard error how far some work has got, once it has taken a while."""
    began, last = 0.0, -1

    def show(done: int, total: int) -> None:
        nonlocal began, last
        began = began or time.monotonic()
        live = sys.stderr.isatty()
        share = 100 * done // max(total, 1) // (1 if live else 25) * (1 if live else 25)
        if share != last and time.monotonic() - began > _QUIET_FOR:
            last = share
            print(f"Exporting… {share}%", end="\r" if live else "\n", file=sys.stderr, flush=True)

    return show
