"""The shell's commands, other than play. Each imports what it needs, so that none pays for another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from oracle.commands.reply import Reply
from oracle.game import Seat
from oracle.home import Home, shown
from oracle.journal.campaign import Campaign
from oracle.names import counted
from oracle.repl.lines import announce, progress_meter, report


def say(home: Home, options: Any) -> int:
    seat = Seat(home, options.campaign, options.seed)
    announce(seat)
    reply = seat.play(options.line)
    status = report(reply, options.json)
    seat.close()
    return status


def list_(home: Home, options: Any) -> int:
    from oracle.commands.campaign_list import campaign_list

    return report(campaign_list(home), options.json)


def rename(home: Home, options: Any) -> int:
    folder = home.rename(home.find(options.campaign), options.name)
    return report(Reply(f"It is now {shown(folder)}", campaign=folder.name), options.json)


def export(home: Home, options: Any) -> int:
    from oracle.export import publish

    campaign = Campaign(home, home.find(options.campaign))
    target = Path(options.output) if options.output else None
    made = publish.export(
        campaign,
        target,
        format=options.format,
        sessions=options.session,
        story=options.story,
        progress=progress_meter(),
    )
    reply = Reply(f"Wrote {counted(made.sessions, 'session')} to {shown(made.path)}", path=str(made.path))
    reply.warnings += [*campaign.take_notices(), *made.warnings]
    return report(reply, options.json)


def check(home: Home, options: Any) -> int:
    from oracle.journal.check import check as compare

    campaign = Campaign(home, home.find(options.campaign))
    findings = compare(campaign, options.restore)
    reply = Reply(str(findings), ok=not findings.problems, problems=findings.problems)
    # The findings already have all that points to them.
    reply.warnings += [
        each for each in campaign.take_notices() if each not in findings.problems and "/check" not in each
    ]
    return report(reply, options.json, findings=True)


def tables(home: Home, options: Any) -> int:
    from oracle.commands.rolling import table_report
    from oracle.tables.library import Library

    campaign = home.find(options.campaign) if options.campaign else None
    library = Library(home.layers("tables", campaign), home.cache)
    if options.action != "roll":
        found = table_report(
            library, options.action or "list", getattr(options, "name", None) or "", (campaign or home.root) / "tables"
        )
        return report(Reply(found.text, ok=found.ok, **found.data), options.json, findings=True)
    from oracle.commands.play import Chance
    from oracle.rules.state import State
    from oracle.rules.turn import cast_for
    from oracle.tables.draw import roll

    state = Campaign(home, campaign).ledger.state if campaign else State()
    result = roll(library, options.name, Chance(options.seed), cast=cast_for(state)).text
    reply = Reply(result, result=result)
    reply.warnings += library.take_warnings()
    return report(reply, options.json)


def templates(home: Home, options: Any) -> int:
    from oracle.journal import templates as files

    campaign = home.find(options.campaign) if options.campaign else None
    layers = home.layers("templates", campaign)
    if options.action == "copy":
        chosen = Campaign(home, campaign).ledger.state.templates if campaign else "standard"
        path = files.copy(layers, options.name, layers[-1], chosen)
        return report(Reply(f"Copied to {shown(path)}", path=str(path)), options.json)
    found = files.listing(layers)
    rows = [f"{name:<34}{shown(Path(own)) if own else 'built-in'}" for name, own in found]
    return report(Reply("\n".join(rows), templates=[{"name": name, "file": own} for name, own in found]), options.json)


COMMANDS: dict[str, Callable[[Home, Any], int]] = {
    "say": say,
    "list": list_,
    "rename": rename,
    "export": export,
    "check": check,
    "tables": tables,
    "templates": templates,
}
