"""What holds for the source as a whole."""

import ast
import re
from collections import Counter
from pathlib import Path

from oracle.framework.registry import commands
from oracle.framework.ways_out import WAYS_OUT

SOURCE = Path(__file__).parent.parent / "oracle"


def nodes(folder, kind):
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def test_no_class_name_is_used_twice():
    assert [
        name for name, count in Counter(node.name for node in nodes(SOURCE, ast.ClassDef)).items() if count > 1
    ] == []


def test_the_rules_name_no_command():
    texts = [node.value for node in nodes(SOURCE / "rules", ast.Constant) if isinstance(node.value, str)]
    assert [text for text in texts if re.search(rf"(?<!\w)/({'|'.join(commands())})\b", text)] == []


def test_every_cause_has_its_way_out():
    calls = [node for node in nodes(SOURCE, ast.Call) if getattr(node.func, "id", "") == "Cause"]
    assert {call.args[0].value for call in calls} == set(WAYS_OUT)
    for call in calls:
        given = {each.arg for each in call.keywords}
        assert None in given or set(re.findall(r"\{(\w+)\}", WAYS_OUT[call.args[0].value])) <= given
