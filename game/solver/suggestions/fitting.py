"""The row that the coach shows, which always fits every hint, and how games go on from a row."""

from typing import NamedTuple, cast

from game.rules import Code, Row
from game.solver.codes.bits import Bits, sample
from game.solver.codes.position import PLENTY_OF_ROWS, Position
from game.solver.codes.table import table_of
from game.solver.suggestions.costs import MILLI, estimate_split, is_settled
from game.steps import Steps

MOST_CODES_SAMPLED = 1000  # A row is estimated by how it splits at most this many of the codes.
MOST_ROWS_TRIED = 100  # The coach's row is the best of at most this many codes.
MOST_CODES_PLAYED_OUT = (
    200  # With more codes left, games are estimated instead of played to the end.
)
FINALISTS = 4  # If the best row can lose the game, this many are compared by their losses.


class Outlook(NamedTuple):
    """How the games end, summed over the codes that fit. The smaller outlook is the better."""

    losses: int
    total: int  # Rows, in thousandths.


def best_fitting(position: Position) -> Steps[Code]:
    """Return the row that the coach shows. The same position always gives the same row."""
    yield
    return (yield from Forecast(position).best())


class Forecast:
    """Predicts how a game goes on after a row, if only rows that fit are played from then on.

    It belongs to one position, and remembers its answers.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._table = table_of(position.level, position.some_codes(MOST_CODES_SAMPLED))
        self._rankings: dict[tuple[Bits, int], list[Code]] = {}
        self._outlooks: dict[Row, Outlook] = {}

    def best(self) -> Steps[Code]:
        """Return the best-ranked row that never loses, or else the finalist that loses least."""
        rows = (yield from self.ranked())[:FINALISTS]
        for row in rows:
            if not (yield from self.outlook(row)).losses:
                return row
        return min(rows, key=self._outlooks.__getitem__)

    def ranked(self) -> Steps[list[Code]]:
        """Return a sample of the codes that fit, with the best row to play first."""
        return self._ranked(self._table.everything, self.position.rows_left)

    def estimate(self, row: Row) -> int:
        """Return a quick, rough total for the row. It is only good for comparing rows."""
        return self._estimate(row, self._table.everything, self.position.rows_left)

    def outlook(self, row: Row) -> Steps[Outlook]:
        """Return the losses and the total if this row is played now.

        With few codes left, each game is played to its end. With more, the total is an estimate,
        and losses are counted only when one or two rows are left.
        """
        position = self.position
        if row not in self._outlooks:
            yield
            if position.size <= MOST_CODES_PLAYED_OUT:
                outlook = yield from self._play(row, self._table.everything, position.rows_left)
            else:
                parts = position.split(row)
                wins = {1: bool(parts[-1]), 2: sum(map(bool, parts))}
                losses = position.size - wins.get(position.rows_left, position.size)
                outlook = Outlook(
                    losses, estimate_split(parts, PLENTY_OF_ROWS, position.level.pegs)
                )
            self._outlooks[row] = outlook
        return self._outlooks[row]

    def _play(self, row: Row, codes: Bits, rows_left: int) -> Steps[Outlook]:
        """Play the row against each of the codes, and then the best-ranked code until the end."""
        losses, total = 0, MILLI * codes.bit_count()
        for part in filter(None, self._table.split(row, codes)[:-1]):
            if rows_left <= 1:
                losses += part.bit_count()
            elif part.bit_count() == 1:
                total += MILLI
            else:
                following = yield from self._ranked(part, rows_left - 1)
                rest = yield from self._play(following[0], part, rows_left - 1)
                losses, total = losses + rest.losses, total + rest.total
        return Outlook(losses, total)

    def _ranked(self, codes: Bits, rows_left: int) -> Steps[list[Code]]:
        if (codes, rows_left) not in self._rankings:
            size, totals = codes.bit_count(), {}
            for number in sample(codes, 1 if is_settled(size, rows_left) else MOST_ROWS_TRIED):
                yield
                code = cast(Code, self._table.row(number))
                totals[code] = self._estimate(code, codes, rows_left)
            self._rankings[codes, rows_left] = sorted(totals, key=totals.__getitem__)
        return self._rankings[codes, rows_left]

    def _estimate(self, row: Row, codes: Bits, rows_left: int) -> int:
        return estimate_split(self._table.split(row, codes), rows_left, self.position.level.pegs)
