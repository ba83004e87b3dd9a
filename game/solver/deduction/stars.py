"""A puzzle's grade: one to five stars, by the work of its solution, on one scale for all sizes."""

from collections.abc import Collection

from game.rules import Level
from game.solver.codes.position import Position
from game.solver.codes.table import legal_codes
from game.solver.deduction.planning import TECHNIQUES
from game.solver.deduction.solutions import plans_for
from game.solver.deduction.sums import Technique
from game.steps import Steps

MOST_WORK = {1: 5, 2: 8, 3: 12, 4: 18, 5: 30}  # by stars; no puzzle is made with more than 30
STARS = tuple(MOST_WORK)
_NEEDS = (
    (20, 2),
    (60, 3),
    (200, 3),
    (300, 4),
)  # codes and pegs, for two to five stars
_LARGE = 5_000  # codes; with more, hardly any puzzle is as short as one star


def stars_for(work: int) -> int:
    """For example, 6 to 8 units of work give two stars."""
    return next((stars for stars, most in MOST_WORK.items() if work <= most), STARS[-1])


def stars_of(position: Position, techniques: Collection[Technique] = TECHNIQUES) -> Steps[int]:
    """The stars of a position that one code fits. One that the coach cannot prove has five."""
    plan, *_ = yield from plans_for(position, techniques=techniques)
    return stars_for(plan.work) if plan.is_whole else STARS[-1]


def usual_stars(level: Level) -> range:
    """The grades that are common enough on this size for a puzzle to be found quickly."""
    codes, pegs = legal_codes(level).bit_count(), level.pegs
    most = 1 + sum(codes >= least and pegs >= fewest for least, fewest in _NEEDS)
    return range(2 if codes > _LARGE else 1, most + 1)
