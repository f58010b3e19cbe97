"""Scenes, play sessions, threads, clocks and twists."""

import re

from oracle.errors import Refusal
from oracle.framework.arguments import keyword
from oracle.framework.context import Context
from oracle.framework.recap import recap
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply
from oracle.names import exact, fold, matches
from oracle.parser.modifiers import number, split_at, unquoted
from oracle.rules import aftermath, characters, clocks, narrator, recovery, rolls, threads
from oracle.rules.dice import choose
from oracle.rules.events import ClockDropped, SessionBegan, TableRolled
from oracle.rules.held import Holding
from oracle.rules.turn import cast_for, scene_tags


@command("/scene [TITLE] [[FACE]]", "/scene The rope bridge")
def scene(context: Context, text: str) -> None:
    """Start a new scene.

    It ends any fight, clears minor conditions, brings back those who are out, and lifts whatever is at 0 to 1.
    With the narrator on, a die says whether it opens as expected. A real one goes last, as in [2].
    """
    holding = Holding(context.turn)
    if narrator.is_on(context.state) and (found := re.fullmatch(r"(.*?)\s*\[\s*(\d)\s*\]", text)):
        text, holding.dice[narrator.SCENE] = found[1], (rolls.checked_face(int(found[2])),)
    recovery.new_scene(context.turn, text or context.phrase("scene", number=context.state.scenes + 1))
    aftermath.follow(context.turn, holding)


@command("/session [TITLE]", "/session Into the marsh")
def session(context: Context, text: str) -> None:
    """Start a new play session, on a new page. Four idle hours do the same."""
    page = context.campaign.usable_page(context.campaign.replay.cursor.page + 1)
    context.turn.happens(SessionBegan(page.number, text))


def _threads(context: Context, text: str) -> Offers:
    if " " not in text:
        return [("open ", "a new thread"), ("close ", "one that is settled"), ("pick", "one at random"), ("list", "")]
    return [(f"{'close' if each.open else 'open'} {each.title}", "") for each in context.state.threads]


@command(
    "/thread [TITLE | close TITLE[: HOW] | pick]",
    "/thread Find the missing courier",
    "/thread pick",
    "/thread close Find: she was never lost",
    offer=_threads,
    aliases=["threads"],
)
def thread(context: Context, text: str) -> Reply | None:
    """Open a loose end of the story, close one, or pick one at random.

    Alone, it lists them. Open threads turn up in details and twists.
    """
    action, title = keyword(text, "open", "close")
    state = context.state
    if text in ("", "list"):
        open_first = sorted(state.threads, key=lambda each: not each.open)
        rows = [f"{'open  ' if each.open else 'closed'}  {each.title}" for each in open_first]
        return Reply("\n".join(rows) or "There are no threads yet. Open one, as in /thread Find the missing courier")
    if text in ("pick", "random"):
        if not state.open_threads:
            raise Refusal("No thread is open. Open one, as in /thread Find the missing courier")
        context.turn.happens(TableRolled(context.phrase("thread"), choose(state.open_threads, context.dice)))
    elif not fold(title):
        raise Misused
    elif action == "close":
        name, *how = [title] if matches(title, state.open_threads) else split_at(":", title, 1)
        threads.close_thread(context.turn, name, "".join(how))
    else:
        threads.open_thread(context.turn, unquoted(title))
    return None


def _clocks(context: Context, text: str) -> Offers:
    lead = "drop " if text.startswith("drop ") else ""
    running = [(lead + each.name, f"{each.filled} of {each.segments}") for each in context.state.clocks]
    return [*running, *([("drop ", "stop a clock")] if running and not lead else [])]


@command(
    "/clock [NAME [SEGMENTS[: OUTCOME] | +N | -N] | drop NAME]",
    "/clock Alarm 6",
    "/clock Tide 4: the causeway drowns",
    "/clock Alarm",
    "/clock Alarm +2",
    offer=_clocks,
    aliases=["clocks"],
)
def clock(context: Context, text: str) -> Reply | None:
    """Start a progress clock, or move one on.

    A name alone fills one segment, and 2/6 sets both numbers. An outcome is told when the clock fills.
    With nothing after it, it lists the clocks.
    """
    running = context.state.clocks
    action, name = keyword(text, "drop")
    if text in ("", "list"):
        rows = (f"{each}: {each.outcome}" if each.outcome else str(each) for each in running)
        return Reply("\n".join(rows) or "There are no clocks yet. Start one, as in /clock Alarm 6")
    found = re.fullmatch(r"(.*[^\s:]):? (?:([-+]\d+)|(?:(\d+)/)?(\d+))", " ".join(text.split()))
    if action == "drop":
        context.turn.happens(ClockDropped(clocks.find_clock(context.state, name).name))
    elif not found and not matches(text, (each.name for each in running)) and (new := clock_with_outcome(text)):
        name, filled, segments, outcome = new
        clocks.set_clock(context.turn, characters.checked_name(name), segments, filled, outcome)
    elif not found or exact(text, (each.name for each in running)):
        clocks.tick(context.turn, text, 1)
    elif found[2]:
        clocks.tick(context.turn, found[1], number(found[2]))
    else:
        name = characters.checked_name(unquoted(found[1]))
        clocks.set_clock(context.turn, name, number(found[4]), number(found[3]) if found[3] else None)
    return None


def clock_with_outcome(text: str) -> tuple[str, int | None, int, str] | None:
    """The name, the segments filled if that is said, all the segments, and the outcome."""
    if not (found := re.fullmatch(r"(.*?[^\s:]):? (?:(\d+)/)?(\d+) ?: ?(.+)", " ".join(text.split()))):
        return None
    return unquoted(found[1]), number(found[2]) if found[2] else None, number(found[3]), found[4]


@command("/twist", aliases=["stuck"])
def twist(context: Context, _: str) -> None:
    """When you are stuck: a twist, drawn from your threads and cast."""
    drawn = context.tables.draw(
        "twist", cast_for(context.state), scene_tags(context.state, acting=bool(context.state.fight))
    )
    if drawn is None:
        raise Refusal("Nothing in the table twist fits here. See /tables show twist.")
    context.turn.happens(TableRolled("twist", drawn.text))


@command("/recap", writes=False)
def recap_(context: Context, _: str) -> Reply:
    """Show where the story stands."""
    return Reply(recap(context.campaign) or "Nothing has happened yet.")
