"""What the coach makes of a whole game, without the review's words: marks, and its own game."""

from functools import lru_cache

from game.rules import Game, Level
from game.solver.codes.position import Position, positions
from game.solver.codes.table import legal_codes
from game.solver.judging.faults import Cause, fault_of
from game.solver.judging.standard import compare
from game.solver.suggestions.fitting import Forecast
from game.steps import Steps


def weak_rows(game: Game, most: int | None = None) -> Steps[tuple[int, ...]]:
    """Return the indexes of the rows that the review would not mark as good.

    The last row comes first, since late rows are the quickest to judge and the likeliest to be
    weak. The search stops when it has found `most`.
    """
    path, weak = (yield from positions(game.level, game.history)), []
    for at in reversed(range(len(game.rows))):
        if (yield from compare(_forecast(path[at]), game.rows[at])).mark != "good":
            weak.append(at)
        if len(weak) == most:
            break
    return tuple(weak)


def causes(game: Game, weak: tuple[int, ...]) -> Steps[list[Cause]]:
    """Return why each of these weak rows is weak."""
    path, found = (yield from positions(game.level, game.history)), []
    for at in weak:
        forecast = _forecast(path[at])
        compared = yield from compare(forecast, game.rows[at])
        found.append((yield from fault_of(forecast, compared)).cause)
    return found


def coachs_game(game: Game) -> Steps[Game]:
    """Play the same code with the rows that the coach would show a player.

    Each row is chosen from the hints alone, so the same code always gives the same game.
    """
    own = Game(game.level, game.secret)
    position = _opening(game.level).position
    while not (own.won or own.lost):
        yield
        own = own.play((yield from _forecast(position).best()))
        position = position.after(*own.history[-1])
    return own


def is_quicker(game: Game, other: Game) -> bool:
    return game.won and (not other.won or len(game.rows) < len(other.rows))


def _forecast(position: Position) -> Forecast:
    return Forecast(position) if position.history else _opening(position.level)


@lru_cache(maxsize=4)
def _opening(level: Level) -> Forecast:
    """All games on a level begin alike, so they share the slow work on the first row."""
    return Forecast(Position(level, (), legal_codes(level)))
