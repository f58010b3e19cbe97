"""Modifiers, decks, kinds, weights, and changing tables from the prompt."""

import re
from collections import Counter

import pytest
from playing import files, journal, oracle, play, refused, replies, restarted, state, write

TABLES = """\
mood: {dice: 2d6, 2-5: hostile, 6-8: wary, 9-12: friendly}
coin: [heads, tails]
tens: {dice: d66, 11-16: first, 21-66: later}
holed: {dice: d6, 1-2: low, 5-6: high}
room x3: [three rooms]
level -1: [cellar]
omens:
  deck: true
  entries: [crow, comet, {text: bell, weight: 2}]
sign: [<omens>]
"""


@pytest.fixture
def mine(home):
    def save(text, name="fixed.yaml"):
        (path := home / "tables" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    save(TABLES, "tables.yaml")
    return save


@pytest.mark.parametrize(
    ("typed", "results"),
    [
        ("mood [3 4]", ["wary"]),
        ("mood +2 [3 4]", ["friendly"]),
        ("mood [3 4] -2", ["hostile"]),
        ("mo+20", ["friendly"]),
        ("mood -20", ["hostile"]),
        ("coin +1 [1]", ["tails"]),
        ("coin -5 x3", ["heads"] * 3),
        ("mood x2 [1 1 6 6]", ["hostile", "friendly"]),
        ("tens +1 [1 6]", ["later"]),
        ("holed +9 x2", ["high"] * 2),
        ("room x3", ["three rooms"]),
        ("level -1 x2", ["cellar"] * 2),
    ],
)
def test_a_table_takes_a_modifier_a_count_and_real_dice(game, mine, typed, results):
    assert play(game, f"/table {typed}").results == results
    assert all(each in journal(game) for each in results)
    play(game, "/undo")
    assert results[0] not in journal(game)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("mood [3]", "takes 2 faces"),
        ("mood [3 7]", "cannot show 7"),
        ("coin [3]", "from 1 to 2"),
        ("coin x0", "from 1 to 100"),
        ("coin x2 [1 2 1]", "cannot be shared"),
        ("holed [3]", "no row for 3"),
        ("omens +1", "is a deck"),
    ],
)
def test_a_throw_that_does_not_fit_is_refused(game, mine, typed, cause):
    assert cause in refused(game, f"/table {typed}")


def test_a_deck_gives_each_card_once_and_then_is_shuffled(game, mine):
    first = play(game, "/table omens x3")
    game = restarted(game)
    last = play(game, "/table omens")
    assert (first.left, last.left, sorted(first.results + last.results)) == (1, 0, ["bell", "bell", "comet", "crow"])
    assert play(game, "/undo", "/table omens").result == last.result
    assert "shuffled" not in journal(game)
    again = play(game, "/table omens")
    assert (again.left, again.text.index("shuffled") < again.text.index("(omens)")) == (3, True)
    assert play(game, "/tables shuffle omens").left == 4
    assert play(game, "/undo", "/table omens").left == 2
    assert "is no deck" in refused(game, "/tables shuffle coin")


def test_a_deck_belongs_to_one_campaign_and_serves_references_too(game, mine):
    assert sorted(play(game, "/table sign x4").results) == ["bell", "bell", "comet", "crow"]
    assert play(game, "/campaign new other", "/table omens").left == 3


def test_details_can_be_a_deck_and_one_undo_puts_back_all_that_a_line_drew(game, mine):
    mine("yes-but:\n  deck: true\n  entries: [a, b, c]\n")
    drawn = [play(game, line).details[0] for line in ("Is it? [4]", "/instead detail", "Is it? [4]")]
    assert sorted(drawn) == ["a", "b", "c"]
    play(game, "/undo", "/undo", "/undo")
    assert state(game).decks == {}


