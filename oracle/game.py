"""One open campaign. The prompt, piped input, `say` and --json all play their lines here."""

import math
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from oracle.errors import Refusal, reason
from oracle.files import clean_text
from oracle.framework.reply import Reply
from oracle.framework.ways_out import explained
from oracle.home import Home
from oracle.journal.campaign import Campaign

if TYPE_CHECKING:
    from oracle.framework.context import Context, RandomDice, Resources

_LOOK_LASTS = 0.5  # seconds; nobody saves a table in another window and comes back to press Enter sooner


class RunningGame:
    """What is behind `Game`, with the parts that the prompt needs. Rules and templates load with the first line."""

    def __init__(self, home: Home, name: str, seed: int | None = None) -> None:
        try:
            folder, self.created = home.open(name)
            self.campaign = Campaign(home, folder)
        except OSError as error:
            raise Refusal(f"Cannot open {error.filename or name}: {reason(error)}.") from error
        self.progress: Callable[[int, int], None] | None = None
        self.over = False
        self.warm = False  # the tables are in the cache, so looking at them holds up no key
        self.choices: list[str] = []  # what the latest reply left open to /instead
        self._looked = -math.inf  # when the table files were last looked at, during this line
        self._seed = seed
        self._dice: RandomDice | None = None
        self._resources: Resources | None = None

    def play(self, line: str) -> Reply:
        from oracle import dispatch

        if not (line := clean_text(line)).strip():
            return Reply()
        context = self.context(line)
        if time.monotonic() - self._looked > _LOOK_LASTS:
            context.library.stale()
        self._looked = -math.inf
        try:
            reply = dispatch.run(context)
        except Refusal as refusal:
            reply = Reply(explained(refusal), ok=False, line=line)
        except OSError as error:
            where = error.filename or self.campaign.folder
            reply = Reply(f"Cannot use {where}: {reason(error)}. Nothing has changed.", ok=False)
        except BaseException:
            self.campaign.replay.reload()
            raise
        reply.warnings += self.campaign.take_notices()
        reply.warnings += [*context.library.take_warnings(), *context.writer.renderer.take_warnings()]
        reply.warnings += context.warnings if reply.ok else []
        self.over, self.choices = context.quits, getattr(reply, "choices", [])
        if context.moves_to:
            self.close()
            self.campaign, self._resources = context.moves_to, None
            reply.warnings += self.campaign.take_notices()
        return reply

    def context(self, line: str = "") -> "Context":
        """What a command would see, for completing and previewing a line too."""
        from oracle.framework.context import Context, RandomDice, Resources

        self._dice = self._dice or RandomDice(self._seed)
        self._resources = self._resources or Resources(self.campaign)
        return Context(self._resources, self._dice, line, self.progress)

    def look_ahead(self) -> None:
        """Look for edited tables while a line is being typed, so that Enter need not wait for that."""
        if self.warm and time.monotonic() - self._looked > _LOOK_LASTS / 2:
            library = self.context().library
            library.stale()
            library.indexes()
            self._looked = time.monotonic()

    def open_choices(self) -> dict[str, str]:
        """What /instead can do now, each with its effect."""
        from oracle.commands.revising import open_choices

        return dict(open_choices(self.context(), "")) if self.campaign.replay.cursor.latest else {}

    def close(self) -> None:
        self.campaign.replay.save()


class Game:
    """A campaign, made if it does not exist. `home` defaults as it does for the `oracle` command."""

    def __init__(self, campaign: str, *, home: str | os.PathLike[str] | None = None, seed: int | None = None) -> None:
        self._running = RunningGame(Home(home), campaign, seed)

    @property
    def name(self) -> str:
        return self._running.campaign.name

    @property
    def folder(self) -> Path:
        return self._running.campaign.folder

    def play(self, line: str) -> Reply:
        """Play one line, as typed at the prompt. Its entry is on disk before this returns."""
        return self._running.play(line)

    def close(self) -> None:
        """Make the next start faster. Nothing is lost without it."""
        self._running.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
