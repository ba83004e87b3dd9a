"""What there is to say of each row: a mark, its cause, and what was at stake."""

from enum import Enum
from typing import NamedTuple

from game.rules import Level, Row
from game.solver.codes.position import Position, positions
from game.solver.inputs import LooseHistory
from game.solver.review.causes import Cause, fault_of, lesson
from game.solver.review.grades import INACCURATE_FROM, Grade
from game.solver.review.luck import Luck, usual_codes
from game.solver.review.whole_game import RowReview, review
from game.solver.suggestions.choice import choose
from game.steps import Steps

LONG_SHOT_FROM = 6  # codes
TIGHT = 4  # rows left, from which even a good row is checked for the risk of losing
RISK_FROM = 0.05  # of the chance of winning
MOST_PLAYED_OUT = 2_000_000  # codes times the rows that the coach chooses among


class Mark(Enum):
    WIN = "win"
    GOOD = "good"
    FAIR = "fair"
    MISTAKE = "mistake"


class Outcome(NamedTuple):
    """Summed over every code that fitted, when the coach plays on after a row."""

    wins: int
    rows: int


class Finding(NamedTuple):
    before: Position
    after: Position
    mark: Mark
    cause: Cause
    better: Row | None = None  # only where it matters
    luck: Luck = Luck.EVEN
    # At most one of these is given, and only if every code was played out.
    chances: tuple[float, float] | None = None  # of winning, with the row and with the better one
    rows_saved: float | None = None  # by the better row, on average, when neither can lose


def findings(level: Level, history: LooseHistory) -> Steps[list[Finding]]:
    path = yield from positions(level, history)
    turns = path[-1].history
    graded = yield from review(level, turns)
    taught = yield from lesson(level, turns)
    found = []
    for number, seen in enumerate(graded, 1):
        is_lesson = taught is not None and taught.is_fault and taught.row == number
        found.append((yield from _finding(path[number - 1], path[number], seen, is_lesson)))
    return found


def play_out(position: Position, row: Row) -> Steps[Outcome]:
    wins, rows = 0, position.size  # Every code pays for this row.
    for hint, codes in position.by_hint(row):
        if hint.exact == position.level.pegs:
            wins += 1
        elif position.rows_left > 1:
            after = Position(position.level, (*position.history, (row, hint)), codes)
            rest = yield from play_out(after, (yield from choose(after)))
            wins, rows = wins + rest.wins, rows + rest.rows
            yield
    return Outcome(wins, rows)


def _finding(before: Position, after: Position, seen: RowReview, is_lesson: bool) -> Steps[Finding]:
    row, hint = after.history[-1]
    if hint.exact == before.level.pegs:
        among_several = Cause.LONG_SHOT if before.size >= LONG_SHOT_FROM else Cause.HIT
        return Finding(before, after, Mark.WIN, Cause.FOUND if before.size == 1 else among_several)
    found = Finding(before, after, Mark.GOOD, _merit_of(before, seen))
    if after.rows_left and _is_far_from_usual(before.sizes(row), after.size):
        found = found._replace(luck=seen.luck)
    matters = seen.grade in (Grade.INACCURATE, Grade.MISTAKE)
    is_grave = seen.grade is Grade.MISTAKE
    if seen.better and (matters or before.rows_left <= TIGHT) and _can_play_out(before):
        own = yield from play_out(before, row)
        coach = yield from play_out(before, seen.better)
        saved = (own.rows - coach.rows) / before.size
        if (coach.wins - own.wins) / before.size >= RISK_FROM:
            matters = True
            found = found._replace(chances=(own.wins / before.size, coach.wins / before.size))
        elif own.wins == coach.wins == before.size:
            matters = saved >= INACCURATE_FROM
            found = found._replace(rows_saved=saved if matters else None)
    fault = fault_of(before, row)
    if matters:
        mark = Mark.MISTAKE if is_grave else Mark.FAIR
        return found._replace(mark=mark, cause=fault, better=seen.better)
    if is_lesson or (fault is Cause.AGAINST and not seen.good_probe):
        return found._replace(mark=Mark.FAIR, cause=fault)
    return found


def _merit_of(position: Position, seen: RowReview) -> Cause:
    if position.rows_left == 1:
        return Cause.LAST_TRY
    if not position.history:
        return Cause.OPENING
    return Cause.SOUND if seen.could_win else Cause.PROBE


def _is_far_from_usual(sizes: list[int], left: int) -> bool:
    usual = usual_codes(sizes)
    return abs(left - usual) >= 3 and not usual / 3 < left < 1.75 * usual


def _can_play_out(position: Position) -> bool:
    work = position.size * position.level.colours**position.level.pegs
    return position.rows_left <= 2 or work <= MOST_PLAYED_OUT
