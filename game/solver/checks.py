"""What the solver accepts."""

from collections.abc import Iterable, Sequence
from typing import cast

from game.rules import Hint, History, IllegalRow, Level, Row
from game.rules.levels import check_fit
from game.solver.errors import LevelTooLarge, MalformedHistory

MAX_PEGS = 10
MAX_FULL_ROWS = 7**6

# A history as callers may write it: lists and plain tuples will do.
LooseHistory = Iterable[Sequence[Sequence[object]]]


def check_size(level: Level) -> None:
    if level.pegs > MAX_PEGS or level.colours**level.pegs > MAX_FULL_ROWS:
        raise LevelTooLarge(
            f"{level.name} has {level.pegs} pegs and {level.colours} colours, but the solver "
            f"handles at most {MAX_PEGS} pegs, and colours ** pegs up to {MAX_FULL_ROWS:,}"
        )


def read_history(level: Level, history: LooseHistory) -> History:
    """The history as tuples. Raises MalformedHistory, naming the row at fault."""
    if not isinstance(history, Iterable):
        raise MalformedHistory(f"a history is a sequence of (row, hint), not {history!r}")
    turns = []
    for number, turn in enumerate(history, 1):
        try:
            turns.append(_read_turn(level, turn))
        except (IllegalRow, MalformedHistory) as error:
            raise MalformedHistory(f"row {number}: {error}") from None
    return tuple(turns)


def _read_turn(level: Level, turn: object) -> tuple[Row, Hint]:
    match turn:
        case [[*pegs], [int(exact), int(misplaced)]]:
            row = cast(Row, tuple(pegs))
        case _:
            raise MalformedHistory(f"expected (row, (exact, misplaced)), not {turn!r}")
    check_fit(level, row, IllegalRow)
    if exact < 0 or misplaced < 0 or exact + misplaced > level.pegs:
        raise MalformedHistory(f"{exact} exact and {misplaced} misplaced is not a hint")
    return row, Hint(exact, misplaced)
