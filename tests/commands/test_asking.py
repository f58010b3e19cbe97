"""Asking as people really do."""

import re
from pathlib import Path

import pytest
from playing import journal, play, refused, restarted, sheet, write


@pytest.mark.parametrize(
    ("line", "dice", "keeps"),
    [
        ("Is it open? (Likely)", 2, "best"),
        ("Is it open? [UNLIKELY]", 2, "worst"),
        ("Is it open (very likely)?", 3, "best"),
        ("Is it open [Very Unlikely] ?", 3, "worst"),
        ("(Unlikely) Is it open?", 2, "worst"),
        ("[nearly certain] Is it open?", 3, "best"),
        ("Is it open? (50/50)", 1, ""),
        ("Is it open (50-50)?", 1, ""),
        ("Is it open? (impossible)", 3, "worst"),
        ("Is it open? (Sure Thing).", 3, "best"),
        ("Is it open? likely.", 2, "best"),
        ("Is it open? very unlikely.", 3, "worst"),
        ("Is it open? +1 (likely) #stealth", 3, "best"),
        ("? Is it open", 1, ""),
        ("?Is it open likely", 2, "best"),
        ("? Is it open (likely)", 2, "best"),
        ("? (likely) Is it open?", 2, "best"),
        ("/ask Is it open (unlikely)", 2, "worst"),
        ("/ask (unlikely) Is it open?", 2, "worst"),
    ],
)
def test_odds_are_read_wherever_people_put_them(game, line, dice, keeps):
    reply = play(game, line)
    assert len(reply.dice) == dice
    assert "".join(re.findall(r"keep (\w+)", reply.text)) == keeps
    assert re.search(r"\*\*Is it open\??\*\*", journal(game))


def test_odds_in_brackets_end_a_name_and_count_in_a_fight(game):
    play(game, "/pc Mara: Poet (2)")
    assert len(play(game, "Do I? @Poet (likely)").dice) == 3
    assert len(play(game, "/fight Ninja (2)", "/attack Ninja (unlikely): a lunge").dice) == 2
    assert play(game, "/odds Is it? (certain)").odds["no-and"] == "1/216"


@pytest.mark.parametrize(
    "line",
    ["Was he dead? Impossible.", "Was he dead? Unlikely.", "Was he dead? certain", "(Likely) the rain will stop."],
)
def test_a_characters_thoughts_stay_prose(game, line):
    play(game, line)
    assert journal(game).endswith(f"\n{line} <!--1-->\n")


def test_other_brackets_are_part_of_the_question(game):
    play(game, "Is it open (the door)? [5]", "? Is he likely to come [5]")
    assert re.findall(r"\*\*(Is .*?)\*\*", journal(game)) == ["Is it open (the door)?", "Is he likely to come?"]


@pytest.mark.parametrize(
    ("prose", "question"),
    [
        ("I creep up to the door.", "Is it locked?"),
        ("Run! We run. The gate is near.", "Is it shut?"),
        ('"Halt!" he cries. "Who goes there."', "Do I stop?"),
        ("i creep up.", "is it locked?"),
        ("What a night.", "Is it raining?"),
        ("Dr. Vane opens the door.", "Is Mrs. Vane in?"),
        ("門に着いた。", "開いている？"),
        *(
            ("", each)
            for each in ("Is Mr. Vane at home?", "Is J. R. Vane in No. 5?", "Is it... Bo?", "Is it 2.5 miles?")
        ),
        *(("", each) for each in ('Does he say "Go. Now" to her?', "Is it (a door. A big one) shut?", "Is it? Is it?")),
    ],
)
def test_the_sentences_before_a_question_are_prose(game, prose, question):
    assert play(game, f"{prose} {question} [5]").outcome == "yes"
    before = f"{prose}\n\n" if prose else ""
    assert journal(game).endswith(f"# Session 1\n\n{before}> **{question}** world · **5**\\\n> **Yes.** <!--1-->\n")


def test_prose_and_its_question_are_one_entry(game):
    play(game, "I *creep* up. (Likely) Is it locked? [4 4]", "/instead detail it is rusty")
    story, log, book = (
        Path(play(game, f"/export {each}").path).read_text(encoding="utf-8")
        for each in ("md --story", "lonelog", "html")
    )
    assert story.endswith("## Session 1\n\nI *creep* up.\n")
    assert log.endswith(
        "I *creep* up.\n\n```\n? Is it locked?\nd: world, likely, 2d6[4,4] keep 4 -> Yes, but...\n=> it is rusty\n```\n"
    )
    assert '<p>I <em>creep</em> up.</p>\n<blockquote class="roll yes-but">' in book
    play(game, "/undo", "/undo")
    assert journal(game) == ""


def test_reworded_prose_before_a_question_is_still_story(game):
    play(game, "I creep up. Is it locked? [4]")
    path = game.folder / "session-001.md"
    path.write_text(path.read_text(encoding="utf-8").replace("creep", "run"), encoding="utf-8")
    story, log = (
        Path(play(game, f"/export {each}").path).read_text(encoding="utf-8") for each in ("md --story", "lonelog")
    )
    assert story.endswith("\nI run up.\n")
    assert (log.count("I run up."), log.count("Is it locked?"), "creep" in log) == (1, 1, False)


