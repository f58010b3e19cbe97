import os
import subprocess

import pytest
from playing import ORACLE, journal, oracle

from oracle.repl.code_pages import decoded

WESTERN = [
    *("café", "é", "Voilà, déjà vu.", "Il va à la forêt.", "Où est le garçon?", "très naïve", "École", "Él está aquí."),
    *("¿Qué pasó, señor?", "¡Más!", "está", "schön", "Die Straße", "für", "Ärger", "spät", "Öl", "på", "£5"),
]
ONLY_IN_1252 = ["Wait…", "Wait… what", "I don’t.", "I’m here", "“Go,” he said.", "one—two", "a – b", "5 €", "cœur"]


def read(lines, saved_as, code_page, from_a_file=False):
    return list(decoded([each.encode(saved_as) for each in lines], code_page, from_a_file))


@pytest.mark.parametrize("from_a_file", [False, True])
@pytest.mark.parametrize("code_page", ["cp850", "cp437"])
def test_a_line_is_read_rightly_whether_echo_or_an_editor_wrote_it(code_page, from_a_file):
    for saved_as in (code_page, "cp1252", "utf-8"):
        lines = WESTERN if saved_as == code_page else WESTERN + ONLY_IN_1252
        assert [read([each], saved_as, code_page, from_a_file)[0] for each in lines] == lines


@pytest.mark.parametrize(("code_page", "line"), [("cp866", "Привет, мир"), ("cp932", "門は開く"), ("cp852", "Łódź")])
def test_other_consoles_are_read_in_their_own_code_page(code_page, line):
    assert read([line], code_page, code_page) == [line]


def test_a_line_that_could_be_either_is_read_as_the_one_before():
    assert read(["café", "Later…"], "cp1252", "cp850") == ["café", "Later…"]


@pytest.mark.skipif(os.name != "nt", reason="only Windows has cmd")
@pytest.mark.parametrize("code_page", [850, 437])
def test_echo_in_cmd_keeps_its_accents(game, code_page):
    command = f"chcp {code_page} >nul & echo café| {subprocess.list2cmdline(ORACLE)} play test"
    subprocess.run(command, shell=True, check=True, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    assert "café <!--1-->" in journal(game)


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_lines_of_a_piped_file_stay_apart_however_it_was_saved(game, saved_as):
    oracle("play", "test", stdin="Café.\r\n“Déjà vu…”\r\n".encode(saved_as))
    assert "Café. <!--1-->\n\n“Déjà vu…” <!--2-->" in journal(game)
