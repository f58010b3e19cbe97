import re
from html import unescape
from pathlib import Path

import pytest
import yaml
from playing import journal, oracle, play, restarted, write
from pypdf import PdfReader

from oracle.files import BUILTIN


def exported(game, format):
    path = play(game, f"/export {format}").path
    if format == "pdf":
        return " ".join(page.extract_text() for page in PdfReader(path).pages)
    return Path(path).read_text(encoding="utf-8")


def test_a_phrase_is_overridden_key_by_key_and_the_campaigns_wins(game, home):
    write(home / "templates/phrases.yaml", "answers:\n  yes-but: Aye, though…\n  no: Nay\n")
    write(game.folder / "templates/phrases.yaml", "answers:\n  no: Never\n")
    replies = [play(game, f"Is it? [{face}]").text for face in (4, 2, 6)]
    assert [each.split("\n")[1] for each in replies] == ["Aye, though… YES-BUT", "Never", "Yes, and… YES-AND"]
    assert "Aye, though…" in play(game, "/odds").text
    for text in (journal(game), exported(game, "html"), exported(game, "lonelog")):
        assert ("Aye, though" in text, "Never" in text, "Yes, but" in text) == (True, True, False)


def test_an_edit_counts_from_the_next_line_and_after_a_restart(game, home):
    for word in ("Aye", "Yea"):
        write(home / "templates/phrases.yaml", f"answers: {{yes: {word}}}")
        assert play(game, "Is it? [5]").text.endswith(word)
    (home / "templates/phrases.yaml").unlink()
    assert play(restarted(game), "Is it? [5]").text.endswith("Yes")


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("answers: [\n", "phrases.yaml:2: this is not YAML"),
        ("- a list", "there is no phrase"),
        ("answers: Aye", 'no phrase "answers"'),
        ("answer:\n  yes-but: Aye", "Did you mean answers.yes-but?"),
        ("answers:\n  yes-but:", "answers.yes-but needs some words"),
        ("answers:\n  yes-but: [[a]]", "answers.yes-but needs some words"),
        ("answers:\n  yes-but: {a: b}", "takes plain words"),
        ("roll:\n  dice: {several: many}", "takes one, other or a number"),
        ("roll:\n  helps: '{name} helps'", "roll.helps has no {name}. It has who."),
        ("a: &a [*a]", "phrases.yaml"),
        ("[" * 5000, "not YAML"),
    ],
    ids=range(11),
)
def test_a_broken_phrase_costs_one_warning_and_no_entry(game, home, source, problem):
    write(home / "templates/phrases.yaml", source)
    [warning] = play(game, "Is it? [4]").warnings
    assert problem in warning
    assert play(game, "Is it? [4]").warnings == []
    assert journal(game).count("**Yes, but…** YES-BUT.") == 2
    assert problem in play(game, "/export").warnings[0]


def test_a_number_chooses_its_plural_form(game, home):
    write(
        home / "templates/phrases.yaml", "roll:\n  dice: {one: 1 kość, 2-4: '{count} kości', other: '{count} kostek'}"
    )
    shown = [play(game, f"Is it? +{bonus}").text for bonus in (0, 2, 4)]
    assert [re.search(r"\d k\w+", each)[0] for each in shown] == ["1 kość", "3 kości", "5 kostek"]


def test_a_phrase_is_text_in_a_book(game, home):
    write(home / "templates/phrases.yaml", "session: <b>{number}\nbook: {contents: <script>, kept: '\"><i>'}")
    page = exported(play(game, "/session One", "Is it? [4]") and game, "html")
    assert not re.search("<b>1|<script>|<i>", page)


