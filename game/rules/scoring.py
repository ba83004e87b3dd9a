"""Scoring a row: the hint that it earns against a secret."""

from functools import cache
from typing import NamedTuple

from game.rules.errors import IllegalRow
from game.rules.pegs import Code, Row


class Hint(NamedTuple):
    """How many pegs are in the right place, and how many more are in the code but elsewhere."""

    exact: int
    misplaced: int


def score(secret: Code, row: Row) -> Hint:
    """Return the hint that the row earns under the official rules.

    Exact pegs count first, no peg of the secret counts twice, and a blank earns nothing. For
    example, against the secret 1234 the row 1122 earns one exact (the first 1) and one misplaced
    (one 2).

    Code that has a level calls `Level.score` instead, which follows that board's scoring.
    """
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


class Scoring(NamedTuple):
    """How a board scores its rows: what a hint tells. Every hint tells the exact pegs.

    If misplaced pegs are not told, `Hint.misplaced` is always 0 and says nothing about the code.
    """

    tells_misplaced: bool

    def score(self, secret: Code, row: Row) -> Hint:
        """Return the hint that the row earns under this scoring."""
        hint = score(secret, row)
        return hint if self.tells_misplaced else Hint(hint.exact, 0)

    def hints(self, pegs: int) -> tuple[Hint, ...]:
        """Return the hints that a row of this length may be given, with the winning hint last."""
        return _hints(pegs, self.tells_misplaced)


OFFICIAL_SCORING = Scoring(tells_misplaced=True)
EXACT_ONLY = Scoring(tells_misplaced=False)


@cache
def _hints(pegs: int, tells_misplaced: bool) -> tuple[Hint, ...]:
    every = (Hint(exact, total - exact) for total in range(pegs + 1) for exact in range(total + 1))
    return tuple(hint for hint in every if tells_misplaced or not hint.misplaced)
