"""The built-in library, read as plain YAML: players copy these files, and other tools must read them too."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations
from math import prod
from pathlib import Path

import pytest
import yaml

FILES = sorted((Path(__file__).parent.parent / "tables").glob("*.yaml"))
CONTENTS = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in FILES]
TABLES = {name: table for content in CONTENTS for name, table in content.items()}
BESTIARY = TABLES.pop("bestiary")
ARMOURY = TABLES.pop("armoury")

DETAILS = ["yes-and", "yes-but", "no-but", "no-and"]
KINDS = ["chase", "social", "stealth", "explore"]
CAMPAIGN_WORDS = {"hero", "foe", "ally", "npc", "gear", "thread"}
CLASSES = ["light", "medium", "heavy"]

REFERENCE = re.compile(r"<([^<>]*)>")
LABEL = re.compile(r"[a-z][a-z' -]*[a-z]")
TAG = r"[+-][a-z]+(?:-[a-z]+)*"
CLICHE = re.compile(r"[A-Z][^,()]* \([1-6]\)")
STAT = re.compile(rf"stamina \d+|(light|medium|heavy) weapon|(natural )?(light|medium|heavy) armour|shield|{TAG}")
GEAR = re.compile(
    rf"(?:(?:(magic|advanced|natural) )?(light|medium|heavy) (weapon|armour)|shield|item)((?: {TAG})*)",
)


def entries(name):
    return [entry if isinstance(entry, dict) else {"text": entry} for entry in TABLES[name]]


def texts(name):
    return [entry["text"] for entry in entries(name)]


def group(name, when):
    return [entry for entry in entries(name) if entry.get("when") == when]


def words(text):
    return re.findall(r"[\w'<>-]+", text.lower())


def results(name):
    """How many ways there are to fill a table's entries."""
    return sum(prod(results(other) for other in REFERENCE.findall(text)) for text in texts(name))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_file_opens_by_saying_what_it_is_for(path):
    assert re.match(r"(# .+\n){2,3}(?!#)", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_no_key_is_silently_overwritten(path):
    root = yaml.compose(path.read_text(encoding="utf-8"))
    for node in [root, *(value for _, value in root.value if isinstance(value, yaml.MappingNode))]:
        keys = [key.value.lower() for key, _ in node.value]
        assert len(keys) == len(set(keys))


def test_no_table_is_in_two_files_or_hidden_by_a_campaign_word():
    names = [name for content in CONTENTS for name in content]
    assert len(names) == len(set(names))
    assert not CAMPAIGN_WORDS & set(names)


@pytest.mark.parametrize("name", TABLES)
def test_entries_are_distinct_texts(name):
    for entry in entries(name):
        assert isinstance(entry["text"], str)
        assert set(entry) <= {"text", "when", "condition", "later", "weight"}
    assert [text for text, count in Counter(texts(name)).items() if count > 1] == []


@pytest.mark.parametrize("name", TABLES)
def test_every_reference_names_a_table_or_a_campaign_word(name):
    for text in texts(name):
        assert set(REFERENCE.findall(text)) <= CAMPAIGN_WORDS | set(TABLES), text
        assert not re.search("[<>]", REFERENCE.sub("", text)), text


@pytest.mark.parametrize("name", [*DETAILS, "teamwork", "twist"])
def test_references_read_right_whatever_fills_them(name):
    for text in texts(name):
        assert text.count("<thread>") == text.count("“<thread>”"), text
        assert text.count("<gear>") == text.count("your <gear>"), text
        # A name may be plural ("Goblins"), so it takes no possessive and no verb that has to agree.
        assert not re.search(r"<(hero|foe|ally|npc)>['’]", text), text
        assert not re.match(r"<(hero|foe|ally|npc)> (?!can |will |may |would |could )", text), text


@pytest.mark.parametrize("name", DETAILS)
@pytest.mark.parametrize(
    ("when", "least", "least_plain"),
    [("world", 20, 15), ("action", 25, 15), ("fight", 15, 10), ("combat", 14, 10), *((kind, 10, 7) for kind in KINDS)],
)
def test_every_kind_of_question_has_enough_details_even_in_an_empty_campaign(name, when, least, least_plain):
    found = group(name, when)
    assert len(found) >= least
    assert sum("<" not in entry["text"] for entry in found) >= least_plain


@pytest.mark.parametrize("name", DETAILS)
def test_a_detail_suits_one_kind_of_question(name):
    assert all(entry["when"] in ["world", "action", "fight", "combat", *KINDS] for entry in entries(name))


@pytest.mark.parametrize("name", [*DETAILS, "teamwork"])
def test_a_detail_is_the_short_end_of_a_sentence(name):
    for text in texts(name):
        assert re.fullmatch(r"[a-z<][^.!?]*[a-z>”]", text), text
        assert 4 <= len(text.split()) <= 14, text


@pytest.mark.parametrize("name", DETAILS)
def test_many_details_name_the_campaigns_own_things(name):
    assert sum("<" in text for text in texts(name)) >= len(texts(name)) / 5


def test_no_two_details_are_alike():
    everything = [words(text) for name in [*DETAILS, "teamwork", "twist"] for text in texts(name)]
    alike = [
        (" ".join(one), " ".join(other))
        for one, other in combinations(everything, 2)
        if len(set(one) & set(other)) >= 4 and SequenceMatcher(None, one, other).ratio() > 0.7
    ]
    assert alike == []


@pytest.mark.parametrize("name", DETAILS)
def test_a_world_detail_brings_no_condition(name):
    assert not any("condition" in entry for entry in group(name, "world"))


@pytest.mark.parametrize("name", ["yes-but", "no-and"])
def test_some_costs_bring_a_condition(name):
    assert sum("condition" in entry for entry in entries(name)) >= 10


def test_a_condition_is_a_short_label():
    brought = [entry["condition"] for name in DETAILS for entry in entries(name) if "condition" in entry]
    for label in [*brought, *texts("conditions"), *texts("taken-out")]:
        assert LABEL.fullmatch(label), label
        assert len(label.split()) <= 4, label


@pytest.mark.parametrize(("when", "least"), [(None, 14), ("combat", 16), *((kind, 8) for kind in KINDS)])
def test_every_kind_of_fight_has_its_conditions(when, least):
    assert len(group("conditions", when)) >= least


@pytest.mark.parametrize(("name", "least"), [("teamwork", 30), ("conditions", 60), ("taken-out", 20), ("twist", 36)])
def test_the_smaller_tables_are_full(name, least):
    assert len(texts(name)) >= least


def test_prompts_are_two_hundred_different_words():
    verbs, nouns = texts("prompt-verb"), texts("prompt-noun")
    assert len(verbs) == len(nouns) == 100
    assert not set(verbs) & set(nouns)
    assert all(re.fullmatch("[a-z]+", word) for word in verbs + nouns)


def test_open_questions_start_with_the_usual_words():
    assert texts("open-question-words") == ["who", "whose", "what", "where", "when", "why", "how", "which"]


def test_twists_are_sentences_and_about_half_draw_on_the_campaign():
    assert all(re.fullmatch(r"[A-Z].*\.", text) for text in texts("twist"))
    assert 15 <= sum("<" in text for text in texts("twist")) <= 21


@pytest.mark.parametrize("name", ["name", "stranger", "place", "find"])
def test_a_generator_has_thousands_of_results(name):
    assert results(name) >= 2000


@pytest.mark.parametrize("name", TABLES)
def test_articles_agree_with_what_follows(name):
    for text in texts(name):
        assert not re.search(r"\ban? <|\ba (?!once|one|use)[aeiou]|\ban (?!hour|honest)[^aeiou]", text.lower()), text


def test_the_rulebooks_foes_are_as_it_gives_them():
    assert {
        "goblins": "stamina 6, light weapon",
        "orc": "stamina 6, medium weapon",
        "street thugs": "stamina 9, light weapon",
        "soldiers": "stamina 12, medium weapon, light armour",
        "ogre": "stamina 12, heavy weapon",
        "cyborg": "stamina 20, heavy weapon, medium armour",
        "great dragon": "stamina 36, heavy weapon, medium armour",
    }.items() <= BESTIARY.items()


def test_every_foe_is_a_stat_line():
    for name, line in BESTIARY.items():
        assert LABEL.fullmatch(name)
        assert all(CLICHE.fullmatch(part) or STAT.fullmatch(part) for part in line.split(", ")), name
        assert ("stamina" in line) == ("weapon" in line), name


def test_the_bestiary_serves_both_kinds_of_fight():
    kinds = Counter((bool(CLICHE.match(line)), "stamina" in line) for line in BESTIARY.values())
    assert kinds[True, True] >= 70
    assert kinds[True, False] >= 12
    assert kinds[False, True] == 7


def test_the_rulebooks_weapons_are_as_it_gives_them():
    assert {
        "Dagger": "light weapon +small +thrown",
        "Long sword": "medium weapon -heavy",
        "Pole axe": "medium weapon +long -obvious",
        "Revolver": "medium weapon +small -noisy",
        "Battle axe": "heavy weapon -two-handed -obvious",
        "Machine gun": "heavy weapon +ranged -obvious -noisy",
    }.items() <= ARMOURY.items()


@pytest.mark.parametrize(
    ("weight", "names"),
    [
        ("light", ["Club", "Bow", "Small pistol", "Improvised weapon"]),
        ("medium", ["Sword", "Crossbow", "Handgun", "Light rifle"]),
        ("heavy", ["Greatsword", "Huge club", "Heavy crossbow", "Heavy firearm"]),
    ],
)
def test_the_kinds_of_weapon_are_classed_as_in_the_rulebook(weight, names):
    assert all(ARMOURY[name].startswith(f"{weight} weapon") for name in names)


def test_all_gear_has_the_negative_tags_it_needs():
    assert len(ARMOURY) >= 60
    for name, line in ARMOURY.items():
        assert name == name.capitalize()
        match = GEAR.fullmatch(line)
        assert match, name
        quality, weight, kind, tags = match.groups()
        negative = tags.count(" -")
        if kind == "armour":
            assert negative >= CLASSES.index(weight) + (0 if quality else 1), name
        elif kind == "weapon" and quality != "magic":
            assert negative >= CLASSES.index(weight), name
            assert not {"+small", "-two-handed"} <= set(tags.split()), name
