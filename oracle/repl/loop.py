"""Ask, play, show: the same at the full prompt and with plain line input."""

from contextlib import suppress
from typing import Protocol

from oracle.errors import Refusal
from oracle.files import clean_text
from oracle.framework.recap import recap
from oracle.framework.reply import Styled, lines, styled
from oracle.game import RunningGame
from oracle.home import shown
from oracle.repl.lines import attempt, progress_meter

FIRST_LINE = "/start"

_WELCOME: list[str | Styled] = [
    "Write your story. Each line goes into the journal.",
    [("", "  The gate is shut.   "), ("faint", "is prose")],
    [("question", "  Is it locked?       "), ("faint", "ends in ?, so the dice answer")],
    [("command", "  /help               "), ("faint", "starts with /, so it is a command")],
    "",
    [
        ("", "Press Enter to "),
        ("command", "/start"),
        ("", ": a hero, a place, some trouble, and a narrator who takes turns."),
    ],
    "Or just start writing, and make your own hero later with /pc.",
]
_BLANK_PAGE = "A blank page. Start writing, or let /start deal you a story."
_FIRST_STEPS: list[str | Styled] = [
    [("hint", "Enter asks the question below. Then write what you do, and ask again.")],
    [
        ("hint", "Add @ and a cliché when it is you who acts. "),
        ("command", "/fight bandits"),
        ("hint", " starts a fight."),
    ],
]


class Terminal(Protocol):
    def ask(self, start: str) -> str:
        """A line, with `start` there to edit. Raises EOFError when the player leaves."""

    def show(self, text: Styled) -> None: ...


def play_at(terminal: Terminal, running: RunningGame, newcomer: bool, debug: bool) -> None:
    campaign = running.campaign
    title: Styled = [("heading", campaign.name), ("faint", f"  {shown(campaign.next_page().path)}")]
    greeting = lines(_WELCOME) if newcomer else recap(campaign) or [("hint", _BLANK_PAGE)]
    terminal.show(lines(filter(None, [title, greeting, *_warnings(campaign.take_notices())])))
    waiting = ""
    while not running.over:
        try:
            line = terminal.ask(waiting)
        except EOFError:
            return
        offered, newcomer, waiting = newcomer and not line.strip(), False, ""
        running.progress = progress_meter()
        try:
            reply = attempt(running, FIRST_LINE if offered else line, debug)
        except KeyboardInterrupt:
            # If the line had reached the record, it is finished now, and the player must not type it twice.
            with suppress(Refusal):
                running.campaign.refresh()
            terminal.show(lines([[("warning", "Stopped.")], *_warnings(running.campaign.take_notices())]))
            continue
        if not reply.ok:
            waiting = line
        # An opening ends on a question, which waits at the prompt to be asked or reworded.
        waiting = reply.as_dict().get("question", waiting)
        is_refusal = not reply.ok and "problems" not in reply.as_dict()
        said = [("refusal", "Refused: "), *styled(reply)] if is_refusal else styled(reply)
        rows = [said if reply.text else [], *_warnings(reply.warnings), *(_FIRST_STEPS if offered and reply.ok else [])]
        terminal.show(lines(filter(None, rows)))


def _warnings(warnings: list[str]) -> list[Styled]:
    return [[("warning", "Warning: "), ("", clean_text(each))] for each in warnings]
