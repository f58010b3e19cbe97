"""A campaign's optional rules."""

from typing import NamedTuple

from oracle.names import counted
from oracle.rules.since import since


@since(2, "narrator", "foes")
class Settings(NamedTuple):
    chart: str = "ladder"
    two_dice: str = "off"
    twist_dice: str = "off"
    conditions: str = "on"
    pvp: str = "highest"
    combat: str = "dice"
    style: str = "standard"
    narrator: str = "off"
    foes: str = "passive"

    def value(self, name: str) -> str:
        return str(getattr(self, name.replace("-", "_")))

    def changed(self, name: str, value: str) -> "Settings":
        return self._replace(**{name.replace("-", "_"): value})


class Style(NamedTuple):
    """What a new player character starts with."""

    stamina: int
    points: int


STYLES = {"standard": Style(12, 2), "gritty": Style(6, 1), "heroic": Style(18, 3)}

# The pressure at which the narrator takes a turn.
PRESSURE = {"on": 6, "wild": 3}

# Each setting's values, the default first, with what they do.
MEANINGS = {
    "chart": {
        "ladder": "6, 5 and 4 say Yes; 3, 2 and 1 say No",
        "evens": "even faces say Yes and odd faces No, as in FU Classic",
    },
    "two-dice": {
        "off": "pools have no cap. Four dice say Yes 94% of the time: turn this on for more doubt",
        "on": "no pool is larger than two dice, so Yes comes at most 75% of the time",
    },
    "twist-dice": {
        "off": "the loser of a cliché round loses one die",
        "on": 'in a cliché fight, "and" and "but" cost dice in place of a detail',
    },
    "conditions": {
        "on": "every lost cliché die is a named condition",
        "off": "lost cliché dice bring no conditions",
    },
    "pvp": {
        "highest": "between player characters, the higher cliché rolls",
        "agreed": "between player characters, the one acting rolls",
        "coin": "between player characters, a coin says who rolls",
    },
    "combat": {
        "dice": "a foe with both clichés and stamina is fought with cliché dice",
        "stamina": "a foe with both clichés and stamina is fought with stamina",
    },
    "style": {
        name: f"new player characters have {style.stamina} stamina and {counted(style.points, 'FU point')}"
        for name, style in STYLES.items()
    },
    "narrator": {
        "off": "nothing happens unless you ask for it",
        "on": 'the story turns at every sixth "and", and half of all scenes hold a surprise',
        "wild": 'the story turns at every third "and", and two scenes in three hold a surprise',
    },
    "foes": {
        "passive": "a foe acts only when you choose to defend",
        "active": "foes strike back, show their next move, outnumber you, and may lose their nerve",
    },
}
