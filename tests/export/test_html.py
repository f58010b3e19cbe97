import re

import pytest


def dice(page):
    """The faces drawn, with a star on those that are marked as kept."""
    found = re.findall(r'class="die( d\d)?( kept)?"[^>]*>([^<]*)<', page)
    assert all(pips in ("", f" d{face}") for pips, _, face in found)
    return " ".join((face if pips else f"[{face}]") + "*" * bool(kept) for pips, kept, face in found)


def own_template(press, name, text):
    path = press.home / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


@pytest.mark.parametrize("templates", [[], ["/templates compact"]])
def test_rolls_show_their_faces_and_the_kept_die(press, templates):
    press.play(*templates, "/pc Mara: Poet (2), Spy (1)", "Do 2 5 men come? @Poet [2 5]", "Is it (1) so? @Spy [1]")
    press.play("/fight Troll: stamina 14", "/attack: I swing 6 times [6]")
    assert dice(press.source()) == "2 5* 1* 6*"
    for words in ("Do 2 5 men come?", "Is it (1) so?", "I swing 6 times"):
        assert words in press.source()


def test_helpers_dice_are_drawn_too(press):
    press.play("/pc Mara: Poet (2)", "/npc Bo: Smith (2)", "Do we? @Poet with @Bo [2 5 3 1]")
    assert dice(press.source()) == "2 5* 3 1"


def test_only_six_sided_dice_have_pips(press):
    press.play("/roll 3d6kh2 [1 6 5]", "/roll 2d20 [4 17]")
    assert dice(press.source()) == "1 6* 5* [4] [17]"


def test_a_reworded_roll_keeps_its_words_and_its_dice(press):
    press.play("Is it dark? likely [2 5]")
    press.edit("Is it dark?", "Is it *pitch* dark?")
    page = press.source()
    assert "Is it <em>pitch</em> dark?" in page
    assert dice(page) == "2 5*"


@pytest.mark.parametrize(("new", "shown"), [("2 **6**", "2 <strong>6</strong>"), ("a five", "a five")])
def test_dice_that_the_player_changed_stay_as_written(press, new, shown):
    press.play("Is it dark? likely [2 5]")
    press.edit("2 **5**", new)
    assert dice(page := press.source()) == ""
    assert shown in page


@pytest.mark.parametrize(
    ("template", "faces", "shown"),
    [
        ("{{ answer }}, on {{ dice | join(', ') }}", "2 5*", "Yes, on "),
        ("`{{ dice | join(' ') }}`", "", "<code>2 5</code>"),
        ("{{ answer }}", "", "<p>Yes</p>"),
    ],
)
def test_the_players_own_template_is_shown_as_it_is(press, template, faces, shown):
    own_template(press, "question.md.j2", template)
    press.play("Is it dark? likely [2 5]")
    assert dice(page := press.source()) == faces
    assert shown in page


def test_the_contents_lead_to_every_session_and_scene(press):
    press.play("/session Rain", "/scene Inn", "/scene Inn", "/session", "/scene Road", "/thread Who did it")
    press.edit("# Session 2", "", page=2)
    page = press.source()
    links = re.findall(r'<a href="#([^"]+)">([^<]+)', page)
    assert [text for _, text in links] == ["Session 1: Rain", "Inn", "Inn", "Session 2", "Road", "Appendix"]
    assert [page.count(f'id="{place}"') for place, _ in links] == [1] * 6


def test_the_page_needs_no_other_file(press):
    press.play("Is it dark? [5]")
    assert not re.search(r"<script|<link|src=|url\(|@import", press.source())


@pytest.mark.parametrize("format", ["html", "epub", "pdf"])
def test_the_appendix_has_the_cast_threads_and_clocks(press, format):
    press.play(
        "/pc Mara: Poet (2)", "/npc Bo", "/note Bo: owes a boat", "/thread Rope", "/thread Map", "/thread close Rope"
    )
    press.play("/clock Flood 4", "/clock Flood +1", "/fight Ninja (3)")
    appendix = press.words(format).rpartition("Appendix")[2]
    for words in ("Mara player character", "Poet (2)", "Bo owes a boat", "Map open Rope closed", "1/4"):
        assert words in appendix
    assert "Ninja" not in appendix


def test_the_chart_counts_each_roll_once(press):
    press.play("A? [6]", "/instead detail mine", "B? [6]")
    press.edit("B?", "Bee?")
    press.play("/instead detail other", "C? [1]", "D? [2]", "/undo", "/session", "E? [5]")
    assert press.words(sessions="1").endswith("Yes, and… 2 Yes 0 Yes, but… 0 No, but… 0 No 0 No, and… 1")
    assert re.findall(r'"bar" style="width: (\d+)%', press.source()) == ["100", "50", "0", "0", "0", "50"]


def test_the_player_can_override_the_page(press):
    own_template(press, "export/book.html.j2", "{{ title }}{% for each in sessions %}|{{ each.title }}{% endfor %}")
    press.play("One.", "/session A & B")
    assert press.source() == "Test|Session 1|Session 2: A &amp; B"


@pytest.mark.parametrize("text", ["\n{{ nosuch }}", "\n{{ title.__class__.__mro__ }}", "\n{% if %}"])
def test_a_broken_template_costs_only_a_warning(press, text):
    own_template(press, "export/book.html.j2", text)
    press.play("One.")
    assert "<p>One.</p>" in press.source()
    assert "book.html.j2:2" in press.warnings[0]
