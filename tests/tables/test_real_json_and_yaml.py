import json

import pytest
import yaml

from oracle.tables import editing, reports

ROAD = {"mud": "2/3", "a toll": "1/3"}
RANGES = {"1-4": "mud", "5-6": "a toll"}
ROWS = [{"roll": "1-4", "result": "mud"}, {"roll": "5-6", "result": "a toll"}]
TREES = {"ash": "1/2", "yew": "1/2"}


def notices(shelf, name):
    return "\n".join(reports.show(shelf.library, name).data.get("notices", []))


def imported(shelf, name, written):
    """The tables of a file, once it is sure that importing it gives the same."""
    tables, problems = shelf.read(written, name)
    assert problems == []
    report = shelf.bring(name, written)
    with open(report.data["file"], encoding="utf-8") as file:
        assert shelf.read(file.read(), "again.yaml") == (tables, [])
    return tables


@pytest.fixture(params=["json", "yaml"])
def saved(request):
    dump = json.dumps if request.param == "json" else lambda value: yaml.safe_dump(value, sort_keys=False)
    return lambda value: (f"sample.{request.param}", dump(value))


@pytest.mark.parametrize(
    ("value", "tables"),
    [
        (RANGES, {"sample": ROAD}),
        ({"Dice": "1d6", **RANGES}, {"sample": ROAD}),
        ({"road": RANGES, "trees": ["ash", "yew"]}, {"road": ROAD, "trees": TREES}),
        ({"road": {"d6": RANGES}}, {"road": ROAD}),
        ({"road": {"die": 6, "description": "Outside town", "results": RANGES}}, {"road": ROAD}),
        ({"name": "High Road", "die": "d6", "table": RANGES}, {"high-road": ROAD}),
        (ROWS, {"sample": ROAD}),
        ({"road": [{"min": 1, "max": 4, "text": "mud"}, {"min": 5, "max": 6, "text": "a toll"}]}, {"road": ROAD}),
        ({"road": [{"range": [1, 4], "name": "mud"}, {"range": [5, 6], "name": "a toll"}]}, {"road": ROAD}),
        ({"road": [{"value": "mud", "weight": 2}, {"value": "a toll"}]}, {"road": ROAD}),
        ({"road": {"1": {"name": "mud", "depth": 2}}}, {"road": {"mud (depth: 2)": "1"}}),
        ({"version": 2, "tables": [{"name": "Road", "entries": ROWS}]}, {"road": ROAD}),
        ({"tables": {"road": RANGES}}, {"road": ROAD}),
        ([{"road": RANGES}, {"trees": ["ash", "yew"]}], {"road": ROAD, "trees": TREES}),
        ({"metadata": {"name": "Mine", "tags": ["x"]}, "road": RANGES}, {"road": ROAD}),
        ({"north": {"way": {"road": RANGES}}, "south": {"road": RANGES}}, {"north-way-road": ROAD, "south-road": ROAD}),
        ({"job": {"who": ["ash", "yew"], "reward": RANGES}}, {"job-who": TREES, "job-reward": ROAD}),
        ({"way": {"1": "mud", "2": ["ash", "yew"]}}, {"way": {"mud": "1/2", "<way-2>": "1/2"}, "way-2": TREES}),
        ({"g": {"dice": "2d2", "t": {"2-3": "a", "4": "b"}}}, {"g-t": {"a": "3/4", "b": "1/4"}}),
    ],
)
def test_json_and_yaml_hold_tables_in_the_same_ways(shelf, saved, value, tables):
    assert imported(shelf, *saved(value)) == tables


@pytest.mark.parametrize(
    ("written", "tables"),
    [
        ("name: Road\nentries:\n  1-4: mud\n  5-6: a toll\n---\nname: Trees\ntable: [ash, yew]\n", ["road", "trees"]),
        ("1-4: mud\n5-6: a toll\n---\n- ash\n- yew\n", ["sample", "sample-2"]),
        ("---\ntitle: Mine\nauthor: Ida\n---\n1-4: mud\n5-6: a toll\n---\ntrees: [ash, yew]", ["sample", "trees"]),
        ("name: A\nroad: {1-4: mud, 5-6: a toll}\n---\nname: B\ntrees: [ash, yew]\n", ["a-road", "b-trees"]),
        (
            "r:\n- {roll: 1-4, result: mud}\n- {roll: 5-6, result: a toll}\ng:\n  condition: [ash, yew]",
            ["r", "g-condition"],
        ),
    ],
)
def test_each_yaml_document_has_its_own_tables(shelf, written, tables):
    assert imported(shelf, "sample.yaml", written) == dict(zip(tables, [ROAD, TREES], strict=True))


