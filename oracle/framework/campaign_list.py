"""The campaigns in a home, for the shell and the prompt."""

from datetime import date

from oracle.errors import Refusal
from oracle.framework.reply import Reply
from oracle.home import Home, last_played, shown
from oracle.journal.campaign import Campaign
from oracle.names import brief, counted


def campaign_list(home: Home) -> Reply:
    names = home.campaigns()
    width = max(map(len, names), default=0)
    rows = [f"{name:<{width}}  {_about(home, name)}" for name in names]
    none_yet = f"There are no campaigns in {shown(home.root)} yet. Start one: oracle"
    return Reply("\n".join(rows) or none_yet, campaigns=names)


def _about(home: Home, name: str) -> str:
    try:
        replay = Campaign(home, home.journals / name).replay
    except (Refusal, OSError) as error:
        return f"cannot be opened: {error}"
    if not replay.cursor.page:
        return "not begun"
    played = date.fromtimestamp(last_played(home.journals / name)).isoformat()
    parts = [played, counted(replay.cursor.page, "session"), replay.state.active, replay.state.scene]
    return " · ".join(brief(part, 30) for part in parts if part)
