"""Installing, making and switching packs."""

import shutil
import zipfile

import pytest
from playing import journal, oracle, play, record, refused, restarted, write

from oracle import Game, packs

SEA = {
    "pack.yaml": "name: Salt Sea\ncredit: A <b>sailor</b>\nlicense: CC0-1.0\n",
    "tables/sea.yaml": "omen: [spray]\nno-and: [TIDE]\n",
    "templates/phrases.yaml": "answers:\n  no-and: Nay, and…\nsession: Voyage {number}\n",
    "templates/compact/prose.md.j2": "~ {{ text }}",
}


def zipped(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in contents.items():
            archive.writestr(name, text)
    return path


@pytest.fixture
def sea(game, tmp_path):
    for name, text in SEA.items():
        write(tmp_path / "sea" / name, text)
    play(game, f"/pack add {tmp_path / 'sea'}")


def test_a_pack_lies_between_the_built_in_layer_and_the_homes(game, home, sea):
    assert play(game, "/pack").packs["salt-sea"] is False
    assert play(game, "/pack on salt", "/table omen").result == "spray"
    assert "Nay, and… NO-AND" in play(game, "Is it? [1]").text
    (home / "tables/fixed.yaml").unlink()
    assert play(game, "Is the door locked? [1]").details == ["TIDE"]
    assert "# Voyage 1" in journal(game)
    play(game, "/templates compact", "Rain.")
    assert "~ Rain." in journal(game)


def test_a_pack_is_on_for_one_campaign_until_undone_or_turned_off(game, sea):
    play(game, "/pack on salt-sea")
    assert play(restarted(game), "/pack").packs["salt-sea"] is True
    assert not Game("other").play("/table omen").ok
    play(game, "/pack off salt-sea")
    assert "There is no table" in refused(game, "/table omen")
    assert play(game, "/undo", "/table omen").result == "spray"


def test_the_pack_turned_on_later_wins(game, tmp_path, sea):
    zipped(tmp_path / "sky.zip", {"sky/pack.yaml": "", "sky/tables/a.yaml": "omen: [cloud]", "__MACOSX/x": ""})
    assert play(game, f'/pack add "{tmp_path / "sky.zip"}"').warnings == []
    assert play(game, "/pack on salt", "/pack on sky", "/table omen").result == "cloud"
    assert play(game, "/pack on salt", "/table omen").result == "spray"


def test_a_campaign_whose_pack_is_missing_says_so_plays_on_and_still_credits_it(game, home, sea):
    play(game, "/pack on salt", "Rain.")
    shutil.rmtree(home / "packs")
    game = restarted(game)
    assert "The pack salt-sea is missing" in play(game, "Is it? [1]").warnings[0]
    assert play(restarted(game), "/pack off salt-sea", "/pack").packs.get("salt-sea") is None
    for kind in ("md", "html", "lonelog"):
        book = oracle("export", "test", "--story", "--format", kind, "-o", "-").stdout
        assert ("Played with the pack salt-sea" in book, "CC0-1.0" in book) == (True, True)
    assert "<b>sailor" not in oracle("export", "test", "--format", "html", "-o", "-").stdout


def test_a_record_cannot_name_a_pack_outside_the_home(game, tmp_path, sea):
    play(game, "/pack on salt")
    record(game).write_bytes(record(game).read_bytes().replace(b'"name":"salt-sea"', b'"name":"../../sea"'))
    assert "There is no table" in restarted(game).play("/table omen").text


@pytest.mark.parametrize("name", ["../out.yaml", "tables/../../out.yaml", "/out.yaml", "..\\out.yaml", "C:out.yaml"])
def test_a_zip_cannot_write_outside_its_folder(game, tmp_path, name):
    assert "outside its folder" in refused(game, f"/pack add {zipped(tmp_path / 'bad.zip', {**SEA, name: 'x'})}")
    assert not [*tmp_path.rglob("out.yaml"), *tmp_path.rglob("sea.yaml")]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({**SEA, "tables/big.yaml": " " * (packs.LARGEST + 1)}, "at most 50 MB"),
        ({**SEA, **{f"tables/{n}.yaml": "" for n in range(packs.MOST_FILES)}}, "2,000 files"),
        ({"tables/a.yaml": ""}, "has no pack.yaml"),
        ({"pack.yaml": "name: ../up"}, "cannot name a pack"),
        ({"pack.yaml": "name: [sea"}, "not YAML"),
    ],
    ids=["size", "count", "nameless", "name", "broken"],
)
def test_a_faulty_pack_is_refused_whole(game, home, tmp_path, contents, cause):
    assert cause in refused(game, f"/pack add {zipped(tmp_path / 'bad.zip', contents)}")
    assert not (home / "packs").exists()


def test_what_is_no_pack_is_refused(game, tmp_path):
    write(tmp_path / "notes.txt", "words")
    assert "not a zip" in refused(game, f"/pack add {tmp_path / 'notes.txt'}")
    assert "no folder or zip" in refused(game, "/pack add nowhere")


def test_links_and_strays_are_left_out_and_named(game, home, tmp_path):
    path = zipped(tmp_path / "sea.zip", {**SEA, "run.sh": ""})
    with zipfile.ZipFile(path, "a") as archive:
        link = zipfile.ZipInfo("tables/link.yaml")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, "../../fixed.yaml")
    assert "run.sh and tables/link.yaml" in play(game, f"/pack add {path}").warnings[0]
    assert [each.name for each in (home / "packs/salt-sea/tables").iterdir()] == ["sea.yaml"]


def test_adding_a_pack_again_keeps_the_one_it_replaces(game, home, tmp_path, sea):
    write(home / "packs/salt-sea/tables/sea.yaml", "omen: [EDITED]")
    assert play(game, "/pack on salt", f"/pack add {tmp_path / 'sea'}", "/table omen").result == "spray"
    assert ["EDITED" in each.read_text("utf-8") for each in (home / "packs/.replaced").rglob("sea.yaml")] == [True]


def test_a_players_own_files_make_a_pack_that_another_can_play(home, tmp_path):
    write(home / "templates/prose.md.j2", "~ {{ text }}")
    target = tmp_path / "mine.zip"
    assert oracle("pack", "make", "mine", "--credit", "Me", "--licence", "MIT", "-o", target).stderr == ""
    other = Game("test", home=tmp_path / "other")
    assert play(other, f"/pack add {target}", "/pack on mine", "Rain.", "Is it? [4]").details == ["YES-BUT"]
    assert ("~ Rain." in journal(other), "Me · MIT" in play(other, "/pack").text) == (True, True)
    write(tmp_path / "notes.zip", "words")
    assert oracle("pack", "make", "-o", tmp_path / "notes.zip").returncode == 1
    assert (tmp_path / "notes.zip").read_text("utf-8") == "words"


def test_installing_says_what_is_wrong_and_what_is_replaced(game, tmp_path):
    noir = {"pack.yaml": "name: noir", "tables/a.yaml": "omen: [<nothing-here>]", "tables/b.csv": "x"}
    reply = play(game, f"/pack add {zipped(tmp_path / 'noir.zip', noir)}")
    assert "takes the place of the built-in noir" in reply.text
    assert ["b.csv" in reply.warnings[0], "check --pack noir" in reply.warnings[1]] == [True, True]
    assert play(game, f"/pack add {zipped(tmp_path / 'sea.zip', SEA)}").warnings == []
