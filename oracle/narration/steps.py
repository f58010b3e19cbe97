"""An entry's events as steps: each a thing done or rolled, its answer, and what followed from it."""

from collections.abc import Sequence
from typing import NamedTuple

from oracle.narration.phrases import Phrases
from oracle.narration.tellings import Telling, tell
from oracle.narration.wording import basis, pool_text
from oracle.rules import events as e
from oracle.rules import rolls, stamina
from oracle.rules.chart import Outcome


class Roll(NamedTuple):
    """Who rolled on the chart, for what, and what fell. The fields are the templates' variables."""

    words: str
    move: e.Move
    who: str | None
    foe: str | None
    roller: str | None
    basis: str
    using: str  # the basis, without people's names
    pool: str
    dice: tuple[int, ...]
    kept: int
    rerolled: tuple[int, ...]
    helpers: tuple[e.Side, ...]
    threat: int
    twist_dice: bool


class Answer(NamedTuple):
    outcome: Outcome
    words: str
    detail: str | None
    teamwork: tuple[str, ...]  # the helpers' details
    swap: e.Swap | None
    damage: int | None  # None where no stamina was at stake
    topic: str | None

    @property
    def details(self) -> list[str]:
        return [*filter(None, [self.detail]), *self.teamwork]


class Happening(NamedTuple):
    event: e.Event
    telling: Telling


class Step(NamedTuple):
    kind: str  # its template
    lead: Happening | None  # a "note" has none
    roll: Roll | None
    answer: Answer | None
    earlier: list[Happening]  # what came before the first lead, as the end of a fight does before a scene
    followed: list[Happening]

    @property
    def event(self) -> e.Event | None:
        return self.lead.event if self.lead else None


def steps_of(events: Sequence[e.Event], phrase: Phrases) -> list[Step]:
    steps: list[Step] = []
    followed: list[Happening] = []
    for event in events:
        telling = tell(event, phrase)
        if telling and telling.opens:
            roll, answer = _roll(event, phrase) if isinstance(event, e.Rolled) else (None, None)
            if followed and not steps and telling.opens == "narration":
                steps.append(Step("note", None, None, None, [], followed))
            earlier, followed = [] if steps else followed, []
            steps.append(Step(telling.opens, Happening(event, telling), roll, answer, earlier, followed))
        elif telling:
            followed.append(Happening(event, telling))
    return steps or [Step("note", None, None, None, [], followed)]


def _roll(rolled: e.Rolled, phrase: Phrases) -> tuple[Roll, Answer]:
    contest, blow = rolled.contest, rolled.blow
    roll = Roll(
        contest.words,
        contest.move,
        contest.asker.name if contest.asker else None,
        contest.opponent.name if contest.opponent else None,
        rolled.roller,
        basis(contest, phrase, rolled),
        basis(contest, phrase, rolled, named=False),
        pool_text(rolled.pool, phrase),
        rolled.dice,
        rolled.kept,
        rolled.rerolled,
        contest.helpers,
        contest.threat,
        rolled.twist_dice,
    )
    answer = Answer(
        rolled.outcome,
        phrase(f"answers.{rolled.outcome}"),
        rolled.detail.text if rolled.detail else None,
        tuple(each.text for each in rolled.teamwork),
        blow.swap if blow else None,
        stamina.damage(blow) if rolls.risks_stamina(rolled) else None,
        rolled.topic,
    )
    return roll, answer
