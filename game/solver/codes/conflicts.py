"""When no code fits: which rows contradict each other, and what single change would end that."""

from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from game.rules import Hint, History, Level
from game.solver.codes.bits import Bits, tally
from game.solver.codes.table import full_rows, legal_codes
from game.steps import Steps

MOST_SETS = 5

RowNumbers = tuple[int, ...]  # From 1.


class Fix(NamedTuple):
    """With this hint on this row, so many codes would fit."""

    row: int
    hint: Hint
    codes: int


class Conflict(NamedTuple):
    sets: tuple[RowNumbers, ...]  # The smallest that no code fits, up to MOST_SETS of them.
    fixes: tuple[Fix, ...]  # All there are, with the likeliest slip first.
    with_repeats: int  # How many codes would fit if repeats were free.


def conflict(level: Level, history: History) -> Steps[Conflict]:
    """For a history that no code fits."""
    table, legal = full_rows(level), legal_codes(level)
    fits, fixes = {}, []
    for number, (row, hint) in enumerate(history, 1):
        fits[number] = table.fitting(row, hint, table.everything)
        yield
    for number, (row, _) in enumerate(history, 1):
        if others := reduce(and_, (fit for n, fit in fits.items() if n != number), legal):
            fixes += [Fix(number, h, codes.bit_count()) for h, codes in table.by_hint(row, others)]
        yield
    # A board of digits is mostly a riddle, which was made to have one answer.
    fixes.sort(key=lambda fix: (level.has_digits and fix.codes > 1, -fix.codes))
    fixes.sort(key=lambda fix: _distance(history[fix.row - 1][1], fix.hint))
    sets = yield from _smallest_sets(fits, legal)
    return Conflict(sets, tuple(fixes), reduce(and_, fits.values()).bit_count())


def _distance(given: Hint, true: Hint) -> int:
    """In slips: one hint peg too many, too few or of the other colour, or the counts swapped."""
    black, white = given.exact - true.exact, given.misplaced - true.misplaced
    return 1 if given == true[::-1] else max(abs(black), abs(white), abs(black + white))


def _smallest_sets(fits: dict[int, Bits], legal: Bits) -> Steps[tuple[RowNumbers, ...]]:
    """Such a set has a row against each code. So take a code that few rows are against, try each
    of those, and go on with the codes that are left: first for sets of one row, then of two.
    """
    nearest_first = list(filter(None, tally(fits.values(), legal)[::-1]))
    found: list[RowNumbers] = []

    @cache
    def against(code: int) -> frozenset[int]:
        return frozenset(number for number, fit in fits.items() if not fit >> code & 1)

    def needed(codes: Bits, tried: frozenset[int], room: int) -> Steps[list[int]]:
        """One of these rows is. None will do if more codes than `room` each need their own."""
        first: frozenset[int] = frozenset()
        for _ in range(room + 1):
            yield
            if not codes:
                return sorted(first)
            code = next(filter(None, (codes & group for group in nearest_first))).bit_length() - 1
            rows = against(code) - tried
            if not rows:
                break
            first, codes = first or rows, reduce(and_, map(fits.__getitem__, rows), codes)
        return []

    def extend(rows: RowNumbers, codes: Bits, tried: frozenset[int], room: int) -> Steps[None]:
        if not codes:
            found.append(tuple(sorted(rows)))
        for row in (yield from needed(codes, tried, room)):
            if len(found) < MOST_SETS:
                yield from extend((*rows, row), codes & fits[row], tried, room - 1)
            tried |= {row}

    for size in fits:
        if not found:
            yield from extend((), legal, frozenset(), size)
    return tuple(sorted(found))
