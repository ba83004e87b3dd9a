"""Turning to the coach, and its thinking. Its modules are imported as they are wanted."""

from dataclasses import replace

from game.app.coach.pages import Marks, Suggestion, Tip
from game.app.desk.desk import Action, Desk
from game.app.desk.editing import fill
from game.app.desk.reading import CodesLeft, Reading, Shown, Way, Why, Wish
from game.app.games.editor import Editor
from game.app.games.notes import Notes
from game.app.model.effects import Changed, Say, Tell
from game.app.text.language import message
from game.app.text.phrases import hint_in_words
from game.steps import Steps


def tip(desk: Desk, _: str) -> Changed[Desk]:
    """The next step of the tip that is open, or else a new tip."""
    reading = desk.coach.reading
    return turn(desk, "1") if reading and not reading.is_aside else _wish(desk, "tip")


def turn(desk: Desk, step: str) -> Changed[Desk]:
    if not (reading := desk.coach.reading):
        return desk
    if turned := reading.turned(int(step)):
        return desk.with_coach(shown=turned, wish=None)
    if int(step) < 0:
        return desk
    return close_card(desk) if reading.is_aside else _wish(desk, "tip")


def close_card(desk: Desk) -> Desk:
    reading = desk.coach.reading
    return desk.with_coach(shown=reading and reading.behind, wish=None)


def notes_after(tip: Tip, notes: Notes) -> Notes:
    return notes.without(*tip.erases).ruling_out(*tip.marks)


def note_tip(desk: Desk, _: str) -> Changed[Desk]:
    reading = desk.coach.reading
    if not reading or not reading.is_at_conclusion or not desk.is_solving:
        return desk
    notes = notes_after(reading.tip, desk.notes)
    return desk.with_draft(notes=notes), Say(message("spoken.noted"))


def why(desk: Desk, number: str) -> Changed[Desk]:
    reading, at = desk.coach.reading, int(number)
    known = reading.page.known[at : at + 1] if reading else ()
    return desk.with_coach(wish=Why(known[0].facts)) if known and known[0].facts else desk


def use_row(desk: Desk, _: str) -> Changed[Desk]:
    """Put a suggestion, or the code that has just been worked out, in the current row."""
    match desk.coach.shown:
        case Suggestion(row=row):
            return fill(desk, Editor.holding(row), message("spoken.suggestion"))
        case Reading(answer=code) if code and desk.is_solving:
            said = message("spoken.now", pegs=list(code))
            return fill(close_card(desk), Editor.holding(code), said)
    return desk


def warning_of(desk: Desk) -> Tip | None:
    """The optional warning that the unfinished row cannot be the code."""
    pegs, shown = desk.editor.pegs, desk.coach.shown
    if "warn" not in desk.aids or not desk.is_solving or not any(pegs):
        return None
    if isinstance(shown, Suggestion) and shown.row == pegs:
        return None  # The coach does not object to its own row.
    from game.app.coach.rows import warning

    return warning(desk.level, desk.history, pegs)


def open_warning(desk: Desk, _: str) -> Changed[Desk]:
    warning = warning_of(desk)
    return desk.with_coach(shown=Reading((warning,), is_aside=True)) if warning else desk


def read_hint(desk: Desk, number: str) -> Changed[Desk]:
    if (row := int(number)) > len(desk.history):
        return desk
    return desk, Tell(message("status.row", row=row), hint_in_words(desk.history[row - 1][1]))


def settled(before: Desk, desk: Desk) -> Changed[Desk]:
    """What follows from any change to a desk, so that no action has to remember it."""
    coach, reading, said = desk.coach, desk.coach.reading, []
    if not desk.is_solving:
        return desk
    if "remaining" not in desk.aids:
        coach = coach._replace(remaining=None)
    elif coach.remaining is None:
        from game.solver.codes.position import candidates

        coach = coach._replace(remaining=len(candidates(desk.level, desk.history)))
        said.append(Say(message("status.remaining", n=coach.remaining)))
    # A fact is told once its conclusion has been on the screen, and no sooner.
    if reading and reading.is_at_conclusion and not reading.tip.tells <= coach.told:
        coach = coach._replace(told=coach.told | reading.tip.tells, tips=(*coach.tips, reading.tip))
    # All that the coach says is help, if it says anything. So is an aid, once it is at work.
    has_spoken = reading.tip.is_help if reading else coach.shown is not None
    aids_at_work = desk.aids if any(desk.editor.pegs) else desk.aids - {"warn"}
    is_helped = desk.is_helped or has_spoken or bool(desk.history and aids_at_work)
    if desk.editor.pegs != before.editor.pegs and (warning := warning_of(desk)):
        said.append(Say(message("status.sentence", text=warning.title, count="")))
    return replace(desk, coach=coach, is_helped=is_helped), *said


def answer(desk: Desk, wish: Wish) -> Steps[Shown]:
    yield
    from game.app.coach import rows

    yield
    level, history, coach = desk.level, desk.history, desk.coach
    if wish == "row":
        return (yield from rows.suggestion(level, history))
    if wish == "codes":
        return CodesLeft((yield from rows.codes_left(level, history)))
    import game.solver.deduction.reasoner  # noqa: F401

    yield
    from game.app.coach import tips

    yield
    match wish:
        case Why(facts):
            reasons = yield from tips.why(level, history[: coach.rows_read], coach.told, facts)
            return Reading(reasons, is_aside=True, behind=coach.shown)
        case Way(played, preface):
            way = yield from tips.solution(level, history[:played])
            return Reading((*preface, *way), is_aside=True, is_way=True)
    notes = Marks(*desk.notes.ruled_out())
    tip = yield from tips.next_tip(level, history, notes, coach.told, desk.editor.pegs)
    return Reading((*coach.tips, tip), tip_number=len(coach.tips))


def _wish(desk: Desk, wish: Wish) -> Desk:
    """In a puzzle, the row to suggest would be the answer."""
    if not desk.is_solving or (desk.purpose == "answer" and wish != "tip"):
        return desk
    return replace(desk, marking=None).with_coach(wish=wish)


ACTIONS: dict[str, Action] = {
    "tip": tip,
    "turn": turn,
    "note-tip": note_tip,
    "why": why,
    "suggest": lambda desk, _: _wish(desk, "row"),
    "use-tip": use_row,
    "codes": lambda desk, _: _wish(desk, "codes"),
    "warning": open_warning,
    "explain": read_hint,
}
