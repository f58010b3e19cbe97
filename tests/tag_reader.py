"""A reader of Lonelog's tags that shares no code with the program. It objects to whatever would mislead another."""

import re
from dataclasses import dataclass, field

SIGNS = str.maketrans("⟦⟧¦˃", "[]|>")
SIGNS_IN_VALUES = str.maketrans("⟦⟧¦˃꞉⇢﹐", "[]|>:→,")


def words(value):
    return (value[1:-1].rstrip() if value.startswith("“") else value).translate(SIGNS_IN_VALUES)


@dataclass
class Element:
    numbers: dict = field(default_factory=dict)  # each with what is left, and its full value
    categories: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)  # each with its sign

    def take(self, value):
        assert not re.search(r"[>→]|[^\s][-+]\d+$", value), f"{value} reads as a replacement or an adjustment"
        label, colon, items = value.partition(":")
        if colon and items.startswith("-"):
            self.categories[label].remove(items[1:])
        elif colon:
            self.categories[label] = items.split(",")
        elif value.startswith("-"):
            del (self.numbers if value[1:] in self.numbers else self.values)[value[1:]]
        elif number := re.fullmatch(r"(.+) (\d+)(?:/(\d+))?", value):
            name, left = number[1], int(number[2])
            self.numbers[name] = (left, int(number[3] or max(left, self.numbers.get(name, (0, 0))[1])))
        else:
            self.values[value.removeprefix("+")] = value.startswith("+")
        names = [each.lower() for each in (*self.numbers, *self.categories, *self.values)]
        assert len(names) == len(set(names)), f"{value} takes the place of something else"

    @property
    def status(self):
        return self.categories.get("status", ["active"])[0]


class Log:
    def __init__(self, text):
        self.elements, self.threads, self.clocks, self.in_combat = {}, {}, {}, False
        for line in text.split("\n"):
            if line in ("[COMBAT]", "[/COMBAT]"):
                assert self.in_combat == ("/" in line)
                self.in_combat = not self.in_combat
            for mention, kind, inside in re.findall(r"\[(#?)(PC|N|F|Thread|Clock):([^\]]*)\]", line):
                name, *values = inside.split("|")
                self.take(bool(mention), kind, name.translate(SIGNS), values, line)

    def take(self, mention, kind, name, values, line):
        if mention:
            assert (kind, name) in self.elements
        elif kind == "Thread":
            [self.threads[name]] = values
        elif kind == "Clock":
            name, filled, segments = re.fullmatch(r"(.+) (\d+)/(\d+)", name).groups()
            outcome = self.clocks.pop(name, (0, 0, ""))[2]
            if found := re.search(r"\] \([^“]*“(.*)”", line):
                outcome = found[1].translate(SIGNS)
            if segments != "0":
                self.clocks[name] = (int(filled), int(segments), outcome)
        else:
            element = self.elements.setdefault((kind, name), Element())
            for value in values:
                element.take(value)

    @property
    def cast(self):
        """Each name in the game, with its type and its element."""
        here = [(key, each) for key, each in self.elements.items() if each.status in ("active", "retired")]
        assert len({name for (_, name), _ in here}) == len(here), "someone is there under two types"
        return {name: (kind, each) for (kind, name), each in here}
