"""The one telling of each event: the kind of step that it opens, if any, and what a log says of it.

An event that opens a step is written by the template of that kind. Any other has its line in templates/events/.
"""

import re
from typing import Literal, NamedTuple, assert_never

from oracle.narration.phrases import Phrases
from oracle.narration.wording import label_of
from oracle.rules import events as e

_ROLL_KINDS = {"question": "question", "attack": "round", "defend": "round", "risk": "risk"}
_LIKE_A_TAG = re.compile(r"(?i)\[(?=#?\w{1,20}:|/?COMBAT\])([^\[\]]*)(\]?)")


class TagSubject(NamedTuple):
    """What an event has changed. Its tag is made from the state, so that nothing is named in two ways."""

    kind: Literal["character", "thread", "clock"]
    name: str
    old_name: str = ""


class Telling(NamedTuple):
    opens: str = ""
    log: tuple[str, ...] = ()  # lines of Lonelog
    about: tuple[TagSubject, ...] = ()  # to be tagged at the end of the last line
    aside: str = ""  # words to follow the tags
    actor: str = ""  # of a line that is an action


def tell(event: e.Event, phrase: Phrases) -> Telling | None:
    """None for bookkeeping, which has nothing for a reader."""

    def log(key: str, **values: str | int) -> tuple[str]:
        safe = {name: as_words(each) if isinstance(each, str) else each for name, each in values.items()}
        return (phrase(f"lonelog.{key}", **safe),)

    def change(who: str, aside: str = "") -> Telling:
        return Telling(log=("=>",), about=(TagSubject("character", who),), aside=aside)

    def note(words: str) -> str:
        return phrase("lonelog.note", words=words)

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
            result = [f"=> {as_words(text)}"] if text else []
            return Telling("ending", (f"? {as_words(about)}", f"d: d6={face} -> {answer}", *result))
        case e.Narrated(_, text, _, _, edge):
            told = f"{text} ({edge:+})" if edge else text
            return Telling("narration", log("narration", label=label_of(event, phrase), text=told))
        case e.SessionBegan():
            return Telling("session")
        case e.SceneBegan():
            return Telling("scene")
        case e.Picked(options, face, result):
            choices = as_words(", ".join(options))
            return Telling("pick", (f"tbl: ({choices}) d{len(options)}={face} -> {as_words(result)}",))
        case e.Wondered(question, result, topic):
            return Telling(
                "open-question",
                (f"? {as_words(question)}", *log("idea" if topic else "prompt-words", result=result)),
            )
        case e.DiceRolled(expression, dice, kept, total, label):
            # Lonelog marks a die that does not count with a d.
            fallen = ",".join(f"{face}{'' if counts else 'd'}" for face, counts in zip(dice, kept, strict=False))
            faces = "" if not dice or (dice == (total,) and expression.isalnum()) else f"[{fallen}]"
            return Telling("roll", (f"d: {as_words(label)} {expression}{faces}={total}",))
        case e.DeckChanged(deck, _, shuffled):
            return Telling("shuffle", log("shuffled", name=deck)) if shuffled else None
        case e.PackSwitched(name, on):
            return Telling(log=log("pack-on" if on else "pack-off", name=name))
        case e.TableRolled(table, result, notation, rolled):
            name = phrase.term(table)
            source = f"{name} {notation}={rolled}" if notation and rolled is not None else name
            line = f"tbl: {as_words(source)} -> {as_words(result)}"
            return Telling("twist" if table == "twist" else "table", (line,))
        case e.Harmed(blow, cause):
            [harm] = log("harm", who=blow.who, count=blow.force)
            return Telling("harm", (f"{harm}: {as_words(cause)}" if cause else harm,))
        case e.FoesEntered(foes, _, _, first):
            entering = tuple(TagSubject("character", foe.name) for foe in foes)
            return Telling("fight", log("fight-begins" if first else "fight-grows"), entering)
        case e.FightEnded(result, _, rounds):
            return Telling(log=log("fight-ends", result=phrase(f"lonelog.{result}"), count=rounds))
        case e.StaminaLost(who, 0):
            return change(who, *log("unhurt"))
        case e.ConditionGained(who, gained):
            return change(who, note(phrase(f"sheet.{gained.severity}")))
        case e.Retired(who):
            return change(who, *log("retired"))
        case e.DieLost() | e.DieRegained() | e.StaminaLost() | e.StaminaRegained() | e.TakenOut() | e.CameBack():
            return change(event.who)
        case e.ConditionCleared() | e.ConditionRenamed() | e.Equipped() | e.Unequipped() | e.Dropped():
            return change(event.who)
        case e.Counted() | e.Noted() | e.PointsChanged() | e.ClicheChanged():
            return change(event.who)
        case e.Joined(character) | e.Restated(character):
            return Telling(about=(TagSubject("character", character.name),))
        case e.Renamed(who, name):
            return Telling(about=(TagSubject("character", name, who),), aside=note(*log("renamed", name=name)))
        case e.Rested(who):
            return Telling(log=log("rested", who=who), actor=who)
        case e.Activated(who):
            return Telling(log=log("activated", who=who))
        case e.ThreadOpened(title):
            return Telling(about=(TagSubject("thread", title),))
        case e.ThreadClosed(title, how):
            return Telling(log=(f"=> {as_words(how)}" if how else "",), about=(TagSubject("thread", title),))
        case e.ClockSet(clock):
            return Telling(about=(TagSubject("clock", clock.name),))
        case e.ClockDropped(name):
            return Telling(log=log("clock-dropped", name=name), about=(TagSubject("clock", name),))
        case e.SettingChanged(name, value):
            return Telling(log=log("setting-changed", name=phrase.term(name), value=phrase.term(value)))
        case e.TemplatesChosen(name):
            return Telling(log=log("templates-chosen", name=phrase.term(name)))
        case _:
            assert_never(event)


def faces_of(rolled: e.DiceRolled) -> list[str]:
    """Each face, in brackets if it does not count."""
    return [str(face) if counts else f"({face})" for face, counts in zip(rolled.dice, rolled.kept, strict=False)]


def as_words(text: str) -> str:
    """The player's words, without what would read in a log as a result, a consequence or a tag."""
    return without_tags(text.replace("->", "→").replace("=>", "⇒"))


def without_tags(text: str) -> str:
    return _LIKE_A_TAG.sub(lambda found: f"⟦{found[1]}{found[2] and '⟧'}", text) if "[" in text else text
