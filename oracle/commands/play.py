"""All that a command can reach while one line is played."""

from collections.abc import Callable, Collection
from functools import cached_property
from random import Random, SystemRandom

from oracle.journal.campaign import Campaign
from oracle.journal.scribe import Scribe
from oracle.journal.telling import Teller
from oracle.rules.events import Detail
from oracle.rules.state import State
from oracle.rules.turn import Cast, Turn
from oracle.tables.draw import draw
from oracle.tables.library import Library


class Chance:
    """Dice from a seed, or from the system's entropy."""

    def __init__(self, seed: int | None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


class Desk:
    """What lasts from line to line while one campaign is open."""

    def __init__(self, campaign: Campaign, dice: Chance) -> None:
        home = campaign.home
        self.campaign = campaign
        self.dice = dice
        self.library = Library(home.layers("tables", campaign.folder), home.cache)
        self.scribe = Scribe(campaign, Teller(home.layers("templates", campaign.folder), campaign.name))

    def take_warnings(self) -> list[str]:
        return [*self.library.take_warnings(), *self.scribe.teller.take_warnings()]


class Play:
    def __init__(self, desk: Desk, line: str = "", progress: Callable[[int, int], None] | None = None) -> None:
        self.campaign, self.library, self.scribe, self.dice = desk.campaign, desk.library, desk.scribe, desk.dice
        self.home = desk.campaign.home
        self.line = line
        self.progress = progress
        self.seen: dict[str, tuple[str, ...]] = {}
        self.warnings: list[str] = []
        self.moves_to: Campaign | None = None
        self.quits = False

    @property
    def state(self) -> State:
        """The game before this line."""
        return self.campaign.ledger.state

    @cached_property
    def turn(self) -> Turn:
        return Turn(self.state, self.dice, self)

    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        """The rules' way to a table. It remembers what it gave, so as not to give it again soon."""
        fresh = self.seen.get(table, ())
        seen = [*(key for key in self.campaign.ledger.seen.get(table, ()) if key not in fresh), *fresh]
        drawn = draw(self.library, table, self.dice, cast=cast, tags=tags, seen=seen, avoid=avoid)
        if drawn is None:
            return None
        self.seen[table] = (*(key for key in fresh if key != drawn.key), drawn.key)
        return Detail(" ".join(drawn.text.split()), drawn.condition)
