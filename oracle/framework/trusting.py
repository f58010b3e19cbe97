"""Trusting the links that lead out of a campaign or a pack, and taking that back."""

from oracle.errors import Refusal
from oracle.files import clean_text
from oracle.framework.reply import Reply
from oracle.home import Home
from oracle.names import counted, pick


def trust_reply(home: Home, campaign: str | None, pack: str | None, forget: bool) -> Reply:
    if bool(campaign) == bool(pack):
        raise Refusal("Name one campaign, as in oracle trust the-ferry, or one pack with --pack NAME.")
    folder = home.packs / pick(pack, home.pack_names(), "There is no pack") if pack else home.find(campaign or "")
    links = home.links(folder).forget() if forget else home.links(folder).trust()
    rows = [clean_text(f"  {name} → {target}") for name, target in links.items()]
    if not links:
        said = [f"No link of {folder.name} {'was trusted' if forget else 'leads out of the home'}."]
    elif forget:
        said = [f"No longer trusting {counted(len(links), 'link')} of {folder.name}:", *rows]
    else:
        said = [f"Trusting {counted(len(links), 'link')} of {folder.name}:", *rows, "--forget takes that back."]
    return Reply("\n".join(said), links=links)
