"""One campaign played on two machines, merged with git, and joined."""

import json
import re

import pytest
from machines import STYLES, Machine, WallClock, needs_git
from playing import oracle

pytestmark = needs_git
every_style = pytest.mark.parametrize("style", STYLES)


@pytest.fixture
def desk(home, monkeypatch):
    desk = Machine(home, WallClock(monkeypatch))
    desk.play("One.")
    return desk


def parted(desk, *shared):
    for line in shared:
        desk.play(line)
    return desk.clone("laptop")


def joined(desk, laptop, style="markers"):
    desk.pull(laptop, style)
    return desk.join()


@every_style
def test_a_merge_is_noticed_and_joined_in_order_of_time(desk, style):
    laptop = parted(desk)
    for machine, line in ((laptop, "Two."), (desk, "Three."), (laptop, "Four."), (desk, "Five.")):
        machine.play(line)
    desk.pull(laptop, style)
    found = {path.name: path.read_bytes() for path in (desk.record, desk.page())}
    checked = oracle("check", "test")
    assert (checked.returncode, "two histories" in checked.stdout, "--restore" in checked.stdout) == (1, True, True)
    assert "4 entries, numbered afresh from 2" in desk.join()
    assert desk.story()[1:] == [
        f"{word}. <!--{n}-->" for n, word in enumerate(["One", "Two", "Three", "Four", "Five"], 1)
    ]
    assert {path.stem: path.read_bytes() for path in desk.folder.glob(".before-joining/*/*")} == found
    assert {json.loads(line)["version"] for line in desk.record.read_bytes().splitlines()} == {1}
    assert desk.undo_all_and_redo() == ""


def test_every_start_tells_of_a_merge_with_or_without_the_cache(desk, tmp_path):
    laptop = parted(desk)
    desk.play("Here.")
    laptop.play("There.")
    desk.game.close()
    desk.pull(laptop, "union")
    for cache in ({}, {}, {"XDG_CACHE_HOME": str(tmp_path / "empty")}):
        assert "/check --restore joins them" in oracle("say", "test", "/cast", env=cache).stderr
    assert oracle("check", "test", "--restore").returncode == 0
    assert oracle("say", "test", "/cast").stderr == ""


def test_a_deleted_line_is_no_merge(desk):
    desk.play("Two.", "Three.")
    first, _, third = desk.record.read_bytes().splitlines(keepends=True)
    desk.record.write_bytes(first + third)
    desk.reword(" <!--2-->", "")
    assert desk.play("/check").problems == []


def test_time_zones_count_and_a_clock_put_back_does_not(desk):
    tokyo = desk.clone("tokyo", hours_east=9)
    tokyo.play("Two.")
    desk.play("Three.")
    desk.clock.wait(hours=-1)
    desk.play("Four.")
    joined(desk, tokyo)
    assert desk.story()[2:] == ["Two. <!--2-->", "Three. <!--3-->", "Four. <!--4-->"]


@every_style
def test_both_sides_start_the_same_new_page(desk, style):
    laptop = parted(desk)
    desk.clock.wait(days=1)
    laptop.play("Two.")
    desk.clock.wait(days=1)
    desk.play("Three.")
    joined(desk, laptop, style)
    assert desk.page(2).read_text(encoding="utf-8") == (
        '---\ncampaign: "test"\nsession: 2\ndate: 2026-03-02\n---\n\n# Session 2\n\nTwo. <!--2-->\n\nThree. <!--3-->\n'
    )


def test_both_sides_front_matter_is_kept(desk):
    laptop = parted(desk)
    for machine, title in ((desk, "Salt"), (laptop, "Tar\nauthor: Ida")):
        machine.reword("session: 1\n", f"session: 1\ntitle: {title}\n")
    joined(desk, laptop)
    assert "title: Salt\n# title: Tar\ndate: 2026-03-01\nauthor: Ida\n---\n" in desk.journal()


def test_a_later_entry_never_goes_on_an_earlier_page(desk):
    laptop = parted(desk)
    desk.play("/session")
    laptop.play("Later.")
    laptop.type("By hand.")
    joined(desk, laptop)
    assert desk.story()[1:] == ["One. <!--1-->", "# Session 2 <!--2-->", "Later. <!--3-->", "By hand."]


@every_style
def test_typed_text_and_rewordings_stay_with_their_blocks(desk, style):
    laptop = parted(desk)
    laptop.play("The gate is shut.")
    laptop.type("```\nmap\n\nof the gate\n```")
    laptop.reword("shut.", "barred.")
    desk.play("The dogs are near.\n\nThey bark.")
    desk.reword("are near", "draw near")
    desk.type("Typed at the desk.")
    laptop.play("Last.")
    joined(desk, laptop, style)
    assert desk.journal().partition("<!--1-->\n\n")[2] == (
        "The gate is barred. <!--2-->\n\n```\nmap\n\nof the gate\n```\n\n"
        "The dogs draw near.\n\nThey bark. <!--3-->\n\nTyped at the desk.\n\nLast. <!--4-->\n"
    )


