"""The ways in which each total comes up, which weigh the rows of a table."""

from collections import Counter
from itertools import product

import pytest

from oracle.rules.expression import parse, ways


@pytest.mark.parametrize(
    ("typed", "count", "total"),
    [
        ("d66", 2, lambda faces: 10 * faces[0] + faces[1]),
        ("d666", 3, lambda faces: 100 * faces[0] + 10 * faces[1] + faces[2]),
        ("2d6x10+1", 2, lambda faces: 10 * sum(faces) + 1),
        ("4d6kh3", 4, lambda faces: sum(faces) - min(faces)),
        ("3d6kl1", 3, min),
    ],
)
def test_the_ways_are_those_of_every_throw(typed, count, total):
    assert ways(parse(typed)) == Counter(map(total, product(range(1, 7), repeat=count)))
