"""Beginning a story, keeping someone met on the way, and ending it."""

from itertools import islice

from oracle.commands.packs import switch
from oracle.commands.scenes import clock_with_outcome
from oracle.commands.sheets import keep_in_cast
from oracle.errors import Refusal
from oracle.framework.context import Context
from oracle.framework.registry import Offers, command
from oracle.framework.reply import Reply
from oracle.framework.showing import written
from oracle.names import brief, fold, listed, matches, pick
from oracle.parser import modifiers, stat_lines
from oracle.rules import characters, effects, story
from oracle.rules import events as e
from oracle.rules.characters import Stats
from oracle.rules.state import Character, Clock
from oracle.rules.turn import cast_for
from oracle.tables.model import OPENING_KEYS, OPENINGS, key_of
from oracle.tables.references import PEOPLE_TABLES

_FURTHEST_BACK = 100  # entries, for the person last drawn


def _genres(context: Context, _: str = "") -> Offers:
    table = context.library.get(OPENINGS)
    return [
        (genre, "") for genre in dict.fromkeys(tag for each in (table.entries if table else ()) for tag in each.when)
    ]


def _starts(context: Context, _: str) -> Offers:
    packs = context.home.pack_names()
    return [*((name, "a pack") for name in packs), *(each for each in _genres(context) if each[0] not in packs)]


@command("/start [GENRE | PACK]", "/start", "/start fantasy", "/start noir", offer=_starts)
def start(context: Context, text: str) -> Reply:
    """Begin a story: a hero if you have none, a place, a person, a thread, a clock and a first question.

    It turns on the narrator, active foes and two-dice, and any pack that you name.
    For another opening, /undo and /start again.
    """
    if text:
        known = [name for name, _ in _starts(context, "")]
        # A few are listed by `pick` itself.
        way_out = f"Choose {listed(known, 'or', most=20)}." if len(known) > 8 else ""
        text = pick(text, known, "There is no opening for", way_out)
    if context.home.has_pack(text):
        switch(context, text, on=True)
    genres = [genre for genre, _ in _genres(context)]
    wanted = [text] if text in genres else genres
    drawn = context.tables.drawn_whole(OPENINGS, cast_for(context.state), wanted)
    if drawn is None:
        raise Refusal(f"Nothing in the table {OPENINGS} fits here. See /tables show {OPENINGS}.")
    opening = _opening(context, drawn.text, dict(drawn.extras))
    story.begin(context.turn, opening)
    context.hint("start", 'Each "and" adds pressure, and at six the story turns. No roll has more than two dice.')
    names = {"threads": [opening.thread], "cast": [opening.person], "clocks": [opening.clock.name]}
    return written(context, hero=context.turn.state.active, question=opening.question, **names)


def _opening(context: Context, text: str, parts: dict[str, str]) -> story.Opening:
    faulty = f'The opening "{brief(text, 40)}" in the table {OPENINGS}'
    if lacking := [key for key in OPENING_KEYS if key not in parts]:
        raise Refusal(f"{faulty} has no {listed(lacking)}.")
    if (clock := clock_with_outcome(parts["clock"])) is None:
        raise Refusal(f'{faulty} needs a clock like "Alarm 6: the gates are shut".')
    try:
        hero, stats = stat_lines.named_stats(parts["hero"], context.armoury)
        weapon_name, _, line = parts["weapon"].partition(":")
        weapon = stat_lines.gear(weapon_name.strip(), line)._replace(common=True)
    except Refusal as error:
        raise Refusal(f"{faulty} cannot be read. {error}") from error
    stats = stats or Stats()
    person, _, note = (each.strip() for each in parts["person"].partition(":"))
    people = (hero, stats._replace(gear=(*stats.gear, weapon)), person, note)
    running = Clock(clock[0], 0, clock[2], clock[3])
    return story.Opening(parts["scene"], text, *people, parts["thread"], running, parts["question"])


def _foes(context: Context, _: str = "") -> Offers:
    return [(each.name, each.stats) for each in context.state.present if each.role == "foe"]


@command("/keep [NAME]", "/keep", "/keep Old Tam", offer=_foes)
def keep(context: Context, text: str) -> None:
    """Put the person last drawn, or a foe, in the cast, with what was said of them.

    NAME picks a foe, or else is what they are to be called.
    """
    name, foes = modifiers.unquoted(text.removeprefix("@")), [name for name, _ in _foes(context)]
    if matches(name, foes):
        _keep_foe(context, context.state.characters[pick(name, foes, "There is no foe")], "")
    elif isinstance(met := _last_met(context), Character):
        _keep_foe(context, met, name)
    else:
        _keep_stranger(context, met, name)


def _keep_foe(context: Context, foe: Character, name: str) -> None:
    keep_in_cast(context, foe.name, None)
    for note in _said_of(context, foe.name):
        context.turn.happens(e.Noted(foe.name, note))
    if name:
        characters.rename(context.turn, foe, name)


def _keep_stranger(context: Context, met: str, name: str) -> None:
    own, note = effects.name_and_note(met)
    if not (name or own):
        raise Refusal(f'"{brief(met)}" has no name yet. Give one, as in /keep Old Tam')
    if name and (known := characters.named(context.state, own)) and note in known.notes:
        characters.rename(context.turn, known, name)
    elif known := characters.named(context.state, name or own):
        raise Refusal(f"There is already someone called {known.name}. For another name, say /keep NAME.")
    else:
        effects.meet(context.turn, name or own, note)


def _last_met(context: Context) -> Character | str:
    """A foe of this scene, or a stranger's description, whichever came last."""
    for entry in islice(context.campaign.replay.standing_entries(), _FURTHEST_BACK):
        for event in reversed(entry.events):
            if isinstance(event, e.FoesEntered):
                here = (context.state.characters.get(each.name) for each in event.foes)
                if foe := next((each for each in here if each and each.role == "foe"), None):
                    return foe
            elif person := _person_in(event):
                return person
    raise Refusal("Nobody has been drawn lately. Try /table stranger, or add someone of your own with /npc NAME.")


def _person_in(event: e.Event) -> str:
    if isinstance(event, e.Rolled):
        return next((each.person for each in event.details if each.person), "")
    if isinstance(event, e.TableRolled) and key_of(event.table) in PEOPLE_TABLES:
        return event.result
    return event.person if isinstance(event, e.TableRolled | e.Wondered | e.Narrated) else ""


def _said_of(context: Context, foe: str) -> list[str]:
    """How this foe's nerve went, if it did."""
    for entry in islice(context.campaign.replay.standing_entries(), _FURTHEST_BACK):
        for event in entry.events:
            if isinstance(event, e.Narrated) and event.kind == "morale" and fold(event.about) == fold(foe):
                return [event.text]
            if isinstance(event, e.SceneBegan):
                return []
    return []


@command("/epilogue [TITLE] [[FACES]]", "/epilogue", "/epilogue A year later")
def epilogue(context: Context, text: str) -> None:
    """End the story: roll for each open thread, and say what became of the cast.

    It is written as a last scene. Real dice go last, one for each open thread.
    """
    title, faces = modifiers.split_faces(text)
    story.end(context.turn, title or context.phrase("narrator.epilogue"), modifiers.faces_in(faces) if faces else None)
    context.hints.append("For another ending, /undo and /epilogue again. /edit lets you reword this one.")
