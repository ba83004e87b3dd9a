"""The warning that a row cannot be the code."""

from game.app.phrases import hint_in_words, repeat_limit, times
from game.app.text import Line, message
from game.rules import History, Level, Row
from game.solver.objections import Contradiction, Overuse, objection


def warning(level: Level, history: History, row: Row) -> Line | None:
    match objection(level, history, row):
        case Contradiction(number) if row == history[number - 1][0]:
            why = message("warning.played", row=number)
        case Contradiction(number, got, would_get):
            why = message(
                "warning.contradiction",
                row=number,
                would=hint_in_words(would_get, "hint.and"),
                exact=got.exact,
                misplaced=got.misplaced,
            )
        case Overuse(colour, count):
            why = message(
                "warning.overuse", colour=colour, times=times(count), limit=repeat_limit(level)
            )
        case _:
            return None
    return Line(message("warning.lead"), why)
