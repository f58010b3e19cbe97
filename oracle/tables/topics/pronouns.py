"""Filling a detail's braces: "{he} {knows} {them}" is "Bo knows you", or "they know her"."""

import re

from oracle.tables.model import Entry
from oracle.tables.topics.lexicon import Lexicon
from oracle.tables.topics.matching import Match
from oracle.tables.topics.subjects import ANYONE

BRACES = re.compile(r"\{(\w+)\}")


def with_pronouns(entry: Entry, match: Match, lexicon: Lexicon) -> str:
    """A name is said once. Any other word in braces is a verb, which agrees with the last subject before it."""
    forms = {pronoun: [*words[:4], " ".join(words[4:])] for pronoun, *words in lexicon.pairs("pronoun forms")}
    slots = {
        word: (role, case)
        for role, pronoun in (("subject", "he"), ("other", "they"))
        for case, word in enumerate(forms.get(pronoun, ())[:4])
    }
    # "His" is spelt the same when it stands alone, so these two stand for that.
    slots |= {forms[each][4]: (role, 4) for role, each in (("subject", "she"), ("other", "they")) if each in forms}
    slots |= dict.fromkeys(forms.get("it", ())[:1], ("thing", 0))
    subject = match.subject
    if subject is ANYONE and entry.part.startswith("no"):
        subject = subject._replace(name="".join(lexicon.words("everyone" if entry.part == "no-and" else "someone")))
    people = {"thing": match.thing, "subject": subject, "other": match.other}
    plurals = ("they", "me")
    plural = subject.pronoun in plurals and not subject.name

    def filled(found: re.Match[str]) -> str:
        nonlocal plural
        if found[1] not in slots:
            return plural_verb(found[1], lexicon) if plural else found[1]
        role, case = slots[found[1]]
        who = people[role]
        name = who.name if case != 3 else ""
        people[role] = who._replace(name="")
        if case == 0:
            plural = who.pronoun in plurals and (not name or role == "thing")
        if name:
            return name + "".join(lexicon.words("possessive")) if case >= 2 else name
        return dict(enumerate(forms.get(who.pronoun, ()))).get(case, found[1])

    return BRACES.sub(filled, entry.text)


def plural_verb(verb: str, lexicon: Lexicon) -> str:
    if whole := [plural for singular, *plural in lexicon.pairs("plural verbs") if singular == verb]:
        return " ".join(whole[0])
    endings = (each for each in lexicon.pairs("plural verb endings") if verb.endswith(each[0]))
    ending, *instead = next(endings, ("",))
    return verb.removesuffix(ending) + "".join(instead)
