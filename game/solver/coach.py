"""Choosing the next row."""

from game.rules import Level, Row
from game.solver.checks import LooseHistory
from game.solver.errors import NoRowsLeft
from game.solver.openings import book_row
from game.solver.position import Position, positions
from game.solver.study import Study
from game.steps import Steps, finish


def suggest(level: Level, history: LooseHistory) -> Row:
    """The coach's next row. It is full, and the same input always gives the same row."""
    return finish(choose(finish(positions(level, history))[-1]))


def choose(position: Position, study: Study | None = None) -> Steps[Row]:
    """The coach's row. Pass a study of the position to share its work with later questions."""
    if position.rows_left <= 0:
        raise NoRowsLeft(f"all {position.level.rows} rows of {position.level.name} are played")
    return book_row(position) or (yield from (study or Study(position)).best_row())
