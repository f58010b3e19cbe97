"""The parts of the manual that are made by the program: python tests/manual.py writes them again.

A code block marked "text play" is a transcript. Each page's are played in order, in a new campaign.
"""

import os
import re
import tempfile
from itertools import groupby
from pathlib import Path

from oracle import Game
from oracle.commands.helping import KEYS, MODIFIERS
from oracle.framework.registry import commands
from oracle.repl.wrapping import wrapped
from oracle.rules.settings import MEANINGS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = ROOT / "journals/the-runaway-god"
SEED = 7  # gives the example campaign's opening


def made(page):
    """A page, with its transcripts played and its tables filled in."""
    with tempfile.TemporaryDirectory() as home:
        game = Game("harbour", home=home, seed=SEED)
        text = page.read_text(encoding="utf-8")
        text = re.sub(r"(?s)(?<=```text play\n).*?(?=```)", lambda found: transcript(game, home, found[0]), text)
    sources = {"registry": registry, "settings": settings}
    return re.sub(
        r"(?s)(<!-- made from the (\w+) -->).*?(?=<!-- end -->)",
        lambda found: f"{found[1]}\n\n{sources[found[2]]()}\n",
        text,
    )


def transcript(game, home, block):
    shown = ""
    for line in re.findall(r"(?m)^› (.*)", block):
        reply = game.play(line)
        assert (reply.ok, reply.warnings) == (True, []), f"{line}: {reply.text}"
        said = re.sub(
            rf"\S*{re.escape(Path(home).name)}\S*",
            lambda path: "HOME" + path[0].partition(Path(home).name)[2].replace(os.sep, "/"),
            reply.text,
        )
        shown += f"› {line}\n" + ("".join(words for _, words in wrapped([("", said)], 80, "  ")) + "\n") * bool(said)
    return shown


def table(headings, rows):
    cells = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n" for row in cells)


def registry():
    def row(command):
        aliases = "".join(f", `/{alias}`" for alias in command.aliases)
        examples = "<br>".join(f"`{each}`" for each in command.examples if each != command.usage)
        return f"`{command.usage}`{aliases}", f"{command.summary} {command.more}".strip(), examples

    sections = {
        "Modifiers": table(["Modifier", "Meaning"], [(f"`{word}`", meaning) for word, meaning in MODIFIERS.items()]),
        "Keys": table(["Key", "What it does"], KEYS.items()),
    }
    for family, members in groupby(commands().values(), lambda each: each.family):
        sections[family] = table(["Command", "What it does", "Examples"], map(row, members))
    return "\n".join(f"## {heading}\n\n{rows}" for heading, rows in sections.items())


def settings():
    rows = [
        (f"`{name}`" * (not at), f"`{value}`" + " (at first)" * (not at), meaning[0].upper() + meaning[1:])
        for name, values in MEANINGS.items()
        for at, (value, meaning) in enumerate(values.items())
    ]
    return table(["Setting", "Value", "Effect"], rows)


if __name__ == "__main__":
    for path in PAGES:
        if path.read_text(encoding="utf-8") != (text := made(path)):
            path.write_text(text, encoding="utf-8", newline="\n")
            print("wrote", path.relative_to(ROOT))
