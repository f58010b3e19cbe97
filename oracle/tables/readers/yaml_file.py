"""Our own format: tables as YAML."""

import re

from oracle.tables.model import Reading
from oracle.tables.readers import tree_file
from oracle.tables.readers.yaml_nodes import documents


def read(text: str, stem: str) -> Reading:
    roots, slips, losses = documents(text)
    reading = tree_file.read(roots, stem, slips)
    comments = [line.lstrip("# ").rstrip() for line in re.findall(r"\A(?:#.*\n|\s*?\n)*+", text)[0].split("\n")]
    credit = [line for line in dict.fromkeys([*comments, *reading.credit]) if line]
    return reading._replace(problems=[*reading.problems, *losses], credit=credit)
