"""A source's front matter, which stays as it was typed at the head of its first page."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

import yaml

from oracle.journal.markup import COMMENT, without_front_matter


class FrontMatter(NamedTuple):
    text: str = ""  # between the dashes
    fields: Mapping[str, str] = {}  # by lower-case key, with a list as its items between commas


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    """The front matter and the rest. What no export could read as YAML stays in the text, in a fence."""
    # Dashes around one of our comments would be taken for rules.
    body = text[len(text) - len(without_front_matter(text.replace("<!--", "----"))) :]
    if body == text:
        return FrontMatter(), text
    typed = "\n".join(text[: len(text) - len(body)].rstrip("\n").split("\n")[1:-1])
    # One more key shows whether ours can go beside the player's.
    data = _mapping(f"fu-oracle: x\n{typed}")
    if data is None or re.search(COMMENT, typed):
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", typed))])
        return FrontMatter(), f"{fence}yaml\n{typed}\n{fence}\n\n{body}"
    values = {key.lower(): value if isinstance(value, list) else [value] for key, value in data.items()}
    fields = {key: ", ".join(each for each in value if isinstance(each, str)) for key, value in values.items()}
    del fields["fu-oracle"]
    return FrontMatter(typed, fields), body


def page_head(front: FrontMatter, ours: Mapping[str, str | int]) -> str:
    """Our keys and then the player's. Where both have one, theirs stands."""
    lines = [f"{key}: {_scalar(value)}" for key, value in ours.items() if value and key not in front.fields]
    return "\n".join(["---", *lines, *filter(None, [front.text]), "---"])


def without_keys(front: FrontMatter, *keys: str) -> FrontMatter:
    """Only for keys that we wrote, each of which is one line."""
    lines = [line for line in front.text.split("\n") if line.partition(":")[0] not in keys]
    return FrontMatter("\n".join(lines), {key: value for key, value in front.fields.items() if key not in keys})


def _scalar(value: str | int) -> str:
    return str(value) if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)) else json.dumps(value, ensure_ascii=False)


def _mapping(text: str) -> dict[str, object] | None:
    try:
        # This loader reads every value as text, and builds no object.
        data = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError):
        return None
    return data if isinstance(data, dict) else None
