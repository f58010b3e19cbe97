import sys
import time

from playing import files, journal, page, play, refused, restarted, reword, state, write


def test_threads_open_close_and_are_picked_from(game):
    play(game, "/thread Open the vault", "/thread Who burnt the mill?", "/thread close open: with a stolen key")
    assert play(game, "/thread").text == "open    Who burnt the mill?\nclosed  Open the vault"
    assert {play(game, "/thread pick").result for _ in range(5)} == {"Who burnt the mill?"}
    assert "with a stolen key" in journal(game)
    assert "already" in refused(game, "/thread who burnt the mill?")
    play(game, "/thread open Open the vault")
    assert len(state(game).open_threads) == 2


def test_a_clock_fills_and_never_overflows(game):
    play(game, "/clock The guards wake 4", "/clock the g", "/clock The guards wake +2", "/clock the -1")
    assert play(game, "/clock").text == "The guards wake ●●○○ 2/4"
    assert "Time is up" in play(game, "/clock the +9").text
    assert "stays at 4/4" in refused(game, "/clock the")
    play(game, "/clock Tide 2/6", "/clock drop the guards")
    assert play(game, "/clock").text == "Tide ●●○○○○ 2/6"


def test_a_twist_draws_on_the_threads_and_the_cast(game):
    play(game, "/pc Mara", "/npc Old Tam", "/thread The debt")
    twists = " ".join(play(game, "/twist").result for _ in range(30))
    assert "Old Tam" in twists
    assert "The debt" in twists
    assert "<" not in twists


def test_the_recap_has_all_that_a_returning_player_needs(game):
    play(
        game, "/pc Mara: Thief (3)", "/scene The mill", "/thread The debt", "/clock Fire 4", "/harm 2", "/condition Wet"
    )
    play(game, "/fight Ninja (3)", "/attack [2]", "She backed away.")
    reword(game, "backed away", "edged off")
    recap = play(restarted(game), "/recap").text
    for part in (
        "The mill",
        "Thief (2/3), stamina 10/12, Wet",
        "1 round in: Ninja (3)",
        "The debt",
        "0/4",
        "She edged off.",
    ):
        assert part in recap


def test_search_reads_the_pages_as_they_are_now_whatever_the_case_and_accents(game):
    play(game, "/scene The café", "Zoë *waited* there.", "/session", "Nobody came.", "/scene Dawn", "ZOE left.")
    reword(game, "", "\nShe hid Zoé's key.\n")
    hits = play(game, "/search zoe").hits
    assert [(hit["page"], hit["scene"]) for hit in hits] == [("session-001.md", "The café")] * 2 + [
        ("session-002.md", "Dawn")
    ]
    assert play(game, '/search "zoe waited"').hits[0]["text"] == "Zoë waited there."
    assert play(game, "/search 2").count == 1  # the heading, and not the comment of entry 2


def test_looking_is_not_an_entry(game):
    play(game, "/pc Mara")
    before = files(game)
    play(game, "/sheet", "/odds", "/recap", "/search Mara", "/help", "/rules", "/cast", "/thread", "/clock", "/tables")
    assert files(game) == before


def test_four_idle_hours_start_a_new_page(game, monkeypatch):
    now = time.time()
    for hours, line in ((0, "Evening."), (3.9, "Night."), (8, "Morning.")):
        monkeypatch.setattr(time, "time", lambda hours=hours: now + hours * 3600)
        play(game, line)
    assert "Night." in page(game, 1).read_text("utf-8")
    assert page(game, 2).read_text("utf-8").endswith("# Session 2\n\nMorning. <!--3-->\n")


def test_undoing_a_session_takes_its_page_away(game):
    play(game, "/session First", "One.", "/session Second")
    assert "# Session 2: Second" in page(game, 2).read_text("utf-8")
    play(game, "/undo", "Two.")
    assert not page(game, 2).exists()
    assert "Two." in page(game, 1).read_text("utf-8")


def test_edit_opens_the_real_page(game, tmp_path, monkeypatch):
    write(tmp_path / "my editor.py", "import sys\nopen(sys.argv[1], 'a').write('\\nFrom the editor.\\n')")
    monkeypatch.setenv("EDITOR", "no-such-editor")
    assert "no-such-editor" in game.play("/edit").text
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{tmp_path / "my editor.py"}"')
    play(game, "Before.", "/edit", "After.")
    assert journal(game).endswith("# Session 1\n\nBefore. <!--1-->\n\nFrom the editor.\n\nAfter. <!--2-->\n")


def test_an_editor_that_returns_at_once_loses_nothing(game, monkeypatch):
    monkeypatch.setenv("EDITOR", f'"{sys.executable}" -c pass')
    play(game, "Before.", "/edit", "After.")
    reword(game, "Before.", "Saved much later.")
    play(game, "Last.")
    assert all(words in journal(game) for words in ("Saved much later.", "After.", "Last."))


def test_campaigns_are_started_switched_and_renamed(game):
    play(game, "/pc Mara", "/campaign new Deep Space", "/pc Zed", "/campaign rename The Void", "Onward.")
    assert (game.name, state(game).active) == ("The Void", "Zed")
    assert "Mara" in play(game, "/campaign te").text
    assert sorted(play(game, "/campaign").campaigns) == ["The Void", "test"]
    assert "already" in refused(game, "/campaign rename the void")


def test_one_line_adds_an_entry_to_a_table_and_it_rolls(game):
    play(game, "/tables add omens: Omen: two crows")
    assert play(game, "/table omens").result == play(game, "/tables roll omens").result == "Omen: two crows"
    assert journal(game).count("two crows") == 2


def test_plain_dice_are_journaled_with_the_dropped_ones_marked(game):
    reply = play(game, "/roll 4D6kh3+1 [1 6 5 3]")
    assert (reply.total, reply.dice) == (15, [1, 6, 5, 3])
    assert "(1) 6 5 3 → **15**" in journal(game)
    assert play(game, "/roll 4dF [-1 0 1 1]").total == play(game, "/roll 4dF [- 0 + +]").total == 1
    assert "1,000" in refused(game, "/roll 1001d6")
