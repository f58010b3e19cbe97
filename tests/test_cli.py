import json
import os
import subprocess
import sys

import pytest
from playing import journal, oracle, replies, write

import oracle as package
from oracle import Game, Refusal


def test_each_piped_line_gets_one_object_and_play_goes_on_after_a_refusal(home):
    done = oracle("play", "new", "--json", stdin="Prose.\n\n  \n/atack\r\nIs it? [4]\n/quit\nNever read.\n")
    assert [each["ok"] for each in replies(done)] == [True, False, True, True]
    assert (
        replies(done)[2].items() >= {"dice": [4], "outcome": "yes-but", "details": ["YES-BUT"], "roller": None}.items()
    )
    assert (done.returncode, "Created the campaign new" in done.stderr) == (1, True)
    assert "Never read" not in journal(Game("new"))


def test_say_plays_one_line_with_options_on_either_side(tmp_path):
    first = oracle("--home", tmp_path, "say", "one", "Is it?  +9", "--seed", 5, "--json")
    second = oracle("say", "two", "Is it?  +9", "--json", "--home", tmp_path, "--seed", 5)
    assert (first.returncode, first.stdout) == (0, second.stdout)
    assert oracle("say", "one", "/end", "--home", tmp_path).returncode == 1


@pytest.mark.parametrize(
    "call",
    [["dance"], ["say", "test"], ["play", "--seed", "x"], ["tables", "show"], ["export", "test", "--format", "doc"]],
)
def test_a_wrong_call_exits_with_two(home, call):
    assert oracle(*call).returncode == 2


def test_a_bare_call_opens_the_campaign_last_played(home):
    for name in ("older", "newer"):
        oracle("say", name, f"/pc Hero of {name}")
    os.utime(home / "journals/older/record.jsonl", (0, 86400))
    assert "Hero of newer" in oracle(stdin="/sheet\n").stdout
    oracle("rename", "older", "oldest")
    assert [row.split()[0] for row in oracle("list").stdout.splitlines()] == ["newer", "oldest"]


def test_only_play_and_say_make_a_campaign(home):
    oracle("say", "harbour", "Hello.")
    for call in (["check", "harbor"], ["export", "harbor", "-o", home / "x.html"]):
        done = oracle(*call)
        assert (done.returncode, "Did you mean harbour?" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "name",
    [
        "../x",
        "..",
        "/tmp/x",
        "a\\b",
        "CON",
        "nul.txt",
        "COM1",
        "a:b",
        "dot.",
        " ",
        "",
        "x" * 300,
        "a\nb",
        "\x1b[2J",
        "\udcff",
    ],
)
def test_a_campaigns_name_cannot_do_harm(home, name):
    before = sorted(home.parent.rglob("*"))
    with pytest.raises(Refusal, match="cannot name a campaign"):
        Game(name)
    assert sorted(home.parent.rglob("*")) == before


def test_bytes_that_are_not_text_do_no_harm(home):
    done = oracle("play", "test", "--json", stdin=b"\xef\xbb\xbfCaf\xe9 \x81\x00\x1b[2J\xed\xa0\x80 end.\n")
    assert replies(done) == [{"ok": True, "text": ""}]
    assert Game("test").play("A lone \ud800 surrogate.").ok
    assert oracle("say", "test", b"Th\xe9.".decode(errors="surrogateescape")).returncode == 0
    text = journal(Game("test"))
    assert all(words in text for words in ("\nCafé ", "A lone \ufffd surrogate.", "Thé."))
    assert text.replace("\n", "").replace("\xa0", "").isprintable()


def test_a_locale_that_is_not_utf8_does_no_harm(home):
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "Yes, but" in oracle("say", "test", "Café 🎲? [4]", env=ascii_only).stdout
    assert oracle("play", "test", "--json", stdin="Naïve 🎲\n/odds\n", env=ascii_only).returncode == 0
    assert oracle("tables", "show", "twist", env=ascii_only).returncode == 0
    assert all(words in journal(Game("test")) for words in ("Café 🎲?", "Naïve 🎲"))


def test_a_shared_table_cannot_drive_the_terminal(home):
    write(home / "tables/shared.yaml", 'trap:\n  - "\\e]0;owned\\a\\e[2Jred\\x9b1m"\n')
    shown = (
        oracle("say", "test", "/table trap").stdout + oracle("tables", "show", "trap").stdout + journal(Game("test"))
    )
    assert "red" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_home_that_cannot_be_one_is_refused(tmp_path):
    write(tmp_path / "file", "")
    done = oracle("say", "test", "Hello.", "--home", tmp_path / "file", "--json")
    assert (done.returncode, "--home" in json.loads(done.stdout)["text"]) == (1, True)


def test_tables_are_shown_rolled_checked_copied_and_imported_from_the_shell(home, tmp_path):
    write(tmp_path / "omens.txt", "1-3 crows\n4 frost\n")
    shown = json.loads(oracle("tables", "import", tmp_path / "omens.txt", "--json").stdout)
    assert [(each["text"], each["chance"]) for each in shown["tables"][0]["entries"]] == [
        ("crows", "3/4"),
        ("frost", "1/4"),
    ]
    assert oracle("tables", "roll", "omens").stdout in ("crows\n", "frost\n")
    assert oracle("tables", "copy", "twist").returncode == oracle("tables", "check").returncode == 0
    write(home / "tables/bad.yaml", "bestiary:\n  extend: true\n  blob: stamna 3\n")
    done = oracle("tables", "check")
    assert (done.returncode, "bad.yaml:3" in done.stdout) == (1, True)


def test_the_public_api_is_small_and_named():
    assert package.__all__ == ["Game", "Refusal", "Reply"]
    assert all(getattr(package, name).__name__ == name for name in package.__all__)


def test_the_first_prompt_waits_for_no_rule_table_or_template(home):
    oracle("play", "test", stdin="/pc Mara: Thief (3)\n/fight Ninja (3)\n")
    script = (
        "import sys, oracle.cli, oracle.repl.start, oracle.repl.loop as loop, oracle.repl.prompt as prompt\n"
        "game = prompt.RunningGame(oracle.cli.Home(), 'test'); loop.recap(game.campaign)\n"
        "prompt.toolbar(game, '', 80)\n"
        "print(*sys.modules)"
    )
    loaded = set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )
    assert loaded & {"jinja2", "yaml", "filelock", "markdown_it", "argparse", "oracle.rules.events"} == set()


def test_a_script_saved_as_utf16_plays(home):
    done = oracle("play", "test", "--json", stdin="Café.\r\nIs it? [5]\r\n".encode("utf-16"))
    assert (replies(done)[1]["outcome"], "\nCafé. <!--1-->" in journal(Game("test"))) == ("yes", True)


def test_a_new_campaign_with_a_name_like_an_old_one_is_pointed_out(home):
    oracle("say", "harbour", "Hello.")
    assert "If you meant harbour" in oracle("say", "harbuor", "Hello.").stderr
