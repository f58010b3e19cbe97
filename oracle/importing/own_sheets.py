"""The tags of our own Lonelog export as whole sheets again. docs/lonelog.md defines them."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import get_args

from oracle.importing.tag_values import Amount, Category, Remark, TagValues, Value
from oracle.narration.phrases import Phrases
from oracle.narration.wording import gear_text
from oracle.rules.characters import MOST_STAMINA
from oracle.rules.gear import SUGGESTED_TAGS
from oracle.rules.pool import MOST_DICE
from oracle.rules.state import Character, Cliche, Condition, Gear, GearClass, GearKind, Severity, Stamina

_STOOD_IN_FOR = str.maketrans("⟦⟧¦˃꞉⇢﹐", "[]|>:→,")
_KEYS = ("stamina", "points", "out", "many", "single", "gear", "carried", "traits")


def with_signs(text: str) -> str:
    return text.translate(_STOOD_IN_FOR)


def _words(value: str) -> str:
    """A value without the quotes that kept it from being misread. Words that were in quotes already have two pairs."""
    return with_signs(value[1:-1] if value[:1] + value[-1:] == "“”" else value)


class SheetReader:
    def __init__(self, phrase: Phrases) -> None:
        self._keys = {phrase(f"lonelog.{key}", count="").strip().lower(): key for key in _KEYS}
        self._flaw = re.escape(phrase("lonelog.flaw", name="\0")).replace("\0", "(.+)")
        self._severities: dict[str, Severity] = {phrase(f"sheet.{each}"): each for each in get_args(Severity)}
        self._tags = {it[0] + phrase.term(it[1:]): it for tags in SUGGESTED_TAGS.values() for it in tags}
        both = (False, True)
        natures = product(get_args(GearKind), (None, *get_args(GearClass)), [()], both, both)
        self._gear = {gear_text(it, phrase)[2:-1]: it for it in (Gear("", *each) for each in natures)}

    def conditions(self, before: Mapping[str, Value], values: Sequence[Value], aside: str) -> dict[str, Condition]:
        """Those that one tag brought. One that came with a lost die stands for it. `aside` is what follows the tag."""
        lowered = [
            _words(each.name)
            for each in values
            if isinstance(each, Amount) and isinstance(old := before.get(each.name.lower()), Amount)
            if each.left < old.left and not self._key(each)
        ]
        added = [each for each in values if isinstance(each, Remark) and each.added]
        said = [each for word, each in self._severities.items() if re.search(rf"\b{re.escape(word)}\)", aside)]
        severity: Severity = said[0] if said else "major" if not lowered and any(map(self._key, added)) else "moderate"
        cliche = lowered[0] if lowered and not said else None
        return {it.name: Condition(_words(it.name), severity, cliche) for it in added if it.name.lower() not in before}

    def character(self, who: Character, tagged: TagValues, conditions: Mapping[str, Condition]) -> Character:
        notes = {_words(each.name) for each in tagged.values.values() if isinstance(each, Remark) and not each.added}
        # A log that was imported once has its first tags in its prose, and what they said among the notes.
        for value in (it for it in tagged.values.values() if isinstance(it, Remark) or str(it) not in notes):
            who = self._with(who, value, conditions)
        names = {None, *(each.name for each in who.cliches)}
        return who._replace(
            conditions=tuple(it if it.cliche in names else it._replace(cliche=None) for it in who.conditions)
        )

    def _key(self, value: Value) -> str:
        return self._keys.get(value.name.lower(), "")

    def _with(self, who: Character, value: Value, conditions: Mapping[str, Condition]) -> Character:
        match value, self._key(value):
            case Amount(_, left, full), "stamina" if 0 <= left <= full <= MOST_STAMINA and full:
                return who._replace(stamina=Stamina(full, left))
            case Amount(_, left), "points" if left >= 0:
                return who._replace(points=left)
            case Amount(name, left, full), "" if 0 <= left <= full <= MOST_DICE and full:
                return who._replace(cliches=(*who.cliches, Cliche(_words(name), full, left)))
            case Category(_, items), "gear" | "carried" as key:
                return who._replace(gear=(*who.gear, *(self._piece(_words(it), key == "gear") for it in items)))
            case Category(_, items), "traits":
                return who._replace(descriptors=tuple(self._trait(_words(each)) for each in items))
            case Remark(_, True), "out":
                return who._replace(out=True)
            case Remark(_, False), "many" | "single" as key:
                return who._replace(many=key == "many")
            case Remark(name, True), _:
                return who._replace(conditions=(*who.conditions, conditions.get(name, Condition(name, "moderate"))))
        return who._replace(notes=(*who.notes, _words(str(value))))

    def _piece(self, text: str, ready: bool) -> Gear:
        """`Axe (medium weapon -noisy)`, or only what it is."""
        name, _, line = text[:-1].rpartition(" (") if text.endswith(")") else ("", "", text)
        nature, *tags = re.split(r" (?=[-+]\w)", line)
        known = self._gear.get(nature)
        if known is None or (known.kind in ("weapon", "armour")) != bool(known.size):
            return Gear(text, "item", ready=ready)
        tags = [self._tags.get(each, each) for each in tags]
        return known._replace(name=name or known.nature, tags=tuple(tags), ready=ready, common=not name)

    def _trait(self, text: str) -> str:
        return f"-{found[1]}" if (found := re.fullmatch(self._flaw, text)) else f"+{text}"
