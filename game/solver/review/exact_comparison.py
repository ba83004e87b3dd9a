"""Comparing two rows exactly, where that takes little work."""

from game.rules import Row
from game.solver.codes.position import Position
from game.solver.codes.table import rows_with_blanks
from game.solver.inputs import MAX_FULL_ROWS
from game.solver.suggestions.playout import Search
from game.steps import Steps, T

# A search splits the rows by every code, so its work grows with both, and each step with the rows.
MAX_CODES = 250
MAX_ROWS = 3 * MAX_FULL_ROWS
MAX_PAIRS = 4_000_000
WORK = 60_000_000
WORK_PER_STEP = 6_000  # on top of one for each row


def prove(position: Position, played: Row, coached: Row) -> Steps[int | None]:
    """How many more rows the played row takes in all, under perfect play. None if too much work."""
    level, size, rows_left = position.level, position.size, position.rows_left
    rows = (level.colours + 1) ** level.pegs
    if size > MAX_CODES or rows > MAX_ROWS or size * rows > MAX_PAIRS:
        return None
    yield
    pool = rows_with_blanks(level)
    yield
    search = Search(level, position.some_codes(size), pool, width=None)
    steps = WORK // (rows + WORK_PER_STEP)
    own = yield from _within(steps, search.total_with(played, rows_left))
    if own is None:
        return None
    coach = yield from _within(steps, search.total_with(coached, rows_left))
    return None if coach is None else own - coach


def _within(limit: int, steps: Steps[T]) -> Steps[T | None]:
    """The result, or None if it takes more steps than the limit."""
    try:
        for _ in range(limit):
            yield next(steps)
    except StopIteration as done:
        result: T = done.value
        return result
    return None
