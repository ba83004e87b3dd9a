"""Words for one row: why the coach shows it."""

from game.app.text.language import Message, message
from game.rules import Row
from game.solver.codes.position import Position
from game.solver.suggestions.aims import aims


def reason_for(position: Position, row: Row) -> Message:
    """One sentence about a row that fits every hint."""
    if position.size == 1:
        return message("reason.only")
    if position.rows_left == 1:
        return message("reason.last", n=position.size)
    if not position.history:
        return message("reason.opening", n=len(set(row)))
    if aim := next(aims(position, row), None):
        asks = message(f"aim.{aim.kind}", colours=aim.colours, place=aim.place)
        return message("reason.fits", asks=asks)
    return message("reason.plain")
