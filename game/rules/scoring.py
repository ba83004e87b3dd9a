"""The hint that a row earns."""

from typing import NamedTuple

from game.rules.errors import IllegalRow
from game.rules.pegs import Code, Row


class Hint(NamedTuple):
    exact: int
    misplaced: int


def score(secret: Code, row: Row) -> Hint:
    """Exact pegs count first, no peg of the secret counts twice, and a blank earns nothing."""
    if len(row) != len(secret):
        raise IllegalRow(f"the secret has {len(secret)} pegs, but the row {len(row)}", "length")
    exact = shared = 0
    unmatched = list(secret)
    for hidden, peg in zip(secret, row, strict=True):
        if peg is not None and peg in unmatched:
            unmatched.remove(peg)
            shared += 1
        exact += peg == hidden
    return Hint(exact, shared - exact)
