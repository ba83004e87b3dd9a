"""How many rows it takes to finish a game.

A *total* is the number of rows needed, summed over every code that remains. With two codes left it
is 3: one row if the first try is right, and two if not.

Totals are whole numbers, and estimates are whole thousandths of a row, so that no choice depends on
how a platform rounds.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from game.solver.codes.bits import Bits

LOSS = 5  # A lost game counts as this many rows more than were played.
MILLI = 1000  # Thousandths in a row.


def least_total(codes: int, rows_left: int) -> int:
    """Return a lower bound for the total. It is exact if the position `is_settled`."""
    if rows_left == 0:
        return LOSS * codes
    if rows_left == 1:
        return codes + LOSS * (codes - 1)
    return 2 * codes - 1  # one code at once, and each of the others with the next row


def is_settled(codes: int, rows_left: int) -> bool:
    """Whether there is nothing to search for, since any code that fits is a best row."""
    return codes <= 2 or rows_left <= 1


@lru_cache(maxsize=4096)
def estimate(codes: int, rows_left: int, pegs: int) -> int:
    """Return about the total that good play needs for this many codes, in thousandths of a row."""
    least = MILLI * least_total(codes, rows_left)
    if is_settled(codes, rows_left):
        return least
    # Fitted to the coach's games under the official scoring. A good row divides the number of
    # codes by about 2.3 times the pegs: with 4 pegs, 360 codes become about 39.
    rows = 1.2 + log(codes) / log(2.3 * pegs)
    return max(least + 100 * (codes - 2), round(MILLI * codes * rows))


def estimate_split(parts: Sequence[Bits], rows_left: int, pegs: int) -> int:
    """Return the estimated total for a row that splits the codes into these parts.

    The row itself is counted. The last part is the win, as in `Table.split`.
    """
    total = MILLI if parts[-1] else 0
    for size in map(int.bit_count, filter(None, parts[:-1])):
        total += MILLI * size + estimate(size, rows_left - 1, pegs)
    return total
