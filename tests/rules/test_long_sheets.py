from playing import play, refused, sheet

from oracle import names


def test_the_work_for_a_sheet_grows_only_with_its_cliches(game, monkeypatch):
    calls, unaccented = [], names.unaccented
    play(game, "/pc Finn: Poet (1)")
    monkeypatch.setattr(names, "unaccented", lambda text: calls.append(text) or unaccented(text))
    line = ", ".join(f"Trade {number} (1)" for number in range(1000))
    play(game, f"/pc Finn: {line}", f"/pc Finn: {line.upper()}, POET (2)", "/raise Trade 999")
    assert len(calls) < 50 * 1000
    assert [len(cliches := sheet(game).cliches), next(iter(cliches))] == [1001, "Poet"]
    assert "twice" in refused(game, f"/pc Bo: {line}, trade-5 (2)")
