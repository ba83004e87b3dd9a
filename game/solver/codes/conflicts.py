"""When no code fits: which rows contradict each other, and which single hint may be wrong."""

from dataclasses import replace
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from game.rules import Hint, History, Level
from game.rules.scoring import EXACT_ONLY
from game.solver.codes.bits import Bits, tally
from game.solver.codes.table import full_rows, legal_codes
from game.steps import Steps

MOST_SETS = 5  # At most this many sets of contradicting rows are reported.

RowNumbers = tuple[int, ...]  # From 1.


class Fix(NamedTuple):
    """A correction: if row number `row` had this hint instead, `codes` codes would fit."""

    row: int
    hint: Hint
    codes: int


class Conflict(NamedTuple):
    """Why no code fits a history, and the ways to mend that."""

    sets: tuple[RowNumbers, ...]  # The smallest sets of rows that no code fits.
    fixes: tuple[Fix, ...]  # Every one-hint correction, with the likeliest slip first.
    with_repeats: int  # How many codes would fit if repeats were free.
    # If no hint has a misplaced peg: how many would fit if the hints only told the exact ones.
    if_exact_only: int = 0


def conflict(level: Level, history: History) -> Steps[Conflict]:
    """Explain a history that no code fits."""
    table, legal = full_rows(level), legal_codes(level)
    fits, fixes = {}, []
    for number, (row, hint) in enumerate(history, 1):
        fits[number] = table.fitting(row, hint, table.everything)
        yield
    for number, (row, _) in enumerate(history, 1):
        if others := reduce(and_, (fit for n, fit in fits.items() if n != number), legal):
            fixes += [Fix(number, h, codes.bit_count()) for h, codes in table.by_hint(row, others)]
        yield
    # Among equal slips, prefer the fix that leaves most codes. But a board of digits is usually a
    # riddle, made to have one answer, so there a fix that leaves exactly one comes first.
    fixes.sort(key=lambda fix: (level.has_digits and fix.codes > 1, -fix.codes))
    fixes.sort(key=lambda fix: _distance(history[fix.row - 1][1], fix.hint))
    sets = yield from _smallest_sets(fits, legal)
    with_repeats = reduce(and_, fits.values()).bit_count()
    return Conflict(sets, tuple(fixes), with_repeats, (yield from _if_exact_only(level, history)))


def _if_exact_only(level: Level, history: History) -> Steps[int]:
    if any(hint.misplaced for _, hint in history):
        return 0
    table, codes = full_rows(replace(level, scoring=EXACT_ONLY)), legal_codes(level)
    for row, hint in history:
        codes = table.fitting(row, hint, codes)
        yield
    return codes.bit_count()


def _distance(given: Hint, true: Hint) -> int:
    """Count the slips that would turn the true hint into the given one.

    One slip is a hint peg too many, too few or of the wrong colour, or the two counts swapped. For
    example, (2, 1) is one slip from (2, 0), from (3, 0) and from (1, 2).
    """
    black, white = given.exact - true.exact, given.misplaced - true.misplaced
    return 1 if given == true[::-1] else max(abs(black), abs(white), abs(black + white))


def _smallest_sets(fits: dict[int, Bits], legal: Bits) -> Steps[tuple[RowNumbers, ...]]:
    """Return the smallest sets of rows that leave no code. `fits` holds the codes that fit each
    row.

    In such a set, every code is ruled out by some row. So the search takes a code that few rows
    rule out, tries each of those rows, and goes on with the codes that are left. It looks for sets
    of one row first, then of two, and so on.
    """
    nearest_first = list(filter(None, tally(fits.values(), legal)[::-1]))
    found: list[RowNumbers] = []

    @cache
    def against(code: int) -> frozenset[int]:
        """Return the numbers of the rows that rule this code out."""
        return frozenset(number for number, fit in fits.items() if not fit >> code & 1)

    def needed(codes: Bits, tried: frozenset[int], room: int) -> Steps[list[int]]:
        """Return some untried rows, at least one of which is needed to rule out all of `codes`.

        Returns none if ruling them out would take more than `room` further rows.
        """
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
        """Add to `found` each way to rule out `codes` by adding up to `room` rows to `rows`."""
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
