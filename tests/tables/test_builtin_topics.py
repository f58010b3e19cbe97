"""The built-in topics, as writing and as a reader of questions."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from oracle.files import BUILTIN
from oracle.home import Layer
from oracle.tables import reports
from oracle.tables.library import Library
from oracle.tables.model import ANSWER_PARTS, TOPIC
from oracle.tables.topics.lexicon import lexicon_of
from oracle.tables.topics.matching import topics_of

HERE = Path(__file__).parent
ANSWERS = ANSWER_PARTS[:4]


@pytest.fixture(scope="module")
def library():
    return Library([Layer("built-in", BUILTIN / "tables", writable=False)], None)


@pytest.fixture(scope="module")
def topics(library):
    """The topics of closed questions, by name."""
    tables = {name.removeprefix(TOPIC): library.get(name) for name in library.topic_names()}
    return {name: table for name, table in tables.items() if any(each.part in ANSWERS for each in table.entries)}


@pytest.fixture(scope="module")
def details(topics):
    return [entry for table in topics.values() for entry in table.entries if entry.is_result]


def test_they_have_no_problems_and_are_plain_yaml(library):
    assert reports.check(library, None, lambda *_: None).data["problems"] == []
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    files = [yaml.load(path.read_text(encoding="utf-8"), loader) for path in (BUILTIN / "tables/topics").iterdir()]
    assert sum(map(len, files)) == len(library.topic_names()) + 2


def test_an_evening_does_not_repeat_even_in_an_empty_campaign(topics):
    commonest = (HERE / "commonest-topics.txt").read_text(encoding="utf-8").split()
    assert len(set(commonest) & topics.keys()) == 100
    short = []
    for name, table in topics.items():
        always = Counter(each.part for each in table.entries if not each.when and not re.search("<[a-z]", each.text))
        short += [(name, answer) for answer in ANSWERS if always[answer] < (5 if name in commonest else 2)]
    assert short == []


def test_a_detail_is_the_short_end_of_a_sentence(details):
    assert [each.text for each in details if len(each.text) > 110 or re.match("[A-Z ]|.*[.!?]$", each.text)] == []


def test_no_detail_stands_twice(details):
    assert [text for text, count in Counter(each.text for each in details).items() if count > 1] == []


def test_a_verb_after_its_subject_is_in_braces(details):
    unbraced = (
        r"(?:\{he\}|\{they\}|^\{it\}) (?:(?:still|also|already|only|never|now) )?(is|has|was|does|are|have|were)\b"
    )
    unbraced = rf"{unbraced}|\{{(he|they)\}} (?!always|sometimes|perhaps|nevertheless)[a-z]+[^su]s\b"
    assert [each.text for each in details if re.search(unbraced, each.text)] == []


def test_braces_hold_a_pronoun_or_a_verb_that_can_agree(details):
    pronouns = {"he", "him", "his", "himself", "they", "them", "their", "themselves", "it"}
    braced = {word for each in details for word in re.findall(r"\{([^}]*)\}", each.text)}
    assert [word for word in braced - pronouns if not re.fullmatch("[a-z]+s", word)] == []


def test_some_details_bring_a_condition_or_name_the_campaigns_own(details):
    assert sum(bool(each.condition) for each in details) >= 100
    assert sum(bool(re.search("<(npc|ally|gear|thread)>", each.text)) for each in details) >= 100


def test_questions_find_their_right_topics(library):
    """A ! marks an opposite, and a - no topic. The labels are model-labelled."""
    rows = [line.split("\t") for line in (HERE / "questions.tsv").read_text(encoding="utf-8").splitlines()]
    assert len(rows) >= 300
    found = {question: topics_of(question, lexicon_of(library), {})[:1] for question, _ in rows}
    named = {key: "".join(each.topic + ("!" if each.opposite else "") for each in best) for key, best in found.items()}
    assert [(question, topic, named[question]) for question, topic in rows if (named[question] or "-") != topic] == []
