"""Pressure, scenes, events, consequences and the player's last word."""

import json
from collections import Counter

import pytest
from playing import journal, play, record, refused, restarted, reword, sheet, state, write

LATER = "yes-but:\n  - text: someone saw you\n    later: the witness has named <hero>\n"


@pytest.fixture
def tables(home):
    def save(text):
        write(home / "tables/fixed.yaml", text)

    save("event: [EVENT]\naltered: [ALTERED]\n" + LATER + "yes-and: [AND]\nno-and: [AND]\nno-but: [BUT]\n")
    return save


@pytest.fixture
def game(game, tables):
    play(game, "/pc Mara: Thief (1)", "/rules narrator wild", "/scene The vault")
    return game


def told(reply):
    return [(each["kind"], each["text"]) for each in reply.narration]


def kinds(reply):
    return [each["kind"] for each in reply.narration]


def turn(game):
    return play(game, "One? [6]", "Two? [1]", "Three? [6]")


@pytest.mark.parametrize(("setting", "most"), [("on", 6), ("wild", 3)])
def test_each_and_adds_pressure_until_a_turn_comes_after_the_answer(game, setting, most):
    game.play(f"/rules narrator {setting}")
    for count in range(1, most):
        assert play(game, f"Is it? [{6 if count % 2 else 1}]", "Is it? [5]", "Is it? [3]").pressure == count
    reply = play(game, "Is it? [6]")
    assert (reply.details, reply.pressure, told(reply)) == (["AND"], 0, [("event", "EVENT")])
    assert journal(game).index("**Yes, and…** AND.\n>\n> **The story turns:** EVENT.")


def test_a_question_in_a_fight_adds_no_pressure(game):
    assert play(game, "/fight Ninja (3)", "Is it? [6]").pressure == 0


def test_with_the_narrator_off_only_a_condition_counts(game, tables):
    tables("yes-but:\n  - {text: seen, condition: jumpy, later: LATER, thread: THREAD, clock: +1}\nevent: [EVENT]\n")
    play(game, "/rules narrator off")
    assert play(game, "Is it? [4]").details == ["seen"]
    assert (len(sheet(game).conditions), state(game).threads, state(game).narrator.waiting) == (1, (), None)
    assert told(play(game, "/scene Room [1]")) == []
    assert state(game).scene == "Room [1]"


@pytest.mark.parametrize(("setting", "faces"), [("on", "iaa..."), ("wild", "iiaa..")])
def test_the_scene_die(game, setting, faces):
    game.play(f"/rules narrator {setting}")
    assert "".join((kinds(play(game, f"/scene Inn [{face}]")) or ["."])[0][0] for face in range(1, 7)) == faces
    assert "1 to 6" in refused(game, "/scene Inn [7]")


def test_a_consequence_is_the_next_turn_and_unseen_till_then(game):
    play(game, "Do I get the key? [4]", "/rename Mara: Ida")
    assert "witness" not in journal(game) + play(game, "/recap").text
    assert "someone saw you" in play(game, "/recap").text.splitlines()[-1]
    assert told(turn(restarted(game))) == [("consequence", "the witness has named Mara")]
    assert "*Earlier: Do I get the key? …someone saw you*" in journal(game)


def test_it_comes_at_the_latest_as_the_third_scene_begins_even_an_altered_one(game):
    play(game, "Do I? [4]")
    assert [kinds(play(game, f"/scene [{face}]")) for face in (6, 6, 3)] == [[], [], ["altered", "consequence"]]


def test_none_is_planted_while_one_waits_nor_until_an_event_has_followed(game):
    play(game, "First? [4]", "Second? [4]")
    assert state(game).narrator.waiting.question == "First?"
    play(game, "/scene [1]", "Third? [4]")
    assert told(play(game, "/scene [1]")) == [("interrupted", "EVENT")]
    play(game, "Fourth? [4]")
    assert state(game).narrator.waiting.question == "Fourth?"


@pytest.mark.parametrize("change", ["/undo", "/instead bare", "/instead detail it is bent", "/reroll [5]"])
def test_changing_the_detail_takes_its_consequence_away(game, change):
    play(game, "Do I? [4]", change)
    assert state(game).narrator.waiting is None


