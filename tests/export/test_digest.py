"""--digest and --scene."""

import pytest
from playing import oracle, refused, write

from oracle.export.publish import FORMATS

EVENING = (
    "/pc Mara: Swashbuckler (4)",
    "Before it all.",
    "/scene The harbour",
    "I look out. Is the sea calm? likely [2 4]",
    "/thread Cross over",
    "/roll 2d6",
    "/fight Ninja (1); Imp (1)",
    "/attack Ninja: I lunge [5 5 5 5]",
    "/attack [5 5 5 5]",
    "Is it over? [5]",
    "/fight Ogre (4)",
    "/session Night",
    "Still here.",
    "/scene The crossing",
    "/pick port, starboard [2]",
    "/fight Shark (2)",
)
DIGEST = """Before it all.

### The harbour

I look out.

> **Is the sea calm?**\\
> **Yes, but…** YES-BUT.

I lunge

> **The fight with Ninja and Imp is won.**

> **Is it over?**\\
> **Yes.**

## Session 2: Night

Still here.

> **The fight with Ogre is broken off.**

### The crossing

> port or starboard? **starboard**

> **The fight with Shark goes on.**
"""


def body(press, **options):
    return press.source("md", **options).partition("## Session 1\n\n")[2]


@pytest.mark.parametrize("templates", ["standard", "compact"])
def test_a_digest_has_the_questions_and_a_line_for_each_fight(press, templates):
    press.play(f"/templates {templates}", *EVENING)
    assert body(press, digest=True) == DIGEST


@pytest.mark.parametrize("format", FORMATS)
def test_a_digest_has_no_dice_or_stats_in_any_format(press, format):
    press.play(*EVENING)
    words = press.words(format, digest=True)
    assert "Is the sea calm?" in words
    assert [each for each in ("likely", "Swashbuckler", "2d6", "loses a die", "Outcomes") if each in words] == []


@pytest.mark.parametrize("templates", ["standard", "compact"])
def test_a_digest_follows_the_page(press, templates):
    press.play(f"/templates {templates}", "Is he in? [4]", "Is she? [1]")
    press.edit("Is he in?", "Is Bo home?")
    press.edit("YES-BUT", "he is drunk")
    press.edit("Is she?", "Is Ida?")
    press.play("/instead detail she has left")
    said = "> **Is Bo home?**\\\n> **Yes, but…** he is drunk.\n\n> **Is Ida?**\n\n> **No, and…** she has left.\n"
    assert body(press, digest=True) == said


def test_a_digest_has_the_narrators_turns_and_open_questions(press, home):
    write(home / "tables/few.yaml", "event: [a rider comes]\nwho: {about: [who], answer: [a monk]}")
    press.play("/rules narrator wild", "A? [6]", "B? [6]", "C? [6]", "Who knocks?")
    assert body(press, digest=True).endswith("YES-AND.\n\nA rider comes.\n\n> **Who knocks?**\\\n> *a monk*\n")


def test_a_scene_runs_over_pages_and_keeps_the_end_of_its_fight(press):
    press.play(*EVENING)
    press.edit("## The harbour", "Typed before.\n\n## The harbour")
    press.edit("Still here.", "Typed after.\n\nStill here.", page=2)
    first, second = (press.words(scenes=each) for each in "12")
    for words in ("Scene 1", "The harbour", "Night", "Typed after.", "Still here.", "broken off"):
        assert words in first
    for words in ("Before it all", "Typed before", "The crossing", "Shark"):
        assert words not in first
    assert [each in second for each in ("Night", "The crossing", "Still here", "broken off")] == [1, 1, 0, 0]
    assert "Scenes 1–2" in press.words(scenes="1-9")
    assert "The harbour" not in press.words(scenes="1", sessions="2")


def test_what_cannot_be_had_is_refused(press, game):
    press.play(*EVENING)
    assert "nothing in scene 3. It has 2 scenes." in refused(game, "/export --scene 3")
    assert "names no scene" in refused(game, "/export --scene two")
    assert "Choose one" in refused(game, "/export --story --digest")


def test_the_shell_takes_both(press):
    press.play(*EVENING)
    printed = oracle("export", "test", "--format", "md", "--scene", "2", "--digest", "-o", "-").stdout
    assert printed.endswith(DIGEST.partition("broken off.**\n\n")[2])
    assert "harbour" not in printed
