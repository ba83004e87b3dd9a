"""The desk's actions for tips and the check, and the slow jobs in which the coach thinks.

The coach's heavy modules are imported only when a job needs them, to keep the start quick.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module

from game.app import actions as act
from game.app.coach.check import check
from game.app.coach.pages import Advice, Check, Marks, Way
from game.app.commands import Handlers
from game.app.desk.desk import Desk, Reading
from game.app.desk.editing import fill
from game.app.desk.marking import as_marks, with_marks, wrong_notes
from game.app.playing.editor import Editor
from game.app.playing.notes import Note, Notes
from game.app.shell.effects import Changed, Effects, Say, Tell
from game.app.shell.screen import Job, Shared, Update
from game.app.text.language import message
from game.app.text.phrases import hint_in_words
from game.rules import History, Row
from game.steps import Steps

ACTIONS = Handlers[Desk, Changed[Desk]]()

_PLANNER = [
    f"game.solver.deduction.{name}" for name in ("facts", "constraints", "work", "solutions")
]
_WORDING = [f"game.app.coach.{name}" for name in ("verdicts", "telling", "tips")]


@ACTIONS.on(act.TIP)
def tip(desk: Desk) -> Changed[Desk]:
    """Answer the Tip button: check a full row, or else go one page on towards a row that fits."""
    reading = desk.reading
    if desk.card == "way":
        return turn(desk, 1) if reading and reading.way else desk
    if not desk.is_solving:
        return desk
    if desk.card != "check" and all(desk.editor.pegs):
        return replace(desk, card="check", is_marking=False)
    return go_on(desk)


@ACTIONS.on(act.GO_ON)
def go_on(desk: Desk) -> Changed[Desk]:
    """Open the tip on the page where the player left it, or anew if a wrong note is still there."""
    reading = desk.reading
    if not reading or reading.is_at_the_row or reading.is_short or doubted(desk):
        reading = Reading(len(desk.history), desk.notes)
    return replace(desk, card="way", reading=reading, is_marking=False) if desk.is_solving else desk


def show_way(desk: Desk, rows: int) -> Desk:
    """Open the solution in short that the first `rows` rows give, ignoring the player's notes.

    If those rows leave several codes there is no short form, and the first page opens instead.
    """
    return replace(desk, card="way", reading=_solution(desk, rows))


def _solution(desk: Desk, rows: int) -> Reading:
    return Reading(rows, Notes(desk.level), is_short=True, has_seen_short=True)


@ACTIONS.on(act.IN_SHORT)
def in_short(desk: Desk) -> Changed[Desk]:
    """Go from a page to the solution in short. After a puzzle, that is back to its ending."""
    if desk.card != "way" or not desk.reading:
        return desk
    reading = desk.reading._replace(is_short=True, has_seen_short=True)
    return _at(replace(desk, card=None) if is_finished_puzzle(desk) else desk, reading)


@ACTIONS.on(act.OPEN_LINE)
def open_line(desk: Desk, number: int) -> Changed[Desk]:
    """Open a line of the solution in short, from 1, at its first page."""
    reading = desk.reading
    if not (
        reading and reading.way and reading.has_seen_short and reading.way.in_short[number - 1 :]
    ):
        return desk
    page = reading.way.in_short[number - 1].pages.start
    desk = replace(desk, card="way", has_moved=False)  # Or the ending would be animated again.
    return _at(desk, reading._replace(number=page, is_short=False))


def is_finished_puzzle(desk: Desk) -> bool:
    """Whether this is a puzzle that has ended. Its ending then shows the solution in short."""
    return desk.purpose == "answer" and not desk.is_open


@ACTIONS.on(act.TURN)
def turn(desk: Desk, step: int) -> Changed[Desk]:
    """Turn a page of the tip. A press while the coach is still thinking is remembered."""
    if desk.card != "way" or not desk.reading:
        return desk
    if desk.reading.is_short:  # Forward from the short form is to read it all, step by step.
        return open_line(desk, 1) if step > 0 else desk
    return _at(desk, desk.reading._replace(number=max(0, desk.reading.number + step)))


@ACTIONS.on(act.SHOW_ROW)
def show_row(desk: Desk) -> Changed[Desk]:
    if not desk.card:
        return desk
    reading = desk.reading or Reading(len(desk.history), desk.notes)
    return _at(replace(desk, card="way"), reading._replace(skips_to_row=True, is_short=False))


def _at(desk: Desk, reading: Reading) -> Changed[Desk]:
    """Go to the reading's page. On the last page, the coach's row fills the current row."""
    if not reading.way:
        return replace(desk, reading=reading)
    row, last = reading.way.row, len(reading.pages) - 1
    number = last if reading.skips_to_row else min(reading.number, last)
    is_short = reading.is_short and bool(reading.way.in_short)
    reading = reading._replace(number=number, skips_to_row=False, is_short=is_short)
    is_shown = desk.purpose == "guess" and desk.is_open and (is_short or reading.is_at_the_row)
    desk = replace(desk, reading=reading, was_shown_a_row=desk.was_shown_a_row or is_shown)
    if not reading.is_at_the_row or not desk.is_solving or desk.editor.pegs == row:
        return desk
    return fill(desk, Editor.holding(row), None)


@ACTIONS.on(act.USE_ROW)
def use_row(desk: Desk, row: Row) -> Changed[Desk]:
    if not desk.is_solving or not desk.advice or row != desk.advice.test:
        return desk
    desk = replace(desk, was_shown_a_row=True)
    return fill(desk, Editor.holding(row), message("spoken.now", pegs=list(row)))


def doubted(desk: Desk) -> frozenset[Note]:
    """Return the player's notes that the pages read so far have called wrong."""
    reading = desk.reading
    tips = {tip.erases for tip, _ in reading.pages[: reading.number + 1]} if reading else set()
    return frozenset().union(*(wrong_notes(desk.notes, erases) for erases in tips if erases))