def test_an_events_keys_speak_of_the_same_people_as_its_text(game, tables):
    event = "{text: <npc> brings <stranger>, thread: <npc> and <stranger>, meet: true, clock: +2, condition: wary}"
    tables(f"event:\n  - {event}\nstranger: ['Esme, a healer', 'Odo Crake, a clerk']\n")
    play(game, "/npc Bo", "/npc Cy", "/clock Alarm 2: the gates are shut")
    reply = play(game, "/scene [1]")
    npc, stranger = reply.narration[0]["text"].split(" brings ")
    name, note = stranger.split(", ")
    assert (state(game).open_threads, sheet(game, name).notes) == ([f"{npc} and {name}"], [note])
    assert told(reply)[1] == ("clock", "the gates are shut")
    play(game, "/instead calm")
    now = state(game)
    assert (now.threads, len(now.characters), now.clocks[0].filled, now.hero.conditions) == ((), 3, 0, ())


def test_an_event_that_moves_a_clock_is_passed_over_when_none_runs(game, tables):
    tables("event:\n  - {text: TICK, clock: +1, weight: 1000}\n  - OTHER\n")
    play(game, "/clock Full 2/2")
    assert {told(play(game, "/scene [1]"))[0][1] for _ in range(6)} == {"OTHER"}


def test_most_events_name_the_storys_own_and_the_recent_come_up_most(game, tables):
    tables("event:\n  - <npc>\n  - <thread>\n" + "".join(f"  - plain {number}\n" for number in range(40)))
    play(game, *(f"/npc Old{number}" for number in range(20)), "/npc Odo Crake", "/npc Gone", "/retire Gone")
    play(game, "/thread Done", "/thread close Done", *["/scene [6]"] * 4, "I look for Odo.")
    drawn = Counter(told(play(game, "/scene [1]"))[0][1] for _ in range(1))
    drawn += Counter(told(play(game, "/instead event"))[0][1] for _ in range(150))
    named = sum(count for text, count in drawn.items() if not text.startswith("plain"))
    assert named > 151 * 2 / 3
    assert drawn["Odo Crake"] > named / 2
    assert drawn.keys().isdisjoint({"Gone", "Done"})


def test_the_players_word_stands_when_the_roll_is_settled_again(game):
    turn(game)
    assert told(play(game, "/instead event a rider *comes*")) == [("event", "a rider *comes*")]
    assert told(play(game, "/instead detail it shines")) == [("event", "a rider *comes*")]
    assert (told(play(game, "/instead calm")), play(game, "/instead bare").narration) == ([], [])
    assert "calm already" in refused(game, "/instead calm")
    assert told(play(game, "Prose.", "/instead event")) == [("event", "EVENT")]
    assert state(game).narrator.pressure == 0


def test_a_reroll_that_loses_the_and_loses_the_turn(game):
    turn(game)
    reply = play(game, "/reroll [5]")
    assert (reply.pressure, reply.narration, "EVENT" in journal(game)) == (2, [], False)


def test_one_undo_takes_back_the_line_and_the_turn(game):
    play(game, "Do I? [4]", "One? [6]", "Two? [6]")
    before = state(game), journal(game)
    play(game, "Three? [6]", "/undo")
    assert (state(game), journal(game)) == before


def test_an_altered_scene_can_be_overruled_and_keeps_its_heading(game):
    play(game, "/scene The inn [3]")
    assert told(play(game, "/instead event it is shut")) == [("altered", "it is shut")]
    assert journal(game).count("## The inn") == 1
    reword(game, "it is shut", "it is boarded up")
    play(game, "/instead calm")
    assert (journal(game).count("## The inn"), state(game).scenes) == (1, 2)


def test_there_is_no_veto_without_a_turn(game):
    play(game, "Is it? [6]")
    assert "no turn" in refused(game, "/instead event")
    play(game, "/harm 2", "/instead c")
    assert len(sheet(game).conditions) == 1


