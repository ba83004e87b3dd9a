"""The share of good rows: lately, over time, and whether it has really gone up."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from game.steps import Steps

G = TypeVar("G")  # A game, in whatever form the caller has it.

LATEST_GAMES = 10  # The headline, and each point of the chart, is the share in this many games.
GAMES_FOR_A_CHART = 8
_POINTS = 7
_FIRST_POINT = 5  # In a short history, the chart begins after this many games.

_EARLIER_GAMES, _FEWEST_EARLIER_GAMES = 20, 10
_LATER_GAMES = (10, 15)  # A large gain shows in the shorter run, and a smaller in the longer.
# The player looks after every game, so the bar is higher than one test would need. It was set by
# simulation: see docs/progress.md.
_STANDARD_ERRORS = 3.1
_MARGIN_FOR_BUNCHES = 1.5  # So few games easily miss the rare one that goes very badly.


class Tally(NamedTuple):
    """The rows of one game or of several, and how many of them were good."""

    good: int
    rows: int

    @staticmethod
    def of(tallies: Sequence["Tally"]) -> "Tally":
        return Tally(sum(each.good for each in tallies), sum(each.rows for each in tallies))

    @property
    def share(self) -> float:
        return self.good / self.rows

    @property
    def percent(self) -> int:
        """The share in whole percent. It is 100 only if every row was good."""
        return min(round(100 * self.share), 100 - (self.good < self.rows))


class Improvement(NamedTuple):
    percent: int  # The share in the earlier games.
    games: int  # How many those were.
    is_since_the_start: bool  # They were the first games, not those just before the latest.


Judge = Callable[[G], Steps[Tally]]


def latest_share(games: Sequence[G], judge: Judge[G]) -> Steps[Tally]:
    """Tally the latest games. Here and below, `games` has the oldest first."""
    return Tally.of((yield from _judged(games[-LATEST_GAMES:], judge)))


def chart(games: Sequence[G], judge: Judge[G], most_games: int) -> Steps[tuple[int, ...]]:
    """Return what `latest_share` was, in percent, at evenly spaced times from the start to now.

    Only the games behind those points are judged, and there are fewer points if that would be more
    than `most_games`. So a long history takes no longer than a short one.
    """
    if len(games) < GAMES_FOR_A_CHART:
        return ()
    first = LATEST_GAMES if len(games) >= 2 * LATEST_GAMES else _FIRST_POINT
    most_points = _POINTS if len(games) <= most_games else most_games // LATEST_GAMES
    steps, points = min(most_points - 1, len(games) - first), []
    for step in range(steps + 1):
        end = first + (len(games) - first) * step // steps
        points.append((yield from latest_share(games[:end], judge)).percent)
    return tuple(points)


def improvement(games: Sequence[G], judge: Judge[G]) -> Steps[Improvement | None]:
    """Compare the latest games with the first, and then with those just before them.

    Returns None unless the gain is too large to be chance, and still shows in the latest share.
    """
    now = yield from latest_share(games, judge)
    for is_since_the_start in (True, False):
        for count in _LATER_GAMES:
            before = games[:-count]
            if len(before) < (_FEWEST_EARLIER_GAMES if is_since_the_start else 2 * _EARLIER_GAMES):
                continue
            run = before[:_EARLIER_GAMES] if is_since_the_start else before[-_EARLIER_GAMES:]
            earlier = yield from _judged(run, judge)
            later = yield from _judged(games[-count:], judge)
            percent = Tally.of(earlier).percent
            if percent < now.percent and _gain(earlier, later) >= _STANDARD_ERRORS:
                return Improvement(percent, len(run), is_since_the_start)
    return None


def _judged(games: Sequence[G], judge: Judge[G]) -> Steps[list[Tally]]:
    tallies = []
    for game in games:
        tallies.append((yield from judge(game)))
    return tallies


def _gain(earlier: Sequence[Tally], later: Sequence[Tally]) -> float:
    """Return how far the share has risen, in standard errors.

    Weak rows come in bunches, as when a player misses the code five times in one game. So the
    error is taken from how the games differ, if that is more than separate rows would give.
    """
    before, after, both = Tally.of(earlier), Tally.of(later), Tally.of([*earlier, *later])
    by_rows = both.share * (1 - both.share)
    by_games = _MARGIN_FOR_BUNCHES * (_spread(earlier) + _spread(later)) / both.rows
    variance = max(by_rows, by_games) * (1 / before.rows + 1 / after.rows)
    return (after.share - before.share) / sqrt(variance) if variance else 0


def _spread(games: Sequence[Tally]) -> float:
    """Return the sum of squares by which the games' good rows differ from their common share."""
    total = Tally.of(games)
    return sum((game.good - total.share * game.rows) ** 2 for game in games)
