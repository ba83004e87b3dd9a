"""The strongest row that the solver can find. It may be a row that cannot be the code."""

from game.rules import Level, Row
from game.solver.codes.position import Position, positions
from game.solver.inputs import LooseHistory, NoRowsLeft
from game.solver.suggestions.book import book_row
from game.solver.suggestions.ranking import Ranking
from game.steps import Steps, finish


def suggest(level: Level, history: LooseHistory) -> Row:
    """Return the strongest next row. It has no blanks, and the same input gives the same row.

    The row that the game shows a player comes from `fitting.best_fitting` instead.
    """
    return finish(choose(finish(positions(level, history))[-1]))


def choose(position: Position) -> Steps[Row]:
    """Return the row of `suggest` for a position. Raises NoRowsLeft after the final row."""
    if position.rows_left <= 0:
        raise NoRowsLeft(f"all {position.level.rows} rows of {position.level.name} are played")
    return book_row(position) or (yield from Ranking(position).best_row())
