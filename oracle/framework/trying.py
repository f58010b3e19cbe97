"""/tables try: what a question or a table would give in this campaign, with nothing written."""

from oracle.framework.context import Context
from oracle.framework.reply import Reply, Styled, lines
from oracle.rules.chart import OUTCOMES, has_detail
from oracle.rules.events import Contest
from oracle.rules.rolls import cast_and_tags
from oracle.rules.turn import cast_for
from oracle.tables import draw
from oracle.tables.model import OPEN_ANSWER
from oracle.tables.topics.details import PROMPT_TABLES
from oracle.tables.topics.matching import Match

_ROLLS = 10
_SAMPLES = 3


def try_table(context: Context, typed: str) -> Reply:
    table, cast = context.library.find(typed), cast_for(context.state)
    name = table.name
    drawn = (
        draw.roll(context.library, name, context.dice, cast=cast, decks=context.tables.decks) for _ in range(_ROLLS)
    )
    results = [each.text for each in drawn]
    rows: list[str | Styled] = [each or "(nothing)" for each in results]
    if any(each.when for each in table.entries):
        rows.append([("hint", 'Like /table, this ignores "when". /tables try QUESTION heeds it.')])
    return Reply(lines(rows), results=results)


def try_question(context: Context, contest: Contest, is_open: bool) -> Reply:
    answers = [OPEN_ANSWER] if is_open else [each for each in OUTCOMES if has_detail(each)]
    (cast, tags), tables = cast_and_tags(context.turn, contest), context.tables
    matches: dict[str, Match] = {}
    samples: dict[str, list[str]] = {}
    for answer in answers:
        topic = next(iter(tables.topics(contest.words, answer, cast)), None)
        matches |= tables.matches
        drawn = []
        for _ in range(_SAMPLES):
            detail = tables.draw_on(topic, contest.words, answer, cast, tags) if topic else None
            if detail := detail or (None if is_open else tables.draw(answer, cast, tags)):
                drawn.append(detail.text)
            elif is_open:
                words = (draw.roll(context.library, each, context.dice, cast=cast).text for each in PROMPT_TABLES)
                drawn.append(" · ".join(words))
        samples[answer] = list(dict.fromkeys(drawn))
    rows: list[str | Styled] = []
    best, others = next(iter(matches.values()), None), list(matches.values())[1:2]
    if best:
        why = f'The question fits its "{best.phrase}".'
        why += " It asks the reverse, so Yes and No swap." if best.opposite else ""
        rows += [[("heading", f"Topic: {best.topic}")], why]
        rows += [[("faint", f'Next likeliest: {each.topic}, by "{each.phrase}"')] for each in others]
    else:
        why = "No topic in play has words that fit it, so the general tables answer."
        rows += [[("heading", "No topic")], why, [("hint", "To start one: /tables add NAME about: WORDS")]]
    for answer, texts in samples.items():
        lead = [] if is_open else [(answer.partition("-")[0], f"{context.phrase(f'answers.{answer}')} ")]
        rows += [[*lead, ("", text)] for text in texts or ["(no detail)"]]
    return Reply(lines(rows), topic=best and best.topic, why=why, samples=samples)
