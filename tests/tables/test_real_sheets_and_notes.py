"""Markdown, text and CSV as people keep them."""

import pytest

from oracle.tables import reports

ODDS = {"perch": "3/4", "eel": "1/4"}
TERRAINS = {"moor": {"sheep": "2/3", "reivers": "1/3"}, "fen": {"reivers": "1/6", "eels": "5/6"}}


@pytest.fixture
def read(shelf):
    """A file's tables, once it is sure that they have no problems and import as they are shown."""

    def tables_of(written, name):
        tables, problems = shelf.read(written, name)
        assert problems == []
        imported = shelf.bring(name, written).data["tables"]
        assert [[each["chance"] for each in one["entries"]] for one in imported] == [
            list(table.values()) for table in tables.values()
        ]
        return tables

    return tables_of


def notices(shelf, written, name):
    return "\n".join(reports.show(shelf.library, str(shelf.write(name, written))).data.get("notices", []))


def texts(tables):
    return {name: list(table) for name, table in tables.items()}


def grid(*rows):
    return "".join(f"| {row} |\n" for row in (rows[0], "---", *rows[1:]))


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("**Hold**\n- tar\n**Deck**\n- rope\n", ["hold", "deck"]),
        ("# Ship\n**Table: Hold**\n- tar\n\n> [!note] Deck\n> - rope\n", ["hold", "deck"]),
        ("- tar\n^hold\n\n- rope ^deck\n", ["hold", "deck"]),
        (grid("d1 | Hold", "1 | tar") + "\n^a41f9c\n\n" + grid("d1 | Result", "1 | rope") + "^deck", ["hold", "deck"]),
        ("# Ship\n**Hold**\n- tar\n", ["ship"]),
        ("# Ship\n- tar\n\n**Roll 1d6:**\n- rope\n", ["ship", "ship-2"]),
        (grid("d1 | Hold", "1 | tar") + "^deck\n", ["sample"]),
    ],
)
def test_a_table_with_no_heading_to_itself_is_named_by_its_label_id_or_header(read, written, names):
    assert list(read(written, "sample.md")) == names


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.md", "# Tide (2d3)\n" + grid("Roll | Sea", "2-3 | low", "4-6 | high")),
        ("a.md", "# Tide\nRoll 2W3 at dawn.\n\n" + grid("Wurf | See", "2-3 | low", "4-6 | high")),
        ("a.md", "# Tide\n" + grid("Height (2d3) | Sea", "2-3 | low", "4-6 | high")),
        ("a.txt", "Tide (2d3)\n2-3. low\n4-6. high\n"),
        ("a.csv", "Tide (2d3),\nRoll,Sea\n2-3,low\n4-6,high\n"),
    ],
)
def test_dice_named_above_a_table_are_its_dice(read, name, written):
    assert list(read(written, name).values()) == [{"low": "1/3", "high": "2/3"}]


def test_dice_in_a_heading_that_do_not_suit_the_rows_are_not_used(shelf, read):
    written = "# Rats (2d6)\n1. thin\n2. fat\n"
    assert "do not suit 2d6" in notices(shelf, written, "a.md")
    assert read(written, "a.md") == {"rats": {"thin": "1/2", "fat": "1/2"}}


def test_bare_lines_are_a_table_but_prose_is_not(read):
    prose = "# Port\nThese are for the nights when nobody has thought of anything, and the\nparty wants a drink.\n"
    written = f"{prose}## Inns\nThe Oar\nThe Net\nThe Keel\n^inns\n## Food\n- pie at `dice: [[#^inns]]`\n"
    assert texts(read(written, "a.md")) == {"inns": ["The Oar", "The Net", "The Keel"], "food": ["pie at <inns>"]}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.md", grid("Moor | Fen | Met", "1-4 | – | sheep", "5-6 | 1 | reivers", "– | 2-6 | eels")),
        ("a.csv", "Moor,Met,Fen\n1-4,sheep,\n5-6,reivers,1\nn/a,eels,2-6\n"),
        ("a.csv", "Wilds,,\nMet,Moor (d6),Fen (d6)\nsheep,1-4,-\nreivers,5-6,1\neels,,2-6\n"),
    ],
)
def test_each_terrains_column_of_ranges_is_a_table(read, name, written):
    assert read(written, name) == TERRAINS


def test_a_row_in_no_terrain_is_reported(shelf):
    assert shelf.read("Moor,Fen,Met\n1-6,1-6,sheep\n,,eels\n", "a.csv")[1][0].startswith("a.csv:3: this row has no")


