import json

import pytest

ROAD = {"sample": {"mud, deep": "2/3", "a toll": "1/3"}}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("sample.txt", "1–4\tmud, deep\n\n5 - 6  a toll\n"),
        ("sample.txt", "The road\nd6 Result\n1-4 mud,\ndeep\n5-6 a toll\n"),
        ("sample.txt", "1-4) mud, deep\n5-6. a toll\nSource: my notebook\n"),
        ("sample.csv", '1-4,"mud, deep"\n5-6,a toll\n'),
        ("sample.csv", "d6,Result\n1-4,mud, deep\n5-6,a toll\n"),
        ("sample.csv", "The road;;\n;;\n;Roll;Result\n;1-4;mud, deep\n;5-6;a toll\n"),
        ("sample.csv", "sep=;\nResult;d6\nmud, deep;1-4\na toll;5-6\n"),
        ("sample.csv", 'From,To,Result\n1,4,"mud, deep"\n5,6,a toll\n'),
        ("sample.csv", 'Result,Weight\n"mud, deep",2\na toll,1\n'),
        ("sample.tsv", "1-4\tmud, deep\n5-6\t<b>a toll</b>\n"),
        (
            "sample.md",
            "---\ntags:\n  - x\n---\n| `dice: 1d6` | R |\n|:-:|-|\n| 1-4 | **mud**, deep |\n| 5-6 | a toll |",
        ),
        ("sample.md", "d6 | R | d6 | R\n--|--|--|--\n1-4 | mud, deep | 5-6 | [a toll](https://example.org)\n"),
        ("sample.md", "| dice: 1d3;1d20 | R |\n|-|-|\n| 1-2;1-20 | mud, deep |\n| 3;1-20 | a toll |\n"),
    ],
)
def test_one_table_reads_the_same_in_any_layout(shelf, name, written):
    assert shelf.read(written, name) == (ROAD, [])


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        ("10 coins\n2-4 wolves\n3 rats\n", ["10 coins", "2-4 wolves", "3 rats"]),
        ("1 torch\nrope\n2 knives\nlamp\n", ["1 torch", "rope", "2 knives", "lamp"]),
        ("Kit\n• rope\n\n- lamp\n", ["rope", "lamp"]),
        ("1 - rope\n2 - 10 ft pole\n", ["rope", "10 ft pole"]),
        ("1. a pit\n10 feet deep\n2. a net\n", ["a pit 10 feet deep", "a net"]),
    ],
)
def test_a_number_that_starts_an_entry_is_not_a_range(shelf, written, texts):
    tables, problems = shelf.read(written, "sample.txt")
    assert (list(tables["sample"]), problems) == (texts, [])


def test_a_sheet_without_ranges_is_a_table_for_each_column(shelf):
    tables, _ = shelf.read('Crew,,\nName,Age,Post\nIda,31,"cook; spy"\nBo,45,\n', "sample.csv")
    assert tables == {
        "name": {"Ida": "1/2", "Bo": "1/2"},
        "age": {"31": "1/2", "45": "1/2"},
        "post": {"cook; spy": "1"},
    }


def test_commas_in_a_sheet_of_one_column_are_text(shelf):
    assert list(shelf.read("Sky\nfog\nrain, heavy\nsun\n", "sample.csv")[0]["sky"]) == ["fog", "rain, heavy", "sun"]


def test_tables_one_below_another_in_a_sheet_are_read_apart(shelf):
    tables = {"sample": {"a": "1"}, "sea": {"b": "1"}}
    assert shelf.read("d6,R\n1-6,a\n\nSea,\nd4,R\n1-4,b\n", "sample.csv") == (tables, [])


def test_a_range_that_a_spreadsheet_made_a_date_is_reported(shelf):
    assert "sample.csv:2: " in shelf.read("d6,R\n04-Jan,mud\n5-6,toll\n", "sample.csv")[1][0]
    assert "is a date" in shelf.read("d6,R\n04-Jan,mud\n5-6,toll\n", "sample.csv")[1][0]


def test_markdown_tables_and_lists_are_named_by_their_headings(shelf):
    written = "# Inn Food\n\n|d2|Dish|Cost|\n|-|-|-|\n|1|stew|2p|\n|2|[drink](#drinks)||\n"
    written += "\n```\n- no\n```\n## Drinks\n- ale\n"
    tables = {"inn-food": {"stew (Cost: 2p)": "1/2", "<drinks>": "1/2"}, "drinks": {"ale": "1"}}
    assert shelf.read(written, "sample.md") == (tables, [])


