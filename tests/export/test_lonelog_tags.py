"""Whatever is played, the log's tags add up to the game."""

import random
import re

import pytest
from playing import oracle, page, play, reword, state, write
from tag_reader import Log, words

from oracle import Game
from oracle.export import lonelog_lines

LABELS = {
    "en": ("Stamina", "FU points", "Gear", "Carried", "Traits", "out", "many", "one"),
    "es": ("Aguante", "Puntos FU", "Equipo", "Guardado", "Rasgos", "fuera de combate", "grupo", "individuo"),
}
NAMES = ["Mara", "Ida", "Bo", "Orc", "Imp", "Agent 47", "A|B", "X [the] Y", "Up->Down"]
WORDS = [
    "Wet",
    "wet",
    "Thief",
    "out",
    "owes 5",
    "-1 to climb",
    "a|b",
    "x→y",
    "a>b",
    "Stamina",
    "“so”",
    "Gear",
]
TITLES = ["Debt", "Why [x]|y?", "Go -> there", "Doom 1/2", "Plan: B"]
CHOICES = {
    "name": NAMES,
    "who": ["", "", *(f'@"{each}"' for each in NAMES[:6])],
    "word": WORDS,
    "title": TITLES,
    "cliche": ["Thief", "Poet", "Unit 9", "Stamina"],
    "gear": ["Battle axe", "shield", "Hide: natural light armour", "Rope, 50: item", "Pin: light weapon"],
    "thing": ["Battle axe", "shield", "Hide", "Rope", "Pin", "proud", "Poet", "Unit 9", *WORDS],
    "number": list("123456"),
}
LINES = [
    *["/attack", "/attack {who}", "/defend", "/attack [6]", "Do I? {who}", "Is it? [{number}]", "/risk 5 Do I?"] * 2,
    *("/fight {name} ({number})", "/fight {name}", "/fight orc", "/fight 2 wolves #stamina", "/end", "/keep"),
    *("/instead double", "/instead graze", "/instead condition", "/instead detail", "/instead event", "/instead calm"),
    *("/instead -1", "/instead +2", "/reroll", "/undo", "/undo", "/redo", "/scene Next", "/scene [{number}]"),
    *("/pc {name}", "/pc {name}: {cliche} ({number}), -proud, +quick", "/npc {name}", "/npc {name}: stamina {number}"),
    *("/npc {name}: {cliche} ({number})", "/rename {name}: {name}", "/retire {name}", "/many {name}", "/one {name}"),
    *("/note {name}: {word}", "/note {name}: aim: [N:Spy]", "/condition {who} {word}", "/clear {who} {word}"),
    *("/rename {word}: {word}", "/raise {cliche}", "/cliche {cliche} ({number})", "/point", "/rest {who}"),
    *("/equip {who} {gear}", "/unequip {who} {thing}", "/drop {who} {thing}", "/harm {who} {number}", "/heal {who} 2"),
    *("/thread {title}", "/thread close {title}", "/clock {title} {number}", "/clock {title} 2: {word}"),
    *("/clock {title} +1", "/clock drop {title}", "The rain went on."),
]
RARE = ["/session", "/start", "/epilogue"]


def log(game, options=""):
    return play(game, f"/export lonelog - {options}").text


def as_read(text, language):
    stamina, points, gear, carried, traits, *_ = LABELS[language]
    read, cast = Log(text), {}
    for name, (kind, element) in read.cast.items():
        numbers = dict(element.numbers)
        cast[name] = {
            "role": "retired" if element.status == "retired" else {"PC": "player", "N": "npc", "F": "foe"}[kind],
            "stamina": numbers.pop(stamina, None),
            "points": numbers.pop(points, [0])[0],
            "cliches": {words(each): amounts for each, amounts in numbers.items()},
            "lists": [len(element.categories.get(each, ())) for each in (gear, carried, traits)],
            "values": {(words(value), sign) for value, sign in element.values.items()},
        }
    threads = {title: now == "Open" for title, now in read.threads.items() if now != "Withdrawn"}
    return cast, threads, read.clocks, read.in_combat


def as_played(game, language):
    *_, out, many, one = LABELS[language]
    now, cast = state(game), {}
    for name, who in now.characters.items():
        marks = [*(each.name for each in who.conditions), *([out] if who.out else [])]
        notes = [*who.notes, *([] if who.many is None else [many if who.many else one])]
        ready = sum(each.ready for each in who.gear)
        cast[name] = {
            "role": who.role,
            "stamina": who.stamina and (who.stamina.left, who.stamina.start),
            "points": who.points,
            "cliches": {each.name: (each.left, each.dice) for each in who.cliches},
            "lists": [ready, len(who.gear) - ready, len(who.descriptors)],
            "values": {(each, True) for each in marks} | {(each, False) for each in notes},
        }
    clocks = {each.name: (each.filled, each.segments, each.outcome) for each in now.clocks}
    return cast, dict(now.threads), clocks, now.fight is not None


def reword_the_last_block(game):
    """So that /instead writes below it."""
    path = max(game.folder.glob("session-*.md"))
    path.write_text(re.sub(r"(?m)^(>.*)( <!--\d+-->\n)\Z", r"\1 Oh.\2", path.read_text("utf-8")), "utf-8")


