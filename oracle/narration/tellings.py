"""The one telling of each event: the kind of step that it opens, if any, and what a log says of it.

An event that opens a step is written by the template of that kind. Any other has its line in templates/events/.
"""

from typing import NamedTuple, assert_never

from oracle.narration.phrases import Phrases
from oracle.narration.wording import gear_text, label_of
from oracle.rules import events as e
from oracle.rules.state import Character

_ROLL_KINDS = {"question": "question", "attack": "round", "defend": "round", "risk": "risk"}


class Tag(NamedTuple):
    """A character, a thread or a clock, and what is now true of it."""

    kind: str  # "PC", "N", "Thread" or "Clock"; "" for a character whose role the event does not give
    name: str
    fields: tuple[str, ...] = ()


class Telling(NamedTuple):
    opens: str = ""
    log: tuple[str, ...] = ()  # lines of Lonelog
    tags: tuple[Tag, ...] = ()  # to end the last of them


def tell(event: e.Event, phrase: Phrases) -> Telling | None:
    """None for bookkeeping, which has nothing for a reader."""

    def log(key: str, **values: str | int) -> tuple[str]:
        safe = {name: without_arrows(each) if isinstance(each, str) else each for name, each in values.items()}
        return (phrase(f"lonelog.{key}", **safe),)

    def change(who: str, *fields: str) -> Telling:
        return Telling(log=("=>",), tags=(Tag("", who, fields),))

    match event:
        case e.Wrote():
            return Telling("prose")
        case e.Rolled(contest) if contest.strike and not contest.words:
            return Telling("strike")
        case e.Rolled():
            return Telling(_ROLL_KINDS[event.contest.move])
        case e.Helped() | e.Forgotten() | e.FightBegan() | e.RoundFought():
            return None
        case e.NarratorChanged() | e.FoesMoved() | e.FoesRemembered() | e.Held():
            return None
        case e.Narrated("opening" | "fate" as kind):
            return Telling(kind)
        case e.Narrated("ending", text, about, _, _, face):
            answer = label_of(event, phrase).rstrip(":").replace("…", "...")
            result = [f"=> {without_arrows(text)}"] if text else []
            return Telling("ending", (f"? {without_arrows(about)}", f"d: d6={face} -> {answer}", *result))
        case e.Narrated(_, text, _, _, edge):
            told = f"{text} ({edge:+})" if edge else text
            return Telling("narration", log("narration", label=label_of(event, phrase), text=told))
        case e.SessionBegan():
            return Telling("session")
        case e.SceneBegan():
            return Telling("scene")
        case e.Picked(options, face, result):
            choices = without_arrows(", ".join(options))
            return Telling("pick", (f"tbl: d{len(options)}={face} ({choices}) -> {without_arrows(result)}",))
        case e.Wondered(question, result, topic):
            return Telling(
                "open-question",
                (f"? {without_arrows(question)}", *log("idea" if topic else "prompt-words", result=result)),
            )
        case e.DiceRolled(expression, dice, _, total, label):
            named = f"{without_arrows(label)} {expression}".strip()
            return Telling("roll", (f"d: {named}{'=' if dice else ''}{','.join(faces_of(event))} -> {total}",))
        case e.DeckChanged(deck, _, shuffled):
            return Telling("shuffle", log("shuffled", name=deck)) if shuffled else None
        case e.PackSwitched(name, on):
            return Telling(log=log("pack-on" if on else "pack-off", name=name))
        case e.TableRolled(table, result, notation, rolled):
            name = phrase.term(table)
            source = f"{name} {notation}={rolled}" if notation and rolled is not None else name
            line = f"tbl: {without_arrows(source)} -> {without_arrows(result)}"
            return Telling("twist" if table == "twist" else "table", (line,))
        case e.Harmed(blow, cause):
            [harm] = log("harm", who=blow.who, count=blow.force)
            return Telling("harm", (f"{harm}: {without_arrows(cause)}" if cause else harm,))
        case e.FoesEntered(foes, _, _, first):
            sheets = tuple(_sheet(foe, phrase) for foe in foes)
            return Telling("fight", log("fight-begins" if first else "fight-grows"), sheets)
        case e.FightEnded(result, _, rounds):
            return Telling(log=log("fight-ends", result=phrase(f"lonelog.{result}"), count=rounds))
        case e.DieLost(who, cliche, left, condition):
            return change(who, f"{cliche} {left}", _signed("+", condition))
        case e.DieRegained(who, cliche, left, condition):
            return change(who, f"{cliche} {left}", _signed("-", condition))
        case e.StaminaLost(who, 0):
            return change(who, *log("unhurt"))
        case e.StaminaLost(who, amount, left) | e.StaminaRegained(who, amount, left):
            stamina, sign = phrase("lonelog.stamina"), "-" if isinstance(event, e.StaminaLost) else "+"
            return change(who, f"{stamina}{sign}{amount}", f"{stamina} {left}")
        case e.ConditionGained(who, gained):
            return change(who, f"+{gained.name} ({phrase(f'sheet.{gained.severity}')})")
        case e.ConditionCleared(who, name) | e.Unequipped(who, name) | e.Dropped(who, name):
            return change(who, f"-{phrase.term(name.lstrip('+-'))}")
        case e.ConditionRenamed(who, old_name, new_name):
            return change(who, f"-{old_name}", f"+{new_name}")
        case e.TakenOut(who, condition):
            return change(who, _signed("+", *log("out")), _signed("+", condition))
        case e.CameBack(who):
            return change(who, _signed("-", *log("out")))
        case e.Retired(who):
            return change(who, *log("retired"))
        case e.Counted(who, many):
            return change(who, *log("many" if many else "single"))
        case e.Noted(who, note):
            return change(who, note)
        case e.Equipped(who, gear):
            return change(who, f"+{gear_text(gear, phrase)}")
        case e.PointsChanged(who, _, left):
            return change(who, *log("points", count=left))
        case e.ClicheChanged(who, old, new):
            dropped = old.name if old and not (new and new.name == old.name) else None
            return change(who, _signed("-", dropped), f"{new.name} {new.left}" if new else "")
        case e.Joined(character) | e.Restated(character):
            return Telling(tags=(_sheet(character, phrase),))
        case e.Renamed(who, name):
            return Telling(tags=(Tag("", who, log("renamed", name=name)),))
        case e.Rested(who):
            return Telling(log=log("rested", who=who))
        case e.Activated(who):
            return Telling(log=log("activated", who=who))
        case e.ThreadOpened(title):
            return Telling(tags=(Tag("Thread", title, ("Open",)),))
        case e.ThreadClosed(title, how):
            return Telling(log=(f"=> {without_arrows(how)}" if how else "",), tags=(Tag("Thread", title, ("Closed",)),))
        case e.ClockSet(clock):
            outcome = log("clock-outcome", outcome=clock.outcome) if clock.outcome and not clock.filled else ()
            return Telling(log=outcome, tags=(Tag("Clock", f"{clock.name} {clock.filled}/{clock.segments}"),))
        case e.ClockDropped(name):
            return Telling(log=log("clock-dropped", name=name))
        case e.SettingChanged(name, value):
            return Telling(log=log("setting-changed", name=phrase.term(name), value=phrase.term(value)))
        case e.TemplatesChosen(name):
            return Telling(log=log("templates-chosen", name=phrase.term(name)))
        case _:
            assert_never(event)


def faces_of(rolled: e.DiceRolled) -> list[str]:
    """Each face, in brackets if it does not count."""
    return [str(face) if counts else f"({face})" for face, counts in zip(rolled.dice, rolled.kept, strict=False)]


def without_arrows(text: str) -> str:
    """The player's words, without the arrows that would read in a log as a result or a consequence."""
    return text.replace("->", "→").replace("=>", "⇒")


def _signed(sign: str, name: str | None) -> str:
    return sign + name if name else ""


def _sheet(who: Character, phrase: Phrases) -> Tag:
    gear = ",".join(gear_text(each, phrase) for each in who.gear)
    traits = (each.lstrip("+") if each[0] == "+" else phrase("lonelog.flaw", name=each[1:]) for each in who.descriptors)
    fields = (
        *(f"{each.name} {each.left}" for each in who.cliches),
        f"{phrase('lonelog.stamina')} {who.stamina.left}" if who.stamina else "",
        f"{phrase('lonelog.gear')}:{gear}" if gear else "",
        f"{phrase('lonelog.traits')}:{','.join(traits)}" if who.descriptors else "",
    )
    return Tag("PC" if who.role == "player" else "N", who.name, fields)