def test_a_link_to_another_file_rolls_only_if_its_table_has_been_imported(shelf):
    tables, problems = shelf.read("- [Ale](Inn_Drinks.md)\n", "sample.md")
    assert (tables["sample"], len(problems)) == ({"Ale": "1"}, 1)
    shelf.bring("Inn_Drinks.md", "- stout\n")
    assert shelf.read("- [Ale](Inn_Drinks.md)\n", "sample.md") == ({"sample": {"<inn-drinks>": "1"}}, [])


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn_links_templates_and_roll_twice_keep_working(shelf, version):
    old = version == "0.0.10"
    bird, omen = (
        f"mine/oracles/sky/{name}" if old else f"oracle_rollable:mine/sky/{name}" for name in ("bird", "omen")
    )

    def row(total, text, **more):
        span = {"min": total, "max": total}
        return {**(span if old else {"roll": total and span}), "text": text, **more}

    rows = [
        row(1, f"[Bird]({'id:' * old}{bird})", oracle_rolls=[{"oracle": bird, "number_of_rolls": 1}]),
        row(2, "A dead bird", template={"text": f"A dead {{{{text{':' if old else '>'}{bird}}}}}"}),
        row(3, "Roll twice", oracle_rolls=[{"oracle": None, "auto": True, "number_of_rolls": 2}]),
        row(4, "__Smoke__, so [Flee](move:mine/flee)", text2="far off"),
        row(None, "A note"),
    ]
    contents = {"a": {"_id": bird, "dice": "1d1", "rows": [row(1, "crow")]}, "b": {"_id": omen, "rows": rows}}
    root = {"datasworn_version": version, "title": "Skies", "authors": [{"name": "Ida"}], "license": "CC0"}
    report = shelf.bring("skies.json", json.dumps({**root, "oracles": {"sky": {"contents": contents}}}))
    assert report.data["problems"] == []
    texts = ["<sky-bird>", "A dead <sky-bird>", "<sky-omen>; <sky-omen>", "Smoke, so Flee (far off)"]
    assert shelf.library.texts("sky-omen") == texts
    assert "# Skies, by Ida, licence: CC0" in (shelf.home / "skies.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    "results",
    [
        [{"type": 0, "text": "[[/r 2d6]] @Actor[x1]{rats}"}, {"type": 1, "text": "Loot", "collection": "RollTable"}],
        [
            {"type": "text", "text": "<b>[[2d6]]</b> rats"},
            {"type": "document", "text": "Loot", "documentCollection": "RollTable", "documentId": "x2"},
        ],
        [
            {"type": "text", "name": "", "description": "<p>[[/r 2d6 # count]]&nbsp;@UUID[Actor.x1]{rats}</p>"},
            {"type": "document", "name": "Loot", "description": "", "documentUuid": "RollTable.x2"},
        ],
    ],
    ids=["v11", "v12", "v13"],
)
def test_foundry_tables_of_any_version_read_alike(shelf, results):
    shelf.write("home/loot.yaml", "- gold\n")
    ranged = [{**result, "range": span} for result, span in zip(results, ([1, 3], [4, 4]), strict=True)]
    written = json.dumps({"name": "Cellar", "formula": "1d4", "results": ranged})
    assert shelf.read(written, "sample.json") == ({"cellar": {"<2d6> rats": "3/4", "<loot>": "1/4"}}, [])


def test_a_foundry_die_larger_than_the_last_row_is_reported_and_imported_to_fit(shelf):
    results = [{"type": 0, "text": text, "range": [n, n]} for n, text in ((1, "a"), (2, "b"))]
    report = shelf.bring("t.json", json.dumps({"name": "T", "formula": "1d20", "results": results}, indent=1))
    assert report.data["problems"][0].startswith("t.json:1: 1d20 can give 3-20")
    assert shelf.results("t") == {"a", "b"}
    assert shelf.check().ok


def test_tracery_symbols_become_references(shelf):
    grammar = {"origin": "#hero.capitalize# is #verb#ing #beast.a##end#", "hero": ["she"], "verb": ["hunt"]}
    report = shelf.bring("g.json", json.dumps({**grammar, "beast": ["elk"], "end": ["", " \\#1"]}))
    assert report.data["problems"] == []
    assert shelf.results("origin") == {"She is hunting an elk", "She is hunting an elk #1"}


def test_what_tracery_stores_is_reported_as_lost(shelf):
    report = shelf.bring("g.json", '{"origin": ["#[pet:#beast#]tale#"], "tale": ["my #pet#"], "beast": ["elk"]}')
    assert "stores a roll" in report.data["problems"][0]
    assert shelf.roll("origin").text == "my elk"


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ('{\n"a": [1,]}', ":2: this is not JSON"),
        ("[" * 5000, ":1: this is nested"),
        ('{"a": 1}', ":1: this JSON is not"),
    ],
    ids=["broken", "deep", "foreign"],
)
def test_json_that_is_no_table_is_refused(shelf, written, problem):
    tables, problems = shelf.read(written, "sample.json")
    assert not tables
    assert problems[0].startswith(f"sample.json{problem}")
