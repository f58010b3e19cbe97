import pytest

from oracle.errors import Refusal
from oracle.tables import reports
from oracle.tables.editing import add_entry, editable


def test_an_import_never_replaces_a_table_and_its_references_follow(shelf):
    shelf.write("builtin/name.yaml", "- Ida\n")
    report = shelf.bring("pack.yaml", "# By Bo, CC0\ngreeting: [hail <name> and <foe>]\nname: [Zed]\nfoe: [Imp]\n")
    assert report.data["renamed"] == {"name": "pack-name", "foe": "pack-foe"}
    assert (shelf.roll("name").text, shelf.roll("greeting").text) == ("Ida", "hail Zed and Imp")
    assert "# By Bo, CC0" in (shelf.home / "pack.yaml").read_text("utf-8")


def test_an_import_never_overwrites_a_file(shelf):
    mine = shelf.write("home/sky.yaml", "- rain\n")
    assert shelf.bring("sky.txt", "snow\n").ok
    assert mine.read_text("utf-8") == "- rain\n"
    assert (shelf.roll("sky").text, shelf.roll("sky-imported").text) == ("rain", "snow")


def test_an_imported_bestiary_only_adds(shelf):
    shelf.write("builtin/bestiary.yaml", "ogre: stamina 12\n")
    report = shelf.bring("foes.yaml", "bestiary:\n  ogre: stamina 1\n  imp: stamina 4\n")
    assert shelf.library.stat_lines("bestiary") == {"ogre": "stamina 12", "imp": "stamina 4"}
    assert "has ogre already" in report.data["problems"][0]


def test_importing_nothing_writes_nothing(shelf):
    assert not shelf.bring("empty.csv", "\n").ok
    assert not shelf.home.exists()


def test_a_copy_is_the_table_as_it_stands_and_is_made_only_once(shelf):
    shelf.write(
        "builtin/a.yaml", "sky:\n  - No\n  - text: 'a: b'\n    weight: 2\n    when: chase\n    condition: wet\n"
    )
    assert reports.copy(shelf.library, "sk", shelf.home).data["copied"]
    written = 'sky:\n  - "No"\n  - text: "a: b"\n    weight: 2\n    when: [chase]\n    condition: wet\n'
    assert (shelf.home / "sky.yaml").read_text("utf-8").endswith(written)
    assert "yours already" in reports.copy(shelf.library, "sky", shelf.home).text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# mine\nt:\n    - a  # old\n\n# next\nu: [b]\n", "# mine\nt:\n    - a  # old\n    - né\n\n# next\nu: [b]\n"),
        ("t:\r\n\t- text: é\r\n\t  weight: 2\r\n", "t:\r\n\t- text: é\r\n\t  weight: 2\r\n\t- né\r\n"),
        ("- é", "- é\n- né"),
        ("t:\n  - |\n    é\n\n    b\nu: [b]\n", "t:\n  - |\n    é\n\n    b\n  - né\nu: [b]\n"),
        ("t: [é, b] # two\n", 't: [é, b, "né"] # two\n'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_adding_an_entry_changes_nothing_else_in_the_file(shelf, before, after, encoding):
    before, after = before.replace("mine", "miné"), after.replace("mine", "miné")
    path = shelf.write("home/t.yaml", before.encode(encoding))
    assert add_entry(shelf.library, "t", "né", shelf.home) == path
    assert path.read_bytes() == after.encode(encoding)


@pytest.mark.parametrize("text", ["text: a", "a # b", '"Hi"', "|", "🎲", "two\nlines", "*x"])
def test_an_added_entry_reads_back_as_typed(shelf, text):
    shelf.write("home/t.yaml", "- é\n".encode("cp1252"))
    add_entry(shelf.library, "t", text, shelf.home)
    assert shelf.library.texts("t") == ["é", text]


def test_adding_to_a_built_in_table_extends_it(shelf):
    built_in = shelf.write("builtin/a.yaml", "sky: [rain]\nbestiary:\n  ogre: stamina 12\n")
    for name, text in [("sky", "ash"), ("sky", "hail"), ("sk", "new"), ("bestiary", "imp: a"), ("bestiary", "elf: b")]:
        assert add_entry(shelf.library, name, text, shelf.home) != built_in
    assert (shelf.library.texts("sky"), shelf.library.texts("sk")) == (["rain", "ash", "hail"], ["new"])
    assert shelf.library.stat_lines("bestiary") == {"ogre": "stamina 12", "imp": "a", "elf": "b"}
    assert shelf.check().ok


@pytest.mark.parametrize("written", ["t:\n  1-6: a\n", "t: &both [a]\nu: *both\n", "t: [a\n"])
def test_what_cannot_safely_be_added_to_is_refused_with_the_way_out(shelf, written):
    path = shelf.write("home/t.yaml", written)
    with pytest.raises(Refusal, match="/tables edit t"):
        add_entry(shelf.library, "t", "b", shelf.home)
    assert path.read_text("utf-8") == written
    assert editable(shelf.library, "t", shelf.home) == path


@pytest.mark.parametrize("name", ["../out", "CON", "a/b"])
def test_a_new_table_s_file_is_safely_named(shelf, name):
    path = add_entry(shelf.library, name, "a", shelf.home)
    assert (path.parent, path.stem in ("out", "con-table", "a-b")) == (shelf.home, True)
    assert shelf.roll(name).text == "a"


def test_editing_a_built_in_table_edits_a_copy(shelf):
    shelf.write("builtin/a.yaml", "sky: [rain]\n")
    assert editable(shelf.library, "sky", shelf.home) == shelf.home / "sky.yaml"
    assert editable(shelf.library, "sea", shelf.home) == shelf.home / "sea.yaml"
    assert shelf.library.texts("sky") == ["rain"]
    assert shelf.check().ok
