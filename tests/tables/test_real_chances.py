"""Chances and names that a file gives in a roundabout way."""

import json

import pytest

from oracle.tables import reports

PONDS = {"mere": {"pike": "3/4", "coot": "1/4"}, "tarn": {"char": "1/4", "newt": "3/4"}}


@pytest.fixture
def shown(shelf):
    """A file's chances, its dice and its notices, once it is sure that it has no problems and can be imported."""

    def show(name, written):
        tables, problems = shelf.read(written, name)
        assert problems == []
        data = reports.show(shelf.library, name).data
        assert shelf.bring(name, written).ok
        return tables, [table.get("dice") for table in data["tables"]], "\n".join(data.get("notices", []))

    return show


@pytest.mark.parametrize(
    ("name", "written", "dice", "last"),
    [
        ("a.csv", "Roll,Result\n1-50,a\n51-99,b\n0,c\n", "d100", "1/100"),
        ("a.csv", "d100,Result\n1-50,a\n51-99,b\n0,c\n", "d100", "1/100"),
        ("a.csv", "1-50,a\n51-95,b\n96-0,c\n", "d100", "1/20"),
        ("a.txt", "1-50 a\n51-95 b\n96-0 c\n", "d100", "1/20"),
        ("a.txt", "1-5 a\n6-9 b\n0 c\n", "d10", "1/10"),
        ("a.md", "# Luck (d%)\n| Roll | Result |\n|-|-|\n| 1-99 | a |\n| 0 | c |\n", "d%", "1/100"),
        ("a.json", '{"1-9": "a", "0": "c"}', "d10", "1/10"),
        ("a.csv", "Roll,Result\n0,c\n1-9,a\n", "d10-1", "1/10"),
        ("a.csv", "Roll,Result\n99-26,a\n25-0,c\n", "d100-1", "13/50"),
        ("a.yaml", "1-9: a\n0: c\n", "d10-1", "1/10"),
    ],
)
def test_a_late_zero_is_the_top_of_the_die(shown, name, written, dice, last):
    tables, used, _ = shown(name, written)
    assert (used, [table["c"] for table in tables.values()]) == ([dice], [last])


def test_a_guess_about_zero_is_noted(shown):
    assert ":3: the 0 is read as 100" in shown("a.csv", "Roll,Result\n1-99,a\n0,c\n")[2]


@pytest.mark.parametrize("front", ["tags:\n- pond\naliases:\n- Waders\n", "kind: note\ntags:\n- a\n\nseen: true\n"])
def test_front_matter_is_no_table(shown, front):
    assert shown("a.md", f"---\n{front}---\n# Birds\n- coot\n")[0] == {"birds": {"coot": "1"}}


def test_a_list_between_rules_is_no_front_matter(shown):
    assert shown("a.md", "---\n- coot\n---\n")[0] == {"a": {"coot": "1"}}


@pytest.mark.parametrize(
    "written",
    [
        "Water,Chance,Catch\nMere,75,pike\nMere,25,coot\nTarn,25,char\nTarn,75,newt\n",
        "Water,Catch,Weight\nMere,pike,3\n,coot,1\nTarn,char,2\n,newt,6\n",
        "Catch,Chance,Water\npike,75%,Mere\nchar,25%,Tarn\ncoot,25%,Mere\nnewt,75%,Tarn\n",
        "Water,Chance,Catch\nMere,75,pike\n,25,coot\nTotal,100,\nTarn,25,char\n,75,newt\nTotal,100,\n",
        "Water,d4,Catch\nMere,1-3,pike\nMere,4,coot\nTarn,1,char\nTarn,2-4,newt\n",
        "Water,Roll,Catch\nMere,,\n,1-3,pike\n,4,coot\nTarn,,\n,1,char\n,2-4,newt\n",
        "d4,Water,Catch\n1-3,Mere,pike\n4,Mere,coot\n1,Tarn,char\n2-4,Tarn,newt\n",
        "Water,Min,Max,Catch\nMere,1,3,pike\nMere,4,4,coot\nTarn,1,1,char\nTarn,2,4,newt\n",
        "Water,Faces,Catch\nMere,1-3,pike\nMere,4,coot\nTarn,1,char\nTarn,2-4,newt\n",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.md"])
def test_a_grouping_column_gives_a_table_for_each_group(shown, name, written):
    if name == "a.md":
        header, *rows = (f"| {row.replace(',', ' | ')} |\n" for row in written.splitlines())
        written = "".join([header, "|---|\n", *rows])
    tables, _, notices = shown(name, written)
    assert tables == PONDS
    assert '"Water" is read as the table that each row belongs to' in notices


def test_groups_need_no_chances(shown):
    tables = shown("a.csv", "Water,Catch\nMere,pike\n,coot\nTarn,char\n,newt\n")[0]
    assert tables == {"mere": {"pike": "1/2", "coot": "1/2"}, "tarn": {"char": "1/2", "newt": "1/2"}}


@pytest.mark.parametrize(
    "written",
    [
        "Read across each row.\nWater,Chance,Catch\nMere,75,pike\nMere,25,coot\nTarn,25,char\nTarn,75,newt\n",
        "Water,d4,Catch\nMere,1,pike\nMere,2,coot\nTarn,3,char\nTarn,4,newt\n",
        "Rarity,Weight,Catch\ncommon,9,pike\ncommon,9,coot\nrare,1,char\nrare,1,newt\n",
    ],
)
def test_a_column_that_only_describes_the_rows_makes_no_groups(shown, written):
    assert list(map(len, shown("a.csv", written)[0].values())) == [4]


def test_json_rows_may_have_a_range_for_each_column(shown):
    ranges = {"pike": ([1, 3], []), "coot": ([4, 4], None), "char": ("-", 1), "newt": ([], "2-4")}
    rows = [{"range": {"Mere": mere, "Tarn": tarn}, "name": name} for name, (mere, tarn) in ranges.items()]
    written = json.dumps({"name": "Catch", "columns": ["Mere", "Tarn"], "die": "1d4", "rows": rows})
    assert shown("a.json", written)[:2] == ({f"catch-{name}": table for name, table in PONDS.items()}, ["1d4"] * 2)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.yaml", "- 1-5 pike\n- 6 coot\n"),
        ("a.yaml", "- 1. pike\n- 2. coot\n"),
        ("a.txt", "pike (75%)\ncoot (25%)\n"),
        ("a.txt", "75% pike\n25% coot\n"),
        ("a.json", '[{"name": "pike", "frequency": 3}, {"name": "coot", "frequency": 1}]'),
        ("a.json", '[{"name": "pike", "Mere": "1-3"}, {"name": "coot", "Mere": "4-6"}]'),
        ("a.json", '{"fish": ["pike", "char"], "weights": [3, 1]}'),
    ],
)
def test_numbers_that_set_no_chances_are_noted(shown, name, written):
    tables, _, notices = shown(name, written)
    assert {chance for table in tables.values() for chance in table.values()} == {"1/2"}
    assert "are read as text, with equal chances" in notices