def test_the_story_keeps_what_the_narrator_said_as_it_now_stands(game):
    play(game, "I knock. One? [6]", "Two? [6]", "Three? [6]", "/scene Inn [3]", "/instead event it is shut")
    reword(game, "EVENT", "a bell rings")
    story = play(game, "/export md --story -").text
    assert story.endswith("I knock.\n\nA bell rings.\n\n### Inn\n\nIt is shut.\n")
    assert "### S2 *Inn*\n\n```\n=> Not as expected: it is shut\n```" in play(game, "/export lonelog -").text


def test_choosing_the_narrator_needs_format_2(game):
    assert [json.loads(line)["version"] for line in record(game).read_text("utf-8").splitlines()][:2] == [1, 2]


def test_a_clock_tells_its_outcome_once_as_it_fills(game):
    play(game, "/rules narrator off", "/clock Alarm 2: the gates: shut", "/clock Alarm 3")
    assert told(play(game, "/clock Alarm +2")) == []
    assert told(play(game, "/clock Alarm")) == [("clock", "the gates: shut")]
    assert told(play(game, "/clock Alarm 3/3")) == []


def test_a_clock_line_that_worked_keeps_its_reading(game):
    play(game, "/clock Act 1: The heist 6", "/clock Act 1: The heist", "/clock Act 1: The")
    assert [tuple(each) for each in state(game).clocks] == [("Act 1: The heist", 2, 6, "")]


@pytest.mark.parametrize(("typed", "found"), [("mo", "mood"), ("event", "events"), ("morale", "morale"), ("st", "")])
def test_a_new_table_takes_over_no_short_name(game, tables, typed, found):
    tables("mood: [MOOD]\nevents: [EVENTS]\n")
    text = game.play(f"/tables show {typed}").text
    assert text.startswith(f"{found}:") if found else "story" not in text


def test_a_players_table_called_clock_is_still_rolled(game, tables):
    tables("clock: [noon]\nhour: [it is <clock>]\n")
    assert play(game, "/clock Alarm 4", "/table hour").result == "it is noon"


def test_a_bad_key_is_reported_and_a_copy_keeps_the_good_ones(game, tables):
    tables("mine:\n  - {text: one,\n     clock: soon, edge: -1, later: <npcs> call}\n")
    problems = "\n".join(game.play("/tables check").problems)
    assert '"clock" takes a small number' in problems
    assert "Did you mean <npc>?" in problems
    before = play(game, "/tables show event").text.splitlines()[2:]
    assert play(game, "/tables copy event", "/tables show event").text.splitlines()[2:] == before


def test_a_consequence_stays_out_of_the_text_in_a_file_indented_with_tabs(game, tables):
    tables("yes-but:\n\t- text: someone saw you\n\t\tlater: the witness talks\n")
    assert game.play("Do I? [4]").details == ["someone saw you"]
    assert state(game).narrator.waiting.text == "the witness talks"


def test_a_cast_of_one_is_not_behind_two_turns_running(game, tables):
    tables("event:\n" + "".join(f"  - <npc> {number}\n" for number in range(20)) + "  - <thread>\n")
    play(game, "/npc Bo", "/thread The debt")
    assert "Bo Bo" not in " ".join(told(play(game, "/scene [1]"))[0][1][:2] for _ in range(12))


@pytest.mark.parametrize(("title", "said"), [("Who took it?", "a clue to"), ("Cross the river", "a bar to")])
def test_an_event_suits_its_threads_kind(game, tables, title, said):
    tables("event:\n  - {text: a clue to <thread>, when: question}\n  - {text: a bar to <thread>, when: task}\n")
    play(game, f"/thread {title}")
    assert {told(play(game, "/scene Next [1]"))[0][1] for _ in range(6)} == {f"{said} {title}"}


def test_a_violent_event_waits_for_the_storys_first_fight(game, tables):
    tables("event:\n  - {text: a shot, when: violent}\n  - {text: a letter, when: not violent}\n")
    assert {told(play(game, "/scene Next [1]"))[0][1] for _ in range(4)} == {"a letter"}
    play(game, "/rules foes active", "/fight Imp (1)", "/attack [5]")
    assert {told(play(game, "/scene Next [1]"))[0][1] for _ in range(4)} == {"a shot"}
