"""Choosing the campaign, and the kind of input that suits the terminal."""

import os
import sys
from typing import TYPE_CHECKING

from oracle.game import RunningGame
from oracle.home import Home
from oracle.options import Options
from oracle.repl import lines

if TYPE_CHECKING:
    from oracle.repl.loop import Terminal

FIRST_CAMPAIGN = "first-story"


def start(home: Home, options: Options) -> int:
    known = [] if options.campaign is not None else home.campaigns()
    name = options.campaign if options.campaign is not None else next(iter(known), FIRST_CAMPAIGN)
    running = RunningGame(home, name, options.seed)
    try:
        if options.json or not (sys.stdin and sys.stdin.isatty()):
            lines.announce(running)
            return lines.play_piped(running, options.json, options.debug)
        from oracle.repl.loop import play_at

        # Someone who looked in and left without a word is still a newcomer.
        newcomer = options.command is None and len(known) <= 1 and not running.campaign.replay.last
        if not newcomer:
            lines.announce(running)
        play_at(_terminal(running, options.plain), running, newcomer, options.debug)
        return 0
    finally:
        running.close()


def _terminal(running: RunningGame, plain: bool) -> "Terminal":
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if not (plain or dumb or os.environ.get("NO_COLOR") or not sys.stdout.isatty()):
        from oracle.repl.prompt import Prompt

        try:
            return Prompt(running)
        except Exception as error:  # prompt_toolkit has an error of its own for each console that it cannot drive.
            print(f"This terminal gets plain line input ({type(error).__name__}).", file=sys.stderr)
    from oracle.repl.plain import Plain

    return Plain()
