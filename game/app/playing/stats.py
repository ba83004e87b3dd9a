"""Statistics. They are worked out from the finished games each time, and never stored."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.app.playing.play import Play

# The values of `Play.group` that have statistics. Practice and guests' games have none.
GROUPS = ("own", "assisted", "challenge")
_DAY_MS = 86_400_000


class Result(NamedTuple):
    """What the statistics need to know of one finished game. Results sort oldest first."""

    ended_ms: int
    id: str
    group: str
    won: bool
    rows: int
    is_late: bool

    @staticmethod
    def of(play: Play) -> "Result":
        ended_ms, rows = play.ended_ms or 0, play.tries
        return Result(ended_ms, play.id, play.group, play.game.won, rows, play.is_late)


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    average_rows: float | None
    best_rows: int | None
    wins_by_rows: Counter[int]


def in_order(results: Iterable[Result], now_ms: int) -> list[Result]:
    """Return the results in the order that they were played."""
    games = sorted(results)
    # A game dated in the future was played while the clock was wrong, so it goes first.
    games.sort(key=lambda game: game.ended_ms <= now_ms + _DAY_MS)
    return games


def statistics(results: Iterable[Result], group: str, now_ms: int) -> Statistics:
    """Sum up the results of one of the GROUPS. A streak is a run of wins."""
    games = in_order((result for result in results if result.group == group), now_ms)
    wins = [game.rows for game in games if game.won]
    runs = [len(list(run)) if won else 0 for won, run in groupby(game.won for game in games)]
    return Statistics(
        played=len(games),
        won=len(wins),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        average_rows=sum(wins) / len(wins) if wins else None,
        best_rows=min(wins, default=None),
        wins_by_rows=Counter(wins),
    )
