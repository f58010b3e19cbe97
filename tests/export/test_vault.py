"""A vault's Markdown reads as it does in the vault."""

import re

import pytest

from oracle.export.hypertext import Hypertext
from oracle.export.parsing import Parser
from oracle.export.pictures import Pictures
from oracle.export.publish import FORMATS

IN_CODE = "[[a|b]] ==c== [^1] ^[d] ![[map.png|3]] ^e"


@pytest.fixture
def vault(press, png):
    (press.folder / "map.png").write_bytes(png())
    press.play("Begin.")
    return press


def body(press):
    html = press.source().partition("<p>Begin.</p>")[2].partition("</section>")[0]
    return re.sub(r'\n| src="[^"]*"', "", html)


def markdown(press, format="md"):
    return press.source(format).partition("Begin.\n\n")[2].rstrip().replace("../journals/test/", "")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("[[Bo]]", "Bo"),
        ("[[People/Bo Tanner|the ferryman]]", "the ferryman"),
        ("[[People/Bo Tanner.md]]", "Bo Tanner"),
        ("[[People/Bo#His past]]", "Bo > His past"),
        ("[[#The ford]]", "The ford"),
        ("[[Bo#^a1b2]] [[Bo^a1b2]] [[Bo#^a1b2|his oath]]", "Bo Bo his oath"),
        ("![[Places/The ford]] ![[Bo#Past|300]]", "The ford Bo > Past"),
        ("[[Bo|]]", "Bo"),
        ("[[map.png]]", "map.png"),
        ("The oath. ^oath-1", "The oath."),
        ("E = mc^2", "E = mc^2"),
    ],
)
def test_a_wiki_link_is_its_words_and_a_block_id_is_nothing(vault, typed, words):
    vault.play(typed)
    assert body(vault) == f"<p>{words.replace('>', '&gt;')}</p>"
    assert markdown(vault) == markdown(vault, "lonelog") == words


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("[[1. The start]]", "<p>1. The start</p>"),
        ("[[a|<script>]]", "<p>&lt;script&gt;</p>"),
        ("[[1]](https://example.com)", '<p><a href="https://example.com">[1]</a></p>'),
        ("\\[[Bo]] [[ ]]", "<p>[[Bo]] [[ ]]</p>"),
        ("- a ^one\n- b ^two\n\n^list", "<ul><li>a</li><li>b</li></ul>"),
        ("==a **b**== *==c==*", "<p><mark>a <strong>b</strong></mark> <em><mark>c</mark></em></p>"),
        ("a == b == c ===d=== ==e", "<p>a == b == c ===d=== ==e</p>"),
        ("![[map.png|300]]", '<p><img alt="" width="300"/></p>'),
        ("![[map.png#left|A map|300x200]]", '<p><img alt="A map" width="300"/></p>'),
        ("![A map|300](map.png)", '<p><img alt="A map" width="300"/></p>'),
        ('![a](map.png "The <ford>")', '<figure><img alt="a"/><figcaption>The &lt;ford&gt;</figcaption></figure>'),
        ("A ![](map.png 'b') c", '<p>A </p><figure><img alt=""/><figcaption>b</figcaption></figure><p> c</p>'),
        ('![a][m]\n\n[m]: map.png "b"', '<figure><img alt="a"/><figcaption>b</figcaption></figure>'),
        ('*![a](map.png "b")*', '<p><em><img alt="a"/><em>b</em></em></p>'),
        ('![A map|300](gone.png "The ford")', "<p>A map <em>The ford</em></p>"),
    ],
)
def test_how_it_is_set(vault, typed, html):
    vault.add(typed)
    assert body(vault) == html


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("![[map.png|300]]", "![|300](map.png)"),
        ('![A map|300](map.png "The ford")', '![A map|300](map.png "The ford")'),
        ('![A map|300](gone.png "The ford")', "A map *The ford*"),
        ("> [!tip]- A\n> ==b==\n\n- [ ] c\n- [x] d", "> [!tip]- A\n> ==b==\n\n- [ ] c\n- [x] d"),
        ("    [[a]] <b>", "```\n[[a]] <b>\n```"),
    ],
)
def test_md_keeps_what_a_viewer_can_show(vault, typed, written):
    vault.add(typed)
    assert markdown(vault) == written


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_bar_in_a_link_or_a_size_does_not_cut_a_cell(vault, bar):
    vault.add(f"| [[a{bar}Who]] | b |\n|---|---|\n| ![[map.png{bar}40]] | ![c{bar}50](map.png) |")
    assert "<th>Who</th><th>b</th>" in body(vault)
    assert '<td><img alt="" width="40"/></td><td><img alt="c" width="50"/></td>' in body(vault)
    assert markdown(vault) == "| Who | b |\n|---|---|\n| ![\\|40](map.png) | ![c\\|50](map.png) |"


