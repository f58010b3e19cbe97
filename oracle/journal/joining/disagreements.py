"""Where both sides changed one thing, in words for the player."""

from collections.abc import Iterator

from oracle.journal.entry import RecordEntry
from oracle.names import brief, counted, listed
from oracle.rules.state import Character, State

Facts = dict[str, str]  # how each thing stands, by what the player calls it


def quoted(entry: RecordEntry) -> str:
    return f'entry {entry.n}, "{brief(entry.line)}"'


def disagreements(entry: RecordEntry, own: tuple[State, State], joined: tuple[State, State]) -> dict[str, str]:
    """`own` is the game before and after the entry as its side knew it, and `joined` as it is now."""
    if own[0] == joined[0] or (own[0] == own[1] and joined[0] == joined[1]):
        return {}
    states = (*own, *joined)
    # Of someone whom only one side has, that is all there is to say.
    everywhere = {name for name in joined[0].characters if name in joined[1].characters}
    knew, made, other, stands = (_facts(each, everywhere) for each in states)
    found = {}
    for thing in {**other, **stands}:
        if other.get(thing) != knew.get(thing) and (
            made.get(thing) != knew.get(thing) or stands.get(thing) != other.get(thing)
        ):
            earlier, later = other.get(thing, "none"), stands.get(thing, "none")
            if earlier == later:
                found[thing] = f"Both sides changed {thing} to {later}, which stands ({quoted(entry)})."
            else:
                found[thing] = (
                    f"The sides disagreed on {thing}: one had {earlier}, and the other {later}. "
                    f"The later stands: {later} ({quoted(entry)})."
                )
    return found


def _facts(state: State, detailed: set[str]) -> Facts:
    facts = {f"the rule {name.replace('_', '-')}": value for name, value in state.settings._asdict().items()}
    facts |= {"the templates": state.templates, "the narrator's pressure": str(state.narrator.pressure)}
    facts |= {f'the thread "{brief(each.title)}"': "open" if each.open else "closed" for each in state.threads}
    for clock in state.clocks:
        outcome = f" ({brief(clock.outcome)})" if clock.outcome else ""
        facts[f"the clock {clock.name}"] = f"{clock.filled}/{clock.segments}{outcome}"
    if state.scene:
        facts["the scene"] = f'"{brief(state.scene)}"'
    if state.active:
        facts["the active character"] = state.active
    if state.narrator.waiting:
        facts["the consequence to come"] = f'that of "{brief(state.narrator.waiting.detail)}"'
    if state.fight:
        foes = listed([_foe(each) for each in state.foes])
        facts["the fight"] = f"{counted(state.fight.rounds, 'round')} against {foes}"
    for who in state.characters.values():
        if who.role != "foe":
            facts[f"{who.name}'s place in the cast"] = who.role
            facts |= _sheet(who) if who.name in detailed else ()
    return facts


def _foe(foe: Character) -> str:
    stats = "out" if foe.out else foe.stats
    return stats if stats.startswith(foe.name) else f"{foe.name} ({stats})"


def _sheet(who: Character) -> Iterator[tuple[str, str]]:
    for cliche in who.cliches:
        wounds = [each.name for each in who.conditions if each.cliche == cliche.name]
        yield f"{who.name}'s {cliche.name}", f"{cliche.left}/{cliche.dice} dice" + f" ({listed(wounds)})" * bool(wounds)
    for condition in (each for each in who.conditions if not each.cliche):
        yield f"{who.name}'s condition {condition.name}", condition.severity
    for gear in who.gear:
        yield f"{who.name}'s {gear.name}", f"{' '.join([gear.nature, *gear.tags])}{'' if gear.ready else ', put away'}"
    if who.stamina:
        yield f"{who.name}'s stamina", f"{who.stamina.left}/{who.stamina.start}"
    yield f"{who.name}'s FU points", str(who.points)
    yield f"{who.name}'s part in the scene", "taken out" if who.out else "able to act"
