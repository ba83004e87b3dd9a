"""The row that the coach shows, and how a game goes on when such rows are played."""

from typing import NamedTuple, cast

from game.rules import Code, Row
from game.solver.codes.bits import Bits, sample
from game.solver.codes.position import PLENTY_OF_ROWS, Position
from game.solver.codes.table import table_of
from game.solver.suggestions.costs import MILLI, estimate_split, is_settled
from game.steps import Steps

SAMPLE = 1000  # codes that the estimates rest on
TRIED = 100  # codes to choose a row from
PLAYED_OUT = 200  # the most codes that are played to the end
FINALISTS = 4  # rows that are played out when the game can be lost


class Outlook(NamedTuple):
    """Summed over the codes that fit. The lesser is the better."""

    losses: int
    total: int  # rows, in thousandths


def best_fitting(position: Position) -> Steps[Code]:
    """A row that fits every hint. The same position always gives the same row."""
    yield
    return (yield from Forecast(position).best())


class Forecast:
    """What rows lead to in one position, when rows that fit are played after them."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._table = table_of(position.level, position.some_codes(SAMPLE))
        self._rankings: dict[tuple[Bits, int], list[Code]] = {}
        self._outlooks: dict[Row, Outlook] = {}

    def best(self) -> Steps[Code]:
        rows = (yield from self.ranked())[:FINALISTS]
        for row in rows:
            if not (yield from self.outlook(row)).losses:
                return row
        return min(rows, key=self._outlooks.__getitem__)

    def ranked(self) -> Steps[list[Code]]:
        """Some of the codes, with the best estimate first."""
        return self._ranked(self._table.everything, self.position.rows_left)

    def estimate(self, row: Row) -> int:
        """Quick and rough. It only compares rows."""
        return self._estimate(row, self._table.everything, self.position.rows_left)

    def outlook(self, row: Row) -> Steps[Outlook]:
        """Played out if the codes are few. If not, it sees losses only in the last two rows."""
        position = self.position
        if row not in self._outlooks:
            yield
            if position.size <= PLAYED_OUT:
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
            for number in sample(codes, 1 if is_settled(size, rows_left) else TRIED):
                yield
                code = cast(Code, self._table.row(number))
                totals[code] = self._estimate(code, codes, rows_left)
            self._rankings[codes, rows_left] = sorted(totals, key=totals.__getitem__)
        return self._rankings[codes, rows_left]

    def _estimate(self, row: Row, codes: Bits, rows_left: int) -> int:
        return estimate_split(self._table.split(row, codes), rows_left, self.position.level.pegs)