@pytest.mark.parametrize(
    ("when", "kinds", "fits"),
    [
        ("city and not night", "#city", True),
        ("city and not night", "#city #night", False),
        ('"#city and not #night"', "#city", True),
        ("city and night or sea", "#sea", True),
        ("not night", "", True),
        ("hide and seek", "#hide-and-seek", True),
        ("hide and seek and not night", "#hide-and-seek", True),
        ("not hide and seek", "#hide-and-seek", False),
        ("not-alone", "", False),
        ("not-alone", "#not-alone", True),
        ("do-or-die", "#die", False),
        ("world and Old Town", "#old-town", True),
    ],
)
@pytest.mark.parametrize("lines", [("/scene Here {}", "Is it? [4]"), ("Is it? {} [4]",)])
def test_when_joins_the_kinds_of_a_roll_and_of_its_scene(game, mine, when, kinds, fits, lines):
    mine(f"yes-but:\n  - text: FITS\n    when: {when}\n")
    assert play(game, *(line.format(kinds) for line in lines)).details == ["FITS"] * fits


def test_a_scenes_kinds_stay_on_the_page_and_out_of_the_book(game):
    play(game, "/scene Cell #4", "/scene The docks #city #night")
    assert "## The docks #city #night" in journal(game)
    book = oracle("export", "test", "--format", "md", "-o", "-").stdout
    assert ("### Cell #4\n" in book, "### The docks\n" in book) == (True, True)


def test_a_scenes_kind_changes_no_dice(game, mine):
    mine("tactic:\n  - {text: CHASE, when: chase, edge: -1}\n  - {text: PLAIN, when: combat}\n")
    play(game, "/pc Mara: Thief (3)", "/rules foes active", "/scene Away #chase", "/fight Ninja (3), +fearless")
    assert play(game, "/attack [5]").narration == [{"kind": "tactic", "text": "PLAIN"}]


def test_a_weight_means_what_it_says_and_the_rest_still_do_not_repeat(game, mine):
    mine("yes-but:\n  - {text: heavy, weight: 60}\n" + "".join(f"  - plain {n}\n" for n in range(40)))
    drawn = [play(game, "Is it? [4]").details[0] for _ in range(300)]
    plain = [each for each in drawn if each != "heavy"]
    assert 0.52 < Counter(drawn)["heavy"] / 300 < 0.68
    assert all(len(set(plain[at : at + 20])) == 20 for at in range(len(plain) - 20))


def test_a_very_long_table_keeps_its_weights_its_kinds_and_its_edits(game, mine):
    rows = "".join(f"  - row {n}\n" for n in range(1_500))
    mine(f"yes-but:\n{rows}  - {{text: heavy, weight: 1500}}\n  - {{text: wet, weight: 1000000, when: sea}}\n")
    drawn = Counter(play(game, "Is it? [4]").details[0] for _ in range(60))
    assert (18 < drawn.pop("heavy") < 42, set(drawn.values()), "wet" in drawn) == (True, {1}, False)
    assert play(restarted(game), "Is it? #sea [4]").details == ["wet"]
    assert len(play(game, "/tables show yes-but").tables[0]["entries"]) == 1_502
    mine(f"yes-but:\n{rows.replace('row', 'line')}")
    assert play(game, "Is it? [4]").details[0].startswith("line")


def test_distinct_references_never_give_one_row_twice(game, mine):
    mine("pair: [a, b, {text: <pair>+<pair>, distinct: true, weight: 50}]\n")
    assert set(play(game, "/table pair x60").results) - {"a", "b"} == {"a+b", "b+a"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "# mine\nomen:\n  - a gull screams  # loud\n  - rain\n",
        "# mine\nomen:\n  - text: a gull screams\n    weight: 2\n  - rain",
        "# mine\nomen: [a gull screams, rain]\n",
        '# mine\nomen: [rain, "a gull screams"]\n',
        "\ufeffomen: [rain, {text: a gull screams, weight: 2}]  # mine\n",
        "# mine\nomen:\n  1-3: a gull screams\n  4-6: rain\n",
    ],
)
def test_removing_an_entry_keeps_its_words_and_the_comments(game, mine, text, ending):
    path = mine(text.replace("\n", ending), "tables.yaml")
    assert "To have it back" in play(game, "/tables remove omen: gull").text
    assert set(play(game, "/table omen x20").results) == {"rain"}
    assert all(each in path.read_text(encoding="utf-8") for each in ("# mine", "a gull screams"))
    assert play(game, "/tables check omen").problems == []


