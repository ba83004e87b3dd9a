"""Every row of a level, and which of them may be the code."""

from functools import lru_cache
from itertools import product

from game.rules import Level, Row
from game.solver.bits import Bits
from game.solver.table import Table


@lru_cache(maxsize=4)
def full_rows(level: Level) -> Table:
    """Every row without blanks, in the order of the palette."""
    return _every_row(level.palette, level.pegs)


@lru_cache(maxsize=1)
def rows_with_blanks(level: Level) -> Table:
    return _every_row((*level.palette, None), level.pegs)


@lru_cache(maxsize=4)
def legal_codes(level: Level) -> Bits:
    """The full rows that keep to the repeat limit."""
    table = full_rows(level)
    legal = table.everything
    for at_least in table.at_least.values():
        legal &= ~at_least[min(level.max_repeats, level.pegs) + 1]
    return legal


def _every_row(choices: Row, pegs: int) -> Table:
    """Number the rows as numerals with a digit for each place. No step loops over the rows."""
    base = len(choices)
    size = base**pegs
    at: dict[int, list[Bits]] = {colour: [] for colour in choices if colour}
    for place in range(pegs):
        run = base ** (pegs - 1 - place)
        first_colour = _repeat((1 << run) - 1, run * base, size)
        for digit, places in enumerate(at.values()):
            places.append(first_colour << digit * run)

    heads = list(product(choices, repeat=pegs // 2))
    tails = list(product(choices, repeat=pegs - pegs // 2))

    def row(number: int) -> Row:
        head, tail = divmod(number, len(tails))
        return heads[head] + tails[tail]

    return Table(size, row, at)


def _repeat(pattern: Bits, period: int, length: int) -> Bits:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << length) - 1)
