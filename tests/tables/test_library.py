import os
import shutil
import subprocess
import sys
import time

import pytest

from oracle.errors import Refusal
from oracle.home import Layer
from oracle.tables import folder, reports
from oracle.tables.library import Library


def test_a_higher_layer_replaces_a_table_unless_it_extends_it(shelf):
    shelf.write("builtin/a.yaml", "sky: [rain]\nsea: [calm]\n")
    shelf.write("home/deep/down/b.yml", "Sky: [snow]\nsea:\n  extend: true\n  entries: [rough]\n")
    shelf.write("campaign/sky.yaml", "extend: true\nentries:\n  - ash\n")
    assert shelf.library.texts("sky") == ["snow", "ash"]
    assert shelf.library.texts("sea") == ["calm", "rough"]
    assert shelf.library.about("sea") == "2 entries, built-in + home"
    shown = reports.show(shelf.library, "sea").data["tables"][0]["entries"]
    assert [os.path.basename(entry["file"]) for entry in shown] == ["a.yaml", "b.yml"]


def test_of_two_files_in_one_layer_the_first_by_path_stands(shelf):
    shelf.write("home/b.yaml", "sky: [snow]\n")
    shelf.write("home/a.yaml", "sky: [rain]\n")
    assert shelf.library.texts("sky") == ["rain"]
    assert "b.yaml:1: sky is also in" in shelf.library.take_warnings()[0]


def test_a_table_of_ranges_cannot_be_extended(shelf):
    shelf.write("builtin/sky.yaml", "1-6: rain\n")
    shelf.write("home/sky.yaml", "extend: true\nentries: [ash]\n")
    assert shelf.library.texts("sky") == ["rain"]
    assert "cannot be extended" in shelf.check().text


def test_stat_lines_are_added_and_overridden_by_name(shelf):
    shelf.write("builtin/a.yaml", "bestiary:\n  ogre: stamina 12\n  imp: stamina 4\narmoury:\n  Axe: medium weapon\n")
    shelf.write("home/a.yaml", "bestiary:\n  extend: true\n  Ogre: stamina 20\narmory:\n  Pin: light weapon\n")
    assert shelf.library.stat_lines("bestiary") == {"Ogre": "stamina 20", "imp": "stamina 4"}
    assert shelf.library.stat_lines("armoury") == {"Pin": "light weapon"}
    assert shelf.results("bestiary") == {"Ogre", "imp"}


def test_a_table_is_found_by_the_start_of_its_name(shelf):
    shelf.write("home/a.yaml", "Café menu: [soup]\nweather: [rain]\n")
    assert shelf.library.find("cafe-m").name == "Café menu"
    with pytest.raises(Refusal, match="Did you mean weather"):
        shelf.library.find("wether")


def test_an_edit_counts_even_when_the_clock_has_not_ticked(shelf, monkeypatch):
    noon = 1_900_000_000 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: noon)
    monkeypatch.setattr(folder, "STAMPED", lambda status: (status.st_size, noon, noon, 0))
    for word in ("rain", "snow", "hail"):
        shelf.write("home/sky.yaml", f"- {word}\n")
        assert shelf.roll("sky").text == word
    shelf.write("home/sky.yaml", "- mist\n")
    shelf.restart()
    assert shelf.roll("sky").text == "mist"


def test_a_deleted_file_gives_back_the_table_below(shelf):
    shelf.write("builtin/sky.yaml", "- rain\n")
    mine = shelf.write("home/sky.yaml", "- ash\n")
    assert shelf.roll("sky").text == "ash"
    mine.unlink()
    shelf.library.stale()
    assert shelf.roll("sky").text == "rain"


def test_the_cache_can_be_damaged_or_deleted_at_any_time(shelf):
    shelf.write("home/a.yaml", "sky: [rain]\n")
    shelf.library.names()
    for cached in (shelf.root / "cache").rglob("*.json"):
        cached.write_text("[1,2]")
    shelf.restart()
    assert shelf.roll("sky").text == "rain"
    shelf.restart()
    shelf.library.names()
    shutil.rmtree(shelf.root / "cache")
    assert shelf.roll("sky").text == "rain"


def test_a_roll_from_the_cache_does_not_load_yaml(shelf):
    shelf.write("home/sky.yaml", "1-6: rain\n")
    shelf.library.names()
    script = (
        "import sys, pathlib, oracle.tables.draw, oracle.tables.library as module;"
        "library = module.Library([module.Layer('home', pathlib.Path('home'))], pathlib.Path('cache'));"
        "print(library.texts('sky'), 'yaml' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "['rain'] False"


def test_a_broken_file_is_mentioned_once_and_hides_nothing(shelf):
    shelf.write("builtin/sky.yaml", "- rain\n")
    shelf.write("home/bad.yaml", "sky: [unclosed\n")
    shelf.write("home/good.yaml", "- fine\n")
    assert (shelf.roll("sky").text, shelf.roll("good").text) == ("rain", "fine")
    (warning,) = shelf.library.take_warnings()
    assert "bad.yaml:1" in warning
    assert "/tables check" in warning
    shelf.write("home/more.yaml", "- x\n")
    shelf.roll("sky")
    assert shelf.library.take_warnings() == []


def test_a_slip_is_mentioned_only_when_its_table_is_rolled(shelf):
    shelf.write("home/a.yaml", "sky: [rain]\nsea:\n  - calm\n" + "  -\n" * 9)
    shelf.roll("sky")
    assert shelf.library.take_warnings() == []
    shelf.roll("sea")
    assert shelf.library.take_warnings()[2:] == ["The tables have 7 more problems: see /tables check."]


@pytest.mark.parametrize("name", ["a.sync-conflict-20300101-ABC.yaml", "a (Bo's conflicted copy 2030-01-01).yaml"])
def test_a_conflict_copy_is_skipped_with_a_notice(shelf, name):
    shelf.write("home/a.yaml", "sky: [rain]\n")
    shelf.write(f"home/{name}", "sky: [snow]\n")
    assert shelf.library.texts("sky") == ["rain"]
    assert "skipped" in shelf.library.take_warnings()[0]
    assert shelf.check().ok
    assert name in shelf.check().text


def test_one_folder_named_twice_counts_once(shelf):
    shelf.write("home/sky.yaml", "extend: true\nentries: [ash]\n")
    assert Library([Layer("a", shelf.home), Layer("b", shelf.home / ".." / "home")], None).texts("sky") == ["ash"]


def test_check_gives_every_problem_with_its_file_and_line(shelf):
    shelf.write("builtin/a.yaml", "weather: [rain]\n")
    lines = ["t: [<wether>]", "u: [<u>]", "bestiary:", "  cook: heavy spoon", "waether:", "  extend: true", "  - ash"]
    shelf.write("home/a.yaml", "\n".join(lines))
    report = shelf.check()
    assert not report.ok
    found = [problem.partition("a.yaml:")[2] for problem in report.data["problems"]]
    assert found[0].startswith("1: <wether> names no table")
    assert found[1].startswith('2: "<u>" cannot be rolled: it goes round in a loop, u → u.')
    assert found[2:] == ["4: cook: no such weapon", "5: there is no waether for this to extend. Did you mean weather?"]


@pytest.mark.parametrize("name", ["nothing", "nothing.csv", ""])
def test_showing_what_is_not_there_is_a_report_with_a_problem(shelf, name):
    report = reports.show(shelf.library, name)
    assert (report.ok, report.data["tables"], len(report.data["problems"])) == (False, [], 1)
