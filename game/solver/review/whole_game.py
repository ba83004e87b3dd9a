"""Looking back on a game, knowing only what the player knew."""

from itertools import pairwise
from typing import NamedTuple

from game.rules import Level, Row
from game.solver.codes.position import Position, positions
from game.solver.inputs import LooseHistory, MalformedHistory
from game.solver.review.grades import Grade, judge
from game.solver.review.luck import Luck, luck_of
from game.steps import Steps

GOOD_PROBE = 0.1  # a probe that loses fewer rows than this is praised


class RowReview(NamedTuple):
    grade: Grade
    rows_lost: float  # on average, against the coach's row; 0 for a strong row
    proved: bool  # rows_lost is exact, not an estimate
    better: Row | None  # the coach's row, unless the row is strong
    could_win: bool  # the row was one of the codes that fitted
    good_probe: bool  # it could not win, yet lost next to nothing
    luck: Luck


def review(level: Level, history: LooseHistory) -> Steps[tuple[RowReview, ...]]:
    path = yield from positions(level, history)
    if path[-1].rows_left < 0:
        raise MalformedHistory(f"{level.name} has only {level.rows} rows")
    rows = []
    for before, after in pairwise(path):
        rows.append((yield from _review_row(before, after)))
        yield
    return tuple(rows)


def _review_row(before: Position, after: Position) -> Steps[RowReview]:
    row, _ = after.history[-1]
    verdict = yield from judge(before, row)
    yield
    sizes = before.sizes(row)
    could_win = sizes[-1] > 0
    close = verdict.grade is not Grade.MISTAKE and verdict.rows_lost < GOOD_PROBE
    return RowReview(
        *verdict,
        could_win=could_win,
        good_probe=close and not could_win,
        luck=luck_of(sizes, after.size, before.level.pegs),
    )
