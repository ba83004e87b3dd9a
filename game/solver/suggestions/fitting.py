"""The row that the coach shows: one that fits every hint, and parts the other codes well."""

from game.rules import Code
from game.solver.codes.position import Position
from game.solver.codes.table import table_of
from game.solver.suggestions.costs import estimate_split, is_settled
from game.steps import Steps

TRIED = 100  # codes
SAMPLE = 1000  # codes that the estimates rest on


def best_fitting(position: Position) -> Steps[Code]:
    """The same position always gives the same row."""
    level, rows_left = position.level, position.rows_left
    codes = position.some_codes(TRIED)
    if is_settled(position.size, rows_left):
        return codes[0]
    yield
    sample = table_of(level, position.some_codes(SAMPLE))
    totals = {}
    for code in codes:
        yield
        totals[code] = estimate_split(sample.split(code, sample.everything), rows_left, level.pegs)
    return min(codes, key=totals.__getitem__)
