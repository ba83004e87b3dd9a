"""Why a row cannot be the code."""

from functools import lru_cache
from typing import NamedTuple, cast

from game.rules import Code, Colour, Hint, History, IllegalRow, Level, Row, score
from game.rules.levels import check_fit
from game.rules.secrets import overused_colour
from game.solver.codes.bits import Bits
from game.solver.codes.table import full_rows, legal_codes
from game.solver.inputs import LooseHistory, read_history


class Contradiction(NamedTuple):
    """If the row were the code, a played row would have got another hint."""

    number: int  # of the played row, from 1
    got: Hint
    would_get: Hint


class Overuse(NamedTuple):
    """The row repeats a colour more than a code may."""

    colour: Colour
    times: int
    allowed: int


Objection = Contradiction | Overuse


def objection(level: Level, history: LooseHistory, row: Row) -> Objection | None:
    """The first reason against the row. A partial row is only checked for overuse."""
    row = tuple(row)
    check_fit(level, row, IllegalRow)
    turns = read_history(level, history)
    if None not in row:
        for number, (played, got) in enumerate(turns, 1):
            would_get = score(cast(Code, row), played)
            if would_get != got:
                return Contradiction(number, got, would_get)
    return _overuse(level, row)


class Veto(NamedTuple):
    """A played row that would have earned other hints, however the row's blanks were filled."""

    number: int  # from 1
    would_get: tuple[Hint, ...]


class Deadlock(NamedTuple):
    """Each played row allows some filling of the blanks, but none suits all of these."""

    numbers: tuple[int, ...]


def vetoes(level: Level, history: History, row: Row) -> Overuse | tuple[Veto, ...] | Deadlock:
    """All that speaks against a row, full or not. Empty if it can still become the code."""
    check_fit(level, row, IllegalRow)
    overuse = _overuse(level, row)
    table = full_rows(level)
    fillings = table.everything if overuse else legal_codes(level)
    for place, peg in enumerate(row):
        fillings &= table.at[peg][place] if peg else fillings
    fits = dict(enumerate(_fits(level, history), 1))
    if alone := [number for number, fit in fits.items() if not fit & fillings]:
        return tuple(Veto(n, _hints(level, history[n - 1][0], fillings)) for n in alone)
    if overuse or _common(fillings, fits):
        return overuse or ()
    for number in reversed(list(fits)):
        others = {n: fit for n, fit in fits.items() if n != number}
        fits = fits if _common(fillings, others) else others
    return Deadlock(tuple(fits))


def _overuse(level: Level, row: Row) -> Overuse | None:
    colour = overused_colour(level, row)
    return Overuse(colour, row.count(colour), level.max_repeats) if colour else None


@lru_cache(maxsize=1)  # Asked for again with each peg that is placed.
def _fits(level: Level, history: History) -> list[Bits]:
    table = full_rows(level)
    return [table.fitting(row, hint, table.everything) for row, hint in history]


def _common(codes: Bits, fits: dict[int, Bits]) -> Bits:
    for fit in fits.values():
        codes &= fit
    return codes


def _hints(level: Level, row: Row, codes: Bits) -> tuple[Hint, ...]:
    return tuple(hint for hint, _ in full_rows(level).by_hint(row, codes))