@pytest.mark.parametrize(
    ("written", "tables"),
    [
        ("name: Ida\ntrees: [ash, yew]\n", {"name": {"Ida": "1"}, "trees": TREES}),
        ("name: Wood\nentries: [ash, yew]\n", {"sample": TREES}),
        ("items: [ash, yew]\ntables: [ash, yew]\n", {"items": TREES, "tables": TREES}),
        ("1900:\n  - ash\n  - yew\n", {"1900": TREES}),
        ("t:\n  - Omen: crows\n    Sign: bad\n", {"t": {"Omen: crows Sign: bad": "1"}}),
        ("t:\n  - 1: ash\n  - 2-6: yew\n", {"t": {"1: ash": "1/2", "2-6: yew": "1/2"}}),
    ],
)
def test_a_players_file_keeps_its_meaning(shelf, written, tables):
    assert shelf.read(written) == (tables, [])


@pytest.mark.parametrize(
    ("written", "notice"),
    [
        ("g:\n  t: [a]\n", ":2: a table in a group is named after both, as g-t is."),
        ("- a\n---\n- b\n", ":3: this document is read as a table of its own, sample-2."),
        ("name: Kit\nitems: [a]\n", ":1: this is read as one table, named Kit."),
        ("- 1: a\n- 2-6: b\n", ":1: the numbers in sample are read as text"),
        ("- name: anvil\n  weight: 90\n", ':2: "weight" is read as the share of the chances.'),
        ("- name: anvil\n  weight: n/a\n", ':2: this "weight" is no number'),
    ],
)
def test_a_file_that_can_be_read_two_ways_says_which_was_taken(shelf, written, notice):
    assert shelf.read(written)[1] == []
    assert notice in notices(shelf, "sample.yaml")


@pytest.mark.parametrize(
    ("name", "written", "problem"),
    [
        ("sample.yaml", "t:\n  1: a\n  inner:\n    - b\n", ":3: inner is inside t"),
        ("sample.yaml", "t:\n  entires:\n    - b\n", ':2: a table has no "entires"'),
        ("sample.json", '{"1": "a",\n"1": "b"}', ":2: 1 is covered twice, here and on line 1"),
        ("sample.json", '{"t": ["a",\nnull]}', ":2: this entry is empty"),
        ("sample.json", '{"t": ["a"],\n"u": []}', ":2: u has no entries"),
        ("sample.json", '[{"roll": 1, "result": "a"},\n{"result": "b"}]', ":2: sample has ranges"),
    ],
)
def test_what_is_left_out_is_reported_on_its_line(shelf, name, written, problem):
    assert shelf.read(written, name)[1][0].startswith(name + problem)


def test_named_json_lists_keep_the_names_and_words_they_had(shelf):
    written = '{"Odd Jobs": ["[sic: a]", ""], "hero": ["b"], "d6": ["c"], "bestiary": ["elk"]}'
    tables, problems = shelf.read(written, "sample.json")
    assert (list(tables), problems) == (["odd-jobs", "hero-2", "d6-table", "bestiary"], [])
    assert list(tables["odd-jobs"]) == ["[sic: a]", ""]


def test_a_group_is_rolled_and_added_to_in_play_and_replaces_nothing(shelf):
    shelf.write("builtin/name.yaml", "- Bo\n")
    path = shelf.write("home/inn.yaml", "inn:\n  name:\n    - The <Beast>\n  beast:\n    - elk  # big\n")
    assert (shelf.roll("inn-name").text, shelf.roll("name").text) == ("The elk", "Bo")
    editing.add_entry(shelf.library, "inn-beast", "owl", shelf.home)
    assert path.read_text("utf-8").endswith("    - elk  # big\n    - owl\n")
    assert shelf.check().ok


@pytest.fixture(params=["0.0.10", "0.1.0"])
def row(request):
    def ranged(low, high, **fields):
        span = {"min": low, "max": high}
        return {**(span if request.param == "0.0.10" else {"roll": span}), **fields}

    return ranged


def datasworn(**parts):
    return json.dumps({"datasworn_version": "0.1.0", **parts})


def test_a_datasworn_truth_rolls_the_table_that_it_holds(shelf, row):
    cause = {"_id": "truth.option.oracle_rollable:mine/sea.0.cause", "rows": [row(1, 1, text="greed")]}
    words = {"summary": "It left.", "description": f"Why?\n\n{{{{table>{cause['_id']}}}}}", "quest_starter": "Ask."}
    truths = {
        "sea": {"_id": "truth:mine/sea", "dice": "1d2", "options": [row(1, 2, **words, oracles={"cause": cause})]},
        "sky": {"name": "Sky", "options": [{"description": "ash"}, {"description": "yew"}]},
    }
    assert imported(shelf, "sample.json", datasworn(truths=truths)) == {
        "truth-sea": {"It left. Why? <sea-0-cause> (Quest starter: Ask.)": "1"},
        "sea-0-cause": {"greed": "1"},
        "truth-sky": TREES,
    }


