"""The cast, threads and clocks as a journal leaves them."""

from collections.abc import Iterator

from oracle.names import brief, fold
from oracle.rules import events as e
from oracle.rules.characters import LONGEST_NAME
from oracle.rules.clocks import MOST_SEGMENTS
from oracle.rules.settings import STYLES, Settings
from oracle.rules.state import Character, Clock, Stamina, Thread


class Standing:
    """Each is known by its folded name, so that two spellings are one."""

    def __init__(self) -> None:
        self.cast: dict[str, Character] = {}
        self.threads: dict[str, Thread] = {}
        self.clocks: dict[str, Clock] = {}
        self.hero = ""  # if the journal says who is active
        self.passed_over: dict[str, str] = {}  # why, by name

    def put_character(self, who: Character) -> None:
        if len(who.name) > LONGEST_NAME:
            self.passed_over[brief(who.name)] = f"a name has at most {LONGEST_NAME} characters"
        elif fold(who.name):
            self.cast[fold(who.name)] = who

    def put_thread(self, title: str, is_open: bool | None) -> None:
        """None leaves a known thread as it is."""
        if key := fold(title):
            old = self.threads.get(key, Thread(title))
            self.threads[key] = old if is_open is None else old._replace(open=is_open)

    def put_clock(self, name: str, filled: int, segments: int, outcome: str | None = None) -> None:
        """A clock of no segments is dropped."""
        key = fold(name)
        if segments > MOST_SEGMENTS:
            self.passed_over[brief(name)] = f"a clock has at most {MOST_SEGMENTS} segments"
        if not (key and 0 < segments <= MOST_SEGMENTS):
            self.clocks.pop(key, None)
            return
        old = self.clocks.get(key, Clock(name, 0, 0))
        outcome = old.outcome if outcome is None else outcome
        self.clocks[key] = Clock(old.name, max(0, min(filled, segments)), segments, outcome)

    def events(self) -> Iterator[e.Event]:
        yield from map(e.Joined, self.cast.values())
        players = [each.name for each in self.cast.values() if each.role == "player"]
        if players:
            yield e.Activated(self.hero if self.hero in players else players[0])
        for thread in self.threads.values():
            yield e.ThreadOpened(thread.title) if thread.open else e.ThreadClosed(thread.title)
        yield from map(e.ClockSet, self.clocks.values())


def new_player(name: str) -> Character:
    """As /pc NAME makes one."""
    stamina, points = STYLES[Settings().style]
    return Character(name, "player", stamina=Stamina(stamina, stamina), points=points)
