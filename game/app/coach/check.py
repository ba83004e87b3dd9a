"""Checking a row against the others: would it have given each of them its hints?"""

from functools import lru_cache
from typing import cast

from game.app.coach.pages import Check, Fit
from game.app.playing.credits import credits_for
from game.app.text.language import Message, message
from game.app.text.phrases import repeat_limit, rows_named, whole_hint
from game.rules import Code, Hint, History, Level, Row
from game.rules.secrets import overused_colour

_MOST_NAMED = 5


@lru_cache(maxsize=2)  # The board, the card and the screen reader all ask about the same row.
def check(level: Level, history: History, row: Row) -> Check:
    """Check the row. If it has blanks, say only what holds however they are filled."""
    deadlock: tuple[int, ...] = ()
    if None in row:
        from game.solver.codes.objections import outlook

        verdicts, deadlock = outlook(level, history, row)
        fits = tuple(
            _so_far(row, turn[0], each) for turn, each in zip(history, verdicts, strict=True)
        )
    else:
        fits = tuple(_fit(level, cast(Code, row), *turn) for turn in history)
    unfit = [number for number, fit in enumerate(fits, 1) if fit.fits is False]
    if colour := overused_colour(level, row):
        fault = message("check.overuse", colour=colour, limit=repeat_limit(level))
    elif deadlock:
        fault = message("check.deadlock", rows=rows_named(deadlock))
    elif len(unfit) > _MOST_NAMED:
        fault = message("check.many", n=len(unfit), of=len(history))
    elif unfit:
        fault = message("check.unfit", rows=rows_named(unfit))
    else:
        key = "check.first" if not history else "check.so-far" if None in row else "check.fits"
        return Check(fits, message(key), can_be_the_code=True)
    return Check(fits, fault, tuple(_in_words(history, n, fits[n - 1]) for n in unfit[:1]))


def _fit(level: Level, code: Code, played: Row, hint: Hint) -> Fit:
    would = level.score(code, played)
    credits = credits_for(code, played, level.scoring).row
    return Fit(True) if would == hint else Fit(False, would, credits)


def _so_far(row: Row, played: Row, fits: bool | None) -> Fit:
    """The fit of a row with blanks. Only its blacks are certain, so only those are credited."""
    if fits is not False:
        return Fit(fits)
    pairs = zip(row, played, strict=True)
    return Fit(False, None, tuple("exact" if peg and peg == other else "" for peg, other in pairs))


def _in_words(history: History, number: int, fit: Fit) -> Message:
    got = whole_hint(history[number - 1][1])
    if fit.would is None:
        return message("check.never", row=number, got=got)
    return message("check.would", row=number, got=got, would=whole_hint(fit.would))
