import json
import tempfile
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import icepool
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.errors import Refusal
from oracle.home import Layer
from oracle.tables import draw, reports
from oracle.tables.library import Library
from oracle.tables.readers import read_yaml

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

MARKS = [*"\"'[]{},:;|>-#*&!?\\\t é🎲", ": ", "- ", " # ", "fog", "No", "010", "<t>", "<2d6>"]
PIECES = [*MARKS, *["\n"] * 6, "t:\n", "  - ", "  ", "text: ", "weight: 2", "dice: ", "d6", "1-3", "4", "00", "|-|-|"]
KEYS = [
    "results",
    "range",
    "text",
    "name",
    "formula",
    "rows",
    "min",
    "max",
    "roll",
    "oracle_rolls",
    "oracles",
    "origin",
]

prose = st.lists(st.sampled_from(MARKS), min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
jumble = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
any_json = st.recursive(
    st.none() | st.integers(-1, 9) | prose,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=12,
)


class Lowest:
    def roll(self, sides):
        return 1


def odds(report):
    return [[entry["chance"] for entry in table["entries"]] for table in report.data["tables"]]


def survives(name, written):
    """Show it, import it, read it back and roll it."""
    with tempfile.TemporaryDirectory() as scratch:
        source, home = Path(scratch, name), Path(scratch, "home")
        source.write_bytes(written.encode())
        library = Library([Layer("home", home)], None)
        shown = reports.show(library, str(source))
        assert shown.ok or shown.data["problems"]
        assert all(sum(map(Fraction, table)) == 1 for table in odds(shown) if table)
        imported = reports.import_file(library, str(source), home)
        assert imported.ok == shown.ok
        if imported.ok:
            assert odds(reports.show(library, imported.data["file"])) == odds(shown)
        for table in imported.data["tables"]:
            assert library.texts(table["name"]) == [entry["text"] for entry in table["entries"]]
            draw.draw(library, library.find(table["name"]), Lowest(), cast={}, tags=set(), seen=[])
            with suppress(Refusal):
                draw.roll(library, table["name"], Lowest(), cast={})


@seeded
@given(st.sampled_from(["a.yaml", "a.txt", "a.csv", "a.md"]), jumble)
def test_any_file_gives_tables_or_problems_and_imports_the_same(name, written):
    survives(name, written)


@seeded
@given(any_json)
def test_any_json_gives_tables_or_problems_and_imports_the_same(value):
    survives("a.json", json.dumps(value))


@seeded
@given(st.lists(prose, min_size=1, max_size=4), st.sampled_from([None, '"', "'", "|", ">"]), st.booleans())
def test_whatever_yaml_writes_is_read_as_yaml_reads_it(texts, style, flow):
    written = yaml.safe_dump({"t": texts}, default_style=style, default_flow_style=flow)
    assert [entry.text for entry in read_yaml(written.encode(), "a").tables[0].entries] == texts


@seeded
@given(st.integers(1, 4), st.integers(2, 10), st.data())
def test_the_chances_of_ranges_agree_with_icepool(count, sides, data):
    cut = data.draw(st.integers(count, count * sides - 1))
    written = f"dice: {count}d{sides}\n{count}-{cut}: low\n{cut + 1}+: high\n"
    low = (count @ icepool.d(sides)).probability("<=", cut)
    assert reports.chances(read_yaml(written.encode(), "a").tables[0]) == [low, 1 - low]
