"""A page's front matter, as words by lower-case key."""

import json
import re
from pathlib import Path

import yaml

from oracle.files import clean_text
from oracle.journal.markup import without_front_matter
from oracle.names import listed


def front_matter(text: str, path: Path, warnings: list[str]) -> dict[str, str]:
    lines = text[: len(text) - len(without_front_matter(text))].splitlines()[1:-1]
    try:
        # This loader reads every value as text, so that `lang: no` is Norwegian and `title: 1984` a title.
        data = yaml.load("\n".join(map(_link_quoted, lines)), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        warnings.append(f"{path.name}: its front matter is not YAML, and is left out. Put any title in quotes.")
        return {}
    fields = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        parts = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
        if words := " ".join(clean_text(listed(parts)).split()):
            fields[key.lower()] = words
    return fields


def _link_quoted(line: str) -> str:
    """YAML would take [[map.png]] for a list of lists, and ![[map.png]] for a tag."""
    found = re.fullmatch(r"([\w -]{1,100}: +| *- +)(!?\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\(.*\))( +#.*| *)", line)
    return found[1] + json.dumps(found[2], ensure_ascii=False) if found else line
