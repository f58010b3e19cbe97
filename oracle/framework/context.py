"""All that a command can reach while one line is played."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random, SystemRandom

from oracle.framework.drawing import TablesInPlay
from oracle.journal.campaign import Campaign
from oracle.journal.passages import Renderer
from oracle.journal.writer import EntryWriter
from oracle.narration.phrases import Phrases
from oracle.rules.state import State
from oracle.rules.turn import Turn
from oracle.tables.library import Library

_HINTS = "(hints)"  # among the table entries seen
_TIMES_HINTED = 3


class RandomDice:
    """Dice from a seed, or from the system's entropy."""

    def __init__(self, seed: int | None) -> None:
        self._random = SystemRandom() if seed is None else Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


class Resources:
    """A campaign's tables, phrases and templates, which stay loaded from line to line."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._packs: Sequence[str] | None = None

    def load(self, packs: Sequence[str]) -> None:
        if packs != self._packs:
            campaign, home, self._packs = self.campaign, self.campaign.home, packs
            templates = home.layers("templates", campaign.folder, packs)
            self.library = Library(home.layers("tables", campaign.folder, packs), home.cache)
            self.phrase = Phrases(templates, home.cache)
            self.writer = EntryWriter(campaign, Renderer(templates, self.phrase, campaign.name, home.cache))

    def forget(self) -> None:
        """Have the next line look for the packs again, since one has been installed."""
        self._packs = None


class Context:
    def __init__(
        self, resources: Resources, dice: RandomDice, line: str = "", progress: Callable[[int, int], None] | None = None
    ) -> None:
        self.resources, self.campaign, self.home = resources, resources.campaign, resources.campaign.home
        self.dice = dice
        self.line = line
        self.progress = progress
        self.seen: dict[str, tuple[str, ...]] = {}
        self.warnings: list[str] = []
        self.hints: list[str] = []  # shown under the entry
        self.moves_to: Campaign | None = None
        self.quits = False
        self.use_packs(self.state.packs)

    def use_packs(self, packs: Sequence[str]) -> None:
        """A line that switches a pack is itself played and written with the change."""
        resources = self.resources
        resources.load(packs)
        self.library, self.phrase, self.writer = resources.library, resources.phrase, resources.writer
        self.tables = TablesInPlay(self.library, self.phrase, self.dice, self.campaign.replay, self.seen)
        if "turn" in vars(self):
            self.turn.tables = self.tables

    @property
    def state(self) -> State:
        """The game before this line."""
        return self.campaign.replay.state

    @cached_property
    def turn(self) -> Turn:
        return Turn(self.state, self.dice, self.tables)

    def armoury(self) -> dict[str, str]:
        return self.library.stat_lines("armoury")

    def hint(self, name: str, text: str) -> None:
        """Show a hint, unless this campaign has had it a few times. Call it before the entry is written."""
        shown = self.campaign.replay.seen.get(_HINTS, ())
        if left := [key for key in (f"{name} {at}" for at in range(_TIMES_HINTED)) if key not in shown]:
            self.seen[_HINTS] = (*self.seen.get(_HINTS, ()), left[0])
            self.hints.append(text)
