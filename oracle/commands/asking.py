"""Questions."""

import re

from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Misused, command
from oracle.framework.ways_out import explained
from oracle.names import QUOTES
from oracle.parser import line, modifiers
from oracle.rules import aftermath, contests, rolls
from oracle.rules.events import Picked, Wondered
from oracle.rules.held import Holding
from oracle.rules.turn import cast_for, scene_tags
from oracle.tables import draw
from oracle.tables.model import OPEN_ANSWER
from oracle.tables.topics.details import PROMPT_TABLES


def closed_question(context: Context, words: str, rest: str) -> None:
    try:
        given = modifiers.parse(rest)
        contest = contests.question(context.state, words, given)
    except Refusal as error:
        if context.line.lstrip().startswith("/"):
            raise
        raise Refusal(f"{explained(error)}\n{line.AS_PROSE}") from error
    rolls.roll(context.turn, contest, given.faces)
    aftermath.follow(context.turn, Holding(context.turn))
    if re.search(rf"(?i)\s{re.escape(context.phrase('or'))}\s(?!not\b)", words):
        context.hint("pick", "Yes is for the first. To choose between things: /pick friend or foe")


def open_question(context: Context, words: str) -> None:
    context.turn.happens(open_answer(context, words))
    context.hint("open", "An idea to think with. Tab draws another, and /ask rolls for Yes or No.")


def open_answer(context: Context, words: str, last: Wondered | None = None) -> Wondered:
    """An answer of the question's kind, or else two prompt words. After `last`, it is from the next topic."""
    cast, tables = cast_for(context.state), context.tables
    topics = tables.topics(words, OPEN_ANSWER, cast)
    topic = rolls.next_topic(topics, last.topic) if last else next(iter(topics), None)
    if topic and (drawn := tables.draw_on(topic, words, OPEN_ANSWER, cast, scene_tags(context.state, acting=False))):
        return Wondered(words, drawn.text, topic, drawn.person or (drawn.text if topic.startswith("who") else ""))
    prompts = (
        draw.roll(context.library, table, context.dice, cast=cast, decks=tables.decks) for table in PROMPT_TABLES
    )
    return Wondered(words, " · ".join(each.text for each in prompts))


def question_and_modifiers(text: str) -> tuple[str, str]:
    """The words and the modifiers, for a command that is a question whether or not it has a question mark."""
    words, rest = line.split_question(text)
    return line.with_odds_last(words, rest) if words else modifiers.split_name(text)


@command("/ask QUESTION [modifiers]", "/ask Who would dare?", rolls=True)
def ask(context: Context, text: str) -> None:
    """Roll for Yes or No, whatever the question starts with."""
    words, rest = question_and_modifiers(text)
    if not words:
        raise Misused
    closed_question(context, words, rest)


@command("/open QUESTION", "/open Is there anything odd, here?")
def open_(context: Context, text: str) -> None:
    """Get an idea and no roll, whatever the question starts with."""
    if not text:
        raise Misused
    open_question(context, text)


@command("/pick THIS, THAT[, …] [[FACE]]", "/pick the road, the canal", "/pick friend or foe [2]")
def pick(context: Context, text: str) -> None:
    """Choose one of several, with commas or "or" between them. A real die's face counts from the first."""
    listed, faces = modifiers.split_faces(text)
    joint = rf"(?i)(?:^|\s)(?:or|{re.escape(context.phrase('or'))})\s"
    *firsts, last = modifiers.split_at(",", listed.rstrip("?？ "))
    # With commas, only the last "or" joins options: "a bed or two, the barn or the ditch" has three.
    lasts = [last] if last[:1] in QUOTES and last.count('"') == 2 and last[-1] in QUOTES else re.split(joint, last)
    options = tuple(filter(None, map(modifiers.unquoted, [*firsts, *lasts])))
    if len(options) < 2:
        raise Misused
    shown = modifiers.faces_in(faces) if faces else (context.dice.roll(len(options)),)
    if len(shown) != 1 or not 1 <= shown[0] <= len(options):
        raise Refusal(f"There are {len(options)} to pick from, so give one face from 1 to {len(options)}.")
    context.turn.happens(Picked(options, shown[0], options[shown[0] - 1]))
