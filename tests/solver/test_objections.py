from random import Random

import pytest

from game.rules import Colour, IllegalRow
from game.solver.codes.objections import Contradiction, Overuse, objection
from tests.pegs import pegs, plain_score
from tests.solver.brute import ALL_LEVELS, MEDIUM, fitting, moments, name, played


@pytest.mark.parametrize("level", ALL_LEVELS, ids=name)
def test_a_full_row_is_objected_to_truly_and_only_if_it_cannot_be_the_code(level):
    rng = Random(0)
    for history in moments(level):
        codes = fitting(level, history)
        wild = [tuple(rng.choices(level.palette, k=level.pegs)) for _ in range(5)]
        for row in [rng.choice(codes), rng.choice(fitting(level, history[:-1])), *wild]:
            found = objection(level, history, row)
            assert (found is None) == (row in codes)
            if isinstance(found, Contradiction):
                earlier, hint = history[found.number - 1]
                assert hint == found.got != found.would_get == plain_score(row, earlier)
            elif found:
                assert row.count(found.colour) == found.times > found.allowed == level.max_repeats


def test_a_partial_row_is_checked_only_for_overuse():
    history = played(MEDIUM, "RYBO", "GGGG")
    assert objection(MEDIUM, history, pegs("G___")) is None
    assert objection(MEDIUM, history, pegs("R_R_")) == Overuse(Colour.RED, 2, 1)


def test_a_row_of_another_level_is_refused():
    with pytest.raises(IllegalRow):
        objection(MEDIUM, (), pegs("RYB"))
