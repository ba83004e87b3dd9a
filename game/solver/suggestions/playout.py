"""Finding the best play in a position with few codes, by a branch-and-bound search."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import or_

from game.rules import Code, Level, Row
from game.solver.codes.bits import Bits, members, tally
from game.solver.codes.table import Table, table_of
from game.solver.suggestions.costs import is_settled, least_total
from game.steps import Steps

UNBOUNDED = 1 << 29
# The most (code, row) pairs whose hints are cached. It is limited because WebAssembly never gives
# memory back to the browser.
KEPT_PAIRS = 500_000


class Search:
    """Finds the least total (see `costs`) for `codes`, when later rows are taken from `pool`.

    At each turn it tries the `width` rows that can get the most different hints. With no width it
    tries every row that could be better, and its totals are exact. The pool must hold the codes.

    A search gives up once it cannot get below its `limit`. So a result at or above the limit means
    only "at least the limit".
    """

    def __init__(self, level: Level, codes: Sequence[Code], pool: Table, width: int | None) -> None:
        self._codes = table_of(level, codes)
        self._pool = pool
        self._width = width
        self._pool_by_hint: dict[int, list[Bits]] = {}  # for each code
        self._codes_by_hint: dict[int, list[Bits]] = {}  # for each row of the pool
        self._totals: dict[tuple[Bits, int], int] = {}
        self._floors: dict[tuple[Bits, int], int] = {}

    def total_with(self, row: Row, rows_left: int, limit: int = UNBOUNDED) -> Steps[int]:
        """Return the total when this row is played first."""
        everything = self._codes.everything
        parts = [part for part in self._codes.split(row, everything)[:-1] if part]
        return (yield from self._total_of_parts(self._codes.size, parts, rows_left, limit))

    def total(self, rows_left: int, limit: int = UNBOUNDED) -> Steps[int]:
        """Return the total when the best row is played first."""
        if is_settled(self._codes.size, rows_left):
            return least_total(self._codes.size, rows_left)
        return (yield from self._total(self._codes.everything, rows_left, limit))

    def _total_of_parts(
        self, size: int, parts: list[Bits], rows_left: int, limit: int
    ) -> Steps[int]:
        """Return the total for a row that leaves these parts of `size` codes to be solved.

        It starts from a lower bound for each part, and replaces those with true totals one at a
        time.
        """
        rows_left -= 1
        total = size
        unsettled = []
        for part in parts:
            codes = part.bit_count()
            floor = least_total(codes, rows_left)
            if not is_settled(codes, rows_left):
                floor = self._floors.get((part, rows_left), floor)
                unsettled.append((codes, part, floor))
            total += floor
        # The largest part is the likeliest to break the limit.
        for _, part, floor in sorted(unsettled, reverse=True):
            if total >= limit:
                break
            total -= floor
            total += yield from self._total(part, rows_left, limit - total)
        return total

    def _total(self, codes: Bits, rows_left: int, limit: int) -> Steps[int]:
        key = codes, rows_left
        if key in self._totals:
            return self._totals[key]
        size = codes.bit_count()
        hints = yield from self._hints_within_reach(codes)
        # With two rows left, one code of each part is won, so the row with most parts is best.
        width = 1 if rows_left == 2 else self._width
        best = limit
        for merit, number in islice(self._ranked(hints, win_counts=rows_left > 2), width):
            if rows_left > 2 and 3 * size - merit >= best:
                break  # Even its lower bound is no better, and later rows have less merit.
            parts = [shared for part in self._split_by(number) if (shared := part & codes)]
            if parts != [codes]:
                best = min(best, (yield from self._total_of_parts(size, parts, rows_left, best)))
            yield
        self._floors[key] = best
        if best < limit:
            self._totals[key] = best
        return best

    def _hints_within_reach(self, codes: Bits) -> Steps[list[Bits]]:
        """Return, for each hint, the rows of the pool that get it from any of the codes."""
        hints: list[Bits] = []
        for code in members(codes):
            split = self._pool_by_hint.get(code) or self._split_pool(code)
            hints = list(map(or_, hints, split)) if hints else split
            yield
        return hints

    def _split_pool(self, code: int) -> list[Bits]:
        split = self._pool.split(self._codes.row(code), self._pool.everything)
        if (len(self._pool_by_hint) + 1) * self._pool.size <= KEPT_PAIRS:
            self._pool_by_hint[code] = split
        return split

    def _ranked(self, hints: list[Bits], win_counts: bool) -> Iterator[tuple[int, int]]:
        """Yield (merit, row number) for the pool, best first.

        A row's merit is how many different hints it can get. With `win_counts`, a win counts twice.
        """
        winners = hints[-1]
        tiers = tally([*hints, winners] if win_counts else hints, self._pool.everything)
        for merit in reversed(range(len(tiers))):
            if tier := tiers[merit]:
                for rows in (tier & winners, tier & ~winners):
                    for number in members(rows):
                        yield merit, number

    def _split_by(self, number: int) -> list[Bits]:
        """Return the groups of codes that are left to be solved after this row of the pool."""
        if number not in self._codes_by_hint:
            parts = self._codes.split(self._pool.row(number), self._codes.everything)
            self._codes_by_hint[number] = [part for part in parts[:-1] if part]
        return self._codes_by_hint[number]
