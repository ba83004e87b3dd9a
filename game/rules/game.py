"""A game: a secret, and the rows played against it."""

from dataclasses import dataclass, field
from functools import cached_property

from game.rules.errors import IllegalRow
from game.rules.levels import Level, check_fit
from game.rules.pegs import Code, Row
from game.rules.scoring import Hint
from game.rules.secrets import check_secret

History = tuple[tuple[Row, Hint], ...]


@dataclass(frozen=True)
class Game:
    """A secret and the rows played against it. It never changes: `play` returns a new game.

    Creating one checks the secret and every row, so an illegal game cannot exist. `history` holds
    each row with its hint.
    """

    level: Level
    secret: Code = field(repr=False)
    rows: tuple[Row, ...] = ()
    history: History = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        secret, rows = tuple(self.secret), tuple(map(tuple, self.rows))
        check_secret(self.level, secret)
        for played, row in enumerate(rows):
            _check_row(self.level, secret, rows[:played], row)
        object.__setattr__(self, "secret", secret)
        object.__setattr__(self, "rows", rows)
        history = tuple((row, self.level.score(secret, row)) for row in rows)
        object.__setattr__(self, "history", history)

    def play(self, row: Row) -> "Game":
        """Return the game after this row. Raises IllegalRow if the row cannot be played."""
        return Game(self.level, self.secret, (*self.rows, row))

    @property
    def rows_left(self) -> int:
        return self.level.rows - len(self.rows)

    @cached_property
    def won(self) -> bool:
        return self.secret in self.rows

    @cached_property
    def lost(self) -> bool:
        return self.rows_left == 0 and not self.won


def _check_row(level: Level, secret: Code, earlier: tuple[Row, ...], row: Row) -> None:
    """Raise IllegalRow unless the row may be played after the earlier ones."""
    rows_left = level.rows - len(earlier)
    if rows_left == 0 or secret in earlier:
        raise IllegalRow("the game is over", "over")
    check_fit(level, row, IllegalRow)
    if rows_left == 1 and None in row:
        raise IllegalRow("the final row must be full", "final")
    if not any(row):
        raise IllegalRow("an empty row cannot be played", "empty")
