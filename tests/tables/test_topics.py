"""Topics of the player's own, and how they lie over the built-in ones."""

import re
from itertools import pairwise

import pytest
import yaml
from playing import IDLE_EDITOR, oracle, play, restarted, sheet, write

from oracle import Game

LOCKED = """\
locked:
  about: [locked, bolt, sealed shut, pick lock]
  opposite: [unlocked]
  yes-and: [SNAPPED]
  yes-but: [HINGES]
  no-but: [SHRIEKS]
  no-and: [WEDGED]
"""


@pytest.fixture
def plain(tmp_path):
    """A game with the built-in details."""
    return Game("test", home=tmp_path / "plain", seed=1)


def own(game, text, name="mine.yaml"):
    write(game.folder.parent.parent / "tables" / name, text)


@pytest.mark.parametrize(
    ("question", "detail"),
    [
        *((each, "HINGES") for each in ("Is the door locked?", "BOLTED?", "Are they bolting it?", "Any bolts?")),
        *((each, "HINGES") for each in ("Does it lock?", "Sealed shut?", "Do I pick the lock?", "Isn't it locked?")),
        *((each, "HINGES") for each in ("Is it locked or not?", "It's locked, isn't it?", "Is it not unlocked?")),
        *((each, "SHRIEKS") for each in ("Is it unlocked?", "Is it not locked?", "It isn't locked?", "Never locked?")),
        *((each, "YES-BUT") for each in ("Was it a thunderbolt?", "Shut and sealed?", "Is it sealed?")),
    ],
)
def test_words_match_whole_in_their_forms_and_an_opposite_swaps_yes_with_no(game, question, detail):
    own(game, LOCKED)
    assert play(game, f"{question} [4]").details == [detail]


@pytest.mark.parametrize(
    ("about", "question"),
    [("marée", "La MAREE monte ?"), ("eau", "L'eau est froide ?"), ("дверь", "Дверь заперта?"), ("鍵", "鍵はある？")],
)
def test_a_topic_may_be_in_any_language(game, about, question):
    own(game, f"t:\n  about: {about}\n  Yes, but: [FOUND]\n")
    assert play(game, f"{question} [4]").details == ["FOUND"]


def test_a_topic_with_nothing_for_this_answer_leaves_it_to_the_general_table(game):
    own(game, "tide:\n  about: tide\n  yes-but:\n    - text: TURNING\n      when: chase\n")
    replies = [play(game, f"Is the tide in? {each}") for each in ("[1]", "[4]", "#chase [4]", "[5]")]
    assert [each.details for each in replies] == [["NO-AND"], ["YES-BUT"], ["TURNING"], []]
    assert {each.topic for each in replies} == {"tide"}


def test_the_narrowest_topic_wins_and_another_detail_goes_on_to_the_next(game):
    own(game, "door: {about: [door], yes-but: [DOOR]}\nsecret: {about: [secret door], yes-but: [SECRET]}\n")
    drawn = [play(game, "Is it a secret door? [4]"), *(play(game, "/instead detail") for _ in range(3))]
    assert [(each.topic, *each.details) for each in drawn] == [
        ("secret", "SECRET"),
        ("door", "DOOR"),
        (None, "YES-BUT"),
        ("secret", "SECRET"),
    ]


def test_a_players_topic_wins_over_a_built_in_one(plain):
    assert play(plain, "Is the gate locked? [4]").topic == "locked"
    own(plain, "gates: {about: [gate], yes-but: [MINE]}")
    assert play(plain, "Is the gate locked? [4]").details == ["MINE"]


def test_replacing_a_general_table_hides_the_built_in_topics_for_that_answer_alone(plain):
    own(plain, "yes-but: [MINE]")
    assert play(plain, "Is the door locked? [4]").details == ["MINE"]
    assert play(plain, "Is the door unlocked? [4]").details == ["MINE"]
    assert play(plain, "Is the door unlocked? [3]").topic == "locked"
    own(plain, "locked: {extend: true, yes-but: [ADDED]}", "more.yaml")
    assert {play(plain, "Is the door locked? [4]").details[0] for _ in range(5)} == {"ADDED"}


def test_entries_added_to_a_general_table_are_drawn_beside_a_built_in_topics(plain):
    play(plain, "/tables add yes-but: MINE")
    drawn = [play(plain, "Is the door locked? [4]").details[0] for _ in range(40)]
    assert 0 < drawn.count("MINE") < 20
    assert all(one != other for one, other in pairwise(drawn))


