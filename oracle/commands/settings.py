"""Optional rules, templates, and moving between campaigns."""

from oracle.errors import Refusal
from oracle.framework.arguments import keyword
from oracle.framework.campaign_list import campaign_list
from oracle.framework.context import Context
from oracle.framework.recap import recap
from oracle.framework.registry import Misused, Offers, command
from oracle.framework.reply import Reply, Styled, lines
from oracle.home import shown
from oracle.journal import templates as template_files
from oracle.journal.campaign import Campaign
from oracle.journal.renaming import rename
from oracle.names import exact, pick
from oracle.parser.modifiers import unquoted
from oracle.rules import settings
from oracle.rules.events import SettingChanged, TemplatesChosen


def _settings(context: Context, text: str) -> Offers:
    name, space, _ = text.partition(" ")
    if space:
        return [(f"{name} {value}", meaning) for value, meaning in settings.MEANINGS.get(name, {}).items()]
    return [(f"{name} ", values[context.state.settings.value(name)]) for name, values in settings.MEANINGS.items()]


@command("/rules [NAME VALUE]", "/rules", "/rules two-dice on", offer=_settings)
def rules(context: Context, text: str) -> Reply | None:
    """Show the campaign's optional rules, or change one from here on."""
    now = {name: context.state.settings.value(name) for name in settings.MEANINGS}
    typed, _, value = (text, "", "") if exact(text, now) or " " not in text else text.rpartition(" ")
    names = [pick(typed.rstrip(":= "), now, "There is no setting")] if typed else list(now)
    if value:
        value = pick(value, settings.MEANINGS[names[0]], f"The setting {names[0]} cannot be")
        if value != now[names[0]]:
            context.turn.happens(SettingChanged(names[0], value))
        return None
    rows: list[Styled] = []
    for name in names:
        others = [each for each in settings.MEANINGS[name] if each != now[name]]
        rows.append([("result", f"{name} {now[name]}"), ("faint", f"  (or {', '.join(others)})")])
        rows.append([("", f"  {settings.MEANINGS[name][now[name]]}")])
        rows += [[("faint", f"  {each}: {settings.MEANINGS[name][each]}")] for each in others if typed]
    return Reply(lines(rows), rules=now)


def _templates(context: Context, text: str) -> Offers:
    if text.startswith("copy "):
        return [(f"copy {name}", "") for name in (template_files.ALL, *template_files.names())]
    sets = [("standard", "rolls as short quotes"), ("compact", "one line a roll")]
    return [*sets, ("copy ", "one, to edit"), ("list", "")]


@command(
    "/templates [standard | compact | copy NAME|all]",
    "/templates compact",
    "/templates copy question",
    offer=_templates,
)
def templates(context: Context, text: str) -> Reply | None:
    """Choose how this campaign's journal is written, or copy a template to edit."""
    layers = context.campaign.layers("templates")
    action, name = keyword(text, "copy")
    if text in ("", "list"):
        own = [f"Yours: {path}" for _, path in template_files.listing([it for it in layers if it.writable]) if path]
        return Reply("\n".join([f"This campaign uses the {context.state.templates} templates.", *own]))
    if action:
        if not name:
            raise Misused
        copied = template_files.copy(name, context.home.root / "templates", context.state.templates, layers)
        return Reply(f"Copied to {shown(copied)}. Your edits count from the next entry.")
    if (chosen := pick(name, template_files.SETS, "There is no template set")) != context.state.templates:
        context.turn.happens(TemplatesChosen(chosen))
    return None


def _campaigns(context: Context, _: str) -> Offers:
    others = [(name, "switch to it") for name in context.home.campaigns() if name != context.campaign.name]
    return [*others, ("new ", "start a campaign"), ("rename ", "this campaign")]


@command(
    "/campaign [NAME | new NAME | rename NAME]",
    "/campaign",
    "/campaign new deep-space",
    offer=_campaigns,
    writes=False,
    aliases=["campaigns"],
)
def campaign(context: Context, text: str) -> Reply:
    """List your campaigns, switch to one, start one, or rename this one."""
    home = context.home
    action, name = keyword(text, "new", "rename")
    name, warnings = unquoted(name), list[str]()
    if text in ("", "list"):
        return campaign_list(home)
    if not name:
        raise Misused
    if action == "new":
        folder, created = home.open(name)
        if not created:
            taken = folder.name
            raise Refusal(f"There is already a campaign called {taken}. Switch to it with /campaign {taken}")
    elif action == "rename":
        folder, warnings = rename(home, context.campaign.folder, name)
    else:
        folder = home.find(name)
    context.moves_to = Campaign(home, folder)
    said: Styled = [("heading", folder.name), ("faint", f"  {shown(folder)}")]
    rows = filter(None, [said, [] if action else recap(context.moves_to)])
    return Reply(lines(rows), warnings, campaign=folder.name)
