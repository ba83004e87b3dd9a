"""Comparing a row with the one that the coach would show. Every mark comes from here.

A row is measured in two ways: how many more rows the game takes on average, and how much of the
chance of winning it gives up.
"""

from typing import Literal, NamedTuple

from game.rules import Code, Row
from game.solver.suggestions.choice import choose
from game.solver.suggestions.costs import LOSS, MILLI, is_settled
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps

Mark = Literal["good", "fair", "mistake"]

# How many rows, on average, a row must lose to get each mark. A row that fits is judged more
# kindly, since people cannot choose finely among those, and is never a mistake for slowness alone.
ROWS_LOST_FOR_FAIR = 0.1
ROWS_LOST_FOR_FAIR_IF_IT_FITS = 0.25
ROWS_LOST_FOR_MISTAKE = 0.5
# How much of the chance of winning it must give up: 0.05 is, say, from 90% to 85%.
SOME_RISK = 0.05  # Fair.
MUCH_RISK = 0.2  # A mistake.

ROWS_SAVED_FOR_A_TEST = 0.5  # A test row that is no safer must be this much quicker.


class Comparison(NamedTuple):
    """How a row does against the coach's row, when rows that fit are played after both."""

    row: Row
    fitting: Code  # the coach's row
    fits: bool
    is_wasted: bool  # it cannot win, and nothing that it tells can be used
    rows_lost: float  # on average; below zero if it is quicker
    risk: float  # the chance of winning that it gives up; below zero if it is safer
    chance: float  # of winning, with the coach's row

    @property
    def mark(self) -> Mark:
        """The row's mark. The table in docs/review.md gives the limits."""
        if self.is_wasted or self.risk >= MUCH_RISK:
            return "mistake"
        if self.is_safer:
            return "good"
        lost = min(self.rows_lost, self.cost)  # A little safety makes up for a little slowness.
        if lost >= ROWS_LOST_FOR_MISTAKE and not self.fits:
            return "mistake"
        is_slow = lost >= (ROWS_LOST_FOR_FAIR_IF_IT_FITS if self.fits else ROWS_LOST_FOR_FAIR)
        return "fair" if is_slow or self.is_risky else "good"

    @property
    def is_risky(self) -> bool:
        return self.risk >= SOME_RISK

    @property
    def is_safer(self) -> bool:
        return self.risk <= -SOME_RISK

    @property
    def is_worthy_test(self) -> bool:
        """Whether the row cannot be the code, but is safe or quick enough to be offered anyway."""
        is_quicker = self.rows_lost <= -ROWS_SAVED_FOR_A_TEST and self.risk <= 0
        return not self.fits and (self.is_safer or is_quicker)

    @property
    def cost(self) -> float:
        """Slowness and risk as one number, in rows. A lost game counts as five rows.

        For example, a row that is 0.2 rows slower but wins 3% more of the games costs 0.2 - 5 *
        0.03 = 0.05 rows.
        """
        return self.rows_lost + LOSS * self.risk


def compare(forecast: Forecast, row: Row) -> Steps[Comparison]:
    """Compare the row with the coach's row in the forecast's position."""
    position, size = forecast.position, forecast.position.size
    fitting = yield from forecast.best()
    own, coach = (yield from forecast.outlook(row)), (yield from forecast.outlook(fitting))
    *others, fits = position.sizes(row)
    return Comparison(
        row,
        fitting,
        fits=bool(fits),
        is_wasted=not fits and (size in others or position.rows_left <= 1),
        # A final row either wins or does not, however well it splits the codes.
        rows_lost=(own.total - coach.total) / (MILLI * size) if position.rows_left > 1 else 0,
        risk=(own.losses - coach.losses) / size,
        chance=1 - coach.losses / size,
    )


def worthy_test(forecast: Forecast) -> Steps[Comparison | None]:
    """Return a test row, one that cannot be the code, if it is clearly better than the coach's.

    It must save half a row without adding risk, or raise the chance of winning by 5 points.
    """
    if is_settled(forecast.position.size, forecast.position.rows_left):
        return None
    test = yield from compare(forecast, (yield from choose(forecast.position)))
    return test if test.is_worthy_test else None
