"""Steps as lines of Lonelog. Only the core notation is used, so a foe is an [N:…] like any other."""

from collections.abc import Iterator, Sequence

from oracle.narration.phrases import Phrases
from oracle.narration.steps import Answer, Happening, Roll, Step
from oracle.narration.tellings import Tag, unsigned
from oracle.rules.events import Renamed

# A tag has no way to escape its own punctuation.
_IN_A_TAG = str.maketrans("[]|", "()/")


class Notation:
    def __init__(self, players: set[str], phrase: Phrases) -> None:
        self.players = players
        self.phrase = phrase

    def lines(self, steps: Sequence[Step], afterthought: bool = False) -> list[str]:
        """`afterthought` is for a result that takes the place of the one above it."""
        lines = [" ".join(line.split()) for step in steps for line in self._step(step)]
        if afterthought and lines:
            return [self.phrase("lonelog.instead"), *(line for line in lines if line[0] not in "?@")]
        return lines

    def _step(self, step: Step) -> Iterator[str]:
        if step.roll and step.answer:
            yield from self._roll(step.roll, step.answer)
        for happening in filter(None, [*step.earlier, step.lead, *step.followed]):
            yield from self._happening(happening)

    def _happening(self, happening: Happening) -> Iterator[str]:
        event, telling = happening
        *lines, last = telling.log or [""]
        yield from filter(None, [*lines, " ".join([last, *map(self._tag, telling.tags)]).strip()])
        if isinstance(event, Renamed) and event.who in self.players:
            self.players.add(event.name)

    def _tag(self, tag: Tag) -> str:
        if tag.kind in ("PC", "N"):
            (self.players.add if tag.kind == "PC" else self.players.discard)(tag.name)
        fields = (unsigned(each).translate(_IN_A_TAG) for each in (tag.name, *tag.fields) if each)
        return f"[{tag.kind or ('PC' if tag.name in self.players else 'N')}:{'|'.join(fields)}]"

    def _roll(self, roll: Roll, answer: Answer) -> Iterator[str]:
        phrase = self.phrase
        if roll.move in ("attack", "defend"):
            # A bare @ is the one player character, and the plain wording names its own actor.
            actor = f"({roll.who})" if roll.words and self.players != {roll.who} else ""
            yield unsigned(f"@{actor} {roll.words or phrase(f'roll.{roll.move}', who=roll.who, foe=roll.foe)}")
        else:
            yield f"? {unsigned(roll.words)}"
        dice = f"d6={','.join(map(str, roll.dice))}"
        if len(roll.dice) > 1:
            dice = f"{len(roll.dice)}{dice} {phrase('lonelog.keep', face=roll.dice[roll.kept])}"
        notes = [phrase("roll.at-stake", count=roll.threat)] if roll.threat else []
        if roll.move == "defend" and roll.words:
            notes.append(phrase("lonelog.defending"))
        notes += [f"{phrase('roll.helps', who=each.name)} {','.join(map(str, each.faces))}" for each in roll.helpers]
        notes += [phrase("roll.threw", faces=face) for face in roll.rerolled]
        aside = f" ({'; '.join(notes)})" if notes else ""
        yield f"d: {unsigned(f'{roll.basis}, {dice}{aside}')} -> {answer.words.replace('…', '...')}"
        yield from (f"=> {unsigned(each)}" for each in answer.details)
        if answer.swap:
            yield f"=> {phrase(f'roll.{answer.swap}')}"