def test_an_open_question_may_follow_prose(game):
    assert play(game, "I open the box, slowly. Why is it warm?").topic == "why"


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("the north road, the old canal [2]", "the old canal"),
        ("friend or foe or stranger [2]", "foe"),
        ("red, green, or blue? [3]", "blue"),
        ("a bed or two, the barn or the ditch [1]", "a bed or two"),
        ('"left, quickly", "do or die" [2]', "do or die"),
    ],
)
def test_pick_chooses_one(game, line, result):
    assert play(game, f"/pick {line}").result == result
    assert f"**{result}**" in journal(game)


def test_pick_throws_a_fair_die_and_refuses_what_it_cannot_read(game):
    assert {play(game, "/pick a, b, c").result for _ in range(40)} == {"a", "b", "c"}
    assert "/pick the road, the canal" in refused(game, "/pick only one")
    assert "from 1 to 2" in refused(game, "/pick a or b [3]")


def test_a_question_with_or_is_told_of_pick(game):
    assert "/pick" not in play(game, "Is it locked or not? [5]").text
    assert "/pick" in play(game, "Is he friend or foe? [5]").text


def test_a_forgotten_modifier_keeps_the_dice_that_fell(game):
    play(game, "Is it open? [2]")
    reply = play(game, "/instead likely [4]")
    assert (reply.dice, reply.outcome, reply.details) == ([2, 4], "yes-but", ["YES-BUT"])
    assert play(game, "/instead -limping").dice == [2]
    assert play(restarted(game), "/instead +rope").dice == [2, 4]
    assert journal(game).count("Is it open?") == 1
    assert "world, likely, -limping, +rope · 2 **4**" in journal(game)


def test_new_odds_take_the_place_of_the_old(game):
    reply = play(game, "Is it open? very likely [5 2 6]", "/instead (unlikely)")
    assert (reply.dice, reply.outcome) == ([5, 2], "no")


def test_a_forgotten_cliche_throws_the_dice_that_it_adds(game):
    play(game, "/pc Mara: Thief (4), Poet (3)", "/npc Bo: Smith (2)", "Do I charm him? [1]")
    reply = play(game, "/instead @Poet")
    assert (reply.dice[0], len(reply.dice), reply.roller) == (1, 3, "Mara")
    assert play(game, "/instead vs Bo").dice == reply.dice[:2]


def test_a_forgotten_helper_rolls_and_a_forgotten_point_is_paid(game):
    play(game, "/pc Mara: Thief (1)", "/npc Bo: Smith (2)", "Do I? @Thief [5]")
    assert play(game, "/instead with @Bo [6 1]").details == ["TEAMWORK"]
    assert play(game, "/instead +fu [2]").details == ["TEAMWORK"]
    assert sheet(game).points == 1


def test_a_forgotten_modifier_settles_a_round_again(game):
    play(game, "/pc Mara: Thief (2)", "/fight Ninja (2)", "/attack: a lunge [2]", "/instead +high-ground [5]")
    assert (sheet(game).cliches, sheet(game, "Ninja").cliches) == ({"Thief": 2}, {"Ninja": 1})
    play(game, "/undo")
    assert (sheet(game).cliches, sheet(game, "Ninja").cliches) == ({"Thief": 1}, {"Ninja": 2})


def test_a_forgotten_modifier_counts_in_a_blow(game):
    play(game, "/pc Finn: shield", "/fight Orc: stamina 5, heavy weapon")
    assert play(game, "/defend [1]", "/instead double").damage == 7
    assert play(game, "/instead unaware").damage == 8


def test_the_same_answer_keeps_its_detail(game):
    assert play(game, "Is it? [4]", "/instead detail it creaks", "/instead likely [1]").details == ["it creaks"]


def test_a_forgotten_modifier_is_refused_with_the_cause(game):
    play(game, "/pc Finn", "Is it? -dark [2 5]")
    assert "counted already" in refused(game, "/instead -dark")
    assert "takes 1 more die, and you gave 2" in refused(game, "/instead -wet [1 1]")
    assert "no more dice" in refused(game, "/instead likely [6]")
    assert "Name the modifier" in refused(game, "/instead [6]")
    play(game, "/harm 1")
    assert "not rolled" in refused(game, "/instead -wet")


def test_a_line_of_modifiers_is_prose_with_a_hint_after_a_roll(game):
    assert play(game, "-limping").text == ""
    assert "/instead -limping" in play(game, "Is it? [5]", "-limping").text
    assert journal(game).endswith("\n-limping <!--3-->\n")


def test_bare_keeps_the_answer_and_drops_the_detail_with_its_condition(game, home):
    write(home / "tables/fixed.yaml", "yes-but:\n  - text: you slip\n    condition: muddy\n")
    reply = play(game, "/pc Finn", "Do I? [4]", "/instead bare")
    assert (reply.outcome, reply.details, sheet(game).conditions) == ("yes-but", [], [])
    assert journal(game).endswith("> **Yes, but…** <!--2-->\n")
    assert "no detail to drop" in refused(game, "/instead bare")
    assert play(game, "/instead detail").details == ["you slip"]


def test_a_hint_is_shown_three_times_in_a_campaign(game):
    shown = ["/instead" in play(restarted(game), "Is it? [4]").text for _ in range(5)]
    assert shown == [True, True, True, False, False]
    assert play(game, "Is it? [4]").choices == ["detail"]
    assert "/instead double: 4 damage" in play(game, "/pc Finn", "/fight ogre", "/attack [6]").text
