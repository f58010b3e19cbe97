"""A real campaign, and seeded ways to spoil it."""

import json
import re
from copy import deepcopy

from oracle.journal.bounds import COUNT
from oracle.journal.entry import RecordEntry
from oracle.journal.stored import reader

SCRIPT = [
    *("/pc Mara: Thief (3), Poet (2), light weapon, +quick", "/npc Bo: Guide (2), stamina 8"),
    *("/rules chart evens", "/templates compact", "/templates standard", "/scene The ford #night", "It rained."),
    *("/thread The debt", "/clock Tide 1/4", "/note Mara: owes Bo", "Is it deep? likely", "What is beyond?"),
    *("/roll 4d6kh3", "/table twist", "/pick left, right", "/harm 3", "/instead condition", "/harm 1", "/point"),
    *("Do I swim? @Thief with @Bo", "/reroll", "/undo", "/redo", "/rules narrator wild", "/rules foes active"),
    *("/fight Watch (3)", "/attack", "/defend", "/end", "/rest", "/session Later", "/pack on noir", "/scene"),
    *("/fight Troll: stamina 14, light armour", "/attack", "/undo", "/attack"),
]
LARGE = [f"/note Mara: {'long ' * 200}{n}" for n in range(6)] + [f"/thread {'far ' * 250}{n}" for n in range(6)]
LARGE += ["/undo", "/pc Mara: Thief (4)", "/harm 1"]

NUMBERS = [-1, 0, 1, 2, 7, 25, 100, 101, 10**6, 999_999_999, 10**10, -(10**10), 10**17, 10**400]
TEXTS = ["", " ", "x", "Mara", "Bo", "Troll", "\ud800", "a\0b", "../..", "a\n\nb", "<!--3-->", "{x}", "y" * 5_000]
TEXTS += ["undo", "instead", "prose", "scene", "attack", "risk", "dice", "stamina", "ending", "foe", "retired", "yes"]
OTHERS = [None, True, 1.5, [], {}, [None], [[]], {"x": None}, {"changed": {}}, {"changed": {"x": [{"at": 10**17}]}}]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def spoil_value(data, random):
    holder, key = random.choice(list(places(data)))
    old, chance = holder[key], random.random()
    if chance < 0.15:
        del holder[key]
    elif chance < 0.3 or not isinstance(old, int | str):
        holder[key] = deepcopy(random.choice([*OTHERS, -1, "x", old * 2 if isinstance(old, list) else None]))
    else:
        holder[key] = random.choice(TEXTS if isinstance(old, str) else NUMBERS)


def is_read(data, quick=False):
    try:
        return reader(RecordEntry, COUNT, quick)(data)
    except ValueError:
        return None


def spoil_record(lines, random):
    lines = list(lines)
    for _ in range(random.choice([1, 2, 6, 20])):
        # The last lines are the ones that undo and /instead read again.
        at = random.randrange(len(lines)) if random.random() < 0.6 else -random.randint(1, 3)
        if (chance := random.random()) < 0.08:
            del lines[at]
        elif chance < 0.14:
            lines.insert(random.randrange(len(lines)), lines[at])
        else:
            # Most odd values are caught as the line is read, so those that get through are tried more often.
            for _ in range(random.choice([1, 20, 20])):
                data = json.loads(lines[at])
                spoil_value(data, random)
                if is_read(data):
                    break
            lines[at] = json.dumps(data)
    return lines


def spoil_page(text, random):
    start = random.randrange(len(text))
    end = start + random.choice([0, 5, 200])
    added = ["", "<!--0-->", "<!--7-->", "<!--999999999-->", "<!--", "\n```\n", "\n---\n", "\0", text[start:end] * 2]
    text = text[:start] + random.choice(added) + text[end:]
    return re.sub(r"<!--\d+-->", lambda found: "<!--5-->" if random.random() < 0.05 else found[0], text)
