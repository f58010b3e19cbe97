import pytest
import yaml

from oracle.tables.readers import yaml_nodes


@pytest.fixture(autouse=True, params=["BaseLoader", "CBaseLoader"])
def either_loader(request, monkeypatch):
    monkeypatch.setattr(yaml_nodes, "LOADER", getattr(yaml, request.param, yaml.BaseLoader))


PROSE = [
    *[
        "No",
        "null",
        "~",
        "007",
        "2:45",
        "3.50",
        "2031-02-30",
        "Sign: beware",
        "Ends with a colon:",
        "Pier #9",
        "#1 fan",
    ],
    *[
        '"Run!" he says',
        "'Ware the dog",
        "'a' or 'b'",
        "*Very* old",
        "*sigh",
        "{x} prints",
        "{x}",
        "[1d4] bats",
        "[torn]",
    ],
    *["& more", "!!!", "? who", "> quoted", "| bar", "% off", "@dawn", "`code`", "- dash", "...", "a\tb", "C:\\new"],
    *["when: the bell rings", "Text: a letter", "1-3: a range"],
]


def test_an_entry_is_the_text_it_looks_like(shelf):
    tables, problems = shelf.read("t:\n" + "".join(f"  - {text}\n" for text in PROSE))
    assert (list(tables["t"]), problems) == (PROSE, [])


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        ("t:\n  - Mist  # seldom\n  - 'it''s' # why\n", ["Mist", "it's"]),
        ('t:\n  - "one\n    two"\n  - three\n    four: five\n', ["one two", "three four: five"]),
        ("t:\n  - |\n    - a\n    # b\n  - >-\n    c\n    d\n", ["- a\n# b", "c d"]),
        ("t: [who?, 'a, b',\n\tc] # note\n", ["who?", "a, b", "c"]),
        ('{"t": ["\\ud83c\\udfb2"]}', ["🎲"]),
        ("u: &both\n  - &one a\n  - *one\nt: *both\n", ["a"]),
        ("u:\n  - &base {text: a, weight: 2}\nt:\n  - <<: *base\n    text: b\n", ["b"]),
        ("---\nu: [a]\n---\nt:\n- b\n...\n", ["b"]),
        ("t:\n  -\n    text:\n      a: b\n", ["a: b"]),
    ],
)
def test_proper_yaml_means_what_yaml_says(shelf, written, texts):
    tables, problems = shelf.read(written)
    assert (list(tables["t"]), problems) == (texts, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("indent", ["  ", "\t", "\xa0\xa0"])
def test_a_table_is_the_same_however_it_was_saved(shelf, encoding, indent):
    written = f"t:\r\n{indent}- née\r\n{indent}- text: cook’s\r\n{indent * 2}weight: 1.5\r\n"
    assert shelf.read(written.encode(encoding)) == ({"t": {"née": "2/5", "cook’s": "3/5"}}, [])


@pytest.mark.parametrize(
    ("rows", "chances"),
    [
        (["05-00", "01 – 04"], ["24/25", "1/25"]),
        (["01-99", "00"], ["99/100", "1/100"]),
        (["00-24", "25-99"], ["1/4", "3/4"]),
        (["2-7", "8-12"], ["7/12", "5/12"]),
        (["6 or less", "7-9", "10+"], ["5/12", "5/12", "1/6"]),
        (["3", "4-18"], ["1/216", "215/216"]),
        (["11-26", "31-66"], ["1/3", "2/3"]),
        (["111-166", "211-666"], ["1/6", "5/6"]),
        (["1-11", "12-66"], ["1/6", "5/6"]),
        (["-3--2", "-1-1"], ["2/5", "3/5"]),
        (["1, 3", "2"], ["2/3", "1/3"]),
    ],
)
def test_dice_are_assumed_from_the_rows(shelf, rows, chances):
    tables, problems = shelf.read("".join(f"{row}: row {row}\n" for row in rows))
    assert (list(tables["sample"].values()), problems) == (chances, [])


@pytest.mark.parametrize(
    ("written", "chances", "problem"),
    [
        ("t:\n  dice: d4\n  1: a\n  3-4: b\n", {"a": "1/3", "b": "2/3"}, ":1: d4 can give 2,"),
        ("t:\n  1-3: a\n  3-4: b\n", {"a": "3/4", "b": "1/4"}, ":3: 3 is covered twice, here and on line 2"),
        ("t:\n  dice: d2\n  1-2: a\n  3: b\n", {"a": "1"}, ":4: d2 gives 1 to 2"),
        ("t:\n  dice: lots\n  1-2: a\n", {"a": "1"}, ':2: Cannot read "lots" as dice'),
        ("t:\n  - a\nT:\n  - b\n", {"a": "1"}, ":3: T is named twice, here and on line 1"),
        ("t:\n  - a\n  -\n", {"a": "1"}, ":3: this entry is empty"),
        ("t:\n  - a\n     - b\n", {"a": "1/2", "b": "1/2"}, ":3: this line is not indented like line 2"),
        ("t:\n  - a\n  b\n", {"a": "1/2", "b": "1/2"}, ":3: this entry has no dash"),
        ("t:\n  - a\n    weight: 2\n  - b\n", {"a": "2/3", "b": "1/3"}, ':2: an entry with "weight" needs "text:"'),
        ("t:\n  - text: a\n    wieght: 2\n", {"a": "1"}, ':3: an entry has no "wieght". Did you mean "weight"?'),
        ("t:\n  - text: a\n    weight: -1\n", {"a": "1"}, ':3: "-1" is not a weight'),
        ("u: [a, b\nt:\n  - a\n", {"a": "1"}, ":1: the [ on this line is never closed"),
        ("u: [a, b}\nt:\n  - a\n", {"a": "1"}, ":1: this cannot be read as YAML"),
        ("t:\n  1: a\n  inner:\n    - b\n", {"a": "1"}, ":3: inner is inside t"),
    ],
)
def test_a_slip_is_reported_on_its_line_and_the_rest_is_read(shelf, written, chances, problem):
    tables, problems = shelf.read(written)
    assert tables == {"t": chances}
    assert [found[: len(problem) + 11] for found in problems] == [f"sample.yaml{problem}"]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (BOMB, "multiply out too far"),
        ("t: &t\n  - *t\n", "inside itself"),
        ("t: " + "[" * 50_000 + "]" * 50_000, "nested more than 20 deep"),
        ("".join(" " * depth + "k:\n" for depth in range(100)), "nested more than 20 deep"),
        (b"t:\x00\x01", "not text"),
    ],
    ids=["aliases", "own alias", "brackets", "indents", "binary"],
)
def test_a_file_that_could_hang_or_crash_is_refused(shelf, written, cause):
    tables, problems = shelf.read(written)
    assert not tables
    assert cause in problems[0]


def test_a_file_over_20_mb_is_refused(shelf):
    assert "at most 20 MB" in shelf.read(b"#" * 20_000_001)[1][0]


def test_control_characters_never_reach_the_terminal(shelf):
    assert shelf.read('- a\x1b[31mb\n- "c\\e[2Jd"\n')[0] == {"sample": {"ab": "1/2", "cd": "1/2"}}
