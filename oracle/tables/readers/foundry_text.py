"""Plain words from the links, inline rolls and buttons in a Foundry result."""

import re
from collections.abc import Mapping

from oracle.names import brief
from oracle.tables.model import slug
from oracle.tables.readers import markup
from oracle.tables.references import dice_in

_INSIDE = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])++"
_PIECE = re.compile(
    rf"(?:\[\[(?P<roll>{_INSIDE})\]\]|[@&](?P<kind>\w++)\[(?P<inside>{_INSIDE})\])(?:\{{(?P<label>[^{{}}]*+)\}})?"
)
_DICE = re.compile(r"\b\d{0,9}d\d{1,9}(?: ?[-+*] ?\d{1,9}(?:d\d{1,9})?)*+\b")
_CHECKS = ("check", "save", "skill", "tool", "concentration")
_KINDS = {"Item": "item", "Actor": "character", "RollTable": "table", "Scene": "scene"}
_DAMAGE = ("damage", "heal", "healing")


class Wording:
    def __init__(self, tables: Mapping[str, str]) -> None:
        """`tables` has the name of each table in the file, by its id."""
        self.losses: list[str] = []
        self._tables = tables

    def plain(self, text: str) -> str:
        return _PIECE.sub(self._piece, markup.without_html(text)).strip()

    def linked(self, address: str, label: str) -> str:
        """Foundry exports one table to a file, so a link to another is by its name, and rolls once that is imported."""
        if name := self._tables.get(address.rpartition(".")[2]):
            return f"<{name}>"
        is_table = "RollTable" in address.split(".")
        return f"<{slug(label)}>" if is_table and slug(label) else label

    def _piece(self, found: re.Match[str]) -> str:
        label = (found["label"] or "").strip()
        if found["roll"]:
            command, inside = re.findall(r"^(?:/(\w+)\s*)?(.*)", found["roll"])[0]
            kind = command.lower() or "roll"
        else:
            kind, inside = found["kind"].lower(), found["inside"]
        if kind in _CHECKS:
            return _check(kind if found["roll"] else "", *_options(inside), label)
        if kind == "template":
            return label or _template(*_options(inside))
        if kind in _DAMAGE:
            return self._rolled(self._damage(inside, is_command=bool(found["roll"])), label, found[0])
        if found["roll"]:
            formula = re.sub(r"\[[^\[\]]*\]|#.*", "", inside).strip()
            return self._rolled(_formula(formula), label, found[0])
        if kind == "localize" and not label:
            return self._lost(found[0], "stands for words that only Foundry has", "(text from Foundry)")
        return self._link(found["kind"], inside, label, found[0])

    @staticmethod
    def _damage(inside: str, *, is_command: bool) -> str:
        """Pathfinder writes `(2d6+4)[fire],1d6[acid]`, and D&D writes `2d6 fire` or `formula=2d6 type=fire`."""
        if is_command:
            words = re.sub(r"\b(?:average|format|extended)\b(?:=\w+)?|\b\w+=|\"", "", inside)
            return " ".join(_DICE.sub(lambda dice: _formula(dice[0]), words).split())
        parts = []
        for part in re.split(r"(?<=\]),(?!\s*[a-z]+\])", inside.partition("|")[0]):
            types = " ".join(re.findall(r"\[([^\[\]]*)\]", part)).replace(",", " ")
            parts.append(" ".join([_formula(re.sub(r"\[[^\[\]]*\]", "", part)), *types.split()]))
        return " plus ".join(parts)

    def _rolled(self, words: str, label: str, written: str) -> str:
        if label and "<" not in words:
            return label
        if "@" in words:
            return self._lost(written, "needs a character's numbers", re.sub(r"@(?:\w+\.)*", "", words))
        if not label:
            return words
        rolls = re.findall("<([^<>]+)>", words)
        if all(dice in label for dice in rolls):
            return _DICE.sub(lambda dice: f"<{dice[0]}>" if dice[0] in rolls else dice[0], label)
        return f"{label} ({words})"

    def _link(self, kind: str, inside: str, label: str, written: str) -> str:
        address = re.split(r"#| \w+=| (?:inline|caption|cite)\b", inside)[0].strip()
        last = address.rpartition(".")[2].rpartition("=")[2]
        is_id = re.fullmatch(r"[A-Za-z0-9]{16}", last) and not re.fullmatch(r"[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{2,})*", last)
        if is_id and not label and last not in self._tables:
            what = _KINDS.get([kind, *address.split(".")][-2], "link")
            return self._lost(written, "has only an id, and no name", f"(unnamed {what})")
        return self.linked(f"{kind}.{address}", label or last)

    def _lost(self, written: str, cause: str, words: str) -> str:
        cure = "Put a {label} after it, or reword the entry."
        self.losses.append(f'{brief(written)} {cause}, so it is given as "{brief(words)}". {cure}')
        return words


def _formula(formula: str) -> str:
    """Dice as a reference, if they can be rolled here."""
    bare = formula.strip().strip("(){}").strip()
    return f"<{bare}>" if dice_in(bare) else bare if bare.isdecimal() else formula.strip()


def _options(inside: str) -> tuple[list[str], dict[str, str]]:
    """The bare words of `reflex|dc:18|basic` or `dex dc=15`, and the named ones."""
    between = r"\s*[|;]\s*" if re.search("[|;]", inside) else " "
    parts = [re.findall(r"^([^:=]*)([:=]?)(.*)", part)[0] for part in re.split(between, inside) if part]
    return [name for name, sign, _ in parts if not sign], {name: value for name, sign, value in parts if sign}


def _check(noun: str, bare: list[str], named: dict[str, str], label: str) -> str:
    number = next(filter(str.isdecimal, [named.get("dc", ""), *bare]), "")
    dc = f"DC {number}" if number and number not in label else ""
    if label:
        return f"{dc} {label}".strip()
    flags = ("basic", "immutable", "overridetraits", "passive")
    tested = [named[key] for key in ("type", "ability", "skill", "tool") if key in named]
    tested += [word for word in bare if not word.isdecimal() and word.lower() not in flags]
    what = " ".join(tested).replace("-", " ").title().replace(",", " or ")
    basic = "basic" if "basic" in bare or named.get("basic") == "true" else ""
    defence = named.get("against") or named.get("defense")
    against = f"against {defence.replace('-', ' ')} DC" if defence else ""
    noun = "save" if noun == "save" else "check" if noun or what in ("Flat", "") else ""
    return " ".join(filter(None, [dc, basic, "flat" if what == "Flat" else what, noun, against]))


def _template(bare: list[str], named: dict[str, str]) -> str:
    shape = named.get("type") or next(iter(bare), "area")
    width = f", {named['width']} feet wide" if named.get("width", "").isdecimal() else ""
    return f"{named['distance']}-foot {shape}{width}" if named.get("distance", "").isdecimal() else shape
