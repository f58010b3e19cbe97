"""What to type when a rule refuses, by the name of the rule's `Cause`."""

from oracle.errors import Refusal

WAYS_OUT = {
    "no-player": "Make one, as in /pc Mara: Swashbuckler (4), Poet (2)",
    "nobody": "Add them with /npc or /pc.",
    "unknown-cliche": "Add one with /pc or /npc {who}: …",
    "is-a-player": "Change the sheet with /pc, or first /retire {who}.",
    "is-active": "First /pc someone else.",
    "no-points": "Award one with /point.",
    "no-fight": "Start one, as in /fight Ninja (3) or /fight ogre.",
    "in-a-fight": "First /end it.",
    "cliche-in-use": "First /end the fight.",
    "no-opponent": "/end the fight.",
    "versus-in-a-round": "Name the foe first, as in /{move} {foe}.",
    "foe-cannot-roll": "Use /defend {who} for their attack.",
    "strikes-owed": "First /defend {foe}.",
    "not-defending": "Use it with /defend.",
    "no-stats": "Give one, as in /fight {who}: Brawler (3) or /fight {who}: stamina 6.",
    "no-cliche": "Try {command} {who}: Brawler (3).",
    "no-stamina": "Try {command} {who}: stamina 6.",
    "out": "That lasts until the next /scene.",
    "no-dice-left": "/heal, /rest or a new /scene brings it back.",
    "no-stamina-left": "/heal, /rest or a new /scene changes that.",
    "all-dice-left": "To grow, /raise it.",
    "weapon-in-hand": "Do without, or /unequip {gear}.",
    "shield-in-hand": "First /unequip {gear}.",
    "put-away": "To be rid of it, /drop {gear}.",
    "no-detail-fits": "Give your own: /instead detail WORDS",
    "no-clock": "Start one, as in /clock Alarm 6.",
    "clock-stays": "To be rid of it, /clock drop {clock}.",
}
_RESTATED_BY = {"player": "/pc", "npc": "/npc"}


def explained(refusal: Refusal) -> str:
    """The reason, and then the way out."""
    if (cause := refusal.cause) is None:
        return str(refusal)
    command = _RESTATED_BY.get(cause.facts.get("role", ""), "/fight")
    return f"{refusal} {WAYS_OUT[cause.name].format(command=command, **cause.facts)}"
