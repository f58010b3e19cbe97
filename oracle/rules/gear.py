"""Weapons, armour and shields."""

from oracle.errors import Cause, Refusal
from oracle.names import counted, exact, fold, listed, pick
from oracle.rules.events import Equipped, Unequipped
from oracle.rules.state import Character, Gear
from oracle.rules.turn import Turn

DAMAGE = {"light": 2, "medium": 3, "heavy": 4}
STOPS = {"light": 1, "medium": 2, "heavy": 3}
SHIELD_STOPS = 1
NEGATIVE_TAGS = {"weapon": {"light": 0, "medium": 1, "heavy": 2}, "armour": {"light": 1, "medium": 2, "heavy": 3}}
SUGGESTED_TAGS = {
    "weapon": ("+long", "+ranged", "+sharp", "+small", "+thrown", "-heavy", "-noisy", "-obvious", "-two-handed"),
    "armour": ("-cumbersome", "-heavy", "-noisy", "-obvious"),
}


def damage(who: Character) -> int:
    """Bare hands are a light weapon."""
    weapon = who.using("weapon")
    return DAMAGE[weapon.size if weapon and weapon.size else "light"]


def protection(who: Character, unaware: bool = False) -> int:
    armour = who.using("armour")
    shield = SHIELD_STOPS if who.using("shield") and not unaware else 0
    return (STOPS[armour.size] if armour and armour.size else 0) + shield


def has_tag(gear: Gear | None, word: str) -> bool:
    return gear is not None and fold(word) in {fold(tag[1:]) for tag in gear.tags}


def negative_tags_needed(gear: Gear) -> int:
    if gear.size is None or (gear.kind == "weapon" and gear.magic):
        return 0
    fewer = 1 if gear.kind == "armour" and (gear.magic or gear.natural) else 0
    return NEGATIVE_TAGS[gear.kind][gear.size] - fewer


def check_tags(gear: Gear, *, counting: bool = True) -> None:
    """Refuse gear that the tag rules forbid. A non-player's stat line is checked without `counting`."""
    if gear.kind == "weapon" and has_tag(gear, "small") and has_tag(gear, "two-handed") and not gear.magic:
        raise Refusal(f"Only a magic weapon can be both small and two-handed. Drop one tag from {gear.name}.")
    needed, has = negative_tags_needed(gear), sum(tag.startswith("-") for tag in gear.tags)
    if counting and has < needed:
        ideas = [tag for tag in SUGGESTED_TAGS[gear.kind] if tag.startswith("-") and not has_tag(gear, tag[1:])]
        if has_tag(gear, "small") and "-two-handed" in ideas:
            ideas.remove("-two-handed")
        nature = f"a {gear.nature}" if gear.kind == "weapon" else gear.nature
        raise Refusal(
            f"{gear.name} needs {counted(needed, 'negative tag')} as {nature}, "
            f"and has {has or 'none'}. Add {needed - has}, such as {listed(ideas or ['-rusty'], 'or')}."
        )


def equipping(who: Character, gear: Gear) -> Equipped:
    """Take `gear` in hand or put it on, if what `who` already has allows it."""
    gear = gear._replace(name=exact(gear.name, (each.name for each in who.gear)) or gear.name, ready=True)
    if (hide := natural_armour(who)) and (gear.kind == "armour" or gear.name == hide.name) and gear != hide:
        raise _never_comes_off(who, hide)
    weapon, shield = who.using("weapon"), who.using("shield")
    if gear.kind == "shield" and weapon and has_tag(weapon, "two-handed"):
        cause = Cause("weapon-in-hand", gear=weapon.name)
        raise Refusal(f"{weapon.name} is two-handed, which leaves no hand for a shield.", cause)
    if gear.kind == "weapon" and shield and has_tag(gear, "two-handed"):
        cause = Cause("shield-in-hand", gear=shield.name)
        raise Refusal(f"{gear.name} is two-handed, and {who.name} holds a shield.", cause)
    return Equipped(who.name, gear)


def equip(turn: Turn, who: Character, gear: Gear) -> None:
    if gear._replace(ready=False) not in who.gear and gear not in who.gear:
        check_tags(gear)
    turn.happens(equipping(who, gear))


def unequip(turn: Turn, who: Character, typed: str) -> None:
    name = pick(typed, (gear.name for gear in who.gear), f"{who.name} has no")
    check_removable(who, name)
    if not any(gear.name == name and gear.ready for gear in who.gear):
        raise Refusal(f"{name} is already put away.", Cause("put-away", gear=name))
    turn.happens(Unequipped(who.name, name))


def natural_armour(who: Character) -> Gear | None:
    armour = who.using("armour")
    return armour if armour and armour.natural else None


def check_removable(who: Character, name: str) -> None:
    if (hide := natural_armour(who)) and hide.name == name:
        raise _never_comes_off(who, hide)


def _never_comes_off(who: Character, hide: Gear) -> Refusal:
    return Refusal(f"{who.name} has natural armour ({hide.name}), which can never be taken off or replaced.")
