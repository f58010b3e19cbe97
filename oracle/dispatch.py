"""One line, from text to reply."""

from contextlib import nullcontext

from oracle.commands import asking
from oracle.errors import Refusal
from oracle.framework import registry
from oracle.framework.context import Context
from oracle.framework.reply import Reply
from oracle.framework.showing import written
from oracle.parser import line, modifiers
from oracle.rules.events import Wrote


def read(context: Context) -> line.Line:
    return line.read(context.line, context.library.texts)


def run(context: Context) -> Reply:
    line.check_length(context.line)
    context.phrase.stale()
    kind, text, rest, prose = read(context)
    command = registry.find(text) if kind == "command" else None
    writes = command is None or command.writes
    # /campaign, /help and /quit are the way out of a campaign that can no longer be read.
    if not (writes or (command and command.name in ("campaign", "help", "quit"))):
        context.campaign.refresh()
    with context.campaign.locked() if writes else nullcontext():
        # Another process may have switched a pack.
        context.use_packs(context.state.packs)
        if prose:
            context.turn.happens(Wrote(prose))
        if command:
            if rest and not command.takes_arguments:
                raise command.misused()
            try:
                reply = command.run(context, rest)
            except registry.Misused:
                raise command.misused() from None
            if reply:
                return reply
        elif kind == "closed":
            asking.closed_question(context, text, rest)
        elif kind == "open":
            asking.open_question(context, text)
        elif text:
            context.turn.happens(Wrote(text))
            if line.nearly_a_question(context.line):
                context.hints.append("Written as prose, since what follows the ? is no modifier. You can /undo.")
            elif (
                len(text) < 200
                and context.campaign.replay.cursor.latest
                and context.line.strip() == text
                and modifiers.parses(text)
            ):
                context.hints.append(f"Written as prose. To add it to the roll: /undo, then /instead {text}")
        else:
            raise Refusal("There is nothing after the \\ to write down.")
        return written(context)
