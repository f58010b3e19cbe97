"""An Iron Vault campaign: its sheets, its mechanics, and how those read."""

import pytest
from playing import journal, oracle, state

from oracle.export.iron_vault import readable
from oracle.home import Home
from oracle.narration.phrases import Phrases

BLOCK = r"""```iron-vault-mechanics
move "[Cross the Ice](datasworn:move:own\/cross)" {
    roll "Edge" action=4 adds=0 stat=1 vs1=5 vs2=8
    burn from=9 to=2
}
oracle-group name="NPC: [[People\/Bo.md|Bo]]" {
    oracle "Mood" 12 "*wary"
}
track name="[[Progress\/Oar.md|Find the oar]]" status="added"
clock "Thaw" from=1 to=2 out-of=6
```"""


def sheet(kind, fields):
    return f"---\niron-vault-kind: {kind}\n{fields}\n---\n```iron-vault-{kind}\n```\n"


def test_sheets_and_mechanics_become_the_game(bring):
    wren = sheet("character", "name: Wren\nedge: 3")
    game = bring(
        {
            "Journals/1.md": f"{BLOCK}\n`iv-track-create:Debt|Debt.md` `iv-clock-advance:Fog|Fog.md|0|1|1|4`",
            "Journals/2.md": "`iv-clock-resolve:Fog|Fog.md` `iv-entity-create:NPC|Ida|Ida.md`",
            "Places/Mill.md": "A mill.",
            "Characters/Wren.md": wren,
            "Progress/Debt.md": sheet("progress", "name: Debt\ntags:\n  - complete"),
            "Clocks/Thaw.md": sheet("clock", "name: Thaw\nsegments: 6\nprogress: 5\ntags: [incomplete]"),
        }
    )
    assert game.report.formats == ["iron-vault"]
    assert game.report.files == ["Places/Mill.md", "Journals/1.md", "Journals/2.md"]
    assert [(each["name"], each["notes"]) for each in game.report.cast] == [
        ("Wren", ["edge 3"]),
        ("Bo", []),
        ("Ida", []),
    ]
    assert state(game).threads == (("Find the oar", True), ("Debt", False))
    assert [each[:3] for each in state(game).clocks] == [("Thaw", 5, 6)]
    assert BLOCK in journal(game)
    assert (game.folder / "notes/Characters/Wren.md").read_text("utf-8") == wren


def test_a_sheet_alone_is_a_page(bring):
    assert "name: Wren" in journal(bring(sheet("character", "name: Wren")))


@pytest.fixture
def read(home):
    return lambda text: readable(text, Phrases(Home(home).layers("templates"), None))


def test_a_block_reads_as_a_quote(read):
    assert read(f"{BLOCK}\nOn we went.").split("\\\n> ") == [
        "> **Cross the Ice**",
        "Edge · 4 + 1 = 5 vs 5, 8 · **miss**",
        "*burn* 9 → 2 · 9 vs 5, 8 · **strong hit**",
        "**NPC: Bo**",
        "Mood: **\\*wary** (12)",
        "*track* Find the oar · added",
        "*clock* Thaw · 1 → 2/6\n\nOn we went.",
    ]


def test_inline_mechanics_read_as_asides(read):
    said = read("I leap `iv-move:Leap|Iron|6|4|2|10|3|move:own/leap` and land.")
    assert said == "I leap (**Leap** · Iron · 6 + 4 + 2 = 10 vs 10, 3 · **weak hit**) and land."


@pytest.mark.parametrize("body", ['move "Leap" {', "}", 'move "Leap', "{" * 100])
def test_what_cannot_be_read_stays(read, body):
    text = f"```iron-vault-mechanics\n{body}\n```\n`iv-new:thing`"
    assert read(text) == text


def test_a_book_has_the_readable_form_and_markdown_the_typed_one(home, tmp_path):
    (tmp_path / "log.md").write_text(BLOCK, encoding="utf-8")
    assert oracle("import", tmp_path / "log.md", "ice").returncode == 0
    html, md = (oracle("export", "ice", "--format", each, "-o", "-").stdout for each in ("html", "md"))
    assert ("<strong>miss</strong>" in html, "iron-vault-mechanics" in html) == (True, False)
    assert "```iron-vault-mechanics" in md
