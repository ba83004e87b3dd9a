"""Whether a player's games show that they have improved. It is said only if luck would not do."""

from collections.abc import Sequence
from math import sqrt

from game.app.playing.stats import Result
from game.app.text.language import Message, message

_FEWEST_COMPARED, _MOST_COMPARED = 3, 20


def improvement(games: Sequence[Result]) -> Message | None:
    """The first third against the latest, which shows a slow change best. Of a few, halves."""
    count = min(max(len(games) // 3, 2 * _FEWEST_COMPARED), len(games) // 2, _MOST_COMPARED)
    ends = games[:count], games[len(games) - count :]
    first, latest = ([game.rows for game in run if game.won] for run in ends)
    # Giving up the long games lowers the average too.
    if len(latest) >= len(first) - len(first) // 10 and _has_fallen(first, latest, spread=0.8):
        return message("progress.fewer-rows", before=_mean(first), now=_mean(latest))
    if _has_fallen(*([not game.won for game in run] for run in ends), spread=0.4):
        return message("progress.more-wins", games=count, before=len(first), now=len(latest))
    return None


def _has_fallen(first: Sequence[float], latest: Sequence[float], *, spread: float) -> bool:
    """Student's t-test: luck alone gives such a fall about once in a hundred times.

    `spread` is the least that games differ by luck, whatever these few happen to show.
    """
    if min(len(first), len(latest)) < _FEWEST_COMPARED:
        return False
    freedom = len(first) + len(latest) - 2
    squares = sum((value - _mean(run)) ** 2 for run in (first, latest) for value in run)
    error = max(sqrt(squares / freedom), spread) * sqrt(1 / len(first) + 1 / len(latest))
    return _mean(first) - _mean(latest) > error * (2.33 + 6 / freedom)  # Close to t's 99th centile.


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