def test_a_delve_domain_keeps_its_rows_and_a_site_names_its_denizens(shelf, row):
    pit = {"_id": "mine/site_domains/pit", "features": [row(21, 60, text="mud"), row(61, 80, text="a toll")]}
    denizens = [row(1, 2, npc="npc:mine/a/elk"), row(3, 3, npc="npc:other/a/bog_owl"), row(4, 4, frequency="rare")]
    written = datasworn(
        site_domains={"pit": pit},
        delve_sites={"deep": {"name": "Deep", "denizens": denizens}},
        npcs={"elk": {"_id": "npc:mine/a/elk", "name": "Grey Elk", "features": ["antlers"]}},
    )
    assert imported(shelf, "sample.json", written) == {
        "pit-features": ROAD,
        "deep-denizens": {"Grey Elk": "1/2", "Bog Owl": "1/4", "Any rare denizen": "1/4"},
    }
    assert "rolled alone" in notices(shelf, "sample.json")


@pytest.mark.parametrize(("duplicates", "repeats"), [("reroll", False), ("keep", True), ("make_it_worse", True)])
def test_datasworn_says_whether_rolling_twice_can_repeat(shelf, row, duplicates, repeats):
    twice = row(3, 4, text="Roll twice", oracle_rolls=[{"number_of_rolls": 2, "duplicates": duplicates}])
    rows = [row(1, 1, text="a"), row(2, 2, text="b"), twice, {"text": "An aside"}]
    shelf.bring("sample.json", datasworn(oracles={"t": {"name": "T", "rows": rows}}))
    assert (shelf.results("t") != {"a", "b", "a; b", "b; a"}) == repeats
    assert '"An aside" has no range' in notices(shelf, "sample.json")


def foundry(*texts, **more):
    results = [{"type": "text", "text": text, "range": [at, at]} for at, text in enumerate(texts, 1)]
    return json.dumps({"name": "T", "formula": f"1d{len(texts)}", "results": results, **more})


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("@Check[type:reflex|dc:18|basic:true|traits:trap] save", "DC 18 basic Reflex save"),
        ("@Check[flat|dc:5]", "DC 5 flat check"),
        ("@Check[arcana,bee-lore|dc:20]", "DC 20 Arcana or Bee Lore"),
        ("@Check[athletics|dc:12|name:Climb the wall]", "DC 12 Athletics"),
        ("@Check[will|dc:12]{Hold fast}", "DC 12 Hold fast"),
        ("@Damage[(2d6+4)[fire],1d4[persistent,acid]|options:area]", "<2d6+4> fire plus <1d4> persistent acid"),
        ("@Damage[(5[splash])[acid]]", "5 splash acid"),
        ("@Damage[1d4[acid]]{a burn}", "a burn (<1d4> acid)"),
        ("@Template[type:cone|distance:15]", "15-foot cone"),
        ("@Template[line|distance:30|width:10]", "30-foot line, 10 feet wide"),
        ("@UUID[Compendium.mine.conditions.Item.Off Balance]", "Off Balance"),
        ("@UUID[Compendium.mine.spells.Item.Thunderstrickens]", "Thunderstrickens"),
        ("&Reference[condition=prone]", "prone"),
        ("[[/gmr 1d4 #rest]]{1d4 rounds}", "<1d4> rounds"),
        ("[[/save ability=dex dc=15]], [[/damage 2d6 fire average]]", "DC 15 Dex save, <2d6> fire"),
    ],
)
def test_foundry_buttons_and_links_become_plain_words(shelf, written, words):
    assert imported(shelf, "sample.json", foundry(written)) == {"t": {words: "1"}}


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("@UUID[Item.Aa1Bb2Cc3Dd4Ee5F]", "(unnamed item)"),
        ("@RollTable[qWeRtYuIoPaSdFgH]", "(unnamed table)"),
        ("@Localize[MINE.Trap]", "(text from Foundry)"),
        ("@Damage[(@actor.level)d6[fire]]", "(level)d6 fire"),
    ],
)
def test_what_only_foundry_can_fill_in_is_reported(shelf, written, words):
    tables, problems = shelf.read(foundry(written), "sample.json")
    assert (tables, len(problems)) == ({"t": {words: "1"}}, 1)
    assert written in problems[0]


def test_a_foundry_table_without_replacement_is_a_deck(shelf):
    assert shelf.bring("sample.json", foundry("a", "b", replacement=False)).data["problems"] == []
    assert shelf.library.get("t").deck
