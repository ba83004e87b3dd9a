"""A close look at one position: the coach's row, and one measure for any row."""

from typing import NamedTuple

from game.rules import Row
from game.solver.costs import MILLI, estimate_split, is_settled
from game.solver.position import Position
from game.solver.search import UNBOUNDED, Search
from game.solver.shortlist import most_telling, neighbours
from game.solver.table import Table, hint_order, table_of
from game.steps import Steps


class Effort(NamedTuple):
    """How hard to think. It is counted in work, never in time, so the answer never varies."""

    witnesses: int = 80  # codes that rank all the rows
    shortlist: int = 250  # rows kept from that ranking
    possible: int = 150  # possible codes added to them
    sample: int = 2000  # codes that the estimates rest on
    climbs: int = 4  # best rows whose neighbours are tried too
    climb_above: int = 25  # codes; for fewer, the shortlist is enough
    searchable: int = 150  # the most codes that are played out to the end
    finalists: int = 8  # rows that are played out
    width: int = 3  # rows tried at each later turn


AT_PLAY = Effort()


class Study:
    """Work is done when first needed, and kept for later questions about the same position."""

    def __init__(self, position: Position, effort: Effort = AT_PLAY) -> None:
        self._position = position
        self._effort = effort
        self._estimates: dict[Row, int] = {}
        self._search: Search | None = None

    def best_row(self) -> Steps[Row]:
        position = self._position
        if is_settled(position.size, position.rows_left):
            return position.some_codes(1)[0]
        if row := (yield from self._unbeatable_code()):
            return row
        best, *others = yield from self.finalists()
        least = yield from self.cost(best)
        for row in others:
            cost = yield from self.cost(row, limit=least)
            if cost < least:
                best, least = row, cost
        return best

    def finalists(self) -> Steps[list[Row]]:
        """The rows with the best estimates, best first."""
        yield from self._survey()
        return self._ranking()[: self._effort.finalists]

    def cost(self, row: Row, limit: int = MILLI * UNBOUNDED) -> Steps[int]:
        """The total with this row first, in thousandths. Every row is searched equally deep."""
        position = self._position
        yield
        if position.size > self._effort.searchable or position.rows_left <= 2:
            return estimate_split(position.split(row), position.rows_left, position.level.pegs)
        if self._search is None:
            yield from self._survey()
            pool = table_of(position.level, self._ranking())
            yield
            codes = position.some_codes(position.size)
            self._search = Search(position.level, codes, pool, self._effort.width)
        return MILLI * (yield from self._search.total_with(row, position.rows_left, limit // MILLI))

    def _unbeatable_code(self) -> Steps[Row | None]:
        """A possible code that tells all the others apart. Most small positions have one."""
        level, size = self._position.level, self._position.size
        if size > len(hint_order(level.pegs)):
            return None
        codes = self._position.some_codes(size)
        table = table_of(level, codes)
        for code in codes:
            if sum(map(bool, table.split(code, table.everything))) == size:
                return code
            yield
        return None

    def _survey(self) -> Steps[None]:
        """Estimate a shortlist of rows, then climb from the best of them."""
        if self._estimates:
            return
        position, effort = self._position, self._effort
        yield
        codes = position.some_codes(effort.sample)
        yield
        sample = table_of(position.level, codes)
        yield
        witnesses = position.some_codes(effort.witnesses)
        yield
        rows: list[Row] = [*position.some_codes(effort.possible)]
        rows += yield from most_telling(position, witnesses, effort.shortlist)
        for row in rows:
            self._estimate(row, sample)
            yield
        climbed: set[Row] = set()
        for _ in range(effort.climbs if position.size > effort.climb_above else 0):
            start = next((row for row in self._ranking() if row not in climbed), rows[0])
            climbed.add(start)
            for row in neighbours(position.level, start):
                self._estimate(row, sample)
                yield

    def _estimate(self, row: Row, sample: Table) -> None:
        if row not in self._estimates:
            parts = sample.split(row, sample.everything)
            position = self._position
            self._estimates[row] = estimate_split(parts, position.rows_left, position.level.pegs)

    def _ranking(self) -> list[Row]:
        return sorted(self._estimates, key=self._estimates.__getitem__)
