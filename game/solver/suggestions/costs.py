"""What it costs to finish a game.

A *total* is the number of rows needed, summed over every code that remains. Totals are whole
numbers, and estimates whole thousandths, so that no choice hangs on how a platform rounds.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from game.solver.codes.bits import Bits

LOSS = 5  # a lost game counts as this many rows more than were played
MILLI = 1000


def least_total(codes: int, rows_left: int) -> int:
    """No play needs less. For up to two codes, or up to one row, good play needs no more."""
    if rows_left == 0:
        return LOSS * codes
    if rows_left == 1:
        return codes + LOSS * (codes - 1)
    return 2 * codes - 1  # one code at once, and each of the others with the next row


def is_settled(codes: int, rows_left: int) -> bool:
    """Whether any possible code is a best row, so that `least_total` is the total."""
    return codes <= 2 or rows_left <= 1


@lru_cache(maxsize=4096)
def estimate(codes: int, rows_left: int, pegs: int) -> int:
    """The total that good play needs for this many codes, in thousandths."""
    least = MILLI * least_total(codes, rows_left)
    if is_settled(codes, rows_left):
        return least
    # Fitted to the coach's games: a good row divides the codes by about 2.3 times the pegs.
    rows = 1.2 + log(codes) / log(2.3 * pegs)
    return max(least + 100 * (codes - 2), round(MILLI * codes * rows))


def estimate_split(parts: Sequence[Bits], rows_left: int, pegs: int) -> int:
    """The estimated total of a row that makes these parts, the row itself included."""
    total = MILLI if parts[-1] else 0
    for size in map(int.bit_count, filter(None, parts[:-1])):
        total += MILLI * size + estimate(size, rows_left - 1, pegs)
    return total