def notes_after_page(desk: Desk) -> Notes:
    """Return the notes as they would be if the player took the open page into them.

    A page about a wrong note removes that note. The last page of a step adds what is known by then.
    """
    if desk.card != "way" or not desk.is_solving or not (desk.reading and desk.reading.way):
        return desk.notes
    tip, page = desk.reading.pages[desk.reading.number]
    if tip.erases:
        return desk.notes.changed(remove=wrong_notes(desk.notes, tip.erases))
    return with_marks(desk.notes, page.known if page is tip.pages[-1] and tip.marks else Marks())


@ACTIONS.on(act.NOTE_PAGE)
def note_page(desk: Desk) -> Changed[Desk]:
    return desk.with_draft(notes=notes_after_page(desk)), Say(message("spoken.noted"))


@ACTIONS.on(act.CODES)
def list_codes(desk: Desk) -> Changed[Desk]:
    return replace(desk, card="codes") if "remaining" in desk.aids else desk


@ACTIONS.on(act.EXPLAIN)
def read_hint(desk: Desk, row: int) -> Changed[Desk]:
    return desk, tell_hint(desk.history, row)


def tell_hint(history: History, row: int) -> Effects:
    """Show a played row's hints in words, such as "Row 2: 1 exact, 2 misplaced"."""
    if row > len(history):
        return ()
    return (Tell(message("status.row", row=row), hint_in_words(history[row - 1][1])),)


def is_checking(desk: Desk) -> bool:
    at_the_row = desk.card == "way" and desk.reading is not None and desk.reading.is_at_the_row
    return desk.is_solving and (desk.card == "check" or at_the_row)


def current_check(desk: Desk) -> Check | None:
    """Return the check of the current row, if the player asked for it or has warnings on.

    A test row that the coach itself suggested gets no warning.
    """
    pegs = desk.editor.pegs
    warns = "warn" in desk.aids and desk.is_solving and desk.history and not desk.card
    is_warning = warns and any(pegs) and not (desk.advice and desk.advice.test == pegs)
    return check(desk.level, desk.history, pegs) if is_warning or is_checking(desk) else None