@every_style
def test_a_block_reworded_on_both_sides_keeps_both_wordings(desk, style):
    laptop = parted(desk)
    for machine, word in ((desk, "Uno."), (laptop, "Eins.")):
        machine.reword("One.", word)
        machine.play("On.")
    assert "Both wordings" in joined(desk, laptop, style)
    assert sorted(each.removesuffix(" <!--1-->") for each in desk.story()[1:3]) == ["Eins.", "Uno."]


@every_style
def test_blocks_that_share_lines_come_out_whole(desk, style):
    laptop = parted(desk)
    desk.play("Same start\nhere\nsame end")
    laptop.play("Same start\nthere\nsame end")
    joined(desk, laptop, style)
    assert desk.story()[2:] == ["Same start\nhere\nsame end <!--2-->", "Same start\nthere\nsame end <!--3-->"]


def test_a_conflict_on_a_page_alone_is_joined(desk):
    laptop = parted(desk)
    desk.type("Chapter\n=======")
    laptop.play("Two.")
    assert "keeps its number" in joined(desk, laptop)
    assert desk.story()[2:] == ["Chapter\n=======", "Two. <!--2-->"]


def test_prose_that_looks_like_a_conflict_is_prose(desk):
    text = "<<<<<<< north\nice\n=======\nfire\n>>>>>>> south"
    laptop = parted(desk, text)
    assert desk.play("/check").problems == []
    desk.play("Here.")
    laptop.play("There.")
    joined(desk, laptop)
    assert desk.story()[2:] == [f"{text} <!--2-->", "Here. <!--3-->", "There. <!--4-->"]


def test_a_page_keeps_its_line_ends_and_its_mark(desk):
    desk.page().write_bytes(desk.journal().replace("\n", "\r\n").encode("utf-8-sig"))
    laptop, before = parted(desk), desk.page().read_bytes()
    desk.play("Two.")
    laptop.play("Three.")
    joined(desk, laptop)
    assert desk.page().read_bytes() == before + b"\r\nTwo. <!--2-->\r\n\r\nThree. <!--3-->\r\n"


def test_where_both_changed_one_thing_the_later_stands_and_that_is_said(desk):
    laptop = parted(desk, "/pc Mara: Thief (3)", "/clock Flood 6", "/thread The debt")
    laptop.play("/harm 3", "/condition Wet", "/clock Flood +1", "/thread close debt: paid", "/note Mara: owes Bo")
    desk.play("/harm 2", "/clock Flood +4", "/thread close debt: forgiven", "/pc Mara: Thief (3), Cook (2)")
    said = joined(desk, laptop)
    assert "Mara's stamina: one had 9/12, and the other 10/12. The later stands: 10/12 (entry 10," in said
    assert "the clock Flood: one had 1/6, and the other 4/6. The later stands: 4/6" in said
    assert 'Both sides changed the thread "The debt" to closed' in said
    mara = desk.state.hero
    assert (mara.stamina.left, mara.conditions[0].name, mara.notes, len(mara.cliches)) == (10, "Wet", ("owes Bo",), 2)
    desk.play(*["/undo"] * 4)
    assert (desk.state.hero.stamina.left, desk.state.clocks[0].filled) == (9, 1)


def test_changes_to_different_things_are_no_disagreement(desk):
    laptop = parted(desk, "/pc Mara: Thief (3)", "/npc Bo")
    desk.play("/harm 3", "/rename Bo: Bob")
    laptop.play("/condition Wet", "/note Bo: a ferryman")
    assert "sides" not in joined(desk, laptop)
    assert {name: who.notes for name, who in desk.state.characters.items()} == {"Mara": (), "Bob": ("a ferryman",)}


def test_scenes_are_counted_afresh(desk):
    laptop = parted(desk)
    desk.play("/scene The docks")
    laptop.play("/scene The hill")
    joined(desk, laptop)
    assert (desk.state.scenes, desk.state.scene) == (2, "The hill")


def test_a_fight_that_one_side_won_goes_on_if_the_other_fought_later(desk):
    laptop = parted(desk, "/pc Mara: Thief (3)", "/fight Orc: stamina 9")
    desk.play("/attack [6]", "/end", "/scene After")
    laptop.play("/attack [4]")
    assert "disagreed on the fight" in joined(desk, laptop)
    assert (desk.state.fight, desk.state.foes) == (laptop.state.fight, laptop.state.foes)
    desk.play("/instead bare", "/attack [5]")
    assert desk.undo_all_and_redo() == ""


def test_a_die_lost_on_both_sides_has_one_condition(desk):
    laptop = parted(desk, "/pc Mara: Thief (3)", "/fight Orc (3)")
    desk.play("/attack [2]")
    laptop.play("/attack [2]")
    assert "Mara's Thief" in joined(desk, laptop)
    assert desk.state.hero == laptop.state.hero


