"""Grading a row by the rows that it loses, on average, against the coach's."""

from enum import Enum
from typing import NamedTuple

from game.rules import Row
from game.solver.codes.position import Position
from game.solver.review.exact_comparison import prove
from game.solver.suggestions.book import shape
from game.solver.suggestions.choice import choose
from game.solver.suggestions.costs import MILLI, is_settled
from game.solver.suggestions.ranking import Ranking
from game.steps import Steps


class Grade(Enum):
    STRONG = "strong"  # as good as the coach's row, as far as the coach can tell
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"


# Rows lost, on average, from which each grade starts.
NOISE = 0.02  # an estimate cannot tell rows this close apart
INACCURATE_FROM = 0.25
MISTAKE_FROM = 0.5


class Verdict(NamedTuple):
    grade: Grade
    rows_lost: float = 0.0
    proved: bool = True  # rows_lost is exact, not an estimate
    better: Row | None = None


def judge(position: Position, row: Row) -> Steps[Verdict]:
    sizes = position.sizes(row)
    can_win = sizes[-1] > 0
    if can_win and is_settled(position.size, position.rows_left):
        return Verdict(Grade.STRONG)
    yield
    ranking = Ranking(position)
    coached = yield from choose(position, ranking)
    if is_wasted(sizes) and position.rows_left > 2:
        # It leads back to the same position, with one row less to spare.
        return Verdict(Grade.MISTAKE, 1.0, position.size == 1, coached)
    verdict = yield from _compare(position, ranking, row, coached)
    if is_wasted(sizes) or position.rows_left == 1:
        # However slim the chance to win was, this row threw it away.
        return verdict._replace(grade=Grade.MISTAKE, better=coached)
    return verdict


def is_wasted(sizes: list[int]) -> bool:
    """Whether a row with these parts can neither win nor tell anything."""
    return sum(sizes) in sizes[:-1]


def _compare(position: Position, ranking: Ranking, row: Row, coached: Row) -> Steps[Verdict]:
    if row == coached or (not position.history and shape(row) == shape(coached)):
        return Verdict(Grade.STRONG)
    if (excess := (yield from prove(position, row, coached))) is not None:
        return _verdict(excess / position.size, True, coached)
    yield
    # Only an exact search may choose between rows whose hints part the codes alike.
    if position.sizes(row) == position.sizes(coached):
        return Verdict(Grade.STRONG, proved=False)
    excess = (yield from ranking.cost(row)) - (yield from ranking.cost(coached))
    return _verdict(excess / MILLI / position.size, position.rows_left <= 2, coached)


def _verdict(rows_lost: float, proved: bool, coached: Row) -> Verdict:
    if rows_lost <= (0 if proved else NOISE):
        return Verdict(Grade.STRONG, 0.0, proved)
    if rows_lost < INACCURATE_FROM:
        return Verdict(Grade.GOOD, rows_lost, proved, coached)
    grade = Grade.INACCURATE if rows_lost < MISTAKE_FROM else Grade.MISTAKE
    return Verdict(grade, rows_lost, proved, coached)
