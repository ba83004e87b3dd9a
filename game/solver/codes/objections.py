"""Why a row cannot be the code."""

from typing import NamedTuple, cast

from game.rules import Code, Colour, Hint, IllegalRow, Level, Row, score
from game.rules.levels import check_fit
from game.rules.secrets import overused_colour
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
    if colour := overused_colour(level, row):
        return Overuse(colour, row.count(colour), level.max_repeats)
    return None
