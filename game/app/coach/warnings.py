"""The warning that a row cannot be the code."""

from functools import lru_cache

from game.app.coach.pages import Tip
from game.app.words.language import Line, Message, message
from game.app.words.phrases import hint_in_words, repeat_limit, times
from game.rules import History, Level, Row
from game.solver.codes.objections import Contradiction, Overuse, objection


@lru_cache(maxsize=1)  # The line, the board and the buttons all ask about the same row.
def warning(level: Level, history: History, row: Row) -> Tip | None:
    match objection(level, history, row):
        case Contradiction(number) if row == history[number - 1][0]:
            return _because(message("warning.played", row=number), number)
        case Contradiction(number, _, would_get):
            would = hint_in_words(would_get, "hint.and")
            return _because(message("warning.contradiction", row=number, would=would), number)
        case Overuse(colour, count):
            used, limit = times(count), repeat_limit(level)
            return _because(message("warning.overuse", colour=colour, times=used, limit=limit))
        case _:
            return None


def _because(why: Message, *proof: int) -> Tip:
    return Tip(Line(message("warning.lead"), why), proof, is_warning=True)
