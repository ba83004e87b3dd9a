"""Finding the strongest row: make a shortlist, estimate each row, and search the best few."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import or_
from typing import NamedTuple

from game.rules import Code, Level, Row
from game.solver.codes.bits import Bits, sample, tally
from game.solver.codes.position import Position
from game.solver.codes.table import Table, full_rows, table_of
from game.solver.suggestions.costs import MILLI, estimate_split, is_settled
from game.solver.suggestions.playout import UNBOUNDED, Search
from game.steps import Steps


class Effort(NamedTuple):
    """How much work to do. It is counted in rows and codes, never time, so answers never vary."""

    witnesses: int = 80  # Every row is first ranked against this many of the codes.
    shortlist: int = 250  # The best rows of that ranking are kept,
    possible: int = 150  # and this many codes that fit are added to them.
    sample: int = 2000  # Each is estimated by how it splits this many codes.
    climbs: int = 4  # The neighbours of this many of the best rows are estimated too,
    climb_above: int = 25  # but only if more codes than this are left.
    searchable: int = 150  # With at most this many codes left, games are played to the end.
    finalists: int = 8  # This many of the best rows are compared in the end.
    width: int = 3  # The search tries this many rows at each later turn.


DEFAULT_EFFORT = Effort()


class Ranking:
    """Ranks the rows of one position. Work is done when first needed, and then remembered."""

    def __init__(self, position: Position, effort: Effort = DEFAULT_EFFORT) -> None:
        self._position = position
        self._effort = effort
        self._estimates: dict[Row, int] = {}
        self._search: Search | None = None

    def best_row(self) -> Steps[Row]:
        """Return the finalist with the least total."""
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
        """Return the rows with the best estimates, best first."""
        yield from self._survey()
        return self._best_first()[: self._effort.finalists]

    def cost(self, row: Row, limit: int = MILLI * UNBOUNDED) -> Steps[int]:
        """Return the total with this row first, in thousandths. Every row gets the same search."""
        position = self._position
        yield
        if position.size > self._effort.searchable or position.rows_left <= 2:
            return estimate_split(position.split(row), position.rows_left, position.level.pegs)
        if self._search is None:
            yield from self._survey()
            pool = table_of(position.level, self._best_first())
            yield
            codes = position.some_codes(position.size)
            self._search = Search(position.level, codes, pool, self._effort.width)
        return MILLI * (yield from self._search.total_with(row, position.rows_left, limit // MILLI))

    def _unbeatable_code(self) -> Steps[Row | None]:
        """Return a code that gets a different hint from every code left, if there is one.

        No row can do better, and most small positions have one.
        """
        level, size = self._position.level, self._position.size
        if size > len(level.scoring.hints(level.pegs)):
            return None
        codes = self._position.some_codes(size)
        table = table_of(level, codes)
        for code in codes:
            if sum(map(bool, table.split(code, table.everything))) == size:
                return code
            yield
        return None

    def _survey(self) -> Steps[None]:
        """Estimate a shortlist of rows, and then the `neighbours` of the best of them."""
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
            start = next((row for row in self._best_first() if row not in climbed), rows[0])
            climbed.add(start)
            for row in neighbours(position.level, start):
                self._estimate(row, sample)
                yield

    def _estimate(self, row: Row, sample: Table) -> None:
        if row not in self._estimates:
            parts = sample.split(row, sample.everything)
            position = self._position
            self._estimates[row] = estimate_split(parts, position.rows_left, position.level.pegs)

    def _best_first(self) -> list[Row]:
        return sorted(self._estimates, key=self._estimates.__getitem__)


def most_telling(position: Position, codes: Sequence[Code], length: int) -> Steps[list[Row]]:
    """Return the `length` full rows that can get the most different hints from these codes."""
    table = full_rows(position.level)
    allowed = _without_spare_colours(position)
    hints: list[Bits] = []
    for code in codes:
        # Scoring is symmetric, so one code parts all the rows at once.
        split = table.split(code, allowed)
        hints = list(map(or_, hints, split)) if hints else split
        yield
    rows: list[Row] = []
    for tier in reversed(tally(hints, allowed)):
        if tier and len(rows) < length:
            yield
            rows += map(table.row, sample(tier, length - len(rows)))
    return rows


def neighbours(level: Level, row: Row) -> Iterator[Row]:
    """Yield the rows that differ from this one by the colour of one peg, or by a swap of two."""
    for place in range(level.pegs):
        for colour in level.palette:
            yield (*row[:place], colour, *row[place + 1 :])
    for left, right in combinations(range(level.pegs), 2):
        swapped = list(row)
        swapped[left], swapped[right] = row[right], row[left]
        yield tuple(swapped)


def _without_spare_colours(position: Position) -> Bits:
    """Return the full rows that use no ruled-out colour but the first.

    Colours that cannot be in the code all earn the same hints, so trying one of them is enough.
    """
    table = full_rows(position.level)
    using = [at_least[1] for at_least in table.at_least.values()]
    ruled_out = [rows for rows in using if not rows & position.codes]
    allowed = table.everything
    for rows in ruled_out[1:]:
        allowed &= ~rows
    return allowed
