"""The shell's commands, other than play. Each imports what it needs, so that none pays for another."""

import sys
from collections.abc import Callable
from pathlib import Path

from oracle.access import take_warnings
from oracle.framework.reply import Reply
from oracle.game import RunningGame
from oracle.home import Home, shown
from oracle.journal.campaign import Campaign
from oracle.names import counted, pick
from oracle.options import Options
from oracle.repl.lines import announce, progress_meter, report
from oracle.rules.state import State


def say(home: Home, options: Options) -> int:
    if options.line[1:3] == ":/":
        from oracle.git_bash import refuse_if_rewritten

        refuse_if_rewritten(options.line)
    running = RunningGame(home, options.campaign or "", options.seed)
    announce(running)
    reply = running.play(options.line)
    status = report(reply, options.json)
    running.close()
    return status


def list_(home: Home, options: Options) -> int:
    from oracle.framework.campaign_list import campaign_list

    return report(campaign_list(home), options.json)


def rename(home: Home, options: Options) -> int:
    from oracle.journal import renaming

    folder, warnings = renaming.rename(home, home.find(options.campaign or ""), options.name or "")
    return report(Reply(f"It is now {shown(folder)}", warnings, campaign=folder.name), options.json)


def export(home: Home, options: Options) -> int:
    from oracle.commands.pages import export_reply
    from oracle.export import publish

    campaign = Campaign(home, home.find(options.campaign or ""))
    target, progress = options.output or None, progress_meter()
    made = publish.export(
        campaign,
        target,
        format=options.format,
        sessions=options.session,
        scenes=options.scene,
        story=options.story,
        digest=options.digest,
        progress=progress,
    )
    reply = export_reply(made)
    if made.path is None and not options.json:
        # A book says that it is UTF-8, whatever the terminal's encoding is.
        sys.stdout.buffer.write(made.data)
        reply = Reply()
    reply.warnings = [*campaign.take_notices(), *made.warnings]
    return report(reply, options.json)


def import_(home: Home, options: Options) -> int:
    from oracle.importing.importer import import_journal
    from oracle.importing.report import import_reply

    made = import_journal(home, options.name or "", options.campaign or "", progress_meter("Importing"))
    return report(import_reply(made), options.json)


def check(home: Home, options: Options) -> int:
    from oracle.journal.check import check as compare

    campaign = Campaign(home, home.find(options.campaign or ""))
    findings = compare(campaign, options.restore)
    # A notice that only points to the check would repeat its findings.
    notices = [each for each in campaign.take_notices() if each not in findings.problems and "/check" not in each]
    reply = Reply(str(findings), notices, ok=not findings.problems, problems=findings.problems)
    return report(reply, options.json, findings=True)


def trust(home: Home, options: Options) -> int:
    from oracle.framework.trusting import trust_reply

    return report(trust_reply(home, options.campaign, options.pack, options.forget), options.json)


def tables(home: Home, options: Options) -> int:
    from oracle.commands.tinkering import table_report
    from oracle.tables.library import Library

    campaign, state = _campaign_and_state(home, options)
    library = Library(home.layers("tables", campaign, state.packs), home.cache)
    if options.action != "roll":
        found = table_report(library, options.action or "list", options.name or "", (campaign or home.root) / "tables")
        return report(
            Reply(found.text, take_warnings(home.root), ok=found.ok, **found.data), options.json, findings=True
        )
    from oracle.framework.context import RandomDice
    from oracle.rules.turn import cast_for
    from oracle.tables.draw import roll

    result = roll(library, options.name or "", RandomDice(options.seed), cast=cast_for(state)).text
    return report(Reply(result, library.take_warnings() + take_warnings(home.root), result=result), options.json)


def templates(home: Home, options: Options) -> int:
    from oracle.journal import templates as files

    campaign, state = _campaign_and_state(home, options)
    layers = home.layers("templates", campaign, state.packs)
    if options.action == "copy":
        path = files.copy(options.name or "", (campaign or home.root) / "templates", state.templates, layers)
        return report(Reply(f"Copied to {shown(path)}", path=str(path)), options.json)
    found = files.listing(layers)
    rows = [f"{name:<34}{shown(Path(own)) if own else 'built-in'}" for name, own in found]
    listed = [{"name": name, "file": own} for name, own in found]
    return report(Reply("\n".join(rows), take_warnings(home.root), templates=listed), options.json)


def pack(home: Home, options: Options) -> int:
    from oracle import packs
    from oracle.commands.packs import add_pack, left_out_of_pack, pack_list

    campaign, state = _campaign_and_state(home, options)
    if options.action != "make":
        reply = add_pack(home, options.name or "") if options.action == "add" else pack_list(home, state.packs)
        return report(reply, options.json)
    about = packs.About(packs.pack_name(options.name or "my-pack"), options.credit, options.licence)
    target = Path(options.output or home.root / "exports" / f"{about.name}.zip").expanduser()
    target = target / f"{about.name}.zip" if target.is_dir() else target
    count, left_out = packs.make(campaign or home.root, about, target)
    warnings = left_out_of_pack(left_out)
    if not (about.credit and about.licence):
        warnings.append("Before you share it, make it again with --credit and --licence.")
    said = f"Wrote the pack {about.name}, with {counted(count, 'file')}, to {shown(target)}"
    return report(Reply(said, warnings, path=str(target), pack=about.name), options.json)


def _campaign_and_state(home: Home, options: Options) -> tuple[Path | None, State]:
    """Those that --campaign names, with the pack that --pack does."""
    campaign = home.find(options.campaign) if options.campaign else None
    state = Campaign(home, campaign).replay.state if campaign else State()
    tried = [pick(options.pack, home.pack_names(), "There is no pack")] if options.pack else []
    return campaign, state._replace(packs=(*(each for each in state.packs if each not in tried), *tried))


COMMANDS: dict[str, Callable[[Home, Options], int]] = {
    "say": say,
    "list": list_,
    "rename": rename,
    "export": export,
    "import": import_,
    "check": check,
    "trust": trust,
    "tables": tables,
    "templates": templates,
    "pack": pack,
}
