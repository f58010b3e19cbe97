"""Events as lines of Lonelog. Only the core notation is used, so a foe is an [N:…] like any other."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from oracle.journal.telling import basis
from oracle.names import counted
from oracle.rules import events as e
from oracle.rules.chart import ANSWERS
from oracle.rules.state import Character

# A tag has no way to escape its own punctuation.
_IN_A_TAG = str.maketrans("[]|", "()/")


class Notation:
    def __init__(self, players: set[str]) -> None:
        self.players = players

    def lines(self, events: Sequence[e.Event], afterthought: bool = False) -> list[str]:
        """`afterthought` is for a result that takes the place of the one above it."""
        lines = [" ".join(line.split()) for event in events for line in self._told(event)]
        if afterthought and lines:
            return ["(note: instead of the result above)", *(line for line in lines if line[0] not in "?@")]
        return lines

    def _told(self, event: e.Event) -> Iterator[str]:
        match event:
            case e.Rolled():
                yield from _rolled(event, self.players)
            case e.Wondered(question, result):
                yield f"? {_words(question)}"
                yield f"gen: Prompt words -> {_words(result)}"
            case e.DiceRolled(expression, dice, kept, total):
                faces = ",".join(str(face) if counts else f"({face})" for face, counts in zip(dice, kept, strict=False))
                yield f"d: {expression}{f'={faces}' if dice else ''} -> {total}"
            case e.TableRolled(table, result, dice, total):
                roll = f" {dice}={total}" if dice and total is not None else ""
                yield f"tbl: {_words(table)}{roll} -> {_words(result)}"
            case e.Harmed(blow, cause):
                yield f"=> {_words(blow.who)} takes {blow.force} harm{f': {_words(cause)}' if cause else ''}"
            case e.Joined(who) | e.Restated(who):
                yield self._sheet(who)
            case e.FoesEntered(foes, _, _, first):
                yield f"=> {'A fight begins' if first else 'The fight grows'}. {' '.join(map(self._sheet, foes))}"
            case e.FightEnded(result, _, rounds):
                how = {"ended": "broken off", "drawn": "a draw"}.get(result, result)
                after = f" after {counted(rounds, 'round')}" if rounds else ""
                yield f"=> The fight is {how}{after}."
            case e.Rested(who):
                yield f"@ {_words(who)} rests"
            case e.Activated(who):
                yield f"(note: the story follows {_words(who)})"
            case e.Renamed(who, name):
                yield self._about(who, f"now called {name}")
                self.players |= {name} if who in self.players else set()
            case e.ThreadOpened(title):
                yield _tag("Thread", title, "Open")
            case e.ThreadClosed(title, how):
                yield (f"=> {_words(how)} " if how else "") + _tag("Thread", title, "Closed")
            case e.ClockSet(clock):
                yield _tag("Clock", f"{clock.name} {clock.filled}/{clock.segments}")
            case e.ClockDropped(name):
                yield f"(note: the clock {_words(name)} no longer runs)"
            case e.SettingChanged(name, value):
                yield f"(house rule: {name} is {value})"
            case e.TemplatesChosen(name):
                yield f"(note: the journal is in the {name} style)"
            case e.Wrote() | e.SessionBegan() | e.SceneBegan():
                pass  # Prose and headings come from the page.
            case e.Forgotten() | e.FightBegan() | e.RoundFought():
                pass  # Bookkeeping.
            case _:
                if changes := _changes(event):
                    yield f"=> {self._about(event.who, *changes)}"

    def _sheet(self, who: Character) -> str:
        self.players = self.players | {who.name} if who.role == "player" else self.players - {who.name}
        gear = ",".join(str(each) for each in who.gear)
        traits = ",".join(each.lstrip("+") if each[0] == "+" else f"{each[1:]} (flaw)" for each in who.descriptors)
        return self._about(
            who.name,
            *(f"{each.name} {each.left}" for each in who.cliches),
            f"Stamina {who.stamina.left}" if who.stamina else "",
            gear and f"Gear:{gear}",
            traits and f"Traits:{traits}",
        )

    def _about(self, who: str, *fields: str) -> str:
        return _tag("PC" if who in self.players else "N", who, *fields)


def _rolled(rolled: e.Rolled, players: set[str]) -> Iterator[str]:
    contest, pool = rolled.contest, rolled.pool
    if contest.move in ("attack", "defend"):
        who, foe = (side.name if side else "" for side in (contest.asker, contest.opponent))
        plain = f"{who} {'attacks' if contest.move == 'attack' else 'defends against'} {foe}"
        # A bare @ is the one player character, and the plain wording names its own actor.
        actor = f"({_words(who or '')})" if contest.words and players != {who} else ""
        yield f"@{actor} {_words(contest.words or plain)}"
    else:
        yield f"? {_words(contest.words)}"
    dice = f"{pool.size}d6" if pool.size > 1 else "d6"
    faces = ",".join(map(str, rolled.dice)) + f" keep {rolled.dice[rolled.kept]}" * (pool.size > 1)
    context = [
        *([f"{contest.threat} stamina at stake"] * bool(contest.threat)),
        *(["defending"] * (contest.move == "defend" and bool(contest.words))),
        *(f"{each.name} helps: {','.join(map(str, each.faces))}" for each in contest.helpers),
        *(f"threw a {face} again" for face in rolled.rerolled),
    ]
    aside = f" ({'; '.join(context)})" if context else ""
    answer = ANSWERS[rolled.outcome].replace("…", "...")
    yield f"d: {_words(f'{basis(contest, rolled)}, {dice}={faces}{aside}')} -> {answer}"
    yield from (f"=> {_words(each.text)}" for each in rolled.details)
    if rolled.blow and rolled.blow.swap:
        yield "=> it strikes twice as hard" if rolled.blow.swap == "double" else "=> it is only a graze"


def _changes(event: e.SheetEvent) -> list[str]:
    """The fields of a tag that updates a character."""

    def signed(sign: str, name: str | None) -> list[str]:
        return [sign + name] if name else []

    match event:
        case e.DieLost(_, cliche, left, condition):
            return [f"{cliche} {left}", *signed("+", condition)]
        case e.DieRegained(_, cliche, left, condition):
            return [f"{cliche} {left}", *signed("-", condition)]
        case e.StaminaLost(_, amount, left):
            return [f"Stamina-{amount}", f"Stamina {left}"] if amount else ["unhurt"]
        case e.StaminaRegained(_, amount, left):
            return [f"Stamina+{amount}", f"Stamina {left}"]
        case e.ConditionGained(_, gained):
            return [f"+{gained.name} ({gained.severity})"]
        case e.ConditionCleared(_, name) | e.Unequipped(_, name) | e.Dropped(_, name):
            return [f"-{name.lstrip('+-')}"]
        case e.ConditionRenamed(_, old_name, new_name):
            return [f"-{old_name}", f"+{new_name}"]
        case e.TakenOut(_, condition):
            return ["+out", *signed("+", condition)]
        case e.CameBack():
            return ["-out"]
        case e.Retired():
            return ["retired"]
        case e.Noted(_, note):
            return [note]
        case e.Equipped(_, gear):
            return [f"+{gear}"]
        case e.PointsChanged(_, _, left):
            return [f"FU points {left}"]
        case e.ClicheChanged(_, old, new):
            dropped = old.name if old and not (new and new.name == old.name) else None
            return signed("-", dropped) + ([f"{new.name} {new.left}"] if new else [])
        case e.Helped():
            return []
        case _:
            assert_never(event)


def _tag(kind: str, *fields: str) -> str:
    return f"[{kind}:{'|'.join(_words(each).translate(_IN_A_TAG) for each in fields if each)}]"


def _words(text: str) -> str:
    """The player's words, which must not read as a result or a consequence."""
    return text.replace("->", "→").replace("=>", "⇒")
