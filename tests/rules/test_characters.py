from playing import conditions, play, refused, sheet, state


def test_the_first_player_is_active_until_another_is_named_alone(game):
    play(game, "/pc Mara", "/pc Ida", "/pc Ida: Scout (2)")
    assert sheet(game).name == "Mara"
    play(game, "/pc ida")
    assert sheet(game).name == "Ida"


def test_character_commands_take_whole_names(game):
    play(game, "/pc Mara: Thief (2)", "/pc Mar")
    assert sheet(game, "Mar").cliches == {}
    assert "Did you mean Mar" in refused(game, "/sheet Ma")


def test_a_stat_line_changes_only_what_it_names_and_cures_nothing(game):
    play(game, "/pc Mara: Thief (3), Poet (2), +nimble", "/harm 2", "/fight Guard (3)", "/attack [2]")
    play(game, "/pc Mara: thief (5), stamina 20, -proud")
    mara = sheet(game)
    assert (mara.cliches, mara.stamina, mara.descriptors) == ({"Thief": 4, "Poet": 2}, 18, ["+nimble", "-proud"])


def test_cliches_are_raised_added_renamed_and_dropped(game):
    play(
        game,
        "/pc Mara: Thief (3), Poet (2)",
        "/raise Poet",
        "/cliché Sailor (1)",
        "/rename Thief: Burglar",
        "/drop poet",
    )
    assert sheet(game).cliches == {"Burglar": 3, "Sailor": 1}
    assert "already" in refused(game, "/rename Sailor: burglar")


def test_renaming_follows_through_a_fight(game):
    play(game, "/pc Mara: Thief (3), Poet (3)", "/fight Ninja (3)", "/attack [2]")
    play(game, "/rename Mara: Vane", "/rename Ninja: Kage", "/rename Thief: Burglar")
    assert "Vane: Burglar (2) vs Kage: Ninja (3)" in play(game, "/attack [5 5]").text
    assert "/end" in refused(game, "/drop Burglar")
    play(game, "/heal Burglar")
    assert conditions(game) == []


def test_a_retired_character_leaves_play_and_can_come_back(game):
    play(game, "/pc Mara: Thief (3)", "/pc Ida", "/retire Mara")
    assert sheet(game).name == "Ida"
    refused(game, "Does she? @Mara")
    assert "retired" in play(game, "/cast").text
    play(game, "/pc Mara")
    assert (sheet(game).name, sheet(game).cliches) == ("Mara", {"Thief": 3})


def test_names_match_whatever_their_case_accents_and_hyphens(game):
    play(
        game,
        "/pc Zoë: Épée Maître (3)",
        "/npc Søren the Red: Smith (2), stamina 5",
        "/npc Orc 2: stamina 9",
        "/npc Orc: stamina 9",
    )
    assert len(play(game, 'Do I? @epee-maitre vs "SOREN THE RED"').dice) == 2
    play(game, "/harm @soren the 2 a burn", "/harm @Orc 2 3", "/harm @Orc 2")
    assert [sheet(game, name).stamina for name in ("soren-the-red", "Orc 2", "Orc")] == [3, 6, 7]
    assert "Orc or Orc 2" in refused(game, "Do I? vs Or")


def test_a_slip_in_a_stat_line_says_how_to_mend_it(game):
    assert "Swashbuckler (4)" in refused(game, "/pc Mara: Swashbuckler 4")
    assert "comma" in refused(game, "/pc Mara: Thief (2) Poet (2)")
    assert "colon" in refused(game, "/pc Mara Thief (2)")
    assert "stamina 6" in refused(game, "/npc Orc: stamna 6")
    assert "not 0" in refused(game, "/npc Orc: stamina 0")


def test_notes_keep_someone_in_the_cast(game):
    play(game, "/pc Mara", "/fight orc", "/note Orc: has my ring", "/note Old Tam: runs the ferry", "/scene Two")
    assert sheet(game, "Orc").notes == ["has my ring"]
    play(game, "/drop @Old Tam runs")
    assert state(game).characters["Old Tam"].notes == ()


def test_a_drawn_condition_can_be_given_the_players_words_and_keeps_its_die(game):
    play(game, "/pc Mara: Thief (3)", "/fight Ninja (3)", "/attack [2]")
    play(game, f"/rename {conditions(game)[0][0]}: Hatless")
    assert conditions(game) == [("Hatless", "moderate")]
    play(game, "/clear hatless")
    assert sheet(game).cliches == {"Thief": 3}


def test_one_word_of_a_name_is_enough_when_nothing_starts_with_it(game):
    play(game, "/pc Mara: Disgraced Bell-Founder (3)", "/npc Old Tam: Ferryman (2)", "/note Tam: owes me")
    assert (play(game, "Does he? @Tam").roller, sheet(game, "Old Tam").notes) == ("Old Tam", ["owes me"])
    assert len(play(game, "Do I? @bell").dice) == 3
    assert play(game, "/npc Bella", "Does she? @bell").roller == "Bella"