def test_weights_among_the_metadata_are_noted(shown):
    written = "metadata:\n  frequencies:\n    usual:\n      fish: 0.9\nfish:\n  - pike\n"
    assert '"frequencies" is kept as a note' in shown("a.yaml", written)[2]


@pytest.mark.parametrize(("title", "dice"), [("", "d2+d4"), ("", "d2, d4"), ("(d2+d4)", "Roll")])
def test_a_sum_of_dice_over_rows_from_one_is_a_die_for_each_column(shown, title, dice):
    rows = "| 1 | Al | ba |\n| 2 | Os | da |\n| 3 | - | ka |\n| 4 | | ra |\n"
    tables, used, _ = shown("a.md", f"# Name {title}\n| {dice} | Start | Close |\n|-|-|-|\n{rows}")
    assert (list(tables), used) == (["name-start", "name-close"], ["d2", "d4"])


def test_a_sum_of_dice_over_its_totals_is_a_sum(shown):
    assert shown("a.csv", "d2+d2,Start,Close\n2,Al,ba\n3-4,Os,da\n")[1] == ["d2+d2"]


def test_groups_of_text_may_have_bare_titles(shown):
    tables, _, notices = shown("a.txt", "fish\npike\nchar\n\nbirds\ncoot\nrail\n")
    assert tables == {"fish": {"pike": "1/2", "char": "1/2"}, "birds": {"coot": "1/2", "rail": "1/2"}}
    assert '"birds" is read as a title' in notices


def test_words_after_a_bold_label_are_a_table(shown):
    written = "## Fen\n**Boys:** Wat, Old Hob  \n**Girls**: Ib, Sib\n\n- eel\n\n**Note:** Hm, no.\nOr not.\n"
    tables = {name: list(table) for name, table in shown("a.md", written)[0].items()}
    assert tables == {"fen-boys": ["Wat", "Old Hob"], "fen-girls": ["Ib", "Sib"], "fen": ["eel"]}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.json", '["1-3 pike", "4 coot"]'),
        ("a.json", '["1-3. pike", "4. coot"]'),
        ("a.txt", "1-3 • pike\n4 • coot\n"),
        ("a.txt", "01 – 03 -> pike\n04. ▪ coot\n"),
    ],
)
def test_numbers_and_bullets_come_off_the_entries(shown, name, written):
    assert shown(name, written)[0] == {"a": PONDS["mere"]}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.txt", "d2 Fish\npike\nchar\n\nBirds (1d2)\ncoot\nrail\n"),
        ("a.md", "# d2 Fish\n- pike\n- [one](#birds-1d2)\n# Birds (1d2)\n- coot\n- rail\n"),
        ("a.csv", "Fish (d2),d2 Birds\npike,coot\nchar,rail\n"),
    ],
)
def test_dice_are_left_out_of_names(shown, name, written):
    tables = shown(name, written)[0]
    assert list(tables) == ["fish", "birds"]
    assert "one" not in tables["fish"]


@pytest.mark.parametrize(("row", "cure"), [("Sum,4", 'words other than "Sum"'), (",4", "write its text")])
def test_the_notice_of_a_total_suits_its_row(shown, row, cure):
    assert cure in shown("a.csv", f"Catch,Weight\npike,3\ncoot,1\n{row}\n")[2]


@pytest.mark.parametrize("roll", ["[d8]", "{2d6}", "{{ fish.roll() }}", "[pond/fish.txt]"])
def test_another_tools_roll_is_noted(shown, roll):
    assert f':2: "{roll}" is read as text' in shown("a.txt", f"a boot\nnet {roll} eels\n")[2]
