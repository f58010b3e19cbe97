"""Choosing the campaign, and the face that suits the terminal."""

import os
import sys
from typing import Any

from oracle.game import Seat
from oracle.home import Home
from oracle.repl import lines

FIRST_CAMPAIGN = "first-story"


def start(home: Home, options: Any) -> int:
    known = [] if options.campaign is not None else home.campaigns()
    seat = Seat(
        home, options.campaign if options.campaign is not None else next(iter(known), FIRST_CAMPAIGN), options.seed
    )
    try:
        if options.json or not (sys.stdin and sys.stdin.isatty()):
            lines.announce(seat)
            return lines.play_piped(seat, options.json, options.debug)
        from oracle.repl.loop import play_at

        # Someone who looked in and left without a word is still a newcomer.
        newcomer = options.command is None and len(known) <= 1 and not seat.campaign.ledger.last
        if not newcomer:
            lines.announce(seat)
        play_at(_terminal(seat, options.plain), seat, newcomer, options.debug)
        return 0
    finally:
        seat.close()


def _terminal(seat: Seat, plain: bool) -> Any:
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if not (plain or dumb or os.environ.get("NO_COLOR") or not sys.stdout.isatty()):
        from oracle.repl.prompt import Prompt

        try:
            return Prompt(seat)
        except Exception as error:  # prompt_toolkit has an error of its own for each console that it cannot drive.
            print(f"This terminal gets plain line input ({type(error).__name__}).", file=sys.stderr)
    from oracle.repl.plain import Plain

    return Plain()
