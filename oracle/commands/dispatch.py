"""One line, from text to reply."""

from contextlib import nullcontext

from oracle.commands import asking, line, registry
from oracle.commands.play import Play
from oracle.commands.reply import Reply
from oracle.commands.showing import written
from oracle.errors import Refusal
from oracle.rules.events import Wrote


def read(play: Play) -> line.Line:
    return line.read(play.line, lambda: play.library.texts("open-question-words"))


def run(play: Play) -> Reply:
    line.check_length(play.line)
    play.library.stale()
    kind, text, rest = read(play)
    command = registry.find(text) if kind == "command" else None
    writes = command is None or command.writes
    # These are the way out of a campaign that can no longer be read.
    if not (writes or (command and command.name in ("campaign", "help", "quit"))):
        play.campaign.refresh()
    with play.campaign.locked() if writes else nullcontext():
        if command:
            try:
                reply = command.run(play, rest)
            except registry.Misused:
                raise command.misused() from None
            if reply:
                return reply
        elif kind == "closed":
            asking.closed_question(play, text, rest)
        elif kind == "open":
            asking.open_question(play, text)
        elif text:
            play.turn.happens(Wrote(text))
            if line.nearly_a_question(play.line):
                written(play)
                return Reply([("hint", "Written as prose, since what follows the ? is no modifier. You can /undo.")])
        else:
            raise Refusal("There is nothing after the \\ to write down.")
        return written(play)