@pytest.mark.parametrize("text", ["yes-but:\n  - only\n", "yes-but: [only]\n", "yes-but:\n  entries:\n    - only\n"])
def test_a_table_that_loses_its_last_entry_still_replaces_the_built_in_one(game, mine, text):
    mine(text)
    assert play(game, "Is the door locked? [4]", "/instead never").details == []
    assert play(game, "Is the door locked? [4]").details == []


def test_a_built_in_entry_is_hidden_and_can_be_had_back(game):
    def names():
        return [each["text"] for each in play(game, "/tables show twist").tables[0]["entries"]]

    before = names()
    said = [play(game, f"/tables remove twist: {text}").text for text in before[:2]]
    assert names() == before[2:]
    play(game, *(each.rpartition("To have it back: ")[2] for each in said))
    assert (names(), play(game, "/tables check").problems) == (before, [])
    assert "Give more of them" in refused(game, "/tables remove twist: the")
    assert "No entry of twist" in refused(game, "/tables remove twist: xylophone")


@pytest.mark.parametrize("question", ["Is the door locked? [4]", "Does Bo trust me? [6]", "Zork? [1]", "Who is it?"])
def test_never_takes_out_the_detail_just_drawn(game, mine, question):
    mine("")

    def said(reply):
        return reply.details[0] if "[" in question else reply.result

    first = play(game, question)
    again = play(game, "/instead never")
    assert (said(again) != said(first), again.topic, said(first) in journal(game)) == (True, first.topic, False)
    assert said(first) not in {said(play(game, question)) for _ in range(25)}


def test_never_leaves_the_players_own_words_alone(game):
    play(game, "Is it? [4]", "/instead detail my hat")
    assert "no entry of a table" in refused(game, "/instead never")
    play(game, "Is it? [5]")
    assert "No detail has just been drawn" in refused(game, "/instead never")


def test_an_entry_can_be_for_one_campaign_alone(game, mine):
    play(game, "/tables add --campaign coin: edge", "/tables add --campaign coin: lost", "/tables add coin: bent")
    play(game, "/tables remove --campaign coin: heads")
    assert set(play(game, "/table coin x80").results) == {"tails", "edge", "lost", "bent"}
    assert set(play(game, "/campaign new other", "/table coin x80").results) == {"heads", "tails", "bent"}


def test_a_table_can_be_copied_after_it_was_extended(game, home):
    play(game, "/tables add twist: a gull")
    before = [each["text"] for each in play(game, "/tables show twist").tables[0]["entries"]]
    assert play(game, "/tables copy twist").copied
    after = play(game, "/tables show twist").tables[0]["entries"]
    assert [each["text"] for each in after] == before
    assert all(str(home) in each["file"] for each in after)
    assert not play(game, "/tables copy twist").copied


def test_all_templates_can_be_copied_and_the_players_are_kept(game, home):
    write(home / "templates/prose.md.j2", "MINE {{ text }}")
    assert oracle("templates", "copy", "all").returncode == 0
    assert all(each["file"] for each in replies(oracle("templates", "list", "--json"))[0]["templates"])
    assert play(game, "Rain.", "Is it? [4]").warnings == []
    assert "MINE Rain." in journal(game)


