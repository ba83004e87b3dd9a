"""Checking a row that still has blanks against the played rows."""

from functools import lru_cache, reduce
from operator import and_

from game.rules import History, Level, Row
from game.solver.codes.bits import Bits
from game.solver.codes.table import full_rows, legal_codes


def outlook(level: Level, history: History, row: Row) -> tuple[list[bool | None], tuple[int, ...]]:
    """Say how the row can turn out once its blanks are filled. Returns two things.

    The first has a verdict for each played row: True if every way to fill the blanks fits it, False
    if none does, and None if it depends.

    The second is empty unless each played row allows some way but no way suits them all. Then it
    holds the numbers, from 1, of some rows that together allow none.
    """
    table = full_rows(level)
    ways = reduce(and_, (table.at[peg][at] for at, peg in enumerate(row) if peg), table.everything)
    ways = ways & legal_codes(level) or ways
    left = {number: fit & ways for number, fit in enumerate(_fits(level, history), 1)}
    verdicts = [None if 0 != fit != ways else bool(fit) for fit in left.values()]
    if False in verdicts or reduce(and_, left.values(), ways):
        return verdicts, ()
    for number in reversed(list(left)):
        if not reduce(and_, (fit for other, fit in left.items() if other != number), ways):
            del left[number]
    return verdicts, tuple(left)


@lru_cache(maxsize=1)  # Asked for again with each peg that is placed.
def _fits(level: Level, history: History) -> list[Bits]:
    """Return, for each played row, the set of full rows that fit it."""
    table = full_rows(level)
    return [table.fitting(row, hint, table.everything) for row, hint in history]