@pytest.mark.parametrize("seed", range(4))
def test_the_tags_of_a_long_game_add_up_to_its_state(tmp_path, monkeypatch, seed):
    # The closing tags would hide a fault in any before them.
    monkeypatch.setattr(lonelog_lines.Notation, "left_over", lambda _: [])
    chance, language = random.Random(seed), "es" if seed % 2 else "en"
    with Game("test", home=tmp_path, seed=seed) as game:
        play(game, *["/pack on es"] * (seed % 2), "/pc Mara: Thief (3), Poet (2)", "/npc Bo: Smith (2), stamina 4")
        if seed % 3:
            play(game, "/rules narrator wild", "/rules foes active")
        for turn in range(1, 601):
            line = chance.choice(LINES if chance.random() < 0.98 else RARE)
            if line.startswith("/instead") and chance.random() < 0.5:
                reword_the_last_block(game)
            game.play(re.sub(r"\{(\w+)\}", lambda slot: chance.choice(CHOICES[slot[1]]), line))
            if turn % 100 == 0:
                for read, played in zip(as_read(log(game), language), as_played(game, language), strict=True):
                    assert read == played


def test_gear_and_traits_are_read_back_by_name(game):
    play(game, "/pc Mara: +quick, -proud, -vain", "/equip Axe: light weapon", "/equip Pin: light weapon", "/drop vain")
    assert Log(log(game)).cast["Mara"][1].categories == {
        "Traits": ["quick", "proud (flaw)"],
        "Gear": ["Pin (light weapon)"],
        "Carried": ["Axe (light weapon)"],
    }


def test_a_new_foe_has_nothing_of_the_last_of_its_name(game):
    play(game, "/pc Mara: Thief (3)", "/fight Imp (1)", "/attack [5 5 5]", "/scene Dawn", "/fight Imp: stamina 2")
    assert re.search(r"\[F:Imp\|status:active\|-Imp\|-out\|-[^|]+\|Stamina 2\]", log(game))


def test_an_afterthought_takes_back_what_the_first_result_did(game, home):
    write(home / "tables/fixed.yaml", "no-and: [{text: it burns, thread: Put it out}]\n")
    play(game, "/pc Mara", "/rules narrator on", "/risk 3 Do I? [1]")
    assert "[Thread:Put it out|Open]" in log(game)
    reword(game, "it burns", "it blazes")
    play(game, "/instead detail it smokes")
    assert log(game).rstrip().endswith("=> it smokes\n[Thread:Put it out|Withdrawn]\n```")


def test_a_reworded_opening_keeps_its_scene_number_and_its_tags(game, monkeypatch):
    monkeypatch.setattr(lonelog_lines.Notation, "left_over", lambda _: [])
    play(game, "/start")
    reword_the_last_block(game)
    assert "\n### S1 *" in log(game)
    assert as_read(log(game), "en") == as_played(game, "en")


def test_entries_that_were_deleted_are_made_up_for(game):
    play(game, "Dawn.", "/pc Mara: Thief (3)", "/npc Bo", "/thread Debt", "/clock Doom 4", "Noon.", "/harm 2", "Dusk.")
    text = page(game).read_text("utf-8")
    reword(game, text[text.index("<!--1-->") + 8 : text.index("Noon.")], "\n\n")
    assert "=> [PC:Mara|Thief 3|Stamina 10/12|FU points 2]" in log(game)
    assert as_read(log(game), "en") == as_played(game, "en")


def test_play_can_take_back_the_tags_of_an_imported_log(home, tmp_path):
    write(tmp_path / "old.md", "### S1 *The ford*\n\n```\n=> [N:Bo|ferryman] [Clock:Flood 2/6]\n```\n")
    assert oracle("import", tmp_path / "old.md", "road").returncode == 0
    with Game("road", home=home) as game:
        play(game, "/rename Bo: Boris", "/clock drop Flood")
        assert as_read(log(game), "en") == as_played(game, "en")


@pytest.mark.parametrize("options", ["--session 1", "--scene 0", "--scene 1", "--story", "--digest"])
def test_part_of_a_game_gives_away_nothing_of_the_rest(game, options):
    play(game, "Dawn.", "/scene Inn", "Noon.", "/session", "/scene Road", "/npc Spy")
    assert "Spy" not in log(game, options)


def test_a_sheet_gives_away_nothing_private(game):
    play(game, "/npc Bo: Smith (2)", "/note Bo: a spy", "/note Bo: tall %%a ghost%%", "/clock Tide 4: it turns %%red%%")
    line = next(each for each in page(game).read_text("utf-8").split("\n") if "a spy" in each).rpartition(" <!--")[0]
    reword(game, line, f"%%{line}%%")
    play(game, "/npc Bo: Smith (3)", "/rename Bo: Boris", "/clock Tide +1")
    assert re.findall("spy|ghost|red", log(game)) == []
    assert "[N:Boris|Smith 3|tall]" in log(game)


def test_the_active_character_is_the_first_of_the_front_matter(game):
    play(game, "/pc Mara", "/pc Ida")
    assert "\npcs: Mara, Ida\n" in log(game)
