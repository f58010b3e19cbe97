"""Packs: installing them, and turning them on and off for a campaign."""

import os
from collections.abc import Sequence
from pathlib import Path

from oracle.errors import Refusal
from oracle.files import BUILTIN
from oracle.framework.arguments import keyword
from oracle.framework.context import Context
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply, Styled, lines
from oracle.framework.showing import written
from oracle.home import Home, shown
from oracle.names import listed, pick
from oracle.parser.paths import unquoted_path
from oracle.rules.events import PackSwitched

_ACTIONS = {"on": "for this campaign", "off": "for this campaign", "add": "install a folder or a zip", "list": ""}


def _offers(context: Context, text: str) -> Offers:
    action, space, _ = text.partition(" ")
    if not space:
        return [(name if name == "list" else f"{name} ", help) for name, help in _ACTIONS.items()]
    on = context.state.packs
    names = {"on": [each for each in context.home.pack_names() if each not in on], "off": list(on)}
    return [(f"{action} {name}", "") for name in names.get(action, ())]


@command("/pack [on NAME | off NAME | add PATH]", "/pack", "/pack on noir", offer=_offers, aliases=["packs"])
def pack(context: Context, text: str) -> Reply:
    """List the packs of tables and templates, turn one on or off for this campaign, or install one.

    Of two packs, the one turned on later wins. Your own tables and templates win over both.
    """
    action, name = keyword(text or "list", *_ACTIONS)
    if not action or bool(name) == (action == "list"):
        raise Misused
    if action == "list":
        return pack_list(context.home, context.state.packs)
    if action == "add":
        context.resources.forget()
        return add_pack(context.home, name)
    known = {*context.home.pack_names(), *(context.state.packs if action == "off" else ())}
    switch(context, pick(name, sorted(known), "There is no pack", "/pack add PATH installs one."), action == "on")
    return written(context)


def switch(context: Context, name: str, on: bool) -> None:
    from oracle import packs

    now = context.state.packs
    if now[-1:] != (name,) if on else name in now:
        context.turn.happens(PackSwitched(name, on, packs.about_pack(context.home, name).full_credit if on else ""))
        context.use_packs(context.turn.state.packs)


def pack_list(home: Home, on: Sequence[str]) -> Reply:
    from oracle import packs

    rows: list[Styled] = []
    names = sorted({*home.pack_names(), *on})
    for name in names:
        try:
            about = packs.about_pack(home, name) if home.has_pack(name) else packs.About(name, "It is missing.")
        except Refusal as refusal:
            about = packs.About(name, str(refusal))
        rows.append([("result", f"{name} {'on' if name in on else 'off'}"), ("", f"  {about.description}".rstrip())])
        rows += [[("faint", f"  {about.full_credit}")]] if about.full_credit else []
    return Reply(lines(rows) or "There are no packs.", packs={name: name in on for name in names})


def add_pack(home: Home, typed: str) -> Reply:
    """A path is from the current folder, or else from the home."""
    from oracle import packs

    typed = typed.replace("\0", "")
    path = Path(typed if os.path.exists(typed) else os.path.expanduser(unquoted_path(typed)))
    if not os.path.exists(path) and os.path.exists(home.root / path):
        path = home.root / path
    about, folder, replaced, left_out = packs.install(home, path.absolute())
    said = [f"Installed {about.name} in {shown(folder)}. To play with it: /pack on {about.name}"]
    said += [f"The pack that had this name is now in {shown(replaced)}."] if replaced else []
    if (BUILTIN / "packs" / about.name).is_dir():
        said.append(f"It takes the place of the built-in {about.name}, until you delete that folder.")
    return Reply("\n".join(said), [*left_out_of_pack(left_out), *_faults_of(home, about.name)], pack=about.name)


def _faults_of(home: Home, name: str) -> list[str]:
    from oracle.commands.tinkering import table_report
    from oracle.tables.library import Library

    folder = home.pack(name) / "tables"
    files = (each for each in sorted(folder.rglob("*")) if each.is_file())
    unread = [each.name for each in files if each.suffix.lower() not in (".yaml", ".yml")]
    faults = [f"Only YAML is played, so not {listed(unread)}. /tables import FILE brings one in."] if unread else []
    layers = [each for each in home.layers("tables", packs=[name]) if not each.writable]
    if not table_report(Library(layers, home.cache), "check", "", folder).ok:
        faults.append(f"Its tables have problems. To see them: oracle tables check --pack {name}")
    return faults


def left_out_of_pack(names: Sequence[str]) -> list[str]:
    return [f"Left out, as no plain file in tables/ or templates/: {listed(names)}."] if names else []
