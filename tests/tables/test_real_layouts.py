"""Headings, rows and tables that stand where they are easily missed."""

import json

import pytest

from oracle.tables import reports

MERE = {"pike": "3/4", "coot": "1/4"}
GRID = "| d4 | Catch |\n|-|-|\n| 1-3 | pike |\n| 4 | coot |\n"


@pytest.fixture
def shown(shelf):
    def show(name, written):
        tables, problems = shelf.read(written, name)
        assert problems == []
        notices = "\n".join(reports.show(shelf.library, name).data.get("notices", []))
        assert shelf.bring(name, written).ok
        return tables, notices

    return show


@pytest.mark.parametrize("top", ["**d4** | **Catch**", "d4 | Catch", "<b>Roll</b> | <b>Catch</b>", "Cast | Catch"])
def test_headings_under_an_empty_header(shown, top):
    assert shown("a.md", f"| | |\n|-|-|\n| {top} |\n| **1-3** | pike |\n| 4 | coot |\n")[0] == {"a": MERE}


@pytest.mark.parametrize(("first", "count", "said"), [("**Fish**", 2, "the headings"), ("eel", 3, "an entry")])
def test_a_doubtful_first_row_is_noted(shown, first, count, said):
    tables, notices = shown("a.md", f"| |\n|-|\n| {first} |\n| pike |\n| char |\n")
    assert len(tables["a"]) == count
    assert f":3: this row is read as {said}" in notices


def test_a_bold_row_with_a_range_is_an_entry(shown):
    assert shown("a.md", "| | |\n|-|-|\n| **1-3** | **pike** |\n| 4 | coot |\n") == ({"a": MERE}, "")


@pytest.mark.parametrize("row", ["**1**: eel", "**1-2** eel", "1: eel", "**1. eel**", "3-4 eel"])
@pytest.mark.parametrize("page", ["{grid}\n{row}\n", "{grid}\n**More**\n{row}\n", "{row}\n\n# Mere\n{grid}"])
def test_a_stray_row_is_noted(shown, page, row):
    assert "looks like a row, and is passed over" in shown("a.md", page.format(grid=GRID, row=row))[1]


def test_rows_with_bold_numbers_are_read(shown):
    assert shown("a.md", f"# Mere\n{GRID}# Tarn\n**1-3**: pike\n**4**: coot\n")[0] == {"mere": MERE, "tarn": MERE}


def test_hex_describe(shown):
    written = "# By Wat\n;mere\n3,pike\n# rare\n1,coot\n\n;the net\n1,[2d6] [mere], wet\n\n;the net\n1,[same mere]\n"
    tables, notices = shown("a.txt", written)
    assert tables == {"mere": MERE, "the-net": {"<2d6> <mere>, wet": "1/2", "[same mere]": "1/2"}}
    assert ':11: "[same mere]" is no table' in notices


def test_hex_describe_reports_what_it_leaves_out(shelf):
    assert len(shelf.read(";mere\n1,pike\ncoot\n0,eel\n;tarn\n", "a.txt")[1]) == 3


@pytest.mark.parametrize("notes", ["- **Depth:** 9 feet\n- **Bed:** mud\n", "1. Bait the hook.\n2. Wait.\n"])
@pytest.mark.parametrize("page", ["# Mere\n{0}\n{1}", "# Mere\n{1}\n{0}", "# Mere\n{0}## Mere (d4)\n{1}"])
def test_a_list_leaves_the_name_to_the_table_with_dice(shown, page, notes):
    tables, notices = shown("a.md", page.format(notes, GRID))
    assert (set(tables), tables["mere"]) == ({"mere", "mere-list"}, MERE)
    assert "this list is read as a table" in notices


def test_notes_under_their_own_heading_are_noted(shown):
    assert ":7: this list is read" in shown("a.md", f"# Mere\n{GRID}# Hints\n- Go at dawn.\n- Keep still.\n")[1]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.csv", "Chance,Catch\n.75,pike\n1,coot\n"),
        ("a.csv", "Catch,Chance\npike,75%\ncoot,100%\n"),
        ("a.md", "| Catch | Probability |\n|-|-|\n| pike | 75 |\n| coot | 100 |\n"),
        ("a.json", '[{"name": "pike", "chance": 0.75}, {"name": "coot", "chance": 1}]'),
    ],
)
def test_running_totals(shown, name, written):
    tables, notices = shown(name, written)
    assert tables == {"a": MERE}
    assert "running totals" in notices
    assert "add up" not in notices


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.csv", "Weight,Catch\n25,pike\n100,coot\n"),
        ("a.csv", "Chance,Catch\n.25%,pike\n1%,coot\n"),
        ("a.yaml", "- {name: pike, chance: 25}\n- {name: coot, chance: 100}\n"),
    ],
)
def test_rising_weights_stay_weights(shown, name, written):
    assert shown(name, written)[0] == {"a": {"pike": "1/5", "coot": "4/5"}}


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
@pytest.mark.parametrize(("title", "body"), [("table", "result"), ("name", "outcomes"), ("table", "entries")])
def test_a_list_of_named_tables(shown, name, title, body):
    table = {title: "Mere", "roll": "1d4", body: {"1-3": "pike", "4": "coot"}}
    tables, notices = shown(name, json.dumps([{"ask": "Where?"}, table, {**table, "if": {"depth": "9"}}]))
    assert tables == {"mere": MERE, "mere-2": MERE}
    assert "this item is no table" in notices
    assert '"if" is kept as a note' in notices


def test_records_with_lists_are_still_entries(shown):
    written = "- {name: gaff, dice: 1d6, traits: [long]}\n- {name: net, sizes: {1: small, 2: wide}}\n"
    assert list(shown("a.yaml", written)[0]) == ["a"]
