"""Ranking the rows of one position: a shortlist, estimates, and the best played out."""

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


class Ranking:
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
        return self._best_first()[: self._effort.finalists]

    def cost(self, row: Row, limit: int = MILLI * UNBOUNDED) -> Steps[int]:
        """The total with this row first, in thousandths. Every row is searched equally deep."""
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
        """A possible code that tells all the others apart. Most small positions have one."""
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
    """The full rows that can get the most different hints from these codes, best first."""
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
    """The rows that differ by the colour of one peg, or by a swap of two."""
    for place in range(level.pegs):
        for colour in level.palette:
            yield (*row[:place], colour, *row[place + 1 :])
    for left, right in combinations(range(level.pegs), 2):
        swapped = list(row)
        swapped[left], swapped[right] = row[right], row[left]
        yield tuple(swapped)


def _without_spare_colours(position: Position) -> Bits:
    """Colours that are ruled out all act alike, so rows need only the first of them."""
    table = full_rows(position.level)
    using = [at_least[1] for at_least in table.at_least.values()]
    ruled_out = [rows for rows in using if not rows & position.codes]
    allowed = table.everything
    for rows in ruled_out[1:]:
        allowed &= ~rows
    return allowed