def test_weights_conditions_and_references_work_in_a_topic(game):
    own(
        game,
        "wet:\n  about: swim\n  yes-but:\n    - text: <hero> drops <1d1> <c>\n      condition: soaked\nc: [penny]",
    )
    assert play(game, "/pc Finn", "Do I swim? [4]").details == ["Finn drops 1 penny"]
    assert sheet(game).conditions == [{"name": "soaked", "severity": "minor"}]


@pytest.mark.parametrize(
    ("question", "detail"),
    [
        ("Does she blorp me?", "she is sure that her friend knows you, and tries it"),
        ("Do the guards blorp her?", "they are sure that their friend knows her, and try it"),
        ("Does the guard blorp Bo?", "the guard is sure that their friend knows Bo, and tries it"),
        ("Does Kade blorp his letters?", "Kade is sure that his friend knows you, and tries the letters"),
        ("Does Mara blorp the wolf?", "you are sure that your friend knows it, and try the wolf"),
        ("does bo blorp my old sword?", "Bo is sure that their friend knows you, and tries your sword"),
        ("Will the dog blorp?", "it is sure that its friend knows you, and tries it"),
    ],
)
def test_braces_take_the_questions_people(game, question, detail):
    who = "actor" if "Mara" in question else "being"
    entry = "{he} {is} sure that {his} friend knows {them}, and {tries} {it}"
    own(game, f"b:\n  who: {who}\n  do: blorp ...\n  yes-but:\n    - {entry}\n")
    assert play(game, "/pc Mara", "/npc Bo", f"{question} [4]").details == [detail]


def test_someone_in_the_question_is_no_third_party(game):
    own(game, "b: {about: vouch, yes-but: ['ask <npc>']}")
    play(game, "/npc Bo", "/npc Ida")
    assert {play(game, "Does Bo vouch? [4]").details[0] for _ in range(8)} == {"ask Ida"}


def test_a_topic_is_made_at_the_prompt_and_keeps_its_files_comments(game, home):
    play(game, "/tables add tide about: tide, ebb")
    path = home / "tables/topic-tide.yaml"
    write(path, f"# Mine.\n{path.read_text(encoding='utf-8')}")
    for line in (
        "tide yes-but: it is turning",
        "tide: Yes, but: it is slack",
        "tide no-and: stranded",
        "tide about: flood",
    ):
        play(game, f"/tables add {line}")
    assert {play(game, "Is it the ebb? [4]").details[0] for _ in range(4)} == {"it is turning", "it is slack"}
    assert play(game, "A flood? [1]").details == ["stranded"]
    text = path.read_text(encoding="utf-8")
    assert (text.startswith("# Mine."), text.count("about:")) == (True, 1)
    assert yaml.safe_load(text)["tide"]["yes-but"] == ["it is turning", "it is slack"]


def test_a_built_in_topic_is_shown_added_to_and_copied(plain):
    shown = play(plain, "/tables show locked").tables
    assert (shown[0]["name"], shown[0]["topic"]) == ("locked", True)
    assert "\nyes-but:\n" in play(plain, "/tables show topic locked").text
    assert play(plain, "/tables copy locked").copied
    play(plain, "/tables add locked yes-but: MINE")
    copied = play(plain, "/tables show locked").tables
    assert {each["text"] for each in copied[0]["entries"]} == {"MINE", *(each["text"] for each in shown[0]["entries"])}
    play(plain, "/tables add lying no-and: ALSO MINE")
    assert "ALSO MINE" in {play(plain, "Is he lying? [1]").details[0] for _ in range(40)}
    assert play(plain, "/tables check").problems == []


def test_edit_starts_a_topic_or_copies_a_built_in_one(plain, monkeypatch):
    monkeypatch.setenv("EDITOR", IDLE_EDITOR)
    assert "topic-locked.yaml" in play(plain, "/tables edit locked").text
    play(plain, "/tables edit topic blorp")
    assert play(plain, "Does it blorp? [6]").details == ["a first detail"]


def test_topics_never_take_the_name_of_a_players_table(plain):
    own(plain, "locked: [A TABLE]\nloot: [GOLD]\n")
    assert [play(plain, f"/table {each}").result for each in ("locked", "loo")] == ["A TABLE", "GOLD"]
    assert play(plain, "Is the door locked? [4]").topic == "locked"


