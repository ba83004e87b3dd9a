"""How a player's games on one level have changed over time, and what would help next."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from game.app.coach.pages import FEW_CODES
from game.app.games.play import Play
from game.app.games.stats import GROUPS, Result
from game.app.text.language import Message, message
from game.rules import Level
from game.solver.codes.position import Candidates, positions
from game.solver.suggestions.par import par_for
from game.steps import Steps

CHARTED_GAMES = 60
ROLLING_WINS = 10
CHECKED_GAMES = 40  # Each needs the solver.
_MOST_BATCHES = 6
_FEWEST_COMPARED, _MOST_COMPARED = 3, 20

T = TypeVar("T")


class Point(NamedTuple):
    """`average` is that of the latest wins, at each win that counts towards it."""

    game: Result
    average: float | None


class Slips(NamedTuple):
    """Of the rows that were played with few codes left, those that could not be the code."""

    slips: int
    rows: int
    games: int = 1

    @staticmethod
    def total(each: Sequence["Slips"]) -> "Slips":
        return Slips(*(sum(slips[part] for slips in each) for part in range(3)))

    @property
    def percent(self) -> int:
        return round(100 * self.slips / self.rows) if self.rows else 0


class Report(NamedTuple):
    """The average and the news are of `group`, which is the unhelped games if there are any."""

    group: str
    points: tuple[Point, ...]
    coach_rows: float | None
    batches: tuple[Slips, ...]
    news: Message | None
    advice: Message | None


def report(
    level: Level, games: Sequence[Result], play_of: Callable[[str], Play | None]
) -> Steps[Report]:
    """`games` are in the order that they were played, and there is at least one."""
    group = next(each for each in GROUPS if any(game.group == each for game in games))
    counted = [game for game in games if game.group == group]
    slips = []
    for game in counted[-CHECKED_GAMES:]:
        if (play := play_of(game.id)) and (found := (yield from slips_in(play))).rows:
            slips.append(found)
    coach_rows, points = par_for(level), _points(games, group)
    news = _fewer_rows(counted) or _more_wins(counted) or _fewer_slips(slips)
    return Report(
        group, points, coach_rows, _batches(slips), news, _advice(slips, counted, coach_rows)
    )


def slips_in(play: Play) -> Steps[Slips]:
    before = yield from positions(play.level, play.game.history)
    turns = list(zip(before, play.game.rows, strict=False))[play.given :]
    missed = [row not in Candidates(at) for at, row in turns if at.size <= FEW_CODES]
    return Slips(sum(missed), len(missed))


def _points(games: Sequence[Result], group: str) -> tuple[Point, ...]:
    wins = [game.rows for game in games[:-CHARTED_GAMES] if game.won and game.group == group]
    points = []
    for game in games[-CHARTED_GAMES:]:
        counts = game.won and game.group == group
        wins += [game.rows] * counts
        points.append(Point(game, _mean(wins[-ROLLING_WINS:]) if counts else None))
    return tuple(points)


def _batches(slips: Sequence[Slips]) -> tuple[Slips, ...]:
    """Runs of several games, since one game says little."""
    count = min(-(-len(slips) // 5), _MOST_BATCHES)
    cuts = [len(slips) * at // count for at in range(1, count + 1)]
    return tuple(
        Slips.total(slips[start:end]) for start, end in zip([0, *cuts], cuts, strict=False)
    )


def _fewer_rows(games: Sequence[Result]) -> Message | None:
    """Not if more games are lost too, since giving up the long ones lowers the average."""
    first, latest = ([game.rows for game in run if game.won] for run in _ends(games))
    if len(latest) < len(first) - len(first) // 10 or not _has_fallen(first, latest, spread=0.8):
        return None
    return message("progress.fewer-rows", before=_mean(first), now=_mean(latest))


def _more_wins(games: Sequence[Result]) -> Message | None:
    first, latest = ([not game.won for game in run] for run in _ends(games))
    if not _has_fallen(first, latest, spread=0.4):
        return None
    return message(
        "progress.more-wins", games=len(first), before=first.count(False), now=latest.count(False)
    )


def _fewer_slips(slips: Sequence[Slips]) -> Message | None:
    first, latest = _ends(slips)
    earlier, later = ([each.slips / each.rows for each in run] for run in (first, latest))
    before, now = Slips.total(first).percent, Slips.total(latest).percent
    if now >= before or not _has_fallen(earlier, later, spread=0.25):
        return None
    return message("progress.fewer-slips", before=before, now=now)


def _advice(
    slips: Sequence[Slips], games: Sequence[Result], coach_rows: float | None
) -> Message | None:
    lately, latest = Slips.total(slips[-ROLLING_WINS:]), games[-ROLLING_WINS:]
    if lately.slips >= _FEWEST_COMPARED and lately.percent >= 25:
        return message("progress.practise-endings")
    if len(latest) < _FEWEST_COMPARED:
        return None
    wins = [game.rows for game in latest if game.won]
    is_behind = 2 * len(wins) <= len(latest) or (coach_rows and _mean(wins) > coach_rows + 1.5)
    return message("progress.practise-reading") if is_behind else None


def _ends(games: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """The first and the latest third, which shows a slow change best. Of a few games, halves."""
    count = min(max(len(games) // 3, 2 * _FEWEST_COMPARED), len(games) // 2, _MOST_COMPARED)
    return games[:count], games[len(games) - count :]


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
