"""A block's steps as lines of Lonelog."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from oracle.export.book import Book
from oracle.export.lonelog_sheets import in_a_tag
from oracle.export.lonelog_states import after, published_names, states_before
from oracle.export.lonelog_tags import Tags
from oracle.export.private import public
from oracle.journal.blocks import Written
from oracle.narration.steps import Answer, Happening, Roll, Step
from oracle.narration.tellings import as_words
from oracle.rules import events as e
from oracle.rules.state import Clock, State


class Notation:
    """It remembers what it has said, so it must be asked in the order of the book."""

    def __init__(self, book: Book) -> None:
        self._book, self._phrase = book, book.phrase
        self._before = states_before(book)
        self._tags = Tags(book.phrase, published_names(book))
        self._in_combat = False

    def lines(self, block: Written, steps: Sequence[Step]) -> list[str]:
        if not block.events:
            return []
        states = list(accumulate(block.events, after, initial=self._before.get(block.number, State())))
        around = dict(zip(map(id, block.events), pairwise(states), strict=True))
        lines: list[str] = []
        for step in steps:
            for happening in filter(None, [*step.earlier, step.lead, *step.followed]):
                before, state = around[id(happening.event)]
                lines += self._combat(True) if state.fight else []
                if happening is step.lead and step.roll and step.answer:
                    lines += map(_on_one_line, self._roll(step.roll, step.answer, state))
                lines += self._happening(happening, before, state)
                lines += self._combat(state.fight is not None)
        if block.below is None:
            return lines
        lines = [line for line in lines if line[0] not in "?@"]
        lines += [*self._combat(states[-1].fight is not None), *self._tags.corrections(states[-1])]
        return [self._phrase("lonelog.instead"), *lines] if lines else []

    def end_of_scene(self, next_scene: Written) -> list[str]:
        """What belongs above the next scene's heading, though the record has it below."""
        forgotten = (each.who for each in next_scene.events if isinstance(each, e.Forgotten))
        gone = " ".join(tag for name in forgotten for tag in self._tags.leaving(name))
        return [*self._combat(False), *filter(None, [gone])]

    def left_over(self) -> list[str]:
        """Whatever the entries that were deleted or moved have left unsaid."""
        state = self._book.state
        return [
            *([] if state.fight else self._combat(False)),
            *self._tags.corrections(state),
            *self._tags.additions(state),
        ]

    def _combat(self, fighting: bool) -> list[str]:
        was_fighting, self._in_combat = self._in_combat, fighting
        return [] if fighting == was_fighting else ["[COMBAT]" if fighting else "[/COMBAT]"]

    def _happening(self, happening: Happening, before: State, state: State) -> Iterator[str]:
        event, telling = happening
        *lines, last = map(_on_one_line, telling.log or [""])
        yield from lines
        if telling.actor and last.startswith("@ "):
            last = _action(telling.actor, last[2:], state)
        aside = _on_one_line(telling.aside)
        has_words, tags = bool(last.removeprefix("=>") or aside), list[str]()
        for subject in telling.about:
            tags += self._tags.of(subject, state) or (self._tags.mention(subject) if has_words else [])
        if isinstance(event, e.ClockSet) and _has_new_outcome(clock := public(event.clock), before):
            # A clock's tag holds only its numbers. The quotes set the outcome apart in any language.
            name, filled, segments, outcome = clock
            tags = tags or [f"[Clock:{in_a_tag(name)} {filled}/{segments}]"]
            aside = self._phrase("lonelog.clock-outcome", outcome=f"“{in_a_tag(outcome)}”")
        if has_words or tags:
            yield " ".join(filter(None, [last, *tags, aside]))

    def _roll(self, roll: Roll, answer: Answer, state: State) -> Iterator[str]:
        phrase = self._phrase
        if roll.move in ("attack", "defend"):
            words = roll.words or phrase(f"roll.{roll.move}", who=roll.who, foe=roll.foe)
            yield _action(roll.who or "", as_words(words), state)
        else:
            yield f"? {as_words(roll.words)}"
        dice = f"d6={roll.dice[0]}"
        if len(roll.dice) > 1:
            kept = phrase("lonelog.keep", face=roll.dice[roll.kept])
            dice = f"{len(roll.dice)}d6[{','.join(map(str, roll.dice))}] {kept}"
        notes = [phrase("roll.at-stake", count=roll.threat)] if roll.threat else []
        if roll.move == "defend" and roll.words:
            notes.append(phrase("lonelog.defending"))
        notes += [f"{phrase('roll.helps', who=each.name)} {','.join(map(str, each.faces))}" for each in roll.helpers]
        notes += [phrase("roll.threw", faces=face) for face in roll.rerolled]
        aside = f" ({'; '.join(notes)})" if notes else ""
        yield f"d: {as_words(roll.basis)}, {dice}{as_words(aside)} -> {answer.words.replace('…', '...')}"
        yield from (f"=> {as_words(each)}" for each in answer.details)
        if answer.swap:
            yield f"=> {phrase(f'roll.{answer.swap}')}"


def _action(who: str, words: str, state: State) -> str:
    """A bare @ is the one player character."""
    is_alone = [each.name for each in state.players] == [who]
    return f"@ {words}" if is_alone else f"@({in_a_tag(who)}) {words}"


def _has_new_outcome(clock: Clock, before: State) -> bool:
    """Later ticks hold the outcome too, and must not give away one that a private comment covers."""
    name, outcome = clock.name, clock.outcome
    return bool(outcome) and not any((each.name, each.outcome) == (name, outcome) for each in before.clocks)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
