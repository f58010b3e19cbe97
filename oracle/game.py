"""One open campaign. The prompt, piped input, `say` and --json are all thin faces on `Game.play`."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from oracle.commands.reply import Reply
from oracle.errors import Refusal, reason
from oracle.files import harmless
from oracle.home import Home
from oracle.journal.campaign import Campaign

if TYPE_CHECKING:
    from oracle.commands.play import Chance, Desk, Play


class Seat:
    """A campaign in play, as the faces see it. Rules, tables and templates load with the first line, not before."""

    def __init__(self, home: Home, name: str, seed: int | None = None) -> None:
        try:
            folder, self.created = home.open(name)
            self.campaign = Campaign(home, folder)
        except OSError as error:
            raise Refusal(f"Cannot open {error.filename or name}: {reason(error)}.") from error
        self.progress: Callable[[int, int], None] | None = None
        self.over = False
        self._seed = seed
        self._desk: Desk | None = None

    def play(self, line: str) -> Reply:
        from oracle.commands import dispatch

        if not (line := harmless(line)).strip():
            return Reply()
        play = self.glance(line)
        try:
            reply = dispatch.run(play)
        except Refusal as refusal:
            reply = Reply(str(refusal), ok=False, line=line)
        except OSError as error:
            reply = Reply(
                f"Cannot use {error.filename or self.campaign.folder}: {reason(error)}. Nothing has changed.", ok=False
            )
        except BaseException:
            self.campaign.ledger.reload()
            raise
        assert self._desk
        reply.warnings += [*self.campaign.take_notices(), *self._desk.take_warnings()]
        reply.warnings += play.warnings if reply.ok else []
        self.over = play.quits
        if play.moves_to:
            self.close()
            self.campaign, self._desk = play.moves_to, None
            reply.warnings += self.campaign.take_notices()
        return reply

    def glance(self, line: str = "") -> "Play":
        """What a command would see, for completing and previewing a line too."""
        from oracle.commands.play import Desk, Play

        self._desk = self._desk or Desk(self.campaign, self._dice)
        return Play(self._desk, line, self.progress)

    def close(self) -> None:
        self.campaign.ledger.save()

    @cached_property
    def _dice(self) -> "Chance":
        from oracle.commands.play import Chance

        return Chance(self._seed)


class Game:
    """A campaign, made if it does not exist. `home` defaults as it does for the `oracle` command."""

    def __init__(self, campaign: str, *, home: str | os.PathLike[str] | None = None, seed: int | None = None) -> None:
        self._seat = Seat(Home(home), campaign, seed)

    @property
    def name(self) -> str:
        return self._seat.campaign.name

    @property
    def folder(self) -> Path:
        return self._seat.campaign.folder

    def play(self, line: str) -> Reply:
        """Play one line, as typed at the prompt. Its entry is on disk before this returns."""
        return self._seat.play(line)

    def close(self) -> None:
        """Make the next start faster. Nothing is lost without it."""
        self._seat.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
