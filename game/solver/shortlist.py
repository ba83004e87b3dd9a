"""Finding the few hundred rows that deserve a closer look."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import or_

from game.rules import Code, Level, Row
from game.solver.bits import Bits, sample, tally
from game.solver.position import Position
from game.solver.space import full_rows
from game.steps import Steps


def most_telling(position: Position, codes: Sequence[Code], length: int) -> Steps[list[Row]]:
    """The full rows that can get the most different hints from these codes, best first."""
    table = full_rows(position.level)
    allowed = _without_spare_colours(position)
    hints: list[Bits] = []
    for code in codes:
        # Scoring is symmetric, so one code parts all the rows at once.
        split = table.split(code, allowed)
        hints = list(map(or_, hints, split)) if hints else split
        yield
    rows: list[Row] = []
    for tier in reversed(tally(hints, allowed)):
        if tier and len(rows) < length:
            yield
            rows += map(table.row, sample(tier, length - len(rows)))
    return rows


def neighbours(level: Level, row: Row) -> Iterator[Row]:
    """The rows that differ by the colour of one peg, or by a swap of two."""
    for place in range(level.pegs):
        for colour in level.palette:
            yield (*row[:place], colour, *row[place + 1 :])
    for left, right in combinations(range(level.pegs), 2):
        swapped = list(row)
        swapped[left], swapped[right] = row[right], row[left]
        yield tuple(swapped)


def _without_spare_colours(position: Position) -> Bits:
    """Colours that are ruled out all act alike, so rows need only the first of them."""
    table = full_rows(position.level)
    using = [at_least[1] for at_least in table.at_least.values()]
    ruled_out = [rows for rows in using if not rows & position.codes]
    allowed = table.everything
    for rows in ruled_out[1:]:
        allowed &= ~rows
    return allowed
