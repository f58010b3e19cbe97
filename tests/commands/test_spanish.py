"""With the pack es on, all that is written down is Spanish."""

import html
import re
import zipfile
from functools import cache

import pytest
import yaml
from playing import journal, play

from oracle import Game
from oracle.files import BUILTIN
from oracle.journal import templates

PACK = BUILTIN / "packs" / "es"

# Real dice settle whatever a later line depends on.
EVENING = """\
/start es
/rules narrator wild
/pc Mara: Espadachina (4), Poeta (2), stamina 40, medium weapon -mellada, +ágil, -orgullosa
/pc Íñigo: Arriero (3)
/pc Mara
/npc Bruno: Herrero (3)
/npc Bruno: Herrero (4)
/note Bruno: le debe una barca a Mara
Llueve sobre el puerto.
¿Está cerrada la puerta? [6]
¿Hay alguien dentro? likely [4 2]
¿Me ha visto? (nearly impossible)
¿Trepo al tejado? @Espadachina +fu with @Bruno [1 3 6 6]
/reroll 1 [4]
/instead detail
¿Zumba el zurriburri? [1]
/ask ¿Quién se atrevería?
¿Quién vive aquí?
/open ¿Zurriburri?
/pick el camino, el canal
/roll 4d6kh3
/table name
/table place
/table find
/table stranger
/keep
/table cartas x3
/tables shuffle cartas
/twist
/thread Encontrar al cartero
/thread pick
/thread close Encontrar al cartero: nunca se perdió
/clock Marea 2: el agua cubre el paso
/clock Marea +2
/clock drop Marea
/cliche Contrabandista (1)
/raise Poeta
/rename Poeta: Coplera
/rename Íñigo: Yago
/drop Contrabandista
/point 2
/unequip medium weapon
/drop medium weapon
/equip Broquel
/unequip Broquel
/equip Cota de malla
/equip Cuerda
/equip Ballesta
/condition sin botas: moderate
/rename sin botas: sin calzado
/clear sin calzado
/harm 3 una noche al raso
/instead condition
/risk 2 ¿Salto el foso? [2]
/heal 1
/scene El puente [1]
/instead event
/scene [2]
/instead calm
/scene La cuesta [3]
/fight lobos #chase
/attack [1 1]
/heal Espadachina
/fight araña gigante
/end
/rest
/session La ciénaga
/fight ogro; trasgos
/many Ogro
/one Ogro
/attack Ogro: le apunto a la rodilla
/defend Trasgos unaware
/scene El vado [6]
/fight Rata (1)
/attack [6 6]
/harm @Yago 12
/scene La posada [6]
/rules chart evens
/retire Bruno
/epilogue
""".splitlines()

# Lonelog's own keywords, which other tools read.
NOTATION = r"\[#?(PC|N|F|Thread|Clock):|\|(Open|Closed)\]|\|status:\w+|\[/?COMBAT\]|\((note|house):|\*Date:|^tbl:"

# Comments, keys, references and stat lines are English even in the pack's tables.
TYPED = (
    r"(^|\s)# .*|<[^>]*>|when:[^}\n]*|^\s*(- )?\{?[a-z -]+:(?=\s)|\b(thread|edge|weight|later|clock|meet|condition):"
    r"|\b(stamina|magic|advanced|light|medium|heavy|weapon|armour|shield|item|small|ranged|two-handed|one|true)\b"
)

