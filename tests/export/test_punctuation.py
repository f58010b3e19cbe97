import pytest

from oracle.export.parsing import Node
from oracle.export.punctuation import punctuated, punctuated_text


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('"Go," he said. "Now."', "“Go,” he said. “Now.”"),
        ("'It's late,' said Bo's aunt.", "‘It’s late,’ said Bo’s aunt."),
        ("\"She said 'no'.\" \"'No,' I said.\"", "“She said ‘no’.” “‘No,’ I said.”"),
        ("'Tis the '90s, rock 'n' roll, get 'em goin'", "’Tis the ’90s, rock ’n’ roll, get ’em goin’"),
        ("the dogs' bowls, and 'ere we go", "the dogs’ bowls, and ’ere we go"),
        ('"I was--" he said---"no"---and left.', "“I was–” he said—“no”—and left."),
        ('"...and so" ("yes") said:"this"', "“...and so” (“yes”) said:“this”"),
        ("He is 5'10\" tall, in \"room 12\" of 'B 2'", "He is 5′10″ tall, in “room 12” of ‘B 2’"),
        ("the 1990's and d6's", "the 1990’s and d6’s"),
        ('"A speech goes on\n"and ends."', "“A speech goes on\n“and ends.”"),
        ('its end", he said', "its end”, he said"),
        ('say("this") a="b" <!-- c -->', 'say("this") a="b" <!-- c -->'),
        ("well-known, 2 - 1, -----", "well-known, 2 - 1, -----"),
        ("\"https://a.example/x--y's\" o'neil--x@a.example", "“https://a.example/x--y's” o'neil--x@a.example"),
    ],
)
def test_english_quotes_and_dashes(typed, printed):
    assert punctuated_text(typed, "en-GB") == printed


@pytest.mark.parametrize(
    ("lang", "typed", "printed"),
    [
        ("de", "\"Wie geht's?\" 'Hans' Hut ist's'", "„Wie geht’s?“ ‚Hans’ Hut ist’s‘"),
        ("de-CH", '"Ja"', "«Ja»"),
        ("de", "»Ja« und 'ne Frau, 'so'", "»Ja« und ’ne Frau, ‚so‘"),
        ("es", "\"¿Dijo 'no'?\" ---Sí---dijo.", "«¿Dijo “no”?» —Sí—dijo."),
        ("es-MX", '¡"Sí"!', "¡“Sí”!"),
        ("fr", '"L\'eau!" " Oui " « Non ? »', "«^L’eau^!^» «^Oui^» «^Non^?^»"),
        ("fr", 'Il dit: l\'"ami" ; quoi?! (?) à 12:30', "Il dit~: l’«^ami^»^; quoi^?! (?) à 12:30"),
        ("fr", "Voir https://a.example/?a=b;c !", "Voir https://a.example/?a=b;c^!"),
        ("fr-CA", "Quoi? Ceci: non", "Quoi? Ceci~: non"),
        ("ja", '彼は"はい"と言った', "彼は「はい」と言った"),
        ("tlh", '"Ha"', "“Ha”"),
    ],
)
def test_each_language_has_its_own_marks(lang, typed, printed):
    assert punctuated_text(typed, lang) == printed.replace("^", "\u202f").replace("~", "\xa0")


def test_a_quotation_crosses_emphasis_and_leaves_code_alone():
    def paragraph(opening, inner, middle, closing, note):
        code = Node("code", ['"a" --b'])
        return [Node("p", [opening, Node("em", [inner]), middle, code, Node("footnote", [note], "1"), closing])]

    typed = paragraph('"', "Bo's", '" and ', "'s", '"so"')
    assert punctuated(typed, "en") == paragraph("“", "Bo’s", "” and ", "’s", "“so”")


@pytest.mark.parametrize("unit", ["'", '"', "a", "a.", "s' 'a ", "www.", "a@", "?", "-", "a://"])
def test_the_longest_paragraph_keeps_its_length(unit):
    text = unit * (100_000 // len(unit))
    assert len(punctuated_text(text, "en")) == len(text)


def test_only_the_pdf_is_punctuated(press):
    press.play("/thread Bo's debt", '/scene "Die Furt"', '"Ja" -- sagte er.')
    press.edit("session: 1", "session: 1\nlang: de\ntitle: Bo's Weg")
    printed = press.words("pdf")
    assert [each for each in ("Bo’s Weg", "„Die Furt“", "„Ja“ – sagte", "Bo’s debt") if each not in printed] == []
    assert '"Ja" -- sagte' in press.words("md")
