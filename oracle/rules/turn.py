"""What a rule is given, and where it leaves its decisions."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from oracle.names import fold
from oracle.rules.dice import Dice
from oracle.rules.events import Detail, Event
from oracle.rules.evolve import evolve
from oracle.rules.state import Character, State

Cast = Mapping[str, Sequence[str]]

NARRATOR = "narrator"  # the `when` word that holds while the narrator is on


class Lately(NamedTuple):
    played: str  # all that the player wrote and rolled
    narrated: str  # the narrator's latest turn


class Tables(Protocol):
    def draw(self, table: str, cast: Cast, tags: Collection[str], avoid: Collection[str] = ()) -> Detail | None:
        """An entry that fits `tags`, filled in from `cast`; None if there is none."""

    def draw_event(self, cast: Cast, tags: Collection[str], personal: bool) -> Detail | None:
        """An event that names one of the story's own people, threads and clocks, or else one that does not."""

    def lately(self, scenes: int) -> Lately:
        """What has been said in the last few scenes."""

    def nature_of(self, foe: Character) -> set[str]:
        """One of "person", "beast", "mindless" and "thing", with "band" for many."""

    def topics(self, question: str, answer: str, cast: Cast) -> Sequence[str]:
        """What a question may be about, likeliest first."""

    def draw_on(self, topic: str, question: str, answer: str, cast: Cast, tags: Collection[str]) -> Detail | None:
        """An entry of one of the question's topics, for this answer; None if it has none."""

    @property
    def phrase(self) -> Callable[[str], str]:
        """The phrase book, for when a table has nothing to give."""


class Turn:
    """The events of one line. `state` follows them, so that each rule sees what the last one did.

    A refusal throws the turn away, and the campaign is as it was.
    """

    def __init__(self, state: State, dice: Dice, tables: Tables) -> None:
        self.state = state
        self.dice = dice
        self.tables = tables
        self.events: list[Event] = []

    def happens(self, event: Event) -> None:
        self.state = evolve(self.state, event)
        self.events.append(event)

    def sheet(self, name: str) -> Character:
        return self.state.characters[name]

    def new_condition(self, table: str, who: str, tags: Collection[str], otherwise: str) -> str:
        """A condition that `who` does not have yet, or the phrase `otherwise` if the table has run out."""
        had = {fold(condition.name) for condition in self.sheet(who).conditions}
        drawn = self.tables.draw(table, cast_for(self.state, who), tags, had)
        return drawn.text if drawn else unused(self.tables.phrase(f"conditions.{otherwise}"), had)


def unused(name: str, taken: Collection[str]) -> str:
    """`name`, or "name 2" and so on; `taken` holds folded names."""
    numbered = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in numbered if fold(each) not in taken)


def cast_for(state: State, asker: str | None = None, opponent: str | None = None) -> dict[str, list[str]]:
    """Who and what a table entry may name."""
    hero = state.characters.get(asker or "") or state.hero
    name = hero.name if hero else None
    foes = [opponent] if opponent else [foe.name for foe in state.foes if not foe.out and foe.name != name]
    busy = {name, *foes, *(foe.name for foe in state.foes)}
    others = [each for each in state.present if each.name not in busy and not each.spent]
    gear = [each for each in hero.gear if not each.natural] if hero else []
    return {
        "hero": [name] if name else [],
        "foe": foes,
        "ally": [each.name for each in others if each.role == "player" or each.helped],
        "npc": [each.name for each in others if each.role == "npc"],
        "gear": [each.name[:1].lower() + each.name[1:] if each.common else each.name for each in gear],
        "thread": state.open_threads,
        "clock": [each.name for each in state.clocks if each.filled < each.segments],
        "beaten": [each.name for each in state.beaten if not _is_here(state, each.name)],
    }


def _is_here(state: State, name: str) -> bool:
    return any(fold(unnumbered(each)) == fold(name) for each in state.characters)


def unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def scene_tags(state: State, acting: bool, kinds: Sequence[str] = ()) -> set[str]:
    """The `when` words that hold. A question about the world is not about the fight that goes on around it."""
    always = {*title_and_kinds(state.scene or "")[1], *([] if state.settings.narrator == "off" else [NARRATOR])}
    if not acting:
        return {"world", *kinds, *always}
    if state.fight is None:
        return {"action", *kinds, *always}
    return {"action", "fight", *(kinds or state.fight.kinds or ["combat"]), *always}


def title_and_kinds(scene: str) -> tuple[str, list[str]]:
    """ "The docks #city #night" has two kinds, and "Cell #4" none."""
    words, kinds = scene.split(" "), list[str]()
    while words and words[-1].startswith("#") and re.fullmatch(r"#[^\W\d_][\w-]*", words[-1]):
        kinds.insert(0, fold(words.pop()[1:]))
    return " ".join(words).strip() or scene, kinds
