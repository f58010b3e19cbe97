"""Stat lines and gear lines, as typed at the prompt or kept in the bestiary and the armoury."""

import re
from collections.abc import Callable, Container, Mapping
from typing import get_args

from oracle.errors import Refusal
from oracle.names import brief, exact, fold, nearest
from oracle.parser.modifiers import number, split_at, unquoted
from oracle.rules import characters
from oracle.rules.characters import Stats
from oracle.rules.gear import check_tags
from oracle.rules.state import Character, Gear, GearClass, GearKind

Armoury = Callable[[], Mapping[str, str]]

_CLICHE = r"(.*[^\s(])\s*\(\s*(\d+)\s*\)"
_GEAR_WORDS = ("magic", "advanced", "natural", *get_args(GearClass), *get_args(GearKind))
_GEAR_EXAMPLE = "Gear reads like: heavy weapon -two-handed -obvious, or light armour -noisy, or shield, or item +long."


def named_stats(text: str, armoury: Armoury) -> tuple[str, Stats | None]:
    """ "Mara: Poet (2)", or "Ninja (3)" for someone who is their cliché, or a name alone."""
    name, *line = split_at(":", " ".join(text.split()), 1)
    if line:
        return unquoted(name), stats(line[0], armoury) if line[0] else None
    if found := re.fullmatch(_CLICHE, split_at(",", name)[0]):
        return unquoted(found[1]), stats(name, armoury)
    return unquoted(name), None


def stats(line: str, armoury: Armoury) -> Stats:
    found, cliches = Stats(), dict[str, tuple[str, int]]()
    for part in filter(None, split_at(",", line)):
        if cliche := re.fullmatch(_CLICHE, part):
            cliches[fold(cliche[1])] = _cliche(cliche[1], cliche[2], cliches)
        elif amount := re.fullmatch(r"(?i)stamina:? ?(-?\d+)|(-?\d+) stamina", part):
            found = found._replace(stamina=number(amount[1] or amount[2]))
        elif amount := re.fullmatch(r"(?i)(?:fu points?|fu|points?):? (\d+)|(\d+) (?:fu )?points?", part):
            found = found._replace(points=number(amount[1] or amount[2]))
        elif fold(part) in ("many", "one") and not exact(part, armoury()):
            found = found._replace(many=fold(part) == "many")
        elif re.match(r"[-+]\w", part):
            descriptors = (characters.checked_name(each).replace(" ", "-") for each in re.split(r" (?=[-+]\w)", part))
            found = found._replace(descriptors=tuple(dict.fromkeys([*found.descriptors, *descriptors])))
        else:
            found = found._replace(gear=(*found.gear, _carried(part, armoury)))
    return found._replace(cliches=tuple(cliches.values()))


def gear(name: str, line: str) -> Gear:
    """`line` is like "magic heavy weapon -obvious". With no name, the gear is called what it is."""
    head, tags = split_tags(line)
    words = fold(head).split()
    if odd := [word for word in words if word not in _GEAR_WORDS]:
        close = nearest(odd[0], _GEAR_WORDS)
        hint = f"Did you mean {close}?" if close else "A tag starts with + or -."
        raise Refusal(f'"{brief(odd[0])}" is not a word for gear. {hint} {_GEAR_EXAMPLE}')
    kinds = [kind for kind in get_args(GearKind) if kind in words]
    sizes = [size for size in get_args(GearClass) if size in words]
    if len(kinds) != 1 or len(sizes) != (1 if kinds[0] in ("weapon", "armour") else 0):
        raise Refusal(f"Say what it is, and for a weapon or armour one of light, medium and heavy. {_GEAR_EXAMPLE}")
    magic = "magic" in words or "advanced" in words
    made = Gear(name, kinds[0], next(iter(sizes), None), tags, magic, "natural" in words)
    return made._replace(name=characters.checked_name(name or made.nature), common=not name)


def split_tags(line: str) -> tuple[str, tuple[str, ...]]:
    """What comes before the first tag, and the tags. One given twice counts once."""
    line = re.sub(r"(?i)(?<=[-+]two) (?=handed)", "-", " ".join(line.replace(",", " ").split()))
    head, *tags = re.split(r"(?:^| )(?=[-+]\w)", line)
    if spaced := next((brief(tag) for tag in tags if " " in tag), None):
        raise Refusal(f'A tag is one word with its own sign, so "{spaced}" cannot be one. Join it with hyphens.')
    return head, tuple({fold(tag[1:]): tag for tag in tags}.values())


def is_gear_line(text: str) -> bool:
    words = fold(split_tags(text)[0]).split()
    return all(word in _GEAR_WORDS for word in words) and any(kind in words for kind in get_args(GearKind))


def from_armoury(name: str, armoury: Mapping[str, str]) -> Gear:
    try:
        return gear(name, armoury[name])._replace(common=name == name.capitalize())
    except Refusal as error:
        raise Refusal(f"The armoury's {name} cannot be read. {error}") from error


def problem(table: str, name: str, line: str, armoury: Armoury) -> str | None:
    """What is wrong with a line of the bestiary or the armoury."""
    try:
        if fold(table) == "bestiary":
            foe = characters.with_stats(Character(name, "foe"), stats(line, armoury))
            return None if foe.cliches or foe.stamina else f"{name} needs a cliché or stamina, as in: stamina 6."
        check_tags(gear(name, line))
    except Refusal as error:
        return str(error)
    return None


def _cliche(name: str, dice: str, taken: Container[str]) -> tuple[str, int]:
    if run_on := re.match(r".*?\(\s*\d+\s*\)", name):
        raise Refusal(f'Put a comma after "{brief(run_on[0])}".')
    if fold(name) in taken:
        raise Refusal(f"{brief(name)} is in the stat line twice. Keep one.")
    return unquoted(name), number(dice)


def _carried(part: str, armoury: Armoury) -> Gear:
    if is_gear_line(part):
        return gear("", part)
    if known := exact(part, armoury()):
        return from_armoury(known, armoury())
    hint = "It lists things like: Swashbuckler (4), stamina 12, heavy weapon, light armour, shield, +nimble, -proud."
    if slip := re.fullmatch(r"(\D*[^\d\s]) (\d{1,3})", part):
        as_cliche = f"A cliché's dice go in brackets: {brief(slip[1])} ({slip[2]})."
        hint = f"Did you mean stamina {slip[2]}?" if nearest(slip[1], ["stamina"]) else as_cliche
    raise Refusal(f'"{brief(part)}" does not belong in a stat line. {hint}')
