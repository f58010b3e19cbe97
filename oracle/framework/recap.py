"""Where the story stands. It is shown before the first prompt, so it imports little."""

import re
from contextlib import suppress

from oracle.framework.reply import Styled, lines
from oracle.journal.campaign import Campaign
from oracle.journal.markup import plain, without_front_matter
from oracle.names import brief, counted
from oracle.rules.state import Character

_ENTRIES = 3
_MOST_LISTED = 5


def recap(campaign: Campaign) -> Styled:
    state = campaign.replay.state
    rows: list[Styled] = [[("heading", scene_name(state.scenes, state.scene))]] if state.scene else []
    rows += [[("faint", "│ "), ("", each)] for each in _last_entries(campaign)]
    hurt = [each for each in state.present if each.role == "npc" and _is_hurt(each) and each not in state.foes]
    rows += [[("result", f"{who.name}: "), ("", standing(who))] for who in [*state.players, *hurt][:_MOST_LISTED]]
    if state.fight:
        foes = "; ".join(foe_standing(foe) for foe in state.foes)
        rows.append([("result", "In a fight"), ("", f", {counted(state.fight.rounds, 'round')} in: {foes}")])
    if threads := state.open_threads:
        more = [f"and {len(threads) - _MOST_LISTED} more"] if len(threads) > _MOST_LISTED else []
        rows.append([("result", "Threads: "), ("", " · ".join([*threads[-_MOST_LISTED:], *more]))])
    if state.clocks:
        rows.append([("result", "Clocks: "), ("", " · ".join(map(str, state.clocks[-_MOST_LISTED:])))])
    if state.settings.narrator != "off" and (waiting := state.narrator.waiting):
        rows.append([("result", "Not over yet: "), ("", brief(f"{brief(waiting.question)} …{waiting.detail}", 200))])
    with suppress(OSError):
        if "\n>>>>>>> " in campaign.page().ending():
            rows.append([("warning", "The page has merge markers. /check --restore keeps both sides.")])
    return lines(rows)


def scene_name(number: int, title: str) -> str:
    return title if title == f"Scene {number}" else f"Scene {number}: {title}"


def standing(who: Character) -> str:
    """Dice, stamina and conditions, on one line."""
    parts = [*who.cliches, who.stamina, *(each.name for each in who.conditions), "OUT" if who.out else ""]
    return ", ".join(str(part) for part in parts if part)


def foe_standing(foe: Character) -> str:
    """As `standing`, with the name, unless that is its cliché's too."""
    return standing(foe) if foe.cliches and foe.cliches[0].name == foe.name else f"{foe.name}: {standing(foe)}"


def _is_hurt(who: Character) -> bool:
    return bool(who.conditions or who.out or (who.stamina and who.stamina.left < who.stamina.start))


def _last_entries(campaign: Campaign) -> list[str]:
    """The latest passages. They come from the pages, since the player may have reworded them."""
    found: list[str] = []
    latest = campaign.replay.cursor.page
    for number in range(latest, max(0, latest - 2), -1):
        try:
            passages = re.split(r"\n\s*\n", without_front_matter(campaign.page(number).ending()))
        except OSError:
            continue
        found = [*(each for each in passages if each.strip() and not each.lstrip().startswith("#")), *found]
        if len(found) >= _ENTRIES:
            break
    # The player's own last words bring the story back better than any amount of bookkeeping.
    prose = [at for at, each in enumerate(found) if not each.lstrip().startswith(">")]
    chosen = sorted({*prose[-1:], *range(len(found))[-_ENTRIES:]})
    return [brief(plain(found[at][:1000]), 150) for at in chosen]
