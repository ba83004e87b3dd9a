from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.app.playing.credits import credits_for
from game.rules import Colour, score
from tests.pegs import pegs

COLOURS = list(Colour)[:4]


def credited(row, kinds):
    return Counter((peg, kind) for peg, kind in zip(row, kinds, strict=True) if kind != "none")


@given(
    st.tuples(*[st.sampled_from(COLOURS)] * 6), st.tuples(*[st.sampled_from([*COLOURS, None])] * 6)
)
def test_credits_agree_with_the_hint(secret, row):
    credits = credits_for(secret, row)
    assert (credits.row.count("exact"), credits.row.count("misplaced")) == score(secret, row)
    assert credited(row, credits.row) == credited(secret, credits.secret)


def test_an_exact_peg_comes_first_and_then_the_leftmost():
    assert credits_for(pegs("RYBO"), pegs("YYRR")) == (
        ("none", "exact", "misplaced", "none"),
        ("misplaced", "exact", "none", "none"),
    )