def test_trying_shows_the_topic_and_why_and_writes_nothing(game, mine):
    mine("tide:\n  about: [ebb]\n  yes-but:\n    - <hero> is wet\n    - {text: DARK, when: night}\nno-and: [GENERAL]\n")
    play(game, "/pc Mara", "/table omens")
    before = files(game)
    tried = play(game, "/tables try Is it the ebb?")
    assert (tried.topic, "about: ebb" in tried.why, len(tried.samples)) == ("tide", True, 4)
    assert (tried.samples["yes-but"], tried.samples["no-and"]) == (["Mara is wet"], ["GENERAL"])
    assert "DARK" in play(game, "/tables try Is it the ebb? #night").text
    assert play(game, "/tables try Zork?").topic is None
    assert list(play(game, "/tables try Who is it?").samples) == ["answer"]
    assert len(play(game, "/tables try omens").results) == 10
    assert files(game) == before


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("4d6dl1 [1 2 3 4]", 9),
        ("4d6dh [1 2 3 4]", 6),
        ("2W6 [3 4]", 7),
        ("1d8+-2 [5]", 3),
        ("1d8 - -2 [5]", 7),
        ("2d6! [6 2 6 3]", 17),
        ("2d6!kh1+d4 [6 2 3 4]", 10),
        ("2d6!dl1 [6 2 3]", 9),
        (f"d6! [{'6 ' * 101}]", 606),
        ("d100 [00]", 100),
        ("2d10 [0 1]", 11),
        ("1d20 + 5 stealth in the dark [10]", 15),
        ("2d6: damage [1 2]", 3),
    ],
)
def test_dice_as_other_rollers_write_them(game, typed, total):
    assert play(game, f"/roll {typed}").total == total


@pytest.mark.parametrize(
    "typed", ["2d6 3d6", "d6 d8", "4d6 kh9", "2d6dl2", "d1!", "d6! [6]", "d6 [0]", "d20 hit +2", "d6 [3] hit", "hit"]
)
def test_a_label_hides_no_slip_in_the_dice(game, typed):
    assert refused(game, f"/roll {typed}")


def test_a_label_stays_text_even_with_a_template_from_before_labels(game, home):
    write(home / "templates/roll.md.j2", "{{ expression }} = {{ total }}")
    play(game, "/roll d6 to <hit> *him* [3]")
    assert "d6 to" in journal(game)
    assert "d: to <hit> *him* d6=3\n" in oracle("export", "test", "--format", "lonelog", "-o", "-").stdout


@pytest.mark.parametrize("when", ["(city or town) and night", "city and", "or night", "city and or town", "!night"])
def test_a_when_that_can_never_hold_is_a_problem(game, mine, when):
    mine(f'omen:\n  - {{text: fog, when: "{when}"}}\n  - {{text: fun, when: "not-yet or hide-and-seek and not day"}}\n')
    assert re.findall(r"fixed.yaml:(\d)", game.play("/tables check").text) == ["2"]


def test_trying_a_table_says_that_when_is_ignored(game, mine):
    mine("omen: [{text: fog, when: night}]")
    assert 'ignores "when"' in play(game, "/tables try omen").text
    assert "when" not in play(game, "/tables try coin").text


def test_campaign_may_come_last(game):
    play(game, "/tables add birds: emu --campaign")
    assert "- emu\n" in (game.folder / "tables/only-here/birds.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("question", "detail"),
    [("Is there no tide?", "LOW"), ("If I do not wait, is the tide in?", "HIGH"), ("Is the tide in?", "HIGH")],
)
def test_a_negation_turns_round_its_own_clause(game, mine, question, detail):
    mine("tide: {about: [tide], yes-and: [HIGH], no-and: [LOW]}")
    assert play(game, f"{question} [6]").details == [detail]


@pytest.mark.parametrize(
    ("who", "whose"), [("Is she", "hers"), ("Am I", "yours"), ("Is Bo", "Bo's"), ("Is it", "its own")]
)
def test_a_possessive_may_stand_alone(game, mine, who, whose):
    mine("glum: {is: glum, yes-and: ['a friend of {hers} knows']}")
    assert play(game, f"{who} glum? [6]").details == [f"a friend of {whose} knows"]


def test_a_subject_keeps_its_apostrophe(game, mine):
    mine("humming-gizmo: {do: hum, yes-and: ['{he} {hums} on']}")
    assert play(game, "Does Voss's gizmo hum? [6]").details == ["Voss's gizmo hums on"]
