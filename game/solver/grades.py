"""Grading a row by the rows that it loses, on average, against the coach's."""

from enum import Enum
from typing import NamedTuple

from game.rules import Row
from game.solver.coach import choose
from game.solver.costs import MILLI, estimate_split, is_settled
from game.solver.openings import book_is_perfect, shape
from game.solver.position import Position
from game.solver.proof import prove
from game.solver.study import Study
from game.steps import Steps


class Grade(Enum):
    SOLVED = "solved"  # one code was left, and this is it
    BEST = "best"  # proved: no row does better
    STRONG = "strong"  # as good as the coach's row, as far as the coach can tell
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"


TOP_GRADES = (Grade.SOLVED, Grade.BEST, Grade.STRONG)

# Rows lost, on average, from which each grade starts.
NOISE = 0.02  # an estimate cannot tell rows this close apart
INACCURATE = 0.25
MISTAKE = 0.5


class Verdict(NamedTuple):
    grade: Grade
    rows_lost: float = 0.0
    proved: bool = True  # rows_lost is exact, not an estimate
    better: Row | None = None


def judge(position: Position, row: Row) -> Steps[Verdict]:
    parts = position.split(row)
    can_win = parts[-1] != 0
    if can_win and is_settled(position.size, position.rows_left):
        return Verdict(Grade.SOLVED if position.size == 1 else Grade.BEST)
    yield
    study = Study(position)
    coached = yield from choose(position, study)
    if position.rows_left == 1:
        thrown_away = _settled_cost(position, row) - _settled_cost(position, coached)
        return Verdict(Grade.MISTAKE, thrown_away / MILLI / position.size, True, coached)
    if not can_win and position.codes in parts:
        return Verdict(Grade.MISTAKE, 1.0, position.size == 1 and position.rows_left > 1, coached)
    same = row == coached or (not position.history and shape(row) == shape(coached))
    if same and book_is_perfect(position):
        return Verdict(Grade.BEST)
    if proof := (yield from prove(position, row, coached)):
        if proof.best:
            return Verdict(Grade.BEST)
        return _verdict(proof.excess / position.size, True, coached)
    if same:
        return Verdict(Grade.STRONG)
    excess = (yield from study.cost(row)) - (yield from study.cost(coached))
    return _verdict(excess / MILLI / position.size, False, coached)


def _settled_cost(position: Position, row: Row) -> int:
    return estimate_split(position.split(row), position.rows_left, position.level.pegs)


def _verdict(rows_lost: float, proved: bool, coached: Row) -> Verdict:
    if rows_lost <= (0 if proved else NOISE):
        return Verdict(Grade.STRONG, 0.0, proved)
    if rows_lost < INACCURATE:
        return Verdict(Grade.GOOD, rows_lost, proved, coached)
    grade = Grade.INACCURATE if rows_lost < MISTAKE else Grade.MISTAKE
    return Verdict(grade, rows_lost, proved, coached)
