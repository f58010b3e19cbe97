import pytest
from playing import journal, oracle, play, restarted, write

from oracle.files import BUILTIN
from oracle.home import shown


def test_a_campaigns_template_wins_over_the_homes_and_edits_count_at_once(game, home):
    write(home / "templates/question.md.j2", "A {{ question }} {{ outcome }} {{ answer }} {{ dice }} {{ details }}")
    play(game, "One? [4]")
    for letter in "BC":
        write(game.folder / "templates/question.md.j2", letter + " {{ question }}")
        play(game, "Two? [4]")
    assert journal(game).endswith(
        "A One? yes-but Yes, but… [4] ['YES-BUT'] <!--1-->\n\nB Two? <!--2-->\n\nC Two? <!--3-->\n"
    )


def test_one_event_can_be_reworded_everywhere(game, home):
    write(home / "templates/events/die-lost.md.j2", "{{ who }} perd un dé.")
    assert "Ninja perd un dé." in play(game, "/pc Mara: Thief (3)", "/fight Ninja (3)", "/attack [5]").text
    assert "> Ninja perd un dé. <!--3-->" in journal(game)


@pytest.mark.parametrize(
    "source",
    [
        "{{ qestion }}",
        "{% if %}",
        "{{ 1 / 0 }}",
        "{{ question.__class__.__mro__ }}",
        "{{ dice.append(1) }}",
        "{% include '../../record.jsonl' %}",
        "{% include 'question.md.j2' %}",
        "{{ 'x' * 10 ** 12 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    ],
)
def test_a_broken_template_costs_a_warning_with_its_line_and_never_the_entry(game, source):
    write(game.folder / "templates/question.md.j2", f"{{# mine #}}\n{source}")
    [warning] = play(game, "Is it? [5]").warnings
    assert "question.md.j2:2: " in warning
    assert "> **Is it?**" in journal(game)


def test_a_template_that_writes_nothing_cannot_lose_prose(game):
    write(game.folder / "templates/prose.md.j2", "")
    assert "writes nothing" in play(game, "My words.").warnings[0]
    assert "My words." in journal(game)


def test_the_compact_set_writes_one_line_a_roll_and_belongs_to_the_campaign(game):
    play(game, "/templates compact", "/pc Mara: Thief (3)")
    play(restarted(game), "Is it? [4]", "/fight Ninja (1)", "/attack: a lunge [5 5 5]", "/risk 2 Do I? [2]", "Who?")
    blocks = journal(game).strip().split("\n\n")[-5:]
    assert blocks[0] == "> Is it? (4) **Yes, but…** YES-BUT. <!--3-->"
    assert all("\n" not in block for block in blocks)


def test_copy_gives_the_player_a_template_and_never_overwrites_it(home):
    assert oracle("templates", "copy", "question").returncode == 0
    assert (home / "templates/question.md.j2").read_bytes() == (BUILTIN / "templates/question.md.j2").read_bytes()
    assert "yours already" in oracle("templates", "copy", "question.md.j2").stderr
    assert oracle("templates", "copy", "die-lost").returncode == 0
    assert shown(home / "templates/events/die-lost.md.j2") in oracle("templates", "list").stdout


def test_a_damaged_cache_of_templates_and_phrases_changes_nothing(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    first = play(restarted(game), "Is it? [4]")
    cached = [*(tmp_path / "cache").rglob("template-*"), *(tmp_path / "cache").rglob("phrases-*")]
    assert len(cached) > 1
    for path in cached:
        path.write_bytes(path.read_bytes()[:20])
    assert play(restarted(game), "Is it? [4]").as_dict() == first.as_dict()