def test_no_word_of_a_journal_a_book_or_a_log_is_in_the_code(game, home):
    """With every phrase and every template's own words blanked out, only the player's capitals are left."""

    def blanked(node):
        if isinstance(node, dict):
            return {key: blanked(value) for key, value in node.items()}
        return node if isinstance(node, list) else re.sub(r"(\{\w+\})|[A-Za-z]+", lambda word: word[1] or "Ж", node)

    phrases = blanked(yaml.load((BUILTIN / "templates/phrases.yaml").read_text(encoding="utf-8"), yaml.BaseLoader))
    phrases["book"]["lang"] = "ru"
    write(home / "templates/phrases.yaml", yaml.safe_dump(phrases, allow_unicode=True))
    for path in (BUILTIN / "templates/events").iterdir():
        write(home / "templates/events" / path.name, "Ж {{ character.stats if character is defined }}")
    for name in ("fight", "harm", "twist", "instead"):
        write(home / f"templates/{name}.md.j2", "> Ж {{ events | join }}")
    write(home / "tables/none.yaml", "conditions: []\ntaken-out: []\n")
    play(game, "/pc MARA: THIEF (3), magic light weapon, +QUICK, -PROUD", "/pc IDA: SCOUT (1)", "/npc BO: SMITH (1)")
    play(game, "/scene", "/session MARSH", "IS IT? very likely", "/thread DEBT", "/thread pick", "/rules pvp coin")
    play(
        game, "DO I? @THIEF vs IDA", "DO WE? with @BO [1 1 1 6]", "/reroll [1]", "/risk 3 DO I? [1]", "/instead double"
    )
    play(game, "/fight IMP (1)", "/attack [5 5 5]", "/fight ORC: stamina 3", "/defend unaware: NO [2]", "/harm 30")
    play(game, "/scene TWO", "/rest", "/point", "/condition WET", "/clock DOOM 4", "/clock drop DOOM", "/retire BO")
    play(game, "/thread close DEBT", "/rename IDA: IVY", "![](data:x)")
    html = unescape(re.sub(r"(?s)<head>.*?</head>|<[^>]*>", " ", exported(game, "html")))
    for text in (journal(game), html, exported(game, "pdf"), exported(game, "md"), exported(game, "lonelog")):
        words = set(re.findall(r"\b[A-Za-z][a-z]+\b", re.sub(r"(?ms)^---$.*?^---$", "", text)))
        # The campaign's name, what was typed, and Lonelog's own keywords.
        keywords = {"tbl", "Thread", "Open", "Closed", "Clock", "status", "gone", "retired", "renamed"}
        assert words <= {"Test", "data", "pvp", "coin", *keywords}


def test_the_phrase_book_can_be_copied_and_is_then_the_same(game, home):
    assert oracle("templates", "copy", "phrases").returncode == 0
    assert (home / "templates/phrases.yaml").read_bytes() == (BUILTIN / "templates/phrases.yaml").read_bytes()
    assert play(game, "Is it? [4]").warnings == []


@pytest.mark.parametrize(
    ("name", "verb"),
    [
        *((name, "loses") for name in ("Carmen", "Marcus", "Ms Jones", "Thomas", "Captain of the Guards", "Duchess")),
        *((name, "lose") for name in ("Guards", "Lizardmen", "Rats 2", "Men of the North", "Ninjas", "Townsfolk")),
    ],
)
def test_a_foe_is_many_by_the_look_of_its_name(game, name, verb):
    assert f"{name} {verb} a die" in play(game, "/pc Mara: Thief (3)", f"/fight {name} (3)", "/attack [5]").text


def test_a_player_corrects_whether_a_foe_is_many(game):
    play(game, "/pc Mara: Thief (5)", "/rules two-dice on", "/fight Bones (4); Watch (4), many")
    assert "Watch lose a" in play(game, "/attack Watch [5 5]").text
    play(game, "/one Bones")
    assert "Bones loses a" in play(restarted(game), "/attack Bones [5 5]").text
    assert "Bones lose a" in play(game, "/undo", "/undo", "/attack Bones [5 5]").text


def test_a_band_that_joins_the_cast_is_still_many(game):
    play(game, "/pc Mara: Thief (3)", "/fight Guards (3)", "/npc Guards", "/npc Bones: Thug (2)")
    assert "Guards lose a" in play(game, "/attack [5]").text
    assert "Bones is now" in play(game, "/condition @Bones Wet").text


def test_plural_forms_that_a_campaign_leaves_out_come_from_the_homes_plain_phrase(game, home):
    write(home / "templates/phrases.yaml", "roll:\n  dice: '{count} bones'\n")
    write(game.folder / "templates/phrases.yaml", "roll:\n  dice: {one: a bone}\n")
    assert "a bone" in play(game, "Is it? [5]").text
    assert "2 bones" in play(game, "Is it? likely [5 2]").text
