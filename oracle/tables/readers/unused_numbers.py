"""Notices for numbers that look like chances or rolls and were read as text, whatever the format."""

import re
from collections.abc import Iterator

from oracle.tables.model import Problem, Reading, Table, has_parts

_WORD = r"(?:weight|chance|frequenc|probabilit|odds|likelihood|percent)[a-z]{0,4}"
_LABELLED = re.compile(
    rf"(?i)\b(?:{_WORD}|ranges?|rolls?|min|max): (?:[^:;]{{1,30}}: ){{0,2}}\.?\d++(?!d)|: \d+(?:[-–]|, )\d+[;)]"
)
_OTHERS_ROLL = re.compile(r"[\[{]\d{0,3}d\d[^\[\]{}]{0,20}[\]}]|\{\{[^{}]{1,100}\}\}|\[[^\[\]]{1,100}\.txt\]")
_LEADING = re.compile(r"[(\[]?\d++(?: ?[-–] ?\d++(?!d)| ?%|[.):\]] |x )")
_TRAILING = re.compile(r"(?:[(\[](?:\d+ ?[-–] ?|x)?[\d.]+ ?%?[)\]]|[:,|^] ?[\d.]+ ?%?|(?<![-+\d.])[\d.]+ ?%)$")


def notices(reading: Reading, is_yaml: bool) -> Iterator[Problem]:
    cure = 'put a range such as "1-3" before each entry, or give each a number under the name "weight"'
    if is_yaml:
        cure = 'take the dashes off and write each as "1-3: fog", or give each a "text" and a "weight"'
    for table in reading.tables:
        if len({entry.weight for entry in table.entries}) == 1 and not table.dice and _has_numbers(table):
            taken = f"the numbers in {table.name} are read as text, with equal chances."
            yield Problem(table.entries[0].line, f"{taken} To have them set the chances, {cure}.")
        for entry in () if is_yaml else table.entries:
            if roll := _OTHERS_ROLL.search(entry.text):
                mend = "To have such rolls made, write dice such as <2d6>, or a table such as <weather>."
                yield Problem(entry.line, f'"{roll[0]}" is read as text. {mend}')
                break
    for words in reading.credit:
        if found := re.search(rf"(?i)\b({_WORD}): (?:[^:]{{1,30}}: ){{0,2}}\.?\d", words[:1000]):
            yield Problem(1, f'"{found[1]}" is kept as a note, and sets no chances. To set them, {cure}.')


def _has_numbers(table: Table) -> bool:
    texts = [entry.text for entry in table.entries[:100] if entry.stats is None]
    if len(texts) < 2 or has_parts(table.name):
        return False
    if all(text[:1].isdigit() for text in texts):
        return any(map(_LEADING.match, texts)) or bool(re.search(rf"(?i)\b(?:{_WORD}|ranges)$", table.name))
    numbered = (_LEADING.match(text) or _LABELLED.search(text[:999]) or _TRAILING.search(text[-30:]) for text in texts)
    return 2 * sum(map(bool, numbered)) > len(texts)
