"""A terminal oracle and journal for people who play role-playing games alone.

The public API is the three names below, and keeps working in every later release. All else may change.

    with Game("the-salt-road", home="stories", seed=7) as game:
        reply = game.play("Is the gate locked? likely")
        print(reply.outcome, reply.details)

`Game(campaign, *, home=None, seed=None)` has `play(line)`, `close()`, `name` and `folder`.
`Reply` has `ok`, `text`, `warnings`, `as_dict()`, and the JSON reply's other fields as attributes.
`Refusal` is raised when a campaign cannot be opened. A refused line raises nothing: its reply is not `ok`.
"""

from typing import TYPE_CHECKING

from oracle.errors import Refusal
from oracle.version import __version__ as __version__

if TYPE_CHECKING:
    from oracle.framework.reply import Reply
    from oracle.game import Game

__all__ = ["Game", "Refusal", "Reply"]


def __getattr__(name: str) -> object:
    # The API is loaded on first use, so that the command line pays only for what it runs.
    if name not in __all__:
        raise AttributeError(f"module 'oracle' has no attribute {name!r}")
    from oracle import game

    return getattr(game, name)
