"""What can happen. Events hold results, so replaying them never rolls a die or reads a table.

Their names and fields are the record's format and the templates' variables: add to them, but rename nothing.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from oracle.rules.chart import Outcome
from oracle.rules.pool import Pool
from oracle.rules.since import since
from oracle.rules.state import Character, Cliche, Clock, Condition, FightKind, FoeMoves, Gear, Narrator, Stamina

Move = Literal["question", "attack", "defend", "risk"]
Swap = Literal["double", "graze"]
LongList = Literal["notes", "conditions"]
TurnKind = Literal["event", "consequence", "interrupted", "altered"]
NarrationKind = Literal[TurnKind, "clock", "tactic", "morale", "opening", "question", "ending", "fate"]


class Side(NamedTuple):
    """Someone in a roll, and the dice they bring. A bare `vs 3` has no name."""

    name: str | None
    cliche: str | None = None
    dice: int = 1
    faces: tuple[int, ...] = ()  # what a helper rolled


@since(2, "tactic", "outnumbered", "strike")
class Contest(NamedTuple):
    """A roll before the dice fall."""

    move: Move
    words: str = ""
    asker: Side | None = None
    opponent: Side | None = None
    bonus: int = 0  # bonus dice, less penalty dice
    reasons: tuple[str, ...] = ()  # the bonus and penalty dice, as typed
    helpers: tuple[Side, ...] = ()
    kinds: tuple[str, ...] = ()
    points: int = 0  # FU points spent on bonus dice
    unaware: bool = False
    threat: int = 0
    tactic: int = 0  # the edge that a foe's tactic gives
    outnumbered: int = 0  # the dice that it costs
    strike: bool = False  # a defence against the answer to an attack

    @property
    def edge(self) -> int:
        """Before tactics and numbers."""
        return (self.asker.dice if self.asker else 1) - (self.opponent.dice if self.opponent else 1) + self.bonus


@since(2, "later", "thread", "ticks", "meet", "edge")
class Detail(NamedTuple):
    """An entry as it was drawn, with all that it brings."""

    text: str
    condition: str | None = None
    good: bool = False  # the condition is one to be glad of
    later: str = ""
    thread: str = ""
    clock: str = ""  # the one that `ticks` moves
    ticks: int = 0
    person: str = ""  # the stranger that it describes
    meet: bool = False
    edge: int = 0


class Blow(NamedTuple):
    """Harm on its way to someone, who has `stamina` before it lands."""

    who: str
    force: int
    stopped: int
    stamina: Stamina
    player: bool
    swap: Swap | None = None
    condition: str | None = None  # taken in place of the loss


class Rolled(NamedTuple):
    contest: Contest
    pool: Pool
    dice: tuple[int, ...]
    kept: int  # a position in `dice`
    outcome: Outcome  # the asker's, whoever rolled
    mirrored: bool = False  # the opponent rolled
    coin: bool = False
    fight: FightKind | None = None  # the kind of fight, if this is a round of one
    twist_dice: bool = False
    detail: Detail | None = None
    teamwork: tuple[Detail, ...] = ()
    blow: Blow | None = None
    rerolled: tuple[int, ...] = ()  # the faces that FU points threw again
    topic: str | None = None  # of the question, as the detail takes it
    spare: tuple[int, ...] = ()  # faces that fell but no longer count, since the pool was made smaller

    @property
    def roller(self) -> str | None:
        side = self.contest.opponent if self.mirrored else self.contest.asker
        return side.name if side else None

    @property
    def details(self) -> list[Detail]:
        return [*filter(None, [self.detail]), *self.teamwork]


class Harmed(NamedTuple):
    blow: Blow
    cause: str = ""


class Wrote(NamedTuple):
    text: str


class Wondered(NamedTuple):
    question: str
    result: str
    topic: str | None = None
    person: str = ""  # whom the result describes, for /keep


@since(2)
class Picked(NamedTuple):
    options: tuple[str, ...]
    face: int
    result: str


class DiceRolled(NamedTuple):
    expression: str
    dice: tuple[int, ...]
    kept: tuple[bool, ...]
    total: int
    label: str = ""


class TableRolled(NamedTuple):
    table: str
    result: str
    dice: str | None = None
    total: int | None = None
    person: str = ""  # whom the result describes, for /keep


@since(2)
class Narrated(NamedTuple):
    """The game has said something of its own."""

    kind: NarrationKind
    text: str
    about: str = ""  # the foe, the clock, the thread, or the detail that a consequence hangs on
    question: str = ""  # that this detail answered
    edge: int = 0  # of a tactic
    face: int = 0  # of the die that brought it
    outcome: Outcome | None = None  # of an ending
    person: str = ""  # whom the text describes, for /keep


@since(2)
class DeckChanged(NamedTuple):
    deck: str
    drawn: tuple[str, ...]  # every card that is out
    shuffled: bool = False
    more: bool = False  # the cards that were out already are not listed again


@since(2)
class PackSwitched(NamedTuple):
    name: str
    on: bool
    credit: str = ""  # with its licence, kept here so that a book can give it when the pack is gone


@since(2)
class NarratorChanged(NamedTuple):
    narrator: Narrator


@since(2)
class FoesMoved(NamedTuple):
    moves: FoeMoves


@since(2)
class FoesRemembered(NamedTuple):
    beaten: tuple[Character, ...]


@since(2)
class Held(NamedTuple):
    """What the game threw and drew in answer to a line, by purpose, so that settling it again gives the same."""

    dice: Mapping[str, tuple[int, ...]] = {}
    entries: Mapping[str, Detail] = {}


class SessionBegan(NamedTuple):
    number: int
    title: str = ""


class SceneBegan(NamedTuple):
    number: int
    title: str


class SettingChanged(NamedTuple):
    name: str
    value: str


class TemplatesChosen(NamedTuple):
    name: str


class Joined(NamedTuple):
    character: Character


@since(2, "unchanged")
class Restated(NamedTuple):
    character: Character
    unchanged: tuple[LongList, ...] = ()  # left out of the sheet, and as they were


class Activated(NamedTuple):
    who: str


class Renamed(NamedTuple):
    who: str
    name: str


class Retired(NamedTuple):
    who: str


class Forgotten(NamedTuple):
    who: str


class Noted(NamedTuple):
    who: str
    note: str


@since(2)
class Counted(NamedTuple):
    """The player has said whether someone is a band or one."""

    who: str
    many: bool


class Helped(NamedTuple):
    who: str


class ClicheChanged(NamedTuple):
    """A cliché was added, raised, renamed or dropped."""

    who: str
    old: Cliche | None
    new: Cliche | None


class Equipped(NamedTuple):
    who: str
    gear: Gear


class Unequipped(NamedTuple):
    who: str
    name: str


class Dropped(NamedTuple):
    """Gear, a descriptor or a note was struck from a sheet."""

    who: str
    name: str


class PointsChanged(NamedTuple):
    who: str
    change: int
    left: int


class DieLost(NamedTuple):
    who: str
    cliche: str
    left: int
    condition: str | None = None


class DieRegained(NamedTuple):
    who: str
    cliche: str
    left: int
    condition: str | None = None


class StaminaLost(NamedTuple):
    who: str
    amount: int
    left: int


class StaminaRegained(NamedTuple):
    who: str
    amount: int
    left: int


class ConditionGained(NamedTuple):
    who: str
    condition: Condition
    spared: int = 0  # the stamina that it stands in for


class ConditionCleared(NamedTuple):
    who: str
    name: str


class ConditionRenamed(NamedTuple):
    who: str
    old: str
    new: str


class TakenOut(NamedTuple):
    who: str
    condition: str | None = None


class CameBack(NamedTuple):
    who: str


class Rested(NamedTuple):
    who: str


class FightBegan(NamedTuple):
    kind: FightKind


@since(2, "unchanged")
class FoesEntered(NamedTuple):
    foes: tuple[Character, ...]
    cliches: Mapping[str, str]
    kinds: tuple[str, ...] = ()
    first: bool = True
    unchanged: tuple[LongList, ...] = ()  # left out of the sheets of those who were known, and as they were


class RoundFought(NamedTuple):
    hero: str
    foe: str
    cliches: Mapping[str, str]


class FightEnded(NamedTuple):
    result: Literal["won", "lost", "drawn", "ended"]
    kind: FightKind
    rounds: int
    heroes: tuple[str, ...]
    foes: tuple[str, ...]
    losses: Mapping[str, int]


class ThreadOpened(NamedTuple):
    title: str


class ThreadClosed(NamedTuple):
    title: str
    how: str = ""


class ClockSet(NamedTuple):
    clock: Clock


class ClockDropped(NamedTuple):
    name: str


_Upkeep = Retired | Noted | Counted | Helped | ClicheChanged | PointsChanged | Equipped | Unequipped | Dropped
_Wounds = DieLost | DieRegained | StaminaLost | StaminaRegained | TakenOut | CameBack
_Conditions = ConditionGained | ConditionCleared | ConditionRenamed
# These events change the sheet of the one character that they name as `who`.
SheetEvent = _Upkeep | _Wounds | _Conditions
# These events are told, and change nothing by themselves.
Told = Rolled | Harmed | Wrote | Wondered | Picked | DiceRolled | TableRolled | SessionBegan | Rested | Narrated | Held
_Cast = Joined | Restated | Activated | Renamed | Forgotten
_Fights = FightBegan | FoesEntered | RoundFought | FightEnded | FoesMoved | FoesRemembered
_Story = SceneBegan | ThreadOpened | ThreadClosed | ClockSet | ClockDropped | NarratorChanged
_Choices = SettingChanged | TemplatesChosen | PackSwitched
Event = SheetEvent | Told | _Cast | _Fights | _Story | _Choices | DeckChanged


def _same(one: Event, other: object) -> bool:
    return type(one) is type(other) and tuple.__eq__(one, other)


# As plain tuples, Retired("Bo") would equal Rested("Bo"). Dataclasses would not, but take far longer to import.
for _kind in get_args(Event):
    _kind.__eq__, _kind.__ne__ = _same, lambda one, other: not _same(one, other)
