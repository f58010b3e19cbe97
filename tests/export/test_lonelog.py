def test_a_companions_action_names_its_actor(game):
    for line in ("/pc Mara: Thief (2)", "/npc Bo: Smith (3)", "/fight Ninja (3)", "/attack @Bo: a hammer blow [5]"):
        assert game.play(line).ok
    with open(game.play("/export lonelog").path, encoding="utf-8") as log:
        assert "\n@(Bo) a hammer blow\n" in log.read()