def test_a_bar_is_escaped_only_in_a_table(vault):
    vault.add("![[map.png|40]]\n\n| a |\n|---|")
    assert markdown(vault) == "![|40](map.png)\n\n| a |\n|---|"


def callout(kind, title, inner=""):
    head = f'<blockquote class="callout" data-callout="{kind}"><p class="callout-title"><strong>{title}</strong></p>'
    return f"{head}{inner}</blockquote>"


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("> [!WARNING] The *tide*\n> At noon.", callout("warning", "The <em>tide</em>", "<p>At noon.</p>")),
        (">[!note]\n>a", callout("note", "Note", "<p>a</p>")),
        ("> [!house-rule|wide]", callout("house-rule", "House rule")),
        ("> [!tip] A\nb", callout("tip", "A", "<p>b</p>")),
        ("> [!tip] A\n> ---", callout("tip", "A", "<hr/>")),
        ("> [!tip] A\n> > [!bug] B\n> > c", callout("tip", "A", callout("bug", "B", "<p>c</p>"))),
        ("> a\n> [!tip] b", "<blockquote><p>a [!tip] b</p></blockquote>"),
    ],
)
def test_callouts(vault, typed, html):
    vault.play(typed)
    assert body(vault) == html


@pytest.mark.parametrize("fold", "+-")
def test_a_foldable_callout_folds_but_is_open_in_an_epub(vault, fold):
    vault.play(f"> [!faq]{fold} Who\n> Bo.")
    assert re.search("<details [^>]*><summary[^>]*><strong>Who</strong></summary><p>Bo.</p></details>", body(vault))
    assert '<details class="callout" data-callout="faq" open="open">' in vault.source("epub")


@pytest.mark.parametrize(("fold", "is_open"), [("+", True), ("-", False)])
def test_on_the_web_a_minus_starts_a_callout_folded(tmp_path, fold, is_open):
    nodes = Parser(Pictures(tmp_path, tmp_path)).parse(f"> [!faq]{fold} Who\n> Bo.")
    assert (" open=" in Hypertext(str, epub=False).of(nodes)) is is_open


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_tasks_have_boxes(vault, between):
    vault.add(between.join(["- [ ] Rope", "- [x] Lamp", "- [?] Oil"]))
    assert re.findall(r'<li class="task"><span[^>]* aria-checked="(\w+)"', body(vault)) == ["false", "true"]
    assert "☐ Rope ☑\ufe0e Lamp [?] Oil" in vault.words()


@pytest.mark.parametrize("format", [each for each in FORMATS if each != "pdf"])
@pytest.mark.parametrize("code", ["`{}`", "`` ` {}``", "```\n{}\n```", "> ~~~\n> {}\n> ~~~", "a\n\n    {}"])
def test_all_of_it_is_text_inside_code(vault, format, code):
    vault.add(code.format(IN_CODE) + "\n\nUsed.[^1]\n\n[^1]: A note.")
    assert IN_CODE in vault.words(format)


def test_a_roll_keeps_its_dice_beside_a_link(vault):
    vault.play("Is [[People/Bo|Bo]] ==here==? likely [2 4]")
    assert "<strong>Is Bo <mark>here</mark>?</strong>" in body(vault)
    assert "die d4 kept" in body(vault)
