from itertools import product

import pytest

from oracle.rules.chart import OUTCOMES, mirror, outcome_of
from oracle.rules.pool import kept, pool_for
from oracle.rules.settings import Settings

CHARTS = {
    "ladder": {6: "yes-and", 5: "yes", 4: "yes-but", 3: "no-but", 2: "no", 1: "no-and"},
    "evens": {6: "yes-and", 4: "yes", 2: "yes-but", 5: "no-but", 3: "no", 1: "no-and"},
}


@pytest.mark.parametrize("chart", CHARTS)
def test_each_face_gives_its_outcome(chart):
    assert {face: outcome_of(face, chart) for face in range(1, 7)} == CHARTS[chart]


def test_the_other_side_sees_the_opposite():
    assert list(map(mirror, OUTCOMES)) == ["no-and", "no", "no-but", "yes-but", "yes", "yes-and"]


@pytest.mark.parametrize(
    ("edge", "pool", "capped"),
    [(3, (4, "best"), 2), (1, (2, "best"), 2), (0, (1, "best"), 1), (-1, (2, "worst"), 2), (-4, (5, "worst"), 2)],
)
def test_the_pool_is_one_die_and_the_edge(edge, pool, capped):
    assert pool_for(edge, Settings()) == pool
    assert pool_for(edge, Settings(two_dice="on")) == (capped, pool[1])


@pytest.mark.parametrize("chart", CHARTS)
def test_the_kept_die_has_the_best_or_worst_outcome_in_every_throw_of_three(chart):
    for faces in product(range(1, 7), repeat=3):
        shown = [outcome for outcome in OUTCOMES if outcome in {CHARTS[chart][face] for face in faces}]
        assert CHARTS[chart][faces[kept(faces, "best", chart)]] == shown[0]
        assert CHARTS[chart][faces[kept(faces, "worst", chart)]] == shown[-1]
