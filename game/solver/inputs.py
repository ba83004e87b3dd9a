"""Checking the solver's input, and its errors for questions that it cannot answer."""

from collections.abc import Iterable, Sequence
from typing import cast

from game.rules import Hint, History, IllegalRow, Level, Row
from game.rules.levels import MAX_FULL_ROWS, check_fit


class LevelTooLarge(ValueError):
    """A level with more codes or pegs than the solver handles."""


class MalformedHistory(ValueError):
    """A history that is not made of the level's rows and their hints."""


class NoCodeFits(ValueError):
    """A history whose hints no legal code would give."""


class NoRowsLeft(ValueError):
    """A request for a row when the final row has been played."""


class NoSuchPuzzle(ValueError):
    """A request for a puzzle of a difficulty that does not exist, or that the size cannot have."""


MAX_PEGS = 10

# A history as callers may write it: lists and plain tuples will do.
LooseHistory = Iterable[Sequence[Sequence[object]]]


def check_size(level: Level) -> None:
    """Raise LevelTooLarge if the level has more pegs or possible rows than the solver handles."""
    if level.pegs > MAX_PEGS or level.colours**level.pegs > MAX_FULL_ROWS:
        raise LevelTooLarge(
            f"{level.name} has {level.pegs} pegs and {level.colours} colours, but the solver "
            f"handles at most {MAX_PEGS} pegs, and colours ** pegs up to {MAX_FULL_ROWS:,}"
        )


def read_history(level: Level, history: LooseHistory) -> History:
    """Return the history as tuples. Raises MalformedHistory, naming the row at fault."""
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
    if (exact, misplaced) not in level.scoring.hints(level.pegs):
        raise MalformedHistory(f"{exact} exact and {misplaced} misplaced is not a hint")
    return row, Hint(exact, misplaced)
