"""A campaign stored by each released format must open, whole, for ever. Never edit or regenerate a fixture."""

import json
import re
import shutil
from pathlib import Path
from typing import get_args

import pytest
from playing import files, journal, play, record, sheet, state

from oracle import Game
from oracle.journal.entry import RecordEntry
from oracle.journal.record import VERSION
from oracle.journal.stored import stored_name
from oracle.rules.since import SINCE
from oracle.rules.state import State

RELEASED = [1, 2]
FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def kept(tmp_path):
    return Game("kept", home=shutil.copytree(FIXTURES / "format-1", tmp_path / "home"), seed=1)


def test_each_released_format_has_its_fixture():
    assert VERSION - RELEASED[-1] <= 1
    assert {path.name for path in FIXTURES.iterdir()} == {f"format-{number}" for number in RELEASED}


def test_it_opens_whole_and_is_not_changed_by_looking(kept):
    before = files(kept)
    for line, fields in json.loads((FIXTURES / "format-1/replies.json").read_text(encoding="utf-8")).items():
        reply = play(kept, line)
        given = {name: reply.as_dict()[name] for name in fields}
        if "rules" in given:
            assert (given["rules"].pop("narrator"), given["rules"].pop("foes")) == ("off", "passive")
        assert (given, reply.warnings) == (fields, [])
    now = state(kept)
    assert (now.scene, now.templates, now.open_threads, now.clocks) == (
        "The cave",
        "compact",
        ["The debt"],
        (("Tide", 1, 4, ""),),
    )
    assert play(kept, "/check").problems == []
    assert files(kept) == before


def test_play_goes_on_from_the_middle_of_its_fight(kept):
    play(kept, "/redo")
    assert "Also taken back." in journal(kept)
    assert (play(kept, "/instead double").damage, sheet(kept).stamina) == (7, 13)
    assert play(kept, "/attack [5]").damage == 4


def test_its_tables_and_templates_still_work(kept):
    assert play(kept, "Do I? @Laureate [1 1 1]").details == ["Mara is left gasping: twice"]
    assert play(kept, "/roll d6 [2]").warnings == []
    assert "[2] [True] for 2 in The cave of kept" in journal(kept)


def test_it_can_be_undone_to_its_first_line(kept):
    while kept.play("/undo").ok:
        pass
    assert state(kept) == type(state(kept))()
    assert journal(kept).endswith("---\n\nProse, reworded in an editor, with *emphasis* and 🎲. <!--16-->\n")


def test_its_pages_can_be_restored_from_its_record(kept):
    whole = journal(kept)
    for page in kept.folder.glob("*.md"):
        page.unlink()
    play(kept, "/check --restore")
    assert journal(kept) == whole.replace("reworded in an editor, ", "")


@pytest.mark.parametrize("format", ["html", "md", "lonelog"])
def test_it_exports(kept, format):
    reply = play(kept, f"/export {format}")
    assert "only a drizzle" in Path(reply.path).read_text(encoding="utf-8")
    assert reply.warnings == []


def versions(game):
    return [json.loads(line)["version"] for line in record(game).read_text(encoding="utf-8").splitlines()]


def test_a_line_has_the_lowest_format_that_can_read_it(game):
    play(game, "/pc Mara: Thief (3)", "/fight Watch (3)", "/many Watch", "/attack [5]", "/undo", "Dusk fell.")
    assert versions(game) == [1, 1, 2, 1, 1, 1]


def stored_shapes(kind, found):
    for inner in get_args(kind):
        stored_shapes(inner, found)
    if hasattr(kind, "_fields") and kind not in found:
        found[kind] = kind._fields
        for field in kind.__annotations__.values():
            stored_shapes(field, found)
    return found


# Format 1 passes over a field that it does not know. Without these, it still has the game right.
SAFE_TO_PASS_OVER = {"character.many", "rolled.topic", "rolled.spare", "wondered.topic"}
SAFE_TO_PASS_OVER |= {"condition.good", "table-rolled.person", "wondered.person", "dice-rolled.label"}
SAFE_TO_PASS_OVER |= {"detail.good", "detail.person", "detail.clock", "edit.follows"}


def test_whatever_format_1_lacks_is_marked_with_its_format():
    first = json.loads((FIXTURES.parent / "format-1-fields.json").read_text(encoding="utf-8"))
    for kind, fields in stored_shapes(State | RecordEntry, {}).items():
        name, marked = stored_name(kind), SINCE.get(kind, {})
        assert set(first.get(name, ())) <= set(fields)
        new = {f"{name}.{field}" for field in fields if field not in first.get(name, ()) and field not in marked}
        assert "" in marked or new <= SAFE_TO_PASS_OVER


def test_templates_copied_from_the_first_release_write_what_they_wrote(home):
    """The page was written by that release, from these templates and this script."""
    first = FIXTURES.parent / "templates-of-1.0"
    shutil.copytree(first / "templates", home / "templates")
    shutil.copy(first / "tables.yaml", home / "tables")
    game = Game("test", home=home)
    for line in (first / "script.txt").read_text(encoding="utf-8").splitlines():
        assert play(game, line).warnings == []
    assert re.sub(r"date: .*", "date:", journal(game)) == (first / "pages.md").read_text(encoding="utf-8")
    assert [play(game, f"/export {each}").warnings for each in ("html", "epub")] == [[], []]