# A word that both languages have, and the name of the program.
SHARED = {"cliché", "fu", "oracle"}


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def phrases(folder):
    return yaml.load((folder / "templates/phrases.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def words_in(folder, pattern):
    texts = (path.read_text(encoding="utf-8") for path in folder.rglob(pattern))
    return words(" ".join(texts))


def spanish():
    tables = "\n".join(path.read_text(encoding="utf-8") for path in PACK.glob("tables/*.yaml"))
    return words(re.sub(TYPED, " ", tables, flags=re.MULTILINE))


@cache
def english():
    """The words of the built-in files, less those that are Spanish too, such as "come" and "pie"."""
    wording = words_in(BUILTIN / "templates", "*.md.j2") | words_in(BUILTIN / "templates", "phrases.yaml")
    return (wording | words_in(BUILTIN / "tables", "*.yaml")) - spanish() - SHARED


def visible(markup):
    markup = re.sub(r"(?s)<style>.*?</style>", "", markup)
    labels = re.findall(r'(?:aria-label|title|alt)="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *labels]))


def exported(game, kind, folder):
    path = folder / f"libro.{'md' if kind == 'lonelog' else kind}"
    play(game, f'/export {kind} "{path}"')
    if kind == "epub":
        with zipfile.ZipFile(path) as book:
            return "".join(book.read(name).decode() for name in book.namelist() if name.endswith(".xhtml"))
    text = path.read_text(encoding="utf-8")
    path.unlink()
    return text


def without_bookkeeping(text):
    return re.sub(r"(?ms)^---\n.*?^---\n|<!--.*?-->", "", text)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/cartas.yaml").write_text("cartas:\n  deck: true\n  entries: [sota, caballo]\n")
    with Game("la ciénaga", home=tmp_path, seed=1) as game:
        yield game


@pytest.mark.parametrize("style", templates.SETS)
def test_an_evening_leaves_no_english_in_the_journal_or_the_books(game, tmp_path, style):
    chosen = ["/templates compact"] if style == "compact" else []
    for line in [EVENING[0], *chosen, *EVENING[1:]]:
        assert play(game, line).warnings == [], line
    books = {kind: exported(game, kind, tmp_path) for kind in ("md", "html", "epub", "lonelog")}
    texts = {
        "journal": without_bookkeeping(journal(game)),
        "md": books["md"],
        "html": visible(books["html"]),
        "epub": visible(books["epub"]),
        "lonelog": re.sub(NOTATION, " ", without_bookkeeping(books["lonelog"]), flags=re.MULTILINE),
    }
    assert {kind: sorted(found) for kind, text in texts.items() if (found := words(text) & english())} == {}
    assert all("Epílogo" in text for text in texts.values())
    assert all('lang="es"' in books[kind] for kind in ("html", "epub"))


def test_the_packs_own_tables_are_not_english():
    assert spanish() & {"the", "and", "you", "your", "with", "of", "is", "to", "it", "that"} == set()


def test_the_pack_has_every_phrase():
    def keys(book):
        groups = {name: each for name, each in book.items() if isinstance(each, dict) and name != "months"}
        return {*book, *(f"{name}.{key}" for name, each in groups.items() for key in each)}

    assert keys(phrases(PACK)) == keys(phrases(BUILTIN))


def test_the_pack_has_every_event():
    assert {each.name for each in PACK.glob("templates/events/*")} == {
        each.name for each in BUILTIN.glob("templates/events/*")
    }


def test_the_pack_replaces_every_built_in_table():
    def names(*paths):
        return {name for path in paths for name in re.findall(r"(?m)^([\w-]+):", path.read_text(encoding="utf-8"))}

    built_in = names(*BUILTIN.glob("tables/*.yaml"), *BUILTIN.glob("tables/narrator/*.yaml"))
    assert built_in - names(*PACK.glob("tables/*.yaml")) == set()


@pytest.mark.parametrize(
    ("foe", "told"),
    [("Lobos grises", "Lobos grises rodean: bestia"), ("Araña gigante", "Araña gigante rodea: bestia"),
     ("Tomás", "Tomás rodea: persona"), ("Jefe de los lobos", "Jefe de los lobos rodea: persona")],
)  # fmt: skip
def test_a_foes_noun_decides_its_tactics_and_its_verbs(game, tmp_path, foe, told):
    (tmp_path / "tables/tactic.yaml").write_text(
        '- {text: "<foe> {rodea}: bestia", when: beast}\n- {text: "<foe> {rodea}: persona", when: person}\n'
    )
    reply = play(game, "/pack on es", "/rules foes active", "/pc Mara: Poeta (4)", f"/fight {foe} (4)", "/attack [5]")
    assert [each["text"] for each in reply.narration] == [told]
