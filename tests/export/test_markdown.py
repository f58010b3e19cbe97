"""md and Lonelog."""

import re

import pytest
import yaml


def notation(press, **options):
    return "\n\n".join(re.findall(r"(?ms)^```\n(.*?)\n```$", press.source("lonelog", **options)))


def test_md_is_the_pages_under_one_title(press):
    press.play("/scene Inn", "It _rained_.", "/session Dry", "> A letter.")
    assert (
        press.source("md") == "# Test\n\n## Session 1\n\n### Inn\n\nIt _rained_.\n\n## Session 2: Dry\n\n> A letter.\n"
    )


@pytest.mark.parametrize(
    "typed",
    [
        "3 < 4 [sic] and `<b>` too",
        "```html\n<b>\n# not a heading\n```",
        "[a](https://example.com) <https://example.com>",
        "[Mara] and [b](notes.md)",
    ],
)
def test_md_leaves_harmless_markdown_as_typed(press, typed):
    press.play(typed)
    assert press.source("md").endswith(f"\n\n{typed}\n")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<b>x</b> `<i>`", "&lt;b>x&lt;/b> `<i>`"),
        ("[a](javascript:b)", "[a]\\(javascript:b)"),
        ("[note]: gone", "[note]\\: gone"),
        ("```\n<open>", "```\n<open>\n```"),
    ],
)
def test_md_escapes_no_more_than_it_must(press, typed, written):
    press.play("Begin.")
    press.add(typed)
    assert press.source("md").endswith(f"\n\n{written}\n")


def test_lonelog_has_notation_in_fences_and_prose_between(press):
    press.play("/scene The inn", "It rained.", "Is he here? likely [2 4]", "/roll 2d6+1 [3 4]", "I sat down.")
    _, head, body = press.source("lonelog").split("---\n")
    fields = yaml.safe_load(head)
    assert fields["title"] == "Test"
    assert body == (
        f"\n# Test\n\n## Session 1\n*Date: {fields['start_date']}*\n\n### S1 *The inn*\n\nIt rained.\n\n"
        "```\n? Is he here?\nd: world, likely, 2d6[2,4] keep 4 -> Yes, but...\n=> YES-BUT\n\nd: 2d6+1[3,4]=8\n```\n\n"
        "I sat down.\n"
    )


def test_lonelog_tags_the_cast_threads_and_clocks(press):
    press.play("/pc Mara: Poet (2)", "/npc Bo: Smith (3)", "/note Bo: owes [a|b]", "/thread Rope", "/thread close Rope")
    press.play("/clock Flood 4", "/clock Flood +1", "/condition tired")
    assert re.findall(r"\[.*\]", notation(press)) == [
        "[PC:Mara|Poet 2|Stamina 12|FU points 2]",
        "[N:Bo|Smith 3]",
        "[N:Bo|owes ⟦a¦b⟧]",
        "[Thread:Rope|Open]",
        "[Thread:Rope|Closed]",
        "[Clock:Flood 0/4]",
        "[Clock:Flood 1/4]",
        "[PC:Mara|+tired]",
    ]


def test_lonelog_tells_a_round_as_an_action(press):
    press.play(
        "/pc Mara: Poet (2)", "/session", "/fight Troll: stamina 14", "/attack: I swing -> hard [2]", "/harm 3 a fall"
    )
    press.play("/scene Flight")
    assert notation(press, sessions="2").split("\n\n") == [
        "[COMBAT]\n=> A fight begins. [F:Troll|Stamina 14]",
        "@ I swing → hard\nd: Mara vs Troll, d6=2 -> No",
        "=> Mara takes 3 harm: a fall\n=> [PC:Mara|Poet 2|Stamina 9/12|FU points 2]",
        "=> The fight is broken off after 1 round.\n[/COMBAT]",
        "[F:Troll|status:gone]",
    ]


def test_lonelog_keeps_a_rewording_beside_the_notation(press):
    press.play("Is he here? [6]")
    press.edit("YES-AND", "he has brought *friends*")
    press.play("/instead detail he is asleep")
    text = press.source("lonelog")
    assert "=> YES-AND\n```\n\n> **Is he here?**" in text
    assert "he has brought *friends*" in text
    assert text.endswith("(retcon: instead of the result above)\nd: world, d6=6 -> Yes, and...\n=> he is asleep\n```\n")


def test_lonelog_has_no_notation_for_what_was_undone(press):
    press.play("Is he here? [6]")
    press.edit("here?", "near?")
    press.play("/undo")
    assert notation(press) == ""
    assert "Is he near?" in press.source("lonelog")