def test_numbers_beside_a_roll_are_no_terrain(read):
    tables = read("Roll,Beast,Number\n1,rat,1-4\n2,bat,5-8\n", "a.csv")
    assert texts(tables) == {"a": ["rat (Number: 1-4)", "bat (Number: 5-8)"]}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a.md", grid("d2 | Hat | Coat", "1 | felt | wool", "2 | fur | silk")),
        ("a.csv", "d2,Hat,Coat\n1,felt,wool\n2,fur,silk\n"),
        ("a.csv", "Hat,Coat\nfelt,wool\nfur,silk\n"),
    ],
)
def test_a_line_above_chooses_whether_columns_are_rolled_apart(shelf, name, written):
    assert "on a line above" in notices(shelf, written, name)
    apart, across = (shelf.read(f"{line}\n{written}", name) for line in ("Roll each column.", "Read across each row."))
    assert (texts(apart[0]), apart[1]) == ({"hat": ["felt", "fur"], "coat": ["wool", "silk"]}, [])
    assert (texts(across[0]), across[1]) == ({"a": ["felt (Coat: wool)", "fur (Coat: silk)"]}, [])


@pytest.mark.parametrize(
    "written",
    [
        grid("d2 | Hat | d2 | Coat", "1 | felt | 1 | wool", "2 | fur | 2 | silk"),
        grid("2d2 | Hat | Coat", "1 | felt | wool", "2 | fur | silk"),
        grid("Hat (d2) | Coat (d2)", "felt | wool", "fur | silk"),
    ],
)
def test_columns_with_a_die_each_are_rolled_apart(read, written):
    assert texts(read(written, "a.md")) == {"hat": ["felt", "fur"], "coat": ["wool", "silk"]}


def test_a_d66_square_is_one_table(read):
    tables = read(grid("d66 | 1-2 | 3-6", "1-3 | ash | elm", "4-6 | oak | yew"), "a.md")
    assert tables == {"a": {"ash": "1/6", "elm": "1/3", "oak": "1/6", "yew": "1/3"}}


def test_an_amount_or_a_later_column_keeps_its_heading(read):
    tables = read(grid("d2 | Pence | Gem", "1 | `dice: 2d6` | –", "2 | – | jet"), "a.md")
    assert texts(tables) == {"a": ["Pence: <2d6>", "Gem: jet"]}


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("`dice: [[Quay^b7]]` and `dice-mod: [[sea/Quay#^b7\\|boats]]\\|nodice`", "<boats> and <boats>"),
        ("`dice: 2[[#Boats]]`", "<boats>, <boats>"),
        ("`dice: [it](Quay.md#%5Eb7)`", "<boats>"),
        ("`dice+: 2d6|avg|text(7)` or `dice: 1d[3-5]` or `dice: 1d66%`", "<2d6> or <d3+2> or <1d66>"),
        ("[[Tar  ]], [[Rope\\| cord ]]", "Tar, cord"),
    ],
)
def test_obsidians_rollers_become_references(read, cell, text):
    written = "# Seen\n" + grid("d1 | Seen", f"1 | {cell}") + "# Boats\n" + grid("Boat", "skiff") + "\n^b7\n"
    assert texts(read(written, "Quay.md"))["seen"] == [text]


def test_a_roller_can_ask_for_one_column(read):
    written = "# Who\n- `dice: [[#^crew]]|Post`\n# Crew\n" + grid("Name | Post", "Ida | cook") + "^crew\n"
    assert texts(read(written, "a.md")) == {"who": ["<crew-post>"], "crew-name": ["Ida"], "crew-post": ["cook"]}


@pytest.mark.parametrize("roller", ["#boats", "[[#^gone]]", "1d4[[#Boats]]", "[[#Boats]]|xy", "[[Far#^ships]]"])
def test_a_roller_that_cannot_be_carried_over_is_reported(shelf, roller):
    _, problems = shelf.read(f"# Boats\n- skiff\n# Seen\n- `dice: {roller}`\n", "a.md")
    assert problems[0].startswith("a.md:4: ")


@pytest.mark.parametrize(
    "written",
    [
        "Fish\n1. eel\n2. cod\nBirds\n1. owl\n2. jay\n",
        "Fish\nd2 Result\n1 eel\n2 cod\n\nBirds\nd2 Result\n1 owl\n2 jay\n",
        "Fish\n----\neel\ncod\nBirds\n=====\nowl\njay\n",
        "=========\nFish\n=========\neel\ncod\n=========\nBirds\n=========\nowl\njay\n",
        "== Fish ==\neel\ncod\n\n== Birds ==\nowl\njay\n",
        "## Fish\neel\ncod\n\n## Birds\nowl\njay\n",
        "Fish:\neel\ncod\nBirds:\nowl\njay\n",
        "FISH\neel\ncod\nBIRDS\nowl\njay\n",
        "Fish\n- eel\n- cod\nBirds\n- owl\n- jay\n",
        "Fish\neel\ncod\n\nBirds\nowl\njay\n",
        "Fish\n1. eel\n2. cod\n\nBirds\nowl\njay\n",
    ],
)
def test_titles_divide_a_text_file_into_tables(read, written):
    assert texts(read(written, "a.txt")) == {"fish": ["eel", "cod"], "birds": ["owl", "jay"]}