def test_the_list_has_one_line_for_the_built_in_topics(plain):
    own(plain, "tide: {about: tide, yes-but: [A]}")
    listed = play(plain, "/tables list").text
    assert (listed.count("\n") < 60, "topic: tide" in listed, "/tables list topics" in listed) == (True, True, True)
    assert {"tide", "locked"} < set(play(plain, "/tables list topics").topics)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("t:\n  about: x\n  yes-butt: [A]\n", ':3: a topic has no "yes-butt". Did you mean "yes-but"?'),
        ("t:\n  yes-but: [A]\n", ":1: no question can be about t"),
        ("t:\n  about: x\n", ":1: t has no details"),
        (
            "t:\n  is: a GAURD\n  yes-but: [A]\n",
            ":2: GAURD is no class of words or kind of subject. Did you mean GUARD?",
        ),
        ("t:\n  who: persn\n  is: x\n  yes-but: [A]\n", "Did you mean person?"),
        ("t:\n  about: x\n  yes-but: [<nmae>]\n", ":3: <nmae> names no table"),
        ("about: [tide]\nyes-but: [A]\n", ":1: this looks like a topic with no name"),
    ],
)
def test_check_finds_what_is_wrong_with_a_topic(plain, text, problem):
    own(plain, text)
    assert problem in "\n".join(plain.play("/tables check").problems)
    play(plain, "Is it x? [4]")


def test_an_imported_topic_displaces_none(plain, tmp_path):
    write(tmp_path / "theirs.yaml", LOCKED)
    assert play(plain, f"/tables import {tmp_path / 'theirs.yaml'}").renamed == {
        "topic: locked": "topic: theirs-locked"
    }
    assert play(plain, "Is it bolted? [4]").topic == "theirs-locked"


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("Who is at the gate?", "who"),
        ("Who killed the mayor?", "who-did-it"),
        ("Where did she go?", "where"),
        ("How many riders?", "how-many"),
        ("Why is it empty?", "why"),
        ("What's in the box?", "what-inside"),
        ("What does she want?", "what-wants"),
        ("What happens?", "what-happens"),
        ("What happened here?", "what-happened"),
        ("What is the ship called?", "name-of-craft"),
        ("What blorps?", None),
    ],
)
def test_an_open_question_gets_an_answer_of_its_kind(plain, question, topic):
    reply = play(plain, question)
    assert (reply.topic, " · " in reply.result) == (topic, topic is None)


def test_another_answer_to_an_open_question_ends_in_prompt_words(plain):
    play(plain, "Dusk fell. Why is it empty?")
    assert " · " in play(restarted(plain), "/instead detail").result
    assert play(plain, "/instead detail plague").result == "plague"
    assert (
        (plain.folder / "session-001.md")
        .read_text(encoding="utf-8")
        .endswith("Dusk fell.\n\n> **Why is it empty?**\\\n> *plague* <!--1-->\n")
    )


def test_a_player_who_has_replaced_the_prompt_words_keeps_them(plain):
    own(plain, "prompt-verb: [VERB]\ncount: {about: how many, answer: [SEVEN]}\n")
    assert play(plain, "Who is there?").result.startswith("VERB · ")
    assert play(plain, "How many are there?").result == "SEVEN"


@pytest.mark.parametrize(
    "question",
    ["Is " + "very " * 19_000 + "locked?", "a. " * 33_000 + "b?", "Is" + " the bolt's" * 9000 + "?"],
    ids=range(3),
)
def test_a_very_long_question_is_answered(game, question):
    own(game, LOCKED)
    assert play(game, f"{question} [5]").outcome == "yes"


def test_a_question_from_the_cache_does_not_load_yaml(home):
    oracle("say", "test", "Is the door locked? [4]")
    assert " yaml" not in oracle("say", "test", "Is he lying? [4]", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr


@pytest.mark.parametrize(
    ("question", "slip"),
    [
        ("Would the hag remember that Pip sold her an egg?", "the Pip"),
        ("Did command know it was an ambush?", "the command"),
        ("Will the last one surrender?", "the one"),
        ("Does the Harpy know about my accident?", "^it "),
        ("Did anyone else eat it?", "everyone"),
        ("Any new faces?", "the new"),
        ("Keys?", r"\bit\b"),
    ],
)
def test_a_detail_calls_its_subject_what_the_question_does(tmp_path, question, slip):
    game = Game("test", home=tmp_path, seed=1)
    details = [play(game, f"{question} [{face}]").details[0] for face in (6, 1) * 5]
    assert [each for each in details if re.search(slip, each)] == []


def test_she_may_be_anyone_in_the_cast_so_none_of_them_is_a_third_party(tmp_path):
    write(tmp_path / "tables/mine.yaml", "aid:\n  about: help\n  no-but: [<npc> might, nobody else will]\n")
    game = Game("test", home=tmp_path, seed=1)
    play(game, "/npc Lady Sloe")
    assert {play(game, "Will she help? [3]").details[0] for _ in range(4)} == {"nobody else will"}
    assert "Lady Sloe might" in {play(game, "Will Odo help? [3]").details[0] for _ in range(4)}
