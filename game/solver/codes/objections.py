"""What can be said already of a row that still has blanks."""

from functools import lru_cache, reduce
from operator import and_

from game.rules import History, Level, Row
from game.solver.codes.bits import Bits
from game.solver.codes.table import full_rows, legal_codes


def outlook(level: Level, history: History, row: Row) -> tuple[list[bool | None], tuple[int, ...]]:
    """For each played row, whether all ways to fill the blanks give it its hints, or none do.

    If each allows some way but no way suits them all, also some rows that leave none, from 1.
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
    table = full_rows(level)
    return [table.fitting(row, hint, table.everything) for row, hint in history]
