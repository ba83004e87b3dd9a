"""Words about a row that cannot be the code, and the codes that are left."""

from functools import lru_cache

from game.app.coach.pages import FEW_CODES, Light, Page, Tip
from game.app.coach.terms import blacks, hints, rows_named, whites, whole_hint
from game.app.text.language import Message, message
from game.app.text.phrases import how_often
from game.rules import Code, Hint, History, Level, Row
from game.solver.codes.objections import Deadlock, Overuse, vetoes
from game.solver.codes.position import positions
from game.steps import Steps


def codes_left(level: Level, history: History) -> Steps[tuple[Code, ...]]:
    """The codes that fit, or nothing if they are too many to list."""
    position = (yield from positions(level, history))[-1]
    return tuple(position.some_codes(FEW_CODES)) if position.size <= FEW_CODES else ()


@lru_cache(maxsize=1)  # The card, the board and the buttons all ask about the same row.
def warning(level: Level, history: History, draft: Row) -> Tip | None:
    """A page for each row that objects. Every page lights them all, and the hints of its own."""
    against = vetoes(level, history, draft)
    if isinstance(against, Overuse):
        return Tip(message("warn.title"), (Page((too_often(against),)),))
    if isinstance(against, Deadlock):
        rows = against.numbers
        said = message("warn.deadlock", rows=rows_named(rows))
        return Tip(message("warn.title"), (Page((said,), Light(rows, blacks=rows, whites=rows)),))
    rows = tuple(veto.number for veto in against)
    pages = []
    for number, would_get in against:
        got = history[number - 1][1]
        earned = message("warn.earned", row=number, earned=whole_hint(got))
        light = Light(rows, blacks=(number,), whites=(number,))
        pages.append(Page((earned, _instead(got, would_get, None not in draft)), light))
    title = message("warn.objects", rows=rows_named(rows), n=len(rows))
    return Tip(title, tuple(pages)) if pages else None


def too_often(overuse: Overuse) -> Message:
    times, most = how_often(overuse.times), how_often(overuse.allowed)
    return message("warn.overuse", colour=overuse.colour, times=times, most=most)


def _instead(got: Hint, would_get: tuple[Hint, ...], is_full: bool) -> Message:
    if is_full:
        return message(
            "warn.would" if any(would_get[0]) else "warn.nothing", would=whole_hint(would_get[0])
        )
    for words, count in (
        (blacks, lambda hint: hint.exact),
        (hints, sum),
        (whites, lambda hint: hint.misplaced),
    ):
        counts = [count(hint) for hint in would_get]
        if min(counts) > count(got):
            return message("warn.at-least", would=words(min(counts)))
        if max(counts) < count(got):
            return message("warn.at-most" if max(counts) else "warn.none", would=words(max(counts)))
    return message("warn.never")
