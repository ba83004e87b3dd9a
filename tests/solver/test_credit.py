import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Colour, IllegalRow, score
from game.solver.credit import credit
from tests.pegs import pegs

COLOURS = list(Colour)[:4]


@given(
    st.tuples(*[st.sampled_from(COLOURS)] * 6), st.tuples(*[st.sampled_from([*COLOURS, None])] * 6)
)
def test_credit_agrees_with_the_hint(secret, row):
    pairs = [(place, match) for place, match in enumerate(credit(secret, row)) if match is not None]
    exact = sum(place == match for place, match in pairs)
    assert (exact, len(pairs) - exact) == score(secret, row)
    assert all(row[place] == secret[match] for place, match in pairs)
    assert len({match for _, match in pairs}) == len(pairs)


def test_an_exact_peg_comes_before_an_earlier_misplaced_one():
    assert credit(pegs("RYBO"), pegs("YYR_")) == (None, 1, 0, None)


def test_lengths_must_agree():
    with pytest.raises(IllegalRow):
        credit(pegs("RYBO"), pegs("RYB"))
