"""Choosing the next row."""

from game.rules import Level, Row
from game.solver.codes.position import Position, positions
from game.solver.inputs import LooseHistory, NoRowsLeft
from game.solver.suggestions.book import book_row
from game.solver.suggestions.ranking import Ranking
from game.steps import Steps, finish


def suggest(level: Level, history: LooseHistory) -> Row:
    """The coach's next row. It is full, and the same input always gives the same row."""
    return finish(choose(finish(positions(level, history))[-1]))


def choose(position: Position) -> Steps[Row]:
    if position.rows_left <= 0:
        raise NoRowsLeft(f"all {position.level.rows} rows of {position.level.name} are played")
    return book_row(position) or (yield from Ranking(position).best_row())