@every_style
def test_each_side_undoes_and_settles_its_own(desk, style):
    laptop = parted(desk, "/pc Mara: Thief (3)")
    desk.play("/harm 3")
    laptop.play("Is it? [4]")
    desk.play("/npc Bo", "/undo", "/undo", "/redo")
    laptop.play("/instead detail it rains", "Dropped.", "/undo")
    joined(desk, laptop, style)
    assert (desk.state.hero.stamina.left, list(desk.state.characters)) == (9, ["Mara"])
    assert [desk.journal().count(each) for each in ("Is it?", "it rains", "Dropped", "Bo")] == [1, 1, 0, 0]
    assert desk.play("/redo").text == "Brought back: Dropped."
    assert desk.undo_all_and_redo() == ""


@every_style
@pytest.mark.parametrize("both", [False, True])
def test_a_shared_entry_that_was_undone_stays_undone(desk, style, both):
    laptop = parted(desk, "/npc Bo")
    laptop.play(*["/undo"] * both, "There.")
    desk.play("/undo", "Here.")
    assert 'took back entry 2, "/npc Bo"' in joined(desk, laptop, style)
    assert (desk.state.characters, re.findall(r"(\w+)\S* <!--", desk.journal())) == ({}, ["One", "There", "Here"])


def test_what_was_undone_before_the_sides_parted_is_redone_once(desk):
    laptop = parted(desk, "/note Bo: tall", "/undo")
    desk.play("/redo", "Here.")
    laptop.play("/redo", "There.")
    joined(desk, laptop)
    assert (desk.state.characters["Bo"].notes, desk.journal().count("tall")) == (("tall",), 1)


def test_someone_undone_on_one_side_and_harmed_on_the_other_is_back(desk):
    laptop = parted(desk, "/pc Mara: Thief (3)")
    desk.play("/undo")
    laptop.play("/harm 2")
    assert "Mara's place in the cast" in joined(desk, laptop)
    assert desk.state.hero.stamina.left == 10


@every_style
def test_a_shared_roll_settled_on_both_sides_keeps_both_and_the_later_stands(desk, style):
    laptop = parted(desk, "Is it? [4]")
    laptop.play("/instead detail it rains")
    desk.play("/instead detail it snows")
    assert 'with entry 4, "/instead detail it snows", which stands' in joined(desk, laptop, style)
    assert [each.rpartition("** ")[2] for each in desk.story()[2:]] == ["it rains.", "it snows. <!--2-->"]


def test_a_shared_roll_that_one_side_settled_is_not_undone_by_the_other(desk):
    laptop = parted(desk, "Is it? [4]")
    laptop.play("/instead detail it rains")
    desk.play("/undo")
    assert "so it stands" in joined(desk, laptop)
    assert "it rains. <!--2-->" in desk.journal()


def test_a_roll_reworded_on_one_side_and_settled_on_the_other_keeps_both(desk):
    laptop = parted(desk, "Is it? [4]")
    laptop.reword("Is it?", "Is it really?")
    desk.play("/instead detail it snows")
    joined(desk, laptop)
    assert ("Is it really?" in desk.story()[2], desk.story()[3].endswith("it snows. <!--2-->")) == (True, True)


@every_style
def test_a_third_machine_and_play_before_the_join(desk, style):
    laptop, phone = parted(desk), desk.clone("phone")
    for machine, line in ((phone, "Two."), (desk, "Three."), (laptop, "Four."), (phone, "Five.")):
        machine.play(line)
    desk.pull(laptop, style)
    desk.play("Six.", "Gone.", "/undo")
    desk.pull(phone, style)
    desk.play("Seven.")
    desk.join()
    assert re.findall(r"(\w+)\. <!--", desk.journal()) == ["One", "Two", "Three", "Four", "Five", "Six", "Seven"]
    assert desk.undo_all_and_redo() == ""


def test_the_other_clone_pulls_the_joined_campaign_and_plays_on(desk):
    laptop = parted(desk)
    desk.play("/npc Bo")
    laptop.play("/npc Ida")
    joined(desk, laptop)
    laptop.pull(desk)
    assert (laptop.play("/check").warnings, laptop.state, laptop.journal()) == ([], desk.state, desk.journal())
    assert not (laptop.folder / ".before-joining").exists()


@every_style
def test_a_clone_that_played_on_is_joined_again_with_nothing_twice(desk, style):
    laptop = parted(desk)
    desk.play("Two.")
    laptop.play("/note Bo: tall")
    laptop.type("By hand.")
    joined(desk, laptop, style)
    laptop.play("Four.")
    desk.play("Five.")
    joined(laptop, desk, style)
    assert laptop.story()[4:] == ["By hand.", "Four. <!--4-->", "Five. <!--5-->"]
    assert laptop.state.characters["Bo"].notes == ("tall",)


def test_both_clones_join_by_themselves_and_then_merge(desk):
    laptop = parted(desk)
    desk.play("Two.")
    laptop.play("Three.")
    earlier = desk.clone("earlier")
    joined(desk, laptop)
    joined(laptop, earlier)
    assert (laptop.record.read_bytes(), laptop.journal()) == (desk.record.read_bytes(), desk.journal())


def test_the_lock_the_draft_and_the_history_stay_out_of_git(desk):
    for name in (".draft", ".history"):
        (desk.folder / name).write_text("Typed.")
    desk.commit()
    assert desk.git("ls-files").stdout.split() == [".gitignore", "record.jsonl", "session-001.md"]
