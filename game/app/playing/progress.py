"""Telling a player that they have improved, but only when luck is an unlikely explanation."""

from collections.abc import Sequence
from math import sqrt

from game.app.playing.stats import Result
from game.app.text.language import Message, message

_FEWEST_GAMES_COMPARED, _MOST_GAMES_COMPARED = 3, 20


def improvement(games: Sequence[Result]) -> Message | None:
    """Compare the earliest games with the latest. Returns a message if they are clearly better.

    A third is taken from each end, which shows a slow change best: 10 and 10 of 30 games. It is
    never more than 20, and up to 12 games are simply halved.
    """
    count = min(
        max(len(games) // 3, 2 * _FEWEST_GAMES_COMPARED), len(games) // 2, _MOST_GAMES_COMPARED
    )
    ends = games[:count], games[len(games) - count :]
    first, latest = ([game.rows for game in run if game.won] for run in ends)
    # Giving up long games would lower the average too, so nine tenths as many must be won.
    if len(latest) >= len(first) - len(first) // 10 and _has_fallen(first, latest, spread=0.8):
        return message("progress.fewer-rows", before=_mean(first), now=_mean(latest))
    if _has_fallen(*([not game.won for game in run] for run in ends), spread=0.4):
        return message("progress.more-wins", games=count, before=len(first), now=len(latest))
    return None


def _has_fallen(first: Sequence[float], latest: Sequence[float], *, spread: float) -> bool:
    """Whether the mean has fallen by more than luck gives about once in a hundred times.

    This is Student's t-test. `spread` is the least standard deviation to assume, since a few games
    can be alike by chance.
    """
    if min(len(first), len(latest)) < _FEWEST_GAMES_COMPARED:
        return False
    freedom = len(first) + len(latest) - 2
    squares = sum((value - _mean(run)) ** 2 for run in (first, latest) for value in run)
    error = max(sqrt(squares / freedom), spread) * sqrt(1 / len(first) + 1 / len(latest))
    critical_t = 2.33 + 6 / freedom  # Close to the 99th percentile of the t-distribution.
    return _mean(first) - _mean(latest) > error * critical_t


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
