"""Steps as Markdown: the variables that each template gets (see docs/templates.md)."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from oracle.home import Layer
from oracle.journal.markup import as_block, as_inline, as_prose
from oracle.journal.stored import stored_name
from oracle.journal.templates import Templates
from oracle.narration.phrases import Phrases
from oracle.narration.steps import Happening, Step, steps_of
from oracle.narration.wording import gear_text, is_many, label_of, stats_text
from oracle.rules import events as e
from oracle.rules import stamina
from oracle.rules.state import Character, Clock, Gear, State

_SAID_ONCE = ("prose", "scene")


class Passage(NamedTuple):
    """One step, as the journal has it."""

    step: Step
    text: str
    lines: list[str]  # what came before and after its lead, each through its own template
    many: bool = False  # the foe in its roll is a band


def joined(passages: Sequence[Passage]) -> str:
    """One entry's block. Rolls share a quote, since a reworded block is known only as a run of unbroken lines."""
    text = ""
    for each in filter(None, (passage.text for passage in passages)):
        quoted = text.rpartition("\n")[2].startswith(">") and each.startswith(">")
        text = f"{text}\n{'>' if quoted else ''}\n{each}" if text else each
    return text


class Renderer:
    def __init__(self, layers: Sequence[Layer], phrase: Phrases, campaign: str, cache: Path) -> None:
        self.layers = layers
        self.phrase = phrase
        self.campaign = campaign
        self._cache = cache
        self._sets: dict[str, Templates] = {}

    def passages(self, events: Sequence[e.Event], state: State, afterthought: bool = False) -> list[Passage]:
        """`state` is the game after the events. An `afterthought` goes below a block that the player has reworded."""
        steps = [step for step in steps_of(events, self.phrase) if not (afterthought and step.kind in _SAID_ONCE)]
        if not steps:
            return [Passage(Step("note", None, None, None, [], []), f"> *{self.phrase('narrator.calm')}*", [])]
        return [self._passage(step, state, afterthought) for step in steps]

    def opening(self, number: int, state: State, titled: bool) -> str:
        """The head of a new page. `titled` says that its first entry will be its heading."""
        name = json.dumps(self.campaign, ensure_ascii=False)
        variables = {"session": number, "date": date.today().isoformat(), "titled": titled, "name": name}
        return as_block(self._render("page", variables, state))

    def take_warnings(self) -> list[str]:
        warnings: list[str] = []
        for source in (self.phrase.warnings, *(templates.warnings for templates in self._sets.values())):
            warnings += source
            source.clear()
        return warnings

    def _passage(self, step: Step, state: State, afterthought: bool) -> Passage:
        # An opening's settings share one line, so that a story does not begin with a list of rules.
        rules = [each for each in step.followed if step.kind == "opening" and isinstance(each.event, e.SettingChanged)]
        earlier = self._lines(step.earlier, state)
        followed = self._lines([each for each in step.followed if each not in rules], state)
        if rules:
            chosen = ", ".join(" ".join(self.phrase.term(str(word)) for word in each.event) for each in rules)
            followed.append(self.phrase("narrator.rules", rules=chosen))
        # Only a scene's template has a place for what came before it.
        events = followed if step.kind == "scene" else earlier + followed
        variables = {**self._variables(step, state), "events": events, "earlier": earlier}
        name = "instead" if afterthought and isinstance(step.event, e.Rolled | e.Harmed) else step.kind
        text = as_block(self._render(name, variables, state))
        return Passage(step, text, earlier + followed, bool(variables.get("many")))

    def _lines(self, happenings: Sequence[Happening], state: State) -> list[str]:
        events, lines = [each.event for each in happenings], []
        for event in events:
            # That a new player character is the active one goes without saying.
            if not (isinstance(event, e.Activated) and any(isinstance(each, e.Joined) for each in events)):
                who = state.characters.get(getattr(event, "who", ""))
                variables = {**self._safe(event), "many": who is not None and is_many(who, self.phrase)}
                lines.append(self._render(f"events/{stored_name(type(event))}", variables, state))
        return _on_one_line_each(lines)

    def _variables(self, step: Step, state: State) -> dict[str, Any]:
        event, roll, answer = step.event, step.roll, step.answer
        if roll and answer:
            extras = [{"detail": as_inline(each), "outcome": answer.outcome} for each in answer.teamwork]
            values: dict[str, Any] = {"question": roll.words, "answer": answer.words, "details": tuple(answer.details)}
            values |= {"outcome": answer.outcome, "detail": answer.detail, "swap": answer.swap, "topic": answer.topic}
            values["many"] = roll.foe in state.characters and is_many(state.characters[roll.foe or ""], self.phrase)
            return {
                **self._safe({**roll._asdict(), **values, "damage": answer.damage or 0}),
                "extras": _on_one_line_each([self._render("teamwork", each, state) for each in extras]),
            }
        if isinstance(event, e.Wrote):
            return {"text": as_prose(event.text)}
        if isinstance(event, e.Narrated):
            return dict(self._safe({**event._asdict(), "label": label_of(event, self.phrase)}))
        if isinstance(event, e.DiceRolled) and event.label:
            # A template that knows nothing of labels must not lose one.
            event = event._replace(expression=f"{event.expression} {event.label}")
        if isinstance(event, e.Harmed):
            blow, cause = event
            values = {"who": blow.who, "amount": blow.force, "cause": cause, "damage": stamina.damage(blow)}
            return dict(self._safe(values))
        return dict(self._safe(event or {}))

    def _safe(self, value: Any) -> Any:
        """Plain data, with every text made safe to set in Markdown, so that no template has to remember to."""
        if isinstance(value, str):
            return as_inline(value)
        if isinstance(value, dict):
            return {self._safe(key): self._safe(each) for key, each in value.items()}
        if not hasattr(value, "_fields"):
            return [self._safe(each) for each in value] if isinstance(value, tuple) else value
        fields = value._asdict()
        if isinstance(value, Character):
            fields["stats"] = stats_text(value, self.phrase)
        elif isinstance(value, Gear | Clock):
            fields["text"] = gear_text(value, self.phrase) if isinstance(value, Gear) else str(value)
        return {name: self._safe(each) for name, each in fields.items()}

    def _render(self, name: str, variables: Mapping[str, Any], state: State) -> str:
        if state.templates not in self._sets:
            self._sets[state.templates] = Templates(self.layers, self.phrase, state.templates).cached_in(self._cache)
        common = {"campaign": as_inline(self.campaign), "scene": self._safe(state.scene)}
        optional = name.startswith("events/") or name in ("page", "teamwork", "note")
        return self._sets[state.templates].render(f"{name}.md.j2", {**common, **variables}, may_be_empty=optional)


def _on_one_line_each(texts: Sequence[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts if text.strip()]