def with_aids(desk: Desk, shared: Shared, has_new_row: bool = False) -> Desk:
    """Put the helping settings to work on the desk.

    An aid that was turned on in another tab, or by an import, waits for the next row. Otherwise
    the game would count as helped before the player could turn it off.
    """
    aids = shared.settings.aids
    if not has_new_row:
        aids -= shared.unasked_aids - desk.aids
    if desk.purpose == "answer":  # One code is left, so listing the codes would answer the puzzle.
        aids -= {"remaining"}
    return desk if aids == desk.aids else replace(desk, aids=aids)


def settled(before: Desk, desk: Desk) -> Changed[Desk]:
    """Apply the rules that hold after every change to a desk, so that no action has to.

    Changing the coach's row turns its card into a check, new notes drop an outdated tip, and any
    help marks the desk as helped.
    """
    if not desk.is_solving:
        return desk
    reading, has_new_pegs = desk.reading, desk.editor.pegs != before.editor.pegs
    if reading and reading.way and is_checking(desk) and desk.editor.pegs != reading.way.row:
        desk = replace(desk, card="check")
    if reading and desk.card != "way" and desk.notes != before.notes and not doubted(desk):
        desk = replace(desk, reading=None)  # The next tip builds on the new notes.
    # All that the coach says of a row is help. So is an aid, once it is at work.
    aids_at_work = desk.aids if any(desk.editor.pegs) else desk.aids - {"warn"}
    if not desk.is_helped and (is_checking(desk) or (desk.history and (desk.card or aids_at_work))):
        desk = replace(desk, is_helped=True)
    warning = has_new_pegs and not desk.card and current_check(desk)
    return (desk, Say(warning.sentence)) if warning and not warning.can_be_the_code else desk


def job(desk: Desk, with_desk: Callable[[Changed[Desk]], Update]) -> Job | None:
    """Return the coach's next piece of slow work on this desk, if it has any."""
    pegs, is_finished = desk.editor.pegs, is_finished_puzzle(desk)
    reading = desk.reading or (_solution(desk, desk.given_rows) if is_finished else None)
    if (desk.card == "way" or is_finished) and reading and not reading.way:
        return Job(
            (desk.history, reading.rows, reading.notes),
            partial(_find_way, desk, reading),
            lambda way: with_desk(_at(desk, reading._replace(way=way))),
        )
    if needs_advice(desk):
        return Job(
            (desk.history, pegs),
            partial(_judge, desk),
            lambda advice: with_desk(replace(desk, advice=advice)),
        )
    if desk.purpose == "answer" and desk.stars is None:
        return Job(
            (desk.history, "stars"),
            partial(_find_stars, desk),
            lambda stars: with_desk(replace(desk, stars=stars)),
        )
    return None


def needs_advice(desk: Desk) -> bool:
    """Whether a checked row still waits for the coach's verdict. Puzzles need none."""
    pegs = desk.editor.pegs
    has_advice = desk.advice is not None and desk.advice.row == pegs
    is_judged = desk.purpose == "guess" and not desk.wants_test_row
    return is_judged and is_checking(desk) and all(pegs) and not has_advice


def _load(*modules: str) -> Steps[None]:
    """Import the modules one step at a time, since all at once would stall the page."""
    for name in modules:
        yield
        import_module(name)
    yield


def _find_way(desk: Desk, reading: Reading) -> Steps[Way]:
    yield from _load(*_PLANNER, *_WORDING)
    from game.app.coach import telling_apart, tips
    from game.solver.deduction.planning import techniques_up_to

    history, taught = desk.history[: reading.rows], techniques_up_to(desk.chapter)
    if desk.wants_test_row:
        return (yield from telling_apart.way_to_a_test_row(desk.level, history))
    return (yield from tips.way(desk.level, history, as_marks(reading.notes), taught))


def _find_stars(desk: Desk) -> Steps[int]:
    yield from _load(*_PLANNER)
    from game.solver.codes.position import positions
    from game.solver.deduction.planning import techniques_up_to
    from game.solver.deduction.stars import stars_of

    position = (yield from positions(desk.level, desk.history[: desk.given_rows]))[-1]
    return (yield from stars_of(position, techniques_up_to(desk.chapter)))


def _judge(desk: Desk) -> Steps[Advice]:
    yield
    from game.app.coach.advice import advice

    return (yield from advice(desk.level, desk.history, desk.editor.pegs))
