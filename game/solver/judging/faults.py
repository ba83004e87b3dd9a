"""Finding the reason why a weak row is weak.

A fault is named only if correcting it wins back at least half of what the row loses against the
coach's row. For example, blanks are blamed for a row that loses 0.4 rows only if filling them
brings that down to 0.2.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules import Row
from game.solver.codes.position import Position
from game.solver.codes.table import full_rows
from game.solver.judging.standard import Comparison
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps

Cause = Literal[
    "missed",  # one code was left, and this is another row
    "no-chance",  # a final row that cannot win
    "repeat",
    "foreseen",  # every code gives it the same hint
    "cannot-win",  # so few codes are left that the chance to win at once is what it loses
    "blanks",
    "ruled-out",  # it has colours that no code has
    "few-colours",  # fewer than the coach's row
    "unfit",  # an ordinary row that fits tells more
    "risky",  # it fits, but loses more games
    "blunt",  # it splits the codes badly, for no plainer reason
]


class Fault(NamedTuple):
    """The reason why a row is weak, and the pegs to blame, if any."""

    cause: Cause
    places: tuple[int, ...] = ()  # of the pegs at fault, from 1


def fault_of(forecast: Forecast, weak: Comparison) -> Steps[Fault]:
    """Return the first cause that applies to a row whose mark is not "good"."""
    position, row = forecast.position, weak.row
    if weak.is_wasted:
        return Fault(_waste(position, row))
    # A row that fits may be the code, which is worth 1 / size in rows and in the chance to win.
    # If that is at least half of what this row loses, it is the cause.
    if not weak.fits and max(weak.rows_lost, weak.risk) <= 2 / position.size:
        return Fault("cannot-win")
    own = forecast.estimate(row)
    halfway = min(own - 1, (own + forecast.estimate(weak.fitting)) // 2)
    for fault in _suspects(position, weak):
        if fault.places and (yield from _mended(forecast, row, fault.places)) <= halfway:
            return fault
    if weak.fits:
        return Fault("risky" if weak.is_risky else "blunt")
    codes = yield from forecast.ranked()
    is_unfit = None not in row and forecast.estimate(codes[len(codes) // 2]) <= halfway
    return Fault("unfit" if is_unfit else "blunt")


def _waste(position: Position, row: Row) -> Cause:
    """Return the cause for a row that can neither win nor tell anything of use."""
    if position.size == 1:
        return "missed"
    if position.rows_left <= 1:
        return "no-chance"
    return "repeat" if any(row == played for played, _ in position.history) else "foreseen"


def _suspects(position: Position, weak: Comparison) -> Iterator[Fault]:
    """Yield the simple faults to try: blanks, ruled-out colours and too few colours.

    A fault with no places is one that the row does not have.
    """
    row, having = weak.row, full_rows(position.level).at_least
    pegs = {place: peg for place, peg in enumerate(row, 1) if peg}
    yield Fault("blanks", tuple(place for place, peg in enumerate(row, 1) if not peg))
    yield Fault("ruled-out", tuple(at for at in pegs if not having[pegs[at]][1] & position.codes))
    if len(set(pegs.values())) < len(set(weak.fitting)):
        yield Fault("few-colours", tuple(at for at in pegs if pegs[at] in row[: at - 1]))


def _mended(forecast: Forecast, row: Row, places: tuple[int, ...]) -> Steps[int]:
    """Give each of these places in turn its best colour, and return the new row's estimate."""
    for place in places:
        yield
        rows = ((*row[: place - 1], peg, *row[place:]) for peg in forecast.position.level.palette)
        row = min(rows, key=forecast.estimate)
    return forecast.estimate(row)
