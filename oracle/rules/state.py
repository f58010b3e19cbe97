"""What is true in a campaign right now. Every value is immutable; events make the next one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from oracle.rules.settings import Settings
from oracle.rules.since import since

Severity = Literal["minor", "moderate", "major"]
GearKind = Literal["weapon", "armour", "shield", "item"]
GearClass = Literal["light", "medium", "heavy"]
FightKind = Literal["dice", "stamina"]
# A "foe" is made for a fight and forgotten with the scene; an "npc" is kept.
Role = Literal["player", "npc", "foe", "retired"]


class Cliche(NamedTuple):
    name: str
    dice: int
    left: int

    def __str__(self) -> str:
        return f"{self.name} ({self.left})" if self.left == self.dice else f"{self.name} ({self.left}/{self.dice})"


class Stamina(NamedTuple):
    start: int
    left: int

    @property
    def amount(self) -> str:
        return str(self.left) if self.left == self.start else f"{self.left}/{self.start}"

    def __str__(self) -> str:
        return f"stamina {self.amount}"


class Condition(NamedTuple):
    name: str
    severity: Severity
    cliche: str | None = None  # the cliché whose lost die it stands for
    good: bool = False  # invoking it gives a bonus die, not a penalty


class Gear(NamedTuple):
    name: str
    kind: GearKind
    size: GearClass | None = None
    tags: tuple[str, ...] = ()  # each with its sign
    magic: bool = False
    natural: bool = False
    ready: bool = True  # in hand or worn, not just carried
    common: bool = False  # "a dagger", not "Sting"

    @property
    def nature(self) -> str:
        words = ["magic" if self.magic else "", "natural" if self.natural else "", self.size, self.kind]
        return " ".join(filter(None, words))

    def described(self, nature: str) -> str:
        line = " ".join([nature, *self.tags])
        return line if self.name.lower() == self.nature else f"{self.name} ({line})"

    def __str__(self) -> str:
        return self.described(self.nature)


class Character(NamedTuple):
    name: str
    role: Role
    cliches: tuple[Cliche, ...] = ()
    stamina: Stamina | None = None
    conditions: tuple[Condition, ...] = ()  # oldest first
    gear: tuple[Gear, ...] = ()
    descriptors: tuple[str, ...] = ()  # each with its sign
    points: int = 0
    out: bool = False
    helped: bool = False
    notes: tuple[str, ...] = ()
    many: bool | None = None  # a band, which takes plural verbs; until that is stated, the name decides

    @property
    def spent(self) -> bool:
        """At 0 stamina, and so unable even to act or help."""
        return self.stamina is not None and self.stamina.left == 0

    @property
    def highest(self) -> Cliche | None:
        """The cliché with the most dice left; the first listed on a tie."""
        return max((each for each in self.cliches if each.left), key=lambda each: each.left, default=None)

    @property
    def stats(self) -> str:
        parts = [*self.cliches, self.stamina, *(gear for gear in self.gear if gear.ready), *self.descriptors]
        return ", ".join(str(part) for part in parts if part)

    def cliche(self, name: str) -> Cliche:
        return {each.name: each for each in self.cliches}[name]

    def using(self, kind: GearKind) -> Gear | None:
        return next((gear for gear in self.gear if gear.kind == kind and gear.ready), None)


@since(2, "owed", "target", "tactician", "edge", "checked")
class FoeMoves(NamedTuple):
    """What active foes have in hand between one line and the next."""

    owed: tuple[str, ...] = ()  # the foes whose strikes wait for real dice
    target: str = ""  # of those strikes
    tactician: str = ""  # the foe whose tactic counts in the next attack
    edge: int = 0  # of that tactic
    checked: tuple[str, ...] = ()  # the foes who have had their one morale check


@since(2, "moves")
class Fight(NamedTuple):
    kind: FightKind
    kinds: tuple[str, ...] = ()  # the kinds of scene, such as "chase"
    foes: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()  # everyone who has rolled against the foes
    cliches: Mapping[str, str] = {}  # the one each fighter is using
    losses: Mapping[str, int] = {}  # dice or stamina, for the closing summary
    last_foe: str | None = None
    rounds: int = 0
    moves: FoeMoves = FoeMoves()


class Thread(NamedTuple):
    title: str
    open: bool = True


@since(2, "outcome")
class Clock(NamedTuple):
    name: str
    filled: int
    segments: int
    outcome: str = ""  # what it counts down to

    def __str__(self) -> str:
        return f"{self.name} {'●' * self.filled}{'○' * (self.segments - self.filled)} {self.filled}/{self.segments}"


@since(2)
class Consequence(NamedTuple):
    text: str
    detail: str  # that it hangs on
    question: str  # that the detail answered
    scene: int  # in which it was planted


@since(2, "pressure", "waiting", "owes_event")
class Narrator(NamedTuple):
    pressure: int = 0
    waiting: Consequence | None = None
    owes_event: bool = False  # the last turn was a consequence, and no other is planted until an event has come


@since(2, "narrator", "beaten", "decks", "packs")
class State(NamedTuple):
    settings: Settings = Settings()
    characters: Mapping[str, Character] = {}
    active: str | None = None
    scene: str | None = None
    scenes: int = 0
    fight: Fight | None = None
    threads: tuple[Thread, ...] = ()
    clocks: tuple[Clock, ...] = ()
    templates: str = "standard"
    narrator: Narrator = Narrator()
    beaten: tuple[Character, ...] = ()  # foes who may come back, whole again; the latest last
    decks: Mapping[str, tuple[str, ...]] = {}  # the cards that are out
    packs: tuple[str, ...] = ()  # those that are on; the last wins

    @property
    def hero(self) -> Character | None:
        return self.characters.get(self.active or "")

    @property
    def present(self) -> list[Character]:
        """All who have not retired, in an order that undo cannot disturb."""
        present = [each for each in self.characters.values() if each.role != "retired"]
        return sorted(present, key=lambda each: (each.role != "player", each.name))

    @property
    def players(self) -> list[Character]:
        return [each for each in self.present if each.role == "player"]

    @property
    def foes(self) -> list[Character]:
        return [self.characters[name] for name in self.fight.foes] if self.fight else []

    @property
    def standing_foes(self) -> list[Character]:
        return [foe for foe in self.foes if not foe.out]

    @property
    def foes_are_active(self) -> bool:
        return self.settings.foes == "active"

    @property
    def owed_strikes(self) -> list[str]:
        """The foes whose strikes still wait for a defence."""
        moves = self.fight.moves if self.fight and self.foes_are_active else FoeMoves()
        target = self.characters.get(moves.target)
        return [foe.name for foe in self.standing_foes if foe.name in moves.owed] if target and not target.out else []

    @property
    def open_threads(self) -> list[str]:
        return [thread.title for thread in self.threads if thread.open]


def consistent(state: State) -> State:
    """The state, without any mention of a character whose own lines were lost."""
    fight, known = state.fight, state.characters
    if fight and not known.keys() >= {*fight.foes, *fight.heroes}:
        state = state._replace(fight=None)
    if state.active not in known:
        state = state._replace(active=next((each.name for each in state.players), None))
    return state
