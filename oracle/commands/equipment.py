"""Taking up gear and putting it away."""

from oracle.framework.arguments import of_sheet, who_and_rest
from oracle.framework.context import Context
from oracle.framework.registry import Offers, command
from oracle.names import exact, matches, pick
from oracle.parser import stat_lines
from oracle.parser.modifiers import split_at, unquoted
from oracle.rules import gear as gear_rules
from oracle.rules.state import Character, Gear


def _equippable(context: Context, who: Character) -> Offers:
    carried = {each.name: f"carried: {each.nature}" for each in who.gear if not each.ready}
    return [*carried.items(), *((name, line) for name, line in context.armoury().items() if name not in carried)]


def _offer(context: Context, text: str) -> Offers:
    lead, _, word = text.rpartition(" ")
    if ":" not in lead:
        return of_sheet(_equippable)(context, text)
    kind = "armour" if "armo" in lead.rpartition(":")[2] else "weapon"
    if word.startswith(("+", "-")):
        return [(f"{lead} {tag}", f"{kind} tag") for tag in gear_rules.SUGGESTED_TAGS[kind]]
    words = {size: f"deals {gear_rules.DAMAGE[size]}, or stops {stops}" for size, stops in gear_rules.STOPS.items()}
    words |= {"weapon": "", "armour": "", "shield": "stops 1", "item": "", "magic": "needs fewer tags", "natural": ""}
    return [(f"{lead} {each}", help) for each, help in words.items()]


@command(
    "/equip [@WHO] NAME[: WHAT IT IS]",
    "/equip Long sword",
    "/equip @Bo shield",
    "/equip Maul: heavy weapon -two-handed -obvious",
    offer=_offer,
)
def equip(context: Context, text: str) -> None:
    """Take up a weapon, armour, a shield or an item.

    Name something carried or in the armoury, or describe it: magic or natural, then light, medium or heavy,
    then weapon or armour, then tags.
    """
    who, rest = who_and_rest(context.state, text, "[^:].*")
    name, *line = split_at(":", rest, 1)
    gear = stat_lines.gear(unquoted(name), line[0]) if line else _known(context, who, name)
    gear_rules.equip(context.turn, who, gear)


@command(
    "/unequip [@WHO] NAME",
    "/unequip Maul",
    offer=of_sheet(lambda _, who: [(each.name, each.nature) for each in who.gear if each.ready]),
)
def unequip(context: Context, text: str) -> None:
    """Put gear away. It is still carried, until you /drop it."""
    gear_rules.unequip(context.turn, *who_and_rest(context.state, text))


def _known(context: Context, who: Character, text: str) -> Gear:
    """What is carried comes before the armoury, and a whole name before the start of one."""
    typed, tags = stat_lines.split_tags(text)
    own, armoury = {each.name: each for each in who.gear}, context.armoury()
    name = exact(typed, own) or exact(typed, armoury)
    if name is None and stat_lines.is_gear_line(text):
        return stat_lines.gear("", text)
    way_out = "Describe it, as in /equip Sabre: medium weapon +sharp -obvious"
    name = name or pick(typed, own if matches(typed, own) else armoury, "The armoury has no", way_out)
    found = own.get(name) or stat_lines.from_armoury(name, armoury)
    return found._replace(tags=stat_lines.split_tags(" ".join([*found.tags, *tags]))[1])
