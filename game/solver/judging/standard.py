"""How a row compares with the coach's row that fits. Every judgement of a row comes from here."""

from typing import Literal, NamedTuple

from game.rules import Code, Row
from game.solver.suggestions.choice import choose
from game.solver.suggestions.costs import LOSS, MILLI, is_settled
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps

Mark = Literal["good", "fair", "mistake"]

# Rows on average. A row that fits is held to less, since people cannot choose finely among those.
FEW_ROWS, SOME_ROWS, MANY_ROWS = 0.1, 0.25, 0.5
SOME_RISK, MUCH_RISK = 0.05, 0.2  # of the chance of winning


class Comparison(NamedTuple):
    row: Row
    fitting: Code  # the coach's row
    fits: bool
    is_wasted: bool  # it cannot win, and nothing that it tells can be used
    rows_lost: float  # on average; below zero if it is quicker
    risk: float  # the chance of winning that it gives up; below zero if it is safer
    chance: float  # of winning, with the coach's row

    @property
    def mark(self) -> Mark:
        if self.is_wasted or self.risk >= MUCH_RISK:
            return "mistake"
        if self.is_safer:
            return "good"
        lost = min(self.rows_lost, self.cost)  # A little safety makes up for a little slowness.
        if lost >= MANY_ROWS and not self.fits:
            return "mistake"
        is_slow = lost >= (SOME_ROWS if self.fits else FEW_ROWS)
        return "fair" if is_slow or self.is_risky else "good"

    @property
    def is_risky(self) -> bool:
        return self.risk >= SOME_RISK

    @property
    def is_safer(self) -> bool:
        return self.risk <= -SOME_RISK

    @property
    def is_worthy_test(self) -> bool:
        """Whether it gains enough to make up for not being a row that fits."""
        is_quicker = self.rows_lost <= -MANY_ROWS and self.risk <= 0
        return not self.fits and (self.is_safer or is_quicker)

    @property
    def cost(self) -> float:
        return self.rows_lost + LOSS * self.risk


def compare(forecast: Forecast, row: Row) -> Steps[Comparison]:
    position, size = forecast.position, forecast.position.size
    fitting = yield from forecast.best()
    own, coach = (yield from forecast.outlook(row)), (yield from forecast.outlook(fitting))
    *others, fits = position.sizes(row)
    return Comparison(
        row,
        fitting,
        fits=bool(fits),
        is_wasted=not fits and (size in others or position.rows_left <= 1),
        # A final row either wins or does not, however well it parts the codes.
        rows_lost=(own.total - coach.total) / (MILLI * size) if position.rows_left > 1 else 0,
        risk=(own.losses - coach.losses) / size,
        chance=1 - coach.losses / size,
    )


def worthy_test(forecast: Forecast) -> Steps[Comparison | None]:
    """A row that cannot be the code, if it saves half a row or raises the chance of winning."""
    if is_settled(forecast.position.size, forecast.position.rows_left):
        return None
    test = yield from compare(forecast, (yield from choose(forecast.position)))
    return test if test.is_worthy_test else None
