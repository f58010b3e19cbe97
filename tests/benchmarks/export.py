"""HTML export of 10,000 played entries, against markdown-it-py alone, with the same plugins, on the same pages.

Run it with: python tests/benchmarks/export.py [ENTRIES]
"""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import mock

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from oracle import Game
from oracle.export.publish import export
from oracle.home import Home
from oracle.journal.campaign import Campaign
from oracle.journal.page import pages_in

BUDGET = 1.3


def script() -> Iterator[str]:
    """Scenes of twenty entries, nearly half of them prose, with a new session every 500, and a vault's syntax."""
    yield "/pc Mara: Swashbuckler (4), Poet (2)"
    for scene in count(1):
        yield f"/scene The crossing at milestone {scene}"
        yield f"It had rained for {scene} days when I came down to the ford, and the inn had lost its lower floor."
        yield "Has anyone here seen the courier? likely"
        yield '"He will have taken the *high* road," Bo said, for the third time. Nobody answered him.'
        yield "What did he leave behind?"
        yield "The planks had gone soft, and the dogs were closer now. I counted the ones that might hold."
        yield "Do I get across before it gives? @Poet +rope"
        yield "On the far side there were only posts, a long way apart, and a heron on each."
        yield "Is the ferry still running?"
        yield "Somebody had cut the rope, and not long ago: the ends were **still dry**."
        yield f"/fight Bandit {scene} (9)"
        yield "/attack @Swashbuckler +8: I drive him to the rail"
        yield "He gave ground, but not as much as I had hoped."
        yield "/defend +8"
        yield "/end"
        yield "We lay in the reeds until dark, and ate the last of the bread."
        yield "/roll 2d6+1"
        yield "/rest" if scene % 2 else "/table stranger"
        yield in_a_vault(scene)
        yield "Does the weather hold? unlikely" if scene % 25 else "/session"


def in_a_vault(scene: int) -> str:
    """One entry in each scene, by turns."""
    return [
        f"By morning the road had stopped pretending.[^{scene}]\n\n[^{scene}]: It had been a road in spring.",
        "By morning [[People/Bo Tanner|Bo]] had found the ==second== milestone.",
        "> [!warning] The tide\n> It turns at noon.",
        "- [x] Cross the ford\n- [ ] Find the courier",
        "By morning the road had stopped pretending.^[So had we.] ^morning",
    ][scene % 5]


def rendered(text: str) -> object:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return markdown.use(footnote_plugin).use(tasklists_plugin).render(text)


def played(home: Path, entries: int) -> Campaign:
    with Game("benchmark", home=home, seed=1) as game:
        # A line that the dice have made pointless, such as a rest when unhurt, is refused and is no entry.
        for _ in islice(filter(lambda line: game.play(line).ok, script()), entries):
            pass
    return Campaign(Home(home), game.folder)


def timed(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(entries: int = 10_000, rounds: int = 7) -> tuple[float, float]:
    """Median seconds for the export, and for markdown-it-py alone. They take turns, so that noise falls on both."""
    with TemporaryDirectory() as folder, mock.patch.dict(os.environ, XDG_CACHE_HOME=os.path.join(folder, "cache")):
        campaign = played(Path(folder), entries)
        text = "\n".join(page.text() for page in pages_in(campaign.folder))
        times = [
            (
                timed(lambda: export(Campaign(campaign.home, campaign.folder), Path(folder, "book.html"))),
                timed(lambda: rendered(text)),
            )
            for _ in range(rounds)
        ]
    return median(ours for ours, _ in times), median(alone for _, alone in times)


if __name__ == "__main__":
    ours, alone = measure(*map(int, sys.argv[1:2]))
    print(f"export {ours:.2f} s, markdown-it-py alone {alone:.2f} s: {ours / alone:.2f} times (budget {BUDGET})")
    sys.exit(ours > BUDGET * alone)
