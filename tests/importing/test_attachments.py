"""Pictures come along, if they are inside the journal's folder or vault."""

import pytest
from playing import journal, play

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><title>{}</title></svg>'


@pytest.mark.parametrize(
    "link",
    [
        "![a](art/old%20map.svg)",
        '![a](<art/old map.svg> "Map")',
        "![[old map.svg|300]]",
        "![a][m]\n\n[m]: art/old%20map.svg",
    ],
)
def test_a_link_works_as_it_was_typed(bring, link):
    game = bring({"log.md": link, "art/old map.svg": SVG.format(1)}, "log.md")
    assert link.rpartition("\n")[2] in journal(game)
    book = play(game, "/export html -o -")
    assert ("data:image/svg" in book.text, book.warnings, game.report.warnings) == (True, [], [])


def test_a_link_changes_only_where_it_could_not_work(bring):
    files = {"a/1.md": "![](map.svg)", "b/2.md": "![](map.svg) ![](../top.svg)", "top.svg": SVG.format("top")}
    game = bring({**files, "a/map.svg": SVG.format("a"), "b/map.svg": SVG.format("b")})
    assert "![](pictures/map.svg) ![](pictures/top.svg)" in journal(game)
    assert [(game.folder / each).read_text("utf-8") for each in game.report.pictures] == [
        *map(SVG.format, ("a", "b", "top"))
    ]
    assert len(game.report.warnings) == 2


def test_the_whole_vault_is_looked_in_and_a_cover_comes_too(bring):
    files = {".obsidian/app.json": "{}", "art/map.svg": SVG, "art/front.svg": SVG}
    game = bring({**files, "play/log.md": "---\ncover: art/front.svg\n---\n![[map.svg]]"}, "play/log.md")
    assert game.report.pictures == ["map.svg", "art/front.svg"]


def test_the_rest_are_reported(bring, old):
    (old / "in").mkdir()
    (old / "in" / "link.svg").symlink_to(old / "out.svg")
    text = "![](../out.svg) ![](link.svg) ![](gone.png) ![](https://example.org/a.png) ![](key.pem) `![](code.png)`"
    game = bring({"in/log.md": text, "out.svg": SVG, "in/key.pem": "secret"}, "in/log.md")
    assert (game.report.pictures, text in journal(game)) == ([], True)
    assert [each.partition("copied: ")[2] for each in game.report.warnings] == [
        *["it is outside the journal's folder."] * 2,
        "there is no such file.",
        "it is not a file, and nothing is fetched.",
        "it is not a picture.",
    ]