@pytest.mark.parametrize(
    ("written", "count"),
    [
        ("eel\n---\ncod\n---\nowl\n---\njay\n", 4),
        ("1 eel\n2 cod\n3 owls\n1 jay\n2 rats\n", 5),
        ("[blank]\neel\ncod\n", 3),
        ("d4\nd6\nd8\n", 3),
        ("Fish\n----\n1. eel\n2. cod\n\nFish\n----\n3. dab\n4. ray\n", 4),
    ],
)
def test_what_only_looks_like_a_title_divides_nothing(read, written, count):
    assert [len(table) for table in read(written, "a.txt").values()] == [count]


@pytest.mark.parametrize("first", ["d3", "1D3:", "3", "3 entries"])
def test_a_first_line_that_is_a_die_or_a_count_is_no_entry(read, first):
    assert texts(read(f"{first}\neel\ncod\ndab\n", "a.txt")) == {"a": ["eel", "cod", "dab"]}


def test_lines_under_two_dice_are_their_totals(read):
    assert read("2d2\neel\ncod\ndab\n", "a.txt") == {"a": {"eel": "1/4", "cod": "1/2", "dab": "1/4"}}


@pytest.mark.parametrize("lines", [["Ida", "Bo", "Cy"], ["It rains, and hard.", "Dogs bark.", "Bo, the cook, sings."]])
def test_one_column_with_no_header_keeps_its_first_row(read, lines):
    assert texts(read("\n".join(lines), "a.csv")) == {"a": lines}


def test_a_colon_makes_the_first_row_of_one_column_its_name(shelf, read):
    assert "end it with a colon" in notices(shelf, "Crew\nIda\nBo\n", "a.csv")
    assert texts(read("Crew:\nIda\nBo\n", "a.csv")) == {"crew": ["Ida", "Bo"]}


@pytest.mark.parametrize(
    "written",
    [
        "Fish,Chance (%)\nperch,75\neel,25\nTotal,100\n",
        "Fish;Share\nperch;75,0 %\neel;25,0 %\n;100 %\n",
        "perch,75%\neel,25%\n",
        "perch,9\neel,3\n",
        "Catch,Values\nFish,Weight\n,-\nperch,3E+00\neel,１\n",
        'Weight,Fish\n"1,500",perch\n500,eel\n',
        "Fish;Weight\nperch;1.501,5\neel;500,5\n",
        "Fish,Odds\nperch,1/2\neel,1 in 6\n",
        "#,Fish,Weight\n1,perch,3\n2,eel,1\n",
        "Fish,Weight\nperch,3\npike,0\neel,\n",
    ],
)
def test_weights_are_read_however_a_sheet_has_them(read, written):
    assert read(written, "a.csv") == {"a": ODDS}


@pytest.mark.parametrize("weight", ["n/a", "#DIV/0!", "about 2", "-1", "1e99"])
def test_a_weight_that_is_no_number_costs_only_its_row(shelf, weight):
    tables, problems = shelf.read(f"Fish,Weight\nperch,3\npike,{weight}\neel,1\n", "a.csv")
    assert (tables, [problem[:8] for problem in problems]) == ({"a": ODDS}, ["a.csv:3:"])


@pytest.mark.parametrize(
    ("written", "notice"),
    [
        ("Fish;Weight\nperch;1.200\neel;3\n", '"1.200" is read as 1.2'),
        ("Fish,Chance\nperch,60%\neel,20%\n", "add up to 80%"),
        ("Fish,Weight\nperch,3\nTotal,3\n", "read as a total"),
        ("Fish,Weight,Notes\nperch,3,bony\n", "Weight (lb)"),
        ("Fish,Weight,Cost\nperch,3,2\neel,9,7\n", "not read as weights"),
    ],
)
def test_a_sheet_that_can_be_read_two_ways_says_which(shelf, written, notice):
    assert notice in notices(shelf, written, "a.csv")


def test_notes_follow_a_weighted_entry_wherever_their_column_is(read):
    tables = read("Notes,Chance,Fish\nbony,75%,perch\n,25%,eel\n", "a.csv")
    assert tables == {"a": {"perch (Notes: bony)": "3/4", "eel": "1/4"}}


def test_weights_in_pounds_set_no_chances(read):
    assert len(read("Fish,Weight (lb),Notes\nperch,3,bony\neel,9,long\n", "a.csv")) == 3
