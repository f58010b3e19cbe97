"""The game's values in the phrase book's words."""

import re

from oracle.names import unaccented
from oracle.narration.phrases import Phrases
from oracle.rules.chart import has_detail
from oracle.rules.events import Contest, Narrated, Rolled, Side
from oracle.rules.pool import Pool
from oracle.rules.state import Character, Gear


def basis(contest: Contest, phrase: Phrases, rolled: Rolled | None = None, *, named: bool = True) -> str:
    """Where a pool came from, as in "Mara: Swashbuckler (4) vs Ninja (3), +high-ground"."""
    asker = _side(contest.asker, named) if contest.asker else phrase("roll.world")
    opponent = _side(contest.opponent, named) if contest.opponent else ""
    parts = [phrase("roll.versus", asker=asker, opponent=opponent) if asker and opponent else asker or opponent]
    parts += [phrase(f"odds.{each}") if f"odds.{each}" in phrase else each for each in contest.reasons]
    if contest.tactic:
        parts.append(phrase("roll.tactic", edge=f"{contest.tactic:+}"))
    if contest.outnumbered:
        parts.append(phrase("roll.outnumbered", edge=f"-{contest.outnumbered}"))
    if contest.unaware:
        parts.append(phrase("roll.unaware"))
    if rolled and (rolled.mirrored or rolled.coin):
        parts.append(phrase("roll.coin" if rolled.coin else "roll.roller", who=rolled.roller))
    return ", ".join(filter(None, parts))


def _side(side: Side, named: bool) -> str:
    if side.cliche is None:
        return (side.name or str(side.dice)) if named else ""
    cliche = f"{side.cliche} ({side.dice})"
    return f"{side.name}: {cliche}" if named and side.name != side.cliche else cliche


def label_of(narrated: Narrated, phrase: Phrases) -> str:
    """The words that lead up to something that the game says of its own."""
    if narrated.outcome:
        return phrase(f"answers.{narrated.outcome}") + ("" if has_detail(narrated.outcome) else ":")
    comes_back = narrated.kind == "interrupted" and narrated.about
    return phrase(f"narrator.{'consequence' if comes_back else narrated.kind}", about=narrated.about)


def pool_text(pool: Pool, phrase: Phrases) -> str:
    dice = phrase("roll.dice", count=pool.size)
    return phrase(f"roll.{pool.keeps}", dice=dice) if pool.size > 1 else dice


def gear_text(gear: Gear, phrase: Phrases) -> str:
    magic, natural = "magic" if gear.magic else "", "natural" if gear.natural else ""
    parts = {"magic": magic, "natural": natural, "size": gear.size, "kind": gear.kind}
    nature = phrase("sheet.gear", **{part: phrase(f"sheet.{word}") if word else "" for part, word in parts.items()})
    tags = tuple(tag[0] + phrase.term(tag[1:]) for tag in gear.tags)
    return gear._replace(tags=tags).described(" ".join(nature.split()))


def stats_text(who: Character, phrase: Phrases) -> str:
    stamina = [phrase("sheet.stamina", amount=who.stamina.amount)] if who.stamina else []
    gear = [gear_text(each, phrase) for each in who.gear if each.ready]
    return ", ".join([*map(str, who.cliches), *stamina, *gear, *who.descriptors])


def is_many(who: Character, phrase: Phrases) -> bool:
    """Goblins lose, but Marcus loses. Until the player says which it is, a foe goes by the look of its name."""
    if who.many is not None or who.role != "foe":
        return bool(who.many)
    words = re.findall(r"[^\W\d_][\w']*", unaccented(who.name))
    words = words[: next((at for at, word in enumerate(words) if at and word in phrase.words("many.stop-at")), None)]
    endings, not_endings = (tuple(phrase.words(f"many.{key}")) for key in ("endings", "but-not-endings"))
    if not words or {words[0], words[-1]} & set(phrase.words("many.but-not-words")):
        return False
    return words[-1].endswith(endings) and not words[-1].endswith(not_endings)
