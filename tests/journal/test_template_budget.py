"""No template can stall a line or fill the memory, and the quick way with our own writes what Jinja would."""

import random
import sys

import pytest
from playing import journal, oracle, play, write

from oracle import Game
from oracle.framework.registry import commands
from oracle.journal import budget
from oracle.journal.markup import plain
from oracle.journal.templates import Templates

LOOPS = "{% set s = 'x' * 9999 %}{% for a in s %}{% for b in s %}{% for c in s %}{% endfor %}{% endfor %}{% endfor %}"
DOUBLING = "{% set n = namespace(v=FIRST) %}{% for _ in range(60) %}{% set n.v = NEXT %}{% endfor %}"
HUNGRY = [
    "{{ 'x'.ljust(2000000000) | length }}",
    "{{ 'x' | center(2000000000) | length }}",
    "{{ ('%2000000000d' % 1) | length }}",
    "{{ ('x' * 50000).replace('x', 'y' * 50000) | length }}",
    DOUBLING.replace("FIRST", "'xx'").replace("NEXT", "n.v ~ n.v").replace("60", "30") + "{{ n.v | length }}",
]


@pytest.mark.parametrize(
    "source", [LOOPS, DOUBLING.replace("FIRST", "()").replace("NEXT", "(n.v, n.v)") + "{{ {n.v: 1} }}"]
)
def test_a_slow_template_is_stopped_once_and_tried_again_when_edited(game, source, monkeypatch):
    write(game.folder / "templates/dice.md.j2", source)
    [warning] = play(game, "Is it? [5]").warnings
    assert "dice.md.j2:1: it takes too long" in warning
    with monkeypatch.context() as patch:
        patch.setattr(budget, "render", None)
        assert play(game, "Is it not? [5]").warnings == [warning]
    write(game.folder / "templates/dice.md.j2", "mended")
    assert play(game, "Is it now? [5]").warnings == []
    assert "**Is it?** world" in journal(game) and "**Is it now?** mended" in journal(game)


@pytest.mark.skipif(sys.platform != "linux", reason="Wine and macOS do not hold a process to its memory")
@pytest.mark.parametrize("source", HUNGRY)
def test_a_hungry_template_is_refused_the_memory(game, source):
    write(game.folder / "templates/prose.md.j2", source)
    [warning] = play(game, "Rain.").warnings
    assert "too much memory" in warning
    assert "Rain." in journal(game)


def test_a_books_template_is_on_a_budget_too(game):
    play(game, "Rain.")
    write(game.folder / "templates/export/book-style.css.j2", LOOPS)
    reply = play(game, "/export html -")
    assert ["book-style.css.j2:1: it takes too long" in each for each in reply.warnings] == [True]
    assert "<p>Rain.</p>" in reply.text


def test_the_other_process_runs_no_module_of_the_current_folder(game, tmp_path, monkeypatch):
    write(tmp_path / "here/pickle.py", "raise SystemExit")
    write(game.folder / "templates/prose.md.j2", "~ {{ text }} {{ phrase('and') }}")
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(sys, "path", list(filter(None, sys.path)))
    budget._process.cache_clear()
    assert play(game, "Rain.").warnings == []
    assert "~ Rain. and" in journal(game)


@pytest.mark.parametrize("name", ["question", "round", "risk", "strike"])
def test_a_template_copied_from_the_compact_set_works_under_the_standard_one(game, name):
    play(game, "/pc Mara: Thief (1)", "/rules foes active", "/templates compact", f"/templates copy {name}")
    lines = ("/templates standard", "Is it? [5]", "/risk 1 Do I? [5]", "/fight Ogre: stamina 30", "/attack")
    assert [warning for line in lines for warning in play(game, line).warnings] == []


@pytest.mark.parametrize("first", ["/templates standard", "/templates compact", "/pack on es"])
def test_our_own_templates_write_the_same_without_jinja(tmp_path, monkeypatch, first):
    compared = set()

    def both(self, name, variables, longest):
        quick = self._plain.rendered(name, variables)
        assert quick == self._shipped_sandbox.rendered(name, variables, longest)
        compared.add(name)
        return quick

    monkeypatch.setattr(Templates, "_as_shipped", both)
    left_out = ("campaign", "edit", "export", "pack", "quit", "tables", "templates", "help", "check")
    lines = [line for name, each in commands().items() if name not in left_out for line in each.examples]
    lines += ["/attack", "/defend", "Is it?", "Who is it?", "Rain.", "/fight orc", "/fight Imp (2)"] * 6
    chance = random.Random(1)
    with Game("test", home=tmp_path, seed=1) as game:
        play(game, first, "/start", "/pc Mara: Swashbuckler (4), Thief (2)")
        for line in chance.choices(lines, k=500):
            game.play(line)
    assert len(compared) >= 35


def test_a_question_does_not_import_jinja(home):
    oracle("say", "test", "Is it? [4]")
    assert "jinja2" not in oracle("say", "test", "Is it? [4]", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("**a** *b* ***c*** 2*3 * d", "a b c 2*3 * d"),
        (r"\*a\* *b\** *c\\*", "*a* b* c\\"),
        ("*a\nb*", "*a\nb*"),
        ("ferry " + "*" * 99_000 + "x", "ferry " + "*" * 99_000 + "x"),
        ("*a " * 30_000, ("*a " * 30_000).strip()),
    ],
    ids=range(5),
)
def test_emphasis_comes_off_and_stray_stars_stay(markdown, shown):
    assert plain(markdown) == shown
